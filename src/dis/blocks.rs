//! The order and the nesting of a function's blocks.
//!
//! Both come from one depth-first walk from the first block. A block's level is set by the first
//! block on the walk that names it, and the order is the reverse of that in which the walk leaves
//! blocks. The walk takes a merge block first, so that it is written last:
//!
//! ```text
//!                                                           level  reached  left
//! %head  OpLoopMerge %exit %next; OpBranch %body              0      1st    4th
//! %body      OpBranch %next                                   2      4th    3rd
//! %next    OpBranchConditional %again %head %exit             1      3rd    2nd
//! %exit  OpReturn                                             0      2nd    1st
//! ```

use alloc::vec::Vec;

use crate::base::limits::MAX_NESTING_LEVEL;
use crate::grammar::OperandCategory;
use crate::{Id, IdIndex, Instruction, Module, Opcode};

/// Holds a function's blocks back until the last is known, then gives their instructions out.
#[derive(Default)]
pub(super) struct Blocks {
    /// In the module's order.
    held: Vec<Block>,
    /// The next to be written is last.
    released: Vec<Block>,
}

/// A label and all up to the next one, as offsets of instructions.
///
/// As in spirv-dis, only the last two say where control goes. So a block with an `OpLine` after
/// its branch leads nowhere.
#[derive(Clone, Copy)]
struct Block {
    first: u32,
    before_last: u32,
    last: u32,
    level: Option<u16>,
    is_reached: bool,
}

/// A step of the walk, with a position in [`Blocks::held`].
enum Step {
    Enter(usize),
    Leave(usize),
}

impl Blocks {
    /// Takes the instruction if it starts or continues a block.
    pub(super) fn hold(&mut self, instruction: Instruction<'_>) -> bool {
        let at = instruction.offset() as u32;
        if instruction.opcode() == Opcode::Label {
            let block =
                Block { first: at, before_last: at, last: at, level: None, is_reached: false };
            self.held.push(block);
        } else if let Some(block) = self.held.last_mut() {
            (block.before_last, block.last) = (block.last, at);
        }
        !self.held.is_empty()
    }

    /// Ends the function, once all blocks of the one before have been given out.
    pub(super) fn release(&mut self, index: &IdIndex<'_>, reorder: bool) {
        let left = self.walk(index);
        let backwards = self.held.iter().rev();
        if reorder {
            self.released.extend(backwards.filter(|block| !block.is_reached));
            self.released.extend(left.iter().filter_map(|at| self.held.get(*at)));
        } else {
            self.released.extend(backwards);
        }
        self.held.clear();
    }

    /// The next instruction to write, and its block's level.
    pub(super) fn next_released<'a>(
        &mut self,
        module: Module<'a>,
    ) -> Option<(Instruction<'a>, u16)> {
        let block = self.released.last_mut()?;
        let (instruction, level) = (module.instruction_at(block.first)?, block.level.unwrap_or(0));
        block.first += instruction.words().len() as u32;
        if block.first > block.last {
            self.released.pop();
        }
        Some((instruction, level))
    }

    /// Gives each reachable block its level, and lists them in the order that they are left.
    fn walk(&mut self, index: &IdIndex<'_>) -> Vec<usize> {
        let (mut left, mut edges) = (Vec::new(), Vec::new());
        let mut steps = alloc::vec![Step::Enter(0)];
        while let Some(step) = steps.pop() {
            let at = match step {
                Step::Enter(at) => at,
                Step::Leave(at) => {
                    left.push(at);
                    continue;
                }
            };
            let Some(block) = self.held.get_mut(at).filter(|block| !block.is_reached) else {
                continue;
            };
            block.is_reached = true;
            let level = *block.level.get_or_insert(0);
            block.list_edges(index, &mut edges);
            steps.push(Step::Leave(at));

            steps.extend(
                edges.iter().filter_map(|edge| self.position(index, edge.label)).map(Step::Enter),
            );
            // Backwards, so that a merge block that is also a target keeps the header's level.
            for edge in edges.drain(..).rev() {
                let at = self.position(index, edge.label);
                if let Some(target) = at.and_then(|at| self.held.get_mut(at)) {
                    target.level.get_or_insert((level + edge.deeper).min(MAX_NESTING_LEVEL));
                }
            }
        }
        left
    }

    /// The held block that has this label.
    fn position(&self, index: &IdIndex<'_>, label: Id) -> Option<usize> {
        let offset = index.get(label)?.offset() as u32;
        self.held.binary_search_by_key(&offset, |block| block.first).ok()
    }
}

/// A block that another names, and how many levels further in it is.
struct Edge {
    label: Id,
    deeper: u16,
}

impl Block {
    /// Lists the branch's targets, then the continue target, then the merge block.
    fn list_edges(&self, index: &IdIndex<'_>, edges: &mut Vec<Edge>) {
        let instructions =
            [self.before_last, self.last].map(|at| index.module().instruction_at(at));
        let [Some(merge), Some(branch)] = instructions else { return };
        let is_loop = merge.opcode() == Opcode::LoopMerge;
        let is_header = is_loop || merge.opcode() == Opcode::SelectionMerge;
        let mut add = |label, deeper| edges.push(Edge { label, deeper });
        match branch.opcode() {
            Opcode::Branch => add(branch.id(1), if is_header { 2 } else { 0 }),
            Opcode::BranchConditional | Opcode::Switch => {
                let operands = index.operands(branch).flatten();
                let ids =
                    operands.filter(|operand| operand.kind().category() == OperandCategory::Id);
                // The first is the condition or the selector.
                ids.skip(1).for_each(|label| add(Id(label.word()), 2));
            }
            _ => {}
        }
        if is_loop {
            add(merge.id(2), 1);
        }
        if is_header {
            add(merge.id(1), 0);
        }
    }
}
