//! Counts work against a limit.

use super::error::{Error, ErrorKind, Result};
use super::limits::Limit;

/// What is left of a limit that grows with the module.
pub(crate) struct Budget {
    left: u64,
    limit: Limit,
    module_words: usize,
}

impl Budget {
    #[inline]
    pub(crate) fn new(limit: Limit, module_words: usize) -> Self {
        Self { left: limit.maximum(module_words), limit, module_words }
    }

    /// Takes `amount`, or fails with the `offset` of the instruction that wanted it.
    #[inline]
    pub(crate) fn spend(&mut self, amount: usize, offset: usize) -> Result<()> {
        let exceeded = || Error::new(ErrorKind::limit(self.limit, self.module_words), offset);
        self.left = self.left.checked_sub(amount as u64).ok_or_else(exceeded)?;
        Ok(())
    }
}
