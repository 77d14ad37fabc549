// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpConstantTrue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantTrue(Draft);

impl ConstantTrue {
    const SHAPE: &Shape = &Shape::core(Opcode::ConstantTrue, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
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
}

impl From<op::ConstantTrue<'_>> for ConstantTrue {
    #[inline]
    fn from(view: op::ConstantTrue<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantTrue {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConstantFalse`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantFalse(Draft);

impl ConstantFalse {
    const SHAPE: &Shape = &Shape::core(Opcode::ConstantFalse, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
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
}

impl From<op::ConstantFalse<'_>> for ConstantFalse {
    #[inline]
    fn from(view: op::ConstantFalse<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantFalse {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConstant`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Constant(Draft);

impl Constant {
    const SHAPE: &Shape =
        &Shape::core(Opcode::Constant, 2).then(&[required("value_words", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, value_words: &[u32]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0])).with_value_words(value_words)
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
    pub fn with_value_words(self, value_words: &[u32]) -> Self {
        Self(self.0.with(2, &value_words))
    }
}

impl From<op::Constant<'_>> for Constant {
    #[inline]
    fn from(view: op::Constant<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Constant {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConstantComposite`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantComposite(Draft);

impl ConstantComposite {
    const SHAPE: &Shape =
        &Shape::core(Opcode::ConstantComposite, 2).then(&[optional("constituents", Extent::Rest)]);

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

impl From<op::ConstantComposite<'_>> for ConstantComposite {
    #[inline]
    fn from(view: op::ConstantComposite<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantComposite {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConstantSampler`. Capability: `LiteralSampler`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantSampler(Draft);

impl ConstantSampler {
    const SHAPE: &Shape = &Shape::core(Opcode::ConstantSampler, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampler_addressing_mode: crate::enums::SamplerAddressingMode,
        param: u32,
        sampler_filter_mode: crate::enums::SamplerFilterMode,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampler_addressing_mode.0, param, sampler_filter_mode.0],
        ))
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

    /// Sets *SamplerAddressingMode*.
    #[inline]
    pub fn with_sampler_addressing_mode(
        self,
        sampler_addressing_mode: crate::enums::SamplerAddressingMode,
    ) -> Self {
        Self(self.0.with_word(2, sampler_addressing_mode.0))
    }

    /// Sets *Param*.
    #[inline]
    pub fn with_param(self, param: u32) -> Self {
        Self(self.0.with_word(3, param))
    }

    /// Sets *SamplerFilterMode*.
    #[inline]
    pub fn with_sampler_filter_mode(
        self,
        sampler_filter_mode: crate::enums::SamplerFilterMode,
    ) -> Self {
        Self(self.0.with_word(4, sampler_filter_mode.0))
    }
}

impl From<op::ConstantSampler<'_>> for ConstantSampler {
    #[inline]
    fn from(view: op::ConstantSampler<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantSampler {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConstantNull`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantNull(Draft);

impl ConstantNull {
    const SHAPE: &Shape = &Shape::core(Opcode::ConstantNull, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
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
}

impl From<op::ConstantNull<'_>> for ConstantNull {
    #[inline]
    fn from(view: op::ConstantNull<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantNull {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstantTrue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantTrue(Draft);

impl SpecConstantTrue {
    const SHAPE: &Shape = &Shape::core(Opcode::SpecConstantTrue, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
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
}

impl From<op::SpecConstantTrue<'_>> for SpecConstantTrue {
    #[inline]
    fn from(view: op::SpecConstantTrue<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantTrue {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstantFalse`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantFalse(Draft);

impl SpecConstantFalse {
    const SHAPE: &Shape = &Shape::core(Opcode::SpecConstantFalse, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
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
}

impl From<op::SpecConstantFalse<'_>> for SpecConstantFalse {
    #[inline]
    fn from(view: op::SpecConstantFalse<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantFalse {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstant`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstant(Draft);

impl SpecConstant {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SpecConstant, 2).then(&[required("value_words", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, value_words: &[u32]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0])).with_value_words(value_words)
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
    pub fn with_value_words(self, value_words: &[u32]) -> Self {
        Self(self.0.with(2, &value_words))
    }
}

impl From<op::SpecConstant<'_>> for SpecConstant {
    #[inline]
    fn from(view: op::SpecConstant<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstant {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstantComposite`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantComposite(Draft);

impl SpecConstantComposite {
    const SHAPE: &Shape = &Shape::core(Opcode::SpecConstantComposite, 2)
        .then(&[optional("constituents", Extent::Rest)]);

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

impl From<op::SpecConstantComposite<'_>> for SpecConstantComposite {
    #[inline]
    fn from(view: op::SpecConstantComposite<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantComposite {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstantOp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantOp(Draft);

impl SpecConstantOp {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SpecConstantOp, 2).then(&[required("opcode", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, opcode: NewSpecOperation) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0])).with_opcode(opcode)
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

    /// Sets *Opcode*.
    #[inline]
    pub fn with_opcode(self, opcode: NewSpecOperation) -> Self {
        Self(self.0.with(2, &opcode))
    }
}

impl From<op::SpecConstantOp<'_>> for SpecConstantOp {
    #[inline]
    fn from(view: op::SpecConstantOp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantOp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConstantCompositeReplicateEXT`. Capability: `ReplicatedCompositesEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantCompositeReplicateEXT(Draft);

impl ConstantCompositeReplicateEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::ConstantCompositeReplicateEXT, 3);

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

impl From<op::ConstantCompositeReplicateEXT<'_>> for ConstantCompositeReplicateEXT {
    #[inline]
    fn from(view: op::ConstantCompositeReplicateEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantCompositeReplicateEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstantCompositeReplicateEXT`. Capability: `ReplicatedCompositesEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantCompositeReplicateEXT(Draft);

impl SpecConstantCompositeReplicateEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::SpecConstantCompositeReplicateEXT, 3);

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

impl From<op::SpecConstantCompositeReplicateEXT<'_>> for SpecConstantCompositeReplicateEXT {
    #[inline]
    fn from(view: op::SpecConstantCompositeReplicateEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantCompositeReplicateEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConstantSizeOfEXT`. Capability: `DescriptorHeapEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantSizeOfEXT(Draft);

impl ConstantSizeOfEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::ConstantSizeOfEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, ty: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, ty.0]))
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

    /// Sets *Type*.
    #[inline]
    pub fn with_ty(self, ty: Id) -> Self {
        Self(self.0.with_word(2, ty.0))
    }
}

impl From<op::ConstantSizeOfEXT<'_>> for ConstantSizeOfEXT {
    #[inline]
    fn from(view: op::ConstantSizeOfEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantSizeOfEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConstantDataKHR`. Capability: `ConstantDataKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantDataKHR(Draft);

impl ConstantDataKHR {
    const SHAPE: &Shape =
        &Shape::core(Opcode::ConstantDataKHR, 2).then(&[optional("data", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, data: &[u32]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0])).with_data(data)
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

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: &[u32]) -> Self {
        Self(self.0.with(2, &data))
    }
}

impl From<op::ConstantDataKHR<'_>> for ConstantDataKHR {
    #[inline]
    fn from(view: op::ConstantDataKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantDataKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstantDataKHR`. Capability: `ConstantDataKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantDataKHR(Draft);

impl SpecConstantDataKHR {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SpecConstantDataKHR, 2).then(&[optional("data", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, data: &[u32]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0])).with_data(data)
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

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: &[u32]) -> Self {
        Self(self.0.with(2, &data))
    }
}

impl From<op::SpecConstantDataKHR<'_>> for SpecConstantDataKHR {
    #[inline]
    fn from(view: op::SpecConstantDataKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantDataKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConstantCompositeContinuedINTEL`. Capability: `LongCompositesINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantCompositeContinuedINTEL(Draft);

impl ConstantCompositeContinuedINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ConstantCompositeContinuedINTEL, 0)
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

impl From<op::ConstantCompositeContinuedINTEL<'_>> for ConstantCompositeContinuedINTEL {
    #[inline]
    fn from(view: op::ConstantCompositeContinuedINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantCompositeContinuedINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstantCompositeContinuedINTEL`. Capability: `LongCompositesINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantCompositeContinuedINTEL(Draft);

impl SpecConstantCompositeContinuedINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SpecConstantCompositeContinuedINTEL, 0)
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

impl From<op::SpecConstantCompositeContinuedINTEL<'_>> for SpecConstantCompositeContinuedINTEL {
    #[inline]
    fn from(view: op::SpecConstantCompositeContinuedINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantCompositeContinuedINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstantTargetINTEL`. Capability: `FunctionVariantsINTEL`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantTargetINTEL(Draft);

impl SpecConstantTargetINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SpecConstantTargetINTEL, 3)
        .then(&[optional("features", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, target: u32, features: &[u32]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, target])).with_features(features)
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

    /// Sets *Target*.
    #[inline]
    pub fn with_target(self, target: u32) -> Self {
        Self(self.0.with_word(2, target))
    }

    /// Sets *Features*.
    #[inline]
    pub fn with_features(self, features: &[u32]) -> Self {
        Self(self.0.with(3, &features))
    }
}

impl From<op::SpecConstantTargetINTEL<'_>> for SpecConstantTargetINTEL {
    #[inline]
    fn from(view: op::SpecConstantTargetINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantTargetINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstantArchitectureINTEL`. Capability: `FunctionVariantsINTEL`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantArchitectureINTEL(Draft);

impl SpecConstantArchitectureINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SpecConstantArchitectureINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        category: u32,
        family: u32,
        opcode: u32,
        architecture: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, category, family, opcode, architecture],
        ))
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

    /// Sets *Category*.
    #[inline]
    pub fn with_category(self, category: u32) -> Self {
        Self(self.0.with_word(2, category))
    }

    /// Sets *Family*.
    #[inline]
    pub fn with_family(self, family: u32) -> Self {
        Self(self.0.with_word(3, family))
    }

    /// Sets *Opcode*.
    #[inline]
    pub fn with_opcode(self, opcode: u32) -> Self {
        Self(self.0.with_word(4, opcode))
    }

    /// Sets *Architecture*.
    #[inline]
    pub fn with_architecture(self, architecture: u32) -> Self {
        Self(self.0.with_word(5, architecture))
    }
}

impl From<op::SpecConstantArchitectureINTEL<'_>> for SpecConstantArchitectureINTEL {
    #[inline]
    fn from(view: op::SpecConstantArchitectureINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantArchitectureINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSpecConstantCapabilitiesINTEL`. Capability: `FunctionVariantsINTEL`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantCapabilitiesINTEL(Draft);

impl SpecConstantCapabilitiesINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SpecConstantCapabilitiesINTEL, 2)
        .then(&[optional("capabilities", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, capabilities: &[crate::enums::Capability]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0])).with_capabilities(capabilities)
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

    /// Sets *Capabilities*.
    #[inline]
    pub fn with_capabilities(self, capabilities: &[crate::enums::Capability]) -> Self {
        Self(self.0.with(2, &capabilities))
    }
}

impl From<op::SpecConstantCapabilitiesINTEL<'_>> for SpecConstantCapabilitiesINTEL {
    #[inline]
    fn from(view: op::SpecConstantCapabilitiesINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantCapabilitiesINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
