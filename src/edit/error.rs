//! Why an edit was refused.

use alloc::vec::Vec;

use crate::base::message::ShortList;
use crate::number::{NumberType, Value};
use crate::reflect::{Misfit, Slot};
use crate::{Error, Opcode};

/// Why an edit was refused. The message is one line, whose wording may change.
///
/// ```
/// use spirv_view::edit::{self, EditError};
/// use spirv_view::reflect::Slot;
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/decoration_groups.spv")))?;
/// let error = edit::rebind(module, &[(Slot::new(0, 0), Slot::new(0, 1))]).unwrap_err();
/// assert_eq!(error.to_string(), "nothing is bound at 0.0; the module has 3.2, 3.7");
/// assert!(matches!(error, EditError::NoSuchSlot { available, .. } if available.len() == 2));
/// # Ok::<(), EditError>(())
/// ```
#[derive(Clone, PartialEq, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum EditError {
    /// A part of the module that the edit must read is malformed, or the result passes a limit.
    #[error(transparent)]
    Module(#[from] Error),
    /// No variable is bound at `slot`. All the module's slots are `available`, in order.
    #[error("nothing is bound at {slot}; the module has {}", ShortList(.available))]
    #[non_exhaustive]
    NoSuchSlot { slot: Slot, available: Vec<Slot> },
    /// Two maps move the same `slot`.
    #[error("slot {slot} is mapped more than once")]
    #[non_exhaustive]
    SlotMappedTwice { slot: Slot },
    /// No constant has this `spec_id`. All the module's are `available`, in order.
    #[error("no specialization constant has id {spec_id}; the module has {}", ShortList(.available))]
    #[non_exhaustive]
    NoSuchSpecId { spec_id: u32, available: Vec<u32> },
    /// The `value` does not fit `ty`, the type of a number with this `spec_id`.
    #[error("{}", Misfit { spec_id: *spec_id, value: *value, ty: Some(*ty) })]
    #[non_exhaustive]
    ValueDoesNotFit { spec_id: u32, value: Value, ty: NumberType },
    /// The `value` is a number other than 0 and 1, and a constant with this `spec_id` is a Boolean.
    #[error("{}", Misfit { spec_id: *spec_id, value: *value, ty: None })]
    #[non_exhaustive]
    ValueIsNotBool { spec_id: u32, value: Value },
    /// An edit in place would take the module `from` one number of words `to` another.
    #[error("the edit cannot be made in place: it turns {from} words into {to}")]
    #[non_exhaustive]
    LengthWouldChange { from: usize, to: usize },
    /// The header's bound cannot cover another id.
    #[error("no id is left: the bound would not fit in 32 bits")]
    IdOverflow,
    /// A string for a new instruction with this `opcode` has a nul, which would end it early.
    #[error("a string for a new {opcode} contains a nul")]
    #[non_exhaustive]
    NulInString { opcode: Opcode },
    /// A [`Rewriter`](super::Rewriter) was given the instruction at `offset` in another module.
    #[error("word {offset}: the instruction belongs to another module")]
    #[non_exhaustive]
    ForeignInstruction { offset: usize },
}

impl EditError {
    /// A number for the kind of error, which no later release changes. `docs/errors.md` lists them.
    pub fn code(&self) -> u32 {
        match self {
            Self::Module(error) => error.code(),
            Self::NoSuchSlot { .. } => 601,
            Self::SlotMappedTwice { .. } => 602,
            Self::NoSuchSpecId { .. } => 603,
            Self::ValueDoesNotFit { .. } => 604,
            Self::ValueIsNotBool { .. } => 605,
            Self::LengthWouldChange { .. } => 606,
            Self::IdOverflow => 607,
            Self::NulInString { .. } => 608,
            Self::ForeignInstruction { .. } => 609,
        }
    }

    pub(super) fn misfit(Misfit { spec_id, value, ty }: Misfit) -> Self {
        match ty {
            Some(ty) => Self::ValueDoesNotFit { spec_id, value, ty },
            None => Self::ValueIsNotBool { spec_id, value },
        }
    }
}
