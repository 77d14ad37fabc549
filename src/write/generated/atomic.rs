// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpAtomicLoad`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicLoad(Draft);

impl AtomicLoad {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicLoad, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id, memory: Id, semantics: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }
}

impl From<op::AtomicLoad<'_>> for AtomicLoad {
    #[inline]
    fn from(view: op::AtomicLoad<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicLoad {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicStore`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicStore(Draft);

impl AtomicStore {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicStore, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer: Id, memory: Id, semantics: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer.0, memory.0, semantics.0, value.0]))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(1, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(2, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(3, value.0))
    }
}

impl From<op::AtomicStore<'_>> for AtomicStore {
    #[inline]
    fn from(view: op::AtomicStore<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicStore {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicExchange`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicExchange(Draft);

impl AtomicExchange {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicExchange, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicExchange<'_>> for AtomicExchange {
    #[inline]
    fn from(view: op::AtomicExchange<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicExchange {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicCompareExchange`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicCompareExchange(Draft);

impl AtomicCompareExchange {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicCompareExchange, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        equal: Id,
        unequal: Id,
        value: Id,
        comparator: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                pointer.0,
                memory.0,
                equal.0,
                unequal.0,
                value.0,
                comparator.0,
            ],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Equal*.
    #[inline]
    pub fn with_equal(self, equal: Id) -> Self {
        Self(self.0.with_word(4, equal.0))
    }

    /// Sets *Unequal*.
    #[inline]
    pub fn with_unequal(self, unequal: Id) -> Self {
        Self(self.0.with_word(5, unequal.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(6, value.0))
    }

    /// Sets *Comparator*.
    #[inline]
    pub fn with_comparator(self, comparator: Id) -> Self {
        Self(self.0.with_word(7, comparator.0))
    }
}

impl From<op::AtomicCompareExchange<'_>> for AtomicCompareExchange {
    #[inline]
    fn from(view: op::AtomicCompareExchange<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicCompareExchange {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicCompareExchangeWeak`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicCompareExchangeWeak(Draft);

impl AtomicCompareExchangeWeak {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicCompareExchangeWeak, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        equal: Id,
        unequal: Id,
        value: Id,
        comparator: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                pointer.0,
                memory.0,
                equal.0,
                unequal.0,
                value.0,
                comparator.0,
            ],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Equal*.
    #[inline]
    pub fn with_equal(self, equal: Id) -> Self {
        Self(self.0.with_word(4, equal.0))
    }

    /// Sets *Unequal*.
    #[inline]
    pub fn with_unequal(self, unequal: Id) -> Self {
        Self(self.0.with_word(5, unequal.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(6, value.0))
    }

    /// Sets *Comparator*.
    #[inline]
    pub fn with_comparator(self, comparator: Id) -> Self {
        Self(self.0.with_word(7, comparator.0))
    }
}

impl From<op::AtomicCompareExchangeWeak<'_>> for AtomicCompareExchangeWeak {
    #[inline]
    fn from(view: op::AtomicCompareExchangeWeak<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicCompareExchangeWeak {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicIIncrement`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicIIncrement(Draft);

impl AtomicIIncrement {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicIIncrement, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id, memory: Id, semantics: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }
}

impl From<op::AtomicIIncrement<'_>> for AtomicIIncrement {
    #[inline]
    fn from(view: op::AtomicIIncrement<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicIIncrement {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicIDecrement`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicIDecrement(Draft);

impl AtomicIDecrement {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicIDecrement, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id, memory: Id, semantics: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }
}

impl From<op::AtomicIDecrement<'_>> for AtomicIDecrement {
    #[inline]
    fn from(view: op::AtomicIDecrement<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicIDecrement {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicIAdd`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicIAdd(Draft);

impl AtomicIAdd {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicIAdd, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicIAdd<'_>> for AtomicIAdd {
    #[inline]
    fn from(view: op::AtomicIAdd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicIAdd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicISub`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicISub(Draft);

impl AtomicISub {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicISub, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicISub<'_>> for AtomicISub {
    #[inline]
    fn from(view: op::AtomicISub<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicISub {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicSMin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicSMin(Draft);

impl AtomicSMin {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicSMin, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicSMin<'_>> for AtomicSMin {
    #[inline]
    fn from(view: op::AtomicSMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicSMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicUMin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicUMin(Draft);

impl AtomicUMin {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicUMin, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicUMin<'_>> for AtomicUMin {
    #[inline]
    fn from(view: op::AtomicUMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicUMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicSMax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicSMax(Draft);

impl AtomicSMax {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicSMax, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicSMax<'_>> for AtomicSMax {
    #[inline]
    fn from(view: op::AtomicSMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicSMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicUMax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicUMax(Draft);

impl AtomicUMax {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicUMax, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicUMax<'_>> for AtomicUMax {
    #[inline]
    fn from(view: op::AtomicUMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicUMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicAnd`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicAnd(Draft);

impl AtomicAnd {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicAnd, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicAnd<'_>> for AtomicAnd {
    #[inline]
    fn from(view: op::AtomicAnd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicAnd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicOr`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicOr(Draft);

impl AtomicOr {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicOr, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicOr<'_>> for AtomicOr {
    #[inline]
    fn from(view: op::AtomicOr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicOr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicXor`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicXor(Draft);

impl AtomicXor {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicXor, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicXor<'_>> for AtomicXor {
    #[inline]
    fn from(view: op::AtomicXor<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicXor {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicFlagTestAndSet`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicFlagTestAndSet(Draft);

impl AtomicFlagTestAndSet {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicFlagTestAndSet, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id, memory: Id, semantics: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }
}

impl From<op::AtomicFlagTestAndSet<'_>> for AtomicFlagTestAndSet {
    #[inline]
    fn from(view: op::AtomicFlagTestAndSet<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicFlagTestAndSet {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicFlagClear`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicFlagClear(Draft);

impl AtomicFlagClear {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicFlagClear, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer: Id, memory: Id, semantics: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer.0, memory.0, semantics.0]))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(1, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(2, semantics.0))
    }
}

impl From<op::AtomicFlagClear<'_>> for AtomicFlagClear {
    #[inline]
    fn from(view: op::AtomicFlagClear<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicFlagClear {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicFMinEXT`. Capability: `AtomicFloat16MinMaxEXT` or `AtomicFloat32MinMaxEXT` or `AtomicFloat64MinMaxEXT` or `AtomicFloat16VectorNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicFMinEXT(Draft);

impl AtomicFMinEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicFMinEXT, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicFMinEXT<'_>> for AtomicFMinEXT {
    #[inline]
    fn from(view: op::AtomicFMinEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicFMinEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicFMaxEXT`. Capability: `AtomicFloat16MinMaxEXT` or `AtomicFloat32MinMaxEXT` or `AtomicFloat64MinMaxEXT` or `AtomicFloat16VectorNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicFMaxEXT(Draft);

impl AtomicFMaxEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicFMaxEXT, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicFMaxEXT<'_>> for AtomicFMaxEXT {
    #[inline]
    fn from(view: op::AtomicFMaxEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicFMaxEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAtomicFAddEXT`. Capability: `AtomicFloat16AddEXT` or `AtomicFloat32AddEXT` or `AtomicFloat64AddEXT` or `AtomicFloat16VectorNV`. Extension: `SPV_EXT_shader_atomic_float_add`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AtomicFAddEXT(Draft);

impl AtomicFAddEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::AtomicFAddEXT, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        memory: Id,
        semantics: Id,
        value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, memory.0, semantics.0, value.0],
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(3, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(4, semantics.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }
}

impl From<op::AtomicFAddEXT<'_>> for AtomicFAddEXT {
    #[inline]
    fn from(view: op::AtomicFAddEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AtomicFAddEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
