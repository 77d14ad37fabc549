//! All that some shaders need.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt::Display;

use super::condition::Test;
use super::limit_table::KnownLimit;
use super::requirement::Origin;
use super::together::{PORTABILITY_SUBSET, Vectors};
use super::{
    Alternative, Amount, Condition, Device, DeviceLimit, Requirement, VulkanVersion, registry,
    rules,
};
use crate::Result;
use crate::generated::vulkan::Route;
use crate::reflect::{EntryPoint, Reflection, Slot};

/// What an entry point, a module or several shaders need from a device.
///
/// A device must meet every one of the [`requirements`](Self::requirements),
/// [`limits`](Self::limits) and [`conditions`](Self::conditions). Sizes and counts are those of the
/// reflection, so [specialize](Reflection::specialized) it first.
///
/// With the feature `serde`, it serializes as the JSON of `spirv-view needs --json`.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Needs {
    requirements: Vec<Requirement>,
    limits: Vec<DeviceLimit>,
    /// By their rules' texts.
    conditions: BTreeMap<String, Condition>,
    pub(super) vectors: Vectors,
    pub(super) format_features: BTreeSet<FormatFeature>,
    pub(super) not_in_registry: BTreeSet<String>,
    /// The version that the program uses, if it has said.
    pub(super) vulkan: Option<VulkanVersion>,
}

impl Needs {
    /// The needs of these entry points, which may be of several modules.
    ///
    /// Vulkan takes a module whole. So what it checks then, such as capabilities and the layouts of
    /// blocks, counts for each of the module's entry points. Stages that fit each other as one
    /// pipeline also need what it takes to pass their outputs on.
    ///
    /// # Errors
    ///
    /// If a size or an offset that a limit bounds has no value, or the work passes a limit.
    pub fn new<'r>(entry_points: impl IntoIterator<Item: Borrow<EntryPoint<'r>>>) -> Result<Self> {
        let mut needs = Self::default();
        let entry_points = Vec::from_iter(entry_points.into_iter().map(|entry| *entry.borrow()));
        rules::apply_to_entry_points(entry_points.iter().copied(), &mut needs)?;
        needs.as_one_pipeline(entry_points.into_iter());
        Ok(needs.completed())
    }

    /// The needs of a module and of all its entry points. It need not have any.
    ///
    /// # Errors
    ///
    /// As [`Needs::new`].
    pub fn of_module(reflection: &Reflection<'_>) -> Result<Self> {
        let mut needs = Self::default();
        rules::apply_to_module(reflection, &mut needs)?;
        needs.as_one_pipeline(reflection.entry_points());
        Ok(needs.completed())
    }

    /// Adds the needs of other shaders or of a layout, which are for the same device.
    #[must_use]
    pub fn merge(mut self, other: &Self) -> Self {
        for Requirement { cause, any_of, origin } in &other.requirements {
            let routes: Vec<Route> = any_of.iter().map(|alternative| alternative.0).collect();
            match origin {
                Origin::Usage => self.require(&routes, cause),
                _ => self.declare(*origin, &routes, cause.clone()),
            }
        }
        other.limits.iter().cloned().for_each(|limit| self.add_limit(limit));
        for Condition { test, rule, cause } in other.conditions() {
            self.condition(*test, rule, cause);
        }
        self.vectors.merge(&other.vectors);
        self.format_features.extend(&other.format_features);
        self.not_in_registry.extend(other.not_in_registry.iter().cloned());
        match self.vulkan.max(other.vulkan) {
            Some(version) => self.completed().for_vulkan(version),
            None => self.completed(),
        }
    }

    /// The needs of a program that uses this version: those that it meets by itself are left out.
    ///
    /// A feature stays even if every such device has it, since it must still be enabled. Limits stay
    /// too. [`check`](Self::check) then asks for this version, and uses nothing of a later one. If
    /// several are given, the latest counts.
    #[must_use]
    pub fn for_vulkan(mut self, version: VulkanVersion) -> Self {
        let bare = Device::new(version);
        let is_given = |way: &Alternative| way.feature().is_none() && bare.offers(*way, version);
        self.requirements.retain(|requirement| !requirement.any_of.iter().any(is_given));
        Self { vulkan: self.vulkan.max(Some(version)), ..self }
    }

    /// The versions, extensions, features and properties. Each must be met.
    pub fn requirements(&self) -> &[Requirement] {
        &self.requirements
    }

    /// The limits that apply, each once.
    pub fn limits(&self) -> &[DeviceLimit] {
        &self.limits
    }

    /// The rules that are neither a plain requirement nor a plain limit, in the order of their texts.
    pub fn conditions(&self) -> impl ExactSizeIterator<Item = &Condition> + Clone {
        self.conditions.values()
    }

    /// The device extensions to enable with `extension`, as far as the device lists them.
    ///
    /// They are those that it depends on, directly or not, on the [least
    /// version](Self::least_version). A [`Setup`](super::Setup) has them already.
    pub fn dependencies(&self, extension: &str) -> Vec<&'static str> {
        registry::all_dependencies(extension, self.least_version())
    }

    /// The extensions to enable on every device that lists them, whatever the shaders do.
    ///
    /// A [`Setup`](super::Setup) has them already.
    pub fn enable_if_listed(&self) -> &'static [&'static str] {
        // VUID-VkDeviceCreateInfo-pProperties-04451.
        &[PORTABILITY_SUBSET]
    }

    /// What the formats of bound images must support, by slot.
    ///
    /// Only the program knows those formats, so [`check`](Self::check) gives a note for each.
    pub fn format_features(&self) -> impl ExactSizeIterator<Item = FormatFeature> + Clone {
        self.format_features.iter().copied()
    }

    /// The capabilities, extensions and versions of SPIR-V that the registry lacks, by name.
    ///
    /// Either Vulkan forbids them, as it does `Kernel`, or they are newer than the
    /// [registry](super::registry_version). A name is a module's text, and is not escaped.
    pub fn not_in_registry(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.not_in_registry.iter().map(String::as_str)
    }

    /// The oldest version on which some device could meet the requirements, with extensions.
    pub fn least_version(&self) -> VulkanVersion {
        let each = self.requirements.iter().filter_map(|requirement| {
            requirement.any_of.iter().map(|way| registry::least_version(way.0.0)).min()
        });
        each.fold(self.vulkan.unwrap_or(VulkanVersion::FIRST), Ord::max)
    }

    /// Adds what a module declares. It is listed even if something else asks for the same.
    pub(super) fn declare(&mut self, origin: Origin, routes: &[Route], cause: String) {
        if !self.requirements.iter().any(|known| known.cause == cause) {
            let any_of = routes.iter().copied().map(Alternative).collect();
            self.requirements.push(Requirement { cause, any_of, origin });
        }
    }

    /// Adds what a rule on usage asks for, unless that follows from what is there.
    ///
    /// It replaces what it makes too weak: `Int64Atomics` takes any of three features, but an atomic
    /// on a buffer takes only one of them.
    pub(super) fn require(&mut self, routes: &[Route], cause: impl Display) {
        let implies_it = |known: &Requirement| {
            known.any_of.is_empty() == routes.is_empty()
                && known.any_of.iter().all(|way| routes.contains(&way.0))
        };
        let is_weaker = |known: &Requirement| {
            known.origin != Origin::Language
                && (1..known.any_of.len()).contains(&routes.len())
                && routes.iter().all(|route| known.any_of.contains(&Alternative(*route)))
        };
        if self.requirements.iter().any(implies_it) && !self.requirements.iter().any(is_weaker) {
            return;
        }
        let mut cause = cause.to_string();
        for replaced in self.requirements.extract_if(.., |known| is_weaker(known)) {
            if replaced.origin == Origin::Capability {
                cause = alloc::format!("{}: {cause}", replaced.cause);
            }
        }
        let any_of = routes.iter().copied().map(Alternative).collect();
        self.requirements.push(Requirement { cause, any_of, origin: Origin::Usage });
    }

    /// Asks that a limit reach this amount.
    pub(super) fn reach(
        &mut self,
        limit: &'static KnownLimit,
        amount: Amount,
        cause: impl Display,
    ) {
        match self.limits.iter_mut().find(|known| known.limit == limit) {
            None => self.limits.push(DeviceLimit::new(limit, amount, cause)),
            Some(known) => known.raise(amount, cause),
        }
    }

    /// Asks that a limit reach a count, unless that is 0.
    pub(super) fn count(&mut self, limit: &'static KnownLimit, count: u64, cause: impl Display) {
        if count > 0 {
            self.reach(limit, Amount::saturating(count), cause);
        }
    }

    /// Like [`reach`](Self::reach), for a limit that has more to it than an amount.
    pub(super) fn add_limit(&mut self, added: DeviceLimit) {
        match self.limits.iter_mut().find(|known| known.limit == added.limit) {
            None => self.limits.push(added),
            Some(known) => known.merge(added),
        }
    }

    /// Adds a condition. The `rule` says all that the `test` does, so it tells two apart.
    pub(super) fn condition(&mut self, test: Test, rule: impl Display, cause: impl Display) {
        let new = |rule: &String| Condition { test, rule: rule.clone(), cause: cause.to_string() };
        self.conditions.entry(rule.to_string()).or_insert_with_key(new);
    }
}

/// What the format of a storage image or texel buffer must support, since the shader states none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct FormatFeature {
    pub(super) slot: Slot,
    pub(super) is_write: bool,
}

impl FormatFeature {
    /// Where the view is bound.
    pub fn slot(self) -> Slot {
        self.slot
    }

    /// The name of the bit in `VkFormatFeatureFlags2`.
    pub fn name(self) -> &'static str {
        if self.is_write {
            "VK_FORMAT_FEATURE_2_STORAGE_WRITE_WITHOUT_FORMAT_BIT"
        } else {
            "VK_FORMAT_FEATURE_2_STORAGE_READ_WITHOUT_FORMAT_BIT"
        }
    }
}
