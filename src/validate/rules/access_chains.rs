//! Pointers into composites, and the lengths of runtime arrays (specification, each instruction).

use super::block_layout;
use super::pointers::{derive, is_copied, variable_of};
use super::prelude::*;
use super::variables::data_type;
use crate::enums::{AddressingModel, BuiltIn, RawAccessChainOperands};

const CHAIN: Rule = PLAIN.taking_pointers().giving_pointers();
const UNTYPED_POINTER: Term = typed(Opcode::TypeUntypedPointerKHR);
const LENGTH: Term = U32.or(UINT.bits(64));

pub const RULES: &[Row] = rules! {
    AccessChain InBoundsAccessChain => CHAIN.recording(chain),
    PtrAccessChain InBoundsPtrAccessChain => record(chain),
    UntypedAccessChainKHR UntypedInBoundsAccessChainKHR => CHAIN.taking_types().recording(chain),
    UntypedPtrAccessChainKHR UntypedInBoundsPtrAccessChainKHR => record(chain).taking_types(),
    RawAccessChainNV => sign(&[typed(Opcode::TypePointer), SKIP, INT, I32, I32])
        .taking_pointers().giving_pointers().then(raw_chain),
    BufferPointerEXT =>
        sign(&[POINTER, UNTYPED_POINTER]).taking_pointers().giving_pointers().then(buffer_pointer),
    ArrayLength => sign(&[LENGTH, POINTER])
        .taking_pointers().then(|at| array_length(at, 3, at.pointee(at.ty(3)))),
    UntypedArrayLengthKHR => sign(&[LENGTH, SKIP, UNTYPED_POINTER])
        .taking_types().taking_pointers().then(|at| array_length(at, 4, at.named(3))),
};

#[inline(always)]
fn chain(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let (at, is_untyped) = (&checker.site(raw), raw.opcode().generates_untyped_pointer());
    let (result, base) = (at.result(), 3 + usize::from(is_untyped));
    let pointer = at.ty(base);
    let mut ty = if is_untyped {
        untyped_base(at)?
    } else {
        at.expect(result.opcode == Opcode::TypePointer, 1, "an OpTypePointer")?;
        at.expect(pointer.opcode == Opcode::TypePointer, base, "a pointer to a type")?;
        at.part(pointer)
    };
    at.expect(
        result.storage == pointer.storage,
        base,
        "a pointer into the result's storage class",
    )?;
    let has_element = among! { raw.opcode(), Opcode:
        PtrAccessChain InBoundsPtrAccessChain UntypedPtrAccessChainKHR UntypedInBoundsPtrAccessChainKHR
    };
    if has_element {
        element(at, base, ty)?;
    }
    let first = base + 1 + usize::from(has_element);
    at.within(
        UniversalLimit::AccessChainIndexes,
        at.end() - first,
        "a count of indexes of at most",
    )?;
    let mut marks = Marks::NONE;
    for position in first..at.end() {
        at.expect(at.ty(position).is(INT), position, "an integer")?;
        if ty.is_struct() {
            ty = member(at, position, ty)?;
            continue;
        }
        // Most indexes need no closer look: those into plain arrays and vectors, unless negative.
        let is_plain = among!(ty.opcode, Opcode: TypeVector TypeArray TypeRuntimeArray)
            && !ty.holds(Contents::BLOCK | Contents::TEXTURE);
        if !is_plain || at.definition(position).link >> 31 != 0 {
            marks |= Marks::IN_MATRIX.when(ty.opcode == Opcode::TypeMatrix);
            index(at, position, ty)?;
        }
        ty = at.checker.part(ty);
    }
    at.expect(
        is_untyped || result.part == ty.row,
        1,
        "a pointer to the type that the indexes select",
    )?;
    // No type will show later that an untyped pointer is to a whole matrix.
    marks |= Marks::IN_MATRIX.when(is_untyped && ty.opcode == Opcode::TypeMatrix);
    derive(checker, raw, base, marks);
    Ok(())
}

#[inline]
fn member<'s>(at: &Site<'s>, position: usize, ty: &Type) -> Check<&'s Type> {
    let index = at.definition(position);
    if among!(index.opcode, Opcode: Constant ConstantNull) && index.link < ty.count {
        return Ok(at.checker.member(ty, index.link as usize));
    }
    Err(at.fail(Cited::Own, position, Expected::Number("an OpConstant below", ty.count.into())))
}

/// An index into any type but a struct.
#[inline(never)]
fn index(at: &Site<'_>, position: usize, ty: &Type) -> Check {
    let is_composite =
        ty.opcode.is_composite_type() || ty.opcode == Opcode::TypeNodePayloadArrayAMDX;
    at.expect(is_composite, position, "no more indexes, since the type has no parts")?;
    let is_of_descriptors = ty.is_array() && ty.holds(Contents::BLOCK | Contents::TEXTURE);
    if is_of_descriptors && at.is_vulkan() && !at.is_constant(position) {
        at.advise(Kind::Capability, super::warnings::dynamic_indexing(at, position, ty))?;
    }
    let index = at.ty(position);
    let is_negative = !index.is(UINT)
        && at.integer(position).is_some_and(|bits| bits >> (index.width.min(64) - 1) & 1 != 0);
    let is_logical = at.result().marks.contains(Marks::LOGICAL_POINTER)
        && !at.relaxes(Relaxation::LogicalPointer);
    at.section(!(is_negative && is_logical), position, "2.16.1", "an index that is not negative")
}

fn untyped_base<'s>(at: &Site<'s>) -> Check<&'s Type> {
    at.result_is(UNTYPED_POINTER)?;
    let base = at.named(3);
    at.expect(base.exists() && !base.is_pointer(), 3, "a type that is no pointer")?;
    at.is(4, POINTER)?;
    let mut origin = at.origin(4);
    while origin.opcode() == Opcode::CopyObject {
        at.spend(1)?;
        origin = origin.origin(3);
    }
    // Only a variable tells whether the base is an array of blocks.
    if among!(origin.opcode(), Opcode: Variable UntypedVariableKHR) {
        let is_of_blocks = |ty: &Type| ty.is_array() && ty.holds(Contents::BLOCK);
        let declared = data_type(&origin);
        let is_alike = base == declared || !(is_of_blocks(base) || is_of_blocks(declared));
        // `spirv-val` leaves runtime arrays out.
        let is_fixed = |ty: &Type| ty.opcode == Opcode::TypeArray && is_of_blocks(ty);
        let verdict = at.expect(is_alike, 3, "the array of blocks that the base points to");
        at.advise_if(!is_fixed(base) && !is_fixed(declared), Kind::Memory, verdict)?;
    }
    block_layout::note(at, at.result().storage, base);
    Ok(base)
}

/// The rules of a chain that first steps from its base as through an array.
fn element(at: &Site<'_>, base: usize, pointee: &Type) -> Check {
    let (pointer, position) = (at.ty(base), base + 1);
    at.advise_if(
        at.opcode() == Opcode::InBoundsPtrAccessChain,
        Kind::Memory,
        at.is(position, INT),
    )?;
    let is_block = at.decorations_of(pointee.id).is_block();
    at.expect(
        !is_block || at.integer(position).is_none_or(|value| value == 0),
        position,
        "0, for a pointer to a block",
    )?;
    let is_relaxed =
        at.relaxes(Relaxation::LogicalPointer) && pointer.marks.contains(Marks::LOGICAL_POINTER);
    let is_typed = at.opcode() == Opcode::PtrAccessChain;
    at.needs(
        is_typed && !is_relaxed && at.addressing == AddressingModel::Logical,
        base,
        Capability::VariablePointersStorageBuffer,
    )?;
    let has_layout = match pointer.storage {
        StorageClass::Workgroup => at.declares(Capability::WorkgroupMemoryExplicitLayoutKHR),
        storage => {
            among!(storage, StorageClass: Uniform StorageBuffer PhysicalStorageBuffer PushConstant)
        }
    };
    let has_stride =
        at.decorations_of(pointer.id).has_any(decorations!(ArrayStride ArrayStrideIdEXT));
    let verdict = at.expect(
        has_stride || !has_layout || !at.is_shader(),
        base,
        "a pointer whose type has an ArrayStride",
    );
    at.advise_if(at.opcode() == Opcode::InBoundsPtrAccessChain, Kind::Memory, verdict)?;
    if has_layout {
        block_layout::stepped(at, pointer, pointee).of(at, Kind::BlockLayout)?;
    }
    let is_untyped =
        at.opcode().generates_untyped_pointer() && at.declares(Capability::UntypedPointersKHR);
    match pointer.storage {
        _ if is_untyped => Ok(()),
        StorageClass::Workgroup => at.vulkan(
            at.declares(Capability::VariablePointers),
            base,
            "Base-07651",
            "VariablePointers",
        ),
        StorageClass::StorageBuffer => {
            let is_variable = at.declares(Capability::VariablePointersStorageBuffer);
            at.vulkan(is_variable, base, "Base-07652", "VariablePointersStorageBuffer")
        }
        storage => {
            let expected = "a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer";
            at.vulkan(storage == StorageClass::PhysicalStorageBuffer, base, "Base-07650", expected)
        }
    }
}

fn raw_chain(at: &Site<'_>) -> Check {
    let (result, robustness) = (at.result(), RawAccessChainOperands(at.word(7)));
    at.advise(Kind::Memory, at.is(3, POINTER))?;
    let is_buffer =
        among!(result.storage, StorageClass: StorageBuffer PhysicalStorageBuffer Uniform);
    at.expect(is_buffer, 1, "a pointer into a buffer")?;
    let is_aggregate = among!(at.part(result).opcode, Opcode: TypeArray TypeMatrix TypeStruct);
    at.expect(
        !is_aggregate,
        1,
        "a pointer to something other than an array, a matrix or a struct",
    )?;
    at.expect(at.definition(4).opcode == Opcode::Constant, 4, "an OpConstant")?;
    let is_per_element = robustness.contains(RawAccessChainOperands::RobustnessPerElementNV);
    at.expect(
        !is_per_element || at.integer(4) != Some(0),
        4,
        "a stride, for robustness per element",
    )?;
    at.expect(robustness.0.count_ones() <= 1, 7, "one kind of robustness")?;
    let is_address = result.storage == StorageClass::PhysicalStorageBuffer;
    at.expect(robustness.is_empty() || !is_address, 7, "no robustness in PhysicalStorageBuffer")
}

fn buffer_pointer(at: &Site<'_>) -> Check {
    let result = at.result();
    at.expect(
        among!(result.storage, StorageClass: Uniform StorageBuffer),
        1,
        "a pointer into Uniform or StorageBuffer",
    )?;
    let heap =
        variable_of(at, 3).and_then(|variable| variable.decorations(2).value(Decoration::BuiltIn));
    at.expect(heap == Some(BuiltIn::ResourceHeapEXT.0), 3, "a pointer into the resource heap")?;
    at.expect(!is_copied(at, 3)?, 3, "a pointer into the heap with no OpCopyObject on the way")?;
    block_layout::note(at, result.storage, at.pointee(result));
    Ok(())
}

fn array_length(at: &Site<'_>, pointer: usize, block: &Type) -> Check {
    at.expect(block.is_struct(), 3, "a struct, or a pointer to one")?;
    let member = at.word(pointer + 1);
    at.expect(
        member.checked_add(1) == Some(block.count),
        pointer + 1,
        "the number of the last member",
    )?;
    let is_runtime = at.member(block, member as usize).opcode == Opcode::TypeRuntimeArray;
    at.expect(is_runtime, 3, "a struct that ends in a runtime array")?;
    let storage = at.ty(pointer).storage;
    let is_uniform =
        storage == StorageClass::Uniform && at.decorations_of(block.id).has(Decoration::Block);
    at.vulkan(!is_uniform, pointer, "OpArrayLength-11805", "something other than a uniform block")?;
    block_layout::note(at, storage, block);
    Ok(())
}
