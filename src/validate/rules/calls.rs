//! The call graph: which stages reach each function, and whether any is recursive.

use super::prelude::*;
use crate::flow::graph::{Graph, Node, Search};

/// A function's node is its row. Node 0 calls every entry point.
#[derive(Default)]
pub struct Workspace {
    graph: Graph,
    edges: Vec<(Node, Node)>,
    search: Search,
    pending: Vec<Node>,
    /// For each function, the last walk that reached it.
    stamps: Vec<u32>,
}

impl Workspace {
    pub fn start_walk(&mut self, root: u32) {
        self.pending.clear();
        self.pending.push(root as Node);
    }

    /// The next function of the walk with this stamp, and how many calls it has.
    pub fn next_function(&mut self, stamp: u32) -> Option<(u32, usize)> {
        let mut pending = core::iter::from_fn(|| self.pending.pop());
        let is_new = |node: &Node| {
            self.stamps.get_mut(*node).is_some_and(|last| core::mem::replace(last, stamp) != stamp)
        };
        let node = pending.find(is_new)?;
        self.pending.extend(self.graph.targets(node));
        Some((node as u32, self.graph.targets(node).len()))
    }
}

/// Gives each function the stages of the entry points that reach it, before any body is checked.
pub fn spread_stages(checker: &mut Checker<'_>) -> Check {
    let (count, has_calls) = (checker.functions.next_row() as Node, !checker.calls.is_empty());
    let Workspace { graph, stamps, .. } = &mut checker.own.calls;
    stamps.clear();
    stamps.resize(count, 0);
    if !has_calls {
        graph.clear();
        (0..count).for_each(|_| graph.end_node());
        return Ok(());
    }
    let mut edges = core::mem::take(&mut checker.own.calls.edges);
    let calls =
        checker.calls.iter().map(|(caller, callee)| (*caller, checker.function_row(*callee)));
    edges.clear();
    edges.extend(calls.filter(|call| call.1 != 0).map(|call| (call.0 as Node, call.1 as Node)));
    let state = &mut **checker;
    state.own.calls.edges = edges;
    let (Workspace { graph, edges, search, pending, .. }, functions) =
        (&mut state.own.calls, &mut state.functions);
    let roots = functions.rows().filter(|row| !functions[*row].models.is_empty());
    edges.extend(roots.map(|row| (0, row as Node)));
    graph.rebuild(count, edges.iter().copied());
    // A function is taken again only when it gains a stage, and there are few of those.
    pending.clear();
    pending.extend(graph.targets(0));
    while let Some(caller) = pending.pop() {
        let stages = functions[caller as u32].stages;
        for &callee in graph.targets(caller) {
            if !functions[callee as u32].stages.contains(stages) {
                functions[callee as u32].stages |= stages;
                pending.push(callee);
            }
        }
    }
    // In a graph without cycles, the search leaves each callee before its caller.
    search.rebuild(graph);
    pending.resize(graph.node_count(), 0);
    for (rank, node) in search.postorder.iter().enumerate() {
        pending.get_mut(*node).into_iter().for_each(|slot| *slot = rank);
    }
    let closes_cycle = |caller: &&Node| {
        graph.targets(**caller).iter().any(|callee| pending.get(*callee) >= pending.get(**caller))
    };
    let Some(&row) = search.postorder.iter().find(closes_cycle) else { return Ok(()) };
    let at = &checker.site_at(checker.functions[row as u32].offset);
    at.vulkan(false, 2, "None-04634", "a function that does not call itself, directly or not")
}
