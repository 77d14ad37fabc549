//! The parameters of decorations that take ids.

use super::prelude::*;
use super::{pointers, scopes};

pub fn check(at: &Site<'_>) -> Check {
    if at.opcode() == Opcode::MemberDecorate { no_logical_pointers(at) } else { parameters(at) }
}

/// `spirv-val` lets `OpMemberDecorate` have ids too, and refuses only these there.
fn no_logical_pointers(at: &Site<'_>) -> Check {
    let mut positions =
        (4..at.end()).filter(|it| at.ty(*it).marks.contains(Marks::LOGICAL_POINTER));
    positions.try_for_each(|position| pointers::unusual_operand(at, position)).of(at, Kind::Memory)
}

fn parameters(at: &Site<'_>) -> Check {
    let first = if at.opcode() == Opcode::DecorateId { 3 } else { 4 };
    let decoration = Decoration(at.word(first - 1));
    at.expect(first == 3 || decoration == Decoration::OffsetIdEXT, 3, "OffsetIdEXT")?;
    at.expect(
        at.definition(1).opcode != Opcode::DecorationGroup,
        1,
        "something other than a group",
    )?;
    for position in first..at.end() {
        at.expect(
            at.definition(position).offset < at.definition(1).offset,
            position,
            "an id that is defined before the target",
        )?;
    }
    match decoration {
        Decoration::UniformId => uniform_scope(at),
        Decoration::ArrayStrideIdEXT | Decoration::OffsetIdEXT => {
            at.is(first, I32)?;
            at.expect(first == 4 || at.integer(first) != Some(0), first, "a stride of at least 1")?;
            let has_descriptor = at.named(1).holds(Contents::DESCRIPTOR | Contents::TEXTURE);
            let verdict = at.expect(has_descriptor, 1, "a type that holds a descriptor");
            // `spirv-val` also looks for one behind pointers.
            at.advise_if(at.named(1).holds(Contents::OTHER_POINTER), Kind::Decoration, verdict)
        }
        _ => Ok(()),
    }
}

/// The scope of `UniformId` must suit the stages that reach the target's function.
fn uniform_scope(at: &Site<'_>) -> Check {
    let target = at.definition(1);
    let row = at.functions.iter().as_slice().partition_point(|it| it.offset < target.offset);
    scopes::execution_in(at, 3, at.functions[row as u32].stages.when(target.block != 0))
}
