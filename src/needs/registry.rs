//! Look-ups in the table that is generated from Vulkan's registry.

use super::VulkanVersion;
use crate::Str;
use crate::enums::{Capability, ExecutionModel};
use crate::generated::vulkan::{self as table, Flag, Provider, Route};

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

/// The name under which a struct is defined.
pub(super) fn resolve(structure: &str) -> &str {
    table::ALIASES.iter().find(|(alias, _)| *alias == structure).map_or(structure, |(_, own)| own)
}

/// Each least version, with other extensions, that lets `extension` be enabled. The fewest come
/// first. An extension that depends on nothing has none.
pub(super) fn dependencies(
    extension: &str,
) -> impl Iterator<Item = (VulkanVersion, &'static [&'static str])> + Clone {
    let rows = table::DEPENDENCIES.iter().filter(move |(name, ..)| *name == extension);
    rows.map(|(_, (major, minor), others)| (VulkanVersion::from_table(*major, *minor), *others))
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
}
