//! Where each operand of an instruction ends. Every writer has its shape as a constant.

use crate::enums::parameters::MaskLayout;
use crate::{Opcode, Str};

/// The result type and id, the set and the number (`OpExtInst`).
const EXTENDED_OPERANDS: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) opcode: Opcode,
    /// How many required operands of one word come first.
    plain: usize,
    others: &'static [Operand],
}

#[derive(Clone, Copy)]
pub(super) struct Operand {
    pub(super) name: &'static str,
    pub(super) extent: Extent,
    pub(super) is_required: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Extent {
    Word,
    Text,
    Mask(MaskLayout),
    /// Every word that is left.
    Rest,
}

pub(super) const fn required(name: &'static str, extent: Extent) -> Operand {
    Operand { name, extent, is_required: true }
}

pub(super) const fn optional(name: &'static str, extent: Extent) -> Operand {
    Operand { name, extent, is_required: false }
}

impl Shape {
    pub(super) const fn core(opcode: Opcode, plain: usize) -> Self {
        Self { opcode, plain, others: &[] }
    }

    pub(super) const fn extended(plain: usize) -> Self {
        Self::core(Opcode::ExtInst, EXTENDED_OPERANDS + plain)
    }

    pub(super) const fn then(self, others: &'static [Operand]) -> Self {
        Self { others, ..self }
    }

    pub(super) fn operands(self) -> impl Iterator<Item = Operand> {
        let plain = core::iter::repeat_n(required("operand", Extent::Word), self.plain);
        plain.chain(self.others.iter().copied())
    }
}

impl Extent {
    /// The length of the operand that `words` start with, if they show it.
    pub(super) fn measure(self, words: &[u32]) -> Option<usize> {
        let Some(first) = words.first() else { return Some(0) };
        match self {
            Self::Word => Some(1),
            Self::Text => Str::split(words).map(|(text, _)| text.words().len()),
            Self::Mask(layout) => {
                Some(1 + layout.parameter_words(*first).ok()?).filter(|all| *all <= words.len())
            }
            Self::Rest => Some(words.len()),
        }
    }
}
