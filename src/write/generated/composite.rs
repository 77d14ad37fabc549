// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpVectorExtractDynamic`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VectorExtractDynamic(Draft);

impl VectorExtractDynamic {
    const SHAPE: &Shape = &Shape::core(Opcode::VectorExtractDynamic, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, vector: Id, index: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector.0, index.0]))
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

    /// Sets *Vector*.
    #[inline]
    pub fn with_vector(self, vector: Id) -> Self {
        Self(self.0.with_word(2, vector.0))
    }

    /// Sets *Index*.
    #[inline]
    pub fn with_index(self, index: Id) -> Self {
        Self(self.0.with_word(3, index.0))
    }
}

impl From<op::VectorExtractDynamic<'_>> for VectorExtractDynamic {
    #[inline]
    fn from(view: op::VectorExtractDynamic<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VectorExtractDynamic {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpVectorInsertDynamic`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VectorInsertDynamic(Draft);

impl VectorInsertDynamic {
    const SHAPE: &Shape = &Shape::core(Opcode::VectorInsertDynamic, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, vector: Id, component: Id, index: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector.0, component.0, index.0]))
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

    /// Sets *Vector*.
    #[inline]
    pub fn with_vector(self, vector: Id) -> Self {
        Self(self.0.with_word(2, vector.0))
    }

    /// Sets *Component*.
    #[inline]
    pub fn with_component(self, component: Id) -> Self {
        Self(self.0.with_word(3, component.0))
    }

    /// Sets *Index*.
    #[inline]
    pub fn with_index(self, index: Id) -> Self {
        Self(self.0.with_word(4, index.0))
    }
}

impl From<op::VectorInsertDynamic<'_>> for VectorInsertDynamic {
    #[inline]
    fn from(view: op::VectorInsertDynamic<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VectorInsertDynamic {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpVectorShuffle`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VectorShuffle(Draft);

impl VectorShuffle {
    const SHAPE: &Shape =
        &Shape::core(Opcode::VectorShuffle, 4).then(&[optional("components", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        vector_1: Id,
        vector_2: Id,
        components: &[u32],
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector_1.0, vector_2.0]))
            .with_components(components)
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

    /// Sets *Vector 1*.
    #[inline]
    pub fn with_vector_1(self, vector_1: Id) -> Self {
        Self(self.0.with_word(2, vector_1.0))
    }

    /// Sets *Vector 2*.
    #[inline]
    pub fn with_vector_2(self, vector_2: Id) -> Self {
        Self(self.0.with_word(3, vector_2.0))
    }

    /// Sets *Components*.
    #[inline]
    pub fn with_components(self, components: &[u32]) -> Self {
        Self(self.0.with(4, &components))
    }
}

impl From<op::VectorShuffle<'_>> for VectorShuffle {
    #[inline]
    fn from(view: op::VectorShuffle<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VectorShuffle {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCompositeConstruct`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CompositeConstruct(Draft);

impl CompositeConstruct {
    const SHAPE: &Shape =
        &Shape::core(Opcode::CompositeConstruct, 2).then(&[optional("constituents", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, constituents: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0])).with_constituents(constituents)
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

    /// Sets *Constituents*.
    #[inline]
    pub fn with_constituents(self, constituents: &[Id]) -> Self {
        Self(self.0.with(2, &constituents))
    }
}

impl From<op::CompositeConstruct<'_>> for CompositeConstruct {
    #[inline]
    fn from(view: op::CompositeConstruct<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CompositeConstruct {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCompositeExtract`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CompositeExtract(Draft);

impl CompositeExtract {
    const SHAPE: &Shape =
        &Shape::core(Opcode::CompositeExtract, 3).then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, composite: Id, indexes: &[u32]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, composite.0]))
            .with_indexes(indexes)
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

    /// Sets *Composite*.
    #[inline]
    pub fn with_composite(self, composite: Id) -> Self {
        Self(self.0.with_word(2, composite.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[u32]) -> Self {
        Self(self.0.with(3, &indexes))
    }
}

impl From<op::CompositeExtract<'_>> for CompositeExtract {
    #[inline]
    fn from(view: op::CompositeExtract<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CompositeExtract {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCompositeInsert`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CompositeInsert(Draft);

impl CompositeInsert {
    const SHAPE: &Shape =
        &Shape::core(Opcode::CompositeInsert, 4).then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, object: Id, composite: Id, indexes: &[u32]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, object.0, composite.0]))
            .with_indexes(indexes)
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

    /// Sets *Object*.
    #[inline]
    pub fn with_object(self, object: Id) -> Self {
        Self(self.0.with_word(2, object.0))
    }

    /// Sets *Composite*.
    #[inline]
    pub fn with_composite(self, composite: Id) -> Self {
        Self(self.0.with_word(3, composite.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[u32]) -> Self {
        Self(self.0.with(4, &indexes))
    }
}

impl From<op::CompositeInsert<'_>> for CompositeInsert {
    #[inline]
    fn from(view: op::CompositeInsert<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CompositeInsert {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCopyObject`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CopyObject(Draft);

impl CopyObject {
    const SHAPE: &Shape = &Shape::core(Opcode::CopyObject, 3);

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

impl From<op::CopyObject<'_>> for CopyObject {
    #[inline]
    fn from(view: op::CopyObject<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CopyObject {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTranspose`. Capability: `Matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Transpose(Draft);

impl Transpose {
    const SHAPE: &Shape = &Shape::core(Opcode::Transpose, 3);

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

impl From<op::Transpose<'_>> for Transpose {
    #[inline]
    fn from(view: op::Transpose<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Transpose {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCopyLogical`. Since SPIR-V 1.4.
#[derive(Clone, Debug)]
#[must_use]
pub struct CopyLogical(Draft);

impl CopyLogical {
    const SHAPE: &Shape = &Shape::core(Opcode::CopyLogical, 3);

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

impl From<op::CopyLogical<'_>> for CopyLogical {
    #[inline]
    fn from(view: op::CopyLogical<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CopyLogical {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCompositeConstructReplicateEXT`. Capability: `ReplicatedCompositesEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CompositeConstructReplicateEXT(Draft);

impl CompositeConstructReplicateEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::CompositeConstructReplicateEXT, 3);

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

impl From<op::CompositeConstructReplicateEXT<'_>> for CompositeConstructReplicateEXT {
    #[inline]
    fn from(view: op::CompositeConstructReplicateEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CompositeConstructReplicateEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCompositeConstructCoopMatQCOM`. Capability: `CooperativeMatrixConversionQCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CompositeConstructCoopMatQCOM(Draft);

impl CompositeConstructCoopMatQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::CompositeConstructCoopMatQCOM, 3);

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

impl From<op::CompositeConstructCoopMatQCOM<'_>> for CompositeConstructCoopMatQCOM {
    #[inline]
    fn from(view: op::CompositeConstructCoopMatQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CompositeConstructCoopMatQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCompositeExtractCoopMatQCOM`. Capability: `CooperativeMatrixConversionQCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CompositeExtractCoopMatQCOM(Draft);

impl CompositeExtractCoopMatQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::CompositeExtractCoopMatQCOM, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, source_cooperative_matrix: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, source_cooperative_matrix.0]))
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

    /// Sets *Source Cooperative Matrix*.
    #[inline]
    pub fn with_source_cooperative_matrix(self, source_cooperative_matrix: Id) -> Self {
        Self(self.0.with_word(2, source_cooperative_matrix.0))
    }
}

impl From<op::CompositeExtractCoopMatQCOM<'_>> for CompositeExtractCoopMatQCOM {
    #[inline]
    fn from(view: op::CompositeExtractCoopMatQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CompositeExtractCoopMatQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpExtractSubArrayQCOM`. Capability: `CooperativeMatrixConversionQCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ExtractSubArrayQCOM(Draft);

impl ExtractSubArrayQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::ExtractSubArrayQCOM, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, source_array: Id, index: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, source_array.0, index.0]))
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

    /// Sets *index*.
    #[inline]
    pub fn with_index(self, index: Id) -> Self {
        Self(self.0.with_word(3, index.0))
    }
}

impl From<op::ExtractSubArrayQCOM<'_>> for ExtractSubArrayQCOM {
    #[inline]
    fn from(view: op::ExtractSubArrayQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ExtractSubArrayQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCompositeConstructContinuedINTEL`. Capability: `LongCompositesINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CompositeConstructContinuedINTEL(Draft);

impl CompositeConstructContinuedINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::CompositeConstructContinuedINTEL, 0)
        .then(&[optional("constituents", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(constituents: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[])).with_constituents(constituents)
    }

    /// Sets *Constituents*.
    #[inline]
    pub fn with_constituents(self, constituents: &[Id]) -> Self {
        Self(self.0.with(0, &constituents))
    }
}

impl From<op::CompositeConstructContinuedINTEL<'_>> for CompositeConstructContinuedINTEL {
    #[inline]
    fn from(view: op::CompositeConstructContinuedINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CompositeConstructContinuedINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConditionalCopyObjectINTEL`. Capability: `SpecConditionalINTEL`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConditionalCopyObjectINTEL(Draft);

impl ConditionalCopyObjectINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ConditionalCopyObjectINTEL, 2)
        .then(&[optional("conditions_and_operands", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, conditions_and_operands: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
            .with_conditions_and_operands(conditions_and_operands)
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

    /// Sets *Condition 0, Operand 0, Condition 1, Operand 1, ...*.
    #[inline]
    pub fn with_conditions_and_operands(self, conditions_and_operands: &[Id]) -> Self {
        Self(self.0.with(2, &conditions_and_operands))
    }
}

impl From<op::ConditionalCopyObjectINTEL<'_>> for ConditionalCopyObjectINTEL {
    #[inline]
    fn from(view: op::ConditionalCopyObjectINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConditionalCopyObjectINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
