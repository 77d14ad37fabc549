//! Directed graphs and forests over nodes that are numbered from 0.

#![allow(clippy::indexing_slicing, reason = "every node is below the count that sized the vectors")]

use alloc::vec;
use alloc::vec::Vec;

pub(super) type Node = usize;

/// A list of targets for each node.
#[derive(Clone)]
pub(super) struct Graph {
    /// Where each node's targets start, and where the last ones end.
    starts: Vec<usize>,
    targets: Vec<Node>,
}

impl Graph {
    /// Each node's targets keep the order that they have among the `edges`.
    pub(super) fn new(
        nodes: usize,
        edges: impl DoubleEndedIterator<Item = (Node, Node)> + Clone,
    ) -> Self {
        let mut starts = vec![0; nodes + 1];
        edges.clone().for_each(|(source, _)| starts[source] += 1);
        for node in 1..=nodes {
            starts[node] += starts[node - 1];
        }
        // Each entry is now the end of its list. Filling the lists backwards moves it to the start.
        let mut targets = vec![0; starts[nodes]];
        for (source, target) in edges.rev() {
            starts[source] -= 1;
            targets[starts[source]] = target;
        }
        Self { starts, targets }
    }

    pub(super) fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn targets(&self, node: Node) -> &[Node] {
        &self.targets[self.starts[node]..self.starts[node + 1]]
    }
}

/// A depth-first search from node 0.
#[derive(Clone, Default)]
pub(super) struct Search {
    /// The nodes that it reaches, in the order that it enters them.
    pub(super) preorder: Vec<Node>,
    /// The same in the order that it leaves them.
    pub(super) postorder: Vec<Node>,
    /// For each node, the one from which it was entered.
    pub(super) parents: Vec<Option<Node>>,
}

impl Search {
    pub(super) fn new(graph: &Graph) -> Self {
        let mut search = Self { parents: vec![None; graph.node_count()], ..Self::default() };
        if graph.node_count() == 0 {
            return search;
        }
        search.preorder.push(0);
        let mut path = vec![(0, graph.targets(0).iter())];
        while let Some((node, targets)) = path.last_mut() {
            match targets.find(|target| **target != 0 && search.parents[**target].is_none()) {
                Some(&target) => {
                    search.parents[target] = Some(*node);
                    search.preorder.push(target);
                    path.push((target, graph.targets(target).iter()));
                }
                None => {
                    search.postorder.push(*node);
                    path.pop();
                }
            }
        }
        search
    }
}

/// Trees, laid out so that whether one node is below another takes one comparison of ranges.
#[derive(Clone)]
pub(super) struct Forest {
    parents: Vec<Option<Node>>,
    depths: Vec<usize>,
    /// The nodes, each followed by all that are below it.
    in_order: Vec<Node>,
    /// For each node, its place in that order, and how many places it and those below it take.
    starts: Vec<usize>,
    sizes: Vec<usize>,
}

impl Forest {
    /// `members` has each node after its parent. Any other node is in no tree.
    pub(super) fn new(parents: Vec<Option<Node>>, members: &[Node]) -> Self {
        let zeros = || vec![0; parents.len()];
        let (mut sizes, mut starts, mut depths) = (zeros(), zeros(), zeros());
        for &node in members.iter().rev() {
            sizes[node] += 1;
            if let Some(parent) = parents[node] {
                sizes[parent] += sizes[node];
            }
        }
        let (mut in_order, mut next_child, mut next_root) = (vec![0; members.len()], zeros(), 0);
        for &node in members {
            let free = parents[node].map_or(&mut next_root, |parent| &mut next_child[parent]);
            starts[node] = *free;
            *free += sizes[node];
            next_child[node] = starts[node] + 1;
            in_order[starts[node]] = node;
            depths[node] = parents[node].map_or(0, |parent| depths[parent] + 1);
        }
        Self { parents, depths, in_order, starts, sizes }
    }

    pub(super) fn has(&self, node: Node) -> bool {
        self.sizes[node] > 0
    }

    pub(super) fn parent(&self, node: Node) -> Option<Node> {
        self.parents[node]
    }

    /// A root has the depth 0.
    pub(super) fn depth(&self, node: Node) -> usize {
        self.depths[node]
    }

    /// `node`, and then all that are below it.
    pub(super) fn subtree(&self, node: Node) -> &[Node] {
        &self.in_order[self.starts[node]..][..self.sizes[node]]
    }

    pub(super) fn is_in_subtree(&self, node: Node, root: Node) -> bool {
        let range = self.starts[root]..self.starts[root] + self.sizes[root];
        self.has(node) && range.contains(&self.starts[node])
    }
}
