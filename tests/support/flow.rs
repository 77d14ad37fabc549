//! Holds a `ControlFlow` to the definitions of its terms, by searches that are too slow for the library.

use std::collections::BTreeSet;

use spirv_view::Id;
use spirv_view::flow::ControlFlow;

type Labels = BTreeSet<Id>;

/// What `next` leads to from `starts`, without entering `barred`.
fn reach(starts: Vec<Id>, barred: Option<Id>, next: impl Fn(Id) -> Vec<Id>) -> Labels {
    let (mut reached, mut pending) = (Labels::new(), starts);
    while let Some(label) = pending.pop() {
        if Some(label) != barred && reached.insert(label) {
            pending.extend(next(label));
        }
    }
    reached
}

/// Its labels must differ from each other.
pub fn check_against_definitions(flow: &ControlFlow<'_>) {
    let labels: Vec<Id> = flow.blocks().iter().map(|block| block.label()).collect();
    let entry = || labels.iter().copied().take(1).collect();
    let forwards = |label: Id| flow.successors(label).collect::<Vec<_>>();
    let reachable = reach(entry(), None, forwards);
    for &label in &labels {
        let sources = labels.iter().copied().filter(|source| forwards(*source).contains(&label));
        assert!(flow.predecessors(label).eq(sources), "predecessors of {label}");
        assert_eq!(flow.is_reachable(label), reachable.contains(&label));

        let avoiding = reach(entry(), Some(label), forwards);
        for &other in &labels {
            let expected = reachable.contains(&other) && !avoiding.contains(&other);
            assert_eq!(flow.dominates(label, other), expected, "{label} over {other}");
        }
        let strict =
            || labels.iter().copied().filter(|one| *one != label && flow.dominates(*one, label));
        let nearest = strict().find(|nearest| strict().all(|one| flow.dominates(one, *nearest)));
        assert_eq!(flow.immediate_dominator(label), nearest, "above {label}");
    }
    check_loops(flow, &reachable);
}

fn check_loops(flow: &ControlFlow<'_>, reachable: &Labels) {
    let order: Vec<Id> = flow.reverse_postorder().collect();
    assert_eq!(
        (Labels::from_iter(order.clone()), order.len()),
        (reachable.clone(), reachable.len())
    );
    let backwards = |label: Id| {
        flow.predecessors(label).filter(|one| reachable.contains(one)).collect::<Vec<_>>()
    };
    let (mut expected, mut is_reducible) = (Vec::new(), true);
    for (place, &header) in order.iter().enumerate() {
        let (latches, others): (Vec<Id>, Vec<Id>) =
            backwards(header).into_iter().partition(|source| flow.dominates(header, *source));
        is_reducible &= others.iter().all(|source| order[..place].contains(source));
        if !latches.is_empty() {
            let mut blocks = reach(latches, Some(header), backwards);
            blocks.insert(header);
            expected.push((header, blocks));
        }
    }
    assert_eq!(flow.is_reducible(), is_reducible);
    let found: Vec<_> =
        flow.loops().map(|each| (each.header(), each.blocks().collect::<Labels>())).collect();
    assert_eq!(found, expected);
    for &label in reachable {
        let around = expected.iter().rev().filter(|(_, blocks)| blocks.contains(&label));
        let around: Vec<Id> = around.map(|(header, _)| *header).collect();
        let innermost = flow.innermost_loop(label);
        let outwards = std::iter::successors(innermost, |inner| inner.parent());
        assert!(outwards.map(|each| each.header()).eq(around.iter().copied()), "around {label}");
        assert_eq!(innermost.map_or(0, |each| each.depth()), around.len());
        assert!(flow.loops().all(|each| each.contains(label) == around.contains(&each.header())));
    }
}
