//! Copies a module but for some of its instructions, in runs that are as long as can be.

use alloc::vec::Vec;

use crate::words::framing::first_word;
use crate::{Instruction, Module};

pub(crate) struct Copier<'a> {
    old: &'a [u32],
    new: Vec<u32>,
    /// Where the run starts that is yet to be copied.
    start: usize,
}

impl<'a> Copier<'a> {
    pub(crate) fn new(module: Module<'a>) -> Self {
        Self::with_capacity(module, module.words().len())
    }

    pub(crate) fn with_capacity(module: Module<'a>, words: usize) -> Self {
        Self { old: module.words(), new: Vec::with_capacity(words), start: 0 }
    }

    /// Takes instructions in the module's order.
    #[inline]
    pub(crate) fn leave_out(&mut self, raw: Instruction<'_>) {
        if self.start < raw.offset() {
            self.new.extend_from_slice(self.old.get(self.start..raw.offset()).unwrap_or_default());
        }
        self.start = raw.offset() + raw.words().len();
    }

    /// Gives an instruction other operands, which are no longer than its own.
    pub(crate) fn replace(&mut self, raw: Instruction<'_>, operands: &[u32]) {
        self.leave_out(raw);
        self.new.push(first_word(raw.opcode().0, 1 + operands.len()));
        self.new.extend_from_slice(operands);
    }

    pub(crate) fn finish(mut self) -> Vec<u32> {
        self.new.extend_from_slice(self.old.get(self.start..).unwrap_or_default());
        self.new
    }
}
