//! The control-flow graph of a function (specification, section 2.2.5).

use alloc::vec::Vec;
use core::fmt;

use super::dominators::Dominance;
use super::graph::{Forest, Graph, Node};
use super::loops::Loops;
use crate::module::{Block, Function};
use crate::operand::IdOperand;
use crate::{Id, IdIndex, Instruction, Opcode};

/// The blocks of one function, with the branches between them, their dominators and their loops.
/// [`Analysis::control_flow`](super::Analysis::control_flow) makes one.
///
/// Blocks are named by their labels. An id that is not one of them has no successors and no
/// predecessors, and is not reachable. The edges are those that execution can take, so a merge
/// instruction adds none.
///
/// ```
/// # use spirv_view::{Module, flow::Analysis};
/// # let module = Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/examples/shaders/blur.spv")))?;
/// # let function = module.functions().next().unwrap()?;
/// let flow = Analysis::new(module).control_flow(function);
/// for label in flow.reverse_postorder() {
///     for predecessor in flow.predecessors(label) {
///         if flow.dominates(label, predecessor) {
///             println!("{predecessor} branches back to {label}");
///         }
///     }
/// }
/// # Ok::<(), spirv_view::Error>(())
/// ```
#[derive(Clone)]
pub struct ControlFlow<'a> {
    /// In the module's order. A block's place here is its node in the graphs.
    blocks: Vec<Block<'a>>,
    by_label: Labels,
    successors: Graph,
    predecessors: Graph,
    postorder: Vec<Node>,
    dominators: Forest,
    loops: Loops,
    is_exact: bool,
}

/// Each label with its node, sorted.
#[derive(Clone)]
struct Labels(Vec<(Id, Node)>);

impl Labels {
    fn node(&self, label: Id) -> Option<Node> {
        let found = self.0.get(self.0.partition_point(|(other, _)| *other < label));
        found.filter(|(other, _)| *other == label).map(|(_, node)| *node)
    }
}

impl<'a> ControlFlow<'a> {
    pub(super) fn new(index: &IdIndex<'a>, function: Function<'a>) -> Self {
        let blocks: Vec<Block<'a>> = function.blocks().collect();
        let mut by_label = Labels(blocks.iter().map(|block| block.label()).zip(0..).collect());
        by_label.0.sort_unstable();
        let mut is_exact = by_label.0.is_sorted_by(|one, next| one.0 < next.0);

        let mut edges = Vec::new();
        // For each node, the source of the last edge to it. Several cases may share a target.
        let mut last_source = alloc::vec![None; blocks.len()];
        for (source, block) in blocks.iter().enumerate() {
            let terminator = block.terminator();
            is_exact &= terminator.is_some_and(|raw| !raw.is_malformed());
            for target in terminator
                .or_else(|| last_unknown(*block))
                .into_iter()
                .flat_map(|raw| targets(index, raw))
            {
                let node = by_label.node(target.id);
                is_exact &= target.is_certain && node.is_some();
                if let Some(node) = node
                    && last_source
                        .get_mut(node)
                        .is_some_and(|last| last.replace(source) != Some(source))
                {
                    edges.push((source, node));
                }
            }
        }

        let (mut successors, mut predecessors) = (Graph::default(), Graph::default());
        successors.rebuild(blocks.len(), edges.iter().copied());
        predecessors.rebuild(blocks.len(), edges.iter().map(|(source, target)| (*target, *source)));
        let mut dominance = Dominance::default();
        dominance.rebuild(&successors);
        let Dominance { search, tree: dominators, .. } = dominance;
        let loops = Loops::new(&predecessors, &search, &dominators);
        let postorder = search.postorder;
        Self { blocks, by_label, successors, predecessors, postorder, dominators, loops, is_exact }
    }

    /// Whether each block has its own label, and ends in a known instruction whose targets are blocks of
    /// this function. That is so in every valid module that the grammar describes.
    ///
    /// Otherwise, each word of a block's last instruction that might be a label gives an edge, and a
    /// target that is no block gives none.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Every block, in the module's order. The first is the entry block.
    pub fn blocks(&self) -> &[Block<'a>] {
        &self.blocks
    }

    /// The block that has this label.
    pub fn block(&self, label: Id) -> Option<Block<'a>> {
        self.blocks.get(self.by_label.node(label)?).copied()
    }

    /// The blocks that this one branches to, once each, in the order of its operands.
    pub fn successors(&self, label: Id) -> impl ExactSizeIterator<Item = Id> + Clone {
        self.labels(self.by_label.node(label).map_or(&[], |node| self.successors.targets(node)))
    }

    /// The blocks that branch to this one, reachable or not, once each, in the module's order.
    pub fn predecessors(&self, label: Id) -> impl ExactSizeIterator<Item = Id> + Clone {
        self.labels(self.by_label.node(label).map_or(&[], |node| self.predecessors.targets(node)))
    }

    /// Whether a path leads to this block from the entry block.
    pub fn is_reachable(&self, label: Id) -> bool {
        self.by_label.node(label).is_some_and(|node| self.dominators.has(node))
    }

    /// The reachable blocks, each before its successors unless the edge closes a cycle.
    pub fn reverse_postorder(&self) -> impl ExactSizeIterator<Item = Id> + Clone {
        self.labels(&self.postorder).rev()
    }

    /// Whether `block` is reachable, and every path to it passes `dominator`. A reachable block dominates
    /// itself.
    pub fn dominates(&self, dominator: Id, block: Id) -> bool {
        let nodes = self.by_label.node(dominator).zip(self.by_label.node(block));
        nodes.is_some_and(|(dominator, block)| self.dominators.is_in_subtree(block, dominator))
    }

    /// The nearest other block that dominates this one. The entry block has none, nor has a block that
    /// is not reachable.
    pub fn immediate_dominator(&self, label: Id) -> Option<Id> {
        self.dominators.parent(self.by_label.node(label)?).map(|node| self.label(node))
    }

    /// Every loop, each before those inside it.
    pub fn loops(&self) -> impl Iterator<Item = Loop<'_>> + Clone {
        let headers =
            self.postorder.iter().rev().filter(|node| self.loops.innermost(**node) == Some(**node));
        headers.map(|header| Loop { flow: self, header: *header })
    }

    /// The innermost loop that holds this block.
    pub fn innermost_loop(&self, label: Id) -> Option<Loop<'_>> {
        let header = self.loops.innermost(self.by_label.node(label)?)?;
        Some(Loop { flow: self, header })
    }

    /// Whether [`loops`](Self::loops) has every reachable cycle, as it does in a valid shader. A kernel
    /// may have a cycle with two entrances, and such a cycle has no header.
    pub fn is_reducible(&self) -> bool {
        self.loops.is_reducible
    }

    fn label(&self, node: Node) -> Id {
        self.blocks.get(node).map_or(Id(0), |block| block.label())
    }

    fn labels(
        &self,
        nodes: &[Node],
    ) -> impl ExactSizeIterator<Item = Id> + DoubleEndedIterator + Clone {
        nodes.iter().map(|node| self.label(*node))
    }
}

/// A block without a known terminator may end in one that the grammar lacks.
fn last_unknown(block: Block<'_>) -> Option<Instruction<'_>> {
    block.instructions().filter(|raw| raw.opcode().entry().is_none()).last()
}

/// The operands of a terminator that name blocks, or that might.
fn targets<'a>(
    index: &IdIndex<'a>,
    terminator: Instruction<'a>,
) -> impl Iterator<Item = IdOperand> + use<'a> {
    let first_target = match terminator.opcode() {
        // The first operand is the condition or the selector.
        Opcode::BranchConditional | Opcode::Switch => 2,
        opcode if opcode.is_return_or_abort() => usize::MAX,
        _ => 1,
    };
    index.id_operands(terminator).filter(move |operand| operand.position >= first_target)
}

impl fmt::Debug for ControlFlow<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ControlFlow").field("blocks", &self.blocks.len()).finish_non_exhaustive()
    }
}

/// A natural loop: a header, and the blocks from which execution can come back to it.
///
/// It is found from the branches, with or without an `OpLoopMerge`. So a block that can only break out
/// is not in the loop, and a construct that never repeats is no loop.
#[derive(Clone, Copy)]
pub struct Loop<'f> {
    flow: &'f ControlFlow<'f>,
    header: Node,
}

impl<'f> Loop<'f> {
    /// The block at which each iteration starts. It dominates all the others.
    pub fn header(self) -> Id {
        self.flow.label(self.header)
    }

    /// Its blocks, with those of the loops inside it. The header is first.
    pub fn blocks(self) -> impl ExactSizeIterator<Item = Id> + Clone + use<'f> {
        self.flow.labels(self.flow.loops.nodes(self.header))
    }

    /// Whether the block is among its [`blocks`](Self::blocks).
    pub fn contains(self, label: Id) -> bool {
        let node = self.flow.by_label.node(label);
        node.is_some_and(|node| self.flow.loops.nesting.is_in_subtree(node, self.header))
    }

    /// The loop directly around it.
    pub fn parent(self) -> Option<Self> {
        Some(Self { header: self.flow.loops.nesting.parent(self.header)?, ..self })
    }

    /// How deeply it is nested. An outermost loop has the depth 1.
    pub fn depth(self) -> usize {
        self.flow.loops.depth(self.header)
    }
}

impl fmt::Debug for Loop<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Loop({})", self.header())
    }
}
