//! The edits of a stage's inputs and outputs (Vulkan, "Location and Component Assignment").

mod demotion;
mod occupancy;
mod relocation;
mod unread;

pub use relocation::Relocation;
pub use unread::remove_unread_outputs;

use crate::reflect::{EntryPoint, InterfaceVariable, Items};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
enum Side {
    Input,
    Output,
}

impl Side {
    fn name(self) -> &'static str {
        if self == Self::Input { "input" } else { "output" }
    }

    fn variables(self, entry: EntryPoint<'_>) -> Items<'_, InterfaceVariable<'_>> {
        if self == Self::Input { entry.inputs() } else { entry.outputs() }
    }
}
