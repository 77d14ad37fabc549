// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpDPdx`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DPdx(Draft);

impl DPdx {
    const SHAPE: &Shape = &Shape::core(Opcode::DPdx, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, p.0]))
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

    /// Sets *P*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(2, p.0))
    }
}

impl From<op::DPdx<'_>> for DPdx {
    #[inline]
    fn from(view: op::DPdx<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DPdx {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpDPdy`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DPdy(Draft);

impl DPdy {
    const SHAPE: &Shape = &Shape::core(Opcode::DPdy, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, p.0]))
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

    /// Sets *P*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(2, p.0))
    }
}

impl From<op::DPdy<'_>> for DPdy {
    #[inline]
    fn from(view: op::DPdy<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DPdy {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFwidth`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fwidth(Draft);

impl Fwidth {
    const SHAPE: &Shape = &Shape::core(Opcode::Fwidth, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, p.0]))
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

    /// Sets *P*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(2, p.0))
    }
}

impl From<op::Fwidth<'_>> for Fwidth {
    #[inline]
    fn from(view: op::Fwidth<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fwidth {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpDPdxFine`. Capability: `DerivativeControl`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DPdxFine(Draft);

impl DPdxFine {
    const SHAPE: &Shape = &Shape::core(Opcode::DPdxFine, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, p.0]))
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

    /// Sets *P*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(2, p.0))
    }
}

impl From<op::DPdxFine<'_>> for DPdxFine {
    #[inline]
    fn from(view: op::DPdxFine<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DPdxFine {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpDPdyFine`. Capability: `DerivativeControl`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DPdyFine(Draft);

impl DPdyFine {
    const SHAPE: &Shape = &Shape::core(Opcode::DPdyFine, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, p.0]))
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

    /// Sets *P*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(2, p.0))
    }
}

impl From<op::DPdyFine<'_>> for DPdyFine {
    #[inline]
    fn from(view: op::DPdyFine<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DPdyFine {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFwidthFine`. Capability: `DerivativeControl`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FwidthFine(Draft);

impl FwidthFine {
    const SHAPE: &Shape = &Shape::core(Opcode::FwidthFine, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, p.0]))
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

    /// Sets *P*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(2, p.0))
    }
}

impl From<op::FwidthFine<'_>> for FwidthFine {
    #[inline]
    fn from(view: op::FwidthFine<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FwidthFine {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpDPdxCoarse`. Capability: `DerivativeControl`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DPdxCoarse(Draft);

impl DPdxCoarse {
    const SHAPE: &Shape = &Shape::core(Opcode::DPdxCoarse, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, p.0]))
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

    /// Sets *P*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(2, p.0))
    }
}

impl From<op::DPdxCoarse<'_>> for DPdxCoarse {
    #[inline]
    fn from(view: op::DPdxCoarse<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DPdxCoarse {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpDPdyCoarse`. Capability: `DerivativeControl`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DPdyCoarse(Draft);

impl DPdyCoarse {
    const SHAPE: &Shape = &Shape::core(Opcode::DPdyCoarse, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, p.0]))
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

    /// Sets *P*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(2, p.0))
    }
}

impl From<op::DPdyCoarse<'_>> for DPdyCoarse {
    #[inline]
    fn from(view: op::DPdyCoarse<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DPdyCoarse {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFwidthCoarse`. Capability: `DerivativeControl`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FwidthCoarse(Draft);

impl FwidthCoarse {
    const SHAPE: &Shape = &Shape::core(Opcode::FwidthCoarse, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, p.0]))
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

    /// Sets *P*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(2, p.0))
    }
}

impl From<op::FwidthCoarse<'_>> for FwidthCoarse {
    #[inline]
    fn from(view: op::FwidthCoarse<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FwidthCoarse {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
