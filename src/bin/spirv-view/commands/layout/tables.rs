//! The tables of a pipeline layout.

use std::io::Write;

use spirv_view::pipeline::PipelineLayout;

use crate::failure::Result;
use crate::table::Align::{Left, Right};
use crate::table::Table;
use crate::text::or_dash;

pub fn write(layout: &PipelineLayout, out: &mut dyn Write) -> Result {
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
