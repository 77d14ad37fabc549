//! From an id to the instructions that use it.

use alloc::vec::Vec;

use crate::operand::IdOperand;
use crate::{Id, IdIndex, Instruction, Module};

/// A place where an instruction uses an id. [`Analysis::uses`](super::Analysis::uses) finds them.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Use<'a> {
    /// The instruction that has the id as its result type or as an operand.
    pub instruction: Instruction<'a>,
    /// Which of its words that is, and whether the word is certainly an id.
    pub operand: IdOperand,
}

/// Every id operand of a module with the offset of its instruction, by id and then in the module's order.
#[derive(Clone)]
pub(super) struct Uses(Vec<(IdOperand, u32)>);

impl Uses {
    pub(super) fn new(index: &IdIndex<'_>) -> Self {
        let mut uses = Vec::new();
        for raw in index.module().instructions() {
            uses.extend(index.id_operands(raw).map(|operand| (operand, raw.offset() as u32)));
        }
        uses.sort_by_key(|(operand, _)| operand.id);
        Self(uses)
    }

    pub(super) fn of<'a>(
        &self,
        module: Module<'a>,
        id: Id,
    ) -> impl Iterator<Item = Use<'a>> + Clone {
        let start = self.0.partition_point(|(operand, _)| operand.id < id);
        let found = self.0.iter().skip(start).take_while(move |(operand, _)| operand.id == id);
        found.filter_map(move |(operand, offset)| {
            Some(Use { instruction: module.instruction_at(*offset)?, operand: *operand })
        })
    }
}
