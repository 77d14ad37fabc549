//! `--profile FILE[:NAME]`: a device, or a class of them, from a file of Vulkan Profiles JSON.

mod capability;
mod file;

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Map, Value};
use spirv_view::needs::{Device, Needs};

use super::parse_version;
use crate::failure::{Failure, Result};
use crate::input;
use crate::text::short_list;
use capability::Fact;

/// Each list of alternatives multiplies the devices, and every shader is held against them all.
const MAX_DEVICES: usize = 256;
/// Over all of those devices. `vulkaninfo` writes about a thousand for one.
const MAX_FACTS: usize = 1 << 20;

type Object = Map<String, Value>;
/// The error is the cause, without the file's name.
type Parsed<T> = std::result::Result<T, String>;

pub struct Profile {
    name: String,
    /// One for each choice among the profile's alternatives, with the names that were chosen.
    devices: Vec<(Device, Vec<String>)>,
}

impl Profile {
    pub fn read(argument: &Path) -> Result<Self> {
        let (path, name) = file::split(argument);
        let profile = file::read(path).and_then(|json| Self::new(&json, name));
        profile.map_err(|cause| Failure::Input(cause).in_file(input::name(path)))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// A device of the profile may have any one of its alternatives, so each must do.
    pub fn check(&self, needs: &Needs) -> Result {
        let (mut complaints, mut seen) = (Vec::new(), BTreeSet::new());
        for (device, chosen) in &self.devices {
            let lacking = needs.check(device).err().map(|lacking| lacking.to_string());
            let Some(lacking) = lacking.filter(|text| seen.insert(text.clone())) else { continue };
            let with = if chosen.is_empty() { "" } else { " with " };
            complaints.push(format!("on {}{with}{}, {lacking}", self.name, chosen.join(" and ")));
        }
        if complaints.is_empty() { Ok(()) } else { Err(Failure::Input(complaints.join("; "))) }
    }

    fn new(json: &Value, wanted: Option<&str>) -> Parsed<Self> {
        let section = |key| {
            json.get(key).and_then(Value::as_object).ok_or(format!(
                "this is not Vulkan Profiles JSON, as `vulkaninfo --json` writes: it has no object \"{key}\""
            ))
        };
        let (profiles, capabilities) = (section("profiles")?, section("capabilities")?);
        let (name, profile) = choose(profiles, wanted)?;
        let version = profile.get("api-version").and_then(Value::as_str).and_then(parse_version);
        let version =
            version.ok_or(format!("{name:.64} has no \"api-version\" such as \"1.3.204\""))?;

        let (mut devices, mut facts_left) = (vec![(Device::new(version), Vec::new())], MAX_FACTS);
        let mut facts_of_each = 0;
        for alternatives in capability_lists(profiles, name)? {
            if devices.len().saturating_mul(alternatives.len()) > MAX_DEVICES {
                return Err(format!("its alternatives describe more than {MAX_DEVICES} devices"));
            }
            let choices: Vec<_> = alternatives
                .iter()
                .map(|name| Ok((*name, capability::facts(capabilities, name, &mut facts_left)?)))
                .collect::<Parsed<_>>()?;
            facts_of_each += choices.iter().map(|(_, facts)| facts.len()).max().unwrap_or(0);
            if facts_of_each * devices.len() * choices.len() > MAX_FACTS {
                return Err(capability::TOO_MUCH.into());
            }
            devices = with_one_of(devices, &choices);
        }
        Ok(Self { name: format!("{name:.200}"), devices })
    }
}

fn choose<'a>(profiles: &'a Object, wanted: Option<&str>) -> Parsed<(&'a str, &'a Value)> {
    let names = || short_list(profiles.keys().map(|name| format!("{name:.200}")));
    let found = match (wanted, profiles.len()) {
        (Some(name), _) => profiles
            .get_key_value(name)
            .ok_or_else(|| format!("there is no profile `{name}`; there are {}", names())),
        (None, 0 | 1) => profiles.iter().next().ok_or("it has no profile".into()),
        (None, _) => Err(format!("it has several profiles, so add :NAME with one of {}", names())),
    };
    found.map(|(name, profile)| (name.as_str(), profile))
}

/// The capabilities of a profile and of those that it builds on. A device has one of each list.
fn capability_lists<'a>(profiles: &'a Object, root: &'a str) -> Parsed<BTreeSet<Vec<&'a str>>> {
    let (mut pending, mut seen, mut lists) = (vec![root], BTreeSet::from([root]), BTreeSet::new());
    while let Some(name) = pending.pop() {
        let profile = profiles.get(name).ok_or_else(|| {
            format!("{root:.64} builds on the profile `{name:.64}`, which is not in this file")
        })?;
        let malformed = |key| format!("\"{key}\" of {name:.64} is not a list of names");
        if let Some(parents) = profile.get("profiles") {
            let parents = names(parents).ok_or_else(|| malformed("profiles"))?;
            pending.extend(parents.into_iter().filter(|parent| seen.insert(parent)));
        }
        // Its "optionals" and its "fallback" are not promised.
        let items = profile.get("capabilities").and_then(Value::as_array);
        for item in items.ok_or_else(|| malformed("capabilities"))? {
            let list = item.as_str().map(|name| vec![name]).or_else(|| names(item));
            lists
                .insert(list.filter(|it| !it.is_empty()).ok_or_else(|| malformed("capabilities"))?);
        }
    }
    Ok(lists)
}

fn names(list: &Value) -> Option<Vec<&str>> {
    list.as_array()?.iter().map(Value::as_str).collect()
}

fn with_one_of(
    devices: Vec<(Device, Vec<String>)>,
    choices: &[(&str, Vec<Fact<'_>>)],
) -> Vec<(Device, Vec<String>)> {
    let copies =
        devices.into_iter().flat_map(|it| std::iter::repeat_n(it, choices.len()).zip(choices));
    let extended = copies.map(|((mut device, mut chosen), (name, facts))| {
        facts.iter().for_each(|fact| fact.add_to(&mut device));
        chosen.extend((choices.len() > 1).then(|| format!("{name:.64}")));
        (device, chosen)
    });
    extended.collect()
}
