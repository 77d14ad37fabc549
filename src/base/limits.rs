//! Every limit of the library. `docs/reliability.md` explains them.

use core::fmt;

/// The longest name that disassembly gives an id, before a suffix that makes it unique. An id whose
/// name would be longer is shown as its number, as in `spirv-dis`.
#[cfg(feature = "alloc")]
pub(crate) const MAX_NAME_BYTES: usize = 256;

/// The deepest level to which disassembly indents a block. A level is two spaces, and a selection
/// or a loop adds two levels. Without it, the text would grow with the square of the depth.
#[cfg(feature = "alloc")]
pub(crate) const MAX_NESTING_LEVEL: u16 = 256;

/// How much of a list, and of a text from a module, an error message shows.
#[cfg(feature = "alloc")]
pub(crate) const MAX_LISTED_ITEMS: usize = 12;
#[cfg(feature = "alloc")]
pub(crate) const MAX_QUOTED_CHARS: usize = 64;

/// How many pointers in a row a printed type follows. They may form a cycle.
#[cfg(feature = "alloc")]
pub(crate) const MAX_FOLLOWED_POINTERS: usize = 8;

/// A limit that keeps time, memory or stack in proportion to the input.
///
/// Each is at or above the specification's universal limit, where it has one. A later release may
/// change them.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Limit {
    /// Words in a module.
    ModuleWords,
    /// Words in an instruction.
    InstructionWords,
    /// Structs nested in one another.
    StructDepth,
    /// Arrays nested directly in one another.
    ArrayDepth,
    /// Elements in all the composites that `OpSpecConstantOp`s compute.
    ComputedElements,
    /// Steps taken to evaluate constants, follow each entry point's calls and list what it uses.
    ReflectionSteps,
    /// The size of a reflection with every type written out in full.
    ExpandedBytes,
    /// The highest descriptor set of a pipeline layout.
    DescriptorSet,
    /// Locations in one stage's inputs or outputs.
    Locations,
    /// Words in the decorations that an edit copies from decoration groups to their targets.
    FlattenedWords,
    /// Steps that the validator takes to follow each entry point's calls, to look inside types and to warn.
    ValidationSteps,
    /// Words that the steps of a conversion write for one module.
    ConvertedWords,
}

/// What [`Limit::ReflectionSteps`] counts for things that are stored, so that it bounds memory too.
///
/// They are not worked out from the sizes of types, so that every target accepts the same modules.
#[cfg(feature = "alloc")]
pub(crate) mod steps {
    /// A word of a list.
    pub(crate) const WORD: usize = 8;
    /// An argument of a kernel.
    pub(crate) const ARGUMENT: usize = 56;
    /// What one entry point does to one variable, member or descriptor.
    pub(crate) const FINDING: usize = 24;
    /// A step in tracing part of a value, or two values together.
    pub(crate) const TRACE: usize = 96;
    /// Two types that stage matching compares.
    pub(crate) const TYPE_PAIR: usize = 160;
    /// A member of an input or output block.
    pub(crate) const INTERFACE_MEMBER: usize = 216;
    /// A member that is compared with its earlier version.
    #[cfg(feature = "reload")]
    pub(crate) const COMPARED_MEMBER: usize = 16;
}

/// Where [`Limit::ReflectionSteps`] stops growing, so that every table's indexes fit in 32 bits.
const MAX_STEPS: u64 = 1 << 32;

/// Dots that the first type name in a `kernel_arg_type` string may have. Each costs a look-up.
#[cfg(feature = "alloc")]
pub(crate) const MAX_DOTS_IN_TYPE_NAME: usize = 16;

/// What [`Limit::ExpandedBytes`] counts for each part of a reflection: about the length of its JSON,
/// without its names and its type.
#[cfg(feature = "alloc")]
pub(crate) mod bytes {
    pub(crate) const ENTRY_POINT: usize = 340;
    /// A binding, any other variable, or an addressed block.
    pub(crate) const VARIABLE: usize = 360;
    pub(crate) const MEMBER: usize = 120;
    /// An argument of a kernel.
    pub(crate) const ARGUMENT: usize = 165;
    pub(crate) const INPUT_OR_OUTPUT: usize = 280;
    pub(crate) const BUILT_IN: usize = 155;
    /// A binding that an entry point uses.
    pub(crate) const USE: usize = 120;
    /// A type, apart from its array levels.
    pub(crate) const TYPE: usize = 136;
    pub(crate) const ARRAY_LEVEL: usize = 44;
    /// An execution mode, or a short row of a table.
    pub(crate) const SMALL_OBJECT: usize = 36;
    pub(crate) const NUMBER: usize = 8;
    /// A level of indentation, in a table.
    pub(crate) const INDENT: usize = 4;
}

/// The limits of host structs, and what [`Limit::ExpandedBytes`] counts for their source text.
#[cfg(feature = "structs")]
pub(crate) mod source {
    /// The longest name that is kept whole. It is glslang's limit on an identifier.
    pub(crate) const MAX_IDENTIFIER_BYTES: usize = 1024;
    /// Compilers count a type's bits in 64 bits, so they stop at 2⁶¹ bytes.
    pub(crate) const MAX_STRUCT_BYTES: u64 = 1 << 60;
    /// A struct, without its fields.
    pub(crate) const STRUCT: usize = 512;
    /// A field with its padding and assertions, without its names and its type.
    pub(crate) const FIELD: usize = 256;
}

impl Limit {
    /// The greatest accepted value, for a module of `words` words.
    pub(crate) const fn maximum(self, words: usize) -> u64 {
        let (base, per_word): (u64, u64) = match self {
            // Offsets are kept in 32 bits.
            Self::ModuleWords => (1 << 30, 0),
            Self::InstructionWords => (0xFFFF, 0),
            Self::ComputedElements => (4096, 8),
            // The universal limits are 255 nested structs and 255 indexes in an access chain.
            Self::StructDepth | Self::ArrayDepth => (256, 0),
            Self::ReflectionSteps => (1 << 25, 64),
            Self::ValidationSteps => (1 << 24, 64),
            Self::ExpandedBytes => (64 << 20, 64),
            Self::DescriptorSet => (4095, 0),
            Self::Locations => (1 << 16, 0),
            Self::FlattenedWords => (1 << 16, 32),
            Self::ConvertedWords => (1 << 18, 32),
        };
        let maximum = base.saturating_add(per_word.saturating_mul(words as u64));
        if matches!(self, Self::ReflectionSteps) && maximum > MAX_STEPS {
            MAX_STEPS
        } else {
            maximum
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ModuleWords => "the module's length in words",
            Self::InstructionWords => "the instruction's length in words",
            Self::StructDepth => "the depth of nested structs",
            Self::ArrayDepth => "the depth of nested arrays",
            Self::ComputedElements => "the number of elements in computed constants",
            Self::ReflectionSteps => "the work to reflect every entry point and constant",
            Self::ExpandedBytes => "the size in bytes of the expanded reflection",
            Self::DescriptorSet => "the descriptor set number",
            Self::Locations => "the number of interface locations",
            Self::FlattenedWords => "the length in words of the decorations that groups give",
            Self::ValidationSteps => "the work to validate every entry point and type",
            Self::ConvertedWords => "the length in words of the code that a conversion writes",
        })
    }
}
