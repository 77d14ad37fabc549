// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpGroupNonUniformElect`. Since SPIR-V 1.3. Capability: `GroupNonUniform`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformElect(Draft);

impl GroupNonUniformElect {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformElect, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }
}

impl From<op::GroupNonUniformElect<'_>> for GroupNonUniformElect {
    #[inline]
    fn from(view: op::GroupNonUniformElect<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformElect {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformAll`. Since SPIR-V 1.3. Capability: `GroupNonUniformVote`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformAll(Draft);

impl GroupNonUniformAll {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformAll, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, predicate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, predicate.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Predicate*.
    #[inline]
    pub fn with_predicate(self, predicate: Id) -> Self {
        Self(self.0.with_word(3, predicate.0))
    }
}

impl From<op::GroupNonUniformAll<'_>> for GroupNonUniformAll {
    #[inline]
    fn from(view: op::GroupNonUniformAll<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformAll {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformAny`. Since SPIR-V 1.3. Capability: `GroupNonUniformVote`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformAny(Draft);

impl GroupNonUniformAny {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformAny, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, predicate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, predicate.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Predicate*.
    #[inline]
    pub fn with_predicate(self, predicate: Id) -> Self {
        Self(self.0.with_word(3, predicate.0))
    }
}

impl From<op::GroupNonUniformAny<'_>> for GroupNonUniformAny {
    #[inline]
    fn from(view: op::GroupNonUniformAny<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformAny {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformAllEqual`. Since SPIR-V 1.3. Capability: `GroupNonUniformVote`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformAllEqual(Draft);

impl GroupNonUniformAllEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformAllEqual, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, value.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }
}

impl From<op::GroupNonUniformAllEqual<'_>> for GroupNonUniformAllEqual {
    #[inline]
    fn from(view: op::GroupNonUniformAllEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformAllEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformBroadcast`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformBroadcast(Draft);

impl GroupNonUniformBroadcast {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformBroadcast, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        value: Id,
        invocation_id: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, value.0, invocation_id.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }

    /// Sets *Invocation Id*.
    #[inline]
    pub fn with_invocation_id(self, invocation_id: Id) -> Self {
        Self(self.0.with_word(4, invocation_id.0))
    }
}

impl From<op::GroupNonUniformBroadcast<'_>> for GroupNonUniformBroadcast {
    #[inline]
    fn from(view: op::GroupNonUniformBroadcast<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformBroadcast {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformBroadcastFirst`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformBroadcastFirst(Draft);

impl GroupNonUniformBroadcastFirst {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformBroadcastFirst, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, value.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }
}

impl From<op::GroupNonUniformBroadcastFirst<'_>> for GroupNonUniformBroadcastFirst {
    #[inline]
    fn from(view: op::GroupNonUniformBroadcastFirst<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformBroadcastFirst {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformBallot`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformBallot(Draft);

impl GroupNonUniformBallot {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformBallot, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, predicate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, predicate.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Predicate*.
    #[inline]
    pub fn with_predicate(self, predicate: Id) -> Self {
        Self(self.0.with_word(3, predicate.0))
    }
}

impl From<op::GroupNonUniformBallot<'_>> for GroupNonUniformBallot {
    #[inline]
    fn from(view: op::GroupNonUniformBallot<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformBallot {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformInverseBallot`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformInverseBallot(Draft);

impl GroupNonUniformInverseBallot {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformInverseBallot, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, value.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }
}

impl From<op::GroupNonUniformInverseBallot<'_>> for GroupNonUniformInverseBallot {
    #[inline]
    fn from(view: op::GroupNonUniformInverseBallot<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformInverseBallot {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformBallotBitExtract`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformBallotBitExtract(Draft);

impl GroupNonUniformBallotBitExtract {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformBallotBitExtract, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id, index: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, value.0, index.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }

    /// Sets *Index*.
    #[inline]
    pub fn with_index(self, index: Id) -> Self {
        Self(self.0.with_word(4, index.0))
    }
}

impl From<op::GroupNonUniformBallotBitExtract<'_>> for GroupNonUniformBallotBitExtract {
    #[inline]
    fn from(view: op::GroupNonUniformBallotBitExtract<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformBallotBitExtract {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformBallotBitCount`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformBallotBitCount(Draft);

impl GroupNonUniformBallotBitCount {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformBallotBitCount, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }
}

impl From<op::GroupNonUniformBallotBitCount<'_>> for GroupNonUniformBallotBitCount {
    #[inline]
    fn from(view: op::GroupNonUniformBallotBitCount<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformBallotBitCount {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformBallotFindLSB`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformBallotFindLSB(Draft);

impl GroupNonUniformBallotFindLSB {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformBallotFindLSB, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, value.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }
}

impl From<op::GroupNonUniformBallotFindLSB<'_>> for GroupNonUniformBallotFindLSB {
    #[inline]
    fn from(view: op::GroupNonUniformBallotFindLSB<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformBallotFindLSB {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformBallotFindMSB`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformBallotFindMSB(Draft);

impl GroupNonUniformBallotFindMSB {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformBallotFindMSB, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, value.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }
}

impl From<op::GroupNonUniformBallotFindMSB<'_>> for GroupNonUniformBallotFindMSB {
    #[inline]
    fn from(view: op::GroupNonUniformBallotFindMSB<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformBallotFindMSB {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformShuffle`. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffle`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformShuffle(Draft);

impl GroupNonUniformShuffle {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformShuffle, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        value: Id,
        invocation_id: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, value.0, invocation_id.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }

    /// Sets *Invocation Id*.
    #[inline]
    pub fn with_invocation_id(self, invocation_id: Id) -> Self {
        Self(self.0.with_word(4, invocation_id.0))
    }
}

impl From<op::GroupNonUniformShuffle<'_>> for GroupNonUniformShuffle {
    #[inline]
    fn from(view: op::GroupNonUniformShuffle<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformShuffle {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformShuffleXor`. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffle`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformShuffleXor(Draft);

impl GroupNonUniformShuffleXor {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformShuffleXor, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id, mask: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, value.0, mask.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }

    /// Sets *Mask*.
    #[inline]
    pub fn with_mask(self, mask: Id) -> Self {
        Self(self.0.with_word(4, mask.0))
    }
}

impl From<op::GroupNonUniformShuffleXor<'_>> for GroupNonUniformShuffleXor {
    #[inline]
    fn from(view: op::GroupNonUniformShuffleXor<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformShuffleXor {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformShuffleUp`. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffleRelative`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformShuffleUp(Draft);

impl GroupNonUniformShuffleUp {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformShuffleUp, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id, delta: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, value.0, delta.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }

    /// Sets *Delta*.
    #[inline]
    pub fn with_delta(self, delta: Id) -> Self {
        Self(self.0.with_word(4, delta.0))
    }
}

impl From<op::GroupNonUniformShuffleUp<'_>> for GroupNonUniformShuffleUp {
    #[inline]
    fn from(view: op::GroupNonUniformShuffleUp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformShuffleUp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformShuffleDown`. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffleRelative`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformShuffleDown(Draft);

impl GroupNonUniformShuffleDown {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformShuffleDown, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id, delta: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, value.0, delta.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }

    /// Sets *Delta*.
    #[inline]
    pub fn with_delta(self, delta: Id) -> Self {
        Self(self.0.with_word(4, delta.0))
    }
}

impl From<op::GroupNonUniformShuffleDown<'_>> for GroupNonUniformShuffleDown {
    #[inline]
    fn from(view: op::GroupNonUniformShuffleDown<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformShuffleDown {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformIAdd`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformIAdd(Draft);

impl GroupNonUniformIAdd {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformIAdd, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformIAdd<'_>> for GroupNonUniformIAdd {
    #[inline]
    fn from(view: op::GroupNonUniformIAdd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformIAdd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformFAdd`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformFAdd(Draft);

impl GroupNonUniformFAdd {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformFAdd, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformFAdd<'_>> for GroupNonUniformFAdd {
    #[inline]
    fn from(view: op::GroupNonUniformFAdd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformFAdd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformIMul`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformIMul(Draft);

impl GroupNonUniformIMul {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformIMul, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformIMul<'_>> for GroupNonUniformIMul {
    #[inline]
    fn from(view: op::GroupNonUniformIMul<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformIMul {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformFMul`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformFMul(Draft);

impl GroupNonUniformFMul {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformFMul, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformFMul<'_>> for GroupNonUniformFMul {
    #[inline]
    fn from(view: op::GroupNonUniformFMul<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformFMul {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformSMin`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformSMin(Draft);

impl GroupNonUniformSMin {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformSMin, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformSMin<'_>> for GroupNonUniformSMin {
    #[inline]
    fn from(view: op::GroupNonUniformSMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformSMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformUMin`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformUMin(Draft);

impl GroupNonUniformUMin {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformUMin, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformUMin<'_>> for GroupNonUniformUMin {
    #[inline]
    fn from(view: op::GroupNonUniformUMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformUMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformFMin`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformFMin(Draft);

impl GroupNonUniformFMin {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformFMin, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformFMin<'_>> for GroupNonUniformFMin {
    #[inline]
    fn from(view: op::GroupNonUniformFMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformFMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformSMax`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformSMax(Draft);

impl GroupNonUniformSMax {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformSMax, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformSMax<'_>> for GroupNonUniformSMax {
    #[inline]
    fn from(view: op::GroupNonUniformSMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformSMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformUMax`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformUMax(Draft);

impl GroupNonUniformUMax {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformUMax, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformUMax<'_>> for GroupNonUniformUMax {
    #[inline]
    fn from(view: op::GroupNonUniformUMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformUMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformFMax`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformFMax(Draft);

impl GroupNonUniformFMax {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformFMax, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformFMax<'_>> for GroupNonUniformFMax {
    #[inline]
    fn from(view: op::GroupNonUniformFMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformFMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformBitwiseAnd`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformBitwiseAnd(Draft);

impl GroupNonUniformBitwiseAnd {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformBitwiseAnd, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformBitwiseAnd<'_>> for GroupNonUniformBitwiseAnd {
    #[inline]
    fn from(view: op::GroupNonUniformBitwiseAnd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformBitwiseAnd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformBitwiseOr`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformBitwiseOr(Draft);

impl GroupNonUniformBitwiseOr {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformBitwiseOr, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformBitwiseOr<'_>> for GroupNonUniformBitwiseOr {
    #[inline]
    fn from(view: op::GroupNonUniformBitwiseOr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformBitwiseOr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformBitwiseXor`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformBitwiseXor(Draft);

impl GroupNonUniformBitwiseXor {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformBitwiseXor, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformBitwiseXor<'_>> for GroupNonUniformBitwiseXor {
    #[inline]
    fn from(view: op::GroupNonUniformBitwiseXor<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformBitwiseXor {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformLogicalAnd`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformLogicalAnd(Draft);

impl GroupNonUniformLogicalAnd {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformLogicalAnd, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformLogicalAnd<'_>> for GroupNonUniformLogicalAnd {
    #[inline]
    fn from(view: op::GroupNonUniformLogicalAnd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformLogicalAnd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformLogicalOr`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformLogicalOr(Draft);

impl GroupNonUniformLogicalOr {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformLogicalOr, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformLogicalOr<'_>> for GroupNonUniformLogicalOr {
    #[inline]
    fn from(view: op::GroupNonUniformLogicalOr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformLogicalOr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformLogicalXor`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformLogicalXor(Draft);

impl GroupNonUniformLogicalXor {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformLogicalXor, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, operation.0, value.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Operation*.
    #[inline]
    pub fn with_operation(self, operation: crate::enums::GroupOperation) -> Self {
        Self(self.0.with_word(3, operation.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformLogicalXor<'_>> for GroupNonUniformLogicalXor {
    #[inline]
    fn from(view: op::GroupNonUniformLogicalXor<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformLogicalXor {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformQuadBroadcast`. Since SPIR-V 1.3. Capability: `GroupNonUniformQuad`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformQuadBroadcast(Draft);

impl GroupNonUniformQuadBroadcast {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformQuadBroadcast, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id, index: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, value.0, index.0]))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }

    /// Sets *Index*.
    #[inline]
    pub fn with_index(self, index: Id) -> Self {
        Self(self.0.with_word(4, index.0))
    }
}

impl From<op::GroupNonUniformQuadBroadcast<'_>> for GroupNonUniformQuadBroadcast {
    #[inline]
    fn from(view: op::GroupNonUniformQuadBroadcast<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformQuadBroadcast {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformQuadSwap`. Since SPIR-V 1.3. Capability: `GroupNonUniformQuad`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformQuadSwap(Draft);

impl GroupNonUniformQuadSwap {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformQuadSwap, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id, direction: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, value.0, direction.0],
        ))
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

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(4, direction.0))
    }
}

impl From<op::GroupNonUniformQuadSwap<'_>> for GroupNonUniformQuadSwap {
    #[inline]
    fn from(view: op::GroupNonUniformQuadSwap<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformQuadSwap {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformQuadAllKHR`. Capability: `QuadControlKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformQuadAllKHR(Draft);

impl GroupNonUniformQuadAllKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformQuadAllKHR, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, predicate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, predicate.0]))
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

    /// Sets *Predicate*.
    #[inline]
    pub fn with_predicate(self, predicate: Id) -> Self {
        Self(self.0.with_word(2, predicate.0))
    }
}

impl From<op::GroupNonUniformQuadAllKHR<'_>> for GroupNonUniformQuadAllKHR {
    #[inline]
    fn from(view: op::GroupNonUniformQuadAllKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformQuadAllKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformQuadAnyKHR`. Capability: `QuadControlKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformQuadAnyKHR(Draft);

impl GroupNonUniformQuadAnyKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformQuadAnyKHR, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, predicate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, predicate.0]))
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

    /// Sets *Predicate*.
    #[inline]
    pub fn with_predicate(self, predicate: Id) -> Self {
        Self(self.0.with_word(2, predicate.0))
    }
}

impl From<op::GroupNonUniformQuadAnyKHR<'_>> for GroupNonUniformQuadAnyKHR {
    #[inline]
    fn from(view: op::GroupNonUniformQuadAnyKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformQuadAnyKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformPartitionEXT`. Capability: `GroupNonUniformPartitionedEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformPartitionEXT(Draft);

/// Another name for [`GroupNonUniformPartitionEXT`].
pub type GroupNonUniformPartitionNV = GroupNonUniformPartitionEXT;

impl GroupNonUniformPartitionEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformPartitionEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, value.0]))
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

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(2, value.0))
    }
}

impl From<op::GroupNonUniformPartitionEXT<'_>> for GroupNonUniformPartitionEXT {
    #[inline]
    fn from(view: op::GroupNonUniformPartitionEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformPartitionEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
