//! Decides what each shader, struct and field is called.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::Language;
use super::comments::describe;
use super::host::{HostTypes, Origin, Record, Role};
use super::reserved::NameKind;
use super::scope::{Scope, Wish, stem_of};
use super::shape::{Member, Shapes};
use crate::base::limits::MAX_QUOTED_CHARS;
use crate::base::limits::source::MAX_IDENTIFIER_BYTES;

/// The name of a shader's module in Rust, or its prefix in C.
pub(super) fn shader_name(label: &str, language: Language) -> String {
    let is_module = |extension: &str| {
        extension.eq_ignore_ascii_case("spv") || extension.eq_ignore_ascii_case("spirv")
    };
    let parts = label.rsplit_once('.').filter(|(_, extension)| is_module(extension));
    let stem = parts.map_or(label, |(stem, _)| stem);
    let stem: String = stem.chars().take(MAX_IDENTIFIER_BYTES).collect();
    Scope::new(language, NameKind::Shader).make_up(&stem)
}

/// The names of one shader's structs.
pub(super) struct StructNames {
    /// By each struct's index among the host's types.
    pub(super) by_index: BTreeMap<usize, String>,
    /// The names that none of them got, since several have them.
    pub(super) contested: BTreeSet<String>,
}

/// The shader's names go first, then those of its other structs, and then those of helpers.
pub(super) fn struct_names(scope: &mut Scope, shapes: &Shapes, types: &HostTypes) -> StructNames {
    // A struct's name goes to its whole form, which comes first, or else to its trimmed one.
    let mut main_forms = BTreeMap::new();
    for (index, record) in types.needed_records() {
        if let (Role::Whole | Role::Trimmed, Some(declared), Some(entry)) =
            (record.role, shapes.as_struct(record.shape), shapes.get(record.shape))
        {
            main_forms.entry(record.shape).or_insert((index, declared, &entry.found_in));
        }
    }
    let wishes: Vec<_> = main_forms
        .values()
        .map(|(_, declared, found_in)| Wish {
            name: &declared.name,
            is_own: declared.has_own_name,
            qualifier: found_in,
        })
        .collect();
    let (granted, contested) = scope.grant(&wishes);
    let mut names: BTreeMap<_, _> =
        main_forms.values().map(|(index, ..)| *index).zip(granted).collect();

    for (index, record) in types.needed_records() {
        if names.contains_key(&index) {
            continue;
        }
        let main_form = main_forms.get(&record.shape);
        let owner = main_form.and_then(|(index, ..)| names.get(index)).cloned();
        let owner = owner.unwrap_or_else(|| {
            stem_of(&describe(shapes, record.shape).ty).chars().take(MAX_QUOTED_CHARS).collect()
        });
        let text = match record.role {
            Role::Padded => format!("Padded{}_{owner}", record.size),
            Role::Overlay { member } => {
                let declaration =
                    main_form.and_then(|(_, declared, _)| declared.members.get(member));
                match declaration.and_then(|declaration| declaration.name.as_ref()) {
                    Some(own) => format!("{owner}_{own}"),
                    None => format!("{owner}_member{member}"),
                }
            }
            _ => format!("Trimmed_{owner}"),
        };
        names.insert(index, scope.make_up(&text));
    }
    StructNames { by_index: names, contested }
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
