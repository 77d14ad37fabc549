//! The limits on all that a stage outputs, over all its vertices.
//!
//! A built-in that is never written takes no memory, and glslang declares three such in most stages.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::interface::{COMPONENTS_PER_LOCATION, distinct_locations, parts};
use super::{Rules, Stage};
use crate::Result;
use crate::enums::{BuiltIn, ExecutionMode, ExecutionModel, StorageClass};
use crate::needs::condition::Test;
use crate::needs::limit::MeshMemory;
use crate::needs::{Amount, DeviceLimit, VulkanVersion, limit_table as limits};
use crate::reflect::{EntryPoint, InterfaceVariable, TypeKind};

const BYTES_PER_LOCATION: u64 = 16;

fn mode_value(entry: EntryPoint<'_>, kind: ExecutionMode) -> Option<u32> {
    entry.mode(kind)?.value()
}

impl<'r> Rules<'r, '_> {
    pub(super) fn output_totals(&mut self, entry: EntryPoint<'r>) -> Result<()> {
        match entry.stage() {
            ExecutionModel::TessellationControl | ExecutionModel::Geometry => {
                self.components(entry)
            }
            ExecutionModel::MeshEXT => self.mesh_memory(entry),
            ExecutionModel::TaskNV | ExecutionModel::MeshNV => {
                // Vulkan gives no formula for these.
                let rule = match entry.stage() {
                    ExecutionModel::TaskNV => "room in maxTaskTotalMemorySize",
                    _ => "room in maxMeshTotalMemorySize",
                };
                self.needs.condition(
                    Test::Unjudged,
                    rule,
                    format_args!("the outputs and workgroup memory of {}", Stage(entry)),
                );
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Each built-in output that the stage writes, with its components.
    fn written_outputs(&mut self, entry: EntryPoint<'r>) -> Result<Vec<(BuiltIn, u64)>> {
        let written = self.written_built_ins(entry)?;
        let outputs = entry.built_ins().filter(|built_in| {
            built_in.storage_class() == StorageClass::Output && written.contains(&built_in.kind())
        });
        Ok(outputs
            .map(|output| (output.kind(), self.built_in_components(entry.stage(), output)))
            .collect())
    }

    /// Vulkan, "Limits", on the three limits below.
    fn components(&mut self, entry: EntryPoint<'r>) -> Result<()> {
        let built_ins = self.written_outputs(entry)?.into_iter().map(|(_, components)| components);
        let (mut per_vertex, mut per_patch) = (built_ins.fold(0, u64::saturating_add), 0);
        let mut longest_array = 1;
        for output in entry.outputs() {
            let sum = if output.is_patch() { &mut per_patch } else { &mut per_vertex };
            *sum = self.types.get(output.element_type().id()).components.saturating_add(*sum);
            if let (false, TypeKind::Array { length, .. }) = (output.is_patch(), output.ty().kind())
            {
                longest_array = length.unwrap_or(1).max(longest_array);
            }
        }
        // The size of a patch may be left to the next stage.
        let vertices =
            mode_value(entry, ExecutionMode::OutputVertices).map_or(longest_array, u64::from);
        let total = per_vertex.saturating_mul(vertices).saturating_add(per_patch);
        let stage = Stage(entry);
        let limit = match entry.stage() {
            ExecutionModel::Geometry => &limits::GEOMETRY_TOTAL_OUTPUTS,
            _ => &limits::CONTROL_TOTAL_OUTPUTS,
        };
        self.needs.count(
            limit,
            total,
            format_args!("{vertices} vertices of {per_vertex} components in {stage}"),
        );
        self.needs.count(
            &limits::CONTROL_PATCH_OUTPUTS,
            per_patch,
            format_args!("the outputs of {stage} for its patch"),
        );
        Ok(())
    }

    /// 08756 and 08757, for one view.
    fn mesh_memory(&mut self, entry: EntryPoint<'r>) -> Result<()> {
        let [mut per_vertex, mut per_primitive] = [false, true].map(|of_primitives| {
            let is_it = |part: &InterfaceVariable<'_>| part.is_per_primitive() == of_primitives;
            distinct_locations(entry.outputs().flat_map(parts).filter(is_it))
        });
        for (kind, components) in self.written_outputs(entry)? {
            let sum = match kind {
                BuiltIn::PrimitivePointIndicesEXT
                | BuiltIn::PrimitiveLineIndicesEXT
                | BuiltIn::PrimitiveTriangleIndicesEXT => continue,
                BuiltIn::Position
                | BuiltIn::PointSize
                | BuiltIn::ClipDistance
                | BuiltIn::CullDistance => &mut per_vertex,
                _ => &mut per_primitive,
            };
            *sum = components.div_ceil(COMPONENTS_PER_LOCATION).saturating_add(*sum);
        }
        let outputs = [
            (ExecutionMode::OutputVertices, per_vertex),
            (ExecutionMode::OutputPrimitivesEXT, per_primitive),
        ]
        .map(|(mode, locations)| {
            (mode_value(entry, mode).unwrap_or(0), locations.saturating_mul(BYTES_PER_LOCATION))
        });
        let coarsest = [&limits::MESH_VERTEX_GRANULARITY, &limits::MESH_PRIMITIVE_GRANULARITY]
            .map(|granularity| granularity.guaranteed(VulkanVersion::FIRST).count());
        let stage = Stage(entry);
        for (limit, payload, what) in [
            (&limits::MESH_OUTPUT_MEMORY, 0, "outputs"),
            (
                &limits::MESH_PAYLOAD_AND_OUTPUT_MEMORY,
                self.payload_size(entry)?,
                "payload and outputs",
            ),
        ] {
            let memory = MeshMemory { outputs, payload };
            if let bytes @ 1.. = memory.bytes(coarsest) {
                let amount = Amount::saturating(bytes);
                let plain = DeviceLimit::new(limit, amount, format_args!("the {what} of {stage}"));
                self.needs.add_limit(DeviceLimit { meshes: BTreeSet::from([memory]), ..plain });
            }
        }
        if entry.built_ins().any(|built_in| built_in.kind() == BuiltIn::ViewIndex) {
            let rule = "room in maxMeshOutputMemorySize for each view's outputs";
            self.needs.condition(Test::Unjudged, rule, format_args!("ViewIndex in {stage}"));
        }
        Ok(())
    }
}
