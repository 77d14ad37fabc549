//! Reads the values of constants. Operations were evaluated during the scan.

use core::num::NonZeroU64;

use super::TypeRecord;
use super::{Context, FaultRow, InstructionAt, List};
use crate::number::{Number, NumberType, Value};
use crate::reflect::values::Scalar;
use crate::{Error, ErrorKind, Id, Instruction, Opcode, Result, op};

/// The value of a constant.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Constant {
    Bool(bool),
    Number(Number),
    /// A composite whose elements are the operands of this instruction, or are packed in them.
    Declared(InstructionAt),
    /// The null composite of this type.
    Null(Id),
    /// A composite with these of the [`elements`](super::Tables::elements).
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

impl Context<'_> {
    pub(crate) fn number_type(self, ty: Id) -> Option<NumberType> {
        // The format of a common number says as much, with no need to read its declaration.
        let is_number = |it: &&TypeRecord| it.is(Opcode::TypeInt) || it.is(Opcode::TypeFloat);
        match self.type_record(ty).filter(is_number).and_then(|record| record.format) {
            Some(format) => Some(format.number_type()),
            None => NumberType::declared_by(self.definition(ty)?).filter(|ty| ty.is_readable()),
        }
    }

    /// The value that an instruction spells out, which for a specialization constant is its default.
    pub(crate) fn literal(self, raw: Instruction<'_>) -> Constant {
        let value = match raw.opcode() {
            Opcode::Constant | Opcode::SpecConstant => {
                let constant = raw.like::<op::Constant>();
                let ty = self.number_type(constant.result_type());
                let number = ty.and_then(|ty| Number::from_words(ty, constant.value_words()));
                number.map(Constant::Number)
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
            | Opcode::Undef => Some(Constant::Declared(InstructionAt::of(raw))),
            _ => None,
        };
        value.unwrap_or(Constant::Unreadable(raw.result_id().unwrap_or(Id(0))))
    }

    pub(crate) fn constant(self, id: Id) -> Constant {
        let evaluated = self.tables.constants.get(self.tables.ids.get(id).role.constant()).copied();
        evaluated
            .or_else(|| Some(self.literal(self.definition(id)?)))
            .unwrap_or(Constant::Unreadable(id))
    }

    fn null(self, ty: Id) -> Constant {
        match self.number_type(ty) {
            Some(number) => Constant::Number(Number::wrapping(number, 0)),
            None if self.definition(ty).is_some_and(|raw| raw.opcode() == Opcode::TypeBool) => {
                Constant::Bool(false)
            }
            None => Constant::Null(ty),
        }
    }

    /// How many elements a composite type has, and the type of the one at `index`.
    pub(crate) fn composite_type(self, ty: Id, index: u32) -> Option<(u64, Id)> {
        let raw = self.definition(ty)?;
        Some(match raw.opcode() {
            Opcode::TypeVector | Opcode::TypeVectorIdEXT => {
                (self.type_record(ty)?.rows.into(), raw.like::<op::TypeVector>().component_type())
            }
            Opcode::TypeMatrix => {
                let matrix = raw.like::<op::TypeMatrix>();
                (matrix.column_count().into(), matrix.column_type())
            }
            Opcode::TypeArray => {
                let length = self.type_record(ty)?.length.map_or(0, NonZeroU64::get);
                (length, raw.like::<op::TypeArray>().element_type())
            }
            _ => {
                let members = raw.cast::<op::TypeStruct>()?.member_types();
                (members.len() as u64, *members.get(index as usize)?)
            }
        })
    }

    /// How many elements the type of the value `id` has.
    pub(crate) fn declared_count(self, id: Id) -> Option<u64> {
        Some(self.composite_type(self.definition(id)?.result_type()?, 0)?.0)
    }

    /// How many elements a composite has.
    pub(crate) fn element_count(self, composite: Constant) -> Option<u64> {
        match composite {
            Constant::Computed(elements) => Some(elements.range().len() as u64),
            Constant::Null(ty) => Some(self.composite_type(ty, 0)?.0),
            Constant::Declared(at) => {
                Some(self.composite_type(self.instruction(at)?.result_type()?, 0)?.0)
            }
            _ => None,
        }
    }

    /// An element of a composite. A composite without a value passes that on.
    pub(crate) fn element(self, composite: Constant, index: u32) -> Option<Constant> {
        if let Constant::Fault(_) | Constant::Unreadable(_) = composite {
            return Some(composite);
        }
        if u64::from(index) >= self.element_count(composite)? {
            return None;
        }
        match composite {
            Constant::Computed(elements) => {
                elements.of(&self.tables.elements).get(index as usize).copied()
            }
            Constant::Null(ty) => Some(self.null(self.composite_type(ty, index)?.1)),
            Constant::Declared(at) => {
                let raw = self.instruction(at)?;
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
    pub(crate) fn datum(self, data: op::ConstantDataKHR<'_>, index: u32) -> Option<Number> {
        let ty = self.number_type(self.composite_type(data.result_type(), index)?.1)?;
        let start = u64::from(index) * u64::from(ty.width());
        let end = start + u64::from(ty.width());
        let words =
            data.data().get((start / 32).try_into().ok()?..end.div_ceil(32).try_into().ok()?)?;
        let bits = words.iter().rev().fold(0u128, |bits, word| bits << 32 | u128::from(*word));
        Some(Number::wrapping(ty, (bits >> (start % 32)) as u64))
    }

    /// Why `value`, which `user` reached through `id`, is not the scalar that it needs.
    #[cold]
    pub(crate) fn no_value(self, value: Constant, id: Id, user: Instruction<'_>) -> Error {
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

    /// The integer that `value` is, if it is not negative and fits in `T`.
    pub(crate) fn integer<T: TryFrom<i128>>(
        self,
        value: Constant,
        id: Id,
        user: Instruction<'_>,
    ) -> Result<T> {
        let Some(Value::Int(int)) = value.value() else {
            return Err(self.no_value(value, id, user));
        };
        let negative = ErrorKind::SizeTooSmall { id, found: int as i64, spec_id: None };
        T::try_from(int)
            .map_err(|_| user.error(if int < 0 { negative } else { ErrorKind::Overflow { id } }))
    }

    pub(crate) fn constant_u32(self, id: Id, user: Instruction<'_>) -> Result<u32> {
        self.integer(self.constant(id), id, user)
    }

    /// A length is at least 1 (`OpTypeArray`).
    pub(crate) fn array_length(self, id: Id, user: Instruction<'_>) -> Result<NonZeroU64> {
        let length = NonZeroU64::new(self.integer(self.constant(id), id, user)?);
        length.ok_or_else(|| user.error(ErrorKind::SizeTooSmall { id, found: 0, spec_id: None }))
    }
}
