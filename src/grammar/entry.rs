//! The grammar's record of an instruction or an enumerant.

use core::fmt;
use core::iter::FusedIterator;

use super::OperandKind;
use super::form::OperandForm;
use super::span::{Name, Span, span};
use super::state::{Presence, SURPLUS_STATE, State};
use crate::Version;
use crate::enums::Capability;
use crate::generated::tables::{CAPABILITY_LISTS, DETAILS, ENTRIES, FORM_BY_STATE, TEXT_LISTS};

/// What the grammar says of an instruction, an extended instruction or an enumerant.
pub struct Entry {
    name: Name,
    number: u32,
    /// The row of its first operand's state.
    pub(crate) state: u16,
    details: u16,
}

pub(crate) const fn entry(name: Name, number: u32, state: u16, details: u16) -> Entry {
    Entry { name, number, state, details }
}

/// The part of an entry that many have in common.
pub(crate) struct Details {
    aliases: Span,
    capabilities: Span,
    extensions: Span,
    version: Option<Version>,
    last_version: Option<Version>,
    provisional: bool,
}

pub(crate) const fn details(
    aliases: Span,
    capabilities: Span,
    extensions: Span,
    version: Option<Version>,
    last_version: Option<Version>,
    provisional: bool,
) -> Details {
    Details { aliases, capabilities, extensions, version, last_version, provisional }
}

impl Entry {
    #[inline]
    pub(crate) fn all_in(span: Span) -> &'static [Self] {
        span.of(&ENTRIES)
    }

    /// Searches entries that are sorted by their numbers.
    #[inline(always)] // A call here shows in `check/walk`.
    pub(crate) fn numbered(entries: &'static [Self], number: u32) -> Option<&'static Self> {
        // Most lists count up from 0, or from 1, or have one early gap.
        let at = number as usize;
        let is_exact = entries.get(at).is_some_and(|entry| entry.number == number);
        let guess = entries.get(at.wrapping_sub(usize::from(!is_exact)));
        guess.filter(|entry| entry.number == number).or_else(|| Self::search(entries, number))
    }

    #[inline(never)]
    pub(super) fn search(entries: &'static [Self], number: u32) -> Option<&'static Self> {
        entries.get(entries.binary_search_by_key(&number, Self::number).ok()?)
    }

    pub(crate) fn named(entries: &'static [Self], name: &str) -> Option<&'static Self> {
        entries.iter().find(|entry| entry.name() == name || entry.aliases().contains(&name))
    }

    #[inline]
    fn details(&self) -> &'static Details {
        const NONE: Details = details(span(0, 0), span(0, 0), span(0, 0), None, None, false);
        DETAILS.get(usize::from(self.details)).unwrap_or(&NONE)
    }

    #[inline]
    pub(crate) fn form(&self) -> &'static OperandForm {
        OperandForm::at(FORM_BY_STATE.get(usize::from(self.state)).copied().unwrap_or(0))
    }

    /// Whether every module may use it.
    #[cfg(feature = "validate")]
    #[inline]
    pub(crate) fn is_unconditional(&self) -> bool {
        let Details { capabilities, version, last_version, .. } = self.details();
        capabilities.of(&CAPABILITY_LISTS).is_empty()
            && *version == Some(Version::new(1, 0))
            && last_version.is_none()
    }

    /// The name, as the specification spells it today.
    #[inline]
    pub fn name(&self) -> &'static str {
        self.name.text()
    }

    /// Its other names.
    pub fn aliases(&self) -> &'static [&'static str] {
        self.details().aliases.of(&TEXT_LISTS)
    }

    /// The opcode or the value.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// An instruction's operands, or an enumerant's parameters.
    pub fn operands(&self) -> OperandSpecs {
        OperandSpecs { state: State::at(self.state) }
    }

    /// The capabilities of which a module must declare one. For a capability, those it implies.
    pub fn capabilities(&self) -> &'static [Capability] {
        self.details().capabilities.of(&CAPABILITY_LISTS)
    }

    /// The extensions that provide it before [`version`](Self::version).
    pub fn extensions(&self) -> &'static [&'static str] {
        self.details().extensions.of(&TEXT_LISTS)
    }

    /// The first SPIR-V version that has it without an extension, if any does.
    pub fn version(&self) -> Option<Version> {
        self.details().version
    }

    /// The last SPIR-V version that has it, if it was removed.
    pub fn last_version(&self) -> Option<Version> {
        self.details().last_version
    }

    /// Whether Khronos may still change it.
    pub fn is_provisional(&self) -> bool {
        self.details().provisional
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry")
            .field("name", &self.name())
            .field("number", &self.number)
            .finish_non_exhaustive()
    }
}

/// How often an operand occurs.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Quantifier {
    /// Exactly once.
    One,
    /// Once or not at all.
    Optional,
    /// Any number of times. Two repeated operands in a row alternate, as a pair.
    Repeated,
}

/// An operand that an [`Entry`] takes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct OperandSpec {
    name: &'static str,
    kind: OperandKind,
    quantifier: Quantifier,
}

impl OperandSpec {
    /// The name of the accessor that reads it.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its kind.
    pub fn kind(self) -> OperandKind {
        self.kind
    }

    /// How often it occurs.
    pub fn quantifier(self) -> Quantifier {
        self.quantifier
    }
}

/// The operands that an [`Entry`] takes.
#[derive(Clone, Debug)]
pub struct OperandSpecs {
    state: &'static State,
}

impl Iterator for OperandSpecs {
    type Item = OperandSpec;

    fn next(&mut self) -> Option<OperandSpec> {
        let (state, next) = (self.state, self.state.next());
        let name = state.name()?;
        // A repeated operand leads back to itself, and is the last.
        let (quantifier, goes_on) = match state.presence {
            Presence::Required => (Quantifier::One, true),
            Presence::Optional => (Quantifier::Optional, true),
            Presence::Repeated => (Quantifier::Repeated, next.presence == Presence::SecondOfPair),
            Presence::SecondOfPair => (Quantifier::Repeated, false),
        };
        self.state = if goes_on { next } else { State::at(SURPLUS_STATE) };
        Some(OperandSpec { name, kind: state.kind, quantifier })
    }
}

impl FusedIterator for OperandSpecs {}
