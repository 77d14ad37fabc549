//! A stage's inputs or outputs, with blocks taken apart into their members.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Declaration, PipelineError};
use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::enums::ExecutionModel;
use crate::reflect::{EntryPoint, InterfaceVariable, Type, TypeKind};
use crate::{Error, ErrorKind, Limit};

/// A variable or member that has a location of its own.
#[derive(Clone, Copy)]
pub(crate) struct Part<'r> {
    pub(super) stage: ExecutionModel,
    pub(crate) variable: InterfaceVariable<'r>,
    pub(crate) location: u32,
    /// For a member, the struct that has it.
    outer: Option<InterfaceVariable<'r>>,
    /// How many members that struct has.
    pub(super) members_of_block: usize,
}

impl<'r> Part<'r> {
    pub(super) fn ty(self) -> Type<'r> {
        self.variable.element_type()
    }

    /// The struct that this is a member of.
    pub(super) fn block(self) -> Option<Self> {
        self.outer.map(|variable| Self { variable, outer: None, ..self })
    }

    /// Patches have locations of their own, as spirv-val counts them.
    pub(super) fn start(self) -> (bool, u32, u32) {
        (self.variable.is_patch(), self.location, self.variable.component())
    }

    /// The components that it may take in each of its locations.
    pub(crate) fn components(self) -> Range<u32> {
        let count = self
            .ty()
            .format()
            .map(|format| (format.number_type(), format.components()))
            .map_or(u32::MAX, |(number, count)| count.saturating_mul(number.width().div_ceil(32)));
        self.variable.component()..self.variable.component().saturating_add(count)
    }

    pub(super) fn declaration(self) -> Box<Declaration> {
        Declaration::new(self.stage, self.variable.id(), self.variable.name(), self.ty())
    }
}

pub(crate) fn inputs(entry: EntryPoint<'_>) -> Result<Vec<Part<'_>>, PipelineError> {
    parts(entry, entry.inputs().map(|input| (input, false)).collect())
}

/// What a geometry stage passes through counts too (Vulkan, "Passthrough Interface Matching").
pub(crate) fn outputs(entry: EntryPoint<'_>) -> Result<Vec<Part<'_>>, PipelineError> {
    let passed = entry.inputs().filter(|input| input.is_passthrough()).map(|input| (input, true));
    parts(entry, entry.outputs().map(|output| (output, false)).chain(passed).collect())
}

/// Returns the parts, by where they start. Their locations are all within the limit.
///
/// Each variable comes with whether only the members that it passes through count.
fn parts<'r>(
    entry: EntryPoint<'r>,
    variables: Vec<(InterfaceVariable<'r>, bool)>,
) -> Result<Vec<Part<'r>>, PipelineError> {
    let mut budget = Budget::new(Limit::ReflectionSteps, entry.module().words().len());
    let mut pending: Vec<_> = variables.into_iter().map(|variable| (variable, None, 0)).collect();
    let mut parts = Vec::new();
    while let Some(((variable, is_passed), outer, members_of_block)) = pending.pop() {
        let part = Part {
            stage: entry.stage(),
            variable,
            outer,
            members_of_block,
            location: variable.location().unwrap_or(0),
        };
        let end = u64::from(part.location) + u64::from(variable.location_count());
        if end.max(parts.len() as u64) > Limit::Locations.maximum(0) {
            return Err(Error::new(ErrorKind::limit(Limit::Locations, 0), entry.offset()).into());
        }
        match part.ty().kind() {
            _ if variable.location_count() == 0 => {}
            TypeKind::Struct => {
                budget.spend(
                    variable.members().len().saturating_mul(steps::INTERFACE_MEMBER),
                    entry.offset(),
                )?;
                let members =
                    variable.members().filter(|member| !is_passed || member.is_passthrough());
                let count = members.clone().count();
                pending.extend(members.map(|member| ((member, false), Some(variable), count)));
            }
            _ if variable.location().is_some() => parts.push(part),
            _ => return Err(PipelineError::MissingLocation { variable: part.declaration() }),
        }
    }
    parts.sort_unstable_by_key(|part| part.start());
    Ok(parts)
}
