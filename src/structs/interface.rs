//! What a loader needs of a shader besides its structs: bindings, entry points and vertex inputs.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::allowance::{Allowance, MENTIONS};
use super::constants::Constants;
use crate::base::limits::steps;
use crate::enums::ExecutionModel;
use crate::pipeline::{PipelineError, Stages, VertexLayout};
use crate::reflect::{DescriptorType, EntryPoint, Format, Reflection, Slot, TypeKind};
use crate::{Id, Result};

/// One thing that a loader looks up by name.
#[derive(Clone, PartialEq)]
pub(super) struct Row {
    /// The shader's name for it, or one that stands in for that.
    pub(super) name: String,
    /// What tells it from another of the same name.
    pub(super) qualifier: String,
    pub(super) comments: Vec<String>,
    pub(super) facts: Facts,
}

#[derive(Clone, PartialEq)]
pub(super) enum Facts {
    Binding { slot: Slot, descriptor_type: DescriptorType, count: Option<u32>, stages: u32 },
    EntryPoint { name: Vec<u8>, stage: u32, workgroup_size: Option<[u32; 3]>, pushed: Option<Span> },
    VertexInput { location: u32, format: Format },
    SpecEntry { spec_id: u32, offset: u64, size: u64 },
}

/// A range of push constants.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Span {
    pub(super) offset: u32,
    pub(super) size: u32,
}

#[derive(Clone, PartialEq, Default)]
pub(super) struct Interface {
    pub(super) bindings: Vec<Row>,
    pub(super) entry_points: Vec<Row>,
    /// For each vertex stage, its place among the entry points and its attributes. One whose inputs
    /// have no formats gives `None`, and its row says so.
    pub(super) vertex_inputs: Vec<(usize, Option<Vec<Row>>)>,
}

impl Interface {
    pub(super) fn read(
        reflection: &Reflection<'_>,
        constants: &Constants,
        allowance: &mut Allowance,
    ) -> Result<Self> {
        let mut reader = Reader { constants, allowance };
        let mut interface = Self { bindings: reader.bindings(reflection)?, ..Self::default() };
        for (place, entry) in reflection.entry_points().enumerate() {
            let mut row = reader.entry_point(entry)?;
            if entry.stage() == ExecutionModel::Vertex {
                let inputs = reader.vertex_inputs(entry)?;
                let remark =
                    "It has no table of vertex inputs, as one lacks a location or a format.";
                row.comments.extend(inputs.is_none().then(|| remark.into()));
                interface.vertex_inputs.push((place, inputs));
            }
            interface.entry_points.push(row);
        }
        Ok(interface)
    }
}

struct Reader<'s> {
    constants: &'s Constants,
    allowance: &'s mut Allowance,
}

impl Reader<'_> {
    fn bindings(&mut self, reflection: &Reflection<'_>) -> Result<Vec<Row>> {
        let mut users = BTreeMap::<Id, Stages>::new();
        for entry in reflection.entry_points() {
            // Entry points may share these lists, which are read once for each.
            let listed =
                entry.bindings().len() + entry.push_constants().len() + entry.modes().len();
            self.allowance.offset = entry.offset();
            self.allowance.spend(listed.saturating_mul(steps::WORD))?;
            let stage = Stages::of(entry.stage()).unwrap_or_default();
            entry.bindings().for_each(|binding| *users.entry(binding.id()).or_default() |= stage);
        }
        let mut rows = Vec::new();
        for binding in reflection.bindings() {
            self.allowance.offset = binding.offset();
            let (slot, descriptor_type) = (binding.slot(), binding.descriptor_type());
            let qualifier = format!("{}_{}", slot.set, slot.binding);
            let name = self.allowance.name(binding.display_name())?;
            let name = name.unwrap_or_else(|| format!("binding_{qualifier}"));
            self.allowance.spend_on_item(name.len())?;

            let stages = users.get(&binding.id()).copied().unwrap_or_default();
            let users = if stages.is_empty() { "no stage".into() } else { stages.to_string() };
            let mut comments = vec![format!("At {slot}: `{descriptor_type}`, used by {users}.")];
            let lengths = self.constants.behind_lengths(binding.ty(), self.allowance)?;
            comments.extend(lengths.iter().map(here));
            let (count, stages) = (binding.count(), stages.to_raw());
            let facts = Facts::Binding { slot, descriptor_type, count, stages };
            rows.push(Row { name, qualifier, comments, facts });
        }
        Ok(rows)
    }

    fn entry_point(&mut self, entry: EntryPoint<'_>) -> Result<Row> {
        self.allowance.offset = entry.offset();
        let name = self.allowance.name(Some(entry.name()))?.unwrap_or_default();
        self.allowance.spend_on_item(entry.name().len())?;
        let mut comments = vec![format!("An entry point of the stage `{}`.", entry.stage())];
        if entry.workgroup_size().is_some() {
            let mut spec_ids = Vec::new();
            for traced in entry.traced_workgroup_size() {
                self.allowance.spend(traced.steps.saturating_mul(steps::WORD))?;
                spec_ids.extend(traced.found);
            }
            let sizes = self.constants.sentences("workgroup size", spec_ids, self.allowance)?;
            comments.extend(sizes.iter().map(here));
        }
        let facts = Facts::EntryPoint {
            name: entry.name().bytes().collect(),
            stage: entry.stage().to_vulkan().unwrap_or(0),
            workgroup_size: entry.workgroup_size(),
            pushed: push_constant_range(entry),
        };
        Ok(Row { name, qualifier: entry.stage().to_string(), comments, facts })
    }

    fn vertex_inputs(&mut self, entry: EntryPoint<'_>) -> Result<Option<Vec<Row>>> {
        self.pay_for_layout(entry)?;
        let layout = match VertexLayout::new(entry) {
            Ok(layout) => layout,
            Err(PipelineError::Module { error, .. }) => return Err(error),
            Err(_) => return Ok(None),
        };
        let mut by_variable = BTreeMap::<Id, Vec<_>>::new();
        for attribute in layout.attributes() {
            by_variable.entry(attribute.variable()).or_default().push(attribute);
        }
        let mut rows = Vec::new();
        for input in entry.inputs() {
            let attributes = by_variable.remove(&input.id()).unwrap_or_default();
            let own_name = self.allowance.name(input.name())?;
            let lengths = self.constants.behind_lengths(input.ty(), self.allowance)?;
            for (number, attribute) in attributes.iter().enumerate() {
                let (location, format) = (attribute.location(), attribute.format());
                let name = match &own_name {
                    Some(name) if attributes.len() == 1 => name.clone(),
                    Some(name) => format!("{name}_{number}"),
                    None => format!("location_{location}"),
                };
                self.allowance.spend_on_item(name.len())?;
                let mut comments = vec![format!("At location {location}: `{format}`.")];
                comments.extend(lengths.iter().filter(|_| number == 0).map(here));
                let facts = Facts::VertexInput { location, format };
                rows.push(Row { name, qualifier: location.to_string(), comments, facts });
            }
        }
        Ok(Some(rows))
    }

    /// A vertex layout has a limit of its own, which any number of entry points could each reach.
    fn pay_for_layout(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        let mut pending: Vec<_> = entry.inputs().map(|input| (input.ty(), 1usize)).collect();
        while let Some((ty, copies)) = pending.pop() {
            let work = copies.saturating_mul(1 + ty.members().len());
            self.allowance.spend(work.saturating_mul(MENTIONS * steps::WORD))?;
            if let TypeKind::Array { element, length: Some(length), .. } = ty.kind() {
                let length = usize::try_from(length).unwrap_or(usize::MAX);
                pending.push((element, copies.saturating_mul(length)));
            }
            pending.extend(ty.members().map(|member| (member.ty(), copies)));
        }
        Ok(())
    }
}

fn here(assumption: &String) -> String {
    format!("Here, {assumption}")
}

/// The least range that holds what it uses, in multiples of 4 (VUID-VkPushConstantRange-offset-00295
/// and size-00297).
fn push_constant_range(entry: EntryPoint<'_>) -> Option<Span> {
    let blocks = entry.push_constants().filter(|push| push.size() > 0);
    let offset = blocks.clone().map(|push| push.offset() & !3).min()?;
    // Reflection has checked that the rounded end fits.
    let end = blocks.map(|push| (push.offset() + push.size()).next_multiple_of(4)).max()?;
    Some(Span { offset, size: end - offset })
}
