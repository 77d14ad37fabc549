//! Cooperative vectors (`SPV_NV_cooperative_vector`).

use super::cooperative::{SHARED_MEMORY, agree, is_in_shared_memory};
use super::memory::{self, Direction, accessing};
use super::prelude::*;
use crate::enums::ComponentType;

const VECTOR: Term = typed(Opcode::TypeVectorIdEXT);
const CHOICE: Term = I32.constant();

pub const RULES: &[Row] = rules! {
    CooperativeVectorLoadNV =>
        accessing(&[VECTOR, POINTER, I32_OR_64]).then(|at| transfer(at, 3, 5, Direction::Read)),
    CooperativeVectorStoreNV =>
        accessing(&[SKIP, POINTER, I32_OR_64, VECTOR])
        .then(|at| transfer(at, 1, 4, Direction::Write)),
    CooperativeVectorReduceSumAccumulateNV =>
        accessing(&[SKIP, POINTER, I32_OR_64, VECTOR]).then(|at| array(at, 1)),
    CooperativeVectorOuterProductAccumulateNV =>
        accessing(&[SKIP, POINTER, I32_OR_64, VECTOR, VECTOR.same_component().to(3), I32, I32, I32])
        .then(|at| array(at, 1)),
    CooperativeVectorMatrixMulNV =>
        accessing(&[
            VECTOR, SKIP, CHOICE, POINTER, I32_OR_64, CHOICE, CHOICE, CHOICE, CHOICE,
            BOOL.constant(),
        ])
        .then(|at| multiply(at, 8)),
    CooperativeVectorMatrixMulAddNV =>
        accessing(&[
            VECTOR, SKIP, CHOICE, POINTER, I32_OR_64, CHOICE, POINTER, I32_OR_64, CHOICE, CHOICE,
            CHOICE, CHOICE, BOOL.constant(),
        ])
        .then(|at| array(at, 8).and_then(|()| multiply(at, 11))),
};

fn array(at: &Site<'_>, position: usize) -> Check {
    let pointer = memory::pointer(at, position)?;
    at.expect(is_in_shared_memory(pointer), position, SHARED_MEMORY)?;
    let is_array = at.part(pointer).is_array() && at.part(at.part(pointer)).is(NUMBERS);
    at.expect(is_array, position, "a pointer to an array of scalars or vectors")
}

fn transfer(at: &Site<'_>, position: usize, mask: usize, direction: Direction) -> Check {
    array(at, position)?;
    if at.has(mask) {
        memory::operands(at, mask, at.ty(position), at.named(0), direction)
    } else {
        Ok(())
    }
}

/// The matrix's count of rows is at `rows`, and that of its columns follows. Its stride is last.
fn multiply(at: &Site<'_>, rows: usize) -> Check {
    array(at, 5)?;
    let result = at.result();
    at.expect(
        result.is(INTS.bits(32)) || result.is(ALL_FLOATS.bits(16).or(F32)),
        1,
        "32-bit integers, or floats of 16 or 32 bits",
    )?;
    let fits = result.count == 0 || agree(at.integer(rows), Some(u64::from(result.count)));
    at.expect(fits, rows, "the result's count of components")?;
    let is_plain = at.integer(4).is_some_and(|kind| !among!(ComponentType(kind as u32), ComponentType: SignedInt8PackedNV UnsignedInt8PackedNV));
    // `spirv-val` takes any type that has a second operand, and reads that as the id of a count.
    let input = at.site_at(at.ty(3).offset);
    at.advise_if(!is_plain || input.has(3), Kind::Operand, at.is(3, VECTOR))?;
    if at.has(rows + 4) {
        at.advise(Kind::Operand, at.is(rows + 4, I32))?;
    }
    let is_free = !is_plain || among!(input.opcode(), Opcode: TypeVector TypeMatrix);
    let fits = is_free || agree(input.integer(3), at.integer(rows + 1));
    at.expect(fits, rows + 1, "the input's count of components")
}
