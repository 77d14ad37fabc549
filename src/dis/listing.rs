//! Writes a module's lines.

use alloc::vec::Vec;

use super::layout::Shape;
use super::names::Names;
use super::text::{Digits, Text};
use super::{Options, literal, short_line};
use crate::ext::{ExtInstSet, ExtInstruction};
use crate::grammar::kind::single_bits;
use crate::grammar::{OperandCategory, OperandKind};
use crate::module::Instructions;
use crate::number::{NumberKind, NumberType};
use crate::operand::Operand;
use crate::{Id, IdIndex, Instruction, Module, Opcode, Str};

/// The column of opcodes.
const INDENT: usize = 15;
/// Offsets start no further left than this. After a long line they stay right, up to a point.
const MIN_COMMENT_COLUMN: usize = 50;
const MAX_KEPT_COMMENT_COLUMN: usize = 256;

const RESULT: &str = "\x1b[34m";
const ID: &str = "\x1b[33m";
const NUMBER: &str = "\x1b[31m";
const STRING: &str = "\x1b[32m";
const COMMENT: &str = "\x1b[1;30m";
const RESET: &str = "\x1b[0m";

/// A listing in progress.
pub(super) struct Listing<'a> {
    options: Options,
    index: IdIndex<'a>,
    names: Names,
    rest: Instructions<'a>,
    comment_column: usize,
}

impl<'a> Listing<'a> {
    pub(super) fn new(module: Module<'a>, options: Options) -> Self {
        let index = IdIndex::new(module);
        let names = if options.raw_ids { Names::default() } else { Names::of(&index) };
        Self { options, index, names, rest: module.instructions(), comment_column: 0 }
    }

    /// Writes further lines until `out` is `enough` bytes long, or the module ends.
    pub(super) fn write(&mut self, out: &mut Vec<u8>, enough: usize) {
        if core::mem::take(&mut self.options.header) {
            self.header(out);
        }
        let (is_bare, indent) = (self.options.raw_ids && !self.options.color, self.indent());
        while out.len() < enough {
            let Some(instruction) = self.rest.next() else { break };
            let start = out.len();
            if let Some(shape) = Shape::of(instruction) {
                if !is_bare || short_line::write(out, instruction, shape, indent).is_none() {
                    self.plain_instruction(out, instruction, shape);
                }
            } else if self.any_instruction(out, instruction).is_none() {
                out.truncate(start);
                self.raw_instruction(out, instruction);
            }
            if self.options.offsets {
                self.offset(out, start, instruction);
            }
            out.push(b'\n');
        }
    }

    fn header(&self, out: &mut Vec<u8>) {
        let header = self.index.module().header();
        let (version, generator) = (header.version(), header.generator());
        let (build, bound, schema) = (generator.version(), header.bound(), header.schema());
        out.put(&alloc::format!(
            "; SPIR-V\n; Version: {version}\n; Generator: {generator}; {build}\n\
             ; Bound: {bound}\n; Schema: {schema}\n"
        ));
    }

    fn indent(&self) -> usize {
        if self.options.indent { INDENT } else { 0 }
    }

    #[inline(never)]
    fn plain_instruction(&self, out: &mut Vec<u8>, instruction: Instruction<'_>, shape: &Shape) {
        self.result(out, instruction.result_id());
        out.put_first(&shape.name, shape.name_len.into());
        let result_word = instruction.opcode().result_word();
        for (at, word) in instruction.words().iter().enumerate().skip(1) {
            if at > shape.ids.into() {
                self.integer(out, *word);
            } else if at != result_word {
                self.id(out, Id(*word));
            }
        }
    }

    /// Gives `None`, part of the way through, if the instruction is unknown or malformed.
    #[inline(never)]
    fn any_instruction(&self, out: &mut Vec<u8>, instruction: Instruction<'a>) -> Option<()> {
        self.result(out, instruction.result_id());
        match Shape::of_opcode(instruction.opcode()) {
            Some(shape) => out.put_first(&shape.name, shape.name_len.into()),
            None => out.put(instruction.opcode().name()?),
        }
        for operand in self.index.operands(instruction) {
            let operand = operand.ok()?;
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
        Some(())
    }

    #[cold]
    fn raw_instruction(&self, out: &mut Vec<u8>, instruction: Instruction<'_>) {
        self.result(out, None);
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
    #[inline(always)]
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
            out.put_first(
                &(u128::from(digits.text) << 8 | u128::from(b'%')).to_le_bytes(),
                1 + digits.len,
            );
        } else {
            out.put_spaces(padding(id.0.ilog10() as usize + 1));
            out.push(b'%');
            out.put_unsigned(id.0);
        }
        self.paint(out, RESET);
        out.put(" = ");
    }

    #[inline(always)]
    fn id(&self, out: &mut Vec<u8>, id: Id) {
        if self.options.color {
            out.push(b' ');
            out.put(ID);
            out.push(b'%');
        } else {
            out.put(" %");
        }
        match self.names.get(id) {
            Some(name) => out.extend_from_slice(name),
            None => out.put_unsigned(id.0),
        }
        self.paint(out, RESET);
    }

    #[inline(always)]
    fn integer(&self, out: &mut Vec<u8>, word: u32) {
        out.push(b' ');
        self.paint(out, NUMBER);
        out.put_unsigned(word);
        // spirv-dis resets after a number, and again after any operand.
        self.paint(out, RESET);
        self.paint(out, RESET);
    }

    /// Gives `None`, part of the way through, if the operand's words have no known meaning.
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
                    out.put(kind.enumerant(bit)?.name);
                    out.push(b'|');
                }
                out.pop();
            }
            (_, OperandCategory::Enumerant | OperandCategory::Mask) => {
                out.put(kind.enumerant(word)?.name);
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
        // spirv-dis does not know this one set.
        let set = import.set().filter(|set| *set != ExtInstSet::DebugBreak);
        self.paint(out, NUMBER);
        match set.and_then(|set| set.instruction(extended.number())) {
            Some(entry) => out.put(entry.name),
            None if import.is_non_semantic() => out.put_unsigned(extended.number()),
            None => return None,
        }
        Some(())
    }

    /// Ends the line that begins at `start` with the instruction's offset.
    fn offset(&mut self, out: &mut Vec<u8>, start: usize, instruction: Instruction<'_>) {
        let width = visible_len(out.get(start..).unwrap_or_default());
        let column =
            (width + 2).max(self.comment_column).max(MIN_COMMENT_COLUMN).next_multiple_of(4);
        self.comment_column = column.min(MAX_KEPT_COMMENT_COLUMN);
        out.put_spaces(column - width);
        out.put("; ");
        self.paint(out, COMMENT);
        out.put("0x");
        out.put_hex(instruction.offset() as u64 * 4, 8);
        self.paint(out, RESET);
    }

    #[inline(always)]
    fn paint(&self, out: &mut Vec<u8>, code: &str) {
        if self.options.color {
            out.put(code);
        }
    }
}

/// The number of bytes outside colour codes, which run from an escape to an `m`.
fn visible_len(line: &[u8]) -> usize {
    let mut in_code = false;
    let is_visible = |byte: &&u8| {
        let visible = !in_code && **byte != 0x1B;
        in_code = !visible && **byte != b'm';
        visible
    };
    line.iter().filter(is_visible).count()
}
