//! The variables that a module's entry points share.

use core::cell::Cell;
use core::ffi::c_char;
use core::ptr;

use spirv_view::Id;
use spirv_view::reflect::{Binding, OtherVariable, PushConstant, Reflection, ResourceClass};

use super::{Types, spvv_block, spvv_image, spvv_type};
use crate::arena::or_null;
use crate::values::access_bits;
use crate::{SPVV_NO_SIZE, SPVV_NONE};

pub const SPVV_CLASS_CBV: u32 = 1;
pub const SPVV_CLASS_SRV: u32 = 2;
pub const SPVV_CLASS_UAV: u32 = 3;
pub const SPVV_CLASS_SAMPLER: u32 = 4;

#[repr(C)]
pub struct spvv_binding {
    pub id: u32,
    pub set: u32,
    pub binding: u32,
    pub descriptor_type: i32,
    pub count: u32,
    pub input_attachment_index: u32,
    pub declared_access: u32,
    pub resource_class: u32,
    pub name: *const c_char,
    pub type_name: *const c_char,
    pub user_type: *const c_char,
    pub r#type: *const spvv_type,
    pub block: *const spvv_block,
    pub image: *const spvv_image,
    /// Set once every binding has its record.
    pub counter_buffer: Cell<*const spvv_binding>,
}

impl spvv_binding {
    fn new(binding: Binding<'static>, types: &Types<'_>) -> Self {
        let base = types.of(binding.ty().base());
        // The declared access may look at each member.
        types.arena.afford(base.member_count as usize);
        Self {
            id: binding.id().0,
            set: binding.slot().set,
            binding: binding.slot().binding,
            descriptor_type: binding.descriptor_type().to_raw(),
            count: binding.count().unwrap_or(0),
            input_attachment_index: binding.input_attachment_index().unwrap_or(SPVV_NONE),
            declared_access: access_bits(binding.declared_access()),
            resource_class: match binding.resource_class() {
                ResourceClass::Cbv => SPVV_CLASS_CBV,
                ResourceClass::Srv => SPVV_CLASS_SRV,
                ResourceClass::Uav => SPVV_CLASS_UAV,
                ResourceClass::Sampler => SPVV_CLASS_SAMPLER,
                _ => SPVV_NONE,
            },
            name: types.arena.name(binding.name()),
            type_name: base.name,
            user_type: types.arena.name(binding.user_type()),
            r#type: types.of(binding.ty()),
            block: types.block(binding.block()),
            image: base.image,
            counter_buffer: Cell::new(ptr::null()),
        }
    }
}

#[repr(C)]
pub struct spvv_push_constant {
    pub id: u32,
    pub offset: u32,
    pub size: u32,
    pub base_offset: u32,
    pub bank: u32,
    pub name: *const c_char,
    pub type_name: *const c_char,
    pub block: *const spvv_block,
}

impl spvv_push_constant {
    fn new(push: PushConstant<'static>, types: &Types<'_>) -> Self {
        Self {
            id: push.id().0,
            offset: push.offset(),
            size: push.size(),
            base_offset: push.base_offset(),
            bank: push.bank().unwrap_or(SPVV_NONE),
            name: types.arena.name(push.name()),
            type_name: types.arena.name(push.block().name()),
            block: types.block(Some(push.block())),
        }
    }
}

#[repr(C)]
pub struct spvv_other_variable {
    pub id: u32,
    pub storage_class: u32,
    pub location: u32,
    pub set: u32,
    pub binding: u32,
    pub offset: u32,
    pub name: *const c_char,
    pub type_name: *const c_char,
    pub r#type: *const spvv_type,
    pub block: *const spvv_block,
    view: OtherVariable<'static>,
}

impl spvv_other_variable {
    fn new(view: OtherVariable<'static>, types: &Types<'_>) -> Self {
        Self {
            id: view.id().0,
            storage_class: view.storage_class().0,
            location: view.location().unwrap_or(SPVV_NONE),
            set: view.set().unwrap_or(SPVV_NONE),
            binding: view.binding().unwrap_or(SPVV_NONE),
            offset: view.offset().unwrap_or(SPVV_NONE),
            name: types.arena.name(view.name()),
            type_name: types.arena.name(view.type_name()),
            r#type: types.optional(view.ty().ok().flatten()),
            block: types.block(view.block()),
            view,
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_other_variable_size(variable: Option<&spvv_other_variable>) -> u64 {
    variable.map_or(0, |variable| variable.view.size().unwrap_or(SPVV_NO_SIZE))
}

/// The one record of each variable, in the reflection's order.
pub(super) struct Variables<'a> {
    pub(super) bindings: &'a [&'a spvv_binding],
    pub(super) push_constants: &'a [&'a spvv_push_constant],
    pub(super) others: &'a [&'a spvv_other_variable],
}

impl<'a> Variables<'a> {
    pub(super) fn new(view: &'static Reflection<'static>, types: &Types<'a>) -> Self {
        let arena = types.arena;
        let bindings =
            arena.records(view.bindings().map(|binding| spvv_binding::new(binding, types)));
        for (record, binding) in bindings.iter().zip(view.bindings()) {
            let counter =
                binding.counter_buffer().and_then(|counter| find_binding(bindings, counter));
            record.counter_buffer.set(or_null(counter));
        }
        let push_constants =
            view.push_constants().map(|block| spvv_push_constant::new(block, types));
        let others =
            view.other_variables().map(|variable| spvv_other_variable::new(variable, types));
        Self {
            bindings,
            push_constants: arena.records(push_constants),
            others: arena.records(others),
        }
    }

    pub(super) fn binding(&self, binding: Binding<'_>) -> *const spvv_binding {
        or_null(find_binding(self.bindings, binding))
    }

    pub(super) fn push_constant(&self, id: Id) -> *const spvv_push_constant {
        or_null(find(self.push_constants, id.0, |record| record.id))
    }

    pub(super) fn other(&self, id: Id) -> *const spvv_other_variable {
        or_null(find(self.others, id.0, |record| record.id))
    }
}

pub(crate) fn find_binding<'a>(
    sorted: &[&'a spvv_binding],
    binding: Binding<'_>,
) -> Option<&'a spvv_binding> {
    let key = (binding.slot().set, binding.slot().binding, binding.id().0);
    find(sorted, key, |record| (record.set, record.binding, record.id))
}

fn find<'a, R, K: Ord>(sorted: &[&'a R], key: K, key_of: impl Fn(&R) -> K) -> Option<&'a R> {
    sorted.get(sorted.binary_search_by_key(&key, |record| key_of(record)).ok()?).copied()
}
