//! Vulkan's types of descriptor.

use core::fmt;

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
}

impl DescriptorType {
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
        }
    }

    /// Vulkan's numeric value, which any binding crate can take.
    pub const fn to_raw(self) -> i32 {
        self.in_vulkan().0
    }

    /// The type with this `VkDescriptorType` number, if it has a variant here.
    pub const fn from_raw(raw: i32) -> Option<Self> {
        Some(match raw {
            0 => Self::Sampler,
            1 => Self::CombinedImageSampler,
            2 => Self::SampledImage,
            3 => Self::StorageImage,
            4 => Self::UniformTexelBuffer,
            5 => Self::StorageTexelBuffer,
            6 => Self::UniformBuffer,
            7 => Self::StorageBuffer,
            8 => Self::UniformBufferDynamic,
            9 => Self::StorageBufferDynamic,
            10 => Self::InputAttachment,
            1_000_150_000 => Self::AccelerationStructure,
            1_000_460_000 => Self::Tensor,
            1_000_440_000 => Self::SampleWeightImage,
            1_000_440_001 => Self::BlockMatchImage,
            _ => return None,
        })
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
        )
    }
}

impl fmt::Display for DescriptorType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.in_vulkan().1)
    }
}
