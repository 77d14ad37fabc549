//! Compares the fields of a host's struct with the members of a block.

mod content;
mod mismatch;
mod probe;
mod stored;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Block, BlockMember, TypeKind};
use crate::OptionalStr;
use content::Comparison;
pub use mismatch::FieldMismatch;
use probe::Field;
pub use probe::FieldProbe;
use stored::{allowed_sizes, room_of};

/// Compares the members in the order of their declaration.
pub fn check_fields(block: Block<'_>, fields: &[Field]) -> Result<(), FieldMismatch> {
    compare_struct(block, fields, "", u64::MAX)
}

/// The `prefix` names the structs around this one, which leave it `limit` bytes.
fn compare_struct(
    block: Block<'_>,
    fields: &[Field],
    prefix: &str,
    limit: u64,
) -> Result<(), FieldMismatch> {
    // A field with a member's very name is no other member's.
    let is_exact = |field: &Field| block.members().any(|member| member.name().is(field.name));
    let mut unused: Vec<_> = fields.iter().map(|field| (field, is_exact(field))).collect();
    for (number, member) in block.members().enumerate() {
        let path = || {
            let name = member.name().map_or_else(|| number.to_string(), String::from);
            format!("{prefix}{name}")
        };
        match field_for(member, &unused) {
            Some(position) => {
                let (field, _) = unused.remove(position);
                compare_member(member, room_of(block, member, limit), field, path())?;
            }
            // It is a runtime array, or an empty struct.
            None if member.size() == 0 => {}
            None => {
                let offset = member.offset().into();
                return Err(FieldMismatch::Missing { member: path(), offset });
            }
        }
    }
    match unused.iter().find(|(field, _)| !field.is_padding()) {
        Some((field, _)) => {
            Err(FieldMismatch::Surplus { field: format!("{prefix}{}", field.name) })
        }
        None => Ok(()),
    }
}

/// The position of a member's field. Each field comes with whether some member has its name.
fn field_for(member: BlockMember<'_>, fields: &[(&Field, bool)]) -> Option<usize> {
    fn letters(name: impl Iterator<Item = u8>) -> impl Iterator<Item = u8> {
        name.filter(|byte| *byte != b'_').map(|byte| byte.to_ascii_lowercase())
    }
    let name = member.name();
    let is_like = |field: &Field| match name {
        Some(name) => letters(name.bytes()).eq(letters(field.name.bytes())),
        None => field.offset == u64::from(member.offset()) && !field.is_padding(),
    };
    let exact = fields.iter().position(|(field, _)| name.is(field.name));
    exact.or_else(|| fields.iter().position(|(field, is_exact)| !is_exact && is_like(field)))
}

fn compare_member(
    member: BlockMember<'_>,
    room: u64,
    field: &Field,
    path: String,
) -> Result<(), FieldMismatch> {
    let (expected, found) = (member.offset().into(), field.offset);
    if expected != found {
        return Err(FieldMismatch::Offset { member: path, expected, found });
    }
    let ty = member.ty();
    if !matches!(ty.kind(), TypeKind::Array { length: None, .. }) {
        let sizes = allowed_sizes(member, room);
        if !sizes.contains(&field.size) {
            let expected = member.size().min(*sizes.end());
            return Err(FieldMismatch::Size { member: path, expected, found: field.size });
        }
        // An empty struct has nothing to compare.
        if matches!(ty.kind(), TypeKind::Struct) && ty.members().len() == 0 {
            return Ok(());
        }
    }
    Comparison { path: &path, ty, field }.run(room)
}
