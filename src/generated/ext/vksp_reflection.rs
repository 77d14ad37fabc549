// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `Configuration`
    Configuration(Configuration<'a>),
    /// `StartCounter`
    StartCounter(StartCounter<'a>),
    /// `StopCounter`
    StopCounter(StopCounter<'a>),
    /// `PushConstants`
    PushConstants(PushConstants<'a>),
    /// `SpecializationMapEntry`
    SpecializationMapEntry(SpecializationMapEntry<'a>),
    /// `DescriptorSetBuffer`
    DescriptorSetBuffer(DescriptorSetBuffer<'a>),
    /// `DescriptorSetImage`
    DescriptorSetImage(DescriptorSetImage<'a>),
    /// `DescriptorSetSampler`
    DescriptorSetSampler(DescriptorSetSampler<'a>),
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
            Self::Configuration(view) => view.0,
            Self::StartCounter(view) => view.0,
            Self::StopCounter(view) => view.0,
            Self::PushConstants(view) => view.0,
            Self::SpecializationMapEntry(view) => view.0,
            Self::DescriptorSetBuffer(view) => view.0,
            Self::DescriptorSetImage(view) => view.0,
            Self::DescriptorSetSampler(view) => view.0,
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
            1 => (14, Self::Configuration(Configuration(raw))),
            2 => (6, Self::StartCounter(StartCounter(raw))),
            3 => (6, Self::StopCounter(StopCounter(raw))),
            4 => (9, Self::PushConstants(PushConstants(raw))),
            5 => (8, Self::SpecializationMapEntry(SpecializationMapEntry(raw))),
            6 => (20, Self::DescriptorSetBuffer(DescriptorSetBuffer(raw))),
            7 => (38, Self::DescriptorSetImage(DescriptorSetImage(raw))),
            8 => (24, Self::DescriptorSetSampler(DescriptorSetSampler(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `Configuration`, instruction 1.
#[derive(Clone, Copy)]
pub struct Configuration<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Configuration<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Configuration<'a> {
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

    /// The *enabledExtensionNames* operand.
    #[inline]
    pub fn enabled_extension_names(self) -> Id {
        self.0.id(5)
    }

    /// The *specializationInfoDataSize* operand.
    #[inline]
    pub fn specialization_info_data_size(self) -> Id {
        self.0.id(6)
    }

    /// The *specializationInfoData* operand.
    #[inline]
    pub fn specialization_info_data(self) -> Id {
        self.0.id(7)
    }

    /// The *shaderName* operand.
    #[inline]
    pub fn shader_name(self) -> Id {
        self.0.id(8)
    }

    /// The *EntryPoint* operand.
    #[inline]
    pub fn entry_point(self) -> Id {
        self.0.id(9)
    }

    /// The *groupCountX* operand.
    #[inline]
    pub fn group_count_x(self) -> Id {
        self.0.id(10)
    }

    /// The *groupCountY* operand.
    #[inline]
    pub fn group_count_y(self) -> Id {
        self.0.id(11)
    }

    /// The *groupCountZ* operand.
    #[inline]
    pub fn group_count_z(self) -> Id {
        self.0.id(12)
    }

    /// The *dispatchId* operand.
    #[inline]
    pub fn dispatch_id(self) -> Id {
        self.0.id(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `StartCounter`, instruction 2.
#[derive(Clone, Copy)]
pub struct StartCounter<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for StartCounter<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> StartCounter<'a> {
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

    /// The *name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `StopCounter`, instruction 3.
#[derive(Clone, Copy)]
pub struct StopCounter<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for StopCounter<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> StopCounter<'a> {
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

    /// The *counter* operand.
    #[inline]
    pub fn counter(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PushConstants`, instruction 4.
#[derive(Clone, Copy)]
pub struct PushConstants<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PushConstants<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PushConstants<'a> {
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

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The *pValues* operand.
    #[inline]
    pub fn p_values(self) -> Id {
        self.0.id(7)
    }

    /// The *stageFlags* operand.
    #[inline]
    pub fn stage_flags(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SpecializationMapEntry`, instruction 5.
#[derive(Clone, Copy)]
pub struct SpecializationMapEntry<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecializationMapEntry<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecializationMapEntry<'a> {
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

    /// The *constantID* operand.
    #[inline]
    pub fn constant_id(self) -> Id {
        self.0.id(5)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(6)
    }

    /// The *size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DescriptorSetBuffer`, instruction 6.
#[derive(Clone, Copy)]
pub struct DescriptorSetBuffer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DescriptorSetBuffer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DescriptorSetBuffer<'a> {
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

    /// The *ds* operand.
    #[inline]
    pub fn ds(self) -> Id {
        self.0.id(5)
    }

    /// The *binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(6)
    }

    /// The *type* operand.
    #[inline]
    pub fn ty(self) -> Id {
        self.0.id(7)
    }

    /// The *flags* operand.
    #[inline]
    pub fn flags(self) -> Id {
        self.0.id(8)
    }

    /// The *queueFamilyIndexCount* operand.
    #[inline]
    pub fn queue_family_index_count(self) -> Id {
        self.0.id(9)
    }

    /// The *sharingMode* operand.
    #[inline]
    pub fn sharing_mode(self) -> Id {
        self.0.id(10)
    }

    /// The *size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(11)
    }

    /// The *usage* operand.
    #[inline]
    pub fn usage(self) -> Id {
        self.0.id(12)
    }

    /// The *range* operand.
    #[inline]
    pub fn range(self) -> Id {
        self.0.id(13)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(14)
    }

    /// The *memorySize* operand.
    #[inline]
    pub fn memory_size(self) -> Id {
        self.0.id(15)
    }

    /// The *memoryType* operand.
    #[inline]
    pub fn memory_type(self) -> Id {
        self.0.id(16)
    }

    /// The *bindOffset* operand.
    #[inline]
    pub fn bind_offset(self) -> Id {
        self.0.id(17)
    }

    /// The *viewFlags* operand.
    #[inline]
    pub fn view_flags(self) -> Id {
        self.0.id(18)
    }

    /// The *viewFormat* operand.
    #[inline]
    pub fn view_format(self) -> Id {
        self.0.id(19)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DescriptorSetImage`, instruction 7.
#[derive(Clone, Copy)]
pub struct DescriptorSetImage<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DescriptorSetImage<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DescriptorSetImage<'a> {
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

    /// The *ds* operand.
    #[inline]
    pub fn ds(self) -> Id {
        self.0.id(5)
    }

    /// The *binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(6)
    }

    /// The *type* operand.
    #[inline]
    pub fn ty(self) -> Id {
        self.0.id(7)
    }

    /// The *imageLayout* operand.
    #[inline]
    pub fn image_layout(self) -> Id {
        self.0.id(8)
    }

    /// The *imageFlags* operand.
    #[inline]
    pub fn image_flags(self) -> Id {
        self.0.id(9)
    }

    /// The *imageType* operand.
    #[inline]
    pub fn image_type(self) -> Id {
        self.0.id(10)
    }

    /// The *imageformat* operand.
    #[inline]
    pub fn imageformat(self) -> Id {
        self.0.id(11)
    }

    /// The *width* operand.
    #[inline]
    pub fn width(self) -> Id {
        self.0.id(12)
    }

    /// The *height* operand.
    #[inline]
    pub fn height(self) -> Id {
        self.0.id(13)
    }

    /// The *depth* operand.
    #[inline]
    pub fn depth(self) -> Id {
        self.0.id(14)
    }

    /// The *mipLevels* operand.
    #[inline]
    pub fn mip_levels(self) -> Id {
        self.0.id(15)
    }

    /// The *arrayLayers* operand.
    #[inline]
    pub fn array_layers(self) -> Id {
        self.0.id(16)
    }

    /// The *samples* operand.
    #[inline]
    pub fn samples(self) -> Id {
        self.0.id(17)
    }

    /// The *tiling* operand.
    #[inline]
    pub fn tiling(self) -> Id {
        self.0.id(18)
    }

    /// The *usage* operand.
    #[inline]
    pub fn usage(self) -> Id {
        self.0.id(19)
    }

    /// The *sharingMode* operand.
    #[inline]
    pub fn sharing_mode(self) -> Id {
        self.0.id(20)
    }

    /// The *queueFamilyIndexCount* operand.
    #[inline]
    pub fn queue_family_index_count(self) -> Id {
        self.0.id(21)
    }

    /// The *initialLayout* operand.
    #[inline]
    pub fn initial_layout(self) -> Id {
        self.0.id(22)
    }

    /// The *aspectMask* operand.
    #[inline]
    pub fn aspect_mask(self) -> Id {
        self.0.id(23)
    }

    /// The *baseMipLevel* operand.
    #[inline]
    pub fn base_mip_level(self) -> Id {
        self.0.id(24)
    }

    /// The *levelCount* operand.
    #[inline]
    pub fn level_count(self) -> Id {
        self.0.id(25)
    }

    /// The *baseArrayLayer* operand.
    #[inline]
    pub fn base_array_layer(self) -> Id {
        self.0.id(26)
    }

    /// The *layerCount* operand.
    #[inline]
    pub fn layer_count(self) -> Id {
        self.0.id(27)
    }

    /// The *viewFlags* operand.
    #[inline]
    pub fn view_flags(self) -> Id {
        self.0.id(28)
    }

    /// The *viewType* operand.
    #[inline]
    pub fn view_type(self) -> Id {
        self.0.id(29)
    }

    /// The *viewFormat* operand.
    #[inline]
    pub fn view_format(self) -> Id {
        self.0.id(30)
    }

    /// The *component_a* operand.
    #[inline]
    pub fn component_a(self) -> Id {
        self.0.id(31)
    }

    /// The *component_b* operand.
    #[inline]
    pub fn component_b(self) -> Id {
        self.0.id(32)
    }

    /// The *component_g* operand.
    #[inline]
    pub fn component_g(self) -> Id {
        self.0.id(33)
    }

    /// The *component_r* operand.
    #[inline]
    pub fn component_r(self) -> Id {
        self.0.id(34)
    }

    /// The *memorySize* operand.
    #[inline]
    pub fn memory_size(self) -> Id {
        self.0.id(35)
    }

    /// The *memoryType* operand.
    #[inline]
    pub fn memory_type(self) -> Id {
        self.0.id(36)
    }

    /// The *bindOffset* operand.
    #[inline]
    pub fn bind_offset(self) -> Id {
        self.0.id(37)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DescriptorSetSampler`, instruction 8.
#[derive(Clone, Copy)]
pub struct DescriptorSetSampler<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DescriptorSetSampler<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DescriptorSetSampler<'a> {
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

    /// The *ds* operand.
    #[inline]
    pub fn ds(self) -> Id {
        self.0.id(5)
    }

    /// The *binding* operand.
    #[inline]
    pub fn binding(self) -> Id {
        self.0.id(6)
    }

    /// The *type* operand.
    #[inline]
    pub fn ty(self) -> Id {
        self.0.id(7)
    }

    /// The *flags* operand.
    #[inline]
    pub fn flags(self) -> Id {
        self.0.id(8)
    }

    /// The *magFilter* operand.
    #[inline]
    pub fn mag_filter(self) -> Id {
        self.0.id(9)
    }

    /// The *minFilter* operand.
    #[inline]
    pub fn min_filter(self) -> Id {
        self.0.id(10)
    }

    /// The *mipmapMode* operand.
    #[inline]
    pub fn mipmap_mode(self) -> Id {
        self.0.id(11)
    }

    /// The *addressModeU* operand.
    #[inline]
    pub fn address_mode_u(self) -> Id {
        self.0.id(12)
    }

    /// The *addressModeV* operand.
    #[inline]
    pub fn address_mode_v(self) -> Id {
        self.0.id(13)
    }

    /// The *addressModeW* operand.
    #[inline]
    pub fn address_mode_w(self) -> Id {
        self.0.id(14)
    }

    /// The *mipLodBias* operand.
    #[inline]
    pub fn mip_lod_bias(self) -> Id {
        self.0.id(15)
    }

    /// The *anisotropyEnable* operand.
    #[inline]
    pub fn anisotropy_enable(self) -> Id {
        self.0.id(16)
    }

    /// The *maxAnisotropy* operand.
    #[inline]
    pub fn max_anisotropy(self) -> Id {
        self.0.id(17)
    }

    /// The *compareEnable* operand.
    #[inline]
    pub fn compare_enable(self) -> Id {
        self.0.id(18)
    }

    /// The *compareOp* operand.
    #[inline]
    pub fn compare_op(self) -> Id {
        self.0.id(19)
    }

    /// The *minLod* operand.
    #[inline]
    pub fn min_lod(self) -> Id {
        self.0.id(20)
    }

    /// The *maxLod* operand.
    #[inline]
    pub fn max_lod(self) -> Id {
        self.0.id(21)
    }

    /// The *borderColor* operand.
    #[inline]
    pub fn border_color(self) -> Id {
        self.0.id(22)
    }

    /// The *unnormalizedCoordinates* operand.
    #[inline]
    pub fn unnormalized_coordinates(self) -> Id {
        self.0.id(23)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}
