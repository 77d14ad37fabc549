//! Entry points.

use core::ffi::c_char;

use spirv_view::reflect::{EntryPoint, Mode};

use super::variables::Variables;
use super::{
    Types, spvv_binding, spvv_built_in, spvv_interface_variable, spvv_kernel, spvv_other_variable,
    spvv_push_constant,
};
use crate::arena::Arena;
use crate::values::copy_out;
use crate::{SPVV_NO_SIZE, SPVV_NONE};

#[repr(C)]
pub struct spvv_entry_point {
    pub name: *const c_char,
    pub stage: u32,
    pub vk_stage: u32,
    pub function: u32,
    pub workgroup_size: [u32; 3],
    pub kernel: *const spvv_kernel,
    pub binding_count: u32,
    pub bindings: *const *const spvv_binding,
    pub push_constant_count: u32,
    pub push_constants: *const *const spvv_push_constant,
    pub input_count: u32,
    pub inputs: *const *const spvv_interface_variable,
    pub output_count: u32,
    pub outputs: *const *const spvv_interface_variable,
    pub built_in_count: u32,
    pub built_ins: *const *const spvv_built_in,
    pub other_variable_count: u32,
    pub other_variables: *const *const spvv_other_variable,
    pub mode_count: u32,
    pub modes: *const *const spvv_mode,
    pub(crate) view: EntryPoint<'static>,
}

impl spvv_entry_point {
    pub(super) fn new(
        view: EntryPoint<'static>,
        types: &Types<'_>,
        shared: &Variables<'_>,
    ) -> Self {
        let arena = types.arena;
        let (binding_count, bindings) =
            arena.array(view.bindings().map(|binding| shared.binding(binding)));
        let (push_constant_count, push_constants) =
            arena.array(view.push_constants().map(|block| shared.push_constant(block.id())));
        let [(input_count, inputs), (output_count, outputs)] =
            [view.inputs(), view.outputs()].map(|side| {
                arena.list(side.map(|variable| spvv_interface_variable::new(variable, types)))
            });
        let (built_in_count, built_ins) =
            arena.list(view.built_ins().map(|built_in| spvv_built_in::new(built_in, types)));
        let (other_variable_count, other_variables) =
            arena.array(view.other_variables().map(|variable| shared.other(variable.id())));
        let (mode_count, modes) = arena.list(view.modes().map(|mode| spvv_mode::new(mode, arena)));
        Self {
            name: types.arena.name(Some(view.name())),
            stage: view.stage().0,
            vk_stage: view.stage().to_vulkan().unwrap_or(0),
            function: view.function().0,
            workgroup_size: view.workgroup_size().unwrap_or_default(),
            kernel: arena.optional(view.kernel().map(|kernel| spvv_kernel::new(kernel, types))),
            binding_count,
            bindings,
            push_constant_count,
            push_constants,
            input_count,
            inputs,
            output_count,
            outputs,
            built_in_count,
            built_ins,
            other_variable_count,
            other_variables,
            mode_count,
            modes,
            view,
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_entry_point_workgroup_memory_size(
    entry_point: Option<&spvv_entry_point>,
) -> u64 {
    entry_point.map_or(0, |entry| entry.view.workgroup_memory_size().unwrap_or(SPVV_NO_SIZE))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_entry_point_workgroup_size_spec_ids(
    entry_point: Option<&spvv_entry_point>,
    axis: u32,
    spec_ids: *mut u32,
    capacity: u32,
) -> u32 {
    let axes = entry_point.and_then(|entry| entry.view.workgroup_size_spec_ids());
    let found = axes.as_ref().and_then(|axes| axes.get(axis as usize));
    // SAFETY: the header asks for room for `capacity` ids.
    found.map_or(0, |found| unsafe { copy_out(found, spec_ids, capacity) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_entry_point_used_spec_ids(
    entry_point: Option<&spvv_entry_point>,
    spec_ids: *mut u32,
    capacity: u32,
) -> u32 {
    let found = entry_point.map(|entry| entry.view.used_spec_ids());
    // SAFETY: the header asks for room for `capacity` ids.
    found.map_or(0, |found| unsafe { copy_out(&found, spec_ids, capacity) })
}

#[repr(C)]
pub struct spvv_mode {
    pub kind: u32,
    pub value_count: u32,
    pub values: *const u32,
}

impl spvv_mode {
    fn new(mode: Mode<'_>, arena: &Arena) -> Self {
        let (value_count, values) =
            arena.array(mode.values().map(|value| value.unwrap_or(SPVV_NONE)));
        Self { kind: mode.kind().0, value_count, values }
    }
}
