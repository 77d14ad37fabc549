//! The choices that a pipeline layout needs and a shader does not hold.

use alloc::collections::{BTreeMap, BTreeSet};

use crate::reflect::Slot;

/// What SPIR-V cannot say about a [`PipelineLayout`](super::PipelineLayout).
///
/// ```
/// use spirv_view::pipeline::LayoutOptions;
/// use spirv_view::reflect::Slot;
///
/// let options = LayoutOptions::new().dynamic(Slot::new(0, 0)).count(Slot::new(1, 0), 4096);
/// ```
///
/// An option for a slot that a module declares, but that no entry point uses, has no effect.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
#[must_use]
pub struct LayoutOptions {
    pub(super) declared: bool,
    pub(super) counts: BTreeMap<Slot, u32>,
    pub(super) dynamic: BTreeSet<Slot>,
}

impl LayoutOptions {
    /// Only what is statically used, with no dynamic buffer.
    pub const fn new() -> Self {
        Self { declared: false, counts: BTreeMap::new(), dynamic: BTreeSet::new() }
    }

    /// Whether each entry point gets every resource that its module declares, used or not.
    pub fn declared(self, declared: bool) -> Self {
        Self { declared, ..self }
    }

    /// Gives the runtime array at `slot` this many descriptors.
    #[inline]
    pub fn count(mut self, slot: Slot, count: u32) -> Self {
        self.counts.insert(slot, count);
        self
    }

    /// Gives the uniform or storage buffer at `slot` a dynamic offset.
    #[inline]
    pub fn dynamic(mut self, slot: Slot) -> Self {
        self.dynamic.insert(slot);
        self
    }

    /// The slots that an option names.
    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> {
        self.counts.keys().chain(&self.dynamic).copied()
    }
}
