//! GLSL.std.450. An extended instruction's first operand is at word 5.

use super::super::prelude::*;

/// The functions that the set defines only up to 32 bits.
const NARROW: Term = FLOATS.bits(16).or(FLOATS.bits(32));
const MATRIX: Term = FLOATS.matrix();

const fn interpolation(signature: &'static [Term]) -> Rule {
    sign(signature).taking_pointers().only_in(Stages::FRAGMENT).then(interpolant)
}

const RULES: &[Row] = rules! { in glsl_std_450:
    Round RoundEven Trunc FAbs FSign Floor Ceil Fract Sqrt InverseSqrt Normalize FMin FMax NMin NMax
    FClamp NClamp FMix Step SmoothStep Fma FaceForward Reflect =>
        sign(&[FLOATS, RESULT, RESULT, RESULT]),
    Radians Degrees Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Asinh Acosh Atanh Exp Log Exp2 Log2
    Atan2 Pow => sign(&[NARROW, RESULT, RESULT]),
    SAbs SSign UMin SMin UMax SMax UClamp SClamp FindILsb =>
        sign(&[INTS, INTS.alike(), INTS.alike(), INTS.alike()]),
    FindSMsb FindUMsb => sign(&[INTS.bits(32), INTS.alike()]),
    IMix => code(|at| at.expect(false, 4, "an instruction that is not reserved")),
    Determinant => sign(&[FLOAT, MATRIX.same_component()]).then(square),
    MatrixInverse => sign(&[ALL_FLOATS.matrix(), RESULT]).then(inverse),
    Modf => sign(&[FLOATS, RESULT, POINTER]).taking_pointers().then(whole_part),
    Frexp => sign(&[FLOATS, RESULT, POINTER]).taking_pointers()
        .then(|at| exponent(at, 6, at.pointee(at.ty(6)))),
    ModfStruct FrexpStruct => sign(&[typed(Opcode::TypeStruct), FLOATS]).then(two_results),
    Ldexp => sign(&[FLOATS, RESULT, INTS.same_lanes()]),
    PackSnorm4x8 PackUnorm4x8 => sign(&[I32, F32.times(4)]),
    PackSnorm2x16 PackUnorm2x16 PackHalf2x16 => sign(&[I32, F32.times(2)]),
    PackDouble2x32 => sign(&[FLOAT.bits(64), I32.times(2)]),
    UnpackSnorm4x8 UnpackUnorm4x8 => sign(&[F32.times(4), I32]),
    UnpackSnorm2x16 UnpackUnorm2x16 UnpackHalf2x16 => sign(&[F32.times(2), I32]),
    UnpackDouble2x32 => sign(&[I32.times(2), FLOAT.bits(64)]),
    Length Distance =>
        sign(&[FLOAT, FLOATS.same_component(), FLOATS.same_component().same_lanes().to(1)]),
    Cross => sign(&[FLOATS.times(3), RESULT, RESULT]),
    Refract => sign(&[FLOATS, RESULT, RESULT, FLOAT]),
    InterpolateAtCentroid => interpolation(&[NARROW]),
    InterpolateAtSample => interpolation(&[NARROW, SKIP, I32]),
    InterpolateAtOffset => interpolation(&[NARROW, SKIP, NARROW.times(2)]),
};

const FAMILIES: Families = &[(Kind::ExtendedInstruction, RULES)];
pub static TABLE: Table<128, { rule_count(FAMILIES) }> = Table::new(FAMILIES);

fn square(at: &Site<'_>) -> Check {
    at.expect(at.ty(5).count == at.part(at.ty(5)).count, 5, "a square matrix")
}

/// `spirv-val` takes floats of any encoding here.
fn inverse(at: &Site<'_>) -> Check {
    square(at)?;
    at.advise(Kind::ExtendedInstruction, at.result_is(MATRIX))
}

fn whole_part(at: &Site<'_>) -> Check {
    at.expect(at.pointee(at.ty(6)) == at.result(), 6, "a pointer to the result's type")
}

fn exponent(at: &Site<'_>, position: usize, ty: &Type) -> Check {
    let is_short = ty.is(INTS.bits(16)) && at.has_extension("SPV_AMD_gpu_shader_int16");
    let fits = (ty.is(INTS.bits(32)) || is_short) && ty.count == at.ty(5).count;
    at.expect(fits, position, "a 32-bit integer exponent for each component")
}

fn two_results(at: &Site<'_>) -> Check {
    let (result, input) = (at.result(), at.ty(5));
    at.expect(
        result.count == 2 && at.member(result, 0) == input,
        1,
        "a struct of two members, the first of the operand's type",
    )?;
    match at.word(4) {
        crate::ext::glsl_std_450::ModfStruct::NUMBER => {
            at.expect(at.member(result, 1) == input, 1, "two members of the operand's type")
        }
        _ => exponent(at, 1, at.member(result, 1)),
    }
}

fn interpolant(at: &Site<'_>) -> Check {
    at.needs(true, 4, Capability::InterpolationFunction)?;
    if at.result().width == 16 || at.ty(6).width == 16 {
        let source = Cited::Other("SPV_AMD_gpu_shader_half_float");
        at.cite(
            at.has_extension("SPV_AMD_gpu_shader_half_float"),
            1,
            source,
            "32-bit floats, or this extension",
        )?;
    }
    // An HLSL compiler first passes the loaded value.
    let is_loaded =
        at.relaxes(Relaxation::BeforeHlslLegalization) && at.definition(5).opcode == Opcode::Load;
    let pointer = if is_loaded { at.origin(5).ty(3) } else { at.ty(5) };
    at.expect(
        pointer.storage == StorageClass::Input && at.pointee(pointer) == at.result(),
        5,
        "a pointer to an input of the result's type",
    )
}
