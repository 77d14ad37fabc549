// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `FMin3AMD`
    FMin3AMD(FMin3AMD<'a>),
    /// `UMin3AMD`
    UMin3AMD(UMin3AMD<'a>),
    /// `SMin3AMD`
    SMin3AMD(SMin3AMD<'a>),
    /// `FMax3AMD`
    FMax3AMD(FMax3AMD<'a>),
    /// `UMax3AMD`
    UMax3AMD(UMax3AMD<'a>),
    /// `SMax3AMD`
    SMax3AMD(SMax3AMD<'a>),
    /// `FMid3AMD`
    FMid3AMD(FMid3AMD<'a>),
    /// `UMid3AMD`
    UMid3AMD(UMid3AMD<'a>),
    /// `SMid3AMD`
    SMid3AMD(SMid3AMD<'a>),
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
            Self::FMin3AMD(view) => view.0,
            Self::UMin3AMD(view) => view.0,
            Self::SMin3AMD(view) => view.0,
            Self::FMax3AMD(view) => view.0,
            Self::UMax3AMD(view) => view.0,
            Self::SMax3AMD(view) => view.0,
            Self::FMid3AMD(view) => view.0,
            Self::UMid3AMD(view) => view.0,
            Self::SMid3AMD(view) => view.0,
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
            1 => (8, Self::FMin3AMD(FMin3AMD(raw))),
            2 => (8, Self::UMin3AMD(UMin3AMD(raw))),
            3 => (8, Self::SMin3AMD(SMin3AMD(raw))),
            4 => (8, Self::FMax3AMD(FMax3AMD(raw))),
            5 => (8, Self::UMax3AMD(UMax3AMD(raw))),
            6 => (8, Self::SMax3AMD(SMax3AMD(raw))),
            7 => (8, Self::FMid3AMD(FMid3AMD(raw))),
            8 => (8, Self::UMid3AMD(UMid3AMD(raw))),
            9 => (8, Self::SMid3AMD(SMid3AMD(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `FMin3AMD`, instruction 1. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Copy)]
pub struct FMin3AMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FMin3AMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FMin3AMD<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UMin3AMD`, instruction 2. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Copy)]
pub struct UMin3AMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMin3AMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMin3AMD<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SMin3AMD`, instruction 3. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Copy)]
pub struct SMin3AMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMin3AMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMin3AMD<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FMax3AMD`, instruction 4. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Copy)]
pub struct FMax3AMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FMax3AMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FMax3AMD<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 4;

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
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UMax3AMD`, instruction 5. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Copy)]
pub struct UMax3AMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMax3AMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMax3AMD<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 5;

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
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SMax3AMD`, instruction 6. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Copy)]
pub struct SMax3AMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMax3AMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMax3AMD<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 6;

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
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FMid3AMD`, instruction 7. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Copy)]
pub struct FMid3AMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FMid3AMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FMid3AMD<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 7;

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
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UMid3AMD`, instruction 8. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Copy)]
pub struct UMid3AMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMid3AMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMid3AMD<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 8;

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
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SMid3AMD`, instruction 9. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Copy)]
pub struct SMid3AMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMid3AMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMid3AMD<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 9;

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
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}
