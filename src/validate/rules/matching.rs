//! Whether two distinct aggregates are alike.

use super::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    /// They "logically match" (specification, `OpCopyLogical`).
    Logical,
    /// They match, and the first has each decoration of the second, at any depth.
    Decorated,
}

/// A pair that is found again is not looked into again, since nested structs may repeat theirs
/// exponentially often. A mismatch is always a fault, so a pair can be noted before it is done.
pub fn types_match(at: &Site<'_>, one: &Type, other: &Type, likeness: Likeness) -> Check<bool> {
    let mut pending = at.own.pairs.borrow_mut();
    pending.clear();
    pending.push((one.row, other.row));
    while let Some((one, other)) = pending.pop() {
        let (one, other) = (&at.types[one], &at.types[other]);
        let [logical, decorated] = &one.last_matches;
        let last = if likeness == Likeness::Logical { logical } else { decorated };
        if one == other || (other.exists() && last.replace(other.row) == other.row) {
            continue;
        }
        at.spend(1 + at.members(one).len())?;
        if likeness == Likeness::Decorated && !has_decorations_of(at, one, other) {
            return Ok(false);
        }
        let length = |array: &Type| at.instruction_at(array.offset).id(3);
        match (one.opcode, other.opcode) {
            (Opcode::TypeArray, Opcode::TypeArray) if length(one) == length(other) => {
                pending.push((one.part, other.part));
            }
            (Opcode::TypeStruct, Opcode::TypeStruct) if one.count == other.count => {
                let rows = |ty| at.members(ty).iter().map(|member| at.type_named(*member).row);
                pending.extend(rows(one).zip(rows(other)));
            }
            _ => return Ok(false),
        }
    }
    Ok(true)
}

/// Whether a type and its members have each decoration of the other's, with the same value.
pub fn has_decorations_of(at: &Site<'_>, one: &Type, other: &Type) -> bool {
    let whole = (at.decorations_of(one.id), at.decorations_of(other.id));
    let count = at.members(one).len().min(at.members(other).len());
    let members = at.member_decorations(one).zip(at.member_decorations(other)).take(count);
    members.chain([whole]).all(|(one, other)| {
        other.set.without(one.set).is_empty()
            && other.set.iter().all(|decoration| one.value(decoration) == other.value(decoration))
    })
}

/// With `Relaxation::StructStore`, `spirv-val` compares only the count and the offsets of members.
#[cold]
pub fn stored_struct(at: &Site<'_>, target: &Type, object: &Type) -> Check {
    at.spend(at.members(object).len())?;
    let is_relaxed = at.relaxes(Relaxation::StructStore)
        && target.is_struct()
        && object.is_struct()
        && target.count == object.count
        && !offsets_differ(at, target, object);
    at.expect(is_relaxed, 2, "the type that the pointer points to")?;
    let is_alike = (0..object.count as usize).all(|index| {
        let (one, other) = (at.member(target, index), at.member(object, index));
        one.opcode == other.opcode && one.class == other.class && one.count == other.count
    });
    at.advise(Kind::Memory, at.expect(is_alike, 2, "members like those that the pointer points to"))
}

fn offsets_differ(at: &Site<'_>, one: &Type, other: &Type) -> bool {
    let offsets = |ty| at.member_decorations(ty).map(|member| member.value(Decoration::Offset));
    let mut pairs = offsets(one).zip(offsets(other)).take(one.count as usize);
    pairs.any(|pair| matches!(pair, (Some(one), Some(other)) if one != other))
}
