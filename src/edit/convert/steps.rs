//! Runs one edit after another, and gives their errors the offsets of the first module.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::Result;
use crate::base::budget::Budget;
use crate::edit::EditError;
use crate::rewrite::builder::Builder;
use crate::{Error, IdIndex, Limit, Module};

pub(super) struct Steps<'a> {
    pub(super) original: Module<'a>,
    words: Cow<'a, [u32]>,
    /// All steps share it, so that their growth does not multiply.
    budget: Budget,
}

impl<'a> Steps<'a> {
    pub(super) fn new(original: Module<'a>) -> Self {
        let budget = Budget::new(Limit::ConvertedWords, original.words().len());
        Self { original, words: original.words().into(), budget }
    }

    pub(super) fn finish(self) -> Vec<u32> {
        self.words.into_owned()
    }

    pub(super) fn check(&self, check: impl FnOnce(Module<'_>) -> Result) -> Result {
        check(Module::unframed(&self.words)?).map_err(|error| self.traced(error))
    }

    pub(super) fn edit(&mut self, edit: impl FnOnce(Module<'_>) -> Result<Vec<u32>>) -> Result {
        let words = edit(Module::unframed(&self.words)?).map_err(|error| self.traced(error))?;
        self.words = words.into();
        Ok(())
    }

    pub(super) fn build(&mut self, build: impl FnOnce(&mut Builder<'_>) -> Result) -> Result {
        let mut builder = Builder::new(Module::unframed(&self.words)?, &mut self.budget);
        let words = build(&mut builder).and_then(|()| builder.finish());
        self.words = words.map_err(|error| self.traced(error))?.into();
        Ok(())
    }

    fn traced(&self, mut error: EditError) -> EditError {
        match &mut error {
            EditError::Module(inner) => {
                *inner = Error::new(inner.kind(), self.origin(inner.offset()).unwrap_or(0));
            }
            EditError::Unconvertible { offset, .. } | EditError::NoWebGpuForm { offset, .. } => {
                *offset = self.origin(*offset).unwrap_or(0);
            }
            _ => {}
        }
        error
    }

    /// Where an instruction was. Ids keep their numbers, and a copy at least keeps its opcode.
    fn origin(&self, offset: usize) -> Option<usize> {
        let raw = Module::unframed(&self.words).ok()?.instruction_at(offset as u32)?;
        let by_id = raw.result_id().and_then(|id| IdIndex::new(self.original).get(id));
        let mut alike = self.original.instructions().filter(|old| old.opcode() == raw.opcode());
        let same = by_id.or_else(|| alike.clone().find(|old| old.words() == raw.words()));
        Some(same.or_else(|| alike.next())?.offset())
    }
}
