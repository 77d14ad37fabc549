//! Types as shaders declare them, but without ids, so that equal ones are one.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use crate::number::NumberKind;

/// How many uses of a struct its comment lists.
pub(super) const MAX_LISTED_USES: usize = 8;

/// A number type that every host has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Primitive {
    Unsigned { bytes: u8 },
    Signed { bytes: u8 },
    Float { bytes: u8 },
}

impl Primitive {
    pub(super) const BYTE: Self = Self::Unsigned { bytes: 1 };

    /// What the host has no type for becomes an unsigned integer, which holds its bits.
    pub(super) fn holding(kind: NumberKind, bytes: u8) -> Self {
        match kind {
            NumberKind::Signed => Self::Signed { bytes },
            NumberKind::Float if bytes >= 4 => Self::Float { bytes },
            _ => Self::Unsigned { bytes },
        }
    }

    pub(super) fn size(self) -> u64 {
        let (Self::Unsigned { bytes } | Self::Signed { bytes } | Self::Float { bytes }) = self;
        bytes.into()
    }

    /// The number of this type that the low `bits` make.
    pub(super) fn literal(self, bits: u64) -> Literal {
        let unused = 64 - 8 * self.size();
        match self {
            Self::Unsigned { .. } => Literal::Unsigned(bits << unused >> unused),
            Self::Signed { .. } => Literal::Signed((bits << unused) as i64 >> unused),
            Self::Float { bytes: 4 } => Literal::Single(f32::from_bits(bits as u32)),
            Self::Float { .. } => Literal::Double(f64::from_bits(bits)),
        }
    }
}

/// A value of a [`Primitive`].
#[derive(Clone, Copy)]
pub(super) enum Literal {
    Unsigned(u64),
    Signed(i64),
    Single(f32),
    Double(f64),
}

/// The place of a shape in [`Shapes::entries`]. A shape's parts come before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ShapeId(pub(super) usize);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// A number, an address or a handle. Without a `primitive`, it is only bytes to the host.
    Scalar {
        primitive: Option<Primitive>,
        size: u64,
        label: String,
    },
    Sequence(Sequence),
    Struct(Struct),
}

/// A vector, a matrix as its stored vectors, or one level of an array.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sequence {
    pub(super) kind: SequenceKind,
    pub(super) element: ShapeId,
    /// A runtime array has none.
    pub(super) length: Option<u64>,
    pub(super) stride: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SequenceKind {
    Vector,
    Matrix { row_major: bool },
    Array,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Struct {
    pub(super) name: String,
    /// Whether the name is the shader's, and does not stand in for a missing one.
    pub(super) has_own_name: bool,
    pub(super) members: Vec<Member>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Member {
    pub(super) name: Option<String>,
    pub(super) offset: u64,
    pub(super) shape: ShapeId,
}

/// What follows from a shape and its parts.
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) struct Measures {
    /// As reflection counts it: with the padding of an array's last element.
    pub(super) size: u64,
    /// Where the last byte of data ends. Direct3D's packing puts the next member there.
    pub(super) extent: u64,
    /// About the length of its type in source text.
    pub(super) text_length: usize,
}

#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    pub(super) shape: Shape,
    pub(super) measures: Measures,
    /// The first variable that leads to it, which tells it from another struct of its name.
    pub(super) found_in: String,
    /// A few of the variables that have this type, in words. A nested struct has none.
    pub(super) uses: Vec<String>,
    /// The values that its lengths assume, by the number of the member.
    pub(super) assumptions: BTreeMap<usize, BTreeSet<String>>,
    /// The least of the sizes that its uses ask for.
    pub(super) wanted_size: Option<u64>,
}

#[derive(Clone, Default)]
pub(super) struct Shapes {
    pub(super) entries: Vec<Entry>,
    ids: BTreeMap<Shape, ShapeId>,
}

impl Shapes {
    pub(super) fn get(&self, id: ShapeId) -> Option<&Entry> {
        self.entries.get(id.0)
    }

    pub(super) fn shape(&self, id: ShapeId) -> Option<&Shape> {
        Some(&self.get(id)?.shape)
    }

    pub(super) fn as_struct(&self, id: ShapeId) -> Option<&Struct> {
        if let Shape::Struct(found) = self.shape(id)? { Some(found) } else { None }
    }

    pub(super) fn measures(&self, id: ShapeId) -> Measures {
        self.get(id).map(|entry| entry.measures).unwrap_or_default()
    }

    pub(super) fn find(&self, shape: &Shape) -> Option<ShapeId> {
        self.ids.get(shape).copied()
    }

    /// Adds a shape that is new.
    pub(super) fn push(&mut self, shape: Shape, measures: Measures) -> ShapeId {
        let id = ShapeId(self.entries.len());
        self.ids.insert(shape.clone(), id);
        self.entries.push(Entry {
            shape,
            measures,
            found_in: String::new(),
            uses: Vec::new(),
            assumptions: BTreeMap::new(),
            wanted_size: None,
        });
        id
    }

    /// The sizes saturate, and the caller refuses large ones.
    pub(super) fn measure(&self, shape: &Shape) -> Measures {
        match shape {
            Shape::Scalar { size, label, .. } => {
                Measures { size: *size, extent: *size, text_length: label.len() }
            }
            Shape::Sequence(Sequence { element, length, stride, .. }) => {
                let (element, length) = (self.measures(*element), length.unwrap_or(0));
                let last = length.checked_sub(1).filter(|_| element.extent > 0);
                let end = |last: u64| last.saturating_mul(*stride).saturating_add(element.extent);
                Measures {
                    size: length.saturating_mul(*stride),
                    extent: last.map_or(0, end),
                    text_length: element.text_length + "[; 65536]".len(),
                }
            }
            Shape::Struct(Struct { name, members, .. }) => {
                let mut whole = Measures { text_length: name.len(), ..Measures::default() };
                for member in members {
                    let part = self.measures(member.shape);
                    whole.size = whole.size.max(part.size.saturating_add(member.offset));
                    if part.extent > 0 {
                        whole.extent = whole.extent.max(part.extent.saturating_add(member.offset));
                    }
                }
                whole
            }
        }
    }
}
