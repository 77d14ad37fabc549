//! Merges entry points, or layouts, into a layout.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;

use spirv_view::enums::ExecutionModel;
use spirv_view::pipeline::{LayoutOptions, PipelineLayout};
use spirv_view::reflect::Slot;

use super::{spvv_layout, vulkan};
use crate::arguments::{self, required};
use crate::error::{Failure, Out, Owned, Result, create};
use crate::{SPVV_BAD_VALUE, SPVV_CONFLICT, spvv_entry_point, spvv_error, spvv_result};

pub const SPVV_SLOT_COUNT: u32 = 1;
pub const SPVV_SLOT_DYNAMIC: u32 = 2;
pub const SPVV_SLOT_DESCRIPTOR_TYPE: u32 = 3;
pub const SPVV_SLOT_FLAGS: u32 = 4;
pub const SPVV_SLOT_IMMUTABLE_SAMPLER: u32 = 5;

#[repr(C)]
pub struct spvv_slot_option {
    pub set: u32,
    pub binding: u32,
    pub kind: u32,
    pub value: u64,
}

pub const SPVV_LAYOUT_DECLARED: u32 = 1;
pub const SPVV_LAYOUT_ALL_STAGES: u32 = 2;
pub const SPVV_LAYOUT_MUTABLE: u32 = 4;
pub const SPVV_LAYOUT_SINGLE_RANGE: u32 = 8;
pub const SPVV_LAYOUT_IGNORE_ABSENT_SLOTS: u32 = 16;

#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct spvv_layout_options {
    pub struct_size: u32,
    pub flags: u32,
    pub runtime_array_count: u32,
    pub slot_option_count: u32,
    pub slot_options: *const spvv_slot_option,
    pub fixed: *const spvv_layout,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_layout_create(
    entry_points: *const *const spvv_entry_point,
    count: u32,
    options: *const spvv_layout_options,
    layout: Out<'_, Owned<spvv_layout>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(layout, error, || {
        // SAFETY: the header asks for `count` entry points, and options with what they point to.
        let (entry_points, given, slots, fixed) = unsafe {
            let given = arguments::options(options)?;
            let slots =
                arguments::array(given.slot_options, given.slot_option_count, "slot_options")?;
            (arguments::entry_points(entry_points, count)?, given, slots, given.fixed.as_ref())
        };
        if entry_points.iter().any(|entry| entry.stage() == ExecutionModel::Kernel) {
            return Err(Failure::new(SPVV_BAD_VALUE, "Vulkan has no stage for an OpenCL kernel"));
        }
        let mut options = with_slots(from_flags(given.flags)?, slots)?;
        if let Some(fixed) = fixed {
            options = options.fixed_layout(&fixed.view);
        }
        if given.runtime_array_count != 0 {
            options = options.runtime_array_count(given.runtime_array_count);
        }
        spvv_layout::new(PipelineLayout::with_options(&entry_points, &options)?)
    })
}

fn from_flags(flags: u32) -> Result<LayoutOptions> {
    let has = arguments::flags(flags, 2 * SPVV_LAYOUT_IGNORE_ABSENT_SLOTS - 1)?;
    Ok(LayoutOptions::new()
        .declared(has(SPVV_LAYOUT_DECLARED))
        .all_stages(has(SPVV_LAYOUT_ALL_STAGES))
        .mutable(has(SPVV_LAYOUT_MUTABLE))
        .single_range(has(SPVV_LAYOUT_SINGLE_RANGE))
        .ignore_absent_slots(has(SPVV_LAYOUT_IGNORE_ABSENT_SLOTS)))
}

fn with_slots(mut options: LayoutOptions, given: &[spvv_slot_option]) -> Result<LayoutOptions> {
    let mut grouped = BTreeMap::<_, Vec<u64>>::new();
    for option in given {
        grouped
            .entry((Slot::new(option.set, option.binding), option.kind))
            .or_default()
            .push(option.value);
    }
    for ((slot, kind), values) in grouped {
        options = match (kind, values.as_slice()) {
            (SPVV_SLOT_COUNT, &[count]) => {
                let too_high = |_| Failure::argument("slot_options", "has a count beyond 32 bits");
                options.count(slot, count.try_into().map_err(too_high)?)
            }
            (SPVV_SLOT_DESCRIPTOR_TYPE, &[ty]) => {
                options.descriptor_type(slot, vulkan::descriptor_type(ty)?)
            }
            (SPVV_SLOT_COUNT | SPVV_SLOT_DESCRIPTOR_TYPE, _) => {
                let message = format!("the count or type of {slot} is given more than once");
                return Err(Failure::new(SPVV_CONFLICT, message));
            }
            (SPVV_SLOT_DYNAMIC, _) => options.dynamic(slot),
            (SPVV_SLOT_FLAGS, _) => options.flags(
                slot,
                vulkan::binding_flags(values.iter().fold(0, |all, flags| all | flags))?,
            ),
            (SPVV_SLOT_IMMUTABLE_SAMPLER, _) => options.immutable_samplers(slot, values),
            _ => return Err(Failure::argument("slot_options", "has an unknown kind")),
        };
    }
    Ok(options)
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_layout_merge(
    first: Option<&spvv_layout>,
    second: Option<&spvv_layout>,
    layout: Out<'_, Owned<spvv_layout>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(layout, error, || {
        spvv_layout::new(required(first, "first")?.view.merge(&required(second, "second")?.view)?)
    })
}
