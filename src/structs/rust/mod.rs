//! Writes bindings as Rust: a module for each shader, and then the plain names.
//!
//! There are no inner attributes, which `include!` refuses. Paths start with `core` and not with
//! `::core`, which the edition of 2015, `rustc`'s default, does not find.

mod structs;
mod tables;

use alloc::collections::BTreeMap;
use alloc::string::String;
use core::fmt::{self, Display, Formatter, Write};

use super::catalog::{Catalog, Remarks};
use super::options::Options;
use super::reserved::is_rust_keyword;
use super::unit::Unit;
use structs::StructWriter;

const ALLOWED: &str =
    "dead_code, unused_imports, nonstandard_style, clippy::all, clippy::pedantic, clippy::nursery";

/// The types of the tables' rows. They are inside the first shader's module, which the others
/// import them from, so that they take no name from the program that includes the file.
const VULKAN_TYPES: &str = include_str!("vulkan.rs.in");

/// Where the types of the rows are: a shader's module, and the module inside that.
type VulkanPath<'s> = (&'s str, String);

pub(super) fn write(
    f: &mut Formatter<'_>,
    catalog: &Catalog<'_>,
    options: &Options,
) -> fmt::Result {
    let mut vulkan_path = None;
    for unit in &catalog.units {
        writeln!(f, "\n/// The bindings of one shader.")?;
        unit.remarks.iter().try_for_each(|remark| writeln!(f, "/// {remark}"))?;
        writeln!(f, "#[rustfmt::skip]\n#[allow({ALLOWED})]\npub mod {} {{", Name(unit.name))?;
        let mut items = String::new();
        write_items(&mut items, unit, catalog, options, &mut vulkan_path)?;
        write_indented(f, items.trim_start())?;
        writeln!(f, "}}")?;
    }

    // Modules and structs share a namespace.
    let is_module =
        |name: &str| catalog.units.binary_search_by_key(&name, |unit| unit.name).is_ok();
    for (name, id) in catalog.plain_names.iter().filter(|(name, _)| !is_module(name)) {
        let Some(shared) = catalog.structs.get(id.0) else { continue };
        writeln!(f, "\n#[allow(unused_imports)]")?;
        write_import(f, "self", (shared.home, &shared.name), name)?;
    }
    Ok(())
}

fn write_items<'s>(
    out: &mut String,
    unit: &Unit<'s>,
    catalog: &Catalog<'_>,
    options: &Options,
    vulkan_path: &mut Option<VulkanPath<'s>>,
) -> fmt::Result {
    let mut scope = unit.scope.clone();
    let vulkan = scope.make_up("vulkan");
    if let Some((home, name)) = vulkan_path {
        write_import(out, "super", (home, name), &vulkan)?;
    } else {
        writeln!(out, "/// The types of the tables' rows, which all shaders share.")?;
        writeln!(out, "pub mod {vulkan} {{")?;
        write_indented(out, VULKAN_TYPES)?;
        writeln!(out, "}}")?;
        *vulkan_path = Some((unit.name, vulkan.clone()));
    }

    let names: BTreeMap<_, _> =
        unit.structs.iter().map(|(name, id)| (*id, name.as_str())).collect();
    let writer = StructWriter { options, names, vulkan: &vulkan };
    for (name, id) in &unit.structs {
        let Some(shared) = catalog.structs.get(id.0) else { continue };
        if (shared.home, &shared.name) == (unit.name, name) {
            writer.write(out, name, &shared.definition, &shared.remarks)?;
            writer.write_zero_default(out, name, &shared.definition)?;
        } else {
            writeln!(out)?;
            write_import(out, "super", (shared.home, &shared.name), name)?;
        }
    }
    if let Some(spec) = &unit.spec_struct {
        writer.write(out, &spec.name, &spec.definition, &Remarks::default())?;
        writer.write_values(out, spec)?;
    }
    unit.tables.iter().try_for_each(|table| tables::write(out, table, &vulkan, &mut scope))
}

fn write_import(
    out: &mut dyn Write,
    start: &str,
    (module, item): (&str, &str),
    name: &str,
) -> fmt::Result {
    write!(out, "pub use {start}::{}::{}", Name(module), Name(item))?;
    if item != name {
        write!(out, " as {}", Name(name))?;
    }
    writeln!(out, ";")
}

fn write_indented(out: &mut dyn Write, text: &str) -> fmt::Result {
    let indent = |line: &str| if line.is_empty() { "" } else { "    " };
    text.lines().try_for_each(|line| writeln!(out, "{}{line}", indent(line)))
}

struct Name<'a>(&'a str);

impl Display for Name<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if is_rust_keyword(self.0) { "r#" } else { "" }, self.0)
    }
}
