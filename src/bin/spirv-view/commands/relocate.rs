//! `spirv-view relocate`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use spirv_view::edit::{self, Relocation};
use spirv_view::reflect::{EntryPoint, InterfaceVariable, OwnedReflection, Reflection};
use spirv_view::{Id, Module};

use super::edit_files::EditFiles;
use crate::entry_choice::{EntryArguments, only_entry_point};
use crate::failure::{Failure, Result, tell};
use crate::output::real_path;
use crate::{input, lists};

/// Move inputs and outputs to other locations, or remove the outputs that the next stage does not take
#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("moves").required(true).multiple(true),
    mut_arg("output", |file| file.long(None)),
    override_usage = "spirv-view relocate <FILE> [--input <OLD=NEW>...] [--output <OLD=NEW>...] [--next <FILE>] -o <OUT>",
    after_help = "\
Examples:
  spirv-view relocate mesh.vert.spv --input 0=1 1=0 --output uv=3 -o moved.spv
  spirv-view relocate mesh.vert.spv --next depth.frag.spv -o depth.vert.spv
  spirv-view relocate all.spv --entry vertex --next all.spv --next-entry depth -o depth.spv"
)]
pub struct Relocate {
    /// Move the inputs at the location OLD, or the one with that name. All moves apply together
    #[arg(long = "input", value_name = "OLD=NEW", value_parser = parse_move, group = "moves")]
    inputs: Vec<(Origin, u32)>,
    /// The same for outputs
    #[arg(long = "output", value_name = "OLD=NEW", value_parser = parse_move, group = "moves")]
    outputs: Vec<(Origin, u32)>,
    /// Then remove the outputs that the stage in this module has no input for, and print them
    #[arg(long, value_name = "FILE", group = "moves")]
    next: Option<PathBuf>,
    /// The entry point of the next stage, if its module has several
    #[arg(long, value_name = "NAME[:STAGE]", requires = "next")]
    next_entry: Option<String>,
    #[command(flatten)]
    entries: EntryArguments,
    #[command(flatten)]
    files: EditFiles,
}

#[derive(Clone)]
enum Origin {
    Location(u32),
    Name(String),
}

impl Relocate {
    pub fn run(self) -> Result {
        input::refuse_repeated_stdin(self.next.iter().chain([&self.files.file]))?;
        self.refuse_replacing_next()?;
        let moves = self.inputs.iter().fold(Relocation::new(), |all, (origin, to)| match origin {
            Origin::Location(from) => all.input(*from, *to),
            Origin::Name(name) => all.input_named(name, *to),
        });
        let moves = self.outputs.iter().fold(moves, |all, (origin, to)| match origin {
            Origin::Location(from) => all.output(*from, *to),
            Origin::Name(name) => all.output_named(name, *to),
        });
        let next = self.next.as_deref().map(|path| self.open_next(path)).transpose()?;
        let mut report = Vec::new();
        self.files.run(|module| {
            let words = moves.apply(&self.reflect(module)?)?;
            let Some(next) = &next else { return Ok(words) };
            let consumer = only_entry_point(next.entry_points(), "--next-entry")?;
            self.remove_unread(Module::new(&words)?, consumer, &mut report)
        })?;
        report.iter().for_each(tell);
        Ok(())
    }

    fn refuse_replacing_next(&self) -> Result {
        let Some(next) = self.next.as_deref().filter(|next| !input::is_standard(next)) else {
            return Ok(());
        };
        let [next_file, edited, target] =
            [next, &self.files.file, &self.files.output].map(real_path);
        if target == next_file && target != edited {
            let next = next.display();
            return Err(Failure::Usage(format!("the result would replace the next stage, {next}")));
        }
        Ok(())
    }

    fn reflect<'m>(&self, module: Module<'m>) -> Result<Reflection<'m>> {
        let mut reflection = Reflection::new(module)?;
        self.entries.require_in(&mut reflection)?;
        Ok(reflection)
    }

    fn open_next(&self, path: &Path) -> Result<OwnedReflection> {
        self.files.format.with_module(path, |module| {
            let mut reflection = Reflection::new(module)?;
            EntryArguments::new(self.next_entry.as_deref()).require_in(&mut reflection)?;
            only_entry_point(reflection.entry_points(), "--next-entry")?;
            Ok(reflection.into())
        })
    }

    /// Adds a line to the `report` for each output that goes.
    fn remove_unread(
        &self,
        module: Module<'_>,
        consumer: EntryPoint<'_>,
        report: &mut Vec<String>,
    ) -> Result<Vec<u32>> {
        let before = self.reflect(module)?;
        let producer = only_entry_point(before.entry_points(), "--entry")?;
        let words = edit::remove_unread_outputs(producer, consumer)?;
        let kept: BTreeSet<Id> = self
            .reflect(Module::new(&words)?)?
            .entry_points()
            .flat_map(EntryPoint::outputs)
            .map(InterfaceVariable::id)
            .collect();
        for output in producer.outputs().filter(|output| !kept.contains(&output.id())) {
            report.push(format!(
                "removed output {}",
                super::variable_label(output.id(), output.name())
            ));
        }
        Ok(words)
    }
}

fn parse_move(text: &str) -> std::result::Result<(Origin, u32), &'static str> {
    let origin = |from: &str| {
        from.parse().map(Origin::Location).ok().or_else(|| lists::name(from).map(Origin::Name))
    };
    let found = lists::sides(text).and_then(|(from, to)| Some((origin(from)?, to.parse().ok()?)));
    found.ok_or("expected a location or a name, and a location, such as 0=2 or uv=2; the file to write follows -o")
}
