//! The forms of common instructions in which each operand is one word, worked out at compile time.

#![allow(clippy::indexing_slicing, reason = "only what is evaluated at compile time indexes")]

use super::compact::for_each;
use super::state::{NEXT_MASK_BIT_STATE, State, Step};
use super::{Entry, OperandCategory, OperandKind};
use crate::Opcode;
use crate::enums::Decoration;
use crate::ext::ExtInstSet;
use crate::generated::opcodes::CORE_OPCODE_LIMIT;
use crate::generated::tables::{KINDS, OPCODES, STATES};

/// How many operands of a plain form may be anything but a literal.
pub(crate) const OPERANDS: usize = 6;

/// Whether it is a core opcode, and the grammar alone says if one of its instructions is sound.
const fn is_told_by_shape(opcode: Opcode) -> bool {
    (opcode.0 as usize) < CORE_OPCODE_LIMIT
        && !matches!(opcode, Opcode::Switch | Opcode::Capability)
}

/// An opcode's forms that have only ids, literals and at most one enumerant or mask.
#[derive(Clone, Copy)]
pub(crate) struct Plain {
    /// A bit for each number of words that is such a form.
    lengths: u16,
    /// A bit for each operand that is an id.
    ids: u8,
    /// The word that has the enumerant or mask, or else 0.
    pub(crate) limited: u8,
    /// Up to this, each value of that word is known and has no parameter.
    pub(crate) most: u32,
}

impl Plain {
    const NONE: Self = Self { lengths: 0, ids: 0, limited: 0, most: u32::MAX };

    /// The forms of an opcode if one has this `length`, with a bit for each id in that one.
    #[inline(always)]
    pub(crate) fn of(opcode: Opcode, length: usize) -> Option<(Self, u32)> {
        static ALL: [Plain; CORE_OPCODE_LIMIT] = {
            let mut all = [Plain::NONE; CORE_OPCODE_LIMIT];
            for_each!(at < OPCODES.len() => {
                let opcode = Opcode(OPCODES[at].number as u16);
                if is_told_by_shape(opcode) {
                    all[opcode.0 as usize] = Plain::from_state(&STATES[OPCODES[at].state as usize]);
                }
            });
            all
        };
        let plain = *ALL.get(usize::from(opcode.0))?;
        let length = length.min(u16::BITS as usize - 1);
        let ids = u32::from(plain.ids) & ((1 << length >> 1) - 1);
        (plain.lengths >> length & 1 != 0).then_some((plain, ids))
    }

    const fn from_state(mut state: &State) -> Self {
        let (mut plain, mut at) = (Self::NONE, 0);
        loop {
            plain.lengths |= (state.may_end() as u16) << (at + 1);
            match (state.category, state.step) {
                (OperandCategory::Literal, Step::Word) if at < 2 * OPERANDS => {}
                _ if at >= OPERANDS => return plain,
                (OperandCategory::Id, Step::Word) => plain.ids |= 1 << at,
                _ => match most_without_parameters(state) {
                    Some(most) if plain.limited == 0 => {
                        (plain.limited, plain.most) = (at as u8 + 1, most)
                    }
                    _ => return plain,
                },
            }
            (state, at) = (state.next, at + 1);
        }
    }
}

/// A bit for each number of operands, below 32, that are all ids and may end the instruction.
const fn id_counts(mut state: &State) -> u32 {
    let (mut counts, mut count) = (0, 0);
    while count < u32::BITS {
        counts |= (state.may_end() as u32) << count;
        match (state.category, state.step) {
            (OperandCategory::Id, Step::Word) => (state, count) = (state.next, count + 1),
            _ => break,
        }
    }
    counts
}

#[inline(always)]
fn has_count(counts: Option<&u32>, count: usize) -> bool {
    counts.is_some_and(|counts| count < u32::BITS as usize && counts >> count & 1 != 0)
}

/// Whether a core opcode has a form with this many ids and nothing else.
#[inline(always)]
pub(crate) fn takes_ids(opcode: Opcode, count: usize) -> bool {
    static COUNTS: [u32; CORE_OPCODE_LIMIT] = {
        let mut counts = [0; CORE_OPCODE_LIMIT];
        for_each!(at < OPCODES.len() => {
            if is_told_by_shape(Opcode(OPCODES[at].number as u16)) {
                counts[OPCODES[at].number as usize] = id_counts(&STATES[OPCODES[at].state as usize]);
            }
        });
        counts
    };
    has_count(COUNTS.get(usize::from(opcode.0)), count)
}

/// The sets that make up nearly all extended instructions in shaders.
pub(crate) const COMMON_SETS: [ExtInstSet; 2] =
    [ExtInstSet::GlslStd450, ExtInstSet::ShaderDebugInfo];

/// Like [`takes_ids`], for an instruction of the common set at this position.
#[inline(always)]
pub(crate) fn call_takes_ids(set: usize, number: u32, count: usize) -> bool {
    static COUNTS: [[u32; 128]; COMMON_SETS.len()] = {
        let mut counts = [[0; 128]; COMMON_SETS.len()];
        for_each!(set < COMMON_SETS.len() => {
            let entries = COMMON_SETS[set].entries();
            for_each!(at < entries.len() => {
                if (entries[at].number as usize) < counts[set].len() {
                    counts[set][entries[at].number as usize] = id_counts(&STATES[entries[at].state as usize]);
                }
            });
        });
        counts
    };
    has_count(COUNTS.get(set).and_then(|counts| counts.get(number as usize)), count)
}

/// The end of the run of known values from 0 on that lead straight to the next operand.
const fn most_without_parameters(state: &State) -> Option<u32> {
    let (kind, mut count) = (&KINDS[state.kind.0 as usize], 0);
    let values = kind.enumerants;
    match (kind.category, state.step) {
        (OperandCategory::Enumerant, Step::Word) => {
            while count < values.len() && values[count].number == count as u32 {
                count += 1;
            }
            (count as u32).checked_sub(1)
        }
        (OperandCategory::Mask, Step::Word | Step::MaskWithParameters) => {
            let mut most = 0;
            for_each!(at < values.len() => {
                let is_bare = matches!(state.step, Step::Word) || values[at].state == NEXT_MASK_BIT_STATE;
                if values[at].number == most + 1 && is_bare {
                    most = 2 * most + 1;
                }
            });
            Some(most)
        }
        _ => None,
    }
}

/// How many parameters a common decoration has, if all of them are integers.
#[inline(always)]
pub(crate) fn literals_of_decoration(decoration: u32) -> Option<usize> {
    static COUNTS: [Option<u8>; 64] = {
        let (mut counts, all) = ([None; 64], KINDS[Decoration::KIND.0 as usize].enumerants);
        for_each!(at < all.len() => {
            if (all[at].number as usize) < counts.len() {
                counts[all[at].number as usize] = integer_parameters(&all[at]);
            }
        });
        counts
    };
    COUNTS.get(decoration as usize).copied().flatten().map(usize::from)
}

/// How many parameters an enumerant has, if each is one integer that cannot be left out.
pub(crate) const fn integer_parameters(enumerant: &Entry) -> Option<u8> {
    let (mut state, mut count) = (State::at(enumerant.state), 0);
    while state.kind.0 == OperandKind::LiteralInteger.0 && !state.may_end() {
        (state, count) = (state.next, count + 1);
    }
    match (state.kind, state.step) {
        (OperandKind::Surplus, _) | (_, Step::NextMaskBit) => Some(count),
        _ => None,
    }
}
