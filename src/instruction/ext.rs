//! Extended instruction sets, such as GLSL.std.450.
//!
//! An `OpExtInst` names its set by id, so reading one takes the import as well. An
//! [`IdIndex`](crate::IdIndex) finds it:
//!
//! ```
//! use spirv_view::ext::{ExtOp, glsl_std_450};
//! use spirv_view::{IdIndex, Module};
//!
//! # let words = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"));
//! let module = Module::new(words)?;
//! let index = IdIndex::new(module);
//! for instruction in module.instructions() {
//!     if let Some(ExtOp::GlslStd450(glsl_std_450::Op::Normalize(call))) = index.ext_op(instruction) {
//!         println!("{} normalizes {}", call.result_id(), call.x());
//!     }
//! }
//! # Ok::<(), spirv_view::Error>(())
//! ```
//!
//! Without an index, note each [`ExtInstImport::set`](op::ExtInstImport::set) as it passes and give
//! it to [`ExtInstruction::view`].

pub use crate::generated::ext::*;
use crate::grammar::Entry;
use crate::words::string::{byte_at, words_start_with};
use crate::{Id, Instruction, Str, op};

const NON_SEMANTIC: &str = "NonSemantic.";

impl ExtInstSet {
    fn imported_as(name: &[u32]) -> Option<Self> {
        let matches = |import: &str| {
            words_start_with(name, import)
                && (import.ends_with('.') || byte_at(name, import.len()) == Some(0))
        };
        Self::IMPORTS.iter().find(|(_, import)| matches(import)).map(|(set, _)| *set)
    }

    /// The set that a module imports by this name. A versioned set matches in any version.
    pub fn from_import_name(name: Str<'_>) -> Option<Self> {
        Self::imported_as(name.words())
    }

    /// The name to import it by. One that ends in a dot needs a version after it.
    pub fn import_name(self) -> &'static str {
        Self::IMPORTS.iter().find(|(set, _)| *set == self).map_or("", |(_, name)| name)
    }

    /// Its instructions, in the order of their numbers.
    pub fn instructions(self) -> &'static [Entry] {
        Entry::all_in(self.entries())
    }

    /// The instruction with this number.
    #[inline]
    pub fn instruction(self, number: u32) -> Option<&'static Entry> {
        Entry::numbered(self.instructions(), number)
    }

    /// The instruction with this name, as the set's specification spells it.
    pub fn instruction_named(self, name: &str) -> Option<&'static Entry> {
        Entry::named(self.instructions(), name)
    }
}

impl op::ExtInstImport<'_> {
    /// The set that this imports, if the grammar knows it.
    pub fn set(self) -> Option<ExtInstSet> {
        ExtInstSet::imported_as(self.raw().repeated(2))
    }

    /// Whether the set's instructions can be removed without changing the module's meaning.
    pub fn is_non_semantic(self) -> bool {
        words_start_with(self.raw().repeated(2), NON_SEMANTIC)
    }

    /// Whether the set is only for debugging. Other non-semantic sets, such as clspv's, hold data that
    /// a runtime needs.
    #[cfg(feature = "alloc")]
    pub(crate) fn is_for_debugging(self) -> bool {
        use ExtInstSet::*;
        matches!(
            self.set(),
            Some(
                ShaderDebugInfo
                    | OpenclDebugInfo
                    | DebugInfo
                    | GraphDebugInfo
                    | DebugPrintf
                    | DebugBreak
            )
        )
    }

    /// Whether the set is non-semantic, or one of the debug sets that came before those.
    #[cfg(feature = "alloc")]
    pub(crate) fn is_debug_or_non_semantic(self) -> bool {
        self.is_non_semantic()
            || matches!(self.set(), Some(ExtInstSet::DebugInfo | ExtInstSet::OpenclDebugInfo))
    }
}

/// An `OpExtInst` or an `OpExtInstWithForwardRefsKHR`, which are read alike.
#[derive(Clone, Copy, Debug)]
pub struct ExtInstruction<'a>(Instruction<'a>);

impl<'a> ExtInstruction<'a> {
    /// The instruction, if it has either opcode and is long enough.
    #[inline]
    pub fn new(instruction: Instruction<'a>) -> Option<Self> {
        let fits = instruction.opcode().is_extended_instruction() && !instruction.is_malformed();
        fits.then_some(Self(instruction))
    }

    /// The id of the set's `OpExtInstImport`.
    #[inline]
    pub fn import(self) -> Id {
        self.0.id(3)
    }

    /// The instruction's number in its set.
    #[inline]
    pub fn number(self) -> u32 {
        self.0.one(4)
    }

    /// The operands. They are ids, except in OpenCL.std and the older debug sets.
    #[inline]
    pub fn operand_words(self) -> &'a [u32] {
        self.0.repeated(5)
    }

    /// The typed view, given the set that [`import`](Self::import) names.
    #[inline]
    pub fn view(self, set: ExtInstSet) -> ExtOp<'a> {
        ExtOp::wrap(set, self)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}
