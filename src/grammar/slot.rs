//! The states of the machine that reads operands. Each slot describes one, and names the next.

use super::OperandKind;
use crate::Opcode;
use crate::generated::opcodes::OPCODE_LIMIT;
use crate::generated::tables::{OPCODES, OPERAND_NAMES, SLOTS};

#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub(crate) struct Slot {
    pub(crate) kind: OperandKind,
    pub(crate) step: Step,
    pub(crate) presence: Presence,
    name: u16,
    pub(crate) next: u16,
}

/// How many words an operand takes, and what decides the next slot.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Step {
    /// One word, then the next slot.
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

pub(crate) const fn slot(kind: u8, step: Step, presence: Presence, name: u16, next: u16) -> Slot {
    Slot { kind: OperandKind(kind), step, presence, name, next }
}

pub(crate) const OPAQUE_SLOT: u16 = 0;
pub(crate) const IDS_SLOT: u16 = 2;
pub(crate) const NEXT_MASK_BIT_SLOT: u16 = 3;

impl Slot {
    // The generated table starts with these four, in this order.
    pub(crate) const OPAQUE: Self = Self::endless(OperandKind::Opaque, OPAQUE_SLOT);
    pub(crate) const SURPLUS: Self = Self::endless(OperandKind::Surplus, 1);
    pub(crate) const IDS: Self = Self::endless(OperandKind::IdRef, IDS_SLOT);
    pub(crate) const NEXT_MASK_BIT: Self = slot(0, Step::NextMaskBit, Presence::Required, 0, 0);

    const fn endless(kind: OperandKind, index: u16) -> Self {
        slot(kind.0, Step::Word, Presence::Repeated, 0, index)
    }

    #[inline]
    pub(crate) fn at(index: u16) -> Self {
        *SLOTS.get(usize::from(index)).unwrap_or(&Self::OPAQUE)
    }

    /// The index of an opcode's first slot.
    #[inline]
    pub(crate) fn first(opcode: Opcode) -> u16 {
        FIRST_SLOTS.get(usize::from(opcode.0)).copied().unwrap_or(OPAQUE_SLOT)
    }

    /// Whether the instruction may end here.
    #[inline]
    pub(crate) fn may_end(self) -> bool {
        matches!(self.presence, Presence::Optional | Presence::Repeated)
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        OPERAND_NAMES.get(usize::from(self.name)).copied().filter(|name| !name.is_empty())
    }
}

#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static FIRST_SLOTS: [u16; OPCODE_LIMIT] = {
    let mut slots = [OPAQUE_SLOT; OPCODE_LIMIT];
    let mut at = 0;
    while at < OPCODES.len() {
        slots[OPCODES[at].number as usize] = OPCODES[at].slot;
        at += 1;
    }
    slots
};
