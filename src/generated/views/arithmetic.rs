// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpSNegate`, opcode 126.
#[derive(Clone, Copy)]
pub struct SNegate<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SNegate<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SNegate<'a> {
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

impl<'a> View<'a> for SNegate<'a> {
    const OPCODE: Opcode = Opcode::SNegate;
}

impl<'a> sealed::Wrap<'a> for SNegate<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFNegate`, opcode 127.
#[derive(Clone, Copy)]
pub struct FNegate<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FNegate<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FNegate<'a> {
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

impl<'a> View<'a> for FNegate<'a> {
    const OPCODE: Opcode = Opcode::FNegate;
}

impl<'a> sealed::Wrap<'a> for FNegate<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIAdd`, opcode 128.
#[derive(Clone, Copy)]
pub struct IAdd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IAdd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IAdd<'a> {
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

impl<'a> View<'a> for IAdd<'a> {
    const OPCODE: Opcode = Opcode::IAdd;
}

impl<'a> sealed::Wrap<'a> for IAdd<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFAdd`, opcode 129.
#[derive(Clone, Copy)]
pub struct FAdd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FAdd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FAdd<'a> {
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

impl<'a> View<'a> for FAdd<'a> {
    const OPCODE: Opcode = Opcode::FAdd;
}

impl<'a> sealed::Wrap<'a> for FAdd<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpISub`, opcode 130.
#[derive(Clone, Copy)]
pub struct ISub<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ISub<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ISub<'a> {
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

impl<'a> View<'a> for ISub<'a> {
    const OPCODE: Opcode = Opcode::ISub;
}

impl<'a> sealed::Wrap<'a> for ISub<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFSub`, opcode 131.
#[derive(Clone, Copy)]
pub struct FSub<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FSub<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FSub<'a> {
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

impl<'a> View<'a> for FSub<'a> {
    const OPCODE: Opcode = Opcode::FSub;
}

impl<'a> sealed::Wrap<'a> for FSub<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIMul`, opcode 132.
#[derive(Clone, Copy)]
pub struct IMul<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IMul<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IMul<'a> {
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

impl<'a> View<'a> for IMul<'a> {
    const OPCODE: Opcode = Opcode::IMul;
}

impl<'a> sealed::Wrap<'a> for IMul<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFMul`, opcode 133.
#[derive(Clone, Copy)]
pub struct FMul<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FMul<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FMul<'a> {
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

impl<'a> View<'a> for FMul<'a> {
    const OPCODE: Opcode = Opcode::FMul;
}

impl<'a> sealed::Wrap<'a> for FMul<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUDiv`, opcode 134.
#[derive(Clone, Copy)]
pub struct UDiv<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UDiv<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UDiv<'a> {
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

impl<'a> View<'a> for UDiv<'a> {
    const OPCODE: Opcode = Opcode::UDiv;
}

impl<'a> sealed::Wrap<'a> for UDiv<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSDiv`, opcode 135.
#[derive(Clone, Copy)]
pub struct SDiv<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SDiv<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SDiv<'a> {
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

impl<'a> View<'a> for SDiv<'a> {
    const OPCODE: Opcode = Opcode::SDiv;
}

impl<'a> sealed::Wrap<'a> for SDiv<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFDiv`, opcode 136.
#[derive(Clone, Copy)]
pub struct FDiv<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FDiv<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FDiv<'a> {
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

impl<'a> View<'a> for FDiv<'a> {
    const OPCODE: Opcode = Opcode::FDiv;
}

impl<'a> sealed::Wrap<'a> for FDiv<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUMod`, opcode 137.
#[derive(Clone, Copy)]
pub struct UMod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMod<'a> {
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

impl<'a> View<'a> for UMod<'a> {
    const OPCODE: Opcode = Opcode::UMod;
}

impl<'a> sealed::Wrap<'a> for UMod<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSRem`, opcode 138.
#[derive(Clone, Copy)]
pub struct SRem<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SRem<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SRem<'a> {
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

impl<'a> View<'a> for SRem<'a> {
    const OPCODE: Opcode = Opcode::SRem;
}

impl<'a> sealed::Wrap<'a> for SRem<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSMod`, opcode 139.
#[derive(Clone, Copy)]
pub struct SMod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMod<'a> {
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

impl<'a> View<'a> for SMod<'a> {
    const OPCODE: Opcode = Opcode::SMod;
}

impl<'a> sealed::Wrap<'a> for SMod<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFRem`, opcode 140.
#[derive(Clone, Copy)]
pub struct FRem<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FRem<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FRem<'a> {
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

impl<'a> View<'a> for FRem<'a> {
    const OPCODE: Opcode = Opcode::FRem;
}

impl<'a> sealed::Wrap<'a> for FRem<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFMod`, opcode 141.
#[derive(Clone, Copy)]
pub struct FMod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FMod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FMod<'a> {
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

impl<'a> View<'a> for FMod<'a> {
    const OPCODE: Opcode = Opcode::FMod;
}

impl<'a> sealed::Wrap<'a> for FMod<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpVectorTimesScalar`, opcode 142.
#[derive(Clone, Copy)]
pub struct VectorTimesScalar<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VectorTimesScalar<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VectorTimesScalar<'a> {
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

    /// The *Scalar* operand.
    #[inline]
    pub fn scalar(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for VectorTimesScalar<'a> {
    const OPCODE: Opcode = Opcode::VectorTimesScalar;
}

impl<'a> sealed::Wrap<'a> for VectorTimesScalar<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpMatrixTimesScalar`, opcode 143. Capability: `Matrix`.
#[derive(Clone, Copy)]
pub struct MatrixTimesScalar<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MatrixTimesScalar<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MatrixTimesScalar<'a> {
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

    /// The *Scalar* operand.
    #[inline]
    pub fn scalar(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MatrixTimesScalar<'a> {
    const OPCODE: Opcode = Opcode::MatrixTimesScalar;
}

impl<'a> sealed::Wrap<'a> for MatrixTimesScalar<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpVectorTimesMatrix`, opcode 144. Capability: `Matrix`.
#[derive(Clone, Copy)]
pub struct VectorTimesMatrix<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VectorTimesMatrix<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VectorTimesMatrix<'a> {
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

    /// The *Matrix* operand.
    #[inline]
    pub fn matrix(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for VectorTimesMatrix<'a> {
    const OPCODE: Opcode = Opcode::VectorTimesMatrix;
}

impl<'a> sealed::Wrap<'a> for VectorTimesMatrix<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpMatrixTimesVector`, opcode 145. Capability: `Matrix`.
#[derive(Clone, Copy)]
pub struct MatrixTimesVector<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MatrixTimesVector<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MatrixTimesVector<'a> {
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

    /// The *Vector* operand.
    #[inline]
    pub fn vector(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MatrixTimesVector<'a> {
    const OPCODE: Opcode = Opcode::MatrixTimesVector;
}

impl<'a> sealed::Wrap<'a> for MatrixTimesVector<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpMatrixTimesMatrix`, opcode 146. Capability: `Matrix`.
#[derive(Clone, Copy)]
pub struct MatrixTimesMatrix<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MatrixTimesMatrix<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MatrixTimesMatrix<'a> {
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

    /// The *LeftMatrix* operand.
    #[inline]
    pub fn left_matrix(self) -> Id {
        self.0.id(3)
    }

    /// The *RightMatrix* operand.
    #[inline]
    pub fn right_matrix(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MatrixTimesMatrix<'a> {
    const OPCODE: Opcode = Opcode::MatrixTimesMatrix;
}

impl<'a> sealed::Wrap<'a> for MatrixTimesMatrix<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpOuterProduct`, opcode 147. Capability: `Matrix`.
#[derive(Clone, Copy)]
pub struct OuterProduct<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for OuterProduct<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> OuterProduct<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for OuterProduct<'a> {
    const OPCODE: Opcode = Opcode::OuterProduct;
}

impl<'a> sealed::Wrap<'a> for OuterProduct<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpDot`, opcode 148.
#[derive(Clone, Copy)]
pub struct Dot<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Dot<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Dot<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Dot<'a> {
    const OPCODE: Opcode = Opcode::Dot;
}

impl<'a> sealed::Wrap<'a> for Dot<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIAddCarry`, opcode 149.
#[derive(Clone, Copy)]
pub struct IAddCarry<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IAddCarry<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IAddCarry<'a> {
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

impl<'a> View<'a> for IAddCarry<'a> {
    const OPCODE: Opcode = Opcode::IAddCarry;
}

impl<'a> sealed::Wrap<'a> for IAddCarry<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpISubBorrow`, opcode 150.
#[derive(Clone, Copy)]
pub struct ISubBorrow<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ISubBorrow<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ISubBorrow<'a> {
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

impl<'a> View<'a> for ISubBorrow<'a> {
    const OPCODE: Opcode = Opcode::ISubBorrow;
}

impl<'a> sealed::Wrap<'a> for ISubBorrow<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUMulExtended`, opcode 151.
#[derive(Clone, Copy)]
pub struct UMulExtended<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMulExtended<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMulExtended<'a> {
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

impl<'a> View<'a> for UMulExtended<'a> {
    const OPCODE: Opcode = Opcode::UMulExtended;
}

impl<'a> sealed::Wrap<'a> for UMulExtended<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSMulExtended`, opcode 152.
#[derive(Clone, Copy)]
pub struct SMulExtended<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMulExtended<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMulExtended<'a> {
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

impl<'a> View<'a> for SMulExtended<'a> {
    const OPCODE: Opcode = Opcode::SMulExtended;
}

impl<'a> sealed::Wrap<'a> for SMulExtended<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFmaKHR`, opcode 4427. Capability: `FMAKHR`.
#[derive(Clone, Copy)]
pub struct FmaKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FmaKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FmaKHR<'a> {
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

    /// The *Operand 3* operand.
    #[inline]
    pub fn operand_3(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FmaKHR<'a> {
    const OPCODE: Opcode = Opcode::FmaKHR;
}

impl<'a> sealed::Wrap<'a> for FmaKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSDot`, opcode 4450. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Copy)]
pub struct SDot<'a>(pub(crate) Instruction<'a>);

/// Another name for [`SDot`].
pub type SDotKHR<'a> = SDot<'a>;

impl fmt::Debug for SDot<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SDot<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The *Packed Vector Format* operand.
    #[inline]
    pub fn packed_vector_format(self) -> Option<crate::enums::PackedVectorFormat> {
        self.0.optional(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SDot<'a> {
    const OPCODE: Opcode = Opcode::SDot;
}

impl<'a> sealed::Wrap<'a> for SDot<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUDot`, opcode 4451. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Copy)]
pub struct UDot<'a>(pub(crate) Instruction<'a>);

/// Another name for [`UDot`].
pub type UDotKHR<'a> = UDot<'a>;

impl fmt::Debug for UDot<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UDot<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The *Packed Vector Format* operand.
    #[inline]
    pub fn packed_vector_format(self) -> Option<crate::enums::PackedVectorFormat> {
        self.0.optional(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UDot<'a> {
    const OPCODE: Opcode = Opcode::UDot;
}

impl<'a> sealed::Wrap<'a> for UDot<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSUDot`, opcode 4452. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Copy)]
pub struct SUDot<'a>(pub(crate) Instruction<'a>);

/// Another name for [`SUDot`].
pub type SUDotKHR<'a> = SUDot<'a>;

impl fmt::Debug for SUDot<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SUDot<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The *Packed Vector Format* operand.
    #[inline]
    pub fn packed_vector_format(self) -> Option<crate::enums::PackedVectorFormat> {
        self.0.optional(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SUDot<'a> {
    const OPCODE: Opcode = Opcode::SUDot;
}

impl<'a> sealed::Wrap<'a> for SUDot<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSDotAccSat`, opcode 4453. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Copy)]
pub struct SDotAccSat<'a>(pub(crate) Instruction<'a>);

/// Another name for [`SDotAccSat`].
pub type SDotAccSatKHR<'a> = SDotAccSat<'a>;

impl fmt::Debug for SDotAccSat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SDotAccSat<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The *Accumulator* operand.
    #[inline]
    pub fn accumulator(self) -> Id {
        self.0.id(5)
    }

    /// The *Packed Vector Format* operand.
    #[inline]
    pub fn packed_vector_format(self) -> Option<crate::enums::PackedVectorFormat> {
        self.0.optional(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SDotAccSat<'a> {
    const OPCODE: Opcode = Opcode::SDotAccSat;
}

impl<'a> sealed::Wrap<'a> for SDotAccSat<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUDotAccSat`, opcode 4454. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Copy)]
pub struct UDotAccSat<'a>(pub(crate) Instruction<'a>);

/// Another name for [`UDotAccSat`].
pub type UDotAccSatKHR<'a> = UDotAccSat<'a>;

impl fmt::Debug for UDotAccSat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UDotAccSat<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The *Accumulator* operand.
    #[inline]
    pub fn accumulator(self) -> Id {
        self.0.id(5)
    }

    /// The *Packed Vector Format* operand.
    #[inline]
    pub fn packed_vector_format(self) -> Option<crate::enums::PackedVectorFormat> {
        self.0.optional(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UDotAccSat<'a> {
    const OPCODE: Opcode = Opcode::UDotAccSat;
}

impl<'a> sealed::Wrap<'a> for UDotAccSat<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSUDotAccSat`, opcode 4455. Since SPIR-V 1.6. Capability: `DotProduct`. Extension: `SPV_KHR_integer_dot_product`.
#[derive(Clone, Copy)]
pub struct SUDotAccSat<'a>(pub(crate) Instruction<'a>);

/// Another name for [`SUDotAccSat`].
pub type SUDotAccSatKHR<'a> = SUDotAccSat<'a>;

impl fmt::Debug for SUDotAccSat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SUDotAccSat<'a> {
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

    /// The *Vector 1* operand.
    #[inline]
    pub fn vector_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Vector 2* operand.
    #[inline]
    pub fn vector_2(self) -> Id {
        self.0.id(4)
    }

    /// The *Accumulator* operand.
    #[inline]
    pub fn accumulator(self) -> Id {
        self.0.id(5)
    }

    /// The *Packed Vector Format* operand.
    #[inline]
    pub fn packed_vector_format(self) -> Option<crate::enums::PackedVectorFormat> {
        self.0.optional(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SUDotAccSat<'a> {
    const OPCODE: Opcode = Opcode::SUDotAccSat;
}

impl<'a> sealed::Wrap<'a> for SUDotAccSat<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixMulAddKHR`, opcode 4459. Capability: `CooperativeMatrixKHR`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixMulAddKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixMulAddKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixMulAddKHR<'a> {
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

    /// The *Cooperative Matrix Operands* operand.
    #[inline]
    pub fn cooperative_matrix_operands(self) -> Option<crate::enums::CooperativeMatrixOperands> {
        self.0.optional(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixMulAddKHR<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixMulAddKHR;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixMulAddKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBFloat16MulAddQCOM`, opcode 4505. Capability: `BFloat16MulAddQCOM`.
#[derive(Clone, Copy)]
pub struct BFloat16MulAddQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BFloat16MulAddQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BFloat16MulAddQCOM<'a> {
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

    /// The *Operand 3* operand.
    #[inline]
    pub fn operand_3(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BFloat16MulAddQCOM<'a> {
    const OPCODE: Opcode = Opcode::BFloat16MulAddQCOM;
}

impl<'a> sealed::Wrap<'a> for BFloat16MulAddQCOM<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
