//! The needs of what a module declares: its version, capabilities, extensions and stages.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::Display;

use super::{Rules, Stage};
use crate::Opcode;
use crate::enums::{Capability, ExecutionModel};
use crate::generated::vulkan::Member::Nothing;
use crate::generated::vulkan::Provider::{Core, Extension};
use crate::generated::vulkan::{self as table, Route};
use crate::needs::condition::Test;
use crate::needs::requirement::Origin;
use crate::needs::together::PORTABILITY_SUBSET;
use crate::needs::{Alternative, registry};
use crate::reflect::EntryPoint;

/// What every device offers, and so is no need.
const ANY_DEVICE: Route = Route(Core(1, 0), Nothing);

impl Rules<'_, '_> {
    pub(super) fn declarations(&mut self) {
        // Vulkan, "Vulkan Environment for SPIR-V", "Versions and Formats".
        let version = self.reflection.module().header().version();
        let routes: &[Route] = match version.minor() {
            0 => &[ANY_DEVICE],
            1..=3 => &[Route(Core(1, 1), Nothing)],
            4 => &[Route(Core(1, 2), Nothing), Route(Extension("VK_KHR_spirv_1_4"), Nothing)],
            5 => &[Route(Core(1, 2), Nothing)],
            6 => &[Route(Core(1, 3), Nothing)],
            _ => &[],
        };
        self.declared(Origin::Language, routes, "", &format!("SPIR-V {version}"));

        // VUID-VkShaderModuleCreateInfo-pCode-08740. What a capability implies is not asked for.
        let mut seen = BTreeSet::new();
        for capability in
            self.reflection.capabilities().filter(|capability| seen.insert(capability.0))
        {
            let routes = registry::capability(capability);
            self.declared(Origin::Capability, routes, "capability ", &capability.to_string());
        }
        // VUID-VkShaderModuleCreateInfo-pCode-08742.
        for name in self.reflection.extensions() {
            let routes = registry::extension(name);
            self.declared(Origin::Language, routes, "extension ", &name.to_string_lossy());
        }
        // VUID-VkShaderModuleCreateInfo-pCode-08736. Slang declares these in older modules too.
        for capability in [Capability::ShaderLayer, Capability::ShaderViewportIndex] {
            if self.declares(capability) && version.minor() < 5 {
                self.needs.require(&[], format_args!("capability {capability} before SPIR-V 1.5"));
            }
        }
        // 06325.
        if self.declares(Capability::InterpolationFunction) {
            let routes = table::SHADER_SAMPLE_RATE_INTERPOLATION_FUNCTIONS;
            self.needs.alongside(PORTABILITY_SUBSET, routes, "capability InterpolationFunction");
        }
        // VUID-VkDeviceCreateInfo-ppEnabledExtensions-02835.
        if self.declares(Capability::ShaderViewportIndexLayerEXT) {
            let rule = "shaderOutputViewportIndex and shaderOutputLayer, if \
                        VkPhysicalDeviceVulkan12Features is chained";
            self.needs.condition(Test::MetBySetup, rule, "VK_EXT_shader_viewport_index_layer");
        }
    }

    fn declared(&mut self, origin: Origin, routes: &[Route], kind: &str, name: &str) {
        if routes.is_empty() {
            self.needs.not_in_registry.insert(name.into());
        } else if !routes.contains(&ANY_DEVICE) {
            self.needs.declare(origin, routes, format!("{kind}{name}"));
        }
    }

    /// Notes that the module's stages must be in a mask of the device's.
    pub(super) fn limit_stages(&mut self, mask: &'static [Route], opcode: Opcode) {
        if self.seen.stage_masks.iter().all(|(known, _)| *known != mask) {
            self.seen.stage_masks.push((mask, opcode));
        }
    }

    /// Asks that a mask of stages have the entry point's. Each such mask has the compute stage.
    pub(super) fn require_stage(
        &mut self,
        mask: &[Route],
        entry: EntryPoint<'_>,
        what: impl Display,
    ) {
        let flag = registry::stage_flag(entry.stage());
        if let Some(flag) = flag.filter(|_| entry.stage() != ExecutionModel::GLCompute) {
            let routes = registry::with_flag(mask, flag);
            self.needs.require(&routes, format_args!("{what} in {}", Stage(entry)));
        }
    }

    pub(super) fn stage(&mut self, entry: EntryPoint<'_>) {
        for (mask, opcode) in self.seen.stage_masks.clone() {
            self.require_stage(mask, entry, opcode);
        }
        // `VkPipelineShaderStageCreateInfo` 00704, 00705, 02091 and 02092.
        let routes = match entry.stage() {
            ExecutionModel::Geometry => registry::capability(Capability::Geometry),
            ExecutionModel::TessellationControl | ExecutionModel::TessellationEvaluation => {
                registry::capability(Capability::Tessellation)
            }
            ExecutionModel::TaskEXT => table::TASK_SHADER,
            ExecutionModel::MeshEXT => table::MESH_SHADER,
            ExecutionModel::TaskNV => table::TASK_SHADER_NV,
            ExecutionModel::MeshNV => table::MESH_SHADER_NV,
            _ => return,
        };
        self.needs.require(routes, format_args!("the stage of {}", Stage(entry)));
    }
}

/// Those ways to meet a capability that are for floats of this width.
///
/// The registry lets any one width do, as in `shaderDenormPreserveFloat16`.
pub(super) fn routes_for_width(capability: Capability, width: u32) -> Vec<Route> {
    let suffix = format!("Float{width}");
    let is_for_width = |route: &Route| {
        let way = Alternative(*route);
        let name = way.property().or(way.feature().map(|feature| feature.name()));
        name.is_some_and(|name| name.ends_with(&suffix))
    };
    registry::capability(capability).iter().copied().filter(is_for_width).collect()
}
