// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `SwizzleInvocationsAMD`
    SwizzleInvocationsAMD(SwizzleInvocationsAMD<'a>),
    /// `SwizzleInvocationsMaskedAMD`
    SwizzleInvocationsMaskedAMD(SwizzleInvocationsMaskedAMD<'a>),
    /// `WriteInvocationAMD`
    WriteInvocationAMD(WriteInvocationAMD<'a>),
    /// `MbcntAMD`
    MbcntAMD(MbcntAMD<'a>),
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
            Self::SwizzleInvocationsAMD(view) => view.0,
            Self::SwizzleInvocationsMaskedAMD(view) => view.0,
            Self::WriteInvocationAMD(view) => view.0,
            Self::MbcntAMD(view) => view.0,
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
            1 => (7, Self::SwizzleInvocationsAMD(SwizzleInvocationsAMD(raw))),
            2 => (7, Self::SwizzleInvocationsMaskedAMD(SwizzleInvocationsMaskedAMD(raw))),
            3 => (8, Self::WriteInvocationAMD(WriteInvocationAMD(raw))),
            4 => (6, Self::MbcntAMD(MbcntAMD(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `SwizzleInvocationsAMD`, instruction 1. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct SwizzleInvocationsAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SwizzleInvocationsAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SwizzleInvocationsAMD<'a> {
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

    /// The *data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(5)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SwizzleInvocationsMaskedAMD`, instruction 2. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct SwizzleInvocationsMaskedAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SwizzleInvocationsMaskedAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SwizzleInvocationsMaskedAMD<'a> {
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

    /// The *data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(5)
    }

    /// The *mask* operand.
    #[inline]
    pub fn mask(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `WriteInvocationAMD`, instruction 3. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct WriteInvocationAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for WriteInvocationAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> WriteInvocationAMD<'a> {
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

    /// The *inputValue* operand.
    #[inline]
    pub fn input_value(self) -> Id {
        self.0.id(5)
    }

    /// The *writeValue* operand.
    #[inline]
    pub fn write_value(self) -> Id {
        self.0.id(6)
    }

    /// The *invocationIndex* operand.
    #[inline]
    pub fn invocation_index(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `MbcntAMD`, instruction 4. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Copy)]
pub struct MbcntAMD<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MbcntAMD<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MbcntAMD<'a> {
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

    /// The *mask* operand.
    #[inline]
    pub fn mask(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}
