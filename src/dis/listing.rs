//! Writes a module's lines.

use alloc::vec::Vec;

use super::blocks::Blocks;
use super::comments::Comments;
use super::margin::Margin;
use super::printer::Printer;
use super::{Options, unknown};
use crate::module::Instructions;
use crate::{Instruction, Module, Opcode};

const SPACES_PER_LEVEL: usize = 2;

/// A listing in progress.
pub(super) struct Listing<'a> {
    printer: Printer<'a>,
    rest: Instructions<'a>,
    margin: Margin,
    /// Absent if no option needs it, which leaves a faster loop.
    structure: Option<Structure<'a>>,
}

/// What a listing must remember of one instruction to write another.
#[derive(Default)]
struct Structure<'a> {
    blocks: Blocks,
    comments: Comments<'a>,
}

impl<'a> Listing<'a> {
    pub(super) fn new(module: Module<'a>, options: Options) -> Self {
        let is_structured = options.comments
            || options.nested_indent
            || options.reorder_blocks
            || options.handle_unknown_opcodes;

        Self {
            printer: Printer::new(module, options),
            rest: module.instructions(),
            margin: Margin::default(),
            structure: is_structured.then(Structure::default),
        }
    }

    /// Writes further lines until `out` is `enough` bytes long, or the module ends.
    pub(super) fn write(&mut self, out: &mut Vec<u8>, enough: usize) {
        if core::mem::take(&mut self.printer.options.header) {
            self.printer.header(out);
        }
        let Self { printer, rest, margin, structure } = self;
        match structure {
            None => write_plain(printer, rest, margin, out, enough),
            Some(structure) => structure.write(printer, rest, margin, out, enough),
        }
    }
}

/// Writes one line for each instruction, in the module's order.
fn write_plain<'a>(
    printer: &Printer<'a>,
    rest: &mut Instructions<'a>,
    margin: &mut Margin,
    out: &mut Vec<u8>,
    enough: usize,
) {
    while out.len() < enough {
        let Some(instruction) = rest.next() else { break };
        let start = out.len();
        printer.instruction(out, instruction, 0);
        if printer.options.offsets {
            margin.open_comment(out, start);
            printer.offset(out, instruction);
        }
        out.push(b'\n');
    }
}

impl<'a> Structure<'a> {
    #[inline(never)]
    fn write(
        &mut self,
        printer: &Printer<'a>,
        rest: &mut Instructions<'a>,
        margin: &mut Margin,
        out: &mut Vec<u8>,
        enough: usize,
    ) {
        let options = printer.options;
        let holds_blocks = options.nested_indent || options.reorder_blocks;
        while out.len() < enough {
            if let Some((instruction, level)) = self.blocks.next_released(printer.index.module()) {
                self.line(printer, margin, out, instruction, Some(level));
                continue;
            }
            let Some(instruction) = rest.next() else { break };
            // As in spirv-dis, a heading that is due within held blocks comes before them all.
            if options.comments {
                self.comments.write_heading(printer, out, instruction);
            }
            if !(holds_blocks && self.blocks.hold(instruction)) {
                self.line(printer, margin, out, instruction, None);
            } else if rest.peek().is_none_or(|next| next.opcode() == Opcode::FunctionEnd) {
                self.blocks.release(&printer.index, options.reorder_blocks);
            }
        }
    }

    /// `level` is that of the instruction's block, if it is in one.
    fn line(
        &mut self,
        printer: &Printer<'a>,
        margin: &mut Margin,
        out: &mut Vec<u8>,
        instruction: Instruction<'a>,
        level: Option<u16>,
    ) {
        let options = printer.options;
        if options.handle_unknown_opcodes && unknown::is_unknown(&printer.index, instruction) {
            margin.reset();
            return unknown::write_line(out, instruction, printer.indent());
        }
        let is_label = instruction.opcode() == Opcode::Label;
        if options.nested_indent && is_label {
            out.push(b'\n');
        }
        let levels = match level {
            Some(level) if options.nested_indent => usize::from(level) + usize::from(!is_label),
            _ => 0,
        };
        let start = out.len();
        printer.instruction(out, instruction, levels * SPACES_PER_LEVEL);
        self.comments.end_line(printer, margin, out, start, instruction);
    }
}
