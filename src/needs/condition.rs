//! The rules that are neither a plain requirement nor a plain limit.

use alloc::string::String;
use core::fmt;

use super::Alternative;
use super::limit_table::KnownLimit;
use crate::generated::vulkan::{Flag, Route};

/// A rule that depends on what else is enabled, on several properties, or on more than a
/// description of a device has.
///
/// [`check`](super::Needs::check) judges it, or gives a [`Note`](super::Note) that it could not. It
/// prints as its rule and its cause.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Condition {
    pub(super) test: Test,
    pub(super) rule: String,
    pub(super) cause: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Test {
    /// If the extension or feature with this name is enabled, so must one of these be.
    Alongside(&'static str, &'static [Route]),
    /// Some use of the shaders may take this feature, so it is enabled if the device has it.
    Perhaps(&'static [Route]),
    /// This many bytes of workgroup memory fit beside what the device keeps for itself.
    SharedMemory(u64, &'static KnownLimit),
    /// A workgroup's width is a multiple of the size of a subgroup, in this stage.
    WholeSubgroups { width: u32, stage: Flag, size_may_vary: bool },
    /// An offset is a multiple of an alignment.
    Aligned(u64, &'static KnownLimit),
    /// No description of a device decides it.
    Unjudged,
    /// It is up to the program.
    Duty,
    /// Every `Setup` meets it. It is for those who create a device without one.
    MetBySetup,
}

impl Condition {
    /// What must hold, as text for people.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// What in the shader asks for it, as text for people. Control characters are escaped.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The extension or feature that, once it is enabled, asks for one of [`any_of`](Self::any_of).
    pub fn if_enabled(&self) -> Option<&'static str> {
        let Test::Alongside(name, _) = self.test else { return None };
        Some(name)
    }

    /// The ways to enable the feature that it is about, if it is about one.
    ///
    /// Without [`if_enabled`](Self::if_enabled), enable the feature wherever the device has it.
    pub fn any_of(&self) -> impl ExactSizeIterator<Item = Alternative> + Clone + use<> {
        let routes = match self.test {
            Test::Alongside(_, routes) | Test::Perhaps(routes) => routes,
            _ => &[],
        };
        routes.iter().copied().map(Alternative)
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (for {})", self.rule, self.cause)
    }
}
