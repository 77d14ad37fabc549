//! Disassembly, to the same bytes as `spirv-dis`.
//!
//! ```
//! use spirv_view::{Module, dis};
//!
//! let module = Module::new(&[0x0723_0203, 0x1_0000, 0, 2, 0, 0x4_0015, 1, 32, 0])?;
//! let mut text = Vec::new();
//! dis::append(module, dis::Options::new().header(false).indent(false), &mut text);
//! assert_eq!(text, b"%uint = OpTypeInt 32 0\n");
//! # Ok::<(), spirv_view::Error>(())
//! ```
//!
//! The text is bytes, because strings are copied as they are and need not be UTF-8.
//!
//! Every module has a listing. A word that the grammar cannot explain is written as `!123`, which
//! is how `spirv-as` takes a raw word, and so is each word of an unknown or malformed instruction.
//! [`Options::handle_unknown_opcodes`] gives the notation of `spirv-dis` instead.

mod blocks;
mod comments;
mod float;
mod listing;
mod literal;
mod margin;
mod names;
mod printer;
mod text;
mod unknown;

use alloc::vec::Vec;

use crate::{Instruction, Module};
use listing::Listing;
use printer::Printer;

/// [`stream`] passes its text on once it has this much.
const CHUNK_BYTES: usize = 64 << 10;

/// How a listing looks. The default is that of `spirv-dis` when it writes to a file.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[must_use]
pub struct Options {
    raw_ids: bool,
    header: bool,
    indent: bool,
    offsets: bool,
    color: bool,
    escape_controls: bool,
    comments: bool,
    nested_indent: bool,
    reorder_blocks: bool,
    handle_unknown_opcodes: bool,
}

impl Options {
    /// Named ids, a header and indentation, and nothing else.
    pub const fn new() -> Self {
        Self {
            raw_ids: false,
            header: true,
            indent: true,
            offsets: false,
            color: false,
            escape_controls: false,
            comments: false,
            nested_indent: false,
            reorder_blocks: false,
            handle_unknown_opcodes: false,
        }
    }

    /// Whether ids are numbers, in place of names taken from `OpName`, types and constants.
    pub const fn raw_ids(self, raw_ids: bool) -> Self {
        Self { raw_ids, ..self }
    }

    /// Whether the module's header comes first, as comments.
    pub const fn header(self, header: bool) -> Self {
        Self { header, ..self }
    }

    /// Whether opcodes line up in a column.
    pub const fn indent(self, indent: bool) -> Self {
        Self { indent, ..self }
    }

    /// Whether each line ends in a comment with the instruction's offset in bytes.
    pub const fn offsets(self, offsets: bool) -> Self {
        Self { offsets, ..self }
    }

    /// Whether ANSI escape codes colour the text.
    pub const fn color(self, color: bool) -> Self {
        Self { color, ..self }
    }

    /// Whether strings are made safe for a terminal, which `spirv-dis` does not do.
    ///
    /// Invalid UTF-8, and control characters other than tab and line feed, are written as `\x1b`.
    /// The text is then always UTF-8, but `spirv-as` does not read those escapes.
    pub const fn escape_controls(self, escape_controls: bool) -> Self {
        Self { escape_controls, ..self }
    }

    /// Whether comments head each section and function, and follow each `OpName` with its id's
    /// number and each result with what `OpDecorate` has said of it.
    pub const fn comments(self, comments: bool) -> Self {
        Self { comments, ..self }
    }

    /// Whether blocks are set apart by empty lines, and indented by their depth in control flow.
    ///
    /// Unlike in `spirv-dis`, the indentation stops growing at 128 nested selections or loops,
    /// which keeps the text in proportion to the module. A later release may raise that limit.
    pub const fn nested_indent(self, nested_indent: bool) -> Self {
        Self { nested_indent, ..self }
    }

    /// Whether a function's blocks follow its control flow, with the unreachable ones last, in
    /// place of the module's order.
    pub const fn reorder_blocks(self, reorder_blocks: bool) -> Self {
        Self { reorder_blocks, ..self }
    }

    /// Whether an instruction is written as `OpUnknown(opcode, word count)` and its other words if
    /// it has an unknown opcode, enumerant or mask bit, or is an unknown extended instruction that
    /// is not non-semantic.
    ///
    /// ```
    /// # use spirv_view::{Module, dis};
    /// let module = Module::new(&[0x0723_0203, 0x1_0000, 0, 1, 0, 0x2_0011, 99_999])?;
    /// let options = dis::Options::new().header(false).indent(false);
    /// let mut text = Vec::new();
    /// dis::append(module, options.handle_unknown_opcodes(true), &mut text);
    /// assert!(text.starts_with(b"OpUnknown(17, 2) 99999  ; "));
    /// # Ok::<(), spirv_view::Error>(())
    /// ```
    pub const fn handle_unknown_opcodes(self, handle_unknown_opcodes: bool) -> Self {
        Self { handle_unknown_opcodes, ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

/// Appends the module's listing to `text`.
pub fn append(module: Module<'_>, options: Options, text: &mut Vec<u8>) {
    Listing::new(module, options).write(text, usize::MAX);
}

/// Appends one of the module's instructions to `text`, without a line feed.
///
/// It reads the whole module to name the ids, so this is for a message and not for a loop.
pub fn append_instruction<'a>(
    module: Module<'a>,
    instruction: Instruction<'a>,
    options: Options,
    text: &mut Vec<u8>,
) {
    Printer::new(module, options).instruction(text, instruction, 0);
}

/// Passes the module's listing to `sink`, in chunks of whole lines, without ever holding it all.
///
/// ```
/// # use spirv_view::{Module, dis};
/// use std::io::Write;
///
/// # let module = Module::new(&[0x0723_0203, 0x1_0000, 0, 2, 0, 0x4_0015, 1, 32, 0])?;
/// let mut out = std::io::stdout().lock();
/// dis::stream(module, dis::Options::new(), |chunk| out.write_all(chunk))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The first from `sink`, which ends the listing.
pub fn stream<E>(
    module: Module<'_>,
    options: Options,
    mut sink: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let (mut listing, mut chunk) = (Listing::new(module, options), Vec::new());
    loop {
        chunk.clear();
        listing.write(&mut chunk, CHUNK_BYTES);
        if chunk.is_empty() {
            return Ok(());
        }
        sink(&chunk)?;
    }
}
