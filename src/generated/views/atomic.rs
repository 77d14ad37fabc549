// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpAtomicLoad`, opcode 227.
#[derive(Clone, Copy)]
pub struct AtomicLoad<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicLoad<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicLoad<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicLoad<'a> {
    const OPCODE: Opcode = Opcode::AtomicLoad;
}

impl<'a> sealed::Wrap<'a> for AtomicLoad<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicStore`, opcode 228.
#[derive(Clone, Copy)]
pub struct AtomicStore<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicStore<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicStore<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicStore<'a> {
    const OPCODE: Opcode = Opcode::AtomicStore;
}

impl<'a> sealed::Wrap<'a> for AtomicStore<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicExchange`, opcode 229.
#[derive(Clone, Copy)]
pub struct AtomicExchange<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicExchange<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicExchange<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicExchange<'a> {
    const OPCODE: Opcode = Opcode::AtomicExchange;
}

impl<'a> sealed::Wrap<'a> for AtomicExchange<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicCompareExchange`, opcode 230.
#[derive(Clone, Copy)]
pub struct AtomicCompareExchange<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicCompareExchange<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicCompareExchange<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Equal* operand.
    #[inline]
    pub fn equal(self) -> Id {
        self.0.id(5)
    }

    /// The *Unequal* operand.
    #[inline]
    pub fn unequal(self) -> Id {
        self.0.id(6)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(7)
    }

    /// The *Comparator* operand.
    #[inline]
    pub fn comparator(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicCompareExchange<'a> {
    const OPCODE: Opcode = Opcode::AtomicCompareExchange;
}

impl<'a> sealed::Wrap<'a> for AtomicCompareExchange<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicCompareExchangeWeak`, opcode 231. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct AtomicCompareExchangeWeak<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicCompareExchangeWeak<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicCompareExchangeWeak<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Equal* operand.
    #[inline]
    pub fn equal(self) -> Id {
        self.0.id(5)
    }

    /// The *Unequal* operand.
    #[inline]
    pub fn unequal(self) -> Id {
        self.0.id(6)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(7)
    }

    /// The *Comparator* operand.
    #[inline]
    pub fn comparator(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicCompareExchangeWeak<'a> {
    const OPCODE: Opcode = Opcode::AtomicCompareExchangeWeak;
}

impl<'a> sealed::Wrap<'a> for AtomicCompareExchangeWeak<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicIIncrement`, opcode 232.
#[derive(Clone, Copy)]
pub struct AtomicIIncrement<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicIIncrement<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicIIncrement<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicIIncrement<'a> {
    const OPCODE: Opcode = Opcode::AtomicIIncrement;
}

impl<'a> sealed::Wrap<'a> for AtomicIIncrement<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicIDecrement`, opcode 233.
#[derive(Clone, Copy)]
pub struct AtomicIDecrement<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicIDecrement<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicIDecrement<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicIDecrement<'a> {
    const OPCODE: Opcode = Opcode::AtomicIDecrement;
}

impl<'a> sealed::Wrap<'a> for AtomicIDecrement<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicIAdd`, opcode 234.
#[derive(Clone, Copy)]
pub struct AtomicIAdd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicIAdd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicIAdd<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicIAdd<'a> {
    const OPCODE: Opcode = Opcode::AtomicIAdd;
}

impl<'a> sealed::Wrap<'a> for AtomicIAdd<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicISub`, opcode 235.
#[derive(Clone, Copy)]
pub struct AtomicISub<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicISub<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicISub<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicISub<'a> {
    const OPCODE: Opcode = Opcode::AtomicISub;
}

impl<'a> sealed::Wrap<'a> for AtomicISub<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicSMin`, opcode 236.
#[derive(Clone, Copy)]
pub struct AtomicSMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicSMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicSMin<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicSMin<'a> {
    const OPCODE: Opcode = Opcode::AtomicSMin;
}

impl<'a> sealed::Wrap<'a> for AtomicSMin<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicUMin`, opcode 237.
#[derive(Clone, Copy)]
pub struct AtomicUMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicUMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicUMin<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicUMin<'a> {
    const OPCODE: Opcode = Opcode::AtomicUMin;
}

impl<'a> sealed::Wrap<'a> for AtomicUMin<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicSMax`, opcode 238.
#[derive(Clone, Copy)]
pub struct AtomicSMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicSMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicSMax<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicSMax<'a> {
    const OPCODE: Opcode = Opcode::AtomicSMax;
}

impl<'a> sealed::Wrap<'a> for AtomicSMax<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicUMax`, opcode 239.
#[derive(Clone, Copy)]
pub struct AtomicUMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicUMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicUMax<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicUMax<'a> {
    const OPCODE: Opcode = Opcode::AtomicUMax;
}

impl<'a> sealed::Wrap<'a> for AtomicUMax<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicAnd`, opcode 240.
#[derive(Clone, Copy)]
pub struct AtomicAnd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicAnd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicAnd<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicAnd<'a> {
    const OPCODE: Opcode = Opcode::AtomicAnd;
}

impl<'a> sealed::Wrap<'a> for AtomicAnd<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicOr`, opcode 241.
#[derive(Clone, Copy)]
pub struct AtomicOr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicOr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicOr<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicOr<'a> {
    const OPCODE: Opcode = Opcode::AtomicOr;
}

impl<'a> sealed::Wrap<'a> for AtomicOr<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicXor`, opcode 242.
#[derive(Clone, Copy)]
pub struct AtomicXor<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicXor<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicXor<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicXor<'a> {
    const OPCODE: Opcode = Opcode::AtomicXor;
}

impl<'a> sealed::Wrap<'a> for AtomicXor<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicFlagTestAndSet`, opcode 318. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct AtomicFlagTestAndSet<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicFlagTestAndSet<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicFlagTestAndSet<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicFlagTestAndSet<'a> {
    const OPCODE: Opcode = Opcode::AtomicFlagTestAndSet;
}

impl<'a> sealed::Wrap<'a> for AtomicFlagTestAndSet<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicFlagClear`, opcode 319. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct AtomicFlagClear<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicFlagClear<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicFlagClear<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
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

impl<'a> View<'a> for AtomicFlagClear<'a> {
    const OPCODE: Opcode = Opcode::AtomicFlagClear;
}

impl<'a> sealed::Wrap<'a> for AtomicFlagClear<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicFMinEXT`, opcode 5614. Capability: `AtomicFloat16MinMaxEXT` or `AtomicFloat32MinMaxEXT` or `AtomicFloat64MinMaxEXT` or `AtomicFloat16VectorNV`.
#[derive(Clone, Copy)]
pub struct AtomicFMinEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicFMinEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicFMinEXT<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicFMinEXT<'a> {
    const OPCODE: Opcode = Opcode::AtomicFMinEXT;
}

impl<'a> sealed::Wrap<'a> for AtomicFMinEXT<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicFMaxEXT`, opcode 5615. Capability: `AtomicFloat16MinMaxEXT` or `AtomicFloat32MinMaxEXT` or `AtomicFloat64MinMaxEXT` or `AtomicFloat16VectorNV`.
#[derive(Clone, Copy)]
pub struct AtomicFMaxEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicFMaxEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicFMaxEXT<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicFMaxEXT<'a> {
    const OPCODE: Opcode = Opcode::AtomicFMaxEXT;
}

impl<'a> sealed::Wrap<'a> for AtomicFMaxEXT<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAtomicFAddEXT`, opcode 6035. Capability: `AtomicFloat16AddEXT` or `AtomicFloat32AddEXT` or `AtomicFloat64AddEXT` or `AtomicFloat16VectorNV`. Extension: `SPV_EXT_shader_atomic_float_add`.
#[derive(Clone, Copy)]
pub struct AtomicFAddEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AtomicFAddEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AtomicFAddEXT<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory* operand.
    #[inline]
    pub fn memory(self) -> Id {
        self.0.id(4)
    }

    /// The *Semantics* operand.
    #[inline]
    pub fn semantics(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AtomicFAddEXT<'a> {
    const OPCODE: Opcode = Opcode::AtomicFAddEXT;
}

impl<'a> sealed::Wrap<'a> for AtomicFAddEXT<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
