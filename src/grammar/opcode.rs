//! The opcode, and what the grammar says of its shape.

use core::fmt;

use crate::base::hint::unlikely;
use crate::generated::opcodes::{CORE_OPCODE_LIMIT, OPCODE_LIMIT, SHAPES};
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
        OPCODES.get(usize::from(*ENTRY_POSITIONS.get(self.place())?))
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
    pub(crate) const fn min_words(self) -> usize {
        (self.shape() >> 2) as usize
    }

    #[inline(always)]
    #[allow(clippy::indexing_slicing, reason = "the index is checked, and `get` is not const")]
    const fn shape(self) -> u8 {
        if (self.0 as usize) < UNPAGED {
            return PACKED_SHAPES[self.0 as usize];
        }
        let place = self.place();
        if place < PLACES { PACKED_SHAPES[place] } else { 0 }
    }

    /// Its index in the tables by opcode. Unknown opcodes may share one.
    #[inline(always)]
    #[allow(clippy::indexing_slicing, reason = "the index is checked, and `get` is not const")]
    pub(super) const fn place(self) -> usize {
        let opcode = self.0 as usize;
        if opcode < UNPAGED {
            return opcode;
        }
        unlikely();
        if opcode < OPCODE_LIMIT {
            PAGES[opcode / PAGE] as usize * PAGE + opcode % PAGE
        } else {
            UNPAGED
        }
    }
}

/// The vendors' opcodes are sparse, so tables by opcode keep them in pages of this many.
const PAGE: usize = 16;
/// The opcodes below this have a place of their own. The page after them is empty.
const UNPAGED: usize = CORE_OPCODE_LIMIT.next_multiple_of(PAGE);

/// Where each page of opcodes is in such a table, and how many pages that has.
#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
const PAGING: ([u8; OPCODE_LIMIT.div_ceil(PAGE)], usize) = {
    let empty = UNPAGED / PAGE;
    let (mut pages, mut count) = ([empty as u8; OPCODE_LIMIT.div_ceil(PAGE)], empty + 1);
    let mut at = 0;
    while at < SHAPES.len() {
        let page = SHAPES[at].0 as usize / PAGE;
        if page < empty {
            pages[page] = page as u8;
        } else if pages[page] == empty as u8 {
            assert!(count <= u8::MAX as usize, "page numbers no longer fit in a byte");
            (pages[page], count) = (count as u8, count + 1);
        }
        at += 1;
    }
    (pages, count)
};

/// The length of a table by opcode.
pub(super) const PLACES: usize = PAGING.1 * PAGE;

static PAGES: [u8; OPCODE_LIMIT.div_ceil(PAGE)] = PAGING.0;

/// Apart from the other tables, so that a program that only matches views links nothing else.
#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static PACKED_SHAPES: [u8; PLACES] = {
    let mut shapes = [0; PLACES];
    let mut at = 0;
    while at < SHAPES.len() {
        let (opcode, min_words, result_word) = SHAPES[at];
        shapes[Opcode(opcode).place()] = min_words << 2 | result_word;
        at += 1;
    }
    shapes
};

#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static ENTRY_POSITIONS: [u16; PLACES] = {
    let mut positions = [u16::MAX; PLACES];
    let mut at = 0;
    while at < OPCODES.len() {
        positions[Opcode(OPCODES[at].number as u16).place()] = at as u16;
        at += 1;
    }
    positions
};

/// A `Watched` at compile time, from the greatest length to watch for each opcode of the grammar.
#[cfg(feature = "alloc")]
macro_rules! watched {
    (|$opcode:ident| $longest:expr) => {{
        let (mut lengths, mut at) = ([0; Watched::PLACES], 0);
        #[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
        while at < crate::generated::opcodes::SHAPES.len() {
            let $opcode = Opcode(crate::generated::opcodes::SHAPES[at].0);
            lengths[$opcode.0 as usize] = $longest;
            at += 1;
        }
        Watched(lengths)
    }};
}
#[cfg(feature = "alloc")]
pub(crate) use watched;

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
