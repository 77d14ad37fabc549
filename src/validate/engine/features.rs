//! The capabilities and extensions that a module declares.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::flags::NumberSet;
use super::ty::Contents;
use super::{Checker, repeats};
use crate::Str;
use crate::enums::Capability;

/// Stands for no capability, and counts as declared. A test holds the real ones below it.
pub const ALWAYS: Capability = Capability(NumberSet::END as u32 - 1);

#[derive(Default)]
pub struct Features {
    capabilities: NumberSet,
    /// Capabilities whose implications are yet to be added.
    pending: Vec<Capability>,
    /// The length and the offset of each extension's name. They are sorted once all are known.
    pub extensions: Vec<(u32, u32)>,
    /// The small numbers that a shader may only store and convert.
    pub storage_only: Contents,
}

impl Features {
    pub fn clear(&mut self) {
        self.capabilities = NumberSet::default();
        self.capabilities.insert(ALWAYS.0);
        self.extensions.clear();
        self.storage_only = Contents::NONE;
    }

    /// Adds a capability, and all that it implies.
    pub fn declare(&mut self, capability: Capability) {
        self.pending.push(capability);
        while let Some(next) = self.pending.pop() {
            if self.capabilities.insert(next.0)
                && let Some(entry) = Capability::KIND.enumerant(next.0)
            {
                self.pending.extend(entry.capabilities());
            }
        }
    }
}

impl Checker<'_> {
    #[inline]
    pub fn declares(&self, capability: Capability) -> bool {
        self.features.capabilities.contains(capability.0)
    }

    #[inline]
    pub fn declares_any(&self, capabilities: &[Capability]) -> bool {
        capabilities.iter().any(|capability| self.declares(*capability))
    }

    #[inline]
    pub fn is_shader(&self) -> bool {
        self.declares(Capability::Shader)
    }

    pub fn sort_extensions(&mut self) {
        let words = self.module.words();
        let by_name = |one, other| name_at(words, one).cmp(&name_at(words, other));
        repeats::sort(&mut self.features.extensions, &by_name);
    }

    pub fn has_extension(&self, name: &str) -> bool {
        let order = |&(length, offset): &(u32, u32)| {
            let text = || name_at(self.module.words(), offset);
            let by_text =
                || if text() == name { Ordering::Equal } else { text().bytes().cmp(name.bytes()) };
            (length as usize).cmp(&name.len()).then_with(by_text)
        };
        self.features.extensions.binary_search_by(order).is_ok()
    }
}

fn name_at(words: &[u32], offset: u32) -> Str<'_> {
    words.get(offset as usize..).and_then(Str::first).unwrap_or_default()
}
