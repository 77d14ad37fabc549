//! Whether entry points fit a layout, and each other.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::ffi::c_char;

use spirv_view::pipeline::{LayoutMisfit, MatchRules, MisfitKind, PipelineError, check_stages};
use spirv_view::reflect::Slot;

use super::spvv_layout;
use crate::arena::Arena;
use crate::arguments::{self, required};
use crate::error::{Failure, Out, Owned, create, report};
use crate::{SPVV_NONE, spvv_entry_point, spvv_error, spvv_result};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_layout_check(
    layout: Option<&spvv_layout>,
    entry_points: *const *const spvv_entry_point,
    count: u32,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    let check = || {
        // SAFETY: the header asks for `count` entry points.
        let entry_points = unsafe { arguments::entry_points(entry_points, count) }?;
        Ok(required(layout, "layout")?.view.check(&entry_points)?)
    };
    report(error, check())
}

pub const SPVV_MISFIT_OTHER: u32 = 0;
pub const SPVV_MISFIT_ABSENT_SLOT: u32 = 1;
pub const SPVV_MISFIT_TYPE: u32 = 2;
pub const SPVV_MISFIT_COUNT: u32 = 3;
pub const SPVV_MISFIT_INLINE_SIZE: u32 = 4;
pub const SPVV_MISFIT_STAGE: u32 = 5;
pub const SPVV_MISFIT_PUSH_CONSTANT_RANGE: u32 = 6;

#[repr(C)]
pub struct spvv_misfit {
    pub kind: u32,
    pub entry_point_position: u32,
    pub id: u32,
    pub set: u32,
    pub binding: u32,
    pub name: *const c_char,
    pub message: *const c_char,
}

impl spvv_misfit {
    fn new(misfit: &LayoutMisfit, arena: &Arena) -> Self {
        let no_slot = Slot::new(SPVV_NONE, SPVV_NONE);
        let (kind, Slot { set, binding }) = match *misfit.kind() {
            MisfitKind::AbsentSlot { slot, .. } => (SPVV_MISFIT_ABSENT_SLOT, slot),
            MisfitKind::Type { slot, .. } => (SPVV_MISFIT_TYPE, slot),
            MisfitKind::Count { slot, .. } => (SPVV_MISFIT_COUNT, slot),
            MisfitKind::InlineSize { slot, .. } => (SPVV_MISFIT_INLINE_SIZE, slot),
            MisfitKind::Stage { slot, .. } => (SPVV_MISFIT_STAGE, slot),
            MisfitKind::PushConstantRange { .. } => (SPVV_MISFIT_PUSH_CONSTANT_RANGE, no_slot),
            _ => (SPVV_MISFIT_OTHER, no_slot),
        };
        Self {
            kind,
            entry_point_position: misfit.entry_point_position().map_or(SPVV_NONE, |at| at as u32),
            id: misfit.id().0,
            set,
            binding,
            name: arena.text(misfit.name()),
            message: arena.text(Some(&misfit.to_string())),
        }
    }
}

#[repr(C)]
pub struct spvv_misfits {
    pub misfit_count: u32,
    pub misfits: *const *const spvv_misfit,
    arena: Arena,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_misfits_create(
    layout: Option<&spvv_layout>,
    entry_points: *const *const spvv_entry_point,
    count: u32,
    misfits: Out<'_, Owned<spvv_misfits>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(misfits, error, || {
        // SAFETY: the header asks for `count` entry points.
        let entry_points = unsafe { arguments::entry_points(entry_points, count) }?;
        let found = match required(layout, "layout")?.view.check(&entry_points) {
            Ok(()) => Vec::new(),
            Err(PipelineError::DoesNotFit { misfits, .. }) => misfits,
            Err(other) => return Err(other.into()),
        };
        let arena = Arena::unlimited();
        let (misfit_count, misfits) =
            arena.list(found.iter().map(|misfit| spvv_misfit::new(misfit, &arena)));
        Ok(spvv_misfits { misfit_count, misfits, arena })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_misfits_destroy(_misfits: Owned<spvv_misfits>) {}

pub const SPVV_MATCH_EXACT: u32 = 0;
pub const SPVV_MATCH_MAINTENANCE4: u32 = 1;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_check_stages(
    entry_points: *const *const spvv_entry_point,
    count: u32,
    rules: u32,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    let check = || {
        let rules = match rules {
            SPVV_MATCH_EXACT => MatchRules::Exact,
            SPVV_MATCH_MAINTENANCE4 => MatchRules::Maintenance4,
            _ => return Err(Failure::argument("rules", "has an unknown value")),
        };
        // SAFETY: the header asks for `count` entry points.
        Ok(check_stages(unsafe { arguments::entry_points(entry_points, count) }?, rules)?)
    };
    report(error, check())
}
