// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpTraceRayKHR`, opcode 4445. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
#[derive(Clone, Copy)]
pub struct TraceRayKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TraceRayKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TraceRayKHR<'a> {
    /// The *Accel* operand.
    #[inline]
    pub fn accel(self) -> Id {
        self.0.id(1)
    }

    /// The *Ray Flags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(2)
    }

    /// The *Cull Mask* operand.
    #[inline]
    pub fn cull_mask(self) -> Id {
        self.0.id(3)
    }

    /// The *SBT Offset* operand.
    #[inline]
    pub fn sbt_offset(self) -> Id {
        self.0.id(4)
    }

    /// The *SBT Stride* operand.
    #[inline]
    pub fn sbt_stride(self) -> Id {
        self.0.id(5)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(6)
    }

    /// The *Ray Origin* operand.
    #[inline]
    pub fn ray_origin(self) -> Id {
        self.0.id(7)
    }

    /// The *Ray Tmin* operand.
    #[inline]
    pub fn ray_tmin(self) -> Id {
        self.0.id(8)
    }

    /// The *Ray Direction* operand.
    #[inline]
    pub fn ray_direction(self) -> Id {
        self.0.id(9)
    }

    /// The *Ray Tmax* operand.
    #[inline]
    pub fn ray_tmax(self) -> Id {
        self.0.id(10)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(11)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TraceRayKHR<'a> {
    const OPCODE: Opcode = Opcode::TraceRayKHR;
}

impl<'a> sealed::Wrap<'a> for TraceRayKHR<'a> {
    const MIN_WORDS: usize = 12;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpExecuteCallableKHR`, opcode 4446. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
#[derive(Clone, Copy)]
pub struct ExecuteCallableKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ExecuteCallableKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ExecuteCallableKHR<'a> {
    /// The *SBT Index* operand.
    #[inline]
    pub fn sbt_index(self) -> Id {
        self.0.id(1)
    }

    /// The *Callable Data* operand.
    #[inline]
    pub fn callable_data(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ExecuteCallableKHR<'a> {
    const OPCODE: Opcode = Opcode::ExecuteCallableKHR;
}

impl<'a> sealed::Wrap<'a> for ExecuteCallableKHR<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertUToAccelerationStructureKHR`, opcode 4447. Capability: `RayTracingKHR` or `RayQueryKHR`. Extension: `SPV_KHR_ray_tracing` or `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct ConvertUToAccelerationStructureKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertUToAccelerationStructureKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertUToAccelerationStructureKHR<'a> {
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

    /// The *Accel* operand.
    #[inline]
    pub fn accel(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertUToAccelerationStructureKHR<'a> {
    const OPCODE: Opcode = Opcode::ConvertUToAccelerationStructureKHR;
}

impl<'a> sealed::Wrap<'a> for ConvertUToAccelerationStructureKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIgnoreIntersectionKHR`, opcode 4448. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
#[derive(Clone, Copy)]
pub struct IgnoreIntersectionKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IgnoreIntersectionKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IgnoreIntersectionKHR<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IgnoreIntersectionKHR<'a> {
    const OPCODE: Opcode = Opcode::IgnoreIntersectionKHR;
}

impl<'a> sealed::Wrap<'a> for IgnoreIntersectionKHR<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTerminateRayKHR`, opcode 4449. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
#[derive(Clone, Copy)]
pub struct TerminateRayKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TerminateRayKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TerminateRayKHR<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TerminateRayKHR<'a> {
    const OPCODE: Opcode = Opcode::TerminateRayKHR;
}

impl<'a> sealed::Wrap<'a> for TerminateRayKHR<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryInitializeKHR`, opcode 4473. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryInitializeKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryInitializeKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryInitializeKHR<'a> {
    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(1)
    }

    /// The *Accel* operand.
    #[inline]
    pub fn accel(self) -> Id {
        self.0.id(2)
    }

    /// The *RayFlags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(3)
    }

    /// The *CullMask* operand.
    #[inline]
    pub fn cull_mask(self) -> Id {
        self.0.id(4)
    }

    /// The *RayOrigin* operand.
    #[inline]
    pub fn ray_origin(self) -> Id {
        self.0.id(5)
    }

    /// The *RayTMin* operand.
    #[inline]
    pub fn ray_t_min(self) -> Id {
        self.0.id(6)
    }

    /// The *RayDirection* operand.
    #[inline]
    pub fn ray_direction(self) -> Id {
        self.0.id(7)
    }

    /// The *RayTMax* operand.
    #[inline]
    pub fn ray_t_max(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryInitializeKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryInitializeKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryInitializeKHR<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryTerminateKHR`, opcode 4474. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryTerminateKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryTerminateKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryTerminateKHR<'a> {
    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryTerminateKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryTerminateKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryTerminateKHR<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGenerateIntersectionKHR`, opcode 4475. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGenerateIntersectionKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGenerateIntersectionKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGenerateIntersectionKHR<'a> {
    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(1)
    }

    /// The *HitT* operand.
    #[inline]
    pub fn hit_t(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGenerateIntersectionKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGenerateIntersectionKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGenerateIntersectionKHR<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryConfirmIntersectionKHR`, opcode 4476. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryConfirmIntersectionKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryConfirmIntersectionKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryConfirmIntersectionKHR<'a> {
    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryConfirmIntersectionKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryConfirmIntersectionKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryConfirmIntersectionKHR<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryProceedKHR`, opcode 4477. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryProceedKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryProceedKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryProceedKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryProceedKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryProceedKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryProceedKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionTypeKHR`, opcode 4479. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionTypeKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionTypeKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionTypeKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionTypeKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionTypeKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionTypeKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFragmentMaskFetchAMD`, opcode 5011. Capability: `FragmentMaskAMD`. Extension: `SPV_AMD_shader_fragment_mask`.
#[derive(Clone, Copy)]
pub struct FragmentMaskFetchAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FragmentMaskFetchAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FragmentMaskFetchAMD<'a> {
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

impl<'a> View<'a> for FragmentMaskFetchAMD<'a> {
    const OPCODE: Opcode = Opcode::FragmentMaskFetchAMD;
}

impl<'a> sealed::Wrap<'a> for FragmentMaskFetchAMD<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFragmentFetchAMD`, opcode 5012. Capability: `FragmentMaskAMD`. Extension: `SPV_AMD_shader_fragment_mask`.
#[derive(Clone, Copy)]
pub struct FragmentFetchAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FragmentFetchAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FragmentFetchAMD<'a> {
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

    /// The *Fragment Index* operand.
    #[inline]
    pub fn fragment_index(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FragmentFetchAMD<'a> {
    const OPCODE: Opcode = Opcode::FragmentFetchAMD;
}

impl<'a> sealed::Wrap<'a> for FragmentFetchAMD<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReadClockKHR`, opcode 5056. Capability: `ShaderClockKHR`.
#[derive(Clone, Copy)]
pub struct ReadClockKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReadClockKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReadClockKHR<'a> {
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

    /// The *Scope* operand.
    #[inline]
    pub fn scope(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReadClockKHR<'a> {
    const OPCODE: Opcode = Opcode::ReadClockKHR;
}

impl<'a> sealed::Wrap<'a> for ReadClockKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAllocateNodePayloadsAMDX`, opcode 5074. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Copy)]
pub struct AllocateNodePayloadsAMDX<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AllocateNodePayloadsAMDX<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AllocateNodePayloadsAMDX<'a> {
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

    /// The *Visibility* operand.
    #[inline]
    pub fn visibility(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload Count* operand.
    #[inline]
    pub fn payload_count(self) -> Id {
        self.0.id(4)
    }

    /// The *Node Index* operand.
    #[inline]
    pub fn node_index(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AllocateNodePayloadsAMDX<'a> {
    const OPCODE: Opcode = Opcode::AllocateNodePayloadsAMDX;
}

impl<'a> sealed::Wrap<'a> for AllocateNodePayloadsAMDX<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpEnqueueNodePayloadsAMDX`, opcode 5075. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Copy)]
pub struct EnqueueNodePayloadsAMDX<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for EnqueueNodePayloadsAMDX<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> EnqueueNodePayloadsAMDX<'a> {
    /// The *Payload Array* operand.
    #[inline]
    pub fn payload_array(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for EnqueueNodePayloadsAMDX<'a> {
    const OPCODE: Opcode = Opcode::EnqueueNodePayloadsAMDX;
}

impl<'a> sealed::Wrap<'a> for EnqueueNodePayloadsAMDX<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeNodePayloadArrayAMDX`, opcode 5076. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Copy)]
pub struct TypeNodePayloadArrayAMDX<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeNodePayloadArrayAMDX<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeNodePayloadArrayAMDX<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Payload Type* operand.
    #[inline]
    pub fn payload_type(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeNodePayloadArrayAMDX<'a> {
    const OPCODE: Opcode = Opcode::TypeNodePayloadArrayAMDX;
}

impl<'a> sealed::Wrap<'a> for TypeNodePayloadArrayAMDX<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFinishWritingNodePayloadAMDX`, opcode 5078. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Copy)]
pub struct FinishWritingNodePayloadAMDX<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FinishWritingNodePayloadAMDX<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FinishWritingNodePayloadAMDX<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FinishWritingNodePayloadAMDX<'a> {
    const OPCODE: Opcode = Opcode::FinishWritingNodePayloadAMDX;
}

impl<'a> sealed::Wrap<'a> for FinishWritingNodePayloadAMDX<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpNodePayloadArrayLengthAMDX`, opcode 5090. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Copy)]
pub struct NodePayloadArrayLengthAMDX<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NodePayloadArrayLengthAMDX<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NodePayloadArrayLengthAMDX<'a> {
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

    /// The *Payload Array* operand.
    #[inline]
    pub fn payload_array(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for NodePayloadArrayLengthAMDX<'a> {
    const OPCODE: Opcode = Opcode::NodePayloadArrayLengthAMDX;
}

impl<'a> sealed::Wrap<'a> for NodePayloadArrayLengthAMDX<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIsNodePayloadValidAMDX`, opcode 5101. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Copy)]
pub struct IsNodePayloadValidAMDX<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IsNodePayloadValidAMDX<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IsNodePayloadValidAMDX<'a> {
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

    /// The *Payload Type* operand.
    #[inline]
    pub fn payload_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Node Index* operand.
    #[inline]
    pub fn node_index(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IsNodePayloadValidAMDX<'a> {
    const OPCODE: Opcode = Opcode::IsNodePayloadValidAMDX;
}

impl<'a> sealed::Wrap<'a> for IsNodePayloadValidAMDX<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConstantStringAMDX`, opcode 5103. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Copy)]
pub struct ConstantStringAMDX<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantStringAMDX<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantStringAMDX<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Literal String* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn literal_string(self) -> Result<Str<'a>> {
        self.0.cursor(2).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConstantStringAMDX<'a> {
    const OPCODE: Opcode = Opcode::ConstantStringAMDX;
}

impl<'a> sealed::Wrap<'a> for ConstantStringAMDX<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstantStringAMDX`, opcode 5104. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Copy)]
pub struct SpecConstantStringAMDX<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantStringAMDX<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantStringAMDX<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Literal String* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn literal_string(self) -> Result<Str<'a>> {
        self.0.cursor(2).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SpecConstantStringAMDX<'a> {
    const OPCODE: Opcode = Opcode::SpecConstantStringAMDX;
}

impl<'a> sealed::Wrap<'a> for SpecConstantStringAMDX<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectRecordHitMotionNV`, opcode 5249. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
#[derive(Clone, Copy)]
pub struct HitObjectRecordHitMotionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectRecordHitMotionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectRecordHitMotionNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Acceleration Structure* operand.
    #[inline]
    pub fn acceleration_structure(self) -> Id {
        self.0.id(2)
    }

    /// The *InstanceId* operand.
    #[inline]
    pub fn instance_id(self) -> Id {
        self.0.id(3)
    }

    /// The *PrimitiveId* operand.
    #[inline]
    pub fn primitive_id(self) -> Id {
        self.0.id(4)
    }

    /// The *GeometryIndex* operand.
    #[inline]
    pub fn geometry_index(self) -> Id {
        self.0.id(5)
    }

    /// The *Hit Kind* operand.
    #[inline]
    pub fn hit_kind(self) -> Id {
        self.0.id(6)
    }

    /// The *SBT Record Offset* operand.
    #[inline]
    pub fn sbt_record_offset(self) -> Id {
        self.0.id(7)
    }

    /// The *SBT Record Stride* operand.
    #[inline]
    pub fn sbt_record_stride(self) -> Id {
        self.0.id(8)
    }

    /// The *Origin* operand.
    #[inline]
    pub fn origin(self) -> Id {
        self.0.id(9)
    }

    /// The *TMin* operand.
    #[inline]
    pub fn t_min(self) -> Id {
        self.0.id(10)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(11)
    }

    /// The *TMax* operand.
    #[inline]
    pub fn t_max(self) -> Id {
        self.0.id(12)
    }

    /// The *Current Time* operand.
    #[inline]
    pub fn current_time(self) -> Id {
        self.0.id(13)
    }

    /// The *HitObject Attributes* operand.
    #[inline]
    pub fn hit_object_attributes(self) -> Id {
        self.0.id(14)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectRecordHitMotionNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectRecordHitMotionNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectRecordHitMotionNV<'a> {
    const MIN_WORDS: usize = 15;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectRecordHitWithIndexMotionNV`, opcode 5250. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
#[derive(Clone, Copy)]
pub struct HitObjectRecordHitWithIndexMotionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectRecordHitWithIndexMotionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectRecordHitWithIndexMotionNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Acceleration Structure* operand.
    #[inline]
    pub fn acceleration_structure(self) -> Id {
        self.0.id(2)
    }

    /// The *InstanceId* operand.
    #[inline]
    pub fn instance_id(self) -> Id {
        self.0.id(3)
    }

    /// The *PrimitiveId* operand.
    #[inline]
    pub fn primitive_id(self) -> Id {
        self.0.id(4)
    }

    /// The *GeometryIndex* operand.
    #[inline]
    pub fn geometry_index(self) -> Id {
        self.0.id(5)
    }

    /// The *Hit Kind* operand.
    #[inline]
    pub fn hit_kind(self) -> Id {
        self.0.id(6)
    }

    /// The *SBT Record Index* operand.
    #[inline]
    pub fn sbt_record_index(self) -> Id {
        self.0.id(7)
    }

    /// The *Origin* operand.
    #[inline]
    pub fn origin(self) -> Id {
        self.0.id(8)
    }

    /// The *TMin* operand.
    #[inline]
    pub fn t_min(self) -> Id {
        self.0.id(9)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(10)
    }

    /// The *TMax* operand.
    #[inline]
    pub fn t_max(self) -> Id {
        self.0.id(11)
    }

    /// The *Current Time* operand.
    #[inline]
    pub fn current_time(self) -> Id {
        self.0.id(12)
    }

    /// The *HitObject Attributes* operand.
    #[inline]
    pub fn hit_object_attributes(self) -> Id {
        self.0.id(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectRecordHitWithIndexMotionNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectRecordHitWithIndexMotionNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectRecordHitWithIndexMotionNV<'a> {
    const MIN_WORDS: usize = 14;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectRecordMissMotionNV`, opcode 5251. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
#[derive(Clone, Copy)]
pub struct HitObjectRecordMissMotionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectRecordMissMotionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectRecordMissMotionNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *SBT Index* operand.
    #[inline]
    pub fn sbt_index(self) -> Id {
        self.0.id(2)
    }

    /// The *Origin* operand.
    #[inline]
    pub fn origin(self) -> Id {
        self.0.id(3)
    }

    /// The *TMin* operand.
    #[inline]
    pub fn t_min(self) -> Id {
        self.0.id(4)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(5)
    }

    /// The *TMax* operand.
    #[inline]
    pub fn t_max(self) -> Id {
        self.0.id(6)
    }

    /// The *Current Time* operand.
    #[inline]
    pub fn current_time(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectRecordMissMotionNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectRecordMissMotionNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectRecordMissMotionNV<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetWorldToObjectNV`, opcode 5252. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetWorldToObjectNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetWorldToObjectNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetWorldToObjectNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetWorldToObjectNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetWorldToObjectNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetWorldToObjectNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetObjectToWorldNV`, opcode 5253. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetObjectToWorldNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetObjectToWorldNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetObjectToWorldNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetObjectToWorldNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetObjectToWorldNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetObjectToWorldNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetObjectRayDirectionNV`, opcode 5254. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetObjectRayDirectionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetObjectRayDirectionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetObjectRayDirectionNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetObjectRayDirectionNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetObjectRayDirectionNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetObjectRayDirectionNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetObjectRayOriginNV`, opcode 5255. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetObjectRayOriginNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetObjectRayOriginNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetObjectRayOriginNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetObjectRayOriginNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetObjectRayOriginNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetObjectRayOriginNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectTraceRayMotionNV`, opcode 5256. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
#[derive(Clone, Copy)]
pub struct HitObjectTraceRayMotionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectTraceRayMotionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectTraceRayMotionNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Acceleration Structure* operand.
    #[inline]
    pub fn acceleration_structure(self) -> Id {
        self.0.id(2)
    }

    /// The *RayFlags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(3)
    }

    /// The *Cullmask* operand.
    #[inline]
    pub fn cullmask(self) -> Id {
        self.0.id(4)
    }

    /// The *SBT Record Offset* operand.
    #[inline]
    pub fn sbt_record_offset(self) -> Id {
        self.0.id(5)
    }

    /// The *SBT Record Stride* operand.
    #[inline]
    pub fn sbt_record_stride(self) -> Id {
        self.0.id(6)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(7)
    }

    /// The *Origin* operand.
    #[inline]
    pub fn origin(self) -> Id {
        self.0.id(8)
    }

    /// The *TMin* operand.
    #[inline]
    pub fn t_min(self) -> Id {
        self.0.id(9)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(10)
    }

    /// The *TMax* operand.
    #[inline]
    pub fn t_max(self) -> Id {
        self.0.id(11)
    }

    /// The *Time* operand.
    #[inline]
    pub fn time(self) -> Id {
        self.0.id(12)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectTraceRayMotionNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectTraceRayMotionNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectTraceRayMotionNV<'a> {
    const MIN_WORDS: usize = 14;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetShaderRecordBufferHandleNV`, opcode 5257. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetShaderRecordBufferHandleNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetShaderRecordBufferHandleNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetShaderRecordBufferHandleNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetShaderRecordBufferHandleNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetShaderRecordBufferHandleNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetShaderRecordBufferHandleNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetShaderBindingTableRecordIndexNV`, opcode 5258. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetShaderBindingTableRecordIndexNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetShaderBindingTableRecordIndexNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetShaderBindingTableRecordIndexNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetShaderBindingTableRecordIndexNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetShaderBindingTableRecordIndexNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetShaderBindingTableRecordIndexNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectRecordEmptyNV`, opcode 5259. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectRecordEmptyNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectRecordEmptyNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectRecordEmptyNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectRecordEmptyNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectRecordEmptyNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectRecordEmptyNV<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectTraceRayNV`, opcode 5260. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectTraceRayNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectTraceRayNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectTraceRayNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Acceleration Structure* operand.
    #[inline]
    pub fn acceleration_structure(self) -> Id {
        self.0.id(2)
    }

    /// The *RayFlags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(3)
    }

    /// The *Cullmask* operand.
    #[inline]
    pub fn cullmask(self) -> Id {
        self.0.id(4)
    }

    /// The *SBT Record Offset* operand.
    #[inline]
    pub fn sbt_record_offset(self) -> Id {
        self.0.id(5)
    }

    /// The *SBT Record Stride* operand.
    #[inline]
    pub fn sbt_record_stride(self) -> Id {
        self.0.id(6)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(7)
    }

    /// The *Origin* operand.
    #[inline]
    pub fn origin(self) -> Id {
        self.0.id(8)
    }

    /// The *TMin* operand.
    #[inline]
    pub fn t_min(self) -> Id {
        self.0.id(9)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(10)
    }

    /// The *TMax* operand.
    #[inline]
    pub fn t_max(self) -> Id {
        self.0.id(11)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(12)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectTraceRayNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectTraceRayNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectTraceRayNV<'a> {
    const MIN_WORDS: usize = 13;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectRecordHitNV`, opcode 5261. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectRecordHitNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectRecordHitNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectRecordHitNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Acceleration Structure* operand.
    #[inline]
    pub fn acceleration_structure(self) -> Id {
        self.0.id(2)
    }

    /// The *InstanceId* operand.
    #[inline]
    pub fn instance_id(self) -> Id {
        self.0.id(3)
    }

    /// The *PrimitiveId* operand.
    #[inline]
    pub fn primitive_id(self) -> Id {
        self.0.id(4)
    }

    /// The *GeometryIndex* operand.
    #[inline]
    pub fn geometry_index(self) -> Id {
        self.0.id(5)
    }

    /// The *Hit Kind* operand.
    #[inline]
    pub fn hit_kind(self) -> Id {
        self.0.id(6)
    }

    /// The *SBT Record Offset* operand.
    #[inline]
    pub fn sbt_record_offset(self) -> Id {
        self.0.id(7)
    }

    /// The *SBT Record Stride* operand.
    #[inline]
    pub fn sbt_record_stride(self) -> Id {
        self.0.id(8)
    }

    /// The *Origin* operand.
    #[inline]
    pub fn origin(self) -> Id {
        self.0.id(9)
    }

    /// The *TMin* operand.
    #[inline]
    pub fn t_min(self) -> Id {
        self.0.id(10)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(11)
    }

    /// The *TMax* operand.
    #[inline]
    pub fn t_max(self) -> Id {
        self.0.id(12)
    }

    /// The *HitObject Attributes* operand.
    #[inline]
    pub fn hit_object_attributes(self) -> Id {
        self.0.id(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectRecordHitNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectRecordHitNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectRecordHitNV<'a> {
    const MIN_WORDS: usize = 14;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectRecordHitWithIndexNV`, opcode 5262. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectRecordHitWithIndexNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectRecordHitWithIndexNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectRecordHitWithIndexNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Acceleration Structure* operand.
    #[inline]
    pub fn acceleration_structure(self) -> Id {
        self.0.id(2)
    }

    /// The *InstanceId* operand.
    #[inline]
    pub fn instance_id(self) -> Id {
        self.0.id(3)
    }

    /// The *PrimitiveId* operand.
    #[inline]
    pub fn primitive_id(self) -> Id {
        self.0.id(4)
    }

    /// The *GeometryIndex* operand.
    #[inline]
    pub fn geometry_index(self) -> Id {
        self.0.id(5)
    }

    /// The *Hit Kind* operand.
    #[inline]
    pub fn hit_kind(self) -> Id {
        self.0.id(6)
    }

    /// The *SBT Record Index* operand.
    #[inline]
    pub fn sbt_record_index(self) -> Id {
        self.0.id(7)
    }

    /// The *Origin* operand.
    #[inline]
    pub fn origin(self) -> Id {
        self.0.id(8)
    }

    /// The *TMin* operand.
    #[inline]
    pub fn t_min(self) -> Id {
        self.0.id(9)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(10)
    }

    /// The *TMax* operand.
    #[inline]
    pub fn t_max(self) -> Id {
        self.0.id(11)
    }

    /// The *HitObject Attributes* operand.
    #[inline]
    pub fn hit_object_attributes(self) -> Id {
        self.0.id(12)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectRecordHitWithIndexNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectRecordHitWithIndexNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectRecordHitWithIndexNV<'a> {
    const MIN_WORDS: usize = 13;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectRecordMissNV`, opcode 5263. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectRecordMissNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectRecordMissNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectRecordMissNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *SBT Index* operand.
    #[inline]
    pub fn sbt_index(self) -> Id {
        self.0.id(2)
    }

    /// The *Origin* operand.
    #[inline]
    pub fn origin(self) -> Id {
        self.0.id(3)
    }

    /// The *TMin* operand.
    #[inline]
    pub fn t_min(self) -> Id {
        self.0.id(4)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(5)
    }

    /// The *TMax* operand.
    #[inline]
    pub fn t_max(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectRecordMissNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectRecordMissNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectRecordMissNV<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectExecuteShaderNV`, opcode 5264. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectExecuteShaderNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectExecuteShaderNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectExecuteShaderNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectExecuteShaderNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectExecuteShaderNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectExecuteShaderNV<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetCurrentTimeNV`, opcode 5265. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetCurrentTimeNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetCurrentTimeNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetCurrentTimeNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetCurrentTimeNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetCurrentTimeNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetCurrentTimeNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetAttributesNV`, opcode 5266. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetAttributesNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetAttributesNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetAttributesNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Hit Object Attribute* operand.
    #[inline]
    pub fn hit_object_attribute(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetAttributesNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetAttributesNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetAttributesNV<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetHitKindNV`, opcode 5267. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetHitKindNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetHitKindNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetHitKindNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetHitKindNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetHitKindNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetHitKindNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetPrimitiveIndexNV`, opcode 5268. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetPrimitiveIndexNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetPrimitiveIndexNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetPrimitiveIndexNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetPrimitiveIndexNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetPrimitiveIndexNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetPrimitiveIndexNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetGeometryIndexNV`, opcode 5269. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetGeometryIndexNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetGeometryIndexNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetGeometryIndexNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetGeometryIndexNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetGeometryIndexNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetGeometryIndexNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetInstanceIdNV`, opcode 5270. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetInstanceIdNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetInstanceIdNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetInstanceIdNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetInstanceIdNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetInstanceIdNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetInstanceIdNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetInstanceCustomIndexNV`, opcode 5271. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetInstanceCustomIndexNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetInstanceCustomIndexNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetInstanceCustomIndexNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetInstanceCustomIndexNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetInstanceCustomIndexNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetInstanceCustomIndexNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetWorldRayDirectionNV`, opcode 5272. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetWorldRayDirectionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetWorldRayDirectionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetWorldRayDirectionNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetWorldRayDirectionNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetWorldRayDirectionNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetWorldRayDirectionNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetWorldRayOriginNV`, opcode 5273. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetWorldRayOriginNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetWorldRayOriginNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetWorldRayOriginNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetWorldRayOriginNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetWorldRayOriginNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetWorldRayOriginNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetRayTMaxNV`, opcode 5274. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetRayTMaxNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetRayTMaxNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetRayTMaxNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetRayTMaxNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetRayTMaxNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetRayTMaxNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetRayTMinNV`, opcode 5275. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetRayTMinNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetRayTMinNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetRayTMinNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetRayTMinNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetRayTMinNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetRayTMinNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectIsEmptyNV`, opcode 5276. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectIsEmptyNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectIsEmptyNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectIsEmptyNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectIsEmptyNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectIsEmptyNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectIsEmptyNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectIsHitNV`, opcode 5277. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectIsHitNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectIsHitNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectIsHitNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectIsHitNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectIsHitNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectIsHitNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectIsMissNV`, opcode 5278. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct HitObjectIsMissNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectIsMissNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectIsMissNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectIsMissNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectIsMissNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectIsMissNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReorderThreadWithHitObjectNV`, opcode 5279. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct ReorderThreadWithHitObjectNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReorderThreadWithHitObjectNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReorderThreadWithHitObjectNV<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Hint* operand.
    #[inline]
    pub fn hint(self) -> Option<Id> {
        self.0.optional(2)
    }

    /// The *Bits* operand.
    #[inline]
    pub fn bits(self) -> Option<Id> {
        self.0.optional(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReorderThreadWithHitObjectNV<'a> {
    const OPCODE: Opcode = Opcode::ReorderThreadWithHitObjectNV;
}

impl<'a> sealed::Wrap<'a> for ReorderThreadWithHitObjectNV<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReorderThreadWithHintNV`, opcode 5280. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct ReorderThreadWithHintNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReorderThreadWithHintNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReorderThreadWithHintNV<'a> {
    /// The *Hint* operand.
    #[inline]
    pub fn hint(self) -> Id {
        self.0.id(1)
    }

    /// The *Bits* operand.
    #[inline]
    pub fn bits(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReorderThreadWithHintNV<'a> {
    const OPCODE: Opcode = Opcode::ReorderThreadWithHintNV;
}

impl<'a> sealed::Wrap<'a> for ReorderThreadWithHintNV<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeVectorMatrixMulNV`, opcode 5289. Capability: `CooperativeVectorNV`.
#[derive(Clone, Copy)]
pub struct CooperativeVectorMatrixMulNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeVectorMatrixMulNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeVectorMatrixMulNV<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *InputInterpretation* operand.
    #[inline]
    pub fn input_interpretation(self) -> Id {
        self.0.id(4)
    }

    /// The *Matrix* operand.
    #[inline]
    pub fn matrix(self) -> Id {
        self.0.id(5)
    }

    /// The *MatrixOffset* operand.
    #[inline]
    pub fn matrix_offset(self) -> Id {
        self.0.id(6)
    }

    /// The *MatrixInterpretation* operand.
    #[inline]
    pub fn matrix_interpretation(self) -> Id {
        self.0.id(7)
    }

    /// The *M* operand.
    #[inline]
    pub fn m(self) -> Id {
        self.0.id(8)
    }

    /// The *K* operand.
    #[inline]
    pub fn k(self) -> Id {
        self.0.id(9)
    }

    /// The *MemoryLayout* operand.
    #[inline]
    pub fn memory_layout(self) -> Id {
        self.0.id(10)
    }

    /// The *Transpose* operand.
    #[inline]
    pub fn transpose(self) -> Id {
        self.0.id(11)
    }

    /// The *MatrixStride* operand.
    #[inline]
    pub fn matrix_stride(self) -> Option<Id> {
        self.0.optional(12)
    }

    /// The *CooperativeMatrixOperands* operand.
    #[inline]
    pub fn cooperative_matrix_operands(self) -> Option<crate::enums::CooperativeMatrixOperands> {
        self.0.optional(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeVectorMatrixMulNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeVectorMatrixMulNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeVectorMatrixMulNV<'a> {
    const MIN_WORDS: usize = 12;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeVectorOuterProductAccumulateNV`, opcode 5290. Capability: `CooperativeVectorTrainingNV`.
#[derive(Clone, Copy)]
pub struct CooperativeVectorOuterProductAccumulateNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeVectorOuterProductAccumulateNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeVectorOuterProductAccumulateNV<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(1)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(2)
    }

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(4)
    }

    /// The *MemoryLayout* operand.
    #[inline]
    pub fn memory_layout(self) -> Id {
        self.0.id(5)
    }

    /// The *MatrixInterpretation* operand.
    #[inline]
    pub fn matrix_interpretation(self) -> Id {
        self.0.id(6)
    }

    /// The *MatrixStride* operand.
    #[inline]
    pub fn matrix_stride(self) -> Option<Id> {
        self.0.optional(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeVectorOuterProductAccumulateNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeVectorOuterProductAccumulateNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeVectorOuterProductAccumulateNV<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeVectorReduceSumAccumulateNV`, opcode 5291. Capability: `CooperativeVectorTrainingNV`.
#[derive(Clone, Copy)]
pub struct CooperativeVectorReduceSumAccumulateNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeVectorReduceSumAccumulateNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeVectorReduceSumAccumulateNV<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(1)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(2)
    }

    /// The *V* operand.
    #[inline]
    pub fn v(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeVectorReduceSumAccumulateNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeVectorReduceSumAccumulateNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeVectorReduceSumAccumulateNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeVectorMatrixMulAddNV`, opcode 5292. Capability: `CooperativeVectorNV`.
#[derive(Clone, Copy)]
pub struct CooperativeVectorMatrixMulAddNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeVectorMatrixMulAddNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeVectorMatrixMulAddNV<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *InputInterpretation* operand.
    #[inline]
    pub fn input_interpretation(self) -> Id {
        self.0.id(4)
    }

    /// The *Matrix* operand.
    #[inline]
    pub fn matrix(self) -> Id {
        self.0.id(5)
    }

    /// The *MatrixOffset* operand.
    #[inline]
    pub fn matrix_offset(self) -> Id {
        self.0.id(6)
    }

    /// The *MatrixInterpretation* operand.
    #[inline]
    pub fn matrix_interpretation(self) -> Id {
        self.0.id(7)
    }

    /// The *Bias* operand.
    #[inline]
    pub fn bias(self) -> Id {
        self.0.id(8)
    }

    /// The *BiasOffset* operand.
    #[inline]
    pub fn bias_offset(self) -> Id {
        self.0.id(9)
    }

    /// The *BiasInterpretation* operand.
    #[inline]
    pub fn bias_interpretation(self) -> Id {
        self.0.id(10)
    }

    /// The *M* operand.
    #[inline]
    pub fn m(self) -> Id {
        self.0.id(11)
    }

    /// The *K* operand.
    #[inline]
    pub fn k(self) -> Id {
        self.0.id(12)
    }

    /// The *MemoryLayout* operand.
    #[inline]
    pub fn memory_layout(self) -> Id {
        self.0.id(13)
    }

    /// The *Transpose* operand.
    #[inline]
    pub fn transpose(self) -> Id {
        self.0.id(14)
    }

    /// The *MatrixStride* operand.
    #[inline]
    pub fn matrix_stride(self) -> Option<Id> {
        self.0.optional(15)
    }

    /// The *CooperativeMatrixOperands* operand.
    #[inline]
    pub fn cooperative_matrix_operands(self) -> Option<crate::enums::CooperativeMatrixOperands> {
        self.0.optional(16)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeVectorMatrixMulAddNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeVectorMatrixMulAddNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeVectorMatrixMulAddNV<'a> {
    const MIN_WORDS: usize = 15;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpEmitMeshTasksEXT`, opcode 5294. Capability: `MeshShadingEXT`.
#[derive(Clone, Copy)]
pub struct EmitMeshTasksEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for EmitMeshTasksEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> EmitMeshTasksEXT<'a> {
    /// The *Group Count X* operand.
    #[inline]
    pub fn group_count_x(self) -> Id {
        self.0.id(1)
    }

    /// The *Group Count Y* operand.
    #[inline]
    pub fn group_count_y(self) -> Id {
        self.0.id(2)
    }

    /// The *Group Count Z* operand.
    #[inline]
    pub fn group_count_z(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Option<Id> {
        self.0.optional(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for EmitMeshTasksEXT<'a> {
    const OPCODE: Opcode = Opcode::EmitMeshTasksEXT;
}

impl<'a> sealed::Wrap<'a> for EmitMeshTasksEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSetMeshOutputsEXT`, opcode 5295. Capability: `MeshShadingEXT`.
#[derive(Clone, Copy)]
pub struct SetMeshOutputsEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SetMeshOutputsEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SetMeshOutputsEXT<'a> {
    /// The *Vertex Count* operand.
    #[inline]
    pub fn vertex_count(self) -> Id {
        self.0.id(1)
    }

    /// The *Primitive Count* operand.
    #[inline]
    pub fn primitive_count(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SetMeshOutputsEXT<'a> {
    const OPCODE: Opcode = Opcode::SetMeshOutputsEXT;
}

impl<'a> sealed::Wrap<'a> for SetMeshOutputsEXT<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpWritePackedPrimitiveIndices4x8NV`, opcode 5299. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
#[derive(Clone, Copy)]
pub struct WritePackedPrimitiveIndices4x8NV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for WritePackedPrimitiveIndices4x8NV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> WritePackedPrimitiveIndices4x8NV<'a> {
    /// The *Index Offset* operand.
    #[inline]
    pub fn index_offset(self) -> Id {
        self.0.id(1)
    }

    /// The *Packed Indices* operand.
    #[inline]
    pub fn packed_indices(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for WritePackedPrimitiveIndices4x8NV<'a> {
    const OPCODE: Opcode = Opcode::WritePackedPrimitiveIndices4x8NV;
}

impl<'a> sealed::Wrap<'a> for WritePackedPrimitiveIndices4x8NV<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFetchMicroTriangleVertexPositionNV`, opcode 5300. Capability: `DisplacementMicromapNV`.
#[derive(Clone, Copy)]
pub struct FetchMicroTriangleVertexPositionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FetchMicroTriangleVertexPositionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FetchMicroTriangleVertexPositionNV<'a> {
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

    /// The *Accel* operand.
    #[inline]
    pub fn accel(self) -> Id {
        self.0.id(3)
    }

    /// The *Instance Id* operand.
    #[inline]
    pub fn instance_id(self) -> Id {
        self.0.id(4)
    }

    /// The *Geometry Index* operand.
    #[inline]
    pub fn geometry_index(self) -> Id {
        self.0.id(5)
    }

    /// The *Primitive Index* operand.
    #[inline]
    pub fn primitive_index(self) -> Id {
        self.0.id(6)
    }

    /// The *Barycentric* operand.
    #[inline]
    pub fn barycentric(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FetchMicroTriangleVertexPositionNV<'a> {
    const OPCODE: Opcode = Opcode::FetchMicroTriangleVertexPositionNV;
}

impl<'a> sealed::Wrap<'a> for FetchMicroTriangleVertexPositionNV<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFetchMicroTriangleVertexBarycentricNV`, opcode 5301. Capability: `DisplacementMicromapNV`.
#[derive(Clone, Copy)]
pub struct FetchMicroTriangleVertexBarycentricNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FetchMicroTriangleVertexBarycentricNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FetchMicroTriangleVertexBarycentricNV<'a> {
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

    /// The *Accel* operand.
    #[inline]
    pub fn accel(self) -> Id {
        self.0.id(3)
    }

    /// The *Instance Id* operand.
    #[inline]
    pub fn instance_id(self) -> Id {
        self.0.id(4)
    }

    /// The *Geometry Index* operand.
    #[inline]
    pub fn geometry_index(self) -> Id {
        self.0.id(5)
    }

    /// The *Primitive Index* operand.
    #[inline]
    pub fn primitive_index(self) -> Id {
        self.0.id(6)
    }

    /// The *Barycentric* operand.
    #[inline]
    pub fn barycentric(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FetchMicroTriangleVertexBarycentricNV<'a> {
    const OPCODE: Opcode = Opcode::FetchMicroTriangleVertexBarycentricNV;
}

impl<'a> sealed::Wrap<'a> for FetchMicroTriangleVertexBarycentricNV<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectRecordFromQueryEXT`, opcode 5304. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectRecordFromQueryEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectRecordFromQueryEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectRecordFromQueryEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Ray Query* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(2)
    }

    /// The *SBT Record Index* operand.
    #[inline]
    pub fn sbt_record_index(self) -> Id {
        self.0.id(3)
    }

    /// The *Hit Object Attributes* operand.
    #[inline]
    pub fn hit_object_attributes(self) -> Id {
        self.0.id(4)
    }

    /// The *Hit Kind* operand.
    #[inline]
    pub fn hit_kind(self) -> Option<Id> {
        self.0.optional(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectRecordFromQueryEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectRecordFromQueryEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectRecordFromQueryEXT<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectRecordMissEXT`, opcode 5305. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectRecordMissEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectRecordMissEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectRecordMissEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Ray Flags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(2)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(3)
    }

    /// The *Ray Origin* operand.
    #[inline]
    pub fn ray_origin(self) -> Id {
        self.0.id(4)
    }

    /// The *Ray Tmin* operand.
    #[inline]
    pub fn ray_tmin(self) -> Id {
        self.0.id(5)
    }

    /// The *Ray Direction* operand.
    #[inline]
    pub fn ray_direction(self) -> Id {
        self.0.id(6)
    }

    /// The *Ray Tmax* operand.
    #[inline]
    pub fn ray_tmax(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectRecordMissEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectRecordMissEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectRecordMissEXT<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectRecordMissMotionEXT`, opcode 5306. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
#[derive(Clone, Copy)]
pub struct HitObjectRecordMissMotionEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectRecordMissMotionEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectRecordMissMotionEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Ray Flags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(2)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(3)
    }

    /// The *Ray Origin* operand.
    #[inline]
    pub fn ray_origin(self) -> Id {
        self.0.id(4)
    }

    /// The *Ray Tmin* operand.
    #[inline]
    pub fn ray_tmin(self) -> Id {
        self.0.id(5)
    }

    /// The *Ray Direction* operand.
    #[inline]
    pub fn ray_direction(self) -> Id {
        self.0.id(6)
    }

    /// The *Ray Tmax* operand.
    #[inline]
    pub fn ray_tmax(self) -> Id {
        self.0.id(7)
    }

    /// The *Current Time* operand.
    #[inline]
    pub fn current_time(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectRecordMissMotionEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectRecordMissMotionEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectRecordMissMotionEXT<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetIntersectionTriangleVertexPositionsEXT`, opcode 5307. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetIntersectionTriangleVertexPositionsEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetIntersectionTriangleVertexPositionsEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetIntersectionTriangleVertexPositionsEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetIntersectionTriangleVertexPositionsEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetIntersectionTriangleVertexPositionsEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetIntersectionTriangleVertexPositionsEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetRayFlagsEXT`, opcode 5308. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetRayFlagsEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetRayFlagsEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetRayFlagsEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetRayFlagsEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetRayFlagsEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetRayFlagsEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectSetShaderBindingTableRecordIndexEXT`, opcode 5309. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectSetShaderBindingTableRecordIndexEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectSetShaderBindingTableRecordIndexEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectSetShaderBindingTableRecordIndexEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *SBT Record Index* operand.
    #[inline]
    pub fn sbt_record_index(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectSetShaderBindingTableRecordIndexEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectSetShaderBindingTableRecordIndexEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectSetShaderBindingTableRecordIndexEXT<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectReorderExecuteShaderEXT`, opcode 5310. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectReorderExecuteShaderEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectReorderExecuteShaderEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectReorderExecuteShaderEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(2)
    }

    /// The *Hint* operand.
    #[inline]
    pub fn hint(self) -> Option<Id> {
        self.0.optional(3)
    }

    /// The *Bits* operand.
    #[inline]
    pub fn bits(self) -> Option<Id> {
        self.0.optional(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectReorderExecuteShaderEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectReorderExecuteShaderEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectReorderExecuteShaderEXT<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectTraceReorderExecuteEXT`, opcode 5311. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectTraceReorderExecuteEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectTraceReorderExecuteEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectTraceReorderExecuteEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Acceleration Structure* operand.
    #[inline]
    pub fn acceleration_structure(self) -> Id {
        self.0.id(2)
    }

    /// The *Ray Flags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(3)
    }

    /// The *Cull Mask* operand.
    #[inline]
    pub fn cull_mask(self) -> Id {
        self.0.id(4)
    }

    /// The *SBT Offset* operand.
    #[inline]
    pub fn sbt_offset(self) -> Id {
        self.0.id(5)
    }

    /// The *SBT Stride* operand.
    #[inline]
    pub fn sbt_stride(self) -> Id {
        self.0.id(6)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(7)
    }

    /// The *Ray Origin* operand.
    #[inline]
    pub fn ray_origin(self) -> Id {
        self.0.id(8)
    }

    /// The *Ray Tmin* operand.
    #[inline]
    pub fn ray_tmin(self) -> Id {
        self.0.id(9)
    }

    /// The *Ray Direction* operand.
    #[inline]
    pub fn ray_direction(self) -> Id {
        self.0.id(10)
    }

    /// The *Ray Tmax* operand.
    #[inline]
    pub fn ray_tmax(self) -> Id {
        self.0.id(11)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(12)
    }

    /// The *Hint* operand.
    #[inline]
    pub fn hint(self) -> Option<Id> {
        self.0.optional(13)
    }

    /// The *Bits* operand.
    #[inline]
    pub fn bits(self) -> Option<Id> {
        self.0.optional(14)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectTraceReorderExecuteEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectTraceReorderExecuteEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectTraceReorderExecuteEXT<'a> {
    const MIN_WORDS: usize = 13;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectTraceMotionReorderExecuteEXT`, opcode 5312. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
#[derive(Clone, Copy)]
pub struct HitObjectTraceMotionReorderExecuteEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectTraceMotionReorderExecuteEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectTraceMotionReorderExecuteEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Acceleration Structure* operand.
    #[inline]
    pub fn acceleration_structure(self) -> Id {
        self.0.id(2)
    }

    /// The *Ray Flags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(3)
    }

    /// The *Cull Mask* operand.
    #[inline]
    pub fn cull_mask(self) -> Id {
        self.0.id(4)
    }

    /// The *SBT Offset* operand.
    #[inline]
    pub fn sbt_offset(self) -> Id {
        self.0.id(5)
    }

    /// The *SBT Stride* operand.
    #[inline]
    pub fn sbt_stride(self) -> Id {
        self.0.id(6)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(7)
    }

    /// The *Ray Origin* operand.
    #[inline]
    pub fn ray_origin(self) -> Id {
        self.0.id(8)
    }

    /// The *Ray Tmin* operand.
    #[inline]
    pub fn ray_tmin(self) -> Id {
        self.0.id(9)
    }

    /// The *Ray Direction* operand.
    #[inline]
    pub fn ray_direction(self) -> Id {
        self.0.id(10)
    }

    /// The *Ray Tmax* operand.
    #[inline]
    pub fn ray_tmax(self) -> Id {
        self.0.id(11)
    }

    /// The *Current Time* operand.
    #[inline]
    pub fn current_time(self) -> Id {
        self.0.id(12)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(13)
    }

    /// The *Hint* operand.
    #[inline]
    pub fn hint(self) -> Option<Id> {
        self.0.optional(14)
    }

    /// The *Bits* operand.
    #[inline]
    pub fn bits(self) -> Option<Id> {
        self.0.optional(15)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectTraceMotionReorderExecuteEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectTraceMotionReorderExecuteEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectTraceMotionReorderExecuteEXT<'a> {
    const MIN_WORDS: usize = 14;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReorderThreadWithHintEXT`, opcode 5314. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct ReorderThreadWithHintEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReorderThreadWithHintEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReorderThreadWithHintEXT<'a> {
    /// The *Hint* operand.
    #[inline]
    pub fn hint(self) -> Id {
        self.0.id(1)
    }

    /// The *Bits* operand.
    #[inline]
    pub fn bits(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReorderThreadWithHintEXT<'a> {
    const OPCODE: Opcode = Opcode::ReorderThreadWithHintEXT;
}

impl<'a> sealed::Wrap<'a> for ReorderThreadWithHintEXT<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReorderThreadWithHitObjectEXT`, opcode 5315. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct ReorderThreadWithHitObjectEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReorderThreadWithHitObjectEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReorderThreadWithHitObjectEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Hint* operand.
    #[inline]
    pub fn hint(self) -> Option<Id> {
        self.0.optional(2)
    }

    /// The *Bits* operand.
    #[inline]
    pub fn bits(self) -> Option<Id> {
        self.0.optional(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReorderThreadWithHitObjectEXT<'a> {
    const OPCODE: Opcode = Opcode::ReorderThreadWithHitObjectEXT;
}

impl<'a> sealed::Wrap<'a> for ReorderThreadWithHitObjectEXT<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectTraceRayEXT`, opcode 5316. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectTraceRayEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectTraceRayEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectTraceRayEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Acceleration Structure* operand.
    #[inline]
    pub fn acceleration_structure(self) -> Id {
        self.0.id(2)
    }

    /// The *Ray Flags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(3)
    }

    /// The *Cull Mask* operand.
    #[inline]
    pub fn cull_mask(self) -> Id {
        self.0.id(4)
    }

    /// The *SBT Offset* operand.
    #[inline]
    pub fn sbt_offset(self) -> Id {
        self.0.id(5)
    }

    /// The *SBT Stride* operand.
    #[inline]
    pub fn sbt_stride(self) -> Id {
        self.0.id(6)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(7)
    }

    /// The *Ray Origin* operand.
    #[inline]
    pub fn ray_origin(self) -> Id {
        self.0.id(8)
    }

    /// The *Ray Tmin* operand.
    #[inline]
    pub fn ray_tmin(self) -> Id {
        self.0.id(9)
    }

    /// The *Ray Direction* operand.
    #[inline]
    pub fn ray_direction(self) -> Id {
        self.0.id(10)
    }

    /// The *Ray Tmax* operand.
    #[inline]
    pub fn ray_tmax(self) -> Id {
        self.0.id(11)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(12)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectTraceRayEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectTraceRayEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectTraceRayEXT<'a> {
    const MIN_WORDS: usize = 13;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectTraceRayMotionEXT`, opcode 5317. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
#[derive(Clone, Copy)]
pub struct HitObjectTraceRayMotionEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectTraceRayMotionEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectTraceRayMotionEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Acceleration Structure* operand.
    #[inline]
    pub fn acceleration_structure(self) -> Id {
        self.0.id(2)
    }

    /// The *Ray Flags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(3)
    }

    /// The *Cull Mask* operand.
    #[inline]
    pub fn cull_mask(self) -> Id {
        self.0.id(4)
    }

    /// The *SBT Offset* operand.
    #[inline]
    pub fn sbt_offset(self) -> Id {
        self.0.id(5)
    }

    /// The *SBT Stride* operand.
    #[inline]
    pub fn sbt_stride(self) -> Id {
        self.0.id(6)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(7)
    }

    /// The *Ray Origin* operand.
    #[inline]
    pub fn ray_origin(self) -> Id {
        self.0.id(8)
    }

    /// The *Ray Tmin* operand.
    #[inline]
    pub fn ray_tmin(self) -> Id {
        self.0.id(9)
    }

    /// The *Ray Direction* operand.
    #[inline]
    pub fn ray_direction(self) -> Id {
        self.0.id(10)
    }

    /// The *Ray Tmax* operand.
    #[inline]
    pub fn ray_tmax(self) -> Id {
        self.0.id(11)
    }

    /// The *Current Time* operand.
    #[inline]
    pub fn current_time(self) -> Id {
        self.0.id(12)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectTraceRayMotionEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectTraceRayMotionEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectTraceRayMotionEXT<'a> {
    const MIN_WORDS: usize = 14;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectRecordEmptyEXT`, opcode 5318. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectRecordEmptyEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectRecordEmptyEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectRecordEmptyEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectRecordEmptyEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectRecordEmptyEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectRecordEmptyEXT<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectExecuteShaderEXT`, opcode 5319. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectExecuteShaderEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectExecuteShaderEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectExecuteShaderEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectExecuteShaderEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectExecuteShaderEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectExecuteShaderEXT<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetCurrentTimeEXT`, opcode 5320. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetCurrentTimeEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetCurrentTimeEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetCurrentTimeEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetCurrentTimeEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetCurrentTimeEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetCurrentTimeEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetAttributesEXT`, opcode 5321. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetAttributesEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetAttributesEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetAttributesEXT<'a> {
    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(1)
    }

    /// The *Hit Object Attribute* operand.
    #[inline]
    pub fn hit_object_attribute(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetAttributesEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetAttributesEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetAttributesEXT<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetHitKindEXT`, opcode 5322. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetHitKindEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetHitKindEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetHitKindEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetHitKindEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetHitKindEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetHitKindEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetPrimitiveIndexEXT`, opcode 5323. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetPrimitiveIndexEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetPrimitiveIndexEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetPrimitiveIndexEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetPrimitiveIndexEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetPrimitiveIndexEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetPrimitiveIndexEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetGeometryIndexEXT`, opcode 5324. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetGeometryIndexEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetGeometryIndexEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetGeometryIndexEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetGeometryIndexEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetGeometryIndexEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetGeometryIndexEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetInstanceIdEXT`, opcode 5325. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetInstanceIdEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetInstanceIdEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetInstanceIdEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetInstanceIdEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetInstanceIdEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetInstanceIdEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetInstanceCustomIndexEXT`, opcode 5326. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetInstanceCustomIndexEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetInstanceCustomIndexEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetInstanceCustomIndexEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetInstanceCustomIndexEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetInstanceCustomIndexEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetInstanceCustomIndexEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetObjectRayOriginEXT`, opcode 5327. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetObjectRayOriginEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetObjectRayOriginEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetObjectRayOriginEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetObjectRayOriginEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetObjectRayOriginEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetObjectRayOriginEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetObjectRayDirectionEXT`, opcode 5328. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetObjectRayDirectionEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetObjectRayDirectionEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetObjectRayDirectionEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetObjectRayDirectionEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetObjectRayDirectionEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetObjectRayDirectionEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetWorldRayDirectionEXT`, opcode 5329. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetWorldRayDirectionEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetWorldRayDirectionEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetWorldRayDirectionEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetWorldRayDirectionEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetWorldRayDirectionEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetWorldRayDirectionEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetWorldRayOriginEXT`, opcode 5330. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetWorldRayOriginEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetWorldRayOriginEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetWorldRayOriginEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetWorldRayOriginEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetWorldRayOriginEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetWorldRayOriginEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetObjectToWorldEXT`, opcode 5331. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetObjectToWorldEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetObjectToWorldEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetObjectToWorldEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetObjectToWorldEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetObjectToWorldEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetObjectToWorldEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetWorldToObjectEXT`, opcode 5332. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetWorldToObjectEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetWorldToObjectEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetWorldToObjectEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetWorldToObjectEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetWorldToObjectEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetWorldToObjectEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetRayTMaxEXT`, opcode 5333. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetRayTMaxEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetRayTMaxEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetRayTMaxEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetRayTMaxEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetRayTMaxEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetRayTMaxEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReportIntersectionKHR`, opcode 5334. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
#[derive(Clone, Copy)]
pub struct ReportIntersectionKHR<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ReportIntersectionKHR`].
pub type ReportIntersectionNV<'a> = ReportIntersectionKHR<'a>;

impl fmt::Debug for ReportIntersectionKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReportIntersectionKHR<'a> {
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

    /// The *Hit* operand.
    #[inline]
    pub fn hit(self) -> Id {
        self.0.id(3)
    }

    /// The *HitKind* operand.
    #[inline]
    pub fn hit_kind(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReportIntersectionKHR<'a> {
    const OPCODE: Opcode = Opcode::ReportIntersectionKHR;
}

impl<'a> sealed::Wrap<'a> for ReportIntersectionKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIgnoreIntersectionNV`, opcode 5335. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
#[derive(Clone, Copy)]
pub struct IgnoreIntersectionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IgnoreIntersectionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IgnoreIntersectionNV<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IgnoreIntersectionNV<'a> {
    const OPCODE: Opcode = Opcode::IgnoreIntersectionNV;
}

impl<'a> sealed::Wrap<'a> for IgnoreIntersectionNV<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTerminateRayNV`, opcode 5336. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
#[derive(Clone, Copy)]
pub struct TerminateRayNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TerminateRayNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TerminateRayNV<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TerminateRayNV<'a> {
    const OPCODE: Opcode = Opcode::TerminateRayNV;
}

impl<'a> sealed::Wrap<'a> for TerminateRayNV<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTraceNV`, opcode 5337. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
#[derive(Clone, Copy)]
pub struct TraceNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TraceNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TraceNV<'a> {
    /// The *Accel* operand.
    #[inline]
    pub fn accel(self) -> Id {
        self.0.id(1)
    }

    /// The *Ray Flags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(2)
    }

    /// The *Cull Mask* operand.
    #[inline]
    pub fn cull_mask(self) -> Id {
        self.0.id(3)
    }

    /// The *SBT Offset* operand.
    #[inline]
    pub fn sbt_offset(self) -> Id {
        self.0.id(4)
    }

    /// The *SBT Stride* operand.
    #[inline]
    pub fn sbt_stride(self) -> Id {
        self.0.id(5)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(6)
    }

    /// The *Ray Origin* operand.
    #[inline]
    pub fn ray_origin(self) -> Id {
        self.0.id(7)
    }

    /// The *Ray Tmin* operand.
    #[inline]
    pub fn ray_tmin(self) -> Id {
        self.0.id(8)
    }

    /// The *Ray Direction* operand.
    #[inline]
    pub fn ray_direction(self) -> Id {
        self.0.id(9)
    }

    /// The *Ray Tmax* operand.
    #[inline]
    pub fn ray_tmax(self) -> Id {
        self.0.id(10)
    }

    /// The *PayloadId* operand.
    #[inline]
    pub fn payload_id(self) -> Id {
        self.0.id(11)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TraceNV<'a> {
    const OPCODE: Opcode = Opcode::TraceNV;
}

impl<'a> sealed::Wrap<'a> for TraceNV<'a> {
    const MIN_WORDS: usize = 12;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTraceMotionNV`, opcode 5338. Capability: `RayTracingMotionBlurNV`. Extension: `SPV_NV_ray_tracing_motion_blur`.
#[derive(Clone, Copy)]
pub struct TraceMotionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TraceMotionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TraceMotionNV<'a> {
    /// The *Accel* operand.
    #[inline]
    pub fn accel(self) -> Id {
        self.0.id(1)
    }

    /// The *Ray Flags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(2)
    }

    /// The *Cull Mask* operand.
    #[inline]
    pub fn cull_mask(self) -> Id {
        self.0.id(3)
    }

    /// The *SBT Offset* operand.
    #[inline]
    pub fn sbt_offset(self) -> Id {
        self.0.id(4)
    }

    /// The *SBT Stride* operand.
    #[inline]
    pub fn sbt_stride(self) -> Id {
        self.0.id(5)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(6)
    }

    /// The *Ray Origin* operand.
    #[inline]
    pub fn ray_origin(self) -> Id {
        self.0.id(7)
    }

    /// The *Ray Tmin* operand.
    #[inline]
    pub fn ray_tmin(self) -> Id {
        self.0.id(8)
    }

    /// The *Ray Direction* operand.
    #[inline]
    pub fn ray_direction(self) -> Id {
        self.0.id(9)
    }

    /// The *Ray Tmax* operand.
    #[inline]
    pub fn ray_tmax(self) -> Id {
        self.0.id(10)
    }

    /// The *Time* operand.
    #[inline]
    pub fn time(self) -> Id {
        self.0.id(11)
    }

    /// The *PayloadId* operand.
    #[inline]
    pub fn payload_id(self) -> Id {
        self.0.id(12)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TraceMotionNV<'a> {
    const OPCODE: Opcode = Opcode::TraceMotionNV;
}

impl<'a> sealed::Wrap<'a> for TraceMotionNV<'a> {
    const MIN_WORDS: usize = 13;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTraceRayMotionNV`, opcode 5339. Capability: `RayTracingMotionBlurNV`. Extension: `SPV_NV_ray_tracing_motion_blur`.
#[derive(Clone, Copy)]
pub struct TraceRayMotionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TraceRayMotionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TraceRayMotionNV<'a> {
    /// The *Accel* operand.
    #[inline]
    pub fn accel(self) -> Id {
        self.0.id(1)
    }

    /// The *Ray Flags* operand.
    #[inline]
    pub fn ray_flags(self) -> Id {
        self.0.id(2)
    }

    /// The *Cull Mask* operand.
    #[inline]
    pub fn cull_mask(self) -> Id {
        self.0.id(3)
    }

    /// The *SBT Offset* operand.
    #[inline]
    pub fn sbt_offset(self) -> Id {
        self.0.id(4)
    }

    /// The *SBT Stride* operand.
    #[inline]
    pub fn sbt_stride(self) -> Id {
        self.0.id(5)
    }

    /// The *Miss Index* operand.
    #[inline]
    pub fn miss_index(self) -> Id {
        self.0.id(6)
    }

    /// The *Ray Origin* operand.
    #[inline]
    pub fn ray_origin(self) -> Id {
        self.0.id(7)
    }

    /// The *Ray Tmin* operand.
    #[inline]
    pub fn ray_tmin(self) -> Id {
        self.0.id(8)
    }

    /// The *Ray Direction* operand.
    #[inline]
    pub fn ray_direction(self) -> Id {
        self.0.id(9)
    }

    /// The *Ray Tmax* operand.
    #[inline]
    pub fn ray_tmax(self) -> Id {
        self.0.id(10)
    }

    /// The *Time* operand.
    #[inline]
    pub fn time(self) -> Id {
        self.0.id(11)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(12)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TraceRayMotionNV<'a> {
    const OPCODE: Opcode = Opcode::TraceRayMotionNV;
}

impl<'a> sealed::Wrap<'a> for TraceRayMotionNV<'a> {
    const MIN_WORDS: usize = 13;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionTriangleVertexPositionsKHR`, opcode 5340. Capability: `RayQueryPositionFetchKHR`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionTriangleVertexPositionsKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionTriangleVertexPositionsKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionTriangleVertexPositionsKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionTriangleVertexPositionsKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionTriangleVertexPositionsKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionTriangleVertexPositionsKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpExecuteCallableNV`, opcode 5344. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
#[derive(Clone, Copy)]
pub struct ExecuteCallableNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ExecuteCallableNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ExecuteCallableNV<'a> {
    /// The *SBT Index* operand.
    #[inline]
    pub fn sbt_index(self) -> Id {
        self.0.id(1)
    }

    /// The *Callable DataId* operand.
    #[inline]
    pub fn callable_data_id(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ExecuteCallableNV<'a> {
    const OPCODE: Opcode = Opcode::ExecuteCallableNV;
}

impl<'a> sealed::Wrap<'a> for ExecuteCallableNV<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionClusterIdNV`, opcode 5345. Capability: `RayTracingClusterAccelerationStructureNV`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionClusterIdNV<'a>(pub(crate) Instruction<'a>);

/// Another name for [`RayQueryGetIntersectionClusterIdNV`].
pub type RayQueryGetClusterIdNV<'a> = RayQueryGetIntersectionClusterIdNV<'a>;

impl fmt::Debug for RayQueryGetIntersectionClusterIdNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionClusterIdNV<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionClusterIdNV<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionClusterIdNV;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionClusterIdNV<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetClusterIdNV`, opcode 5346. Capability: `RayTracingClusterAccelerationStructureNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetClusterIdNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetClusterIdNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetClusterIdNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetClusterIdNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetClusterIdNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetClusterIdNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetRayTMinEXT`, opcode 5347. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetRayTMinEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetRayTMinEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetRayTMinEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetRayTMinEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetRayTMinEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetRayTMinEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetShaderBindingTableRecordIndexEXT`, opcode 5348. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetShaderBindingTableRecordIndexEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetShaderBindingTableRecordIndexEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetShaderBindingTableRecordIndexEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetShaderBindingTableRecordIndexEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetShaderBindingTableRecordIndexEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetShaderBindingTableRecordIndexEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetShaderRecordBufferHandleEXT`, opcode 5349. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectGetShaderRecordBufferHandleEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetShaderRecordBufferHandleEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetShaderRecordBufferHandleEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetShaderRecordBufferHandleEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetShaderRecordBufferHandleEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetShaderRecordBufferHandleEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectIsEmptyEXT`, opcode 5350. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectIsEmptyEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectIsEmptyEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectIsEmptyEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectIsEmptyEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectIsEmptyEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectIsEmptyEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectIsHitEXT`, opcode 5351. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectIsHitEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectIsHitEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectIsHitEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectIsHitEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectIsHitEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectIsHitEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectIsMissEXT`, opcode 5352. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct HitObjectIsMissEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectIsMissEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectIsMissEXT<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectIsMissEXT<'a> {
    const OPCODE: Opcode = Opcode::HitObjectIsMissEXT;
}

impl<'a> sealed::Wrap<'a> for HitObjectIsMissEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixLoadNV`, opcode 5359. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixLoadNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixLoadNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixLoadNV<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Stride* operand.
    #[inline]
    pub fn stride(self) -> Id {
        self.0.id(4)
    }

    /// The *Column Major* operand.
    #[inline]
    pub fn column_major(self) -> Id {
        self.0.id(5)
    }

    /// The *MemoryAccess* operand.
    #[inline]
    pub fn memory_access(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixLoadNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixLoadNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixLoadNV<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixStoreNV`, opcode 5360. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixStoreNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixStoreNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixStoreNV<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(1)
    }

    /// The *Object* operand.
    #[inline]
    pub fn object(self) -> Id {
        self.0.id(2)
    }

    /// The *Stride* operand.
    #[inline]
    pub fn stride(self) -> Id {
        self.0.id(3)
    }

    /// The *Column Major* operand.
    #[inline]
    pub fn column_major(self) -> Id {
        self.0.id(4)
    }

    /// The *MemoryAccess* operand.
    #[inline]
    pub fn memory_access(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixStoreNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixStoreNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixStoreNV<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixMulAddNV`, opcode 5361. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixMulAddNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixMulAddNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixMulAddNV<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(4)
    }

    /// The *C* operand.
    #[inline]
    pub fn c(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixMulAddNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixMulAddNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixMulAddNV<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixLengthNV`, opcode 5362. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixLengthNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixLengthNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixLengthNV<'a> {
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

    /// The *Type* operand.
    #[inline]
    pub fn ty(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixLengthNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixLengthNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixLengthNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBeginInvocationInterlockEXT`, opcode 5364. Capability: `FragmentShaderSampleInterlockEXT` or `FragmentShaderPixelInterlockEXT` or `FragmentShaderShadingRateInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
#[derive(Clone, Copy)]
pub struct BeginInvocationInterlockEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BeginInvocationInterlockEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BeginInvocationInterlockEXT<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BeginInvocationInterlockEXT<'a> {
    const OPCODE: Opcode = Opcode::BeginInvocationInterlockEXT;
}

impl<'a> sealed::Wrap<'a> for BeginInvocationInterlockEXT<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpEndInvocationInterlockEXT`, opcode 5365. Capability: `FragmentShaderSampleInterlockEXT` or `FragmentShaderPixelInterlockEXT` or `FragmentShaderShadingRateInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
#[derive(Clone, Copy)]
pub struct EndInvocationInterlockEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for EndInvocationInterlockEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> EndInvocationInterlockEXT<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for EndInvocationInterlockEXT<'a> {
    const OPCODE: Opcode = Opcode::EndInvocationInterlockEXT;
}

impl<'a> sealed::Wrap<'a> for EndInvocationInterlockEXT<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCreateTensorLayoutNV`, opcode 5372. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct CreateTensorLayoutNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CreateTensorLayoutNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CreateTensorLayoutNV<'a> {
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

impl<'a> View<'a> for CreateTensorLayoutNV<'a> {
    const OPCODE: Opcode = Opcode::CreateTensorLayoutNV;
}

impl<'a> sealed::Wrap<'a> for CreateTensorLayoutNV<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTensorLayoutSetDimensionNV`, opcode 5373. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct TensorLayoutSetDimensionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TensorLayoutSetDimensionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TensorLayoutSetDimensionNV<'a> {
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

    /// The *TensorLayout* operand.
    #[inline]
    pub fn tensor_layout(self) -> Id {
        self.0.id(3)
    }

    /// The *Dim* operands.
    #[inline]
    pub fn dim(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TensorLayoutSetDimensionNV<'a> {
    const OPCODE: Opcode = Opcode::TensorLayoutSetDimensionNV;
}

impl<'a> sealed::Wrap<'a> for TensorLayoutSetDimensionNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTensorLayoutSetStrideNV`, opcode 5374. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct TensorLayoutSetStrideNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TensorLayoutSetStrideNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TensorLayoutSetStrideNV<'a> {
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

    /// The *TensorLayout* operand.
    #[inline]
    pub fn tensor_layout(self) -> Id {
        self.0.id(3)
    }

    /// The *Stride* operands.
    #[inline]
    pub fn stride(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TensorLayoutSetStrideNV<'a> {
    const OPCODE: Opcode = Opcode::TensorLayoutSetStrideNV;
}

impl<'a> sealed::Wrap<'a> for TensorLayoutSetStrideNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTensorLayoutSliceNV`, opcode 5375. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct TensorLayoutSliceNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TensorLayoutSliceNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TensorLayoutSliceNV<'a> {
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

    /// The *TensorLayout* operand.
    #[inline]
    pub fn tensor_layout(self) -> Id {
        self.0.id(3)
    }

    /// The *Operands* operands.
    #[inline]
    pub fn operands(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TensorLayoutSliceNV<'a> {
    const OPCODE: Opcode = Opcode::TensorLayoutSliceNV;
}

impl<'a> sealed::Wrap<'a> for TensorLayoutSliceNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTensorLayoutSetClampValueNV`, opcode 5376. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct TensorLayoutSetClampValueNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TensorLayoutSetClampValueNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TensorLayoutSetClampValueNV<'a> {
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

    /// The *TensorLayout* operand.
    #[inline]
    pub fn tensor_layout(self) -> Id {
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

impl<'a> View<'a> for TensorLayoutSetClampValueNV<'a> {
    const OPCODE: Opcode = Opcode::TensorLayoutSetClampValueNV;
}

impl<'a> sealed::Wrap<'a> for TensorLayoutSetClampValueNV<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCreateTensorViewNV`, opcode 5377. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct CreateTensorViewNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CreateTensorViewNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CreateTensorViewNV<'a> {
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

impl<'a> View<'a> for CreateTensorViewNV<'a> {
    const OPCODE: Opcode = Opcode::CreateTensorViewNV;
}

impl<'a> sealed::Wrap<'a> for CreateTensorViewNV<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTensorViewSetDimensionNV`, opcode 5378. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct TensorViewSetDimensionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TensorViewSetDimensionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TensorViewSetDimensionNV<'a> {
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

    /// The *TensorView* operand.
    #[inline]
    pub fn tensor_view(self) -> Id {
        self.0.id(3)
    }

    /// The *Dim* operands.
    #[inline]
    pub fn dim(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TensorViewSetDimensionNV<'a> {
    const OPCODE: Opcode = Opcode::TensorViewSetDimensionNV;
}

impl<'a> sealed::Wrap<'a> for TensorViewSetDimensionNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTensorViewSetStrideNV`, opcode 5379. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct TensorViewSetStrideNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TensorViewSetStrideNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TensorViewSetStrideNV<'a> {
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

    /// The *TensorView* operand.
    #[inline]
    pub fn tensor_view(self) -> Id {
        self.0.id(3)
    }

    /// The *Stride* operands.
    #[inline]
    pub fn stride(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TensorViewSetStrideNV<'a> {
    const OPCODE: Opcode = Opcode::TensorViewSetStrideNV;
}

impl<'a> sealed::Wrap<'a> for TensorViewSetStrideNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIsHelperInvocationEXT`, opcode 5381. Capability: `DemoteToHelperInvocation`. Extension: `SPV_EXT_demote_to_helper_invocation`.
#[derive(Clone, Copy)]
pub struct IsHelperInvocationEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IsHelperInvocationEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IsHelperInvocationEXT<'a> {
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

impl<'a> View<'a> for IsHelperInvocationEXT<'a> {
    const OPCODE: Opcode = Opcode::IsHelperInvocationEXT;
}

impl<'a> sealed::Wrap<'a> for IsHelperInvocationEXT<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTensorViewSetClipNV`, opcode 5382. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct TensorViewSetClipNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TensorViewSetClipNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TensorViewSetClipNV<'a> {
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

    /// The *TensorView* operand.
    #[inline]
    pub fn tensor_view(self) -> Id {
        self.0.id(3)
    }

    /// The *ClipRowOffset* operand.
    #[inline]
    pub fn clip_row_offset(self) -> Id {
        self.0.id(4)
    }

    /// The *ClipRowSpan* operand.
    #[inline]
    pub fn clip_row_span(self) -> Id {
        self.0.id(5)
    }

    /// The *ClipColOffset* operand.
    #[inline]
    pub fn clip_col_offset(self) -> Id {
        self.0.id(6)
    }

    /// The *ClipColSpan* operand.
    #[inline]
    pub fn clip_col_span(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TensorViewSetClipNV<'a> {
    const OPCODE: Opcode = Opcode::TensorViewSetClipNV;
}

impl<'a> sealed::Wrap<'a> for TensorViewSetClipNV<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTensorLayoutSetBlockSizeNV`, opcode 5384. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct TensorLayoutSetBlockSizeNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TensorLayoutSetBlockSizeNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TensorLayoutSetBlockSizeNV<'a> {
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

    /// The *TensorLayout* operand.
    #[inline]
    pub fn tensor_layout(self) -> Id {
        self.0.id(3)
    }

    /// The *BlockSize* operands.
    #[inline]
    pub fn block_size(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TensorLayoutSetBlockSizeNV<'a> {
    const OPCODE: Opcode = Opcode::TensorLayoutSetBlockSizeNV;
}

impl<'a> sealed::Wrap<'a> for TensorLayoutSetBlockSizeNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertUToImageNV`, opcode 5391. Capability: `BindlessTextureNV`.
#[derive(Clone, Copy)]
pub struct ConvertUToImageNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertUToImageNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertUToImageNV<'a> {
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

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertUToImageNV<'a> {
    const OPCODE: Opcode = Opcode::ConvertUToImageNV;
}

impl<'a> sealed::Wrap<'a> for ConvertUToImageNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertUToSamplerNV`, opcode 5392. Capability: `BindlessTextureNV`.
#[derive(Clone, Copy)]
pub struct ConvertUToSamplerNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertUToSamplerNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertUToSamplerNV<'a> {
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

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertUToSamplerNV<'a> {
    const OPCODE: Opcode = Opcode::ConvertUToSamplerNV;
}

impl<'a> sealed::Wrap<'a> for ConvertUToSamplerNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertImageToUNV`, opcode 5393. Capability: `BindlessTextureNV`.
#[derive(Clone, Copy)]
pub struct ConvertImageToUNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertImageToUNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertImageToUNV<'a> {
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

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertImageToUNV<'a> {
    const OPCODE: Opcode = Opcode::ConvertImageToUNV;
}

impl<'a> sealed::Wrap<'a> for ConvertImageToUNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertSamplerToUNV`, opcode 5394. Capability: `BindlessTextureNV`.
#[derive(Clone, Copy)]
pub struct ConvertSamplerToUNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertSamplerToUNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertSamplerToUNV<'a> {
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

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertSamplerToUNV<'a> {
    const OPCODE: Opcode = Opcode::ConvertSamplerToUNV;
}

impl<'a> sealed::Wrap<'a> for ConvertSamplerToUNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertUToSampledImageNV`, opcode 5395. Capability: `BindlessTextureNV`.
#[derive(Clone, Copy)]
pub struct ConvertUToSampledImageNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertUToSampledImageNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertUToSampledImageNV<'a> {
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

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertUToSampledImageNV<'a> {
    const OPCODE: Opcode = Opcode::ConvertUToSampledImageNV;
}

impl<'a> sealed::Wrap<'a> for ConvertUToSampledImageNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertSampledImageToUNV`, opcode 5396. Capability: `BindlessTextureNV`.
#[derive(Clone, Copy)]
pub struct ConvertSampledImageToUNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertSampledImageToUNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertSampledImageToUNV<'a> {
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

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertSampledImageToUNV<'a> {
    const OPCODE: Opcode = Opcode::ConvertSampledImageToUNV;
}

impl<'a> sealed::Wrap<'a> for ConvertSampledImageToUNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSamplerImageAddressingModeNV`, opcode 5397. Capability: `BindlessTextureNV`.
#[derive(Clone, Copy)]
pub struct SamplerImageAddressingModeNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SamplerImageAddressingModeNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SamplerImageAddressingModeNV<'a> {
    /// The *Bit Width* operand.
    #[inline]
    pub fn bit_width(self) -> u32 {
        self.0.one(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SamplerImageAddressingModeNV<'a> {
    const OPCODE: Opcode = Opcode::SamplerImageAddressingModeNV;
}

impl<'a> sealed::Wrap<'a> for SamplerImageAddressingModeNV<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionSpherePositionNV`, opcode 5427. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionSpherePositionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionSpherePositionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionSpherePositionNV<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionSpherePositionNV<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionSpherePositionNV;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionSpherePositionNV<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionSphereRadiusNV`, opcode 5428. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionSphereRadiusNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionSphereRadiusNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionSphereRadiusNV<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionSphereRadiusNV<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionSphereRadiusNV;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionSphereRadiusNV<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionLSSPositionsNV`, opcode 5429. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionLSSPositionsNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionLSSPositionsNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionLSSPositionsNV<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionLSSPositionsNV<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionLSSPositionsNV;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionLSSPositionsNV<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionLSSRadiiNV`, opcode 5430. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionLSSRadiiNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionLSSRadiiNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionLSSRadiiNV<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionLSSRadiiNV<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionLSSRadiiNV;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionLSSRadiiNV<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionLSSHitValueNV`, opcode 5431. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionLSSHitValueNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionLSSHitValueNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionLSSHitValueNV<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionLSSHitValueNV<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionLSSHitValueNV;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionLSSHitValueNV<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetSpherePositionNV`, opcode 5432. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetSpherePositionNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetSpherePositionNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetSpherePositionNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetSpherePositionNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetSpherePositionNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetSpherePositionNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetSphereRadiusNV`, opcode 5433. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetSphereRadiusNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetSphereRadiusNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetSphereRadiusNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetSphereRadiusNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetSphereRadiusNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetSphereRadiusNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetLSSPositionsNV`, opcode 5434. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetLSSPositionsNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetLSSPositionsNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetLSSPositionsNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetLSSPositionsNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetLSSPositionsNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetLSSPositionsNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectGetLSSRadiiNV`, opcode 5435. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct HitObjectGetLSSRadiiNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectGetLSSRadiiNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectGetLSSRadiiNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectGetLSSRadiiNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectGetLSSRadiiNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectGetLSSRadiiNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectIsSphereHitNV`, opcode 5436. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct HitObjectIsSphereHitNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectIsSphereHitNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectIsSphereHitNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectIsSphereHitNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectIsSphereHitNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectIsSphereHitNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpHitObjectIsLSSHitNV`, opcode 5437. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct HitObjectIsLSSHitNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HitObjectIsLSSHitNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HitObjectIsLSSHitNV<'a> {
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

    /// The *Hit Object* operand.
    #[inline]
    pub fn hit_object(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for HitObjectIsLSSHitNV<'a> {
    const OPCODE: Opcode = Opcode::HitObjectIsLSSHitNV;
}

impl<'a> sealed::Wrap<'a> for HitObjectIsLSSHitNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryIsSphereHitNV`, opcode 5438. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct RayQueryIsSphereHitNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryIsSphereHitNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryIsSphereHitNV<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryIsSphereHitNV<'a> {
    const OPCODE: Opcode = Opcode::RayQueryIsSphereHitNV;
}

impl<'a> sealed::Wrap<'a> for RayQueryIsSphereHitNV<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryIsLSSHitNV`, opcode 5439. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Copy)]
pub struct RayQueryIsLSSHitNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryIsLSSHitNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryIsLSSHitNV<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryIsLSSHitNV<'a> {
    const OPCODE: Opcode = Opcode::RayQueryIsLSSHitNV;
}

impl<'a> sealed::Wrap<'a> for RayQueryIsLSSHitNV<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUCountLeadingZerosINTEL`, opcode 5585. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct UCountLeadingZerosINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UCountLeadingZerosINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UCountLeadingZerosINTEL<'a> {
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

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UCountLeadingZerosINTEL<'a> {
    const OPCODE: Opcode = Opcode::UCountLeadingZerosINTEL;
}

impl<'a> sealed::Wrap<'a> for UCountLeadingZerosINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUCountTrailingZerosINTEL`, opcode 5586. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct UCountTrailingZerosINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UCountTrailingZerosINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UCountTrailingZerosINTEL<'a> {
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

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UCountTrailingZerosINTEL<'a> {
    const OPCODE: Opcode = Opcode::UCountTrailingZerosINTEL;
}

impl<'a> sealed::Wrap<'a> for UCountTrailingZerosINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAbsISubINTEL`, opcode 5587. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct AbsISubINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AbsISubINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AbsISubINTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AbsISubINTEL<'a> {
    const OPCODE: Opcode = Opcode::AbsISubINTEL;
}

impl<'a> sealed::Wrap<'a> for AbsISubINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAbsUSubINTEL`, opcode 5588. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct AbsUSubINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AbsUSubINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AbsUSubINTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AbsUSubINTEL<'a> {
    const OPCODE: Opcode = Opcode::AbsUSubINTEL;
}

impl<'a> sealed::Wrap<'a> for AbsUSubINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIAddSatINTEL`, opcode 5589. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct IAddSatINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IAddSatINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IAddSatINTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IAddSatINTEL<'a> {
    const OPCODE: Opcode = Opcode::IAddSatINTEL;
}

impl<'a> sealed::Wrap<'a> for IAddSatINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUAddSatINTEL`, opcode 5590. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct UAddSatINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UAddSatINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UAddSatINTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UAddSatINTEL<'a> {
    const OPCODE: Opcode = Opcode::UAddSatINTEL;
}

impl<'a> sealed::Wrap<'a> for UAddSatINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIAverageINTEL`, opcode 5591. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct IAverageINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IAverageINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IAverageINTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IAverageINTEL<'a> {
    const OPCODE: Opcode = Opcode::IAverageINTEL;
}

impl<'a> sealed::Wrap<'a> for IAverageINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUAverageINTEL`, opcode 5592. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct UAverageINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UAverageINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UAverageINTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UAverageINTEL<'a> {
    const OPCODE: Opcode = Opcode::UAverageINTEL;
}

impl<'a> sealed::Wrap<'a> for UAverageINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIAverageRoundedINTEL`, opcode 5593. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct IAverageRoundedINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IAverageRoundedINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IAverageRoundedINTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IAverageRoundedINTEL<'a> {
    const OPCODE: Opcode = Opcode::IAverageRoundedINTEL;
}

impl<'a> sealed::Wrap<'a> for IAverageRoundedINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUAverageRoundedINTEL`, opcode 5594. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct UAverageRoundedINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UAverageRoundedINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UAverageRoundedINTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UAverageRoundedINTEL<'a> {
    const OPCODE: Opcode = Opcode::UAverageRoundedINTEL;
}

impl<'a> sealed::Wrap<'a> for UAverageRoundedINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpISubSatINTEL`, opcode 5595. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct ISubSatINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ISubSatINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ISubSatINTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ISubSatINTEL<'a> {
    const OPCODE: Opcode = Opcode::ISubSatINTEL;
}

impl<'a> sealed::Wrap<'a> for ISubSatINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUSubSatINTEL`, opcode 5596. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct USubSatINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for USubSatINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> USubSatINTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for USubSatINTEL<'a> {
    const OPCODE: Opcode = Opcode::USubSatINTEL;
}

impl<'a> sealed::Wrap<'a> for USubSatINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIMul32x16INTEL`, opcode 5597. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct IMul32x16INTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IMul32x16INTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IMul32x16INTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IMul32x16INTEL<'a> {
    const OPCODE: Opcode = Opcode::IMul32x16INTEL;
}

impl<'a> sealed::Wrap<'a> for IMul32x16INTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUMul32x16INTEL`, opcode 5598. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Copy)]
pub struct UMul32x16INTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMul32x16INTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMul32x16INTEL<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UMul32x16INTEL<'a> {
    const OPCODE: Opcode = Opcode::UMul32x16INTEL;
}

impl<'a> sealed::Wrap<'a> for UMul32x16INTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLoopControlINTEL`, opcode 5887. Capability: `UnstructuredLoopControlsINTEL`. Extension: `SPV_INTEL_unstructured_loop_controls`.
#[derive(Clone, Copy)]
pub struct LoopControlINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LoopControlINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LoopControlINTEL<'a> {
    /// The *Loop Control Parameters* operands.
    #[inline]
    pub fn loop_control_parameters(self) -> &'a [u32] {
        self.0.repeated(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for LoopControlINTEL<'a> {
    const OPCODE: Opcode = Opcode::LoopControlINTEL;
}

impl<'a> sealed::Wrap<'a> for LoopControlINTEL<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetRayTMinKHR`, opcode 6016. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetRayTMinKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetRayTMinKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetRayTMinKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetRayTMinKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetRayTMinKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetRayTMinKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetRayFlagsKHR`, opcode 6017. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetRayFlagsKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetRayFlagsKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetRayFlagsKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetRayFlagsKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetRayFlagsKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetRayFlagsKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionTKHR`, opcode 6018. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionTKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionTKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionTKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionTKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionTKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionTKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionInstanceCustomIndexKHR`, opcode 6019. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionInstanceCustomIndexKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionInstanceCustomIndexKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionInstanceCustomIndexKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionInstanceCustomIndexKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionInstanceCustomIndexKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionInstanceCustomIndexKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionInstanceIdKHR`, opcode 6020. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionInstanceIdKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionInstanceIdKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionInstanceIdKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionInstanceIdKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionInstanceIdKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionInstanceIdKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR`, opcode 6021. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionGeometryIndexKHR`, opcode 6022. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionGeometryIndexKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionGeometryIndexKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionGeometryIndexKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionGeometryIndexKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionGeometryIndexKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionGeometryIndexKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionPrimitiveIndexKHR`, opcode 6023. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionPrimitiveIndexKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionPrimitiveIndexKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionPrimitiveIndexKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionPrimitiveIndexKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionPrimitiveIndexKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionPrimitiveIndexKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionBarycentricsKHR`, opcode 6024. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionBarycentricsKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionBarycentricsKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionBarycentricsKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionBarycentricsKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionBarycentricsKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionBarycentricsKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionFrontFaceKHR`, opcode 6025. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionFrontFaceKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionFrontFaceKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionFrontFaceKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionFrontFaceKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionFrontFaceKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionFrontFaceKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionCandidateAABBOpaqueKHR`, opcode 6026. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionCandidateAABBOpaqueKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionCandidateAABBOpaqueKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionCandidateAABBOpaqueKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionCandidateAABBOpaqueKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionCandidateAABBOpaqueKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionCandidateAABBOpaqueKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionObjectRayDirectionKHR`, opcode 6027. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionObjectRayDirectionKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionObjectRayDirectionKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionObjectRayDirectionKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionObjectRayDirectionKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionObjectRayDirectionKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionObjectRayDirectionKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionObjectRayOriginKHR`, opcode 6028. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionObjectRayOriginKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionObjectRayOriginKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionObjectRayOriginKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionObjectRayOriginKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionObjectRayOriginKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionObjectRayOriginKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetWorldRayDirectionKHR`, opcode 6029. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetWorldRayDirectionKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetWorldRayDirectionKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetWorldRayDirectionKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetWorldRayDirectionKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetWorldRayDirectionKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetWorldRayDirectionKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetWorldRayOriginKHR`, opcode 6030. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetWorldRayOriginKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetWorldRayOriginKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetWorldRayOriginKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetWorldRayOriginKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetWorldRayOriginKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetWorldRayOriginKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionObjectToWorldKHR`, opcode 6031. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionObjectToWorldKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionObjectToWorldKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionObjectToWorldKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionObjectToWorldKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionObjectToWorldKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionObjectToWorldKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRayQueryGetIntersectionWorldToObjectKHR`, opcode 6032. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct RayQueryGetIntersectionWorldToObjectKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RayQueryGetIntersectionWorldToObjectKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RayQueryGetIntersectionWorldToObjectKHR<'a> {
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

    /// The *RayQuery* operand.
    #[inline]
    pub fn ray_query(self) -> Id {
        self.0.id(3)
    }

    /// The *Intersection* operand.
    #[inline]
    pub fn intersection(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RayQueryGetIntersectionWorldToObjectKHR<'a> {
    const OPCODE: Opcode = Opcode::RayQueryGetIntersectionWorldToObjectKHR;
}

impl<'a> sealed::Wrap<'a> for RayQueryGetIntersectionWorldToObjectKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFDot2MixAcc32VALVE`, opcode 6916. Capability: `DotProductFloat16AccFloat32VALVE` or `DotProductBFloat16AccVALVE`.
#[derive(Clone, Copy)]
pub struct FDot2MixAcc32VALVE<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FDot2MixAcc32VALVE<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FDot2MixAcc32VALVE<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The *Accumulator* operand.
    #[inline]
    pub fn accumulator(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FDot2MixAcc32VALVE<'a> {
    const OPCODE: Opcode = Opcode::FDot2MixAcc32VALVE;
}

impl<'a> sealed::Wrap<'a> for FDot2MixAcc32VALVE<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFDot2MixAcc16VALVE`, opcode 6917. Capability: `DotProductFloat16AccFloat16VALVE` or `DotProductBFloat16AccVALVE`.
#[derive(Clone, Copy)]
pub struct FDot2MixAcc16VALVE<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FDot2MixAcc16VALVE<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FDot2MixAcc16VALVE<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The *Accumulator* operand.
    #[inline]
    pub fn accumulator(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FDot2MixAcc16VALVE<'a> {
    const OPCODE: Opcode = Opcode::FDot2MixAcc16VALVE;
}

impl<'a> sealed::Wrap<'a> for FDot2MixAcc16VALVE<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFDot4MixAcc32VALVE`, opcode 6918. Capability: `DotProductFloat8AccFloat32VALVE`.
#[derive(Clone, Copy)]
pub struct FDot4MixAcc32VALVE<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FDot4MixAcc32VALVE<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FDot4MixAcc32VALVE<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The *Accumulator* operand.
    #[inline]
    pub fn accumulator(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FDot4MixAcc32VALVE<'a> {
    const OPCODE: Opcode = Opcode::FDot4MixAcc32VALVE;
}

impl<'a> sealed::Wrap<'a> for FDot4MixAcc32VALVE<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
