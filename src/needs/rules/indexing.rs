//! The needs of what the code does with its descriptors.

use super::descriptors::{Resource, lacks_format};
use super::interface::color_attachments;
use super::{Rules, Stage};
use crate::Result;
use crate::enums::{Capability, ExecutionModel};
use crate::needs::limit_table::FRAGMENT_COMBINED_OUTPUTS;
use crate::needs::{FormatFeature, registry};
use crate::reflect::DescriptorType::{self, *};
use crate::reflect::{Binding, EntryPoint};

/// The capability whose feature lets an array of these have an index that is not constant (Vulkan,
/// "Shader Resource Interface"). Compilers seldom declare it.
fn dynamic_indexing(ty: DescriptorType) -> Option<Capability> {
    Some(match ty {
        Sampler | CombinedImageSampler | SampledImage => {
            Capability::SampledImageArrayDynamicIndexing
        }
        StorageImage => Capability::StorageImageArrayDynamicIndexing,
        UniformTexelBuffer => Capability::UniformTexelBufferArrayDynamicIndexing,
        StorageTexelBuffer => Capability::StorageTexelBufferArrayDynamicIndexing,
        UniformBuffer => Capability::UniformBufferArrayDynamicIndexing,
        StorageBuffer => Capability::StorageBufferArrayDynamicIndexing,
        InputAttachment => Capability::InputAttachmentArrayDynamicIndexing,
        Tensor => Capability::StorageTensorArrayDynamicIndexingARM,
        _ => return None,
    })
}

fn is_array(binding: Binding<'_>) -> bool {
    binding.ty().array_depth() > 0
}

fn is_storage(binding: Binding<'_>) -> bool {
    matches!(binding.descriptor_type(), StorageImage | StorageTexelBuffer | StorageBuffer)
}

impl<'r> Rules<'r, '_> {
    pub(super) fn descriptor_use(&mut self, entry: EntryPoint<'r>) -> Result<()> {
        let is_fragment = entry.stage() == ExecutionModel::Fragment;
        let matters = |binding| {
            is_array(binding) || lacks_format(binding) || is_fragment && is_storage(binding)
        };
        let mut written = color_attachments(entry);
        if entry.bindings().any(matters) {
            let usage = self.usage()?;
            for used in usage.of(entry).bindings() {
                let (binding, access) = (used.variable(), used.access());
                if is_array(binding)
                    && used.indices().is_none()
                    && let Some(capability) = dynamic_indexing(binding.descriptor_type())
                {
                    self.needs.require(
                        registry::capability(capability),
                        format_args!("an index of {} that is not constant", Resource(binding)),
                    );
                }
                // The VUIDs 07027 to 07030 of each draw and dispatch.
                for (is_write, is_done) in [(false, access.reads()), (true, access.writes())] {
                    if is_done && lacks_format(binding) {
                        let slot = binding.slot();
                        self.needs.format_features.insert(FormatFeature { slot, is_write });
                    }
                }
                if is_fragment && is_storage(binding) && access.writes() {
                    let declared = u64::from(binding.count().unwrap_or(1));
                    written += used.indices().map_or(declared, |indices| indices.count() as u64);
                }
            }
        }
        // 06428.
        self.needs.count(
            &FRAGMENT_COMBINED_OUTPUTS,
            written,
            format_args!("the attachments and storage that {} writes", Stage(entry)),
        );
        Ok(())
    }
}
