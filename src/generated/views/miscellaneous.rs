// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpNop`, opcode 0.
#[derive(Clone, Copy)]
pub struct Nop<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Nop<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Nop<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Nop<'a> {
    const OPCODE: Opcode = Opcode::Nop;
}

impl<'a> sealed::Wrap<'a> for Nop<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUndef`, opcode 1.
#[derive(Clone, Copy)]
pub struct Undef<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Undef<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Undef<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Undef<'a> {
    const OPCODE: Opcode = Opcode::Undef;
}

impl<'a> sealed::Wrap<'a> for Undef<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSizeOf`, opcode 321. Since SPIR-V 1.1. Capability: `Addresses`.
#[derive(Clone, Copy)]
pub struct SizeOf<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SizeOf<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SizeOf<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SizeOf<'a> {
    const OPCODE: Opcode = Opcode::SizeOf;
}

impl<'a> sealed::Wrap<'a> for SizeOf<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixLengthKHR`, opcode 4460. Capability: `CooperativeMatrixKHR`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixLengthKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixLengthKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixLengthKHR<'a> {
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

    /// The *Type* operand.
    #[inline]
    pub fn ty(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixLengthKHR<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixLengthKHR;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixLengthKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpPoisonKHR`, opcode 5158. Capability: `PoisonFreezeKHR`. Provisional.
#[derive(Clone, Copy)]
pub struct PoisonKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PoisonKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PoisonKHR<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for PoisonKHR<'a> {
    const OPCODE: Opcode = Opcode::PoisonKHR;
}

impl<'a> sealed::Wrap<'a> for PoisonKHR<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFreezeKHR`, opcode 5159. Capability: `PoisonFreezeKHR`. Provisional.
#[derive(Clone, Copy)]
pub struct FreezeKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FreezeKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FreezeKHR<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FreezeKHR<'a> {
    const OPCODE: Opcode = Opcode::FreezeKHR;
}

impl<'a> sealed::Wrap<'a> for FreezeKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixGetCoordinateEXT`, opcode 5363. Capability: `CooperativeMatrixGetCoordinateEXT`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixGetCoordinateEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixGetCoordinateEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixGetCoordinateEXT<'a> {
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

    /// The *Matrix* operand.
    #[inline]
    pub fn matrix(self) -> Id {
        self.0.id(3)
    }

    /// The *Index* operand.
    #[inline]
    pub fn index(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixGetCoordinateEXT<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixGetCoordinateEXT;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixGetCoordinateEXT<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAssumeTrueKHR`, opcode 5630. Capability: `ExpectAssumeKHR`. Extension: `SPV_KHR_expect_assume`.
#[derive(Clone, Copy)]
pub struct AssumeTrueKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AssumeTrueKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AssumeTrueKHR<'a> {
    /// The *Condition* operand.
    #[inline]
    pub fn condition(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AssumeTrueKHR<'a> {
    const OPCODE: Opcode = Opcode::AssumeTrueKHR;
}

impl<'a> sealed::Wrap<'a> for AssumeTrueKHR<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpExpectKHR`, opcode 5631. Capability: `ExpectAssumeKHR`. Extension: `SPV_KHR_expect_assume`.
#[derive(Clone, Copy)]
pub struct ExpectKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ExpectKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ExpectKHR<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(3)
    }

    /// The *ExpectedValue* operand.
    #[inline]
    pub fn expected_value(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ExpectKHR<'a> {
    const OPCODE: Opcode = Opcode::ExpectKHR;
}

impl<'a> sealed::Wrap<'a> for ExpectKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArithmeticFenceEXT`, opcode 6145. Capability: `ArithmeticFenceEXT`.
#[derive(Clone, Copy)]
pub struct ArithmeticFenceEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArithmeticFenceEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArithmeticFenceEXT<'a> {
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

    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArithmeticFenceEXT<'a> {
    const OPCODE: Opcode = Opcode::ArithmeticFenceEXT;
}

impl<'a> sealed::Wrap<'a> for ArithmeticFenceEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
