//! Traces two operands of one instruction back together, to the variables that they come from.
//!
//! Traced apart, `sample(albedo, linear)` and `sample(shadow, nearest)` would give four pairs. So a
//! question about a function's parameters is put again at each call, about that call's arguments.

use alloc::vec::Vec;

use super::facts::{Fact, Touch};
use super::graph::Graph;
use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::base::map::Set;
use crate::enums::StorageClass;
use crate::reflect::tables::{Context, Decorations, FunctionRow, Row, Table};
use crate::reflect::values::DescriptorType;
use crate::reflect::views::Binding;
use crate::{Id, Result};

/// A function with two of its values: an image and its sampler, or a pointer that may lead into a
/// heap and the type that is taken from it.
pub(super) type Question = (FunctionRow, [Id; 2]);

pub(super) struct Callee<'r> {
    pub(super) parameters: Vec<Id>,
    /// Each caller, with its arguments.
    pub(super) calls: Vec<(FunctionRow, &'r [Id])>,
}

pub(super) fn answer_all(
    graph: &mut Graph<'_>,
    callees: &Table<FunctionRow, Callee<'_>>,
    mut pending: Vec<Question>,
    budget: &mut Budget,
) -> Result<()> {
    let (context, mut seen) = (graph.context, Set::new());
    while let Some((function, values @ [first, second])) = pending.pop() {
        let Some(callee) =
            callees.get(function).filter(|_| seen.add((function.to_word(), first, second)))
        else {
            continue;
        };
        let position = |id: Id| {
            let position = usize::from(graph.nodes.get(id).position);
            (callee.parameters.get(position) == Some(&id)).then_some(position)
        };
        let is_derived = |id: Id| {
            position(id).is_none()
                && context.global(id).is_none()
                && graph.edges(id).next().is_some()
        };
        let before = pending.len();
        if is_derived(first) {
            pending.extend(graph.edges(first).map(|edge| (function, [edge.source, second])));
        } else if is_derived(second) {
            pending.extend(graph.edges(second).map(|edge| (function, [first, edge.source])));
        } else if position(first).or(position(second)).is_some() {
            pending.extend(callee.calls.iter().map(|(caller, arguments)| {
                let argument = |id| position(id).and_then(|at| arguments.get(at).copied());
                (*caller, values.map(|id| argument(id).unwrap_or(id)))
            }));
        } else if let Some(fact) = answer(context, first, second) {
            graph.find(function, fact, Touch::default());
        }
        budget.spend(
            (pending.len() - before).saturating_mul(steps::TRACE),
            context.offset_of(first),
        )?;
    }
    Ok(())
}

fn answer(context: Context<'_>, first: Id, second: Id) -> Option<Fact> {
    if context.is_heap(first) {
        let base = context.type_record(second)?.base(second);
        let storage = StorageClass::UniformConstant;
        return Some(Fact::Heap(
            context.descriptor_type(base, storage, &Decorations::NONE),
            Some(second),
        ));
    }
    // A sampled image derives from both its parts, so either may turn up on the wrong side.
    Binding::with_id(context, first)?.image()?;
    let sampler = Binding::with_id(context, second)?.descriptor_type();
    (sampler == DescriptorType::Sampler).then_some(Fact::Pair(first, second))
}
