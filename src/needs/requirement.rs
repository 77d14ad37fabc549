//! One need, and the ways to meet it.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::VulkanVersion;
use super::registry::Key;
use crate::generated::vulkan::{Member, Provider, Route, Structure};

/// Something that a device must offer, in any one of several ways.
///
/// It prints as `shaderInt64 (for capability Int64)`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Requirement {
    pub(super) cause: String,
    pub(super) any_of: Vec<Alternative>,
    pub(super) origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Origin {
    /// The version of SPIR-V, or an `OpExtension`.
    Language,
    Capability,
    Usage,
}

impl Requirement {
    /// What in the shader asks for it, as text for people. Control characters are escaped.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The ways to meet it. There is none if no device allows what the shader does.
    #[doc(alias = "alternatives")]
    pub fn any_of(&self) -> &[Alternative] {
        &self.any_of
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.any_of.split_first() {
            Some((first, rest)) => {
                write!(f, "{first}")?;
                rest.iter().try_for_each(|other| write!(f, " or {other}"))?;
            }
            None => f.write_str("something that Vulkan does not offer")?,
        }
        write!(f, " (for {})", self.cause)
    }
}

/// One way to meet a [`Requirement`]. A device must have every part that it names.
///
/// That is a version or an extension, and perhaps a feature to enable or a property to test. It
/// prints as `Vulkan 1.2 with shaderInt8`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Alternative(pub(super) Route);

impl Alternative {
    /// The least core version, unless that is 1.0 or the way is through an extension.
    pub fn version(self) -> Option<VulkanVersion> {
        let Provider::Core(major, minor) = self.0.0 else { return None };
        Some(VulkanVersion::from_table(major, minor))
            .filter(|version| *version > VulkanVersion::FIRST)
    }

    /// The device extension to enable.
    pub fn extension(self) -> Option<&'static str> {
        let Provider::Extension(name) = self.0.0 else { return None };
        Some(name)
    }

    /// The struct in which this version or extension has the feature or the property.
    pub fn structure(self) -> Option<&'static str> {
        match self.0.1 {
            Member::Nothing => None,
            Member::Feature(structure, ..) => Some(structure.name),
            Member::Property(name, ..) => Some(name),
        }
    }

    /// The feature to enable.
    pub fn feature(self) -> Option<Feature> {
        let Member::Feature(structure, name, index) = self.0.1 else { return None };
        Some(Feature { structure, name, index })
    }

    /// The name of the property to test.
    pub fn property(self) -> Option<&'static str> {
        let Member::Property(_, name, _) = self.0.1 else { return None };
        Some(name)
    }

    /// What the property must have: `VK_TRUE`, one bit of a mask, or one value of an enum.
    pub fn value(self) -> Option<&'static str> {
        let Member::Property(_, _, flag) = self.0.1 else { return None };
        Some(flag.0)
    }
}

impl fmt::Display for Alternative {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joint = match (self.version(), self.extension(), self.0.1) {
            (_, Some(extension), _) => f.write_str(extension).map(|()| " with "),
            (Some(version), ..) => write!(f, "Vulkan {version}").map(|()| " with "),
            (.., Member::Nothing) => return f.write_str("Vulkan 1.0"),
            _ => Ok(""),
        }?;
        match self.0.1 {
            Member::Nothing => Ok(()),
            Member::Property(_, name, flag) if flag.0 != "VK_TRUE" => {
                write!(f, "{joint}{} in {name}", flag.0)
            }
            Member::Feature(_, name, _) | Member::Property(_, name, _) => {
                write!(f, "{joint}{name}")
            }
        }
    }
}

impl fmt::Debug for Alternative {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A member of a struct of features, with what it takes to query or enable it through any bindings.
///
/// Such a struct is an `sType`, a `pNext` and an array of `VkBool32`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Feature {
    pub(super) structure: &'static Structure,
    name: &'static str,
    index: u8,
}

impl Feature {
    /// The features of the struct with this `VkStructureType`, in order. Any other type has none.
    pub fn of_structure(structure_type: i32) -> impl Iterator<Item = Self> + Clone {
        let has_type = |it: &&Structure| it.has_features && it.structure_type == structure_type;
        let found = crate::generated::vulkan::STRUCTS.iter().copied().find(has_type);
        found.into_iter().flat_map(|structure| {
            let fields = structure.fields.iter().zip(0..=u8::MAX);
            fields.map(move |(field, index)| Self { structure, name: field.0, index })
        })
    }

    /// The member's name, such as `shaderInt8`. Two structs may mean different features by one name.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The struct's name, such as `VkPhysicalDeviceVulkan12Features`.
    pub fn structure(self) -> &'static str {
        self.structure.name
    }

    /// The struct's `VkStructureType`. `VkPhysicalDeviceFeatures` gives that of
    /// `VkPhysicalDeviceFeatures2`, which wraps it.
    pub fn structure_type(self) -> i32 {
        self.structure.structure_type
    }

    /// How many features the struct has.
    pub fn structure_len(self) -> usize {
        self.structure.fields.len()
    }

    /// How many of them come before this one.
    pub fn index(self) -> usize {
        self.index.into()
    }

    pub(super) fn key(self) -> Key {
        Key::new(self.structure, self.name)
    }
}

/// Prints its name.
impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}::{}", self.structure(), self.name)
    }
}
