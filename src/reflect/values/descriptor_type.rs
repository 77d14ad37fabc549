//! Vulkan's types of descriptor.

use core::fmt;

use crate::base::names::is_vulkan_name;

/// A `VkDescriptorType`. It prints as Vulkan spells it, without the prefix: `UNIFORM_BUFFER`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum DescriptorType {
    /// A sampler.
    Sampler,
    /// An image with its sampler.
    CombinedImageSampler,
    /// An image that is sampled with a separate sampler.
    SampledImage,
    /// An image that is read and written without a sampler.
    StorageImage,
    /// A read-only buffer of texels.
    UniformTexelBuffer,
    /// A buffer of texels that can be written.
    StorageTexelBuffer,
    /// A read-only block.
    UniformBuffer,
    /// A block that can be written.
    StorageBuffer,
    /// A uniform buffer with a dynamic offset. Only a pipeline layout has these.
    UniformBufferDynamic,
    /// A storage buffer with a dynamic offset. Only a pipeline layout has these.
    StorageBufferDynamic,
    /// An attachment of the render pass.
    InputAttachment,
    /// An acceleration structure of `VK_KHR_acceleration_structure`.
    AccelerationStructure,
    /// A tensor of `VK_ARM_tensors`.
    Tensor,
    /// The weights of a weighted sample, of `VK_QCOM_image_processing`.
    SampleWeightImage,
    /// An image whose blocks are compared, of `VK_QCOM_image_processing`.
    BlockMatchImage,
    /// A uniform block whose bytes are in the set. Only a pipeline layout has these.
    InlineUniformBlock,
    /// An acceleration structure of `VK_NV_ray_tracing`. Only a pipeline layout has these.
    AccelerationStructureNv,
    /// One of `VK_NV_partitioned_acceleration_structure`. Only a pipeline layout has these.
    PartitionedAccelerationStructureNv,
    /// Any of several types, by `VK_EXT_mutable_descriptor_type`. Only a pipeline layout has these.
    Mutable,
}

impl DescriptorType {
    pub(crate) const ALL: [Self; 19] = [
        Self::Sampler,
        Self::CombinedImageSampler,
        Self::SampledImage,
        Self::StorageImage,
        Self::UniformTexelBuffer,
        Self::StorageTexelBuffer,
        Self::UniformBuffer,
        Self::StorageBuffer,
        Self::UniformBufferDynamic,
        Self::StorageBufferDynamic,
        Self::InputAttachment,
        Self::AccelerationStructure,
        Self::Tensor,
        Self::SampleWeightImage,
        Self::BlockMatchImage,
        Self::InlineUniformBlock,
        Self::AccelerationStructureNv,
        Self::PartitionedAccelerationStructureNv,
        Self::Mutable,
    ];

    const fn in_vulkan(self) -> (i32, &'static str) {
        match self {
            Self::Sampler => (0, "SAMPLER"),
            Self::CombinedImageSampler => (1, "COMBINED_IMAGE_SAMPLER"),
            Self::SampledImage => (2, "SAMPLED_IMAGE"),
            Self::StorageImage => (3, "STORAGE_IMAGE"),
            Self::UniformTexelBuffer => (4, "UNIFORM_TEXEL_BUFFER"),
            Self::StorageTexelBuffer => (5, "STORAGE_TEXEL_BUFFER"),
            Self::UniformBuffer => (6, "UNIFORM_BUFFER"),
            Self::StorageBuffer => (7, "STORAGE_BUFFER"),
            Self::UniformBufferDynamic => (8, "UNIFORM_BUFFER_DYNAMIC"),
            Self::StorageBufferDynamic => (9, "STORAGE_BUFFER_DYNAMIC"),
            Self::InputAttachment => (10, "INPUT_ATTACHMENT"),
            Self::AccelerationStructure => (1_000_150_000, "ACCELERATION_STRUCTURE_KHR"),
            Self::Tensor => (1_000_460_000, "TENSOR_ARM"),
            Self::SampleWeightImage => (1_000_440_000, "SAMPLE_WEIGHT_IMAGE_QCOM"),
            Self::BlockMatchImage => (1_000_440_001, "BLOCK_MATCH_IMAGE_QCOM"),
            Self::InlineUniformBlock => (1_000_138_000, "INLINE_UNIFORM_BLOCK"),
            Self::AccelerationStructureNv => (1_000_165_000, "ACCELERATION_STRUCTURE_NV"),
            Self::PartitionedAccelerationStructureNv => {
                (1_000_570_000, "PARTITIONED_ACCELERATION_STRUCTURE_NV")
            }
            Self::Mutable => (1_000_351_000, "MUTABLE_EXT"),
        }
    }

    /// Vulkan's numeric value, which any binding crate can take.
    pub const fn to_raw(self) -> i32 {
        self.in_vulkan().0
    }

    /// The type with this `VkDescriptorType` number, if it has a variant here.
    pub fn from_raw(raw: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|ty| ty.to_raw() == raw)
    }

    /// The type with this name, in any letter case, as it prints or as Vulkan spells it in full.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|ty| is_vulkan_name(name, "VK_DESCRIPTOR_TYPE_", ty.in_vulkan().1))
    }

    /// Whether such a descriptor can back a variable of the `needed` type (Vulkan, "Shader Resource
    /// and Descriptor Type Correspondence").
    pub(crate) fn serves(self, needed: Self) -> bool {
        self == needed
            || matches!(
                (self, needed),
                (Self::CombinedImageSampler, Self::Sampler | Self::SampledImage)
                    | (Self::UniformBufferDynamic | Self::InlineUniformBlock, Self::UniformBuffer)
                    | (Self::StorageBufferDynamic, Self::StorageBuffer)
                    | (
                        Self::AccelerationStructureNv | Self::PartitionedAccelerationStructureNv,
                        Self::AccelerationStructure
                    )
            )
    }

    /// VUID-VkMutableDescriptorTypeListEXT-pDescriptorTypes-04600 to 04603, and 09696.
    pub(crate) fn can_be_mutable(self) -> bool {
        !matches!(
            self,
            Self::Mutable
                | Self::UniformBufferDynamic
                | Self::StorageBufferDynamic
                | Self::InlineUniformBlock
                | Self::Tensor
        )
    }

    /// Whether a shader can change what such a descriptor refers to.
    pub const fn is_writable(self) -> bool {
        matches!(
            self,
            Self::StorageImage
                | Self::StorageTexelBuffer
                | Self::StorageBuffer
                | Self::StorageBufferDynamic
                | Self::Tensor
                | Self::Mutable
        )
    }
}

impl fmt::Display for DescriptorType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.in_vulkan().1)
    }
}
