//! From a physical device of ash 0.38 to a `Device`, and from a `Setup` to a device.
//!
//! The caller makes the Vulkan calls, since they are unsafe. The structs that they take are laid out
//! from the registry, so a feature that ash lacks is queried and enabled like any other.

mod chain;

use alloc::ffi::CString;
use alloc::vec::Vec;

use ash::vk;

use super::registry::{self, Key};
use super::{Amount, Device, Feature, Needs, Setup, VulkanVersion, limit_table};
use crate::generated::ash_0_38::{self as bindings, Features};
use crate::generated::vulkan::{self as table, Structure};
use chain::Chain;

const CORE_FEATURES: &str = "VkPhysicalDeviceFeatures";
const LIMITS: &str = "VkPhysicalDeviceLimits";

/// One of ash's structs of features, such as `vk::PhysicalDeviceVulkan13Features`. It is sealed.
pub trait FeatureStruct: Features {}

impl<T: Features> FeatureStruct for T {}

impl Needs {
    /// Adds the features that are set in one of ash's structs, which the program uses itself.
    ///
    /// Its `p_next` is not read. For a feature that ash lacks, there is
    /// [`with_feature`](Self::with_feature).
    #[must_use]
    pub fn with_features<T: FeatureStruct>(mut self, features: &T) -> Self {
        for (structure, name, is_set) in members(features) {
            if is_set {
                self.require_for_program(Key::new(structure, name));
            }
        }
        self.completed()
    }
}

impl Device {
    /// Describes a physical device, for an instance that was created for Vulkan `version`.
    ///
    /// `extensions` are the device's. The closures pass their arguments, whose chains are ready, to
    /// `get_physical_device_properties2` and `get_physical_device_features2`. The first is called
    /// twice. The result has the earlier of `version` and the device's own.
    pub fn from_ash(
        version: VulkanVersion,
        extensions: &[vk::ExtensionProperties],
        mut get_properties: impl FnMut(&mut vk::PhysicalDeviceProperties2<'_>),
        get_features: impl FnOnce(&mut vk::PhysicalDeviceFeatures2<'_>),
    ) -> Self {
        let mut core = vk::PhysicalDeviceProperties2::default();
        get_properties(&mut core);
        let vk::PhysicalDeviceProperties { api_version, limits, .. } = core.properties;
        let mut device = Self::new(version.min(VulkanVersion::from_raw(api_version)));
        for name in extensions.iter().filter_map(|listed| listed.extension_name_as_c_str().ok()) {
            device.add_extension(&name.to_string_lossy());
        }
        // What a driver lists is no mistake.
        device.unknown_names.clear();
        let numbers = bindings::limits(&limits).map(|(name, value)| (name, Amount::Number(value)));
        let sizes = bindings::sizes(&limits).map(|(name, size)| (name, Amount::Size(size)));
        for (name, value) in numbers.into_iter().chain(sizes) {
            device.add_property(LIMITS, name, value);
        }

        let mut properties = Chain::new(device.structs().filter(|structure| is_tested(structure)));
        let p_next = properties.link();
        get_properties(&mut vk::PhysicalDeviceProperties2 { p_next, ..Default::default() });
        let mut features = Chain::new(device.structs().filter(|structure| structure.has_features));
        let mut head =
            vk::PhysicalDeviceFeatures2 { p_next: features.link(), ..Default::default() };
        get_features(&mut head);
        for (structure, name, is_set) in members(&head.features) {
            device.add_feature(structure.name, name, is_set);
        }
        for (structure, name, value) in properties.values().chain(features.values()) {
            device.add_property(structure.name, name, value);
        }
        device
    }

    /// The structs that it has and that can be chained to a query, some under several names.
    fn structs(&self) -> impl Iterator<Item = &'static Structure> {
        let heads = [
            vk::StructureType::PHYSICAL_DEVICE_FEATURES_2.as_raw(),
            vk::StructureType::PHYSICAL_DEVICE_PROPERTIES_2.as_raw(),
        ];
        table::STRUCTS.iter().copied().filter(move |structure| {
            !heads.contains(&structure.structure_type)
                && structure.providers.iter().any(|own| self.provides(*own, self.version()))
        })
    }
}

impl Setup {
    /// Calls `create` with a `VkDeviceCreateInfo` that has the extensions and the features.
    ///
    /// `create` adds the queues, and passes it to `create_device` before it returns. It may chain
    /// other structs, but the program's own features belong in the
    /// [needs](Needs::with_features), since Vulkan refuses two structs for one feature.
    pub fn with_create_info<R>(&self, create: impl FnOnce(vk::DeviceCreateInfo<'_>) -> R) -> R {
        let names = Vec::from_iter(self.extensions().iter().flat_map(|name| CString::new(*name)));
        let names = Vec::from_iter(names.iter().map(|name| name.as_ptr()));
        let (core, chained): (Vec<Feature>, Vec<Feature>) =
            self.features().iter().partition(|feature| feature.structure() == CORE_FEATURES);
        let core =
            bindings::core_features(|at| core.iter().any(|feature| feature.index() == at).into());
        let mut chain = Chain::new(chained.iter().map(|feature| feature.structure));
        chained.iter().for_each(|feature| chain.enable(*feature));
        let info = vk::DeviceCreateInfo { p_next: chain.link(), ..Default::default() };
        create(info.enabled_extension_names(&names).enabled_features(&core))
    }
}

/// Each feature of one of ash's structs, and whether it is set.
fn members<T: Features>(
    features: &T,
) -> impl Iterator<Item = (&'static Structure, &'static str, bool)> {
    registry::structure(T::NAME).into_iter().flat_map(|structure| {
        let values = structure.fields.iter().zip(features.values());
        values.map(move |(field, value)| (structure, field.0, value != vk::FALSE))
    })
}

/// Whether a verdict can depend on these properties. A layer may object to a struct that is newer
/// than itself, so the others are not queried.
fn is_tested(structure: &Structure) -> bool {
    let limits = limit_table::ALL.iter().map(|limit| &limit.structure);
    let mut tested =
        limits.chain(table::TESTED_STRUCTS).filter_map(|name| registry::structure(name));
    tested.any(|tested| tested.structure_type == structure.structure_type)
}
