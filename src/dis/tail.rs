//! The commonest ends of an instruction that a shape leaves over: an enumerant and its integers, as
//! in `Aligned 4`, `Binding 2` or `Function`.

#![allow(clippy::indexing_slicing, reason = "only what is evaluated at compile time indexes")]

use crate::enums::{Decoration, MemoryAccess, StorageClass};
use crate::grammar::OperandKind;
use crate::grammar::compact::for_each;
use crate::grammar::plain::integer_parameters;
use crate::grammar::state::State;

const KINDS: [OperandKind; 3] = [Decoration::KIND, MemoryAccess::KIND, StorageClass::KIND];
/// Values from here on are the vendors'.
const VALUES: usize = 48;
const TEXT_BYTES: usize = 30;

#[derive(Clone, Copy)]
pub(super) struct Tail {
    /// A space, and the enumerant's name.
    pub(super) text: [u8; TEXT_BYTES],
    pub(super) text_len: u8,
    integers: u8,
}

/// Which kind of tail an opcode can have.
#[derive(Clone, Copy)]
pub(super) struct TailKind(u8);

impl TailKind {
    pub(super) const NONE: Self = Self(u8::MAX);

    /// For the operand at `state`, which must be one that can end an instruction.
    pub(super) const fn at(state: &State) -> Self {
        for_each!(at < KINDS.len() => {
            if KINDS[at].0 == state.kind.0 && state.next.may_end() {
                return Self(at as u8);
            }
        });
        Self::NONE
    }

    /// The tail that these words are, if they are exactly one.
    #[inline(always)]
    pub(super) fn of(self, words: &[u32]) -> Option<&'static Tail> {
        let (value, integers) = words.split_first()?;
        let tail = TAILS.get(usize::from(self.0))?.get(*value as usize)?;
        (tail.text_len != 0 && usize::from(tail.integers) == integers.len()).then_some(tail)
    }
}

static TAILS: [[Tail; VALUES]; KINDS.len()] = {
    const NONE: Tail = Tail { text: [b' '; TEXT_BYTES], text_len: 0, integers: 0 };
    let mut tails = [[NONE; VALUES]; KINDS.len()];
    for_each!(kind < KINDS.len() => {
        let all = crate::generated::tables::KINDS[KINDS[kind].0 as usize].enumerants;
        for_each!(at < all.len() => {
            let (number, name) = (all[at].number as usize, all[at].name.as_bytes());
            if let Some(integers) = integer_parameters(&all[at]) && number < VALUES && name.len() < TEXT_BYTES {
                let tail = &mut tails[kind][number];
                tail.text.split_at_mut(1 + name.len()).0.split_at_mut(1).1.copy_from_slice(name);
                (tail.text_len, tail.integers) = (1 + name.len() as u8, integers);
            }
        });
    });
    tails
};
