//! What each opcode does with the pointers and handles among its operands.
//!
//! `tests/it/reflect/coverage/` holds every opcode of the grammar to its entry here.

use super::facts::Touch;
use crate::Opcode;
use crate::reflect::values::Access;

#[derive(Clone, Copy)]
pub(super) enum Effect {
    /// It takes none, or only compares them.
    None,
    /// Its result is one of them.
    Copies,
    /// Its result refers to the same variable, but not to the same part.
    Moves,
    /// It touches the first operand after its result, and takes no other.
    TouchesFirst(Touch),
    TouchesAll(Touch),
}

pub(super) const QUERY: Touch = Touch::of(Access::NONE);
pub(super) const READ: Touch = Touch::of(Access::READ);
pub(super) const WRITE: Touch = Touch::of(Access::WRITE);
const ATOMIC_WRITE: Touch = Touch::of(Access::ATOMIC_WRITE);
pub(super) const ANYTHING: Touch = Touch::of(Access::ALL);

/// Whatever is not listed may do anything. A descriptor that cannot be written narrows that later.
pub(super) const fn effect(opcode: Opcode) -> Effect {
    use Opcode as Op;
    match opcode {
        Op::ImageSampleDrefImplicitLod
        | Op::ImageSampleDrefExplicitLod
        | Op::ImageSampleProjDrefImplicitLod
        | Op::ImageSampleProjDrefExplicitLod
        | Op::ImageDrefGather
        | Op::ImageSparseSampleDrefImplicitLod
        | Op::ImageSparseSampleDrefExplicitLod
        | Op::ImageSparseSampleProjDrefImplicitLod
        | Op::ImageSparseSampleProjDrefExplicitLod
        | Op::ImageSparseDrefGather => Effect::TouchesFirst(Touch { compares_depth: true, ..READ }),
        _ if opcode.is_load() => Effect::TouchesFirst(READ),
        Op::AtomicLoad
        | Op::ImageSparseSampleProjImplicitLod
        | Op::ImageSparseSampleProjExplicitLod
        | Op::FragmentFetchAMD
        | Op::FragmentMaskFetchAMD
        | Op::TensorReadARM
        | Op::CooperativeMatrixLoadKHR
        | Op::CooperativeMatrixLoadNV
        | Op::CooperativeMatrixLoadTensorNV
        | Op::CooperativeVectorLoadNV
        | Op::SubgroupBlockReadINTEL
        | Op::SubgroupImageBlockReadINTEL
        | Op::SubgroupImageMediaBlockReadINTEL
        | Op::PredicatedLoadINTEL => Effect::TouchesFirst(READ),
        Op::CooperativeVectorMatrixMulNV | Op::CooperativeVectorMatrixMulAddNV => {
            Effect::TouchesAll(READ)
        }
        Op::ImageWrite
        | Op::TensorWriteARM
        | Op::CooperativeMatrixStoreKHR
        | Op::CooperativeMatrixStoreNV
        | Op::CooperativeMatrixStoreTensorNV
        | Op::CooperativeVectorStoreNV
        | Op::SubgroupBlockWriteINTEL
        | Op::SubgroupImageBlockWriteINTEL
        | Op::SubgroupImageMediaBlockWriteINTEL
        | Op::PredicatedStoreINTEL => Effect::TouchesFirst(WRITE),
        Op::AtomicStore | Op::AtomicFlagClear => Effect::TouchesFirst(ATOMIC_WRITE),
        Op::ImageQuerySize
        | Op::ImageQuerySizeLod
        | Op::ImageQueryLevels
        | Op::ImageQuerySamples
        | Op::ImageQueryLod
        | Op::ImageQueryFormat
        | Op::ImageQueryOrder
        | Op::TensorQuerySizeARM
        | Op::UntypedPrefetchKHR
        | Op::SubgroupBlockPrefetchINTEL => Effect::TouchesFirst(QUERY),
        Op::CopyObject
        | Op::CopyLogical
        | Op::Select
        | Op::Phi
        | Op::Image
        | Op::FreezeKHR
        | Op::ConditionalCopyObjectINTEL => Effect::Copies,
        Op::ImageTexelPointer
        | Op::CompositeConstruct
        | Op::CompositeConstructReplicateEXT
        | Op::CompositeExtract
        | Op::CompositeInsert => Effect::Moves,
        _ if opcode.is_access_chain() => Effect::Moves,
        Op::PtrEqual | Op::PtrNotEqual | Op::PtrDiff | Op::SizeOf => Effect::None,
        // These take only numbers and labels. They are listed so that they need no decoding.
        Op::VectorShuffle | Op::Return => Effect::None,
        _ if opcode.is_within(Op::ConvertFToU, Op::QuantizeToF16)
            || opcode.is_within(Op::SNegate, Op::FwidthCoarse)
            || opcode.is_within(Op::LoopMerge, Op::Switch) =>
        {
            Effect::None
        }
        _ => Effect::TouchesAll(ANYTHING),
    }
}
