//! Pipeline layouts: merged from shaders, built by hand, or read back, and what fits them.

mod binding;
mod fit;
mod flags;
#[cfg(feature = "serde")]
mod json;
mod merge;
mod misfit;
mod options;
mod range;
mod set;
mod users;

use alloc::vec::Vec;
use core::borrow::Borrow;

pub use binding::LayoutBinding;
pub use flags::BindingFlags;
pub use merge::LayoutMerger;
pub use misfit::{LayoutMisfit, MisfitKind};
pub use options::LayoutOptions;
pub use range::PushConstantRange;
pub(super) use set::pool_sizes;
pub use set::{PoolSize, SetLayout, SetLayoutKey};

use super::PipelineError;
use crate::reflect::{EntryPoint, Slot};

/// What a `VkPipelineLayout` is created from.
///
/// With the feature `serde`, it serializes as the JSON of `spirv-view layout --json`, and
/// deserializes from that of any release.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
pub struct PipelineLayout {
    sets: Vec<SetLayout>,
    push_constant_ranges: Vec<PushConstantRange>,
}

impl PipelineLayout {
    /// Merges what these entry points use. They may come from any number of modules.
    ///
    /// An image and a sampler that share a slot become a combined image sampler. For counts that
    /// depend on your own constants, take the entry points from
    /// [`Reflection::specialized`](crate::reflect::Reflection::specialized).
    ///
    /// # Errors
    ///
    /// If a slot has any other mix of descriptor types, or a stage is unknown.
    pub fn new<'r>(
        entry_points: impl IntoIterator<Item: Borrow<EntryPoint<'r>>>,
    ) -> Result<Self, PipelineError> {
        Self::with_options(entry_points, &LayoutOptions::new())
    }

    /// Like [`new`](Self::new), with what SPIR-V cannot say.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new) and [`LayoutMerger::finish`].
    pub fn with_options<'r>(
        entry_points: impl IntoIterator<Item: Borrow<EntryPoint<'r>>>,
        options: &LayoutOptions,
    ) -> Result<Self, PipelineError> {
        LayoutMerger::new(options.clone()).with_entry_points(entry_points)?.finish()
    }

    /// A layout of these sets and ranges, in any order. Gaps get empty sets.
    ///
    /// # Errors
    ///
    /// If a set comes twice, or as [`with_push_constant_ranges`](Self::with_push_constant_ranges).
    pub fn from_parts(
        sets: impl IntoIterator<Item = SetLayout>,
        ranges: impl IntoIterator<Item = PushConstantRange>,
    ) -> Result<Self, PipelineError> {
        let (mut layout, mut is_given) = (Self::default(), Vec::new());
        for given in sets {
            let set = given.set();
            layout = layout.with_set(given);
            is_given.resize(layout.sets.len(), false);
            if is_given.get_mut(set as usize).is_some_and(|given| core::mem::replace(given, true)) {
                return Err(PipelineError::InvalidSet { set, reason: "is given twice" });
            }
        }
        layout.with_push_constant_ranges(ranges)
    }

    /// Puts `set` in the place of the set with its number.
    #[must_use]
    pub fn with_set(mut self, set: SetLayout) -> Self {
        self.sets.extend((self.sets.len() as u32..=set.set()).map(SetLayout::empty));
        if let Some(place) = self.sets.get_mut(set.set() as usize) {
            *place = set;
        }
        self
    }

    /// Adds a binding, or replaces the one at its slot.
    ///
    /// # Errors
    ///
    /// As [`SetLayout::new`].
    pub fn with_binding(self, binding: LayoutBinding) -> Result<Self, PipelineError> {
        let slot = binding.slot();
        let others = self.bindings_of(slot.set).iter().filter(|other| other.slot() != slot);
        let set = SetLayout::new(slot.set, others.cloned().chain([binding]))?;
        Ok(self.with_set(set))
    }

    /// Replaces all the push constant ranges.
    ///
    /// # Errors
    ///
    /// If a range is empty, is not in multiples of 4, has no stage, or shares one with another.
    pub fn with_push_constant_ranges(
        self,
        ranges: impl IntoIterator<Item = PushConstantRange>,
    ) -> Result<Self, PipelineError> {
        Ok(Self { push_constant_ranges: range::checked(&mut ranges.into_iter())?, ..self })
    }

    /// The layout that serves every shader that this one or `other` serves.
    ///
    /// # Errors
    ///
    /// As [`LayoutMerger::with_layout`], which also takes options.
    pub fn merge(&self, other: &Self) -> Result<Self, PipelineError> {
        LayoutMerger::new(LayoutOptions::new()).with_layout(self)?.with_layout(other)?.finish()
    }

    /// The sets from 0 to the highest in use. Those in the gaps are empty.
    pub fn sets(&self) -> &[SetLayout] {
        &self.sets
    }

    fn bindings_of(&self, set: u32) -> &[LayoutBinding] {
        self.sets.get(set as usize).map_or(&[], SetLayout::bindings)
    }

    /// The binding at this slot.
    pub fn binding_at(&self, slot: Slot) -> Option<&LayoutBinding> {
        self.sets.get(slot.set as usize)?.binding(slot.binding)
    }

    /// The ranges, by offset and then size. Each stage is in at most one.
    pub fn push_constant_ranges(&self) -> &[PushConstantRange] {
        &self.push_constant_ranges
    }

    /// How many sets, from 0 on, stay bound from a pipeline of this layout to one of `other`.
    ///
    /// None does if the push constant ranges differ (Vulkan, "Pipeline Layout Compatibility").
    pub fn compatible_sets(&self, other: &Self) -> usize {
        let [own, theirs] = [self, other].map(|layout| {
            layout.push_constant_ranges.iter().map(PushConstantRange::as_vulkan_sees_it)
        });
        if !own.eq(theirs) {
            return 0;
        }
        self.sets
            .iter()
            .zip(&other.sets)
            .take_while(|(own, other)| own.key() == other.key())
            .count()
    }

    /// The descriptors that a pool needs to allocate every set `copies` times.
    ///
    /// # Errors
    ///
    /// If a runtime array has no count, or a total overflows.
    pub fn pool_sizes(&self, copies: u32) -> Result<Vec<PoolSize>, PipelineError> {
        pool_sizes(&self.sets, copies)
    }
}
