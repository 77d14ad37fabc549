//! The tables of the constants that a host sets, and of data graphs.

use std::io::Write;

use spirv_view::number::Number;
use spirv_view::reflect::{Graph, Reflection};

use super::resources::tensor_notes;
use crate::failure::Result;
use crate::table::Align::{Left, Right};
use crate::table::Table;
use crate::text::{joined, or_dash};

pub fn write(reflection: &Reflection<'_>, out: &mut dyn Write) -> Result {
    let mut constants = Table::new(&[
        ("Id", Right),
        ("Name", Left),
        ("Type", Left),
        ("Default", Right),
        ("Value", Right),
    ]);
    for constant in reflection.spec_constants() {
        let ty = constant.number_type();
        // A float prints with the fewest digits at its own width.
        let shown = |value| {
            ty.and_then(|ty| Number::from_value(ty, value))
                .map_or_else(|| value.to_string(), |number| number.to_string())
        };
        let ty = ty.map_or_else(|| "bool".to_owned(), |ty| ty.to_string());
        constants.row(&[
            &constant.spec_id(),
            &or_dash(constant.name()),
            &ty,
            &shown(constant.default_value()),
            &shown(constant.value()),
        ]);
    }
    for data in reflection.spec_data() {
        let (name, default) = (or_dash(data.name()), joined(data.default_values()));
        constants.row(&[&data.spec_id(), &name, &data.ty(), &default, &"default"]);
    }
    constants.write_titled("Specialization constants", out)?;

    let mut tensors = Table::new(&[("Id", Right), ("Name", Left), ("Tensor", Left)]);
    for constant in reflection.graph_constants() {
        let tensor = or_dash(constant.ty().tensor().map(tensor_notes));
        tensors.row(&[&constant.constant_id(), &or_dash(constant.name()), &tensor]);
    }
    tensors.write_titled("Graph constants", out)?;
    reflection.graphs().try_for_each(|graph| write_graph(graph, out))
}

fn write_graph(graph: Graph<'_>, out: &mut dyn Write) -> Result {
    let mut facts = Table::new(&[("", Left), ("", Left)]);
    facts.row(&[&"Inputs", &joined(graph.inputs())]);
    facts.row(&[&"Outputs", &joined(graph.outputs())]);
    for (index, binding) in graph.bindings().enumerate() {
        let name = or_dash(binding.display_name());
        let used = format!("{} {name} ({})", binding.slot(), binding.id());
        facts.row(&[&if index == 0 { "Uses" } else { "" }, &used]);
    }
    Ok(facts.write_titled(&format!("Graph {}", graph.name()), out)?)
}
