//! Runs through a function's blocks in order, to find those that can run and the values in them.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::code::{Role, Step};
use super::folding::Value;
use super::pass::{Obstacle, Pass};
use crate::{Id, Opcode};

impl<'p> Pass<'p> {
    /// Gives `None` if a cycle can be entered at more than one block, and was at a later one.
    pub(super) fn reach(&mut self, order: &[u32]) -> Option<()> {
        let blocks = &self.code.blocks;
        self.plans[*order.first()?].is_reached = true;
        for &block in order {
            if !self.plans[block].is_reached {
                continue;
            }
            if blocks[block].continue_target.is_some() {
                self.test_first_iteration(block);
            }
            for step in self.body(block).iter().filter(|step| step.role == Role::Foldable) {
                let is_phi = step.opcode == Opcode::Phi;
                let value = if is_phi {
                    self.meet(step, block, blocks[block].rank)
                } else {
                    self.fold(step)
                };
                self.values.set(step.result, value);
            }
            let only_target = self.plans[block].only_target.or_else(|| self.choose(block));
            self.plans[block].only_target = only_target;
            self.place_merge(block);
            for target in self.live_targets(block) {
                let plan = &mut self.plans[target];
                if blocks[target].rank <= blocks[block].rank {
                    plan.has_back_edge = plan.is_reached.then_some(true)?;
                } else if plan.last_source.replace(block) != Some(block) {
                    (plan.is_reached, plan.entries) = (true, plan.entries + 1);
                }
            }
        }
        Some(())
    }

    /// A block's steps between its label and its terminator.
    #[inline]
    pub(super) fn body(&self, block: u32) -> &'p [Step] {
        let block = &self.code.blocks[block];
        &self.code.steps[block.label + 1..block.terminator]
    }

    /// The one target that a block's branch can take, if it has just one.
    fn choose(&mut self, block: u32) -> Option<u32> {
        let blocks = &self.code.blocks;
        let (targets, step) = (blocks.targets(block), &self.code.steps[blocks[block].terminator]);
        let (&first, others) = targets.split_first()?;
        if others.iter().all(|other| *other == first) {
            return Some(first);
        }
        let raw = self.raw(step);
        let Value::Known { bits, width, .. } = self.values.get(raw.id(1)) else { return None };
        if step.opcode == Opcode::BranchConditional {
            return targets.get(usize::from(bits == 0)).copied();
        }
        // A case that falls through by a choice needs the next to be a case too.
        let is_case = |target: &&u32| Some(**target) != blocks[block].merge;
        if targets.iter().filter(is_case).any(|case| blocks[*case].follows_conditional) {
            self.may_uncover_more = true;
            return None;
        }
        let matches = |case: &[u32]| {
            let literal =
                case[..case.len() - 1].iter().rfold(0, |all, word| all << 32 | u64::from(*word));
            literal & u64::MAX >> (64 - width) == bits
        };
        let mut cases = raw.repeated::<u32>(3).chunks_exact(if width > 32 { 3 } else { 2 });
        Some(cases.position(matches).and_then(|case| others.get(case).copied()).unwrap_or(first))
    }

    /// An `if` whose condition is known loses its merge instruction. If a later choice leaves through
    /// that merge block, the first such gets it (specification, section 2.11.3).
    fn place_merge(&mut self, block: u32) {
        let blocks = &self.code.blocks;
        let is_choice = self.plans[block].only_target.is_none();
        let is_if = blocks[block].continue_target.is_none()
            && self.code.steps[blocks[block].terminator].opcode != Opcode::Switch;
        match blocks[block].merge {
            Some(merge) if is_if && !is_choice => self.plans[merge].has_lost_header = true,
            None if is_choice => {
                for &target in blocks.targets(block) {
                    if core::mem::take(&mut self.plans[target].has_lost_header) {
                        self.plans[block].merge = Some(target);
                    }
                }
            }
            merge => self.plans[block].merge = merge,
        }
    }

    /// Each value of a phi, with the block that it comes from.
    pub(super) fn incoming(&self, phi: &Step) -> impl Iterator<Item = (Id, u32)> + use<'p> {
        let (code, (pairs, _)) = (self.code, self.raw(phi).repeated::<Id>(3).as_chunks());
        pairs.iter().filter_map(move |[value, parent]| {
            Some((*value, code.steps[code.step_of(*parent)?].block?))
        })
    }

    #[inline]
    pub(super) fn is_taken(&self, source: u32, target: u32) -> bool {
        let plan = &self.plans[source];
        plan.is_reached && plan.only_target.is_none_or(|only| only == target)
    }

    /// The value that all of a phi's values are, if they agree. The blocks from the rank `unseen` on
    /// have not been run through yet.
    pub(super) fn meet(&self, phi: &Step, block: u32, unseen: usize) -> Value {
        let counts = |(value, parent): &(Id, u32)| match self.code.blocks[*parent].rank >= unseen {
            _ if self.values.of_operand(*value) == Value::Same(phi.result) => false,
            true => !self.plans[block].never_repeats,
            false => self.is_taken(*parent, block),
        };
        let mut values =
            self.incoming(phi).filter(counts).map(|(value, _)| self.values.of_operand(value));
        let first = values.next().unwrap_or_default();
        if values.all(|other| other.equals(first)) { first } else { Value::Unknown }
    }

    /// Follows a loop from its header, with the values that it is entered with. If that leaves the
    /// loop, the branches on the way are settled.
    fn test_first_iteration(&mut self, header: u32) {
        let mut path = Vec::new();
        self.plans[header].never_repeats = true;
        let outcome = self.first_iteration(header, &mut path);
        for &(block, target) in &path {
            let results = self.body(block).iter().filter(|step| step.result != Id(0));
            results.for_each(|step| self.values.set(step.result, Value::Unknown));
            self.plans[block].only_target = target.filter(|_| outcome.is_ok());
        }
        let plan = &mut self.plans[header];
        (plan.never_repeats, plan.obstacle) = (outcome.is_ok(), outcome.err().flatten());
    }

    /// Adds each block that it looks at to the `path`, with the target that it takes.
    fn first_iteration(
        &mut self,
        header: u32,
        path: &mut Vec<(u32, Option<u32>)>,
    ) -> Result<(), Option<Obstacle>> {
        let (blocks, mut memory) = (&self.code.blocks, Memory::default());
        let before = self.plans[header].last_source.filter(|_| self.plans[header].entries == 1);
        if let Some(before) = before {
            self.body(before).iter().for_each(|step| memory.note(self, step));
        }
        let (mut block, mut previous) = (header, None);
        while Some(block) != blocks[header].merge {
            if Some(block) == blocks[header].continue_target {
                return Err(None);
            }
            if previous.is_some() && blocks[block].continue_target.is_some() {
                return Err(Some(Obstacle::Construct(block)));
            }
            for step in self.body(block) {
                memory.note(self, step);
                let value = match (step.role, step.opcode, previous) {
                    (Role::Foldable, Opcode::Phi, None) => {
                        self.meet(step, header, blocks[header].rank)
                    }
                    (Role::Foldable, Opcode::Phi, Some(previous)) => {
                        let chosen = self.incoming(step).find(|(_, parent)| *parent == previous);
                        chosen.map_or(Value::Unknown, |(value, _)| self.values.of_operand(value))
                    }
                    (Role::Foldable, ..) => self.fold(step),
                    (Role::Value, Opcode::Load, _) => memory.load(self, step),
                    _ => continue,
                };
                self.values.set(step.result, value);
            }
            let target = self.choose(block);
            path.push((block, target));
            match target {
                None if blocks.targets(block).is_empty() => break,
                Some(target) if blocks[target].rank > blocks[block].rank => {
                    (previous, block) = (Some(block), target);
                }
                _ if memory.has_missed => return Err(Some(Obstacle::Variable(before))),
                _ => return Err(blocks[block].merge.map(|_| Obstacle::Construct(block))),
            }
        }
        Ok(())
    }
}

/// The constants that a function's own variables hold, along a stretch of code without choices. A
/// compiler that does not optimize keeps a loop's counter in one.
#[derive(Default)]
struct Memory {
    held: BTreeMap<Id, Value>,
    has_met_effect: bool,
    /// Whether an earlier block might have told what a variable holds.
    has_missed: bool,
}

/// An untyped variable may be stored to and loaded as different types.
fn is_typed_local(pass: &Pass<'_>, variable: Id) -> bool {
    pass.code.step_of(variable).is_some_and(|step| pass.code.steps[step].opcode == Opcode::Variable)
}

impl Memory {
    #[inline]
    fn note(&mut self, pass: &Pass<'_>, step: &Step) {
        if step.role == Role::Effect {
            self.held.clear();
            self.has_met_effect = true;
        } else if step.role == Role::Store && is_typed_local(pass, step.variable) {
            let raw = pass.raw(step);
            let value = Some(pass.values.get(raw.id(2))).filter(|value| value.bits().is_some());
            self.held.insert(
                step.variable,
                value.filter(|_| raw.id(1) == step.variable).unwrap_or_default(),
            );
        }
    }

    fn load(&mut self, pass: &Pass<'_>, step: &Step) -> Value {
        let pointer = pass.raw(step).id(3);
        let held = self.held.get(&pointer).copied();
        let is_local = pointer == step.variable && is_typed_local(pass, pointer);
        self.has_missed |= held.is_none() && is_local && !self.has_met_effect;
        held.unwrap_or_default()
    }
}
