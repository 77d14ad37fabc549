//! Evaluates specialization constants, and the operations on them, as they are declared.

use super::{Builder, arithmetic};
use crate::base::limits::STEPS_PER_WORD;
use crate::number::{Number, Value};
use crate::op::{self, SpecOperation};
use crate::reflect::tables::decorations::Key;
use crate::reflect::tables::{Class, Constant, List, Table};
use crate::{Error, ErrorKind, Id, Instruction, Limit, Opcode, Result};

const STEPS_PER_ELEMENT: usize = STEPS_PER_WORD * size_of::<Constant>() / 4;
const UNDEFINED_COMPONENT: u32 = u32::MAX;

fn unevaluable(operation: op::SpecConstantOp<'_>, reason: &'static str) -> Error {
    operation.raw().error(ErrorKind::Unevaluable { id: operation.result_id(), reason })
}

impl<'a> Builder<'a, '_> {
    fn add_constant(&mut self, id: Id, value: Constant) {
        self.link(id, Table::Constants, self.tables.constants.len());
        self.tables.constants.push(value);
    }

    pub(super) fn spec_constant(&mut self, raw: Instruction<'a>, decorations: u32) -> Result<()> {
        let (context, id) = (self.context(), raw.id(2));
        let Some(spec_id) = context.decorations_at(decorations).get(Key::SpecId) else {
            return Ok(());
        };
        let value = match (context.literal(raw), self.specialization.get(spec_id)) {
            (default @ Constant::Unreadable(_), _) => {
                return Err(context.no_value(default, id, raw));
            }
            (Constant::Number(default), _) if default.value().is_none() => {
                return Err(
                    raw.error(ErrorKind::Unevaluable { id, reason: "its float format is unknown" })
                );
            }
            (_, None) => None,
            (Constant::Bool(_), Some(Value::Bool(chosen))) => Some(Some(Constant::Bool(chosen))),
            (Constant::Number(default), Some(chosen)) => {
                Some(Number::from_value(default.ty(), chosen).map(Constant::Number))
            }
            _ => Some(None),
        };
        if let Some(chosen) = value {
            let chosen = chosen.ok_or_else(|| raw.error(ErrorKind::ValueDoesNotFit { spec_id }))?;
            self.add_constant(id, chosen);
        }
        self.add_global(Class::SpecConstant, spec_id.into(), id, raw.id(1), decorations);
        Ok(())
    }

    pub(super) fn spec_constant_op(&mut self, operation: op::SpecConstantOp<'a>) -> Result<()> {
        let value =
            self.evaluate(operation).unwrap_or_else(|error| Constant::Fault(self.defer(error)));
        self.add_constant(operation.result_id(), value);
        Ok(())
    }

    /// The value of an operand, which must be declared before the operation.
    fn operand(&self, id: Id, operation: op::SpecConstantOp<'_>) -> Result<Constant> {
        let context = self.context();
        match context.constant(id) {
            value @ Constant::Unreadable(_) => Err(context.no_value(value, id, operation.raw())),
            value => Ok(value),
        }
    }

    fn element(
        &self,
        composite: Constant,
        index: u32,
        operation: op::SpecConstantOp<'_>,
    ) -> Result<Constant> {
        self.context()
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
        if count > Limit::ComputedElements.maximum(0) {
            return Err(operation.raw().error(ErrorKind::limit(Limit::ComputedElements, 0)));
        }
        self.budget
            .spend((count as usize).saturating_mul(STEPS_PER_ELEMENT), operation.raw().offset())?;
        let start = self.tables.constants.len();
        for index in 0..count as u32 {
            // One undefined component does not spoil the others.
            let value =
                element(self, index).unwrap_or_else(|error| Constant::Fault(self.defer(error)));
            self.tables.constants.push(value);
        }
        Ok(Constant::Computed(List::new(start, self.tables.constants.len())))
    }

    fn evaluate(&mut self, operation: op::SpecConstantOp<'a>) -> Result<Constant> {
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
                let split =
                    self.declared_count(vector_1).and_then(|count| u32::try_from(count).ok());
                let count = split.map(|_| components.len() as u64);
                self.composite(count, operation, |builder, index| {
                    let chosen =
                        components.get(index as usize).copied().unwrap_or(UNDEFINED_COMPONENT);
                    match chosen.checked_sub(split.unwrap_or(0)) {
                        _ if chosen == UNDEFINED_COMPONENT => {
                            Err(unevaluable(operation, "a component is undefined"))
                        }
                        Some(in_second) => builder.element(second, in_second, operation),
                        None => builder.element(first, chosen, operation),
                    }
                })
            }
            SpecOperation::Unknown { .. } => {
                Err(unevaluable(operation, "its operation is unknown"))
            }
            _ => self.componentwise(operation),
        }
    }

    /// How many elements the type of the value `id` has.
    fn declared_count(&self, id: Id) -> Option<u64> {
        let context = self.context();
        Some(context.composite_type(context.definition(id)?.result_type()?, 0)?.0)
    }

    fn insert(
        &mut self,
        object: Constant,
        whole: Constant,
        indexes: &[u32],
        operation: op::SpecConstantOp<'_>,
    ) -> Result<Constant> {
        // Each level is copied with `object` in its place, which the next level's copy replaces.
        let (mut result, mut outer, mut place) = (object, whole, None);
        for &replaced in indexes {
            if let Constant::Fault(_) = outer {
                return Ok(outer);
            }
            let inner = self.element(outer, replaced, operation)?;
            let (count, start) = (self.context().element_count(outer), self.tables.constants.len());
            let copy = self.composite(count, operation, |builder, index| {
                if index == replaced {
                    Ok(object)
                } else {
                    builder.element(outer, index, operation)
                }
            })?;
            *place.and_then(|at: usize| self.tables.constants.get_mut(at)).unwrap_or(&mut result) =
                copy;
            (outer, place) = (inner, Some(start + replaced as usize));
        }
        Ok(result)
    }

    /// Applies a scalar operation, to each component if the result is a vector.
    fn componentwise(&mut self, operation: op::SpecConstantOp<'_>) -> Result<Constant> {
        let mut operands = [Constant::Bool(false); 3];
        let arity = arithmetic::arity(operation.opcode());
        for (operand, id) in operands.iter_mut().zip(operation.raw().repeated(4)).take(arity) {
            *operand = self.operand(*id, operation)?;
        }
        let vector = self
            .context()
            .definition(operation.result_type())
            .and_then(Instruction::cast::<op::TypeVector>)
            .map(|vector| (vector.component_type(), vector.component_count()));
        let is_scalar = |value: Constant| matches!(value, Constant::Bool(_) | Constant::Number(_));
        let selects_whole = operation.opcode() == Opcode::Select && is_scalar(operands[0]);
        let Some((component_type, count)) = vector.filter(|_| !selects_whole) else {
            return self.scalar(operation, operation.result_type(), operands);
        };
        self.composite(Some(count.into()), operation, |builder, index| {
            let mut components = operands;
            for component in components.iter_mut().take(arity) {
                *component = builder.element(*component, index, operation)?;
            }
            builder.scalar(operation, component_type, components)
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
        let ty = self.context().number_type(ty);
        arithmetic::apply(operation.opcode(), ty, operands[0], operands[1])
            .map_err(|reason| unevaluable(operation, reason))
    }
}
