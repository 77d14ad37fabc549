// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpShiftRightLogical`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ShiftRightLogical(Draft);

impl ShiftRightLogical {
    const SHAPE: &Shape = &Shape::core(Opcode::ShiftRightLogical, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id, shift: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0, shift.0]))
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

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Shift*.
    #[inline]
    pub fn with_shift(self, shift: Id) -> Self {
        Self(self.0.with_word(3, shift.0))
    }
}

impl From<op::ShiftRightLogical<'_>> for ShiftRightLogical {
    #[inline]
    fn from(view: op::ShiftRightLogical<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ShiftRightLogical {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpShiftRightArithmetic`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ShiftRightArithmetic(Draft);

impl ShiftRightArithmetic {
    const SHAPE: &Shape = &Shape::core(Opcode::ShiftRightArithmetic, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id, shift: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0, shift.0]))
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

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Shift*.
    #[inline]
    pub fn with_shift(self, shift: Id) -> Self {
        Self(self.0.with_word(3, shift.0))
    }
}

impl From<op::ShiftRightArithmetic<'_>> for ShiftRightArithmetic {
    #[inline]
    fn from(view: op::ShiftRightArithmetic<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ShiftRightArithmetic {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpShiftLeftLogical`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ShiftLeftLogical(Draft);

impl ShiftLeftLogical {
    const SHAPE: &Shape = &Shape::core(Opcode::ShiftLeftLogical, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id, shift: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0, shift.0]))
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

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Shift*.
    #[inline]
    pub fn with_shift(self, shift: Id) -> Self {
        Self(self.0.with_word(3, shift.0))
    }
}

impl From<op::ShiftLeftLogical<'_>> for ShiftLeftLogical {
    #[inline]
    fn from(view: op::ShiftLeftLogical<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ShiftLeftLogical {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitwiseOr`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitwiseOr(Draft);

impl BitwiseOr {
    const SHAPE: &Shape = &Shape::core(Opcode::BitwiseOr, 4);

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

impl From<op::BitwiseOr<'_>> for BitwiseOr {
    #[inline]
    fn from(view: op::BitwiseOr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitwiseOr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitwiseXor`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitwiseXor(Draft);

impl BitwiseXor {
    const SHAPE: &Shape = &Shape::core(Opcode::BitwiseXor, 4);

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

impl From<op::BitwiseXor<'_>> for BitwiseXor {
    #[inline]
    fn from(view: op::BitwiseXor<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitwiseXor {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitwiseAnd`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitwiseAnd(Draft);

impl BitwiseAnd {
    const SHAPE: &Shape = &Shape::core(Opcode::BitwiseAnd, 4);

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

impl From<op::BitwiseAnd<'_>> for BitwiseAnd {
    #[inline]
    fn from(view: op::BitwiseAnd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitwiseAnd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpNot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Not(Draft);

impl Not {
    const SHAPE: &Shape = &Shape::core(Opcode::Not, 3);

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

impl From<op::Not<'_>> for Not {
    #[inline]
    fn from(view: op::Not<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Not {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitFieldInsert`. Capability: `Shader` or `BitInstructions`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitFieldInsert(Draft);

impl BitFieldInsert {
    const SHAPE: &Shape = &Shape::core(Opcode::BitFieldInsert, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        base: Id,
        insert: Id,
        offset: Id,
        count: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, base.0, insert.0, offset.0, count.0],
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

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Insert*.
    #[inline]
    pub fn with_insert(self, insert: Id) -> Self {
        Self(self.0.with_word(3, insert.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *Count*.
    #[inline]
    pub fn with_count(self, count: Id) -> Self {
        Self(self.0.with_word(5, count.0))
    }
}

impl From<op::BitFieldInsert<'_>> for BitFieldInsert {
    #[inline]
    fn from(view: op::BitFieldInsert<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitFieldInsert {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitFieldSExtract`. Capability: `Shader` or `BitInstructions`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitFieldSExtract(Draft);

impl BitFieldSExtract {
    const SHAPE: &Shape = &Shape::core(Opcode::BitFieldSExtract, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id, offset: Id, count: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0, offset.0, count.0]))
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

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(3, offset.0))
    }

    /// Sets *Count*.
    #[inline]
    pub fn with_count(self, count: Id) -> Self {
        Self(self.0.with_word(4, count.0))
    }
}

impl From<op::BitFieldSExtract<'_>> for BitFieldSExtract {
    #[inline]
    fn from(view: op::BitFieldSExtract<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitFieldSExtract {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitFieldUExtract`. Capability: `Shader` or `BitInstructions`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitFieldUExtract(Draft);

impl BitFieldUExtract {
    const SHAPE: &Shape = &Shape::core(Opcode::BitFieldUExtract, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id, offset: Id, count: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0, offset.0, count.0]))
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

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(3, offset.0))
    }

    /// Sets *Count*.
    #[inline]
    pub fn with_count(self, count: Id) -> Self {
        Self(self.0.with_word(4, count.0))
    }
}

impl From<op::BitFieldUExtract<'_>> for BitFieldUExtract {
    #[inline]
    fn from(view: op::BitFieldUExtract<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitFieldUExtract {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitReverse`. Capability: `Shader` or `BitInstructions`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitReverse(Draft);

impl BitReverse {
    const SHAPE: &Shape = &Shape::core(Opcode::BitReverse, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0]))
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

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }
}

impl From<op::BitReverse<'_>> for BitReverse {
    #[inline]
    fn from(view: op::BitReverse<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitReverse {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitCount`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitCount(Draft);

impl BitCount {
    const SHAPE: &Shape = &Shape::core(Opcode::BitCount, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0]))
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

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }
}

impl From<op::BitCount<'_>> for BitCount {
    #[inline]
    fn from(view: op::BitCount<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitCount {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBitwiseFunctionINTEL`. Capability: `TernaryBitwiseFunctionINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitwiseFunctionINTEL(Draft);

impl BitwiseFunctionINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::BitwiseFunctionINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, a: Id, b: Id, c: Id, lut_index: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, a.0, b.0, c.0, lut_index.0]))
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

    /// Sets *LUTIndex*.
    #[inline]
    pub fn with_lut_index(self, lut_index: Id) -> Self {
        Self(self.0.with_word(5, lut_index.0))
    }
}

impl From<op::BitwiseFunctionINTEL<'_>> for BitwiseFunctionINTEL {
    #[inline]
    fn from(view: op::BitwiseFunctionINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitwiseFunctionINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
