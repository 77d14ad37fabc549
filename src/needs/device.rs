//! A description of a device.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;

use super::{Alternative, Amount, DeviceLimit, Setup, VulkanVersion, registry};
use crate::generated::vulkan::{Member, PROMISES, Provider, Route};

const SUBGROUP_STAGES: &str = "subgroupSupportedStages";
const SUBGROUP_OPERATIONS: &str = "subgroupSupportedOperations";

/// A version, and bits that a property has on every device from then on (Vulkan, "Required Limits").
const REQUIRED_PROPERTIES: [(VulkanVersion, &str, &str); 4] = [
    (VulkanVersion::new(1, 1), SUBGROUP_STAGES, "VK_SHADER_STAGE_COMPUTE_BIT"),
    (VulkanVersion::new(1, 1), SUBGROUP_OPERATIONS, "VK_SUBGROUP_FEATURE_BASIC_BIT"),
    (VulkanVersion::new(1, 4), "shaderSignedZeroInfNanPreserveFloat16", "VK_TRUE"),
    (VulkanVersion::new(1, 4), "shaderSignedZeroInfNanPreserveFloat32", "VK_TRUE"),
];

/// What a device, or every device of some class, supports.
///
/// Structs and members have their names in Vulkan, such as `shaderInt8`, and not those of ash. A
/// feature or a property may be given through any struct that has it, the core's or an extension's.
/// Other names do no harm.
///
/// | If something is | It counts as |
/// |---|---|
/// | Not stated | What Vulkan requires of every device with that version and those extensions |
/// | Stated more than once | The more capable value |
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Device {
    version: VulkanVersion,
    extensions: BTreeSet<String>,
    /// Features and properties, by [`key`].
    members: BTreeMap<String, Amount>,
    /// Once it is created, the only features that count.
    enabled: Option<BTreeSet<String>>,
}

impl Device {
    /// A device with only what this version requires.
    pub fn new(version: VulkanVersion) -> Self {
        Self { version, extensions: BTreeSet::new(), members: BTreeMap::new(), enabled: None }
    }

    /// The device once it is created with this `setup`, to check shaders that are loaded later.
    ///
    /// It keeps its properties, but has only the setup's extensions and features. Add any others
    /// that you enabled.
    #[must_use]
    pub fn created_with(&self, setup: &Setup) -> Self {
        let extensions = setup.extensions().iter().copied().map(String::from).collect();
        let enabled = setup.features().iter().map(|it| key(it.structure(), it.name())).collect();
        Self { extensions, enabled: Some(enabled), ..self.clone() }
    }

    /// Its version.
    pub fn version(&self) -> VulkanVersion {
        self.version
    }

    /// Adds a device extension. Add all that it has, since some depend on others.
    pub fn add_extension(&mut self, name: &str) -> &mut Self {
        self.extensions.insert(name.into());
        self
    }

    /// States whether it supports a feature.
    pub fn add_feature(&mut self, structure: &str, name: &str, is_supported: bool) -> &mut Self {
        if let Some(enabled) = self.enabled.as_mut().filter(|_| is_supported) {
            enabled.insert(key(structure, name));
        }
        self.add_property(structure, name, u32::from(is_supported))
    }

    /// States a limit, a mask, or a Boolean property as 0 or 1.
    pub fn add_property(
        &mut self,
        structure: &str,
        name: &str,
        value: impl Into<Amount>,
    ) -> &mut Self {
        let (key, value) = (key(structure, name), value.into());
        let is_mask = [SUBGROUP_STAGES, SUBGROUP_OPERATIONS].contains(&key.as_str());
        let known = self.members.entry(key).or_insert(value);
        *known = match (*known, value) {
            (Amount::Number(old), Amount::Number(new)) if is_mask => Amount::Number(old | new),
            (old, new) => old.widened(new, name),
        };
        self
    }

    /// Adds a bit to a mask by its name, such as `VK_SHADER_STAGE_FRAGMENT_BIT`.
    pub fn add_flag(&mut self, structure: &str, name: &str, flag: &str) -> &mut Self {
        self.add_property(structure, name, registry::flag_named(flag).map_or(0, |flag| flag.1))
    }

    pub(super) fn has_extension(&self, name: &str) -> bool {
        self.extensions.contains(name)
    }

    /// Whether a program that uses Vulkan `version` can meet a need in this way.
    pub(super) fn offers(&self, alternative: Alternative, version: VulkanVersion) -> bool {
        let Route(provider, member) = alternative.0;
        self.provides(provider, version)
            && match member {
                Member::Nothing => true,
                Member::Feature(structure, name, _) => self.has_feature(&key(structure.0, name)),
                Member::Property(structure, name, flag) => {
                    let key = key(structure, name);
                    self.has_bits(&key, flag.1).unwrap_or_else(|| self.must_have(&key, flag.0))
                }
            }
    }

    pub(super) fn limit(&self, limit: &DeviceLimit) -> Amount {
        let stated = self.members.get(&key(limit.structure(), limit.name()));
        stated.copied().unwrap_or_else(|| limit.guaranteed(self.version))
    }

    fn provides(&self, provider: Provider, version: VulkanVersion) -> bool {
        match provider {
            Provider::Core(major, minor) => VulkanVersion::from_table(major, minor) <= version,
            Provider::Extension(name) => {
                self.has_extension(name) && registry::least_version(provider) <= version
            }
        }
    }

    fn has_feature(&self, wanted: &str) -> bool {
        if let Some(enabled) = &self.enabled {
            return enabled.contains(wanted);
        }
        self.has_bits(wanted, 1).unwrap_or_else(|| {
            let mut promises = PROMISES.iter().filter(|(.., name)| wanted.ends_with(name));
            promises.any(|(provider, structure, name)| {
                key(structure, name) == wanted && self.provides(*provider, self.version)
            })
        })
    }

    /// `None` if the member is not stated.
    fn has_bits(&self, key: &str, bits: u32) -> Option<bool> {
        let stated = self.members.get(key)?;
        Some(matches!(stated, Amount::Number(mask) if mask & i64::from(bits) != 0))
    }

    fn must_have(&self, key: &str, flag: &str) -> bool {
        REQUIRED_PROPERTIES.iter().any(|it| it.0 <= self.version && (it.1, it.2) == (key, flag))
    }
}

/// The same text for a member, whichever struct it is given through.
///
/// Within the core, a name means one thing. An extension's struct is either an alias of one of the
/// core's, or has members of its own: `bufferDeviceAddress` of the EXT is not that of Vulkan 1.2.
fn key(structure: &str, name: &str) -> String {
    let structure = registry::resolve(structure);
    let has_vendor_suffix = structure.ends_with(|c: char| c.is_ascii_uppercase());
    match (structure, name) {
        _ if has_vendor_suffix => format!("{structure}::{name}"),
        // `VkPhysicalDeviceVulkan11Properties` has these under longer names.
        ("VkPhysicalDeviceSubgroupProperties", "supportedStages") => SUBGROUP_STAGES.into(),
        ("VkPhysicalDeviceSubgroupProperties", "supportedOperations") => SUBGROUP_OPERATIONS.into(),
        (_, "quadOperationsInAllStages") => "subgroupQuadOperationsInAllStages".into(),
        _ => name.into(),
    }
}
