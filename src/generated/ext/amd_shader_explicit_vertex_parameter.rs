// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `InterpolateAtVertexAMD`
    InterpolateAtVertexAMD(InterpolateAtVertexAMD<'a>),
    /// An instruction that this grammar lacks. A later release may give it a variant.
    Unknown(Instruction<'a>),
    /// A known instruction with too few words for its required operands.
    Malformed(Instruction<'a>),
}

impl<'a> Op<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        match self {
            Self::InterpolateAtVertexAMD(view) => view.0,
            Self::Unknown(raw) | Self::Malformed(raw) => raw,
        }
    }
}

impl fmt::Debug for Op<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.raw(), f)
    }
}

impl<'a> Op<'a> {
    #[inline]
    pub(crate) fn wrap(extended: ExtInstruction<'a>) -> Self {
        let raw = extended.raw();
        let (min_words, op) = match extended.number() {
            1 => (7, Self::InterpolateAtVertexAMD(InterpolateAtVertexAMD(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `InterpolateAtVertexAMD`, instruction 1. Extension: `SPV_AMD_shader_explicit_vertex_parameter`.
#[derive(Clone, Copy)]
pub struct InterpolateAtVertexAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for InterpolateAtVertexAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> InterpolateAtVertexAMD<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 1;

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

    /// The *interpolant* operand.
    #[inline]
    pub fn interpolant(self) -> Id {
        self.0.id(5)
    }

    /// The *vertexIdx* operand.
    #[inline]
    pub fn vertex_idx(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}
