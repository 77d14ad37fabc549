//! Keeps the source text in proportion to the modules, which all share one allowance.

use alloc::string::String;
use alloc::vec::Vec;

use crate::base::budget::Budget;
use crate::base::limits::source::{FIELD, MAX_IDENTIFIER_BYTES};
use crate::{Limit, Module, Result, Str};

/// How often a name or a type is written for each field or row: declared, initialized, asserted and
/// so on.
pub(super) const MENTIONS: usize = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Allowance {
    module_words: usize,
    spent: usize,
    /// The length of the name of the shader that is being read, which C repeats in each of its names.
    prefix_length: usize,
    /// The word offset of what is being read, for errors.
    pub(super) offset: usize,
}

impl Allowance {
    /// What is left once another module has brought its share.
    pub(super) fn with_module(self, module: Module<'_>, prefix_length: usize) -> Self {
        let module_words = self.module_words.saturating_add(module.words().len());
        Self { module_words, prefix_length, offset: 0, ..self }
    }

    pub(super) fn spend(&mut self, bytes: usize) -> Result<()> {
        self.spent = self.spent.saturating_add(bytes);
        Budget::new(Limit::ExpandedBytes, self.module_words).spend(self.spent, self.offset)
    }

    /// Pays for something that the shader gives a name of this length to, such as a binding.
    pub(super) fn spend_on_item(&mut self, name_length: usize) -> Result<()> {
        self.spend(FIELD + MENTIONS * (self.prefix_length + name_length))
    }

    /// Pays for reading a name, and gives as much of it as is kept.
    pub(super) fn name(&mut self, name: Option<Str<'_>>) -> Result<Option<String>> {
        let Some(name) = name else { return Ok(None) };
        self.spend(name.len())?;
        let start: Vec<u8> = name.bytes().take(MAX_IDENTIFIER_BYTES).collect();
        Ok(Some(String::from_utf8_lossy(&start).into_owned()))
    }
}
