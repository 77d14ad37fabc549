//! Changes that a loader makes to a module on its way to the driver.
//!
//! | To | Call |
//! |---|---|
//! | Move descriptors to other slots | [`rebind`], [`rebind_in_place`] |
//! | Change the defaults of specialization constants | [`specialize`], [`specialize_in_place`] |
//! | Remove debug information | [`strip`] |
//! | Remove, replace or insert any instruction | [`Rewriter`] |
//!
//! The feature `transform` adds these:
//!
//! | To | Call |
//! |---|---|
//! | Move one variable, by name or id, or a whole set | `Rebinding` |
//! | Choose every slot yourself | `rebind_with` |
//! | Find or part variables that clash on a slot | `clashing_slots`, `separate` |
//! | Make specialization constants plain | `freeze`, `freeze_all` |
//! | Move inputs and outputs | `Relocation` |
//! | Remove the outputs that the next stage does not take | `remove_unread_outputs` |
//! | Remove HLSL semantics, user types and counter buffers | `strip_reflection` |
//! | Keep one entry point | `extract`, `rename_entry_point` |
//!
//! ```
//! use spirv_view::Module;
//! use spirv_view::edit::{self, StripOptions};
//! use spirv_view::reflect::{Slot, Specialization};
//!
//! # let shader = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/decoration_groups.spv"));
//! let mut words = edit::rebind(Module::new(shader)?, &[(Slot::new(3, 7), Slot::new(0, 0))])?;
//! edit::specialize_in_place(&mut words, &Specialization::new().with(12, 4))?;
//! let words = edit::strip(Module::new(&words)?, StripOptions::new())?;
//! # Ok::<(), edit::EditError>(())
//! ```
//!
//! Every edit is all or nothing, passes unknown instructions through, and takes time and memory in
//! proportion to the module. Those in the first table do not need the module to reflect.

mod error;
mod literals;
mod mentions;
mod rebind;
mod renumber;
mod rewriter;
mod specialize;
mod strip;
mod survey;
#[cfg(any(feature = "transform", feature = "write"))]
mod sweep;
#[cfg(feature = "transform")]
mod transform;
#[cfg(feature = "write")]
mod typed;

use alloc::vec::Vec;

pub use error::EditError;
pub use rebind::{rebind, rebind_in_place};
pub use rewriter::{NewInstruction, Rewriter};
pub use specialize::{specialize, specialize_in_place};
pub use strip::{StripOptions, strip};
#[cfg(feature = "transform")]
pub use transform::{
    Rebinding, Relocation, clashing_slots, extract, freeze, freeze_all, rebind_with,
    remove_unread_outputs, rename_entry_point, separate, spec_id_named, spec_ids_named,
    strip_reflection,
};
#[cfg(feature = "write")]
pub use typed::{Literal, Place};

use crate::Module;

/// Overwrites `words` with the result of an edit, once all of it has succeeded.
fn in_place(
    words: &mut [u32],
    edit: impl FnOnce(Module<'_>) -> Result<Vec<u32>, EditError>,
) -> Result<(), EditError> {
    let edited = edit(Module::new(words)?)?;
    if edited.len() != words.len() {
        return Err(EditError::LengthWouldChange { from: words.len(), to: edited.len() });
    }
    words.copy_from_slice(&edited);
    Ok(())
}
