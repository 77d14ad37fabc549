//! What reading operands and reporting errors need of the grammar, in tables without pointers.
//!
//! The full tables have a name and a list of requirements for everything. A program that links one
//! links them all, and loads thousands of relocations. These are worked out from them at compile
//! time, so that reading operands links none.

#![allow(clippy::indexing_slicing, reason = "only what is evaluated at compile time indexes")]

use core::ffi::CStr;

use super::opcode::PLACES;
use super::state::{OPAQUE_STATE, Step};
use super::{Entry, OperandCategory, OperandKind};
use crate::Opcode;
use crate::base::error::NameWindow;
use crate::ext::ExtInstSet;
use crate::generated::opcodes::CORE_OPCODE_LIMIT;
use crate::generated::tables::{KINDS, OPCODES, OPERAND_NAMES, STATES};

/// Evaluates `body` at compile time for each number below `end`.
macro_rules! for_each {
    ($at:ident < $end:expr => $body:block) => {
        let mut $at = 0;
        while $at < $end {
            $body
            $at += 1;
        }
    };
}
#[cfg(feature = "alloc")]
pub(crate) use for_each;

/// The state of an opcode's first operand.
#[inline]
pub(super) fn first_state(opcode: Opcode) -> u16 {
    static FIRST: [u16; PLACES] = {
        let mut states = [OPAQUE_STATE; PLACES];
        for_each!(at < OPCODES.len() => {
            states[Opcode(OPCODES[at].number as u16).place()] = OPCODES[at].state;
        });
        states
    };
    FIRST.get(opcode.place()).copied().unwrap_or(OPAQUE_STATE)
}

#[inline]
pub(super) fn category(kind: OperandKind) -> OperandCategory {
    static CATEGORIES: [OperandCategory; 256] = {
        let mut categories = [OperandCategory::Opaque; 256];
        for_each!(at < KINDS.len() => { categories[at] = KINDS[at].category; });
        categories
    };
    CATEGORIES.get(usize::from(kind.0)).copied().unwrap_or(OperandCategory::Opaque)
}

#[cfg(feature = "alloc")]
pub(crate) fn is_known(class: crate::enums::StorageClass) -> bool {
    const CLASSES: &[Entry] = KINDS[crate::enums::StorageClass::KIND.0 as usize].enumerants;
    static NUMBERS: [u32; CLASSES.len()] = {
        let mut numbers = [0; CLASSES.len()];
        for_each!(at < CLASSES.len() => { numbers[at] = CLASSES[at].number; });
        numbers
    };
    NUMBERS.contains(&class.0)
}

/// Whether each kind's enumerants may have parameters.
const IS_LISTED: [bool; 256] = {
    let mut is_listed = [false; 256];
    for_each!(at < STATES.len() => {
        if matches!(STATES[at].step, Step::ValueWithParameters | Step::MaskWithParameters) {
            is_listed[STATES[at].kind.0 as usize] = true;
        }
    });
    is_listed
};

/// The enumerants of each such kind, and then the instructions of each extended set.
const LISTS: usize = KINDS.len() + ExtInstSet::ALL.len();

const fn list(at: usize) -> &'static [Entry] {
    if at < KINDS.len() {
        if IS_LISTED[at] { KINDS[at].enumerants } else { &[] }
    } else {
        ExtInstSet::ALL[at - KINDS.len()].entries()
    }
}

/// Where each list starts among [`ITEMS`], and where the last ends.
static LIST_STARTS: [u16; LISTS + 1] = {
    let mut starts = [0; LISTS + 1];
    for_each!(at < LISTS => { starts[at + 1] = starts[at] + list(at).len() as u16; });
    starts
};

/// The number of each item of each list, and its first state.
static ITEMS: [(u32, u16); LIST_STARTS[LISTS] as usize] = {
    let mut items = [(0, 0); LIST_STARTS[LISTS] as usize];
    for_each!(at < LISTS => {
        let (entries, start) = (list(at), LIST_STARTS[at] as usize);
        for_each!(next < entries.len() => { items[start + next] = (entries[next].number, entries[next].state); });
    });
    items
};

#[inline(always)]
fn state_in(list: usize, number: u32) -> Option<u16> {
    let [start, end] = *LIST_STARTS.get(list..)?.first_chunk()?;
    let items = ITEMS.get(start.into()..end.into())?;
    super::entry::numbered(items, number, |item| item.0).map(|item| item.1)
}

/// The state of an enumerant's first parameter, if the grammar has that enumerant.
#[inline]
pub(super) fn enumerant_state(kind: OperandKind, value: u32) -> Option<u16> {
    state_in(kind.0.into(), value)
}

/// The state of an extended instruction's first operand, if its set has that instruction.
#[inline]
pub(crate) fn extended_state(set: ExtInstSet, number: u32) -> Option<u16> {
    state_in(KINDS.len() + set as usize, number)
}

/// Names one after another, each with a nul, and where each starts. The first byte is an empty name.
struct Names<const BYTES: usize, const COUNT: usize> {
    text: [u8; BYTES],
    starts: [u16; COUNT],
}

/// The bytes that these names take, with room for a window on the last.
const fn packed_length(names: &[&str]) -> usize {
    let mut length = 1 + size_of::<NameWindow>();
    for_each!(at < names.len() => { length += names[at].len() + !names[at].is_empty() as usize; });
    length
}

impl<const BYTES: usize, const COUNT: usize> Names<BYTES, COUNT> {
    const fn pack(names: &[&str; COUNT]) -> Self {
        assert!(BYTES <= u16::MAX as usize, "the names no longer start within 16 bits");
        let (mut packed, mut end) = (Self { text: [0; BYTES], starts: [0; COUNT] }, 1);
        for_each!(at < COUNT => {
            let name = names[at].as_bytes();
            assert!(name.len() < size_of::<NameWindow>(), "a name no longer fits in its window");
            if !name.is_empty() {
                packed.text.split_at_mut(end).1.split_at_mut(name.len()).0.copy_from_slice(name);
                packed.starts[at] = end as u16;
                end += name.len() + 1;
            }
        });
        packed
    }

    fn window(&self, at: usize) -> Option<&NameWindow> {
        self.text
            .get(usize::from(*self.starts.get(at).filter(|start| **start != 0)?)..)?
            .first_chunk()
    }
}

/// The name of each opcode at its place, or only of those that reflection is likely to fault.
const fn opcode_names(takes_all: bool) -> [&'static str; PLACES] {
    let mut names = [""; PLACES];
    for_each!(at < OPCODES.len() => {
        let opcode = Opcode(OPCODES[at].number as u16);
        let declares = opcode.generates_type() || opcode.is_constant() || opcode.is_decoration()
            || matches!(opcode, Opcode::UntypedVariableKHR | Opcode::GraphEntryPointARM);
        if takes_all || declares || (opcode.0 as usize) < CORE_OPCODE_LIMIT {
            names[opcode.place()] = OPCODES[at].name;
        }
    });
    names
}

/// An opcode's name, for an error.
#[cold]
#[inline(never)]
pub(crate) fn opcode_name(opcode: Opcode) -> Option<&'static NameWindow> {
    const ALL: &[&str; PLACES] = &opcode_names(true);
    static NAMES: Names<{ packed_length(ALL) }, PLACES> = Names::pack(ALL);
    NAMES.window(opcode.place())
}

/// The same from a table of half the size, which lacks the instructions that vendors add to functions.
#[cfg(feature = "alloc")]
#[cold]
#[inline(never)]
pub(crate) fn common_name(opcode: Opcode) -> Option<&'static NameWindow> {
    const COMMON: &[&str; PLACES] = &opcode_names(false);
    static NAMES: Names<{ packed_length(COMMON) }, PLACES> = Names::pack(COMMON);
    NAMES.window(opcode.place())
}

pub(super) fn operand_name(number: u16) -> Option<&'static str> {
    static NAMES: Names<{ packed_length(&OPERAND_NAMES) }, { OPERAND_NAMES.len() }> =
        Names::pack(&OPERAND_NAMES);
    CStr::from_bytes_until_nul(NAMES.window(number.into())?).ok()?.to_str().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_agree_with_the_full_tables() {
        for opcode in (0..=u16::MAX).map(Opcode) {
            let name = opcode_name(opcode)
                .map(|it| CStr::from_bytes_until_nul(it).unwrap().to_str().unwrap());
            let entry = OPCODES.iter().find(|entry| entry.number == u32::from(opcode.0));
            assert_eq!(name, entry.map(Entry::name));
            assert_eq!(first_state(opcode), entry.map_or(OPAQUE_STATE, |entry| entry.state));
        }
        for number in 0..7000 {
            for kind in (0..=u8::MAX).filter(|at| IS_LISTED[usize::from(*at)]).map(OperandKind) {
                assert_eq!(
                    enumerant_state(kind, number),
                    kind.enumerant(number).map(|entry| entry.state)
                );
            }
            for set in ExtInstSet::ALL {
                assert_eq!(
                    extended_state(*set, number),
                    set.instruction(number).map(|entry| entry.state)
                );
            }
        }
        for (number, name) in (0..).zip(OPERAND_NAMES) {
            assert_eq!(operand_name(number).unwrap_or_default(), name);
        }
    }
}
