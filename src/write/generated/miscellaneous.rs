// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpNop`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Nop(Draft);

impl Nop {
    const SHAPE: &Shape = &Shape::core(Opcode::Nop, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::Nop<'_>> for Nop {
    #[inline]
    fn from(view: op::Nop<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Nop {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUndef`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Undef(Draft);

impl Undef {
    const SHAPE: &Shape = &Shape::core(Opcode::Undef, 2);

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

impl From<op::Undef<'_>> for Undef {
    #[inline]
    fn from(view: op::Undef<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Undef {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSizeOf`. Since SPIR-V 1.1. Capability: `Addresses`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SizeOf(Draft);

impl SizeOf {
    const SHAPE: &Shape = &Shape::core(Opcode::SizeOf, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pointer.0]))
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }
}

impl From<op::SizeOf<'_>> for SizeOf {
    #[inline]
    fn from(view: op::SizeOf<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SizeOf {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixLengthKHR`. Capability: `CooperativeMatrixKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixLengthKHR(Draft);

impl CooperativeMatrixLengthKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixLengthKHR, 3);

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

impl From<op::CooperativeMatrixLengthKHR<'_>> for CooperativeMatrixLengthKHR {
    #[inline]
    fn from(view: op::CooperativeMatrixLengthKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixLengthKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpPoisonKHR`. Capability: `PoisonFreezeKHR`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct PoisonKHR(Draft);

impl PoisonKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::PoisonKHR, 2);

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

impl From<op::PoisonKHR<'_>> for PoisonKHR {
    #[inline]
    fn from(view: op::PoisonKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PoisonKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFreezeKHR`. Capability: `PoisonFreezeKHR`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct FreezeKHR(Draft);

impl FreezeKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::FreezeKHR, 3);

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

impl From<op::FreezeKHR<'_>> for FreezeKHR {
    #[inline]
    fn from(view: op::FreezeKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FreezeKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixGetCoordinateEXT`. Capability: `CooperativeMatrixGetCoordinateEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixGetCoordinateEXT(Draft);

impl CooperativeMatrixGetCoordinateEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixGetCoordinateEXT, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, matrix: Id, index: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, matrix.0, index.0]))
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

    /// Sets *Index*.
    #[inline]
    pub fn with_index(self, index: Id) -> Self {
        Self(self.0.with_word(3, index.0))
    }
}

impl From<op::CooperativeMatrixGetCoordinateEXT<'_>> for CooperativeMatrixGetCoordinateEXT {
    #[inline]
    fn from(view: op::CooperativeMatrixGetCoordinateEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixGetCoordinateEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAssumeTrueKHR`. Capability: `ExpectAssumeKHR`. Extension: `SPV_KHR_expect_assume`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AssumeTrueKHR(Draft);

impl AssumeTrueKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::AssumeTrueKHR, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(condition: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[condition.0]))
    }

    /// Sets *Condition*.
    #[inline]
    pub fn with_condition(self, condition: Id) -> Self {
        Self(self.0.with_word(0, condition.0))
    }
}

impl From<op::AssumeTrueKHR<'_>> for AssumeTrueKHR {
    #[inline]
    fn from(view: op::AssumeTrueKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AssumeTrueKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpExpectKHR`. Capability: `ExpectAssumeKHR`. Extension: `SPV_KHR_expect_assume`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ExpectKHR(Draft);

impl ExpectKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::ExpectKHR, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, value: Id, expected_value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, value.0, expected_value.0]))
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

    /// Sets *ExpectedValue*.
    #[inline]
    pub fn with_expected_value(self, expected_value: Id) -> Self {
        Self(self.0.with_word(3, expected_value.0))
    }
}

impl From<op::ExpectKHR<'_>> for ExpectKHR {
    #[inline]
    fn from(view: op::ExpectKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ExpectKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArithmeticFenceEXT`. Capability: `ArithmeticFenceEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArithmeticFenceEXT(Draft);

impl ArithmeticFenceEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::ArithmeticFenceEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, target: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, target.0]))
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
    pub fn with_target(self, target: Id) -> Self {
        Self(self.0.with_word(2, target.0))
    }
}

impl From<op::ArithmeticFenceEXT<'_>> for ArithmeticFenceEXT {
    #[inline]
    fn from(view: op::ArithmeticFenceEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArithmeticFenceEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
