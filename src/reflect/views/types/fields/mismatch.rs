//! How a struct of the host differs from a block.

use alloc::string::String;

use crate::base::message::Quoted;
use crate::number::NumberType;

/// The first difference that [`check_struct!`](crate::check_struct) finds.
///
/// A `member` is the shader's name for it, or else its number, after those of the structs around it:
/// `lights.color`. Its offset counts from the innermost. What the shader has is `expected`, and what
/// the host's field has is `found`.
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
    /// The field's elements, or the vectors of its matrix, do not have the size of the stride.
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
    /// The field has other lengths, or more or fewer levels of them, than the `expected` type.
    #[error("member {} is {}, but its field is {found}", Quoted(member), Quoted(expected))]
    #[non_exhaustive]
    Shape { member: String, expected: String, found: String },
    /// The member `is_row_major` and the field was not said to be, or the other way round.
    #[error("member {} {}", Quoted(member), order_advice(*is_row_major))]
    #[non_exhaustive]
    Order { member: String, is_row_major: bool },
    /// The field's type does not show what it holds, and that was not stated.
    #[error(
        "member {} was not checked: state what its field holds, as in `field: [f32; 3]` or `field: Light {{ position, color }}`",
        Quoted(member)
    )]
    #[non_exhaustive]
    Unchecked { member: String },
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
            Self::Shape { .. } => 907,
            Self::Order { .. } => 908,
            Self::Unchecked { .. } => 909,
        }
    }
}

fn order_advice(is_row_major: bool) -> &'static str {
    if is_row_major {
        "is row-major: if its field holds rows, write `field in row_major`"
    } else {
        "is not row-major, but its field was said to be"
    }
}
