// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpAny`, opcode 154.
#[derive(Clone, Copy)]
pub struct Any<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Any<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Any<'a> {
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

    /// The *Vector* operand.
    #[inline]
    pub fn vector(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Any<'a> {
    const OPCODE: Opcode = Opcode::Any;
}

impl<'a> sealed::Wrap<'a> for Any<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAll`, opcode 155.
#[derive(Clone, Copy)]
pub struct All<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for All<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> All<'a> {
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

    /// The *Vector* operand.
    #[inline]
    pub fn vector(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for All<'a> {
    const OPCODE: Opcode = Opcode::All;
}

impl<'a> sealed::Wrap<'a> for All<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIsNan`, opcode 156.
#[derive(Clone, Copy)]
pub struct IsNan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IsNan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IsNan<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IsNan<'a> {
    const OPCODE: Opcode = Opcode::IsNan;
}

impl<'a> sealed::Wrap<'a> for IsNan<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIsInf`, opcode 157.
#[derive(Clone, Copy)]
pub struct IsInf<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IsInf<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IsInf<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IsInf<'a> {
    const OPCODE: Opcode = Opcode::IsInf;
}

impl<'a> sealed::Wrap<'a> for IsInf<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIsFinite`, opcode 158. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct IsFinite<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IsFinite<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IsFinite<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IsFinite<'a> {
    const OPCODE: Opcode = Opcode::IsFinite;
}

impl<'a> sealed::Wrap<'a> for IsFinite<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIsNormal`, opcode 159. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct IsNormal<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IsNormal<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IsNormal<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IsNormal<'a> {
    const OPCODE: Opcode = Opcode::IsNormal;
}

impl<'a> sealed::Wrap<'a> for IsNormal<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSignBitSet`, opcode 160. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct SignBitSet<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SignBitSet<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SignBitSet<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SignBitSet<'a> {
    const OPCODE: Opcode = Opcode::SignBitSet;
}

impl<'a> sealed::Wrap<'a> for SignBitSet<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLessOrGreater`, opcode 161. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct LessOrGreater<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LessOrGreater<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LessOrGreater<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(3)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for LessOrGreater<'a> {
    const OPCODE: Opcode = Opcode::LessOrGreater;
}

impl<'a> sealed::Wrap<'a> for LessOrGreater<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpOrdered`, opcode 162. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct Ordered<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Ordered<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Ordered<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(3)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Ordered<'a> {
    const OPCODE: Opcode = Opcode::Ordered;
}

impl<'a> sealed::Wrap<'a> for Ordered<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUnordered`, opcode 163. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct Unordered<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Unordered<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Unordered<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(3)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Unordered<'a> {
    const OPCODE: Opcode = Opcode::Unordered;
}

impl<'a> sealed::Wrap<'a> for Unordered<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLogicalEqual`, opcode 164.
#[derive(Clone, Copy)]
pub struct LogicalEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LogicalEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LogicalEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for LogicalEqual<'a> {
    const OPCODE: Opcode = Opcode::LogicalEqual;
}

impl<'a> sealed::Wrap<'a> for LogicalEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLogicalNotEqual`, opcode 165.
#[derive(Clone, Copy)]
pub struct LogicalNotEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LogicalNotEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LogicalNotEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for LogicalNotEqual<'a> {
    const OPCODE: Opcode = Opcode::LogicalNotEqual;
}

impl<'a> sealed::Wrap<'a> for LogicalNotEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLogicalOr`, opcode 166.
#[derive(Clone, Copy)]
pub struct LogicalOr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LogicalOr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LogicalOr<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for LogicalOr<'a> {
    const OPCODE: Opcode = Opcode::LogicalOr;
}

impl<'a> sealed::Wrap<'a> for LogicalOr<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLogicalAnd`, opcode 167.
#[derive(Clone, Copy)]
pub struct LogicalAnd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LogicalAnd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LogicalAnd<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for LogicalAnd<'a> {
    const OPCODE: Opcode = Opcode::LogicalAnd;
}

impl<'a> sealed::Wrap<'a> for LogicalAnd<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLogicalNot`, opcode 168.
#[derive(Clone, Copy)]
pub struct LogicalNot<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LogicalNot<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LogicalNot<'a> {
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

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for LogicalNot<'a> {
    const OPCODE: Opcode = Opcode::LogicalNot;
}

impl<'a> sealed::Wrap<'a> for LogicalNot<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSelect`, opcode 169.
#[derive(Clone, Copy)]
pub struct Select<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Select<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Select<'a> {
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

    /// The *Condition* operand.
    #[inline]
    pub fn condition(self) -> Id {
        self.0.id(3)
    }

    /// The *Object 1* operand.
    #[inline]
    pub fn object_1(self) -> Id {
        self.0.id(4)
    }

    /// The *Object 2* operand.
    #[inline]
    pub fn object_2(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Select<'a> {
    const OPCODE: Opcode = Opcode::Select;
}

impl<'a> sealed::Wrap<'a> for Select<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIEqual`, opcode 170.
#[derive(Clone, Copy)]
pub struct IEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IEqual<'a> {
    const OPCODE: Opcode = Opcode::IEqual;
}

impl<'a> sealed::Wrap<'a> for IEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpINotEqual`, opcode 171.
#[derive(Clone, Copy)]
pub struct INotEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for INotEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> INotEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for INotEqual<'a> {
    const OPCODE: Opcode = Opcode::INotEqual;
}

impl<'a> sealed::Wrap<'a> for INotEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUGreaterThan`, opcode 172.
#[derive(Clone, Copy)]
pub struct UGreaterThan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UGreaterThan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UGreaterThan<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UGreaterThan<'a> {
    const OPCODE: Opcode = Opcode::UGreaterThan;
}

impl<'a> sealed::Wrap<'a> for UGreaterThan<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSGreaterThan`, opcode 173.
#[derive(Clone, Copy)]
pub struct SGreaterThan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SGreaterThan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SGreaterThan<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SGreaterThan<'a> {
    const OPCODE: Opcode = Opcode::SGreaterThan;
}

impl<'a> sealed::Wrap<'a> for SGreaterThan<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUGreaterThanEqual`, opcode 174.
#[derive(Clone, Copy)]
pub struct UGreaterThanEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UGreaterThanEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UGreaterThanEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UGreaterThanEqual<'a> {
    const OPCODE: Opcode = Opcode::UGreaterThanEqual;
}

impl<'a> sealed::Wrap<'a> for UGreaterThanEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSGreaterThanEqual`, opcode 175.
#[derive(Clone, Copy)]
pub struct SGreaterThanEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SGreaterThanEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SGreaterThanEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SGreaterThanEqual<'a> {
    const OPCODE: Opcode = Opcode::SGreaterThanEqual;
}

impl<'a> sealed::Wrap<'a> for SGreaterThanEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpULessThan`, opcode 176.
#[derive(Clone, Copy)]
pub struct ULessThan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ULessThan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ULessThan<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ULessThan<'a> {
    const OPCODE: Opcode = Opcode::ULessThan;
}

impl<'a> sealed::Wrap<'a> for ULessThan<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSLessThan`, opcode 177.
#[derive(Clone, Copy)]
pub struct SLessThan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SLessThan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SLessThan<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SLessThan<'a> {
    const OPCODE: Opcode = Opcode::SLessThan;
}

impl<'a> sealed::Wrap<'a> for SLessThan<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpULessThanEqual`, opcode 178.
#[derive(Clone, Copy)]
pub struct ULessThanEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ULessThanEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ULessThanEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ULessThanEqual<'a> {
    const OPCODE: Opcode = Opcode::ULessThanEqual;
}

impl<'a> sealed::Wrap<'a> for ULessThanEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSLessThanEqual`, opcode 179.
#[derive(Clone, Copy)]
pub struct SLessThanEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SLessThanEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SLessThanEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SLessThanEqual<'a> {
    const OPCODE: Opcode = Opcode::SLessThanEqual;
}

impl<'a> sealed::Wrap<'a> for SLessThanEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFOrdEqual`, opcode 180.
#[derive(Clone, Copy)]
pub struct FOrdEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FOrdEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FOrdEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FOrdEqual<'a> {
    const OPCODE: Opcode = Opcode::FOrdEqual;
}

impl<'a> sealed::Wrap<'a> for FOrdEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFUnordEqual`, opcode 181.
#[derive(Clone, Copy)]
pub struct FUnordEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FUnordEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FUnordEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FUnordEqual<'a> {
    const OPCODE: Opcode = Opcode::FUnordEqual;
}

impl<'a> sealed::Wrap<'a> for FUnordEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFOrdNotEqual`, opcode 182.
#[derive(Clone, Copy)]
pub struct FOrdNotEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FOrdNotEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FOrdNotEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FOrdNotEqual<'a> {
    const OPCODE: Opcode = Opcode::FOrdNotEqual;
}

impl<'a> sealed::Wrap<'a> for FOrdNotEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFUnordNotEqual`, opcode 183.
#[derive(Clone, Copy)]
pub struct FUnordNotEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FUnordNotEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FUnordNotEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FUnordNotEqual<'a> {
    const OPCODE: Opcode = Opcode::FUnordNotEqual;
}

impl<'a> sealed::Wrap<'a> for FUnordNotEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFOrdLessThan`, opcode 184.
#[derive(Clone, Copy)]
pub struct FOrdLessThan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FOrdLessThan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FOrdLessThan<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FOrdLessThan<'a> {
    const OPCODE: Opcode = Opcode::FOrdLessThan;
}

impl<'a> sealed::Wrap<'a> for FOrdLessThan<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFUnordLessThan`, opcode 185.
#[derive(Clone, Copy)]
pub struct FUnordLessThan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FUnordLessThan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FUnordLessThan<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FUnordLessThan<'a> {
    const OPCODE: Opcode = Opcode::FUnordLessThan;
}

impl<'a> sealed::Wrap<'a> for FUnordLessThan<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFOrdGreaterThan`, opcode 186.
#[derive(Clone, Copy)]
pub struct FOrdGreaterThan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FOrdGreaterThan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FOrdGreaterThan<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FOrdGreaterThan<'a> {
    const OPCODE: Opcode = Opcode::FOrdGreaterThan;
}

impl<'a> sealed::Wrap<'a> for FOrdGreaterThan<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFUnordGreaterThan`, opcode 187.
#[derive(Clone, Copy)]
pub struct FUnordGreaterThan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FUnordGreaterThan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FUnordGreaterThan<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FUnordGreaterThan<'a> {
    const OPCODE: Opcode = Opcode::FUnordGreaterThan;
}

impl<'a> sealed::Wrap<'a> for FUnordGreaterThan<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFOrdLessThanEqual`, opcode 188.
#[derive(Clone, Copy)]
pub struct FOrdLessThanEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FOrdLessThanEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FOrdLessThanEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FOrdLessThanEqual<'a> {
    const OPCODE: Opcode = Opcode::FOrdLessThanEqual;
}

impl<'a> sealed::Wrap<'a> for FOrdLessThanEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFUnordLessThanEqual`, opcode 189.
#[derive(Clone, Copy)]
pub struct FUnordLessThanEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FUnordLessThanEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FUnordLessThanEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FUnordLessThanEqual<'a> {
    const OPCODE: Opcode = Opcode::FUnordLessThanEqual;
}

impl<'a> sealed::Wrap<'a> for FUnordLessThanEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFOrdGreaterThanEqual`, opcode 190.
#[derive(Clone, Copy)]
pub struct FOrdGreaterThanEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FOrdGreaterThanEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FOrdGreaterThanEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FOrdGreaterThanEqual<'a> {
    const OPCODE: Opcode = Opcode::FOrdGreaterThanEqual;
}

impl<'a> sealed::Wrap<'a> for FOrdGreaterThanEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFUnordGreaterThanEqual`, opcode 191.
#[derive(Clone, Copy)]
pub struct FUnordGreaterThanEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FUnordGreaterThanEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FUnordGreaterThanEqual<'a> {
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

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FUnordGreaterThanEqual<'a> {
    const OPCODE: Opcode = Opcode::FUnordGreaterThanEqual;
}

impl<'a> sealed::Wrap<'a> for FUnordGreaterThanEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
