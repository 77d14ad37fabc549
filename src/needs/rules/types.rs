//! What each type holds at any depth, worked out once. Nested structs can describe billions of
//! members, so nothing here walks them.

use crate::base::limits::steps;
use crate::index::table::IdTable;
use crate::number::NumberType;
use crate::reflect::{Reflection, Type, UNRECORDED_MEMBERS};
use crate::{Id, Opcode, op};

#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    pub(super) has_8_bits: bool,
    pub(super) has_16_bits: bool,
    /// Its members and array levels, with each struct counted as often as it occurs.
    parts: usize,
}

pub(super) struct TypeSummaries {
    by_id: IdTable<Summary>,
    /// The members and array levels of all structs, with each counted once.
    distinct_parts: usize,
}

impl TypeSummaries {
    /// A type is declared after its parts, so one pass will do. Pointers are not followed.
    pub(super) fn new(reflection: &Reflection<'_>) -> Self {
        let module = reflection.module();
        let (mut by_id, mut distinct_parts) = (IdTable::<Summary>::new(module), 0usize);
        for raw in module.instructions() {
            let parts: &[Id] = match raw.opcode() {
                Opcode::TypeInt | Opcode::TypeFloat => &[],
                Opcode::TypeVector
                | Opcode::TypeVectorIdEXT
                | Opcode::TypeMatrix
                | Opcode::TypeArray
                | Opcode::TypeRuntimeArray => &[raw.id(2)],
                Opcode::TypeStruct => raw.like::<op::TypeStruct>().member_types(),
                _ => continue,
            };
            let width = NumberType::declared_by(raw).map(NumberType::width);
            let mut whole =
                Summary { has_8_bits: width == Some(8), has_16_bits: width == Some(16), parts: 0 };
            for id in parts {
                let part = by_id.get(*id);
                whole.has_8_bits |= part.has_8_bits;
                whole.has_16_bits |= part.has_16_bits;
                whole.parts = whole.parts.saturating_add(part.parts).saturating_add(1);
                let levels = reflection.ty(*id).map_or(0, Type::array_depth);
                distinct_parts = distinct_parts.saturating_add(1 + levels);
            }
            *by_id.get_mut(raw.id(1)) = whole;
        }
        Self { by_id, distinct_parts }
    }

    pub(super) fn get(&self, ty: Id) -> Summary {
        self.by_id.get(ty)
    }

    /// The most that a walk of reflection's can cost. Those soon stop visiting a struct twice.
    pub(super) fn steps_to_walk(&self, ty: Id) -> usize {
        let at_most = self.distinct_parts.saturating_add(UNRECORDED_MEMBERS);
        self.get(ty).parts.min(at_most).saturating_mul(steps::WORD)
    }
}
