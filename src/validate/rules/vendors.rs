//! Vendors' instructions that `spirv-val` does not look into. The rows give warnings, and the last ones
//! list the opcodes that have no rule beyond those that all share.

use super::prelude::*;

const HANDLE: Term = INT.bits(64).or(I32).or(I32.times(2));
/// Its operands need not be values.
const DECLARATION: Rule = PLAIN.global().taking_types();

pub const RULES: &[Row] = rules! {
    ConvertUToImageNV ConvertHandleToImageINTEL => advice(&[typed(Opcode::TypeImage), HANDLE]),
    ConvertUToSamplerNV ConvertHandleToSamplerINTEL =>
        advice(&[typed(Opcode::TypeSampler), HANDLE]),
    ConvertUToSampledImageNV ConvertHandleToSampledImageINTEL =>
        advice(&[typed(Opcode::TypeSampledImage), HANDLE]),
    ConvertImageToUNV => advice(&[HANDLE, typed(Opcode::TypeImage)]),
    ConvertSamplerToUNV => advice(&[HANDLE, typed(Opcode::TypeSampler)]),
    ConvertSampledImageToUNV => advice(&[HANDLE, typed(Opcode::TypeSampledImage)]),
    BFloat16MulAddQCOM =>
        advice(&[FLOATS.bits(32), ALL_FLOATS.bits(16).same_lanes(), same_as(1), RESULT]),

    SubgroupShuffleINTEL SubgroupShuffleXorINTEL => advice(&[NUMBERS, RESULT, I32]),
    SubgroupShuffleDownINTEL SubgroupShuffleUpINTEL => advice(&[NUMBERS, RESULT, RESULT, I32]),
    SubgroupBlockReadINTEL => advice(&[NUMBERS, POINTER]),
    SubgroupBlockWriteINTEL SubgroupBlockPrefetchINTEL => advice(&[SKIP, POINTER, NUMBERS]),
    UCountLeadingZerosINTEL UCountTrailingZerosINTEL => advice(&[INTS, INTS.alike()]),
    AbsISubINTEL AbsUSubINTEL IAddSatINTEL UAddSatINTEL IAverageINTEL UAverageINTEL
    IAverageRoundedINTEL UAverageRoundedINTEL ISubSatINTEL USubSatINTEL IMul32x16INTEL
    UMul32x16INTEL => advice(&[INTS, INTS.alike(), INTS.alike()]),
    BitwiseFunctionINTEL =>
        advice(&[INTS, INTS.alike(), INTS.alike(), INTS.alike(), I32.constant()]),
    ConvertFToBF16INTEL => advice(&[INTS.bits(16), FLOATS.bits(32).same_lanes()]),
    ConvertBF16ToFINTEL => advice(&[FLOATS.bits(32), INTS.bits(16).same_lanes()]),
    RoundFToTF32INTEL => advice(&[FLOATS.bits(32), RESULT]),
    ArithmeticFenceEXT FPGARegALTERA => advice(&[ANY, RESULT]),
    PtrCastToCrossWorkgroupALTERA CrossWorkgroupCastToPtrALTERA => advice(&[POINTER, POINTER]),

    ConstantFunctionPointerINTEL =>
        DECLARATION.taking(Marks::FUNCTION).ahead_from(3).giving_pointers().then(function_pointer),
    AsmINTEL => DECLARATION.taking(Marks::FUNCTION_TYPE),
    AliasDomainDeclINTEL AliasScopeDeclINTEL AliasScopeListDeclINTEL =>
        DECLARATION.placed(Places::ANNOTATIONS),
    AsmTargetINTEL SpecConstantTargetINTEL SpecConstantArchitectureINTEL
    SpecConstantCapabilitiesINTEL => DECLARATION,
    AllocateNodePayloadsAMDX => PLAIN.giving_pointers(),
    EnqueueNodePayloadsAMDX FinishWritingNodePayloadAMDX NodePayloadArrayLengthAMDX =>
        PLAIN.taking_pointers(),
    // These follow their extensions, and `spirv-val` does not: it wants only values, in a block.
    TaskSequenceCreateALTERA => PLAIN.taking(Marks::FUNCTION).ahead_at(3),
    TypeStructContinuedINTEL => DECLARATION.placed(Places::GLOBAL_OR_BODY),
    ConstantCompositeContinuedINTEL SpecConstantCompositeContinuedINTEL =>
        PLAIN.placed(Places::GLOBAL_OR_BODY),
    UntypedVariableLengthArrayINTEL => PLAIN.taking_types(),
    IsNodePayloadValidAMDX => PLAIN.taking_types().taking_pointers(),

    ConditionalCopyObjectINTEL
    FunctionPointerCallINTEL AsmCallINTEL VmeImageINTEL VariableLengthArrayINTEL SaveMemoryINTEL
    RestoreMemoryINTEL LoopControlINTEL CompositeConstructContinuedINTEL MaskedGatherINTEL
    MaskedScatterINTEL SubgroupImageBlockReadINTEL SubgroupImageBlockWriteINTEL
    SubgroupImageMediaBlockReadINTEL SubgroupImageMediaBlockWriteINTEL Subgroup2DBlockLoadINTEL
    Subgroup2DBlockLoadTransformINTEL Subgroup2DBlockLoadTransposeINTEL Subgroup2DBlockPrefetchINTEL
    Subgroup2DBlockStoreINTEL SubgroupMatrixMultiplyAccumulateINTEL ReadPipeBlockingALTERA
    WritePipeBlockingALTERA TaskSequenceAsyncALTERA TaskSequenceGetALTERA
    TaskSequenceReleaseALTERA => PLAIN,
    ArbitraryFloatSinCosPiALTERA ArbitraryFloatCastALTERA ArbitraryFloatCastFromIntALTERA
    ArbitraryFloatCastToIntALTERA ArbitraryFloatAddALTERA ArbitraryFloatSubALTERA
    ArbitraryFloatMulALTERA ArbitraryFloatDivALTERA ArbitraryFloatGTALTERA ArbitraryFloatGEALTERA
    ArbitraryFloatLTALTERA ArbitraryFloatLEALTERA ArbitraryFloatEQALTERA ArbitraryFloatRecipALTERA
    ArbitraryFloatRSqrtALTERA ArbitraryFloatCbrtALTERA ArbitraryFloatHypotALTERA
    ArbitraryFloatSqrtALTERA ArbitraryFloatLogINTEL ArbitraryFloatLog2INTEL ArbitraryFloatLog10INTEL
    ArbitraryFloatLog1pINTEL ArbitraryFloatExpINTEL ArbitraryFloatExp2INTEL ArbitraryFloatExp10INTEL
    ArbitraryFloatExpm1INTEL ArbitraryFloatSinINTEL ArbitraryFloatCosINTEL ArbitraryFloatSinCosINTEL
    ArbitraryFloatSinPiINTEL ArbitraryFloatCosPiINTEL ArbitraryFloatASinINTEL
    ArbitraryFloatASinPiINTEL ArbitraryFloatACosINTEL ArbitraryFloatACosPiINTEL
    ArbitraryFloatATanINTEL ArbitraryFloatATanPiINTEL ArbitraryFloatATan2INTEL
    ArbitraryFloatPowINTEL ArbitraryFloatPowRINTEL ArbitraryFloatPowNINTEL FixedSqrtALTERA
    FixedRecipALTERA FixedRsqrtALTERA FixedSinALTERA FixedCosALTERA FixedSinCosALTERA
    FixedSinPiALTERA FixedCosPiALTERA FixedSinCosPiALTERA FixedLogALTERA FixedExpALTERA => PLAIN,
    SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL
    SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL
    SubgroupAvcMceGetDefaultInterShapePenaltyINTEL SubgroupAvcMceSetInterShapePenaltyINTEL
    SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL SubgroupAvcMceSetInterDirectionPenaltyINTEL
    SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL
    SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL
    SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL
    SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL
    SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL SubgroupAvcMceSetMotionVectorCostFunctionINTEL
    SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL
    SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL
    SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL SubgroupAvcMceSetAcOnlyHaarINTEL
    SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL
    SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL
    SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL
    SubgroupAvcMceConvertToImePayloadINTEL SubgroupAvcMceConvertToImeResultINTEL
    SubgroupAvcMceConvertToRefPayloadINTEL SubgroupAvcMceConvertToRefResultINTEL
    SubgroupAvcMceConvertToSicPayloadINTEL SubgroupAvcMceConvertToSicResultINTEL
    SubgroupAvcMceGetMotionVectorsINTEL SubgroupAvcMceGetInterDistortionsINTEL
    SubgroupAvcMceGetBestInterDistortionsINTEL SubgroupAvcMceGetInterMajorShapeINTEL
    SubgroupAvcMceGetInterMinorShapeINTEL SubgroupAvcMceGetInterDirectionsINTEL
    SubgroupAvcMceGetInterMotionVectorCountINTEL SubgroupAvcMceGetInterReferenceIdsINTEL
    SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL SubgroupAvcImeInitializeINTEL
    SubgroupAvcImeSetSingleReferenceINTEL SubgroupAvcImeSetDualReferenceINTEL
    SubgroupAvcImeRefWindowSizeINTEL SubgroupAvcImeAdjustRefOffsetINTEL
    SubgroupAvcImeConvertToMcePayloadINTEL SubgroupAvcImeSetMaxMotionVectorCountINTEL
    SubgroupAvcImeSetUnidirectionalMixDisableINTEL
    SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL SubgroupAvcImeSetWeightedSadINTEL
    SubgroupAvcImeEvaluateWithSingleReferenceINTEL SubgroupAvcImeEvaluateWithDualReferenceINTEL
    SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL
    SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL
    SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL
    SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL
    SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL
    SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL SubgroupAvcImeConvertToMceResultINTEL
    SubgroupAvcImeGetSingleReferenceStreaminINTEL SubgroupAvcImeGetDualReferenceStreaminINTEL
    SubgroupAvcImeStripSingleReferenceStreamoutINTEL SubgroupAvcImeStripDualReferenceStreamoutINTEL
    SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL
    SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL
    SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL
    SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL
    SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL
    SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL
    SubgroupAvcImeGetBorderReachedINTEL SubgroupAvcImeGetTruncatedSearchIndicationINTEL
    SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL
    SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL
    SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL SubgroupAvcFmeInitializeINTEL
    SubgroupAvcBmeInitializeINTEL SubgroupAvcRefConvertToMcePayloadINTEL
    SubgroupAvcRefSetBidirectionalMixDisableINTEL SubgroupAvcRefSetBilinearFilterEnableINTEL
    SubgroupAvcRefEvaluateWithSingleReferenceINTEL SubgroupAvcRefEvaluateWithDualReferenceINTEL
    SubgroupAvcRefEvaluateWithMultiReferenceINTEL
    SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL SubgroupAvcRefConvertToMceResultINTEL
    SubgroupAvcSicInitializeINTEL SubgroupAvcSicConfigureSkcINTEL
    SubgroupAvcSicConfigureIpeLumaINTEL SubgroupAvcSicConfigureIpeLumaChromaINTEL
    SubgroupAvcSicGetMotionVectorMaskINTEL SubgroupAvcSicConvertToMcePayloadINTEL
    SubgroupAvcSicSetIntraLumaShapePenaltyINTEL SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL
    SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL SubgroupAvcSicSetBilinearFilterEnableINTEL
    SubgroupAvcSicSetSkcForwardTransformEnableINTEL SubgroupAvcSicSetBlockBasedRawSkipSadINTEL
    SubgroupAvcSicEvaluateIpeINTEL SubgroupAvcSicEvaluateWithSingleReferenceINTEL
    SubgroupAvcSicEvaluateWithDualReferenceINTEL SubgroupAvcSicEvaluateWithMultiReferenceINTEL
    SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL SubgroupAvcSicConvertToMceResultINTEL
    SubgroupAvcSicGetIpeLumaShapeINTEL SubgroupAvcSicGetBestIpeLumaDistortionINTEL
    SubgroupAvcSicGetBestIpeChromaDistortionINTEL SubgroupAvcSicGetPackedIpeLumaModesINTEL
    SubgroupAvcSicGetIpeChromaModeINTEL SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL
    SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL SubgroupAvcSicGetInterRawSadsINTEL => PLAIN,
};

fn function_pointer(at: &Site<'_>) -> Check {
    let function = super::functions::type_of_function(at, 3)?;
    at.expect(at.pointee(at.result()).id == function.id(1), 1, "a pointer to the function's type")
}
