//! What holds for the operands of every instruction: that they follow the grammar, that their
//! enumerants are enabled, and that their ids are defined where they can be seen (section 2.16.1).

use super::Checker;
use super::instruction::Shape;
use super::rule::{Marks, Rule};
use super::site::{Check, InFamily, Site};
use super::term::INT;
use crate::enums::{
    AddressingModel, BuiltIn, Capability, Decoration, Dim, ExecutionMode, ExecutionModel,
    ImageFormat, MemoryAccess, MemoryModel, SourceLanguage, StorageClass,
};
use crate::grammar::kind::single_bits;
use crate::grammar::{OperandCategory, OperandKind};
use crate::instruction::field::Word;
use crate::number::NumberType;
use crate::operand::Operands;
use crate::validate::ValidationErrorKind as Kind;
use crate::validate::rules::{self, capabilities};
use crate::{ErrorKind, Instruction, Opcode, Str};

/// A bit for each word that is an id, if that can be told without decoding each operand. The result
/// and its type have none, since the first pass has seen them.
#[inline(always)]
pub fn plain_ids(at: &Site<'_>, shape: Shape<'_>) -> Check<Option<u32>> {
    let Shape { opcode, result_word, form, start } = shape;
    let operands = at.raw.repeated::<u32>(start);
    let ids = form.id_bits(operands.len()) << start;
    let is_plain =
        operands.len() <= 24 && form.fits_without_enumerant(operands) && opcode != Opcode::Switch;
    let ids = if is_plain { Some(ids) } else { common(at, shape, ids)? };
    Ok(ids.map(|ids| ids & !1 << result_word))
}

#[inline(always)]
pub fn ids(checker: &mut Checker<'_>, raw: &Instruction<'_>, rule: &Rule, ids: u32) -> Check {
    let mut positions = ids & !rule.labels;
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
    let is_aligned = |position| at.word(position) == MemoryAccess::Aligned.0;
    let is_arithmetic = |word| Opcode::from_word(word).is_within(Opcode::IAdd, Opcode::SMod);
    match opcode {
        Opcode::Name if ends_in_text(2) => Ok(Some(TARGET)),
        Opcode::MemberName if ends_in_text(3) => Ok(Some(TARGET)),
        // Its rule knows how long the literal is.
        Opcode::Constant | Opcode::SpecConstant => Ok(Some(0)),
        Opcode::Extension | Opcode::SourceExtension if ends_in_text(1) => Ok(Some(0)),
        Opcode::String | Opcode::ExtInstImport if ends_in_text(2) => Ok(Some(0)),
        Opcode::Capability if at.end() == 2 => enumerant(at, 1, Capability::KIND, 0),
        Opcode::Source if at.end() == 3 => enumerant(at, 1, SourceLanguage::KIND, 0),
        Opcode::MemoryModel if at.end() == 3 => enumerant(at, 1, AddressingModel::KIND, 0)
            .and_then(|_| enumerant(at, 2, MemoryModel::KIND, 0)),
        Opcode::EntryPoint if at.end() < 32 => match Str::first(at.raw.repeated(3)) {
            Some(name) => {
                let interface = (1 << at.end()) - (1 << (3 + name.words().len()));
                enumerant(at, 1, ExecutionModel::KIND, 1 << 2 | interface)
            }
            None => Ok(None),
        },
        Opcode::TypeImage if at.end() == 9 => {
            enumerant(at, 3, Dim::KIND, 0).and_then(|_| enumerant(at, 8, ImageFormat::KIND, 1 << 2))
        }
        Opcode::Load if at.end() == 6 && is_aligned(4) => Ok(Some(1 << 3)),
        Opcode::Store if at.end() == 5 && is_aligned(3) => Ok(Some(1 << 1 | 1 << 2)),
        Opcode::TypePointer if at.end() == 4 => enumerant(at, 2, StorageClass::KIND, 1 << 3),
        Opcode::Variable if at.end() == 4 => enumerant(at, 3, StorageClass::KIND, 0),
        Opcode::SpecConstantOp if at.end() == 6 && is_arithmetic(at.word(3)) => Ok(Some(3 << 4)),
        // Every module may use the first two bits of these masks.
        Opcode::SelectionMerge if fits() && at.word(2) < 4 => Ok(Some(ids_of_form)),
        Opcode::Function | Opcode::LoopMerge if fits() && at.word(3) < 4 => Ok(Some(ids_of_form)),
        // Only the full decoding reports a fault in these, so what is remembered changes no message.
        Opcode::Decorate | Opcode::MemberDecorate | Opcode::ExecutionMode => {
            let position = if opcode == Opcode::MemberDecorate { 3 } else { 2 };
            let is_mode = opcode == Opcode::ExecutionMode;
            let kind = if is_mode { ExecutionMode::KIND } else { Decoration::KIND };
            let (value, literals) = (at.word(position), at.raw.repeated(position + 1));
            match at.known_enabled(kind, value) {
                Some(form) if form.fits_without_enumerant(literals) && form.id_bits(31) == 0 => {
                    Ok(Some(TARGET))
                }
                Some(_) if !is_mode && value == Decoration::BuiltIn.0 && literals.len() == 1 => {
                    let built_in = at.word(position + 1);
                    let is_enabled = at.known_enabled(BuiltIn::KIND, built_in).is_some()
                        || capabilities::is_in_every_vertex_block(BuiltIn(built_in));
                    Ok(is_enabled.then_some(TARGET))
                }
                _ => Ok(None),
            }
        }
        _ => Ok(None),
    }
}

/// Checks the enumerant at a position, and gives the `ids` back.
#[inline(always)]
fn enumerant(at: &Site<'_>, position: usize, kind: OperandKind, ids: u32) -> Check<Option<u32>> {
    capabilities::enumerant(at, position, kind, at.word(position)).map(|()| Some(ids))
}

#[inline(never)]
pub fn one_by_one(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    rule: &Rule,
    Shape { opcode, result_word, form, start }: Shape<'_>,
) -> Check {
    // Neither the result nor the set of an extended instruction needs another look.
    let first = start.max(result_word + 1);
    if opcode == Opcode::Switch {
        checker.site(raw).is(1, INT).of(checker, Kind::ControlFlow)?;
    } else if form.fits_without_enumerant(raw.repeated(start)) {
        // It is plain, and only too long for a set of bits.
        let mut ids = (first..raw.words().len()).filter(|position| form.is_id(position - start));
        return ids.try_for_each(|position| id(checker, raw, rule, position));
    }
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
    let is_taken = (rule.takes | Marks::GLOBAL).contains(definition.marks);
    if is_taken && checker.block < definition.seen_before {
        return Ok(());
    }
    // A name or a decoration comes before its target, and a phi's values are checked at the end.
    if rule.takes_later(position)
        && rule.takes.contains(definition.marks)
        && definition.offset != 0
        && (checker.function == 0 || raw.opcode() == Opcode::Phi)
    {
        return Ok(());
    }
    rules::ids::unusual_use(checker, &raw.fresh_copy(), rule, position)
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
