//! What a device lacks.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{Amount, DeviceLimit, Requirement, VulkanVersion, registry_version};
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
        /// What the device has.
        found: Amount,
    },
    /// The registry lacks this capability, extension or version, so no device is known to have it.
    #[non_exhaustive]
    NotInRegistry {
        /// Its name, which is the module's text.
        name: String,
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
        }
    }
}

impl fmt::Display for Lack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version { needed, found } => write!(f, "Vulkan {needed} (it has {found})"),
            Self::Requirement { needed } => needed.fmt(f),
            Self::Limit { needed, found } => {
                let (name, amount, cause) = (needed.name(), needed.amount(), needed.cause());
                write!(f, "{name} of {amount} (for {cause}, but it has {found})")
            }
            Self::NotInRegistry { name } => {
                write!(f, "{} (not in Vulkan's registry {})", Quoted(name), registry_version())
            }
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
        // Only unknown names can be as many as the module is long. They come last.
        let known =
            self.0.iter().take_while(|it| !matches!(it, Lack::NotInRegistry { .. })).count();
        let shown = known + MAX_LISTED_ITEMS;
        for (at, lack) in self.0.iter().take(shown).enumerate() {
            write!(f, "{}{lack}", if at == 0 { "the device lacks " } else { "; " })?;
        }
        match self.0.len().saturating_sub(shown) {
            0 => Ok(()),
            hidden => write!(f, "; and {hidden} more that the registry lacks"),
        }
    }
}

impl core::error::Error for Lacking {}
