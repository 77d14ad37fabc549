//! Finds the dominator tree, by the simple form of Lengauer and Tarjan's algorithm ("A Fast Algorithm
//! for Finding Dominators in a Flowgraph", 1979).
//!
//! It takes time `m log n` on any graph. The shorter iterative algorithms are quadratic on some, and
//! the input is untrusted.
//!
//! Inside this file, a node is known by its place in the preorder of the search.

#![allow(clippy::indexing_slicing, reason = "every node is below the count that sized the vectors")]

use alloc::vec::Vec;

use super::graph::{Forest, Graph, Node, Search, refill};

/// A graph that is entered at node 0, with its dominators.
#[derive(Clone, Default)]
pub(crate) struct Dominance {
    pub(crate) successors: Graph,
    pub(crate) predecessors: Graph,
    pub(crate) search: Search,
    /// Each reachable node's parent is its immediate dominator.
    pub(crate) tree: Forest,
    /// For each node of the graph, its place in the preorder.
    places: Vec<Option<Node>>,
    paths: Paths,
}

impl Dominance {
    pub(crate) fn rebuild(&mut self, nodes: usize, edges: &[(Node, Node)]) {
        let Self { successors, predecessors, search, tree, places, paths } = self;
        successors.rebuild(nodes, edges.iter().copied());
        predecessors.rebuild(nodes, edges.iter().map(|(source, target)| (*target, *source)));
        search.rebuild(successors);
        let preorder = &search.preorder;
        refill(places, nodes, None);
        preorder.iter().enumerate().for_each(|(place, node)| places[*node] = Some(place));

        paths.reset(preorder.len());
        for node in (1..preorder.len()).rev() {
            let sources = predecessors.targets(preorder[node]).iter();
            let parent = search.parents[preorder[node]].and_then(|parent| places[parent]);
            paths.add(node, parent.unwrap_or(0), sources.filter_map(|source| places[*source]));
        }
        let records = &mut paths.records;
        for node in 1..preorder.len() {
            // A node that was bypassed has the same dominator as the node that was noted for it.
            if records[node].dominator != records[node].semidominator {
                records[node].dominator = records[records[node].dominator].dominator;
            }
        }
        tree.rebuild(nodes, preorder, |node| {
            let place = places[node].filter(|place| *place > 0)?;
            Some(preorder[records[place].dominator])
        });
    }
}

/// The part of the search tree that has been processed, with its paths shortened as they are walked.
#[derive(Clone, Default)]
struct Paths {
    records: Vec<Record>,
    stack: Vec<(Node, Node)>,
}

#[derive(Clone, Copy, Default)]
struct Record {
    semidominator: Node,
    dominator: Node,
    ancestor: Option<Node>,
    /// The node with the least semidominator on the way to the ancestor.
    least: Node,
    /// A list of the nodes whose semidominator this is, and whose dominator is yet to be found. The
    /// root is in no list, so 0 ends one.
    first_waiting: Node,
    next_waiting: Node,
}

impl Paths {
    fn reset(&mut self, count: usize) {
        let record = |node| Record { semidominator: node, least: node, ..Record::default() };
        self.records.clear();
        self.records.extend((0..count).map(record));
    }

    /// Processes a node, after all that come later in the preorder.
    fn add(&mut self, node: Node, parent: Node, sources: impl Iterator<Item = Node>) {
        let mut semidominator = node;
        for source in sources {
            // An earlier node is not processed yet, so it stands for itself.
            let best = if source < node { source } else { self.least_above(source) };
            semidominator = semidominator.min(self.records[best].semidominator);
        }
        if semidominator == parent {
            self.records[node].dominator = parent;
        } else {
            self.records[node].next_waiting =
                core::mem::replace(&mut self.records[semidominator].first_waiting, node);
        }
        self.records[node].semidominator = semidominator;
        self.records[node].ancestor = Some(parent);
        let mut below = core::mem::take(&mut self.records[parent].first_waiting);
        while below != 0 {
            let best = self.least_above(below);
            let is_bypassed = self.records[best].semidominator < self.records[below].semidominator;
            self.records[below].dominator = if is_bypassed { best } else { parent };
            below = self.records[below].next_waiting;
        }
    }

    /// The node with the least semidominator on the way from `start` up to its root, without that.
    #[inline]
    fn least_above(&mut self, start: Node) -> Node {
        let (records, mut node) = (&mut self.records, start);
        while let Some(ancestor) =
            records[node].ancestor.filter(|above| records[*above].ancestor.is_some())
        {
            self.stack.push((node, ancestor));
            node = ancestor;
        }
        while let Some((node, ancestor)) = self.stack.pop() {
            let least = records[ancestor].least;
            if records[least].semidominator < records[records[node].least].semidominator {
                records[node].least = least;
            }
            records[node].ancestor = records[ancestor].ancestor;
        }
        records[start].least
    }
}
