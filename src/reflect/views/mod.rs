//! The public results: `Copy` views that read the tables, and expand nothing until they are asked.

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

mod binding;
mod built_in;
pub(super) mod declared;
mod entry_point;
mod graph;
mod interface;
mod items;
mod kernel;
mod other_variable;
mod spec_constant;
mod types;
mod xfb;

pub use binding::{Binding, PushConstant};
pub use built_in::{BuiltInVariable, BuiltIns};
pub use entry_point::{EntryPoint, Mode};
pub use graph::{Graph, GraphConstant};
pub use interface::{InterfaceMembers, InterfaceVariable, Interpolation, Sampling};
pub use items::Items;
pub use kernel::{Kernel, KernelArg, VecTypeHint};
pub use other_variable::OtherVariable;
pub use spec_constant::{SpecConstant, SpecData};
pub use types::{
    Block, BlockMember, Image, PathError, Placement, Pointer, StructMember, Tensor, Type, TypeKind,
};
pub use types::{FieldMismatch, FieldProbe, HostValue, Leaf, Leaves, check_fields};
pub use xfb::Xfb;
