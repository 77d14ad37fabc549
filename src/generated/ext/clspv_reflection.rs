// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// The enumerants and masks of this set.
pub mod enums {
    use crate::generated::prelude::*;

    /// The `KernelPropertyFlags` mask. Unknown bits are kept.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[repr(transparent)]
    pub struct KernelPropertyFlags(pub u32);

    mask_kind!(KernelPropertyFlags, 89);

    impl KernelPropertyFlags {
        /// `None`.
        pub const None: Self = Self(0x0);
        /// `MayUsePrintf`.
        pub const MayUsePrintf: Self = Self(0x1);
    }
}

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `Kernel`
    Kernel(Kernel<'a>),
    /// `ArgumentInfo`
    ArgumentInfo(ArgumentInfo<'a>),
    /// `ArgumentStorageBuffer`
    ArgumentStorageBuffer(ArgumentStorageBuffer<'a>),
    /// `ArgumentUniform`
    ArgumentUniform(ArgumentUniform<'a>),
    /// `ArgumentPodStorageBuffer`
    ArgumentPodStorageBuffer(ArgumentPodStorageBuffer<'a>),
    /// `ArgumentPodUniform`
    ArgumentPodUniform(ArgumentPodUniform<'a>),
    /// `ArgumentPodPushConstant`
    ArgumentPodPushConstant(ArgumentPodPushConstant<'a>),
    /// `ArgumentSampledImage`
    ArgumentSampledImage(ArgumentSampledImage<'a>),
    /// `ArgumentStorageImage`
    ArgumentStorageImage(ArgumentStorageImage<'a>),
    /// `ArgumentSampler`
    ArgumentSampler(ArgumentSampler<'a>),
    /// `ArgumentWorkgroup`
    ArgumentWorkgroup(ArgumentWorkgroup<'a>),
    /// `SpecConstantWorkgroupSize`
    SpecConstantWorkgroupSize(SpecConstantWorkgroupSize<'a>),
    /// `SpecConstantGlobalOffset`
    SpecConstantGlobalOffset(SpecConstantGlobalOffset<'a>),
    /// `SpecConstantWorkDim`
    SpecConstantWorkDim(SpecConstantWorkDim<'a>),
    /// `PushConstantGlobalOffset`
    PushConstantGlobalOffset(PushConstantGlobalOffset<'a>),
    /// `PushConstantEnqueuedLocalSize`
    PushConstantEnqueuedLocalSize(PushConstantEnqueuedLocalSize<'a>),
    /// `PushConstantGlobalSize`
    PushConstantGlobalSize(PushConstantGlobalSize<'a>),
    /// `PushConstantRegionOffset`
    PushConstantRegionOffset(PushConstantRegionOffset<'a>),
    /// `PushConstantNumWorkgroups`
    PushConstantNumWorkgroups(PushConstantNumWorkgroups<'a>),
    /// `PushConstantRegionGroupOffset`
    PushConstantRegionGroupOffset(PushConstantRegionGroupOffset<'a>),
    /// `ConstantDataStorageBuffer`
    ConstantDataStorageBuffer(ConstantDataStorageBuffer<'a>),
    /// `ConstantDataUniform`
    ConstantDataUniform(ConstantDataUniform<'a>),
    /// `LiteralSampler`
    LiteralSampler(LiteralSampler<'a>),
    /// `PropertyRequiredWorkgroupSize`
    PropertyRequiredWorkgroupSize(PropertyRequiredWorkgroupSize<'a>),
    /// `SpecConstantSubgroupMaxSize`
    SpecConstantSubgroupMaxSize(SpecConstantSubgroupMaxSize<'a>),
    /// `ArgumentPointerPushConstant`
    ArgumentPointerPushConstant(ArgumentPointerPushConstant<'a>),
    /// `ArgumentPointerUniform`
    ArgumentPointerUniform(ArgumentPointerUniform<'a>),
    /// `ProgramScopeVariablesStorageBuffer`
    ProgramScopeVariablesStorageBuffer(ProgramScopeVariablesStorageBuffer<'a>),
    /// `ProgramScopeVariablePointerRelocation`
    ProgramScopeVariablePointerRelocation(ProgramScopeVariablePointerRelocation<'a>),
    /// `ImageArgumentInfoChannelOrderPushConstant`
    ImageArgumentInfoChannelOrderPushConstant(ImageArgumentInfoChannelOrderPushConstant<'a>),
    /// `ImageArgumentInfoChannelDataTypePushConstant`
    ImageArgumentInfoChannelDataTypePushConstant(ImageArgumentInfoChannelDataTypePushConstant<'a>),
    /// `ImageArgumentInfoChannelOrderUniform`
    ImageArgumentInfoChannelOrderUniform(ImageArgumentInfoChannelOrderUniform<'a>),
    /// `ImageArgumentInfoChannelDataTypeUniform`
    ImageArgumentInfoChannelDataTypeUniform(ImageArgumentInfoChannelDataTypeUniform<'a>),
    /// `ArgumentStorageTexelBuffer`
    ArgumentStorageTexelBuffer(ArgumentStorageTexelBuffer<'a>),
    /// `ArgumentUniformTexelBuffer`
    ArgumentUniformTexelBuffer(ArgumentUniformTexelBuffer<'a>),
    /// `ConstantDataPointerPushConstant`
    ConstantDataPointerPushConstant(ConstantDataPointerPushConstant<'a>),
    /// `ProgramScopeVariablePointerPushConstant`
    ProgramScopeVariablePointerPushConstant(ProgramScopeVariablePointerPushConstant<'a>),
    /// `PrintfInfo`
    PrintfInfo(PrintfInfo<'a>),
    /// `PrintfBufferStorageBuffer`
    PrintfBufferStorageBuffer(PrintfBufferStorageBuffer<'a>),
    /// `PrintfBufferPointerPushConstant`
    PrintfBufferPointerPushConstant(PrintfBufferPointerPushConstant<'a>),
    /// `NormalizedSamplerMaskPushConstant`
    NormalizedSamplerMaskPushConstant(NormalizedSamplerMaskPushConstant<'a>),
    /// `WorkgroupVariableSize`
    WorkgroupVariableSize(WorkgroupVariableSize<'a>),
    /// An instruction that this grammar lacks. A later release may give it a variant.
    Unknown(Instruction<'a>),
    /// A known instruction with too few words for its required operands.
    Malformed(Instruction<'a>),
}

impl<'a> Op<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        match self {
            Self::Kernel(view) => view.0,
            Self::ArgumentInfo(view) => view.0,
            Self::ArgumentStorageBuffer(view) => view.0,
            Self::ArgumentUniform(view) => view.0,
            Self::ArgumentPodStorageBuffer(view) => view.0,
            Self::ArgumentPodUniform(view) => view.0,
            Self::ArgumentPodPushConstant(view) => view.0,
            Self::ArgumentSampledImage(view) => view.0,
            Self::ArgumentStorageImage(view) => view.0,
            Self::ArgumentSampler(view) => view.0,
            Self::ArgumentWorkgroup(view) => view.0,
            Self::SpecConstantWorkgroupSize(view) => view.0,
            Self::SpecConstantGlobalOffset(view) => view.0,
            Self::SpecConstantWorkDim(view) => view.0,
            Self::PushConstantGlobalOffset(view) => view.0,
            Self::PushConstantEnqueuedLocalSize(view) => view.0,
            Self::PushConstantGlobalSize(view) => view.0,
            Self::PushConstantRegionOffset(view) => view.0,
            Self::PushConstantNumWorkgroups(view) => view.0,
            Self::PushConstantRegionGroupOffset(view) => view.0,
            Self::ConstantDataStorageBuffer(view) => view.0,
            Self::ConstantDataUniform(view) => view.0,
            Self::LiteralSampler(view) => view.0,
            Self::PropertyRequiredWorkgroupSize(view) => view.0,
            Self::SpecConstantSubgroupMaxSize(view) => view.0,
            Self::ArgumentPointerPushConstant(view) => view.0,
            Self::ArgumentPointerUniform(view) => view.0,
            Self::ProgramScopeVariablesStorageBuffer(view) => view.0,
            Self::ProgramScopeVariablePointerRelocation(view) => view.0,
            Self::ImageArgumentInfoChannelOrderPushConstant(view) => view.0,
            Self::ImageArgumentInfoChannelDataTypePushConstant(view) => view.0,
            Self::ImageArgumentInfoChannelOrderUniform(view) => view.0,
            Self::ImageArgumentInfoChannelDataTypeUniform(view) => view.0,
            Self::ArgumentStorageTexelBuffer(view) => view.0,
            Self::ArgumentUniformTexelBuffer(view) => view.0,
            Self::ConstantDataPointerPushConstant(view) => view.0,
            Self::ProgramScopeVariablePointerPushConstant(view) => view.0,
            Self::PrintfInfo(view) => view.0,
            Self::PrintfBufferStorageBuffer(view) => view.0,
            Self::PrintfBufferPointerPushConstant(view) => view.0,
            Self::NormalizedSamplerMaskPushConstant(view) => view.0,
            Self::WorkgroupVariableSize(view) => view.0,
            Self::Unknown(raw) | Self::Malformed(raw) => raw,
        }
    }
}

impl fmt::Debug for Op<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.raw(), f)
    }
}

impl<'a> Op<'a> {
    #[inline]
    pub(crate) fn wrap(extended: ExtInstruction<'a>) -> Self {
        let raw = extended.raw();
        let (min_words, op) = match extended.number() {
            1 => (7, Self::Kernel(Kernel(raw))),
            2 => (6, Self::ArgumentInfo(ArgumentInfo(raw))),
            3 => (9, Self::ArgumentStorageBuffer(ArgumentStorageBuffer(raw))),
            4 => (9, Self::ArgumentUniform(ArgumentUniform(raw))),
            5 => (11, Self::ArgumentPodStorageBuffer(ArgumentPodStorageBuffer(raw))),
            6 => (11, Self::ArgumentPodUniform(ArgumentPodUniform(raw))),
            7 => (9, Self::ArgumentPodPushConstant(ArgumentPodPushConstant(raw))),
            8 => (9, Self::ArgumentSampledImage(ArgumentSampledImage(raw))),
            9 => (9, Self::ArgumentStorageImage(ArgumentStorageImage(raw))),
            10 => (9, Self::ArgumentSampler(ArgumentSampler(raw))),
            11 => (9, Self::ArgumentWorkgroup(ArgumentWorkgroup(raw))),
            12 => (8, Self::SpecConstantWorkgroupSize(SpecConstantWorkgroupSize(raw))),
            13 => (8, Self::SpecConstantGlobalOffset(SpecConstantGlobalOffset(raw))),
            14 => (6, Self::SpecConstantWorkDim(SpecConstantWorkDim(raw))),
            15 => (7, Self::PushConstantGlobalOffset(PushConstantGlobalOffset(raw))),
            16 => (7, Self::PushConstantEnqueuedLocalSize(PushConstantEnqueuedLocalSize(raw))),
            17 => (7, Self::PushConstantGlobalSize(PushConstantGlobalSize(raw))),
            18 => (7, Self::PushConstantRegionOffset(PushConstantRegionOffset(raw))),
            19 => (7, Self::PushConstantNumWorkgroups(PushConstantNumWorkgroups(raw))),
            20 => (7, Self::PushConstantRegionGroupOffset(PushConstantRegionGroupOffset(raw))),
            21 => (8, Self::ConstantDataStorageBuffer(ConstantDataStorageBuffer(raw))),
            22 => (8, Self::ConstantDataUniform(ConstantDataUniform(raw))),
            23 => (8, Self::LiteralSampler(LiteralSampler(raw))),
            24 => (9, Self::PropertyRequiredWorkgroupSize(PropertyRequiredWorkgroupSize(raw))),
            25 => (6, Self::SpecConstantSubgroupMaxSize(SpecConstantSubgroupMaxSize(raw))),
            26 => (9, Self::ArgumentPointerPushConstant(ArgumentPointerPushConstant(raw))),
            27 => (11, Self::ArgumentPointerUniform(ArgumentPointerUniform(raw))),
            28 => (
                8,
                Self::ProgramScopeVariablesStorageBuffer(ProgramScopeVariablesStorageBuffer(raw)),
            ),
            29 => (
                8,
                Self::ProgramScopeVariablePointerRelocation(ProgramScopeVariablePointerRelocation(
                    raw,
                )),
            ),
            30 => (
                9,
                Self::ImageArgumentInfoChannelOrderPushConstant(
                    ImageArgumentInfoChannelOrderPushConstant(raw),
                ),
            ),
            31 => (
                9,
                Self::ImageArgumentInfoChannelDataTypePushConstant(
                    ImageArgumentInfoChannelDataTypePushConstant(raw),
                ),
            ),
            32 => (
                11,
                Self::ImageArgumentInfoChannelOrderUniform(ImageArgumentInfoChannelOrderUniform(
                    raw,
                )),
            ),
            33 => (
                11,
                Self::ImageArgumentInfoChannelDataTypeUniform(
                    ImageArgumentInfoChannelDataTypeUniform(raw),
                ),
            ),
            34 => (9, Self::ArgumentStorageTexelBuffer(ArgumentStorageTexelBuffer(raw))),
            35 => (9, Self::ArgumentUniformTexelBuffer(ArgumentUniformTexelBuffer(raw))),
            36 => (8, Self::ConstantDataPointerPushConstant(ConstantDataPointerPushConstant(raw))),
            37 => (
                8,
                Self::ProgramScopeVariablePointerPushConstant(
                    ProgramScopeVariablePointerPushConstant(raw),
                ),
            ),
            38 => (7, Self::PrintfInfo(PrintfInfo(raw))),
            39 => (8, Self::PrintfBufferStorageBuffer(PrintfBufferStorageBuffer(raw))),
            40 => (8, Self::PrintfBufferPointerPushConstant(PrintfBufferPointerPushConstant(raw))),
            41 => {
                (9, Self::NormalizedSamplerMaskPushConstant(NormalizedSamplerMaskPushConstant(raw)))
            }
            42 => (7, Self::WorkgroupVariableSize(WorkgroupVariableSize(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `Kernel`, instruction 1.
#[derive(Clone, Copy)]
pub struct Kernel<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Kernel<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Kernel<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 1;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Kernel* operand.
    #[inline]
    pub fn kernel(self) -> Id {
        self.0.id(5)
    }

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(6)
    }

    /// The *NumArguments* operand.
    #[inline]
    pub fn num_arguments(self) -> Option<Id> {
        self.0.optional(7)
    }

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> Option<Id> {
        self.0.optional(8)
    }

    /// The *Attributes* operand.
    #[inline]
    pub fn attributes(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentInfo`, instruction 2.
#[derive(Clone, Copy)]
pub struct ArgumentInfo<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentInfo<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentInfo<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 2;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Type Name* operand.
    #[inline]
    pub fn type_name(self) -> Option<Id> {
        self.0.optional(6)
    }

    /// The *Address Qualifier* operand.
    #[inline]
    pub fn address_qualifier(self) -> Option<Id> {
        self.0.optional(7)
    }

    /// The *Access Qualifier* operand.
    #[inline]
    pub fn access_qualifier(self) -> Option<Id> {
        self.0.optional(8)
    }

    /// The *Type Qualifier* operand.
    #[inline]
    pub fn type_qualifier(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentStorageBuffer`, instruction 3.
#[derive(Clone, Copy)]
pub struct ArgumentStorageBuffer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentStorageBuffer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentStorageBuffer<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 3;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Decl* operand.
    #[inline]
    pub fn decl(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentUniform`, instruction 4.
#[derive(Clone, Copy)]
pub struct ArgumentUniform<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentUniform<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentUniform<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 4;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Decl* operand.
    #[inline]
    pub fn decl(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentPodStorageBuffer`, instruction 5.
#[derive(Clone, Copy)]
pub struct ArgumentPodStorageBuffer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentPodStorageBuffer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentPodStorageBuffer<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 5;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Decl* operand.
    #[inline]
    pub fn decl(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(9)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(10)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(11)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentPodUniform`, instruction 6.
#[derive(Clone, Copy)]
pub struct ArgumentPodUniform<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentPodUniform<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentPodUniform<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 6;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Decl* operand.
    #[inline]
    pub fn decl(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(9)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(10)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(11)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentPodPushConstant`, instruction 7.
#[derive(Clone, Copy)]
pub struct ArgumentPodPushConstant<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentPodPushConstant<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentPodPushConstant<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 7;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Decl* operand.
    #[inline]
    pub fn decl(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(7)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(8)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentSampledImage`, instruction 8.
#[derive(Clone, Copy)]
pub struct ArgumentSampledImage<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentSampledImage<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentSampledImage<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 8;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Decl* operand.
    #[inline]
    pub fn decl(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentStorageImage`, instruction 9.
#[derive(Clone, Copy)]
pub struct ArgumentStorageImage<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentStorageImage<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentStorageImage<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 9;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Decl* operand.
    #[inline]
    pub fn decl(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentSampler`, instruction 10.
#[derive(Clone, Copy)]
pub struct ArgumentSampler<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentSampler<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentSampler<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 10;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Decl* operand.
    #[inline]
    pub fn decl(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentWorkgroup`, instruction 11.
#[derive(Clone, Copy)]
pub struct ArgumentWorkgroup<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentWorkgroup<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentWorkgroup<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 11;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Decl* operand.
    #[inline]
    pub fn decl(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *SpecId* operand.
    #[inline]
    pub fn spec_id(self) -> Id {
        self.0.id(7)
    }

    /// The *ElemSize* operand.
    #[inline]
    pub fn elem_size(self) -> Id {
        self.0.id(8)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SpecConstantWorkgroupSize`, instruction 12.
#[derive(Clone, Copy)]
pub struct SpecConstantWorkgroupSize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantWorkgroupSize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantWorkgroupSize<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 12;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *Y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *Z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SpecConstantGlobalOffset`, instruction 13.
#[derive(Clone, Copy)]
pub struct SpecConstantGlobalOffset<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantGlobalOffset<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantGlobalOffset<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 13;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *Y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *Z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SpecConstantWorkDim`, instruction 14.
#[derive(Clone, Copy)]
pub struct SpecConstantWorkDim<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantWorkDim<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantWorkDim<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 14;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Dim* operand.
    #[inline]
    pub fn dim(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PushConstantGlobalOffset`, instruction 15.
#[derive(Clone, Copy)]
pub struct PushConstantGlobalOffset<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PushConstantGlobalOffset<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PushConstantGlobalOffset<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 15;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PushConstantEnqueuedLocalSize`, instruction 16.
#[derive(Clone, Copy)]
pub struct PushConstantEnqueuedLocalSize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PushConstantEnqueuedLocalSize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PushConstantEnqueuedLocalSize<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 16;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PushConstantGlobalSize`, instruction 17.
#[derive(Clone, Copy)]
pub struct PushConstantGlobalSize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PushConstantGlobalSize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PushConstantGlobalSize<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 17;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PushConstantRegionOffset`, instruction 18.
#[derive(Clone, Copy)]
pub struct PushConstantRegionOffset<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PushConstantRegionOffset<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PushConstantRegionOffset<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 18;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PushConstantNumWorkgroups`, instruction 19.
#[derive(Clone, Copy)]
pub struct PushConstantNumWorkgroups<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PushConstantNumWorkgroups<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PushConstantNumWorkgroups<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 19;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PushConstantRegionGroupOffset`, instruction 20.
#[derive(Clone, Copy)]
pub struct PushConstantRegionGroupOffset<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PushConstantRegionGroupOffset<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PushConstantRegionGroupOffset<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 20;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ConstantDataStorageBuffer`, instruction 21.
#[derive(Clone, Copy)]
pub struct ConstantDataStorageBuffer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantDataStorageBuffer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantDataStorageBuffer<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 21;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(5)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(6)
    }

    /// The *Data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ConstantDataUniform`, instruction 22.
#[derive(Clone, Copy)]
pub struct ConstantDataUniform<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantDataUniform<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantDataUniform<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 22;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(5)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(6)
    }

    /// The *Data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `LiteralSampler`, instruction 23.
#[derive(Clone, Copy)]
pub struct LiteralSampler<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LiteralSampler<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LiteralSampler<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 23;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(5)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(6)
    }

    /// The *Mask* operand.
    #[inline]
    pub fn mask(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PropertyRequiredWorkgroupSize`, instruction 24.
#[derive(Clone, Copy)]
pub struct PropertyRequiredWorkgroupSize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PropertyRequiredWorkgroupSize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PropertyRequiredWorkgroupSize<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 24;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Kernel* operand.
    #[inline]
    pub fn kernel(self) -> Id {
        self.0.id(5)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(6)
    }

    /// The *Y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(7)
    }

    /// The *Z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SpecConstantSubgroupMaxSize`, instruction 25.
#[derive(Clone, Copy)]
pub struct SpecConstantSubgroupMaxSize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantSubgroupMaxSize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantSubgroupMaxSize<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 25;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentPointerPushConstant`, instruction 26.
#[derive(Clone, Copy)]
pub struct ArgumentPointerPushConstant<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentPointerPushConstant<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentPointerPushConstant<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 26;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Kernel* operand.
    #[inline]
    pub fn kernel(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(7)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(8)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentPointerUniform`, instruction 27.
#[derive(Clone, Copy)]
pub struct ArgumentPointerUniform<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentPointerUniform<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentPointerUniform<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 27;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Kernel* operand.
    #[inline]
    pub fn kernel(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(9)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(10)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(11)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ProgramScopeVariablesStorageBuffer`, instruction 28.
#[derive(Clone, Copy)]
pub struct ProgramScopeVariablesStorageBuffer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ProgramScopeVariablesStorageBuffer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ProgramScopeVariablesStorageBuffer<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 28;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(5)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(6)
    }

    /// The *Data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ProgramScopeVariablePointerRelocation`, instruction 29.
#[derive(Clone, Copy)]
pub struct ProgramScopeVariablePointerRelocation<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ProgramScopeVariablePointerRelocation<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ProgramScopeVariablePointerRelocation<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 29;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *ObjectOffset* operand.
    #[inline]
    pub fn object_offset(self) -> Id {
        self.0.id(5)
    }

    /// The *PointerOffset* operand.
    #[inline]
    pub fn pointer_offset(self) -> Id {
        self.0.id(6)
    }

    /// The *PointerSize* operand.
    #[inline]
    pub fn pointer_size(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ImageArgumentInfoChannelOrderPushConstant`, instruction 30.
#[derive(Clone, Copy)]
pub struct ImageArgumentInfoChannelOrderPushConstant<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageArgumentInfoChannelOrderPushConstant<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageArgumentInfoChannelOrderPushConstant<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 30;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Kernel* operand.
    #[inline]
    pub fn kernel(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(7)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ImageArgumentInfoChannelDataTypePushConstant`, instruction 31.
#[derive(Clone, Copy)]
pub struct ImageArgumentInfoChannelDataTypePushConstant<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageArgumentInfoChannelDataTypePushConstant<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageArgumentInfoChannelDataTypePushConstant<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 31;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Kernel* operand.
    #[inline]
    pub fn kernel(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(7)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ImageArgumentInfoChannelOrderUniform`, instruction 32.
#[derive(Clone, Copy)]
pub struct ImageArgumentInfoChannelOrderUniform<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageArgumentInfoChannelOrderUniform<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageArgumentInfoChannelOrderUniform<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 32;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Kernel* operand.
    #[inline]
    pub fn kernel(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(9)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ImageArgumentInfoChannelDataTypeUniform`, instruction 33.
#[derive(Clone, Copy)]
pub struct ImageArgumentInfoChannelDataTypeUniform<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageArgumentInfoChannelDataTypeUniform<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageArgumentInfoChannelDataTypeUniform<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 33;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Kernel* operand.
    #[inline]
    pub fn kernel(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(9)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentStorageTexelBuffer`, instruction 34.
#[derive(Clone, Copy)]
pub struct ArgumentStorageTexelBuffer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentStorageTexelBuffer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentStorageTexelBuffer<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 34;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Decl* operand.
    #[inline]
    pub fn decl(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ArgumentUniformTexelBuffer`, instruction 35.
#[derive(Clone, Copy)]
pub struct ArgumentUniformTexelBuffer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArgumentUniformTexelBuffer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArgumentUniformTexelBuffer<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 35;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Decl* operand.
    #[inline]
    pub fn decl(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(7)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(8)
    }

    /// The *ArgInfo* operand.
    #[inline]
    pub fn arg_info(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ConstantDataPointerPushConstant`, instruction 36.
#[derive(Clone, Copy)]
pub struct ConstantDataPointerPushConstant<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantDataPointerPushConstant<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantDataPointerPushConstant<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 36;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The *Data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ProgramScopeVariablePointerPushConstant`, instruction 37.
#[derive(Clone, Copy)]
pub struct ProgramScopeVariablePointerPushConstant<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ProgramScopeVariablePointerPushConstant<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ProgramScopeVariablePointerPushConstant<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 37;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The *Data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PrintfInfo`, instruction 38.
#[derive(Clone, Copy)]
pub struct PrintfInfo<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PrintfInfo<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PrintfInfo<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 38;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *PrintfID* operand.
    #[inline]
    pub fn printf_id(self) -> Id {
        self.0.id(5)
    }

    /// The *FormatString* operand.
    #[inline]
    pub fn format_string(self) -> Id {
        self.0.id(6)
    }

    /// The *ArgumentSizes* operands.
    #[inline]
    pub fn argument_sizes(self) -> &'a [Id] {
        self.0.repeated(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PrintfBufferStorageBuffer`, instruction 39.
#[derive(Clone, Copy)]
pub struct PrintfBufferStorageBuffer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PrintfBufferStorageBuffer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PrintfBufferStorageBuffer<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 39;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *DescriptorSet* operand.
    #[inline]
    pub fn descriptor_set(self) -> Id {
        self.0.id(5)
    }

    /// The *Binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(6)
    }

    /// The *BufferSize* operand.
    #[inline]
    pub fn buffer_size(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PrintfBufferPointerPushConstant`, instruction 40.
#[derive(Clone, Copy)]
pub struct PrintfBufferPointerPushConstant<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PrintfBufferPointerPushConstant<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PrintfBufferPointerPushConstant<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 40;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The *BufferSize* operand.
    #[inline]
    pub fn buffer_size(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `NormalizedSamplerMaskPushConstant`, instruction 41.
#[derive(Clone, Copy)]
pub struct NormalizedSamplerMaskPushConstant<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NormalizedSamplerMaskPushConstant<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NormalizedSamplerMaskPushConstant<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 41;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Kernel* operand.
    #[inline]
    pub fn kernel(self) -> Id {
        self.0.id(5)
    }

    /// The *Ordinal* operand.
    #[inline]
    pub fn ordinal(self) -> Id {
        self.0.id(6)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(7)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `WorkgroupVariableSize`, instruction 42.
#[derive(Clone, Copy)]
pub struct WorkgroupVariableSize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for WorkgroupVariableSize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> WorkgroupVariableSize<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 42;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Variable* operand.
    #[inline]
    pub fn variable(self) -> Id {
        self.0.id(5)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}
