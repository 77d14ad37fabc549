//! Bounds the names that results copy. Many variables can share a type with a huge name.

use alloc::string::{String, ToString};

use crate::{Error, ErrorKind, Limit, Result, Str};

#[derive(Clone, Default, Debug)]
pub(super) struct NameAllowance {
    bytes: u64,
    /// The length of the longest module so far, on which the limit depends.
    module_words: usize,
}

impl NameAllowance {
    /// Copies the name of what is at `offset`, in a module of this many words.
    pub(super) fn copy(
        &mut self,
        name: Option<Str<'_>>,
        module_words: usize,
        offset: usize,
    ) -> Result<Option<String>> {
        self.module_words = self.module_words.max(module_words);
        self.bytes += name.map_or(0, Str::len) as u64;
        if self.bytes > Limit::ExpandedBytes.maximum(self.module_words) {
            return Err(Error::new(
                ErrorKind::limit(Limit::ExpandedBytes, self.module_words),
                offset,
            ));
        }
        Ok(name.map(|name| name.to_string()))
    }
}
