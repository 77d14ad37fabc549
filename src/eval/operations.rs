//! Evaluates an `OpSpecConstantOp` from the values of its operands.

use super::{Computed, Constant, Constants, arithmetic};
use crate::base::list::List;
use crate::op::{self, SpecOperation};
use crate::types::{TypeShape, Types};
use crate::{Error, ErrorKind, Id, Limit, Opcode, Result};

const UNDEFINED_COMPONENT: u32 = u32::MAX;

#[cold]
fn unevaluable(operation: op::SpecConstantOp<'_>, reason: &'static str) -> Error {
    operation.raw().error(ErrorKind::Unevaluable { id: operation.result_id(), reason })
}

#[inline(always)] // A call copies each `Constant` through memory, which shows in `reflect/walk`.
fn of_two_numbers<'a>(
    constants: impl Constants<'a>,
    operation: op::SpecConstantOp<'_>,
) -> Option<Constant> {
    let [first, second] = *operation.nested_ids() else { return None };
    let (first, second) = (constants.number(first)?, constants.number(second)?);
    let ty = constants.readable_number(operation.result_type());
    arithmetic::apply(operation.opcode(), ty, Constant::Number(first), Constant::Number(second))
        .ok()
}

/// Whatever reads constants and can store more. It calls [`evaluate`](Self::evaluate) for each
/// operation in the module's order.
pub(crate) trait Evaluator: Sized {
    fn constants(&self) -> impl Constants<'_>;

    fn computed_mut(&mut self) -> &mut Computed;

    fn store(&mut self, id: Id, value: Constant);

    /// Works out the operation's value, and stores it.
    #[inline]
    fn evaluate(&mut self, operation: op::SpecConstantOp<'_>) {
        // Nearly every operation takes two numbers, and needs none of the handling of composites.
        if let Some(value) = of_two_numbers(self.constants(), operation) {
            return self.store(operation.result_id(), value);
        }
        let value = self.value_of(operation);
        self.store(operation.result_id(), value);
    }

    /// A failure becomes a value too, since it matters only if something needs the result.
    #[inline(never)]
    fn value_of(&mut self, operation: op::SpecConstantOp<'_>) -> Constant {
        let value = match operation.opcode() {
            Opcode::CompositeExtract | Opcode::CompositeInsert | Opcode::VectorShuffle => {
                self.rearrange(operation)
            }
            _ => self.componentwise(operation),
        };
        value.unwrap_or_else(|error| {
            // Only a failure pays for decoding the operation, which may tell a better cause.
            let cause = match operation.operation() {
                Ok(SpecOperation::Unknown { .. }) => {
                    unevaluable(operation, "its operation is unknown")
                }
                Ok(_) => error,
                Err(malformed) => malformed,
            };
            Constant::Fault(self.computed_mut().defer(cause))
        })
    }

    /// The value of an operand, which must be declared before the operation.
    fn operand(&self, id: Id, operation: op::SpecConstantOp<'_>) -> Result<Constant> {
        let constants = self.constants();
        match constants.constant(id) {
            value @ Constant::Unreadable(_) => Err(constants.no_value(value, id, operation.raw())),
            value => Ok(value),
        }
    }

    fn element(
        &self,
        composite: Constant,
        index: u32,
        operation: op::SpecConstantOp<'_>,
    ) -> Result<Constant> {
        self.constants()
            .element(composite, index)
            .ok_or_else(|| unevaluable(operation, "an index is out of range"))
    }

    /// Stores a composite of `count` elements.
    fn composite(
        &mut self,
        count: Option<u64>,
        operation: op::SpecConstantOp<'_>,
        mut element: impl FnMut(&mut Self, u32) -> Result<Constant>,
    ) -> Result<Constant> {
        let count = count.ok_or_else(|| unevaluable(operation, "an operand is not a composite"))?;
        // A type can claim any length, which a null constant then has for free.
        let words = self.constants().module().words().len();
        if count.saturating_add(self.computed_mut().elements.len() as u64)
            > Limit::ComputedElements.maximum(words)
        {
            return Err(operation.raw().error(ErrorKind::limit(Limit::ComputedElements, words)));
        }
        let start = self.computed_mut().elements.len();
        for index in 0..u32::try_from(count).unwrap_or(u32::MAX) {
            // One undefined component does not spoil the others.
            let value = element(self, index)
                .unwrap_or_else(|error| Constant::Fault(self.computed_mut().defer(error)));
            self.computed_mut().elements.push(value);
        }
        Ok(Constant::Computed(List::new(start, self.computed_mut().elements.len())))
    }

    /// Takes the operations that move elements.
    fn rearrange(&mut self, operation: op::SpecConstantOp<'_>) -> Result<Constant> {
        match operation.operation()? {
            SpecOperation::CompositeExtract { composite, indexes } => {
                let whole = self.operand(composite, operation)?;
                indexes
                    .iter()
                    .try_fold(whole, |value, index| self.element(value, *index, operation))
            }
            SpecOperation::CompositeInsert { object, composite, indexes } => self.insert(
                self.operand(object, operation)?,
                self.operand(composite, operation)?,
                indexes,
                operation,
            ),
            SpecOperation::VectorShuffle { vector_1, vector_2, components } => {
                let (first, second) =
                    (self.operand(vector_1, operation)?, self.operand(vector_2, operation)?);
                let split = self
                    .constants()
                    .declared_count(vector_1)
                    .and_then(|count| u32::try_from(count).ok());
                let count = split.map(|_| components.len() as u64);
                self.composite(count, operation, |evaluator, index| {
                    let chosen =
                        components.get(index as usize).copied().unwrap_or(UNDEFINED_COMPONENT);
                    match chosen.checked_sub(split.unwrap_or(0)) {
                        _ if chosen == UNDEFINED_COMPONENT => {
                            Err(unevaluable(operation, "a component is undefined"))
                        }
                        Some(in_second) => evaluator.element(second, in_second, operation),
                        None => evaluator.element(first, chosen, operation),
                    }
                })
            }
            _ => Err(unevaluable(operation, "its operation is unknown")),
        }
    }

    fn insert(
        &mut self,
        object: Constant,
        whole: Constant,
        indexes: &[u32],
        operation: op::SpecConstantOp<'_>,
    ) -> Result<Constant> {
        // Inserting at [1, 0] first copies the whole with `object` as element 1. It then copies the
        // old element 1 with `object` as element 0, and puts that copy where `object` stood in.
        let (mut result, mut outer, mut place) = (object, whole, None);
        for &replaced in indexes {
            if let Constant::Fault(_) = outer {
                return Ok(outer);
            }
            let inner = self.element(outer, replaced, operation)?;
            let (count, start) =
                (self.constants().element_count(outer), self.computed_mut().elements.len());
            let copy = self.composite(count, operation, |evaluator, index| {
                if index == replaced {
                    Ok(object)
                } else {
                    evaluator.element(outer, index, operation)
                }
            })?;
            *place
                .and_then(|at: usize| self.computed_mut().elements.get_mut(at))
                .unwrap_or(&mut result) = copy;
            (outer, place) = (inner, Some(start + replaced as usize));
        }
        Ok(result)
    }

    /// Applies a scalar operation, to each component if the result is a vector.
    fn componentwise(&mut self, operation: op::SpecConstantOp<'_>) -> Result<Constant> {
        let mut operands = [Constant::Bool(false); 3];
        let (arity, ty) = (arithmetic::arity(operation.opcode()), operation.result_type());
        let ids = operation.nested_ids().get(..arity).ok_or_else(|| operation.raw().malformed())?;
        for (operand, id) in operands.iter_mut().zip(ids) {
            *operand = self.operand(*id, operation)?;
        }
        // A scalar first operand gives a scalar result, or selects a whole composite.
        let is_scalar = matches!(operands[0], Constant::Bool(_) | Constant::Number(_));
        let is_vector =
            !is_scalar && matches!(self.constants().shape(ty), Some(TypeShape::Vector { .. }));
        match is_vector.then(|| self.constants().composite_type(ty, 0)).flatten() {
            Some(vector) => self.each_component(operation, vector, operands),
            None => self.scalar(operation, ty, operands),
        }
    }

    fn each_component(
        &mut self,
        operation: op::SpecConstantOp<'_>,
        (count, component_type): (u64, Id),
        operands: [Constant; 3],
    ) -> Result<Constant> {
        let arity = arithmetic::arity(operation.opcode());
        self.composite(Some(count), operation, |evaluator, index| {
            let mut components = operands;
            for component in components.iter_mut().take(arity) {
                *component = evaluator.element(*component, index, operation)?;
            }
            evaluator.scalar(operation, component_type, components)
        })
    }

    fn scalar(
        &self,
        operation: op::SpecConstantOp<'_>,
        ty: Id,
        operands: [Constant; 3],
    ) -> Result<Constant> {
        // A select is the usual guard against dividing by zero, so the other side may have no value.
        if let (Opcode::Select, [Constant::Bool(condition), first, second]) =
            (operation.opcode(), operands)
        {
            return Ok(if condition { first } else { second });
        }
        if let Some(missing) = operands
            .iter()
            .find(|value| matches!(value, Constant::Fault(_) | Constant::Unreadable(_)))
        {
            return Ok(*missing);
        }
        let ty = self.constants().readable_number(ty);
        arithmetic::apply(operation.opcode(), ty, operands[0], operands[1])
            .map_err(|reason| unevaluable(operation, reason))
    }
}
