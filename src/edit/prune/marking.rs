//! Keeps what the entry points need.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::code::{Code, Role, Step, Takes};
use super::folding::Value;
use super::pass::{Pass, Plan};
use crate::edit::extract::unused::{descriptions_to_keep, is_root};
use crate::enums::Decoration;
use crate::flow::liveness::Liveness;
use crate::index::table::IdTable;
use crate::{Id, IdIndex, Instruction, Opcode, op};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Goes,
    Stays,
    /// It stays, with other operands.
    Changes,
    /// Its value is known, but some use cannot take that. It stays as a copy of it.
    IsCopied,
}

/// How a function that stays is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Planned,
    /// Every block stays, and nothing is folded.
    Rigid,
}

pub(super) struct Marks<'p> {
    pub(super) liveness: Liveness<'p, 'p>,
    /// The functions that stay, by their numbers.
    pub(super) functions: BTreeMap<usize, Shape>,
    /// Steps that stay, and whose operands are yet to be kept.
    pending: Vec<usize>,
    /// A list of the stores to each variable that nothing reads so far: a step, and the next entry.
    /// Entries count from 1.
    first_store: IdTable<u32>,
    stores: Vec<(usize, u32)>,
    /// The debug steps that can run.
    descriptions: Vec<usize>,
    has_extended_declarations: bool,
}

fn has_no_ids(decoration: Decoration) -> bool {
    decoration.0 < Decoration::AlignmentId.0 && decoration != Decoration::UniformId
}

impl<'p> Marks<'p> {
    /// Shows each declaration to `look` on the way.
    pub(super) fn new(
        code: &Code,
        index: &'p IdIndex<'p>,
        mut look: impl FnMut(Instruction<'p>),
    ) -> Self {
        let (mut candidates, mut has_extended_declarations) = (code.candidates.clone(), false);
        let (mut roots, mut with_ids) = (Vec::with_capacity(16), Vec::new());
        for raw in index.module().instructions() {
            match raw.opcode() {
                Opcode::Name | Opcode::MemberName => continue,
                Opcode::Decorate if has_no_ids(raw.one(2)) => continue,
                Opcode::MemberDecorate if has_no_ids(raw.one(3)) => continue,
                opcode if opcode.is_decoration() => with_ids.push(raw),
                opcode => has_extended_declarations |= opcode.is_extended_instruction(),
            }
            look(raw);
            let result = raw.result_id();
            result.into_iter().for_each(|id| *candidates.get_mut(id) = true);
            if (result.is_none() || raw.opcode() == Opcode::String) && is_root(raw) {
                roots.push(raw);
            }
        }
        let first_store = candidates.with_same_ids();
        let mut liveness = Liveness::new(index, with_ids.into_iter(), candidates);
        liveness.reserve(code.steps.len() + index.module().words().len() / 8);
        for raw in roots {
            // An entry point loses the variables that it only lists.
            match raw.cast().map(op::EntryPoint::entry_point) {
                Some(function) => liveness.add_root(function),
                None => liveness.add_root_instruction(raw),
            }
        }
        code.pinned.iter().for_each(|id| liveness.add_root(*id));
        let (functions, stores, descriptions) = Default::default();
        let pending = Vec::with_capacity(64);
        Self {
            liveness,
            functions,
            pending,
            first_store,
            stores,
            descriptions,
            has_extended_declarations,
        }
    }
}

impl Pass<'_> {
    pub(super) fn mark(&mut self) {
        self.marks.pending.extend(&self.code.loose);
        self.propagate();
        self.keep_debug_steps();
        if self.marks.has_extended_declarations {
            let goes = |id| self.marks.liveness.is_unreached(id);
            let declarations = self.index.module().instructions();
            let unused =
                Vec::from_iter(declarations.filter(|raw| raw.result_id().is_some_and(goes)));
            let is_lost_code = |id| goes(id) && self.code.step_of(id).is_some();
            for id in descriptions_to_keep(self.index, &unused, &is_lost_code) {
                self.marks.liveness.add_root(id);
            }
            self.propagate();
            self.keep_debug_steps();
        }
    }

    fn propagate(&mut self) {
        loop {
            while let Some(step) = self.marks.pending.pop() {
                self.keep(step);
            }
            let Some(id) = self.marks.liveness.next_reached() else { return };
            let mut entry = self.marks.first_store.get(id) as usize;
            while let Some(&(store, next)) = self.marks.stores.get(entry.wrapping_sub(1)) {
                self.marks.pending.push(store);
                entry = next as usize;
            }
            match self.code.step_of(id) {
                Some(step) => self.keep(step),
                None => self.marks.liveness.follow_definition(id),
            }
        }
    }

    #[inline]
    fn keep(&mut self, number: usize) {
        let step = &self.code.steps[number];
        if self.fates[number] != Fate::Goes
            || (step.opcode == Opcode::Label && step.block.is_some())
        {
            return;
        }
        self.marks.liveness.add_root(step.result);
        let is_folded =
            step.role == Role::Foldable && self.values.get(step.result) != Value::Unknown;
        let block = step.block.filter(|block| self.plans[*block].is_reached);
        self.fates[number] = match (step.opcode, block) {
            _ if is_folded => {
                let original = self.substitute(step.result, Takes::Anything);
                [self.raw(step).id(1), original]
                    .into_iter()
                    .for_each(|id| self.marks.liveness.add_root(id));
                Fate::IsCopied
            }
            (Opcode::Phi, Some(block)) => self.keep_phi(step, block),
            _ => self.keep_operands(step),
        };
        if let Some(block) = block.filter(|_| step.role != Role::Debug) {
            self.keep_construct(self.plans[block].of_body);
        } else if step.opcode == Opcode::Function {
            self.enter(number);
        }
    }

    #[inline(always)]
    fn keep_operands(&mut self, step: &Step) -> Fate {
        let (words, mut fate) = (&self.words[step.words()], Fate::Stays);
        for position in step.id_positions() {
            let old = Id(words[position]);
            let new = self.substitute(old, step.takes);
            fate = if new == old { fate } else { Fate::Changes };
            self.marks.liveness.add_root(new);
        }
        fate
    }

    /// Which value a phi has depends on the way that the code took, so those ways stay too.
    fn keep_phi(&mut self, phi: &Step, block: u32) -> Fate {
        self.plans[block].has_phi = true;
        self.marks.liveness.add_root(self.raw(phi).id(1));
        for (value, parent) in self.incoming(phi) {
            if self.is_taken(parent, block) {
                let value = self.substitute(value, Takes::Anything);
                self.marks.liveness.add_root(value);
                self.keep_construct(self.plans[parent].inner);
            }
        }
        // What comes round a loop was not known when the phi was reached.
        if self.code.blocks[block].latch.is_some() && phi.role == Role::Foldable {
            self.may_uncover_more |= self.meet(phi, block, usize::MAX) != Value::Unknown;
        }
        Fate::Changes
    }

    /// Keeps the choices of a construct, and of those around it.
    #[inline(always)]
    fn keep_construct(&mut self, construct: Option<u32>) {
        if construct.is_some_and(|header| !self.plans[header].is_needed) {
            self.keep_choices(construct);
        }
    }

    fn keep_choices(&mut self, mut construct: Option<u32>) {
        while let Some(header) = construct.filter(|header| !self.plans[*header].is_needed) {
            self.plans[header].is_needed = true;
            let Plan { merge, only_target, idle_latch, first_choice, outer, .. } =
                self.plans[header];
            let is_loop = self.code.blocks[header].continue_target.is_some();
            let chooses = merge.is_some() && (only_target.is_none() || !is_loop);
            let latch = idle_latch.filter(|latch| self.plans[*latch].is_reached);
            let choices =
                core::iter::successors(first_choice, |block| self.plans[*block].next_choice);
            for block in choices.chain(chooses.then_some(header)).chain(latch) {
                self.marks.pending.push(self.code.blocks[block].terminator);
            }
            construct = outer;
        }
    }

    /// Plans the function that starts with this step, and keeps what has effects.
    fn enter(&mut self, first: usize) {
        let code = self.code;
        let number = code.functions.partition_point(|function| function.steps.start < first);
        let function = &code.functions[number];
        let order = &code.blocks.order[function.order.clone()];
        if self.reach(order).and_then(|()| self.shape_constructs(order)).is_none() {
            self.marks.functions.insert(number, Shape::Rigid);
            order.iter().for_each(|block| self.plans[*block] = Plan::default());
            for number in function.steps.clone() {
                let step = &code.steps[number];
                self.values.set(step.result, Value::Unknown);
                if step.role == Role::Flow {
                    self.fates[number] = self.keep_operands(step);
                    self.marks.liveness.add_root(step.result);
                }
                self.note(number);
            }
            return;
        }
        self.marks.functions.insert(number, Shape::Planned);
        let heading = function.steps.start..code.blocks[order[0]].label;
        heading.for_each(|number| self.note(number));
        for &block in order {
            let plan = &self.plans[block];
            if !plan.is_reached {
                continue;
            }
            let (label, terminator) = (code.blocks[block].label, code.blocks[block].terminator);
            if plan.inner.is_none() && plan.only_target.is_none() {
                self.marks.pending.push(terminator);
            }
            // A construct that never ends stays too.
            if plan.has_outer_exit || plan.merge.is_some_and(|merge| !self.plans[merge].is_reached)
            {
                self.keep_construct(Some(block));
            }
            (label + 1..=terminator).for_each(|number| self.note(number));
        }
    }

    /// Takes each step that can run.
    #[inline]
    fn note(&mut self, number: usize) {
        let (step, marks) = (&self.code.steps[number], &mut self.marks);
        match step.role {
            Role::Store if marks.liveness.is_unreached(step.variable) => {
                let first = marks.first_store.get_mut(step.variable);
                marks.stores.push((number, *first));
                *first = marks.stores.len() as u32;
            }
            Role::Store | Role::Effect => marks.pending.push(number),
            Role::Debug => marks.descriptions.push(number),
            Role::Value | Role::Foldable | Role::Flow => {}
        }
    }

    /// A debug instruction stays unless its block goes, or a value or a variable that it describes.
    fn keep_debug_steps(&mut self) {
        // Those that stay may bring back a function, with more of them.
        while !self.marks.descriptions.is_empty() {
            for number in core::mem::take(&mut self.marks.descriptions) {
                let step = &self.code.steps[number];
                let construct = step.block.and_then(|block| self.plans[block].of_body);
                let mut operands = step.id_positions().map(|position| self.raw(step).id(position));
                if self.is_written(construct) && !operands.any(|id| self.is_lost(id)) {
                    self.keep(number);
                }
            }
            self.propagate();
        }
    }

    /// Whether the blocks directly in this construct are written.
    fn is_written(&self, construct: Option<u32>) -> bool {
        let Some(plan) = construct.map(|header| &self.plans[header]) else { return true };
        // One without a merge instruction is only a run of blocks in the next.
        let is_plain = plan.merge.is_none();
        plan.is_needed || (is_plain && plan.outer.is_none_or(|outer| self.plans[outer].is_needed))
    }

    /// Whether it is a value, a variable or a function that goes.
    fn is_lost(&self, id: Id) -> bool {
        let id = match self.values.of_operand(id) {
            Value::Same(id) => id,
            _ => return false,
        };
        let is_variable = |raw: Instruction<'_>| {
            matches!(raw.opcode(), Opcode::Variable | Opcode::UntypedVariableKHR)
        };
        self.marks.liveness.is_unreached(id)
            && (self.code.step_of(id).is_some() || self.index.get(id).is_some_and(is_variable))
    }
}
