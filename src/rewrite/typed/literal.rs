//! The Rust values that a [`Rewriter`] makes constants of.

use crate::rewrite::Rewriter;
use crate::{Id, write};

/// A `bool`, `u32`, `i32` or `f32`: the scalars whose types need no capability.
pub trait Literal: Declare {}

pub trait Declare {
    #[doc(hidden)]
    fn declare(self, rewriter: &mut Rewriter<'_>) -> Id;
}

impl Literal for bool {}
impl Literal for u32 {}
impl Literal for i32 {}
impl Literal for f32 {}

impl Declare for bool {
    fn declare(self, rewriter: &mut Rewriter<'_>) -> Id {
        let ty = rewriter.declare(write::TypeBool::new);
        match self {
            true => rewriter.declare(|id| write::ConstantTrue::new(ty, id)),
            false => rewriter.declare(|id| write::ConstantFalse::new(ty, id)),
        }
    }
}

impl Declare for u32 {
    fn declare(self, rewriter: &mut Rewriter<'_>) -> Id {
        number(rewriter.declare(|id| write::TypeInt::new(id, 32, 0)), self, rewriter)
    }
}

impl Declare for i32 {
    fn declare(self, rewriter: &mut Rewriter<'_>) -> Id {
        number(rewriter.declare(|id| write::TypeInt::new(id, 32, 1)), self as u32, rewriter)
    }
}

impl Declare for f32 {
    fn declare(self, rewriter: &mut Rewriter<'_>) -> Id {
        number(rewriter.declare(|id| write::TypeFloat::new(id, 32)), self.to_bits(), rewriter)
    }
}

fn number(ty: Id, bits: u32, rewriter: &mut Rewriter<'_>) -> Id {
    rewriter.declare(|id| write::Constant::new(ty, id, &[bits]))
}
