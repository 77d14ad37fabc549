// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpShiftRightLogical`, opcode 194.
#[derive(Clone, Copy)]
pub struct ShiftRightLogical<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ShiftRightLogical<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ShiftRightLogical<'a> {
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

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Shift* operand.
    #[inline]
    pub fn shift(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ShiftRightLogical<'a> {
    const OPCODE: Opcode = Opcode::ShiftRightLogical;
}

impl<'a> sealed::Wrap<'a> for ShiftRightLogical<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpShiftRightArithmetic`, opcode 195.
#[derive(Clone, Copy)]
pub struct ShiftRightArithmetic<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ShiftRightArithmetic<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ShiftRightArithmetic<'a> {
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

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Shift* operand.
    #[inline]
    pub fn shift(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ShiftRightArithmetic<'a> {
    const OPCODE: Opcode = Opcode::ShiftRightArithmetic;
}

impl<'a> sealed::Wrap<'a> for ShiftRightArithmetic<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpShiftLeftLogical`, opcode 196.
#[derive(Clone, Copy)]
pub struct ShiftLeftLogical<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ShiftLeftLogical<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ShiftLeftLogical<'a> {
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

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Shift* operand.
    #[inline]
    pub fn shift(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ShiftLeftLogical<'a> {
    const OPCODE: Opcode = Opcode::ShiftLeftLogical;
}

impl<'a> sealed::Wrap<'a> for ShiftLeftLogical<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitwiseOr`, opcode 197.
#[derive(Clone, Copy)]
pub struct BitwiseOr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitwiseOr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitwiseOr<'a> {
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

impl<'a> View<'a> for BitwiseOr<'a> {
    const OPCODE: Opcode = Opcode::BitwiseOr;
}

impl<'a> sealed::Wrap<'a> for BitwiseOr<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitwiseXor`, opcode 198.
#[derive(Clone, Copy)]
pub struct BitwiseXor<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitwiseXor<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitwiseXor<'a> {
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

impl<'a> View<'a> for BitwiseXor<'a> {
    const OPCODE: Opcode = Opcode::BitwiseXor;
}

impl<'a> sealed::Wrap<'a> for BitwiseXor<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitwiseAnd`, opcode 199.
#[derive(Clone, Copy)]
pub struct BitwiseAnd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitwiseAnd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitwiseAnd<'a> {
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

impl<'a> View<'a> for BitwiseAnd<'a> {
    const OPCODE: Opcode = Opcode::BitwiseAnd;
}

impl<'a> sealed::Wrap<'a> for BitwiseAnd<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpNot`, opcode 200.
#[derive(Clone, Copy)]
pub struct Not<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Not<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Not<'a> {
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

impl<'a> View<'a> for Not<'a> {
    const OPCODE: Opcode = Opcode::Not;
}

impl<'a> sealed::Wrap<'a> for Not<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitFieldInsert`, opcode 201. Capability: `Shader` or `BitInstructions`.
#[derive(Clone, Copy)]
pub struct BitFieldInsert<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitFieldInsert<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitFieldInsert<'a> {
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

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Insert* operand.
    #[inline]
    pub fn insert(self) -> Id {
        self.0.id(4)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *Count* operand.
    #[inline]
    pub fn count(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BitFieldInsert<'a> {
    const OPCODE: Opcode = Opcode::BitFieldInsert;
}

impl<'a> sealed::Wrap<'a> for BitFieldInsert<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitFieldSExtract`, opcode 202. Capability: `Shader` or `BitInstructions`.
#[derive(Clone, Copy)]
pub struct BitFieldSExtract<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitFieldSExtract<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitFieldSExtract<'a> {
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

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(4)
    }

    /// The *Count* operand.
    #[inline]
    pub fn count(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BitFieldSExtract<'a> {
    const OPCODE: Opcode = Opcode::BitFieldSExtract;
}

impl<'a> sealed::Wrap<'a> for BitFieldSExtract<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitFieldUExtract`, opcode 203. Capability: `Shader` or `BitInstructions`.
#[derive(Clone, Copy)]
pub struct BitFieldUExtract<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitFieldUExtract<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitFieldUExtract<'a> {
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

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(4)
    }

    /// The *Count* operand.
    #[inline]
    pub fn count(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BitFieldUExtract<'a> {
    const OPCODE: Opcode = Opcode::BitFieldUExtract;
}

impl<'a> sealed::Wrap<'a> for BitFieldUExtract<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitReverse`, opcode 204. Capability: `Shader` or `BitInstructions`.
#[derive(Clone, Copy)]
pub struct BitReverse<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitReverse<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitReverse<'a> {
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

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BitReverse<'a> {
    const OPCODE: Opcode = Opcode::BitReverse;
}

impl<'a> sealed::Wrap<'a> for BitReverse<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitCount`, opcode 205.
#[derive(Clone, Copy)]
pub struct BitCount<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitCount<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitCount<'a> {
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

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BitCount<'a> {
    const OPCODE: Opcode = Opcode::BitCount;
}

impl<'a> sealed::Wrap<'a> for BitCount<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBitwiseFunctionINTEL`, opcode 6242. Capability: `TernaryBitwiseFunctionINTEL`.
#[derive(Clone, Copy)]
pub struct BitwiseFunctionINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitwiseFunctionINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitwiseFunctionINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(4)
    }

    /// The *C* operand.
    #[inline]
    pub fn c(self) -> Id {
        self.0.id(5)
    }

    /// The *LUTIndex* operand.
    #[inline]
    pub fn lut_index(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BitwiseFunctionINTEL<'a> {
    const OPCODE: Opcode = Opcode::BitwiseFunctionINTEL;
}

impl<'a> sealed::Wrap<'a> for BitwiseFunctionINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
