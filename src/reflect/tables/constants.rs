//! Lets the evaluator read reflection's tables, and reads the sizes that constants give.

use core::num::NonZeroU64;

use super::{Context, TypeRecord};
use crate::eval::{Computed, Constant, Constants};
use crate::number::{NumberType, Value};
use crate::types::Types;
use crate::{ErrorKind, Id, Instruction, Module, Opcode, Result};

impl<'r> Types<'r> for Context<'r> {
    /// It knows only what the scan has met outside of functions.
    #[inline(always)] // A call here shows in `reflect/walk`.
    fn definition(self, id: Id) -> Option<Instruction<'r>> {
        self.instruction(self.tables.ids.get(id).definition)
    }

    #[inline(always)] // A call here shows in `reflect/walk`.
    fn readable_number(self, ty: Id) -> Option<NumberType> {
        // The format of a common number says as much, with no need to read its declaration.
        let is_number =
            |record: &&TypeRecord| record.is(Opcode::TypeInt) || record.is(Opcode::TypeFloat);
        match self.type_record(ty).filter(is_number).and_then(|record| record.format) {
            Some(format) => Some(format.number_type()),
            None => NumberType::declared_by(self.definition(ty)?).filter(|ty| ty.is_readable()),
        }
    }
}

impl<'r> Constants<'r> for Context<'r> {
    #[inline]
    fn module(self) -> Module<'r> {
        self.module
    }

    #[inline(always)] // A call here shows in `reflect/walk`.
    fn stored_value(self, id: Id) -> Option<&'r Constant> {
        self.tables.constants.get(self.tables.ids.get(id).role.constant())
    }

    #[inline]
    fn computed(self) -> &'r Computed {
        &self.tables.computed
    }
}

impl Context<'_> {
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
