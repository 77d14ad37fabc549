//! The grammar's record of an instruction or an enumerant.

use core::fmt;
use core::iter::FusedIterator;

use super::OperandKind;
use super::state::{Presence, SURPLUS_STATE, State};
use crate::Version;
use crate::enums::Capability;
use crate::generated::tables::DETAILS;

/// What the grammar says of an instruction, an extended instruction or an enumerant.
pub struct Entry {
    pub(crate) name: &'static str,
    pub(crate) number: u32,
    /// The first of its operands' states.
    pub(crate) state: u16,
    details: u16,
}

pub(crate) const fn entry(name: &'static str, number: u32, state: u16, details: u16) -> Entry {
    Entry { name, number, state, details }
}

/// The part of an entry that many have in common.
pub(crate) struct Details {
    aliases: &'static [&'static str],
    capabilities: &'static [Capability],
    extensions: &'static [&'static str],
    version: Option<Version>,
    last_version: Option<Version>,
    provisional: bool,
}

pub(crate) const fn details(
    aliases: &'static [&'static str],
    capabilities: &'static [Capability],
    extensions: &'static [&'static str],
    version: Option<Version>,
    last_version: Option<Version>,
    provisional: bool,
) -> Details {
    Details { aliases, capabilities, extensions, version, last_version, provisional }
}

/// Searches items that are sorted by their numbers.
#[inline(always)]
pub(crate) fn numbered<T>(items: &[T], number: u32, number_of: impl Fn(&T) -> u32) -> Option<&T> {
    // Most tables count up from 0, or from 1, or have one early gap. The choice is no branch.
    let exact = items.get(number as usize).is_some_and(|item| number_of(item) == number);
    let near = items.get((number as usize).wrapping_sub(usize::from(!exact)));
    near.filter(|item| number_of(item) == number).or_else(|| search(items, number, number_of))
}

#[inline(never)]
fn search<T>(items: &[T], number: u32, number_of: impl Fn(&T) -> u32) -> Option<&T> {
    items.get(items.binary_search_by_key(&number, number_of).ok()?)
}

impl Entry {
    pub(crate) fn named(entries: &'static [Self], name: &str) -> Option<&'static Self> {
        entries.iter().find(|entry| entry.name == name || entry.aliases().contains(&name))
    }

    fn details(&self) -> &'static Details {
        const NONE: Details = details(&[], &[], &[], None, None, false);
        DETAILS.get(usize::from(self.details)).unwrap_or(&NONE)
    }

    /// The name, as the specification spells it today.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its other names.
    pub fn aliases(&self) -> &'static [&'static str] {
        self.details().aliases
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
        self.details().capabilities
    }

    /// The extensions that provide it before [`version`](Self::version).
    pub fn extensions(&self) -> &'static [&'static str] {
        self.details().extensions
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
            .field("name", &self.name)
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
        let (state, next) = (self.state, self.state.next);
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
