//! Describes types without the names that compilers give them, and finds where two blocks differ.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Write;

use crate::reflect::{Block, BlockMember, Type, TypeKind};

/// A type with its strides. A struct's members and a pointer's target are left out.
pub(super) fn shape(ty: Type<'_>) -> String {
    let mut text = match ty.base().kind() {
        TypeKind::Struct => "struct".to_string(),
        TypeKind::Pointer(pointer) => format!("pointer{}", apart(pointer.stride())),
        TypeKind::Matrix { stride, row_major, .. } => {
            format!("{}{}{}", if row_major { "row-major " } else { "" }, ty.base(), apart(stride))
        }
        _ => ty.base().to_string(),
    };
    for level in ty.array_levels() {
        if let TypeKind::Array { length, stride, .. } = level.kind() {
            let length = length.map(|length| length.to_string()).unwrap_or_default();
            // Writing to a string cannot fail.
            let _ = write!(text, "[{length}{}]", apart(stride));
        }
    }
    text
}

fn apart(stride: Option<u32>) -> String {
    stride.map(|stride| format!(" by {stride}")).unwrap_or_default()
}

/// The first member that differs, depth first, as it was and as it is.
pub(super) fn first_difference((old, new): (Block<'_>, Block<'_>)) -> Option<[Option<String>; 2]> {
    let mut open = Vec::from([(old.members(), new.members())]);
    while let Some((before, now)) = open.last_mut() {
        match (before.next(), now.next()) {
            (None, None) => drop(open.pop()),
            (Some(before), Some(now)) if is_same(before, now) => open.push((before.members(), now.members())),
            (before, now) => return Some([before, now].map(|member| member.map(describe))),
        }
    }
    None
}

fn is_same(old: BlockMember<'_>, new: BlockMember<'_>) -> bool {
    old.offset() == new.offset()
        && old.name().zip(new.name()).is_none_or(|(old, new)| old == new)
        && shape(old.ty()) == shape(new.ty())
}

fn describe(member: BlockMember<'_>) -> String {
    let name = member.name().map(|name| format!("{name}: ")).unwrap_or_default();
    format!("{name}{} at {}", shape(member.ty()), member.offset())
}
