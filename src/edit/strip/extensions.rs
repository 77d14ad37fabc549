//! The extensions that only allow debug information.

use crate::{Instruction, Opcode, op};

const NON_SEMANTIC: &str = "SPV_KHR_non_semantic_info";
const RELAXED: &str = "SPV_KHR_relaxed_extended_instruction";

/// What remains in a module that needs one of them.
#[derive(Clone, Copy, Default)]
pub(in crate::edit) struct DebugExtensions {
    has_non_semantic_set: bool,
    has_forward_references: bool,
}

impl DebugExtensions {
    /// Takes each instruction that stays.
    #[inline]
    pub(in crate::edit) fn note(&mut self, raw: Instruction<'_>) {
        self.has_non_semantic_set |= raw.cast().is_some_and(op::ExtInstImport::is_non_semantic);
        self.has_forward_references |= raw.opcode() == Opcode::ExtInstWithForwardRefsKHR;
    }

    /// Whether the instruction declares one of them, and nothing that was noted needs it.
    pub(in crate::edit) fn is_unneeded(self, raw: Instruction<'_>) -> bool {
        let Some(Ok(name)) = raw.cast().map(op::Extension::name) else { return false };
        // Words after the name might refer to an id, which would then stay for nothing.
        let is_well_formed = raw.words().len() == 1 + name.words().len();
        is_well_formed
            && ((name == NON_SEMANTIC && !self.has_non_semantic_set)
                || (name == RELAXED && !self.has_forward_references))
    }
}
