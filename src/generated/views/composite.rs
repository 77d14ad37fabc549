// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpVectorExtractDynamic`, opcode 77.
#[derive(Clone, Copy)]
pub struct VectorExtractDynamic<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VectorExtractDynamic<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VectorExtractDynamic<'a> {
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

    /// The *Vector* operand.
    #[inline]
    pub fn vector(self) -> Id {
        self.0.id(3)
    }

    /// The *Index* operand.
    #[inline]
    pub fn index(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for VectorExtractDynamic<'a> {
    const OPCODE: Opcode = Opcode::VectorExtractDynamic;
}

impl<'a> sealed::Wrap<'a> for VectorExtractDynamic<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpVectorInsertDynamic`, opcode 78.
#[derive(Clone, Copy)]
pub struct VectorInsertDynamic<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VectorInsertDynamic<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VectorInsertDynamic<'a> {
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

    /// The *Vector* operand.
    #[inline]
    pub fn vector(self) -> Id {
        self.0.id(3)
    }

    /// The *Component* operand.
    #[inline]
    pub fn component(self) -> Id {
        self.0.id(4)
    }

    /// The *Index* operand.
    #[inline]
    pub fn index(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for VectorInsertDynamic<'a> {
    const OPCODE: Opcode = Opcode::VectorInsertDynamic;
}

impl<'a> sealed::Wrap<'a> for VectorInsertDynamic<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpVectorShuffle`, opcode 79.
#[derive(Clone, Copy)]
pub struct VectorShuffle<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VectorShuffle<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VectorShuffle<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The *Components* operands.
    #[inline]
    pub fn components(self) -> &'a [u32] {
        self.0.repeated(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for VectorShuffle<'a> {
    const OPCODE: Opcode = Opcode::VectorShuffle;
}

impl<'a> sealed::Wrap<'a> for VectorShuffle<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCompositeConstruct`, opcode 80.
#[derive(Clone, Copy)]
pub struct CompositeConstruct<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CompositeConstruct<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CompositeConstruct<'a> {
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

    /// The *Constituents* operands.
    #[inline]
    pub fn constituents(self) -> &'a [Id] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CompositeConstruct<'a> {
    const OPCODE: Opcode = Opcode::CompositeConstruct;
}

impl<'a> sealed::Wrap<'a> for CompositeConstruct<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCompositeExtract`, opcode 81.
#[derive(Clone, Copy)]
pub struct CompositeExtract<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CompositeExtract<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CompositeExtract<'a> {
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

    /// The *Composite* operand.
    #[inline]
    pub fn composite(self) -> Id {
        self.0.id(3)
    }

    /// The *Indexes* operands.
    #[inline]
    pub fn indexes(self) -> &'a [u32] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CompositeExtract<'a> {
    const OPCODE: Opcode = Opcode::CompositeExtract;
}

impl<'a> sealed::Wrap<'a> for CompositeExtract<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCompositeInsert`, opcode 82.
#[derive(Clone, Copy)]
pub struct CompositeInsert<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CompositeInsert<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CompositeInsert<'a> {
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

    /// The *Object* operand.
    #[inline]
    pub fn object(self) -> Id {
        self.0.id(3)
    }

    /// The *Composite* operand.
    #[inline]
    pub fn composite(self) -> Id {
        self.0.id(4)
    }

    /// The *Indexes* operands.
    #[inline]
    pub fn indexes(self) -> &'a [u32] {
        self.0.repeated(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CompositeInsert<'a> {
    const OPCODE: Opcode = Opcode::CompositeInsert;
}

impl<'a> sealed::Wrap<'a> for CompositeInsert<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCopyObject`, opcode 83.
#[derive(Clone, Copy)]
pub struct CopyObject<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CopyObject<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CopyObject<'a> {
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

impl<'a> View<'a> for CopyObject<'a> {
    const OPCODE: Opcode = Opcode::CopyObject;
}

impl<'a> sealed::Wrap<'a> for CopyObject<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTranspose`, opcode 84. Capability: `Matrix`.
#[derive(Clone, Copy)]
pub struct Transpose<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Transpose<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Transpose<'a> {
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

impl<'a> View<'a> for Transpose<'a> {
    const OPCODE: Opcode = Opcode::Transpose;
}

impl<'a> sealed::Wrap<'a> for Transpose<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCopyLogical`, opcode 400. Since SPIR-V 1.4.
#[derive(Clone, Copy)]
pub struct CopyLogical<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CopyLogical<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CopyLogical<'a> {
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

impl<'a> View<'a> for CopyLogical<'a> {
    const OPCODE: Opcode = Opcode::CopyLogical;
}

impl<'a> sealed::Wrap<'a> for CopyLogical<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCompositeConstructReplicateEXT`, opcode 4463. Capability: `ReplicatedCompositesEXT`.
#[derive(Clone, Copy)]
pub struct CompositeConstructReplicateEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CompositeConstructReplicateEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CompositeConstructReplicateEXT<'a> {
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

impl<'a> View<'a> for CompositeConstructReplicateEXT<'a> {
    const OPCODE: Opcode = Opcode::CompositeConstructReplicateEXT;
}

impl<'a> sealed::Wrap<'a> for CompositeConstructReplicateEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCompositeConstructCoopMatQCOM`, opcode 4540. Capability: `CooperativeMatrixConversionQCOM`.
#[derive(Clone, Copy)]
pub struct CompositeConstructCoopMatQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CompositeConstructCoopMatQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CompositeConstructCoopMatQCOM<'a> {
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

impl<'a> View<'a> for CompositeConstructCoopMatQCOM<'a> {
    const OPCODE: Opcode = Opcode::CompositeConstructCoopMatQCOM;
}

impl<'a> sealed::Wrap<'a> for CompositeConstructCoopMatQCOM<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCompositeExtractCoopMatQCOM`, opcode 4541. Capability: `CooperativeMatrixConversionQCOM`.
#[derive(Clone, Copy)]
pub struct CompositeExtractCoopMatQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CompositeExtractCoopMatQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CompositeExtractCoopMatQCOM<'a> {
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

    /// The *Source Cooperative Matrix* operand.
    #[inline]
    pub fn source_cooperative_matrix(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CompositeExtractCoopMatQCOM<'a> {
    const OPCODE: Opcode = Opcode::CompositeExtractCoopMatQCOM;
}

impl<'a> sealed::Wrap<'a> for CompositeExtractCoopMatQCOM<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpExtractSubArrayQCOM`, opcode 4542. Capability: `CooperativeMatrixConversionQCOM`.
#[derive(Clone, Copy)]
pub struct ExtractSubArrayQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ExtractSubArrayQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ExtractSubArrayQCOM<'a> {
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

    /// The *index* operand.
    #[inline]
    pub fn index(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ExtractSubArrayQCOM<'a> {
    const OPCODE: Opcode = Opcode::ExtractSubArrayQCOM;
}

impl<'a> sealed::Wrap<'a> for ExtractSubArrayQCOM<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCompositeConstructContinuedINTEL`, opcode 6096. Capability: `LongCompositesINTEL`.
#[derive(Clone, Copy)]
pub struct CompositeConstructContinuedINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CompositeConstructContinuedINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CompositeConstructContinuedINTEL<'a> {
    /// The *Constituents* operands.
    #[inline]
    pub fn constituents(self) -> &'a [Id] {
        self.0.repeated(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CompositeConstructContinuedINTEL<'a> {
    const OPCODE: Opcode = Opcode::CompositeConstructContinuedINTEL;
}

impl<'a> sealed::Wrap<'a> for CompositeConstructContinuedINTEL<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConditionalCopyObjectINTEL`, opcode 6254. Capability: `SpecConditionalINTEL`. Provisional.
#[derive(Clone, Copy)]
pub struct ConditionalCopyObjectINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConditionalCopyObjectINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConditionalCopyObjectINTEL<'a> {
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

    /// The *Condition 0, Operand 0, Condition 1, Operand 1, ...* operands.
    #[inline]
    pub fn conditions_and_operands(self) -> &'a [Id] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConditionalCopyObjectINTEL<'a> {
    const OPCODE: Opcode = Opcode::ConditionalCopyObjectINTEL;
}

impl<'a> sealed::Wrap<'a> for ConditionalCopyObjectINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
