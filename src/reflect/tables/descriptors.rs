//! Which descriptor a type takes (Vulkan, "Shader Resource and Storage Class Correspondence").

use super::{Context, Decorations, Key};
use crate::enums::{Dim, StorageClass};
use crate::reflect::values::DescriptorType;
use crate::types::Types;
use crate::{Id, Opcode, op};

/// The `Sampled` operand of an image that is used without a sampler.
const STORAGE_IMAGE: u32 = 2;

impl Context<'_> {
    /// The descriptor that holds a `base` type in this storage class, if any does.
    ///
    /// `variable` has the decorations of the variable that holds it.
    #[inline]
    pub(crate) fn descriptor_type(
        self,
        base: Id,
        storage: StorageClass,
        variable: &Decorations,
    ) -> Option<DescriptorType> {
        let declaration = self.definition(base)?;
        let (image, has_sampler) = match declaration.opcode() {
            Opcode::TypeStruct => return self.buffer_type(base, storage),
            Opcode::TypeSampler => return Some(DescriptorType::Sampler),
            Opcode::TypeAccelerationStructureKHR => {
                return Some(DescriptorType::AccelerationStructure);
            }
            Opcode::TypeTensorARM => return Some(DescriptorType::Tensor),
            Opcode::TypeSampledImage => {
                (self.definition(declaration.like::<op::TypeSampledImage>().image_type())?, true)
            }
            _ => (declaration, false),
        };
        let image: op::TypeImage = image.cast()?;
        Some(match (image.dim(), has_sampler, image.sampled()) {
            (Dim::TileImageDataEXT, ..) => return None,
            (Dim::SubpassData, false, _) => DescriptorType::InputAttachment,
            (Dim::Buffer, false, STORAGE_IMAGE) => DescriptorType::StorageTexelBuffer,
            (Dim::Buffer, ..) => DescriptorType::UniformTexelBuffer,
            (_, true, _) => DescriptorType::CombinedImageSampler,
            (_, false, STORAGE_IMAGE) => DescriptorType::StorageImage,
            _ if variable.has(Key::WeightTexture) => DescriptorType::SampleWeightImage,
            _ if variable.has(Key::BlockMatchTexture) => DescriptorType::BlockMatchImage,
            _ => DescriptorType::SampledImage,
        })
    }

    #[inline]
    pub(crate) fn buffer_type(self, block: Id, storage: StorageClass) -> Option<DescriptorType> {
        match storage {
            StorageClass::StorageBuffer => Some(DescriptorType::StorageBuffer),
            // Before SPIR-V 1.3, a storage buffer is a `Uniform` whose struct is a `BufferBlock`.
            StorageClass::Uniform if self.decorations(block).has(Key::BufferBlock) => {
                Some(DescriptorType::StorageBuffer)
            }
            StorageClass::Uniform => Some(DescriptorType::UniformBuffer),
            // A struct in `UniformConstant` is one of OpenGL's plain uniforms.
            _ => None,
        }
    }
}
