//! Operations across a group of invocations (specification, the description of each instruction).

use super::prelude::*;
use crate::enums::GroupOperation;

const VALUES: Term = INTS.or(FLOATS).or(BOOLS);
const BALLOT: Term = UINT.times(4);
const SCOPE: Term = EXECUTION_SCOPE;

pub const RULES: &[Row] = rules! {
    GroupNonUniformElect => sign(&[BOOL, SCOPE]),
    GroupNonUniformAll GroupNonUniformAny => sign(&[BOOL, SCOPE, BOOL]),
    GroupNonUniformAllEqual => sign(&[BOOL, SCOPE, VALUES]),
    GroupNonUniformBroadcast GroupNonUniformQuadBroadcast => sign(&[VALUES, SCOPE, RESULT, UINT])
        .then(|at| at.expect(
            at.is_since(5) || at.is_constant(5), 5, "a constant, before SPIR-V 1.5",
        )),
    GroupNonUniformQuadSwap => sign(&[VALUES, SCOPE, RESULT, UINT.constant()]),
    GroupNonUniformBroadcastFirst => sign(&[VALUES, SCOPE, RESULT]),
    GroupNonUniformShuffle GroupNonUniformShuffleXor GroupNonUniformShuffleUp
    GroupNonUniformShuffleDown => sign(&[VALUES, SCOPE, RESULT, UINT]),
    GroupNonUniformRotateKHR => sign(&[VALUES, SCOPE, RESULT, UINT, UINT.constant()])
        .then(|at| at.expect(at.integer(6).is_none_or(u64::is_power_of_two), 6, "a power of two")),
    GroupNonUniformBallot => sign(&[BALLOT, SCOPE, BOOL]),
    GroupNonUniformInverseBallot => sign(&[BOOL, SCOPE, BALLOT]),
    GroupNonUniformBallotBitExtract => sign(&[BOOL, SCOPE, BALLOT, UINT]),
    GroupNonUniformBallotBitCount => sign(&[UINT, SCOPE, SKIP, BALLOT]).then(bit_count),
    GroupNonUniformBallotFindLSB GroupNonUniformBallotFindMSB => sign(&[UINT, SCOPE, BALLOT]),
    GroupNonUniformIAdd GroupNonUniformIMul GroupNonUniformSMin GroupNonUniformSMax
    GroupNonUniformBitwiseAnd GroupNonUniformBitwiseOr GroupNonUniformBitwiseXor =>
        sign(&[INTS, SCOPE, SKIP, RESULT]).then(reduction),
    GroupNonUniformUMin GroupNonUniformUMax => sign(&[UINTS, SCOPE, SKIP, RESULT]).then(reduction),
    GroupNonUniformFAdd GroupNonUniformFMul GroupNonUniformFMin =>
        sign(&[FLOATS, SCOPE, SKIP, RESULT]).then(reduction),
    GroupNonUniformFMax => sign(&[ALL_FLOATS, SCOPE, SKIP, RESULT]).then(reduction),
    GroupNonUniformLogicalAnd GroupNonUniformLogicalOr GroupNonUniformLogicalXor =>
        sign(&[BOOLS, SCOPE, SKIP, RESULT]).then(reduction),
    GroupNonUniformQuadAllKHR GroupNonUniformQuadAnyKHR => advice(&[BOOL, BOOL]),
    GroupNonUniformPartitionEXT => advice(&[BALLOT, VALUES]),

    GroupAll GroupAny => sign(&[BOOL, SKIP, BOOL]).taking_pointers(),
    GroupBroadcast => sign(&[NUMBERS.or(BOOLS), SKIP, RESULT]).taking_pointers(),
    GroupIAdd GroupUMin GroupSMin GroupUMax GroupSMax =>
        sign(&[INTS, SKIP, SKIP, RESULT]).taking_pointers(),
    GroupFAdd GroupFMin GroupFMax => sign(&[ALL_FLOATS, SKIP, SKIP, RESULT]).taking_pointers(),
    GroupIMulKHR GroupBitwiseAndKHR GroupBitwiseOrKHR GroupBitwiseXorKHR GroupIAddNonUniformAMD
    GroupUMinNonUniformAMD GroupSMinNonUniformAMD GroupUMaxNonUniformAMD GroupSMaxNonUniformAMD =>
        advice(&[INTS, SCOPE, SKIP, RESULT]),
    GroupFMulKHR GroupFAddNonUniformAMD GroupFMinNonUniformAMD GroupFMaxNonUniformAMD =>
        advice(&[FLOATS, SCOPE, SKIP, RESULT]),
    GroupLogicalAndKHR GroupLogicalOrKHR GroupLogicalXorKHR =>
        advice(&[BOOLS, SCOPE, SKIP, RESULT]),

    SubgroupBallotKHR => advice(&[I32.times(4), BOOL]),
    SubgroupFirstInvocationKHR => advice(&[VALUES, RESULT]),
    SubgroupReadInvocationKHR => advice(&[VALUES, RESULT, INT]),
    SubgroupAllKHR SubgroupAnyKHR => advice(&[BOOL, BOOL]),
    SubgroupAllEqualKHR => advice(&[BOOL, VALUES]),
};

fn bit_count(at: &Site<'_>) -> Check {
    let is_plain =
        among!(GroupOperation(at.word(4)), GroupOperation: Reduce InclusiveScan ExclusiveScan);
    at.vulkan(
        is_plain,
        4,
        "OpGroupNonUniformBallotBitCount-04685",
        "Reduce, InclusiveScan or ExclusiveScan",
    )
}

fn reduction(at: &Site<'_>) -> Check {
    match GroupOperation(at.word(4)) {
        GroupOperation::PartitionedReduceEXT
        | GroupOperation::PartitionedInclusiveScanEXT
        | GroupOperation::PartitionedExclusiveScanEXT => {
            at.is(6, INT.times(4))?;
            at.advise(Kind::Operand, at.is(6, I32.times(4)))
        }
        operation if operation == GroupOperation::ClusteredReduce || at.has(6) => {
            at.is(6, UINT.constant())
        }
        _ => Ok(()),
    }
}
