//! What a device supports: what its description states, or else what Vulkan requires of it.

use super::Device;
use crate::generated::vulkan::{self as table, Flag, Member, Promise, Provider, Route};
use crate::needs::limit_table::{self as limits, KnownLimit};
use crate::needs::registry::{self, Key};
use crate::needs::{Alternative, Amount, VulkanVersion};

const TRUE: Flag = Flag("VK_TRUE", 1);

/// A version, and bits that a property has on every device from then on (Vulkan, "Required Limits").
const REQUIRED_PROPERTIES: [(VulkanVersion, &str, Flag); 4] = [
    (VulkanVersion::new(1, 1), "subgroupSupportedStages", table::VK_SHADER_STAGE_COMPUTE_BIT),
    (VulkanVersion::new(1, 1), "subgroupSupportedOperations", table::VK_SUBGROUP_FEATURE_BASIC_BIT),
    (VulkanVersion::new(1, 4), "shaderSignedZeroInfNanPreserveFloat16", TRUE),
    (VulkanVersion::new(1, 4), "shaderSignedZeroInfNanPreserveFloat32", TRUE),
];

/// One feature can promise another, which promises a third. The registry's chains are shorter.
const MAX_PROMISE_DEPTH: u8 = 4;

pub(super) fn required_properties(version: VulkanVersion) -> impl Iterator<Item = (Key, Flag)> {
    let rows = REQUIRED_PROPERTIES.into_iter().filter(move |(since, ..)| *since <= version);
    rows.map(|(_, name, flag)| (Key::of_core(name), flag))
}

impl Device {
    /// Whether a program can use this extension on it.
    pub(in crate::needs) fn has_extension(&self, name: &str) -> bool {
        self.enabled.as_ref().map_or(&self.extensions, |enabled| &enabled.extensions).contains(name)
    }

    /// Whether it was created with the feature of this name.
    pub(in crate::needs) fn has_enabled(&self, name: &str) -> bool {
        self.enabled.iter().flat_map(|enabled| &enabled.features).any(|key| key.name == name)
    }

    /// Whether a program that uses Vulkan `version` can meet a need in this way.
    pub(in crate::needs) fn offers(&self, way: Alternative, version: VulkanVersion) -> bool {
        let can_use = match (&self.enabled, way.feature()) {
            (Some(enabled), Some(feature)) => enabled.features.contains(&feature.key()),
            _ => self.has_member(way.0.1),
        };
        can_use
            && self.provides(way.0.0, version)
            && way.extension().is_none_or(|name| self.has_extension(name))
    }

    /// Whether it has this version or extension, for a program that uses Vulkan `version`.
    pub(in crate::needs) fn provides(&self, provider: Provider, version: VulkanVersion) -> bool {
        match provider {
            Provider::Core(..) => registry::least_version(provider) <= version,
            Provider::Extension(name) => {
                self.extensions.contains(name) && self.dependencies(name, version).is_some()
            }
        }
    }

    /// What `extension` depends on directly, in the way that this device has the most of. `None` if that
    /// way takes a later version.
    pub(in crate::needs) fn dependencies(
        &self,
        extension: &str,
        version: VulkanVersion,
    ) -> Option<&'static [&'static str]> {
        let mut rows = registry::dependencies(extension).peekable();
        if rows.peek().is_none() {
            return Some(&[]);
        }
        let ways = rows.filter(|(least, _)| *least <= version).map(|(_, way)| way);
        let has = |name: &str| self.has_extension(name) || registry::is_in_core(name, version);
        let absent = |way: &[&str]| way.iter().filter(|name| !has(name)).count();
        let fewest = ways.clone().map(absent).min()?;
        // The table has no cycle, and no input leads here.
        ways.filter(|way| absent(way) == fewest)
            .find(|way| way.iter().all(|other| self.dependencies(other, version).is_some()))
    }

    /// Whether it has this feature only because something other than its version promises it.
    pub(in crate::needs) fn only_implies(&self, feature: Key) -> bool {
        !self.members.contains_key(&feature) && !Self::new(self.version).supports(feature)
    }

    pub(in crate::needs) fn stated(&self, key: Key) -> Option<Amount> {
        self.members.get(&key).copied()
    }

    /// The value of a limit, and whether the description states it.
    pub(in crate::needs) fn limit(&self, limit: &'static KnownLimit) -> (Amount, bool) {
        let stated = Key::of(limit.structure, limit.name).and_then(|key| self.stated(key));
        let own = (stated.unwrap_or_else(|| self.guaranteed(limit)), stated.is_some());
        // The VUIDs take the greater of a wider limit and the one that it widens.
        let narrower = limits::ALL.iter().find(|other| other.wider == Some(limit));
        let narrower = narrower.map(|narrower| self.limit(narrower));
        narrower.filter(|(amount, _)| amount.count() > own.0.count()).unwrap_or(own)
    }

    /// Vulkan, "Required Limits", with its footnotes and the rows that are formulas.
    fn guaranteed(&self, limit: &'static KnownLimit) -> Amount {
        let count = |other| self.limit(other).0.count();
        let is_supported = |Route(provider, member): &Route| {
            self.provides(*provider, self.version) && self.has_member(*member)
        };
        let plain = limit.guaranteed(self.version);
        Amount::saturating(match limit {
            _ if *limit == limits::TOTAL_DYNAMIC_BUFFERS => {
                let uniform = count(&limits::LAYOUT_DYNAMIC_UNIFORM_BUFFERS);
                uniform.saturating_add(count(&limits::LAYOUT_DYNAMIC_STORAGE_BUFFERS))
            }
            _ if *limit == limits::MATRIX_RESERVE => count(&limits::COMPUTE_SHARED_MEMORY) / 2,
            _ if *limit == limits::MATRIX_WORKGROUP => {
                let subgroup = self.stated(Key::of_core("subgroupSize"));
                subgroup.map_or(1, Amount::count).saturating_mul(2)
            }
            // Before Vulkan 1.3, nothing bounds the total.
            _ if *limit == limits::INLINE_TOTAL_SIZE && self.version < VulkanVersion::new(1, 3) => {
                u64::MAX
            }
            KnownLimit { only_with: ways @ [_, ..], .. }
                if !ways.iter().copied().flatten().any(is_supported) =>
            {
                0
            }
            KnownLimit { is_by_stage: true, .. }
                if plain == limit.guaranteed(VulkanVersion::FIRST) =>
            {
                let has = |name| u64::from(self.supports(Key::of_core(name)));
                plain.count() / 6 * (3 + 2 * has("tessellationShader") + has("geometryShader"))
            }
            _ => return plain,
        })
    }

    fn has_member(&self, member: Member) -> bool {
        match member {
            Member::Nothing => true,
            Member::Feature(structure, name, _) => self.supports(Key::new(structure, name)),
            Member::Property(structure, name, flag) => {
                Key::of(structure, name).is_some_and(|key| {
                    let is_required =
                        || required_properties(self.version).any(|row| row == (key, flag));
                    self.has_bits(key, flag.1).unwrap_or_else(is_required)
                })
            }
        }
    }

    pub(super) fn supports(&self, feature: Key) -> bool {
        self.supports_within(feature, MAX_PROMISE_DEPTH)
    }

    /// Vulkan, "Feature Requirements".
    fn supports_within(&self, feature: Key, depth: u8) -> bool {
        let has_other = |(structure, name): &(&str, &'static str)| {
            let other = Key::of(structure, name).zip(depth.checked_sub(1));
            other.is_some_and(|(other, depth)| self.supports_within(other, depth))
        };
        let is_kept = |Promise((structure, name), providers, others): &Promise| {
            *name == feature.name
                && Key::of(structure, name) == Some(feature)
                && providers.iter().all(|provider| self.provides(*provider, self.version))
                && others.iter().all(has_other)
        };
        self.has_bits(feature, 1).unwrap_or_else(|| table::PROMISES.iter().any(is_kept))
    }

    /// `None` if the member is not stated.
    fn has_bits(&self, key: Key, bits: u32) -> Option<bool> {
        Some(matches!(self.stated(key)?, Amount::Number(mask) if mask & i64::from(bits) != 0))
    }
}
