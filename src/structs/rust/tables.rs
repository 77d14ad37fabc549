//! Writes a table as a constant, of a struct that has a field for each row.
//!
//! So a program can take a row by name, or take the struct apart to be told of any new row.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::Name;
use crate::structs::interface::{Facts, Span};
use crate::structs::scope::Scope;
use crate::structs::unit::{Table, TableKind};

pub(super) fn write(
    out: &mut String,
    table: &Table,
    vulkan: &str,
    scope: &mut Scope,
) -> fmt::Result {
    let (ty, constant, row_type, subject) = match table.kind {
        TableKind::Bindings => ("Bindings", "BINDINGS", "Binding", "The descriptor bindings"),
        TableKind::EntryPoints => ("EntryPoints", "ENTRY_POINTS", "EntryPoint", "The entry points"),
        TableKind::VertexInputs => {
            ("VertexInputs", "VERTEX_INPUTS", "VertexInput", "The vertex attributes")
        }
        TableKind::SpecEntries => {
            ("SpecEntries", "SPEC_ENTRIES", "SpecEntry", "The map entries of the constants")
        }
    };
    let suffix = table.owner.as_ref().map(|owner| format!("_{owner}")).unwrap_or_default();
    let [ty, constant] = [ty, constant].map(|name| scope.make_up(&format!("{name}{suffix}")));
    let row_type = format!("{vulkan}::{row_type}");

    writeln!(out, "\n/// The type of `{constant}`.\n#[derive(Clone, Copy, Debug)]")?;
    writeln!(out, "pub struct {ty} {{")?;
    for row in &table.rows {
        row.comments.iter().try_for_each(|comment| writeln!(out, "    /// {comment}"))?;
        writeln!(out, "    pub {}: {row_type},", Name(&row.name))?;
    }
    writeln!(out, "}}")?;

    let rows: Vec<_> = table.rows.iter().map(|row| format!("self.{}", Name(&row.name))).collect();
    writeln!(out, "\nimpl {ty} {{\n    /// Each of them, in order.")?;
    writeln!(out, "    pub const fn all(self) -> [{row_type}; {}] {{", rows.len())?;
    writeln!(out, "        [{}]\n    }}\n}}", rows.join(", "))?;

    writeln!(out, "\n/// {subject}, by name.\npub const {constant}: {ty} = {ty} {{")?;
    for row in &table.rows {
        writeln!(out, "    {}: {row_type} {{ {} }},", Name(&row.name), fields(&row.facts, vulkan))?;
    }
    writeln!(out, "}};")
}

fn fields(facts: &Facts, vulkan: &str) -> String {
    match facts {
        Facts::Binding { slot, descriptor_type, count, stages } => format!(
            "set: {}, binding: {}, descriptor_type: {}, count: {count:?}, stages: {stages:#X}",
            slot.set,
            slot.binding,
            descriptor_type.to_raw(),
        ),
        Facts::EntryPoint { name, stage, workgroup_size, pushed } => {
            let range = |Span { offset, size }| {
                format!("Some({vulkan}::PushConstantRange {{ offset: {offset}, size: {size} }})")
            };
            format!(
                "name: {vulkan}::c_str(b\"{}\\0\"), stage: {stage:#X}, \
                 workgroup_size: {workgroup_size:?}, push_constants: {}",
                name.escape_ascii(),
                pushed.map_or_else(|| "None".into(), range),
            )
        }
        Facts::VertexInput { location, format } => {
            format!("location: {location}, format: {}", format.to_raw())
        }
        Facts::SpecEntry { spec_id, offset, size } => {
            format!("constant_id: {spec_id}, offset: {offset}, size: {size}")
        }
    }
}
