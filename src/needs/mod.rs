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
//! [`Setup`] to create that device with, or all that is [`Lacking`].
//!
//! Extensions, features, properties and limits go by their names in Vulkan's registry. So a newer
//! registry changes answers, but no item of this module.

mod answer;
mod check;
mod device;
#[cfg(feature = "serde")]
mod json;
mod lacking;
mod layout;
mod limit;
mod limit_table;
mod registry;
mod requirement;
mod rules;
mod version;

pub use answer::{FormatFeature, Needs};
pub use check::Setup;
pub use device::Device;
pub use lacking::{Lack, Lacking};
pub use limit::{Amount, DeviceLimit};
pub use registry::registry_version;
pub use requirement::{Alternative, Feature, Requirement};
pub use version::VulkanVersion;
