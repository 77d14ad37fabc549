//! Gives variables new numbers for a pair of decorations, such as a set and a binding.
//!
//! That is one word each, unless a number comes from a decoration group that other ids share.

use alloc::vec::Vec;

use super::literals::{Literals, gather};
use super::{EditError, Rewriter};
use crate::enums::Decoration;
use crate::index::table::IdTable;
use crate::{Id, Instruction, Module, Opcode, Result, op};

/// The numbers of the two decorations. An id may have either alone.
pub(super) type Parts = [Option<u32>; 2];

/// What becomes of a variable or a group.
#[derive(Clone, Copy, Default)]
struct Fate {
    /// What its own decorations are to say, if they may change.
    wanted: Option<Parts>,
    /// Which parts a variable has been given a new decoration for.
    added: [bool; 2],
    /// A group's targets disagree, so it stays as it is and those that move leave it.
    split: bool,
    /// A group has decorations besides the two.
    has_others: bool,
    /// The group that has only those others. One for all who leave keeps the output linear.
    twin: Option<Id>,
}

pub(super) struct Renumbering<'a> {
    decorations: [Decoration; 2],
    literals: [Literals; 2],
    annotations: Vec<Instruction<'a>>,
    variables: Vec<Instruction<'a>>,
    ids: IdTable<Fate>,
    rewriter: Rewriter<'a>,
}

impl<'a> Renumbering<'a> {
    pub(super) fn new(module: Module<'a>, decorations: [Decoration; 2]) -> Result<Self> {
        let (annotations, variables) = gather(module, is_variable);
        let read = |decoration| Literals::new(module, &annotations, decoration);
        let literals = [read(decorations[0])?, read(decorations[1])?];
        let (ids, rewriter) = (IdTable::new(module), Rewriter::new(module));
        Ok(Self { decorations, literals, annotations, variables, ids, rewriter })
    }

    /// Each variable, with the numbers that it has in the module.
    pub(super) fn variables(&self) -> impl Iterator<Item = Result<(Id, Parts)>> {
        let [first, second] = &self.literals;
        self.variables.iter().map(|raw| {
            let ((id, first), (_, second)) = (first.of(*raw)?, second.of(*raw)?);
            Ok((id, [first, second]))
        })
    }

    /// `parts` has a number for each decoration that the variable has.
    pub(super) fn set(&mut self, variable: Id, parts: Parts) {
        self.ids.get_mut(variable).wanted = Some(parts);
    }

    pub(super) fn into_rewriter(mut self) -> Result<Rewriter<'a>, EditError> {
        let annotations = core::mem::take(&mut self.annotations);
        self.poll_groups(&annotations);
        annotations.into_iter().try_for_each(|annotation| self.rewrite(annotation))?;
        Ok(self.rewriter)
    }

    fn direct(&self, id: Id) -> Parts {
        self.literals.each_ref().map(|literals| literals.direct(id))
    }

    /// What `target` needs a group to say, given the parts that the group has.
    fn needs(&self, target: Id, group: Parts) -> Parts {
        let [first, second] = self.ids.get(target).wanted.unwrap_or(group);
        [group[0].and(first), group[1].and(second)]
    }

    /// Lets a group change if all its targets need the same of it, and splits it otherwise.
    fn poll_groups(&mut self, annotations: &[Instruction<'a>]) {
        for raw in annotations {
            let subject = subject(*raw);
            let parts = self.direct(subject);
            match raw.opcode() {
                _ if parts == [None; 2] => {}
                Opcode::GroupDecorate => {
                    for target in raw.like::<op::GroupDecorate>().targets() {
                        self.vote(subject, self.needs(*target, parts));
                    }
                }
                Opcode::GroupMemberDecorate => self.vote(subject, parts),
                _ if self.is_other_decoration(*raw) => self.ids.get_mut(subject).has_others = true,
                _ => {}
            }
        }
    }

    fn vote(&mut self, group: Id, parts: Parts) {
        let fate = self.ids.get_mut(group);
        fate.split |= *fate.wanted.get_or_insert(parts) != parts;
    }

    fn twin(&mut self, group: Id) -> Result<Option<Id>, EditError> {
        let fate = self.ids.get(group);
        if fate.split && fate.has_others && fate.twin.is_none() {
            self.ids.get_mut(group).twin = Some(self.rewriter.fresh_id()?);
        }
        Ok(self.ids.get(group).twin)
    }

    fn rewrite(&mut self, raw: Instruction<'a>) -> Result<(), EditError> {
        let subject = subject(raw);
        let fate = self.ids.get(subject);
        if !fate.split {
            if let Some(value) = fate.wanted.and_then(|wanted| self.part_for(raw, wanted)) {
                let old = raw.like::<op::Decorate>().decoration();
                let surplus = old.trailing_words().get(1..).unwrap_or_default();
                let mut new = self.rewriter.replace(raw, Opcode::Decorate);
                new.id(subject).word(old.value().0).word(value).words(surplus);
            }
        } else if let Some(decorate) = raw.cast() {
            self.split_targets(decorate)?;
        } else if (raw.opcode() == Opcode::DecorationGroup || self.is_other_decoration(raw))
            && let Some(twin) = self.twin(subject)?
        {
            let after_subject = raw.repeated(2);
            self.rewriter.insert_after(raw, raw.opcode()).id(twin).words(after_subject);
        }
        Ok(())
    }

    /// Takes the targets that move out of a group, and gives them what it gave.
    fn split_targets(&mut self, decorate: op::GroupDecorate<'a>) -> Result<(), EditError> {
        let (raw, group) = (decorate.raw(), decorate.decoration_group());
        let parts = self.direct(group);
        let (staying, leaving): (Vec<Id>, Vec<Id>) =
            decorate.targets().iter().partition(|target| self.needs(**target, parts) == parts);
        self.rewriter.remove(raw);
        for (group, targets) in [(Some(group), &staying), (self.twin(group)?, &leaving)] {
            if let Some(group) = group.filter(|_| !targets.is_empty()) {
                self.rewriter.replace(raw, Opcode::GroupDecorate).id(group).ids(targets);
            }
        }
        for target in leaving {
            let needed = self.decorations.into_iter().zip(self.needs(target, parts));
            let direct = self.direct(target);
            let had = direct.into_iter().zip(&mut self.ids.get_mut(target).added);
            for ((decoration, value), (direct, added)) in needed.zip(had) {
                if let (Some(value), None, false) = (value, direct, *added) {
                    let mut new = self.rewriter.insert_after(raw, Opcode::Decorate);
                    new.id(target).word(decoration.0).word(value);
                    *added = true;
                }
            }
        }
        Ok(())
    }

    /// The one of `parts` that an annotation declares, if it declares either.
    fn part_for(&self, raw: Instruction<'_>, parts: Parts) -> Option<u32> {
        let decoration = raw.cast::<op::Decorate>()?.decoration().value();
        self.decorations.into_iter().zip(parts).find(|(kind, _)| *kind == decoration)?.1
    }

    /// Whether an annotation gives its target something other than the two decorations.
    fn is_other_decoration(&self, raw: Instruction<'_>) -> bool {
        match raw.cast::<op::Decorate>() {
            Some(decorate) => !self.decorations.contains(&decorate.decoration().value()),
            None => matches!(raw.opcode(), Opcode::DecorateId | Opcode::DecorateString),
        }
    }
}

/// The id that an annotation decorates, or the group that it declares or applies.
fn subject(annotation: Instruction<'_>) -> Id {
    // Every annotation has it first.
    annotation.id(1)
}

pub(super) const fn is_variable(opcode: Opcode) -> bool {
    matches!(opcode, Opcode::Variable | Opcode::UntypedVariableKHR)
}
