//! OpenCL kernels.

use alloc::string::ToString;
use core::ffi::c_char;

use spirv_view::reflect::{AddressQualifier, Kernel, KernelArg};

use super::{Types, spvv_block, spvv_type};
use crate::{SPVV_NO_SIZE, SPVV_NONE};

pub const SPVV_ADDRESS_PRIVATE: u32 = 0;
pub const SPVV_ADDRESS_GLOBAL: u32 = 1;
pub const SPVV_ADDRESS_CONSTANT: u32 = 2;
pub const SPVV_ADDRESS_LOCAL: u32 = 3;

#[repr(C)]
pub struct spvv_kernel {
    pub workgroup_size_hint: [u32; 3],
    pub subgroup_size: u32,
    pub vec_type_hint: *const c_char,
    pub arg_count: u32,
    pub args: *const *const spvv_kernel_arg,
}

impl spvv_kernel {
    #[cold]
    pub(super) fn new(kernel: Kernel<'static>, types: &Types<'_>) -> Self {
        let arena = types.arena;
        let (arg_count, args) =
            arena.list(kernel.args().map(|arg| spvv_kernel_arg::new(arg, types)));
        Self {
            workgroup_size_hint: kernel.workgroup_size_hint().unwrap_or_default(),
            subgroup_size: kernel.subgroup_size().unwrap_or(SPVV_NONE),
            vec_type_hint: arena
                .text(kernel.vec_type_hint().map(|hint| hint.to_string()).as_deref()),
            arg_count,
            args,
        }
    }
}

#[repr(C)]
pub struct spvv_kernel_arg {
    pub id: u32,
    pub address: u32,
    pub access: u32,
    pub is_const: bool,
    pub is_restrict: bool,
    pub is_volatile: bool,
    pub is_pipe: bool,
    pub name: *const c_char,
    pub type_name: *const c_char,
    pub r#type: *const spvv_type,
    pub value_type: *const spvv_type,
    pub block: *const spvv_block,
    view: KernelArg<'static>,
}

impl spvv_kernel_arg {
    fn new(view: KernelArg<'static>, types: &Types<'_>) -> Self {
        Self {
            id: view.id().0,
            address: match view.address() {
                AddressQualifier::Private => SPVV_ADDRESS_PRIVATE,
                AddressQualifier::Global => SPVV_ADDRESS_GLOBAL,
                AddressQualifier::Constant => SPVV_ADDRESS_CONSTANT,
                AddressQualifier::Local => SPVV_ADDRESS_LOCAL,
                _ => SPVV_NONE,
            },
            access: view.access().map_or(SPVV_NONE, |access| access.0),
            is_const: view.is_const(),
            is_restrict: view.is_restrict(),
            is_volatile: view.is_volatile(),
            is_pipe: view.is_pipe(),
            name: types.arena.name(view.name()),
            type_name: types.arena.text(view.type_name().as_deref()),
            r#type: types.of(view.ty()),
            value_type: types.optional(view.value_type()),
            block: types.block(view.block()),
            view,
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_kernel_arg_size(arg: Option<&spvv_kernel_arg>) -> u64 {
    arg.map_or(0, |arg| arg.view.size().unwrap_or(SPVV_NO_SIZE))
}
