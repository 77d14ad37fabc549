//! Built-ins in Vulkan: their types, and the stages that use them (Vulkan, "Built-In Variables").

use super::built_in_table::{self, BuiltInRule};
use super::capabilities::capabilities;
use super::modes::{self, Modes};
use super::prelude::*;
use super::variables::{data_type, is_heap};
use crate::enums::{BuiltIn, ExecutionMode};

pub fn built_in_of(decorations: &Decorated) -> Option<BuiltIn> {
    decorations.value(Decoration::BuiltIn).map(BuiltIn)
}

/// The built-ins of a variable: its own, or those of its struct's members.
pub fn of_variable<'s>(
    variable: &Site<'s>,
) -> impl Iterator<Item = (BuiltIn, &'s Decorated)> + use<'s> {
    let block = variable.checker.base(data_type(variable));
    let count = if block.holds(Contents::BUILT_IN) { block.count as usize } else { 0 };
    let records = [variable.decorations(2)]
        .into_iter()
        .chain(variable.checker.member_decorations(block).take(count));
    records.filter_map(|record| Some((built_in_of(record)?, record)))
}

fn enforce(at: &Site<'_>, rule: &BuiltInRule, verdict: Check) -> Check {
    at.advise_if(rule.is_advice, Kind::BuiltIn, verdict)
}

/// Each has one value for each primitive of a mesh. These are its VUIDs for `PerPrimitiveEXT`, for its
/// type, and for the length as an array and in a block.
fn per_primitive(built_in: BuiltIn) -> Option<[u16; 4]> {
    match built_in {
        BuiltIn::CullPrimitiveEXT => Some([7038, 7036, 10589, 10590]),
        BuiltIn::Layer => Some([7039, 10592, 10593, 10594]),
        BuiltIn::PrimitiveId => Some([7040, 10595, 10596, 10597]),
        BuiltIn::PrimitiveShadingRateKHR => Some([7059, 10598, 10599, 10600]),
        BuiltIn::ViewportIndex => Some([7060, 10601, 10602, 10603]),
        _ => None,
    }
}

/// Whether some stages have an array of it, with an element for each vertex or primitive.
fn varies_by_stage(built_in: BuiltIn) -> bool {
    among!(built_in, BuiltIn: Position PointSize ClipDistance CullDistance)
        || per_primitive(built_in).is_some()
}

fn fits(at: &Site<'_>, rule: &BuiltInRule, ty: &Type) -> bool {
    match rule.ty.demand {
        Demand::Array(length) => {
            let has_length = length == 0 || ty.count == length.into();
            ty.opcode == Opcode::TypeArray && has_length && at.part(ty).is(rule.ty)
        }
        Demand::Columns(count) => ty.is(rule.ty) && ty.count == count.into(),
        _ => ty.is(rule.ty),
    }
}

#[cold]
fn wrong_type(
    at: &Site<'_>,
    position: usize,
    built_in: BuiltIn,
    rule: &BuiltInRule,
    ty: &Type,
) -> Check {
    let [.., vuid] = rule.vuids;
    Err(at.fail_with(
        Cited::BuiltIn(built_in, vuid),
        position,
        Expected::Term(rule.ty, ""),
        at.found_type(ty),
    ))
}

/// Checks the type of a built-in that [varies by stage](varies_by_stage), where it is used.
fn type_in_stage(
    variable: &Site<'_>,
    built_in: BuiltIn,
    rule: &BuiltInRule,
    record: &Decorated,
) -> Check {
    let data = data_type(variable);
    let (ty, arrayed) = match (record.member, per_primitive(built_in)) {
        (Some(member), None) => {
            (variable.member(variable.base(data), member as usize), Stages::NONE)
        }
        (Some(member), Some(_)) => {
            (variable.member(variable.base(data), member as usize), Stages::MESH_EXT)
        }
        (None, None) => (data, union!(Stages: TESSELLATION GEOMETRY MESH)),
        (None, Some(_)) if built_in == BuiltIn::PrimitiveId => (data, Stages::ALL),
        (None, Some(_)) if built_in == BuiltIn::PrimitiveShadingRateKHR => (data, Stages::MESH_EXT),
        (None, Some(_)) => (data, Stages::MESH),
    };
    let may_be_arrayed = !variable.stages.intersects(arrayed.others()) && ty.is_array();
    let is_right =
        fits(variable, rule, ty) || (may_be_arrayed && fits(variable, rule, variable.part(ty)));
    // In a function that nothing calls, `spirv-val` still checks those that are integers.
    let is_integer = rule.ty == I32;
    if is_right || (variable.stages.is_empty() && !is_integer) {
        return Ok(());
    }
    // `spirv-val` takes an array of these in any stage.
    let is_left_out = among!(built_in, BuiltIn: Layer ViewportIndex)
        && record.member.is_none()
        && ty.is_array()
        && fits(variable, rule, variable.part(ty));
    variable.advise_if(is_left_out, Kind::BuiltIn, wrong_type(variable, 1, built_in, rule, ty))
}

/// It is an error only once an entry point lists the variable.
pub fn no_location(variable: &Site<'_>, record: &Decorated) -> Check {
    let has_location = record.has_any(decorations!(Location Component));
    variable.vulkan(!has_location, 2, "Location-04915", "a built-in without Location or Component")
}

/// Checks the type of a variable, a constant or a member that is a built-in.
pub fn declaration(at: &Site<'_>, record: &Decorated, data: &Type) -> Check {
    let built_in = built_in_of(record);
    if built_in == Some(BuiltIn::WorkgroupSize) && at.opcode() == Opcode::ConstantComposite {
        modes::built_in_size(at).of(at, Kind::EntryPoint)?;
    }
    let Some(built_in) = built_in.filter(|_| at.is_vulkan()) else { return Ok(()) };
    let position = record.member.map_or(1, |member| 2 + member as usize);
    if is_heap(record) {
        let source = Cited::BuiltIn(
            built_in,
            if built_in == BuiltIn::SamplerHeapEXT { 11239 } else { 11241 },
        );
        let is_constant =
            record.member.is_none() && at.result().storage == StorageClass::UniformConstant;
        let verdict = at.cite(is_constant, position, source, "a variable in UniformConstant");
        return at.advise_if(at.opcode() == Opcode::Variable, Kind::BuiltIn, verdict);
    }
    let is_legacy = built_in == BuiltIn::VertexId;
    at.vulkan(
        !is_legacy,
        position,
        "BuiltIn-04668",
        "a built-in that Vulkan has, such as VertexIndex",
    )?;
    let Some(rule) = built_in_table::of(built_in) else { return Ok(()) };
    let is_variable = among!(at.opcode(), Opcode: Variable UntypedVariableKHR);
    let data = if at.opcode().is_constant() { at.result() } else { data };
    let [_, storage_vuid, type_vuid] = rule.vuids;
    let is_judged_on_use = varies_by_stage(built_in);
    if !(fits(at, rule, data)
        || (is_variable && is_judged_on_use && data.is_array() && fits(at, rule, at.part(data))))
    {
        at.advise_if(
            rule.is_advice || is_judged_on_use,
            Kind::BuiltIn,
            wrong_type(at, position, built_in, rule, data),
        )?;
    }
    let is_patch =
        record.has(Decoration::Patch) || !among!(built_in, BuiltIn: TessLevelInner TessLevelOuter);
    at.vulkan(is_patch, position, "TessLevelInner-10880", "a level of tessellation with Patch")?;
    let is_whole = among! { built_in, BuiltIn:
        NumSubgroups SubgroupId SubgroupSize SubgroupLocalInvocationId SubgroupEqMask SubgroupGeMask SubgroupGtMask
        SubgroupLeMask SubgroupLtMask WorkgroupSize
    };
    at.cite(
        !is_whole || record.member.is_none(),
        position,
        Cited::BuiltIn(built_in, type_vuid),
        "something other than a member",
    )?;
    if is_variable {
        at.advise(Kind::Decoration, no_location(at, record))?;
        let has_stages = !allowed(rule, at.result().storage).is_empty();
        enforce(
            at,
            rule,
            at.cite(
                has_stages,
                3,
                Cited::BuiltIn(built_in, storage_vuid),
                "the built-in's storage class",
            ),
        )?;
    }
    Ok(())
}

/// A group has no type, so it can have only a built-in whose type is judged where it is used.
pub fn group(at: &Site<'_>, record: &Decorated) -> Check {
    let Some(built_in) = built_in_of(record) else { return Ok(()) };
    let has_type = built_in_table::of(built_in).is_some_and(|rule| !rule.is_advice);
    let is_refused = (has_type && !varies_by_stage(built_in)) || built_in == BuiltIn::VertexId;
    let source = Cited::Enumerant(Decoration::KIND, Decoration::BuiltIn.0);
    let is_right = !is_refused || !at.is_vulkan();
    at.cite(is_right, 1, source, "a variable, a constant or a member, for this built-in")
}

fn allowed(rule: &BuiltInRule, storage: StorageClass) -> Stages {
    let [inputs, outputs] = rule.stages;
    inputs.when(storage == StorageClass::Input) | outputs.when(storage == StorageClass::Output)
}

/// The stages for which a use of a struct of built-ins needs a closer look, as an input and as an output.
pub fn refusals_of_members(at: &Site<'_>, ty: &Type) -> [Stages; 2] {
    let members = (2..at.end()).zip(at.member_decorations(ty));
    let rules = members.filter_map(|(position, record)| Some((position, built_in_of(record)?)));
    rules.fold(
        [Stages::NONE; 2],
        |[inputs, outputs], (position, built_in)| match built_in_table::of(built_in) {
            Some(rule)
                if among!(built_in, BuiltIn: Layer ViewportIndex FragDepth PrimitiveId)
                    || !fits(at, rule, at.named(position)) =>
            {
                [Stages::ALL; 2]
            }
            Some(BuiltInRule { stages: [reading, writing], .. }) => {
                [inputs | reading.others(), outputs | writing.others()]
            }
            None => [inputs, outputs],
        },
    )
}

/// Checks the storage class at a position, for data whose struct has built-ins.
pub fn block_storage(at: &Site<'_>, position: usize, data: &Type) -> Check {
    let (storage, block) = (StorageClass(at.word(position)), at.base(data));
    let [inputs, outputs] = block.refused_in;
    let is_doubtful = match storage {
        StorageClass::Input => inputs == Stages::ALL,
        StorageClass::Output => outputs == Stages::ALL,
        _ => true,
    };
    if !is_doubtful || !at.is_vulkan() {
        return Ok(());
    }
    at.spend(block.count as usize)?;
    for built_in in at.member_decorations(block).take(block.count as usize).filter_map(built_in_of)
    {
        let Some(rule) = built_in_table::of(built_in).filter(|rule| !rule.is_advice) else {
            continue;
        };
        let source = Cited::BuiltIn(built_in, rule.vuids[1]);
        let has_stages = !allowed(rule, storage).is_empty();
        at.cite(has_stages, position, source, "the built-in's storage class")?;
    }
    Ok(())
}

/// Checks the stages that reach the first use of a global variable in a function.
#[inline]
pub fn first_use(at: &Site<'_>, position: usize) -> Check {
    let pointer = at.ty(position);
    let [inputs, outputs] = at.pointee(pointer).refused_in;
    let refused = if pointer.storage == StorageClass::Input { inputs } else { outputs };
    let is_refused = at.stages.intersects(refused) || refused == Stages::ALL;
    if !at.is_vulkan() || !(is_refused || at.decorations(position).has(Decoration::BuiltIn)) {
        return Ok(());
    }
    for (built_in, record) in of_variable(&at.origin(position)) {
        at.spend(1)?;
        let Some(rule) = built_in_table::of(built_in) else { continue };
        let (stages, [stage_vuid, storage_vuid, _]) = (rule.stages[0] | rule.stages[1], rule.vuids);
        let verdict = at.only_in_for(stages, position, Cited::BuiltIn(built_in, stage_vuid));
        let direction = || {
            let (stages, source) =
                (allowed(rule, pointer.storage), Cited::BuiltIn(built_in, storage_vuid));
            // `spirv-val` lets these mesh shaders read them too.
            let readers = Stages::MESH.when(built_in == BuiltIn::PointSize)
                | Stages::MESH_NV.when(built_in == BuiltIn::PrimitiveId);
            at.only_in_for(stages | readers, position, source)?;
            at.advise(Kind::BuiltIn, at.only_in_for(stages, position, source))
        };
        enforce(at, rule, verdict.and_then(|()| direction()))?;
        if varies_by_stage(built_in) {
            type_in_stage(&at.origin(position), built_in, rule, record)?;
        }
        let own_capability = match built_in {
            BuiltIn::Layer => Capability::ShaderLayer,
            BuiltIn::ViewportIndex => Capability::ShaderViewportIndex,
            BuiltIn::PrimitiveId => {
                primitive_id(at, position, at.stages)?;
                continue;
            }
            BuiltIn::FragDepth => {
                let has_mode = !at.stages.contains(Stages::NO_DEPTH_REPLACING);
                at.cite(
                    has_mode,
                    position,
                    Cited::BuiltIn(built_in, 4216),
                    "an entry point with DepthReplacing",
                )?;
                continue;
            }
            _ => continue,
        };
        let is_early = at.stages.intersects(Stages::VERTEX | Stages::EVALUATION);
        at.needs(
            is_early && !at.declares(Capability::ShaderViewportIndexLayerEXT),
            position,
            own_capability,
        )?;
    }
    Ok(())
}

fn primitive_id(at: &Site<'_>, position: usize, stages: Stages) -> Check {
    let any = capabilities!(MeshShadingEXT MeshShadingNV Geometry Tessellation);
    let is_known = !stages.contains(Stages::FRAGMENT) || at.declares_any(any);
    let source = Cited::Other("VUID-PrimitiveId-Fragment-04333");
    at.cite(is_known, position, source, "a capability for geometry, tessellation or meshes")
}

/// Checks the variables that an entry point lists. Those that share a struct share its declaration.
pub fn culled_once(at: &Site<'_>, positions: core::ops::Range<usize>) -> Check {
    let (built_in, mut first) = (BuiltIn::CullPrimitiveEXT, None);
    for position in positions {
        let variable = at.origin(position);
        for (_, record) in of_variable(&variable).filter(|(it, _)| *it == built_in) {
            let is_first = core::ptr::eq(*first.get_or_insert(record), record);
            let source = Cited::BuiltIn(built_in, 10591);
            at.cite(is_first, position, source, "one declaration of CullPrimitiveEXT")?;
        }
    }
    Ok(())
}

/// Checks a variable that an entry point of this model lists, and may not use.
pub fn listed(variable: &Site<'_>, model: Stages) -> Check {
    let mut ids = of_variable(variable).filter(|(built_in, _)| *built_in == BuiltIn::PrimitiveId);
    variable.advise(Kind::BuiltIn, ids.try_for_each(|_| primitive_id(variable, 2, model)))
}

/// Checks a variable that a mesh shader with these modes lists, and some mesh shader uses.
pub fn in_mesh(variable: &Site<'_>, modes: Modes<'_>) -> Check {
    let data = data_type(variable);
    let has_marked_member =
        of_variable(variable).any(|(_, record)| record.has(Decoration::PerPrimitiveEXT));
    for (built_in, record) in of_variable(variable) {
        variable.spend(1)?;
        let cite = |holds, vuid, expected| {
            variable.cite(holds, 2, Cited::BuiltIn(built_in, vuid), expected)
        };
        let primitives =
            modes.get(ExecutionMode::OutputPrimitivesEXT).map_or(0, |mode| mode.word(3));
        let ty = record.member.map_or(data, |it| variable.member(variable.base(data), it as usize));
        let (has_length, length) = (
            ty.is_array() && ty.may_count(primitives),
            "an array as long as OutputPrimitivesEXT says",
        );
        let indices = match built_in {
            BuiltIn::PrimitivePointIndicesEXT => Some((ExecutionMode::OutputPoints, 7042, 7046)),
            BuiltIn::PrimitiveLineIndicesEXT => Some((ExecutionMode::OutputLinesEXT, 7048, 7052)),
            BuiltIn::PrimitiveTriangleIndicesEXT => {
                Some((ExecutionMode::OutputTrianglesEXT, 7054, 7058))
            }
            _ => None,
        };
        if let Some((mode, mode_vuid, length_vuid)) = indices {
            cite(modes.has(mode), mode_vuid, "the execution mode for this kind of primitive")?;
            cite(has_length, length_vuid, length)?;
        }
        if let Some([decoration_vuid, type_vuid, array_vuid, block_vuid]) = per_primitive(built_in)
        {
            let is_marked = |record: &Decorated| record.has(Decoration::PerPrimitiveEXT);
            let verdict = cite(
                is_marked(record) || (has_marked_member && is_marked(variable.decorations(2))),
                decoration_vuid,
                "a built-in with PerPrimitiveEXT",
            );
            variable.advise_if(has_marked_member, Kind::BuiltIn, verdict)?;
            let is_in_block =
                variable.decorations_of(variable.base(data).id).has(Decoration::Block);
            cite(
                data.is_array() && (record.member.is_none() || is_in_block),
                type_vuid,
                "an array, of blocks if it is a member",
            )?;
            cite(
                data.count == primitives,
                if record.member.is_none() { array_vuid } else { block_vuid },
                length,
            )?;
        }
    }
    Ok(())
}
