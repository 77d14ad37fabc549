//! Pruning, and the variants of an uber-shader.

use core::ffi::c_void;

use spirv_view::edit::{self, PruneOptions, Pruner};

use crate::arguments::{self, required};
use crate::error::{Out, Owned, Result, create};
use crate::held::Held;
use crate::values::specialization;
use crate::{
    SPVV_FREEZE, SPVV_FREEZE_ALL, SPVV_IGNORE_ABSENT_IDS, spvv_code, spvv_error, spvv_result,
    spvv_value,
};

pub const SPVV_PRUNE_KEEP_BINDINGS: u32 = 1;

fn options(flags: u32) -> Result<PruneOptions> {
    let has = arguments::flags(flags, SPVV_PRUNE_KEEP_BINDINGS)?;
    Ok(PruneOptions::new().keep_bindings(has(SPVV_PRUNE_KEEP_BINDINGS)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_prune(
    code: *const c_void,
    size: usize,
    flags: u32,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(edited, error, || {
        let options = options(flags)?;
        // SAFETY: the header asks for `size` bytes.
        unsafe { spvv_code::of_bytes(code, size, |module| edit::prune(module, options)) }
    })
}

#[repr(C)]
pub struct spvv_pruner {
    pub flags: u32,
    held: Held<Pruner<'static>>,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_pruner_create(
    code: *const c_void,
    size: usize,
    flags: u32,
    pruner: Out<'_, Owned<spvv_pruner>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    // SAFETY: the header asks for `size` bytes, and a pruner gives out nothing that it borrows.
    create(pruner, error, || unsafe {
        let make = |module| Ok(Pruner::new(module, options(flags)?)?);
        Ok(spvv_pruner { flags, held: Held::new(arguments::words(code, size)?, make)? })
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_pruner_variant(
    pruner: Option<&spvv_pruner>,
    values: *const spvv_value,
    count: u32,
    flags: u32,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(edited, error, || {
        let pruner = &required(pruner, "pruner")?.held.user;
        let has = arguments::flags(flags, SPVV_FREEZE | SPVV_FREEZE_ALL | SPVV_IGNORE_ABSENT_IDS)?;
        // SAFETY: the header asks for `count` values.
        let values = unsafe { specialization(values, count) }?
            .ignore_absent_ids(has(SPVV_IGNORE_ABSENT_IDS));
        let is_partial = has(SPVV_FREEZE) && !has(SPVV_FREEZE_ALL);
        spvv_code::new(if is_partial {
            pruner.partial_variant(&values)
        } else {
            pruner.variant(&values)
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_pruner_destroy(_pruner: Owned<spvv_pruner>) {}
