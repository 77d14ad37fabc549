// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpConvertFToU`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertFToU(Draft);

impl ConvertFToU {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertFToU, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, float_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, float_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Float Value*.
    #[inline]
    pub fn with_float_value(self, float_value: Id) -> Self {
        Self(self.0.with_word(2, float_value.0))
    }
}

impl From<op::ConvertFToU<'_>> for ConvertFToU {
    #[inline]
    fn from(view: op::ConvertFToU<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertFToU {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertFToS`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertFToS(Draft);

impl ConvertFToS {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertFToS, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, float_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, float_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Float Value*.
    #[inline]
    pub fn with_float_value(self, float_value: Id) -> Self {
        Self(self.0.with_word(2, float_value.0))
    }
}

impl From<op::ConvertFToS<'_>> for ConvertFToS {
    #[inline]
    fn from(view: op::ConvertFToS<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertFToS {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertSToF`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertSToF(Draft);

impl ConvertSToF {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertSToF, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, signed_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, signed_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Signed Value*.
    #[inline]
    pub fn with_signed_value(self, signed_value: Id) -> Self {
        Self(self.0.with_word(2, signed_value.0))
    }
}

impl From<op::ConvertSToF<'_>> for ConvertSToF {
    #[inline]
    fn from(view: op::ConvertSToF<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertSToF {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertUToF`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertUToF(Draft);

impl ConvertUToF {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertUToF, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, unsigned_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, unsigned_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Unsigned Value*.
    #[inline]
    pub fn with_unsigned_value(self, unsigned_value: Id) -> Self {
        Self(self.0.with_word(2, unsigned_value.0))
    }
}

impl From<op::ConvertUToF<'_>> for ConvertUToF {
    #[inline]
    fn from(view: op::ConvertUToF<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertUToF {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUConvert`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UConvert(Draft);

impl UConvert {
    const SHAPE: &Shape = &Shape::core(Opcode::UConvert, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, unsigned_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, unsigned_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Unsigned Value*.
    #[inline]
    pub fn with_unsigned_value(self, unsigned_value: Id) -> Self {
        Self(self.0.with_word(2, unsigned_value.0))
    }
}

impl From<op::UConvert<'_>> for UConvert {
    #[inline]
    fn from(view: op::UConvert<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UConvert {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSConvert`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SConvert(Draft);

impl SConvert {
    const SHAPE: &Shape = &Shape::core(Opcode::SConvert, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, signed_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, signed_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Signed Value*.
    #[inline]
    pub fn with_signed_value(self, signed_value: Id) -> Self {
        Self(self.0.with_word(2, signed_value.0))
    }
}

impl From<op::SConvert<'_>> for SConvert {
    #[inline]
    fn from(view: op::SConvert<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SConvert {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFConvert`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FConvert(Draft);

impl FConvert {
    const SHAPE: &Shape = &Shape::core(Opcode::FConvert, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, float_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, float_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Float Value*.
    #[inline]
    pub fn with_float_value(self, float_value: Id) -> Self {
        Self(self.0.with_word(2, float_value.0))
    }
}

impl From<op::FConvert<'_>> for FConvert {
    #[inline]
    fn from(view: op::FConvert<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FConvert {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpQuantizeToF16`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct QuantizeToF16(Draft);

impl QuantizeToF16 {
    const SHAPE: &Shape = &Shape::core(Opcode::QuantizeToF16, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(2, value.0))
    }
}

impl From<op::QuantizeToF16<'_>> for QuantizeToF16 {
    #[inline]
    fn from(view: op::QuantizeToF16<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for QuantizeToF16 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertPtrToU`. Capability: `Addresses` or `PhysicalStorageBufferAddresses`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertPtrToU(Draft);

impl ConvertPtrToU {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertPtrToU, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pointer.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }
}

impl From<op::ConvertPtrToU<'_>> for ConvertPtrToU {
    #[inline]
    fn from(view: op::ConvertPtrToU<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertPtrToU {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSatConvertSToU`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SatConvertSToU(Draft);

impl SatConvertSToU {
    const SHAPE: &Shape = &Shape::core(Opcode::SatConvertSToU, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, signed_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, signed_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Signed Value*.
    #[inline]
    pub fn with_signed_value(self, signed_value: Id) -> Self {
        Self(self.0.with_word(2, signed_value.0))
    }
}

impl From<op::SatConvertSToU<'_>> for SatConvertSToU {
    #[inline]
    fn from(view: op::SatConvertSToU<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SatConvertSToU {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSatConvertUToS`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SatConvertUToS(Draft);

impl SatConvertUToS {
    const SHAPE: &Shape = &Shape::core(Opcode::SatConvertUToS, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, unsigned_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, unsigned_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Unsigned Value*.
    #[inline]
    pub fn with_unsigned_value(self, unsigned_value: Id) -> Self {
        Self(self.0.with_word(2, unsigned_value.0))
    }
}

impl From<op::SatConvertUToS<'_>> for SatConvertUToS {
    #[inline]
    fn from(view: op::SatConvertUToS<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SatConvertUToS {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertUToPtr`. Capability: `Addresses` or `PhysicalStorageBufferAddresses`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertUToPtr(Draft);

impl ConvertUToPtr {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertUToPtr, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, integer_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, integer_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Integer Value*.
    #[inline]
    pub fn with_integer_value(self, integer_value: Id) -> Self {
        Self(self.0.with_word(2, integer_value.0))
    }
}

impl From<op::ConvertUToPtr<'_>> for ConvertUToPtr {
    #[inline]
    fn from(view: op::ConvertUToPtr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertUToPtr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpPtrCastToGeneric`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PtrCastToGeneric(Draft);

impl PtrCastToGeneric {
    const SHAPE: &Shape = &Shape::core(Opcode::PtrCastToGeneric, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pointer.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }
}

impl From<op::PtrCastToGeneric<'_>> for PtrCastToGeneric {
    #[inline]
    fn from(view: op::PtrCastToGeneric<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PtrCastToGeneric {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGenericCastToPtr`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GenericCastToPtr(Draft);

impl GenericCastToPtr {
    const SHAPE: &Shape = &Shape::core(Opcode::GenericCastToPtr, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pointer.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }
}

impl From<op::GenericCastToPtr<'_>> for GenericCastToPtr {
    #[inline]
    fn from(view: op::GenericCastToPtr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GenericCastToPtr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGenericCastToPtrExplicit`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GenericCastToPtrExplicit(Draft);

impl GenericCastToPtrExplicit {
    const SHAPE: &Shape = &Shape::core(Opcode::GenericCastToPtrExplicit, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        storage: crate::enums::StorageClass,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pointer.0, storage.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Storage*.
    #[inline]
    pub fn with_storage(self, storage: crate::enums::StorageClass) -> Self {
        Self(self.0.with_word(3, storage.0))
    }
}

impl From<op::GenericCastToPtrExplicit<'_>> for GenericCastToPtrExplicit {
    #[inline]
    fn from(view: op::GenericCastToPtrExplicit<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GenericCastToPtrExplicit {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitcast`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Bitcast(Draft);

impl Bitcast {
    const SHAPE: &Shape = &Shape::core(Opcode::Bitcast, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::Bitcast<'_>> for Bitcast {
    #[inline]
    fn from(view: op::Bitcast<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Bitcast {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitcastExtractEXT`. Capability: `BitcastExtractEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitcastExtractEXT(Draft);

impl BitcastExtractEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::BitcastExtractEXT, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id, offset: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0, offset.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(3, offset.0))
    }
}

impl From<op::BitcastExtractEXT<'_>> for BitcastExtractEXT {
    #[inline]
    fn from(view: op::BitcastExtractEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitcastExtractEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitCastArrayQCOM`. Capability: `CooperativeMatrixConversionQCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitCastArrayQCOM(Draft);

impl BitCastArrayQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::BitCastArrayQCOM, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, source_array: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, source_array.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Source Array*.
    #[inline]
    pub fn with_source_array(self, source_array: Id) -> Self {
        Self(self.0.with_word(2, source_array.0))
    }
}

impl From<op::BitCastArrayQCOM<'_>> for BitCastArrayQCOM {
    #[inline]
    fn from(view: op::BitCastArrayQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitCastArrayQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixConvertUseEXT`. Capability: `CooperativeMatrixConversionsEXT` or `CooperativeMatrixConversionsNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixConvertUseEXT(Draft);

/// Another name for [`CooperativeMatrixConvertUseEXT`].
pub type CooperativeMatrixConvertNV = CooperativeMatrixConvertUseEXT;

impl CooperativeMatrixConvertUseEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixConvertUseEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, matrix: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, matrix.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Matrix*.
    #[inline]
    pub fn with_matrix(self, matrix: Id) -> Self {
        Self(self.0.with_word(2, matrix.0))
    }
}

impl From<op::CooperativeMatrixConvertUseEXT<'_>> for CooperativeMatrixConvertUseEXT {
    #[inline]
    fn from(view: op::CooperativeMatrixConvertUseEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixConvertUseEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixTransposeNV`. Capability: `CooperativeMatrixConversionsNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixTransposeNV(Draft);

impl CooperativeMatrixTransposeNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixTransposeNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, matrix: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, matrix.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Matrix*.
    #[inline]
    pub fn with_matrix(self, matrix: Id) -> Self {
        Self(self.0.with_word(2, matrix.0))
    }
}

impl From<op::CooperativeMatrixTransposeNV<'_>> for CooperativeMatrixTransposeNV {
    #[inline]
    fn from(view: op::CooperativeMatrixTransposeNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixTransposeNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertFToBF16INTEL`. Capability: `BFloat16ConversionINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertFToBF16INTEL(Draft);

impl ConvertFToBF16INTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertFToBF16INTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, float_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, float_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Float Value*.
    #[inline]
    pub fn with_float_value(self, float_value: Id) -> Self {
        Self(self.0.with_word(2, float_value.0))
    }
}

impl From<op::ConvertFToBF16INTEL<'_>> for ConvertFToBF16INTEL {
    #[inline]
    fn from(view: op::ConvertFToBF16INTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertFToBF16INTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertBF16ToFINTEL`. Capability: `BFloat16ConversionINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertBF16ToFINTEL(Draft);

impl ConvertBF16ToFINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertBF16ToFINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, b_float16_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, b_float16_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *BFloat16 Value*.
    #[inline]
    pub fn with_b_float16_value(self, b_float16_value: Id) -> Self {
        Self(self.0.with_word(2, b_float16_value.0))
    }
}

impl From<op::ConvertBF16ToFINTEL<'_>> for ConvertBF16ToFINTEL {
    #[inline]
    fn from(view: op::ConvertBF16ToFINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertBF16ToFINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRoundFToTF32INTEL`. Capability: `TensorFloat32RoundingINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RoundFToTF32INTEL(Draft);

impl RoundFToTF32INTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::RoundFToTF32INTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, float_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, float_value.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Float Value*.
    #[inline]
    pub fn with_float_value(self, float_value: Id) -> Self {
        Self(self.0.with_word(2, float_value.0))
    }
}

impl From<op::RoundFToTF32INTEL<'_>> for RoundFToTF32INTEL {
    #[inline]
    fn from(view: op::RoundFToTF32INTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RoundFToTF32INTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
