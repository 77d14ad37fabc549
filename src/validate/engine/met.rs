//! What the validator has learnt of each core opcode, so that it asks the grammar only once.

use alloc::vec::Vec;

use super::rule::{PLAIN, Rule};
use crate::Opcode;

/// The core's opcodes are below this. A vendor's are rare, and are looked up each time.
const CORE: usize = 512;

#[derive(Clone, Copy)]
pub struct Met {
    /// A bit for each count of words at which the operands are only ids and single literals. No
    /// instruction has 0 words, so that bit says that the module may use the opcode.
    lengths: u32,
    /// What to do with an instruction of such a length.
    plan: Plan,
}

/// What is left to do with an instruction, once its words are known to follow the grammar.
#[derive(Clone, Copy)]
pub struct Plan {
    pub rule: &'static Rule,
    /// A bit for each word that is an id to check.
    pub ids: u32,
    /// The word of the first operand. It is 3 or more after a result that has a type.
    pub first: u32,
}

impl Met {
    const NOT_YET: Self = Self { lengths: 0, plan: Plan { rule: &PLAIN, ids: 0, first: 1 } };

    #[inline]
    pub fn is_enabled(&self) -> bool {
        self.lengths & 1 != 0
    }

    /// The plan for an instruction of this length, if its words need no closer look.
    #[inline]
    pub fn plan(&self, length: usize) -> Option<Plan> {
        let is_plain = length < 32 && self.lengths >> length & 1 != 0;
        is_plain.then(|| Plan { ids: self.plan.ids & !(u32::MAX << length), ..self.plan })
    }
}

pub struct MetOpcodes {
    all: [Met; CORE],
    /// Those that only some modules may use. The others are kept for the next module.
    conditional: Vec<Opcode>,
}

impl Default for MetOpcodes {
    fn default() -> Self {
        Self { all: [Met::NOT_YET; CORE], conditional: Vec::new() }
    }
}

impl MetOpcodes {
    #[inline]
    pub fn get(&self, opcode: Opcode) -> &Met {
        self.all.get(usize::from(opcode.0)).unwrap_or(&Met::NOT_YET)
    }

    /// Notes that the module may use an opcode.
    pub fn add(&mut self, opcode: Opcode, rule: &'static Rule) {
        let Some(met) = self.all.get_mut(usize::from(opcode.0)) else { return };
        let form = opcode.form();
        // What follows their first operands depends on a type or a set.
        let is_regular = opcode != Opcode::Switch && !opcode.is_extended_instruction();
        let counts = if is_regular { form.counts_without_enumerant() } else { 0 };
        let ids = rule.unseen_ids(opcode, form.id_bits(31) << 1);
        let plan = Plan { rule, ids, first: opcode.result_word() as u32 + 1 };
        *met = Met { lengths: counts << 1 | 1, plan };
        if !opcode.entry().is_some_and(|entry| entry.is_unconditional()) {
            self.conditional.push(opcode);
        }
    }

    pub fn forget_conditional(&mut self) {
        for opcode in self.conditional.drain(..) {
            if let Some(met) = self.all.get_mut(usize::from(opcode.0)) {
                *met = Met::NOT_YET;
            }
        }
    }
}
