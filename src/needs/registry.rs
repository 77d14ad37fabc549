//! Look-ups in the table that is generated from Vulkan's registry.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::VulkanVersion;
use crate::Str;
use crate::enums::{Capability, ExecutionModel};
use crate::generated::vulkan::{
    self as table, Field, Flag, KnownExtension, Member, Provider, Route, Structure,
};

/// The version of Vulkan's registry that the answers come from, such as `1.4.360`.
pub fn registry_version() -> &'static str {
    table::VERSION
}

/// The ways to meet a capability. It has none if the registry lacks it.
pub(super) fn capability(capability: Capability) -> &'static [Route] {
    let found = table::CAPABILITIES.binary_search_by_key(&capability.0, |(number, _)| *number);
    found.ok().and_then(|at| table::CAPABILITIES.get(at)).map_or(&[], |(_, routes)| routes)
}

/// The ways to meet an extension of SPIR-V. It has none if the registry lacks it.
pub(super) fn extension(name: Str<'_>) -> &'static [Route] {
    table::EXTENSIONS.iter().find(|(known, _)| name == *known).map_or(&[], |(_, routes)| routes)
}

pub(super) fn flag_named(name: &str) -> Option<Flag> {
    table::FLAGS.iter().copied().find(|flag| flag.0 == name)
}

pub(super) fn stage_flag(stage: ExecutionModel) -> Option<Flag> {
    let bit = stage.to_vulkan()?;
    table::FLAGS.iter().copied().find(|flag| flag.1 == bit && flag.0.starts_with("VK_SHADER_STAGE"))
}

/// The routes of a property, each testing it for this `flag`.
pub(super) fn with_flag(routes: &[Route], flag: Flag) -> Vec<Route> {
    let testing = |route: &Route| match route.1 {
        Member::Property(structure, name, _) => {
            Route(route.0, Member::Property(structure, name, flag))
        }
        _ => *route,
    };
    routes.iter().map(testing).collect()
}

pub(super) fn vulkan_extension(name: &str) -> Option<&'static KnownExtension> {
    let found = table::VULKAN_EXTENSIONS.binary_search_by_key(&name, |known| known.0);
    table::VULKAN_EXTENSIONS.get(found.ok()?)
}

/// Whether this version has taken the extension into the core.
pub(super) fn is_in_core(extension: &str, version: VulkanVersion) -> bool {
    let since = vulkan_extension(extension).and_then(|known| known.2);
    since.is_some_and(|(major, minor)| VulkanVersion::from_table(major, minor) <= version)
}

pub(super) fn structure(name: &str) -> Option<&'static Structure> {
    let found = table::STRUCTS.binary_search_by_key(&name, |known| known.name);
    table::STRUCTS.get(found.ok()?).copied()
}

impl Structure {
    /// An extension's struct ends in its vendor's tag, unless it is an alias of one of the core's.
    fn is_of_core(&self) -> bool {
        !self.defined_as.ends_with(|last: char| last.is_ascii_uppercase())
    }

    /// Whether it is `VkPhysicalDeviceVulkan12Features` or one of its like.
    pub(super) fn gathers_a_version(&self) -> bool {
        self.name.starts_with("VkPhysicalDeviceVulkan1")
    }

    /// The structs whose members may be given through this one, itself first.
    pub(super) fn family(&'static self) -> impl Iterator<Item = &'static Self> {
        let others = if self.is_of_core() { table::STRUCTS } else { &[] };
        let is_relative = |other: &&Self| other.is_of_core() && other.name == other.defined_as;
        [self].into_iter().chain(others.iter().copied().filter(is_relative))
    }

    pub(super) fn member(&'static self, name: &str) -> Option<(Key, Field)> {
        self.family().find_map(|home| {
            let field = home.fields.iter().find(|field| field.0 == name)?;
            Some((Key::new(home, field.0), *field))
        })
    }
}

/// A feature or a property, whichever struct it is given through.
///
/// Within the core, a name means one thing. An extension's struct is either an alias of one of the
/// core's, or has members of its own: `bufferDeviceAddress` of the EXT is not that of Vulkan 1.2.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) struct Key {
    pub(super) name: &'static str,
    /// `None` for the core.
    owner: Option<&'static str>,
}

impl Key {
    pub(super) const fn of_core(name: &'static str) -> Self {
        Self { name, owner: None }
    }

    pub(super) fn new(structure: &Structure, name: &'static str) -> Self {
        match name {
            _ if !structure.is_of_core() => Self { name, owner: Some(structure.defined_as) },
            // `VkPhysicalDeviceVulkan11Properties` has these under longer names.
            "supportedStages" => Self::of_core("subgroupSupportedStages"),
            "supportedOperations" => Self::of_core("subgroupSupportedOperations"),
            "quadOperationsInAllStages" => Self::of_core("subgroupQuadOperationsInAllStages"),
            _ => Self::of_core(name),
        }
    }

    /// For names that come from the tables, and so are known to belong together.
    pub(super) fn of(structure_name: &str, name: &'static str) -> Option<Self> {
        Some(Self::new(structure(structure_name)?, name))
    }

    /// Every way to enable this feature. The struct that gathers a version's features is first.
    pub(super) fn routes(self) -> Vec<Route> {
        let mut routes = Vec::new();
        for home in table::STRUCTS.iter().filter(|home| home.has_features) {
            let index = home.fields.iter().position(|field| field.0 == self.name);
            if let Some(index) = index.filter(|_| Self::new(home, self.name) == self) {
                let member = Member::Feature(home, self.name, index as u8);
                routes.extend(home.providers.iter().map(|provider| Route(*provider, member)));
            }
        }
        routes.sort_by_key(|route| match route {
            Route(Provider::Core(..), Member::Feature(home, ..)) => {
                u8::from(!home.gathers_a_version())
            }
            _ => 2,
        });
        routes
    }
}

/// Each least version, with other extensions, that lets `extension` be enabled. The fewest come
/// first. An extension that depends on nothing has none.
pub(super) fn dependencies(
    extension: &str,
) -> impl Iterator<Item = (VulkanVersion, &'static [&'static str])> + Clone {
    let start = table::DEPENDENCIES.partition_point(|(name, ..)| *name < extension);
    let rows =
        table::DEPENDENCIES.iter().skip(start).take_while(move |(name, ..)| *name == extension);
    rows.map(|(_, (major, minor), others)| (VulkanVersion::from_table(*major, *minor), *others))
}

/// Every extension that some way to enable `extension` takes on this version, by name.
pub(super) fn all_dependencies(extension: &str, version: VulkanVersion) -> Vec<&'static str> {
    let (mut found, mut pending) = (BTreeSet::new(), Vec::from([extension]));
    while let Some(next) = pending.pop() {
        let version = vulkan_extension(next)
            .map_or(version, |known| version.max(least_version(Provider::Extension(known.0))));
        let ways = dependencies(next).filter(|(least, _)| *least <= version).map(|(_, way)| way);
        // Where the version makes an extension needless, there is a way without it.
        let is_roundabout = |way: &[&str]| {
            let is_part = |other: &[&str]| other.iter().all(|name| way.contains(name));
            ways.clone().any(|other| other.len() < way.len() && is_part(other))
        };
        for name in ways.clone().filter(|way| !is_roundabout(way)).flatten() {
            if found.insert(*name) {
                pending.push(name);
            }
        }
    }
    found.into_iter().collect()
}

/// The oldest version on which a device can have this provider.
pub(super) fn least_version(provider: Provider) -> VulkanVersion {
    match provider {
        Provider::Core(major, minor) => VulkanVersion::from_table(major, minor),
        // The table has no cycle, and no input leads here.
        Provider::Extension(name) => dependencies(name)
            .map(|(version, others)| {
                let theirs = others.iter().map(|other| least_version(Provider::Extension(other)));
                theirs.fold(version, Ord::max)
            })
            .min()
            .unwrap_or(VulkanVersion::FIRST),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_extension_has_a_least_version() {
        let of = |name| least_version(Provider::Extension(name));
        assert!(table::DEPENDENCIES.iter().all(|(name, ..)| of(name).major() == 1));
        assert_eq!(of("VK_KHR_8bit_storage"), VulkanVersion::new(1, 0));
        assert_eq!(of("VK_KHR_ray_query"), VulkanVersion::new(1, 1));
    }

    #[test]
    fn each_limit_is_a_member_of_its_struct() {
        for limit in crate::needs::limit_table::ALL {
            let fields = structure(limit.structure).expect(limit.structure).fields;
            assert!(fields.iter().any(|field| field.0 == limit.name), "{}", limit.name);
        }
    }

    #[test]
    fn each_promise_names_features_that_exist() {
        for table::Promise(promised, _, given) in table::PROMISES {
            for (structure, name) in given.iter().chain([promised]) {
                assert!(Key::of(structure, name).is_some(), "{structure} {name}");
            }
        }
    }
}
