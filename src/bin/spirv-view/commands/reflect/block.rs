//! The table of a block's members.

use std::io::{self, Write};

use spirv_view::reflect::{Block, BlockMember, Items, Type, TypeKind};

use crate::failure::Result;
use crate::table::Align::{Left, Right};
use crate::table::{AddRow, Table};
use crate::text::joined;

pub fn write(title: &str, block: Block<'_>, out: &mut dyn Write) -> Result {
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
    let (size, padded) = (block.size(), block.padded_size());
    let padding = if padded > size { format!(" ({padded} padded)") } else { String::new() };
    // A block that meets one rule meets each later one.
    let rule =
        block.rules().next().map_or_else(|| "no layout rule".to_owned(), |rule| rule.to_string());
    let title = format!(
        "{title}: {size} bytes{padding}{per_element}, aligned to {}, meets {rule}",
        block.alignment()
    );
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
            &joined(layout.into_iter().flatten().chain(type_notes(member.ty()))),
        ])?;
        open.push(member.members().enumerate());
    }
    Ok(())
}

/// What a type's printed form leaves out: a pointer's stride, and the constants behind its lengths.
pub fn type_notes(ty: Type<'_>) -> impl Iterator<Item = String> {
    let stride = match ty.base().kind() {
        TypeKind::Pointer(pointer) => pointer.stride(),
        _ => None,
    };
    let levels = std::iter::successors(Some(ty), |level| match level.kind() {
        TypeKind::Array { element, .. } => Some(element),
        _ => None,
    });
    let lengths = levels.filter_map(|level| set_by(&level.length_spec_ids()));
    let lengths = lengths.map(|cause| format!("length {cause}"));
    stride.map(|stride| format!("pointer stride {stride}")).into_iter().chain(lengths)
}

pub fn set_by(spec_ids: &[u32]) -> Option<String> {
    let numbers: Vec<String> = spec_ids.iter().map(u32::to_string).collect();
    (!numbers.is_empty()).then(|| format!("from constant {}", numbers.join(" and ")))
}
