//! What a shader or kernel needs from its host: bindings, block layouts, inputs, outputs and more.
//!
//! ```
//! use spirv_view::Module;
//! use spirv_view::reflect::{DescriptorType, Reflection, Slot};
//!
//! # let words = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"));
//! let reflection = Reflection::new(Module::new(words)?)?;
//! let scene = reflection.binding_named("scene").unwrap();
//! assert_eq!(scene.slot(), Slot::new(0, 1));
//! assert_eq!(scene.descriptor_type(), DescriptorType::UniformBuffer);
//!
//! let color = scene.block().unwrap().locate("lights[2].color")?;
//! assert_eq!((color.size(), color.ty().to_string().as_str()), (16, "vec4<f32>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Reflection::new`] makes one pass, and finds every fault in what it lists. So the views that it
//! hands out return plain values. They borrow the module, and expand nothing until it is read.
//!
//! | To learn | Start at |
//! |---|---|
//! | Descriptors and their buffers' layouts | [`Reflection::bindings`], [`Block`] |
//! | What one stage uses, takes and gives | [`Reflection::entry_points`], [`EntryPoint`] |
//! | Sizes under your own constants | [`Reflection::specialized`] |
//! | Payloads, shader records and workgroup memory | [`Reflection::other_variables`] |
//! | What the code reads, writes and combines | [`Reflection::usage`], [`EntryUsage`] |
//! | The arguments of an OpenCL kernel | [`EntryPoint::kernel`] |
//!
//! To keep a reflection beside its words, use an [`OwnedReflection`].
//! To merge stages into a pipeline layout, see [`pipeline`](crate::pipeline).

// The stages, lowest first. `docs/architecture.md` follows a binding through them.
mod values;

mod tables;

mod scan;
mod views;

mod analysis;

mod check_struct;
#[cfg(feature = "serde")]
mod json;
mod owned;
mod queries;
mod reflection;

pub use crate::eval::{Specialization, SpecializationIter};
pub use analysis::{EntryUsage, HeapUse, SamplerPair, Source, Usage, VariableUse};
pub use owned::OwnedReflection;
pub use reflection::{Reflection, Workspace};
pub(crate) use tables::{Key, UNRECORDED_MEMBERS};
pub use values::{
    Access, AddressQualifier, DescriptorType, Format, LayoutRule, ParseSlotError, ResourceClass,
    Slot,
};
pub use views::{
    Binding, Block, BlockMember, BuiltInVariable, BuiltIns, EntryPoint, Graph, GraphConstant,
    Image, InterfaceMembers, InterfaceVariable, Interpolation, Items, Kernel, KernelArg, Mode,
    OtherVariable, PathError, Placement, Pointer, PushConstant, Sampling, SpecConstant, SpecData,
    StructMember, Tensor, Type, TypeKind, VecTypeHint, Xfb,
};
pub use views::{FieldMismatch, HostValue, Leaf, Leaves};
pub(crate) use {analysis::specialized::check as check_specialized, scan::KERNEL_STRING_PREFIXES};

/// What [`check_struct!`](crate::check_struct) expands to. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use super::views::{FieldProbe, check_fields};
}
