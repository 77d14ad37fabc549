//! The layout of one descriptor set, and the pool that it needs.

use alloc::vec::Vec;

use super::{BindingFlags, LayoutBinding};
use crate::Limit;
use crate::pipeline::{PipelineError, Stages};
use crate::reflect::DescriptorType;

/// What a `VkDescriptorSetLayout` is created from.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct SetLayout {
    set: u32,
    bindings: Vec<LayoutBinding>,
}

impl SetLayout {
    /// The set with this number, and these bindings in any order. Each moves to this set.
    ///
    /// An input attachment loses every stage but the fragment stage, as Vulkan demands.
    ///
    /// # Errors
    ///
    /// If the number passes [`Limit::DescriptorSet`], a binding's number comes twice, or Vulkan
    /// forbids a binding's mix of type, count, flags and samplers.
    pub fn new(
        set: u32,
        bindings: impl IntoIterator<Item = LayoutBinding>,
    ) -> Result<Self, PipelineError> {
        Self::checked(set, bindings.into_iter().collect())
    }

    pub(super) fn empty(set: u32) -> Self {
        Self { set, bindings: Vec::new() }
    }

    pub(super) fn checked(
        set: u32,
        mut bindings: Vec<LayoutBinding>,
    ) -> Result<Self, PipelineError> {
        if u64::from(set) > Limit::DescriptorSet.maximum(0) {
            return Err(PipelineError::InvalidSet { set, reason: "is past the limit of 4095" });
        }
        for binding in &mut bindings {
            binding.slot.set = set;
            // VUID-VkDescriptorSetLayoutBinding-descriptorType-01510. Stored layouts may break it.
            if binding.descriptor_type == DescriptorType::InputAttachment {
                binding.stages &= Stages::FRAGMENT;
            }
        }
        bindings.sort_unstable_by_key(|binding| binding.slot.binding);
        let updates_after_bind = bindings.iter().any(LayoutBinding::updates_after_bind);
        for (at, binding) in bindings.iter().enumerate() {
            let reason = match bindings.get(at + 1) {
                Some(next) if next.slot == binding.slot => Some("is given twice"),
                // VUID-VkDescriptorSetLayoutBindingFlagsCreateInfo-pBindingFlags-03004
                Some(_) if binding.flags.contains(BindingFlags::VARIABLE_DESCRIPTOR_COUNT) => {
                    Some("has a variable count, but is not the last of its set")
                }
                // VUID-VkDescriptorSetLayoutCreateInfo-descriptorType-03001
                _ if updates_after_bind && binding.is_dynamic() => {
                    Some("is dynamic, in a set that is updated after binding")
                }
                _ => binding.fault(),
            };
            if let Some(reason) = reason {
                return Err(PipelineError::InvalidBinding { slot: binding.slot, reason });
            }
        }
        Ok(Self { set, bindings })
    }

    /// The set's number.
    pub fn set(&self) -> u32 {
        self.set
    }

    /// The bindings, in order.
    pub fn bindings(&self) -> &[LayoutBinding] {
        &self.bindings
    }

    /// The binding with this number.
    pub fn binding(&self, binding: u32) -> Option<&LayoutBinding> {
        self.bindings
            .get(self.bindings.binary_search_by_key(&binding, |other| other.slot.binding).ok()?)
    }

    /// The key for a cache of `VkDescriptorSetLayout`s.
    pub fn key(&self) -> SetLayoutKey {
        SetLayoutKey(self.bindings.iter().map(LayoutBinding::as_vulkan_sees_it).collect())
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

/// Equal for sets that Vulkan takes as "identically defined", whatever their numbers and names.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct SetLayoutKey(Vec<LayoutBinding>);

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

    /// How many are needed, or for inline uniform blocks how many bytes. It is never 0.
    pub fn count(&self) -> u32 {
        self.count
    }
}

pub(in crate::pipeline) fn pool_sizes(
    sets: &[SetLayout],
    copies: u32,
) -> Result<Vec<PoolSize>, PipelineError> {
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
