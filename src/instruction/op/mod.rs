//! A typed view for every core opcode.
//!
//! Get one from [`Instruction::view`](crate::Instruction::view) or
//! [`Instruction::cast`](crate::Instruction::cast). Each operand has an accessor:
//!
//! | Operand | Returns |
//! |---|---|
//! | At a fixed position | `T` |
//! | Optional | `Option<T>` |
//! | Repeated | a slice, or [`Pairs`] |
//! | A string, or anything after an operand of variable length | `Result<_>` |
//! | A number whose width depends on a type | its words, and a method that takes the type |
//!
//! Views ignore surplus words, so an operand that a newer SPIR-V appends does no harm.

mod literals;

pub use crate::generated::spec_operation::SpecOperation;
pub use crate::generated::views::*;
pub use crate::instruction::field::Pairs;
pub use literals::SwitchCases;
