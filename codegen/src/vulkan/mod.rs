//! What Vulkan's registry says that a device needs for each capability and SPIR-V extension.
//!
//! `registry` reads a `vk.xml`, and `record` picks the facts for a `table`. That is committed, so
//! that the Rust code can be written again without the XML.

pub mod ash;
mod depends;
mod member;
mod promises;
mod record;
mod registry;
mod structs;
pub mod table;
#[cfg(test)]
mod tests;
pub mod vuids;

use anyhow::{Context, Result};

use crate::model::Grammar;
use crate::output::Files;

pub const TABLE_PATH: &str = "codegen/vulkan.txt";

/// The text of the table for this `vk.xml`.
pub fn record(xml: &str) -> Result<String> {
    let document = roxmltree::Document::parse(xml).context("the registry is not XML")?;
    let registry = registry::Registry::read(document.root_element())?;
    Ok(table::render(&record::facts(&registry)?))
}

/// The table and the list of ash's structs, and the code that is written from them.
pub fn files(grammar: &Grammar, table: String, ash_structs: String) -> Result<Files> {
    let facts = table::parse(&table).context(TABLE_PATH)?;
    Ok(Files::from([
        ("src/generated/vulkan.rs".to_owned(), crate::emit::vulkan::file(grammar, &facts)?),
        ("src/generated/ash_0_38.rs".to_owned(), crate::emit::ash::file(&facts, &ash_structs)?),
        (TABLE_PATH.to_owned(), table),
        (ash::PATH.to_owned(), ash_structs),
    ]))
}
