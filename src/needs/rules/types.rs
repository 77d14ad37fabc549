//! What each type holds at any depth, worked out once. Nested structs can describe billions of
//! members, so nothing here walks them.

use crate::Id;
use crate::base::limits::steps;
use crate::index::table::IdTable;
use crate::reflect::{Reflection, Type, TypeKind, UNRECORDED_MEMBERS};
use crate::types::TypeShape;

#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    pub(super) has_8_bits: bool,
    pub(super) has_16_bits: bool,
    /// The components of 32 bits that it takes in a stage's interface.
    pub(super) components: u64,
    /// Its size with each number at a multiple of its own, as transform feedback writes it.
    pub(super) bytes: u64,
    alignment: u64,
    /// Its members and array levels, with each struct counted as often as it occurs.
    parts: usize,
}

impl Summary {
    fn of_scalar(shape: TypeShape<'_>) -> Option<Self> {
        let width = u64::from(match shape {
            TypeShape::Bool => 32,
            TypeShape::Pointer { pointee: Some(_), .. } => 64,
            TypeShape::Number(number) => number.width(),
            _ => return None,
        });
        Some(Self {
            has_8_bits: width == 8,
            has_16_bits: width == 16,
            components: width.div_ceil(32),
            bytes: width.div_ceil(8),
            alignment: width.div_ceil(8),
            parts: 0,
        })
    }
}

fn aligned(bytes: u64, alignment: u64) -> u64 {
    bytes.checked_next_multiple_of(alignment.max(1)).unwrap_or(u64::MAX)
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
            let Some(shape) = TypeShape::declared_by(raw) else { continue };
            let mut whole = Summary::of_scalar(shape).unwrap_or_default();
            for id in shape.parts() {
                let part = by_id.get(*id);
                whole.has_8_bits |= part.has_8_bits;
                whole.has_16_bits |= part.has_16_bits;
                whole.components = whole.components.saturating_add(part.components);
                whole.bytes = aligned(whole.bytes, part.alignment).saturating_add(part.bytes);
                whole.alignment = whole.alignment.max(part.alignment);
                whole.parts = whole.parts.saturating_add(part.parts).saturating_add(1);
                let levels = reflection.ty(*id).map_or(0, Type::array_depth);
                distinct_parts = distinct_parts.saturating_add(1 + levels);
            }
            let repeats = match reflection.ty(raw.id(1)).map(Type::kind) {
                Some(TypeKind::Vector { count, .. } | TypeKind::Matrix { columns: count, .. }) => {
                    count.into()
                }
                Some(TypeKind::Array { length, .. }) => length.unwrap_or(1),
                _ => 1,
            };
            whole.components = whole.components.saturating_mul(repeats);
            whole.bytes = aligned(whole.bytes, whole.alignment).saturating_mul(repeats);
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
