//! The rules on a workgroup's size.

use super::Values;
use crate::enums::{BuiltIn, ExecutionMode};
use crate::reflect::tables::Key;
use crate::reflect::views::{EntryPoint, declared};
use crate::types::Types;
use crate::{Id, Instruction, Opcode, Result, op};

/// For x, y and z: the constant to blame, and the value if that is final.
type Axes = [(Id, Option<i128>); 3];

pub(super) fn check(values: &Values<'_>) -> Result<()> {
    let context = values.context;
    // Only the last of several built-ins counts, but each must be a size.
    let has_built_in = context.tables.workgroup_size.is_some();
    let is_declaration = |raw: &Instruction<'_>| has_built_in && raw.opcode() != Opcode::Function;
    let declarations = context.module.instructions().take_while(is_declaration);
    for raw in declarations.filter(|raw| raw.opcode().is_spec_constant()) {
        let built_in = raw.result_id().and_then(|id| context.decorations(id).get(Key::BuiltIn));
        if built_in == Some(BuiltIn::WorkgroupSize.0) {
            constituents(values, raw).map_or(Ok(()), |axes| check_size(values, axes, raw, None))?;
        }
    }
    for entry in declared::entry_points(context) {
        for mode in entry.modes().filter(|mode| mode.kind() == ExecutionMode::LocalSizeId) {
            let axes = axes_of(values, mode.declaration().trailing_words());
            axes.map_or(Ok(()), |axes| check_size(values, axes, mode.raw(), Some(entry)))?;
        }
        let built_in = context.tables.workgroup_size.filter(|_| entry.record.has_workgroups());
        if let Some((id, raw)) = built_in.and_then(|id| Some((id, context.definition(id)?))) {
            let computed = entry.workgroup_size().filter(|_| values.is_chosen(id));
            let computed = computed.map(|size| size.map(|length| (id, Some(length.into()))));
            let axes = constituents(values, raw).or(computed);
            axes.map_or(Ok(()), |axes| check_size(values, axes, raw, Some(entry)))?;
        }
    }
    Ok(())
}

fn constituents(values: &Values<'_>, raw: Instruction<'_>) -> Option<Axes> {
    let composite = raw.cast::<op::SpecConstantComposite>()?;
    axes_of(values, bytemuck::cast_slice(composite.constituents()))
}

fn axes_of(values: &Values<'_>, ids: &[u32]) -> Option<Axes> {
    Some(ids.first_chunk()?.map(|id| (Id(id), values.get(Id(id)))))
}

fn check_size(
    values: &Values<'_>,
    axes: Axes,
    user: Instruction<'_>,
    entry: Option<EntryPoint<'_>>,
) -> Result<()> {
    let require = |axes: &[(Id, Option<i128>)], is_allowed: bool, expected| {
        let cause = axes.iter().find(|(id, _)| !is_allowed && values.is_chosen(*id));
        cause.map_or(Ok(()), |(id, _)| Err(values.refusal(*id, user, expected)))
    };
    let has_mode = |mode| entry.is_some_and(|entry| entry.mode(mode).is_some());
    // Specification, "LocalSize" and "WorkgroupSize".
    for axis @ (_, length) in axes {
        require(&[axis], length.is_none_or(|length| length > 0), "a workgroup size of at least 1")?;
    }
    let least = axes.iter().fold(1i128, |all, (_, length)| all.saturating_mul(length.unwrap_or(1)));
    require(
        &axes,
        least <= u32::MAX.into(),
        "a workgroup size whose invocations 32 bits can count",
    )?;
    // `SPV_KHR_compute_shader_derivatives`
    if has_mode(ExecutionMode::DerivativeGroupQuadsKHR) {
        for axis @ (_, length) in axes.into_iter().take(2) {
            let is_even = length.is_none_or(|length| length % 2 == 0);
            require(
                &[axis],
                is_even,
                "an even workgroup size, as DerivativeGroupQuadsKHR demands",
            )?;
        }
    }
    let is_final = axes.iter().all(|(_, length)| length.is_some());
    if is_final && has_mode(ExecutionMode::DerivativeGroupLinearKHR) {
        let expected = "a workgroup size that 4 divides, as DerivativeGroupLinearKHR demands";
        require(&axes, least % 4 == 0, expected)?;
    }
    Ok(())
}
