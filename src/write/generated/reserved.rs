// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpTraceRayKHR`. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TraceRayKHR(Draft);

impl TraceRayKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::TraceRayKHR, 11);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        accel: Id,
        ray_flags: Id,
        cull_mask: Id,
        sbt_offset: Id,
        sbt_stride: Id,
        miss_index: Id,
        ray_origin: Id,
        ray_tmin: Id,
        ray_direction: Id,
        ray_tmax: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                accel.0,
                ray_flags.0,
                cull_mask.0,
                sbt_offset.0,
                sbt_stride.0,
                miss_index.0,
                ray_origin.0,
                ray_tmin.0,
                ray_direction.0,
                ray_tmax.0,
                payload.0,
            ],
        ))
    }

    /// Sets *Accel*.
    #[inline]
    pub fn with_accel(self, accel: Id) -> Self {
        Self(self.0.with_word(0, accel.0))
    }

    /// Sets *Ray Flags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(1, ray_flags.0))
    }

    /// Sets *Cull Mask*.
    #[inline]
    pub fn with_cull_mask(self, cull_mask: Id) -> Self {
        Self(self.0.with_word(2, cull_mask.0))
    }

    /// Sets *SBT Offset*.
    #[inline]
    pub fn with_sbt_offset(self, sbt_offset: Id) -> Self {
        Self(self.0.with_word(3, sbt_offset.0))
    }

    /// Sets *SBT Stride*.
    #[inline]
    pub fn with_sbt_stride(self, sbt_stride: Id) -> Self {
        Self(self.0.with_word(4, sbt_stride.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(5, miss_index.0))
    }

    /// Sets *Ray Origin*.
    #[inline]
    pub fn with_ray_origin(self, ray_origin: Id) -> Self {
        Self(self.0.with_word(6, ray_origin.0))
    }

    /// Sets *Ray Tmin*.
    #[inline]
    pub fn with_ray_tmin(self, ray_tmin: Id) -> Self {
        Self(self.0.with_word(7, ray_tmin.0))
    }

    /// Sets *Ray Direction*.
    #[inline]
    pub fn with_ray_direction(self, ray_direction: Id) -> Self {
        Self(self.0.with_word(8, ray_direction.0))
    }

    /// Sets *Ray Tmax*.
    #[inline]
    pub fn with_ray_tmax(self, ray_tmax: Id) -> Self {
        Self(self.0.with_word(9, ray_tmax.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(10, payload.0))
    }
}

impl From<op::TraceRayKHR<'_>> for TraceRayKHR {
    #[inline]
    fn from(view: op::TraceRayKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TraceRayKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpExecuteCallableKHR`. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ExecuteCallableKHR(Draft);

impl ExecuteCallableKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::ExecuteCallableKHR, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(sbt_index: Id, callable_data: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[sbt_index.0, callable_data.0]))
    }

    /// Sets *SBT Index*.
    #[inline]
    pub fn with_sbt_index(self, sbt_index: Id) -> Self {
        Self(self.0.with_word(0, sbt_index.0))
    }

    /// Sets *Callable Data*.
    #[inline]
    pub fn with_callable_data(self, callable_data: Id) -> Self {
        Self(self.0.with_word(1, callable_data.0))
    }
}

impl From<op::ExecuteCallableKHR<'_>> for ExecuteCallableKHR {
    #[inline]
    fn from(view: op::ExecuteCallableKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ExecuteCallableKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertUToAccelerationStructureKHR`. Capability: `RayTracingKHR` or `RayQueryKHR`. Extension: `SPV_KHR_ray_tracing` or `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertUToAccelerationStructureKHR(Draft);

impl ConvertUToAccelerationStructureKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertUToAccelerationStructureKHR, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, accel: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, accel.0]))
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

    /// Sets *Accel*.
    #[inline]
    pub fn with_accel(self, accel: Id) -> Self {
        Self(self.0.with_word(2, accel.0))
    }
}

impl From<op::ConvertUToAccelerationStructureKHR<'_>> for ConvertUToAccelerationStructureKHR {
    #[inline]
    fn from(view: op::ConvertUToAccelerationStructureKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertUToAccelerationStructureKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIgnoreIntersectionKHR`. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IgnoreIntersectionKHR(Draft);

impl IgnoreIntersectionKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::IgnoreIntersectionKHR, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::IgnoreIntersectionKHR<'_>> for IgnoreIntersectionKHR {
    #[inline]
    fn from(view: op::IgnoreIntersectionKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IgnoreIntersectionKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTerminateRayKHR`. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TerminateRayKHR(Draft);

impl TerminateRayKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::TerminateRayKHR, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::TerminateRayKHR<'_>> for TerminateRayKHR {
    #[inline]
    fn from(view: op::TerminateRayKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TerminateRayKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryInitializeKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryInitializeKHR(Draft);

impl RayQueryInitializeKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryInitializeKHR, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        ray_query: Id,
        accel: Id,
        ray_flags: Id,
        cull_mask: Id,
        ray_origin: Id,
        ray_t_min: Id,
        ray_direction: Id,
        ray_t_max: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                ray_query.0,
                accel.0,
                ray_flags.0,
                cull_mask.0,
                ray_origin.0,
                ray_t_min.0,
                ray_direction.0,
                ray_t_max.0,
            ],
        ))
    }

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(0, ray_query.0))
    }

    /// Sets *Accel*.
    #[inline]
    pub fn with_accel(self, accel: Id) -> Self {
        Self(self.0.with_word(1, accel.0))
    }

    /// Sets *RayFlags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(2, ray_flags.0))
    }

    /// Sets *CullMask*.
    #[inline]
    pub fn with_cull_mask(self, cull_mask: Id) -> Self {
        Self(self.0.with_word(3, cull_mask.0))
    }

    /// Sets *RayOrigin*.
    #[inline]
    pub fn with_ray_origin(self, ray_origin: Id) -> Self {
        Self(self.0.with_word(4, ray_origin.0))
    }

    /// Sets *RayTMin*.
    #[inline]
    pub fn with_ray_t_min(self, ray_t_min: Id) -> Self {
        Self(self.0.with_word(5, ray_t_min.0))
    }

    /// Sets *RayDirection*.
    #[inline]
    pub fn with_ray_direction(self, ray_direction: Id) -> Self {
        Self(self.0.with_word(6, ray_direction.0))
    }

    /// Sets *RayTMax*.
    #[inline]
    pub fn with_ray_t_max(self, ray_t_max: Id) -> Self {
        Self(self.0.with_word(7, ray_t_max.0))
    }
}

impl From<op::RayQueryInitializeKHR<'_>> for RayQueryInitializeKHR {
    #[inline]
    fn from(view: op::RayQueryInitializeKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryInitializeKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryTerminateKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryTerminateKHR(Draft);

impl RayQueryTerminateKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryTerminateKHR, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(ray_query: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[ray_query.0]))
    }

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(0, ray_query.0))
    }
}

impl From<op::RayQueryTerminateKHR<'_>> for RayQueryTerminateKHR {
    #[inline]
    fn from(view: op::RayQueryTerminateKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryTerminateKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGenerateIntersectionKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGenerateIntersectionKHR(Draft);

impl RayQueryGenerateIntersectionKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGenerateIntersectionKHR, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(ray_query: Id, hit_t: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[ray_query.0, hit_t.0]))
    }

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(0, ray_query.0))
    }

    /// Sets *HitT*.
    #[inline]
    pub fn with_hit_t(self, hit_t: Id) -> Self {
        Self(self.0.with_word(1, hit_t.0))
    }
}

impl From<op::RayQueryGenerateIntersectionKHR<'_>> for RayQueryGenerateIntersectionKHR {
    #[inline]
    fn from(view: op::RayQueryGenerateIntersectionKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGenerateIntersectionKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryConfirmIntersectionKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryConfirmIntersectionKHR(Draft);

impl RayQueryConfirmIntersectionKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryConfirmIntersectionKHR, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(ray_query: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[ray_query.0]))
    }

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(0, ray_query.0))
    }
}

impl From<op::RayQueryConfirmIntersectionKHR<'_>> for RayQueryConfirmIntersectionKHR {
    #[inline]
    fn from(view: op::RayQueryConfirmIntersectionKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryConfirmIntersectionKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryProceedKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryProceedKHR(Draft);

impl RayQueryProceedKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryProceedKHR, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }
}

impl From<op::RayQueryProceedKHR<'_>> for RayQueryProceedKHR {
    #[inline]
    fn from(view: op::RayQueryProceedKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryProceedKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionTypeKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionTypeKHR(Draft);

impl RayQueryGetIntersectionTypeKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionTypeKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionTypeKHR<'_>> for RayQueryGetIntersectionTypeKHR {
    #[inline]
    fn from(view: op::RayQueryGetIntersectionTypeKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionTypeKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFragmentMaskFetchAMD`. Capability: `FragmentMaskAMD`. Extension: `SPV_AMD_shader_fragment_mask`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FragmentMaskFetchAMD(Draft);

impl FragmentMaskFetchAMD {
    const SHAPE: &Shape = &Shape::core(Opcode::FragmentMaskFetchAMD, 4);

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

impl From<op::FragmentMaskFetchAMD<'_>> for FragmentMaskFetchAMD {
    #[inline]
    fn from(view: op::FragmentMaskFetchAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FragmentMaskFetchAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFragmentFetchAMD`. Capability: `FragmentMaskAMD`. Extension: `SPV_AMD_shader_fragment_mask`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FragmentFetchAMD(Draft);

impl FragmentFetchAMD {
    const SHAPE: &Shape = &Shape::core(Opcode::FragmentFetchAMD, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        image: Id,
        coordinate: Id,
        fragment_index: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, image.0, coordinate.0, fragment_index.0],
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

    /// Sets *Fragment Index*.
    #[inline]
    pub fn with_fragment_index(self, fragment_index: Id) -> Self {
        Self(self.0.with_word(4, fragment_index.0))
    }
}

impl From<op::FragmentFetchAMD<'_>> for FragmentFetchAMD {
    #[inline]
    fn from(view: op::FragmentFetchAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FragmentFetchAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReadClockKHR`. Capability: `ShaderClockKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReadClockKHR(Draft);

impl ReadClockKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::ReadClockKHR, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, scope: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, scope.0]))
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

    /// Sets *Scope*.
    #[inline]
    pub fn with_scope(self, scope: Id) -> Self {
        Self(self.0.with_word(2, scope.0))
    }
}

impl From<op::ReadClockKHR<'_>> for ReadClockKHR {
    #[inline]
    fn from(view: op::ReadClockKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReadClockKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAllocateNodePayloadsAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct AllocateNodePayloadsAMDX(Draft);

impl AllocateNodePayloadsAMDX {
    const SHAPE: &Shape = &Shape::core(Opcode::AllocateNodePayloadsAMDX, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        visibility: Id,
        payload_count: Id,
        node_index: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, visibility.0, payload_count.0, node_index.0],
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

    /// Sets *Visibility*.
    #[inline]
    pub fn with_visibility(self, visibility: Id) -> Self {
        Self(self.0.with_word(2, visibility.0))
    }

    /// Sets *Payload Count*.
    #[inline]
    pub fn with_payload_count(self, payload_count: Id) -> Self {
        Self(self.0.with_word(3, payload_count.0))
    }

    /// Sets *Node Index*.
    #[inline]
    pub fn with_node_index(self, node_index: Id) -> Self {
        Self(self.0.with_word(4, node_index.0))
    }
}

impl From<op::AllocateNodePayloadsAMDX<'_>> for AllocateNodePayloadsAMDX {
    #[inline]
    fn from(view: op::AllocateNodePayloadsAMDX<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AllocateNodePayloadsAMDX {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpEnqueueNodePayloadsAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct EnqueueNodePayloadsAMDX(Draft);

impl EnqueueNodePayloadsAMDX {
    const SHAPE: &Shape = &Shape::core(Opcode::EnqueueNodePayloadsAMDX, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(payload_array: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[payload_array.0]))
    }

    /// Sets *Payload Array*.
    #[inline]
    pub fn with_payload_array(self, payload_array: Id) -> Self {
        Self(self.0.with_word(0, payload_array.0))
    }
}

impl From<op::EnqueueNodePayloadsAMDX<'_>> for EnqueueNodePayloadsAMDX {
    #[inline]
    fn from(view: op::EnqueueNodePayloadsAMDX<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for EnqueueNodePayloadsAMDX {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeNodePayloadArrayAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeNodePayloadArrayAMDX(Draft);

impl TypeNodePayloadArrayAMDX {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeNodePayloadArrayAMDX, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, payload_type: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, payload_type.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Payload Type*.
    #[inline]
    pub fn with_payload_type(self, payload_type: Id) -> Self {
        Self(self.0.with_word(1, payload_type.0))
    }
}

impl From<op::TypeNodePayloadArrayAMDX<'_>> for TypeNodePayloadArrayAMDX {
    #[inline]
    fn from(view: op::TypeNodePayloadArrayAMDX<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeNodePayloadArrayAMDX {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFinishWritingNodePayloadAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct FinishWritingNodePayloadAMDX(Draft);

impl FinishWritingNodePayloadAMDX {
    const SHAPE: &Shape = &Shape::core(Opcode::FinishWritingNodePayloadAMDX, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::FinishWritingNodePayloadAMDX<'_>> for FinishWritingNodePayloadAMDX {
    #[inline]
    fn from(view: op::FinishWritingNodePayloadAMDX<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FinishWritingNodePayloadAMDX {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpNodePayloadArrayLengthAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct NodePayloadArrayLengthAMDX(Draft);

impl NodePayloadArrayLengthAMDX {
    const SHAPE: &Shape = &Shape::core(Opcode::NodePayloadArrayLengthAMDX, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload_array: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload_array.0]))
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

    /// Sets *Payload Array*.
    #[inline]
    pub fn with_payload_array(self, payload_array: Id) -> Self {
        Self(self.0.with_word(2, payload_array.0))
    }
}

impl From<op::NodePayloadArrayLengthAMDX<'_>> for NodePayloadArrayLengthAMDX {
    #[inline]
    fn from(view: op::NodePayloadArrayLengthAMDX<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NodePayloadArrayLengthAMDX {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIsNodePayloadValidAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct IsNodePayloadValidAMDX(Draft);

impl IsNodePayloadValidAMDX {
    const SHAPE: &Shape = &Shape::core(Opcode::IsNodePayloadValidAMDX, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload_type: Id, node_index: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload_type.0, node_index.0]))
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

    /// Sets *Payload Type*.
    #[inline]
    pub fn with_payload_type(self, payload_type: Id) -> Self {
        Self(self.0.with_word(2, payload_type.0))
    }

    /// Sets *Node Index*.
    #[inline]
    pub fn with_node_index(self, node_index: Id) -> Self {
        Self(self.0.with_word(3, node_index.0))
    }
}

impl From<op::IsNodePayloadValidAMDX<'_>> for IsNodePayloadValidAMDX {
    #[inline]
    fn from(view: op::IsNodePayloadValidAMDX<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IsNodePayloadValidAMDX {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConstantStringAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantStringAMDX(Draft);

impl ConstantStringAMDX {
    const SHAPE: &Shape = &Shape::core(Opcode::ConstantStringAMDX, 1)
        .then(&[required("literal_string", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, literal_string: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0])).with_literal_string(literal_string)
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Literal String*.
    #[inline]
    pub fn with_literal_string(self, literal_string: impl Text) -> Self {
        Self(self.0.with(1, &literal_string))
    }
}

impl From<op::ConstantStringAMDX<'_>> for ConstantStringAMDX {
    #[inline]
    fn from(view: op::ConstantStringAMDX<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantStringAMDX {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstantStringAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantStringAMDX(Draft);

impl SpecConstantStringAMDX {
    const SHAPE: &Shape = &Shape::core(Opcode::SpecConstantStringAMDX, 1)
        .then(&[required("literal_string", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, literal_string: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0])).with_literal_string(literal_string)
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Literal String*.
    #[inline]
    pub fn with_literal_string(self, literal_string: impl Text) -> Self {
        Self(self.0.with(1, &literal_string))
    }
}

impl From<op::SpecConstantStringAMDX<'_>> for SpecConstantStringAMDX {
    #[inline]
    fn from(view: op::SpecConstantStringAMDX<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantStringAMDX {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectRecordHitMotionNV`. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectRecordHitMotionNV(Draft);

impl HitObjectRecordHitMotionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectRecordHitMotionNV, 14);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        acceleration_structure: Id,
        instance_id: Id,
        primitive_id: Id,
        geometry_index: Id,
        hit_kind: Id,
        sbt_record_offset: Id,
        sbt_record_stride: Id,
        origin: Id,
        t_min: Id,
        direction: Id,
        t_max: Id,
        current_time: Id,
        hit_object_attributes: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                acceleration_structure.0,
                instance_id.0,
                primitive_id.0,
                geometry_index.0,
                hit_kind.0,
                sbt_record_offset.0,
                sbt_record_stride.0,
                origin.0,
                t_min.0,
                direction.0,
                t_max.0,
                current_time.0,
                hit_object_attributes.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Acceleration Structure*.
    #[inline]
    pub fn with_acceleration_structure(self, acceleration_structure: Id) -> Self {
        Self(self.0.with_word(1, acceleration_structure.0))
    }

    /// Sets *InstanceId*.
    #[inline]
    pub fn with_instance_id(self, instance_id: Id) -> Self {
        Self(self.0.with_word(2, instance_id.0))
    }

    /// Sets *PrimitiveId*.
    #[inline]
    pub fn with_primitive_id(self, primitive_id: Id) -> Self {
        Self(self.0.with_word(3, primitive_id.0))
    }

    /// Sets *GeometryIndex*.
    #[inline]
    pub fn with_geometry_index(self, geometry_index: Id) -> Self {
        Self(self.0.with_word(4, geometry_index.0))
    }

    /// Sets *Hit Kind*.
    #[inline]
    pub fn with_hit_kind(self, hit_kind: Id) -> Self {
        Self(self.0.with_word(5, hit_kind.0))
    }

    /// Sets *SBT Record Offset*.
    #[inline]
    pub fn with_sbt_record_offset(self, sbt_record_offset: Id) -> Self {
        Self(self.0.with_word(6, sbt_record_offset.0))
    }

    /// Sets *SBT Record Stride*.
    #[inline]
    pub fn with_sbt_record_stride(self, sbt_record_stride: Id) -> Self {
        Self(self.0.with_word(7, sbt_record_stride.0))
    }

    /// Sets *Origin*.
    #[inline]
    pub fn with_origin(self, origin: Id) -> Self {
        Self(self.0.with_word(8, origin.0))
    }

    /// Sets *TMin*.
    #[inline]
    pub fn with_t_min(self, t_min: Id) -> Self {
        Self(self.0.with_word(9, t_min.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(10, direction.0))
    }

    /// Sets *TMax*.
    #[inline]
    pub fn with_t_max(self, t_max: Id) -> Self {
        Self(self.0.with_word(11, t_max.0))
    }

    /// Sets *Current Time*.
    #[inline]
    pub fn with_current_time(self, current_time: Id) -> Self {
        Self(self.0.with_word(12, current_time.0))
    }

    /// Sets *HitObject Attributes*.
    #[inline]
    pub fn with_hit_object_attributes(self, hit_object_attributes: Id) -> Self {
        Self(self.0.with_word(13, hit_object_attributes.0))
    }
}

impl From<op::HitObjectRecordHitMotionNV<'_>> for HitObjectRecordHitMotionNV {
    #[inline]
    fn from(view: op::HitObjectRecordHitMotionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectRecordHitMotionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectRecordHitWithIndexMotionNV`. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectRecordHitWithIndexMotionNV(Draft);

impl HitObjectRecordHitWithIndexMotionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectRecordHitWithIndexMotionNV, 13);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        acceleration_structure: Id,
        instance_id: Id,
        primitive_id: Id,
        geometry_index: Id,
        hit_kind: Id,
        sbt_record_index: Id,
        origin: Id,
        t_min: Id,
        direction: Id,
        t_max: Id,
        current_time: Id,
        hit_object_attributes: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                acceleration_structure.0,
                instance_id.0,
                primitive_id.0,
                geometry_index.0,
                hit_kind.0,
                sbt_record_index.0,
                origin.0,
                t_min.0,
                direction.0,
                t_max.0,
                current_time.0,
                hit_object_attributes.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Acceleration Structure*.
    #[inline]
    pub fn with_acceleration_structure(self, acceleration_structure: Id) -> Self {
        Self(self.0.with_word(1, acceleration_structure.0))
    }

    /// Sets *InstanceId*.
    #[inline]
    pub fn with_instance_id(self, instance_id: Id) -> Self {
        Self(self.0.with_word(2, instance_id.0))
    }

    /// Sets *PrimitiveId*.
    #[inline]
    pub fn with_primitive_id(self, primitive_id: Id) -> Self {
        Self(self.0.with_word(3, primitive_id.0))
    }

    /// Sets *GeometryIndex*.
    #[inline]
    pub fn with_geometry_index(self, geometry_index: Id) -> Self {
        Self(self.0.with_word(4, geometry_index.0))
    }

    /// Sets *Hit Kind*.
    #[inline]
    pub fn with_hit_kind(self, hit_kind: Id) -> Self {
        Self(self.0.with_word(5, hit_kind.0))
    }

    /// Sets *SBT Record Index*.
    #[inline]
    pub fn with_sbt_record_index(self, sbt_record_index: Id) -> Self {
        Self(self.0.with_word(6, sbt_record_index.0))
    }

    /// Sets *Origin*.
    #[inline]
    pub fn with_origin(self, origin: Id) -> Self {
        Self(self.0.with_word(7, origin.0))
    }

    /// Sets *TMin*.
    #[inline]
    pub fn with_t_min(self, t_min: Id) -> Self {
        Self(self.0.with_word(8, t_min.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(9, direction.0))
    }

    /// Sets *TMax*.
    #[inline]
    pub fn with_t_max(self, t_max: Id) -> Self {
        Self(self.0.with_word(10, t_max.0))
    }

    /// Sets *Current Time*.
    #[inline]
    pub fn with_current_time(self, current_time: Id) -> Self {
        Self(self.0.with_word(11, current_time.0))
    }

    /// Sets *HitObject Attributes*.
    #[inline]
    pub fn with_hit_object_attributes(self, hit_object_attributes: Id) -> Self {
        Self(self.0.with_word(12, hit_object_attributes.0))
    }
}

impl From<op::HitObjectRecordHitWithIndexMotionNV<'_>> for HitObjectRecordHitWithIndexMotionNV {
    #[inline]
    fn from(view: op::HitObjectRecordHitWithIndexMotionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectRecordHitWithIndexMotionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectRecordMissMotionNV`. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectRecordMissMotionNV(Draft);

impl HitObjectRecordMissMotionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectRecordMissMotionNV, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        sbt_index: Id,
        origin: Id,
        t_min: Id,
        direction: Id,
        t_max: Id,
        current_time: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[hit_object.0, sbt_index.0, origin.0, t_min.0, direction.0, t_max.0, current_time.0],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *SBT Index*.
    #[inline]
    pub fn with_sbt_index(self, sbt_index: Id) -> Self {
        Self(self.0.with_word(1, sbt_index.0))
    }

    /// Sets *Origin*.
    #[inline]
    pub fn with_origin(self, origin: Id) -> Self {
        Self(self.0.with_word(2, origin.0))
    }

    /// Sets *TMin*.
    #[inline]
    pub fn with_t_min(self, t_min: Id) -> Self {
        Self(self.0.with_word(3, t_min.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(4, direction.0))
    }

    /// Sets *TMax*.
    #[inline]
    pub fn with_t_max(self, t_max: Id) -> Self {
        Self(self.0.with_word(5, t_max.0))
    }

    /// Sets *Current Time*.
    #[inline]
    pub fn with_current_time(self, current_time: Id) -> Self {
        Self(self.0.with_word(6, current_time.0))
    }
}

impl From<op::HitObjectRecordMissMotionNV<'_>> for HitObjectRecordMissMotionNV {
    #[inline]
    fn from(view: op::HitObjectRecordMissMotionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectRecordMissMotionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetWorldToObjectNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetWorldToObjectNV(Draft);

impl HitObjectGetWorldToObjectNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetWorldToObjectNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetWorldToObjectNV<'_>> for HitObjectGetWorldToObjectNV {
    #[inline]
    fn from(view: op::HitObjectGetWorldToObjectNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetWorldToObjectNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetObjectToWorldNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetObjectToWorldNV(Draft);

impl HitObjectGetObjectToWorldNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetObjectToWorldNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetObjectToWorldNV<'_>> for HitObjectGetObjectToWorldNV {
    #[inline]
    fn from(view: op::HitObjectGetObjectToWorldNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetObjectToWorldNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetObjectRayDirectionNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetObjectRayDirectionNV(Draft);

impl HitObjectGetObjectRayDirectionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetObjectRayDirectionNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetObjectRayDirectionNV<'_>> for HitObjectGetObjectRayDirectionNV {
    #[inline]
    fn from(view: op::HitObjectGetObjectRayDirectionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetObjectRayDirectionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetObjectRayOriginNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetObjectRayOriginNV(Draft);

impl HitObjectGetObjectRayOriginNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetObjectRayOriginNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetObjectRayOriginNV<'_>> for HitObjectGetObjectRayOriginNV {
    #[inline]
    fn from(view: op::HitObjectGetObjectRayOriginNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetObjectRayOriginNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectTraceRayMotionNV`. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectTraceRayMotionNV(Draft);

impl HitObjectTraceRayMotionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectTraceRayMotionNV, 13);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        acceleration_structure: Id,
        ray_flags: Id,
        cullmask: Id,
        sbt_record_offset: Id,
        sbt_record_stride: Id,
        miss_index: Id,
        origin: Id,
        t_min: Id,
        direction: Id,
        t_max: Id,
        time: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                acceleration_structure.0,
                ray_flags.0,
                cullmask.0,
                sbt_record_offset.0,
                sbt_record_stride.0,
                miss_index.0,
                origin.0,
                t_min.0,
                direction.0,
                t_max.0,
                time.0,
                payload.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Acceleration Structure*.
    #[inline]
    pub fn with_acceleration_structure(self, acceleration_structure: Id) -> Self {
        Self(self.0.with_word(1, acceleration_structure.0))
    }

    /// Sets *RayFlags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(2, ray_flags.0))
    }

    /// Sets *Cullmask*.
    #[inline]
    pub fn with_cullmask(self, cullmask: Id) -> Self {
        Self(self.0.with_word(3, cullmask.0))
    }

    /// Sets *SBT Record Offset*.
    #[inline]
    pub fn with_sbt_record_offset(self, sbt_record_offset: Id) -> Self {
        Self(self.0.with_word(4, sbt_record_offset.0))
    }

    /// Sets *SBT Record Stride*.
    #[inline]
    pub fn with_sbt_record_stride(self, sbt_record_stride: Id) -> Self {
        Self(self.0.with_word(5, sbt_record_stride.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(6, miss_index.0))
    }

    /// Sets *Origin*.
    #[inline]
    pub fn with_origin(self, origin: Id) -> Self {
        Self(self.0.with_word(7, origin.0))
    }

    /// Sets *TMin*.
    #[inline]
    pub fn with_t_min(self, t_min: Id) -> Self {
        Self(self.0.with_word(8, t_min.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(9, direction.0))
    }

    /// Sets *TMax*.
    #[inline]
    pub fn with_t_max(self, t_max: Id) -> Self {
        Self(self.0.with_word(10, t_max.0))
    }

    /// Sets *Time*.
    #[inline]
    pub fn with_time(self, time: Id) -> Self {
        Self(self.0.with_word(11, time.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(12, payload.0))
    }
}

impl From<op::HitObjectTraceRayMotionNV<'_>> for HitObjectTraceRayMotionNV {
    #[inline]
    fn from(view: op::HitObjectTraceRayMotionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectTraceRayMotionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetShaderRecordBufferHandleNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetShaderRecordBufferHandleNV(Draft);

impl HitObjectGetShaderRecordBufferHandleNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetShaderRecordBufferHandleNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetShaderRecordBufferHandleNV<'_>>
    for HitObjectGetShaderRecordBufferHandleNV
{
    #[inline]
    fn from(view: op::HitObjectGetShaderRecordBufferHandleNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetShaderRecordBufferHandleNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetShaderBindingTableRecordIndexNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetShaderBindingTableRecordIndexNV(Draft);

impl HitObjectGetShaderBindingTableRecordIndexNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetShaderBindingTableRecordIndexNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetShaderBindingTableRecordIndexNV<'_>>
    for HitObjectGetShaderBindingTableRecordIndexNV
{
    #[inline]
    fn from(view: op::HitObjectGetShaderBindingTableRecordIndexNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetShaderBindingTableRecordIndexNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectRecordEmptyNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectRecordEmptyNV(Draft);

impl HitObjectRecordEmptyNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectRecordEmptyNV, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hit_object.0]))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }
}

impl From<op::HitObjectRecordEmptyNV<'_>> for HitObjectRecordEmptyNV {
    #[inline]
    fn from(view: op::HitObjectRecordEmptyNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectRecordEmptyNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectTraceRayNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectTraceRayNV(Draft);

impl HitObjectTraceRayNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectTraceRayNV, 12);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        acceleration_structure: Id,
        ray_flags: Id,
        cullmask: Id,
        sbt_record_offset: Id,
        sbt_record_stride: Id,
        miss_index: Id,
        origin: Id,
        t_min: Id,
        direction: Id,
        t_max: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                acceleration_structure.0,
                ray_flags.0,
                cullmask.0,
                sbt_record_offset.0,
                sbt_record_stride.0,
                miss_index.0,
                origin.0,
                t_min.0,
                direction.0,
                t_max.0,
                payload.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Acceleration Structure*.
    #[inline]
    pub fn with_acceleration_structure(self, acceleration_structure: Id) -> Self {
        Self(self.0.with_word(1, acceleration_structure.0))
    }

    /// Sets *RayFlags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(2, ray_flags.0))
    }

    /// Sets *Cullmask*.
    #[inline]
    pub fn with_cullmask(self, cullmask: Id) -> Self {
        Self(self.0.with_word(3, cullmask.0))
    }

    /// Sets *SBT Record Offset*.
    #[inline]
    pub fn with_sbt_record_offset(self, sbt_record_offset: Id) -> Self {
        Self(self.0.with_word(4, sbt_record_offset.0))
    }

    /// Sets *SBT Record Stride*.
    #[inline]
    pub fn with_sbt_record_stride(self, sbt_record_stride: Id) -> Self {
        Self(self.0.with_word(5, sbt_record_stride.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(6, miss_index.0))
    }

    /// Sets *Origin*.
    #[inline]
    pub fn with_origin(self, origin: Id) -> Self {
        Self(self.0.with_word(7, origin.0))
    }

    /// Sets *TMin*.
    #[inline]
    pub fn with_t_min(self, t_min: Id) -> Self {
        Self(self.0.with_word(8, t_min.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(9, direction.0))
    }

    /// Sets *TMax*.
    #[inline]
    pub fn with_t_max(self, t_max: Id) -> Self {
        Self(self.0.with_word(10, t_max.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(11, payload.0))
    }
}

impl From<op::HitObjectTraceRayNV<'_>> for HitObjectTraceRayNV {
    #[inline]
    fn from(view: op::HitObjectTraceRayNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectTraceRayNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectRecordHitNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectRecordHitNV(Draft);

impl HitObjectRecordHitNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectRecordHitNV, 13);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        acceleration_structure: Id,
        instance_id: Id,
        primitive_id: Id,
        geometry_index: Id,
        hit_kind: Id,
        sbt_record_offset: Id,
        sbt_record_stride: Id,
        origin: Id,
        t_min: Id,
        direction: Id,
        t_max: Id,
        hit_object_attributes: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                acceleration_structure.0,
                instance_id.0,
                primitive_id.0,
                geometry_index.0,
                hit_kind.0,
                sbt_record_offset.0,
                sbt_record_stride.0,
                origin.0,
                t_min.0,
                direction.0,
                t_max.0,
                hit_object_attributes.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Acceleration Structure*.
    #[inline]
    pub fn with_acceleration_structure(self, acceleration_structure: Id) -> Self {
        Self(self.0.with_word(1, acceleration_structure.0))
    }

    /// Sets *InstanceId*.
    #[inline]
    pub fn with_instance_id(self, instance_id: Id) -> Self {
        Self(self.0.with_word(2, instance_id.0))
    }

    /// Sets *PrimitiveId*.
    #[inline]
    pub fn with_primitive_id(self, primitive_id: Id) -> Self {
        Self(self.0.with_word(3, primitive_id.0))
    }

    /// Sets *GeometryIndex*.
    #[inline]
    pub fn with_geometry_index(self, geometry_index: Id) -> Self {
        Self(self.0.with_word(4, geometry_index.0))
    }

    /// Sets *Hit Kind*.
    #[inline]
    pub fn with_hit_kind(self, hit_kind: Id) -> Self {
        Self(self.0.with_word(5, hit_kind.0))
    }

    /// Sets *SBT Record Offset*.
    #[inline]
    pub fn with_sbt_record_offset(self, sbt_record_offset: Id) -> Self {
        Self(self.0.with_word(6, sbt_record_offset.0))
    }

    /// Sets *SBT Record Stride*.
    #[inline]
    pub fn with_sbt_record_stride(self, sbt_record_stride: Id) -> Self {
        Self(self.0.with_word(7, sbt_record_stride.0))
    }

    /// Sets *Origin*.
    #[inline]
    pub fn with_origin(self, origin: Id) -> Self {
        Self(self.0.with_word(8, origin.0))
    }

    /// Sets *TMin*.
    #[inline]
    pub fn with_t_min(self, t_min: Id) -> Self {
        Self(self.0.with_word(9, t_min.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(10, direction.0))
    }

    /// Sets *TMax*.
    #[inline]
    pub fn with_t_max(self, t_max: Id) -> Self {
        Self(self.0.with_word(11, t_max.0))
    }

    /// Sets *HitObject Attributes*.
    #[inline]
    pub fn with_hit_object_attributes(self, hit_object_attributes: Id) -> Self {
        Self(self.0.with_word(12, hit_object_attributes.0))
    }
}

impl From<op::HitObjectRecordHitNV<'_>> for HitObjectRecordHitNV {
    #[inline]
    fn from(view: op::HitObjectRecordHitNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectRecordHitNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectRecordHitWithIndexNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectRecordHitWithIndexNV(Draft);

impl HitObjectRecordHitWithIndexNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectRecordHitWithIndexNV, 12);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        acceleration_structure: Id,
        instance_id: Id,
        primitive_id: Id,
        geometry_index: Id,
        hit_kind: Id,
        sbt_record_index: Id,
        origin: Id,
        t_min: Id,
        direction: Id,
        t_max: Id,
        hit_object_attributes: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                acceleration_structure.0,
                instance_id.0,
                primitive_id.0,
                geometry_index.0,
                hit_kind.0,
                sbt_record_index.0,
                origin.0,
                t_min.0,
                direction.0,
                t_max.0,
                hit_object_attributes.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Acceleration Structure*.
    #[inline]
    pub fn with_acceleration_structure(self, acceleration_structure: Id) -> Self {
        Self(self.0.with_word(1, acceleration_structure.0))
    }

    /// Sets *InstanceId*.
    #[inline]
    pub fn with_instance_id(self, instance_id: Id) -> Self {
        Self(self.0.with_word(2, instance_id.0))
    }

    /// Sets *PrimitiveId*.
    #[inline]
    pub fn with_primitive_id(self, primitive_id: Id) -> Self {
        Self(self.0.with_word(3, primitive_id.0))
    }

    /// Sets *GeometryIndex*.
    #[inline]
    pub fn with_geometry_index(self, geometry_index: Id) -> Self {
        Self(self.0.with_word(4, geometry_index.0))
    }

    /// Sets *Hit Kind*.
    #[inline]
    pub fn with_hit_kind(self, hit_kind: Id) -> Self {
        Self(self.0.with_word(5, hit_kind.0))
    }

    /// Sets *SBT Record Index*.
    #[inline]
    pub fn with_sbt_record_index(self, sbt_record_index: Id) -> Self {
        Self(self.0.with_word(6, sbt_record_index.0))
    }

    /// Sets *Origin*.
    #[inline]
    pub fn with_origin(self, origin: Id) -> Self {
        Self(self.0.with_word(7, origin.0))
    }

    /// Sets *TMin*.
    #[inline]
    pub fn with_t_min(self, t_min: Id) -> Self {
        Self(self.0.with_word(8, t_min.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(9, direction.0))
    }

    /// Sets *TMax*.
    #[inline]
    pub fn with_t_max(self, t_max: Id) -> Self {
        Self(self.0.with_word(10, t_max.0))
    }

    /// Sets *HitObject Attributes*.
    #[inline]
    pub fn with_hit_object_attributes(self, hit_object_attributes: Id) -> Self {
        Self(self.0.with_word(11, hit_object_attributes.0))
    }
}

impl From<op::HitObjectRecordHitWithIndexNV<'_>> for HitObjectRecordHitWithIndexNV {
    #[inline]
    fn from(view: op::HitObjectRecordHitWithIndexNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectRecordHitWithIndexNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectRecordMissNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectRecordMissNV(Draft);

impl HitObjectRecordMissNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectRecordMissNV, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        sbt_index: Id,
        origin: Id,
        t_min: Id,
        direction: Id,
        t_max: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[hit_object.0, sbt_index.0, origin.0, t_min.0, direction.0, t_max.0],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *SBT Index*.
    #[inline]
    pub fn with_sbt_index(self, sbt_index: Id) -> Self {
        Self(self.0.with_word(1, sbt_index.0))
    }

    /// Sets *Origin*.
    #[inline]
    pub fn with_origin(self, origin: Id) -> Self {
        Self(self.0.with_word(2, origin.0))
    }

    /// Sets *TMin*.
    #[inline]
    pub fn with_t_min(self, t_min: Id) -> Self {
        Self(self.0.with_word(3, t_min.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(4, direction.0))
    }

    /// Sets *TMax*.
    #[inline]
    pub fn with_t_max(self, t_max: Id) -> Self {
        Self(self.0.with_word(5, t_max.0))
    }
}

impl From<op::HitObjectRecordMissNV<'_>> for HitObjectRecordMissNV {
    #[inline]
    fn from(view: op::HitObjectRecordMissNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectRecordMissNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectExecuteShaderNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectExecuteShaderNV(Draft);

impl HitObjectExecuteShaderNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectExecuteShaderNV, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hit_object: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hit_object.0, payload.0]))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(1, payload.0))
    }
}

impl From<op::HitObjectExecuteShaderNV<'_>> for HitObjectExecuteShaderNV {
    #[inline]
    fn from(view: op::HitObjectExecuteShaderNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectExecuteShaderNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetCurrentTimeNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetCurrentTimeNV(Draft);

impl HitObjectGetCurrentTimeNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetCurrentTimeNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetCurrentTimeNV<'_>> for HitObjectGetCurrentTimeNV {
    #[inline]
    fn from(view: op::HitObjectGetCurrentTimeNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetCurrentTimeNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetAttributesNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetAttributesNV(Draft);

impl HitObjectGetAttributesNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetAttributesNV, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hit_object: Id, hit_object_attribute: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hit_object.0, hit_object_attribute.0]))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Hit Object Attribute*.
    #[inline]
    pub fn with_hit_object_attribute(self, hit_object_attribute: Id) -> Self {
        Self(self.0.with_word(1, hit_object_attribute.0))
    }
}

impl From<op::HitObjectGetAttributesNV<'_>> for HitObjectGetAttributesNV {
    #[inline]
    fn from(view: op::HitObjectGetAttributesNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetAttributesNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetHitKindNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetHitKindNV(Draft);

impl HitObjectGetHitKindNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetHitKindNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetHitKindNV<'_>> for HitObjectGetHitKindNV {
    #[inline]
    fn from(view: op::HitObjectGetHitKindNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetHitKindNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetPrimitiveIndexNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetPrimitiveIndexNV(Draft);

impl HitObjectGetPrimitiveIndexNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetPrimitiveIndexNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetPrimitiveIndexNV<'_>> for HitObjectGetPrimitiveIndexNV {
    #[inline]
    fn from(view: op::HitObjectGetPrimitiveIndexNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetPrimitiveIndexNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetGeometryIndexNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetGeometryIndexNV(Draft);

impl HitObjectGetGeometryIndexNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetGeometryIndexNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetGeometryIndexNV<'_>> for HitObjectGetGeometryIndexNV {
    #[inline]
    fn from(view: op::HitObjectGetGeometryIndexNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetGeometryIndexNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetInstanceIdNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetInstanceIdNV(Draft);

impl HitObjectGetInstanceIdNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetInstanceIdNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetInstanceIdNV<'_>> for HitObjectGetInstanceIdNV {
    #[inline]
    fn from(view: op::HitObjectGetInstanceIdNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetInstanceIdNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetInstanceCustomIndexNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetInstanceCustomIndexNV(Draft);

impl HitObjectGetInstanceCustomIndexNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetInstanceCustomIndexNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetInstanceCustomIndexNV<'_>> for HitObjectGetInstanceCustomIndexNV {
    #[inline]
    fn from(view: op::HitObjectGetInstanceCustomIndexNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetInstanceCustomIndexNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetWorldRayDirectionNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetWorldRayDirectionNV(Draft);

impl HitObjectGetWorldRayDirectionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetWorldRayDirectionNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetWorldRayDirectionNV<'_>> for HitObjectGetWorldRayDirectionNV {
    #[inline]
    fn from(view: op::HitObjectGetWorldRayDirectionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetWorldRayDirectionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetWorldRayOriginNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetWorldRayOriginNV(Draft);

impl HitObjectGetWorldRayOriginNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetWorldRayOriginNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetWorldRayOriginNV<'_>> for HitObjectGetWorldRayOriginNV {
    #[inline]
    fn from(view: op::HitObjectGetWorldRayOriginNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetWorldRayOriginNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetRayTMaxNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetRayTMaxNV(Draft);

impl HitObjectGetRayTMaxNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetRayTMaxNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetRayTMaxNV<'_>> for HitObjectGetRayTMaxNV {
    #[inline]
    fn from(view: op::HitObjectGetRayTMaxNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetRayTMaxNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetRayTMinNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetRayTMinNV(Draft);

impl HitObjectGetRayTMinNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetRayTMinNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetRayTMinNV<'_>> for HitObjectGetRayTMinNV {
    #[inline]
    fn from(view: op::HitObjectGetRayTMinNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetRayTMinNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectIsEmptyNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectIsEmptyNV(Draft);

impl HitObjectIsEmptyNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectIsEmptyNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectIsEmptyNV<'_>> for HitObjectIsEmptyNV {
    #[inline]
    fn from(view: op::HitObjectIsEmptyNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectIsEmptyNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectIsHitNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectIsHitNV(Draft);

impl HitObjectIsHitNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectIsHitNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectIsHitNV<'_>> for HitObjectIsHitNV {
    #[inline]
    fn from(view: op::HitObjectIsHitNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectIsHitNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectIsMissNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectIsMissNV(Draft);

impl HitObjectIsMissNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectIsMissNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectIsMissNV<'_>> for HitObjectIsMissNV {
    #[inline]
    fn from(view: op::HitObjectIsMissNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectIsMissNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReorderThreadWithHitObjectNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReorderThreadWithHitObjectNV(Draft);

impl ReorderThreadWithHitObjectNV {
    const SHAPE: &Shape = &Shape::core(Opcode::ReorderThreadWithHitObjectNV, 1)
        .then(&[optional("hint", Extent::Word), optional("bits", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hit_object.0]))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Hint*.
    #[inline]
    pub fn with_hint(self, hint: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(1, &hint.into()))
    }

    /// Sets *Bits*.
    #[inline]
    pub fn with_bits(self, bits: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(2, &bits.into()))
    }
}

impl From<op::ReorderThreadWithHitObjectNV<'_>> for ReorderThreadWithHitObjectNV {
    #[inline]
    fn from(view: op::ReorderThreadWithHitObjectNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReorderThreadWithHitObjectNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReorderThreadWithHintNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReorderThreadWithHintNV(Draft);

impl ReorderThreadWithHintNV {
    const SHAPE: &Shape = &Shape::core(Opcode::ReorderThreadWithHintNV, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hint: Id, bits: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hint.0, bits.0]))
    }

    /// Sets *Hint*.
    #[inline]
    pub fn with_hint(self, hint: Id) -> Self {
        Self(self.0.with_word(0, hint.0))
    }

    /// Sets *Bits*.
    #[inline]
    pub fn with_bits(self, bits: Id) -> Self {
        Self(self.0.with_word(1, bits.0))
    }
}

impl From<op::ReorderThreadWithHintNV<'_>> for ReorderThreadWithHintNV {
    #[inline]
    fn from(view: op::ReorderThreadWithHintNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReorderThreadWithHintNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeVectorMatrixMulNV`. Capability: `CooperativeVectorNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeVectorMatrixMulNV(Draft);

impl CooperativeVectorMatrixMulNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeVectorMatrixMulNV, 11).then(&[
        optional("matrix_stride", Extent::Word),
        optional("cooperative_matrix_operands", Extent::Word),
    ]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        input_interpretation: Id,
        matrix: Id,
        matrix_offset: Id,
        matrix_interpretation: Id,
        m: Id,
        k: Id,
        memory_layout: Id,
        transpose: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                input.0,
                input_interpretation.0,
                matrix.0,
                matrix_offset.0,
                matrix_interpretation.0,
                m.0,
                k.0,
                memory_layout.0,
                transpose.0,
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *InputInterpretation*.
    #[inline]
    pub fn with_input_interpretation(self, input_interpretation: Id) -> Self {
        Self(self.0.with_word(3, input_interpretation.0))
    }

    /// Sets *Matrix*.
    #[inline]
    pub fn with_matrix(self, matrix: Id) -> Self {
        Self(self.0.with_word(4, matrix.0))
    }

    /// Sets *MatrixOffset*.
    #[inline]
    pub fn with_matrix_offset(self, matrix_offset: Id) -> Self {
        Self(self.0.with_word(5, matrix_offset.0))
    }

    /// Sets *MatrixInterpretation*.
    #[inline]
    pub fn with_matrix_interpretation(self, matrix_interpretation: Id) -> Self {
        Self(self.0.with_word(6, matrix_interpretation.0))
    }

    /// Sets *M*.
    #[inline]
    pub fn with_m(self, m: Id) -> Self {
        Self(self.0.with_word(7, m.0))
    }

    /// Sets *K*.
    #[inline]
    pub fn with_k(self, k: Id) -> Self {
        Self(self.0.with_word(8, k.0))
    }

    /// Sets *MemoryLayout*.
    #[inline]
    pub fn with_memory_layout(self, memory_layout: Id) -> Self {
        Self(self.0.with_word(9, memory_layout.0))
    }

    /// Sets *Transpose*.
    #[inline]
    pub fn with_transpose(self, transpose: Id) -> Self {
        Self(self.0.with_word(10, transpose.0))
    }

    /// Sets *MatrixStride*.
    #[inline]
    pub fn with_matrix_stride(self, matrix_stride: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(11, &matrix_stride.into()))
    }

    /// Sets *CooperativeMatrixOperands*.
    #[inline]
    pub fn with_cooperative_matrix_operands(
        self,
        cooperative_matrix_operands: impl Into<Option<crate::enums::CooperativeMatrixOperands>>,
    ) -> Self {
        Self(self.0.with(12, &cooperative_matrix_operands.into()))
    }
}

impl From<op::CooperativeVectorMatrixMulNV<'_>> for CooperativeVectorMatrixMulNV {
    #[inline]
    fn from(view: op::CooperativeVectorMatrixMulNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeVectorMatrixMulNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeVectorOuterProductAccumulateNV`. Capability: `CooperativeVectorTrainingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeVectorOuterProductAccumulateNV(Draft);

impl CooperativeVectorOuterProductAccumulateNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeVectorOuterProductAccumulateNV, 6)
        .then(&[optional("matrix_stride", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        pointer: Id,
        offset: Id,
        a: Id,
        b: Id,
        memory_layout: Id,
        matrix_interpretation: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[pointer.0, offset.0, a.0, b.0, memory_layout.0, matrix_interpretation.0],
        ))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(1, offset.0))
    }

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(3, b.0))
    }

    /// Sets *MemoryLayout*.
    #[inline]
    pub fn with_memory_layout(self, memory_layout: Id) -> Self {
        Self(self.0.with_word(4, memory_layout.0))
    }

    /// Sets *MatrixInterpretation*.
    #[inline]
    pub fn with_matrix_interpretation(self, matrix_interpretation: Id) -> Self {
        Self(self.0.with_word(5, matrix_interpretation.0))
    }

    /// Sets *MatrixStride*.
    #[inline]
    pub fn with_matrix_stride(self, matrix_stride: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(6, &matrix_stride.into()))
    }
}

impl From<op::CooperativeVectorOuterProductAccumulateNV<'_>>
    for CooperativeVectorOuterProductAccumulateNV
{
    #[inline]
    fn from(view: op::CooperativeVectorOuterProductAccumulateNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeVectorOuterProductAccumulateNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeVectorReduceSumAccumulateNV`. Capability: `CooperativeVectorTrainingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeVectorReduceSumAccumulateNV(Draft);

impl CooperativeVectorReduceSumAccumulateNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeVectorReduceSumAccumulateNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer: Id, offset: Id, v: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer.0, offset.0, v.0]))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(1, offset.0))
    }

    /// Sets *V*.
    #[inline]
    pub fn with_v(self, v: Id) -> Self {
        Self(self.0.with_word(2, v.0))
    }
}

impl From<op::CooperativeVectorReduceSumAccumulateNV<'_>>
    for CooperativeVectorReduceSumAccumulateNV
{
    #[inline]
    fn from(view: op::CooperativeVectorReduceSumAccumulateNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeVectorReduceSumAccumulateNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeVectorMatrixMulAddNV`. Capability: `CooperativeVectorNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeVectorMatrixMulAddNV(Draft);

impl CooperativeVectorMatrixMulAddNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeVectorMatrixMulAddNV, 14).then(&[
        optional("matrix_stride", Extent::Word),
        optional("cooperative_matrix_operands", Extent::Word),
    ]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        input_interpretation: Id,
        matrix: Id,
        matrix_offset: Id,
        matrix_interpretation: Id,
        bias: Id,
        bias_offset: Id,
        bias_interpretation: Id,
        m: Id,
        k: Id,
        memory_layout: Id,
        transpose: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                input.0,
                input_interpretation.0,
                matrix.0,
                matrix_offset.0,
                matrix_interpretation.0,
                bias.0,
                bias_offset.0,
                bias_interpretation.0,
                m.0,
                k.0,
                memory_layout.0,
                transpose.0,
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *InputInterpretation*.
    #[inline]
    pub fn with_input_interpretation(self, input_interpretation: Id) -> Self {
        Self(self.0.with_word(3, input_interpretation.0))
    }

    /// Sets *Matrix*.
    #[inline]
    pub fn with_matrix(self, matrix: Id) -> Self {
        Self(self.0.with_word(4, matrix.0))
    }

    /// Sets *MatrixOffset*.
    #[inline]
    pub fn with_matrix_offset(self, matrix_offset: Id) -> Self {
        Self(self.0.with_word(5, matrix_offset.0))
    }

    /// Sets *MatrixInterpretation*.
    #[inline]
    pub fn with_matrix_interpretation(self, matrix_interpretation: Id) -> Self {
        Self(self.0.with_word(6, matrix_interpretation.0))
    }

    /// Sets *Bias*.
    #[inline]
    pub fn with_bias(self, bias: Id) -> Self {
        Self(self.0.with_word(7, bias.0))
    }

    /// Sets *BiasOffset*.
    #[inline]
    pub fn with_bias_offset(self, bias_offset: Id) -> Self {
        Self(self.0.with_word(8, bias_offset.0))
    }

    /// Sets *BiasInterpretation*.
    #[inline]
    pub fn with_bias_interpretation(self, bias_interpretation: Id) -> Self {
        Self(self.0.with_word(9, bias_interpretation.0))
    }

    /// Sets *M*.
    #[inline]
    pub fn with_m(self, m: Id) -> Self {
        Self(self.0.with_word(10, m.0))
    }

    /// Sets *K*.
    #[inline]
    pub fn with_k(self, k: Id) -> Self {
        Self(self.0.with_word(11, k.0))
    }

    /// Sets *MemoryLayout*.
    #[inline]
    pub fn with_memory_layout(self, memory_layout: Id) -> Self {
        Self(self.0.with_word(12, memory_layout.0))
    }

    /// Sets *Transpose*.
    #[inline]
    pub fn with_transpose(self, transpose: Id) -> Self {
        Self(self.0.with_word(13, transpose.0))
    }

    /// Sets *MatrixStride*.
    #[inline]
    pub fn with_matrix_stride(self, matrix_stride: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(14, &matrix_stride.into()))
    }

    /// Sets *CooperativeMatrixOperands*.
    #[inline]
    pub fn with_cooperative_matrix_operands(
        self,
        cooperative_matrix_operands: impl Into<Option<crate::enums::CooperativeMatrixOperands>>,
    ) -> Self {
        Self(self.0.with(15, &cooperative_matrix_operands.into()))
    }
}

impl From<op::CooperativeVectorMatrixMulAddNV<'_>> for CooperativeVectorMatrixMulAddNV {
    #[inline]
    fn from(view: op::CooperativeVectorMatrixMulAddNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeVectorMatrixMulAddNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpEmitMeshTasksEXT`. Capability: `MeshShadingEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct EmitMeshTasksEXT(Draft);

impl EmitMeshTasksEXT {
    const SHAPE: &Shape =
        &Shape::core(Opcode::EmitMeshTasksEXT, 3).then(&[optional("payload", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(group_count_x: Id, group_count_y: Id, group_count_z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[group_count_x.0, group_count_y.0, group_count_z.0]))
    }

    /// Sets *Group Count X*.
    #[inline]
    pub fn with_group_count_x(self, group_count_x: Id) -> Self {
        Self(self.0.with_word(0, group_count_x.0))
    }

    /// Sets *Group Count Y*.
    #[inline]
    pub fn with_group_count_y(self, group_count_y: Id) -> Self {
        Self(self.0.with_word(1, group_count_y.0))
    }

    /// Sets *Group Count Z*.
    #[inline]
    pub fn with_group_count_z(self, group_count_z: Id) -> Self {
        Self(self.0.with_word(2, group_count_z.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(3, &payload.into()))
    }
}

impl From<op::EmitMeshTasksEXT<'_>> for EmitMeshTasksEXT {
    #[inline]
    fn from(view: op::EmitMeshTasksEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for EmitMeshTasksEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSetMeshOutputsEXT`. Capability: `MeshShadingEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SetMeshOutputsEXT(Draft);

impl SetMeshOutputsEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::SetMeshOutputsEXT, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(vertex_count: Id, primitive_count: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[vertex_count.0, primitive_count.0]))
    }

    /// Sets *Vertex Count*.
    #[inline]
    pub fn with_vertex_count(self, vertex_count: Id) -> Self {
        Self(self.0.with_word(0, vertex_count.0))
    }

    /// Sets *Primitive Count*.
    #[inline]
    pub fn with_primitive_count(self, primitive_count: Id) -> Self {
        Self(self.0.with_word(1, primitive_count.0))
    }
}

impl From<op::SetMeshOutputsEXT<'_>> for SetMeshOutputsEXT {
    #[inline]
    fn from(view: op::SetMeshOutputsEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SetMeshOutputsEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpWritePackedPrimitiveIndices4x8NV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct WritePackedPrimitiveIndices4x8NV(Draft);

impl WritePackedPrimitiveIndices4x8NV {
    const SHAPE: &Shape = &Shape::core(Opcode::WritePackedPrimitiveIndices4x8NV, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(index_offset: Id, packed_indices: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[index_offset.0, packed_indices.0]))
    }

    /// Sets *Index Offset*.
    #[inline]
    pub fn with_index_offset(self, index_offset: Id) -> Self {
        Self(self.0.with_word(0, index_offset.0))
    }

    /// Sets *Packed Indices*.
    #[inline]
    pub fn with_packed_indices(self, packed_indices: Id) -> Self {
        Self(self.0.with_word(1, packed_indices.0))
    }
}

impl From<op::WritePackedPrimitiveIndices4x8NV<'_>> for WritePackedPrimitiveIndices4x8NV {
    #[inline]
    fn from(view: op::WritePackedPrimitiveIndices4x8NV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for WritePackedPrimitiveIndices4x8NV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFetchMicroTriangleVertexPositionNV`. Capability: `DisplacementMicromapNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FetchMicroTriangleVertexPositionNV(Draft);

impl FetchMicroTriangleVertexPositionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::FetchMicroTriangleVertexPositionNV, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        accel: Id,
        instance_id: Id,
        geometry_index: Id,
        primitive_index: Id,
        barycentric: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                accel.0,
                instance_id.0,
                geometry_index.0,
                primitive_index.0,
                barycentric.0,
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

    /// Sets *Accel*.
    #[inline]
    pub fn with_accel(self, accel: Id) -> Self {
        Self(self.0.with_word(2, accel.0))
    }

    /// Sets *Instance Id*.
    #[inline]
    pub fn with_instance_id(self, instance_id: Id) -> Self {
        Self(self.0.with_word(3, instance_id.0))
    }

    /// Sets *Geometry Index*.
    #[inline]
    pub fn with_geometry_index(self, geometry_index: Id) -> Self {
        Self(self.0.with_word(4, geometry_index.0))
    }

    /// Sets *Primitive Index*.
    #[inline]
    pub fn with_primitive_index(self, primitive_index: Id) -> Self {
        Self(self.0.with_word(5, primitive_index.0))
    }

    /// Sets *Barycentric*.
    #[inline]
    pub fn with_barycentric(self, barycentric: Id) -> Self {
        Self(self.0.with_word(6, barycentric.0))
    }
}

impl From<op::FetchMicroTriangleVertexPositionNV<'_>> for FetchMicroTriangleVertexPositionNV {
    #[inline]
    fn from(view: op::FetchMicroTriangleVertexPositionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FetchMicroTriangleVertexPositionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFetchMicroTriangleVertexBarycentricNV`. Capability: `DisplacementMicromapNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FetchMicroTriangleVertexBarycentricNV(Draft);

impl FetchMicroTriangleVertexBarycentricNV {
    const SHAPE: &Shape = &Shape::core(Opcode::FetchMicroTriangleVertexBarycentricNV, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        accel: Id,
        instance_id: Id,
        geometry_index: Id,
        primitive_index: Id,
        barycentric: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                accel.0,
                instance_id.0,
                geometry_index.0,
                primitive_index.0,
                barycentric.0,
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

    /// Sets *Accel*.
    #[inline]
    pub fn with_accel(self, accel: Id) -> Self {
        Self(self.0.with_word(2, accel.0))
    }

    /// Sets *Instance Id*.
    #[inline]
    pub fn with_instance_id(self, instance_id: Id) -> Self {
        Self(self.0.with_word(3, instance_id.0))
    }

    /// Sets *Geometry Index*.
    #[inline]
    pub fn with_geometry_index(self, geometry_index: Id) -> Self {
        Self(self.0.with_word(4, geometry_index.0))
    }

    /// Sets *Primitive Index*.
    #[inline]
    pub fn with_primitive_index(self, primitive_index: Id) -> Self {
        Self(self.0.with_word(5, primitive_index.0))
    }

    /// Sets *Barycentric*.
    #[inline]
    pub fn with_barycentric(self, barycentric: Id) -> Self {
        Self(self.0.with_word(6, barycentric.0))
    }
}

impl From<op::FetchMicroTriangleVertexBarycentricNV<'_>> for FetchMicroTriangleVertexBarycentricNV {
    #[inline]
    fn from(view: op::FetchMicroTriangleVertexBarycentricNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FetchMicroTriangleVertexBarycentricNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectRecordFromQueryEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectRecordFromQueryEXT(Draft);

impl HitObjectRecordFromQueryEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectRecordFromQueryEXT, 4)
        .then(&[optional("hit_kind", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        ray_query: Id,
        sbt_record_index: Id,
        hit_object_attributes: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[hit_object.0, ray_query.0, sbt_record_index.0, hit_object_attributes.0],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Ray Query*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(1, ray_query.0))
    }

    /// Sets *SBT Record Index*.
    #[inline]
    pub fn with_sbt_record_index(self, sbt_record_index: Id) -> Self {
        Self(self.0.with_word(2, sbt_record_index.0))
    }

    /// Sets *Hit Object Attributes*.
    #[inline]
    pub fn with_hit_object_attributes(self, hit_object_attributes: Id) -> Self {
        Self(self.0.with_word(3, hit_object_attributes.0))
    }

    /// Sets *Hit Kind*.
    #[inline]
    pub fn with_hit_kind(self, hit_kind: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(4, &hit_kind.into()))
    }
}

impl From<op::HitObjectRecordFromQueryEXT<'_>> for HitObjectRecordFromQueryEXT {
    #[inline]
    fn from(view: op::HitObjectRecordFromQueryEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectRecordFromQueryEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectRecordMissEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectRecordMissEXT(Draft);

impl HitObjectRecordMissEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectRecordMissEXT, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        ray_flags: Id,
        miss_index: Id,
        ray_origin: Id,
        ray_tmin: Id,
        ray_direction: Id,
        ray_tmax: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                ray_flags.0,
                miss_index.0,
                ray_origin.0,
                ray_tmin.0,
                ray_direction.0,
                ray_tmax.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Ray Flags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(1, ray_flags.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(2, miss_index.0))
    }

    /// Sets *Ray Origin*.
    #[inline]
    pub fn with_ray_origin(self, ray_origin: Id) -> Self {
        Self(self.0.with_word(3, ray_origin.0))
    }

    /// Sets *Ray Tmin*.
    #[inline]
    pub fn with_ray_tmin(self, ray_tmin: Id) -> Self {
        Self(self.0.with_word(4, ray_tmin.0))
    }

    /// Sets *Ray Direction*.
    #[inline]
    pub fn with_ray_direction(self, ray_direction: Id) -> Self {
        Self(self.0.with_word(5, ray_direction.0))
    }

    /// Sets *Ray Tmax*.
    #[inline]
    pub fn with_ray_tmax(self, ray_tmax: Id) -> Self {
        Self(self.0.with_word(6, ray_tmax.0))
    }
}

impl From<op::HitObjectRecordMissEXT<'_>> for HitObjectRecordMissEXT {
    #[inline]
    fn from(view: op::HitObjectRecordMissEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectRecordMissEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectRecordMissMotionEXT`. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectRecordMissMotionEXT(Draft);

impl HitObjectRecordMissMotionEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectRecordMissMotionEXT, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        ray_flags: Id,
        miss_index: Id,
        ray_origin: Id,
        ray_tmin: Id,
        ray_direction: Id,
        ray_tmax: Id,
        current_time: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                ray_flags.0,
                miss_index.0,
                ray_origin.0,
                ray_tmin.0,
                ray_direction.0,
                ray_tmax.0,
                current_time.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Ray Flags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(1, ray_flags.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(2, miss_index.0))
    }

    /// Sets *Ray Origin*.
    #[inline]
    pub fn with_ray_origin(self, ray_origin: Id) -> Self {
        Self(self.0.with_word(3, ray_origin.0))
    }

    /// Sets *Ray Tmin*.
    #[inline]
    pub fn with_ray_tmin(self, ray_tmin: Id) -> Self {
        Self(self.0.with_word(4, ray_tmin.0))
    }

    /// Sets *Ray Direction*.
    #[inline]
    pub fn with_ray_direction(self, ray_direction: Id) -> Self {
        Self(self.0.with_word(5, ray_direction.0))
    }

    /// Sets *Ray Tmax*.
    #[inline]
    pub fn with_ray_tmax(self, ray_tmax: Id) -> Self {
        Self(self.0.with_word(6, ray_tmax.0))
    }

    /// Sets *Current Time*.
    #[inline]
    pub fn with_current_time(self, current_time: Id) -> Self {
        Self(self.0.with_word(7, current_time.0))
    }
}

impl From<op::HitObjectRecordMissMotionEXT<'_>> for HitObjectRecordMissMotionEXT {
    #[inline]
    fn from(view: op::HitObjectRecordMissMotionEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectRecordMissMotionEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetIntersectionTriangleVertexPositionsEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetIntersectionTriangleVertexPositionsEXT(Draft);

impl HitObjectGetIntersectionTriangleVertexPositionsEXT {
    const SHAPE: &Shape =
        &Shape::core(Opcode::HitObjectGetIntersectionTriangleVertexPositionsEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetIntersectionTriangleVertexPositionsEXT<'_>>
    for HitObjectGetIntersectionTriangleVertexPositionsEXT
{
    #[inline]
    fn from(view: op::HitObjectGetIntersectionTriangleVertexPositionsEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetIntersectionTriangleVertexPositionsEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetRayFlagsEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetRayFlagsEXT(Draft);

impl HitObjectGetRayFlagsEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetRayFlagsEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetRayFlagsEXT<'_>> for HitObjectGetRayFlagsEXT {
    #[inline]
    fn from(view: op::HitObjectGetRayFlagsEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetRayFlagsEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectSetShaderBindingTableRecordIndexEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectSetShaderBindingTableRecordIndexEXT(Draft);

impl HitObjectSetShaderBindingTableRecordIndexEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectSetShaderBindingTableRecordIndexEXT, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hit_object: Id, sbt_record_index: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hit_object.0, sbt_record_index.0]))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *SBT Record Index*.
    #[inline]
    pub fn with_sbt_record_index(self, sbt_record_index: Id) -> Self {
        Self(self.0.with_word(1, sbt_record_index.0))
    }
}

impl From<op::HitObjectSetShaderBindingTableRecordIndexEXT<'_>>
    for HitObjectSetShaderBindingTableRecordIndexEXT
{
    #[inline]
    fn from(view: op::HitObjectSetShaderBindingTableRecordIndexEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectSetShaderBindingTableRecordIndexEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectReorderExecuteShaderEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectReorderExecuteShaderEXT(Draft);

impl HitObjectReorderExecuteShaderEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectReorderExecuteShaderEXT, 2)
        .then(&[optional("hint", Extent::Word), optional("bits", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hit_object: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hit_object.0, payload.0]))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(1, payload.0))
    }

    /// Sets *Hint*.
    #[inline]
    pub fn with_hint(self, hint: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(2, &hint.into()))
    }

    /// Sets *Bits*.
    #[inline]
    pub fn with_bits(self, bits: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(3, &bits.into()))
    }
}

impl From<op::HitObjectReorderExecuteShaderEXT<'_>> for HitObjectReorderExecuteShaderEXT {
    #[inline]
    fn from(view: op::HitObjectReorderExecuteShaderEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectReorderExecuteShaderEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectTraceReorderExecuteEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectTraceReorderExecuteEXT(Draft);

impl HitObjectTraceReorderExecuteEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectTraceReorderExecuteEXT, 12)
        .then(&[optional("hint", Extent::Word), optional("bits", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        acceleration_structure: Id,
        ray_flags: Id,
        cull_mask: Id,
        sbt_offset: Id,
        sbt_stride: Id,
        miss_index: Id,
        ray_origin: Id,
        ray_tmin: Id,
        ray_direction: Id,
        ray_tmax: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                acceleration_structure.0,
                ray_flags.0,
                cull_mask.0,
                sbt_offset.0,
                sbt_stride.0,
                miss_index.0,
                ray_origin.0,
                ray_tmin.0,
                ray_direction.0,
                ray_tmax.0,
                payload.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Acceleration Structure*.
    #[inline]
    pub fn with_acceleration_structure(self, acceleration_structure: Id) -> Self {
        Self(self.0.with_word(1, acceleration_structure.0))
    }

    /// Sets *Ray Flags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(2, ray_flags.0))
    }

    /// Sets *Cull Mask*.
    #[inline]
    pub fn with_cull_mask(self, cull_mask: Id) -> Self {
        Self(self.0.with_word(3, cull_mask.0))
    }

    /// Sets *SBT Offset*.
    #[inline]
    pub fn with_sbt_offset(self, sbt_offset: Id) -> Self {
        Self(self.0.with_word(4, sbt_offset.0))
    }

    /// Sets *SBT Stride*.
    #[inline]
    pub fn with_sbt_stride(self, sbt_stride: Id) -> Self {
        Self(self.0.with_word(5, sbt_stride.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(6, miss_index.0))
    }

    /// Sets *Ray Origin*.
    #[inline]
    pub fn with_ray_origin(self, ray_origin: Id) -> Self {
        Self(self.0.with_word(7, ray_origin.0))
    }

    /// Sets *Ray Tmin*.
    #[inline]
    pub fn with_ray_tmin(self, ray_tmin: Id) -> Self {
        Self(self.0.with_word(8, ray_tmin.0))
    }

    /// Sets *Ray Direction*.
    #[inline]
    pub fn with_ray_direction(self, ray_direction: Id) -> Self {
        Self(self.0.with_word(9, ray_direction.0))
    }

    /// Sets *Ray Tmax*.
    #[inline]
    pub fn with_ray_tmax(self, ray_tmax: Id) -> Self {
        Self(self.0.with_word(10, ray_tmax.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(11, payload.0))
    }

    /// Sets *Hint*.
    #[inline]
    pub fn with_hint(self, hint: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(12, &hint.into()))
    }

    /// Sets *Bits*.
    #[inline]
    pub fn with_bits(self, bits: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(13, &bits.into()))
    }
}

impl From<op::HitObjectTraceReorderExecuteEXT<'_>> for HitObjectTraceReorderExecuteEXT {
    #[inline]
    fn from(view: op::HitObjectTraceReorderExecuteEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectTraceReorderExecuteEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectTraceMotionReorderExecuteEXT`. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectTraceMotionReorderExecuteEXT(Draft);

impl HitObjectTraceMotionReorderExecuteEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectTraceMotionReorderExecuteEXT, 13)
        .then(&[optional("hint", Extent::Word), optional("bits", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        acceleration_structure: Id,
        ray_flags: Id,
        cull_mask: Id,
        sbt_offset: Id,
        sbt_stride: Id,
        miss_index: Id,
        ray_origin: Id,
        ray_tmin: Id,
        ray_direction: Id,
        ray_tmax: Id,
        current_time: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                acceleration_structure.0,
                ray_flags.0,
                cull_mask.0,
                sbt_offset.0,
                sbt_stride.0,
                miss_index.0,
                ray_origin.0,
                ray_tmin.0,
                ray_direction.0,
                ray_tmax.0,
                current_time.0,
                payload.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Acceleration Structure*.
    #[inline]
    pub fn with_acceleration_structure(self, acceleration_structure: Id) -> Self {
        Self(self.0.with_word(1, acceleration_structure.0))
    }

    /// Sets *Ray Flags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(2, ray_flags.0))
    }

    /// Sets *Cull Mask*.
    #[inline]
    pub fn with_cull_mask(self, cull_mask: Id) -> Self {
        Self(self.0.with_word(3, cull_mask.0))
    }

    /// Sets *SBT Offset*.
    #[inline]
    pub fn with_sbt_offset(self, sbt_offset: Id) -> Self {
        Self(self.0.with_word(4, sbt_offset.0))
    }

    /// Sets *SBT Stride*.
    #[inline]
    pub fn with_sbt_stride(self, sbt_stride: Id) -> Self {
        Self(self.0.with_word(5, sbt_stride.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(6, miss_index.0))
    }

    /// Sets *Ray Origin*.
    #[inline]
    pub fn with_ray_origin(self, ray_origin: Id) -> Self {
        Self(self.0.with_word(7, ray_origin.0))
    }

    /// Sets *Ray Tmin*.
    #[inline]
    pub fn with_ray_tmin(self, ray_tmin: Id) -> Self {
        Self(self.0.with_word(8, ray_tmin.0))
    }

    /// Sets *Ray Direction*.
    #[inline]
    pub fn with_ray_direction(self, ray_direction: Id) -> Self {
        Self(self.0.with_word(9, ray_direction.0))
    }

    /// Sets *Ray Tmax*.
    #[inline]
    pub fn with_ray_tmax(self, ray_tmax: Id) -> Self {
        Self(self.0.with_word(10, ray_tmax.0))
    }

    /// Sets *Current Time*.
    #[inline]
    pub fn with_current_time(self, current_time: Id) -> Self {
        Self(self.0.with_word(11, current_time.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(12, payload.0))
    }

    /// Sets *Hint*.
    #[inline]
    pub fn with_hint(self, hint: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(13, &hint.into()))
    }

    /// Sets *Bits*.
    #[inline]
    pub fn with_bits(self, bits: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(14, &bits.into()))
    }
}

impl From<op::HitObjectTraceMotionReorderExecuteEXT<'_>> for HitObjectTraceMotionReorderExecuteEXT {
    #[inline]
    fn from(view: op::HitObjectTraceMotionReorderExecuteEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectTraceMotionReorderExecuteEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReorderThreadWithHintEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReorderThreadWithHintEXT(Draft);

impl ReorderThreadWithHintEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::ReorderThreadWithHintEXT, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hint: Id, bits: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hint.0, bits.0]))
    }

    /// Sets *Hint*.
    #[inline]
    pub fn with_hint(self, hint: Id) -> Self {
        Self(self.0.with_word(0, hint.0))
    }

    /// Sets *Bits*.
    #[inline]
    pub fn with_bits(self, bits: Id) -> Self {
        Self(self.0.with_word(1, bits.0))
    }
}

impl From<op::ReorderThreadWithHintEXT<'_>> for ReorderThreadWithHintEXT {
    #[inline]
    fn from(view: op::ReorderThreadWithHintEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReorderThreadWithHintEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReorderThreadWithHitObjectEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReorderThreadWithHitObjectEXT(Draft);

impl ReorderThreadWithHitObjectEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::ReorderThreadWithHitObjectEXT, 1)
        .then(&[optional("hint", Extent::Word), optional("bits", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hit_object.0]))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Hint*.
    #[inline]
    pub fn with_hint(self, hint: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(1, &hint.into()))
    }

    /// Sets *Bits*.
    #[inline]
    pub fn with_bits(self, bits: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(2, &bits.into()))
    }
}

impl From<op::ReorderThreadWithHitObjectEXT<'_>> for ReorderThreadWithHitObjectEXT {
    #[inline]
    fn from(view: op::ReorderThreadWithHitObjectEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReorderThreadWithHitObjectEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectTraceRayEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectTraceRayEXT(Draft);

impl HitObjectTraceRayEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectTraceRayEXT, 12);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        acceleration_structure: Id,
        ray_flags: Id,
        cull_mask: Id,
        sbt_offset: Id,
        sbt_stride: Id,
        miss_index: Id,
        ray_origin: Id,
        ray_tmin: Id,
        ray_direction: Id,
        ray_tmax: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                acceleration_structure.0,
                ray_flags.0,
                cull_mask.0,
                sbt_offset.0,
                sbt_stride.0,
                miss_index.0,
                ray_origin.0,
                ray_tmin.0,
                ray_direction.0,
                ray_tmax.0,
                payload.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Acceleration Structure*.
    #[inline]
    pub fn with_acceleration_structure(self, acceleration_structure: Id) -> Self {
        Self(self.0.with_word(1, acceleration_structure.0))
    }

    /// Sets *Ray Flags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(2, ray_flags.0))
    }

    /// Sets *Cull Mask*.
    #[inline]
    pub fn with_cull_mask(self, cull_mask: Id) -> Self {
        Self(self.0.with_word(3, cull_mask.0))
    }

    /// Sets *SBT Offset*.
    #[inline]
    pub fn with_sbt_offset(self, sbt_offset: Id) -> Self {
        Self(self.0.with_word(4, sbt_offset.0))
    }

    /// Sets *SBT Stride*.
    #[inline]
    pub fn with_sbt_stride(self, sbt_stride: Id) -> Self {
        Self(self.0.with_word(5, sbt_stride.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(6, miss_index.0))
    }

    /// Sets *Ray Origin*.
    #[inline]
    pub fn with_ray_origin(self, ray_origin: Id) -> Self {
        Self(self.0.with_word(7, ray_origin.0))
    }

    /// Sets *Ray Tmin*.
    #[inline]
    pub fn with_ray_tmin(self, ray_tmin: Id) -> Self {
        Self(self.0.with_word(8, ray_tmin.0))
    }

    /// Sets *Ray Direction*.
    #[inline]
    pub fn with_ray_direction(self, ray_direction: Id) -> Self {
        Self(self.0.with_word(9, ray_direction.0))
    }

    /// Sets *Ray Tmax*.
    #[inline]
    pub fn with_ray_tmax(self, ray_tmax: Id) -> Self {
        Self(self.0.with_word(10, ray_tmax.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(11, payload.0))
    }
}

impl From<op::HitObjectTraceRayEXT<'_>> for HitObjectTraceRayEXT {
    #[inline]
    fn from(view: op::HitObjectTraceRayEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectTraceRayEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectTraceRayMotionEXT`. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectTraceRayMotionEXT(Draft);

impl HitObjectTraceRayMotionEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectTraceRayMotionEXT, 13);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        hit_object: Id,
        acceleration_structure: Id,
        ray_flags: Id,
        cull_mask: Id,
        sbt_offset: Id,
        sbt_stride: Id,
        miss_index: Id,
        ray_origin: Id,
        ray_tmin: Id,
        ray_direction: Id,
        ray_tmax: Id,
        current_time: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                hit_object.0,
                acceleration_structure.0,
                ray_flags.0,
                cull_mask.0,
                sbt_offset.0,
                sbt_stride.0,
                miss_index.0,
                ray_origin.0,
                ray_tmin.0,
                ray_direction.0,
                ray_tmax.0,
                current_time.0,
                payload.0,
            ],
        ))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Acceleration Structure*.
    #[inline]
    pub fn with_acceleration_structure(self, acceleration_structure: Id) -> Self {
        Self(self.0.with_word(1, acceleration_structure.0))
    }

    /// Sets *Ray Flags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(2, ray_flags.0))
    }

    /// Sets *Cull Mask*.
    #[inline]
    pub fn with_cull_mask(self, cull_mask: Id) -> Self {
        Self(self.0.with_word(3, cull_mask.0))
    }

    /// Sets *SBT Offset*.
    #[inline]
    pub fn with_sbt_offset(self, sbt_offset: Id) -> Self {
        Self(self.0.with_word(4, sbt_offset.0))
    }

    /// Sets *SBT Stride*.
    #[inline]
    pub fn with_sbt_stride(self, sbt_stride: Id) -> Self {
        Self(self.0.with_word(5, sbt_stride.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(6, miss_index.0))
    }

    /// Sets *Ray Origin*.
    #[inline]
    pub fn with_ray_origin(self, ray_origin: Id) -> Self {
        Self(self.0.with_word(7, ray_origin.0))
    }

    /// Sets *Ray Tmin*.
    #[inline]
    pub fn with_ray_tmin(self, ray_tmin: Id) -> Self {
        Self(self.0.with_word(8, ray_tmin.0))
    }

    /// Sets *Ray Direction*.
    #[inline]
    pub fn with_ray_direction(self, ray_direction: Id) -> Self {
        Self(self.0.with_word(9, ray_direction.0))
    }

    /// Sets *Ray Tmax*.
    #[inline]
    pub fn with_ray_tmax(self, ray_tmax: Id) -> Self {
        Self(self.0.with_word(10, ray_tmax.0))
    }

    /// Sets *Current Time*.
    #[inline]
    pub fn with_current_time(self, current_time: Id) -> Self {
        Self(self.0.with_word(11, current_time.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(12, payload.0))
    }
}

impl From<op::HitObjectTraceRayMotionEXT<'_>> for HitObjectTraceRayMotionEXT {
    #[inline]
    fn from(view: op::HitObjectTraceRayMotionEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectTraceRayMotionEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectRecordEmptyEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectRecordEmptyEXT(Draft);

impl HitObjectRecordEmptyEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectRecordEmptyEXT, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hit_object.0]))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }
}

impl From<op::HitObjectRecordEmptyEXT<'_>> for HitObjectRecordEmptyEXT {
    #[inline]
    fn from(view: op::HitObjectRecordEmptyEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectRecordEmptyEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectExecuteShaderEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectExecuteShaderEXT(Draft);

impl HitObjectExecuteShaderEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectExecuteShaderEXT, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hit_object: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hit_object.0, payload.0]))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(1, payload.0))
    }
}

impl From<op::HitObjectExecuteShaderEXT<'_>> for HitObjectExecuteShaderEXT {
    #[inline]
    fn from(view: op::HitObjectExecuteShaderEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectExecuteShaderEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetCurrentTimeEXT`. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetCurrentTimeEXT(Draft);

impl HitObjectGetCurrentTimeEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetCurrentTimeEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetCurrentTimeEXT<'_>> for HitObjectGetCurrentTimeEXT {
    #[inline]
    fn from(view: op::HitObjectGetCurrentTimeEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetCurrentTimeEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetAttributesEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetAttributesEXT(Draft);

impl HitObjectGetAttributesEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetAttributesEXT, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(hit_object: Id, hit_object_attribute: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[hit_object.0, hit_object_attribute.0]))
    }

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(0, hit_object.0))
    }

    /// Sets *Hit Object Attribute*.
    #[inline]
    pub fn with_hit_object_attribute(self, hit_object_attribute: Id) -> Self {
        Self(self.0.with_word(1, hit_object_attribute.0))
    }
}

impl From<op::HitObjectGetAttributesEXT<'_>> for HitObjectGetAttributesEXT {
    #[inline]
    fn from(view: op::HitObjectGetAttributesEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetAttributesEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetHitKindEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetHitKindEXT(Draft);

impl HitObjectGetHitKindEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetHitKindEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetHitKindEXT<'_>> for HitObjectGetHitKindEXT {
    #[inline]
    fn from(view: op::HitObjectGetHitKindEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetHitKindEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetPrimitiveIndexEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetPrimitiveIndexEXT(Draft);

impl HitObjectGetPrimitiveIndexEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetPrimitiveIndexEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetPrimitiveIndexEXT<'_>> for HitObjectGetPrimitiveIndexEXT {
    #[inline]
    fn from(view: op::HitObjectGetPrimitiveIndexEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetPrimitiveIndexEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetGeometryIndexEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetGeometryIndexEXT(Draft);

impl HitObjectGetGeometryIndexEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetGeometryIndexEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetGeometryIndexEXT<'_>> for HitObjectGetGeometryIndexEXT {
    #[inline]
    fn from(view: op::HitObjectGetGeometryIndexEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetGeometryIndexEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetInstanceIdEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetInstanceIdEXT(Draft);

impl HitObjectGetInstanceIdEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetInstanceIdEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetInstanceIdEXT<'_>> for HitObjectGetInstanceIdEXT {
    #[inline]
    fn from(view: op::HitObjectGetInstanceIdEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetInstanceIdEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetInstanceCustomIndexEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetInstanceCustomIndexEXT(Draft);

impl HitObjectGetInstanceCustomIndexEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetInstanceCustomIndexEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetInstanceCustomIndexEXT<'_>> for HitObjectGetInstanceCustomIndexEXT {
    #[inline]
    fn from(view: op::HitObjectGetInstanceCustomIndexEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetInstanceCustomIndexEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetObjectRayOriginEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetObjectRayOriginEXT(Draft);

impl HitObjectGetObjectRayOriginEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetObjectRayOriginEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetObjectRayOriginEXT<'_>> for HitObjectGetObjectRayOriginEXT {
    #[inline]
    fn from(view: op::HitObjectGetObjectRayOriginEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetObjectRayOriginEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetObjectRayDirectionEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetObjectRayDirectionEXT(Draft);

impl HitObjectGetObjectRayDirectionEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetObjectRayDirectionEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetObjectRayDirectionEXT<'_>> for HitObjectGetObjectRayDirectionEXT {
    #[inline]
    fn from(view: op::HitObjectGetObjectRayDirectionEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetObjectRayDirectionEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetWorldRayDirectionEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetWorldRayDirectionEXT(Draft);

impl HitObjectGetWorldRayDirectionEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetWorldRayDirectionEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetWorldRayDirectionEXT<'_>> for HitObjectGetWorldRayDirectionEXT {
    #[inline]
    fn from(view: op::HitObjectGetWorldRayDirectionEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetWorldRayDirectionEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetWorldRayOriginEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetWorldRayOriginEXT(Draft);

impl HitObjectGetWorldRayOriginEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetWorldRayOriginEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetWorldRayOriginEXT<'_>> for HitObjectGetWorldRayOriginEXT {
    #[inline]
    fn from(view: op::HitObjectGetWorldRayOriginEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetWorldRayOriginEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetObjectToWorldEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetObjectToWorldEXT(Draft);

impl HitObjectGetObjectToWorldEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetObjectToWorldEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetObjectToWorldEXT<'_>> for HitObjectGetObjectToWorldEXT {
    #[inline]
    fn from(view: op::HitObjectGetObjectToWorldEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetObjectToWorldEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetWorldToObjectEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetWorldToObjectEXT(Draft);

impl HitObjectGetWorldToObjectEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetWorldToObjectEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetWorldToObjectEXT<'_>> for HitObjectGetWorldToObjectEXT {
    #[inline]
    fn from(view: op::HitObjectGetWorldToObjectEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetWorldToObjectEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetRayTMaxEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetRayTMaxEXT(Draft);

impl HitObjectGetRayTMaxEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetRayTMaxEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetRayTMaxEXT<'_>> for HitObjectGetRayTMaxEXT {
    #[inline]
    fn from(view: op::HitObjectGetRayTMaxEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetRayTMaxEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReportIntersectionKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReportIntersectionKHR(Draft);

/// Another name for [`ReportIntersectionKHR`].
pub type ReportIntersectionNV = ReportIntersectionKHR;

impl ReportIntersectionKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::ReportIntersectionKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit: Id, hit_kind: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit.0, hit_kind.0]))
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

    /// Sets *Hit*.
    #[inline]
    pub fn with_hit(self, hit: Id) -> Self {
        Self(self.0.with_word(2, hit.0))
    }

    /// Sets *HitKind*.
    #[inline]
    pub fn with_hit_kind(self, hit_kind: Id) -> Self {
        Self(self.0.with_word(3, hit_kind.0))
    }
}

impl From<op::ReportIntersectionKHR<'_>> for ReportIntersectionKHR {
    #[inline]
    fn from(view: op::ReportIntersectionKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReportIntersectionKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIgnoreIntersectionNV`. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IgnoreIntersectionNV(Draft);

impl IgnoreIntersectionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::IgnoreIntersectionNV, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::IgnoreIntersectionNV<'_>> for IgnoreIntersectionNV {
    #[inline]
    fn from(view: op::IgnoreIntersectionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IgnoreIntersectionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTerminateRayNV`. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TerminateRayNV(Draft);

impl TerminateRayNV {
    const SHAPE: &Shape = &Shape::core(Opcode::TerminateRayNV, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::TerminateRayNV<'_>> for TerminateRayNV {
    #[inline]
    fn from(view: op::TerminateRayNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TerminateRayNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTraceNV`. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TraceNV(Draft);

impl TraceNV {
    const SHAPE: &Shape = &Shape::core(Opcode::TraceNV, 11);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        accel: Id,
        ray_flags: Id,
        cull_mask: Id,
        sbt_offset: Id,
        sbt_stride: Id,
        miss_index: Id,
        ray_origin: Id,
        ray_tmin: Id,
        ray_direction: Id,
        ray_tmax: Id,
        payload_id: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                accel.0,
                ray_flags.0,
                cull_mask.0,
                sbt_offset.0,
                sbt_stride.0,
                miss_index.0,
                ray_origin.0,
                ray_tmin.0,
                ray_direction.0,
                ray_tmax.0,
                payload_id.0,
            ],
        ))
    }

    /// Sets *Accel*.
    #[inline]
    pub fn with_accel(self, accel: Id) -> Self {
        Self(self.0.with_word(0, accel.0))
    }

    /// Sets *Ray Flags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(1, ray_flags.0))
    }

    /// Sets *Cull Mask*.
    #[inline]
    pub fn with_cull_mask(self, cull_mask: Id) -> Self {
        Self(self.0.with_word(2, cull_mask.0))
    }

    /// Sets *SBT Offset*.
    #[inline]
    pub fn with_sbt_offset(self, sbt_offset: Id) -> Self {
        Self(self.0.with_word(3, sbt_offset.0))
    }

    /// Sets *SBT Stride*.
    #[inline]
    pub fn with_sbt_stride(self, sbt_stride: Id) -> Self {
        Self(self.0.with_word(4, sbt_stride.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(5, miss_index.0))
    }

    /// Sets *Ray Origin*.
    #[inline]
    pub fn with_ray_origin(self, ray_origin: Id) -> Self {
        Self(self.0.with_word(6, ray_origin.0))
    }

    /// Sets *Ray Tmin*.
    #[inline]
    pub fn with_ray_tmin(self, ray_tmin: Id) -> Self {
        Self(self.0.with_word(7, ray_tmin.0))
    }

    /// Sets *Ray Direction*.
    #[inline]
    pub fn with_ray_direction(self, ray_direction: Id) -> Self {
        Self(self.0.with_word(8, ray_direction.0))
    }

    /// Sets *Ray Tmax*.
    #[inline]
    pub fn with_ray_tmax(self, ray_tmax: Id) -> Self {
        Self(self.0.with_word(9, ray_tmax.0))
    }

    /// Sets *PayloadId*.
    #[inline]
    pub fn with_payload_id(self, payload_id: Id) -> Self {
        Self(self.0.with_word(10, payload_id.0))
    }
}

impl From<op::TraceNV<'_>> for TraceNV {
    #[inline]
    fn from(view: op::TraceNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TraceNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTraceMotionNV`. Capability: `RayTracingMotionBlurNV`. Extension: `SPV_NV_ray_tracing_motion_blur`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TraceMotionNV(Draft);

impl TraceMotionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::TraceMotionNV, 12);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        accel: Id,
        ray_flags: Id,
        cull_mask: Id,
        sbt_offset: Id,
        sbt_stride: Id,
        miss_index: Id,
        ray_origin: Id,
        ray_tmin: Id,
        ray_direction: Id,
        ray_tmax: Id,
        time: Id,
        payload_id: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                accel.0,
                ray_flags.0,
                cull_mask.0,
                sbt_offset.0,
                sbt_stride.0,
                miss_index.0,
                ray_origin.0,
                ray_tmin.0,
                ray_direction.0,
                ray_tmax.0,
                time.0,
                payload_id.0,
            ],
        ))
    }

    /// Sets *Accel*.
    #[inline]
    pub fn with_accel(self, accel: Id) -> Self {
        Self(self.0.with_word(0, accel.0))
    }

    /// Sets *Ray Flags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(1, ray_flags.0))
    }

    /// Sets *Cull Mask*.
    #[inline]
    pub fn with_cull_mask(self, cull_mask: Id) -> Self {
        Self(self.0.with_word(2, cull_mask.0))
    }

    /// Sets *SBT Offset*.
    #[inline]
    pub fn with_sbt_offset(self, sbt_offset: Id) -> Self {
        Self(self.0.with_word(3, sbt_offset.0))
    }

    /// Sets *SBT Stride*.
    #[inline]
    pub fn with_sbt_stride(self, sbt_stride: Id) -> Self {
        Self(self.0.with_word(4, sbt_stride.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(5, miss_index.0))
    }

    /// Sets *Ray Origin*.
    #[inline]
    pub fn with_ray_origin(self, ray_origin: Id) -> Self {
        Self(self.0.with_word(6, ray_origin.0))
    }

    /// Sets *Ray Tmin*.
    #[inline]
    pub fn with_ray_tmin(self, ray_tmin: Id) -> Self {
        Self(self.0.with_word(7, ray_tmin.0))
    }

    /// Sets *Ray Direction*.
    #[inline]
    pub fn with_ray_direction(self, ray_direction: Id) -> Self {
        Self(self.0.with_word(8, ray_direction.0))
    }

    /// Sets *Ray Tmax*.
    #[inline]
    pub fn with_ray_tmax(self, ray_tmax: Id) -> Self {
        Self(self.0.with_word(9, ray_tmax.0))
    }

    /// Sets *Time*.
    #[inline]
    pub fn with_time(self, time: Id) -> Self {
        Self(self.0.with_word(10, time.0))
    }

    /// Sets *PayloadId*.
    #[inline]
    pub fn with_payload_id(self, payload_id: Id) -> Self {
        Self(self.0.with_word(11, payload_id.0))
    }
}

impl From<op::TraceMotionNV<'_>> for TraceMotionNV {
    #[inline]
    fn from(view: op::TraceMotionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TraceMotionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTraceRayMotionNV`. Capability: `RayTracingMotionBlurNV`. Extension: `SPV_NV_ray_tracing_motion_blur`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TraceRayMotionNV(Draft);

impl TraceRayMotionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::TraceRayMotionNV, 12);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        accel: Id,
        ray_flags: Id,
        cull_mask: Id,
        sbt_offset: Id,
        sbt_stride: Id,
        miss_index: Id,
        ray_origin: Id,
        ray_tmin: Id,
        ray_direction: Id,
        ray_tmax: Id,
        time: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                accel.0,
                ray_flags.0,
                cull_mask.0,
                sbt_offset.0,
                sbt_stride.0,
                miss_index.0,
                ray_origin.0,
                ray_tmin.0,
                ray_direction.0,
                ray_tmax.0,
                time.0,
                payload.0,
            ],
        ))
    }

    /// Sets *Accel*.
    #[inline]
    pub fn with_accel(self, accel: Id) -> Self {
        Self(self.0.with_word(0, accel.0))
    }

    /// Sets *Ray Flags*.
    #[inline]
    pub fn with_ray_flags(self, ray_flags: Id) -> Self {
        Self(self.0.with_word(1, ray_flags.0))
    }

    /// Sets *Cull Mask*.
    #[inline]
    pub fn with_cull_mask(self, cull_mask: Id) -> Self {
        Self(self.0.with_word(2, cull_mask.0))
    }

    /// Sets *SBT Offset*.
    #[inline]
    pub fn with_sbt_offset(self, sbt_offset: Id) -> Self {
        Self(self.0.with_word(3, sbt_offset.0))
    }

    /// Sets *SBT Stride*.
    #[inline]
    pub fn with_sbt_stride(self, sbt_stride: Id) -> Self {
        Self(self.0.with_word(4, sbt_stride.0))
    }

    /// Sets *Miss Index*.
    #[inline]
    pub fn with_miss_index(self, miss_index: Id) -> Self {
        Self(self.0.with_word(5, miss_index.0))
    }

    /// Sets *Ray Origin*.
    #[inline]
    pub fn with_ray_origin(self, ray_origin: Id) -> Self {
        Self(self.0.with_word(6, ray_origin.0))
    }

    /// Sets *Ray Tmin*.
    #[inline]
    pub fn with_ray_tmin(self, ray_tmin: Id) -> Self {
        Self(self.0.with_word(7, ray_tmin.0))
    }

    /// Sets *Ray Direction*.
    #[inline]
    pub fn with_ray_direction(self, ray_direction: Id) -> Self {
        Self(self.0.with_word(8, ray_direction.0))
    }

    /// Sets *Ray Tmax*.
    #[inline]
    pub fn with_ray_tmax(self, ray_tmax: Id) -> Self {
        Self(self.0.with_word(9, ray_tmax.0))
    }

    /// Sets *Time*.
    #[inline]
    pub fn with_time(self, time: Id) -> Self {
        Self(self.0.with_word(10, time.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(11, payload.0))
    }
}

impl From<op::TraceRayMotionNV<'_>> for TraceRayMotionNV {
    #[inline]
    fn from(view: op::TraceRayMotionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TraceRayMotionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionTriangleVertexPositionsKHR`. Capability: `RayQueryPositionFetchKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionTriangleVertexPositionsKHR(Draft);

impl RayQueryGetIntersectionTriangleVertexPositionsKHR {
    const SHAPE: &Shape =
        &Shape::core(Opcode::RayQueryGetIntersectionTriangleVertexPositionsKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionTriangleVertexPositionsKHR<'_>>
    for RayQueryGetIntersectionTriangleVertexPositionsKHR
{
    #[inline]
    fn from(view: op::RayQueryGetIntersectionTriangleVertexPositionsKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionTriangleVertexPositionsKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpExecuteCallableNV`. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ExecuteCallableNV(Draft);

impl ExecuteCallableNV {
    const SHAPE: &Shape = &Shape::core(Opcode::ExecuteCallableNV, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(sbt_index: Id, callable_data_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[sbt_index.0, callable_data_id.0]))
    }

    /// Sets *SBT Index*.
    #[inline]
    pub fn with_sbt_index(self, sbt_index: Id) -> Self {
        Self(self.0.with_word(0, sbt_index.0))
    }

    /// Sets *Callable DataId*.
    #[inline]
    pub fn with_callable_data_id(self, callable_data_id: Id) -> Self {
        Self(self.0.with_word(1, callable_data_id.0))
    }
}

impl From<op::ExecuteCallableNV<'_>> for ExecuteCallableNV {
    #[inline]
    fn from(view: op::ExecuteCallableNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ExecuteCallableNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionClusterIdNV`. Capability: `RayTracingClusterAccelerationStructureNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionClusterIdNV(Draft);

/// Another name for [`RayQueryGetIntersectionClusterIdNV`].
pub type RayQueryGetClusterIdNV = RayQueryGetIntersectionClusterIdNV;

impl RayQueryGetIntersectionClusterIdNV {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionClusterIdNV, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionClusterIdNV<'_>> for RayQueryGetIntersectionClusterIdNV {
    #[inline]
    fn from(view: op::RayQueryGetIntersectionClusterIdNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionClusterIdNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetClusterIdNV`. Capability: `RayTracingClusterAccelerationStructureNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetClusterIdNV(Draft);

impl HitObjectGetClusterIdNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetClusterIdNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetClusterIdNV<'_>> for HitObjectGetClusterIdNV {
    #[inline]
    fn from(view: op::HitObjectGetClusterIdNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetClusterIdNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetRayTMinEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetRayTMinEXT(Draft);

impl HitObjectGetRayTMinEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetRayTMinEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetRayTMinEXT<'_>> for HitObjectGetRayTMinEXT {
    #[inline]
    fn from(view: op::HitObjectGetRayTMinEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetRayTMinEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetShaderBindingTableRecordIndexEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetShaderBindingTableRecordIndexEXT(Draft);

impl HitObjectGetShaderBindingTableRecordIndexEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetShaderBindingTableRecordIndexEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetShaderBindingTableRecordIndexEXT<'_>>
    for HitObjectGetShaderBindingTableRecordIndexEXT
{
    #[inline]
    fn from(view: op::HitObjectGetShaderBindingTableRecordIndexEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetShaderBindingTableRecordIndexEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetShaderRecordBufferHandleEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetShaderRecordBufferHandleEXT(Draft);

impl HitObjectGetShaderRecordBufferHandleEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetShaderRecordBufferHandleEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetShaderRecordBufferHandleEXT<'_>>
    for HitObjectGetShaderRecordBufferHandleEXT
{
    #[inline]
    fn from(view: op::HitObjectGetShaderRecordBufferHandleEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetShaderRecordBufferHandleEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectIsEmptyEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectIsEmptyEXT(Draft);

impl HitObjectIsEmptyEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectIsEmptyEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectIsEmptyEXT<'_>> for HitObjectIsEmptyEXT {
    #[inline]
    fn from(view: op::HitObjectIsEmptyEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectIsEmptyEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectIsHitEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectIsHitEXT(Draft);

impl HitObjectIsHitEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectIsHitEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectIsHitEXT<'_>> for HitObjectIsHitEXT {
    #[inline]
    fn from(view: op::HitObjectIsHitEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectIsHitEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectIsMissEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectIsMissEXT(Draft);

impl HitObjectIsMissEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectIsMissEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectIsMissEXT<'_>> for HitObjectIsMissEXT {
    #[inline]
    fn from(view: op::HitObjectIsMissEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectIsMissEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixLoadNV`. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixLoadNV(Draft);

impl CooperativeMatrixLoadNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixLoadNV, 5)
        .then(&[optional("memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id, stride: Id, column_major: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, stride.0, column_major.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Stride*.
    #[inline]
    pub fn with_stride(self, stride: Id) -> Self {
        Self(self.0.with_word(3, stride.0))
    }

    /// Sets *Column Major*.
    #[inline]
    pub fn with_column_major(self, column_major: Id) -> Self {
        Self(self.0.with_word(4, column_major.0))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_memory_access(self, memory_access: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(5, &memory_access.into()))
    }
}

impl From<op::CooperativeMatrixLoadNV<'_>> for CooperativeMatrixLoadNV {
    #[inline]
    fn from(view: op::CooperativeMatrixLoadNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixLoadNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixStoreNV`. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixStoreNV(Draft);

impl CooperativeMatrixStoreNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixStoreNV, 4)
        .then(&[optional("memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer: Id, object: Id, stride: Id, column_major: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer.0, object.0, stride.0, column_major.0]))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Object*.
    #[inline]
    pub fn with_object(self, object: Id) -> Self {
        Self(self.0.with_word(1, object.0))
    }

    /// Sets *Stride*.
    #[inline]
    pub fn with_stride(self, stride: Id) -> Self {
        Self(self.0.with_word(2, stride.0))
    }

    /// Sets *Column Major*.
    #[inline]
    pub fn with_column_major(self, column_major: Id) -> Self {
        Self(self.0.with_word(3, column_major.0))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_memory_access(self, memory_access: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(4, &memory_access.into()))
    }
}

impl From<op::CooperativeMatrixStoreNV<'_>> for CooperativeMatrixStoreNV {
    #[inline]
    fn from(view: op::CooperativeMatrixStoreNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixStoreNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixMulAddNV`. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixMulAddNV(Draft);

impl CooperativeMatrixMulAddNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixMulAddNV, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, a: Id, b: Id, c: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, a.0, b.0, c.0]))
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(3, b.0))
    }

    /// Sets *C*.
    #[inline]
    pub fn with_c(self, c: Id) -> Self {
        Self(self.0.with_word(4, c.0))
    }
}

impl From<op::CooperativeMatrixMulAddNV<'_>> for CooperativeMatrixMulAddNV {
    #[inline]
    fn from(view: op::CooperativeMatrixMulAddNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixMulAddNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixLengthNV`. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixLengthNV(Draft);

impl CooperativeMatrixLengthNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixLengthNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ty: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ty.0]))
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

    /// Sets *Type*.
    #[inline]
    pub fn with_ty(self, ty: Id) -> Self {
        Self(self.0.with_word(2, ty.0))
    }
}

impl From<op::CooperativeMatrixLengthNV<'_>> for CooperativeMatrixLengthNV {
    #[inline]
    fn from(view: op::CooperativeMatrixLengthNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixLengthNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBeginInvocationInterlockEXT`. Capability: `FragmentShaderSampleInterlockEXT` or `FragmentShaderPixelInterlockEXT` or `FragmentShaderShadingRateInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BeginInvocationInterlockEXT(Draft);

impl BeginInvocationInterlockEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::BeginInvocationInterlockEXT, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::BeginInvocationInterlockEXT<'_>> for BeginInvocationInterlockEXT {
    #[inline]
    fn from(view: op::BeginInvocationInterlockEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BeginInvocationInterlockEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpEndInvocationInterlockEXT`. Capability: `FragmentShaderSampleInterlockEXT` or `FragmentShaderPixelInterlockEXT` or `FragmentShaderShadingRateInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
#[derive(Clone, Debug)]
#[must_use]
pub struct EndInvocationInterlockEXT(Draft);

impl EndInvocationInterlockEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::EndInvocationInterlockEXT, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::EndInvocationInterlockEXT<'_>> for EndInvocationInterlockEXT {
    #[inline]
    fn from(view: op::EndInvocationInterlockEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for EndInvocationInterlockEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCreateTensorLayoutNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CreateTensorLayoutNV(Draft);

impl CreateTensorLayoutNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CreateTensorLayoutNV, 2);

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

impl From<op::CreateTensorLayoutNV<'_>> for CreateTensorLayoutNV {
    #[inline]
    fn from(view: op::CreateTensorLayoutNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CreateTensorLayoutNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTensorLayoutSetDimensionNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TensorLayoutSetDimensionNV(Draft);

impl TensorLayoutSetDimensionNV {
    const SHAPE: &Shape =
        &Shape::core(Opcode::TensorLayoutSetDimensionNV, 3).then(&[optional("dim", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, tensor_layout: Id, dim: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, tensor_layout.0])).with_dim(dim)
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

    /// Sets *TensorLayout*.
    #[inline]
    pub fn with_tensor_layout(self, tensor_layout: Id) -> Self {
        Self(self.0.with_word(2, tensor_layout.0))
    }

    /// Sets *Dim*.
    #[inline]
    pub fn with_dim(self, dim: &[Id]) -> Self {
        Self(self.0.with(3, &dim))
    }
}

impl From<op::TensorLayoutSetDimensionNV<'_>> for TensorLayoutSetDimensionNV {
    #[inline]
    fn from(view: op::TensorLayoutSetDimensionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TensorLayoutSetDimensionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTensorLayoutSetStrideNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TensorLayoutSetStrideNV(Draft);

impl TensorLayoutSetStrideNV {
    const SHAPE: &Shape =
        &Shape::core(Opcode::TensorLayoutSetStrideNV, 3).then(&[optional("stride", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, tensor_layout: Id, stride: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, tensor_layout.0]))
            .with_stride(stride)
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

    /// Sets *TensorLayout*.
    #[inline]
    pub fn with_tensor_layout(self, tensor_layout: Id) -> Self {
        Self(self.0.with_word(2, tensor_layout.0))
    }

    /// Sets *Stride*.
    #[inline]
    pub fn with_stride(self, stride: &[Id]) -> Self {
        Self(self.0.with(3, &stride))
    }
}

impl From<op::TensorLayoutSetStrideNV<'_>> for TensorLayoutSetStrideNV {
    #[inline]
    fn from(view: op::TensorLayoutSetStrideNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TensorLayoutSetStrideNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTensorLayoutSliceNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TensorLayoutSliceNV(Draft);

impl TensorLayoutSliceNV {
    const SHAPE: &Shape =
        &Shape::core(Opcode::TensorLayoutSliceNV, 3).then(&[optional("operands", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, tensor_layout: Id, operands: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, tensor_layout.0]))
            .with_operands(operands)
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

    /// Sets *TensorLayout*.
    #[inline]
    pub fn with_tensor_layout(self, tensor_layout: Id) -> Self {
        Self(self.0.with_word(2, tensor_layout.0))
    }

    /// Sets *Operands*.
    #[inline]
    pub fn with_operands(self, operands: &[Id]) -> Self {
        Self(self.0.with(3, &operands))
    }
}

impl From<op::TensorLayoutSliceNV<'_>> for TensorLayoutSliceNV {
    #[inline]
    fn from(view: op::TensorLayoutSliceNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TensorLayoutSliceNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTensorLayoutSetClampValueNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TensorLayoutSetClampValueNV(Draft);

impl TensorLayoutSetClampValueNV {
    const SHAPE: &Shape = &Shape::core(Opcode::TensorLayoutSetClampValueNV, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, tensor_layout: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, tensor_layout.0, value.0]))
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

    /// Sets *TensorLayout*.
    #[inline]
    pub fn with_tensor_layout(self, tensor_layout: Id) -> Self {
        Self(self.0.with_word(2, tensor_layout.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }
}

impl From<op::TensorLayoutSetClampValueNV<'_>> for TensorLayoutSetClampValueNV {
    #[inline]
    fn from(view: op::TensorLayoutSetClampValueNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TensorLayoutSetClampValueNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCreateTensorViewNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CreateTensorViewNV(Draft);

impl CreateTensorViewNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CreateTensorViewNV, 2);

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

impl From<op::CreateTensorViewNV<'_>> for CreateTensorViewNV {
    #[inline]
    fn from(view: op::CreateTensorViewNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CreateTensorViewNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTensorViewSetDimensionNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TensorViewSetDimensionNV(Draft);

impl TensorViewSetDimensionNV {
    const SHAPE: &Shape =
        &Shape::core(Opcode::TensorViewSetDimensionNV, 3).then(&[optional("dim", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, tensor_view: Id, dim: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, tensor_view.0])).with_dim(dim)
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

    /// Sets *TensorView*.
    #[inline]
    pub fn with_tensor_view(self, tensor_view: Id) -> Self {
        Self(self.0.with_word(2, tensor_view.0))
    }

    /// Sets *Dim*.
    #[inline]
    pub fn with_dim(self, dim: &[Id]) -> Self {
        Self(self.0.with(3, &dim))
    }
}

impl From<op::TensorViewSetDimensionNV<'_>> for TensorViewSetDimensionNV {
    #[inline]
    fn from(view: op::TensorViewSetDimensionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TensorViewSetDimensionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTensorViewSetStrideNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TensorViewSetStrideNV(Draft);

impl TensorViewSetStrideNV {
    const SHAPE: &Shape =
        &Shape::core(Opcode::TensorViewSetStrideNV, 3).then(&[optional("stride", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, tensor_view: Id, stride: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, tensor_view.0]))
            .with_stride(stride)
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

    /// Sets *TensorView*.
    #[inline]
    pub fn with_tensor_view(self, tensor_view: Id) -> Self {
        Self(self.0.with_word(2, tensor_view.0))
    }

    /// Sets *Stride*.
    #[inline]
    pub fn with_stride(self, stride: &[Id]) -> Self {
        Self(self.0.with(3, &stride))
    }
}

impl From<op::TensorViewSetStrideNV<'_>> for TensorViewSetStrideNV {
    #[inline]
    fn from(view: op::TensorViewSetStrideNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TensorViewSetStrideNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIsHelperInvocationEXT`. Capability: `DemoteToHelperInvocation`. Extension: `SPV_EXT_demote_to_helper_invocation`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IsHelperInvocationEXT(Draft);

impl IsHelperInvocationEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::IsHelperInvocationEXT, 2);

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

impl From<op::IsHelperInvocationEXT<'_>> for IsHelperInvocationEXT {
    #[inline]
    fn from(view: op::IsHelperInvocationEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IsHelperInvocationEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTensorViewSetClipNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TensorViewSetClipNV(Draft);

impl TensorViewSetClipNV {
    const SHAPE: &Shape = &Shape::core(Opcode::TensorViewSetClipNV, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        tensor_view: Id,
        clip_row_offset: Id,
        clip_row_span: Id,
        clip_col_offset: Id,
        clip_col_span: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                tensor_view.0,
                clip_row_offset.0,
                clip_row_span.0,
                clip_col_offset.0,
                clip_col_span.0,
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

    /// Sets *TensorView*.
    #[inline]
    pub fn with_tensor_view(self, tensor_view: Id) -> Self {
        Self(self.0.with_word(2, tensor_view.0))
    }

    /// Sets *ClipRowOffset*.
    #[inline]
    pub fn with_clip_row_offset(self, clip_row_offset: Id) -> Self {
        Self(self.0.with_word(3, clip_row_offset.0))
    }

    /// Sets *ClipRowSpan*.
    #[inline]
    pub fn with_clip_row_span(self, clip_row_span: Id) -> Self {
        Self(self.0.with_word(4, clip_row_span.0))
    }

    /// Sets *ClipColOffset*.
    #[inline]
    pub fn with_clip_col_offset(self, clip_col_offset: Id) -> Self {
        Self(self.0.with_word(5, clip_col_offset.0))
    }

    /// Sets *ClipColSpan*.
    #[inline]
    pub fn with_clip_col_span(self, clip_col_span: Id) -> Self {
        Self(self.0.with_word(6, clip_col_span.0))
    }
}

impl From<op::TensorViewSetClipNV<'_>> for TensorViewSetClipNV {
    #[inline]
    fn from(view: op::TensorViewSetClipNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TensorViewSetClipNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTensorLayoutSetBlockSizeNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TensorLayoutSetBlockSizeNV(Draft);

impl TensorLayoutSetBlockSizeNV {
    const SHAPE: &Shape = &Shape::core(Opcode::TensorLayoutSetBlockSizeNV, 3)
        .then(&[optional("block_size", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, tensor_layout: Id, block_size: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, tensor_layout.0]))
            .with_block_size(block_size)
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

    /// Sets *TensorLayout*.
    #[inline]
    pub fn with_tensor_layout(self, tensor_layout: Id) -> Self {
        Self(self.0.with_word(2, tensor_layout.0))
    }

    /// Sets *BlockSize*.
    #[inline]
    pub fn with_block_size(self, block_size: &[Id]) -> Self {
        Self(self.0.with(3, &block_size))
    }
}

impl From<op::TensorLayoutSetBlockSizeNV<'_>> for TensorLayoutSetBlockSizeNV {
    #[inline]
    fn from(view: op::TensorLayoutSetBlockSizeNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TensorLayoutSetBlockSizeNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertUToImageNV`. Capability: `BindlessTextureNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertUToImageNV(Draft);

impl ConvertUToImageNV {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertUToImageNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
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

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::ConvertUToImageNV<'_>> for ConvertUToImageNV {
    #[inline]
    fn from(view: op::ConvertUToImageNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertUToImageNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertUToSamplerNV`. Capability: `BindlessTextureNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertUToSamplerNV(Draft);

impl ConvertUToSamplerNV {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertUToSamplerNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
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

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::ConvertUToSamplerNV<'_>> for ConvertUToSamplerNV {
    #[inline]
    fn from(view: op::ConvertUToSamplerNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertUToSamplerNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertImageToUNV`. Capability: `BindlessTextureNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertImageToUNV(Draft);

impl ConvertImageToUNV {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertImageToUNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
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

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::ConvertImageToUNV<'_>> for ConvertImageToUNV {
    #[inline]
    fn from(view: op::ConvertImageToUNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertImageToUNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertSamplerToUNV`. Capability: `BindlessTextureNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertSamplerToUNV(Draft);

impl ConvertSamplerToUNV {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertSamplerToUNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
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

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::ConvertSamplerToUNV<'_>> for ConvertSamplerToUNV {
    #[inline]
    fn from(view: op::ConvertSamplerToUNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertSamplerToUNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertUToSampledImageNV`. Capability: `BindlessTextureNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertUToSampledImageNV(Draft);

impl ConvertUToSampledImageNV {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertUToSampledImageNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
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

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::ConvertUToSampledImageNV<'_>> for ConvertUToSampledImageNV {
    #[inline]
    fn from(view: op::ConvertUToSampledImageNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertUToSampledImageNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertSampledImageToUNV`. Capability: `BindlessTextureNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertSampledImageToUNV(Draft);

impl ConvertSampledImageToUNV {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertSampledImageToUNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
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

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::ConvertSampledImageToUNV<'_>> for ConvertSampledImageToUNV {
    #[inline]
    fn from(view: op::ConvertSampledImageToUNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertSampledImageToUNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSamplerImageAddressingModeNV`. Capability: `BindlessTextureNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SamplerImageAddressingModeNV(Draft);

impl SamplerImageAddressingModeNV {
    const SHAPE: &Shape = &Shape::core(Opcode::SamplerImageAddressingModeNV, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(bit_width: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[bit_width]))
    }

    /// Sets *Bit Width*.
    #[inline]
    pub fn with_bit_width(self, bit_width: u32) -> Self {
        Self(self.0.with_word(0, bit_width))
    }
}

impl From<op::SamplerImageAddressingModeNV<'_>> for SamplerImageAddressingModeNV {
    #[inline]
    fn from(view: op::SamplerImageAddressingModeNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SamplerImageAddressingModeNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionSpherePositionNV`. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionSpherePositionNV(Draft);

impl RayQueryGetIntersectionSpherePositionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionSpherePositionNV, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionSpherePositionNV<'_>>
    for RayQueryGetIntersectionSpherePositionNV
{
    #[inline]
    fn from(view: op::RayQueryGetIntersectionSpherePositionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionSpherePositionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionSphereRadiusNV`. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionSphereRadiusNV(Draft);

impl RayQueryGetIntersectionSphereRadiusNV {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionSphereRadiusNV, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionSphereRadiusNV<'_>> for RayQueryGetIntersectionSphereRadiusNV {
    #[inline]
    fn from(view: op::RayQueryGetIntersectionSphereRadiusNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionSphereRadiusNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionLSSPositionsNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionLSSPositionsNV(Draft);

impl RayQueryGetIntersectionLSSPositionsNV {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionLSSPositionsNV, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionLSSPositionsNV<'_>> for RayQueryGetIntersectionLSSPositionsNV {
    #[inline]
    fn from(view: op::RayQueryGetIntersectionLSSPositionsNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionLSSPositionsNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionLSSRadiiNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionLSSRadiiNV(Draft);

impl RayQueryGetIntersectionLSSRadiiNV {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionLSSRadiiNV, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionLSSRadiiNV<'_>> for RayQueryGetIntersectionLSSRadiiNV {
    #[inline]
    fn from(view: op::RayQueryGetIntersectionLSSRadiiNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionLSSRadiiNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionLSSHitValueNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionLSSHitValueNV(Draft);

impl RayQueryGetIntersectionLSSHitValueNV {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionLSSHitValueNV, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionLSSHitValueNV<'_>> for RayQueryGetIntersectionLSSHitValueNV {
    #[inline]
    fn from(view: op::RayQueryGetIntersectionLSSHitValueNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionLSSHitValueNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetSpherePositionNV`. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetSpherePositionNV(Draft);

impl HitObjectGetSpherePositionNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetSpherePositionNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetSpherePositionNV<'_>> for HitObjectGetSpherePositionNV {
    #[inline]
    fn from(view: op::HitObjectGetSpherePositionNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetSpherePositionNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetSphereRadiusNV`. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetSphereRadiusNV(Draft);

impl HitObjectGetSphereRadiusNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetSphereRadiusNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetSphereRadiusNV<'_>> for HitObjectGetSphereRadiusNV {
    #[inline]
    fn from(view: op::HitObjectGetSphereRadiusNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetSphereRadiusNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetLSSPositionsNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetLSSPositionsNV(Draft);

impl HitObjectGetLSSPositionsNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetLSSPositionsNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetLSSPositionsNV<'_>> for HitObjectGetLSSPositionsNV {
    #[inline]
    fn from(view: op::HitObjectGetLSSPositionsNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetLSSPositionsNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectGetLSSRadiiNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectGetLSSRadiiNV(Draft);

impl HitObjectGetLSSRadiiNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectGetLSSRadiiNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectGetLSSRadiiNV<'_>> for HitObjectGetLSSRadiiNV {
    #[inline]
    fn from(view: op::HitObjectGetLSSRadiiNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectGetLSSRadiiNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectIsSphereHitNV`. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectIsSphereHitNV(Draft);

impl HitObjectIsSphereHitNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectIsSphereHitNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectIsSphereHitNV<'_>> for HitObjectIsSphereHitNV {
    #[inline]
    fn from(view: op::HitObjectIsSphereHitNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectIsSphereHitNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpHitObjectIsLSSHitNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HitObjectIsLSSHitNV(Draft);

impl HitObjectIsLSSHitNV {
    const SHAPE: &Shape = &Shape::core(Opcode::HitObjectIsLSSHitNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, hit_object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, hit_object.0]))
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

    /// Sets *Hit Object*.
    #[inline]
    pub fn with_hit_object(self, hit_object: Id) -> Self {
        Self(self.0.with_word(2, hit_object.0))
    }
}

impl From<op::HitObjectIsLSSHitNV<'_>> for HitObjectIsLSSHitNV {
    #[inline]
    fn from(view: op::HitObjectIsLSSHitNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HitObjectIsLSSHitNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryIsSphereHitNV`. Capability: `RayTracingSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryIsSphereHitNV(Draft);

impl RayQueryIsSphereHitNV {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryIsSphereHitNV, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryIsSphereHitNV<'_>> for RayQueryIsSphereHitNV {
    #[inline]
    fn from(view: op::RayQueryIsSphereHitNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryIsSphereHitNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryIsLSSHitNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryIsLSSHitNV(Draft);

impl RayQueryIsLSSHitNV {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryIsLSSHitNV, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryIsLSSHitNV<'_>> for RayQueryIsLSSHitNV {
    #[inline]
    fn from(view: op::RayQueryIsLSSHitNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryIsLSSHitNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUCountLeadingZerosINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UCountLeadingZerosINTEL(Draft);

impl UCountLeadingZerosINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::UCountLeadingZerosINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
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

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::UCountLeadingZerosINTEL<'_>> for UCountLeadingZerosINTEL {
    #[inline]
    fn from(view: op::UCountLeadingZerosINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UCountLeadingZerosINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUCountTrailingZerosINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UCountTrailingZerosINTEL(Draft);

impl UCountTrailingZerosINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::UCountTrailingZerosINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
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

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::UCountTrailingZerosINTEL<'_>> for UCountTrailingZerosINTEL {
    #[inline]
    fn from(view: op::UCountTrailingZerosINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UCountTrailingZerosINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAbsISubINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AbsISubINTEL(Draft);

impl AbsISubINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::AbsISubINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::AbsISubINTEL<'_>> for AbsISubINTEL {
    #[inline]
    fn from(view: op::AbsISubINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AbsISubINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAbsUSubINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AbsUSubINTEL(Draft);

impl AbsUSubINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::AbsUSubINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::AbsUSubINTEL<'_>> for AbsUSubINTEL {
    #[inline]
    fn from(view: op::AbsUSubINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AbsUSubINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIAddSatINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IAddSatINTEL(Draft);

impl IAddSatINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::IAddSatINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::IAddSatINTEL<'_>> for IAddSatINTEL {
    #[inline]
    fn from(view: op::IAddSatINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IAddSatINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUAddSatINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UAddSatINTEL(Draft);

impl UAddSatINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::UAddSatINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::UAddSatINTEL<'_>> for UAddSatINTEL {
    #[inline]
    fn from(view: op::UAddSatINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UAddSatINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIAverageINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IAverageINTEL(Draft);

impl IAverageINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::IAverageINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::IAverageINTEL<'_>> for IAverageINTEL {
    #[inline]
    fn from(view: op::IAverageINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IAverageINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUAverageINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UAverageINTEL(Draft);

impl UAverageINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::UAverageINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::UAverageINTEL<'_>> for UAverageINTEL {
    #[inline]
    fn from(view: op::UAverageINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UAverageINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIAverageRoundedINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IAverageRoundedINTEL(Draft);

impl IAverageRoundedINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::IAverageRoundedINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::IAverageRoundedINTEL<'_>> for IAverageRoundedINTEL {
    #[inline]
    fn from(view: op::IAverageRoundedINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IAverageRoundedINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUAverageRoundedINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UAverageRoundedINTEL(Draft);

impl UAverageRoundedINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::UAverageRoundedINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::UAverageRoundedINTEL<'_>> for UAverageRoundedINTEL {
    #[inline]
    fn from(view: op::UAverageRoundedINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UAverageRoundedINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpISubSatINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ISubSatINTEL(Draft);

impl ISubSatINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ISubSatINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::ISubSatINTEL<'_>> for ISubSatINTEL {
    #[inline]
    fn from(view: op::ISubSatINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ISubSatINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUSubSatINTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct USubSatINTEL(Draft);

impl USubSatINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::USubSatINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::USubSatINTEL<'_>> for USubSatINTEL {
    #[inline]
    fn from(view: op::USubSatINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for USubSatINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIMul32x16INTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IMul32x16INTEL(Draft);

impl IMul32x16INTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::IMul32x16INTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::IMul32x16INTEL<'_>> for IMul32x16INTEL {
    #[inline]
    fn from(view: op::IMul32x16INTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IMul32x16INTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUMul32x16INTEL`. Capability: `IntegerFunctions2INTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMul32x16INTEL(Draft);

impl UMul32x16INTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::UMul32x16INTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::UMul32x16INTEL<'_>> for UMul32x16INTEL {
    #[inline]
    fn from(view: op::UMul32x16INTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMul32x16INTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLoopControlINTEL`. Capability: `UnstructuredLoopControlsINTEL`. Extension: `SPV_INTEL_unstructured_loop_controls`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LoopControlINTEL(Draft);

impl LoopControlINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::LoopControlINTEL, 0)
        .then(&[optional("loop_control_parameters", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(loop_control_parameters: &[u32]) -> Self {
        Self(Draft::new(Self::SHAPE, &[])).with_loop_control_parameters(loop_control_parameters)
    }

    /// Sets *Loop Control Parameters*.
    #[inline]
    pub fn with_loop_control_parameters(self, loop_control_parameters: &[u32]) -> Self {
        Self(self.0.with(0, &loop_control_parameters))
    }
}

impl From<op::LoopControlINTEL<'_>> for LoopControlINTEL {
    #[inline]
    fn from(view: op::LoopControlINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LoopControlINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetRayTMinKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetRayTMinKHR(Draft);

impl RayQueryGetRayTMinKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetRayTMinKHR, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }
}

impl From<op::RayQueryGetRayTMinKHR<'_>> for RayQueryGetRayTMinKHR {
    #[inline]
    fn from(view: op::RayQueryGetRayTMinKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetRayTMinKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetRayFlagsKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetRayFlagsKHR(Draft);

impl RayQueryGetRayFlagsKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetRayFlagsKHR, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }
}

impl From<op::RayQueryGetRayFlagsKHR<'_>> for RayQueryGetRayFlagsKHR {
    #[inline]
    fn from(view: op::RayQueryGetRayFlagsKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetRayFlagsKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionTKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionTKHR(Draft);

impl RayQueryGetIntersectionTKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionTKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionTKHR<'_>> for RayQueryGetIntersectionTKHR {
    #[inline]
    fn from(view: op::RayQueryGetIntersectionTKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionTKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionInstanceCustomIndexKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionInstanceCustomIndexKHR(Draft);

impl RayQueryGetIntersectionInstanceCustomIndexKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionInstanceCustomIndexKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionInstanceCustomIndexKHR<'_>>
    for RayQueryGetIntersectionInstanceCustomIndexKHR
{
    #[inline]
    fn from(view: op::RayQueryGetIntersectionInstanceCustomIndexKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionInstanceCustomIndexKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionInstanceIdKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionInstanceIdKHR(Draft);

impl RayQueryGetIntersectionInstanceIdKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionInstanceIdKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionInstanceIdKHR<'_>> for RayQueryGetIntersectionInstanceIdKHR {
    #[inline]
    fn from(view: op::RayQueryGetIntersectionInstanceIdKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionInstanceIdKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR(Draft);

impl RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR {
    const SHAPE: &Shape =
        &Shape::core(Opcode::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR<'_>>
    for RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
{
    #[inline]
    fn from(
        view: op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionGeometryIndexKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionGeometryIndexKHR(Draft);

impl RayQueryGetIntersectionGeometryIndexKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionGeometryIndexKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionGeometryIndexKHR<'_>>
    for RayQueryGetIntersectionGeometryIndexKHR
{
    #[inline]
    fn from(view: op::RayQueryGetIntersectionGeometryIndexKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionGeometryIndexKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionPrimitiveIndexKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionPrimitiveIndexKHR(Draft);

impl RayQueryGetIntersectionPrimitiveIndexKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionPrimitiveIndexKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionPrimitiveIndexKHR<'_>>
    for RayQueryGetIntersectionPrimitiveIndexKHR
{
    #[inline]
    fn from(view: op::RayQueryGetIntersectionPrimitiveIndexKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionPrimitiveIndexKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionBarycentricsKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionBarycentricsKHR(Draft);

impl RayQueryGetIntersectionBarycentricsKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionBarycentricsKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionBarycentricsKHR<'_>>
    for RayQueryGetIntersectionBarycentricsKHR
{
    #[inline]
    fn from(view: op::RayQueryGetIntersectionBarycentricsKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionBarycentricsKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionFrontFaceKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionFrontFaceKHR(Draft);

impl RayQueryGetIntersectionFrontFaceKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionFrontFaceKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionFrontFaceKHR<'_>> for RayQueryGetIntersectionFrontFaceKHR {
    #[inline]
    fn from(view: op::RayQueryGetIntersectionFrontFaceKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionFrontFaceKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionCandidateAABBOpaqueKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionCandidateAABBOpaqueKHR(Draft);

impl RayQueryGetIntersectionCandidateAABBOpaqueKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionCandidateAABBOpaqueKHR, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }
}

impl From<op::RayQueryGetIntersectionCandidateAABBOpaqueKHR<'_>>
    for RayQueryGetIntersectionCandidateAABBOpaqueKHR
{
    #[inline]
    fn from(view: op::RayQueryGetIntersectionCandidateAABBOpaqueKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionCandidateAABBOpaqueKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionObjectRayDirectionKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionObjectRayDirectionKHR(Draft);

impl RayQueryGetIntersectionObjectRayDirectionKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionObjectRayDirectionKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionObjectRayDirectionKHR<'_>>
    for RayQueryGetIntersectionObjectRayDirectionKHR
{
    #[inline]
    fn from(view: op::RayQueryGetIntersectionObjectRayDirectionKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionObjectRayDirectionKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionObjectRayOriginKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionObjectRayOriginKHR(Draft);

impl RayQueryGetIntersectionObjectRayOriginKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionObjectRayOriginKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionObjectRayOriginKHR<'_>>
    for RayQueryGetIntersectionObjectRayOriginKHR
{
    #[inline]
    fn from(view: op::RayQueryGetIntersectionObjectRayOriginKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionObjectRayOriginKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetWorldRayDirectionKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetWorldRayDirectionKHR(Draft);

impl RayQueryGetWorldRayDirectionKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetWorldRayDirectionKHR, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }
}

impl From<op::RayQueryGetWorldRayDirectionKHR<'_>> for RayQueryGetWorldRayDirectionKHR {
    #[inline]
    fn from(view: op::RayQueryGetWorldRayDirectionKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetWorldRayDirectionKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetWorldRayOriginKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetWorldRayOriginKHR(Draft);

impl RayQueryGetWorldRayOriginKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetWorldRayOriginKHR, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }
}

impl From<op::RayQueryGetWorldRayOriginKHR<'_>> for RayQueryGetWorldRayOriginKHR {
    #[inline]
    fn from(view: op::RayQueryGetWorldRayOriginKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetWorldRayOriginKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionObjectToWorldKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionObjectToWorldKHR(Draft);

impl RayQueryGetIntersectionObjectToWorldKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionObjectToWorldKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionObjectToWorldKHR<'_>>
    for RayQueryGetIntersectionObjectToWorldKHR
{
    #[inline]
    fn from(view: op::RayQueryGetIntersectionObjectToWorldKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionObjectToWorldKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRayQueryGetIntersectionWorldToObjectKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RayQueryGetIntersectionWorldToObjectKHR(Draft);

impl RayQueryGetIntersectionWorldToObjectKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::RayQueryGetIntersectionWorldToObjectKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ray_query: Id, intersection: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ray_query.0, intersection.0]))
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

    /// Sets *RayQuery*.
    #[inline]
    pub fn with_ray_query(self, ray_query: Id) -> Self {
        Self(self.0.with_word(2, ray_query.0))
    }

    /// Sets *Intersection*.
    #[inline]
    pub fn with_intersection(self, intersection: Id) -> Self {
        Self(self.0.with_word(3, intersection.0))
    }
}

impl From<op::RayQueryGetIntersectionWorldToObjectKHR<'_>>
    for RayQueryGetIntersectionWorldToObjectKHR
{
    #[inline]
    fn from(view: op::RayQueryGetIntersectionWorldToObjectKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RayQueryGetIntersectionWorldToObjectKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFDot2MixAcc32VALVE`. Capability: `DotProductFloat16AccFloat32VALVE` or `DotProductBFloat16AccVALVE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FDot2MixAcc32VALVE(Draft);

impl FDot2MixAcc32VALVE {
    const SHAPE: &Shape = &Shape::core(Opcode::FDot2MixAcc32VALVE, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        vector_1: Id,
        vector_2: Id,
        accumulator: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, vector_1.0, vector_2.0, accumulator.0],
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

    /// Sets *Vector 1*.
    #[inline]
    pub fn with_vector_1(self, vector_1: Id) -> Self {
        Self(self.0.with_word(2, vector_1.0))
    }

    /// Sets *Vector 2*.
    #[inline]
    pub fn with_vector_2(self, vector_2: Id) -> Self {
        Self(self.0.with_word(3, vector_2.0))
    }

    /// Sets *Accumulator*.
    #[inline]
    pub fn with_accumulator(self, accumulator: Id) -> Self {
        Self(self.0.with_word(4, accumulator.0))
    }
}

impl From<op::FDot2MixAcc32VALVE<'_>> for FDot2MixAcc32VALVE {
    #[inline]
    fn from(view: op::FDot2MixAcc32VALVE<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FDot2MixAcc32VALVE {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFDot2MixAcc16VALVE`. Capability: `DotProductFloat16AccFloat16VALVE` or `DotProductBFloat16AccVALVE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FDot2MixAcc16VALVE(Draft);

impl FDot2MixAcc16VALVE {
    const SHAPE: &Shape = &Shape::core(Opcode::FDot2MixAcc16VALVE, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        vector_1: Id,
        vector_2: Id,
        accumulator: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, vector_1.0, vector_2.0, accumulator.0],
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

    /// Sets *Vector 1*.
    #[inline]
    pub fn with_vector_1(self, vector_1: Id) -> Self {
        Self(self.0.with_word(2, vector_1.0))
    }

    /// Sets *Vector 2*.
    #[inline]
    pub fn with_vector_2(self, vector_2: Id) -> Self {
        Self(self.0.with_word(3, vector_2.0))
    }

    /// Sets *Accumulator*.
    #[inline]
    pub fn with_accumulator(self, accumulator: Id) -> Self {
        Self(self.0.with_word(4, accumulator.0))
    }
}

impl From<op::FDot2MixAcc16VALVE<'_>> for FDot2MixAcc16VALVE {
    #[inline]
    fn from(view: op::FDot2MixAcc16VALVE<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FDot2MixAcc16VALVE {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFDot4MixAcc32VALVE`. Capability: `DotProductFloat8AccFloat32VALVE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FDot4MixAcc32VALVE(Draft);

impl FDot4MixAcc32VALVE {
    const SHAPE: &Shape = &Shape::core(Opcode::FDot4MixAcc32VALVE, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        vector_1: Id,
        vector_2: Id,
        accumulator: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, vector_1.0, vector_2.0, accumulator.0],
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

    /// Sets *Vector 1*.
    #[inline]
    pub fn with_vector_1(self, vector_1: Id) -> Self {
        Self(self.0.with_word(2, vector_1.0))
    }

    /// Sets *Vector 2*.
    #[inline]
    pub fn with_vector_2(self, vector_2: Id) -> Self {
        Self(self.0.with_word(3, vector_2.0))
    }

    /// Sets *Accumulator*.
    #[inline]
    pub fn with_accumulator(self, accumulator: Id) -> Self {
        Self(self.0.with_word(4, accumulator.0))
    }
}

impl From<op::FDot4MixAcc32VALVE<'_>> for FDot4MixAcc32VALVE {
    #[inline]
    fn from(view: op::FDot4MixAcc32VALVE<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FDot4MixAcc32VALVE {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
