//! Directed graphs and forests over nodes that are numbered from 0.
//!
//! Each can be rebuilt in the memory that it has, so that a validator allocates only once.

#![allow(clippy::indexing_slicing, reason = "every node is below the count that sized the vectors")]

use alloc::vec::Vec;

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
    /// For each node, the one from which it was entered.
    pub(super) parents: Vec<Option<Node>>,
    /// The nodes that it has entered and not left, each with how many of its targets it has tried.
    path: Vec<(Node, usize)>,
}

impl Search {
    pub(crate) fn rebuild(&mut self, graph: &Graph) {
        let Self { preorder, postorder, parents, path } = self;
        refill(parents, graph.node_count(), None);
        preorder.clear();
        postorder.clear();
        if graph.node_count() == 0 {
            return;
        }
        preorder.push(0);
        path.push((0, 0));
        while let Some((node, tried)) = path.last_mut() {
            let Some(&target) = graph.targets(*node).get(*tried) else {
                postorder.push(*node);
                path.pop();
                continue;
            };
            *tried += 1;
            if target != 0 && parents[target].is_none() {
                parents[target] = Some(*node);
                preorder.push(target);
                path.push((target, 0));
            }
        }
    }
}

/// Trees, laid out so that whether one node is below another takes one comparison of ranges.
#[derive(Clone, Default)]
pub(crate) struct Forest {
    nodes: Vec<TreeNode>,
    /// The nodes, each followed by all that are below it.
    in_order: Vec<Node>,
}

#[derive(Clone, Copy, Default)]
struct TreeNode {
    parent: Option<Node>,
    depth: usize,
    /// Its place in the order, and how many places it and those below it take.
    start: usize,
    size: usize,
    next_child_start: usize,
}

impl Forest {
    /// `members` has each node after its parent. Any other node is in no tree.
    pub(super) fn new(parents: &[Option<Node>], members: &[Node]) -> Self {
        let mut forest = Self::default();
        forest.rebuild(parents.len(), members, |node| parents[node]);
        forest
    }

    pub(super) fn rebuild(
        &mut self,
        count: usize,
        members: &[Node],
        parent_of: impl Fn(Node) -> Option<Node>,
    ) {
        let Self { nodes, in_order } = self;
        refill(nodes, count, TreeNode::default());
        let nodes = nodes.as_mut_slice();
        for &node in members.iter().rev() {
            nodes[node].parent = parent_of(node);
            nodes[node].size += 1;
            if let Some(parent) = nodes[node].parent {
                nodes[parent].size += nodes[node].size;
            }
        }
        refill(in_order, members.len(), 0);
        let in_order = in_order.as_mut_slice();
        let mut next_root_start = 0;
        for &node in members {
            let TreeNode { parent, size, .. } = nodes[node];
            let depth = parent.map_or(0, |parent| nodes[parent].depth + 1);
            let free =
                parent.map_or(&mut next_root_start, |parent| &mut nodes[parent].next_child_start);
            let start = core::mem::replace(free, *free + size);
            nodes[node] = TreeNode { parent, depth, start, size, next_child_start: start + 1 };
            in_order[start] = node;
        }
    }

    #[inline]
    pub(crate) fn has(&self, node: Node) -> bool {
        self.nodes[node].size > 0
    }

    #[inline]
    pub(crate) fn parent(&self, node: Node) -> Option<Node> {
        self.nodes[node].parent
    }

    /// A root has the depth 0.
    pub(crate) fn depth(&self, node: Node) -> usize {
        self.nodes[node].depth
    }

    /// `node`, and then all that are below it.
    pub(super) fn subtree(&self, node: Node) -> &[Node] {
        &self.in_order[self.nodes[node].start..][..self.nodes[node].size]
    }

    #[inline]
    pub(crate) fn is_in_subtree(&self, node: Node, root: Node) -> bool {
        let TreeNode { start, size, .. } = self.nodes[root];
        self.has(node) && (start..start + size).contains(&self.nodes[node].start)
    }
}
