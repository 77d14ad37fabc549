//! The first pass: where each id is defined, and whether the grammar knows every opcode.

use super::Checker;
use super::flags::{among, union};
use super::rule::Marks;
use super::site::{Check, Failed};
use super::state::{Definition, Function};
use super::term::Class;
use super::ty::Type;
use crate::validate::ValidationErrorKind as Kind;
use crate::validate::error::Cited;
use crate::validate::rules;
use crate::words::header::MAGIC;
use crate::{ErrorKind, Id, Opcode};

pub fn definitions(checker: &mut Checker<'_>) -> Check {
    let bound = checker.module.header().bound();
    let mut blocks = Blocks::default();
    for raw in checker.module.instructions() {
        let (opcode, at) = (raw.opcode(), raw.opcode().result_word());
        let offset = raw.offset() as u32;
        if raw.words().len().wrapping_sub(1) < opcode.min_words().wrapping_sub(1) {
            return Err(unreadable(checker, offset));
        }
        if at == 0 {
            blocks.open = if opcode == Opcode::FunctionEnd { 0 } else { blocks.open };
            continue;
        }
        let (id, ty) = (raw.id(at), checker.definition_of(raw.id(1)).named);
        let is_new = (1..bound).contains(&id.0) && checker.definition_of(id).offset == 0;
        if !is_new || (at == 2) != (ty != 0) {
            return Err(bad_result(checker, offset));
        }
        let marks = rules::of(opcode).marks | Marks::UNTYPED.when(at == 1);
        *checker.definition_mut(id) = Definition::new(offset, opcode, blocks.open, ty, marks);
        if marks.intersects(union!(Marks: TYPE LABEL FUNCTION)) || opcode == Opcode::FunctionCall {
            add_row(checker, offset, id, &mut blocks);
        }
    }
    Ok(())
}

#[derive(Default)]
struct Blocks {
    count: u32,
    /// The number of the block that the pass is in, or 0.
    open: u32,
}

/// Adds a type, a function, a block or a call to its table.
#[inline(never)]
fn add_row(checker: &mut Checker<'_>, offset: u32, id: Id, blocks: &mut Blocks) {
    let (opcode, function) = (checker.definition_of(id).opcode(), checker.functions.next_row() - 1);
    if among!(opcode, Opcode: Function Label) {
        blocks.count += 1;
        blocks.open = blocks.count;
    }
    let next = blocks.count + 1;
    match opcode {
        Opcode::Function => {
            let row = checker.functions.add(Function {
                offset,
                blocks: next..next,
                ..Function::default()
            });
            (checker.definition_mut(id).link, checker.definition_mut(id).block) = (row, 0);
        }
        Opcode::Label => {
            checker.definition_mut(id).block = blocks.open;
            checker.functions[function].blocks.end = next;
        }
        Opcode::FunctionCall => {
            let callee = checker.instruction_at(offset).id(3);
            checker.calls.push((function, callee));
        }
        // The rule for the type's opcode fills in the rest.
        _ => {
            let (row, class) = (checker.types.next_row(), Class::OTHER);
            let ty = Type { id, row, base: row, offset, opcode, class, ..Type::default() };
            checker.definition_mut(id).named = checker.types.add(ty);
        }
    }
}

#[cold]
fn bad_result(checker: &Checker<'_>, offset: u32) -> Failed {
    let (at, bound) = (&checker.site_at(offset), checker.module.header().bound());
    let id = at.id(at.opcode().result_word());
    if !(1..bound).contains(&id.0) {
        at.unreadable(ErrorKind::IdOutOfRange { id, bound }, Kind::Id)
    } else if checker.definition_of(id).offset != 0 {
        at.unreadable(ErrorKind::DuplicateId { id: checker.renumbering.original(id) }, Kind::Id)
    } else {
        checker.family.set(Some(Kind::Id));
        at.fail(Cited::Section("2.4"), 1, "a type that is declared earlier".into())
    }
}

#[cold]
fn unreadable(checker: &Checker<'_>, offset: u32) -> Failed {
    let at = &checker.site_at(offset);
    let raw = at.raw;
    match raw.opcode().entry() {
        _ if raw.words().first() == Some(&MAGIC) => {
            at.unreadable(ErrorKind::Concatenated, Kind::Grammar)
        }
        Some(_) => at.unreadable(raw.malformed().kind(), Kind::Grammar),
        None => at.unknown("opcode", raw.opcode().0.into()),
    }
}
