//! What a shader asks of a device's limit.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{array, fmt};

use super::VulkanVersion;
use super::limit_table::KnownLimit;
use crate::generated::vulkan::Route;

/// The value of a limit or of another property. It prints as `64` or `[64, 1, 1]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Amount {
    /// A number, a mask, or a Boolean as 0 or 1.
    Number(i64),
    /// A size in x, y and z. For a width and a height, z is 1.
    Size([u32; 3]),
}

impl Amount {
    /// A count that is too great for any device stays so.
    pub(super) fn saturating(count: u64) -> Self {
        Self::Number(count.try_into().unwrap_or(i64::MAX))
    }

    /// The number, or 0 for a size or a negative number.
    pub(super) fn count(self) -> u64 {
        match self {
            Self::Number(number) => number.try_into().unwrap_or(0),
            Self::Size(_) => 0,
        }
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
    /// Each count that the wider limit may take instead, after the feature that it then needs.
    pub(super) widenings: Vec<(&'static [Route], u64)>,
    /// The greatest count that has no widening, and so must be within this very limit.
    pub(super) unwidened: u64,
    /// The mesh shaders whose outputs it holds. The amount is for the coarsest granularity.
    pub(super) meshes: BTreeSet<MeshMemory>,
}

/// The terms of the formula in Vulkan's section "Mesh Shader Output".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) struct MeshMemory {
    /// For the vertices and then the primitives: how many, and the bytes of each.
    pub(super) outputs: [(u32, u64); 2],
    pub(super) payload: u64,
}

impl MeshMemory {
    pub(super) fn bytes(self, granularities: [u64; 2]) -> u64 {
        let each =
            self.outputs.into_iter().zip(granularities).map(|((count, bytes), granularity)| {
                let allocated = u64::from(count).checked_next_multiple_of(granularity.max(1));
                allocated.unwrap_or(u64::MAX).saturating_mul(bytes)
            });
        each.fold(self.payload, u64::saturating_add)
    }
}

impl DeviceLimit {
    pub(super) fn new(
        limit: &'static KnownLimit,
        amount: Amount,
        cause: impl fmt::Display,
    ) -> Self {
        let (cause, widenings, meshes) = (cause.to_string(), Vec::new(), BTreeSet::new());
        Self { limit, amount, cause, widenings, unwidened: amount.count(), meshes }
    }

    /// A count that the limit's wider one may take instead, with this `feature`.
    pub(super) fn widening(
        limit: &'static KnownLimit,
        count: u64,
        feature: &'static [Route],
        cause: impl fmt::Display,
    ) -> Self {
        let plain = Self::new(limit, Amount::saturating(count), cause);
        // What every device has takes no way around.
        if count <= limit.guaranteed(VulkanVersion::FIRST).count() {
            return plain;
        }
        Self { widenings: Vec::from([(feature, count)]), unwidened: 0, ..plain }
    }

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

    /// Another limit that may reach the amount instead, with a feature that
    /// [`check`](super::Needs::check) chooses.
    ///
    /// That is the limit for update-after-bind, or that of `maintenance7` for dynamic buffers.
    pub fn wider_limit(&self) -> Option<&'static str> {
        self.limit.wider.filter(|_| !self.widenings.is_empty()).map(|wider| wider.name)
    }

    /// Adds what others ask of the same limit.
    pub(super) fn merge(&mut self, other: Self) {
        self.widen(other.amount, other.cause);
        self.unwidened = self.unwidened.max(other.unwidened);
        self.meshes.extend(other.meshes);
        for (feature, count) in other.widenings {
            match self.widenings.iter_mut().find(|(known, _)| *known == feature) {
                Some((_, most)) => *most = count.max(*most),
                None => self.widenings.push((feature, count)),
            }
        }
    }

    /// Makes it reach `amount` too.
    pub(super) fn raise(&mut self, amount: Amount, cause: impl fmt::Display) {
        self.unwidened = self.unwidened.max(amount.count());
        self.widen(amount, cause);
    }

    fn widen(&mut self, amount: Amount, cause: impl fmt::Display) {
        let widened = self.amount.widened(amount, self.name());
        if widened != self.amount {
            // A size can be the widest in x of one shader, and in y of another.
            let others = if widened == amount { "" } else { ", and others" };
            (self.amount, self.cause) = (widened, alloc::format!("{cause}{others}"));
        }
    }
}
