//! Versions of Vulkan.

use core::fmt;

/// A core version of Vulkan, such as 1.3. Versions compare in order of age.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct VulkanVersion {
    major: u32,
    minor: u32,
}

impl VulkanVersion {
    pub(super) const FIRST: Self = Self::new(1, 0);

    /// The version `major.minor`.
    pub const fn new(major: u32, minor: u32) -> Self {
        Self { major, minor }
    }

    /// The version in a number such as `VkPhysicalDeviceProperties::apiVersion`, without its patch.
    pub const fn from_raw(raw: u32) -> Self {
        // Vulkan, "Version Numbers".
        Self::new(raw >> 22 & 0x7F, raw >> 12 & 0x3FF)
    }

    /// The version as a number such as `VK_API_VERSION_1_3`.
    pub const fn to_raw(self) -> u32 {
        (self.major & 0x7F) << 22 | (self.minor & 0x3FF) << 12
    }

    /// The number before the dot.
    pub const fn major(self) -> u32 {
        self.major
    }

    /// The number after the dot.
    pub const fn minor(self) -> u32 {
        self.minor
    }

    pub(super) fn from_table(major: u8, minor: u8) -> Self {
        Self::new(major.into(), minor.into())
    }
}

impl fmt::Display for VulkanVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}
