//! The tables of a pipeline layout.

use std::io::{self, Write};

use spirv_view::pipeline::{LayoutBinding, PipelineLayout, SetLayout};

use crate::failure::Result;
use crate::table::Align::{Left, Right};
use crate::table::{AddRow, Table};
use crate::text::{joined, or_dash};

pub fn write(layout: &PipelineLayout, out: &mut dyn Write) -> Result {
    let columns = [
        ("Set", Right),
        ("Binding", Right),
        ("Name", Left),
        ("Descriptor", Left),
        ("Count", Right),
        ("Stages", Left),
    ];
    if layout.sets().is_empty() {
        writeln!(out, "No descriptor sets")?;
    } else {
        let sets = layout.sets();
        Table::new(&columns)
            .write_with(out, |row| sets.iter().try_for_each(|set| add_set(row, set)))?;
    }

    let mut ranges = Table::new(&[("Offset", Right), ("Size", Right), ("Stages", Left)]);
    for range in layout.push_constant_ranges() {
        ranges.row(&[&range.offset(), &range.size(), &range.stages()]);
    }
    Ok(ranges.write_titled("Push constant ranges", out)?)
}

fn add_set(row: AddRow<'_>, set: &SetLayout) -> io::Result<()> {
    if set.bindings().is_empty() {
        return row(&[&set.set(), &"-", &"(empty)", &"", &"", &""]);
    }
    set.bindings().iter().try_for_each(|binding| {
        let count = binding.count().map_or_else(|| "runtime".to_owned(), |count| count.to_string());
        let (number, name) = (binding.slot().binding, or_dash(binding.name()));
        row(&[&set.set(), &number, &name, &descriptor(binding), &count, &binding.stages()])
    })
}

/// Its type, and in parentheses whatever else it has.
fn descriptor(binding: &LayoutBinding) -> String {
    let mut details: Vec<_> = binding.mutable_types().iter().map(ToString::to_string).collect();
    details.extend((!binding.flags().is_empty()).then(|| binding.flags().to_string()));
    // The program has no device, so its samplers can only come from a file.
    details.extend(binding.stored_samplers().first().map(|_| "immutable".to_owned()));
    let ty = binding.descriptor_type();
    if details.is_empty() { ty.to_string() } else { format!("{ty} ({})", joined(details)) }
}
