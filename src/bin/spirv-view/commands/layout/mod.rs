//! `spirv-view layout`.

mod goal;
mod options;
mod stages;
mod stored;
mod tables;

use std::collections::BTreeSet;
use std::path::PathBuf;

use spirv_view::pipeline::LayoutMerger;
use spirv_view::reflect::Reflection;
use spirv_view::{Id, Module};

use super::{missing_entry_point, unbound_variable};
use crate::entry_choice::{EntryArguments, EntryChoice};
use crate::failure::{Failure, Result, tell};
use crate::input::{self, Format, files};
use crate::output;
use crate::spec_values::{self, SeenConstants, SpecArguments, SpecValues};
use goal::Goal;
use options::Shape;
use stages::Stages;

/// Merge the entry points of shaders into one Vulkan pipeline layout, or check them against one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spirv-view layout mesh.vert.spv mesh.frag.spv
  spirv-view layout --json --dynamic 0.0 --count 1.0=4096 mesh.vert.spv mesh.frag.spv
  spirv-view layout --json --all-stages --mutable shaders/ > engine.json
  spirv-view layout --fit engine.json shaders/")]
pub struct Layout {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Check the shaders against this layout, as --json writes it, and list every misfit
    #[arg(long, value_name = "LAYOUT.json", conflicts_with = "shape")]
    fit: Option<PathBuf>,
    #[command(flatten)]
    entries: EntryArguments,
    #[command(flatten)]
    spec: SpecArguments,
    /// Fail on a warning: a module has no entry point, a resource has no slot, the values make a module invalid, or the stages do not fit or cannot be checked
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    format: Format,
    /// Modules, folders to search for *.spv and *.spirv, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "Merging")]
    shape: Shape,
}

impl Layout {
    pub fn run(self) -> Result {
        input::refuse_repeated_stdin(self.paths.iter().chain(&self.fit).chain(&self.shape.fixed))?;
        let (spec, mut goal) = (self.spec.collect()?, self.goal()?);
        let (mut stages, mut spec_ids) = (Stages::default(), SeenConstants::default());
        let mut choice = self.entries.choice();
        // One module at a time, so that memory does not grow with their number.
        let files = files::expand(&self.paths);
        for file in &files {
            let name = input::name(&file.path);
            let in_file = |failure: Failure| failure.in_file(&name);
            let bytes = file.read(self.format).map_err(in_file)?;
            let words = bytes.words().map_err(in_file)?;
            let reflection = self.reflect(words.module(), &name, &spec, &mut choice)?;
            goal = goal.with(&reflection, &file.path)?;
            spec_ids.note(&reflection, &spec);
            if stages.note(&reflection) {
                drop(reflection);
                stages.keep(&file.path, bytes);
            }
        }
        choice.finish()?;
        spec_ids.refuse_unused(&spec)?;
        let layout = goal.finish()?;
        // A layout that is given may serve any number of pipelines.
        if self.fit.is_none() || !stages.has_repeats() {
            let complaint = stages.complaint(&spec, &mut choice)?;
            complaint.map_or(Ok(()), |complaint| self.warn(complaint))?;
        }
        output::to_stdout(|out| {
            if self.json { output::write_json(out, &layout) } else { tables::write(&layout, out) }
        })
    }

    fn goal<'a>(&self) -> Result<Goal<'a>> {
        Ok(match &self.fit {
            Some(path) => Goal::Fit { layout: stored::read(path)?, has_misfits: false },
            None => Goal::Merge {
                merger: Box::new(LayoutMerger::new(self.shape.options()?)),
                paths: Vec::new(),
                is_folder: self.paths.iter().any(|path| files::is_folder(path)),
            },
        })
    }

    /// Reflects the chosen entry points, and warns of what a layout would leave out.
    fn reflect<'m>(
        &self,
        module: Module<'m>,
        name: &str,
        spec: &SpecValues,
        choice: &mut EntryChoice<'_>,
    ) -> Result<Reflection<'m>> {
        let warn = |warning: &str| self.warn(format!("{name}: {warning}"));
        let in_file = |failure: Failure| failure.in_file(name);
        let resolved = spec.resolve(module).map_err(in_file)?;
        resolved.warnings(module).iter().try_for_each(|warning| warn(warning))?;
        let reflection = Reflection::specialized(module, &resolved.values);
        let mut reflection = reflection.map_err(|error| in_file(error.into()))?;
        spec_values::fault(&reflection).map_or(Ok(()), |fault| warn(&fault))?;
        missing_entry_point(&reflection).map_or(Ok(()), warn)?;
        choice.apply(&mut reflection);
        first_unbound_in_use(&reflection).map_or(Ok(()), |id| warn(&unbound_variable(id)))?;
        Ok(reflection)
    }

    fn warn(&self, warning: String) -> Result {
        if self.strict {
            return Err(Failure::Input(warning));
        }
        tell(format_args!("warning: {warning}"));
        Ok(())
    }
}

/// A layout has no place for such a variable.
fn first_unbound_in_use(reflection: &Reflection<'_>) -> Option<Id> {
    let unbound: BTreeSet<Id> = reflection.unbound_variables().collect();
    let used = reflection.entry_points().flat_map(|entry| entry.other_variables());
    used.map(|variable| variable.id()).find(|id| unbound.contains(id))
}
