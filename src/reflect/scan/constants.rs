//! Evaluates specialization constants, and the operations on them, as they are declared
//! (specification, section 2.12 and `OpSpecConstantOp`).

use super::{Scanner, arithmetic};
use crate::enums::BuiltIn;
use crate::op::{self, SpecOperation};
use crate::reflect::tables::{Class, Constant, DecorationsRow, Global, Key, List, Rank, Role};
use crate::reflect::values::Scalar;
use crate::{Error, ErrorKind, Id, Instruction, Limit, Opcode, Result};

const UNDEFINED_COMPONENT: u32 = u32::MAX;

fn unevaluable(operation: op::SpecConstantOp<'_>, reason: &'static str) -> Error {
    operation.raw().error(ErrorKind::Unevaluable { id: operation.result_id(), reason })
}

impl<'a> Scanner<'a, '_> {
    /// Takes any constant but a plain `OpConstant`.
    pub(super) fn constant(&mut self, raw: Instruction<'a>) -> Result<()> {
        let Some(id) = raw.result_id() else { return Ok(()) };
        let decorations = self.define(id, raw)?.decorations;
        let built_in = self.context().decorations_at(decorations).get(Key::BuiltIn);
        if built_in == Some(BuiltIn::WorkgroupSize.0) {
            self.tables.workgroup_size = Some(id);
        }
        match raw.opcode() {
            Opcode::SpecConstantOp => self.operation(raw.like()),
            Opcode::SpecConstantDataKHR => self.spec_data(raw.like(), decorations)?,
            Opcode::GraphConstantARM => {
                let constant = raw.like::<op::GraphConstantARM>();
                self.context().sound_type(constant.result_type(), raw)?;
                let global = Global::new(Class::GraphConstant, id, decorations);
                self.list_constant(global, constant.graph_constant_id(), raw);
            }
            opcode if opcode.is_scalar_spec_constant() => {
                self.spec_constant(id, raw, decorations)?
            }
            _ => {}
        }
        Ok(())
    }

    fn list_constant(&mut self, global: Global, constant_id: u32, raw: Instruction<'_>) {
        let (rank, ty) = (Rank::of_constant_id(constant_id), raw.result_type().unwrap_or(Id(0)));
        self.tables.globals.push(Global { rank, ty, ..global });
    }

    fn operation(&mut self, operation: op::SpecConstantOp<'a>) {
        // A kernel may take an address within a variable this way, and a use of it is one of that.
        if let Some(base) = operation.nested_ids().first()
            && self.context().global(*base).is_some_and(|global| global.class == Class::Other)
        {
            self.resources.insert(operation.result_id());
            return self.assign(operation.result_id(), self.tables.ids.get(*base).role);
        }
        let value = self.evaluate(operation);
        let value = value.unwrap_or_else(|error| Constant::Fault(self.defer(error)));
        self.set_value(operation.result_id(), value);
    }

    fn spec_data(
        &mut self,
        data: op::ConstantDataKHR<'a>,
        decorations: Option<DecorationsRow>,
    ) -> Result<()> {
        let (context, raw) = (self.context(), data.raw());
        let Some(spec_id) = context.decorations_at(decorations).get(Key::SpecId) else {
            return Ok(());
        };
        let ty = data.result_type();
        context.sound_type(ty, raw)?;
        let array = context.definition_as::<op::TypeArray>(ty);
        if array.and_then(|array| context.number_type(array.element_type())).is_none() {
            return Err(context.wrong_id(ty, "an array of integers", raw));
        }
        if self.specialization.get(spec_id).is_some() {
            return Err(raw.error(ErrorKind::ValueDoesNotFit { spec_id, type_name: "an array" }));
        }
        let global = Global::new(Class::SpecData, data.result_id(), decorations);
        self.list_constant(global, spec_id, raw);
        Ok(())
    }

    #[inline]
    fn set_value(&mut self, id: Id, value: Constant) {
        let row = self.tables.constants.add(value);
        self.assign(id, Role::Constant(row));
    }

    fn spec_constant(
        &mut self,
        id: Id,
        raw: Instruction<'a>,
        decorations: Option<DecorationsRow>,
    ) -> Result<()> {
        let context = self.context();
        // Without a `SpecId` it keeps its default (specification, section 2.12).
        let Some(spec_id) = context.decorations_at(decorations).get(Key::SpecId) else {
            return Ok(());
        };
        let number_type = match context.literal(raw) {
            Constant::Bool(_) => None,
            Constant::Number(default) if default.value().is_some() => Some(default.ty()),
            Constant::Number(_) => {
                let reason = "its float format is unknown";
                return Err(raw.error(ErrorKind::Unevaluable { id, reason }));
            }
            default => return Err(context.no_value(default, id, raw)),
        };
        if let Some(value) = self.specialization.get(spec_id) {
            let fitted = Scalar::fit(spec_id, value, number_type);
            let fitted = fitted.map_err(|misfit| raw.error(misfit.kind()))?;
            self.set_value(id, fitted.into());
        }
        self.list_constant(Global::new(Class::SpecConstant, id, decorations), spec_id, raw);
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
        let words = self.module.words().len();
        if count.saturating_add(self.tables.elements.len() as u64)
            > Limit::ComputedElements.maximum(words)
        {
            return Err(operation.raw().error(ErrorKind::limit(Limit::ComputedElements, words)));
        }
        let start = self.tables.elements.len();
        for index in 0..u32::try_from(count).unwrap_or(u32::MAX) {
            // One undefined component does not spoil the others.
            let value =
                element(self, index).unwrap_or_else(|error| Constant::Fault(self.defer(error)));
            self.tables.elements.push(value);
        }
        Ok(Constant::Computed(List::new(start, self.tables.elements.len())))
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
                let split = self
                    .context()
                    .declared_count(vector_1)
                    .and_then(|count| u32::try_from(count).ok());
                let count = split.map(|_| components.len() as u64);
                self.composite(count, operation, |scanner, index| {
                    let chosen =
                        components.get(index as usize).copied().unwrap_or(UNDEFINED_COMPONENT);
                    match chosen.checked_sub(split.unwrap_or(0)) {
                        _ if chosen == UNDEFINED_COMPONENT => {
                            Err(unevaluable(operation, "a component is undefined"))
                        }
                        Some(in_second) => scanner.element(second, in_second, operation),
                        None => scanner.element(first, chosen, operation),
                    }
                })
            }
            SpecOperation::Unknown { .. } => {
                Err(unevaluable(operation, "its operation is unknown"))
            }
            _ => self.componentwise(operation),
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
            let (count, start) = (self.context().element_count(outer), self.tables.elements.len());
            let copy = self.composite(count, operation, |scanner, index| {
                if index == replaced {
                    Ok(object)
                } else {
                    scanner.element(outer, index, operation)
                }
            })?;
            *place.and_then(|at: usize| self.tables.elements.get_mut(at)).unwrap_or(&mut result) =
                copy;
            (outer, place) = (inner, Some(start + replaced as usize));
        }
        Ok(result)
    }

    /// Applies a scalar operation, to each component if the result is a vector.
    fn componentwise(&mut self, operation: op::SpecConstantOp<'_>) -> Result<Constant> {
        let mut operands = [Constant::Bool(false); 3];
        let arity = arithmetic::arity(operation.opcode());
        for (operand, id) in operands.iter_mut().zip(operation.nested_ids()).take(arity) {
            *operand = self.operand(*id, operation)?;
        }
        let ty = self.context().definition(operation.result_type()).map(Instruction::opcode);
        let is_vector = matches!(ty, Some(Opcode::TypeVector | Opcode::TypeVectorIdEXT));
        let vector =
            self.context().composite_type(operation.result_type(), 0).filter(|_| is_vector);
        let is_scalar = |value: Constant| matches!(value, Constant::Bool(_) | Constant::Number(_));
        let selects_whole = operation.opcode() == Opcode::Select && is_scalar(operands[0]);
        let Some((count, component_type)) = vector.filter(|_| !selects_whole) else {
            return self.scalar(operation, operation.result_type(), operands);
        };
        self.composite(Some(count), operation, |scanner, index| {
            let mut components = operands;
            for component in components.iter_mut().take(arity) {
                *component = scanner.element(*component, index, operation)?;
            }
            scanner.scalar(operation, component_type, components)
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
