//! Changes that a loader makes to a module on its way to the driver.
//!
//! | To | Call |
//! |---|---|
//! | Move descriptors to other slots | [`rebind`], [`rebind_in_place`] |
//! | Change the defaults of specialization constants | [`specialize`], [`specialize_in_place`] |
//! | Remove debug information, or HLSL's reflection decorations | [`strip`] |
//! | Remove, replace or insert any instruction | [`Rewriter`] |
//!
//! The default feature `transform` adds these:
//!
//! | To | Call |
//! |---|---|
//! | Move one variable, by name or id, or a whole set | `Rebinding` |
//! | Choose every slot yourself | `rebind_with` |
//! | Find or part variables that clash on a slot | `clashing_slots`, `separate` |
//! | Make specialization constants plain | `freeze`, `freeze_all` |
//! | Remove dead code, and make small variants of a shader | `prune`, `Pruner` |
//! | Move inputs and outputs | `Relocation` |
//! | Remove the outputs that the next stage does not take | `remove_unread_outputs` |
//! | Keep one entry point | `extract`, `rename_entry_point` |
//!
//! The default feature `convert` adds `Conversion`. It splits combined image samplers, moves push
//! constants, and does all that wgpu needs.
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

mod literals;
mod patch_sites;
mod rebind;
mod renumber;
mod specialize;
mod strip;

#[cfg(feature = "transform")]
mod clspv;
#[cfg(feature = "convert")]
mod convert;
#[cfg(feature = "transform")]
mod extract;
#[cfg(feature = "transform")]
mod freeze;
#[cfg(feature = "transform")]
mod interface;
#[cfg(feature = "transform")]
mod names;
#[cfg(feature = "transform")]
mod prune;
#[cfg(feature = "transform")]
mod rebinding;
#[cfg(feature = "transform")]
mod rename;
#[cfg(feature = "transform")]
mod separate;

use alloc::vec::Vec;

#[cfg(feature = "convert")]
pub use convert::{Conversion, Converted, MovedBlock, PushConstants, SplitSampler, StageError};
pub use rebind::{rebind, rebind_in_place};
pub use specialize::{specialize, specialize_in_place};
pub use strip::{StripOptions, strip, strip_reflection};
#[cfg(feature = "transform")]
pub use {
    extract::extract,
    freeze::{freeze, freeze_all},
    interface::{Relocation, remove_unread_outputs},
    names::{spec_id_named, spec_ids_named},
    prune::{PruneOptions, Pruner, prune},
    rebinding::{Rebinding, rebind_with},
    rename::rename_entry_point,
    separate::{clashing_slots, separate},
};

pub use crate::rewrite::error::EditError;
pub use crate::rewrite::rewriter::{NewInstruction, Rewriter};
#[cfg(feature = "write")]
pub use crate::rewrite::typed::{Literal, Place};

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
