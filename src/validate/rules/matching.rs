//! Whether two distinct aggregates are alike.

use super::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    /// They "logically match" (specification, `OpCopyLogical`).
    Logical,
    /// They match, and the first has each decoration of the second, at any depth.
    Decorated,
    /// They are structs whose members match, with no offsets that differ. Like `spirv-val`, this does
    /// not look at the type of a last member.
    Stored,
}

/// A pair that is found again is not looked into again, since nested structs may repeat theirs
/// exponentially often. A mismatch is always a fault, so a pair can be noted before it is done.
pub fn types_match(at: &Site<'_>, one: &Type, other: &Type, likeness: Likeness) -> Check<bool> {
    let mut pending = at.own.pairs.borrow_mut();
    pending.clear();
    pending.push((one.row, other.row));
    while let Some((one, other)) = pending.pop() {
        let (one, other) = (&at.types[one], &at.types[other]);
        let last = match (likeness, &one.last_matches) {
            (Likeness::Logical, [last, _, _])
            | (Likeness::Decorated, [_, last, _])
            | (Likeness::Stored, [_, _, last]) => last,
        };
        if one == other || (other.exists() && last.replace(other.row) == other.row) {
            continue;
        }
        at.spend(1 + at.members(one).len())?;
        let is_alike = match likeness {
            Likeness::Logical => true,
            Likeness::Decorated => has_decorations_of(at, one, other),
            Likeness::Stored => one.is_struct() && !offsets_differ(at, one, other),
        };
        if !is_alike {
            return Ok(false);
        }
        let length = |array: &Type| at.instruction_at(array.offset).id(3);
        match (one.opcode, other.opcode) {
            (Opcode::TypeArray, Opcode::TypeArray) if length(one) == length(other) => {
                pending.push((one.part, other.part));
            }
            (Opcode::TypeStruct, Opcode::TypeStruct) if one.count == other.count => {
                let rows = |ty| at.members(ty).iter().map(|member| at.type_named(*member).row);
                let count = one.count.saturating_sub((likeness == Likeness::Stored).into());
                pending.extend(rows(one).zip(rows(other)).take(count as usize));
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

/// A store of an object whose type is not that of its target.
#[cold]
pub fn stored_struct(at: &Site<'_>, target: &Type, object: &Type) -> Check {
    let is_relaxed =
        at.relaxes(Relaxation::StructStore) && types_match(at, target, object, Likeness::Stored)?;
    at.expect(is_relaxed, 2, "the type that the pointer points to")?;
    let [one, other] =
        [target, object].map(|ty| at.member(ty, ty.count.saturating_sub(1) as usize));
    let is_alike = (one.opcode, one.class, one.count) == (other.opcode, other.class, other.count);
    at.advise(
        Kind::Memory,
        at.expect(is_alike, 2, "a last member like that of the pointer's struct"),
    )
}

fn offsets_differ(at: &Site<'_>, one: &Type, other: &Type) -> bool {
    let offsets = |ty| at.member_decorations(ty).map(|member| member.value(Decoration::Offset));
    let mut pairs = offsets(one).zip(offsets(other)).take(one.count as usize);
    pairs.any(|pair| matches!(pair, (Some(one), Some(other)) if one != other))
}
