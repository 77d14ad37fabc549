//! The error that reading, checking and reflecting return.

use core::fmt;

use crate::base::file_format::FileFormat;
use crate::base::id::Id;
use crate::base::limits::Limit;

/// A result whose error is [`Error`] unless it says otherwise.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// What is wrong with a module, and where.
///
/// ```
/// use spirv_view::{ErrorKind, Module};
///
/// let words = [0x0723_0203, 0x0001_0000, 0, 1, 0, 0x0002_0011];
/// let error = Module::new(&words).unwrap_err();
/// assert!(matches!(error.kind(), ErrorKind::Truncated { claimed: 2, .. }));
/// assert_eq!(error.offset(), 5);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("word {offset}{instruction}: {kind}")]
pub struct Error {
    kind: ErrorKind,
    offset: u32,
    instruction: InstructionName,
}

/// Set only by code that uses the grammar's names anyway, so that other programs do not link them.
#[derive(Clone, Copy, PartialEq, Eq)]
struct InstructionName(Option<&'static str>);

impl fmt::Display for InstructionName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |name| write!(f, " ({name})"))
    }
}

struct DependsOn(Option<u32>);

impl fmt::Display for DependsOn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |id| write!(f, "; it depends on specialization constant {id}"))
    }
}

fn hint_for(type_name: &str) -> &'static str {
    if type_name == "bool" { ": use true, false, 1 or 0, or a VkBool32" } else { "" }
}

impl Error {
    // Inlined, so that a caller sees which variant of a `Result` this is.
    #[cold]
    #[inline]
    pub(crate) fn new(kind: ErrorKind, offset: usize) -> Self {
        let offset = u32::try_from(offset).unwrap_or(u32::MAX);
        Self { kind, offset, instruction: InstructionName(None) }
    }

    #[inline]
    pub(crate) fn named(self, instruction: Option<&'static str>) -> Self {
        Self { instruction: InstructionName(instruction), ..self }
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn with_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// The [code](ErrorKind::code) of its kind.
    pub fn code(&self) -> u32 {
        self.kind.code()
    }

    /// The cause, with the values found.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where the faulty instruction starts, in words from the start of the module.
    pub fn offset(&self) -> usize {
        self.offset as usize
    }
}

/// Prints the message, which is what `unwrap` and `main` should show.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Error({self})")
    }
}

/// The cause of an [`Error`]. The wording of the messages may change.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
// With a one-byte tag, results are copied at odd offsets, and the next load stalls on the copy.
#[repr(u32)]
pub enum ErrorKind {
    /// There are no bytes at all.
    #[error("the input is empty")]
    Empty,
    /// The first word, `found`, is not the magic number.
    #[error("not SPIR-V: the magic number is {found:#010x}, not 0x07230203")]
    #[non_exhaustive]
    BadMagic { found: u32 },
    /// The bytes are in another `format`.
    #[error("not a SPIR-V binary: this looks like {format}")]
    #[non_exhaustive]
    OtherFormat { format: FileFormat },
    /// The input ends inside the header, after `bytes` bytes.
    #[error("truncated: the header needs 20 bytes and the input has {bytes}")]
    #[non_exhaustive]
    TruncatedHeader { bytes: usize },
    /// The length, `bytes`, is not a whole number of words.
    #[error("truncated or padded: {bytes} bytes is not a multiple of 4")]
    #[non_exhaustive]
    PartialWord { bytes: usize },
    /// The bytes cannot be borrowed as words. `Words::from_bytes` copies them.
    #[error("the bytes are not aligned to 4; copy them with Words::from_bytes")]
    Misaligned,
    /// The words are in the other byte order. `Words::from_bytes` converts them.
    #[error("the module is byte-swapped; convert it with Words::from_bytes")]
    ByteSwapped,
    /// Line endings were converted, as if the module were text.
    #[error("damaged by a text-mode copy: its line endings were converted between LF and CRLF")]
    TextModeCopy,
    /// The module was read as text and saved as UTF-8, which changed its bytes above 127.
    #[error("damaged by being saved as UTF-8 text, which changed its bytes above 127; rebuild it")]
    SavedAsUtf8,
    /// The header's version word, `found`, is not that of a SPIR-V 1.x.
    #[error("the version word {found:#010x} is not that of SPIR-V 1.x")]
    #[non_exhaustive]
    BadVersion { found: u32 },
    /// An instruction with this `opcode` claims to be zero words long.
    #[error("an instruction with opcode {opcode} has a word count of zero")]
    #[non_exhaustive]
    ZeroWordCount { opcode: u16 },
    /// The module is followed by `words` zero words.
    #[error("the module is followed by {words} word(s) of zero padding")]
    #[non_exhaustive]
    ZeroPadding { words: usize },
    /// An instruction `claimed` more words than are `remaining`.
    #[error("truncated: an instruction claims {claimed} words and {remaining} remain")]
    #[non_exhaustive]
    Truncated { claimed: usize, remaining: usize },
    /// Another module's header follows this module.
    #[error("a second module starts here; concatenated modules must be split or linked")]
    Concatenated,
    /// The caller's storage has `available` words, fewer than `needed`.
    #[error("the storage has {available} words and {needed} are needed")]
    #[non_exhaustive]
    StorageTooSmall { needed: usize, available: usize },
    /// The module passes a `limit`, whose value for this module is `maximum`.
    #[error("{limit} exceeds the limit of {maximum}")]
    #[non_exhaustive]
    LimitExceeded { limit: Limit, maximum: u64 },

    /// The instruction ends before the operand of this `name`.
    #[error("the instruction ends too soon: its {name} is missing")]
    #[non_exhaustive]
    MissingOperand { name: &'static str },
    /// There are `words` words after the last operand.
    #[error("{words} extra word(s) after the last operand")]
    #[non_exhaustive]
    SurplusWords { words: usize },
    /// A string runs to the end of its instruction.
    #[error("a string has no terminating nul")]
    UnterminatedString,
    /// A literal of `words` words does not fit a type of `width` bits.
    #[error("a literal of {words} word(s) does not fit its {width}-bit type")]
    #[non_exhaustive]
    LiteralWidth { width: u32, words: usize },
    /// A number type's `width` is zero or more than this crate can read.
    #[error("a width of {width} bits is not supported")]
    #[non_exhaustive]
    UnsupportedWidth { width: u32 },
    /// The grammar has no `what` with this `value`. Checking reports it as a warning.
    #[error("unknown {what} {value} ({value:#x})")]
    #[non_exhaustive]
    Unknown { what: &'static str, value: u32 },
    /// The import `id` names a set that the grammar lacks. Checking reports it as a warning.
    #[error("{id} imports an unknown extended instruction set")]
    #[non_exhaustive]
    UnknownSet { id: Id },
    /// The meaning of some words depends on an unknown value, or on another instruction.
    #[error("the grammar alone does not say what the remaining operands are")]
    OpaqueOperands,
    /// A string that was given to a writer has a nul, which would end it early.
    #[error("a string contains a nul")]
    NulInString,

    /// An `id` is zero, or not below the header's `bound`.
    #[error("{id} is out of range: ids run from 1 to below the bound, {bound}")]
    #[non_exhaustive]
    IdOutOfRange { id: Id, bound: u32 },
    /// This `id` is defined a second time.
    #[error("{id} is defined more than once")]
    #[non_exhaustive]
    DuplicateId { id: Id },
    /// No known instruction defines this `id`.
    #[error("{id} is missing: no known instruction defines it; the module may be truncated")]
    #[non_exhaustive]
    UndefinedId { id: Id },
    /// This `id` is not what its use `expected`.
    #[error("{id} is not {expected}")]
    #[non_exhaustive]
    WrongId { id: Id, expected: &'static str },
    /// The function `id` has no `OpFunctionEnd`.
    #[error("function {id} has no OpFunctionEnd; the module may be truncated")]
    #[non_exhaustive]
    UnterminatedFunction { id: Id },
    /// The graph `id` has no `OpGraphEndARM`.
    #[error("graph {id} has no OpGraphEndARM; the module may be truncated")]
    #[non_exhaustive]
    UnterminatedGraph { id: Id },
    /// There is no `OpMemoryModel`.
    #[error("the module has no OpMemoryModel; it may be truncated")]
    NoMemoryModel,
    /// The module lacks the entry point that its capabilities call for: a graph's if it has
    /// `GraphARM`, and any unless it has `Linkage`.
    #[error(
        "the module lacks an entry point, which its capabilities call for; it may be truncated"
    )]
    NoEntryPoint,

    /// The instruction belongs in an earlier section of the module.
    #[error("the instruction belongs in an earlier section of the module")]
    Misplaced,
    /// The type or constant `id` is used before its definition ends, as in any cycle.
    #[error("{id} is part of a cycle, or is used before it is defined")]
    #[non_exhaustive]
    Cycle { id: Id },
    /// The function `id` calls itself, directly or not.
    #[error("function {id} is recursive")]
    #[non_exhaustive]
    Recursion { id: Id },
    /// The size or count of `id` does not fit in 32 bits, or the type asked for.
    #[error("the size or count of {id} overflows")]
    #[non_exhaustive]
    Overflow { id: Id },
    /// The constant `id` has no value, for this `reason`.
    #[error("constant {id} cannot be evaluated: {reason}")]
    #[non_exhaustive]
    Unevaluable { id: Id, reason: &'static str },
    /// Reflection needs a `decoration` that `id`, or one of its members, lacks.
    #[error("{id} lacks the decoration {decoration}")]
    #[non_exhaustive]
    MissingDecoration { id: Id, decoration: &'static str },
    /// The struct `id` has no member with this `index`.
    #[error("{id} has no member {index}")]
    #[non_exhaustive]
    NoSuchMember { id: Id, index: u32 },
    /// The caller's value for `spec_id` does not fit that constant's type, whose `type_name` is for
    /// people to read.
    #[error(
        "the value for specialization constant {spec_id} does not fit its type, {type_name}{}",
        hint_for(type_name)
    )]
    #[non_exhaustive]
    ValueDoesNotFit { spec_id: u32, type_name: &'static str },
    /// The constant or type `id` gives a length, count or size of `found`, which is too small.
    /// It may depend on specialization constants, of which `spec_id` is the lowest.
    #[error("{id} gives a length or size of {found}, which is too small{}", DependsOn(*spec_id))]
    #[non_exhaustive]
    SizeTooSmall { id: Id, found: i64, spec_id: Option<u32> },
    /// A `decoration` gives `id` two different values.
    #[error("{id} has two different values for the decoration {decoration}")]
    #[non_exhaustive]
    ConflictingDecoration { id: Id, decoration: &'static str },
    /// A `member` of the struct `id` has grown over the next, whose offset is fixed. Its length may
    /// depend on specialization constants, of which `spec_id` is the lowest.
    #[error("member {member} of {id} is so long that it overlaps the next{}", DependsOn(*spec_id))]
    #[non_exhaustive]
    MembersOverlap { id: Id, member: u32, spec_id: Option<u32> },
    /// The elements of the array `id` have outgrown its stride. `spec_id` is as above.
    #[error("the elements of {id} are longer than its stride, so they overlap{}", DependsOn(*spec_id))]
    #[non_exhaustive]
    ElementsOverlap { id: Id, spec_id: Option<u32> },
    /// The input or output `id` has grown over another's `location`. `spec_id` is as above.
    #[error("{id} is so long that it overlaps another at location {location}{}", DependsOn(*spec_id))]
    #[non_exhaustive]
    LocationsOverlap { id: Id, location: u32, spec_id: Option<u32> },
    /// A value that depends on the specialization constant `spec_id` is not what its use `expected`.
    #[error("a value that depends on specialization constant {spec_id} is not {expected}")]
    #[non_exhaustive]
    UnsuitableValue { spec_id: u32, expected: &'static str },
}

impl ErrorKind {
    /// A number for the kind of error, which no later release changes. `docs/errors.md` lists them.
    pub const fn code(self) -> u32 {
        match self {
            Self::Empty => 101,
            Self::BadMagic { .. } => 102,
            Self::OtherFormat { .. } => 103,
            Self::TruncatedHeader { .. } => 104,
            Self::PartialWord { .. } => 105,
            Self::Misaligned => 106,
            Self::ByteSwapped => 107,
            Self::TextModeCopy => 108,
            Self::SavedAsUtf8 => 109,
            Self::BadVersion { .. } => 110,
            Self::ZeroWordCount { .. } => 111,
            Self::ZeroPadding { .. } => 112,
            Self::Truncated { .. } => 113,
            Self::Concatenated => 114,
            Self::StorageTooSmall { .. } => 115,
            Self::LimitExceeded { .. } => 116,

            Self::MissingOperand { .. } => 201,
            Self::SurplusWords { .. } => 202,
            Self::UnterminatedString => 203,
            Self::LiteralWidth { .. } => 204,
            Self::UnsupportedWidth { .. } => 205,
            Self::Unknown { .. } => 206,
            Self::UnknownSet { .. } => 207,
            Self::OpaqueOperands => 208,
            Self::NulInString => 209,

            Self::IdOutOfRange { .. } => 301,
            Self::DuplicateId { .. } => 302,
            Self::UndefinedId { .. } => 303,
            Self::WrongId { .. } => 304,
            Self::UnterminatedFunction { .. } => 305,
            Self::UnterminatedGraph { .. } => 306,
            Self::NoMemoryModel => 307,
            Self::NoEntryPoint => 308,

            Self::Misplaced => 401,
            Self::Cycle { .. } => 402,
            Self::Recursion { .. } => 403,
            Self::Overflow { .. } => 404,
            Self::Unevaluable { .. } => 405,
            Self::MissingDecoration { .. } => 406,
            Self::NoSuchMember { .. } => 407,
            Self::ValueDoesNotFit { .. } => 408,
            Self::SizeTooSmall { .. } => 409,
            Self::ConflictingDecoration { .. } => 410,
            Self::MembersOverlap { .. } => 411,
            Self::ElementsOverlap { .. } => 412,
            Self::LocationsOverlap { .. } => 413,
            Self::UnsuitableValue { .. } => 414,
        }
    }

    pub(crate) fn limit(limit: Limit, module_words: usize) -> Self {
        Self::LimitExceeded { limit, maximum: limit.maximum(module_words) }
    }
}
