//! The features that a pipeline layout takes. A VUID is one of
//! `VkDescriptorSetLayoutBindingFlagsCreateInfo`, unless it has a prefix.

use super::Needs;
use crate::generated::vulkan::{self as table, Route};
use crate::pipeline::{BindingFlags, LayoutBinding, PipelineLayout};
use crate::reflect::DescriptorType;

/// 03012 to 03014.
static FLAGS: [(BindingFlags, &[Route]); 3] = [
    (
        BindingFlags::UPDATE_UNUSED_WHILE_PENDING,
        table::DESCRIPTOR_BINDING_UPDATE_UNUSED_WHILE_PENDING,
    ),
    (BindingFlags::PARTIALLY_BOUND, table::DESCRIPTOR_BINDING_PARTIALLY_BOUND),
    (BindingFlags::VARIABLE_DESCRIPTOR_COUNT, table::DESCRIPTOR_BINDING_VARIABLE_DESCRIPTOR_COUNT),
];

impl Needs {
    /// The features for a layout's binding flags, inline uniform blocks and mutable descriptors.
    /// [`merge`](Self::merge) them with the needs of its shaders.
    ///
    /// It does not count the descriptors against any limit.
    pub fn of_layout(layout: &PipelineLayout) -> Self {
        let mut needs = Self::default();
        layout.sets().iter().flat_map(|set| set.bindings()).for_each(|it| needs.binding(it));
        needs
    }

    fn binding(&mut self, binding: &LayoutBinding) {
        let (slot, ty, flags) = (binding.slot(), binding.descriptor_type(), binding.flags());
        let routes = match ty {
            // VUID-VkDescriptorSetLayoutBinding-descriptorType-04604
            DescriptorType::InlineUniformBlock => Some(table::INLINE_UNIFORM_BLOCK),
            // VUID-VkDescriptorSetLayoutCreateInfo-mutableDescriptorType-04595
            DescriptorType::Mutable => Some(table::MUTABLE_DESCRIPTOR_TYPE),
            _ => None,
        };
        routes.into_iter().for_each(|routes| self.require(routes, format_args!("{ty} at {slot}")));
        for (flag, routes) in FLAGS.iter().filter(|(flag, _)| flags.contains(*flag)) {
            self.require(routes, format_args!("{flag} at {slot}"));
        }
        if flags.contains(BindingFlags::UPDATE_AFTER_BIND) {
            let types = binding.mutable_types().iter().copied().chain([ty]);
            for routes in types.filter_map(updating_after_bind) {
                self.require(routes, format_args!("UPDATE_AFTER_BIND at {slot}"));
            }
        }
    }
}

/// 03005 to 03010, 02211, 03570 and 09697.
fn updating_after_bind(ty: DescriptorType) -> Option<&'static [Route]> {
    use DescriptorType::*;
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
