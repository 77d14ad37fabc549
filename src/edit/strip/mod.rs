//! Removes debug information, and what only it needed.

mod extensions;
mod plain;
mod reflection;
mod unused;

use alloc::vec::Vec;

pub(super) use extensions::DebugExtensions;
pub use reflection::strip_reflection;

use super::EditError;
use crate::base::hint::or_general;
use crate::rewrite::sweep::sweep;
use crate::{Module, Opcode, op};

/// What [`strip`] keeps.
///
/// ```
/// let options = spirv_view::edit::StripOptions::new().keep_names(true);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[must_use]
pub struct StripOptions {
    keep_names: bool,
    non_semantic: bool,
    reflection: bool,
}

impl StripOptions {
    /// Removes all that is for debugging.
    pub const fn new() -> Self {
        Self { keep_names: false, non_semantic: false, reflection: false }
    }

    /// Whether to keep the `OpName` and `OpMemberName` of everything that stays.
    pub const fn keep_names(mut self, keep: bool) -> Self {
        self.keep_names = keep;
        self
    }

    /// Whether to also remove the `NonSemantic.*` sets that are not for debugging. A driver ignores
    /// them, but a runtime may not: clvk finds a kernel's arguments in clspv's.
    pub const fn non_semantic(mut self, remove: bool) -> Self {
        self.non_semantic = remove;
        self
    }

    /// Whether to also remove what [`strip_reflection`] does: HLSL's semantics, user types and links to
    /// counter buffers.
    pub const fn reflection(mut self, remove: bool) -> Self {
        self.reflection = remove;
        self
    }

    fn removes(self, import: op::ExtInstImport<'_>) -> bool {
        import.is_for_debugging() || (self.non_semantic && import.is_non_semantic())
    }
}

/// Removes debug information, and what only it needed.
///
/// That is names, source text, lines and strings; the instructions and imports of the sets of debug
/// information, `DebugPrintf` and `DebugBreak`; the extensions that allow those; and the types and
/// constants that nothing else uses, with their decorations. Other non-semantic sets stay, unless
/// [`StripOptions::non_semantic`] is on.
///
/// Variables, functions, specialization constants and built-ins always stay. So do the
/// `kernel_arg_type*` strings that OpenCL reflection reads, and anything that a
/// remaining instruction refers to or, being unknown, might. Ids keep their numbers, and stripping
/// again changes nothing.
///
/// ```
/// use spirv_view::edit::{self, StripOptions};
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/debug_info.spv")))?;
/// let words = edit::strip(module, StripOptions::new().keep_names(true))?;
/// assert!(words.len() < module.words().len() / 2);
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// None so far: a malformed instruction is treated like an unknown one.
pub fn strip(module: Module<'_>, options: StripOptions) -> Result<Vec<u32>, EditError> {
    let without_reflection = options.reflection.then(|| strip_reflection(module)).transpose()?;
    let module = without_reflection.as_deref().map_or(Ok(module), Module::new)?;
    or_general(plain::strip(module, options), || Ok(strip_any(module, options)))
}

fn strip_any(module: Module<'_>, options: StripOptions) -> Vec<u32> {
    let (removed, extensions) = unused::find(module, options);
    sweep(module, &removed, |raw| match raw.opcode() {
        Opcode::Name | Opcode::MemberName => !options.keep_names,
        Opcode::String => false,
        Opcode::Extension => extensions.is_unneeded(raw),
        opcode => opcode.is_debug(),
    })
}
