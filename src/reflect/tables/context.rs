//! Look-ups in the tables, and the errors for those that fail.

use super::decorations::Decorations;
use super::{Global, NoSize, Table, Tables, TypeRecord};
use crate::ext::ExtInstruction;
use crate::{Error, ErrorKind, Id, Instruction, Module, Result, Str, op};

/// A module with its tables: all that a view needs.
#[derive(Clone, Copy)]
pub struct Context<'r> {
    pub(crate) module: Module<'r>,
    pub(crate) tables: &'r Tables,
}

impl<'r> Context<'r> {
    #[inline(always)]
    pub(crate) fn definition(self, id: Id) -> Option<Instruction<'r>> {
        self.module.instruction_at(self.tables.ids.get(id).definition)
    }

    /// The import that an extended instruction names.
    pub(crate) fn import(self, raw: Instruction<'_>) -> Option<op::ExtInstImport<'r>> {
        self.definition(ExtInstruction::new(raw)?.import())?.cast()
    }

    /// Whether an instruction in a function only describes the source.
    pub(crate) fn is_debug(self, raw: Instruction<'_>) -> bool {
        raw.opcode().is_debug()
            || self.import(raw).is_some_and(op::ExtInstImport::is_debug_or_non_semantic)
    }

    #[inline]
    pub(crate) fn global(self, index: u32) -> Option<&'r Global> {
        self.tables.globals.get(index as usize)
    }

    /// The string that starts at a noted offset, unless it is absent or empty.
    #[inline]
    pub(crate) fn string_at(self, offset: u32) -> Option<Str<'r>> {
        let words = self.module.words().get(offset as usize..).filter(|_| offset != 0)?;
        Str::first(words).filter(|string| !string.is_empty())
    }

    #[inline]
    pub(crate) fn name(self, id: Id) -> Option<Str<'r>> {
        self.string_at(self.tables.ids.get(id).name)
    }

    /// Reads no more than the length of `name`, since many variables may share a type's huge name.
    pub(crate) fn is_named(self, id: Id, name: &str) -> bool {
        let offset = self.tables.ids.get(id).name as usize;
        let words = self.module.words().get(offset..offset + name.len() / 4 + 1);
        let found = words.filter(|_| offset != 0 && !name.is_empty()).and_then(Str::split);
        found.is_some_and(|(found, _)| found == name)
    }

    #[inline]
    pub(crate) fn decorations_at(self, index: u32) -> &'r Decorations {
        self.tables.decorations.get(index as usize).unwrap_or(&Decorations::NONE)
    }

    #[inline]
    pub(crate) fn decorations(self, id: Id) -> &'r Decorations {
        self.decorations_at(self.tables.ids.get(id).decorations)
    }

    #[inline]
    pub(crate) fn member_decorations(self, first: u32, index: u32) -> &'r Decorations {
        self.decorations_at(if first == 0 { 0 } else { first.saturating_add(index) })
    }

    #[inline(always)]
    pub(crate) fn type_record(self, id: Id) -> Option<&'r TypeRecord> {
        self.tables.types.get(self.tables.ids.get(id).link.index_in(Table::Types)?)
    }

    /// The record of a type that `user` needs, if it has no fault.
    #[inline(always)]
    pub(crate) fn sound_type(self, id: Id, user: Instruction<'_>) -> Result<&'r TypeRecord> {
        match self.type_record(id) {
            Some(record) => record.fault().map_or(Ok(record), |number| Err(self.fault(number))),
            None => Err(self.wrong_id(id, "a type", user)),
        }
    }

    #[cold]
    pub(crate) fn fault(self, number: u32) -> Error {
        let fault = self.tables.faults.get((number as usize).wrapping_sub(1)).copied();
        self.refined(fault.unwrap_or_else(|| Error::new(ErrorKind::OpaqueOperands, 0)))
    }

    /// An id that was missing when it was used, but was defined later, closes a cycle.
    #[cold]
    pub(crate) fn refined(self, error: Error) -> Error {
        match error.kind() {
            ErrorKind::UndefinedId { id } if self.definition(id).is_some() => {
                error.with_kind(ErrorKind::Cycle { id })
            }
            _ => error,
        }
    }

    #[inline(always)]
    pub(crate) fn wrong_id(self, id: Id, expected: &'static str, user: Instruction<'_>) -> Error {
        self.wrong_id_at(id, expected, user.words(), user.offset())
    }

    /// Takes the instruction's fields apart, so that callers can keep it in registers.
    #[cold]
    fn wrong_id_at(self, id: Id, expected: &'static str, words: &[u32], offset: usize) -> Error {
        let user = Instruction::new(words, offset);
        user.error(match self.definition(id) {
            Some(definition) if definition.offset() != user.offset() => {
                ErrorKind::WrongId { id, expected }
            }
            _ => ErrorKind::UndefinedId { id },
        })
    }

    /// An error at the instruction that defines `id`.
    #[cold]
    pub(crate) fn error_at(self, id: Id, kind: ErrorKind) -> Error {
        self.definition(id).map_or_else(|| Error::new(kind, 0), |definition| definition.error(kind))
    }

    #[cold]
    pub(crate) fn no_size(self, cause: NoSize) -> Error {
        let missing = |id, decoration| (id, ErrorKind::MissingDecoration { id, decoration });
        let (id, kind) = match cause {
            NoSize::Opaque(id) => {
                (id, ErrorKind::WrongId { id, expected: "a type with a size in bytes" })
            }
            NoSize::Fault(number) => return self.fault(number),
            NoSize::Overflow(id) => (id, ErrorKind::Overflow { id }),
            NoSize::NoOffset(id) => missing(id, "Offset"),
            NoSize::NoArrayStride(id) => missing(id, "ArrayStride"),
            NoSize::NoMatrixStride(id) => missing(id, "MatrixStride"),
        };
        self.error_at(id, kind)
    }
}
