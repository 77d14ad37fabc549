//! Writes Rust source from the model. rustfmt lays it out afterwards.

/// Appends a formatted line to a `String`.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        $out.push_str(&format!($($format)*));
        $out.push('\n');
    }};
}

pub mod ash;
mod enums;
mod exercise;
mod extended;
mod forms;
mod names;
mod opcodes;
mod parameters;
mod rust;
mod states;
mod tables;
mod views;
pub mod vulkan;
mod write;

use std::collections::BTreeMap;

use anyhow::Result;

use crate::model::Grammar;
use crate::output::Files;

const BANNER: &str = "\
// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

";

/// Imports the helpers that generated code calls, all of them, to keep the emitters simple.
const PRELUDE: &str = "use crate::generated::prelude::*;\n\n";

const ROOT: &str = "
#![allow(non_camel_case_types, non_upper_case_globals)]

#[cfg(all(feature = \"needs\", feature = \"ash-0-38\"))]
pub(crate) mod ash_0_38;
pub(crate) mod enums;
pub(crate) mod ext;
pub(crate) mod op;
pub(crate) mod opcodes;
pub(crate) mod parameters;
pub(crate) mod spec_operation;
pub(crate) mod tables;
pub(crate) mod views;
#[cfg(feature = \"needs\")]
pub(crate) mod vulkan;

mod prelude {
    pub(crate) use super::{enums, tables};
    pub(crate) use crate::enums::WithParameters;
    pub(crate) use crate::enums::parameters::{MaskLayout, MaskWithParameters, mask_parameters};
    pub(crate) use crate::enums::macros::{enumerant_kind, mask_kind};
    pub(crate) use crate::ext::ExtInstruction;
    pub(crate) use crate::instruction::field::{Cursor, Pairs};
    pub(crate) use crate::grammar::OperandKind;
    pub(crate) use crate::instruction::view::{View, debug_view, sealed};
    pub(crate) use crate::{Id, Instruction, Opcode, Result, Str};
    pub(crate) use core::fmt;
}
";

pub fn files(grammar: &Grammar, sdk: &str) -> Result<Files> {
    let mut files = Files::new();
    let mut add = |name: &str, parts: &[&str]| {
        files.insert(format!("src/generated/{name}.rs"), BANNER.to_owned() + &parts.concat());
    };
    let core = &grammar.core;
    add("mod", &[ROOT]);
    add("opcodes", &[PRELUDE, &opcodes::constants(core), &opcodes::shapes(core)?]);
    add("op", &[PRELUDE, &opcodes::op_enum(core)]);
    add("enums", &[PRELUDE, &enums::kinds(grammar, core)]);
    add("parameters", &[PRELUDE, &parameters::kinds(core)?]);
    add("spec_operation", &[PRELUDE, &parameters::spec_operation(core)?]);
    add("tables", &[&tables::all(grammar, sdk)?]);

    let mut subjects: BTreeMap<String, String> = BTreeMap::new();
    for item in &core.instructions {
        views::core_view(subjects.entry(rust::subject(item)).or_default(), item);
    }
    let mut modules = String::new();
    for (subject, text) in &subjects {
        put!(modules, "mod {subject}; pub use {subject}::*;");
        add(&format!("views/{subject}"), &[PRELUDE, text]);
    }
    add("views/mod", &[&modules]);

    add("ext/mod", &[PRELUDE, &extended::sets(grammar)]);
    for (_, set) in &grammar.extended {
        add(&format!("ext/{}", set.name), &[PRELUDE, &extended::set(grammar, set)]);
    }

    for (name, text) in write::files(grammar)? {
        files.insert(format!("src/write/generated/{name}.rs"), BANNER.to_owned() + &text);
    }

    let accessors = ("every_accessor", exercise::every_accessor(grammar)?);
    for (name, routine) in [accessors, ("every_writer", write::every_writer(grammar)?)] {
        files.insert(format!("tests/generated/{name}.rs"), BANNER.to_owned() + &routine);
    }
    Ok(files)
}
