//! Holds needs against a device, and chooses what to enable.

use alloc::vec::Vec;

use super::{Alternative, Device, Feature, Lack, Lacking, Needs, VulkanVersion, registry};
use crate::base::sort::sort;
use crate::enums::Capability;

/// What to enable when creating a device, so that it runs the shaders.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Setup {
    extensions: Vec<&'static str>,
    features: Vec<Feature>,
}

impl Needs {
    /// Checks that a device meets every need, and chooses a way to meet each.
    ///
    /// It takes what is free first, then the core's features, and then extensions. The program is
    /// taken to use the device's version, unless [`for_vulkan`](Self::for_vulkan) says otherwise.
    ///
    /// # Errors
    ///
    /// With all that the device lacks. What is [not in the registry](Self::not_in_registry) counts.
    pub fn check(&self, device: &Device) -> Result<Setup, Lacking> {
        let found = device.version();
        let needed = self.vulkan.unwrap_or(found);
        let version = needed.min(found);
        let mut lacks = Vec::from_iter((found < needed).then_some(Lack::Version { needed, found }));
        let mut choices = Vec::new();
        for requirement in self.requirements() {
            let offered =
                requirement.any_of.iter().copied().filter(|it| device.offers(*it, version));
            match Vec::from_iter(offered) {
                none if none.is_empty() => {
                    lacks.push(Lack::Requirement { needed: requirement.clone() })
                }
                offered => choices.push(offered),
            }
        }
        for limit in self.limits() {
            let found = device.limit(limit);
            if !limit.is_met_by(found) {
                lacks.push(Lack::Limit { needed: limit.clone(), found });
            }
        }
        lacks.extend(self.not_in_registry.iter().cloned().map(|name| Lack::NotInRegistry { name }));
        if lacks.is_empty() {
            Ok(Setup::choose(choices, device, version))
        } else {
            Err(Lacking(lacks))
        }
    }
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

    fn choose(mut choices: Vec<Vec<Alternative>>, device: &Device, version: VulkanVersion) -> Self {
        let mut setup = Self::default();
        // What has to be enabled anyway may meet a need that leaves more choice.
        choices.sort_by_key(Vec::len);
        for offered in choices {
            if let Some(best) = offered.into_iter().min_by_key(|it| setup.cost(*it)) {
                best.extension().into_iter().for_each(|it| setup.enable(it, device, version));
                setup.add(best.feature());
            }
        }
        setup.add_companions();
        sort(&mut setup.extensions);
        setup.features.sort_by_key(|feature| (feature.structure_type(), feature.index()));
        setup
    }

    /// Among equals the first wins, and the table lists the newest struct of the core first.
    fn cost(&self, alternative: Alternative) -> (bool, bool, bool) {
        let is_new_extension =
            alternative.extension().is_some_and(|it| !self.extensions.contains(&it));
        let is_new_feature = alternative.feature().is_some_and(|it| !self.features.contains(&it));
        (is_new_extension, is_new_feature, alternative.extension().is_some())
    }

    fn add(&mut self, feature: Option<Feature>) {
        self.features.extend(feature.filter(|it| !self.features.contains(it)));
    }

    /// VUID-vkCreateDevice-ppEnabledExtensionNames-01387.
    fn enable(&mut self, extension: &'static str, device: &Device, version: VulkanVersion) {
        if self.extensions.contains(&extension) {
            return;
        }
        self.extensions.push(extension);
        // A device need not list an extension that its version has taken into the core.
        let absent = |others: &[&str]| others.iter().filter(|it| !device.has_extension(it)).count();
        let ways = registry::dependencies(extension).filter(|(least, _)| *least <= version);
        let best = ways.map(|(_, others)| others).min_by_key(|others| absent(others));
        for other in best.unwrap_or_default().iter().filter(|it| device.has_extension(it)) {
            self.enable(other, device, version);
        }
    }

    /// Adds the features that `vkCreateDevice` asks for beside those that were chosen.
    fn add_companions(&mut self) {
        // VUID-VkPhysicalDeviceVariablePointersFeatures-variablePointers-01431.
        if let Some(chosen) = self.features.iter().find(|it| it.name() == "variablePointers") {
            self.add_beside(*chosen, Capability::VariablePointersStorageBuffer);
        }
        // VUID-VkDeviceCreateInfo-ppEnabledExtensions-02835.
        let is_of_1_2 = |it: &Feature| it.structure() == "VkPhysicalDeviceVulkan12Features";
        if self.extensions.contains(&"VK_EXT_shader_viewport_index_layer")
            && let Some(chosen) = self.features.iter().copied().find(is_of_1_2)
        {
            self.add_beside(chosen, Capability::ShaderViewportIndex);
            self.add_beside(chosen, Capability::ShaderLayer);
        }
    }

    /// Adds the feature of a capability, through the struct of one that was `chosen`.
    fn add_beside(&mut self, chosen: Feature, capability: Capability) {
        let mut features =
            registry::capability(capability).iter().filter_map(|it| Alternative(*it).feature());
        self.add(features.find(|it| it.structure() == chosen.structure()));
    }
}
