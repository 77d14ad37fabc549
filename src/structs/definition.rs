//! Completes each of the host's structs with names, padding and comments, ready to be written.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;

use super::Language;
use super::comments::{Description, describe, quoted};
use super::host::{Content, Host, HostKind, HostTypes, Origin, Record, Role};
use super::naming::{contested_names, field_names, struct_names};
use super::reserved::NameKind;
use super::scope::Scope;
use super::shape::{Member, Primitive, Shapes};

/// Without a feature, bytemuck has `Pod` for every array up to this length, and for few others.
const MAX_POD_LENGTH: u64 = 32;

pub(super) struct Definition<'n> {
    pub(super) name: &'n str,
    pub(super) comments: Vec<String>,
    pub(super) lines: Vec<Line<'n>>,
    pub(super) size: u64,
    pub(super) packing: Option<u64>,
}

pub(super) enum Line<'n> {
    /// A field of data, with the offset and the size to assert.
    Field {
        name: String,
        ty: FieldType<'n>,
        comment: String,
        offset: u64,
        size: u64,
    },
    Padding {
        name: String,
        ty: FieldType<'n>,
    },
    /// A comment on a member that is no field.
    Note(String),
}

pub(super) struct FieldType<'n> {
    pub(super) base: Base<'n>,
    /// Of each array level, outermost first.
    pub(super) lengths: Vec<u64>,
}

#[derive(Clone, Copy)]
pub(super) enum Base<'n> {
    Primitive(Primitive),
    Struct(&'n str),
}

/// The host's types, with what it takes to make a [`Definition`] of each struct.
pub(super) struct NamedTypes<'t> {
    shapes: &'t Shapes,
    types: &'t HostTypes,
    language: Language,
    /// Each struct's name, by its index among the types.
    names: BTreeMap<usize, String>,
    /// The names that different structs of different modules have.
    contested: BTreeSet<&'t str>,
}

impl<'t> NamedTypes<'t> {
    pub(super) fn new(shapes: &'t Shapes, types: &'t HostTypes, language: Language) -> Self {
        let (names, contested) = (struct_names(shapes, types, language), contested_names(shapes));
        Self { shapes, types, language, names, contested }
    }

    pub(super) fn definitions(&self) -> impl Iterator<Item = Definition<'_>> {
        self.types.needed_records().map(|(index, record)| Definition {
            name: self.name(index),
            comments: self.comments(self.name(index), record),
            lines: self.lines(record),
            size: record.size,
            packing: record.packing,
        })
    }

    fn name(&self, index: usize) -> &str {
        self.names.get(&index).map_or("", String::as_str)
    }

    fn comments(&self, name: &str, record: &Record) -> Vec<String> {
        let ty = describe(self.shapes, record.shape).ty;
        let mut comments = vec![match record.role {
            Role::Whole => format!("The shader's `{ty}`."),
            Role::Trimmed => format!("The shader's `{ty}`, without the padding at its end."),
            Role::Overlay { .. } => format!("A member of `{ty}` that overlaps another."),
            Role::Padded => format!("An element `{ty}`, padded to its stride."),
            Role::Split => format!("`{ty}`, without the padding of its last element."),
        }];
        if let Role::Whole | Role::Trimmed = record.role
            && let Some(entry) = self.shapes.get(record.shape)
            && let Some(declared) = self.shapes.as_struct(record.shape)
        {
            if !declared.has_own_name {
                comments = vec![format!("`{name}` has no name in the shader.")];
            }
            comments.extend(entry.uses.iter().cloned());
            let is_contested = self.contested.contains(declared.name.as_str());
            let label = self.shapes.labels.get(entry.module).filter(|_| is_contested);
            comments.extend(label.map(|label| format!("First seen in {}.", quoted(label.bytes()))));
        }
        comments
    }

    fn lines(&self, record: &Record) -> Vec<Line<'_>> {
        let members = self.shapes.as_struct(record.shape).map_or(&[][..], |it| &it.members);
        let member_of = |origin| match origin {
            Origin::Member(number) => members.get(number),
            Origin::Helper(_) => None,
        };
        let mut scope = Scope::new(self.language, NameKind::Field);
        let names = field_names(&mut scope, record, members);
        let mut padding = Padding { scope, language: self.language, count: 0 };

        let (mut lines, mut end) = (Vec::new(), 0);
        for (field, name) in record.fields.iter().zip(names) {
            let offset = field.offset;
            let comment = self.field_comment(&name, offset, member_of(field.origin));
            match field.content {
                Content::Stored(ty) => {
                    padding.fill(end..offset, &mut lines);
                    end = offset + ty.size;
                    let (size, ty) = (ty.size, self.field_type(ty));
                    lines.push(Line::Field { name, ty, comment, offset, size });
                }
                Content::Empty => {
                    lines.push(Line::Note(format!("`{name}` takes no bytes here. {comment}")));
                }
                Content::Overlaid(overlay) => {
                    let overlay = self.name(overlay.index);
                    lines.push(Line::Note(format!("`{name}` overlaps another: see `{overlay}`.")));
                }
            }
        }
        padding.fill(end..record.size, &mut lines);
        lines
    }

    fn field_comment(&self, name: &str, offset: u64, member: Option<&Member>) -> String {
        let Some(member) = member else { return format!("At {offset}.") };
        let Description { ty, remarks } = describe(self.shapes, member.shape);
        let renamed = member.name.as_deref().filter(|own| *own != name);
        let renamed = renamed.map(|own| format!(" It is the shader's {}.", quoted(own.bytes())));
        format!("At {offset}: `{ty}`{remarks}.{}", renamed.unwrap_or_default())
    }

    fn field_type(&self, mut ty: Host) -> FieldType<'_> {
        let mut lengths = Vec::new();
        while let Some(&HostKind::Array { element, length }) = self.types.kind(ty) {
            lengths.push(length);
            ty = element;
        }
        let base = match self.types.kind(ty) {
            Some(HostKind::Primitive(primitive)) => Base::Primitive(*primitive),
            _ => Base::Struct(self.name(ty.index)),
        };
        FieldType { base, lengths }
    }
}

/// Makes the padding fields of one struct.
struct Padding {
    scope: Scope,
    language: Language,
    count: usize,
}

impl Padding {
    /// Rust gets a field for each digit of the length in base 32, so that each is `Pod`: 100 bytes
    /// are `[[u8; 32]; 3]` and `[u8; 4]`.
    fn fill(&mut self, gap: Range<u64>, lines: &mut Vec<Line<'_>>) {
        let mut left = gap.end.saturating_sub(gap.start);
        while left > 0 {
            let (mut outermost, mut lengths) = (left, Vec::new());
            while self.language == Language::Rust && outermost > MAX_POD_LENGTH {
                outermost /= MAX_POD_LENGTH;
                lengths.push(MAX_POD_LENGTH);
            }
            lengths.insert(0, outermost);
            left -= lengths.iter().product::<u64>();
            let name = self.scope.make_up(&format!("_pad{}", self.count));
            self.count += 1;
            let ty = FieldType { base: Base::Primitive(Primitive::BYTE), lengths };
            lines.push(Line::Padding { name, ty });
        }
    }
}
