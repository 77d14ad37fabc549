//! The tables of an entry point's inputs, outputs, built-ins and arguments.

use std::io::Write;

use spirv_view::reflect::{
    Access, EntryUsage, InterfaceVariable, Interpolation, Kernel, Sampling, VariableUse, Xfb,
};

use super::block::{self, type_notes};
use crate::failure::Result;
use crate::table::Align::{Left, Right};
use crate::table::Table;
use crate::text::{joined, or_dash};

pub fn write(usage: EntryUsage<'_>, out: &mut dyn Write) -> Result {
    write_interface("Inputs", usage.inputs(), out)?;
    write_interface("Outputs", usage.outputs(), out)?;
    write_built_ins(usage, out)?;
    usage.entry_point().kernel().map_or(Ok(()), |kernel| write_arguments(kernel, out))
}

/// Leaves out those that are only declared, as most of `gl_PerVertex` is.
fn write_built_ins(usage: EntryUsage<'_>, out: &mut dyn Write) -> Result {
    let table = Table::new(&[("Name", Left), ("Type", Left), ("Access", Left), ("Notes", Left)]);
    Ok(table.write_titled_with("Built-ins", out, |row| {
        for used in usage.built_ins() {
            let (built_in, access) = (used.variable(), used.access());
            let (ty, xfb) = (built_in.ty().ok().flatten(), built_in.xfb().map(xfb_note));
            if access != Access::NONE || xfb.is_some() {
                let notes = joined(xfb.into_iter().chain(ty.into_iter().flat_map(type_notes)));
                row(&[&built_in.kind(), &or_dash(ty), &access, &notes])?;
            }
        }
        Ok(())
    })?)
}

fn xfb_note(xfb: Xfb) -> String {
    let (buffer, offset, stride) = (xfb.buffer(), xfb.offset(), or_dash(xfb.stride()));
    format!("xfb buffer {buffer} offset {offset} stride {stride} stream {}", xfb.stream())
}

fn write_interface<'u>(
    title: &str,
    variables: impl Iterator<Item = VariableUse<'u, InterfaceVariable<'u>>> + Clone,
    out: &mut dyn Write,
) -> Result {
    let table = Table::new(&[
        ("Location", Right),
        ("Name", Left),
        ("Type", Left),
        ("Format", Left),
        ("Notes", Left),
    ]);
    Ok(table.write_titled_with(title, out, |row| {
        let mut add = |branch: &str, part: InterfaceVariable<'_>, access: Access| {
            let name = format!("{branch}{}", or_dash(part.name()));
            row(&[
                &or_dash(part.location()),
                &name,
                &part.ty(),
                &or_dash(part.format()),
                &notes(part, access),
            ])
        };
        for used in variables.clone() {
            add("", used.variable(), used.access())?;
            let mut members = used.variable().members().enumerate();
            while let Some((index, member)) = members.next() {
                let branch = if members.len() > 0 { "├ " } else { "└ " };
                add(branch, member, used.member_access(index as u32))?;
            }
        }
        Ok(())
    })?)
}

fn notes(variable: InterfaceVariable<'_>, access: Access) -> String {
    let (interpolation, sampling) = (variable.interpolation(), variable.sampling());
    let notes = [
        (variable.component() != 0).then(|| format!("component {}", variable.component())),
        (variable.index() != 0).then(|| format!("index {}", variable.index())),
        (variable.location_count() != 1)
            .then(|| format!("{} locations", variable.location_count())),
        (interpolation != Interpolation::Smooth).then(|| format!("{interpolation:?}")),
        (sampling != Sampling::Center).then(|| format!("{sampling:?}")),
        variable.is_patch().then(|| "Patch".to_owned()),
        variable.is_per_primitive().then(|| "PerPrimitive".to_owned()),
        variable.is_per_view().then(|| "PerView".to_owned()),
        variable.is_passthrough().then(|| "Passthrough".to_owned()),
        variable.semantic().map(|semantic| semantic.to_string()),
        variable.xfb().map(xfb_note),
        (access == Access::NONE).then(|| "unused".to_owned()),
    ];
    joined(notes.into_iter().flatten().chain(type_notes(variable.ty())))
}

fn write_arguments(kernel: Kernel<'_>, out: &mut dyn Write) -> Result {
    let mut table = Table::new(&[
        ("Index", Right),
        ("Name", Left),
        ("Type", Left),
        ("Size", Right),
        ("Address", Left),
        ("Qualifiers", Left),
    ]);
    for (index, arg) in kernel.args().enumerate() {
        let flags = [
            (arg.is_const(), "const"),
            (arg.is_restrict(), "restrict"),
            (arg.is_volatile(), "volatile"),
            (arg.is_pipe(), "pipe"),
            (arg.is_by_value(), "by value"),
        ];
        let flags = flags.into_iter().filter_map(|(present, name)| present.then_some(name));
        let qualifiers =
            joined(arg.access().and_then(|access| access.name()).into_iter().chain(flags));
        let ty = arg.type_name().map_or_else(|| arg.ty().to_string(), |name| name.into_owned());
        table.row(&[
            &index,
            &or_dash(arg.name()),
            &ty,
            &or_dash(arg.size()),
            &arg.address(),
            &qualifiers,
        ]);
    }
    table.write_titled("Arguments", out)?;
    for (index, arg) in kernel.args().enumerate() {
        if let Some(block) = arg.block() {
            block::write(&format!("Argument {index}"), block, out)?;
        }
    }
    Ok(())
}
