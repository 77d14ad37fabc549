//! The first pass: where each id is defined, and whether the grammar knows every opcode.

use super::Checker;
use super::flags::union;
use super::rule::Marks;
use super::site::{Check, Failed};
use super::state::{Definition, Function, State};
use super::term::Class;
use super::ty::Type;
use crate::validate::ValidationErrorKind as Kind;
use crate::validate::error::Cited;
use crate::validate::rules;
use crate::words::header::MAGIC;
use crate::{ErrorKind, Instruction, Module, Opcode};

pub fn definitions(checker: &mut Checker<'_>) -> Check {
    let module = checker.module;
    record_all(module, checker).map_err(|offset| {
        let raw = checker.instruction_at(offset);
        if is_readable(raw) { bad_result(checker, offset) } else { unreadable(checker, offset) }
    })
}

/// An unknown opcode has a least length of 0, which wraps round.
#[inline]
fn is_readable(raw: Instruction<'_>) -> bool {
    raw.words().len().wrapping_sub(1) >= raw.opcode().min_words().wrapping_sub(1)
}

/// Fails with the offset of the instruction at fault.
#[inline(never)]
fn record_all(module: Module<'_>, state: &mut State) -> Result<(), u32> {
    let State { ids, types, functions, calls, .. } = state;
    let ids = ids.as_mut_slice();
    // How many blocks there have been, and the number of the one that the pass is in, or 0.
    let (mut blocks, mut open) = (0, 0);
    for raw in module.instructions() {
        let (opcode, offset, at) = (raw.opcode(), raw.offset() as u32, raw.opcode().result_word());
        if !is_readable(raw) {
            return Err(offset);
        }
        if at == 0 {
            open = if opcode == Opcode::FunctionEnd { 0 } else { open };
            continue;
        }
        let (id, marks) = (raw.id(at), rules::of(opcode).marks | Marks::UNTYPED.when(at == 1));
        let ty = ids.get(raw.one::<u32>(1) as usize).map_or(0, |ty| ty.named);
        let definition = ids.get_mut(id.0 as usize).ok_or(offset)?;
        if id.0 == 0 || definition.offset != 0 || (at == 2) != (ty != 0) {
            return Err(offset);
        }
        *definition = Definition::new(offset, opcode, open, ty, marks);
        if !marks.intersects(union!(Marks: TYPE LABEL FUNCTION)) && opcode != Opcode::FunctionCall {
            continue;
        }
        let function = functions.next_row() - 1;
        if opcode == Opcode::Label {
            blocks += 1;
            (open, definition.block, functions[function].blocks.end) = (blocks, blocks, blocks + 1);
        } else if opcode == Opcode::Function {
            blocks += 1;
            let function =
                Function { offset, blocks: blocks + 1..blocks + 1, ..Function::default() };
            (open, definition.block, definition.link) = (blocks, 0, functions.add(function));
        } else if opcode == Opcode::FunctionCall {
            calls.push((function, raw.id(3)));
        } else {
            // The rule for the type's opcode fills in the rest.
            let (row, class) = (types.next_row(), Class::OTHER);
            definition.named =
                types.add(Type { id, row, base: row, offset, opcode, class, ..Type::default() });
        }
    }
    Ok(())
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
