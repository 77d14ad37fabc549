//! Gives a stage one scalar or vector for each location, as WebGPU wants (WGSL, "Input-output Locations").
//!
//! If it has anything else, its inputs and outputs become private variables. A new entry point fills
//! those from new inputs, calls the old one, and copies them to new outputs.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::leaves::{Leaf, Leaves, PLACEMENT, Place, QUALIFIERS};
use super::{Result, components, pointee_of, refuse};
use crate::edit::convert::push_constants::{class_word, set_class};
use crate::enums::{BuiltIn, Decoration, ExecutionModel, StorageClass};
use crate::rewrite::builder::{Builder, with_text};
use crate::rewrite::sweep::LISTS_ALL_GLOBALS;
use crate::types::Types;
use crate::{Id, Instruction, Opcode, op};

/// An entry point, with what goes in each of its inputs and outputs.
struct Stage<'a> {
    entry: op::EntryPoint<'a>,
    inputs: BTreeMap<Place, Vec<Leaf>>,
    outputs: BTreeMap<Place, Vec<Leaf>>,
}

const POSITION: Place = Place::BuiltIn(BuiltIn::Position);

fn is_interface(class: StorageClass) -> bool {
    matches!(class, StorageClass::Input | StorageClass::Output)
}

pub(super) fn flatten(builder: &mut Builder<'_>) -> Result {
    let index = &builder.index().clone();
    let (leaves, mut stages, mut is_plain) = (Leaves::new(index)?, Vec::new(), true);
    let (mut functions, mut listed) = (BTreeSet::new(), BTreeSet::new());
    for entry in index.module().instructions().filter_map(Instruction::cast::<op::EntryPoint>) {
        let mut stage = Stage { entry, inputs: BTreeMap::new(), outputs: BTreeMap::new() };
        let distinct = BTreeSet::from_iter(entry.interface()?);
        is_plain &= distinct.len() == entry.interface()?.len();
        for variable in distinct.into_iter().filter_map(|id| index.get(*id)) {
            let side = match variable.one(3) {
                StorageClass::Input => &mut stage.inputs,
                StorageClass::Output => &mut stage.outputs,
                _ => continue,
            };
            let found = leaves.of(builder.before(variable), variable, entry.execution_model())?;
            listed.insert(variable.id(2));
            is_plain &= leaves.are_plain(variable, &found);
            found.into_iter().for_each(|leaf| side.entry(leaf.place).or_default().push(leaf));
        }
        let mut weights = [BuiltIn::BaryCoordKHR, BuiltIn::BaryCoordNoPerspKHR].into_iter();
        let has_both = weights.all(|kind| stage.inputs.contains_key(&Place::BuiltIn(kind)));
        refuse(entry.raw(), has_both, "stage with both kinds of barycentric coordinates")?;
        // Where Vulkan's position is undefined, any will do.
        if entry.execution_model() == ExecutionModel::Vertex {
            is_plain &= !stage.outputs.entry(POSITION).or_default().is_empty();
        }
        is_plain &= functions.insert(entry.entry_point());
        stages.push(stage);
    }
    let is_stage_variable = |id| index.storage_class_of(id).is_some_and(is_interface);
    let variables = index.module().instructions().filter(|raw| raw.opcode() == Opcode::Variable);
    let variables = variables.map(|raw| raw.id(2)).filter(|id| is_stage_variable(*id));
    if is_plain && variables.clone().all(|id| listed.contains(&id)) {
        return Ok(());
    }
    let blocks = BTreeSet::from_iter(variables.map(|id| leaves.base_of(pointee_of(index, id))));
    let mut modes = BTreeMap::<Id, Vec<Instruction<'_>>>::new();
    for raw in index.module().instructions() {
        let places = |word| QUALIFIERS.iter().chain(&PLACEMENT).any(|it| *it == raw.one(word));
        let goes = match raw.opcode() {
            Opcode::Decorate if raw.one::<Decoration>(2) == Decoration::Block => {
                blocks.contains(&raw.id(1))
            }
            Opcode::Decorate => is_stage_variable(raw.id(1)) && places(2),
            Opcode::MemberDecorate => places(3),
            Opcode::ExecutionMode | Opcode::ExecutionModeId => {
                modes.entry(raw.id(1)).or_default().push(raw);
                true
            }
            _ => false,
        };
        if goes {
            builder.rewriter.remove(raw);
        } else if class_word(raw).is_some_and(|word| is_interface(raw.one(word))) {
            set_class(builder, raw, StorageClass::Private);
        }
    }
    for stage in &stages {
        let function = wrap(builder, stage)?;
        for mode in modes.get(&stage.entry.entry_point()).into_iter().flatten() {
            builder.append(mode.opcode(), &[&[function.0], mode.repeated(2)].concat())?;
        }
    }
    Ok(())
}

/// Writes the new entry point, and gives its function.
fn wrap<'a>(builder: &mut Builder<'a>, Stage { entry, inputs, outputs }: &Stage<'a>) -> Result<Id> {
    let (raw, old, function) = (entry.raw(), entry.interface()?, builder.fresh_id()?);
    let lists_all = builder.index().module().header().version() >= LISTS_ALL_GLOBALS;
    let mut listed = if lists_all { old.to_vec() } else { Vec::new() };
    builder.start_function(function)?;
    for (place, leaves) in inputs {
        let port = Port::declare(builder, StorageClass::Input, *place, leaves)?;
        listed.push(port.variable);
        port.read(builder, leaves)?;
    }
    let void = builder.declare(Opcode::TypeVoid, &[])?;
    builder.value(Opcode::FunctionCall, void, &[entry.entry_point()])?;
    let has_two_sources = outputs.contains_key(&Place::Location { location: 0, index: 1 });
    for (place, leaves) in outputs {
        let port = Port::declare(builder, StorageClass::Output, *place, leaves)?;
        // naga wants an index on both sources of a blend, and on nothing else.
        if let (Place::Location { index, .. }, true) = (place, has_two_sources) {
            builder.decorate(port.variable, Decoration::Index, &[*index])?;
        }
        listed.push(port.variable);
        port.write(builder, leaves)?;
    }
    let colors = outputs.keys().filter(|place| matches!(place, Place::Location { .. }));
    let is_paired =
        outputs.contains_key(&Place::Location { location: 0, index: 0 }) && colors.count() == 2;
    refuse(
        raw,
        has_two_sources && !is_paired,
        "second source of a blend but beside one other output",
    )?;
    builder.write(Opcode::Return, &[])?;
    builder.write(Opcode::FunctionEnd, &[])?;
    let name = raw.words().get(3..raw.words().len() - old.len()).unwrap_or_default();
    let operands = [&[raw.one(1), function.0], name, bytemuck::cast_slice(&listed)].concat();
    builder.instead_of(raw).write(Opcode::EntryPoint, &operands).map(|()| function)
}

/// A new input or output.
struct Port {
    variable: Id,
    ty: Id,
    /// Its component type and its length, if leaves are packed into it by their components.
    packing: Option<(Id, u32)>,
}

impl Port {
    /// A position that the shader lacks has no leaves.
    fn declare(
        builder: &mut Builder<'_>,
        class: StorageClass,
        place: Place,
        leaves: &[Leaf],
    ) -> Result<Self> {
        let (ty, packing) = match leaves {
            [leaf] if leaf.component == 0 => (leaf.ty, None),
            _ => {
                let of = |leaf: &Leaf| components(builder.index(), leaf.ty);
                let length =
                    leaves.iter().map(|leaf| leaf.component + of(leaf).1).max().unwrap_or(4);
                let scalar = leaves.first().map(|leaf| of(leaf).0);
                let scalar =
                    scalar.map_or_else(|| builder.declare(Opcode::TypeFloat, &[32]), Ok)?;
                (builder.vector_type(scalar, length)?, Some((scalar, length)))
            }
        };
        let (pointer, variable) = (builder.pointer_type(class, ty)?, builder.fresh_id()?);
        builder.append(Opcode::Variable, &[pointer.0, variable.0, class.0])?;
        match place {
            Place::BuiltIn(built_in) => {
                builder.decorate(variable, Decoration::BuiltIn, &[built_in.0])?
            }
            Place::Location { location, .. } => {
                builder.decorate(variable, Decoration::Location, &[location])?
            }
        }
        if let Some(first) = leaves.first() {
            first.qualifiers.iter().try_for_each(|kind| builder.decorate(variable, *kind, &[]))?;
            if !first.name.is_empty() {
                builder.append(Opcode::Name, &with_text(&[variable.0], &first.name))?;
            }
        }
        Ok(Self { variable, ty, packing })
    }

    fn read(&self, builder: &mut Builder<'_>, leaves: &[Leaf]) -> Result {
        let whole = builder.value(Opcode::Load, self.ty, &[self.variable])?;
        for leaf in leaves {
            let (length, mut value) = (components(builder.index(), leaf.ty).1, whole);
            if self.packing.is_some() && length == 1 {
                value = builder.extract(leaf.ty, whole, leaf.component)?;
            } else if self.packing.is_some() {
                value = builder.fresh_id()?;
                let start = [leaf.ty.0, value.0, whole.0, whole.0].into_iter();
                let operands = Vec::from_iter(start.chain(leaf.component..leaf.component + length));
                builder.write(Opcode::VectorShuffle, &operands)?;
            }
            let pointer = pointer_to(builder, leaf)?;
            builder.write(Opcode::Store, &[pointer.0, value.0])?;
        }
        Ok(())
    }

    fn write(&self, builder: &mut Builder<'_>, leaves: &[Leaf]) -> Result {
        let (scalar, length) = self.packing.unwrap_or((self.ty, 0));
        // The leaves start at these components. Zeros fill the gaps.
        let (mut parts, mut filled) = (Vec::new(), 0);
        let by_component = BTreeMap::from_iter(leaves.iter().map(|leaf| (leaf.component, leaf)));
        for (component, leaf) in
            by_component.into_iter().map(|(at, leaf)| (at, Some(leaf))).chain([(length, None)])
        {
            for _ in filled..component {
                parts.push(builder.null(scalar)?);
            }
            let Some(leaf) = leaf else { break };
            let pointer = pointer_to(builder, leaf)?;
            parts.push(builder.value(Opcode::Load, leaf.ty, &[pointer])?);
            filled = component + components(builder.index(), leaf.ty).1;
        }
        let value = match parts[..] {
            [whole] => whole,
            _ => builder.value(Opcode::CompositeConstruct, self.ty, &parts)?,
        };
        builder.write(Opcode::Store, &[self.variable.0, value.0])
    }
}

fn pointer_to(builder: &mut Builder<'_>, leaf: &Leaf) -> Result<Id> {
    if leaf.path.is_empty() {
        return Ok(leaf.variable);
    }
    let indexes = leaf.path.iter().map(|number| builder.uint(*number));
    let operands = [Ok(leaf.variable)].into_iter().chain(indexes).collect::<Result<Vec<_>>>()?;
    let ty = builder.pointer_type(StorageClass::Private, leaf.ty)?;
    builder.value(Opcode::AccessChain, ty, &operands)
}
