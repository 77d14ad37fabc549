//! Why an edit was refused.

use alloc::string::String;
use alloc::vec::Vec;

use crate::base::message::{Quoted, ShortList};
use crate::enums::ExecutionModel;
use crate::reflect::Slot;
use crate::{Error, Id, Opcode};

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
    /// A part of the module that the edit must read is malformed, a value does not fit its constant, or
    /// the result passes a limit.
    #[error(transparent)]
    Module(#[from] Error),
    /// No variable is bound at `slot`. All the module's slots are `available`, in order.
    #[error("nothing is bound at {slot}; the module has {}", ShortList(.available))]
    #[non_exhaustive]
    NoSuchSlot { slot: Slot, available: Vec<Slot> },
    /// Two maps move the same `slot` to different ones.
    #[error("slot {slot} is mapped more than once")]
    #[non_exhaustive]
    SlotMappedTwice { slot: Slot },
    /// No constant has this `spec_id`. All the module's are `available`, in order.
    #[error("no specialization constant has id {spec_id}; the module has {}", ShortList(.available))]
    #[non_exhaustive]
    NoSuchSpecId { spec_id: u32, available: Vec<u32> },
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
    /// Nothing of the kind `what` has this `name`. The starts of the names that there are, escaped,
    /// are `available`.
    #[error("no {what} is named `{}`; the module has {}", Quoted(.name), ShortList(.available))]
    #[non_exhaustive]
    NoSuchName { what: &'static str, name: String, available: Vec<String> },
    /// These `ids` have the `name`, but not all have the same slot, location or `SpecId`.
    #[error("`{}` could mean any of {}, which have different numbers", Quoted(.name), ShortList(.ids))]
    #[non_exhaustive]
    AmbiguousName { name: String, ids: Vec<Id> },
    /// `id` is not a variable with a slot. Those that are, are `available`.
    #[error("{id} is not a variable with a set and a binding; the module has {}", ShortList(.available))]
    #[non_exhaustive]
    NoSuchVariable { id: Id, available: Vec<Id> },
    /// No variable is in this `set`. All the module's sets are `available`, in order.
    #[error("nothing is bound in set {set}; the module has {}", ShortList(.available))]
    #[non_exhaustive]
    NoSuchSet { set: u32, available: Vec<u32> },
    /// Two moves take the variable `id`, or its set, to different places.
    #[error("variable {id} is moved more than once")]
    #[non_exhaustive]
    MovedTwice { id: Id },
    /// No `what`, an input or an output, starts at this `location`. Those `available` do, in order.
    #[error("no {what} starts at location {location}; the module has {}", ShortList(.available))]
    #[non_exhaustive]
    NoSuchLocation { what: &'static str, location: u32, available: Vec<u32> },
    /// After the moves, the variable `id` would overlap another at this `location`.
    #[error("variable {id} would share location {location} with another; move that one too")]
    #[non_exhaustive]
    LocationTaken { id: Id, location: u32 },
    /// The members of the block `id` get their locations from a struct type that they share with
    /// something that does not move alike.
    #[error(
        "the members of block {id} share their Location decorations, so they cannot move apart"
    )]
    #[non_exhaustive]
    SharedLocations { id: Id },
    /// Another entry point of the same stage has this `name`.
    #[error("another entry point of that stage is named `{}`", Quoted(.name))]
    #[non_exhaustive]
    NameTaken { name: String },
    /// The stage `consumer` cannot follow the stage `producer` in a pipeline.
    #[error("a {consumer} stage does not take its inputs from a {producer} stage")]
    #[non_exhaustive]
    NotNextStage { producer: ExecutionModel, consumer: ExecutionModel },
    /// Push constants cannot move to this `slot`, since a stage has a resource there.
    #[error("slot {slot} is taken; choose a free one for the push constants")]
    #[non_exhaustive]
    SlotTaken { slot: Slot },
    /// The instruction at `offset` is the `obstacle` to splitting samplers, or to moving a block.
    #[error("word {offset}: cannot convert {obstacle}")]
    #[non_exhaustive]
    Unconvertible { obstacle: &'static str, offset: usize },
    /// The instruction at `offset` has something, `what`, that wgpu does not take in any form.
    #[error("word {offset}: WebGPU has no {what}")]
    #[non_exhaustive]
    NoWebGpuForm { what: String, offset: usize },
    /// A declaration was asked for with an `opcode` that defines no id, or without its result type.
    #[error("{opcode} with these operands declares nothing")]
    #[non_exhaustive]
    NoResult { opcode: Opcode },
    /// Only a valid module is converted for WebGPU.
    #[cfg(feature = "convert")]
    #[error(transparent)]
    Invalid(alloc::boxed::Box<crate::validate::ValidationError>),
}

impl EditError {
    /// A number for the kind of error, which no later release changes. `docs/errors.md` lists them.
    pub fn code(&self) -> u32 {
        match self {
            Self::Module(error) => error.code(),
            Self::NoSuchSlot { .. } => 601,
            Self::SlotMappedTwice { .. } => 602,
            Self::NoSuchSpecId { .. } => 603,
            Self::LengthWouldChange { .. } => 606,
            Self::IdOverflow => 607,
            Self::NulInString { .. } => 608,
            Self::ForeignInstruction { .. } => 609,
            Self::NoSuchName { .. } => 610,
            Self::AmbiguousName { .. } => 611,
            Self::NoSuchVariable { .. } => 612,
            Self::NoSuchSet { .. } => 613,
            Self::MovedTwice { .. } => 614,
            Self::NoSuchLocation { .. } => 615,
            Self::LocationTaken { .. } => 616,
            Self::SharedLocations { .. } => 617,
            Self::NameTaken { .. } => 618,
            Self::NotNextStage { .. } => 619,
            Self::SlotTaken { .. } => 620,
            Self::Unconvertible { .. } => 621,
            Self::NoWebGpuForm { .. } => 622,
            Self::NoResult { .. } => 623,
            #[cfg(feature = "convert")]
            Self::Invalid(error) => error.code(),
        }
    }
}
