//! The tables of what a module declares.

use std::io::{self, Write};

use spirv_view::number::Number;
use spirv_view::reflect::{Binding, Block, BlockMember, Items, Reflection};

use crate::failure::Result;
use crate::table::Align::{Left, Right};
use crate::table::{AddRow, Table};
use crate::text::{joined, or_dash};

pub fn write(reflection: &Reflection<'_>, out: &mut dyn Write) -> Result {
    let bindings = Table::new(&[
        ("Slot", Left),
        ("Name", Left),
        ("Descriptor", Left),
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
            write_block(&format!("Buffer {} {name}", binding.slot()), block, out)?;
        }
    }
    for push in reflection.push_constants() {
        let name = or_dash(push.display_name());
        write_block(&format!("Push constants {name}"), push.block(), out)?;
    }
    for block in reflection.addressed_blocks()? {
        write_block(&format!("Addressed block {}", block.ty()), block, out)?;
    }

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
    Ok(constants.write_titled("Specialization constants", out)?)
}

fn add_binding(row: AddRow<'_>, binding: Binding<'_>) -> io::Result<()> {
    let count = binding.count().map_or_else(|| "runtime".to_owned(), |count| count.to_string());
    let (name, ty) = (or_dash(binding.name()), binding.ty().base());
    row(&[&binding.slot(), &name, &binding.descriptor_type(), &count, &ty, &notes(binding)])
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
    ];
    joined(notes.into_iter().flatten())
}

fn write_block(title: &str, block: Block<'_>, out: &mut dyn Write) -> Result {
    let table = Table::new(&[
        ("Member", Left),
        ("Offset", Right),
        ("Size", Right),
        ("Type", Left),
        ("Layout", Left),
    ]);
    let per_element = block.runtime_array().and_then(BlockMember::array_stride);
    let per_element =
        per_element.map(|stride| format!(" + {stride} per element")).unwrap_or_default();
    let title = format!("{title}: {} bytes{per_element}", block.size());
    Ok(table.write_titled_with(&title, out, |row| add_members(row, block.members()))?)
}

/// Adds the members as a tree.
fn add_members(row: AddRow<'_>, members: Items<'_, BlockMember<'_>>) -> io::Result<()> {
    let mut open = vec![members.enumerate()];
    while let Some(members) = open.last_mut() {
        let Some((index, member)) = members.next() else {
            open.pop();
            continue;
        };
        let mut label = String::new();
        for (depth, level) in open.iter().enumerate().skip(1) {
            label += match (depth + 1 == open.len(), level.len() > 0) {
                (true, true) => "├ ",
                (true, false) => "└ ",
                (false, true) => "│ ",
                (false, false) => "  ",
            };
        }
        label += &member.name().map_or_else(|| index.to_string(), |name| name.to_string());
        let layout = [
            member.array_stride().map(|stride| format!("stride {stride}")),
            member.matrix_stride().map(|stride| format!("matrix stride {stride}")),
            member.is_row_major().then(|| "row-major".to_owned()),
        ];
        row(&[
            &label,
            &member.offset(),
            &member.size(),
            &member.ty(),
            &joined(layout.into_iter().flatten()),
        ])?;
        open.push(member.members().enumerate());
    }
    Ok(())
}
