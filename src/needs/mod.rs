//! What a shader needs from a Vulkan device, and whether a device has it.
//!
//! ```
//! use spirv_view::needs::{Device, Needs, VulkanVersion};
//! use spirv_view::reflect::Reflection;
//!
//! # let words = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/geometry.spv"));
//! let needs = Needs::of_module(&Reflection::from_words(words)?)?;
//!
//! let mut device = Device::new(VulkanVersion::new(1, 3));
//! let lacking = needs.check(&device).unwrap_err();
//! assert!(lacking.to_string().contains("geometryShader"));
//!
//! device.add_feature("VkPhysicalDeviceFeatures", "geometryShader", true);
//! let setup = needs.check(&device)?;
//! assert_eq!(setup.features()[0].name(), "geometryShader");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Needs`] is the answer. [`Needs::check`] holds it against a [`Device`], and gives either the
//! [`Setup`] to create that device with, or all that is [`Lacking`]. With the feature `ash-0-38`, a
//! `Device` comes from a physical device, and a `Setup` becomes a `VkDeviceCreateInfo`.
//!
//! Extensions, features, properties and limits go by their names in Vulkan's registry. So a newer
//! registry changes answers, but no item of this module.

mod answer;
#[cfg(feature = "ash-0-38")]
mod ash_0_38;
mod check;
mod condition;
mod counting;
mod device;
#[cfg(feature = "serde")]
mod json;
mod lacking;
mod layout;
mod limit;
mod limit_table;
mod names;
mod note;
mod program;
mod registry;
mod requirement;
mod rules;
mod setup;
mod together;
mod version;

pub use answer::{FormatFeature, Needs};
#[cfg(feature = "ash-0-38")]
pub use ash_0_38::FeatureStruct;
pub use condition::Condition;
pub use device::{Device, ValueKind};
pub use lacking::{Lack, Lacking};
pub use limit::{Amount, DeviceLimit};
pub use names::UnknownName;
pub use note::{Note, NoteKind};
pub use registry::registry_version;
pub use requirement::{Alternative, Feature, Requirement};
pub use setup::Setup;
pub use version::VulkanVersion;
