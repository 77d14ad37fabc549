//! Structured control flow (specification, section 2.11).
//!
//! A *header* is a block with a merge instruction. The rules use *structural* dominance, for which a
//! header also has edges to its merge block and its continue target.
//!
//! No construct's blocks are ever listed. A block inherits its innermost construct from its immediate
//! dominator, and each branch is then judged by the constructs at its two ends.

#![allow(clippy::indexing_slicing, reason = "every node is below the count that sized the vectors")]

use super::control_flow::{self, Block};
use super::prelude::*;
use crate::flow::graph::{Forest, Graph, Node, Search};

const DOMINATED_CONTINUE: &str = "a continue target that its loop's header dominates";
const BACK_TO_HEADER: &str = "a branch back only to a loop's header";

#[derive(Clone, Copy, PartialEq, Default)]
enum Construct {
    #[default]
    Function,
    /// Each of these three has its header.
    Selection(Node),
    Loop(Node),
    Continue(Node),
    /// The blocks of a switch that are in no case.
    Switch(Node),
    /// It has the block at which it starts.
    Case(Node),
}

/// Where a block is.
#[derive(Clone, Copy, Default)]
struct Nest {
    construct: Construct,
    /// The header of the innermost loop, and that of the innermost switch inside it.
    loop_header: Option<Node>,
    switch_header: Option<Node>,
    /// Whether it is in that loop's continue construct, and whether it is in any.
    is_continuing: bool,
    is_in_any_continue: bool,
    depth: u32,
}

#[derive(Clone, Copy, Default)]
struct Facts {
    /// The rows of where it is: without the construct that it heads, and with it.
    outer: u32,
    inner: u32,
    /// Its place in the postorder. An edge closes a cycle if it leads to no lower place.
    rank: u32,
    has_back_edge: bool,
    /// Whether it heads a loop whose wrong continue target has had a warning.
    is_excused: bool,
    /// For the start of a case, the header of its switch, and the case that it falls through to.
    case_of: Option<Node>,
    falls_to: Option<Node>,
    is_fallen_into: bool,
    /// Whether an earlier merge instruction or choice has named it.
    is_named: bool,
}

#[derive(Default)]
pub struct Workspace {
    facts: Vec<Facts>,
    nests: Rows<Nest>,
    /// A search that also enters the blocks that are not reachable.
    whole: (Vec<(Node, Node)>, Graph, Search),
}

struct Structure<'s> {
    checker: &'s Checker<'s>,
    flow: &'s control_flow::Workspace,
    blocks: &'s [Block],
    /// That of the structural dominators.
    tree: &'s Forest,
    facts: &'s mut [Facts],
    nests: &'s mut Rows<Nest>,
}

pub fn check(checker: &mut Checker<'_>) -> Check {
    let mut workspace = core::mem::take(&mut checker.own.structure);
    let (Workspace { facts, nests, whole }, flow) = (&mut workspace, &checker.own.control_flow);
    facts.clear();
    facts.resize(flow.blocks.len(), Facts::default());
    nests.clear();
    let (blocks, tree) = (&flow.blocks, &flow.dominance.tree);
    let mut structure = Structure { checker, flow, blocks, tree, facts, nests };
    let verdict = match flow.dominance.search.preorder.len() < blocks.len() {
        true => structure.check_with_unreachable(whole),
        false => structure.check(),
    };
    checker.own.structure = workspace;
    verdict
}

impl Structure<'_> {
    /// Ranks every block. The search enters first the blocks that nothing names, so that it meets
    /// each cycle where code would.
    fn rank_all(&mut self, (edges, graph, search): &mut (Vec<(Node, Node)>, Graph, Search)) {
        let (nodes, named) = (0..self.blocks.len(), |node| self.flow.structural.targets(node));
        edges.clear();
        edges.extend(nodes.clone().flat_map(|node| named(node).iter().map(move |to| (node, *to))));
        edges.iter().for_each(|(_, target)| self.facts[*target].is_named = true);
        let unreachable = nodes.filter(|node| !self.tree.has(*node));
        let sources = unreachable.clone().filter(|node| !self.facts[*node].is_named);
        edges.extend(sources.chain(unreachable).map(|node| (0, node)));
        graph.rebuild(self.blocks.len(), edges.iter().copied());
        search.rebuild(graph);
        for (rank, node) in (0..).zip(&search.postorder) {
            self.facts[*node] = Facts { rank, ..Facts::default() };
        }
    }

    /// Few rules hold for blocks that are not reachable.
    #[cold]
    fn check_with_unreachable(&mut self, whole: &mut (Vec<(Node, Node)>, Graph, Search)) -> Check {
        self.rank_all(whole);
        let tree = self.tree;
        for (node, block) in self.blocks.iter().enumerate() {
            let is_entered_aside = || self.flow.predecessors(block).any(|source| !tree.has(source));
            // `spirv-val` takes the other way in for the function's start, and so lets this pass.
            if block.continue_target == Some(0)
                && tree.parent(node) == Some(0)
                && self.blocks[0].merge.is_none()
                && is_entered_aside()
            {
                self.checker.advise(Kind::ControlFlow, self.fail(node, 0, DOMINATED_CONTINUE))?;
                self.facts[node].is_excused = true;
            }
            if tree.has(node) {
                continue;
            }
            if let Some(target) = block.continue_target {
                self.rule(!tree.has(target), node, target, DOMINATED_CONTINUE)?;
            }
            for &target in self.flow.successors.targets(node) {
                let goes_back = self.facts[target].rank >= self.facts[node].rank;
                self.rule(
                    !goes_back || self.blocks[target].continue_target.is_some(),
                    node,
                    target,
                    BACK_TO_HEADER,
                )?;
            }
        }
        self.check()
    }

    fn check(&mut self) -> Check {
        let postorder = &self.flow.dominance.search.postorder;
        for (rank, &node) in postorder.iter().enumerate().rev() {
            self.facts[node].rank = rank as u32;
            self.nest(node)?;
        }
        for &node in postorder.iter().rev() {
            self.choice(node)?;
            self.flow
                .successors
                .targets(node)
                .iter()
                .try_for_each(|target| self.branch(node, *target))?;
        }
        for nest in self.nests.iter() {
            match nest.construct {
                Construct::Switch(header) => self.order_of_cases(header)?,
                Construct::Loop(header) | Construct::Continue(header) => {
                    let expected = "a loop with a branch back to its header";
                    let Facts { has_back_edge, is_excused, .. } = self.facts[header];
                    self.rule(has_back_edge || is_excused, header, header, expected)?;
                }
                _ => {}
            }
        }
        if self.checker.stages.contains(Stages::MAXIMAL_RECONVERGENCE) {
            self.reconvergence()
        } else {
            Ok(())
        }
    }

    fn terminator(&self, node: Node) -> Site<'_> {
        self.checker.site_at(self.blocks[node].terminator)
    }

    /// A rule about how the block `node` ends. The error names the block `about`.
    #[inline]
    fn rule(&self, holds: bool, node: Node, about: Node, expected: &'static str) -> Check {
        if holds { Ok(()) } else { self.fail(node, about, expected) }
    }

    #[cold]
    fn fail(&self, node: Node, about: Node, expected: &'static str) -> Check {
        let found =
            self.checker.found_id(self.checker.instruction_at(self.blocks[about].label).id(1));
        Err(self.terminator(node).fail_with(Cited::Section("2.11"), 0, expected.into(), found))
    }

    /// Finds where a block is, after its immediate dominator.
    fn nest(&mut self, node: Node) -> Check {
        let tree = self.tree;
        let outer = tree.parent(node).map_or(0, |parent| {
            let Facts { outer, inner, .. } = self.facts[parent];
            match self.blocks[parent] {
                Block { merge: None, .. } => inner,
                Block { merge, .. } if merge == Some(node) => outer,
                Block { continue_target, .. } if continue_target == Some(node) => {
                    self.nests.add(Nest {
                        construct: Construct::Continue(parent),
                        is_continuing: true,
                        is_in_any_continue: true,
                        ..self.nests[inner]
                    })
                }
                _ if self.facts[node].case_of == Some(parent) => {
                    self.nests.add(Nest { construct: Construct::Case(node), ..self.nests[inner] })
                }
                _ => inner,
            }
        });
        (self.facts[node].outer, self.facts[node].inner) = (outer, outer);
        let Block { merge: Some(merge), continue_target, .. } = self.blocks[node] else {
            return Ok(());
        };
        self.rule(
            tree.parent(merge) == Some(node),
            node,
            merge,
            "a merge block that its header dominates",
        )?;
        let outer = self.nests[outer];
        let mut inner =
            Nest { construct: Construct::Selection(node), depth: outer.depth + 1, ..outer };
        if let Some(target) = continue_target {
            let is_dominated = target == node || tree.parent(target) == Some(node);
            self.rule(
                is_dominated || self.facts[node].is_excused,
                node,
                target,
                DOMINATED_CONTINUE,
            )?;
            inner.construct =
                if target == node { Construct::Continue(node) } else { Construct::Loop(node) };
            (inner.loop_header, inner.switch_header, inner.is_continuing) =
                (Some(node), None, target == node);
        } else if self.blocks[node].ending == Opcode::Switch {
            (inner.construct, inner.switch_header) = (Construct::Switch(node), Some(node));
            for &case in self.flow.successors.targets(node).iter().filter(|case| **case != merge) {
                self.rule(
                    tree.parent(case) == Some(node),
                    node,
                    case,
                    "a case that its switch dominates",
                )?;
                self.facts[case].case_of = Some(node);
            }
        }
        self.facts[node].inner = self.nests.add(inner);
        if inner.depth > self.checker.options.limit(UniversalLimit::ControlFlowNestingDepth) {
            let at = &self.terminator(node);
            let verdict = at.within(
                UniversalLimit::ControlFlowNestingDepth,
                inner.depth as usize,
                "a depth of constructs of at most",
            );
            // `spirv-val` does not count a construct that goes straight to its merge block.
            let is_empty = self.flow.successors.targets(node).iter().all(|next| *next == merge);
            at.advise_if(is_empty, Kind::Limit, verdict)?;
        }
        Ok(())
    }

    /// A block that chooses between two new blocks must be the header of a selection.
    fn choice(&mut self, node: Node) -> Check {
        let (block, targets) = (&self.blocks[node], self.flow.successors.targets(node));
        if let Some(merge) = block.merge {
            self.facts[merge].is_named = true;
            self.facts[block.continue_target.unwrap_or(merge)].is_named = true;
        }
        let is_selection = block.merge.is_some() && block.continue_target.is_none();
        match self.blocks[node].ending {
            Opcode::Branch => Ok(()),
            Opcode::Switch | Opcode::BranchConditional => {
                let is_new =
                    |target: &&Node| !core::mem::replace(&mut self.facts[**target].is_named, true);
                let new_targets = targets.iter().filter(is_new).count();
                let may_lack_merge = new_targets < 2 && self.blocks[node].ending != Opcode::Switch;
                self.rule(
                    is_selection || may_lack_merge,
                    node,
                    node,
                    "an OpSelectionMerge in a block that selects",
                )
            }
            _ => {
                let expected = "every path through a continue construct to reach its back edge";
                self.rule(
                    !self.nests[self.facts[node].inner].is_in_any_continue,
                    node,
                    node,
                    expected,
                )
            }
        }
    }

    fn branch(&mut self, source: Node, target: Node) -> Check {
        let from = &self.nests[self.facts[source].inner];
        if self.facts[target].rank >= self.facts[source].rank {
            let is_header = self.blocks[target].continue_target.is_some();
            self.rule(is_header, source, target, BACK_TO_HEADER)?;
            let is_first = !core::mem::replace(&mut self.facts[target].has_back_edge, true);
            self.rule(is_first, source, target, "only one branch back to a loop's header")?;
            let expected =
                "a branch back only from the loop's continue construct, outside other constructs";
            let is_last = self.blocks[target].continue_target != Some(target) || source == target;
            return self.rule(
                from.construct == Construct::Continue(target) && is_last,
                source,
                target,
                expected,
            );
        }
        let is_one_block = self.blocks[source].continue_target == Some(source);
        if self.facts[source].inner == self.facts[target].outer && !is_one_block {
            return Ok(());
        }
        let merges_at_target = |header: Option<Node>| {
            header.is_some_and(|header| self.blocks[header].merge == Some(target))
        };
        if merges_at_target(from.loop_header) {
            let goes_back = || {
                self.flow
                    .successors
                    .targets(source)
                    .iter()
                    .any(|other| Some(*other) == from.loop_header)
            };
            let expected = "a continue construct to be left only from the block with the back edge";
            return self.rule(!from.is_continuing || goes_back(), source, target, expected);
        }
        self.rule(
            !is_one_block,
            source,
            target,
            "a loop of one block to branch only to its merge block",
        )?;
        let to = self.nests[self.facts[target].outer].construct;
        match (from.construct, to) {
            _ if from.construct == to || merges_at_target(from.switch_header) => Ok(()),
            (Construct::Selection(header), _) if merges_at_target(Some(header)) => Ok(()),
            (_, Construct::Continue(header))
                if from.loop_header == Some(header)
                    && self.blocks[header].continue_target == Some(target) =>
            {
                Ok(())
            }
            (Construct::Switch(header), Construct::Case(_)) if header == source => Ok(()),
            (Construct::Case(case), Construct::Case(next))
                if next == target && self.facts[case].case_of == self.facts[next].case_of =>
            {
                // `spirv-val` follows only real branches to find where a case falls through.
                if !self.blocks[source].is_reachable && self.blocks[case].is_reachable {
                    return Ok(());
                }
                let earlier = self.facts[case].falls_to.replace(next);
                self.rule(
                    earlier.is_none_or(|earlier| earlier == next),
                    source,
                    target,
                    "a case to fall through to only one other",
                )?;
                let is_shared = core::mem::replace(&mut self.facts[next].is_fallen_into, true)
                    && earlier.is_none();
                self.rule(!is_shared, source, target, "only one case to fall through to another")
            }
            _ => self.fail(
                source,
                target,
                "a branch within the construct, to its merge block, or a break or a continue",
            ),
        }
    }

    /// A case that falls through must come just before the other, among the switch's operands.
    fn order_of_cases(&self, header: Node) -> Check {
        let at = &self.terminator(header);
        let node = |position| (at.definition(position).block - self.checker.entry_block) as Node;
        let (default, mut cases) = (node(2), super::branches::cases(at).map(node).peekable());
        let is_default_listed =
            super::branches::cases(at).any(|position| node(position) == default);
        let falls_to = |case: Node| {
            self.facts[case].falls_to.filter(|_| self.facts[case].case_of == Some(header))
        };
        while let Some(case) = cases.next() {
            let next = match falls_to(case) {
                Some(next) if next == default && !is_default_listed => falls_to(default),
                next => next,
            };
            if let Some(next) = next.filter(|_| cases.peek() != Some(&case)) {
                self.rule(
                    cases.peek() == Some(&next),
                    header,
                    case,
                    "a case to be listed just before the one that it falls through to",
                )?;
            }
        }
        Ok(())
    }

    /// `SPV_KHR_maximal_reconvergence` allows paths to join only where a construct says so.
    fn reconvergence(&mut self) -> Check {
        self.facts.iter_mut().for_each(|facts| facts.is_named = false);
        for (node, block) in self.blocks.iter().enumerate() {
            if let Some(target) = block.continue_target {
                self.facts[target].is_named = true;
            }
            if block.ending == Opcode::Switch {
                for &case in self.flow.successors.targets(node) {
                    self.facts[case].is_named = true;
                }
            }
        }
        for (node, block) in self.blocks.iter().enumerate() {
            let may_join =
                block.is_merge || block.continue_target.is_some() || self.facts[node].is_named;
            let (at, source) =
                (&self.checker.site_at(block.label), Cited::Other("SPV_KHR_maximal_reconvergence"));
            let expected = "one predecessor, unless it is a loop's header, a merge block, a continue target or a case";
            at.cite(may_join || block.predecessors <= 1, 1, source, expected)?;
        }
        Ok(())
    }
}
