//! Passes over the instructions that cannot lead to a resource, an input or an output.
//!
//! Most code computes with numbers, and keeps them in local, private or workgroup variables. An id is
//! *inert* if it is a type of numbers, a pointer to those in such memory, a value of either, or a set
//! of debug instructions. For most opcodes, one word tells whether the instruction matters:
//!
//! | Instruction | Word that tells | Outcome |
//! |---|---|---|
//! | `%7 = OpVariable %local_float Function` | The type, which is inert | Passed over. `%7` is inert |
//! | `%8 = OpLoad %float %7` | The pointer, which is inert | Passed over |
//! | `%9 = OpFMul %float %8 %8` | None | Passed over |
//! | `OpStore %color %9` | The pointer, which is an output | It is read |

use alloc::vec;
use alloc::vec::Vec;

use super::super::effects::{Effect, effect};
use crate::enums::StorageClass;
use crate::index::dense_ids;
use crate::module::Instructions;
use crate::reflect::tables::{Class, Context};
use crate::{Id, Instruction, Opcode, op};

/// For each common opcode, the word that tells. 0 means that it never matters.
#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static TELLING_WORDS: [Option<u8>; 256] = {
    let (mut words, mut at) = ([None; 256], 0);
    while at < words.len() {
        let opcode = Opcode(at as u16);
        words[at] = match (opcode, effect(opcode)) {
            (Opcode::Load | Opcode::ExtInst, _) => Some(3),
            (Opcode::Store | Opcode::Variable, _) | (_, Effect::Copies | Effect::Moves) => Some(1),
            (Opcode::Line, _) | (_, Effect::None) => Some(0),
            _ => None,
        };
        at += 1;
    }
    words
};

/// A flag for each id. One that is too high for the table is never inert, and 0 always is.
pub(super) struct Inert(Vec<bool>);

impl Inert {
    pub(super) fn new(context: Context<'_>) -> Self {
        let mut inert = Self(vec![false; dense_ids(context.module)]);
        inert.add(Id(0));
        inert
    }

    #[inline]
    pub(super) fn has(&self, id: Id) -> bool {
        self.0.get(id.0 as usize).copied().unwrap_or(false)
    }

    #[inline]
    pub(super) fn add(&mut self, id: Id) {
        if let Some(flag) = self.0.get_mut(id.0 as usize) {
            *flag = true;
        }
    }

    /// Takes each instruction outside the functions.
    #[inline]
    pub(super) fn declare(&mut self, context: Context<'_>, raw: Instruction<'_>) {
        use StorageClass as Storage;
        let is_inert = match raw.opcode() {
            Opcode::TypeBool | Opcode::TypeInt | Opcode::TypeFloat => true,
            // Each of these has the type of its parts second.
            Opcode::TypeVector | Opcode::TypeMatrix | Opcode::TypeArray => self.has(raw.id(2)),
            Opcode::TypePointer => {
                let pointer = raw.like::<op::TypePointer>();
                matches!(
                    pointer.storage_class(),
                    Storage::Function | Storage::Private | Storage::Workgroup
                ) & self.has(pointer.pointee_type())
            }
            Opcode::Variable => {
                let variable = raw.like::<op::Variable>();
                self.has(variable.result_type())
                    && context
                        .global(variable.result_id())
                        .is_none_or(|global| global.class == Class::Other)
            }
            Opcode::ExtInstImport => raw.like::<op::ExtInstImport>().is_debug_or_non_semantic(),
            _ => false,
        };
        if let Some(id) = raw.result_id().filter(|_| is_inert) {
            self.add(id);
        }
    }

    /// The next instruction of a function that may matter.
    #[inline]
    pub(super) fn next<'a>(&mut self, body: &mut Instructions<'a>) -> Option<Instruction<'a>> {
        body.find(|raw| {
            let telling = TELLING_WORDS.get(usize::from(raw.opcode().0)).copied().flatten();
            let is_initialized = (raw.opcode() == Opcode::Variable) & (raw.words().len() > 4);
            let is_inert =
                telling.is_some_and(|word| self.has(raw.id_or_zero(word.into()))) & !is_initialized;
            // The result of arithmetic could be of any type.
            if is_inert {
                let result = raw.opcode().result_word() * usize::from(telling != Some(0));
                self.add(raw.id_or_zero(result));
            }
            !is_inert
        })
    }
}
