//! The components of each location that inputs or outputs take.

use alloc::vec::Vec;

use super::Side;
use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::pipeline::{PipelineError, interface};
use crate::reflect::EntryPoint;
use crate::{Error, ErrorKind, Id, Result};

const COMPONENTS: u32 = 4;

/// Some components of one location, and the variable that has them.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub(super) variable: Id,
    pub(super) location: u32,
    /// A bit for each component. Patches and second blend sources have bits of their own.
    components: u16,
}

/// What a stage's inputs or outputs claim, location by location.
pub(super) fn claims(entry: EntryPoint<'_>, side: Side, budget: &mut Budget) -> Result<Vec<Claim>> {
    let parts =
        if side == Side::Input { interface::inputs(entry) } else { interface::outputs(entry) };
    let mut claims = Vec::new();
    for part in parts.map_err(|error| as_module_error(error, entry))? {
        let (variable, range) = (part.variable, part.components());
        budget.spend(
            steps::INTERFACE_MEMBER + variable.location_count() as usize * steps::FINDING,
            entry.offset(),
        )?;
        let plane = COMPONENTS * (u32::from(variable.is_patch()) + 2 * variable.index().min(1));
        claims.extend((0..variable.location_count()).map(|at| {
            // A wide vector of doubles runs on into the next location.
            let runs_on = range.end > COMPONENTS && at % 2 == 1;
            let taken = if runs_on { 0..range.end - COMPONENTS } else { range.clone() };
            let components = (0..COMPONENTS)
                .filter(|component| taken.contains(component))
                .map(|component| 1 << (plane + component))
                .sum();
            Claim { variable: variable.id(), location: part.location + at, components }
        }));
    }
    Ok(claims)
}

fn as_module_error(error: PipelineError, entry: EntryPoint<'_>) -> Error {
    let kind = match error {
        PipelineError::Module { error, .. } => return error,
        PipelineError::MissingLocation { variable } => {
            ErrorKind::MissingDecoration { id: variable.id(), decoration: "Location" }
        }
        _ => ErrorKind::Misplaced,
    };
    Error::new(kind, entry.offset())
}

/// The claimed components of each location. The limit on locations bounds its length.
#[derive(Default)]
pub(super) struct Occupancy(Vec<u16>);

impl Occupancy {
    pub(super) fn overlaps(&self, claim: Claim) -> bool {
        self.0.get(claim.location as usize).is_some_and(|taken| taken & claim.components != 0)
    }

    pub(super) fn add(&mut self, claim: Claim) {
        let at = claim.location as usize;
        self.0.resize(self.0.len().max(at + 1), 0);
        self.0.get_mut(at).into_iter().for_each(|taken| *taken |= claim.components);
    }
}
