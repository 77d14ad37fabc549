//! The capabilities whose every use leaves a sign in a module. Any other is never dropped.
//!
//! The grammar lists a capability beside most instructions and enumerants that need it. The
//! specification's prose adds uses that it does not list, such as a type's width or a scope, so this
//! is kept by hand (specification, "Capability").

use crate::Opcode;
use crate::enums::Capability;

/// What shows that a capability may be needed, besides the grammar's listing it.
#[derive(Clone, Copy)]
pub(super) enum Sign {
    /// Nothing else does.
    Listing,
    /// Nothing else does, and any other capability in the same listing serves as well.
    SoleListing,
    Opcode(Opcode),
    /// An integer or float of this many bits.
    Width(u32),
    Integer(u32),
    Float(u32),
    /// A scope or memory semantics that is a specialization constant.
    SpecializedScope,
    /// A pointer that is chosen, compared, stored, or passed as only these capabilities allow.
    VariablePointer,
    /// One of these is needed, which this only widens.
    Widens(&'static [Capability]),
}

macro_rules! capabilities {
    ($($name:ident)*) => { &[$(Capability::$name),*] };
}

pub(super) const RAY_TRACING: &[Capability] = capabilities!(RayTracingKHR RayTracingNV RayQueryKHR);

/// A fragment shader needs one of these to read `PrimitiveId` (VUID-PrimitiveId-PrimitiveId-04333).
pub(super) const PRIMITIVE_SOURCES: &[Capability] =
    capabilities!(Geometry Tessellation MeshShadingEXT MeshShadingNV);

const SIGNS: &[(Sign, &[Capability])] = &[
    (Sign::SoleListing, RAY_TRACING),
    (Sign::SoleListing, PRIMITIVE_SOURCES),
    (
        Sign::Listing,
        capabilities!(
            RayTracingPositionFetchKHR RayQueryPositionFetchKHR RayTracingMotionBlurNV RayCullMaskKHR
            ShaderInvocationReorderNV ShaderInvocationReorderEXT RayTracingSpheresGeometryNV
            RayTracingLinearSweptSpheresGeometryNV RayTracingClusterAccelerationStructureNV
            RayTracingOpacityMicromapExecutionModeKHR

            DrawParameters MultiView DeviceGroup MultiViewport ShaderLayer ShaderViewportIndex
            ShaderViewportIndexLayerEXT ClipDistance CullDistance TransformFeedback GeometryStreams

            DerivativeControl InterpolationFunction SampleRateShading InputAttachment StencilExportEXT
            DemoteToHelperInvocation FragmentShadingRateKHR FragmentBarycentricKHR FragmentDensityEXT
            FragmentFullyCoveredEXT SampleMaskPostDepthCoverage FragmentShaderSampleInterlockEXT
            FragmentShaderPixelInterlockEXT FragmentShaderShadingRateInterlockEXT QuadControlKHR
            TileImageColorReadAccessEXT TileImageDepthReadAccessEXT TileImageStencilReadAccessEXT

            ComputeDerivativeGroupQuadsKHR ComputeDerivativeGroupLinearKHR CooperativeMatrixKHR
            CooperativeVectorNV CooperativeVectorTrainingNV TensorsARM GraphARM

            GroupNonUniformVote GroupNonUniformArithmetic GroupNonUniformBallot GroupNonUniformShuffle
            GroupNonUniformShuffleRelative GroupNonUniformClustered GroupNonUniformQuad
            GroupNonUniformRotateKHR GroupNonUniformPartitionedEXT

            AtomicFloat16AddEXT AtomicFloat32AddEXT AtomicFloat64AddEXT AtomicFloat16MinMaxEXT
            AtomicFloat32MinMaxEXT AtomicFloat64MinMaxEXT

            DenormPreserve DenormFlushToZero SignedZeroInfNanPreserve RoundingModeRTE RoundingModeRTZ
            ImageQuery SparseResidency MinLod ShaderClockKHR ShaderSMBuiltinsNV ShaderNonUniform
            DotProduct ExpectAssumeKHR PhysicalStorageBufferAddresses
        ),
    ),
    (
        Sign::Opcode(Opcode::TypeImage),
        capabilities!(
            Sampled1D Image1D SampledBuffer ImageBuffer SampledCubeArray ImageCubeArray ImageMSArray
            StorageImageMultisample StorageImageExtendedFormats StorageImageReadWithoutFormat
            StorageImageWriteWithoutFormat ImageGatherExtended Int64ImageEXT
            StorageImageArrayDynamicIndexing InputAttachmentArrayDynamicIndexing
            UniformTexelBufferArrayDynamicIndexing StorageTexelBufferArrayDynamicIndexing
        ),
    ),
    (Sign::Opcode(Opcode::TypeRuntimeArray), capabilities!(RuntimeDescriptorArray)),
    (
        Sign::Width(8),
        capabilities!(StorageBuffer8BitAccess UniformAndStorageBuffer8BitAccess StoragePushConstant8),
    ),
    (
        Sign::Width(16),
        capabilities!(
            StorageBuffer16BitAccess UniformAndStorageBuffer16BitAccess StoragePushConstant16
            StorageInputOutput16
        ),
    ),
    (Sign::Integer(8), capabilities!(Int8)),
    (Sign::Integer(16), capabilities!(Int16)),
    (Sign::Integer(64), capabilities!(Int64 Int64Atomics)),
    // The grammar does not list the second for `OpAtomicExchange` or `OpImageTexelPointer`.
    (Sign::Float(16), capabilities!(Float16 AtomicFloat16VectorNV)),
    // `SPV_NV_cooperative_matrix` lifts this rule of shaders for every instruction.
    (Sign::SpecializedScope, capabilities!(CooperativeMatrixNV)),
    (Sign::VariablePointer, capabilities!(VariablePointers VariablePointersStorageBuffer)),
    (Sign::Float(64), capabilities!(Float64)),
    (
        Sign::Widens(RAY_TRACING),
        capabilities!(RayTraversalPrimitiveCullingKHR RayTracingOpacityMicromapKHR),
    ),
    (Sign::Widens(capabilities!(Geometry)), capabilities!(GeometryPointSize)),
    (Sign::Widens(capabilities!(Tessellation)), capabilities!(TessellationPointSize)),
    (
        Sign::Widens(capabilities!(DotProduct)),
        capabilities!(DotProductInputAll DotProductInput4x8Bit DotProductInput4x8BitPacked),
    ),
    (
        Sign::Widens(capabilities!(ShaderNonUniform)),
        capabilities!(
            UniformBufferArrayNonUniformIndexing SampledImageArrayNonUniformIndexing
            StorageBufferArrayNonUniformIndexing StorageImageArrayNonUniformIndexing
            InputAttachmentArrayNonUniformIndexing UniformTexelBufferArrayNonUniformIndexing
            StorageTexelBufferArrayNonUniformIndexing
        ),
    ),
];

pub(super) fn sign_of(capability: Capability) -> Option<Sign> {
    SIGNS.iter().find(|(_, shown)| shown.contains(&capability)).map(|(sign, _)| *sign)
}
