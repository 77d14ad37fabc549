// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `DebugGraph`
    DebugGraph(DebugGraph<'a>),
    /// `DebugOperation`
    DebugOperation(DebugOperation<'a>),
    /// `DebugTensor`
    DebugTensor(DebugTensor<'a>),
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
            Self::DebugGraph(view) => view.0,
            Self::DebugOperation(view) => view.0,
            Self::DebugTensor(view) => view.0,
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
            1 => (7, Self::DebugGraph(DebugGraph(raw))),
            2 => (7, Self::DebugOperation(DebugOperation(raw))),
            3 => (7, Self::DebugTensor(DebugTensor(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `DebugGraph`, instruction 1.
#[derive(Clone, Copy)]
pub struct DebugGraph<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugGraph<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugGraph<'a> {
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

    /// The *Graph* operand.
    #[inline]
    pub fn graph(self) -> Id {
        self.0.id(5)
    }

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugOperation`, instruction 2.
#[derive(Clone, Copy)]
pub struct DebugOperation<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugOperation<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugOperation<'a> {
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

    /// The *DebugGraph* operand.
    #[inline]
    pub fn debug_graph(self) -> Id {
        self.0.id(5)
    }

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(6)
    }

    /// The *Instructions* operands.
    #[inline]
    pub fn instructions(self) -> &'a [Id] {
        self.0.repeated(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTensor`, instruction 3.
#[derive(Clone, Copy)]
pub struct DebugTensor<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTensor<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTensor<'a> {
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

    /// The *Tensor* operand.
    #[inline]
    pub fn tensor(self) -> Id {
        self.0.id(5)
    }

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(6)
    }

    /// The *Index* operand.
    #[inline]
    pub fn index(self) -> Option<Id> {
        self.0.optional(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}
