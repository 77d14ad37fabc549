// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpGroupAsyncCopy`, opcode 259. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct GroupAsyncCopy<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupAsyncCopy<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupAsyncCopy<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Destination* operand.
    #[inline]
    pub fn destination(self) -> Id {
        self.0.id(4)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(5)
    }

    /// The *Num Elements* operand.
    #[inline]
    pub fn num_elements(self) -> Id {
        self.0.id(6)
    }

    /// The *Stride* operand.
    #[inline]
    pub fn stride(self) -> Id {
        self.0.id(7)
    }

    /// The *Event* operand.
    #[inline]
    pub fn event(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupAsyncCopy<'a> {
    const OPCODE: Opcode = Opcode::GroupAsyncCopy;
}

impl<'a> sealed::Wrap<'a> for GroupAsyncCopy<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupWaitEvents`, opcode 260. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct GroupWaitEvents<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupWaitEvents<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupWaitEvents<'a> {
    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(1)
    }

    /// The *Num Events* operand.
    #[inline]
    pub fn num_events(self) -> Id {
        self.0.id(2)
    }

    /// The *Events List* operand.
    #[inline]
    pub fn events_list(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupWaitEvents<'a> {
    const OPCODE: Opcode = Opcode::GroupWaitEvents;
}

impl<'a> sealed::Wrap<'a> for GroupWaitEvents<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupAll`, opcode 261. Capability: `Groups`.
#[derive(Clone, Copy)]
pub struct GroupAll<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupAll<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupAll<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Predicate* operand.
    #[inline]
    pub fn predicate(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupAll<'a> {
    const OPCODE: Opcode = Opcode::GroupAll;
}

impl<'a> sealed::Wrap<'a> for GroupAll<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupAny`, opcode 262. Capability: `Groups`.
#[derive(Clone, Copy)]
pub struct GroupAny<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupAny<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupAny<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Predicate* operand.
    #[inline]
    pub fn predicate(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupAny<'a> {
    const OPCODE: Opcode = Opcode::GroupAny;
}

impl<'a> sealed::Wrap<'a> for GroupAny<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupBroadcast`, opcode 263. Capability: `Groups`.
#[derive(Clone, Copy)]
pub struct GroupBroadcast<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupBroadcast<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupBroadcast<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(4)
    }

    /// The *LocalId* operand.
    #[inline]
    pub fn local_id(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupBroadcast<'a> {
    const OPCODE: Opcode = Opcode::GroupBroadcast;
}

impl<'a> sealed::Wrap<'a> for GroupBroadcast<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupIAdd`, opcode 264. Capability: `Groups`.
#[derive(Clone, Copy)]
pub struct GroupIAdd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupIAdd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupIAdd<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupIAdd<'a> {
    const OPCODE: Opcode = Opcode::GroupIAdd;
}

impl<'a> sealed::Wrap<'a> for GroupIAdd<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupFAdd`, opcode 265. Capability: `Groups`.
#[derive(Clone, Copy)]
pub struct GroupFAdd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupFAdd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupFAdd<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupFAdd<'a> {
    const OPCODE: Opcode = Opcode::GroupFAdd;
}

impl<'a> sealed::Wrap<'a> for GroupFAdd<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupFMin`, opcode 266. Capability: `Groups`.
#[derive(Clone, Copy)]
pub struct GroupFMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupFMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupFMin<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupFMin<'a> {
    const OPCODE: Opcode = Opcode::GroupFMin;
}

impl<'a> sealed::Wrap<'a> for GroupFMin<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupUMin`, opcode 267. Capability: `Groups`.
#[derive(Clone, Copy)]
pub struct GroupUMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupUMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupUMin<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupUMin<'a> {
    const OPCODE: Opcode = Opcode::GroupUMin;
}

impl<'a> sealed::Wrap<'a> for GroupUMin<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupSMin`, opcode 268. Capability: `Groups`.
#[derive(Clone, Copy)]
pub struct GroupSMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupSMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupSMin<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupSMin<'a> {
    const OPCODE: Opcode = Opcode::GroupSMin;
}

impl<'a> sealed::Wrap<'a> for GroupSMin<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupFMax`, opcode 269. Capability: `Groups`.
#[derive(Clone, Copy)]
pub struct GroupFMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupFMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupFMax<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupFMax<'a> {
    const OPCODE: Opcode = Opcode::GroupFMax;
}

impl<'a> sealed::Wrap<'a> for GroupFMax<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupUMax`, opcode 270. Capability: `Groups`.
#[derive(Clone, Copy)]
pub struct GroupUMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupUMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupUMax<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupUMax<'a> {
    const OPCODE: Opcode = Opcode::GroupUMax;
}

impl<'a> sealed::Wrap<'a> for GroupUMax<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupSMax`, opcode 271. Capability: `Groups`.
#[derive(Clone, Copy)]
pub struct GroupSMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupSMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupSMax<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupSMax<'a> {
    const OPCODE: Opcode = Opcode::GroupSMax;
}

impl<'a> sealed::Wrap<'a> for GroupSMax<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupBallotKHR`, opcode 4421. Capability: `SubgroupBallotKHR`. Extension: `SPV_KHR_shader_ballot`.
#[derive(Clone, Copy)]
pub struct SubgroupBallotKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupBallotKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupBallotKHR<'a> {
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

    /// The *Predicate* operand.
    #[inline]
    pub fn predicate(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupBallotKHR<'a> {
    const OPCODE: Opcode = Opcode::SubgroupBallotKHR;
}

impl<'a> sealed::Wrap<'a> for SubgroupBallotKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupFirstInvocationKHR`, opcode 4422. Capability: `SubgroupBallotKHR`. Extension: `SPV_KHR_shader_ballot`.
#[derive(Clone, Copy)]
pub struct SubgroupFirstInvocationKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupFirstInvocationKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupFirstInvocationKHR<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupFirstInvocationKHR<'a> {
    const OPCODE: Opcode = Opcode::SubgroupFirstInvocationKHR;
}

impl<'a> sealed::Wrap<'a> for SubgroupFirstInvocationKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAllKHR`, opcode 4428. Capability: `SubgroupVoteKHR`. Extension: `SPV_KHR_subgroup_vote`.
#[derive(Clone, Copy)]
pub struct SubgroupAllKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAllKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAllKHR<'a> {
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

    /// The *Predicate* operand.
    #[inline]
    pub fn predicate(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAllKHR<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAllKHR;
}

impl<'a> sealed::Wrap<'a> for SubgroupAllKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAnyKHR`, opcode 4429. Capability: `SubgroupVoteKHR`. Extension: `SPV_KHR_subgroup_vote`.
#[derive(Clone, Copy)]
pub struct SubgroupAnyKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAnyKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAnyKHR<'a> {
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

    /// The *Predicate* operand.
    #[inline]
    pub fn predicate(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAnyKHR<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAnyKHR;
}

impl<'a> sealed::Wrap<'a> for SubgroupAnyKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAllEqualKHR`, opcode 4430. Capability: `SubgroupVoteKHR`. Extension: `SPV_KHR_subgroup_vote`.
#[derive(Clone, Copy)]
pub struct SubgroupAllEqualKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAllEqualKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAllEqualKHR<'a> {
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

    /// The *Predicate* operand.
    #[inline]
    pub fn predicate(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAllEqualKHR<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAllEqualKHR;
}

impl<'a> sealed::Wrap<'a> for SubgroupAllEqualKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformRotateKHR`, opcode 4431. Capability: `GroupNonUniformRotateKHR`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformRotateKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformRotateKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformRotateKHR<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(4)
    }

    /// The *Delta* operand.
    #[inline]
    pub fn delta(self) -> Id {
        self.0.id(5)
    }

    /// The *ClusterSize* operand.
    #[inline]
    pub fn cluster_size(self) -> Option<Id> {
        self.0.optional(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformRotateKHR<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformRotateKHR;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformRotateKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupReadInvocationKHR`, opcode 4432. Capability: `SubgroupBallotKHR`. Extension: `SPV_KHR_shader_ballot`.
#[derive(Clone, Copy)]
pub struct SubgroupReadInvocationKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupReadInvocationKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupReadInvocationKHR<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(3)
    }

    /// The *Index* operand.
    #[inline]
    pub fn index(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupReadInvocationKHR<'a> {
    const OPCODE: Opcode = Opcode::SubgroupReadInvocationKHR;
}

impl<'a> sealed::Wrap<'a> for SubgroupReadInvocationKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUntypedGroupAsyncCopyKHR`, opcode 4434. Capability: `UntypedPointersKHR`.
#[derive(Clone, Copy)]
pub struct UntypedGroupAsyncCopyKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UntypedGroupAsyncCopyKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UntypedGroupAsyncCopyKHR<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Destination* operand.
    #[inline]
    pub fn destination(self) -> Id {
        self.0.id(4)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(5)
    }

    /// The *Element Num Bytes* operand.
    #[inline]
    pub fn element_num_bytes(self) -> Id {
        self.0.id(6)
    }

    /// The *Num Elements* operand.
    #[inline]
    pub fn num_elements(self) -> Id {
        self.0.id(7)
    }

    /// The *Stride* operand.
    #[inline]
    pub fn stride(self) -> Id {
        self.0.id(8)
    }

    /// The *Event* operand.
    #[inline]
    pub fn event(self) -> Id {
        self.0.id(9)
    }

    /// The *Destination Memory Operands* operand.
    #[inline]
    pub fn destination_memory_operands(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(10)
    }

    /// The *Source Memory Operands* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn source_memory_operands(self) -> Result<Option<WithParameters<'a, enums::MemoryAccess>>> {
        self.0.cursor(10).skip::<Option<WithParameters<'a, enums::MemoryAccess>>>()?.read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UntypedGroupAsyncCopyKHR<'a> {
    const OPCODE: Opcode = Opcode::UntypedGroupAsyncCopyKHR;
}

impl<'a> sealed::Wrap<'a> for UntypedGroupAsyncCopyKHR<'a> {
    const MIN_WORDS: usize = 10;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupIAddNonUniformAMD`, opcode 5000. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct GroupIAddNonUniformAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupIAddNonUniformAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupIAddNonUniformAMD<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupIAddNonUniformAMD<'a> {
    const OPCODE: Opcode = Opcode::GroupIAddNonUniformAMD;
}

impl<'a> sealed::Wrap<'a> for GroupIAddNonUniformAMD<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupFAddNonUniformAMD`, opcode 5001. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct GroupFAddNonUniformAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupFAddNonUniformAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupFAddNonUniformAMD<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupFAddNonUniformAMD<'a> {
    const OPCODE: Opcode = Opcode::GroupFAddNonUniformAMD;
}

impl<'a> sealed::Wrap<'a> for GroupFAddNonUniformAMD<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupFMinNonUniformAMD`, opcode 5002. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct GroupFMinNonUniformAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupFMinNonUniformAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupFMinNonUniformAMD<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupFMinNonUniformAMD<'a> {
    const OPCODE: Opcode = Opcode::GroupFMinNonUniformAMD;
}

impl<'a> sealed::Wrap<'a> for GroupFMinNonUniformAMD<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupUMinNonUniformAMD`, opcode 5003. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct GroupUMinNonUniformAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupUMinNonUniformAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupUMinNonUniformAMD<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupUMinNonUniformAMD<'a> {
    const OPCODE: Opcode = Opcode::GroupUMinNonUniformAMD;
}

impl<'a> sealed::Wrap<'a> for GroupUMinNonUniformAMD<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupSMinNonUniformAMD`, opcode 5004. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct GroupSMinNonUniformAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupSMinNonUniformAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupSMinNonUniformAMD<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupSMinNonUniformAMD<'a> {
    const OPCODE: Opcode = Opcode::GroupSMinNonUniformAMD;
}

impl<'a> sealed::Wrap<'a> for GroupSMinNonUniformAMD<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupFMaxNonUniformAMD`, opcode 5005. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct GroupFMaxNonUniformAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupFMaxNonUniformAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupFMaxNonUniformAMD<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupFMaxNonUniformAMD<'a> {
    const OPCODE: Opcode = Opcode::GroupFMaxNonUniformAMD;
}

impl<'a> sealed::Wrap<'a> for GroupFMaxNonUniformAMD<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupUMaxNonUniformAMD`, opcode 5006. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct GroupUMaxNonUniformAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupUMaxNonUniformAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupUMaxNonUniformAMD<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupUMaxNonUniformAMD<'a> {
    const OPCODE: Opcode = Opcode::GroupUMaxNonUniformAMD;
}

impl<'a> sealed::Wrap<'a> for GroupUMaxNonUniformAMD<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupSMaxNonUniformAMD`, opcode 5007. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct GroupSMaxNonUniformAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupSMaxNonUniformAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupSMaxNonUniformAMD<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupSMaxNonUniformAMD<'a> {
    const OPCODE: Opcode = Opcode::GroupSMaxNonUniformAMD;
}

impl<'a> sealed::Wrap<'a> for GroupSMaxNonUniformAMD<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupShuffleINTEL`, opcode 5571. Capability: `SubgroupShuffleINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupShuffleINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupShuffleINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupShuffleINTEL<'a> {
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

    /// The *Data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(3)
    }

    /// The *InvocationId* operand.
    #[inline]
    pub fn invocation_id(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupShuffleINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupShuffleINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupShuffleINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupShuffleDownINTEL`, opcode 5572. Capability: `SubgroupShuffleINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupShuffleDownINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupShuffleDownINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupShuffleDownINTEL<'a> {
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

    /// The *Current* operand.
    #[inline]
    pub fn current(self) -> Id {
        self.0.id(3)
    }

    /// The *Next* operand.
    #[inline]
    pub fn next(self) -> Id {
        self.0.id(4)
    }

    /// The *Delta* operand.
    #[inline]
    pub fn delta(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupShuffleDownINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupShuffleDownINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupShuffleDownINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupShuffleUpINTEL`, opcode 5573. Capability: `SubgroupShuffleINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupShuffleUpINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupShuffleUpINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupShuffleUpINTEL<'a> {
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

    /// The *Previous* operand.
    #[inline]
    pub fn previous(self) -> Id {
        self.0.id(3)
    }

    /// The *Current* operand.
    #[inline]
    pub fn current(self) -> Id {
        self.0.id(4)
    }

    /// The *Delta* operand.
    #[inline]
    pub fn delta(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupShuffleUpINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupShuffleUpINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupShuffleUpINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupShuffleXorINTEL`, opcode 5574. Capability: `SubgroupShuffleINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupShuffleXorINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupShuffleXorINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupShuffleXorINTEL<'a> {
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

    /// The *Data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(3)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupShuffleXorINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupShuffleXorINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupShuffleXorINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupBlockReadINTEL`, opcode 5575. Capability: `SubgroupBufferBlockIOINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupBlockReadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupBlockReadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupBlockReadINTEL<'a> {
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

    /// The *Ptr* operand.
    #[inline]
    pub fn ptr(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupBlockReadINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupBlockReadINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupBlockReadINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupBlockWriteINTEL`, opcode 5576. Capability: `SubgroupBufferBlockIOINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupBlockWriteINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupBlockWriteINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupBlockWriteINTEL<'a> {
    /// The *Ptr* operand.
    #[inline]
    pub fn ptr(self) -> Id {
        self.0.id(1)
    }

    /// The *Data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupBlockWriteINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupBlockWriteINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupBlockWriteINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupImageBlockReadINTEL`, opcode 5577. Capability: `SubgroupImageBlockIOINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupImageBlockReadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupImageBlockReadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupImageBlockReadINTEL<'a> {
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

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupImageBlockReadINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupImageBlockReadINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupImageBlockReadINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupImageBlockWriteINTEL`, opcode 5578. Capability: `SubgroupImageBlockIOINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupImageBlockWriteINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupImageBlockWriteINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupImageBlockWriteINTEL<'a> {
    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(1)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(2)
    }

    /// The *Data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupImageBlockWriteINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupImageBlockWriteINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupImageBlockWriteINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupImageMediaBlockReadINTEL`, opcode 5580. Capability: `SubgroupImageMediaBlockIOINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupImageMediaBlockReadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupImageMediaBlockReadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupImageMediaBlockReadINTEL<'a> {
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

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Width* operand.
    #[inline]
    pub fn width(self) -> Id {
        self.0.id(5)
    }

    /// The *Height* operand.
    #[inline]
    pub fn height(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupImageMediaBlockReadINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupImageMediaBlockReadINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupImageMediaBlockReadINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupImageMediaBlockWriteINTEL`, opcode 5581. Capability: `SubgroupImageMediaBlockIOINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupImageMediaBlockWriteINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupImageMediaBlockWriteINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupImageMediaBlockWriteINTEL<'a> {
    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(1)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(2)
    }

    /// The *Width* operand.
    #[inline]
    pub fn width(self) -> Id {
        self.0.id(3)
    }

    /// The *Height* operand.
    #[inline]
    pub fn height(self) -> Id {
        self.0.id(4)
    }

    /// The *Data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupImageMediaBlockWriteINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupImageMediaBlockWriteINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupImageMediaBlockWriteINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupBlockPrefetchINTEL`, opcode 6221. Capability: `SubgroupBufferPrefetchINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupBlockPrefetchINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupBlockPrefetchINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupBlockPrefetchINTEL<'a> {
    /// The *Ptr* operand.
    #[inline]
    pub fn ptr(self) -> Id {
        self.0.id(1)
    }

    /// The *NumBytes* operand.
    #[inline]
    pub fn num_bytes(self) -> Id {
        self.0.id(2)
    }

    /// The *MemoryAccess* operand.
    #[inline]
    pub fn memory_access(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupBlockPrefetchINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupBlockPrefetchINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupBlockPrefetchINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroup2DBlockLoadINTEL`, opcode 6231. Capability: `Subgroup2DBlockIOINTEL`.
#[derive(Clone, Copy)]
pub struct Subgroup2DBlockLoadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Subgroup2DBlockLoadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Subgroup2DBlockLoadINTEL<'a> {
    /// The *Element Size* operand.
    #[inline]
    pub fn element_size(self) -> Id {
        self.0.id(1)
    }

    /// The *Block Width* operand.
    #[inline]
    pub fn block_width(self) -> Id {
        self.0.id(2)
    }

    /// The *Block Height* operand.
    #[inline]
    pub fn block_height(self) -> Id {
        self.0.id(3)
    }

    /// The *Block Count* operand.
    #[inline]
    pub fn block_count(self) -> Id {
        self.0.id(4)
    }

    /// The *Src Base Pointer* operand.
    #[inline]
    pub fn src_base_pointer(self) -> Id {
        self.0.id(5)
    }

    /// The *Memory Width* operand.
    #[inline]
    pub fn memory_width(self) -> Id {
        self.0.id(6)
    }

    /// The *Memory Height* operand.
    #[inline]
    pub fn memory_height(self) -> Id {
        self.0.id(7)
    }

    /// The *Memory Pitch* operand.
    #[inline]
    pub fn memory_pitch(self) -> Id {
        self.0.id(8)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(9)
    }

    /// The *Dst Pointer* operand.
    #[inline]
    pub fn dst_pointer(self) -> Id {
        self.0.id(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Subgroup2DBlockLoadINTEL<'a> {
    const OPCODE: Opcode = Opcode::Subgroup2DBlockLoadINTEL;
}

impl<'a> sealed::Wrap<'a> for Subgroup2DBlockLoadINTEL<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroup2DBlockLoadTransformINTEL`, opcode 6232. Capability: `Subgroup2DBlockTransformINTEL`.
#[derive(Clone, Copy)]
pub struct Subgroup2DBlockLoadTransformINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Subgroup2DBlockLoadTransformINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Subgroup2DBlockLoadTransformINTEL<'a> {
    /// The *Element Size* operand.
    #[inline]
    pub fn element_size(self) -> Id {
        self.0.id(1)
    }

    /// The *Block Width* operand.
    #[inline]
    pub fn block_width(self) -> Id {
        self.0.id(2)
    }

    /// The *Block Height* operand.
    #[inline]
    pub fn block_height(self) -> Id {
        self.0.id(3)
    }

    /// The *Block Count* operand.
    #[inline]
    pub fn block_count(self) -> Id {
        self.0.id(4)
    }

    /// The *Src Base Pointer* operand.
    #[inline]
    pub fn src_base_pointer(self) -> Id {
        self.0.id(5)
    }

    /// The *Memory Width* operand.
    #[inline]
    pub fn memory_width(self) -> Id {
        self.0.id(6)
    }

    /// The *Memory Height* operand.
    #[inline]
    pub fn memory_height(self) -> Id {
        self.0.id(7)
    }

    /// The *Memory Pitch* operand.
    #[inline]
    pub fn memory_pitch(self) -> Id {
        self.0.id(8)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(9)
    }

    /// The *Dst Pointer* operand.
    #[inline]
    pub fn dst_pointer(self) -> Id {
        self.0.id(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Subgroup2DBlockLoadTransformINTEL<'a> {
    const OPCODE: Opcode = Opcode::Subgroup2DBlockLoadTransformINTEL;
}

impl<'a> sealed::Wrap<'a> for Subgroup2DBlockLoadTransformINTEL<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroup2DBlockLoadTransposeINTEL`, opcode 6233. Capability: `Subgroup2DBlockTransposeINTEL`.
#[derive(Clone, Copy)]
pub struct Subgroup2DBlockLoadTransposeINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Subgroup2DBlockLoadTransposeINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Subgroup2DBlockLoadTransposeINTEL<'a> {
    /// The *Element Size* operand.
    #[inline]
    pub fn element_size(self) -> Id {
        self.0.id(1)
    }

    /// The *Block Width* operand.
    #[inline]
    pub fn block_width(self) -> Id {
        self.0.id(2)
    }

    /// The *Block Height* operand.
    #[inline]
    pub fn block_height(self) -> Id {
        self.0.id(3)
    }

    /// The *Block Count* operand.
    #[inline]
    pub fn block_count(self) -> Id {
        self.0.id(4)
    }

    /// The *Src Base Pointer* operand.
    #[inline]
    pub fn src_base_pointer(self) -> Id {
        self.0.id(5)
    }

    /// The *Memory Width* operand.
    #[inline]
    pub fn memory_width(self) -> Id {
        self.0.id(6)
    }

    /// The *Memory Height* operand.
    #[inline]
    pub fn memory_height(self) -> Id {
        self.0.id(7)
    }

    /// The *Memory Pitch* operand.
    #[inline]
    pub fn memory_pitch(self) -> Id {
        self.0.id(8)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(9)
    }

    /// The *Dst Pointer* operand.
    #[inline]
    pub fn dst_pointer(self) -> Id {
        self.0.id(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Subgroup2DBlockLoadTransposeINTEL<'a> {
    const OPCODE: Opcode = Opcode::Subgroup2DBlockLoadTransposeINTEL;
}

impl<'a> sealed::Wrap<'a> for Subgroup2DBlockLoadTransposeINTEL<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroup2DBlockPrefetchINTEL`, opcode 6234. Capability: `Subgroup2DBlockIOINTEL`.
#[derive(Clone, Copy)]
pub struct Subgroup2DBlockPrefetchINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Subgroup2DBlockPrefetchINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Subgroup2DBlockPrefetchINTEL<'a> {
    /// The *Element Size* operand.
    #[inline]
    pub fn element_size(self) -> Id {
        self.0.id(1)
    }

    /// The *Block Width* operand.
    #[inline]
    pub fn block_width(self) -> Id {
        self.0.id(2)
    }

    /// The *Block Height* operand.
    #[inline]
    pub fn block_height(self) -> Id {
        self.0.id(3)
    }

    /// The *Block Count* operand.
    #[inline]
    pub fn block_count(self) -> Id {
        self.0.id(4)
    }

    /// The *Src Base Pointer* operand.
    #[inline]
    pub fn src_base_pointer(self) -> Id {
        self.0.id(5)
    }

    /// The *Memory Width* operand.
    #[inline]
    pub fn memory_width(self) -> Id {
        self.0.id(6)
    }

    /// The *Memory Height* operand.
    #[inline]
    pub fn memory_height(self) -> Id {
        self.0.id(7)
    }

    /// The *Memory Pitch* operand.
    #[inline]
    pub fn memory_pitch(self) -> Id {
        self.0.id(8)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Subgroup2DBlockPrefetchINTEL<'a> {
    const OPCODE: Opcode = Opcode::Subgroup2DBlockPrefetchINTEL;
}

impl<'a> sealed::Wrap<'a> for Subgroup2DBlockPrefetchINTEL<'a> {
    const MIN_WORDS: usize = 10;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroup2DBlockStoreINTEL`, opcode 6235. Capability: `Subgroup2DBlockIOINTEL`.
#[derive(Clone, Copy)]
pub struct Subgroup2DBlockStoreINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Subgroup2DBlockStoreINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Subgroup2DBlockStoreINTEL<'a> {
    /// The *Element Size* operand.
    #[inline]
    pub fn element_size(self) -> Id {
        self.0.id(1)
    }

    /// The *Block Width* operand.
    #[inline]
    pub fn block_width(self) -> Id {
        self.0.id(2)
    }

    /// The *Block Height* operand.
    #[inline]
    pub fn block_height(self) -> Id {
        self.0.id(3)
    }

    /// The *Block Count* operand.
    #[inline]
    pub fn block_count(self) -> Id {
        self.0.id(4)
    }

    /// The *Src Pointer* operand.
    #[inline]
    pub fn src_pointer(self) -> Id {
        self.0.id(5)
    }

    /// The *Dst Base Pointer* operand.
    #[inline]
    pub fn dst_base_pointer(self) -> Id {
        self.0.id(6)
    }

    /// The *Memory Width* operand.
    #[inline]
    pub fn memory_width(self) -> Id {
        self.0.id(7)
    }

    /// The *Memory Height* operand.
    #[inline]
    pub fn memory_height(self) -> Id {
        self.0.id(8)
    }

    /// The *Memory Pitch* operand.
    #[inline]
    pub fn memory_pitch(self) -> Id {
        self.0.id(9)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Subgroup2DBlockStoreINTEL<'a> {
    const OPCODE: Opcode = Opcode::Subgroup2DBlockStoreINTEL;
}

impl<'a> sealed::Wrap<'a> for Subgroup2DBlockStoreINTEL<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupMatrixMultiplyAccumulateINTEL`, opcode 6237. Capability: `SubgroupMatrixMultiplyAccumulateINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupMatrixMultiplyAccumulateINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupMatrixMultiplyAccumulateINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupMatrixMultiplyAccumulateINTEL<'a> {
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

    /// The *K Dim* operand.
    #[inline]
    pub fn k_dim(self) -> Id {
        self.0.id(3)
    }

    /// The *Matrix A* operand.
    #[inline]
    pub fn matrix_a(self) -> Id {
        self.0.id(4)
    }

    /// The *Matrix B* operand.
    #[inline]
    pub fn matrix_b(self) -> Id {
        self.0.id(5)
    }

    /// The *Matrix C* operand.
    #[inline]
    pub fn matrix_c(self) -> Id {
        self.0.id(6)
    }

    /// The *MatrixMultiplyAccumulateOperands* operand.
    #[inline]
    pub fn matrix_multiply_accumulate_operands(
        self,
    ) -> Option<crate::enums::MatrixMultiplyAccumulateOperands> {
        self.0.optional(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupMatrixMultiplyAccumulateINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupMatrixMultiplyAccumulateINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupMatrixMultiplyAccumulateINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupIMulKHR`, opcode 6401. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Copy)]
pub struct GroupIMulKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupIMulKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupIMulKHR<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupIMulKHR<'a> {
    const OPCODE: Opcode = Opcode::GroupIMulKHR;
}

impl<'a> sealed::Wrap<'a> for GroupIMulKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupFMulKHR`, opcode 6402. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Copy)]
pub struct GroupFMulKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupFMulKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupFMulKHR<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupFMulKHR<'a> {
    const OPCODE: Opcode = Opcode::GroupFMulKHR;
}

impl<'a> sealed::Wrap<'a> for GroupFMulKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupBitwiseAndKHR`, opcode 6403. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Copy)]
pub struct GroupBitwiseAndKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupBitwiseAndKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupBitwiseAndKHR<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupBitwiseAndKHR<'a> {
    const OPCODE: Opcode = Opcode::GroupBitwiseAndKHR;
}

impl<'a> sealed::Wrap<'a> for GroupBitwiseAndKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupBitwiseOrKHR`, opcode 6404. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Copy)]
pub struct GroupBitwiseOrKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupBitwiseOrKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupBitwiseOrKHR<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupBitwiseOrKHR<'a> {
    const OPCODE: Opcode = Opcode::GroupBitwiseOrKHR;
}

impl<'a> sealed::Wrap<'a> for GroupBitwiseOrKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupBitwiseXorKHR`, opcode 6405. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Copy)]
pub struct GroupBitwiseXorKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupBitwiseXorKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupBitwiseXorKHR<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupBitwiseXorKHR<'a> {
    const OPCODE: Opcode = Opcode::GroupBitwiseXorKHR;
}

impl<'a> sealed::Wrap<'a> for GroupBitwiseXorKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupLogicalAndKHR`, opcode 6406. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Copy)]
pub struct GroupLogicalAndKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupLogicalAndKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupLogicalAndKHR<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupLogicalAndKHR<'a> {
    const OPCODE: Opcode = Opcode::GroupLogicalAndKHR;
}

impl<'a> sealed::Wrap<'a> for GroupLogicalAndKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupLogicalOrKHR`, opcode 6407. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Copy)]
pub struct GroupLogicalOrKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupLogicalOrKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupLogicalOrKHR<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupLogicalOrKHR<'a> {
    const OPCODE: Opcode = Opcode::GroupLogicalOrKHR;
}

impl<'a> sealed::Wrap<'a> for GroupLogicalOrKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupLogicalXorKHR`, opcode 6408. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Copy)]
pub struct GroupLogicalXorKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupLogicalXorKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupLogicalXorKHR<'a> {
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

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Operation* operand.
    #[inline]
    pub fn operation(self) -> crate::enums::GroupOperation {
        self.0.one(4)
    }

    /// The *X* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupLogicalXorKHR<'a> {
    const OPCODE: Opcode = Opcode::GroupLogicalXorKHR;
}

impl<'a> sealed::Wrap<'a> for GroupLogicalXorKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
