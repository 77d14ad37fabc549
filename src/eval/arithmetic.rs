//! Scalar operations at their real width. The opcode decides the sign, not the operand's type.

use super::Constant;
use crate::Opcode;
use crate::number::{Number, NumberKind, NumberType, Value};

/// Why an operation has no value.
type Outcome<T> = Result<T, &'static str>;

const MISMATCH: &str = "its operation does not apply to these types";

#[inline]
pub(super) fn arity(opcode: Opcode) -> usize {
    match opcode {
        Opcode::Select => 3,
        Opcode::SConvert
        | Opcode::UConvert
        | Opcode::FConvert
        | Opcode::SNegate
        | Opcode::FNegate
        | Opcode::Not
        | Opcode::LogicalNot
        | Opcode::QuantizeToF16
        | Opcode::ConvertFToS
        | Opcode::ConvertFToU
        | Opcode::ConvertSToF
        | Opcode::ConvertUToF
        | Opcode::Bitcast => 1,
        _ => 2,
    }
}

/// Applies `opcode`. `ty` is the result type if that is a number. A unary operation ignores `b`.
#[inline(always)] // A call copies each `Constant` through memory, which shows in `reflect/walk`.
pub(crate) fn apply(
    opcode: Opcode,
    ty: Option<NumberType>,
    a: Constant,
    b: Constant,
) -> Outcome<Constant> {
    match (ty, a, if arity(opcode) == 1 { a } else { b }) {
        (None, Constant::Bool(a), Constant::Bool(b)) => logical(opcode, a, b).map(Constant::Bool),
        (None, Constant::Number(a), Constant::Number(b)) => {
            compare(opcode, a, b).map(Constant::Bool)
        }
        (Some(ty), Constant::Number(a), _)
            if opcode == Opcode::Bitcast && a.ty().width() == ty.width() =>
        {
            Ok(Constant::Number(Number::wrapping(ty, a.bits())))
        }
        (Some(ty), Constant::Number(a), Constant::Number(b)) if ty.is_float() => {
            round(ty, float(opcode, ty, a, b)?).map(Constant::Number)
        }
        (Some(ty), Constant::Number(a), Constant::Number(b)) => {
            Ok(Constant::Number(Number::wrapping(ty, integer(opcode, ty, a, b)?)))
        }
        _ => Err(MISMATCH),
    }
}

#[inline]
fn logical(opcode: Opcode, a: bool, b: bool) -> Outcome<bool> {
    Ok(match opcode {
        Opcode::LogicalOr => a || b,
        Opcode::LogicalAnd => a && b,
        Opcode::LogicalNot => !a,
        Opcode::LogicalEqual => a == b,
        Opcode::LogicalNotEqual => a != b,
        _ => return Err(MISMATCH),
    })
}

#[inline]
fn compare(opcode: Opcode, a: Number, b: Number) -> Outcome<bool> {
    let (unsigned, signed) = (a.bits().cmp(&b.bits()), a.sign_extended().cmp(&b.sign_extended()));
    Ok(match opcode {
        Opcode::IEqual => unsigned.is_eq(),
        Opcode::INotEqual => unsigned.is_ne(),
        Opcode::ULessThan => unsigned.is_lt(),
        Opcode::ULessThanEqual => unsigned.is_le(),
        Opcode::UGreaterThan => unsigned.is_gt(),
        Opcode::UGreaterThanEqual => unsigned.is_ge(),
        Opcode::SLessThan => signed.is_lt(),
        Opcode::SLessThanEqual => signed.is_le(),
        Opcode::SGreaterThan => signed.is_gt(),
        Opcode::SGreaterThanEqual => signed.is_ge(),
        _ => return Err(MISMATCH),
    })
}

/// The result's bits, before they are cut to the width of `ty`.
#[inline(always)] // A call here shows in `reflect/walk`.
fn integer(opcode: Opcode, ty: NumberType, left: Number, right: Number) -> Outcome<u64> {
    let (a, b) = (left.bits(), right.bits());
    let divisor = || if b == 0 { Err("it divides by zero") } else { Ok(b) };
    let signed_division = || {
        let (a, b) = (i128::from(left.sign_extended()), i128::from(right.sign_extended()));
        let overflows = b == -1 && a == -(1 << (left.ty().width() - 1));
        divisor().and(if overflows { Err("its division overflows") } else { Ok((a, b)) })
    };
    let shift =
        || if b < ty.width().into() { Ok(b) } else { Err("it shifts by its width or more") };
    Ok(match opcode {
        Opcode::ConvertFToS => truncate(left, NumberType::new(NumberKind::Signed, ty.width()))?,
        Opcode::ConvertFToU => truncate(left, NumberType::new(NumberKind::Unsigned, ty.width()))?,
        _ if left.ty().is_float() || right.ty().is_float() => return Err(MISMATCH),
        Opcode::UConvert => a,
        Opcode::SConvert => left.sign_extended() as u64,
        Opcode::SNegate => a.wrapping_neg(),
        Opcode::Not => !a,
        Opcode::IAdd => a.wrapping_add(b),
        Opcode::ISub => a.wrapping_sub(b),
        Opcode::IMul => a.wrapping_mul(b),
        Opcode::UDiv => a / divisor()?,
        Opcode::UMod => a % divisor()?,
        Opcode::SDiv => signed_division().map(|(a, b)| a / b)? as u64,
        Opcode::SRem => signed_division().map(|(a, b)| a % b)? as u64,
        Opcode::SMod => signed_division().map(|(a, b)| (a % b + b) % b)? as u64,
        Opcode::ShiftLeftLogical => a << shift()?,
        Opcode::ShiftRightLogical => a >> shift()?,
        Opcode::ShiftRightArithmetic => (left.sign_extended() >> shift()?) as u64,
        Opcode::BitwiseOr => a | b,
        Opcode::BitwiseXor => a ^ b,
        Opcode::BitwiseAnd => a & b,
        _ => return Err(MISMATCH),
    })
}

#[inline(never)]
fn truncate(float: Number, ty: NumberType) -> Outcome<u64> {
    let float = float.to_f64().ok_or(MISMATCH)?;
    let int = Number::from_value(ty, Value::Int(float as i128)).filter(|_| !float.is_nan());
    int.map(Number::bits).ok_or("a float does not fit the integer type")
}

/// The exact result, or one with enough spare digits that rounding it again is harmless.
#[inline(never)]
fn float(opcode: Opcode, ty: NumberType, left: Number, right: Number) -> Outcome<f64> {
    let from_int = |int: i128| if ty.width() == 32 { f64::from(int as f32) } else { int as f64 };
    let (a, b) = match (opcode, left.to_f64(), right.to_f64()) {
        (Opcode::ConvertSToF, None, _) => return Ok(from_int(left.sign_extended().into())),
        (Opcode::ConvertUToF, None, _) => return Ok(from_int(left.bits().into())),
        (_, Some(a), Some(b)) => (a, b),
        _ => return Err(MISMATCH),
    };
    Ok(match opcode {
        Opcode::FConvert => a,
        Opcode::FNegate => -a,
        Opcode::FAdd => a + b,
        Opcode::FSub => a - b,
        Opcode::FMul => a * b,
        Opcode::FDiv => a / b,
        Opcode::FRem => a % b,
        Opcode::FMod if a % b != 0.0 && (a < 0.0) != (b < 0.0) => a % b + b,
        Opcode::FMod => a % b,
        Opcode::QuantizeToF16 => {
            const SMALLEST_NORMAL_HALF: f64 = 1.0 / 16384.0;
            let half =
                round(NumberType::new(NumberKind::Float, 16), a)?.to_f64().ok_or(MISMATCH)?;
            if half.abs() < SMALLEST_NORMAL_HALF { 0f64.copysign(a) } else { half }
        }
        _ => return Err(MISMATCH),
    })
}

#[inline(never)]
fn round(ty: NumberType, value: f64) -> Outcome<Number> {
    let encode = |value: f64| Number::from_value(ty, Value::Float(value));
    encode(value)
        .or_else(|| encode(f64::INFINITY.copysign(value)))
        .ok_or("its type cannot hold the result")
}
