//! Completes each of the host's structs with names, padding and comments, ready to be written.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;

use super::Language;
use super::comments::{Description, describe, quoted};
use super::host::{Content, Host, HostKind, HostTypes, Origin, Record, Role};
use super::names::{Scope, stem_of};
use super::reserved::NameKind;
use super::shape::{Member, Primitive, ShapeId, Shapes};
use crate::base::limits::MAX_QUOTED_CHARS;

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

pub(super) struct Namer<'t> {
    shapes: &'t Shapes,
    types: &'t HostTypes,
    language: Language,
    /// Each struct's name, by its index among the types.
    names: BTreeMap<usize, String>,
    /// The names that different structs of different modules have.
    contested: BTreeSet<&'t str>,
}

impl<'t> Namer<'t> {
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
        let mut names = field_names(&mut scope, record, members);
        let mut padding = Padding { scope, language: self.language, count: 0 };

        let (mut lines, mut end) = (Vec::new(), 0);
        for (field, name) in record.fields.iter().zip(&mut names) {
            let (name, offset) = (core::mem::take(name), field.offset);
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

/// The names that different structs of different modules have.
fn contested_names(shapes: &Shapes) -> BTreeSet<&str> {
    let (mut first_module, mut contested) = (BTreeMap::new(), BTreeSet::new());
    for (index, entry) in shapes.entries.iter().enumerate() {
        if let Some(declared) = shapes.as_struct(ShapeId(index))
            && *first_module.entry(&declared.name).or_insert(entry.module) != entry.module
        {
            contested.insert(declared.name.as_str());
        }
    }
    contested
}

/// The shader's names go first, then those of its other structs, and then those of helpers.
fn struct_names(shapes: &Shapes, types: &HostTypes, language: Language) -> BTreeMap<usize, String> {
    // A struct's name goes to its whole form, which comes first, or else to its trimmed one.
    let mut main_forms = BTreeMap::new();
    for (index, record) in types.needed_records() {
        if let (Role::Whole | Role::Trimmed, Some(declared)) =
            (record.role, shapes.as_struct(record.shape))
        {
            main_forms.entry(record.shape).or_insert((index, declared));
        }
    }
    let (mut scope, mut names) = (Scope::new(language, NameKind::Struct), BTreeMap::new());
    for (index, declared) in main_forms.values().filter(|(_, declared)| declared.has_own_name) {
        names.extend(scope.keep(&declared.name).map(|name| (*index, name)));
    }
    for (index, declared) in main_forms.values() {
        names.entry(*index).or_insert_with(|| scope.make_up(&declared.name));
    }

    for (index, record) in types.needed_records() {
        if names.contains_key(&index) {
            continue;
        }
        let main_form = main_forms.get(&record.shape);
        let owner = main_form.and_then(|(index, _)| names.get(index)).cloned();
        let owner = owner.unwrap_or_else(|| {
            stem_of(&describe(shapes, record.shape).ty).chars().take(MAX_QUOTED_CHARS).collect()
        });
        let text = match record.role {
            Role::Padded => format!("Padded{}_{owner}", record.size),
            Role::Overlay { member } => {
                let own = main_form.and_then(|(_, it)| it.members.get(member)?.name.as_ref());
                own.map_or_else(|| format!("{owner}_member{member}"), |it| format!("{owner}_{it}"))
            }
            _ => format!("Trimmed_{owner}"),
        };
        names.insert(index, scope.make_up(&text));
    }
    names
}

/// The name of each field. Of members with one name, the first to be declared keeps it.
fn field_names(scope: &mut Scope, record: &Record, members: &[Member]) -> Vec<String> {
    let own = |number: usize| members.get(number)?.name.as_deref();
    let origins = record.fields.iter().map(|field| field.origin);
    let mut declared: Vec<_> = origins.zip(0usize..).collect();
    declared.sort_unstable();

    let keep = |(origin, _): &(Origin, usize)| match origin {
        Origin::Member(number) => scope.keep(own(*number)?),
        Origin::Helper(_) => None,
    };
    let kept: Vec<_> = declared.iter().map(keep).collect();
    let mut names = vec![String::new(); declared.len()];
    for ((origin, position), kept) in declared.into_iter().zip(kept) {
        let Some(name) = names.get_mut(position) else { continue };
        *name = kept.unwrap_or_else(|| match origin {
            Origin::Member(number) => match own(number) {
                Some(own) => scope.make_up(own),
                None => scope.make_up(&format!("member{number}")),
            },
            Origin::Helper(name) => scope.make_up(name),
        });
    }
    names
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
