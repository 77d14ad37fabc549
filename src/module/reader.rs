//! The two ways to walk instructions: after the framing is checked, and while it is.

use core::fmt;
use core::iter::FusedIterator;

use crate::words::framing;
use crate::{Header, Instruction, Result};

/// A run of a module's instructions, in order.
#[derive(Clone, Default)]
pub struct Instructions<'a> {
    rest: &'a [u32],
    /// The offset at which `rest` ends. It never changes, so a walk has nothing to count.
    end: usize,
}

impl<'a> Instructions<'a> {
    #[inline]
    pub(super) fn new(rest: &'a [u32], end: usize) -> Self {
        Self { rest, end }
    }

    /// The words of the remaining instructions.
    #[inline]
    pub fn words(&self) -> &'a [u32] {
        self.rest
    }

    /// Where the next instruction starts, in words from the start of the module.
    #[inline]
    pub fn offset(&self) -> usize {
        self.end.wrapping_sub(self.rest.len())
    }

    #[inline]
    pub(crate) fn peek(&self) -> Option<Instruction<'a>> {
        self.clone().next()
    }

    /// Splits off the instructions before the first that `belongs` refuses.
    pub(super) fn split_while(
        &mut self,
        mut belongs: impl FnMut(Instruction<'a>) -> bool,
    ) -> Span<'a> {
        let start = self.clone();
        while self.peek().is_some_and(&mut belongs) {
            self.next();
        }
        start.until(self)
    }

    /// The instructions up to where `later` has got to.
    pub(super) fn until(&self, later: &Self) -> Span<'a> {
        let length = later.offset().saturating_sub(self.offset());
        Span { words: self.rest.get(..length).unwrap_or_default(), end: later.offset() }
    }
}

impl<'a> Iterator for Instructions<'a> {
    type Item = Instruction<'a>;

    #[inline]
    fn next(&mut self) -> Option<Instruction<'a>> {
        let offset = self.offset();
        let (words, rest) = framing::split_first(self.rest)?;
        self.rest = rest;
        Some(Instruction::new(words, offset))
    }
}

impl FusedIterator for Instructions<'_> {}

impl fmt::Debug for Instructions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Instructions(words {}..{})", self.offset(), self.end)
    }
}

/// Some instructions in a row. Unlike an iterator over them, it is `Copy`.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    words: &'a [u32],
    end: usize,
}

impl<'a> Span<'a> {
    pub(super) fn instructions(self) -> Instructions<'a> {
        Instructions::new(self.words, self.end)
    }
}

impl fmt::Debug for Span<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.instructions().fmt(f)
    }
}

/// Reads instructions in a single pass, checking the framing as it goes.
///
/// It finds the same faults as [`Module::new`](super::Module::new), and ends after the first.
///
/// ```
/// use spirv_view::{Opcode, Reader};
///
/// let words = [0x0723_0203, 0x0001_0000, 0, 1, 0, 0x0002_0011, 1, 0x0009_0000];
/// let mut reader = Reader::new(&words)?;
/// assert_eq!(reader.next().unwrap()?.opcode(), Opcode::Capability);
/// assert_eq!(reader.next().unwrap().unwrap_err().offset(), 7);
/// assert!(reader.next().is_none());
/// # Ok::<(), spirv_view::Error>(())
/// ```
#[derive(Clone)]
pub struct Reader<'a> {
    words: &'a [u32],
    instructions: Instructions<'a>,
}

impl<'a> Reader<'a> {
    /// Starts on words that are in native byte order.
    ///
    /// # Errors
    ///
    /// If the header is not that of SPIR-V 1.x.
    #[inline]
    pub fn new(words: &'a [u32]) -> Result<Self> {
        Ok(Self { words, instructions: Instructions::new(Header::skip(words)?, words.len()) })
    }

    /// The header.
    pub fn header(&self) -> Header {
        Header::of(self.words)
    }
}

impl<'a> Iterator for Reader<'a> {
    type Item = Result<Instruction<'a>>;

    #[inline(always)] // Otherwise each instruction passes through memory, which halves the speed.
    fn next(&mut self) -> Option<Self::Item> {
        match self.instructions.next() {
            Some(instruction) => Some(Ok(instruction)),
            None => match core::mem::take(&mut self.instructions.rest).len() {
                0 => None,
                remaining => Some(Err(framing::fault(self.words, remaining))),
            },
        }
    }
}

impl FusedIterator for Reader<'_> {}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Reader").field(&self.instructions).finish()
    }
}
