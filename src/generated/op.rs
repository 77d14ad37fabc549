// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

use super::views;

/// An instruction as its typed view. [`Instruction::view`] makes one.
///
/// A variant keeps its name when the specification renames the opcode.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `OpNop`
    Nop(views::Nop<'a>),
    /// `OpUndef`
    Undef(views::Undef<'a>),
    /// `OpSourceContinued`
    SourceContinued(views::SourceContinued<'a>),
    /// `OpSource`
    Source(views::Source<'a>),
    /// `OpSourceExtension`
    SourceExtension(views::SourceExtension<'a>),
    /// `OpName`
    Name(views::Name<'a>),
    /// `OpMemberName`
    MemberName(views::MemberName<'a>),
    /// `OpString`
    String(views::String<'a>),
    /// `OpLine`
    Line(views::Line<'a>),
    /// `OpExtension`
    Extension(views::Extension<'a>),
    /// `OpExtInstImport`
    ExtInstImport(views::ExtInstImport<'a>),
    /// `OpExtInst`
    ExtInst(views::ExtInst<'a>),
    /// `OpMemoryModel`
    MemoryModel(views::MemoryModel<'a>),
    /// `OpEntryPoint`
    EntryPoint(views::EntryPoint<'a>),
    /// `OpExecutionMode`
    ExecutionMode(views::ExecutionMode<'a>),
    /// `OpCapability`
    Capability(views::Capability<'a>),
    /// `OpTypeVoid`
    TypeVoid(views::TypeVoid<'a>),
    /// `OpTypeBool`
    TypeBool(views::TypeBool<'a>),
    /// `OpTypeInt`
    TypeInt(views::TypeInt<'a>),
    /// `OpTypeFloat`
    TypeFloat(views::TypeFloat<'a>),
    /// `OpTypeVector`
    TypeVector(views::TypeVector<'a>),
    /// `OpTypeMatrix`
    TypeMatrix(views::TypeMatrix<'a>),
    /// `OpTypeImage`
    TypeImage(views::TypeImage<'a>),
    /// `OpTypeSampler`
    TypeSampler(views::TypeSampler<'a>),
    /// `OpTypeSampledImage`
    TypeSampledImage(views::TypeSampledImage<'a>),
    /// `OpTypeArray`
    TypeArray(views::TypeArray<'a>),
    /// `OpTypeRuntimeArray`
    TypeRuntimeArray(views::TypeRuntimeArray<'a>),
    /// `OpTypeStruct`
    TypeStruct(views::TypeStruct<'a>),
    /// `OpTypeOpaque`
    TypeOpaque(views::TypeOpaque<'a>),
    /// `OpTypePointer`
    TypePointer(views::TypePointer<'a>),
    /// `OpTypeFunction`
    TypeFunction(views::TypeFunction<'a>),
    /// `OpTypeEvent`
    TypeEvent(views::TypeEvent<'a>),
    /// `OpTypeDeviceEvent`
    TypeDeviceEvent(views::TypeDeviceEvent<'a>),
    /// `OpTypeReserveId`
    TypeReserveId(views::TypeReserveId<'a>),
    /// `OpTypeQueue`
    TypeQueue(views::TypeQueue<'a>),
    /// `OpTypePipe`
    TypePipe(views::TypePipe<'a>),
    /// `OpTypeForwardPointer`
    TypeForwardPointer(views::TypeForwardPointer<'a>),
    /// `OpConstantTrue`
    ConstantTrue(views::ConstantTrue<'a>),
    /// `OpConstantFalse`
    ConstantFalse(views::ConstantFalse<'a>),
    /// `OpConstant`
    Constant(views::Constant<'a>),
    /// `OpConstantComposite`
    ConstantComposite(views::ConstantComposite<'a>),
    /// `OpConstantSampler`
    ConstantSampler(views::ConstantSampler<'a>),
    /// `OpConstantNull`
    ConstantNull(views::ConstantNull<'a>),
    /// `OpSpecConstantTrue`
    SpecConstantTrue(views::SpecConstantTrue<'a>),
    /// `OpSpecConstantFalse`
    SpecConstantFalse(views::SpecConstantFalse<'a>),
    /// `OpSpecConstant`
    SpecConstant(views::SpecConstant<'a>),
    /// `OpSpecConstantComposite`
    SpecConstantComposite(views::SpecConstantComposite<'a>),
    /// `OpSpecConstantOp`
    SpecConstantOp(views::SpecConstantOp<'a>),
    /// `OpFunction`
    Function(views::Function<'a>),
    /// `OpFunctionParameter`
    FunctionParameter(views::FunctionParameter<'a>),
    /// `OpFunctionEnd`
    FunctionEnd(views::FunctionEnd<'a>),
    /// `OpFunctionCall`
    FunctionCall(views::FunctionCall<'a>),
    /// `OpVariable`
    Variable(views::Variable<'a>),
    /// `OpImageTexelPointer`
    ImageTexelPointer(views::ImageTexelPointer<'a>),
    /// `OpLoad`
    Load(views::Load<'a>),
    /// `OpStore`
    Store(views::Store<'a>),
    /// `OpCopyMemory`
    CopyMemory(views::CopyMemory<'a>),
    /// `OpCopyMemorySized`
    CopyMemorySized(views::CopyMemorySized<'a>),
    /// `OpAccessChain`
    AccessChain(views::AccessChain<'a>),
    /// `OpInBoundsAccessChain`
    InBoundsAccessChain(views::InBoundsAccessChain<'a>),
    /// `OpPtrAccessChain`
    PtrAccessChain(views::PtrAccessChain<'a>),
    /// `OpArrayLength`
    ArrayLength(views::ArrayLength<'a>),
    /// `OpGenericPtrMemSemantics`
    GenericPtrMemSemantics(views::GenericPtrMemSemantics<'a>),
    /// `OpInBoundsPtrAccessChain`
    InBoundsPtrAccessChain(views::InBoundsPtrAccessChain<'a>),
    /// `OpDecorate`
    Decorate(views::Decorate<'a>),
    /// `OpMemberDecorate`
    MemberDecorate(views::MemberDecorate<'a>),
    /// `OpDecorationGroup`
    DecorationGroup(views::DecorationGroup<'a>),
    /// `OpGroupDecorate`
    GroupDecorate(views::GroupDecorate<'a>),
    /// `OpGroupMemberDecorate`
    GroupMemberDecorate(views::GroupMemberDecorate<'a>),
    /// `OpVectorExtractDynamic`
    VectorExtractDynamic(views::VectorExtractDynamic<'a>),
    /// `OpVectorInsertDynamic`
    VectorInsertDynamic(views::VectorInsertDynamic<'a>),
    /// `OpVectorShuffle`
    VectorShuffle(views::VectorShuffle<'a>),
    /// `OpCompositeConstruct`
    CompositeConstruct(views::CompositeConstruct<'a>),
    /// `OpCompositeExtract`
    CompositeExtract(views::CompositeExtract<'a>),
    /// `OpCompositeInsert`
    CompositeInsert(views::CompositeInsert<'a>),
    /// `OpCopyObject`
    CopyObject(views::CopyObject<'a>),
    /// `OpTranspose`
    Transpose(views::Transpose<'a>),
    /// `OpSampledImage`
    SampledImage(views::SampledImage<'a>),
    /// `OpImageSampleImplicitLod`
    ImageSampleImplicitLod(views::ImageSampleImplicitLod<'a>),
    /// `OpImageSampleExplicitLod`
    ImageSampleExplicitLod(views::ImageSampleExplicitLod<'a>),
    /// `OpImageSampleDrefImplicitLod`
    ImageSampleDrefImplicitLod(views::ImageSampleDrefImplicitLod<'a>),
    /// `OpImageSampleDrefExplicitLod`
    ImageSampleDrefExplicitLod(views::ImageSampleDrefExplicitLod<'a>),
    /// `OpImageSampleProjImplicitLod`
    ImageSampleProjImplicitLod(views::ImageSampleProjImplicitLod<'a>),
    /// `OpImageSampleProjExplicitLod`
    ImageSampleProjExplicitLod(views::ImageSampleProjExplicitLod<'a>),
    /// `OpImageSampleProjDrefImplicitLod`
    ImageSampleProjDrefImplicitLod(views::ImageSampleProjDrefImplicitLod<'a>),
    /// `OpImageSampleProjDrefExplicitLod`
    ImageSampleProjDrefExplicitLod(views::ImageSampleProjDrefExplicitLod<'a>),
    /// `OpImageFetch`
    ImageFetch(views::ImageFetch<'a>),
    /// `OpImageGather`
    ImageGather(views::ImageGather<'a>),
    /// `OpImageDrefGather`
    ImageDrefGather(views::ImageDrefGather<'a>),
    /// `OpImageRead`
    ImageRead(views::ImageRead<'a>),
    /// `OpImageWrite`
    ImageWrite(views::ImageWrite<'a>),
    /// `OpImage`
    Image(views::Image<'a>),
    /// `OpImageQueryFormat`
    ImageQueryFormat(views::ImageQueryFormat<'a>),
    /// `OpImageQueryOrder`
    ImageQueryOrder(views::ImageQueryOrder<'a>),
    /// `OpImageQuerySizeLod`
    ImageQuerySizeLod(views::ImageQuerySizeLod<'a>),
    /// `OpImageQuerySize`
    ImageQuerySize(views::ImageQuerySize<'a>),
    /// `OpImageQueryLod`
    ImageQueryLod(views::ImageQueryLod<'a>),
    /// `OpImageQueryLevels`
    ImageQueryLevels(views::ImageQueryLevels<'a>),
    /// `OpImageQuerySamples`
    ImageQuerySamples(views::ImageQuerySamples<'a>),
    /// `OpConvertFToU`
    ConvertFToU(views::ConvertFToU<'a>),
    /// `OpConvertFToS`
    ConvertFToS(views::ConvertFToS<'a>),
    /// `OpConvertSToF`
    ConvertSToF(views::ConvertSToF<'a>),
    /// `OpConvertUToF`
    ConvertUToF(views::ConvertUToF<'a>),
    /// `OpUConvert`
    UConvert(views::UConvert<'a>),
    /// `OpSConvert`
    SConvert(views::SConvert<'a>),
    /// `OpFConvert`
    FConvert(views::FConvert<'a>),
    /// `OpQuantizeToF16`
    QuantizeToF16(views::QuantizeToF16<'a>),
    /// `OpConvertPtrToU`
    ConvertPtrToU(views::ConvertPtrToU<'a>),
    /// `OpSatConvertSToU`
    SatConvertSToU(views::SatConvertSToU<'a>),
    /// `OpSatConvertUToS`
    SatConvertUToS(views::SatConvertUToS<'a>),
    /// `OpConvertUToPtr`
    ConvertUToPtr(views::ConvertUToPtr<'a>),
    /// `OpPtrCastToGeneric`
    PtrCastToGeneric(views::PtrCastToGeneric<'a>),
    /// `OpGenericCastToPtr`
    GenericCastToPtr(views::GenericCastToPtr<'a>),
    /// `OpGenericCastToPtrExplicit`
    GenericCastToPtrExplicit(views::GenericCastToPtrExplicit<'a>),
    /// `OpBitcast`
    Bitcast(views::Bitcast<'a>),
    /// `OpSNegate`
    SNegate(views::SNegate<'a>),
    /// `OpFNegate`
    FNegate(views::FNegate<'a>),
    /// `OpIAdd`
    IAdd(views::IAdd<'a>),
    /// `OpFAdd`
    FAdd(views::FAdd<'a>),
    /// `OpISub`
    ISub(views::ISub<'a>),
    /// `OpFSub`
    FSub(views::FSub<'a>),
    /// `OpIMul`
    IMul(views::IMul<'a>),
    /// `OpFMul`
    FMul(views::FMul<'a>),
    /// `OpUDiv`
    UDiv(views::UDiv<'a>),
    /// `OpSDiv`
    SDiv(views::SDiv<'a>),
    /// `OpFDiv`
    FDiv(views::FDiv<'a>),
    /// `OpUMod`
    UMod(views::UMod<'a>),
    /// `OpSRem`
    SRem(views::SRem<'a>),
    /// `OpSMod`
    SMod(views::SMod<'a>),
    /// `OpFRem`
    FRem(views::FRem<'a>),
    /// `OpFMod`
    FMod(views::FMod<'a>),
    /// `OpVectorTimesScalar`
    VectorTimesScalar(views::VectorTimesScalar<'a>),
    /// `OpMatrixTimesScalar`
    MatrixTimesScalar(views::MatrixTimesScalar<'a>),
    /// `OpVectorTimesMatrix`
    VectorTimesMatrix(views::VectorTimesMatrix<'a>),
    /// `OpMatrixTimesVector`
    MatrixTimesVector(views::MatrixTimesVector<'a>),
    /// `OpMatrixTimesMatrix`
    MatrixTimesMatrix(views::MatrixTimesMatrix<'a>),
    /// `OpOuterProduct`
    OuterProduct(views::OuterProduct<'a>),
    /// `OpDot`
    Dot(views::Dot<'a>),
    /// `OpIAddCarry`
    IAddCarry(views::IAddCarry<'a>),
    /// `OpISubBorrow`
    ISubBorrow(views::ISubBorrow<'a>),
    /// `OpUMulExtended`
    UMulExtended(views::UMulExtended<'a>),
    /// `OpSMulExtended`
    SMulExtended(views::SMulExtended<'a>),
    /// `OpAny`
    Any(views::Any<'a>),
    /// `OpAll`
    All(views::All<'a>),
    /// `OpIsNan`
    IsNan(views::IsNan<'a>),
    /// `OpIsInf`
    IsInf(views::IsInf<'a>),
    /// `OpIsFinite`
    IsFinite(views::IsFinite<'a>),
    /// `OpIsNormal`
    IsNormal(views::IsNormal<'a>),
    /// `OpSignBitSet`
    SignBitSet(views::SignBitSet<'a>),
    /// `OpLessOrGreater`
    LessOrGreater(views::LessOrGreater<'a>),
    /// `OpOrdered`
    Ordered(views::Ordered<'a>),
    /// `OpUnordered`
    Unordered(views::Unordered<'a>),
    /// `OpLogicalEqual`
    LogicalEqual(views::LogicalEqual<'a>),
    /// `OpLogicalNotEqual`
    LogicalNotEqual(views::LogicalNotEqual<'a>),
    /// `OpLogicalOr`
    LogicalOr(views::LogicalOr<'a>),
    /// `OpLogicalAnd`
    LogicalAnd(views::LogicalAnd<'a>),
    /// `OpLogicalNot`
    LogicalNot(views::LogicalNot<'a>),
    /// `OpSelect`
    Select(views::Select<'a>),
    /// `OpIEqual`
    IEqual(views::IEqual<'a>),
    /// `OpINotEqual`
    INotEqual(views::INotEqual<'a>),
    /// `OpUGreaterThan`
    UGreaterThan(views::UGreaterThan<'a>),
    /// `OpSGreaterThan`
    SGreaterThan(views::SGreaterThan<'a>),
    /// `OpUGreaterThanEqual`
    UGreaterThanEqual(views::UGreaterThanEqual<'a>),
    /// `OpSGreaterThanEqual`
    SGreaterThanEqual(views::SGreaterThanEqual<'a>),
    /// `OpULessThan`
    ULessThan(views::ULessThan<'a>),
    /// `OpSLessThan`
    SLessThan(views::SLessThan<'a>),
    /// `OpULessThanEqual`
    ULessThanEqual(views::ULessThanEqual<'a>),
    /// `OpSLessThanEqual`
    SLessThanEqual(views::SLessThanEqual<'a>),
    /// `OpFOrdEqual`
    FOrdEqual(views::FOrdEqual<'a>),
    /// `OpFUnordEqual`
    FUnordEqual(views::FUnordEqual<'a>),
    /// `OpFOrdNotEqual`
    FOrdNotEqual(views::FOrdNotEqual<'a>),
    /// `OpFUnordNotEqual`
    FUnordNotEqual(views::FUnordNotEqual<'a>),
    /// `OpFOrdLessThan`
    FOrdLessThan(views::FOrdLessThan<'a>),
    /// `OpFUnordLessThan`
    FUnordLessThan(views::FUnordLessThan<'a>),
    /// `OpFOrdGreaterThan`
    FOrdGreaterThan(views::FOrdGreaterThan<'a>),
    /// `OpFUnordGreaterThan`
    FUnordGreaterThan(views::FUnordGreaterThan<'a>),
    /// `OpFOrdLessThanEqual`
    FOrdLessThanEqual(views::FOrdLessThanEqual<'a>),
    /// `OpFUnordLessThanEqual`
    FUnordLessThanEqual(views::FUnordLessThanEqual<'a>),
    /// `OpFOrdGreaterThanEqual`
    FOrdGreaterThanEqual(views::FOrdGreaterThanEqual<'a>),
    /// `OpFUnordGreaterThanEqual`
    FUnordGreaterThanEqual(views::FUnordGreaterThanEqual<'a>),
    /// `OpShiftRightLogical`
    ShiftRightLogical(views::ShiftRightLogical<'a>),
    /// `OpShiftRightArithmetic`
    ShiftRightArithmetic(views::ShiftRightArithmetic<'a>),
    /// `OpShiftLeftLogical`
    ShiftLeftLogical(views::ShiftLeftLogical<'a>),
    /// `OpBitwiseOr`
    BitwiseOr(views::BitwiseOr<'a>),
    /// `OpBitwiseXor`
    BitwiseXor(views::BitwiseXor<'a>),
    /// `OpBitwiseAnd`
    BitwiseAnd(views::BitwiseAnd<'a>),
    /// `OpNot`
    Not(views::Not<'a>),
    /// `OpBitFieldInsert`
    BitFieldInsert(views::BitFieldInsert<'a>),
    /// `OpBitFieldSExtract`
    BitFieldSExtract(views::BitFieldSExtract<'a>),
    /// `OpBitFieldUExtract`
    BitFieldUExtract(views::BitFieldUExtract<'a>),
    /// `OpBitReverse`
    BitReverse(views::BitReverse<'a>),
    /// `OpBitCount`
    BitCount(views::BitCount<'a>),
    /// `OpDPdx`
    DPdx(views::DPdx<'a>),
    /// `OpDPdy`
    DPdy(views::DPdy<'a>),
    /// `OpFwidth`
    Fwidth(views::Fwidth<'a>),
    /// `OpDPdxFine`
    DPdxFine(views::DPdxFine<'a>),
    /// `OpDPdyFine`
    DPdyFine(views::DPdyFine<'a>),
    /// `OpFwidthFine`
    FwidthFine(views::FwidthFine<'a>),
    /// `OpDPdxCoarse`
    DPdxCoarse(views::DPdxCoarse<'a>),
    /// `OpDPdyCoarse`
    DPdyCoarse(views::DPdyCoarse<'a>),
    /// `OpFwidthCoarse`
    FwidthCoarse(views::FwidthCoarse<'a>),
    /// `OpEmitVertex`
    EmitVertex(views::EmitVertex<'a>),
    /// `OpEndPrimitive`
    EndPrimitive(views::EndPrimitive<'a>),
    /// `OpEmitStreamVertex`
    EmitStreamVertex(views::EmitStreamVertex<'a>),
    /// `OpEndStreamPrimitive`
    EndStreamPrimitive(views::EndStreamPrimitive<'a>),
    /// `OpControlBarrier`
    ControlBarrier(views::ControlBarrier<'a>),
    /// `OpMemoryBarrier`
    MemoryBarrier(views::MemoryBarrier<'a>),
    /// `OpAtomicLoad`
    AtomicLoad(views::AtomicLoad<'a>),
    /// `OpAtomicStore`
    AtomicStore(views::AtomicStore<'a>),
    /// `OpAtomicExchange`
    AtomicExchange(views::AtomicExchange<'a>),
    /// `OpAtomicCompareExchange`
    AtomicCompareExchange(views::AtomicCompareExchange<'a>),
    /// `OpAtomicCompareExchangeWeak`
    AtomicCompareExchangeWeak(views::AtomicCompareExchangeWeak<'a>),
    /// `OpAtomicIIncrement`
    AtomicIIncrement(views::AtomicIIncrement<'a>),
    /// `OpAtomicIDecrement`
    AtomicIDecrement(views::AtomicIDecrement<'a>),
    /// `OpAtomicIAdd`
    AtomicIAdd(views::AtomicIAdd<'a>),
    /// `OpAtomicISub`
    AtomicISub(views::AtomicISub<'a>),
    /// `OpAtomicSMin`
    AtomicSMin(views::AtomicSMin<'a>),
    /// `OpAtomicUMin`
    AtomicUMin(views::AtomicUMin<'a>),
    /// `OpAtomicSMax`
    AtomicSMax(views::AtomicSMax<'a>),
    /// `OpAtomicUMax`
    AtomicUMax(views::AtomicUMax<'a>),
    /// `OpAtomicAnd`
    AtomicAnd(views::AtomicAnd<'a>),
    /// `OpAtomicOr`
    AtomicOr(views::AtomicOr<'a>),
    /// `OpAtomicXor`
    AtomicXor(views::AtomicXor<'a>),
    /// `OpPhi`
    Phi(views::Phi<'a>),
    /// `OpLoopMerge`
    LoopMerge(views::LoopMerge<'a>),
    /// `OpSelectionMerge`
    SelectionMerge(views::SelectionMerge<'a>),
    /// `OpLabel`
    Label(views::Label<'a>),
    /// `OpBranch`
    Branch(views::Branch<'a>),
    /// `OpBranchConditional`
    BranchConditional(views::BranchConditional<'a>),
    /// `OpSwitch`
    Switch(views::Switch<'a>),
    /// `OpKill`
    Kill(views::Kill<'a>),
    /// `OpReturn`
    Return(views::Return<'a>),
    /// `OpReturnValue`
    ReturnValue(views::ReturnValue<'a>),
    /// `OpUnreachable`
    Unreachable(views::Unreachable<'a>),
    /// `OpLifetimeStart`
    LifetimeStart(views::LifetimeStart<'a>),
    /// `OpLifetimeStop`
    LifetimeStop(views::LifetimeStop<'a>),
    /// `OpGroupAsyncCopy`
    GroupAsyncCopy(views::GroupAsyncCopy<'a>),
    /// `OpGroupWaitEvents`
    GroupWaitEvents(views::GroupWaitEvents<'a>),
    /// `OpGroupAll`
    GroupAll(views::GroupAll<'a>),
    /// `OpGroupAny`
    GroupAny(views::GroupAny<'a>),
    /// `OpGroupBroadcast`
    GroupBroadcast(views::GroupBroadcast<'a>),
    /// `OpGroupIAdd`
    GroupIAdd(views::GroupIAdd<'a>),
    /// `OpGroupFAdd`
    GroupFAdd(views::GroupFAdd<'a>),
    /// `OpGroupFMin`
    GroupFMin(views::GroupFMin<'a>),
    /// `OpGroupUMin`
    GroupUMin(views::GroupUMin<'a>),
    /// `OpGroupSMin`
    GroupSMin(views::GroupSMin<'a>),
    /// `OpGroupFMax`
    GroupFMax(views::GroupFMax<'a>),
    /// `OpGroupUMax`
    GroupUMax(views::GroupUMax<'a>),
    /// `OpGroupSMax`
    GroupSMax(views::GroupSMax<'a>),
    /// `OpReadPipe`
    ReadPipe(views::ReadPipe<'a>),
    /// `OpWritePipe`
    WritePipe(views::WritePipe<'a>),
    /// `OpReservedReadPipe`
    ReservedReadPipe(views::ReservedReadPipe<'a>),
    /// `OpReservedWritePipe`
    ReservedWritePipe(views::ReservedWritePipe<'a>),
    /// `OpReserveReadPipePackets`
    ReserveReadPipePackets(views::ReserveReadPipePackets<'a>),
    /// `OpReserveWritePipePackets`
    ReserveWritePipePackets(views::ReserveWritePipePackets<'a>),
    /// `OpCommitReadPipe`
    CommitReadPipe(views::CommitReadPipe<'a>),
    /// `OpCommitWritePipe`
    CommitWritePipe(views::CommitWritePipe<'a>),
    /// `OpIsValidReserveId`
    IsValidReserveId(views::IsValidReserveId<'a>),
    /// `OpGetNumPipePackets`
    GetNumPipePackets(views::GetNumPipePackets<'a>),
    /// `OpGetMaxPipePackets`
    GetMaxPipePackets(views::GetMaxPipePackets<'a>),
    /// `OpGroupReserveReadPipePackets`
    GroupReserveReadPipePackets(views::GroupReserveReadPipePackets<'a>),
    /// `OpGroupReserveWritePipePackets`
    GroupReserveWritePipePackets(views::GroupReserveWritePipePackets<'a>),
    /// `OpGroupCommitReadPipe`
    GroupCommitReadPipe(views::GroupCommitReadPipe<'a>),
    /// `OpGroupCommitWritePipe`
    GroupCommitWritePipe(views::GroupCommitWritePipe<'a>),
    /// `OpEnqueueMarker`
    EnqueueMarker(views::EnqueueMarker<'a>),
    /// `OpEnqueueKernel`
    EnqueueKernel(views::EnqueueKernel<'a>),
    /// `OpGetKernelNDrangeSubGroupCount`
    GetKernelNDrangeSubGroupCount(views::GetKernelNDrangeSubGroupCount<'a>),
    /// `OpGetKernelNDrangeMaxSubGroupSize`
    GetKernelNDrangeMaxSubGroupSize(views::GetKernelNDrangeMaxSubGroupSize<'a>),
    /// `OpGetKernelWorkGroupSize`
    GetKernelWorkGroupSize(views::GetKernelWorkGroupSize<'a>),
    /// `OpGetKernelPreferredWorkGroupSizeMultiple`
    GetKernelPreferredWorkGroupSizeMultiple(views::GetKernelPreferredWorkGroupSizeMultiple<'a>),
    /// `OpRetainEvent`
    RetainEvent(views::RetainEvent<'a>),
    /// `OpReleaseEvent`
    ReleaseEvent(views::ReleaseEvent<'a>),
    /// `OpCreateUserEvent`
    CreateUserEvent(views::CreateUserEvent<'a>),
    /// `OpIsValidEvent`
    IsValidEvent(views::IsValidEvent<'a>),
    /// `OpSetUserEventStatus`
    SetUserEventStatus(views::SetUserEventStatus<'a>),
    /// `OpCaptureEventProfilingInfo`
    CaptureEventProfilingInfo(views::CaptureEventProfilingInfo<'a>),
    /// `OpGetDefaultQueue`
    GetDefaultQueue(views::GetDefaultQueue<'a>),
    /// `OpBuildNDRange`
    BuildNDRange(views::BuildNDRange<'a>),
    /// `OpImageSparseSampleImplicitLod`
    ImageSparseSampleImplicitLod(views::ImageSparseSampleImplicitLod<'a>),
    /// `OpImageSparseSampleExplicitLod`
    ImageSparseSampleExplicitLod(views::ImageSparseSampleExplicitLod<'a>),
    /// `OpImageSparseSampleDrefImplicitLod`
    ImageSparseSampleDrefImplicitLod(views::ImageSparseSampleDrefImplicitLod<'a>),
    /// `OpImageSparseSampleDrefExplicitLod`
    ImageSparseSampleDrefExplicitLod(views::ImageSparseSampleDrefExplicitLod<'a>),
    /// `OpImageSparseSampleProjImplicitLod`
    ImageSparseSampleProjImplicitLod(views::ImageSparseSampleProjImplicitLod<'a>),
    /// `OpImageSparseSampleProjExplicitLod`
    ImageSparseSampleProjExplicitLod(views::ImageSparseSampleProjExplicitLod<'a>),
    /// `OpImageSparseSampleProjDrefImplicitLod`
    ImageSparseSampleProjDrefImplicitLod(views::ImageSparseSampleProjDrefImplicitLod<'a>),
    /// `OpImageSparseSampleProjDrefExplicitLod`
    ImageSparseSampleProjDrefExplicitLod(views::ImageSparseSampleProjDrefExplicitLod<'a>),
    /// `OpImageSparseFetch`
    ImageSparseFetch(views::ImageSparseFetch<'a>),
    /// `OpImageSparseGather`
    ImageSparseGather(views::ImageSparseGather<'a>),
    /// `OpImageSparseDrefGather`
    ImageSparseDrefGather(views::ImageSparseDrefGather<'a>),
    /// `OpImageSparseTexelsResident`
    ImageSparseTexelsResident(views::ImageSparseTexelsResident<'a>),
    /// `OpNoLine`
    NoLine(views::NoLine<'a>),
    /// `OpAtomicFlagTestAndSet`
    AtomicFlagTestAndSet(views::AtomicFlagTestAndSet<'a>),
    /// `OpAtomicFlagClear`
    AtomicFlagClear(views::AtomicFlagClear<'a>),
    /// `OpImageSparseRead`
    ImageSparseRead(views::ImageSparseRead<'a>),
    /// `OpSizeOf`
    SizeOf(views::SizeOf<'a>),
    /// `OpTypePipeStorage`
    TypePipeStorage(views::TypePipeStorage<'a>),
    /// `OpConstantPipeStorage`
    ConstantPipeStorage(views::ConstantPipeStorage<'a>),
    /// `OpCreatePipeFromPipeStorage`
    CreatePipeFromPipeStorage(views::CreatePipeFromPipeStorage<'a>),
    /// `OpGetKernelLocalSizeForSubgroupCount`
    GetKernelLocalSizeForSubgroupCount(views::GetKernelLocalSizeForSubgroupCount<'a>),
    /// `OpGetKernelMaxNumSubgroups`
    GetKernelMaxNumSubgroups(views::GetKernelMaxNumSubgroups<'a>),
    /// `OpTypeNamedBarrier`
    TypeNamedBarrier(views::TypeNamedBarrier<'a>),
    /// `OpNamedBarrierInitialize`
    NamedBarrierInitialize(views::NamedBarrierInitialize<'a>),
    /// `OpMemoryNamedBarrier`
    MemoryNamedBarrier(views::MemoryNamedBarrier<'a>),
    /// `OpModuleProcessed`
    ModuleProcessed(views::ModuleProcessed<'a>),
    /// `OpExecutionModeId`
    ExecutionModeId(views::ExecutionModeId<'a>),
    /// `OpDecorateId`
    DecorateId(views::DecorateId<'a>),
    /// `OpGroupNonUniformElect`
    GroupNonUniformElect(views::GroupNonUniformElect<'a>),
    /// `OpGroupNonUniformAll`
    GroupNonUniformAll(views::GroupNonUniformAll<'a>),
    /// `OpGroupNonUniformAny`
    GroupNonUniformAny(views::GroupNonUniformAny<'a>),
    /// `OpGroupNonUniformAllEqual`
    GroupNonUniformAllEqual(views::GroupNonUniformAllEqual<'a>),
    /// `OpGroupNonUniformBroadcast`
    GroupNonUniformBroadcast(views::GroupNonUniformBroadcast<'a>),
    /// `OpGroupNonUniformBroadcastFirst`
    GroupNonUniformBroadcastFirst(views::GroupNonUniformBroadcastFirst<'a>),
    /// `OpGroupNonUniformBallot`
    GroupNonUniformBallot(views::GroupNonUniformBallot<'a>),
    /// `OpGroupNonUniformInverseBallot`
    GroupNonUniformInverseBallot(views::GroupNonUniformInverseBallot<'a>),
    /// `OpGroupNonUniformBallotBitExtract`
    GroupNonUniformBallotBitExtract(views::GroupNonUniformBallotBitExtract<'a>),
    /// `OpGroupNonUniformBallotBitCount`
    GroupNonUniformBallotBitCount(views::GroupNonUniformBallotBitCount<'a>),
    /// `OpGroupNonUniformBallotFindLSB`
    GroupNonUniformBallotFindLSB(views::GroupNonUniformBallotFindLSB<'a>),
    /// `OpGroupNonUniformBallotFindMSB`
    GroupNonUniformBallotFindMSB(views::GroupNonUniformBallotFindMSB<'a>),
    /// `OpGroupNonUniformShuffle`
    GroupNonUniformShuffle(views::GroupNonUniformShuffle<'a>),
    /// `OpGroupNonUniformShuffleXor`
    GroupNonUniformShuffleXor(views::GroupNonUniformShuffleXor<'a>),
    /// `OpGroupNonUniformShuffleUp`
    GroupNonUniformShuffleUp(views::GroupNonUniformShuffleUp<'a>),
    /// `OpGroupNonUniformShuffleDown`
    GroupNonUniformShuffleDown(views::GroupNonUniformShuffleDown<'a>),
    /// `OpGroupNonUniformIAdd`
    GroupNonUniformIAdd(views::GroupNonUniformIAdd<'a>),
    /// `OpGroupNonUniformFAdd`
    GroupNonUniformFAdd(views::GroupNonUniformFAdd<'a>),
    /// `OpGroupNonUniformIMul`
    GroupNonUniformIMul(views::GroupNonUniformIMul<'a>),
    /// `OpGroupNonUniformFMul`
    GroupNonUniformFMul(views::GroupNonUniformFMul<'a>),
    /// `OpGroupNonUniformSMin`
    GroupNonUniformSMin(views::GroupNonUniformSMin<'a>),
    /// `OpGroupNonUniformUMin`
    GroupNonUniformUMin(views::GroupNonUniformUMin<'a>),
    /// `OpGroupNonUniformFMin`
    GroupNonUniformFMin(views::GroupNonUniformFMin<'a>),
    /// `OpGroupNonUniformSMax`
    GroupNonUniformSMax(views::GroupNonUniformSMax<'a>),
    /// `OpGroupNonUniformUMax`
    GroupNonUniformUMax(views::GroupNonUniformUMax<'a>),
    /// `OpGroupNonUniformFMax`
    GroupNonUniformFMax(views::GroupNonUniformFMax<'a>),
    /// `OpGroupNonUniformBitwiseAnd`
    GroupNonUniformBitwiseAnd(views::GroupNonUniformBitwiseAnd<'a>),
    /// `OpGroupNonUniformBitwiseOr`
    GroupNonUniformBitwiseOr(views::GroupNonUniformBitwiseOr<'a>),
    /// `OpGroupNonUniformBitwiseXor`
    GroupNonUniformBitwiseXor(views::GroupNonUniformBitwiseXor<'a>),
    /// `OpGroupNonUniformLogicalAnd`
    GroupNonUniformLogicalAnd(views::GroupNonUniformLogicalAnd<'a>),
    /// `OpGroupNonUniformLogicalOr`
    GroupNonUniformLogicalOr(views::GroupNonUniformLogicalOr<'a>),
    /// `OpGroupNonUniformLogicalXor`
    GroupNonUniformLogicalXor(views::GroupNonUniformLogicalXor<'a>),
    /// `OpGroupNonUniformQuadBroadcast`
    GroupNonUniformQuadBroadcast(views::GroupNonUniformQuadBroadcast<'a>),
    /// `OpGroupNonUniformQuadSwap`
    GroupNonUniformQuadSwap(views::GroupNonUniformQuadSwap<'a>),
    /// `OpCopyLogical`
    CopyLogical(views::CopyLogical<'a>),
    /// `OpPtrEqual`
    PtrEqual(views::PtrEqual<'a>),
    /// `OpPtrNotEqual`
    PtrNotEqual(views::PtrNotEqual<'a>),
    /// `OpPtrDiff`
    PtrDiff(views::PtrDiff<'a>),
    /// `OpColorAttachmentReadEXT`
    ColorAttachmentReadEXT(views::ColorAttachmentReadEXT<'a>),
    /// `OpDepthAttachmentReadEXT`
    DepthAttachmentReadEXT(views::DepthAttachmentReadEXT<'a>),
    /// `OpStencilAttachmentReadEXT`
    StencilAttachmentReadEXT(views::StencilAttachmentReadEXT<'a>),
    /// `OpTypeTensorARM`
    TypeTensorARM(views::TypeTensorARM<'a>),
    /// `OpTensorReadARM`
    TensorReadARM(views::TensorReadARM<'a>),
    /// `OpTensorWriteARM`
    TensorWriteARM(views::TensorWriteARM<'a>),
    /// `OpTensorQuerySizeARM`
    TensorQuerySizeARM(views::TensorQuerySizeARM<'a>),
    /// `OpGraphConstantARM`
    GraphConstantARM(views::GraphConstantARM<'a>),
    /// `OpGraphEntryPointARM`
    GraphEntryPointARM(views::GraphEntryPointARM<'a>),
    /// `OpGraphARM`
    GraphARM(views::GraphARM<'a>),
    /// `OpGraphInputARM`
    GraphInputARM(views::GraphInputARM<'a>),
    /// `OpGraphSetOutputARM`
    GraphSetOutputARM(views::GraphSetOutputARM<'a>),
    /// `OpGraphEndARM`
    GraphEndARM(views::GraphEndARM<'a>),
    /// `OpTypeGraphARM`
    TypeGraphARM(views::TypeGraphARM<'a>),
    /// `OpBitcastExtractEXT`
    BitcastExtractEXT(views::BitcastExtractEXT<'a>),
    /// `OpTerminateInvocation`
    TerminateInvocation(views::TerminateInvocation<'a>),
    /// `OpTypeUntypedPointerKHR`
    TypeUntypedPointerKHR(views::TypeUntypedPointerKHR<'a>),
    /// `OpUntypedVariableKHR`
    UntypedVariableKHR(views::UntypedVariableKHR<'a>),
    /// `OpUntypedAccessChainKHR`
    UntypedAccessChainKHR(views::UntypedAccessChainKHR<'a>),
    /// `OpUntypedInBoundsAccessChainKHR`
    UntypedInBoundsAccessChainKHR(views::UntypedInBoundsAccessChainKHR<'a>),
    /// `OpSubgroupBallotKHR`
    SubgroupBallotKHR(views::SubgroupBallotKHR<'a>),
    /// `OpSubgroupFirstInvocationKHR`
    SubgroupFirstInvocationKHR(views::SubgroupFirstInvocationKHR<'a>),
    /// `OpUntypedPtrAccessChainKHR`
    UntypedPtrAccessChainKHR(views::UntypedPtrAccessChainKHR<'a>),
    /// `OpUntypedInBoundsPtrAccessChainKHR`
    UntypedInBoundsPtrAccessChainKHR(views::UntypedInBoundsPtrAccessChainKHR<'a>),
    /// `OpUntypedArrayLengthKHR`
    UntypedArrayLengthKHR(views::UntypedArrayLengthKHR<'a>),
    /// `OpUntypedPrefetchKHR`
    UntypedPrefetchKHR(views::UntypedPrefetchKHR<'a>),
    /// `OpFmaKHR`
    FmaKHR(views::FmaKHR<'a>),
    /// `OpSubgroupAllKHR`
    SubgroupAllKHR(views::SubgroupAllKHR<'a>),
    /// `OpSubgroupAnyKHR`
    SubgroupAnyKHR(views::SubgroupAnyKHR<'a>),
    /// `OpSubgroupAllEqualKHR`
    SubgroupAllEqualKHR(views::SubgroupAllEqualKHR<'a>),
    /// `OpGroupNonUniformRotateKHR`
    GroupNonUniformRotateKHR(views::GroupNonUniformRotateKHR<'a>),
    /// `OpSubgroupReadInvocationKHR`
    SubgroupReadInvocationKHR(views::SubgroupReadInvocationKHR<'a>),
    /// `OpExtInstWithForwardRefsKHR`
    ExtInstWithForwardRefsKHR(views::ExtInstWithForwardRefsKHR<'a>),
    /// `OpUntypedGroupAsyncCopyKHR`
    UntypedGroupAsyncCopyKHR(views::UntypedGroupAsyncCopyKHR<'a>),
    /// `OpTraceRayKHR`
    TraceRayKHR(views::TraceRayKHR<'a>),
    /// `OpExecuteCallableKHR`
    ExecuteCallableKHR(views::ExecuteCallableKHR<'a>),
    /// `OpConvertUToAccelerationStructureKHR`
    ConvertUToAccelerationStructureKHR(views::ConvertUToAccelerationStructureKHR<'a>),
    /// `OpIgnoreIntersectionKHR`
    IgnoreIntersectionKHR(views::IgnoreIntersectionKHR<'a>),
    /// `OpTerminateRayKHR`
    TerminateRayKHR(views::TerminateRayKHR<'a>),
    /// `OpSDot`
    SDot(views::SDot<'a>),
    /// `OpUDot`
    UDot(views::UDot<'a>),
    /// `OpSUDot`
    SUDot(views::SUDot<'a>),
    /// `OpSDotAccSat`
    SDotAccSat(views::SDotAccSat<'a>),
    /// `OpUDotAccSat`
    UDotAccSat(views::UDotAccSat<'a>),
    /// `OpSUDotAccSat`
    SUDotAccSat(views::SUDotAccSat<'a>),
    /// `OpTypeCooperativeMatrixKHR`
    TypeCooperativeMatrixKHR(views::TypeCooperativeMatrixKHR<'a>),
    /// `OpCooperativeMatrixLoadKHR`
    CooperativeMatrixLoadKHR(views::CooperativeMatrixLoadKHR<'a>),
    /// `OpCooperativeMatrixStoreKHR`
    CooperativeMatrixStoreKHR(views::CooperativeMatrixStoreKHR<'a>),
    /// `OpCooperativeMatrixMulAddKHR`
    CooperativeMatrixMulAddKHR(views::CooperativeMatrixMulAddKHR<'a>),
    /// `OpCooperativeMatrixLengthKHR`
    CooperativeMatrixLengthKHR(views::CooperativeMatrixLengthKHR<'a>),
    /// `OpConstantCompositeReplicateEXT`
    ConstantCompositeReplicateEXT(views::ConstantCompositeReplicateEXT<'a>),
    /// `OpSpecConstantCompositeReplicateEXT`
    SpecConstantCompositeReplicateEXT(views::SpecConstantCompositeReplicateEXT<'a>),
    /// `OpCompositeConstructReplicateEXT`
    CompositeConstructReplicateEXT(views::CompositeConstructReplicateEXT<'a>),
    /// `OpTypeRayQueryKHR`
    TypeRayQueryKHR(views::TypeRayQueryKHR<'a>),
    /// `OpRayQueryInitializeKHR`
    RayQueryInitializeKHR(views::RayQueryInitializeKHR<'a>),
    /// `OpRayQueryTerminateKHR`
    RayQueryTerminateKHR(views::RayQueryTerminateKHR<'a>),
    /// `OpRayQueryGenerateIntersectionKHR`
    RayQueryGenerateIntersectionKHR(views::RayQueryGenerateIntersectionKHR<'a>),
    /// `OpRayQueryConfirmIntersectionKHR`
    RayQueryConfirmIntersectionKHR(views::RayQueryConfirmIntersectionKHR<'a>),
    /// `OpRayQueryProceedKHR`
    RayQueryProceedKHR(views::RayQueryProceedKHR<'a>),
    /// `OpRayQueryGetIntersectionTypeKHR`
    RayQueryGetIntersectionTypeKHR(views::RayQueryGetIntersectionTypeKHR<'a>),
    /// `OpImageSampleWeightedQCOM`
    ImageSampleWeightedQCOM(views::ImageSampleWeightedQCOM<'a>),
    /// `OpImageBoxFilterQCOM`
    ImageBoxFilterQCOM(views::ImageBoxFilterQCOM<'a>),
    /// `OpImageBlockMatchSSDQCOM`
    ImageBlockMatchSSDQCOM(views::ImageBlockMatchSSDQCOM<'a>),
    /// `OpImageBlockMatchSADQCOM`
    ImageBlockMatchSADQCOM(views::ImageBlockMatchSADQCOM<'a>),
    /// `OpBitCastArrayQCOM`
    BitCastArrayQCOM(views::BitCastArrayQCOM<'a>),
    /// `OpImageBlockMatchWindowSSDQCOM`
    ImageBlockMatchWindowSSDQCOM(views::ImageBlockMatchWindowSSDQCOM<'a>),
    /// `OpImageBlockMatchWindowSADQCOM`
    ImageBlockMatchWindowSADQCOM(views::ImageBlockMatchWindowSADQCOM<'a>),
    /// `OpImageBlockMatchGatherSSDQCOM`
    ImageBlockMatchGatherSSDQCOM(views::ImageBlockMatchGatherSSDQCOM<'a>),
    /// `OpImageBlockMatchGatherSADQCOM`
    ImageBlockMatchGatherSADQCOM(views::ImageBlockMatchGatherSADQCOM<'a>),
    /// `OpBFloat16MulAddQCOM`
    BFloat16MulAddQCOM(views::BFloat16MulAddQCOM<'a>),
    /// `OpCompositeConstructCoopMatQCOM`
    CompositeConstructCoopMatQCOM(views::CompositeConstructCoopMatQCOM<'a>),
    /// `OpCompositeExtractCoopMatQCOM`
    CompositeExtractCoopMatQCOM(views::CompositeExtractCoopMatQCOM<'a>),
    /// `OpExtractSubArrayQCOM`
    ExtractSubArrayQCOM(views::ExtractSubArrayQCOM<'a>),
    /// `OpImageGatherQCOM`
    ImageGatherQCOM(views::ImageGatherQCOM<'a>),
    /// `OpGroupIAddNonUniformAMD`
    GroupIAddNonUniformAMD(views::GroupIAddNonUniformAMD<'a>),
    /// `OpGroupFAddNonUniformAMD`
    GroupFAddNonUniformAMD(views::GroupFAddNonUniformAMD<'a>),
    /// `OpGroupFMinNonUniformAMD`
    GroupFMinNonUniformAMD(views::GroupFMinNonUniformAMD<'a>),
    /// `OpGroupUMinNonUniformAMD`
    GroupUMinNonUniformAMD(views::GroupUMinNonUniformAMD<'a>),
    /// `OpGroupSMinNonUniformAMD`
    GroupSMinNonUniformAMD(views::GroupSMinNonUniformAMD<'a>),
    /// `OpGroupFMaxNonUniformAMD`
    GroupFMaxNonUniformAMD(views::GroupFMaxNonUniformAMD<'a>),
    /// `OpGroupUMaxNonUniformAMD`
    GroupUMaxNonUniformAMD(views::GroupUMaxNonUniformAMD<'a>),
    /// `OpGroupSMaxNonUniformAMD`
    GroupSMaxNonUniformAMD(views::GroupSMaxNonUniformAMD<'a>),
    /// `OpFragmentMaskFetchAMD`
    FragmentMaskFetchAMD(views::FragmentMaskFetchAMD<'a>),
    /// `OpFragmentFetchAMD`
    FragmentFetchAMD(views::FragmentFetchAMD<'a>),
    /// `OpReadClockKHR`
    ReadClockKHR(views::ReadClockKHR<'a>),
    /// `OpAllocateNodePayloadsAMDX`
    AllocateNodePayloadsAMDX(views::AllocateNodePayloadsAMDX<'a>),
    /// `OpEnqueueNodePayloadsAMDX`
    EnqueueNodePayloadsAMDX(views::EnqueueNodePayloadsAMDX<'a>),
    /// `OpTypeNodePayloadArrayAMDX`
    TypeNodePayloadArrayAMDX(views::TypeNodePayloadArrayAMDX<'a>),
    /// `OpFinishWritingNodePayloadAMDX`
    FinishWritingNodePayloadAMDX(views::FinishWritingNodePayloadAMDX<'a>),
    /// `OpNodePayloadArrayLengthAMDX`
    NodePayloadArrayLengthAMDX(views::NodePayloadArrayLengthAMDX<'a>),
    /// `OpIsNodePayloadValidAMDX`
    IsNodePayloadValidAMDX(views::IsNodePayloadValidAMDX<'a>),
    /// `OpConstantStringAMDX`
    ConstantStringAMDX(views::ConstantStringAMDX<'a>),
    /// `OpSpecConstantStringAMDX`
    SpecConstantStringAMDX(views::SpecConstantStringAMDX<'a>),
    /// `OpGroupNonUniformQuadAllKHR`
    GroupNonUniformQuadAllKHR(views::GroupNonUniformQuadAllKHR<'a>),
    /// `OpGroupNonUniformQuadAnyKHR`
    GroupNonUniformQuadAnyKHR(views::GroupNonUniformQuadAnyKHR<'a>),
    /// `OpTypeBufferEXT`
    TypeBufferEXT(views::TypeBufferEXT<'a>),
    /// `OpBufferPointerEXT`
    BufferPointerEXT(views::BufferPointerEXT<'a>),
    /// `OpAbortKHR`
    AbortKHR(views::AbortKHR<'a>),
    /// `OpUntypedImageTexelPointerEXT`
    UntypedImageTexelPointerEXT(views::UntypedImageTexelPointerEXT<'a>),
    /// `OpMemberDecorateIdEXT`
    MemberDecorateIdEXT(views::MemberDecorateIdEXT<'a>),
    /// `OpConstantSizeOfEXT`
    ConstantSizeOfEXT(views::ConstantSizeOfEXT<'a>),
    /// `OpConstantDataKHR`
    ConstantDataKHR(views::ConstantDataKHR<'a>),
    /// `OpSpecConstantDataKHR`
    SpecConstantDataKHR(views::SpecConstantDataKHR<'a>),
    /// `OpPoisonKHR`
    PoisonKHR(views::PoisonKHR<'a>),
    /// `OpFreezeKHR`
    FreezeKHR(views::FreezeKHR<'a>),
    /// `OpHitObjectRecordHitMotionNV`
    HitObjectRecordHitMotionNV(views::HitObjectRecordHitMotionNV<'a>),
    /// `OpHitObjectRecordHitWithIndexMotionNV`
    HitObjectRecordHitWithIndexMotionNV(views::HitObjectRecordHitWithIndexMotionNV<'a>),
    /// `OpHitObjectRecordMissMotionNV`
    HitObjectRecordMissMotionNV(views::HitObjectRecordMissMotionNV<'a>),
    /// `OpHitObjectGetWorldToObjectNV`
    HitObjectGetWorldToObjectNV(views::HitObjectGetWorldToObjectNV<'a>),
    /// `OpHitObjectGetObjectToWorldNV`
    HitObjectGetObjectToWorldNV(views::HitObjectGetObjectToWorldNV<'a>),
    /// `OpHitObjectGetObjectRayDirectionNV`
    HitObjectGetObjectRayDirectionNV(views::HitObjectGetObjectRayDirectionNV<'a>),
    /// `OpHitObjectGetObjectRayOriginNV`
    HitObjectGetObjectRayOriginNV(views::HitObjectGetObjectRayOriginNV<'a>),
    /// `OpHitObjectTraceRayMotionNV`
    HitObjectTraceRayMotionNV(views::HitObjectTraceRayMotionNV<'a>),
    /// `OpHitObjectGetShaderRecordBufferHandleNV`
    HitObjectGetShaderRecordBufferHandleNV(views::HitObjectGetShaderRecordBufferHandleNV<'a>),
    /// `OpHitObjectGetShaderBindingTableRecordIndexNV`
    HitObjectGetShaderBindingTableRecordIndexNV(
        views::HitObjectGetShaderBindingTableRecordIndexNV<'a>,
    ),
    /// `OpHitObjectRecordEmptyNV`
    HitObjectRecordEmptyNV(views::HitObjectRecordEmptyNV<'a>),
    /// `OpHitObjectTraceRayNV`
    HitObjectTraceRayNV(views::HitObjectTraceRayNV<'a>),
    /// `OpHitObjectRecordHitNV`
    HitObjectRecordHitNV(views::HitObjectRecordHitNV<'a>),
    /// `OpHitObjectRecordHitWithIndexNV`
    HitObjectRecordHitWithIndexNV(views::HitObjectRecordHitWithIndexNV<'a>),
    /// `OpHitObjectRecordMissNV`
    HitObjectRecordMissNV(views::HitObjectRecordMissNV<'a>),
    /// `OpHitObjectExecuteShaderNV`
    HitObjectExecuteShaderNV(views::HitObjectExecuteShaderNV<'a>),
    /// `OpHitObjectGetCurrentTimeNV`
    HitObjectGetCurrentTimeNV(views::HitObjectGetCurrentTimeNV<'a>),
    /// `OpHitObjectGetAttributesNV`
    HitObjectGetAttributesNV(views::HitObjectGetAttributesNV<'a>),
    /// `OpHitObjectGetHitKindNV`
    HitObjectGetHitKindNV(views::HitObjectGetHitKindNV<'a>),
    /// `OpHitObjectGetPrimitiveIndexNV`
    HitObjectGetPrimitiveIndexNV(views::HitObjectGetPrimitiveIndexNV<'a>),
    /// `OpHitObjectGetGeometryIndexNV`
    HitObjectGetGeometryIndexNV(views::HitObjectGetGeometryIndexNV<'a>),
    /// `OpHitObjectGetInstanceIdNV`
    HitObjectGetInstanceIdNV(views::HitObjectGetInstanceIdNV<'a>),
    /// `OpHitObjectGetInstanceCustomIndexNV`
    HitObjectGetInstanceCustomIndexNV(views::HitObjectGetInstanceCustomIndexNV<'a>),
    /// `OpHitObjectGetWorldRayDirectionNV`
    HitObjectGetWorldRayDirectionNV(views::HitObjectGetWorldRayDirectionNV<'a>),
    /// `OpHitObjectGetWorldRayOriginNV`
    HitObjectGetWorldRayOriginNV(views::HitObjectGetWorldRayOriginNV<'a>),
    /// `OpHitObjectGetRayTMaxNV`
    HitObjectGetRayTMaxNV(views::HitObjectGetRayTMaxNV<'a>),
    /// `OpHitObjectGetRayTMinNV`
    HitObjectGetRayTMinNV(views::HitObjectGetRayTMinNV<'a>),
    /// `OpHitObjectIsEmptyNV`
    HitObjectIsEmptyNV(views::HitObjectIsEmptyNV<'a>),
    /// `OpHitObjectIsHitNV`
    HitObjectIsHitNV(views::HitObjectIsHitNV<'a>),
    /// `OpHitObjectIsMissNV`
    HitObjectIsMissNV(views::HitObjectIsMissNV<'a>),
    /// `OpReorderThreadWithHitObjectNV`
    ReorderThreadWithHitObjectNV(views::ReorderThreadWithHitObjectNV<'a>),
    /// `OpReorderThreadWithHintNV`
    ReorderThreadWithHintNV(views::ReorderThreadWithHintNV<'a>),
    /// `OpTypeHitObjectNV`
    TypeHitObjectNV(views::TypeHitObjectNV<'a>),
    /// `OpImageSampleFootprintNV`
    ImageSampleFootprintNV(views::ImageSampleFootprintNV<'a>),
    /// `OpTypeVectorIdEXT`
    TypeVectorIdEXT(views::TypeVectorIdEXT<'a>),
    /// `OpCooperativeVectorMatrixMulNV`
    CooperativeVectorMatrixMulNV(views::CooperativeVectorMatrixMulNV<'a>),
    /// `OpCooperativeVectorOuterProductAccumulateNV`
    CooperativeVectorOuterProductAccumulateNV(views::CooperativeVectorOuterProductAccumulateNV<'a>),
    /// `OpCooperativeVectorReduceSumAccumulateNV`
    CooperativeVectorReduceSumAccumulateNV(views::CooperativeVectorReduceSumAccumulateNV<'a>),
    /// `OpCooperativeVectorMatrixMulAddNV`
    CooperativeVectorMatrixMulAddNV(views::CooperativeVectorMatrixMulAddNV<'a>),
    /// `OpCooperativeMatrixConvertUseEXT`
    CooperativeMatrixConvertUseEXT(views::CooperativeMatrixConvertUseEXT<'a>),
    /// `OpEmitMeshTasksEXT`
    EmitMeshTasksEXT(views::EmitMeshTasksEXT<'a>),
    /// `OpSetMeshOutputsEXT`
    SetMeshOutputsEXT(views::SetMeshOutputsEXT<'a>),
    /// `OpGroupNonUniformPartitionEXT`
    GroupNonUniformPartitionEXT(views::GroupNonUniformPartitionEXT<'a>),
    /// `OpWritePackedPrimitiveIndices4x8NV`
    WritePackedPrimitiveIndices4x8NV(views::WritePackedPrimitiveIndices4x8NV<'a>),
    /// `OpFetchMicroTriangleVertexPositionNV`
    FetchMicroTriangleVertexPositionNV(views::FetchMicroTriangleVertexPositionNV<'a>),
    /// `OpFetchMicroTriangleVertexBarycentricNV`
    FetchMicroTriangleVertexBarycentricNV(views::FetchMicroTriangleVertexBarycentricNV<'a>),
    /// `OpCooperativeVectorLoadNV`
    CooperativeVectorLoadNV(views::CooperativeVectorLoadNV<'a>),
    /// `OpCooperativeVectorStoreNV`
    CooperativeVectorStoreNV(views::CooperativeVectorStoreNV<'a>),
    /// `OpHitObjectRecordFromQueryEXT`
    HitObjectRecordFromQueryEXT(views::HitObjectRecordFromQueryEXT<'a>),
    /// `OpHitObjectRecordMissEXT`
    HitObjectRecordMissEXT(views::HitObjectRecordMissEXT<'a>),
    /// `OpHitObjectRecordMissMotionEXT`
    HitObjectRecordMissMotionEXT(views::HitObjectRecordMissMotionEXT<'a>),
    /// `OpHitObjectGetIntersectionTriangleVertexPositionsEXT`
    HitObjectGetIntersectionTriangleVertexPositionsEXT(
        views::HitObjectGetIntersectionTriangleVertexPositionsEXT<'a>,
    ),
    /// `OpHitObjectGetRayFlagsEXT`
    HitObjectGetRayFlagsEXT(views::HitObjectGetRayFlagsEXT<'a>),
    /// `OpHitObjectSetShaderBindingTableRecordIndexEXT`
    HitObjectSetShaderBindingTableRecordIndexEXT(
        views::HitObjectSetShaderBindingTableRecordIndexEXT<'a>,
    ),
    /// `OpHitObjectReorderExecuteShaderEXT`
    HitObjectReorderExecuteShaderEXT(views::HitObjectReorderExecuteShaderEXT<'a>),
    /// `OpHitObjectTraceReorderExecuteEXT`
    HitObjectTraceReorderExecuteEXT(views::HitObjectTraceReorderExecuteEXT<'a>),
    /// `OpHitObjectTraceMotionReorderExecuteEXT`
    HitObjectTraceMotionReorderExecuteEXT(views::HitObjectTraceMotionReorderExecuteEXT<'a>),
    /// `OpTypeHitObjectEXT`
    TypeHitObjectEXT(views::TypeHitObjectEXT<'a>),
    /// `OpReorderThreadWithHintEXT`
    ReorderThreadWithHintEXT(views::ReorderThreadWithHintEXT<'a>),
    /// `OpReorderThreadWithHitObjectEXT`
    ReorderThreadWithHitObjectEXT(views::ReorderThreadWithHitObjectEXT<'a>),
    /// `OpHitObjectTraceRayEXT`
    HitObjectTraceRayEXT(views::HitObjectTraceRayEXT<'a>),
    /// `OpHitObjectTraceRayMotionEXT`
    HitObjectTraceRayMotionEXT(views::HitObjectTraceRayMotionEXT<'a>),
    /// `OpHitObjectRecordEmptyEXT`
    HitObjectRecordEmptyEXT(views::HitObjectRecordEmptyEXT<'a>),
    /// `OpHitObjectExecuteShaderEXT`
    HitObjectExecuteShaderEXT(views::HitObjectExecuteShaderEXT<'a>),
    /// `OpHitObjectGetCurrentTimeEXT`
    HitObjectGetCurrentTimeEXT(views::HitObjectGetCurrentTimeEXT<'a>),
    /// `OpHitObjectGetAttributesEXT`
    HitObjectGetAttributesEXT(views::HitObjectGetAttributesEXT<'a>),
    /// `OpHitObjectGetHitKindEXT`
    HitObjectGetHitKindEXT(views::HitObjectGetHitKindEXT<'a>),
    /// `OpHitObjectGetPrimitiveIndexEXT`
    HitObjectGetPrimitiveIndexEXT(views::HitObjectGetPrimitiveIndexEXT<'a>),
    /// `OpHitObjectGetGeometryIndexEXT`
    HitObjectGetGeometryIndexEXT(views::HitObjectGetGeometryIndexEXT<'a>),
    /// `OpHitObjectGetInstanceIdEXT`
    HitObjectGetInstanceIdEXT(views::HitObjectGetInstanceIdEXT<'a>),
    /// `OpHitObjectGetInstanceCustomIndexEXT`
    HitObjectGetInstanceCustomIndexEXT(views::HitObjectGetInstanceCustomIndexEXT<'a>),
    /// `OpHitObjectGetObjectRayOriginEXT`
    HitObjectGetObjectRayOriginEXT(views::HitObjectGetObjectRayOriginEXT<'a>),
    /// `OpHitObjectGetObjectRayDirectionEXT`
    HitObjectGetObjectRayDirectionEXT(views::HitObjectGetObjectRayDirectionEXT<'a>),
    /// `OpHitObjectGetWorldRayDirectionEXT`
    HitObjectGetWorldRayDirectionEXT(views::HitObjectGetWorldRayDirectionEXT<'a>),
    /// `OpHitObjectGetWorldRayOriginEXT`
    HitObjectGetWorldRayOriginEXT(views::HitObjectGetWorldRayOriginEXT<'a>),
    /// `OpHitObjectGetObjectToWorldEXT`
    HitObjectGetObjectToWorldEXT(views::HitObjectGetObjectToWorldEXT<'a>),
    /// `OpHitObjectGetWorldToObjectEXT`
    HitObjectGetWorldToObjectEXT(views::HitObjectGetWorldToObjectEXT<'a>),
    /// `OpHitObjectGetRayTMaxEXT`
    HitObjectGetRayTMaxEXT(views::HitObjectGetRayTMaxEXT<'a>),
    /// `OpReportIntersectionKHR`
    ReportIntersectionKHR(views::ReportIntersectionKHR<'a>),
    /// `OpIgnoreIntersectionNV`
    IgnoreIntersectionNV(views::IgnoreIntersectionNV<'a>),
    /// `OpTerminateRayNV`
    TerminateRayNV(views::TerminateRayNV<'a>),
    /// `OpTraceNV`
    TraceNV(views::TraceNV<'a>),
    /// `OpTraceMotionNV`
    TraceMotionNV(views::TraceMotionNV<'a>),
    /// `OpTraceRayMotionNV`
    TraceRayMotionNV(views::TraceRayMotionNV<'a>),
    /// `OpRayQueryGetIntersectionTriangleVertexPositionsKHR`
    RayQueryGetIntersectionTriangleVertexPositionsKHR(
        views::RayQueryGetIntersectionTriangleVertexPositionsKHR<'a>,
    ),
    /// `OpTypeAccelerationStructureKHR`
    TypeAccelerationStructureKHR(views::TypeAccelerationStructureKHR<'a>),
    /// `OpExecuteCallableNV`
    ExecuteCallableNV(views::ExecuteCallableNV<'a>),
    /// `OpRayQueryGetIntersectionClusterIdNV`
    RayQueryGetIntersectionClusterIdNV(views::RayQueryGetIntersectionClusterIdNV<'a>),
    /// `OpHitObjectGetClusterIdNV`
    HitObjectGetClusterIdNV(views::HitObjectGetClusterIdNV<'a>),
    /// `OpHitObjectGetRayTMinEXT`
    HitObjectGetRayTMinEXT(views::HitObjectGetRayTMinEXT<'a>),
    /// `OpHitObjectGetShaderBindingTableRecordIndexEXT`
    HitObjectGetShaderBindingTableRecordIndexEXT(
        views::HitObjectGetShaderBindingTableRecordIndexEXT<'a>,
    ),
    /// `OpHitObjectGetShaderRecordBufferHandleEXT`
    HitObjectGetShaderRecordBufferHandleEXT(views::HitObjectGetShaderRecordBufferHandleEXT<'a>),
    /// `OpHitObjectIsEmptyEXT`
    HitObjectIsEmptyEXT(views::HitObjectIsEmptyEXT<'a>),
    /// `OpHitObjectIsHitEXT`
    HitObjectIsHitEXT(views::HitObjectIsHitEXT<'a>),
    /// `OpHitObjectIsMissEXT`
    HitObjectIsMissEXT(views::HitObjectIsMissEXT<'a>),
    /// `OpTypeCooperativeMatrixNV`
    TypeCooperativeMatrixNV(views::TypeCooperativeMatrixNV<'a>),
    /// `OpCooperativeMatrixLoadNV`
    CooperativeMatrixLoadNV(views::CooperativeMatrixLoadNV<'a>),
    /// `OpCooperativeMatrixStoreNV`
    CooperativeMatrixStoreNV(views::CooperativeMatrixStoreNV<'a>),
    /// `OpCooperativeMatrixMulAddNV`
    CooperativeMatrixMulAddNV(views::CooperativeMatrixMulAddNV<'a>),
    /// `OpCooperativeMatrixLengthNV`
    CooperativeMatrixLengthNV(views::CooperativeMatrixLengthNV<'a>),
    /// `OpCooperativeMatrixGetCoordinateEXT`
    CooperativeMatrixGetCoordinateEXT(views::CooperativeMatrixGetCoordinateEXT<'a>),
    /// `OpBeginInvocationInterlockEXT`
    BeginInvocationInterlockEXT(views::BeginInvocationInterlockEXT<'a>),
    /// `OpEndInvocationInterlockEXT`
    EndInvocationInterlockEXT(views::EndInvocationInterlockEXT<'a>),
    /// `OpCooperativeMatrixReduceEXT`
    CooperativeMatrixReduceEXT(views::CooperativeMatrixReduceEXT<'a>),
    /// `OpCooperativeMatrixLoadTensorNV`
    CooperativeMatrixLoadTensorNV(views::CooperativeMatrixLoadTensorNV<'a>),
    /// `OpCooperativeMatrixStoreTensorNV`
    CooperativeMatrixStoreTensorNV(views::CooperativeMatrixStoreTensorNV<'a>),
    /// `OpCooperativeMatrixPerElementOpEXT`
    CooperativeMatrixPerElementOpEXT(views::CooperativeMatrixPerElementOpEXT<'a>),
    /// `OpTypeTensorLayoutNV`
    TypeTensorLayoutNV(views::TypeTensorLayoutNV<'a>),
    /// `OpTypeTensorViewNV`
    TypeTensorViewNV(views::TypeTensorViewNV<'a>),
    /// `OpCreateTensorLayoutNV`
    CreateTensorLayoutNV(views::CreateTensorLayoutNV<'a>),
    /// `OpTensorLayoutSetDimensionNV`
    TensorLayoutSetDimensionNV(views::TensorLayoutSetDimensionNV<'a>),
    /// `OpTensorLayoutSetStrideNV`
    TensorLayoutSetStrideNV(views::TensorLayoutSetStrideNV<'a>),
    /// `OpTensorLayoutSliceNV`
    TensorLayoutSliceNV(views::TensorLayoutSliceNV<'a>),
    /// `OpTensorLayoutSetClampValueNV`
    TensorLayoutSetClampValueNV(views::TensorLayoutSetClampValueNV<'a>),
    /// `OpCreateTensorViewNV`
    CreateTensorViewNV(views::CreateTensorViewNV<'a>),
    /// `OpTensorViewSetDimensionNV`
    TensorViewSetDimensionNV(views::TensorViewSetDimensionNV<'a>),
    /// `OpTensorViewSetStrideNV`
    TensorViewSetStrideNV(views::TensorViewSetStrideNV<'a>),
    /// `OpDemoteToHelperInvocation`
    DemoteToHelperInvocation(views::DemoteToHelperInvocation<'a>),
    /// `OpIsHelperInvocationEXT`
    IsHelperInvocationEXT(views::IsHelperInvocationEXT<'a>),
    /// `OpTensorViewSetClipNV`
    TensorViewSetClipNV(views::TensorViewSetClipNV<'a>),
    /// `OpTensorLayoutSetBlockSizeNV`
    TensorLayoutSetBlockSizeNV(views::TensorLayoutSetBlockSizeNV<'a>),
    /// `OpCooperativeMatrixTransposeNV`
    CooperativeMatrixTransposeNV(views::CooperativeMatrixTransposeNV<'a>),
    /// `OpConvertUToImageNV`
    ConvertUToImageNV(views::ConvertUToImageNV<'a>),
    /// `OpConvertUToSamplerNV`
    ConvertUToSamplerNV(views::ConvertUToSamplerNV<'a>),
    /// `OpConvertImageToUNV`
    ConvertImageToUNV(views::ConvertImageToUNV<'a>),
    /// `OpConvertSamplerToUNV`
    ConvertSamplerToUNV(views::ConvertSamplerToUNV<'a>),
    /// `OpConvertUToSampledImageNV`
    ConvertUToSampledImageNV(views::ConvertUToSampledImageNV<'a>),
    /// `OpConvertSampledImageToUNV`
    ConvertSampledImageToUNV(views::ConvertSampledImageToUNV<'a>),
    /// `OpSamplerImageAddressingModeNV`
    SamplerImageAddressingModeNV(views::SamplerImageAddressingModeNV<'a>),
    /// `OpRawAccessChainNV`
    RawAccessChainNV(views::RawAccessChainNV<'a>),
    /// `OpRayQueryGetIntersectionSpherePositionNV`
    RayQueryGetIntersectionSpherePositionNV(views::RayQueryGetIntersectionSpherePositionNV<'a>),
    /// `OpRayQueryGetIntersectionSphereRadiusNV`
    RayQueryGetIntersectionSphereRadiusNV(views::RayQueryGetIntersectionSphereRadiusNV<'a>),
    /// `OpRayQueryGetIntersectionLSSPositionsNV`
    RayQueryGetIntersectionLSSPositionsNV(views::RayQueryGetIntersectionLSSPositionsNV<'a>),
    /// `OpRayQueryGetIntersectionLSSRadiiNV`
    RayQueryGetIntersectionLSSRadiiNV(views::RayQueryGetIntersectionLSSRadiiNV<'a>),
    /// `OpRayQueryGetIntersectionLSSHitValueNV`
    RayQueryGetIntersectionLSSHitValueNV(views::RayQueryGetIntersectionLSSHitValueNV<'a>),
    /// `OpHitObjectGetSpherePositionNV`
    HitObjectGetSpherePositionNV(views::HitObjectGetSpherePositionNV<'a>),
    /// `OpHitObjectGetSphereRadiusNV`
    HitObjectGetSphereRadiusNV(views::HitObjectGetSphereRadiusNV<'a>),
    /// `OpHitObjectGetLSSPositionsNV`
    HitObjectGetLSSPositionsNV(views::HitObjectGetLSSPositionsNV<'a>),
    /// `OpHitObjectGetLSSRadiiNV`
    HitObjectGetLSSRadiiNV(views::HitObjectGetLSSRadiiNV<'a>),
    /// `OpHitObjectIsSphereHitNV`
    HitObjectIsSphereHitNV(views::HitObjectIsSphereHitNV<'a>),
    /// `OpHitObjectIsLSSHitNV`
    HitObjectIsLSSHitNV(views::HitObjectIsLSSHitNV<'a>),
    /// `OpRayQueryIsSphereHitNV`
    RayQueryIsSphereHitNV(views::RayQueryIsSphereHitNV<'a>),
    /// `OpRayQueryIsLSSHitNV`
    RayQueryIsLSSHitNV(views::RayQueryIsLSSHitNV<'a>),
    /// `OpSubgroupShuffleINTEL`
    SubgroupShuffleINTEL(views::SubgroupShuffleINTEL<'a>),
    /// `OpSubgroupShuffleDownINTEL`
    SubgroupShuffleDownINTEL(views::SubgroupShuffleDownINTEL<'a>),
    /// `OpSubgroupShuffleUpINTEL`
    SubgroupShuffleUpINTEL(views::SubgroupShuffleUpINTEL<'a>),
    /// `OpSubgroupShuffleXorINTEL`
    SubgroupShuffleXorINTEL(views::SubgroupShuffleXorINTEL<'a>),
    /// `OpSubgroupBlockReadINTEL`
    SubgroupBlockReadINTEL(views::SubgroupBlockReadINTEL<'a>),
    /// `OpSubgroupBlockWriteINTEL`
    SubgroupBlockWriteINTEL(views::SubgroupBlockWriteINTEL<'a>),
    /// `OpSubgroupImageBlockReadINTEL`
    SubgroupImageBlockReadINTEL(views::SubgroupImageBlockReadINTEL<'a>),
    /// `OpSubgroupImageBlockWriteINTEL`
    SubgroupImageBlockWriteINTEL(views::SubgroupImageBlockWriteINTEL<'a>),
    /// `OpSubgroupImageMediaBlockReadINTEL`
    SubgroupImageMediaBlockReadINTEL(views::SubgroupImageMediaBlockReadINTEL<'a>),
    /// `OpSubgroupImageMediaBlockWriteINTEL`
    SubgroupImageMediaBlockWriteINTEL(views::SubgroupImageMediaBlockWriteINTEL<'a>),
    /// `OpUCountLeadingZerosINTEL`
    UCountLeadingZerosINTEL(views::UCountLeadingZerosINTEL<'a>),
    /// `OpUCountTrailingZerosINTEL`
    UCountTrailingZerosINTEL(views::UCountTrailingZerosINTEL<'a>),
    /// `OpAbsISubINTEL`
    AbsISubINTEL(views::AbsISubINTEL<'a>),
    /// `OpAbsUSubINTEL`
    AbsUSubINTEL(views::AbsUSubINTEL<'a>),
    /// `OpIAddSatINTEL`
    IAddSatINTEL(views::IAddSatINTEL<'a>),
    /// `OpUAddSatINTEL`
    UAddSatINTEL(views::UAddSatINTEL<'a>),
    /// `OpIAverageINTEL`
    IAverageINTEL(views::IAverageINTEL<'a>),
    /// `OpUAverageINTEL`
    UAverageINTEL(views::UAverageINTEL<'a>),
    /// `OpIAverageRoundedINTEL`
    IAverageRoundedINTEL(views::IAverageRoundedINTEL<'a>),
    /// `OpUAverageRoundedINTEL`
    UAverageRoundedINTEL(views::UAverageRoundedINTEL<'a>),
    /// `OpISubSatINTEL`
    ISubSatINTEL(views::ISubSatINTEL<'a>),
    /// `OpUSubSatINTEL`
    USubSatINTEL(views::USubSatINTEL<'a>),
    /// `OpIMul32x16INTEL`
    IMul32x16INTEL(views::IMul32x16INTEL<'a>),
    /// `OpUMul32x16INTEL`
    UMul32x16INTEL(views::UMul32x16INTEL<'a>),
    /// `OpConstantFunctionPointerINTEL`
    ConstantFunctionPointerINTEL(views::ConstantFunctionPointerINTEL<'a>),
    /// `OpFunctionPointerCallINTEL`
    FunctionPointerCallINTEL(views::FunctionPointerCallINTEL<'a>),
    /// `OpAsmTargetINTEL`
    AsmTargetINTEL(views::AsmTargetINTEL<'a>),
    /// `OpAsmINTEL`
    AsmINTEL(views::AsmINTEL<'a>),
    /// `OpAsmCallINTEL`
    AsmCallINTEL(views::AsmCallINTEL<'a>),
    /// `OpAtomicFMinEXT`
    AtomicFMinEXT(views::AtomicFMinEXT<'a>),
    /// `OpAtomicFMaxEXT`
    AtomicFMaxEXT(views::AtomicFMaxEXT<'a>),
    /// `OpAssumeTrueKHR`
    AssumeTrueKHR(views::AssumeTrueKHR<'a>),
    /// `OpExpectKHR`
    ExpectKHR(views::ExpectKHR<'a>),
    /// `OpDecorateString`
    DecorateString(views::DecorateString<'a>),
    /// `OpMemberDecorateString`
    MemberDecorateString(views::MemberDecorateString<'a>),
    /// `OpVmeImageINTEL`
    VmeImageINTEL(views::VmeImageINTEL<'a>),
    /// `OpTypeVmeImageINTEL`
    TypeVmeImageINTEL(views::TypeVmeImageINTEL<'a>),
    /// `OpTypeAvcImePayloadINTEL`
    TypeAvcImePayloadINTEL(views::TypeAvcImePayloadINTEL<'a>),
    /// `OpTypeAvcRefPayloadINTEL`
    TypeAvcRefPayloadINTEL(views::TypeAvcRefPayloadINTEL<'a>),
    /// `OpTypeAvcSicPayloadINTEL`
    TypeAvcSicPayloadINTEL(views::TypeAvcSicPayloadINTEL<'a>),
    /// `OpTypeAvcMcePayloadINTEL`
    TypeAvcMcePayloadINTEL(views::TypeAvcMcePayloadINTEL<'a>),
    /// `OpTypeAvcMceResultINTEL`
    TypeAvcMceResultINTEL(views::TypeAvcMceResultINTEL<'a>),
    /// `OpTypeAvcImeResultINTEL`
    TypeAvcImeResultINTEL(views::TypeAvcImeResultINTEL<'a>),
    /// `OpTypeAvcImeResultSingleReferenceStreamoutINTEL`
    TypeAvcImeResultSingleReferenceStreamoutINTEL(
        views::TypeAvcImeResultSingleReferenceStreamoutINTEL<'a>,
    ),
    /// `OpTypeAvcImeResultDualReferenceStreamoutINTEL`
    TypeAvcImeResultDualReferenceStreamoutINTEL(
        views::TypeAvcImeResultDualReferenceStreamoutINTEL<'a>,
    ),
    /// `OpTypeAvcImeSingleReferenceStreaminINTEL`
    TypeAvcImeSingleReferenceStreaminINTEL(views::TypeAvcImeSingleReferenceStreaminINTEL<'a>),
    /// `OpTypeAvcImeDualReferenceStreaminINTEL`
    TypeAvcImeDualReferenceStreaminINTEL(views::TypeAvcImeDualReferenceStreaminINTEL<'a>),
    /// `OpTypeAvcRefResultINTEL`
    TypeAvcRefResultINTEL(views::TypeAvcRefResultINTEL<'a>),
    /// `OpTypeAvcSicResultINTEL`
    TypeAvcSicResultINTEL(views::TypeAvcSicResultINTEL<'a>),
    /// `OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL`
    SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL(
        views::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL`
    SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL(
        views::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL`
    SubgroupAvcMceGetDefaultInterShapePenaltyINTEL(
        views::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceSetInterShapePenaltyINTEL`
    SubgroupAvcMceSetInterShapePenaltyINTEL(views::SubgroupAvcMceSetInterShapePenaltyINTEL<'a>),
    /// `OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL`
    SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL(
        views::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceSetInterDirectionPenaltyINTEL`
    SubgroupAvcMceSetInterDirectionPenaltyINTEL(
        views::SubgroupAvcMceSetInterDirectionPenaltyINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL`
    SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL(
        views::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL`
    SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL(
        views::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL`
    SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL(
        views::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL`
    SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL(
        views::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL`
    SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL(
        views::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL`
    SubgroupAvcMceSetMotionVectorCostFunctionINTEL(
        views::SubgroupAvcMceSetMotionVectorCostFunctionINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL`
    SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL(
        views::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL`
    SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL(
        views::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL`
    SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL(
        views::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceSetAcOnlyHaarINTEL`
    SubgroupAvcMceSetAcOnlyHaarINTEL(views::SubgroupAvcMceSetAcOnlyHaarINTEL<'a>),
    /// `OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL`
    SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL(
        views::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL`
    SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL(
        views::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL`
    SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL(
        views::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceConvertToImePayloadINTEL`
    SubgroupAvcMceConvertToImePayloadINTEL(views::SubgroupAvcMceConvertToImePayloadINTEL<'a>),
    /// `OpSubgroupAvcMceConvertToImeResultINTEL`
    SubgroupAvcMceConvertToImeResultINTEL(views::SubgroupAvcMceConvertToImeResultINTEL<'a>),
    /// `OpSubgroupAvcMceConvertToRefPayloadINTEL`
    SubgroupAvcMceConvertToRefPayloadINTEL(views::SubgroupAvcMceConvertToRefPayloadINTEL<'a>),
    /// `OpSubgroupAvcMceConvertToRefResultINTEL`
    SubgroupAvcMceConvertToRefResultINTEL(views::SubgroupAvcMceConvertToRefResultINTEL<'a>),
    /// `OpSubgroupAvcMceConvertToSicPayloadINTEL`
    SubgroupAvcMceConvertToSicPayloadINTEL(views::SubgroupAvcMceConvertToSicPayloadINTEL<'a>),
    /// `OpSubgroupAvcMceConvertToSicResultINTEL`
    SubgroupAvcMceConvertToSicResultINTEL(views::SubgroupAvcMceConvertToSicResultINTEL<'a>),
    /// `OpSubgroupAvcMceGetMotionVectorsINTEL`
    SubgroupAvcMceGetMotionVectorsINTEL(views::SubgroupAvcMceGetMotionVectorsINTEL<'a>),
    /// `OpSubgroupAvcMceGetInterDistortionsINTEL`
    SubgroupAvcMceGetInterDistortionsINTEL(views::SubgroupAvcMceGetInterDistortionsINTEL<'a>),
    /// `OpSubgroupAvcMceGetBestInterDistortionsINTEL`
    SubgroupAvcMceGetBestInterDistortionsINTEL(
        views::SubgroupAvcMceGetBestInterDistortionsINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceGetInterMajorShapeINTEL`
    SubgroupAvcMceGetInterMajorShapeINTEL(views::SubgroupAvcMceGetInterMajorShapeINTEL<'a>),
    /// `OpSubgroupAvcMceGetInterMinorShapeINTEL`
    SubgroupAvcMceGetInterMinorShapeINTEL(views::SubgroupAvcMceGetInterMinorShapeINTEL<'a>),
    /// `OpSubgroupAvcMceGetInterDirectionsINTEL`
    SubgroupAvcMceGetInterDirectionsINTEL(views::SubgroupAvcMceGetInterDirectionsINTEL<'a>),
    /// `OpSubgroupAvcMceGetInterMotionVectorCountINTEL`
    SubgroupAvcMceGetInterMotionVectorCountINTEL(
        views::SubgroupAvcMceGetInterMotionVectorCountINTEL<'a>,
    ),
    /// `OpSubgroupAvcMceGetInterReferenceIdsINTEL`
    SubgroupAvcMceGetInterReferenceIdsINTEL(views::SubgroupAvcMceGetInterReferenceIdsINTEL<'a>),
    /// `OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL`
    SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(
        views::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeInitializeINTEL`
    SubgroupAvcImeInitializeINTEL(views::SubgroupAvcImeInitializeINTEL<'a>),
    /// `OpSubgroupAvcImeSetSingleReferenceINTEL`
    SubgroupAvcImeSetSingleReferenceINTEL(views::SubgroupAvcImeSetSingleReferenceINTEL<'a>),
    /// `OpSubgroupAvcImeSetDualReferenceINTEL`
    SubgroupAvcImeSetDualReferenceINTEL(views::SubgroupAvcImeSetDualReferenceINTEL<'a>),
    /// `OpSubgroupAvcImeRefWindowSizeINTEL`
    SubgroupAvcImeRefWindowSizeINTEL(views::SubgroupAvcImeRefWindowSizeINTEL<'a>),
    /// `OpSubgroupAvcImeAdjustRefOffsetINTEL`
    SubgroupAvcImeAdjustRefOffsetINTEL(views::SubgroupAvcImeAdjustRefOffsetINTEL<'a>),
    /// `OpSubgroupAvcImeConvertToMcePayloadINTEL`
    SubgroupAvcImeConvertToMcePayloadINTEL(views::SubgroupAvcImeConvertToMcePayloadINTEL<'a>),
    /// `OpSubgroupAvcImeSetMaxMotionVectorCountINTEL`
    SubgroupAvcImeSetMaxMotionVectorCountINTEL(
        views::SubgroupAvcImeSetMaxMotionVectorCountINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL`
    SubgroupAvcImeSetUnidirectionalMixDisableINTEL(
        views::SubgroupAvcImeSetUnidirectionalMixDisableINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL`
    SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL(
        views::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeSetWeightedSadINTEL`
    SubgroupAvcImeSetWeightedSadINTEL(views::SubgroupAvcImeSetWeightedSadINTEL<'a>),
    /// `OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL`
    SubgroupAvcImeEvaluateWithSingleReferenceINTEL(
        views::SubgroupAvcImeEvaluateWithSingleReferenceINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeEvaluateWithDualReferenceINTEL`
    SubgroupAvcImeEvaluateWithDualReferenceINTEL(
        views::SubgroupAvcImeEvaluateWithDualReferenceINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL`
    SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL(
        views::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL`
    SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL(
        views::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL`
    SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL(
        views::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL`
    SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL(
        views::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL`
    SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL(
        views::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL`
    SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL(
        views::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeConvertToMceResultINTEL`
    SubgroupAvcImeConvertToMceResultINTEL(views::SubgroupAvcImeConvertToMceResultINTEL<'a>),
    /// `OpSubgroupAvcImeGetSingleReferenceStreaminINTEL`
    SubgroupAvcImeGetSingleReferenceStreaminINTEL(
        views::SubgroupAvcImeGetSingleReferenceStreaminINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeGetDualReferenceStreaminINTEL`
    SubgroupAvcImeGetDualReferenceStreaminINTEL(
        views::SubgroupAvcImeGetDualReferenceStreaminINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL`
    SubgroupAvcImeStripSingleReferenceStreamoutINTEL(
        views::SubgroupAvcImeStripSingleReferenceStreamoutINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeStripDualReferenceStreamoutINTEL`
    SubgroupAvcImeStripDualReferenceStreamoutINTEL(
        views::SubgroupAvcImeStripDualReferenceStreamoutINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL`
    SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL(
        views::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL`
    SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL(
        views::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL`
    SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL(
        views::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL`
    SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL(
        views::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL`
    SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL(
        views::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL`
    SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL(
        views::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeGetBorderReachedINTEL`
    SubgroupAvcImeGetBorderReachedINTEL(views::SubgroupAvcImeGetBorderReachedINTEL<'a>),
    /// `OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL`
    SubgroupAvcImeGetTruncatedSearchIndicationINTEL(
        views::SubgroupAvcImeGetTruncatedSearchIndicationINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL`
    SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL(
        views::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL`
    SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL(
        views::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL<'a>,
    ),
    /// `OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL`
    SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL(
        views::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL<'a>,
    ),
    /// `OpSubgroupAvcFmeInitializeINTEL`
    SubgroupAvcFmeInitializeINTEL(views::SubgroupAvcFmeInitializeINTEL<'a>),
    /// `OpSubgroupAvcBmeInitializeINTEL`
    SubgroupAvcBmeInitializeINTEL(views::SubgroupAvcBmeInitializeINTEL<'a>),
    /// `OpSubgroupAvcRefConvertToMcePayloadINTEL`
    SubgroupAvcRefConvertToMcePayloadINTEL(views::SubgroupAvcRefConvertToMcePayloadINTEL<'a>),
    /// `OpSubgroupAvcRefSetBidirectionalMixDisableINTEL`
    SubgroupAvcRefSetBidirectionalMixDisableINTEL(
        views::SubgroupAvcRefSetBidirectionalMixDisableINTEL<'a>,
    ),
    /// `OpSubgroupAvcRefSetBilinearFilterEnableINTEL`
    SubgroupAvcRefSetBilinearFilterEnableINTEL(
        views::SubgroupAvcRefSetBilinearFilterEnableINTEL<'a>,
    ),
    /// `OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL`
    SubgroupAvcRefEvaluateWithSingleReferenceINTEL(
        views::SubgroupAvcRefEvaluateWithSingleReferenceINTEL<'a>,
    ),
    /// `OpSubgroupAvcRefEvaluateWithDualReferenceINTEL`
    SubgroupAvcRefEvaluateWithDualReferenceINTEL(
        views::SubgroupAvcRefEvaluateWithDualReferenceINTEL<'a>,
    ),
    /// `OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL`
    SubgroupAvcRefEvaluateWithMultiReferenceINTEL(
        views::SubgroupAvcRefEvaluateWithMultiReferenceINTEL<'a>,
    ),
    /// `OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL`
    SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL(
        views::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL<'a>,
    ),
    /// `OpSubgroupAvcRefConvertToMceResultINTEL`
    SubgroupAvcRefConvertToMceResultINTEL(views::SubgroupAvcRefConvertToMceResultINTEL<'a>),
    /// `OpSubgroupAvcSicInitializeINTEL`
    SubgroupAvcSicInitializeINTEL(views::SubgroupAvcSicInitializeINTEL<'a>),
    /// `OpSubgroupAvcSicConfigureSkcINTEL`
    SubgroupAvcSicConfigureSkcINTEL(views::SubgroupAvcSicConfigureSkcINTEL<'a>),
    /// `OpSubgroupAvcSicConfigureIpeLumaINTEL`
    SubgroupAvcSicConfigureIpeLumaINTEL(views::SubgroupAvcSicConfigureIpeLumaINTEL<'a>),
    /// `OpSubgroupAvcSicConfigureIpeLumaChromaINTEL`
    SubgroupAvcSicConfigureIpeLumaChromaINTEL(views::SubgroupAvcSicConfigureIpeLumaChromaINTEL<'a>),
    /// `OpSubgroupAvcSicGetMotionVectorMaskINTEL`
    SubgroupAvcSicGetMotionVectorMaskINTEL(views::SubgroupAvcSicGetMotionVectorMaskINTEL<'a>),
    /// `OpSubgroupAvcSicConvertToMcePayloadINTEL`
    SubgroupAvcSicConvertToMcePayloadINTEL(views::SubgroupAvcSicConvertToMcePayloadINTEL<'a>),
    /// `OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL`
    SubgroupAvcSicSetIntraLumaShapePenaltyINTEL(
        views::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL`
    SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL(
        views::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL`
    SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL(
        views::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicSetBilinearFilterEnableINTEL`
    SubgroupAvcSicSetBilinearFilterEnableINTEL(
        views::SubgroupAvcSicSetBilinearFilterEnableINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL`
    SubgroupAvcSicSetSkcForwardTransformEnableINTEL(
        views::SubgroupAvcSicSetSkcForwardTransformEnableINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL`
    SubgroupAvcSicSetBlockBasedRawSkipSadINTEL(
        views::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicEvaluateIpeINTEL`
    SubgroupAvcSicEvaluateIpeINTEL(views::SubgroupAvcSicEvaluateIpeINTEL<'a>),
    /// `OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL`
    SubgroupAvcSicEvaluateWithSingleReferenceINTEL(
        views::SubgroupAvcSicEvaluateWithSingleReferenceINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicEvaluateWithDualReferenceINTEL`
    SubgroupAvcSicEvaluateWithDualReferenceINTEL(
        views::SubgroupAvcSicEvaluateWithDualReferenceINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL`
    SubgroupAvcSicEvaluateWithMultiReferenceINTEL(
        views::SubgroupAvcSicEvaluateWithMultiReferenceINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL`
    SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL(
        views::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicConvertToMceResultINTEL`
    SubgroupAvcSicConvertToMceResultINTEL(views::SubgroupAvcSicConvertToMceResultINTEL<'a>),
    /// `OpSubgroupAvcSicGetIpeLumaShapeINTEL`
    SubgroupAvcSicGetIpeLumaShapeINTEL(views::SubgroupAvcSicGetIpeLumaShapeINTEL<'a>),
    /// `OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL`
    SubgroupAvcSicGetBestIpeLumaDistortionINTEL(
        views::SubgroupAvcSicGetBestIpeLumaDistortionINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL`
    SubgroupAvcSicGetBestIpeChromaDistortionINTEL(
        views::SubgroupAvcSicGetBestIpeChromaDistortionINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicGetPackedIpeLumaModesINTEL`
    SubgroupAvcSicGetPackedIpeLumaModesINTEL(views::SubgroupAvcSicGetPackedIpeLumaModesINTEL<'a>),
    /// `OpSubgroupAvcSicGetIpeChromaModeINTEL`
    SubgroupAvcSicGetIpeChromaModeINTEL(views::SubgroupAvcSicGetIpeChromaModeINTEL<'a>),
    /// `OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL`
    SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL(
        views::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL`
    SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL(
        views::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL<'a>,
    ),
    /// `OpSubgroupAvcSicGetInterRawSadsINTEL`
    SubgroupAvcSicGetInterRawSadsINTEL(views::SubgroupAvcSicGetInterRawSadsINTEL<'a>),
    /// `OpVariableLengthArrayINTEL`
    VariableLengthArrayINTEL(views::VariableLengthArrayINTEL<'a>),
    /// `OpSaveMemoryINTEL`
    SaveMemoryINTEL(views::SaveMemoryINTEL<'a>),
    /// `OpRestoreMemoryINTEL`
    RestoreMemoryINTEL(views::RestoreMemoryINTEL<'a>),
    /// `OpArbitraryFloatSinCosPiALTERA`
    ArbitraryFloatSinCosPiALTERA(views::ArbitraryFloatSinCosPiALTERA<'a>),
    /// `OpArbitraryFloatCastALTERA`
    ArbitraryFloatCastALTERA(views::ArbitraryFloatCastALTERA<'a>),
    /// `OpArbitraryFloatCastFromIntALTERA`
    ArbitraryFloatCastFromIntALTERA(views::ArbitraryFloatCastFromIntALTERA<'a>),
    /// `OpArbitraryFloatCastToIntALTERA`
    ArbitraryFloatCastToIntALTERA(views::ArbitraryFloatCastToIntALTERA<'a>),
    /// `OpArbitraryFloatAddALTERA`
    ArbitraryFloatAddALTERA(views::ArbitraryFloatAddALTERA<'a>),
    /// `OpArbitraryFloatSubALTERA`
    ArbitraryFloatSubALTERA(views::ArbitraryFloatSubALTERA<'a>),
    /// `OpArbitraryFloatMulALTERA`
    ArbitraryFloatMulALTERA(views::ArbitraryFloatMulALTERA<'a>),
    /// `OpArbitraryFloatDivALTERA`
    ArbitraryFloatDivALTERA(views::ArbitraryFloatDivALTERA<'a>),
    /// `OpArbitraryFloatGTALTERA`
    ArbitraryFloatGTALTERA(views::ArbitraryFloatGTALTERA<'a>),
    /// `OpArbitraryFloatGEALTERA`
    ArbitraryFloatGEALTERA(views::ArbitraryFloatGEALTERA<'a>),
    /// `OpArbitraryFloatLTALTERA`
    ArbitraryFloatLTALTERA(views::ArbitraryFloatLTALTERA<'a>),
    /// `OpArbitraryFloatLEALTERA`
    ArbitraryFloatLEALTERA(views::ArbitraryFloatLEALTERA<'a>),
    /// `OpArbitraryFloatEQALTERA`
    ArbitraryFloatEQALTERA(views::ArbitraryFloatEQALTERA<'a>),
    /// `OpArbitraryFloatRecipALTERA`
    ArbitraryFloatRecipALTERA(views::ArbitraryFloatRecipALTERA<'a>),
    /// `OpArbitraryFloatRSqrtALTERA`
    ArbitraryFloatRSqrtALTERA(views::ArbitraryFloatRSqrtALTERA<'a>),
    /// `OpArbitraryFloatCbrtALTERA`
    ArbitraryFloatCbrtALTERA(views::ArbitraryFloatCbrtALTERA<'a>),
    /// `OpArbitraryFloatHypotALTERA`
    ArbitraryFloatHypotALTERA(views::ArbitraryFloatHypotALTERA<'a>),
    /// `OpArbitraryFloatSqrtALTERA`
    ArbitraryFloatSqrtALTERA(views::ArbitraryFloatSqrtALTERA<'a>),
    /// `OpArbitraryFloatLogINTEL`
    ArbitraryFloatLogINTEL(views::ArbitraryFloatLogINTEL<'a>),
    /// `OpArbitraryFloatLog2INTEL`
    ArbitraryFloatLog2INTEL(views::ArbitraryFloatLog2INTEL<'a>),
    /// `OpArbitraryFloatLog10INTEL`
    ArbitraryFloatLog10INTEL(views::ArbitraryFloatLog10INTEL<'a>),
    /// `OpArbitraryFloatLog1pINTEL`
    ArbitraryFloatLog1pINTEL(views::ArbitraryFloatLog1pINTEL<'a>),
    /// `OpArbitraryFloatExpINTEL`
    ArbitraryFloatExpINTEL(views::ArbitraryFloatExpINTEL<'a>),
    /// `OpArbitraryFloatExp2INTEL`
    ArbitraryFloatExp2INTEL(views::ArbitraryFloatExp2INTEL<'a>),
    /// `OpArbitraryFloatExp10INTEL`
    ArbitraryFloatExp10INTEL(views::ArbitraryFloatExp10INTEL<'a>),
    /// `OpArbitraryFloatExpm1INTEL`
    ArbitraryFloatExpm1INTEL(views::ArbitraryFloatExpm1INTEL<'a>),
    /// `OpArbitraryFloatSinINTEL`
    ArbitraryFloatSinINTEL(views::ArbitraryFloatSinINTEL<'a>),
    /// `OpArbitraryFloatCosINTEL`
    ArbitraryFloatCosINTEL(views::ArbitraryFloatCosINTEL<'a>),
    /// `OpArbitraryFloatSinCosINTEL`
    ArbitraryFloatSinCosINTEL(views::ArbitraryFloatSinCosINTEL<'a>),
    /// `OpArbitraryFloatSinPiINTEL`
    ArbitraryFloatSinPiINTEL(views::ArbitraryFloatSinPiINTEL<'a>),
    /// `OpArbitraryFloatCosPiINTEL`
    ArbitraryFloatCosPiINTEL(views::ArbitraryFloatCosPiINTEL<'a>),
    /// `OpArbitraryFloatASinINTEL`
    ArbitraryFloatASinINTEL(views::ArbitraryFloatASinINTEL<'a>),
    /// `OpArbitraryFloatASinPiINTEL`
    ArbitraryFloatASinPiINTEL(views::ArbitraryFloatASinPiINTEL<'a>),
    /// `OpArbitraryFloatACosINTEL`
    ArbitraryFloatACosINTEL(views::ArbitraryFloatACosINTEL<'a>),
    /// `OpArbitraryFloatACosPiINTEL`
    ArbitraryFloatACosPiINTEL(views::ArbitraryFloatACosPiINTEL<'a>),
    /// `OpArbitraryFloatATanINTEL`
    ArbitraryFloatATanINTEL(views::ArbitraryFloatATanINTEL<'a>),
    /// `OpArbitraryFloatATanPiINTEL`
    ArbitraryFloatATanPiINTEL(views::ArbitraryFloatATanPiINTEL<'a>),
    /// `OpArbitraryFloatATan2INTEL`
    ArbitraryFloatATan2INTEL(views::ArbitraryFloatATan2INTEL<'a>),
    /// `OpArbitraryFloatPowINTEL`
    ArbitraryFloatPowINTEL(views::ArbitraryFloatPowINTEL<'a>),
    /// `OpArbitraryFloatPowRINTEL`
    ArbitraryFloatPowRINTEL(views::ArbitraryFloatPowRINTEL<'a>),
    /// `OpArbitraryFloatPowNINTEL`
    ArbitraryFloatPowNINTEL(views::ArbitraryFloatPowNINTEL<'a>),
    /// `OpLoopControlINTEL`
    LoopControlINTEL(views::LoopControlINTEL<'a>),
    /// `OpAliasDomainDeclINTEL`
    AliasDomainDeclINTEL(views::AliasDomainDeclINTEL<'a>),
    /// `OpAliasScopeDeclINTEL`
    AliasScopeDeclINTEL(views::AliasScopeDeclINTEL<'a>),
    /// `OpAliasScopeListDeclINTEL`
    AliasScopeListDeclINTEL(views::AliasScopeListDeclINTEL<'a>),
    /// `OpFixedSqrtALTERA`
    FixedSqrtALTERA(views::FixedSqrtALTERA<'a>),
    /// `OpFixedRecipALTERA`
    FixedRecipALTERA(views::FixedRecipALTERA<'a>),
    /// `OpFixedRsqrtALTERA`
    FixedRsqrtALTERA(views::FixedRsqrtALTERA<'a>),
    /// `OpFixedSinALTERA`
    FixedSinALTERA(views::FixedSinALTERA<'a>),
    /// `OpFixedCosALTERA`
    FixedCosALTERA(views::FixedCosALTERA<'a>),
    /// `OpFixedSinCosALTERA`
    FixedSinCosALTERA(views::FixedSinCosALTERA<'a>),
    /// `OpFixedSinPiALTERA`
    FixedSinPiALTERA(views::FixedSinPiALTERA<'a>),
    /// `OpFixedCosPiALTERA`
    FixedCosPiALTERA(views::FixedCosPiALTERA<'a>),
    /// `OpFixedSinCosPiALTERA`
    FixedSinCosPiALTERA(views::FixedSinCosPiALTERA<'a>),
    /// `OpFixedLogALTERA`
    FixedLogALTERA(views::FixedLogALTERA<'a>),
    /// `OpFixedExpALTERA`
    FixedExpALTERA(views::FixedExpALTERA<'a>),
    /// `OpPtrCastToCrossWorkgroupALTERA`
    PtrCastToCrossWorkgroupALTERA(views::PtrCastToCrossWorkgroupALTERA<'a>),
    /// `OpCrossWorkgroupCastToPtrALTERA`
    CrossWorkgroupCastToPtrALTERA(views::CrossWorkgroupCastToPtrALTERA<'a>),
    /// `OpReadPipeBlockingALTERA`
    ReadPipeBlockingALTERA(views::ReadPipeBlockingALTERA<'a>),
    /// `OpWritePipeBlockingALTERA`
    WritePipeBlockingALTERA(views::WritePipeBlockingALTERA<'a>),
    /// `OpFPGARegALTERA`
    FPGARegALTERA(views::FPGARegALTERA<'a>),
    /// `OpRayQueryGetRayTMinKHR`
    RayQueryGetRayTMinKHR(views::RayQueryGetRayTMinKHR<'a>),
    /// `OpRayQueryGetRayFlagsKHR`
    RayQueryGetRayFlagsKHR(views::RayQueryGetRayFlagsKHR<'a>),
    /// `OpRayQueryGetIntersectionTKHR`
    RayQueryGetIntersectionTKHR(views::RayQueryGetIntersectionTKHR<'a>),
    /// `OpRayQueryGetIntersectionInstanceCustomIndexKHR`
    RayQueryGetIntersectionInstanceCustomIndexKHR(
        views::RayQueryGetIntersectionInstanceCustomIndexKHR<'a>,
    ),
    /// `OpRayQueryGetIntersectionInstanceIdKHR`
    RayQueryGetIntersectionInstanceIdKHR(views::RayQueryGetIntersectionInstanceIdKHR<'a>),
    /// `OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR`
    RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR(
        views::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR<'a>,
    ),
    /// `OpRayQueryGetIntersectionGeometryIndexKHR`
    RayQueryGetIntersectionGeometryIndexKHR(views::RayQueryGetIntersectionGeometryIndexKHR<'a>),
    /// `OpRayQueryGetIntersectionPrimitiveIndexKHR`
    RayQueryGetIntersectionPrimitiveIndexKHR(views::RayQueryGetIntersectionPrimitiveIndexKHR<'a>),
    /// `OpRayQueryGetIntersectionBarycentricsKHR`
    RayQueryGetIntersectionBarycentricsKHR(views::RayQueryGetIntersectionBarycentricsKHR<'a>),
    /// `OpRayQueryGetIntersectionFrontFaceKHR`
    RayQueryGetIntersectionFrontFaceKHR(views::RayQueryGetIntersectionFrontFaceKHR<'a>),
    /// `OpRayQueryGetIntersectionCandidateAABBOpaqueKHR`
    RayQueryGetIntersectionCandidateAABBOpaqueKHR(
        views::RayQueryGetIntersectionCandidateAABBOpaqueKHR<'a>,
    ),
    /// `OpRayQueryGetIntersectionObjectRayDirectionKHR`
    RayQueryGetIntersectionObjectRayDirectionKHR(
        views::RayQueryGetIntersectionObjectRayDirectionKHR<'a>,
    ),
    /// `OpRayQueryGetIntersectionObjectRayOriginKHR`
    RayQueryGetIntersectionObjectRayOriginKHR(views::RayQueryGetIntersectionObjectRayOriginKHR<'a>),
    /// `OpRayQueryGetWorldRayDirectionKHR`
    RayQueryGetWorldRayDirectionKHR(views::RayQueryGetWorldRayDirectionKHR<'a>),
    /// `OpRayQueryGetWorldRayOriginKHR`
    RayQueryGetWorldRayOriginKHR(views::RayQueryGetWorldRayOriginKHR<'a>),
    /// `OpRayQueryGetIntersectionObjectToWorldKHR`
    RayQueryGetIntersectionObjectToWorldKHR(views::RayQueryGetIntersectionObjectToWorldKHR<'a>),
    /// `OpRayQueryGetIntersectionWorldToObjectKHR`
    RayQueryGetIntersectionWorldToObjectKHR(views::RayQueryGetIntersectionWorldToObjectKHR<'a>),
    /// `OpAtomicFAddEXT`
    AtomicFAddEXT(views::AtomicFAddEXT<'a>),
    /// `OpTypeBufferSurfaceINTEL`
    TypeBufferSurfaceINTEL(views::TypeBufferSurfaceINTEL<'a>),
    /// `OpTypeStructContinuedINTEL`
    TypeStructContinuedINTEL(views::TypeStructContinuedINTEL<'a>),
    /// `OpConstantCompositeContinuedINTEL`
    ConstantCompositeContinuedINTEL(views::ConstantCompositeContinuedINTEL<'a>),
    /// `OpSpecConstantCompositeContinuedINTEL`
    SpecConstantCompositeContinuedINTEL(views::SpecConstantCompositeContinuedINTEL<'a>),
    /// `OpCompositeConstructContinuedINTEL`
    CompositeConstructContinuedINTEL(views::CompositeConstructContinuedINTEL<'a>),
    /// `OpConvertFToBF16INTEL`
    ConvertFToBF16INTEL(views::ConvertFToBF16INTEL<'a>),
    /// `OpConvertBF16ToFINTEL`
    ConvertBF16ToFINTEL(views::ConvertBF16ToFINTEL<'a>),
    /// `OpControlBarrierArriveEXT`
    ControlBarrierArriveEXT(views::ControlBarrierArriveEXT<'a>),
    /// `OpControlBarrierWaitEXT`
    ControlBarrierWaitEXT(views::ControlBarrierWaitEXT<'a>),
    /// `OpArithmeticFenceEXT`
    ArithmeticFenceEXT(views::ArithmeticFenceEXT<'a>),
    /// `OpTaskSequenceCreateALTERA`
    TaskSequenceCreateALTERA(views::TaskSequenceCreateALTERA<'a>),
    /// `OpTaskSequenceAsyncALTERA`
    TaskSequenceAsyncALTERA(views::TaskSequenceAsyncALTERA<'a>),
    /// `OpTaskSequenceGetALTERA`
    TaskSequenceGetALTERA(views::TaskSequenceGetALTERA<'a>),
    /// `OpTaskSequenceReleaseALTERA`
    TaskSequenceReleaseALTERA(views::TaskSequenceReleaseALTERA<'a>),
    /// `OpTypeTaskSequenceALTERA`
    TypeTaskSequenceALTERA(views::TypeTaskSequenceALTERA<'a>),
    /// `OpSubgroupBlockPrefetchINTEL`
    SubgroupBlockPrefetchINTEL(views::SubgroupBlockPrefetchINTEL<'a>),
    /// `OpSubgroup2DBlockLoadINTEL`
    Subgroup2DBlockLoadINTEL(views::Subgroup2DBlockLoadINTEL<'a>),
    /// `OpSubgroup2DBlockLoadTransformINTEL`
    Subgroup2DBlockLoadTransformINTEL(views::Subgroup2DBlockLoadTransformINTEL<'a>),
    /// `OpSubgroup2DBlockLoadTransposeINTEL`
    Subgroup2DBlockLoadTransposeINTEL(views::Subgroup2DBlockLoadTransposeINTEL<'a>),
    /// `OpSubgroup2DBlockPrefetchINTEL`
    Subgroup2DBlockPrefetchINTEL(views::Subgroup2DBlockPrefetchINTEL<'a>),
    /// `OpSubgroup2DBlockStoreINTEL`
    Subgroup2DBlockStoreINTEL(views::Subgroup2DBlockStoreINTEL<'a>),
    /// `OpSubgroupMatrixMultiplyAccumulateINTEL`
    SubgroupMatrixMultiplyAccumulateINTEL(views::SubgroupMatrixMultiplyAccumulateINTEL<'a>),
    /// `OpBitwiseFunctionINTEL`
    BitwiseFunctionINTEL(views::BitwiseFunctionINTEL<'a>),
    /// `OpUntypedVariableLengthArrayINTEL`
    UntypedVariableLengthArrayINTEL(views::UntypedVariableLengthArrayINTEL<'a>),
    /// `OpConditionalExtensionINTEL`
    ConditionalExtensionINTEL(views::ConditionalExtensionINTEL<'a>),
    /// `OpConditionalEntryPointINTEL`
    ConditionalEntryPointINTEL(views::ConditionalEntryPointINTEL<'a>),
    /// `OpConditionalCapabilityINTEL`
    ConditionalCapabilityINTEL(views::ConditionalCapabilityINTEL<'a>),
    /// `OpSpecConstantTargetINTEL`
    SpecConstantTargetINTEL(views::SpecConstantTargetINTEL<'a>),
    /// `OpSpecConstantArchitectureINTEL`
    SpecConstantArchitectureINTEL(views::SpecConstantArchitectureINTEL<'a>),
    /// `OpSpecConstantCapabilitiesINTEL`
    SpecConstantCapabilitiesINTEL(views::SpecConstantCapabilitiesINTEL<'a>),
    /// `OpConditionalCopyObjectINTEL`
    ConditionalCopyObjectINTEL(views::ConditionalCopyObjectINTEL<'a>),
    /// `OpPredicatedLoadINTEL`
    PredicatedLoadINTEL(views::PredicatedLoadINTEL<'a>),
    /// `OpPredicatedStoreINTEL`
    PredicatedStoreINTEL(views::PredicatedStoreINTEL<'a>),
    /// `OpGroupIMulKHR`
    GroupIMulKHR(views::GroupIMulKHR<'a>),
    /// `OpGroupFMulKHR`
    GroupFMulKHR(views::GroupFMulKHR<'a>),
    /// `OpGroupBitwiseAndKHR`
    GroupBitwiseAndKHR(views::GroupBitwiseAndKHR<'a>),
    /// `OpGroupBitwiseOrKHR`
    GroupBitwiseOrKHR(views::GroupBitwiseOrKHR<'a>),
    /// `OpGroupBitwiseXorKHR`
    GroupBitwiseXorKHR(views::GroupBitwiseXorKHR<'a>),
    /// `OpGroupLogicalAndKHR`
    GroupLogicalAndKHR(views::GroupLogicalAndKHR<'a>),
    /// `OpGroupLogicalOrKHR`
    GroupLogicalOrKHR(views::GroupLogicalOrKHR<'a>),
    /// `OpGroupLogicalXorKHR`
    GroupLogicalXorKHR(views::GroupLogicalXorKHR<'a>),
    /// `OpRoundFToTF32INTEL`
    RoundFToTF32INTEL(views::RoundFToTF32INTEL<'a>),
    /// `OpMaskedGatherINTEL`
    MaskedGatherINTEL(views::MaskedGatherINTEL<'a>),
    /// `OpMaskedScatterINTEL`
    MaskedScatterINTEL(views::MaskedScatterINTEL<'a>),
    /// `OpConvertHandleToImageINTEL`
    ConvertHandleToImageINTEL(views::ConvertHandleToImageINTEL<'a>),
    /// `OpConvertHandleToSamplerINTEL`
    ConvertHandleToSamplerINTEL(views::ConvertHandleToSamplerINTEL<'a>),
    /// `OpConvertHandleToSampledImageINTEL`
    ConvertHandleToSampledImageINTEL(views::ConvertHandleToSampledImageINTEL<'a>),
    /// `OpFDot2MixAcc32VALVE`
    FDot2MixAcc32VALVE(views::FDot2MixAcc32VALVE<'a>),
    /// `OpFDot2MixAcc16VALVE`
    FDot2MixAcc16VALVE(views::FDot2MixAcc16VALVE<'a>),
    /// `OpFDot4MixAcc32VALVE`
    FDot4MixAcc32VALVE(views::FDot4MixAcc32VALVE<'a>),
    /// An instruction that this grammar lacks. A later release may give it a variant.
    Unknown(Instruction<'a>),
    /// A known instruction with too few words for its required operands.
    Malformed(Instruction<'a>),
}

impl<'a> Op<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        match self {
            Self::Nop(view) => view.0,
            Self::Undef(view) => view.0,
            Self::SourceContinued(view) => view.0,
            Self::Source(view) => view.0,
            Self::SourceExtension(view) => view.0,
            Self::Name(view) => view.0,
            Self::MemberName(view) => view.0,
            Self::String(view) => view.0,
            Self::Line(view) => view.0,
            Self::Extension(view) => view.0,
            Self::ExtInstImport(view) => view.0,
            Self::ExtInst(view) => view.0,
            Self::MemoryModel(view) => view.0,
            Self::EntryPoint(view) => view.0,
            Self::ExecutionMode(view) => view.0,
            Self::Capability(view) => view.0,
            Self::TypeVoid(view) => view.0,
            Self::TypeBool(view) => view.0,
            Self::TypeInt(view) => view.0,
            Self::TypeFloat(view) => view.0,
            Self::TypeVector(view) => view.0,
            Self::TypeMatrix(view) => view.0,
            Self::TypeImage(view) => view.0,
            Self::TypeSampler(view) => view.0,
            Self::TypeSampledImage(view) => view.0,
            Self::TypeArray(view) => view.0,
            Self::TypeRuntimeArray(view) => view.0,
            Self::TypeStruct(view) => view.0,
            Self::TypeOpaque(view) => view.0,
            Self::TypePointer(view) => view.0,
            Self::TypeFunction(view) => view.0,
            Self::TypeEvent(view) => view.0,
            Self::TypeDeviceEvent(view) => view.0,
            Self::TypeReserveId(view) => view.0,
            Self::TypeQueue(view) => view.0,
            Self::TypePipe(view) => view.0,
            Self::TypeForwardPointer(view) => view.0,
            Self::ConstantTrue(view) => view.0,
            Self::ConstantFalse(view) => view.0,
            Self::Constant(view) => view.0,
            Self::ConstantComposite(view) => view.0,
            Self::ConstantSampler(view) => view.0,
            Self::ConstantNull(view) => view.0,
            Self::SpecConstantTrue(view) => view.0,
            Self::SpecConstantFalse(view) => view.0,
            Self::SpecConstant(view) => view.0,
            Self::SpecConstantComposite(view) => view.0,
            Self::SpecConstantOp(view) => view.0,
            Self::Function(view) => view.0,
            Self::FunctionParameter(view) => view.0,
            Self::FunctionEnd(view) => view.0,
            Self::FunctionCall(view) => view.0,
            Self::Variable(view) => view.0,
            Self::ImageTexelPointer(view) => view.0,
            Self::Load(view) => view.0,
            Self::Store(view) => view.0,
            Self::CopyMemory(view) => view.0,
            Self::CopyMemorySized(view) => view.0,
            Self::AccessChain(view) => view.0,
            Self::InBoundsAccessChain(view) => view.0,
            Self::PtrAccessChain(view) => view.0,
            Self::ArrayLength(view) => view.0,
            Self::GenericPtrMemSemantics(view) => view.0,
            Self::InBoundsPtrAccessChain(view) => view.0,
            Self::Decorate(view) => view.0,
            Self::MemberDecorate(view) => view.0,
            Self::DecorationGroup(view) => view.0,
            Self::GroupDecorate(view) => view.0,
            Self::GroupMemberDecorate(view) => view.0,
            Self::VectorExtractDynamic(view) => view.0,
            Self::VectorInsertDynamic(view) => view.0,
            Self::VectorShuffle(view) => view.0,
            Self::CompositeConstruct(view) => view.0,
            Self::CompositeExtract(view) => view.0,
            Self::CompositeInsert(view) => view.0,
            Self::CopyObject(view) => view.0,
            Self::Transpose(view) => view.0,
            Self::SampledImage(view) => view.0,
            Self::ImageSampleImplicitLod(view) => view.0,
            Self::ImageSampleExplicitLod(view) => view.0,
            Self::ImageSampleDrefImplicitLod(view) => view.0,
            Self::ImageSampleDrefExplicitLod(view) => view.0,
            Self::ImageSampleProjImplicitLod(view) => view.0,
            Self::ImageSampleProjExplicitLod(view) => view.0,
            Self::ImageSampleProjDrefImplicitLod(view) => view.0,
            Self::ImageSampleProjDrefExplicitLod(view) => view.0,
            Self::ImageFetch(view) => view.0,
            Self::ImageGather(view) => view.0,
            Self::ImageDrefGather(view) => view.0,
            Self::ImageRead(view) => view.0,
            Self::ImageWrite(view) => view.0,
            Self::Image(view) => view.0,
            Self::ImageQueryFormat(view) => view.0,
            Self::ImageQueryOrder(view) => view.0,
            Self::ImageQuerySizeLod(view) => view.0,
            Self::ImageQuerySize(view) => view.0,
            Self::ImageQueryLod(view) => view.0,
            Self::ImageQueryLevels(view) => view.0,
            Self::ImageQuerySamples(view) => view.0,
            Self::ConvertFToU(view) => view.0,
            Self::ConvertFToS(view) => view.0,
            Self::ConvertSToF(view) => view.0,
            Self::ConvertUToF(view) => view.0,
            Self::UConvert(view) => view.0,
            Self::SConvert(view) => view.0,
            Self::FConvert(view) => view.0,
            Self::QuantizeToF16(view) => view.0,
            Self::ConvertPtrToU(view) => view.0,
            Self::SatConvertSToU(view) => view.0,
            Self::SatConvertUToS(view) => view.0,
            Self::ConvertUToPtr(view) => view.0,
            Self::PtrCastToGeneric(view) => view.0,
            Self::GenericCastToPtr(view) => view.0,
            Self::GenericCastToPtrExplicit(view) => view.0,
            Self::Bitcast(view) => view.0,
            Self::SNegate(view) => view.0,
            Self::FNegate(view) => view.0,
            Self::IAdd(view) => view.0,
            Self::FAdd(view) => view.0,
            Self::ISub(view) => view.0,
            Self::FSub(view) => view.0,
            Self::IMul(view) => view.0,
            Self::FMul(view) => view.0,
            Self::UDiv(view) => view.0,
            Self::SDiv(view) => view.0,
            Self::FDiv(view) => view.0,
            Self::UMod(view) => view.0,
            Self::SRem(view) => view.0,
            Self::SMod(view) => view.0,
            Self::FRem(view) => view.0,
            Self::FMod(view) => view.0,
            Self::VectorTimesScalar(view) => view.0,
            Self::MatrixTimesScalar(view) => view.0,
            Self::VectorTimesMatrix(view) => view.0,
            Self::MatrixTimesVector(view) => view.0,
            Self::MatrixTimesMatrix(view) => view.0,
            Self::OuterProduct(view) => view.0,
            Self::Dot(view) => view.0,
            Self::IAddCarry(view) => view.0,
            Self::ISubBorrow(view) => view.0,
            Self::UMulExtended(view) => view.0,
            Self::SMulExtended(view) => view.0,
            Self::Any(view) => view.0,
            Self::All(view) => view.0,
            Self::IsNan(view) => view.0,
            Self::IsInf(view) => view.0,
            Self::IsFinite(view) => view.0,
            Self::IsNormal(view) => view.0,
            Self::SignBitSet(view) => view.0,
            Self::LessOrGreater(view) => view.0,
            Self::Ordered(view) => view.0,
            Self::Unordered(view) => view.0,
            Self::LogicalEqual(view) => view.0,
            Self::LogicalNotEqual(view) => view.0,
            Self::LogicalOr(view) => view.0,
            Self::LogicalAnd(view) => view.0,
            Self::LogicalNot(view) => view.0,
            Self::Select(view) => view.0,
            Self::IEqual(view) => view.0,
            Self::INotEqual(view) => view.0,
            Self::UGreaterThan(view) => view.0,
            Self::SGreaterThan(view) => view.0,
            Self::UGreaterThanEqual(view) => view.0,
            Self::SGreaterThanEqual(view) => view.0,
            Self::ULessThan(view) => view.0,
            Self::SLessThan(view) => view.0,
            Self::ULessThanEqual(view) => view.0,
            Self::SLessThanEqual(view) => view.0,
            Self::FOrdEqual(view) => view.0,
            Self::FUnordEqual(view) => view.0,
            Self::FOrdNotEqual(view) => view.0,
            Self::FUnordNotEqual(view) => view.0,
            Self::FOrdLessThan(view) => view.0,
            Self::FUnordLessThan(view) => view.0,
            Self::FOrdGreaterThan(view) => view.0,
            Self::FUnordGreaterThan(view) => view.0,
            Self::FOrdLessThanEqual(view) => view.0,
            Self::FUnordLessThanEqual(view) => view.0,
            Self::FOrdGreaterThanEqual(view) => view.0,
            Self::FUnordGreaterThanEqual(view) => view.0,
            Self::ShiftRightLogical(view) => view.0,
            Self::ShiftRightArithmetic(view) => view.0,
            Self::ShiftLeftLogical(view) => view.0,
            Self::BitwiseOr(view) => view.0,
            Self::BitwiseXor(view) => view.0,
            Self::BitwiseAnd(view) => view.0,
            Self::Not(view) => view.0,
            Self::BitFieldInsert(view) => view.0,
            Self::BitFieldSExtract(view) => view.0,
            Self::BitFieldUExtract(view) => view.0,
            Self::BitReverse(view) => view.0,
            Self::BitCount(view) => view.0,
            Self::DPdx(view) => view.0,
            Self::DPdy(view) => view.0,
            Self::Fwidth(view) => view.0,
            Self::DPdxFine(view) => view.0,
            Self::DPdyFine(view) => view.0,
            Self::FwidthFine(view) => view.0,
            Self::DPdxCoarse(view) => view.0,
            Self::DPdyCoarse(view) => view.0,
            Self::FwidthCoarse(view) => view.0,
            Self::EmitVertex(view) => view.0,
            Self::EndPrimitive(view) => view.0,
            Self::EmitStreamVertex(view) => view.0,
            Self::EndStreamPrimitive(view) => view.0,
            Self::ControlBarrier(view) => view.0,
            Self::MemoryBarrier(view) => view.0,
            Self::AtomicLoad(view) => view.0,
            Self::AtomicStore(view) => view.0,
            Self::AtomicExchange(view) => view.0,
            Self::AtomicCompareExchange(view) => view.0,
            Self::AtomicCompareExchangeWeak(view) => view.0,
            Self::AtomicIIncrement(view) => view.0,
            Self::AtomicIDecrement(view) => view.0,
            Self::AtomicIAdd(view) => view.0,
            Self::AtomicISub(view) => view.0,
            Self::AtomicSMin(view) => view.0,
            Self::AtomicUMin(view) => view.0,
            Self::AtomicSMax(view) => view.0,
            Self::AtomicUMax(view) => view.0,
            Self::AtomicAnd(view) => view.0,
            Self::AtomicOr(view) => view.0,
            Self::AtomicXor(view) => view.0,
            Self::Phi(view) => view.0,
            Self::LoopMerge(view) => view.0,
            Self::SelectionMerge(view) => view.0,
            Self::Label(view) => view.0,
            Self::Branch(view) => view.0,
            Self::BranchConditional(view) => view.0,
            Self::Switch(view) => view.0,
            Self::Kill(view) => view.0,
            Self::Return(view) => view.0,
            Self::ReturnValue(view) => view.0,
            Self::Unreachable(view) => view.0,
            Self::LifetimeStart(view) => view.0,
            Self::LifetimeStop(view) => view.0,
            Self::GroupAsyncCopy(view) => view.0,
            Self::GroupWaitEvents(view) => view.0,
            Self::GroupAll(view) => view.0,
            Self::GroupAny(view) => view.0,
            Self::GroupBroadcast(view) => view.0,
            Self::GroupIAdd(view) => view.0,
            Self::GroupFAdd(view) => view.0,
            Self::GroupFMin(view) => view.0,
            Self::GroupUMin(view) => view.0,
            Self::GroupSMin(view) => view.0,
            Self::GroupFMax(view) => view.0,
            Self::GroupUMax(view) => view.0,
            Self::GroupSMax(view) => view.0,
            Self::ReadPipe(view) => view.0,
            Self::WritePipe(view) => view.0,
            Self::ReservedReadPipe(view) => view.0,
            Self::ReservedWritePipe(view) => view.0,
            Self::ReserveReadPipePackets(view) => view.0,
            Self::ReserveWritePipePackets(view) => view.0,
            Self::CommitReadPipe(view) => view.0,
            Self::CommitWritePipe(view) => view.0,
            Self::IsValidReserveId(view) => view.0,
            Self::GetNumPipePackets(view) => view.0,
            Self::GetMaxPipePackets(view) => view.0,
            Self::GroupReserveReadPipePackets(view) => view.0,
            Self::GroupReserveWritePipePackets(view) => view.0,
            Self::GroupCommitReadPipe(view) => view.0,
            Self::GroupCommitWritePipe(view) => view.0,
            Self::EnqueueMarker(view) => view.0,
            Self::EnqueueKernel(view) => view.0,
            Self::GetKernelNDrangeSubGroupCount(view) => view.0,
            Self::GetKernelNDrangeMaxSubGroupSize(view) => view.0,
            Self::GetKernelWorkGroupSize(view) => view.0,
            Self::GetKernelPreferredWorkGroupSizeMultiple(view) => view.0,
            Self::RetainEvent(view) => view.0,
            Self::ReleaseEvent(view) => view.0,
            Self::CreateUserEvent(view) => view.0,
            Self::IsValidEvent(view) => view.0,
            Self::SetUserEventStatus(view) => view.0,
            Self::CaptureEventProfilingInfo(view) => view.0,
            Self::GetDefaultQueue(view) => view.0,
            Self::BuildNDRange(view) => view.0,
            Self::ImageSparseSampleImplicitLod(view) => view.0,
            Self::ImageSparseSampleExplicitLod(view) => view.0,
            Self::ImageSparseSampleDrefImplicitLod(view) => view.0,
            Self::ImageSparseSampleDrefExplicitLod(view) => view.0,
            Self::ImageSparseSampleProjImplicitLod(view) => view.0,
            Self::ImageSparseSampleProjExplicitLod(view) => view.0,
            Self::ImageSparseSampleProjDrefImplicitLod(view) => view.0,
            Self::ImageSparseSampleProjDrefExplicitLod(view) => view.0,
            Self::ImageSparseFetch(view) => view.0,
            Self::ImageSparseGather(view) => view.0,
            Self::ImageSparseDrefGather(view) => view.0,
            Self::ImageSparseTexelsResident(view) => view.0,
            Self::NoLine(view) => view.0,
            Self::AtomicFlagTestAndSet(view) => view.0,
            Self::AtomicFlagClear(view) => view.0,
            Self::ImageSparseRead(view) => view.0,
            Self::SizeOf(view) => view.0,
            Self::TypePipeStorage(view) => view.0,
            Self::ConstantPipeStorage(view) => view.0,
            Self::CreatePipeFromPipeStorage(view) => view.0,
            Self::GetKernelLocalSizeForSubgroupCount(view) => view.0,
            Self::GetKernelMaxNumSubgroups(view) => view.0,
            Self::TypeNamedBarrier(view) => view.0,
            Self::NamedBarrierInitialize(view) => view.0,
            Self::MemoryNamedBarrier(view) => view.0,
            Self::ModuleProcessed(view) => view.0,
            Self::ExecutionModeId(view) => view.0,
            Self::DecorateId(view) => view.0,
            Self::GroupNonUniformElect(view) => view.0,
            Self::GroupNonUniformAll(view) => view.0,
            Self::GroupNonUniformAny(view) => view.0,
            Self::GroupNonUniformAllEqual(view) => view.0,
            Self::GroupNonUniformBroadcast(view) => view.0,
            Self::GroupNonUniformBroadcastFirst(view) => view.0,
            Self::GroupNonUniformBallot(view) => view.0,
            Self::GroupNonUniformInverseBallot(view) => view.0,
            Self::GroupNonUniformBallotBitExtract(view) => view.0,
            Self::GroupNonUniformBallotBitCount(view) => view.0,
            Self::GroupNonUniformBallotFindLSB(view) => view.0,
            Self::GroupNonUniformBallotFindMSB(view) => view.0,
            Self::GroupNonUniformShuffle(view) => view.0,
            Self::GroupNonUniformShuffleXor(view) => view.0,
            Self::GroupNonUniformShuffleUp(view) => view.0,
            Self::GroupNonUniformShuffleDown(view) => view.0,
            Self::GroupNonUniformIAdd(view) => view.0,
            Self::GroupNonUniformFAdd(view) => view.0,
            Self::GroupNonUniformIMul(view) => view.0,
            Self::GroupNonUniformFMul(view) => view.0,
            Self::GroupNonUniformSMin(view) => view.0,
            Self::GroupNonUniformUMin(view) => view.0,
            Self::GroupNonUniformFMin(view) => view.0,
            Self::GroupNonUniformSMax(view) => view.0,
            Self::GroupNonUniformUMax(view) => view.0,
            Self::GroupNonUniformFMax(view) => view.0,
            Self::GroupNonUniformBitwiseAnd(view) => view.0,
            Self::GroupNonUniformBitwiseOr(view) => view.0,
            Self::GroupNonUniformBitwiseXor(view) => view.0,
            Self::GroupNonUniformLogicalAnd(view) => view.0,
            Self::GroupNonUniformLogicalOr(view) => view.0,
            Self::GroupNonUniformLogicalXor(view) => view.0,
            Self::GroupNonUniformQuadBroadcast(view) => view.0,
            Self::GroupNonUniformQuadSwap(view) => view.0,
            Self::CopyLogical(view) => view.0,
            Self::PtrEqual(view) => view.0,
            Self::PtrNotEqual(view) => view.0,
            Self::PtrDiff(view) => view.0,
            Self::ColorAttachmentReadEXT(view) => view.0,
            Self::DepthAttachmentReadEXT(view) => view.0,
            Self::StencilAttachmentReadEXT(view) => view.0,
            Self::TypeTensorARM(view) => view.0,
            Self::TensorReadARM(view) => view.0,
            Self::TensorWriteARM(view) => view.0,
            Self::TensorQuerySizeARM(view) => view.0,
            Self::GraphConstantARM(view) => view.0,
            Self::GraphEntryPointARM(view) => view.0,
            Self::GraphARM(view) => view.0,
            Self::GraphInputARM(view) => view.0,
            Self::GraphSetOutputARM(view) => view.0,
            Self::GraphEndARM(view) => view.0,
            Self::TypeGraphARM(view) => view.0,
            Self::BitcastExtractEXT(view) => view.0,
            Self::TerminateInvocation(view) => view.0,
            Self::TypeUntypedPointerKHR(view) => view.0,
            Self::UntypedVariableKHR(view) => view.0,
            Self::UntypedAccessChainKHR(view) => view.0,
            Self::UntypedInBoundsAccessChainKHR(view) => view.0,
            Self::SubgroupBallotKHR(view) => view.0,
            Self::SubgroupFirstInvocationKHR(view) => view.0,
            Self::UntypedPtrAccessChainKHR(view) => view.0,
            Self::UntypedInBoundsPtrAccessChainKHR(view) => view.0,
            Self::UntypedArrayLengthKHR(view) => view.0,
            Self::UntypedPrefetchKHR(view) => view.0,
            Self::FmaKHR(view) => view.0,
            Self::SubgroupAllKHR(view) => view.0,
            Self::SubgroupAnyKHR(view) => view.0,
            Self::SubgroupAllEqualKHR(view) => view.0,
            Self::GroupNonUniformRotateKHR(view) => view.0,
            Self::SubgroupReadInvocationKHR(view) => view.0,
            Self::ExtInstWithForwardRefsKHR(view) => view.0,
            Self::UntypedGroupAsyncCopyKHR(view) => view.0,
            Self::TraceRayKHR(view) => view.0,
            Self::ExecuteCallableKHR(view) => view.0,
            Self::ConvertUToAccelerationStructureKHR(view) => view.0,
            Self::IgnoreIntersectionKHR(view) => view.0,
            Self::TerminateRayKHR(view) => view.0,
            Self::SDot(view) => view.0,
            Self::UDot(view) => view.0,
            Self::SUDot(view) => view.0,
            Self::SDotAccSat(view) => view.0,
            Self::UDotAccSat(view) => view.0,
            Self::SUDotAccSat(view) => view.0,
            Self::TypeCooperativeMatrixKHR(view) => view.0,
            Self::CooperativeMatrixLoadKHR(view) => view.0,
            Self::CooperativeMatrixStoreKHR(view) => view.0,
            Self::CooperativeMatrixMulAddKHR(view) => view.0,
            Self::CooperativeMatrixLengthKHR(view) => view.0,
            Self::ConstantCompositeReplicateEXT(view) => view.0,
            Self::SpecConstantCompositeReplicateEXT(view) => view.0,
            Self::CompositeConstructReplicateEXT(view) => view.0,
            Self::TypeRayQueryKHR(view) => view.0,
            Self::RayQueryInitializeKHR(view) => view.0,
            Self::RayQueryTerminateKHR(view) => view.0,
            Self::RayQueryGenerateIntersectionKHR(view) => view.0,
            Self::RayQueryConfirmIntersectionKHR(view) => view.0,
            Self::RayQueryProceedKHR(view) => view.0,
            Self::RayQueryGetIntersectionTypeKHR(view) => view.0,
            Self::ImageSampleWeightedQCOM(view) => view.0,
            Self::ImageBoxFilterQCOM(view) => view.0,
            Self::ImageBlockMatchSSDQCOM(view) => view.0,
            Self::ImageBlockMatchSADQCOM(view) => view.0,
            Self::BitCastArrayQCOM(view) => view.0,
            Self::ImageBlockMatchWindowSSDQCOM(view) => view.0,
            Self::ImageBlockMatchWindowSADQCOM(view) => view.0,
            Self::ImageBlockMatchGatherSSDQCOM(view) => view.0,
            Self::ImageBlockMatchGatherSADQCOM(view) => view.0,
            Self::BFloat16MulAddQCOM(view) => view.0,
            Self::CompositeConstructCoopMatQCOM(view) => view.0,
            Self::CompositeExtractCoopMatQCOM(view) => view.0,
            Self::ExtractSubArrayQCOM(view) => view.0,
            Self::ImageGatherQCOM(view) => view.0,
            Self::GroupIAddNonUniformAMD(view) => view.0,
            Self::GroupFAddNonUniformAMD(view) => view.0,
            Self::GroupFMinNonUniformAMD(view) => view.0,
            Self::GroupUMinNonUniformAMD(view) => view.0,
            Self::GroupSMinNonUniformAMD(view) => view.0,
            Self::GroupFMaxNonUniformAMD(view) => view.0,
            Self::GroupUMaxNonUniformAMD(view) => view.0,
            Self::GroupSMaxNonUniformAMD(view) => view.0,
            Self::FragmentMaskFetchAMD(view) => view.0,
            Self::FragmentFetchAMD(view) => view.0,
            Self::ReadClockKHR(view) => view.0,
            Self::AllocateNodePayloadsAMDX(view) => view.0,
            Self::EnqueueNodePayloadsAMDX(view) => view.0,
            Self::TypeNodePayloadArrayAMDX(view) => view.0,
            Self::FinishWritingNodePayloadAMDX(view) => view.0,
            Self::NodePayloadArrayLengthAMDX(view) => view.0,
            Self::IsNodePayloadValidAMDX(view) => view.0,
            Self::ConstantStringAMDX(view) => view.0,
            Self::SpecConstantStringAMDX(view) => view.0,
            Self::GroupNonUniformQuadAllKHR(view) => view.0,
            Self::GroupNonUniformQuadAnyKHR(view) => view.0,
            Self::TypeBufferEXT(view) => view.0,
            Self::BufferPointerEXT(view) => view.0,
            Self::AbortKHR(view) => view.0,
            Self::UntypedImageTexelPointerEXT(view) => view.0,
            Self::MemberDecorateIdEXT(view) => view.0,
            Self::ConstantSizeOfEXT(view) => view.0,
            Self::ConstantDataKHR(view) => view.0,
            Self::SpecConstantDataKHR(view) => view.0,
            Self::PoisonKHR(view) => view.0,
            Self::FreezeKHR(view) => view.0,
            Self::HitObjectRecordHitMotionNV(view) => view.0,
            Self::HitObjectRecordHitWithIndexMotionNV(view) => view.0,
            Self::HitObjectRecordMissMotionNV(view) => view.0,
            Self::HitObjectGetWorldToObjectNV(view) => view.0,
            Self::HitObjectGetObjectToWorldNV(view) => view.0,
            Self::HitObjectGetObjectRayDirectionNV(view) => view.0,
            Self::HitObjectGetObjectRayOriginNV(view) => view.0,
            Self::HitObjectTraceRayMotionNV(view) => view.0,
            Self::HitObjectGetShaderRecordBufferHandleNV(view) => view.0,
            Self::HitObjectGetShaderBindingTableRecordIndexNV(view) => view.0,
            Self::HitObjectRecordEmptyNV(view) => view.0,
            Self::HitObjectTraceRayNV(view) => view.0,
            Self::HitObjectRecordHitNV(view) => view.0,
            Self::HitObjectRecordHitWithIndexNV(view) => view.0,
            Self::HitObjectRecordMissNV(view) => view.0,
            Self::HitObjectExecuteShaderNV(view) => view.0,
            Self::HitObjectGetCurrentTimeNV(view) => view.0,
            Self::HitObjectGetAttributesNV(view) => view.0,
            Self::HitObjectGetHitKindNV(view) => view.0,
            Self::HitObjectGetPrimitiveIndexNV(view) => view.0,
            Self::HitObjectGetGeometryIndexNV(view) => view.0,
            Self::HitObjectGetInstanceIdNV(view) => view.0,
            Self::HitObjectGetInstanceCustomIndexNV(view) => view.0,
            Self::HitObjectGetWorldRayDirectionNV(view) => view.0,
            Self::HitObjectGetWorldRayOriginNV(view) => view.0,
            Self::HitObjectGetRayTMaxNV(view) => view.0,
            Self::HitObjectGetRayTMinNV(view) => view.0,
            Self::HitObjectIsEmptyNV(view) => view.0,
            Self::HitObjectIsHitNV(view) => view.0,
            Self::HitObjectIsMissNV(view) => view.0,
            Self::ReorderThreadWithHitObjectNV(view) => view.0,
            Self::ReorderThreadWithHintNV(view) => view.0,
            Self::TypeHitObjectNV(view) => view.0,
            Self::ImageSampleFootprintNV(view) => view.0,
            Self::TypeVectorIdEXT(view) => view.0,
            Self::CooperativeVectorMatrixMulNV(view) => view.0,
            Self::CooperativeVectorOuterProductAccumulateNV(view) => view.0,
            Self::CooperativeVectorReduceSumAccumulateNV(view) => view.0,
            Self::CooperativeVectorMatrixMulAddNV(view) => view.0,
            Self::CooperativeMatrixConvertUseEXT(view) => view.0,
            Self::EmitMeshTasksEXT(view) => view.0,
            Self::SetMeshOutputsEXT(view) => view.0,
            Self::GroupNonUniformPartitionEXT(view) => view.0,
            Self::WritePackedPrimitiveIndices4x8NV(view) => view.0,
            Self::FetchMicroTriangleVertexPositionNV(view) => view.0,
            Self::FetchMicroTriangleVertexBarycentricNV(view) => view.0,
            Self::CooperativeVectorLoadNV(view) => view.0,
            Self::CooperativeVectorStoreNV(view) => view.0,
            Self::HitObjectRecordFromQueryEXT(view) => view.0,
            Self::HitObjectRecordMissEXT(view) => view.0,
            Self::HitObjectRecordMissMotionEXT(view) => view.0,
            Self::HitObjectGetIntersectionTriangleVertexPositionsEXT(view) => view.0,
            Self::HitObjectGetRayFlagsEXT(view) => view.0,
            Self::HitObjectSetShaderBindingTableRecordIndexEXT(view) => view.0,
            Self::HitObjectReorderExecuteShaderEXT(view) => view.0,
            Self::HitObjectTraceReorderExecuteEXT(view) => view.0,
            Self::HitObjectTraceMotionReorderExecuteEXT(view) => view.0,
            Self::TypeHitObjectEXT(view) => view.0,
            Self::ReorderThreadWithHintEXT(view) => view.0,
            Self::ReorderThreadWithHitObjectEXT(view) => view.0,
            Self::HitObjectTraceRayEXT(view) => view.0,
            Self::HitObjectTraceRayMotionEXT(view) => view.0,
            Self::HitObjectRecordEmptyEXT(view) => view.0,
            Self::HitObjectExecuteShaderEXT(view) => view.0,
            Self::HitObjectGetCurrentTimeEXT(view) => view.0,
            Self::HitObjectGetAttributesEXT(view) => view.0,
            Self::HitObjectGetHitKindEXT(view) => view.0,
            Self::HitObjectGetPrimitiveIndexEXT(view) => view.0,
            Self::HitObjectGetGeometryIndexEXT(view) => view.0,
            Self::HitObjectGetInstanceIdEXT(view) => view.0,
            Self::HitObjectGetInstanceCustomIndexEXT(view) => view.0,
            Self::HitObjectGetObjectRayOriginEXT(view) => view.0,
            Self::HitObjectGetObjectRayDirectionEXT(view) => view.0,
            Self::HitObjectGetWorldRayDirectionEXT(view) => view.0,
            Self::HitObjectGetWorldRayOriginEXT(view) => view.0,
            Self::HitObjectGetObjectToWorldEXT(view) => view.0,
            Self::HitObjectGetWorldToObjectEXT(view) => view.0,
            Self::HitObjectGetRayTMaxEXT(view) => view.0,
            Self::ReportIntersectionKHR(view) => view.0,
            Self::IgnoreIntersectionNV(view) => view.0,
            Self::TerminateRayNV(view) => view.0,
            Self::TraceNV(view) => view.0,
            Self::TraceMotionNV(view) => view.0,
            Self::TraceRayMotionNV(view) => view.0,
            Self::RayQueryGetIntersectionTriangleVertexPositionsKHR(view) => view.0,
            Self::TypeAccelerationStructureKHR(view) => view.0,
            Self::ExecuteCallableNV(view) => view.0,
            Self::RayQueryGetIntersectionClusterIdNV(view) => view.0,
            Self::HitObjectGetClusterIdNV(view) => view.0,
            Self::HitObjectGetRayTMinEXT(view) => view.0,
            Self::HitObjectGetShaderBindingTableRecordIndexEXT(view) => view.0,
            Self::HitObjectGetShaderRecordBufferHandleEXT(view) => view.0,
            Self::HitObjectIsEmptyEXT(view) => view.0,
            Self::HitObjectIsHitEXT(view) => view.0,
            Self::HitObjectIsMissEXT(view) => view.0,
            Self::TypeCooperativeMatrixNV(view) => view.0,
            Self::CooperativeMatrixLoadNV(view) => view.0,
            Self::CooperativeMatrixStoreNV(view) => view.0,
            Self::CooperativeMatrixMulAddNV(view) => view.0,
            Self::CooperativeMatrixLengthNV(view) => view.0,
            Self::CooperativeMatrixGetCoordinateEXT(view) => view.0,
            Self::BeginInvocationInterlockEXT(view) => view.0,
            Self::EndInvocationInterlockEXT(view) => view.0,
            Self::CooperativeMatrixReduceEXT(view) => view.0,
            Self::CooperativeMatrixLoadTensorNV(view) => view.0,
            Self::CooperativeMatrixStoreTensorNV(view) => view.0,
            Self::CooperativeMatrixPerElementOpEXT(view) => view.0,
            Self::TypeTensorLayoutNV(view) => view.0,
            Self::TypeTensorViewNV(view) => view.0,
            Self::CreateTensorLayoutNV(view) => view.0,
            Self::TensorLayoutSetDimensionNV(view) => view.0,
            Self::TensorLayoutSetStrideNV(view) => view.0,
            Self::TensorLayoutSliceNV(view) => view.0,
            Self::TensorLayoutSetClampValueNV(view) => view.0,
            Self::CreateTensorViewNV(view) => view.0,
            Self::TensorViewSetDimensionNV(view) => view.0,
            Self::TensorViewSetStrideNV(view) => view.0,
            Self::DemoteToHelperInvocation(view) => view.0,
            Self::IsHelperInvocationEXT(view) => view.0,
            Self::TensorViewSetClipNV(view) => view.0,
            Self::TensorLayoutSetBlockSizeNV(view) => view.0,
            Self::CooperativeMatrixTransposeNV(view) => view.0,
            Self::ConvertUToImageNV(view) => view.0,
            Self::ConvertUToSamplerNV(view) => view.0,
            Self::ConvertImageToUNV(view) => view.0,
            Self::ConvertSamplerToUNV(view) => view.0,
            Self::ConvertUToSampledImageNV(view) => view.0,
            Self::ConvertSampledImageToUNV(view) => view.0,
            Self::SamplerImageAddressingModeNV(view) => view.0,
            Self::RawAccessChainNV(view) => view.0,
            Self::RayQueryGetIntersectionSpherePositionNV(view) => view.0,
            Self::RayQueryGetIntersectionSphereRadiusNV(view) => view.0,
            Self::RayQueryGetIntersectionLSSPositionsNV(view) => view.0,
            Self::RayQueryGetIntersectionLSSRadiiNV(view) => view.0,
            Self::RayQueryGetIntersectionLSSHitValueNV(view) => view.0,
            Self::HitObjectGetSpherePositionNV(view) => view.0,
            Self::HitObjectGetSphereRadiusNV(view) => view.0,
            Self::HitObjectGetLSSPositionsNV(view) => view.0,
            Self::HitObjectGetLSSRadiiNV(view) => view.0,
            Self::HitObjectIsSphereHitNV(view) => view.0,
            Self::HitObjectIsLSSHitNV(view) => view.0,
            Self::RayQueryIsSphereHitNV(view) => view.0,
            Self::RayQueryIsLSSHitNV(view) => view.0,
            Self::SubgroupShuffleINTEL(view) => view.0,
            Self::SubgroupShuffleDownINTEL(view) => view.0,
            Self::SubgroupShuffleUpINTEL(view) => view.0,
            Self::SubgroupShuffleXorINTEL(view) => view.0,
            Self::SubgroupBlockReadINTEL(view) => view.0,
            Self::SubgroupBlockWriteINTEL(view) => view.0,
            Self::SubgroupImageBlockReadINTEL(view) => view.0,
            Self::SubgroupImageBlockWriteINTEL(view) => view.0,
            Self::SubgroupImageMediaBlockReadINTEL(view) => view.0,
            Self::SubgroupImageMediaBlockWriteINTEL(view) => view.0,
            Self::UCountLeadingZerosINTEL(view) => view.0,
            Self::UCountTrailingZerosINTEL(view) => view.0,
            Self::AbsISubINTEL(view) => view.0,
            Self::AbsUSubINTEL(view) => view.0,
            Self::IAddSatINTEL(view) => view.0,
            Self::UAddSatINTEL(view) => view.0,
            Self::IAverageINTEL(view) => view.0,
            Self::UAverageINTEL(view) => view.0,
            Self::IAverageRoundedINTEL(view) => view.0,
            Self::UAverageRoundedINTEL(view) => view.0,
            Self::ISubSatINTEL(view) => view.0,
            Self::USubSatINTEL(view) => view.0,
            Self::IMul32x16INTEL(view) => view.0,
            Self::UMul32x16INTEL(view) => view.0,
            Self::ConstantFunctionPointerINTEL(view) => view.0,
            Self::FunctionPointerCallINTEL(view) => view.0,
            Self::AsmTargetINTEL(view) => view.0,
            Self::AsmINTEL(view) => view.0,
            Self::AsmCallINTEL(view) => view.0,
            Self::AtomicFMinEXT(view) => view.0,
            Self::AtomicFMaxEXT(view) => view.0,
            Self::AssumeTrueKHR(view) => view.0,
            Self::ExpectKHR(view) => view.0,
            Self::DecorateString(view) => view.0,
            Self::MemberDecorateString(view) => view.0,
            Self::VmeImageINTEL(view) => view.0,
            Self::TypeVmeImageINTEL(view) => view.0,
            Self::TypeAvcImePayloadINTEL(view) => view.0,
            Self::TypeAvcRefPayloadINTEL(view) => view.0,
            Self::TypeAvcSicPayloadINTEL(view) => view.0,
            Self::TypeAvcMcePayloadINTEL(view) => view.0,
            Self::TypeAvcMceResultINTEL(view) => view.0,
            Self::TypeAvcImeResultINTEL(view) => view.0,
            Self::TypeAvcImeResultSingleReferenceStreamoutINTEL(view) => view.0,
            Self::TypeAvcImeResultDualReferenceStreamoutINTEL(view) => view.0,
            Self::TypeAvcImeSingleReferenceStreaminINTEL(view) => view.0,
            Self::TypeAvcImeDualReferenceStreaminINTEL(view) => view.0,
            Self::TypeAvcRefResultINTEL(view) => view.0,
            Self::TypeAvcSicResultINTEL(view) => view.0,
            Self::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL(view) => view.0,
            Self::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL(view) => view.0,
            Self::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL(view) => view.0,
            Self::SubgroupAvcMceSetInterShapePenaltyINTEL(view) => view.0,
            Self::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL(view) => view.0,
            Self::SubgroupAvcMceSetInterDirectionPenaltyINTEL(view) => view.0,
            Self::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL(view) => view.0,
            Self::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL(view) => view.0,
            Self::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL(view) => view.0,
            Self::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL(view) => view.0,
            Self::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL(view) => view.0,
            Self::SubgroupAvcMceSetMotionVectorCostFunctionINTEL(view) => view.0,
            Self::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL(view) => view.0,
            Self::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL(view) => view.0,
            Self::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL(view) => view.0,
            Self::SubgroupAvcMceSetAcOnlyHaarINTEL(view) => view.0,
            Self::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL(view) => view.0,
            Self::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL(view) => view.0,
            Self::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL(view) => view.0,
            Self::SubgroupAvcMceConvertToImePayloadINTEL(view) => view.0,
            Self::SubgroupAvcMceConvertToImeResultINTEL(view) => view.0,
            Self::SubgroupAvcMceConvertToRefPayloadINTEL(view) => view.0,
            Self::SubgroupAvcMceConvertToRefResultINTEL(view) => view.0,
            Self::SubgroupAvcMceConvertToSicPayloadINTEL(view) => view.0,
            Self::SubgroupAvcMceConvertToSicResultINTEL(view) => view.0,
            Self::SubgroupAvcMceGetMotionVectorsINTEL(view) => view.0,
            Self::SubgroupAvcMceGetInterDistortionsINTEL(view) => view.0,
            Self::SubgroupAvcMceGetBestInterDistortionsINTEL(view) => view.0,
            Self::SubgroupAvcMceGetInterMajorShapeINTEL(view) => view.0,
            Self::SubgroupAvcMceGetInterMinorShapeINTEL(view) => view.0,
            Self::SubgroupAvcMceGetInterDirectionsINTEL(view) => view.0,
            Self::SubgroupAvcMceGetInterMotionVectorCountINTEL(view) => view.0,
            Self::SubgroupAvcMceGetInterReferenceIdsINTEL(view) => view.0,
            Self::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(view) => view.0,
            Self::SubgroupAvcImeInitializeINTEL(view) => view.0,
            Self::SubgroupAvcImeSetSingleReferenceINTEL(view) => view.0,
            Self::SubgroupAvcImeSetDualReferenceINTEL(view) => view.0,
            Self::SubgroupAvcImeRefWindowSizeINTEL(view) => view.0,
            Self::SubgroupAvcImeAdjustRefOffsetINTEL(view) => view.0,
            Self::SubgroupAvcImeConvertToMcePayloadINTEL(view) => view.0,
            Self::SubgroupAvcImeSetMaxMotionVectorCountINTEL(view) => view.0,
            Self::SubgroupAvcImeSetUnidirectionalMixDisableINTEL(view) => view.0,
            Self::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL(view) => view.0,
            Self::SubgroupAvcImeSetWeightedSadINTEL(view) => view.0,
            Self::SubgroupAvcImeEvaluateWithSingleReferenceINTEL(view) => view.0,
            Self::SubgroupAvcImeEvaluateWithDualReferenceINTEL(view) => view.0,
            Self::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL(view) => view.0,
            Self::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL(view) => view.0,
            Self::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL(view) => view.0,
            Self::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL(view) => view.0,
            Self::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL(view) => view.0,
            Self::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL(view) => view.0,
            Self::SubgroupAvcImeConvertToMceResultINTEL(view) => view.0,
            Self::SubgroupAvcImeGetSingleReferenceStreaminINTEL(view) => view.0,
            Self::SubgroupAvcImeGetDualReferenceStreaminINTEL(view) => view.0,
            Self::SubgroupAvcImeStripSingleReferenceStreamoutINTEL(view) => view.0,
            Self::SubgroupAvcImeStripDualReferenceStreamoutINTEL(view) => view.0,
            Self::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL(view) => {
                view.0
            }
            Self::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL(view) => {
                view.0
            }
            Self::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL(view) => {
                view.0
            }
            Self::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL(view) => {
                view.0
            }
            Self::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL(view) => view.0,
            Self::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL(view) => {
                view.0
            }
            Self::SubgroupAvcImeGetBorderReachedINTEL(view) => view.0,
            Self::SubgroupAvcImeGetTruncatedSearchIndicationINTEL(view) => view.0,
            Self::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL(view) => view.0,
            Self::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL(view) => view.0,
            Self::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL(view) => view.0,
            Self::SubgroupAvcFmeInitializeINTEL(view) => view.0,
            Self::SubgroupAvcBmeInitializeINTEL(view) => view.0,
            Self::SubgroupAvcRefConvertToMcePayloadINTEL(view) => view.0,
            Self::SubgroupAvcRefSetBidirectionalMixDisableINTEL(view) => view.0,
            Self::SubgroupAvcRefSetBilinearFilterEnableINTEL(view) => view.0,
            Self::SubgroupAvcRefEvaluateWithSingleReferenceINTEL(view) => view.0,
            Self::SubgroupAvcRefEvaluateWithDualReferenceINTEL(view) => view.0,
            Self::SubgroupAvcRefEvaluateWithMultiReferenceINTEL(view) => view.0,
            Self::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL(view) => view.0,
            Self::SubgroupAvcRefConvertToMceResultINTEL(view) => view.0,
            Self::SubgroupAvcSicInitializeINTEL(view) => view.0,
            Self::SubgroupAvcSicConfigureSkcINTEL(view) => view.0,
            Self::SubgroupAvcSicConfigureIpeLumaINTEL(view) => view.0,
            Self::SubgroupAvcSicConfigureIpeLumaChromaINTEL(view) => view.0,
            Self::SubgroupAvcSicGetMotionVectorMaskINTEL(view) => view.0,
            Self::SubgroupAvcSicConvertToMcePayloadINTEL(view) => view.0,
            Self::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL(view) => view.0,
            Self::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL(view) => view.0,
            Self::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL(view) => view.0,
            Self::SubgroupAvcSicSetBilinearFilterEnableINTEL(view) => view.0,
            Self::SubgroupAvcSicSetSkcForwardTransformEnableINTEL(view) => view.0,
            Self::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL(view) => view.0,
            Self::SubgroupAvcSicEvaluateIpeINTEL(view) => view.0,
            Self::SubgroupAvcSicEvaluateWithSingleReferenceINTEL(view) => view.0,
            Self::SubgroupAvcSicEvaluateWithDualReferenceINTEL(view) => view.0,
            Self::SubgroupAvcSicEvaluateWithMultiReferenceINTEL(view) => view.0,
            Self::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL(view) => view.0,
            Self::SubgroupAvcSicConvertToMceResultINTEL(view) => view.0,
            Self::SubgroupAvcSicGetIpeLumaShapeINTEL(view) => view.0,
            Self::SubgroupAvcSicGetBestIpeLumaDistortionINTEL(view) => view.0,
            Self::SubgroupAvcSicGetBestIpeChromaDistortionINTEL(view) => view.0,
            Self::SubgroupAvcSicGetPackedIpeLumaModesINTEL(view) => view.0,
            Self::SubgroupAvcSicGetIpeChromaModeINTEL(view) => view.0,
            Self::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL(view) => view.0,
            Self::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL(view) => view.0,
            Self::SubgroupAvcSicGetInterRawSadsINTEL(view) => view.0,
            Self::VariableLengthArrayINTEL(view) => view.0,
            Self::SaveMemoryINTEL(view) => view.0,
            Self::RestoreMemoryINTEL(view) => view.0,
            Self::ArbitraryFloatSinCosPiALTERA(view) => view.0,
            Self::ArbitraryFloatCastALTERA(view) => view.0,
            Self::ArbitraryFloatCastFromIntALTERA(view) => view.0,
            Self::ArbitraryFloatCastToIntALTERA(view) => view.0,
            Self::ArbitraryFloatAddALTERA(view) => view.0,
            Self::ArbitraryFloatSubALTERA(view) => view.0,
            Self::ArbitraryFloatMulALTERA(view) => view.0,
            Self::ArbitraryFloatDivALTERA(view) => view.0,
            Self::ArbitraryFloatGTALTERA(view) => view.0,
            Self::ArbitraryFloatGEALTERA(view) => view.0,
            Self::ArbitraryFloatLTALTERA(view) => view.0,
            Self::ArbitraryFloatLEALTERA(view) => view.0,
            Self::ArbitraryFloatEQALTERA(view) => view.0,
            Self::ArbitraryFloatRecipALTERA(view) => view.0,
            Self::ArbitraryFloatRSqrtALTERA(view) => view.0,
            Self::ArbitraryFloatCbrtALTERA(view) => view.0,
            Self::ArbitraryFloatHypotALTERA(view) => view.0,
            Self::ArbitraryFloatSqrtALTERA(view) => view.0,
            Self::ArbitraryFloatLogINTEL(view) => view.0,
            Self::ArbitraryFloatLog2INTEL(view) => view.0,
            Self::ArbitraryFloatLog10INTEL(view) => view.0,
            Self::ArbitraryFloatLog1pINTEL(view) => view.0,
            Self::ArbitraryFloatExpINTEL(view) => view.0,
            Self::ArbitraryFloatExp2INTEL(view) => view.0,
            Self::ArbitraryFloatExp10INTEL(view) => view.0,
            Self::ArbitraryFloatExpm1INTEL(view) => view.0,
            Self::ArbitraryFloatSinINTEL(view) => view.0,
            Self::ArbitraryFloatCosINTEL(view) => view.0,
            Self::ArbitraryFloatSinCosINTEL(view) => view.0,
            Self::ArbitraryFloatSinPiINTEL(view) => view.0,
            Self::ArbitraryFloatCosPiINTEL(view) => view.0,
            Self::ArbitraryFloatASinINTEL(view) => view.0,
            Self::ArbitraryFloatASinPiINTEL(view) => view.0,
            Self::ArbitraryFloatACosINTEL(view) => view.0,
            Self::ArbitraryFloatACosPiINTEL(view) => view.0,
            Self::ArbitraryFloatATanINTEL(view) => view.0,
            Self::ArbitraryFloatATanPiINTEL(view) => view.0,
            Self::ArbitraryFloatATan2INTEL(view) => view.0,
            Self::ArbitraryFloatPowINTEL(view) => view.0,
            Self::ArbitraryFloatPowRINTEL(view) => view.0,
            Self::ArbitraryFloatPowNINTEL(view) => view.0,
            Self::LoopControlINTEL(view) => view.0,
            Self::AliasDomainDeclINTEL(view) => view.0,
            Self::AliasScopeDeclINTEL(view) => view.0,
            Self::AliasScopeListDeclINTEL(view) => view.0,
            Self::FixedSqrtALTERA(view) => view.0,
            Self::FixedRecipALTERA(view) => view.0,
            Self::FixedRsqrtALTERA(view) => view.0,
            Self::FixedSinALTERA(view) => view.0,
            Self::FixedCosALTERA(view) => view.0,
            Self::FixedSinCosALTERA(view) => view.0,
            Self::FixedSinPiALTERA(view) => view.0,
            Self::FixedCosPiALTERA(view) => view.0,
            Self::FixedSinCosPiALTERA(view) => view.0,
            Self::FixedLogALTERA(view) => view.0,
            Self::FixedExpALTERA(view) => view.0,
            Self::PtrCastToCrossWorkgroupALTERA(view) => view.0,
            Self::CrossWorkgroupCastToPtrALTERA(view) => view.0,
            Self::ReadPipeBlockingALTERA(view) => view.0,
            Self::WritePipeBlockingALTERA(view) => view.0,
            Self::FPGARegALTERA(view) => view.0,
            Self::RayQueryGetRayTMinKHR(view) => view.0,
            Self::RayQueryGetRayFlagsKHR(view) => view.0,
            Self::RayQueryGetIntersectionTKHR(view) => view.0,
            Self::RayQueryGetIntersectionInstanceCustomIndexKHR(view) => view.0,
            Self::RayQueryGetIntersectionInstanceIdKHR(view) => view.0,
            Self::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR(view) => view.0,
            Self::RayQueryGetIntersectionGeometryIndexKHR(view) => view.0,
            Self::RayQueryGetIntersectionPrimitiveIndexKHR(view) => view.0,
            Self::RayQueryGetIntersectionBarycentricsKHR(view) => view.0,
            Self::RayQueryGetIntersectionFrontFaceKHR(view) => view.0,
            Self::RayQueryGetIntersectionCandidateAABBOpaqueKHR(view) => view.0,
            Self::RayQueryGetIntersectionObjectRayDirectionKHR(view) => view.0,
            Self::RayQueryGetIntersectionObjectRayOriginKHR(view) => view.0,
            Self::RayQueryGetWorldRayDirectionKHR(view) => view.0,
            Self::RayQueryGetWorldRayOriginKHR(view) => view.0,
            Self::RayQueryGetIntersectionObjectToWorldKHR(view) => view.0,
            Self::RayQueryGetIntersectionWorldToObjectKHR(view) => view.0,
            Self::AtomicFAddEXT(view) => view.0,
            Self::TypeBufferSurfaceINTEL(view) => view.0,
            Self::TypeStructContinuedINTEL(view) => view.0,
            Self::ConstantCompositeContinuedINTEL(view) => view.0,
            Self::SpecConstantCompositeContinuedINTEL(view) => view.0,
            Self::CompositeConstructContinuedINTEL(view) => view.0,
            Self::ConvertFToBF16INTEL(view) => view.0,
            Self::ConvertBF16ToFINTEL(view) => view.0,
            Self::ControlBarrierArriveEXT(view) => view.0,
            Self::ControlBarrierWaitEXT(view) => view.0,
            Self::ArithmeticFenceEXT(view) => view.0,
            Self::TaskSequenceCreateALTERA(view) => view.0,
            Self::TaskSequenceAsyncALTERA(view) => view.0,
            Self::TaskSequenceGetALTERA(view) => view.0,
            Self::TaskSequenceReleaseALTERA(view) => view.0,
            Self::TypeTaskSequenceALTERA(view) => view.0,
            Self::SubgroupBlockPrefetchINTEL(view) => view.0,
            Self::Subgroup2DBlockLoadINTEL(view) => view.0,
            Self::Subgroup2DBlockLoadTransformINTEL(view) => view.0,
            Self::Subgroup2DBlockLoadTransposeINTEL(view) => view.0,
            Self::Subgroup2DBlockPrefetchINTEL(view) => view.0,
            Self::Subgroup2DBlockStoreINTEL(view) => view.0,
            Self::SubgroupMatrixMultiplyAccumulateINTEL(view) => view.0,
            Self::BitwiseFunctionINTEL(view) => view.0,
            Self::UntypedVariableLengthArrayINTEL(view) => view.0,
            Self::ConditionalExtensionINTEL(view) => view.0,
            Self::ConditionalEntryPointINTEL(view) => view.0,
            Self::ConditionalCapabilityINTEL(view) => view.0,
            Self::SpecConstantTargetINTEL(view) => view.0,
            Self::SpecConstantArchitectureINTEL(view) => view.0,
            Self::SpecConstantCapabilitiesINTEL(view) => view.0,
            Self::ConditionalCopyObjectINTEL(view) => view.0,
            Self::PredicatedLoadINTEL(view) => view.0,
            Self::PredicatedStoreINTEL(view) => view.0,
            Self::GroupIMulKHR(view) => view.0,
            Self::GroupFMulKHR(view) => view.0,
            Self::GroupBitwiseAndKHR(view) => view.0,
            Self::GroupBitwiseOrKHR(view) => view.0,
            Self::GroupBitwiseXorKHR(view) => view.0,
            Self::GroupLogicalAndKHR(view) => view.0,
            Self::GroupLogicalOrKHR(view) => view.0,
            Self::GroupLogicalXorKHR(view) => view.0,
            Self::RoundFToTF32INTEL(view) => view.0,
            Self::MaskedGatherINTEL(view) => view.0,
            Self::MaskedScatterINTEL(view) => view.0,
            Self::ConvertHandleToImageINTEL(view) => view.0,
            Self::ConvertHandleToSamplerINTEL(view) => view.0,
            Self::ConvertHandleToSampledImageINTEL(view) => view.0,
            Self::FDot2MixAcc32VALVE(view) => view.0,
            Self::FDot2MixAcc16VALVE(view) => view.0,
            Self::FDot4MixAcc32VALVE(view) => view.0,
            Self::Unknown(raw) | Self::Malformed(raw) => raw,
        }
    }
}

impl fmt::Debug for Op<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.raw(), f)
    }
}

impl<'a> Op<'a> {
    /// Wraps an instruction that is long enough for its opcode.
    // See `Instruction::view` for why it is inlined like this.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn wrap(raw: Instruction<'a>) -> Self {
        match raw.opcode().0 {
            0 => Self::Nop(views::Nop(raw)),
            1 => Self::Undef(views::Undef(raw)),
            2 => Self::SourceContinued(views::SourceContinued(raw)),
            3 => Self::Source(views::Source(raw)),
            4 => Self::SourceExtension(views::SourceExtension(raw)),
            5 => Self::Name(views::Name(raw)),
            6 => Self::MemberName(views::MemberName(raw)),
            7 => Self::String(views::String(raw)),
            8 => Self::Line(views::Line(raw)),
            10 => Self::Extension(views::Extension(raw)),
            11 => Self::ExtInstImport(views::ExtInstImport(raw)),
            12 => Self::ExtInst(views::ExtInst(raw)),
            14 => Self::MemoryModel(views::MemoryModel(raw)),
            15 => Self::EntryPoint(views::EntryPoint(raw)),
            16 => Self::ExecutionMode(views::ExecutionMode(raw)),
            17 => Self::Capability(views::Capability(raw)),
            19 => Self::TypeVoid(views::TypeVoid(raw)),
            20 => Self::TypeBool(views::TypeBool(raw)),
            21 => Self::TypeInt(views::TypeInt(raw)),
            22 => Self::TypeFloat(views::TypeFloat(raw)),
            23 => Self::TypeVector(views::TypeVector(raw)),
            24 => Self::TypeMatrix(views::TypeMatrix(raw)),
            25 => Self::TypeImage(views::TypeImage(raw)),
            26 => Self::TypeSampler(views::TypeSampler(raw)),
            27 => Self::TypeSampledImage(views::TypeSampledImage(raw)),
            28 => Self::TypeArray(views::TypeArray(raw)),
            29 => Self::TypeRuntimeArray(views::TypeRuntimeArray(raw)),
            30 => Self::TypeStruct(views::TypeStruct(raw)),
            31 => Self::TypeOpaque(views::TypeOpaque(raw)),
            32 => Self::TypePointer(views::TypePointer(raw)),
            33 => Self::TypeFunction(views::TypeFunction(raw)),
            34 => Self::TypeEvent(views::TypeEvent(raw)),
            35 => Self::TypeDeviceEvent(views::TypeDeviceEvent(raw)),
            36 => Self::TypeReserveId(views::TypeReserveId(raw)),
            37 => Self::TypeQueue(views::TypeQueue(raw)),
            38 => Self::TypePipe(views::TypePipe(raw)),
            39 => Self::TypeForwardPointer(views::TypeForwardPointer(raw)),
            41 => Self::ConstantTrue(views::ConstantTrue(raw)),
            42 => Self::ConstantFalse(views::ConstantFalse(raw)),
            43 => Self::Constant(views::Constant(raw)),
            44 => Self::ConstantComposite(views::ConstantComposite(raw)),
            45 => Self::ConstantSampler(views::ConstantSampler(raw)),
            46 => Self::ConstantNull(views::ConstantNull(raw)),
            48 => Self::SpecConstantTrue(views::SpecConstantTrue(raw)),
            49 => Self::SpecConstantFalse(views::SpecConstantFalse(raw)),
            50 => Self::SpecConstant(views::SpecConstant(raw)),
            51 => Self::SpecConstantComposite(views::SpecConstantComposite(raw)),
            52 => Self::SpecConstantOp(views::SpecConstantOp(raw)),
            54 => Self::Function(views::Function(raw)),
            55 => Self::FunctionParameter(views::FunctionParameter(raw)),
            56 => Self::FunctionEnd(views::FunctionEnd(raw)),
            57 => Self::FunctionCall(views::FunctionCall(raw)),
            59 => Self::Variable(views::Variable(raw)),
            60 => Self::ImageTexelPointer(views::ImageTexelPointer(raw)),
            61 => Self::Load(views::Load(raw)),
            62 => Self::Store(views::Store(raw)),
            63 => Self::CopyMemory(views::CopyMemory(raw)),
            64 => Self::CopyMemorySized(views::CopyMemorySized(raw)),
            65 => Self::AccessChain(views::AccessChain(raw)),
            66 => Self::InBoundsAccessChain(views::InBoundsAccessChain(raw)),
            67 => Self::PtrAccessChain(views::PtrAccessChain(raw)),
            68 => Self::ArrayLength(views::ArrayLength(raw)),
            69 => Self::GenericPtrMemSemantics(views::GenericPtrMemSemantics(raw)),
            70 => Self::InBoundsPtrAccessChain(views::InBoundsPtrAccessChain(raw)),
            71 => Self::Decorate(views::Decorate(raw)),
            72 => Self::MemberDecorate(views::MemberDecorate(raw)),
            73 => Self::DecorationGroup(views::DecorationGroup(raw)),
            74 => Self::GroupDecorate(views::GroupDecorate(raw)),
            75 => Self::GroupMemberDecorate(views::GroupMemberDecorate(raw)),
            77 => Self::VectorExtractDynamic(views::VectorExtractDynamic(raw)),
            78 => Self::VectorInsertDynamic(views::VectorInsertDynamic(raw)),
            79 => Self::VectorShuffle(views::VectorShuffle(raw)),
            80 => Self::CompositeConstruct(views::CompositeConstruct(raw)),
            81 => Self::CompositeExtract(views::CompositeExtract(raw)),
            82 => Self::CompositeInsert(views::CompositeInsert(raw)),
            83 => Self::CopyObject(views::CopyObject(raw)),
            84 => Self::Transpose(views::Transpose(raw)),
            86 => Self::SampledImage(views::SampledImage(raw)),
            87 => Self::ImageSampleImplicitLod(views::ImageSampleImplicitLod(raw)),
            88 => Self::ImageSampleExplicitLod(views::ImageSampleExplicitLod(raw)),
            89 => Self::ImageSampleDrefImplicitLod(views::ImageSampleDrefImplicitLod(raw)),
            90 => Self::ImageSampleDrefExplicitLod(views::ImageSampleDrefExplicitLod(raw)),
            91 => Self::ImageSampleProjImplicitLod(views::ImageSampleProjImplicitLod(raw)),
            92 => Self::ImageSampleProjExplicitLod(views::ImageSampleProjExplicitLod(raw)),
            93 => Self::ImageSampleProjDrefImplicitLod(views::ImageSampleProjDrefImplicitLod(raw)),
            94 => Self::ImageSampleProjDrefExplicitLod(views::ImageSampleProjDrefExplicitLod(raw)),
            95 => Self::ImageFetch(views::ImageFetch(raw)),
            96 => Self::ImageGather(views::ImageGather(raw)),
            97 => Self::ImageDrefGather(views::ImageDrefGather(raw)),
            98 => Self::ImageRead(views::ImageRead(raw)),
            99 => Self::ImageWrite(views::ImageWrite(raw)),
            100 => Self::Image(views::Image(raw)),
            101 => Self::ImageQueryFormat(views::ImageQueryFormat(raw)),
            102 => Self::ImageQueryOrder(views::ImageQueryOrder(raw)),
            103 => Self::ImageQuerySizeLod(views::ImageQuerySizeLod(raw)),
            104 => Self::ImageQuerySize(views::ImageQuerySize(raw)),
            105 => Self::ImageQueryLod(views::ImageQueryLod(raw)),
            106 => Self::ImageQueryLevels(views::ImageQueryLevels(raw)),
            107 => Self::ImageQuerySamples(views::ImageQuerySamples(raw)),
            109 => Self::ConvertFToU(views::ConvertFToU(raw)),
            110 => Self::ConvertFToS(views::ConvertFToS(raw)),
            111 => Self::ConvertSToF(views::ConvertSToF(raw)),
            112 => Self::ConvertUToF(views::ConvertUToF(raw)),
            113 => Self::UConvert(views::UConvert(raw)),
            114 => Self::SConvert(views::SConvert(raw)),
            115 => Self::FConvert(views::FConvert(raw)),
            116 => Self::QuantizeToF16(views::QuantizeToF16(raw)),
            117 => Self::ConvertPtrToU(views::ConvertPtrToU(raw)),
            118 => Self::SatConvertSToU(views::SatConvertSToU(raw)),
            119 => Self::SatConvertUToS(views::SatConvertUToS(raw)),
            120 => Self::ConvertUToPtr(views::ConvertUToPtr(raw)),
            121 => Self::PtrCastToGeneric(views::PtrCastToGeneric(raw)),
            122 => Self::GenericCastToPtr(views::GenericCastToPtr(raw)),
            123 => Self::GenericCastToPtrExplicit(views::GenericCastToPtrExplicit(raw)),
            124 => Self::Bitcast(views::Bitcast(raw)),
            126 => Self::SNegate(views::SNegate(raw)),
            127 => Self::FNegate(views::FNegate(raw)),
            128 => Self::IAdd(views::IAdd(raw)),
            129 => Self::FAdd(views::FAdd(raw)),
            130 => Self::ISub(views::ISub(raw)),
            131 => Self::FSub(views::FSub(raw)),
            132 => Self::IMul(views::IMul(raw)),
            133 => Self::FMul(views::FMul(raw)),
            134 => Self::UDiv(views::UDiv(raw)),
            135 => Self::SDiv(views::SDiv(raw)),
            136 => Self::FDiv(views::FDiv(raw)),
            137 => Self::UMod(views::UMod(raw)),
            138 => Self::SRem(views::SRem(raw)),
            139 => Self::SMod(views::SMod(raw)),
            140 => Self::FRem(views::FRem(raw)),
            141 => Self::FMod(views::FMod(raw)),
            142 => Self::VectorTimesScalar(views::VectorTimesScalar(raw)),
            143 => Self::MatrixTimesScalar(views::MatrixTimesScalar(raw)),
            144 => Self::VectorTimesMatrix(views::VectorTimesMatrix(raw)),
            145 => Self::MatrixTimesVector(views::MatrixTimesVector(raw)),
            146 => Self::MatrixTimesMatrix(views::MatrixTimesMatrix(raw)),
            147 => Self::OuterProduct(views::OuterProduct(raw)),
            148 => Self::Dot(views::Dot(raw)),
            149 => Self::IAddCarry(views::IAddCarry(raw)),
            150 => Self::ISubBorrow(views::ISubBorrow(raw)),
            151 => Self::UMulExtended(views::UMulExtended(raw)),
            152 => Self::SMulExtended(views::SMulExtended(raw)),
            154 => Self::Any(views::Any(raw)),
            155 => Self::All(views::All(raw)),
            156 => Self::IsNan(views::IsNan(raw)),
            157 => Self::IsInf(views::IsInf(raw)),
            158 => Self::IsFinite(views::IsFinite(raw)),
            159 => Self::IsNormal(views::IsNormal(raw)),
            160 => Self::SignBitSet(views::SignBitSet(raw)),
            161 => Self::LessOrGreater(views::LessOrGreater(raw)),
            162 => Self::Ordered(views::Ordered(raw)),
            163 => Self::Unordered(views::Unordered(raw)),
            164 => Self::LogicalEqual(views::LogicalEqual(raw)),
            165 => Self::LogicalNotEqual(views::LogicalNotEqual(raw)),
            166 => Self::LogicalOr(views::LogicalOr(raw)),
            167 => Self::LogicalAnd(views::LogicalAnd(raw)),
            168 => Self::LogicalNot(views::LogicalNot(raw)),
            169 => Self::Select(views::Select(raw)),
            170 => Self::IEqual(views::IEqual(raw)),
            171 => Self::INotEqual(views::INotEqual(raw)),
            172 => Self::UGreaterThan(views::UGreaterThan(raw)),
            173 => Self::SGreaterThan(views::SGreaterThan(raw)),
            174 => Self::UGreaterThanEqual(views::UGreaterThanEqual(raw)),
            175 => Self::SGreaterThanEqual(views::SGreaterThanEqual(raw)),
            176 => Self::ULessThan(views::ULessThan(raw)),
            177 => Self::SLessThan(views::SLessThan(raw)),
            178 => Self::ULessThanEqual(views::ULessThanEqual(raw)),
            179 => Self::SLessThanEqual(views::SLessThanEqual(raw)),
            180 => Self::FOrdEqual(views::FOrdEqual(raw)),
            181 => Self::FUnordEqual(views::FUnordEqual(raw)),
            182 => Self::FOrdNotEqual(views::FOrdNotEqual(raw)),
            183 => Self::FUnordNotEqual(views::FUnordNotEqual(raw)),
            184 => Self::FOrdLessThan(views::FOrdLessThan(raw)),
            185 => Self::FUnordLessThan(views::FUnordLessThan(raw)),
            186 => Self::FOrdGreaterThan(views::FOrdGreaterThan(raw)),
            187 => Self::FUnordGreaterThan(views::FUnordGreaterThan(raw)),
            188 => Self::FOrdLessThanEqual(views::FOrdLessThanEqual(raw)),
            189 => Self::FUnordLessThanEqual(views::FUnordLessThanEqual(raw)),
            190 => Self::FOrdGreaterThanEqual(views::FOrdGreaterThanEqual(raw)),
            191 => Self::FUnordGreaterThanEqual(views::FUnordGreaterThanEqual(raw)),
            194 => Self::ShiftRightLogical(views::ShiftRightLogical(raw)),
            195 => Self::ShiftRightArithmetic(views::ShiftRightArithmetic(raw)),
            196 => Self::ShiftLeftLogical(views::ShiftLeftLogical(raw)),
            197 => Self::BitwiseOr(views::BitwiseOr(raw)),
            198 => Self::BitwiseXor(views::BitwiseXor(raw)),
            199 => Self::BitwiseAnd(views::BitwiseAnd(raw)),
            200 => Self::Not(views::Not(raw)),
            201 => Self::BitFieldInsert(views::BitFieldInsert(raw)),
            202 => Self::BitFieldSExtract(views::BitFieldSExtract(raw)),
            203 => Self::BitFieldUExtract(views::BitFieldUExtract(raw)),
            204 => Self::BitReverse(views::BitReverse(raw)),
            205 => Self::BitCount(views::BitCount(raw)),
            207 => Self::DPdx(views::DPdx(raw)),
            208 => Self::DPdy(views::DPdy(raw)),
            209 => Self::Fwidth(views::Fwidth(raw)),
            210 => Self::DPdxFine(views::DPdxFine(raw)),
            211 => Self::DPdyFine(views::DPdyFine(raw)),
            212 => Self::FwidthFine(views::FwidthFine(raw)),
            213 => Self::DPdxCoarse(views::DPdxCoarse(raw)),
            214 => Self::DPdyCoarse(views::DPdyCoarse(raw)),
            215 => Self::FwidthCoarse(views::FwidthCoarse(raw)),
            218 => Self::EmitVertex(views::EmitVertex(raw)),
            219 => Self::EndPrimitive(views::EndPrimitive(raw)),
            220 => Self::EmitStreamVertex(views::EmitStreamVertex(raw)),
            221 => Self::EndStreamPrimitive(views::EndStreamPrimitive(raw)),
            224 => Self::ControlBarrier(views::ControlBarrier(raw)),
            225 => Self::MemoryBarrier(views::MemoryBarrier(raw)),
            227 => Self::AtomicLoad(views::AtomicLoad(raw)),
            228 => Self::AtomicStore(views::AtomicStore(raw)),
            229 => Self::AtomicExchange(views::AtomicExchange(raw)),
            230 => Self::AtomicCompareExchange(views::AtomicCompareExchange(raw)),
            231 => Self::AtomicCompareExchangeWeak(views::AtomicCompareExchangeWeak(raw)),
            232 => Self::AtomicIIncrement(views::AtomicIIncrement(raw)),
            233 => Self::AtomicIDecrement(views::AtomicIDecrement(raw)),
            234 => Self::AtomicIAdd(views::AtomicIAdd(raw)),
            235 => Self::AtomicISub(views::AtomicISub(raw)),
            236 => Self::AtomicSMin(views::AtomicSMin(raw)),
            237 => Self::AtomicUMin(views::AtomicUMin(raw)),
            238 => Self::AtomicSMax(views::AtomicSMax(raw)),
            239 => Self::AtomicUMax(views::AtomicUMax(raw)),
            240 => Self::AtomicAnd(views::AtomicAnd(raw)),
            241 => Self::AtomicOr(views::AtomicOr(raw)),
            242 => Self::AtomicXor(views::AtomicXor(raw)),
            245 => Self::Phi(views::Phi(raw)),
            246 => Self::LoopMerge(views::LoopMerge(raw)),
            247 => Self::SelectionMerge(views::SelectionMerge(raw)),
            248 => Self::Label(views::Label(raw)),
            249 => Self::Branch(views::Branch(raw)),
            250 => Self::BranchConditional(views::BranchConditional(raw)),
            251 => Self::Switch(views::Switch(raw)),
            252 => Self::Kill(views::Kill(raw)),
            253 => Self::Return(views::Return(raw)),
            254 => Self::ReturnValue(views::ReturnValue(raw)),
            255 => Self::Unreachable(views::Unreachable(raw)),
            256 => Self::LifetimeStart(views::LifetimeStart(raw)),
            257 => Self::LifetimeStop(views::LifetimeStop(raw)),
            259 => Self::GroupAsyncCopy(views::GroupAsyncCopy(raw)),
            260 => Self::GroupWaitEvents(views::GroupWaitEvents(raw)),
            261 => Self::GroupAll(views::GroupAll(raw)),
            262 => Self::GroupAny(views::GroupAny(raw)),
            263 => Self::GroupBroadcast(views::GroupBroadcast(raw)),
            264 => Self::GroupIAdd(views::GroupIAdd(raw)),
            265 => Self::GroupFAdd(views::GroupFAdd(raw)),
            266 => Self::GroupFMin(views::GroupFMin(raw)),
            267 => Self::GroupUMin(views::GroupUMin(raw)),
            268 => Self::GroupSMin(views::GroupSMin(raw)),
            269 => Self::GroupFMax(views::GroupFMax(raw)),
            270 => Self::GroupUMax(views::GroupUMax(raw)),
            271 => Self::GroupSMax(views::GroupSMax(raw)),
            274 => Self::ReadPipe(views::ReadPipe(raw)),
            275 => Self::WritePipe(views::WritePipe(raw)),
            276 => Self::ReservedReadPipe(views::ReservedReadPipe(raw)),
            277 => Self::ReservedWritePipe(views::ReservedWritePipe(raw)),
            278 => Self::ReserveReadPipePackets(views::ReserveReadPipePackets(raw)),
            279 => Self::ReserveWritePipePackets(views::ReserveWritePipePackets(raw)),
            280 => Self::CommitReadPipe(views::CommitReadPipe(raw)),
            281 => Self::CommitWritePipe(views::CommitWritePipe(raw)),
            282 => Self::IsValidReserveId(views::IsValidReserveId(raw)),
            283 => Self::GetNumPipePackets(views::GetNumPipePackets(raw)),
            284 => Self::GetMaxPipePackets(views::GetMaxPipePackets(raw)),
            285 => Self::GroupReserveReadPipePackets(views::GroupReserveReadPipePackets(raw)),
            286 => Self::GroupReserveWritePipePackets(views::GroupReserveWritePipePackets(raw)),
            287 => Self::GroupCommitReadPipe(views::GroupCommitReadPipe(raw)),
            288 => Self::GroupCommitWritePipe(views::GroupCommitWritePipe(raw)),
            291 => Self::EnqueueMarker(views::EnqueueMarker(raw)),
            292 => Self::EnqueueKernel(views::EnqueueKernel(raw)),
            293 => Self::GetKernelNDrangeSubGroupCount(views::GetKernelNDrangeSubGroupCount(raw)),
            294 => {
                Self::GetKernelNDrangeMaxSubGroupSize(views::GetKernelNDrangeMaxSubGroupSize(raw))
            }
            295 => Self::GetKernelWorkGroupSize(views::GetKernelWorkGroupSize(raw)),
            296 => Self::GetKernelPreferredWorkGroupSizeMultiple(
                views::GetKernelPreferredWorkGroupSizeMultiple(raw),
            ),
            297 => Self::RetainEvent(views::RetainEvent(raw)),
            298 => Self::ReleaseEvent(views::ReleaseEvent(raw)),
            299 => Self::CreateUserEvent(views::CreateUserEvent(raw)),
            300 => Self::IsValidEvent(views::IsValidEvent(raw)),
            301 => Self::SetUserEventStatus(views::SetUserEventStatus(raw)),
            302 => Self::CaptureEventProfilingInfo(views::CaptureEventProfilingInfo(raw)),
            303 => Self::GetDefaultQueue(views::GetDefaultQueue(raw)),
            304 => Self::BuildNDRange(views::BuildNDRange(raw)),
            305 => Self::ImageSparseSampleImplicitLod(views::ImageSparseSampleImplicitLod(raw)),
            306 => Self::ImageSparseSampleExplicitLod(views::ImageSparseSampleExplicitLod(raw)),
            307 => {
                Self::ImageSparseSampleDrefImplicitLod(views::ImageSparseSampleDrefImplicitLod(raw))
            }
            308 => {
                Self::ImageSparseSampleDrefExplicitLod(views::ImageSparseSampleDrefExplicitLod(raw))
            }
            309 => {
                Self::ImageSparseSampleProjImplicitLod(views::ImageSparseSampleProjImplicitLod(raw))
            }
            310 => {
                Self::ImageSparseSampleProjExplicitLod(views::ImageSparseSampleProjExplicitLod(raw))
            }
            311 => Self::ImageSparseSampleProjDrefImplicitLod(
                views::ImageSparseSampleProjDrefImplicitLod(raw),
            ),
            312 => Self::ImageSparseSampleProjDrefExplicitLod(
                views::ImageSparseSampleProjDrefExplicitLod(raw),
            ),
            313 => Self::ImageSparseFetch(views::ImageSparseFetch(raw)),
            314 => Self::ImageSparseGather(views::ImageSparseGather(raw)),
            315 => Self::ImageSparseDrefGather(views::ImageSparseDrefGather(raw)),
            316 => Self::ImageSparseTexelsResident(views::ImageSparseTexelsResident(raw)),
            317 => Self::NoLine(views::NoLine(raw)),
            318 => Self::AtomicFlagTestAndSet(views::AtomicFlagTestAndSet(raw)),
            319 => Self::AtomicFlagClear(views::AtomicFlagClear(raw)),
            320 => Self::ImageSparseRead(views::ImageSparseRead(raw)),
            321 => Self::SizeOf(views::SizeOf(raw)),
            322 => Self::TypePipeStorage(views::TypePipeStorage(raw)),
            323 => Self::ConstantPipeStorage(views::ConstantPipeStorage(raw)),
            324 => Self::CreatePipeFromPipeStorage(views::CreatePipeFromPipeStorage(raw)),
            325 => Self::GetKernelLocalSizeForSubgroupCount(
                views::GetKernelLocalSizeForSubgroupCount(raw),
            ),
            326 => Self::GetKernelMaxNumSubgroups(views::GetKernelMaxNumSubgroups(raw)),
            327 => Self::TypeNamedBarrier(views::TypeNamedBarrier(raw)),
            328 => Self::NamedBarrierInitialize(views::NamedBarrierInitialize(raw)),
            329 => Self::MemoryNamedBarrier(views::MemoryNamedBarrier(raw)),
            330 => Self::ModuleProcessed(views::ModuleProcessed(raw)),
            331 => Self::ExecutionModeId(views::ExecutionModeId(raw)),
            332 => Self::DecorateId(views::DecorateId(raw)),
            333 => Self::GroupNonUniformElect(views::GroupNonUniformElect(raw)),
            334 => Self::GroupNonUniformAll(views::GroupNonUniformAll(raw)),
            335 => Self::GroupNonUniformAny(views::GroupNonUniformAny(raw)),
            336 => Self::GroupNonUniformAllEqual(views::GroupNonUniformAllEqual(raw)),
            337 => Self::GroupNonUniformBroadcast(views::GroupNonUniformBroadcast(raw)),
            338 => Self::GroupNonUniformBroadcastFirst(views::GroupNonUniformBroadcastFirst(raw)),
            339 => Self::GroupNonUniformBallot(views::GroupNonUniformBallot(raw)),
            340 => Self::GroupNonUniformInverseBallot(views::GroupNonUniformInverseBallot(raw)),
            341 => {
                Self::GroupNonUniformBallotBitExtract(views::GroupNonUniformBallotBitExtract(raw))
            }
            342 => Self::GroupNonUniformBallotBitCount(views::GroupNonUniformBallotBitCount(raw)),
            343 => Self::GroupNonUniformBallotFindLSB(views::GroupNonUniformBallotFindLSB(raw)),
            344 => Self::GroupNonUniformBallotFindMSB(views::GroupNonUniformBallotFindMSB(raw)),
            345 => Self::GroupNonUniformShuffle(views::GroupNonUniformShuffle(raw)),
            346 => Self::GroupNonUniformShuffleXor(views::GroupNonUniformShuffleXor(raw)),
            347 => Self::GroupNonUniformShuffleUp(views::GroupNonUniformShuffleUp(raw)),
            348 => Self::GroupNonUniformShuffleDown(views::GroupNonUniformShuffleDown(raw)),
            349 => Self::GroupNonUniformIAdd(views::GroupNonUniformIAdd(raw)),
            350 => Self::GroupNonUniformFAdd(views::GroupNonUniformFAdd(raw)),
            351 => Self::GroupNonUniformIMul(views::GroupNonUniformIMul(raw)),
            352 => Self::GroupNonUniformFMul(views::GroupNonUniformFMul(raw)),
            353 => Self::GroupNonUniformSMin(views::GroupNonUniformSMin(raw)),
            354 => Self::GroupNonUniformUMin(views::GroupNonUniformUMin(raw)),
            355 => Self::GroupNonUniformFMin(views::GroupNonUniformFMin(raw)),
            356 => Self::GroupNonUniformSMax(views::GroupNonUniformSMax(raw)),
            357 => Self::GroupNonUniformUMax(views::GroupNonUniformUMax(raw)),
            358 => Self::GroupNonUniformFMax(views::GroupNonUniformFMax(raw)),
            359 => Self::GroupNonUniformBitwiseAnd(views::GroupNonUniformBitwiseAnd(raw)),
            360 => Self::GroupNonUniformBitwiseOr(views::GroupNonUniformBitwiseOr(raw)),
            361 => Self::GroupNonUniformBitwiseXor(views::GroupNonUniformBitwiseXor(raw)),
            362 => Self::GroupNonUniformLogicalAnd(views::GroupNonUniformLogicalAnd(raw)),
            363 => Self::GroupNonUniformLogicalOr(views::GroupNonUniformLogicalOr(raw)),
            364 => Self::GroupNonUniformLogicalXor(views::GroupNonUniformLogicalXor(raw)),
            365 => Self::GroupNonUniformQuadBroadcast(views::GroupNonUniformQuadBroadcast(raw)),
            366 => Self::GroupNonUniformQuadSwap(views::GroupNonUniformQuadSwap(raw)),
            400 => Self::CopyLogical(views::CopyLogical(raw)),
            401 => Self::PtrEqual(views::PtrEqual(raw)),
            402 => Self::PtrNotEqual(views::PtrNotEqual(raw)),
            403 => Self::PtrDiff(views::PtrDiff(raw)),
            4160 => Self::ColorAttachmentReadEXT(views::ColorAttachmentReadEXT(raw)),
            4161 => Self::DepthAttachmentReadEXT(views::DepthAttachmentReadEXT(raw)),
            4162 => Self::StencilAttachmentReadEXT(views::StencilAttachmentReadEXT(raw)),
            4163 => Self::TypeTensorARM(views::TypeTensorARM(raw)),
            4164 => Self::TensorReadARM(views::TensorReadARM(raw)),
            4165 => Self::TensorWriteARM(views::TensorWriteARM(raw)),
            4166 => Self::TensorQuerySizeARM(views::TensorQuerySizeARM(raw)),
            4181 => Self::GraphConstantARM(views::GraphConstantARM(raw)),
            4182 => Self::GraphEntryPointARM(views::GraphEntryPointARM(raw)),
            4183 => Self::GraphARM(views::GraphARM(raw)),
            4184 => Self::GraphInputARM(views::GraphInputARM(raw)),
            4185 => Self::GraphSetOutputARM(views::GraphSetOutputARM(raw)),
            4186 => Self::GraphEndARM(views::GraphEndARM(raw)),
            4190 => Self::TypeGraphARM(views::TypeGraphARM(raw)),
            4195 => Self::BitcastExtractEXT(views::BitcastExtractEXT(raw)),
            4416 => Self::TerminateInvocation(views::TerminateInvocation(raw)),
            4417 => Self::TypeUntypedPointerKHR(views::TypeUntypedPointerKHR(raw)),
            4418 => Self::UntypedVariableKHR(views::UntypedVariableKHR(raw)),
            4419 => Self::UntypedAccessChainKHR(views::UntypedAccessChainKHR(raw)),
            4420 => Self::UntypedInBoundsAccessChainKHR(views::UntypedInBoundsAccessChainKHR(raw)),
            4421 => Self::SubgroupBallotKHR(views::SubgroupBallotKHR(raw)),
            4422 => Self::SubgroupFirstInvocationKHR(views::SubgroupFirstInvocationKHR(raw)),
            4423 => Self::UntypedPtrAccessChainKHR(views::UntypedPtrAccessChainKHR(raw)),
            4424 => {
                Self::UntypedInBoundsPtrAccessChainKHR(views::UntypedInBoundsPtrAccessChainKHR(raw))
            }
            4425 => Self::UntypedArrayLengthKHR(views::UntypedArrayLengthKHR(raw)),
            4426 => Self::UntypedPrefetchKHR(views::UntypedPrefetchKHR(raw)),
            4427 => Self::FmaKHR(views::FmaKHR(raw)),
            4428 => Self::SubgroupAllKHR(views::SubgroupAllKHR(raw)),
            4429 => Self::SubgroupAnyKHR(views::SubgroupAnyKHR(raw)),
            4430 => Self::SubgroupAllEqualKHR(views::SubgroupAllEqualKHR(raw)),
            4431 => Self::GroupNonUniformRotateKHR(views::GroupNonUniformRotateKHR(raw)),
            4432 => Self::SubgroupReadInvocationKHR(views::SubgroupReadInvocationKHR(raw)),
            4433 => Self::ExtInstWithForwardRefsKHR(views::ExtInstWithForwardRefsKHR(raw)),
            4434 => Self::UntypedGroupAsyncCopyKHR(views::UntypedGroupAsyncCopyKHR(raw)),
            4445 => Self::TraceRayKHR(views::TraceRayKHR(raw)),
            4446 => Self::ExecuteCallableKHR(views::ExecuteCallableKHR(raw)),
            4447 => Self::ConvertUToAccelerationStructureKHR(
                views::ConvertUToAccelerationStructureKHR(raw),
            ),
            4448 => Self::IgnoreIntersectionKHR(views::IgnoreIntersectionKHR(raw)),
            4449 => Self::TerminateRayKHR(views::TerminateRayKHR(raw)),
            4450 => Self::SDot(views::SDot(raw)),
            4451 => Self::UDot(views::UDot(raw)),
            4452 => Self::SUDot(views::SUDot(raw)),
            4453 => Self::SDotAccSat(views::SDotAccSat(raw)),
            4454 => Self::UDotAccSat(views::UDotAccSat(raw)),
            4455 => Self::SUDotAccSat(views::SUDotAccSat(raw)),
            4456 => Self::TypeCooperativeMatrixKHR(views::TypeCooperativeMatrixKHR(raw)),
            4457 => Self::CooperativeMatrixLoadKHR(views::CooperativeMatrixLoadKHR(raw)),
            4458 => Self::CooperativeMatrixStoreKHR(views::CooperativeMatrixStoreKHR(raw)),
            4459 => Self::CooperativeMatrixMulAddKHR(views::CooperativeMatrixMulAddKHR(raw)),
            4460 => Self::CooperativeMatrixLengthKHR(views::CooperativeMatrixLengthKHR(raw)),
            4461 => Self::ConstantCompositeReplicateEXT(views::ConstantCompositeReplicateEXT(raw)),
            4462 => Self::SpecConstantCompositeReplicateEXT(
                views::SpecConstantCompositeReplicateEXT(raw),
            ),
            4463 => {
                Self::CompositeConstructReplicateEXT(views::CompositeConstructReplicateEXT(raw))
            }
            4472 => Self::TypeRayQueryKHR(views::TypeRayQueryKHR(raw)),
            4473 => Self::RayQueryInitializeKHR(views::RayQueryInitializeKHR(raw)),
            4474 => Self::RayQueryTerminateKHR(views::RayQueryTerminateKHR(raw)),
            4475 => {
                Self::RayQueryGenerateIntersectionKHR(views::RayQueryGenerateIntersectionKHR(raw))
            }
            4476 => {
                Self::RayQueryConfirmIntersectionKHR(views::RayQueryConfirmIntersectionKHR(raw))
            }
            4477 => Self::RayQueryProceedKHR(views::RayQueryProceedKHR(raw)),
            4479 => {
                Self::RayQueryGetIntersectionTypeKHR(views::RayQueryGetIntersectionTypeKHR(raw))
            }
            4480 => Self::ImageSampleWeightedQCOM(views::ImageSampleWeightedQCOM(raw)),
            4481 => Self::ImageBoxFilterQCOM(views::ImageBoxFilterQCOM(raw)),
            4482 => Self::ImageBlockMatchSSDQCOM(views::ImageBlockMatchSSDQCOM(raw)),
            4483 => Self::ImageBlockMatchSADQCOM(views::ImageBlockMatchSADQCOM(raw)),
            4497 => Self::BitCastArrayQCOM(views::BitCastArrayQCOM(raw)),
            4500 => Self::ImageBlockMatchWindowSSDQCOM(views::ImageBlockMatchWindowSSDQCOM(raw)),
            4501 => Self::ImageBlockMatchWindowSADQCOM(views::ImageBlockMatchWindowSADQCOM(raw)),
            4502 => Self::ImageBlockMatchGatherSSDQCOM(views::ImageBlockMatchGatherSSDQCOM(raw)),
            4503 => Self::ImageBlockMatchGatherSADQCOM(views::ImageBlockMatchGatherSADQCOM(raw)),
            4505 => Self::BFloat16MulAddQCOM(views::BFloat16MulAddQCOM(raw)),
            4540 => Self::CompositeConstructCoopMatQCOM(views::CompositeConstructCoopMatQCOM(raw)),
            4541 => Self::CompositeExtractCoopMatQCOM(views::CompositeExtractCoopMatQCOM(raw)),
            4542 => Self::ExtractSubArrayQCOM(views::ExtractSubArrayQCOM(raw)),
            4545 => Self::ImageGatherQCOM(views::ImageGatherQCOM(raw)),
            5000 => Self::GroupIAddNonUniformAMD(views::GroupIAddNonUniformAMD(raw)),
            5001 => Self::GroupFAddNonUniformAMD(views::GroupFAddNonUniformAMD(raw)),
            5002 => Self::GroupFMinNonUniformAMD(views::GroupFMinNonUniformAMD(raw)),
            5003 => Self::GroupUMinNonUniformAMD(views::GroupUMinNonUniformAMD(raw)),
            5004 => Self::GroupSMinNonUniformAMD(views::GroupSMinNonUniformAMD(raw)),
            5005 => Self::GroupFMaxNonUniformAMD(views::GroupFMaxNonUniformAMD(raw)),
            5006 => Self::GroupUMaxNonUniformAMD(views::GroupUMaxNonUniformAMD(raw)),
            5007 => Self::GroupSMaxNonUniformAMD(views::GroupSMaxNonUniformAMD(raw)),
            5011 => Self::FragmentMaskFetchAMD(views::FragmentMaskFetchAMD(raw)),
            5012 => Self::FragmentFetchAMD(views::FragmentFetchAMD(raw)),
            5056 => Self::ReadClockKHR(views::ReadClockKHR(raw)),
            5074 => Self::AllocateNodePayloadsAMDX(views::AllocateNodePayloadsAMDX(raw)),
            5075 => Self::EnqueueNodePayloadsAMDX(views::EnqueueNodePayloadsAMDX(raw)),
            5076 => Self::TypeNodePayloadArrayAMDX(views::TypeNodePayloadArrayAMDX(raw)),
            5078 => Self::FinishWritingNodePayloadAMDX(views::FinishWritingNodePayloadAMDX(raw)),
            5090 => Self::NodePayloadArrayLengthAMDX(views::NodePayloadArrayLengthAMDX(raw)),
            5101 => Self::IsNodePayloadValidAMDX(views::IsNodePayloadValidAMDX(raw)),
            5103 => Self::ConstantStringAMDX(views::ConstantStringAMDX(raw)),
            5104 => Self::SpecConstantStringAMDX(views::SpecConstantStringAMDX(raw)),
            5110 => Self::GroupNonUniformQuadAllKHR(views::GroupNonUniformQuadAllKHR(raw)),
            5111 => Self::GroupNonUniformQuadAnyKHR(views::GroupNonUniformQuadAnyKHR(raw)),
            5115 => Self::TypeBufferEXT(views::TypeBufferEXT(raw)),
            5119 => Self::BufferPointerEXT(views::BufferPointerEXT(raw)),
            5121 => Self::AbortKHR(views::AbortKHR(raw)),
            5126 => Self::UntypedImageTexelPointerEXT(views::UntypedImageTexelPointerEXT(raw)),
            5127 => Self::MemberDecorateIdEXT(views::MemberDecorateIdEXT(raw)),
            5129 => Self::ConstantSizeOfEXT(views::ConstantSizeOfEXT(raw)),
            5147 => Self::ConstantDataKHR(views::ConstantDataKHR(raw)),
            5148 => Self::SpecConstantDataKHR(views::SpecConstantDataKHR(raw)),
            5158 => Self::PoisonKHR(views::PoisonKHR(raw)),
            5159 => Self::FreezeKHR(views::FreezeKHR(raw)),
            5249 => Self::HitObjectRecordHitMotionNV(views::HitObjectRecordHitMotionNV(raw)),
            5250 => Self::HitObjectRecordHitWithIndexMotionNV(
                views::HitObjectRecordHitWithIndexMotionNV(raw),
            ),
            5251 => Self::HitObjectRecordMissMotionNV(views::HitObjectRecordMissMotionNV(raw)),
            5252 => Self::HitObjectGetWorldToObjectNV(views::HitObjectGetWorldToObjectNV(raw)),
            5253 => Self::HitObjectGetObjectToWorldNV(views::HitObjectGetObjectToWorldNV(raw)),
            5254 => {
                Self::HitObjectGetObjectRayDirectionNV(views::HitObjectGetObjectRayDirectionNV(raw))
            }
            5255 => Self::HitObjectGetObjectRayOriginNV(views::HitObjectGetObjectRayOriginNV(raw)),
            5256 => Self::HitObjectTraceRayMotionNV(views::HitObjectTraceRayMotionNV(raw)),
            5257 => Self::HitObjectGetShaderRecordBufferHandleNV(
                views::HitObjectGetShaderRecordBufferHandleNV(raw),
            ),
            5258 => Self::HitObjectGetShaderBindingTableRecordIndexNV(
                views::HitObjectGetShaderBindingTableRecordIndexNV(raw),
            ),
            5259 => Self::HitObjectRecordEmptyNV(views::HitObjectRecordEmptyNV(raw)),
            5260 => Self::HitObjectTraceRayNV(views::HitObjectTraceRayNV(raw)),
            5261 => Self::HitObjectRecordHitNV(views::HitObjectRecordHitNV(raw)),
            5262 => Self::HitObjectRecordHitWithIndexNV(views::HitObjectRecordHitWithIndexNV(raw)),
            5263 => Self::HitObjectRecordMissNV(views::HitObjectRecordMissNV(raw)),
            5264 => Self::HitObjectExecuteShaderNV(views::HitObjectExecuteShaderNV(raw)),
            5265 => Self::HitObjectGetCurrentTimeNV(views::HitObjectGetCurrentTimeNV(raw)),
            5266 => Self::HitObjectGetAttributesNV(views::HitObjectGetAttributesNV(raw)),
            5267 => Self::HitObjectGetHitKindNV(views::HitObjectGetHitKindNV(raw)),
            5268 => Self::HitObjectGetPrimitiveIndexNV(views::HitObjectGetPrimitiveIndexNV(raw)),
            5269 => Self::HitObjectGetGeometryIndexNV(views::HitObjectGetGeometryIndexNV(raw)),
            5270 => Self::HitObjectGetInstanceIdNV(views::HitObjectGetInstanceIdNV(raw)),
            5271 => Self::HitObjectGetInstanceCustomIndexNV(
                views::HitObjectGetInstanceCustomIndexNV(raw),
            ),
            5272 => {
                Self::HitObjectGetWorldRayDirectionNV(views::HitObjectGetWorldRayDirectionNV(raw))
            }
            5273 => Self::HitObjectGetWorldRayOriginNV(views::HitObjectGetWorldRayOriginNV(raw)),
            5274 => Self::HitObjectGetRayTMaxNV(views::HitObjectGetRayTMaxNV(raw)),
            5275 => Self::HitObjectGetRayTMinNV(views::HitObjectGetRayTMinNV(raw)),
            5276 => Self::HitObjectIsEmptyNV(views::HitObjectIsEmptyNV(raw)),
            5277 => Self::HitObjectIsHitNV(views::HitObjectIsHitNV(raw)),
            5278 => Self::HitObjectIsMissNV(views::HitObjectIsMissNV(raw)),
            5279 => Self::ReorderThreadWithHitObjectNV(views::ReorderThreadWithHitObjectNV(raw)),
            5280 => Self::ReorderThreadWithHintNV(views::ReorderThreadWithHintNV(raw)),
            5281 => Self::TypeHitObjectNV(views::TypeHitObjectNV(raw)),
            5283 => Self::ImageSampleFootprintNV(views::ImageSampleFootprintNV(raw)),
            5288 => Self::TypeVectorIdEXT(views::TypeVectorIdEXT(raw)),
            5289 => Self::CooperativeVectorMatrixMulNV(views::CooperativeVectorMatrixMulNV(raw)),
            5290 => Self::CooperativeVectorOuterProductAccumulateNV(
                views::CooperativeVectorOuterProductAccumulateNV(raw),
            ),
            5291 => Self::CooperativeVectorReduceSumAccumulateNV(
                views::CooperativeVectorReduceSumAccumulateNV(raw),
            ),
            5292 => {
                Self::CooperativeVectorMatrixMulAddNV(views::CooperativeVectorMatrixMulAddNV(raw))
            }
            5293 => {
                Self::CooperativeMatrixConvertUseEXT(views::CooperativeMatrixConvertUseEXT(raw))
            }
            5294 => Self::EmitMeshTasksEXT(views::EmitMeshTasksEXT(raw)),
            5295 => Self::SetMeshOutputsEXT(views::SetMeshOutputsEXT(raw)),
            5296 => Self::GroupNonUniformPartitionEXT(views::GroupNonUniformPartitionEXT(raw)),
            5299 => {
                Self::WritePackedPrimitiveIndices4x8NV(views::WritePackedPrimitiveIndices4x8NV(raw))
            }
            5300 => Self::FetchMicroTriangleVertexPositionNV(
                views::FetchMicroTriangleVertexPositionNV(raw),
            ),
            5301 => Self::FetchMicroTriangleVertexBarycentricNV(
                views::FetchMicroTriangleVertexBarycentricNV(raw),
            ),
            5302 => Self::CooperativeVectorLoadNV(views::CooperativeVectorLoadNV(raw)),
            5303 => Self::CooperativeVectorStoreNV(views::CooperativeVectorStoreNV(raw)),
            5304 => Self::HitObjectRecordFromQueryEXT(views::HitObjectRecordFromQueryEXT(raw)),
            5305 => Self::HitObjectRecordMissEXT(views::HitObjectRecordMissEXT(raw)),
            5306 => Self::HitObjectRecordMissMotionEXT(views::HitObjectRecordMissMotionEXT(raw)),
            5307 => Self::HitObjectGetIntersectionTriangleVertexPositionsEXT(
                views::HitObjectGetIntersectionTriangleVertexPositionsEXT(raw),
            ),
            5308 => Self::HitObjectGetRayFlagsEXT(views::HitObjectGetRayFlagsEXT(raw)),
            5309 => Self::HitObjectSetShaderBindingTableRecordIndexEXT(
                views::HitObjectSetShaderBindingTableRecordIndexEXT(raw),
            ),
            5310 => {
                Self::HitObjectReorderExecuteShaderEXT(views::HitObjectReorderExecuteShaderEXT(raw))
            }
            5311 => {
                Self::HitObjectTraceReorderExecuteEXT(views::HitObjectTraceReorderExecuteEXT(raw))
            }
            5312 => Self::HitObjectTraceMotionReorderExecuteEXT(
                views::HitObjectTraceMotionReorderExecuteEXT(raw),
            ),
            5313 => Self::TypeHitObjectEXT(views::TypeHitObjectEXT(raw)),
            5314 => Self::ReorderThreadWithHintEXT(views::ReorderThreadWithHintEXT(raw)),
            5315 => Self::ReorderThreadWithHitObjectEXT(views::ReorderThreadWithHitObjectEXT(raw)),
            5316 => Self::HitObjectTraceRayEXT(views::HitObjectTraceRayEXT(raw)),
            5317 => Self::HitObjectTraceRayMotionEXT(views::HitObjectTraceRayMotionEXT(raw)),
            5318 => Self::HitObjectRecordEmptyEXT(views::HitObjectRecordEmptyEXT(raw)),
            5319 => Self::HitObjectExecuteShaderEXT(views::HitObjectExecuteShaderEXT(raw)),
            5320 => Self::HitObjectGetCurrentTimeEXT(views::HitObjectGetCurrentTimeEXT(raw)),
            5321 => Self::HitObjectGetAttributesEXT(views::HitObjectGetAttributesEXT(raw)),
            5322 => Self::HitObjectGetHitKindEXT(views::HitObjectGetHitKindEXT(raw)),
            5323 => Self::HitObjectGetPrimitiveIndexEXT(views::HitObjectGetPrimitiveIndexEXT(raw)),
            5324 => Self::HitObjectGetGeometryIndexEXT(views::HitObjectGetGeometryIndexEXT(raw)),
            5325 => Self::HitObjectGetInstanceIdEXT(views::HitObjectGetInstanceIdEXT(raw)),
            5326 => Self::HitObjectGetInstanceCustomIndexEXT(
                views::HitObjectGetInstanceCustomIndexEXT(raw),
            ),
            5327 => {
                Self::HitObjectGetObjectRayOriginEXT(views::HitObjectGetObjectRayOriginEXT(raw))
            }
            5328 => Self::HitObjectGetObjectRayDirectionEXT(
                views::HitObjectGetObjectRayDirectionEXT(raw),
            ),
            5329 => {
                Self::HitObjectGetWorldRayDirectionEXT(views::HitObjectGetWorldRayDirectionEXT(raw))
            }
            5330 => Self::HitObjectGetWorldRayOriginEXT(views::HitObjectGetWorldRayOriginEXT(raw)),
            5331 => Self::HitObjectGetObjectToWorldEXT(views::HitObjectGetObjectToWorldEXT(raw)),
            5332 => Self::HitObjectGetWorldToObjectEXT(views::HitObjectGetWorldToObjectEXT(raw)),
            5333 => Self::HitObjectGetRayTMaxEXT(views::HitObjectGetRayTMaxEXT(raw)),
            5334 => Self::ReportIntersectionKHR(views::ReportIntersectionKHR(raw)),
            5335 => Self::IgnoreIntersectionNV(views::IgnoreIntersectionNV(raw)),
            5336 => Self::TerminateRayNV(views::TerminateRayNV(raw)),
            5337 => Self::TraceNV(views::TraceNV(raw)),
            5338 => Self::TraceMotionNV(views::TraceMotionNV(raw)),
            5339 => Self::TraceRayMotionNV(views::TraceRayMotionNV(raw)),
            5340 => Self::RayQueryGetIntersectionTriangleVertexPositionsKHR(
                views::RayQueryGetIntersectionTriangleVertexPositionsKHR(raw),
            ),
            5341 => Self::TypeAccelerationStructureKHR(views::TypeAccelerationStructureKHR(raw)),
            5344 => Self::ExecuteCallableNV(views::ExecuteCallableNV(raw)),
            5345 => Self::RayQueryGetIntersectionClusterIdNV(
                views::RayQueryGetIntersectionClusterIdNV(raw),
            ),
            5346 => Self::HitObjectGetClusterIdNV(views::HitObjectGetClusterIdNV(raw)),
            5347 => Self::HitObjectGetRayTMinEXT(views::HitObjectGetRayTMinEXT(raw)),
            5348 => Self::HitObjectGetShaderBindingTableRecordIndexEXT(
                views::HitObjectGetShaderBindingTableRecordIndexEXT(raw),
            ),
            5349 => Self::HitObjectGetShaderRecordBufferHandleEXT(
                views::HitObjectGetShaderRecordBufferHandleEXT(raw),
            ),
            5350 => Self::HitObjectIsEmptyEXT(views::HitObjectIsEmptyEXT(raw)),
            5351 => Self::HitObjectIsHitEXT(views::HitObjectIsHitEXT(raw)),
            5352 => Self::HitObjectIsMissEXT(views::HitObjectIsMissEXT(raw)),
            5358 => Self::TypeCooperativeMatrixNV(views::TypeCooperativeMatrixNV(raw)),
            5359 => Self::CooperativeMatrixLoadNV(views::CooperativeMatrixLoadNV(raw)),
            5360 => Self::CooperativeMatrixStoreNV(views::CooperativeMatrixStoreNV(raw)),
            5361 => Self::CooperativeMatrixMulAddNV(views::CooperativeMatrixMulAddNV(raw)),
            5362 => Self::CooperativeMatrixLengthNV(views::CooperativeMatrixLengthNV(raw)),
            5363 => Self::CooperativeMatrixGetCoordinateEXT(
                views::CooperativeMatrixGetCoordinateEXT(raw),
            ),
            5364 => Self::BeginInvocationInterlockEXT(views::BeginInvocationInterlockEXT(raw)),
            5365 => Self::EndInvocationInterlockEXT(views::EndInvocationInterlockEXT(raw)),
            5366 => Self::CooperativeMatrixReduceEXT(views::CooperativeMatrixReduceEXT(raw)),
            5367 => Self::CooperativeMatrixLoadTensorNV(views::CooperativeMatrixLoadTensorNV(raw)),
            5368 => {
                Self::CooperativeMatrixStoreTensorNV(views::CooperativeMatrixStoreTensorNV(raw))
            }
            5369 => {
                Self::CooperativeMatrixPerElementOpEXT(views::CooperativeMatrixPerElementOpEXT(raw))
            }
            5370 => Self::TypeTensorLayoutNV(views::TypeTensorLayoutNV(raw)),
            5371 => Self::TypeTensorViewNV(views::TypeTensorViewNV(raw)),
            5372 => Self::CreateTensorLayoutNV(views::CreateTensorLayoutNV(raw)),
            5373 => Self::TensorLayoutSetDimensionNV(views::TensorLayoutSetDimensionNV(raw)),
            5374 => Self::TensorLayoutSetStrideNV(views::TensorLayoutSetStrideNV(raw)),
            5375 => Self::TensorLayoutSliceNV(views::TensorLayoutSliceNV(raw)),
            5376 => Self::TensorLayoutSetClampValueNV(views::TensorLayoutSetClampValueNV(raw)),
            5377 => Self::CreateTensorViewNV(views::CreateTensorViewNV(raw)),
            5378 => Self::TensorViewSetDimensionNV(views::TensorViewSetDimensionNV(raw)),
            5379 => Self::TensorViewSetStrideNV(views::TensorViewSetStrideNV(raw)),
            5380 => Self::DemoteToHelperInvocation(views::DemoteToHelperInvocation(raw)),
            5381 => Self::IsHelperInvocationEXT(views::IsHelperInvocationEXT(raw)),
            5382 => Self::TensorViewSetClipNV(views::TensorViewSetClipNV(raw)),
            5384 => Self::TensorLayoutSetBlockSizeNV(views::TensorLayoutSetBlockSizeNV(raw)),
            5390 => Self::CooperativeMatrixTransposeNV(views::CooperativeMatrixTransposeNV(raw)),
            5391 => Self::ConvertUToImageNV(views::ConvertUToImageNV(raw)),
            5392 => Self::ConvertUToSamplerNV(views::ConvertUToSamplerNV(raw)),
            5393 => Self::ConvertImageToUNV(views::ConvertImageToUNV(raw)),
            5394 => Self::ConvertSamplerToUNV(views::ConvertSamplerToUNV(raw)),
            5395 => Self::ConvertUToSampledImageNV(views::ConvertUToSampledImageNV(raw)),
            5396 => Self::ConvertSampledImageToUNV(views::ConvertSampledImageToUNV(raw)),
            5397 => Self::SamplerImageAddressingModeNV(views::SamplerImageAddressingModeNV(raw)),
            5398 => Self::RawAccessChainNV(views::RawAccessChainNV(raw)),
            5427 => Self::RayQueryGetIntersectionSpherePositionNV(
                views::RayQueryGetIntersectionSpherePositionNV(raw),
            ),
            5428 => Self::RayQueryGetIntersectionSphereRadiusNV(
                views::RayQueryGetIntersectionSphereRadiusNV(raw),
            ),
            5429 => Self::RayQueryGetIntersectionLSSPositionsNV(
                views::RayQueryGetIntersectionLSSPositionsNV(raw),
            ),
            5430 => Self::RayQueryGetIntersectionLSSRadiiNV(
                views::RayQueryGetIntersectionLSSRadiiNV(raw),
            ),
            5431 => Self::RayQueryGetIntersectionLSSHitValueNV(
                views::RayQueryGetIntersectionLSSHitValueNV(raw),
            ),
            5432 => Self::HitObjectGetSpherePositionNV(views::HitObjectGetSpherePositionNV(raw)),
            5433 => Self::HitObjectGetSphereRadiusNV(views::HitObjectGetSphereRadiusNV(raw)),
            5434 => Self::HitObjectGetLSSPositionsNV(views::HitObjectGetLSSPositionsNV(raw)),
            5435 => Self::HitObjectGetLSSRadiiNV(views::HitObjectGetLSSRadiiNV(raw)),
            5436 => Self::HitObjectIsSphereHitNV(views::HitObjectIsSphereHitNV(raw)),
            5437 => Self::HitObjectIsLSSHitNV(views::HitObjectIsLSSHitNV(raw)),
            5438 => Self::RayQueryIsSphereHitNV(views::RayQueryIsSphereHitNV(raw)),
            5439 => Self::RayQueryIsLSSHitNV(views::RayQueryIsLSSHitNV(raw)),
            5571 => Self::SubgroupShuffleINTEL(views::SubgroupShuffleINTEL(raw)),
            5572 => Self::SubgroupShuffleDownINTEL(views::SubgroupShuffleDownINTEL(raw)),
            5573 => Self::SubgroupShuffleUpINTEL(views::SubgroupShuffleUpINTEL(raw)),
            5574 => Self::SubgroupShuffleXorINTEL(views::SubgroupShuffleXorINTEL(raw)),
            5575 => Self::SubgroupBlockReadINTEL(views::SubgroupBlockReadINTEL(raw)),
            5576 => Self::SubgroupBlockWriteINTEL(views::SubgroupBlockWriteINTEL(raw)),
            5577 => Self::SubgroupImageBlockReadINTEL(views::SubgroupImageBlockReadINTEL(raw)),
            5578 => Self::SubgroupImageBlockWriteINTEL(views::SubgroupImageBlockWriteINTEL(raw)),
            5580 => {
                Self::SubgroupImageMediaBlockReadINTEL(views::SubgroupImageMediaBlockReadINTEL(raw))
            }
            5581 => Self::SubgroupImageMediaBlockWriteINTEL(
                views::SubgroupImageMediaBlockWriteINTEL(raw),
            ),
            5585 => Self::UCountLeadingZerosINTEL(views::UCountLeadingZerosINTEL(raw)),
            5586 => Self::UCountTrailingZerosINTEL(views::UCountTrailingZerosINTEL(raw)),
            5587 => Self::AbsISubINTEL(views::AbsISubINTEL(raw)),
            5588 => Self::AbsUSubINTEL(views::AbsUSubINTEL(raw)),
            5589 => Self::IAddSatINTEL(views::IAddSatINTEL(raw)),
            5590 => Self::UAddSatINTEL(views::UAddSatINTEL(raw)),
            5591 => Self::IAverageINTEL(views::IAverageINTEL(raw)),
            5592 => Self::UAverageINTEL(views::UAverageINTEL(raw)),
            5593 => Self::IAverageRoundedINTEL(views::IAverageRoundedINTEL(raw)),
            5594 => Self::UAverageRoundedINTEL(views::UAverageRoundedINTEL(raw)),
            5595 => Self::ISubSatINTEL(views::ISubSatINTEL(raw)),
            5596 => Self::USubSatINTEL(views::USubSatINTEL(raw)),
            5597 => Self::IMul32x16INTEL(views::IMul32x16INTEL(raw)),
            5598 => Self::UMul32x16INTEL(views::UMul32x16INTEL(raw)),
            5600 => Self::ConstantFunctionPointerINTEL(views::ConstantFunctionPointerINTEL(raw)),
            5601 => Self::FunctionPointerCallINTEL(views::FunctionPointerCallINTEL(raw)),
            5609 => Self::AsmTargetINTEL(views::AsmTargetINTEL(raw)),
            5610 => Self::AsmINTEL(views::AsmINTEL(raw)),
            5611 => Self::AsmCallINTEL(views::AsmCallINTEL(raw)),
            5614 => Self::AtomicFMinEXT(views::AtomicFMinEXT(raw)),
            5615 => Self::AtomicFMaxEXT(views::AtomicFMaxEXT(raw)),
            5630 => Self::AssumeTrueKHR(views::AssumeTrueKHR(raw)),
            5631 => Self::ExpectKHR(views::ExpectKHR(raw)),
            5632 => Self::DecorateString(views::DecorateString(raw)),
            5633 => Self::MemberDecorateString(views::MemberDecorateString(raw)),
            5699 => Self::VmeImageINTEL(views::VmeImageINTEL(raw)),
            5700 => Self::TypeVmeImageINTEL(views::TypeVmeImageINTEL(raw)),
            5701 => Self::TypeAvcImePayloadINTEL(views::TypeAvcImePayloadINTEL(raw)),
            5702 => Self::TypeAvcRefPayloadINTEL(views::TypeAvcRefPayloadINTEL(raw)),
            5703 => Self::TypeAvcSicPayloadINTEL(views::TypeAvcSicPayloadINTEL(raw)),
            5704 => Self::TypeAvcMcePayloadINTEL(views::TypeAvcMcePayloadINTEL(raw)),
            5705 => Self::TypeAvcMceResultINTEL(views::TypeAvcMceResultINTEL(raw)),
            5706 => Self::TypeAvcImeResultINTEL(views::TypeAvcImeResultINTEL(raw)),
            5707 => Self::TypeAvcImeResultSingleReferenceStreamoutINTEL(
                views::TypeAvcImeResultSingleReferenceStreamoutINTEL(raw),
            ),
            5708 => Self::TypeAvcImeResultDualReferenceStreamoutINTEL(
                views::TypeAvcImeResultDualReferenceStreamoutINTEL(raw),
            ),
            5709 => Self::TypeAvcImeSingleReferenceStreaminINTEL(
                views::TypeAvcImeSingleReferenceStreaminINTEL(raw),
            ),
            5710 => Self::TypeAvcImeDualReferenceStreaminINTEL(
                views::TypeAvcImeDualReferenceStreaminINTEL(raw),
            ),
            5711 => Self::TypeAvcRefResultINTEL(views::TypeAvcRefResultINTEL(raw)),
            5712 => Self::TypeAvcSicResultINTEL(views::TypeAvcSicResultINTEL(raw)),
            5713 => Self::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL(
                views::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL(raw),
            ),
            5714 => Self::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL(
                views::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL(raw),
            ),
            5715 => Self::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL(
                views::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL(raw),
            ),
            5716 => Self::SubgroupAvcMceSetInterShapePenaltyINTEL(
                views::SubgroupAvcMceSetInterShapePenaltyINTEL(raw),
            ),
            5717 => Self::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL(
                views::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL(raw),
            ),
            5718 => Self::SubgroupAvcMceSetInterDirectionPenaltyINTEL(
                views::SubgroupAvcMceSetInterDirectionPenaltyINTEL(raw),
            ),
            5719 => Self::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL(
                views::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL(raw),
            ),
            5720 => Self::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL(
                views::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL(raw),
            ),
            5721 => Self::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL(
                views::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL(raw),
            ),
            5722 => Self::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL(
                views::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL(raw),
            ),
            5723 => Self::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL(
                views::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL(raw),
            ),
            5724 => Self::SubgroupAvcMceSetMotionVectorCostFunctionINTEL(
                views::SubgroupAvcMceSetMotionVectorCostFunctionINTEL(raw),
            ),
            5725 => Self::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL(
                views::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL(raw),
            ),
            5726 => Self::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL(
                views::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL(raw),
            ),
            5727 => Self::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL(
                views::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL(raw),
            ),
            5728 => {
                Self::SubgroupAvcMceSetAcOnlyHaarINTEL(views::SubgroupAvcMceSetAcOnlyHaarINTEL(raw))
            }
            5729 => Self::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL(
                views::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL(raw),
            ),
            5730 => Self::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL(
                views::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL(raw),
            ),
            5731 => Self::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL(
                views::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL(raw),
            ),
            5732 => Self::SubgroupAvcMceConvertToImePayloadINTEL(
                views::SubgroupAvcMceConvertToImePayloadINTEL(raw),
            ),
            5733 => Self::SubgroupAvcMceConvertToImeResultINTEL(
                views::SubgroupAvcMceConvertToImeResultINTEL(raw),
            ),
            5734 => Self::SubgroupAvcMceConvertToRefPayloadINTEL(
                views::SubgroupAvcMceConvertToRefPayloadINTEL(raw),
            ),
            5735 => Self::SubgroupAvcMceConvertToRefResultINTEL(
                views::SubgroupAvcMceConvertToRefResultINTEL(raw),
            ),
            5736 => Self::SubgroupAvcMceConvertToSicPayloadINTEL(
                views::SubgroupAvcMceConvertToSicPayloadINTEL(raw),
            ),
            5737 => Self::SubgroupAvcMceConvertToSicResultINTEL(
                views::SubgroupAvcMceConvertToSicResultINTEL(raw),
            ),
            5738 => Self::SubgroupAvcMceGetMotionVectorsINTEL(
                views::SubgroupAvcMceGetMotionVectorsINTEL(raw),
            ),
            5739 => Self::SubgroupAvcMceGetInterDistortionsINTEL(
                views::SubgroupAvcMceGetInterDistortionsINTEL(raw),
            ),
            5740 => Self::SubgroupAvcMceGetBestInterDistortionsINTEL(
                views::SubgroupAvcMceGetBestInterDistortionsINTEL(raw),
            ),
            5741 => Self::SubgroupAvcMceGetInterMajorShapeINTEL(
                views::SubgroupAvcMceGetInterMajorShapeINTEL(raw),
            ),
            5742 => Self::SubgroupAvcMceGetInterMinorShapeINTEL(
                views::SubgroupAvcMceGetInterMinorShapeINTEL(raw),
            ),
            5743 => Self::SubgroupAvcMceGetInterDirectionsINTEL(
                views::SubgroupAvcMceGetInterDirectionsINTEL(raw),
            ),
            5744 => Self::SubgroupAvcMceGetInterMotionVectorCountINTEL(
                views::SubgroupAvcMceGetInterMotionVectorCountINTEL(raw),
            ),
            5745 => Self::SubgroupAvcMceGetInterReferenceIdsINTEL(
                views::SubgroupAvcMceGetInterReferenceIdsINTEL(raw),
            ),
            5746 => Self::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(
                views::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(raw),
            ),
            5747 => Self::SubgroupAvcImeInitializeINTEL(views::SubgroupAvcImeInitializeINTEL(raw)),
            5748 => Self::SubgroupAvcImeSetSingleReferenceINTEL(
                views::SubgroupAvcImeSetSingleReferenceINTEL(raw),
            ),
            5749 => Self::SubgroupAvcImeSetDualReferenceINTEL(
                views::SubgroupAvcImeSetDualReferenceINTEL(raw),
            ),
            5750 => {
                Self::SubgroupAvcImeRefWindowSizeINTEL(views::SubgroupAvcImeRefWindowSizeINTEL(raw))
            }
            5751 => Self::SubgroupAvcImeAdjustRefOffsetINTEL(
                views::SubgroupAvcImeAdjustRefOffsetINTEL(raw),
            ),
            5752 => Self::SubgroupAvcImeConvertToMcePayloadINTEL(
                views::SubgroupAvcImeConvertToMcePayloadINTEL(raw),
            ),
            5753 => Self::SubgroupAvcImeSetMaxMotionVectorCountINTEL(
                views::SubgroupAvcImeSetMaxMotionVectorCountINTEL(raw),
            ),
            5754 => Self::SubgroupAvcImeSetUnidirectionalMixDisableINTEL(
                views::SubgroupAvcImeSetUnidirectionalMixDisableINTEL(raw),
            ),
            5755 => Self::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL(
                views::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL(raw),
            ),
            5756 => Self::SubgroupAvcImeSetWeightedSadINTEL(
                views::SubgroupAvcImeSetWeightedSadINTEL(raw),
            ),
            5757 => Self::SubgroupAvcImeEvaluateWithSingleReferenceINTEL(
                views::SubgroupAvcImeEvaluateWithSingleReferenceINTEL(raw),
            ),
            5758 => Self::SubgroupAvcImeEvaluateWithDualReferenceINTEL(
                views::SubgroupAvcImeEvaluateWithDualReferenceINTEL(raw),
            ),
            5759 => Self::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL(
                views::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL(raw),
            ),
            5760 => Self::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL(
                views::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL(raw),
            ),
            5761 => Self::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL(
                views::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL(raw),
            ),
            5762 => Self::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL(
                views::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL(raw),
            ),
            5763 => Self::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL(
                views::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL(raw),
            ),
            5764 => Self::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL(
                views::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL(raw),
            ),
            5765 => Self::SubgroupAvcImeConvertToMceResultINTEL(
                views::SubgroupAvcImeConvertToMceResultINTEL(raw),
            ),
            5766 => Self::SubgroupAvcImeGetSingleReferenceStreaminINTEL(
                views::SubgroupAvcImeGetSingleReferenceStreaminINTEL(raw),
            ),
            5767 => Self::SubgroupAvcImeGetDualReferenceStreaminINTEL(
                views::SubgroupAvcImeGetDualReferenceStreaminINTEL(raw),
            ),
            5768 => Self::SubgroupAvcImeStripSingleReferenceStreamoutINTEL(
                views::SubgroupAvcImeStripSingleReferenceStreamoutINTEL(raw),
            ),
            5769 => Self::SubgroupAvcImeStripDualReferenceStreamoutINTEL(
                views::SubgroupAvcImeStripDualReferenceStreamoutINTEL(raw),
            ),
            5770 => Self::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL(
                views::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL(raw),
            ),
            5771 => Self::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL(
                views::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL(raw),
            ),
            5772 => Self::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL(
                views::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL(raw),
            ),
            5773 => Self::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL(
                views::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL(raw),
            ),
            5774 => Self::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL(
                views::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL(raw),
            ),
            5775 => Self::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL(
                views::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL(raw),
            ),
            5776 => Self::SubgroupAvcImeGetBorderReachedINTEL(
                views::SubgroupAvcImeGetBorderReachedINTEL(raw),
            ),
            5777 => Self::SubgroupAvcImeGetTruncatedSearchIndicationINTEL(
                views::SubgroupAvcImeGetTruncatedSearchIndicationINTEL(raw),
            ),
            5778 => Self::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL(
                views::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL(raw),
            ),
            5779 => Self::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL(
                views::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL(raw),
            ),
            5780 => Self::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL(
                views::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL(raw),
            ),
            5781 => Self::SubgroupAvcFmeInitializeINTEL(views::SubgroupAvcFmeInitializeINTEL(raw)),
            5782 => Self::SubgroupAvcBmeInitializeINTEL(views::SubgroupAvcBmeInitializeINTEL(raw)),
            5783 => Self::SubgroupAvcRefConvertToMcePayloadINTEL(
                views::SubgroupAvcRefConvertToMcePayloadINTEL(raw),
            ),
            5784 => Self::SubgroupAvcRefSetBidirectionalMixDisableINTEL(
                views::SubgroupAvcRefSetBidirectionalMixDisableINTEL(raw),
            ),
            5785 => Self::SubgroupAvcRefSetBilinearFilterEnableINTEL(
                views::SubgroupAvcRefSetBilinearFilterEnableINTEL(raw),
            ),
            5786 => Self::SubgroupAvcRefEvaluateWithSingleReferenceINTEL(
                views::SubgroupAvcRefEvaluateWithSingleReferenceINTEL(raw),
            ),
            5787 => Self::SubgroupAvcRefEvaluateWithDualReferenceINTEL(
                views::SubgroupAvcRefEvaluateWithDualReferenceINTEL(raw),
            ),
            5788 => Self::SubgroupAvcRefEvaluateWithMultiReferenceINTEL(
                views::SubgroupAvcRefEvaluateWithMultiReferenceINTEL(raw),
            ),
            5789 => Self::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL(
                views::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL(raw),
            ),
            5790 => Self::SubgroupAvcRefConvertToMceResultINTEL(
                views::SubgroupAvcRefConvertToMceResultINTEL(raw),
            ),
            5791 => Self::SubgroupAvcSicInitializeINTEL(views::SubgroupAvcSicInitializeINTEL(raw)),
            5792 => {
                Self::SubgroupAvcSicConfigureSkcINTEL(views::SubgroupAvcSicConfigureSkcINTEL(raw))
            }
            5793 => Self::SubgroupAvcSicConfigureIpeLumaINTEL(
                views::SubgroupAvcSicConfigureIpeLumaINTEL(raw),
            ),
            5794 => Self::SubgroupAvcSicConfigureIpeLumaChromaINTEL(
                views::SubgroupAvcSicConfigureIpeLumaChromaINTEL(raw),
            ),
            5795 => Self::SubgroupAvcSicGetMotionVectorMaskINTEL(
                views::SubgroupAvcSicGetMotionVectorMaskINTEL(raw),
            ),
            5796 => Self::SubgroupAvcSicConvertToMcePayloadINTEL(
                views::SubgroupAvcSicConvertToMcePayloadINTEL(raw),
            ),
            5797 => Self::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL(
                views::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL(raw),
            ),
            5798 => Self::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL(
                views::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL(raw),
            ),
            5799 => Self::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL(
                views::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL(raw),
            ),
            5800 => Self::SubgroupAvcSicSetBilinearFilterEnableINTEL(
                views::SubgroupAvcSicSetBilinearFilterEnableINTEL(raw),
            ),
            5801 => Self::SubgroupAvcSicSetSkcForwardTransformEnableINTEL(
                views::SubgroupAvcSicSetSkcForwardTransformEnableINTEL(raw),
            ),
            5802 => Self::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL(
                views::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL(raw),
            ),
            5803 => {
                Self::SubgroupAvcSicEvaluateIpeINTEL(views::SubgroupAvcSicEvaluateIpeINTEL(raw))
            }
            5804 => Self::SubgroupAvcSicEvaluateWithSingleReferenceINTEL(
                views::SubgroupAvcSicEvaluateWithSingleReferenceINTEL(raw),
            ),
            5805 => Self::SubgroupAvcSicEvaluateWithDualReferenceINTEL(
                views::SubgroupAvcSicEvaluateWithDualReferenceINTEL(raw),
            ),
            5806 => Self::SubgroupAvcSicEvaluateWithMultiReferenceINTEL(
                views::SubgroupAvcSicEvaluateWithMultiReferenceINTEL(raw),
            ),
            5807 => Self::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL(
                views::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL(raw),
            ),
            5808 => Self::SubgroupAvcSicConvertToMceResultINTEL(
                views::SubgroupAvcSicConvertToMceResultINTEL(raw),
            ),
            5809 => Self::SubgroupAvcSicGetIpeLumaShapeINTEL(
                views::SubgroupAvcSicGetIpeLumaShapeINTEL(raw),
            ),
            5810 => Self::SubgroupAvcSicGetBestIpeLumaDistortionINTEL(
                views::SubgroupAvcSicGetBestIpeLumaDistortionINTEL(raw),
            ),
            5811 => Self::SubgroupAvcSicGetBestIpeChromaDistortionINTEL(
                views::SubgroupAvcSicGetBestIpeChromaDistortionINTEL(raw),
            ),
            5812 => Self::SubgroupAvcSicGetPackedIpeLumaModesINTEL(
                views::SubgroupAvcSicGetPackedIpeLumaModesINTEL(raw),
            ),
            5813 => Self::SubgroupAvcSicGetIpeChromaModeINTEL(
                views::SubgroupAvcSicGetIpeChromaModeINTEL(raw),
            ),
            5814 => Self::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL(
                views::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL(raw),
            ),
            5815 => Self::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL(
                views::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL(raw),
            ),
            5816 => Self::SubgroupAvcSicGetInterRawSadsINTEL(
                views::SubgroupAvcSicGetInterRawSadsINTEL(raw),
            ),
            5818 => Self::VariableLengthArrayINTEL(views::VariableLengthArrayINTEL(raw)),
            5819 => Self::SaveMemoryINTEL(views::SaveMemoryINTEL(raw)),
            5820 => Self::RestoreMemoryINTEL(views::RestoreMemoryINTEL(raw)),
            5840 => Self::ArbitraryFloatSinCosPiALTERA(views::ArbitraryFloatSinCosPiALTERA(raw)),
            5841 => Self::ArbitraryFloatCastALTERA(views::ArbitraryFloatCastALTERA(raw)),
            5842 => {
                Self::ArbitraryFloatCastFromIntALTERA(views::ArbitraryFloatCastFromIntALTERA(raw))
            }
            5843 => Self::ArbitraryFloatCastToIntALTERA(views::ArbitraryFloatCastToIntALTERA(raw)),
            5846 => Self::ArbitraryFloatAddALTERA(views::ArbitraryFloatAddALTERA(raw)),
            5847 => Self::ArbitraryFloatSubALTERA(views::ArbitraryFloatSubALTERA(raw)),
            5848 => Self::ArbitraryFloatMulALTERA(views::ArbitraryFloatMulALTERA(raw)),
            5849 => Self::ArbitraryFloatDivALTERA(views::ArbitraryFloatDivALTERA(raw)),
            5850 => Self::ArbitraryFloatGTALTERA(views::ArbitraryFloatGTALTERA(raw)),
            5851 => Self::ArbitraryFloatGEALTERA(views::ArbitraryFloatGEALTERA(raw)),
            5852 => Self::ArbitraryFloatLTALTERA(views::ArbitraryFloatLTALTERA(raw)),
            5853 => Self::ArbitraryFloatLEALTERA(views::ArbitraryFloatLEALTERA(raw)),
            5854 => Self::ArbitraryFloatEQALTERA(views::ArbitraryFloatEQALTERA(raw)),
            5855 => Self::ArbitraryFloatRecipALTERA(views::ArbitraryFloatRecipALTERA(raw)),
            5856 => Self::ArbitraryFloatRSqrtALTERA(views::ArbitraryFloatRSqrtALTERA(raw)),
            5857 => Self::ArbitraryFloatCbrtALTERA(views::ArbitraryFloatCbrtALTERA(raw)),
            5858 => Self::ArbitraryFloatHypotALTERA(views::ArbitraryFloatHypotALTERA(raw)),
            5859 => Self::ArbitraryFloatSqrtALTERA(views::ArbitraryFloatSqrtALTERA(raw)),
            5860 => Self::ArbitraryFloatLogINTEL(views::ArbitraryFloatLogINTEL(raw)),
            5861 => Self::ArbitraryFloatLog2INTEL(views::ArbitraryFloatLog2INTEL(raw)),
            5862 => Self::ArbitraryFloatLog10INTEL(views::ArbitraryFloatLog10INTEL(raw)),
            5863 => Self::ArbitraryFloatLog1pINTEL(views::ArbitraryFloatLog1pINTEL(raw)),
            5864 => Self::ArbitraryFloatExpINTEL(views::ArbitraryFloatExpINTEL(raw)),
            5865 => Self::ArbitraryFloatExp2INTEL(views::ArbitraryFloatExp2INTEL(raw)),
            5866 => Self::ArbitraryFloatExp10INTEL(views::ArbitraryFloatExp10INTEL(raw)),
            5867 => Self::ArbitraryFloatExpm1INTEL(views::ArbitraryFloatExpm1INTEL(raw)),
            5868 => Self::ArbitraryFloatSinINTEL(views::ArbitraryFloatSinINTEL(raw)),
            5869 => Self::ArbitraryFloatCosINTEL(views::ArbitraryFloatCosINTEL(raw)),
            5870 => Self::ArbitraryFloatSinCosINTEL(views::ArbitraryFloatSinCosINTEL(raw)),
            5871 => Self::ArbitraryFloatSinPiINTEL(views::ArbitraryFloatSinPiINTEL(raw)),
            5872 => Self::ArbitraryFloatCosPiINTEL(views::ArbitraryFloatCosPiINTEL(raw)),
            5873 => Self::ArbitraryFloatASinINTEL(views::ArbitraryFloatASinINTEL(raw)),
            5874 => Self::ArbitraryFloatASinPiINTEL(views::ArbitraryFloatASinPiINTEL(raw)),
            5875 => Self::ArbitraryFloatACosINTEL(views::ArbitraryFloatACosINTEL(raw)),
            5876 => Self::ArbitraryFloatACosPiINTEL(views::ArbitraryFloatACosPiINTEL(raw)),
            5877 => Self::ArbitraryFloatATanINTEL(views::ArbitraryFloatATanINTEL(raw)),
            5878 => Self::ArbitraryFloatATanPiINTEL(views::ArbitraryFloatATanPiINTEL(raw)),
            5879 => Self::ArbitraryFloatATan2INTEL(views::ArbitraryFloatATan2INTEL(raw)),
            5880 => Self::ArbitraryFloatPowINTEL(views::ArbitraryFloatPowINTEL(raw)),
            5881 => Self::ArbitraryFloatPowRINTEL(views::ArbitraryFloatPowRINTEL(raw)),
            5882 => Self::ArbitraryFloatPowNINTEL(views::ArbitraryFloatPowNINTEL(raw)),
            5887 => Self::LoopControlINTEL(views::LoopControlINTEL(raw)),
            5911 => Self::AliasDomainDeclINTEL(views::AliasDomainDeclINTEL(raw)),
            5912 => Self::AliasScopeDeclINTEL(views::AliasScopeDeclINTEL(raw)),
            5913 => Self::AliasScopeListDeclINTEL(views::AliasScopeListDeclINTEL(raw)),
            5923 => Self::FixedSqrtALTERA(views::FixedSqrtALTERA(raw)),
            5924 => Self::FixedRecipALTERA(views::FixedRecipALTERA(raw)),
            5925 => Self::FixedRsqrtALTERA(views::FixedRsqrtALTERA(raw)),
            5926 => Self::FixedSinALTERA(views::FixedSinALTERA(raw)),
            5927 => Self::FixedCosALTERA(views::FixedCosALTERA(raw)),
            5928 => Self::FixedSinCosALTERA(views::FixedSinCosALTERA(raw)),
            5929 => Self::FixedSinPiALTERA(views::FixedSinPiALTERA(raw)),
            5930 => Self::FixedCosPiALTERA(views::FixedCosPiALTERA(raw)),
            5931 => Self::FixedSinCosPiALTERA(views::FixedSinCosPiALTERA(raw)),
            5932 => Self::FixedLogALTERA(views::FixedLogALTERA(raw)),
            5933 => Self::FixedExpALTERA(views::FixedExpALTERA(raw)),
            5934 => Self::PtrCastToCrossWorkgroupALTERA(views::PtrCastToCrossWorkgroupALTERA(raw)),
            5938 => Self::CrossWorkgroupCastToPtrALTERA(views::CrossWorkgroupCastToPtrALTERA(raw)),
            5946 => Self::ReadPipeBlockingALTERA(views::ReadPipeBlockingALTERA(raw)),
            5947 => Self::WritePipeBlockingALTERA(views::WritePipeBlockingALTERA(raw)),
            5949 => Self::FPGARegALTERA(views::FPGARegALTERA(raw)),
            6016 => Self::RayQueryGetRayTMinKHR(views::RayQueryGetRayTMinKHR(raw)),
            6017 => Self::RayQueryGetRayFlagsKHR(views::RayQueryGetRayFlagsKHR(raw)),
            6018 => Self::RayQueryGetIntersectionTKHR(views::RayQueryGetIntersectionTKHR(raw)),
            6019 => Self::RayQueryGetIntersectionInstanceCustomIndexKHR(
                views::RayQueryGetIntersectionInstanceCustomIndexKHR(raw),
            ),
            6020 => Self::RayQueryGetIntersectionInstanceIdKHR(
                views::RayQueryGetIntersectionInstanceIdKHR(raw),
            ),
            6021 => Self::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR(
                views::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR(raw),
            ),
            6022 => Self::RayQueryGetIntersectionGeometryIndexKHR(
                views::RayQueryGetIntersectionGeometryIndexKHR(raw),
            ),
            6023 => Self::RayQueryGetIntersectionPrimitiveIndexKHR(
                views::RayQueryGetIntersectionPrimitiveIndexKHR(raw),
            ),
            6024 => Self::RayQueryGetIntersectionBarycentricsKHR(
                views::RayQueryGetIntersectionBarycentricsKHR(raw),
            ),
            6025 => Self::RayQueryGetIntersectionFrontFaceKHR(
                views::RayQueryGetIntersectionFrontFaceKHR(raw),
            ),
            6026 => Self::RayQueryGetIntersectionCandidateAABBOpaqueKHR(
                views::RayQueryGetIntersectionCandidateAABBOpaqueKHR(raw),
            ),
            6027 => Self::RayQueryGetIntersectionObjectRayDirectionKHR(
                views::RayQueryGetIntersectionObjectRayDirectionKHR(raw),
            ),
            6028 => Self::RayQueryGetIntersectionObjectRayOriginKHR(
                views::RayQueryGetIntersectionObjectRayOriginKHR(raw),
            ),
            6029 => {
                Self::RayQueryGetWorldRayDirectionKHR(views::RayQueryGetWorldRayDirectionKHR(raw))
            }
            6030 => Self::RayQueryGetWorldRayOriginKHR(views::RayQueryGetWorldRayOriginKHR(raw)),
            6031 => Self::RayQueryGetIntersectionObjectToWorldKHR(
                views::RayQueryGetIntersectionObjectToWorldKHR(raw),
            ),
            6032 => Self::RayQueryGetIntersectionWorldToObjectKHR(
                views::RayQueryGetIntersectionWorldToObjectKHR(raw),
            ),
            6035 => Self::AtomicFAddEXT(views::AtomicFAddEXT(raw)),
            6086 => Self::TypeBufferSurfaceINTEL(views::TypeBufferSurfaceINTEL(raw)),
            6090 => Self::TypeStructContinuedINTEL(views::TypeStructContinuedINTEL(raw)),
            6091 => {
                Self::ConstantCompositeContinuedINTEL(views::ConstantCompositeContinuedINTEL(raw))
            }
            6092 => Self::SpecConstantCompositeContinuedINTEL(
                views::SpecConstantCompositeContinuedINTEL(raw),
            ),
            6096 => {
                Self::CompositeConstructContinuedINTEL(views::CompositeConstructContinuedINTEL(raw))
            }
            6116 => Self::ConvertFToBF16INTEL(views::ConvertFToBF16INTEL(raw)),
            6117 => Self::ConvertBF16ToFINTEL(views::ConvertBF16ToFINTEL(raw)),
            6142 => Self::ControlBarrierArriveEXT(views::ControlBarrierArriveEXT(raw)),
            6143 => Self::ControlBarrierWaitEXT(views::ControlBarrierWaitEXT(raw)),
            6145 => Self::ArithmeticFenceEXT(views::ArithmeticFenceEXT(raw)),
            6163 => Self::TaskSequenceCreateALTERA(views::TaskSequenceCreateALTERA(raw)),
            6164 => Self::TaskSequenceAsyncALTERA(views::TaskSequenceAsyncALTERA(raw)),
            6165 => Self::TaskSequenceGetALTERA(views::TaskSequenceGetALTERA(raw)),
            6166 => Self::TaskSequenceReleaseALTERA(views::TaskSequenceReleaseALTERA(raw)),
            6199 => Self::TypeTaskSequenceALTERA(views::TypeTaskSequenceALTERA(raw)),
            6221 => Self::SubgroupBlockPrefetchINTEL(views::SubgroupBlockPrefetchINTEL(raw)),
            6231 => Self::Subgroup2DBlockLoadINTEL(views::Subgroup2DBlockLoadINTEL(raw)),
            6232 => Self::Subgroup2DBlockLoadTransformINTEL(
                views::Subgroup2DBlockLoadTransformINTEL(raw),
            ),
            6233 => Self::Subgroup2DBlockLoadTransposeINTEL(
                views::Subgroup2DBlockLoadTransposeINTEL(raw),
            ),
            6234 => Self::Subgroup2DBlockPrefetchINTEL(views::Subgroup2DBlockPrefetchINTEL(raw)),
            6235 => Self::Subgroup2DBlockStoreINTEL(views::Subgroup2DBlockStoreINTEL(raw)),
            6237 => Self::SubgroupMatrixMultiplyAccumulateINTEL(
                views::SubgroupMatrixMultiplyAccumulateINTEL(raw),
            ),
            6242 => Self::BitwiseFunctionINTEL(views::BitwiseFunctionINTEL(raw)),
            6244 => {
                Self::UntypedVariableLengthArrayINTEL(views::UntypedVariableLengthArrayINTEL(raw))
            }
            6248 => Self::ConditionalExtensionINTEL(views::ConditionalExtensionINTEL(raw)),
            6249 => Self::ConditionalEntryPointINTEL(views::ConditionalEntryPointINTEL(raw)),
            6250 => Self::ConditionalCapabilityINTEL(views::ConditionalCapabilityINTEL(raw)),
            6251 => Self::SpecConstantTargetINTEL(views::SpecConstantTargetINTEL(raw)),
            6252 => Self::SpecConstantArchitectureINTEL(views::SpecConstantArchitectureINTEL(raw)),
            6253 => Self::SpecConstantCapabilitiesINTEL(views::SpecConstantCapabilitiesINTEL(raw)),
            6254 => Self::ConditionalCopyObjectINTEL(views::ConditionalCopyObjectINTEL(raw)),
            6258 => Self::PredicatedLoadINTEL(views::PredicatedLoadINTEL(raw)),
            6259 => Self::PredicatedStoreINTEL(views::PredicatedStoreINTEL(raw)),
            6401 => Self::GroupIMulKHR(views::GroupIMulKHR(raw)),
            6402 => Self::GroupFMulKHR(views::GroupFMulKHR(raw)),
            6403 => Self::GroupBitwiseAndKHR(views::GroupBitwiseAndKHR(raw)),
            6404 => Self::GroupBitwiseOrKHR(views::GroupBitwiseOrKHR(raw)),
            6405 => Self::GroupBitwiseXorKHR(views::GroupBitwiseXorKHR(raw)),
            6406 => Self::GroupLogicalAndKHR(views::GroupLogicalAndKHR(raw)),
            6407 => Self::GroupLogicalOrKHR(views::GroupLogicalOrKHR(raw)),
            6408 => Self::GroupLogicalXorKHR(views::GroupLogicalXorKHR(raw)),
            6426 => Self::RoundFToTF32INTEL(views::RoundFToTF32INTEL(raw)),
            6428 => Self::MaskedGatherINTEL(views::MaskedGatherINTEL(raw)),
            6429 => Self::MaskedScatterINTEL(views::MaskedScatterINTEL(raw)),
            6529 => Self::ConvertHandleToImageINTEL(views::ConvertHandleToImageINTEL(raw)),
            6530 => Self::ConvertHandleToSamplerINTEL(views::ConvertHandleToSamplerINTEL(raw)),
            6531 => {
                Self::ConvertHandleToSampledImageINTEL(views::ConvertHandleToSampledImageINTEL(raw))
            }
            6916 => Self::FDot2MixAcc32VALVE(views::FDot2MixAcc32VALVE(raw)),
            6917 => Self::FDot2MixAcc16VALVE(views::FDot2MixAcc16VALVE(raw)),
            6918 => Self::FDot4MixAcc32VALVE(views::FDot4MixAcc32VALVE(raw)),
            _ => Self::Unknown(raw),
        }
    }
}
