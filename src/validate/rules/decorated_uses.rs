//! The decorations that limit where a value may be used: a rounding mode, the older kinds of fast math,
//! and the built-in `WorkgroupSize`.

use super::prelude::*;
use crate::enums::{BuiltIn, FPFastMathMode};

/// Whether each use of the target must be [checked](check).
pub fn are_limited(target: &Site<'_>, record: &Decorated) -> bool {
    is_rounded(target, record)
        || (target.is_vulkan() && target.own.annotations.workgroup_size == Some(Id(record.target)))
        || (has_old_fast_math(record) && target.declares(Capability::FloatControls2))
}

fn is_rounded(target: &Site<'_>, record: &Decorated) -> bool {
    record.has(Decoration::FPRoundingMode)
        && target.is_shader()
        && target.opcode() == Opcode::FConvert
}

/// `SPV_KHR_float_controls2` replaces these two ways to control fast math.
fn has_old_fast_math(record: &Decorated) -> bool {
    let bits = FPFastMathMode(record.value(Decoration::FPFastMathMode).unwrap_or(0));
    record.has(Decoration::NoContraction) || bits.contains(FPFastMathMode::Fast)
}

pub fn fast_math(at: &Site<'_>, position: usize) -> Check {
    let record = at.decorations(position);
    let is_refused = at.stages.contains(Stages::FAST_MATH_DEFAULT) && has_old_fast_math(record);
    let verdict = at.cite(
        !is_refused,
        position,
        Cited::Other("SPV_KHR_float_controls2"),
        "neither NoContraction nor Fast, under FPFastMathDefault",
    );
    let is_inherited = [Decoration::NoContraction, Decoration::FPFastMathMode]
        .into_iter()
        .any(|old| record.inherited.contains(old));
    at.advise_if(is_inherited, Kind::Decoration, verdict)
}

pub fn check(at: &Site<'_>, position: usize) -> Check {
    if at.is_vulkan() && at.own.annotations.workgroup_size == Some(at.id(position)) {
        let source = Cited::BuiltIn(BuiltIn::WorkgroupSize, 4425);
        at.only_in_for(Stages::WORKGROUPS, position, source)?;
    }
    fast_math(at, position)?;
    if is_rounded(&at.origin(position), at.decorations(position)) {
        rounded_use(at, position)
    } else {
        Ok(())
    }
}

/// In a shader, a rounded conversion is only stored, as 16 bits (section 2.16.2).
fn rounded_use(at: &Site<'_>, position: usize) -> Check {
    if at.opcode() == Opcode::FConvert {
        return Ok(());
    }
    let is_stored = at.opcode() == Opcode::Store && position == 2 && at.ty(2).width == 16;
    let is_visible = among!(at.ty(1).storage, StorageClass: StorageBuffer PhysicalStorageBuffer Uniform PushConstant Input Output);
    at.section(
        is_stored && is_visible,
        position,
        "2.16.2",
        "no FPRoundingMode, except on 16 bits that are stored in a buffer or an output",
    )
}
