//! Lists all that a host deals with in a shader, in one form that can be compared.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::members::shape;
use super::{Aspect, Change, Subject};
use crate::Str;
use crate::enums::{ExecutionModel, StorageClass};
use crate::pipeline::{LayoutBinding, LayoutMerger, LayoutOptions, PipelineError, Stages};
use crate::reflect::{
    Access, Binding, Block, EntryPoint, EntryUsage, InterfaceVariable, Reflection, Slot, Usage,
};

/// Items of one subject have the same aspects among their facts, in the same order.
type Facts = Vec<(Aspect, Option<String>)>;

pub(super) struct Item<'r> {
    subject: Subject,
    entry_point: Option<EntryPoint<'r>>,
    pub(super) name: Option<Str<'r>>,
    pub(super) place: Option<String>,
    pub(super) slot: Option<Slot>,
    pub(super) facts: Facts,
    pub(super) block: Option<Block<'r>>,
}

impl<'r> Item<'r> {
    pub(super) const CODE: Self = Self::new(Subject::Code, None);

    const fn new(subject: Subject, name: Option<Str<'r>>) -> Self {
        Self { subject, name, entry_point: None, place: None, slot: None, facts: Vec::new(), block: None }
    }

    fn at(self, place: impl ToString) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }

    fn with(mut self, aspect: Aspect, fact: Option<String>) -> Self {
        self.facts.push((aspect, fact));
        self
    }

    fn with_block(self, block: Option<Block<'r>>) -> Self {
        Self { block, ..self }.with(Aspect::Size, block.map(|block| format!("{} bytes", block.size())))
    }

    /// Equal for items that may be versions of each other.
    pub(super) fn key(&self, by_name: bool, by_place: bool) -> impl Ord {
        let owner = self.entry_point.map(|entry| (entry.stage(), entry.name().words()));
        let name = self.name.filter(|_| by_name).map(Str::words);
        (self.subject, owner, name, self.place.as_ref().filter(|_| by_place))
    }

    pub(super) fn change(&self, aspect: Aspect, slots: [Option<Slot>; 2], texts: [Option<String>; 2]) -> Change<'r> {
        let Self { subject, name, entry_point, .. } = *self;
        Change { subject, aspect, name, entry_point, has_block: self.block.is_some(), slots, texts }
    }
}

pub(super) fn of<'r>(reflection: &'r Reflection<'_>) -> Result<Vec<Item<'r>>, PipelineError> {
    // Each text below is shorter than the JSON that this bounds.
    reflection.check_expansion()?;
    let (mut items, usage) = (Vec::new(), reflection.usage()?);
    add_layout(reflection, &mut items)?;
    add_bindings(reflection, &usage, &mut items);
    for entry in reflection.entry_points() {
        let start = items.len();
        add_entry_point(entry, &mut items);
        if let Some(used) = usage.entry_point(entry) {
            add_heap_uses(reflection, used, &mut items);
        }
        items.iter_mut().skip(start).for_each(|item| item.entry_point = Some(entry));
    }
    for block in reflection.addressed_blocks()? {
        items.push(Item::new(Subject::Block, block.name()).with_block(Some(block)));
    }
    for constant in reflection.spec_constants() {
        let ty = constant.number_type().map_or("bool".to_string(), |ty| ty.to_string());
        let item = Item::new(Subject::SpecConstant, constant.name()).at(constant.spec_id());
        items.push(item.with(Aspect::Type, Some(ty)).with(Aspect::Content, Some(constant.value().to_string())));
    }
    Ok(items)
}

fn joined(texts: impl Iterator<Item = String>) -> Option<String> {
    Some(texts.collect::<Vec<_>>().join("; ")).filter(|text| !text.is_empty())
}

fn add_layout(reflection: &Reflection<'_>, items: &mut Vec<Item<'_>>) -> Result<(), PipelineError> {
    let merger = LayoutMerger::new(LayoutOptions::new().mutable(true));
    let layout = merger.with(reflection.entry_points())?.with_graphs(reflection.graphs())?.finish()?;
    let describe = |it: &LayoutBinding| {
        let types: Vec<String> = it.types().iter().map(ToString::to_string).collect();
        let count = it.count().map(|count| count.to_string()).unwrap_or_default();
        format!("{} {}[{count}] for {}", it.slot(), types.join("|"), it.stages())
    };
    for set in layout.sets().iter().filter(|set| !set.bindings().is_empty()) {
        let item = Item::new(Subject::SetLayout, None).at(format_args!("set {}", set.set()));
        items.push(item.with(Aspect::Content, joined(set.bindings().iter().map(describe))));
    }
    let ranges = layout.push_constant_ranges().iter().map(ToString::to_string);
    items.push(Item::new(Subject::Ranges, None).with(Aspect::Content, joined(ranges)));
    Ok(())
}

/// What all entry points together do with a binding.
#[derive(Clone, Copy, Default)]
struct Use {
    stages: Stages,
    access: Access,
    compares_depth: bool,
}

fn add_bindings<'r>(reflection: &'r Reflection<'_>, usage: &Usage<'_>, items: &mut Vec<Item<'r>>) {
    let mut uses = BTreeMap::<_, Use>::new();
    for entry in usage.entry_points() {
        for used in entry.bindings() {
            let all = uses.entry(used.variable().id()).or_default();
            all.stages |= Stages::of(entry.entry_point().stage()).unwrap_or_default();
            all.access |= used.access();
            all.compares_depth |= used.is_depth_compared();
        }
    }
    for graph in reflection.graphs() {
        for (ids, access) in [(graph.inputs(), Access::READ), (graph.outputs(), Access::WRITE)] {
            ids.iter().for_each(|id| uses.entry(*id).or_default().access |= access);
        }
    }
    items.extend(reflection.bindings().filter_map(|it| Some(binding(it, *uses.get(&it.id())?))));
}

fn binding(binding: Binding<'_>, used: Use) -> Item<'_> {
    let mut ty = Vec::from([binding.descriptor_type().to_string()]);
    ty.extend(binding.image().map(|image| format!("{} {}", binding.ty().base(), image.format())));
    ty.extend(binding.input_attachment_index().map(|index| format!("attachment {index}")));
    ty.extend(binding.tensor().map(|tensor| {
        let shape: Vec<_> = tensor.shape().into_iter().flatten().collect();
        format!("{:?} {:?} {shape:?}", tensor.number_type(), tensor.rank())
    }));
    ty.extend(used.compares_depth.then(|| "comparing depth".to_string()));
    let item = Item::new(Subject::Binding, binding.display_name()).at(binding.slot());
    Item { slot: Some(binding.slot()), ..item }
        .with(Aspect::Type, Some(ty.join(", ")))
        .with(Aspect::Count, Some(binding.count().map_or("any".to_string(), |it| it.to_string())))
        .with(Aspect::Access, Some(format!("{} in {}", used.access, used.stages)))
        .with_block(binding.block())
}

fn add_entry_point<'r>(entry: EntryPoint<'r>, items: &mut Vec<Item<'r>>) {
    let size = entry.workgroup_size().map(|[x, y, z]| format!("{x} x {y} x {z}"));
    items.push(Item::new(Subject::EntryPoint, Some(entry.name())).with(Aspect::Size, size));
    for push in entry.push_constants() {
        let item = Item::new(Subject::PushConstants, push.display_name());
        let place = format_args!("bank {} from {}", push.bank().unwrap_or(0), push.base_offset());
        items.push(item.at(place).with_block(Some(push.block())));
    }
    let (inputs, outputs) = match entry.stage() {
        ExecutionModel::Vertex => (Subject::VertexInput, Subject::Output),
        ExecutionModel::Fragment => (Subject::Input, Subject::ColorOutput),
        _ => (Subject::Input, Subject::Output),
    };
    items.extend(entry.inputs().map(|input| interface(inputs, input)));
    items.extend(entry.outputs().map(|output| interface(outputs, output)));
    for variable in entry.other_variables() {
        use StorageClass as Class;
        let (name, class) = (variable.display_name(), variable.storage_class());
        match class {
            Class::ShaderRecordBufferKHR => {
                items.push(Item::new(Subject::Block, name).at(class).with_block(variable.block()));
            }
            Class::RayPayloadKHR
            | Class::IncomingRayPayloadKHR
            | Class::CallableDataKHR
            | Class::IncomingCallableDataKHR
            | Class::HitAttributeKHR
            | Class::TaskPayloadWorkgroupEXT => {
                let members = variable.ty().ok().flatten().into_iter().flat_map(|ty| {
                    core::iter::once(ty).chain(ty.members().map(|member| member.ty()))
                });
                let item = Item::new(Subject::Payload, name).at(class);
                let size = variable.size().map(|size| format!("{size} bytes"));
                items.push(item.with(Aspect::Type, joined(members.map(shape))).with(Aspect::Size, size));
            }
            _ => {}
        }
    }
}

fn interface(subject: Subject, variable: InterfaceVariable<'_>) -> Item<'_> {
    let place = |it: InterfaceVariable<'_>| match (it.location(), it.component(), it.index()) {
        (None, ..) => "no location".to_string(),
        (Some(location), 0, 0) => format!("location {location}"),
        (Some(location), component, index) => {
            format!("location {location}, component {component}, index {index}")
        }
    };
    let rate = if variable.is_patch() { " per patch" } else if variable.is_per_primitive() { " per primitive" } else { "" };
    let members = variable.members().map(|it| format!("{} at {}", shape(it.ty()), place(it)));
    let item = Item::new(subject, variable.name()).at(place(variable));
    item.with(Aspect::Type, Some(shape(variable.element_type()) + rate)).with(Aspect::Content, joined(members))
}

fn add_heap_uses<'r>(reflection: &'r Reflection<'_>, usage: EntryUsage<'_>, items: &mut Vec<Item<'r>>) {
    for used in usage.heap_uses() {
        // The usage's own views end with it.
        let ty = used.ty().and_then(|ty| reflection.ty(ty.id()));
        let place = used.descriptor_type().map_or("data".to_string(), |ty| ty.to_string());
        let item = Item::new(Subject::HeapUse, ty.and_then(|ty| ty.base().name())).at(place);
        items.push(item.with(Aspect::Type, ty.map(shape)).with_block(ty.and_then(|ty| ty.base().block())));
    }
}
