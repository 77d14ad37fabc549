//! A module, its instructions, its logical sections and its functions.

mod function;
mod open;
mod reader;
mod section;

use core::fmt;

pub use function::{Block, Blocks, Function, Functions, Parameters};
#[cfg(feature = "alloc")]
pub use open::Words;
pub use reader::{Instructions, Reader};
pub use section::{Section, SectionKind, Sections};

use crate::words::framing;
use crate::words::header::HEADER_WORDS;
use crate::{Error, ErrorKind, Header, Id, Instruction, Opcode, Result};

/// A SPIR-V module over borrowed words.
///
/// Opening one checks the header, and that the word counts tile the rest. Nothing else is read
/// until it is asked for.
///
/// ```
/// use spirv_view::{Module, Opcode};
///
/// let words = [0x0723_0203, 0x0001_0600, 0, 1, 0, 0x0002_0011, 1];
/// let module = Module::new(&words)?;
/// assert_eq!(module.header().version().to_string(), "1.6");
/// assert_eq!(module.instructions().next().unwrap().opcode(), Opcode::Capability);
/// # Ok::<(), spirv_view::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Module<'a> {
    words: &'a [u32],
}

impl<'a> Module<'a> {
    /// Opens words that are in native byte order.
    ///
    /// # Errors
    ///
    /// If the header is not that of SPIR-V 1.x, or an instruction's word count is zero or runs past
    /// the end.
    #[inline]
    pub fn new(words: &'a [u32]) -> Result<Self> {
        framing::check(words).map(|()| Self { words })
    }

    /// Checks only the header, for a caller whose own pass reaches the end or else fails.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn unframed(words: &'a [u32]) -> Result<Self> {
        Header::skip(words).map(|_| Self { words })
    }

    /// The header.
    #[inline]
    pub fn header(self) -> Header {
        Header::of(self.words)
    }

    /// All its words, header included, as a driver takes them.
    #[inline]
    pub fn words(self) -> &'a [u32] {
        self.words
    }

    /// Every instruction, in order.
    #[inline]
    pub fn instructions(self) -> Instructions<'a> {
        self.instructions_from(HEADER_WORDS)
    }

    /// The logical sections that have instructions, in order.
    pub fn sections(self) -> Sections<'a> {
        Sections::new(self.instructions())
    }

    /// The instructions of one logical section, which may be none.
    pub fn section(self, kind: SectionKind) -> Instructions<'a> {
        let found = self.sections().find(|section| section.kind() >= kind);
        let found = found.filter(|section| section.kind() == kind);
        found.map_or_else(Instructions::default, Section::instructions)
    }

    /// Every function, declared or defined.
    pub fn functions(self) -> Functions<'a> {
        Functions::new(self.instructions())
    }

    /// The function with this id, such as an entry point's. This looks at each in turn.
    ///
    /// # Errors
    ///
    /// If there is none, or it has a fault that [`functions`](Self::functions) reports.
    #[inline]
    pub fn function(self, id: Id) -> Result<Function<'a>> {
        let is_it =
            |raw: &Instruction<'_>| raw.opcode() == Opcode::Function && raw.result_id() == Some(id);
        let start = self.instructions().find(is_it).map(|raw| self.instructions_from(raw.offset()));
        let found = start.and_then(|start| Functions::new(start).next());
        found.unwrap_or(Err(Error::new(ErrorKind::WrongId { id, expected: "a function" }, 0)))
    }

    /// `offset` is where an instruction starts.
    #[inline]
    pub(crate) fn instructions_from(self, offset: usize) -> Instructions<'a> {
        Instructions::new(self.words.get(offset..).unwrap_or_default(), self.words.len())
    }

    /// The instruction at an offset that was noted earlier. Offset 0 stands for none.
    #[inline]
    pub(crate) fn instruction_at(self, offset: u32) -> Option<Instruction<'a>> {
        if offset == 0 { None } else { self.instructions_from(offset as usize).next() }
    }
}

impl fmt::Debug for Module<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module")
            .field("header", &self.header())
            .field("words", &self.words.len())
            .finish()
    }
}
