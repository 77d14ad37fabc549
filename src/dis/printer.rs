//! Writes the header, and the text of one instruction.

use alloc::vec::Vec;
use core::cell::Cell;

use super::names::Names;
use super::text::{Digits, Text};
use super::{Options, literal};
use crate::ext::{ExtInstSet, ExtInstruction};
use crate::grammar::kind::single_bits;
use crate::grammar::{OperandCategory, OperandKind};
use crate::number::{NumberKind, NumberType};
use crate::operand::Operand;
use crate::{Id, IdIndex, Instruction, Module, Opcode, Str, op};

/// The column of opcodes.
const INDENT: usize = 15;

const RESULT: &str = "\x1b[34m";
const ID: &str = "\x1b[33m";
const NUMBER: &str = "\x1b[31m";
const STRING: &str = "\x1b[32m";
const COMMENT: &str = "\x1b[1;30m";
const RESET: &str = "\x1b[0m";

/// All that the text of an instruction depends on, wherever in the listing it stands.
pub(super) struct Printer<'a> {
    pub(super) options: Options,
    pub(super) index: IdIndex<'a>,
    pub(super) names: Names,
    /// The latest import, and its set, since finding that compares names.
    latest_set: Cell<Option<(Id, Option<ExtInstSet>)>>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(module: Module<'a>, options: Options) -> Self {
        let index = IdIndex::new(module);
        let names = match options {
            Options { raw_ids: true, .. } => Names::default(),
            Options { handle_unknown_opcodes: true, .. } => Names::of_known(&index),
            _ => Names::of(&index),
        };
        Self { options, index, names, latest_set: Cell::new(None) }
    }

    pub(super) fn header(&self, out: &mut Vec<u8>) {
        let header = self.index.module().header();
        let (version, generator) = (header.version(), header.generator());
        let (build, bound, schema) = (generator.version(), header.bound(), header.schema());
        out.put(&alloc::format!(
            "; SPIR-V\n; Version: {version}\n; Generator: {generator}; {build}\n\
             ; Bound: {bound}\n; Schema: {schema}\n"
        ));
    }

    pub(super) fn indent(&self) -> usize {
        if self.options.indent { INDENT } else { 0 }
    }

    /// Writes any instruction, with `nesting` further spaces before its opcode.
    pub(super) fn instruction(
        &self,
        out: &mut Vec<u8>,
        instruction: Instruction<'a>,
        nesting: usize,
    ) {
        let start = out.len();
        self.result(out, instruction.result_id());
        if nesting > 0 {
            out.put_spaces(nesting);
        }
        if self.operation(out, instruction).is_none() {
            out.truncate(start);
            self.raw_instruction(out, instruction, nesting);
        }
    }

    /// Gives `None`, part of the way through, if the instruction is unknown or malformed.
    #[inline]
    fn operation(&self, out: &mut Vec<u8>, instruction: Instruction<'a>) -> Option<()> {
        out.put(instruction.opcode().name()?);
        for operand in self.index.operands(instruction) {
            self.operand(out, instruction, operand.ok()?);
        }
        Some(())
    }

    /// Writes a space and the operand. The result is left out, since it comes before the opcode.
    #[inline(always)] // A call for each operand shows in `dis/rspirv`.
    pub(super) fn operand(
        &self,
        out: &mut Vec<u8>,
        instruction: Instruction<'_>,
        operand: Operand<'_>,
    ) {
        match (operand.kind(), operand.kind().category()) {
            (OperandKind::IdResult, _) => {}
            (_, OperandCategory::Id) => self.id(out, Id(operand.word())),
            (OperandKind::LiteralInteger, _) => self.integer(out, operand.word()),
            _ => {
                let start = out.len();
                if self.other_operand(out, instruction, operand).is_none() {
                    out.truncate(start);
                    self.raw_words(out, operand.words());
                }
            }
        }
    }

    #[cold]
    fn raw_instruction(&self, out: &mut Vec<u8>, instruction: Instruction<'_>, nesting: usize) {
        out.put_spaces(self.indent() + nesting);
        self.paint(out, NUMBER);
        // In hexadecimal, the word count and the opcode can be told apart.
        out.put("!0x");
        out.put_hex(instruction.one::<u32>(0).into(), 8);
        self.paint(out, RESET);
        self.raw_words(out, instruction.repeated(1));
    }

    #[cold]
    fn raw_words(&self, out: &mut Vec<u8>, words: &[u32]) {
        for word in words {
            out.push(b' ');
            self.paint(out, NUMBER);
            out.push(b'!');
            out.put_unsigned(*word);
            self.paint(out, RESET);
        }
    }

    /// Writes what comes before the opcode.
    #[inline(always)] // A call for each operand shows in `dis/rspirv`.
    fn result(&self, out: &mut Vec<u8>, id: Option<Id>) {
        let indent = self.indent();
        let Some(id) = id else { return out.put_spaces(indent) };
        let padding = |name_len: usize| indent.saturating_sub("% = ".len() + name_len);
        self.paint(out, RESULT);
        if let Some(name) = self.names.get(id) {
            out.put_spaces(padding(name.len()));
            out.push(b'%');
            out.extend_from_slice(name);
        } else if let Some(digits) = Digits::of(id.0) {
            out.put_spaces(padding(digits.len));
            out.put_after(*b"%", digits);
        } else {
            out.put_spaces(padding(id.0.ilog10() as usize + 1));
            out.push(b'%');
            out.put_unsigned(id.0);
        }
        self.paint(out, RESET);
        out.put(" = ");
    }

    #[inline(always)] // A call for each operand shows in `dis/rspirv`.
    fn id(&self, out: &mut Vec<u8>, id: Id) {
        let name = self.names.get(id);
        if self.options.color {
            out.push(b' ');
            out.put(ID);
            out.push(b'%');
        } else if let (None, Some(digits)) = (name, Digits::of(id.0)) {
            return out.put_after(*b" %", digits);
        } else {
            out.put(" %");
        }
        match name {
            Some(name) => out.extend_from_slice(name),
            None => out.put_unsigned(id.0),
        }
        self.paint(out, RESET);
    }

    #[inline(always)] // A call for each operand shows in `dis/rspirv`.
    fn integer(&self, out: &mut Vec<u8>, word: u32) {
        out.push(b' ');
        self.paint(out, NUMBER);
        out.put_unsigned(word);
        // spirv-dis resets after a number, and again after any operand.
        self.paint(out, RESET);
        self.paint(out, RESET);
    }

    /// Gives `None`, part of the way through, if the operand's words have no known meaning.
    #[inline]
    fn other_operand(
        &self,
        out: &mut Vec<u8>,
        instruction: Instruction<'_>,
        operand: Operand<'_>,
    ) -> Option<()> {
        let (kind, word) = (operand.kind(), operand.word());
        out.push(b' ');
        match (kind, kind.category()) {
            (_, OperandCategory::Mask) if word != 0 => {
                for bit in single_bits(word) {
                    out.put(kind.enumerant(bit)?.name());
                    out.push(b'|');
                }
                out.pop();
            }
            (_, OperandCategory::Enumerant | OperandCategory::Mask) => {
                out.put(kind.enumerant(word)?.name());
            }
            (OperandKind::LiteralString, _) => {
                out.push(b'"');
                self.paint(out, STRING);
                let string = Str::measured(operand.words());
                literal::write_string(out, string, self.options.escape_controls);
                self.paint(out, RESET);
                out.push(b'"');
            }
            (OperandKind::LiteralFloat, _) => {
                self.number(out, NumberType::new(NumberKind::Float, 32), operand)?;
            }
            // The first operand is a constant's type, or a switch's selector.
            (OperandKind::LiteralContextDependentNumber, _) => {
                self.number(out, self.index.number_type(instruction.id(1))?, operand)?;
            }
            (OperandKind::LiteralSpecConstantOpInteger, _) => {
                self.paint(out, NUMBER);
                out.put(Opcode(word.try_into().ok()?).name()?.strip_prefix("Op")?);
            }
            (OperandKind::LiteralExtInstInteger, _) => self.extended_number(out, instruction)?,
            (OperandKind::Surplus, _) => {
                // Non-semantic sets take only ids, and may gain more of them.
                self.index
                    .import(ExtInstruction::new(instruction)?)?
                    .is_non_semantic()
                    .then_some(())?;
                out.pop();
                self.id(out, Id(word));
                return Some(());
            }
            _ => return None,
        }
        self.paint(out, RESET);
        Some(())
    }

    fn number(&self, out: &mut Vec<u8>, ty: NumberType, operand: Operand<'_>) -> Option<()> {
        self.paint(out, NUMBER);
        literal::write_number(out, ty, operand.words())?;
        self.paint(out, RESET);
        Some(())
    }

    fn extended_number(&self, out: &mut Vec<u8>, instruction: Instruction<'_>) -> Option<()> {
        let extended = ExtInstruction::new(instruction)?;
        let import = self.index.import(extended)?;
        let set = self.set(extended.import(), import);
        self.paint(out, NUMBER);
        match set.and_then(|set| set.instruction(extended.number())) {
            Some(entry) => out.put(entry.name()),
            None if import.is_non_semantic() => out.put_unsigned(extended.number()),
            None => return None,
        }
        Some(())
    }

    fn set(&self, id: Id, import: op::ExtInstImport<'_>) -> Option<ExtInstSet> {
        let set = match self.latest_set.get() {
            Some((latest, set)) if latest == id => set,
            // spirv-dis does not know this one set.
            _ => import.set().filter(|set| *set != ExtInstSet::DebugBreak),
        };
        self.latest_set.set(Some((id, set)));
        set
    }

    /// Writes a space and the instruction's offset in bytes.
    #[inline]
    pub(super) fn offset(&self, out: &mut Vec<u8>, instruction: Instruction<'_>) {
        out.push(b' ');
        self.paint(out, COMMENT);
        out.put("0x");
        out.put_hex(instruction.offset() as u64 * 4, 8);
        self.paint(out, RESET);
    }

    #[inline]
    fn paint(&self, out: &mut Vec<u8>, code: &str) {
        if self.options.color {
            out.put(code);
        }
    }
}
