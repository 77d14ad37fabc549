//! The tables behind generic operand access and grammar metadata.
//!
//! Rows refer to each other by number and not by pointer, so a program has nothing to relocate when
//! it starts, and links only the tables that it reads.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::forms;
use super::names::Names;
use super::rust::{OWN_KINDS, all_kinds, intern, kind_number, sparse_table, table};
use super::states::{End, States};
use crate::model::{Category, Grammar, Item};

/// Khronos gives the opcodes from here on to vendors. They are sparse, so the library searches for them.
const FIRST_VENDOR_OPCODE: u32 = 4096;

const IMPORTS: &str = "
use crate::enums::Capability;
use crate::grammar::entry::{Details, details, entry};
use crate::grammar::form::{OperandForm, form};
use crate::grammar::kind::{KindTable, kind};
use crate::grammar::span::{Name, Span, name, span};
use crate::grammar::state::{Presence::*, State, Step::*, state};
use crate::grammar::{Entry, OperandCategory::*, OperandKind};
use crate::Version;
";

struct Tables<'a> {
    grammar: &'a Grammar,
    names: Names,
    states: States<'a>,
    entries: Vec<String>,
    details: Vec<String>,
    forms: Vec<String>,
    /// The form of the operands that start at each state, if an entry starts there.
    form_by_state: BTreeMap<u32, usize>,
    capability_lists: Vec<String>,
    text_lists: Vec<String>,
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

    let mut tables = Tables::new(grammar);
    tables.instructions(&mut out)?;
    tables.kinds(&mut out)?;
    table(&mut out, "ENTRIES", "Entry", &tables.entries);
    table(&mut out, "DETAILS", "Details", &tables.details);
    table(&mut out, "FORMS", "OperandForm", &tables.forms);
    put!(out, "/// By the state that an entry starts at: its row of `FORMS`.");
    sparse_table(&mut out, "FORM_BY_STATE", "u8", 0, &Vec::from_iter(tables.form_by_state));
    table(&mut out, "CAPABILITY_LISTS", "Capability", &tables.capability_lists);
    table(&mut out, "TEXT_LISTS", "&str", &tables.text_lists);
    tables.states.emit(&mut out, &mut tables.names);
    tables.names.emit(&mut out);
    Ok(out)
}

impl<'a> Tables<'a> {
    fn new(grammar: &'a Grammar) -> Self {
        Self {
            grammar,
            names: Names::default(),
            states: States::new(grammar),
            entries: Vec::new(),
            details: Vec::new(),
            forms: vec![forms::NONE.to_owned()],
            form_by_state: BTreeMap::new(),
            capability_lists: Vec::new(),
            text_lists: Vec::new(),
        }
    }

    fn instructions(&mut self, out: &mut String) -> Result<()> {
        let core = &self.grammar.core.instructions;
        put!(out, "pub(crate) const OPCODES: Span = {};", self.add_entries(core, End::Surplus)?);
        for (rule, set) in &self.grammar.extended {
            let end = if rule.is_non_semantic() { End::Ids } else { End::Surplus };
            let span = self.add_entries(&set.instructions, end)?;
            put!(out, "pub(crate) const {}: Span = {span};", set.name.to_uppercase());
        }
        // The core instructions are the first entries.
        let rows: Vec<(u32, usize)> = core
            .iter()
            .map(|item| item.number)
            .take_while(|number| *number < FIRST_VENDOR_OPCODE)
            .zip(0..)
            .collect();
        put!(out, "\n/// By opcode, up to those of vendors: its row of `ENTRIES`.");
        sparse_table(out, "ENTRY_BY_OPCODE", "u16", u16::MAX.into(), &rows);
        let forms: Vec<(u32, usize)> =
            core.iter().map(|item| (item.number, self.add_form(item, End::Surplus))).collect();
        put!(out, "/// By opcode: its row of `FORMS`.");
        sparse_table(out, "FORM_BY_OPCODE", "u8", 0, &forms);
        Ok(())
    }

    fn kinds(&mut self, out: &mut String) -> Result<()> {
        let own = |name: &str| format!("kind({}, Opaque, span(0, 0))", self.names.add(name));
        let mut rows = OWN_KINDS.map(own).to_vec();
        for (_, kind) in all_kinds(self.grammar) {
            let end = if kind.category == Category::Mask { End::NextMaskBit } else { End::Surplus };
            let span = self.add_entries(&kind.enumerants, end)?;
            let (name, category) = (self.names.add(&kind.name), kind.category.rust_name());
            rows.push(format!("/* {} */ kind({name}, {category}, {span})", kind.name));
        }
        ensure!(rows.len() <= 256, "operand kinds no longer fit in a byte");
        table(out, "KINDS", "KindTable", &rows);
        Ok(())
    }

    /// Returns the Rust expression of their span.
    fn add_entries(&mut self, items: &[Item], end: End) -> Result<String> {
        let span = format!("span({}, {})", self.entries.len(), items.len());
        for item in items {
            let Item { spelling, number, .. } = item;
            let details = self.details(item).with_context(|| spelling.clone())?;
            let details = intern(&mut self.details, details);
            let (name, state) = (self.names.add(spelling), self.states.add(item, end)?);
            let form = self.add_form(item, end);
            let known = *self.form_by_state.entry(state.into()).or_insert(form);
            anyhow::ensure!(known == form, "{spelling} shares its operands, but not their form");
            self.entries
                .push(format!("/* {spelling} */ entry({name}, {number}, {state}, {details})"));
        }
        Ok(span)
    }

    fn add_form(&mut self, item: &Item, end: End) -> usize {
        intern(&mut self.forms, forms::of(self.grammar, item, end == End::Ids))
    }

    fn details(&mut self, item: &Item) -> Result<String> {
        let known = self.grammar.core.kinds.iter().filter(|kind| kind.name == "Capability");
        let known: Vec<&String> =
            known.flat_map(|kind| &kind.enumerants).flat_map(|item| &item.names).collect();
        let mut capabilities = Vec::new();
        for name in &item.capabilities {
            ensure!(known.contains(&name), "no capability {name}");
            capabilities.push(format!("Capability::{name}"));
        }
        let quoted = |texts: &[String]| texts.iter().map(|text| format!("{text:?}")).collect();
        let version = |version: Option<(u8, u8)>| match version {
            Some((major, minor)) => format!("Some(Version::new({major}, {minor}))"),
            None => "None".to_owned(),
        };
        Ok(format!(
            "details({}, {}, {}, {}, {}, {})",
            add_list(&mut self.text_lists, quoted(&item.aliases)),
            add_list(&mut self.capability_lists, capabilities),
            add_list(&mut self.text_lists, quoted(&item.extensions)),
            version(item.version),
            version(item.last_version),
            item.provisional
        ))
    }
}

/// Appends `list` to `rows` unless they have it already, and returns the expression of its span.
fn add_list(rows: &mut Vec<String>, list: Vec<String>) -> String {
    let length = list.len();
    let start = (0..=rows.len()).find(|start| rows[*start..].starts_with(&list));
    let start = start.unwrap_or_else(|| {
        rows.extend(list);
        rows.len() - length
    });
    format!("span({start}, {length})")
}
