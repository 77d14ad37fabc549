//! The typed writers, and the routine that tests them.

mod arguments;
mod exercise;
mod instructions;
mod parameters;

use std::collections::BTreeMap;

use anyhow::Result;

pub use exercise::every_writer;

use super::rust;
use crate::model::Grammar;

const PRELUDE: &str = "use crate::write::generated::prelude::*;\n\n";

const ROOT: &str = "
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::new_without_default, clippy::too_many_arguments)]

/// Writers of extended instructions. Each takes the id of its set's import as `set`.
pub mod ext;
mod parameters;
pub use parameters::*;

mod prelude {
    pub(super) use super::parameters::*;
    pub(super) use crate::enums::WithParameters;
    pub(super) use crate::enums::parameters::MaskWithParameters;
    pub(super) use crate::write::draft::Draft;
    pub(super) use crate::write::operands::Encode;
    pub(super) use crate::write::parameters::{Enumerant, Mask};
    pub(super) use crate::write::shape::{Extent, Shape, optional, required};
    pub(super) use crate::write::{Text, Writer};
    pub(super) use crate::{Error, ErrorKind, Id, Opcode, Result, enums, op};
    pub(super) use alloc::vec::Vec;
}

";

/// The text of each file, by its path below `src/write/generated/`.
pub fn files(grammar: &Grammar) -> Result<BTreeMap<String, String>> {
    let mut files: BTreeMap<String, String> = BTreeMap::new();
    for item in &grammar.core.instructions {
        let file = files.entry(rust::subject(item)).or_insert_with(|| PRELUDE.to_owned());
        instructions::writer(file, &grammar.core, None, item);
    }
    let mut root = ROOT.to_owned();
    for subject in files.keys() {
        put!(root, "mod {subject}; pub use {subject}::*;");
    }
    let mut sets = String::new();
    for (rule, set) in &grammar.extended {
        put!(sets, "/// Writers for the views of [`ext::{0}`](crate::ext::{0}).", set.name);
        put!(sets, "pub mod {};", set.name);
        let mut file = PRELUDE.to_owned();
        for item in &set.instructions {
            instructions::writer(&mut file, &grammar.core, Some(rule), item);
        }
        files.insert(format!("ext/{}", set.name), file);
    }
    let parameters = PRELUDE.to_owned() + &parameters::kinds(&grammar.core)?;
    let fixed = [("mod", root), ("ext/mod", sets), ("parameters", parameters)];
    files.extend(fixed.map(|(name, text)| (name.to_owned(), text)));
    Ok(files)
}
