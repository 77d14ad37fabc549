// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `MIN_SAD`
    MinSad(MinSad<'a>),
    /// `MIN_SAD_COST`
    MinSadCost(MinSadCost<'a>),
    /// `RAW_SAD`
    RawSad(RawSad<'a>),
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
            Self::MinSad(view) => view.0,
            Self::MinSadCost(view) => view.0,
            Self::RawSad(view) => view.0,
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
            0 => (14, Self::MinSad(MinSad(raw))),
            1 => (14, Self::MinSadCost(MinSadCost(raw))),
            2 => (13, Self::RawSad(RawSad(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `MIN_SAD`, instruction 0.
#[derive(Clone, Copy)]
pub struct MinSad<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MinSad<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MinSad<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 0;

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

    /// The *kernel_sizes* operand.
    #[inline]
    pub fn kernel_sizes(self) -> Id {
        self.0.id(5)
    }

    /// The *search_window_sizes* operand.
    #[inline]
    pub fn search_window_sizes(self) -> Id {
        self.0.id(6)
    }

    /// The *input_strides* operand.
    #[inline]
    pub fn input_strides(self) -> Id {
        self.0.id(7)
    }

    /// The *window_strides* operand.
    #[inline]
    pub fn window_strides(self) -> Id {
        self.0.id(8)
    }

    /// The *window_offsets* operand.
    #[inline]
    pub fn window_offsets(self) -> Id {
        self.0.id(9)
    }

    /// The *padding* operand.
    #[inline]
    pub fn padding(self) -> Id {
        self.0.id(10)
    }

    /// The *search_pattern* operand.
    #[inline]
    pub fn search_pattern(self) -> Id {
        self.0.id(11)
    }

    /// The *input0* operand.
    #[inline]
    pub fn input0(self) -> Id {
        self.0.id(12)
    }

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `MIN_SAD_COST`, instruction 1.
#[derive(Clone, Copy)]
pub struct MinSadCost<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MinSadCost<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MinSadCost<'a> {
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

    /// The *kernel_sizes* operand.
    #[inline]
    pub fn kernel_sizes(self) -> Id {
        self.0.id(5)
    }

    /// The *search_window_sizes* operand.
    #[inline]
    pub fn search_window_sizes(self) -> Id {
        self.0.id(6)
    }

    /// The *input_strides* operand.
    #[inline]
    pub fn input_strides(self) -> Id {
        self.0.id(7)
    }

    /// The *window_strides* operand.
    #[inline]
    pub fn window_strides(self) -> Id {
        self.0.id(8)
    }

    /// The *window_offsets* operand.
    #[inline]
    pub fn window_offsets(self) -> Id {
        self.0.id(9)
    }

    /// The *padding* operand.
    #[inline]
    pub fn padding(self) -> Id {
        self.0.id(10)
    }

    /// The *search_pattern* operand.
    #[inline]
    pub fn search_pattern(self) -> Id {
        self.0.id(11)
    }

    /// The *input0* operand.
    #[inline]
    pub fn input0(self) -> Id {
        self.0.id(12)
    }

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `RAW_SAD`, instruction 2.
#[derive(Clone, Copy)]
pub struct RawSad<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RawSad<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RawSad<'a> {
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

    /// The *kernel_sizes* operand.
    #[inline]
    pub fn kernel_sizes(self) -> Id {
        self.0.id(5)
    }

    /// The *search_window_sizes* operand.
    #[inline]
    pub fn search_window_sizes(self) -> Id {
        self.0.id(6)
    }

    /// The *input_strides* operand.
    #[inline]
    pub fn input_strides(self) -> Id {
        self.0.id(7)
    }

    /// The *window_strides* operand.
    #[inline]
    pub fn window_strides(self) -> Id {
        self.0.id(8)
    }

    /// The *window_offsets* operand.
    #[inline]
    pub fn window_offsets(self) -> Id {
        self.0.id(9)
    }

    /// The *padding* operand.
    #[inline]
    pub fn padding(self) -> Id {
        self.0.id(10)
    }

    /// The *input0* operand.
    #[inline]
    pub fn input0(self) -> Id {
        self.0.id(11)
    }

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(12)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}
