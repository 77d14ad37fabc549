//! What the code was found to do, gathered for each entry point.

use alloc::vec::Vec;

use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::flow::call_graph::{CallGraph, Reference};
use crate::index::table::IdTable;
use crate::reflect::tables::{Context, FunctionRow, List};
use crate::reflect::values::{Access, DescriptorType};
use crate::{Id, Result};

/// What happens to something that the code touches. Asking for its size touches it without access.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Touch {
    pub(super) access: Access,
    pub(super) compares_depth: bool,
}

impl Touch {
    pub(super) const fn of(access: Access) -> Self {
        Self { access, compares_depth: false }
    }

    pub(super) fn with(self, other: Self) -> Self {
        let compares_depth = self.compares_depth | other.compares_depth;
        Self { access: self.access | other.access, compares_depth }
    }
}

/// In this order, every list that a view hands out is one run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fact {
    /// A variable's member is touched, or else any part of it may be.
    Member(Id, Option<u32>),
    /// A descriptor of an array is touched, or else any may be.
    Index(Id, Option<u32>),
    /// An image is combined with a sampler.
    Pair(Id, Id),
    /// Something of this type is taken from a descriptor heap, through an array of this stride.
    Heap(Option<DescriptorType>, Option<Id>, Option<u32>),
}

#[derive(Clone, Copy)]
pub(super) struct Finding {
    /// The function that names the variables. Gathering drops it, to merge equal findings.
    pub(super) function: Option<FunctionRow>,
    pub(super) fact: Fact,
    pub(super) touch: Touch,
}

/// All that a [`Usage`](super::Usage) knows. It borrows nothing, so it can be kept.
#[derive(Clone)]
pub(crate) struct Facts {
    findings: Vec<Finding>,
    /// The sorted run of findings of each entry point, as they are declared.
    by_entry_point: Vec<List>,
    /// Variables whose address initializes another global, and so can be used for anything.
    pub(super) escaped: IdTable<bool>,
}

impl Facts {
    /// Gives each entry point the `findings` of the functions in its call tree.
    pub(super) fn gather(
        context: Context<'_>,
        mut findings: Vec<Finding>,
        escaped: IdTable<bool>,
        budget: &mut Budget,
    ) -> Result<Self> {
        sort_and_merge(&mut findings);
        // Most shaders are one function that calls none, and it has all the findings.
        if let ([entry], 1) =
            (&context.tables.entry_points[..], context.tables.calls.functions.len())
        {
            let offset = entry.declaration.offset() as usize;
            budget.spend(findings.len().saturating_mul(steps::FINDING), offset)?;
            let by_entry_point = alloc::vec![List::new(0, findings.len())];
            return Ok(Self { findings, by_entry_point, escaped });
        }
        let mut graph = call_graph(context, &findings);
        let mut facts = Self { findings: Vec::new(), by_entry_point: Vec::new(), escaped };
        let ids = &context.tables.ids;
        let mut own = Vec::with_capacity(findings.len());
        for entry in context.tables.entry_points.iter() {
            let offset = entry.declaration.offset() as usize;
            if let Some(root) = ids.get(entry.function).role.function() {
                graph.walk(&|id| ids.get(id).callee(id), root, (budget, offset), |at| {
                    own.extend(
                        findings.get(at).map(|finding| Finding { function: None, ..*finding }),
                    );
                })?;
            }
            sort_and_merge(&mut own);
            budget.spend(own.len().saturating_mul(steps::FINDING), offset)?;
            let start = facts.findings.len();
            facts.findings.append(&mut own);
            facts.by_entry_point.push(List::new(start, facts.findings.len()));
        }
        Ok(facts)
    }

    pub(super) fn of_entry_point(&self, position: usize) -> Findings<'_> {
        Findings(self.by_entry_point.get(position).map_or(&[], |list| list.of(&self.findings)))
    }
}

/// A graph whose uses are places among the `findings`, which are sorted by function.
fn call_graph(context: Context<'_>, findings: &[Finding]) -> CallGraph<usize> {
    let (mut graph, mut places) = (CallGraph::default(), findings.iter().enumerate().peekable());
    graph.references.reserve(findings.len() + context.tables.calls.references.len());
    graph.functions.reserve(context.tables.calls.functions.len());
    for function in context.tables.calls.functions.rows() {
        graph.references.extend(context.tables.calls.calls(function));
        while let Some((at, _)) = places.next_if(|(_, finding)| finding.function == Some(function))
        {
            graph.references.push(Reference::Use(at));
        }
        graph.end_function(());
    }
    graph
}

fn sort_and_merge(findings: &mut Vec<Finding>) {
    findings.sort_unstable_by_key(|finding| (finding.function, finding.fact));
    findings.dedup_by(|later, first| {
        let is_repeat = (later.function, later.fact) == (first.function, first.fact);
        if is_repeat {
            first.touch = first.touch.with(later.touch);
        }
        is_repeat
    });
}

/// A sorted run of one entry point's findings.
#[derive(Clone, Copy)]
pub(super) struct Findings<'u>(&'u [Finding]);

impl<'u> Findings<'u> {
    /// Those from `first` to `last`, both included.
    pub(super) fn between(self, first: Fact, last: Fact) -> Self {
        let start = self.0.partition_point(|finding| finding.fact < first);
        let end = self.0.partition_point(|finding| finding.fact <= last);
        Self(self.0.get(start..end).unwrap_or_default())
    }

    pub(super) fn only(self, fact: Fact) -> Self {
        self.between(fact, fact)
    }

    pub(super) fn members_of(self, variable: Id) -> Self {
        self.between(Fact::Member(variable, None), Fact::Member(variable, Some(u32::MAX)))
    }

    /// The pairs, and after them what is taken from heaps.
    pub(super) fn pairs_and_heaps(self) -> Self {
        let start = self.0.partition_point(|finding| finding.fact < Fact::Pair(Id(0), Id(0)));
        Self(self.0.get(start..).unwrap_or_default())
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn facts(self) -> impl Iterator<Item = Fact> + Clone + use<'u> {
        self.0.iter().map(|finding| finding.fact)
    }

    /// All that they do together.
    pub(super) fn touch(self) -> Touch {
        self.0.iter().fold(Touch::default(), |all, finding| all.with(finding.touch))
    }
}
