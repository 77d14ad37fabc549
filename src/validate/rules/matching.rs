//! Whether two distinct aggregates are alike.

use super::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    /// They "logically match" (specification, `OpCopyLogical`).
    Logical,
    /// They match, and no member has one offset in the first and another in the second.
    SameOffsets,
}

/// A pair that is found again is not looked into again, since nested structs may repeat theirs
/// exponentially often. A mismatch is always a fault, so a pair can be noted before it is done.
pub fn types_match(at: &Site<'_>, one: &Type, other: &Type, likeness: Likeness) -> Check<bool> {
    let mut pending = at.own.pairs.borrow_mut();
    pending.clear();
    pending.push((one.row, other.row));
    while let Some((one, other)) = pending.pop() {
        let (one, other) = (&at.types[one], &at.types[other]);
        let [logical, same_offsets] = &one.last_matches;
        let last = if likeness == Likeness::Logical { logical } else { same_offsets };
        if one == other || last.replace(other.row) == other.row {
            continue;
        }
        at.spend(1 + at.members(one).len())?;
        let length = |array: &Type| at.instruction_at(array.offset).id(3);
        match (one.opcode, other.opcode) {
            (Opcode::TypeArray, Opcode::TypeArray) if length(one) == length(other) => {
                pending.push((one.part, other.part));
            }
            (Opcode::TypeStruct, Opcode::TypeStruct) if one.count == other.count => {
                if likeness == Likeness::SameOffsets && offsets_differ(at, one, other) {
                    return Ok(false);
                }
                let rows = |ty| at.members(ty).iter().map(|member| at.type_named(*member).row);
                pending.extend(rows(one).zip(rows(other)));
            }
            _ => return Ok(false),
        }
    }
    Ok(true)
}

fn offsets_differ(at: &Site<'_>, one: &Type, other: &Type) -> bool {
    let offsets = |ty| at.member_decorations(ty).map(|member| member.value(Decoration::Offset));
    let mut pairs = offsets(one).zip(offsets(other)).take(one.count as usize);
    pairs.any(|pair| matches!(pair, (Some(one), Some(other)) if one != other))
}
