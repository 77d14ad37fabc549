//! The states of the machine that reads operands. Each describes one operand, and names the next.
//!
//! `OpLoad` runs through `result_type`, `result_id`, `pointer` and the optional `memory_access`. The
//! first three take one word each and lead straight on. The mask leads through the parameters of its
//! set bits, and then to the surplus state, which takes any words left over.

use super::{OperandCategory, OperandKind};
use crate::Opcode;
use crate::generated::tables::{OPERAND_NAMES, STATES};

#[derive(Debug)]
pub(crate) struct State {
    pub(crate) kind: OperandKind,
    /// The kind's category. Having it here saves a load for each operand.
    pub(crate) category: OperandCategory,
    pub(crate) step: Step,
    pub(crate) presence: Presence,
    name: u16,
    next: u16,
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

pub(crate) const fn state(
    kind: u8,
    category: OperandCategory,
    step: Step,
    presence: Presence,
    name: u16,
    next: u16,
) -> State {
    State { kind: OperandKind(kind), category, step, presence, name, next }
}

// The generated table starts with these four.
pub(crate) const OPAQUE_STATE: u16 = 0;
pub(crate) const SURPLUS_STATE: u16 = 1;
pub(crate) const IDS_STATE: u16 = 2;
pub(crate) const NEXT_MASK_BIT_STATE: u16 = 3;

impl State {
    #[inline]
    pub(crate) fn at(row: u16) -> &'static Self {
        let [opaque, ..] = &STATES;
        STATES.get(usize::from(row)).unwrap_or(opaque)
    }

    /// The state of an opcode's first operand.
    #[inline]
    pub(crate) fn first(opcode: Opcode) -> &'static Self {
        Self::at(opcode.entry().map_or(OPAQUE_STATE, |entry| entry.state))
    }

    #[inline]
    pub(crate) fn next(&self) -> &'static Self {
        Self::at(self.next)
    }

    /// Whether the instruction may end here.
    #[inline]
    pub(crate) const fn may_end(&self) -> bool {
        matches!(self.presence, Presence::Optional | Presence::Repeated)
    }

    pub(crate) fn name(&self) -> Option<&'static str> {
        Some(OPERAND_NAMES.get(usize::from(self.name))?.text()).filter(|name| !name.is_empty())
    }
}
