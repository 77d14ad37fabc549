//! The kinds of operand.

use core::fmt;

use super::entry::Entry;
use super::span::{Name, Span, name, span};
use crate::enums::Decoration;
use crate::generated::tables::KINDS;

/// The kind of an operand, such as `IdRef`, `LiteralString` or `StorageClass`.
///
/// A kind of an extended set is the constant `KIND` of its type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OperandKind(pub(crate) u8);

/// How the words of an [`OperandKind`] are read.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum OperandCategory {
    /// An id.
    Id,
    /// A number or a string.
    Literal,
    /// One of a kind's values.
    Enumerant,
    /// Any of a kind's bits.
    Mask,
    /// A word that the grammar does not describe.
    Opaque,
}

pub(crate) struct KindTable {
    name: Name,
    category: OperandCategory,
    enumerants: Span,
}

pub(crate) const fn kind(name: Name, category: OperandCategory, enumerants: Span) -> KindTable {
    KindTable { name, category, enumerants }
}

#[allow(non_upper_case_globals, reason = "like the grammar's kinds")]
impl OperandKind {
    /// A word whose meaning depends on an unknown value, or on another instruction.
    pub const Opaque: Self = Self(0);
    /// A word after the last operand. A later grammar may give it a meaning.
    pub const Surplus: Self = Self(1);

    #[inline]
    fn table(self) -> &'static KindTable {
        const NONE: KindTable = kind(name(0, 0), OperandCategory::Opaque, span(0, 0));
        KINDS.get(usize::from(self.0)).unwrap_or(&NONE)
    }

    /// The grammar's name for the kind.
    pub fn name(self) -> &'static str {
        self.table().name.text()
    }

    /// How its words are read.
    #[inline]
    pub fn category(self) -> OperandCategory {
        self.table().category
    }

    /// Its values or bits, in ascending order.
    #[inline]
    pub fn enumerants(self) -> &'static [Entry] {
        Entry::all_in(self.table().enumerants)
    }

    /// The enumerant with exactly this value.
    #[inline]
    pub fn enumerant(self, value: u32) -> Option<&'static Entry> {
        Entry::numbered(self.enumerants(), value)
    }

    /// The enumerant with this name or alias.
    pub fn enumerant_named(self, name: &str) -> Option<&'static Entry> {
        Entry::named(self.enumerants(), name)
    }

    /// Whether a decoration or an execution mode is given by `OpDecorateId` or `OpExecutionModeId`.
    pub fn takes_id_opcode(self, value: u32) -> bool {
        // SPV_INTEL_function_variants gives this one's id to an `OpDecorate`.
        let is_exempt = (self, value) == (Decoration::KIND, Decoration::ConditionalINTEL.0);
        let first = self.enumerant(value).and_then(|entry| entry.operands().next());
        !is_exempt && first.is_some_and(|first| first.kind().category() == OperandCategory::Id)
    }

    /// The bits of `mask` that have no enumerant.
    pub(crate) fn unknown_bits(self, mask: u32) -> u32 {
        single_bits(mask).filter(|bit| self.enumerant(*bit).is_none()).sum()
    }

    /// Writes a value as assembly spells it. What is unknown is written as a number.
    pub(crate) fn write_value(self, value: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.category() != OperandCategory::Mask || value == 0 {
            return match self.enumerant(value) {
                Some(entry) => f.pad(entry.name()),
                None => fmt::Display::fmt(&value, f),
            };
        }
        let mut separator = "";
        for entry in single_bits(value).filter_map(|bit| self.enumerant(bit)) {
            write!(f, "{separator}{}", entry.name())?;
            separator = "|";
        }
        match self.unknown_bits(value) {
            0 => Ok(()),
            unknown => write!(f, "{separator}{unknown:#x}"),
        }
    }
}

/// The set bits of `mask`, lowest first.
pub(crate) fn single_bits(mut mask: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let bit = mask & mask.wrapping_neg();
        mask ^= bit;
        (bit != 0).then_some(bit)
    })
}

impl fmt::Debug for OperandKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
