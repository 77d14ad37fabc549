//! Finds the struct through which each version or extension offers a feature or a property.

use anyhow::{Context, Result, ensure};

use super::registry::Registry;
use super::table::{Member, Route};

/// The only members whose names changed when they were gathered in a `VkPhysicalDeviceVulkan*`.
const SUBGROUP_MEMBERS: [(&str, &str); 3] = [
    ("subgroupSupportedStages", "supportedStages"),
    ("subgroupSupportedOperations", "supportedOperations"),
    ("subgroupQuadOperationsInAllStages", "quadOperationsInAllStages"),
];

/// A feature or a property, with every struct that has it.
pub struct Wanted<'r, 'a> {
    registry: &'r Registry<'a>,
    homes: Vec<Home<'a>>,
    /// For a property, what it is tested for.
    value: Option<&'a str>,
}

struct Home<'a> {
    structure: &'a str,
    member: &'a str,
    index: usize,
    core_version: Option<&'a str>,
}

impl<'r, 'a> Wanted<'r, 'a> {
    pub fn new(
        registry: &'r Registry<'a>,
        structure: &'a str,
        member: &'a str,
        value: Option<&'a str>,
    ) -> Result<Self> {
        let named = registry.resolve(structure);
        let is_core = registry.core_version(named).is_some();
        let is_it = |it: &&str| *it == member || SUBGROUP_MEMBERS.contains(&(member, it));
        let mut homes = Vec::new();
        for (structure, definition) in &registry.structs {
            let Some(index) = definition.members.iter().position(is_it) else { continue };
            let core_version = registry.core_version(structure);
            // Within the core, a name means one thing. Two extensions may each have their own.
            if *structure == named || (is_core && core_version.is_some()) {
                homes.push(Home {
                    structure,
                    member: definition.members[index],
                    index,
                    core_version,
                });
            }
        }
        ensure!(homes.iter().any(|home| home.structure == named), "{structure} has no {member}");
        homes.sort_by_key(|home| !home.structure.starts_with("VkPhysicalDeviceVulkan1"));
        Ok(Self { registry, homes, value })
    }

    /// Through the struct that gathers a version's members, and through any that is older.
    pub fn core_routes(&self) -> Vec<Route> {
        let mut routes: Vec<Route> = Vec::new();
        for home in &self.homes {
            let is_older = |version: &&str| routes.iter().all(|it| **version < *it.provider);
            if let Some(version) = home.core_version.filter(is_older) {
                routes.push(self.route(version, home.structure, home));
            }
        }
        routes
    }

    /// Through the extension's own struct, if it has one.
    pub fn extension_route(&self, extension: &str) -> Result<Option<Route>> {
        Ok(self.registry.provider(extension)?.types().find_map(|ty| {
            let home =
                self.homes.iter().find(|home| home.structure == self.registry.resolve(ty))?;
            Some(self.route(extension, ty, home))
        }))
    }

    /// Through the oldest core struct, for an extension that only adds a bit to a mask.
    pub fn borrowed_route(&self, extension: &str) -> Result<Route> {
        let oldest = self.homes.iter().min_by_key(|home| home.core_version);
        let home = oldest.filter(|_| self.value.is_some());
        let home = home.with_context(|| format!("no struct of {extension} has the feature"))?;
        Ok(self.route(extension, home.structure, home))
    }

    fn route(&self, provider: &str, structure: &str, home: &Home<'_>) -> Route {
        let (structure, name) = (structure.to_owned(), home.member.to_owned());
        let member = match self.value {
            Some(value) => Member::Property { structure, name, value: value.to_owned() },
            None => Member::Feature { structure, name, index: home.index as u32 },
        };
        Route { provider: provider.to_owned(), member }
    }
}
