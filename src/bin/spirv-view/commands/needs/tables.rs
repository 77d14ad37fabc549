//! A shader's needs, for people to read.

use std::io::{self, Write};

use spirv_view::needs::{Needs, NoteKind, Setup, registry_version};

use super::profile::Passed;
use crate::table::Align::{Left, Right};
use crate::table::Table;
use crate::text::printable;

/// `profile` names the one that meets the needs, if one was given, and `passed` has its setups.
pub fn write(
    needs: &Needs,
    profile: Option<&str>,
    passed: &[Passed<'_>],
    out: &mut dyn Write,
) -> io::Result<()> {
    let version = needs.least_version();
    let mut facts = Table::new(&[("", Left), ("", Left)]);
    facts.row(&[&"Vulkan", &format_args!("{version} or later")]);
    if needs.requirements().is_empty() && needs.not_in_registry().len() == 0 {
        facts.row(&[&"Needs", &"no extension, feature or property"]);
    }
    if let Some(name) = profile {
        let mut notes = passed.iter().flat_map(|passed| passed.setup.notes());
        let is_open = notes.any(|note| note.kind() == NoteKind::Unjudged);
        let reservation = if is_open { ", as far as that can be judged" } else { "" };
        facts.row(&[&"Runs on", &format_args!("{name}{reservation}")]);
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
        if let Some(wider) = bound.wider_limit() {
            limits.row(&[&format_args!("or {wider}"), &"", &"", &""]);
        }
    }
    limits.write_titled("Limits", out)?;

    let mut conditions = Table::new(&[("cause", Left), ("needs", Left)]);
    needs
        .conditions()
        .for_each(|condition| conditions.row(&[&condition.cause(), &condition.rule()]));
    conditions.write_titled("Conditions", out)?;

    let mut formats = Table::new(&[("slot", Left), ("its format needs", Left)]);
    needs.format_features().for_each(|feature| formats.row(&[&feature.slot(), &feature.name()]));
    formats.write_titled("Images without a format", out)?;

    let mut unlisted = Table::new(&[("", Left)]);
    needs.not_in_registry().for_each(|name| unlisted.row(&[&name]));
    unlisted.write_titled(&format!("Not in Vulkan's registry {}", registry_version()), out)?;

    passed.iter().try_for_each(|Passed { with, setup }| match passed.len() {
        1 => write_setup("Setup", setup, out),
        _ => write_setup(&printable(&format!("Setup with {}", with.join(" and "))), setup, out),
    })
}

fn write_setup(title: &str, setup: &Setup, out: &mut dyn Write) -> io::Result<()> {
    let mut rows = Table::new(&[("", Left), ("", Left)]);
    setup.extensions().iter().for_each(|name| rows.row(&[&"extension", name]));
    for feature in setup.features() {
        rows.row(&[&"feature", &format_args!("{}::{feature}", feature.structure())]);
    }
    setup.notes().iter().for_each(|note| rows.row(&[&note.kind(), note]));
    rows.write_titled(title, out)
}
