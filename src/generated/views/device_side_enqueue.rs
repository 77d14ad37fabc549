// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpEnqueueMarker`, opcode 291. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct EnqueueMarker<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for EnqueueMarker<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> EnqueueMarker<'a> {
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

    /// The *Queue* operand.
    #[inline]
    pub fn queue(self) -> Id {
        self.0.id(3)
    }

    /// The *Num Events* operand.
    #[inline]
    pub fn num_events(self) -> Id {
        self.0.id(4)
    }

    /// The *Wait Events* operand.
    #[inline]
    pub fn wait_events(self) -> Id {
        self.0.id(5)
    }

    /// The *Ret Event* operand.
    #[inline]
    pub fn ret_event(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for EnqueueMarker<'a> {
    const OPCODE: Opcode = Opcode::EnqueueMarker;
}

impl<'a> sealed::Wrap<'a> for EnqueueMarker<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpEnqueueKernel`, opcode 292. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct EnqueueKernel<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for EnqueueKernel<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> EnqueueKernel<'a> {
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

    /// The *Queue* operand.
    #[inline]
    pub fn queue(self) -> Id {
        self.0.id(3)
    }

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> Id {
        self.0.id(4)
    }

    /// The *ND Range* operand.
    #[inline]
    pub fn nd_range(self) -> Id {
        self.0.id(5)
    }

    /// The *Num Events* operand.
    #[inline]
    pub fn num_events(self) -> Id {
        self.0.id(6)
    }

    /// The *Wait Events* operand.
    #[inline]
    pub fn wait_events(self) -> Id {
        self.0.id(7)
    }

    /// The *Ret Event* operand.
    #[inline]
    pub fn ret_event(self) -> Id {
        self.0.id(8)
    }

    /// The *Invoke* operand.
    #[inline]
    pub fn invoke(self) -> Id {
        self.0.id(9)
    }

    /// The *Param* operand.
    #[inline]
    pub fn param(self) -> Id {
        self.0.id(10)
    }

    /// The *Param Size* operand.
    #[inline]
    pub fn param_size(self) -> Id {
        self.0.id(11)
    }

    /// The *Param Align* operand.
    #[inline]
    pub fn param_align(self) -> Id {
        self.0.id(12)
    }

    /// The *Local Size* operands.
    #[inline]
    pub fn local_size(self) -> &'a [Id] {
        self.0.repeated(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for EnqueueKernel<'a> {
    const OPCODE: Opcode = Opcode::EnqueueKernel;
}

impl<'a> sealed::Wrap<'a> for EnqueueKernel<'a> {
    const MIN_WORDS: usize = 13;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGetKernelNDrangeSubGroupCount`, opcode 293. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct GetKernelNDrangeSubGroupCount<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GetKernelNDrangeSubGroupCount<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GetKernelNDrangeSubGroupCount<'a> {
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

    /// The *ND Range* operand.
    #[inline]
    pub fn nd_range(self) -> Id {
        self.0.id(3)
    }

    /// The *Invoke* operand.
    #[inline]
    pub fn invoke(self) -> Id {
        self.0.id(4)
    }

    /// The *Param* operand.
    #[inline]
    pub fn param(self) -> Id {
        self.0.id(5)
    }

    /// The *Param Size* operand.
    #[inline]
    pub fn param_size(self) -> Id {
        self.0.id(6)
    }

    /// The *Param Align* operand.
    #[inline]
    pub fn param_align(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GetKernelNDrangeSubGroupCount<'a> {
    const OPCODE: Opcode = Opcode::GetKernelNDrangeSubGroupCount;
}

impl<'a> sealed::Wrap<'a> for GetKernelNDrangeSubGroupCount<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGetKernelNDrangeMaxSubGroupSize`, opcode 294. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct GetKernelNDrangeMaxSubGroupSize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GetKernelNDrangeMaxSubGroupSize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GetKernelNDrangeMaxSubGroupSize<'a> {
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

    /// The *ND Range* operand.
    #[inline]
    pub fn nd_range(self) -> Id {
        self.0.id(3)
    }

    /// The *Invoke* operand.
    #[inline]
    pub fn invoke(self) -> Id {
        self.0.id(4)
    }

    /// The *Param* operand.
    #[inline]
    pub fn param(self) -> Id {
        self.0.id(5)
    }

    /// The *Param Size* operand.
    #[inline]
    pub fn param_size(self) -> Id {
        self.0.id(6)
    }

    /// The *Param Align* operand.
    #[inline]
    pub fn param_align(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GetKernelNDrangeMaxSubGroupSize<'a> {
    const OPCODE: Opcode = Opcode::GetKernelNDrangeMaxSubGroupSize;
}

impl<'a> sealed::Wrap<'a> for GetKernelNDrangeMaxSubGroupSize<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGetKernelWorkGroupSize`, opcode 295. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct GetKernelWorkGroupSize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GetKernelWorkGroupSize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GetKernelWorkGroupSize<'a> {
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

    /// The *Invoke* operand.
    #[inline]
    pub fn invoke(self) -> Id {
        self.0.id(3)
    }

    /// The *Param* operand.
    #[inline]
    pub fn param(self) -> Id {
        self.0.id(4)
    }

    /// The *Param Size* operand.
    #[inline]
    pub fn param_size(self) -> Id {
        self.0.id(5)
    }

    /// The *Param Align* operand.
    #[inline]
    pub fn param_align(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GetKernelWorkGroupSize<'a> {
    const OPCODE: Opcode = Opcode::GetKernelWorkGroupSize;
}

impl<'a> sealed::Wrap<'a> for GetKernelWorkGroupSize<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGetKernelPreferredWorkGroupSizeMultiple`, opcode 296. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct GetKernelPreferredWorkGroupSizeMultiple<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GetKernelPreferredWorkGroupSizeMultiple<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GetKernelPreferredWorkGroupSizeMultiple<'a> {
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

    /// The *Invoke* operand.
    #[inline]
    pub fn invoke(self) -> Id {
        self.0.id(3)
    }

    /// The *Param* operand.
    #[inline]
    pub fn param(self) -> Id {
        self.0.id(4)
    }

    /// The *Param Size* operand.
    #[inline]
    pub fn param_size(self) -> Id {
        self.0.id(5)
    }

    /// The *Param Align* operand.
    #[inline]
    pub fn param_align(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GetKernelPreferredWorkGroupSizeMultiple<'a> {
    const OPCODE: Opcode = Opcode::GetKernelPreferredWorkGroupSizeMultiple;
}

impl<'a> sealed::Wrap<'a> for GetKernelPreferredWorkGroupSizeMultiple<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRetainEvent`, opcode 297. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct RetainEvent<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RetainEvent<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RetainEvent<'a> {
    /// The *Event* operand.
    #[inline]
    pub fn event(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RetainEvent<'a> {
    const OPCODE: Opcode = Opcode::RetainEvent;
}

impl<'a> sealed::Wrap<'a> for RetainEvent<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReleaseEvent`, opcode 298. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct ReleaseEvent<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReleaseEvent<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReleaseEvent<'a> {
    /// The *Event* operand.
    #[inline]
    pub fn event(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReleaseEvent<'a> {
    const OPCODE: Opcode = Opcode::ReleaseEvent;
}

impl<'a> sealed::Wrap<'a> for ReleaseEvent<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCreateUserEvent`, opcode 299. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct CreateUserEvent<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CreateUserEvent<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CreateUserEvent<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CreateUserEvent<'a> {
    const OPCODE: Opcode = Opcode::CreateUserEvent;
}

impl<'a> sealed::Wrap<'a> for CreateUserEvent<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIsValidEvent`, opcode 300. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct IsValidEvent<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IsValidEvent<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IsValidEvent<'a> {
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

    /// The *Event* operand.
    #[inline]
    pub fn event(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IsValidEvent<'a> {
    const OPCODE: Opcode = Opcode::IsValidEvent;
}

impl<'a> sealed::Wrap<'a> for IsValidEvent<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSetUserEventStatus`, opcode 301. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct SetUserEventStatus<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SetUserEventStatus<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SetUserEventStatus<'a> {
    /// The *Event* operand.
    #[inline]
    pub fn event(self) -> Id {
        self.0.id(1)
    }

    /// The *Status* operand.
    #[inline]
    pub fn status(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SetUserEventStatus<'a> {
    const OPCODE: Opcode = Opcode::SetUserEventStatus;
}

impl<'a> sealed::Wrap<'a> for SetUserEventStatus<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCaptureEventProfilingInfo`, opcode 302. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct CaptureEventProfilingInfo<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CaptureEventProfilingInfo<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CaptureEventProfilingInfo<'a> {
    /// The *Event* operand.
    #[inline]
    pub fn event(self) -> Id {
        self.0.id(1)
    }

    /// The *Profiling Info* operand.
    #[inline]
    pub fn profiling_info(self) -> Id {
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

impl<'a> View<'a> for CaptureEventProfilingInfo<'a> {
    const OPCODE: Opcode = Opcode::CaptureEventProfilingInfo;
}

impl<'a> sealed::Wrap<'a> for CaptureEventProfilingInfo<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGetDefaultQueue`, opcode 303. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct GetDefaultQueue<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GetDefaultQueue<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GetDefaultQueue<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GetDefaultQueue<'a> {
    const OPCODE: Opcode = Opcode::GetDefaultQueue;
}

impl<'a> sealed::Wrap<'a> for GetDefaultQueue<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBuildNDRange`, opcode 304. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct BuildNDRange<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BuildNDRange<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BuildNDRange<'a> {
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

    /// The *GlobalWorkSize* operand.
    #[inline]
    pub fn global_work_size(self) -> Id {
        self.0.id(3)
    }

    /// The *LocalWorkSize* operand.
    #[inline]
    pub fn local_work_size(self) -> Id {
        self.0.id(4)
    }

    /// The *GlobalWorkOffset* operand.
    #[inline]
    pub fn global_work_offset(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BuildNDRange<'a> {
    const OPCODE: Opcode = Opcode::BuildNDRange;
}

impl<'a> sealed::Wrap<'a> for BuildNDRange<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGetKernelLocalSizeForSubgroupCount`, opcode 325. Since SPIR-V 1.1. Capability: `SubgroupDispatch`.
#[derive(Clone, Copy)]
pub struct GetKernelLocalSizeForSubgroupCount<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GetKernelLocalSizeForSubgroupCount<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GetKernelLocalSizeForSubgroupCount<'a> {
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

    /// The *Subgroup Count* operand.
    #[inline]
    pub fn subgroup_count(self) -> Id {
        self.0.id(3)
    }

    /// The *Invoke* operand.
    #[inline]
    pub fn invoke(self) -> Id {
        self.0.id(4)
    }

    /// The *Param* operand.
    #[inline]
    pub fn param(self) -> Id {
        self.0.id(5)
    }

    /// The *Param Size* operand.
    #[inline]
    pub fn param_size(self) -> Id {
        self.0.id(6)
    }

    /// The *Param Align* operand.
    #[inline]
    pub fn param_align(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GetKernelLocalSizeForSubgroupCount<'a> {
    const OPCODE: Opcode = Opcode::GetKernelLocalSizeForSubgroupCount;
}

impl<'a> sealed::Wrap<'a> for GetKernelLocalSizeForSubgroupCount<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGetKernelMaxNumSubgroups`, opcode 326. Since SPIR-V 1.1. Capability: `SubgroupDispatch`.
#[derive(Clone, Copy)]
pub struct GetKernelMaxNumSubgroups<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GetKernelMaxNumSubgroups<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GetKernelMaxNumSubgroups<'a> {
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

    /// The *Invoke* operand.
    #[inline]
    pub fn invoke(self) -> Id {
        self.0.id(3)
    }

    /// The *Param* operand.
    #[inline]
    pub fn param(self) -> Id {
        self.0.id(4)
    }

    /// The *Param Size* operand.
    #[inline]
    pub fn param_size(self) -> Id {
        self.0.id(5)
    }

    /// The *Param Align* operand.
    #[inline]
    pub fn param_align(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GetKernelMaxNumSubgroups<'a> {
    const OPCODE: Opcode = Opcode::GetKernelMaxNumSubgroups;
}

impl<'a> sealed::Wrap<'a> for GetKernelMaxNumSubgroups<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
