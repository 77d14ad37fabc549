//! The ways in which an instruction can mention an id, for the edits that remove ids.

use alloc::vec::Vec;

use super::Rewriter;
use crate::operand::OperandValue;
use crate::{Id, IdIndex, Instruction, Opcode, op};

/// Visits every word that might be an id, the result's too. In an instruction that is unknown or
/// malformed, any might.
#[inline]
pub(super) fn each_possible_id<'a>(
    index: &IdIndex<'a>,
    raw: Instruction<'a>,
    mut visit: impl FnMut(Id),
) {
    for operand in index.operands(raw) {
        match operand.map(|operand| operand.value()) {
            Ok(OperandValue::Id(id)) => visit(id),
            Ok(OperandValue::Opaque(word)) => visit(Id(word)),
            Ok(_) => {}
            Err(_) => raw.repeated(1).iter().copied().for_each(&mut visit),
        }
    }
}

/// The id that an instruction only says something about, and so goes with. It is the first operand.
#[inline]
pub(super) fn described_by(raw: Instruction<'_>) -> Option<Id> {
    let describes = match raw.opcode() {
        Opcode::Name | Opcode::MemberName | Opcode::TypeForwardPointer => true,
        Opcode::GroupDecorate | Opcode::GroupMemberDecorate => false,
        opcode => opcode.is_decoration(),
    };
    raw.optional(1).filter(|_| describes)
}

/// Whether it continues the definition before it, without naming that (`SPV_INTEL_long_composites`).
pub(super) fn continues_previous(opcode: Opcode) -> bool {
    matches!(
        opcode,
        Opcode::TypeStructContinuedINTEL
            | Opcode::ConstantCompositeContinuedINTEL
            | Opcode::SpecConstantCompositeContinuedINTEL
    )
}

/// Takes removed ids out of the targets of a group's application.
pub(super) fn prune_targets<'a>(
    rewriter: &mut Rewriter<'a>,
    raw: Instruction<'a>,
    is_removed: &dyn Fn(Id) -> bool,
) {
    let apply = raw.like::<op::GroupDecorate>();
    // Each target is an id, or an id and a member.
    let targets =
        apply.targets().chunks(if raw.opcode() == Opcode::GroupMemberDecorate { 2 } else { 1 });
    let stays = |target: &&[Id]| target.first().is_none_or(|id| !is_removed(*id));
    if targets.clone().all(|target| stays(&target)) {
        return;
    }
    let staying: Vec<Id> = targets.filter(stays).flatten().copied().collect();
    if staying.is_empty() {
        rewriter.remove(raw);
    } else {
        rewriter.replace(raw, raw.opcode()).id(apply.decoration_group()).ids(&staying);
    }
}
