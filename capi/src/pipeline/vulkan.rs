//! Structs that are laid out as Vulkan's, and its numbers.

use core::ffi::c_void;

use spirv_view::pipeline::{BindingFlags, Stages};
use spirv_view::reflect::DescriptorType;

use crate::error::{Failure, Result};

#[repr(C)]
pub struct spvv_vk_binding {
    pub binding: u32,
    pub descriptor_type: i32,
    pub descriptor_count: u32,
    pub stage_flags: u32,
    pub immutable_samplers: *const u64,
}

#[repr(C)]
pub struct spvv_vk_mutable_types {
    pub descriptor_type_count: u32,
    pub descriptor_types: *const i32,
}

#[repr(C)]
pub struct spvv_vk_push_constant_range {
    pub stage_flags: u32,
    pub offset: u32,
    pub size: u32,
}

#[repr(C)]
pub struct spvv_vk_pool_size {
    pub r#type: i32,
    pub descriptor_count: u32,
}

#[repr(C)]
pub struct spvv_vk_vertex_binding {
    pub binding: u32,
    pub stride: u32,
    pub input_rate: i32,
}

#[repr(C)]
pub struct spvv_vk_vertex_attribute {
    pub location: u32,
    pub binding: u32,
    pub format: i32,
    pub offset: u32,
}

#[repr(C)]
pub struct spvv_vk_specialization_entry {
    pub constant_id: u32,
    pub offset: u32,
    pub size: usize,
}

#[repr(C)]
pub struct spvv_vk_specialization_info {
    pub map_entry_count: u32,
    pub map_entries: *const spvv_vk_specialization_entry,
    pub data_size: usize,
    pub data: *const c_void,
}

pub(super) const VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT: u32 = 2;
pub(super) const VK_VERTEX_INPUT_RATE_VERTEX: i32 = 0;

pub(super) fn descriptor_type(raw: impl TryInto<i32>) -> Result<DescriptorType> {
    let known = raw.try_into().ok().and_then(DescriptorType::from_raw);
    known.ok_or_else(|| Failure::argument("VkDescriptorType", "has an unknown value"))
}

pub(super) fn binding_flags(raw: impl TryInto<u32>) -> Result<BindingFlags> {
    let known = raw.try_into().ok().and_then(BindingFlags::from_raw);
    known.ok_or_else(|| Failure::argument("VkDescriptorBindingFlags", "has an unknown bit"))
}

pub(super) fn stages(raw: u32) -> Result<Stages> {
    Stages::from_raw(raw).ok_or_else(|| Failure::argument("stage_flags", "has an unknown bit"))
}
