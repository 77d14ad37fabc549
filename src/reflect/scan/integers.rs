//! Evaluates the usual specialization operation, on two 32-bit integers, without decoding it.
//!
//! It gives the value that the general evaluation would, or none.

use crate::instruction::field::Word;
use crate::number::{Number, NumberType};
use crate::reflect::tables::{Constant, Context};
use crate::{Id, Opcode, op};

#[inline(always)]
pub(super) fn evaluate(
    context: Context<'_>,
    operation: op::SpecConstantOp<'_>,
) -> Option<Constant> {
    let [_, ty, _, opcode, first, second] = *operation.raw().words() else { return None };
    let (a, b) = (integer(context, Id(first))?, integer(context, Id(second))?);
    let bits = match Opcode::from_word(opcode) {
        Opcode::IAdd => a.wrapping_add(b),
        Opcode::ISub => a.wrapping_sub(b),
        Opcode::IMul => a.wrapping_mul(b),
        Opcode::UDiv => a.checked_div(b)?,
        Opcode::UMod => a.checked_rem(b)?,
        opcode @ (Opcode::IEqual | Opcode::INotEqual) => {
            let is_true = (a == b) == (opcode == Opcode::IEqual);
            let is_scalar = context.type_record(Id(ty))?.is(Opcode::TypeBool);
            return is_scalar.then_some(Constant::Bool(is_true));
        }
        _ => return None,
    };
    Some(Constant::Number(Number::wrapping(integer_type(context, Id(ty))?, bits.into())))
}

#[inline(always)]
fn integer(context: Context<'_>, id: Id) -> Option<u32> {
    let record = context.tables.ids.get(id);
    if let Some(evaluated) = context.tables.constants.get(record.role.constant()) {
        let Constant::Number(number) = evaluated else { return None };
        return is_integer(number.ty()).then_some(number.bits() as u32);
    }
    let raw = context.instruction(record.definition)?;
    match (raw.opcode(), raw.words()) {
        (Opcode::Constant | Opcode::SpecConstant, [_, ty, _, value]) => {
            integer_type(context, Id(*ty)).map(|_| *value)
        }
        _ => None,
    }
}

#[inline(always)]
fn integer_type(context: Context<'_>, id: Id) -> Option<NumberType> {
    let record = context.type_record(id).filter(|record| record.is(Opcode::TypeInt))?;
    Some(record.format?.number_type()).filter(|ty| is_integer(*ty))
}

#[inline(always)]
fn is_integer(ty: NumberType) -> bool {
    ty.width() == 32 && !ty.is_float()
}
