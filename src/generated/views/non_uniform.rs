// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpGroupNonUniformElect`, opcode 333. Since SPIR-V 1.3. Capability: `GroupNonUniform`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformElect<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformElect<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformElect<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformElect<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformElect;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformElect<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformAll`, opcode 334. Since SPIR-V 1.3. Capability: `GroupNonUniformVote`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformAll<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformAll<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformAll<'a> {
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

impl<'a> View<'a> for GroupNonUniformAll<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformAll;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformAll<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformAny`, opcode 335. Since SPIR-V 1.3. Capability: `GroupNonUniformVote`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformAny<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformAny<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformAny<'a> {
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

impl<'a> View<'a> for GroupNonUniformAny<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformAny;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformAny<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformAllEqual`, opcode 336. Since SPIR-V 1.3. Capability: `GroupNonUniformVote`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformAllEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformAllEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformAllEqual<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformAllEqual<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformAllEqual;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformAllEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformBroadcast`, opcode 337. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformBroadcast<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformBroadcast<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformBroadcast<'a> {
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

    /// The *Invocation Id* operand.
    #[inline]
    pub fn invocation_id(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformBroadcast<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformBroadcast;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformBroadcast<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformBroadcastFirst`, opcode 338. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformBroadcastFirst<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformBroadcastFirst<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformBroadcastFirst<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformBroadcastFirst<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformBroadcastFirst;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformBroadcastFirst<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformBallot`, opcode 339. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformBallot<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformBallot<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformBallot<'a> {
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

impl<'a> View<'a> for GroupNonUniformBallot<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformBallot;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformBallot<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformInverseBallot`, opcode 340. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformInverseBallot<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformInverseBallot<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformInverseBallot<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformInverseBallot<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformInverseBallot;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformInverseBallot<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformBallotBitExtract`, opcode 341. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformBallotBitExtract<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformBallotBitExtract<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformBallotBitExtract<'a> {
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

    /// The *Index* operand.
    #[inline]
    pub fn index(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformBallotBitExtract<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformBallotBitExtract;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformBallotBitExtract<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformBallotBitCount`, opcode 342. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformBallotBitCount<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformBallotBitCount<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformBallotBitCount<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformBallotBitCount<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformBallotBitCount;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformBallotBitCount<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformBallotFindLSB`, opcode 343. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformBallotFindLSB<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformBallotFindLSB<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformBallotFindLSB<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformBallotFindLSB<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformBallotFindLSB;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformBallotFindLSB<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformBallotFindMSB`, opcode 344. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformBallotFindMSB<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformBallotFindMSB<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformBallotFindMSB<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformBallotFindMSB<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformBallotFindMSB;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformBallotFindMSB<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformShuffle`, opcode 345. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffle`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformShuffle<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformShuffle<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformShuffle<'a> {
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

    /// The *Invocation Id* operand.
    #[inline]
    pub fn invocation_id(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformShuffle<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformShuffle;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformShuffle<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformShuffleXor`, opcode 346. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffle`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformShuffleXor<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformShuffleXor<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformShuffleXor<'a> {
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

    /// The *Mask* operand.
    #[inline]
    pub fn mask(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformShuffleXor<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformShuffleXor;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformShuffleXor<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformShuffleUp`, opcode 347. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffleRelative`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformShuffleUp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformShuffleUp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformShuffleUp<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformShuffleUp<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformShuffleUp;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformShuffleUp<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformShuffleDown`, opcode 348. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffleRelative`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformShuffleDown<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformShuffleDown<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformShuffleDown<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformShuffleDown<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformShuffleDown;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformShuffleDown<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformIAdd`, opcode 349. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformIAdd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformIAdd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformIAdd<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformIAdd<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformIAdd;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformIAdd<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformFAdd`, opcode 350. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformFAdd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformFAdd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformFAdd<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformFAdd<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformFAdd;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformFAdd<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformIMul`, opcode 351. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformIMul<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformIMul<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformIMul<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformIMul<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformIMul;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformIMul<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformFMul`, opcode 352. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformFMul<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformFMul<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformFMul<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformFMul<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformFMul;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformFMul<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformSMin`, opcode 353. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformSMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformSMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformSMin<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformSMin<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformSMin;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformSMin<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformUMin`, opcode 354. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformUMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformUMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformUMin<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformUMin<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformUMin;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformUMin<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformFMin`, opcode 355. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformFMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformFMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformFMin<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformFMin<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformFMin;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformFMin<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformSMax`, opcode 356. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformSMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformSMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformSMax<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformSMax<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformSMax;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformSMax<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformUMax`, opcode 357. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformUMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformUMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformUMax<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformUMax<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformUMax;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformUMax<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformFMax`, opcode 358. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformFMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformFMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformFMax<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformFMax<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformFMax;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformFMax<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformBitwiseAnd`, opcode 359. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformBitwiseAnd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformBitwiseAnd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformBitwiseAnd<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformBitwiseAnd<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformBitwiseAnd;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformBitwiseAnd<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformBitwiseOr`, opcode 360. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformBitwiseOr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformBitwiseOr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformBitwiseOr<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformBitwiseOr<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformBitwiseOr;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformBitwiseOr<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformBitwiseXor`, opcode 361. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformBitwiseXor<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformBitwiseXor<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformBitwiseXor<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformBitwiseXor<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformBitwiseXor;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformBitwiseXor<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformLogicalAnd`, opcode 362. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformLogicalAnd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformLogicalAnd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformLogicalAnd<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformLogicalAnd<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformLogicalAnd;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformLogicalAnd<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformLogicalOr`, opcode 363. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformLogicalOr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformLogicalOr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformLogicalOr<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformLogicalOr<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformLogicalOr;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformLogicalOr<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformLogicalXor`, opcode 364. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformLogicalXor<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformLogicalXor<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformLogicalXor<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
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

impl<'a> View<'a> for GroupNonUniformLogicalXor<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformLogicalXor;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformLogicalXor<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformQuadBroadcast`, opcode 365. Since SPIR-V 1.3. Capability: `GroupNonUniformQuad`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformQuadBroadcast<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformQuadBroadcast<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformQuadBroadcast<'a> {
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

    /// The *Index* operand.
    #[inline]
    pub fn index(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformQuadBroadcast<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformQuadBroadcast;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformQuadBroadcast<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformQuadSwap`, opcode 366. Since SPIR-V 1.3. Capability: `GroupNonUniformQuad`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformQuadSwap<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformQuadSwap<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformQuadSwap<'a> {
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

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupNonUniformQuadSwap<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformQuadSwap;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformQuadSwap<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformQuadAllKHR`, opcode 5110. Capability: `QuadControlKHR`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformQuadAllKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformQuadAllKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformQuadAllKHR<'a> {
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

impl<'a> View<'a> for GroupNonUniformQuadAllKHR<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformQuadAllKHR;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformQuadAllKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformQuadAnyKHR`, opcode 5111. Capability: `QuadControlKHR`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformQuadAnyKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupNonUniformQuadAnyKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformQuadAnyKHR<'a> {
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

impl<'a> View<'a> for GroupNonUniformQuadAnyKHR<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformQuadAnyKHR;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformQuadAnyKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupNonUniformPartitionEXT`, opcode 5296. Capability: `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Copy)]
pub struct GroupNonUniformPartitionEXT<'a>(pub(crate) Instruction<'a>);

/// Another name for [`GroupNonUniformPartitionEXT`].
pub type GroupNonUniformPartitionNV<'a> = GroupNonUniformPartitionEXT<'a>;

impl fmt::Debug for GroupNonUniformPartitionEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupNonUniformPartitionEXT<'a> {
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

impl<'a> View<'a> for GroupNonUniformPartitionEXT<'a> {
    const OPCODE: Opcode = Opcode::GroupNonUniformPartitionEXT;
}

impl<'a> sealed::Wrap<'a> for GroupNonUniformPartitionEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
