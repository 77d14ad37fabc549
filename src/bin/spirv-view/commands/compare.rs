//! `spirv-view compare`.

use std::io::Write;
use std::path::{Path, PathBuf};

use spirv_view::pipeline::reload::Changes;
use spirv_view::reflect::OwnedReflection;

use crate::entry_choice::EntryArguments;
use crate::failure::{Failure, Result, tell_warnings};
use crate::input::{self, Format};
use crate::output;
use crate::spec_values::{SeenConstants, SpecArguments, SpecValues};
use crate::table::Align::Left;
use crate::table::Table;
use crate::text::{joined, or_dash};

/// Say what changed between two versions of a shader, and what a hot reload must redo
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spirv-view compare old/lit.spv lit.spv
  spirv-view compare --json --entry main:frag old/lit.spv lit.spv")]
pub struct Compare {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    spec: SpecArguments,
    #[command(flatten)]
    entries: EntryArguments,
    #[command(flatten)]
    format: Format,
    /// The module as it was, or - for standard input
    old: PathBuf,
    /// The module as it is
    new: PathBuf,
}

impl Compare {
    pub fn run(self) -> Result {
        input::refuse_repeated_stdin([&self.old, &self.new])?;
        let spec = self.spec.collect()?;
        let (old, new) = (self.open(&self.old, &spec)?, self.open(&self.new, &spec)?);
        let (mut old, mut new) = (old.as_reflection(), new.as_reflection());
        let (mut choice, mut spec_ids) = (self.entries.choice(), SeenConstants::default());
        for reflection in [&mut old, &mut new] {
            choice.apply(reflection);
            spec_ids.note(reflection, &spec);
        }
        choice.finish()?;
        spec_ids.refuse_unused(&spec)?;
        let changes = Changes::between(&old, &new).map_err(|error| {
            let is_old = Changes::between(&old, &old).is_err();
            Failure::input(error).in_file(input::name(if is_old { &self.old } else { &self.new }))
        })?;
        output::to_stdout(|out| {
            if self.json { output::write_json(out, &changes) } else { write(&changes, out) }
        })
    }

    fn open(&self, path: &Path, spec: &SpecValues) -> Result<OwnedReflection> {
        self.format.with_module(path, |module| {
            let name = input::name(path);
            let reflection = spec.reflect(module, |all| tell_warnings(&name, all))?;
            tell_warnings(&name, super::missing_entry_point(&reflection))?;
            Ok(reflection.into())
        })
    }
}

fn write(changes: &Changes<'_>, out: &mut dyn Write) -> Result {
    if changes.is_empty() {
        return Ok(writeln!(out, "No change")?);
    }
    let columns = ["What", "Name", "Change", "Was", "Is", "Redo"].map(|heading| (heading, Left));
    Table::new(&columns).write_with(out, |row| {
        changes.as_slice().iter().try_for_each(|change| {
            let mut what = change.subject().to_string();
            what.extend(change.place().map(|place| format!(" {place}")));
            what.extend(change.entry_point().map(|entry| format!(" in {}", entry.stage())));
            let [old, new] = [change.old_text(), change.new_text()].map(or_dash);
            // Every change calls for the first.
            let redo = joined(change.remedies().iter().skip(1));
            row(&[&what, &or_dash(change.name()), &change.aspect(), &old, &new, &redo])
        })
    })?;
    Ok(writeln!(out, "\nRedo: {}", joined(changes.remedies()))?)
}
