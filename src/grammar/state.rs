//! The states of the machine that reads operands. Each describes one operand, and names the next.
//!
//! `OpLoad` runs through `result_type`, `result_id`, `pointer` and the optional `memory_access`. The
//! first three take one word each and lead straight on. The mask leads through the parameters of its
//! set bits, and then to the surplus state, which takes any words left over.

use super::{OperandCategory, OperandKind, compact};
use crate::Opcode;
use crate::generated::tables::{KINDS, STATES};

pub(crate) struct State {
    /// A reference, because an index would add a check and two steps to the wait for every operand.
    pub(crate) next: &'static State,
    pub(crate) kind: OperandKind,
    /// The kind's, in a byte that would be padding. It saves a load for each operand.
    pub(crate) category: OperandCategory,
    pub(crate) step: Step,
    pub(crate) presence: Presence,
    name: u16,
}

/// Leaves out the next state, which may be this one.
impl core::fmt::Debug for State {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "State({:?})", self.kind)
    }
}

/// How many words an operand takes, and what decides the next state.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Step {
    /// One word, then the next state.
    Word,
    Text,
    /// The rest of the instruction.
    Number,
    ValueWithParameters,
    MaskWithParameters,
    /// No operand: a mask bit's parameters have ended.
    NextMaskBit,
    NestedOpcode,
    ExtendedNumber,
    SwitchLiteral,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Presence {
    Required,
    SecondOfPair,
    Optional,
    Repeated,
}

#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
pub(crate) const fn state(kind: u8, step: Step, presence: Presence, name: u16, next: u16) -> State {
    let (category, next) = (KINDS[kind as usize].category, &STATES[next as usize]);
    State { kind: OperandKind(kind), category, step, presence, name, next }
}

// The generated table starts with these four.
pub(crate) const OPAQUE_STATE: u16 = 0;
pub(crate) const SURPLUS_STATE: u16 = 1;
pub(crate) const IDS_STATE: u16 = 2;
pub(crate) const NEXT_MASK_BIT_STATE: u16 = 3;

impl State {
    #[inline]
    #[allow(clippy::indexing_slicing, reason = "the index is a constant, and `get` is not const")]
    pub(crate) const fn at(index: u16) -> &'static Self {
        let states: &[Self] = &STATES;
        match states.split_at_checked(index as usize) {
            Some((_, [state, ..])) => state,
            _ => &STATES[OPAQUE_STATE as usize],
        }
    }

    /// The state of an opcode's first operand.
    #[inline]
    pub(crate) fn first(opcode: Opcode) -> &'static Self {
        Self::at(compact::first_state(opcode))
    }

    /// Whether the instruction may end here.
    #[inline]
    pub(crate) const fn may_end(&self) -> bool {
        matches!(self.presence, Presence::Optional | Presence::Repeated)
    }

    pub(crate) fn name(&self) -> Option<&'static str> {
        compact::operand_name(self.name)
    }
}
