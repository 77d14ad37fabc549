//! The rules that tie a composite's length, or a cooperative matrix's shape, to the code that uses it.

use super::Values;
use crate::enums::{ComponentType, Scope};
use crate::eval::Constants;
use crate::reflect::tables::Key;
use crate::types::Types;
use crate::{Id, Instruction, Opcode, Result, op};

const MATCHING_LENGTH: &str = "the number of elements that the code gives";
const MATCHING_SHAPE: &str = "a size that matches that of the other operands";

/// The words of a cooperative matrix type, in `SPV_KHR_cooperative_matrix` and its NV form alike.
const SCOPE: usize = 3;
const ROWS: usize = 4;
const COLUMNS: usize = 5;
const USE: usize = 6;

/// Whether all rules on this common opcode are in this file.
#[inline]
pub(super) const fn is_subject(opcode: Opcode) -> bool {
    opcode.is_within(Opcode::CompositeConstruct, Opcode::CompositeInsert)
        || opcode.is_within(Opcode::ConvertFToU, Opcode::FConvert)
        || matches!(opcode, Opcode::ConstantComposite)
}

pub(super) fn check(values: &Values<'_>, raw: Instruction<'_>) -> Result<()> {
    match raw.opcode() {
        Opcode::ConstantComposite | Opcode::SpecConstantComposite | Opcode::CompositeConstruct => {
            constituents(values, raw.like())
        }
        Opcode::ConstantDataKHR | Opcode::SpecConstantDataKHR => data(values, raw.like()),
        Opcode::CompositeExtract => indexes(values, raw, raw.id(3), raw.repeated(4)),
        Opcode::CompositeInsert => indexes(values, raw, raw.id(4), raw.repeated(5)),
        Opcode::SpecConstantOp => match raw.like::<op::SpecConstantOp>().operation() {
            Ok(
                op::SpecOperation::CompositeExtract { composite, indexes: path }
                | op::SpecOperation::CompositeInsert { composite, indexes: path, .. },
            ) => indexes(values, raw, composite, path),
            _ => Ok(()),
        },
        Opcode::CooperativeMatrixMulAddKHR | Opcode::CooperativeMatrixMulAddNV => {
            matrix_product(values, raw)
        }
        Opcode::CooperativeVectorMatrixMulNV => vector_product(values, raw, 8),
        Opcode::CooperativeVectorMatrixMulAddNV => vector_product(values, raw, 11),
        Opcode::BitCastArrayQCOM
        | Opcode::CompositeConstructCoopMatQCOM
        | Opcode::CompositeExtractCoopMatQCOM => same_bits(values, raw),
        opcode if opcode.is_within(Opcode::ConvertFToU, Opcode::FConvert) => {
            conversion(values, raw)
        }
        _ => Ok(()),
    }
}

/// The constant that is the length of an array or of a long vector.
pub(super) fn length_of(ty: Instruction<'_>) -> Option<Id> {
    let array = ty.cast().map(op::TypeArray::length);
    array.or_else(|| ty.cast().map(op::TypeVectorIdEXT::component_count))
}

fn result_type<'r>(values: &Values<'r>, raw: Instruction<'_>) -> Option<Instruction<'r>> {
    values.context.definition(raw.result_type()?)
}

/// There is one for each element, but a vector may be made of shorter ones (`OpCompositeConstruct`).
fn constituents(values: &Values<'_>, composite: op::ConstantComposite<'_>) -> Result<()> {
    let raw = composite.raw();
    let Some(ty) = result_type(values, raw) else { return Ok(()) };
    let Some(length) = length_of(ty).filter(|length| values.is_chosen(*length)) else {
        return Ok(());
    };
    let elements_in = |part: &Id| match values.type_of(*part) {
        _ if ty.opcode() == Opcode::TypeArray => Some(1),
        Some(part) if part.opcode() == Opcode::TypeVectorIdEXT => values.get(length_of(part)?),
        part => Some(part?.cast().map_or(1, op::TypeVector::component_count).into()),
    };
    let given: Option<i128> = composite.constituents().iter().map(elements_in).sum();
    values.require(length, |length| given.is_none_or(|given| given == length), raw, MATCHING_LENGTH)
}

/// The data has just the words that its array takes (`SPV_KHR_constant_data`).
fn data(values: &Values<'_>, data: op::ConstantDataKHR<'_>) -> Result<()> {
    let raw = data.raw();
    // Through a `SpecId`, a pipeline brings data of the right length. Only where the data is left
    // open beside a length that is not does its default have to fit.
    let id = data.result_id();
    if values.context.decorations(id).has(Key::SpecId) && values.is_chosen(id) {
        return Ok(());
    }
    let Some(array) = result_type(values, raw).and_then(Instruction::cast::<op::TypeArray>) else {
        return Ok(());
    };
    let Some(element) = values.context.readable_number(array.element_type()) else {
        return Ok(());
    };
    let fits = |length: i128| {
        (length * i128::from(element.width()) + 31) / 32 == data.data().len() as i128
    };
    values.require(array.length(), fits, raw, "the length of the constant data")
}

/// A literal index lies within its composite (`OpCompositeExtract`).
fn indexes(values: &Values<'_>, raw: Instruction<'_>, composite: Id, path: &[u32]) -> Result<()> {
    let mut outer = values.type_of(composite);
    for index in path {
        let Some(ty) = outer else { break };
        if let Some(length) = length_of(ty) {
            let expected = "a length that holds the element which the code names";
            values.require(length, |length| i128::from(*index) < length, raw, expected)?;
        }
        let inner = ty.result_id().and_then(|ty| values.context.composite_type(ty, *index));
        outer = inner.and_then(|(_, inner)| values.context.definition(inner));
    }
    Ok(())
}

fn agree(values: &Values<'_>, raw: Instruction<'_>, pair: [Id; 2]) -> Result<()> {
    values.relate(pair, |one, other| one == other, raw, MATCHING_SHAPE)
}

fn is_matrix(ty: &Instruction<'_>) -> bool {
    matches!(ty.opcode(), Opcode::TypeCooperativeMatrixKHR | Opcode::TypeCooperativeMatrixNV)
}

/// A conversion keeps the shape.
fn conversion(values: &Values<'_>, raw: Instruction<'_>) -> Result<()> {
    let Some((to, from)) = result_type(values, raw).zip(values.type_of(raw.id(3))) else {
        return Ok(());
    };
    if is_matrix(&to) && is_matrix(&from) {
        let same = |word| agree(values, raw, [to.id(word), from.id(word)]);
        return [SCOPE, ROWS, COLUMNS].into_iter().try_for_each(same);
    }
    length_of(to).zip(length_of(from)).map_or(Ok(()), |(to, from)| agree(values, raw, [to, from]))
}

/// The result has as many bits as the operand (`SPV_QCOM_cooperative_matrix_conversion`).
fn same_bits(values: &Values<'_>, raw: Instruction<'_>) -> Result<()> {
    let Some((to, from)) = result_type(values, raw).zip(values.type_of(raw.id(3))) else {
        return Ok(());
    };
    let width = |ty: Instruction<'_>| {
        values.context.readable_number(ty.id(2)).map_or(0, |element| i128::from(element.width()))
    };
    // Of a matrix, an invocation converts one column if its use is B, and else one row.
    let length = |ty: Instruction<'_>| match values.get(ty.id(USE)) {
        _ if !is_matrix(&ty) => length_of(ty).unwrap_or(Id(0)),
        Some(1) => ty.id(ROWS),
        Some(_) => ty.id(COLUMNS),
        None => Id(0),
    };
    for matrix in [to, from].into_iter().filter(is_matrix) {
        let is_subgroup = |scope| scope == i128::from(Scope::Subgroup.0);
        values.require(matrix.id(SCOPE), is_subgroup, raw, "the scope Subgroup")?;
        if matches!(values.get(matrix.id(USE)), Some(0 | 1)) {
            let fits = |length| length * width(matrix) == 256;
            values.require(length(matrix), fits, raw, "the number of components in 256 bits")?;
        }
    }
    let is_same = |to_length, from_length| to_length * width(to) == from_length * width(from);
    values.relate([length(to), length(from)], is_same, raw, MATCHING_SHAPE)
}

/// An M × K matrix times a K × N one, plus an M × N one (`OpCooperativeMatrixMulAddKHR`).
fn matrix_product(values: &Values<'_>, raw: Instruction<'_>) -> Result<()> {
    let types = [2, 3, 4, 5].map(|word| values.type_of(raw.id(word)).filter(is_matrix));
    let [Some(result), Some(a), Some(b), Some(c)] = types else { return Ok(()) };
    agree(values, raw, [a.id(COLUMNS), b.id(ROWS)])?;
    let same_as_result =
        [(a, SCOPE), (a, ROWS), (b, SCOPE), (b, COLUMNS), (c, SCOPE), (c, ROWS), (c, COLUMNS)];
    for (operand, word) in same_as_result {
        agree(values, raw, [operand.id(word), result.id(word)])?;
    }
    for (operand, role) in [(a, 0), (b, 1), (c, 2), (result, 2)] {
        values.require(
            operand.id(USE),
            |found| found == role,
            raw,
            "the use that its operand has",
        )?;
    }
    Ok(())
}

/// M is the result's length, and K the input's unless that is packed (`SPV_NV_cooperative_vector`).
fn vector_product(values: &Values<'_>, raw: Instruction<'_>, m_word: usize) -> Result<()> {
    let packed = [ComponentType::SignedInt8PackedNV, ComponentType::UnsignedInt8PackedNV];
    let is_plain = |found| packed.iter().all(|packed| i128::from(packed.0) != found);
    let input = values.type_of(raw.id(3)).filter(|_| values.get(raw.id(4)).is_some_and(is_plain));
    for (ty, word) in [(result_type(values, raw), m_word), (input, m_word + 1)] {
        ty.and_then(length_of)
            .map_or(Ok(()), |length| agree(values, raw, [length, raw.id(word)]))?;
    }
    Ok(())
}
