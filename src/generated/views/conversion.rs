// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpConvertFToU`, opcode 109.
#[derive(Clone, Copy)]
pub struct ConvertFToU<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertFToU<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertFToU<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Float Value* operand.
    #[inline]
    pub fn float_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertFToU<'a> {
    const OPCODE: Opcode = Opcode::ConvertFToU;
}

impl<'a> sealed::Wrap<'a> for ConvertFToU<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertFToS`, opcode 110.
#[derive(Clone, Copy)]
pub struct ConvertFToS<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertFToS<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertFToS<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Float Value* operand.
    #[inline]
    pub fn float_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertFToS<'a> {
    const OPCODE: Opcode = Opcode::ConvertFToS;
}

impl<'a> sealed::Wrap<'a> for ConvertFToS<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertSToF`, opcode 111.
#[derive(Clone, Copy)]
pub struct ConvertSToF<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertSToF<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertSToF<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Signed Value* operand.
    #[inline]
    pub fn signed_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertSToF<'a> {
    const OPCODE: Opcode = Opcode::ConvertSToF;
}

impl<'a> sealed::Wrap<'a> for ConvertSToF<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertUToF`, opcode 112.
#[derive(Clone, Copy)]
pub struct ConvertUToF<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertUToF<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertUToF<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Unsigned Value* operand.
    #[inline]
    pub fn unsigned_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertUToF<'a> {
    const OPCODE: Opcode = Opcode::ConvertUToF;
}

impl<'a> sealed::Wrap<'a> for ConvertUToF<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUConvert`, opcode 113.
#[derive(Clone, Copy)]
pub struct UConvert<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UConvert<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UConvert<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Unsigned Value* operand.
    #[inline]
    pub fn unsigned_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UConvert<'a> {
    const OPCODE: Opcode = Opcode::UConvert;
}

impl<'a> sealed::Wrap<'a> for UConvert<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSConvert`, opcode 114.
#[derive(Clone, Copy)]
pub struct SConvert<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SConvert<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SConvert<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Signed Value* operand.
    #[inline]
    pub fn signed_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SConvert<'a> {
    const OPCODE: Opcode = Opcode::SConvert;
}

impl<'a> sealed::Wrap<'a> for SConvert<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFConvert`, opcode 115.
#[derive(Clone, Copy)]
pub struct FConvert<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FConvert<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FConvert<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Float Value* operand.
    #[inline]
    pub fn float_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FConvert<'a> {
    const OPCODE: Opcode = Opcode::FConvert;
}

impl<'a> sealed::Wrap<'a> for FConvert<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpQuantizeToF16`, opcode 116. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct QuantizeToF16<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for QuantizeToF16<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> QuantizeToF16<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for QuantizeToF16<'a> {
    const OPCODE: Opcode = Opcode::QuantizeToF16;
}

impl<'a> sealed::Wrap<'a> for QuantizeToF16<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertPtrToU`, opcode 117. Capability: `Addresses` or `PhysicalStorageBufferAddresses`.
#[derive(Clone, Copy)]
pub struct ConvertPtrToU<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertPtrToU<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertPtrToU<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertPtrToU<'a> {
    const OPCODE: Opcode = Opcode::ConvertPtrToU;
}

impl<'a> sealed::Wrap<'a> for ConvertPtrToU<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSatConvertSToU`, opcode 118. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct SatConvertSToU<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SatConvertSToU<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SatConvertSToU<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Signed Value* operand.
    #[inline]
    pub fn signed_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SatConvertSToU<'a> {
    const OPCODE: Opcode = Opcode::SatConvertSToU;
}

impl<'a> sealed::Wrap<'a> for SatConvertSToU<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSatConvertUToS`, opcode 119. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct SatConvertUToS<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SatConvertUToS<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SatConvertUToS<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Unsigned Value* operand.
    #[inline]
    pub fn unsigned_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SatConvertUToS<'a> {
    const OPCODE: Opcode = Opcode::SatConvertUToS;
}

impl<'a> sealed::Wrap<'a> for SatConvertUToS<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertUToPtr`, opcode 120. Capability: `Addresses` or `PhysicalStorageBufferAddresses`.
#[derive(Clone, Copy)]
pub struct ConvertUToPtr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertUToPtr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertUToPtr<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Integer Value* operand.
    #[inline]
    pub fn integer_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertUToPtr<'a> {
    const OPCODE: Opcode = Opcode::ConvertUToPtr;
}

impl<'a> sealed::Wrap<'a> for ConvertUToPtr<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpPtrCastToGeneric`, opcode 121. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct PtrCastToGeneric<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PtrCastToGeneric<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PtrCastToGeneric<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for PtrCastToGeneric<'a> {
    const OPCODE: Opcode = Opcode::PtrCastToGeneric;
}

impl<'a> sealed::Wrap<'a> for PtrCastToGeneric<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGenericCastToPtr`, opcode 122. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct GenericCastToPtr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GenericCastToPtr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GenericCastToPtr<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GenericCastToPtr<'a> {
    const OPCODE: Opcode = Opcode::GenericCastToPtr;
}

impl<'a> sealed::Wrap<'a> for GenericCastToPtr<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGenericCastToPtrExplicit`, opcode 123. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct GenericCastToPtrExplicit<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GenericCastToPtrExplicit<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GenericCastToPtrExplicit<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Storage* operand.
    #[inline]
    pub fn storage(self) -> crate::enums::StorageClass {
        self.0.one(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GenericCastToPtrExplicit<'a> {
    const OPCODE: Opcode = Opcode::GenericCastToPtrExplicit;
}

impl<'a> sealed::Wrap<'a> for GenericCastToPtrExplicit<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitcast`, opcode 124.
#[derive(Clone, Copy)]
pub struct Bitcast<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Bitcast<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Bitcast<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Bitcast<'a> {
    const OPCODE: Opcode = Opcode::Bitcast;
}

impl<'a> sealed::Wrap<'a> for Bitcast<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitcastExtractEXT`, opcode 4195. Capability: `BitcastExtractEXT`.
#[derive(Clone, Copy)]
pub struct BitcastExtractEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitcastExtractEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitcastExtractEXT<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BitcastExtractEXT<'a> {
    const OPCODE: Opcode = Opcode::BitcastExtractEXT;
}

impl<'a> sealed::Wrap<'a> for BitcastExtractEXT<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitCastArrayQCOM`, opcode 4497. Capability: `CooperativeMatrixConversionQCOM`.
#[derive(Clone, Copy)]
pub struct BitCastArrayQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitCastArrayQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitCastArrayQCOM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Source Array* operand.
    #[inline]
    pub fn source_array(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BitCastArrayQCOM<'a> {
    const OPCODE: Opcode = Opcode::BitCastArrayQCOM;
}

impl<'a> sealed::Wrap<'a> for BitCastArrayQCOM<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixConvertUseEXT`, opcode 5293. Capability: `CooperativeMatrixConversionsEXT` or `CooperativeMatrixConversionsNV`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixConvertUseEXT<'a>(pub(crate) Instruction<'a>);

/// Another name for [`CooperativeMatrixConvertUseEXT`].
pub type CooperativeMatrixConvertNV<'a> = CooperativeMatrixConvertUseEXT<'a>;

impl fmt::Debug for CooperativeMatrixConvertUseEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixConvertUseEXT<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Matrix* operand.
    #[inline]
    pub fn matrix(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixConvertUseEXT<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixConvertUseEXT;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixConvertUseEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixTransposeNV`, opcode 5390. Capability: `CooperativeMatrixConversionsNV`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixTransposeNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixTransposeNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixTransposeNV<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Matrix* operand.
    #[inline]
    pub fn matrix(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixTransposeNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixTransposeNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixTransposeNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertFToBF16INTEL`, opcode 6116. Capability: `BFloat16ConversionINTEL`.
#[derive(Clone, Copy)]
pub struct ConvertFToBF16INTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertFToBF16INTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertFToBF16INTEL<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Float Value* operand.
    #[inline]
    pub fn float_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertFToBF16INTEL<'a> {
    const OPCODE: Opcode = Opcode::ConvertFToBF16INTEL;
}

impl<'a> sealed::Wrap<'a> for ConvertFToBF16INTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertBF16ToFINTEL`, opcode 6117. Capability: `BFloat16ConversionINTEL`.
#[derive(Clone, Copy)]
pub struct ConvertBF16ToFINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertBF16ToFINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertBF16ToFINTEL<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *BFloat16 Value* operand.
    #[inline]
    pub fn b_float16_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertBF16ToFINTEL<'a> {
    const OPCODE: Opcode = Opcode::ConvertBF16ToFINTEL;
}

impl<'a> sealed::Wrap<'a> for ConvertBF16ToFINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRoundFToTF32INTEL`, opcode 6426. Capability: `TensorFloat32RoundingINTEL`.
#[derive(Clone, Copy)]
pub struct RoundFToTF32INTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RoundFToTF32INTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RoundFToTF32INTEL<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Float Value* operand.
    #[inline]
    pub fn float_value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RoundFToTF32INTEL<'a> {
    const OPCODE: Opcode = Opcode::RoundFToTF32INTEL;
}

impl<'a> sealed::Wrap<'a> for RoundFToTF32INTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
