// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// The operation inside an `OpSpecConstantOp`, with its operands.
///
/// Any variant may gain fields, so end each pattern with `{ .. }`.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub enum SpecOperation<'a> {
    /// `OpSConvert`
    #[non_exhaustive]
    SConvert {
        /// *Signed Value*
        signed_value: Id,
    },
    /// `OpUConvert`
    #[non_exhaustive]
    UConvert {
        /// *Unsigned Value*
        unsigned_value: Id,
    },
    /// `OpFConvert`
    #[non_exhaustive]
    FConvert {
        /// *Float Value*
        float_value: Id,
    },
    /// `OpSNegate`
    #[non_exhaustive]
    SNegate {
        /// *Operand*
        operand: Id,
    },
    /// `OpNot`
    #[non_exhaustive]
    Not {
        /// *Operand*
        operand: Id,
    },
    /// `OpIAdd`
    #[non_exhaustive]
    IAdd {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpISub`
    #[non_exhaustive]
    ISub {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpIMul`
    #[non_exhaustive]
    IMul {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpUDiv`
    #[non_exhaustive]
    UDiv {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpSDiv`
    #[non_exhaustive]
    SDiv {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpUMod`
    #[non_exhaustive]
    UMod {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpSRem`
    #[non_exhaustive]
    SRem {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpSMod`
    #[non_exhaustive]
    SMod {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpShiftRightLogical`
    #[non_exhaustive]
    ShiftRightLogical {
        /// *Base*
        base: Id,
        /// *Shift*
        shift: Id,
    },
    /// `OpShiftRightArithmetic`
    #[non_exhaustive]
    ShiftRightArithmetic {
        /// *Base*
        base: Id,
        /// *Shift*
        shift: Id,
    },
    /// `OpShiftLeftLogical`
    #[non_exhaustive]
    ShiftLeftLogical {
        /// *Base*
        base: Id,
        /// *Shift*
        shift: Id,
    },
    /// `OpBitwiseOr`
    #[non_exhaustive]
    BitwiseOr {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpBitwiseXor`
    #[non_exhaustive]
    BitwiseXor {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpBitwiseAnd`
    #[non_exhaustive]
    BitwiseAnd {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpVectorShuffle`
    #[non_exhaustive]
    VectorShuffle {
        /// *Vector 1*
        vector_1: Id,
        /// *Vector 2*
        vector_2: Id,
        /// *Components*
        components: &'a [u32],
    },
    /// `OpCompositeExtract`
    #[non_exhaustive]
    CompositeExtract {
        /// *Composite*
        composite: Id,
        /// *Indexes*
        indexes: &'a [u32],
    },
    /// `OpCompositeInsert`
    #[non_exhaustive]
    CompositeInsert {
        /// *Object*
        object: Id,
        /// *Composite*
        composite: Id,
        /// *Indexes*
        indexes: &'a [u32],
    },
    /// `OpLogicalOr`
    #[non_exhaustive]
    LogicalOr {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpLogicalAnd`
    #[non_exhaustive]
    LogicalAnd {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpLogicalNot`
    #[non_exhaustive]
    LogicalNot {
        /// *Operand*
        operand: Id,
    },
    /// `OpLogicalEqual`
    #[non_exhaustive]
    LogicalEqual {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpLogicalNotEqual`
    #[non_exhaustive]
    LogicalNotEqual {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpSelect`
    #[non_exhaustive]
    Select {
        /// *Condition*
        condition: Id,
        /// *Object 1*
        object_1: Id,
        /// *Object 2*
        object_2: Id,
    },
    /// `OpIEqual`
    #[non_exhaustive]
    IEqual {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpINotEqual`
    #[non_exhaustive]
    INotEqual {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpULessThan`
    #[non_exhaustive]
    ULessThan {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpSLessThan`
    #[non_exhaustive]
    SLessThan {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpUGreaterThan`
    #[non_exhaustive]
    UGreaterThan {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpSGreaterThan`
    #[non_exhaustive]
    SGreaterThan {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpULessThanEqual`
    #[non_exhaustive]
    ULessThanEqual {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpSLessThanEqual`
    #[non_exhaustive]
    SLessThanEqual {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpUGreaterThanEqual`
    #[non_exhaustive]
    UGreaterThanEqual {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpSGreaterThanEqual`
    #[non_exhaustive]
    SGreaterThanEqual {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpQuantizeToF16`
    #[non_exhaustive]
    QuantizeToF16 {
        /// *Value*
        value: Id,
    },
    /// `OpConvertFToS`
    #[non_exhaustive]
    ConvertFToS {
        /// *Float Value*
        float_value: Id,
    },
    /// `OpConvertSToF`
    #[non_exhaustive]
    ConvertSToF {
        /// *Signed Value*
        signed_value: Id,
    },
    /// `OpConvertFToU`
    #[non_exhaustive]
    ConvertFToU {
        /// *Float Value*
        float_value: Id,
    },
    /// `OpConvertUToF`
    #[non_exhaustive]
    ConvertUToF {
        /// *Unsigned Value*
        unsigned_value: Id,
    },
    /// `OpConvertPtrToU`
    #[non_exhaustive]
    ConvertPtrToU {
        /// *Pointer*
        pointer: Id,
    },
    /// `OpConvertUToPtr`
    #[non_exhaustive]
    ConvertUToPtr {
        /// *Integer Value*
        integer_value: Id,
    },
    /// `OpGenericCastToPtr`
    #[non_exhaustive]
    GenericCastToPtr {
        /// *Pointer*
        pointer: Id,
    },
    /// `OpPtrCastToGeneric`
    #[non_exhaustive]
    PtrCastToGeneric {
        /// *Pointer*
        pointer: Id,
    },
    /// `OpBitcast`
    #[non_exhaustive]
    Bitcast {
        /// *Operand*
        operand: Id,
    },
    /// `OpFNegate`
    #[non_exhaustive]
    FNegate {
        /// *Operand*
        operand: Id,
    },
    /// `OpFAdd`
    #[non_exhaustive]
    FAdd {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpFSub`
    #[non_exhaustive]
    FSub {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpFMul`
    #[non_exhaustive]
    FMul {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpFDiv`
    #[non_exhaustive]
    FDiv {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpFRem`
    #[non_exhaustive]
    FRem {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpFMod`
    #[non_exhaustive]
    FMod {
        /// *Operand 1*
        operand_1: Id,
        /// *Operand 2*
        operand_2: Id,
    },
    /// `OpAccessChain`
    #[non_exhaustive]
    AccessChain {
        /// *Base*
        base: Id,
        /// *Indexes*
        indexes: &'a [Id],
    },
    /// `OpInBoundsAccessChain`
    #[non_exhaustive]
    InBoundsAccessChain {
        /// *Base*
        base: Id,
        /// *Indexes*
        indexes: &'a [Id],
    },
    /// `OpPtrAccessChain`
    #[non_exhaustive]
    PtrAccessChain {
        /// *Base*
        base: Id,
        /// *Element*
        element: Id,
        /// *Indexes*
        indexes: &'a [Id],
    },
    /// `OpInBoundsPtrAccessChain`
    #[non_exhaustive]
    InBoundsPtrAccessChain {
        /// *Base*
        base: Id,
        /// *Element*
        element: Id,
        /// *Indexes*
        indexes: &'a [Id],
    },
    /// `OpUntypedAccessChainKHR`
    #[non_exhaustive]
    UntypedAccessChainKHR {
        /// *Base Type*
        base_type: Id,
        /// *Base*
        base: Id,
        /// *Indexes*
        indexes: &'a [Id],
    },
    /// `OpUntypedInBoundsAccessChainKHR`
    #[non_exhaustive]
    UntypedInBoundsAccessChainKHR {
        /// *Base Type*
        base_type: Id,
        /// *Base*
        base: Id,
        /// *Indexes*
        indexes: &'a [Id],
    },
    /// `OpUntypedPtrAccessChainKHR`
    #[non_exhaustive]
    UntypedPtrAccessChainKHR {
        /// *Base Type*
        base_type: Id,
        /// *Base*
        base: Id,
        /// *Element*
        element: Id,
        /// *Indexes*
        indexes: &'a [Id],
    },
    /// `OpUntypedInBoundsPtrAccessChainKHR`
    #[non_exhaustive]
    UntypedInBoundsPtrAccessChainKHR {
        /// *Base Type*
        base_type: Id,
        /// *Base*
        base: Id,
        /// *Element*
        element: Id,
        /// *Indexes*
        indexes: &'a [Id],
    },
    /// `OpCooperativeMatrixLengthKHR`
    #[non_exhaustive]
    CooperativeMatrixLengthKHR {
        /// *Type*
        ty: Id,
    },
    /// `OpCooperativeMatrixLengthNV`
    #[non_exhaustive]
    CooperativeMatrixLengthNV {
        /// *Type*
        ty: Id,
    },
    /// A value that this grammar lacks. A later release may give it a variant.
    #[non_exhaustive]
    Unknown {
        /// The words after it.
        words: &'a [u32],
    },
}

impl<'a> SpecOperation<'a> {
    #[inline]
    pub(crate) fn read(value: u32, mut words: Cursor<'a>) -> Result<Self> {
        Ok(match value {
            114 => Self::SConvert { signed_value: words.read()? },
            113 => Self::UConvert { unsigned_value: words.read()? },
            115 => Self::FConvert { float_value: words.read()? },
            126 => Self::SNegate { operand: words.read()? },
            200 => Self::Not { operand: words.read()? },
            128 => Self::IAdd { operand_1: words.read()?, operand_2: words.read()? },
            130 => Self::ISub { operand_1: words.read()?, operand_2: words.read()? },
            132 => Self::IMul { operand_1: words.read()?, operand_2: words.read()? },
            134 => Self::UDiv { operand_1: words.read()?, operand_2: words.read()? },
            135 => Self::SDiv { operand_1: words.read()?, operand_2: words.read()? },
            137 => Self::UMod { operand_1: words.read()?, operand_2: words.read()? },
            138 => Self::SRem { operand_1: words.read()?, operand_2: words.read()? },
            139 => Self::SMod { operand_1: words.read()?, operand_2: words.read()? },
            194 => Self::ShiftRightLogical { base: words.read()?, shift: words.read()? },
            195 => Self::ShiftRightArithmetic { base: words.read()?, shift: words.read()? },
            196 => Self::ShiftLeftLogical { base: words.read()?, shift: words.read()? },
            197 => Self::BitwiseOr { operand_1: words.read()?, operand_2: words.read()? },
            198 => Self::BitwiseXor { operand_1: words.read()?, operand_2: words.read()? },
            199 => Self::BitwiseAnd { operand_1: words.read()?, operand_2: words.read()? },
            79 => Self::VectorShuffle {
                vector_1: words.read()?,
                vector_2: words.read()?,
                components: words.read()?,
            },
            81 => Self::CompositeExtract { composite: words.read()?, indexes: words.read()? },
            82 => Self::CompositeInsert {
                object: words.read()?,
                composite: words.read()?,
                indexes: words.read()?,
            },
            166 => Self::LogicalOr { operand_1: words.read()?, operand_2: words.read()? },
            167 => Self::LogicalAnd { operand_1: words.read()?, operand_2: words.read()? },
            168 => Self::LogicalNot { operand: words.read()? },
            164 => Self::LogicalEqual { operand_1: words.read()?, operand_2: words.read()? },
            165 => Self::LogicalNotEqual { operand_1: words.read()?, operand_2: words.read()? },
            169 => Self::Select {
                condition: words.read()?,
                object_1: words.read()?,
                object_2: words.read()?,
            },
            170 => Self::IEqual { operand_1: words.read()?, operand_2: words.read()? },
            171 => Self::INotEqual { operand_1: words.read()?, operand_2: words.read()? },
            176 => Self::ULessThan { operand_1: words.read()?, operand_2: words.read()? },
            177 => Self::SLessThan { operand_1: words.read()?, operand_2: words.read()? },
            172 => Self::UGreaterThan { operand_1: words.read()?, operand_2: words.read()? },
            173 => Self::SGreaterThan { operand_1: words.read()?, operand_2: words.read()? },
            178 => Self::ULessThanEqual { operand_1: words.read()?, operand_2: words.read()? },
            179 => Self::SLessThanEqual { operand_1: words.read()?, operand_2: words.read()? },
            174 => Self::UGreaterThanEqual { operand_1: words.read()?, operand_2: words.read()? },
            175 => Self::SGreaterThanEqual { operand_1: words.read()?, operand_2: words.read()? },
            116 => Self::QuantizeToF16 { value: words.read()? },
            110 => Self::ConvertFToS { float_value: words.read()? },
            111 => Self::ConvertSToF { signed_value: words.read()? },
            109 => Self::ConvertFToU { float_value: words.read()? },
            112 => Self::ConvertUToF { unsigned_value: words.read()? },
            117 => Self::ConvertPtrToU { pointer: words.read()? },
            120 => Self::ConvertUToPtr { integer_value: words.read()? },
            122 => Self::GenericCastToPtr { pointer: words.read()? },
            121 => Self::PtrCastToGeneric { pointer: words.read()? },
            124 => Self::Bitcast { operand: words.read()? },
            127 => Self::FNegate { operand: words.read()? },
            129 => Self::FAdd { operand_1: words.read()?, operand_2: words.read()? },
            131 => Self::FSub { operand_1: words.read()?, operand_2: words.read()? },
            133 => Self::FMul { operand_1: words.read()?, operand_2: words.read()? },
            136 => Self::FDiv { operand_1: words.read()?, operand_2: words.read()? },
            140 => Self::FRem { operand_1: words.read()?, operand_2: words.read()? },
            141 => Self::FMod { operand_1: words.read()?, operand_2: words.read()? },
            65 => Self::AccessChain { base: words.read()?, indexes: words.read()? },
            66 => Self::InBoundsAccessChain { base: words.read()?, indexes: words.read()? },
            67 => Self::PtrAccessChain {
                base: words.read()?,
                element: words.read()?,
                indexes: words.read()?,
            },
            70 => Self::InBoundsPtrAccessChain {
                base: words.read()?,
                element: words.read()?,
                indexes: words.read()?,
            },
            4419 => Self::UntypedAccessChainKHR {
                base_type: words.read()?,
                base: words.read()?,
                indexes: words.read()?,
            },
            4420 => Self::UntypedInBoundsAccessChainKHR {
                base_type: words.read()?,
                base: words.read()?,
                indexes: words.read()?,
            },
            4423 => Self::UntypedPtrAccessChainKHR {
                base_type: words.read()?,
                base: words.read()?,
                element: words.read()?,
                indexes: words.read()?,
            },
            4424 => Self::UntypedInBoundsPtrAccessChainKHR {
                base_type: words.read()?,
                base: words.read()?,
                element: words.read()?,
                indexes: words.read()?,
            },
            4460 => Self::CooperativeMatrixLengthKHR { ty: words.read()? },
            5362 => Self::CooperativeMatrixLengthNV { ty: words.read()? },
            _ => Self::Unknown { words: words.read()? },
        })
    }
}
