//! Gives variables new numbers for a pair of decorations, such as a set and a binding.
//!
//! That changes one word for each number. If a number comes from a decoration group, the group's word
//! changes as long as all its targets need the same. Otherwise the groups are flattened first.

use alloc::vec::Vec;

use super::EditError;
use super::literals::{Literals, gather};
use crate::enums::Decoration;
use crate::index::table::IdTable;
use crate::rewrite::groups::{self, flatten_groups};
use crate::{Id, Instruction, Module, Opcode, Result, op};

/// The numbers of the two decorations. An id may have either alone.
pub(super) type Numbers = [Option<u32>; 2];

pub(super) struct Renumbering<'a> {
    module: Module<'a>,
    decorations: [Decoration; 2],
    literals: [Literals; 2],
    annotations: Vec<Instruction<'a>>,
    variables: Vec<Instruction<'a>>,
    /// What the decorations of each variable or group are to say, if they may change.
    wanted: IdTable<Option<Numbers>>,
}

impl<'a> Renumbering<'a> {
    pub(super) fn new(module: Module<'a>, decorations: [Decoration; 2]) -> Result<Self> {
        let (annotations, variables) = gather(module, is_variable);
        let read = |decoration| Literals::new(module, &annotations, decoration);
        let literals = [read(decorations[0])?, read(decorations[1])?];
        let wanted = IdTable::new(module);
        Ok(Self { module, decorations, literals, annotations, variables, wanted })
    }

    /// Each variable, with the numbers that it has in the module.
    pub(super) fn variables(&self) -> impl Iterator<Item = Result<(Id, Numbers)>> {
        let [first, second] = &self.literals;
        self.variables.iter().map(|raw| {
            let ((id, first), (_, second)) = (first.of(*raw)?, second.of(*raw)?);
            Ok((id, [first, second]))
        })
    }

    /// `numbers` has one for each decoration that the variable has.
    pub(super) fn set(&mut self, variable: Id, numbers: Numbers) {
        *self.wanted.get_mut(variable) = Some(numbers);
    }

    pub(super) fn finish(mut self) -> Result<Vec<u32>, EditError> {
        let mut words = match self.let_groups_follow() {
            true => self.module.words().to_vec(),
            false => flatten_groups(self.module)?.into_owned(),
        };
        let decorations = Module::new(&words)?.instructions().filter_map(Instruction::cast);
        let changes: Vec<_> = decorations.filter_map(|decorate| self.change(decorate)).collect();
        for (offset, number) in changes {
            words.get_mut(offset).into_iter().for_each(|word| *word = number);
        }
        Ok(words)
    }

    /// Gives each group the numbers that its targets need. Returns false if some targets disagree.
    fn let_groups_follow(&mut self) -> bool {
        for application in self.annotations.iter().filter(|raw| raw.opcode().applies_group()) {
            let group = application.id(1);
            let given = self.literals.each_ref().map(|literals| literals.direct(group));
            for (target, _) in groups::targets(*application) {
                let [first, second] = self.wanted.get(target).unwrap_or(given);
                let needed = [given[0].and(first), given[1].and(second)];
                if *self.wanted.get_mut(group).get_or_insert(needed) != needed {
                    return false;
                }
            }
        }
        true
    }

    /// The offset of a decoration's number, and the new one.
    fn change(&self, decorate: op::Decorate<'_>) -> Option<(usize, u32)> {
        let (raw, decoration) = (decorate.raw(), decorate.decoration());
        let which = self.decorations.iter().position(|kind| *kind == decoration.value())?;
        let number = (*self.wanted.get(decorate.target())?.get(which)?)?;
        Some((raw.offset() + raw.words().len() - decoration.trailing_words().len(), number))
    }
}

pub(super) const fn is_variable(opcode: Opcode) -> bool {
    matches!(opcode, Opcode::Variable | Opcode::UntypedVariableKHR)
}
