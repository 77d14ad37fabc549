//! Constants and undefined values (specification, section 2.12, and each instruction).

use super::prelude::*;
use crate::ErrorKind;
use crate::op::{SpecConstantOp, SpecOperation};

const CONSTANT: Rule = PLAIN.global().taking(Marks::STORAGE_ONLY);

pub const RULES: &[Row] = rules! {
    ConstantTrue ConstantFalse SpecConstantTrue SpecConstantFalse => sign(&[BOOL]).global(),
    Constant SpecConstant => sign(&[NUMBERS.scalar()]).global().recording(number),
    ConstantComposite SpecConstantComposite ConstantCompositeReplicateEXT
    SpecConstantCompositeReplicateEXT => CONSTANT.then(composite),
    ConstantSampler => sign(&[typed(Opcode::TypeSampler)]).global(),
    ConstantNull => CONSTANT.then(null),
    SpecConstantOp =>
        CONSTANT.taking_types().taking_pointers().giving_pointers().recording(operation),
    ConstantDataKHR SpecConstantDataKHR => CONSTANT.then(data),
    ConstantSizeOfEXT => sign(&[I32_OR_64]).global().taking_types().then(size_of),
    ConstantStringAMDX SpecConstantStringAMDX => CONSTANT,
    Undef => code(undefined).placed(Places::GLOBAL_OR_BODY).giving_pointers(),
    PoisonKHR => code(undefined).placed(Places::GLOBAL_OR_BODY),
    FreezeKHR => advice(&[ANY, RESULT]),
};

/// A shader may load, store and convert small numbers without their capability, but not make any.
#[inline(always)]
pub fn is_computable(at: &Site<'_>) -> Check {
    let expected = "no 8- or 16-bit numbers, which this module may only store and convert";
    let is_small = at.result().marks.contains(Marks::STORAGE_ONLY);
    at.section(!is_small, 1, "2.16.1", expected).of(at, Kind::Capability)
}

#[inline(always)]
fn number(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let at = &checker.site(raw);
    let (width, words) = (at.result().width, at.end() - 3);
    if words != width.div_ceil(32) as usize {
        return Err(at.unreadable(ErrorKind::LiteralWidth { width, words }, Kind::Grammar));
    }
    unused_bits(at, at.end() - 1, at.result())?;
    is_computable(at)?;
    checker.definition_mut(raw.id(2)).link = if at.word(4) == 0 { at.word(3) } else { u32::MAX };
    Ok(())
}

/// The bits of a literal's last word that lie beyond its type.
#[inline]
pub fn unused_bits(at: &Site<'_>, position: usize, ty: &Type) -> Check {
    let (unused, word) = (ty.width.wrapping_neg() % 32, at.word(position));
    let extended = match ty.class.contains(Class::SIGNED) {
        true => ((word << unused) as i32 >> unused) as u32,
        false => word << unused >> unused,
    };
    at.section(word == extended, position, "2.2.1", "high bits that are 0, or that extend the sign")
}

#[inline(always)]
fn composite(at: &Site<'_>) -> Check {
    for position in 3..at.end() {
        let opcode = at.definition(position).opcode;
        if opcode == Opcode::Constant {
            continue;
        }
        at.expect(opcode.is_constant_or_undef(), position, "a constant, or an undefined value")?;
        let is_fixed = at.opcode().is_spec_constant() || !opcode.is_spec_constant();
        at.expect(is_fixed, position, "a constant that cannot be specialized")?;
    }
    let is_replicated = among!(at.opcode(), Opcode: ConstantCompositeReplicateEXT SpecConstantCompositeReplicateEXT);
    match at.result().opcode {
        Opcode::TypeRuntimeArray => {
            at.advise(Kind::Constant, at.expect(false, 1, "a type that has a length"))?;
        }
        _ if is_replicated => super::composites::replicated(at)?,
        Opcode::TypeTensorARM => super::tensors::constant(at, false)?,
        _ => super::composites::one_for_each_part(at)?,
    }
    is_computable(at)
}

fn null(at: &Site<'_>) -> Check {
    at.expect(!at.result().holds(Contents::NOT_NULLABLE), 1, "a type that has a null value")?;
    is_computable(at)
}

fn undefined(at: &Site<'_>) -> Check {
    super::variables::first_use(at, 2)?;
    let ty = at.result();
    at.expect(!ty.is_void(), 1, "a type other than OpTypeVoid")?;
    let is_descriptor =
        !ty.is_array() && !ty.is_struct() && ty.holds(Contents::TEXTURE | Contents::DESCRIPTOR);
    at.advise(
        Kind::Constant,
        at.vulkan(!is_descriptor, 1, "OpUndef-12464", "a type that is no descriptor"),
    )?;
    is_computable(at)
}

/// The operation follows the rules that it has in a function.
fn operation(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let (at, opcode) = (&checker.site(raw), Opcode(raw.one::<u32>(3) as u16));
    let operation = raw.cast().map(SpecConstantOp::operation);
    let is_listed = !matches!(operation, Some(Ok(SpecOperation::Unknown { .. })));
    at.expect(is_listed, 3, "an operation that a specialization constant may have")?;
    let is_float = among!(opcode, Opcode: FNegate FAdd FSub FMul FDiv FRem FMod);
    let is_for_kernels = is_float
        || opcode.is_access_chain()
        || among! { opcode, Opcode:
            ConvertFToS ConvertSToF ConvertFToU ConvertUToF ConvertPtrToU ConvertUToPtr GenericCastToPtr
            PtrCastToGeneric Bitcast
        };
    let is_old_conversion = opcode == Opcode::UConvert
        && !at.is_since(4)
        && !at.has_extension("SPV_AMD_gpu_shader_int16");
    at.needs(is_for_kernels || is_old_conversion, 3, Capability::Kernel)?;
    at.needs(opcode == Opcode::QuantizeToF16, 3, Capability::Shader)?;
    is_computable(at)?;
    // Here `spirv-val` does not look into an access chain of values, or at the encoding of floats.
    let is_left_out = (opcode.is_access_chain()
        && (opcode.generates_untyped_pointer() || !at.named(4).exists()))
        || (is_float
            && at.result().is(ALL_FLOATS)
            && (4..at.end()).all(|position| at.ty(position) == at.result()));

    let mut words = core::mem::take(&mut checker.own.operation);
    words.clear();
    words.extend_from_slice(raw.repeated(1));
    if let [first, second, third, ..] = words.as_mut_slice() {
        (*first, *second, *third) = (opcode.0.into(), *first, *second);
    }
    let verdict = checker.apply(&Instruction::new(&words, raw.offset()), super::of(opcode), 3);
    checker.own.operation = words;
    checker.advise_if(is_left_out, Kind::Constant, verdict)
}

fn data(at: &Site<'_>) -> Check {
    let (array, element) = (at.result(), at.part(at.result()));
    at.expect(array.opcode == Opcode::TypeArray && element.is(INT), 1, "an array of integers")?;
    at.expect(!at.decorations(1).has(Decoration::ArrayStride), 1, "an array without a stride")?;
    let words = (u64::from(array.count) * u64::from(element.width)).div_ceil(32);
    at.expect(at.has(3), 3, "at least one word of data")?;
    if array.count == 0 || words == at.end() as u64 - 3 {
        return is_computable(at);
    }
    let expected = Expected::Number("a count of words of", words);
    Err(at.fail_with(Cited::Own, 0, expected, Found::Number(at.end() as u64 - 3)))
}

fn size_of(at: &Site<'_>) -> Check {
    let ty = at.named(3);
    let is_descriptor = ty.holds(Contents::DESCRIPTOR) && !ty.is_array() && !ty.is_struct();
    at.expect(is_descriptor, 3, "the type of a descriptor")
}
