//! What only kernels have: pipes, events, queues and asynchronous copies (specification, the description
//! of each instruction).

use super::prelude::*;
use crate::enums::{AccessQualifier, AddressingModel};

const PIPE: Term = typed(Opcode::TypePipe);
const RESERVATION: Term = typed(Opcode::TypeReserveId);
const EVENT: Term = typed(Opcode::TypeEvent);
const DEVICE_EVENT: Term = typed(Opcode::TypeDeviceEvent);
const QUEUE: Term = typed(Opcode::TypeQueue);

/// An instruction that names a kernel, which may be defined later, at this word.
const fn invoking(word: u32, signature: &'static [Term]) -> Rule {
    advice(signature).taking(Marks::FUNCTION).ahead_at(word)
}

pub const RULES: &[Row] = rules! {
    ReadPipe =>
        sign(&[I32, PIPE, POINTER, I32, I32]).then(|at| packet(at, 4).and_then(|()| reads(at, 3))),
    WritePipe =>
        sign(&[I32, PIPE, POINTER, I32, I32]).then(|at| packet(at, 4).and_then(|()| writes(at, 3))),
    ReservedReadPipe => sign(&[I32, PIPE, RESERVATION, I32, POINTER, I32, I32])
        .then(|at| packet(at, 6).and_then(|()| reads(at, 3))),
    ReservedWritePipe => sign(&[I32, PIPE, RESERVATION, I32, POINTER, I32, I32])
        .then(|at| packet(at, 6).and_then(|()| writes(at, 3))),
    ReserveReadPipePackets => sign(&[RESERVATION, PIPE, I32, I32, I32]).then(|at| reads(at, 3)),
    ReserveWritePipePackets => sign(&[RESERVATION, PIPE, I32, I32, I32]).then(|at| writes(at, 3)),
    CommitReadPipe => sign(&[SKIP, PIPE, RESERVATION, I32, I32]).then(|at| reads(at, 1)),
    CommitWritePipe => sign(&[SKIP, PIPE, RESERVATION, I32, I32]).then(|at| writes(at, 1)),
    GroupReserveReadPipePackets =>
        sign(&[RESERVATION, SKIP, PIPE, I32, I32, I32]).then(|at| reads(at, 4)),
    GroupReserveWritePipePackets =>
        sign(&[RESERVATION, SKIP, PIPE, I32, I32, I32]).then(|at| writes(at, 4)),
    GroupCommitReadPipe => sign(&[SKIP, SKIP, PIPE, RESERVATION, I32, I32]).then(|at| reads(at, 2)),
    GroupCommitWritePipe =>
        sign(&[SKIP, SKIP, PIPE, RESERVATION, I32, I32]).then(|at| writes(at, 2)),
    GetNumPipePackets GetMaxPipePackets => sign(&[I32, PIPE, I32, I32])
        .then(|at| at.expect(
            access(at, 3) != AccessQualifier::ReadWrite, 3,
            "a pipe that is only read or only written",
        )),
    IsValidReserveId => sign(&[BOOL, RESERVATION]),
    ConstantPipeStorage => sign(&[typed(Opcode::TypePipeStorage)]).placed(Places::GLOBAL_OR_BODY),
    CreatePipeFromPipeStorage => sign(&[PIPE]),

    GroupAsyncCopy => sign(&[EVENT, SKIP, POINTER, POINTER, SKIP, SKIP, EVENT]).then(copy),
    UntypedGroupAsyncCopyKHR => advice(&[EVENT, SKIP, POINTER, POINTER, INT, INT, INT, EVENT]),
    GroupWaitEvents => sign(&[SKIP, SKIP, I32, pointer_to(Opcode::TypeEvent)]),
    UntypedPrefetchKHR => advice(&[SKIP, POINTER, INT]),
    SizeOf => advice(&[I32]).taking_types(),
    GenericPtrMemSemantics => advice(&[I32, POINTER]),

    EnqueueMarker => advice(&[I32, QUEUE, I32, POINTER, POINTER]),
    EnqueueKernel =>
        invoking(9, &[I32, QUEUE, INT, SKIP, I32, POINTER, POINTER, SKIP, POINTER, I32, I32]),
    GetKernelNDrangeSubGroupCount GetKernelNDrangeMaxSubGroupSize =>
        invoking(4, &[I32, SKIP, SKIP, POINTER, I32, I32]),
    GetKernelLocalSizeForSubgroupCount => invoking(4, &[INT, I32, SKIP, POINTER, I32, I32]),
    GetKernelWorkGroupSize GetKernelPreferredWorkGroupSizeMultiple GetKernelMaxNumSubgroups =>
        invoking(3, &[I32, SKIP, POINTER, I32, I32]),
    RetainEvent ReleaseEvent => advice(&[SKIP, DEVICE_EVENT]),
    CreateUserEvent => advice(&[DEVICE_EVENT]),
    IsValidEvent => advice(&[BOOL, DEVICE_EVENT]),
    SetUserEventStatus => advice(&[SKIP, DEVICE_EVENT, I32]),
    CaptureEventProfilingInfo => advice(&[SKIP, DEVICE_EVENT, INT, POINTER]),
    GetDefaultQueue => advice(&[QUEUE]),
    BuildNDRange => advice(&[typed(Opcode::TypeStruct), ANY, same_as(1), same_as(1)]),
};

fn access(at: &Site<'_>, position: usize) -> AccessQualifier {
    AccessQualifier(at.site_of(at.ty(position).id).word(2))
}

fn reads(at: &Site<'_>, position: usize) -> Check {
    at.expect(
        access(at, position) == AccessQualifier::ReadOnly,
        position,
        "a pipe that is only read",
    )
}

fn writes(at: &Site<'_>, position: usize) -> Check {
    at.expect(
        access(at, position) == AccessQualifier::WriteOnly,
        position,
        "a pipe that is only written",
    )
}

fn packet(at: &Site<'_>, position: usize) -> Check {
    let pointer = at.ty(position);
    let fits = pointer.storage == StorageClass::Generic && !pointer.is_untyped_pointer();
    at.expect(fits, position, "a typed pointer into Generic")
}

/// An integer as wide as an address.
pub fn is_size(at: &Site<'_>, position: usize) -> Check {
    at.is(position, INT.bits(if at.addressing == AddressingModel::Physical64 { 64 } else { 32 }))
}

fn copy(at: &Site<'_>) -> Check {
    let (target, source) = (at.ty(4), at.ty(5));
    let classes = [target.storage, source.storage];
    let crosses = classes.contains(&StorageClass::Workgroup)
        && classes.contains(&StorageClass::CrossWorkgroup);
    at.expect(crosses, 4, "a copy between Workgroup and CrossWorkgroup")?;
    at.expect(at.pointee(target).is(NUMBERS), 4, "a pointer to a number or a vector of them")?;
    at.expect(
        target.part == source.part,
        5,
        "a pointer to the type that the destination points to",
    )?;
    (6..8).try_for_each(|position| is_size(at, position))
}
