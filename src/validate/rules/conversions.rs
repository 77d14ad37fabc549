//! Conversions (specification, the description of each instruction).

use super::constants::is_computable;
use super::prelude::*;
use crate::enums::AddressingModel;

const SOME_INTS: Term = INTS.or_cooperative();
const SOME_UINTS: Term = UINTS.or_cooperative();
const SOME_FLOATS: Term = ALL_FLOATS.or_cooperative();

pub const RULES: &[Row] = rules! {
    ConvertFToU => sign(&[SOME_UINTS, SOME_FLOATS.same_lanes()]).then(to_another_kind),
    ConvertFToS => sign(&[SOME_INTS, SOME_FLOATS.same_lanes()]).then(to_another_kind),
    ConvertSToF ConvertUToF => sign(&[SOME_FLOATS, SOME_INTS.same_lanes()]).then(to_another_kind),
    UConvert => sign(&[SOME_UINTS, SOME_INTS.same_lanes()]).then(to_another_width),
    SConvert => sign(&[SOME_INTS, SOME_INTS.same_lanes()]).then(to_another_width),
    FConvert => sign(&[SOME_FLOATS, SOME_FLOATS.same_lanes()]).then(to_another_float),
    QuantizeToF16 => sign(&[FLOATS.bits(32), RESULT]),
    SatConvertSToU SatConvertUToS => sign(&[INTS, INTS.same_lanes()]),
    ConvertPtrToU => code(pointer_to_integer),
    ConvertUToPtr => code(integer_to_pointer),
    PtrCastToGeneric => code(|at| generic(at, (1, at.result()), (3, at.ty(3)))),
    GenericCastToPtr => code(|at| generic(at, (3, at.ty(3)), (1, at.result()))),
    GenericCastToPtrExplicit => code(explicit_cast),
    Bitcast => code(bitcast),
    BitcastExtractEXT => sign(&[NUMBERS, NUMBERS.same_lanes(), INT]).then(bitcast_extract),
};

fn pointer_to_integer(at: &Site<'_>) -> Check {
    let has_pointers = at.ty(3).class.contains(Class::VECTOR | Class::POINTERS);
    address(at, (3, at.ty(3)), (1, at.result()), UINTS, has_pointers && at.result().is(UINT))
}

fn integer_to_pointer(at: &Site<'_>) -> Check {
    super::variables::first_use(at, 2)?;
    let is_gathered = at.declares(Capability::MaskedGatherScatterINTEL);
    let is_mixed = at.result().is_pointer() && at.ty(3).is(INTS.vector());
    address(at, (1, at.result()), (3, at.ty(3)), INTS, is_gathered && is_mixed)
}

fn same_vector_opcode(at: &Site<'_>) -> Check {
    let has_id = |ty: &Type| ty.opcode == Opcode::TypeVectorIdEXT;
    at.expect(has_id(at.result()) == has_id(at.ty(3)), 3, "OpTypeVectorIdEXT on both sides or none")
}

fn to_another_kind(at: &Site<'_>) -> Check {
    same_vector_opcode(at)?;
    let is_scaled = (at.result().class | at.ty(3).class).contains(Class::MICROSCALING);
    at.vulkan(!is_scaled, 3, "OpConvertFToU-12465", "no microscaling type on either side")?;
    is_computable(at)
}

fn to_another_width(at: &Site<'_>) -> Check {
    same_vector_opcode(at)?;
    at.expect(at.result().width != at.ty(3).width, 3, "a width other than the result's")
}

fn to_another_float(at: &Site<'_>) -> Check {
    same_vector_opcode(at)?;
    at.expect(
        at.result().scalar != at.ty(3).scalar,
        3,
        "a component type other than the result's",
    )?;
    let is_scaled = at.result().class.contains(Class::MICROSCALING);
    at.vulkan(!is_scaled, 1, "OpFConvert-12466", "a type that is not for microscaling")
}

/// One side of a conversion: its position, and its type.
type Side<'t> = (usize, &'t Type);

/// With `SPV_INTEL_masked_gather_scatter`, both sides may be vectors.
/// `spirv-val` lets some conversions between a vector and a scalar pass, and those are `is_mixed`.
fn address(
    at: &Site<'_>,
    (position, pointers): Side<'_>,
    integers: Side<'_>,
    term: Term,
    is_mixed: bool,
) -> Check {
    let pointer = if pointers.is_vector() { at.part(pointers) } else { pointers };
    at.expect(pointer.is_pointer(), position, "a pointer")?;
    let (integer_position, integers) = integers;
    let term = if pointers.is_vector() { term.vector() } else { term.scalar() };
    let has_same_count = !pointers.is_vector() || pointers.count == integers.count;
    let shape = at
        .type_is(integers, integer_position, term)
        .and_then(|()| at.expect(has_same_count, 3, "as many components as the result"));
    at.advise_if(is_mixed, Kind::Operand, shape)?;
    at.expect(
        at.addressing != AddressingModel::Logical,
        position,
        "an addressing model that is not Logical",
    )?;
    if at.addressing == AddressingModel::PhysicalStorageBuffer64 {
        let is_address = pointer.storage == StorageClass::PhysicalStorageBuffer;
        at.expect(is_address, position, "a pointer into PhysicalStorageBuffer")?;
        at.vulkan(
            integers.width == 64,
            integer_position,
            "PhysicalStorageBuffer64-04710",
            "64 bits",
        )?;
    }
    Ok(())
}

fn generic(at: &Site<'_>, generic: Side<'_>, specific: Side<'_>) -> Check {
    at.expect(generic.1.storage == StorageClass::Generic, generic.0, "a pointer into Generic")?;
    let is_specific = among!(specific.1.storage, StorageClass: Workgroup CrossWorkgroup Function CodeSectionINTEL);
    at.expect(is_specific, specific.0, "a pointer into Workgroup, CrossWorkgroup or Function")?;
    at.expect(
        generic.1.part == specific.1.part,
        3,
        "a pointer to the type that the result points to",
    )
}

fn explicit_cast(at: &Site<'_>) -> Check {
    generic(at, (3, at.ty(3)), (1, at.result()))?;
    at.expect(at.result().storage.0 == at.word(4), 4, "the result's storage class")
}

fn bitcast(at: &Site<'_>) -> Check {
    let (result, input) = (at.result(), at.ty(3));
    for (position, ty, other) in [(1, result, input), (3, input, result)] {
        let is_castable = ty.is_pointer() || ty.is(NUMBERS.or_cooperative());
        at.expect(is_castable, position, "a pointer, or a scalar or vector of numbers")?;
        if other.is_pointer() && !ty.is_pointer() && !ty.is(INT) {
            let takes_vectors =
                at.is_since(5) || at.has_extension("SPV_KHR_physical_storage_buffer");
            let expected = "a pointer, an integer or, from SPIR-V 1.5, a vector of 32-bit integers";
            at.expect(takes_vectors && ty.is(INTS.bits(32)), position, expected)?;
        }
    }
    // Without long vectors, this type is a cooperative vector.
    let has_id = |ty: &Type| ty.opcode == Opcode::TypeVectorIdEXT;
    if (has_id(result) || has_id(input)) && !at.declares(Capability::LongVectorEXT) {
        let is_alike = result.opcode == input.opcode && result.count == input.count;
        at.expect(is_alike, 3, "cooperative vectors of one length on both sides")?;
    }
    if result.is_cooperative() || input.is_cooperative() {
        at.is(3, NUMBERS.cooperative().same_lanes())?;
        at.advise(Kind::Operand, at.is(3, NUMBERS.cooperative().same_width()))?;
    } else if !result.is_pointer() && !input.is_pointer() {
        // Two vectors whose lengths are left to specialization pass, but one alone does not.
        let bits = |ty: &Type| u64::from(ty.width) * u64::from(ty.count);
        at.expect(bits(result) == bits(input), 3, "as many bits in all as the result has")?;
    }
    is_computable(at)
}

fn bitcast_extract(at: &Site<'_>) -> Check {
    at.expect(
        at.ty(3).width > at.result().width,
        3,
        "components that are wider than the result's",
    )?;
    at.vulkan(at.result().holds(Contents::TINY_FLOAT), 1, "Result-12468", "floats of 4 or 6 bits")?;
    at.vulkan(at.ty(3).is(INTS), 3, "Base-12469", "integers")
}
