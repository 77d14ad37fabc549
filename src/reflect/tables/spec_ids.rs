//! Finds the `SpecId`s that a constant depends on.
//!
//! It follows single components, so that `gl_WorkGroupSize.x * 2` depends on the id of `x` alone.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::{Context, Key};
use crate::eval::Constants;
use crate::op::{self, SpecOperation};
use crate::types::Types;
use crate::{Error, ErrorKind, Id, Instruction, Opcode};

/// Past this many steps, composites count as a whole, which keeps the search linear.
const PRECISE_STEPS: usize = 4096;

/// A constant, or one of its components.
type Part = (Id, Option<u32>);

#[derive(Default)]
pub(crate) struct SpecIds {
    /// In ascending order.
    pub(crate) found: Vec<u32>,
    /// How many operands the search passed.
    pub(crate) steps: usize,
}

impl Context<'_> {
    pub(crate) fn spec_ids(self, constant: Id, component: Option<u32>) -> SpecIds {
        let mut ids = SpecIds { found: Vec::new(), steps: 1 };
        let (mut seen, mut pending) = (BTreeSet::<Part>::new(), Vec::new());
        let mut next = Some((constant, component));
        while let Some((id, component)) = next {
            let component = component.filter(|_| ids.steps < PRECISE_STEPS);
            if let Some(raw) = self.definition(id).filter(|raw| raw.opcode().is_spec_constant())
                && seen.insert((id, component))
            {
                ids.found.extend(self.decorations(id).get(Key::SpecId));
                // Counting what is added, not what is taken, bounds the memory too.
                let before = pending.len();
                self.operands(raw, component, &mut pending);
                ids.steps += pending.len() - before;
            }
            next = pending.pop();
        }
        ids.found.sort_unstable();
        ids.found.dedup();
        ids
    }

    /// Adds the parts that `raw`, or a `component` of it, is computed from.
    fn operands(self, raw: Instruction<'_>, component: Option<u32>, parts: &mut Vec<Part>) {
        match raw.opcode() {
            Opcode::SpecConstantComposite => {
                let all = raw.like::<op::ConstantComposite>().constituents();
                let one = component.and_then(|at| all.get(at as usize));
                parts.extend(one.map_or(all, core::slice::from_ref).iter().map(|id| (*id, None)));
            }
            Opcode::SpecConstantCompositeReplicateEXT => {
                parts.push((raw.like::<op::ConstantCompositeReplicateEXT>().value(), None));
            }
            Opcode::SpecConstantOp => self.operation_operands(raw.like(), component, parts),
            _ => {}
        }
    }

    fn operation_operands(
        self,
        operation: op::SpecConstantOp<'_>,
        component: Option<u32>,
        parts: &mut Vec<Part>,
    ) {
        match (operation.operation(), component) {
            (Ok(SpecOperation::CompositeExtract { composite, indexes }), _) => {
                parts.push((composite, indexes.first().copied()));
            }
            (Ok(SpecOperation::CompositeInsert { object, composite, indexes }), _) => {
                if component.is_none_or(|at| indexes.first() == Some(&at)) {
                    parts.push((object, None));
                }
                if component.is_none_or(|at| indexes != [at]) {
                    parts.push((composite, component));
                }
            }
            (Ok(SpecOperation::VectorShuffle { vector_1, vector_2, components }), _) => {
                let split = self.declared_count(vector_1).unwrap_or(0) as u32;
                let one = component.and_then(|at| components.get(at as usize));
                let chosen = one.map_or(components, core::slice::from_ref);
                parts.extend(chosen.iter().map(|at| match at.checked_sub(split) {
                    Some(in_second) => (vector_2, Some(in_second)),
                    None => (vector_1, Some(*at)),
                }));
            }
            // The rest work on each component alone, or select a whole by a scalar.
            _ => parts.extend(operation.nested_ids().iter().take(3).map(|id| (*id, component))),
        }
    }

    /// Lets an error about a length name a constant that the caller can set.
    #[cold]
    pub(crate) fn with_spec_id(self, error: Error) -> Error {
        let ErrorKind::SizeTooSmall { id, found, .. } = error.kind() else { return error };
        let spec_id = self.spec_ids(id, None).found.first().copied();
        error.with_kind(ErrorKind::SizeTooSmall { id, found, spec_id })
    }
}
