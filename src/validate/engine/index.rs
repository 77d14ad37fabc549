//! The first pass: where each id is defined, and whether the grammar knows every opcode.

use super::Checker;
use super::rule::Marks;
use super::site::{Check, Failed, InFamily};
use super::state::Function;
use super::term::Class;
use super::ty::Type;
use crate::validate::ValidationErrorKind as Kind;
use crate::validate::rules;
use crate::words::header::MAGIC;
use crate::{ErrorKind, Id, Instruction, Opcode};

pub fn definitions(checker: &mut Checker<'_>) -> Check {
    let bound = checker.module.header().bound();
    // The number of the last block, and the same while it is open.
    let (mut blocks, mut block) = (0, 0);
    for raw in checker.module.instructions() {
        let (opcode, at) = (raw.opcode(), raw.opcode().result_word());
        if raw.words().len().wrapping_sub(1) < opcode.min_words().wrapping_sub(1) {
            return Err(unreadable(checker, &raw));
        }
        if at == 0 {
            if opcode == Opcode::FunctionEnd {
                block = 0;
            }
            continue;
        }
        let (id, ty) = (raw.id(at), if at == 2 { checker.definition_of(raw.id(1)).named } else { 0 });
        if id.0 == 0 || id.0 >= bound {
            return Err(checker
                .site(&raw)
                .unreadable(ErrorKind::IdOutOfRange { id, bound }, Kind::Id));
        }
        if at == 2 && ty == 0 {
            let at = &checker.site(&raw);
            return at
                .section(false, 1, "2.4", "a type that is declared earlier")
                .of(checker, Kind::Id);
        }
        let (mut marks, mut link, mut own_block) = (rules::of(opcode).marks, 0, block);
        let mut named = 0;
        if at == 1 {
            marks |= Marks::UNTYPED;
        }
        if marks.contains(Marks::TYPE) {
            named = add_type(checker, &raw, id);
        } else if marks.intersects(Marks::LABEL | Marks::FUNCTION) {
            blocks += 1;
            (block, own_block) = (blocks, blocks);
            let last = checker.functions.next_row() - 1;
            if opcode == Opcode::Function {
                let (offset, blocks) = (raw.offset() as u32, blocks + 1..blocks + 1);
                link = checker.functions.add(Function { offset, blocks, ..Function::default() });
                own_block = 0;
            } else {
                checker.functions[last].blocks.end = blocks + 1;
            }
        } else if opcode == Opcode::FunctionCall {
            let caller = checker.functions.next_row() - 1;
            checker.calls.push((caller, raw.id(3)));
        }
        let definition = checker.definition_mut(id);
        if definition.offset != 0 {
            let id = checker.renumbering.original(id);
            return Err(checker.site(&raw).unreadable(ErrorKind::DuplicateId { id }, Kind::Id));
        }
        (definition.offset, definition.block) = (raw.offset() as u32, own_block);
        (definition.ty, definition.named, definition.link) = (ty, named, link);
 definition.marks = marks;
        definition.set_opcode(opcode);
    }
    Ok(())
}

/// The rule for the type's opcode fills in the rest.
fn add_type(checker: &mut Checker<'_>, raw: &Instruction<'_>, id: Id) -> u32 {
    let (row, offset, opcode) = (checker.types.next_row(), raw.offset() as u32, raw.opcode());
    let class = Class::OTHER;
    checker.types.add(Type { id, row, base: row, offset, opcode, class, ..Type::default() })
}

#[cold]
fn unreadable(checker: &Checker<'_>, raw: &Instruction<'_>) -> Failed {
    let at = &checker.site(raw);
    match raw.opcode().entry() {
        _ if raw.words().first() == Some(&MAGIC) => {
            at.unreadable(ErrorKind::Concatenated, Kind::Grammar)
        }
        Some(_) => at.unreadable(raw.malformed().kind(), Kind::Grammar),
        None => at.unknown("opcode", raw.opcode().0.into()),
    }
}
