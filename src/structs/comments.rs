//! What comments say, and how a module's text gets into one.

use alloc::format;
use alloc::string::String;
use core::fmt::Write;

use super::shape::{Primitive, Sequence, SequenceKind, Shape, ShapeId, Shapes};
use crate::base::limits::MAX_QUOTED_CHARS;

/// The start of a text, with `%XX` for each byte that might mean something in a comment.
///
/// That leaves no line break, no `*/`, no backslash or trigraph to continue the line, no change of
/// direction, and no backtick to end the quotation.
pub(super) fn escaped(mut bytes: impl Iterator<Item = u8>) -> String {
    let mut text = String::new();
    for byte in bytes.by_ref().take(MAX_QUOTED_CHARS) {
        if byte.is_ascii_alphanumeric() || b"_ .,:<>()[]$@+-".contains(&byte) {
            text.push(byte.into());
        } else {
            // Writing to a string does not fail.
            let _ = write!(text, "%{byte:02X}");
        }
    }
    text + if bytes.next().is_some() { "..." } else { "" }
}

pub(super) fn quoted(bytes: impl Iterator<Item = u8>) -> String {
    format!("`{}`", escaped(bytes))
}

/// A shader's type in words.
#[derive(Default)]
pub(super) struct Description {
    /// As reflection prints it: `mat4x3<f32>[2]`.
    pub(super) ty: String,
    /// What the host's type does not show, each after a comma.
    pub(super) remarks: String,
}

pub(super) fn describe(shapes: &Shapes, mut id: ShapeId) -> Description {
    let (mut levels, mut remarks) = (String::new(), String::new());
    let (mut row_major, mut vectors, mut components) = (false, None, None);
    let mut has_overlap = false;
    while let Some(&Shape::Sequence(Sequence { kind, element, length, stride })) = shapes.shape(id)
    {
        has_overlap |= stride < shapes.measures(element).extent;
        match (kind, length) {
            (SequenceKind::Array, Some(length)) => levels += &format!("[{length}]"),
            (SequenceKind::Array, None) => {
                levels += "[]";
                remarks += &format!(", which goes on after the struct, {stride} bytes apart");
            }
            (SequenceKind::Matrix { row_major: by_rows }, _) => {
                (row_major, vectors) = (by_rows, length);
                remarks += if by_rows { ", as rows" } else { ", as columns" };
            }
            (SequenceKind::Vector, _) => components = length,
        }
        id = element;
    }
    let base = match shapes.shape(id) {
        Some(Shape::Scalar { primitive, label, .. }) => {
            let is_integer = label.starts_with(['u', 'i']);
            remarks += match primitive {
                None => ", as bytes",
                Some(Primitive::Unsigned { .. }) if !is_integer => ", as bits",
                Some(_) => "",
            };
            label.clone()
        }
        Some(Shape::Struct(declared)) => escaped(declared.name.bytes()),
        _ => String::new(),
    };
    if has_overlap {
        remarks += ", as bytes where its elements overlap";
    }
    let ty = match (vectors, components) {
        (Some(rows), Some(columns)) if row_major => format!("mat{columns}x{rows}<{base}>"),
        (Some(columns), Some(rows)) => format!("mat{columns}x{rows}<{base}>"),
        (_, Some(count)) => format!("vec{count}<{base}>"),
        _ => base,
    };
    Description { ty: ty + &levels, remarks }
}
