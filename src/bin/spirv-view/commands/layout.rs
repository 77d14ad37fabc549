//! `spirv-view layout`.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

use spirv_view::pipeline::{
    LayoutOptions, MatchRules, PipelineError, PipelineLayout, SpecializationData, check_stages,
};
use spirv_view::reflect::{Reflection, Slot};

use crate::failure::{Failure, Result, tell};
use crate::spec_values::SpecValues;
use crate::table::Align::{Left, Right};
use crate::table::Table;
use crate::text::or_dash;
use crate::{input, output};

/// Merge the entry points of shaders into one Vulkan pipeline layout
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spirv-view layout mesh.vert.spv mesh.frag.spv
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
    spec: SpecValues,
    /// Fail, rather than warn, if a stage's inputs do not match the outputs before it
    #[arg(long)]
    strict: bool,
    /// Modules, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

fn parse_count(text: &str) -> std::result::Result<(Slot, u32), &'static str> {
    let parsed =
        text.split_once('=').and_then(|(slot, count)| slot.parse().ok().zip(count.parse().ok()));
    parsed.ok_or("expected a slot and a count, such as 1.0=4096")
}

impl Layout {
    pub fn run(self) -> Result {
        input::refuse_repeated_stdin(&self.paths)?;
        let (values, options) = (self.spec.collect()?, self.options()?);
        let files = self.paths.iter().map(|path| input::words(path)).collect::<Result<Vec<_>>>()?;
        let reflections = files.iter().zip(&self.paths).map(|(words, path)| {
            Reflection::specialized(words.module(), &values)
                .map_err(|error| Failure::from(error).in_file(input::name(path)))
        });
        let reflections = reflections.collect::<Result<Vec<_>>>()?;
        // Only now is it known whether any module has each constant.
        // They are tried one by one, since stages may give an id different types.
        for value in &values {
            if let Err(error @ PipelineError::NoSuchSpecId { .. }) =
                SpecializationData::new(&reflections, &[value].into_iter().collect())
            {
                return Err(Failure::input(error));
            }
        }

        let entry_points = || reflections.iter().flat_map(Reflection::entry_points);
        let layout =
            PipelineLayout::with_options(entry_points(), &options).map_err(Failure::input)?;
        match check_stages(entry_points(), MatchRules::Maintenance4) {
            Err(mismatch) if self.strict => return Err(Failure::input(mismatch)),
            // Several pipelines may share the layout, and then nothing says which stages meet.
            Ok(()) | Err(PipelineError::DuplicateStage { .. }) => {}
            Err(mismatch) => tell(format_args!("warning: {mismatch}")),
        }
        output::to_stdout(|out| {
            if self.json { output::write_json(out, &layout) } else { write(&layout, out) }
        })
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

fn write(layout: &PipelineLayout, out: &mut dyn Write) -> Result {
    let columns = [
        ("Set", Right),
        ("Binding", Right),
        ("Name", Left),
        ("Descriptor", Left),
        ("Count", Right),
        ("Stages", Left),
    ];
    let mut bindings = Table::new(&columns);
    for set in layout.sets() {
        if set.bindings().is_empty() {
            bindings.row(&[&set.set(), &"-", &"(empty)", &"", &"", &""]);
        }
        for binding in set.bindings() {
            let count =
                binding.count().map_or_else(|| "runtime".to_owned(), |count| count.to_string());
            let (number, name) = (binding.slot().binding, or_dash(binding.name()));
            bindings.row(&[
                &set.set(),
                &number,
                &name,
                &binding.descriptor_type(),
                &count,
                &binding.stages(),
            ]);
        }
    }
    if layout.sets().is_empty() {
        writeln!(out, "No descriptor sets")?
    } else {
        bindings.write(out)?
    }

    let mut ranges = Table::new(&[("Offset", Right), ("Size", Right), ("Stages", Left)]);
    for range in layout.push_constant_ranges() {
        ranges.row(&[&range.offset(), &range.size(), &range.stages()]);
    }
    Ok(ranges.write_titled("Push constant ranges", out)?)
}
