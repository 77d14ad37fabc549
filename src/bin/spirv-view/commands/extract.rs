//! `spirv-view extract`.

use spirv_view::reflect::Reflection;
use spirv_view::{Module, edit};

use super::edit_files::EditFiles;
use super::pruning::Pruning;
use crate::entry_choice::{EntryArguments, only_entry_point};
use crate::failure::Result;

/// Keep one entry point, with only the code, variables and capabilities that it needs
#[derive(clap::Args)]
#[command(
    override_usage = "spirv-view extract <FILE> [--entry <NAME[:STAGE]>] [--rename <NEW>] [--prune] -o <OUT>",
    after_help = "\
A module with one entry point needs no --entry.

Examples:
  spirv-view extract all.spv --entry shade --rename main -o shade.spv
  spirv-view extract linked.spv --entry main:vert -o vertex.spv"
)]
pub struct Extract {
    #[command(flatten)]
    entries: EntryArguments,
    /// Give the entry point this name
    #[arg(long, value_name = "NEW", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    rename: Option<String>,
    #[command(flatten)]
    pruning: Pruning,
    #[command(flatten)]
    files: EditFiles,
}

impl Extract {
    pub fn run(self) -> Result {
        self.files.run(|module| {
            let mut reflection = Reflection::new(module)?;
            self.entries.require_in(&mut reflection)?;
            let mut words = edit::extract(only_entry_point(reflection.entry_points(), "--entry")?)?;
            if let Some(options) = self.pruning.options() {
                words = edit::prune(Module::new(&words)?, options)?;
            }
            let Some(name) = &self.rename else { return Ok(words) };
            let alone = Reflection::from_words(&words)?;
            Ok(edit::rename_entry_point(only_entry_point(alone.entry_points(), "--entry")?, name)?)
        })
    }
}
