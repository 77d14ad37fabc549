//! Finds one of a reflection's records.

use core::ffi::c_char;

use super::variables::find_binding;
use super::{spvv_binding, spvv_entry_point, spvv_reflection, spvv_spec_constant};
use crate::arena::listed;
use crate::arguments;
use spirv_view::reflect::Slot;

impl spvv_reflection {
    pub(crate) fn entry_point_records(&self) -> &[&spvv_entry_point] {
        // SAFETY: they are this object's own fields, which no caller may change.
        unsafe { listed(self.entry_point_count, self.entry_points) }
    }

    pub(crate) fn binding_records(&self) -> &[&spvv_binding] {
        // SAFETY: as above.
        unsafe { listed(self.binding_count, self.bindings) }
    }

    fn spec_constant_records(&self) -> &[&spvv_spec_constant] {
        // SAFETY: as above.
        unsafe { listed(self.spec_constant_count, self.spec_constants) }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_entry_point_named(
    reflection: Option<&spvv_reflection>,
    name: *const c_char,
) -> Option<&spvv_entry_point> {
    // SAFETY: the header asks for a text that ends in a nul.
    let name = unsafe { arguments::text(name, "name") }.ok()?;
    reflection?.entry_point_records().iter().copied().find(|entry| entry.view.name() == name)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_entry_point_for_vk_stage(
    reflection: Option<&spvv_reflection>,
    vk_stage: u32,
) -> Option<&spvv_entry_point> {
    let records = reflection.filter(|_| vk_stage != 0)?.entry_point_records();
    records.iter().copied().find(|entry| entry.vk_stage == vk_stage)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_binding_named(
    reflection: Option<&spvv_reflection>,
    name: *const c_char,
) -> Option<&spvv_binding> {
    // SAFETY: the header asks for a text that ends in a nul.
    let name = unsafe { arguments::text(name, "name") }.ok()?;
    find_binding(reflection?.binding_records(), reflection?.view().binding_named(name)?)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_binding_at(
    reflection: Option<&spvv_reflection>,
    set: u32,
    binding: u32,
) -> Option<&spvv_binding> {
    let found = reflection?.view().binding_at(Slot::new(set, binding))?;
    find_binding(reflection?.binding_records(), found)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_spec_constant_named(
    reflection: Option<&spvv_reflection>,
    name: *const c_char,
) -> Option<&spvv_spec_constant> {
    // SAFETY: the header asks for a text that ends in a nul.
    let name = unsafe { arguments::text(name, "name") }.ok()?;
    let id = reflection?.view().spec_constant_named(name)?.id();
    reflection?.spec_constant_records().iter().copied().find(|constant| constant.id == id.0)
}
