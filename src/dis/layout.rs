//! The common instructions that hold only ids and then integers, and so need no operand walk.

use crate::generated::opcodes::CORE_OPCODE_LIMIT;
use crate::generated::tables::OPCODES;
use crate::grammar::OperandKind;
use crate::grammar::state::{Presence, State};
use crate::{Instruction, Opcode};

const NAME_BYTES: usize = 26;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Shape {
    pub(super) name: [u8; NAME_BYTES],
    pub(super) name_len: u8,
    /// How many words after the first are ids.
    pub(super) ids: u16,
    /// The greatest word count at which every other word is an integer.
    max_words: u16,
}

impl Shape {
    const NONE: Self = Self { name: [0; NAME_BYTES], name_len: 0, ids: 0, max_words: 0 };

    /// The opcode's shape, if it has one, whether or not an instruction fits it.
    #[inline(always)]
    pub(super) fn of_opcode(opcode: Opcode) -> Option<&'static Self> {
        SHAPES.get(usize::from(opcode.0)).filter(|shape| shape.name_len != 0)
    }

    #[inline(always)]
    pub(super) fn of(instruction: Instruction<'_>) -> Option<&'static Self> {
        let shape = Self::of_opcode(instruction.opcode())?;
        let fits = instruction.words().len() <= usize::from(shape.max_words);
        (fits && !instruction.is_malformed()).then_some(shape)
    }
}

#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static SHAPES: [Shape; CORE_OPCODE_LIMIT] = {
    let mut shapes = [Shape::NONE; CORE_OPCODE_LIMIT];
    let mut at = 0;
    while (OPCODES[at].number as usize) < CORE_OPCODE_LIMIT {
        let (entry, name) = (&OPCODES[at], OPCODES[at].name.as_bytes());
        if name.len() <= NAME_BYTES {
            let shape = &mut shapes[entry.number as usize];
            shape.name.split_at_mut(name.len()).0.copy_from_slice(name);
            shape.name_len = name.len() as u8;
            let (ids, after) =
                run(State::at(entry.state), OperandKind::IdResultType, OperandKind::IdRef);
            let (integers, _) =
                run(after, OperandKind::LiteralInteger, OperandKind::LiteralInteger);
            shape.ids = ids;
            shape.max_words = ids.saturating_add(integers).saturating_add(1);
        }
        at += 1;
    }
    shapes
};

/// How many states from `at` on have a kind in `first..=last`, and the state after them.
const fn run(
    mut at: &'static State,
    first: OperandKind,
    last: OperandKind,
) -> (u16, &'static State) {
    let mut count = 0;
    loop {
        let in_range = first.0 <= at.kind.0 && at.kind.0 <= last.0;
        let is_pair = matches!(at.next().presence, Presence::SecondOfPair);
        match at.presence {
            Presence::Required | Presence::Optional if in_range => {
                (count, at) = (count + 1, at.next())
            }
            Presence::Repeated if in_range && !is_pair => return (u16::MAX, at),
            _ => return (count, at),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grammar::OperandCategory;

    #[test]
    fn shapes_agree_with_the_operand_walk() {
        let mut checked = 0;
        for (opcode, count) in
            (0..CORE_OPCODE_LIMIT as u32).flat_map(|n| (1..20).map(move |c| (n, c)))
        {
            let mut words = alloc::vec![1; count];
            words[0] = (count as u32) << 16 | opcode;
            let instruction = Instruction::new(&words, 5);
            let Some(shape) = Shape::of(instruction) else { continue };
            for (at, operand) in instruction.operands().enumerate() {
                let kind = operand.unwrap().kind();
                assert_eq!(kind.category() == OperandCategory::Id, at < shape.ids.into());
                assert_eq!(kind == OperandKind::LiteralInteger, at >= shape.ids.into());
                checked += 1;
            }
        }
        assert!(checked > 1000);
    }
}
