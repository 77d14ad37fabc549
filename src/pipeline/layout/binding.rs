//! One binding of a set layout.

use alloc::string::String;
use alloc::vec::Vec;

use super::BindingFlags;
use crate::pipeline::{PipelineError, Stages};
use crate::reflect::{DescriptorType, Slot};

/// A `VkDescriptorSetLayoutBinding`, with its flags and its mutable types.
///
/// Names take no part in comparing or hashing, so a layout can be the key of a cache. A binding is
/// checked when it joins a [`SetLayout`](super::SetLayout).
#[derive(Clone, Debug)]
pub struct LayoutBinding {
    pub(super) slot: Slot,
    pub(super) descriptor_type: DescriptorType,
    pub(super) count: Option<u32>,
    pub(super) is_runtime_array: bool,
    pub(super) stages: Stages,
    pub(super) flags: BindingFlags,
    pub(super) mutable_types: Vec<DescriptorType>,
    pub(super) samplers: Samplers,
    pub(super) name: Option<String>,
}

/// A binding's immutable samplers, if it has any.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(super) struct Samplers {
    pub(super) numbers: Vec<u64>,
    /// Whether they were read from a file. A handle means nothing outside the run that made it.
    pub(super) are_stored: bool,
}

impl Samplers {
    pub(super) const fn handles(numbers: Vec<u64>) -> Self {
        Self { numbers, are_stored: false }
    }

    #[cfg(feature = "serde")]
    pub(super) fn stored(numbers: Vec<u64>) -> Self {
        Self { are_stored: !numbers.is_empty(), numbers }
    }
}

impl LayoutBinding {
    /// A binding of `count` descriptors. For an inline uniform block, that is its size in bytes.
    pub const fn new(slot: Slot, ty: DescriptorType, count: u32, stages: Stages) -> Self {
        Self {
            slot,
            descriptor_type: ty,
            count: Some(count),
            is_runtime_array: false,
            stages,
            flags: BindingFlags::NONE,
            mutable_types: Vec::new(),
            samplers: Samplers::handles(Vec::new()),
            name: None,
        }
    }

    /// Changes the type of its descriptors. Unless that is `Mutable`, it loses its mutable types.
    #[must_use]
    pub fn with_descriptor_type(mut self, descriptor_type: DescriptorType) -> Self {
        self.mutable_types.retain(|_| descriptor_type == DescriptorType::Mutable);
        Self { descriptor_type, ..self }
    }

    /// Makes it `Mutable`, so that each of its descriptors can have any of these types.
    #[must_use]
    pub fn with_mutable_types(self, types: impl IntoIterator<Item = DescriptorType>) -> Self {
        let mut mutable_types = Vec::new();
        for ty in types {
            let raw = |known: &DescriptorType| known.to_raw();
            if let Err(at) = mutable_types.binary_search_by_key(&ty.to_raw(), raw) {
                mutable_types.insert(at, ty);
            }
        }
        Self { descriptor_type: DescriptorType::Mutable, mutable_types, ..self }
    }

    /// Changes the count.
    #[must_use]
    pub fn with_count(self, count: u32) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Changes the stages that see it.
    #[must_use]
    pub fn with_stages(self, stages: Stages) -> Self {
        Self { stages, ..self }
    }

    /// Changes the flags.
    #[must_use]
    pub fn with_flags(self, flags: BindingFlags) -> Self {
        Self { flags, ..self }
    }

    /// Gives each of its descriptors a sampler, as the number of a `VkSampler` handle.
    #[must_use]
    pub fn with_immutable_samplers(self, samplers: impl IntoIterator<Item = u64>) -> Self {
        Self { samplers: Samplers::handles(samplers.into_iter().collect()), ..self }
    }

    /// Changes the name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// The set and binding.
    pub fn slot(&self) -> Slot {
        self.slot
    }

    /// The type of its descriptors.
    pub fn descriptor_type(&self) -> DescriptorType {
        self.descriptor_type
    }

    /// The types that a `Mutable` descriptor can have, in the order of Vulkan's numbers.
    pub fn mutable_types(&self) -> &[DescriptorType] {
        &self.mutable_types
    }

    /// The greatest count among its users, or the bytes of an inline uniform block. A runtime array
    /// has none until [`LayoutOptions::count`](super::LayoutOptions::count) gives one.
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

    /// The flags of descriptor indexing.
    pub fn flags(&self) -> BindingFlags {
        self.flags
    }

    /// The handle of each descriptor's sampler, if those are immutable. It is empty while the binding
    /// has [`stored_samplers`](Self::stored_samplers).
    pub fn immutable_samplers(&self) -> &[u64] {
        if self.samplers.are_stored { &[] } else { &self.samplers.numbers }
    }

    /// The numbers that a stored layout has for its immutable samplers. They are no handles.
    ///
    /// Such a binding does not convert to Vulkan's structs until
    /// [`with_immutable_samplers`](Self::with_immutable_samplers) gives it this run's handles.
    pub fn stored_samplers(&self) -> &[u64] {
        if self.samplers.are_stored { &self.samplers.numbers } else { &[] }
    }

    /// The name of its first user, or of that variable's type.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub(in crate::pipeline) fn known_count(&self) -> Result<u32, PipelineError> {
        self.count.ok_or(PipelineError::MissingCount { slot: self.slot })
    }

    /// The types that its descriptors can have.
    pub(in crate::pipeline) fn types(&self) -> &[DescriptorType] {
        match self.descriptor_type {
            DescriptorType::Mutable => &self.mutable_types,
            _ => core::slice::from_ref(&self.descriptor_type),
        }
    }

    pub(super) fn is_dynamic(&self) -> bool {
        use DescriptorType::{StorageBufferDynamic, UniformBufferDynamic};
        matches!(self.descriptor_type, UniformBufferDynamic | StorageBufferDynamic)
    }

    pub(in crate::pipeline) fn updates_after_bind(&self) -> bool {
        self.flags.contains(BindingFlags::UPDATE_AFTER_BIND)
    }

    /// Says what Vulkan forbids in it, on any device.
    pub(super) fn fault(&self) -> Option<&'static str> {
        use DescriptorType as Type;
        let (ty, samplers) = (self.descriptor_type, self.samplers.numbers.len());
        Some(match ty {
            // VUID-VkMutableDescriptorTypeListEXT-descriptorTypeCount-04597
            Type::Mutable if self.mutable_types.is_empty() => "is mutable, but lists no types",
            _ if ty != Type::Mutable && !self.mutable_types.is_empty() => {
                "lists mutable types, but is not MUTABLE_EXT"
            }
            _ if !self.mutable_types.iter().all(|ty| ty.can_be_mutable()) => {
                "lists a type that cannot be mutable"
            }
            // VUID-VkDescriptorSetLayoutBinding-descriptorType-02209
            Type::InlineUniformBlock
                if !self.count.is_some_and(|bytes| bytes.is_multiple_of(4)) =>
            {
                "is an inline uniform block, whose count of bytes must be a multiple of 4"
            }
            // VUID-VkDescriptorSetLayoutBindingFlagsCreateInfo-None-03011
            Type::InputAttachment if self.updates_after_bind() => {
                "is an input attachment, which cannot be updated after binding"
            }
            // VUID-VkDescriptorSetLayoutBindingFlagsCreateInfo-pBindingFlags-03015
            _ if self.is_dynamic()
                && self.flags.contains(BindingFlags::VARIABLE_DESCRIPTOR_COUNT) =>
            {
                "is dynamic, so its count cannot be variable"
            }
            _ if samplers == 0 => return None,
            // VUID-VkDescriptorSetLayoutBinding-descriptorType-00282
            Type::Sampler | Type::CombinedImageSampler => {
                let is_one_each = self.count.is_some_and(|count| count as usize == samplers);
                return (!is_one_each).then_some("needs one immutable sampler for each descriptor");
            }
            _ => "has immutable samplers, but its type takes none",
        })
    }

    /// A copy without what a `VkDescriptorSetLayout` does not hold.
    pub(super) fn as_vulkan_sees_it(&self) -> Self {
        Self {
            slot: Slot::new(0, self.slot.binding),
            is_runtime_array: false,
            stages: self.stages.with_twins(),
            mutable_types: self.mutable_types.clone(),
            samplers: self.samplers.clone(),
            name: None,
            ..*self
        }
    }

    fn key(&self) -> impl Eq + core::hash::Hash {
        let lists = (&self.mutable_types, &self.samplers);
        let count = (self.count, self.is_runtime_array);
        (self.slot, self.descriptor_type, count, self.stages, self.flags, lists)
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
