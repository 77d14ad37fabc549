//! Moves descriptors to other slots.

use alloc::vec::Vec;

use super::literals::{Literals, gather};
use super::{EditError, Rewriter, in_place};
use crate::enums::Decoration;
use crate::index::table::IdTable;
use crate::reflect::Slot;
use crate::{Id, Instruction, Module, Opcode, op};

/// Moves every variable at the first slot of each pair to the second.
///
/// The maps apply together, so two of them can swap slots. Moving to a slot that stays occupied
/// makes the variables aliases. A variable that shares a decoration group with others moves alone,
/// and keeps the group's other decorations.
///
/// ```
/// use spirv_view::edit;
/// use spirv_view::reflect::Slot;
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/decoration_groups.spv")))?;
/// let (left, right) = (Slot::new(3, 7), Slot::new(3, 2));
/// let swapped = edit::rebind(module, &[(left, right), (right, left)])?;
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// If a slot is mapped twice, nothing is bound at one, or a variable or a decoration is malformed.
pub fn rebind(module: Module<'_>, maps: &[(Slot, Slot)]) -> Result<Vec<u32>, EditError> {
    let is_variable = |opcode| matches!(opcode, Opcode::Variable | Opcode::UntypedVariableKHR);
    let (annotations, variables) = gather(module, is_variable);
    let mut plan = Plan {
        sets: Literals::new(module, &annotations, Decoration::DescriptorSet)?,
        bindings: Literals::new(module, &annotations, Decoration::Binding)?,
        ids: IdTable::new(module),
        rewriter: Rewriter::new(module),
    };
    plan.move_variables(&variables, maps)?;
    plan.poll_groups(&annotations);
    for annotation in &annotations {
        plan.rewrite(*annotation)?;
    }
    plan.rewriter.finish()
}

/// Like [`rebind`], over the module's own words.
///
/// ```
/// # use spirv_view::{edit, reflect::Slot};
/// # let mut words = spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/decoration_groups.spv")).to_vec();
/// edit::rebind_in_place(&mut words, &[(Slot::new(3, 2), Slot::new(3, 0))])?;
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// If the words are not a module, as for [`rebind`], or if their number would change. That happens
/// only when a variable must leave a decoration group. The words are then unchanged.
pub fn rebind_in_place(words: &mut [u32], maps: &[(Slot, Slot)]) -> Result<(), EditError> {
    in_place(words, |module| rebind(module, maps))
}

/// A set and a binding, in the order of [`DECORATIONS`]. A group may have either alone.
type Parts = [Option<u32>; 2];

const DECORATIONS: [Decoration; 2] = [Decoration::DescriptorSet, Decoration::Binding];

/// What becomes of a variable or a group.
#[derive(Clone, Copy, Default)]
struct Fate {
    /// What its own decorations are to say, if they may change.
    wanted: Option<Parts>,
    /// Which parts a variable has been given a new decoration for.
    added: [bool; 2],
    /// A group's targets disagree, so it stays as it is and those that move leave it.
    split: bool,
    /// A group has decorations besides a set and a binding.
    has_others: bool,
    /// The group that has only those others. One for all who leave keeps the output linear.
    twin: Option<Id>,
}

struct Plan<'a> {
    sets: Literals,
    bindings: Literals,
    ids: IdTable<Fate>,
    rewriter: Rewriter<'a>,
}

impl<'a> Plan<'a> {
    fn direct(&self, id: Id) -> Parts {
        [self.sets.direct(id), self.bindings.direct(id)]
    }

    fn move_variables(
        &mut self,
        variables: &[Instruction<'a>],
        maps: &[(Slot, Slot)],
    ) -> Result<(), EditError> {
        let mut maps = maps.to_vec();
        maps.sort_unstable();
        if let Some([(slot, _), ..]) = maps.chunk_by(|a, b| a.0 == b.0).find(|run| run.len() > 1) {
            return Err(EditError::SlotMappedTwice { slot: *slot });
        }
        let mut available = Vec::new();
        for variable in variables {
            let old = [self.sets.of(*variable)?, self.bindings.of(*variable)?];
            let [(id, Some(set)), (_, Some(binding))] = old else { continue };
            let slot = Slot::new(set, binding);
            available.push(slot);
            let found = maps.binary_search_by_key(&slot, |map| map.0).ok();
            let Some((_, to)) = found.and_then(|at| maps.get(at)) else { continue };
            self.ids.get_mut(id).wanted = Some([Some(to.set), Some(to.binding)]);
        }
        available.sort_unstable();
        available.dedup();
        match maps.iter().find(|(slot, _)| available.binary_search(slot).is_err()) {
            Some((slot, _)) => Err(EditError::NoSuchSlot { slot: *slot, available }),
            None => Ok(()),
        }
    }

    /// What `target` needs a group to say, given the parts that the group has.
    fn needs(&self, target: Id, group: Parts) -> Parts {
        let [set, binding] = self.ids.get(target).wanted.unwrap_or(group);
        [group[0].and(set), group[1].and(binding)]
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
                _ if is_other_decoration(*raw) => self.ids.get_mut(subject).has_others = true,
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
            if let Some(value) = fate.wanted.and_then(|wanted| part_for(raw, wanted)) {
                let old = raw.like::<op::Decorate>().decoration();
                let surplus = old.trailing_words().get(1..).unwrap_or_default();
                let mut new = self.rewriter.replace(raw, Opcode::Decorate);
                new.id(subject).word(old.value().0).word(value).words(surplus);
            }
        } else if let Some(decorate) = raw.cast() {
            self.split_targets(decorate)?;
        } else if (raw.opcode() == Opcode::DecorationGroup || is_other_decoration(raw))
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
            let needed = DECORATIONS.into_iter().zip(self.needs(target, parts));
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
}

/// The id that an annotation decorates, or the group that it declares or applies.
fn subject(annotation: Instruction<'_>) -> Id {
    // Every annotation has it first.
    annotation.id(1)
}

/// The one of `parts` that an annotation declares, if it declares either.
fn part_for(raw: Instruction<'_>, parts: Parts) -> Option<u32> {
    let decoration = raw.cast::<op::Decorate>()?.decoration().value();
    DECORATIONS.into_iter().zip(parts).find(|(kind, _)| *kind == decoration)?.1
}

/// Whether an annotation gives its target something other than a set or a binding.
fn is_other_decoration(raw: Instruction<'_>) -> bool {
    match raw.cast::<op::Decorate>() {
        Some(decorate) => !DECORATIONS.contains(&decorate.decoration().value()),
        None => matches!(raw.opcode(), Opcode::DecorateId | Opcode::DecorateString),
    }
}
