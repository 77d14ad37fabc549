//! Which words of an instruction are ids, without the operand machine and its large tables.
//!
//! It knows the operands that have a fixed place. What follows a string, a mask or an enumerant with
//! parameters counts as no id. That is enough to find variables, since no parameter is a pointer.

#![allow(clippy::indexing_slicing, reason = "only what is evaluated at compile time indexes")]

use super::compact::for_each;
use super::opcode::PLACES;
use super::state::{NEXT_MASK_BIT_STATE, State, Step};
use super::{OperandCategory, OperandKind};
use crate::ext::ExtInstSet;
use crate::generated::tables::{KINDS, OPCODES};
use crate::{Opcode, op};

/// What an operand's word is.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum WordKind {
    Id,
    NoId,
    /// The grammar does not describe it.
    Unknown,
}

/// How many words have a bit of their own. Any later word is like the last of these.
const WORDS: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct IdWords {
    /// A bit for each operand word.
    ids: [u8; WORDS / 8],
    /// The first word that the grammar does not describe, or [`WORDS`] if there is none.
    first_unknown: u8,
}

impl IdWords {
    const UNKNOWN: Self = Self { ids: [0; 2], first_unknown: 0 };
    const ALL: Self = Self { ids: [u8::MAX; 2], first_unknown: WORDS as u8 };

    const fn from_state(first: u16) -> Self {
        let (mut state, mut ids, mut at) = (State::at(first), 0u16, 0);
        while at < WORDS && matches!(state.step, Step::Word) {
            match state.category {
                OperandCategory::Opaque => {
                    return Self { ids: ids.to_le_bytes(), first_unknown: at as u8 };
                }
                OperandCategory::Id => ids |= 1 << at,
                _ => {}
            }
            (state, at) = (state.next, at + 1);
        }
        Self { ids: ids.to_le_bytes(), first_unknown: WORDS as u8 }
    }

    /// For the words after an instruction's first.
    pub(crate) fn of(opcode: Opcode) -> Self {
        static BY_PLACE: [IdWords; PLACES] = {
            let mut all = [IdWords::UNKNOWN; PLACES];
            for_each!(at < OPCODES.len() => {
                all[Opcode(OPCODES[at].number as u16).place()] = IdWords::from_state(OPCODES[at].state);
            });
            all
        };
        BY_PLACE.get(opcode.place()).copied().unwrap_or(Self::UNKNOWN)
    }

    /// For the words after an extended instruction's number.
    pub(crate) fn extended(import: Option<op::ExtInstImport<'_>>, number: u32) -> Self {
        const COUNT: usize = {
            let mut count = 0;
            for_each!(set < ExtInstSet::ALL.len() => { count += ExtInstSet::ALL[set].entries().len(); });
            count
        };
        /// By set and then by number.
        static ALL: [(u8, u16, IdWords); COUNT] = {
            let (mut all, mut end) = ([(0, 0, IdWords::UNKNOWN); COUNT], 0);
            for_each!(set < ExtInstSet::ALL.len() => {
                let entries = ExtInstSet::ALL[set].entries();
                for_each!(at < entries.len() => {
                    assert!(entries[at].number <= u16::MAX as u32, "a number no longer fits");
                    all[end] = (set as u8, entries[at].number as u16, IdWords::from_state(entries[at].state));
                    end += 1;
                });
            });
            all
        };
        let Some(import) = import else { return Self::UNKNOWN };
        let listed = import.set().and_then(|set| {
            let key = (set as u8, u16::try_from(number).ok()?);
            ALL.get(ALL.binary_search_by_key(&key, |(set, number, _)| (*set, *number)).ok()?)
        });
        match listed {
            Some((.., words)) => *words,
            // Non-semantic sets may only take ids.
            None if import.is_non_semantic() => Self::ALL,
            None => Self::UNKNOWN,
        }
    }

    pub(crate) fn word(self, at: usize) -> WordKind {
        let at = at.min(WORDS - 1);
        if at >= self.first_unknown.into() {
            WordKind::Unknown
        } else if u16::from_le_bytes(self.ids) >> at & 1 != 0 {
            WordKind::Id
        } else {
            WordKind::NoId
        }
    }
}

/// The bits of a mask that bring parameters.
pub(crate) const fn bits_with_parameters(mask: OperandKind) -> u32 {
    let (bits, mut found) = (KINDS[mask.0 as usize].enumerants, 0);
    for_each!(at < bits.len() => {
        if bits[at].state != NEXT_MASK_BIT_STATE {
            found |= bits[at].number;
        }
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Instruction;
    use crate::grammar::Entry;
    use crate::operand::Operands;

    /// With words of 0, each string is one word long and no mask has parameters.
    fn compare(words: IdWords, operands: Operands<'_>, first: usize, entry: &Entry) {
        for operand in operands.map_while(Result::ok).filter(|it| it.position() >= first) {
            let expected = match operand.kind().category() {
                OperandCategory::Id => WordKind::Id,
                OperandCategory::Opaque => WordKind::Unknown,
                _ => WordKind::NoId,
            };
            let found = words.word(operand.position() - first);
            // These have ids after a string or among literals, but are never in a function.
            let may_be_missed = expected == WordKind::Unknown
                || ["EntryPoint", "GroupMember"].iter().any(|it| entry.name().contains(it));
            assert!(
                found == expected || may_be_missed && found != WordKind::Unknown,
                "{}: word {} is {expected:?}, not {found:?}",
                entry.name(),
                operand.position()
            );
        }
    }

    #[test]
    fn it_finds_the_ids_that_the_operand_machine_does() {
        let mut words = [0; 24];
        for entry in OPCODES.iter().filter(|it| !it.name().starts_with("OpExtInst")) {
            words[0] = entry.number;
            let raw = Instruction::new(&words, 5);
            compare(IdWords::of(raw.opcode()), raw.operands(), 1, entry);
        }
        for set in ExtInstSet::ALL {
            let mut import = alloc::vec![Opcode::ExtInstImport.0.into(), 1];
            crate::words::string::encode(set.import_name().as_bytes(), &mut import);
            let import = Instruction::new(&import, 5).cast();
            for entry in set.instructions() {
                (words[0], words[4]) = (Opcode::ExtInst.0.into(), entry.number);
                let operands = Instruction::new(&words, 5).operands().with_import(import);
                compare(IdWords::extended(import, entry.number), operands, 5, entry);
            }
        }
    }
}
