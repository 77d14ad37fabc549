//! Tensor layouts and views, and loading matrices through them (`SPV_NV_tensor_addressing` and
//! `SPV_NV_cooperative_matrix2`).

use super::cooperative::{MATRIX, SHARED_MEMORY, is_in_shared_memory};
use super::functions::type_of_function;
use super::memory::{self, Direction, accessing};
use super::prelude::*;
use crate::enums::{TensorAddressingOperands as Addressing, TensorClampMode};

const LAYOUT: Term = typed(Opcode::TypeTensorLayoutNV);
const VIEW: Term = typed(Opcode::TypeTensorViewNV);

pub const RULES: &[Row] = rules! {
    CreateTensorLayoutNV => sign(&[LAYOUT]),
    CreateTensorViewNV => sign(&[VIEW]),
    TensorLayoutSetDimensionNV TensorLayoutSetStrideNV TensorLayoutSetBlockSizeNV =>
        sign(&[LAYOUT, RESULT]).then(|at| for_each_dimension(at, 1)),
    TensorLayoutSliceNV => sign(&[LAYOUT, RESULT]).then(|at| for_each_dimension(at, 2)),
    TensorLayoutSetClampValueNV => sign(&[LAYOUT, RESULT, I32]),
    TensorViewSetDimensionNV TensorViewSetStrideNV =>
        sign(&[VIEW, RESULT]).then(|at| for_each_dimension(at, 1)),
    TensorViewSetClipNV => sign(&[VIEW, RESULT, I32, I32, I32, I32]),
    CooperativeMatrixLoadTensorNV =>
        accessing(&[MATRIX, POINTER, RESULT, LAYOUT])
        .taking(Marks::FUNCTION).ahead_from(7).then(|at| access(at, 3, Direction::Read)),
    CooperativeMatrixStoreTensorNV => accessing(&[SKIP, POINTER, MATRIX, LAYOUT])
        .then(|at| access(at, 1, Direction::Write)),
};

pub fn layout_or_view_type(at: &Site<'_>, ty: &mut Type) -> Check {
    at.is(2, I32)?;
    at.expect(
        at.integer(2).is_none_or(|dimensions| (1..=5).contains(&dimensions)),
        2,
        "from 1 to 5 dimensions",
    )?;
    ty.count = at.integer(2).unwrap_or(0) as u32;
    ty.contents = Contents::NOT_NULLABLE;
    if at.opcode() == Opcode::TypeTensorLayoutNV {
        at.is(3, I32)?;
        return at.expect(
            at.integer(3).is_none_or(|mode| TensorClampMode(mode as u32).name().is_some()),
            3,
            "a clamp mode",
        );
    }
    at.is(3, BOOL)?;
    at.expect(
        ty.count == 0 || ty.count as usize == at.end() - 4,
        2,
        "the count of the operands that follow",
    )?;
    let mut taken = 0u64;
    for position in 4..at.end() {
        at.is(position, I32)?;
        let Some(dimension) = at.integer(position) else { continue };
        let is_new = dimension < (at.end() as u64 - 4).min(64) && taken >> dimension & 1 == 0;
        at.expect(is_new, position, "a dimension that is not listed yet")?;
        taken |= 1 << dimension;
    }
    Ok(())
}

fn for_each_dimension(at: &Site<'_>, operands: u32) -> Check {
    let (expected, given) = (at.result().count * operands, at.end() as u32 - 4);
    if expected != 0 && expected != given {
        let expected = Expected::Number("a count of further operands of", expected.into());
        return Err(at.fail_with(Cited::Own, 0, expected, Found::Number(given.into())));
    }
    (4..at.end()).try_for_each(|position| at.is(position, I32))
}

fn access(at: &Site<'_>, position: usize, direction: Direction) -> Check {
    let pointer = memory::pointer(at, position)?;
    at.expect(is_in_shared_memory(pointer), position, SHARED_MEMORY)?;
    at.expect(!pointer.is_untyped_pointer(), position, "a typed pointer")?;
    memory::operands(at, position + 3, pointer, at.named(0), direction)?;
    let mask = memory::after_operands(at, position + 3);
    let (bits, mut next) = (Addressing(at.word(mask)), mask + 1);
    if bits.contains(Addressing::TensorView) {
        at.is(next, VIEW)?;
        next += 1;
    }
    if (bits & (Addressing::DecodeFunc | Addressing::DecodeVectorFunc)).is_empty() {
        return Ok(());
    }
    at.expect(
        direction == Direction::Read && bits.contains(Addressing::DecodeFunc),
        mask,
        "decoding only in a load, and with DecodeFunc",
    )?;
    let (component, layout) = (at.part(at.result()), at.ty(position + 2));
    at.expect(
        decoder(at, next, layout)? == component,
        next,
        "a function that returns the matrix's component type",
    )?;
    if bits.contains(Addressing::DecodeVectorFunc) {
        let result = decoder(at, next + 1, layout)?;
        let is_vector = result.is_vector()
            && result.part == component.row
            && matches!(result.count, 0 | 2 | 4 | 8);
        at.expect(
            is_vector,
            next + 1,
            "a function that returns 2, 4 or 8 of the matrix's components",
        )?;
    }
    Ok(())
}

/// Checks the parameters of a function that decodes a block, and gives its return type.
fn decoder<'s>(at: &Site<'s>, position: usize, layout: &Type) -> Check<&'s Type> {
    let function = type_of_function(at, position)?;
    let is_coordinate = |ty: &Type| ty.opcode == Opcode::TypeArray && ty.may_count(layout.count);
    let takes_address = function.named(3).storage == StorageClass::PhysicalStorageBuffer;
    let expected = "a function of an address and two arrays, with an integer for each dimension";
    at.expect(
        takes_address && is_coordinate(function.named(4)) && is_coordinate(function.named(5)),
        position,
        expected,
    )?;
    let has_integers = [4, 5].iter().all(|array| at.part(function.named(*array)).is(I32));
    at.advise(Kind::Operand, at.expect(has_integers, position, expected))?;
    Ok(function.named(2))
}
