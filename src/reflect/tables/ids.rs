//! What is known of each id, and places in the module's words.

use core::num::NonZeroU32;

use super::rows::{ConstantRow, DecorationsRow, FunctionRow, GlobalRow, NoteRow, TypeRow};
use crate::{ErrorKind, Id, Instruction};

/// Where an instruction starts. The header comes first, so an `Option` of it is one word.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct InstructionAt(NonZeroU32);

impl InstructionAt {
    #[inline]
    pub(crate) fn of(instruction: Instruction<'_>) -> Self {
        Self(NonZeroU32::new(instruction.offset() as u32).unwrap_or(NonZeroU32::MAX))
    }

    #[inline]
    pub(crate) fn offset(self) -> u32 {
        self.0.get()
    }
}

/// Where a string starts that is known to end. Finding its length waits until it is read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StringAt(NonZeroU32);

impl StringAt {
    #[inline]
    pub(crate) fn new(offset: u32) -> Option<Self> {
        NonZeroU32::new(offset).map(Self)
    }

    #[inline]
    pub(crate) fn offset(self) -> usize {
        self.0.get() as usize
    }
}

#[derive(Clone, Copy, Default, Debug)]
pub(crate) struct IdRecord {
    /// Ids that are defined inside functions have none.
    pub(crate) definition: Option<InstructionAt>,
    pub(crate) name: Option<StringAt>,
    pub(crate) decorations: Option<DecorationsRow>,
    pub(crate) role: Role,
}

impl IdRecord {
    /// The function that this `id` is, or why a call of it is wrong.
    #[inline]
    pub(crate) fn callee(self, id: Id) -> Result<FunctionRow, ErrorKind> {
        self.role.function().ok_or(match self.definition {
            None => ErrorKind::UndefinedId { id },
            Some(_) => ErrorKind::WrongId { id, expected: "a function" },
        })
    }
}

/// What an id stands for, with the record that has more about it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    /// No other table has it: it is a plain constant, say, or not declared yet. The row is that of
    /// the last [`Note`](super::Note) that waits for its declaration.
    Unrecorded(Option<NoteRow>),
    Type(TypeRow),
    /// A constant that was computed, or that has the caller's value.
    Constant(ConstantRow),
    /// A variable whose uses the scan looks for in functions.
    Resource(GlobalRow),
    /// A variable that counts as used only if an entry point lists it.
    OtherGlobal(GlobalRow),
    Function(FunctionRow),
}

/// All its bytes are zero, so the table of ids is cleared in one go.
impl Default for Role {
    #[inline]
    fn default() -> Self {
        Self::Unrecorded(None)
    }
}

impl Role {
    #[inline]
    pub(crate) fn last_note(self) -> Option<NoteRow> {
        if let Self::Unrecorded(row) = self { row } else { None }
    }

    #[inline]
    pub(crate) fn ty(self) -> Option<TypeRow> {
        if let Self::Type(row) = self { Some(row) } else { None }
    }

    #[inline]
    pub(crate) fn constant(self) -> Option<ConstantRow> {
        if let Self::Constant(row) = self { Some(row) } else { None }
    }

    #[inline]
    pub(crate) fn global(self) -> Option<GlobalRow> {
        if let Self::Resource(row) | Self::OtherGlobal(row) = self { Some(row) } else { None }
    }

    #[inline]
    pub(crate) fn function(self) -> Option<FunctionRow> {
        if let Self::Function(row) = self { Some(row) } else { None }
    }
}
