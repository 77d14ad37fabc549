//! The vertices and the constants that a pipeline feeds its shaders.

use spirv_view::pipeline::{SpecializationData, VertexLayout};

use super::vulkan::*;
use crate::arena::Arena;
use crate::arguments::{self, required};
use crate::error::{Out, Owned, create};
use crate::values::specialization;
use crate::{spvv_entry_point, spvv_error, spvv_reflection, spvv_result, spvv_value};

#[repr(C)]
pub struct spvv_vertex_layout {
    pub vk_binding: spvv_vk_vertex_binding,
    pub attribute_count: u32,
    pub vk_attributes: *const spvv_vk_vertex_attribute,
    pub variables: *const u32,
    arena: Arena,
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_vertex_layout_create(
    entry_point: Option<&spvv_entry_point>,
    layout: Out<'_, Owned<spvv_vertex_layout>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(layout, error, || {
        let layout = VertexLayout::new(required(entry_point, "entry_point")?.view)?;
        let arena = Arena::unlimited();
        let attributes = layout.attributes().iter().map(|attribute| spvv_vk_vertex_attribute {
            location: attribute.location(),
            binding: 0,
            format: attribute.format().to_raw(),
            offset: attribute.offset(),
        });
        let (attribute_count, vk_attributes) = arena.array(attributes);
        let (_, variables) =
            arena.array(layout.attributes().iter().map(|attribute| attribute.variable().0));
        let (stride, input_rate) = (layout.stride(), VK_VERTEX_INPUT_RATE_VERTEX);
        let vk_binding = spvv_vk_vertex_binding { binding: 0, stride, input_rate };
        Ok(spvv_vertex_layout { vk_binding, attribute_count, vk_attributes, variables, arena })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_vertex_layout_destroy(_layout: Owned<spvv_vertex_layout>) {}

#[repr(C)]
pub struct spvv_specialization_data {
    pub vk_info: spvv_vk_specialization_info,
    arena: Arena,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_specialization_data_create(
    reflections: *const *const spvv_reflection,
    count: u32,
    values: *const spvv_value,
    value_count: u32,
    data: Out<'_, Owned<spvv_specialization_data>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(data, error, || {
        // SAFETY: the header asks for this many of each.
        let (reflections, values) = unsafe {
            (
                arguments::list(reflections, count, "reflections")?,
                specialization(values, value_count)?,
            )
        };
        let encoded = SpecializationData::new(
            reflections.iter().map(|reflection| reflection.view()),
            &values,
        )?;
        let arena = Arena::unlimited();
        let entries = encoded.entries().iter().map(|entry| spvv_vk_specialization_entry {
            constant_id: entry.spec_id(),
            offset: entry.offset(),
            size: entry.size(),
        });
        let (map_entry_count, map_entries) = arena.array(entries);
        let data = arena.slice(encoded.data().iter().copied());
        let (data_size, data) = (data.len(), data.as_ptr().cast());
        let vk_info = spvv_vk_specialization_info { map_entry_count, map_entries, data_size, data };
        Ok(spvv_specialization_data { vk_info, arena })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_specialization_data_destroy(_data: Owned<spvv_specialization_data>) {}
