//! A pipeline layout, as records.

use core::ffi::c_char;
use core::ptr;

use spirv_view::pipeline::{BindingFlags, LayoutBinding, PipelineLayout, SetLayout};

use super::vulkan::*;
use crate::arena::Arena;
use crate::arguments::required;
use crate::error::{Failure, Out, Owned, Result, create};
use crate::{SPVV_NONE, SPVV_NOT_FOUND, spvv_error, spvv_result};

#[repr(C)]
pub struct spvv_layout_binding {
    pub name: *const c_char,
    pub is_runtime_array: bool,
}

#[repr(C)]
pub struct spvv_set_layout {
    pub set: u32,
    pub vk_flags: u32,
    pub binding_count: u32,
    pub vk_bindings: *const spvv_vk_binding,
    pub vk_binding_flags: *const u32,
    pub vk_mutable_types: *const spvv_vk_mutable_types,
    pub bindings: *const *const spvv_layout_binding,
}

impl spvv_set_layout {
    fn new(set: &SetLayout, arena: &Arena) -> Self {
        let each = || set.bindings().iter();
        let flags = each().fold(BindingFlags::NONE, |all, binding| all | binding.flags());
        let has_mutable = each().any(|binding| !binding.mutable_types().is_empty());
        let (binding_count, vk_bindings) =
            arena.array(each().map(|binding| vk_binding(binding, arena)));
        let (_, bindings) = arena.list(each().map(|binding| spvv_layout_binding {
            name: arena.text(binding.name()),
            is_runtime_array: binding.is_runtime_array(),
        }));
        let binding_flags = each().map(|binding| binding.flags().to_raw());
        let mutable_types = each().map(|binding| vk_mutable_types(binding, arena));
        Self {
            set: set.set(),
            // VUID-VkDescriptorSetLayoutCreateInfo-flags-03000
            vk_flags: u32::from(flags.contains(BindingFlags::UPDATE_AFTER_BIND))
                * VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT,
            binding_count,
            vk_bindings,
            vk_binding_flags: array_if(!flags.is_empty(), binding_flags, arena),
            vk_mutable_types: array_if(has_mutable, mutable_types, arena),
            bindings,
        }
    }
}

fn array_if<T>(is_wanted: bool, items: impl Iterator<Item = T>, arena: &Arena) -> *const T {
    if is_wanted { arena.slice(items).as_ptr() } else { ptr::null() }
}

fn vk_binding(binding: &LayoutBinding, arena: &Arena) -> spvv_vk_binding {
    let samplers = binding.immutable_samplers();
    spvv_vk_binding {
        binding: binding.slot().binding,
        descriptor_type: binding.descriptor_type().to_raw(),
        descriptor_count: binding.count().unwrap_or(0),
        stage_flags: binding.stages().to_raw(),
        immutable_samplers: array_if(!samplers.is_empty(), samplers.iter().copied(), arena),
    }
}

fn vk_mutable_types(binding: &LayoutBinding, arena: &Arena) -> spvv_vk_mutable_types {
    let (descriptor_type_count, descriptor_types) =
        arena.array(binding.mutable_types().iter().map(|ty| ty.to_raw()));
    spvv_vk_mutable_types { descriptor_type_count, descriptor_types }
}

#[repr(C)]
pub struct spvv_layout {
    pub set_count: u32,
    pub sets: *const *const spvv_set_layout,
    pub push_constant_range_count: u32,
    pub vk_push_constant_ranges: *const spvv_vk_push_constant_range,
    arena: Arena,
    pub(crate) view: PipelineLayout,
}

impl spvv_layout {
    pub(super) fn new(view: PipelineLayout) -> Result<Self> {
        // A pool for no copies fails only if a runtime array has no count, which Vulkan needs.
        view.pool_sizes(0)?;
        let arena = Arena::unlimited();
        let (set_count, sets) =
            arena.list(view.sets().iter().map(|set| spvv_set_layout::new(set, &arena)));
        let ranges = view.push_constant_ranges().iter().map(|range| spvv_vk_push_constant_range {
            stage_flags: range.stages().to_raw(),
            offset: range.offset(),
            size: range.size(),
        });
        let (push_constant_range_count, vk_push_constant_ranges) = arena.array(ranges);
        Ok(Self {
            set_count,
            sets,
            push_constant_range_count,
            vk_push_constant_ranges,
            arena,
            view,
        })
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_layout_destroy(_layout: Owned<spvv_layout>) {}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_layout_compatible_sets(
    first: Option<&spvv_layout>,
    second: Option<&spvv_layout>,
) -> u32 {
    first.zip(second).map_or(0, |(first, second)| first.view.compatible_sets(&second.view) as u32)
}

#[repr(C)]
pub struct spvv_pool_sizes {
    pub pool_size_count: u32,
    pub vk_pool_sizes: *const spvv_vk_pool_size,
    arena: Arena,
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_pool_sizes_create(
    layout: Option<&spvv_layout>,
    set: u32,
    copies: u32,
    sizes: Out<'_, Owned<spvv_pool_sizes>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(sizes, error, || {
        let layout = &required(layout, "layout")?.view;
        let sizes = match (set, layout.sets().get(set as usize)) {
            (SPVV_NONE, _) => layout.pool_sizes(copies)?,
            (_, Some(set)) => set.pool_sizes(copies)?,
            (_, None) => return Err(Failure::new(SPVV_NOT_FOUND, "the layout has no such set")),
        };
        let arena = Arena::unlimited();
        let (pool_size_count, vk_pool_sizes) =
            arena.array(sizes.iter().map(|size| spvv_vk_pool_size {
                r#type: size.descriptor_type().to_raw(),
                descriptor_count: size.count(),
            }));
        Ok(spvv_pool_sizes { pool_size_count, vk_pool_sizes, arena })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_pool_sizes_destroy(_sizes: Owned<spvv_pool_sizes>) {}
