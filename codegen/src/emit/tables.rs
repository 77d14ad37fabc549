//! The tables behind generic operand access and grammar metadata.

use anyhow::{Context, Result, ensure};
use heck::ToShoutySnakeCase;

use super::rust::{OWN_KINDS, all_kinds, intern, kind_number, live, table};
use super::states::{End, States};
use crate::model::{CORE, Category, Facts, Grammar, Item};

const IMPORTS: &str = "
use crate::enums::Capability;
use crate::grammar::entry::{Details, details, entry};
use crate::grammar::kind::{KindTable, kind};
use crate::grammar::state::{Presence::*, State, Step::*, state};
use crate::grammar::{Entry, OperandCategory, OperandKind};
use crate::Version;
";

struct Tables<'a> {
    grammar: &'a Grammar,
    out: String,
    states: States<'a>,
    details: Vec<String>,
}

pub fn all(grammar: &Grammar, sdk: &str) -> Result<String> {
    let mut out = format!("{IMPORTS}\n");
    let (major, minor) = grammar.version;
    put!(out, "/// The Vulkan SDK release whose grammar this crate is built from.");
    put!(out, "pub const SDK_VERSION: &str = {sdk:?};\n");
    put!(out, "/// The newest SPIR-V version that the grammar describes.");
    put!(out, "pub const SPIRV_VERSION: Version = Version::new({major}, {minor});\n");
    put!(out, "impl OperandKind {{");
    for kind in &grammar.core.kinds {
        let (name, number) = (&kind.name, kind_number(grammar, &kind.name));
        put!(out, "/// The grammar's `{name}`.\npub const {name}: Self = Self({number});");
    }
    put!(out, "}}\n");

    let mut tables = Tables { grammar, out, states: States::new(grammar), details: Vec::new() };
    tables.entries("OPCODES", &grammar.core.instructions, End::Surplus)?;
    for (rule, set) in &grammar.extended {
        let end = if rule.is_non_semantic() { End::Ids } else { End::Surplus };
        tables.entries(&set.name.to_uppercase(), &set.instructions, end)?;
    }
    tables.kinds()?;
    table(&mut tables.out, "DETAILS", "Details", &tables.details);
    tables.states.emit(&mut tables.out);
    Ok(tables.out)
}

impl Tables<'_> {
    fn kinds(&mut self) -> Result<()> {
        let own = |name: &str| format!("kind({name:?}, OperandCategory::Opaque, &[])");
        let mut rows = OWN_KINDS.map(own).to_vec();
        for (set, kind) in all_kinds(self.grammar) {
            let (category, end) = match kind.category {
                Category::Id => ("Id", None),
                Category::Literal => ("Literal", None),
                Category::Value => ("Enumerant", Some(End::Surplus)),
                Category::Mask => ("Mask", Some(End::NextMaskBit)),
            };
            let mut entries = "[]".to_owned();
            if let Some(end) = end {
                let prefix = if set.name == CORE { "" } else { &set.name };
                entries = format!("{prefix} {} values", kind.name).to_shouty_snake_case();
                self.entries(&entries, &kind.enumerants, end)?;
            }
            rows.push(format!("kind({:?}, OperandCategory::{category}, &{entries})", kind.name));
        }
        ensure!(rows.len() <= 256, "operand kinds no longer fit in a byte");
        table(&mut self.out, "KINDS", "KindTable", &rows);
        Ok(())
    }

    fn entries(&mut self, name: &str, items: &[Item], end: End) -> Result<()> {
        let mut rows = Vec::new();
        for item in live(items) {
            let facts = item.facts.as_ref().context("a live item has facts")?;
            let details = self.details(item, facts).with_context(|| facts.spelling.clone())?;
            let details = intern(&mut self.details, details);
            let state = self.states.add(item, end)?;
            rows.push(format!("entry({:?}, {}, {state}, {details})", facts.spelling, item.number));
        }
        table(&mut self.out, name, "Entry", &rows);
        Ok(())
    }

    fn details(&self, item: &Item, facts: &Facts) -> Result<String> {
        let known = self.grammar.core.kinds.iter().filter(|kind| kind.name == "Capability");
        let known: Vec<&String> =
            known.flat_map(|k| &k.enumerants).flat_map(|e| &e.names).collect();
        let mut paths = Vec::new();
        for name in &facts.capabilities {
            ensure!(known.contains(&name), "no capability {name}");
            paths.push(format!("Capability::{name}"));
        }
        let version = |version: Option<(u8, u8)>| match version {
            Some((major, minor)) => format!("Some(Version::new({major}, {minor}))"),
            None => "None".to_owned(),
        };
        Ok(format!(
            "details(&{:?}, &[{}], &{:?}, {}, {}, {})",
            aliases(item, facts),
            paths.join(", "),
            facts.extensions,
            version(facts.version),
            version(facts.last_version),
            facts.provisional
        ))
    }
}

/// The grammar's aliases, and published names that it has since dropped.
fn aliases(item: &Item, facts: &Facts) -> Vec<String> {
    let mut aliases = facts.aliases.clone();
    if item.names.len() > aliases.len() + 1 {
        let prefix = if facts.class.is_empty() { "" } else { "Op" };
        for name in item.names.iter().map(|name| format!("{prefix}{name}")) {
            if name != facts.spelling {
                intern(&mut aliases, name);
            }
        }
    }
    aliases
}
