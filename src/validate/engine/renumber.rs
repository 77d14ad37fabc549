//! Gives lower numbers to the ids of a module whose bound is greater than its length.
//!
//! The validator keeps a record for each number below the bound, which must not take memory out of
//! proportion. Few modules need this: `spirv-remap` writes them.

use alloc::vec::Vec;

use crate::{Id, IdIndex, Module};

/// Ids from the module's length on, in order. Each is replaced by that length plus its place here.
#[derive(Default)]
pub struct Renumbering {
    first: u32,
    originals: Vec<Id>,
}

impl Renumbering {
    /// Also gives the module's words with the new numbers. An id that passes the bound stays.
    pub fn new(module: Module<'_>) -> (Self, Vec<u32>) {
        let (index, mut words) = (IdIndex::new(module), module.words().to_vec());
        let high = words.len() as u32..module.header().bound();
        let mut mentions = Vec::new();
        for raw in module.instructions() {
            let result = raw.result_id().map(|id| (id, raw.opcode().result_word()));
            let operands = index.id_operands(raw).map(|operand| (operand.id, operand.position));
            let ids = operands.chain(result).filter(|(id, _)| high.contains(&id.0));
            mentions.extend(ids.map(|(id, position)| (id, raw.offset() + position)));
        }
        mentions.sort_unstable();
        let mut originals = Vec::new();
        for (id, offset) in mentions {
            if originals.last() != Some(&id) {
                originals.push(id);
            }
            if let Some(word) = words.get_mut(offset) {
                *word = high.start + originals.len() as u32 - 1;
            }
        }
        (Self { first: high.start, originals }, words)
    }

    /// The number after the highest new one.
    pub fn end(&self) -> u32 {
        self.first + self.originals.len() as u32
    }

    /// An id as the caller's module has it.
    pub fn original(&self, id: Id) -> Id {
        let place = id.0.checked_sub(self.first);
        place.and_then(|place| self.originals.get(place as usize)).copied().unwrap_or(id)
    }
}
