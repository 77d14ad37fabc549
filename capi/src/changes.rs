//! What changed between two versions of a shader.

use alloc::string::ToString;
use core::ffi::c_char;

use spirv_view::Str;
use spirv_view::pipeline::reload::{Change, Changes, Remedy};
use spirv_view::reflect::Slot;

use crate::arena::Arena;
use crate::arguments::required;
use crate::error::{Out, Owned, create};
use crate::{SPVV_NONE, spvv_error, spvv_reflection, spvv_result};

pub const SPVV_REDO_PIPELINE: u32 = 1;
pub const SPVV_REDO_LAYOUT: u32 = 2;
pub const SPVV_REDO_DESCRIPTORS: u32 = 4;
pub const SPVV_REDO_BUFFERS: u32 = 8;
pub const SPVV_REDO_PUSH_CONSTANTS: u32 = 16;
pub const SPVV_REDO_VERTEX_INPUT: u32 = 32;
pub const SPVV_REDO_ATTACHMENTS: u32 = 64;
pub const SPVV_REDO_STAGES: u32 = 128;
pub const SPVV_REDO_SPECIALIZATION: u32 = 256;
pub const SPVV_REDO_DISPATCH: u32 = 512;
pub const SPVV_REDO_BARRIERS: u32 = 1024;
pub const SPVV_REDO_DEVICE: u32 = 2048;

fn bits(remedies: impl Iterator<Item = Remedy>) -> u32 {
    let bit = |remedy| match remedy {
        Remedy::Pipeline => SPVV_REDO_PIPELINE,
        Remedy::Layout => SPVV_REDO_LAYOUT,
        Remedy::Descriptors => SPVV_REDO_DESCRIPTORS,
        Remedy::Buffers => SPVV_REDO_BUFFERS,
        Remedy::PushConstants => SPVV_REDO_PUSH_CONSTANTS,
        Remedy::VertexInput => SPVV_REDO_VERTEX_INPUT,
        Remedy::Attachments => SPVV_REDO_ATTACHMENTS,
        Remedy::Stages => SPVV_REDO_STAGES,
        Remedy::Specialization => SPVV_REDO_SPECIALIZATION,
        Remedy::Dispatch => SPVV_REDO_DISPATCH,
        Remedy::Barriers => SPVV_REDO_BARRIERS,
        Remedy::Device => SPVV_REDO_DEVICE,
        // One that has no bit yet must not be lost.
        _ => u32::MAX,
    };
    remedies.map(bit).fold(0, |all, bit| all | bit)
}

#[repr(C)]
pub struct spvv_change {
    pub remedies: u32,
    pub old_set: u32,
    pub old_binding: u32,
    pub new_set: u32,
    pub new_binding: u32,
    pub stage: u32,
    pub entry_point: *const c_char,
    pub subject: *const c_char,
    pub aspect: *const c_char,
    pub name: *const c_char,
    pub place: *const c_char,
    pub old_text: *const c_char,
    pub new_text: *const c_char,
    pub message: *const c_char,
}

impl spvv_change {
    fn new(change: &Change<'_>, arena: &Arena) -> Self {
        let [old, new] = [change.old_slot(), change.new_slot()]
            .map(|slot| slot.unwrap_or(Slot::new(SPVV_NONE, SPVV_NONE)));
        let copy = |name: Option<Str<'_>>| arena.text(name.map(Str::to_string_lossy).as_deref());
        Self {
            remedies: bits(change.remedies().iter().copied()),
            old_set: old.set,
            old_binding: old.binding,
            new_set: new.set,
            new_binding: new.binding,
            stage: change.entry_point().map_or(SPVV_NONE, |entry| entry.stage().0),
            entry_point: copy(change.entry_point().map(|entry| entry.name())),
            subject: arena.text(Some(&change.subject().to_string())),
            aspect: arena.text(Some(&change.aspect().to_string())),
            name: copy(change.name()),
            place: arena.text(change.place()),
            old_text: arena.text(change.old_text()),
            new_text: arena.text(change.new_text()),
            message: arena.text(Some(&change.to_string())),
        }
    }
}

#[repr(C)]
pub struct spvv_changes {
    pub remedies: u32,
    pub change_count: u32,
    pub changes: *const *const spvv_change,
    arena: Arena,
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_changes_create(
    before: Option<&spvv_reflection>,
    after: Option<&spvv_reflection>,
    changes: Out<'_, Owned<spvv_changes>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(changes, error, || {
        let (before, after) =
            (required(before, "before")?.view(), required(after, "after")?.view());
        let all = Changes::between(before, after)?;
        let longer =
            [before.module(), after.module()].into_iter().max_by_key(|it| it.words().len());
        let arena = Arena::for_module(longer.unwrap_or(after.module()));
        let (change_count, changes) =
            arena.list(all.as_slice().iter().map(|change| spvv_change::new(change, &arena)));
        Ok(spvv_changes {
            remedies: bits(all.remedies()),
            change_count,
            changes,
            arena: arena.finish()?,
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_changes_destroy(_changes: Owned<spvv_changes>) {}
