//! The opcode, and what the grammar says of its shape.

use core::fmt;

use super::Entry;
use super::form::OperandForm;
use crate::generated::opcodes::SHAPES;
use crate::generated::tables::{ENTRIES, ENTRY_BY_OPCODE, FORM_BY_OPCODE};

/// An opcode, known to the grammar or not. It prints as `OpLoad`, or as `OpUnknown(65000)`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Opcode(pub u16);

impl Opcode {
    /// What the grammar says of this opcode, if it is known.
    #[inline]
    pub fn entry(self) -> Option<&'static Entry> {
        match ENTRY_BY_OPCODE.get(usize::from(self.0)) {
            Some(row) => ENTRIES.get(usize::from(*row)),
            None => {
                crate::base::hint::unlikely();
                Entry::search(super::instructions(), self.0.into())
            }
        }
    }

    /// The name, with its `Op`.
    #[inline]
    pub fn name(self) -> Option<&'static str> {
        self.entry().map(Entry::name)
    }

    /// The opcode with this name or alias, such as `OpLoad`.
    pub fn from_name(name: &str) -> Option<Self> {
        Entry::named(super::instructions(), name).map(|entry| Self(entry.number() as u16))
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
    #[inline]
    pub(crate) const fn result_word(self) -> usize {
        (self.shape() & 3) as usize
    }

    /// The fewest words that an instruction can have, or 0 if the opcode is unknown.
    #[inline]
    pub(crate) const fn min_words(self) -> usize {
        (self.shape() >> 2) as usize
    }

    /// This table stands apart, so that a program that only matches views links no other.
    #[inline]
    #[allow(clippy::indexing_slicing, reason = "the index is checked, and `get` is not const")]
    const fn shape(self) -> u8 {
        if (self.0 as usize) < SHAPES.len() { SHAPES[self.0 as usize] } else { 0 }
    }

    #[inline]
    #[allow(clippy::indexing_slicing, reason = "the index is checked, and `get` is not const")]
    pub(crate) const fn form(self) -> &'static OperandForm {
        let number = self.0 as usize;
        OperandForm::at(if number < FORM_BY_OPCODE.len() { FORM_BY_OPCODE[number] } else { 0 })
    }
}

/// Builds an `OpcodeSet` at compile time. The expression gives, for each opcode of the grammar, the
/// greatest length at which its instructions are in the set.
macro_rules! opcode_set {
    (|$opcode:ident| $longest:expr) => {{
        let (mut lengths, mut number) = ([0; OpcodeSet::PLACES], 0);
        #[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
        while number < lengths.len() {
            let $opcode = Opcode(number as u16);
            if $opcode.min_words() > 0 {
                lengths[number] = $longest;
            }
            number += 1;
        }
        OpcodeSet(lengths)
    }};
}
pub(crate) use opcode_set;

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
