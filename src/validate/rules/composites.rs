//! Building composites and taking them apart (specification, the description of each instruction).

use super::constants::is_computable;
use super::matching::{self, Likeness};
use super::prelude::*;

const SCALAR: Term = ANY.scalar();
const VECTOR: Term = ANY.vector();

pub const RULES: &[Row] = rules! {
    VectorExtractDynamic => sign(&[SCALAR, VECTOR.same_component(), INT]).then(is_computable),
    VectorInsertDynamic =>
        sign(&[VECTOR, RESULT, SCALAR.same_component(), INT]).then(is_computable),
    VectorShuffle =>
        sign(&[VECTOR, VECTOR.same_component(), VECTOR.same_component()]).then(shuffle),
    CompositeConstruct => code(construct),
    CompositeConstructReplicateEXT => code(|at| replicated(at).and_then(|()| is_computable(at))),
    CompositeExtract => code(extract).placed(union!(Places: BODY GRAPH)),
    CompositeInsert => sign(&[ANY, ANY, RESULT]).then(insert),
    CopyObject => sign(&[ANY, RESULT]).taking_pointers().giving_pointers().recording(copy),
    CopyLogical => code(copy_logical),
    Transpose => sign(&[ANY.matrix(), ANY.matrix().same_component()]).then(transpose),
};

#[inline(always)]
fn shuffle(at: &Site<'_>) -> Check {
    let is_whole = at.result().may_count(at.end() as u32 - 5) && at.has(5);
    at.expect(is_whole, 1, "a vector with as many components as are listed")?;
    let (first, second) = (at.ty(3).count, at.ty(4).count);
    for position in 5..at.end() {
        // The greatest number stands for a component that is undefined.
        let is_free = at.word(position) == u32::MAX || first == 0 || second == 0;
        let is_inside = u64::from(at.word(position)) < u64::from(first) + u64::from(second);
        if !is_free && !is_inside {
            absent_component(at, position)?;
        }
    }
    is_computable(at)
}

#[cold]
fn absent_component(at: &Site<'_>, position: usize) -> Check {
    // Where a vector's count is an id, `spirv-val` takes that id for the count.
    let count = |operand| u64::from(at.site_at(at.ty(operand).offset).word(3));
    let verdict = at.expect(false, position, "a component that one of the two vectors has");
    at.advise_if(u64::from(at.word(position)) < count(3) + count(4), Kind::Operand, verdict)
}

#[inline(always)]
fn construct(at: &Site<'_>) -> Check {
    let result = at.result();
    if !result.is_vector() {
        let is_specialized = result.opcode == Opcode::TypeArray && result.count == 0;
        at.advise_if(is_specialized, Kind::Operand, one_for_each_part(at))?;
        return is_computable(at);
    }
    let may_be_single =
        result.opcode == Opcode::TypeVectorIdEXT || at.declares(Capability::LongVectorEXT);
    at.expect(at.has(4) || may_be_single, 4, "at least two constituents for a vector")?;
    let mut given = 0u64;
    for position in 3..at.end() {
        let ty = at.ty(position);
        let is_vector = ty.opcode == Opcode::TypeVector;
        let is_component = ty.row == result.part || (is_vector && ty.part == result.part);
        at.expect(is_component, position, "the result's component type, or an OpTypeVector of it")?;
        given += u64::from(if is_vector { ty.count } else { 1 });
    }
    if result.count != 0 && given != result.count.into() {
        return wrong_count(at, result.count, given);
    }
    is_computable(at)
}

fn wrong_count(at: &Site<'_>, expected: u32, found: u64) -> Check {
    let expected = Expected::Number("a count of parts of", expected.into());
    Err(at.fail_with(Cited::Own, 0, expected, Found::Number(found)))
}

#[inline]
fn composite_result<'s>(at: &Site<'s>) -> Check<&'s Type> {
    let result = at.result();
    let is_sized = result.opcode.is_composite_type() && result.opcode != Opcode::TypeRuntimeArray;
    at.expect(is_sized, 1, "a composite type").map(|()| result)
}

/// The operands are the components, columns, elements or members of the result.
#[inline(always)]
pub fn one_for_each_part(at: &Site<'_>) -> Check {
    let result = composite_result(at)?;
    let count = if result.is_cooperative() { 1 } else { result.count };
    let given = at.end() as u64 - 3;
    if given != count.into() && (count != 0 || result.is_struct()) {
        return wrong_count(at, count, given);
    }
    for position in 3..at.end() {
        let part =
            if result.is_struct() { at.member(result, position - 3).row } else { result.part };
        let is_right = at.definition(position).ty == part;
        at.expect(is_right, position, "the type of this part of the result")?;
    }
    Ok(())
}

pub fn replicated(at: &Site<'_>) -> Check {
    if at.result().opcode == Opcode::TypeTensorARM {
        return super::tensors::constant(at, true);
    }
    let (result, value) = (composite_result(at)?, at.ty(3));
    at.spend(at.members(result).len())?;
    let fits = match result.is_struct() {
        true => at.members(result).iter().all(|member| *member == value.id),
        false => at.part(result) == value,
    };
    at.expect(fits, 3, "the type of every part of the result")
}

/// The type that the indexes after the composite at this position lead to.
#[inline(always)]
fn indexed<'s>(at: &Site<'s>, composite: usize) -> Check<&'s Type> {
    at.expect(at.has(composite + 1), composite + 1, "at least one index")?;
    // The option for access chains does not move this limit.
    let excess = composite + 256;
    at.section(!at.has(excess), excess, "2.17", "at most 255 indexes").of(at, Kind::Limit)?;
    let mut ty = at.ty(composite);
    for position in composite + 1..at.end() {
        let is_composite =
            ty.opcode.is_composite_type() || ty.opcode == Opcode::TypeNodePayloadArrayAMDX;
        at.expect(is_composite, position, "no more indexes, since the type has no parts")?;
        let index = at.word(position);
        if index >= ty.count && (ty.count != 0 || ty.is_struct()) {
            let expected = Expected::Number("an index below", ty.count.into());
            let verdict = Err(at.fail(Cited::Own, position, expected));
            at.advise_if(ty.opcode == Opcode::TypeVectorIdEXT, Kind::Operand, verdict)?;
        }
        ty = if ty.is_struct() {
            at.checker.member(ty, index as usize)
        } else {
            at.checker.part(ty)
        };
    }
    Ok(ty)
}

#[inline(always)]
fn extract(at: &Site<'_>) -> Check {
    at.expect(indexed(at, 3)? == at.result(), 1, "the type of the part that the indexes select")?;
    is_computable(at)
}

fn insert(at: &Site<'_>) -> Check {
    at.expect(indexed(at, 4)? == at.ty(3), 3, "the type of the part that the indexes select")?;
    is_computable(at)
}

fn copy(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let at = &checker.site(raw);
    at.expect(!at.result().is_void(), 1, "a type other than OpTypeVoid")?;
    if at.result().is_pointer() {
        super::pointers::derive(checker, raw, 3, Marks::NONE);
    }
    Ok(())
}

fn copy_logical(at: &Site<'_>) -> Check {
    at.expect(at.result() != at.ty(3), 3, "a type other than the result's")?;
    let matches = matching::types_match(at, at.result(), at.ty(3), Likeness::Logical)?;
    at.expect(matches, 3, "a type that logically matches the result's")?;
    is_computable(at)
}

fn transpose(at: &Site<'_>) -> Check {
    let (result, input) = (at.result(), at.ty(3));
    let is_turned = result.count == at.part(input).count && input.count == at.part(result).count;
    at.expect(is_turned, 3, "a column for each row of the result, and a row for each column")?;
    is_computable(at)
}
