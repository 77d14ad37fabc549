//! The rules that say what a shader needs. A VUID without a prefix is one of `RuntimeSpirv`.
//!
//! What `vkCreateShaderModule` judges belongs to the module, and is found in one pass over it. What
//! depends on the stage belongs to an entry point.

mod atomics;
mod built_ins;
mod constants;
mod cooperative;
mod declared;
mod descriptors;
mod feedback;
mod floats;
mod heaps;
mod indexing;
mod interface;
mod memory;
mod modes;
mod nodes;
mod operations;
mod scopes;
mod subgroups;
mod tensors;
mod texel_offsets;
mod tiles;
mod totals;
mod types;
mod workgroup;

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::fmt;

use super::Needs;
use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::base::message::Quoted;
use crate::enums::{Capability, Scope, StorageClass};
use crate::eval::Constants;
use crate::flow::Analysis;
use crate::generated::vulkan::Route;
use crate::number::NumberType;
use crate::reflect::{EntryPoint, Reflection, Type, Usage};
use crate::types::Types;
use crate::{Id, IdIndex, Limit, Opcode, Result, Str};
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
    entry_points: impl Iterator<Item = EntryPoint<'r>>,
    needs: &mut Needs,
) -> Result<()> {
    let module = reflection.module();
    let mut rules = Rules {
        reflection,
        analysis: Analysis::new(module),
        types: TypeSummaries::new(reflection),
        budget: Budget::new(Limit::ReflectionSteps, module.words().len()),
        capabilities: reflection.capabilities().collect(),
        usage: None,
        seen: Seen::default(),
        needs,
    };
    rules.declarations();
    rules.memory()?;
    rules.image_declarations();
    for raw in module.instructions() {
        rules.execution_mode(raw);
        rules.atomic(raw);
        rules.memory_scope(raw);
        rules.operation(raw);
        rules.fast_math(raw);
        rules.subgroup_types(raw);
        rules.broadcast(raw);
        rules.constant_operands(raw);
        rules.stream(raw);
        rules.descriptor_offset(raw);
        rules.tensor(raw);
        rules.tile_attachment_use(raw);
        rules.node_payload(raw)?;
        rules.cooperative(raw)?;
        rules.texel_offsets(raw)?;
    }
    let subgroups = SubgroupUse::new(&rules.analysis);
    for entry in entry_points {
        // Many entry points can share a function's modes, and a block's built-ins.
        let shared = entry.modes().len().saturating_add(entry.built_ins().candidates());
        rules.budget.spend(shared.saturating_mul(steps::WORD), entry.offset())?;
        rules.stage(entry);
        rules.stage_modes(entry);
        rules.float_independence(entry);
        rules.subgroup_stage(entry, &subgroups);
        rules.descriptors(entry)?;
        rules.descriptor_use(entry)?;
        rules.locations(entry)?;
        rules.built_ins(entry)?;
        rules.output_counts(entry);
        rules.output_totals(entry)?;
        rules.transform_feedback(entry)?;
        rules.workgroup(entry)?;
        rules.matrix_workgroup(entry);
        rules.hit_attributes(entry)?;
        rules.tile_shading(entry);
        rules.node_payload_totals(entry)?;
    }
    Ok(())
}

/// One module, and the needs that it adds to.
struct Rules<'r, 'n> {
    reflection: &'r Reflection<'r>,
    analysis: Analysis<'r>,
    types: TypeSummaries,
    /// Many variables and entry points can share one large type.
    budget: Budget,
    capabilities: BTreeSet<Capability>,
    /// It takes a pass of its own, and most modules do without.
    usage: Option<Rc<Usage<'r>>>,
    seen: Seen,
    needs: &'n mut Needs,
}

/// What the pass over a module leaves for its later instructions, and for its entry points.
#[derive(Default)]
struct Seen {
    /// Each mask of stages that must have those of the module, and an instruction that says so.
    stage_masks: Vec<(&'static [Route], Opcode)>,
    /// Those of its `OpTypeCooperativeMatrixKHR`.
    matrix_scopes: BTreeSet<Scope>,
    has_device_scope: bool,
    has_split_barrier: bool,
    may_output_primitives: bool,
    emitted_streams: BTreeSet<u64>,
    /// The results whose `FPFastMathMode` keeps signed zeros, infinities or NaNs.
    exact_results: BTreeSet<Id>,
    /// How many instructions allocate node payloads, and the bytes of one from each.
    allocations: (u64, u64),
}

impl<'r> Rules<'r, '_> {
    fn index(&self) -> &IdIndex<'r> {
        self.analysis.index()
    }

    fn type_of(&self, value: Id) -> Option<Type<'r>> {
        self.reflection.ty(self.index().type_of(value)?)
    }

    /// The type of a number, or of the numbers in a vector.
    fn number_type_of(&self, value: Id) -> Option<NumberType> {
        self.type_of(value)?.number_type()
    }

    fn storage_class_of(&self, pointer: Id) -> Option<StorageClass> {
        self.index().storage_class_of(pointer)
    }

    /// The value of an integer constant that is not negative.
    fn constant(&self, id: Id) -> Option<u64> {
        self.reflection.context().constant(id).to_u64()
    }

    fn is_constant(&self, id: Id) -> bool {
        self.index().get(id).is_some_and(|definition| definition.opcode().is_constant())
    }

    fn declares(&self, capability: Capability) -> bool {
        self.capabilities.contains(&capability)
    }

    fn usage(&mut self) -> Result<Rc<Usage<'r>>> {
        Ok(match &self.usage {
            Some(usage) => Rc::clone(usage),
            None => Rc::clone(self.usage.insert(Rc::new(self.reflection.usage()?))),
        })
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
