// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

impl MaskWithParameters for enums::ImageOperands {
    const LAYOUT: MaskLayout = MaskLayout { known: 0x17fff, first: 0x103ff, second: 0x4 };
}

impl WithParameters<'_, enums::ImageOperands> {
    /// What follows the `Bias` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn bias(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x1)
    }

    /// What follows the `Lod` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn lod(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x2)
    }

    /// What follows the `Grad` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn grad(self) -> Result<Option<(Id, Id)>> {
        mask_parameters(self, 0x4)
    }

    /// What follows the `ConstOffset` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn const_offset(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x8)
    }

    /// What follows the `Offset` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn offset(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x10)
    }

    /// What follows the `ConstOffsets` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn const_offsets(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x20)
    }

    /// What follows the `Sample` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn sample(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x40)
    }

    /// What follows the `MinLod` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn min_lod(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x80)
    }

    /// What follows the `MakeTexelAvailable` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn make_texel_available(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x100)
    }

    /// What follows the `MakeTexelVisible` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn make_texel_visible(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x200)
    }

    /// What follows the `Offsets` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn offsets(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x10000)
    }
}

impl MaskWithParameters for enums::LoopControl {
    const LAYOUT: MaskLayout = MaskLayout { known: 0x13ff01ff, first: 0x137f01f8, second: 0x0 };
}

impl WithParameters<'_, enums::LoopControl> {
    /// What follows the `DependencyLength` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn dependency_length(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x8)
    }

    /// What follows the `MinIterations` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn min_iterations(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x10)
    }

    /// What follows the `MaxIterations` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn max_iterations(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x20)
    }

    /// What follows the `IterationMultiple` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn iteration_multiple(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x40)
    }

    /// What follows the `PeelCount` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn peel_count(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x80)
    }

    /// What follows the `PartialCount` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn partial_count(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x100)
    }

    /// What follows the `InitiationIntervalALTERA` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn initiation_interval_altera(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x10000)
    }

    /// What follows the `MaxConcurrencyALTERA` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn max_concurrency_altera(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x20000)
    }

    /// What follows the `DependencyArrayALTERA` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn dependency_array_altera(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x40000)
    }

    /// What follows the `PipelineEnableALTERA` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn pipeline_enable_altera(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x80000)
    }

    /// What follows the `LoopCoalesceALTERA` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn loop_coalesce_altera(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x100000)
    }

    /// What follows the `MaxInterleavingALTERA` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn max_interleaving_altera(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x200000)
    }

    /// What follows the `SpeculatedIterationsALTERA` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn speculated_iterations_altera(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x400000)
    }

    /// What follows the `LoopCountALTERA` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn loop_count_altera(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x1000000)
    }

    /// What follows the `MaxReinvocationDelayALTERA` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn max_reinvocation_delay_altera(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x2000000)
    }

    /// What follows the `MultipleWaitQueuesQCOM` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn multiple_wait_queues_qcom(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x10000000)
    }
}

impl MaskWithParameters for enums::MemoryAccess {
    const LAYOUT: MaskLayout = MaskLayout { known: 0x3003f, first: 0x3001a, second: 0x0 };
}

impl WithParameters<'_, enums::MemoryAccess> {
    /// What follows the `Aligned` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn aligned(self) -> Result<Option<u32>> {
        mask_parameters(self, 0x2)
    }

    /// What follows the `MakePointerAvailable` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn make_pointer_available(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x8)
    }

    /// What follows the `MakePointerVisible` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn make_pointer_visible(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x10)
    }

    /// What follows the `AliasScopeINTELMask` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn alias_scope_intel_mask(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x10000)
    }

    /// What follows the `NoAliasINTELMask` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn no_alias_intel_mask(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x20000)
    }
}

/// A [`ExecutionMode`](enums::ExecutionMode) with its parameters as named fields.
///
/// Any variant may gain fields, so end each pattern with `{ .. }`.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub enum DecodedExecutionMode<'a> {
    /// `Invocations`
    #[non_exhaustive]
    Invocations {
        /// *Number of invocations*
        count: u32,
    },
    /// `SpacingEqual`
    #[non_exhaustive]
    SpacingEqual {},
    /// `SpacingFractionalEven`
    #[non_exhaustive]
    SpacingFractionalEven {},
    /// `SpacingFractionalOdd`
    #[non_exhaustive]
    SpacingFractionalOdd {},
    /// `VertexOrderCw`
    #[non_exhaustive]
    VertexOrderCw {},
    /// `VertexOrderCcw`
    #[non_exhaustive]
    VertexOrderCcw {},
    /// `PixelCenterInteger`
    #[non_exhaustive]
    PixelCenterInteger {},
    /// `OriginUpperLeft`
    #[non_exhaustive]
    OriginUpperLeft {},
    /// `OriginLowerLeft`
    #[non_exhaustive]
    OriginLowerLeft {},
    /// `EarlyFragmentTests`
    #[non_exhaustive]
    EarlyFragmentTests {},
    /// `PointMode`
    #[non_exhaustive]
    PointMode {},
    /// `Xfb`
    #[non_exhaustive]
    Xfb {},
    /// `DepthReplacing`
    #[non_exhaustive]
    DepthReplacing {},
    /// `DepthGreater`
    #[non_exhaustive]
    DepthGreater {},
    /// `DepthLess`
    #[non_exhaustive]
    DepthLess {},
    /// `DepthUnchanged`
    #[non_exhaustive]
    DepthUnchanged {},
    /// `LocalSize`
    #[non_exhaustive]
    LocalSize {
        /// *x size*
        x_size: u32,
        /// *y size*
        y_size: u32,
        /// *z size*
        z_size: u32,
    },
    /// `LocalSizeHint`
    #[non_exhaustive]
    LocalSizeHint {
        /// *x size*
        x_size: u32,
        /// *y size*
        y_size: u32,
        /// *z size*
        z_size: u32,
    },
    /// `InputPoints`
    #[non_exhaustive]
    InputPoints {},
    /// `InputLines`
    #[non_exhaustive]
    InputLines {},
    /// `InputLinesAdjacency`
    #[non_exhaustive]
    InputLinesAdjacency {},
    /// `Triangles`
    #[non_exhaustive]
    Triangles {},
    /// `InputTrianglesAdjacency`
    #[non_exhaustive]
    InputTrianglesAdjacency {},
    /// `Quads`
    #[non_exhaustive]
    Quads {},
    /// `Isolines`
    #[non_exhaustive]
    Isolines {},
    /// `OutputVertices`
    #[non_exhaustive]
    OutputVertices {
        /// *Vertex count*
        vertex_count: u32,
    },
    /// `OutputPoints`
    #[non_exhaustive]
    OutputPoints {},
    /// `OutputLineStrip`
    #[non_exhaustive]
    OutputLineStrip {},
    /// `OutputTriangleStrip`
    #[non_exhaustive]
    OutputTriangleStrip {},
    /// `VecTypeHint`
    #[non_exhaustive]
    VecTypeHint {
        /// *Vector type*
        vector_type: u32,
    },
    /// `ContractionOff`
    #[non_exhaustive]
    ContractionOff {},
    /// `Initializer`
    #[non_exhaustive]
    Initializer {},
    /// `Finalizer`
    #[non_exhaustive]
    Finalizer {},
    /// `SubgroupSize`
    #[non_exhaustive]
    SubgroupSize {
        /// *Subgroup Size*
        subgroup_size: u32,
    },
    /// `SubgroupsPerWorkgroup`
    #[non_exhaustive]
    SubgroupsPerWorkgroup {
        /// *Subgroups Per Workgroup*
        subgroups_per_workgroup: u32,
    },
    /// `SubgroupsPerWorkgroupId`
    #[non_exhaustive]
    SubgroupsPerWorkgroupId {
        /// *Subgroups Per Workgroup*
        subgroups_per_workgroup: Id,
    },
    /// `LocalSizeId`
    #[non_exhaustive]
    LocalSizeId {
        /// *x size*
        x_size: Id,
        /// *y size*
        y_size: Id,
        /// *z size*
        z_size: Id,
    },
    /// `LocalSizeHintId`
    #[non_exhaustive]
    LocalSizeHintId {
        /// *x size hint*
        x_size_hint: Id,
        /// *y size hint*
        y_size_hint: Id,
        /// *z size hint*
        z_size_hint: Id,
    },
    /// `NonCoherentColorAttachmentReadEXT`
    #[non_exhaustive]
    NonCoherentColorAttachmentReadEXT {},
    /// `NonCoherentDepthAttachmentReadEXT`
    #[non_exhaustive]
    NonCoherentDepthAttachmentReadEXT {},
    /// `NonCoherentStencilAttachmentReadEXT`
    #[non_exhaustive]
    NonCoherentStencilAttachmentReadEXT {},
    /// `SubgroupUniformControlFlowKHR`
    #[non_exhaustive]
    SubgroupUniformControlFlowKHR {},
    /// `PostDepthCoverage`
    #[non_exhaustive]
    PostDepthCoverage {},
    /// `DenormPreserve`
    #[non_exhaustive]
    DenormPreserve {
        /// *Target Width*
        target_width: u32,
    },
    /// `DenormFlushToZero`
    #[non_exhaustive]
    DenormFlushToZero {
        /// *Target Width*
        target_width: u32,
    },
    /// `SignedZeroInfNanPreserve`
    #[non_exhaustive]
    SignedZeroInfNanPreserve {
        /// *Target Width*
        target_width: u32,
    },
    /// `RoundingModeRTE`
    #[non_exhaustive]
    RoundingModeRTE {
        /// *Target Width*
        target_width: u32,
    },
    /// `RoundingModeRTZ`
    #[non_exhaustive]
    RoundingModeRTZ {
        /// *Target Width*
        target_width: u32,
    },
    /// `NonCoherentTileAttachmentReadQCOM`
    #[non_exhaustive]
    NonCoherentTileAttachmentReadQCOM {},
    /// `TileShadingRateQCOM`
    #[non_exhaustive]
    TileShadingRateQCOM {
        /// *x rate*
        x_rate: u32,
        /// *y rate*
        y_rate: u32,
        /// *z rate*
        z_rate: u32,
    },
    /// `SubgroupSizeHalfQCOM`
    #[non_exhaustive]
    SubgroupSizeHalfQCOM {},
    /// `SubgroupSizeFullQCOM`
    #[non_exhaustive]
    SubgroupSizeFullQCOM {},
    /// `EarlyAndLateFragmentTestsAMD`
    #[non_exhaustive]
    EarlyAndLateFragmentTestsAMD {},
    /// `StencilRefReplacingEXT`
    #[non_exhaustive]
    StencilRefReplacingEXT {},
    /// `CoalescingAMDX`
    #[non_exhaustive]
    CoalescingAMDX {},
    /// `IsApiEntryAMDX`
    #[non_exhaustive]
    IsApiEntryAMDX {
        /// *Is Entry*
        is_entry: Id,
    },
    /// `MaxNodeRecursionAMDX`
    #[non_exhaustive]
    MaxNodeRecursionAMDX {
        /// *Number of recursions*
        number_of_recursions: Id,
    },
    /// `StaticNumWorkgroupsAMDX`
    #[non_exhaustive]
    StaticNumWorkgroupsAMDX {
        /// *x size*
        x_size: Id,
        /// *y size*
        y_size: Id,
        /// *z size*
        z_size: Id,
    },
    /// `ShaderIndexAMDX`
    #[non_exhaustive]
    ShaderIndexAMDX {
        /// *Shader Index*
        shader_index: Id,
    },
    /// `MaxNumWorkgroupsAMDX`
    #[non_exhaustive]
    MaxNumWorkgroupsAMDX {
        /// *x size*
        x_size: Id,
        /// *y size*
        y_size: Id,
        /// *z size*
        z_size: Id,
    },
    /// `StencilRefUnchangedFrontAMD`
    #[non_exhaustive]
    StencilRefUnchangedFrontAMD {},
    /// `StencilRefGreaterFrontAMD`
    #[non_exhaustive]
    StencilRefGreaterFrontAMD {},
    /// `StencilRefLessFrontAMD`
    #[non_exhaustive]
    StencilRefLessFrontAMD {},
    /// `StencilRefUnchangedBackAMD`
    #[non_exhaustive]
    StencilRefUnchangedBackAMD {},
    /// `StencilRefGreaterBackAMD`
    #[non_exhaustive]
    StencilRefGreaterBackAMD {},
    /// `StencilRefLessBackAMD`
    #[non_exhaustive]
    StencilRefLessBackAMD {},
    /// `QuadDerivativesKHR`
    #[non_exhaustive]
    QuadDerivativesKHR {},
    /// `RequireFullQuadsKHR`
    #[non_exhaustive]
    RequireFullQuadsKHR {},
    /// `SharesInputWithAMDX`
    #[non_exhaustive]
    SharesInputWithAMDX {
        /// *Node Name*
        node_name: Id,
        /// *Shader Index*
        shader_index: Id,
    },
    /// `ArithmeticPoisonKHR`
    #[non_exhaustive]
    ArithmeticPoisonKHR {},
    /// `OutputLinesEXT`
    #[non_exhaustive]
    OutputLinesEXT {},
    /// `OutputPrimitivesEXT`
    #[non_exhaustive]
    OutputPrimitivesEXT {
        /// *Primitive count*
        primitive_count: u32,
    },
    /// `DerivativeGroupQuadsKHR`
    #[non_exhaustive]
    DerivativeGroupQuadsKHR {},
    /// `DerivativeGroupLinearKHR`
    #[non_exhaustive]
    DerivativeGroupLinearKHR {},
    /// `OutputTrianglesEXT`
    #[non_exhaustive]
    OutputTrianglesEXT {},
    /// `PixelInterlockOrderedEXT`
    #[non_exhaustive]
    PixelInterlockOrderedEXT {},
    /// `PixelInterlockUnorderedEXT`
    #[non_exhaustive]
    PixelInterlockUnorderedEXT {},
    /// `SampleInterlockOrderedEXT`
    #[non_exhaustive]
    SampleInterlockOrderedEXT {},
    /// `SampleInterlockUnorderedEXT`
    #[non_exhaustive]
    SampleInterlockUnorderedEXT {},
    /// `ShadingRateInterlockOrderedEXT`
    #[non_exhaustive]
    ShadingRateInterlockOrderedEXT {},
    /// `ShadingRateInterlockUnorderedEXT`
    #[non_exhaustive]
    ShadingRateInterlockUnorderedEXT {},
    /// `Shader64BitIndexingEXT`
    #[non_exhaustive]
    Shader64BitIndexingEXT {},
    /// `SharedLocalMemorySizeINTEL`
    #[non_exhaustive]
    SharedLocalMemorySizeINTEL {
        /// *Size*
        size: u32,
    },
    /// `RoundingModeRTPINTEL`
    #[non_exhaustive]
    RoundingModeRTPINTEL {
        /// *Target Width*
        target_width: u32,
    },
    /// `RoundingModeRTNINTEL`
    #[non_exhaustive]
    RoundingModeRTNINTEL {
        /// *Target Width*
        target_width: u32,
    },
    /// `FloatingPointModeALTINTEL`
    #[non_exhaustive]
    FloatingPointModeALTINTEL {
        /// *Target Width*
        target_width: u32,
    },
    /// `FloatingPointModeIEEEINTEL`
    #[non_exhaustive]
    FloatingPointModeIEEEINTEL {
        /// *Target Width*
        target_width: u32,
    },
    /// `MaxWorkgroupSizeINTEL`
    #[non_exhaustive]
    MaxWorkgroupSizeINTEL {
        /// *max_x_size*
        max_x_size: u32,
        /// *max_y_size*
        max_y_size: u32,
        /// *max_z_size*
        max_z_size: u32,
    },
    /// `MaxWorkDimINTEL`
    #[non_exhaustive]
    MaxWorkDimINTEL {
        /// *max_dimensions*
        max_dimensions: u32,
    },
    /// `NoGlobalOffsetINTEL`
    #[non_exhaustive]
    NoGlobalOffsetINTEL {},
    /// `NumSIMDWorkitemsINTEL`
    #[non_exhaustive]
    NumSIMDWorkitemsINTEL {
        /// *vector_width*
        vector_width: u32,
    },
    /// `SchedulerTargetFmaxMhzINTEL`
    #[non_exhaustive]
    SchedulerTargetFmaxMhzINTEL {
        /// *target_fmax*
        target_fmax: u32,
    },
    /// `MaximallyReconvergesKHR`
    #[non_exhaustive]
    MaximallyReconvergesKHR {},
    /// `FPFastMathDefault`
    #[non_exhaustive]
    FPFastMathDefault {
        /// *Target Type*
        target_type: Id,
        /// *Fast-Math Mode*
        fast_math_mode: Id,
    },
    /// `OpacityMicromapIdKHR`
    #[non_exhaustive]
    OpacityMicromapIdKHR {
        /// *Enable*
        enable: Id,
    },
    /// `StreamingInterfaceINTEL`
    #[non_exhaustive]
    StreamingInterfaceINTEL {
        /// *StallFreeReturn*
        stall_free_return: u32,
    },
    /// `RegisterMapInterfaceINTEL`
    #[non_exhaustive]
    RegisterMapInterfaceINTEL {
        /// *WaitForDoneWrite*
        wait_for_done_write: u32,
    },
    /// `NamedBarrierCountINTEL`
    #[non_exhaustive]
    NamedBarrierCountINTEL {
        /// *Barrier Count*
        barrier_count: u32,
    },
    /// `MaximumRegistersINTEL`
    #[non_exhaustive]
    MaximumRegistersINTEL {
        /// *Number of Registers*
        number_of_registers: u32,
    },
    /// `MaximumRegistersIdINTEL`
    #[non_exhaustive]
    MaximumRegistersIdINTEL {
        /// *Number of Registers*
        number_of_registers: Id,
    },
    /// `NamedMaximumRegistersINTEL`
    #[non_exhaustive]
    NamedMaximumRegistersINTEL {
        /// *Named Maximum Number of Registers*
        named_maximum_number_of_registers: crate::enums::NamedMaximumNumberOfRegisters,
    },
    /// A value that this grammar lacks. A later release may give it a variant.
    #[non_exhaustive]
    Unknown {
        /// The words after it.
        words: &'a [u32],
    },
}

impl<'a> DecodedExecutionMode<'a> {
    #[inline]
    pub(crate) fn read(value: u32, mut words: Cursor<'a>) -> Result<Self> {
        Ok(match value {
            0 => Self::Invocations { count: words.read()? },
            1 => Self::SpacingEqual {},
            2 => Self::SpacingFractionalEven {},
            3 => Self::SpacingFractionalOdd {},
            4 => Self::VertexOrderCw {},
            5 => Self::VertexOrderCcw {},
            6 => Self::PixelCenterInteger {},
            7 => Self::OriginUpperLeft {},
            8 => Self::OriginLowerLeft {},
            9 => Self::EarlyFragmentTests {},
            10 => Self::PointMode {},
            11 => Self::Xfb {},
            12 => Self::DepthReplacing {},
            14 => Self::DepthGreater {},
            15 => Self::DepthLess {},
            16 => Self::DepthUnchanged {},
            17 => Self::LocalSize {
                x_size: words.read()?,
                y_size: words.read()?,
                z_size: words.read()?,
            },
            18 => Self::LocalSizeHint {
                x_size: words.read()?,
                y_size: words.read()?,
                z_size: words.read()?,
            },
            19 => Self::InputPoints {},
            20 => Self::InputLines {},
            21 => Self::InputLinesAdjacency {},
            22 => Self::Triangles {},
            23 => Self::InputTrianglesAdjacency {},
            24 => Self::Quads {},
            25 => Self::Isolines {},
            26 => Self::OutputVertices { vertex_count: words.read()? },
            27 => Self::OutputPoints {},
            28 => Self::OutputLineStrip {},
            29 => Self::OutputTriangleStrip {},
            30 => Self::VecTypeHint { vector_type: words.read()? },
            31 => Self::ContractionOff {},
            33 => Self::Initializer {},
            34 => Self::Finalizer {},
            35 => Self::SubgroupSize { subgroup_size: words.read()? },
            36 => Self::SubgroupsPerWorkgroup { subgroups_per_workgroup: words.read()? },
            37 => Self::SubgroupsPerWorkgroupId { subgroups_per_workgroup: words.read()? },
            38 => Self::LocalSizeId {
                x_size: words.read()?,
                y_size: words.read()?,
                z_size: words.read()?,
            },
            39 => Self::LocalSizeHintId {
                x_size_hint: words.read()?,
                y_size_hint: words.read()?,
                z_size_hint: words.read()?,
            },
            4169 => Self::NonCoherentColorAttachmentReadEXT {},
            4170 => Self::NonCoherentDepthAttachmentReadEXT {},
            4171 => Self::NonCoherentStencilAttachmentReadEXT {},
            4421 => Self::SubgroupUniformControlFlowKHR {},
            4446 => Self::PostDepthCoverage {},
            4459 => Self::DenormPreserve { target_width: words.read()? },
            4460 => Self::DenormFlushToZero { target_width: words.read()? },
            4461 => Self::SignedZeroInfNanPreserve { target_width: words.read()? },
            4462 => Self::RoundingModeRTE { target_width: words.read()? },
            4463 => Self::RoundingModeRTZ { target_width: words.read()? },
            4489 => Self::NonCoherentTileAttachmentReadQCOM {},
            4490 => Self::TileShadingRateQCOM {
                x_rate: words.read()?,
                y_rate: words.read()?,
                z_rate: words.read()?,
            },
            4507 => Self::SubgroupSizeHalfQCOM {},
            4508 => Self::SubgroupSizeFullQCOM {},
            5017 => Self::EarlyAndLateFragmentTestsAMD {},
            5027 => Self::StencilRefReplacingEXT {},
            5069 => Self::CoalescingAMDX {},
            5070 => Self::IsApiEntryAMDX { is_entry: words.read()? },
            5071 => Self::MaxNodeRecursionAMDX { number_of_recursions: words.read()? },
            5072 => Self::StaticNumWorkgroupsAMDX {
                x_size: words.read()?,
                y_size: words.read()?,
                z_size: words.read()?,
            },
            5073 => Self::ShaderIndexAMDX { shader_index: words.read()? },
            5077 => Self::MaxNumWorkgroupsAMDX {
                x_size: words.read()?,
                y_size: words.read()?,
                z_size: words.read()?,
            },
            5079 => Self::StencilRefUnchangedFrontAMD {},
            5080 => Self::StencilRefGreaterFrontAMD {},
            5081 => Self::StencilRefLessFrontAMD {},
            5082 => Self::StencilRefUnchangedBackAMD {},
            5083 => Self::StencilRefGreaterBackAMD {},
            5084 => Self::StencilRefLessBackAMD {},
            5088 => Self::QuadDerivativesKHR {},
            5089 => Self::RequireFullQuadsKHR {},
            5102 => {
                Self::SharesInputWithAMDX { node_name: words.read()?, shader_index: words.read()? }
            }
            5157 => Self::ArithmeticPoisonKHR {},
            5269 => Self::OutputLinesEXT {},
            5270 => Self::OutputPrimitivesEXT { primitive_count: words.read()? },
            5289 => Self::DerivativeGroupQuadsKHR {},
            5290 => Self::DerivativeGroupLinearKHR {},
            5298 => Self::OutputTrianglesEXT {},
            5366 => Self::PixelInterlockOrderedEXT {},
            5367 => Self::PixelInterlockUnorderedEXT {},
            5368 => Self::SampleInterlockOrderedEXT {},
            5369 => Self::SampleInterlockUnorderedEXT {},
            5370 => Self::ShadingRateInterlockOrderedEXT {},
            5371 => Self::ShadingRateInterlockUnorderedEXT {},
            5427 => Self::Shader64BitIndexingEXT {},
            5618 => Self::SharedLocalMemorySizeINTEL { size: words.read()? },
            5620 => Self::RoundingModeRTPINTEL { target_width: words.read()? },
            5621 => Self::RoundingModeRTNINTEL { target_width: words.read()? },
            5622 => Self::FloatingPointModeALTINTEL { target_width: words.read()? },
            5623 => Self::FloatingPointModeIEEEINTEL { target_width: words.read()? },
            5893 => Self::MaxWorkgroupSizeINTEL {
                max_x_size: words.read()?,
                max_y_size: words.read()?,
                max_z_size: words.read()?,
            },
            5894 => Self::MaxWorkDimINTEL { max_dimensions: words.read()? },
            5895 => Self::NoGlobalOffsetINTEL {},
            5896 => Self::NumSIMDWorkitemsINTEL { vector_width: words.read()? },
            5903 => Self::SchedulerTargetFmaxMhzINTEL { target_fmax: words.read()? },
            6023 => Self::MaximallyReconvergesKHR {},
            6028 => Self::FPFastMathDefault {
                target_type: words.read()?,
                fast_math_mode: words.read()?,
            },
            6031 => Self::OpacityMicromapIdKHR { enable: words.read()? },
            6154 => Self::StreamingInterfaceINTEL { stall_free_return: words.read()? },
            6160 => Self::RegisterMapInterfaceINTEL { wait_for_done_write: words.read()? },
            6417 => Self::NamedBarrierCountINTEL { barrier_count: words.read()? },
            6461 => Self::MaximumRegistersINTEL { number_of_registers: words.read()? },
            6462 => Self::MaximumRegistersIdINTEL { number_of_registers: words.read()? },
            6463 => Self::NamedMaximumRegistersINTEL {
                named_maximum_number_of_registers: words.read()?,
            },
            _ => Self::Unknown { words: words.read()? },
        })
    }
}

impl<'a> WithParameters<'a, enums::ExecutionMode> {
    /// Reads the parameters.
    ///
    /// # Errors
    ///
    /// If one is missing, or a string does not end.
    #[inline]
    pub fn decode(self) -> Result<DecodedExecutionMode<'a>> {
        DecodedExecutionMode::read(self.value().0, self.cursor())
    }
}

/// A [`Decoration`](enums::Decoration) with its parameters as named fields.
///
/// Any variant may gain fields, so end each pattern with `{ .. }`.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub enum DecodedDecoration<'a> {
    /// `RelaxedPrecision`
    #[non_exhaustive]
    RelaxedPrecision {},
    /// `SpecId`
    #[non_exhaustive]
    SpecId {
        /// *Specialization Constant ID*
        spec_id: u32,
    },
    /// `Block`
    #[non_exhaustive]
    Block {},
    /// `BufferBlock`
    #[non_exhaustive]
    BufferBlock {},
    /// `RowMajor`
    #[non_exhaustive]
    RowMajor {},
    /// `ColMajor`
    #[non_exhaustive]
    ColMajor {},
    /// `ArrayStride`
    #[non_exhaustive]
    ArrayStride {
        /// *Array Stride*
        array_stride: u32,
    },
    /// `MatrixStride`
    #[non_exhaustive]
    MatrixStride {
        /// *Matrix Stride*
        matrix_stride: u32,
    },
    /// `GLSLShared`
    #[non_exhaustive]
    GLSLShared {},
    /// `GLSLPacked`
    #[non_exhaustive]
    GLSLPacked {},
    /// `CPacked`
    #[non_exhaustive]
    CPacked {},
    /// `BuiltIn`
    #[non_exhaustive]
    BuiltIn {
        /// *BuiltIn*
        built_in: crate::enums::BuiltIn,
    },
    /// `NoPerspective`
    #[non_exhaustive]
    NoPerspective {},
    /// `Flat`
    #[non_exhaustive]
    Flat {},
    /// `Patch`
    #[non_exhaustive]
    Patch {},
    /// `Centroid`
    #[non_exhaustive]
    Centroid {},
    /// `Sample`
    #[non_exhaustive]
    Sample {},
    /// `Invariant`
    #[non_exhaustive]
    Invariant {},
    /// `Restrict`
    #[non_exhaustive]
    Restrict {},
    /// `Aliased`
    #[non_exhaustive]
    Aliased {},
    /// `Volatile`
    #[non_exhaustive]
    Volatile {},
    /// `Constant`
    #[non_exhaustive]
    Constant {},
    /// `Coherent`
    #[non_exhaustive]
    Coherent {},
    /// `NonWritable`
    #[non_exhaustive]
    NonWritable {},
    /// `NonReadable`
    #[non_exhaustive]
    NonReadable {},
    /// `Uniform`
    #[non_exhaustive]
    Uniform {},
    /// `UniformId`
    #[non_exhaustive]
    UniformId {
        /// *Execution*
        execution: Id,
    },
    /// `SaturatedConversion`
    #[non_exhaustive]
    SaturatedConversion {},
    /// `Stream`
    #[non_exhaustive]
    Stream {
        /// *Stream Number*
        stream_number: u32,
    },
    /// `Location`
    #[non_exhaustive]
    Location {
        /// *Location*
        location: u32,
    },
    /// `Component`
    #[non_exhaustive]
    Component {
        /// *Component*
        component: u32,
    },
    /// `Index`
    #[non_exhaustive]
    Index {
        /// *Index*
        index: u32,
    },
    /// `Binding`
    #[non_exhaustive]
    Binding {
        /// *Binding Point*
        binding_point: u32,
    },
    /// `DescriptorSet`
    #[non_exhaustive]
    DescriptorSet {
        /// *Descriptor Set*
        descriptor_set: u32,
    },
    /// `Offset`
    #[non_exhaustive]
    Offset {
        /// *Byte Offset*
        byte_offset: u32,
    },
    /// `XfbBuffer`
    #[non_exhaustive]
    XfbBuffer {
        /// *XFB Buffer Number*
        xfb_buffer_number: u32,
    },
    /// `XfbStride`
    #[non_exhaustive]
    XfbStride {
        /// *XFB Stride*
        xfb_stride: u32,
    },
    /// `FuncParamAttr`
    #[non_exhaustive]
    FuncParamAttr {
        /// *Function Parameter Attribute*
        function_parameter_attribute: crate::enums::FunctionParameterAttribute,
    },
    /// `FPRoundingMode`
    #[non_exhaustive]
    FPRoundingMode {
        /// *Floating-Point Rounding Mode*
        rounding_mode: crate::enums::FPRoundingMode,
    },
    /// `FPFastMathMode`
    #[non_exhaustive]
    FPFastMathMode {
        /// *Fast-Math Mode*
        fast_math_mode: crate::enums::FPFastMathMode,
    },
    /// `LinkageAttributes`
    #[non_exhaustive]
    LinkageAttributes {
        /// *Name*
        name: Str<'a>,
        /// *Linkage Type*
        linkage_type: crate::enums::LinkageType,
    },
    /// `NoContraction`
    #[non_exhaustive]
    NoContraction {},
    /// `InputAttachmentIndex`
    #[non_exhaustive]
    InputAttachmentIndex {
        /// *Attachment Index*
        attachment_index: u32,
    },
    /// `Alignment`
    #[non_exhaustive]
    Alignment {
        /// *Alignment*
        alignment: u32,
    },
    /// `MaxByteOffset`
    #[non_exhaustive]
    MaxByteOffset {
        /// *Max Byte Offset*
        max_byte_offset: u32,
    },
    /// `AlignmentId`
    #[non_exhaustive]
    AlignmentId {
        /// *Alignment*
        alignment: Id,
    },
    /// `MaxByteOffsetId`
    #[non_exhaustive]
    MaxByteOffsetId {
        /// *Max Byte Offset*
        max_byte_offset: Id,
    },
    /// `SaturatedToLargestFloat8NormalConversionEXT`
    #[non_exhaustive]
    SaturatedToLargestFloat8NormalConversionEXT {},
    /// `NoSignedWrap`
    #[non_exhaustive]
    NoSignedWrap {},
    /// `NoUnsignedWrap`
    #[non_exhaustive]
    NoUnsignedWrap {},
    /// `WeightTextureQCOM`
    #[non_exhaustive]
    WeightTextureQCOM {},
    /// `BlockMatchTextureQCOM`
    #[non_exhaustive]
    BlockMatchTextureQCOM {},
    /// `BlockMatchSamplerQCOM`
    #[non_exhaustive]
    BlockMatchSamplerQCOM {},
    /// `ExplicitInterpAMD`
    #[non_exhaustive]
    ExplicitInterpAMD {},
    /// `NodeSharesPayloadLimitsWithAMDX`
    #[non_exhaustive]
    NodeSharesPayloadLimitsWithAMDX {
        /// *Payload Type*
        payload_type: Id,
    },
    /// `NodeMaxPayloadsAMDX`
    #[non_exhaustive]
    NodeMaxPayloadsAMDX {
        /// *Max number of payloads*
        max_number_of_payloads: Id,
    },
    /// `TrackFinishWritingAMDX`
    #[non_exhaustive]
    TrackFinishWritingAMDX {},
    /// `PayloadNodeNameAMDX`
    #[non_exhaustive]
    PayloadNodeNameAMDX {
        /// *Node Name*
        node_name: Id,
    },
    /// `PayloadNodeBaseIndexAMDX`
    #[non_exhaustive]
    PayloadNodeBaseIndexAMDX {
        /// *Base Index*
        base_index: Id,
    },
    /// `PayloadNodeSparseArrayAMDX`
    #[non_exhaustive]
    PayloadNodeSparseArrayAMDX {},
    /// `PayloadNodeArraySizeAMDX`
    #[non_exhaustive]
    PayloadNodeArraySizeAMDX {
        /// *Array Size*
        array_size: Id,
    },
    /// `PayloadDispatchIndirectAMDX`
    #[non_exhaustive]
    PayloadDispatchIndirectAMDX {},
    /// `ArrayStrideIdEXT`
    #[non_exhaustive]
    ArrayStrideIdEXT {
        /// *Array Stride*
        array_stride: Id,
    },
    /// `OffsetIdEXT`
    #[non_exhaustive]
    OffsetIdEXT {
        /// *Byte Offset*
        byte_offset: Id,
    },
    /// `UTFEncodedKHR`
    #[non_exhaustive]
    UTFEncodedKHR {},
    /// `OverrideCoverageNV`
    #[non_exhaustive]
    OverrideCoverageNV {},
    /// `PassthroughNV`
    #[non_exhaustive]
    PassthroughNV {},
    /// `ViewportRelativeNV`
    #[non_exhaustive]
    ViewportRelativeNV {},
    /// `SecondaryViewportRelativeNV`
    #[non_exhaustive]
    SecondaryViewportRelativeNV {
        /// *Offset*
        offset: u32,
    },
    /// `PerPrimitiveEXT`
    #[non_exhaustive]
    PerPrimitiveEXT {},
    /// `PerViewNV`
    #[non_exhaustive]
    PerViewNV {},
    /// `PerTaskNV`
    #[non_exhaustive]
    PerTaskNV {},
    /// `PerVertexKHR`
    #[non_exhaustive]
    PerVertexKHR {},
    /// `NonUniform`
    #[non_exhaustive]
    NonUniform {},
    /// `RestrictPointer`
    #[non_exhaustive]
    RestrictPointer {},
    /// `AliasedPointer`
    #[non_exhaustive]
    AliasedPointer {},
    /// `MemberOffsetNV`
    #[non_exhaustive]
    MemberOffsetNV {
        /// *memberOffset*
        member_offset: u32,
    },
    /// `HitObjectShaderRecordBufferNV`
    #[non_exhaustive]
    HitObjectShaderRecordBufferNV {},
    /// `HitObjectShaderRecordBufferEXT`
    #[non_exhaustive]
    HitObjectShaderRecordBufferEXT {},
    /// `BankNV`
    #[non_exhaustive]
    BankNV {
        /// *Bank*
        bank: u32,
    },
    /// `BindlessSamplerNV`
    #[non_exhaustive]
    BindlessSamplerNV {},
    /// `BindlessImageNV`
    #[non_exhaustive]
    BindlessImageNV {},
    /// `BoundSamplerNV`
    #[non_exhaustive]
    BoundSamplerNV {},
    /// `BoundImageNV`
    #[non_exhaustive]
    BoundImageNV {},
    /// `CooperativeMatrixTransposeEXT`
    #[non_exhaustive]
    CooperativeMatrixTransposeEXT {},
    /// `SIMTCallINTEL`
    #[non_exhaustive]
    SIMTCallINTEL {
        /// *N*
        n: u32,
    },
    /// `ReferencedIndirectlyINTEL`
    #[non_exhaustive]
    ReferencedIndirectlyINTEL {},
    /// `ClobberINTEL`
    #[non_exhaustive]
    ClobberINTEL {
        /// *Register*
        register: Str<'a>,
    },
    /// `SideEffectsINTEL`
    #[non_exhaustive]
    SideEffectsINTEL {},
    /// `VectorComputeVariableINTEL`
    #[non_exhaustive]
    VectorComputeVariableINTEL {},
    /// `FuncParamIOKindINTEL`
    #[non_exhaustive]
    FuncParamIOKindINTEL {
        /// *Kind*
        kind: u32,
    },
    /// `VectorComputeFunctionINTEL`
    #[non_exhaustive]
    VectorComputeFunctionINTEL {},
    /// `StackCallINTEL`
    #[non_exhaustive]
    StackCallINTEL {},
    /// `GlobalVariableOffsetINTEL`
    #[non_exhaustive]
    GlobalVariableOffsetINTEL {
        /// *Offset*
        offset: u32,
    },
    /// `CounterBuffer`
    #[non_exhaustive]
    CounterBuffer {
        /// *Counter Buffer*
        counter_buffer: Id,
    },
    /// `UserSemantic`
    #[non_exhaustive]
    UserSemantic {
        /// *Semantic*
        semantic: Str<'a>,
    },
    /// `UserTypeGOOGLE`
    #[non_exhaustive]
    UserTypeGOOGLE {
        /// *User Type*
        user_type: Str<'a>,
    },
    /// `FunctionRoundingModeINTEL`
    #[non_exhaustive]
    FunctionRoundingModeINTEL {
        /// *Target Width*
        target_width: u32,
        /// *FP Rounding Mode*
        fp_rounding_mode: crate::enums::FPRoundingMode,
    },
    /// `FunctionDenormModeINTEL`
    #[non_exhaustive]
    FunctionDenormModeINTEL {
        /// *Target Width*
        target_width: u32,
        /// *FP Denorm Mode*
        fp_denorm_mode: crate::enums::FPDenormMode,
    },
    /// `RegisterALTERA`
    #[non_exhaustive]
    RegisterALTERA {},
    /// `MemoryALTERA`
    #[non_exhaustive]
    MemoryALTERA {
        /// *Memory Type*
        memory_type: Str<'a>,
    },
    /// `NumbanksALTERA`
    #[non_exhaustive]
    NumbanksALTERA {
        /// *Banks*
        banks: u32,
    },
    /// `BankwidthALTERA`
    #[non_exhaustive]
    BankwidthALTERA {
        /// *Bank Width*
        bank_width: u32,
    },
    /// `MaxPrivateCopiesALTERA`
    #[non_exhaustive]
    MaxPrivateCopiesALTERA {
        /// *Maximum Copies*
        maximum_copies: u32,
    },
    /// `SinglepumpALTERA`
    #[non_exhaustive]
    SinglepumpALTERA {},
    /// `DoublepumpALTERA`
    #[non_exhaustive]
    DoublepumpALTERA {},
    /// `MaxReplicatesALTERA`
    #[non_exhaustive]
    MaxReplicatesALTERA {
        /// *Maximum Replicates*
        maximum_replicates: u32,
    },
    /// `SimpleDualPortALTERA`
    #[non_exhaustive]
    SimpleDualPortALTERA {},
    /// `MergeALTERA`
    #[non_exhaustive]
    MergeALTERA {
        /// *Merge Key*
        merge_key: Str<'a>,
        /// *Merge Type*
        merge_type: Str<'a>,
    },
    /// `BankBitsALTERA`
    #[non_exhaustive]
    BankBitsALTERA {
        /// *Bank Bits*
        bank_bits: &'a [u32],
    },
    /// `ForcePow2DepthALTERA`
    #[non_exhaustive]
    ForcePow2DepthALTERA {
        /// *Force Key*
        force_key: u32,
    },
    /// `StridesizeALTERA`
    #[non_exhaustive]
    StridesizeALTERA {
        /// *Stride Size*
        stride_size: u32,
    },
    /// `WordsizeALTERA`
    #[non_exhaustive]
    WordsizeALTERA {
        /// *Word Size*
        word_size: u32,
    },
    /// `TrueDualPortALTERA`
    #[non_exhaustive]
    TrueDualPortALTERA {},
    /// `BurstCoalesceALTERA`
    #[non_exhaustive]
    BurstCoalesceALTERA {},
    /// `CacheSizeALTERA`
    #[non_exhaustive]
    CacheSizeALTERA {
        /// *Cache Size in bytes*
        cache_size_in_bytes: u32,
    },
    /// `DontStaticallyCoalesceALTERA`
    #[non_exhaustive]
    DontStaticallyCoalesceALTERA {},
    /// `PrefetchALTERA`
    #[non_exhaustive]
    PrefetchALTERA {
        /// *Prefetcher Size in bytes*
        prefetcher_size_in_bytes: u32,
    },
    /// `StallEnableALTERA`
    #[non_exhaustive]
    StallEnableALTERA {},
    /// `FuseLoopsInFunctionALTERA`
    #[non_exhaustive]
    FuseLoopsInFunctionALTERA {},
    /// `MathOpDSPModeALTERA`
    #[non_exhaustive]
    MathOpDSPModeALTERA {
        /// *Mode*
        mode: u32,
        /// *Propagate*
        propagate: u32,
    },
    /// `AliasScopeINTEL`
    #[non_exhaustive]
    AliasScopeINTEL {
        /// *Aliasing Scopes List*
        aliasing_scopes_list: Id,
    },
    /// `NoAliasINTEL`
    #[non_exhaustive]
    NoAliasINTEL {
        /// *Aliasing Scopes List*
        aliasing_scopes_list: Id,
    },
    /// `InitiationIntervalALTERA`
    #[non_exhaustive]
    InitiationIntervalALTERA {
        /// *Cycles*
        cycles: u32,
    },
    /// `MaxConcurrencyALTERA`
    #[non_exhaustive]
    MaxConcurrencyALTERA {
        /// *Invocations*
        invocations: u32,
    },
    /// `PipelineEnableALTERA`
    #[non_exhaustive]
    PipelineEnableALTERA {
        /// *Enable*
        enable: u32,
    },
    /// `BufferLocationALTERA`
    #[non_exhaustive]
    BufferLocationALTERA {
        /// *Buffer Location ID*
        buffer_location_id: u32,
    },
    /// `IOPipeStorageALTERA`
    #[non_exhaustive]
    IOPipeStorageALTERA {
        /// *IO Pipe ID*
        io_pipe_id: u32,
    },
    /// `FunctionFloatingPointModeINTEL`
    #[non_exhaustive]
    FunctionFloatingPointModeINTEL {
        /// *Target Width*
        target_width: u32,
        /// *FP Operation Mode*
        fp_operation_mode: crate::enums::FPOperationMode,
    },
    /// `SingleElementVectorINTEL`
    #[non_exhaustive]
    SingleElementVectorINTEL {},
    /// `VectorComputeCallableFunctionINTEL`
    #[non_exhaustive]
    VectorComputeCallableFunctionINTEL {},
    /// `MediaBlockIOINTEL`
    #[non_exhaustive]
    MediaBlockIOINTEL {},
    /// `StallFreeALTERA`
    #[non_exhaustive]
    StallFreeALTERA {},
    /// `FPMaxErrorDecorationINTEL`
    #[non_exhaustive]
    FPMaxErrorDecorationINTEL {
        /// *Max Error*
        max_error: f32,
    },
    /// `LatencyControlLabelALTERA`
    #[non_exhaustive]
    LatencyControlLabelALTERA {
        /// *Latency Label*
        latency_label: u32,
    },
    /// `LatencyControlConstraintALTERA`
    #[non_exhaustive]
    LatencyControlConstraintALTERA {
        /// *Relative To*
        relative_to: u32,
        /// *Control Type*
        control_type: u32,
        /// *Relative Cycle*
        relative_cycle: u32,
    },
    /// `ConduitKernelArgumentALTERA`
    #[non_exhaustive]
    ConduitKernelArgumentALTERA {},
    /// `RegisterMapKernelArgumentALTERA`
    #[non_exhaustive]
    RegisterMapKernelArgumentALTERA {},
    /// `MMHostInterfaceAddressWidthALTERA`
    #[non_exhaustive]
    MMHostInterfaceAddressWidthALTERA {
        /// *AddressWidth*
        address_width: u32,
    },
    /// `MMHostInterfaceDataWidthALTERA`
    #[non_exhaustive]
    MMHostInterfaceDataWidthALTERA {
        /// *DataWidth*
        data_width: u32,
    },
    /// `MMHostInterfaceLatencyALTERA`
    #[non_exhaustive]
    MMHostInterfaceLatencyALTERA {
        /// *Latency*
        latency: u32,
    },
    /// `MMHostInterfaceReadWriteModeALTERA`
    #[non_exhaustive]
    MMHostInterfaceReadWriteModeALTERA {
        /// *ReadWriteMode*
        read_write_mode: crate::enums::AccessQualifier,
    },
    /// `MMHostInterfaceMaxBurstALTERA`
    #[non_exhaustive]
    MMHostInterfaceMaxBurstALTERA {
        /// *MaxBurstCount*
        max_burst_count: u32,
    },
    /// `MMHostInterfaceWaitRequestALTERA`
    #[non_exhaustive]
    MMHostInterfaceWaitRequestALTERA {
        /// *Waitrequest*
        waitrequest: u32,
    },
    /// `StableKernelArgumentALTERA`
    #[non_exhaustive]
    StableKernelArgumentALTERA {},
    /// `HostAccessINTEL`
    #[non_exhaustive]
    HostAccessINTEL {
        /// *Access*
        access: crate::enums::HostAccessQualifier,
        /// *Name*
        name: Str<'a>,
    },
    /// `InitModeALTERA`
    #[non_exhaustive]
    InitModeALTERA {
        /// *Trigger*
        trigger: crate::enums::InitializationModeQualifier,
    },
    /// `ImplementInRegisterMapALTERA`
    #[non_exhaustive]
    ImplementInRegisterMapALTERA {
        /// *Value*
        value: u32,
    },
    /// `ConditionalINTEL`
    #[non_exhaustive]
    ConditionalINTEL {
        /// *Condition*
        condition: Id,
    },
    /// `CacheControlLoadINTEL`
    #[non_exhaustive]
    CacheControlLoadINTEL {
        /// *Cache Level*
        cache_level: u32,
        /// *Cache Control*
        cache_control: crate::enums::LoadCacheControl,
    },
    /// `CacheControlStoreINTEL`
    #[non_exhaustive]
    CacheControlStoreINTEL {
        /// *Cache Level*
        cache_level: u32,
        /// *Cache Control*
        cache_control: crate::enums::StoreCacheControl,
    },
    /// `IntrinsicSAMSUNG`
    #[non_exhaustive]
    IntrinsicSAMSUNG {
        /// *Intrinsic ID*
        intrinsic_id: u32,
    },
    /// A value that this grammar lacks. A later release may give it a variant.
    #[non_exhaustive]
    Unknown {
        /// The words after it.
        words: &'a [u32],
    },
}

impl<'a> DecodedDecoration<'a> {
    #[inline]
    pub(crate) fn read(value: u32, mut words: Cursor<'a>) -> Result<Self> {
        Ok(match value {
            0 => Self::RelaxedPrecision {},
            1 => Self::SpecId { spec_id: words.read()? },
            2 => Self::Block {},
            3 => Self::BufferBlock {},
            4 => Self::RowMajor {},
            5 => Self::ColMajor {},
            6 => Self::ArrayStride { array_stride: words.read()? },
            7 => Self::MatrixStride { matrix_stride: words.read()? },
            8 => Self::GLSLShared {},
            9 => Self::GLSLPacked {},
            10 => Self::CPacked {},
            11 => Self::BuiltIn { built_in: words.read()? },
            13 => Self::NoPerspective {},
            14 => Self::Flat {},
            15 => Self::Patch {},
            16 => Self::Centroid {},
            17 => Self::Sample {},
            18 => Self::Invariant {},
            19 => Self::Restrict {},
            20 => Self::Aliased {},
            21 => Self::Volatile {},
            22 => Self::Constant {},
            23 => Self::Coherent {},
            24 => Self::NonWritable {},
            25 => Self::NonReadable {},
            26 => Self::Uniform {},
            27 => Self::UniformId { execution: words.read()? },
            28 => Self::SaturatedConversion {},
            29 => Self::Stream { stream_number: words.read()? },
            30 => Self::Location { location: words.read()? },
            31 => Self::Component { component: words.read()? },
            32 => Self::Index { index: words.read()? },
            33 => Self::Binding { binding_point: words.read()? },
            34 => Self::DescriptorSet { descriptor_set: words.read()? },
            35 => Self::Offset { byte_offset: words.read()? },
            36 => Self::XfbBuffer { xfb_buffer_number: words.read()? },
            37 => Self::XfbStride { xfb_stride: words.read()? },
            38 => Self::FuncParamAttr { function_parameter_attribute: words.read()? },
            39 => Self::FPRoundingMode { rounding_mode: words.read()? },
            40 => Self::FPFastMathMode { fast_math_mode: words.read()? },
            41 => Self::LinkageAttributes { name: words.read()?, linkage_type: words.read()? },
            42 => Self::NoContraction {},
            43 => Self::InputAttachmentIndex { attachment_index: words.read()? },
            44 => Self::Alignment { alignment: words.read()? },
            45 => Self::MaxByteOffset { max_byte_offset: words.read()? },
            46 => Self::AlignmentId { alignment: words.read()? },
            47 => Self::MaxByteOffsetId { max_byte_offset: words.read()? },
            4216 => Self::SaturatedToLargestFloat8NormalConversionEXT {},
            4469 => Self::NoSignedWrap {},
            4470 => Self::NoUnsignedWrap {},
            4487 => Self::WeightTextureQCOM {},
            4488 => Self::BlockMatchTextureQCOM {},
            4499 => Self::BlockMatchSamplerQCOM {},
            4999 => Self::ExplicitInterpAMD {},
            5019 => Self::NodeSharesPayloadLimitsWithAMDX { payload_type: words.read()? },
            5020 => Self::NodeMaxPayloadsAMDX { max_number_of_payloads: words.read()? },
            5078 => Self::TrackFinishWritingAMDX {},
            5091 => Self::PayloadNodeNameAMDX { node_name: words.read()? },
            5098 => Self::PayloadNodeBaseIndexAMDX { base_index: words.read()? },
            5099 => Self::PayloadNodeSparseArrayAMDX {},
            5100 => Self::PayloadNodeArraySizeAMDX { array_size: words.read()? },
            5105 => Self::PayloadDispatchIndirectAMDX {},
            5124 => Self::ArrayStrideIdEXT { array_stride: words.read()? },
            5125 => Self::OffsetIdEXT { byte_offset: words.read()? },
            5145 => Self::UTFEncodedKHR {},
            5248 => Self::OverrideCoverageNV {},
            5250 => Self::PassthroughNV {},
            5252 => Self::ViewportRelativeNV {},
            5256 => Self::SecondaryViewportRelativeNV { offset: words.read()? },
            5271 => Self::PerPrimitiveEXT {},
            5272 => Self::PerViewNV {},
            5273 => Self::PerTaskNV {},
            5285 => Self::PerVertexKHR {},
            5300 => Self::NonUniform {},
            5355 => Self::RestrictPointer {},
            5356 => Self::AliasedPointer {},
            5358 => Self::MemberOffsetNV { member_offset: words.read()? },
            5386 => Self::HitObjectShaderRecordBufferNV {},
            5389 => Self::HitObjectShaderRecordBufferEXT {},
            5397 => Self::BankNV { bank: words.read()? },
            5398 => Self::BindlessSamplerNV {},
            5399 => Self::BindlessImageNV {},
            5400 => Self::BoundSamplerNV {},
            5401 => Self::BoundImageNV {},
            5440 => Self::CooperativeMatrixTransposeEXT {},
            5599 => Self::SIMTCallINTEL { n: words.read()? },
            5602 => Self::ReferencedIndirectlyINTEL {},
            5607 => Self::ClobberINTEL { register: words.read()? },
            5608 => Self::SideEffectsINTEL {},
            5624 => Self::VectorComputeVariableINTEL {},
            5625 => Self::FuncParamIOKindINTEL { kind: words.read()? },
            5626 => Self::VectorComputeFunctionINTEL {},
            5627 => Self::StackCallINTEL {},
            5628 => Self::GlobalVariableOffsetINTEL { offset: words.read()? },
            5634 => Self::CounterBuffer { counter_buffer: words.read()? },
            5635 => Self::UserSemantic { semantic: words.read()? },
            5636 => Self::UserTypeGOOGLE { user_type: words.read()? },
            5822 => Self::FunctionRoundingModeINTEL {
                target_width: words.read()?,
                fp_rounding_mode: words.read()?,
            },
            5823 => Self::FunctionDenormModeINTEL {
                target_width: words.read()?,
                fp_denorm_mode: words.read()?,
            },
            5825 => Self::RegisterALTERA {},
            5826 => Self::MemoryALTERA { memory_type: words.read()? },
            5827 => Self::NumbanksALTERA { banks: words.read()? },
            5828 => Self::BankwidthALTERA { bank_width: words.read()? },
            5829 => Self::MaxPrivateCopiesALTERA { maximum_copies: words.read()? },
            5830 => Self::SinglepumpALTERA {},
            5831 => Self::DoublepumpALTERA {},
            5832 => Self::MaxReplicatesALTERA { maximum_replicates: words.read()? },
            5833 => Self::SimpleDualPortALTERA {},
            5834 => Self::MergeALTERA { merge_key: words.read()?, merge_type: words.read()? },
            5835 => Self::BankBitsALTERA { bank_bits: words.read()? },
            5836 => Self::ForcePow2DepthALTERA { force_key: words.read()? },
            5883 => Self::StridesizeALTERA { stride_size: words.read()? },
            5884 => Self::WordsizeALTERA { word_size: words.read()? },
            5885 => Self::TrueDualPortALTERA {},
            5899 => Self::BurstCoalesceALTERA {},
            5900 => Self::CacheSizeALTERA { cache_size_in_bytes: words.read()? },
            5901 => Self::DontStaticallyCoalesceALTERA {},
            5902 => Self::PrefetchALTERA { prefetcher_size_in_bytes: words.read()? },
            5905 => Self::StallEnableALTERA {},
            5907 => Self::FuseLoopsInFunctionALTERA {},
            5909 => Self::MathOpDSPModeALTERA { mode: words.read()?, propagate: words.read()? },
            5914 => Self::AliasScopeINTEL { aliasing_scopes_list: words.read()? },
            5915 => Self::NoAliasINTEL { aliasing_scopes_list: words.read()? },
            5917 => Self::InitiationIntervalALTERA { cycles: words.read()? },
            5918 => Self::MaxConcurrencyALTERA { invocations: words.read()? },
            5919 => Self::PipelineEnableALTERA { enable: words.read()? },
            5921 => Self::BufferLocationALTERA { buffer_location_id: words.read()? },
            5944 => Self::IOPipeStorageALTERA { io_pipe_id: words.read()? },
            6080 => Self::FunctionFloatingPointModeINTEL {
                target_width: words.read()?,
                fp_operation_mode: words.read()?,
            },
            6085 => Self::SingleElementVectorINTEL {},
            6087 => Self::VectorComputeCallableFunctionINTEL {},
            6140 => Self::MediaBlockIOINTEL {},
            6151 => Self::StallFreeALTERA {},
            6170 => Self::FPMaxErrorDecorationINTEL { max_error: words.read()? },
            6172 => Self::LatencyControlLabelALTERA { latency_label: words.read()? },
            6173 => Self::LatencyControlConstraintALTERA {
                relative_to: words.read()?,
                control_type: words.read()?,
                relative_cycle: words.read()?,
            },
            6175 => Self::ConduitKernelArgumentALTERA {},
            6176 => Self::RegisterMapKernelArgumentALTERA {},
            6177 => Self::MMHostInterfaceAddressWidthALTERA { address_width: words.read()? },
            6178 => Self::MMHostInterfaceDataWidthALTERA { data_width: words.read()? },
            6179 => Self::MMHostInterfaceLatencyALTERA { latency: words.read()? },
            6180 => Self::MMHostInterfaceReadWriteModeALTERA { read_write_mode: words.read()? },
            6181 => Self::MMHostInterfaceMaxBurstALTERA { max_burst_count: words.read()? },
            6182 => Self::MMHostInterfaceWaitRequestALTERA { waitrequest: words.read()? },
            6183 => Self::StableKernelArgumentALTERA {},
            6188 => Self::HostAccessINTEL { access: words.read()?, name: words.read()? },
            6190 => Self::InitModeALTERA { trigger: words.read()? },
            6191 => Self::ImplementInRegisterMapALTERA { value: words.read()? },
            6247 => Self::ConditionalINTEL { condition: words.read()? },
            6442 => Self::CacheControlLoadINTEL {
                cache_level: words.read()?,
                cache_control: words.read()?,
            },
            6443 => Self::CacheControlStoreINTEL {
                cache_level: words.read()?,
                cache_control: words.read()?,
            },
            7040 => Self::IntrinsicSAMSUNG { intrinsic_id: words.read()? },
            _ => Self::Unknown { words: words.read()? },
        })
    }
}

impl<'a> WithParameters<'a, enums::Decoration> {
    /// Reads the parameters.
    ///
    /// # Errors
    ///
    /// If one is missing, or a string does not end.
    #[inline]
    pub fn decode(self) -> Result<DecodedDecoration<'a>> {
        DecodedDecoration::read(self.value().0, self.cursor())
    }
}

impl MaskWithParameters for enums::TensorAddressingOperands {
    const LAYOUT: MaskLayout = MaskLayout { known: 0x7, first: 0x7, second: 0x0 };
}

impl WithParameters<'_, enums::TensorAddressingOperands> {
    /// What follows the `TensorView` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn tensor_view(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x1)
    }

    /// What follows the `DecodeFunc` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn decode_func(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x2)
    }

    /// What follows the `DecodeVectorFunc` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn decode_vector_func(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x4)
    }
}

impl MaskWithParameters for enums::TensorOperands {
    const LAYOUT: MaskLayout = MaskLayout { known: 0x1f, first: 0xe, second: 0x0 };
}

impl WithParameters<'_, enums::TensorOperands> {
    /// What follows the `OutOfBoundsValueARM` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn out_of_bounds_value_arm(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x2)
    }

    /// What follows the `MakeElementAvailableARM` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn make_element_available_arm(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x4)
    }

    /// What follows the `MakeElementVisibleARM` bit, if it is set.
    ///
    /// # Errors
    ///
    /// If it is missing, or a lower bit is unknown.
    #[inline]
    pub fn make_element_visible_arm(self) -> Result<Option<Id>> {
        mask_parameters(self, 0x8)
    }
}
