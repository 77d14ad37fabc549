//! Classes of opcodes. The grammar's own classes are for printing, so these are kept by hand.

use super::opcode::Opcode;

/// Like `matches!`, with the constants of [`Opcode`] in scope.
macro_rules! one_of {
    ($opcode:expr; $($name:ident)+) => {
        matches!($opcode, $(Opcode::$name)|+)
    };
}

/// A grammar update may add members to any class.
#[rustfmt::skip]
impl Opcode {
    /// Whether its number is from that of `first` to that of `last`.
    #[cfg(feature = "alloc")]
    pub(crate) const fn is_within(self, first: Self, last: Self) -> bool {
        first.0 <= self.0 && self.0 <= last.0
    }

    /// Whether this declares an integer, floating-point or Boolean type.
    pub const fn is_scalar_type(self) -> bool {
        one_of!(self; TypeInt TypeFloat TypeBool)
    }

    /// Whether this defines a specialization constant.
    pub const fn is_spec_constant(self) -> bool {
        one_of!(self;
            SpecConstantTrue SpecConstantFalse SpecConstant SpecConstantComposite SpecConstantOp
            SpecConstantCompositeReplicateEXT SpecConstantArchitectureINTEL SpecConstantTargetINTEL
            SpecConstantCapabilitiesINTEL SpecConstantDataKHR SpecConstantStringAMDX
        )
    }

    /// Whether this defines a constant, specializable or not.
    pub const fn is_constant(self) -> bool {
        one_of!(self;
            ConstantTrue ConstantFalse Constant ConstantComposite ConstantSampler ConstantNull
            SpecConstantTrue SpecConstantFalse SpecConstant SpecConstantComposite SpecConstantOp
            ConstantCompositeReplicateEXT ConstantFunctionPointerINTEL ConstantStringAMDX
            SpecConstantCompositeReplicateEXT SpecConstantStringAMDX GraphConstantARM
            SpecConstantArchitectureINTEL SpecConstantTargetINTEL SpecConstantCapabilitiesINTEL
            ConstantSizeOfEXT ConstantDataKHR SpecConstantDataKHR ConstantPipeStorage
        )
    }

    /// Whether this defines a specialization constant that can have a `SpecId`.
    pub const fn is_scalar_spec_constant(self) -> bool {
        one_of!(self; SpecConstantTrue SpecConstantFalse SpecConstant)
    }

    pub(crate) const fn takes_spec_id(self) -> bool {
        self.is_scalar_spec_constant() || one_of!(self; SpecConstantDataKHR)
    }

    pub(crate) const fn is_boolean_spec_constant(self) -> bool {
        one_of!(self; SpecConstantTrue SpecConstantFalse)
    }

    /// Whether this declares a composite type.
    pub const fn is_composite_type(self) -> bool {
        one_of!(self;
            TypeVector TypeMatrix TypeArray TypeStruct TypeCooperativeMatrixNV TypeRuntimeArray
            TypeCooperativeMatrixKHR TypeVectorIdEXT
        )
    }

    /// Whether this may return a logical pointer, given variable pointers.
    pub const fn returns_logical_variable_pointer(self) -> bool {
        one_of!(self;
            Variable AccessChain InBoundsAccessChain FunctionParameter ImageTexelPointer CopyObject
            Select Phi FunctionCall PtrAccessChain Load ConstantNull UntypedVariableKHR
            UntypedAccessChainKHR UntypedInBoundsAccessChainKHR BufferPointerEXT
            UntypedImageTexelPointerEXT AllocateNodePayloadsAMDX UntypedPtrAccessChainKHR
            RawAccessChainNV
        )
    }

    /// Whether this may return a logical pointer, without variable pointers.
    pub const fn returns_logical_pointer(self) -> bool {
        one_of!(self;
            Variable AccessChain InBoundsAccessChain FunctionParameter ImageTexelPointer CopyObject
            UntypedVariableKHR UntypedAccessChainKHR UntypedInBoundsAccessChainKHR BufferPointerEXT
            UntypedImageTexelPointerEXT RawAccessChainNV AllocateNodePayloadsAMDX
        )
    }

    /// Whether this defines a type id.
    pub const fn generates_type(self) -> bool {
        one_of!(self;
            TypeVoid TypeBool TypeInt TypeFloat TypeVector TypeMatrix TypeImage TypeSampler
            TypeSampledImage TypeArray TypeRuntimeArray TypeStruct TypeOpaque TypePointer
            TypeFunction TypeEvent TypeDeviceEvent TypeReserveId TypeQueue TypePipe TypePipeStorage
            TypeNamedBarrier TypeAccelerationStructureKHR TypeCooperativeMatrixNV TypeRayQueryKHR
            TypeCooperativeMatrixKHR TypeVectorIdEXT TypeHitObjectNV TypeHitObjectEXT
            TypeUntypedPointerKHR TypeNodePayloadArrayAMDX TypeTensorLayoutNV TypeTensorViewNV
            TypeTensorARM TypeTaskSequenceALTERA TypeGraphARM TypeBufferEXT TypeVmeImageINTEL
            TypeAvcImePayloadINTEL TypeAvcRefPayloadINTEL TypeAvcSicPayloadINTEL
            TypeAvcMcePayloadINTEL TypeAvcMceResultINTEL TypeAvcImeResultINTEL
            TypeAvcImeResultSingleReferenceStreamoutINTEL
            TypeAvcImeResultDualReferenceStreamoutINTEL TypeAvcImeSingleReferenceStreaminINTEL
            TypeAvcImeDualReferenceStreaminINTEL TypeAvcRefResultINTEL TypeAvcSicResultINTEL
            TypeBufferSurfaceINTEL
        )
    }

    /// Whether this applies decorations.
    pub const fn is_decoration(self) -> bool {
        one_of!(self;
            Decorate DecorateId MemberDecorate GroupDecorate GroupMemberDecorate DecorateString
            MemberDecorateString MemberDecorateIdEXT
        )
    }

    /// Whether this gives other ids the decorations of a group.
    pub(crate) const fn applies_group(self) -> bool {
        one_of!(self; GroupDecorate GroupMemberDecorate)
    }

    /// Whether this is `OpLoad` or reads texels.
    pub const fn is_load(self) -> bool {
        one_of!(self;
            Load ImageSampleExplicitLod ImageSampleImplicitLod ImageSampleDrefImplicitLod
            ImageSampleDrefExplicitLod ImageSampleProjImplicitLod ImageSampleProjExplicitLod
            ImageSampleProjDrefImplicitLod ImageSampleProjDrefExplicitLod ImageFetch ImageGather
            ImageDrefGather ImageRead ImageSparseSampleImplicitLod ImageSparseSampleExplicitLod
            ImageSparseSampleDrefExplicitLod ImageSparseSampleDrefImplicitLod ImageSparseFetch
            ImageSparseGather ImageSparseDrefGather ImageSparseRead ImageSampleFootprintNV
        )
    }

    /// Whether this is a branch or a switch.
    pub const fn is_branch(self) -> bool {
        one_of!(self; Branch BranchConditional Switch)
    }

    /// Whether this is an atomic operation that reads.
    pub const fn is_atomic_with_load(self) -> bool {
        one_of!(self;
            AtomicLoad AtomicExchange AtomicCompareExchange AtomicCompareExchangeWeak
            AtomicIIncrement AtomicIDecrement AtomicIAdd AtomicFAddEXT AtomicISub AtomicSMin
            AtomicUMin AtomicFMinEXT AtomicSMax AtomicUMax AtomicFMaxEXT AtomicAnd AtomicOr
            AtomicXor AtomicFlagTestAndSet
        )
    }

    /// Whether this returns from a function.
    pub const fn is_return(self) -> bool {
        one_of!(self; Return ReturnValue)
    }

    /// Whether this ends a block without branching or returning.
    pub const fn is_abort(self) -> bool {
        one_of!(self;
            Kill Unreachable TerminateInvocation TerminateRayKHR IgnoreIntersectionKHR
            EmitMeshTasksEXT AbortKHR
        )
    }

    /// Whether this declares one of the core opaque types, or is `OpTypeForwardPointer`.
    pub const fn is_base_opaque_type(self) -> bool {
        one_of!(self;
            TypeImage TypeSampler TypeSampledImage TypeOpaque TypeEvent TypeDeviceEvent
            TypeReserveId TypeQueue TypePipe TypeForwardPointer TypePipeStorage TypeNamedBarrier
        )
    }

    /// Whether this is a non-uniform group operation.
    pub const fn is_non_uniform_group_operation(self) -> bool {
        one_of!(self;
            GroupNonUniformElect GroupNonUniformAll GroupNonUniformAny GroupNonUniformAllEqual
            GroupNonUniformBroadcast GroupNonUniformBroadcastFirst GroupNonUniformBallot
            GroupNonUniformInverseBallot GroupNonUniformBallotBitExtract
            GroupNonUniformBallotBitCount GroupNonUniformBallotFindLSB GroupNonUniformBallotFindMSB
            GroupNonUniformShuffle GroupNonUniformShuffleXor GroupNonUniformShuffleUp
            GroupNonUniformShuffleDown GroupNonUniformIAdd GroupNonUniformFAdd GroupNonUniformIMul
            GroupNonUniformFMul GroupNonUniformSMin GroupNonUniformUMin GroupNonUniformFMin
            GroupNonUniformSMax GroupNonUniformUMax GroupNonUniformFMax GroupNonUniformBitwiseAnd
            GroupNonUniformBitwiseOr GroupNonUniformBitwiseXor GroupNonUniformLogicalAnd
            GroupNonUniformLogicalOr GroupNonUniformLogicalXor GroupNonUniformQuadBroadcast
            GroupNonUniformQuadSwap GroupNonUniformRotateKHR GroupNonUniformQuadAllKHR
            GroupNonUniformQuadAnyKHR GroupNonUniformPartitionEXT
        )
    }

    /// Whether this works on each vector component apart. As in SPIRV-Tools, `OpBitwiseXor` is left
    /// out.
    pub const fn is_scalarizable(self) -> bool {
        one_of!(self;
            Phi CopyObject ConvertFToU ConvertFToS ConvertSToF ConvertUToF UConvert SConvert
            FConvert QuantizeToF16 VectorInsertDynamic SNegate FNegate IAdd FAdd ISub FSub IMul FMul
            UDiv SDiv FDiv UMod SRem SMod FRem FMod VectorTimesScalar IAddCarry ISubBorrow
            UMulExtended SMulExtended ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical
            BitwiseOr BitwiseAnd Not BitFieldInsert BitFieldSExtract BitFieldUExtract BitReverse
            BitCount IsNan IsInf IsFinite IsNormal SignBitSet LessOrGreater Ordered Unordered
            LogicalEqual LogicalNotEqual LogicalOr LogicalAnd LogicalNot Select IEqual INotEqual
            UGreaterThan SGreaterThan UGreaterThanEqual SGreaterThanEqual ULessThan SLessThan
            ULessThanEqual SLessThanEqual FOrdEqual FUnordEqual FOrdNotEqual FUnordNotEqual
            FOrdLessThan FUnordLessThan FOrdGreaterThan FUnordGreaterThan FOrdLessThanEqual
            FUnordLessThanEqual FOrdGreaterThanEqual FUnordGreaterThanEqual
        )
    }

    /// Whether this is a debug instruction of the core specification.
    pub const fn is_debug(self) -> bool {
        one_of!(self;
            Name MemberName Source SourceContinued SourceExtension String Line NoLine
            ModuleProcessed
        )
    }

    /// Whether this has two operands that can be swapped.
    pub const fn is_commutative_binary_operator(self) -> bool {
        one_of!(self;
            PtrEqual PtrNotEqual IAdd FAdd IMul FMul Dot IAddCarry UMulExtended SMulExtended
            BitwiseOr BitwiseXor BitwiseAnd Ordered Unordered LogicalEqual LogicalNotEqual LogicalOr
            LogicalAnd IEqual INotEqual FOrdEqual FUnordEqual FOrdNotEqual FUnordNotEqual
        )
    }

    /// Whether this is a vector or matrix product, or a transpose.
    pub const fn is_linear_algebra(self) -> bool {
        one_of!(self;
            Transpose VectorTimesScalar MatrixTimesScalar VectorTimesMatrix MatrixTimesVector
            MatrixTimesMatrix OuterProduct Dot
        )
    }

    /// Whether this samples an image.
    pub const fn is_image_sample(self) -> bool {
        one_of!(self;
            ImageSampleImplicitLod ImageSampleExplicitLod ImageSampleDrefImplicitLod
            ImageSampleDrefExplicitLod ImageSampleProjImplicitLod ImageSampleProjExplicitLod
            ImageSampleProjDrefImplicitLod ImageSampleProjDrefExplicitLod
            ImageSparseSampleImplicitLod ImageSparseSampleExplicitLod
            ImageSparseSampleDrefImplicitLod ImageSparseSampleDrefExplicitLod ImageSampleFootprintNV
        )
    }

    /// The positions of the memory semantics among the operands, result type and id included.
    pub const fn memory_semantics_operand_indices(self) -> &'static [usize] {
        match self {
            _ if one_of!(self;
                MemoryBarrier
            ) => &[1],
            _ if one_of!(self;
                AtomicStore ControlBarrier AtomicFlagClear MemoryNamedBarrier
                ControlBarrierArriveEXT ControlBarrierWaitEXT
            ) => &[2],
            _ if one_of!(self;
                AtomicLoad AtomicExchange AtomicIIncrement AtomicIDecrement AtomicIAdd AtomicFAddEXT
                AtomicISub AtomicSMin AtomicUMin AtomicSMax AtomicUMax AtomicAnd AtomicOr AtomicXor
                AtomicFlagTestAndSet AtomicFMinEXT AtomicFMaxEXT
            ) => &[4],
            _ if one_of!(self;
                AtomicCompareExchange AtomicCompareExchangeWeak
            ) => &[4, 5],
            _ => &[],
        }
    }

    /// Whether this is an access chain.
    pub const fn is_access_chain(self) -> bool {
        one_of!(self;
            AccessChain InBoundsAccessChain PtrAccessChain InBoundsPtrAccessChain RawAccessChainNV
            UntypedAccessChainKHR UntypedInBoundsAccessChainKHR UntypedPtrAccessChainKHR
            UntypedInBoundsPtrAccessChainKHR
        )
    }

    /// Whether this is a shift or a bitwise operation, bit fields aside.
    pub const fn is_bit(self) -> bool {
        one_of!(self;
            ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical BitwiseOr BitwiseXor BitwiseAnd
            Not BitReverse BitCount
        )
    }

    /// Whether this defines a constant, or an undefined or poison value.
    pub const fn is_constant_or_undef(self) -> bool {
        self.is_constant() || one_of!(self; Undef PoisonKHR)
    }

    /// Whether this is an atomic operation.
    pub const fn is_atomic(self) -> bool {
        self.is_atomic_with_load() || one_of!(self; AtomicStore AtomicFlagClear)
    }

    /// Whether this ends a block that has no successor.
    pub const fn is_return_or_abort(self) -> bool {
        self.is_return() || self.is_abort()
    }

    /// Whether this ends a block.
    pub const fn is_block_terminator(self) -> bool {
        self.is_branch() || self.is_return_or_abort()
    }

    /// Whether this executes an instruction of an extended set.
    pub const fn is_extended_instruction(self) -> bool {
        one_of!(self; ExtInst ExtInstWithForwardRefsKHR)
    }

    /// Whether this is an untyped variable or access chain.
    pub const fn generates_untyped_pointer(self) -> bool {
        one_of!(self;
            UntypedVariableKHR UntypedAccessChainKHR UntypedInBoundsAccessChainKHR
            UntypedPtrAccessChainKHR UntypedInBoundsPtrAccessChainKHR
        )
    }

    /// Whether this ends the invocation.
    pub const fn terminates_execution(self) -> bool {
        one_of!(self; Kill TerminateInvocation TerminateRayKHR IgnoreIntersectionKHR)
    }
}
