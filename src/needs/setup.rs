//! What to enable on a device. A VUID is one of `VkDeviceCreateInfo`, unless it has a prefix.

use alloc::vec::Vec;

use super::registry::{self, Key};
use super::together::PORTABILITY_SUBSET;
use super::{Alternative, Device, Feature, Note, VulkanVersion};
use crate::generated::vulkan as table;

/// An extension, and a feature that must be set too if the struct that has it is chained: 04476,
/// 02831 to 02835 and 10858.
const FEATURES_OF_EXTENSIONS: [(&str, &str); 8] = [
    ("VK_KHR_shader_draw_parameters", "shaderDrawParameters"),
    ("VK_KHR_draw_indirect_count", "drawIndirectCount"),
    ("VK_KHR_sampler_mirror_clamp_to_edge", "samplerMirrorClampToEdge"),
    ("VK_EXT_descriptor_indexing", "descriptorIndexing"),
    ("VK_EXT_sampler_filter_minmax", "samplerFilterMinmax"),
    ("VK_EXT_shader_viewport_index_layer", "shaderOutputViewportIndex"),
    ("VK_EXT_shader_viewport_index_layer", "shaderOutputLayer"),
    ("VK_KHR_push_descriptor", "pushDescriptor"),
];

const SHADING_RATES: &[&str] = &[
    "pipelineFragmentShadingRate",
    "primitiveFragmentShadingRate",
    "attachmentFragmentShadingRate",
];

/// An extension or a feature, and those that cannot be enabled with it.
const CONFLICTS: [(&str, &[&str]); 5] = [
    // 04478 to 04483.
    ("shadingRateImage", SHADING_RATES),
    ("fragmentDensityMap", SHADING_RATES),
    // 03328, 04748.
    ("VK_EXT_buffer_device_address", &["VK_KHR_buffer_device_address", CORE_ADDRESSES]),
    // 08095, 00374.
    ("descriptorBuffer", &["VK_AMD_shader_fragment_mask"]),
    ("VK_KHR_maintenance1", &["VK_AMD_negative_viewport_height"]),
];

/// The extension has a feature of the same name, so this one goes by its struct's too.
const CORE_ADDRESSES: &str = "VkPhysicalDeviceVulkan12Features::bufferDeviceAddress";

/// 10247, on a device without `robustBufferAccessUpdateAfterBind`.
const ROBUST_CONFLICTS: (&str, &[&str]) = (
    "robustBufferAccess",
    &[
        "descriptorBindingUniformBufferUpdateAfterBind",
        "descriptorBindingStorageBufferUpdateAfterBind",
        "descriptorBindingUniformTexelBufferUpdateAfterBind",
        "descriptorBindingStorageTexelBufferUpdateAfterBind",
    ],
);

/// What to enable when creating a device, so that it runs the shaders.
///
/// With the feature `serde`, it serializes as an item of `setups` in `spirv-view needs --json`.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Setup {
    extensions: Vec<&'static str>,
    features: Vec<Feature>,
    pub(super) notes: Vec<Note>,
}

impl Setup {
    /// The device extensions, with those that they depend on, in the order of their names.
    pub fn extensions(&self) -> &[&'static str] {
        &self.extensions
    }

    /// The features. Those of one struct are together.
    ///
    /// From Vulkan 1.2 on, the core's are in `VkPhysicalDeviceVulkan11Features` and its like, which
    /// may not be chained together with the smaller structs that they replace.
    pub fn features(&self) -> &[Feature] {
        &self.features
    }

    /// What could not be judged, what is left to the program, and what was only inferred, in that
    /// order.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub(super) fn choose(
        mut choices: Vec<Vec<Alternative>>,
        device: &Device,
        version: VulkanVersion,
    ) -> Self {
        let mut setup = Self::default();
        // 04451.
        if device.has_extension(PORTABILITY_SUBSET) {
            setup.enable(PORTABILITY_SUBSET, device, version);
        }
        // What has to be enabled anyway may meet a need that leaves more choice.
        choices.sort_by_key(Vec::len);
        for offered in choices {
            if let Some(best) = offered.into_iter().min_by_key(|way| setup.cost(*way)) {
                best.extension().into_iter().for_each(|name| setup.enable(name, device, version));
                best.feature().into_iter().for_each(|feature| setup.add(feature, version));
            }
        }
        for (extension, name) in FEATURES_OF_EXTENSIONS {
            if setup.extensions.contains(&extension)
                && let Some(feature) = gathered(Key::of_core(name), version)
                && setup.features.iter().any(|other| other.structure == feature.structure)
            {
                setup.add(feature, version);
            }
        }
        setup.extensions.sort_unstable();
        setup.features.sort_by_key(|feature| (feature.structure_type(), feature.index()));
        setup
    }

    /// The pairs that it has, but that no device can be created with.
    pub(super) fn conflicts(&self, device: &Device) -> impl Iterator<Item = [&'static str; 2]> {
        let mut ways = table::ROBUST_BUFFER_ACCESS_UPDATE_AFTER_BIND.iter().copied();
        let is_robust = ways.any(|way| device.offers(Alternative(way), device.version()));
        let rows = CONFLICTS.into_iter().chain((!is_robust).then_some(ROBUST_CONFLICTS));
        let pairs = rows.flat_map(|(one, others)| others.iter().map(move |other| [one, *other]));
        pairs.filter(|pair| pair.iter().all(|name| self.has(name)))
    }

    fn has(&self, name: &str) -> bool {
        self.extensions.contains(&name) || self.features.iter().any(|own| is_named(*own, name))
    }

    /// Among equals the first wins, and the table lists the newest struct of the core first.
    fn cost(&self, way: Alternative) -> [bool; 4] {
        let is_its = |name: &str| {
            way.extension() == Some(name) || way.feature().is_some_and(|own| is_named(own, name))
        };
        let conflicts = CONFLICTS.iter().any(|(one, others)| {
            others
                .iter()
                .any(|other| is_its(one) && self.has(other) || is_its(other) && self.has(one))
        });
        let is_new_extension = way.extension().is_some_and(|name| !self.extensions.contains(&name));
        let is_new_feature = way.feature().is_some_and(|feature| !self.has_feature(feature));
        [conflicts, is_new_extension, is_new_feature, way.extension().is_some()]
    }

    fn has_feature(&self, feature: Feature) -> bool {
        self.features.iter().any(|own| own.key() == feature.key())
    }

    /// 02829, 02830, 06532 and 10360: a version's struct replaces the smaller ones.
    fn add(&mut self, feature: Feature, version: VulkanVersion) {
        if !self.has_feature(feature) {
            self.features.push(gathered(feature.key(), version).unwrap_or(feature));
        }
    }

    /// VUID-vkCreateDevice-ppEnabledExtensionNames-01387.
    fn enable(&mut self, extension: &'static str, device: &Device, version: VulkanVersion) {
        if self.extensions.contains(&extension) {
            return;
        }
        self.extensions.push(extension);
        for other in device.dependencies(extension, version).unwrap_or_default() {
            // A device has what its extensions depend on, but need not list what is in its core.
            if device.has_extension(other) || !registry::is_in_core(other, version) {
                self.enable(other, device, version);
            }
        }
    }
}

fn is_named(feature: Feature, name: &str) -> bool {
    name == feature.name() || name.split_once("::") == Some((feature.structure(), feature.name()))
}

/// The feature in `VkPhysicalDeviceVulkan12Features` or one of its like, if this version has it there.
fn gathered(feature: Key, version: VulkanVersion) -> Option<Feature> {
    let way = Alternative(*feature.routes().first()?);
    let is_in_reach = way.version().is_some_and(|since| since <= version);
    way.feature().filter(|feature| is_in_reach && feature.structure.gathers_a_version())
}
