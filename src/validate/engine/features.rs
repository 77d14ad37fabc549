//! The capabilities and extensions that a module declares.

use alloc::vec::Vec;
use core::cell::Cell;

use super::Checker;
use super::flags::NumberSet;
use super::ty::Contents;
use crate::Str;
use crate::enums::Capability;

#[derive(Default)]
pub struct Features {
    capabilities: NumberSet,
    /// Capabilities whose implications are yet to be added.
    pending: Vec<Capability>,
    /// The offset of each extension's name. They are sorted by name once all are known.
    pub extensions: Vec<u32>,
    /// The small numbers that a shader may only store and convert.
    pub storage_only: Contents,
    /// A bit for each of the first 64 storage classes and decorations that is known to be enabled.
    pub storage_classes: Cell<u64>,
    pub decorations: Cell<u64>,
}

impl Features {
    pub fn clear(&mut self) {
        self.capabilities = NumberSet::default();
        self.extensions.clear();
        self.storage_only = Contents::NONE;
        (self.storage_classes, self.decorations) = Default::default();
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
        self.features.extensions.sort_unstable_by_key(|offset| name_at(words, *offset));
    }

    pub fn has_extension(&self, name: &str) -> bool {
        let order = |offset: &u32| name_at(self.module.words(), *offset).bytes().cmp(name.bytes());
        self.features.extensions.binary_search_by(order).is_ok()
    }
}

fn name_at(words: &[u32], offset: u32) -> Str<'_> {
    words.get(offset as usize..).and_then(Str::first).unwrap_or_default()
}
