// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpPhi`, opcode 245.
#[derive(Clone, Copy)]
pub struct Phi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Phi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Phi<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Variable, Parent, ...* operands.
    #[inline]
    pub fn incoming(self) -> Pairs<'a, Id, Id> {
        self.0.pairs(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Phi<'a> {
    const OPCODE: Opcode = Opcode::Phi;
}

impl<'a> sealed::Wrap<'a> for Phi<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLoopMerge`, opcode 246.
#[derive(Clone, Copy)]
pub struct LoopMerge<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LoopMerge<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LoopMerge<'a> {
    /// The *Merge Block* operand.
    #[inline]
    pub fn merge_block(self) -> Id {
        self.0.id(1)
    }

    /// The *Continue Target* operand.
    #[inline]
    pub fn continue_target(self) -> Id {
        self.0.id(2)
    }

    /// The *LoopControl* operand.
    #[inline]
    pub fn loop_control(self) -> WithParameters<'a, enums::LoopControl> {
        self.0.with_parameters(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for LoopMerge<'a> {
    const OPCODE: Opcode = Opcode::LoopMerge;
}

impl<'a> sealed::Wrap<'a> for LoopMerge<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSelectionMerge`, opcode 247.
#[derive(Clone, Copy)]
pub struct SelectionMerge<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SelectionMerge<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SelectionMerge<'a> {
    /// The *Merge Block* operand.
    #[inline]
    pub fn merge_block(self) -> Id {
        self.0.id(1)
    }

    /// The *SelectionControl* operand.
    #[inline]
    pub fn selection_control(self) -> crate::enums::SelectionControl {
        self.0.one(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SelectionMerge<'a> {
    const OPCODE: Opcode = Opcode::SelectionMerge;
}

impl<'a> sealed::Wrap<'a> for SelectionMerge<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLabel`, opcode 248.
#[derive(Clone, Copy)]
pub struct Label<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Label<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Label<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Label<'a> {
    const OPCODE: Opcode = Opcode::Label;
}

impl<'a> sealed::Wrap<'a> for Label<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBranch`, opcode 249.
#[derive(Clone, Copy)]
pub struct Branch<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Branch<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Branch<'a> {
    /// The *Target Label* operand.
    #[inline]
    pub fn target_label(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Branch<'a> {
    const OPCODE: Opcode = Opcode::Branch;
}

impl<'a> sealed::Wrap<'a> for Branch<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBranchConditional`, opcode 250.
#[derive(Clone, Copy)]
pub struct BranchConditional<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BranchConditional<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BranchConditional<'a> {
    /// The *Condition* operand.
    #[inline]
    pub fn condition(self) -> Id {
        self.0.id(1)
    }

    /// The *True Label* operand.
    #[inline]
    pub fn true_label(self) -> Id {
        self.0.id(2)
    }

    /// The *False Label* operand.
    #[inline]
    pub fn false_label(self) -> Id {
        self.0.id(3)
    }

    /// The *Branch weights* operands.
    #[inline]
    pub fn branch_weights(self) -> &'a [u32] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BranchConditional<'a> {
    const OPCODE: Opcode = Opcode::BranchConditional;
}

impl<'a> sealed::Wrap<'a> for BranchConditional<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSwitch`, opcode 251.
#[derive(Clone, Copy)]
pub struct Switch<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Switch<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Switch<'a> {
    /// The *Selector* operand.
    #[inline]
    pub fn selector(self) -> Id {
        self.0.id(1)
    }

    /// The *Default* operand.
    #[inline]
    pub fn default(self) -> Id {
        self.0.id(2)
    }

    /// The *Target* operands.
    #[inline]
    pub fn case_words(self) -> &'a [u32] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Switch<'a> {
    const OPCODE: Opcode = Opcode::Switch;
}

impl<'a> sealed::Wrap<'a> for Switch<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpKill`, opcode 252. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct Kill<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Kill<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Kill<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Kill<'a> {
    const OPCODE: Opcode = Opcode::Kill;
}

impl<'a> sealed::Wrap<'a> for Kill<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReturn`, opcode 253.
#[derive(Clone, Copy)]
pub struct Return<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Return<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Return<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Return<'a> {
    const OPCODE: Opcode = Opcode::Return;
}

impl<'a> sealed::Wrap<'a> for Return<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReturnValue`, opcode 254.
#[derive(Clone, Copy)]
pub struct ReturnValue<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReturnValue<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReturnValue<'a> {
    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReturnValue<'a> {
    const OPCODE: Opcode = Opcode::ReturnValue;
}

impl<'a> sealed::Wrap<'a> for ReturnValue<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUnreachable`, opcode 255.
#[derive(Clone, Copy)]
pub struct Unreachable<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Unreachable<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Unreachable<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Unreachable<'a> {
    const OPCODE: Opcode = Opcode::Unreachable;
}

impl<'a> sealed::Wrap<'a> for Unreachable<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLifetimeStart`, opcode 256. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct LifetimeStart<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LifetimeStart<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LifetimeStart<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(1)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> u32 {
        self.0.one(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for LifetimeStart<'a> {
    const OPCODE: Opcode = Opcode::LifetimeStart;
}

impl<'a> sealed::Wrap<'a> for LifetimeStart<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLifetimeStop`, opcode 257. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct LifetimeStop<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LifetimeStop<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LifetimeStop<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(1)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> u32 {
        self.0.one(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for LifetimeStop<'a> {
    const OPCODE: Opcode = Opcode::LifetimeStop;
}

impl<'a> sealed::Wrap<'a> for LifetimeStop<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTerminateInvocation`, opcode 4416. Since SPIR-V 1.6. Capability: `Shader`. Extension: `SPV_KHR_terminate_invocation`.
#[derive(Clone, Copy)]
pub struct TerminateInvocation<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TerminateInvocation<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TerminateInvocation<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TerminateInvocation<'a> {
    const OPCODE: Opcode = Opcode::TerminateInvocation;
}

impl<'a> sealed::Wrap<'a> for TerminateInvocation<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAbortKHR`, opcode 5121. Capability: `AbortKHR`.
#[derive(Clone, Copy)]
pub struct AbortKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AbortKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AbortKHR<'a> {
    /// The *Message Type* operand.
    #[inline]
    pub fn message_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Message* operand.
    #[inline]
    pub fn message(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AbortKHR<'a> {
    const OPCODE: Opcode = Opcode::AbortKHR;
}

impl<'a> sealed::Wrap<'a> for AbortKHR<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpDemoteToHelperInvocation`, opcode 5380. Since SPIR-V 1.6. Capability: `DemoteToHelperInvocation`.
#[derive(Clone, Copy)]
pub struct DemoteToHelperInvocation<'a>(pub(crate) Instruction<'a>);

/// Another name for [`DemoteToHelperInvocation`].
pub type DemoteToHelperInvocationEXT<'a> = DemoteToHelperInvocation<'a>;

impl fmt::Debug for DemoteToHelperInvocation<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DemoteToHelperInvocation<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for DemoteToHelperInvocation<'a> {
    const OPCODE: Opcode = Opcode::DemoteToHelperInvocation;
}

impl<'a> sealed::Wrap<'a> for DemoteToHelperInvocation<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
