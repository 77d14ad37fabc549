//! A zero-copy SPIR-V parser.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs, missing_debug_implementations)]
#![cfg_attr(
    not(test),
    deny(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::indexing_slicing)
)]

#[cfg(feature = "alloc")]
extern crate alloc;

// Words: knows no grammar.
mod error;
mod limits;
mod words;

// Grammar: typed views and generic operands.
pub mod enums;
pub mod ext;
mod field;
mod generated;
pub mod grammar;
mod instruction;
pub mod module;
pub mod number;
pub mod op;
pub mod operand;
mod view;

// Index: from an id to its definition.
#[cfg(feature = "alloc")]
mod id_table;
mod index;

// Consumers.
#[cfg(feature = "alloc")]
mod budget;
#[cfg(feature = "alloc")]
mod check;
#[cfg(feature = "alloc")]
pub mod dis;
#[cfg(feature = "alloc")]
pub mod edit;
#[cfg(feature = "serde")]
mod json;
#[cfg(feature = "alloc")]
mod listing;
#[cfg(feature = "alloc")]
pub mod pipeline;
#[cfg(feature = "alloc")]
pub mod reflect;

#[cfg(feature = "alloc")]
pub use check::{CheckReport, check};
pub use error::{Error, ErrorKind, Result};
pub use generated::op::Op;
pub use index::IdIndex;
pub use instruction::Instruction;
pub use limits::Limit;
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use module::Words;
#[doc(inline)]
pub use module::{Module, Reader};
pub use op::opcode::Opcode;
pub use view::View;
pub use words::header::{Generator, Header, Version};
pub use words::id::Id;
pub use words::sniff::FileFormat;
pub use words::string::{Str, StrBytes};

#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../docs/reflection.md")]
struct ReflectionManual;

/// What [`include_spirv!`] expands to. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::words::bytes::embed;
}
