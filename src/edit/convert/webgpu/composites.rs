//! Copies and selects composites part by part. SPIR-V 1.4 does either at once, and naga does not.

use alloc::vec::Vec;

use super::{DEEP_TYPE, MOST_TYPE_LEVELS, Result, part_count, refuse, type_of};
use crate::rewrite::builder::Builder;
use crate::types::{TypeShape, Types};
use crate::{Id, Instruction, Opcode};

pub(super) fn mend<'a>(builder: &mut Builder<'a>, raw: Instruction<'a>) -> Result {
    let ty = raw.id(1);
    let (sources, source_type) = match raw.opcode() {
        Opcode::CopyLogical => (raw.repeated(3), type_of(builder.index(), raw.id(3))),
        Opcode::Select if parts_of(builder, ty).is_some() => (raw.repeated(4), ty),
        _ => return Ok(()),
    };
    let value = rebuild(builder.instead_of(raw), raw, [ty, source_type], sources, 0)?;
    builder.define(raw.id(2), Opcode::CopyObject, ty, &[value])
}

/// The shape and the length of a matrix, an array or a struct.
fn parts_of<'a>(builder: &Builder<'a>, ty: Id) -> Option<(TypeShape<'a>, u32)> {
    let shape = builder.index().shape(ty).filter(|it| !matches!(it, TypeShape::Vector { .. }))?;
    Some((shape, part_count(builder.index(), shape)?))
}

/// Makes a value of the type `ty`, from the one source of a copy or the two of a select.
fn rebuild<'a>(
    builder: &mut Builder<'a>,
    raw: Instruction<'a>,
    [ty, source_type]: [Id; 2],
    sources: &[Id],
    level: u32,
) -> Result<Id> {
    refuse(raw, level > MOST_TYPE_LEVELS, DEEP_TYPE)?;
    let shapes = parts_of(builder, ty).zip(parts_of(builder, source_type));
    let (shape, source_shape, count) = match (sources, shapes) {
        ([source], _) if ty == source_type => return Ok(*source),
        (_, None) => return builder.value(Opcode::Select, ty, &[&[raw.id(3)], sources].concat()),
        (_, Some(((shape, count), (source_shape, _)))) => (shape, source_shape, count),
    };
    let mut parts = Vec::new();
    for part in 0..count {
        let types = [shape, source_shape].map(|shape| shape.part_at(part).unwrap_or(Id(0)));
        let extracted = sources.iter().map(|source| builder.extract(types[1], *source, part));
        let extracted = extracted.collect::<Result<Vec<_>>>()?;
        parts.push(rebuild(builder, raw, types, &extracted, level + 1)?);
    }
    builder.value(Opcode::CompositeConstruct, ty, &parts)
}
