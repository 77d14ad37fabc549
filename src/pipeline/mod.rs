//! From reflected shaders to what a Vulkan pipeline is created with.
//!
//! ```
//! use spirv_view::Module;
//! use spirv_view::pipeline::{MatchRules, PipelineLayout, VertexLayout, check_stages};
//! use spirv_view::reflect::Reflection;
//!
//! # let vertex_words = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_vertex.spv"));
//! # let fragment_words = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"));
//! let vertex = Reflection::new(Module::new(vertex_words)?)?;
//! let fragment = Reflection::new(Module::new(fragment_words)?)?;
//! let stages: Vec<_> = vertex.entry_points().chain(fragment.entry_points()).collect();
//!
//! check_stages(&stages, MatchRules::Exact)?;
//! let layout = PipelineLayout::new(&stages)?;
//! assert_eq!(layout.sets().len(), 2);
//! assert_eq!(layout.sets()[0].bindings()[0].stages().to_string(), "Vertex, Fragment");
//! assert_eq!(VertexLayout::new(stages[0])?.stride(), 32);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The results own their data, and nothing here calls Vulkan. Each enumeration has a `to_raw` with
//! Vulkan's number, for any binding crate. With the feature `ash-0-38`, they convert with `From`:
//!
//! | From | To `ash::vk` |
//! |---|---|
//! | `&`[`SetLayout`] | `DescriptorSetLayoutCreateInfo`, by `ash_0_38::with_set_layout_info`, or `Vec<DescriptorSetLayoutBinding>`, by `TryFrom` |
//! | `&`[`LayoutBinding`] | `DescriptorSetLayoutBinding`, by `TryFrom` |
//! | `&`[`PushConstantRange`] | `PushConstantRange` |
//! | `&`[`PoolSize`] | `DescriptorPoolSize` |
//! | `&`[`VertexLayout`], `&`[`VertexAttribute`] | `VertexInputBindingDescription`, `VertexInputAttributeDescription` |
//! | `&`[`SpecializationEntry`] | `SpecializationMapEntry` |
//! | [`Stages`], [`BindingFlags`], `DescriptorType`, `Format` | `ShaderStageFlags`, `DescriptorBindingFlags`, `DescriptorType`, `Format`, and back by `TryFrom` |
//! | `ExecutionModel`, `ImageFormat` | `ShaderStageFlags`, `Format`, by `TryFrom` |

#[cfg(feature = "ash-0-38")]
pub mod ash_0_38;
mod error;
mod image_format;
pub(crate) mod interface;
mod layout;
pub(crate) mod matching;
mod names;
#[cfg(feature = "reload")]
pub mod reload;
mod specialization;
mod stages;
mod vertex;

pub use error::{Declaration, PipelineError};
pub use layout::{
    BindingFlags, LayoutBinding, LayoutMerger, LayoutMisfit, LayoutOptions, MisfitKind,
    PipelineLayout, PoolSize, PushConstantRange, SetLayout, SetLayoutKey,
};
pub use matching::{MatchRules, check_stages};
pub use specialization::{SpecializationData, SpecializationEntry};
pub use stages::{StageIter, Stages};
pub use vertex::{VertexAttribute, VertexLayout};
