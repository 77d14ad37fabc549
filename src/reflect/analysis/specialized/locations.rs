//! Finds an input or output that has grown over another (Vulkan, "Location and Component Assignment").

use alloc::vec::Vec;

use super::Values;
use super::sizes::Sizes;
use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::reflect::tables::Key;
use crate::reflect::views::{InterfaceVariable, declared};
use crate::types::Types;
use crate::{ErrorKind, Id, Limit, Result};

const COMPONENTS: u32 = 4;

/// One component of some locations in a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    lane: Lane,
    start: u32,
    end: u64,
    variable: Id,
    /// The chosen constant that its length depends on.
    cause: Option<Id>,
}

/// Runs in different lanes never meet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lane {
    is_patch: bool,
    blend_index: u32,
    stream: u32,
    component: u32,
}

pub(super) fn check(values: &Values<'_>, sizes: &Sizes<'_, '_>) -> Result<()> {
    let context = values.context;
    let mut budget = Budget::new(Limit::ReflectionSteps, context.module.words().len());
    for entry in declared::entry_points(context) {
        for side in [entry.inputs(), entry.outputs()] {
            if side.clone().all(|variable| sizes.of(variable.ty().id()).cause.is_none()) {
                continue;
            }
            let mut runs = Vec::new();
            for variable in side {
                let parts = 1 + variable.members().len();
                budget.spend(parts.saturating_mul(steps::INTERFACE_MEMBER), entry.offset())?;
                // In an array of structs, the members' locations are only those of the first.
                if variable.element_type().members().len() > 0 {
                    variable
                        .members()
                        .for_each(|member| add_runs(member, variable, sizes, &mut runs));
                } else {
                    add_runs(variable, variable, sizes, &mut runs);
                }
            }
            runs.sort_unstable();
            check_neighbours(values, &runs)?;
        }
    }
    Ok(())
}

fn add_runs(
    part: InterfaceVariable<'_>,
    whole: InterfaceVariable<'_>,
    sizes: &Sizes<'_, '_>,
    runs: &mut Vec<Run>,
) {
    let Some(start) = part.location() else { return };
    let (variable, size) = (part.id(), sizes.of(part.element_type().id()));
    let stream = part.context.decorations(variable).get(Key::Stream).unwrap_or(0);
    let count = part.format().map_or(COMPONENTS, |format| {
        format.components().saturating_mul(format.number_type().width().div_ceil(32))
    });
    let components = part.component()..part.component().saturating_add(count).min(COMPONENTS);
    // A member may be pushed along by a longer one before it.
    let cause = size.cause.or(sizes.of(whole.ty().id()).cause);
    runs.extend(components.map(|component| Run {
        lane: Lane { is_patch: part.is_patch(), blend_index: part.index(), stream, component },
        start,
        end: size.locations.saturating_add(start.into()),
        variable,
        cause,
    }));
}

/// A run that reaches any later one also reaches the next.
fn check_neighbours(values: &Values<'_>, sorted: &[Run]) -> Result<()> {
    for (run, next) in sorted.iter().zip(sorted.iter().skip(1)) {
        if let Some(cause) = run.cause.or(next.cause)
            && run.lane == next.lane
            && run.end > next.start.into()
        {
            let (id, location, spec_id) = (run.variable, next.start, values.spec_id(cause));
            let kind = ErrorKind::LocationsOverlap { id, location, spec_id };
            return Err(values.context.error_at(id, kind));
        }
    }
    Ok(())
}
