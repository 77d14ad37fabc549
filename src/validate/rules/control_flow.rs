//! A function's blocks as a graph: dominance, the order of blocks, and phis (specification, sections
//! 2.4 and 2.16.1).

#![allow(clippy::indexing_slicing, reason = "`branches::node` gives only nodes of this function")]

use super::prelude::*;
use crate::flow::dominators::Dominance;
use crate::flow::graph::Node;

#[derive(Clone, Copy, Default)]
pub struct Block {
    /// The offsets of its first and last instructions.
    pub label: u32,
    pub terminator: u32,
    /// What its merge instruction names.
    pub merge: Option<Node>,
    pub continue_target: Option<Node>,
    pub is_merge: bool,
    /// The last block, or phi, that named it. It tells repeats apart in constant time.
    stamp: usize,
}

/// A use of a value in another block than the one that defines it.
struct Use {
    /// `None` if that block is in another function.
    definition: Option<Node>,
    user: Node,
    offset: u32,
    position: u32,
}

/// The function that the pass is in.
#[derive(Default)]
pub struct Workspace {
    pub blocks: Vec<Block>,
    /// Each branch once, in the order of their sources.
    pub edges: Vec<(Node, Node)>,
    pub dominance: Dominance,
    uses: Vec<Use>,
    phis: Vec<(Node, u32)>,
    /// How many blocks have started. `blocks` also has those that are only named so far.
    started: usize,
}

impl Workspace {
    pub fn clear(&mut self) {
        self.blocks.clear();
        self.edges.clear();
        self.uses.clear();
        self.phis.clear();
        self.started = 0;
    }

    #[inline]
    fn block(&mut self, node: Node) -> &mut Block {
        if node >= self.blocks.len() {
            self.blocks.resize(node + 1, Block::default());
        }
        &mut self.blocks[node]
    }

    #[inline]
    pub fn start_block(&mut self, label: Instruction<'_>) {
        self.block(self.started).label = label.offset() as u32;
        self.started += 1;
    }

    #[inline]
    pub fn end_block(&mut self, terminator: Instruction<'_>) {
        self.block(self.started - 1).terminator = terminator.offset() as u32;
    }

    #[inline]
    pub fn add_edge(&mut self, target: Node) {
        let started = self.started;
        if core::mem::replace(&mut self.block(target).stamp, started) != started {
            self.edges.push((started - 1, target));
        }
    }

    /// Tells whether the merge block was not one already.
    pub fn add_merge(&mut self, merge: Node, continue_target: Option<Node>) -> bool {
        let header = self.block(self.started - 1);
        (header.merge, header.continue_target) = (Some(merge), continue_target);
        !core::mem::replace(&mut self.block(merge).is_merge, true)
    }

    pub fn add_phi(&mut self, phi: Instruction<'_>) {
        self.phis.push((self.started - 1, phi.offset() as u32));
    }
}

fn node_of(checker: &Checker<'_>, block: u32) -> Option<Node> {
    // A parameter counts as defined in the first block.
    let blocks = checker.entry_block..checker.end_block;
    (blocks.start - 1..blocks.end)
        .contains(&block)
        .then(|| block.saturating_sub(blocks.start) as Node)
}

/// Keeps a use of a value from another block until the dominators are known.
#[inline]
pub fn note_use(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    position: usize,
    block: u32,
) -> Check {
    let definition = node_of(checker, block);
    let at = &checker.site(raw);
    if definition.is_none() && at.definition(position).opcode() == Opcode::FunctionParameter {
        return at.section(false, position, "2.16.1", "a value of this function");
    }
    if let Some(user) =
        checker.block.checked_sub(checker.entry_block).filter(|_| definition != Some(0))
    {
        let (offset, position) = (raw.offset() as u32, position as u32);
        checker.own.control_flow.uses.push(Use {
            definition,
            user: user as Node,
            offset,
            position,
        });
    }
    Ok(())
}

pub fn finish_function(checker: &mut Checker<'_>) -> Check {
    let flow = &mut checker.own.control_flow;
    if flow.blocks.len() <= 1
        && flow.uses.is_empty()
        && flow.blocks.iter().all(|block| block.merge.is_none())
    {
        return Ok(());
    }
    flow.dominance.rebuild(flow.blocks.len(), &flow.edges);
    let mut blocks = core::mem::take(&mut flow.blocks);
    let verdict = order_and_uses(checker, &blocks).and_then(|()| phis(checker, &mut blocks));
    checker.own.control_flow.blocks = blocks;
    verdict?;
    if checker.is_shader() { super::structure::check(checker) } else { Ok(()) }
}

fn order_and_uses(checker: &Checker<'_>, blocks: &[Block]) -> Check {
    let Workspace { dominance: Dominance { tree, .. }, uses, .. } = &checker.own.control_flow;
    if let Some(early) =
        (1..blocks.len()).find(|node| tree.parent(*node).is_some_and(|parent| parent > *node))
    {
        let at = &checker.site_at(blocks[early].label);
        return at.section(false, 1, "2.16.1", "a block to come after the blocks that dominate it");
    }
    for &Use { definition, user, offset, position } in uses {
        if definition.is_some_and(|definition| tree.is_in_subtree(user, definition)) {
            continue;
        }
        let (at, position) = (&checker.site_at(offset), position as usize);
        let expected = "a value whose definition dominates this use";
        match (tree.has(user), definition) {
            (true, _) => at.section(false, position, "2.16.1", expected).of(checker, Kind::Id)?,
            (false, None) => at.advise(
                Kind::Id,
                at.section(false, position, "2.16.1", "a value of this function"),
            )?,
            (false, Some(_)) => {}
        }
    }
    Ok(())
}

fn phis(checker: &Checker<'_>, blocks: &mut [Block]) -> Check {
    let Workspace { dominance: Dominance { tree, predecessors, .. }, phis, .. } =
        &checker.own.control_flow;
    for (stamp, &(node, offset)) in (blocks.len() + 1..).zip(phis) {
        let (at, parents) = (&checker.site_at(offset), predecessors.targets(node));
        let given = (at.end() - 3) / 2;
        if given != parents.len() {
            let expected = Expected::Number(
                "a value for each predecessor, of which there are",
                parents.len() as u64,
            );
            return Err(at.fail_with(Cited::Own, 0, expected, Found::Number(given as u64)));
        }
        parents.iter().for_each(|parent| blocks[*parent].stamp = stamp);
        for position in (3..at.end()).step_by(2) {
            let parent = super::branches::node(at, position + 1)?;
            let is_unnamed = core::mem::take(&mut blocks[parent].stamp) == stamp;
            at.expect(is_unnamed, position + 1, "a predecessor that this phi has not named yet")?;
            let block = at.definition(position).block;
            let dominates = node_of(checker, block)
                .is_some_and(|definition| tree.is_in_subtree(parent, definition));
            let expected = "a value whose definition dominates the predecessor";
            at.expect(block == 0 || dominates || !tree.has(parent), position, expected)
                .of(checker, Kind::Id)?;
        }
    }
    Ok(())
}
