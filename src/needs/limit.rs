//! What a shader asks of a device's limit.

use alloc::string::String;
use core::{array, fmt};

use super::VulkanVersion;
use super::limit_table::KnownLimit;

/// The value of a limit or of another property. It prints as `64` or `[64, 1, 1]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Amount {
    /// A number, a mask, or a Boolean as 0 or 1.
    Number(i64),
    /// A size in x, y and z.
    Size([u32; 3]),
}

impl Amount {
    /// A count that is too great for any device stays so.
    pub(super) fn saturating(count: u64) -> Self {
        Self::Number(count.try_into().unwrap_or(i64::MAX))
    }

    /// The value of the limit with this name that allows all that `self` and `other` allow.
    pub(super) fn widened(self, other: Self, name: &str) -> Self {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) if name.starts_with("min") => Self::Number(a.min(b)),
            (Self::Number(a), Self::Number(b)) => Self::Number(a.max(b)),
            (Self::Size(a), Self::Size(b)) => {
                Self::Size(array::from_fn(|axis| *a.get(axis).max(b.get(axis)).unwrap_or(&0)))
            }
            _ => other,
        }
    }
}

impl From<u32> for Amount {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

/// For a `VkDeviceSize`. It saturates.
impl From<u64> for Amount {
    fn from(size: u64) -> Self {
        Self::saturating(size)
    }
}

impl From<i32> for Amount {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<[u32; 3]> for Amount {
    fn from(size: [u32; 3]) -> Self {
        Self::Size(size)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Size([x, y, z]) => write!(f, "[{x}, {y}, {z}]"),
        }
    }
}

/// How far one of a device's limits must reach.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct DeviceLimit {
    pub(super) limit: &'static KnownLimit,
    pub(super) amount: Amount,
    pub(super) cause: String,
}

impl DeviceLimit {
    /// The limit's name, such as `maxPushConstantsSize`.
    pub fn name(&self) -> &'static str {
        self.limit.name
    }

    /// The struct that has it, such as `VkPhysicalDeviceLimits`.
    pub fn structure(&self) -> &'static str {
        self.limit.structure
    }

    /// The least value that will do, or the greatest if the name starts with `min`.
    pub fn amount(&self) -> Amount {
        self.amount
    }

    /// What in the shader asks for the most, as text for people. Control characters are escaped.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What every device of this version has, if it has the stage or the feature at all.
    pub fn guaranteed(&self, version: VulkanVersion) -> Amount {
        self.limit.guaranteed(version)
    }

    /// Makes it reach `amount` too.
    pub(super) fn raise(&mut self, amount: Amount, cause: impl fmt::Display) {
        let widened = self.amount.widened(amount, self.name());
        if widened != self.amount {
            // A size can be the widest in x of one shader, and in y of another.
            let others = if widened == amount { "" } else { ", and others" };
            (self.amount, self.cause) = (widened, alloc::format!("{cause}{others}"));
        }
    }

    pub(super) fn is_met_by(&self, found: Amount) -> bool {
        found.widened(self.amount, self.name()) == found
    }
}
