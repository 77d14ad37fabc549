//! Arithmetic, bits, comparisons and logic (specification, the description of each instruction).

use super::prelude::*;

const COOPERATIVE_INTS: Term = INTS.or_cooperative();
const COOPERATIVE_FLOATS: Term = FLOATS.or_cooperative();
const FLOAT_VECTOR: Term = FLOATS.vector();
const FLOAT_MATRIX: Term = FLOATS.matrix();

pub const RULES: &[Row] = rules! {
    FNegate => sign(&[COOPERATIVE_FLOATS, RESULT]),
    FAdd FSub FDiv => sign(&[COOPERATIVE_FLOATS, RESULT, RESULT]),
    FMul => sign(&[COOPERATIVE_FLOATS.not_nv(), RESULT, RESULT]),
    FRem FMod => sign(&[FLOATS, RESULT, RESULT]),
    FmaKHR => sign(&[COOPERATIVE_FLOATS, RESULT, RESULT, RESULT]),
    SNegate => sign(&[COOPERATIVE_INTS, COOPERATIVE_INTS.alike()]).then(integers),
    IMul => sign(&[COOPERATIVE_INTS.not_nv(), COOPERATIVE_INTS.alike(), COOPERATIVE_INTS.alike()])
        .then(integers),
    IAdd ISub SDiv => sign(&[COOPERATIVE_INTS, COOPERATIVE_INTS.alike(), COOPERATIVE_INTS.alike()])
        .then(integers),
    SRem SMod => sign(&[INTS, INTS.alike(), INTS.alike()]),
    UDiv => sign(&[UINTS.or_cooperative(), RESULT, RESULT]),
    UMod => sign(&[UINTS, RESULT, RESULT]),
    IAddCarry ISubBorrow UMulExtended => code(|at| with_two_results(at, UINTS)),
    SMulExtended => code(|at| with_two_results(at, INTS)),

    VectorTimesScalar => sign(&[FLOAT_VECTOR, RESULT, FLOAT.same_component()]),
    MatrixTimesScalar =>
        sign(&[
            FLOAT_MATRIX.or(INTS.or(FLOATS).cooperative()), RESULT,
            NUMBERS.scalar().same_component(),
        ]),
    VectorTimesMatrix =>
        sign(&[
            FLOAT_VECTOR, FLOAT_VECTOR.same_component(), FLOAT_MATRIX.same_component().same_lanes(),
        ])
        .then(|at| inner_sizes(at, at.ty(3).count, at.part(at.ty(4)).count)),
    MatrixTimesVector => sign(&[FLOAT_VECTOR, FLOAT_MATRIX, FLOAT_VECTOR.same_component()])
        .then(matrix_times_vector),
    MatrixTimesMatrix =>
        sign(&[FLOAT_MATRIX, FLOAT_MATRIX, FLOAT_MATRIX.same_component().same_lanes()])
        .then(matrix_times_matrix),
    OuterProduct => sign(&[FLOAT_MATRIX, ANY, FLOAT_VECTOR.same_component().same_lanes()])
        .then(|at| at.expect(
            at.ty(3) == at.part(at.result()), 3, "the type of the result's columns",
        )),

    ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical =>
        sign(&[INTS, INTS.alike(), INTS.same_lanes()]),
    BitwiseOr BitwiseXor BitwiseAnd => sign(&[INTS, INTS.alike(), INTS.alike()]),
    Not => sign(&[INTS, INTS.alike()]),
    BitFieldInsert => sign(&[INTS, RESULT, RESULT, INT, INT]).then(bit_field_width),
    BitFieldSExtract BitFieldUExtract => sign(&[INTS, RESULT, INT, INT]).then(bit_field_width),
    BitReverse => sign(&[INTS, RESULT]).then(bit_field_width),
    BitCount => sign(&[INTS, INTS.same_lanes()]).then(bit_field_width),

    Any All => sign(&[BOOL, BOOLS.vector()]),
    IsNan IsInf IsFinite IsNormal SignBitSet => sign(&[BOOLS, FLOATS.same_lanes()]),
    LessOrGreater Ordered Unordered FOrdEqual FUnordEqual FOrdNotEqual FUnordNotEqual FOrdLessThan
    FUnordLessThan FOrdGreaterThan FUnordGreaterThan FOrdLessThanEqual FUnordLessThanEqual
    FOrdGreaterThanEqual FUnordGreaterThanEqual => sign(&[BOOLS, FLOATS.same_lanes(), same_as(1)]),
    IEqual INotEqual UGreaterThan SGreaterThan UGreaterThanEqual SGreaterThanEqual ULessThan
    SLessThan ULessThanEqual SLessThanEqual =>
        sign(&[BOOLS, INTS.same_lanes(), INTS.alike().to(1)]),
    LogicalEqual LogicalNotEqual LogicalOr LogicalAnd => sign(&[BOOLS, RESULT, RESULT]),
    LogicalNot => sign(&[BOOLS, RESULT]),
    Select => sign(&[ANY, BOOLS, RESULT, RESULT]).then(select),

    AssumeTrueKHR => sign(&[SKIP, BOOL]),
    ExpectKHR => sign(&[INTS.or(BOOLS), RESULT, RESULT]),
};

#[inline(always)]
fn integers(at: &Site<'_>) -> Check {
    if at.result().opcode == Opcode::TypeVectorIdEXT { vectors_with_ids(at) } else { Ok(()) }
}

#[cold]
fn vectors_with_ids(at: &Site<'_>) -> Check {
    (3..at.end()).try_for_each(|position| at.is(position, typed(Opcode::TypeVectorIdEXT)))
}

fn with_two_results(at: &Site<'_>, term: Term) -> Check {
    let (result, member) = (at.result(), at.member(at.result(), 0));
    let is_pair = result.count == 2 && result.is_struct() && member == at.member(result, 1);
    at.expect(is_pair, 1, "a struct with two members of one type")?;
    at.type_is(member, 1, term)?;
    (3..5).try_for_each(|position| {
        at.expect(at.ty(position) == member, position, "the type of the result's members")
    })
}

fn inner_sizes(at: &Site<'_>, left_columns: u32, right_rows: u32) -> Check {
    at.expect(left_columns == right_rows, 4, "as many rows as the first operand has columns")
}

fn matrix_times_vector(at: &Site<'_>) -> Check {
    at.expect(
        at.part(at.ty(3)) == at.result(),
        3,
        "a matrix whose columns have the result's type",
    )?;
    inner_sizes(at, at.ty(3).count, at.ty(4).count)
}

fn matrix_times_matrix(at: &Site<'_>) -> Check {
    at.expect(at.ty(3).part == at.result().part, 3, "a matrix with the result's type of column")?;
    inner_sizes(at, at.ty(3).count, at.part(at.ty(4)).count)
}

fn bit_field_width(at: &Site<'_>) -> Check {
    let is_free = !at.is_vulkan() || at.relaxes(Relaxation::AllowVulkan32BitBitwise);
    let source = Cited::Other("VUID-RuntimeSpirv-None-10824");
    at.cite(
        is_free || at.ty(3).width == 32,
        3,
        source,
        "32-bit integers, or a device with maintenance9",
    )
}

fn select(at: &Site<'_>) -> Check {
    let (result, condition) = (at.result(), at.ty(3));
    let is_texture = among!(result.opcode, Opcode: TypeImage TypeSampler TypeSampledImage);
    at.needs(is_texture, 1, Capability::BindlessTextureNV)?;
    let is_simple = result.is(NUMBERS.or(BOOLS)) || result.is_pointer() || is_texture;
    let is_composite = among!(result.opcode, Opcode: TypeMatrix TypeArray TypeStruct);
    let expected = "a scalar, a vector, a pointer or, from SPIR-V 1.4, a composite";
    at.expect(is_simple || (is_composite && at.is_since(4)), 1, expected)?;
    let fits = match result.is_vector() {
        true => result.count == condition.count || (!condition.is_vector() && at.is_since(4)),
        false => !condition.is_vector(),
    };
    let verdict = at.expect(fits, 3, "a Boolean for each component of the result");
    at.advise_if(!result.is_vector() && condition.count == 1, Kind::Operand, verdict)
}
