//! Removes definitions, with everything that only describes them.

use alloc::vec::Vec;

use super::copier::Copier;
use super::{Rewriter, groups};
use crate::flow::ownership::{
    continues_previous, described_by, ends_body, is_module_level, starts_body,
};
use crate::grammar::opcode::opcode_set;
use crate::index::table::IdTable;
use crate::words::framing::OpcodeSet;
use crate::{Id, Instruction, Module, Opcode, Version, op};

/// From this version an entry point lists every global variable that it uses, and before it only
/// inputs and outputs (`OpEntryPoint`).
pub(crate) const LISTS_ALL_GLOBALS: Version = Version::new(1, 4);

/// The opcodes whose instructions may go, or change, although their own results stay.
static HAS_RULE: OpcodeSet = opcode_set!(|opcode| {
    let has_rule = opcode.is_debug()
        || opcode.is_decoration()
        || continues_previous(opcode)
        || starts_body(opcode)
        || matches!(
            opcode,
            Opcode::Extension
                | Opcode::EntryPoint
                | Opcode::ConditionalEntryPointINTEL
                | Opcode::GraphEntryPointARM
                | Opcode::ExecutionMode
                | Opcode::ExecutionModeId
                | Opcode::TypeForwardPointer
        );
    if has_rule { OpcodeSet::ANY } else { 0 }
});

/// Copies the module without the `removed` ids, their names and their decorations. It takes them out of
/// groups and interfaces too. A function takes its body, its entry points and their modes with it.
///
/// `also_goes` can remove further debug instructions, decorations and extensions.
#[inline]
pub(crate) fn sweep(
    module: Module<'_>,
    removed: &IdTable<bool>,
    also_goes: impl Fn(Instruction<'_>) -> bool,
) -> Vec<u32> {
    sweep_into(module.words().len(), module, removed, also_goes)
}

/// The same, into a vector with room for so many words.
#[inline]
pub(crate) fn sweep_into(
    capacity: usize,
    module: Module<'_>,
    removed: &IdTable<bool>,
    also_goes: impl Fn(Instruction<'_>) -> bool,
) -> Vec<u32> {
    let mut copier = Copier::with_capacity(module, capacity);
    let (mut previous_goes, mut is_in_removed_body) = (false, false);
    for raw in module.instructions() {
        let opcode = raw.opcode();
        // One look-up settles nearly all code, where testing each rule would mispredict.
        let mut goes = removed.get(raw.id_or_zero(opcode.result_word())) & opcode.has_result_id();
        if HAS_RULE.has_instruction(raw.words()) {
            let subjects = [described_by(raw), depended_on(raw)];
            if starts_body(opcode) {
                is_in_removed_body = goes;
            }
            goes = goes
                || also_goes(raw)
                || subjects.into_iter().flatten().any(|id| removed.get(id))
                || (previous_goes && continues_previous(opcode));
            if !goes {
                shorten_list(&mut copier, raw, removed);
            }
        }
        if is_in_removed_body {
            goes |= !is_module_level(opcode);
            is_in_removed_body = !ends_body(opcode);
        }
        if goes {
            copier.leave_out(raw);
        }
        previous_goes =
            goes && (opcode.generates_type() || opcode.is_constant() || continues_previous(opcode));
    }
    copier.finish()
}

/// Takes the removed ids out of an entry point's interface, or out of the targets of a group.
fn shorten_list(copier: &mut Copier<'_>, raw: Instruction<'_>, removed: &IdTable<bool>) {
    let conditional = || raw.cast().map(op::ConditionalEntryPointINTEL::interface);
    let interface = raw.cast().map(op::EntryPoint::interface).or_else(conditional);
    let (heading_words, kept): (usize, Vec<u32>) = match interface {
        Some(Ok(listed)) => {
            let kept = listed.iter().filter(|id| !removed.get(**id)).map(|id| id.0);
            (raw.words().len() - listed.len(), kept.collect())
        }
        _ if raw.opcode().applies_group() => {
            let kept = groups::targets(raw).filter(|(id, _)| !removed.get(*id));
            (2, kept.flat_map(|(_, words)| words).copied().collect())
        }
        _ => return,
    };
    match raw.words().get(1..heading_words) {
        _ if heading_words + kept.len() >= raw.words().len() => {}
        Some(heading) if !kept.is_empty() || interface.is_some() => {
            copier.replace(raw, &[heading, &kept].concat());
        }
        _ => copier.leave_out(raw),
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
        opcode if opcode.applies_group() => {
            Some(raw.like::<op::GroupDecorate>().decoration_group())
        }
        Opcode::DecorateId => {
            raw.like::<op::Decorate>().decoration().trailing_words().first().copied().map(Id)
        }
        _ => None,
    }
}

/// Replaces an `OpEntryPoint` if `change` alters the ids that it lists.
pub(crate) fn change_interface<'a>(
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
