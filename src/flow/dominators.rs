//! Finds the dominator tree, by the simple form of Lengauer and Tarjan's algorithm ("A Fast Algorithm
//! for Finding Dominators in a Flowgraph", 1979).
//!
//! It takes time `m log n` on any graph. The shorter iterative algorithms are quadratic on some, and
//! the input is untrusted.
//!
//! Inside this file, a node is known by its place in the preorder of the search.

#![allow(clippy::indexing_slicing, reason = "every node is below the count that sized the vectors")]

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Forest, Graph, Node, Search};

/// The tree in which each reachable node's parent is its immediate dominator.
pub(super) fn dominator_tree(predecessors: &Graph, search: &Search) -> Forest {
    let (preorder, count) = (&search.preorder, search.preorder.len());
    let mut places = vec![None; predecessors.node_count()];
    preorder.iter().enumerate().for_each(|(place, node)| places[*node] = Some(place));

    let mut paths = Paths::new(count);
    let mut immediate = vec![0; count];
    // For each node, those whose semidominator it is and whose dominator is yet to be found.
    let mut waiting: Vec<Vec<Node>> = vec![Vec::new(); count];
    for node in (1..count).rev() {
        for source in
            predecessors.targets(preorder[node]).iter().filter_map(|source| places[*source])
        {
            let best = paths.least_above(source);
            paths.semidominators[node] = paths.semidominators[node].min(paths.semidominators[best]);
        }
        waiting[paths.semidominators[node]].push(node);
        let parent = search.parents[preorder[node]].and_then(|parent| places[parent]).unwrap_or(0);
        paths.ancestors[node] = Some(parent);
        for below in core::mem::take(&mut waiting[parent]) {
            let best = paths.least_above(below);
            let is_bypassed = paths.semidominators[best] < paths.semidominators[below];
            immediate[below] = if is_bypassed { best } else { parent };
        }
    }

    let mut parents = vec![None; places.len()];
    for node in 1..count {
        // A node that was bypassed has the same dominator as the node that was noted for it.
        if immediate[node] != paths.semidominators[node] {
            immediate[node] = immediate[immediate[node]];
        }
        parents[preorder[node]] = Some(preorder[immediate[node]]);
    }
    Forest::new(parents, preorder)
}

/// The part of the search tree that has been processed, with its paths shortened as they are walked.
struct Paths {
    semidominators: Vec<Node>,
    ancestors: Vec<Option<Node>>,
    /// For each node, the one with the least semidominator on the way to its ancestor.
    least: Vec<Node>,
    stack: Vec<(Node, Node)>,
}

impl Paths {
    fn new(count: usize) -> Self {
        let (semidominators, least) = ((0..count).collect(), (0..count).collect());
        Self { semidominators, ancestors: vec![None; count], least, stack: Vec::new() }
    }

    /// The node with the least semidominator on the way from `start` up to its root, without that.
    fn least_above(&mut self, start: Node) -> Node {
        let mut node = start;
        while let Some(ancestor) =
            self.ancestors[node].filter(|above| self.ancestors[*above].is_some())
        {
            self.stack.push((node, ancestor));
            node = ancestor;
        }
        while let Some((node, ancestor)) = self.stack.pop() {
            if self.semidominators[self.least[ancestor]] < self.semidominators[self.least[node]] {
                self.least[node] = self.least[ancestor];
            }
            self.ancestors[node] = self.ancestors[ancestor];
        }
        self.least[start]
    }
}
