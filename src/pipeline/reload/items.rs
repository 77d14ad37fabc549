//! Lists the items of a shader.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::item::Item;
use super::members::shape;
use super::{Aspect, Subject};
use crate::enums::{ExecutionMode, ExecutionModel, ImageFormat, StorageClass};
use crate::pipeline::{LayoutBinding, LayoutMerger, LayoutOptions, PipelineError, Stages};
use crate::reflect::{
    Access, Binding, EntryPoint, EntryUsage, InterfaceVariable, Reflection, Tensor, Usage, Xfb,
};

pub(super) fn of<'r>(
    reflection: &'r Reflection<'_>,
    usage: &Usage<'_>,
) -> Result<Vec<Item<'r>>, PipelineError> {
    // Each text below is shorter than the JSON that this bounds.
    reflection.check_member_expansion()?;
    let mut items = Vec::new();
    add_layout(reflection, &mut items)?;
    add_bindings(reflection, usage, &mut items);
    for entry in reflection.entry_points() {
        let start = items.len();
        add_entry_point(entry, &mut items);
        add_interface(entry, &mut items);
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
        items.push(
            item.with(Aspect::Type, Some(ty))
                .with(Aspect::Content, Some(constant.value().to_string())),
        );
    }
    for data in reflection.spec_data() {
        let item = Item::new(Subject::SpecConstant, data.name()).at(data.spec_id());
        let values = joined(data.default_values().map(|value| value.to_string()));
        items.push(item.with(Aspect::Type, Some(shape(data.ty()))).with(Aspect::Content, values));
    }
    for constant in reflection.graph_constants() {
        let item = Item::new(Subject::GraphConstant, constant.name()).at(constant.constant_id());
        items.push(item.with(Aspect::Type, constant.ty().tensor().map(tensor)));
    }
    Ok(items)
}

fn tensor(tensor: Tensor<'_>) -> String {
    let shape: Vec<_> = tensor.shape().into_iter().flatten().collect();
    format!("{:?} {:?} {shape:?}", tensor.number_type(), tensor.rank())
}

fn joined(texts: impl Iterator<Item = String>) -> Option<String> {
    Some(texts.collect::<Vec<_>>().join("; ")).filter(|text| !text.is_empty())
}

fn add_layout(reflection: &Reflection<'_>, items: &mut Vec<Item<'_>>) -> Result<(), PipelineError> {
    let merger = LayoutMerger::new(LayoutOptions::new().mutable(true));
    let layout = merger
        .with_entry_points(reflection.entry_points())?
        .with_graphs(reflection.graphs())?
        .finish()?;
    let describe = |binding: &LayoutBinding| {
        let types: Vec<String> = binding.types().iter().map(ToString::to_string).collect();
        let count = binding.count().map(|count| count.to_string()).unwrap_or_default();
        format!("{} {}[{count}] for {}", binding.slot(), types.join("|"), binding.stages())
    };
    for set in layout.sets().iter().filter(|set| !set.bindings().is_empty()) {
        let item = Item::new(Subject::SetLayout, None).at(format_args!("set {}", set.set()));
        items.push(item.with(Aspect::Content, joined(set.bindings().iter().map(describe))));
    }
    let ranges = layout.push_constant_ranges().iter().map(ToString::to_string);
    items.push(Item::new(Subject::PushConstantRanges, None).with(Aspect::Content, joined(ranges)));
    Ok(())
}

/// What all entry points together do with a binding.
#[derive(Default)]
struct Use {
    stages: Stages,
    access: Access,
    compares_depth: bool,
    /// The elements in use, if it is an array. `None` among them stands for any.
    indices: BTreeSet<Option<u32>>,
}

fn add_bindings<'r>(reflection: &'r Reflection<'_>, usage: &Usage<'_>, items: &mut Vec<Item<'r>>) {
    let mut uses = BTreeMap::<_, Use>::new();
    for entry in usage.entry_points() {
        for used in entry.bindings() {
            let all = uses.entry(used.variable().id()).or_default();
            all.stages |= Stages::of(entry.entry_point().stage()).unwrap_or_default();
            all.access |= used.access();
            all.compares_depth |= used.is_depth_compared();
            match used.indices() {
                Some(indices) => all.indices.extend(indices.map(Some)),
                None => drop(all.indices.insert(None)),
            }
        }
    }
    for graph in reflection.graphs() {
        for (ids, access) in [(graph.inputs(), Access::READ), (graph.outputs(), Access::WRITE)] {
            ids.iter().for_each(|id| uses.entry(*id).or_default().access |= access);
        }
    }
    items.extend(
        reflection
            .bindings()
            .filter_map(|declared| Some(binding(declared, uses.get(&declared.id())?))),
    );
}

fn binding<'r>(binding: Binding<'r>, used: &Use) -> Item<'r> {
    let mut ty = Vec::from([binding.descriptor_type().to_string()]);
    if let Some(image) = binding.image() {
        ty.push(binding.ty().base().to_string());
        ty.extend((image.format() != ImageFormat::Unknown).then(|| image.format().to_string()));
    }
    ty.extend(binding.input_attachment_index().map(|index| format!("attachment {index}")));
    ty.extend(binding.tensor().map(tensor));
    ty.extend(used.compares_depth.then(|| "comparing depth".to_string()));
    let indices = used.indices.iter().map_while(|index| Some((*index)?.to_string()));
    let indices = joined(indices).unwrap_or_else(|| "any".to_string());
    let count = match binding.count() {
        None => "any".to_string(),
        // Unlike a lone block, that cannot be inline.
        Some(1) if binding.ty().array_depth() > 0 => "an array of 1".to_string(),
        Some(count) => count.to_string(),
    };
    Item::new(Subject::Binding, binding.display_name())
        .bound_to(binding.slot(), binding.descriptor_type())
        .with(Aspect::Type, Some(ty.join(", ")))
        .with(Aspect::Count, Some(count))
        .with(Aspect::Indices, Some(indices))
        .with(Aspect::Access, Some(format!("{} in {}", used.access, used.stages)))
        .with_block(binding.block())
}

fn add_entry_point<'r>(entry: EntryPoint<'r>, items: &mut Vec<Item<'r>>) {
    let size = entry.workgroup_size().map(|[x, y, z]| format!("{x} x {y} x {z}"));
    items.push(Item::new(Subject::EntryPoint, Some(entry.name())).with(Aspect::Size, size));
    for push in entry.push_constants() {
        let item = Item::new(Subject::PushConstants, push.display_name());
        let place = format!("bank {} from {}", push.bank().unwrap_or(0), push.base_offset());
        items.push(item.at(place).with_block(Some(push.block())));
    }
    for (position, argument) in
        entry.kernel().into_iter().flat_map(|kernel| kernel.args()).enumerate()
    {
        let access = argument.access().map(|access| format!(" {access}")).unwrap_or_default();
        let constness = if argument.is_const() { " const" } else { "" };
        let ty = format!("{}{access}{constness} {}", argument.address(), shape(argument.ty()));
        let item = Item::new(Subject::Argument, argument.name()).at(position);
        items.push(item.with(Aspect::Type, Some(ty)).with_block(argument.block()));
    }
    // The workgroup size has its own fact, whichever way it is given.
    let sizes = [ExecutionMode::LocalSize, ExecutionMode::LocalSizeId];
    for mode in entry.modes().filter(|mode| !sizes.contains(&mode.kind())) {
        let values = mode.values().flatten().map(|value| value.to_string());
        items.push(
            Item::new(Subject::Mode, None).at(mode.kind()).with(Aspect::Content, joined(values)),
        );
    }
}

fn add_interface<'r>(entry: EntryPoint<'r>, items: &mut Vec<Item<'r>>) {
    let (inputs, outputs) = match entry.stage() {
        ExecutionModel::Vertex => (Subject::VertexInput, Subject::Output),
        ExecutionModel::Fragment => (Subject::Input, Subject::ColorOutput),
        _ => (Subject::Input, Subject::Output),
    };
    items.extend(entry.inputs().map(|input| interface(inputs, input)));
    items.extend(entry.outputs().map(|output| interface(outputs, output)));
    for built_in in entry.built_ins() {
        let place = format!("{} {}", built_in.storage_class(), built_in.kind());
        let item = Item::new(Subject::BuiltIn, None)
            .at(place)
            .with(Aspect::Type, built_in.ty().ok().flatten().map(shape));
        items.push(item.with(Aspect::Xfb, built_in.xfb().map(capture)));
    }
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
                let ty = variable.ty().ok().flatten();
                let item = Item::new(Subject::Payload, name).at(class).with_members(ty);
                let size = variable.size().map(|size| format!("{size} bytes"));
                items.push(item.with(Aspect::Type, ty.map(shape)).with(Aspect::Size, size));
            }
            _ => {}
        }
    }
}

fn interface(subject: Subject, variable: InterfaceVariable<'_>) -> Item<'_> {
    let place = |variable: InterfaceVariable<'_>| match (
        variable.location(),
        variable.component(),
        variable.index(),
    ) {
        (None, ..) => "no location".to_string(),
        (Some(location), 0, 0) => format!("location {location}"),
        (Some(location), component, index) => {
            format!("location {location}, component {component}, index {index}")
        }
    };
    let rate = if variable.is_patch() {
        " per patch"
    } else if variable.is_per_primitive() {
        " per primitive"
    } else {
        ""
    };
    let captures = variable.members().chain([variable]).filter_map(InterfaceVariable::xfb);
    // Stripping keeps the semantics, so they count apart from the names.
    let semantics = variable.members().chain([variable]).filter_map(InterfaceVariable::semantic);
    let item = Item::new(subject, variable.name()).at(place(variable));
    let item = item.with(Aspect::Name, joined(semantics.map(String::from)));
    item.with(Aspect::Type, Some(shape(variable.element_type()) + rate))
        .with(Aspect::Content, joined(variable.members().map(place)))
        .with(Aspect::Xfb, joined(captures.map(capture)))
        .with_members(Some(variable.element_type()))
}

fn capture(xfb: Xfb) -> String {
    let (buffer, offset, stride) = (xfb.buffer(), xfb.offset(), xfb.stride().unwrap_or(0));
    format!("stream {} to buffer {buffer} at {offset} by {stride}", xfb.stream())
}

fn add_heap_uses<'r>(
    reflection: &'r Reflection<'_>,
    usage: EntryUsage<'_>,
    items: &mut Vec<Item<'r>>,
) {
    for used in usage.heap_uses() {
        // The usage's own views end with it.
        let ty = used.ty().and_then(|ty| reflection.ty(ty.id()));
        let place = used.descriptor_type().map_or("data".to_string(), |ty| ty.to_string());
        let item = Item::new(Subject::HeapUse, ty.and_then(|ty| ty.base().name())).at(place);
        let item = item.with(Aspect::Place, used.stride().map(|stride| format!("stride {stride}")));
        items.push(
            item.with(Aspect::Type, ty.map(shape)).with_block(ty.and_then(|ty| ty.base().block())),
        );
    }
}
