//! Vulkan's interface matching rules, from its chapter "Shader Interfaces".

mod built_ins;
mod modes;
mod semantics;

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::borrow::Borrow;

use super::PipelineError;
use super::interface::{self, Part};
use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::enums::ExecutionModel;
use crate::reflect::{EntryPoint, Type, TypeKind};
use crate::{Id, Limit, Result};

/// Which outputs may feed an input.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum MatchRules {
    /// The types must be equivalent.
    Exact,
    /// An output vector may also be longer than the input, as the device feature `maintenance4` allows.
    Maintenance4,
}

/// The stages that pass inputs and outputs on, in the order that they run.
pub(crate) const CHAINS: [&[ExecutionModel]; 3] = [
    &[
        ExecutionModel::Vertex,
        ExecutionModel::TessellationControl,
        ExecutionModel::TessellationEvaluation,
        ExecutionModel::Geometry,
        ExecutionModel::Fragment,
    ],
    &[ExecutionModel::MeshEXT, ExecutionModel::Fragment],
    &[ExecutionModel::MeshNV, ExecutionModel::Fragment],
];

/// Checks that each stage's inputs are outputs of the stage before it, and that their execution modes
/// agree.
///
/// The entry points of one pipeline may come in any order. Those that have no such interface, such
/// as compute and ray tracing stages, are ignored. As in Vulkan, an output need not be read, and
/// interpolation need not agree.
///
/// # Errors
///
/// The first mismatch, which names the location, both variables and both types.
pub fn check_stages<'r>(
    entry_points: impl IntoIterator<Item: Borrow<EntryPoint<'r>>>,
    rules: MatchRules,
) -> Result<(), PipelineError> {
    let mut by_stage = BTreeMap::new();
    for (position, entry) in entry_points.into_iter().enumerate() {
        let entry = *entry.borrow();
        let stage = entry.stage();
        let is_task = matches!(stage, ExecutionModel::TaskEXT | ExecutionModel::TaskNV);
        if (is_task || CHAINS.iter().any(|chain| chain.contains(&stage)))
            && by_stage.insert(stage.0, (position, entry)).is_some()
        {
            return Err(PipelineError::DuplicateStage { stage });
        }
    }
    modes::check(&|stage| by_stage.get(&stage.0).map(|(_, entry)| *entry))?;
    for chain in CHAINS {
        let present = chain.iter().filter_map(|stage| by_stage.get(&stage.0));
        for (producer, consumer) in present.clone().zip(present.skip(1)) {
            let ((first, producer), (second, consumer)) = (*producer, *consumer);
            let outputs = interface::outputs(producer).map_err(|error| error.about(first))?;
            check_pair(producer, &outputs, consumer, rules).map_err(|error| error.about(second))?;
            if consumer.stage() == ExecutionModel::Fragment {
                built_ins::check_primitive_id((first, producer), (second, consumer))?;
            } else {
                built_ins::check(producer, consumer)?;
            }
        }
    }
    Ok(())
}

fn check_pair(
    producer: EntryPoint<'_>,
    outputs: &[Part<'_>],
    consumer: EntryPoint<'_>,
    rules: MatchRules,
) -> Result<(), PipelineError> {
    let inputs = interface::inputs(consumer)?;
    let words = producer.module().words().len() + consumer.module().words().len();
    let mut budget = Budget::new(Limit::ReflectionSteps, words);
    // Swapped values often have different types too, and this names the cause of that.
    semantics::check(outputs, &inputs, &mut budget, consumer.offset())?;
    let mut comparer = Comparer { compared: BTreeSet::new(), budget, offset: consumer.offset() };
    for input in inputs {
        let location = input.location;
        let at = |start| {
            outputs.get(outputs.binary_search_by_key(&start, |output| output.start()).ok()?)
        };
        // An output that differs only in `Patch` makes for the best message.
        let (is_patch, _, component) = input.start();
        let Some(output) = at(input.start()).or_else(|| at((!is_patch, location, component)))
        else {
            return Err(unmatched(producer.stage(), outputs, input));
        };
        if let (Some(written), Some(read)) = (output.block(), input.block())
            && output.members_of_block != input.members_of_block
        {
            return Err(PipelineError::TypeMismatch {
                location,
                output: written.declaration(),
                input: read.declaration(),
            });
        }
        let decoration = if output.variable.is_patch() != input.variable.is_patch() {
            Some("Patch")
        } else {
            (output.variable.is_per_primitive() != input.variable.is_per_primitive())
                .then_some("PerPrimitiveEXT")
        };
        if let Some(decoration) = decoration {
            let (output, input) = (output.declaration(), input.declaration());
            return Err(PipelineError::DecorationMismatch { location, decoration, output, input });
        }
        let is_longer =
            rules == MatchRules::Maintenance4 && is_longer_vector(output.ty(), input.ty());
        if !is_longer && !comparer.equivalent(output.ty(), input.ty())? {
            return Err(PipelineError::TypeMismatch {
                location,
                output: output.declaration(),
                input: input.declaration(),
            });
        }
    }
    Ok(())
}

/// The error for an input at whose location and component no output starts.
fn unmatched(producer: ExecutionModel, outputs: &[Part<'_>], input: Part<'_>) -> PipelineError {
    let location = input.location;
    let covers = |output: &&Part<'_>| {
        (output.location..output.location + output.variable.location_count()).contains(&location)
            && output.variable.is_patch() == input.variable.is_patch()
            && output.components().start < input.components().end
            && input.components().start < output.components().end
    };
    match outputs.iter().rfind(covers) {
        Some(output) => PipelineError::PlacementMismatch {
            location,
            output: output.declaration(),
            input: input.declaration(),
        },
        None => PipelineError::MissingOutput { location, producer, input: input.declaration() },
    }
}

fn is_longer_vector(output: Type<'_>, input: Type<'_>) -> bool {
    match (output.kind(), input.kind()) {
        (TypeKind::Vector { count: written, .. }, TypeKind::Vector { count: read, .. }) => {
            written > read && output.number_type() == input.number_type()
        }
        _ => false,
    }
}

/// Compares the types of two modules, looking at each pair once.
struct Comparer {
    compared: BTreeSet<(Id, Id)>,
    budget: Budget,
    offset: usize,
}

impl Comparer {
    fn equivalent(&mut self, output: Type<'_>, input: Type<'_>) -> Result<bool> {
        use TypeKind::{Array, Bool, Matrix, Number, Pointer, Struct, Vector};
        let mut pending = Vec::from([(output, input)]);
        while let Some((a, b)) = pending.pop() {
            if !self.compared.insert((a.id(), b.id())) {
                continue;
            }
            self.budget.spend((1 + a.members().len()) * steps::TYPE_PAIR, self.offset)?;
            match (a.kind(), b.kind()) {
                (Bool, Bool) => {}
                (Number(a), Number(b)) if a == b => {}
                (Pointer(a), Pointer(b)) if a.storage_class() == b.storage_class() => {}
                (Vector { component: a, count: m }, Vector { component: b, count: n })
                | (Matrix { column: a, columns: m, .. }, Matrix { column: b, columns: n, .. })
                    if m == n =>
                {
                    pending.push((a, b));
                }
                (Array { element: a, length: m, .. }, Array { element: b, length: n, .. })
                    if m == n =>
                {
                    pending.push((a, b))
                }
                (Struct, Struct) if a.members().len() == b.members().len() => {
                    pending.extend(a.members().zip(b.members()).map(|(a, b)| (a.ty(), b.ty())));
                }
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}
