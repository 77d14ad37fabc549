//! Removes debug information, and what only it needed.

mod plain;
mod unneeded;

use alloc::vec::Vec;

use super::mentions::prune_targets;
use super::{EditError, Rewriter};
use crate::base::hint::or_general;
use crate::{Instruction, Module, Opcode, op};
use unneeded::Unneeded;

/// What [`strip`] keeps.
///
/// ```
/// let options = spirv_view::edit::StripOptions::new().keep_names(true);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[must_use]
pub struct StripOptions {
    keep_names: bool,
}

impl StripOptions {
    /// Removes all that can go.
    pub const fn new() -> Self {
        Self { keep_names: false }
    }

    /// Whether to keep the `OpName` and `OpMemberName` of everything that stays.
    pub const fn keep_names(mut self, keep: bool) -> Self {
        self.keep_names = keep;
        self
    }
}

/// Removes debug and non-semantic instructions, and what only they needed.
///
/// That is names, source text, lines and strings; the instructions and imports of every
/// `NonSemantic.*` set, `DebugInfo` and `OpenCL.DebugInfo.100`; the extensions that allow those; and
/// the types and constants that nothing else uses, with their decorations.
///
/// Variables, functions, specialization constants and built-ins always stay. So do the
/// `kernel_arg_type*` strings that OpenCL reflection reads, HLSL semantics, and anything that a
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
    or_general(plain::strip(module, options), || strip_any(module, options))
}

fn strip_any(module: Module<'_>, options: StripOptions) -> Result<Vec<u32>, EditError> {
    let unneeded = Unneeded::find(module);
    let mut rewriter = Rewriter::new(module);
    let mut extensions = DebugExtensions::default();
    for raw in module.instructions() {
        match raw.opcode() {
            _ if unneeded.owns(raw) => rewriter.remove(raw),
            Opcode::Name | Opcode::MemberName if options.keep_names => {}
            Opcode::String => {}
            opcode if opcode.is_debug() => rewriter.remove(raw),
            Opcode::GroupDecorate | Opcode::GroupMemberDecorate => {
                prune_targets(&mut rewriter, raw, &|id| unneeded.contains(id));
            }
            _ => extensions.note(raw),
        }
    }
    extensions.remove_unneeded(&mut rewriter);
    rewriter.finish()
}

/// The extensions that only allow debug information, and what remains that needs them.
#[derive(Default)]
pub(super) struct DebugExtensions<'a> {
    declared: Vec<op::Extension<'a>>,
    has_non_semantic_set: bool,
    has_forward_references: bool,
}

impl<'a> DebugExtensions<'a> {
    const NON_SEMANTIC: &'static str = "SPV_KHR_non_semantic_info";
    const RELAXED: &'static str = "SPV_KHR_relaxed_extended_instruction";

    fn is_one(extension: op::Extension<'_>) -> bool {
        extension.name().is_ok_and(|name| name == Self::NON_SEMANTIC || name == Self::RELAXED)
    }

    /// Takes each instruction that stays.
    #[inline]
    pub(super) fn note(&mut self, raw: Instruction<'a>) {
        match raw.opcode() {
            Opcode::Extension => self.declared.extend(raw.cast::<op::Extension>()),
            Opcode::ExtInstImport => {
                self.has_non_semantic_set |=
                    raw.cast().is_some_and(op::ExtInstImport::is_non_semantic);
            }
            Opcode::ExtInstWithForwardRefsKHR => self.has_forward_references = true,
            _ => {}
        }
    }

    pub(super) fn remove_unneeded(self, rewriter: &mut Rewriter<'a>) {
        for extension in self.declared {
            let Ok(name) = extension.name() else { continue };
            if (name == Self::NON_SEMANTIC && !self.has_non_semantic_set)
                || (name == Self::RELAXED && !self.has_forward_references)
            {
                rewriter.remove(extension.raw());
            }
        }
    }
}
