//! Chooses host types that put every number where the shader has it.
//!
//! A host's array has no gaps, and its fields do not share bytes. So each shape has two forms, and
//! a member takes the trimmed one if the next member starts inside the whole one. Direct3D's
//! packing gives `float3 taps[3]` a stride of 16, and puts a `float` after it at 44:
//!
//! ```text
//! whole    xyz. xyz. xyz.    three padded elements, 48 bytes
//! trimmed  xyz. xyz. xyz     two padded elements and a bare one, 44 bytes
//! ```
//!
//! No sum here overflows, since reading refuses shapes far below that size.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::Language;
use super::comments::describe;
use super::host::{Content, Field, Host, HostKind, HostTypes, Origin, Role, alignment_of, end_of};
use super::options::Options;
use super::shape::{Entry, Measures, Sequence, SequenceKind, Shape, ShapeId, Shapes, Struct};

/// What `std140` rounds a struct's size up to (Vulkan, "Offset and Stride Assignment").
const EXTENDED_ALIGNMENT: u64 = 16;

#[derive(Clone, Copy)]
struct Forms {
    whole: Host,
    /// It ends with its last byte of data, so its size is the shape's extent.
    trimmed: Host,
    /// Whether it ends in a runtime array.
    is_open: bool,
}

impl Forms {
    fn same(ty: Host) -> Self {
        Self { whole: ty, trimmed: ty, is_open: false }
    }

    fn within(self, room: u64) -> Option<Host> {
        [self.whole, self.trimmed].into_iter().find(|form| form.size <= room)
    }
}

/// A member, with its overlay if it starts inside the data of another.
struct Placed {
    member: usize,
    offset: u64,
    forms: Forms,
    overlay: Option<Host>,
}

pub(super) fn host_types(shapes: &Shapes, options: &Options) -> HostTypes {
    let mut builder = Builder {
        shapes,
        options,
        types: HostTypes::default(),
        forms: Vec::with_capacity(shapes.entries.len()),
        padded: BTreeMap::new(),
    };
    for ((index, entry), size) in shapes.entries.iter().enumerate().zip(wanted_sizes(shapes)) {
        let forms = builder.forms_of(ShapeId(index), entry, size);
        builder.forms.push(forms);
    }

    // Outer structs come first, so that an inner one is written only in the forms that they use.
    let Builder { mut types, forms, .. } = builder;
    for (entry, forms) in shapes.entries.iter().zip(forms).rev() {
        let is_struct = matches!(entry.shape, Shape::Struct(_));
        if is_struct && !(entry.uses.is_empty() && types.is_needed(forms.trimmed)) {
            types.need(forms.whole);
        }
    }
    types
}

/// For each shape, the least size that a use asks for, or that an array of it has as its stride.
///
/// A struct of that size is an array's element as it is. Larger strides wrap it.
fn wanted_sizes(shapes: &Shapes) -> Vec<Option<u64>> {
    let mut sizes: Vec<_> = shapes.entries.iter().map(|entry| entry.wanted_size).collect();
    for entry in &shapes.entries {
        if let Shape::Sequence(Sequence { element, stride, .. }) = entry.shape
            && stride >= shapes.measures(element).extent
            && let Some(size) = sizes.get_mut(element.0)
        {
            *size = Some(size.map_or(stride, |size| size.min(stride)));
        }
    }
    sizes
}

struct Builder<'s> {
    shapes: &'s Shapes,
    options: &'s Options,
    types: HostTypes,
    /// By shape, as far as they are done.
    forms: Vec<Forms>,
    /// The padded elements so far, by what they hold and their size.
    padded: BTreeMap<(Host, u64), Host>,
}

impl Builder<'_> {
    fn forms_of(&mut self, id: ShapeId, entry: &Entry, wanted_size: Option<u64>) -> Forms {
        let forms = match &entry.shape {
            Shape::Scalar { primitive, .. } => {
                primitive.map(|primitive| Forms::same(self.types.primitive(primitive)))
            }
            Shape::Sequence(sequence) => {
                let plain = self.sequence(id, *sequence, entry.measures.extent);
                plain.map(|plain| self.mapped(id, *sequence, plain))
            }
            Shape::Struct(declared) => self.structure(id, declared, entry.measures, wanted_size),
        };
        forms.unwrap_or_else(|| Forms::same(self.types.bytes(entry.measures.extent)))
    }

    /// Puts the caller's type, if there is one, in the place of a whole vector or matrix.
    fn mapped(&mut self, id: ShapeId, sequence: Sequence, plain: Forms) -> Forms {
        if sequence.kind == SequenceKind::Array || !self.options.has_mappings() {
            return plain;
        }
        let is_row_major = sequence.kind == SequenceKind::Matrix { row_major: true };
        let ty = describe(self.shapes, id).ty;
        let Some(name) = self.options.mapping(ty, is_row_major, sequence.stride) else {
            return plain;
        };
        let whole = self.types.mapped(name, plain.whole);
        let trimmed = if plain.trimmed == plain.whole { whole } else { plain.trimmed };
        Forms { whole, trimmed, ..plain }
    }

    /// C has no object without bytes (C11, sections 6.7.2.1 and 6.7.6.2).
    fn field(&self, origin: Origin, offset: u64, ty: Option<Host>) -> Field {
        let ty = ty.filter(|ty| ty.size > 0 || self.options.language != Language::C);
        Field { origin, offset, content: ty.map_or(Content::Empty, Content::Stored) }
    }

    /// Gives `None` if the elements overlap each other.
    fn sequence(&mut self, id: ShapeId, sequence: Sequence, extent: u64) -> Option<Forms> {
        let mut parts = *self.forms.get(sequence.element.0)?;
        if let SequenceKind::Matrix { .. } = sequence.kind {
            // A mapping for vectors says nothing about matrices.
            parts = Forms::same(self.types.unmapped(parts.whole));
        }
        let element = self.element(sequence, parts);
        let Some(length) = sequence.length else {
            // C++ has no flexible array member, so the array gets its first element.
            let length = u64::from(self.options.language == Language::C);
            let element = element.unwrap_or_else(|| self.types.bytes(sequence.stride));
            let (whole, trimmed) = (self.types.array(element, length), self.types.bytes(0));
            return Some(Forms { whole, trimmed, is_open: true });
        };
        let element = element?;
        let whole = self.types.array(element, length);
        let trimmed = if whole.size == extent {
            whole
        } else if extent == 0 {
            self.types.bytes(0)
        } else if length == 1 {
            self.types.array(parts.trimmed, 1)
        } else {
            let head = self.types.array(element, length - 1);
            let fields = vec![
                self.field(Origin::Helper("head"), 0, Some(head)),
                self.field(Origin::Helper("last"), head.size, Some(parts.trimmed)),
            ];
            self.types.record(Role::Split, id, fields, extent)
        };
        Some(Forms { whole, trimmed, is_open: false })
    }

    /// A type for the elements whose size is the stride.
    fn element(&mut self, sequence: Sequence, parts: Forms) -> Option<Host> {
        let Sequence { kind, element: shape, stride, .. } = sequence;
        let bare = parts.within(stride)?;
        if bare.size == stride {
            return Some(bare);
        }
        // A matrix's vectors get spare components, so that `matrix[i][j]` still works.
        if let SequenceKind::Matrix { .. } = kind
            && let Some(&HostKind::Array { element: component, .. }) = self.types.kind(bare)
            && stride.is_multiple_of(component.size)
        {
            return Some(self.types.array(component, stride / component.size));
        }
        let value = self.field(Origin::Helper("value"), 0, Some(bare));
        let add = || self.types.record(Role::Padded, shape, vec![value], stride);
        Some(*self.padded.entry((bare, stride)).or_insert_with(add))
    }

    fn structure(
        &mut self,
        id: ShapeId,
        declared: &Struct,
        Measures { size, extent, .. }: Measures,
        wanted_size: Option<u64>,
    ) -> Option<Forms> {
        let members = self.place(id, declared)?;
        let is_open =
            members.last().is_some_and(|last| last.forms.is_open && last.overlay.is_none());
        let least = size.max(extent);
        let (fields, size) = if is_open {
            // Padding at the end would lie over the array's elements.
            let fields = self.fields(&members, u64::MAX);
            let size = end_of(&fields).max(least);
            (fields, size)
        } else if let Some(size) = wanted_size {
            (self.fields(&members, size), size)
        } else {
            let fields = self.fields(&members, least.next_multiple_of(EXTENDED_ALIGNMENT));
            let size = end_of(&fields).max(least).next_multiple_of(alignment_of(&fields));
            (fields, size)
        };
        let whole = self.types.record(Role::Whole, id, fields, size);
        let trimmed = if size == extent {
            whole
        } else {
            self.types.record(Role::Trimmed, id, self.fields(&members, extent), extent)
        };
        Some(Forms { whole, trimmed, is_open })
    }

    /// The members by offset, which need not be their order (Vulkan, "Offset and Stride Assignment").
    fn place(&mut self, id: ShapeId, declared: &Struct) -> Option<Vec<Placed>> {
        let mut members = Vec::with_capacity(declared.members.len());
        for (member, declaration) in declared.members.iter().enumerate() {
            let forms = *self.forms.get(declaration.shape.0)?;
            members.push(Placed { member, offset: declaration.offset, forms, overlay: None });
        }
        // An empty member does not overlap the one that starts with it.
        members.sort_by_key(|Placed { offset, forms, .. }| {
            (*offset, forms.is_open || forms.trimmed.size > 0)
        });

        let mut end = 0;
        for placed in &mut members {
            let Placed { member, offset, forms, .. } = *placed;
            if offset >= end {
                end = offset + forms.trimmed.size;
            } else {
                let fields = vec![self.field(Origin::Member(member), offset, Some(forms.whole))];
                let size = offset + forms.whole.size;
                placed.overlay =
                    Some(self.types.record(Role::Overlay { member }, id, fields, size));
            }
        }
        Some(members)
    }

    /// The fields of a struct that must end by `limit`. Each has the room up to the next.
    fn fields(&self, members: &[Placed], mut limit: u64) -> Vec<Field> {
        let mut fields = Vec::with_capacity(members.len());
        for &Placed { member, offset, forms, overlay } in members.iter().rev() {
            let origin = Origin::Member(member);
            fields.push(match overlay {
                Some(overlay) => Field { origin, offset, content: Content::Overlaid(overlay) },
                None => {
                    let room = limit.checked_sub(offset);
                    limit = limit.min(offset);
                    self.field(origin, offset, room.and_then(|room| forms.within(room)))
                }
            });
        }
        fields.reverse();
        fields
    }
}
