// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpGroupAsyncCopy`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupAsyncCopy(Draft);

impl GroupAsyncCopy {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupAsyncCopy, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        destination: Id,
        source: Id,
        num_elements: Id,
        stride: Id,
        event: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                execution.0,
                destination.0,
                source.0,
                num_elements.0,
                stride.0,
                event.0,
            ],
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

    /// Sets *Destination*.
    #[inline]
    pub fn with_destination(self, destination: Id) -> Self {
        Self(self.0.with_word(3, destination.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(4, source.0))
    }

    /// Sets *Num Elements*.
    #[inline]
    pub fn with_num_elements(self, num_elements: Id) -> Self {
        Self(self.0.with_word(5, num_elements.0))
    }

    /// Sets *Stride*.
    #[inline]
    pub fn with_stride(self, stride: Id) -> Self {
        Self(self.0.with_word(6, stride.0))
    }

    /// Sets *Event*.
    #[inline]
    pub fn with_event(self, event: Id) -> Self {
        Self(self.0.with_word(7, event.0))
    }
}

impl From<op::GroupAsyncCopy<'_>> for GroupAsyncCopy {
    #[inline]
    fn from(view: op::GroupAsyncCopy<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupAsyncCopy {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupWaitEvents`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupWaitEvents(Draft);

impl GroupWaitEvents {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupWaitEvents, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(execution: Id, num_events: Id, events_list: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[execution.0, num_events.0, events_list.0]))
    }

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(0, execution.0))
    }

    /// Sets *Num Events*.
    #[inline]
    pub fn with_num_events(self, num_events: Id) -> Self {
        Self(self.0.with_word(1, num_events.0))
    }

    /// Sets *Events List*.
    #[inline]
    pub fn with_events_list(self, events_list: Id) -> Self {
        Self(self.0.with_word(2, events_list.0))
    }
}

impl From<op::GroupWaitEvents<'_>> for GroupWaitEvents {
    #[inline]
    fn from(view: op::GroupWaitEvents<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupWaitEvents {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupAll`. Capability: `Groups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupAll(Draft);

impl GroupAll {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupAll, 4);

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

impl From<op::GroupAll<'_>> for GroupAll {
    #[inline]
    fn from(view: op::GroupAll<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupAll {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupAny`. Capability: `Groups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupAny(Draft);

impl GroupAny {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupAny, 4);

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

impl From<op::GroupAny<'_>> for GroupAny {
    #[inline]
    fn from(view: op::GroupAny<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupAny {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupBroadcast`. Capability: `Groups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupBroadcast(Draft);

impl GroupBroadcast {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupBroadcast, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, execution: Id, value: Id, local_id: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, execution.0, value.0, local_id.0],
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

    /// Sets *LocalId*.
    #[inline]
    pub fn with_local_id(self, local_id: Id) -> Self {
        Self(self.0.with_word(4, local_id.0))
    }
}

impl From<op::GroupBroadcast<'_>> for GroupBroadcast {
    #[inline]
    fn from(view: op::GroupBroadcast<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupBroadcast {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupIAdd`. Capability: `Groups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupIAdd(Draft);

impl GroupIAdd {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupIAdd, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupIAdd<'_>> for GroupIAdd {
    #[inline]
    fn from(view: op::GroupIAdd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupIAdd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupFAdd`. Capability: `Groups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupFAdd(Draft);

impl GroupFAdd {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupFAdd, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupFAdd<'_>> for GroupFAdd {
    #[inline]
    fn from(view: op::GroupFAdd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupFAdd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupFMin`. Capability: `Groups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupFMin(Draft);

impl GroupFMin {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupFMin, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupFMin<'_>> for GroupFMin {
    #[inline]
    fn from(view: op::GroupFMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupFMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupUMin`. Capability: `Groups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupUMin(Draft);

impl GroupUMin {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupUMin, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupUMin<'_>> for GroupUMin {
    #[inline]
    fn from(view: op::GroupUMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupUMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupSMin`. Capability: `Groups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupSMin(Draft);

impl GroupSMin {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupSMin, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupSMin<'_>> for GroupSMin {
    #[inline]
    fn from(view: op::GroupSMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupSMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupFMax`. Capability: `Groups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupFMax(Draft);

impl GroupFMax {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupFMax, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupFMax<'_>> for GroupFMax {
    #[inline]
    fn from(view: op::GroupFMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupFMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupUMax`. Capability: `Groups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupUMax(Draft);

impl GroupUMax {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupUMax, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupUMax<'_>> for GroupUMax {
    #[inline]
    fn from(view: op::GroupUMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupUMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupSMax`. Capability: `Groups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupSMax(Draft);

impl GroupSMax {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupSMax, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupSMax<'_>> for GroupSMax {
    #[inline]
    fn from(view: op::GroupSMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupSMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupBallotKHR`. Capability: `SubgroupBallotKHR`. Extension: `SPV_KHR_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupBallotKHR(Draft);

impl SubgroupBallotKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupBallotKHR, 3);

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

impl From<op::SubgroupBallotKHR<'_>> for SubgroupBallotKHR {
    #[inline]
    fn from(view: op::SubgroupBallotKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupBallotKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupFirstInvocationKHR`. Capability: `SubgroupBallotKHR`. Extension: `SPV_KHR_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupFirstInvocationKHR(Draft);

impl SubgroupFirstInvocationKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupFirstInvocationKHR, 3);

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

impl From<op::SubgroupFirstInvocationKHR<'_>> for SubgroupFirstInvocationKHR {
    #[inline]
    fn from(view: op::SubgroupFirstInvocationKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupFirstInvocationKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAllKHR`. Capability: `SubgroupVoteKHR`. Extension: `SPV_KHR_subgroup_vote`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAllKHR(Draft);

impl SubgroupAllKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAllKHR, 3);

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

impl From<op::SubgroupAllKHR<'_>> for SubgroupAllKHR {
    #[inline]
    fn from(view: op::SubgroupAllKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAllKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAnyKHR`. Capability: `SubgroupVoteKHR`. Extension: `SPV_KHR_subgroup_vote`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAnyKHR(Draft);

impl SubgroupAnyKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAnyKHR, 3);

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

impl From<op::SubgroupAnyKHR<'_>> for SubgroupAnyKHR {
    #[inline]
    fn from(view: op::SubgroupAnyKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAnyKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAllEqualKHR`. Capability: `SubgroupVoteKHR`. Extension: `SPV_KHR_subgroup_vote`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAllEqualKHR(Draft);

impl SubgroupAllEqualKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAllEqualKHR, 3);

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

impl From<op::SubgroupAllEqualKHR<'_>> for SubgroupAllEqualKHR {
    #[inline]
    fn from(view: op::SubgroupAllEqualKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAllEqualKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupNonUniformRotateKHR`. Capability: `GroupNonUniformRotateKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupNonUniformRotateKHR(Draft);

impl GroupNonUniformRotateKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupNonUniformRotateKHR, 5)
        .then(&[optional("cluster_size", Extent::Word)]);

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

    /// Sets *ClusterSize*.
    #[inline]
    pub fn with_cluster_size(self, cluster_size: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &cluster_size.into()))
    }
}

impl From<op::GroupNonUniformRotateKHR<'_>> for GroupNonUniformRotateKHR {
    #[inline]
    fn from(view: op::GroupNonUniformRotateKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupNonUniformRotateKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupReadInvocationKHR`. Capability: `SubgroupBallotKHR`. Extension: `SPV_KHR_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupReadInvocationKHR(Draft);

impl SubgroupReadInvocationKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupReadInvocationKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, value: Id, index: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, value.0, index.0]))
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

    /// Sets *Index*.
    #[inline]
    pub fn with_index(self, index: Id) -> Self {
        Self(self.0.with_word(3, index.0))
    }
}

impl From<op::SubgroupReadInvocationKHR<'_>> for SubgroupReadInvocationKHR {
    #[inline]
    fn from(view: op::SubgroupReadInvocationKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupReadInvocationKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUntypedGroupAsyncCopyKHR`. Capability: `UntypedPointersKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UntypedGroupAsyncCopyKHR(Draft);

impl UntypedGroupAsyncCopyKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::UntypedGroupAsyncCopyKHR, 9).then(&[
        optional("destination_memory_operands", Extent::Mask(enums::MemoryAccess::LAYOUT)),
        optional("source_memory_operands", Extent::Mask(enums::MemoryAccess::LAYOUT)),
    ]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        destination: Id,
        source: Id,
        element_num_bytes: Id,
        num_elements: Id,
        stride: Id,
        event: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                execution.0,
                destination.0,
                source.0,
                element_num_bytes.0,
                num_elements.0,
                stride.0,
                event.0,
            ],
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

    /// Sets *Destination*.
    #[inline]
    pub fn with_destination(self, destination: Id) -> Self {
        Self(self.0.with_word(3, destination.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(4, source.0))
    }

    /// Sets *Element Num Bytes*.
    #[inline]
    pub fn with_element_num_bytes(self, element_num_bytes: Id) -> Self {
        Self(self.0.with_word(5, element_num_bytes.0))
    }

    /// Sets *Num Elements*.
    #[inline]
    pub fn with_num_elements(self, num_elements: Id) -> Self {
        Self(self.0.with_word(6, num_elements.0))
    }

    /// Sets *Stride*.
    #[inline]
    pub fn with_stride(self, stride: Id) -> Self {
        Self(self.0.with_word(7, stride.0))
    }

    /// Sets *Event*.
    #[inline]
    pub fn with_event(self, event: Id) -> Self {
        Self(self.0.with_word(8, event.0))
    }

    /// Sets *Destination Memory Operands*.
    #[inline]
    pub fn with_destination_memory_operands(
        self,
        destination_memory_operands: impl Into<Option<NewMemoryAccess>>,
    ) -> Self {
        Self(self.0.with(9, &destination_memory_operands.into()))
    }

    /// Sets *Source Memory Operands*.
    #[inline]
    pub fn with_source_memory_operands(
        self,
        source_memory_operands: impl Into<Option<NewMemoryAccess>>,
    ) -> Self {
        Self(self.0.with(10, &source_memory_operands.into()))
    }
}

impl From<op::UntypedGroupAsyncCopyKHR<'_>> for UntypedGroupAsyncCopyKHR {
    #[inline]
    fn from(view: op::UntypedGroupAsyncCopyKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UntypedGroupAsyncCopyKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupIAddNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupIAddNonUniformAMD(Draft);

impl GroupIAddNonUniformAMD {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupIAddNonUniformAMD, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupIAddNonUniformAMD<'_>> for GroupIAddNonUniformAMD {
    #[inline]
    fn from(view: op::GroupIAddNonUniformAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupIAddNonUniformAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupFAddNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupFAddNonUniformAMD(Draft);

impl GroupFAddNonUniformAMD {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupFAddNonUniformAMD, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupFAddNonUniformAMD<'_>> for GroupFAddNonUniformAMD {
    #[inline]
    fn from(view: op::GroupFAddNonUniformAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupFAddNonUniformAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupFMinNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupFMinNonUniformAMD(Draft);

impl GroupFMinNonUniformAMD {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupFMinNonUniformAMD, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupFMinNonUniformAMD<'_>> for GroupFMinNonUniformAMD {
    #[inline]
    fn from(view: op::GroupFMinNonUniformAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupFMinNonUniformAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupUMinNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupUMinNonUniformAMD(Draft);

impl GroupUMinNonUniformAMD {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupUMinNonUniformAMD, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupUMinNonUniformAMD<'_>> for GroupUMinNonUniformAMD {
    #[inline]
    fn from(view: op::GroupUMinNonUniformAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupUMinNonUniformAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupSMinNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupSMinNonUniformAMD(Draft);

impl GroupSMinNonUniformAMD {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupSMinNonUniformAMD, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupSMinNonUniformAMD<'_>> for GroupSMinNonUniformAMD {
    #[inline]
    fn from(view: op::GroupSMinNonUniformAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupSMinNonUniformAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupFMaxNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupFMaxNonUniformAMD(Draft);

impl GroupFMaxNonUniformAMD {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupFMaxNonUniformAMD, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupFMaxNonUniformAMD<'_>> for GroupFMaxNonUniformAMD {
    #[inline]
    fn from(view: op::GroupFMaxNonUniformAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupFMaxNonUniformAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupUMaxNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupUMaxNonUniformAMD(Draft);

impl GroupUMaxNonUniformAMD {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupUMaxNonUniformAMD, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupUMaxNonUniformAMD<'_>> for GroupUMaxNonUniformAMD {
    #[inline]
    fn from(view: op::GroupUMaxNonUniformAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupUMaxNonUniformAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupSMaxNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupSMaxNonUniformAMD(Draft);

impl GroupSMaxNonUniformAMD {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupSMaxNonUniformAMD, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupSMaxNonUniformAMD<'_>> for GroupSMaxNonUniformAMD {
    #[inline]
    fn from(view: op::GroupSMaxNonUniformAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupSMaxNonUniformAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupShuffleINTEL`. Capability: `SubgroupShuffleINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupShuffleINTEL(Draft);

impl SubgroupShuffleINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupShuffleINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, data: Id, invocation_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, data.0, invocation_id.0]))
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

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(2, data.0))
    }

    /// Sets *InvocationId*.
    #[inline]
    pub fn with_invocation_id(self, invocation_id: Id) -> Self {
        Self(self.0.with_word(3, invocation_id.0))
    }
}

impl From<op::SubgroupShuffleINTEL<'_>> for SubgroupShuffleINTEL {
    #[inline]
    fn from(view: op::SubgroupShuffleINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupShuffleINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupShuffleDownINTEL`. Capability: `SubgroupShuffleINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupShuffleDownINTEL(Draft);

impl SubgroupShuffleDownINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupShuffleDownINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, current: Id, next: Id, delta: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, current.0, next.0, delta.0]))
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

    /// Sets *Current*.
    #[inline]
    pub fn with_current(self, current: Id) -> Self {
        Self(self.0.with_word(2, current.0))
    }

    /// Sets *Next*.
    #[inline]
    pub fn with_next(self, next: Id) -> Self {
        Self(self.0.with_word(3, next.0))
    }

    /// Sets *Delta*.
    #[inline]
    pub fn with_delta(self, delta: Id) -> Self {
        Self(self.0.with_word(4, delta.0))
    }
}

impl From<op::SubgroupShuffleDownINTEL<'_>> for SubgroupShuffleDownINTEL {
    #[inline]
    fn from(view: op::SubgroupShuffleDownINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupShuffleDownINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupShuffleUpINTEL`. Capability: `SubgroupShuffleINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupShuffleUpINTEL(Draft);

impl SubgroupShuffleUpINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupShuffleUpINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, previous: Id, current: Id, delta: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, previous.0, current.0, delta.0]))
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

    /// Sets *Previous*.
    #[inline]
    pub fn with_previous(self, previous: Id) -> Self {
        Self(self.0.with_word(2, previous.0))
    }

    /// Sets *Current*.
    #[inline]
    pub fn with_current(self, current: Id) -> Self {
        Self(self.0.with_word(3, current.0))
    }

    /// Sets *Delta*.
    #[inline]
    pub fn with_delta(self, delta: Id) -> Self {
        Self(self.0.with_word(4, delta.0))
    }
}

impl From<op::SubgroupShuffleUpINTEL<'_>> for SubgroupShuffleUpINTEL {
    #[inline]
    fn from(view: op::SubgroupShuffleUpINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupShuffleUpINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupShuffleXorINTEL`. Capability: `SubgroupShuffleINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupShuffleXorINTEL(Draft);

impl SubgroupShuffleXorINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupShuffleXorINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, data: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, data.0, value.0]))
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

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(2, data.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }
}

impl From<op::SubgroupShuffleXorINTEL<'_>> for SubgroupShuffleXorINTEL {
    #[inline]
    fn from(view: op::SubgroupShuffleXorINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupShuffleXorINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupBlockReadINTEL`. Capability: `SubgroupBufferBlockIOINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupBlockReadINTEL(Draft);

impl SubgroupBlockReadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupBlockReadINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ptr: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ptr.0]))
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

    /// Sets *Ptr*.
    #[inline]
    pub fn with_ptr(self, ptr: Id) -> Self {
        Self(self.0.with_word(2, ptr.0))
    }
}

impl From<op::SubgroupBlockReadINTEL<'_>> for SubgroupBlockReadINTEL {
    #[inline]
    fn from(view: op::SubgroupBlockReadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupBlockReadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupBlockWriteINTEL`. Capability: `SubgroupBufferBlockIOINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupBlockWriteINTEL(Draft);

impl SubgroupBlockWriteINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupBlockWriteINTEL, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(ptr: Id, data: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[ptr.0, data.0]))
    }

    /// Sets *Ptr*.
    #[inline]
    pub fn with_ptr(self, ptr: Id) -> Self {
        Self(self.0.with_word(0, ptr.0))
    }

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(1, data.0))
    }
}

impl From<op::SubgroupBlockWriteINTEL<'_>> for SubgroupBlockWriteINTEL {
    #[inline]
    fn from(view: op::SubgroupBlockWriteINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupBlockWriteINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupImageBlockReadINTEL`. Capability: `SubgroupImageBlockIOINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupImageBlockReadINTEL(Draft);

impl SubgroupImageBlockReadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupImageBlockReadINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id, coordinate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0, coordinate.0]))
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

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }
}

impl From<op::SubgroupImageBlockReadINTEL<'_>> for SubgroupImageBlockReadINTEL {
    #[inline]
    fn from(view: op::SubgroupImageBlockReadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupImageBlockReadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupImageBlockWriteINTEL`. Capability: `SubgroupImageBlockIOINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupImageBlockWriteINTEL(Draft);

impl SubgroupImageBlockWriteINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupImageBlockWriteINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(image: Id, coordinate: Id, data: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[image.0, coordinate.0, data.0]))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(0, image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(1, coordinate.0))
    }

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(2, data.0))
    }
}

impl From<op::SubgroupImageBlockWriteINTEL<'_>> for SubgroupImageBlockWriteINTEL {
    #[inline]
    fn from(view: op::SubgroupImageBlockWriteINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupImageBlockWriteINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupImageMediaBlockReadINTEL`. Capability: `SubgroupImageMediaBlockIOINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupImageMediaBlockReadINTEL(Draft);

impl SubgroupImageMediaBlockReadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupImageMediaBlockReadINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        image: Id,
        coordinate: Id,
        width: Id,
        height: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, image.0, coordinate.0, width.0, height.0],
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

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Width*.
    #[inline]
    pub fn with_width(self, width: Id) -> Self {
        Self(self.0.with_word(4, width.0))
    }

    /// Sets *Height*.
    #[inline]
    pub fn with_height(self, height: Id) -> Self {
        Self(self.0.with_word(5, height.0))
    }
}

impl From<op::SubgroupImageMediaBlockReadINTEL<'_>> for SubgroupImageMediaBlockReadINTEL {
    #[inline]
    fn from(view: op::SubgroupImageMediaBlockReadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupImageMediaBlockReadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupImageMediaBlockWriteINTEL`. Capability: `SubgroupImageMediaBlockIOINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupImageMediaBlockWriteINTEL(Draft);

impl SubgroupImageMediaBlockWriteINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupImageMediaBlockWriteINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(image: Id, coordinate: Id, width: Id, height: Id, data: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[image.0, coordinate.0, width.0, height.0, data.0]))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(0, image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(1, coordinate.0))
    }

    /// Sets *Width*.
    #[inline]
    pub fn with_width(self, width: Id) -> Self {
        Self(self.0.with_word(2, width.0))
    }

    /// Sets *Height*.
    #[inline]
    pub fn with_height(self, height: Id) -> Self {
        Self(self.0.with_word(3, height.0))
    }

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(4, data.0))
    }
}

impl From<op::SubgroupImageMediaBlockWriteINTEL<'_>> for SubgroupImageMediaBlockWriteINTEL {
    #[inline]
    fn from(view: op::SubgroupImageMediaBlockWriteINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupImageMediaBlockWriteINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupBlockPrefetchINTEL`. Capability: `SubgroupBufferPrefetchINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupBlockPrefetchINTEL(Draft);

impl SubgroupBlockPrefetchINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupBlockPrefetchINTEL, 2)
        .then(&[optional("memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(ptr: Id, num_bytes: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[ptr.0, num_bytes.0]))
    }

    /// Sets *Ptr*.
    #[inline]
    pub fn with_ptr(self, ptr: Id) -> Self {
        Self(self.0.with_word(0, ptr.0))
    }

    /// Sets *NumBytes*.
    #[inline]
    pub fn with_num_bytes(self, num_bytes: Id) -> Self {
        Self(self.0.with_word(1, num_bytes.0))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_memory_access(self, memory_access: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(2, &memory_access.into()))
    }
}

impl From<op::SubgroupBlockPrefetchINTEL<'_>> for SubgroupBlockPrefetchINTEL {
    #[inline]
    fn from(view: op::SubgroupBlockPrefetchINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupBlockPrefetchINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroup2DBlockLoadINTEL`. Capability: `Subgroup2DBlockIOINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Subgroup2DBlockLoadINTEL(Draft);

impl Subgroup2DBlockLoadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::Subgroup2DBlockLoadINTEL, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        element_size: Id,
        block_width: Id,
        block_height: Id,
        block_count: Id,
        src_base_pointer: Id,
        memory_width: Id,
        memory_height: Id,
        memory_pitch: Id,
        coordinate: Id,
        dst_pointer: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                element_size.0,
                block_width.0,
                block_height.0,
                block_count.0,
                src_base_pointer.0,
                memory_width.0,
                memory_height.0,
                memory_pitch.0,
                coordinate.0,
                dst_pointer.0,
            ],
        ))
    }

    /// Sets *Element Size*.
    #[inline]
    pub fn with_element_size(self, element_size: Id) -> Self {
        Self(self.0.with_word(0, element_size.0))
    }

    /// Sets *Block Width*.
    #[inline]
    pub fn with_block_width(self, block_width: Id) -> Self {
        Self(self.0.with_word(1, block_width.0))
    }

    /// Sets *Block Height*.
    #[inline]
    pub fn with_block_height(self, block_height: Id) -> Self {
        Self(self.0.with_word(2, block_height.0))
    }

    /// Sets *Block Count*.
    #[inline]
    pub fn with_block_count(self, block_count: Id) -> Self {
        Self(self.0.with_word(3, block_count.0))
    }

    /// Sets *Src Base Pointer*.
    #[inline]
    pub fn with_src_base_pointer(self, src_base_pointer: Id) -> Self {
        Self(self.0.with_word(4, src_base_pointer.0))
    }

    /// Sets *Memory Width*.
    #[inline]
    pub fn with_memory_width(self, memory_width: Id) -> Self {
        Self(self.0.with_word(5, memory_width.0))
    }

    /// Sets *Memory Height*.
    #[inline]
    pub fn with_memory_height(self, memory_height: Id) -> Self {
        Self(self.0.with_word(6, memory_height.0))
    }

    /// Sets *Memory Pitch*.
    #[inline]
    pub fn with_memory_pitch(self, memory_pitch: Id) -> Self {
        Self(self.0.with_word(7, memory_pitch.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(8, coordinate.0))
    }

    /// Sets *Dst Pointer*.
    #[inline]
    pub fn with_dst_pointer(self, dst_pointer: Id) -> Self {
        Self(self.0.with_word(9, dst_pointer.0))
    }
}

impl From<op::Subgroup2DBlockLoadINTEL<'_>> for Subgroup2DBlockLoadINTEL {
    #[inline]
    fn from(view: op::Subgroup2DBlockLoadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Subgroup2DBlockLoadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroup2DBlockLoadTransformINTEL`. Capability: `Subgroup2DBlockTransformINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Subgroup2DBlockLoadTransformINTEL(Draft);

impl Subgroup2DBlockLoadTransformINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::Subgroup2DBlockLoadTransformINTEL, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        element_size: Id,
        block_width: Id,
        block_height: Id,
        block_count: Id,
        src_base_pointer: Id,
        memory_width: Id,
        memory_height: Id,
        memory_pitch: Id,
        coordinate: Id,
        dst_pointer: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                element_size.0,
                block_width.0,
                block_height.0,
                block_count.0,
                src_base_pointer.0,
                memory_width.0,
                memory_height.0,
                memory_pitch.0,
                coordinate.0,
                dst_pointer.0,
            ],
        ))
    }

    /// Sets *Element Size*.
    #[inline]
    pub fn with_element_size(self, element_size: Id) -> Self {
        Self(self.0.with_word(0, element_size.0))
    }

    /// Sets *Block Width*.
    #[inline]
    pub fn with_block_width(self, block_width: Id) -> Self {
        Self(self.0.with_word(1, block_width.0))
    }

    /// Sets *Block Height*.
    #[inline]
    pub fn with_block_height(self, block_height: Id) -> Self {
        Self(self.0.with_word(2, block_height.0))
    }

    /// Sets *Block Count*.
    #[inline]
    pub fn with_block_count(self, block_count: Id) -> Self {
        Self(self.0.with_word(3, block_count.0))
    }

    /// Sets *Src Base Pointer*.
    #[inline]
    pub fn with_src_base_pointer(self, src_base_pointer: Id) -> Self {
        Self(self.0.with_word(4, src_base_pointer.0))
    }

    /// Sets *Memory Width*.
    #[inline]
    pub fn with_memory_width(self, memory_width: Id) -> Self {
        Self(self.0.with_word(5, memory_width.0))
    }

    /// Sets *Memory Height*.
    #[inline]
    pub fn with_memory_height(self, memory_height: Id) -> Self {
        Self(self.0.with_word(6, memory_height.0))
    }

    /// Sets *Memory Pitch*.
    #[inline]
    pub fn with_memory_pitch(self, memory_pitch: Id) -> Self {
        Self(self.0.with_word(7, memory_pitch.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(8, coordinate.0))
    }

    /// Sets *Dst Pointer*.
    #[inline]
    pub fn with_dst_pointer(self, dst_pointer: Id) -> Self {
        Self(self.0.with_word(9, dst_pointer.0))
    }
}

impl From<op::Subgroup2DBlockLoadTransformINTEL<'_>> for Subgroup2DBlockLoadTransformINTEL {
    #[inline]
    fn from(view: op::Subgroup2DBlockLoadTransformINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Subgroup2DBlockLoadTransformINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroup2DBlockLoadTransposeINTEL`. Capability: `Subgroup2DBlockTransposeINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Subgroup2DBlockLoadTransposeINTEL(Draft);

impl Subgroup2DBlockLoadTransposeINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::Subgroup2DBlockLoadTransposeINTEL, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        element_size: Id,
        block_width: Id,
        block_height: Id,
        block_count: Id,
        src_base_pointer: Id,
        memory_width: Id,
        memory_height: Id,
        memory_pitch: Id,
        coordinate: Id,
        dst_pointer: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                element_size.0,
                block_width.0,
                block_height.0,
                block_count.0,
                src_base_pointer.0,
                memory_width.0,
                memory_height.0,
                memory_pitch.0,
                coordinate.0,
                dst_pointer.0,
            ],
        ))
    }

    /// Sets *Element Size*.
    #[inline]
    pub fn with_element_size(self, element_size: Id) -> Self {
        Self(self.0.with_word(0, element_size.0))
    }

    /// Sets *Block Width*.
    #[inline]
    pub fn with_block_width(self, block_width: Id) -> Self {
        Self(self.0.with_word(1, block_width.0))
    }

    /// Sets *Block Height*.
    #[inline]
    pub fn with_block_height(self, block_height: Id) -> Self {
        Self(self.0.with_word(2, block_height.0))
    }

    /// Sets *Block Count*.
    #[inline]
    pub fn with_block_count(self, block_count: Id) -> Self {
        Self(self.0.with_word(3, block_count.0))
    }

    /// Sets *Src Base Pointer*.
    #[inline]
    pub fn with_src_base_pointer(self, src_base_pointer: Id) -> Self {
        Self(self.0.with_word(4, src_base_pointer.0))
    }

    /// Sets *Memory Width*.
    #[inline]
    pub fn with_memory_width(self, memory_width: Id) -> Self {
        Self(self.0.with_word(5, memory_width.0))
    }

    /// Sets *Memory Height*.
    #[inline]
    pub fn with_memory_height(self, memory_height: Id) -> Self {
        Self(self.0.with_word(6, memory_height.0))
    }

    /// Sets *Memory Pitch*.
    #[inline]
    pub fn with_memory_pitch(self, memory_pitch: Id) -> Self {
        Self(self.0.with_word(7, memory_pitch.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(8, coordinate.0))
    }

    /// Sets *Dst Pointer*.
    #[inline]
    pub fn with_dst_pointer(self, dst_pointer: Id) -> Self {
        Self(self.0.with_word(9, dst_pointer.0))
    }
}

impl From<op::Subgroup2DBlockLoadTransposeINTEL<'_>> for Subgroup2DBlockLoadTransposeINTEL {
    #[inline]
    fn from(view: op::Subgroup2DBlockLoadTransposeINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Subgroup2DBlockLoadTransposeINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroup2DBlockPrefetchINTEL`. Capability: `Subgroup2DBlockIOINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Subgroup2DBlockPrefetchINTEL(Draft);

impl Subgroup2DBlockPrefetchINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::Subgroup2DBlockPrefetchINTEL, 9);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        element_size: Id,
        block_width: Id,
        block_height: Id,
        block_count: Id,
        src_base_pointer: Id,
        memory_width: Id,
        memory_height: Id,
        memory_pitch: Id,
        coordinate: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                element_size.0,
                block_width.0,
                block_height.0,
                block_count.0,
                src_base_pointer.0,
                memory_width.0,
                memory_height.0,
                memory_pitch.0,
                coordinate.0,
            ],
        ))
    }

    /// Sets *Element Size*.
    #[inline]
    pub fn with_element_size(self, element_size: Id) -> Self {
        Self(self.0.with_word(0, element_size.0))
    }

    /// Sets *Block Width*.
    #[inline]
    pub fn with_block_width(self, block_width: Id) -> Self {
        Self(self.0.with_word(1, block_width.0))
    }

    /// Sets *Block Height*.
    #[inline]
    pub fn with_block_height(self, block_height: Id) -> Self {
        Self(self.0.with_word(2, block_height.0))
    }

    /// Sets *Block Count*.
    #[inline]
    pub fn with_block_count(self, block_count: Id) -> Self {
        Self(self.0.with_word(3, block_count.0))
    }

    /// Sets *Src Base Pointer*.
    #[inline]
    pub fn with_src_base_pointer(self, src_base_pointer: Id) -> Self {
        Self(self.0.with_word(4, src_base_pointer.0))
    }

    /// Sets *Memory Width*.
    #[inline]
    pub fn with_memory_width(self, memory_width: Id) -> Self {
        Self(self.0.with_word(5, memory_width.0))
    }

    /// Sets *Memory Height*.
    #[inline]
    pub fn with_memory_height(self, memory_height: Id) -> Self {
        Self(self.0.with_word(6, memory_height.0))
    }

    /// Sets *Memory Pitch*.
    #[inline]
    pub fn with_memory_pitch(self, memory_pitch: Id) -> Self {
        Self(self.0.with_word(7, memory_pitch.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(8, coordinate.0))
    }
}

impl From<op::Subgroup2DBlockPrefetchINTEL<'_>> for Subgroup2DBlockPrefetchINTEL {
    #[inline]
    fn from(view: op::Subgroup2DBlockPrefetchINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Subgroup2DBlockPrefetchINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroup2DBlockStoreINTEL`. Capability: `Subgroup2DBlockIOINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Subgroup2DBlockStoreINTEL(Draft);

impl Subgroup2DBlockStoreINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::Subgroup2DBlockStoreINTEL, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        element_size: Id,
        block_width: Id,
        block_height: Id,
        block_count: Id,
        src_pointer: Id,
        dst_base_pointer: Id,
        memory_width: Id,
        memory_height: Id,
        memory_pitch: Id,
        coordinate: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                element_size.0,
                block_width.0,
                block_height.0,
                block_count.0,
                src_pointer.0,
                dst_base_pointer.0,
                memory_width.0,
                memory_height.0,
                memory_pitch.0,
                coordinate.0,
            ],
        ))
    }

    /// Sets *Element Size*.
    #[inline]
    pub fn with_element_size(self, element_size: Id) -> Self {
        Self(self.0.with_word(0, element_size.0))
    }

    /// Sets *Block Width*.
    #[inline]
    pub fn with_block_width(self, block_width: Id) -> Self {
        Self(self.0.with_word(1, block_width.0))
    }

    /// Sets *Block Height*.
    #[inline]
    pub fn with_block_height(self, block_height: Id) -> Self {
        Self(self.0.with_word(2, block_height.0))
    }

    /// Sets *Block Count*.
    #[inline]
    pub fn with_block_count(self, block_count: Id) -> Self {
        Self(self.0.with_word(3, block_count.0))
    }

    /// Sets *Src Pointer*.
    #[inline]
    pub fn with_src_pointer(self, src_pointer: Id) -> Self {
        Self(self.0.with_word(4, src_pointer.0))
    }

    /// Sets *Dst Base Pointer*.
    #[inline]
    pub fn with_dst_base_pointer(self, dst_base_pointer: Id) -> Self {
        Self(self.0.with_word(5, dst_base_pointer.0))
    }

    /// Sets *Memory Width*.
    #[inline]
    pub fn with_memory_width(self, memory_width: Id) -> Self {
        Self(self.0.with_word(6, memory_width.0))
    }

    /// Sets *Memory Height*.
    #[inline]
    pub fn with_memory_height(self, memory_height: Id) -> Self {
        Self(self.0.with_word(7, memory_height.0))
    }

    /// Sets *Memory Pitch*.
    #[inline]
    pub fn with_memory_pitch(self, memory_pitch: Id) -> Self {
        Self(self.0.with_word(8, memory_pitch.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(9, coordinate.0))
    }
}

impl From<op::Subgroup2DBlockStoreINTEL<'_>> for Subgroup2DBlockStoreINTEL {
    #[inline]
    fn from(view: op::Subgroup2DBlockStoreINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Subgroup2DBlockStoreINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupMatrixMultiplyAccumulateINTEL`. Capability: `SubgroupMatrixMultiplyAccumulateINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupMatrixMultiplyAccumulateINTEL(Draft);

impl SubgroupMatrixMultiplyAccumulateINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupMatrixMultiplyAccumulateINTEL, 6)
        .then(&[optional("matrix_multiply_accumulate_operands", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        k_dim: Id,
        matrix_a: Id,
        matrix_b: Id,
        matrix_c: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, k_dim.0, matrix_a.0, matrix_b.0, matrix_c.0],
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

    /// Sets *K Dim*.
    #[inline]
    pub fn with_k_dim(self, k_dim: Id) -> Self {
        Self(self.0.with_word(2, k_dim.0))
    }

    /// Sets *Matrix A*.
    #[inline]
    pub fn with_matrix_a(self, matrix_a: Id) -> Self {
        Self(self.0.with_word(3, matrix_a.0))
    }

    /// Sets *Matrix B*.
    #[inline]
    pub fn with_matrix_b(self, matrix_b: Id) -> Self {
        Self(self.0.with_word(4, matrix_b.0))
    }

    /// Sets *Matrix C*.
    #[inline]
    pub fn with_matrix_c(self, matrix_c: Id) -> Self {
        Self(self.0.with_word(5, matrix_c.0))
    }

    /// Sets *MatrixMultiplyAccumulateOperands*.
    #[inline]
    pub fn with_matrix_multiply_accumulate_operands(
        self,
        matrix_multiply_accumulate_operands: impl Into<
            Option<crate::enums::MatrixMultiplyAccumulateOperands>,
        >,
    ) -> Self {
        Self(self.0.with(6, &matrix_multiply_accumulate_operands.into()))
    }
}

impl From<op::SubgroupMatrixMultiplyAccumulateINTEL<'_>> for SubgroupMatrixMultiplyAccumulateINTEL {
    #[inline]
    fn from(view: op::SubgroupMatrixMultiplyAccumulateINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupMatrixMultiplyAccumulateINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupIMulKHR`. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupIMulKHR(Draft);

impl GroupIMulKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupIMulKHR, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupIMulKHR<'_>> for GroupIMulKHR {
    #[inline]
    fn from(view: op::GroupIMulKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupIMulKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupFMulKHR`. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupFMulKHR(Draft);

impl GroupFMulKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupFMulKHR, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupFMulKHR<'_>> for GroupFMulKHR {
    #[inline]
    fn from(view: op::GroupFMulKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupFMulKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupBitwiseAndKHR`. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupBitwiseAndKHR(Draft);

impl GroupBitwiseAndKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupBitwiseAndKHR, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupBitwiseAndKHR<'_>> for GroupBitwiseAndKHR {
    #[inline]
    fn from(view: op::GroupBitwiseAndKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupBitwiseAndKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupBitwiseOrKHR`. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupBitwiseOrKHR(Draft);

impl GroupBitwiseOrKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupBitwiseOrKHR, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupBitwiseOrKHR<'_>> for GroupBitwiseOrKHR {
    #[inline]
    fn from(view: op::GroupBitwiseOrKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupBitwiseOrKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupBitwiseXorKHR`. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupBitwiseXorKHR(Draft);

impl GroupBitwiseXorKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupBitwiseXorKHR, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupBitwiseXorKHR<'_>> for GroupBitwiseXorKHR {
    #[inline]
    fn from(view: op::GroupBitwiseXorKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupBitwiseXorKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupLogicalAndKHR`. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupLogicalAndKHR(Draft);

impl GroupLogicalAndKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupLogicalAndKHR, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupLogicalAndKHR<'_>> for GroupLogicalAndKHR {
    #[inline]
    fn from(view: op::GroupLogicalAndKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupLogicalAndKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupLogicalOrKHR`. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupLogicalOrKHR(Draft);

impl GroupLogicalOrKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupLogicalOrKHR, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupLogicalOrKHR<'_>> for GroupLogicalOrKHR {
    #[inline]
    fn from(view: op::GroupLogicalOrKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupLogicalOrKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupLogicalXorKHR`. Capability: `GroupUniformArithmeticKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupLogicalXorKHR(Draft);

impl GroupLogicalXorKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupLogicalXorKHR, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        operation: crate::enums::GroupOperation,
        x: Id,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, execution.0, operation.0, x.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }
}

impl From<op::GroupLogicalXorKHR<'_>> for GroupLogicalXorKHR {
    #[inline]
    fn from(view: op::GroupLogicalXorKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupLogicalXorKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
