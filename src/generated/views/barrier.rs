// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpControlBarrier`, opcode 224.
#[derive(Clone, Copy)]
pub struct ControlBarrier<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ControlBarrier<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ControlBarrier<'a> {
    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(1)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(2)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ControlBarrier<'a> {
    const OPCODE: Opcode = Opcode::ControlBarrier;
}

impl<'a> sealed::Wrap<'a> for ControlBarrier<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpMemoryBarrier`, opcode 225.
#[derive(Clone, Copy)]
pub struct MemoryBarrier<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MemoryBarrier<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MemoryBarrier<'a> {
    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(1)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MemoryBarrier<'a> {
    const OPCODE: Opcode = Opcode::MemoryBarrier;
}

impl<'a> sealed::Wrap<'a> for MemoryBarrier<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpNamedBarrierInitialize`, opcode 328. Since SPIR-V 1.1. Capability: `NamedBarrier`.
#[derive(Clone, Copy)]
pub struct NamedBarrierInitialize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NamedBarrierInitialize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NamedBarrierInitialize<'a> {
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

    /// The *Subgroup Count* operand.
    #[inline]
    pub fn subgroup_count(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for NamedBarrierInitialize<'a> {
    const OPCODE: Opcode = Opcode::NamedBarrierInitialize;
}

impl<'a> sealed::Wrap<'a> for NamedBarrierInitialize<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpMemoryNamedBarrier`, opcode 329. Since SPIR-V 1.1. Capability: `NamedBarrier`.
#[derive(Clone, Copy)]
pub struct MemoryNamedBarrier<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MemoryNamedBarrier<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MemoryNamedBarrier<'a> {
    /// The *Named Barrier* operand.
    #[inline]
    pub fn named_barrier(self) -> Id {
        self.0.id(1)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(2)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MemoryNamedBarrier<'a> {
    const OPCODE: Opcode = Opcode::MemoryNamedBarrier;
}

impl<'a> sealed::Wrap<'a> for MemoryNamedBarrier<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpControlBarrierArriveEXT`, opcode 6142. Capability: `SplitBarrierEXT`.
#[derive(Clone, Copy)]
pub struct ControlBarrierArriveEXT<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ControlBarrierArriveEXT`].
pub type ControlBarrierArriveINTEL<'a> = ControlBarrierArriveEXT<'a>;

impl fmt::Debug for ControlBarrierArriveEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ControlBarrierArriveEXT<'a> {
    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(1)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(2)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ControlBarrierArriveEXT<'a> {
    const OPCODE: Opcode = Opcode::ControlBarrierArriveEXT;
}

impl<'a> sealed::Wrap<'a> for ControlBarrierArriveEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpControlBarrierWaitEXT`, opcode 6143. Capability: `SplitBarrierEXT`.
#[derive(Clone, Copy)]
pub struct ControlBarrierWaitEXT<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ControlBarrierWaitEXT`].
pub type ControlBarrierWaitINTEL<'a> = ControlBarrierWaitEXT<'a>;

impl fmt::Debug for ControlBarrierWaitEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ControlBarrierWaitEXT<'a> {
    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(1)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(2)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ControlBarrierWaitEXT<'a> {
    const OPCODE: Opcode = Opcode::ControlBarrierWaitEXT;
}

impl<'a> sealed::Wrap<'a> for ControlBarrierWaitEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
