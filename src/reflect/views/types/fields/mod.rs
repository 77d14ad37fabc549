//! Compares the fields of a host's struct with the members of a block.

mod mismatch;
mod probe;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::write::host_number;
use super::{Block, BlockMember, Type, TypeKind};
use crate::OptionalStr;
use crate::number::NumberType;
pub use mismatch::FieldMismatch;
use probe::Field;
pub use probe::FieldProbe;

/// Compares the members in the order of their declaration.
pub fn check_fields(block: Block<'_>, fields: &[Field]) -> Result<(), FieldMismatch> {
    // A field with a member's very name is no other member's.
    let is_exact = |field: &Field| block.members().any(|member| member.name().is(field.name));
    let mut unused: Vec<_> = fields.iter().map(|field| (*field, is_exact(field))).collect();
    for (number, member) in block.members().enumerate() {
        let label = || member.name().map_or_else(|| number.to_string(), String::from);
        match field_for(member, &unused) {
            Some(position) => compare(block, member, unused.remove(position).0, label)?,
            // It is a runtime array, or an empty struct.
            None if member.size() == 0 => {}
            None => {
                let offset = member.offset().into();
                return Err(FieldMismatch::Missing { member: label(), offset });
            }
        }
    }
    match unused.iter().find(|(field, _)| !field.name.starts_with('_')) {
        Some((field, _)) => Err(FieldMismatch::Surplus { field: field.name.into() }),
        None => Ok(()),
    }
}

/// The position of a member's field. Each field comes with whether some member has its name.
fn field_for(member: BlockMember<'_>, fields: &[(Field, bool)]) -> Option<usize> {
    fn letters(name: impl Iterator<Item = u8>) -> impl Iterator<Item = u8> {
        name.filter(|byte| *byte != b'_').map(|byte| byte.to_ascii_lowercase())
    }
    let name = member.name();
    let is_like = |field: &Field| match name {
        Some(name) => letters(name.bytes()).eq(letters(field.name.bytes())),
        None => field.offset == u64::from(member.offset()),
    };
    let exact = fields.iter().position(|(field, _)| name.is(field.name));
    exact.or_else(|| fields.iter().position(|(field, is_exact)| !is_exact && is_like(field)))
}

fn is_runtime_array(ty: Type<'_>) -> bool {
    matches!(ty.kind(), TypeKind::Array { length: None, .. })
}

fn compare(
    block: Block<'_>,
    member: BlockMember<'_>,
    field: Field,
    label: impl Fn() -> String,
) -> Result<(), FieldMismatch> {
    let (expected, found) = (member.offset().into(), field.offset);
    if expected != found {
        return Err(FieldMismatch::Offset { member: label(), expected, found });
    }
    if is_runtime_array(member.ty()) {
        // A field that is no array stands for the first element.
        let found = field.element_size.unwrap_or(field.size);
        let expected = member.array_stride().unwrap_or(0).into();
        if expected != found {
            return Err(FieldMismatch::Stride { member: label(), expected, found });
        }
    } else if let sizes = allowed_sizes(block, member)
        && !sizes.contains(&field.size)
    {
        let expected = member.size().min(*sizes.end());
        return Err(FieldMismatch::Size { member: label(), expected, found: field.size });
    }
    match (numbers_of(member.ty()), field.number) {
        (Some(expected), Some(found)) if expected != found => {
            Err(FieldMismatch::Number { member: label(), expected, found })
        }
        _ => Ok(()),
    }
}

fn allowed_sizes(block: Block<'_>, member: BlockMember<'_>) -> RangeInclusive<u64> {
    let (ty, size) = (member.ty(), member.size());
    let later = block.members().filter_map(|other| other.offset().checked_sub(member.offset()));
    let room = later.filter(|gap| *gap > 0).min().map_or(u64::MAX, u64::from);
    if room < size {
        // Direct3D's packing puts the next member in the padding of the last element.
        return data_size(ty).min(room)..=room;
    }
    let padded = match (ty.kind(), ty.block()) {
        (TypeKind::Vector { count: 3, .. }, _) => size / 3 * 4,
        (_, Some(inner)) => inner.padded_size(),
        _ => size,
    };
    size..=padded.min(room)
}

/// Where the type's last number ends.
fn data_size(mut ty: Type<'_>) -> u64 {
    let mut start = 0u64;
    loop {
        let (offset, last) = match ty.kind() {
            TypeKind::Array { element, length: Some(length), stride: Some(stride) } => {
                ((length - 1).saturating_mul(stride.into()), Some(element))
            }
            TypeKind::Matrix { column, columns, rows, stride: Some(stride), row_major } => {
                let (vectors, count) = if row_major { (rows, columns) } else { (columns, rows) };
                let component = column.size().unwrap_or(0) / u64::from(rows);
                let vector = component * u64::from(count);
                (vector.saturating_add(u64::from(vectors - 1) * u64::from(stride)), None)
            }
            _ => match ty.block().and_then(|it| it.members().max_by_key(|it| it.offset())) {
                Some(member) => (member.offset().into(), Some(member.ty())),
                None => (ty.size().unwrap_or(0), None),
            },
        };
        start = start.saturating_add(offset);
        let Some(last) = last else { return start };
        ty = last;
    }
}

/// The host's type for the numbers of anything but a struct.
fn numbers_of(ty: Type<'_>) -> Option<NumberType> {
    let mut inner = ty.base();
    while let TypeKind::Matrix { column: part, .. } | TypeKind::Vector { component: part, .. } =
        inner.kind()
    {
        inner = part;
    }
    host_number(inner)
}
