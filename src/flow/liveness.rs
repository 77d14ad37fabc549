//! Finds the ids that some roots need, directly or not. Every edit that removes code starts here.
//!
//! An id needs whatever its definition or one of its decorations might use, and a function needs all
//! that its body does. The search enters only the caller's *candidates*, so it costs nothing for the
//! parts of a module that stay anyway.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::ownership::{continues_previous, described_by, ends_body, starts_body};
use crate::index::table::IdTable;
use crate::{Id, IdIndex, Instruction};

pub(crate) struct Liveness<'i, 'a> {
    index: &'i IdIndex<'a>,
    /// For each id that has any, the ids that its decorations might use.
    used_by_decorations: BTreeMap<Id, Vec<Id>>,
    /// The function that defines each local id. Only a faulty module uses one outside of that.
    owners: IdTable<Option<Id>>,
    /// The candidates that have not been reached.
    unreached: IdTable<bool>,
    /// The others, in the order that they were reached.
    reached: Vec<Id>,
    /// How many of those have had their own needs followed.
    followed: usize,
}

impl<'i, 'a> Liveness<'i, 'a> {
    pub(crate) fn new(
        index: &'i IdIndex<'a>,
        decorations: impl Iterator<Item = Instruction<'a>>,
        candidates: IdTable<bool>,
    ) -> Self {
        let mut used_by_decorations = BTreeMap::<Id, Vec<Id>>::new();
        for (target, raw) in decorations.filter_map(|raw| Some((described_by(raw)?, raw))) {
            for used in index.id_operands(raw).filter(|operand| operand.position > 1) {
                used_by_decorations.entry(target).or_default().push(used.id);
            }
        }
        let (owners, reached) = (IdTable::default(), Vec::new());
        Self { index, used_by_decorations, owners, unreached: candidates, reached, followed: 0 }
    }

    /// Lets each local id need its function. Without that, functions must not be candidates.
    pub(crate) fn with_owners(self, owners: IdTable<Option<Id>>) -> Self {
        Self { owners, ..self }
    }

    #[inline]
    pub(crate) fn is_unreached(&self, id: Id) -> bool {
        self.unreached.get(id)
    }

    #[inline]
    pub(crate) fn add_root(&mut self, id: Id) {
        if self.unreached.get(id) {
            *self.unreached.get_mut(id) = false;
            self.reached.push(id);
        }
    }

    /// Adds an instruction's result, and each id that it might use.
    #[inline]
    pub(crate) fn add_root_instruction(&mut self, raw: Instruction<'a>) {
        // Most instructions have no word that is an unreached candidate, and need no decoding.
        if raw.repeated(1).iter().any(|id| self.unreached.get(*id)) {
            let used = self.index.id_operands(raw).map(|operand| operand.id);
            used.chain(raw.result_id()).for_each(|id| self.add_root(id));
        }
    }

    /// Reaches all that the roots so far need.
    pub(crate) fn propagate(&mut self) {
        while let Some(&id) = self.reached.get(self.followed) {
            self.followed += 1;
            let by_decorations = self.used_by_decorations.get(&id).cloned().unwrap_or_default();
            by_decorations.into_iter().chain(self.owners.get(id)).for_each(|id| self.add_root(id));
            let Some(definition) = self.index.get(id) else { continue };
            self.add_root_instruction(definition);
            let belongs = |next: &Instruction<'_>| match starts_body(definition.opcode()) {
                true => !ends_body(next.opcode()) && !starts_body(next.opcode()),
                false => continues_previous(next.opcode()),
            };
            let end = definition.offset() + definition.words().len();
            for part in self.index.module().instructions_from(end).take_while(belongs) {
                self.add_root_instruction(part);
            }
        }
    }

    /// Starts a new search, whose candidates are those that this one has reached.
    pub(crate) fn restart_among_reached(&mut self) {
        self.unreached.reset(self.index.module());
        self.reached.drain(..).for_each(|id| *self.unreached.get_mut(id) = true);
        self.followed = 0;
    }

    pub(crate) fn into_unreached(self) -> IdTable<bool> {
        self.unreached
    }
}
