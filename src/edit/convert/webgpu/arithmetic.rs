//! In SPIR-V an opcode says whether it reads integers as signed. In naga their types do, so those are
//! made to agree. A few functions that naga lacks or rounds are made from others.

use core::ops::Range;

use super::{Result, components, type_of};
use crate::ext::{ExtInstSet, ExtInstruction, glsl_std_450 as glsl};
use crate::number::NumberKind;
use crate::rewrite::builder::Builder;
use crate::{Id, Instruction, Opcode};

#[derive(Clone, Copy)]
enum Sign {
    Signed,
    Unsigned,
    /// Either will do, if the operands have that of the result.
    OfResult,
}

/// The sign that an instruction's integer result must have, and the operands at these words.
fn sign_of(opcode: Opcode, glsl_number: Option<u32>) -> Option<(Sign, Range<usize>)> {
    use Opcode as O;
    use Sign::{OfResult, Signed, Unsigned};
    Some(match (opcode, glsl_number.unwrap_or(0)) {
        (O::SDiv | O::SRem | O::SMod, _) => (Signed, 3..5),
        (O::SNegate | O::ShiftRightArithmetic | O::BitFieldSExtract, _) => (Signed, 3..4),
        (O::ConvertSToF | O::ConvertFToS | O::SConvert, _) => (Signed, 3..4),
        (O::ShiftRightLogical | O::BitFieldUExtract | O::ConvertUToF | O::UConvert, _) => {
            (Unsigned, 3..4)
        }
        (O::ShiftLeftLogical | O::BitCount, _) => (OfResult, 3..4),
        (O::GroupNonUniformSMin | O::GroupNonUniformSMax, _) => (Signed, 5..6),
        (O::GroupNonUniformUMin | O::GroupNonUniformUMax, _) => (Unsigned, 5..6),
        (_, glsl::SAbs::NUMBER | glsl::SSign::NUMBER | glsl::FindSMsb::NUMBER) => (Signed, 5..6),
        (_, glsl::SMin::NUMBER | glsl::SMax::NUMBER | glsl::SClamp::NUMBER) => (Signed, 5..8),
        (_, glsl::UMin::NUMBER | glsl::UMax::NUMBER | glsl::UClamp::NUMBER) => (Unsigned, 5..8),
        (_, glsl::FindUMsb::NUMBER) => (Unsigned, 5..6),
        (_, glsl::FindILsb::NUMBER) => (OfResult, 5..6),
        (_, glsl::Ldexp::NUMBER) => (Signed, 6..7),
        _ => return None,
    })
}

pub(super) fn mend<'a>(builder: &mut Builder<'a>, raw: Instruction<'a>) -> Result {
    let import = ExtInstruction::new(raw).and_then(|call| builder.index().import(call));
    let is_glsl = import.is_some_and(|import| import.set() == Some(ExtInstSet::GlslStd450));
    let glsl_number = is_glsl.then(|| raw.one(4));
    if let Some(glsl::Modf::NUMBER | glsl::ModfStruct::NUMBER) = glsl_number {
        return split_fraction(builder.instead_of(raw), raw);
    }
    if let Some(glsl::Normalize::NUMBER..=glsl::Refract::NUMBER) = glsl_number
        && components(builder.index(), raw.id(1)).1 == 1
    {
        return widen_scalars(builder.instead_of(raw), raw);
    }
    let Some((sign, words)) = sign_of(raw.opcode(), glsl_number) else { return Ok(()) };
    let (result_type, result) = (raw.id(1), raw.id(2));
    let is_signed = match sign {
        Sign::OfResult => {
            let number = builder.index().number_type(components(builder.index(), result_type).0);
            number.is_some_and(|number| number.kind() == NumberKind::Signed)
        }
        _ => matches!(sign, Sign::Signed),
    };
    let mut operands = raw.repeated::<Id>(3).to_vec();
    builder.instead_of(raw);
    for operand in operands.iter_mut().take(words.end - 3).skip(words.start - 3) {
        let old = type_of(builder.index(), *operand);
        let new = with_sign(builder, old, is_signed)?;
        if new != old {
            *operand = builder.value(Opcode::Bitcast, new, &[*operand])?;
        }
    }
    let ty = with_sign(builder, result_type, is_signed)?;
    let value = match (raw.opcode(), &operands[..]) {
        (Opcode::SMod, &[dividend, divisor]) => {
            let length = components(builder.index(), result_type).1;
            modulo(builder, ty, length, dividend, divisor)?
        }
        (opcode, _) if ty == result_type => return builder.define(result, opcode, ty, &operands),
        (opcode, _) => builder.value(opcode, ty, &operands)?,
    };
    let opcode = if ty == result_type { Opcode::CopyObject } else { Opcode::Bitcast };
    builder.define(result, opcode, result_type, &[value])
}

/// Any type but one of integers is its own answer.
fn with_sign(builder: &mut Builder<'_>, ty: Id, is_signed: bool) -> Result<Id> {
    let (component, length) = components(builder.index(), ty);
    let Some(number) = builder.index().number_type(component).filter(|it| !it.is_float()) else {
        return Ok(ty);
    };
    let component = builder.declare(Opcode::TypeInt, &[number.width(), is_signed.into()])?;
    builder.vector_type(component, length)
}

/// `OpSMod`, whose result has the sign of the divisor. naga works it out in floats, which round.
fn modulo(builder: &mut Builder<'_>, ty: Id, length: u32, dividend: Id, divisor: Id) -> Result<Id> {
    let boolean = builder.declare(Opcode::TypeBool, &[])?;
    let (booleans, zero) = (builder.vector_type(boolean, length)?, builder.null(ty)?);
    let remainder = builder.value(Opcode::SRem, ty, &[dividend, divisor])?;
    let signs = builder.value(Opcode::BitwiseXor, ty, &[remainder, divisor])?;
    let differs = builder.value(Opcode::SLessThan, booleans, &[signs, zero])?;
    let step = builder.value(Opcode::Select, ty, &[differs, divisor, zero])?;
    let moved = builder.value(Opcode::IAdd, ty, &[remainder, step])?;
    let is_exact = builder.value(Opcode::IEqual, booleans, &[remainder, zero])?;
    builder.value(Opcode::Select, ty, &[is_exact, zero, moved])
}

/// `Modf` and `ModfStruct`.
fn split_fraction<'a>(builder: &mut Builder<'a>, raw: Instruction<'a>) -> Result {
    let (ty, number) = (type_of(builder.index(), raw.id(5)), raw.id(5));
    let whole = builder.glsl(glsl::Trunc::NUMBER, ty, number)?;
    let Some(pointer) = raw.optional::<u32>(6) else {
        let fraction = builder.value(Opcode::FSub, ty, &[number, whole])?;
        return builder.define(
            raw.id(2),
            Opcode::CompositeConstruct,
            raw.id(1),
            &[fraction, whole],
        );
    };
    builder.write(Opcode::Store, &[pointer, whole.0])?;
    builder.define(raw.id(2), Opcode::FSub, ty, &[number, whole])
}

/// WGSL has `Normalize`, `FaceForward`, `Reflect` and `Refract` only for vectors.
fn widen_scalars<'a>(builder: &mut Builder<'a>, raw: Instruction<'a>) -> Result {
    let (ty, mut operands) = (raw.id(1), raw.repeated::<Id>(3).to_vec());
    let (pair, zero) = (builder.vector_type(ty, 2)?, builder.null(ty)?);
    // The last argument of `Refract` is a ratio.
    let vectors = if raw.one::<u32>(4) == glsl::Refract::NUMBER { 2 } else { 3 };
    for argument in operands.iter_mut().skip(2).take(vectors) {
        *argument = builder.value(Opcode::CompositeConstruct, pair, &[*argument, zero])?;
    }
    let result = builder.value(Opcode::ExtInst, pair, &operands)?;
    builder.write(Opcode::CompositeExtract, &[ty.0, raw.one(2), result.0, 0])
}
