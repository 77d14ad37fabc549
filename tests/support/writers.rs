//! Writes an instruction back through its typed writer, from what its accessors read.
//!
//! The fuzzer includes this file too, so it uses nothing else from `tests/support`.

#[allow(clippy::let_and_return, clippy::redundant_locals, reason = "all arms have one form")]
#[allow(clippy::collapsible_match, reason = "all sets have one form")]
#[path = "../generated/every_writer.rs"]
mod every_writer;

use std::error::Error;
use std::fmt::Debug;
use std::ops::BitOr;

use spirv_view::ext::ExtInstruction;
use spirv_view::write::Writer;
use spirv_view::{IdIndex, Instruction};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// The words of one instruction, written in both ways.
#[derive(PartialEq, Debug)]
pub struct Written {
    /// Through `new`, and the setters of the optional operands.
    pub new: Vec<u32>,
    /// Through `from`, and then every setter.
    pub copied: Vec<u32>,
}

/// Fails if the instruction or one of its operands is unknown or malformed.
pub fn core(instruction: Instruction<'_>) -> Outcome<Written> {
    every_writer::core(instruction.view())
}

/// The same through the writer of an extended set. Any other instruction gives `None`.
pub fn extended<'a>(index: &IdIndex<'a>, instruction: Instruction<'a>) -> Option<Outcome<Written>> {
    Some(every_writer::extended(index.ext_op(instruction)?, ExtInstruction::new(instruction)?))
}

#[inline(never)]
fn run(arm: &dyn Fn() -> Outcome<Written>) -> Outcome<Written> {
    arm()
}

#[inline(never)]
fn both(new: &dyn Writer, copied: &dyn Writer) -> Outcome<Written> {
    let mut written = Written { new: Vec::new(), copied: Vec::new() };
    new.append_to(&mut written.new)?;
    copied.append_to(&mut written.copied)?;
    Ok(written)
}

fn unknown<T>() -> Outcome<T> {
    Err("it has no view".into())
}

/// A mask from its bits, which must equal the `copy` that was made of it whole.
fn joined<M: BitOr<Output = M> + Clone + Debug>(bits: Vec<M>, copy: M) -> Outcome<M> {
    let mask = bits.into_iter().reduce(M::bitor).unwrap_or(copy.clone());
    assert_eq!(format!("{mask:?}"), format!("{copy:?}"));
    Ok(mask)
}
