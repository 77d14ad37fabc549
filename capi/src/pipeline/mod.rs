//! What a pipeline is made from.

mod fit;
mod inputs;
mod layout;
mod merging;
mod own_sets;
mod vulkan;

pub use fit::*;
pub use inputs::*;
pub use layout::*;
pub use merging::*;
pub use own_sets::*;
pub use vulkan::*;
