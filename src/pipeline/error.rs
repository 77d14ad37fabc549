//! Why shaders do not make a pipeline.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::{LayoutMisfit, PushConstantRange};
use crate::base::limits::MAX_LISTED_ITEMS;
use crate::base::message::{Quoted, ShortList};
use crate::enums::{BuiltIn, ExecutionMode, ExecutionModel};
use crate::reflect::{DescriptorType, Slot};
use crate::{Error, Id};

/// Why a layout, vertex input or specialization cannot be made, or why stages do not fit.
///
/// The message is one line, whose wording may change.
#[derive(Clone, PartialEq, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum PipelineError {
    /// A module is faulty or passes a limit, or a value does not fit one of its constants. If the
    /// `error` is about one of the entry points that you gave, `entry_point` is its position among them.
    #[error("{error}")]
    #[non_exhaustive]
    Module { error: Error, entry_point: Option<usize> },
    /// The `slot` is given the types `first` and `second`, which no one descriptor serves. If both come
    /// from shaders, and not from a layout, a data graph or an option, those are the `variables`.
    #[error("set {}, binding {} has two descriptor types: {}", slot.set, slot.binding, Conflict([*first, *second], variables.as_deref()))]
    #[non_exhaustive]
    DescriptorConflict {
        slot: Slot,
        first: DescriptorType,
        second: DescriptorType,
        variables: Option<Box<[Declaration; 2]>>,
    },
    /// This `stage` is unknown, or is not the one that the job needs.
    #[error("the stage {stage} cannot be used here")]
    #[non_exhaustive]
    UnsuitableStage { stage: ExecutionModel },
    /// Two entry points of this `stage` were given for one pipeline.
    #[error("a pipeline cannot have two entry points of the stage {stage}")]
    #[non_exhaustive]
    DuplicateStage { stage: ExecutionModel },
    /// An option names a `slot` that is not among those `available`.
    #[error("no shader has a binding at {slot}; they have {}", ShortList(available))]
    #[non_exhaustive]
    NoSuchSlot { slot: Slot, available: Vec<Slot> },
    /// A count was given for a `slot` that is not a runtime array.
    #[error("the binding at {slot} is not a runtime array, so its count cannot be chosen")]
    #[non_exhaustive]
    NotRuntimeArray { slot: Slot },
    /// A `slot` that is not a uniform or storage buffer was made dynamic.
    #[error("the binding at {slot} is not a uniform or storage buffer, so it cannot be dynamic")]
    #[non_exhaustive]
    NotBuffer { slot: Slot },
    /// The runtime array at this `slot` has no count.
    #[error("the binding at {slot} is a runtime array; give it a count in the layout's options")]
    #[non_exhaustive]
    MissingCount { slot: Slot },
    /// The descriptors up to this `slot` are more than 32 bits can count.
    #[error("the number of descriptors overflows at {slot}")]
    #[non_exhaustive]
    TooManyDescriptors { slot: Slot },
    /// A value was given for a `spec_id` that is not among those `available`.
    #[error("no shader has specialization constant {spec_id}; they have {}", ShortList(available))]
    #[non_exhaustive]
    NoSuchSpecId { spec_id: u32, available: Vec<u32> },
    /// Constants that share this `spec_id` need different bytes for the value.
    #[error("the specialization constants with id {spec_id} have different types")]
    #[non_exhaustive]
    SpecIdConflict { spec_id: u32 },
    /// An input or output has no location.
    #[error("{variable} has no location")]
    #[non_exhaustive]
    MissingLocation { variable: Box<Declaration> },
    /// A vertex `input` has no `VkFormat`, or clashes with another at its `location`.
    #[error("location {location}: no vertex format fits {input}")]
    #[non_exhaustive]
    NoVertexFormat { location: u32, input: Box<Declaration> },
    /// No output of the `producer` covers the `input`.
    #[error("location {location}: the {producer} stage has no output for {input}")]
    #[non_exhaustive]
    MissingOutput { location: u32, producer: ExecutionModel, input: Box<Declaration> },
    /// The `output` and the `input` at one `location` have different types.
    #[error("location {location}: the types differ between {output} and {input}")]
    #[non_exhaustive]
    TypeMismatch { location: u32, output: Box<Declaration>, input: Box<Declaration> },
    /// The `input` lies in the `output`'s locations, but does not start where that does.
    #[error("location {location}: {output} and {input} start at different locations or components")]
    #[non_exhaustive]
    PlacementMismatch { location: u32, output: Box<Declaration>, input: Box<Declaration> },
    /// Only one of the `output` and the `input` has this `decoration`.
    #[error("location {location}: only one of {output} and {input} is {decoration}")]
    #[non_exhaustive]
    DecorationMismatch {
        location: u32,
        decoration: &'static str,
        output: Box<Declaration>,
        input: Box<Declaration>,
    },
    /// The blocks of built-ins, such as `gl_PerVertex`, differ between `producer` and `consumer`.
    #[error("the {producer} and {consumer} stages declare different blocks of built-ins")]
    #[non_exhaustive]
    BuiltInMismatch { producer: ExecutionModel, consumer: ExecutionModel },
    /// The array of a `built_in`, such as `ClipDistance`, has one length as an `output` and another
    /// as an `input`.
    #[error("{built_in}: the types differ between {output} and {input}")]
    #[non_exhaustive]
    BuiltInTypeMismatch { built_in: BuiltIn, output: Box<Declaration>, input: Box<Declaration> },
    /// Shaders do not fit a layout, in each of these ways.
    #[error("the shaders do not fit the layout: {}", Listed(misfits))]
    #[non_exhaustive]
    DoesNotFit { misfits: Vec<LayoutMisfit> },
    /// No layout can have this `set`.
    #[error("set {set} {reason}")]
    #[non_exhaustive]
    InvalidSet { set: u32, reason: &'static str },
    /// No layout can have the binding at this `slot`.
    #[error("the binding at {slot} {reason}")]
    #[non_exhaustive]
    InvalidBinding { slot: Slot, reason: &'static str },
    /// No layout can have this `range`.
    #[error("the push constants {range} {reason}")]
    #[non_exhaustive]
    InvalidRange { range: PushConstantRange, reason: &'static str },
    /// The binding at this `slot` has flags, samplers or mutable types, which a conversion would lose.
    #[error("the binding at {slot} has more than its struct holds; use with_set_layout_info")]
    #[non_exhaustive]
    LossyConversion { slot: Slot },
    /// The `consumer` takes a `built_in` that the `producer` does not give.
    #[error(
        "the {consumer} stage takes the built-in {built_in}, which the {producer} stage does not write"
    )]
    #[non_exhaustive]
    MissingBuiltIn { built_in: BuiltIn, producer: ExecutionModel, consumer: ExecutionModel },
    /// The `input` at `location` has a `semantic` that the stage before writes at `written_at`. What
    /// that stage writes at `location` has the semantic `found`.
    #[error(
        "location {location}: {input} is `{}`, which the stage before writes at location {written_at}{}",
        Quoted(semantic),
        Instead(found.as_deref())
    )]
    #[non_exhaustive]
    SemanticMismatch {
        location: u32,
        input: Box<Declaration>,
        semantic: String,
        written_at: u32,
        found: Option<String>,
    },
    /// Tessellation with the mode `made` gives another primitive than the geometry stage's mode `taken`.
    #[error(
        "tessellation with {made} does not make the primitives of a geometry stage with {taken}"
    )]
    #[non_exhaustive]
    PrimitiveMismatch { made: ExecutionMode, taken: ExecutionMode },
    /// No pipeline can have the stages `first` and `second` as they are, for this `reason`.
    #[error("the {first} and {second} stages {reason}")]
    #[non_exhaustive]
    IncompatibleStages { first: ExecutionModel, second: ExecutionModel, reason: &'static str },
    /// The immutable samplers at this `slot` were read from a stored layout, and so are no handles.
    #[error("the immutable samplers at {slot} were read from a file; give it this run's handles")]
    #[non_exhaustive]
    MissingSamplers { slot: Slot },
    /// Vulkan forbids the map entry for this `spec_id`.
    #[error("the map entry for specialization constant {spec_id} {reason}")]
    #[non_exhaustive]
    InvalidMapEntry { spec_id: u32, reason: &'static str },
}

impl PipelineError {
    /// A number for the kind of error, which no later release changes. `docs/errors.md` lists them.
    pub fn code(&self) -> u32 {
        match self {
            Self::Module { error, .. } => error.code(),
            Self::DescriptorConflict { .. } => 701,
            Self::UnsuitableStage { .. } => 702,
            Self::DuplicateStage { .. } => 703,
            Self::NoSuchSlot { .. } => 704,
            Self::NotRuntimeArray { .. } => 705,
            Self::NotBuffer { .. } => 706,
            Self::MissingCount { .. } => 707,
            Self::TooManyDescriptors { .. } => 708,
            Self::NoSuchSpecId { .. } => 709,
            Self::SpecIdConflict { .. } => 712,
            Self::MissingLocation { .. } => 713,
            Self::NoVertexFormat { .. } => 714,
            Self::MissingOutput { .. } => 715,
            Self::TypeMismatch { .. } => 716,
            Self::PlacementMismatch { .. } => 717,
            Self::DecorationMismatch { .. } => 718,
            Self::BuiltInMismatch { .. } => 719,
            Self::BuiltInTypeMismatch { .. } => 720,
            Self::DoesNotFit { .. } => 721,
            Self::InvalidSet { .. } => 723,
            Self::InvalidBinding { .. } => 724,
            Self::InvalidRange { .. } => 725,
            Self::LossyConversion { .. } => 726,
            Self::MissingBuiltIn { .. } => 727,
            Self::SemanticMismatch { .. } => 728,
            Self::PrimitiveMismatch { .. } => 729,
            Self::IncompatibleStages { .. } => 730,
            Self::MissingSamplers { .. } => 731,
            Self::InvalidMapEntry { .. } => 732,
        }
    }

    /// Which module a [`Module`](Self::Module) error is about: the position of its entry point
    /// among those that you gave, counting from 0.
    pub fn entry_point_position(&self) -> Option<usize> {
        if let Self::Module { entry_point, .. } = self { *entry_point } else { None }
    }

    /// Blames a `Module` error on the entry point at this position.
    pub(super) fn about(self, position: usize) -> Self {
        match self {
            Self::Module { error, .. } => Self::Module { error, entry_point: Some(position) },
            other => other,
        }
    }
}

impl From<Error> for PipelineError {
    fn from(error: Error) -> Self {
        Self::Module { error, entry_point: None }
    }
}

/// Prints the two sides of a conflict: the variables if they are known, and else their types.
struct Conflict<'a>([DescriptorType; 2], Option<&'a [Declaration; 2]>);

impl fmt::Display for Conflict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(_, Some([first, second])) => write!(f, "{first}, and {second}"),
            Self([first, second], None) => write!(f, "{first} and {second}"),
        }
    }
}

/// Prints the semantic that an input gets in place of its own.
struct Instead<'a>(Option<&'a str>);

impl fmt::Display for Instead<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |found| write!(f, ", so it would get `{}`", Quoted(found)))
    }
}

/// Prints the first few misfits, and counts the rest.
struct Listed<'a>(&'a [LayoutMisfit]);

impl fmt::Display for Listed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, misfit) in self.0.iter().take(MAX_LISTED_ITEMS).enumerate() {
            write!(f, "{}{misfit}", if at == 0 { "" } else { "; " })?;
        }
        match self.0.len().saturating_sub(MAX_LISTED_ITEMS) {
            0 => Ok(()),
            hidden => write!(f, "; and {hidden} more"),
        }
    }
}

/// A variable that a [`PipelineError`] is about.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Declaration {
    stage: ExecutionModel,
    id: Id,
    name: Option<String>,
    ty: String,
}

impl Declaration {
    pub(super) fn new(
        stage: ExecutionModel,
        id: Id,
        name: Option<impl fmt::Display>,
        ty: impl fmt::Display,
    ) -> Box<Self> {
        Box::new(Self { stage, id, name: name.map(|name| name.to_string()), ty: ty.to_string() })
    }

    /// The stage that has it.
    pub fn stage(&self) -> ExecutionModel {
        self.stage
    }

    /// The variable's id in its module.
    pub fn id(&self) -> Id {
        self.id
    }

    /// The name of the variable or member.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its type as text, or for a binding its descriptor type.
    pub fn type_name(&self) -> &str {
        &self.ty
    }
}

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => write!(f, "`{}`", Quoted(name))?,
            None => write!(f, "{}", self.id)?,
        }
        write!(f, " ({} in {})", Quoted(&self.ty), self.stage)
    }
}
