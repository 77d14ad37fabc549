//! Opcodes that start with the same operands, so that one view can read several.

use super::view::{View, sealed};
use crate::{Instruction, Opcode};

/// An opcode, the one whose view may read it, and how many operands they have in common.
const ALIKE: &[(Opcode, Opcode, usize)] = &[
    (Opcode::DecorateId, Opcode::Decorate, 2),
    (Opcode::DecorateString, Opcode::Decorate, 2),
    (Opcode::MemberDecorateString, Opcode::MemberDecorate, 3),
    (Opcode::MemberDecorateIdEXT, Opcode::MemberDecorate, 3),
    (Opcode::GroupMemberDecorate, Opcode::GroupDecorate, 1),
    (Opcode::ExecutionModeId, Opcode::ExecutionMode, 2),
    (Opcode::UntypedVariableKHR, Opcode::Variable, 3),
    (Opcode::TypeUntypedPointerKHR, Opcode::TypePointer, 2),
    (Opcode::TypeForwardPointer, Opcode::TypePointer, 2),
    (Opcode::TypeRuntimeArray, Opcode::TypeArray, 2),
    (Opcode::TypeVectorIdEXT, Opcode::TypeVector, 2),
    (Opcode::SpecConstant, Opcode::Constant, 3),
    (Opcode::SpecConstantComposite, Opcode::ConstantComposite, 3),
    (Opcode::CompositeConstruct, Opcode::ConstantComposite, 3),
    (Opcode::SpecConstantCompositeReplicateEXT, Opcode::ConstantCompositeReplicateEXT, 3),
    (Opcode::SpecConstantDataKHR, Opcode::ConstantDataKHR, 3),
    (Opcode::InBoundsAccessChain, Opcode::AccessChain, 4),
    (Opcode::UntypedInBoundsAccessChainKHR, Opcode::UntypedAccessChainKHR, 5),
    (Opcode::UntypedInBoundsPtrAccessChainKHR, Opcode::UntypedPtrAccessChainKHR, 6),
    (Opcode::CopyMemorySized, Opcode::CopyMemory, 2),
];

impl<'a> Instruction<'a> {
    /// The view `T` of an instruction that has its opcode, or one that starts [alike](ALIKE).
    ///
    /// The caller reads only the operands that they have in common. The length is not checked, and
    /// an operand that is missing reads as zero or as nothing.
    #[inline]
    pub(crate) fn like<T: View<'a>>(self) -> T {
        debug_assert!(T::OPCODE.0 == self.opcode().0 || may_read(T::OPCODE, self), "a wrong view");
        T::wrap(sealed::Checked(self))
    }
}

fn may_read(view: Opcode, raw: Instruction<'_>) -> bool {
    ALIKE.iter().any(|(one, other, _)| one.0 == raw.opcode().0 && other.0 == view.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grammar_gives_them_those_operands_in_common() {
        for (opcode, view, shared) in ALIKE {
            let [own, read] = [opcode, view].map(|opcode| {
                let operands = opcode.entry().unwrap().operands().take(*shared);
                operands.map(|operand| (operand.kind().category(), operand.quantifier()))
            });
            assert_eq!(own.clone().count(), *shared, "{opcode}");
            assert!(own.eq(read), "{opcode} and {view}");
        }
    }
}
