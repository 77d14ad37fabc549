//! The opcode, and what the grammar says of its shape.

use core::fmt;

use crate::generated::opcodes::{OPCODE_LIMIT, SHAPES};
use crate::generated::tables::OPCODES;
use crate::grammar::Entry;

/// An opcode, known to the grammar or not. It prints as `OpLoad`, or as `OpUnknown(65000)`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Opcode(pub u16);

impl Opcode {
    /// What the grammar says of this opcode, if it is known.
    #[inline]
    pub fn entry(self) -> Option<&'static Entry> {
        OPCODES.get(usize::from(*ENTRY_POSITIONS.get(usize::from(self.0))?))
    }

    /// The name, with its `Op`.
    #[inline]
    pub fn name(self) -> Option<&'static str> {
        self.entry().map(Entry::name)
    }

    /// The opcode with this name or alias, such as `OpLoad`.
    pub fn from_name(name: &str) -> Option<Self> {
        Entry::named(&OPCODES, name).map(|entry| Self(entry.number as u16))
    }

    /// Whether instructions with this opcode define an id.
    #[inline]
    pub fn has_result_id(self) -> bool {
        self.result_word() != 0
    }

    /// Whether instructions with this opcode have a result type.
    #[inline]
    pub fn has_result_type(self) -> bool {
        self.result_word() == 2
    }

    /// The word that holds the result id, or 0.
    #[inline(always)]
    pub(crate) fn result_word(self) -> usize {
        usize::from(self.shape() & 3)
    }

    /// The fewest words that an instruction can have, or 0 if the opcode is unknown.
    #[inline(always)]
    pub(crate) fn min_words(self) -> usize {
        usize::from(self.shape() >> 2)
    }

    #[inline(always)]
    fn shape(self) -> u8 {
        PACKED_SHAPES.get(usize::from(self.0)).copied().unwrap_or(0)
    }
}

/// Apart from the other tables, so that a program that only matches views links nothing else.
#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static PACKED_SHAPES: [u8; OPCODE_LIMIT] = {
    let mut shapes = [0; OPCODE_LIMIT];
    let mut at = 0;
    while at < SHAPES.len() {
        let (opcode, min_words, result_word) = SHAPES[at];
        shapes[opcode as usize] = min_words << 2 | result_word;
        at += 1;
    }
    shapes
};

#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static ENTRY_POSITIONS: [u16; OPCODE_LIMIT] = {
    let mut positions = [u16::MAX; OPCODE_LIMIT];
    let mut at = 0;
    while at < OPCODES.len() {
        positions[OPCODES[at].number as usize] = at as u16;
        at += 1;
    }
    positions
};

impl fmt::Display for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.pad(name),
            None => write!(f, "OpUnknown({})", self.0),
        }
    }
}

impl fmt::Debug for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
