//! Finds natural loops, and how they nest.
//!
//! A *back edge* leads to a node that dominates its source. That node is the *header* of a loop, which
//! holds every node that reaches the back edge without passing the header.

#![allow(clippy::indexing_slicing, reason = "every node is below the count that sized the vectors")]

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Forest, Graph, Node, Search};

#[derive(Clone)]
pub(super) struct Loops {
    /// Each node's parent is the header of the innermost loop around it, other than its own.
    pub(super) nesting: Forest,
    /// The nodes at their places in that forest, and how many headers are above each.
    in_order: Vec<Node>,
    depths: Vec<usize>,
    pub(super) is_header: Vec<bool>,
    /// Whether every cycle passes a back edge.
    pub(super) is_reducible: bool,
}

impl Loops {
    pub(super) fn new(predecessors: &Graph, search: &Search, dominators: &Forest) -> Self {
        let count = predecessors.node_count();
        let sources =
            |node| predecessors.targets(node).iter().copied().filter(|node| dominators.has(*node));
        let (mut parents, mut is_header) = (vec![None; count], vec![false; count]);
        // Each node leads to the header of the outermost loop found so far that holds it.
        let mut outermost: Vec<Node> = (0..count).collect();
        let mut pending = Vec::new();
        // Inner loops come first. An outer one then steps over each as if it were one node.
        for &header in search.preorder.iter().rev() {
            pending
                .extend(sources(header).filter(|source| dominators.is_in_subtree(*source, header)));
            is_header[header] = !pending.is_empty();
            while let Some(node) = pending.pop() {
                let node = representative(&mut outermost, node);
                if node != header {
                    (parents[node], outermost[node]) = (Some(header), header);
                    pending.extend(sources(node));
                }
            }
        }

        // Every cycle has an edge that leads to an ancestor in the search.
        let search_tree = Forest::new(count, &search.preorder, |node| search.parent(node));
        let is_reducible = search.preorder.iter().all(|&node| {
            let mut closing =
                sources(node).filter(|source| search_tree.is_in_subtree(*source, node));
            closing.all(|source| dominators.is_in_subtree(source, node))
        });
        let nesting = Forest::new(count, &search.preorder, |node| parents[node]);
        let (mut in_order, mut depths) = (vec![0; search.preorder.len()], vec![0; count]);
        for &node in &search.preorder {
            in_order[nesting.places(node).start] = node;
            depths[node] = parents[node].map_or(0, |header| depths[header] + 1);
        }
        Self { nesting, in_order, depths, is_header, is_reducible }
    }

    /// The nodes of a loop, with its header first.
    pub(super) fn nodes(&self, header: Node) -> &[Node] {
        &self.in_order[self.nesting.places(header)]
    }

    /// How many loops hold this header, with its own.
    pub(super) fn depth(&self, header: Node) -> usize {
        self.depths[header] + 1
    }

    /// The header of the innermost loop that holds `node`, which may be that node.
    pub(super) fn innermost(&self, node: Node) -> Option<Node> {
        if self.is_header[node] { Some(node) } else { self.nesting.parent(node) }
    }
}

/// Follows `links` to a node that leads to itself, and halves the path on the way.
fn representative(links: &mut [Node], mut node: Node) -> Node {
    while links[node] != node {
        links[node] = links[links[node]];
        node = links[node];
    }
    node
}
