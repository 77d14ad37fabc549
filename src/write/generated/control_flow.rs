// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpPhi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Phi(Draft);

impl Phi {
    const SHAPE: &Shape = &Shape::core(Opcode::Phi, 2).then(&[optional("incoming", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, incoming: &[(Id, Id)]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0])).with_incoming(incoming)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Variable, Parent, ...*.
    #[inline]
    pub fn with_incoming(self, incoming: &[(Id, Id)]) -> Self {
        Self(self.0.with(2, &incoming))
    }
}

impl From<op::Phi<'_>> for Phi {
    #[inline]
    fn from(view: op::Phi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Phi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLoopMerge`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LoopMerge(Draft);

impl LoopMerge {
    const SHAPE: &Shape = &Shape::core(Opcode::LoopMerge, 2)
        .then(&[required("loop_control", Extent::Mask(enums::LoopControl::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(merge_block: Id, continue_target: Id, loop_control: NewLoopControl) -> Self {
        Self(Draft::new(Self::SHAPE, &[merge_block.0, continue_target.0]))
            .with_loop_control(loop_control)
    }

    /// Sets *Merge Block*.
    #[inline]
    pub fn with_merge_block(self, merge_block: Id) -> Self {
        Self(self.0.with_word(0, merge_block.0))
    }

    /// Sets *Continue Target*.
    #[inline]
    pub fn with_continue_target(self, continue_target: Id) -> Self {
        Self(self.0.with_word(1, continue_target.0))
    }

    /// Sets *LoopControl*.
    #[inline]
    pub fn with_loop_control(self, loop_control: NewLoopControl) -> Self {
        Self(self.0.with(2, &loop_control))
    }
}

impl From<op::LoopMerge<'_>> for LoopMerge {
    #[inline]
    fn from(view: op::LoopMerge<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LoopMerge {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSelectionMerge`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SelectionMerge(Draft);

impl SelectionMerge {
    const SHAPE: &Shape = &Shape::core(Opcode::SelectionMerge, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(merge_block: Id, selection_control: crate::enums::SelectionControl) -> Self {
        Self(Draft::new(Self::SHAPE, &[merge_block.0, selection_control.0]))
    }

    /// Sets *Merge Block*.
    #[inline]
    pub fn with_merge_block(self, merge_block: Id) -> Self {
        Self(self.0.with_word(0, merge_block.0))
    }

    /// Sets *SelectionControl*.
    #[inline]
    pub fn with_selection_control(self, selection_control: crate::enums::SelectionControl) -> Self {
        Self(self.0.with_word(1, selection_control.0))
    }
}

impl From<op::SelectionMerge<'_>> for SelectionMerge {
    #[inline]
    fn from(view: op::SelectionMerge<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SelectionMerge {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLabel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Label(Draft);

impl Label {
    const SHAPE: &Shape = &Shape::core(Opcode::Label, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::Label<'_>> for Label {
    #[inline]
    fn from(view: op::Label<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Label {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBranch`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Branch(Draft);

impl Branch {
    const SHAPE: &Shape = &Shape::core(Opcode::Branch, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(target_label: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[target_label.0]))
    }

    /// Sets *Target Label*.
    #[inline]
    pub fn with_target_label(self, target_label: Id) -> Self {
        Self(self.0.with_word(0, target_label.0))
    }
}

impl From<op::Branch<'_>> for Branch {
    #[inline]
    fn from(view: op::Branch<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Branch {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBranchConditional`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BranchConditional(Draft);

impl BranchConditional {
    const SHAPE: &Shape = &Shape::core(Opcode::BranchConditional, 3)
        .then(&[optional("branch_weights", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(condition: Id, true_label: Id, false_label: Id, branch_weights: &[u32]) -> Self {
        Self(Draft::new(Self::SHAPE, &[condition.0, true_label.0, false_label.0]))
            .with_branch_weights(branch_weights)
    }

    /// Sets *Condition*.
    #[inline]
    pub fn with_condition(self, condition: Id) -> Self {
        Self(self.0.with_word(0, condition.0))
    }

    /// Sets *True Label*.
    #[inline]
    pub fn with_true_label(self, true_label: Id) -> Self {
        Self(self.0.with_word(1, true_label.0))
    }

    /// Sets *False Label*.
    #[inline]
    pub fn with_false_label(self, false_label: Id) -> Self {
        Self(self.0.with_word(2, false_label.0))
    }

    /// Sets *Branch weights*.
    #[inline]
    pub fn with_branch_weights(self, branch_weights: &[u32]) -> Self {
        Self(self.0.with(3, &branch_weights))
    }
}

impl From<op::BranchConditional<'_>> for BranchConditional {
    #[inline]
    fn from(view: op::BranchConditional<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BranchConditional {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSwitch`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Switch(Draft);

impl Switch {
    const SHAPE: &Shape =
        &Shape::core(Opcode::Switch, 2).then(&[optional("case_words", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(selector: Id, default: Id, case_words: &[u32]) -> Self {
        Self(Draft::new(Self::SHAPE, &[selector.0, default.0])).with_case_words(case_words)
    }

    /// Sets *Selector*.
    #[inline]
    pub fn with_selector(self, selector: Id) -> Self {
        Self(self.0.with_word(0, selector.0))
    }

    /// Sets *Default*.
    #[inline]
    pub fn with_default(self, default: Id) -> Self {
        Self(self.0.with_word(1, default.0))
    }

    /// Sets *Target*.
    #[inline]
    pub fn with_case_words(self, case_words: &[u32]) -> Self {
        Self(self.0.with(2, &case_words))
    }
}

impl From<op::Switch<'_>> for Switch {
    #[inline]
    fn from(view: op::Switch<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Switch {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpKill`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Kill(Draft);

impl Kill {
    const SHAPE: &Shape = &Shape::core(Opcode::Kill, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::Kill<'_>> for Kill {
    #[inline]
    fn from(view: op::Kill<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Kill {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReturn`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Return(Draft);

impl Return {
    const SHAPE: &Shape = &Shape::core(Opcode::Return, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::Return<'_>> for Return {
    #[inline]
    fn from(view: op::Return<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Return {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReturnValue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReturnValue(Draft);

impl ReturnValue {
    const SHAPE: &Shape = &Shape::core(Opcode::ReturnValue, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[value.0]))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(0, value.0))
    }
}

impl From<op::ReturnValue<'_>> for ReturnValue {
    #[inline]
    fn from(view: op::ReturnValue<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReturnValue {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUnreachable`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Unreachable(Draft);

impl Unreachable {
    const SHAPE: &Shape = &Shape::core(Opcode::Unreachable, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::Unreachable<'_>> for Unreachable {
    #[inline]
    fn from(view: op::Unreachable<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Unreachable {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLifetimeStart`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LifetimeStart(Draft);

impl LifetimeStart {
    const SHAPE: &Shape = &Shape::core(Opcode::LifetimeStart, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer: Id, size: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer.0, size]))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: u32) -> Self {
        Self(self.0.with_word(1, size))
    }
}

impl From<op::LifetimeStart<'_>> for LifetimeStart {
    #[inline]
    fn from(view: op::LifetimeStart<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LifetimeStart {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLifetimeStop`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LifetimeStop(Draft);

impl LifetimeStop {
    const SHAPE: &Shape = &Shape::core(Opcode::LifetimeStop, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer: Id, size: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer.0, size]))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: u32) -> Self {
        Self(self.0.with_word(1, size))
    }
}

impl From<op::LifetimeStop<'_>> for LifetimeStop {
    #[inline]
    fn from(view: op::LifetimeStop<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LifetimeStop {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTerminateInvocation`. Since SPIR-V 1.6. Capability: `Shader`. Extension: `SPV_KHR_terminate_invocation`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TerminateInvocation(Draft);

impl TerminateInvocation {
    const SHAPE: &Shape = &Shape::core(Opcode::TerminateInvocation, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::TerminateInvocation<'_>> for TerminateInvocation {
    #[inline]
    fn from(view: op::TerminateInvocation<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TerminateInvocation {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAbortKHR`. Capability: `AbortKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AbortKHR(Draft);

impl AbortKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::AbortKHR, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(message_type: Id, message: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[message_type.0, message.0]))
    }

    /// Sets *Message Type*.
    #[inline]
    pub fn with_message_type(self, message_type: Id) -> Self {
        Self(self.0.with_word(0, message_type.0))
    }

    /// Sets *Message*.
    #[inline]
    pub fn with_message(self, message: Id) -> Self {
        Self(self.0.with_word(1, message.0))
    }
}

impl From<op::AbortKHR<'_>> for AbortKHR {
    #[inline]
    fn from(view: op::AbortKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AbortKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpDemoteToHelperInvocation`. Since SPIR-V 1.6. Capability: `DemoteToHelperInvocation`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DemoteToHelperInvocation(Draft);

/// Another name for [`DemoteToHelperInvocation`].
pub type DemoteToHelperInvocationEXT = DemoteToHelperInvocation;

impl DemoteToHelperInvocation {
    const SHAPE: &Shape = &Shape::core(Opcode::DemoteToHelperInvocation, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::DemoteToHelperInvocation<'_>> for DemoteToHelperInvocation {
    #[inline]
    fn from(view: op::DemoteToHelperInvocation<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DemoteToHelperInvocation {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
