// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// The `ImageOperands` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct ImageOperands(pub u32);

mask_kind!(ImageOperands, 2);

impl ImageOperands {
    /// `None`.
    pub const None: Self = Self(0x0);
    /// `Bias`. Capability: `Shader`.
    pub const Bias: Self = Self(0x1);
    /// `Lod`.
    pub const Lod: Self = Self(0x2);
    /// `Grad`.
    pub const Grad: Self = Self(0x4);
    /// `ConstOffset`.
    pub const ConstOffset: Self = Self(0x8);
    /// `Offset`. Capability: `ImageGatherExtended`.
    pub const Offset: Self = Self(0x10);
    /// `ConstOffsets`. Capability: `ImageGatherExtended`.
    pub const ConstOffsets: Self = Self(0x20);
    /// `Sample`.
    pub const Sample: Self = Self(0x40);
    /// `MinLod`. Capability: `MinLod`.
    pub const MinLod: Self = Self(0x80);
    /// `MakeTexelAvailable`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakeTexelAvailable: Self = Self(0x100);
    /// `MakeTexelAvailable`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakeTexelAvailableKHR: Self = Self(0x100);
    /// `MakeTexelVisible`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakeTexelVisible: Self = Self(0x200);
    /// `MakeTexelVisible`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakeTexelVisibleKHR: Self = Self(0x200);
    /// `NonPrivateTexel`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const NonPrivateTexel: Self = Self(0x400);
    /// `NonPrivateTexel`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const NonPrivateTexelKHR: Self = Self(0x400);
    /// `VolatileTexel`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const VolatileTexel: Self = Self(0x800);
    /// `VolatileTexel`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const VolatileTexelKHR: Self = Self(0x800);
    /// `SignExtend`. Since SPIR-V 1.4.
    pub const SignExtend: Self = Self(0x1000);
    /// `ZeroExtend`. Since SPIR-V 1.4.
    pub const ZeroExtend: Self = Self(0x2000);
    /// `Nontemporal`. Since SPIR-V 1.6.
    pub const Nontemporal: Self = Self(0x4000);
    /// `Offsets`.
    pub const Offsets: Self = Self(0x10000);
}

/// The `FPFastMathMode` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct FPFastMathMode(pub u32);

mask_kind!(FPFastMathMode, 3);

impl FPFastMathMode {
    /// `None`.
    pub const None: Self = Self(0x0);
    /// `NotNaN`.
    pub const NotNaN: Self = Self(0x1);
    /// `NotInf`.
    pub const NotInf: Self = Self(0x2);
    /// `NSZ`.
    pub const NSZ: Self = Self(0x4);
    /// `AllowRecip`.
    pub const AllowRecip: Self = Self(0x8);
    /// `Fast`.
    pub const Fast: Self = Self(0x10);
    /// `AllowContract`. Capability: `FloatControls2` or `FPFastMathModeINTEL`.
    pub const AllowContract: Self = Self(0x10000);
    /// `AllowContract`. Capability: `FloatControls2` or `FPFastMathModeINTEL`.
    pub const AllowContractFastINTEL: Self = Self(0x10000);
    /// `AllowReassoc`. Capability: `FloatControls2` or `FPFastMathModeINTEL`.
    pub const AllowReassoc: Self = Self(0x20000);
    /// `AllowReassoc`. Capability: `FloatControls2` or `FPFastMathModeINTEL`.
    pub const AllowReassocINTEL: Self = Self(0x20000);
    /// `AllowTransform`. Capability: `FloatControls2`.
    pub const AllowTransform: Self = Self(0x40000);
}

/// The `SelectionControl` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct SelectionControl(pub u32);

mask_kind!(SelectionControl, 4);

impl SelectionControl {
    /// `None`.
    pub const None: Self = Self(0x0);
    /// `Flatten`.
    pub const Flatten: Self = Self(0x1);
    /// `DontFlatten`.
    pub const DontFlatten: Self = Self(0x2);
}

/// The `LoopControl` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct LoopControl(pub u32);

mask_kind!(LoopControl, 5);

impl LoopControl {
    /// `None`.
    pub const None: Self = Self(0x0);
    /// `Unroll`.
    pub const Unroll: Self = Self(0x1);
    /// `DontUnroll`.
    pub const DontUnroll: Self = Self(0x2);
    /// `DependencyInfinite`. Since SPIR-V 1.1.
    pub const DependencyInfinite: Self = Self(0x4);
    /// `DependencyLength`. Since SPIR-V 1.1.
    pub const DependencyLength: Self = Self(0x8);
    /// `MinIterations`. Since SPIR-V 1.4.
    pub const MinIterations: Self = Self(0x10);
    /// `MaxIterations`. Since SPIR-V 1.4.
    pub const MaxIterations: Self = Self(0x20);
    /// `IterationMultiple`. Since SPIR-V 1.4.
    pub const IterationMultiple: Self = Self(0x40);
    /// `PeelCount`. Since SPIR-V 1.4.
    pub const PeelCount: Self = Self(0x80);
    /// `PartialCount`. Since SPIR-V 1.4.
    pub const PartialCount: Self = Self(0x100);
    /// `InitiationIntervalALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const InitiationIntervalALTERA: Self = Self(0x10000);
    /// `InitiationIntervalALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const InitiationIntervalINTEL: Self = Self(0x10000);
    /// `MaxConcurrencyALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const MaxConcurrencyALTERA: Self = Self(0x20000);
    /// `MaxConcurrencyALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const MaxConcurrencyINTEL: Self = Self(0x20000);
    /// `DependencyArrayALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const DependencyArrayALTERA: Self = Self(0x40000);
    /// `DependencyArrayALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const DependencyArrayINTEL: Self = Self(0x40000);
    /// `PipelineEnableALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const PipelineEnableALTERA: Self = Self(0x80000);
    /// `PipelineEnableALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const PipelineEnableINTEL: Self = Self(0x80000);
    /// `LoopCoalesceALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const LoopCoalesceALTERA: Self = Self(0x100000);
    /// `LoopCoalesceALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const LoopCoalesceINTEL: Self = Self(0x100000);
    /// `MaxInterleavingALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const MaxInterleavingALTERA: Self = Self(0x200000);
    /// `MaxInterleavingALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const MaxInterleavingINTEL: Self = Self(0x200000);
    /// `SpeculatedIterationsALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const SpeculatedIterationsALTERA: Self = Self(0x400000);
    /// `SpeculatedIterationsALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const SpeculatedIterationsINTEL: Self = Self(0x400000);
    /// `NoFusionALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const NoFusionALTERA: Self = Self(0x800000);
    /// `NoFusionALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const NoFusionINTEL: Self = Self(0x800000);
    /// `LoopCountALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const LoopCountALTERA: Self = Self(0x1000000);
    /// `LoopCountALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const LoopCountINTEL: Self = Self(0x1000000);
    /// `MaxReinvocationDelayALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const MaxReinvocationDelayALTERA: Self = Self(0x2000000);
    /// `MaxReinvocationDelayALTERA`. Capability: `FPGALoopControlsALTERA`.
    pub const MaxReinvocationDelayINTEL: Self = Self(0x2000000);
    /// `MultipleWaitQueuesQCOM`.
    pub const MultipleWaitQueuesQCOM: Self = Self(0x10000000);
}

/// The `FunctionControl` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct FunctionControl(pub u32);

mask_kind!(FunctionControl, 6);

impl FunctionControl {
    /// `None`.
    pub const None: Self = Self(0x0);
    /// `Inline`.
    pub const Inline: Self = Self(0x1);
    /// `DontInline`.
    pub const DontInline: Self = Self(0x2);
    /// `Pure`.
    pub const Pure: Self = Self(0x4);
    /// `Const`.
    pub const Const: Self = Self(0x8);
    /// `OptNoneEXT`. Capability: `OptNoneEXT`.
    pub const OptNoneEXT: Self = Self(0x10000);
    /// `OptNoneEXT`. Capability: `OptNoneEXT`.
    pub const OptNoneINTEL: Self = Self(0x10000);
}

/// The `MemorySemantics` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct MemorySemantics(pub u32);

mask_kind!(MemorySemantics, 7);

impl MemorySemantics {
    /// `Relaxed`.
    pub const Relaxed: Self = Self(0x0);
    /// `Relaxed`.
    pub const None: Self = Self(0x0);
    /// `Acquire`.
    pub const Acquire: Self = Self(0x2);
    /// `Release`.
    pub const Release: Self = Self(0x4);
    /// `AcquireRelease`.
    pub const AcquireRelease: Self = Self(0x8);
    /// `SequentiallyConsistent`.
    pub const SequentiallyConsistent: Self = Self(0x10);
    /// `UniformMemory`. Capability: `Shader`.
    pub const UniformMemory: Self = Self(0x40);
    /// `SubgroupMemory`.
    pub const SubgroupMemory: Self = Self(0x80);
    /// `WorkgroupMemory`.
    pub const WorkgroupMemory: Self = Self(0x100);
    /// `CrossWorkgroupMemory`.
    pub const CrossWorkgroupMemory: Self = Self(0x200);
    /// `AtomicCounterMemory`. Capability: `AtomicStorage`.
    pub const AtomicCounterMemory: Self = Self(0x400);
    /// `ImageMemory`.
    pub const ImageMemory: Self = Self(0x800);
    /// `OutputMemory`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const OutputMemory: Self = Self(0x1000);
    /// `OutputMemory`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const OutputMemoryKHR: Self = Self(0x1000);
    /// `MakeAvailable`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakeAvailable: Self = Self(0x2000);
    /// `MakeAvailable`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakeAvailableKHR: Self = Self(0x2000);
    /// `MakeVisible`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakeVisible: Self = Self(0x4000);
    /// `MakeVisible`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakeVisibleKHR: Self = Self(0x4000);
    /// `Volatile`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const Volatile: Self = Self(0x8000);
}

/// The `MemoryAccess` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct MemoryAccess(pub u32);

mask_kind!(MemoryAccess, 8);

impl MemoryAccess {
    /// `None`.
    pub const None: Self = Self(0x0);
    /// `Volatile`.
    pub const Volatile: Self = Self(0x1);
    /// `Aligned`.
    pub const Aligned: Self = Self(0x2);
    /// `Nontemporal`.
    pub const Nontemporal: Self = Self(0x4);
    /// `MakePointerAvailable`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakePointerAvailable: Self = Self(0x8);
    /// `MakePointerAvailable`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakePointerAvailableKHR: Self = Self(0x8);
    /// `MakePointerVisible`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakePointerVisible: Self = Self(0x10);
    /// `MakePointerVisible`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const MakePointerVisibleKHR: Self = Self(0x10);
    /// `NonPrivatePointer`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const NonPrivatePointer: Self = Self(0x20);
    /// `NonPrivatePointer`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const NonPrivatePointerKHR: Self = Self(0x20);
    /// `AliasScopeINTELMask`. Capability: `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
    pub const AliasScopeINTELMask: Self = Self(0x10000);
    /// `NoAliasINTELMask`. Capability: `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
    pub const NoAliasINTELMask: Self = Self(0x20000);
}

/// The `KernelProfilingInfo` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct KernelProfilingInfo(pub u32);

mask_kind!(KernelProfilingInfo, 9);

impl KernelProfilingInfo {
    /// `None`.
    pub const None: Self = Self(0x0);
    /// `CmdExecTime`. Capability: `Kernel`.
    pub const CmdExecTime: Self = Self(0x1);
}

/// The `RayFlags` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct RayFlags(pub u32);

mask_kind!(RayFlags, 10);

impl RayFlags {
    /// `NoneKHR`. Capability: `RayQueryKHR` or `RayTracingKHR`.
    pub const NoneKHR: Self = Self(0x0);
    /// `OpaqueKHR`. Capability: `RayQueryKHR` or `RayTracingKHR`.
    pub const OpaqueKHR: Self = Self(0x1);
    /// `NoOpaqueKHR`. Capability: `RayQueryKHR` or `RayTracingKHR`.
    pub const NoOpaqueKHR: Self = Self(0x2);
    /// `TerminateOnFirstHitKHR`. Capability: `RayQueryKHR` or `RayTracingKHR`.
    pub const TerminateOnFirstHitKHR: Self = Self(0x4);
    /// `SkipClosestHitShaderKHR`. Capability: `RayQueryKHR` or `RayTracingKHR`.
    pub const SkipClosestHitShaderKHR: Self = Self(0x8);
    /// `CullBackFacingTrianglesKHR`. Capability: `RayQueryKHR` or `RayTracingKHR`.
    pub const CullBackFacingTrianglesKHR: Self = Self(0x10);
    /// `CullFrontFacingTrianglesKHR`. Capability: `RayQueryKHR` or `RayTracingKHR`.
    pub const CullFrontFacingTrianglesKHR: Self = Self(0x20);
    /// `CullOpaqueKHR`. Capability: `RayQueryKHR` or `RayTracingKHR`.
    pub const CullOpaqueKHR: Self = Self(0x40);
    /// `CullNoOpaqueKHR`. Capability: `RayQueryKHR` or `RayTracingKHR`.
    pub const CullNoOpaqueKHR: Self = Self(0x80);
    /// `SkipTrianglesKHR`. Capability: `RayTraversalPrimitiveCullingKHR`.
    pub const SkipTrianglesKHR: Self = Self(0x100);
    /// `SkipTrianglesKHR`. Capability: `RayTraversalPrimitiveCullingKHR`.
    pub const SkipBuiltinPrimitivesNV: Self = Self(0x100);
    /// `SkipAABBsKHR`. Capability: `RayTraversalPrimitiveCullingKHR`.
    pub const SkipAABBsKHR: Self = Self(0x200);
    /// `ForceOpacityMicromap2StateKHR`. Capability: `RayTracingOpacityMicromapKHR`.
    pub const ForceOpacityMicromap2StateKHR: Self = Self(0x400);
    /// `ForceOpacityMicromap2StateKHR`. Capability: `RayTracingOpacityMicromapKHR`.
    pub const ForceOpacityMicromap2StateEXT: Self = Self(0x400);
}

/// The `FragmentShadingRate` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct FragmentShadingRate(pub u32);

mask_kind!(FragmentShadingRate, 11);

impl FragmentShadingRate {
    /// `Vertical2Pixels`. Capability: `FragmentShadingRateKHR`.
    pub const Vertical2Pixels: Self = Self(0x1);
    /// `Vertical4Pixels`. Capability: `FragmentShadingRateKHR`.
    pub const Vertical4Pixels: Self = Self(0x2);
    /// `Horizontal2Pixels`. Capability: `FragmentShadingRateKHR`.
    pub const Horizontal2Pixels: Self = Self(0x4);
    /// `Horizontal4Pixels`. Capability: `FragmentShadingRateKHR`.
    pub const Horizontal4Pixels: Self = Self(0x8);
}

/// The `RawAccessChainOperands` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct RawAccessChainOperands(pub u32);

mask_kind!(RawAccessChainOperands, 12);

impl RawAccessChainOperands {
    /// `None`.
    pub const None: Self = Self(0x0);
    /// `RobustnessPerComponentNV`. Capability: `RawAccessChainsNV`.
    pub const RobustnessPerComponentNV: Self = Self(0x1);
    /// `RobustnessPerElementNV`. Capability: `RawAccessChainsNV`.
    pub const RobustnessPerElementNV: Self = Self(0x2);
}

/// A `SourceLanguage` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct SourceLanguage(pub u32);

enumerant_kind!(SourceLanguage, 13);

impl SourceLanguage {
    /// `Unknown`.
    pub const Unknown: Self = Self(0);
    /// `ESSL`.
    pub const ESSL: Self = Self(1);
    /// `GLSL`.
    pub const GLSL: Self = Self(2);
    /// `OpenCL_C`.
    pub const OpenCL_C: Self = Self(3);
    /// `OpenCL_CPP`.
    pub const OpenCL_CPP: Self = Self(4);
    /// `HLSL`.
    pub const HLSL: Self = Self(5);
    /// `CPP_for_OpenCL`.
    pub const CPP_for_OpenCL: Self = Self(6);
    /// `SYCL`.
    pub const SYCL: Self = Self(7);
    /// `HERO_C`.
    pub const HERO_C: Self = Self(8);
    /// `NZSL`.
    pub const NZSL: Self = Self(9);
    /// `WGSL`.
    pub const WGSL: Self = Self(10);
    /// `Slang`.
    pub const Slang: Self = Self(11);
    /// `Zig`.
    pub const Zig: Self = Self(12);
    /// `Rust`.
    pub const Rust: Self = Self(13);
    /// `Pred`.
    pub const Pred: Self = Self(14);
    /// `ApilaJai`.
    pub const ApilaJai: Self = Self(15);
}

/// A `ExecutionModel` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct ExecutionModel(pub u32);

enumerant_kind!(ExecutionModel, 14);

impl ExecutionModel {
    /// `Vertex`. Capability: `Shader`.
    pub const Vertex: Self = Self(0);
    /// `TessellationControl`. Capability: `Tessellation`.
    pub const TessellationControl: Self = Self(1);
    /// `TessellationEvaluation`. Capability: `Tessellation`.
    pub const TessellationEvaluation: Self = Self(2);
    /// `Geometry`. Capability: `Geometry`.
    pub const Geometry: Self = Self(3);
    /// `Fragment`. Capability: `Shader`.
    pub const Fragment: Self = Self(4);
    /// `GLCompute`. Capability: `Shader`.
    pub const GLCompute: Self = Self(5);
    /// `Kernel`. Capability: `Kernel`.
    pub const Kernel: Self = Self(6);
    /// `TaskNV`. Capability: `MeshShadingNV`.
    pub const TaskNV: Self = Self(5267);
    /// `MeshNV`. Capability: `MeshShadingNV`.
    pub const MeshNV: Self = Self(5268);
    /// `RayGenerationKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const RayGenerationKHR: Self = Self(5313);
    /// `RayGenerationKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const RayGenerationNV: Self = Self(5313);
    /// `IntersectionKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const IntersectionKHR: Self = Self(5314);
    /// `IntersectionKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const IntersectionNV: Self = Self(5314);
    /// `AnyHitKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const AnyHitKHR: Self = Self(5315);
    /// `AnyHitKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const AnyHitNV: Self = Self(5315);
    /// `ClosestHitKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const ClosestHitKHR: Self = Self(5316);
    /// `ClosestHitKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const ClosestHitNV: Self = Self(5316);
    /// `MissKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const MissKHR: Self = Self(5317);
    /// `MissKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const MissNV: Self = Self(5317);
    /// `CallableKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const CallableKHR: Self = Self(5318);
    /// `CallableKHR`. Capability: `RayTracingNV` or `RayTracingKHR`.
    pub const CallableNV: Self = Self(5318);
    /// `TaskEXT`. Capability: `MeshShadingEXT`.
    pub const TaskEXT: Self = Self(5364);
    /// `MeshEXT`. Capability: `MeshShadingEXT`.
    pub const MeshEXT: Self = Self(5365);
}

/// A `AddressingModel` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct AddressingModel(pub u32);

enumerant_kind!(AddressingModel, 15);

impl AddressingModel {
    /// `Logical`.
    pub const Logical: Self = Self(0);
    /// `Physical32`. Capability: `Addresses`.
    pub const Physical32: Self = Self(1);
    /// `Physical64`. Capability: `Addresses`.
    pub const Physical64: Self = Self(2);
    /// `PhysicalStorageBuffer64`. Since SPIR-V 1.5. Capability: `PhysicalStorageBufferAddresses`. Extension: `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer`.
    pub const PhysicalStorageBuffer64: Self = Self(5348);
    /// `PhysicalStorageBuffer64`. Since SPIR-V 1.5. Capability: `PhysicalStorageBufferAddresses`. Extension: `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer`.
    pub const PhysicalStorageBuffer64EXT: Self = Self(5348);
}

/// A `MemoryModel` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct MemoryModel(pub u32);

enumerant_kind!(MemoryModel, 16);

impl MemoryModel {
    /// `Simple`. Capability: `Shader`.
    pub const Simple: Self = Self(0);
    /// `GLSL450`. Capability: `Shader`.
    pub const GLSL450: Self = Self(1);
    /// `OpenCL`. Capability: `Kernel`.
    pub const OpenCL: Self = Self(2);
    /// `Vulkan`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const Vulkan: Self = Self(3);
    /// `Vulkan`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const VulkanKHR: Self = Self(3);
}

/// A `ExecutionMode` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct ExecutionMode(pub u32);

enumerant_kind!(ExecutionMode, 17);

impl ExecutionMode {
    /// `Invocations`. Capability: `Geometry`.
    pub const Invocations: Self = Self(0);
    /// `SpacingEqual`. Capability: `Tessellation`.
    pub const SpacingEqual: Self = Self(1);
    /// `SpacingFractionalEven`. Capability: `Tessellation`.
    pub const SpacingFractionalEven: Self = Self(2);
    /// `SpacingFractionalOdd`. Capability: `Tessellation`.
    pub const SpacingFractionalOdd: Self = Self(3);
    /// `VertexOrderCw`. Capability: `Tessellation`.
    pub const VertexOrderCw: Self = Self(4);
    /// `VertexOrderCcw`. Capability: `Tessellation`.
    pub const VertexOrderCcw: Self = Self(5);
    /// `PixelCenterInteger`. Capability: `Shader`.
    pub const PixelCenterInteger: Self = Self(6);
    /// `OriginUpperLeft`. Capability: `Shader`.
    pub const OriginUpperLeft: Self = Self(7);
    /// `OriginLowerLeft`. Capability: `Shader`.
    pub const OriginLowerLeft: Self = Self(8);
    /// `EarlyFragmentTests`. Capability: `Shader`.
    pub const EarlyFragmentTests: Self = Self(9);
    /// `PointMode`. Capability: `Tessellation`.
    pub const PointMode: Self = Self(10);
    /// `Xfb`. Capability: `TransformFeedback`.
    pub const Xfb: Self = Self(11);
    /// `DepthReplacing`. Capability: `Shader`.
    pub const DepthReplacing: Self = Self(12);
    /// `DepthGreater`. Capability: `Shader`.
    pub const DepthGreater: Self = Self(14);
    /// `DepthLess`. Capability: `Shader`.
    pub const DepthLess: Self = Self(15);
    /// `DepthUnchanged`. Capability: `Shader`.
    pub const DepthUnchanged: Self = Self(16);
    /// `LocalSize`.
    pub const LocalSize: Self = Self(17);
    /// `LocalSizeHint`. Capability: `Kernel`.
    pub const LocalSizeHint: Self = Self(18);
    /// `InputPoints`. Capability: `Geometry`.
    pub const InputPoints: Self = Self(19);
    /// `InputLines`. Capability: `Geometry`.
    pub const InputLines: Self = Self(20);
    /// `InputLinesAdjacency`. Capability: `Geometry`.
    pub const InputLinesAdjacency: Self = Self(21);
    /// `Triangles`. Capability: `Geometry` or `Tessellation`.
    pub const Triangles: Self = Self(22);
    /// `InputTrianglesAdjacency`. Capability: `Geometry`.
    pub const InputTrianglesAdjacency: Self = Self(23);
    /// `Quads`. Capability: `Tessellation`.
    pub const Quads: Self = Self(24);
    /// `Isolines`. Capability: `Tessellation`.
    pub const Isolines: Self = Self(25);
    /// `OutputVertices`. Capability: `Geometry` or `Tessellation` or `MeshShadingNV` or `MeshShadingEXT`.
    pub const OutputVertices: Self = Self(26);
    /// `OutputPoints`. Capability: `Geometry` or `MeshShadingNV` or `MeshShadingEXT`.
    pub const OutputPoints: Self = Self(27);
    /// `OutputLineStrip`. Capability: `Geometry`.
    pub const OutputLineStrip: Self = Self(28);
    /// `OutputTriangleStrip`. Capability: `Geometry`.
    pub const OutputTriangleStrip: Self = Self(29);
    /// `VecTypeHint`. Capability: `Kernel`.
    pub const VecTypeHint: Self = Self(30);
    /// `ContractionOff`. Capability: `Kernel`.
    pub const ContractionOff: Self = Self(31);
    /// `Initializer`. Since SPIR-V 1.1. Capability: `Kernel`.
    pub const Initializer: Self = Self(33);
    /// `Finalizer`. Since SPIR-V 1.1. Capability: `Kernel`.
    pub const Finalizer: Self = Self(34);
    /// `SubgroupSize`. Since SPIR-V 1.1. Capability: `SubgroupDispatch`.
    pub const SubgroupSize: Self = Self(35);
    /// `SubgroupsPerWorkgroup`. Since SPIR-V 1.1. Capability: `SubgroupDispatch`.
    pub const SubgroupsPerWorkgroup: Self = Self(36);
    /// `SubgroupsPerWorkgroupId`. Since SPIR-V 1.2. Capability: `SubgroupDispatch`.
    pub const SubgroupsPerWorkgroupId: Self = Self(37);
    /// `LocalSizeId`. Since SPIR-V 1.2.
    pub const LocalSizeId: Self = Self(38);
    /// `LocalSizeHintId`. Since SPIR-V 1.2. Capability: `Kernel`.
    pub const LocalSizeHintId: Self = Self(39);
    /// `NonCoherentColorAttachmentReadEXT`. Capability: `TileImageColorReadAccessEXT`.
    pub const NonCoherentColorAttachmentReadEXT: Self = Self(4169);
    /// `NonCoherentDepthAttachmentReadEXT`. Capability: `TileImageDepthReadAccessEXT`.
    pub const NonCoherentDepthAttachmentReadEXT: Self = Self(4170);
    /// `NonCoherentStencilAttachmentReadEXT`. Capability: `TileImageStencilReadAccessEXT`.
    pub const NonCoherentStencilAttachmentReadEXT: Self = Self(4171);
    /// `SubgroupUniformControlFlowKHR`. Capability: `Shader`. Extension: `SPV_KHR_subgroup_uniform_control_flow`.
    pub const SubgroupUniformControlFlowKHR: Self = Self(4421);
    /// `PostDepthCoverage`. Capability: `SampleMaskPostDepthCoverage`. Extension: `SPV_KHR_post_depth_coverage`.
    pub const PostDepthCoverage: Self = Self(4446);
    /// `DenormPreserve`. Since SPIR-V 1.4. Capability: `DenormPreserve`. Extension: `SPV_KHR_float_controls`.
    pub const DenormPreserve: Self = Self(4459);
    /// `DenormFlushToZero`. Since SPIR-V 1.4. Capability: `DenormFlushToZero`. Extension: `SPV_KHR_float_controls`.
    pub const DenormFlushToZero: Self = Self(4460);
    /// `SignedZeroInfNanPreserve`. Since SPIR-V 1.4. Capability: `SignedZeroInfNanPreserve`. Extension: `SPV_KHR_float_controls`.
    pub const SignedZeroInfNanPreserve: Self = Self(4461);
    /// `RoundingModeRTE`. Since SPIR-V 1.4. Capability: `RoundingModeRTE`. Extension: `SPV_KHR_float_controls`.
    pub const RoundingModeRTE: Self = Self(4462);
    /// `RoundingModeRTZ`. Since SPIR-V 1.4. Capability: `RoundingModeRTZ`. Extension: `SPV_KHR_float_controls`.
    pub const RoundingModeRTZ: Self = Self(4463);
    /// `NonCoherentTileAttachmentReadQCOM`. Capability: `TileShadingQCOM`.
    pub const NonCoherentTileAttachmentReadQCOM: Self = Self(4489);
    /// `TileShadingRateQCOM`. Capability: `TileShadingQCOM`.
    pub const TileShadingRateQCOM: Self = Self(4490);
    /// `SubgroupSizeHalfQCOM`. Capability: `SubgroupSizeQCOM`.
    pub const SubgroupSizeHalfQCOM: Self = Self(4507);
    /// `SubgroupSizeFullQCOM`. Capability: `SubgroupSizeQCOM`.
    pub const SubgroupSizeFullQCOM: Self = Self(4508);
    /// `EarlyAndLateFragmentTestsAMD`. Capability: `Shader`. Extension: `SPV_AMD_shader_early_and_late_fragment_tests`.
    pub const EarlyAndLateFragmentTestsAMD: Self = Self(5017);
    /// `StencilRefReplacingEXT`. Capability: `StencilExportEXT`. Extension: `SPV_EXT_shader_stencil_export`.
    pub const StencilRefReplacingEXT: Self = Self(5027);
    /// `CoalescingAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const CoalescingAMDX: Self = Self(5069);
    /// `IsApiEntryAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const IsApiEntryAMDX: Self = Self(5070);
    /// `MaxNodeRecursionAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const MaxNodeRecursionAMDX: Self = Self(5071);
    /// `StaticNumWorkgroupsAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const StaticNumWorkgroupsAMDX: Self = Self(5072);
    /// `ShaderIndexAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const ShaderIndexAMDX: Self = Self(5073);
    /// `MaxNumWorkgroupsAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const MaxNumWorkgroupsAMDX: Self = Self(5077);
    /// `StencilRefUnchangedFrontAMD`. Capability: `StencilExportEXT`. Extension: `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    pub const StencilRefUnchangedFrontAMD: Self = Self(5079);
    /// `StencilRefGreaterFrontAMD`. Capability: `StencilExportEXT`. Extension: `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    pub const StencilRefGreaterFrontAMD: Self = Self(5080);
    /// `StencilRefLessFrontAMD`. Capability: `StencilExportEXT`. Extension: `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    pub const StencilRefLessFrontAMD: Self = Self(5081);
    /// `StencilRefUnchangedBackAMD`. Capability: `StencilExportEXT`. Extension: `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    pub const StencilRefUnchangedBackAMD: Self = Self(5082);
    /// `StencilRefGreaterBackAMD`. Capability: `StencilExportEXT`. Extension: `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    pub const StencilRefGreaterBackAMD: Self = Self(5083);
    /// `StencilRefLessBackAMD`. Capability: `StencilExportEXT`. Extension: `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    pub const StencilRefLessBackAMD: Self = Self(5084);
    /// `QuadDerivativesKHR`. Capability: `QuadControlKHR`.
    pub const QuadDerivativesKHR: Self = Self(5088);
    /// `RequireFullQuadsKHR`. Capability: `QuadControlKHR`.
    pub const RequireFullQuadsKHR: Self = Self(5089);
    /// `SharesInputWithAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const SharesInputWithAMDX: Self = Self(5102);
    /// `ArithmeticPoisonKHR`. Capability: `PoisonFreezeKHR`. Provisional.
    pub const ArithmeticPoisonKHR: Self = Self(5157);
    /// `OutputLinesEXT`. Capability: `MeshShadingNV` or `MeshShadingEXT`. Extension: `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    pub const OutputLinesEXT: Self = Self(5269);
    /// `OutputLinesEXT`. Capability: `MeshShadingNV` or `MeshShadingEXT`. Extension: `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    pub const OutputLinesNV: Self = Self(5269);
    /// `OutputPrimitivesEXT`. Capability: `MeshShadingNV` or `MeshShadingEXT`. Extension: `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    pub const OutputPrimitivesEXT: Self = Self(5270);
    /// `OutputPrimitivesEXT`. Capability: `MeshShadingNV` or `MeshShadingEXT`. Extension: `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    pub const OutputPrimitivesNV: Self = Self(5270);
    /// `DerivativeGroupQuadsKHR`. Capability: `ComputeDerivativeGroupQuadsKHR`. Extension: `SPV_NV_compute_shader_derivatives` or `SPV_KHR_compute_shader_derivatives`.
    pub const DerivativeGroupQuadsKHR: Self = Self(5289);
    /// `DerivativeGroupQuadsKHR`. Capability: `ComputeDerivativeGroupQuadsKHR`. Extension: `SPV_NV_compute_shader_derivatives` or `SPV_KHR_compute_shader_derivatives`.
    pub const DerivativeGroupQuadsNV: Self = Self(5289);
    /// `DerivativeGroupLinearKHR`. Capability: `ComputeDerivativeGroupLinearKHR`. Extension: `SPV_NV_compute_shader_derivatives` or `SPV_KHR_compute_shader_derivatives`.
    pub const DerivativeGroupLinearKHR: Self = Self(5290);
    /// `DerivativeGroupLinearKHR`. Capability: `ComputeDerivativeGroupLinearKHR`. Extension: `SPV_NV_compute_shader_derivatives` or `SPV_KHR_compute_shader_derivatives`.
    pub const DerivativeGroupLinearNV: Self = Self(5290);
    /// `OutputTrianglesEXT`. Capability: `MeshShadingNV` or `MeshShadingEXT`. Extension: `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    pub const OutputTrianglesEXT: Self = Self(5298);
    /// `OutputTrianglesEXT`. Capability: `MeshShadingNV` or `MeshShadingEXT`. Extension: `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    pub const OutputTrianglesNV: Self = Self(5298);
    /// `PixelInterlockOrderedEXT`. Capability: `FragmentShaderPixelInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
    pub const PixelInterlockOrderedEXT: Self = Self(5366);
    /// `PixelInterlockUnorderedEXT`. Capability: `FragmentShaderPixelInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
    pub const PixelInterlockUnorderedEXT: Self = Self(5367);
    /// `SampleInterlockOrderedEXT`. Capability: `FragmentShaderSampleInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
    pub const SampleInterlockOrderedEXT: Self = Self(5368);
    /// `SampleInterlockUnorderedEXT`. Capability: `FragmentShaderSampleInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
    pub const SampleInterlockUnorderedEXT: Self = Self(5369);
    /// `ShadingRateInterlockOrderedEXT`. Capability: `FragmentShaderShadingRateInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
    pub const ShadingRateInterlockOrderedEXT: Self = Self(5370);
    /// `ShadingRateInterlockUnorderedEXT`. Capability: `FragmentShaderShadingRateInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
    pub const ShadingRateInterlockUnorderedEXT: Self = Self(5371);
    /// `Shader64BitIndexingEXT`. Capability: `Shader64BitIndexingEXT`.
    pub const Shader64BitIndexingEXT: Self = Self(5427);
    /// `SharedLocalMemorySizeINTEL`. Capability: `VectorComputeINTEL`.
    pub const SharedLocalMemorySizeINTEL: Self = Self(5618);
    /// `RoundingModeRTPINTEL`. Capability: `RoundToInfinityINTEL`.
    pub const RoundingModeRTPINTEL: Self = Self(5620);
    /// `RoundingModeRTNINTEL`. Capability: `RoundToInfinityINTEL`.
    pub const RoundingModeRTNINTEL: Self = Self(5621);
    /// `FloatingPointModeALTINTEL`. Capability: `RoundToInfinityINTEL`.
    pub const FloatingPointModeALTINTEL: Self = Self(5622);
    /// `FloatingPointModeIEEEINTEL`. Capability: `RoundToInfinityINTEL`.
    pub const FloatingPointModeIEEEINTEL: Self = Self(5623);
    /// `MaxWorkgroupSizeINTEL`. Capability: `KernelAttributesINTEL`. Extension: `SPV_INTEL_kernel_attributes`.
    pub const MaxWorkgroupSizeINTEL: Self = Self(5893);
    /// `MaxWorkDimINTEL`. Capability: `KernelAttributesINTEL`. Extension: `SPV_INTEL_kernel_attributes`.
    pub const MaxWorkDimINTEL: Self = Self(5894);
    /// `NoGlobalOffsetINTEL`. Capability: `KernelAttributesINTEL`. Extension: `SPV_INTEL_kernel_attributes`.
    pub const NoGlobalOffsetINTEL: Self = Self(5895);
    /// `NumSIMDWorkitemsINTEL`. Capability: `FPGAKernelAttributesINTEL`. Extension: `SPV_INTEL_kernel_attributes`.
    pub const NumSIMDWorkitemsINTEL: Self = Self(5896);
    /// `SchedulerTargetFmaxMhzINTEL`. Capability: `FPGAKernelAttributesINTEL`.
    pub const SchedulerTargetFmaxMhzINTEL: Self = Self(5903);
    /// `MaximallyReconvergesKHR`. Capability: `Shader`. Extension: `SPV_KHR_maximal_reconvergence`.
    pub const MaximallyReconvergesKHR: Self = Self(6023);
    /// `FPFastMathDefault`. Capability: `FloatControls2`.
    pub const FPFastMathDefault: Self = Self(6028);
    /// `OpacityMicromapIdKHR`. Capability: `RayTracingOpacityMicromapExecutionModeKHR`.
    pub const OpacityMicromapIdKHR: Self = Self(6031);
    /// `StreamingInterfaceINTEL`. Capability: `FPGAKernelAttributesINTEL`.
    pub const StreamingInterfaceINTEL: Self = Self(6154);
    /// `RegisterMapInterfaceINTEL`. Capability: `FPGAKernelAttributesv2INTEL`.
    pub const RegisterMapInterfaceINTEL: Self = Self(6160);
    /// `NamedBarrierCountINTEL`. Capability: `VectorComputeINTEL`.
    pub const NamedBarrierCountINTEL: Self = Self(6417);
    /// `MaximumRegistersINTEL`. Capability: `RegisterLimitsINTEL`.
    pub const MaximumRegistersINTEL: Self = Self(6461);
    /// `MaximumRegistersIdINTEL`. Capability: `RegisterLimitsINTEL`.
    pub const MaximumRegistersIdINTEL: Self = Self(6462);
    /// `NamedMaximumRegistersINTEL`. Capability: `RegisterLimitsINTEL`.
    pub const NamedMaximumRegistersINTEL: Self = Self(6463);
}

/// A `StorageClass` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct StorageClass(pub u32);

enumerant_kind!(StorageClass, 18);

impl StorageClass {
    /// `UniformConstant`.
    pub const UniformConstant: Self = Self(0);
    /// `Input`.
    pub const Input: Self = Self(1);
    /// `Uniform`. Capability: `Shader`.
    pub const Uniform: Self = Self(2);
    /// `Output`. Capability: `Shader`.
    pub const Output: Self = Self(3);
    /// `Workgroup`.
    pub const Workgroup: Self = Self(4);
    /// `CrossWorkgroup`.
    pub const CrossWorkgroup: Self = Self(5);
    /// `Private`. Capability: `Shader` or `VectorComputeINTEL`.
    pub const Private: Self = Self(6);
    /// `Function`.
    pub const Function: Self = Self(7);
    /// `Generic`. Capability: `GenericPointer`.
    pub const Generic: Self = Self(8);
    /// `PushConstant`. Capability: `Shader`.
    pub const PushConstant: Self = Self(9);
    /// `AtomicCounter`. Capability: `AtomicStorage`.
    pub const AtomicCounter: Self = Self(10);
    /// `Image`.
    pub const Image: Self = Self(11);
    /// `StorageBuffer`. Since SPIR-V 1.3. Capability: `Shader`. Extension: `SPV_KHR_storage_buffer_storage_class` or `SPV_KHR_variable_pointers`.
    pub const StorageBuffer: Self = Self(12);
    /// `TileImageEXT`. Capability: `TileImageColorReadAccessEXT`.
    pub const TileImageEXT: Self = Self(4172);
    /// `TileAttachmentQCOM`. Capability: `TileShadingQCOM`.
    pub const TileAttachmentQCOM: Self = Self(4491);
    /// `NodePayloadAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const NodePayloadAMDX: Self = Self(5068);
    /// `CallableDataKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const CallableDataKHR: Self = Self(5328);
    /// `CallableDataKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const CallableDataNV: Self = Self(5328);
    /// `IncomingCallableDataKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const IncomingCallableDataKHR: Self = Self(5329);
    /// `IncomingCallableDataKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const IncomingCallableDataNV: Self = Self(5329);
    /// `RayPayloadKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const RayPayloadKHR: Self = Self(5338);
    /// `RayPayloadKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const RayPayloadNV: Self = Self(5338);
    /// `HitAttributeKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const HitAttributeKHR: Self = Self(5339);
    /// `HitAttributeKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const HitAttributeNV: Self = Self(5339);
    /// `IncomingRayPayloadKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const IncomingRayPayloadKHR: Self = Self(5342);
    /// `IncomingRayPayloadKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const IncomingRayPayloadNV: Self = Self(5342);
    /// `ShaderRecordBufferKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const ShaderRecordBufferKHR: Self = Self(5343);
    /// `ShaderRecordBufferKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const ShaderRecordBufferNV: Self = Self(5343);
    /// `PhysicalStorageBuffer`. Since SPIR-V 1.5. Capability: `PhysicalStorageBufferAddresses`. Extension: `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer`.
    pub const PhysicalStorageBuffer: Self = Self(5349);
    /// `PhysicalStorageBuffer`. Since SPIR-V 1.5. Capability: `PhysicalStorageBufferAddresses`. Extension: `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer`.
    pub const PhysicalStorageBufferEXT: Self = Self(5349);
    /// `HitObjectAttributeNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectAttributeNV: Self = Self(5385);
    /// `TaskPayloadWorkgroupEXT`. Since SPIR-V 1.4. Capability: `MeshShadingEXT`. Extension: `SPV_EXT_mesh_shader`.
    pub const TaskPayloadWorkgroupEXT: Self = Self(5402);
    /// `HitObjectAttributeEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectAttributeEXT: Self = Self(5411);
    /// `CodeSectionINTEL`. Capability: `FunctionPointersINTEL`. Extension: `SPV_INTEL_function_pointers`.
    pub const CodeSectionINTEL: Self = Self(5605);
    /// `DeviceOnlyALTERA`. Capability: `USMStorageClassesALTERA`.
    pub const DeviceOnlyALTERA: Self = Self(5936);
    /// `DeviceOnlyALTERA`. Capability: `USMStorageClassesALTERA`.
    pub const DeviceOnlyINTEL: Self = Self(5936);
    /// `HostOnlyALTERA`. Capability: `USMStorageClassesALTERA`.
    pub const HostOnlyALTERA: Self = Self(5937);
    /// `HostOnlyALTERA`. Capability: `USMStorageClassesALTERA`.
    pub const HostOnlyINTEL: Self = Self(5937);
}

/// A `Dim` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Dim(pub u32);

enumerant_kind!(Dim, 19);

impl Dim {
    /// `1D`. Capability: `Sampled1D`.
    pub const Dim1D: Self = Self(0);
    /// `2D`.
    pub const Dim2D: Self = Self(1);
    /// `3D`.
    pub const Dim3D: Self = Self(2);
    /// `Cube`. Capability: `Shader`.
    pub const Cube: Self = Self(3);
    /// `Rect`. Capability: `SampledRect`.
    pub const Rect: Self = Self(4);
    /// `Buffer`. Capability: `SampledBuffer`.
    pub const Buffer: Self = Self(5);
    /// `SubpassData`. Capability: `InputAttachment`.
    pub const SubpassData: Self = Self(6);
    /// `TileImageDataEXT`. Capability: `TileImageColorReadAccessEXT`.
    pub const TileImageDataEXT: Self = Self(4173);
}

/// A `SamplerAddressingMode` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct SamplerAddressingMode(pub u32);

enumerant_kind!(SamplerAddressingMode, 20);

impl SamplerAddressingMode {
    /// `None`.
    pub const None: Self = Self(0);
    /// `ClampToEdge`.
    pub const ClampToEdge: Self = Self(1);
    /// `Clamp`.
    pub const Clamp: Self = Self(2);
    /// `Repeat`.
    pub const Repeat: Self = Self(3);
    /// `RepeatMirrored`.
    pub const RepeatMirrored: Self = Self(4);
}

/// A `SamplerFilterMode` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct SamplerFilterMode(pub u32);

enumerant_kind!(SamplerFilterMode, 21);

impl SamplerFilterMode {
    /// `Nearest`.
    pub const Nearest: Self = Self(0);
    /// `Linear`.
    pub const Linear: Self = Self(1);
}

/// A `ImageFormat` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct ImageFormat(pub u32);

enumerant_kind!(ImageFormat, 22);

impl ImageFormat {
    /// `Unknown`.
    pub const Unknown: Self = Self(0);
    /// `Rgba32f`. Capability: `Shader`.
    pub const Rgba32f: Self = Self(1);
    /// `Rgba16f`. Capability: `Shader`.
    pub const Rgba16f: Self = Self(2);
    /// `R32f`. Capability: `Shader`.
    pub const R32f: Self = Self(3);
    /// `Rgba8`. Capability: `Shader`.
    pub const Rgba8: Self = Self(4);
    /// `Rgba8Snorm`. Capability: `Shader`.
    pub const Rgba8Snorm: Self = Self(5);
    /// `Rg32f`. Capability: `StorageImageExtendedFormats`.
    pub const Rg32f: Self = Self(6);
    /// `Rg16f`. Capability: `StorageImageExtendedFormats`.
    pub const Rg16f: Self = Self(7);
    /// `R11fG11fB10f`. Capability: `StorageImageExtendedFormats`.
    pub const R11fG11fB10f: Self = Self(8);
    /// `R16f`. Capability: `StorageImageExtendedFormats`.
    pub const R16f: Self = Self(9);
    /// `Rgba16`. Capability: `StorageImageExtendedFormats`.
    pub const Rgba16: Self = Self(10);
    /// `Rgb10A2`. Capability: `StorageImageExtendedFormats`.
    pub const Rgb10A2: Self = Self(11);
    /// `Rg16`. Capability: `StorageImageExtendedFormats`.
    pub const Rg16: Self = Self(12);
    /// `Rg8`. Capability: `StorageImageExtendedFormats`.
    pub const Rg8: Self = Self(13);
    /// `R16`. Capability: `StorageImageExtendedFormats`.
    pub const R16: Self = Self(14);
    /// `R8`. Capability: `StorageImageExtendedFormats`.
    pub const R8: Self = Self(15);
    /// `Rgba16Snorm`. Capability: `StorageImageExtendedFormats`.
    pub const Rgba16Snorm: Self = Self(16);
    /// `Rg16Snorm`. Capability: `StorageImageExtendedFormats`.
    pub const Rg16Snorm: Self = Self(17);
    /// `Rg8Snorm`. Capability: `StorageImageExtendedFormats`.
    pub const Rg8Snorm: Self = Self(18);
    /// `R16Snorm`. Capability: `StorageImageExtendedFormats`.
    pub const R16Snorm: Self = Self(19);
    /// `R8Snorm`. Capability: `StorageImageExtendedFormats`.
    pub const R8Snorm: Self = Self(20);
    /// `Rgba32i`. Capability: `Shader`.
    pub const Rgba32i: Self = Self(21);
    /// `Rgba16i`. Capability: `Shader`.
    pub const Rgba16i: Self = Self(22);
    /// `Rgba8i`. Capability: `Shader`.
    pub const Rgba8i: Self = Self(23);
    /// `R32i`. Capability: `Shader`.
    pub const R32i: Self = Self(24);
    /// `Rg32i`. Capability: `StorageImageExtendedFormats`.
    pub const Rg32i: Self = Self(25);
    /// `Rg16i`. Capability: `StorageImageExtendedFormats`.
    pub const Rg16i: Self = Self(26);
    /// `Rg8i`. Capability: `StorageImageExtendedFormats`.
    pub const Rg8i: Self = Self(27);
    /// `R16i`. Capability: `StorageImageExtendedFormats`.
    pub const R16i: Self = Self(28);
    /// `R8i`. Capability: `StorageImageExtendedFormats`.
    pub const R8i: Self = Self(29);
    /// `Rgba32ui`. Capability: `Shader`.
    pub const Rgba32ui: Self = Self(30);
    /// `Rgba16ui`. Capability: `Shader`.
    pub const Rgba16ui: Self = Self(31);
    /// `Rgba8ui`. Capability: `Shader`.
    pub const Rgba8ui: Self = Self(32);
    /// `R32ui`. Capability: `Shader`.
    pub const R32ui: Self = Self(33);
    /// `Rgb10a2ui`. Capability: `StorageImageExtendedFormats`.
    pub const Rgb10a2ui: Self = Self(34);
    /// `Rg32ui`. Capability: `StorageImageExtendedFormats`.
    pub const Rg32ui: Self = Self(35);
    /// `Rg16ui`. Capability: `StorageImageExtendedFormats`.
    pub const Rg16ui: Self = Self(36);
    /// `Rg8ui`. Capability: `StorageImageExtendedFormats`.
    pub const Rg8ui: Self = Self(37);
    /// `R16ui`. Capability: `StorageImageExtendedFormats`.
    pub const R16ui: Self = Self(38);
    /// `R8ui`. Capability: `StorageImageExtendedFormats`.
    pub const R8ui: Self = Self(39);
    /// `R64ui`. Capability: `Int64ImageEXT`.
    pub const R64ui: Self = Self(40);
    /// `R64i`. Capability: `Int64ImageEXT`.
    pub const R64i: Self = Self(41);
}

/// A `ImageChannelOrder` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct ImageChannelOrder(pub u32);

enumerant_kind!(ImageChannelOrder, 23);

impl ImageChannelOrder {
    /// `R`.
    pub const R: Self = Self(0);
    /// `A`.
    pub const A: Self = Self(1);
    /// `RG`.
    pub const RG: Self = Self(2);
    /// `RA`.
    pub const RA: Self = Self(3);
    /// `RGB`.
    pub const RGB: Self = Self(4);
    /// `RGBA`.
    pub const RGBA: Self = Self(5);
    /// `BGRA`.
    pub const BGRA: Self = Self(6);
    /// `ARGB`.
    pub const ARGB: Self = Self(7);
    /// `Intensity`.
    pub const Intensity: Self = Self(8);
    /// `Luminance`.
    pub const Luminance: Self = Self(9);
    /// `Rx`.
    pub const Rx: Self = Self(10);
    /// `RGx`.
    pub const RGx: Self = Self(11);
    /// `RGBx`.
    pub const RGBx: Self = Self(12);
    /// `Depth`.
    pub const Depth: Self = Self(13);
    /// `DepthStencil`.
    pub const DepthStencil: Self = Self(14);
    /// `sRGB`.
    pub const sRGB: Self = Self(15);
    /// `sRGBx`.
    pub const sRGBx: Self = Self(16);
    /// `sRGBA`.
    pub const sRGBA: Self = Self(17);
    /// `sBGRA`.
    pub const sBGRA: Self = Self(18);
    /// `ABGR`.
    pub const ABGR: Self = Self(19);
}

/// A `ImageChannelDataType` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct ImageChannelDataType(pub u32);

enumerant_kind!(ImageChannelDataType, 24);

impl ImageChannelDataType {
    /// `SnormInt8`.
    pub const SnormInt8: Self = Self(0);
    /// `SnormInt16`.
    pub const SnormInt16: Self = Self(1);
    /// `UnormInt8`.
    pub const UnormInt8: Self = Self(2);
    /// `UnormInt16`.
    pub const UnormInt16: Self = Self(3);
    /// `UnormShort565`.
    pub const UnormShort565: Self = Self(4);
    /// `UnormShort555`.
    pub const UnormShort555: Self = Self(5);
    /// `UnormInt101010`.
    pub const UnormInt101010: Self = Self(6);
    /// `SignedInt8`.
    pub const SignedInt8: Self = Self(7);
    /// `SignedInt16`.
    pub const SignedInt16: Self = Self(8);
    /// `SignedInt32`.
    pub const SignedInt32: Self = Self(9);
    /// `UnsignedInt8`.
    pub const UnsignedInt8: Self = Self(10);
    /// `UnsignedInt16`.
    pub const UnsignedInt16: Self = Self(11);
    /// `UnsignedInt32`.
    pub const UnsignedInt32: Self = Self(12);
    /// `HalfFloat`.
    pub const HalfFloat: Self = Self(13);
    /// `Float`.
    pub const Float: Self = Self(14);
    /// `UnormInt24`.
    pub const UnormInt24: Self = Self(15);
    /// `UnormInt101010_2`.
    pub const UnormInt101010_2: Self = Self(16);
    /// `UnormInt10X6EXT`.
    pub const UnormInt10X6EXT: Self = Self(17);
    /// `UnsignedIntRaw10EXT`.
    pub const UnsignedIntRaw10EXT: Self = Self(19);
    /// `UnsignedIntRaw12EXT`.
    pub const UnsignedIntRaw12EXT: Self = Self(20);
    /// `UnormInt2_101010EXT`.
    pub const UnormInt2_101010EXT: Self = Self(21);
    /// `UnsignedInt10X6EXT`.
    pub const UnsignedInt10X6EXT: Self = Self(22);
    /// `UnsignedInt12X4EXT`.
    pub const UnsignedInt12X4EXT: Self = Self(23);
    /// `UnsignedInt14X2EXT`.
    pub const UnsignedInt14X2EXT: Self = Self(24);
    /// `UnormInt12X4EXT`.
    pub const UnormInt12X4EXT: Self = Self(25);
    /// `UnormInt14X2EXT`.
    pub const UnormInt14X2EXT: Self = Self(26);
}

/// A `FPRoundingMode` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct FPRoundingMode(pub u32);

enumerant_kind!(FPRoundingMode, 25);

impl FPRoundingMode {
    /// `RTE`.
    pub const RTE: Self = Self(0);
    /// `RTZ`.
    pub const RTZ: Self = Self(1);
    /// `RTP`.
    pub const RTP: Self = Self(2);
    /// `RTN`.
    pub const RTN: Self = Self(3);
}

/// A `FPDenormMode` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct FPDenormMode(pub u32);

enumerant_kind!(FPDenormMode, 26);

impl FPDenormMode {
    /// `Preserve`. Capability: `FunctionFloatControlINTEL`.
    pub const Preserve: Self = Self(0);
    /// `FlushToZero`. Capability: `FunctionFloatControlINTEL`.
    pub const FlushToZero: Self = Self(1);
}

/// A `QuantizationModes` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct QuantizationModes(pub u32);

enumerant_kind!(QuantizationModes, 27);

impl QuantizationModes {
    /// `TRN`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const TRN: Self = Self(0);
    /// `TRN_ZERO`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const TRN_ZERO: Self = Self(1);
    /// `RND`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const RND: Self = Self(2);
    /// `RND_ZERO`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const RND_ZERO: Self = Self(3);
    /// `RND_INF`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const RND_INF: Self = Self(4);
    /// `RND_MIN_INF`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const RND_MIN_INF: Self = Self(5);
    /// `RND_CONV`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const RND_CONV: Self = Self(6);
    /// `RND_CONV_ODD`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const RND_CONV_ODD: Self = Self(7);
}

/// A `FPOperationMode` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct FPOperationMode(pub u32);

enumerant_kind!(FPOperationMode, 28);

impl FPOperationMode {
    /// `IEEE`. Capability: `FunctionFloatControlINTEL`.
    pub const IEEE: Self = Self(0);
    /// `ALT`. Capability: `FunctionFloatControlINTEL`.
    pub const ALT: Self = Self(1);
}

/// A `OverflowModes` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct OverflowModes(pub u32);

enumerant_kind!(OverflowModes, 29);

impl OverflowModes {
    /// `WRAP`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const WRAP: Self = Self(0);
    /// `SAT`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const SAT: Self = Self(1);
    /// `SAT_ZERO`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const SAT_ZERO: Self = Self(2);
    /// `SAT_SYM`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const SAT_SYM: Self = Self(3);
}

/// A `LinkageType` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct LinkageType(pub u32);

enumerant_kind!(LinkageType, 30);

impl LinkageType {
    /// `Export`. Capability: `Linkage`.
    pub const Export: Self = Self(0);
    /// `Import`. Capability: `Linkage`.
    pub const Import: Self = Self(1);
    /// `LinkOnceODR`. Capability: `Linkage`. Extension: `SPV_KHR_linkonce_odr`.
    pub const LinkOnceODR: Self = Self(2);
    /// `WeakAMD`. Capability: `WeakLinkageAMD`.
    pub const WeakAMD: Self = Self(3);
}

/// A `AccessQualifier` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct AccessQualifier(pub u32);

enumerant_kind!(AccessQualifier, 31);

impl AccessQualifier {
    /// `ReadOnly`. Capability: `Kernel`.
    pub const ReadOnly: Self = Self(0);
    /// `WriteOnly`. Capability: `Kernel`.
    pub const WriteOnly: Self = Self(1);
    /// `ReadWrite`. Capability: `Kernel`.
    pub const ReadWrite: Self = Self(2);
}

/// A `HostAccessQualifier` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct HostAccessQualifier(pub u32);

enumerant_kind!(HostAccessQualifier, 32);

impl HostAccessQualifier {
    /// `NoneINTEL`. Capability: `GlobalVariableHostAccessINTEL`.
    pub const NoneINTEL: Self = Self(0);
    /// `ReadINTEL`. Capability: `GlobalVariableHostAccessINTEL`.
    pub const ReadINTEL: Self = Self(1);
    /// `WriteINTEL`. Capability: `GlobalVariableHostAccessINTEL`.
    pub const WriteINTEL: Self = Self(2);
    /// `ReadWriteINTEL`. Capability: `GlobalVariableHostAccessINTEL`.
    pub const ReadWriteINTEL: Self = Self(3);
}

/// A `FunctionParameterAttribute` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct FunctionParameterAttribute(pub u32);

enumerant_kind!(FunctionParameterAttribute, 33);

impl FunctionParameterAttribute {
    /// `Zext`. Capability: `Kernel`.
    pub const Zext: Self = Self(0);
    /// `Sext`. Capability: `Kernel`.
    pub const Sext: Self = Self(1);
    /// `ByVal`. Capability: `Kernel`.
    pub const ByVal: Self = Self(2);
    /// `Sret`. Capability: `Kernel`.
    pub const Sret: Self = Self(3);
    /// `NoAlias`. Capability: `Kernel`.
    pub const NoAlias: Self = Self(4);
    /// `NoCapture`. Capability: `Kernel`.
    pub const NoCapture: Self = Self(5);
    /// `NoWrite`. Capability: `Kernel`.
    pub const NoWrite: Self = Self(6);
    /// `NoReadWrite`. Capability: `Kernel`.
    pub const NoReadWrite: Self = Self(7);
    /// `RuntimeAlignedALTERA`. Capability: `RuntimeAlignedAttributeALTERA`.
    pub const RuntimeAlignedALTERA: Self = Self(5940);
    /// `RuntimeAlignedALTERA`. Capability: `RuntimeAlignedAttributeALTERA`.
    pub const RuntimeAlignedINTEL: Self = Self(5940);
}

/// A `Decoration` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Decoration(pub u32);

enumerant_kind!(Decoration, 34);

impl Decoration {
    /// `RelaxedPrecision`. Capability: `Shader`.
    pub const RelaxedPrecision: Self = Self(0);
    /// `SpecId`. Capability: `Shader` or `Kernel`.
    pub const SpecId: Self = Self(1);
    /// `Block`. Capability: `Shader`.
    pub const Block: Self = Self(2);
    /// `BufferBlock`. Capability: `Shader`.
    pub const BufferBlock: Self = Self(3);
    /// `RowMajor`. Capability: `Matrix`.
    pub const RowMajor: Self = Self(4);
    /// `ColMajor`. Capability: `Matrix`.
    pub const ColMajor: Self = Self(5);
    /// `ArrayStride`. Capability: `Shader`.
    pub const ArrayStride: Self = Self(6);
    /// `MatrixStride`. Capability: `Matrix`.
    pub const MatrixStride: Self = Self(7);
    /// `GLSLShared`. Capability: `Shader`.
    pub const GLSLShared: Self = Self(8);
    /// `GLSLPacked`. Capability: `Shader`.
    pub const GLSLPacked: Self = Self(9);
    /// `CPacked`. Capability: `Kernel`.
    pub const CPacked: Self = Self(10);
    /// `BuiltIn`.
    pub const BuiltIn: Self = Self(11);
    /// `NoPerspective`. Capability: `Shader`.
    pub const NoPerspective: Self = Self(13);
    /// `Flat`. Capability: `Shader`.
    pub const Flat: Self = Self(14);
    /// `Patch`. Capability: `Tessellation`.
    pub const Patch: Self = Self(15);
    /// `Centroid`. Capability: `Shader`.
    pub const Centroid: Self = Self(16);
    /// `Sample`. Capability: `SampleRateShading`.
    pub const Sample: Self = Self(17);
    /// `Invariant`. Capability: `Shader`.
    pub const Invariant: Self = Self(18);
    /// `Restrict`.
    pub const Restrict: Self = Self(19);
    /// `Aliased`.
    pub const Aliased: Self = Self(20);
    /// `Volatile`.
    pub const Volatile: Self = Self(21);
    /// `Constant`. Capability: `Kernel`.
    pub const Constant: Self = Self(22);
    /// `Coherent`.
    pub const Coherent: Self = Self(23);
    /// `NonWritable`.
    pub const NonWritable: Self = Self(24);
    /// `NonReadable`.
    pub const NonReadable: Self = Self(25);
    /// `Uniform`. Capability: `Shader` or `UniformDecoration`.
    pub const Uniform: Self = Self(26);
    /// `UniformId`. Since SPIR-V 1.4. Capability: `Shader` or `UniformDecoration`.
    pub const UniformId: Self = Self(27);
    /// `SaturatedConversion`. Capability: `Kernel`.
    pub const SaturatedConversion: Self = Self(28);
    /// `Stream`. Capability: `GeometryStreams`.
    pub const Stream: Self = Self(29);
    /// `Location`. Capability: `Shader`.
    pub const Location: Self = Self(30);
    /// `Component`. Capability: `Shader`.
    pub const Component: Self = Self(31);
    /// `Index`. Capability: `Shader`.
    pub const Index: Self = Self(32);
    /// `Binding`. Capability: `Shader`.
    pub const Binding: Self = Self(33);
    /// `DescriptorSet`. Capability: `Shader`.
    pub const DescriptorSet: Self = Self(34);
    /// `Offset`. Capability: `Shader`.
    pub const Offset: Self = Self(35);
    /// `XfbBuffer`. Capability: `TransformFeedback`.
    pub const XfbBuffer: Self = Self(36);
    /// `XfbStride`. Capability: `TransformFeedback`.
    pub const XfbStride: Self = Self(37);
    /// `FuncParamAttr`. Capability: `Kernel`.
    pub const FuncParamAttr: Self = Self(38);
    /// `FPRoundingMode`.
    pub const FPRoundingMode: Self = Self(39);
    /// `FPFastMathMode`. Capability: `Kernel` or `FloatControls2`.
    pub const FPFastMathMode: Self = Self(40);
    /// `LinkageAttributes`. Capability: `Linkage`.
    pub const LinkageAttributes: Self = Self(41);
    /// `NoContraction`. Capability: `Shader`.
    pub const NoContraction: Self = Self(42);
    /// `InputAttachmentIndex`. Capability: `InputAttachment`.
    pub const InputAttachmentIndex: Self = Self(43);
    /// `Alignment`. Capability: `Kernel`.
    pub const Alignment: Self = Self(44);
    /// `MaxByteOffset`. Since SPIR-V 1.1. Capability: `Addresses`.
    pub const MaxByteOffset: Self = Self(45);
    /// `AlignmentId`. Since SPIR-V 1.2. Capability: `Kernel`.
    pub const AlignmentId: Self = Self(46);
    /// `MaxByteOffsetId`. Since SPIR-V 1.2. Capability: `Addresses`.
    pub const MaxByteOffsetId: Self = Self(47);
    /// `SaturatedToLargestFloat8NormalConversionEXT`. Capability: `Float8EXT`.
    pub const SaturatedToLargestFloat8NormalConversionEXT: Self = Self(4216);
    /// `NoSignedWrap`. Since SPIR-V 1.4. Extension: `SPV_KHR_no_integer_wrap_decoration`.
    pub const NoSignedWrap: Self = Self(4469);
    /// `NoUnsignedWrap`. Since SPIR-V 1.4. Extension: `SPV_KHR_no_integer_wrap_decoration`.
    pub const NoUnsignedWrap: Self = Self(4470);
    /// `WeightTextureQCOM`. Extension: `SPV_QCOM_image_processing`.
    pub const WeightTextureQCOM: Self = Self(4487);
    /// `BlockMatchTextureQCOM`. Extension: `SPV_QCOM_image_processing`.
    pub const BlockMatchTextureQCOM: Self = Self(4488);
    /// `BlockMatchSamplerQCOM`. Extension: `SPV_QCOM_image_processing2`.
    pub const BlockMatchSamplerQCOM: Self = Self(4499);
    /// `ExplicitInterpAMD`. Extension: `SPV_AMD_shader_explicit_vertex_parameter`.
    pub const ExplicitInterpAMD: Self = Self(4999);
    /// `NodeSharesPayloadLimitsWithAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const NodeSharesPayloadLimitsWithAMDX: Self = Self(5019);
    /// `NodeMaxPayloadsAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const NodeMaxPayloadsAMDX: Self = Self(5020);
    /// `TrackFinishWritingAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const TrackFinishWritingAMDX: Self = Self(5078);
    /// `PayloadNodeNameAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const PayloadNodeNameAMDX: Self = Self(5091);
    /// `PayloadNodeBaseIndexAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const PayloadNodeBaseIndexAMDX: Self = Self(5098);
    /// `PayloadNodeSparseArrayAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const PayloadNodeSparseArrayAMDX: Self = Self(5099);
    /// `PayloadNodeArraySizeAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const PayloadNodeArraySizeAMDX: Self = Self(5100);
    /// `PayloadDispatchIndirectAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const PayloadDispatchIndirectAMDX: Self = Self(5105);
    /// `ArrayStrideIdEXT`. Capability: `DescriptorHeapEXT`.
    pub const ArrayStrideIdEXT: Self = Self(5124);
    /// `OffsetIdEXT`. Capability: `DescriptorHeapEXT`.
    pub const OffsetIdEXT: Self = Self(5125);
    /// `UTFEncodedKHR`. Capability: `ConstantDataKHR`.
    pub const UTFEncodedKHR: Self = Self(5145);
    /// `OverrideCoverageNV`. Capability: `SampleMaskOverrideCoverageNV`. Extension: `SPV_NV_sample_mask_override_coverage`.
    pub const OverrideCoverageNV: Self = Self(5248);
    /// `PassthroughNV`. Capability: `GeometryShaderPassthroughNV`. Extension: `SPV_NV_geometry_shader_passthrough`.
    pub const PassthroughNV: Self = Self(5250);
    /// `ViewportRelativeNV`. Capability: `ShaderViewportMaskNV`.
    pub const ViewportRelativeNV: Self = Self(5252);
    /// `SecondaryViewportRelativeNV`. Capability: `ShaderStereoViewNV`. Extension: `SPV_NV_stereo_view_rendering`.
    pub const SecondaryViewportRelativeNV: Self = Self(5256);
    /// `PerPrimitiveEXT`. Capability: `MeshShadingNV` or `MeshShadingEXT`. Extension: `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    pub const PerPrimitiveEXT: Self = Self(5271);
    /// `PerPrimitiveEXT`. Capability: `MeshShadingNV` or `MeshShadingEXT`. Extension: `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    pub const PerPrimitiveNV: Self = Self(5271);
    /// `PerViewNV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
    pub const PerViewNV: Self = Self(5272);
    /// `PerTaskNV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
    pub const PerTaskNV: Self = Self(5273);
    /// `PerVertexKHR`. Capability: `FragmentBarycentricKHR`. Extension: `SPV_NV_fragment_shader_barycentric` or `SPV_KHR_fragment_shader_barycentric`.
    pub const PerVertexKHR: Self = Self(5285);
    /// `PerVertexKHR`. Capability: `FragmentBarycentricKHR`. Extension: `SPV_NV_fragment_shader_barycentric` or `SPV_KHR_fragment_shader_barycentric`.
    pub const PerVertexNV: Self = Self(5285);
    /// `NonUniform`. Since SPIR-V 1.5. Capability: `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const NonUniform: Self = Self(5300);
    /// `NonUniform`. Since SPIR-V 1.5. Capability: `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const NonUniformEXT: Self = Self(5300);
    /// `RestrictPointer`. Since SPIR-V 1.5. Capability: `PhysicalStorageBufferAddresses`. Extension: `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer`.
    pub const RestrictPointer: Self = Self(5355);
    /// `RestrictPointer`. Since SPIR-V 1.5. Capability: `PhysicalStorageBufferAddresses`. Extension: `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer`.
    pub const RestrictPointerEXT: Self = Self(5355);
    /// `AliasedPointer`. Since SPIR-V 1.5. Capability: `PhysicalStorageBufferAddresses`. Extension: `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer`.
    pub const AliasedPointer: Self = Self(5356);
    /// `AliasedPointer`. Since SPIR-V 1.5. Capability: `PhysicalStorageBufferAddresses`. Extension: `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer`.
    pub const AliasedPointerEXT: Self = Self(5356);
    /// `MemberOffsetNV`. Capability: `PushConstantBanksNV`.
    pub const MemberOffsetNV: Self = Self(5358);
    /// `HitObjectShaderRecordBufferNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectShaderRecordBufferNV: Self = Self(5386);
    /// `HitObjectShaderRecordBufferEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectShaderRecordBufferEXT: Self = Self(5389);
    /// `BankNV`. Capability: `PushConstantBanksNV`.
    pub const BankNV: Self = Self(5397);
    /// `BindlessSamplerNV`. Capability: `BindlessTextureNV`.
    pub const BindlessSamplerNV: Self = Self(5398);
    /// `BindlessImageNV`. Capability: `BindlessTextureNV`.
    pub const BindlessImageNV: Self = Self(5399);
    /// `BoundSamplerNV`. Capability: `BindlessTextureNV`.
    pub const BoundSamplerNV: Self = Self(5400);
    /// `BoundImageNV`. Capability: `BindlessTextureNV`.
    pub const BoundImageNV: Self = Self(5401);
    /// `CooperativeMatrixTransposeEXT`. Capability: `CooperativeMatrixConversionsEXT`.
    pub const CooperativeMatrixTransposeEXT: Self = Self(5440);
    /// `SIMTCallINTEL`. Capability: `VectorComputeINTEL`.
    pub const SIMTCallINTEL: Self = Self(5599);
    /// `ReferencedIndirectlyINTEL`. Capability: `IndirectReferencesINTEL`. Extension: `SPV_INTEL_function_pointers`.
    pub const ReferencedIndirectlyINTEL: Self = Self(5602);
    /// `ClobberINTEL`. Capability: `AsmINTEL`.
    pub const ClobberINTEL: Self = Self(5607);
    /// `SideEffectsINTEL`. Capability: `AsmINTEL`.
    pub const SideEffectsINTEL: Self = Self(5608);
    /// `VectorComputeVariableINTEL`. Capability: `VectorComputeINTEL`.
    pub const VectorComputeVariableINTEL: Self = Self(5624);
    /// `FuncParamIOKindINTEL`. Capability: `VectorComputeINTEL`.
    pub const FuncParamIOKindINTEL: Self = Self(5625);
    /// `VectorComputeFunctionINTEL`. Capability: `VectorComputeINTEL`.
    pub const VectorComputeFunctionINTEL: Self = Self(5626);
    /// `StackCallINTEL`. Capability: `VectorComputeINTEL`.
    pub const StackCallINTEL: Self = Self(5627);
    /// `GlobalVariableOffsetINTEL`. Capability: `VectorComputeINTEL`.
    pub const GlobalVariableOffsetINTEL: Self = Self(5628);
    /// `CounterBuffer`. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_hlsl_functionality1`.
    pub const CounterBuffer: Self = Self(5634);
    /// `CounterBuffer`. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_hlsl_functionality1`.
    pub const HlslCounterBufferGOOGLE: Self = Self(5634);
    /// `UserSemantic`. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_hlsl_functionality1`.
    pub const UserSemantic: Self = Self(5635);
    /// `UserSemantic`. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_hlsl_functionality1`.
    pub const HlslSemanticGOOGLE: Self = Self(5635);
    /// `UserTypeGOOGLE`. Extension: `SPV_GOOGLE_user_type`.
    pub const UserTypeGOOGLE: Self = Self(5636);
    /// `FunctionRoundingModeINTEL`. Capability: `FunctionFloatControlINTEL`.
    pub const FunctionRoundingModeINTEL: Self = Self(5822);
    /// `FunctionDenormModeINTEL`. Capability: `FunctionFloatControlINTEL`.
    pub const FunctionDenormModeINTEL: Self = Self(5823);
    /// `RegisterALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const RegisterALTERA: Self = Self(5825);
    /// `RegisterALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const RegisterINTEL: Self = Self(5825);
    /// `MemoryALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const MemoryALTERA: Self = Self(5826);
    /// `MemoryALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const MemoryINTEL: Self = Self(5826);
    /// `NumbanksALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const NumbanksALTERA: Self = Self(5827);
    /// `NumbanksALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const NumbanksINTEL: Self = Self(5827);
    /// `BankwidthALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const BankwidthALTERA: Self = Self(5828);
    /// `BankwidthALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const BankwidthINTEL: Self = Self(5828);
    /// `MaxPrivateCopiesALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const MaxPrivateCopiesALTERA: Self = Self(5829);
    /// `MaxPrivateCopiesALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const MaxPrivateCopiesINTEL: Self = Self(5829);
    /// `SinglepumpALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const SinglepumpALTERA: Self = Self(5830);
    /// `SinglepumpALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const SinglepumpINTEL: Self = Self(5830);
    /// `DoublepumpALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const DoublepumpALTERA: Self = Self(5831);
    /// `DoublepumpALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const DoublepumpINTEL: Self = Self(5831);
    /// `MaxReplicatesALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const MaxReplicatesALTERA: Self = Self(5832);
    /// `MaxReplicatesALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const MaxReplicatesINTEL: Self = Self(5832);
    /// `SimpleDualPortALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const SimpleDualPortALTERA: Self = Self(5833);
    /// `SimpleDualPortALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const SimpleDualPortINTEL: Self = Self(5833);
    /// `MergeALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const MergeALTERA: Self = Self(5834);
    /// `MergeALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const MergeINTEL: Self = Self(5834);
    /// `BankBitsALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const BankBitsALTERA: Self = Self(5835);
    /// `BankBitsALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const BankBitsINTEL: Self = Self(5835);
    /// `ForcePow2DepthALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const ForcePow2DepthALTERA: Self = Self(5836);
    /// `ForcePow2DepthALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const ForcePow2DepthINTEL: Self = Self(5836);
    /// `StridesizeALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const StridesizeALTERA: Self = Self(5883);
    /// `StridesizeALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const StridesizeINTEL: Self = Self(5883);
    /// `WordsizeALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const WordsizeALTERA: Self = Self(5884);
    /// `WordsizeALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const WordsizeINTEL: Self = Self(5884);
    /// `TrueDualPortALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const TrueDualPortALTERA: Self = Self(5885);
    /// `TrueDualPortALTERA`. Capability: `FPGAMemoryAttributesALTERA`.
    pub const TrueDualPortINTEL: Self = Self(5885);
    /// `BurstCoalesceALTERA`. Capability: `FPGAMemoryAccessesALTERA`.
    pub const BurstCoalesceALTERA: Self = Self(5899);
    /// `BurstCoalesceALTERA`. Capability: `FPGAMemoryAccessesALTERA`.
    pub const BurstCoalesceINTEL: Self = Self(5899);
    /// `CacheSizeALTERA`. Capability: `FPGAMemoryAccessesALTERA`.
    pub const CacheSizeALTERA: Self = Self(5900);
    /// `CacheSizeALTERA`. Capability: `FPGAMemoryAccessesALTERA`.
    pub const CacheSizeINTEL: Self = Self(5900);
    /// `DontStaticallyCoalesceALTERA`. Capability: `FPGAMemoryAccessesALTERA`.
    pub const DontStaticallyCoalesceALTERA: Self = Self(5901);
    /// `DontStaticallyCoalesceALTERA`. Capability: `FPGAMemoryAccessesALTERA`.
    pub const DontStaticallyCoalesceINTEL: Self = Self(5901);
    /// `PrefetchALTERA`. Capability: `FPGAMemoryAccessesALTERA`.
    pub const PrefetchALTERA: Self = Self(5902);
    /// `PrefetchALTERA`. Capability: `FPGAMemoryAccessesALTERA`.
    pub const PrefetchINTEL: Self = Self(5902);
    /// `StallEnableALTERA`. Capability: `FPGAClusterAttributesALTERA`.
    pub const StallEnableALTERA: Self = Self(5905);
    /// `StallEnableALTERA`. Capability: `FPGAClusterAttributesALTERA`.
    pub const StallEnableINTEL: Self = Self(5905);
    /// `FuseLoopsInFunctionALTERA`. Capability: `LoopFuseALTERA`.
    pub const FuseLoopsInFunctionALTERA: Self = Self(5907);
    /// `FuseLoopsInFunctionALTERA`. Capability: `LoopFuseALTERA`.
    pub const FuseLoopsInFunctionINTEL: Self = Self(5907);
    /// `MathOpDSPModeALTERA`. Capability: `FPGADSPControlALTERA`.
    pub const MathOpDSPModeALTERA: Self = Self(5909);
    /// `MathOpDSPModeALTERA`. Capability: `FPGADSPControlALTERA`.
    pub const MathOpDSPModeINTEL: Self = Self(5909);
    /// `AliasScopeINTEL`. Capability: `MemoryAccessAliasingINTEL`.
    pub const AliasScopeINTEL: Self = Self(5914);
    /// `NoAliasINTEL`. Capability: `MemoryAccessAliasingINTEL`.
    pub const NoAliasINTEL: Self = Self(5915);
    /// `InitiationIntervalALTERA`. Capability: `FPGAInvocationPipeliningAttributesALTERA`.
    pub const InitiationIntervalALTERA: Self = Self(5917);
    /// `InitiationIntervalALTERA`. Capability: `FPGAInvocationPipeliningAttributesALTERA`.
    pub const InitiationIntervalINTEL: Self = Self(5917);
    /// `MaxConcurrencyALTERA`. Capability: `FPGAInvocationPipeliningAttributesALTERA`.
    pub const MaxConcurrencyALTERA: Self = Self(5918);
    /// `MaxConcurrencyALTERA`. Capability: `FPGAInvocationPipeliningAttributesALTERA`.
    pub const MaxConcurrencyINTEL: Self = Self(5918);
    /// `PipelineEnableALTERA`. Capability: `FPGAInvocationPipeliningAttributesALTERA`.
    pub const PipelineEnableALTERA: Self = Self(5919);
    /// `PipelineEnableALTERA`. Capability: `FPGAInvocationPipeliningAttributesALTERA`.
    pub const PipelineEnableINTEL: Self = Self(5919);
    /// `BufferLocationALTERA`. Capability: `FPGABufferLocationALTERA`.
    pub const BufferLocationALTERA: Self = Self(5921);
    /// `BufferLocationALTERA`. Capability: `FPGABufferLocationALTERA`.
    pub const BufferLocationINTEL: Self = Self(5921);
    /// `IOPipeStorageALTERA`. Capability: `IOPipesALTERA`.
    pub const IOPipeStorageALTERA: Self = Self(5944);
    /// `IOPipeStorageALTERA`. Capability: `IOPipesALTERA`.
    pub const IOPipeStorageINTEL: Self = Self(5944);
    /// `FunctionFloatingPointModeINTEL`. Capability: `FunctionFloatControlINTEL`.
    pub const FunctionFloatingPointModeINTEL: Self = Self(6080);
    /// `SingleElementVectorINTEL`. Capability: `VectorComputeINTEL`.
    pub const SingleElementVectorINTEL: Self = Self(6085);
    /// `VectorComputeCallableFunctionINTEL`. Capability: `VectorComputeINTEL`.
    pub const VectorComputeCallableFunctionINTEL: Self = Self(6087);
    /// `MediaBlockIOINTEL`. Capability: `VectorComputeINTEL`.
    pub const MediaBlockIOINTEL: Self = Self(6140);
    /// `StallFreeALTERA`. Capability: `FPGAClusterAttributesV2ALTERA`.
    pub const StallFreeALTERA: Self = Self(6151);
    /// `StallFreeALTERA`. Capability: `FPGAClusterAttributesV2ALTERA`.
    pub const StallFreeINTEL: Self = Self(6151);
    /// `FPMaxErrorDecorationINTEL`. Capability: `FPMaxErrorINTEL`.
    pub const FPMaxErrorDecorationINTEL: Self = Self(6170);
    /// `LatencyControlLabelALTERA`. Capability: `FPGALatencyControlALTERA`.
    pub const LatencyControlLabelALTERA: Self = Self(6172);
    /// `LatencyControlLabelALTERA`. Capability: `FPGALatencyControlALTERA`.
    pub const LatencyControlLabelINTEL: Self = Self(6172);
    /// `LatencyControlConstraintALTERA`. Capability: `FPGALatencyControlALTERA`.
    pub const LatencyControlConstraintALTERA: Self = Self(6173);
    /// `LatencyControlConstraintALTERA`. Capability: `FPGALatencyControlALTERA`.
    pub const LatencyControlConstraintINTEL: Self = Self(6173);
    /// `ConduitKernelArgumentALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const ConduitKernelArgumentALTERA: Self = Self(6175);
    /// `ConduitKernelArgumentALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const ConduitKernelArgumentINTEL: Self = Self(6175);
    /// `RegisterMapKernelArgumentALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const RegisterMapKernelArgumentALTERA: Self = Self(6176);
    /// `RegisterMapKernelArgumentALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const RegisterMapKernelArgumentINTEL: Self = Self(6176);
    /// `MMHostInterfaceAddressWidthALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceAddressWidthALTERA: Self = Self(6177);
    /// `MMHostInterfaceAddressWidthALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceAddressWidthINTEL: Self = Self(6177);
    /// `MMHostInterfaceDataWidthALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceDataWidthALTERA: Self = Self(6178);
    /// `MMHostInterfaceDataWidthALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceDataWidthINTEL: Self = Self(6178);
    /// `MMHostInterfaceLatencyALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceLatencyALTERA: Self = Self(6179);
    /// `MMHostInterfaceLatencyALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceLatencyINTEL: Self = Self(6179);
    /// `MMHostInterfaceReadWriteModeALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceReadWriteModeALTERA: Self = Self(6180);
    /// `MMHostInterfaceReadWriteModeALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceReadWriteModeINTEL: Self = Self(6180);
    /// `MMHostInterfaceMaxBurstALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceMaxBurstALTERA: Self = Self(6181);
    /// `MMHostInterfaceMaxBurstALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceMaxBurstINTEL: Self = Self(6181);
    /// `MMHostInterfaceWaitRequestALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceWaitRequestALTERA: Self = Self(6182);
    /// `MMHostInterfaceWaitRequestALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const MMHostInterfaceWaitRequestINTEL: Self = Self(6182);
    /// `StableKernelArgumentALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const StableKernelArgumentALTERA: Self = Self(6183);
    /// `StableKernelArgumentALTERA`. Capability: `FPGAArgumentInterfacesALTERA`.
    pub const StableKernelArgumentINTEL: Self = Self(6183);
    /// `HostAccessINTEL`. Capability: `GlobalVariableHostAccessINTEL`.
    pub const HostAccessINTEL: Self = Self(6188);
    /// `InitModeALTERA`. Capability: `GlobalVariableFPGADecorationsALTERA`.
    pub const InitModeALTERA: Self = Self(6190);
    /// `InitModeALTERA`. Capability: `GlobalVariableFPGADecorationsALTERA`.
    pub const InitModeINTEL: Self = Self(6190);
    /// `ImplementInRegisterMapALTERA`. Capability: `GlobalVariableFPGADecorationsALTERA`.
    pub const ImplementInRegisterMapALTERA: Self = Self(6191);
    /// `ImplementInRegisterMapALTERA`. Capability: `GlobalVariableFPGADecorationsALTERA`.
    pub const ImplementInRegisterMapINTEL: Self = Self(6191);
    /// `ConditionalINTEL`. Capability: `SpecConditionalINTEL`. Provisional.
    pub const ConditionalINTEL: Self = Self(6247);
    /// `CacheControlLoadINTEL`. Capability: `CacheControlsINTEL`.
    pub const CacheControlLoadINTEL: Self = Self(6442);
    /// `CacheControlStoreINTEL`. Capability: `CacheControlsINTEL`.
    pub const CacheControlStoreINTEL: Self = Self(6443);
    /// `IntrinsicSAMSUNG`. Capability: `IntrinsicSAMSUNG`.
    pub const IntrinsicSAMSUNG: Self = Self(7040);
}

/// A `BuiltIn` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct BuiltIn(pub u32);

enumerant_kind!(BuiltIn, 35);

impl BuiltIn {
    /// `Position`. Capability: `Shader`.
    pub const Position: Self = Self(0);
    /// `PointSize`. Capability: `Shader`.
    pub const PointSize: Self = Self(1);
    /// `ClipDistance`. Capability: `ClipDistance`.
    pub const ClipDistance: Self = Self(3);
    /// `CullDistance`. Capability: `CullDistance`.
    pub const CullDistance: Self = Self(4);
    /// `VertexId`. Capability: `Shader`.
    pub const VertexId: Self = Self(5);
    /// `InstanceId`. Capability: `Shader`.
    pub const InstanceId: Self = Self(6);
    /// `PrimitiveId`. Capability: `Geometry` or `Tessellation` or `RayTracingNV` or `RayTracingKHR` or `MeshShadingNV` or `MeshShadingEXT`.
    pub const PrimitiveId: Self = Self(7);
    /// `InvocationId`. Capability: `Geometry` or `Tessellation`.
    pub const InvocationId: Self = Self(8);
    /// `Layer`. Capability: `Geometry` or `ShaderLayer` or `ShaderViewportIndexLayerEXT` or `MeshShadingNV` or `MeshShadingEXT`.
    pub const Layer: Self = Self(9);
    /// `ViewportIndex`. Capability: `MultiViewport` or `ShaderViewportIndex` or `ShaderViewportIndexLayerEXT` or `MeshShadingNV` or `MeshShadingEXT`.
    pub const ViewportIndex: Self = Self(10);
    /// `TessLevelOuter`. Capability: `Tessellation`.
    pub const TessLevelOuter: Self = Self(11);
    /// `TessLevelInner`. Capability: `Tessellation`.
    pub const TessLevelInner: Self = Self(12);
    /// `TessCoord`. Capability: `Tessellation`.
    pub const TessCoord: Self = Self(13);
    /// `PatchVertices`. Capability: `Tessellation`.
    pub const PatchVertices: Self = Self(14);
    /// `FragCoord`. Capability: `Shader`.
    pub const FragCoord: Self = Self(15);
    /// `PointCoord`. Capability: `Shader`.
    pub const PointCoord: Self = Self(16);
    /// `FrontFacing`. Capability: `Shader`.
    pub const FrontFacing: Self = Self(17);
    /// `SampleId`. Capability: `SampleRateShading`.
    pub const SampleId: Self = Self(18);
    /// `SamplePosition`. Capability: `SampleRateShading`.
    pub const SamplePosition: Self = Self(19);
    /// `SampleMask`. Capability: `Shader`.
    pub const SampleMask: Self = Self(20);
    /// `FragDepth`. Capability: `Shader`.
    pub const FragDepth: Self = Self(22);
    /// `HelperInvocation`. Capability: `Shader`.
    pub const HelperInvocation: Self = Self(23);
    /// `NumWorkgroups`.
    pub const NumWorkgroups: Self = Self(24);
    /// `WorkgroupSize`.
    pub const WorkgroupSize: Self = Self(25);
    /// `WorkgroupId`.
    pub const WorkgroupId: Self = Self(26);
    /// `LocalInvocationId`.
    pub const LocalInvocationId: Self = Self(27);
    /// `GlobalInvocationId`.
    pub const GlobalInvocationId: Self = Self(28);
    /// `LocalInvocationIndex`.
    pub const LocalInvocationIndex: Self = Self(29);
    /// `WorkDim`. Capability: `Kernel`.
    pub const WorkDim: Self = Self(30);
    /// `GlobalSize`. Capability: `Kernel`.
    pub const GlobalSize: Self = Self(31);
    /// `EnqueuedWorkgroupSize`. Capability: `Kernel`.
    pub const EnqueuedWorkgroupSize: Self = Self(32);
    /// `GlobalOffset`. Capability: `Kernel`.
    pub const GlobalOffset: Self = Self(33);
    /// `GlobalLinearId`. Capability: `Kernel`.
    pub const GlobalLinearId: Self = Self(34);
    /// `SubgroupSize`. Capability: `Kernel` or `GroupNonUniform` or `SubgroupBallotKHR`.
    pub const SubgroupSize: Self = Self(36);
    /// `SubgroupMaxSize`. Capability: `Kernel`.
    pub const SubgroupMaxSize: Self = Self(37);
    /// `NumSubgroups`. Capability: `Kernel` or `GroupNonUniform`.
    pub const NumSubgroups: Self = Self(38);
    /// `NumEnqueuedSubgroups`. Capability: `Kernel`.
    pub const NumEnqueuedSubgroups: Self = Self(39);
    /// `SubgroupId`. Capability: `Kernel` or `GroupNonUniform`.
    pub const SubgroupId: Self = Self(40);
    /// `SubgroupLocalInvocationId`. Capability: `Kernel` or `GroupNonUniform` or `SubgroupBallotKHR`.
    pub const SubgroupLocalInvocationId: Self = Self(41);
    /// `VertexIndex`. Capability: `Shader`.
    pub const VertexIndex: Self = Self(42);
    /// `InstanceIndex`. Capability: `Shader`.
    pub const InstanceIndex: Self = Self(43);
    /// `CoreIDARM`. Capability: `CoreBuiltinsARM`.
    pub const CoreIDARM: Self = Self(4160);
    /// `CoreCountARM`. Capability: `CoreBuiltinsARM`.
    pub const CoreCountARM: Self = Self(4161);
    /// `CoreMaxIDARM`. Capability: `CoreBuiltinsARM`.
    pub const CoreMaxIDARM: Self = Self(4162);
    /// `WarpIDARM`. Capability: `CoreBuiltinsARM`.
    pub const WarpIDARM: Self = Self(4163);
    /// `WarpMaxIDARM`. Capability: `CoreBuiltinsARM`.
    pub const WarpMaxIDARM: Self = Self(4164);
    /// `SubgroupEqMask`. Since SPIR-V 1.3. Capability: `SubgroupBallotKHR` or `GroupNonUniformBallot`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupEqMask: Self = Self(4416);
    /// `SubgroupEqMask`. Since SPIR-V 1.3. Capability: `SubgroupBallotKHR` or `GroupNonUniformBallot`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupEqMaskKHR: Self = Self(4416);
    /// `SubgroupGeMask`. Since SPIR-V 1.3. Capability: `SubgroupBallotKHR` or `GroupNonUniformBallot`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupGeMask: Self = Self(4417);
    /// `SubgroupGeMask`. Since SPIR-V 1.3. Capability: `SubgroupBallotKHR` or `GroupNonUniformBallot`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupGeMaskKHR: Self = Self(4417);
    /// `SubgroupGtMask`. Since SPIR-V 1.3. Capability: `SubgroupBallotKHR` or `GroupNonUniformBallot`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupGtMask: Self = Self(4418);
    /// `SubgroupGtMask`. Since SPIR-V 1.3. Capability: `SubgroupBallotKHR` or `GroupNonUniformBallot`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupGtMaskKHR: Self = Self(4418);
    /// `SubgroupLeMask`. Since SPIR-V 1.3. Capability: `SubgroupBallotKHR` or `GroupNonUniformBallot`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupLeMask: Self = Self(4419);
    /// `SubgroupLeMask`. Since SPIR-V 1.3. Capability: `SubgroupBallotKHR` or `GroupNonUniformBallot`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupLeMaskKHR: Self = Self(4419);
    /// `SubgroupLtMask`. Since SPIR-V 1.3. Capability: `SubgroupBallotKHR` or `GroupNonUniformBallot`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupLtMask: Self = Self(4420);
    /// `SubgroupLtMask`. Since SPIR-V 1.3. Capability: `SubgroupBallotKHR` or `GroupNonUniformBallot`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupLtMaskKHR: Self = Self(4420);
    /// `BaseVertex`. Since SPIR-V 1.3. Capability: `DrawParameters`. Extension: `SPV_KHR_shader_draw_parameters`.
    pub const BaseVertex: Self = Self(4424);
    /// `BaseInstance`. Since SPIR-V 1.3. Capability: `DrawParameters`. Extension: `SPV_KHR_shader_draw_parameters`.
    pub const BaseInstance: Self = Self(4425);
    /// `DrawIndex`. Since SPIR-V 1.3. Capability: `DrawParameters` or `MeshShadingNV` or `MeshShadingEXT`. Extension: `SPV_KHR_shader_draw_parameters` or `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    pub const DrawIndex: Self = Self(4426);
    /// `PrimitiveShadingRateKHR`. Capability: `FragmentShadingRateKHR`. Extension: `SPV_KHR_fragment_shading_rate`.
    pub const PrimitiveShadingRateKHR: Self = Self(4432);
    /// `DeviceIndex`. Since SPIR-V 1.3. Capability: `DeviceGroup`. Extension: `SPV_KHR_device_group`.
    pub const DeviceIndex: Self = Self(4438);
    /// `ViewIndex`. Since SPIR-V 1.3. Capability: `MultiView`. Extension: `SPV_KHR_multiview`.
    pub const ViewIndex: Self = Self(4440);
    /// `ShadingRateKHR`. Capability: `FragmentShadingRateKHR`. Extension: `SPV_KHR_fragment_shading_rate`.
    pub const ShadingRateKHR: Self = Self(4444);
    /// `TileOffsetQCOM`. Capability: `TileShadingQCOM`.
    pub const TileOffsetQCOM: Self = Self(4492);
    /// `TileDimensionQCOM`. Capability: `TileShadingQCOM`.
    pub const TileDimensionQCOM: Self = Self(4493);
    /// `TileApronSizeQCOM`. Capability: `TileShadingQCOM`.
    pub const TileApronSizeQCOM: Self = Self(4494);
    /// `BaryCoordNoPerspAMD`. Extension: `SPV_AMD_shader_explicit_vertex_parameter`.
    pub const BaryCoordNoPerspAMD: Self = Self(4992);
    /// `BaryCoordNoPerspCentroidAMD`. Extension: `SPV_AMD_shader_explicit_vertex_parameter`.
    pub const BaryCoordNoPerspCentroidAMD: Self = Self(4993);
    /// `BaryCoordNoPerspSampleAMD`. Extension: `SPV_AMD_shader_explicit_vertex_parameter`.
    pub const BaryCoordNoPerspSampleAMD: Self = Self(4994);
    /// `BaryCoordSmoothAMD`. Extension: `SPV_AMD_shader_explicit_vertex_parameter`.
    pub const BaryCoordSmoothAMD: Self = Self(4995);
    /// `BaryCoordSmoothCentroidAMD`. Extension: `SPV_AMD_shader_explicit_vertex_parameter`.
    pub const BaryCoordSmoothCentroidAMD: Self = Self(4996);
    /// `BaryCoordSmoothSampleAMD`. Extension: `SPV_AMD_shader_explicit_vertex_parameter`.
    pub const BaryCoordSmoothSampleAMD: Self = Self(4997);
    /// `BaryCoordPullModelAMD`. Extension: `SPV_AMD_shader_explicit_vertex_parameter`.
    pub const BaryCoordPullModelAMD: Self = Self(4998);
    /// `FragStencilRefEXT`. Capability: `StencilExportEXT`. Extension: `SPV_EXT_shader_stencil_export`.
    pub const FragStencilRefEXT: Self = Self(5014);
    /// `RemainingRecursionLevelsAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const RemainingRecursionLevelsAMDX: Self = Self(5021);
    /// `ShaderIndexAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const ShaderIndexAMDX: Self = Self(5073);
    /// `SamplerHeapEXT`. Capability: `DescriptorHeapEXT`.
    pub const SamplerHeapEXT: Self = Self(5122);
    /// `ResourceHeapEXT`. Capability: `DescriptorHeapEXT`.
    pub const ResourceHeapEXT: Self = Self(5123);
    /// `ViewportMaskNV`. Capability: `ShaderViewportMaskNV` or `MeshShadingNV`. Extension: `SPV_NV_viewport_array2` or `SPV_NV_mesh_shader`.
    pub const ViewportMaskNV: Self = Self(5253);
    /// `SecondaryPositionNV`. Capability: `ShaderStereoViewNV`. Extension: `SPV_NV_stereo_view_rendering`.
    pub const SecondaryPositionNV: Self = Self(5257);
    /// `SecondaryViewportMaskNV`. Capability: `ShaderStereoViewNV`. Extension: `SPV_NV_stereo_view_rendering`.
    pub const SecondaryViewportMaskNV: Self = Self(5258);
    /// `PositionPerViewNV`. Capability: `PerViewAttributesNV` or `MeshShadingNV`. Extension: `SPV_NVX_multiview_per_view_attributes` or `SPV_NV_mesh_shader`.
    pub const PositionPerViewNV: Self = Self(5261);
    /// `ViewportMaskPerViewNV`. Capability: `PerViewAttributesNV` or `MeshShadingNV`. Extension: `SPV_NVX_multiview_per_view_attributes` or `SPV_NV_mesh_shader`.
    pub const ViewportMaskPerViewNV: Self = Self(5262);
    /// `FullyCoveredEXT`. Capability: `FragmentFullyCoveredEXT`. Extension: `SPV_EXT_fragment_fully_covered`.
    pub const FullyCoveredEXT: Self = Self(5264);
    /// `TaskCountNV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
    pub const TaskCountNV: Self = Self(5274);
    /// `PrimitiveCountNV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
    pub const PrimitiveCountNV: Self = Self(5275);
    /// `PrimitiveIndicesNV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
    pub const PrimitiveIndicesNV: Self = Self(5276);
    /// `ClipDistancePerViewNV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
    pub const ClipDistancePerViewNV: Self = Self(5277);
    /// `CullDistancePerViewNV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
    pub const CullDistancePerViewNV: Self = Self(5278);
    /// `LayerPerViewNV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
    pub const LayerPerViewNV: Self = Self(5279);
    /// `MeshViewCountNV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
    pub const MeshViewCountNV: Self = Self(5280);
    /// `MeshViewIndicesNV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
    pub const MeshViewIndicesNV: Self = Self(5281);
    /// `BaryCoordKHR`. Capability: `FragmentBarycentricKHR`. Extension: `SPV_NV_fragment_shader_barycentric` or `SPV_KHR_fragment_shader_barycentric`.
    pub const BaryCoordKHR: Self = Self(5286);
    /// `BaryCoordKHR`. Capability: `FragmentBarycentricKHR`. Extension: `SPV_NV_fragment_shader_barycentric` or `SPV_KHR_fragment_shader_barycentric`.
    pub const BaryCoordNV: Self = Self(5286);
    /// `BaryCoordNoPerspKHR`. Capability: `FragmentBarycentricKHR`. Extension: `SPV_NV_fragment_shader_barycentric` or `SPV_KHR_fragment_shader_barycentric`.
    pub const BaryCoordNoPerspKHR: Self = Self(5287);
    /// `BaryCoordNoPerspKHR`. Capability: `FragmentBarycentricKHR`. Extension: `SPV_NV_fragment_shader_barycentric` or `SPV_KHR_fragment_shader_barycentric`.
    pub const BaryCoordNoPerspNV: Self = Self(5287);
    /// `FragSizeEXT`. Capability: `FragmentDensityEXT`. Extension: `SPV_EXT_fragment_invocation_density` or `SPV_NV_shading_rate`.
    pub const FragSizeEXT: Self = Self(5292);
    /// `FragSizeEXT`. Capability: `FragmentDensityEXT`. Extension: `SPV_EXT_fragment_invocation_density` or `SPV_NV_shading_rate`.
    pub const FragmentSizeNV: Self = Self(5292);
    /// `FragInvocationCountEXT`. Capability: `FragmentDensityEXT`. Extension: `SPV_EXT_fragment_invocation_density` or `SPV_NV_shading_rate`.
    pub const FragInvocationCountEXT: Self = Self(5293);
    /// `FragInvocationCountEXT`. Capability: `FragmentDensityEXT`. Extension: `SPV_EXT_fragment_invocation_density` or `SPV_NV_shading_rate`.
    pub const InvocationsPerPixelNV: Self = Self(5293);
    /// `PrimitivePointIndicesEXT`. Capability: `MeshShadingEXT`. Extension: `SPV_EXT_mesh_shader`.
    pub const PrimitivePointIndicesEXT: Self = Self(5294);
    /// `PrimitiveLineIndicesEXT`. Capability: `MeshShadingEXT`. Extension: `SPV_EXT_mesh_shader`.
    pub const PrimitiveLineIndicesEXT: Self = Self(5295);
    /// `PrimitiveTriangleIndicesEXT`. Capability: `MeshShadingEXT`. Extension: `SPV_EXT_mesh_shader`.
    pub const PrimitiveTriangleIndicesEXT: Self = Self(5296);
    /// `CullPrimitiveEXT`. Capability: `MeshShadingEXT`. Extension: `SPV_EXT_mesh_shader`.
    pub const CullPrimitiveEXT: Self = Self(5299);
    /// `LaunchIdKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const LaunchIdKHR: Self = Self(5319);
    /// `LaunchIdKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const LaunchIdNV: Self = Self(5319);
    /// `LaunchSizeKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const LaunchSizeKHR: Self = Self(5320);
    /// `LaunchSizeKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const LaunchSizeNV: Self = Self(5320);
    /// `WorldRayOriginKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const WorldRayOriginKHR: Self = Self(5321);
    /// `WorldRayOriginKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const WorldRayOriginNV: Self = Self(5321);
    /// `WorldRayDirectionKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const WorldRayDirectionKHR: Self = Self(5322);
    /// `WorldRayDirectionKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const WorldRayDirectionNV: Self = Self(5322);
    /// `ObjectRayOriginKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const ObjectRayOriginKHR: Self = Self(5323);
    /// `ObjectRayOriginKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const ObjectRayOriginNV: Self = Self(5323);
    /// `ObjectRayDirectionKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const ObjectRayDirectionKHR: Self = Self(5324);
    /// `ObjectRayDirectionKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const ObjectRayDirectionNV: Self = Self(5324);
    /// `RayTminKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const RayTminKHR: Self = Self(5325);
    /// `RayTminKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const RayTminNV: Self = Self(5325);
    /// `RayTmaxKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const RayTmaxKHR: Self = Self(5326);
    /// `RayTmaxKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const RayTmaxNV: Self = Self(5326);
    /// `InstanceCustomIndexKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const InstanceCustomIndexKHR: Self = Self(5327);
    /// `InstanceCustomIndexKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const InstanceCustomIndexNV: Self = Self(5327);
    /// `ObjectToWorldKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const ObjectToWorldKHR: Self = Self(5330);
    /// `ObjectToWorldKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const ObjectToWorldNV: Self = Self(5330);
    /// `WorldToObjectKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const WorldToObjectKHR: Self = Self(5331);
    /// `WorldToObjectKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const WorldToObjectNV: Self = Self(5331);
    /// `HitTNV`. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
    pub const HitTNV: Self = Self(5332);
    /// `HitKindKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const HitKindKHR: Self = Self(5333);
    /// `HitKindKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const HitKindNV: Self = Self(5333);
    /// `CurrentRayTimeNV`. Capability: `RayTracingMotionBlurNV`. Extension: `SPV_NV_ray_tracing_motion_blur`.
    pub const CurrentRayTimeNV: Self = Self(5334);
    /// `HitTriangleVertexPositionsKHR`. Capability: `RayTracingPositionFetchKHR`.
    pub const HitTriangleVertexPositionsKHR: Self = Self(5335);
    /// `HitMicroTriangleVertexPositionsNV`. Capability: `RayTracingDisplacementMicromapNV`.
    pub const HitMicroTriangleVertexPositionsNV: Self = Self(5337);
    /// `HitMicroTriangleVertexBarycentricsNV`. Capability: `RayTracingDisplacementMicromapNV`.
    pub const HitMicroTriangleVertexBarycentricsNV: Self = Self(5344);
    /// `IncomingRayFlagsKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const IncomingRayFlagsKHR: Self = Self(5351);
    /// `IncomingRayFlagsKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const IncomingRayFlagsNV: Self = Self(5351);
    /// `RayGeometryIndexKHR`. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
    pub const RayGeometryIndexKHR: Self = Self(5352);
    /// `HitIsSphereNV`. Capability: `RayTracingSpheresGeometryNV`. Extension: `SPV_NV_linear_swept_spheres`.
    pub const HitIsSphereNV: Self = Self(5359);
    /// `HitIsLSSNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`. Extension: `SPV_NV_linear_swept_spheres`.
    pub const HitIsLSSNV: Self = Self(5360);
    /// `HitSpherePositionNV`. Capability: `RayTracingSpheresGeometryNV`. Extension: `SPV_NV_linear_swept_spheres`.
    pub const HitSpherePositionNV: Self = Self(5361);
    /// `WarpsPerSMNV`. Capability: `ShaderSMBuiltinsNV`. Extension: `SPV_NV_shader_sm_builtins`.
    pub const WarpsPerSMNV: Self = Self(5374);
    /// `SMCountNV`. Capability: `ShaderSMBuiltinsNV`. Extension: `SPV_NV_shader_sm_builtins`.
    pub const SMCountNV: Self = Self(5375);
    /// `WarpIDNV`. Capability: `ShaderSMBuiltinsNV`. Extension: `SPV_NV_shader_sm_builtins`.
    pub const WarpIDNV: Self = Self(5376);
    /// `SMIDNV`. Capability: `ShaderSMBuiltinsNV`. Extension: `SPV_NV_shader_sm_builtins`.
    pub const SMIDNV: Self = Self(5377);
    /// `HitLSSPositionsNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`. Extension: `SPV_NV_linear_swept_spheres`.
    pub const HitLSSPositionsNV: Self = Self(5396);
    /// `HitKindFrontFacingMicroTriangleNV`. Capability: `RayTracingDisplacementMicromapNV`.
    pub const HitKindFrontFacingMicroTriangleNV: Self = Self(5405);
    /// `HitKindBackFacingMicroTriangleNV`. Capability: `RayTracingDisplacementMicromapNV`.
    pub const HitKindBackFacingMicroTriangleNV: Self = Self(5406);
    /// `HitSphereRadiusNV`. Capability: `RayTracingSpheresGeometryNV`. Extension: `SPV_NV_linear_swept_spheres`.
    pub const HitSphereRadiusNV: Self = Self(5420);
    /// `HitLSSRadiiNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`. Extension: `SPV_NV_linear_swept_spheres`.
    pub const HitLSSRadiiNV: Self = Self(5421);
    /// `ClusterIDNV`. Capability: `RayTracingClusterAccelerationStructureNV`. Extension: `SPV_NV_cluster_acceleration_structure`.
    pub const ClusterIDNV: Self = Self(5436);
    /// `CullMaskKHR`. Capability: `RayCullMaskKHR`. Extension: `SPV_KHR_ray_cull_mask`.
    pub const CullMaskKHR: Self = Self(6021);
}

/// A `Scope` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Scope(pub u32);

enumerant_kind!(Scope, 36);

impl Scope {
    /// `CrossDevice`.
    pub const CrossDevice: Self = Self(0);
    /// `Device`.
    pub const Device: Self = Self(1);
    /// `Workgroup`.
    pub const Workgroup: Self = Self(2);
    /// `Subgroup`.
    pub const Subgroup: Self = Self(3);
    /// `Invocation`.
    pub const Invocation: Self = Self(4);
    /// `QueueFamily`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`.
    pub const QueueFamily: Self = Self(5);
    /// `QueueFamily`. Since SPIR-V 1.5. Capability: `VulkanMemoryModel`.
    pub const QueueFamilyKHR: Self = Self(5);
    /// `ShaderCallKHR`. Capability: `RayTracingKHR`.
    pub const ShaderCallKHR: Self = Self(6);
}

/// A `GroupOperation` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct GroupOperation(pub u32);

enumerant_kind!(GroupOperation, 37);

impl GroupOperation {
    /// `Reduce`. Capability: `Kernel` or `GroupNonUniformArithmetic` or `GroupNonUniformBallot`.
    pub const Reduce: Self = Self(0);
    /// `InclusiveScan`. Capability: `Kernel` or `GroupNonUniformArithmetic` or `GroupNonUniformBallot`.
    pub const InclusiveScan: Self = Self(1);
    /// `ExclusiveScan`. Capability: `Kernel` or `GroupNonUniformArithmetic` or `GroupNonUniformBallot`.
    pub const ExclusiveScan: Self = Self(2);
    /// `ClusteredReduce`. Since SPIR-V 1.3. Capability: `GroupNonUniformClustered`.
    pub const ClusteredReduce: Self = Self(3);
    /// `PartitionedReduceEXT`. Capability: `GroupNonUniformPartitionedEXT`.
    pub const PartitionedReduceEXT: Self = Self(6);
    /// `PartitionedReduceEXT`. Capability: `GroupNonUniformPartitionedEXT`.
    pub const PartitionedReduceNV: Self = Self(6);
    /// `PartitionedInclusiveScanEXT`. Capability: `GroupNonUniformPartitionedEXT`.
    pub const PartitionedInclusiveScanEXT: Self = Self(7);
    /// `PartitionedInclusiveScanEXT`. Capability: `GroupNonUniformPartitionedEXT`.
    pub const PartitionedInclusiveScanNV: Self = Self(7);
    /// `PartitionedExclusiveScanEXT`. Capability: `GroupNonUniformPartitionedEXT`.
    pub const PartitionedExclusiveScanEXT: Self = Self(8);
    /// `PartitionedExclusiveScanEXT`. Capability: `GroupNonUniformPartitionedEXT`.
    pub const PartitionedExclusiveScanNV: Self = Self(8);
}

/// A `KernelEnqueueFlags` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct KernelEnqueueFlags(pub u32);

enumerant_kind!(KernelEnqueueFlags, 38);

impl KernelEnqueueFlags {
    /// `NoWait`. Capability: `Kernel`.
    pub const NoWait: Self = Self(0);
    /// `WaitKernel`. Capability: `Kernel`.
    pub const WaitKernel: Self = Self(1);
    /// `WaitWorkGroup`. Capability: `Kernel`.
    pub const WaitWorkGroup: Self = Self(2);
}

/// A `Capability` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Capability(pub u32);

enumerant_kind!(Capability, 39);

impl Capability {
    /// `Matrix`.
    pub const Matrix: Self = Self(0);
    /// `Shader`. Capability: `Matrix`.
    pub const Shader: Self = Self(1);
    /// `Geometry`. Capability: `Shader`.
    pub const Geometry: Self = Self(2);
    /// `Tessellation`. Capability: `Shader`.
    pub const Tessellation: Self = Self(3);
    /// `Addresses`.
    pub const Addresses: Self = Self(4);
    /// `Linkage`.
    pub const Linkage: Self = Self(5);
    /// `Kernel`.
    pub const Kernel: Self = Self(6);
    /// `Vector16`. Capability: `Kernel`.
    pub const Vector16: Self = Self(7);
    /// `Float16Buffer`. Capability: `Kernel`.
    pub const Float16Buffer: Self = Self(8);
    /// `Float16`.
    pub const Float16: Self = Self(9);
    /// `Float64`.
    pub const Float64: Self = Self(10);
    /// `Int64`.
    pub const Int64: Self = Self(11);
    /// `Int64Atomics`. Capability: `Int64`.
    pub const Int64Atomics: Self = Self(12);
    /// `ImageBasic`. Capability: `Kernel`.
    pub const ImageBasic: Self = Self(13);
    /// `ImageReadWrite`. Capability: `ImageBasic`.
    pub const ImageReadWrite: Self = Self(14);
    /// `ImageMipmap`. Capability: `ImageBasic`.
    pub const ImageMipmap: Self = Self(15);
    /// `Pipes`. Capability: `Kernel`.
    pub const Pipes: Self = Self(17);
    /// `Groups`. Extension: `SPV_AMD_shader_ballot`.
    pub const Groups: Self = Self(18);
    /// `DeviceEnqueue`. Capability: `Kernel`.
    pub const DeviceEnqueue: Self = Self(19);
    /// `LiteralSampler`. Capability: `Kernel`.
    pub const LiteralSampler: Self = Self(20);
    /// `AtomicStorage`. Capability: `Shader`.
    pub const AtomicStorage: Self = Self(21);
    /// `Int16`.
    pub const Int16: Self = Self(22);
    /// `TessellationPointSize`. Capability: `Tessellation`.
    pub const TessellationPointSize: Self = Self(23);
    /// `GeometryPointSize`. Capability: `Geometry`.
    pub const GeometryPointSize: Self = Self(24);
    /// `ImageGatherExtended`. Capability: `Shader`.
    pub const ImageGatherExtended: Self = Self(25);
    /// `StorageImageMultisample`. Capability: `Shader`.
    pub const StorageImageMultisample: Self = Self(27);
    /// `UniformBufferArrayDynamicIndexing`. Capability: `Shader`.
    pub const UniformBufferArrayDynamicIndexing: Self = Self(28);
    /// `SampledImageArrayDynamicIndexing`. Capability: `Shader`.
    pub const SampledImageArrayDynamicIndexing: Self = Self(29);
    /// `StorageBufferArrayDynamicIndexing`. Capability: `Shader`.
    pub const StorageBufferArrayDynamicIndexing: Self = Self(30);
    /// `StorageImageArrayDynamicIndexing`. Capability: `Shader`.
    pub const StorageImageArrayDynamicIndexing: Self = Self(31);
    /// `ClipDistance`. Capability: `Shader`.
    pub const ClipDistance: Self = Self(32);
    /// `CullDistance`. Capability: `Shader`.
    pub const CullDistance: Self = Self(33);
    /// `ImageCubeArray`. Capability: `SampledCubeArray`.
    pub const ImageCubeArray: Self = Self(34);
    /// `SampleRateShading`. Capability: `Shader`.
    pub const SampleRateShading: Self = Self(35);
    /// `ImageRect`. Capability: `SampledRect`.
    pub const ImageRect: Self = Self(36);
    /// `SampledRect`. Capability: `Shader`.
    pub const SampledRect: Self = Self(37);
    /// `GenericPointer`. Capability: `Addresses`.
    pub const GenericPointer: Self = Self(38);
    /// `Int8`.
    pub const Int8: Self = Self(39);
    /// `InputAttachment`. Capability: `Shader`.
    pub const InputAttachment: Self = Self(40);
    /// `SparseResidency`. Capability: `Shader`.
    pub const SparseResidency: Self = Self(41);
    /// `MinLod`. Capability: `Shader`.
    pub const MinLod: Self = Self(42);
    /// `Sampled1D`.
    pub const Sampled1D: Self = Self(43);
    /// `Image1D`. Capability: `Sampled1D`.
    pub const Image1D: Self = Self(44);
    /// `SampledCubeArray`. Capability: `Shader`.
    pub const SampledCubeArray: Self = Self(45);
    /// `SampledBuffer`.
    pub const SampledBuffer: Self = Self(46);
    /// `ImageBuffer`. Capability: `SampledBuffer`.
    pub const ImageBuffer: Self = Self(47);
    /// `ImageMSArray`. Capability: `Shader`.
    pub const ImageMSArray: Self = Self(48);
    /// `StorageImageExtendedFormats`. Capability: `Shader`.
    pub const StorageImageExtendedFormats: Self = Self(49);
    /// `ImageQuery`. Capability: `Shader`.
    pub const ImageQuery: Self = Self(50);
    /// `DerivativeControl`. Capability: `Shader`.
    pub const DerivativeControl: Self = Self(51);
    /// `InterpolationFunction`. Capability: `Shader`.
    pub const InterpolationFunction: Self = Self(52);
    /// `TransformFeedback`. Capability: `Shader`.
    pub const TransformFeedback: Self = Self(53);
    /// `GeometryStreams`. Capability: `Geometry`.
    pub const GeometryStreams: Self = Self(54);
    /// `StorageImageReadWithoutFormat`. Capability: `Shader`.
    pub const StorageImageReadWithoutFormat: Self = Self(55);
    /// `StorageImageWriteWithoutFormat`. Capability: `Shader`.
    pub const StorageImageWriteWithoutFormat: Self = Self(56);
    /// `MultiViewport`. Capability: `Geometry`.
    pub const MultiViewport: Self = Self(57);
    /// `SubgroupDispatch`. Since SPIR-V 1.1. Capability: `DeviceEnqueue`.
    pub const SubgroupDispatch: Self = Self(58);
    /// `NamedBarrier`. Since SPIR-V 1.1. Capability: `Kernel`.
    pub const NamedBarrier: Self = Self(59);
    /// `PipeStorage`. Since SPIR-V 1.1. Capability: `Pipes`.
    pub const PipeStorage: Self = Self(60);
    /// `GroupNonUniform`. Since SPIR-V 1.3.
    pub const GroupNonUniform: Self = Self(61);
    /// `GroupNonUniformVote`. Since SPIR-V 1.3. Capability: `GroupNonUniform`.
    pub const GroupNonUniformVote: Self = Self(62);
    /// `GroupNonUniformArithmetic`. Since SPIR-V 1.3. Capability: `GroupNonUniform`.
    pub const GroupNonUniformArithmetic: Self = Self(63);
    /// `GroupNonUniformBallot`. Since SPIR-V 1.3. Capability: `GroupNonUniform`.
    pub const GroupNonUniformBallot: Self = Self(64);
    /// `GroupNonUniformShuffle`. Since SPIR-V 1.3. Capability: `GroupNonUniform`.
    pub const GroupNonUniformShuffle: Self = Self(65);
    /// `GroupNonUniformShuffleRelative`. Since SPIR-V 1.3. Capability: `GroupNonUniform`.
    pub const GroupNonUniformShuffleRelative: Self = Self(66);
    /// `GroupNonUniformClustered`. Since SPIR-V 1.3. Capability: `GroupNonUniform`.
    pub const GroupNonUniformClustered: Self = Self(67);
    /// `GroupNonUniformQuad`. Since SPIR-V 1.3. Capability: `GroupNonUniform`.
    pub const GroupNonUniformQuad: Self = Self(68);
    /// `ShaderLayer`. Since SPIR-V 1.5.
    pub const ShaderLayer: Self = Self(69);
    /// `ShaderViewportIndex`. Since SPIR-V 1.5.
    pub const ShaderViewportIndex: Self = Self(70);
    /// `UniformDecoration`. Since SPIR-V 1.6.
    pub const UniformDecoration: Self = Self(71);
    /// `CoreBuiltinsARM`. Extension: `SPV_ARM_core_builtins`.
    pub const CoreBuiltinsARM: Self = Self(4165);
    /// `TileImageColorReadAccessEXT`. Extension: `SPV_EXT_shader_tile_image`.
    pub const TileImageColorReadAccessEXT: Self = Self(4166);
    /// `TileImageDepthReadAccessEXT`. Extension: `SPV_EXT_shader_tile_image`.
    pub const TileImageDepthReadAccessEXT: Self = Self(4167);
    /// `TileImageStencilReadAccessEXT`. Extension: `SPV_EXT_shader_tile_image`.
    pub const TileImageStencilReadAccessEXT: Self = Self(4168);
    /// `TensorsARM`. Extension: `SPV_ARM_tensors`.
    pub const TensorsARM: Self = Self(4174);
    /// `StorageTensorArrayDynamicIndexingARM`. Extension: `SPV_ARM_tensors`.
    pub const StorageTensorArrayDynamicIndexingARM: Self = Self(4175);
    /// `StorageTensorArrayNonUniformIndexingARM`. Extension: `SPV_ARM_tensors`.
    pub const StorageTensorArrayNonUniformIndexingARM: Self = Self(4176);
    /// `GraphARM`. Extension: `SPV_ARM_graph`.
    pub const GraphARM: Self = Self(4191);
    /// `CooperativeMatrixLayoutsARM`. Extension: `SPV_ARM_cooperative_matrix_layouts`.
    pub const CooperativeMatrixLayoutsARM: Self = Self(4201);
    /// `Float8EXT`. Extension: `SPV_EXT_float8`.
    pub const Float8EXT: Self = Self(4212);
    /// `Float8CooperativeMatrixEXT`. Capability: `Float8EXT` or `CooperativeMatrixKHR`. Extension: `SPV_EXT_float8`.
    pub const Float8CooperativeMatrixEXT: Self = Self(4213);
    /// `Float6EXT`. Extension: `SPV_EXT_ocp_microscaling_types`.
    pub const Float6EXT: Self = Self(4228);
    /// `Float4EXT`. Extension: `SPV_EXT_ocp_microscaling_types`.
    pub const Float4EXT: Self = Self(4229);
    /// `Float8UnsignedE8M0EXT`. Extension: `SPV_EXT_ocp_microscaling_types`.
    pub const Float8UnsignedE8M0EXT: Self = Self(4230);
    /// `MXInt8EXT`. Extension: `SPV_EXT_ocp_microscaling_types`.
    pub const MXInt8EXT: Self = Self(4231);
    /// `BitcastExtractEXT`. Extension: `SPV_EXT_ocp_microscaling_types`.
    pub const BitcastExtractEXT: Self = Self(4232);
    /// `FragmentShadingRateKHR`. Capability: `Shader`. Extension: `SPV_KHR_fragment_shading_rate`.
    pub const FragmentShadingRateKHR: Self = Self(4422);
    /// `SubgroupBallotKHR`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupBallotKHR: Self = Self(4423);
    /// `DrawParameters`. Since SPIR-V 1.3. Capability: `Shader`. Extension: `SPV_KHR_shader_draw_parameters`.
    pub const DrawParameters: Self = Self(4427);
    /// `WorkgroupMemoryExplicitLayoutKHR`. Capability: `Shader`. Extension: `SPV_KHR_workgroup_memory_explicit_layout`.
    pub const WorkgroupMemoryExplicitLayoutKHR: Self = Self(4428);
    /// `WorkgroupMemoryExplicitLayout8BitAccessKHR`. Capability: `WorkgroupMemoryExplicitLayoutKHR`. Extension: `SPV_KHR_workgroup_memory_explicit_layout`.
    pub const WorkgroupMemoryExplicitLayout8BitAccessKHR: Self = Self(4429);
    /// `WorkgroupMemoryExplicitLayout16BitAccessKHR`. Capability: `WorkgroupMemoryExplicitLayoutKHR`. Extension: `SPV_KHR_workgroup_memory_explicit_layout`.
    pub const WorkgroupMemoryExplicitLayout16BitAccessKHR: Self = Self(4430);
    /// `SubgroupVoteKHR`. Extension: `SPV_KHR_subgroup_vote`.
    pub const SubgroupVoteKHR: Self = Self(4431);
    /// `StorageBuffer16BitAccess`. Since SPIR-V 1.3. Extension: `SPV_KHR_16bit_storage`.
    pub const StorageBuffer16BitAccess: Self = Self(4433);
    /// `StorageBuffer16BitAccess`. Since SPIR-V 1.3. Extension: `SPV_KHR_16bit_storage`.
    pub const StorageUniformBufferBlock16: Self = Self(4433);
    /// `UniformAndStorageBuffer16BitAccess`. Since SPIR-V 1.3. Capability: `StorageBuffer16BitAccess`. Extension: `SPV_KHR_16bit_storage`.
    pub const UniformAndStorageBuffer16BitAccess: Self = Self(4434);
    /// `UniformAndStorageBuffer16BitAccess`. Since SPIR-V 1.3. Capability: `StorageBuffer16BitAccess`. Extension: `SPV_KHR_16bit_storage`.
    pub const StorageUniform16: Self = Self(4434);
    /// `StoragePushConstant16`. Since SPIR-V 1.3. Extension: `SPV_KHR_16bit_storage`.
    pub const StoragePushConstant16: Self = Self(4435);
    /// `StorageInputOutput16`. Since SPIR-V 1.3. Extension: `SPV_KHR_16bit_storage`.
    pub const StorageInputOutput16: Self = Self(4436);
    /// `DeviceGroup`. Since SPIR-V 1.3. Extension: `SPV_KHR_device_group`.
    pub const DeviceGroup: Self = Self(4437);
    /// `MultiView`. Since SPIR-V 1.3. Capability: `Shader`. Extension: `SPV_KHR_multiview`.
    pub const MultiView: Self = Self(4439);
    /// `VariablePointersStorageBuffer`. Since SPIR-V 1.3. Capability: `Shader`. Extension: `SPV_KHR_variable_pointers`.
    pub const VariablePointersStorageBuffer: Self = Self(4441);
    /// `VariablePointers`. Since SPIR-V 1.3. Capability: `VariablePointersStorageBuffer`. Extension: `SPV_KHR_variable_pointers`.
    pub const VariablePointers: Self = Self(4442);
    /// `AtomicStorageOps`. Capability: `AtomicStorage`. Extension: `SPV_KHR_shader_atomic_counter_ops`.
    pub const AtomicStorageOps: Self = Self(4445);
    /// `SampleMaskPostDepthCoverage`. Extension: `SPV_KHR_post_depth_coverage`.
    pub const SampleMaskPostDepthCoverage: Self = Self(4447);
    /// `StorageBuffer8BitAccess`. Since SPIR-V 1.5. Extension: `SPV_KHR_8bit_storage`.
    pub const StorageBuffer8BitAccess: Self = Self(4448);
    /// `UniformAndStorageBuffer8BitAccess`. Since SPIR-V 1.5. Capability: `StorageBuffer8BitAccess`. Extension: `SPV_KHR_8bit_storage`.
    pub const UniformAndStorageBuffer8BitAccess: Self = Self(4449);
    /// `StoragePushConstant8`. Since SPIR-V 1.5. Extension: `SPV_KHR_8bit_storage`.
    pub const StoragePushConstant8: Self = Self(4450);
    /// `DenormPreserve`. Since SPIR-V 1.4. Extension: `SPV_KHR_float_controls`.
    pub const DenormPreserve: Self = Self(4464);
    /// `DenormFlushToZero`. Since SPIR-V 1.4. Extension: `SPV_KHR_float_controls`.
    pub const DenormFlushToZero: Self = Self(4465);
    /// `SignedZeroInfNanPreserve`. Since SPIR-V 1.4. Extension: `SPV_KHR_float_controls`.
    pub const SignedZeroInfNanPreserve: Self = Self(4466);
    /// `RoundingModeRTE`. Since SPIR-V 1.4. Extension: `SPV_KHR_float_controls`.
    pub const RoundingModeRTE: Self = Self(4467);
    /// `RoundingModeRTZ`. Since SPIR-V 1.4. Extension: `SPV_KHR_float_controls`.
    pub const RoundingModeRTZ: Self = Self(4468);
    /// `RayQueryProvisionalKHR`. Capability: `Shader`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryProvisionalKHR: Self = Self(4471);
    /// `RayQueryKHR`. Capability: `Shader`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryKHR: Self = Self(4472);
    /// `UntypedPointersKHR`. Extension: `SPV_KHR_untyped_pointers`.
    pub const UntypedPointersKHR: Self = Self(4473);
    /// `RayTraversalPrimitiveCullingKHR`. Capability: `RayQueryKHR` or `RayTracingKHR`. Extension: `SPV_KHR_ray_query` or `SPV_KHR_ray_tracing`.
    pub const RayTraversalPrimitiveCullingKHR: Self = Self(4478);
    /// `RayTracingKHR`. Capability: `Shader`. Extension: `SPV_KHR_ray_tracing`.
    pub const RayTracingKHR: Self = Self(4479);
    /// `TextureSampleWeightedQCOM`. Extension: `SPV_QCOM_image_processing`.
    pub const TextureSampleWeightedQCOM: Self = Self(4484);
    /// `TextureBoxFilterQCOM`. Extension: `SPV_QCOM_image_processing`.
    pub const TextureBoxFilterQCOM: Self = Self(4485);
    /// `TextureBlockMatchQCOM`. Extension: `SPV_QCOM_image_processing`.
    pub const TextureBlockMatchQCOM: Self = Self(4486);
    /// `TileShadingQCOM`. Capability: `Shader`. Extension: `SPV_QCOM_tile_shading`.
    pub const TileShadingQCOM: Self = Self(4495);
    /// `CooperativeMatrixConversionQCOM`. Capability: `CooperativeMatrixKHR`. Extension: `SPV_QCOM_cooperative_matrix_conversion`.
    pub const CooperativeMatrixConversionQCOM: Self = Self(4496);
    /// `TextureBlockMatch2QCOM`. Extension: `SPV_QCOM_image_processing2`.
    pub const TextureBlockMatch2QCOM: Self = Self(4498);
    /// `BFloat16MulAddQCOM`. Extension: `SPV_QCOM_bfloat16_muladd`.
    pub const BFloat16MulAddQCOM: Self = Self(4504);
    /// `SubgroupSizeQCOM`. Extension: `SPV_QCOM_subgroup_size`.
    pub const SubgroupSizeQCOM: Self = Self(4506);
    /// `MultipleWaitQueuesQCOM`. Extension: `SPV_QCOM_multiple_wait_queues`.
    pub const MultipleWaitQueuesQCOM: Self = Self(4539);
    /// `ImageGatherLinearQCOM`. Extension: `SPV_QCOM_image_processing3`.
    pub const ImageGatherLinearQCOM: Self = Self(4543);
    /// `ImageGatherExtendedModesQCOM`. Extension: `SPV_QCOM_image_processing3`.
    pub const ImageGatherExtendedModesQCOM: Self = Self(4544);
    /// `Float16ImageAMD`. Capability: `Shader`. Extension: `SPV_AMD_gpu_shader_half_float_fetch`.
    pub const Float16ImageAMD: Self = Self(5008);
    /// `ImageGatherBiasLodAMD`. Capability: `Shader`. Extension: `SPV_AMD_texture_gather_bias_lod`.
    pub const ImageGatherBiasLodAMD: Self = Self(5009);
    /// `FragmentMaskAMD`. Capability: `Shader`. Extension: `SPV_AMD_shader_fragment_mask`.
    pub const FragmentMaskAMD: Self = Self(5010);
    /// `StencilExportEXT`. Capability: `Shader`. Extension: `SPV_EXT_shader_stencil_export`.
    pub const StencilExportEXT: Self = Self(5013);
    /// `ImageReadWriteLodAMD`. Capability: `Shader`. Extension: `SPV_AMD_shader_image_load_store_lod`.
    pub const ImageReadWriteLodAMD: Self = Self(5015);
    /// `Int64ImageEXT`. Capability: `Int64`. Extension: `SPV_EXT_shader_image_int64`.
    pub const Int64ImageEXT: Self = Self(5016);
    /// `ShaderClockKHR`. Extension: `SPV_KHR_shader_clock`.
    pub const ShaderClockKHR: Self = Self(5055);
    /// `ShaderEnqueueAMDX`. Capability: `Shader`. Extension: `SPV_AMDX_shader_enqueue`. Provisional.
    pub const ShaderEnqueueAMDX: Self = Self(5067);
    /// `QuadControlKHR`. Extension: `SPV_KHR_quad_control`.
    pub const QuadControlKHR: Self = Self(5087);
    /// `Int4TypeINTEL`. Extension: `SPV_INTEL_int4`.
    pub const Int4TypeINTEL: Self = Self(5112);
    /// `Int4CooperativeMatrixINTEL`. Capability: `Int4TypeINTEL` or `CooperativeMatrixKHR`. Extension: `SPV_INTEL_int4`.
    pub const Int4CooperativeMatrixINTEL: Self = Self(5114);
    /// `BFloat16TypeKHR`. Extension: `SPV_KHR_bfloat16`.
    pub const BFloat16TypeKHR: Self = Self(5116);
    /// `BFloat16DotProductKHR`. Capability: `BFloat16TypeKHR`. Extension: `SPV_KHR_bfloat16`.
    pub const BFloat16DotProductKHR: Self = Self(5117);
    /// `BFloat16CooperativeMatrixKHR`. Capability: `BFloat16TypeKHR` or `CooperativeMatrixKHR`. Extension: `SPV_KHR_bfloat16`.
    pub const BFloat16CooperativeMatrixKHR: Self = Self(5118);
    /// `AbortKHR`. Extension: `SPV_KHR_abort`.
    pub const AbortKHR: Self = Self(5120);
    /// `DescriptorHeapEXT`. Capability: `UntypedPointersKHR`. Extension: `SPV_EXT_descriptor_heap`.
    pub const DescriptorHeapEXT: Self = Self(5128);
    /// `ConstantDataKHR`. Extension: `SPV_KHR_constant_data`.
    pub const ConstantDataKHR: Self = Self(5146);
    /// `PoisonFreezeKHR`. Extension: `SPV_KHR_poison_freeze`. Provisional.
    pub const PoisonFreezeKHR: Self = Self(5156);
    /// `WeakLinkageAMD`. Capability: `Linkage`. Extension: `SPV_AMD_weak_linkage`.
    pub const WeakLinkageAMD: Self = Self(5181);
    /// `SampleMaskOverrideCoverageNV`. Capability: `SampleRateShading`. Extension: `SPV_NV_sample_mask_override_coverage`.
    pub const SampleMaskOverrideCoverageNV: Self = Self(5249);
    /// `GeometryShaderPassthroughNV`. Capability: `Geometry`. Extension: `SPV_NV_geometry_shader_passthrough`.
    pub const GeometryShaderPassthroughNV: Self = Self(5251);
    /// `ShaderViewportIndexLayerEXT`. Capability: `MultiViewport`. Extension: `SPV_EXT_shader_viewport_index_layer` or `SPV_NV_viewport_array2`.
    pub const ShaderViewportIndexLayerEXT: Self = Self(5254);
    /// `ShaderViewportIndexLayerEXT`. Capability: `MultiViewport`. Extension: `SPV_EXT_shader_viewport_index_layer` or `SPV_NV_viewport_array2`.
    pub const ShaderViewportIndexLayerNV: Self = Self(5254);
    /// `ShaderViewportMaskNV`. Capability: `ShaderViewportIndexLayerEXT`. Extension: `SPV_NV_viewport_array2`.
    pub const ShaderViewportMaskNV: Self = Self(5255);
    /// `ShaderStereoViewNV`. Capability: `ShaderViewportMaskNV`. Extension: `SPV_NV_stereo_view_rendering`.
    pub const ShaderStereoViewNV: Self = Self(5259);
    /// `PerViewAttributesNV`. Capability: `MultiView`. Extension: `SPV_NVX_multiview_per_view_attributes`.
    pub const PerViewAttributesNV: Self = Self(5260);
    /// `FragmentFullyCoveredEXT`. Capability: `Shader`. Extension: `SPV_EXT_fragment_fully_covered`.
    pub const FragmentFullyCoveredEXT: Self = Self(5265);
    /// `MeshShadingNV`. Capability: `Shader`. Extension: `SPV_NV_mesh_shader`.
    pub const MeshShadingNV: Self = Self(5266);
    /// `ImageFootprintNV`. Extension: `SPV_NV_shader_image_footprint`.
    pub const ImageFootprintNV: Self = Self(5282);
    /// `MeshShadingEXT`. Capability: `Shader`. Extension: `SPV_EXT_mesh_shader`.
    pub const MeshShadingEXT: Self = Self(5283);
    /// `FragmentBarycentricKHR`. Extension: `SPV_NV_fragment_shader_barycentric` or `SPV_KHR_fragment_shader_barycentric`.
    pub const FragmentBarycentricKHR: Self = Self(5284);
    /// `FragmentBarycentricKHR`. Extension: `SPV_NV_fragment_shader_barycentric` or `SPV_KHR_fragment_shader_barycentric`.
    pub const FragmentBarycentricNV: Self = Self(5284);
    /// `ComputeDerivativeGroupQuadsKHR`. Capability: `Shader`. Extension: `SPV_NV_compute_shader_derivatives` or `SPV_KHR_compute_shader_derivatives`.
    pub const ComputeDerivativeGroupQuadsKHR: Self = Self(5288);
    /// `ComputeDerivativeGroupQuadsKHR`. Capability: `Shader`. Extension: `SPV_NV_compute_shader_derivatives` or `SPV_KHR_compute_shader_derivatives`.
    pub const ComputeDerivativeGroupQuadsNV: Self = Self(5288);
    /// `FragmentDensityEXT`. Capability: `Shader`. Extension: `SPV_EXT_fragment_invocation_density` or `SPV_NV_shading_rate`.
    pub const FragmentDensityEXT: Self = Self(5291);
    /// `FragmentDensityEXT`. Capability: `Shader`. Extension: `SPV_EXT_fragment_invocation_density` or `SPV_NV_shading_rate`.
    pub const ShadingRateNV: Self = Self(5291);
    /// `GroupNonUniformPartitionedEXT`. Extension: `SPV_NV_shader_subgroup_partitioned` or `SPV_EXT_shader_subgroup_partitioned`.
    pub const GroupNonUniformPartitionedEXT: Self = Self(5297);
    /// `GroupNonUniformPartitionedEXT`. Extension: `SPV_NV_shader_subgroup_partitioned` or `SPV_EXT_shader_subgroup_partitioned`.
    pub const GroupNonUniformPartitionedNV: Self = Self(5297);
    /// `ShaderNonUniform`. Since SPIR-V 1.5. Capability: `Shader`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const ShaderNonUniform: Self = Self(5301);
    /// `ShaderNonUniform`. Since SPIR-V 1.5. Capability: `Shader`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const ShaderNonUniformEXT: Self = Self(5301);
    /// `RuntimeDescriptorArray`. Since SPIR-V 1.5. Capability: `Shader`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const RuntimeDescriptorArray: Self = Self(5302);
    /// `RuntimeDescriptorArray`. Since SPIR-V 1.5. Capability: `Shader`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const RuntimeDescriptorArrayEXT: Self = Self(5302);
    /// `InputAttachmentArrayDynamicIndexing`. Since SPIR-V 1.5. Capability: `InputAttachment`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const InputAttachmentArrayDynamicIndexing: Self = Self(5303);
    /// `InputAttachmentArrayDynamicIndexing`. Since SPIR-V 1.5. Capability: `InputAttachment`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const InputAttachmentArrayDynamicIndexingEXT: Self = Self(5303);
    /// `UniformTexelBufferArrayDynamicIndexing`. Since SPIR-V 1.5. Capability: `SampledBuffer`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const UniformTexelBufferArrayDynamicIndexing: Self = Self(5304);
    /// `UniformTexelBufferArrayDynamicIndexing`. Since SPIR-V 1.5. Capability: `SampledBuffer`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const UniformTexelBufferArrayDynamicIndexingEXT: Self = Self(5304);
    /// `StorageTexelBufferArrayDynamicIndexing`. Since SPIR-V 1.5. Capability: `ImageBuffer`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const StorageTexelBufferArrayDynamicIndexing: Self = Self(5305);
    /// `StorageTexelBufferArrayDynamicIndexing`. Since SPIR-V 1.5. Capability: `ImageBuffer`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const StorageTexelBufferArrayDynamicIndexingEXT: Self = Self(5305);
    /// `UniformBufferArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const UniformBufferArrayNonUniformIndexing: Self = Self(5306);
    /// `UniformBufferArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const UniformBufferArrayNonUniformIndexingEXT: Self = Self(5306);
    /// `SampledImageArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const SampledImageArrayNonUniformIndexing: Self = Self(5307);
    /// `SampledImageArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const SampledImageArrayNonUniformIndexingEXT: Self = Self(5307);
    /// `StorageBufferArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const StorageBufferArrayNonUniformIndexing: Self = Self(5308);
    /// `StorageBufferArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const StorageBufferArrayNonUniformIndexingEXT: Self = Self(5308);
    /// `StorageImageArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const StorageImageArrayNonUniformIndexing: Self = Self(5309);
    /// `StorageImageArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const StorageImageArrayNonUniformIndexingEXT: Self = Self(5309);
    /// `InputAttachmentArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `InputAttachment` or `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const InputAttachmentArrayNonUniformIndexing: Self = Self(5310);
    /// `InputAttachmentArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `InputAttachment` or `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const InputAttachmentArrayNonUniformIndexingEXT: Self = Self(5310);
    /// `UniformTexelBufferArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `SampledBuffer` or `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const UniformTexelBufferArrayNonUniformIndexing: Self = Self(5311);
    /// `UniformTexelBufferArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `SampledBuffer` or `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const UniformTexelBufferArrayNonUniformIndexingEXT: Self = Self(5311);
    /// `StorageTexelBufferArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `ImageBuffer` or `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const StorageTexelBufferArrayNonUniformIndexing: Self = Self(5312);
    /// `StorageTexelBufferArrayNonUniformIndexing`. Since SPIR-V 1.5. Capability: `ImageBuffer` or `ShaderNonUniform`. Extension: `SPV_EXT_descriptor_indexing`.
    pub const StorageTexelBufferArrayNonUniformIndexingEXT: Self = Self(5312);
    /// `RayTracingPositionFetchKHR`. Capability: `Shader`. Extension: `SPV_KHR_ray_tracing_position_fetch`.
    pub const RayTracingPositionFetchKHR: Self = Self(5336);
    /// `RayTracingNV`. Capability: `Shader`. Extension: `SPV_NV_ray_tracing`.
    pub const RayTracingNV: Self = Self(5340);
    /// `RayTracingMotionBlurNV`. Capability: `Shader`. Extension: `SPV_NV_ray_tracing_motion_blur`.
    pub const RayTracingMotionBlurNV: Self = Self(5341);
    /// `VulkanMemoryModel`. Since SPIR-V 1.5. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const VulkanMemoryModel: Self = Self(5345);
    /// `VulkanMemoryModel`. Since SPIR-V 1.5. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const VulkanMemoryModelKHR: Self = Self(5345);
    /// `VulkanMemoryModelDeviceScope`. Since SPIR-V 1.5. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const VulkanMemoryModelDeviceScope: Self = Self(5346);
    /// `VulkanMemoryModelDeviceScope`. Since SPIR-V 1.5. Extension: `SPV_KHR_vulkan_memory_model`.
    pub const VulkanMemoryModelDeviceScopeKHR: Self = Self(5346);
    /// `PhysicalStorageBufferAddresses`. Since SPIR-V 1.5. Capability: `Shader`. Extension: `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer`.
    pub const PhysicalStorageBufferAddresses: Self = Self(5347);
    /// `PhysicalStorageBufferAddresses`. Since SPIR-V 1.5. Capability: `Shader`. Extension: `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer`.
    pub const PhysicalStorageBufferAddressesEXT: Self = Self(5347);
    /// `ComputeDerivativeGroupLinearKHR`. Capability: `Shader`. Extension: `SPV_NV_compute_shader_derivatives` or `SPV_KHR_compute_shader_derivatives`.
    pub const ComputeDerivativeGroupLinearKHR: Self = Self(5350);
    /// `ComputeDerivativeGroupLinearKHR`. Capability: `Shader`. Extension: `SPV_NV_compute_shader_derivatives` or `SPV_KHR_compute_shader_derivatives`.
    pub const ComputeDerivativeGroupLinearNV: Self = Self(5350);
    /// `RayTracingProvisionalKHR`. Capability: `Shader`. Extension: `SPV_KHR_ray_tracing`.
    pub const RayTracingProvisionalKHR: Self = Self(5353);
    /// `CooperativeMatrixNV`. Capability: `Shader`. Extension: `SPV_NV_cooperative_matrix`.
    pub const CooperativeMatrixNV: Self = Self(5357);
    /// `FragmentShaderSampleInterlockEXT`. Capability: `Shader`. Extension: `SPV_EXT_fragment_shader_interlock`.
    pub const FragmentShaderSampleInterlockEXT: Self = Self(5363);
    /// `FragmentShaderShadingRateInterlockEXT`. Capability: `Shader`. Extension: `SPV_EXT_fragment_shader_interlock`.
    pub const FragmentShaderShadingRateInterlockEXT: Self = Self(5372);
    /// `ShaderSMBuiltinsNV`. Capability: `Shader`. Extension: `SPV_NV_shader_sm_builtins`.
    pub const ShaderSMBuiltinsNV: Self = Self(5373);
    /// `FragmentShaderPixelInterlockEXT`. Capability: `Shader`. Extension: `SPV_EXT_fragment_shader_interlock`.
    pub const FragmentShaderPixelInterlockEXT: Self = Self(5378);
    /// `DemoteToHelperInvocation`. Since SPIR-V 1.6. Capability: `Shader`. Extension: `SPV_EXT_demote_to_helper_invocation`.
    pub const DemoteToHelperInvocation: Self = Self(5379);
    /// `DemoteToHelperInvocation`. Since SPIR-V 1.6. Capability: `Shader`. Extension: `SPV_EXT_demote_to_helper_invocation`.
    pub const DemoteToHelperInvocationEXT: Self = Self(5379);
    /// `DisplacementMicromapNV`. Capability: `Shader`. Extension: `SPV_NV_displacement_micromap`.
    pub const DisplacementMicromapNV: Self = Self(5380);
    /// `RayTracingOpacityMicromapKHR`. Capability: `Shader`. Extension: `SPV_KHR_opacity_micromap` or `SPV_EXT_opacity_micromap`.
    pub const RayTracingOpacityMicromapKHR: Self = Self(5381);
    /// `RayTracingOpacityMicromapKHR`. Capability: `Shader`. Extension: `SPV_KHR_opacity_micromap` or `SPV_EXT_opacity_micromap`.
    pub const RayTracingOpacityMicromapEXT: Self = Self(5381);
    /// `ShaderInvocationReorderNV`. Capability: `RayTracingKHR`. Extension: `SPV_NV_shader_invocation_reorder`.
    pub const ShaderInvocationReorderNV: Self = Self(5383);
    /// `ShaderInvocationReorderEXT`. Capability: `RayTracingKHR`. Extension: `SPV_EXT_shader_invocation_reorder`.
    pub const ShaderInvocationReorderEXT: Self = Self(5388);
    /// `BindlessTextureNV`. Extension: `SPV_NV_bindless_texture`.
    pub const BindlessTextureNV: Self = Self(5390);
    /// `RayQueryPositionFetchKHR`. Capability: `Shader`. Extension: `SPV_KHR_ray_tracing_position_fetch`.
    pub const RayQueryPositionFetchKHR: Self = Self(5391);
    /// `CooperativeVectorNV`. Extension: `SPV_NV_cooperative_vector`.
    pub const CooperativeVectorNV: Self = Self(5394);
    /// `AtomicFloat16VectorNV`. Extension: `SPV_NV_shader_atomic_fp16_vector`.
    pub const AtomicFloat16VectorNV: Self = Self(5404);
    /// `RayTracingDisplacementMicromapNV`. Capability: `RayTracingKHR`. Extension: `SPV_NV_displacement_micromap`.
    pub const RayTracingDisplacementMicromapNV: Self = Self(5409);
    /// `RawAccessChainsNV`. Extension: `SPV_NV_raw_access_chains`.
    pub const RawAccessChainsNV: Self = Self(5414);
    /// `RayTracingSpheresGeometryNV`. Extension: `SPV_NV_linear_swept_spheres`.
    pub const RayTracingSpheresGeometryNV: Self = Self(5418);
    /// `RayTracingLinearSweptSpheresGeometryNV`. Extension: `SPV_NV_linear_swept_spheres`.
    pub const RayTracingLinearSweptSpheresGeometryNV: Self = Self(5419);
    /// `PushConstantBanksNV`. Capability: `Shader`. Extension: `SPV_NV_push_constant_bank`.
    pub const PushConstantBanksNV: Self = Self(5423);
    /// `LongVectorEXT`. Extension: `SPV_EXT_long_vector`.
    pub const LongVectorEXT: Self = Self(5425);
    /// `Shader64BitIndexingEXT`. Extension: `SPV_EXT_shader_64bit_indexing`.
    pub const Shader64BitIndexingEXT: Self = Self(5426);
    /// `CooperativeMatrixConversionsEXT`. Extension: `SPV_EXT_cooperative_matrix_maintenance1`.
    pub const CooperativeMatrixConversionsEXT: Self = Self(5429);
    /// `CooperativeMatrixReductionsEXT`. Extension: `SPV_EXT_cooperative_matrix_maintenance1` or `SPV_NV_cooperative_matrix2`.
    pub const CooperativeMatrixReductionsEXT: Self = Self(5430);
    /// `CooperativeMatrixReductionsEXT`. Extension: `SPV_EXT_cooperative_matrix_maintenance1` or `SPV_NV_cooperative_matrix2`.
    pub const CooperativeMatrixReductionsNV: Self = Self(5430);
    /// `CooperativeMatrixConversionsNV`. Extension: `SPV_NV_cooperative_matrix2`.
    pub const CooperativeMatrixConversionsNV: Self = Self(5431);
    /// `CooperativeMatrixPerElementOperationsEXT`. Extension: `SPV_EXT_cooperative_matrix_maintenance1` or `SPV_NV_cooperative_matrix2`.
    pub const CooperativeMatrixPerElementOperationsEXT: Self = Self(5432);
    /// `CooperativeMatrixPerElementOperationsEXT`. Extension: `SPV_EXT_cooperative_matrix_maintenance1` or `SPV_NV_cooperative_matrix2`.
    pub const CooperativeMatrixPerElementOperationsNV: Self = Self(5432);
    /// `CooperativeMatrixTensorAddressingNV`. Extension: `SPV_NV_cooperative_matrix2`.
    pub const CooperativeMatrixTensorAddressingNV: Self = Self(5433);
    /// `CooperativeMatrixBlockLoadsNV`. Extension: `SPV_NV_cooperative_matrix2`.
    pub const CooperativeMatrixBlockLoadsNV: Self = Self(5434);
    /// `CooperativeVectorTrainingNV`. Extension: `SPV_NV_cooperative_vector`.
    pub const CooperativeVectorTrainingNV: Self = Self(5435);
    /// `RayTracingClusterAccelerationStructureNV`. Capability: `RayTracingKHR`. Extension: `SPV_NV_cluster_acceleration_structure`.
    pub const RayTracingClusterAccelerationStructureNV: Self = Self(5437);
    /// `CooperativeMatrixGetCoordinateEXT`. Extension: `SPV_EXT_cooperative_matrix_maintenance1`.
    pub const CooperativeMatrixGetCoordinateEXT: Self = Self(5438);
    /// `TensorAddressingNV`. Extension: `SPV_NV_tensor_addressing`.
    pub const TensorAddressingNV: Self = Self(5439);
    /// `CooperativeMatrixDecodeVectorNV`. Capability: `CooperativeMatrixBlockLoadsNV`. Extension: `SPV_NV_cooperative_matrix_decode_vector`.
    pub const CooperativeMatrixDecodeVectorNV: Self = Self(5447);
    /// `SubgroupShuffleINTEL`. Extension: `SPV_INTEL_subgroups`.
    pub const SubgroupShuffleINTEL: Self = Self(5568);
    /// `SubgroupBufferBlockIOINTEL`. Extension: `SPV_INTEL_subgroups`.
    pub const SubgroupBufferBlockIOINTEL: Self = Self(5569);
    /// `SubgroupImageBlockIOINTEL`. Extension: `SPV_INTEL_subgroups`.
    pub const SubgroupImageBlockIOINTEL: Self = Self(5570);
    /// `SubgroupImageMediaBlockIOINTEL`. Extension: `SPV_INTEL_media_block_io`.
    pub const SubgroupImageMediaBlockIOINTEL: Self = Self(5579);
    /// `RoundToInfinityINTEL`. Extension: `SPV_INTEL_float_controls2`.
    pub const RoundToInfinityINTEL: Self = Self(5582);
    /// `FloatingPointModeINTEL`. Extension: `SPV_INTEL_float_controls2`.
    pub const FloatingPointModeINTEL: Self = Self(5583);
    /// `IntegerFunctions2INTEL`. Extension: `SPV_INTEL_shader_integer_functions2`.
    pub const IntegerFunctions2INTEL: Self = Self(5584);
    /// `FunctionPointersINTEL`. Extension: `SPV_INTEL_function_pointers`.
    pub const FunctionPointersINTEL: Self = Self(5603);
    /// `IndirectReferencesINTEL`. Extension: `SPV_INTEL_function_pointers`.
    pub const IndirectReferencesINTEL: Self = Self(5604);
    /// `AsmINTEL`. Extension: `SPV_INTEL_inline_assembly`.
    pub const AsmINTEL: Self = Self(5606);
    /// `AtomicFloat32MinMaxEXT`. Extension: `SPV_EXT_shader_atomic_float_min_max`.
    pub const AtomicFloat32MinMaxEXT: Self = Self(5612);
    /// `AtomicFloat64MinMaxEXT`. Extension: `SPV_EXT_shader_atomic_float_min_max`.
    pub const AtomicFloat64MinMaxEXT: Self = Self(5613);
    /// `AtomicFloat16MinMaxEXT`. Extension: `SPV_EXT_shader_atomic_float_min_max`.
    pub const AtomicFloat16MinMaxEXT: Self = Self(5616);
    /// `VectorComputeINTEL`. Capability: `VectorAnyINTEL`. Extension: `SPV_INTEL_vector_compute`.
    pub const VectorComputeINTEL: Self = Self(5617);
    /// `VectorAnyINTEL`. Extension: `SPV_INTEL_vector_compute`.
    pub const VectorAnyINTEL: Self = Self(5619);
    /// `ExpectAssumeKHR`. Extension: `SPV_KHR_expect_assume`.
    pub const ExpectAssumeKHR: Self = Self(5629);
    /// `SubgroupAvcMotionEstimationINTEL`. Extension: `SPV_INTEL_device_side_avc_motion_estimation`.
    pub const SubgroupAvcMotionEstimationINTEL: Self = Self(5696);
    /// `SubgroupAvcMotionEstimationIntraINTEL`. Extension: `SPV_INTEL_device_side_avc_motion_estimation`.
    pub const SubgroupAvcMotionEstimationIntraINTEL: Self = Self(5697);
    /// `SubgroupAvcMotionEstimationChromaINTEL`. Extension: `SPV_INTEL_device_side_avc_motion_estimation`.
    pub const SubgroupAvcMotionEstimationChromaINTEL: Self = Self(5698);
    /// `VariableLengthArrayINTEL`. Extension: `SPV_INTEL_variable_length_array`.
    pub const VariableLengthArrayINTEL: Self = Self(5817);
    /// `FunctionFloatControlINTEL`. Extension: `SPV_INTEL_float_controls2`.
    pub const FunctionFloatControlINTEL: Self = Self(5821);
    /// `FPGAMemoryAttributesALTERA`. Extension: `SPV_ALTERA_fpga_memory_attributes` or `SPV_INTEL_fpga_memory_attributes`.
    pub const FPGAMemoryAttributesALTERA: Self = Self(5824);
    /// `FPGAMemoryAttributesALTERA`. Extension: `SPV_ALTERA_fpga_memory_attributes` or `SPV_INTEL_fpga_memory_attributes`.
    pub const FPGAMemoryAttributesINTEL: Self = Self(5824);
    /// `FPFastMathModeINTEL`. Capability: `Kernel`. Extension: `SPV_INTEL_fp_fast_math_mode`.
    pub const FPFastMathModeINTEL: Self = Self(5837);
    /// `ArbitraryPrecisionIntegersALTERA`. Extension: `SPV_ALTERA_arbitrary_precision_integers` or `SPV_INTEL_arbitrary_precision_integers`.
    pub const ArbitraryPrecisionIntegersALTERA: Self = Self(5844);
    /// `ArbitraryPrecisionIntegersALTERA`. Extension: `SPV_ALTERA_arbitrary_precision_integers` or `SPV_INTEL_arbitrary_precision_integers`.
    pub const ArbitraryPrecisionIntegersINTEL: Self = Self(5844);
    /// `ArbitraryPrecisionFloatingPointALTERA`. Extension: `SPV_ALTERA_arbitrary_precision_floating_point` or `SPV_INTEL_arbitrary_precision_floating_point`.
    pub const ArbitraryPrecisionFloatingPointALTERA: Self = Self(5845);
    /// `ArbitraryPrecisionFloatingPointALTERA`. Extension: `SPV_ALTERA_arbitrary_precision_floating_point` or `SPV_INTEL_arbitrary_precision_floating_point`.
    pub const ArbitraryPrecisionFloatingPointINTEL: Self = Self(5845);
    /// `UnstructuredLoopControlsINTEL`. Extension: `SPV_INTEL_unstructured_loop_controls`.
    pub const UnstructuredLoopControlsINTEL: Self = Self(5886);
    /// `FPGALoopControlsALTERA`. Extension: `SPV_ALTERA_fpga_loop_controls` or `SPV_INTEL_fpga_loop_controls`.
    pub const FPGALoopControlsALTERA: Self = Self(5888);
    /// `FPGALoopControlsALTERA`. Extension: `SPV_ALTERA_fpga_loop_controls` or `SPV_INTEL_fpga_loop_controls`.
    pub const FPGALoopControlsINTEL: Self = Self(5888);
    /// `KernelAttributesINTEL`. Extension: `SPV_INTEL_kernel_attributes`.
    pub const KernelAttributesINTEL: Self = Self(5892);
    /// `FPGAKernelAttributesINTEL`. Extension: `SPV_INTEL_kernel_attributes`.
    pub const FPGAKernelAttributesINTEL: Self = Self(5897);
    /// `FPGAMemoryAccessesALTERA`. Extension: `SPV_ALTERA_fpga_memory_accesses` or `SPV_INTEL_fpga_memory_accesses`.
    pub const FPGAMemoryAccessesALTERA: Self = Self(5898);
    /// `FPGAMemoryAccessesALTERA`. Extension: `SPV_ALTERA_fpga_memory_accesses` or `SPV_INTEL_fpga_memory_accesses`.
    pub const FPGAMemoryAccessesINTEL: Self = Self(5898);
    /// `FPGAClusterAttributesALTERA`. Extension: `SPV_ALTERA_fpga_cluster_attributes` or `SPV_INTEL_fpga_cluster_attributes`.
    pub const FPGAClusterAttributesALTERA: Self = Self(5904);
    /// `FPGAClusterAttributesALTERA`. Extension: `SPV_ALTERA_fpga_cluster_attributes` or `SPV_INTEL_fpga_cluster_attributes`.
    pub const FPGAClusterAttributesINTEL: Self = Self(5904);
    /// `LoopFuseALTERA`. Extension: `SPV_ALTERA_loop_fuse` or `SPV_INTEL_loop_fuse`.
    pub const LoopFuseALTERA: Self = Self(5906);
    /// `LoopFuseALTERA`. Extension: `SPV_ALTERA_loop_fuse` or `SPV_INTEL_loop_fuse`.
    pub const LoopFuseINTEL: Self = Self(5906);
    /// `FPGADSPControlALTERA`. Extension: `SPV_ALTERA_fpga_dsp_control` or `SPV_INTEL_fpga_dsp_control`.
    pub const FPGADSPControlALTERA: Self = Self(5908);
    /// `FPGADSPControlALTERA`. Extension: `SPV_ALTERA_fpga_dsp_control` or `SPV_INTEL_fpga_dsp_control`.
    pub const FPGADSPControlINTEL: Self = Self(5908);
    /// `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
    pub const MemoryAccessAliasingINTEL: Self = Self(5910);
    /// `FPGAInvocationPipeliningAttributesALTERA`. Extension: `SPV_ALTERA_fpga_invocation_pipelining_attributes` or `SPV_INTEL_fpga_invocation_pipelining_attributes`.
    pub const FPGAInvocationPipeliningAttributesALTERA: Self = Self(5916);
    /// `FPGAInvocationPipeliningAttributesALTERA`. Extension: `SPV_ALTERA_fpga_invocation_pipelining_attributes` or `SPV_INTEL_fpga_invocation_pipelining_attributes`.
    pub const FPGAInvocationPipeliningAttributesINTEL: Self = Self(5916);
    /// `FPGABufferLocationALTERA`. Extension: `SPV_ALTERA_fpga_buffer_location` or `SPV_INTEL_fpga_buffer_location`.
    pub const FPGABufferLocationALTERA: Self = Self(5920);
    /// `FPGABufferLocationALTERA`. Extension: `SPV_ALTERA_fpga_buffer_location` or `SPV_INTEL_fpga_buffer_location`.
    pub const FPGABufferLocationINTEL: Self = Self(5920);
    /// `ArbitraryPrecisionFixedPointALTERA`. Extension: `SPV_ALTERA_arbitrary_precision_fixed_point` or `SPV_INTEL_arbitrary_precision_fixed_point`.
    pub const ArbitraryPrecisionFixedPointALTERA: Self = Self(5922);
    /// `ArbitraryPrecisionFixedPointALTERA`. Extension: `SPV_ALTERA_arbitrary_precision_fixed_point` or `SPV_INTEL_arbitrary_precision_fixed_point`.
    pub const ArbitraryPrecisionFixedPointINTEL: Self = Self(5922);
    /// `USMStorageClassesALTERA`. Extension: `SPV_ALTERA_usm_storage_classes` or `SPV_INTEL_usm_storage_classes`.
    pub const USMStorageClassesALTERA: Self = Self(5935);
    /// `USMStorageClassesALTERA`. Extension: `SPV_ALTERA_usm_storage_classes` or `SPV_INTEL_usm_storage_classes`.
    pub const USMStorageClassesINTEL: Self = Self(5935);
    /// `RuntimeAlignedAttributeALTERA`. Extension: `SPV_ALTERA_runtime_aligned` or `SPV_INTEL_runtime_aligned`.
    pub const RuntimeAlignedAttributeALTERA: Self = Self(5939);
    /// `RuntimeAlignedAttributeALTERA`. Extension: `SPV_ALTERA_runtime_aligned` or `SPV_INTEL_runtime_aligned`.
    pub const RuntimeAlignedAttributeINTEL: Self = Self(5939);
    /// `IOPipesALTERA`. Extension: `SPV_ALTERA_io_pipes` or `SPV_INTEL_io_pipes`.
    pub const IOPipesALTERA: Self = Self(5943);
    /// `IOPipesALTERA`. Extension: `SPV_ALTERA_io_pipes` or `SPV_INTEL_io_pipes`.
    pub const IOPipesINTEL: Self = Self(5943);
    /// `BlockingPipesALTERA`. Extension: `SPV_ALTERA_blocking_pipes` or `SPV_INTEL_blocking_pipes`.
    pub const BlockingPipesALTERA: Self = Self(5945);
    /// `BlockingPipesALTERA`. Extension: `SPV_ALTERA_blocking_pipes` or `SPV_INTEL_blocking_pipes`.
    pub const BlockingPipesINTEL: Self = Self(5945);
    /// `FPGARegALTERA`. Extension: `SPV_ALTERA_fpga_reg` or `SPV_INTEL_fpga_reg`.
    pub const FPGARegALTERA: Self = Self(5948);
    /// `FPGARegALTERA`. Extension: `SPV_ALTERA_fpga_reg` or `SPV_INTEL_fpga_reg`.
    pub const FPGARegINTEL: Self = Self(5948);
    /// `DotProductInputAll`. Since SPIR-V 1.6. Extension: `SPV_KHR_integer_dot_product`.
    pub const DotProductInputAll: Self = Self(6016);
    /// `DotProductInputAll`. Since SPIR-V 1.6. Extension: `SPV_KHR_integer_dot_product`.
    pub const DotProductInputAllKHR: Self = Self(6016);
    /// `DotProductInput4x8Bit`. Since SPIR-V 1.6. Capability: `Int8`. Extension: `SPV_KHR_integer_dot_product`.
    pub const DotProductInput4x8Bit: Self = Self(6017);
    /// `DotProductInput4x8Bit`. Since SPIR-V 1.6. Capability: `Int8`. Extension: `SPV_KHR_integer_dot_product`.
    pub const DotProductInput4x8BitKHR: Self = Self(6017);
    /// `DotProductInput4x8BitPacked`. Since SPIR-V 1.6. Extension: `SPV_KHR_integer_dot_product`.
    pub const DotProductInput4x8BitPacked: Self = Self(6018);
    /// `DotProductInput4x8BitPacked`. Since SPIR-V 1.6. Extension: `SPV_KHR_integer_dot_product`.
    pub const DotProductInput4x8BitPackedKHR: Self = Self(6018);
    /// `DotProduct`. Since SPIR-V 1.6. Extension: `SPV_KHR_integer_dot_product`.
    pub const DotProduct: Self = Self(6019);
    /// `DotProduct`. Since SPIR-V 1.6. Extension: `SPV_KHR_integer_dot_product`.
    pub const DotProductKHR: Self = Self(6019);
    /// `RayCullMaskKHR`. Extension: `SPV_KHR_ray_cull_mask`.
    pub const RayCullMaskKHR: Self = Self(6020);
    /// `CooperativeMatrixKHR`. Extension: `SPV_KHR_cooperative_matrix`.
    pub const CooperativeMatrixKHR: Self = Self(6022);
    /// `ReplicatedCompositesEXT`. Extension: `SPV_EXT_replicated_composites`.
    pub const ReplicatedCompositesEXT: Self = Self(6024);
    /// `BitInstructions`. Extension: `SPV_KHR_bit_instructions`.
    pub const BitInstructions: Self = Self(6025);
    /// `GroupNonUniformRotateKHR`. Capability: `GroupNonUniform`. Extension: `SPV_KHR_subgroup_rotate`.
    pub const GroupNonUniformRotateKHR: Self = Self(6026);
    /// `FloatControls2`. Extension: `SPV_KHR_float_controls2`.
    pub const FloatControls2: Self = Self(6029);
    /// `FMAKHR`. Extension: `SPV_KHR_fma`.
    pub const FMAKHR: Self = Self(6030);
    /// `RayTracingOpacityMicromapExecutionModeKHR`. Capability: `Shader`. Extension: `SPV_KHR_opacity_micromap`.
    pub const RayTracingOpacityMicromapExecutionModeKHR: Self = Self(6032);
    /// `AtomicFloat32AddEXT`. Extension: `SPV_EXT_shader_atomic_float_add`.
    pub const AtomicFloat32AddEXT: Self = Self(6033);
    /// `AtomicFloat64AddEXT`. Extension: `SPV_EXT_shader_atomic_float_add`.
    pub const AtomicFloat64AddEXT: Self = Self(6034);
    /// `LongCompositesINTEL`. Extension: `SPV_INTEL_long_composites`.
    pub const LongCompositesINTEL: Self = Self(6089);
    /// `OptNoneEXT`. Extension: `SPV_EXT_optnone` or `SPV_INTEL_optnone`.
    pub const OptNoneEXT: Self = Self(6094);
    /// `OptNoneEXT`. Extension: `SPV_EXT_optnone` or `SPV_INTEL_optnone`.
    pub const OptNoneINTEL: Self = Self(6094);
    /// `AtomicFloat16AddEXT`. Extension: `SPV_EXT_shader_atomic_float16_add`.
    pub const AtomicFloat16AddEXT: Self = Self(6095);
    /// `DebugInfoModuleINTEL`. Extension: `SPV_INTEL_debug_module`.
    pub const DebugInfoModuleINTEL: Self = Self(6114);
    /// `BFloat16ConversionINTEL`. Extension: `SPV_INTEL_bfloat16_conversion`.
    pub const BFloat16ConversionINTEL: Self = Self(6115);
    /// `SplitBarrierEXT`. Extension: `SPV_EXT_split_barrier` or `SPV_INTEL_split_barrier`.
    pub const SplitBarrierEXT: Self = Self(6141);
    /// `SplitBarrierEXT`. Extension: `SPV_EXT_split_barrier` or `SPV_INTEL_split_barrier`.
    pub const SplitBarrierINTEL: Self = Self(6141);
    /// `ArithmeticFenceEXT`. Extension: `SPV_EXT_arithmetic_fence`.
    pub const ArithmeticFenceEXT: Self = Self(6144);
    /// `FPGAClusterAttributesV2ALTERA`. Capability: `FPGAClusterAttributesALTERA`. Extension: `SPV_ALTERA_fpga_cluster_attributes` or `SPV_INTEL_fpga_cluster_attributes`.
    pub const FPGAClusterAttributesV2ALTERA: Self = Self(6150);
    /// `FPGAClusterAttributesV2ALTERA`. Capability: `FPGAClusterAttributesALTERA`. Extension: `SPV_ALTERA_fpga_cluster_attributes` or `SPV_INTEL_fpga_cluster_attributes`.
    pub const FPGAClusterAttributesV2INTEL: Self = Self(6150);
    /// `FPGAKernelAttributesv2INTEL`. Capability: `FPGAKernelAttributesINTEL`. Extension: `SPV_INTEL_kernel_attributes`.
    pub const FPGAKernelAttributesv2INTEL: Self = Self(6161);
    /// `TaskSequenceALTERA`. Extension: `SPV_ALTERA_task_sequence` or `SPV_INTEL_task_sequence`.
    pub const TaskSequenceALTERA: Self = Self(6162);
    /// `TaskSequenceALTERA`. Extension: `SPV_ALTERA_task_sequence` or `SPV_INTEL_task_sequence`.
    pub const TaskSequenceINTEL: Self = Self(6162);
    /// `FPMaxErrorINTEL`. Extension: `SPV_INTEL_fp_max_error`.
    pub const FPMaxErrorINTEL: Self = Self(6169);
    /// `FPGALatencyControlALTERA`. Extension: `SPV_ALTERA_fpga_latency_control` or `SPV_INTEL_fpga_latency_control`.
    pub const FPGALatencyControlALTERA: Self = Self(6171);
    /// `FPGALatencyControlALTERA`. Extension: `SPV_ALTERA_fpga_latency_control` or `SPV_INTEL_fpga_latency_control`.
    pub const FPGALatencyControlINTEL: Self = Self(6171);
    /// `FPGAArgumentInterfacesALTERA`. Extension: `SPV_ALTERA_fpga_argument_interfaces` or `SPV_INTEL_fpga_argument_interfaces`.
    pub const FPGAArgumentInterfacesALTERA: Self = Self(6174);
    /// `FPGAArgumentInterfacesALTERA`. Extension: `SPV_ALTERA_fpga_argument_interfaces` or `SPV_INTEL_fpga_argument_interfaces`.
    pub const FPGAArgumentInterfacesINTEL: Self = Self(6174);
    /// `GlobalVariableHostAccessINTEL`. Extension: `SPV_INTEL_global_variable_host_access`.
    pub const GlobalVariableHostAccessINTEL: Self = Self(6187);
    /// `GlobalVariableFPGADecorationsALTERA`. Extension: `SPV_ALTERA_global_variable_fpga_decorations` or `SPV_INTEL_global_variable_fpga_decorations`.
    pub const GlobalVariableFPGADecorationsALTERA: Self = Self(6189);
    /// `GlobalVariableFPGADecorationsALTERA`. Extension: `SPV_ALTERA_global_variable_fpga_decorations` or `SPV_INTEL_global_variable_fpga_decorations`.
    pub const GlobalVariableFPGADecorationsINTEL: Self = Self(6189);
    /// `SubgroupBufferPrefetchINTEL`. Extension: `SPV_INTEL_subgroup_buffer_prefetch`.
    pub const SubgroupBufferPrefetchINTEL: Self = Self(6220);
    /// `Subgroup2DBlockIOINTEL`. Extension: `SPV_INTEL_2d_block_io`.
    pub const Subgroup2DBlockIOINTEL: Self = Self(6228);
    /// `Subgroup2DBlockTransformINTEL`. Capability: `Subgroup2DBlockIOINTEL`. Extension: `SPV_INTEL_2d_block_io`.
    pub const Subgroup2DBlockTransformINTEL: Self = Self(6229);
    /// `Subgroup2DBlockTransposeINTEL`. Capability: `Subgroup2DBlockIOINTEL`. Extension: `SPV_INTEL_2d_block_io`.
    pub const Subgroup2DBlockTransposeINTEL: Self = Self(6230);
    /// `SubgroupMatrixMultiplyAccumulateINTEL`. Extension: `SPV_INTEL_subgroup_matrix_multiply_accumulate`.
    pub const SubgroupMatrixMultiplyAccumulateINTEL: Self = Self(6236);
    /// `TernaryBitwiseFunctionINTEL`. Extension: `SPV_INTEL_ternary_bitwise_function`.
    pub const TernaryBitwiseFunctionINTEL: Self = Self(6241);
    /// `UntypedVariableLengthArrayINTEL`. Capability: `VariableLengthArrayINTEL` or `UntypedPointersKHR`. Extension: `SPV_INTEL_variable_length_array`.
    pub const UntypedVariableLengthArrayINTEL: Self = Self(6243);
    /// `SpecConditionalINTEL`. Extension: `SPV_INTEL_function_variants`. Provisional.
    pub const SpecConditionalINTEL: Self = Self(6245);
    /// `FunctionVariantsINTEL`. Capability: `SpecConditionalINTEL`. Extension: `SPV_INTEL_function_variants`. Provisional.
    pub const FunctionVariantsINTEL: Self = Self(6246);
    /// `PredicatedIOINTEL`. Extension: `SPV_INTEL_predicated_io`.
    pub const PredicatedIOINTEL: Self = Self(6257);
    /// `RoundedDivideSqrtINTEL`. Extension: `SPV_INTEL_rounded_divide_sqrt`.
    pub const RoundedDivideSqrtINTEL: Self = Self(6265);
    /// `GroupUniformArithmeticKHR`. Extension: `SPV_KHR_uniform_group_instructions`.
    pub const GroupUniformArithmeticKHR: Self = Self(6400);
    /// `TensorFloat32RoundingINTEL`. Extension: `SPV_INTEL_tensor_float32_conversion`.
    pub const TensorFloat32RoundingINTEL: Self = Self(6425);
    /// `MaskedGatherScatterINTEL`. Extension: `SPV_INTEL_masked_gather_scatter`.
    pub const MaskedGatherScatterINTEL: Self = Self(6427);
    /// `CacheControlsINTEL`. Extension: `SPV_INTEL_cache_controls`.
    pub const CacheControlsINTEL: Self = Self(6441);
    /// `RegisterLimitsINTEL`. Extension: `SPV_INTEL_maximum_registers`.
    pub const RegisterLimitsINTEL: Self = Self(6460);
    /// `BindlessImagesINTEL`. Extension: `SPV_INTEL_bindless_images`. Provisional.
    pub const BindlessImagesINTEL: Self = Self(6528);
    /// `DotProductFloat16AccFloat32VALVE`. Capability: `Float16`. Extension: `SPV_VALVE_mixed_float_dot_product`.
    pub const DotProductFloat16AccFloat32VALVE: Self = Self(6912);
    /// `DotProductFloat16AccFloat16VALVE`. Capability: `Float16`. Extension: `SPV_VALVE_mixed_float_dot_product`.
    pub const DotProductFloat16AccFloat16VALVE: Self = Self(6913);
    /// `DotProductBFloat16AccVALVE`. Capability: `BFloat16TypeKHR`. Extension: `SPV_VALVE_mixed_float_dot_product`.
    pub const DotProductBFloat16AccVALVE: Self = Self(6914);
    /// `DotProductFloat8AccFloat32VALVE`. Capability: `Float8EXT`. Extension: `SPV_VALVE_mixed_float_dot_product`.
    pub const DotProductFloat8AccFloat32VALVE: Self = Self(6915);
    /// `IntrinsicSAMSUNG`. Extension: `SPV_SAMSUNG_intrinsic`.
    pub const IntrinsicSAMSUNG: Self = Self(7041);
}

/// A `RayQueryIntersection` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct RayQueryIntersection(pub u32);

enumerant_kind!(RayQueryIntersection, 40);

impl RayQueryIntersection {
    /// `RayQueryCandidateIntersectionKHR`. Capability: `RayQueryKHR`.
    pub const RayQueryCandidateIntersectionKHR: Self = Self(0);
    /// `RayQueryCommittedIntersectionKHR`. Capability: `RayQueryKHR`.
    pub const RayQueryCommittedIntersectionKHR: Self = Self(1);
}

/// A `RayQueryCommittedIntersectionType` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct RayQueryCommittedIntersectionType(pub u32);

enumerant_kind!(RayQueryCommittedIntersectionType, 41);

impl RayQueryCommittedIntersectionType {
    /// `RayQueryCommittedIntersectionNoneKHR`. Capability: `RayQueryKHR`.
    pub const RayQueryCommittedIntersectionNoneKHR: Self = Self(0);
    /// `RayQueryCommittedIntersectionTriangleKHR`. Capability: `RayQueryKHR`.
    pub const RayQueryCommittedIntersectionTriangleKHR: Self = Self(1);
    /// `RayQueryCommittedIntersectionGeneratedKHR`. Capability: `RayQueryKHR`.
    pub const RayQueryCommittedIntersectionGeneratedKHR: Self = Self(2);
}

/// A `RayQueryCandidateIntersectionType` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct RayQueryCandidateIntersectionType(pub u32);

enumerant_kind!(RayQueryCandidateIntersectionType, 42);

impl RayQueryCandidateIntersectionType {
    /// `RayQueryCandidateIntersectionTriangleKHR`. Capability: `RayQueryKHR`.
    pub const RayQueryCandidateIntersectionTriangleKHR: Self = Self(0);
    /// `RayQueryCandidateIntersectionAABBKHR`. Capability: `RayQueryKHR`.
    pub const RayQueryCandidateIntersectionAABBKHR: Self = Self(1);
}

/// A `PackedVectorFormat` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct PackedVectorFormat(pub u32);

enumerant_kind!(PackedVectorFormat, 43);

impl PackedVectorFormat {
    /// `PackedVectorFormat4x8Bit`. Since SPIR-V 1.6. Extension: `SPV_KHR_integer_dot_product`.
    pub const PackedVectorFormat4x8Bit: Self = Self(0);
    /// `PackedVectorFormat4x8Bit`. Since SPIR-V 1.6. Extension: `SPV_KHR_integer_dot_product`.
    pub const PackedVectorFormat4x8BitKHR: Self = Self(0);
}

/// The `CooperativeMatrixOperands` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct CooperativeMatrixOperands(pub u32);

mask_kind!(CooperativeMatrixOperands, 44);

impl CooperativeMatrixOperands {
    /// `NoneKHR`.
    pub const NoneKHR: Self = Self(0x0);
    /// `MatrixASignedComponentsKHR`.
    pub const MatrixASignedComponentsKHR: Self = Self(0x1);
    /// `MatrixBSignedComponentsKHR`.
    pub const MatrixBSignedComponentsKHR: Self = Self(0x2);
    /// `MatrixCSignedComponentsKHR`.
    pub const MatrixCSignedComponentsKHR: Self = Self(0x4);
    /// `MatrixResultSignedComponentsKHR`.
    pub const MatrixResultSignedComponentsKHR: Self = Self(0x8);
    /// `SaturatingAccumulationKHR`.
    pub const SaturatingAccumulationKHR: Self = Self(0x10);
}

/// A `CooperativeMatrixLayout` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct CooperativeMatrixLayout(pub u32);

enumerant_kind!(CooperativeMatrixLayout, 45);

impl CooperativeMatrixLayout {
    /// `RowMajorKHR`.
    pub const RowMajorKHR: Self = Self(0);
    /// `ColumnMajorKHR`.
    pub const ColumnMajorKHR: Self = Self(1);
    /// `RowBlockedInterleavedARM`. Capability: `CooperativeMatrixLayoutsARM`.
    pub const RowBlockedInterleavedARM: Self = Self(4202);
    /// `ColumnBlockedInterleavedARM`. Capability: `CooperativeMatrixLayoutsARM`.
    pub const ColumnBlockedInterleavedARM: Self = Self(4203);
}

/// A `CooperativeMatrixUse` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct CooperativeMatrixUse(pub u32);

enumerant_kind!(CooperativeMatrixUse, 46);

impl CooperativeMatrixUse {
    /// `MatrixAKHR`.
    pub const MatrixAKHR: Self = Self(0);
    /// `MatrixBKHR`.
    pub const MatrixBKHR: Self = Self(1);
    /// `MatrixAccumulatorKHR`.
    pub const MatrixAccumulatorKHR: Self = Self(2);
}

/// The `CooperativeMatrixReduce` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct CooperativeMatrixReduce(pub u32);

mask_kind!(CooperativeMatrixReduce, 47);

impl CooperativeMatrixReduce {
    /// `Row`.
    pub const Row: Self = Self(0x1);
    /// `Column`.
    pub const Column: Self = Self(0x2);
    /// `2x2`.
    pub const CooperativeMatrixReduce2x2: Self = Self(0x4);
}

/// A `TensorClampMode` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct TensorClampMode(pub u32);

enumerant_kind!(TensorClampMode, 48);

impl TensorClampMode {
    /// `Undefined`.
    pub const Undefined: Self = Self(0);
    /// `Constant`.
    pub const Constant: Self = Self(1);
    /// `ClampToEdge`.
    pub const ClampToEdge: Self = Self(2);
    /// `Repeat`.
    pub const Repeat: Self = Self(3);
    /// `RepeatMirrored`.
    pub const RepeatMirrored: Self = Self(4);
}

/// The `TensorAddressingOperands` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct TensorAddressingOperands(pub u32);

mask_kind!(TensorAddressingOperands, 49);

impl TensorAddressingOperands {
    /// `None`.
    pub const None: Self = Self(0x0);
    /// `TensorView`. Capability: `CooperativeMatrixTensorAddressingNV`.
    pub const TensorView: Self = Self(0x1);
    /// `DecodeFunc`. Capability: `CooperativeMatrixBlockLoadsNV`.
    pub const DecodeFunc: Self = Self(0x2);
    /// `DecodeVectorFunc`. Capability: `CooperativeMatrixDecodeVectorNV`.
    pub const DecodeVectorFunc: Self = Self(0x4);
}

/// A `InitializationModeQualifier` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct InitializationModeQualifier(pub u32);

enumerant_kind!(InitializationModeQualifier, 50);

impl InitializationModeQualifier {
    /// `InitOnDeviceReprogramALTERA`. Capability: `GlobalVariableFPGADecorationsALTERA`.
    pub const InitOnDeviceReprogramALTERA: Self = Self(0);
    /// `InitOnDeviceReprogramALTERA`. Capability: `GlobalVariableFPGADecorationsALTERA`.
    pub const InitOnDeviceReprogramINTEL: Self = Self(0);
    /// `InitOnDeviceResetALTERA`. Capability: `GlobalVariableFPGADecorationsALTERA`.
    pub const InitOnDeviceResetALTERA: Self = Self(1);
    /// `InitOnDeviceResetALTERA`. Capability: `GlobalVariableFPGADecorationsALTERA`.
    pub const InitOnDeviceResetINTEL: Self = Self(1);
}

/// A `LoadCacheControl` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct LoadCacheControl(pub u32);

enumerant_kind!(LoadCacheControl, 51);

impl LoadCacheControl {
    /// `UncachedINTEL`. Capability: `CacheControlsINTEL`.
    pub const UncachedINTEL: Self = Self(0);
    /// `CachedINTEL`. Capability: `CacheControlsINTEL`.
    pub const CachedINTEL: Self = Self(1);
    /// `StreamingINTEL`. Capability: `CacheControlsINTEL`.
    pub const StreamingINTEL: Self = Self(2);
    /// `InvalidateAfterReadINTEL`. Capability: `CacheControlsINTEL`.
    pub const InvalidateAfterReadINTEL: Self = Self(3);
    /// `ConstCachedINTEL`. Capability: `CacheControlsINTEL`.
    pub const ConstCachedINTEL: Self = Self(4);
}

/// A `StoreCacheControl` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct StoreCacheControl(pub u32);

enumerant_kind!(StoreCacheControl, 52);

impl StoreCacheControl {
    /// `UncachedINTEL`. Capability: `CacheControlsINTEL`.
    pub const UncachedINTEL: Self = Self(0);
    /// `WriteThroughINTEL`. Capability: `CacheControlsINTEL`.
    pub const WriteThroughINTEL: Self = Self(1);
    /// `WriteBackINTEL`. Capability: `CacheControlsINTEL`.
    pub const WriteBackINTEL: Self = Self(2);
    /// `StreamingINTEL`. Capability: `CacheControlsINTEL`.
    pub const StreamingINTEL: Self = Self(3);
}

/// A `NamedMaximumNumberOfRegisters` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct NamedMaximumNumberOfRegisters(pub u32);

enumerant_kind!(NamedMaximumNumberOfRegisters, 53);

impl NamedMaximumNumberOfRegisters {
    /// `AutoINTEL`. Capability: `RegisterLimitsINTEL`.
    pub const AutoINTEL: Self = Self(0);
}

/// The `MatrixMultiplyAccumulateOperands` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct MatrixMultiplyAccumulateOperands(pub u32);

mask_kind!(MatrixMultiplyAccumulateOperands, 54);

impl MatrixMultiplyAccumulateOperands {
    /// `None`.
    pub const None: Self = Self(0x0);
    /// `MatrixASignedComponentsINTEL`.
    pub const MatrixASignedComponentsINTEL: Self = Self(0x1);
    /// `MatrixBSignedComponentsINTEL`.
    pub const MatrixBSignedComponentsINTEL: Self = Self(0x2);
    /// `MatrixCBFloat16INTEL`.
    pub const MatrixCBFloat16INTEL: Self = Self(0x4);
    /// `MatrixResultBFloat16INTEL`.
    pub const MatrixResultBFloat16INTEL: Self = Self(0x8);
    /// `MatrixAPackedInt8INTEL`.
    pub const MatrixAPackedInt8INTEL: Self = Self(0x10);
    /// `MatrixBPackedInt8INTEL`.
    pub const MatrixBPackedInt8INTEL: Self = Self(0x20);
    /// `MatrixAPackedInt4INTEL`.
    pub const MatrixAPackedInt4INTEL: Self = Self(0x40);
    /// `MatrixBPackedInt4INTEL`.
    pub const MatrixBPackedInt4INTEL: Self = Self(0x80);
    /// `MatrixATF32INTEL`.
    pub const MatrixATF32INTEL: Self = Self(0x100);
    /// `MatrixBTF32INTEL`.
    pub const MatrixBTF32INTEL: Self = Self(0x200);
    /// `MatrixAPackedFloat16INTEL`.
    pub const MatrixAPackedFloat16INTEL: Self = Self(0x400);
    /// `MatrixBPackedFloat16INTEL`.
    pub const MatrixBPackedFloat16INTEL: Self = Self(0x800);
    /// `MatrixAPackedBFloat16INTEL`.
    pub const MatrixAPackedBFloat16INTEL: Self = Self(0x1000);
    /// `MatrixBPackedBFloat16INTEL`.
    pub const MatrixBPackedBFloat16INTEL: Self = Self(0x2000);
}

/// A `FPEncoding` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct FPEncoding(pub u32);

enumerant_kind!(FPEncoding, 55);

impl FPEncoding {
    /// `BFloat16KHR`. Capability: `BFloat16TypeKHR`.
    pub const BFloat16KHR: Self = Self(0);
    /// `Float8E4M3EXT`. Capability: `Float8EXT`.
    pub const Float8E4M3EXT: Self = Self(4214);
    /// `Float8E5M2EXT`. Capability: `Float8EXT`.
    pub const Float8E5M2EXT: Self = Self(4215);
    /// `Float6E2M3EXT`. Capability: `Float6EXT`.
    pub const Float6E2M3EXT: Self = Self(4223);
    /// `Float6E3M2EXT`. Capability: `Float6EXT`.
    pub const Float6E3M2EXT: Self = Self(4224);
    /// `Float4E2M1EXT`. Capability: `Float4EXT`.
    pub const Float4E2M1EXT: Self = Self(4225);
    /// `Float8UnsignedE8M0EXT`. Capability: `Float8UnsignedE8M0EXT`.
    pub const Float8UnsignedE8M0EXT: Self = Self(4226);
    /// `MXInt8EXT`. Capability: `MXInt8EXT`.
    pub const MXInt8EXT: Self = Self(4227);
}

/// A `CooperativeVectorMatrixLayout` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct CooperativeVectorMatrixLayout(pub u32);

enumerant_kind!(CooperativeVectorMatrixLayout, 56);

impl CooperativeVectorMatrixLayout {
    /// `RowMajorNV`.
    pub const RowMajorNV: Self = Self(0);
    /// `ColumnMajorNV`.
    pub const ColumnMajorNV: Self = Self(1);
    /// `InferencingOptimalNV`.
    pub const InferencingOptimalNV: Self = Self(2);
    /// `TrainingOptimalNV`.
    pub const TrainingOptimalNV: Self = Self(3);
}

/// A `ComponentType` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct ComponentType(pub u32);

enumerant_kind!(ComponentType, 57);

impl ComponentType {
    /// `Float16NV`.
    pub const Float16NV: Self = Self(0);
    /// `Float32NV`.
    pub const Float32NV: Self = Self(1);
    /// `Float64NV`.
    pub const Float64NV: Self = Self(2);
    /// `SignedInt8NV`.
    pub const SignedInt8NV: Self = Self(3);
    /// `SignedInt16NV`.
    pub const SignedInt16NV: Self = Self(4);
    /// `SignedInt32NV`.
    pub const SignedInt32NV: Self = Self(5);
    /// `SignedInt64NV`.
    pub const SignedInt64NV: Self = Self(6);
    /// `UnsignedInt8NV`.
    pub const UnsignedInt8NV: Self = Self(7);
    /// `UnsignedInt16NV`.
    pub const UnsignedInt16NV: Self = Self(8);
    /// `UnsignedInt32NV`.
    pub const UnsignedInt32NV: Self = Self(9);
    /// `UnsignedInt64NV`.
    pub const UnsignedInt64NV: Self = Self(10);
    /// `SignedInt8PackedNV`.
    pub const SignedInt8PackedNV: Self = Self(1000491000);
    /// `UnsignedInt8PackedNV`.
    pub const UnsignedInt8PackedNV: Self = Self(1000491001);
    /// `FloatE4M3NV`.
    pub const FloatE4M3NV: Self = Self(1000491002);
    /// `FloatE5M2NV`.
    pub const FloatE5M2NV: Self = Self(1000491003);
}

/// A `GatherModes` enumerant. Unknown values are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct GatherModes(pub u32);

enumerant_kind!(GatherModes, 58);

impl GatherModes {
    /// `Gather4x1QCOM`.
    pub const Gather4x1QCOM: Self = Self(0);
    /// `GatherDQCOM`.
    pub const GatherDQCOM: Self = Self(1);
    /// `GatherH2QCOM`.
    pub const GatherH2QCOM: Self = Self(2);
    /// `GatherV2QCOM`.
    pub const GatherV2QCOM: Self = Self(3);
}

/// The `TensorOperands` mask. Unknown bits are kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct TensorOperands(pub u32);

mask_kind!(TensorOperands, 70);

impl TensorOperands {
    /// `NoneARM`. Capability: `TensorsARM`.
    pub const NoneARM: Self = Self(0x0);
    /// `NontemporalARM`. Capability: `TensorsARM`.
    pub const NontemporalARM: Self = Self(0x1);
    /// `OutOfBoundsValueARM`. Capability: `TensorsARM`.
    pub const OutOfBoundsValueARM: Self = Self(0x2);
    /// `MakeElementAvailableARM`. Capability: `TensorsARM`.
    pub const MakeElementAvailableARM: Self = Self(0x4);
    /// `MakeElementVisibleARM`. Capability: `TensorsARM`.
    pub const MakeElementVisibleARM: Self = Self(0x8);
    /// `NonPrivateElementARM`. Capability: `TensorsARM`.
    pub const NonPrivateElementARM: Self = Self(0x10);
}
