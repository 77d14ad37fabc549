//! The structs of all shaders, each once, with the plain names that mean only one of them.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::definition::{Definer, Definition, StructId};
use super::host::{Record, Role};
use super::lay_out::host_types;
use super::naming::struct_names;
use super::options::Options;
use super::reserved::NameKind;
use super::scope::Scope;
use super::shader::Shader;
use super::shape::{Entry, MAX_LISTED_USES};
use super::unit::Unit;

/// A struct, with what the shaders that have it say about it.
pub(super) struct SharedStruct<'s> {
    pub(super) definition: Definition,
    /// The first shader that has it.
    pub(super) home: &'s str,
    /// What that one calls it.
    pub(super) name: String,
    pub(super) remarks: Remarks,
}

/// Comments that differ between shaders, and so are no part of a definition.
#[derive(Default)]
pub(super) struct Remarks {
    pub(super) uses: Vec<String>,
    /// The values that lengths assume, by the number of the member.
    assumptions: BTreeMap<usize, Vec<String>>,
}

#[derive(Default)]
pub(super) struct Catalog<'s> {
    pub(super) structs: Vec<SharedStruct<'s>>,
    pub(super) units: Vec<Unit<'s>>,
    pub(super) plain_names: BTreeMap<String, StructId>,
    /// The names that mean several structs.
    contested: BTreeSet<String>,
    ids: BTreeMap<Definition, StructId>,
}

impl<'s> Catalog<'s> {
    pub(super) fn new(
        shaders: impl IntoIterator<Item = (&'s str, &'s Shader)>,
        options: &Options,
    ) -> Self {
        let mut catalog = Self::default();
        shaders.into_iter().for_each(|(name, shader)| catalog.add(name, shader, options));
        let Self { plain_names, contested, .. } = &mut catalog;
        plain_names.retain(|name, _| options.has_plain_names && !contested.contains(name));
        catalog
    }

    fn add(&mut self, shader_name: &'s str, shader: &'s Shader, options: &Options) {
        let (shapes, language) = (&shader.shapes, options.language);
        let types = host_types(shapes, options);
        let mut scope = Scope::new(language, NameKind::Struct);
        let mut names = struct_names(&mut scope, shapes, &types);
        self.contested.extend(names.contested);

        let mut definer = Definer { shapes, types: &types, language, ids: BTreeMap::new() };
        let mut structs = Vec::new();
        for (index, record) in types.needed_records() {
            let name = names.by_index.remove(&index).unwrap_or_default();
            let id = self.intern(definer.define(record), shader_name, &name);
            definer.ids.insert(index, id);
            if let Some((shared, entry)) = self.structs.get_mut(id.0).zip(shapes.get(record.shape))
            {
                shared.remarks.add(shader_name, record, entry);
            }
            if *self.plain_names.entry(name.clone()).or_insert(id) != id {
                self.contested.insert(name.clone());
            }
            structs.push((name, id));
        }
        self.units.push(Unit::new(
            shader_name,
            structs,
            scope,
            &shader.interface,
            &shader.constants,
        ));
    }

    fn intern(&mut self, definition: Definition, home: &'s str, name: &str) -> StructId {
        *self.ids.entry(definition).or_insert_with_key(|definition| {
            let (definition, remarks) = (definition.clone(), Remarks::default());
            self.structs.push(SharedStruct { definition, home, name: name.into(), remarks });
            StructId(self.structs.len() - 1)
        })
    }
}

impl Remarks {
    fn add(&mut self, shader: &str, record: &Record, entry: &Entry) {
        if let Role::Whole | Role::Trimmed = record.role {
            for sentence in &entry.uses {
                match self.uses.len() {
                    ..MAX_LISTED_USES => self.uses.push(format!("{sentence}, in `{shader}`.")),
                    MAX_LISTED_USES => self.uses.push("And others.".into()),
                    _ => break,
                }
            }
        }
        let members = match record.role {
            Role::Whole | Role::Trimmed => 0..=usize::MAX,
            Role::Overlay { member } => member..=member,
            Role::Padded | Role::Split => return,
        };
        for (member, sentences) in entry.assumptions.range(members) {
            let about = |sentence| format!("In `{shader}`, {sentence}");
            self.assumptions.entry(*member).or_default().extend(sentences.iter().map(about));
        }
    }

    pub(super) fn about(&self, member: usize) -> &[String] {
        self.assumptions.get(&member).map_or(&[], Vec::as_slice)
    }
}
