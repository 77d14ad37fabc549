//! What no shader needs alone, but several do together, or a feature does once it is enabled.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt::Display;

use super::condition::Test;
use super::registry::Key;
use super::{Alternative, Feature, Needs, Requirement};
use crate::enums::ExecutionModel;
use crate::generated::vulkan::{self as table, Route};
use crate::pipeline::{MatchRules, check_stages};
use crate::reflect::EntryPoint;

pub(super) const PORTABILITY_SUBSET: &str = "VK_KHR_portability_subset";

/// A feature, and the struct and name of one that `vkCreateDevice` asks for with it. Each row has
/// the number of its VUID, which is that of the first feature's struct or of `VkDeviceCreateInfo`.
#[rustfmt::skip]
const COMPANIONS: [(&str, &str, &str); 10] = [
    /* 01431 */ ("variablePointers", "VkPhysicalDeviceVulkan11Features", "variablePointersStorageBuffer"),
    /* 00580 */ ("multiviewGeometryShader", "VkPhysicalDeviceVulkan11Features", "multiview"),
    /* 00581 */ ("multiviewTessellationShader", "VkPhysicalDeviceVulkan11Features", "multiview"),
    /* 07032 */ ("multiviewMeshShader", "VkPhysicalDeviceVulkan11Features", "multiview"),
    /* 07033 */ ("primitiveFragmentShadingRateMeshShader", "VkPhysicalDeviceFragmentShadingRateFeaturesKHR", "primitiveFragmentShadingRate"),
    /* 04000 */ ("robustBufferAccess2", "VkPhysicalDeviceFeatures", "robustBufferAccess"),
    /* 04896 */ ("sparseImageInt64Atomics", "VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT", "shaderImageInt64Atomics"),
    /* 04897 */ ("sparseImageFloat32Atomics", "VkPhysicalDeviceShaderAtomicFloatFeaturesEXT", "shaderImageFloat32Atomics"),
    /* 04898 */ ("sparseImageFloat32AtomicAdd", "VkPhysicalDeviceShaderAtomicFloatFeaturesEXT", "shaderImageFloat32AtomicAdd"),
    /* 04975 */ ("sparseImageFloat32AtomicMinMax", "VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT", "shaderImageFloat32AtomicMinMax"),
];

impl Needs {
    /// Asks for one of `routes` on a device where the extension or feature `trigger` is enabled.
    pub(super) fn alongside(
        &mut self,
        trigger: &'static str,
        routes: &'static [Route],
        cause: impl Display,
    ) {
        let feature = routes.iter().find_map(|route| Alternative(*route).feature());
        let rule = alloc::format!("{}, if {trigger} is enabled", feature.map_or("", Feature::name));
        self.condition(Test::Alongside(trigger, routes), rule, cause);
    }

    /// Adds the requirements that follow from those that are there.
    pub(super) fn completed(mut self) -> Self {
        for (feature, structure, name) in COMPANIONS {
            if let Some(companion) = Key::of(structure, name).filter(|_| self.always_takes(feature))
            {
                self.require(&companion.routes(), format_args!("the feature {feature}"));
            }
        }
        let triggered = self.conditions().filter_map(|condition| match condition.test {
            Test::Alongside(trigger, routes) if self.always_takes(trigger) => {
                Some((routes, alloc::format!("{}, with {trigger}", condition.cause)))
            }
            _ => None,
        });
        for (routes, cause) in Vec::from_iter(triggered) {
            self.require(routes, cause);
        }
        // 06817.
        if self.vectors.may_shrink && !self.always_takes("maintenance4") {
            let rule = "maintenance4, if these stages meet in a pipeline";
            let cause = "an output vector that is longer than a later stage's input";
            self.condition(Test::Perhaps(table::MAINTENANCE4), rule, cause);
        }
        self
    }

    /// 06817, for stages that are known to meet.
    pub(super) fn as_one_pipeline<'r>(
        &mut self,
        entry_points: impl Iterator<Item = EntryPoint<'r>> + Clone,
    ) {
        let fit = |rules| check_stages(entry_points.clone(), rules).is_ok();
        if self.vectors.may_shrink && fit(MatchRules::Maintenance4) && !fit(MatchRules::Exact) {
            let cause = "an output vector that is longer than the next stage's input";
            self.require(table::MAINTENANCE4, cause);
        }
    }

    /// Whether some requirement leaves no choice but the feature with this name.
    fn always_takes(&self, name: &str) -> bool {
        let takes_it = |need: &Requirement| {
            let mut features = need.any_of.iter().map(|way| way.feature());
            !need.any_of.is_empty()
                && features.all(|feature| feature.is_some_and(|feature| feature.name() == name))
        };
        self.requirements().iter().any(takes_it)
    }
}

/// The lengths of the vectors that stages pass on, without which shaders they belong to.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub(super) struct Vectors {
    /// By location and component.
    places: BTreeMap<(u32, u32), Lengths>,
    /// Whether an output is longer than the input at its place, in some later stage.
    may_shrink: bool,
}

/// The longest output of each stage up to geometry, and the shortest input of each from tessellation
/// control on. So an output can reach the inputs from its own position on.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
struct Lengths {
    outputs: [u32; 4],
    inputs: [u32; 4],
}

impl Lengths {
    const NONE: Self = Self { outputs: [0; 4], inputs: [u32::MAX; 4] };
}

impl Vectors {
    pub(super) fn note(
        &mut self,
        stage: ExecutionModel,
        is_output: bool,
        at: (u32, u32),
        length: u32,
    ) {
        let order: usize = match stage {
            ExecutionModel::TessellationControl => 1,
            ExecutionModel::TessellationEvaluation => 2,
            ExecutionModel::Geometry => 3,
            ExecutionModel::Fragment => 4,
            _ => 0,
        };
        let mut lengths = Lengths::NONE;
        let slot = match is_output {
            true => lengths.outputs.get_mut(order),
            false => order.checked_sub(1).and_then(|order| lengths.inputs.get_mut(order)),
        };
        if let Some(slot) = slot {
            *slot = length;
            self.add(at, lengths);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.places.iter().for_each(|(at, lengths)| self.add(*at, *lengths));
    }

    fn add(&mut self, at: (u32, u32), added: Lengths) {
        let known = self.places.entry(at).or_insert(Lengths::NONE);
        let outputs = known.outputs.iter_mut().zip(added.outputs);
        let inputs = known.inputs.iter_mut().zip(added.inputs);
        let mut longest = 0;
        for ((output, added_output), (input, added_input)) in outputs.zip(inputs) {
            (*output, *input) = (added_output.max(*output), added_input.min(*input));
            longest = longest.max(*output);
            self.may_shrink |= longest > *input;
        }
    }
}
