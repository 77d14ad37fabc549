//! Decides what each struct and each field is called.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::Language;
use super::comments::describe;
use super::host::{HostTypes, Origin, Record, Role};
use super::reserved::NameKind;
use super::scope::{Scope, stem_of};
use super::shape::{Member, ShapeId, Shapes};
use crate::base::limits::MAX_QUOTED_CHARS;

/// The names that different structs of different modules have.
pub(super) fn contested_names(shapes: &Shapes) -> BTreeSet<&str> {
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
pub(super) fn struct_names(
    shapes: &Shapes,
    types: &HostTypes,
    language: Language,
) -> BTreeMap<usize, String> {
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
pub(super) fn field_names(scope: &mut Scope, record: &Record, members: &[Member]) -> Vec<String> {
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
