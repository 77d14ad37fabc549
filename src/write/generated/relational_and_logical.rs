// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpAny`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Any(Draft);

impl Any {
    const SHAPE: &Shape = &Shape::core(Opcode::Any, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, vector: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector.0]))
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
}

impl From<op::Any<'_>> for Any {
    #[inline]
    fn from(view: op::Any<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Any {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAll`.
#[derive(Clone, Debug)]
#[must_use]
pub struct All(Draft);

impl All {
    const SHAPE: &Shape = &Shape::core(Opcode::All, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, vector: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, vector.0]))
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
}

impl From<op::All<'_>> for All {
    #[inline]
    fn from(view: op::All<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for All {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIsNan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IsNan(Draft);

impl IsNan {
    const SHAPE: &Shape = &Shape::core(Opcode::IsNan, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, x.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(2, x.0))
    }
}

impl From<op::IsNan<'_>> for IsNan {
    #[inline]
    fn from(view: op::IsNan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IsNan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIsInf`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IsInf(Draft);

impl IsInf {
    const SHAPE: &Shape = &Shape::core(Opcode::IsInf, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, x.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(2, x.0))
    }
}

impl From<op::IsInf<'_>> for IsInf {
    #[inline]
    fn from(view: op::IsInf<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IsInf {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIsFinite`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IsFinite(Draft);

impl IsFinite {
    const SHAPE: &Shape = &Shape::core(Opcode::IsFinite, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, x.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(2, x.0))
    }
}

impl From<op::IsFinite<'_>> for IsFinite {
    #[inline]
    fn from(view: op::IsFinite<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IsFinite {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIsNormal`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IsNormal(Draft);

impl IsNormal {
    const SHAPE: &Shape = &Shape::core(Opcode::IsNormal, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, x.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(2, x.0))
    }
}

impl From<op::IsNormal<'_>> for IsNormal {
    #[inline]
    fn from(view: op::IsNormal<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IsNormal {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSignBitSet`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SignBitSet(Draft);

impl SignBitSet {
    const SHAPE: &Shape = &Shape::core(Opcode::SignBitSet, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, x.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(2, x.0))
    }
}

impl From<op::SignBitSet<'_>> for SignBitSet {
    #[inline]
    fn from(view: op::SignBitSet<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SignBitSet {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLessOrGreater`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LessOrGreater(Draft);

impl LessOrGreater {
    const SHAPE: &Shape = &Shape::core(Opcode::LessOrGreater, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, x.0, y.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(2, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(3, y.0))
    }
}

impl From<op::LessOrGreater<'_>> for LessOrGreater {
    #[inline]
    fn from(view: op::LessOrGreater<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LessOrGreater {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpOrdered`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ordered(Draft);

impl Ordered {
    const SHAPE: &Shape = &Shape::core(Opcode::Ordered, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, x.0, y.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(2, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(3, y.0))
    }
}

impl From<op::Ordered<'_>> for Ordered {
    #[inline]
    fn from(view: op::Ordered<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Ordered {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUnordered`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Unordered(Draft);

impl Unordered {
    const SHAPE: &Shape = &Shape::core(Opcode::Unordered, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, x.0, y.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(2, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(3, y.0))
    }
}

impl From<op::Unordered<'_>> for Unordered {
    #[inline]
    fn from(view: op::Unordered<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Unordered {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLogicalEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogicalEqual(Draft);

impl LogicalEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::LogicalEqual, 4);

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

impl From<op::LogicalEqual<'_>> for LogicalEqual {
    #[inline]
    fn from(view: op::LogicalEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LogicalEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLogicalNotEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogicalNotEqual(Draft);

impl LogicalNotEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::LogicalNotEqual, 4);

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

impl From<op::LogicalNotEqual<'_>> for LogicalNotEqual {
    #[inline]
    fn from(view: op::LogicalNotEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LogicalNotEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLogicalOr`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogicalOr(Draft);

impl LogicalOr {
    const SHAPE: &Shape = &Shape::core(Opcode::LogicalOr, 4);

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

impl From<op::LogicalOr<'_>> for LogicalOr {
    #[inline]
    fn from(view: op::LogicalOr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LogicalOr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLogicalAnd`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogicalAnd(Draft);

impl LogicalAnd {
    const SHAPE: &Shape = &Shape::core(Opcode::LogicalAnd, 4);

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

impl From<op::LogicalAnd<'_>> for LogicalAnd {
    #[inline]
    fn from(view: op::LogicalAnd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LogicalAnd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLogicalNot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogicalNot(Draft);

impl LogicalNot {
    const SHAPE: &Shape = &Shape::core(Opcode::LogicalNot, 3);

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

impl From<op::LogicalNot<'_>> for LogicalNot {
    #[inline]
    fn from(view: op::LogicalNot<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LogicalNot {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSelect`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Select(Draft);

impl Select {
    const SHAPE: &Shape = &Shape::core(Opcode::Select, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, condition: Id, object_1: Id, object_2: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, condition.0, object_1.0, object_2.0],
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

    /// Sets *Condition*.
    #[inline]
    pub fn with_condition(self, condition: Id) -> Self {
        Self(self.0.with_word(2, condition.0))
    }

    /// Sets *Object 1*.
    #[inline]
    pub fn with_object_1(self, object_1: Id) -> Self {
        Self(self.0.with_word(3, object_1.0))
    }

    /// Sets *Object 2*.
    #[inline]
    pub fn with_object_2(self, object_2: Id) -> Self {
        Self(self.0.with_word(4, object_2.0))
    }
}

impl From<op::Select<'_>> for Select {
    #[inline]
    fn from(view: op::Select<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Select {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IEqual(Draft);

impl IEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::IEqual, 4);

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

impl From<op::IEqual<'_>> for IEqual {
    #[inline]
    fn from(view: op::IEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpINotEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct INotEqual(Draft);

impl INotEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::INotEqual, 4);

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

impl From<op::INotEqual<'_>> for INotEqual {
    #[inline]
    fn from(view: op::INotEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for INotEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUGreaterThan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UGreaterThan(Draft);

impl UGreaterThan {
    const SHAPE: &Shape = &Shape::core(Opcode::UGreaterThan, 4);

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

impl From<op::UGreaterThan<'_>> for UGreaterThan {
    #[inline]
    fn from(view: op::UGreaterThan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UGreaterThan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSGreaterThan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SGreaterThan(Draft);

impl SGreaterThan {
    const SHAPE: &Shape = &Shape::core(Opcode::SGreaterThan, 4);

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

impl From<op::SGreaterThan<'_>> for SGreaterThan {
    #[inline]
    fn from(view: op::SGreaterThan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SGreaterThan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUGreaterThanEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UGreaterThanEqual(Draft);

impl UGreaterThanEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::UGreaterThanEqual, 4);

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

impl From<op::UGreaterThanEqual<'_>> for UGreaterThanEqual {
    #[inline]
    fn from(view: op::UGreaterThanEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UGreaterThanEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSGreaterThanEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SGreaterThanEqual(Draft);

impl SGreaterThanEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::SGreaterThanEqual, 4);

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

impl From<op::SGreaterThanEqual<'_>> for SGreaterThanEqual {
    #[inline]
    fn from(view: op::SGreaterThanEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SGreaterThanEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpULessThan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ULessThan(Draft);

impl ULessThan {
    const SHAPE: &Shape = &Shape::core(Opcode::ULessThan, 4);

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

impl From<op::ULessThan<'_>> for ULessThan {
    #[inline]
    fn from(view: op::ULessThan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ULessThan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSLessThan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SLessThan(Draft);

impl SLessThan {
    const SHAPE: &Shape = &Shape::core(Opcode::SLessThan, 4);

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

impl From<op::SLessThan<'_>> for SLessThan {
    #[inline]
    fn from(view: op::SLessThan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SLessThan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpULessThanEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ULessThanEqual(Draft);

impl ULessThanEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::ULessThanEqual, 4);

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

impl From<op::ULessThanEqual<'_>> for ULessThanEqual {
    #[inline]
    fn from(view: op::ULessThanEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ULessThanEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSLessThanEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SLessThanEqual(Draft);

impl SLessThanEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::SLessThanEqual, 4);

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

impl From<op::SLessThanEqual<'_>> for SLessThanEqual {
    #[inline]
    fn from(view: op::SLessThanEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SLessThanEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFOrdEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FOrdEqual(Draft);

impl FOrdEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::FOrdEqual, 4);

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

impl From<op::FOrdEqual<'_>> for FOrdEqual {
    #[inline]
    fn from(view: op::FOrdEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FOrdEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFUnordEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FUnordEqual(Draft);

impl FUnordEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::FUnordEqual, 4);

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

impl From<op::FUnordEqual<'_>> for FUnordEqual {
    #[inline]
    fn from(view: op::FUnordEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FUnordEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFOrdNotEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FOrdNotEqual(Draft);

impl FOrdNotEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::FOrdNotEqual, 4);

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

impl From<op::FOrdNotEqual<'_>> for FOrdNotEqual {
    #[inline]
    fn from(view: op::FOrdNotEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FOrdNotEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFUnordNotEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FUnordNotEqual(Draft);

impl FUnordNotEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::FUnordNotEqual, 4);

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

impl From<op::FUnordNotEqual<'_>> for FUnordNotEqual {
    #[inline]
    fn from(view: op::FUnordNotEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FUnordNotEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFOrdLessThan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FOrdLessThan(Draft);

impl FOrdLessThan {
    const SHAPE: &Shape = &Shape::core(Opcode::FOrdLessThan, 4);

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

impl From<op::FOrdLessThan<'_>> for FOrdLessThan {
    #[inline]
    fn from(view: op::FOrdLessThan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FOrdLessThan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFUnordLessThan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FUnordLessThan(Draft);

impl FUnordLessThan {
    const SHAPE: &Shape = &Shape::core(Opcode::FUnordLessThan, 4);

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

impl From<op::FUnordLessThan<'_>> for FUnordLessThan {
    #[inline]
    fn from(view: op::FUnordLessThan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FUnordLessThan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFOrdGreaterThan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FOrdGreaterThan(Draft);

impl FOrdGreaterThan {
    const SHAPE: &Shape = &Shape::core(Opcode::FOrdGreaterThan, 4);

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

impl From<op::FOrdGreaterThan<'_>> for FOrdGreaterThan {
    #[inline]
    fn from(view: op::FOrdGreaterThan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FOrdGreaterThan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFUnordGreaterThan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FUnordGreaterThan(Draft);

impl FUnordGreaterThan {
    const SHAPE: &Shape = &Shape::core(Opcode::FUnordGreaterThan, 4);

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

impl From<op::FUnordGreaterThan<'_>> for FUnordGreaterThan {
    #[inline]
    fn from(view: op::FUnordGreaterThan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FUnordGreaterThan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFOrdLessThanEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FOrdLessThanEqual(Draft);

impl FOrdLessThanEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::FOrdLessThanEqual, 4);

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

impl From<op::FOrdLessThanEqual<'_>> for FOrdLessThanEqual {
    #[inline]
    fn from(view: op::FOrdLessThanEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FOrdLessThanEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFUnordLessThanEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FUnordLessThanEqual(Draft);

impl FUnordLessThanEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::FUnordLessThanEqual, 4);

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

impl From<op::FUnordLessThanEqual<'_>> for FUnordLessThanEqual {
    #[inline]
    fn from(view: op::FUnordLessThanEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FUnordLessThanEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFOrdGreaterThanEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FOrdGreaterThanEqual(Draft);

impl FOrdGreaterThanEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::FOrdGreaterThanEqual, 4);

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

impl From<op::FOrdGreaterThanEqual<'_>> for FOrdGreaterThanEqual {
    #[inline]
    fn from(view: op::FOrdGreaterThanEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FOrdGreaterThanEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFUnordGreaterThanEqual`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FUnordGreaterThanEqual(Draft);

impl FUnordGreaterThanEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::FUnordGreaterThanEqual, 4);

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

impl From<op::FUnordGreaterThanEqual<'_>> for FUnordGreaterThanEqual {
    #[inline]
    fn from(view: op::FUnordGreaterThanEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FUnordGreaterThanEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
