//! `spirv-view layout`.

mod stages;
mod tables;

use std::collections::BTreeSet;
use std::path::PathBuf;

use spirv_view::Id;
use spirv_view::pipeline::{LayoutMerger, LayoutOptions, PipelineError};
use spirv_view::reflect::{Reflection, Slot, SpecConstant, Specialization};

use super::{missing_entry_point, unbound_variable};
use crate::failure::{Failure, Result, tell};
use crate::input::{self, Format, files};
use crate::spec_values::SpecArguments;
use crate::text::short_list;
use crate::{lists, output};
use stages::Stages;

/// Merge the entry points of shaders into one Vulkan pipeline layout
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spirv-view layout mesh.vert.spv mesh.frag.spv
  spirv-view layout shaders/
  spirv-view layout --json --dynamic 0.0 --count 1.0=4096 mesh.vert.spv mesh.frag.spv")]
pub struct Layout {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Count every declared resource, in every stage of its module, not only those in use
    #[arg(long)]
    declared: bool,
    /// Give the runtime array at this slot this many descriptors
    #[arg(long = "count", value_name = "SET.BINDING=COUNT", value_parser = parse_count)]
    counts: Vec<(Slot, u32)>,
    /// Give the buffer at this slot a dynamic offset
    #[arg(long, value_name = "SET.BINDING")]
    dynamic: Vec<Slot>,
    #[command(flatten)]
    spec: SpecArguments,
    /// Fail on a warning: a module has no entry point, a resource has no slot, or the stages do not fit or cannot be checked
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    format: Format,
    /// Modules, folders to search for *.spv and *.spirv, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

fn parse_count(text: &str) -> std::result::Result<(Slot, u32), &'static str> {
    let parsed =
        lists::sides(text).and_then(|(slot, count)| slot.parse().ok().zip(count.parse().ok()));
    parsed.ok_or("expected a slot and a count, such as 1.0=4096")
}

impl Layout {
    pub fn run(self) -> Result {
        input::refuse_repeated_stdin(&self.paths)?;
        let spec = self.spec.collect()?;
        let mut merger = LayoutMerger::new(self.options()?);
        let (mut stages, mut spec_ids) = (Stages::default(), BTreeSet::new());
        let has_folder = self.paths.iter().any(|path| files::is_folder(path));
        // One module at a time, so that memory does not grow with their number.
        let files = files::expand(&self.paths);
        for file in &files {
            let name = input::name(&file.path);
            let in_file = |failure: Failure| failure.in_file(&name);
            let bytes = file.read(self.format).map_err(in_file)?;
            let words = bytes.words().map_err(in_file)?;
            for warning in spec.warnings(words.module()) {
                self.warn(format!("{name}: {warning}"))?;
            }
            let reflection = Reflection::specialized(words.module(), &spec.values);
            let reflection = reflection.map_err(|error| in_file(error.into()))?;
            if let Some(warning) = missing_entry_point(&reflection) {
                self.warn(format!("{name}: {warning}"))?;
            }
            if let Some(id) = first_unbound_in_use(&reflection) {
                self.warn(format!("{name}: {}", unbound_variable(id)))?;
            }
            merger = merger.with(reflection.entry_points()).map_err(|error| match error {
                // It names both stages, which among files given one by one says enough.
                PipelineError::DescriptorConflict { .. } if !has_folder => Failure::input(error),
                _ => in_file(Failure::input(error)),
            })?;
            if spec.values.iter().len() > 0 {
                spec_ids.extend(reflection.spec_constants().map(SpecConstant::spec_id));
            }
            if stages.note(&reflection) {
                drop(reflection);
                stages.keep(&file.path, bytes);
            }
        }
        refuse_unused(&spec.values, &spec_ids)?;
        let layout = merger.finish().map_err(Failure::input)?;
        stages.complaint(&spec.values)?.map_or(Ok(()), |complaint| self.warn(complaint))?;
        output::to_stdout(|out| {
            if self.json { output::write_json(out, &layout) } else { tables::write(&layout, out) }
        })
    }

    fn warn(&self, warning: String) -> Result {
        if self.strict {
            return Err(Failure::Input(warning));
        }
        tell(format_args!("warning: {warning}"));
        Ok(())
    }

    fn options(&self) -> Result<LayoutOptions> {
        let mut options = LayoutOptions::new().declared(self.declared);
        let mut counted = BTreeSet::new();
        for &(slot, count) in &self.counts {
            if !counted.insert(slot) {
                return Err(Failure::Usage(format!("the count of {slot} is given more than once")));
            }
            options = options.count(slot, count);
        }
        Ok(self.dynamic.iter().fold(options, |options, slot| options.dynamic(*slot)))
    }
}

/// A layout has no place for such a variable.
fn first_unbound_in_use(reflection: &Reflection<'_>) -> Option<Id> {
    let unbound: BTreeSet<Id> = reflection.unbound_variables().collect();
    let used = reflection.entry_points().flat_map(|entry| entry.other_variables());
    used.map(|variable| variable.id()).find(|id| unbound.contains(id))
}

/// Refuses a value whose id is not among the `spec_ids` of any module.
fn refuse_unused(values: &Specialization, spec_ids: &BTreeSet<u32>) -> Result {
    let missing = values.ids_missing_from(spec_ids.iter().copied());
    let Some(first) = missing.first() else { return Ok(()) };
    let available = short_list(spec_ids);
    Err(Failure::Input(format!(
        "no shader has specialization constant {first}; they have {available}"
    )))
}
