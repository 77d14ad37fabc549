// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `CubeFaceIndexAMD`
    CubeFaceIndexAMD(CubeFaceIndexAMD<'a>),
    /// `CubeFaceCoordAMD`
    CubeFaceCoordAMD(CubeFaceCoordAMD<'a>),
    /// `TimeAMD`
    TimeAMD(TimeAMD<'a>),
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
            Self::CubeFaceIndexAMD(view) => view.0,
            Self::CubeFaceCoordAMD(view) => view.0,
            Self::TimeAMD(view) => view.0,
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
            1 => (6, Self::CubeFaceIndexAMD(CubeFaceIndexAMD(raw))),
            2 => (6, Self::CubeFaceCoordAMD(CubeFaceCoordAMD(raw))),
            3 => (5, Self::TimeAMD(TimeAMD(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `CubeFaceIndexAMD`, instruction 1. Extension: `SPV_AMD_gcn_shader`.
#[derive(Clone, Copy)]
pub struct CubeFaceIndexAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CubeFaceIndexAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CubeFaceIndexAMD<'a> {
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

    /// The *P* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `CubeFaceCoordAMD`, instruction 2. Extension: `SPV_AMD_gcn_shader`.
#[derive(Clone, Copy)]
pub struct CubeFaceCoordAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CubeFaceCoordAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CubeFaceCoordAMD<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 2;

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
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `TimeAMD`, instruction 3. Extension: `SPV_AMD_gcn_shader`.
#[derive(Clone, Copy)]
pub struct TimeAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TimeAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TimeAMD<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 3;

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
