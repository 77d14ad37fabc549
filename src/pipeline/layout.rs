//! Descriptor set layouts and push constant ranges.

use alloc::string::String;
use alloc::vec::Vec;
use core::borrow::Borrow;

use super::{LayoutMerger, LayoutOptions, PipelineError, Stages};
use crate::reflect::{DescriptorType, EntryPoint, Slot};

/// What a `VkPipelineLayout` is created from.
///
/// With the feature `serde`, it serializes as the JSON of `spirv-view layout --json`.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct PipelineLayout {
    pub(super) sets: Vec<SetLayout>,
    pub(super) push_constant_ranges: Vec<PushConstantRange>,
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
    /// As [`new`](Self::new), and if an option names a slot that no module declares, or one that it
    /// does not apply to.
    pub fn with_options<'r>(
        entry_points: impl IntoIterator<Item: Borrow<EntryPoint<'r>>>,
        options: &LayoutOptions,
    ) -> Result<Self, PipelineError> {
        LayoutMerger::new(options.clone()).with(entry_points)?.finish()
    }

    /// The sets from 0 to the highest in use. Those in the gaps are empty.
    pub fn sets(&self) -> &[SetLayout] {
        &self.sets
    }

    /// The ranges, by offset and then size. Each stage is in at most one.
    pub fn push_constant_ranges(&self) -> &[PushConstantRange] {
        &self.push_constant_ranges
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

/// What a `VkDescriptorSetLayout` is created from.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct SetLayout {
    pub(super) set: u32,
    pub(super) bindings: Vec<LayoutBinding>,
}

impl SetLayout {
    /// The set's number.
    pub fn set(&self) -> u32 {
        self.set
    }

    /// The bindings, in order.
    pub fn bindings(&self) -> &[LayoutBinding] {
        &self.bindings
    }

    /// The descriptors that a pool needs to allocate this set `copies` times.
    ///
    /// # Errors
    ///
    /// If a runtime array has no count, or a total overflows.
    pub fn pool_sizes(&self, copies: u32) -> Result<Vec<PoolSize>, PipelineError> {
        pool_sizes(core::slice::from_ref(self), copies)
    }
}

/// A `VkDescriptorSetLayoutBinding`.
///
/// Names take no part in comparing or hashing, so a layout can be the key of a cache.
#[derive(Clone, Debug)]
pub struct LayoutBinding {
    pub(super) slot: Slot,
    pub(super) descriptor_type: DescriptorType,
    pub(super) count: Option<u32>,
    pub(super) is_runtime_array: bool,
    pub(super) stages: Stages,
    pub(super) name: Option<String>,
}

impl LayoutBinding {
    /// The set and binding.
    pub fn slot(&self) -> Slot {
        self.slot
    }

    /// The type of its descriptors.
    pub fn descriptor_type(&self) -> DescriptorType {
        self.descriptor_type
    }

    /// The greatest count among its users. A runtime array has none until
    /// [`LayoutOptions::count`] gives one.
    pub fn count(&self) -> Option<u32> {
        self.count
    }

    /// Whether a user is a runtime array, for which you may want the flags of descriptor indexing.
    pub fn is_runtime_array(&self) -> bool {
        self.is_runtime_array
    }

    /// The stages that use it.
    pub fn stages(&self) -> Stages {
        self.stages
    }

    /// The name of its first user, or of that variable's type.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub(super) fn known_count(&self) -> Result<u32, PipelineError> {
        self.count.ok_or(PipelineError::MissingCount { slot: self.slot })
    }

    fn key(&self) -> impl Eq + core::hash::Hash {
        (self.slot, self.descriptor_type, self.count, self.is_runtime_array, self.stages)
    }
}

impl PartialEq for LayoutBinding {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for LayoutBinding {}

impl core::hash::Hash for LayoutBinding {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

/// A `VkPushConstantRange`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct PushConstantRange {
    pub(super) offset: u32,
    pub(super) size: u32,
    pub(super) stages: Stages,
}

impl PushConstantRange {
    /// The offset in bytes, a multiple of 4.
    pub fn offset(&self) -> u32 {
        self.offset
    }

    /// The size in bytes, a multiple of 4.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The stages that have exactly this range.
    pub fn stages(&self) -> Stages {
        self.stages
    }
}

/// A `VkDescriptorPoolSize`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct PoolSize {
    descriptor_type: DescriptorType,
    count: u32,
}

impl PoolSize {
    /// The type of descriptor.
    pub fn descriptor_type(&self) -> DescriptorType {
        self.descriptor_type
    }

    /// How many are needed. It is never 0.
    pub fn count(&self) -> u32 {
        self.count
    }
}

fn pool_sizes(sets: &[SetLayout], copies: u32) -> Result<Vec<PoolSize>, PipelineError> {
    let mut sizes: Vec<PoolSize> = Vec::new();
    for binding in sets.iter().flat_map(SetLayout::bindings) {
        let overflow = || PipelineError::TooManyDescriptors { slot: binding.slot };
        let count = binding.known_count()?.checked_mul(copies).ok_or_else(overflow)?;
        let descriptor_type = binding.descriptor_type;
        let at = sizes.partition_point(|size| size.descriptor_type < descriptor_type);
        match sizes.get_mut(at).filter(|size| size.descriptor_type == descriptor_type) {
            Some(size) => size.count = size.count.checked_add(count).ok_or_else(overflow)?,
            None if count > 0 => sizes.insert(at, PoolSize { descriptor_type, count }),
            None => {}
        }
    }
    Ok(sizes)
}
