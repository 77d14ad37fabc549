//! Look-ups in the tables, and the errors for those that fail.

use core::num::NonZeroU64;

use super::{
    Decorations, DecorationsRow, Global, GlobalRow, InstructionAt, Key, NoSize, Role, Row,
    StringAt, Tables, TypeRecord,
};
use crate::enums::BuiltIn;
use crate::eval::Constants;
use crate::ext::ExtInstruction;
use crate::types::Types;
use crate::{Error, ErrorKind, Id, Instruction, Module, Result, Str, View, op};

/// A module with its tables: all that a view needs.
#[derive(Clone, Copy)]
pub(crate) struct Context<'r> {
    pub(crate) module: Module<'r>,
    pub(crate) tables: &'r Tables,
}

impl<'r> Context<'r> {
    /// Equal for the views of one reflection, and only for those.
    pub(crate) fn identity(self) -> usize {
        core::ptr::from_ref(self.tables).addr()
    }

    #[inline]
    pub(crate) fn instruction(
        self,
        at: impl Into<Option<InstructionAt>>,
    ) -> Option<Instruction<'r>> {
        self.module.instruction_at(at.into()?.offset())
    }

    /// The definition of `id`, if it has the view `T`.
    #[inline]
    pub(crate) fn definition_as<T: View<'r>>(self, id: Id) -> Option<T> {
        self.definition(id)?.cast()
    }

    /// Where `id` is defined, for an error.
    pub(crate) fn offset_of(self, id: Id) -> usize {
        self.definition(id).map_or(0, Instruction::offset)
    }

    /// The import that an extended instruction names.
    pub(crate) fn import(self, raw: Instruction<'_>) -> Option<op::ExtInstImport<'r>> {
        self.definition_as(ExtInstruction::new(raw)?.import())
    }

    /// Whether an instruction in a function only describes the source.
    pub(crate) fn is_debug(self, raw: Instruction<'_>) -> bool {
        raw.opcode().is_debug()
            || self.import(raw).is_some_and(op::ExtInstImport::is_debug_or_non_semantic)
    }

    /// The global that a word of a list stands for.
    #[inline]
    pub(crate) fn listed_global(self, word: u32) -> Option<&'r Global> {
        self.tables.globals.get(GlobalRow::from_word(word))
    }

    #[inline]
    pub(crate) fn global(self, id: Id) -> Option<&'r Global> {
        self.tables.globals.get(self.tables.ids.get(id).role.global())
    }

    /// Whether `id` is the variable of a descriptor heap.
    pub(crate) fn is_heap(self, id: Id) -> bool {
        let built_in = self.decorations(id).get(Key::BuiltIn).map(BuiltIn);
        matches!(built_in, Some(BuiltIn::ResourceHeapEXT | BuiltIn::SamplerHeapEXT))
    }

    /// The module's words from where a string starts.
    #[inline]
    pub(crate) fn words_from(self, string: StringAt) -> &'r [u32] {
        self.module.words().get(string.offset()..).unwrap_or_default()
    }

    /// The string, unless it is absent or empty.
    #[inline]
    pub(crate) fn string(self, at: Option<StringAt>) -> Option<Str<'r>> {
        Str::first(self.words_from(at?)).filter(|string| !string.is_empty())
    }

    #[inline]
    pub(crate) fn name(self, id: Id) -> Option<Str<'r>> {
        self.string(self.tables.ids.get(id).name)
    }

    /// Reads no more than the length of `name`, since many variables may share a type's huge name.
    pub(crate) fn is_named(self, id: Id, name: &str) -> bool {
        let start = self.tables.ids.get(id).name.filter(|_| !name.is_empty());
        let words = start.and_then(|start| self.words_from(start).get(..=name.len() / 4));
        words.and_then(Str::split).is_some_and(|(found, _)| found == name)
    }

    #[inline]
    pub(crate) fn decorations_at(self, row: Option<DecorationsRow>) -> &'r Decorations {
        self.tables.decorations.get(row).unwrap_or(&Decorations::NONE)
    }

    #[inline]
    pub(crate) fn decorations(self, id: Id) -> &'r Decorations {
        self.decorations_at(self.tables.ids.get(id).decorations)
    }

    /// The decorations of member `index`, given those of its struct's `first` member.
    #[inline]
    pub(crate) fn member_decorations(
        self,
        first: Option<DecorationsRow>,
        index: u32,
    ) -> &'r Decorations {
        self.decorations_at(first.and_then(|first| first.plus(index)))
    }

    #[inline]
    pub(crate) fn type_record(self, id: Id) -> Option<&'r TypeRecord> {
        let Role::Type(row) = self.tables.ids.get(id).role else { return None };
        self.tables.types.get(row)
    }

    /// The record of a type that `user` needs, if it has no fault.
    #[inline]
    pub(crate) fn sound_type(self, id: Id, user: Instruction<'_>) -> Result<&'r TypeRecord> {
        match self.type_record(id) {
            Some(TypeRecord { size: Err(NoSize::Fault(row)), .. }) => Err(self.fault(*row)),
            Some(record) => Ok(record),
            None => Err(self.wrong_id(id, "a type", user)),
        }
    }

    /// The type of a variable's data. An untyped variable may have none.
    #[inline(always)] // A call here shows in `reflect/walk`.
    pub(crate) fn data_type(
        self,
        variable: op::Variable<'_>,
    ) -> Result<Option<(Id, &'r TypeRecord)>> {
        let raw = variable.raw();
        let ty = match raw.cast::<op::UntypedVariableKHR>() {
            Some(untyped) => untyped.data_type(),
            None => match self.definition_as::<op::TypePointer>(variable.result_type()) {
                Some(pointer) => Some(pointer.pointee_type()),
                None => return Err(self.wrong_id(variable.result_type(), "a pointer type", raw)),
            },
        };
        let Some(ty) = ty else { return Ok(None) };
        Ok(Some((ty, self.sound_type(ty, raw)?)))
    }

    /// The product of a type's array lengths, saturating. A runtime array makes it 0.
    #[inline]
    pub(crate) fn total_length(self, mut ty: Id) -> u64 {
        let mut count: u64 = 1;
        while let Some(array) = self.type_record(ty).filter(|record| record.array_depth > 0) {
            count = count.saturating_mul(array.length.map_or(0, NonZeroU64::get));
            let element = self.definition(ty).map(|raw| raw.like::<op::TypeArray>().element_type());
            ty = element.unwrap_or(array.array_base);
        }
        count
    }

    /// A value of push constants, which either the variable or its block may have (Vulkan, "Push
    /// Constant Decorations").
    #[inline]
    pub(crate) fn push_decoration(self, global: &Global, key: Key) -> Option<u32> {
        let own = self.decorations_at(global.decorations).get(key);
        own.or_else(|| self.decorations(global.ty).get(key))
    }

    #[cold]
    pub(crate) fn no_size(self, cause: NoSize) -> Error {
        let missing = |id, decoration| (id, ErrorKind::MissingDecoration { id, decoration });
        let (id, kind) = match cause {
            NoSize::Opaque(id) => {
                (id, ErrorKind::WrongId { id, expected: "a type with a size in bytes" })
            }
            NoSize::Fault(row) => return self.fault(row),
            NoSize::Overflow(id) => (id, ErrorKind::Overflow { id }),
            NoSize::NoOffset(id) => missing(id, "Offset"),
            NoSize::NoArrayStride(id) => missing(id, "ArrayStride"),
            NoSize::NoMatrixStride(id) => missing(id, "MatrixStride"),
        };
        self.error_at(id, kind)
    }
}
