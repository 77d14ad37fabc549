//! Which definition an instruction belongs to, and so stays or goes with.

use crate::module::SectionKind;
use crate::{Id, Instruction, Module, Opcode};

/// The id that an instruction only says something about. It is the first operand.
#[inline]
pub(crate) fn described_by(raw: Instruction<'_>) -> Option<Id> {
    let describes = match raw.opcode() {
        Opcode::Name | Opcode::MemberName | Opcode::TypeForwardPointer => true,
        opcode => opcode.is_decoration() && !opcode.applies_group(),
    };
    raw.optional(1).filter(|_| describes)
}

/// Whether it continues the definition before it, without naming that (`SPV_INTEL_long_composites`).
pub(crate) const fn continues_previous(opcode: Opcode) -> bool {
    matches!(
        opcode,
        Opcode::TypeStructContinuedINTEL
            | Opcode::ConstantCompositeContinuedINTEL
            | Opcode::SpecConstantCompositeContinuedINTEL
    )
}

pub(crate) const fn starts_body(opcode: Opcode) -> bool {
    matches!(opcode, Opcode::Function | Opcode::GraphARM)
}

pub(crate) const fn ends_body(opcode: Opcode) -> bool {
    matches!(opcode, Opcode::FunctionEnd | Opcode::GraphEndARM)
}

/// Whether it belongs before the declarations, as a decoration does. Such an instruction is part of no
/// function, wherever a tool has put it.
pub(crate) fn is_module_level(opcode: Opcode) -> bool {
    let is_known = opcode.min_words() > 0 && opcode != Opcode::Nop;
    is_known && SectionKind::of(opcode) < SectionKind::Declarations
}

/// Each instruction, with the function or graph that it is part of.
pub(crate) fn with_owners(
    module: Module<'_>,
) -> impl Iterator<Item = (Instruction<'_>, Option<Id>)> {
    let mut open = None;
    module.instructions().map(move |raw| {
        if starts_body(raw.opcode()) {
            open = raw.result_id();
        }
        let owner = if ends_body(raw.opcode()) { open.take() } else { open };
        (raw, owner.filter(|_| !is_module_level(raw.opcode())))
    })
}
