// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Bits of [`ImageOperands`](enums::ImageOperands) with their parameters. Join them with `|`, in any order.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewImageOperands(Mask);

impl NewImageOperands {
    /// `None`.
    pub const None: Self = Self(Mask::bare(0));
    /// `Bias`.
    #[inline]
    pub fn Bias(bias: Id) -> Self {
        Self(Mask::new(1, &[bias.0]))
    }
    /// `Lod`.
    #[inline]
    pub fn Lod(lod: Id) -> Self {
        Self(Mask::new(2, &[lod.0]))
    }
    /// `Grad`.
    #[inline]
    pub fn Grad(first: Id, second: Id) -> Self {
        Self(Mask::new(4, &[first.0, second.0]))
    }
    /// `ConstOffset`.
    #[inline]
    pub fn ConstOffset(const_offset: Id) -> Self {
        Self(Mask::new(8, &[const_offset.0]))
    }
    /// `Offset`.
    #[inline]
    pub fn Offset(offset: Id) -> Self {
        Self(Mask::new(16, &[offset.0]))
    }
    /// `ConstOffsets`.
    #[inline]
    pub fn ConstOffsets(const_offsets: Id) -> Self {
        Self(Mask::new(32, &[const_offsets.0]))
    }
    /// `Sample`.
    #[inline]
    pub fn Sample(sample: Id) -> Self {
        Self(Mask::new(64, &[sample.0]))
    }
    /// `MinLod`.
    #[inline]
    pub fn MinLod(min_lod: Id) -> Self {
        Self(Mask::new(128, &[min_lod.0]))
    }
    /// `MakeTexelAvailable`.
    #[inline]
    pub fn MakeTexelAvailable(make_texel_available: Id) -> Self {
        Self(Mask::new(256, &[make_texel_available.0]))
    }
    /// `MakeTexelAvailable`.
    #[inline]
    pub fn MakeTexelAvailableKHR(make_texel_available: Id) -> Self {
        Self(Mask::new(256, &[make_texel_available.0]))
    }
    /// `MakeTexelVisible`.
    #[inline]
    pub fn MakeTexelVisible(make_texel_visible: Id) -> Self {
        Self(Mask::new(512, &[make_texel_visible.0]))
    }
    /// `MakeTexelVisible`.
    #[inline]
    pub fn MakeTexelVisibleKHR(make_texel_visible: Id) -> Self {
        Self(Mask::new(512, &[make_texel_visible.0]))
    }
    /// `NonPrivateTexel`.
    pub const NonPrivateTexel: Self = Self(Mask::bare(1024));
    /// `NonPrivateTexel`.
    pub const NonPrivateTexelKHR: Self = Self(Mask::bare(1024));
    /// `VolatileTexel`.
    pub const VolatileTexel: Self = Self(Mask::bare(2048));
    /// `VolatileTexel`.
    pub const VolatileTexelKHR: Self = Self(Mask::bare(2048));
    /// `SignExtend`.
    pub const SignExtend: Self = Self(Mask::bare(4096));
    /// `ZeroExtend`.
    pub const ZeroExtend: Self = Self(Mask::bare(8192));
    /// `Nontemporal`.
    pub const Nontemporal: Self = Self(Mask::bare(16384));
    /// `Offsets`.
    #[inline]
    pub fn Offsets(offsets: Id) -> Self {
        Self(Mask::new(65536, &[offsets.0]))
    }
}

impl Encode for NewImageOperands {
    #[inline]
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.0.encode(words)
    }
}

/// A bit that both sides have gets the parameters of the right one.
impl core::ops::BitOr for NewImageOperands {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0.union(other.0))
    }
}

/// Fails if a bit is unknown, or lacks a parameter.
impl TryFrom<WithParameters<'_, enums::ImageOperands>> for NewImageOperands {
    type Error = Error;

    #[inline]
    fn try_from(read: WithParameters<'_, enums::ImageOperands>) -> Result<Self> {
        Mask::copy(read).map(Self)
    }
}

/// Bits of [`LoopControl`](enums::LoopControl) with their parameters. Join them with `|`, in any order.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewLoopControl(Mask);

impl NewLoopControl {
    /// `None`.
    pub const None: Self = Self(Mask::bare(0));
    /// `Unroll`.
    pub const Unroll: Self = Self(Mask::bare(1));
    /// `DontUnroll`.
    pub const DontUnroll: Self = Self(Mask::bare(2));
    /// `DependencyInfinite`.
    pub const DependencyInfinite: Self = Self(Mask::bare(4));
    /// `DependencyLength`.
    #[inline]
    pub fn DependencyLength(dependency_length: u32) -> Self {
        Self(Mask::new(8, &[dependency_length]))
    }
    /// `MinIterations`.
    #[inline]
    pub fn MinIterations(min_iterations: u32) -> Self {
        Self(Mask::new(16, &[min_iterations]))
    }
    /// `MaxIterations`.
    #[inline]
    pub fn MaxIterations(max_iterations: u32) -> Self {
        Self(Mask::new(32, &[max_iterations]))
    }
    /// `IterationMultiple`.
    #[inline]
    pub fn IterationMultiple(iteration_multiple: u32) -> Self {
        Self(Mask::new(64, &[iteration_multiple]))
    }
    /// `PeelCount`.
    #[inline]
    pub fn PeelCount(peel_count: u32) -> Self {
        Self(Mask::new(128, &[peel_count]))
    }
    /// `PartialCount`.
    #[inline]
    pub fn PartialCount(partial_count: u32) -> Self {
        Self(Mask::new(256, &[partial_count]))
    }
    /// `InitiationIntervalALTERA`.
    #[inline]
    pub fn InitiationIntervalALTERA(initiation_interval_altera: u32) -> Self {
        Self(Mask::new(65536, &[initiation_interval_altera]))
    }
    /// `InitiationIntervalALTERA`.
    #[inline]
    pub fn InitiationIntervalINTEL(initiation_interval_altera: u32) -> Self {
        Self(Mask::new(65536, &[initiation_interval_altera]))
    }
    /// `MaxConcurrencyALTERA`.
    #[inline]
    pub fn MaxConcurrencyALTERA(max_concurrency_altera: u32) -> Self {
        Self(Mask::new(131072, &[max_concurrency_altera]))
    }
    /// `MaxConcurrencyALTERA`.
    #[inline]
    pub fn MaxConcurrencyINTEL(max_concurrency_altera: u32) -> Self {
        Self(Mask::new(131072, &[max_concurrency_altera]))
    }
    /// `DependencyArrayALTERA`.
    #[inline]
    pub fn DependencyArrayALTERA(dependency_array_altera: u32) -> Self {
        Self(Mask::new(262144, &[dependency_array_altera]))
    }
    /// `DependencyArrayALTERA`.
    #[inline]
    pub fn DependencyArrayINTEL(dependency_array_altera: u32) -> Self {
        Self(Mask::new(262144, &[dependency_array_altera]))
    }
    /// `PipelineEnableALTERA`.
    #[inline]
    pub fn PipelineEnableALTERA(pipeline_enable_altera: u32) -> Self {
        Self(Mask::new(524288, &[pipeline_enable_altera]))
    }
    /// `PipelineEnableALTERA`.
    #[inline]
    pub fn PipelineEnableINTEL(pipeline_enable_altera: u32) -> Self {
        Self(Mask::new(524288, &[pipeline_enable_altera]))
    }
    /// `LoopCoalesceALTERA`.
    #[inline]
    pub fn LoopCoalesceALTERA(loop_coalesce_altera: u32) -> Self {
        Self(Mask::new(1048576, &[loop_coalesce_altera]))
    }
    /// `LoopCoalesceALTERA`.
    #[inline]
    pub fn LoopCoalesceINTEL(loop_coalesce_altera: u32) -> Self {
        Self(Mask::new(1048576, &[loop_coalesce_altera]))
    }
    /// `MaxInterleavingALTERA`.
    #[inline]
    pub fn MaxInterleavingALTERA(max_interleaving_altera: u32) -> Self {
        Self(Mask::new(2097152, &[max_interleaving_altera]))
    }
    /// `MaxInterleavingALTERA`.
    #[inline]
    pub fn MaxInterleavingINTEL(max_interleaving_altera: u32) -> Self {
        Self(Mask::new(2097152, &[max_interleaving_altera]))
    }
    /// `SpeculatedIterationsALTERA`.
    #[inline]
    pub fn SpeculatedIterationsALTERA(speculated_iterations_altera: u32) -> Self {
        Self(Mask::new(4194304, &[speculated_iterations_altera]))
    }
    /// `SpeculatedIterationsALTERA`.
    #[inline]
    pub fn SpeculatedIterationsINTEL(speculated_iterations_altera: u32) -> Self {
        Self(Mask::new(4194304, &[speculated_iterations_altera]))
    }
    /// `NoFusionALTERA`.
    pub const NoFusionALTERA: Self = Self(Mask::bare(8388608));
    /// `NoFusionALTERA`.
    pub const NoFusionINTEL: Self = Self(Mask::bare(8388608));
    /// `LoopCountALTERA`.
    #[inline]
    pub fn LoopCountALTERA(loop_count_altera: u32) -> Self {
        Self(Mask::new(16777216, &[loop_count_altera]))
    }
    /// `LoopCountALTERA`.
    #[inline]
    pub fn LoopCountINTEL(loop_count_altera: u32) -> Self {
        Self(Mask::new(16777216, &[loop_count_altera]))
    }
    /// `MaxReinvocationDelayALTERA`.
    #[inline]
    pub fn MaxReinvocationDelayALTERA(max_reinvocation_delay_altera: u32) -> Self {
        Self(Mask::new(33554432, &[max_reinvocation_delay_altera]))
    }
    /// `MaxReinvocationDelayALTERA`.
    #[inline]
    pub fn MaxReinvocationDelayINTEL(max_reinvocation_delay_altera: u32) -> Self {
        Self(Mask::new(33554432, &[max_reinvocation_delay_altera]))
    }
    /// `MultipleWaitQueuesQCOM`.
    #[inline]
    pub fn MultipleWaitQueuesQCOM(multiple_wait_queues_qcom: u32) -> Self {
        Self(Mask::new(268435456, &[multiple_wait_queues_qcom]))
    }
}

impl Encode for NewLoopControl {
    #[inline]
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.0.encode(words)
    }
}

/// A bit that both sides have gets the parameters of the right one.
impl core::ops::BitOr for NewLoopControl {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0.union(other.0))
    }
}

/// Fails if a bit is unknown, or lacks a parameter.
impl TryFrom<WithParameters<'_, enums::LoopControl>> for NewLoopControl {
    type Error = Error;

    #[inline]
    fn try_from(read: WithParameters<'_, enums::LoopControl>) -> Result<Self> {
        Mask::copy(read).map(Self)
    }
}

/// Bits of [`MemoryAccess`](enums::MemoryAccess) with their parameters. Join them with `|`, in any order.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewMemoryAccess(Mask);

impl NewMemoryAccess {
    /// `None`.
    pub const None: Self = Self(Mask::bare(0));
    /// `Volatile`.
    pub const Volatile: Self = Self(Mask::bare(1));
    /// `Aligned`.
    #[inline]
    pub fn Aligned(aligned: u32) -> Self {
        Self(Mask::new(2, &[aligned]))
    }
    /// `Nontemporal`.
    pub const Nontemporal: Self = Self(Mask::bare(4));
    /// `MakePointerAvailable`.
    #[inline]
    pub fn MakePointerAvailable(make_pointer_available: Id) -> Self {
        Self(Mask::new(8, &[make_pointer_available.0]))
    }
    /// `MakePointerAvailable`.
    #[inline]
    pub fn MakePointerAvailableKHR(make_pointer_available: Id) -> Self {
        Self(Mask::new(8, &[make_pointer_available.0]))
    }
    /// `MakePointerVisible`.
    #[inline]
    pub fn MakePointerVisible(make_pointer_visible: Id) -> Self {
        Self(Mask::new(16, &[make_pointer_visible.0]))
    }
    /// `MakePointerVisible`.
    #[inline]
    pub fn MakePointerVisibleKHR(make_pointer_visible: Id) -> Self {
        Self(Mask::new(16, &[make_pointer_visible.0]))
    }
    /// `NonPrivatePointer`.
    pub const NonPrivatePointer: Self = Self(Mask::bare(32));
    /// `NonPrivatePointer`.
    pub const NonPrivatePointerKHR: Self = Self(Mask::bare(32));
    /// `AliasScopeINTELMask`.
    #[inline]
    pub fn AliasScopeINTELMask(alias_scope_intel_mask: Id) -> Self {
        Self(Mask::new(65536, &[alias_scope_intel_mask.0]))
    }
    /// `NoAliasINTELMask`.
    #[inline]
    pub fn NoAliasINTELMask(no_alias_intel_mask: Id) -> Self {
        Self(Mask::new(131072, &[no_alias_intel_mask.0]))
    }
}

impl Encode for NewMemoryAccess {
    #[inline]
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.0.encode(words)
    }
}

/// A bit that both sides have gets the parameters of the right one.
impl core::ops::BitOr for NewMemoryAccess {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0.union(other.0))
    }
}

/// Fails if a bit is unknown, or lacks a parameter.
impl TryFrom<WithParameters<'_, enums::MemoryAccess>> for NewMemoryAccess {
    type Error = Error;

    #[inline]
    fn try_from(read: WithParameters<'_, enums::MemoryAccess>) -> Result<Self> {
        Mask::copy(read).map(Self)
    }
}

/// A [`ExecutionMode`](enums::ExecutionMode) with its parameters.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewExecutionMode(Enumerant);

impl NewExecutionMode {
    /// `Invocations`.
    #[inline]
    pub fn Invocations(count: u32) -> Self {
        Self(Enumerant::new(0, &[&count]))
    }
    /// `SpacingEqual`.
    pub const SpacingEqual: Self = Self(Enumerant::bare(1));
    /// `SpacingFractionalEven`.
    pub const SpacingFractionalEven: Self = Self(Enumerant::bare(2));
    /// `SpacingFractionalOdd`.
    pub const SpacingFractionalOdd: Self = Self(Enumerant::bare(3));
    /// `VertexOrderCw`.
    pub const VertexOrderCw: Self = Self(Enumerant::bare(4));
    /// `VertexOrderCcw`.
    pub const VertexOrderCcw: Self = Self(Enumerant::bare(5));
    /// `PixelCenterInteger`.
    pub const PixelCenterInteger: Self = Self(Enumerant::bare(6));
    /// `OriginUpperLeft`.
    pub const OriginUpperLeft: Self = Self(Enumerant::bare(7));
    /// `OriginLowerLeft`.
    pub const OriginLowerLeft: Self = Self(Enumerant::bare(8));
    /// `EarlyFragmentTests`.
    pub const EarlyFragmentTests: Self = Self(Enumerant::bare(9));
    /// `PointMode`.
    pub const PointMode: Self = Self(Enumerant::bare(10));
    /// `Xfb`.
    pub const Xfb: Self = Self(Enumerant::bare(11));
    /// `DepthReplacing`.
    pub const DepthReplacing: Self = Self(Enumerant::bare(12));
    /// `DepthGreater`.
    pub const DepthGreater: Self = Self(Enumerant::bare(14));
    /// `DepthLess`.
    pub const DepthLess: Self = Self(Enumerant::bare(15));
    /// `DepthUnchanged`.
    pub const DepthUnchanged: Self = Self(Enumerant::bare(16));
    /// `LocalSize`.
    #[inline]
    pub fn LocalSize(x_size: u32, y_size: u32, z_size: u32) -> Self {
        Self(Enumerant::new(17, &[&x_size, &y_size, &z_size]))
    }
    /// `LocalSizeHint`.
    #[inline]
    pub fn LocalSizeHint(x_size: u32, y_size: u32, z_size: u32) -> Self {
        Self(Enumerant::new(18, &[&x_size, &y_size, &z_size]))
    }
    /// `InputPoints`.
    pub const InputPoints: Self = Self(Enumerant::bare(19));
    /// `InputLines`.
    pub const InputLines: Self = Self(Enumerant::bare(20));
    /// `InputLinesAdjacency`.
    pub const InputLinesAdjacency: Self = Self(Enumerant::bare(21));
    /// `Triangles`.
    pub const Triangles: Self = Self(Enumerant::bare(22));
    /// `InputTrianglesAdjacency`.
    pub const InputTrianglesAdjacency: Self = Self(Enumerant::bare(23));
    /// `Quads`.
    pub const Quads: Self = Self(Enumerant::bare(24));
    /// `Isolines`.
    pub const Isolines: Self = Self(Enumerant::bare(25));
    /// `OutputVertices`.
    #[inline]
    pub fn OutputVertices(vertex_count: u32) -> Self {
        Self(Enumerant::new(26, &[&vertex_count]))
    }
    /// `OutputPoints`.
    pub const OutputPoints: Self = Self(Enumerant::bare(27));
    /// `OutputLineStrip`.
    pub const OutputLineStrip: Self = Self(Enumerant::bare(28));
    /// `OutputTriangleStrip`.
    pub const OutputTriangleStrip: Self = Self(Enumerant::bare(29));
    /// `VecTypeHint`.
    #[inline]
    pub fn VecTypeHint(vector_type: u32) -> Self {
        Self(Enumerant::new(30, &[&vector_type]))
    }
    /// `ContractionOff`.
    pub const ContractionOff: Self = Self(Enumerant::bare(31));
    /// `Initializer`.
    pub const Initializer: Self = Self(Enumerant::bare(33));
    /// `Finalizer`.
    pub const Finalizer: Self = Self(Enumerant::bare(34));
    /// `SubgroupSize`.
    #[inline]
    pub fn SubgroupSize(subgroup_size: u32) -> Self {
        Self(Enumerant::new(35, &[&subgroup_size]))
    }
    /// `SubgroupsPerWorkgroup`.
    #[inline]
    pub fn SubgroupsPerWorkgroup(subgroups_per_workgroup: u32) -> Self {
        Self(Enumerant::new(36, &[&subgroups_per_workgroup]))
    }
    /// `SubgroupsPerWorkgroupId`.
    #[inline]
    pub fn SubgroupsPerWorkgroupId(subgroups_per_workgroup: Id) -> Self {
        Self(Enumerant::new(37, &[&subgroups_per_workgroup]))
    }
    /// `LocalSizeId`.
    #[inline]
    pub fn LocalSizeId(x_size: Id, y_size: Id, z_size: Id) -> Self {
        Self(Enumerant::new(38, &[&x_size, &y_size, &z_size]))
    }
    /// `LocalSizeHintId`.
    #[inline]
    pub fn LocalSizeHintId(x_size_hint: Id, y_size_hint: Id, z_size_hint: Id) -> Self {
        Self(Enumerant::new(39, &[&x_size_hint, &y_size_hint, &z_size_hint]))
    }
    /// `NonCoherentColorAttachmentReadEXT`.
    pub const NonCoherentColorAttachmentReadEXT: Self = Self(Enumerant::bare(4169));
    /// `NonCoherentDepthAttachmentReadEXT`.
    pub const NonCoherentDepthAttachmentReadEXT: Self = Self(Enumerant::bare(4170));
    /// `NonCoherentStencilAttachmentReadEXT`.
    pub const NonCoherentStencilAttachmentReadEXT: Self = Self(Enumerant::bare(4171));
    /// `SubgroupUniformControlFlowKHR`.
    pub const SubgroupUniformControlFlowKHR: Self = Self(Enumerant::bare(4421));
    /// `PostDepthCoverage`.
    pub const PostDepthCoverage: Self = Self(Enumerant::bare(4446));
    /// `DenormPreserve`.
    #[inline]
    pub fn DenormPreserve(target_width: u32) -> Self {
        Self(Enumerant::new(4459, &[&target_width]))
    }
    /// `DenormFlushToZero`.
    #[inline]
    pub fn DenormFlushToZero(target_width: u32) -> Self {
        Self(Enumerant::new(4460, &[&target_width]))
    }
    /// `SignedZeroInfNanPreserve`.
    #[inline]
    pub fn SignedZeroInfNanPreserve(target_width: u32) -> Self {
        Self(Enumerant::new(4461, &[&target_width]))
    }
    /// `RoundingModeRTE`.
    #[inline]
    pub fn RoundingModeRTE(target_width: u32) -> Self {
        Self(Enumerant::new(4462, &[&target_width]))
    }
    /// `RoundingModeRTZ`.
    #[inline]
    pub fn RoundingModeRTZ(target_width: u32) -> Self {
        Self(Enumerant::new(4463, &[&target_width]))
    }
    /// `NonCoherentTileAttachmentReadQCOM`.
    pub const NonCoherentTileAttachmentReadQCOM: Self = Self(Enumerant::bare(4489));
    /// `TileShadingRateQCOM`.
    #[inline]
    pub fn TileShadingRateQCOM(x_rate: u32, y_rate: u32, z_rate: u32) -> Self {
        Self(Enumerant::new(4490, &[&x_rate, &y_rate, &z_rate]))
    }
    /// `SubgroupSizeHalfQCOM`.
    pub const SubgroupSizeHalfQCOM: Self = Self(Enumerant::bare(4507));
    /// `SubgroupSizeFullQCOM`.
    pub const SubgroupSizeFullQCOM: Self = Self(Enumerant::bare(4508));
    /// `EarlyAndLateFragmentTestsAMD`.
    pub const EarlyAndLateFragmentTestsAMD: Self = Self(Enumerant::bare(5017));
    /// `StencilRefReplacingEXT`.
    pub const StencilRefReplacingEXT: Self = Self(Enumerant::bare(5027));
    /// `CoalescingAMDX`.
    pub const CoalescingAMDX: Self = Self(Enumerant::bare(5069));
    /// `IsApiEntryAMDX`.
    #[inline]
    pub fn IsApiEntryAMDX(is_entry: Id) -> Self {
        Self(Enumerant::new(5070, &[&is_entry]))
    }
    /// `MaxNodeRecursionAMDX`.
    #[inline]
    pub fn MaxNodeRecursionAMDX(number_of_recursions: Id) -> Self {
        Self(Enumerant::new(5071, &[&number_of_recursions]))
    }
    /// `StaticNumWorkgroupsAMDX`.
    #[inline]
    pub fn StaticNumWorkgroupsAMDX(x_size: Id, y_size: Id, z_size: Id) -> Self {
        Self(Enumerant::new(5072, &[&x_size, &y_size, &z_size]))
    }
    /// `ShaderIndexAMDX`.
    #[inline]
    pub fn ShaderIndexAMDX(shader_index: Id) -> Self {
        Self(Enumerant::new(5073, &[&shader_index]))
    }
    /// `MaxNumWorkgroupsAMDX`.
    #[inline]
    pub fn MaxNumWorkgroupsAMDX(x_size: Id, y_size: Id, z_size: Id) -> Self {
        Self(Enumerant::new(5077, &[&x_size, &y_size, &z_size]))
    }
    /// `StencilRefUnchangedFrontAMD`.
    pub const StencilRefUnchangedFrontAMD: Self = Self(Enumerant::bare(5079));
    /// `StencilRefGreaterFrontAMD`.
    pub const StencilRefGreaterFrontAMD: Self = Self(Enumerant::bare(5080));
    /// `StencilRefLessFrontAMD`.
    pub const StencilRefLessFrontAMD: Self = Self(Enumerant::bare(5081));
    /// `StencilRefUnchangedBackAMD`.
    pub const StencilRefUnchangedBackAMD: Self = Self(Enumerant::bare(5082));
    /// `StencilRefGreaterBackAMD`.
    pub const StencilRefGreaterBackAMD: Self = Self(Enumerant::bare(5083));
    /// `StencilRefLessBackAMD`.
    pub const StencilRefLessBackAMD: Self = Self(Enumerant::bare(5084));
    /// `QuadDerivativesKHR`.
    pub const QuadDerivativesKHR: Self = Self(Enumerant::bare(5088));
    /// `RequireFullQuadsKHR`.
    pub const RequireFullQuadsKHR: Self = Self(Enumerant::bare(5089));
    /// `SharesInputWithAMDX`.
    #[inline]
    pub fn SharesInputWithAMDX(node_name: Id, shader_index: Id) -> Self {
        Self(Enumerant::new(5102, &[&node_name, &shader_index]))
    }
    /// `ArithmeticPoisonKHR`.
    pub const ArithmeticPoisonKHR: Self = Self(Enumerant::bare(5157));
    /// `OutputLinesEXT`.
    pub const OutputLinesEXT: Self = Self(Enumerant::bare(5269));
    /// `OutputLinesEXT`.
    pub const OutputLinesNV: Self = Self(Enumerant::bare(5269));
    /// `OutputPrimitivesEXT`.
    #[inline]
    pub fn OutputPrimitivesEXT(primitive_count: u32) -> Self {
        Self(Enumerant::new(5270, &[&primitive_count]))
    }
    /// `OutputPrimitivesEXT`.
    #[inline]
    pub fn OutputPrimitivesNV(primitive_count: u32) -> Self {
        Self(Enumerant::new(5270, &[&primitive_count]))
    }
    /// `DerivativeGroupQuadsKHR`.
    pub const DerivativeGroupQuadsKHR: Self = Self(Enumerant::bare(5289));
    /// `DerivativeGroupQuadsKHR`.
    pub const DerivativeGroupQuadsNV: Self = Self(Enumerant::bare(5289));
    /// `DerivativeGroupLinearKHR`.
    pub const DerivativeGroupLinearKHR: Self = Self(Enumerant::bare(5290));
    /// `DerivativeGroupLinearKHR`.
    pub const DerivativeGroupLinearNV: Self = Self(Enumerant::bare(5290));
    /// `OutputTrianglesEXT`.
    pub const OutputTrianglesEXT: Self = Self(Enumerant::bare(5298));
    /// `OutputTrianglesEXT`.
    pub const OutputTrianglesNV: Self = Self(Enumerant::bare(5298));
    /// `PixelInterlockOrderedEXT`.
    pub const PixelInterlockOrderedEXT: Self = Self(Enumerant::bare(5366));
    /// `PixelInterlockUnorderedEXT`.
    pub const PixelInterlockUnorderedEXT: Self = Self(Enumerant::bare(5367));
    /// `SampleInterlockOrderedEXT`.
    pub const SampleInterlockOrderedEXT: Self = Self(Enumerant::bare(5368));
    /// `SampleInterlockUnorderedEXT`.
    pub const SampleInterlockUnorderedEXT: Self = Self(Enumerant::bare(5369));
    /// `ShadingRateInterlockOrderedEXT`.
    pub const ShadingRateInterlockOrderedEXT: Self = Self(Enumerant::bare(5370));
    /// `ShadingRateInterlockUnorderedEXT`.
    pub const ShadingRateInterlockUnorderedEXT: Self = Self(Enumerant::bare(5371));
    /// `Shader64BitIndexingEXT`.
    pub const Shader64BitIndexingEXT: Self = Self(Enumerant::bare(5427));
    /// `SharedLocalMemorySizeINTEL`.
    #[inline]
    pub fn SharedLocalMemorySizeINTEL(size: u32) -> Self {
        Self(Enumerant::new(5618, &[&size]))
    }
    /// `RoundingModeRTPINTEL`.
    #[inline]
    pub fn RoundingModeRTPINTEL(target_width: u32) -> Self {
        Self(Enumerant::new(5620, &[&target_width]))
    }
    /// `RoundingModeRTNINTEL`.
    #[inline]
    pub fn RoundingModeRTNINTEL(target_width: u32) -> Self {
        Self(Enumerant::new(5621, &[&target_width]))
    }
    /// `FloatingPointModeALTINTEL`.
    #[inline]
    pub fn FloatingPointModeALTINTEL(target_width: u32) -> Self {
        Self(Enumerant::new(5622, &[&target_width]))
    }
    /// `FloatingPointModeIEEEINTEL`.
    #[inline]
    pub fn FloatingPointModeIEEEINTEL(target_width: u32) -> Self {
        Self(Enumerant::new(5623, &[&target_width]))
    }
    /// `MaxWorkgroupSizeINTEL`.
    #[inline]
    pub fn MaxWorkgroupSizeINTEL(max_x_size: u32, max_y_size: u32, max_z_size: u32) -> Self {
        Self(Enumerant::new(5893, &[&max_x_size, &max_y_size, &max_z_size]))
    }
    /// `MaxWorkDimINTEL`.
    #[inline]
    pub fn MaxWorkDimINTEL(max_dimensions: u32) -> Self {
        Self(Enumerant::new(5894, &[&max_dimensions]))
    }
    /// `NoGlobalOffsetINTEL`.
    pub const NoGlobalOffsetINTEL: Self = Self(Enumerant::bare(5895));
    /// `NumSIMDWorkitemsINTEL`.
    #[inline]
    pub fn NumSIMDWorkitemsINTEL(vector_width: u32) -> Self {
        Self(Enumerant::new(5896, &[&vector_width]))
    }
    /// `SchedulerTargetFmaxMhzINTEL`.
    #[inline]
    pub fn SchedulerTargetFmaxMhzINTEL(target_fmax: u32) -> Self {
        Self(Enumerant::new(5903, &[&target_fmax]))
    }
    /// `MaximallyReconvergesKHR`.
    pub const MaximallyReconvergesKHR: Self = Self(Enumerant::bare(6023));
    /// `FPFastMathDefault`.
    #[inline]
    pub fn FPFastMathDefault(target_type: Id, fast_math_mode: Id) -> Self {
        Self(Enumerant::new(6028, &[&target_type, &fast_math_mode]))
    }
    /// `OpacityMicromapIdKHR`.
    #[inline]
    pub fn OpacityMicromapIdKHR(enable: Id) -> Self {
        Self(Enumerant::new(6031, &[&enable]))
    }
    /// `StreamingInterfaceINTEL`.
    #[inline]
    pub fn StreamingInterfaceINTEL(stall_free_return: u32) -> Self {
        Self(Enumerant::new(6154, &[&stall_free_return]))
    }
    /// `RegisterMapInterfaceINTEL`.
    #[inline]
    pub fn RegisterMapInterfaceINTEL(wait_for_done_write: u32) -> Self {
        Self(Enumerant::new(6160, &[&wait_for_done_write]))
    }
    /// `NamedBarrierCountINTEL`.
    #[inline]
    pub fn NamedBarrierCountINTEL(barrier_count: u32) -> Self {
        Self(Enumerant::new(6417, &[&barrier_count]))
    }
    /// `MaximumRegistersINTEL`.
    #[inline]
    pub fn MaximumRegistersINTEL(number_of_registers: u32) -> Self {
        Self(Enumerant::new(6461, &[&number_of_registers]))
    }
    /// `MaximumRegistersIdINTEL`.
    #[inline]
    pub fn MaximumRegistersIdINTEL(number_of_registers: Id) -> Self {
        Self(Enumerant::new(6462, &[&number_of_registers]))
    }
    /// `NamedMaximumRegistersINTEL`.
    #[inline]
    pub fn NamedMaximumRegistersINTEL(
        named_maximum_number_of_registers: crate::enums::NamedMaximumNumberOfRegisters,
    ) -> Self {
        Self(Enumerant::new(6463, &[&named_maximum_number_of_registers]))
    }
}

impl Encode for NewExecutionMode {
    #[inline]
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.0.encode(words)
    }
}

impl From<WithParameters<'_, enums::ExecutionMode>> for NewExecutionMode {
    #[inline]
    fn from(read: WithParameters<'_, enums::ExecutionMode>) -> Self {
        Self(Enumerant::copy(read))
    }
}

/// A [`Decoration`](enums::Decoration) with its parameters.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewDecoration(Enumerant);

impl NewDecoration {
    /// `RelaxedPrecision`.
    pub const RelaxedPrecision: Self = Self(Enumerant::bare(0));
    /// `SpecId`.
    #[inline]
    pub fn SpecId(spec_id: u32) -> Self {
        Self(Enumerant::new(1, &[&spec_id]))
    }
    /// `Block`.
    pub const Block: Self = Self(Enumerant::bare(2));
    /// `BufferBlock`.
    pub const BufferBlock: Self = Self(Enumerant::bare(3));
    /// `RowMajor`.
    pub const RowMajor: Self = Self(Enumerant::bare(4));
    /// `ColMajor`.
    pub const ColMajor: Self = Self(Enumerant::bare(5));
    /// `ArrayStride`.
    #[inline]
    pub fn ArrayStride(array_stride: u32) -> Self {
        Self(Enumerant::new(6, &[&array_stride]))
    }
    /// `MatrixStride`.
    #[inline]
    pub fn MatrixStride(matrix_stride: u32) -> Self {
        Self(Enumerant::new(7, &[&matrix_stride]))
    }
    /// `GLSLShared`.
    pub const GLSLShared: Self = Self(Enumerant::bare(8));
    /// `GLSLPacked`.
    pub const GLSLPacked: Self = Self(Enumerant::bare(9));
    /// `CPacked`.
    pub const CPacked: Self = Self(Enumerant::bare(10));
    /// `BuiltIn`.
    #[inline]
    pub fn BuiltIn(built_in: crate::enums::BuiltIn) -> Self {
        Self(Enumerant::new(11, &[&built_in]))
    }
    /// `NoPerspective`.
    pub const NoPerspective: Self = Self(Enumerant::bare(13));
    /// `Flat`.
    pub const Flat: Self = Self(Enumerant::bare(14));
    /// `Patch`.
    pub const Patch: Self = Self(Enumerant::bare(15));
    /// `Centroid`.
    pub const Centroid: Self = Self(Enumerant::bare(16));
    /// `Sample`.
    pub const Sample: Self = Self(Enumerant::bare(17));
    /// `Invariant`.
    pub const Invariant: Self = Self(Enumerant::bare(18));
    /// `Restrict`.
    pub const Restrict: Self = Self(Enumerant::bare(19));
    /// `Aliased`.
    pub const Aliased: Self = Self(Enumerant::bare(20));
    /// `Volatile`.
    pub const Volatile: Self = Self(Enumerant::bare(21));
    /// `Constant`.
    pub const Constant: Self = Self(Enumerant::bare(22));
    /// `Coherent`.
    pub const Coherent: Self = Self(Enumerant::bare(23));
    /// `NonWritable`.
    pub const NonWritable: Self = Self(Enumerant::bare(24));
    /// `NonReadable`.
    pub const NonReadable: Self = Self(Enumerant::bare(25));
    /// `Uniform`.
    pub const Uniform: Self = Self(Enumerant::bare(26));
    /// `UniformId`.
    #[inline]
    pub fn UniformId(execution: Id) -> Self {
        Self(Enumerant::new(27, &[&execution]))
    }
    /// `SaturatedConversion`.
    pub const SaturatedConversion: Self = Self(Enumerant::bare(28));
    /// `Stream`.
    #[inline]
    pub fn Stream(stream_number: u32) -> Self {
        Self(Enumerant::new(29, &[&stream_number]))
    }
    /// `Location`.
    #[inline]
    pub fn Location(location: u32) -> Self {
        Self(Enumerant::new(30, &[&location]))
    }
    /// `Component`.
    #[inline]
    pub fn Component(component: u32) -> Self {
        Self(Enumerant::new(31, &[&component]))
    }
    /// `Index`.
    #[inline]
    pub fn Index(index: u32) -> Self {
        Self(Enumerant::new(32, &[&index]))
    }
    /// `Binding`.
    #[inline]
    pub fn Binding(binding_point: u32) -> Self {
        Self(Enumerant::new(33, &[&binding_point]))
    }
    /// `DescriptorSet`.
    #[inline]
    pub fn DescriptorSet(descriptor_set: u32) -> Self {
        Self(Enumerant::new(34, &[&descriptor_set]))
    }
    /// `Offset`.
    #[inline]
    pub fn Offset(byte_offset: u32) -> Self {
        Self(Enumerant::new(35, &[&byte_offset]))
    }
    /// `XfbBuffer`.
    #[inline]
    pub fn XfbBuffer(xfb_buffer_number: u32) -> Self {
        Self(Enumerant::new(36, &[&xfb_buffer_number]))
    }
    /// `XfbStride`.
    #[inline]
    pub fn XfbStride(xfb_stride: u32) -> Self {
        Self(Enumerant::new(37, &[&xfb_stride]))
    }
    /// `FuncParamAttr`.
    #[inline]
    pub fn FuncParamAttr(
        function_parameter_attribute: crate::enums::FunctionParameterAttribute,
    ) -> Self {
        Self(Enumerant::new(38, &[&function_parameter_attribute]))
    }
    /// `FPRoundingMode`.
    #[inline]
    pub fn FPRoundingMode(rounding_mode: crate::enums::FPRoundingMode) -> Self {
        Self(Enumerant::new(39, &[&rounding_mode]))
    }
    /// `FPFastMathMode`.
    #[inline]
    pub fn FPFastMathMode(fast_math_mode: crate::enums::FPFastMathMode) -> Self {
        Self(Enumerant::new(40, &[&fast_math_mode]))
    }
    /// `LinkageAttributes`.
    #[inline]
    pub fn LinkageAttributes(name: impl Text, linkage_type: crate::enums::LinkageType) -> Self {
        Self(Enumerant::new(41, &[&name, &linkage_type]))
    }
    /// `NoContraction`.
    pub const NoContraction: Self = Self(Enumerant::bare(42));
    /// `InputAttachmentIndex`.
    #[inline]
    pub fn InputAttachmentIndex(attachment_index: u32) -> Self {
        Self(Enumerant::new(43, &[&attachment_index]))
    }
    /// `Alignment`.
    #[inline]
    pub fn Alignment(alignment: u32) -> Self {
        Self(Enumerant::new(44, &[&alignment]))
    }
    /// `MaxByteOffset`.
    #[inline]
    pub fn MaxByteOffset(max_byte_offset: u32) -> Self {
        Self(Enumerant::new(45, &[&max_byte_offset]))
    }
    /// `AlignmentId`.
    #[inline]
    pub fn AlignmentId(alignment: Id) -> Self {
        Self(Enumerant::new(46, &[&alignment]))
    }
    /// `MaxByteOffsetId`.
    #[inline]
    pub fn MaxByteOffsetId(max_byte_offset: Id) -> Self {
        Self(Enumerant::new(47, &[&max_byte_offset]))
    }
    /// `SaturatedToLargestFloat8NormalConversionEXT`.
    pub const SaturatedToLargestFloat8NormalConversionEXT: Self = Self(Enumerant::bare(4216));
    /// `NoSignedWrap`.
    pub const NoSignedWrap: Self = Self(Enumerant::bare(4469));
    /// `NoUnsignedWrap`.
    pub const NoUnsignedWrap: Self = Self(Enumerant::bare(4470));
    /// `WeightTextureQCOM`.
    pub const WeightTextureQCOM: Self = Self(Enumerant::bare(4487));
    /// `BlockMatchTextureQCOM`.
    pub const BlockMatchTextureQCOM: Self = Self(Enumerant::bare(4488));
    /// `BlockMatchSamplerQCOM`.
    pub const BlockMatchSamplerQCOM: Self = Self(Enumerant::bare(4499));
    /// `ExplicitInterpAMD`.
    pub const ExplicitInterpAMD: Self = Self(Enumerant::bare(4999));
    /// `NodeSharesPayloadLimitsWithAMDX`.
    #[inline]
    pub fn NodeSharesPayloadLimitsWithAMDX(payload_type: Id) -> Self {
        Self(Enumerant::new(5019, &[&payload_type]))
    }
    /// `NodeMaxPayloadsAMDX`.
    #[inline]
    pub fn NodeMaxPayloadsAMDX(max_number_of_payloads: Id) -> Self {
        Self(Enumerant::new(5020, &[&max_number_of_payloads]))
    }
    /// `TrackFinishWritingAMDX`.
    pub const TrackFinishWritingAMDX: Self = Self(Enumerant::bare(5078));
    /// `PayloadNodeNameAMDX`.
    #[inline]
    pub fn PayloadNodeNameAMDX(node_name: Id) -> Self {
        Self(Enumerant::new(5091, &[&node_name]))
    }
    /// `PayloadNodeBaseIndexAMDX`.
    #[inline]
    pub fn PayloadNodeBaseIndexAMDX(base_index: Id) -> Self {
        Self(Enumerant::new(5098, &[&base_index]))
    }
    /// `PayloadNodeSparseArrayAMDX`.
    pub const PayloadNodeSparseArrayAMDX: Self = Self(Enumerant::bare(5099));
    /// `PayloadNodeArraySizeAMDX`.
    #[inline]
    pub fn PayloadNodeArraySizeAMDX(array_size: Id) -> Self {
        Self(Enumerant::new(5100, &[&array_size]))
    }
    /// `PayloadDispatchIndirectAMDX`.
    pub const PayloadDispatchIndirectAMDX: Self = Self(Enumerant::bare(5105));
    /// `ArrayStrideIdEXT`.
    #[inline]
    pub fn ArrayStrideIdEXT(array_stride: Id) -> Self {
        Self(Enumerant::new(5124, &[&array_stride]))
    }
    /// `OffsetIdEXT`.
    #[inline]
    pub fn OffsetIdEXT(byte_offset: Id) -> Self {
        Self(Enumerant::new(5125, &[&byte_offset]))
    }
    /// `UTFEncodedKHR`.
    pub const UTFEncodedKHR: Self = Self(Enumerant::bare(5145));
    /// `OverrideCoverageNV`.
    pub const OverrideCoverageNV: Self = Self(Enumerant::bare(5248));
    /// `PassthroughNV`.
    pub const PassthroughNV: Self = Self(Enumerant::bare(5250));
    /// `ViewportRelativeNV`.
    pub const ViewportRelativeNV: Self = Self(Enumerant::bare(5252));
    /// `SecondaryViewportRelativeNV`.
    #[inline]
    pub fn SecondaryViewportRelativeNV(offset: u32) -> Self {
        Self(Enumerant::new(5256, &[&offset]))
    }
    /// `PerPrimitiveEXT`.
    pub const PerPrimitiveEXT: Self = Self(Enumerant::bare(5271));
    /// `PerPrimitiveEXT`.
    pub const PerPrimitiveNV: Self = Self(Enumerant::bare(5271));
    /// `PerViewNV`.
    pub const PerViewNV: Self = Self(Enumerant::bare(5272));
    /// `PerTaskNV`.
    pub const PerTaskNV: Self = Self(Enumerant::bare(5273));
    /// `PerVertexKHR`.
    pub const PerVertexKHR: Self = Self(Enumerant::bare(5285));
    /// `PerVertexKHR`.
    pub const PerVertexNV: Self = Self(Enumerant::bare(5285));
    /// `NonUniform`.
    pub const NonUniform: Self = Self(Enumerant::bare(5300));
    /// `NonUniform`.
    pub const NonUniformEXT: Self = Self(Enumerant::bare(5300));
    /// `RestrictPointer`.
    pub const RestrictPointer: Self = Self(Enumerant::bare(5355));
    /// `RestrictPointer`.
    pub const RestrictPointerEXT: Self = Self(Enumerant::bare(5355));
    /// `AliasedPointer`.
    pub const AliasedPointer: Self = Self(Enumerant::bare(5356));
    /// `AliasedPointer`.
    pub const AliasedPointerEXT: Self = Self(Enumerant::bare(5356));
    /// `MemberOffsetNV`.
    #[inline]
    pub fn MemberOffsetNV(member_offset: u32) -> Self {
        Self(Enumerant::new(5358, &[&member_offset]))
    }
    /// `HitObjectShaderRecordBufferNV`.
    pub const HitObjectShaderRecordBufferNV: Self = Self(Enumerant::bare(5386));
    /// `HitObjectShaderRecordBufferEXT`.
    pub const HitObjectShaderRecordBufferEXT: Self = Self(Enumerant::bare(5389));
    /// `BankNV`.
    #[inline]
    pub fn BankNV(bank: u32) -> Self {
        Self(Enumerant::new(5397, &[&bank]))
    }
    /// `BindlessSamplerNV`.
    pub const BindlessSamplerNV: Self = Self(Enumerant::bare(5398));
    /// `BindlessImageNV`.
    pub const BindlessImageNV: Self = Self(Enumerant::bare(5399));
    /// `BoundSamplerNV`.
    pub const BoundSamplerNV: Self = Self(Enumerant::bare(5400));
    /// `BoundImageNV`.
    pub const BoundImageNV: Self = Self(Enumerant::bare(5401));
    /// `CooperativeMatrixTransposeEXT`.
    pub const CooperativeMatrixTransposeEXT: Self = Self(Enumerant::bare(5440));
    /// `SIMTCallINTEL`.
    #[inline]
    pub fn SIMTCallINTEL(n: u32) -> Self {
        Self(Enumerant::new(5599, &[&n]))
    }
    /// `ReferencedIndirectlyINTEL`.
    pub const ReferencedIndirectlyINTEL: Self = Self(Enumerant::bare(5602));
    /// `ClobberINTEL`.
    #[inline]
    pub fn ClobberINTEL(register: impl Text) -> Self {
        Self(Enumerant::new(5607, &[&register]))
    }
    /// `SideEffectsINTEL`.
    pub const SideEffectsINTEL: Self = Self(Enumerant::bare(5608));
    /// `VectorComputeVariableINTEL`.
    pub const VectorComputeVariableINTEL: Self = Self(Enumerant::bare(5624));
    /// `FuncParamIOKindINTEL`.
    #[inline]
    pub fn FuncParamIOKindINTEL(kind: u32) -> Self {
        Self(Enumerant::new(5625, &[&kind]))
    }
    /// `VectorComputeFunctionINTEL`.
    pub const VectorComputeFunctionINTEL: Self = Self(Enumerant::bare(5626));
    /// `StackCallINTEL`.
    pub const StackCallINTEL: Self = Self(Enumerant::bare(5627));
    /// `GlobalVariableOffsetINTEL`.
    #[inline]
    pub fn GlobalVariableOffsetINTEL(offset: u32) -> Self {
        Self(Enumerant::new(5628, &[&offset]))
    }
    /// `CounterBuffer`.
    #[inline]
    pub fn CounterBuffer(counter_buffer: Id) -> Self {
        Self(Enumerant::new(5634, &[&counter_buffer]))
    }
    /// `CounterBuffer`.
    #[inline]
    pub fn HlslCounterBufferGOOGLE(counter_buffer: Id) -> Self {
        Self(Enumerant::new(5634, &[&counter_buffer]))
    }
    /// `UserSemantic`.
    #[inline]
    pub fn UserSemantic(semantic: impl Text) -> Self {
        Self(Enumerant::new(5635, &[&semantic]))
    }
    /// `UserSemantic`.
    #[inline]
    pub fn HlslSemanticGOOGLE(semantic: impl Text) -> Self {
        Self(Enumerant::new(5635, &[&semantic]))
    }
    /// `UserTypeGOOGLE`.
    #[inline]
    pub fn UserTypeGOOGLE(user_type: impl Text) -> Self {
        Self(Enumerant::new(5636, &[&user_type]))
    }
    /// `FunctionRoundingModeINTEL`.
    #[inline]
    pub fn FunctionRoundingModeINTEL(
        target_width: u32,
        fp_rounding_mode: crate::enums::FPRoundingMode,
    ) -> Self {
        Self(Enumerant::new(5822, &[&target_width, &fp_rounding_mode]))
    }
    /// `FunctionDenormModeINTEL`.
    #[inline]
    pub fn FunctionDenormModeINTEL(
        target_width: u32,
        fp_denorm_mode: crate::enums::FPDenormMode,
    ) -> Self {
        Self(Enumerant::new(5823, &[&target_width, &fp_denorm_mode]))
    }
    /// `RegisterALTERA`.
    pub const RegisterALTERA: Self = Self(Enumerant::bare(5825));
    /// `RegisterALTERA`.
    pub const RegisterINTEL: Self = Self(Enumerant::bare(5825));
    /// `MemoryALTERA`.
    #[inline]
    pub fn MemoryALTERA(memory_type: impl Text) -> Self {
        Self(Enumerant::new(5826, &[&memory_type]))
    }
    /// `MemoryALTERA`.
    #[inline]
    pub fn MemoryINTEL(memory_type: impl Text) -> Self {
        Self(Enumerant::new(5826, &[&memory_type]))
    }
    /// `NumbanksALTERA`.
    #[inline]
    pub fn NumbanksALTERA(banks: u32) -> Self {
        Self(Enumerant::new(5827, &[&banks]))
    }
    /// `NumbanksALTERA`.
    #[inline]
    pub fn NumbanksINTEL(banks: u32) -> Self {
        Self(Enumerant::new(5827, &[&banks]))
    }
    /// `BankwidthALTERA`.
    #[inline]
    pub fn BankwidthALTERA(bank_width: u32) -> Self {
        Self(Enumerant::new(5828, &[&bank_width]))
    }
    /// `BankwidthALTERA`.
    #[inline]
    pub fn BankwidthINTEL(bank_width: u32) -> Self {
        Self(Enumerant::new(5828, &[&bank_width]))
    }
    /// `MaxPrivateCopiesALTERA`.
    #[inline]
    pub fn MaxPrivateCopiesALTERA(maximum_copies: u32) -> Self {
        Self(Enumerant::new(5829, &[&maximum_copies]))
    }
    /// `MaxPrivateCopiesALTERA`.
    #[inline]
    pub fn MaxPrivateCopiesINTEL(maximum_copies: u32) -> Self {
        Self(Enumerant::new(5829, &[&maximum_copies]))
    }
    /// `SinglepumpALTERA`.
    pub const SinglepumpALTERA: Self = Self(Enumerant::bare(5830));
    /// `SinglepumpALTERA`.
    pub const SinglepumpINTEL: Self = Self(Enumerant::bare(5830));
    /// `DoublepumpALTERA`.
    pub const DoublepumpALTERA: Self = Self(Enumerant::bare(5831));
    /// `DoublepumpALTERA`.
    pub const DoublepumpINTEL: Self = Self(Enumerant::bare(5831));
    /// `MaxReplicatesALTERA`.
    #[inline]
    pub fn MaxReplicatesALTERA(maximum_replicates: u32) -> Self {
        Self(Enumerant::new(5832, &[&maximum_replicates]))
    }
    /// `MaxReplicatesALTERA`.
    #[inline]
    pub fn MaxReplicatesINTEL(maximum_replicates: u32) -> Self {
        Self(Enumerant::new(5832, &[&maximum_replicates]))
    }
    /// `SimpleDualPortALTERA`.
    pub const SimpleDualPortALTERA: Self = Self(Enumerant::bare(5833));
    /// `SimpleDualPortALTERA`.
    pub const SimpleDualPortINTEL: Self = Self(Enumerant::bare(5833));
    /// `MergeALTERA`.
    #[inline]
    pub fn MergeALTERA(merge_key: impl Text, merge_type: impl Text) -> Self {
        Self(Enumerant::new(5834, &[&merge_key, &merge_type]))
    }
    /// `MergeALTERA`.
    #[inline]
    pub fn MergeINTEL(merge_key: impl Text, merge_type: impl Text) -> Self {
        Self(Enumerant::new(5834, &[&merge_key, &merge_type]))
    }
    /// `BankBitsALTERA`.
    #[inline]
    pub fn BankBitsALTERA(bank_bits: &[u32]) -> Self {
        Self(Enumerant::new(5835, &[&bank_bits]))
    }
    /// `BankBitsALTERA`.
    #[inline]
    pub fn BankBitsINTEL(bank_bits: &[u32]) -> Self {
        Self(Enumerant::new(5835, &[&bank_bits]))
    }
    /// `ForcePow2DepthALTERA`.
    #[inline]
    pub fn ForcePow2DepthALTERA(force_key: u32) -> Self {
        Self(Enumerant::new(5836, &[&force_key]))
    }
    /// `ForcePow2DepthALTERA`.
    #[inline]
    pub fn ForcePow2DepthINTEL(force_key: u32) -> Self {
        Self(Enumerant::new(5836, &[&force_key]))
    }
    /// `StridesizeALTERA`.
    #[inline]
    pub fn StridesizeALTERA(stride_size: u32) -> Self {
        Self(Enumerant::new(5883, &[&stride_size]))
    }
    /// `StridesizeALTERA`.
    #[inline]
    pub fn StridesizeINTEL(stride_size: u32) -> Self {
        Self(Enumerant::new(5883, &[&stride_size]))
    }
    /// `WordsizeALTERA`.
    #[inline]
    pub fn WordsizeALTERA(word_size: u32) -> Self {
        Self(Enumerant::new(5884, &[&word_size]))
    }
    /// `WordsizeALTERA`.
    #[inline]
    pub fn WordsizeINTEL(word_size: u32) -> Self {
        Self(Enumerant::new(5884, &[&word_size]))
    }
    /// `TrueDualPortALTERA`.
    pub const TrueDualPortALTERA: Self = Self(Enumerant::bare(5885));
    /// `TrueDualPortALTERA`.
    pub const TrueDualPortINTEL: Self = Self(Enumerant::bare(5885));
    /// `BurstCoalesceALTERA`.
    pub const BurstCoalesceALTERA: Self = Self(Enumerant::bare(5899));
    /// `BurstCoalesceALTERA`.
    pub const BurstCoalesceINTEL: Self = Self(Enumerant::bare(5899));
    /// `CacheSizeALTERA`.
    #[inline]
    pub fn CacheSizeALTERA(cache_size_in_bytes: u32) -> Self {
        Self(Enumerant::new(5900, &[&cache_size_in_bytes]))
    }
    /// `CacheSizeALTERA`.
    #[inline]
    pub fn CacheSizeINTEL(cache_size_in_bytes: u32) -> Self {
        Self(Enumerant::new(5900, &[&cache_size_in_bytes]))
    }
    /// `DontStaticallyCoalesceALTERA`.
    pub const DontStaticallyCoalesceALTERA: Self = Self(Enumerant::bare(5901));
    /// `DontStaticallyCoalesceALTERA`.
    pub const DontStaticallyCoalesceINTEL: Self = Self(Enumerant::bare(5901));
    /// `PrefetchALTERA`.
    #[inline]
    pub fn PrefetchALTERA(prefetcher_size_in_bytes: u32) -> Self {
        Self(Enumerant::new(5902, &[&prefetcher_size_in_bytes]))
    }
    /// `PrefetchALTERA`.
    #[inline]
    pub fn PrefetchINTEL(prefetcher_size_in_bytes: u32) -> Self {
        Self(Enumerant::new(5902, &[&prefetcher_size_in_bytes]))
    }
    /// `StallEnableALTERA`.
    pub const StallEnableALTERA: Self = Self(Enumerant::bare(5905));
    /// `StallEnableALTERA`.
    pub const StallEnableINTEL: Self = Self(Enumerant::bare(5905));
    /// `FuseLoopsInFunctionALTERA`.
    pub const FuseLoopsInFunctionALTERA: Self = Self(Enumerant::bare(5907));
    /// `FuseLoopsInFunctionALTERA`.
    pub const FuseLoopsInFunctionINTEL: Self = Self(Enumerant::bare(5907));
    /// `MathOpDSPModeALTERA`.
    #[inline]
    pub fn MathOpDSPModeALTERA(mode: u32, propagate: u32) -> Self {
        Self(Enumerant::new(5909, &[&mode, &propagate]))
    }
    /// `MathOpDSPModeALTERA`.
    #[inline]
    pub fn MathOpDSPModeINTEL(mode: u32, propagate: u32) -> Self {
        Self(Enumerant::new(5909, &[&mode, &propagate]))
    }
    /// `AliasScopeINTEL`.
    #[inline]
    pub fn AliasScopeINTEL(aliasing_scopes_list: Id) -> Self {
        Self(Enumerant::new(5914, &[&aliasing_scopes_list]))
    }
    /// `NoAliasINTEL`.
    #[inline]
    pub fn NoAliasINTEL(aliasing_scopes_list: Id) -> Self {
        Self(Enumerant::new(5915, &[&aliasing_scopes_list]))
    }
    /// `InitiationIntervalALTERA`.
    #[inline]
    pub fn InitiationIntervalALTERA(cycles: u32) -> Self {
        Self(Enumerant::new(5917, &[&cycles]))
    }
    /// `InitiationIntervalALTERA`.
    #[inline]
    pub fn InitiationIntervalINTEL(cycles: u32) -> Self {
        Self(Enumerant::new(5917, &[&cycles]))
    }
    /// `MaxConcurrencyALTERA`.
    #[inline]
    pub fn MaxConcurrencyALTERA(invocations: u32) -> Self {
        Self(Enumerant::new(5918, &[&invocations]))
    }
    /// `MaxConcurrencyALTERA`.
    #[inline]
    pub fn MaxConcurrencyINTEL(invocations: u32) -> Self {
        Self(Enumerant::new(5918, &[&invocations]))
    }
    /// `PipelineEnableALTERA`.
    #[inline]
    pub fn PipelineEnableALTERA(enable: u32) -> Self {
        Self(Enumerant::new(5919, &[&enable]))
    }
    /// `PipelineEnableALTERA`.
    #[inline]
    pub fn PipelineEnableINTEL(enable: u32) -> Self {
        Self(Enumerant::new(5919, &[&enable]))
    }
    /// `BufferLocationALTERA`.
    #[inline]
    pub fn BufferLocationALTERA(buffer_location_id: u32) -> Self {
        Self(Enumerant::new(5921, &[&buffer_location_id]))
    }
    /// `BufferLocationALTERA`.
    #[inline]
    pub fn BufferLocationINTEL(buffer_location_id: u32) -> Self {
        Self(Enumerant::new(5921, &[&buffer_location_id]))
    }
    /// `IOPipeStorageALTERA`.
    #[inline]
    pub fn IOPipeStorageALTERA(io_pipe_id: u32) -> Self {
        Self(Enumerant::new(5944, &[&io_pipe_id]))
    }
    /// `IOPipeStorageALTERA`.
    #[inline]
    pub fn IOPipeStorageINTEL(io_pipe_id: u32) -> Self {
        Self(Enumerant::new(5944, &[&io_pipe_id]))
    }
    /// `FunctionFloatingPointModeINTEL`.
    #[inline]
    pub fn FunctionFloatingPointModeINTEL(
        target_width: u32,
        fp_operation_mode: crate::enums::FPOperationMode,
    ) -> Self {
        Self(Enumerant::new(6080, &[&target_width, &fp_operation_mode]))
    }
    /// `SingleElementVectorINTEL`.
    pub const SingleElementVectorINTEL: Self = Self(Enumerant::bare(6085));
    /// `VectorComputeCallableFunctionINTEL`.
    pub const VectorComputeCallableFunctionINTEL: Self = Self(Enumerant::bare(6087));
    /// `MediaBlockIOINTEL`.
    pub const MediaBlockIOINTEL: Self = Self(Enumerant::bare(6140));
    /// `StallFreeALTERA`.
    pub const StallFreeALTERA: Self = Self(Enumerant::bare(6151));
    /// `StallFreeALTERA`.
    pub const StallFreeINTEL: Self = Self(Enumerant::bare(6151));
    /// `FPMaxErrorDecorationINTEL`.
    #[inline]
    pub fn FPMaxErrorDecorationINTEL(max_error: f32) -> Self {
        Self(Enumerant::new(6170, &[&max_error]))
    }
    /// `LatencyControlLabelALTERA`.
    #[inline]
    pub fn LatencyControlLabelALTERA(latency_label: u32) -> Self {
        Self(Enumerant::new(6172, &[&latency_label]))
    }
    /// `LatencyControlLabelALTERA`.
    #[inline]
    pub fn LatencyControlLabelINTEL(latency_label: u32) -> Self {
        Self(Enumerant::new(6172, &[&latency_label]))
    }
    /// `LatencyControlConstraintALTERA`.
    #[inline]
    pub fn LatencyControlConstraintALTERA(
        relative_to: u32,
        control_type: u32,
        relative_cycle: u32,
    ) -> Self {
        Self(Enumerant::new(6173, &[&relative_to, &control_type, &relative_cycle]))
    }
    /// `LatencyControlConstraintALTERA`.
    #[inline]
    pub fn LatencyControlConstraintINTEL(
        relative_to: u32,
        control_type: u32,
        relative_cycle: u32,
    ) -> Self {
        Self(Enumerant::new(6173, &[&relative_to, &control_type, &relative_cycle]))
    }
    /// `ConduitKernelArgumentALTERA`.
    pub const ConduitKernelArgumentALTERA: Self = Self(Enumerant::bare(6175));
    /// `ConduitKernelArgumentALTERA`.
    pub const ConduitKernelArgumentINTEL: Self = Self(Enumerant::bare(6175));
    /// `RegisterMapKernelArgumentALTERA`.
    pub const RegisterMapKernelArgumentALTERA: Self = Self(Enumerant::bare(6176));
    /// `RegisterMapKernelArgumentALTERA`.
    pub const RegisterMapKernelArgumentINTEL: Self = Self(Enumerant::bare(6176));
    /// `MMHostInterfaceAddressWidthALTERA`.
    #[inline]
    pub fn MMHostInterfaceAddressWidthALTERA(address_width: u32) -> Self {
        Self(Enumerant::new(6177, &[&address_width]))
    }
    /// `MMHostInterfaceAddressWidthALTERA`.
    #[inline]
    pub fn MMHostInterfaceAddressWidthINTEL(address_width: u32) -> Self {
        Self(Enumerant::new(6177, &[&address_width]))
    }
    /// `MMHostInterfaceDataWidthALTERA`.
    #[inline]
    pub fn MMHostInterfaceDataWidthALTERA(data_width: u32) -> Self {
        Self(Enumerant::new(6178, &[&data_width]))
    }
    /// `MMHostInterfaceDataWidthALTERA`.
    #[inline]
    pub fn MMHostInterfaceDataWidthINTEL(data_width: u32) -> Self {
        Self(Enumerant::new(6178, &[&data_width]))
    }
    /// `MMHostInterfaceLatencyALTERA`.
    #[inline]
    pub fn MMHostInterfaceLatencyALTERA(latency: u32) -> Self {
        Self(Enumerant::new(6179, &[&latency]))
    }
    /// `MMHostInterfaceLatencyALTERA`.
    #[inline]
    pub fn MMHostInterfaceLatencyINTEL(latency: u32) -> Self {
        Self(Enumerant::new(6179, &[&latency]))
    }
    /// `MMHostInterfaceReadWriteModeALTERA`.
    #[inline]
    pub fn MMHostInterfaceReadWriteModeALTERA(
        read_write_mode: crate::enums::AccessQualifier,
    ) -> Self {
        Self(Enumerant::new(6180, &[&read_write_mode]))
    }
    /// `MMHostInterfaceReadWriteModeALTERA`.
    #[inline]
    pub fn MMHostInterfaceReadWriteModeINTEL(
        read_write_mode: crate::enums::AccessQualifier,
    ) -> Self {
        Self(Enumerant::new(6180, &[&read_write_mode]))
    }
    /// `MMHostInterfaceMaxBurstALTERA`.
    #[inline]
    pub fn MMHostInterfaceMaxBurstALTERA(max_burst_count: u32) -> Self {
        Self(Enumerant::new(6181, &[&max_burst_count]))
    }
    /// `MMHostInterfaceMaxBurstALTERA`.
    #[inline]
    pub fn MMHostInterfaceMaxBurstINTEL(max_burst_count: u32) -> Self {
        Self(Enumerant::new(6181, &[&max_burst_count]))
    }
    /// `MMHostInterfaceWaitRequestALTERA`.
    #[inline]
    pub fn MMHostInterfaceWaitRequestALTERA(waitrequest: u32) -> Self {
        Self(Enumerant::new(6182, &[&waitrequest]))
    }
    /// `MMHostInterfaceWaitRequestALTERA`.
    #[inline]
    pub fn MMHostInterfaceWaitRequestINTEL(waitrequest: u32) -> Self {
        Self(Enumerant::new(6182, &[&waitrequest]))
    }
    /// `StableKernelArgumentALTERA`.
    pub const StableKernelArgumentALTERA: Self = Self(Enumerant::bare(6183));
    /// `StableKernelArgumentALTERA`.
    pub const StableKernelArgumentINTEL: Self = Self(Enumerant::bare(6183));
    /// `HostAccessINTEL`.
    #[inline]
    pub fn HostAccessINTEL(access: crate::enums::HostAccessQualifier, name: impl Text) -> Self {
        Self(Enumerant::new(6188, &[&access, &name]))
    }
    /// `InitModeALTERA`.
    #[inline]
    pub fn InitModeALTERA(trigger: crate::enums::InitializationModeQualifier) -> Self {
        Self(Enumerant::new(6190, &[&trigger]))
    }
    /// `InitModeALTERA`.
    #[inline]
    pub fn InitModeINTEL(trigger: crate::enums::InitializationModeQualifier) -> Self {
        Self(Enumerant::new(6190, &[&trigger]))
    }
    /// `ImplementInRegisterMapALTERA`.
    #[inline]
    pub fn ImplementInRegisterMapALTERA(value: u32) -> Self {
        Self(Enumerant::new(6191, &[&value]))
    }
    /// `ImplementInRegisterMapALTERA`.
    #[inline]
    pub fn ImplementInRegisterMapINTEL(value: u32) -> Self {
        Self(Enumerant::new(6191, &[&value]))
    }
    /// `ConditionalINTEL`.
    #[inline]
    pub fn ConditionalINTEL(condition: Id) -> Self {
        Self(Enumerant::new(6247, &[&condition]))
    }
    /// `CacheControlLoadINTEL`.
    #[inline]
    pub fn CacheControlLoadINTEL(
        cache_level: u32,
        cache_control: crate::enums::LoadCacheControl,
    ) -> Self {
        Self(Enumerant::new(6442, &[&cache_level, &cache_control]))
    }
    /// `CacheControlStoreINTEL`.
    #[inline]
    pub fn CacheControlStoreINTEL(
        cache_level: u32,
        cache_control: crate::enums::StoreCacheControl,
    ) -> Self {
        Self(Enumerant::new(6443, &[&cache_level, &cache_control]))
    }
    /// `IntrinsicSAMSUNG`.
    #[inline]
    pub fn IntrinsicSAMSUNG(intrinsic_id: u32) -> Self {
        Self(Enumerant::new(7040, &[&intrinsic_id]))
    }
}

impl Encode for NewDecoration {
    #[inline]
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.0.encode(words)
    }
}

impl From<WithParameters<'_, enums::Decoration>> for NewDecoration {
    #[inline]
    fn from(read: WithParameters<'_, enums::Decoration>) -> Self {
        Self(Enumerant::copy(read))
    }
}

/// Bits of [`TensorAddressingOperands`](enums::TensorAddressingOperands) with their parameters. Join them with `|`, in any order.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewTensorAddressingOperands(Mask);

impl NewTensorAddressingOperands {
    /// `None`.
    pub const None: Self = Self(Mask::bare(0));
    /// `TensorView`.
    #[inline]
    pub fn TensorView(tensor_view: Id) -> Self {
        Self(Mask::new(1, &[tensor_view.0]))
    }
    /// `DecodeFunc`.
    #[inline]
    pub fn DecodeFunc(decode_func: Id) -> Self {
        Self(Mask::new(2, &[decode_func.0]))
    }
    /// `DecodeVectorFunc`.
    #[inline]
    pub fn DecodeVectorFunc(decode_vector_func: Id) -> Self {
        Self(Mask::new(4, &[decode_vector_func.0]))
    }
}

impl Encode for NewTensorAddressingOperands {
    #[inline]
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.0.encode(words)
    }
}

/// A bit that both sides have gets the parameters of the right one.
impl core::ops::BitOr for NewTensorAddressingOperands {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0.union(other.0))
    }
}

/// Fails if a bit is unknown, or lacks a parameter.
impl TryFrom<WithParameters<'_, enums::TensorAddressingOperands>> for NewTensorAddressingOperands {
    type Error = Error;

    #[inline]
    fn try_from(read: WithParameters<'_, enums::TensorAddressingOperands>) -> Result<Self> {
        Mask::copy(read).map(Self)
    }
}

/// Bits of [`TensorOperands`](enums::TensorOperands) with their parameters. Join them with `|`, in any order.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewTensorOperands(Mask);

impl NewTensorOperands {
    /// `NoneARM`.
    pub const NoneARM: Self = Self(Mask::bare(0));
    /// `NontemporalARM`.
    pub const NontemporalARM: Self = Self(Mask::bare(1));
    /// `OutOfBoundsValueARM`.
    #[inline]
    pub fn OutOfBoundsValueARM(out_of_bounds_value_arm: Id) -> Self {
        Self(Mask::new(2, &[out_of_bounds_value_arm.0]))
    }
    /// `MakeElementAvailableARM`.
    #[inline]
    pub fn MakeElementAvailableARM(make_element_available_arm: Id) -> Self {
        Self(Mask::new(4, &[make_element_available_arm.0]))
    }
    /// `MakeElementVisibleARM`.
    #[inline]
    pub fn MakeElementVisibleARM(make_element_visible_arm: Id) -> Self {
        Self(Mask::new(8, &[make_element_visible_arm.0]))
    }
    /// `NonPrivateElementARM`.
    pub const NonPrivateElementARM: Self = Self(Mask::bare(16));
}

impl Encode for NewTensorOperands {
    #[inline]
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.0.encode(words)
    }
}

/// A bit that both sides have gets the parameters of the right one.
impl core::ops::BitOr for NewTensorOperands {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0.union(other.0))
    }
}

/// Fails if a bit is unknown, or lacks a parameter.
impl TryFrom<WithParameters<'_, enums::TensorOperands>> for NewTensorOperands {
    type Error = Error;

    #[inline]
    fn try_from(read: WithParameters<'_, enums::TensorOperands>) -> Result<Self> {
        Mask::copy(read).map(Self)
    }
}

/// The operation inside an `OpSpecConstantOp`, with its operands.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewSpecOperation(Enumerant);

impl NewSpecOperation {
    /// `OpSConvert`.
    #[inline]
    pub fn SConvert(signed_value: Id) -> Self {
        Self(Enumerant::new(114, &[&signed_value]))
    }
    /// `OpUConvert`.
    #[inline]
    pub fn UConvert(unsigned_value: Id) -> Self {
        Self(Enumerant::new(113, &[&unsigned_value]))
    }
    /// `OpFConvert`.
    #[inline]
    pub fn FConvert(float_value: Id) -> Self {
        Self(Enumerant::new(115, &[&float_value]))
    }
    /// `OpSNegate`.
    #[inline]
    pub fn SNegate(operand: Id) -> Self {
        Self(Enumerant::new(126, &[&operand]))
    }
    /// `OpNot`.
    #[inline]
    pub fn Not(operand: Id) -> Self {
        Self(Enumerant::new(200, &[&operand]))
    }
    /// `OpIAdd`.
    #[inline]
    pub fn IAdd(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(128, &[&operand_1, &operand_2]))
    }
    /// `OpISub`.
    #[inline]
    pub fn ISub(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(130, &[&operand_1, &operand_2]))
    }
    /// `OpIMul`.
    #[inline]
    pub fn IMul(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(132, &[&operand_1, &operand_2]))
    }
    /// `OpUDiv`.
    #[inline]
    pub fn UDiv(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(134, &[&operand_1, &operand_2]))
    }
    /// `OpSDiv`.
    #[inline]
    pub fn SDiv(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(135, &[&operand_1, &operand_2]))
    }
    /// `OpUMod`.
    #[inline]
    pub fn UMod(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(137, &[&operand_1, &operand_2]))
    }
    /// `OpSRem`.
    #[inline]
    pub fn SRem(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(138, &[&operand_1, &operand_2]))
    }
    /// `OpSMod`.
    #[inline]
    pub fn SMod(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(139, &[&operand_1, &operand_2]))
    }
    /// `OpShiftRightLogical`.
    #[inline]
    pub fn ShiftRightLogical(base: Id, shift: Id) -> Self {
        Self(Enumerant::new(194, &[&base, &shift]))
    }
    /// `OpShiftRightArithmetic`.
    #[inline]
    pub fn ShiftRightArithmetic(base: Id, shift: Id) -> Self {
        Self(Enumerant::new(195, &[&base, &shift]))
    }
    /// `OpShiftLeftLogical`.
    #[inline]
    pub fn ShiftLeftLogical(base: Id, shift: Id) -> Self {
        Self(Enumerant::new(196, &[&base, &shift]))
    }
    /// `OpBitwiseOr`.
    #[inline]
    pub fn BitwiseOr(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(197, &[&operand_1, &operand_2]))
    }
    /// `OpBitwiseXor`.
    #[inline]
    pub fn BitwiseXor(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(198, &[&operand_1, &operand_2]))
    }
    /// `OpBitwiseAnd`.
    #[inline]
    pub fn BitwiseAnd(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(199, &[&operand_1, &operand_2]))
    }
    /// `OpVectorShuffle`.
    #[inline]
    pub fn VectorShuffle(vector_1: Id, vector_2: Id, components: &[u32]) -> Self {
        Self(Enumerant::new(79, &[&vector_1, &vector_2, &components]))
    }
    /// `OpCompositeExtract`.
    #[inline]
    pub fn CompositeExtract(composite: Id, indexes: &[u32]) -> Self {
        Self(Enumerant::new(81, &[&composite, &indexes]))
    }
    /// `OpCompositeInsert`.
    #[inline]
    pub fn CompositeInsert(object: Id, composite: Id, indexes: &[u32]) -> Self {
        Self(Enumerant::new(82, &[&object, &composite, &indexes]))
    }
    /// `OpLogicalOr`.
    #[inline]
    pub fn LogicalOr(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(166, &[&operand_1, &operand_2]))
    }
    /// `OpLogicalAnd`.
    #[inline]
    pub fn LogicalAnd(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(167, &[&operand_1, &operand_2]))
    }
    /// `OpLogicalNot`.
    #[inline]
    pub fn LogicalNot(operand: Id) -> Self {
        Self(Enumerant::new(168, &[&operand]))
    }
    /// `OpLogicalEqual`.
    #[inline]
    pub fn LogicalEqual(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(164, &[&operand_1, &operand_2]))
    }
    /// `OpLogicalNotEqual`.
    #[inline]
    pub fn LogicalNotEqual(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(165, &[&operand_1, &operand_2]))
    }
    /// `OpSelect`.
    #[inline]
    pub fn Select(condition: Id, object_1: Id, object_2: Id) -> Self {
        Self(Enumerant::new(169, &[&condition, &object_1, &object_2]))
    }
    /// `OpIEqual`.
    #[inline]
    pub fn IEqual(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(170, &[&operand_1, &operand_2]))
    }
    /// `OpINotEqual`.
    #[inline]
    pub fn INotEqual(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(171, &[&operand_1, &operand_2]))
    }
    /// `OpULessThan`.
    #[inline]
    pub fn ULessThan(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(176, &[&operand_1, &operand_2]))
    }
    /// `OpSLessThan`.
    #[inline]
    pub fn SLessThan(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(177, &[&operand_1, &operand_2]))
    }
    /// `OpUGreaterThan`.
    #[inline]
    pub fn UGreaterThan(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(172, &[&operand_1, &operand_2]))
    }
    /// `OpSGreaterThan`.
    #[inline]
    pub fn SGreaterThan(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(173, &[&operand_1, &operand_2]))
    }
    /// `OpULessThanEqual`.
    #[inline]
    pub fn ULessThanEqual(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(178, &[&operand_1, &operand_2]))
    }
    /// `OpSLessThanEqual`.
    #[inline]
    pub fn SLessThanEqual(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(179, &[&operand_1, &operand_2]))
    }
    /// `OpUGreaterThanEqual`.
    #[inline]
    pub fn UGreaterThanEqual(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(174, &[&operand_1, &operand_2]))
    }
    /// `OpSGreaterThanEqual`.
    #[inline]
    pub fn SGreaterThanEqual(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(175, &[&operand_1, &operand_2]))
    }
    /// `OpQuantizeToF16`.
    #[inline]
    pub fn QuantizeToF16(value: Id) -> Self {
        Self(Enumerant::new(116, &[&value]))
    }
    /// `OpConvertFToS`.
    #[inline]
    pub fn ConvertFToS(float_value: Id) -> Self {
        Self(Enumerant::new(110, &[&float_value]))
    }
    /// `OpConvertSToF`.
    #[inline]
    pub fn ConvertSToF(signed_value: Id) -> Self {
        Self(Enumerant::new(111, &[&signed_value]))
    }
    /// `OpConvertFToU`.
    #[inline]
    pub fn ConvertFToU(float_value: Id) -> Self {
        Self(Enumerant::new(109, &[&float_value]))
    }
    /// `OpConvertUToF`.
    #[inline]
    pub fn ConvertUToF(unsigned_value: Id) -> Self {
        Self(Enumerant::new(112, &[&unsigned_value]))
    }
    /// `OpConvertPtrToU`.
    #[inline]
    pub fn ConvertPtrToU(pointer: Id) -> Self {
        Self(Enumerant::new(117, &[&pointer]))
    }
    /// `OpConvertUToPtr`.
    #[inline]
    pub fn ConvertUToPtr(integer_value: Id) -> Self {
        Self(Enumerant::new(120, &[&integer_value]))
    }
    /// `OpGenericCastToPtr`.
    #[inline]
    pub fn GenericCastToPtr(pointer: Id) -> Self {
        Self(Enumerant::new(122, &[&pointer]))
    }
    /// `OpPtrCastToGeneric`.
    #[inline]
    pub fn PtrCastToGeneric(pointer: Id) -> Self {
        Self(Enumerant::new(121, &[&pointer]))
    }
    /// `OpBitcast`.
    #[inline]
    pub fn Bitcast(operand: Id) -> Self {
        Self(Enumerant::new(124, &[&operand]))
    }
    /// `OpFNegate`.
    #[inline]
    pub fn FNegate(operand: Id) -> Self {
        Self(Enumerant::new(127, &[&operand]))
    }
    /// `OpFAdd`.
    #[inline]
    pub fn FAdd(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(129, &[&operand_1, &operand_2]))
    }
    /// `OpFSub`.
    #[inline]
    pub fn FSub(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(131, &[&operand_1, &operand_2]))
    }
    /// `OpFMul`.
    #[inline]
    pub fn FMul(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(133, &[&operand_1, &operand_2]))
    }
    /// `OpFDiv`.
    #[inline]
    pub fn FDiv(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(136, &[&operand_1, &operand_2]))
    }
    /// `OpFRem`.
    #[inline]
    pub fn FRem(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(140, &[&operand_1, &operand_2]))
    }
    /// `OpFMod`.
    #[inline]
    pub fn FMod(operand_1: Id, operand_2: Id) -> Self {
        Self(Enumerant::new(141, &[&operand_1, &operand_2]))
    }
    /// `OpAccessChain`.
    #[inline]
    pub fn AccessChain(base: Id, indexes: &[Id]) -> Self {
        Self(Enumerant::new(65, &[&base, &indexes]))
    }
    /// `OpInBoundsAccessChain`.
    #[inline]
    pub fn InBoundsAccessChain(base: Id, indexes: &[Id]) -> Self {
        Self(Enumerant::new(66, &[&base, &indexes]))
    }
    /// `OpPtrAccessChain`.
    #[inline]
    pub fn PtrAccessChain(base: Id, element: Id, indexes: &[Id]) -> Self {
        Self(Enumerant::new(67, &[&base, &element, &indexes]))
    }
    /// `OpInBoundsPtrAccessChain`.
    #[inline]
    pub fn InBoundsPtrAccessChain(base: Id, element: Id, indexes: &[Id]) -> Self {
        Self(Enumerant::new(70, &[&base, &element, &indexes]))
    }
    /// `OpUntypedAccessChainKHR`.
    #[inline]
    pub fn UntypedAccessChainKHR(base_type: Id, base: Id, indexes: &[Id]) -> Self {
        Self(Enumerant::new(4419, &[&base_type, &base, &indexes]))
    }
    /// `OpUntypedInBoundsAccessChainKHR`.
    #[inline]
    pub fn UntypedInBoundsAccessChainKHR(base_type: Id, base: Id, indexes: &[Id]) -> Self {
        Self(Enumerant::new(4420, &[&base_type, &base, &indexes]))
    }
    /// `OpUntypedPtrAccessChainKHR`.
    #[inline]
    pub fn UntypedPtrAccessChainKHR(base_type: Id, base: Id, element: Id, indexes: &[Id]) -> Self {
        Self(Enumerant::new(4423, &[&base_type, &base, &element, &indexes]))
    }
    /// `OpUntypedInBoundsPtrAccessChainKHR`.
    #[inline]
    pub fn UntypedInBoundsPtrAccessChainKHR(
        base_type: Id,
        base: Id,
        element: Id,
        indexes: &[Id],
    ) -> Self {
        Self(Enumerant::new(4424, &[&base_type, &base, &element, &indexes]))
    }
    /// `OpCooperativeMatrixLengthKHR`.
    #[inline]
    pub fn CooperativeMatrixLengthKHR(ty: Id) -> Self {
        Self(Enumerant::new(4460, &[&ty]))
    }
    /// `OpCooperativeMatrixLengthNV`.
    #[inline]
    pub fn CooperativeMatrixLengthNV(ty: Id) -> Self {
        Self(Enumerant::new(5362, &[&ty]))
    }
}

impl Encode for NewSpecOperation {
    #[inline]
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.0.encode(words)
    }
}
