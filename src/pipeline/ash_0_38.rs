//! Conversions to the types of ash 0.38.

use alloc::vec::Vec;

use ash::vk;

use super::{
    LayoutBinding, PipelineError, PoolSize, PushConstantRange, SetLayout, SpecializationEntry,
    Stages, VertexAttribute, VertexLayout,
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

/// As [`Stages::from_raw`], so it fails for `ALL`.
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

/// Fails for a runtime array that has no count.
impl TryFrom<&LayoutBinding> for vk::DescriptorSetLayoutBinding<'_> {
    type Error = PipelineError;

    fn try_from(binding: &LayoutBinding) -> Result<Self, PipelineError> {
        Ok(Self::default()
            .binding(binding.slot().binding)
            .descriptor_type(binding.descriptor_type().into())
            .descriptor_count(binding.known_count()?)
            .stage_flags(binding.stages().into()))
    }
}

/// Fails if a runtime array has no count.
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
