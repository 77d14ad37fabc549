//! What a device lacks.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{
    Amount, Condition, DeviceLimit, Requirement, UnknownName, VulkanVersion, registry_version,
};
use crate::base::limits::MAX_LISTED_ITEMS;
use crate::base::message::Quoted;

/// One reason why a device cannot run a shader.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Lack {
    /// The device is older than the version given to [`for_vulkan`](super::Needs::for_vulkan).
    #[non_exhaustive]
    Version {
        /// The version that the program uses.
        needed: VulkanVersion,
        /// The device's.
        found: VulkanVersion,
    },
    /// The device offers none of a requirement's alternatives.
    #[non_exhaustive]
    Requirement {
        /// What the shader needs.
        needed: Requirement,
    },
    /// A limit does not reach far enough.
    #[non_exhaustive]
    Limit {
        /// What the shader needs.
        needed: DeviceLimit,
        /// What the device has, or else what Vulkan guarantees.
        found: Amount,
        /// Whether the description of the device gives that value.
        is_stated: bool,
    },
    /// The registry lacks this capability, extension or version, so no device is known to have it.
    #[non_exhaustive]
    NotInRegistry {
        /// Its name, which is the module's text.
        name: String,
    },
    /// The device does not meet a condition.
    #[non_exhaustive]
    Condition {
        /// What the shader needs.
        needed: Condition,
        /// Why the device falls short, as text for people.
        reason: String,
    },
    /// The device has two extensions or features that are needed, but they cannot both be enabled.
    #[non_exhaustive]
    Conflict {
        /// Their names.
        names: [&'static str; 2],
    },
    /// The description of the device has a name that Vulkan's registry lacks.
    #[non_exhaustive]
    UnknownName {
        /// The name, which can suggest the right one.
        name: UnknownName,
    },
    /// The description of the device gives a member a value of the wrong shape.
    #[non_exhaustive]
    WrongShape {
        /// The member's name.
        name: &'static str,
    },
}

impl Lack {
    /// A number for the kind of lack, which no later release changes. `docs/errors.md` lists them.
    pub fn code(&self) -> u32 {
        match self {
            Self::Version { .. } => 801,
            Self::Requirement { .. } => 802,
            Self::Limit { .. } => 803,
            Self::NotInRegistry { .. } => 804,
            Self::Condition { .. } => 805,
            Self::Conflict { .. } => 806,
            Self::UnknownName { .. } => 807,
            Self::WrongShape { .. } => 808,
        }
    }
}

impl fmt::Display for Lack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version { needed, found } => write!(f, "Vulkan {needed} (it has {found})"),
            Self::Requirement { needed } => needed.fmt(f),
            Self::Limit { needed, found, is_stated } => {
                let (name, amount, cause) = (needed.name(), needed.amount(), needed.cause());
                let found = Found(*found, *is_stated);
                write!(f, "{name} of {amount} (for {cause}, but {found})")?;
                let wider = needed.wider_limit();
                wider.map_or(Ok(()), |wider| write!(f, " or as much of {wider}, with its feature"))
            }
            Self::NotInRegistry { name } => {
                write!(f, "{} (not in Vulkan's registry {})", Quoted(name), registry_version())
            }
            Self::Condition { needed, reason } => {
                write!(f, "{} (for {}, but {reason})", needed.rule(), needed.cause())
            }
            Self::Conflict { names: [one, other] } => {
                write!(f, "a way to enable both {one} and {other} (Vulkan forbids it)")
            }
            Self::UnknownName { name } => write!(f, "a sound description ({name})"),
            Self::WrongShape { name } => {
                write!(f, "a sound description ({name} has a value of the wrong shape)")
            }
        }
    }
}

/// Prints a device's limit, and whether it is stated, so that a guarantee does not pass for its own.
pub(super) struct Found(pub(super) Amount, pub(super) bool);

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(amount, true) => write!(f, "it has {amount}"),
            Self(amount, false) => write!(f, "it states none, and Vulkan guarantees {amount}"),
        }
    }
}

/// Every reason why a device cannot run a shader. It prints them on one line.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Lacking(pub(super) Vec<Lack>);

impl Lacking {
    /// The reasons. There is at least one.
    pub fn lacks(&self) -> &[Lack] {
        &self.0
    }
}

impl fmt::Display for Lacking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Only these can be as many as the input is long.
        let is_open_ended = |lack: &&Lack| {
            matches!(
                lack,
                Lack::NotInRegistry { .. } | Lack::Condition { .. } | Lack::UnknownName { .. }
            )
        };
        let bounded = self.0.iter().filter(|lack| !is_open_ended(lack));
        let shown = bounded.chain(self.0.iter().filter(is_open_ended).take(MAX_LISTED_ITEMS));
        for (at, lack) in shown.clone().enumerate() {
            write!(f, "{}{lack}", if at == 0 { "the device lacks " } else { "; " })?;
        }
        match self.0.len().saturating_sub(shown.count()) {
            0 => Ok(()),
            hidden => write!(f, "; and {hidden} more"),
        }
    }
}

impl core::error::Error for Lacking {}
