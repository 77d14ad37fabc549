//! Where an id may be used (specification, sections 2.4 and 2.16.1).

use super::prelude::*;
use super::{built_ins, control_flow, pointers, variables};

/// Checks a use of an id that is special, or that is not defined just before it.
#[inline(never)]
pub fn unusual_use(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    rule: &Rule,
    position: usize,
) -> Check {
    let definition = checker.definition_of(raw.id(position));
    let (block, is_reached) = (definition.block, definition.seen_before != 0);
    let is_mentioned = checker.block < definition.seen_before;
    let marks = definition.marks.without(rule.takes | Marks::GLOBAL.when(is_mentioned));
    let is_distant = block != 0 && !is_mentioned && !definition.marks.contains(Marks::LABEL);
    if !is_reached || !marks.without(Marks::GLOBAL).is_empty() {
        marked_or_later(&checker.site(raw), rule, position, marks)?;
    }
    match checker.function {
        0 => Ok(()),
        _ if marks.contains(Marks::GLOBAL) => first_use(checker, raw, position),
        _ if is_distant && raw.opcode() != Opcode::Phi => {
            distant_use(checker, raw, position, block)
        }
        _ => Ok(()),
    }
}

/// The first use of a global variable in a function.
#[inline(never)]
fn first_use(checker: &mut Checker<'_>, raw: &Instruction<'_>, position: usize) -> Check {
    let end_block = checker.end_block;
    let definition = checker.definition_mut(raw.id(position));
    definition.seen_before = end_block;
    let offset = definition.offset;
    checker.mentions.push(offset);
    let at = &checker.site(raw);
    variables::first_use(at, position)?;
    built_ins::first_use(at, position).of(at, Kind::BuiltIn)
}

/// A use of a value from the block with this number, which is not the current one.
#[inline]
fn distant_use(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    position: usize,
    block: u32,
) -> Check {
    let horizon = checker.block + 1;
    if block + 1 < checker.entry_block {
        let at = &checker.site(raw);
        let is_parameter = at.definition(position).opcode == Opcode::FunctionParameter;
        at.section(!is_parameter, position, "2.16.1", "a value of this function")?;
    }
    if checker.block >= checker.entry_block {
        control_flow::note_use(checker, raw, position, block, checker.node());
        // Another use in this block would get the same verdict.
        let seen_before = &mut checker.definition_mut(raw.id(position)).seen_before;
        *seen_before = if *seen_before == 0 { 0 } else { horizon };
    }
    Ok(())
}

/// `marks` are those of the id that the rule does not take.
#[inline(never)]
fn marked_or_later(at: &Site<'_>, rule: &Rule, position: usize, marks: Marks) -> Check {
    let (raw, definition) = (&at.raw, at.definition(position));
    if definition.offset == 0 || definition.offset as usize >= raw.offset() {
        at.section(definition.offset != 0, position, "2.16.1", "an id that is defined")?;
        let is_announced =
            definition.marks.contains(Marks::ANNOUNCED) && raw.opcode().generates_type();
        let may_be_later = is_announced
            || raw.opcode() == Opcode::ExtInstWithForwardRefsKHR
            || rule.takes_later(position);
        at.section(may_be_later, position, "2.4", "an id that is defined earlier")?;
    }
    special(at, rule, position, marks)
}

fn special(at: &Site<'_>, rule: &Rule, position: usize, marks: Marks) -> Check {
    let definition = at.definition(position);
    let refuse = |mark, expected| at.section(!marks.contains(mark), position, "2.16.1", expected);
    // `spirv-val` lets a string or an import pass, in an instruction that it does not look into.
    let is_left_out = among!(definition.opcode, Opcode: String ExtInstImport)
        && (rule.is_advice || (rule.signature.is_empty() && matches!(rule.code, Code::None)));
    at.advise_if(is_left_out, Kind::Id, refuse(Marks::UNTYPED, "a value"))?;
    if at.opcode() == Opcode::ExtInst {
        refuse(Marks::TYPE, "a value")?;
    }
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
        super::decorated_uses::check(at, position).of(at, Kind::Decoration)?;
    }
    if marks.contains(Marks::SAMPLED_IMAGE) {
        super::images::sampled_image_use(at, position, definition).of(at, Kind::Image)?;
    }
    Ok(())
}
