// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpEnqueueMarker`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct EnqueueMarker(Draft);

impl EnqueueMarker {
    const SHAPE: &Shape = &Shape::core(Opcode::EnqueueMarker, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        queue: Id,
        num_events: Id,
        wait_events: Id,
        ret_event: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, queue.0, num_events.0, wait_events.0, ret_event.0],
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

    /// Sets *Queue*.
    #[inline]
    pub fn with_queue(self, queue: Id) -> Self {
        Self(self.0.with_word(2, queue.0))
    }

    /// Sets *Num Events*.
    #[inline]
    pub fn with_num_events(self, num_events: Id) -> Self {
        Self(self.0.with_word(3, num_events.0))
    }

    /// Sets *Wait Events*.
    #[inline]
    pub fn with_wait_events(self, wait_events: Id) -> Self {
        Self(self.0.with_word(4, wait_events.0))
    }

    /// Sets *Ret Event*.
    #[inline]
    pub fn with_ret_event(self, ret_event: Id) -> Self {
        Self(self.0.with_word(5, ret_event.0))
    }
}

impl From<op::EnqueueMarker<'_>> for EnqueueMarker {
    #[inline]
    fn from(view: op::EnqueueMarker<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for EnqueueMarker {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpEnqueueKernel`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct EnqueueKernel(Draft);

impl EnqueueKernel {
    const SHAPE: &Shape =
        &Shape::core(Opcode::EnqueueKernel, 12).then(&[optional("local_size", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        queue: Id,
        flags: Id,
        nd_range: Id,
        num_events: Id,
        wait_events: Id,
        ret_event: Id,
        invoke: Id,
        param: Id,
        param_size: Id,
        param_align: Id,
        local_size: &[Id],
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                queue.0,
                flags.0,
                nd_range.0,
                num_events.0,
                wait_events.0,
                ret_event.0,
                invoke.0,
                param.0,
                param_size.0,
                param_align.0,
            ],
        ))
        .with_local_size(local_size)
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

    /// Sets *Queue*.
    #[inline]
    pub fn with_queue(self, queue: Id) -> Self {
        Self(self.0.with_word(2, queue.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(3, flags.0))
    }

    /// Sets *ND Range*.
    #[inline]
    pub fn with_nd_range(self, nd_range: Id) -> Self {
        Self(self.0.with_word(4, nd_range.0))
    }

    /// Sets *Num Events*.
    #[inline]
    pub fn with_num_events(self, num_events: Id) -> Self {
        Self(self.0.with_word(5, num_events.0))
    }

    /// Sets *Wait Events*.
    #[inline]
    pub fn with_wait_events(self, wait_events: Id) -> Self {
        Self(self.0.with_word(6, wait_events.0))
    }

    /// Sets *Ret Event*.
    #[inline]
    pub fn with_ret_event(self, ret_event: Id) -> Self {
        Self(self.0.with_word(7, ret_event.0))
    }

    /// Sets *Invoke*.
    #[inline]
    pub fn with_invoke(self, invoke: Id) -> Self {
        Self(self.0.with_word(8, invoke.0))
    }

    /// Sets *Param*.
    #[inline]
    pub fn with_param(self, param: Id) -> Self {
        Self(self.0.with_word(9, param.0))
    }

    /// Sets *Param Size*.
    #[inline]
    pub fn with_param_size(self, param_size: Id) -> Self {
        Self(self.0.with_word(10, param_size.0))
    }

    /// Sets *Param Align*.
    #[inline]
    pub fn with_param_align(self, param_align: Id) -> Self {
        Self(self.0.with_word(11, param_align.0))
    }

    /// Sets *Local Size*.
    #[inline]
    pub fn with_local_size(self, local_size: &[Id]) -> Self {
        Self(self.0.with(12, &local_size))
    }
}

impl From<op::EnqueueKernel<'_>> for EnqueueKernel {
    #[inline]
    fn from(view: op::EnqueueKernel<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for EnqueueKernel {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGetKernelNDrangeSubGroupCount`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GetKernelNDrangeSubGroupCount(Draft);

impl GetKernelNDrangeSubGroupCount {
    const SHAPE: &Shape = &Shape::core(Opcode::GetKernelNDrangeSubGroupCount, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        nd_range: Id,
        invoke: Id,
        param: Id,
        param_size: Id,
        param_align: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                nd_range.0,
                invoke.0,
                param.0,
                param_size.0,
                param_align.0,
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

    /// Sets *ND Range*.
    #[inline]
    pub fn with_nd_range(self, nd_range: Id) -> Self {
        Self(self.0.with_word(2, nd_range.0))
    }

    /// Sets *Invoke*.
    #[inline]
    pub fn with_invoke(self, invoke: Id) -> Self {
        Self(self.0.with_word(3, invoke.0))
    }

    /// Sets *Param*.
    #[inline]
    pub fn with_param(self, param: Id) -> Self {
        Self(self.0.with_word(4, param.0))
    }

    /// Sets *Param Size*.
    #[inline]
    pub fn with_param_size(self, param_size: Id) -> Self {
        Self(self.0.with_word(5, param_size.0))
    }

    /// Sets *Param Align*.
    #[inline]
    pub fn with_param_align(self, param_align: Id) -> Self {
        Self(self.0.with_word(6, param_align.0))
    }
}

impl From<op::GetKernelNDrangeSubGroupCount<'_>> for GetKernelNDrangeSubGroupCount {
    #[inline]
    fn from(view: op::GetKernelNDrangeSubGroupCount<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GetKernelNDrangeSubGroupCount {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGetKernelNDrangeMaxSubGroupSize`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GetKernelNDrangeMaxSubGroupSize(Draft);

impl GetKernelNDrangeMaxSubGroupSize {
    const SHAPE: &Shape = &Shape::core(Opcode::GetKernelNDrangeMaxSubGroupSize, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        nd_range: Id,
        invoke: Id,
        param: Id,
        param_size: Id,
        param_align: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                nd_range.0,
                invoke.0,
                param.0,
                param_size.0,
                param_align.0,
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

    /// Sets *ND Range*.
    #[inline]
    pub fn with_nd_range(self, nd_range: Id) -> Self {
        Self(self.0.with_word(2, nd_range.0))
    }

    /// Sets *Invoke*.
    #[inline]
    pub fn with_invoke(self, invoke: Id) -> Self {
        Self(self.0.with_word(3, invoke.0))
    }

    /// Sets *Param*.
    #[inline]
    pub fn with_param(self, param: Id) -> Self {
        Self(self.0.with_word(4, param.0))
    }

    /// Sets *Param Size*.
    #[inline]
    pub fn with_param_size(self, param_size: Id) -> Self {
        Self(self.0.with_word(5, param_size.0))
    }

    /// Sets *Param Align*.
    #[inline]
    pub fn with_param_align(self, param_align: Id) -> Self {
        Self(self.0.with_word(6, param_align.0))
    }
}

impl From<op::GetKernelNDrangeMaxSubGroupSize<'_>> for GetKernelNDrangeMaxSubGroupSize {
    #[inline]
    fn from(view: op::GetKernelNDrangeMaxSubGroupSize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GetKernelNDrangeMaxSubGroupSize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGetKernelWorkGroupSize`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GetKernelWorkGroupSize(Draft);

impl GetKernelWorkGroupSize {
    const SHAPE: &Shape = &Shape::core(Opcode::GetKernelWorkGroupSize, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        invoke: Id,
        param: Id,
        param_size: Id,
        param_align: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, invoke.0, param.0, param_size.0, param_align.0],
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

    /// Sets *Invoke*.
    #[inline]
    pub fn with_invoke(self, invoke: Id) -> Self {
        Self(self.0.with_word(2, invoke.0))
    }

    /// Sets *Param*.
    #[inline]
    pub fn with_param(self, param: Id) -> Self {
        Self(self.0.with_word(3, param.0))
    }

    /// Sets *Param Size*.
    #[inline]
    pub fn with_param_size(self, param_size: Id) -> Self {
        Self(self.0.with_word(4, param_size.0))
    }

    /// Sets *Param Align*.
    #[inline]
    pub fn with_param_align(self, param_align: Id) -> Self {
        Self(self.0.with_word(5, param_align.0))
    }
}

impl From<op::GetKernelWorkGroupSize<'_>> for GetKernelWorkGroupSize {
    #[inline]
    fn from(view: op::GetKernelWorkGroupSize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GetKernelWorkGroupSize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGetKernelPreferredWorkGroupSizeMultiple`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GetKernelPreferredWorkGroupSizeMultiple(Draft);

impl GetKernelPreferredWorkGroupSizeMultiple {
    const SHAPE: &Shape = &Shape::core(Opcode::GetKernelPreferredWorkGroupSizeMultiple, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        invoke: Id,
        param: Id,
        param_size: Id,
        param_align: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, invoke.0, param.0, param_size.0, param_align.0],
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

    /// Sets *Invoke*.
    #[inline]
    pub fn with_invoke(self, invoke: Id) -> Self {
        Self(self.0.with_word(2, invoke.0))
    }

    /// Sets *Param*.
    #[inline]
    pub fn with_param(self, param: Id) -> Self {
        Self(self.0.with_word(3, param.0))
    }

    /// Sets *Param Size*.
    #[inline]
    pub fn with_param_size(self, param_size: Id) -> Self {
        Self(self.0.with_word(4, param_size.0))
    }

    /// Sets *Param Align*.
    #[inline]
    pub fn with_param_align(self, param_align: Id) -> Self {
        Self(self.0.with_word(5, param_align.0))
    }
}

impl From<op::GetKernelPreferredWorkGroupSizeMultiple<'_>>
    for GetKernelPreferredWorkGroupSizeMultiple
{
    #[inline]
    fn from(view: op::GetKernelPreferredWorkGroupSizeMultiple<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GetKernelPreferredWorkGroupSizeMultiple {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRetainEvent`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RetainEvent(Draft);

impl RetainEvent {
    const SHAPE: &Shape = &Shape::core(Opcode::RetainEvent, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(event: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[event.0]))
    }

    /// Sets *Event*.
    #[inline]
    pub fn with_event(self, event: Id) -> Self {
        Self(self.0.with_word(0, event.0))
    }
}

impl From<op::RetainEvent<'_>> for RetainEvent {
    #[inline]
    fn from(view: op::RetainEvent<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RetainEvent {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReleaseEvent`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReleaseEvent(Draft);

impl ReleaseEvent {
    const SHAPE: &Shape = &Shape::core(Opcode::ReleaseEvent, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(event: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[event.0]))
    }

    /// Sets *Event*.
    #[inline]
    pub fn with_event(self, event: Id) -> Self {
        Self(self.0.with_word(0, event.0))
    }
}

impl From<op::ReleaseEvent<'_>> for ReleaseEvent {
    #[inline]
    fn from(view: op::ReleaseEvent<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReleaseEvent {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCreateUserEvent`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CreateUserEvent(Draft);

impl CreateUserEvent {
    const SHAPE: &Shape = &Shape::core(Opcode::CreateUserEvent, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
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
}

impl From<op::CreateUserEvent<'_>> for CreateUserEvent {
    #[inline]
    fn from(view: op::CreateUserEvent<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CreateUserEvent {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIsValidEvent`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IsValidEvent(Draft);

impl IsValidEvent {
    const SHAPE: &Shape = &Shape::core(Opcode::IsValidEvent, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, event: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, event.0]))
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

    /// Sets *Event*.
    #[inline]
    pub fn with_event(self, event: Id) -> Self {
        Self(self.0.with_word(2, event.0))
    }
}

impl From<op::IsValidEvent<'_>> for IsValidEvent {
    #[inline]
    fn from(view: op::IsValidEvent<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IsValidEvent {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSetUserEventStatus`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SetUserEventStatus(Draft);

impl SetUserEventStatus {
    const SHAPE: &Shape = &Shape::core(Opcode::SetUserEventStatus, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(event: Id, status: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[event.0, status.0]))
    }

    /// Sets *Event*.
    #[inline]
    pub fn with_event(self, event: Id) -> Self {
        Self(self.0.with_word(0, event.0))
    }

    /// Sets *Status*.
    #[inline]
    pub fn with_status(self, status: Id) -> Self {
        Self(self.0.with_word(1, status.0))
    }
}

impl From<op::SetUserEventStatus<'_>> for SetUserEventStatus {
    #[inline]
    fn from(view: op::SetUserEventStatus<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SetUserEventStatus {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCaptureEventProfilingInfo`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CaptureEventProfilingInfo(Draft);

impl CaptureEventProfilingInfo {
    const SHAPE: &Shape = &Shape::core(Opcode::CaptureEventProfilingInfo, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(event: Id, profiling_info: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[event.0, profiling_info.0, value.0]))
    }

    /// Sets *Event*.
    #[inline]
    pub fn with_event(self, event: Id) -> Self {
        Self(self.0.with_word(0, event.0))
    }

    /// Sets *Profiling Info*.
    #[inline]
    pub fn with_profiling_info(self, profiling_info: Id) -> Self {
        Self(self.0.with_word(1, profiling_info.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(2, value.0))
    }
}

impl From<op::CaptureEventProfilingInfo<'_>> for CaptureEventProfilingInfo {
    #[inline]
    fn from(view: op::CaptureEventProfilingInfo<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CaptureEventProfilingInfo {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGetDefaultQueue`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GetDefaultQueue(Draft);

impl GetDefaultQueue {
    const SHAPE: &Shape = &Shape::core(Opcode::GetDefaultQueue, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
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
}

impl From<op::GetDefaultQueue<'_>> for GetDefaultQueue {
    #[inline]
    fn from(view: op::GetDefaultQueue<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GetDefaultQueue {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBuildNDRange`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BuildNDRange(Draft);

impl BuildNDRange {
    const SHAPE: &Shape = &Shape::core(Opcode::BuildNDRange, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        global_work_size: Id,
        local_work_size: Id,
        global_work_offset: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                global_work_size.0,
                local_work_size.0,
                global_work_offset.0,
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

    /// Sets *GlobalWorkSize*.
    #[inline]
    pub fn with_global_work_size(self, global_work_size: Id) -> Self {
        Self(self.0.with_word(2, global_work_size.0))
    }

    /// Sets *LocalWorkSize*.
    #[inline]
    pub fn with_local_work_size(self, local_work_size: Id) -> Self {
        Self(self.0.with_word(3, local_work_size.0))
    }

    /// Sets *GlobalWorkOffset*.
    #[inline]
    pub fn with_global_work_offset(self, global_work_offset: Id) -> Self {
        Self(self.0.with_word(4, global_work_offset.0))
    }
}

impl From<op::BuildNDRange<'_>> for BuildNDRange {
    #[inline]
    fn from(view: op::BuildNDRange<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BuildNDRange {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGetKernelLocalSizeForSubgroupCount`. Since SPIR-V 1.1. Capability: `SubgroupDispatch`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GetKernelLocalSizeForSubgroupCount(Draft);

impl GetKernelLocalSizeForSubgroupCount {
    const SHAPE: &Shape = &Shape::core(Opcode::GetKernelLocalSizeForSubgroupCount, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        subgroup_count: Id,
        invoke: Id,
        param: Id,
        param_size: Id,
        param_align: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                subgroup_count.0,
                invoke.0,
                param.0,
                param_size.0,
                param_align.0,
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

    /// Sets *Subgroup Count*.
    #[inline]
    pub fn with_subgroup_count(self, subgroup_count: Id) -> Self {
        Self(self.0.with_word(2, subgroup_count.0))
    }

    /// Sets *Invoke*.
    #[inline]
    pub fn with_invoke(self, invoke: Id) -> Self {
        Self(self.0.with_word(3, invoke.0))
    }

    /// Sets *Param*.
    #[inline]
    pub fn with_param(self, param: Id) -> Self {
        Self(self.0.with_word(4, param.0))
    }

    /// Sets *Param Size*.
    #[inline]
    pub fn with_param_size(self, param_size: Id) -> Self {
        Self(self.0.with_word(5, param_size.0))
    }

    /// Sets *Param Align*.
    #[inline]
    pub fn with_param_align(self, param_align: Id) -> Self {
        Self(self.0.with_word(6, param_align.0))
    }
}

impl From<op::GetKernelLocalSizeForSubgroupCount<'_>> for GetKernelLocalSizeForSubgroupCount {
    #[inline]
    fn from(view: op::GetKernelLocalSizeForSubgroupCount<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GetKernelLocalSizeForSubgroupCount {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGetKernelMaxNumSubgroups`. Since SPIR-V 1.1. Capability: `SubgroupDispatch`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GetKernelMaxNumSubgroups(Draft);

impl GetKernelMaxNumSubgroups {
    const SHAPE: &Shape = &Shape::core(Opcode::GetKernelMaxNumSubgroups, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        invoke: Id,
        param: Id,
        param_size: Id,
        param_align: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, invoke.0, param.0, param_size.0, param_align.0],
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

    /// Sets *Invoke*.
    #[inline]
    pub fn with_invoke(self, invoke: Id) -> Self {
        Self(self.0.with_word(2, invoke.0))
    }

    /// Sets *Param*.
    #[inline]
    pub fn with_param(self, param: Id) -> Self {
        Self(self.0.with_word(3, param.0))
    }

    /// Sets *Param Size*.
    #[inline]
    pub fn with_param_size(self, param_size: Id) -> Self {
        Self(self.0.with_word(4, param_size.0))
    }

    /// Sets *Param Align*.
    #[inline]
    pub fn with_param_align(self, param_align: Id) -> Self {
        Self(self.0.with_word(5, param_align.0))
    }
}

impl From<op::GetKernelMaxNumSubgroups<'_>> for GetKernelMaxNumSubgroups {
    #[inline]
    fn from(view: op::GetKernelMaxNumSubgroups<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GetKernelMaxNumSubgroups {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
