//! Tensors (`SPV_ARM_tensors`). A tensor type's `count` is its rank, and its `part` its element.

use super::prelude::*;
use crate::enums::TensorOperands;

pub const TENSOR: Term = typed(Opcode::TypeTensorARM);

pub const RULES: &[Row] = rules! {
    TensorReadARM => sign(&[ANY, TENSOR]).then(|at| access(at, 3, (1, at.result()), 5)),
    TensorWriteARM => sign(&[SKIP, TENSOR]).then(|at| access(at, 1, (3, at.ty(3)), 4)),
    TensorQuerySizeARM => sign(&[INT, TENSOR, INT.constant()]).then(size),
};

pub fn tensor_type(at: &Site<'_>, ty: &mut Type) -> Check {
    at.expect(at.named(2).is(ANY.scalar()), 2, "a scalar type")?;
    (ty.part, ty.contents) =
        (at.named(2).row, Contents::DESCRIPTOR | Contents::NOT_NULLABLE.when(!at.has(4)));
    if at.has(3) {
        at.is(3, INT.constant())?;
        at.expect(at.integer(3) != Some(0), 3, "a rank of at least 1")?;
        ty.count = at.integer(3).map_or(0, |rank| rank.try_into().unwrap_or(u32::MAX));
    }
    if at.has(4) {
        at.expect(
            at.is_constant(4) && is_index(at, at.ty(4), ty),
            4,
            "a constant array with an integer for each dimension",
        )?;
        let shape = at.origin(4);
        at.spend(shape.end())?;
        at.expect(
            (3..shape.end()).all(|position| shape.integer(position) != Some(0)),
            4,
            "sizes of at least 1",
        )?;
    }
    Ok(())
}

fn is_index(at: &Site<'_>, array: &Type, tensor: &Type) -> bool {
    array.opcode == Opcode::TypeArray && at.part(array).is(INT) && array.may_count(tensor.count)
}

/// The size along a dimension, if the type fixes it.
fn size_along(at: &Site<'_>, tensor: &Type, dimension: usize) -> Option<u64> {
    let shape = at.site_at(tensor.offset).origin(4);
    let is_listed = among! { shape.opcode(), Opcode:
        ConstantComposite SpecConstantComposite ConstantCompositeReplicateEXT
        SpecConstantCompositeReplicateEXT
    };
    shape.integer(3 + dimension).filter(|_| is_listed)
}

pub fn constant(at: &Site<'_>, is_replicated: bool) -> Check {
    let tensor = at.result();
    at.expect(at.origin(1).has(4), 1, "a tensor with a shape")?;
    let is_whole =
        is_replicated || size_along(at, tensor, 0).is_none_or(|size| size == at.end() as u64 - 3);
    at.expect(is_whole, 1, "a tensor whose first size is the count of the constituents")?;
    for position in 3..at.end() {
        let part = at.ty(position);
        if tensor.count == 1 || is_replicated {
            at.expect(part.row == tensor.part, position, "the tensor's type of element")?;
        } else if tensor.count > 1 {
            at.spend(at.site_at(part.offset).origin(4).end())?;
            let mut dimensions = 1..at
                .origin(1)
                .origin(4)
                .end()
                .min(at.site_at(part.offset).origin(4).end() + 1)
                .saturating_sub(3);
            let is_slice = part.opcode == tensor.opcode
                && part.part == tensor.part
                && part.may_count(tensor.count - 1)
                && dimensions.all(|dimension| {
                    super::cooperative::agree(
                        size_along(at, tensor, dimension),
                        size_along(at, part, dimension - 1),
                    )
                });
            at.expect(is_slice, position, "a tensor like the result, without its first dimension")?;
        }
    }
    Ok(())
}

fn ranked<'s>(at: &Site<'s>, position: usize) -> Check<&'s Type> {
    let tensor = at.ty(position);
    at.expect(at.site_at(tensor.offset).has(3), position, "a tensor with a rank").map(|()| tensor)
}

fn access(at: &Site<'_>, position: usize, (data_at, data): (usize, &Type), mask: usize) -> Check {
    let (tensor, is_read) = (ranked(at, position)?, position == 3);
    at.expect(
        is_index(at, at.ty(position + 1), tensor),
        position + 1,
        "an array with an integer for each dimension",
    )?;
    let element = if data.opcode == Opcode::TypeArray { at.part(data) } else { data };
    at.expect(
        element.row == tensor.part,
        data_at,
        "the tensor's type of element, or an array of it",
    )?;
    let bits = TensorOperands(at.word(mask));
    let (refused, expected) = match is_read {
        true => (TensorOperands::MakeElementAvailableARM, "no MakeElementAvailableARM on a read"),
        false => (
            TensorOperands::MakeElementVisibleARM | TensorOperands::OutOfBoundsValueARM,
            "only the operands of a write",
        ),
    };
    at.expect((bits & refused).is_empty(), mask, expected)?;
    let is_ordered = !(bits
        & (TensorOperands::MakeElementAvailableARM | TensorOperands::MakeElementVisibleARM))
        .is_empty();
    at.expect(
        !is_ordered || bits.contains(TensorOperands::NonPrivateElementARM),
        mask,
        "NonPrivateElementARM too",
    )?;
    let has_fallback = bits.contains(TensorOperands::OutOfBoundsValueARM);
    let fallback = at.ty(mask + 1);
    let verdict =
        at.expect(!has_fallback || fallback == element, mask + 1, "the tensor's type of element");
    at.advise_if(at.part(fallback) == element, Kind::Operand, verdict)
}

fn size(at: &Site<'_>) -> Check {
    let rank = ranked(at, 3)?.count;
    at.expect(
        rank == 0 || at.integer(4).is_none_or(|dimension| dimension < rank.into()),
        4,
        "a dimension below the tensor's rank",
    )
}
