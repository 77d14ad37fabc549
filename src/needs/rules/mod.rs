//! The rules that say what a shader needs. A VUID without a prefix is one of `RuntimeSpirv`.
//!
//! What `vkCreateShaderModule` judges belongs to the module, and is found in one pass over it. What
//! depends on the stage belongs to an entry point.

mod atomics;
mod declared;
mod descriptors;
mod interface;
mod memory;
mod modes;
mod operations;
mod subgroups;
mod texel_offsets;
mod types;
mod workgroup;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt;

use super::Needs;
use crate::base::budget::Budget;
use crate::base::message::Quoted;
use crate::enums::StorageClass;
use crate::number::NumberType;
use crate::reflect::{EntryPoint, Reflection, Type, TypeKind};
use crate::{Id, IdIndex, Limit, Result, Str};
use subgroups::SubgroupUse;
use types::TypeSummaries;

pub(super) fn apply_to_module(reflection: &Reflection<'_>, needs: &mut Needs) -> Result<()> {
    apply(reflection, reflection.entry_points(), needs)
}

pub(super) fn apply_to_entry_points<'r>(
    entry_points: impl IntoIterator<Item = EntryPoint<'r>>,
    needs: &mut Needs,
) -> Result<()> {
    // Each module is read once, in the order in which they first appear.
    let (mut modules, mut places) = (Vec::<(Reflection<'r>, Vec<_>)>::new(), BTreeMap::new());
    for entry in entry_points {
        let place = *places.entry(entry.context.identity()).or_insert(modules.len());
        match modules.get_mut(place) {
            Some((_, entries)) => entries.push(entry),
            None => modules.push((Reflection::borrowing(entry.context, None), alloc::vec![entry])),
        }
    }
    modules.iter().try_for_each(|(module, entries)| apply(module, entries.iter().copied(), needs))
}

fn apply<'r>(
    reflection: &'r Reflection<'_>,
    entry_points: impl Iterator<Item = EntryPoint<'r>> + Clone,
    needs: &mut Needs,
) -> Result<()> {
    let module = reflection.module();
    let mut rules = Rules {
        reflection,
        index: IdIndex::new(module),
        types: TypeSummaries::new(reflection),
        budget: Budget::new(Limit::ReflectionSteps, module.words().len()),
        needs,
    };
    rules.declarations();
    rules.memory()?;
    rules.image_declarations();
    for raw in module.instructions() {
        rules.execution_mode(raw);
        rules.atomic(raw);
        rules.operation(raw);
        rules.subgroup_types(raw);
        rules.texel_offsets(raw)?;
    }
    let subgroups = SubgroupUse::new(module);
    for entry in entry_points.clone() {
        rules.stage(entry);
        rules.subgroup_stage(entry, &subgroups);
        rules.descriptors(entry)?;
        rules.locations(entry)?;
        rules.output_counts(entry);
        rules.workgroup(entry)?;
    }
    rules.format_features(entry_points)
}

/// One module, and the needs that it adds to.
struct Rules<'r, 'n> {
    reflection: &'r Reflection<'r>,
    index: IdIndex<'r>,
    types: TypeSummaries,
    /// Many variables and entry points can share one large type.
    budget: Budget,
    needs: &'n mut Needs,
}

impl<'r> Rules<'r, '_> {
    fn type_of(&self, value: Id) -> Option<Type<'r>> {
        self.reflection.ty(self.index.get(value)?.result_type()?)
    }

    /// The type of a number, or of the numbers in a vector.
    fn number_type_of(&self, value: Id) -> Option<NumberType> {
        self.type_of(value)?.number_type()
    }

    fn storage_class_of(&self, pointer: Id) -> Option<StorageClass> {
        match self.type_of(pointer)?.kind() {
            TypeKind::Pointer(pointer) => Some(pointer.storage_class()),
            _ => None,
        }
    }

    /// Pays for one walk over the members of a type, for the instruction at `offset`.
    fn pay_for_walk(&mut self, ty: Type<'_>, offset: usize) -> Result<()> {
        self.budget.spend(self.types.steps_to_walk(ty.id()), offset)
    }
}

/// Prints an entry point in a cause, as ``Fragment `main` ``.
struct Stage<'r>(EntryPoint<'r>);

impl fmt::Display for Stage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} `{}`", self.0.stage(), Quoted(&self.0.name().to_string_lossy()))
    }
}

/// Prints the name of an id in a cause, or else the id. A name can be huge, so it is found only then.
struct Named<'r>(&'r Reflection<'r>, Id);

impl fmt::Display for Named<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.context().name(self.1).map(Str::to_string_lossy) {
            Some(name) => write!(f, "`{}`", Quoted(&name)),
            None => write!(f, "{}", self.1),
        }
    }
}
