//! Gives lower numbers to the ids of a module whose bound is greater than its length.
//!
//! The validator keeps a record for each number below the bound, which must not take memory out of
//! proportion. Few modules need this: `spirv-remap` writes them, and so does pruning a large one.

use alloc::vec::Vec;
use core::ops::Range;

use super::repeats::{self, KEYS_ONLY};
use crate::grammar::OperandCategory;
use crate::{Id, IdIndex, Module};

/// Ids from the module's length on, in order. Each is replaced by that length plus its place here.
#[derive(Default)]
pub struct Renumbering {
    first: u32,
    originals: Vec<Id>,
    /// Memory for the module's index, and for each high id with its offset.
    index: Vec<u32>,
    mentions: Vec<(u32, u32)>,
}

impl Renumbering {
    /// Gives the module to validate, and the number after its highest id. If the numbers change, the
    /// module is a copy in `words`. An id that passes the bound stays.
    pub fn apply<'m>(&mut self, module: Module<'m>, words: &'m mut Vec<u32>) -> (Module<'m>, u32) {
        let high = module.words().len() as u32..module.header().bound();
        self.originals.clear();
        if high.is_empty() {
            return (module, high.end);
        }
        self.find_mentions(module, &high);
        self.first = high.start;
        words.clear();
        words.extend_from_slice(module.words());
        for &(id, offset) in &self.mentions {
            if self.originals.last() != Some(&Id(id)) {
                self.originals.push(Id(id));
            }
            if let Some(word) = words.get_mut(offset as usize) {
                *word = self.first + self.originals.len() as u32 - 1;
            }
        }
        // Only ids have changed, so it opens.
        (Module::new(words).unwrap_or(module), self.first + self.originals.len() as u32)
    }

    fn find_mentions(&mut self, module: Module<'_>, high: &Range<u32>) {
        self.mentions.clear();
        self.index.resize(IdIndex::storage_len(module), 0);
        let Ok(index) = IdIndex::new_in(module, &mut self.index) else { return };
        for raw in module.instructions() {
            // No word that decides how the rest decodes may change, or a fault could vanish.
            // An opaque word decides nothing, and in a non-semantic instruction it is an id.
            for operand in index.operands(raw).map_while(Result::ok) {
                let may_be_id =
                    matches!(operand.category(), OperandCategory::Id | OperandCategory::Opaque);
                if may_be_id && high.contains(&operand.word()) {
                    self.mentions
                        .push((operand.word(), (raw.offset() + operand.position()) as u32));
                }
            }
        }
        repeats::sort(&mut self.mentions, KEYS_ONLY);
    }

    /// An id as the caller's module has it.
    pub fn original(&self, id: Id) -> Id {
        let place = id.0.checked_sub(self.first);
        place.and_then(|place| self.originals.get(place as usize)).copied().unwrap_or(id)
    }
}
