//! A shader's needs, for people to read.

use std::io::{self, Write};

use spirv_view::needs::{Needs, registry_version};

use crate::table::Align::{Left, Right};
use crate::table::Table;

/// `passed` names the profile that meets the needs, if one was given.
pub fn write(needs: &Needs, passed: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
    let version = needs.least_version();
    let mut facts = Table::new(&[("", Left), ("", Left)]);
    facts.row(&[&"Vulkan", &format_args!("{version} or later")]);
    if needs.requirements().is_empty() && needs.not_in_registry().len() == 0 {
        facts.row(&[&"Needs", &"no extension, feature or property"]);
    }
    if let Some(name) = passed {
        facts.row(&[&"Runs on", &name]);
    }
    facts.write(out)?;

    let mut requirements = Table::new(&[("cause", Left), ("needs", Left)]);
    for requirement in needs.requirements() {
        let Some((first, rest)) = requirement.any_of().split_first() else {
            requirements.row(&[&requirement.cause(), &"something that Vulkan does not offer"]);
            continue;
        };
        requirements.row(&[&requirement.cause(), first]);
        rest.iter().for_each(|other| requirements.row(&[&"", &format_args!("or {other}")]));
    }
    requirements.write_titled("Needs", out)?;

    let guaranteed = format!("guaranteed in {version}");
    let mut limits =
        Table::new(&[("limit", Left), ("needs", Right), (&guaranteed, Right), ("cause", Left)]);
    for bound in needs.limits() {
        limits.row(&[&bound.name(), &bound.amount(), &bound.guaranteed(version), &bound.cause()]);
    }
    limits.write_titled("Limits", out)?;

    let mut formats = Table::new(&[("slot", Left), ("its format needs", Left)]);
    needs.format_features().for_each(|it| formats.row(&[&it.slot(), &it.name()]));
    formats.write_titled("Images without a format", out)?;

    let mut unlisted = Table::new(&[("", Left)]);
    needs.not_in_registry().for_each(|name| unlisted.row(&[&name]));
    unlisted.write_titled(&format!("Not in Vulkan's registry {}", registry_version()), out)
}
