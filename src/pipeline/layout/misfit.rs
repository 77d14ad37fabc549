//! The ways in which a shader can fail to fit a layout.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::PushConstantRange;
use crate::Id;
use crate::base::message::{Quoted, ShortList};
use crate::enums::ExecutionModel;
use crate::pipeline::Stages;
use crate::reflect::{DescriptorType, Slot};

/// One way in which a variable does not fit a layout. It prints as one line.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct LayoutMisfit {
    pub(super) stage: Option<ExecutionModel>,
    pub(super) position: Option<usize>,
    pub(super) id: Id,
    pub(super) name: Option<String>,
    pub(super) kind: MisfitKind,
}

/// What a layout lacks.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum MisfitKind {
    /// It has no binding at the `slot`.
    #[non_exhaustive]
    AbsentSlot { slot: Slot, needed: DescriptorType },
    /// None of the types `found` at the `slot` serves the `needed` one.
    #[non_exhaustive]
    Type { slot: Slot, needed: DescriptorType, found: Vec<DescriptorType> },
    /// The `slot` has too few descriptors.
    #[non_exhaustive]
    Count { slot: Slot, needed: u32, found: u32 },
    /// The inline uniform block at the `slot` has too few bytes.
    #[non_exhaustive]
    InlineSize { slot: Slot, needed: u32, found: u32 },
    /// Only the stages `found` see the `slot`.
    #[non_exhaustive]
    Stage { slot: Slot, found: Stages },
    /// The stage has no range, or the one `found` does not hold the `needed` bytes.
    #[non_exhaustive]
    PushConstantRange { needed: PushConstantRange, found: Option<PushConstantRange> },
}

impl LayoutMisfit {
    /// The stage that uses the variable. A data graph has none.
    pub fn stage(&self) -> Option<ExecutionModel> {
        self.stage
    }

    /// Which of the entry points that you gave is the first of its stage to use the variable.
    pub fn entry_point_position(&self) -> Option<usize> {
        self.position
    }

    /// The variable's id in its module.
    pub fn id(&self) -> Id {
        self.id
    }

    /// The name of the variable, or else of its type.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// What the layout lacks.
    pub fn kind(&self) -> &MisfitKind {
        &self.kind
    }
}

impl fmt::Display for LayoutMisfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => write!(f, "`{}`", Quoted(name))?,
            None => write!(f, "{}", self.id)?,
        }
        match self.stage {
            Some(stage) => write!(f, " in {stage} needs ")?,
            None => f.write_str(" in a data graph needs ")?,
        }
        match &self.kind {
            MisfitKind::AbsentSlot { slot, needed } => {
                write!(f, "{needed} at {slot}, where the layout has no binding")
            }
            MisfitKind::Type { slot, needed, found } => {
                write!(f, "{needed} at {slot}, where the layout has {}", ShortList(found))?;
                let is_array = found.iter().any(|ty| ty.serves(*needed));
                f.write_str(if is_array { ", which cannot be an array" } else { "" })
            }
            MisfitKind::Count { slot, needed, found } => {
                write!(f, "a count of {needed} at {slot}, where the layout has {found}")
            }
            MisfitKind::InlineSize { slot, needed, found } => {
                write!(f, "{needed} bytes at {slot}, where the inline uniform block has {found}")
            }
            MisfitKind::Stage { slot, found } if found.is_empty() => {
                write!(f, "to see {slot}, which the layout shows to no stage")
            }
            MisfitKind::Stage { slot, found } => {
                write!(f, "to see {slot}, which the layout shows only to the stages {found}")
            }
            MisfitKind::PushConstantRange { needed, found: Some(found) } => {
                write!(f, "the push constant range {needed}, where the layout has {found}")
            }
            MisfitKind::PushConstantRange { needed, found: None } => {
                write!(f, "the push constant range {needed}, where the layout has none")
            }
        }
    }
}
