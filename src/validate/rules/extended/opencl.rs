//! OpenCL.std. An extended instruction's first operand is at word 5.

use super::super::kernels::is_size;
use super::super::prelude::*;
use crate::enums::AddressingModel;

const VALUES: Term = INTS.or(FLOATS);
const EXPONENTS: Term = INTS.bits(32).same_lanes();
const SHUFFLED: Term = VALUES.times(2).or(VALUES.times(4)).or(VALUES.times(8));

const fn math(signature: &'static [Term]) -> Rule {
    sign(signature).then(result_length)
}

const RULES: &[Row] = rules! { in opencl_std:
    Acos Acosh Acospi Asin Asinh Asinpi Atan Atan2 Atanh Atanpi Atan2pi Cbrt Ceil Copysign Cos Cosh
    Cospi Erfc Erf Exp Exp2 Exp10 Expm1 Fabs Fdim Floor Fma Fmax Fmin Fmod Hypot Lgamma Log Log2
    Log10 Log1p Logb Mad Maxmag Minmag Nextafter Pow Powr Remainder Rint Round Rsqrt Sin Sinh Sinpi
    Sqrt Tan Tanh Tanpi Tgamma Trunc HalfCos HalfDivide HalfExp HalfExp2 HalfExp10 HalfLog HalfLog2
    HalfLog10 HalfPowr HalfRecip HalfRsqrt HalfSin HalfSqrt HalfTan NativeCos NativeDivide NativeExp
    NativeExp2 NativeExp10 NativeLog NativeLog2 NativeLog10 NativePowr NativeRecip NativeRsqrt
    NativeSin NativeSqrt NativeTan Fclamp Degrees FmaxCommon FminCommon Mix Radians Step Smoothstep
    Sign => math(&[FLOATS, RESULT, RESULT, RESULT]),
    Fract Modf Sincos => sign(&[FLOATS, RESULT]).taking_pointers().then(second_result),
    Frexp LgammaR => sign(&[FLOATS, RESULT]).taking_pointers().then(|at| exponents(at, 6)),
    Remquo => sign(&[FLOATS, RESULT, RESULT]).taking_pointers().then(|at| exponents(at, 7)),
    Ilogb => math(&[INTS.bits(32), FLOATS.same_lanes()]),
    Ldexp Pown Rootn => math(&[FLOATS, RESULT, EXPONENTS]),
    Nan => math(&[FLOATS, INTS.alike()]),
    Cross => sign(&[FLOATS.times(3).or(FLOATS.times(4)), RESULT, RESULT]),
    Length FastLength Distance FastDistance =>
        sign(&[FLOAT, FLOATS.same_component(), same_as(1)]).then(short),
    Normalize FastNormalize => sign(&[FLOATS, RESULT]).then(short),

    SAbs UAbs SAbsDiff UAbsDiff SAddSat UAddSat SHadd UHadd SRhadd URhadd SClamp UClamp Clz Ctz
    SMadHi UMadHi SMadSat UMadSat SMax UMax SMin UMin SMulHi UMulHi Rotate SSubSat USubSat
    Popcount => math(&[INTS, RESULT, RESULT, RESULT]),
    SMad24 UMad24 SMul24 UMul24 => math(&[INTS.bits(32), RESULT, RESULT, RESULT]),
    UUpsample SUpsample =>
        sign(&[INTS.bits(16).or(INTS.bits(32)).or(INTS.bits(64)), INTS.same_lanes(), same_as(1)])
        .then(upsample),
    Bitselect => math(&[VALUES, RESULT, RESULT, RESULT]),
    Select => math(&[VALUES, RESULT, RESULT, INTS.alike()]),
    Shuffle => sign(&[SHUFFLED, SHUFFLED.same_component(), INTS.vector().alike()]),
    Shuffle2 => sign(&[SHUFFLED, SHUFFLED.same_component(), same_as(1), INTS.vector().alike()]),

    Vloadn => sign(&[VALUES.vector()]).then(|at| load(at, Some(at.result()))),
    VloadHalf => sign(&[FLOAT]).then(|at| load(at, None)),
    VloadHalfn VloadaHalfn => sign(&[FLOATS.vector()]).then(|at| load(at, None)),
    Vstoren => sign(&[VOID, VALUES.vector()]).then(|at| store(at, Some(at.ty(5)))),
    VstoreHalf VstoreHalfR => sign(&[VOID, F32.or(FLOAT.bits(64))]).then(|at| store(at, None)),
    VstoreHalfn VstoreHalfnR VstoreaHalfn VstoreaHalfnR =>
        sign(&[VOID, F32.or(FLOAT.bits(64)).vector()]).then(|at| store(at, None)),
    Printf => sign(&[I32, POINTER]).then(printf),
    Prefetch => sign(&[VOID, POINTER]).then(prefetch),
};

const FAMILIES: Families = &[(Kind::ExtendedInstruction, RULES)];
pub static TABLE: Table<256, { rule_count(FAMILIES) }> = Table::new(FAMILIES);

/// The set has no long vectors but those of 8 and 16 components.
fn length(at: &Site<'_>, position: usize, ty: &Type) -> Check {
    at.expect(matches!(ty.count, 0..=4 | 8 | 16), position, "at most 4 components, or 8 or 16")
}

fn result_length(at: &Site<'_>) -> Check {
    length(at, 1, at.result())
}

/// The geometric functions. `spirv-val` also takes a vector of one component.
fn short(at: &Site<'_>) -> Check {
    let ty = at.ty(5);
    let fits = !ty.is_vector() || matches!(ty.count, 0 | 2..=4);
    let verdict = at.expect(fits, 5, "a scalar, or 2 to 4 components");
    at.advise_if(ty.count == 1, Kind::ExtendedInstruction, verdict)
}

fn upsample(at: &Site<'_>) -> Check {
    result_length(at)?;
    at.expect(at.ty(5).width == at.result().width / 2, 5, "half the width of the result")
}

fn writable(at: &Site<'_>, position: usize) -> Check {
    let is_writable =
        among!(at.ty(position).storage, StorageClass: Generic CrossWorkgroup Workgroup Function);
    at.expect(
        is_writable,
        position,
        "a pointer into Generic, CrossWorkgroup, Workgroup or Function",
    )
}

fn readable(at: &Site<'_>, position: usize) -> Check {
    if at.ty(position).storage == StorageClass::UniformConstant {
        Ok(())
    } else {
        writable(at, position)
    }
}

/// Whether the pointer at a position is untyped, or points to a type that passes the test.
fn points_to(at: &Site<'_>, position: usize, test: impl Fn(&Type) -> bool) -> bool {
    at.ty(position).is_untyped_pointer() || test(at.pointee(at.ty(position)))
}

fn second_result(at: &Site<'_>) -> Check {
    result_length(at)?;
    writable(at, 6)?;
    at.expect(points_to(at, 6, |ty| ty == at.result()), 6, "a pointer to the result's type")
}

fn exponents(at: &Site<'_>, position: usize) -> Check {
    result_length(at)?;
    writable(at, position)?;
    let fits = points_to(at, position, |ty| ty.is(EXPONENTS) && ty.count == at.result().count);
    at.expect(fits, position, "a pointer to a 32-bit integer for each component")
}

fn size(at: &Site<'_>, position: usize) -> Check {
    let is_physical = among!(at.addressing, AddressingModel: Physical32 Physical64);
    at.expect(is_physical, 4, "this instruction only with physical addressing")?;
    is_size(at, position)
}

/// The offset is at `position`, and the pointer follows. It points to a vector's components, or to halves.
fn memory(at: &Site<'_>, position: usize, vector: Option<&Type>) -> Check {
    size(at, position)?;
    match vector {
        Some(vector) => at.expect(
            at.pointee(at.ty(position + 1)).row == vector.part,
            position + 1,
            "a pointer to the vector's component type",
        ),
        // `spirv-val` takes a bfloat for a half.
        None => at.advise_if(
            at.pointee(at.ty(position + 1)).is(ALL_FLOATS.scalar().bits(16)),
            Kind::ExtendedInstruction,
            at.expect(
                points_to(at, position + 1, |ty| ty.is(FLOAT.bits(16))),
                position + 1,
                "a pointer to a 16-bit float",
            ),
        ),
    }
}

fn load(at: &Site<'_>, vector: Option<&Type>) -> Check {
    result_length(at)?;
    readable(at, 6)?;
    memory(at, 5, vector)?;
    at.expect(!at.has(7) || at.word(7) == at.result().count, 7, "the result's count of components")
}

fn store(at: &Site<'_>, vector: Option<&Type>) -> Check {
    length(at, 5, at.ty(5))?;
    writable(at, 7)?;
    memory(at, 6, vector)
}

fn printf(at: &Site<'_>) -> Check {
    if at.has_extension("SPV_EXT_relaxed_printf_string_address_space") {
        readable(at, 5)?;
    } else {
        at.expect(
            at.ty(5).storage == StorageClass::UniformConstant,
            5,
            "a pointer into UniformConstant",
        )?;
    }
    (6..at.end()).try_for_each(|position| {
        let ty = at.ty(position);
        let verdict =
            at.expect(!ty.class.intersects(Class::ENCODED), position, "no float with an encoding");
        // `spirv-val` looks only at scalars and vectors.
        at.advise_if(!ty.is(ALL_FLOATS), Kind::ExtendedInstruction, verdict)
    })?;
    at.expect(
        points_to(at, 5, |ty| at.element_or_self(ty).is(INT.bits(8))),
        5,
        "a pointer to 8-bit integers",
    )
}

fn prefetch(at: &Site<'_>) -> Check {
    at.expect(
        at.ty(5).storage == StorageClass::CrossWorkgroup,
        5,
        "a pointer into CrossWorkgroup",
    )?;
    let pointee = at.pointee(at.ty(5));
    let verdict = at.expect(pointee.is(VALUES), 5, "a pointer to a scalar or a vector of numbers");
    // `spirv-val` takes floats of any encoding here.
    at.advise_if(pointee.is(ALL_FLOATS), Kind::ExtendedInstruction, verdict)?;
    length(at, 5, pointee)?;
    size(at, 6)
}
