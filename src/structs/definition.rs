//! A struct of the host with its fields' names, padding and comments, ready to be written.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::Language;
use super::comments::{Description, describe, quoted};
use super::host::{Content, Host, HostKind, HostTypes, Origin, Record, Role};
use super::naming::field_names;
use super::reserved::NameKind;
use super::scope::Scope;
use super::shape::{Member, Primitive, Shapes};

/// Without a feature, bytemuck has `Pod` for every array up to this length, and for few others.
const MAX_POD_LENGTH: u64 = 32;

/// A definition's place among those of all shaders. It comes after those that it holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StructId(pub(super) usize);

/// Structs whose definitions are equal are one type, so this holds nothing else about their shaders.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Definition {
    /// The shader's name for it in full, if it is a struct there.
    pub(super) declared_name: String,
    pub(super) summary: String,
    pub(super) lines: Vec<Line>,
    pub(super) size: u64,
    pub(super) packing: Option<u64>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Line {
    Field(DataField),
    Padding {
        name: String,
        ty: FieldType,
    },
    /// A member that is no field, since it lies in another.
    Overlaid {
        name: String,
        overlay: StructId,
    },
    /// A comment on any other member that is no field.
    Note(String),
}

/// A field of data, with the offset and the size to assert.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DataField {
    /// Its place in the order of declaration.
    pub(super) number: usize,
    pub(super) name: String,
    pub(super) ty: FieldType,
    pub(super) comment: String,
    pub(super) offset: u64,
    pub(super) size: u64,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct FieldType {
    pub(super) base: Base,
    /// Of each array level, outermost first.
    pub(super) lengths: Vec<u64>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Base {
    Primitive(Primitive),
    /// The caller's type for a vector or a matrix.
    Mapped {
        name: String,
        size: u64,
    },
    Struct(StructId),
}

impl Definition {
    pub(super) fn data_fields(&self) -> impl Iterator<Item = &DataField> {
        self.lines.iter().filter_map(|line| match line {
            Line::Field(field) => Some(field),
            _ => None,
        })
    }
}

/// Makes the definitions of one shader.
pub(super) struct Definer<'t> {
    pub(super) shapes: &'t Shapes,
    pub(super) types: &'t HostTypes,
    pub(super) language: Language,
    /// The structs so far, by their index among the host's types.
    pub(super) ids: BTreeMap<usize, StructId>,
}

impl Definer<'_> {
    pub(super) fn define(&self, record: &Record) -> Definition {
        let declared = self.shapes.as_struct(record.shape);
        let ty = describe(self.shapes, record.shape).ty;
        let summary = match record.role {
            Role::Whole | Role::Trimmed if declared.is_some_and(|own| !own.has_own_name) => {
                "A struct that has no name in the shader.".into()
            }
            Role::Whole => format!("The shader's `{ty}`."),
            Role::Trimmed => format!("The shader's `{ty}`, without the padding at its end."),
            Role::Overlay { .. } => format!("A member of `{ty}` that overlaps another."),
            Role::Padded => format!("An element `{ty}`, padded to its stride."),
            Role::Split => format!("`{ty}`, without the padding of its last element."),
        };
        Definition {
            declared_name: declared.map(|declared| declared.name.clone()).unwrap_or_default(),
            summary,
            lines: self.lines(record, declared.map_or(&[], |declared| &declared.members)),
            size: record.size,
            packing: record.packing,
        }
    }

    fn lines(&self, record: &Record, members: &[Member]) -> Vec<Line> {
        let mut scope = Scope::new(self.language, NameKind::Field);
        let names = field_names(&mut scope, record, members);
        let mut lines = Lines::new(scope, self.language);
        for (place, (field, name)) in record.fields.iter().zip(names).enumerate() {
            let (number, member) = match field.origin {
                Origin::Member(number) => (number, members.get(number)),
                Origin::Helper(_) => (place, None),
            };
            let offset = field.offset;
            let comment = self.field_comment(&name, offset, member);
            match field.content {
                Content::Stored(ty) => {
                    let (size, ty) = (ty.size, self.field_type(ty));
                    lines.add_field(DataField { number, name, ty, comment, offset, size });
                }
                Content::Empty => {
                    lines.all.push(Line::Note(format!("`{name}` takes no bytes here. {comment}")));
                }
                Content::Overlaid(overlay) => {
                    lines.all.push(Line::Overlaid { name, overlay: self.id(overlay) });
                }
            }
        }
        lines.finish(record.size)
    }

    /// A record comes after its parts, so they are known.
    fn id(&self, record: Host) -> StructId {
        self.ids.get(&record.index).copied().unwrap_or(StructId(usize::MAX))
    }

    fn field_comment(&self, name: &str, offset: u64, member: Option<&Member>) -> String {
        let Some(member) = member else { return format!("At {offset}.") };
        let Description { ty, remarks } = describe(self.shapes, member.shape);
        let renamed = member.name.as_deref().filter(|own| *own != name);
        let renamed = renamed.map(|own| format!(" It is the shader's {}.", quoted(own.bytes())));
        format!("At {offset}: `{ty}`{remarks}.{}", renamed.unwrap_or_default())
    }

    fn field_type(&self, mut ty: Host) -> FieldType {
        let mut lengths = Vec::new();
        while let Some(&HostKind::Array { element, length }) = self.types.kind(ty) {
            lengths.push(length);
            ty = element;
        }
        let base = match self.types.kind(ty) {
            Some(HostKind::Primitive(primitive)) => Base::Primitive(*primitive),
            Some(HostKind::Mapped { name, .. }) => {
                Base::Mapped { name: name.clone(), size: ty.size }
            }
            _ => Base::Struct(self.id(ty)),
        };
        FieldType { base, lengths }
    }
}

/// The lines of one struct so far, with padding wherever its fields leave a gap.
pub(super) struct Lines {
    all: Vec<Line>,
    /// It holds the names of the fields of data already.
    scope: Scope,
    language: Language,
    end: u64,
    padding_fields: usize,
}

impl Lines {
    pub(super) fn new(scope: Scope, language: Language) -> Self {
        Self { all: Vec::new(), scope, language, end: 0, padding_fields: 0 }
    }

    pub(super) fn add_field(&mut self, field: DataField) {
        self.pad(self.end..field.offset);
        self.end = field.offset + field.size;
        self.all.push(Line::Field(field));
    }

    pub(super) fn finish(mut self, size: u64) -> Vec<Line> {
        self.pad(self.end..size);
        self.all
    }

    /// Rust gets a field for each digit of the length in base 32, so that each is `Pod`: 100 bytes
    /// are `[[u8; 32]; 3]` and `[u8; 4]`.
    fn pad(&mut self, gap: Range<u64>) {
        let mut left = gap.end.saturating_sub(gap.start);
        while left > 0 {
            let (mut outermost, mut lengths) = (left, Vec::new());
            while self.language == Language::Rust && outermost > MAX_POD_LENGTH {
                outermost /= MAX_POD_LENGTH;
                lengths.push(MAX_POD_LENGTH);
            }
            lengths.insert(0, outermost);
            left -= lengths.iter().product::<u64>();
            let name = self.scope.make_up(&format!("_pad{}", self.padding_fields));
            self.padding_fields += 1;
            let ty = FieldType { base: Base::Primitive(Primitive::BYTE), lengths };
            self.all.push(Line::Padding { name, ty });
        }
    }
}
