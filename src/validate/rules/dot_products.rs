//! Dot products: of floats, of integers (`SPV_KHR_integer_dot_product`), and of floats with a wider sum
//! (`SPV_VALVE_mixed_float_dot_product`).

use super::prelude::*;

const COMPONENTS: Term = ALL_FLOATS.vector().same_component();
const HALVES: Term = ALL_FLOATS.bits(16).vector();
const QUARTERS: Term = ALL_FLOATS.bits(8).vector();
const LIKE_FIRST: Term = INTS.same_width().to(1);

pub const RULES: &[Row] = rules! {
    Dot => sign(&[ALL_FLOATS.scalar(), COMPONENTS, COMPONENTS.same_lanes().to(1)]).then(floats),
    SDot SUDot => sign(&[INT, INTS, LIKE_FIRST]).then(integers),
    UDot => sign(&[UINT, INTS, LIKE_FIRST]).then(integers),
    SDotAccSat SUDotAccSat => sign(&[INT, INTS, LIKE_FIRST, RESULT]).then(integers),
    UDotAccSat => sign(&[UINT, INTS, LIKE_FIRST, RESULT]).then(integers),
    FDot2MixAcc32VALVE => sign(&[F32, HALVES, HALVES.same_component().to(1), RESULT])
        .then(|at| halves(at, Capability::DotProductFloat16AccFloat32VALVE)),
    FDot2MixAcc16VALVE =>
        sign(&[ALL_FLOATS.scalar(), HALVES.same_component(), HALVES.same_component(), RESULT])
        .then(|at| halves(at, Capability::DotProductFloat16AccFloat16VALVE)),
    FDot4MixAcc32VALVE => sign(&[F32, QUARTERS, QUARTERS, RESULT]).then(|at| lengths(at, 4)),
};

fn floats(at: &Site<'_>) -> Check {
    let class = at.result().class;
    at.expect(
        !class.intersects(Class::FLOAT8 | Class::MICROSCALING),
        1,
        "a float of at least 16 bits",
    )?;
    at.needs(class.contains(Class::BFLOAT), 1, Capability::BFloat16DotProductKHR)
}

fn integers(at: &Site<'_>) -> Check {
    let (input, opcode) = (at.ty(3), at.opcode());
    let is_alike = input.is_vector() == at.ty(4).is_vector() && input.may_count(at.ty(4).count);
    at.expect(is_alike, 4, "as many components as the first operand")?;
    let format = if among!(opcode, Opcode: SDot UDot SUDot) { 5 } else { 6 };
    if !input.is_vector() {
        at.is(3, I32)?;
        at.expect(at.has(format), format, "a packed format, since the vectors are scalars")?;
        at.expect(at.result().width >= 8, 1, "a width of at least 8")?;
        return at.needs(true, 3, Capability::DotProductInput4x8BitPacked);
    }
    if !(input.is(INTS.bits(8).times(4)) && at.declares(Capability::DotProductInput4x8Bit)) {
        at.needs(true, 3, Capability::DotProductInputAll)?;
    }
    at.expect(
        at.result().width >= input.width,
        1,
        "at least the width of the vectors' components",
    )?;
    if among!(opcode, Opcode: UDot UDotAccSat) {
        at.is(3, UINTS)?;
    }
    if among!(opcode, Opcode: SDot SDotAccSat) { Ok(()) } else { at.is(4, UINTS) }
}

/// `spirv-val` is content if one of the two vectors may have the count.
fn lengths(at: &Site<'_>, count: u32) -> Check {
    let (first, second) = (at.ty(3).may_count(count), at.ty(4).may_count(count));
    let verdict = at.expect(first && second, 3, "two vectors of the length in the opcode's name");
    at.advise_if(first || second, Kind::Operand, verdict)
}

fn halves(at: &Site<'_>, for_ieee: Capability) -> Check {
    lengths(at, 2)?;
    let is_ieee = at.ty(3).is(FLOATS);
    at.needs(true, 3, if is_ieee { for_ieee } else { Capability::DotProductBFloat16AccVALVE })
}
