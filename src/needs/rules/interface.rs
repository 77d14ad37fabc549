//! The limits on what a graphics stage takes and gives.

use super::{Rules, Stage};
use crate::Result;
use crate::base::limits::steps;
use crate::enums::{ExecutionMode, ExecutionModel};
use crate::needs::Amount;
use crate::needs::limit_table::{self as limits, KnownLimit};
use crate::reflect::{EntryPoint, InterfaceVariable, TypeKind};

const COMPONENTS_PER_LOCATION: u64 = 4;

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
        for (side, variables, noun) in
            [(inputs, entry.inputs(), "input"), (outputs, entry.outputs(), "output")]
        {
            let Some((limit, units)) = side else { continue };
            let mut end = 0;
            for variable in variables {
                let members = variable.members().len();
                self.budget.spend(members.saturating_mul(steps::WORD), entry.offset())?;
                end = locations_end(variable).max(end);
            }
            if let Some(last) = end.checked_sub(1) {
                self.needs.reach(
                    limit,
                    Amount::saturating(end * units),
                    format_args!("{noun} location {last} of {}", Stage(entry)),
                );
            }
        }
        Ok(())
    }

    pub(super) fn output_counts(&mut self, entry: EntryPoint<'_>) {
        for (kind, limit) in counted_modes(entry.stage()) {
            if let Some(count) = entry.mode(*kind).and_then(|mode| mode.value()) {
                self.needs.reach(limit, count.into(), format_args!("{kind} of {}", Stage(entry)));
            }
        }
    }
}

/// The location after the last that a variable takes. Only a block's own members may have theirs.
fn locations_end(variable: InterfaceVariable<'_>) -> u64 {
    let end = |it: InterfaceVariable<'_>| {
        Some(u64::from(it.location()?) + u64::from(it.location_count()))
    };
    let is_struct = matches!(variable.element_type().kind(), TypeKind::Struct);
    let of_members = variable.members().filter_map(end).max();
    of_members.max(end(variable).filter(|_| !is_struct)).unwrap_or(0)
}
