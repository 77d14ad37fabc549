//! Tracing rays, querying them, and hit objects (`SPV_KHR_ray_tracing`, `SPV_KHR_ray_query`, the two
//! extensions for reordering invocations, and those that add to them).

use super::prelude::*;
use crate::enums::RayFlags;

const SCENE: Term = typed(Opcode::TypeAccelerationStructureKHR);
const QUERY: Term = pointer_to(Opcode::TypeRayQueryKHR);
/// Whether the candidate or the committed intersection is meant.
const WHICH: Term = I32.constant();
const HIT: Term = POINTER;
const VEC3: Term = F32.times(3);
const TRANSFORM: Term = VEC3.columns(4);

const fn trace(signature: &'static [Term]) -> Rule {
    sign(signature).taking_pointers()
}

const fn query(signature: &'static [Term]) -> Rule {
    trace(signature).then(query_object)
}

const fn hit(signature: &'static [Term]) -> Rule {
    trace(signature).only_in(Stages::TRACING).then(hit_object)
}

/// `spirv-val` leaves out the older extension's records with motion.
const fn motion(signature: &'static [Term]) -> Rule {
    Rule { is_advice: true, ..hit(signature) }
}

const fn reorder(signature: &'static [Term]) -> Rule {
    hit(signature).only_in(Stages::RAY_GENERATION)
}

pub const RULES: &[Row] = rules! {
    TraceRayKHR => trace(&[SKIP, SCENE, I32, I32, I32, I32, I32, VEC3, F32, VEC3, F32])
        .only_in(Stages::TRACING).then(|at| flags(at, 2).and_then(|()| payload(at, 11))),
    TraceRayMotionNV => advice(&[SKIP, SCENE, I32, I32, I32, I32, I32, VEC3, F32, VEC3, F32, F32])
        .taking_pointers().only_in(Stages::TRACING),
    TraceNV TraceMotionNV => advice(&[SKIP, SCENE, I32, I32, I32, I32, I32, VEC3, F32, VEC3, F32])
        .taking_pointers().only_in(Stages::TRACING),
    ExecuteCallableKHR => trace(&[SKIP, U32])
        .only_in(union!(Stages: TRACING CALLABLE))
        .then(|at| variable_in(
            at, 2, &[StorageClass::CallableDataKHR, StorageClass::IncomingCallableDataKHR],
            "a variable of callable data",
        )),
    ExecuteCallableNV => advice(&[SKIP, I32, I32]),
    ReportIntersectionKHR => sign(&[BOOL, F32, U32]).only_in(Stages::INTERSECTION),
    IgnoreIntersectionNV TerminateRayNV => advice(&[]).only_in(Stages::ANY_HIT),
    ConvertUToAccelerationStructureKHR =>
        sign(&[SCENE]).then(|at| super::stage_operations::is_64_bits(at, 3, at.ty(3))),
    FetchMicroTriangleVertexPositionNV => advice(&[VEC3, SCENE, I32, I32, I32, I32.times(2)]),
    FetchMicroTriangleVertexBarycentricNV =>
        advice(&[F32.times(2), SCENE, I32, I32, I32, I32.times(2)]),

    RayQueryInitializeKHR =>
        query(&[SKIP, QUERY, SCENE, I32, I32, VEC3, F32, VEC3, F32])
        .then(|at| query_object(at).and_then(|()| flags(at, 3))),
    RayQueryTerminateKHR RayQueryConfirmIntersectionKHR => query(&[SKIP, QUERY]),
    RayQueryGenerateIntersectionKHR => query(&[SKIP, QUERY, F32]),
    RayQueryProceedKHR RayQueryGetIntersectionCandidateAABBOpaqueKHR => query(&[BOOL, QUERY]),
    RayQueryGetRayTMinKHR => query(&[F32, QUERY]),
    RayQueryGetRayFlagsKHR => query(&[I32, QUERY]),
    RayQueryGetWorldRayDirectionKHR RayQueryGetWorldRayOriginKHR => query(&[VEC3, QUERY]),
    RayQueryGetIntersectionFrontFaceKHR RayQueryIsSphereHitNV RayQueryIsLSSHitNV =>
        query(&[BOOL, QUERY, WHICH]),
    RayQueryGetIntersectionTKHR RayQueryGetIntersectionSphereRadiusNV
    RayQueryGetIntersectionLSSHitValueNV => query(&[F32, QUERY, WHICH]),
    RayQueryGetIntersectionTypeKHR RayQueryGetIntersectionInstanceCustomIndexKHR
    RayQueryGetIntersectionInstanceIdKHR
    RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
    RayQueryGetIntersectionGeometryIndexKHR RayQueryGetIntersectionPrimitiveIndexKHR
    RayQueryGetIntersectionClusterIdNV => query(&[I32, QUERY, WHICH]),
    RayQueryGetIntersectionBarycentricsKHR => query(&[F32.times(2), QUERY, WHICH]),
    RayQueryGetIntersectionObjectRayDirectionKHR RayQueryGetIntersectionObjectRayOriginKHR
    RayQueryGetIntersectionSpherePositionNV => query(&[VEC3, QUERY, WHICH]),
    RayQueryGetIntersectionObjectToWorldKHR RayQueryGetIntersectionWorldToObjectKHR =>
        query(&[TRANSFORM, QUERY, WHICH]),
    RayQueryGetIntersectionTriangleVertexPositionsKHR => query(&[VEC3.array(3), QUERY, WHICH]),
    RayQueryGetIntersectionLSSPositionsNV => query(&[ALL_FLOATS.times(3).array(2), QUERY, WHICH])
        .then(|at| query_object(at).and_then(|()| sphere_width(at))),
    RayQueryGetIntersectionLSSRadiiNV => query(&[ALL_FLOATS.scalar().array(2), QUERY, WHICH])
        .then(|at| query_object(at).and_then(|()| sphere_width(at))),

    HitObjectIsEmptyNV HitObjectIsHitNV HitObjectIsMissNV HitObjectIsEmptyEXT HitObjectIsHitEXT
    HitObjectIsMissEXT HitObjectIsSphereHitNV HitObjectIsLSSHitNV => hit(&[BOOL, HIT]),
    HitObjectGetHitKindNV HitObjectGetPrimitiveIndexNV HitObjectGetGeometryIndexNV
    HitObjectGetInstanceIdNV HitObjectGetInstanceCustomIndexNV
    HitObjectGetShaderBindingTableRecordIndexNV HitObjectGetClusterIdNV HitObjectGetHitKindEXT
    HitObjectGetPrimitiveIndexEXT HitObjectGetGeometryIndexEXT HitObjectGetInstanceIdEXT
    HitObjectGetInstanceCustomIndexEXT HitObjectGetShaderBindingTableRecordIndexEXT
    HitObjectGetRayFlagsEXT => hit(&[I32, HIT]),
    HitObjectGetCurrentTimeNV HitObjectGetRayTMaxNV HitObjectGetRayTMinNV HitObjectGetSphereRadiusNV
    HitObjectGetCurrentTimeEXT HitObjectGetRayTMaxEXT HitObjectGetRayTMinEXT => hit(&[F32, HIT]),
    HitObjectGetObjectRayOriginNV HitObjectGetObjectRayDirectionNV HitObjectGetWorldRayOriginNV
    HitObjectGetWorldRayDirectionNV HitObjectGetSpherePositionNV HitObjectGetObjectRayOriginEXT
    HitObjectGetObjectRayDirectionEXT HitObjectGetWorldRayOriginEXT
    HitObjectGetWorldRayDirectionEXT => hit(&[VEC3, HIT]),
    HitObjectGetObjectToWorldNV HitObjectGetWorldToObjectNV HitObjectGetObjectToWorldEXT
    HitObjectGetWorldToObjectEXT => hit(&[TRANSFORM, HIT]),
    HitObjectGetShaderRecordBufferHandleNV HitObjectGetShaderRecordBufferHandleEXT =>
        hit(&[I32.times(2), HIT]),
    HitObjectGetIntersectionTriangleVertexPositionsEXT => hit(&[VEC3.array(3), HIT]),
    HitObjectGetLSSPositionsNV => hit(&[ALL_FLOATS.times(3).array(2), HIT])
        .then(|at| hit_object(at).and_then(|()| sphere_width(at))),
    HitObjectGetLSSRadiiNV => hit(&[ALL_FLOATS.scalar().array(2), HIT])
        .then(|at| hit_object(at).and_then(|()| sphere_width(at))),
    HitObjectGetAttributesNV HitObjectGetAttributesEXT =>
        hit(&[SKIP, HIT]).then(|at| with_attributes(at, 2)),
    HitObjectSetShaderBindingTableRecordIndexEXT => hit(&[SKIP, HIT, I32]),

    HitObjectRecordEmptyNV HitObjectRecordEmptyEXT => hit(&[SKIP, HIT]),
    HitObjectRecordMissNV => hit(&[SKIP, HIT, U32, VEC3, F32, VEC3, F32]),
    HitObjectRecordMissMotionNV => motion(&[SKIP, HIT, U32, VEC3, F32, VEC3, F32, F32]),
    HitObjectRecordMissEXT => hit(&[SKIP, HIT, I32, U32, VEC3, F32, VEC3, F32]),
    HitObjectRecordMissMotionEXT => hit(&[SKIP, HIT, I32, U32, VEC3, F32, VEC3, F32, F32]),
    HitObjectRecordHitNV =>
        hit(&[SKIP, HIT, SCENE, I32, I32, I32, U32, U32, U32, VEC3, F32, VEC3, F32])
        .then(|at| with_attributes(at, 13)),
    HitObjectRecordHitMotionNV =>
        motion(&[SKIP, HIT, SCENE, I32, I32, I32, U32, U32, U32, VEC3, F32, VEC3, F32, F32])
        .then(|at| with_attributes(at, 14)),
    HitObjectRecordHitWithIndexNV =>
        hit(&[SKIP, HIT, SCENE, I32, I32, I32, U32, U32, VEC3, F32, VEC3, F32])
        .then(|at| with_attributes(at, 12)),
    HitObjectRecordHitWithIndexMotionNV =>
        motion(&[SKIP, HIT, SCENE, I32, I32, I32, U32, U32, VEC3, F32, VEC3, F32, F32])
        .then(|at| with_attributes(at, 13)),
    HitObjectRecordFromQueryEXT =>
        hit(&[SKIP, HIT, QUERY, I32, SKIP, U32]).then(|at| with_attributes(at, 4)),
    HitObjectExecuteShaderNV => hit(&[SKIP, HIT]).then(|at| hit_object(at).and_then(|()| {
        variable_in(at, 2, &[StorageClass::RayPayloadKHR], "a variable in RayPayloadKHR")
    })),
    HitObjectExecuteShaderEXT => hit(&[SKIP, HIT]).then(|at| with_payload(at, 2)),
    HitObjectTraceRayNV HitObjectTraceRayEXT =>
        hit(&[SKIP, HIT, SCENE, I32, U32, U32, U32, U32, VEC3, F32, VEC3, F32])
        .then(|at| with_payload(at, 12)),
    HitObjectTraceRayMotionNV HitObjectTraceRayMotionEXT =>
        hit(&[SKIP, HIT, SCENE, I32, U32, U32, U32, U32, VEC3, F32, VEC3, F32, F32])
        .then(|at| with_payload(at, 13)),

    ReorderThreadWithHintNV ReorderThreadWithHintEXT =>
        sign(&[SKIP, I32, I32]).only_in(Stages::RAY_GENERATION),
    ReorderThreadWithHitObjectNV ReorderThreadWithHitObjectEXT =>
        reorder(&[SKIP, HIT, I32, I32]).then(|at| hit_object(at).and_then(|()| hint(at, 2))),
    HitObjectReorderExecuteShaderEXT =>
        reorder(&[SKIP, HIT, SKIP, I32, I32]).then(|at| with_payload(at, 2)),
    HitObjectTraceReorderExecuteEXT =>
        reorder(&[SKIP, HIT, SCENE, I32, U32, U32, U32, U32, VEC3, F32, VEC3, F32, SKIP, I32, I32])
        .then(|at| with_payload(at, 12)),
    HitObjectTraceMotionReorderExecuteEXT =>
        reorder(&[
            SKIP, HIT, SCENE, I32, U32, U32, U32, U32, VEC3, F32, VEC3, F32, F32, SKIP, I32, I32,
        ])
        .then(|at| with_payload(at, 13)),
};

fn flags(at: &Site<'_>, position: usize) -> Check {
    let flags = RayFlags(at.integer(position).unwrap_or(0) as u32);
    at.needs(
        flags.contains(RayFlags::ForceOpacityMicromap2StateKHR),
        position,
        Capability::RayTracingOpacityMicromapKHR,
    )
}

/// `spirv-val` takes floats of any kind for the two ends of a swept sphere.
fn sphere_width(at: &Site<'_>) -> Check {
    at.advise(Kind::Operand, at.type_is(at.part(at.result()), 1, FLOATS.bits(32)))
}

fn variable_in(
    at: &Site<'_>,
    position: usize,
    classes: &[StorageClass],
    expected: &'static str,
) -> Check {
    let is_variable = at.definition(position).opcode == Opcode::Variable;
    at.expect(is_variable && classes.contains(&at.ty(position).storage), position, expected)
}

fn payload(at: &Site<'_>, position: usize) -> Check {
    variable_in(
        at,
        position,
        &[StorageClass::RayPayloadKHR, StorageClass::IncomingRayPayloadKHR],
        "a variable of a ray's payload",
    )
}

/// Whether the instruction is of the EXT extension, and not of the NV one.
fn is_ext(at: &Site<'_>) -> bool {
    at.opcode()
        .entry()
        .is_some_and(|entry| entry.capabilities().contains(&Capability::ShaderInvocationReorderEXT))
}

/// The first operand points to a ray query, which cannot be copied or chosen.
fn query_object(at: &Site<'_>) -> Check {
    let position = at.opcode().result_word() + 1;
    let is_declared = among! { at.definition(position).opcode, Opcode:
        Variable FunctionParameter AccessChain InBoundsAccessChain
    };
    at.expect(is_declared, position, "a variable, a parameter or an access chain")
}

/// The first operand points to a hit object.
fn hit_object(at: &Site<'_>) -> Check {
    let position = at.opcode().result_word() + 1;
    at.is(
        position,
        pointer_to(if is_ext(at) { Opcode::TypeHitObjectEXT } else { Opcode::TypeHitObjectNV }),
    )
}

fn with_attributes(at: &Site<'_>, position: usize) -> Check {
    hit_object(at)?;
    let storage = if is_ext(at) {
        StorageClass::HitObjectAttributeEXT
    } else {
        StorageClass::HitObjectAttributeNV
    };
    variable_in(at, position, &[storage], "a variable of a hit object's attributes")
}

fn with_payload(at: &Site<'_>, position: usize) -> Check {
    hit_object(at)?;
    payload(at, position)?;
    hint(at, position + 1)
}

fn hint(at: &Site<'_>, position: usize) -> Check {
    at.expect(
        at.has(position) == at.has(position + 1),
        position + 1,
        "a count of bits, with a hint",
    )
}

/// Maximal reconvergence forbids what may move an invocation to another subgroup (Vulkan, Shader Call Instructions).
pub fn no_repacking(checker: &Checker<'_>, mut offsets: core::ops::Range<u32>) -> Check {
    while !offsets.is_empty() {
        let at = checker.site_at(offsets.start);
        let repacks = among! { at.opcode(), Opcode:
            TraceRayKHR TraceRayMotionNV ReportIntersectionKHR ExecuteCallableKHR
            ReorderThreadWithHintNV ReorderThreadWithHitObjectNV
            ReorderThreadWithHintEXT ReorderThreadWithHitObjectEXT
            HitObjectTraceRayEXT HitObjectTraceRayMotionEXT HitObjectReorderExecuteShaderEXT
            HitObjectTraceReorderExecuteEXT HitObjectTraceMotionReorderExecuteEXT
        };
        let source = Cited::Standalone("MaximallyReconvergesKHR-09565");
        at.require(!repacks, source, "an entry point without maximal reconvergence", "one with it")
            .of(checker, Kind::Stage)?;
        offsets.start += at.end().max(1) as u32;
    }
    Ok(())
}
