//! What holds for the operands of every instruction: that they follow the grammar, that their
//! enumerants are enabled, and that their ids are defined where they can be seen (section 2.16.1).

use core::cell::Cell;

use super::Checker;
use super::instruction::Shape;
use super::rule::{Marks, Rule};
use super::site::{Check, InFamily, Site};
use super::term::INT;
use crate::enums::{Decoration, StorageClass};
use crate::grammar::kind::single_bits;
use crate::grammar::{Entry, OperandCategory, OperandKind};
use crate::instruction::field::Word;
use crate::number::NumberType;
use crate::operand::Operands;
use crate::validate::ValidationErrorKind as Kind;
use crate::validate::rules::{self, capabilities};
use crate::{ErrorKind, Instruction, Opcode, Str};

#[inline(always)]
pub fn check(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    rule: &Rule,
    shape: Shape<'_>,
) -> Check {
    let Shape { opcode, result_word, form, start } = shape;
    let operands = raw.repeated::<u32>(start);
    let ids = form.id_bits(operands.len()) << start;
    let is_plain =
        operands.len() <= 24 && form.fits_without_enumerant(operands) && opcode != Opcode::Switch;
    let ids = if is_plain { Some(ids) } else { common(&checker.site(raw), shape, ids)? };
    let Some(ids) = ids else { return one_by_one(checker, raw, rule, start) };
    // The first pass has seen the result and its type.
    let mut positions = ids & !rule.labels & !1 << result_word;
    while positions != 0 {
        id(checker, raw, rule, positions.trailing_zeros() as usize)?;
        positions &= positions - 1;
    }
    Ok(())
}

/// Takes the commonest instructions that have text or an enumerant, and gives the positions of their
/// ids. Decoding each operand takes several times as long.
#[inline(always)]
fn common(
    at: &Site<'_>,
    Shape { opcode, form, .. }: Shape<'_>,
    ids_of_form: u32,
) -> Check<Option<u32>> {
    const TARGET: u32 = 1 << 1;
    let fits = || form.fits(at.raw.repeated(1));
    let ends_in_text = |position| {
        Str::first(at.raw.repeated(position))
            .is_some_and(|text| position + text.words().len() == at.end())
    };
    let enumerant = |position, kind, enabled: &Cell<u64>, ids| {
        let bit = 1u64.checked_shl(at.word(position)).unwrap_or(0);
        if enabled.get() & bit == 0 {
            capabilities::enumerant(at, position, kind, at.word(position))?;
            enabled.set(enabled.get() | bit);
        }
        Ok(Some(ids))
    };
    let storage = |position| {
        enumerant(position, StorageClass::KIND, &at.features.storage_classes, ids_of_form)
    };
    let is_arithmetic = |word| Opcode::from_word(word).is_within(Opcode::IAdd, Opcode::SMod);
    match opcode {
        Opcode::Name if ends_in_text(2) => Ok(Some(TARGET)),
        Opcode::MemberName if ends_in_text(3) => Ok(Some(TARGET)),
        // Its rule knows how long the literal is.
        Opcode::Constant | Opcode::SpecConstant => Ok(Some(0)),
        Opcode::TypePointer if fits() => storage(2),
        Opcode::Variable if fits() => storage(3),
        Opcode::SpecConstantOp if at.end() == 6 && is_arithmetic(at.word(3)) => Ok(Some(3 << 4)),
        // Every module may use the first two bits of these masks.
        Opcode::SelectionMerge if fits() && at.word(2) < 4 => Ok(Some(ids_of_form)),
        Opcode::Function | Opcode::LoopMerge if fits() && at.word(3) < 4 => Ok(Some(ids_of_form)),
        Opcode::Decorate | Opcode::MemberDecorate => {
            let position = if opcode == Opcode::Decorate { 2 } else { 3 };
            let literals = at.raw.repeated(position + 1);
            match Decoration::KIND.enumerant(at.word(position)).map(Entry::form) {
                Some(form) if form.fits_without_enumerant(literals) && form.id_bits(31) == 0 => {
                    enumerant(position, Decoration::KIND, &at.features.decorations, TARGET)
                }
                _ => Ok(None),
            }
        }
        _ => Ok(None),
    }
}

#[inline(never)]
fn one_by_one(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    rule: &Rule,
    first: usize,
) -> Check {
    if raw.opcode() == Opcode::Switch {
        checker.site(raw).is(1, INT).of(checker, Kind::ControlFlow)?;
    }
    // Neither the result nor the set of an extended instruction needs another look.
    let first = first.max(raw.opcode().result_word() + 1);
    for operand in checker.operands(*raw) {
        let operand =
            operand.map_err(|error| checker.site(raw).unreadable(error.kind(), Kind::Grammar))?;
        let (kind, position, word) = (operand.kind(), operand.position(), operand.word());
        match operand.category() {
            OperandCategory::Id if position >= first => id(checker, raw, rule, position)?,
            OperandCategory::Enumerant => {
                capabilities::enumerant(&checker.site(raw), position, kind, word)?;
            }
            OperandCategory::Mask => single_bits(word).try_for_each(|bit| {
                capabilities::enumerant(&checker.site(raw), position, kind, bit)
            })?,
            OperandCategory::Opaque => return opaque(checker, raw, rule, position, kind),
            _ => {}
        }
    }
    Ok(())
}

#[cold]
fn opaque(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    rule: &Rule,
    position: usize,
    kind: OperandKind,
) -> Check {
    let (at, words) = (&checker.site(raw), raw.words().len() - position);
    match raw.opcode() {
        // A later version of a non-semantic set may add operands, and those can only be ids.
        _ if rule.marks.contains(Marks::NON_SEMANTIC) => {
            (position..raw.words().len()).try_for_each(|position| id(checker, raw, rule, position))
        }
        Opcode::SpecConstantOp if kind == OperandKind::Opaque => {
            Err(at.unknown("specialization operation", at.word(3)))
        }
        _ => Err(at.unreadable(ErrorKind::SurplusWords { words }, Kind::Grammar)),
    }
}

#[inline(always)]
fn id(checker: &mut Checker<'_>, raw: &Instruction<'_>, rule: &Rule, position: usize) -> Check {
    let definition = checker.definition_of(raw.id(position));
    let is_earlier = definition.offset.wrapping_sub(1) < raw.offset() as u32 - 1;
    // What is global, or in the first block of this function, can be seen from all of it.
    let block = definition.block;
    let is_near = (block == 0) | (block == checker.block) | (block == checker.entry_block);
    if is_earlier & is_near & rule.takes.contains(definition.marks) {
        return Ok(());
    }
    // A name or a decoration comes before its target.
    if rule.ahead >> position.min(31) & 1 != 0
        && rule.takes == Marks(u16::MAX)
        && definition.offset != 0
        && checker.function == 0
    {
        return Ok(());
    }
    rules::ids::unusual_use(checker, raw, rule, position)
}

impl<'a> Checker<'a> {
    /// Like `IdIndex::operands`.
    pub fn operands<'r>(&self, raw: Instruction<'r>) -> Operands<'r> {
        match raw.opcode() {
            Opcode::Switch => {
                let selector = self.instruction_of(self.type_of(raw.id(1)).id);
                raw.operands().with_selector(NumberType::declared_by(selector))
            }
            opcode if opcode.is_extended_instruction() => {
                raw.operands().with_import(self.instruction_of(raw.id(3)).cast())
            }
            _ => raw.operands(),
        }
    }
}
