//! The ways in which an instruction can mention an id, for the edits that remove ids.

use alloc::vec::Vec;

use crate::operand::OperandValue;
use crate::{Id, IdIndex, Instruction, Opcode};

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
pub(super) const fn continues_previous(opcode: Opcode) -> bool {
    matches!(
        opcode,
        Opcode::TypeStructContinuedINTEL
            | Opcode::ConstantCompositeContinuedINTEL
            | Opcode::SpecConstantCompositeContinuedINTEL
    )
}

/// The operands of a group's application without the removed targets. `None` if no target stays.
pub(super) fn without_targets(
    raw: Instruction<'_>,
    is_removed: &dyn Fn(Id) -> bool,
) -> Option<Vec<u32>> {
    let (group, targets) = raw.repeated::<u32>(1).split_at_checked(1).unwrap_or_default();
    // Each target is an id, or an id and a member.
    let width = if raw.opcode() == Opcode::GroupMemberDecorate { 2 } else { 1 };
    let stays = |target: &&[u32]| target.first().is_none_or(|id| !is_removed(Id(*id)));
    let staying = targets.chunks(width).filter(stays).flatten();
    let operands: Vec<u32> = group.iter().chain(staying).copied().collect();
    (operands.len() > 1 || targets.is_empty()).then_some(operands)
}
