//! Specialization constants.

use core::ffi::c_char;

use spirv_view::reflect::{SpecConstant, SpecData};

use super::{Types, spvv_type};
use crate::{spvv_scalar, spvv_value};

#[repr(C)]
pub struct spvv_spec_constant {
    pub id: u32,
    pub spec_id: u32,
    pub name: *const c_char,
    pub scalar: spvv_scalar,
    pub default_bits: u64,
    pub default_value: spvv_value,
    pub value: spvv_value,
}

impl spvv_spec_constant {
    pub(super) fn new(constant: SpecConstant<'_>, types: &Types<'_>) -> Self {
        let spec_id = constant.spec_id();
        let scalar = constant.number_type().map_or(spvv_scalar::BOOL, spvv_scalar::of);
        Self {
            id: constant.id().0,
            spec_id,
            name: types.arena.name(constant.name()),
            scalar,
            default_bits: constant.default_bits(),
            default_value: spvv_value::of(spec_id, scalar, constant.default_value()),
            value: spvv_value::of(spec_id, scalar, constant.value()),
        }
    }
}

#[repr(C)]
pub struct spvv_spec_data {
    pub id: u32,
    pub spec_id: u32,
    pub name: *const c_char,
    pub r#type: *const spvv_type,
    pub default_count: u32,
    pub default_bits: *const u64,
}

impl spvv_spec_data {
    #[cold]
    pub(super) fn new(data: SpecData<'static>, types: &Types<'_>) -> Self {
        // The type may claim far more elements than the instruction has.
        let defaults = data.default_values().take(data.default_values().count());
        let (default_count, default_bits) = types.arena.array(defaults.map(|number| number.bits()));
        Self {
            id: data.id().0,
            spec_id: data.spec_id(),
            name: types.arena.name(data.name()),
            r#type: types.of(data.ty()),
            default_count,
            default_bits,
        }
    }
}
