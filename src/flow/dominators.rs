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

/// The dominators of a graph that is entered at node 0.
#[derive(Clone, Default)]
pub(crate) struct Dominance {
    pub(crate) search: Search,
    /// Each reachable node's parent is its immediate dominator.
    pub(crate) tree: Forest,
    records: Vec<Record>,
    /// The edges that lead to an earlier node: each source, and the next such edge to that node.
    returns: Vec<(Node, usize)>,
    path: Vec<Node>,
}

#[derive(Clone, Copy, Default)]
struct Record {
    parent: Node,
    semidominator: Node,
    dominator: Node,
    /// A node above it in the search tree. Paths through processed nodes are shortened as they are walked.
    ancestor: Node,
    /// The node with the least semidominator on the way to the ancestor.
    least: Node,
    /// The start of its list among the returns. The first of those is in no list, so 0 ends one.
    first_return: usize,
    /// A list of the nodes whose semidominator this is, and whose dominator is yet to be found. The
    /// root is in no list, so 0 ends one.
    first_waiting: Node,
    next_waiting: Node,
}

impl Dominance {
    pub(crate) fn rebuild(&mut self, graph: &Graph) {
        self.take_edges(graph);
        let Self { search, tree, records, returns, path } = self;
        let (preorder, records) = (&search.preorder[..], &mut records[..]);
        for node in (1..records.len()).rev() {
            process(records, returns, path, node);
        }
        for node in 1..records.len() {
            // A node that was bypassed has the same dominator as the node that was noted for it.
            if records[node].dominator != records[node].semidominator {
                records[node].dominator = records[records[node].dominator].dominator;
            }
        }
        let count = graph.node_count();
        let with_dominator = |(node, record): (&Node, &Record)| {
            (*node, if *node == 0 { count } else { preorder[record.dominator] })
        };
        tree.rebuild(count, preorder.iter().zip(&*records).map(with_dominator));
    }

    /// The source of an edge that leads onward stands for itself, so only the others are kept.
    fn take_edges(&mut self, graph: &Graph) {
        let Self { search, records, returns, .. } = self;
        refill(records, graph.node_count().min(1), Record::default());
        refill(returns, 1, (0, 0));
        search.rebuild_and_watch(graph, |source, target| match records.get_mut(target) {
            None => records.push(Record {
                parent: source,
                semidominator: source,
                ancestor: source,
                least: target,
                ..Record::default()
            }),
            Some(record) if source < target => {
                record.semidominator = record.semidominator.min(source);
            }
            Some(record) => {
                let next = core::mem::replace(&mut record.first_return, returns.len());
                returns.push((source, next));
            }
        });
    }
}

/// Processes a node, after all that come later in the preorder.
#[inline]
fn process(records: &mut [Record], returns: &[(Node, usize)], path: &mut Vec<Node>, node: Node) {
    let Record { parent, mut semidominator, first_return: mut edge, .. } = records[node];
    while edge != 0 {
        let (source, next) = returns[edge];
        let best = least_above(records, path, source, node + 1);
        (semidominator, edge) = (semidominator.min(records[best].semidominator), next);
    }
    (records[node].semidominator, records[node].dominator) = (semidominator, parent);
    if semidominator != parent {
        records[node].next_waiting =
            core::mem::replace(&mut records[semidominator].first_waiting, node);
    }
    let mut below = core::mem::take(&mut records[parent].first_waiting);
    while below != 0 {
        let best = least_above(records, path, below, node);
        let is_bypassed = records[best].semidominator < records[below].semidominator;
        records[below].dominator = if is_bypassed { best } else { parent };
        below = records[below].next_waiting;
    }
}

/// The node with the least semidominator on the way up from `start`, as long as the nodes are
/// `processed` or later.
#[inline]
fn least_above(records: &mut [Record], path: &mut Vec<Node>, start: Node, processed: Node) -> Node {
    let mut top = start;
    while records[top].ancestor >= processed {
        path.push(top);
        top = records[top].ancestor;
    }
    let Record { ancestor, mut least, .. } = records[top];
    while let Some(node) = path.pop() {
        let own = records[node].least;
        if records[own].semidominator <= records[least].semidominator {
            least = own;
        }
        (records[node].least, records[node].ancestor) = (least, ancestor);
    }
    least
}
