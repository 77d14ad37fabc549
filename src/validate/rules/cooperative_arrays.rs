//! Between cooperative matrices and arrays (`SPV_QCOM_cooperative_matrix_conversion`).

use super::cooperative::{MATRIX, Shape, agree};
use super::prelude::*;
use crate::enums::{CooperativeMatrixUse as Use, Scope};

const ARRAY: Term = typed(Opcode::TypeArray);
const ELEMENT: Term = INTS.bits(32).or(FLOATS.bits(16));

pub const RULES: &[Row] = rules! {
    BitCastArrayQCOM => sign(&[ARRAY, ARRAY]).then(bitcast),
    ExtractSubArrayQCOM => sign(&[ARRAY, ARRAY]).then(sub_array),
    CompositeConstructCoopMatQCOM =>
        sign(&[MATRIX, ARRAY]).then(|at| lines(at, (1, at.result()), (3, at.ty(3)))),
    CompositeExtractCoopMatQCOM =>
        sign(&[ARRAY, MATRIX]).then(|at| lines(at, (3, at.ty(3)), (1, at.result()))),
};

fn has_plain_elements(at: &Site<'_>, position: usize, array: &Type) -> Check {
    let element = at.part(array);
    at.expect(
        element.is(ELEMENT) && !element.is(INTS.bits(16)),
        position,
        "an array of 32-bit numbers or of 16-bit floats",
    )
}

fn bitcast(at: &Site<'_>) -> Check {
    has_plain_elements(at, 1, at.result())?;
    has_plain_elements(at, 3, at.ty(3))?;
    let bits = |array: &Type| {
        Some(u64::from(array.count) * u64::from(at.part(array).width)).filter(|bits| *bits > 0)
    };
    at.expect(agree(bits(at.result()), bits(at.ty(3))), 3, "as many bits in all as the result has")
}

fn sub_array(at: &Site<'_>) -> Check {
    has_plain_elements(at, 1, at.result())?;
    at.advise_if(!at.ty(4).is(ANY.scalar()), Kind::Operand, at.is(4, I32))?;
    at.expect(at.ty(3).part == at.result().part, 3, "an array with the result's type of element")
}

/// Each invocation's array is a row of the matrix or, for a matrix B, a column.
fn lines(
    at: &Site<'_>,
    (matrix_at, matrix): (usize, &Type),
    (array_at, array): (usize, &Type),
) -> Check {
    let (shape, component, element) = (Shape::of(at, matrix), at.part(matrix), at.part(array));
    at.expect(
        agree(shape.scope, Some(Scope::Subgroup.0.into())),
        matrix_at,
        "a matrix with the scope Subgroup",
    )?;
    let Some(purpose) = shape.purpose else {
        return at.expect(false, matrix_at, "a matrix whose use cannot be specialized");
    };
    let is_accumulator = purpose == Use::MatrixAccumulatorKHR;
    let is_allowed = component.is(F32.or(FLOAT.bits(16)))
        || component.is(if is_accumulator { I32 } else { INT.bits(8) });
    at.expect(is_allowed, matrix_at, "a matrix of floats, or of the integers that its use allows")?;
    let length = if purpose == Use::MatrixBKHR { shape.rows } else { shape.columns };
    let bits = length.map(|length| length.wrapping_mul(component.width.into()));
    at.expect(
        is_accumulator || agree(bits, Some(256)),
        matrix_at,
        "a matrix whose lines have 256 bits",
    )?;
    let verdict = at.expect(
        element == component || element.is(U32),
        array_at,
        "an array of the matrix's components, or of 32-bit unsigned integers",
    );
    at.advise_if(array_at == 1 && array.count == 0, Kind::Operand, verdict)?;
    let is_open = is_accumulator || array.count == 0 || element.is(U32);
    at.expect(is_open || length.is_some(), matrix_at, "a matrix whose lines have a fixed length")?;
    let bits = if is_accumulator { bits } else { Some(256) };
    let count = bits.and_then(|bits| bits.checked_div(u64::from(element.width)));
    let fits = array.count == 0 || agree(count, Some(u64::from(array.count)));
    at.expect(fits, array_at, "an array with as many bits as a line of the matrix")
}
