//! Finds the ids that some roots need, directly or not. Every edit that removes code starts here.
//!
//! An id needs whatever its definition or one of its decorations might use, and a function needs all
//! that its body does. The search enters only the caller's *candidates*, so it costs nothing for the
//! parts of a module that stay anyway.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::ownership::{continues_previous, described_by, ends_body, starts_body};
use crate::ext::ExtInstruction;
use crate::index::table::IdTable;
use crate::{Id, IdIndex, Instruction, Opcode, op};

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

    /// Makes room for a search that reaches about so many ids.
    #[cfg(feature = "transform")]
    pub(crate) fn reserve(&mut self, count: usize) {
        self.reached.reserve(count);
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
        let words = self.possible_ids(raw);
        if words.iter().any(|id| self.unreached.get(*id)) {
            self.add_root_operands(raw);
        }
    }

    /// The words of an instruction, without the long literals that debug information is full of.
    #[inline]
    fn possible_ids(&self, raw: Instruction<'a>) -> &'a [Id] {
        match raw.opcode() {
            Opcode::String => raw.repeated(1).get(..1).unwrap_or_default(),
            _ => raw.repeated(1),
        }
    }

    fn add_root_operands(&mut self, raw: Instruction<'a>) {
        let import = ExtInstruction::new(raw).and_then(|extended| self.index.import(extended));
        match raw.repeated::<Id>(1) {
            // Debug information is mostly these two. A non-semantic set takes only ids.
            [ty, result, set, _number, operands @ ..]
                if import.is_some_and(op::ExtInstImport::is_non_semantic) =>
            {
                [ty, result, set].into_iter().chain(operands).for_each(|id| self.add_root(*id));
            }
            [ty, result, _value] if raw.opcode() == Opcode::Constant => {
                [ty, result].into_iter().for_each(|id| self.add_root(*id));
            }
            ids if raw.opcode().form().fits(raw.repeated(1)) && raw.opcode() != Opcode::Switch => {
                let form = raw.opcode().form();
                let ids = ids.iter().enumerate().filter(|(position, _)| form.is_id(*position));
                ids.for_each(|(_, id)| self.add_root(*id));
            }
            _ => {
                self.index.id_operands(raw).for_each(|operand| self.add_root(operand.id));
                raw.result_id().into_iter().for_each(|id| self.add_root(id));
            }
        }
    }

    /// Reaches all that the roots so far need.
    pub(crate) fn propagate(&mut self) {
        while let Some(id) = self.next_reached() {
            self.follow_definition(id);
        }
    }

    /// The next id whose definition is yet to be followed. What its decorations need is reached.
    #[inline]
    pub(crate) fn next_reached(&mut self) -> Option<Id> {
        let id = *self.reached.get(self.followed)?;
        self.followed += 1;
        if let Some(used) = self.used_by_decorations.get(&id) {
            used.clone().into_iter().for_each(|id| self.add_root(id));
        }
        Some(id)
    }

    #[inline]
    pub(crate) fn follow_definition(&mut self, id: Id) {
        if let Some(owner) = self.owners.get(id) {
            self.add_root(owner);
        }
        let Some(definition) = self.index.get(id) else { return };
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

    /// Starts a new search, whose candidates are those that this one has reached.
    pub(crate) fn restart_among_reached(&mut self) {
        self.unreached.reset(self.index.module());
        self.reached.drain(..).for_each(|id| *self.unreached.get_mut(id) = true);
        self.followed = 0;
    }

    #[cfg(feature = "transform")]
    pub(crate) fn unreached(&self) -> &IdTable<bool> {
        &self.unreached
    }

    pub(crate) fn into_unreached(self) -> IdTable<bool> {
        self.unreached
    }
}
