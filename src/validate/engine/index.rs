//! The first pass: where each id is defined, and whether the grammar knows every opcode.

use super::Checker;
use super::flags::among;
use super::rows::Rows;
use super::rule::Marks;
use super::site::{Check, Failed};
use super::state::{Definition, Function, State};
use super::ty::Type;
use crate::validate::ValidationErrorKind as Kind;
use crate::validate::error::Cited;
use crate::validate::rules;
use crate::words::header::MAGIC;
use crate::{ErrorKind, Instruction, Module, Opcode};

pub fn definitions(checker: &mut Checker<'_>) -> Check {
    let Checker { module, ids, types, state, .. } = checker;
    record_all(*module, ids, types, state).map_err(|offset| {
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
fn record_all(
    module: Module<'_>,
    ids: &mut [Definition],
    types: &mut Rows<Type>,
    state: &mut State,
) -> Result<(), u32> {
    let mut place = Place::default();
    for raw in module.instructions() {
        let (opcode, offset, at) = (raw.opcode(), raw.offset() as u32, raw.opcode().result_word());
        if !is_readable(raw) {
            return Err(offset);
        }
        if at == 0 {
            if opcode == Opcode::FunctionEnd {
                place.open = 0;
            }
            continue;
        }
        // For a result without a type, this reads the id itself, which is no type yet.
        let (id, ty) = (raw.id(at), ids.get(raw.one::<u32>(1) as usize).ok_or(offset)?.named);
        let is_new = |definition: &&mut Definition| definition.offset == 0 && id.0 != 0;
        let definition = ids.get_mut(id.0 as usize).filter(is_new).ok_or(offset)?;
        (definition.offset, definition.block, definition.ty) = (offset, place.open, ty);
        definition.opcode = opcode;
        if ty != 0 && !is_special_value(opcode) {
            continue;
        }
        if ty == 0 && at == 2 {
            // `bad_result` would take it for a second definition.
            definition.offset = 0;
            return Err(offset);
        }
        special(definition, &raw.fresh_copy(), &mut place, types, state);
    }
    Ok(())
}

/// Whether its result has marks from the start, or it adds to the tables.
#[inline]
fn is_special_value(opcode: Opcode) -> bool {
    among!(opcode, Opcode: Function FunctionCall SampledImage)
}

#[derive(Default)]
struct Place {
    /// How many blocks there have been, and the number of the one that the pass is in, or 0.
    blocks: u32,
    open: u32,
}

/// Adds what a type, a label or the like has beyond the place of its definition.
#[inline(never)]
fn special(
    definition: &mut Definition,
    raw: &Instruction<'_>,
    Place { blocks, open }: &mut Place,
    types: &mut Rows<Type>,
    State { functions, calls, .. }: &mut State,
) {
    let (opcode, offset, function) = (raw.opcode(), definition.offset, functions.next_row() - 1);
    definition.marks = rules::of(opcode).marks | Marks::UNTYPED.when(definition.ty == 0);
    if definition.marks.contains(Marks::TYPE) {
        definition.named = types.add(Type::new(raw, types.next_row()));
    } else if opcode == Opcode::Label && *open != 0 {
        *blocks += 1;
        (*open, definition.block, functions[function].blocks.end) = (*blocks, *blocks, *blocks + 1);
    } else if opcode == Opcode::Function {
        *blocks += 1;
        let function = Function { offset, blocks: *blocks + 1..*blocks + 1, ..Function::default() };
        (*open, definition.block, definition.link) = (*blocks, 0, functions.add(function));
    } else if opcode == Opcode::FunctionCall {
        calls.push((function, raw.id(3)));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_whose_rule_has_marks_is_special() {
        for opcode in (0..u16::MAX).map(Opcode).filter(|opcode| opcode.result_word() == 2) {
            assert!(rules::of(opcode).marks.is_empty() || is_special_value(opcode), "{opcode}");
        }
    }
}
