//! The commands, one to a file.

mod check;
mod compare;
mod completions;
mod convert;
mod dis;
mod edit_files;
mod edit_folder;
mod extract;
mod layout;
mod needs;
mod pruning;
mod rebind;
mod reflect;
mod reflecting;
mod relocate;
mod specialize;
mod stats;
mod strip;
mod structs;
mod validate;

use spirv_view::reflect::Reflection;
use spirv_view::{Id, Instruction, Opcode, Str};

use crate::failure::Result;
use crate::spec_values::SpecValues;

/// A warning if the module has no entry point of any kind, as a half-written one may not.
fn missing_entry_point(reflection: &Reflection<'_>) -> Option<&'static str> {
    let mut opcodes = reflection.module().instructions().map(Instruction::opcode);
    let is_unreflected =
        |opcode| matches!(opcode, Opcode::GraphEntryPointARM | Opcode::ConditionalEntryPointINTEL);
    let has_none = reflection.entry_points().len() == 0 && !opcodes.any(is_unreflected);
    has_none.then_some("the module has no entry point; it may be a library, or truncated")
}

/// The warnings of the commands that report on each file by itself.
fn file_warnings(reflection: &Reflection<'_>, spec: &SpecValues) -> impl Iterator<Item = String> {
    let no_entry_point = missing_entry_point(reflection).map(str::to_owned);
    // The files of a folder may have different constants, so this is no error.
    no_entry_point.into_iter().chain(spec.unused_by(reflection))
}

/// `%28 (albedo)`, for the commands that say what they changed.
fn variable_label(id: Id, name: Option<Str<'_>>) -> String {
    name.map_or_else(|| id.to_string(), |name| format!("{id} ({name:.64})"))
}

/// The warning for one of a reflection's unbound variables.
fn unbound_variable(id: Id) -> String {
    format!("variable {id} looks like a resource, but is no descriptor binding")
}

#[derive(clap::Subcommand)]
pub enum Command {
    Validate(validate::Validate),
    Reflect(reflect::Reflect),
    Layout(layout::Layout),
    Needs(needs::Needs),
    Structs(structs::Structs),
    Compare(compare::Compare),
    Check(check::Check),
    Dis(dis::Dis),
    Stats(stats::Stats),
    Rebind(rebind::Rebind),
    Specialize(specialize::Specialize),
    Relocate(relocate::Relocate),
    Extract(extract::Extract),
    Convert(convert::Convert),
    Strip(strip::Strip),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Self::Validate(command) => command.run(),
            Self::Reflect(command) => command.run(),
            Self::Layout(command) => command.run(),
            Self::Needs(command) => command.run(),
            Self::Structs(command) => command.run(),
            Self::Compare(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Dis(command) => command.run(),
            Self::Stats(command) => command.run(),
            Self::Rebind(command) => command.run(),
            Self::Specialize(command) => command.run(),
            Self::Relocate(command) => command.run(),
            Self::Extract(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Strip(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
