//! Removes definitions, with everything that only describes them.

use alloc::vec::Vec;

use super::Rewriter;
use super::mentions::{continues_previous, described_by, without_targets};
use crate::index::table::IdTable;
use crate::module::SectionKind;
use crate::{Id, Instruction, Module, Opcode, Version, op};

/// From this version an entry point lists every global variable that it uses, and before it only
/// inputs and outputs (`OpEntryPoint`).
pub(super) const LISTS_ALL_GLOBALS: Version = Version::new(1, 4);

/// Each instruction, with the function or graph that it is part of. One that belongs before the
/// declarations, as a decoration does, is part of none, wherever a tool has put it.
pub(super) fn with_owners(
    module: Module<'_>,
) -> impl Iterator<Item = (Instruction<'_>, Option<Id>)> {
    let mut open = None;
    module.instructions().map(move |raw| {
        if let Opcode::Function | Opcode::GraphARM = raw.opcode() {
            open = raw.result_id();
        }
        let ends = matches!(raw.opcode(), Opcode::FunctionEnd | Opcode::GraphEndARM);
        let owner = if ends { open.take() } else { open };
        let is_known = raw.opcode().min_words() > 0 && raw.opcode() != Opcode::Nop;
        let is_stray = is_known && SectionKind::of(raw.opcode()) < SectionKind::Declarations;
        (raw, owner.filter(|_| !is_stray))
    })
}

/// Removes each id with its names and decorations, and takes it out of groups and interfaces. A
/// function takes its body, its entry points and their modes with it.
pub(super) fn sweep(rewriter: &mut Rewriter<'_>, mut removed: IdTable<bool>) {
    let module = rewriter.module;
    for (raw, owner) in with_owners(module) {
        if let Some(id) = raw.result_id().filter(|_| owner.is_some_and(|it| removed.get(it))) {
            *removed.get_mut(id) = true;
        }
    }
    let is_removed = |id| removed.get(id);
    let mut previous_goes = false;
    for (raw, owner) in with_owners(module) {
        let subjects = [owner, raw.result_id(), described_by(raw), depended_on(raw)];
        let goes = subjects.into_iter().flatten().any(is_removed)
            || (previous_goes && continues_previous(raw.opcode()));
        previous_goes = goes;
        match raw.opcode() {
            _ if goes => rewriter.remove(raw),
            Opcode::GroupDecorate | Opcode::GroupMemberDecorate => {
                match without_targets(raw, &is_removed) {
                    Some(operands) if operands == raw.repeated::<u32>(1) => {}
                    Some(operands) => drop(rewriter.replace(raw, raw.opcode()).words(&operands)),
                    None => rewriter.remove(raw),
                }
            }
            Opcode::EntryPoint => {
                change_interface(rewriter, raw, |ids| ids.retain(|id| !is_removed(*id)))
            }
            _ => {}
        }
    }
}

/// An id without which an instruction has no meaning, other than one that it defines or describes.
fn depended_on(raw: Instruction<'_>) -> Option<Id> {
    match raw.opcode() {
        Opcode::EntryPoint => raw.cast().map(op::EntryPoint::entry_point),
        Opcode::ConditionalEntryPointINTEL => {
            raw.cast().map(op::ConditionalEntryPointINTEL::entry_point)
        }
        Opcode::GraphEntryPointARM => raw.cast().map(op::GraphEntryPointARM::graph),
        Opcode::ExecutionMode | Opcode::ExecutionModeId => {
            Some(raw.like::<op::ExecutionMode>().entry_point())
        }
        Opcode::GroupDecorate | Opcode::GroupMemberDecorate => {
            Some(raw.like::<op::GroupDecorate>().decoration_group())
        }
        Opcode::DecorateId => {
            raw.like::<op::Decorate>().decoration().trailing_words().first().copied().map(Id)
        }
        _ => None,
    }
}

/// Replaces an `OpEntryPoint` if `change` alters the ids that it lists.
pub(super) fn change_interface<'a>(
    rewriter: &mut Rewriter<'a>,
    raw: Instruction<'a>,
    change: impl FnOnce(&mut Vec<Id>),
) {
    let Some(Ok(old)) = raw.cast().map(op::EntryPoint::interface) else { return };
    let mut new = old.to_vec();
    change(&mut new);
    if new != old {
        let heading = raw.words().get(1..raw.words().len() - old.len()).unwrap_or_default();
        rewriter.replace(raw, Opcode::EntryPoint).words(heading).ids(&new);
    }
}
