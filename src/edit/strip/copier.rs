//! Copies a module but for some of its instructions, in runs that are as long as can be.

use alloc::vec::Vec;

use crate::{Instruction, Module};

pub(super) struct Copier<'a> {
    old: &'a [u32],
    new: Vec<u32>,
    /// Where the run starts that is yet to be copied.
    start: usize,
}

impl<'a> Copier<'a> {
    pub(super) fn new(module: Module<'a>) -> Self {
        Self { old: module.words(), new: Vec::with_capacity(module.words().len()), start: 0 }
    }

    /// Takes instructions in the module's order. It returns the words so far, to add a replacement to.
    #[inline]
    pub(super) fn leave_out(&mut self, raw: Instruction<'_>) -> &mut Vec<u32> {
        if self.start < raw.offset() {
            self.new.extend_from_slice(self.old.get(self.start..raw.offset()).unwrap_or_default());
        }
        self.start = raw.offset() + raw.words().len();
        &mut self.new
    }

    pub(super) fn finish(mut self) -> Vec<u32> {
        self.new.extend_from_slice(self.old.get(self.start..).unwrap_or_default());
        self.new
    }
}
