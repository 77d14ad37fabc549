//! Directed graphs and forests over nodes that are numbered from 0.
//!
//! Each can be rebuilt in the memory that it has, so that a validator allocates only once.

#![allow(clippy::indexing_slicing, reason = "every node is below the count that sized the vectors")]

use alloc::vec::Vec;
use core::ops::Range;

pub(crate) type Node = usize;

/// Makes `vector` hold `count` copies of `value`, in the memory that it has.
pub(super) fn refill<T: Clone>(vector: &mut Vec<T>, count: usize, value: T) {
    vector.clear();
    vector.resize(count, value);
}

/// A list of targets for each node.
#[derive(Clone, Default)]
pub(crate) struct Graph {
    /// Where each node's targets start, and where the last ones end.
    starts: Vec<usize>,
    targets: Vec<Node>,
}

impl Graph {
    /// Each node's targets keep the order that they have among the `edges`.
    pub(crate) fn rebuild(
        &mut self,
        nodes: usize,
        edges: impl DoubleEndedIterator<Item = (Node, Node)> + Clone,
    ) {
        let Self { starts, targets } = self;
        refill(starts, nodes + 1, 0);
        edges.clone().for_each(|(source, _)| starts[source] += 1);
        let mut total = 0;
        for count in starts.iter_mut() {
            total += *count;
            *count = total;
        }
        // Each entry is now the end of its list. Filling the lists backwards moves it to the start.
        refill(targets, total, 0);
        let (starts, targets) = (starts.as_mut_slice(), targets.as_mut_slice());
        for (source, target) in edges.rev() {
            starts[source] -= 1;
            targets[starts[source]] = target;
        }
    }

    /// Starts a graph that is built node by node, with `add_target` and `end_node`.
    #[cfg(any(feature = "transform", feature = "validate"))]
    pub(crate) fn clear(&mut self) {
        refill(&mut self.starts, 1, 0);
        self.targets.clear();
    }

    #[cfg(any(feature = "transform", feature = "validate"))]
    #[inline]
    pub(crate) fn add_target(&mut self, target: Node) {
        self.targets.push(target);
    }

    #[cfg(any(feature = "transform", feature = "validate"))]
    #[inline]
    pub(crate) fn end_node(&mut self) {
        self.starts.push(self.targets.len());
    }

    #[inline]
    pub(crate) fn node_count(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    #[inline]
    pub(crate) fn targets(&self, node: Node) -> &[Node] {
        &self.targets[self.starts[node]..self.starts[node + 1]]
    }
}

/// A depth-first search from node 0.
#[derive(Clone, Default)]
pub(crate) struct Search {
    /// The nodes that it reaches, in the order that it enters them.
    pub(crate) preorder: Vec<Node>,
    /// The same in the order that it leaves them.
    pub(crate) postorder: Vec<Node>,
    visits: Vec<Visit>,
}

#[derive(Clone, Copy)]
struct Visit {
    /// The node's place in the preorder, or `UNREACHED`.
    place: usize,
    /// The node from which it was entered, and the next edge of that one.
    parent: Node,
    next_edge: usize,
}

const UNREACHED: usize = usize::MAX;

impl Search {
    #[cfg(any(feature = "transform", feature = "validate"))]
    pub(crate) fn rebuild(&mut self, graph: &Graph) {
        self.rebuild_and_watch(graph, |_, _| ());
    }

    /// Shows each edge as it is taken, by the places that its two ends have in the preorder.
    #[inline]
    pub(super) fn rebuild_and_watch(&mut self, graph: &Graph, mut watch: impl FnMut(usize, usize)) {
        let Self { preorder, postorder, visits } = self;
        refill(visits, graph.node_count(), Visit { place: UNREACHED, parent: 0, next_edge: 0 });
        preorder.clear();
        postorder.clear();
        preorder.reserve(visits.len());
        postorder.reserve(visits.len());
        let (starts, targets, visits) = (&graph.starts[..], &graph.targets[..], &mut visits[..]);
        let Some(root) = visits.first_mut() else { return };
        root.place = 0;
        preorder.push(0);
        let (mut node, mut edge) = (0, 0);
        loop {
            while edge < starts[node + 1] {
                let (source, target) = (visits[node].place, targets[edge]);
                edge += 1;
                if visits[target].place == UNREACHED {
                    visits[target] = Visit { place: preorder.len(), parent: node, next_edge: edge };
                    preorder.push(target);
                    (node, edge) = (target, starts[target]);
                }
                watch(source, visits[target].place);
            }
            postorder.push(node);
            if node == 0 {
                return;
            }
            (node, edge) = (visits[node].parent, visits[node].next_edge);
        }
    }

    /// The node from which it entered one that it reaches.
    #[inline]
    pub(super) fn parent(&self, node: Node) -> Option<Node> {
        (node != 0).then_some(self.visits[node].parent)
    }
}

/// Trees, laid out so that whether one node is below another takes one comparison of ranges.
///
/// After the nodes comes one more, which stands above all roots.
#[derive(Clone, Default)]
pub(crate) struct Forest(Vec<TreeNode>);

#[derive(Clone, Copy)]
struct TreeNode {
    parent: Node,
    /// The places that it and the nodes below it have, in an order where they stand together.
    start: usize,
    size: usize,
}

impl Forest {
    pub(super) fn new(
        count: usize,
        members: &[Node],
        parent_of: impl Fn(Node) -> Option<Node>,
    ) -> Self {
        let mut forest = Self::default();
        forest
            .rebuild(count, members.iter().map(|node| (*node, parent_of(*node).unwrap_or(count))));
        forest
    }

    /// `members` has each node with its parent, after that parent. A root's is `count`. Any other node
    /// is in no tree.
    pub(super) fn rebuild(
        &mut self,
        count: usize,
        members: impl DoubleEndedIterator<Item = (Node, Node)> + Clone,
    ) {
        refill(&mut self.0, count + 1, TreeNode { parent: count, start: 0, size: 0 });
        let nodes = &mut self.0[..];
        // At first, each start is counted back from the end of the parent's places.
        for (node, parent) in members.clone().rev() {
            let size = nodes[node].size + 1;
            nodes[parent].size += size;
            nodes[node] = TreeNode { parent, start: nodes[parent].size, size };
        }
        for (node, parent) in members {
            nodes[node].start = nodes[parent].start + nodes[parent].size - nodes[node].start;
        }
    }

    #[inline]
    pub(crate) fn has(&self, node: Node) -> bool {
        self.0[node].size > 0
    }

    #[inline]
    pub(crate) fn parent(&self, node: Node) -> Option<Node> {
        Some(self.0[node].parent).filter(|parent| parent + 1 < self.0.len())
    }

    /// The places of `node` and of all that are below it. Its own is the first.
    #[inline]
    pub(super) fn places(&self, node: Node) -> Range<usize> {
        let TreeNode { start, size, .. } = self.0[node];
        start..start + size
    }

    #[inline]
    pub(crate) fn is_in_subtree(&self, node: Node, root: Node) -> bool {
        self.has(node) && self.places(root).contains(&self.0[node].start)
    }
}
