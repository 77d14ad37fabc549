//! The common instructions that hold only ids and then integers, and so need no operand walk.

use super::tail::{Tail, TailKind};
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
    tail: TailKind,
}

impl Shape {
    const NONE: Self =
        Self { name: [0; NAME_BYTES], name_len: 0, ids: 0, max_words: 0, tail: TailKind::NONE };

    /// The opcode's shape, if it has one, whether or not an instruction fits it.
    #[inline(always)]
    pub(super) fn of_opcode(opcode: Opcode) -> Option<&'static Self> {
        SHAPES.get(usize::from(opcode.0)).filter(|shape| shape.name_len != 0)
    }
}

/// An instruction that is its opcode's shape, and perhaps a tail.
pub(super) struct Shaped<'a> {
    pub(super) shape: &'static Shape,
    /// The words that the shape describes.
    pub(super) head: Instruction<'a>,
    /// With its integers.
    pub(super) tail: Option<(&'static Tail, &'a [u32])>,
}

impl<'a> Shaped<'a> {
    #[inline(always)]
    pub(super) fn new(instruction: Instruction<'a>) -> Option<Self> {
        let shape =
            Shape::of_opcode(instruction.opcode()).filter(|_| !instruction.is_malformed())?;
        match instruction.words().split_at_checked(shape.max_words.into()) {
            Some((head, rest @ [_, integers @ ..])) => {
                let head = Instruction::new(head, instruction.offset());
                Some(Self { shape, head, tail: Some((shape.tail.of(rest)?, integers)) })
            }
            _ => Some(Self { shape, head: instruction, tail: None }),
        }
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
            let (integers, last) =
                run(after, OperandKind::LiteralInteger, OperandKind::LiteralInteger);
            (shape.ids, shape.tail) = (ids, TailKind::at(last));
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
        let is_pair = matches!(at.next.presence, Presence::SecondOfPair);
        match at.presence {
            Presence::Required | Presence::Optional if in_range => {
                (count, at) = (count + 1, at.next)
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
            let Some(Shaped { shape, tail: None, .. }) = Shaped::new(instruction) else { continue };
            for (at, operand) in instruction.operands().enumerate() {
                let kind = operand.unwrap().kind();
                assert_eq!(kind.category() == OperandCategory::Id, at < shape.ids.into());
                assert_eq!(kind == OperandKind::LiteralInteger, at >= shape.ids.into());
                checked += 1;
            }
        }
        assert!(checked > 1000);
    }

    #[test]
    fn tails_agree_with_the_operand_walk() {
        let mut checked = 0;
        for opcode in 0..CORE_OPCODE_LIMIT as u32 {
            for (count, value) in (2..8).flat_map(|count| (0..64).map(move |it| (count, it))) {
                let mut words = alloc::vec![value; count];
                words[0] = (count as u32) << 16 | opcode;
                let instruction = Instruction::new(&words, 5);
                let Some(Shaped { head, tail: Some((tail, _)), .. }) = Shaped::new(instruction)
                else {
                    continue;
                };
                let mut rest =
                    instruction.operands().skip(head.words().len() - 1).map(Result::unwrap);
                let name = rest.next().unwrap().kind().enumerant(value).unwrap().name();
                assert_eq!(&tail.text[1..tail.text_len.into()], name.as_bytes());
                assert!(rest.all(|it| it.kind() == OperandKind::LiteralInteger), "{instruction:?}");
                checked += 1;
            }
        }
        assert!(checked > 100, "{checked}");
    }
}
