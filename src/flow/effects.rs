//! Whether an instruction does anything besides giving its result.
//!
//! What is listed here has no side effects. Everything else is taken to have them, so a new opcode is
//! safe until it is added.

use crate::enums::{Decoration, ImageOperands, MemoryAccess, StorageClass};
use crate::ext::{ExtInstSet, ExtInstruction, glsl_std_450};
use crate::grammar::OperandKind;
use crate::index::table::IdTable;
use crate::operand::OperandValue;
use crate::types::{TypeShape, Types};
use crate::{Annotations, AppliedDecoration, Id, IdIndex, Instruction, Opcode};

/// Runs of opcodes, with both ends, that only compute a value.
const PURE: &[(Opcode, Opcode)] = &[
    (Opcode::AccessChain, Opcode::InBoundsPtrAccessChain),
    (Opcode::VectorExtractDynamic, Opcode::ImageDrefGather),
    (Opcode::Image, Opcode::FwidthCoarse),
    (Opcode::ImageSparseSampleImplicitLod, Opcode::ImageSparseTexelsResident),
    (Opcode::GroupNonUniformElect, Opcode::GroupNonUniformQuadSwap),
    (Opcode::CopyLogical, Opcode::PtrDiff),
    (Opcode::SDot, Opcode::SUDotAccSat),
];

/// Whether it is one of the common instructions that only compute a value, with plain operands.
#[inline]
pub(crate) fn only_computes(raw: Instruction<'_>) -> bool {
    PURE.iter().any(|(first, last)| raw.opcode().is_within(*first, *last))
        && raw.opcode().form().fits_without_enumerant(raw.repeated(1))
}

/// For an instruction of `GLSL.std.450`. Two of those store through a pointer.
#[inline]
pub(crate) fn is_pure_glsl(raw: Instruction<'_>) -> bool {
    let (number, arguments) = (raw.one::<u32>(4), raw.repeated::<u32>(5));
    let entry = ExtInstSet::GlslStd450.instruction(number);
    entry.is_some_and(|entry| entry.form().fits(arguments))
        && ![glsl_std_450::Modf::NUMBER, glsl_std_450::Frexp::NUMBER].contains(&number)
}

fn is_pure(opcode: Opcode) -> bool {
    PURE.iter().any(|(first, last)| opcode.is_within(*first, *last))
        || opcode.generates_type()
        || opcode.is_constant_or_undef()
        || opcode.is_debug()
        || opcode.is_access_chain()
        || opcode.is_non_uniform_group_operation()
        || opcode.name().is_some_and(|name| name.starts_with("OpRayQueryGet"))
        || matches!(
            opcode,
            Opcode::Nop
                | Opcode::Variable
                | Opcode::UntypedVariableKHR
                | Opcode::Phi
                | Opcode::SizeOf
                | Opcode::ImageTexelPointer
                | Opcode::UntypedArrayLengthKHR
                | Opcode::CompositeConstructReplicateEXT
                | Opcode::FmaKHR
                | Opcode::ExpectKHR
                | Opcode::IsHelperInvocationEXT
                | Opcode::ConvertUToAccelerationStructureKHR
                | Opcode::CooperativeMatrixMulAddKHR
                | Opcode::CooperativeMatrixLengthKHR
        )
}

/// Each of these has the pointer or the image that it reads as its first operand.
fn reads_memory(opcode: Opcode) -> bool {
    matches!(
        opcode,
        Opcode::Load
            | Opcode::ImageRead
            | Opcode::ImageSparseRead
            | Opcode::CooperativeMatrixLoadKHR
    )
}

pub(super) fn has_side_effects<'a>(
    index: &IdIndex<'a>,
    raw: Instruction<'a>,
    may_be_volatile: impl FnOnce(Id) -> bool,
) -> bool {
    if only_computes(raw) {
        return false;
    }
    if let Some(call) = ExtInstruction::new(raw) {
        let is_well_formed = index.operands(raw).all(|operand| operand.is_ok());
        return !(is_well_formed && is_pure_call(index, call));
    }
    let opcode = raw.opcode();
    let is_plain_read = || reads_memory(opcode) && !may_be_volatile(raw.id(3));
    let is_known = opcode.entry().is_some();
    !(is_known && (is_pure(opcode) || is_plain_read()) && has_harmless_operands(raw))
}

/// Whether all operands are known, and none makes an access volatile or has it synchronize memory.
fn has_harmless_operands(raw: Instruction<'_>) -> bool {
    let memory = MemoryAccess::Volatile | MemoryAccess::MakePointerVisible;
    let image = ImageOperands::VolatileTexel | ImageOperands::MakeTexelVisible;
    raw.operands().all(|operand| {
        operand.is_ok_and(|operand| match (operand.kind(), operand.value()) {
            (OperandKind::MemoryAccess, OperandValue::Mask(bits)) if bits & memory.0 != 0 => false,
            (OperandKind::ImageOperands, OperandValue::Mask(bits)) if bits & image.0 != 0 => false,
            (kind, OperandValue::Mask(bits)) => kind.unknown_bits(bits) == 0,
            (_, value) => !matches!(value, OperandValue::Opaque(_)),
        })
    })
}

fn is_pure_call<'a>(index: &IdIndex<'a>, call: ExtInstruction<'a>) -> bool {
    use ExtInstSet as Set;
    let set = index.import(call).and_then(|import| import.set());
    let Some(set) = set.filter(|set| set.instruction(call.number()).is_some()) else {
        return false;
    };
    match set {
        Set::ShaderDebugInfo | Set::OpenclDebugInfo | Set::DebugInfo => true,
        Set::GlslStd450 => is_pure_glsl(call.raw()),
        // Those that store, print or may read volatile memory all take a pointer.
        Set::OpenclStd | Set::AmdShaderTrinaryMinmax => {
            index.id_operands(call.raw()).filter(|operand| operand.position > 4).all(|operand| {
                let shape = index.type_of(operand.id).and_then(|ty| index.shape(ty));
                matches!(shape, Some(TypeShape::Number(_) | TypeShape::Vector { .. }))
            })
        }
        _ => false,
    }
}

/// `Coherent` counts too: it is the older form of `MakePointerVisible`, and shaders wait on such memory.
pub(crate) fn makes_volatile(decoration: Decoration) -> bool {
    matches!(decoration, Decoration::Volatile | Decoration::Coherent)
}

/// Which pointers and images may lead to memory with a decoration that [`makes_volatile`].
#[derive(Clone)]
pub(super) enum Volatility {
    /// The module has no such decoration.
    Nothing,
    /// All may, but for the types that hold no volatile member and the values that are traced to a
    /// variable of such a type.
    AllBut(IdTable<bool>),
}

impl Volatility {
    pub(super) fn new(index: &IdIndex<'_>, annotations: &Annotations<'_>) -> Self {
        let is_volatile = |found: AppliedDecoration<'_>| makes_volatile(found.kind());
        if annotations.targets_with(is_volatile).next().is_none() {
            return Self::Nothing;
        }
        let decorated = annotations.fold(is_volatile, |a, b| a || b);
        let mut is_not_volatile = IdTable::new(index.module());
        for raw in index.module().instructions() {
            let Some(id) = raw.result_id() else { continue };
            let is_safe = |id: Id| is_not_volatile.get(id);
            let has_safe_source = match (raw.opcode(), TypeShape::declared_by(raw)) {
                (_, Some(shape)) => shape.parts().iter().copied().all(is_safe),
                (Opcode::Variable, _) => {
                    index.type_in_memory(raw).is_some_and(|(_, ty)| is_safe(ty))
                }
                (Opcode::AccessChain | Opcode::InBoundsAccessChain | Opcode::CopyObject, _) => {
                    is_safe(raw.id(3))
                }
                // An image is volatile if its descriptor is. One that was copied to another variable
                // may be any image, and a loaded pointer may lead anywhere.
                (Opcode::Load, _) => {
                    is_safe(raw.id(3))
                        && index.storage_class_of(raw.id(3)) == Some(StorageClass::UniformConstant)
                        && index.shape(raw.id(1)) == Some(TypeShape::Other)
                }
                _ => false,
            };
            *is_not_volatile.get_mut(id) = has_safe_source && !decorated.get(id).with_groups;
        }
        Self::AllBut(is_not_volatile)
    }

    pub(super) fn may_be_volatile(&self, value: Id) -> bool {
        matches!(self, Self::AllBut(is_not_volatile) if !is_not_volatile.get(value))
    }
}
