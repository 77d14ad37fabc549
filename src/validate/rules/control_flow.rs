//! A function's blocks as a graph: dominance, the order of blocks, and phis (specification, sections
//! 2.4 and 2.16.1).

#![allow(clippy::indexing_slicing, reason = "`branches::node` gives only nodes of this function")]

use super::prelude::*;
use crate::flow::dominators::Dominance;
use crate::flow::graph::{Graph, Node};

#[derive(Clone, Copy)]
pub struct Block {
    /// The offsets of its first and last instructions.
    pub label: u32,
    pub terminator: u32,
    /// The opcode of the last.
    pub ending: Opcode,
    /// What its merge instruction names.
    pub merge: Option<Node>,
    pub continue_target: Option<Node>,
    pub is_merge: bool,
    /// Until the function ends, only paths that never lead back count.
    pub is_reachable: bool,
    /// How many blocks branch to it, and the row of the last of those branches.
    pub predecessors: u32,
    last_branch: u32,
    /// The last block, or phi, that named it. It tells repeats apart in constant time.
    stamp: u32,
}

/// How far above a use the search for its definition goes, before the real dominators are built.
const STEPS_UP: usize = 16;

const UNREAD: Block = Block {
    label: 0,
    terminator: 0,
    ending: Opcode::Nop,
    merge: None,
    continue_target: None,
    is_merge: false,
    is_reachable: false,
    predecessors: 0,
    last_branch: 0,
    stamp: 0,
};

/// A use of a value in another block than the one that defines it.
struct Use {
    /// `None` if that block is in another function.
    definition: Option<u32>,
    user: u32,
    offset: u32,
    position: u32,
}

/// The function that the pass is in.
#[derive(Default)]
pub struct Workspace {
    pub blocks: Vec<Block>,
    /// The branches, each once.
    pub successors: Graph,
    /// The same, after an edge from each header to its merge block and its continue target.
    pub structural: Graph,
    /// The source of each branch, and the row of the one before it that has the same target.
    branches: Rows<(u32, u32)>,
    /// The dominators of `structural`, in a shader.
    pub dominance: Dominance,
    real_dominance: Dominance,
    uses: Vec<Use>,
    phis: Vec<(Node, u32)>,
    /// Whether a reachable block branches back to one that no earlier block reaches.
    has_early_block: bool,
}

impl Workspace {
    pub fn start_function(&mut self, blocks: usize) {
        self.blocks.clear();
        self.blocks.resize(blocks, UNREAD);
        self.blocks.iter_mut().take(1).for_each(|first| first.is_reachable = true);
        self.successors.clear();
        self.structural.clear();
        self.branches.clear();
        self.uses.clear();
        self.phis.clear();
        self.has_early_block = false;
    }

    #[inline]
    pub fn start_block(&mut self, node: Node, label: &Instruction<'_>) {
        self.blocks[node].label = label.offset() as u32;
    }

    #[inline]
    pub fn end_block(&mut self, node: Node, terminator: &Instruction<'_>) {
        let block = &mut self.blocks[node];
        (block.terminator, block.ending) = (terminator.offset() as u32, terminator.opcode());
        self.successors.end_node();
        self.structural.end_node();
    }

    #[inline(always)]
    pub fn add_branch(&mut self, source: Node, target: Node) {
        let (is_reachable, stamp) = (self.blocks[source].is_reachable, source as u32 + 1);
        let block = &mut self.blocks[target];
        if core::mem::replace(&mut block.stamp, stamp) == stamp {
            return;
        }
        if target > source {
            block.is_reachable |= is_reachable;
        } else {
            self.has_early_block |= is_reachable && !block.is_reachable;
        }
        block.predecessors += 1;
        block.last_branch = self.branches.add((source as u32, block.last_branch));
        self.successors.add_target(target);
        self.structural.add_target(target);
    }

    /// Tells whether the merge block was not one already.
    #[inline]
    pub fn add_merge(&mut self, header: Node, merge: Node, continue_target: Option<Node>) -> bool {
        let block = &mut self.blocks[header];
        (block.merge, block.continue_target) = (Some(merge), continue_target);
        self.structural.add_target(merge);
        if let Some(target) = continue_target {
            self.structural.add_target(target);
        }
        !core::mem::replace(&mut self.blocks[merge].is_merge, true)
    }

    pub fn add_phi(&mut self, node: Node, phi: &Instruction<'_>) {
        self.phis.push((node, phi.offset() as u32));
    }

    pub fn predecessors(&self, block: &Block) -> impl Iterator<Item = Node> + use<'_> {
        let mut row = block.last_branch;
        core::iter::from_fn(move || {
            let source;
            (source, row) = self.branches[(row != 0).then_some(row)?];
            Some(source as Node)
        })
    }

    /// The uses that these dominators do not show to be right.
    fn undominated<'s>(&'s self, dominance: &'s Dominance) -> impl Iterator<Item = &'s Use> {
        self.uses.iter().filter(|Use { definition, user, .. }| {
            let Some(definition) = definition.map(|node| node as Node) else { return true };
            // A block's only predecessor dominates it, whatever edges the tree was built from.
            let above = |node: &Node| match &self.blocks[*node] {
                block if block.predecessors == 1 => self.predecessors(block).next(),
                _ => dominance.tree.parent(*node),
            };
            let mut dominators = core::iter::successors(Some(*user as Node), above).take(STEPS_UP);
            !dominance.tree.is_in_subtree(*user as Node, definition)
                && self.blocks[*user as Node].is_reachable
                && !dominators.any(|node| dominance.tree.is_in_subtree(node, definition))
        })
    }
}

impl Checker<'_> {
    /// The block that the pass is in.
    #[inline]
    pub fn node(&self) -> Node {
        (self.block - self.entry_block) as Node
    }
}

/// Keeps a use until the dominators are known. The value is from the block with the number `block`,
/// and is needed in the node `user`.
#[inline]
pub fn note_use(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    position: usize,
    block: u32,
    user: Node,
) {
    // The first block dominates all, and a parameter counts as defined there.
    if !(checker.entry_block - 1..=checker.entry_block).contains(&block) {
        let is_own = (checker.entry_block..checker.end_block).contains(&block);
        let definition = is_own.then(|| block - checker.entry_block);
        let (user, offset, position) = (user as u32, raw.offset() as u32, position as u32);
        checker.own.control_flow.uses.push(Use { definition, user, offset, position });
    }
}

pub fn finish_function(checker: &mut Checker<'_>) -> Check {
    let is_shader = checker.is_shader();
    let flow = &mut checker.own.control_flow;
    if flow.blocks.len() <= 1
        && flow.uses.is_empty()
        && flow.blocks.iter().all(|block| block.merge.is_none())
    {
        return Ok(());
    }
    if is_shader {
        flow.dominance.rebuild(&flow.structural);
    }
    // More edges can only take dominators away, so the real ones are needed only in case of doubt.
    if !is_shader || flow.has_early_block || flow.undominated(&flow.dominance).next().is_some() {
        flow.real_dominance.rebuild(&flow.successors);
        for (node, block) in flow.blocks.iter_mut().enumerate() {
            block.is_reachable = flow.real_dominance.tree.has(node);
        }
        order_and_uses(checker)?;
    }
    let mut blocks = core::mem::take(&mut checker.own.control_flow.blocks);
    let verdict = phis(checker, &mut blocks);
    checker.own.control_flow.blocks = blocks;
    verdict?;
    if is_shader { super::structure::check(checker) } else { Ok(()) }
}

fn order_and_uses(checker: &Checker<'_>) -> Check {
    let flow @ Workspace { blocks, real_dominance, .. } = &checker.own.control_flow;
    let is_early = |node: &Node| real_dominance.tree.parent(*node) > Some(*node);
    if let Some(early) = (1..blocks.len()).take_while(|_| flow.has_early_block).find(is_early) {
        let at = &checker.site_at(blocks[early].label);
        return at.section(false, 1, "2.16.1", "a block to come after the blocks that dominate it");
    }
    for &Use { user, offset, position, .. } in flow.undominated(real_dominance) {
        let (at, is_reachable) = (&checker.site_at(offset), blocks[user as Node].is_reachable);
        let expected = match at.opcode() {
            _ if !is_reachable => "a value of this function",
            Opcode::Phi => "a value whose definition dominates the predecessor",
            _ => "a value whose definition dominates this use",
        };
        let verdict = at.section(false, position as usize, "2.16.1", expected).of(at, Kind::Id);
        at.advise_if(!is_reachable, Kind::Id, verdict)?;
    }
    Ok(())
}

fn phis(checker: &Checker<'_>, blocks: &mut [Block]) -> Check {
    let flow = &checker.own.control_flow;
    for (stamp, &(node, offset)) in (blocks.len() as u32 + 1..).zip(&flow.phis) {
        let (at, block) = (&checker.site_at(offset), blocks[node]);
        let (given, needed) = ((at.end() as u64 - 3) / 2, block.predecessors.into());
        if given != needed {
            let expected =
                Expected::Number("a value for each predecessor, of which there are", needed);
            return Err(at.fail_with(Cited::Own, 0, expected, Found::Number(given)));
        }
        flow.predecessors(&block).for_each(|parent| blocks[parent].stamp = stamp);
        for position in (0..given as usize).map(|pair| 4 + 2 * pair) {
            let parent = (at.definition(position).block - at.entry_block) as Node;
            let is_unnamed = core::mem::take(&mut blocks[parent].stamp) == stamp;
            at.expect(is_unnamed, position, "a predecessor that this phi has not named yet")?;
        }
    }
    Ok(())
}
