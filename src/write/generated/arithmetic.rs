// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpSNegate`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SNegate(Draft);

impl SNegate {
    const SHAPE: &Shape = &Shape::core(Opcode::SNegate, 3);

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

impl From<op::SNegate<'_>> for SNegate {
    #[inline]
    fn from(view: op::SNegate<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SNegate {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFNegate`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FNegate(Draft);

impl FNegate {
    const SHAPE: &Shape = &Shape::core(Opcode::FNegate, 3);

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

impl From<op::FNegate<'_>> for FNegate {
    #[inline]
    fn from(view: op::FNegate<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FNegate {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIAdd`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IAdd(Draft);

impl IAdd {
    const SHAPE: &Shape = &Shape::core(Opcode::IAdd, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::IAdd<'_>> for IAdd {
    #[inline]
    fn from(view: op::IAdd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IAdd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFAdd`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FAdd(Draft);

impl FAdd {
    const SHAPE: &Shape = &Shape::core(Opcode::FAdd, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::FAdd<'_>> for FAdd {
    #[inline]
    fn from(view: op::FAdd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FAdd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpISub`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ISub(Draft);

impl ISub {
    const SHAPE: &Shape = &Shape::core(Opcode::ISub, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::ISub<'_>> for ISub {
    #[inline]
    fn from(view: op::ISub<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ISub {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFSub`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FSub(Draft);

impl FSub {
    const SHAPE: &Shape = &Shape::core(Opcode::FSub, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::FSub<'_>> for FSub {
    #[inline]
    fn from(view: op::FSub<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FSub {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIMul`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IMul(Draft);

impl IMul {
    const SHAPE: &Shape = &Shape::core(Opcode::IMul, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::IMul<'_>> for IMul {
    #[inline]
    fn from(view: op::IMul<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IMul {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFMul`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FMul(Draft);

impl FMul {
    const SHAPE: &Shape = &Shape::core(Opcode::FMul, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::FMul<'_>> for FMul {
    #[inline]
    fn from(view: op::FMul<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FMul {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUDiv`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UDiv(Draft);

impl UDiv {
    const SHAPE: &Shape = &Shape::core(Opcode::UDiv, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::UDiv<'_>> for UDiv {
    #[inline]
    fn from(view: op::UDiv<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UDiv {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSDiv`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SDiv(Draft);

impl SDiv {
    const SHAPE: &Shape = &Shape::core(Opcode::SDiv, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::SDiv<'_>> for SDiv {
    #[inline]
    fn from(view: op::SDiv<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SDiv {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFDiv`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FDiv(Draft);

impl FDiv {
    const SHAPE: &Shape = &Shape::core(Opcode::FDiv, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::FDiv<'_>> for FDiv {
    #[inline]
    fn from(view: op::FDiv<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FDiv {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUMod`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMod(Draft);

impl UMod {
    const SHAPE: &Shape = &Shape::core(Opcode::UMod, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::UMod<'_>> for UMod {
    #[inline]
    fn from(view: op::UMod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSRem`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SRem(Draft);

impl SRem {
    const SHAPE: &Shape = &Shape::core(Opcode::SRem, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::SRem<'_>> for SRem {
    #[inline]
    fn from(view: op::SRem<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SRem {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSMod`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMod(Draft);

impl SMod {
    const SHAPE: &Shape = &Shape::core(Opcode::SMod, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::SMod<'_>> for SMod {
    #[inline]
    fn from(view: op::SMod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFRem`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FRem(Draft);

impl FRem {
    const SHAPE: &Shape = &Shape::core(Opcode::FRem, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::FRem<'_>> for FRem {
    #[inline]
    fn from(view: op::FRem<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FRem {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFMod`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FMod(Draft);

impl FMod {
    const SHAPE: &Shape = &Shape::core(Opcode::FMod, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::FMod<'_>> for FMod {
    #[inline]
    fn from(view: op::FMod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FMod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpVectorTimesScalar`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VectorTimesScalar(Draft);

impl VectorTimesScalar {
    const SHAPE: &Shape = &Shape::core(Opcode::VectorTimesScalar, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, vector: Id, scalar: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector.0, scalar.0]))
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

    /// Sets *Scalar*.
    #[inline]
    pub fn with_scalar(self, scalar: Id) -> Self {
        Self(self.0.with_word(3, scalar.0))
    }
}

impl From<op::VectorTimesScalar<'_>> for VectorTimesScalar {
    #[inline]
    fn from(view: op::VectorTimesScalar<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VectorTimesScalar {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpMatrixTimesScalar`. Capability: `Matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MatrixTimesScalar(Draft);

impl MatrixTimesScalar {
    const SHAPE: &Shape = &Shape::core(Opcode::MatrixTimesScalar, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, matrix: Id, scalar: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, matrix.0, scalar.0]))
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

    /// Sets *Scalar*.
    #[inline]
    pub fn with_scalar(self, scalar: Id) -> Self {
        Self(self.0.with_word(3, scalar.0))
    }
}

impl From<op::MatrixTimesScalar<'_>> for MatrixTimesScalar {
    #[inline]
    fn from(view: op::MatrixTimesScalar<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MatrixTimesScalar {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpVectorTimesMatrix`. Capability: `Matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VectorTimesMatrix(Draft);

impl VectorTimesMatrix {
    const SHAPE: &Shape = &Shape::core(Opcode::VectorTimesMatrix, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, vector: Id, matrix: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector.0, matrix.0]))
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

    /// Sets *Matrix*.
    #[inline]
    pub fn with_matrix(self, matrix: Id) -> Self {
        Self(self.0.with_word(3, matrix.0))
    }
}

impl From<op::VectorTimesMatrix<'_>> for VectorTimesMatrix {
    #[inline]
    fn from(view: op::VectorTimesMatrix<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VectorTimesMatrix {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpMatrixTimesVector`. Capability: `Matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MatrixTimesVector(Draft);

impl MatrixTimesVector {
    const SHAPE: &Shape = &Shape::core(Opcode::MatrixTimesVector, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, matrix: Id, vector: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, matrix.0, vector.0]))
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

    /// Sets *Vector*.
    #[inline]
    pub fn with_vector(self, vector: Id) -> Self {
        Self(self.0.with_word(3, vector.0))
    }
}

impl From<op::MatrixTimesVector<'_>> for MatrixTimesVector {
    #[inline]
    fn from(view: op::MatrixTimesVector<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MatrixTimesVector {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpMatrixTimesMatrix`. Capability: `Matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MatrixTimesMatrix(Draft);

impl MatrixTimesMatrix {
    const SHAPE: &Shape = &Shape::core(Opcode::MatrixTimesMatrix, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, left_matrix: Id, right_matrix: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, left_matrix.0, right_matrix.0]))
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

    /// Sets *LeftMatrix*.
    #[inline]
    pub fn with_left_matrix(self, left_matrix: Id) -> Self {
        Self(self.0.with_word(2, left_matrix.0))
    }

    /// Sets *RightMatrix*.
    #[inline]
    pub fn with_right_matrix(self, right_matrix: Id) -> Self {
        Self(self.0.with_word(3, right_matrix.0))
    }
}

impl From<op::MatrixTimesMatrix<'_>> for MatrixTimesMatrix {
    #[inline]
    fn from(view: op::MatrixTimesMatrix<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MatrixTimesMatrix {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpOuterProduct`. Capability: `Matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct OuterProduct(Draft);

impl OuterProduct {
    const SHAPE: &Shape = &Shape::core(Opcode::OuterProduct, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, vector_1: Id, vector_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector_1.0, vector_2.0]))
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
}

impl From<op::OuterProduct<'_>> for OuterProduct {
    #[inline]
    fn from(view: op::OuterProduct<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for OuterProduct {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpDot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Dot(Draft);

impl Dot {
    const SHAPE: &Shape = &Shape::core(Opcode::Dot, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, vector_1: Id, vector_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector_1.0, vector_2.0]))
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
}

impl From<op::Dot<'_>> for Dot {
    #[inline]
    fn from(view: op::Dot<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Dot {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIAddCarry`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IAddCarry(Draft);

impl IAddCarry {
    const SHAPE: &Shape = &Shape::core(Opcode::IAddCarry, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::IAddCarry<'_>> for IAddCarry {
    #[inline]
    fn from(view: op::IAddCarry<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IAddCarry {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpISubBorrow`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ISubBorrow(Draft);

impl ISubBorrow {
    const SHAPE: &Shape = &Shape::core(Opcode::ISubBorrow, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::ISubBorrow<'_>> for ISubBorrow {
    #[inline]
    fn from(view: op::ISubBorrow<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ISubBorrow {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUMulExtended`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMulExtended(Draft);

impl UMulExtended {
    const SHAPE: &Shape = &Shape::core(Opcode::UMulExtended, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::UMulExtended<'_>> for UMulExtended {
    #[inline]
    fn from(view: op::UMulExtended<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMulExtended {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSMulExtended`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMulExtended(Draft);

impl SMulExtended {
    const SHAPE: &Shape = &Shape::core(Opcode::SMulExtended, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::SMulExtended<'_>> for SMulExtended {
    #[inline]
    fn from(view: op::SMulExtended<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMulExtended {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFmaKHR`. Capability: `FMAKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FmaKHR(Draft);

impl FmaKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::FmaKHR, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        operand_1: Id,
        operand_2: Id,
        operand_3: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, operand_1.0, operand_2.0, operand_3.0],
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }

    /// Sets *Operand 3*.
    #[inline]
    pub fn with_operand_3(self, operand_3: Id) -> Self {
        Self(self.0.with_word(4, operand_3.0))
    }
}

impl From<op::FmaKHR<'_>> for FmaKHR {
    #[inline]
    fn from(view: op::FmaKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FmaKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSDot`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SDot(Draft);

/// Another name for [`SDot`].
pub type SDotKHR = SDot;

impl SDot {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SDot, 4).then(&[optional("packed_vector_format", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, vector_1: Id, vector_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector_1.0, vector_2.0]))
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

    /// Sets *Packed Vector Format*.
    #[inline]
    pub fn with_packed_vector_format(
        self,
        packed_vector_format: impl Into<Option<crate::enums::PackedVectorFormat>>,
    ) -> Self {
        Self(self.0.with(4, &packed_vector_format.into()))
    }
}

impl From<op::SDot<'_>> for SDot {
    #[inline]
    fn from(view: op::SDot<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SDot {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUDot`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UDot(Draft);

/// Another name for [`UDot`].
pub type UDotKHR = UDot;

impl UDot {
    const SHAPE: &Shape =
        &Shape::core(Opcode::UDot, 4).then(&[optional("packed_vector_format", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, vector_1: Id, vector_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector_1.0, vector_2.0]))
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

    /// Sets *Packed Vector Format*.
    #[inline]
    pub fn with_packed_vector_format(
        self,
        packed_vector_format: impl Into<Option<crate::enums::PackedVectorFormat>>,
    ) -> Self {
        Self(self.0.with(4, &packed_vector_format.into()))
    }
}

impl From<op::UDot<'_>> for UDot {
    #[inline]
    fn from(view: op::UDot<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UDot {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSUDot`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SUDot(Draft);

/// Another name for [`SUDot`].
pub type SUDotKHR = SUDot;

impl SUDot {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SUDot, 4).then(&[optional("packed_vector_format", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, vector_1: Id, vector_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector_1.0, vector_2.0]))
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

    /// Sets *Packed Vector Format*.
    #[inline]
    pub fn with_packed_vector_format(
        self,
        packed_vector_format: impl Into<Option<crate::enums::PackedVectorFormat>>,
    ) -> Self {
        Self(self.0.with(4, &packed_vector_format.into()))
    }
}

impl From<op::SUDot<'_>> for SUDot {
    #[inline]
    fn from(view: op::SUDot<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SUDot {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSDotAccSat`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SDotAccSat(Draft);

/// Another name for [`SDotAccSat`].
pub type SDotAccSatKHR = SDotAccSat;

impl SDotAccSat {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SDotAccSat, 5).then(&[optional("packed_vector_format", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        vector_1: Id,
        vector_2: Id,
        accumulator: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, vector_1.0, vector_2.0, accumulator.0],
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

    /// Sets *Accumulator*.
    #[inline]
    pub fn with_accumulator(self, accumulator: Id) -> Self {
        Self(self.0.with_word(4, accumulator.0))
    }

    /// Sets *Packed Vector Format*.
    #[inline]
    pub fn with_packed_vector_format(
        self,
        packed_vector_format: impl Into<Option<crate::enums::PackedVectorFormat>>,
    ) -> Self {
        Self(self.0.with(5, &packed_vector_format.into()))
    }
}

impl From<op::SDotAccSat<'_>> for SDotAccSat {
    #[inline]
    fn from(view: op::SDotAccSat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SDotAccSat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUDotAccSat`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UDotAccSat(Draft);

/// Another name for [`UDotAccSat`].
pub type UDotAccSatKHR = UDotAccSat;

impl UDotAccSat {
    const SHAPE: &Shape =
        &Shape::core(Opcode::UDotAccSat, 5).then(&[optional("packed_vector_format", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        vector_1: Id,
        vector_2: Id,
        accumulator: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, vector_1.0, vector_2.0, accumulator.0],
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

    /// Sets *Accumulator*.
    #[inline]
    pub fn with_accumulator(self, accumulator: Id) -> Self {
        Self(self.0.with_word(4, accumulator.0))
    }

    /// Sets *Packed Vector Format*.
    #[inline]
    pub fn with_packed_vector_format(
        self,
        packed_vector_format: impl Into<Option<crate::enums::PackedVectorFormat>>,
    ) -> Self {
        Self(self.0.with(5, &packed_vector_format.into()))
    }
}

impl From<op::UDotAccSat<'_>> for UDotAccSat {
    #[inline]
    fn from(view: op::UDotAccSat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UDotAccSat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSUDotAccSat`. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SUDotAccSat(Draft);

/// Another name for [`SUDotAccSat`].
pub type SUDotAccSatKHR = SUDotAccSat;

impl SUDotAccSat {
    const SHAPE: &Shape = &Shape::core(Opcode::SUDotAccSat, 5)
        .then(&[optional("packed_vector_format", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        vector_1: Id,
        vector_2: Id,
        accumulator: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, vector_1.0, vector_2.0, accumulator.0],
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

    /// Sets *Accumulator*.
    #[inline]
    pub fn with_accumulator(self, accumulator: Id) -> Self {
        Self(self.0.with_word(4, accumulator.0))
    }

    /// Sets *Packed Vector Format*.
    #[inline]
    pub fn with_packed_vector_format(
        self,
        packed_vector_format: impl Into<Option<crate::enums::PackedVectorFormat>>,
    ) -> Self {
        Self(self.0.with(5, &packed_vector_format.into()))
    }
}

impl From<op::SUDotAccSat<'_>> for SUDotAccSat {
    #[inline]
    fn from(view: op::SUDotAccSat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SUDotAccSat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixMulAddKHR`. Capability: `CooperativeMatrixKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixMulAddKHR(Draft);

impl CooperativeMatrixMulAddKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixMulAddKHR, 5)
        .then(&[optional("cooperative_matrix_operands", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, a: Id, b: Id, c: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, a.0, b.0, c.0]))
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(3, b.0))
    }

    /// Sets *C*.
    #[inline]
    pub fn with_c(self, c: Id) -> Self {
        Self(self.0.with_word(4, c.0))
    }

    /// Sets *Cooperative Matrix Operands*.
    #[inline]
    pub fn with_cooperative_matrix_operands(
        self,
        cooperative_matrix_operands: impl Into<Option<crate::enums::CooperativeMatrixOperands>>,
    ) -> Self {
        Self(self.0.with(5, &cooperative_matrix_operands.into()))
    }
}

impl From<op::CooperativeMatrixMulAddKHR<'_>> for CooperativeMatrixMulAddKHR {
    #[inline]
    fn from(view: op::CooperativeMatrixMulAddKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixMulAddKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBFloat16MulAddQCOM`. Capability: `BFloat16MulAddQCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BFloat16MulAddQCOM(Draft);

impl BFloat16MulAddQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::BFloat16MulAddQCOM, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        operand_1: Id,
        operand_2: Id,
        operand_3: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, operand_1.0, operand_2.0, operand_3.0],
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }

    /// Sets *Operand 3*.
    #[inline]
    pub fn with_operand_3(self, operand_3: Id) -> Self {
        Self(self.0.with_word(4, operand_3.0))
    }
}

impl From<op::BFloat16MulAddQCOM<'_>> for BFloat16MulAddQCOM {
    #[inline]
    fn from(view: op::BFloat16MulAddQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BFloat16MulAddQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
