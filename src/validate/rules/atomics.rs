//! Atomic operations and barriers (specification, the description of each instruction).

use super::prelude::*;

const NUMBER: Term = INT.or(FLOAT);
/// `SPV_NV_shader_atomic_fp16_vector` adds vectors, which `data` narrows down.
const NUMBER_OR_HALVES: Term = NUMBER.or(FLOATS);
const NAMED_BARRIER: Term = typed(Opcode::TypeNamedBarrier);

const fn atomic(signature: &'static [Term]) -> Rule {
    sign(signature).taking_pointers().then(|at| data(at, 3, at.result()))
}

pub const RULES: &[Row] = rules! {
    AtomicLoad => atomic(&[NUMBER, POINTER, MEMORY_SCOPE, SEMANTICS]),
    AtomicStore => atomic(&[SKIP, POINTER, MEMORY_SCOPE, SEMANTICS, NUMBERS.scalar()]).then(store),
    AtomicExchange => atomic(&[NUMBER_OR_HALVES, POINTER, MEMORY_SCOPE, SEMANTICS, RESULT]),
    AtomicCompareExchange AtomicCompareExchangeWeak =>
        atomic(&[INT, POINTER, MEMORY_SCOPE, SEMANTICS, SEMANTICS, RESULT, RESULT]),
    AtomicIIncrement AtomicIDecrement => atomic(&[INT, POINTER, MEMORY_SCOPE, SEMANTICS]),
    AtomicIAdd AtomicISub AtomicSMin AtomicUMin AtomicSMax AtomicUMax AtomicAnd AtomicOr
    AtomicXor => atomic(&[INT, POINTER, MEMORY_SCOPE, SEMANTICS, RESULT]),
    AtomicFAddEXT AtomicFMinEXT AtomicFMaxEXT =>
        atomic(&[FLOATS, POINTER, MEMORY_SCOPE, SEMANTICS, RESULT]),
    AtomicFlagTestAndSet =>
        atomic(&[BOOL, POINTER, MEMORY_SCOPE, SEMANTICS]).then(|at| flag(at, 3)),
    AtomicFlagClear => atomic(&[SKIP, POINTER, MEMORY_SCOPE, SEMANTICS]).then(|at| flag(at, 1)),

    ControlBarrier => sign(&[SKIP, EXECUTION_SCOPE, MEMORY_SCOPE, SEMANTICS]).then(control_barrier),
    ControlBarrierArriveEXT ControlBarrierWaitEXT =>
        sign(&[SKIP, EXECUTION_SCOPE, MEMORY_SCOPE, SEMANTICS]).then(split_barrier),
    MemoryBarrier => sign(&[SKIP, MEMORY_SCOPE, SEMANTICS]),
    NamedBarrierInitialize => sign(&[NAMED_BARRIER, I32]),
    MemoryNamedBarrier => sign(&[SKIP, NAMED_BARRIER, MEMORY_SCOPE, SEMANTICS]),
};

fn data(at: &Site<'_>, position: usize, data: &Type) -> Check {
    let pointer = at.ty(position);
    let is_pointee = pointer.is_untyped_pointer() || pointer.part == data.row;
    at.expect(is_pointee, position, "a pointer to the type of the value")?;
    at.needs(data.is(INT.bits(64)), position, Capability::Int64Atomics)?;
    if data.is_vector() {
        at.type_is(data, 1, FLOATS.bits(16).times(2).or(FLOATS.bits(16).times(4)))?;
        at.needs(true, 1, Capability::AtomicFloat16VectorNV)?;
    } else if among!(at.opcode(), Opcode: AtomicFAddEXT AtomicFMinEXT AtomicFMaxEXT) {
        let (add, min_max) = match data.width {
            16 => (Capability::AtomicFloat16AddEXT, Capability::AtomicFloat16MinMaxEXT),
            32 => (Capability::AtomicFloat32AddEXT, Capability::AtomicFloat32MinMaxEXT),
            _ => (Capability::AtomicFloat64AddEXT, Capability::AtomicFloat64MinMaxEXT),
        };
        let capability = if at.opcode() == Opcode::AtomicFAddEXT { add } else { min_max };
        at.advise_if(!at.is_shader(), Kind::Capability, at.needs(true, 1, capability))?;
    }
    storage(at, position)
}

fn store(at: &Site<'_>) -> Check {
    at.advise(Kind::Synchronization, at.is(4, NUMBER))?;
    data(at, 1, at.ty(4))
}

fn flag(at: &Site<'_>, position: usize) -> Check {
    at.expect(at.pointee(at.ty(position)).is(I32), position, "a pointer to a 32-bit integer")?;
    storage(at, position)
}

fn storage(at: &Site<'_>, position: usize) -> Check {
    let storage = at.ty(position).storage;
    let is_in_vulkan = among! { storage, StorageClass:
        Uniform Workgroup Image StorageBuffer PhysicalStorageBuffer TaskPayloadWorkgroupEXT
    };
    let is_in_opencl = among!(storage, StorageClass: Function Workgroup CrossWorkgroup Generic);
    let expected = "a pointer into a storage class that has atomic operations";
    at.section(
        is_in_vulkan || is_in_opencl || storage == StorageClass::AtomicCounter,
        position,
        "2.16.1",
        expected,
    )?;
    at.vulkan(is_in_vulkan, position, "None-04686", expected)?;
    at.section(storage != StorageClass::Function || !at.is_shader(), position, "2.16.2", expected)?;
    at.opencl(is_in_opencl, position, expected)
}

fn control_barrier(at: &Site<'_>) -> Check {
    if at.is_since(3) {
        Ok(())
    } else {
        at.only_in(union!(Stages: CONTROL COMPUTE KERNEL TASK_NV MESH_NV))
    }
}

fn split_barrier(at: &Site<'_>) -> Check {
    at.only_in_for(Stages::COMPUTE | Stages::KERNEL, 0, Cited::Standalone("SplitBarrierEXT-13552"))
}
