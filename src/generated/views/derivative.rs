// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpDPdx`, opcode 207. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct DPdx<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DPdx<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DPdx<'a> {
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

    /// The *P* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for DPdx<'a> {
    const OPCODE: Opcode = Opcode::DPdx;
}

impl<'a> sealed::Wrap<'a> for DPdx<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpDPdy`, opcode 208. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct DPdy<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DPdy<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DPdy<'a> {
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

    /// The *P* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for DPdy<'a> {
    const OPCODE: Opcode = Opcode::DPdy;
}

impl<'a> sealed::Wrap<'a> for DPdy<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFwidth`, opcode 209. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct Fwidth<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Fwidth<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Fwidth<'a> {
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

    /// The *P* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Fwidth<'a> {
    const OPCODE: Opcode = Opcode::Fwidth;
}

impl<'a> sealed::Wrap<'a> for Fwidth<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpDPdxFine`, opcode 210. Capability: `DerivativeControl`.
#[derive(Clone, Copy)]
pub struct DPdxFine<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DPdxFine<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DPdxFine<'a> {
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

    /// The *P* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for DPdxFine<'a> {
    const OPCODE: Opcode = Opcode::DPdxFine;
}

impl<'a> sealed::Wrap<'a> for DPdxFine<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpDPdyFine`, opcode 211. Capability: `DerivativeControl`.
#[derive(Clone, Copy)]
pub struct DPdyFine<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DPdyFine<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DPdyFine<'a> {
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

    /// The *P* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for DPdyFine<'a> {
    const OPCODE: Opcode = Opcode::DPdyFine;
}

impl<'a> sealed::Wrap<'a> for DPdyFine<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFwidthFine`, opcode 212. Capability: `DerivativeControl`.
#[derive(Clone, Copy)]
pub struct FwidthFine<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FwidthFine<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FwidthFine<'a> {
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

    /// The *P* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FwidthFine<'a> {
    const OPCODE: Opcode = Opcode::FwidthFine;
}

impl<'a> sealed::Wrap<'a> for FwidthFine<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpDPdxCoarse`, opcode 213. Capability: `DerivativeControl`.
#[derive(Clone, Copy)]
pub struct DPdxCoarse<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DPdxCoarse<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DPdxCoarse<'a> {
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

    /// The *P* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for DPdxCoarse<'a> {
    const OPCODE: Opcode = Opcode::DPdxCoarse;
}

impl<'a> sealed::Wrap<'a> for DPdxCoarse<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpDPdyCoarse`, opcode 214. Capability: `DerivativeControl`.
#[derive(Clone, Copy)]
pub struct DPdyCoarse<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DPdyCoarse<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DPdyCoarse<'a> {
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

    /// The *P* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for DPdyCoarse<'a> {
    const OPCODE: Opcode = Opcode::DPdyCoarse;
}

impl<'a> sealed::Wrap<'a> for DPdyCoarse<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFwidthCoarse`, opcode 215. Capability: `DerivativeControl`.
#[derive(Clone, Copy)]
pub struct FwidthCoarse<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FwidthCoarse<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FwidthCoarse<'a> {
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

    /// The *P* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FwidthCoarse<'a> {
    const OPCODE: Opcode = Opcode::FwidthCoarse;
}

impl<'a> sealed::Wrap<'a> for FwidthCoarse<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
