//! The needs of built-ins: the lengths of their arrays, and which of them a stage writes.

use alloc::collections::BTreeSet;

use super::{Rules, Stage};
use crate::Result;
use crate::enums::{BuiltIn, Capability, ExecutionMode, ExecutionModel, StorageClass};
use crate::generated::vulkan as table;
use crate::needs::limit_table as limits;
use crate::reflect::{BuiltInVariable, EntryPoint, Type, TypeKind};

/// The length of the innermost array. There may be one of vertices around it.
fn length(built_in: BuiltInVariable<'_>) -> Option<u64> {
    match built_in.ty().ok()??.array_levels().last()?.kind() {
        TypeKind::Array { length, .. } => length,
        _ => None,
    }
}

/// Its type for one vertex or primitive. The levels of tessellation are of a patch, and have none.
fn element_type(stage: ExecutionModel, built_in: BuiltInVariable<'_>) -> Option<Type<'_>> {
    use ExecutionModel as Model;
    let is_arrayed = match (stage, built_in.storage_class()) {
        _ if matches!(built_in.kind(), BuiltIn::TessLevelOuter | BuiltIn::TessLevelInner) => {
            return None;
        }
        // The array is around its block.
        _ if built_in.member().is_some() => false,
        (Model::TessellationControl, _)
        | (Model::TessellationEvaluation | Model::Geometry, StorageClass::Input)
        | (Model::MeshEXT | Model::MeshNV, StorageClass::Output) => true,
        _ => false,
    };
    let ty = built_in.ty().ok()??;
    Some(match ty.kind() {
        TypeKind::Array { element, .. } if is_arrayed => element,
        _ => ty,
    })
}

impl<'r> Rules<'r, '_> {
    /// The components that it takes of one vertex or primitive.
    pub(super) fn built_in_components(
        &self,
        stage: ExecutionModel,
        built_in: BuiltInVariable<'_>,
    ) -> u64 {
        element_type(stage, built_in).map_or(0, |ty| self.types.get(ty.id()).components)
    }

    pub(super) fn built_ins(&mut self, entry: EntryPoint<'r>) -> Result<()> {
        // A type with a fault cannot be measured, and must not pass for one that takes no room.
        entry.built_ins().try_for_each(|built_in| built_in.ty().map(drop))?;
        for class in [StorageClass::Input, StorageClass::Output] {
            self.built_in_arrays(entry, class);
        }
        self.point_size(entry)?;
        self.shading_rate(entry)
    }

    /// `VkPipelineShaderStageCreateInfo` 00708 to 00711.
    fn built_in_arrays(&mut self, entry: EntryPoint<'_>, class: StorageClass) {
        let longest = |kind| {
            let all = entry
                .built_ins()
                .filter(|found| (found.kind(), found.storage_class()) == (kind, class));
            all.filter_map(length).max().unwrap_or(0)
        };
        // glslang declares one of each distance in every `gl_PerVertex`, and then no capability.
        // Devices without the feature have a limit of 0, and run those shaders.
        let [clip, cull] = [
            (BuiltIn::ClipDistance, Capability::ClipDistance),
            (BuiltIn::CullDistance, Capability::CullDistance),
        ]
        .map(|(kind, capability)| match longest(kind) {
            1 if !self.declares(capability) => 0,
            length => length,
        });
        let both = if clip.min(cull) > 0 { clip.saturating_add(cull) } else { 0 };
        for (limit, count, what) in [
            (&limits::CLIP_DISTANCES, clip, "clip distances"),
            (&limits::CULL_DISTANCES, cull, "cull distances"),
            (&limits::CLIP_AND_CULL_DISTANCES, both, "clip and cull distances"),
            (&limits::SAMPLE_MASK_WORDS, longest(BuiltIn::SampleMask), "sample mask"),
        ] {
            self.needs.count(limit, count, format_args!("the {what} of {}", Stage(entry)));
        }
    }

    /// Points have a size of their own only with `maintenance5`.
    fn point_size(&mut self, entry: EntryPoint<'r>) -> Result<()> {
        let mode = match entry.stage() {
            ExecutionModel::TessellationEvaluation => ExecutionMode::PointMode,
            ExecutionModel::MeshEXT if !self.seen.may_output_primitives => return Ok(()),
            ExecutionModel::Geometry | ExecutionModel::MeshEXT | ExecutionModel::MeshNV => {
                ExecutionMode::OutputPoints
            }
            _ => return Ok(()),
        };
        if entry.mode(mode).is_none()
            || self.written_built_ins(entry)?.contains(&BuiltIn::PointSize)
        {
            return Ok(());
        }
        let cause = alloc::format!("points without a PointSize in {}", Stage(entry));
        match entry.stage() {
            // 09218.
            ExecutionModel::MeshEXT | ExecutionModel::MeshNV => {
                self.needs.require(table::MAINTENANCE5, cause);
            }
            // `VkGraphicsPipelineCreateInfo` 07723 and 08776.
            _ => self.needs.alongside(
                "shaderTessellationAndGeometryPointSize",
                table::MAINTENANCE5,
                cause,
            ),
        }
        Ok(())
    }

    fn shading_rate(&mut self, entry: EntryPoint<'r>) -> Result<()> {
        const RATE: BuiltIn = BuiltIn::PrimitiveShadingRateKHR;
        if entry.built_ins().all(|built_in| built_in.kind() != RATE) {
            return Ok(());
        }
        let stage = Stage(entry);
        // VUID-PrimitiveShadingRateKHR-PrimitiveShadingRateKHR-12275.
        if entry.stage() == ExecutionModel::MeshEXT {
            let routes = table::PRIMITIVE_FRAGMENT_SHADING_RATE_MESH_SHADER;
            self.needs.require(routes, format_args!("{RATE} in {stage}"));
        }
        // `VkGraphicsPipelineCreateInfo` 04504 and 04505.
        let written = self.written_built_ins(entry)?;
        let viewports = [BuiltIn::ViewportIndex, BuiltIn::ViewportMaskNV];
        if written.contains(&RATE) && viewports.iter().any(|kind| written.contains(kind)) {
            let routes = table::PRIMITIVE_FRAGMENT_SHADING_RATE_WITH_MULTIPLE_VIEWPORTS;
            self.needs.require(routes, format_args!("{RATE} with a viewport in {stage}"));
        }
        Ok(())
    }

    pub(super) fn written_built_ins(&mut self, entry: EntryPoint<'r>) -> Result<BTreeSet<BuiltIn>> {
        let usage = self.usage()?;
        let written = usage.of(entry).built_ins().filter(|used| used.access().writes());
        Ok(written.map(|used| used.variable().kind()).collect())
    }
}
