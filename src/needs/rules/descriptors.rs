//! The needs of descriptors and push constants.

use alloc::vec::Vec;
use core::fmt;

use super::interface::color_attachments;
use super::{Rules, Stage};
use crate::Result;
use crate::base::message::Quoted;
use crate::enums::{Capability, ExecutionModel, ImageFormat};
use crate::generated::vulkan as table;
use crate::needs::counting::{CLASSES, Class, updating_after_bind};
use crate::needs::{Amount, DeviceLimit, limit_table as limits, registry};
use crate::reflect::DescriptorType::*;
use crate::reflect::{Binding, EntryPoint};

/// Prints a binding in a cause, as `` `lights` at 0.1 ``.
pub(super) struct Resource<'r>(pub(super) Binding<'r>);

impl fmt::Display for Resource<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.display_name() {
            Some(name) => write!(f, "`{}` at {}", Quoted(&name.to_string_lossy()), self.0.slot()),
            None => write!(f, "{} at {}", self.0.id(), self.0.slot()),
        }
    }
}

pub(super) fn lacks_format(binding: Binding<'_>) -> bool {
    matches!(binding.descriptor_type(), StorageImage | StorageTexelBuffer)
        && binding.image().is_some_and(|image| image.format() == ImageFormat::Unknown)
}

impl Rules<'_, '_> {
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
        for class in &CLASSES {
            self.count(entry, &bindings, class);
        }
        self.push_constants(entry);
        self.stores(entry)
    }

    fn push_constants(&mut self, entry: EntryPoint<'_>) {
        let is_compute = entry.stage() == ExecutionModel::GLCompute;
        let (size, banks) = match (self.reflection.uses_descriptor_heaps(), is_compute) {
            // `VkPushConstantRange` 00294 and 00298, and `VkPushConstantBankInfoNV` 12342 to 12345.
            (false, false) => (&limits::PUSH_CONSTANTS_SIZE, &limits::GRAPHICS_BANKS),
            (false, true) => (&limits::PUSH_CONSTANTS_SIZE, &limits::COMPUTE_BANKS),
            // 12455. With heaps there is no layout.
            (true, false) => (&limits::PUSH_DATA_SIZE, &limits::GRAPHICS_DATA_BANKS),
            (true, true) => (&limits::PUSH_DATA_SIZE, &limits::COMPUTE_DATA_BANKS),
        };
        for block in entry.push_constants() {
            let stage = Stage(entry);
            // A range is a multiple of 4 bytes.
            let end = (u64::from(block.offset()) + u64::from(block.size())).next_multiple_of(4);
            self.needs.count(size, end, format_args!("the push constants of {stage}"));
            if let Some(bank) = block.bank() {
                self.needs.count(
                    banks,
                    u64::from(bank) + 1,
                    format_args!("bank {bank} of {stage}"),
                );
            }
        }
    }

    /// A shader does not say whether its layout is for update-after-bind, so either limit will do.
    fn count(
        &mut self,
        entry: EntryPoint<'_>,
        bindings: &[Binding<'_>],
        class: &Class,
    ) -> Option<()> {
        let limit = class.per_stage?;
        let counts = |binding: &&Binding<'_>| class.types.contains(&binding.descriptor_type());
        // Variables that share a slot share its descriptors.
        let slots = bindings.chunk_by(|a, b| a.slot() == b.slot());
        let each = Vec::from_iter(slots.filter_map(|slot| {
            let sized =
                |binding: &Binding<'_>| (binding.count().unwrap_or(1), binding.descriptor_type());
            slot.iter().filter(counts).map(sized).max()
        }));
        let mut total: u64 = each.iter().map(|(count, _)| u64::from(*count)).sum();
        // The description of that limit counts color attachments too.
        if *limit == limits::RESOURCES {
            total = total.saturating_add(color_attachments(entry));
        }
        let is_open = bindings.iter().filter(counts).any(|binding| binding.count().is_none());
        let note = if is_open { ", with each runtime array as one" } else { "" };
        let stage = Stage(entry);
        // The largest array is the one to move to a set for update-after-bind.
        match each
            .into_iter()
            .max()
            .and_then(|(_, ty)| updating_after_bind(ty))
            .filter(|_| total > 0)
        {
            Some(feature) => self.needs.add_limit(DeviceLimit::widening(
                limit,
                total,
                feature,
                format_args!("the descriptors of {stage}{note}"),
            )),
            None => {
                self.needs.count(limit, total, format_args!("the descriptors of {stage}{note}"))
            }
        }
        Some(())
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
