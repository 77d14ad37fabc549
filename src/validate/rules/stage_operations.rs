//! Instructions that belong to some stages: derivatives, primitives, meshes, tiles and clocks.

use super::prelude::*;
use crate::enums::Scope;

const GEOMETRY: Rule = PLAIN.only_in(Stages::GEOMETRY);
const FRAGMENT: Rule = PLAIN.only_in(Stages::FRAGMENT);

pub const RULES: &[Row] = rules! {
    DPdx DPdy Fwidth DPdxFine DPdyFine FwidthFine DPdxCoarse DPdyCoarse FwidthCoarse =>
        sign(&[FLOATS, RESULT]).then(derivative),
    EmitVertex EndPrimitive => GEOMETRY,
    EmitStreamVertex EndStreamPrimitive => sign(&[SKIP, INT.constant()]).only_in(Stages::GEOMETRY),
    DemoteToHelperInvocation => FRAGMENT,
    IsHelperInvocationEXT => sign(&[BOOL]).only_in(Stages::FRAGMENT),
    BeginInvocationInterlockEXT EndInvocationInterlockEXT => FRAGMENT.then(interlock),
    DepthAttachmentReadEXT => sign(&[F32, I32]).only_in(Stages::FRAGMENT),
    StencilAttachmentReadEXT => sign(&[I32, I32]).only_in(Stages::FRAGMENT),
    SetMeshOutputsEXT => sign(&[SKIP, U32, U32]).only_in(Stages::MESH_EXT).recording(mesh_outputs),
    WritePackedPrimitiveIndices4x8NV => advice(&[SKIP, I32, I32]).only_in(Stages::MESH_NV),
    ReadClockKHR => code(clock),
};

/// For any instruction that takes derivatives, openly or to choose a level of detail.
pub fn takes_derivatives(at: &Site<'_>) -> Check {
    at.only_in(Stages::DERIVATIVES)?;
    let has_groups = !at.stages.contains(Stages::NO_DERIVATIVE_GROUP);
    let (source, expected) =
        (Cited::Other("SPV_KHR_compute_shader_derivatives"), "a mode for derivative groups");
    at.require(has_groups, source, expected, "an entry point without one").of(at, Kind::Stage)
}

fn derivative(at: &Site<'_>) -> Check {
    let width = at.result().width;
    let is_allowed =
        width == 32 || (width == 16 && at.has_extension("SPV_AMD_gpu_shader_half_float"));
    at.expect(is_allowed, 1, "32-bit floats")?;
    at.only_in(Stages::DERIVATIVES)?;
    // `spirv-val` asks for the mode only under the Khronos name of the extension.
    let verdict = takes_derivatives(at);
    let is_left_out = verdict.is_err() && !at.has_extension("SPV_KHR_compute_shader_derivatives");
    at.advise_if(is_left_out, Kind::Stage, verdict)
}

fn interlock(at: &Site<'_>) -> Check {
    let has_mode = !at.stages.contains(Stages::NO_INTERLOCK);
    at.require(has_mode, Cited::Own, "a mode for interlocks", "an entry point without one")
        .of(at, Kind::Stage)
}

/// Each entry point that reaches it holds the counts to its own modes.
fn mesh_outputs(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    checker.mentions.push(raw.offset() as u32);
    Ok(())
}

fn clock(at: &Site<'_>) -> Check {
    if let Some(scope) = super::scopes::any(at, 3)? {
        let is_allowed = among!(scope, Scope: Subgroup Device);
        at.vulkan(is_allowed, 3, "OpReadClockKHR-04652", "Subgroup or Device")?;
        at.opencl(is_allowed || scope == Scope::Workgroup, 3, "Subgroup, Workgroup or Device")?;
    }
    is_64_bits(at, 1, at.result())
}

pub fn is_64_bits(at: &Site<'_>, position: usize, ty: &Type) -> Check {
    let is_either = ty.is(UINT.bits(64)) || ty.is(U32.times(2));
    at.expect(is_either, position, "a 64-bit unsigned integer, or a vector of two of 32 bits")
}
