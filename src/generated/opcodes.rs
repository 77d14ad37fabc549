// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

impl Opcode {
    /// `OpNop`.
    pub const Nop: Self = Self(0);
    /// `OpUndef`.
    pub const Undef: Self = Self(1);
    /// `OpSourceContinued`.
    pub const SourceContinued: Self = Self(2);
    /// `OpSource`.
    pub const Source: Self = Self(3);
    /// `OpSourceExtension`.
    pub const SourceExtension: Self = Self(4);
    /// `OpName`.
    pub const Name: Self = Self(5);
    /// `OpMemberName`.
    pub const MemberName: Self = Self(6);
    /// `OpString`.
    pub const String: Self = Self(7);
    /// `OpLine`.
    pub const Line: Self = Self(8);
    /// `OpExtension`.
    pub const Extension: Self = Self(10);
    /// `OpExtInstImport`.
    pub const ExtInstImport: Self = Self(11);
    /// `OpExtInst`.
    pub const ExtInst: Self = Self(12);
    /// `OpMemoryModel`.
    pub const MemoryModel: Self = Self(14);
    /// `OpEntryPoint`.
    pub const EntryPoint: Self = Self(15);
    /// `OpExecutionMode`.
    pub const ExecutionMode: Self = Self(16);
    /// `OpCapability`.
    pub const Capability: Self = Self(17);
    /// `OpTypeVoid`.
    pub const TypeVoid: Self = Self(19);
    /// `OpTypeBool`.
    pub const TypeBool: Self = Self(20);
    /// `OpTypeInt`.
    pub const TypeInt: Self = Self(21);
    /// `OpTypeFloat`.
    pub const TypeFloat: Self = Self(22);
    /// `OpTypeVector`.
    pub const TypeVector: Self = Self(23);
    /// `OpTypeMatrix`. Capability: `Matrix`.
    pub const TypeMatrix: Self = Self(24);
    /// `OpTypeImage`.
    pub const TypeImage: Self = Self(25);
    /// `OpTypeSampler`.
    pub const TypeSampler: Self = Self(26);
    /// `OpTypeSampledImage`.
    pub const TypeSampledImage: Self = Self(27);
    /// `OpTypeArray`.
    pub const TypeArray: Self = Self(28);
    /// `OpTypeRuntimeArray`. Capability: `Shader`.
    pub const TypeRuntimeArray: Self = Self(29);
    /// `OpTypeStruct`.
    pub const TypeStruct: Self = Self(30);
    /// `OpTypeOpaque`. Capability: `Kernel`.
    pub const TypeOpaque: Self = Self(31);
    /// `OpTypePointer`.
    pub const TypePointer: Self = Self(32);
    /// `OpTypeFunction`.
    pub const TypeFunction: Self = Self(33);
    /// `OpTypeEvent`. Capability: `Kernel`.
    pub const TypeEvent: Self = Self(34);
    /// `OpTypeDeviceEvent`. Capability: `DeviceEnqueue`.
    pub const TypeDeviceEvent: Self = Self(35);
    /// `OpTypeReserveId`. Capability: `Pipes`.
    pub const TypeReserveId: Self = Self(36);
    /// `OpTypeQueue`. Capability: `DeviceEnqueue`.
    pub const TypeQueue: Self = Self(37);
    /// `OpTypePipe`. Capability: `Pipes`.
    pub const TypePipe: Self = Self(38);
    /// `OpTypeForwardPointer`. Capability: `Addresses` or `PhysicalStorageBufferAddresses`.
    pub const TypeForwardPointer: Self = Self(39);
    /// `OpConstantTrue`.
    pub const ConstantTrue: Self = Self(41);
    /// `OpConstantFalse`.
    pub const ConstantFalse: Self = Self(42);
    /// `OpConstant`.
    pub const Constant: Self = Self(43);
    /// `OpConstantComposite`.
    pub const ConstantComposite: Self = Self(44);
    /// `OpConstantSampler`. Capability: `LiteralSampler`.
    pub const ConstantSampler: Self = Self(45);
    /// `OpConstantNull`.
    pub const ConstantNull: Self = Self(46);
    /// `OpSpecConstantTrue`.
    pub const SpecConstantTrue: Self = Self(48);
    /// `OpSpecConstantFalse`.
    pub const SpecConstantFalse: Self = Self(49);
    /// `OpSpecConstant`.
    pub const SpecConstant: Self = Self(50);
    /// `OpSpecConstantComposite`.
    pub const SpecConstantComposite: Self = Self(51);
    /// `OpSpecConstantOp`.
    pub const SpecConstantOp: Self = Self(52);
    /// `OpFunction`.
    pub const Function: Self = Self(54);
    /// `OpFunctionParameter`.
    pub const FunctionParameter: Self = Self(55);
    /// `OpFunctionEnd`.
    pub const FunctionEnd: Self = Self(56);
    /// `OpFunctionCall`.
    pub const FunctionCall: Self = Self(57);
    /// `OpVariable`.
    pub const Variable: Self = Self(59);
    /// `OpImageTexelPointer`.
    pub const ImageTexelPointer: Self = Self(60);
    /// `OpLoad`.
    pub const Load: Self = Self(61);
    /// `OpStore`.
    pub const Store: Self = Self(62);
    /// `OpCopyMemory`.
    pub const CopyMemory: Self = Self(63);
    /// `OpCopyMemorySized`. Capability: `Addresses` or `UntypedPointersKHR`.
    pub const CopyMemorySized: Self = Self(64);
    /// `OpAccessChain`.
    pub const AccessChain: Self = Self(65);
    /// `OpInBoundsAccessChain`.
    pub const InBoundsAccessChain: Self = Self(66);
    /// `OpPtrAccessChain`. Capability: `Addresses` or `VariablePointers` or `VariablePointersStorageBuffer` or `PhysicalStorageBufferAddresses`.
    pub const PtrAccessChain: Self = Self(67);
    /// `OpArrayLength`. Capability: `Shader`.
    pub const ArrayLength: Self = Self(68);
    /// `OpGenericPtrMemSemantics`. Capability: `Kernel`.
    pub const GenericPtrMemSemantics: Self = Self(69);
    /// `OpInBoundsPtrAccessChain`. Capability: `Addresses`.
    pub const InBoundsPtrAccessChain: Self = Self(70);
    /// `OpDecorate`.
    pub const Decorate: Self = Self(71);
    /// `OpMemberDecorate`.
    pub const MemberDecorate: Self = Self(72);
    /// `OpDecorationGroup`.
    pub const DecorationGroup: Self = Self(73);
    /// `OpGroupDecorate`.
    pub const GroupDecorate: Self = Self(74);
    /// `OpGroupMemberDecorate`.
    pub const GroupMemberDecorate: Self = Self(75);
    /// `OpVectorExtractDynamic`.
    pub const VectorExtractDynamic: Self = Self(77);
    /// `OpVectorInsertDynamic`.
    pub const VectorInsertDynamic: Self = Self(78);
    /// `OpVectorShuffle`.
    pub const VectorShuffle: Self = Self(79);
    /// `OpCompositeConstruct`.
    pub const CompositeConstruct: Self = Self(80);
    /// `OpCompositeExtract`.
    pub const CompositeExtract: Self = Self(81);
    /// `OpCompositeInsert`.
    pub const CompositeInsert: Self = Self(82);
    /// `OpCopyObject`.
    pub const CopyObject: Self = Self(83);
    /// `OpTranspose`. Capability: `Matrix`.
    pub const Transpose: Self = Self(84);
    /// `OpSampledImage`.
    pub const SampledImage: Self = Self(86);
    /// `OpImageSampleImplicitLod`. Capability: `Shader`.
    pub const ImageSampleImplicitLod: Self = Self(87);
    /// `OpImageSampleExplicitLod`.
    pub const ImageSampleExplicitLod: Self = Self(88);
    /// `OpImageSampleDrefImplicitLod`. Capability: `Shader`.
    pub const ImageSampleDrefImplicitLod: Self = Self(89);
    /// `OpImageSampleDrefExplicitLod`. Capability: `Shader`.
    pub const ImageSampleDrefExplicitLod: Self = Self(90);
    /// `OpImageSampleProjImplicitLod`. Capability: `Shader`.
    pub const ImageSampleProjImplicitLod: Self = Self(91);
    /// `OpImageSampleProjExplicitLod`. Capability: `Shader`.
    pub const ImageSampleProjExplicitLod: Self = Self(92);
    /// `OpImageSampleProjDrefImplicitLod`. Capability: `Shader`.
    pub const ImageSampleProjDrefImplicitLod: Self = Self(93);
    /// `OpImageSampleProjDrefExplicitLod`. Capability: `Shader`.
    pub const ImageSampleProjDrefExplicitLod: Self = Self(94);
    /// `OpImageFetch`.
    pub const ImageFetch: Self = Self(95);
    /// `OpImageGather`. Capability: `Shader`.
    pub const ImageGather: Self = Self(96);
    /// `OpImageDrefGather`. Capability: `Shader`.
    pub const ImageDrefGather: Self = Self(97);
    /// `OpImageRead`.
    pub const ImageRead: Self = Self(98);
    /// `OpImageWrite`.
    pub const ImageWrite: Self = Self(99);
    /// `OpImage`.
    pub const Image: Self = Self(100);
    /// `OpImageQueryFormat`. Capability: `Kernel`.
    pub const ImageQueryFormat: Self = Self(101);
    /// `OpImageQueryOrder`. Capability: `Kernel`.
    pub const ImageQueryOrder: Self = Self(102);
    /// `OpImageQuerySizeLod`. Capability: `Kernel` or `ImageQuery`.
    pub const ImageQuerySizeLod: Self = Self(103);
    /// `OpImageQuerySize`. Capability: `Kernel` or `ImageQuery`.
    pub const ImageQuerySize: Self = Self(104);
    /// `OpImageQueryLod`. Capability: `ImageQuery`.
    pub const ImageQueryLod: Self = Self(105);
    /// `OpImageQueryLevels`. Capability: `Kernel` or `ImageQuery`.
    pub const ImageQueryLevels: Self = Self(106);
    /// `OpImageQuerySamples`. Capability: `Kernel` or `ImageQuery`.
    pub const ImageQuerySamples: Self = Self(107);
    /// `OpConvertFToU`.
    pub const ConvertFToU: Self = Self(109);
    /// `OpConvertFToS`.
    pub const ConvertFToS: Self = Self(110);
    /// `OpConvertSToF`.
    pub const ConvertSToF: Self = Self(111);
    /// `OpConvertUToF`.
    pub const ConvertUToF: Self = Self(112);
    /// `OpUConvert`.
    pub const UConvert: Self = Self(113);
    /// `OpSConvert`.
    pub const SConvert: Self = Self(114);
    /// `OpFConvert`.
    pub const FConvert: Self = Self(115);
    /// `OpQuantizeToF16`. Capability: `Shader`.
    pub const QuantizeToF16: Self = Self(116);
    /// `OpConvertPtrToU`. Capability: `Addresses` or `PhysicalStorageBufferAddresses`.
    pub const ConvertPtrToU: Self = Self(117);
    /// `OpSatConvertSToU`. Capability: `Kernel`.
    pub const SatConvertSToU: Self = Self(118);
    /// `OpSatConvertUToS`. Capability: `Kernel`.
    pub const SatConvertUToS: Self = Self(119);
    /// `OpConvertUToPtr`. Capability: `Addresses` or `PhysicalStorageBufferAddresses`.
    pub const ConvertUToPtr: Self = Self(120);
    /// `OpPtrCastToGeneric`. Capability: `Kernel`.
    pub const PtrCastToGeneric: Self = Self(121);
    /// `OpGenericCastToPtr`. Capability: `Kernel`.
    pub const GenericCastToPtr: Self = Self(122);
    /// `OpGenericCastToPtrExplicit`. Capability: `Kernel`.
    pub const GenericCastToPtrExplicit: Self = Self(123);
    /// `OpBitcast`.
    pub const Bitcast: Self = Self(124);
    /// `OpSNegate`.
    pub const SNegate: Self = Self(126);
    /// `OpFNegate`.
    pub const FNegate: Self = Self(127);
    /// `OpIAdd`.
    pub const IAdd: Self = Self(128);
    /// `OpFAdd`.
    pub const FAdd: Self = Self(129);
    /// `OpISub`.
    pub const ISub: Self = Self(130);
    /// `OpFSub`.
    pub const FSub: Self = Self(131);
    /// `OpIMul`.
    pub const IMul: Self = Self(132);
    /// `OpFMul`.
    pub const FMul: Self = Self(133);
    /// `OpUDiv`.
    pub const UDiv: Self = Self(134);
    /// `OpSDiv`.
    pub const SDiv: Self = Self(135);
    /// `OpFDiv`.
    pub const FDiv: Self = Self(136);
    /// `OpUMod`.
    pub const UMod: Self = Self(137);
    /// `OpSRem`.
    pub const SRem: Self = Self(138);
    /// `OpSMod`.
    pub const SMod: Self = Self(139);
    /// `OpFRem`.
    pub const FRem: Self = Self(140);
    /// `OpFMod`.
    pub const FMod: Self = Self(141);
    /// `OpVectorTimesScalar`.
    pub const VectorTimesScalar: Self = Self(142);
    /// `OpMatrixTimesScalar`. Capability: `Matrix`.
    pub const MatrixTimesScalar: Self = Self(143);
    /// `OpVectorTimesMatrix`. Capability: `Matrix`.
    pub const VectorTimesMatrix: Self = Self(144);
    /// `OpMatrixTimesVector`. Capability: `Matrix`.
    pub const MatrixTimesVector: Self = Self(145);
    /// `OpMatrixTimesMatrix`. Capability: `Matrix`.
    pub const MatrixTimesMatrix: Self = Self(146);
    /// `OpOuterProduct`. Capability: `Matrix`.
    pub const OuterProduct: Self = Self(147);
    /// `OpDot`.
    pub const Dot: Self = Self(148);
    /// `OpIAddCarry`.
    pub const IAddCarry: Self = Self(149);
    /// `OpISubBorrow`.
    pub const ISubBorrow: Self = Self(150);
    /// `OpUMulExtended`.
    pub const UMulExtended: Self = Self(151);
    /// `OpSMulExtended`.
    pub const SMulExtended: Self = Self(152);
    /// `OpAny`.
    pub const Any: Self = Self(154);
    /// `OpAll`.
    pub const All: Self = Self(155);
    /// `OpIsNan`.
    pub const IsNan: Self = Self(156);
    /// `OpIsInf`.
    pub const IsInf: Self = Self(157);
    /// `OpIsFinite`. Capability: `Kernel`.
    pub const IsFinite: Self = Self(158);
    /// `OpIsNormal`. Capability: `Kernel`.
    pub const IsNormal: Self = Self(159);
    /// `OpSignBitSet`. Capability: `Kernel`.
    pub const SignBitSet: Self = Self(160);
    /// `OpLessOrGreater`. Capability: `Kernel`.
    pub const LessOrGreater: Self = Self(161);
    /// `OpOrdered`. Capability: `Kernel`.
    pub const Ordered: Self = Self(162);
    /// `OpUnordered`. Capability: `Kernel`.
    pub const Unordered: Self = Self(163);
    /// `OpLogicalEqual`.
    pub const LogicalEqual: Self = Self(164);
    /// `OpLogicalNotEqual`.
    pub const LogicalNotEqual: Self = Self(165);
    /// `OpLogicalOr`.
    pub const LogicalOr: Self = Self(166);
    /// `OpLogicalAnd`.
    pub const LogicalAnd: Self = Self(167);
    /// `OpLogicalNot`.
    pub const LogicalNot: Self = Self(168);
    /// `OpSelect`.
    pub const Select: Self = Self(169);
    /// `OpIEqual`.
    pub const IEqual: Self = Self(170);
    /// `OpINotEqual`.
    pub const INotEqual: Self = Self(171);
    /// `OpUGreaterThan`.
    pub const UGreaterThan: Self = Self(172);
    /// `OpSGreaterThan`.
    pub const SGreaterThan: Self = Self(173);
    /// `OpUGreaterThanEqual`.
    pub const UGreaterThanEqual: Self = Self(174);
    /// `OpSGreaterThanEqual`.
    pub const SGreaterThanEqual: Self = Self(175);
    /// `OpULessThan`.
    pub const ULessThan: Self = Self(176);
    /// `OpSLessThan`.
    pub const SLessThan: Self = Self(177);
    /// `OpULessThanEqual`.
    pub const ULessThanEqual: Self = Self(178);
    /// `OpSLessThanEqual`.
    pub const SLessThanEqual: Self = Self(179);
    /// `OpFOrdEqual`.
    pub const FOrdEqual: Self = Self(180);
    /// `OpFUnordEqual`.
    pub const FUnordEqual: Self = Self(181);
    /// `OpFOrdNotEqual`.
    pub const FOrdNotEqual: Self = Self(182);
    /// `OpFUnordNotEqual`.
    pub const FUnordNotEqual: Self = Self(183);
    /// `OpFOrdLessThan`.
    pub const FOrdLessThan: Self = Self(184);
    /// `OpFUnordLessThan`.
    pub const FUnordLessThan: Self = Self(185);
    /// `OpFOrdGreaterThan`.
    pub const FOrdGreaterThan: Self = Self(186);
    /// `OpFUnordGreaterThan`.
    pub const FUnordGreaterThan: Self = Self(187);
    /// `OpFOrdLessThanEqual`.
    pub const FOrdLessThanEqual: Self = Self(188);
    /// `OpFUnordLessThanEqual`.
    pub const FUnordLessThanEqual: Self = Self(189);
    /// `OpFOrdGreaterThanEqual`.
    pub const FOrdGreaterThanEqual: Self = Self(190);
    /// `OpFUnordGreaterThanEqual`.
    pub const FUnordGreaterThanEqual: Self = Self(191);
    /// `OpShiftRightLogical`.
    pub const ShiftRightLogical: Self = Self(194);
    /// `OpShiftRightArithmetic`.
    pub const ShiftRightArithmetic: Self = Self(195);
    /// `OpShiftLeftLogical`.
    pub const ShiftLeftLogical: Self = Self(196);
    /// `OpBitwiseOr`.
    pub const BitwiseOr: Self = Self(197);
    /// `OpBitwiseXor`.
    pub const BitwiseXor: Self = Self(198);
    /// `OpBitwiseAnd`.
    pub const BitwiseAnd: Self = Self(199);
    /// `OpNot`.
    pub const Not: Self = Self(200);
    /// `OpBitFieldInsert`. Capability: `Shader` or `BitInstructions`.
    pub const BitFieldInsert: Self = Self(201);
    /// `OpBitFieldSExtract`. Capability: `Shader` or `BitInstructions`.
    pub const BitFieldSExtract: Self = Self(202);
    /// `OpBitFieldUExtract`. Capability: `Shader` or `BitInstructions`.
    pub const BitFieldUExtract: Self = Self(203);
    /// `OpBitReverse`. Capability: `Shader` or `BitInstructions`.
    pub const BitReverse: Self = Self(204);
    /// `OpBitCount`.
    pub const BitCount: Self = Self(205);
    /// `OpDPdx`. Capability: `Shader`.
    pub const DPdx: Self = Self(207);
    /// `OpDPdy`. Capability: `Shader`.
    pub const DPdy: Self = Self(208);
    /// `OpFwidth`. Capability: `Shader`.
    pub const Fwidth: Self = Self(209);
    /// `OpDPdxFine`. Capability: `DerivativeControl`.
    pub const DPdxFine: Self = Self(210);
    /// `OpDPdyFine`. Capability: `DerivativeControl`.
    pub const DPdyFine: Self = Self(211);
    /// `OpFwidthFine`. Capability: `DerivativeControl`.
    pub const FwidthFine: Self = Self(212);
    /// `OpDPdxCoarse`. Capability: `DerivativeControl`.
    pub const DPdxCoarse: Self = Self(213);
    /// `OpDPdyCoarse`. Capability: `DerivativeControl`.
    pub const DPdyCoarse: Self = Self(214);
    /// `OpFwidthCoarse`. Capability: `DerivativeControl`.
    pub const FwidthCoarse: Self = Self(215);
    /// `OpEmitVertex`. Capability: `Geometry`.
    pub const EmitVertex: Self = Self(218);
    /// `OpEndPrimitive`. Capability: `Geometry`.
    pub const EndPrimitive: Self = Self(219);
    /// `OpEmitStreamVertex`. Capability: `GeometryStreams`.
    pub const EmitStreamVertex: Self = Self(220);
    /// `OpEndStreamPrimitive`. Capability: `GeometryStreams`.
    pub const EndStreamPrimitive: Self = Self(221);
    /// `OpControlBarrier`.
    pub const ControlBarrier: Self = Self(224);
    /// `OpMemoryBarrier`.
    pub const MemoryBarrier: Self = Self(225);
    /// `OpAtomicLoad`.
    pub const AtomicLoad: Self = Self(227);
    /// `OpAtomicStore`.
    pub const AtomicStore: Self = Self(228);
    /// `OpAtomicExchange`.
    pub const AtomicExchange: Self = Self(229);
    /// `OpAtomicCompareExchange`.
    pub const AtomicCompareExchange: Self = Self(230);
    /// `OpAtomicCompareExchangeWeak`. Capability: `Kernel`.
    pub const AtomicCompareExchangeWeak: Self = Self(231);
    /// `OpAtomicIIncrement`.
    pub const AtomicIIncrement: Self = Self(232);
    /// `OpAtomicIDecrement`.
    pub const AtomicIDecrement: Self = Self(233);
    /// `OpAtomicIAdd`.
    pub const AtomicIAdd: Self = Self(234);
    /// `OpAtomicISub`.
    pub const AtomicISub: Self = Self(235);
    /// `OpAtomicSMin`.
    pub const AtomicSMin: Self = Self(236);
    /// `OpAtomicUMin`.
    pub const AtomicUMin: Self = Self(237);
    /// `OpAtomicSMax`.
    pub const AtomicSMax: Self = Self(238);
    /// `OpAtomicUMax`.
    pub const AtomicUMax: Self = Self(239);
    /// `OpAtomicAnd`.
    pub const AtomicAnd: Self = Self(240);
    /// `OpAtomicOr`.
    pub const AtomicOr: Self = Self(241);
    /// `OpAtomicXor`.
    pub const AtomicXor: Self = Self(242);
    /// `OpPhi`.
    pub const Phi: Self = Self(245);
    /// `OpLoopMerge`.
    pub const LoopMerge: Self = Self(246);
    /// `OpSelectionMerge`.
    pub const SelectionMerge: Self = Self(247);
    /// `OpLabel`.
    pub const Label: Self = Self(248);
    /// `OpBranch`.
    pub const Branch: Self = Self(249);
    /// `OpBranchConditional`.
    pub const BranchConditional: Self = Self(250);
    /// `OpSwitch`.
    pub const Switch: Self = Self(251);
    /// `OpKill`. Capability: `Shader`.
    pub const Kill: Self = Self(252);
    /// `OpReturn`.
    pub const Return: Self = Self(253);
    /// `OpReturnValue`.
    pub const ReturnValue: Self = Self(254);
    /// `OpUnreachable`.
    pub const Unreachable: Self = Self(255);
    /// `OpLifetimeStart`. Capability: `Kernel`.
    pub const LifetimeStart: Self = Self(256);
    /// `OpLifetimeStop`. Capability: `Kernel`.
    pub const LifetimeStop: Self = Self(257);
    /// `OpGroupAsyncCopy`. Capability: `Kernel`.
    pub const GroupAsyncCopy: Self = Self(259);
    /// `OpGroupWaitEvents`. Capability: `Kernel`.
    pub const GroupWaitEvents: Self = Self(260);
    /// `OpGroupAll`. Capability: `Groups`.
    pub const GroupAll: Self = Self(261);
    /// `OpGroupAny`. Capability: `Groups`.
    pub const GroupAny: Self = Self(262);
    /// `OpGroupBroadcast`. Capability: `Groups`.
    pub const GroupBroadcast: Self = Self(263);
    /// `OpGroupIAdd`. Capability: `Groups`.
    pub const GroupIAdd: Self = Self(264);
    /// `OpGroupFAdd`. Capability: `Groups`.
    pub const GroupFAdd: Self = Self(265);
    /// `OpGroupFMin`. Capability: `Groups`.
    pub const GroupFMin: Self = Self(266);
    /// `OpGroupUMin`. Capability: `Groups`.
    pub const GroupUMin: Self = Self(267);
    /// `OpGroupSMin`. Capability: `Groups`.
    pub const GroupSMin: Self = Self(268);
    /// `OpGroupFMax`. Capability: `Groups`.
    pub const GroupFMax: Self = Self(269);
    /// `OpGroupUMax`. Capability: `Groups`.
    pub const GroupUMax: Self = Self(270);
    /// `OpGroupSMax`. Capability: `Groups`.
    pub const GroupSMax: Self = Self(271);
    /// `OpReadPipe`. Capability: `Pipes`.
    pub const ReadPipe: Self = Self(274);
    /// `OpWritePipe`. Capability: `Pipes`.
    pub const WritePipe: Self = Self(275);
    /// `OpReservedReadPipe`. Capability: `Pipes`.
    pub const ReservedReadPipe: Self = Self(276);
    /// `OpReservedWritePipe`. Capability: `Pipes`.
    pub const ReservedWritePipe: Self = Self(277);
    /// `OpReserveReadPipePackets`. Capability: `Pipes`.
    pub const ReserveReadPipePackets: Self = Self(278);
    /// `OpReserveWritePipePackets`. Capability: `Pipes`.
    pub const ReserveWritePipePackets: Self = Self(279);
    /// `OpCommitReadPipe`. Capability: `Pipes`.
    pub const CommitReadPipe: Self = Self(280);
    /// `OpCommitWritePipe`. Capability: `Pipes`.
    pub const CommitWritePipe: Self = Self(281);
    /// `OpIsValidReserveId`. Capability: `Pipes`.
    pub const IsValidReserveId: Self = Self(282);
    /// `OpGetNumPipePackets`. Capability: `Pipes`.
    pub const GetNumPipePackets: Self = Self(283);
    /// `OpGetMaxPipePackets`. Capability: `Pipes`.
    pub const GetMaxPipePackets: Self = Self(284);
    /// `OpGroupReserveReadPipePackets`. Capability: `Pipes`.
    pub const GroupReserveReadPipePackets: Self = Self(285);
    /// `OpGroupReserveWritePipePackets`. Capability: `Pipes`.
    pub const GroupReserveWritePipePackets: Self = Self(286);
    /// `OpGroupCommitReadPipe`. Capability: `Pipes`.
    pub const GroupCommitReadPipe: Self = Self(287);
    /// `OpGroupCommitWritePipe`. Capability: `Pipes`.
    pub const GroupCommitWritePipe: Self = Self(288);
    /// `OpEnqueueMarker`. Capability: `DeviceEnqueue`.
    pub const EnqueueMarker: Self = Self(291);
    /// `OpEnqueueKernel`. Capability: `DeviceEnqueue`.
    pub const EnqueueKernel: Self = Self(292);
    /// `OpGetKernelNDrangeSubGroupCount`. Capability: `DeviceEnqueue`.
    pub const GetKernelNDrangeSubGroupCount: Self = Self(293);
    /// `OpGetKernelNDrangeMaxSubGroupSize`. Capability: `DeviceEnqueue`.
    pub const GetKernelNDrangeMaxSubGroupSize: Self = Self(294);
    /// `OpGetKernelWorkGroupSize`. Capability: `DeviceEnqueue`.
    pub const GetKernelWorkGroupSize: Self = Self(295);
    /// `OpGetKernelPreferredWorkGroupSizeMultiple`. Capability: `DeviceEnqueue`.
    pub const GetKernelPreferredWorkGroupSizeMultiple: Self = Self(296);
    /// `OpRetainEvent`. Capability: `DeviceEnqueue`.
    pub const RetainEvent: Self = Self(297);
    /// `OpReleaseEvent`. Capability: `DeviceEnqueue`.
    pub const ReleaseEvent: Self = Self(298);
    /// `OpCreateUserEvent`. Capability: `DeviceEnqueue`.
    pub const CreateUserEvent: Self = Self(299);
    /// `OpIsValidEvent`. Capability: `DeviceEnqueue`.
    pub const IsValidEvent: Self = Self(300);
    /// `OpSetUserEventStatus`. Capability: `DeviceEnqueue`.
    pub const SetUserEventStatus: Self = Self(301);
    /// `OpCaptureEventProfilingInfo`. Capability: `DeviceEnqueue`.
    pub const CaptureEventProfilingInfo: Self = Self(302);
    /// `OpGetDefaultQueue`. Capability: `DeviceEnqueue`.
    pub const GetDefaultQueue: Self = Self(303);
    /// `OpBuildNDRange`. Capability: `DeviceEnqueue`.
    pub const BuildNDRange: Self = Self(304);
    /// `OpImageSparseSampleImplicitLod`. Capability: `SparseResidency`.
    pub const ImageSparseSampleImplicitLod: Self = Self(305);
    /// `OpImageSparseSampleExplicitLod`. Capability: `SparseResidency`.
    pub const ImageSparseSampleExplicitLod: Self = Self(306);
    /// `OpImageSparseSampleDrefImplicitLod`. Capability: `SparseResidency`.
    pub const ImageSparseSampleDrefImplicitLod: Self = Self(307);
    /// `OpImageSparseSampleDrefExplicitLod`. Capability: `SparseResidency`.
    pub const ImageSparseSampleDrefExplicitLod: Self = Self(308);
    /// `OpImageSparseSampleProjImplicitLod`. Capability: `SparseResidency`.
    pub const ImageSparseSampleProjImplicitLod: Self = Self(309);
    /// `OpImageSparseSampleProjExplicitLod`. Capability: `SparseResidency`.
    pub const ImageSparseSampleProjExplicitLod: Self = Self(310);
    /// `OpImageSparseSampleProjDrefImplicitLod`. Capability: `SparseResidency`.
    pub const ImageSparseSampleProjDrefImplicitLod: Self = Self(311);
    /// `OpImageSparseSampleProjDrefExplicitLod`. Capability: `SparseResidency`.
    pub const ImageSparseSampleProjDrefExplicitLod: Self = Self(312);
    /// `OpImageSparseFetch`. Capability: `SparseResidency`.
    pub const ImageSparseFetch: Self = Self(313);
    /// `OpImageSparseGather`. Capability: `SparseResidency`.
    pub const ImageSparseGather: Self = Self(314);
    /// `OpImageSparseDrefGather`. Capability: `SparseResidency`.
    pub const ImageSparseDrefGather: Self = Self(315);
    /// `OpImageSparseTexelsResident`. Capability: `SparseResidency`.
    pub const ImageSparseTexelsResident: Self = Self(316);
    /// `OpNoLine`.
    pub const NoLine: Self = Self(317);
    /// `OpAtomicFlagTestAndSet`. Capability: `Kernel`.
    pub const AtomicFlagTestAndSet: Self = Self(318);
    /// `OpAtomicFlagClear`. Capability: `Kernel`.
    pub const AtomicFlagClear: Self = Self(319);
    /// `OpImageSparseRead`. Capability: `SparseResidency`.
    pub const ImageSparseRead: Self = Self(320);
    /// `OpSizeOf`. Since SPIR-V 1.1. Capability: `Addresses`.
    pub const SizeOf: Self = Self(321);
    /// `OpTypePipeStorage`. Since SPIR-V 1.1. Capability: `PipeStorage`.
    pub const TypePipeStorage: Self = Self(322);
    /// `OpConstantPipeStorage`. Since SPIR-V 1.1. Capability: `PipeStorage`.
    pub const ConstantPipeStorage: Self = Self(323);
    /// `OpCreatePipeFromPipeStorage`. Since SPIR-V 1.1. Capability: `PipeStorage`.
    pub const CreatePipeFromPipeStorage: Self = Self(324);
    /// `OpGetKernelLocalSizeForSubgroupCount`. Since SPIR-V 1.1. Capability: `SubgroupDispatch`.
    pub const GetKernelLocalSizeForSubgroupCount: Self = Self(325);
    /// `OpGetKernelMaxNumSubgroups`. Since SPIR-V 1.1. Capability: `SubgroupDispatch`.
    pub const GetKernelMaxNumSubgroups: Self = Self(326);
    /// `OpTypeNamedBarrier`. Since SPIR-V 1.1. Capability: `NamedBarrier`.
    pub const TypeNamedBarrier: Self = Self(327);
    /// `OpNamedBarrierInitialize`. Since SPIR-V 1.1. Capability: `NamedBarrier`.
    pub const NamedBarrierInitialize: Self = Self(328);
    /// `OpMemoryNamedBarrier`. Since SPIR-V 1.1. Capability: `NamedBarrier`.
    pub const MemoryNamedBarrier: Self = Self(329);
    /// `OpModuleProcessed`. Since SPIR-V 1.1.
    pub const ModuleProcessed: Self = Self(330);
    /// `OpExecutionModeId`. Since SPIR-V 1.2.
    pub const ExecutionModeId: Self = Self(331);
    /// `OpDecorateId`. Since SPIR-V 1.2. Extension: `SPV_GOOGLE_hlsl_functionality1`.
    pub const DecorateId: Self = Self(332);
    /// `OpGroupNonUniformElect`. Since SPIR-V 1.3. Capability: `GroupNonUniform`.
    pub const GroupNonUniformElect: Self = Self(333);
    /// `OpGroupNonUniformAll`. Since SPIR-V 1.3. Capability: `GroupNonUniformVote`.
    pub const GroupNonUniformAll: Self = Self(334);
    /// `OpGroupNonUniformAny`. Since SPIR-V 1.3. Capability: `GroupNonUniformVote`.
    pub const GroupNonUniformAny: Self = Self(335);
    /// `OpGroupNonUniformAllEqual`. Since SPIR-V 1.3. Capability: `GroupNonUniformVote`.
    pub const GroupNonUniformAllEqual: Self = Self(336);
    /// `OpGroupNonUniformBroadcast`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
    pub const GroupNonUniformBroadcast: Self = Self(337);
    /// `OpGroupNonUniformBroadcastFirst`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
    pub const GroupNonUniformBroadcastFirst: Self = Self(338);
    /// `OpGroupNonUniformBallot`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
    pub const GroupNonUniformBallot: Self = Self(339);
    /// `OpGroupNonUniformInverseBallot`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
    pub const GroupNonUniformInverseBallot: Self = Self(340);
    /// `OpGroupNonUniformBallotBitExtract`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
    pub const GroupNonUniformBallotBitExtract: Self = Self(341);
    /// `OpGroupNonUniformBallotBitCount`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
    pub const GroupNonUniformBallotBitCount: Self = Self(342);
    /// `OpGroupNonUniformBallotFindLSB`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
    pub const GroupNonUniformBallotFindLSB: Self = Self(343);
    /// `OpGroupNonUniformBallotFindMSB`. Since SPIR-V 1.3. Capability: `GroupNonUniformBallot`.
    pub const GroupNonUniformBallotFindMSB: Self = Self(344);
    /// `OpGroupNonUniformShuffle`. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffle`.
    pub const GroupNonUniformShuffle: Self = Self(345);
    /// `OpGroupNonUniformShuffleXor`. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffle`.
    pub const GroupNonUniformShuffleXor: Self = Self(346);
    /// `OpGroupNonUniformShuffleUp`. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffleRelative`.
    pub const GroupNonUniformShuffleUp: Self = Self(347);
    /// `OpGroupNonUniformShuffleDown`. Since SPIR-V 1.3. Capability: `GroupNonUniformShuffleRelative`.
    pub const GroupNonUniformShuffleDown: Self = Self(348);
    /// `OpGroupNonUniformIAdd`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformIAdd: Self = Self(349);
    /// `OpGroupNonUniformFAdd`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformFAdd: Self = Self(350);
    /// `OpGroupNonUniformIMul`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformIMul: Self = Self(351);
    /// `OpGroupNonUniformFMul`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformFMul: Self = Self(352);
    /// `OpGroupNonUniformSMin`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformSMin: Self = Self(353);
    /// `OpGroupNonUniformUMin`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformUMin: Self = Self(354);
    /// `OpGroupNonUniformFMin`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformFMin: Self = Self(355);
    /// `OpGroupNonUniformSMax`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformSMax: Self = Self(356);
    /// `OpGroupNonUniformUMax`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformUMax: Self = Self(357);
    /// `OpGroupNonUniformFMax`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformFMax: Self = Self(358);
    /// `OpGroupNonUniformBitwiseAnd`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformBitwiseAnd: Self = Self(359);
    /// `OpGroupNonUniformBitwiseOr`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformBitwiseOr: Self = Self(360);
    /// `OpGroupNonUniformBitwiseXor`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformBitwiseXor: Self = Self(361);
    /// `OpGroupNonUniformLogicalAnd`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformLogicalAnd: Self = Self(362);
    /// `OpGroupNonUniformLogicalOr`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformLogicalOr: Self = Self(363);
    /// `OpGroupNonUniformLogicalXor`. Since SPIR-V 1.3. Capability: `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformLogicalXor: Self = Self(364);
    /// `OpGroupNonUniformQuadBroadcast`. Since SPIR-V 1.3. Capability: `GroupNonUniformQuad`.
    pub const GroupNonUniformQuadBroadcast: Self = Self(365);
    /// `OpGroupNonUniformQuadSwap`. Since SPIR-V 1.3. Capability: `GroupNonUniformQuad`.
    pub const GroupNonUniformQuadSwap: Self = Self(366);
    /// `OpCopyLogical`. Since SPIR-V 1.4.
    pub const CopyLogical: Self = Self(400);
    /// `OpPtrEqual`. Since SPIR-V 1.4.
    pub const PtrEqual: Self = Self(401);
    /// `OpPtrNotEqual`. Since SPIR-V 1.4.
    pub const PtrNotEqual: Self = Self(402);
    /// `OpPtrDiff`. Since SPIR-V 1.4. Capability: `Addresses` or `VariablePointers` or `VariablePointersStorageBuffer`.
    pub const PtrDiff: Self = Self(403);
    /// `OpColorAttachmentReadEXT`. Capability: `TileImageColorReadAccessEXT`.
    pub const ColorAttachmentReadEXT: Self = Self(4160);
    /// `OpDepthAttachmentReadEXT`. Capability: `TileImageDepthReadAccessEXT`.
    pub const DepthAttachmentReadEXT: Self = Self(4161);
    /// `OpStencilAttachmentReadEXT`. Capability: `TileImageStencilReadAccessEXT`.
    pub const StencilAttachmentReadEXT: Self = Self(4162);
    /// `OpTypeTensorARM`. Capability: `TensorsARM`.
    pub const TypeTensorARM: Self = Self(4163);
    /// `OpTensorReadARM`. Capability: `TensorsARM`.
    pub const TensorReadARM: Self = Self(4164);
    /// `OpTensorWriteARM`. Capability: `TensorsARM`.
    pub const TensorWriteARM: Self = Self(4165);
    /// `OpTensorQuerySizeARM`. Capability: `TensorsARM`.
    pub const TensorQuerySizeARM: Self = Self(4166);
    /// `OpGraphConstantARM`. Capability: `GraphARM`.
    pub const GraphConstantARM: Self = Self(4181);
    /// `OpGraphEntryPointARM`. Capability: `GraphARM`.
    pub const GraphEntryPointARM: Self = Self(4182);
    /// `OpGraphARM`. Capability: `GraphARM`.
    pub const GraphARM: Self = Self(4183);
    /// `OpGraphInputARM`. Capability: `GraphARM`.
    pub const GraphInputARM: Self = Self(4184);
    /// `OpGraphSetOutputARM`. Capability: `GraphARM`.
    pub const GraphSetOutputARM: Self = Self(4185);
    /// `OpGraphEndARM`. Capability: `GraphARM`.
    pub const GraphEndARM: Self = Self(4186);
    /// `OpTypeGraphARM`. Capability: `GraphARM`.
    pub const TypeGraphARM: Self = Self(4190);
    /// `OpBitcastExtractEXT`. Capability: `BitcastExtractEXT`.
    pub const BitcastExtractEXT: Self = Self(4195);
    /// `OpTerminateInvocation`. Since SPIR-V 1.6. Capability: `Shader`. Extension: `SPV_KHR_terminate_invocation`.
    pub const TerminateInvocation: Self = Self(4416);
    /// `OpTypeUntypedPointerKHR`. Capability: `UntypedPointersKHR`.
    pub const TypeUntypedPointerKHR: Self = Self(4417);
    /// `OpUntypedVariableKHR`. Capability: `UntypedPointersKHR`.
    pub const UntypedVariableKHR: Self = Self(4418);
    /// `OpUntypedAccessChainKHR`. Capability: `UntypedPointersKHR`.
    pub const UntypedAccessChainKHR: Self = Self(4419);
    /// `OpUntypedInBoundsAccessChainKHR`. Capability: `UntypedPointersKHR`.
    pub const UntypedInBoundsAccessChainKHR: Self = Self(4420);
    /// `OpSubgroupBallotKHR`. Capability: `SubgroupBallotKHR`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupBallotKHR: Self = Self(4421);
    /// `OpSubgroupFirstInvocationKHR`. Capability: `SubgroupBallotKHR`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupFirstInvocationKHR: Self = Self(4422);
    /// `OpUntypedPtrAccessChainKHR`. Capability: `UntypedPointersKHR`.
    pub const UntypedPtrAccessChainKHR: Self = Self(4423);
    /// `OpUntypedInBoundsPtrAccessChainKHR`. Capability: `UntypedPointersKHR`.
    pub const UntypedInBoundsPtrAccessChainKHR: Self = Self(4424);
    /// `OpUntypedArrayLengthKHR`. Capability: `UntypedPointersKHR`.
    pub const UntypedArrayLengthKHR: Self = Self(4425);
    /// `OpUntypedPrefetchKHR`. Capability: `UntypedPointersKHR`.
    pub const UntypedPrefetchKHR: Self = Self(4426);
    /// `OpFmaKHR`. Capability: `FMAKHR`.
    pub const FmaKHR: Self = Self(4427);
    /// `OpSubgroupAllKHR`. Capability: `SubgroupVoteKHR`. Extension: `SPV_KHR_subgroup_vote`.
    pub const SubgroupAllKHR: Self = Self(4428);
    /// `OpSubgroupAnyKHR`. Capability: `SubgroupVoteKHR`. Extension: `SPV_KHR_subgroup_vote`.
    pub const SubgroupAnyKHR: Self = Self(4429);
    /// `OpSubgroupAllEqualKHR`. Capability: `SubgroupVoteKHR`. Extension: `SPV_KHR_subgroup_vote`.
    pub const SubgroupAllEqualKHR: Self = Self(4430);
    /// `OpGroupNonUniformRotateKHR`. Capability: `GroupNonUniformRotateKHR`.
    pub const GroupNonUniformRotateKHR: Self = Self(4431);
    /// `OpSubgroupReadInvocationKHR`. Capability: `SubgroupBallotKHR`. Extension: `SPV_KHR_shader_ballot`.
    pub const SubgroupReadInvocationKHR: Self = Self(4432);
    /// `OpExtInstWithForwardRefsKHR`. Extension: `SPV_KHR_relaxed_extended_instruction`.
    pub const ExtInstWithForwardRefsKHR: Self = Self(4433);
    /// `OpUntypedGroupAsyncCopyKHR`. Capability: `UntypedPointersKHR`.
    pub const UntypedGroupAsyncCopyKHR: Self = Self(4434);
    /// `OpTraceRayKHR`. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
    pub const TraceRayKHR: Self = Self(4445);
    /// `OpExecuteCallableKHR`. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
    pub const ExecuteCallableKHR: Self = Self(4446);
    /// `OpConvertUToAccelerationStructureKHR`. Capability: `RayTracingKHR` or `RayQueryKHR`. Extension: `SPV_KHR_ray_tracing` or `SPV_KHR_ray_query`.
    pub const ConvertUToAccelerationStructureKHR: Self = Self(4447);
    /// `OpIgnoreIntersectionKHR`. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
    pub const IgnoreIntersectionKHR: Self = Self(4448);
    /// `OpTerminateRayKHR`. Capability: `RayTracingKHR`. Extension: `SPV_KHR_ray_tracing`.
    pub const TerminateRayKHR: Self = Self(4449);
    /// `OpSDot`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const SDot: Self = Self(4450);
    /// `OpSDot`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const SDotKHR: Self = Self(4450);
    /// `OpUDot`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const UDot: Self = Self(4451);
    /// `OpUDot`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const UDotKHR: Self = Self(4451);
    /// `OpSUDot`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const SUDot: Self = Self(4452);
    /// `OpSUDot`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const SUDotKHR: Self = Self(4452);
    /// `OpSDotAccSat`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const SDotAccSat: Self = Self(4453);
    /// `OpSDotAccSat`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const SDotAccSatKHR: Self = Self(4453);
    /// `OpUDotAccSat`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const UDotAccSat: Self = Self(4454);
    /// `OpUDotAccSat`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const UDotAccSatKHR: Self = Self(4454);
    /// `OpSUDotAccSat`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const SUDotAccSat: Self = Self(4455);
    /// `OpSUDotAccSat`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
    pub const SUDotAccSatKHR: Self = Self(4455);
    /// `OpTypeCooperativeMatrixKHR`. Capability: `CooperativeMatrixKHR`.
    pub const TypeCooperativeMatrixKHR: Self = Self(4456);
    /// `OpCooperativeMatrixLoadKHR`. Capability: `CooperativeMatrixKHR`.
    pub const CooperativeMatrixLoadKHR: Self = Self(4457);
    /// `OpCooperativeMatrixStoreKHR`. Capability: `CooperativeMatrixKHR`.
    pub const CooperativeMatrixStoreKHR: Self = Self(4458);
    /// `OpCooperativeMatrixMulAddKHR`. Capability: `CooperativeMatrixKHR`.
    pub const CooperativeMatrixMulAddKHR: Self = Self(4459);
    /// `OpCooperativeMatrixLengthKHR`. Capability: `CooperativeMatrixKHR`.
    pub const CooperativeMatrixLengthKHR: Self = Self(4460);
    /// `OpConstantCompositeReplicateEXT`. Capability: `ReplicatedCompositesEXT`.
    pub const ConstantCompositeReplicateEXT: Self = Self(4461);
    /// `OpSpecConstantCompositeReplicateEXT`. Capability: `ReplicatedCompositesEXT`.
    pub const SpecConstantCompositeReplicateEXT: Self = Self(4462);
    /// `OpCompositeConstructReplicateEXT`. Capability: `ReplicatedCompositesEXT`.
    pub const CompositeConstructReplicateEXT: Self = Self(4463);
    /// `OpTypeRayQueryKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const TypeRayQueryKHR: Self = Self(4472);
    /// `OpRayQueryInitializeKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryInitializeKHR: Self = Self(4473);
    /// `OpRayQueryTerminateKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryTerminateKHR: Self = Self(4474);
    /// `OpRayQueryGenerateIntersectionKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGenerateIntersectionKHR: Self = Self(4475);
    /// `OpRayQueryConfirmIntersectionKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryConfirmIntersectionKHR: Self = Self(4476);
    /// `OpRayQueryProceedKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryProceedKHR: Self = Self(4477);
    /// `OpRayQueryGetIntersectionTypeKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionTypeKHR: Self = Self(4479);
    /// `OpImageSampleWeightedQCOM`. Capability: `TextureSampleWeightedQCOM`.
    pub const ImageSampleWeightedQCOM: Self = Self(4480);
    /// `OpImageBoxFilterQCOM`. Capability: `TextureBoxFilterQCOM`.
    pub const ImageBoxFilterQCOM: Self = Self(4481);
    /// `OpImageBlockMatchSSDQCOM`. Capability: `TextureBlockMatchQCOM`.
    pub const ImageBlockMatchSSDQCOM: Self = Self(4482);
    /// `OpImageBlockMatchSADQCOM`. Capability: `TextureBlockMatchQCOM`.
    pub const ImageBlockMatchSADQCOM: Self = Self(4483);
    /// `OpBitCastArrayQCOM`. Capability: `CooperativeMatrixConversionQCOM`.
    pub const BitCastArrayQCOM: Self = Self(4497);
    /// `OpImageBlockMatchWindowSSDQCOM`. Capability: `TextureBlockMatch2QCOM`.
    pub const ImageBlockMatchWindowSSDQCOM: Self = Self(4500);
    /// `OpImageBlockMatchWindowSADQCOM`. Capability: `TextureBlockMatch2QCOM`.
    pub const ImageBlockMatchWindowSADQCOM: Self = Self(4501);
    /// `OpImageBlockMatchGatherSSDQCOM`. Capability: `TextureBlockMatch2QCOM`.
    pub const ImageBlockMatchGatherSSDQCOM: Self = Self(4502);
    /// `OpImageBlockMatchGatherSADQCOM`. Capability: `TextureBlockMatch2QCOM`.
    pub const ImageBlockMatchGatherSADQCOM: Self = Self(4503);
    /// `OpBFloat16MulAddQCOM`. Capability: `BFloat16MulAddQCOM`.
    pub const BFloat16MulAddQCOM: Self = Self(4505);
    /// `OpCompositeConstructCoopMatQCOM`. Capability: `CooperativeMatrixConversionQCOM`.
    pub const CompositeConstructCoopMatQCOM: Self = Self(4540);
    /// `OpCompositeExtractCoopMatQCOM`. Capability: `CooperativeMatrixConversionQCOM`.
    pub const CompositeExtractCoopMatQCOM: Self = Self(4541);
    /// `OpExtractSubArrayQCOM`. Capability: `CooperativeMatrixConversionQCOM`.
    pub const ExtractSubArrayQCOM: Self = Self(4542);
    /// `OpImageGatherQCOM`. Capability: `ImageGatherLinearQCOM` or `ImageGatherExtendedModesQCOM`.
    pub const ImageGatherQCOM: Self = Self(4545);
    /// `OpGroupIAddNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
    pub const GroupIAddNonUniformAMD: Self = Self(5000);
    /// `OpGroupFAddNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
    pub const GroupFAddNonUniformAMD: Self = Self(5001);
    /// `OpGroupFMinNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
    pub const GroupFMinNonUniformAMD: Self = Self(5002);
    /// `OpGroupUMinNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
    pub const GroupUMinNonUniformAMD: Self = Self(5003);
    /// `OpGroupSMinNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
    pub const GroupSMinNonUniformAMD: Self = Self(5004);
    /// `OpGroupFMaxNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
    pub const GroupFMaxNonUniformAMD: Self = Self(5005);
    /// `OpGroupUMaxNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
    pub const GroupUMaxNonUniformAMD: Self = Self(5006);
    /// `OpGroupSMaxNonUniformAMD`. Capability: `Groups`. Extension: `SPV_AMD_shader_ballot`.
    pub const GroupSMaxNonUniformAMD: Self = Self(5007);
    /// `OpFragmentMaskFetchAMD`. Capability: `FragmentMaskAMD`. Extension: `SPV_AMD_shader_fragment_mask`.
    pub const FragmentMaskFetchAMD: Self = Self(5011);
    /// `OpFragmentFetchAMD`. Capability: `FragmentMaskAMD`. Extension: `SPV_AMD_shader_fragment_mask`.
    pub const FragmentFetchAMD: Self = Self(5012);
    /// `OpReadClockKHR`. Capability: `ShaderClockKHR`.
    pub const ReadClockKHR: Self = Self(5056);
    /// `OpAllocateNodePayloadsAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const AllocateNodePayloadsAMDX: Self = Self(5074);
    /// `OpEnqueueNodePayloadsAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const EnqueueNodePayloadsAMDX: Self = Self(5075);
    /// `OpTypeNodePayloadArrayAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const TypeNodePayloadArrayAMDX: Self = Self(5076);
    /// `OpFinishWritingNodePayloadAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const FinishWritingNodePayloadAMDX: Self = Self(5078);
    /// `OpNodePayloadArrayLengthAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const NodePayloadArrayLengthAMDX: Self = Self(5090);
    /// `OpIsNodePayloadValidAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const IsNodePayloadValidAMDX: Self = Self(5101);
    /// `OpConstantStringAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const ConstantStringAMDX: Self = Self(5103);
    /// `OpSpecConstantStringAMDX`. Capability: `ShaderEnqueueAMDX`. Provisional.
    pub const SpecConstantStringAMDX: Self = Self(5104);
    /// `OpGroupNonUniformQuadAllKHR`. Capability: `QuadControlKHR`.
    pub const GroupNonUniformQuadAllKHR: Self = Self(5110);
    /// `OpGroupNonUniformQuadAnyKHR`. Capability: `QuadControlKHR`.
    pub const GroupNonUniformQuadAnyKHR: Self = Self(5111);
    /// `OpTypeBufferEXT`. Capability: `DescriptorHeapEXT`.
    pub const TypeBufferEXT: Self = Self(5115);
    /// `OpBufferPointerEXT`. Capability: `DescriptorHeapEXT`.
    pub const BufferPointerEXT: Self = Self(5119);
    /// `OpAbortKHR`. Capability: `AbortKHR`.
    pub const AbortKHR: Self = Self(5121);
    /// `OpUntypedImageTexelPointerEXT`. Capability: `DescriptorHeapEXT`.
    pub const UntypedImageTexelPointerEXT: Self = Self(5126);
    /// `OpMemberDecorateIdEXT`. Capability: `DescriptorHeapEXT`.
    pub const MemberDecorateIdEXT: Self = Self(5127);
    /// `OpConstantSizeOfEXT`. Capability: `DescriptorHeapEXT`.
    pub const ConstantSizeOfEXT: Self = Self(5129);
    /// `OpConstantDataKHR`. Capability: `ConstantDataKHR`.
    pub const ConstantDataKHR: Self = Self(5147);
    /// `OpSpecConstantDataKHR`. Capability: `ConstantDataKHR`.
    pub const SpecConstantDataKHR: Self = Self(5148);
    /// `OpPoisonKHR`. Capability: `PoisonFreezeKHR`. Provisional.
    pub const PoisonKHR: Self = Self(5158);
    /// `OpFreezeKHR`. Capability: `PoisonFreezeKHR`. Provisional.
    pub const FreezeKHR: Self = Self(5159);
    /// `OpHitObjectRecordHitMotionNV`. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
    pub const HitObjectRecordHitMotionNV: Self = Self(5249);
    /// `OpHitObjectRecordHitWithIndexMotionNV`. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
    pub const HitObjectRecordHitWithIndexMotionNV: Self = Self(5250);
    /// `OpHitObjectRecordMissMotionNV`. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
    pub const HitObjectRecordMissMotionNV: Self = Self(5251);
    /// `OpHitObjectGetWorldToObjectNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetWorldToObjectNV: Self = Self(5252);
    /// `OpHitObjectGetObjectToWorldNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetObjectToWorldNV: Self = Self(5253);
    /// `OpHitObjectGetObjectRayDirectionNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetObjectRayDirectionNV: Self = Self(5254);
    /// `OpHitObjectGetObjectRayOriginNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetObjectRayOriginNV: Self = Self(5255);
    /// `OpHitObjectTraceRayMotionNV`. Capability: `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
    pub const HitObjectTraceRayMotionNV: Self = Self(5256);
    /// `OpHitObjectGetShaderRecordBufferHandleNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetShaderRecordBufferHandleNV: Self = Self(5257);
    /// `OpHitObjectGetShaderBindingTableRecordIndexNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetShaderBindingTableRecordIndexNV: Self = Self(5258);
    /// `OpHitObjectRecordEmptyNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectRecordEmptyNV: Self = Self(5259);
    /// `OpHitObjectTraceRayNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectTraceRayNV: Self = Self(5260);
    /// `OpHitObjectRecordHitNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectRecordHitNV: Self = Self(5261);
    /// `OpHitObjectRecordHitWithIndexNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectRecordHitWithIndexNV: Self = Self(5262);
    /// `OpHitObjectRecordMissNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectRecordMissNV: Self = Self(5263);
    /// `OpHitObjectExecuteShaderNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectExecuteShaderNV: Self = Self(5264);
    /// `OpHitObjectGetCurrentTimeNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetCurrentTimeNV: Self = Self(5265);
    /// `OpHitObjectGetAttributesNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetAttributesNV: Self = Self(5266);
    /// `OpHitObjectGetHitKindNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetHitKindNV: Self = Self(5267);
    /// `OpHitObjectGetPrimitiveIndexNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetPrimitiveIndexNV: Self = Self(5268);
    /// `OpHitObjectGetGeometryIndexNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetGeometryIndexNV: Self = Self(5269);
    /// `OpHitObjectGetInstanceIdNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetInstanceIdNV: Self = Self(5270);
    /// `OpHitObjectGetInstanceCustomIndexNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetInstanceCustomIndexNV: Self = Self(5271);
    /// `OpHitObjectGetWorldRayDirectionNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetWorldRayDirectionNV: Self = Self(5272);
    /// `OpHitObjectGetWorldRayOriginNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetWorldRayOriginNV: Self = Self(5273);
    /// `OpHitObjectGetRayTMaxNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetRayTMaxNV: Self = Self(5274);
    /// `OpHitObjectGetRayTMinNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectGetRayTMinNV: Self = Self(5275);
    /// `OpHitObjectIsEmptyNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectIsEmptyNV: Self = Self(5276);
    /// `OpHitObjectIsHitNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectIsHitNV: Self = Self(5277);
    /// `OpHitObjectIsMissNV`. Capability: `ShaderInvocationReorderNV`.
    pub const HitObjectIsMissNV: Self = Self(5278);
    /// `OpReorderThreadWithHitObjectNV`. Capability: `ShaderInvocationReorderNV`.
    pub const ReorderThreadWithHitObjectNV: Self = Self(5279);
    /// `OpReorderThreadWithHintNV`. Capability: `ShaderInvocationReorderNV`.
    pub const ReorderThreadWithHintNV: Self = Self(5280);
    /// `OpTypeHitObjectNV`. Capability: `ShaderInvocationReorderNV`.
    pub const TypeHitObjectNV: Self = Self(5281);
    /// `OpImageSampleFootprintNV`. Capability: `ImageFootprintNV`. Extension: `SPV_NV_shader_image_footprint`.
    pub const ImageSampleFootprintNV: Self = Self(5283);
    /// `OpTypeVectorIdEXT`. Capability: `CooperativeVectorNV` or `LongVectorEXT`.
    pub const TypeVectorIdEXT: Self = Self(5288);
    /// `OpTypeVectorIdEXT`. Capability: `CooperativeVectorNV` or `LongVectorEXT`.
    pub const TypeCooperativeVectorNV: Self = Self(5288);
    /// `OpCooperativeVectorMatrixMulNV`. Capability: `CooperativeVectorNV`.
    pub const CooperativeVectorMatrixMulNV: Self = Self(5289);
    /// `OpCooperativeVectorOuterProductAccumulateNV`. Capability: `CooperativeVectorTrainingNV`.
    pub const CooperativeVectorOuterProductAccumulateNV: Self = Self(5290);
    /// `OpCooperativeVectorReduceSumAccumulateNV`. Capability: `CooperativeVectorTrainingNV`.
    pub const CooperativeVectorReduceSumAccumulateNV: Self = Self(5291);
    /// `OpCooperativeVectorMatrixMulAddNV`. Capability: `CooperativeVectorNV`.
    pub const CooperativeVectorMatrixMulAddNV: Self = Self(5292);
    /// `OpCooperativeMatrixConvertUseEXT`. Capability: `CooperativeMatrixConversionsEXT` or `CooperativeMatrixConversionsNV`.
    pub const CooperativeMatrixConvertUseEXT: Self = Self(5293);
    /// `OpCooperativeMatrixConvertUseEXT`. Capability: `CooperativeMatrixConversionsEXT` or `CooperativeMatrixConversionsNV`.
    pub const CooperativeMatrixConvertNV: Self = Self(5293);
    /// `OpEmitMeshTasksEXT`. Capability: `MeshShadingEXT`.
    pub const EmitMeshTasksEXT: Self = Self(5294);
    /// `OpSetMeshOutputsEXT`. Capability: `MeshShadingEXT`.
    pub const SetMeshOutputsEXT: Self = Self(5295);
    /// `OpGroupNonUniformPartitionEXT`. Capability: `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformPartitionEXT: Self = Self(5296);
    /// `OpGroupNonUniformPartitionEXT`. Capability: `GroupNonUniformPartitionedEXT`.
    pub const GroupNonUniformPartitionNV: Self = Self(5296);
    /// `OpWritePackedPrimitiveIndices4x8NV`. Capability: `MeshShadingNV`. Extension: `SPV_NV_mesh_shader`.
    pub const WritePackedPrimitiveIndices4x8NV: Self = Self(5299);
    /// `OpFetchMicroTriangleVertexPositionNV`. Capability: `DisplacementMicromapNV`.
    pub const FetchMicroTriangleVertexPositionNV: Self = Self(5300);
    /// `OpFetchMicroTriangleVertexBarycentricNV`. Capability: `DisplacementMicromapNV`.
    pub const FetchMicroTriangleVertexBarycentricNV: Self = Self(5301);
    /// `OpCooperativeVectorLoadNV`. Capability: `CooperativeVectorNV`.
    pub const CooperativeVectorLoadNV: Self = Self(5302);
    /// `OpCooperativeVectorStoreNV`. Capability: `CooperativeVectorNV`.
    pub const CooperativeVectorStoreNV: Self = Self(5303);
    /// `OpHitObjectRecordFromQueryEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectRecordFromQueryEXT: Self = Self(5304);
    /// `OpHitObjectRecordMissEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectRecordMissEXT: Self = Self(5305);
    /// `OpHitObjectRecordMissMotionEXT`. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
    pub const HitObjectRecordMissMotionEXT: Self = Self(5306);
    /// `OpHitObjectGetIntersectionTriangleVertexPositionsEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetIntersectionTriangleVertexPositionsEXT: Self = Self(5307);
    /// `OpHitObjectGetRayFlagsEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetRayFlagsEXT: Self = Self(5308);
    /// `OpHitObjectSetShaderBindingTableRecordIndexEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectSetShaderBindingTableRecordIndexEXT: Self = Self(5309);
    /// `OpHitObjectReorderExecuteShaderEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectReorderExecuteShaderEXT: Self = Self(5310);
    /// `OpHitObjectTraceReorderExecuteEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectTraceReorderExecuteEXT: Self = Self(5311);
    /// `OpHitObjectTraceMotionReorderExecuteEXT`. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
    pub const HitObjectTraceMotionReorderExecuteEXT: Self = Self(5312);
    /// `OpTypeHitObjectEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const TypeHitObjectEXT: Self = Self(5313);
    /// `OpReorderThreadWithHintEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const ReorderThreadWithHintEXT: Self = Self(5314);
    /// `OpReorderThreadWithHitObjectEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const ReorderThreadWithHitObjectEXT: Self = Self(5315);
    /// `OpHitObjectTraceRayEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectTraceRayEXT: Self = Self(5316);
    /// `OpHitObjectTraceRayMotionEXT`. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
    pub const HitObjectTraceRayMotionEXT: Self = Self(5317);
    /// `OpHitObjectRecordEmptyEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectRecordEmptyEXT: Self = Self(5318);
    /// `OpHitObjectExecuteShaderEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectExecuteShaderEXT: Self = Self(5319);
    /// `OpHitObjectGetCurrentTimeEXT`. Capability: `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
    pub const HitObjectGetCurrentTimeEXT: Self = Self(5320);
    /// `OpHitObjectGetAttributesEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetAttributesEXT: Self = Self(5321);
    /// `OpHitObjectGetHitKindEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetHitKindEXT: Self = Self(5322);
    /// `OpHitObjectGetPrimitiveIndexEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetPrimitiveIndexEXT: Self = Self(5323);
    /// `OpHitObjectGetGeometryIndexEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetGeometryIndexEXT: Self = Self(5324);
    /// `OpHitObjectGetInstanceIdEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetInstanceIdEXT: Self = Self(5325);
    /// `OpHitObjectGetInstanceCustomIndexEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetInstanceCustomIndexEXT: Self = Self(5326);
    /// `OpHitObjectGetObjectRayOriginEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetObjectRayOriginEXT: Self = Self(5327);
    /// `OpHitObjectGetObjectRayDirectionEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetObjectRayDirectionEXT: Self = Self(5328);
    /// `OpHitObjectGetWorldRayDirectionEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetWorldRayDirectionEXT: Self = Self(5329);
    /// `OpHitObjectGetWorldRayOriginEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetWorldRayOriginEXT: Self = Self(5330);
    /// `OpHitObjectGetObjectToWorldEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetObjectToWorldEXT: Self = Self(5331);
    /// `OpHitObjectGetWorldToObjectEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetWorldToObjectEXT: Self = Self(5332);
    /// `OpHitObjectGetRayTMaxEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetRayTMaxEXT: Self = Self(5333);
    /// `OpReportIntersectionKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const ReportIntersectionKHR: Self = Self(5334);
    /// `OpReportIntersectionKHR`. Capability: `RayTracingNV` or `RayTracingKHR`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    pub const ReportIntersectionNV: Self = Self(5334);
    /// `OpIgnoreIntersectionNV`. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
    pub const IgnoreIntersectionNV: Self = Self(5335);
    /// `OpTerminateRayNV`. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
    pub const TerminateRayNV: Self = Self(5336);
    /// `OpTraceNV`. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
    pub const TraceNV: Self = Self(5337);
    /// `OpTraceMotionNV`. Capability: `RayTracingMotionBlurNV`. Extension: `SPV_NV_ray_tracing_motion_blur`.
    pub const TraceMotionNV: Self = Self(5338);
    /// `OpTraceRayMotionNV`. Capability: `RayTracingMotionBlurNV`. Extension: `SPV_NV_ray_tracing_motion_blur`.
    pub const TraceRayMotionNV: Self = Self(5339);
    /// `OpRayQueryGetIntersectionTriangleVertexPositionsKHR`. Capability: `RayQueryPositionFetchKHR`.
    pub const RayQueryGetIntersectionTriangleVertexPositionsKHR: Self = Self(5340);
    /// `OpTypeAccelerationStructureKHR`. Capability: `RayTracingNV` or `RayTracingKHR` or `RayQueryKHR` or `DisplacementMicromapNV`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing` or `SPV_KHR_ray_query` or `SPV_NV_displacement_micromap`.
    pub const TypeAccelerationStructureKHR: Self = Self(5341);
    /// `OpTypeAccelerationStructureKHR`. Capability: `RayTracingNV` or `RayTracingKHR` or `RayQueryKHR` or `DisplacementMicromapNV`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing` or `SPV_KHR_ray_query` or `SPV_NV_displacement_micromap`.
    pub const TypeAccelerationStructureNV: Self = Self(5341);
    /// `OpExecuteCallableNV`. Capability: `RayTracingNV`. Extension: `SPV_NV_ray_tracing`.
    pub const ExecuteCallableNV: Self = Self(5344);
    /// `OpRayQueryGetIntersectionClusterIdNV`. Capability: `RayTracingClusterAccelerationStructureNV`.
    pub const RayQueryGetIntersectionClusterIdNV: Self = Self(5345);
    /// `OpRayQueryGetIntersectionClusterIdNV`. Capability: `RayTracingClusterAccelerationStructureNV`.
    pub const RayQueryGetClusterIdNV: Self = Self(5345);
    /// `OpHitObjectGetClusterIdNV`. Capability: `RayTracingClusterAccelerationStructureNV`.
    pub const HitObjectGetClusterIdNV: Self = Self(5346);
    /// `OpHitObjectGetRayTMinEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetRayTMinEXT: Self = Self(5347);
    /// `OpHitObjectGetShaderBindingTableRecordIndexEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetShaderBindingTableRecordIndexEXT: Self = Self(5348);
    /// `OpHitObjectGetShaderRecordBufferHandleEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectGetShaderRecordBufferHandleEXT: Self = Self(5349);
    /// `OpHitObjectIsEmptyEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectIsEmptyEXT: Self = Self(5350);
    /// `OpHitObjectIsHitEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectIsHitEXT: Self = Self(5351);
    /// `OpHitObjectIsMissEXT`. Capability: `ShaderInvocationReorderEXT`.
    pub const HitObjectIsMissEXT: Self = Self(5352);
    /// `OpTypeCooperativeMatrixNV`. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
    pub const TypeCooperativeMatrixNV: Self = Self(5358);
    /// `OpCooperativeMatrixLoadNV`. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
    pub const CooperativeMatrixLoadNV: Self = Self(5359);
    /// `OpCooperativeMatrixStoreNV`. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
    pub const CooperativeMatrixStoreNV: Self = Self(5360);
    /// `OpCooperativeMatrixMulAddNV`. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
    pub const CooperativeMatrixMulAddNV: Self = Self(5361);
    /// `OpCooperativeMatrixLengthNV`. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
    pub const CooperativeMatrixLengthNV: Self = Self(5362);
    /// `OpCooperativeMatrixGetCoordinateEXT`. Capability: `CooperativeMatrixGetCoordinateEXT`.
    pub const CooperativeMatrixGetCoordinateEXT: Self = Self(5363);
    /// `OpBeginInvocationInterlockEXT`. Capability: `FragmentShaderSampleInterlockEXT` or `FragmentShaderPixelInterlockEXT` or `FragmentShaderShadingRateInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
    pub const BeginInvocationInterlockEXT: Self = Self(5364);
    /// `OpEndInvocationInterlockEXT`. Capability: `FragmentShaderSampleInterlockEXT` or `FragmentShaderPixelInterlockEXT` or `FragmentShaderShadingRateInterlockEXT`. Extension: `SPV_EXT_fragment_shader_interlock`.
    pub const EndInvocationInterlockEXT: Self = Self(5365);
    /// `OpCooperativeMatrixReduceEXT`. Capability: `CooperativeMatrixReductionsEXT`.
    pub const CooperativeMatrixReduceEXT: Self = Self(5366);
    /// `OpCooperativeMatrixReduceEXT`. Capability: `CooperativeMatrixReductionsEXT`.
    pub const CooperativeMatrixReduceNV: Self = Self(5366);
    /// `OpCooperativeMatrixLoadTensorNV`. Capability: `CooperativeMatrixTensorAddressingNV`.
    pub const CooperativeMatrixLoadTensorNV: Self = Self(5367);
    /// `OpCooperativeMatrixStoreTensorNV`. Capability: `CooperativeMatrixTensorAddressingNV`.
    pub const CooperativeMatrixStoreTensorNV: Self = Self(5368);
    /// `OpCooperativeMatrixPerElementOpEXT`. Capability: `CooperativeMatrixPerElementOperationsEXT`.
    pub const CooperativeMatrixPerElementOpEXT: Self = Self(5369);
    /// `OpCooperativeMatrixPerElementOpEXT`. Capability: `CooperativeMatrixPerElementOperationsEXT`.
    pub const CooperativeMatrixPerElementOpNV: Self = Self(5369);
    /// `OpTypeTensorLayoutNV`. Capability: `TensorAddressingNV`.
    pub const TypeTensorLayoutNV: Self = Self(5370);
    /// `OpTypeTensorViewNV`. Capability: `TensorAddressingNV`.
    pub const TypeTensorViewNV: Self = Self(5371);
    /// `OpCreateTensorLayoutNV`. Capability: `TensorAddressingNV`.
    pub const CreateTensorLayoutNV: Self = Self(5372);
    /// `OpTensorLayoutSetDimensionNV`. Capability: `TensorAddressingNV`.
    pub const TensorLayoutSetDimensionNV: Self = Self(5373);
    /// `OpTensorLayoutSetStrideNV`. Capability: `TensorAddressingNV`.
    pub const TensorLayoutSetStrideNV: Self = Self(5374);
    /// `OpTensorLayoutSliceNV`. Capability: `TensorAddressingNV`.
    pub const TensorLayoutSliceNV: Self = Self(5375);
    /// `OpTensorLayoutSetClampValueNV`. Capability: `TensorAddressingNV`.
    pub const TensorLayoutSetClampValueNV: Self = Self(5376);
    /// `OpCreateTensorViewNV`. Capability: `TensorAddressingNV`.
    pub const CreateTensorViewNV: Self = Self(5377);
    /// `OpTensorViewSetDimensionNV`. Capability: `TensorAddressingNV`.
    pub const TensorViewSetDimensionNV: Self = Self(5378);
    /// `OpTensorViewSetStrideNV`. Capability: `TensorAddressingNV`.
    pub const TensorViewSetStrideNV: Self = Self(5379);
    /// `OpDemoteToHelperInvocation`. Since SPIR-V 1.6. Capability: `DemoteToHelperInvocation`.
    pub const DemoteToHelperInvocation: Self = Self(5380);
    /// `OpDemoteToHelperInvocation`. Since SPIR-V 1.6. Capability: `DemoteToHelperInvocation`.
    pub const DemoteToHelperInvocationEXT: Self = Self(5380);
    /// `OpIsHelperInvocationEXT`. Capability: `DemoteToHelperInvocation`. Extension: `SPV_EXT_demote_to_helper_invocation`.
    pub const IsHelperInvocationEXT: Self = Self(5381);
    /// `OpTensorViewSetClipNV`. Capability: `TensorAddressingNV`.
    pub const TensorViewSetClipNV: Self = Self(5382);
    /// `OpTensorLayoutSetBlockSizeNV`. Capability: `TensorAddressingNV`.
    pub const TensorLayoutSetBlockSizeNV: Self = Self(5384);
    /// `OpCooperativeMatrixTransposeNV`. Capability: `CooperativeMatrixConversionsNV`.
    pub const CooperativeMatrixTransposeNV: Self = Self(5390);
    /// `OpConvertUToImageNV`. Capability: `BindlessTextureNV`.
    pub const ConvertUToImageNV: Self = Self(5391);
    /// `OpConvertUToSamplerNV`. Capability: `BindlessTextureNV`.
    pub const ConvertUToSamplerNV: Self = Self(5392);
    /// `OpConvertImageToUNV`. Capability: `BindlessTextureNV`.
    pub const ConvertImageToUNV: Self = Self(5393);
    /// `OpConvertSamplerToUNV`. Capability: `BindlessTextureNV`.
    pub const ConvertSamplerToUNV: Self = Self(5394);
    /// `OpConvertUToSampledImageNV`. Capability: `BindlessTextureNV`.
    pub const ConvertUToSampledImageNV: Self = Self(5395);
    /// `OpConvertSampledImageToUNV`. Capability: `BindlessTextureNV`.
    pub const ConvertSampledImageToUNV: Self = Self(5396);
    /// `OpSamplerImageAddressingModeNV`. Capability: `BindlessTextureNV`.
    pub const SamplerImageAddressingModeNV: Self = Self(5397);
    /// `OpRawAccessChainNV`. Capability: `RawAccessChainsNV`.
    pub const RawAccessChainNV: Self = Self(5398);
    /// `OpRayQueryGetIntersectionSpherePositionNV`. Capability: `RayTracingSpheresGeometryNV`.
    pub const RayQueryGetIntersectionSpherePositionNV: Self = Self(5427);
    /// `OpRayQueryGetIntersectionSphereRadiusNV`. Capability: `RayTracingSpheresGeometryNV`.
    pub const RayQueryGetIntersectionSphereRadiusNV: Self = Self(5428);
    /// `OpRayQueryGetIntersectionLSSPositionsNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
    pub const RayQueryGetIntersectionLSSPositionsNV: Self = Self(5429);
    /// `OpRayQueryGetIntersectionLSSRadiiNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
    pub const RayQueryGetIntersectionLSSRadiiNV: Self = Self(5430);
    /// `OpRayQueryGetIntersectionLSSHitValueNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
    pub const RayQueryGetIntersectionLSSHitValueNV: Self = Self(5431);
    /// `OpHitObjectGetSpherePositionNV`. Capability: `RayTracingSpheresGeometryNV`.
    pub const HitObjectGetSpherePositionNV: Self = Self(5432);
    /// `OpHitObjectGetSphereRadiusNV`. Capability: `RayTracingSpheresGeometryNV`.
    pub const HitObjectGetSphereRadiusNV: Self = Self(5433);
    /// `OpHitObjectGetLSSPositionsNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
    pub const HitObjectGetLSSPositionsNV: Self = Self(5434);
    /// `OpHitObjectGetLSSRadiiNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
    pub const HitObjectGetLSSRadiiNV: Self = Self(5435);
    /// `OpHitObjectIsSphereHitNV`. Capability: `RayTracingSpheresGeometryNV`.
    pub const HitObjectIsSphereHitNV: Self = Self(5436);
    /// `OpHitObjectIsLSSHitNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
    pub const HitObjectIsLSSHitNV: Self = Self(5437);
    /// `OpRayQueryIsSphereHitNV`. Capability: `RayTracingSpheresGeometryNV`.
    pub const RayQueryIsSphereHitNV: Self = Self(5438);
    /// `OpRayQueryIsLSSHitNV`. Capability: `RayTracingLinearSweptSpheresGeometryNV`.
    pub const RayQueryIsLSSHitNV: Self = Self(5439);
    /// `OpSubgroupShuffleINTEL`. Capability: `SubgroupShuffleINTEL`.
    pub const SubgroupShuffleINTEL: Self = Self(5571);
    /// `OpSubgroupShuffleDownINTEL`. Capability: `SubgroupShuffleINTEL`.
    pub const SubgroupShuffleDownINTEL: Self = Self(5572);
    /// `OpSubgroupShuffleUpINTEL`. Capability: `SubgroupShuffleINTEL`.
    pub const SubgroupShuffleUpINTEL: Self = Self(5573);
    /// `OpSubgroupShuffleXorINTEL`. Capability: `SubgroupShuffleINTEL`.
    pub const SubgroupShuffleXorINTEL: Self = Self(5574);
    /// `OpSubgroupBlockReadINTEL`. Capability: `SubgroupBufferBlockIOINTEL`.
    pub const SubgroupBlockReadINTEL: Self = Self(5575);
    /// `OpSubgroupBlockWriteINTEL`. Capability: `SubgroupBufferBlockIOINTEL`.
    pub const SubgroupBlockWriteINTEL: Self = Self(5576);
    /// `OpSubgroupImageBlockReadINTEL`. Capability: `SubgroupImageBlockIOINTEL`.
    pub const SubgroupImageBlockReadINTEL: Self = Self(5577);
    /// `OpSubgroupImageBlockWriteINTEL`. Capability: `SubgroupImageBlockIOINTEL`.
    pub const SubgroupImageBlockWriteINTEL: Self = Self(5578);
    /// `OpSubgroupImageMediaBlockReadINTEL`. Capability: `SubgroupImageMediaBlockIOINTEL`.
    pub const SubgroupImageMediaBlockReadINTEL: Self = Self(5580);
    /// `OpSubgroupImageMediaBlockWriteINTEL`. Capability: `SubgroupImageMediaBlockIOINTEL`.
    pub const SubgroupImageMediaBlockWriteINTEL: Self = Self(5581);
    /// `OpUCountLeadingZerosINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const UCountLeadingZerosINTEL: Self = Self(5585);
    /// `OpUCountTrailingZerosINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const UCountTrailingZerosINTEL: Self = Self(5586);
    /// `OpAbsISubINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const AbsISubINTEL: Self = Self(5587);
    /// `OpAbsUSubINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const AbsUSubINTEL: Self = Self(5588);
    /// `OpIAddSatINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const IAddSatINTEL: Self = Self(5589);
    /// `OpUAddSatINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const UAddSatINTEL: Self = Self(5590);
    /// `OpIAverageINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const IAverageINTEL: Self = Self(5591);
    /// `OpUAverageINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const UAverageINTEL: Self = Self(5592);
    /// `OpIAverageRoundedINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const IAverageRoundedINTEL: Self = Self(5593);
    /// `OpUAverageRoundedINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const UAverageRoundedINTEL: Self = Self(5594);
    /// `OpISubSatINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const ISubSatINTEL: Self = Self(5595);
    /// `OpUSubSatINTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const USubSatINTEL: Self = Self(5596);
    /// `OpIMul32x16INTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const IMul32x16INTEL: Self = Self(5597);
    /// `OpUMul32x16INTEL`. Capability: `IntegerFunctions2INTEL`.
    pub const UMul32x16INTEL: Self = Self(5598);
    /// `OpConstantFunctionPointerINTEL`. Capability: `FunctionPointersINTEL`. Extension: `SPV_INTEL_function_pointers`.
    pub const ConstantFunctionPointerINTEL: Self = Self(5600);
    /// `OpFunctionPointerCallINTEL`. Capability: `FunctionPointersINTEL`. Extension: `SPV_INTEL_function_pointers`.
    pub const FunctionPointerCallINTEL: Self = Self(5601);
    /// `OpAsmTargetINTEL`. Capability: `AsmINTEL`.
    pub const AsmTargetINTEL: Self = Self(5609);
    /// `OpAsmINTEL`. Capability: `AsmINTEL`.
    pub const AsmINTEL: Self = Self(5610);
    /// `OpAsmCallINTEL`. Capability: `AsmINTEL`.
    pub const AsmCallINTEL: Self = Self(5611);
    /// `OpAtomicFMinEXT`. Capability: `AtomicFloat16MinMaxEXT` or `AtomicFloat32MinMaxEXT` or `AtomicFloat64MinMaxEXT` or `AtomicFloat16VectorNV`.
    pub const AtomicFMinEXT: Self = Self(5614);
    /// `OpAtomicFMaxEXT`. Capability: `AtomicFloat16MinMaxEXT` or `AtomicFloat32MinMaxEXT` or `AtomicFloat64MinMaxEXT` or `AtomicFloat16VectorNV`.
    pub const AtomicFMaxEXT: Self = Self(5615);
    /// `OpAssumeTrueKHR`. Capability: `ExpectAssumeKHR`. Extension: `SPV_KHR_expect_assume`.
    pub const AssumeTrueKHR: Self = Self(5630);
    /// `OpExpectKHR`. Capability: `ExpectAssumeKHR`. Extension: `SPV_KHR_expect_assume`.
    pub const ExpectKHR: Self = Self(5631);
    /// `OpDecorateString`. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_decorate_string` or `SPV_GOOGLE_hlsl_functionality1`.
    pub const DecorateString: Self = Self(5632);
    /// `OpDecorateString`. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_decorate_string` or `SPV_GOOGLE_hlsl_functionality1`.
    pub const DecorateStringGOOGLE: Self = Self(5632);
    /// `OpMemberDecorateString`. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_decorate_string` or `SPV_GOOGLE_hlsl_functionality1`.
    pub const MemberDecorateString: Self = Self(5633);
    /// `OpMemberDecorateString`. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_decorate_string` or `SPV_GOOGLE_hlsl_functionality1`.
    pub const MemberDecorateStringGOOGLE: Self = Self(5633);
    /// `OpVmeImageINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const VmeImageINTEL: Self = Self(5699);
    /// `OpTypeVmeImageINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeVmeImageINTEL: Self = Self(5700);
    /// `OpTypeAvcImePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcImePayloadINTEL: Self = Self(5701);
    /// `OpTypeAvcRefPayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcRefPayloadINTEL: Self = Self(5702);
    /// `OpTypeAvcSicPayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcSicPayloadINTEL: Self = Self(5703);
    /// `OpTypeAvcMcePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcMcePayloadINTEL: Self = Self(5704);
    /// `OpTypeAvcMceResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcMceResultINTEL: Self = Self(5705);
    /// `OpTypeAvcImeResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcImeResultINTEL: Self = Self(5706);
    /// `OpTypeAvcImeResultSingleReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcImeResultSingleReferenceStreamoutINTEL: Self = Self(5707);
    /// `OpTypeAvcImeResultDualReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcImeResultDualReferenceStreamoutINTEL: Self = Self(5708);
    /// `OpTypeAvcImeSingleReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcImeSingleReferenceStreaminINTEL: Self = Self(5709);
    /// `OpTypeAvcImeDualReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcImeDualReferenceStreaminINTEL: Self = Self(5710);
    /// `OpTypeAvcRefResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcRefResultINTEL: Self = Self(5711);
    /// `OpTypeAvcSicResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const TypeAvcSicResultINTEL: Self = Self(5712);
    /// `OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL: Self = Self(5713);
    /// `OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL: Self = Self(5714);
    /// `OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetDefaultInterShapePenaltyINTEL: Self = Self(5715);
    /// `OpSubgroupAvcMceSetInterShapePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceSetInterShapePenaltyINTEL: Self = Self(5716);
    /// `OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL: Self = Self(5717);
    /// `OpSubgroupAvcMceSetInterDirectionPenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceSetInterDirectionPenaltyINTEL: Self = Self(5718);
    /// `OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    pub const SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL: Self = Self(5719);
    /// `OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL: Self = Self(5720);
    /// `OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL: Self = Self(5721);
    /// `OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL: Self = Self(5722);
    /// `OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL: Self = Self(5723);
    /// `OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceSetMotionVectorCostFunctionINTEL: Self = Self(5724);
    /// `OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    pub const SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL: Self = Self(5725);
    /// `OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    pub const SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL: Self = Self(5726);
    /// `OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
    pub const SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL: Self = Self(5727);
    /// `OpSubgroupAvcMceSetAcOnlyHaarINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceSetAcOnlyHaarINTEL: Self = Self(5728);
    /// `OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL: Self = Self(5729);
    /// `OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL: Self = Self(5730);
    /// `OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL: Self = Self(5731);
    /// `OpSubgroupAvcMceConvertToImePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceConvertToImePayloadINTEL: Self = Self(5732);
    /// `OpSubgroupAvcMceConvertToImeResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceConvertToImeResultINTEL: Self = Self(5733);
    /// `OpSubgroupAvcMceConvertToRefPayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceConvertToRefPayloadINTEL: Self = Self(5734);
    /// `OpSubgroupAvcMceConvertToRefResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceConvertToRefResultINTEL: Self = Self(5735);
    /// `OpSubgroupAvcMceConvertToSicPayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceConvertToSicPayloadINTEL: Self = Self(5736);
    /// `OpSubgroupAvcMceConvertToSicResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceConvertToSicResultINTEL: Self = Self(5737);
    /// `OpSubgroupAvcMceGetMotionVectorsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetMotionVectorsINTEL: Self = Self(5738);
    /// `OpSubgroupAvcMceGetInterDistortionsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetInterDistortionsINTEL: Self = Self(5739);
    /// `OpSubgroupAvcMceGetBestInterDistortionsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetBestInterDistortionsINTEL: Self = Self(5740);
    /// `OpSubgroupAvcMceGetInterMajorShapeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetInterMajorShapeINTEL: Self = Self(5741);
    /// `OpSubgroupAvcMceGetInterMinorShapeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetInterMinorShapeINTEL: Self = Self(5742);
    /// `OpSubgroupAvcMceGetInterDirectionsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetInterDirectionsINTEL: Self = Self(5743);
    /// `OpSubgroupAvcMceGetInterMotionVectorCountINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetInterMotionVectorCountINTEL: Self = Self(5744);
    /// `OpSubgroupAvcMceGetInterReferenceIdsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetInterReferenceIdsINTEL: Self = Self(5745);
    /// `OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL: Self = Self(5746);
    /// `OpSubgroupAvcImeInitializeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeInitializeINTEL: Self = Self(5747);
    /// `OpSubgroupAvcImeSetSingleReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeSetSingleReferenceINTEL: Self = Self(5748);
    /// `OpSubgroupAvcImeSetDualReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeSetDualReferenceINTEL: Self = Self(5749);
    /// `OpSubgroupAvcImeRefWindowSizeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeRefWindowSizeINTEL: Self = Self(5750);
    /// `OpSubgroupAvcImeAdjustRefOffsetINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeAdjustRefOffsetINTEL: Self = Self(5751);
    /// `OpSubgroupAvcImeConvertToMcePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeConvertToMcePayloadINTEL: Self = Self(5752);
    /// `OpSubgroupAvcImeSetMaxMotionVectorCountINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeSetMaxMotionVectorCountINTEL: Self = Self(5753);
    /// `OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeSetUnidirectionalMixDisableINTEL: Self = Self(5754);
    /// `OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL: Self = Self(5755);
    /// `OpSubgroupAvcImeSetWeightedSadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeSetWeightedSadINTEL: Self = Self(5756);
    /// `OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeEvaluateWithSingleReferenceINTEL: Self = Self(5757);
    /// `OpSubgroupAvcImeEvaluateWithDualReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeEvaluateWithDualReferenceINTEL: Self = Self(5758);
    /// `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL: Self = Self(5759);
    /// `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL: Self = Self(5760);
    /// `OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL: Self = Self(5761);
    /// `OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL: Self = Self(5762);
    /// `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL: Self = Self(5763);
    /// `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL: Self = Self(5764);
    /// `OpSubgroupAvcImeConvertToMceResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeConvertToMceResultINTEL: Self = Self(5765);
    /// `OpSubgroupAvcImeGetSingleReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetSingleReferenceStreaminINTEL: Self = Self(5766);
    /// `OpSubgroupAvcImeGetDualReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetDualReferenceStreaminINTEL: Self = Self(5767);
    /// `OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeStripSingleReferenceStreamoutINTEL: Self = Self(5768);
    /// `OpSubgroupAvcImeStripDualReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeStripDualReferenceStreamoutINTEL: Self = Self(5769);
    /// `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL: Self =
        Self(5770);
    /// `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL: Self =
        Self(5771);
    /// `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL: Self =
        Self(5772);
    /// `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL: Self =
        Self(5773);
    /// `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL: Self = Self(5774);
    /// `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL: Self = Self(5775);
    /// `OpSubgroupAvcImeGetBorderReachedINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetBorderReachedINTEL: Self = Self(5776);
    /// `OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetTruncatedSearchIndicationINTEL: Self = Self(5777);
    /// `OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL: Self = Self(5778);
    /// `OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL: Self = Self(5779);
    /// `OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL: Self = Self(5780);
    /// `OpSubgroupAvcFmeInitializeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcFmeInitializeINTEL: Self = Self(5781);
    /// `OpSubgroupAvcBmeInitializeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcBmeInitializeINTEL: Self = Self(5782);
    /// `OpSubgroupAvcRefConvertToMcePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcRefConvertToMcePayloadINTEL: Self = Self(5783);
    /// `OpSubgroupAvcRefSetBidirectionalMixDisableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcRefSetBidirectionalMixDisableINTEL: Self = Self(5784);
    /// `OpSubgroupAvcRefSetBilinearFilterEnableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcRefSetBilinearFilterEnableINTEL: Self = Self(5785);
    /// `OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcRefEvaluateWithSingleReferenceINTEL: Self = Self(5786);
    /// `OpSubgroupAvcRefEvaluateWithDualReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcRefEvaluateWithDualReferenceINTEL: Self = Self(5787);
    /// `OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcRefEvaluateWithMultiReferenceINTEL: Self = Self(5788);
    /// `OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL: Self = Self(5789);
    /// `OpSubgroupAvcRefConvertToMceResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcRefConvertToMceResultINTEL: Self = Self(5790);
    /// `OpSubgroupAvcSicInitializeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicInitializeINTEL: Self = Self(5791);
    /// `OpSubgroupAvcSicConfigureSkcINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicConfigureSkcINTEL: Self = Self(5792);
    /// `OpSubgroupAvcSicConfigureIpeLumaINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    pub const SubgroupAvcSicConfigureIpeLumaINTEL: Self = Self(5793);
    /// `OpSubgroupAvcSicConfigureIpeLumaChromaINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
    pub const SubgroupAvcSicConfigureIpeLumaChromaINTEL: Self = Self(5794);
    /// `OpSubgroupAvcSicGetMotionVectorMaskINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicGetMotionVectorMaskINTEL: Self = Self(5795);
    /// `OpSubgroupAvcSicConvertToMcePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicConvertToMcePayloadINTEL: Self = Self(5796);
    /// `OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicSetIntraLumaShapePenaltyINTEL: Self = Self(5797);
    /// `OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    pub const SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL: Self = Self(5798);
    /// `OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
    pub const SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL: Self = Self(5799);
    /// `OpSubgroupAvcSicSetBilinearFilterEnableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicSetBilinearFilterEnableINTEL: Self = Self(5800);
    /// `OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicSetSkcForwardTransformEnableINTEL: Self = Self(5801);
    /// `OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicSetBlockBasedRawSkipSadINTEL: Self = Self(5802);
    /// `OpSubgroupAvcSicEvaluateIpeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    pub const SubgroupAvcSicEvaluateIpeINTEL: Self = Self(5803);
    /// `OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicEvaluateWithSingleReferenceINTEL: Self = Self(5804);
    /// `OpSubgroupAvcSicEvaluateWithDualReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicEvaluateWithDualReferenceINTEL: Self = Self(5805);
    /// `OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicEvaluateWithMultiReferenceINTEL: Self = Self(5806);
    /// `OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL: Self = Self(5807);
    /// `OpSubgroupAvcSicConvertToMceResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicConvertToMceResultINTEL: Self = Self(5808);
    /// `OpSubgroupAvcSicGetIpeLumaShapeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    pub const SubgroupAvcSicGetIpeLumaShapeINTEL: Self = Self(5809);
    /// `OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    pub const SubgroupAvcSicGetBestIpeLumaDistortionINTEL: Self = Self(5810);
    /// `OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicGetBestIpeChromaDistortionINTEL: Self = Self(5811);
    /// `OpSubgroupAvcSicGetPackedIpeLumaModesINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    pub const SubgroupAvcSicGetPackedIpeLumaModesINTEL: Self = Self(5812);
    /// `OpSubgroupAvcSicGetIpeChromaModeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
    pub const SubgroupAvcSicGetIpeChromaModeINTEL: Self = Self(5813);
    /// `OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    pub const SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL: Self = Self(5814);
    /// `OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    pub const SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL: Self = Self(5815);
    /// `OpSubgroupAvcSicGetInterRawSadsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
    pub const SubgroupAvcSicGetInterRawSadsINTEL: Self = Self(5816);
    /// `OpVariableLengthArrayINTEL`. Capability: `VariableLengthArrayINTEL`.
    pub const VariableLengthArrayINTEL: Self = Self(5818);
    /// `OpSaveMemoryINTEL`. Capability: `VariableLengthArrayINTEL`.
    pub const SaveMemoryINTEL: Self = Self(5819);
    /// `OpRestoreMemoryINTEL`. Capability: `VariableLengthArrayINTEL`.
    pub const RestoreMemoryINTEL: Self = Self(5820);
    /// `OpArbitraryFloatSinCosPiALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatSinCosPiALTERA: Self = Self(5840);
    /// `OpArbitraryFloatSinCosPiALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatSinCosPiINTEL: Self = Self(5840);
    /// `OpArbitraryFloatCastALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatCastALTERA: Self = Self(5841);
    /// `OpArbitraryFloatCastALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatCastINTEL: Self = Self(5841);
    /// `OpArbitraryFloatCastFromIntALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatCastFromIntALTERA: Self = Self(5842);
    /// `OpArbitraryFloatCastFromIntALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatCastFromIntINTEL: Self = Self(5842);
    /// `OpArbitraryFloatCastToIntALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatCastToIntALTERA: Self = Self(5843);
    /// `OpArbitraryFloatCastToIntALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatCastToIntINTEL: Self = Self(5843);
    /// `OpArbitraryFloatAddALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatAddALTERA: Self = Self(5846);
    /// `OpArbitraryFloatAddALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatAddINTEL: Self = Self(5846);
    /// `OpArbitraryFloatSubALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatSubALTERA: Self = Self(5847);
    /// `OpArbitraryFloatSubALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatSubINTEL: Self = Self(5847);
    /// `OpArbitraryFloatMulALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatMulALTERA: Self = Self(5848);
    /// `OpArbitraryFloatMulALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatMulINTEL: Self = Self(5848);
    /// `OpArbitraryFloatDivALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatDivALTERA: Self = Self(5849);
    /// `OpArbitraryFloatDivALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatDivINTEL: Self = Self(5849);
    /// `OpArbitraryFloatGTALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatGTALTERA: Self = Self(5850);
    /// `OpArbitraryFloatGTALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatGTINTEL: Self = Self(5850);
    /// `OpArbitraryFloatGEALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatGEALTERA: Self = Self(5851);
    /// `OpArbitraryFloatGEALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatGEINTEL: Self = Self(5851);
    /// `OpArbitraryFloatLTALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatLTALTERA: Self = Self(5852);
    /// `OpArbitraryFloatLTALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatLTINTEL: Self = Self(5852);
    /// `OpArbitraryFloatLEALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatLEALTERA: Self = Self(5853);
    /// `OpArbitraryFloatLEALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatLEINTEL: Self = Self(5853);
    /// `OpArbitraryFloatEQALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatEQALTERA: Self = Self(5854);
    /// `OpArbitraryFloatEQALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatEQINTEL: Self = Self(5854);
    /// `OpArbitraryFloatRecipALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatRecipALTERA: Self = Self(5855);
    /// `OpArbitraryFloatRecipALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatRecipINTEL: Self = Self(5855);
    /// `OpArbitraryFloatRSqrtALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatRSqrtALTERA: Self = Self(5856);
    /// `OpArbitraryFloatRSqrtALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatRSqrtINTEL: Self = Self(5856);
    /// `OpArbitraryFloatCbrtALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatCbrtALTERA: Self = Self(5857);
    /// `OpArbitraryFloatCbrtALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatCbrtINTEL: Self = Self(5857);
    /// `OpArbitraryFloatHypotALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatHypotALTERA: Self = Self(5858);
    /// `OpArbitraryFloatHypotALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatHypotINTEL: Self = Self(5858);
    /// `OpArbitraryFloatSqrtALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatSqrtALTERA: Self = Self(5859);
    /// `OpArbitraryFloatSqrtALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatSqrtINTEL: Self = Self(5859);
    /// `OpArbitraryFloatLogINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatLogINTEL: Self = Self(5860);
    /// `OpArbitraryFloatLog2INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatLog2INTEL: Self = Self(5861);
    /// `OpArbitraryFloatLog10INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatLog10INTEL: Self = Self(5862);
    /// `OpArbitraryFloatLog1pINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatLog1pINTEL: Self = Self(5863);
    /// `OpArbitraryFloatExpINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatExpINTEL: Self = Self(5864);
    /// `OpArbitraryFloatExp2INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatExp2INTEL: Self = Self(5865);
    /// `OpArbitraryFloatExp10INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatExp10INTEL: Self = Self(5866);
    /// `OpArbitraryFloatExpm1INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatExpm1INTEL: Self = Self(5867);
    /// `OpArbitraryFloatSinINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatSinINTEL: Self = Self(5868);
    /// `OpArbitraryFloatCosINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatCosINTEL: Self = Self(5869);
    /// `OpArbitraryFloatSinCosINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatSinCosINTEL: Self = Self(5870);
    /// `OpArbitraryFloatSinPiINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatSinPiINTEL: Self = Self(5871);
    /// `OpArbitraryFloatCosPiINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatCosPiINTEL: Self = Self(5872);
    /// `OpArbitraryFloatASinINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatASinINTEL: Self = Self(5873);
    /// `OpArbitraryFloatASinPiINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatASinPiINTEL: Self = Self(5874);
    /// `OpArbitraryFloatACosINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatACosINTEL: Self = Self(5875);
    /// `OpArbitraryFloatACosPiINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatACosPiINTEL: Self = Self(5876);
    /// `OpArbitraryFloatATanINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatATanINTEL: Self = Self(5877);
    /// `OpArbitraryFloatATanPiINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatATanPiINTEL: Self = Self(5878);
    /// `OpArbitraryFloatATan2INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatATan2INTEL: Self = Self(5879);
    /// `OpArbitraryFloatPowINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatPowINTEL: Self = Self(5880);
    /// `OpArbitraryFloatPowRINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatPowRINTEL: Self = Self(5881);
    /// `OpArbitraryFloatPowNINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
    pub const ArbitraryFloatPowNINTEL: Self = Self(5882);
    /// `OpLoopControlINTEL`. Capability: `UnstructuredLoopControlsINTEL`. Extension: `SPV_INTEL_unstructured_loop_controls`.
    pub const LoopControlINTEL: Self = Self(5887);
    /// `OpAliasDomainDeclINTEL`. Capability: `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
    pub const AliasDomainDeclINTEL: Self = Self(5911);
    /// `OpAliasScopeDeclINTEL`. Capability: `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
    pub const AliasScopeDeclINTEL: Self = Self(5912);
    /// `OpAliasScopeListDeclINTEL`. Capability: `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
    pub const AliasScopeListDeclINTEL: Self = Self(5913);
    /// `OpFixedSqrtALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedSqrtALTERA: Self = Self(5923);
    /// `OpFixedSqrtALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedSqrtINTEL: Self = Self(5923);
    /// `OpFixedRecipALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedRecipALTERA: Self = Self(5924);
    /// `OpFixedRecipALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedRecipINTEL: Self = Self(5924);
    /// `OpFixedRsqrtALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedRsqrtALTERA: Self = Self(5925);
    /// `OpFixedRsqrtALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedRsqrtINTEL: Self = Self(5925);
    /// `OpFixedSinALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedSinALTERA: Self = Self(5926);
    /// `OpFixedSinALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedSinINTEL: Self = Self(5926);
    /// `OpFixedCosALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedCosALTERA: Self = Self(5927);
    /// `OpFixedCosALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedCosINTEL: Self = Self(5927);
    /// `OpFixedSinCosALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedSinCosALTERA: Self = Self(5928);
    /// `OpFixedSinCosALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedSinCosINTEL: Self = Self(5928);
    /// `OpFixedSinPiALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedSinPiALTERA: Self = Self(5929);
    /// `OpFixedSinPiALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedSinPiINTEL: Self = Self(5929);
    /// `OpFixedCosPiALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedCosPiALTERA: Self = Self(5930);
    /// `OpFixedCosPiALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedCosPiINTEL: Self = Self(5930);
    /// `OpFixedSinCosPiALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedSinCosPiALTERA: Self = Self(5931);
    /// `OpFixedSinCosPiALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedSinCosPiINTEL: Self = Self(5931);
    /// `OpFixedLogALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedLogALTERA: Self = Self(5932);
    /// `OpFixedLogALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedLogINTEL: Self = Self(5932);
    /// `OpFixedExpALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedExpALTERA: Self = Self(5933);
    /// `OpFixedExpALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
    pub const FixedExpINTEL: Self = Self(5933);
    /// `OpPtrCastToCrossWorkgroupALTERA`. Capability: `USMStorageClassesALTERA`.
    pub const PtrCastToCrossWorkgroupALTERA: Self = Self(5934);
    /// `OpPtrCastToCrossWorkgroupALTERA`. Capability: `USMStorageClassesALTERA`.
    pub const PtrCastToCrossWorkgroupINTEL: Self = Self(5934);
    /// `OpCrossWorkgroupCastToPtrALTERA`. Capability: `USMStorageClassesALTERA`.
    pub const CrossWorkgroupCastToPtrALTERA: Self = Self(5938);
    /// `OpCrossWorkgroupCastToPtrALTERA`. Capability: `USMStorageClassesALTERA`.
    pub const CrossWorkgroupCastToPtrINTEL: Self = Self(5938);
    /// `OpReadPipeBlockingALTERA`. Capability: `BlockingPipesALTERA`.
    pub const ReadPipeBlockingALTERA: Self = Self(5946);
    /// `OpReadPipeBlockingALTERA`. Capability: `BlockingPipesALTERA`.
    pub const ReadPipeBlockingINTEL: Self = Self(5946);
    /// `OpWritePipeBlockingALTERA`. Capability: `BlockingPipesALTERA`.
    pub const WritePipeBlockingALTERA: Self = Self(5947);
    /// `OpWritePipeBlockingALTERA`. Capability: `BlockingPipesALTERA`.
    pub const WritePipeBlockingINTEL: Self = Self(5947);
    /// `OpFPGARegALTERA`. Capability: `FPGARegALTERA`.
    pub const FPGARegALTERA: Self = Self(5949);
    /// `OpFPGARegALTERA`. Capability: `FPGARegALTERA`.
    pub const FPGARegINTEL: Self = Self(5949);
    /// `OpRayQueryGetRayTMinKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetRayTMinKHR: Self = Self(6016);
    /// `OpRayQueryGetRayFlagsKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetRayFlagsKHR: Self = Self(6017);
    /// `OpRayQueryGetIntersectionTKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionTKHR: Self = Self(6018);
    /// `OpRayQueryGetIntersectionInstanceCustomIndexKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionInstanceCustomIndexKHR: Self = Self(6019);
    /// `OpRayQueryGetIntersectionInstanceIdKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionInstanceIdKHR: Self = Self(6020);
    /// `OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR: Self = Self(6021);
    /// `OpRayQueryGetIntersectionGeometryIndexKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionGeometryIndexKHR: Self = Self(6022);
    /// `OpRayQueryGetIntersectionPrimitiveIndexKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionPrimitiveIndexKHR: Self = Self(6023);
    /// `OpRayQueryGetIntersectionBarycentricsKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionBarycentricsKHR: Self = Self(6024);
    /// `OpRayQueryGetIntersectionFrontFaceKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionFrontFaceKHR: Self = Self(6025);
    /// `OpRayQueryGetIntersectionCandidateAABBOpaqueKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionCandidateAABBOpaqueKHR: Self = Self(6026);
    /// `OpRayQueryGetIntersectionObjectRayDirectionKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionObjectRayDirectionKHR: Self = Self(6027);
    /// `OpRayQueryGetIntersectionObjectRayOriginKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionObjectRayOriginKHR: Self = Self(6028);
    /// `OpRayQueryGetWorldRayDirectionKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetWorldRayDirectionKHR: Self = Self(6029);
    /// `OpRayQueryGetWorldRayOriginKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetWorldRayOriginKHR: Self = Self(6030);
    /// `OpRayQueryGetIntersectionObjectToWorldKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionObjectToWorldKHR: Self = Self(6031);
    /// `OpRayQueryGetIntersectionWorldToObjectKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
    pub const RayQueryGetIntersectionWorldToObjectKHR: Self = Self(6032);
    /// `OpAtomicFAddEXT`. Capability: `AtomicFloat16AddEXT` or `AtomicFloat32AddEXT` or `AtomicFloat64AddEXT` or `AtomicFloat16VectorNV`. Extension: `SPV_EXT_shader_atomic_float_add`.
    pub const AtomicFAddEXT: Self = Self(6035);
    /// `OpTypeBufferSurfaceINTEL`. Capability: `VectorComputeINTEL`.
    pub const TypeBufferSurfaceINTEL: Self = Self(6086);
    /// `OpTypeStructContinuedINTEL`. Capability: `LongCompositesINTEL`.
    pub const TypeStructContinuedINTEL: Self = Self(6090);
    /// `OpConstantCompositeContinuedINTEL`. Capability: `LongCompositesINTEL`.
    pub const ConstantCompositeContinuedINTEL: Self = Self(6091);
    /// `OpSpecConstantCompositeContinuedINTEL`. Capability: `LongCompositesINTEL`.
    pub const SpecConstantCompositeContinuedINTEL: Self = Self(6092);
    /// `OpCompositeConstructContinuedINTEL`. Capability: `LongCompositesINTEL`.
    pub const CompositeConstructContinuedINTEL: Self = Self(6096);
    /// `OpConvertFToBF16INTEL`. Capability: `BFloat16ConversionINTEL`.
    pub const ConvertFToBF16INTEL: Self = Self(6116);
    /// `OpConvertBF16ToFINTEL`. Capability: `BFloat16ConversionINTEL`.
    pub const ConvertBF16ToFINTEL: Self = Self(6117);
    /// `OpControlBarrierArriveEXT`. Capability: `SplitBarrierEXT`.
    pub const ControlBarrierArriveEXT: Self = Self(6142);
    /// `OpControlBarrierArriveEXT`. Capability: `SplitBarrierEXT`.
    pub const ControlBarrierArriveINTEL: Self = Self(6142);
    /// `OpControlBarrierWaitEXT`. Capability: `SplitBarrierEXT`.
    pub const ControlBarrierWaitEXT: Self = Self(6143);
    /// `OpControlBarrierWaitEXT`. Capability: `SplitBarrierEXT`.
    pub const ControlBarrierWaitINTEL: Self = Self(6143);
    /// `OpArithmeticFenceEXT`. Capability: `ArithmeticFenceEXT`.
    pub const ArithmeticFenceEXT: Self = Self(6145);
    /// `OpTaskSequenceCreateALTERA`. Capability: `TaskSequenceALTERA`.
    pub const TaskSequenceCreateALTERA: Self = Self(6163);
    /// `OpTaskSequenceCreateALTERA`. Capability: `TaskSequenceALTERA`.
    pub const TaskSequenceCreateINTEL: Self = Self(6163);
    /// `OpTaskSequenceAsyncALTERA`. Capability: `TaskSequenceALTERA`.
    pub const TaskSequenceAsyncALTERA: Self = Self(6164);
    /// `OpTaskSequenceAsyncALTERA`. Capability: `TaskSequenceALTERA`.
    pub const TaskSequenceAsyncINTEL: Self = Self(6164);
    /// `OpTaskSequenceGetALTERA`. Capability: `TaskSequenceALTERA`.
    pub const TaskSequenceGetALTERA: Self = Self(6165);
    /// `OpTaskSequenceGetALTERA`. Capability: `TaskSequenceALTERA`.
    pub const TaskSequenceGetINTEL: Self = Self(6165);
    /// `OpTaskSequenceReleaseALTERA`. Capability: `TaskSequenceALTERA`.
    pub const TaskSequenceReleaseALTERA: Self = Self(6166);
    /// `OpTaskSequenceReleaseALTERA`. Capability: `TaskSequenceALTERA`.
    pub const TaskSequenceReleaseINTEL: Self = Self(6166);
    /// `OpTypeTaskSequenceALTERA`. Capability: `TaskSequenceALTERA`.
    pub const TypeTaskSequenceALTERA: Self = Self(6199);
    /// `OpTypeTaskSequenceALTERA`. Capability: `TaskSequenceALTERA`.
    pub const TypeTaskSequenceINTEL: Self = Self(6199);
    /// `OpSubgroupBlockPrefetchINTEL`. Capability: `SubgroupBufferPrefetchINTEL`.
    pub const SubgroupBlockPrefetchINTEL: Self = Self(6221);
    /// `OpSubgroup2DBlockLoadINTEL`. Capability: `Subgroup2DBlockIOINTEL`.
    pub const Subgroup2DBlockLoadINTEL: Self = Self(6231);
    /// `OpSubgroup2DBlockLoadTransformINTEL`. Capability: `Subgroup2DBlockTransformINTEL`.
    pub const Subgroup2DBlockLoadTransformINTEL: Self = Self(6232);
    /// `OpSubgroup2DBlockLoadTransposeINTEL`. Capability: `Subgroup2DBlockTransposeINTEL`.
    pub const Subgroup2DBlockLoadTransposeINTEL: Self = Self(6233);
    /// `OpSubgroup2DBlockPrefetchINTEL`. Capability: `Subgroup2DBlockIOINTEL`.
    pub const Subgroup2DBlockPrefetchINTEL: Self = Self(6234);
    /// `OpSubgroup2DBlockStoreINTEL`. Capability: `Subgroup2DBlockIOINTEL`.
    pub const Subgroup2DBlockStoreINTEL: Self = Self(6235);
    /// `OpSubgroupMatrixMultiplyAccumulateINTEL`. Capability: `SubgroupMatrixMultiplyAccumulateINTEL`.
    pub const SubgroupMatrixMultiplyAccumulateINTEL: Self = Self(6237);
    /// `OpBitwiseFunctionINTEL`. Capability: `TernaryBitwiseFunctionINTEL`.
    pub const BitwiseFunctionINTEL: Self = Self(6242);
    /// `OpUntypedVariableLengthArrayINTEL`. Capability: `UntypedVariableLengthArrayINTEL`.
    pub const UntypedVariableLengthArrayINTEL: Self = Self(6244);
    /// `OpConditionalExtensionINTEL`. Capability: `SpecConditionalINTEL`. Provisional.
    pub const ConditionalExtensionINTEL: Self = Self(6248);
    /// `OpConditionalEntryPointINTEL`. Capability: `SpecConditionalINTEL`. Provisional.
    pub const ConditionalEntryPointINTEL: Self = Self(6249);
    /// `OpConditionalCapabilityINTEL`. Capability: `SpecConditionalINTEL`. Provisional.
    pub const ConditionalCapabilityINTEL: Self = Self(6250);
    /// `OpSpecConstantTargetINTEL`. Capability: `FunctionVariantsINTEL`. Provisional.
    pub const SpecConstantTargetINTEL: Self = Self(6251);
    /// `OpSpecConstantArchitectureINTEL`. Capability: `FunctionVariantsINTEL`. Provisional.
    pub const SpecConstantArchitectureINTEL: Self = Self(6252);
    /// `OpSpecConstantCapabilitiesINTEL`. Capability: `FunctionVariantsINTEL`. Provisional.
    pub const SpecConstantCapabilitiesINTEL: Self = Self(6253);
    /// `OpConditionalCopyObjectINTEL`. Capability: `SpecConditionalINTEL`. Provisional.
    pub const ConditionalCopyObjectINTEL: Self = Self(6254);
    /// `OpPredicatedLoadINTEL`. Capability: `PredicatedIOINTEL`.
    pub const PredicatedLoadINTEL: Self = Self(6258);
    /// `OpPredicatedStoreINTEL`. Capability: `PredicatedIOINTEL`.
    pub const PredicatedStoreINTEL: Self = Self(6259);
    /// `OpGroupIMulKHR`. Capability: `GroupUniformArithmeticKHR`.
    pub const GroupIMulKHR: Self = Self(6401);
    /// `OpGroupFMulKHR`. Capability: `GroupUniformArithmeticKHR`.
    pub const GroupFMulKHR: Self = Self(6402);
    /// `OpGroupBitwiseAndKHR`. Capability: `GroupUniformArithmeticKHR`.
    pub const GroupBitwiseAndKHR: Self = Self(6403);
    /// `OpGroupBitwiseOrKHR`. Capability: `GroupUniformArithmeticKHR`.
    pub const GroupBitwiseOrKHR: Self = Self(6404);
    /// `OpGroupBitwiseXorKHR`. Capability: `GroupUniformArithmeticKHR`.
    pub const GroupBitwiseXorKHR: Self = Self(6405);
    /// `OpGroupLogicalAndKHR`. Capability: `GroupUniformArithmeticKHR`.
    pub const GroupLogicalAndKHR: Self = Self(6406);
    /// `OpGroupLogicalOrKHR`. Capability: `GroupUniformArithmeticKHR`.
    pub const GroupLogicalOrKHR: Self = Self(6407);
    /// `OpGroupLogicalXorKHR`. Capability: `GroupUniformArithmeticKHR`.
    pub const GroupLogicalXorKHR: Self = Self(6408);
    /// `OpRoundFToTF32INTEL`. Capability: `TensorFloat32RoundingINTEL`.
    pub const RoundFToTF32INTEL: Self = Self(6426);
    /// `OpMaskedGatherINTEL`. Capability: `MaskedGatherScatterINTEL`.
    pub const MaskedGatherINTEL: Self = Self(6428);
    /// `OpMaskedScatterINTEL`. Capability: `MaskedGatherScatterINTEL`.
    pub const MaskedScatterINTEL: Self = Self(6429);
    /// `OpConvertHandleToImageINTEL`. Capability: `BindlessImagesINTEL`. Provisional.
    pub const ConvertHandleToImageINTEL: Self = Self(6529);
    /// `OpConvertHandleToSamplerINTEL`. Capability: `BindlessImagesINTEL`. Provisional.
    pub const ConvertHandleToSamplerINTEL: Self = Self(6530);
    /// `OpConvertHandleToSampledImageINTEL`. Capability: `BindlessImagesINTEL`. Provisional.
    pub const ConvertHandleToSampledImageINTEL: Self = Self(6531);
    /// `OpFDot2MixAcc32VALVE`. Capability: `DotProductFloat16AccFloat32VALVE` or `DotProductBFloat16AccVALVE`.
    pub const FDot2MixAcc32VALVE: Self = Self(6916);
    /// `OpFDot2MixAcc16VALVE`. Capability: `DotProductFloat16AccFloat16VALVE` or `DotProductBFloat16AccVALVE`.
    pub const FDot2MixAcc16VALVE: Self = Self(6917);
    /// `OpFDot4MixAcc32VALVE`. Capability: `DotProductFloat8AccFloat32VALVE`.
    pub const FDot4MixAcc32VALVE: Self = Self(6918);
}

/// By opcode: four times its fewest words, plus the word that has its result id.
#[rustfmt::skip]
pub(crate) static SHAPES: [u8; 6919] = [
    4, 14, 8, 12, 8, 12, 16, 13, 16, 0, 8, 13, 22, 0, 12, 16, 12, 8, 0, 9, 9, 17, 13, 17, 17, 37, 9, 13, 17, 13, 9, 13,
    17, 13, 9, 9, 9, 9, 13, 12, 0, 14, 14, 18, 14, 26, 14, 0, 14, 14, 18, 14, 18, 0, 22, 14, 4, 18, 0, 18, 26, 18, 12, 12,
    16, 18, 18, 22, 22, 18, 22, 12, 16, 9, 8, 8, 0, 22, 26, 22, 14, 18, 22, 18, 18, 0, 22, 22, 26, 26, 30, 22, 26, 26, 30, 22,
    26, 26, 22, 16, 18, 18, 18, 22, 18, 22, 18, 18, 0, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 22, 18, 0, 18, 18,
    22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 0, 18, 18, 18, 18, 18, 18,
    18, 22, 22, 22, 22, 22, 22, 22, 18, 26, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22,
    0, 0, 22, 22, 22, 22, 22, 22, 18, 30, 26, 26, 18, 18, 0, 18, 18, 18, 18, 18, 18, 18, 18, 18, 0, 0, 4, 4, 8, 8, 0, 0,
    16, 12, 0, 26, 20, 30, 38, 38, 26, 26, 30, 30, 30, 30, 30, 30, 30, 30, 30, 0, 0, 14, 16, 12, 9, 8, 16, 12, 4, 4, 8, 4,
    12, 12, 0, 38, 16, 22, 22, 26, 26, 26, 26, 26, 26, 26, 26, 26, 0, 0, 30, 30, 38, 38, 30, 30, 20, 20, 18, 26, 26, 34, 34, 24,
    24, 0, 0, 30, 54, 34, 34, 30, 30, 8, 8, 14, 18, 12, 16, 14, 26, 22, 26, 26, 30, 22, 26, 26, 30, 22, 26, 26, 18, 4, 26, 16,
    22, 18, 9, 26, 18, 34, 30, 9, 18, 16, 8, 12, 12, 18, 22, 22, 22, 26, 22, 22, 22, 26, 26, 22, 22, 26, 26, 26, 26, 26, 26, 26,
    26, 26, 26, 26, 26, 26, 26, 26, 26, 26, 26, 26, 26, 26, 26, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 18, 22, 22, 22, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    18, 14, 14, 13, 22, 16, 22, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 18, 12, 14, 18, 12, 4, 0, 0, 0, 13, 0,
    0, 0, 0, 22, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    4, 13, 18, 22, 22, 18, 18, 26, 26, 26, 12, 26, 18, 18, 18, 26, 22, 22, 42, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 48, 12, 18,
    4, 4, 22, 22, 22, 26, 26, 26, 29, 22, 16, 26, 18, 18, 18, 18, 0, 0, 0, 0, 0, 0, 0, 0, 9, 36, 8, 12, 8, 18, 0, 22,
    26, 26, 34, 34, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 18, 0, 0, 34, 34, 34, 34, 0, 26, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 18, 18, 22, 0,
    0, 30, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 26, 26, 26, 26, 26, 26, 26, 26, 0, 0, 0, 22, 26, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    18, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 26, 8, 13, 0, 18, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 18, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 22, 0, 13, 13, 0, 0, 0, 0, 0, 18, 18, 0, 0, 0, 13, 0, 0, 0, 18,
    0, 12, 0, 0, 0, 0, 30, 16, 0, 18, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 14, 14, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 14, 18, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 60, 56, 32, 18, 18, 18, 18, 56, 18, 18, 8, 52, 56, 52, 28, 12, 18, 12, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 8,
    12, 9, 0, 30, 0, 0, 0, 0, 17, 50, 28, 16, 62, 18, 16, 12, 18, 0, 0, 12, 34, 34, 22, 16, 20, 32, 36, 18, 18, 12, 12, 52,
    56, 9, 12, 8, 52, 56, 8, 12, 18, 12, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 22, 4, 4, 48, 52, 52, 22, 9, 0, 0,
    12, 22, 18, 18, 18, 18, 18, 18, 18, 0, 0, 0, 0, 0, 25, 26, 20, 26, 18, 22, 4, 4, 26, 34, 24, 22, 17, 17, 14, 18, 18, 18,
    22, 14, 18, 18, 4, 14, 34, 0, 18, 0, 0, 0, 0, 0, 18, 18, 18, 18, 18, 18, 18, 8, 30, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 22, 22, 22, 22, 22, 18, 18, 18, 18, 18, 18, 22, 22,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 22, 26, 26, 22, 18, 12, 22, 16, 0, 30, 24, 0, 0, 0, 18, 18, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 0,
    18, 14, 0, 0, 0, 0, 0, 0, 0, 13, 30, 18, 0, 0, 30, 30, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 22,
    12, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 22, 13, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 22, 22, 22, 22, 22, 22, 22, 22, 14, 14, 14, 30, 22, 14, 14,
    18, 22, 22, 26, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18, 26, 26, 26, 30, 22, 30, 18, 22, 18, 22, 22, 26, 30, 30,
    34, 26, 30, 30, 34, 18, 18, 18, 18, 18, 22, 22, 22, 26, 26, 26, 22, 18, 18, 18, 18, 42, 46, 18, 18, 18, 26, 30, 26, 30, 18, 18,
    38, 46, 58, 22, 18, 22, 30, 22, 18, 22, 22, 22, 26, 30, 26, 30, 18, 18, 18, 18, 18, 18, 18, 18, 18, 0, 18, 14, 8, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 38, 38, 38, 38, 0, 0, 46, 46, 46, 46, 30, 30, 30, 30, 30, 38,
    38, 38, 46, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 46, 46, 46, 46, 0, 0, 0, 0, 4,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 13, 9, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 18, 0, 0, 0, 18, 0, 0, 0, 0, 0, 0, 0, 20, 20, 0, 18, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    18, 18, 22, 22, 22, 22, 22, 22, 22, 22, 18, 22, 22, 18, 18, 22, 22, 0, 0, 30, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 13, 0, 0, 0, 4, 4, 4, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 18, 18, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16,
    0, 18, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 34, 8, 18, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 44, 44, 44, 40, 44, 0, 30, 0, 0,
    0, 0, 30, 0, 22, 0, 0, 0, 12, 20, 12, 18, 30, 14, 14, 0, 0, 0, 26, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 26, 26, 26, 26, 26, 26, 26, 26, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 18, 0, 30, 20, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 18, 18, 18, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 26, 26, 26,
];
