//! The steps of the operand machine that take more than one word, or that choose the next state.

use super::OperandKind;
use super::state::{NEXT_MASK_BIT_STATE, OPAQUE_STATE, State, Step};
use crate::instruction::field::Word;
use crate::{Opcode, Str};

/// What the machine remembers besides its state. One instruction needs only one of the three uses.
#[derive(Clone, Copy, Default, Debug)]
pub(crate) struct Memory {
    /// A switch's words per literal, an extended instruction's first state, or a mask's unread bits.
    /// In the first two, 0 leaves the operands opaque.
    value: u32,
    /// The state of the mask whose parameters are being read.
    mask: Option<&'static State>,
}

impl Memory {
    #[inline]
    pub(crate) fn case_words(words: usize) -> Self {
        Self { value: words as u32, mask: None }
    }

    #[inline]
    pub(crate) fn extended_state(state: u16) -> Self {
        Self { value: state.into(), mask: None }
    }
}

/// One operand, and the state after it.
pub(crate) struct Advance {
    pub(crate) state: &'static State,
    /// Its length. 0 is the end of the instruction, and more than is left is a fault.
    pub(crate) words: usize,
    pub(crate) next: &'static State,
    pub(crate) memory: Memory,
}

/// Reads the operand at the start of `rest`.
#[inline]
pub(crate) fn advance(state: &'static State, rest: &[u32], memory: Memory) -> Advance {
    // Names and decorations are a quarter of a typical shader.
    match (state.step, rest) {
        (Step::Text, [_, ..]) => {
            Advance { state, words: string_words(rest), next: state.next(), memory }
        }
        (Step::ValueWithParameters, [word, ..]) => {
            Advance { state, words: 1, next: parameters(state.kind, *word), memory }
        }
        _ => advance_any(state, rest, memory),
    }
}

#[inline(never)]
fn advance_any(mut state: &'static State, rest: &[u32], mut memory: Memory) -> Advance {
    if state.step == Step::NextMaskBit {
        state = next_mask_bit(&mut memory);
    }
    let Some(word) = rest.first().copied() else {
        return Advance { state, words: usize::from(!state.may_end()), next: state, memory };
    };
    let (words, next) = match state.step {
        Step::Word | Step::NextMaskBit => (1, state.next()),
        Step::Text => (string_words(rest), state.next()),
        Step::Number => (rest.len(), state.next()),
        Step::ValueWithParameters => (1, parameters(state.kind, word)),
        Step::MaskWithParameters => {
            memory = Memory { value: word, mask: Some(state) };
            (1, State::at(NEXT_MASK_BIT_STATE))
        }
        Step::NestedOpcode => {
            let opcode = Opcode::from_word(word);
            (1, (0..opcode.result_word()).fold(State::first(opcode), |state, _| state.next()))
        }
        Step::ExtendedNumber => (1, State::at(memory.value as u16)),
        Step::SwitchLiteral if memory.value == 0 => {
            state = State::at(OPAQUE_STATE);
            (1, state)
        }
        Step::SwitchLiteral => (memory.value as usize, state.next()),
    };
    Advance { state, words, next, memory }
}

#[inline]
fn string_words(rest: &[u32]) -> usize {
    Str::split(rest).map_or(usize::MAX, |(string, _)| string.words().len())
}

#[inline]
fn parameters(kind: OperandKind, value: u32) -> &'static State {
    State::at(kind.enumerant(value).map_or(OPAQUE_STATE, |entry| entry.state))
}

/// The state of the next bit that has parameters, or the one after the mask.
fn next_mask_bit(memory: &mut Memory) -> &'static State {
    let mask = memory.mask.unwrap_or(State::at(OPAQUE_STATE));
    for bit in super::kind::single_bits(memory.value) {
        memory.value ^= bit;
        let state = parameters(mask.kind, bit);
        if state.step != Step::NextMaskBit {
            return state;
        }
    }
    mask.next()
}
