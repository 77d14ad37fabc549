//! The limits on what a graphics stage takes and gives.

use alloc::vec::Vec;

use super::{Rules, Stage};
use crate::Result;
use crate::base::limits::steps;
use crate::enums::{ExecutionMode, ExecutionModel, StorageClass};
use crate::needs::limit_table::{self as limits, KnownLimit};
use crate::reflect::{EntryPoint, InterfaceVariable, TypeKind};

pub(super) const COMPONENTS_PER_LOCATION: u64 = 4;

/// A limit, and how many of its units a location takes.
type Side = Option<(&'static KnownLimit, u64)>;

/// The limits on inputs and on outputs (Vulkan, "Shader Input and Output Locations").
fn location_limits(stage: ExecutionModel) -> (Side, Side) {
    let components = |limit| Some((limit, COMPONENTS_PER_LOCATION));
    match stage {
        ExecutionModel::Vertex => {
            (Some((&limits::VERTEX_INPUT_ATTRIBUTES, 1)), components(&limits::VERTEX_OUTPUTS))
        }
        ExecutionModel::TessellationControl => {
            (components(&limits::CONTROL_INPUTS), components(&limits::CONTROL_OUTPUTS))
        }
        ExecutionModel::TessellationEvaluation => {
            (components(&limits::EVALUATION_INPUTS), components(&limits::EVALUATION_OUTPUTS))
        }
        ExecutionModel::Geometry => {
            (components(&limits::GEOMETRY_INPUTS), components(&limits::GEOMETRY_OUTPUTS))
        }
        ExecutionModel::Fragment => {
            (components(&limits::FRAGMENT_INPUTS), Some((&limits::FRAGMENT_OUTPUT_ATTACHMENTS, 1)))
        }
        ExecutionModel::MeshEXT => (None, components(&limits::MESH_OUTPUTS)),
        // That extension has no limit of its own.
        ExecutionModel::MeshNV => (None, components(&limits::FRAGMENT_INPUTS)),
        _ => (None, None),
    }
}

/// The execution modes whose count a limit bounds.
fn counted_modes(stage: ExecutionModel) -> &'static [(ExecutionMode, &'static KnownLimit)] {
    use ExecutionMode as Mode;
    type Modes<const N: usize> = [(Mode, &'static KnownLimit); N];
    // `VkPipelineShaderStageCreateInfo` 00713 to 00715.
    static PATCH: Modes<1> = [(Mode::OutputVertices, &limits::TESSELLATION_PATCH_SIZE)];
    static GEOMETRY: Modes<2> = [
        (Mode::OutputVertices, &limits::GEOMETRY_OUTPUT_VERTICES),
        (Mode::Invocations, &limits::GEOMETRY_SHADER_INVOCATIONS),
    ];
    // 07113 to 07116.
    static MESH: Modes<2> = [
        (Mode::OutputVertices, &limits::MESH_OUTPUT_VERTICES),
        (Mode::OutputPrimitivesEXT, &limits::MESH_OUTPUT_PRIMITIVES),
    ];
    static MESH_NV: Modes<2> = [
        (Mode::OutputVertices, &limits::MESH_OUTPUT_VERTICES_NV),
        (Mode::OutputPrimitivesEXT, &limits::MESH_OUTPUT_PRIMITIVES_NV),
    ];
    match stage {
        ExecutionModel::TessellationControl | ExecutionModel::TessellationEvaluation => &PATCH,
        ExecutionModel::Geometry => &GEOMETRY,
        ExecutionModel::MeshEXT => &MESH,
        ExecutionModel::MeshNV => &MESH_NV,
        _ => &[],
    }
}

impl Rules<'_, '_> {
    /// 06272.
    pub(super) fn locations(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        let (inputs, outputs) = location_limits(entry.stage());
        for (side, variables, class, noun) in [
            (inputs, entry.inputs(), StorageClass::Input, "input"),
            (outputs, entry.outputs(), StorageClass::Output, "output"),
        ] {
            let Some((limit, units)) = side else { continue };
            // The last location, and how many of its components are taken.
            let mut last = None;
            for variable in variables {
                let members = variable.members().len();
                self.budget.spend(members.saturating_mul(steps::WORD), entry.offset())?;
                for part in parts(variable) {
                    last = last.max(last_place(part));
                    self.note_vector(entry.stage(), class, part);
                }
            }
            let stage = Stage(entry);
            let mut components = 0;
            if let Some((location, taken)) = last {
                components = location * COMPONENTS_PER_LOCATION + taken;
                self.needs.count(
                    limit,
                    (location + 1) * units,
                    format_args!("{noun} location {location} of {stage}"),
                );
            }
            // Built-ins count too (Vulkan, "Location and Component Assignment").
            if units == COMPONENTS_PER_LOCATION {
                let built_ins =
                    entry.built_ins().filter(|built_in| built_in.storage_class() == class);
                let each =
                    built_ins.map(|built_in| self.built_in_components(entry.stage(), built_in));
                let all = each.fold(components, u64::saturating_add);
                self.needs.count(
                    limit,
                    all,
                    format_args!("the {noun}s of {stage}, with built-ins"),
                );
            }
        }
        Ok(())
    }

    fn note_vector(
        &mut self,
        stage: ExecutionModel,
        class: StorageClass,
        part: InterfaceVariable<'_>,
    ) {
        if let (Some(location), TypeKind::Vector { count, .. }) =
            (part.location(), part.element_type().kind())
        {
            let is_output = class == StorageClass::Output;
            self.needs.vectors.note(stage, is_output, (location, part.component()), count);
        }
    }

    pub(super) fn output_counts(&mut self, entry: EntryPoint<'_>) {
        for (kind, limit) in counted_modes(entry.stage()) {
            if let Some(count) = entry.mode(*kind).and_then(|mode| mode.value()) {
                self.needs.reach(limit, count.into(), format_args!("{kind} of {}", Stage(entry)));
            }
        }
    }
}

/// The variable, or else the members of its struct. Only a block's own members may have locations.
pub(super) fn parts(
    variable: InterfaceVariable<'_>,
) -> impl Iterator<Item = InterfaceVariable<'_>> {
    let is_struct = matches!(variable.element_type().kind(), TypeKind::Struct);
    let members = is_struct.then(|| variable.members()).into_iter().flatten();
    members.chain((!is_struct).then_some(variable))
}

/// The last location that a part takes, and the component after the last that it takes there.
fn last_place(part: InterfaceVariable<'_>) -> Option<(u64, u64)> {
    let end = u64::from(part.location()?) + u64::from(part.location_count());
    let taken = part.format().map_or(COMPONENTS_PER_LOCATION, |format| {
        let each = u64::from(format.number_type().width().div_ceil(32));
        let after = u64::from(part.component()) + u64::from(format.components()) * each;
        after.saturating_sub(1) % COMPONENTS_PER_LOCATION + 1
    });
    Some((end.checked_sub(1)?, taken))
}

/// How many different locations these parts take.
pub(super) fn distinct_locations<'r>(parts: impl Iterator<Item = InterfaceVariable<'r>>) -> u64 {
    let mut ranges = Vec::from_iter(parts.filter_map(|part| {
        let start = u64::from(part.location()?);
        Some((start, start + u64::from(part.location_count())))
    }));
    ranges.sort_unstable();
    let (mut count, mut covered) = (0, 0);
    for (start, end) in ranges {
        count += end.saturating_sub(start.max(covered));
        covered = end.max(covered);
    }
    count
}

/// How many attachments a fragment stage has outputs for. Any other stage has none.
pub(super) fn color_attachments(entry: EntryPoint<'_>) -> u64 {
    match entry.stage() {
        ExecutionModel::Fragment => distinct_locations(entry.outputs()),
        _ => 0,
    }
}
