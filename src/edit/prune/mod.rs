//! Removes the code that a module's constants make dead, and then all that nothing needs.
//!
//! `code.rs` reads the functions once, in a form that no constant's value changes. A *pass* then takes
//! that with the declarations of one variant:
//!
//! 1. `marking.rs` starts from the entry points, and keeps whatever something kept needs.
//! 2. When it first meets a function, `reach.rs` finds the blocks that can run, with the values that
//!    `folding.rs` gives. `constructs.rs` then decides which merge instructions must stay.
//! 3. `joining.rs` drops the constructs in which nothing was kept, and joins blocks.
//! 4. `writing.rs` copies what is left.

#![allow(clippy::indexing_slicing, reason = "`Code` makes every number of a step or a block")]

mod blocks;
mod code;
mod constructs;
mod declarations;
mod folding;
mod joining;
mod marking;
mod pass;
mod reach;
mod writing;

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use super::EditError;
use super::extract::capabilities::drop_unneeded;
use super::freeze::Unchecked;
use crate::Module;
use crate::reflect::Specialization;
use crate::rewrite::groups::flatten_groups;
use code::Code;
use pass::Pruned;

/// A pass may uncover more, as when a loop's variable turns out never to change. No shader of the
/// benchmark takes more than three.
const MOST_PASSES: usize = 32;

/// What [`prune`] keeps although nothing uses it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[must_use]
pub struct PruneOptions {
    keep_bindings: bool,
}

impl PruneOptions {
    /// Removes all that it can.
    pub const fn new() -> Self {
        Self { keep_bindings: false }
    }

    /// Keeps every resource and block of push constants, so that the pipeline's layout stays the same.
    pub const fn keep_bindings(self, keep: bool) -> Self {
        Self { keep_bindings: keep }
    }
}

/// Takes the branches whose conditions are constant, and removes all that nothing then needs: code,
/// functions, variables, resources, inputs, types, constants and capabilities.
///
/// What the shader computes does not change. Specialization constants count as unknown, so
/// [`freeze`](super::freeze) those that have values first, or use a [`Pruner`].
///
/// ```
/// use spirv_view::edit::{self, PruneOptions};
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
/// let words = edit::prune(module, PruneOptions::new())?;
/// assert!(words.len() < module.words().len());
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// If no id is left for a new constant, or decoration groups pass a limit.
pub fn prune(module: Module<'_>, options: PruneOptions) -> Result<Vec<u32>, EditError> {
    let pruner = Pruner::new(module, options)?;
    pruner.prune(pruner.declarations()?)
}

/// Makes small variants of one shader. It reads the functions once, for all of them.
///
/// ```
/// use spirv_view::edit::{PruneOptions, Pruner};
/// use spirv_view::reflect::Specialization;
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/decoration_groups.spv")))?;
/// let pruner = Pruner::new(module, PruneOptions::new())?;
/// for count in 1..4 {
///     let words = pruner.variant(&Specialization::new().with(12, count))?;
///     println!("{} bytes", 4 * words.len());
/// }
/// # Ok::<(), spirv_view::edit::EditError>(())
/// ```
#[derive(Clone)]
pub struct Pruner<'a> {
    /// The module, without decoration groups.
    words: Cow<'a, [u32]>,
    code: Code,
    options: PruneOptions,
}

impl<'a> Pruner<'a> {
    /// Reads the module.
    ///
    /// # Errors
    ///
    /// If its decoration groups pass a limit.
    pub fn new(module: Module<'a>, options: PruneOptions) -> Result<Self, EditError> {
        let words = flatten_groups(module)?;
        let code = Code::new(Module::unframed(&words)?, options);
        Ok(Self { words, code, options })
    }

    /// Gives every specialization constant its value, or else its default, and prunes.
    ///
    /// # Errors
    ///
    /// As [`freeze_all`](super::freeze_all), except that a value may break a rule in a part that is
    /// removed. An array of no lights is fine if no code that stays uses it.
    pub fn variant(&self, values: &Specialization) -> Result<Vec<u32>, EditError> {
        self.frozen_variant(values, &|_| true)
    }

    /// Like [`variant`](Self::variant), but the constants without `values` stay specializable, as with
    /// [`freeze`](super::freeze).
    ///
    /// # Errors
    ///
    /// As [`variant`](Self::variant).
    pub fn partial_variant(&self, values: &Specialization) -> Result<Vec<u32>, EditError> {
        self.frozen_variant(values, &|spec_id| values.get(spec_id).is_some())
    }

    fn frozen_variant(
        &self,
        values: &Specialization,
        is_frozen: &dyn Fn(u32) -> bool,
    ) -> Result<Vec<u32>, EditError> {
        let module = Module::unframed(&self.words)?;
        let frozen = Unchecked::new(module, self.declarations()?, values, is_frozen)?;
        let words = self.prune(Module::unframed(&frozen.words)?)?;
        frozen.check_remainder(module, Module::unframed(&words)?)?;
        Ok(words)
    }

    fn declarations(&self) -> crate::Result<Module<'_>> {
        Module::unframed(&self.words[..self.code.start])
    }

    fn prune(&self, declarations: Module<'_>) -> Result<Vec<u32>, EditError> {
        if !self.code.is_in_order {
            return Ok(declarations.words().to_vec());
        }
        let mut pruned = pass::run(&self.code, Module::unframed(&self.words)?, declarations)?;
        for _ in 1..MOST_PASSES {
            let Pruned { words, may_uncover_more: true } = &pruned else { break };
            let module = Module::unframed(words)?;
            let code = Code::new(module, self.options);
            let next = pass::run(&code, module, Module::unframed(&words[..code.start])?)?;
            if next.words == *words {
                break;
            }
            pruned = next;
        }
        drop_unneeded(pruned.words)
    }
}

impl fmt::Debug for Pruner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pruner").field("options", &self.options).finish_non_exhaustive()
    }
}
