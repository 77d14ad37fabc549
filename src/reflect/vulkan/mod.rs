//! What a Vulkan loader needs to know of a shader.

mod access;
mod binding;
mod built_in;
mod dataflow;
mod descriptor_type;
mod format;
mod interface;
mod usage;

pub use access::Access;
pub use binding::{Binding, PushConstant};
pub use built_in::{BuiltInVariable, BuiltIns};
pub use descriptor_type::DescriptorType;
pub use format::Format;
pub use interface::{InterfaceMembers, InterfaceVariable, Interpolation, Sampling};
pub use usage::Usage;
