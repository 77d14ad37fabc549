//! The tables of one entry point.

use std::io::Write;

use spirv_view::enums::ExecutionMode;
use spirv_view::reflect::{
    Access, EntryPoint, InterfaceVariable, Interpolation, Items, Kernel, Mode, Sampling, Usage,
    VecTypeHint,
};

use crate::failure::Result;
use crate::table::Align::{Left, Right};
use crate::table::Table;
use crate::text::{joined, or_dash};

pub fn write(entry: EntryPoint<'_>, usage: &Usage<'_>, out: &mut dyn Write) -> Result {
    let size = |[x, y, z]: [u32; 3]| format!("{x} x {y} x {z}");
    let mut facts = Table::new(&[("", Left), ("", Left)]);
    let mut fact = |name: &str, value: String| {
        if !value.is_empty() {
            facts.row(&[&name, &value]);
        }
    };
    fact("Stage", entry.stage().to_string());
    fact("Workgroup size", entry.workgroup_size().map(size).unwrap_or_default());
    let hint = entry.kernel().and_then(Kernel::vec_type_hint);
    fact("Modes", joined(entry.modes().filter_map(|found| mode(found, hint))));
    let built_ins = entry
        .built_ins()
        .filter(|built_in| usage.built_in_access(entry, *built_in) != Access::NONE);
    fact("Built-ins", joined(built_ins.map(|built_in| built_in.kind())));
    fact(
        "Push constants",
        joined(
            entry
                .push_constants()
                .map(|push| format!("{} bytes at {}", push.size(), push.offset())),
        ),
    );
    facts.write_titled_with(&format!("Entry point {}", entry.name()), out, |row| {
        entry.bindings().enumerate().try_for_each(|(index, binding)| {
            let name = binding.display_name().map(|name| format!(" {name}")).unwrap_or_default();
            let access = usage.access(entry, binding);
            row(&[
                &if index == 0 { "Uses" } else { "" },
                &format!("{}{name} ({access})", binding.slot()),
            ])
        })
    })?;

    write_interface("Inputs", entry.inputs(), out)?;
    write_interface("Outputs", entry.outputs(), out)?;
    entry.kernel().map_or(Ok(()), |kernel| write_arguments(kernel, out))
}

fn mode(mode: Mode<'_>, hint: Option<VecTypeHint>) -> Option<String> {
    let values: String = match (mode.kind(), hint) {
        (ExecutionMode::LocalSize | ExecutionMode::LocalSizeId, _) => return None,
        (ExecutionMode::VecTypeHint, Some(hint)) => format!(" {hint}"),
        _ => mode.values().map(|value| format!(" {}", or_dash(value))).collect(),
    };
    Some(format!("{}{values}", mode.kind()))
}

fn write_interface(
    title: &str,
    variables: Items<'_, InterfaceVariable<'_>>,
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
        let mut add = |branch: &str, part: InterfaceVariable<'_>| {
            let name = format!("{branch}{}", or_dash(part.name()));
            row(&[
                &or_dash(part.location()),
                &name,
                &part.ty(),
                &or_dash(part.format()),
                &notes(part),
            ])
        };
        for variable in variables.clone() {
            add("", variable)?;
            let mut members = variable.members();
            while let Some(member) = members.next() {
                add(if members.len() > 0 { "├ " } else { "└ " }, member)?;
            }
        }
        Ok(())
    })?)
}

fn notes(variable: InterfaceVariable<'_>) -> String {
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
        variable.semantic().map(|semantic| semantic.to_string()),
    ];
    joined(notes.into_iter().flatten())
}

fn write_arguments(kernel: Kernel<'_>, out: &mut dyn Write) -> Result {
    let mut table = Table::new(&[
        ("Index", Right),
        ("Name", Left),
        ("Type", Left),
        ("Address", Left),
        ("Qualifiers", Left),
    ]);
    for (index, arg) in kernel.args().enumerate() {
        let flags = [
            (arg.is_const(), "const"),
            (arg.is_restrict(), "restrict"),
            (arg.is_volatile(), "volatile"),
            (arg.is_pipe(), "pipe"),
        ];
        let flags = flags.into_iter().filter_map(|(present, name)| present.then_some(name));
        let qualifiers =
            joined(arg.access().and_then(|access| access.name()).into_iter().chain(flags));
        let ty = arg.type_name().map_or_else(|| arg.ty().to_string(), |name| name.into_owned());
        table.row(&[&index, &or_dash(arg.name()), &ty, &arg.address(), &qualifiers]);
    }
    Ok(table.write_titled("Arguments", out)?)
}
