// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpControlBarrier`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ControlBarrier(Draft);

impl ControlBarrier {
    const SHAPE: &Shape = &Shape::core(Opcode::ControlBarrier, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(execution: Id, memory: Id, semantics: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[execution.0, memory.0, semantics.0]))
    }

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(0, execution.0))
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

impl From<op::ControlBarrier<'_>> for ControlBarrier {
    #[inline]
    fn from(view: op::ControlBarrier<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ControlBarrier {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpMemoryBarrier`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MemoryBarrier(Draft);

impl MemoryBarrier {
    const SHAPE: &Shape = &Shape::core(Opcode::MemoryBarrier, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(memory: Id, semantics: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[memory.0, semantics.0]))
    }

    /// Sets *Memory*.
    #[inline]
    pub fn with_memory(self, memory: Id) -> Self {
        Self(self.0.with_word(0, memory.0))
    }

    /// Sets *Semantics*.
    #[inline]
    pub fn with_semantics(self, semantics: Id) -> Self {
        Self(self.0.with_word(1, semantics.0))
    }
}

impl From<op::MemoryBarrier<'_>> for MemoryBarrier {
    #[inline]
    fn from(view: op::MemoryBarrier<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MemoryBarrier {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpNamedBarrierInitialize`. Since SPIR-V 1.1. Capability: `NamedBarrier`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NamedBarrierInitialize(Draft);

impl NamedBarrierInitialize {
    const SHAPE: &Shape = &Shape::core(Opcode::NamedBarrierInitialize, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, subgroup_count: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, subgroup_count.0]))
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

    /// Sets *Subgroup Count*.
    #[inline]
    pub fn with_subgroup_count(self, subgroup_count: Id) -> Self {
        Self(self.0.with_word(2, subgroup_count.0))
    }
}

impl From<op::NamedBarrierInitialize<'_>> for NamedBarrierInitialize {
    #[inline]
    fn from(view: op::NamedBarrierInitialize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NamedBarrierInitialize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpMemoryNamedBarrier`. Since SPIR-V 1.1. Capability: `NamedBarrier`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MemoryNamedBarrier(Draft);

impl MemoryNamedBarrier {
    const SHAPE: &Shape = &Shape::core(Opcode::MemoryNamedBarrier, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(named_barrier: Id, memory: Id, semantics: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[named_barrier.0, memory.0, semantics.0]))
    }

    /// Sets *Named Barrier*.
    #[inline]
    pub fn with_named_barrier(self, named_barrier: Id) -> Self {
        Self(self.0.with_word(0, named_barrier.0))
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

impl From<op::MemoryNamedBarrier<'_>> for MemoryNamedBarrier {
    #[inline]
    fn from(view: op::MemoryNamedBarrier<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MemoryNamedBarrier {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpControlBarrierArriveEXT`. Capability: `SplitBarrierEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ControlBarrierArriveEXT(Draft);

/// Another name for [`ControlBarrierArriveEXT`].
pub type ControlBarrierArriveINTEL = ControlBarrierArriveEXT;

impl ControlBarrierArriveEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::ControlBarrierArriveEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(execution: Id, memory: Id, semantics: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[execution.0, memory.0, semantics.0]))
    }

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(0, execution.0))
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

impl From<op::ControlBarrierArriveEXT<'_>> for ControlBarrierArriveEXT {
    #[inline]
    fn from(view: op::ControlBarrierArriveEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ControlBarrierArriveEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpControlBarrierWaitEXT`. Capability: `SplitBarrierEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ControlBarrierWaitEXT(Draft);

/// Another name for [`ControlBarrierWaitEXT`].
pub type ControlBarrierWaitINTEL = ControlBarrierWaitEXT;

impl ControlBarrierWaitEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::ControlBarrierWaitEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(execution: Id, memory: Id, semantics: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[execution.0, memory.0, semantics.0]))
    }

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(0, execution.0))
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

impl From<op::ControlBarrierWaitEXT<'_>> for ControlBarrierWaitEXT {
    #[inline]
    fn from(view: op::ControlBarrierWaitEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ControlBarrierWaitEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
