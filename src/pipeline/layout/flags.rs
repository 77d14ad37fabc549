//! The flags of descriptor indexing.

use core::fmt;

use crate::base::bit_set::bit_set_operators;
use crate::base::names::is_vulkan_name;

/// The name of each bit, from the lowest.
const NAMES: [&str; 4] = [
    "UPDATE_AFTER_BIND",
    "UPDATE_UNUSED_WHILE_PENDING",
    "PARTIALLY_BOUND",
    "VARIABLE_DESCRIPTOR_COUNT",
];

/// `VkDescriptorBindingFlags`. They print as `UPDATE_AFTER_BIND, PARTIALLY_BOUND`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BindingFlags(u32);

impl BindingFlags {
    /// No flag.
    pub const NONE: Self = Self(0);
    /// Descriptors may be written while their set is bound.
    pub const UPDATE_AFTER_BIND: Self = Self(1);
    /// Descriptors that are not in use may be written while the device runs.
    pub const UPDATE_UNUSED_WHILE_PENDING: Self = Self(2);
    /// Descriptors that are not in use may be left unwritten.
    pub const PARTIALLY_BOUND: Self = Self(4);
    /// The count is a maximum, and each set chooses its own.
    pub const VARIABLE_DESCRIPTOR_COUNT: Self = Self(8);

    /// Whether it has every flag of `other`.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether it has no flag.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Vulkan's number, which any binding crate can take.
    pub const fn to_raw(self) -> u32 {
        self.0
    }

    /// The flags in Vulkan's number, unless one is unknown.
    pub const fn from_raw(raw: u32) -> Option<Self> {
        if raw >> NAMES.len() == 0 { Some(Self(raw)) } else { None }
    }

    /// The flag with this name, in any letter case, as it prints or as Vulkan spells it in full.
    pub fn from_name(name: &str) -> Option<Self> {
        let is_it = |known: &&str| is_vulkan_name(name, "VK_DESCRIPTOR_BINDING_", known);
        NAMES.iter().position(is_it).map(|bit| Self(1 << bit))
    }

    pub(super) fn names(self) -> impl Iterator<Item = &'static str> + Clone {
        (0..).zip(NAMES).filter(move |(bit, _)| self.0 >> bit & 1 != 0).map(|(_, name)| name)
    }
}

bit_set_operators!(BindingFlags);

impl fmt::Display for BindingFlags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut names = self.names().enumerate();
        names.try_for_each(|(at, name)| write!(f, "{}{name}", if at == 0 { "" } else { ", " }))
    }
}

impl fmt::Debug for BindingFlags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
