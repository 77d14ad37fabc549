//! Writes what stays.

use alloc::vec::Vec;
use core::ops::Range;

use super::code::{Role, Step, Takes};
use super::folding::Value;
use super::marking::{Fate, Shape};
use super::pass::Pass;
use crate::edit::EditError;
use crate::rewrite::sweep::sweep_into;
use crate::words::framing::first_word;
use crate::words::header::BOUND_WORD;
use crate::{Id, Opcode};

/// Copies old words in runs that are as long as can be.
struct Output<'p> {
    old: &'p [u32],
    new: Vec<u32>,
    run: Range<usize>,
}

impl Output<'_> {
    #[inline]
    fn copy(&mut self, step: &Step) {
        let words = step.words();
        if words.start != self.run.end {
            self.flush();
            self.run.start = words.start;
        }
        self.run.end = words.end;
    }

    #[inline]
    fn flush(&mut self) -> &mut Vec<u32> {
        if !self.run.is_empty() {
            self.new.extend_from_slice(&self.old[self.run.clone()]);
            self.run.start = self.run.end;
        }
        &mut self.new
    }

    fn add(&mut self, opcode: Opcode, operands: &[Id]) {
        let new = self.flush();
        new.push(first_word(opcode.0, 1 + operands.len()));
        new.extend(operands.iter().map(|id| id.0));
    }
}

impl Pass<'_> {
    pub(super) fn write(mut self) -> Result<Vec<u32>, EditError> {
        let (code, declarations) = (self.code, self.index.module());
        let capacity = declarations.words().len() + self.words.len() - code.start;
        let mut new =
            sweep_into(capacity, declarations, self.marks.liveness.unreached(), |_| false);
        new[BOUND_WORD] = self.values.bound.ok_or(EditError::IdOverflow)?;
        let output = &mut Output { old: self.words, new, run: 0..0 };
        for (&(ty, bits), &id) in &self.values.added {
            let [low, high] = [bits as u32, (bits >> 32) as u32].map(Id);
            match self.values.get(ty) {
                Value::Type(32) => output.add(Opcode::Constant, &[ty, id, low]),
                Value::Type(64) => output.add(Opcode::Constant, &[ty, id, low, high]),
                _ if bits == 0 => output.add(Opcode::ConstantFalse, &[ty, id]),
                _ => output.add(Opcode::ConstantTrue, &[ty, id]),
            }
        }
        let mut loose = code.loose.iter().peekable();
        for (number, shape) in core::mem::take(&mut self.marks.functions) {
            let function = &code.functions[number];
            while let Some(step) = loose.next_if(|step| **step < function.steps.start) {
                self.write_step(*step, output);
            }
            if shape == Shape::Rigid {
                function.steps.clone().for_each(|step| self.write_step(step, output));
                continue;
            }
            let order = &code.blocks.order[function.order.clone()];
            let heading = function.steps.start..code.blocks[order[0]].label;
            heading.for_each(|step| self.write_step(step, output));
            for &block in order {
                if self.plans[block].leader == Some(block) {
                    self.write_joined(block, output);
                }
            }
            output.copy(&code.steps[function.steps.end - 1]);
        }
        loose.for_each(|step| self.write_step(*step, output));
        Ok(core::mem::take(output.flush()))
    }

    #[inline(always)]
    fn write_step(&mut self, number: usize, output: &mut Output<'_>) {
        let step = &self.code.steps[number];
        match self.fates[number] {
            Fate::Goes => {}
            Fate::Stays => output.copy(step),
            Fate::Changes => self.write_changed(step, output),
            Fate::IsCopied => {
                let original = self.substitute(step.result, Takes::Anything);
                output.add(Opcode::CopyObject, &[self.raw(step).id(1), step.result, original]);
            }
        }
    }

    fn write_changed(&mut self, step: &Step, output: &mut Output<'_>) {
        let new = output.flush();
        let start = new.len();
        if let (Opcode::Phi, Some(block)) = (step.opcode, step.block) {
            new.extend([0, self.raw(step).one(1), step.result.0]);
            for (value, parent) in self.incoming(step) {
                if self.is_taken(parent, block) {
                    new.extend([self.substitute(value, Takes::Anything).0, self.label(parent).0]);
                }
            }
            // Any value will do for an edge that is never taken.
            if let Some(latch) = self.plans[block].idle_latch {
                new.extend([step.result.0, self.label(latch).0]);
            }
            new[start] = first_word(Opcode::Phi.0, new.len() - start);
            return;
        }
        new.extend_from_slice(&self.words[step.words()]);
        for position in step.id_positions() {
            new[start + position] = self.substitute(Id(new[start + position]), step.takes).0;
        }
    }

    /// The label that a block has once it is joined to others.
    fn label(&self, block: u32) -> Id {
        let leader = self.plans[block].leader.unwrap_or(block);
        self.code.steps[self.code.blocks[leader].label].result
    }

    fn write_joined(&mut self, leader: u32, output: &mut Output<'_>) {
        let (steps, blocks) = (&self.code.steps, &self.code.blocks);
        output.copy(&steps[blocks[leader].label]);
        if !self.plans[leader].is_reached {
            // Only a merge instruction names it.
            return match self.plans[leader].named_by.filter(|_| self.plans[leader].is_idle_latch) {
                Some(header) => output.add(Opcode::Branch, &[self.label(header)]),
                None => output.add(Opcode::Unreachable, &[]),
            };
        }
        let mut last = leader;
        loop {
            self.write_body(last, output);
            let Some(follower) = self.plans[last].follower else { break };
            last = follower;
        }
        let header = if self.plans[last].merge.is_some() { last } else { leader };
        match (self.plans[header].merge, blocks[header].merge) {
            (None, _) => {}
            (Some(_), Some(_)) => output.copy(&steps[blocks[header].terminator - 1]),
            (Some(merge), None) => output.add(Opcode::SelectionMerge, &[self.label(merge), Id(0)]),
        }
        self.write_terminator(last, output);
    }

    fn write_body(&mut self, block: u32, output: &mut Output<'_>) {
        let (steps, block) = (&self.code.steps, &self.code.blocks[block]);
        let body = block.label + 1..block.terminator;
        let is_at_start = |step: &usize| {
            matches!(steps[*step].opcode, Opcode::Phi | Opcode::Line | Opcode::NoLine)
        };
        let end_of_phis = body.clone().find(|step| !is_at_start(step)).unwrap_or(body.end);
        // A phi that has become a copy must follow the others.
        for is_copy in [false, true] {
            for step in body.start..end_of_phis {
                if (self.fates[step] == Fate::IsCopied) == is_copy {
                    self.write_step(step, output);
                }
            }
        }
        for step in (end_of_phis..body.end).filter(|step| steps[*step].role != Role::Flow) {
            self.write_step(step, output);
        }
    }

    fn write_terminator(&mut self, block: u32, output: &mut Output<'_>) {
        let (number, plan) = (self.code.blocks[block].terminator, &self.plans[block]);
        let step = &self.code.steps[number];
        let Some(target) = plan.only_target.filter(|_| !self.keeps_back_edge(block)) else {
            return self.write_step(number, output);
        };
        let label = self.label(target);
        if step.opcode == Opcode::Switch && plan.merge.is_some() {
            // Something inside breaks out of it.
            let selector = self.substitute(self.raw(step).id(1), step.takes);
            output.add(Opcode::Switch, &[selector, label]);
        } else if step.opcode == Opcode::Branch && self.raw(step).id(1) == label {
            output.copy(step);
        } else {
            output.add(Opcode::Branch, &[label]);
        }
    }
}
