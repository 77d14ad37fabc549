//! Scopes and memory semantics (specification, `Scope <id>` and `Memory Semantics <id>`).

use super::prelude::*;
use crate::enums::{MemoryModel, MemorySemantics as Semantics, Scope};

/// The value of a scope or of semantics, unless it is left to specialization or to the code.
fn value(at: &Site<'_>, position: usize) -> Check<Option<u32>> {
    at.is(position, I32)?;
    let value = at.integer(position).map(|value| value as u32);
    if value.is_none() && at.is_shader() {
        let may_specialize =
            at.declares_any(&[Capability::CooperativeMatrixNV, Capability::CooperativeMatrixKHR]);
        at.section(
            may_specialize && at.is_constant(position),
            position,
            "2.16.2",
            "an OpConstant",
        )?;
    }
    Ok(value)
}

pub fn any(at: &Site<'_>, position: usize) -> Check<Option<Scope>> {
    let scope = value(at, position)?.map(Scope);
    at.expect(scope.is_none_or(|scope| scope.name().is_some()), position, "the number of a scope")?;
    Ok(scope)
}

pub fn execution(at: &Site<'_>, position: usize) -> Check {
    execution_in(at, position, at.stages)
}

/// The same, for code that these stages reach.
pub fn execution_in(at: &Site<'_>, position: usize, stages: Stages) -> Check {
    let Some(scope) = any(at, position)? else { return Ok(()) };
    let is_group = among!(scope, Scope: Subgroup Workgroup);
    if at.opcode().is_non_uniform_group_operation() {
        at.vulkan(scope == Scope::Subgroup, position, "None-04642", "Subgroup")?;
        let may_be_wider = at.opcode() == Opcode::GroupNonUniformRotateKHR && is_group;
        at.expect(scope == Scope::Subgroup || may_be_wider, position, "Subgroup")?;
    }
    let is_split = among!(at.opcode(), Opcode: ControlBarrierArriveEXT ControlBarrierWaitEXT);
    let vuid = if is_split { "OpControlBarrierArriveEXT-13553" } else { "None-04636" };
    at.vulkan(is_group, position, vuid, "Subgroup or Workgroup")?;
    if scope == Scope::Workgroup && at.is_vulkan() {
        let allowed = Stages::WORKGROUPS | Stages::CONTROL;
        let is_barrier = at.opcode() == Opcode::ControlBarrier;
        let vuid = if is_barrier { "OpControlBarrier-04682" } else { "None-04637" };
        at.stages_among(stages, allowed, position, Cited::Standalone(vuid))?;
    }
    Ok(())
}

pub fn memory(at: &Site<'_>, position: usize) -> Check {
    let Some(scope) = any(at, position)? else { return Ok(()) };
    let has_model = at.declares(Capability::VulkanMemoryModel);
    at.needs(scope == Scope::QueueFamily, position, Capability::VulkanMemoryModel)?;
    at.needs(
        scope == Scope::Device && has_model,
        position,
        Capability::VulkanMemoryModelDeviceScope,
    )?;
    match scope {
        _ if !at.is_vulkan() => Ok(()),
        Scope::CrossDevice => at.vulkan(false, position, "None-04638", "a scope within one device"),
        Scope::Subgroup if at.options.environment().api_version() == (1, 0) => {
            let any = [
                Capability::SubgroupVoteKHR,
                Capability::SubgroupBallotKHR,
                Capability::GroupNonUniform,
            ];
            at.vulkan(
                at.declares_any(&any),
                position,
                "SubgroupVoteKHR-07951",
                "a capability for subgroups",
            )
        }
        Scope::ShaderCallKHR => {
            at.only_in_for(Stages::RAYS, position, Cited::Standalone("None-04640"))
        }
        Scope::Workgroup => {
            at.only_in_for(
                Stages::WORKGROUPS | Stages::CONTROL,
                position,
                Cited::Standalone("None-07321"),
            )?;
            let is_old_model = at.memory_model == Some(MemoryModel::GLSL450);
            let allowed = Stages::CONTROL.when(is_old_model).others();
            at.only_in_for(allowed, position, Cited::Standalone("ExecutionModel-07320"))
        }
        _ => Ok(()),
    }
}

const ACQUIRING: Semantics = union!(Semantics: Acquire AcquireRelease);
const RELEASING: Semantics = union!(Semantics: Release AcquireRelease);
const ORDERS: Semantics = union!(Semantics: Acquire Release AcquireRelease SequentiallyConsistent);
const VULKAN_STORAGE: Semantics =
    union!(Semantics: UniformMemory WorkgroupMemory ImageMemory OutputMemory);

/// The memory scope is the operand before the semantics.
pub fn semantics(at: &Site<'_>, position: usize) -> Check {
    let Some(bits) = value(at, position)?.map(Semantics) else { return Ok(()) };
    let (has, opcode) = (|any: Semantics| !(bits & any).is_empty(), at.opcode());
    let cite = |holds, vuid, expected| {
        let source =
            if at.is_vulkan() { Cited::Standalone(vuid) } else { Cited::Section("3.2.24") };
        at.cite(holds, position, source, expected)
    };
    at.needs(has(Semantics::UniformMemory), position, Capability::Shader)?;
    let of_model = union!(Semantics: OutputMemory MakeAvailable MakeVisible Volatile);
    at.needs(has(of_model), position, Capability::VulkanMemoryModel)?;
    cite((bits & ORDERS).0.count_ones() <= 1, "MemorySemantics-10865", "at most one memory order")?;
    let is_strict = at.is_vulkan() || at.memory_model == Some(MemoryModel::Vulkan);
    let expected = "an order other than SequentiallyConsistent";
    cite(
        !(is_strict && has(Semantics::SequentiallyConsistent)),
        "MemorySemantics-10866",
        expected,
    )?;
    let is_write = among!(opcode, Opcode: AtomicStore AtomicFlagClear);
    cite(!(is_write && has(ACQUIRING)), "MemorySemantics-10867", "an order that does not acquire")?;
    cite(
        !(opcode == Opcode::AtomicLoad && has(RELEASING)),
        "MemorySemantics-10868",
        "an order that does not release",
    )?;
    cite(
        !has(Semantics::MakeAvailable) || has(RELEASING),
        "MemorySemantics-10872",
        "a release, with MakeAvailable",
    )?;
    cite(
        !has(Semantics::MakeVisible) || has(ACQUIRING),
        "MemorySemantics-10873",
        "an acquire, with MakeVisible",
    )?;
    cite(
        !has(Semantics::Volatile) || opcode.is_atomic(),
        "MemorySemantics-13551",
        "no Volatile on a barrier",
    )?;

    // Vulkan's memory model brings its rules to every environment.
    let strict = |holds: bool, vuid, expected| cite(holds || !is_strict, vuid, expected);
    strict(
        has(ORDERS) || opcode != Opcode::MemoryBarrier,
        "MemorySemantics-10869",
        "a memory order",
    )?;
    strict(
        !has(ORDERS) || has(VULKAN_STORAGE),
        "MemorySemantics-10870",
        "a storage class for the memory order",
    )?;
    strict(
        !has(VULKAN_STORAGE) || has(ORDERS),
        "MemorySemantics-10871",
        "a memory order for the storage class",
    )?;
    let is_arrival = opcode == Opcode::ControlBarrierArriveEXT;
    strict(
        !(is_arrival && has(ACQUIRING)),
        "MemorySemantics-13556",
        "an order that does not acquire",
    )?;
    let is_wait = opcode == Opcode::ControlBarrierWaitEXT;
    strict(
        !(is_wait && has(RELEASING)),
        "MemorySemantics-13557",
        "an order that does not release",
    )?;

    let is_unequal = position == 6;
    let scope = at.integer(position - 1 - usize::from(is_unequal));
    let is_alone = scope == Some(Scope::Invocation.0.into());
    strict(!(is_alone && has(ORDERS)), "None-04641", "no memory order, in the scope Invocation")?;
    if !is_unequal {
        return Ok(());
    }
    cite(!has(RELEASING), "UnequalMemorySemantics-10875", "an order that does not release")?;
    let Some(equal) = at.integer(5).map(|bits| Semantics(bits as u32)) else { return Ok(()) };
    let equal_has = |any: Semantics| !(equal & any).is_empty();
    let is_stronger = (has(Semantics::Acquire) && !equal_has(ORDERS))
        || (has(Semantics::SequentiallyConsistent)
            && !equal_has(Semantics::SequentiallyConsistent));
    cite(
        !is_stronger,
        "UnequalMemorySemantics-10876",
        "an order no stronger than that for equal values",
    )?;
    strict(
        equal.contains(bits & VULKAN_STORAGE),
        "UnequalMemorySemantics-10877",
        "only storage classes that equal values have",
    )?;
    strict(
        equal.contains(bits & Semantics::MakeVisible),
        "UnequalMemorySemantics-10878",
        "MakeVisible only if equal values have it",
    )?;
    let is_alike = has(Semantics::Volatile) == equal_has(Semantics::Volatile);
    cite(is_alike, "UnequalMemorySemantics-10879", "Volatile exactly if equal values have it")
}
