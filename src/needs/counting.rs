//! Which descriptors count against which limits. A VUID is one of `VkPipelineLayoutCreateInfo`.

use super::limit_table::{self as limits, KnownLimit};
use crate::generated::vulkan::{self as table, Route};
use crate::pipeline::LayoutBinding;
use crate::reflect::DescriptorType::{self, *};

/// Types that count together. Each limit's `wider` one also counts the sets for update-after-bind.
pub(super) struct Class {
    pub(super) types: &'static [DescriptorType],
    pub(super) per_stage: Option<&'static KnownLimit>,
    pub(super) per_layout: Option<&'static KnownLimit>,
}

impl Class {
    /// A mutable descriptor counts once against each limit that one of its types does.
    pub(super) fn has(&self, binding: &LayoutBinding) -> bool {
        let own = binding.descriptor_type();
        binding.mutable_types().iter().chain([&own]).any(|ty| self.types.contains(ty))
    }
}

const fn class(
    types: &'static [DescriptorType],
    per_stage: Option<&'static KnownLimit>,
    per_layout: Option<&'static KnownLimit>,
) -> Class {
    Class { types, per_stage, per_layout }
}

#[rustfmt::skip]
pub(super) static CLASSES: [Class; 13] = [
    // 03016, 03022, 03028, 03036.
    class(&[Sampler, CombinedImageSampler], Some(&limits::SAMPLERS), Some(&limits::LAYOUT_SAMPLERS)),
    // 03017, 03023; 03029, 03037.
    class(&[UniformBuffer, UniformBufferDynamic], Some(&limits::UNIFORM_BUFFERS), None),
    class(&[UniformBuffer], None, Some(&limits::LAYOUT_UNIFORM_BUFFERS)),
    // 03018, 03024; 03031, 03039.
    class(&[StorageBuffer, StorageBufferDynamic], Some(&limits::STORAGE_BUFFERS), None),
    class(&[StorageBuffer], None, Some(&limits::LAYOUT_STORAGE_BUFFERS)),
    // 06939, 03025, 03033, 03041.
    class(
        &[CombinedImageSampler, SampledImage, UniformTexelBuffer, SampleWeightImage, BlockMatchImage],
        Some(&limits::SAMPLED_IMAGES), Some(&limits::LAYOUT_SAMPLED_IMAGES),
    ),
    // 03020, 03026, 03034, 03042.
    class(&[StorageImage, StorageTexelBuffer], Some(&limits::STORAGE_IMAGES), Some(&limits::LAYOUT_STORAGE_IMAGES)),
    // 03021, 03027, 03035, 03043.
    class(&[InputAttachment], Some(&limits::INPUT_ATTACHMENTS), Some(&limits::LAYOUT_INPUT_ATTACHMENTS)),
    // 02214 to 02217.
    class(&[InlineUniformBlock], Some(&limits::INLINE_BLOCKS), Some(&limits::LAYOUT_INLINE_BLOCKS)),
    // 03571 to 03574; 02381.
    class(&[AccelerationStructure], Some(&limits::STRUCTURES), Some(&limits::LAYOUT_STRUCTURES)),
    class(&[AccelerationStructureNv], None, Some(&limits::LAYOUT_STRUCTURES_NV)),
    // 09698, 09699, 09878, 09879.
    class(&[Tensor], Some(&limits::TENSORS), Some(&limits::LAYOUT_TENSORS)),
    // `VkComputePipelineCreateInfo` 01687, and `VkGraphicsPipelineCreateInfo` 01688.
    class(
        &[
            CombinedImageSampler, SampledImage, StorageImage, UniformTexelBuffer, StorageTexelBuffer,
            UniformBuffer, StorageBuffer, UniformBufferDynamic, StorageBufferDynamic, InputAttachment,
        ],
        Some(&limits::RESOURCES), None,
    ),
];

/// `VkDescriptorSetLayoutBindingFlagsCreateInfo` 03005 to 03010, 02211, 03570 and 09697.
pub(super) fn updating_after_bind(ty: DescriptorType) -> Option<&'static [Route]> {
    Some(match ty {
        UniformBuffer => table::DESCRIPTOR_BINDING_UNIFORM_BUFFER_UPDATE_AFTER_BIND,
        Sampler | CombinedImageSampler | SampledImage => {
            table::DESCRIPTOR_BINDING_SAMPLED_IMAGE_UPDATE_AFTER_BIND
        }
        StorageImage => table::DESCRIPTOR_BINDING_STORAGE_IMAGE_UPDATE_AFTER_BIND,
        StorageBuffer => table::DESCRIPTOR_BINDING_STORAGE_BUFFER_UPDATE_AFTER_BIND,
        UniformTexelBuffer => table::DESCRIPTOR_BINDING_UNIFORM_TEXEL_BUFFER_UPDATE_AFTER_BIND,
        StorageTexelBuffer => table::DESCRIPTOR_BINDING_STORAGE_TEXEL_BUFFER_UPDATE_AFTER_BIND,
        InlineUniformBlock => table::DESCRIPTOR_BINDING_INLINE_UNIFORM_BLOCK_UPDATE_AFTER_BIND,
        AccelerationStructure | AccelerationStructureNv => {
            table::DESCRIPTOR_BINDING_ACCELERATION_STRUCTURE_UPDATE_AFTER_BIND
        }
        Tensor => table::DESCRIPTOR_BINDING_STORAGE_TENSOR_UPDATE_AFTER_BIND,
        _ => return None,
    })
}
