//! What the validator reports. It holds only numbers and static text, and `message.rs` formats them.

use core::fmt;

use super::engine::stages::Stages;
use super::engine::term::{Class, Term};
use crate::enums::{BuiltIn, Capability};
use crate::ext::ExtInstSet;
use crate::grammar::OperandKind;
use crate::{ErrorKind, Id, Opcode, Version};

/// A rule that a module breaks, or something in it that the grammar does not know.
///
/// It prints as one line, with the word offset, what was expected, what was found and the rule's
/// [source](Self::rule). The wording may change.
#[derive(Clone, Copy, PartialEq)]
pub struct ValidationError {
    pub(super) kind: ValidationErrorKind,
    pub(super) offset: u32,
    /// That of the instruction at fault, if the fault is in one.
    pub(super) opcode: Opcode,
    pub(super) is_in_instruction: bool,
    /// The grammar's name for the operand at fault.
    pub(super) operand: Option<&'static str>,
    pub(super) expected: Expected,
    pub(super) found: Found,
    pub(super) source: Citation,
}

// Clippy warns of a larger error in the code of those who return one.
const _: () = assert!(size_of::<ValidationError>() < 128);

/// The family of the rule that a [`ValidationError`] reports.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum ValidationErrorKind {
    /// The grammar lacks a version, opcode, enumerant, extended set or extended instruction, so the
    /// module may be valid for a newer SPIR-V. Or judging it takes more than the limit on steps.
    Unknown,
    /// An instruction lacks the operands that the grammar gives it.
    Grammar,
    /// An instruction is missing, or out of place.
    Layout,
    /// An id is undefined, defined twice, or used where it cannot be.
    Id,
    /// A capability, an extension or a version is missing, or not allowed.
    Capability,
    /// The module passes one of the universal limits.
    Limit,
    /// A type's declaration is wrong.
    Type,
    /// A constant is wrong.
    Constant,
    /// An operation has the wrong result or operand.
    Operand,
    /// A variable, a pointer or an access to memory is wrong.
    Memory,
    /// An image, or an operation on one, is wrong.
    Image,
    /// An atomic operation, a barrier, a scope or memory semantics are wrong.
    Synchronization,
    /// A function, a call or a branch is wrong, or control flow is not structured.
    ControlFlow,
    /// A decoration is missing, or does not suit its target.
    Decoration,
    /// An offset or a stride is missing, misaligned or overlapping.
    BlockLayout,
    /// An entry point, its execution modes or its interface are wrong.
    EntryPoint,
    /// A built-in has the wrong type, stage or direction.
    BuiltIn,
    /// Something is used in a stage that lacks it.
    Stage,
    /// An instruction of an extended set is wrong.
    ExtendedInstruction,
    /// Debug information, or other information without semantics, is wrong.
    DebugInformation,
}

impl ValidationErrorKind {
    /// A number for the kind, which no later release changes. `docs/errors.md` lists them.
    pub const fn code(self) -> u32 {
        match self {
            Self::Unknown => 1001,
            Self::Grammar => 1002,
            Self::Layout => 1003,
            Self::Id => 1004,
            Self::Capability => 1005,
            Self::Limit => 1006,
            Self::Type => 1007,
            Self::Constant => 1008,
            Self::Operand => 1009,
            Self::Memory => 1010,
            Self::Image => 1011,
            Self::Synchronization => 1012,
            Self::ControlFlow => 1013,
            Self::Decoration => 1014,
            Self::BlockLayout => 1015,
            Self::EntryPoint => 1016,
            Self::BuiltIn => 1017,
            Self::Stage => 1018,
            Self::ExtendedInstruction => 1019,
            Self::DebugInformation => 1020,
        }
    }
}

impl ValidationError {
    /// The family of the rule.
    pub fn kind(&self) -> ValidationErrorKind {
        self.kind
    }

    /// The [code](ValidationErrorKind::code) of its kind.
    pub fn code(&self) -> u32 {
        self.kind.code()
    }

    /// Whether the module is shown neither to be valid nor to be invalid. It has something that the
    /// grammar lacks, or passes [`Limit::ValidationSteps`](crate::Limit::ValidationSteps).
    pub fn is_unknown(&self) -> bool {
        self.kind == ValidationErrorKind::Unknown
    }

    /// Where the instruction at fault starts, in words from the start of the module. A fault in the
    /// header has its word, and something that is missing has the module's length.
    pub fn offset(&self) -> usize {
        self.offset as usize
    }

    /// Where the rule is written.
    pub fn rule(&self) -> Citation {
        self.source
    }
}

impl core::error::Error for ValidationError {}

/// Prints the message, which is what `unwrap` and `main` should show.
impl fmt::Debug for ValidationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ValidationError({self})")
    }
}

/// Where a rule is written. It prints as a VUID, or as a part of a specification.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Citation(pub(super) Cited);

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Cited {
    /// The description of the instruction at fault. A reported error names the instruction instead.
    Own,
    Instruction(Opcode),
    Extended(ExtInstSet, u32),
    Enumerant(OperandKind, u32),
    /// A section of the SPIR-V specification, by its number.
    Section(&'static str),
    /// A VUID of `StandaloneSpirv`, without that prefix.
    Standalone(&'static str),
    /// One of a built-in's VUIDs, by its number.
    BuiltIn(BuiltIn, u16),
    /// Another VUID, an extension, or a part of another specification.
    Other(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Expected {
    Text(&'static str),
    /// A text that ends in a number.
    Number(&'static str, u64),
    /// A text that ends in an enumerant.
    Enumerant(&'static str, OperandKind, u32),
    /// A type. The name is that of the operand whose type it must resemble.
    Term(Term, &'static str),
    Capabilities(&'static [Capability]),
    Capability(Capability),
    /// One of these extensions, or this version.
    Availability(&'static [&'static str], Option<Version>),
    VersionUpTo(Version),
    Stages(Stages),
    /// The reader's error says it all.
    Readable(ErrorKind),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Found {
    Text(&'static str),
    Opcode(Opcode),
    Number(u64),
    Version(Version),
    Enumerant(OperandKind, u32),
    Member(Id, u32),
    /// A member's number, and its offset.
    Offset(u32, u64),
    Undefined(Id),
    /// A variable that an interface lacks.
    Unlisted(Id),
    /// An id that is no type and has none.
    Untyped(Id, Opcode),
    Type(TypeSummary),
    Value(Id, Opcode, TypeSummary),
    /// A constant, with the id and the width of its type.
    Integer {
        id: Id,
        number: u64,
        ty: Id,
        width: u32,
        is_signed: bool,
    },
}

impl Found {
    pub(super) fn with_ids(self, new: impl Fn(Id) -> Id) -> Self {
        let summary = |ty: TypeSummary| TypeSummary { id: new(ty.id), part: new(ty.part), ..ty };
        match self {
            Self::Member(id, member) => Self::Member(new(id), member),
            Self::Undefined(id) => Self::Undefined(new(id)),
            Self::Unlisted(id) => Self::Unlisted(new(id)),
            Self::Untyped(id, opcode) => Self::Untyped(new(id), opcode),
            Self::Type(ty) => Self::Type(summary(ty)),
            Self::Value(id, opcode, ty) => Self::Value(new(id), opcode, summary(ty)),
            Self::Integer { id, number, ty, width, is_signed } => {
                Self::Integer { id: new(id), number, ty: new(ty), width, is_signed }
            }
            Self::Text(_)
            | Self::Opcode(_)
            | Self::Number(_)
            | Self::Version(_)
            | Self::Enumerant(..)
            | Self::Offset(..) => self,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct TypeSummary {
    pub(super) id: Id,
    pub(super) opcode: Opcode,
    pub(super) class: Class,
    pub(super) width: u32,
    /// Its count, or a pointer's storage class.
    pub(super) number: u32,
    pub(super) part: Id,
}

impl From<&'static str> for Expected {
    fn from(text: &'static str) -> Self {
        Self::Text(text)
    }
}

impl From<&'static str> for Found {
    fn from(text: &'static str) -> Self {
        Self::Text(text)
    }
}
