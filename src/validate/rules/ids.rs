//! Where an id may be used (specification, sections 2.4 and 2.16.1).

use super::prelude::*;
use super::{built_ins, control_flow, pointers, variables};
use crate::validate::engine::state::Definition;

/// Checks a use of an id that is special, or that is not defined just before it.
#[inline(never)]
pub fn unusual_use(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    rule: &Rule,
    position: usize,
) -> Check {
    let definition = checker.definition_of(raw.id(position));
    let is_earlier = definition.offset.wrapping_sub(1) < raw.offset() as u32 - 1;
    let is_mentioned = definition.stamp == checker.function;
    let marks = definition.marks.without(rule.takes | Marks::GLOBAL.when(is_mentioned));
    let block = if definition.marks.contains(Marks::LABEL) { 0 } else { definition.block };
    if !is_earlier || !marks.is_empty() {
        marked_or_later(checker, raw, rule, position, marks)?;
    }
    let is_distant = block != 0 && block != checker.block && checker.function != 0;
    if is_distant && raw.opcode() != Opcode::Phi {
        control_flow::note_use(checker, raw, position, block)?;
    }
    Ok(())
}

/// `marks` are those of the id that the rule does not take.
#[inline(never)]
fn marked_or_later(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    rule: &Rule,
    position: usize,
    marks: Marks,
) -> Check {
    let (at, id) = (&checker.site(raw), raw.id(position));
    let definition = *at.definition(position);
    if definition.offset == 0 || definition.offset as usize >= raw.offset() {
        at.section(definition.offset != 0, position, "2.16.1", "an id that is defined")?;
        let is_announced =
            definition.marks.contains(Marks::ANNOUNCED) && raw.opcode().generates_type();
        let may_be_later = is_announced
            || raw.opcode() == Opcode::ExtInstWithForwardRefsKHR
            || rule.ahead >> position.min(31) & 1 != 0;
        at.section(may_be_later, position, "2.4", "an id that is defined earlier")?;
    }
    if !marks.without(Marks::GLOBAL).is_empty() {
        special(at, position, &definition, marks)?;
    }
    if marks.contains(Marks::GLOBAL) && checker.function != 0 {
        checker.definition_mut(id).stamp = checker.function;
        checker.mentions.push(definition.offset);
        variables::first_use(&checker.site(raw), position)?;
        built_ins::first_use(&checker.site(raw), position).of(checker, Kind::BuiltIn)?;
    }
    Ok(())
}

fn special(at: &Site<'_>, position: usize, definition: &Definition, marks: Marks) -> Check {
    let refuse = |mark, expected| at.section(!marks.contains(mark), position, "2.16.1", expected);
    refuse(Marks::UNTYPED, "a value")?;
    refuse(Marks::FUNCTION, "something other than a function")?;
    refuse(Marks::GROUP, "something other than a decoration group")?;
    let is_for_pointer =
        at.opcode() == Opcode::TypePointer && at.declares(Capability::FunctionPointersINTEL);
    if !is_for_pointer {
        refuse(Marks::FUNCTION_TYPE, "something other than a function's type")?;
    }
    let source = Cited::Other("SPV_KHR_non_semantic_info");
    at.cite(!marks.contains(Marks::NON_SEMANTIC), position, source, "an id that has semantics")?;
    if marks.contains(Marks::LOGICAL_POINTER) {
        pointers::unusual_operand(at, position).of(at, Kind::Memory)?;
    }
    if marks.contains(Marks::STORAGE_ONLY) {
        let is_allowed = among!(at.opcode(), Opcode: Store CopyObject FConvert UConvert SConvert);
        let expected = "no 8- or 16-bit numbers, which this module may only store and convert";
        at.section(is_allowed, position, "2.16.1", expected).of(at, Kind::Capability)?;
    }
    if marks.contains(Marks::DECORATED) {
        super::decorations::decorated_use(at, position).of(at, Kind::Decoration)?;
    }
    if marks.contains(Marks::SAMPLED_IMAGE) {
        super::images::sampled_image_use(at, position, definition).of(at, Kind::Image)?;
    }
    Ok(())
}
