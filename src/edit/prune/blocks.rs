//! Splits a function's steps into blocks, and puts those in an order where only loops lead back.

use alloc::vec::Vec;
use core::ops::Range;

use super::code::{Code, Role, Source, Takes};
use crate::flow::graph::{Graph, Search};
use crate::{Id, Opcode};

#[derive(Clone, Default)]
pub(super) struct Block {
    /// The steps of its label and of its last instruction.
    pub(super) label: usize,
    pub(super) terminator: usize,
    /// Its part of [`Blocks::targets`].
    targets: Range<usize>,
    pub(super) merge: Option<u32>,
    pub(super) continue_target: Option<u32>,
    /// A block that branches back to it.
    pub(super) latch: Option<u32>,
    /// Its place in the order, from 1. It is 0 if no path leads to it.
    pub(super) rank: usize,
    pub(super) follows_conditional: bool,
}

/// The blocks of all functions.
#[derive(Clone, Default)]
pub(super) struct Blocks {
    pub(super) all: Vec<Block>,
    /// What each terminator names, in the order of its operands.
    targets: Vec<u32>,
    pub(super) order: Vec<u32>,
}

impl Blocks {
    pub(super) fn reserve(&mut self, count: usize) {
        self.all.reserve(count);
        self.targets.reserve(2 * count);
        self.order.reserve(count);
    }

    #[inline]
    pub(super) fn targets(&self, block: u32) -> &[u32] {
        &self.targets[self[block].targets.clone()]
    }
}

impl core::ops::Index<u32> for Blocks {
    type Output = Block;

    #[inline]
    fn index(&self, block: u32) -> &Block {
        &self.all[block as usize]
    }
}

#[derive(Default)]
pub(super) struct Splitter {
    is_kernel: bool,
    /// It also has an edge from each header to its merge block and its continue target.
    graph: Graph,
    search: Search,
}

impl Splitter {
    pub(super) fn new(is_kernel: bool) -> Self {
        Self { is_kernel, ..Self::default() }
    }

    /// Gives the function's part of the order, which is empty if its blocks are not fully understood.
    pub(super) fn split(
        &mut self,
        code: &mut Code,
        steps: Range<usize>,
        source: &Source<'_>,
    ) -> Range<usize> {
        let (first, start) = (code.blocks.all.len(), code.blocks.order.len());
        match cut(code, steps.clone(), source).and_then(|()| self.link(code, first, source)) {
            Some(()) => self.sort(code, first),
            None => code.steps[steps].iter_mut().for_each(|step| step.block = None),
        }
        start..code.blocks.order.len()
    }

    /// Finds the blocks that each block from `first` on names.
    fn link(&mut self, code: &mut Code, first: usize, source: &Source<'_>) -> Option<()> {
        self.graph.clear();
        for number in first..code.blocks.all.len() {
            let terminator = code.blocks.all[number].terminator;
            let raw_at = |step: usize| code.steps[step].raw(source.module.words());
            let (before, last) = (raw_at(terminator - 1), raw_at(terminator));
            let named = |position, is_named: bool| match is_named {
                true => labelled(code, before.id(position), first).map(Some),
                false => Some(None),
            };
            let is_loop = before.opcode() == Opcode::LoopMerge;
            let merge = named(1, is_loop || before.opcode() == Opcode::SelectionMerge)?;
            let continue_target = named(2, is_loop)?;
            // In a kernel a merge instruction is only a hint, and promises no structure.
            if merge.is_some() && self.is_kernel {
                return None;
            }
            let positions = match last.opcode() {
                Opcode::Branch => (1..2).step_by(1),
                Opcode::BranchConditional => (2..4).step_by(1),
                Opcode::Switch => {
                    let case_words =
                        1 + source.analysis().index().number_type(last.id(1))?.word_count();
                    (2..last.words().len()).step_by(case_words)
                }
                _ => (0..0).step_by(1),
            };
            let start = code.blocks.targets.len();
            merge
                .into_iter()
                .chain(continue_target)
                .for_each(|to| self.graph.add_target(to as usize - first));
            for position in positions {
                let target = labelled(code, last.id(position), first)?;
                code.blocks.targets.push(target);
                self.graph.add_target(target as usize - first);
            }
            self.graph.end_node();
            let block = &mut code.blocks.all[number];
            (block.merge, block.continue_target) = (merge, continue_target);
            block.targets = start..code.blocks.targets.len();
            if merge.is_some() && block.targets.is_empty() {
                return None;
            }
        }
        Some(())
    }

    /// Keeps the order of the module if that will do. Otherwise a block that dominates another once a
    /// branch is gone might come after it.
    fn sort(&mut self, code: &mut Code, first: usize) {
        let Blocks { all, targets, order } = &mut code.blocks;
        let (blocks, start) = (&mut all[first..], order.len());
        self.search.rebuild(&self.graph);
        let reverse_postorder = self.search.postorder.iter().copied().rev();
        reverse_postorder.clone().zip(1..).for_each(|(node, rank)| blocks[node].rank = rank);
        let agrees = |from: usize| {
            let agrees = |to: &usize| (blocks[*to].rank > blocks[from].rank) == (*to > from);
            self.graph.targets(from).iter().all(agrees)
        };
        let number = |node| (first + node) as u32;
        if reverse_postorder.clone().all(agrees) {
            order.extend((0..blocks.len()).filter(|node| blocks[*node].rank != 0).map(number));
        } else {
            order.extend(reverse_postorder.map(number));
        }
        let order = &order[start..];
        order.iter().zip(1..).for_each(|(block, rank)| all[*block as usize].rank = rank);
        for &from in order {
            let Block { rank, terminator, targets: ref own, .. } = all[from as usize];
            let is_conditional = code.steps[terminator].opcode == Opcode::BranchConditional;
            for &target in &targets[own.clone()] {
                let target = &mut all[target as usize];
                if target.rank <= rank {
                    target.latch = Some(from);
                } else {
                    target.follows_conditional |= is_conditional;
                }
            }
        }
    }
}

/// The block with this label, if it is one of the function's after its `first`.
#[inline]
fn labelled(code: &Code, label: Id, first: usize) -> Option<u32> {
    let step = &code.steps[code.step_of(label)?];
    step.block.filter(|block| step.opcode == Opcode::Label && *block as usize > first)
}

/// Adds a block for each label, if each ends as it should and nothing unknown may name one.
fn cut(code: &mut Code, steps: Range<usize>, source: &Source<'_>) -> Option<()> {
    let (first, mut label) = (code.blocks.all.len(), None);
    for number in steps.start + 1..steps.end - 1 {
        let (step, block) = (&code.steps[number], code.blocks.all.len());
        if step.takes == Takes::Nothing {
            let words = &source.module.words()[step.words()][1..];
            let mut definitions =
                words.iter().filter_map(|word| source.analysis().index().get(Id(*word)));
            if definitions.any(|raw| raw.opcode() == Opcode::Label) {
                return None;
            }
        }
        match (step.opcode, label) {
            (Opcode::Label, None) => label = Some(number),
            (_, None) if block == first || step.role == Role::Debug => continue,
            (Opcode::Label, _) | (_, None) => return None,
            (opcode, Some(start)) if opcode.is_block_terminator() => {
                code.blocks.all.push(Block {
                    label: start,
                    terminator: number,
                    ..Block::default()
                });
                label = None;
            }
            _ => {}
        }
        code.steps[number].block = Some(block as u32);
    }
    (label.is_none() && code.blocks.all.len() > first).then_some(())
}
