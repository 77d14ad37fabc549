//! `--profile FILE[:NAME]`: a device, or a class of them, from a file of Vulkan Profiles JSON.

mod capability;
mod file;
mod lineage;

use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

use serde::Serialize;
use serde_json::{Map, Value};
use spirv_view::needs::{Device, Needs, Setup, VulkanVersion};

use crate::failure::{Failure, Result};
use crate::input;
use capability::{Fact, Reader};
use lineage::{Document, Generation};

/// Each list of alternatives multiplies the devices, and every shader is held against them all.
const MAX_DEVICES: usize = 256;
/// Over all of those devices. `vulkaninfo` writes about a thousand for one.
const MAX_FACTS: usize = 1 << 20;
/// Finding what an unknown name was meant to be takes a search of the registry.
const MAX_SPELLING_CHECKS: usize = 1000;

type Object = Map<String, Value>;
/// The error is the cause, without the file's name.
type Parsed<T> = std::result::Result<T, String>;
/// One for each choice among a profile's alternatives, with the names that were chosen.
type Devices = Vec<(Device, Vec<String>)>;

pub struct Profile {
    name: String,
    devices: Devices,
    /// Each starts with the file's name.
    pub warnings: Vec<String>,
}

/// What to enable on the devices of a profile.
#[derive(Serialize)]
pub struct Passed<'p> {
    /// The alternatives of the first device that takes this setup.
    pub with: &'p [String],
    #[serde(flatten)]
    pub setup: Setup,
}

impl Profile {
    pub fn read(argument: &Path) -> Result<Self> {
        let (path, name) = file::split(argument);
        Self::new(path, name).map_err(|cause| Failure::Input(cause).in_file(input::name(path)))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// A device of the profile may have any one of its alternatives, so each must do.
    pub fn check(&self, needs: &Needs) -> Result<Vec<Passed<'_>>> {
        let (mut passed, mut complaints, mut seen) =
            (Vec::<Passed<'_>>::new(), Vec::new(), BTreeSet::new());
        for (device, chosen) in &self.devices {
            match needs.check(device) {
                Ok(setup) if passed.iter().any(|known| known.setup == setup) => {}
                Ok(setup) => passed.push(Passed { with: chosen, setup }),
                Err(lacking) if seen.insert(lacking.to_string()) => {
                    let with = if chosen.is_empty() { "" } else { " with " };
                    complaints.push(format!(
                        "on {}{with}{}, {lacking}",
                        self.name,
                        chosen.join(" and ")
                    ));
                }
                Err(_) => {}
            }
        }
        if complaints.is_empty() { Ok(passed) } else { Err(Failure::Input(complaints.join("; "))) }
    }

    fn new(path: &Path, wanted: Option<&str>) -> Parsed<Self> {
        let document = Document::read(path)?;
        let name = document.choose(wanted)?;
        let mut reader = Reader {
            allowance: MAX_FACTS,
            unknown_names: BTreeSet::new(),
            warnings: BTreeSet::new(),
        };
        let generations = lineage::generations(document, &name, &mut reader.warnings)?;
        let devices = devices(&generations, &mut reader)?;
        let unknown = reader.unknown_names.iter().take(MAX_SPELLING_CHECKS);
        let misspelled =
            unknown.filter(|name| name.suggestion().is_some()).map(ToString::to_string);
        let warnings = reader.warnings.iter().cloned().chain(misspelled);
        let warnings =
            warnings.map(|warning| format!("{}: {warning}", input::name(path))).collect();
        Ok(Self { name: format!("{name:.200}"), devices, warnings })
    }
}

fn devices(generations: &[Generation], reader: &mut Reader) -> Parsed<Devices> {
    let mut devices = vec![(Device::new(VulkanVersion::new(1, 0)), Vec::new())];
    let (mut facts_of_each, mut seen) = (0, BTreeSet::new());
    for Generation { version, document, lists, place } in generations {
        for (device, _) in &mut devices {
            device.raise_version(*version);
        }
        // A list that a parent has too would only multiply the devices.
        let is_new = |list: &&Vec<String>| {
            list.len() == 1 || seen.insert((Rc::as_ptr(document), list.to_vec()))
        };
        for alternatives in lists.iter().filter(is_new) {
            if devices.len().saturating_mul(alternatives.len()) > MAX_DEVICES {
                return Err(format!("its alternatives describe more than {MAX_DEVICES} devices"));
            }
            let mut choices = Vec::new();
            for name in alternatives {
                let facts = reader.facts(&document.capabilities, name);
                choices.push((name.as_str(), facts.map_err(|cause| format!("{place}{cause}"))?));
            }
            facts_of_each += choices.iter().map(|(_, facts)| facts.len().max(1)).max().unwrap_or(0);
            if facts_of_each * devices.len() * choices.len() > MAX_FACTS {
                return Err(capability::TOO_MUCH.into());
            }
            devices = with_one_of(devices, &choices, reader);
        }
    }
    Ok(devices)
}

fn with_one_of(
    devices: Devices,
    choices: &[(&str, Vec<Fact<'_>>)],
    reader: &mut Reader,
) -> Devices {
    let copies = devices
        .into_iter()
        .flat_map(|device| std::iter::repeat_n(device, choices.len()).zip(choices));
    let extended = copies.map(|((mut device, mut chosen), (name, facts))| {
        facts.iter().for_each(|fact| fact.add_to(&mut device));
        reader.unknown_names.extend(device.take_unknown_names());
        chosen.extend((choices.len() > 1).then(|| format!("{name:.64}")));
        (device, chosen)
    });
    extended.collect()
}
