//! Loads, stores and copies, and their memory operands (specification, each instruction).

use super::pointers::{innermost, is_copied, variable_of};
use super::prelude::*;
use super::variables::{data_type, is_heap};
use super::{block_layout, matching, scopes};
use crate::enums::{AddressingModel, BuiltIn, MemoryAccess};

/// The operands of `SPV_INTEL_memory_access_aliasing` have no type.
const ACCESS: Rule = PLAIN.taking_pointers().taking(Marks::UNTYPED);

/// The signature of an instruction that goes through a pointer.
pub const fn accessing(signature: &'static [Term]) -> Rule {
    Rule { signature, ..ACCESS }
}

pub const RULES: &[Row] = rules! {
    Load => ACCESS.then(load),
    Store => ACCESS.taking(Marks::STORAGE_ONLY).then(store),
    CopyMemory CopyMemorySized => ACCESS.then(copy),
    PredicatedLoadINTEL => accessing(&[NUMBERS, SKIP, BOOL, RESULT])
        .then(|at| predicated(at, 3, at.result(), 6, Direction::Read)),
    PredicatedStoreINTEL => accessing(&[SKIP, SKIP, NUMBERS, BOOL])
        .then(|at| predicated(at, 1, at.ty(2), 4, Direction::Write)),
    PtrEqual PtrNotEqual => sign(&[BOOL, POINTER, POINTER]).then(comparison),
    PtrDiff => sign(&[INT, POINTER, same_as(1)]).then(comparison),
    LifetimeStart LifetimeStop => sign(&[SKIP, POINTER]).then(lifetime),
};

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Read,
    Write,
    Both,
}

/// The type of the pointer at a position, which an access goes through.
#[inline(always)] // A call here shows in `validate/walk`.
pub fn pointer<'s>(at: &Site<'s>, position: usize) -> Check<&'s Type> {
    let (ty, opcode) = (at.ty(position), at.definition(position).opcode);
    at.expect(ty.is_pointer(), position, "a pointer")?;
    if !opcode.returns_logical_pointer() && at.addressing == AddressingModel::Logical {
        let is_variable = at.declares(Capability::VariablePointersStorageBuffer)
            && opcode.returns_logical_variable_pointer();
        at.section(
            is_variable,
            position,
            "2.16.1",
            "a pointer that an instruction may give in logical addressing",
        )?;
    }
    Ok(ty)
}

#[inline(always)]
fn load(at: &Site<'_>) -> Check {
    let (pointer, result) = (pointer(at, 3)?, at.result());
    if pointer.part != result.row {
        at.expect(pointer.is_untyped_pointer(), 1, "the type that the pointer points to")?;
        block_layout::note(at, pointer.storage, result);
    }
    if !result.contents.is_empty() {
        let is_sized = !result.holds(Contents::RUNTIME_ARRAY)
            || at.relaxes(Relaxation::BeforeHlslLegalization);
        at.expect(is_sized, 1, "a type that holds no runtime array")?;
        is_movable(at, 1, result)?;
        if result.holds(Contents::DESCRIPTOR) && at.declares(Capability::DescriptorHeapEXT) {
            descriptor(at, pointer)?;
        }
    }
    if pointer.storage == StorageClass::Output {
        at.only_in_for(Stages::MESH_EXT.others(), 3, Cited::Standalone("MeshEXT-07107"))?;
    }
    operands(at, 4, pointer, result, Direction::Read)
}

/// Small numbers that may only be stored move one scalar, vector or matrix at a time.
#[inline]
fn is_movable(at: &Site<'_>, position: usize, ty: &Type) -> Check {
    let is_aggregate = ty.marks.contains(Marks::STORAGE_ONLY) && ty.class == Class::OTHER;
    at.section(!is_aggregate, position, "2.16.1", "no aggregate of numbers that may only be stored")
}

fn descriptor(at: &Site<'_>, pointer: &Type) -> Check {
    let (heap, vuid) = match at.result().opcode {
        _ if among!(pointer.storage, StorageClass: Function Private) => return Ok(()),
        Opcode::TypeSampler => (BuiltIn::SamplerHeapEXT, "Result-11336"),
        Opcode::TypeImage => (BuiltIn::ResourceHeapEXT, "Result-11337"),
        Opcode::TypeAccelerationStructureKHR => (BuiltIn::ResourceHeapEXT, "Result-11339"),
        _ => return Ok(()),
    };
    let Some(decorations) = variable_of(at, 3).map(|variable| variable.decorations(2)) else {
        return Ok(());
    };
    let is_bound = match is_heap(decorations) {
        true => decorations.value(Decoration::BuiltIn) == Some(heap.0),
        false => decorations.has_any(decorations!(Binding DescriptorSet)),
    };
    let is_left_out = !is_bound && is_copied(at, 3)?;
    let expected = "a pointer into a binding, or into the heap for this type";
    at.advise_if(is_left_out, Kind::Memory, at.vulkan(is_bound, 3, vuid, expected))
}

#[inline(always)]
fn store(at: &Site<'_>) -> Check {
    let (pointer, object) = (pointer(at, 1)?, at.ty(2));
    at.expect(object.exists() && !object.is_void(), 2, "a value")?;
    if pointer.is_untyped_pointer() {
        block_layout::note(at, pointer.storage, object);
    } else if pointer.part != object.row {
        matching::stored_struct(at, at.part(pointer), object)?;
    }
    if pointer.storage != StorageClass::Function {
        is_writable(at, pointer)?;
    }
    if !object.contents.is_empty() {
        is_movable(at, 2, object)?;
        let is_opaque = object.holds(Contents::TEXTURE | Contents::ACCELERATION_STRUCTURE);
        let is_free = at.relaxes(Relaxation::BeforeHlslLegalization);
        at.vulkan(
            !is_opaque || is_free,
            2,
            "OpTypeImage-06924",
            "something other than a descriptor",
        )?;
    }
    operands(at, 3, pointer, object, Direction::Write)
}

#[inline]
fn is_writable(at: &Site<'_>, pointer: &Type) -> Check {
    let is_read_only = among!(pointer.storage, StorageClass: UniformConstant Input PushConstant ShaderRecordBufferKHR);
    at.expect(!is_read_only, 1, "a pointer into a storage class that can be written")?;
    match (pointer.storage, variable_of(at, 1)) {
        (StorageClass::HitAttributeKHR, _) => {
            at.only_in_for(Stages::HITS.others(), 1, Cited::Standalone("HitAttributeKHR-04703"))
        }
        (StorageClass::Uniform, Some(variable)) => {
            let is_block = at
                .decorations_of(at.element_or_self(data_type(&variable)).id)
                .has(Decoration::Block);
            let expected = "a pointer into something other than a uniform block";
            let verdict = at.vulkan(!is_block, 1, "Uniform-06925", expected);
            at.advise_if(pointer.is_untyped_pointer(), Kind::Memory, verdict)
        }
        _ => Ok(()),
    }
}

/// Checks the memory operands at a position, which may be absent, for an access to `data`.
#[inline(always)]
pub fn operands(
    at: &Site<'_>,
    position: usize,
    pointer: &Type,
    data: &Type,
    direction: Direction,
) -> Check {
    if !at.has(position) && pointer.storage != StorageClass::PhysicalStorageBuffer {
        return Ok(());
    }
    given_operands(at, position, pointer, data, direction).of(at, Kind::Memory)
}

fn given_operands(
    at: &Site<'_>,
    position: usize,
    pointer: &Type,
    data: &Type,
    direction: Direction,
) -> Check {
    let (mask, mut next) = (MemoryAccess(at.word(position)), position + 1);
    let is_address = pointer.storage == StorageClass::PhysicalStorageBuffer;
    if mask.contains(MemoryAccess::Aligned) {
        at.expect(at.word(next).is_power_of_two(), next, "a power of two")?;
        let is_enough = !is_address || at.word(next) >= data.largest_scalar_bytes;
        let source = Cited::Standalone("PhysicalStorageBuffer64-06314");
        let verdict = at.cite(is_enough, next, source, "at least the size of the largest scalar");
        let is_left_out = pointer.is_untyped_pointer()
            && among!(at.opcode(), Opcode: Store CopyMemory CopyMemorySized);
        at.advise_if(is_left_out, Kind::Memory, verdict)?;
        next += 1;
    } else {
        let source = Cited::Standalone("PhysicalStorageBuffer64-04708");
        at.cite(
            !is_address,
            position,
            source,
            "Aligned, for a pointer into PhysicalStorageBuffer",
        )?;
    }
    let is_shared = mask.contains(MemoryAccess::NonPrivatePointer);
    let steps = [
        (MemoryAccess::MakePointerAvailable, Direction::Read, "no MakePointerAvailable on a read"),
        (MemoryAccess::MakePointerVisible, Direction::Write, "no MakePointerVisible on a write"),
    ];
    for (_, refused, expected) in steps.into_iter().filter(|(bit, ..)| mask.contains(*bit)) {
        at.expect(direction != refused, position, expected)?;
        at.expect(is_shared, position, "NonPrivatePointer too")?;
        scopes::memory(at, next)?;
        next += 1;
    }
    for list in next..after_operands(at, position) {
        let opcode = at.definition(list).opcode;
        let is_list = opcode == Opcode::AliasScopeListDeclINTEL;
        let source = Cited::Other("SPV_INTEL_memory_access_aliasing");
        let verdict = at.cite(is_list, list, source, "an OpAliasScopeListDeclINTEL");
        // `spirv-val` also lets a single scope pass, or any value.
        let is_left_out = opcode == Opcode::AliasScopeDeclINTEL || at.ty(list).exists();
        at.advise_if(is_left_out, Kind::Memory, verdict)?;
    }
    let can_be_shared = among! { pointer.storage, StorageClass:
        Uniform Workgroup CrossWorkgroup Generic Image StorageBuffer PhysicalStorageBuffer
    };
    at.expect(!is_shared || can_be_shared, position, "no NonPrivatePointer, in this storage class")
}

/// The position after the memory operands that start at this one.
pub fn after_operands(at: &Site<'_>, position: usize) -> usize {
    const WITH_PARAMETER: MemoryAccess = union!(MemoryAccess: Aligned MakePointerAvailable MakePointerVisible AliasScopeINTELMask NoAliasINTELMask);
    position + 1 + (at.word(position) & WITH_PARAMETER.0).count_ones() as usize
}

fn copy(at: &Site<'_>) -> Check {
    at.is(1, POINTER)?;
    at.is(2, POINTER)?;
    let (target, source) = (at.ty(1), at.ty(2));
    let data = if target.is_untyped_pointer() { at.pointee(source) } else { at.pointee(target) };
    let first = if at.opcode() == Opcode::CopyMemory {
        at.expect(
            data.exists() && !data.is_void(),
            1,
            "a pointer to a type other than OpTypeVoid",
        )?;
        let is_same = source.is_untyped_pointer() || at.pointee(source) == data;
        at.expect(is_same, 2, "a pointer to the type that the target points to")?;
        for pointer in [target, source].into_iter().filter(|pointer| pointer.is_untyped_pointer()) {
            block_layout::note(at, pointer.storage, data);
        }
        3
    } else {
        size(at, target, source)?;
        4
    };
    let is_small = innermost(at, target.storage, data)?.1.holds(at.features.storage_only);
    let expected = "no 8- or 16-bit numbers, which this module may only store and convert";
    let verdict = at.section(!is_small, 1, "2.16.1", expected);
    at.advise_if(target.is_untyped_pointer(), Kind::Memory, verdict)?;
    let second = after_operands(at, first);
    // `spirv-val` holds each set of operands against both pointers.
    let for_both = |position: usize, direction: Direction| {
        [target, source].into_iter().try_for_each(|ty| {
            let data = if ty.is_untyped_pointer() { data } else { at.pointee(ty) };
            operands(at, position, ty, data, direction)
        })
    };
    if !at.has(second) {
        return for_both(first, Direction::Both);
    }
    at.expect(at.is_since(4), second, "one set of memory operands, before SPIR-V 1.4")?;
    for_both(first, Direction::Write)?;
    for_both(second, Direction::Read)
}

fn size(at: &Site<'_>, target: &Type, source: &Type) -> Check {
    at.is(3, INT)?;
    let Some(bytes) = at.integer(3) else { return Ok(()) };
    let is_negative = !at.ty(3).is(UINT) && bytes >> (at.ty(3).width.min(64) - 1) & 1 != 0;
    let verdict = at.expect(bytes != 0 && !is_negative, 3, "a size of at least 1");
    // `spirv-val` takes a type for signed only if its signedness is exactly 1.
    let is_doubtful = is_negative && at.site_of(at.ty(3).id).word(3) != 1;
    at.advise_if(is_doubtful, Kind::Memory, verdict)?;
    let unit = smallest_access(at, target.storage).max(smallest_access(at, source.storage));
    if !at.is_shader() || bytes.is_multiple_of(unit) {
        return Ok(());
    }
    let expected = Expected::Number("a multiple of", unit);
    let failed = at.fail(Cited::Other("SPV_KHR_untyped_pointers"), 3, expected);
    at.advise_if(at.ty(3).width != 32, Kind::Memory, Err(failed))
}

/// In bytes, by the capabilities that the module declares.
fn smallest_access(at: &Site<'_>, storage: StorageClass) -> u64 {
    let (for_8, for_16) = match storage {
        StorageClass::StorageBuffer => {
            (Capability::StorageBuffer8BitAccess, Capability::StorageBuffer16BitAccess)
        }
        StorageClass::Uniform => (
            Capability::UniformAndStorageBuffer8BitAccess,
            Capability::UniformAndStorageBuffer16BitAccess,
        ),
        StorageClass::PushConstant => {
            (Capability::StoragePushConstant8, Capability::StoragePushConstant16)
        }
        StorageClass::Input | StorageClass::Output => {
            (Capability::Int8, Capability::StorageInputOutput16)
        }
        StorageClass::Workgroup => (
            Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR,
            Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR,
        ),
        _ => (Capability::Int8, Capability::Int16),
    };
    match () {
        () if at.declares_any(&[for_8, Capability::Int8]) => 1,
        () if at.declares_any(&[for_16, Capability::Int16]) => 2,
        () => 4,
    }
}

fn predicated(
    at: &Site<'_>,
    position: usize,
    data: &Type,
    mask: usize,
    direction: Direction,
) -> Check {
    let pointer = pointer(at, position)?;
    at.expect(
        pointer.is_untyped_pointer() || pointer.part == data.row,
        position,
        "a pointer to the type of the data",
    )?;
    at.expect(!MemoryAccess(at.word(mask)).contains(MemoryAccess::Volatile), mask, "no Volatile")?;
    operands(at, mask, pointer, data, direction)
}

fn comparison(at: &Site<'_>) -> Check {
    let (one, other) = (at.ty(3), at.ty(4));
    let may_differ = one.is_untyped_pointer() || other.is_untyped_pointer();
    let is_alike = one == other || (may_differ && one.storage == other.storage);
    at.expect(is_alike, 4, "the type of the first operand")?;
    let is_address = one.storage == StorageClass::PhysicalStorageBuffer;
    at.expect(!is_address, 3, "a pointer that is not into PhysicalStorageBuffer")
}

fn lifetime(at: &Site<'_>) -> Check {
    at.is(1, typed(Opcode::TypePointer))?;
    at.expect(at.ty(1).storage == StorageClass::Function, 1, "a pointer into Function")?;
    at.needs(at.word(2) != 0, 2, Capability::Addresses)
}
