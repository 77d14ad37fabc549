//! Whether naga reads a type in a buffer where the host has put it (WGSL, "Memory Layout").

use super::{components, part_count};
use crate::enums::Decoration;
use crate::index::table::IdTable;
use crate::types::layout::vector_alignment;
use crate::types::{Length, TypeShape, Types};
use crate::{Annotations, Id, IdIndex};

/// In a uniform buffer, structs and arrays are aligned to this.
const ROW_BYTES: u64 = 16;

/// A type, as naga lays it out.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    size: u64,
    alignment: u64,
    /// The alignment in a uniform buffer, if it is more.
    uniform_alignment: u64,
    pub(super) is_unfit: bool,
    pub(super) is_unfit_for_uniform: bool,
    /// Whether it is a struct with a row-major matrix at any depth, or an array of those.
    pub(super) has_row_major: bool,
    pub(super) has_array: bool,
    pub(super) has_runtime_array: bool,
    /// The columns, the rows and the columns' stride of a matrix, or of those in an array.
    matrix: Option<(u32, u32, u64)>,
    array_levels: u32,
}

impl Layout {
    pub(super) fn holds_matrix(self) -> bool {
        self.matrix.is_some()
    }
}

/// What a struct's member says of the matrices in it.
#[derive(Clone, Copy, Default)]
pub(super) struct MatrixLayout {
    pub(super) stride: u32,
    pub(super) is_row_major: bool,
}

pub(super) struct Layouts<'i, 'a> {
    pub(super) index: &'i IdIndex<'a>,
    pub(super) annotations: Annotations<'a>,
    by_type: IdTable<Layout>,
}

impl<'i, 'a> Layouts<'i, 'a> {
    pub(super) fn new(index: &'i IdIndex<'a>) -> crate::Result<Self> {
        let module = index.module();
        let mut layouts =
            Self { index, annotations: Annotations::new(module)?, by_type: IdTable::new(module) };
        for raw in module.instructions() {
            if let Some((id, shape)) = raw.result_id().zip(TypeShape::declared_by(raw)) {
                *layouts.by_type.get_mut(id) = layouts.work_out(id, shape);
            }
        }
        Ok(layouts)
    }

    pub(super) fn of(&self, ty: Id) -> Layout {
        self.by_type.get(ty)
    }

    pub(super) fn array_stride(&self, ty: Id) -> u32 {
        self.annotations
            .decoration(ty, Decoration::ArrayStride)
            .and_then(|it| it.value())
            .unwrap_or(0)
    }

    /// A member's offset, and the layout of its matrices.
    pub(super) fn member(&self, ty: Id, member: u32) -> (u32, MatrixLayout) {
        let find = |kind| self.annotations.member_decoration(ty, member, kind);
        let value = |kind| find(kind).and_then(|found| found.value()).unwrap_or(0);
        let is_row_major = find(Decoration::RowMajor).is_some();
        (
            value(Decoration::Offset),
            MatrixLayout { stride: value(Decoration::MatrixStride), is_row_major },
        )
    }

    fn work_out(&self, id: Id, shape: TypeShape<'_>) -> Layout {
        let part = self.of(shape.part_at(0).unwrap_or(Id(0)));
        let count = part_count(self.index, shape).unwrap_or(1);
        match shape {
            TypeShape::Number(number) => {
                let size = u64::from(number.width() / 8);
                Layout { size, alignment: size, ..Layout::default() }
            }
            TypeShape::Vector { .. } => {
                let alignment = vector_alignment(part.size, count);
                Layout { size: part.size * u64::from(count), alignment, ..part }
            }
            TypeShape::Matrix { column, .. } => {
                let matrix = Some((count, components(self.index, column).1, part.alignment));
                Layout { size: part.alignment * u64::from(count), matrix, ..part }
            }
            TypeShape::Array { length, .. } => {
                let stride = u64::from(self.array_stride(id));
                Layout {
                    size: stride * u64::from(count),
                    uniform_alignment: ROW_BYTES,
                    is_unfit: part.is_unfit
                        || stride < part.size
                        || !stride.is_multiple_of(part.alignment),
                    is_unfit_for_uniform: part.is_unfit_for_uniform
                        || !stride.is_multiple_of(ROW_BYTES),
                    has_array: true,
                    has_runtime_array: length == Length::Runtime,
                    array_levels: part.array_levels.saturating_add(1),
                    ..part
                }
            }
            TypeShape::Struct(members) => self.of_struct(id, members),
            _ => Layout::default(),
        }
    }

    fn of_struct(&self, id: Id, members: &[Id]) -> Layout {
        let mut whole = Layout { alignment: 1, uniform_alignment: ROW_BYTES, ..Layout::default() };
        let mut uniform_end = 0;
        for (ty, member) in members.iter().zip(0..) {
            let (part, (offset, given)) = (self.of(*ty), self.member(id, member));
            let offset = u64::from(offset);
            // naga reads a row-major matrix as its transpose, which must then have the same type.
            let has_unfit_matrix = part.matrix.is_some_and(|(columns, rows, stride)| {
                u64::from(given.stride) != stride
                    || (given.is_row_major && (columns != rows || part.array_levels > 1))
            });
            whole.is_unfit |= part.is_unfit
                || has_unfit_matrix
                || offset < whole.size
                || !offset.is_multiple_of(part.alignment);
            whole.is_unfit_for_uniform |= part.is_unfit_for_uniform
                || offset < uniform_end
                || !offset.is_multiple_of(part.uniform_alignment.max(1));
            whole.has_row_major |=
                part.has_row_major || (given.is_row_major && part.matrix.is_some());
            whole.has_array |= part.has_array;
            whole.has_runtime_array |= part.has_runtime_array;
            whole.alignment = whole.alignment.max(part.alignment);
            whole.size = offset.saturating_add(part.size).min(u32::MAX.into());
            let is_struct = matches!(self.index.shape(*ty), Some(TypeShape::Struct(_)));
            uniform_end = whole.size.next_multiple_of(if is_struct { ROW_BYTES } else { 1 });
        }
        Layout { size: whole.size.next_multiple_of(whole.alignment), ..whole }
    }
}
