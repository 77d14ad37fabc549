//! The steps of the operand machine that take more than one word, or that choose the next slot.

use super::OperandKind;
use super::state::{NEXT_MASK_BIT_SLOT, OPAQUE_SLOT, Slot, Step};
use crate::instruction::field::Word;
use crate::{Opcode, Str};

/// What the machine remembers besides its slot. One instruction needs only one of the three uses.
#[derive(Clone, Copy, Default, Debug)]
pub(crate) struct Memory {
    /// A switch's words per literal, an extended instruction's first slot, or a mask's unread bits.
    /// In the first two, 0 leaves the operands opaque.
    value: u32,
    /// The slot of the mask whose parameters are being read.
    mask: Option<&'static Slot>,
}

impl Memory {
    #[inline]
    pub(crate) fn case_words(words: usize) -> Self {
        Self { value: words as u32, mask: None }
    }

    #[inline]
    pub(crate) fn extended_slot(slot: u16) -> Self {
        Self { value: slot.into(), mask: None }
    }
}

/// One operand, and the state after it.
pub(crate) struct Advance {
    pub(crate) slot: &'static Slot,
    /// Its length. 0 is the end of the instruction, and more than is left is a fault.
    pub(crate) words: usize,
    pub(crate) next: &'static Slot,
    pub(crate) memory: Memory,
}

/// Reads the operand at the start of `rest`.
#[inline(always)]
pub(crate) fn advance(slot: &'static Slot, rest: &[u32], memory: Memory) -> Advance {
    // Names and decorations are a quarter of a typical shader.
    match (slot.step, rest) {
        (Step::Text, [_, ..]) => {
            Advance { slot, words: string_words(rest), next: slot.next, memory }
        }
        (Step::ValueWithParameters, [word, ..]) => {
            Advance { slot, words: 1, next: parameters(slot.kind, *word), memory }
        }
        _ => advance_any(slot, rest, memory),
    }
}

#[inline(never)]
fn advance_any(mut slot: &'static Slot, rest: &[u32], mut memory: Memory) -> Advance {
    if slot.step == Step::NextMaskBit {
        slot = next_mask_bit(&mut memory);
    }
    let Some(word) = rest.first().copied() else {
        return Advance { slot, words: usize::from(!slot.may_end()), next: slot, memory };
    };
    let (words, next) = match slot.step {
        Step::Word | Step::NextMaskBit => (1, slot.next),
        Step::Text => (string_words(rest), slot.next),
        Step::Number => (rest.len(), slot.next),
        Step::ValueWithParameters => (1, parameters(slot.kind, word)),
        Step::MaskWithParameters => {
            memory = Memory { value: word, mask: Some(slot) };
            (1, Slot::at(NEXT_MASK_BIT_SLOT))
        }
        Step::NestedOpcode => {
            let opcode = Opcode::from_word(word);
            (1, (0..opcode.result_word()).fold(Slot::first(opcode), |slot, _| slot.next))
        }
        Step::ExtendedNumber => (1, Slot::at(memory.value as u16)),
        Step::SwitchLiteral if memory.value == 0 => {
            slot = Slot::at(OPAQUE_SLOT);
            (1, slot)
        }
        Step::SwitchLiteral => (memory.value as usize, slot.next),
    };
    Advance { slot, words, next, memory }
}

#[inline(always)]
fn string_words(rest: &[u32]) -> usize {
    Str::split(rest).map_or(usize::MAX, |(string, _)| string.words().len())
}

#[inline(always)]
fn parameters(kind: OperandKind, value: u32) -> &'static Slot {
    Slot::at(kind.enumerant(value).map_or(OPAQUE_SLOT, |entry| entry.slot))
}

/// The slot of the next bit that has parameters, or the one after the mask.
fn next_mask_bit(memory: &mut Memory) -> &'static Slot {
    let mask = memory.mask.unwrap_or(Slot::at(OPAQUE_SLOT));
    for bit in super::kind::single_bits(memory.value) {
        memory.value ^= bit;
        let slot = parameters(mask.kind, bit);
        if slot.step != Step::NextMaskBit {
            return slot;
        }
    }
    mask.next
}
