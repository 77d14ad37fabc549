//! The needs of descriptors and push constants.

use alloc::vec::Vec;
use core::fmt;

use super::{Rules, Stage};
use crate::Result;
use crate::base::message::Quoted;
use crate::enums::{Capability, ExecutionModel, ImageFormat};
use crate::generated::vulkan as table;
use crate::needs::limit_table::{self as limits, KnownLimit};
use crate::needs::{Amount, FormatFeature, registry};
use crate::reflect::DescriptorType::{self, *};
use crate::reflect::{Binding, EntryPoint};

/// The types that count against each limit of a stage: `VkPipelineLayoutCreateInfo` 03016 to 03021
/// and 03571, and the descriptions of the last two.
#[rustfmt::skip]
static COUNTED: [(&KnownLimit, &[DescriptorType]); 9] = [
    (&limits::SAMPLERS, &[Sampler, CombinedImageSampler]),
    (&limits::UNIFORM_BUFFERS, &[UniformBuffer]),
    (&limits::STORAGE_BUFFERS, &[StorageBuffer]),
    (&limits::SAMPLED_IMAGES, &[
        CombinedImageSampler, SampledImage, UniformTexelBuffer, SampleWeightImage, BlockMatchImage,
    ]),
    (&limits::STORAGE_IMAGES, &[StorageImage, StorageTexelBuffer]),
    (&limits::INPUT_ATTACHMENTS, &[InputAttachment]),
    (&limits::ACCELERATION_STRUCTURES, &[AccelerationStructure]),
    (&limits::STORAGE_TENSORS, &[Tensor]),
    (&limits::RESOURCES, &[
        CombinedImageSampler, SampledImage, StorageImage, UniformTexelBuffer, StorageTexelBuffer,
        UniformBuffer, StorageBuffer, InputAttachment,
    ]),
];

/// Prints a binding in a cause, as `` `lights` at 0.1 ``.
struct Resource<'r>(Binding<'r>);

impl fmt::Display for Resource<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.display_name() {
            Some(name) => write!(f, "`{}` at {}", Quoted(&name.to_string_lossy()), self.0.slot()),
            None => write!(f, "{} at {}", self.0.id(), self.0.slot()),
        }
    }
}

fn lacks_format(binding: Binding<'_>) -> bool {
    matches!(binding.descriptor_type(), StorageImage | StorageTexelBuffer)
        && binding.image().is_some_and(|image| image.format() == ImageFormat::Unknown)
}

impl<'r> Rules<'r, '_> {
    pub(super) fn image_declarations(&mut self) {
        for binding in self.reflection.bindings() {
            let name = Resource(binding);
            // 07955 and 07954 go by decorations, even if the capability is not declared.
            let access = lacks_format(binding).then(|| binding.declared_access());
            if access.is_some_and(|access| access.reads()) {
                let routes = registry::capability(Capability::StorageImageReadWithoutFormat);
                self.needs.require(routes, format_args!("readable {name}, which has no format"));
            }
            if access.is_some_and(|access| access.writes()) {
                let routes = registry::capability(Capability::StorageImageWriteWithoutFormat);
                self.needs.require(routes, format_args!("writable {name}, which has no format"));
            }
            // 09558.
            if binding.descriptor_type() == InputAttachment
                && binding.input_attachment_index().is_none()
            {
                self.needs.require(
                    table::DYNAMIC_RENDERING_LOCAL_READ,
                    format_args!("input attachment {name}, which has no index"),
                );
            }
        }
    }

    /// The VUIDs 07027 to 07030 of each draw and dispatch, which go by what the code does.
    pub(super) fn format_features(
        &mut self,
        entry_points: impl Iterator<Item = EntryPoint<'r>>,
    ) -> Result<()> {
        if !self.reflection.bindings().any(lacks_format) {
            return Ok(());
        }
        let usage = self.reflection.usage()?;
        for used in entry_points.flat_map(|entry| usage.of(entry).bindings()) {
            let (binding, access) = (used.variable(), used.access());
            for (is_write, is_done) in [(false, access.reads()), (true, access.writes())] {
                if is_done && lacks_format(binding) {
                    self.needs
                        .format_features
                        .insert(FormatFeature { slot: binding.slot(), is_write });
                }
            }
        }
        Ok(())
    }

    pub(super) fn descriptors(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        let (stage, bindings) = (Stage(entry), Vec::from_iter(entry.bindings()));
        // VUID-VkPipelineLayoutCreateInfo-setLayoutCount-00286.
        if let Some(set) = bindings.last().map(|binding| binding.slot().set) {
            let count = Amount::Number(i64::from(set) + 1);
            self.needs.reach(
                &limits::BOUND_DESCRIPTOR_SETS,
                count,
                format_args!("set {set} of {stage}"),
            );
        }
        for (limit, types) in COUNTED {
            self.count(entry, &bindings, limit, types);
        }
        // `VkPushConstantRange` 00294 and 00298. A range is a multiple of 4 bytes.
        for block in entry.push_constants() {
            let end = (u64::from(block.offset()) + u64::from(block.size())).next_multiple_of(4);
            self.needs.reach(
                &limits::PUSH_CONSTANTS_SIZE,
                Amount::saturating(end),
                format_args!("the push constants of {stage}"),
            );
        }
        self.stores(entry)
    }

    fn count(
        &mut self,
        entry: EntryPoint<'_>,
        bindings: &[Binding<'_>],
        limit: &'static KnownLimit,
        types: &[DescriptorType],
    ) {
        let counts = |binding: &&Binding<'_>| types.contains(&binding.descriptor_type());
        // Variables that share a slot share its descriptors.
        let slots = bindings.chunk_by(|a, b| a.slot() == b.slot());
        let each = slots.filter_map(|slot| {
            slot.iter().filter(counts).map(|binding| binding.count().unwrap_or(1)).max()
        });
        let total: u64 = each.map(u64::from).sum();
        let is_open = bindings.iter().filter(counts).any(|binding| binding.count().is_none());
        let note = if is_open { ", with each runtime array as one" } else { "" };
        if total > 0 {
            self.needs.reach(
                limit,
                Amount::saturating(total),
                format_args!("the descriptors of {}{note}", Stage(entry)),
            );
        }
    }

    /// 06340 and 06341, which go by decorations and not by what the code does.
    fn stores(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        let routes = match entry.stage() {
            ExecutionModel::Fragment => table::FRAGMENT_STORES_AND_ATOMICS,
            ExecutionModel::Vertex
            | ExecutionModel::TessellationControl
            | ExecutionModel::TessellationEvaluation
            | ExecutionModel::Geometry => table::VERTEX_PIPELINE_STORES_AND_ATOMICS,
            _ => return Ok(()),
        };
        for binding in entry.bindings() {
            if matches!(
                binding.descriptor_type(),
                StorageImage | StorageTexelBuffer | StorageBuffer
            ) {
                self.budget.spend(binding.ty().base().members().len(), entry.offset())?;
                if binding.declared_access().writes() {
                    let stage = Stage(entry);
                    let name = Resource(binding);
                    self.needs
                        .require(routes, format_args!("{name}, without NonWritable in {stage}"));
                    break;
                }
            }
        }
        Ok(())
    }
}
