//! Names that Vulkan's registry lacks, and the spelling that was meant.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::registry::{self, Key};
use super::registry_version;
use crate::base::message::Quoted;
use crate::generated::vulkan::{self as table, Field, Structure};

/// How many letters may be missing, extra or wrong in a name that still gets a suggestion.
const MAX_SLIPS: u8 = 2;

/// A name of an extension, a struct, a member or a flag that Vulkan's registry lacks.
///
/// It prints with its [`suggestion`](Self::suggestion), if it has one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct UnknownName {
    pub(super) name: String,
    pub(super) place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum Place {
    Extension,
    Structure,
    /// In the struct with this name.
    Member(&'static str),
    Flag,
}

impl UnknownName {
    pub(super) fn new(place: Place, name: &str) -> Self {
        Self { name: name.into(), place }
    }

    /// The name, as it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The registry's name that it is a misspelling of, such as `shaderInt8` for `shader_int8`.
    ///
    /// A name that differs in its numbers, as the next `VK_KHR_maintenance` will, gets none.
    pub fn suggestion(&self) -> Option<&'static str> {
        let candidates: Vec<&'static str> = match self.place {
            Place::Extension => {
                let of_devices = table::VULKAN_EXTENSIONS.iter().filter(|known| known.1);
                of_devices.map(|known| known.0).collect()
            }
            Place::Structure => table::STRUCTS.iter().map(|known| known.name).collect(),
            Place::Member(structure) => {
                let homes = registry::structure(structure)?.family();
                homes.flat_map(|home| home.fields).map(|field| field.0).collect()
            }
            Place::Flag => table::FLAGS.iter().map(|flag| flag.0).collect(),
        };
        let (wanted, wanted_digits) = spelling(&self.name);
        let spelled = Vec::from_iter(candidates.into_iter().filter_map(|candidate| {
            let (letters, digits) = spelling(candidate);
            (digits == wanted_digits).then_some((candidate, letters))
        }));
        (0..=MAX_SLIPS).find_map(|slips| {
            let found = spelled.iter().find(|(_, letters)| is_within(slips, &wanted, letters));
            found.map(|(candidate, _)| *candidate)
        })
    }

    /// Whether it is spelled as the name of an extension is, and so may be newer than the registry.
    pub(super) fn may_be_a_newer_extension(&self) -> bool {
        let parts = self.name.strip_prefix("VK_").and_then(|rest| rest.split_once('_'));
        let is_tag = |tag: &str| !tag.is_empty() && tag.bytes().all(|c| c.is_ascii_uppercase());
        let is_word = |rest: &str| rest.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_');
        self.place == Place::Extension
            && parts.is_some_and(|(tag, rest)| is_tag(tag) && is_word(rest))
    }
}

/// The member of a struct, by the names that a user gave.
pub(super) fn member(structure: &str, name: &str) -> Result<(Key, Field), UnknownName> {
    let home: &'static Structure = registry::structure(structure)
        .ok_or_else(|| UnknownName::new(Place::Structure, structure))?;
    home.member(name).ok_or_else(|| UnknownName::new(Place::Member(home.name), name))
}

/// A name's letters in lower case, and its digits. Bindings change only the case and the underscores.
fn spelling(name: &str) -> (Vec<u8>, Vec<u8>) {
    let plain = name.bytes().filter(u8::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase());
    plain.partition(u8::is_ascii_alphabetic)
}

/// Whether this many edits of one letter turn `a` into `b`. It recurses `slips` deep.
fn is_within(slips: u8, a: &[u8], b: &[u8]) -> bool {
    let same = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let after = |text: &'_ [u8], skipped: usize| (same + skipped).min(text.len());
    let edited = |(in_a, in_b): (usize, usize)| {
        is_within(slips - 1, a.split_at(after(a, in_a)).1, b.split_at(after(b, in_b)).1)
    };
    a == b || slips > 0 && [(1, 0), (0, 1), (1, 1)].into_iter().any(edited)
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (version, name) = (registry_version(), Quoted(&self.name));
        write!(f, "Vulkan's registry {version} has no ")?;
        match self.place {
            Place::Extension => write!(f, "device extension `{name}`"),
            Place::Structure => write!(f, "struct of features or properties `{name}`"),
            Place::Member(structure) => write!(f, "`{name}` in {structure}"),
            Place::Flag => write!(f, "flag `{name}`"),
        }?;
        if let Some(suggestion) = self.suggestion() {
            return write!(f, ": write `{suggestion}`");
        }
        let has_it = |home: &&&Structure| home.fields.iter().any(|field| field.0 == self.name);
        match (self.place, table::STRUCTS.iter().find(has_it)) {
            (Place::Member(_), Some(home)) => write!(f, ": it is in {}", home.defined_as),
            _ => Ok(()),
        }
    }
}

impl core::error::Error for UnknownName {}
