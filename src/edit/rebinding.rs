//! Moves single variables, and whole sets, to other slots.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use super::names::{Candidate, Meanings};
use crate::edit::EditError;
use crate::edit::rebind::Slots;
use crate::reflect::{Binding, Reflection, Slot};
use crate::{Id, Module};

/// Moves of descriptors that apply together: of variables, of slots and of sets.
///
/// Each is about the module as it is, so two can swap. Where several cover a variable, its own move
/// outranks its slot's, and that outranks its set's. A move may be repeated.
///
/// ```
/// use spirv_view::edit::Rebinding;
/// use spirv_view::reflect::Slot;
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
/// let words = Rebinding::new().set(0, 2).named("scene", Slot::new(0, 0)).apply(module)?;
/// # Ok::<(), spirv_view::edit::EditError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
#[must_use]
pub struct Rebinding {
    sets: Vec<(u32, u32)>,
    slots: Vec<(Slot, Slot)>,
    variables: Vec<(Id, Slot)>,
    names: Vec<(String, Slot)>,
}

impl Rebinding {
    /// Starts with no moves.
    pub fn new() -> Self {
        Self::default()
    }

    /// Moves every variable in a set. Each keeps its binding number.
    pub fn set(mut self, from: u32, to: u32) -> Self {
        self.sets.push((from, to));
        self
    }

    /// Moves every variable at a slot.
    pub fn slot(mut self, from: Slot, to: Slot) -> Self {
        self.slots.push((from, to));
        self
    }

    /// Moves one variable.
    pub fn variable(mut self, id: Id, to: Slot) -> Self {
        self.variables.push((id, to));
        self
    }

    /// Moves the variable that has this name, or else whose block has. If several at one slot have
    /// it, as in a linked module, they all move.
    pub fn named(mut self, name: impl Into<String>, to: Slot) -> Self {
        self.names.push((name.into(), to));
        self
    }

    /// Writes the module with these moves, as [`rebind`](crate::edit::rebind) does.
    ///
    /// # Errors
    ///
    /// If a move is about nothing in the module, two contradict each other, or a name is ambiguous.
    /// Also if a variable or a decoration is malformed or, with a name, the module does not reflect.
    pub fn apply(&self, module: Module<'_>) -> Result<Vec<u32>, EditError> {
        let mut slots = Slots::new(module)?;
        let by_set = self.moves_by_set(&slots.variables)?;
        let own = self.own_moves(module, &slots.variables)?;
        by_set.into_iter().for_each(|(id, slot)| slots.put(id, slot));
        slots.map(&self.slots)?;
        own.into_iter().for_each(|(id, slot)| slots.put(id, slot));
        slots.finish()
    }

    fn moves_by_set(&self, variables: &[(Id, Slot)]) -> Result<BTreeMap<Id, Slot>, EditError> {
        let mut moves = BTreeMap::new();
        let mut by_set = BTreeMap::<u32, Vec<(Id, u32)>>::new();
        for (id, slot) in variables {
            by_set.entry(slot.set).or_default().push((*id, slot.binding));
        }
        for &(set, to) in &self.sets {
            let Some(inside) = by_set.get(&set) else {
                return Err(EditError::NoSuchSet { set, available: by_set.into_keys().collect() });
            };
            inside
                .iter()
                .try_for_each(|(id, binding)| add(&mut moves, *id, Slot::new(to, *binding)))?;
        }
        Ok(moves)
    }

    fn own_moves(
        &self,
        module: Module<'_>,
        variables: &[(Id, Slot)],
    ) -> Result<BTreeMap<Id, Slot>, EditError> {
        let (mut moves, ids) = (BTreeMap::new(), variables.iter().map(|(id, _)| *id));
        let known: BTreeSet<Id> = ids.clone().collect();
        for &(id, to) in &self.variables {
            if !known.contains(&id) {
                return Err(EditError::NoSuchVariable { id, available: ids.collect() });
            }
            add(&mut moves, id, to)?;
        }
        if self.names.is_empty() {
            return Ok(moves);
        }
        let reflection = Reflection::new(module)?;
        let candidates: Vec<_> = reflection.bindings().map(candidate).collect();
        let names = self.names.iter().map(|(name, _)| name.as_str());
        let meanings = Meanings::new("binding", names, &candidates);
        for (name, to) in &self.names {
            meanings.of(name)?.iter().try_for_each(|binding| add(&mut moves, binding.id, *to))?;
        }
        Ok(moves)
    }
}

fn candidate(binding: Binding<'_>) -> Candidate<'_, Slot> {
    let block_name = binding.block().and_then(|block| block.name());
    Candidate { id: binding.id(), name: binding.name(), block_name, number: binding.slot() }
}

fn add(moves: &mut BTreeMap<Id, Slot>, id: Id, to: Slot) -> Result<(), EditError> {
    if *moves.entry(id).or_insert(to) == to { Ok(()) } else { Err(EditError::MovedTwice { id }) }
}

/// Moves each binding to the slot that `choose` gives it.
///
/// This parts HLSL's registers as DXC's `-fvk-*-shift` flags would have:
///
/// ```
/// use spirv_view::edit;
/// use spirv_view::reflect::{Reflection, ResourceClass, Slot};
///
/// # let reflection = Reflection::from_words(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/hlsl_resources.spv")))?;
/// let words = edit::rebind_with(&reflection, |binding| {
///     let shift = match binding.resource_class() {
///         ResourceClass::Srv => 100,
///         ResourceClass::Sampler => 200,
///         ResourceClass::Uav => 300,
///         _ => 0,
///     };
///     Slot::new(binding.slot().set, binding.slot().binding + shift)
/// })?;
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// If a variable has two different sets or bindings.
pub fn rebind_with<'r>(
    reflection: &'r Reflection<'_>,
    mut choose: impl FnMut(Binding<'r>) -> Slot,
) -> Result<Vec<u32>, EditError> {
    let mut slots = Slots::new(reflection.module())?;
    reflection.bindings().for_each(|binding| slots.put(binding.id(), choose(binding)));
    slots.finish()
}
