//! The states of the machine that reads operands. Each slot describes one, and names the next.

use super::OperandKind;
use crate::Opcode;
use crate::generated::opcodes::OPCODE_LIMIT;
use crate::generated::tables::{OPCODES, OPERAND_NAMES, SLOTS};

pub(crate) struct Slot {
    /// A reference, because an index would need a bounds check for every operand.
    pub(crate) next: &'static Slot,
    pub(crate) kind: OperandKind,
    pub(crate) step: Step,
    pub(crate) presence: Presence,
    name: u16,
}

/// Leaves out the next slot, which may be this one.
impl core::fmt::Debug for Slot {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "Slot({:?})", self.kind)
    }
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

pub(crate) const fn slot(
    kind: u8,
    step: Step,
    presence: Presence,
    name: u16,
    next: &'static Slot,
) -> Slot {
    Slot { kind: OperandKind(kind), step, presence, name, next }
}

// The generated table starts with these four.
pub(crate) const OPAQUE_SLOT: u16 = 0;
pub(crate) const SURPLUS_SLOT: u16 = 1;
pub(crate) const IDS_SLOT: u16 = 2;
pub(crate) const NEXT_MASK_BIT_SLOT: u16 = 3;

impl Slot {
    #[inline]
    #[allow(clippy::indexing_slicing, reason = "the index is a constant, and `get` is not const")]
    pub(crate) const fn at(index: u16) -> &'static Self {
        let slots: &[Self] = &SLOTS;
        match slots.split_at_checked(index as usize) {
            Some((_, [slot, ..])) => slot,
            _ => &SLOTS[OPAQUE_SLOT as usize],
        }
    }

    /// The slot of an opcode's first operand.
    #[inline]
    pub(crate) fn first(opcode: Opcode) -> &'static Self {
        let index = usize::from(opcode.0);
        CORE_FIRST_SLOTS
            .get(index)
            .copied()
            .unwrap_or_else(|| Self::at(FIRST_SLOTS.get(index).copied().unwrap_or(OPAQUE_SLOT)))
    }

    /// Whether the instruction may end here.
    #[inline]
    pub(crate) fn may_end(&self) -> bool {
        matches!(self.presence, Presence::Optional | Presence::Repeated)
    }

    pub(crate) fn name(&self) -> Option<&'static str> {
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

/// The same for the opcodes that are not a vendor's, without the detour through an index.
#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static CORE_FIRST_SLOTS: [&Slot; 404] = {
    let mut slots = [Slot::at(OPAQUE_SLOT); 404];
    let mut opcode = 0;
    while opcode < slots.len() {
        slots[opcode] = Slot::at(FIRST_SLOTS[opcode]);
        opcode += 1;
    }
    slots
};
