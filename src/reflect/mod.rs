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
//! | What the code reads and writes | [`Reflection::usage`] |
//! | The arguments of an OpenCL kernel | [`EntryPoint::kernel`] |
//!
//! To merge stages into a pipeline layout, see [`pipeline`](crate::pipeline).

/// Implements `Debug` from some of a view's accessors. It stays shallow, so it cannot explode.
macro_rules! debug_from_accessors {
    ($view:ident: $($accessor:ident)*) => {
        impl core::fmt::Debug for $view<'_> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($view))
                    $(.field(stringify!($accessor), &self.$accessor()))*
                    .finish_non_exhaustive()
            }
        }
    };
}

// The tables, and the pass that fills them.
mod build;
mod calls;
mod constant;
mod context;
mod decorations;
mod tables;

// The views.
mod entry_point;
mod expansion;
mod items;
#[cfg(feature = "serde")]
mod json;
mod opencl;
mod reflection;
mod slot;
mod source;
mod spec_constant;
mod specialization;
mod types;
mod vulkan;

pub use entry_point::{EntryPoint, Mode};
pub use items::Items;
pub use opencl::{AddressQualifier, Kernel, KernelArg, VecTypeHint};
pub use reflection::{Reflection, Workspace};
pub use slot::{ParseSlotError, Slot};
pub use source::Source;
pub use spec_constant::SpecConstant;
pub use specialization::{Specialization, SpecializationIter};
pub use types::{
    Block, BlockMember, Image, PathError, Placement, Pointer, StructMember, Type, TypeKind,
};
pub use vulkan::{
    Access, Binding, BuiltInVariable, BuiltIns, DescriptorType, Format, InterfaceMembers,
    InterfaceVariable, Interpolation, PushConstant, Sampling, Usage,
};
