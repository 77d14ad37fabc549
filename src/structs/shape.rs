//! Types as shaders declare them, but without ids, so that equal ones of any module are one.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

/// A number type that every host has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Primitive {
    Unsigned { bytes: u8 },
    Signed { bytes: u8 },
    Float { bytes: u8 },
}

impl Primitive {
    pub(super) const BYTE: Self = Self::Unsigned { bytes: 1 };

    pub(super) fn size(self) -> u64 {
        let (Self::Unsigned { bytes } | Self::Signed { bytes } | Self::Float { bytes }) = self;
        bytes.into()
    }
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
#[derive(Clone, Copy, Default)]
pub(super) struct Measures {
    /// As reflection counts it: with the padding of an array's last element.
    pub(super) size: u64,
    /// Where the last byte of data ends. Direct3D's packing puts the next member there.
    pub(super) extent: u64,
    /// About the length of its type in source text.
    pub(super) text_length: usize,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) shape: Shape,
    pub(super) measures: Measures,
    /// The first module that has it, as a place in [`Shapes::labels`].
    pub(super) module: usize,
    /// A few of the variables that have this type, as sentences. A nested struct has none.
    pub(super) uses: Vec<String>,
    /// The least of the sizes that its uses ask for.
    pub(super) wanted_size: Option<u64>,
}

#[derive(Clone, Default)]
pub(super) struct Shapes {
    pub(super) entries: Vec<Entry>,
    ids: BTreeMap<Shape, ShapeId>,
    /// What the caller calls each module.
    pub(super) labels: Vec<String>,
    /// All modules share one budget, since all their shapes are kept.
    pub(super) module_words: usize,
    pub(super) spent: usize,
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

    /// Adds a new shape of the module that is being read.
    pub(super) fn push(&mut self, shape: Shape, measures: Measures) -> ShapeId {
        let (id, module) = (ShapeId(self.entries.len()), self.labels.len());
        self.ids.insert(shape.clone(), id);
        self.entries.push(Entry { shape, measures, module, uses: Vec::new(), wanted_size: None });
        id
    }

    /// Forgets all but the first `count` shapes.
    pub(super) fn truncate(&mut self, count: usize) {
        for entry in self.entries.drain(count..) {
            self.ids.remove(&entry.shape);
        }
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
