//! `OpUnknown`, the notation of `spirv-dis` for an instruction that is newer than its grammar.

use alloc::vec::Vec;

use super::text::Text;
use crate::ext::ExtInstruction;
use crate::grammar::{OperandCategory, OperandKind};
use crate::operand::Operand;
use crate::{IdIndex, Instruction, Opcode};

pub(super) fn is_unknown(index: &IdIndex<'_>, instruction: Instruction<'_>) -> bool {
    let Some(entry) = instruction.opcode().entry() else { return true };
    // spirv-dis also takes an instruction for unknown if all its operands are optional and absent.
    let is_bare = instruction.words().len() == 1 && !instruction.is_malformed();
    (is_bare && entry.operands().next().is_some())
        || is_unknown_extended(index, instruction)
        || has_unknown_value(index, instruction)
}

/// Whether an enumerant, a mask bit or the operation of an `OpSpecConstantOp` is unknown.
pub(super) fn has_unknown_value(index: &IdIndex<'_>, instruction: Instruction<'_>) -> bool {
    index.operands(instruction).flatten().any(is_unknown_value)
}

fn is_unknown_value(operand: Operand<'_>) -> bool {
    let (kind, word) = (operand.kind(), operand.word());
    match (kind, kind.category()) {
        (_, OperandCategory::Enumerant) => kind.enumerant(word).is_none(),
        (_, OperandCategory::Mask) => kind.unknown_bits(word) != 0,
        (OperandKind::LiteralSpecConstantOpInteger, _) => {
            word.try_into().ok().and_then(|number| Opcode(number).name()).is_none()
        }
        _ => false,
    }
}

/// A non-semantic instruction takes only ids, so it can be read without being known.
fn is_unknown_extended(index: &IdIndex<'_>, instruction: Instruction<'_>) -> bool {
    let Some(extended) = ExtInstruction::new(instruction) else { return false };
    index.import(extended).is_some_and(|import| {
        import.set().and_then(|set| set.instruction(extended.number())).is_none()
            && !import.is_non_semantic()
    })
}

/// As in spirv-dis, the line has no colour, nesting or offset.
pub(super) fn write_line(out: &mut Vec<u8>, instruction: Instruction<'_>, indent: usize) {
    out.put_spaces(indent);
    out.put("OpUnknown(");
    out.put_unsigned(instruction.opcode().0);
    out.put(", ");
    out.put_unsigned(instruction.words().len() as u64);
    out.push(b')');
    for word in instruction.words().iter().skip(1) {
        out.push(b' ');
        out.put_unsigned(*word);
    }
    out.put("  ; note: ID bound may be incorrect after reassembly\n");
}
