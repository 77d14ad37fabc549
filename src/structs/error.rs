//! Why a module's structs cannot be written.

use alloc::string::String;

use crate::base::message::Quoted;
use crate::{Error, Id};

/// Why a module's structs cannot be written. The message is one line, whose wording may change.
#[derive(Clone, PartialEq, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum StructsError {
    /// A type that is needed has a fault, or the text would pass a limit.
    #[error(transparent)]
    Module(#[from] Error),
    /// The struct `id` lies in the host's memory, but lacks an offset or a stride, or has a member
    /// without a size.
    #[error("struct {id} has no layout: it lacks an offset or a stride, or a member has no size")]
    #[non_exhaustive]
    NoLayout { id: Id },
    /// The struct `id`, or a part of it, takes more than 2⁶⁰ bytes.
    #[error("struct {id} takes more than 2^60 bytes, which is too large for a compiler")]
    #[non_exhaustive]
    TooLarge { id: Id },
    /// The shader needs a `name` that the one with the label `other` has taken.
    #[error("its bindings need the name {}, as those of {other:?} do", Quoted(name))]
    #[non_exhaustive]
    NameTaken { name: String, other: String },
    /// The `text` of a derive or of a mapped type is wrong, for this `reason`.
    #[error("{text:?} {reason}")]
    #[non_exhaustive]
    InvalidOption { text: String, reason: &'static str },
}

impl StructsError {
    /// A number for the kind of error, which no later release changes. `docs/errors.md` lists them.
    pub fn code(&self) -> u32 {
        match self {
            Self::Module(error) => error.code(),
            Self::NoLayout { .. } => 951,
            Self::TooLarge { .. } => 952,
            Self::NameTaken { .. } => 953,
            Self::InvalidOption { .. } => 954,
        }
    }
}
