//! What a verdict of yes rests on.

use alloc::string::String;
use core::fmt;

/// Something to know before you rely on a [`Setup`](super::Setup). It prints as text for people.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Note {
    pub(super) kind: NoteKind,
    pub(super) text: String,
}

/// What a [`Note`] is about. It prints as `unjudged`, `duty` or `inferred`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum NoteKind {
    /// A rule takes something that the description of the device lacks. The shader may not run.
    Unjudged,
    /// The shader runs only if the program does something, such as setting a flag on its pipeline.
    Duty,
    /// The description does not state a feature, but lists an extension or a feature that promises it.
    Inferred,
}

impl Note {
    /// What it is about.
    pub fn kind(&self) -> NoteKind {
        self.kind
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Display for NoteKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Unjudged => "unjudged",
            Self::Duty => "duty",
            Self::Inferred => "inferred",
        })
    }
}
