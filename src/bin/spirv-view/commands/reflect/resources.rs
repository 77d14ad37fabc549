//! The tables of the variables that a module declares.

use std::io::{self, Write};

use spirv_view::reflect::{Binding, OtherVariable, Reflection, Tensor};

use super::block::{self, type_notes};
use crate::failure::Result;
use crate::table::Align::{Left, Right};
use crate::table::{AddRow, Table};
use crate::text::{joined, or_dash};

pub fn write(reflection: &Reflection<'_>, out: &mut dyn Write) -> Result {
    let bindings = Table::new(&[
        ("Slot", Left),
        ("Name", Left),
        ("Descriptor", Left),
        ("Class", Left),
        ("Count", Right),
        ("Type", Left),
        ("Notes", Left),
    ]);
    bindings.write_titled_with("Bindings", out, |row| {
        reflection.bindings().try_for_each(|binding| add_binding(row, binding))
    })?;

    for binding in reflection.bindings() {
        if let Some(block) = binding.block() {
            let name = or_dash(binding.display_name());
            block::write(&format!("Buffer {} {name}", binding.slot()), block, out)?;
        }
    }
    for push in reflection.push_constants() {
        let name = or_dash(push.display_name());
        let bank = push.bank().map(|bank| format!(" in bank {bank}")).unwrap_or_default();
        let base = Some(push.base_offset()).filter(|offset| *offset > 0);
        let base = base.map(|offset| format!(" from offset {offset}")).unwrap_or_default();
        block::write(&format!("Push constants {name}{bank}{base}"), push.block(), out)?;
    }
    for block in reflection.addressed_blocks()? {
        block::write(&format!("Addressed block {}", block.ty()), block, out)?;
    }

    let others = Table::new(&[
        ("Id", Right),
        ("Name", Left),
        ("Storage", Left),
        ("Size", Right),
        ("Type", Left),
        ("Notes", Left),
    ]);
    others.write_titled_with("Other variables", out, |row| {
        reflection.other_variables().try_for_each(|variable| add_other_variable(row, variable))
    })?;
    for variable in reflection.other_variables() {
        if let Some(block) = variable.block() {
            let name = or_dash(variable.display_name());
            block::write(&format!("{} {name}", variable.storage_class()), block, out)?;
        }
    }
    Ok(())
}

fn add_binding(row: AddRow<'_>, binding: Binding<'_>) -> io::Result<()> {
    let count = binding.count().map_or_else(|| "runtime".to_owned(), |count| count.to_string());
    let (name, ty) = (or_dash(binding.name()), binding.ty().base());
    let (descriptor, class) = (binding.descriptor_type(), binding.resource_class());
    row(&[&binding.slot(), &name, &descriptor, &class, &count, &ty, &notes(binding)])
}

fn notes(binding: Binding<'_>) -> String {
    let access = binding.declared_access();
    let is_storage = binding.descriptor_type().is_writable();
    let format = binding.image().map(|image| image.format()).filter(|format| format.0 != 0);
    let notes = [
        binding.input_attachment_index().map(|index| format!("attachment {index}")),
        format.map(|format| format.to_string()),
        (is_storage && !access.writes()).then(|| "not writable".to_owned()),
        (!access.reads()).then(|| "not readable".to_owned()),
        binding.user_type().map(|user_type| user_type.to_string()),
        binding.counter_buffer().map(|counter| format!("counter at {}", counter.slot())),
        binding.tensor().map(tensor_notes),
    ];
    joined(notes.into_iter().flatten().chain(type_notes(binding.ty())))
}

pub fn tensor_notes(tensor: Tensor<'_>) -> String {
    let element = tensor.number_type().map_or_else(|| "bool".to_owned(), |ty| ty.to_string());
    match (tensor.shape(), tensor.rank()) {
        (Some(shape), _) => format!("{element}[{}]", joined(shape.map(or_dash))),
        (None, Some(rank)) => format!("{element} of rank {rank}"),
        (None, None) => element,
    }
}

fn add_other_variable(row: AddRow<'_>, variable: OtherVariable<'_>) -> io::Result<()> {
    let numbers = [
        ("location", variable.location()),
        ("set", variable.set()),
        ("binding", variable.binding()),
        ("offset", variable.offset()),
    ];
    let numbers =
        numbers.into_iter().filter_map(|(name, value)| Some(format!("{name} {}", value?)));
    // A warning has named any fault in the type.
    let ty = variable.ty().ok().flatten();
    let notes = joined(numbers.chain(ty.into_iter().flat_map(type_notes)));
    let (name, size) = (or_dash(variable.name()), or_dash(variable.size()));
    row(&[&variable.id(), &name, &variable.storage_class(), &size, &or_dash(ty), &notes])
}
