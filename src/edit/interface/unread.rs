//! Removes the outputs that the next stage does not take.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::Side;
use super::demotion::make_private;
use super::occupancy::{Occupancy, claims};
use crate::Limit;
use crate::base::budget::Budget;
use crate::edit::EditError;
use crate::enums::ExecutionModel;
use crate::pipeline::matching::CHAINS;
use crate::reflect::EntryPoint;

/// Writes the module of `producer` without the outputs that `consumer`, the next stage, has no input
/// for. Reflect the result to see which remain.
///
/// Each becomes a `Private` variable, so code that reads it back works as before, and a driver drops
/// whatever only fed it. An input that is declared and never read keeps its output, since Vulkan
/// requires one. An output also stays if transform feedback captures it, other invocations or entry
/// points use it, or its type cannot be private.
///
/// # Errors
///
/// If `consumer` cannot follow `producer`, or an input or output has no location.
pub fn remove_unread_outputs(
    producer: EntryPoint<'_>,
    consumer: EntryPoint<'_>,
) -> Result<Vec<u32>, EditError> {
    let follows = |chain: &&[ExecutionModel]| {
        chain
            .iter()
            .skip_while(|stage| **stage != producer.stage())
            .skip(1)
            .any(|stage| *stage == consumer.stage())
    };
    if !CHAINS.iter().any(follows) {
        return Err(EditError::NotNextStage {
            producer: producer.stage(),
            consumer: consumer.stage(),
        });
    }
    let module = producer.module();
    let words = module.words().len().max(consumer.module().words().len());
    let mut budget = Budget::new(Limit::ReflectionSteps, words);
    let mut taken = Occupancy::default();
    claims(consumer, Side::Input, &mut budget)?.into_iter().for_each(|claim| taken.add(claim));

    let claims = claims(producer, Side::Output, &mut budget)?;
    let free = producer.outputs().filter(|output| {
        output.xfb().is_none() && output.members().all(|member| member.xfb().is_none())
    });
    let mut unread: BTreeMap<_, _> =
        free.map(|output| (output.id(), output.ty().base().id())).collect();
    for claim in claims.into_iter().filter(|claim| taken.overlaps(*claim)) {
        unread.remove(&claim.variable);
    }
    make_private(producer, unread)
}
