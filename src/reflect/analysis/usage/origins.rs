//! Traces two operands of one instruction back together, to the variables that they come from.
//!
//! Traced apart, `sample(albedo, linear)` and `sample(shadow, nearest)` would give four pairs. So a
//! question about a function's parameters is put again at each call, about that call's arguments.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::facts::{Fact, Touch};
use super::graph::Graph;
use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::enums::StorageClass;
use crate::reflect::tables::{Context, Decorations, FunctionRow, Table};
use crate::reflect::values::DescriptorType;
use crate::reflect::views::Binding;
use crate::{Id, Result};

/// Two values of a function: an image and its sampler, or a pointer that may lead into a heap and the
/// type that is taken from it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Question {
    function: FunctionRow,
    values: [Id; 2],
    /// The stride of the last array that the pointer was traced through, which is nearest to the heap.
    stride: Option<u32>,
    /// If the pointer is known to be a buffer's descriptor, the type of that.
    buffer: Option<Option<DescriptorType>>,
}

impl Question {
    pub(super) fn new(function: FunctionRow, values: [Id; 2]) -> Self {
        Self { function, values, stride: None, buffer: None }
    }

    /// About a buffer from a heap, whose `block` the code may never say.
    pub(super) fn buffer(
        function: FunctionRow,
        descriptor: Id,
        descriptor_type: Option<DescriptorType>,
        block: Option<Id>,
    ) -> Self {
        let values = [descriptor, block.unwrap_or(Id(0))];
        Self { buffer: Some(descriptor_type), ..Self::new(function, values) }
    }
}

pub(super) struct Callee<'r> {
    pub(super) parameters: Vec<Id>,
    /// Each caller, with its arguments.
    pub(super) calls: Vec<(FunctionRow, &'r [Id])>,
}

pub(super) fn answer_all(
    graph: &mut Graph<'_>,
    callees: &Table<FunctionRow, Callee<'_>>,
    budget: &mut Budget,
) -> Result<()> {
    let (context, mut seen) = (graph.context, BTreeSet::new());
    let mut pending = core::mem::take(&mut graph.questions);
    while let Some(question @ Question { function, values: values @ [first, second], .. }) =
        pending.pop()
    {
        let Some(callee) = callees.get(function).filter(|_| seen.insert(question)) else {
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
            let stride = graph.strides.get(&first).copied().unwrap_or(question.stride);
            let about = |source| Question { values: [source, second], stride, ..question };
            pending.extend(graph.edges(first).map(|edge| about(edge.source)));
        } else if question.buffer.is_none() && is_derived(second) {
            let about = |source| Question { values: [first, source], ..question };
            pending.extend(graph.edges(second).map(|edge| about(edge.source)));
        } else if position(first).or(position(second)).is_some() {
            pending.extend(callee.calls.iter().map(|(caller, arguments)| {
                let argument = |id| position(id).and_then(|at| arguments.get(at).copied());
                let values = values.map(|id| argument(id).unwrap_or(id));
                Question { function: *caller, values, ..question }
            }));
        } else if let Some(fact) = answer(context, question) {
            graph.find(function, fact, Touch::default());
        }
        budget.spend(
            (pending.len() - before).saturating_mul(steps::TRACE),
            context.offset_of(first),
        )?;
    }
    Ok(())
}

fn answer(context: Context<'_>, question: Question) -> Option<Fact> {
    let Question { values: [first, second], stride, buffer, .. } = question;
    if let Some(descriptor_type) = buffer {
        return Some(Fact::Heap(descriptor_type, Some(second).filter(|ty| *ty != Id(0)), stride));
    }
    if context.is_heap(first) {
        let base = context.type_record(second)?.base(second);
        let storage = StorageClass::UniformConstant;
        return Some(Fact::Heap(
            context.descriptor_type(base, storage, &Decorations::NONE),
            Some(second),
            stride,
        ));
    }
    // A sampled image derives from both its parts, so either may turn up on the wrong side.
    Binding::with_id(context, first)?.image()?;
    let sampler = Binding::with_id(context, second)?.descriptor_type();
    (sampler == DescriptorType::Sampler).then_some(Fact::Pair(first, second))
}
