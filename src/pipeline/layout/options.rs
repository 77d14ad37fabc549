//! The choices that a pipeline layout needs and a shader does not hold.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{BindingFlags, PipelineLayout, PushConstantRange, SetLayout};
use crate::reflect::{DescriptorType, Slot};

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
    pub(super) all_stages: bool,
    pub(super) mutable: bool,
    pub(super) single_range: bool,
    pub(super) ignores_absent_slots: bool,
    pub(super) runtime_array_count: Option<u32>,
    pub(super) slots: BTreeMap<Slot, SlotOptions>,
    /// In the order of their numbers.
    pub(super) fixed_sets: Vec<SetLayout>,
    pub(super) fixed_ranges: Option<Vec<PushConstantRange>>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
pub(super) struct SlotOptions {
    pub(super) count: Option<u32>,
    pub(super) is_dynamic: bool,
    pub(super) descriptor_type: Option<DescriptorType>,
    pub(super) flags: BindingFlags,
    pub(super) immutable_samplers: Vec<u64>,
}

impl LayoutOptions {
    /// Only what is statically used, with no dynamic buffer.
    pub const fn new() -> Self {
        Self {
            declared: false,
            all_stages: false,
            mutable: false,
            single_range: false,
            ignores_absent_slots: false,
            runtime_array_count: None,
            slots: BTreeMap::new(),
            fixed_sets: Vec::new(),
            fixed_ranges: None,
        }
    }

    /// Whether each entry point gets every resource that its module declares, used or not.
    pub fn declared(self, declared: bool) -> Self {
        Self { declared, ..self }
    }

    /// Whether every stage sees every binding but input attachments, and one range of push constants.
    pub fn all_stages(self, all_stages: bool) -> Self {
        Self { all_stages, ..self }
    }

    /// Whether types that share a slot, and do not combine, make a `Mutable` descriptor.
    pub fn mutable(self, mutable: bool) -> Self {
        Self { mutable, ..self }
    }

    /// Whether the stages that have push constants share one range, which holds them all.
    pub fn single_range(self, single_range: bool) -> Self {
        Self { single_range, ..self }
    }

    /// Whether an option may name a slot that no module declares, so that all shaders can share it.
    pub fn ignore_absent_slots(self, ignores_absent_slots: bool) -> Self {
        Self { ignores_absent_slots, ..self }
    }

    /// Puts this set in the layout as it is, used or not. Shaders must fit it.
    pub fn fixed_set(mut self, set: SetLayout) -> Self {
        self.fixed_sets.retain(|other| other.set() != set.set());
        self.fixed_sets
            .insert(self.fixed_sets.partition_point(|other| other.set() < set.set()), set);
        self
    }

    /// Gives the layout exactly these ranges, used or not. Shaders must fit them.
    ///
    /// A set stays bound only between pipelines whose ranges are equal, so fix these with it.
    pub fn fixed_ranges(self, ranges: impl IntoIterator<Item = PushConstantRange>) -> Self {
        Self { fixed_ranges: Some(ranges.into_iter().collect()), ..self }
    }

    /// Fixes each set of `layout` that has bindings, and its ranges if it has any.
    pub fn fixed_layout(self, layout: &PipelineLayout) -> Self {
        // An empty set is only a gap.
        let sets = layout.sets().iter().filter(|set| !set.bindings().is_empty());
        let options = sets.cloned().fold(self, Self::fixed_set);
        match layout.push_constant_ranges() {
            [] => options,
            ranges => options.fixed_ranges(ranges.iter().copied()),
        }
    }

    /// The [`count`](Self::count) of each runtime array that is not given one of its own.
    pub fn runtime_array_count(self, count: u32) -> Self {
        Self { runtime_array_count: Some(count), ..self }
    }

    /// Gives the runtime array at `slot` this many descriptors, or as many as a longer array there has.
    pub fn count(mut self, slot: Slot, count: u32) -> Self {
        self.at(slot).count = Some(count);
        self
    }

    /// Gives the uniform or storage buffer at `slot` a dynamic offset.
    pub fn dynamic(mut self, slot: Slot) -> Self {
        self.at(slot).is_dynamic = true;
        self
    }

    /// Gives `slot` another type that serves its users, such as an inline uniform block for a
    /// uniform buffer, or NV's acceleration structure.
    pub fn descriptor_type(mut self, slot: Slot, descriptor_type: DescriptorType) -> Self {
        self.at(slot).descriptor_type = Some(descriptor_type);
        self
    }

    /// Adds these flags to `slot`.
    pub fn flags(mut self, slot: Slot, flags: BindingFlags) -> Self {
        self.at(slot).flags |= flags;
        self
    }

    /// Gives each descriptor at `slot` a sampler, as the number of a `VkSampler` handle.
    pub fn immutable_samplers(
        mut self,
        slot: Slot,
        samplers: impl IntoIterator<Item = u64>,
    ) -> Self {
        self.at(slot).immutable_samplers = samplers.into_iter().collect();
        self
    }

    fn at(&mut self, slot: Slot) -> &mut SlotOptions {
        self.slots.entry(slot).or_default()
    }

    pub(super) fn allows_mutable_at(&self, slot: Slot) -> bool {
        let chosen = || self.slots.get(&slot).and_then(|options| options.descriptor_type);
        self.mutable || chosen() == Some(DescriptorType::Mutable)
    }

    pub(super) fn fixed(&self, set: u32) -> Option<&SetLayout> {
        self.fixed_sets.get(self.fixed_sets.binary_search_by_key(&set, SetLayout::set).ok()?)
    }
}
