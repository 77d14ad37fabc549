//! How a struct of the host differs from a block.

use alloc::string::String;

use crate::base::message::Quoted;
use crate::number::NumberType;

/// The first difference that [`check_struct!`](crate::check_struct) finds.
///
/// A `member` is the shader's name for it, or else its number. What the shader has is `expected`,
/// and what the host's field has is `found`.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum FieldMismatch {
    /// No field stands for the member at this `offset`.
    #[error("member {}, at offset {offset}, has no field", Quoted(member))]
    #[non_exhaustive]
    Missing { member: String, offset: u64 },
    /// The field starts elsewhere.
    #[error("member {} is at offset {expected}, but its field is at {found}", Quoted(member))]
    #[non_exhaustive]
    Offset { member: String, expected: u64, found: u64 },
    /// The field has another size.
    #[error("member {} has {expected} bytes, but its field has {found}", Quoted(member))]
    #[non_exhaustive]
    Size { member: String, expected: u64, found: u64 },
    /// The member is a runtime array, and the field's elements do not have the size of its stride.
    #[error("member {} has a stride of {expected}, but its field has {found}", Quoted(member))]
    #[non_exhaustive]
    Stride { member: String, expected: u64, found: u64 },
    /// The field holds another type of number.
    #[error("member {} takes {expected}, but its field holds {found}", Quoted(member))]
    #[non_exhaustive]
    Number { member: String, expected: NumberType, found: NumberType },
    /// This `field` was listed, but stands for no member.
    #[error("the block has no member for the field {}", Quoted(field))]
    #[non_exhaustive]
    Surplus { field: String },
}

impl FieldMismatch {
    /// A number for the kind of error, which no later release changes. `docs/errors.md` lists them.
    pub fn code(&self) -> u32 {
        match self {
            Self::Missing { .. } => 901,
            Self::Offset { .. } => 902,
            Self::Size { .. } => 903,
            Self::Stride { .. } => 904,
            Self::Number { .. } => 905,
            Self::Surplus { .. } => 906,
        }
    }
}
