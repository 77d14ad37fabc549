//! Each entry point's interface, and the global variables that its call tree uses (specification,
//! `OpEntryPoint`, and Vulkan's "Shader Interfaces").

use core::ops::Range;

use super::decorations::INTERPOLATION;
use super::entry_points::EntryPoint;
use super::modes::Modes;
use super::prelude::*;
use super::variables::{Variable, data_type};
use super::{built_ins, locations, warnings};
use crate::enums::ExecutionMode;
use crate::validate::environment::Api;

pub fn check_all(checker: &mut Checker<'_>) -> Check {
    let models = checker.own.entry_points.all.iter().fold(Stages::NONE, |all, it| all | it.model);
    for place in 0..checker.own.entry_points.all.len() {
        let Some(&entry) = checker.own.entry_points.all.get(place) else { break };
        // No block has so high a number.
        let stamp = u32::MAX - place as u32;
        list(checker, entry, stamp)?;
        listed_variables(&checker.site_at(entry.offset), entry, models != entry.model)?;
        call_tree(checker, entry, stamp)?;
    }
    if models.contains(Stages::MESH_EXT) && checker.is_vulkan() { meshes(checker) } else { Ok(()) }
}

/// A built-in that one mesh shader uses must suit each mesh shader that lists it.
fn meshes(checker: &mut Checker<'_>) -> Check {
    // No entry point has this stamp.
    let stamp = u32::MAX - checker.own.entry_points.all.len() as u32;
    for row in checker.functions.rows() {
        let function = &checker.functions[row];
        if !function.stages.contains(Stages::MESH_EXT) {
            continue;
        }
        for place in function.mentions.range() {
            let Some(&offset) = checker.mentions.get(place) else { break };
            let mention = checker.instruction_at(offset);
            if mention.opcode() != Opcode::SetMeshOutputsEXT {
                checker.definition_mut(mention.id(2)).seen_before = stamp;
            }
        }
    }
    for entry in checker.own.entry_points.all.iter().filter(|it| it.model == Stages::MESH_EXT) {
        let at = &checker.site_at(entry.offset);
        for position in entry.interface(at).filter(|it| at.definition(*it).seen_before == stamp) {
            built_ins::in_mesh(&at.origin(position), Modes::of(at.checker, entry.function))
                .of(at, Kind::BuiltIn)?;
        }
    }
    Ok(())
}

/// Stamps the variables that the entry point lists.
fn list(checker: &mut Checker<'_>, entry: EntryPoint, stamp: u32) -> Check {
    let raw = &checker.instruction_at(entry.offset);
    for position in entry.interface(&checker.site(raw)) {
        let at = &checker.site(raw);
        at.expect(
            at.definition(position).marks.contains(Marks::GLOBAL),
            position,
            "a global variable",
        )?;
        if at.is_since(4) {
            at.expect(
                at.definition(position).seen_before != stamp,
                position,
                "a variable that is listed only once",
            )?;
        } else {
            let is_interface = among!(at.ty(position).storage, StorageClass: Input Output);
            at.expect(is_interface, position, "an input or an output, before SPIR-V 1.4")?;
        }
        let id = at.id(position);
        checker.definition_mut(id).seen_before = stamp;
    }
    Ok(())
}

/// The storage classes of which Vulkan allows one variable, with their VUIDs.
const SINGLE: [(StorageClass, &str); 4] = [
    (StorageClass::PushConstant, "OpVariable-06673"),
    (StorageClass::IncomingRayPayloadKHR, "IncomingRayPayloadKHR-04700"),
    (StorageClass::HitAttributeKHR, "HitAttributeKHR-04702"),
    (StorageClass::IncomingCallableDataKHR, "IncomingCallableDataKHR-04706"),
];

/// `spirv-val` leaves out some rules of meshes in a module that `is_mixed`, with several stages.
fn listed_variables(at: &Site<'_>, entry: EntryPoint, is_mixed: bool) -> Check {
    let (positions, modes) = (entry.interface(at), Modes::of(at.checker, entry.function));
    let (mut single, mut built_in_blocks, mut has_payload) =
        ([false; SINGLE.len()], [false; 2], false);
    let (mut shared, mut with_built_ins) = (SharedMemory::default(), 0);
    let mut claims = locations::Claims::new(at.checker, entry.model);
    for position in positions.clone() {
        let site = &at.origin(position);
        let variable = &Variable::new(site);
        let Variable { storage, data, decorations, .. } = *variable;
        // The members of buffers are not read here.
        if among!(storage, StorageClass: Input Output TileImageEXT)
            || data.holds(Contents::BUILT_IN)
        {
            at.spend(at.members(at.base(data)).len())?;
        }
        if decorations.has(Decoration::PerPrimitiveEXT) {
            at.advise_if(is_mixed, Kind::EntryPoint, per_primitive(site, entry.model))?;
        }
        let is_loose = data.is_struct()
            && data.holds(Contents::BUILT_IN)
            && !at.decorations_of(data.id).has(Decoration::Block);
        let source = Cited::Other("Vulkan, Built-In Interface Block");
        site.cite(!is_loose, 1, source, "Block, on a struct of built-ins")?;
        match storage {
            StorageClass::Input | StorageClass::Output => {
                let [inputs, outputs] = &mut built_in_blocks;
                let block = if storage == StorageClass::Input { inputs } else { outputs };
                let is_second = data.is_struct()
                    && data.holds(Contents::BUILT_IN)
                    && core::mem::replace(block, true);
                at.section(
                    !is_second,
                    position,
                    "2.16.1",
                    "one struct of built-ins in each direction",
                )?;
                super::variables::encoded_floats(site, data).of(at, Kind::Memory)?;
                input_or_output(variable, entry.model, is_mixed)?;
                claims.add(variable)?;
                with_built_ins += match data.holds(Contents::BUILT_IN) {
                    true => at.base(data).count as usize + 1,
                    false => decorations.has(Decoration::BuiltIn).into(),
                };
            }
            StorageClass::TileImageEXT => claims.add(variable)?,
            StorageClass::Workgroup => shared.add(site)?,
            StorageClass::TaskPayloadWorkgroupEXT => {
                let source = Cited::Enumerant(StorageClass::KIND, storage.0);
                at.cite(
                    !core::mem::replace(&mut has_payload, true),
                    position,
                    source,
                    "one task payload",
                )?;
            }
            StorageClass::PushConstant if at.declares(Capability::PushConstantBanksNV) => {}
            _ => {
                for ((_, vuid), is_taken) in
                    SINGLE.iter().zip(&mut single).filter(|(row, _)| row.0 == storage)
                {
                    at.vulkan(
                        !core::mem::replace(is_taken, true),
                        position,
                        vuid,
                        "one variable of this storage class",
                    )?;
                }
            }
        }
    }
    shared.check(at)?;
    if !at.is_vulkan() {
        return Ok(());
    }
    if with_built_ins > 1 {
        at.spend_on::<(u32, u32)>(with_built_ins)?;
        distinct_built_ins(at, positions)?;
    }
    claims.check(at)?;
    at.advise(Kind::EntryPoint, warnings::interface(at, entry, modes))
}

fn distinct_built_ins(at: &Site<'_>, positions: Range<usize>) -> Check {
    // `spirv-val` counts only the members of a struct of built-ins, and none in an array.
    let repeat = |counts_all: bool| {
        let variables = positions
            .clone()
            .filter(|position| among!(at.ty(*position).storage, StorageClass: Input Output));
        at.repeated_key(variables.flat_map(|position| {
            let variable = at.origin(position);
            let data = data_type(&variable);
            let is_block = data.is_struct() && data.holds(Contents::BUILT_IN);
            let is_output = at.ty(position).storage == StorageClass::Output;
            built_ins::of_variable(&variable)
                .filter(move |(_, record)| counts_all || record.member.is_some() == is_block)
                .map(move |(built_in, _)| (built_in.0 << 1 | u32::from(is_output), position as u32))
        }))
    };
    if let Some(any) = repeat(true) {
        built_ins::culled_once(at, positions.clone()).of(at, Kind::BuiltIn)?;
        let counted = repeat(false);
        let position = counted.unwrap_or(any) as usize;
        let vuid = if at.ty(position).storage == StorageClass::Input {
            "OpEntryPoint-09658"
        } else {
            "OpEntryPoint-09659"
        };
        at.advise_if(
            counted.is_none(),
            Kind::EntryPoint,
            at.vulkan(false, position, vuid, "each built-in once in each direction"),
        )?;
    }
    Ok(())
}

fn per_primitive(variable: &Site<'_>, model: Stages) -> Check {
    let storage = variable.result().storage;
    let is_misplaced = match model {
        Stages::MESH_EXT => storage != StorageClass::Output,
        Stages::FRAGMENT => {
            storage != StorageClass::Input && variable.declares(Capability::MeshShadingEXT)
        }
        _ => false,
    };
    let source = Cited::Enumerant(Decoration::KIND, Decoration::PerPrimitiveEXT.0);
    let expected = "a mesh shader's output, or a fragment shader's input";
    variable.cite(!is_misplaced, 3, source, expected)
}

fn input_or_output(variable: &Variable<'_>, model: Stages, is_mixed: bool) -> Check {
    let Variable { site: variable, storage, data, decorations } = *variable;
    let is_input = storage == StorageClass::Input;
    let has_built_ins = data.is_struct() && data.holds(Contents::BUILT_IN);
    let has_offset = |record: &Decorated| record.has(Decoration::Offset);
    let has_offsets = data.is_struct()
        && (has_offset(variable.decorations_of(data.id))
            || variable.member_decorations(data).take(data.count as usize).any(has_offset));
    let vuid = Cited::Standalone(if is_input { "Offset-12509" } else { "Offset-04716" });
    // The blocks that tasks pass to meshes have offsets. `spirv-val` then allows them in any stage.
    let is_captured = (!is_input && variable.declares(Capability::TransformFeedback))
        || model.intersects(Stages::TASK_NV | Stages::MESH_NV);
    let expected = "no Offset on a member, except for transform feedback";
    let verdict = variable.cite(!has_offsets || is_captured, 1, vuid, expected);
    variable.advise_if(variable.declares(Capability::MeshShadingNV), Kind::EntryPoint, verdict)?;
    let is_mesh_output = model == Stages::MESH_EXT && !is_input;
    let is_built_in = decorations.has(Decoration::BuiltIn);
    let (source, expected) = (Cited::Other("SPV_EXT_mesh_shader"), "an array, for a mesh's output");
    let is_right = !is_mesh_output || data.is_array() || is_built_in;
    variable.advise_if(is_mixed, Kind::EntryPoint, variable.cite(is_right, 2, source, expected))?;
    if !variable.is_vulkan() {
        return Ok(());
    }
    let vulkan = |holds, vuid, expected| variable.vulkan(holds, 2, vuid, expected);
    vulkan(
        !data.holds(Contents::ADDRESS),
        "Input-09557",
        "an input or output that holds no pointer",
    )?;
    if is_built_in || has_built_ins {
        built_ins::no_location(variable, decorations).of(variable, Kind::Decoration)?;
    }
    let is_interpolated = decorations.has_any(INTERPOLATION);
    vulkan(
        !(is_interpolated && model == Stages::VERTEX && is_input),
        "Flat-06202",
        "no interpolation on a vertex input",
    )?;
    vulkan(
        !(is_interpolated && model == Stages::FRAGMENT && !is_input),
        "Flat-06201",
        "no interpolation on a fragment output",
    )?;
    if model == Stages::FRAGMENT && is_input {
        let is_exact = data.is(INTS) || data.is(FLOATS.bits(64));
        let verdict = vulkan(
            !is_exact || decorations.has(Decoration::Flat),
            "Flat-04744",
            "Flat, on an input of integers or doubles",
        );
        variable.advise_if(data.is(FLOATS.vector()), Kind::EntryPoint, verdict)?;
    }
    let is_left_out = is_built_in || !locations::STAGES.contains(model);
    if decorations.has(Decoration::PerVertexKHR) {
        let verdict = vulkan(
            model == Stages::FRAGMENT,
            "PerVertexKHR-06777",
            "PerVertexKHR only in a fragment shader",
        )
        .and_then(|()| vulkan(data.is_array(), "Input-06778", "an array, with PerVertexKHR"));
        variable.advise_if(is_left_out, Kind::EntryPoint, verdict)?;
    }
    let source = Cited::Enumerant(Decoration::KIND, Decoration::Index.0);
    let verdict = variable.cite(
        model == Stages::FRAGMENT || !decorations.has(Decoration::Index),
        2,
        source,
        "Index only on a fragment output",
    );
    variable.advise_if(is_left_out, Kind::EntryPoint, verdict)?;
    let may_have_primitive_id = model == Stages::FRAGMENT && (is_built_in || has_built_ins);
    if may_have_primitive_id { built_ins::listed(variable, model) } else { Ok(()) }
}

/// Counts an entry point's `Workgroup` variables, for `SPV_KHR_workgroup_memory_explicit_layout`.
#[derive(Default)]
struct SharedMemory {
    variables: usize,
    blocks: usize,
    aliased_blocks: usize,
}

impl SharedMemory {
    const SOURCE: Cited = Cited::Other("SPV_KHR_workgroup_memory_explicit_layout");

    fn add(&mut self, variable: &Site<'_>) -> Check {
        let is_block = variable.decorations_of(data_type(variable).id).has(Decoration::Block);
        let needs_block = variable.opcode() == Opcode::UntypedVariableKHR && variable.is_shader();
        variable.expect(is_block || !needs_block, 4, "a struct with Block, in Workgroup")?;
        self.variables += 1;
        self.blocks += usize::from(is_block);
        self.aliased_blocks +=
            usize::from(is_block && variable.decorations(2).has(Decoration::Aliased));
        variable.needs(is_block, 2, Capability::WorkgroupMemoryExplicitLayoutKHR)
    }

    fn check(&self, at: &Site<'_>) -> Check {
        if self.blocks == 0 || at.declares(Capability::UntypedPointersKHR) {
            return Ok(());
        }
        at.require(
            self.blocks == self.variables,
            Self::SOURCE,
            "all Workgroup variables to be blocks, or none",
            "both kinds",
        )?;
        let is_aliased = self.blocks == 1 || self.aliased_blocks == self.blocks;
        at.require(
            is_aliased,
            Self::SOURCE,
            "Aliased on each of several Workgroup blocks",
            "one without it",
        )
    }
}

fn call_tree(checker: &mut Checker<'_>, entry: EntryPoint, stamp: u32) -> Check {
    let mut push_constants = None;
    checker.own.calls.start_walk(entry.function);
    while let Some((function, callees)) = checker.own.calls.next_function(stamp) {
        let (at, mentions) = (
            checker.site_at(entry.offset),
            checker.functions[function].mentions.of(&checker.mentions),
        );
        at.spend(1 + callees + mentions.len())?;
        for mention in mentions.iter().map(|offset| checker.site_at(*offset)) {
            if mention.opcode() == Opcode::SetMeshOutputsEXT {
                mesh_outputs(&mention, Modes::of(checker, entry.function))?;
                continue;
            }
            let (id, storage) = (mention.id(2), mention.result().storage);
            let must_be_listed = at.is_since(4) || among!(storage, StorageClass: Input Output);
            if must_be_listed && mention.definition(2).seen_before != stamp {
                return Err(at.fail_with(
                    Cited::Own,
                    0,
                    "an interface with every variable that is used".into(),
                    Found::Unlisted(id),
                ));
            }
            if storage == StorageClass::PushConstant
                && !at.declares(Capability::PushConstantBanksNV)
            {
                let is_only = push_constants.replace(id).is_none_or(|other| other == id);
                mention.vulkan(
                    is_only,
                    2,
                    "OpEntryPoint-06674",
                    "one block of push constants for each entry point",
                )?;
            }
            if checker.api == Api::OpenGl {
                opengl_binding(&mention, storage).of(checker, Kind::Decoration)?;
            }
        }
    }
    Ok(())
}

fn opengl_binding(variable: &Site<'_>, storage: StorageClass) -> Check {
    let is_block = among!(storage, StorageClass: Uniform StorageBuffer)
        && variable.opcode() == Opcode::Variable
        && variable.decorations_of(variable.base(data_type(variable)).id).is_block();
    let has_binding = variable.decorations(2).has(Decoration::Binding);
    variable.cite(
        has_binding || !is_block,
        2,
        Cited::Other("GL_ARB_gl_spirv"),
        "a block with a Binding",
    )
}

fn mesh_outputs(at: &Site<'_>, modes: Modes<'_>) -> Check {
    for (position, mode) in
        [(1, ExecutionMode::OutputVertices), (2, ExecutionMode::OutputPrimitivesEXT)]
    {
        let most = modes.get(mode).map_or(u64::MAX, |mode| mode.word(3).into());
        if at.integer(position).is_some_and(|count| count > most) {
            return Err(at.fail(
                Cited::Own,
                position,
                Expected::Number("no more than the execution mode allows, which is", most),
            ));
        }
    }
    Ok(())
}
