//! A layout from an engine's own sets, as it describes them to Vulkan.

use alloc::vec::Vec;

use spirv_view::pipeline::{LayoutBinding, PipelineLayout, PushConstantRange, SetLayout};
use spirv_view::reflect::{DescriptorType, Slot};

use super::spvv_layout;
use super::vulkan::{self, spvv_vk_binding, spvv_vk_mutable_types, spvv_vk_push_constant_range};
use crate::arguments::array;
use crate::error::{Out, Owned, Result, create};
use crate::{spvv_error, spvv_result};

#[repr(C)]
pub struct spvv_set_description {
    pub set: u32,
    pub binding_count: u32,
    pub vk_bindings: *const spvv_vk_binding,
    pub vk_binding_flags: *const u32,
    pub vk_mutable_types: *const spvv_vk_mutable_types,
}

impl spvv_set_description {
    /// # Safety
    ///
    /// Each array that is not null is as long as Vulkan would take it to be.
    unsafe fn read(&self) -> Result<SetLayout> {
        // SAFETY: the caller promises the same. The last two arrays may be null.
        let (given, flags, mutable_types) = unsafe {
            (
                array(self.vk_bindings, self.binding_count, "vk_bindings")?,
                array(self.vk_binding_flags, self.binding_count, "").unwrap_or_default(),
                array(self.vk_mutable_types, self.binding_count, "").unwrap_or_default(),
            )
        };
        let mut bindings = Vec::new();
        for (at, raw) in given.iter().enumerate() {
            let (ty, stages) =
                (vulkan::descriptor_type(raw.descriptor_type)?, vulkan::stages(raw.stage_flags)?);
            let binding = LayoutBinding::new(
                Slot::new(self.set, raw.binding),
                ty,
                raw.descriptor_count,
                stages,
            )
            .with_flags(vulkan::binding_flags(flags.get(at).copied().unwrap_or(0))?);
            bindings.push(match (ty, mutable_types.get(at)) {
                // Vulkan does not read the samplers of any other type, so they may dangle.
                (DescriptorType::Sampler | DescriptorType::CombinedImageSampler, _) => {
                    // SAFETY: it is null, or has one for each descriptor.
                    let samplers =
                        unsafe { array(raw.immutable_samplers, raw.descriptor_count, "") };
                    binding.with_immutable_samplers(samplers.unwrap_or_default().iter().copied())
                }
                (DescriptorType::Mutable, Some(list)) => {
                    // SAFETY: it has as many types as it says.
                    let raw = unsafe {
                        array(list.descriptor_types, list.descriptor_type_count, "descriptor_types")
                    };
                    let types = raw?.iter().map(|ty| vulkan::descriptor_type(*ty));
                    binding.with_mutable_types(types.collect::<Result<Vec<_>>>()?)
                }
                _ => binding,
            });
        }
        Ok(SetLayout::new(self.set, bindings)?)
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_layout_from_parts(
    sets: *const spvv_set_description,
    set_count: u32,
    ranges: *const spvv_vk_push_constant_range,
    range_count: u32,
    layout: Out<'_, Owned<spvv_layout>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(layout, error, || {
        // SAFETY: the header asks for this many of each, as Vulkan would take them.
        let (sets, ranges) = unsafe {
            let sets = array(sets, set_count, "sets")?.iter().map(|set| set.read());
            (sets.collect::<Result<Vec<_>>>()?, array(ranges, range_count, "ranges")?)
        };
        let ranges = ranges.iter().map(|range| {
            Ok(PushConstantRange::new(range.offset, range.size, vulkan::stages(range.stage_flags)?))
        });
        spvv_layout::new(PipelineLayout::from_parts(sets, ranges.collect::<Result<Vec<_>>>()?)?)
    })
}
