//! The value of a constant, and how to read one.

use alloc::vec::Vec;

use super::Scalar;
use crate::base::list::List;
use crate::base::rows::{Table, row_types};
use crate::number::{Number, Value};
use crate::types::{Length, TypeShape, Types};
use crate::{Error, ErrorKind, Id, Instruction, Module, Opcode, op};

row_types!(FaultRow);

/// The value of a constant.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Constant {
    Bool(bool),
    Number(Number),
    /// A composite whose elements are the operands of the instruction at this offset, or are packed in them.
    Declared(u32),
    /// The null composite of this type.
    Null(Id),
    /// A composite with these of the [`elements`](Computed::elements).
    Computed(List),
    /// No value, because computing it failed.
    Fault(FaultRow),
    /// No value, because this id is not a constant that can be read.
    Unreadable(Id),
}

impl From<Scalar> for Constant {
    fn from(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Bool(boolean) => Self::Bool(boolean),
            Scalar::Number(number) => Self::Number(number),
        }
    }
}

impl Constant {
    /// The value of a scalar.
    #[inline]
    pub(crate) fn value(self) -> Option<Value> {
        match self {
            Self::Bool(boolean) => Some(Value::Bool(boolean)),
            Self::Number(number) => number.value(),
            _ => None,
        }
    }

    /// The value of an integer that is not negative.
    #[inline]
    pub(crate) fn to_u64(self) -> Option<u64> {
        self.value()?.to_int()?.try_into().ok()
    }
}

/// What evaluating has stored, for a [`Constant`] to refer to.
#[derive(Clone, Default, Debug)]
pub(crate) struct Computed {
    /// The elements of every computed composite, end to end.
    pub(crate) elements: Vec<Constant>,
    /// Faults that count only if a result needs the constant or the type that has them.
    pub(crate) faults: Table<FaultRow, Error>,
}

impl Computed {
    pub(crate) fn clear(&mut self) {
        self.elements.clear();
        self.faults.clear();
    }

    /// Keeps an error until something needs what caused it.
    #[cold]
    pub(crate) fn defer(&mut self, error: Error) -> FaultRow {
        // The elements of a composite may all have one fault, so a repeat takes the same row.
        self.faults.pop_if(|last| *last == error);
        self.faults.add(error)
    }
}

/// Reads the constants of a module.
pub(crate) trait Constants<'a>: Types<'a> {
    fn module(self) -> Module<'a>;

    /// The value that an operation was evaluated to, or that the caller has chosen.
    fn stored_value(self, id: Id) -> Option<&'a Constant>;

    fn computed(self) -> &'a Computed;

    /// The value that an instruction spells out, which for a specialization constant is its default.
    fn literal(self, raw: Instruction<'_>) -> Constant {
        let value = match raw.opcode() {
            Opcode::Constant | Opcode::SpecConstant => {
                self.literal_number(raw).map(Constant::Number)
            }
            Opcode::ConstantTrue | Opcode::SpecConstantTrue => Some(Constant::Bool(true)),
            Opcode::ConstantFalse | Opcode::SpecConstantFalse => Some(Constant::Bool(false)),
            Opcode::ConstantNull => Some(self.null(raw.like::<op::ConstantNull>().result_type())),
            Opcode::ConstantComposite
            | Opcode::SpecConstantComposite
            | Opcode::ConstantCompositeReplicateEXT
            | Opcode::SpecConstantCompositeReplicateEXT
            | Opcode::ConstantDataKHR
            | Opcode::SpecConstantDataKHR
            | Opcode::Undef => Some(Constant::Declared(raw.offset() as u32)),
            _ => None,
        };
        value.unwrap_or(Constant::Unreadable(raw.result_id().unwrap_or(Id(0))))
    }

    #[inline]
    fn constant(self, id: Id) -> Constant {
        if let Some(value) = self.stored_value(id) {
            return *value;
        }
        match self.definition(id) {
            Some(raw) => self.literal(raw),
            None => Constant::Unreadable(id),
        }
    }

    /// Like [`constant`](Self::constant), for an integer or a float that is no `OpConstantNull`.
    #[inline(always)] // A call passes the number through memory, which shows in `reflect/walk`.
    fn number(self, id: Id) -> Option<Number> {
        match self.stored_value(id) {
            Some(Constant::Number(number)) => Some(*number),
            Some(_) => None,
            None => self.literal_number(self.definition(id)?),
        }
    }

    #[inline(always)] // As for `number`.
    fn literal_number(self, raw: Instruction<'_>) -> Option<Number> {
        let (Opcode::Constant | Opcode::SpecConstant) = raw.opcode() else { return None };
        let constant = raw.like::<op::Constant>();
        Number::from_words(self.readable_number(constant.result_type())?, constant.value_words())
    }

    fn null(self, ty: Id) -> Constant {
        match self.readable_number(ty) {
            Some(number) => Constant::Number(Number::wrapping(number, 0)),
            None if self.shape(ty) == Some(TypeShape::Bool) => Constant::Bool(false),
            None => Constant::Null(ty),
        }
    }

    /// How many elements a composite type has, and the type of the one at `index`. A length that has
    /// no value counts as 0.
    fn composite_type(self, ty: Id, index: u32) -> Option<(u64, Id)> {
        let shape = self.shape(ty)?;
        let count = match shape.length()? {
            Length::Literal(count) => count.into(),
            Length::Constant(length) => self.constant(length).to_u64().unwrap_or(0),
            Length::Runtime => return None,
        };
        Some((count, shape.part_at(index)?))
    }

    /// How many elements the type of the value `id` has.
    fn declared_count(self, id: Id) -> Option<u64> {
        Some(self.composite_type(self.type_of(id)?, 0)?.0)
    }

    /// How many elements a composite has.
    fn element_count(self, composite: Constant) -> Option<u64> {
        match composite {
            Constant::Computed(elements) => Some(elements.range().len() as u64),
            Constant::Null(ty) => Some(self.composite_type(ty, 0)?.0),
            Constant::Declared(at) => {
                Some(self.composite_type(self.module().instruction_at(at)?.result_type()?, 0)?.0)
            }
            _ => None,
        }
    }

    /// An element of a composite. A composite without a value passes that on.
    fn element(self, composite: Constant, index: u32) -> Option<Constant> {
        if let Constant::Fault(_) | Constant::Unreadable(_) = composite {
            return Some(composite);
        }
        if u64::from(index) >= self.element_count(composite)? {
            return None;
        }
        match composite {
            Constant::Computed(elements) => {
                elements.of(&self.computed().elements).get(index as usize).copied()
            }
            Constant::Null(ty) => Some(self.null(self.composite_type(ty, index)?.1)),
            Constant::Declared(at) => {
                let raw = self.module().instruction_at(at)?;
                Some(self.constant(match raw.opcode() {
                    Opcode::Undef => return raw.result_id().map(Constant::Unreadable),
                    Opcode::ConstantDataKHR | Opcode::SpecConstantDataKHR => {
                        return self.datum(raw.like(), index).map(Constant::Number);
                    }
                    Opcode::ConstantComposite | Opcode::SpecConstantComposite => {
                        *raw.like::<op::ConstantComposite>().constituents().get(index as usize)?
                    }
                    _ => raw.like::<op::ConstantCompositeReplicateEXT>().value(),
                }))
            }
            _ => None,
        }
    }

    /// An element of constant data. They are packed from the low bits up (`OpConstantDataKHR`).
    fn datum(self, data: op::ConstantDataKHR<'_>, index: u32) -> Option<Number> {
        let ty = self.readable_number(self.composite_type(data.result_type(), index)?.1)?;
        let start = u64::from(index) * u64::from(ty.width());
        let end = start + u64::from(ty.width());
        let words =
            data.data().get((start / 32).try_into().ok()?..end.div_ceil(32).try_into().ok()?)?;
        let bits = words.iter().rev().fold(0u128, |bits, word| bits << 32 | u128::from(*word));
        Some(Number::wrapping(ty, (bits >> (start % 32)) as u64))
    }

    /// Why `value`, which `user` reached through `id`, is not the scalar that it needs.
    #[cold]
    fn no_value(self, value: Constant, id: Id, user: Instruction<'_>) -> Error {
        let id = match value {
            Constant::Fault(row) => return self.fault(row),
            Constant::Unreadable(cause) => cause,
            _ => id,
        };
        let reason = match self.definition(id).map(|raw| (raw.opcode(), value)) {
            Some((Opcode::Undef | Opcode::PoisonKHR, _)) => "it is undefined",
            Some((Opcode::Constant | Opcode::SpecConstant, Constant::Unreadable(_))) => {
                "its literal is not a number of its type, of up to 64 bits"
            }
            Some((opcode, Constant::Unreadable(_)))
                if opcode.is_constant() && opcode != Opcode::SpecConstantOp =>
            {
                "the module does not hold its value"
            }
            _ => return self.wrong_id(id, "a constant of the right type", user),
        };
        self.error_at(id, ErrorKind::Unevaluable { id, reason })
    }

    #[cold]
    fn fault(self, row: FaultRow) -> Error {
        let fault = self.computed().faults.get(row).copied();
        self.with_cycle(fault.unwrap_or_else(|| Error::new(ErrorKind::OpaqueOperands, 0)))
    }

    /// An id that was missing when it was used, but was defined later, closes a cycle.
    #[cold]
    fn with_cycle(self, error: Error) -> Error {
        match error.kind() {
            ErrorKind::UndefinedId { id } if self.definition(id).is_some() => {
                error.with_kind(ErrorKind::Cycle { id })
            }
            _ => error,
        }
    }
}
