//! Headings, and the comments at the ends of lines.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::margin::Margin;
use super::printer::Printer;
use super::text::Text;
use crate::{Id, Instruction, Opcode};

/// What the instructions so far mean for the comments of later ones.
#[derive(Default)]
pub(super) struct Comments<'a> {
    has_debug_heading: bool,
    has_annotations_heading: bool,
    has_types_heading: bool,
    /// Each `OpDecorate` whose target is yet to be defined, by target.
    decorations: BTreeMap<Id, Vec<Instruction<'a>>>,
}

impl<'a> Comments<'a> {
    /// Writes a heading if the instruction starts a function, or is the first of its section.
    pub(super) fn write_heading(
        &mut self,
        printer: &Printer<'_>,
        out: &mut Vec<u8>,
        instruction: Instruction<'_>,
    ) {
        let (is_written, title) = match instruction.opcode() {
            Opcode::Function => return write_function_heading(printer, out, instruction),
            opcode if opcode.is_debug() => (&mut self.has_debug_heading, "Debug Information"),
            opcode if opcode.is_decoration() => (&mut self.has_annotations_heading, "Annotations"),
            opcode if starts_types(opcode) => {
                (&mut self.has_types_heading, "Types, variables and constants")
            }
            _ => return,
        };
        if !core::mem::replace(is_written, true) {
            open_heading(printer, out);
            out.put(title);
            out.push(b'\n');
        }
    }

    /// Ends the line that begins at `start`, with a comment if there is anything to say:
    ///
    /// ```text
    /// OpName %color "color"                     ; 0x00000040, id %9
    /// %color = OpVariable %pointer Input        ; 0x000000f8, Flat, Location 2
    /// ```
    pub(super) fn end_line(
        &mut self,
        printer: &Printer<'_>,
        margin: &mut Margin,
        out: &mut Vec<u8>,
        start: usize,
        instruction: Instruction<'a>,
    ) {
        let mut is_open = false;
        let mut next_remark = |out: &mut Vec<u8>| match core::mem::replace(&mut is_open, true) {
            false => margin.open_comment(out, start),
            true => out.push(b','),
        };
        if printer.options.offsets {
            next_remark(out);
            printer.offset(out, instruction);
        }
        match instruction.opcode() {
            _ if !printer.options.comments => {}
            Opcode::Name if is_whole(instruction) => {
                next_remark(out);
                out.put(" id %");
                out.put_unsigned(instruction.id(1).0);
            }
            Opcode::Decorate if is_whole(instruction) => {
                self.decorations.entry(instruction.id(1)).or_default().push(instruction);
            }
            _ => {
                // Were they kept, an id that is defined many times would repeat them all each time.
                let pending = instruction.result_id().and_then(|id| self.decorations.get_mut(&id));
                for decoration in pending.map(core::mem::take).unwrap_or_default() {
                    next_remark(out);
                    for operand in decoration.operands().flatten().skip(1) {
                        printer.operand(out, decoration, operand);
                    }
                }
            }
        }
        if !is_open {
            margin.reset();
        }
        out.push(b'\n');
    }
}

fn write_function_heading(printer: &Printer<'_>, out: &mut Vec<u8>, function: Instruction<'_>) {
    let Some(id) = function.result_id() else { return };
    // One empty line already sets blocks apart.
    if printer.options.nested_indent {
        out.push(b'\n');
    }
    open_heading(printer, out);
    printer.names.write(out, "Function ", id);
    out.push(b'\n');
}

fn open_heading(printer: &Printer<'_>, out: &mut Vec<u8>) {
    out.push(b'\n');
    out.put_spaces(printer.indent());
    out.put("; ");
}

/// spirv-dis does not count Intel's types for motion estimation and buffer surfaces.
fn starts_types(opcode: Opcode) -> bool {
    let motion_estimation = Opcode::TypeVmeImageINTEL.0..=Opcode::TypeAvcSicResultINTEL.0;
    opcode.generates_type()
        && !motion_estimation.contains(&opcode.0)
        && opcode != Opcode::TypeBufferSurfaceINTEL
}

/// Whether no operand is missing or cut short.
fn is_whole(instruction: Instruction<'_>) -> bool {
    instruction.operands().all(|operand| operand.is_ok())
}
