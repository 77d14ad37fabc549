//! What the validator has learnt of each core opcode, so that it asks the grammar only once.

use alloc::vec::Vec;

use super::rule::Rule;
use crate::Opcode;

/// The core's opcodes are below this. A vendor's are rare, and are looked up each time.
const CORE: usize = 512;

/// All zeros stand for an opcode that has not been met.
#[derive(Clone, Copy, Default)]
pub struct Met {
    /// A bit for each count of words at which the operands are only ids and single literals. No
    /// instruction has 0 words, so that bit says that the module may use the opcode.
    lengths: u32,
    /// A bit for each word that is then an id to check.
    ids: u32,
}

impl Met {
    #[inline]
    pub fn is_enabled(self) -> bool {
        self.lengths & 1 != 0
    }

    /// The positions of the ids, if an instruction of this length has nothing else to check.
    #[inline]
    pub fn plain_ids(self, length: usize) -> Option<u32> {
        (length < 32 && self.lengths >> length & 1 != 0).then(|| self.ids & !(u32::MAX << length))
    }
}

pub struct MetOpcodes {
    all: [Met; CORE],
    /// Those that only some modules may use. The others are kept for the next module.
    conditional: Vec<Opcode>,
}

impl Default for MetOpcodes {
    fn default() -> Self {
        Self { all: [Met::default(); CORE], conditional: Vec::new() }
    }
}

impl MetOpcodes {
    #[inline]
    pub fn get(&self, opcode: Opcode) -> Met {
        self.all.get(usize::from(opcode.0)).copied().unwrap_or_default()
    }

    /// Notes that the module may use an opcode.
    pub fn add(&mut self, opcode: Opcode, rule: &Rule) {
        let Some(met) = self.all.get_mut(usize::from(opcode.0)) else { return };
        let form = opcode.form();
        // What follows their first operands depends on a type or a set.
        let is_regular = opcode != Opcode::Switch && !opcode.is_extended_instruction();
        let counts = if is_regular { form.counts_without_enumerant() } else { 0 };
        let ids = rule.unseen_ids(opcode, form.id_bits(31) << 1);
        *met = Met { lengths: counts << 1 | 1, ids };
        if !opcode.entry().is_some_and(|entry| entry.is_unconditional()) {
            self.conditional.push(opcode);
        }
    }

    pub fn forget_conditional(&mut self) {
        for opcode in self.conditional.drain(..) {
            if let Some(met) = self.all.get_mut(usize::from(opcode.0)) {
                *met = Met::default();
            }
        }
    }
}
