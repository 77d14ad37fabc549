//! What all typed views share.

use core::fmt;

use crate::{Instruction, Opcode};

/// The typed view of one opcode, as [`Instruction::cast`] returns it. Only this crate implements it.
pub trait View<'a>: Copy + sealed::Wrap<'a> {
    /// The opcode that this is a view of.
    const OPCODE: Opcode;
}

pub(crate) mod sealed {
    use crate::Instruction;

    /// An instruction that fits the view. Other crates cannot make one, so they cannot call `wrap`.
    #[derive(Debug)]
    pub struct Checked<'a>(pub(crate) Instruction<'a>);

    pub trait Wrap<'a> {
        #[doc(hidden)]
        const MIN_WORDS: usize;
        #[doc(hidden)]
        fn wrap(raw: Checked<'a>) -> Self;
    }
}

/// One body for every view's `Debug`. A body for each would multiply the compile time.
pub(crate) fn debug_view(raw: Instruction<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "{}", raw.opcode())?;
    let mut fields = f.debug_struct("");
    for operand in raw.operands() {
        match operand {
            Ok(operand) => fields.field(operand.name().unwrap_or("word"), &operand),
            Err(error) => fields.field("error", &error),
        };
    }
    fields.finish()
}
