//! Types as the host declares them: numbers, arrays without gaps, and structs.

use alloc::string::String;
use alloc::vec::Vec;

use super::shape::{Primitive, ShapeId};

/// What maths libraries align their vectors and matrices to, at most, for their SIMD instructions.
const MAX_MAPPED_ALIGNMENT: u64 = 16;

/// The place of a type in [`HostTypes`], after those of its parts, with its size and alignment.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Host {
    pub(super) index: usize,
    pub(super) size: u64,
    /// The strictest that any host gives it. A looser one moves nothing, as all padding is explicit.
    pub(super) alignment: u64,
}

pub(super) enum HostKind {
    Primitive(Primitive),
    Array {
        element: Host,
        length: u64,
    },
    /// The caller's type for a vector or a matrix, which would otherwise be `plain`.
    Mapped {
        name: String,
        plain: Host,
    },
    Record(Record),
}

/// A struct of the host.
pub(super) struct Record {
    pub(super) role: Role,
    pub(super) shape: ShapeId,
    /// By offset.
    pub(super) fields: Vec<Field>,
    pub(super) size: u64,
    /// The alignment to which fields are lowered, if one of them or the size is not aligned.
    pub(super) packing: Option<u64>,
}

/// What a record is to its shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The shader's struct.
    Whole,
    /// The same without the padding at its end.
    Trimmed,
    /// One member of the struct, which overlaps another, at its offset.
    Overlay { member: usize },
    /// The shape as an array's element, with padding up to the stride.
    Padded,
    /// An array or a matrix without the padding of its last element.
    Split,
}

#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) origin: Origin,
    pub(super) offset: u64,
    pub(super) content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    /// The shader's member with this number.
    Member(usize),
    /// A field of a helper, by its name.
    Helper(&'static str),
}

#[derive(Clone, Copy)]
pub(super) enum Content {
    Stored(Host),
    /// It has no bytes, and the language or its place does not allow such a field.
    Empty,
    /// It overlaps an earlier field, and is in this overlay instead.
    Overlaid(Host),
}

#[derive(Default)]
pub(super) struct HostTypes {
    kinds: Vec<HostKind>,
    is_needed: Vec<bool>,
}

impl HostTypes {
    fn push(&mut self, kind: HostKind, size: u64, alignment: u64) -> Host {
        self.kinds.push(kind);
        self.is_needed.push(false);
        Host { index: self.kinds.len() - 1, size, alignment }
    }

    pub(super) fn kind(&self, ty: Host) -> Option<&HostKind> {
        self.kinds.get(ty.index)
    }

    pub(super) fn primitive(&mut self, primitive: Primitive) -> Host {
        self.push(HostKind::Primitive(primitive), primitive.size(), primitive.size())
    }

    pub(super) fn array(&mut self, element: Host, length: u64) -> Host {
        self.push(HostKind::Array { element, length }, element.size * length, element.alignment)
    }

    /// Only the compiler knows how the type is aligned, so this allows for the most that its size does.
    pub(super) fn mapped(&mut self, name: &str, plain: Host) -> Host {
        let alignment = dividing(plain.size, MAX_MAPPED_ALIGNMENT);
        self.push(HostKind::Mapped { name: name.into(), plain }, plain.size, alignment)
    }

    pub(super) fn unmapped(&self, ty: Host) -> Host {
        if let Some(HostKind::Mapped { plain, .. }) = self.kind(ty) { *plain } else { ty }
    }

    pub(super) fn bytes(&mut self, count: u64) -> Host {
        let byte = self.primitive(Primitive::BYTE);
        self.array(byte, count)
    }

    /// Adds a struct of exactly this `size`.
    pub(super) fn record(
        &mut self,
        role: Role,
        shape: ShapeId,
        fields: Vec<Field>,
        size: u64,
    ) -> Host {
        let natural = stored(&fields).map(|(_, ty)| ty.alignment).max().unwrap_or(1);
        let alignment = dividing(size, alignment_of(&fields));
        let packing = (alignment < natural).then_some(alignment);
        self.push(HostKind::Record(Record { role, shape, fields, size, packing }), size, alignment)
    }

    pub(super) fn is_needed(&self, ty: Host) -> bool {
        self.is_needed.get(ty.index) == Some(&true)
    }

    /// Marks a type and all its parts as ones to write.
    pub(super) fn need(&mut self, ty: Host) {
        let mut pending = alloc::vec![ty];
        while let Some(ty) = pending.pop() {
            let Some(mark @ false) = self.is_needed.get_mut(ty.index) else { continue };
            *mark = true;
            match self.kinds.get(ty.index) {
                Some(HostKind::Array { element, .. }) => pending.push(*element),
                Some(HostKind::Record(record)) => {
                    pending.extend(record.fields.iter().filter_map(|field| match field.content {
                        Content::Stored(part) | Content::Overlaid(part) => Some(part),
                        Content::Empty => None,
                    }));
                }
                _ => {}
            }
        }
    }

    /// The structs to write with their indexes, each after those that it holds.
    pub(super) fn needed_records(&self) -> impl Iterator<Item = (usize, &Record)> + Clone {
        let all = self.kinds.iter().zip(&self.is_needed).enumerate();
        all.filter_map(|(index, pair)| match pair {
            (HostKind::Record(record), true) => Some((index, record)),
            _ => None,
        })
    }
}

fn stored(fields: &[Field]) -> impl Iterator<Item = (u64, Host)> {
    fields.iter().filter_map(|field| match field.content {
        Content::Stored(ty) => Some((field.offset, ty)),
        _ => None,
    })
}

/// Where the last stored field ends.
pub(super) fn end_of(fields: &[Field]) -> u64 {
    stored(fields).map(|(offset, ty)| offset + ty.size).max().unwrap_or(0)
}

/// The strictest alignment of a struct that leaves each field at its offset.
pub(super) fn alignment_of(fields: &[Field]) -> u64 {
    let natural = stored(fields).map(|(_, ty)| ty.alignment).max().unwrap_or(1);
    let misplaced = stored(fields).filter(|(offset, ty)| !offset.is_multiple_of(ty.alignment));
    misplaced.fold(natural, |alignment, (offset, _)| dividing(offset, alignment))
}

/// The greatest power of two, up to `alignment`, that divides `bytes`.
fn dividing(bytes: u64, alignment: u64) -> u64 {
    1 << (bytes | alignment).trailing_zeros()
}
