//! Conversions to the types of ash 0.38. Most are by `From`; see [`pipeline`](super).

use alloc::vec::Vec;

use ash::vk::{self, Handle};

use super::{
    BindingFlags, LayoutBinding, PipelineError, PoolSize, PushConstantRange, SetLayout,
    SpecializationEntry, Stages, VertexAttribute, VertexLayout,
};
use crate::enums::{ExecutionModel, ImageFormat};
use crate::reflect::{DescriptorType, Format};

/// A stage, a format or a descriptor type that the other side of a conversion does not have.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{from} {raw} has no equivalent in {to}")]
pub struct ConversionError {
    from: &'static str,
    raw: i64,
    to: &'static str,
}

impl ConversionError {
    fn new(from: &'static str, raw: impl Into<i64>, to: &'static str) -> Self {
        Self { from, raw: raw.into(), to }
    }
}

impl From<DescriptorType> for vk::DescriptorType {
    fn from(descriptor_type: DescriptorType) -> Self {
        Self::from_raw(descriptor_type.to_raw())
    }
}

impl From<Format> for vk::Format {
    fn from(format: Format) -> Self {
        Self::from_raw(format.to_raw())
    }
}

impl From<Stages> for vk::ShaderStageFlags {
    fn from(stages: Stages) -> Self {
        Self::from_raw(stages.to_raw())
    }
}

impl From<BindingFlags> for vk::DescriptorBindingFlags {
    fn from(flags: BindingFlags) -> Self {
        Self::from_raw(flags.to_raw())
    }
}

/// As [`BindingFlags::from_raw`].
impl TryFrom<vk::DescriptorBindingFlags> for BindingFlags {
    type Error = ConversionError;

    fn try_from(flags: vk::DescriptorBindingFlags) -> Result<Self, ConversionError> {
        let raw = flags.as_raw();
        Self::from_raw(raw).ok_or(ConversionError::new(
            "VkDescriptorBindingFlags",
            raw,
            "BindingFlags",
        ))
    }
}

/// As [`DescriptorType::from_raw`].
impl TryFrom<vk::DescriptorType> for DescriptorType {
    type Error = ConversionError;

    fn try_from(descriptor_type: vk::DescriptorType) -> Result<Self, ConversionError> {
        let raw = descriptor_type.as_raw();
        Self::from_raw(raw).ok_or(ConversionError::new("VkDescriptorType", raw, "DescriptorType"))
    }
}

/// As [`Format::from_raw`].
impl TryFrom<vk::Format> for Format {
    type Error = ConversionError;

    fn try_from(format: vk::Format) -> Result<Self, ConversionError> {
        let raw = format.as_raw();
        Self::from_raw(raw).ok_or(ConversionError::new("VkFormat", raw, "Format"))
    }
}

/// As [`Stages::from_raw`].
impl TryFrom<vk::ShaderStageFlags> for Stages {
    type Error = ConversionError;

    fn try_from(flags: vk::ShaderStageFlags) -> Result<Self, ConversionError> {
        let raw = flags.as_raw();
        Self::from_raw(raw).ok_or(ConversionError::new("VkShaderStageFlags", raw, "Stages"))
    }
}

/// Fails for `Kernel`, and for an unknown stage.
impl TryFrom<ExecutionModel> for vk::ShaderStageFlags {
    type Error = ConversionError;

    fn try_from(stage: ExecutionModel) -> Result<Self, ConversionError> {
        let error = ConversionError::new("ExecutionModel", stage.0, "VkShaderStageFlags");
        stage.to_vulkan().map(Self::from_raw).ok_or(error)
    }
}

/// Fails for `Unknown`, and for a format that is newer than this crate.
impl TryFrom<ImageFormat> for vk::Format {
    type Error = ConversionError;

    fn try_from(format: ImageFormat) -> Result<Self, ConversionError> {
        let error = ConversionError::new("ImageFormat", format.0, "VkFormat");
        format.to_vulkan().map(Self::from_raw).ok_or(error)
    }
}

/// Fails for a runtime array that has no count, and for what only [`with_set_layout_info`] keeps.
impl TryFrom<&LayoutBinding> for vk::DescriptorSetLayoutBinding<'_> {
    type Error = PipelineError;

    fn try_from(binding: &LayoutBinding) -> Result<Self, PipelineError> {
        let has_lists = binding.mutable_types().len() + binding.immutable_samplers().len() > 0;
        if has_lists || !binding.flags().is_empty() {
            return Err(PipelineError::LossyConversion { slot: binding.slot() });
        }
        plain(binding)
    }
}

fn plain<'a>(binding: &LayoutBinding) -> Result<vk::DescriptorSetLayoutBinding<'a>, PipelineError> {
    if !binding.stored_samplers().is_empty() {
        return Err(PipelineError::MissingSamplers { slot: binding.slot() });
    }
    Ok(vk::DescriptorSetLayoutBinding::default()
        .binding(binding.slot().binding)
        .descriptor_type(binding.descriptor_type().into())
        .descriptor_count(binding.known_count()?)
        .stage_flags(binding.stages().into()))
}

/// Lends `create` all that a set's layout is made from: its bindings with their immutable samplers,
/// and the chained flags and mutable types if it has any.
///
/// # Errors
///
/// If a runtime array has no count, or a binding has
/// [`stored_samplers`](LayoutBinding::stored_samplers) in place of handles.
pub fn with_set_layout_info<T>(
    set: &SetLayout,
    create: impl FnOnce(vk::DescriptorSetLayoutCreateInfo<'_>) -> T,
) -> Result<T, PipelineError> {
    let (mut samplers, mut types, mut flags) =
        (Vec::<Vec<_>>::new(), Vec::<Vec<_>>::new(), Vec::new());
    for binding in set.bindings() {
        samplers.push(binding.immutable_samplers().iter().copied().map(Handle::from_raw).collect());
        types.push(binding.mutable_types().iter().copied().map(Into::into).collect());
        flags.push(binding.flags().into());
    }
    let mut bindings = Vec::new();
    for (binding, samplers) in set.bindings().iter().zip(&samplers) {
        let plain = plain(binding)?;
        bindings.push(if samplers.is_empty() { plain } else { plain.immutable_samplers(samplers) });
    }
    let list = |types| vk::MutableDescriptorTypeListEXT::default().descriptor_types(types);
    let lists: Vec<_> = types.iter().map(Vec::as_slice).map(list).collect();
    let mut mutable =
        vk::MutableDescriptorTypeCreateInfoEXT::default().mutable_descriptor_type_lists(&lists);
    let mut flagged =
        vk::DescriptorSetLayoutBindingFlagsCreateInfo::default().binding_flags(&flags);

    // A device without these features must not see their structs.
    let mut info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
    if types.iter().any(|types| !types.is_empty()) {
        info = info.push_next(&mut mutable);
    }
    if flags.iter().any(|flags| !flags.is_empty()) {
        info = info.push_next(&mut flagged);
    }
    if set.bindings().iter().any(LayoutBinding::updates_after_bind) {
        info.flags |= vk::DescriptorSetLayoutCreateFlags::UPDATE_AFTER_BIND_POOL;
    }
    Ok(create(info))
}

/// Lends `create` the description of a pool that can allocate each of these sets `copies` times.
///
/// # Errors
///
/// If a runtime array has no count, or a total overflows.
pub fn with_pool_info<T>(
    sets: &[SetLayout],
    copies: u32,
    create: impl FnOnce(vk::DescriptorPoolCreateInfo<'_>) -> T,
) -> Result<T, PipelineError> {
    let sizes: Vec<_> = super::layout::pool_sizes(sets, copies)?.iter().map(Into::into).collect();
    let mut bindings = sets.iter().flat_map(SetLayout::bindings);
    let is_inline =
        |binding: &&LayoutBinding| binding.descriptor_type() == DescriptorType::InlineUniformBlock;
    let times_copies =
        |count: usize| u32::try_from(count).unwrap_or(u32::MAX).saturating_mul(copies);
    let blocks = times_copies(bindings.clone().filter(is_inline).count());
    let mut inline = vk::DescriptorPoolInlineUniformBlockCreateInfo::default()
        .max_inline_uniform_block_bindings(blocks);

    // VUID-VkDescriptorPoolCreateInfo-descriptorPoolOverallocation-09227 forbids a pool of no sets.
    let mut info = vk::DescriptorPoolCreateInfo::default()
        .max_sets(times_copies(sets.len()).max(1))
        .pool_sizes(&sizes);
    if blocks > 0 {
        info = info.push_next(&mut inline);
    }
    if bindings.any(LayoutBinding::updates_after_bind) {
        info.flags |= vk::DescriptorPoolCreateFlags::UPDATE_AFTER_BIND;
    }
    Ok(create(info))
}

/// Fails as the conversion of a binding does.
impl TryFrom<&SetLayout> for Vec<vk::DescriptorSetLayoutBinding<'_>> {
    type Error = PipelineError;

    fn try_from(set: &SetLayout) -> Result<Self, PipelineError> {
        set.bindings().iter().map(TryFrom::try_from).collect()
    }
}

impl From<&PushConstantRange> for vk::PushConstantRange {
    fn from(range: &PushConstantRange) -> Self {
        Self { stage_flags: range.stages().into(), offset: range.offset(), size: range.size() }
    }
}

impl From<&PoolSize> for vk::DescriptorPoolSize {
    fn from(size: &PoolSize) -> Self {
        Self { ty: size.descriptor_type().into(), descriptor_count: size.count() }
    }
}

/// Describes vertex buffer 0, with one element for each vertex.
impl From<&VertexLayout> for vk::VertexInputBindingDescription {
    fn from(layout: &VertexLayout) -> Self {
        Self { binding: 0, stride: layout.stride(), input_rate: vk::VertexInputRate::VERTEX }
    }
}

/// Reads from vertex buffer 0.
impl From<&VertexAttribute> for vk::VertexInputAttributeDescription {
    fn from(attribute: &VertexAttribute) -> Self {
        let (location, offset) = (attribute.location(), attribute.offset());
        Self { location, binding: 0, format: attribute.format().into(), offset }
    }
}

impl From<&SpecializationEntry> for vk::SpecializationMapEntry {
    fn from(entry: &SpecializationEntry) -> Self {
        Self { constant_id: entry.spec_id(), offset: entry.offset(), size: entry.size() }
    }
}

impl From<&vk::SpecializationMapEntry> for SpecializationEntry {
    fn from(entry: &vk::SpecializationMapEntry) -> Self {
        Self::new(entry.constant_id, entry.offset, entry.size)
    }
}
