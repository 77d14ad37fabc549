//! Works out how far each type reaches, and finds what has grown over its neighbour.
//!
//! Offsets and strides are literals, so a new length moves nothing (specification, section 2.18.1).

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::Values;
use crate::eval::Specialization;
use crate::index::table::IdTable;
use crate::reflect::scan::{bodies, scan};
use crate::reflect::tables::{Context, Decorations, Key, Tables};
use crate::{ErrorKind, Id, Instruction, Module, Opcode, Result, op};

/// The least that a type takes. A length that is still open counts as 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    /// Where its last number ends. A matrix counts as 0, since only a member gives it a stride.
    bytes: u64,
    /// The same with the padding of an array's last element.
    padded_bytes: u64,
    pub(super) locations: u64,
    /// A chosen constant that is a length in it.
    pub(super) cause: Option<Id>,
}

pub(super) struct Sizes<'v, 'r> {
    values: &'v Values<'r>,
    by_type: IdTable<Size>,
    original: Module<'v>,
    /// The tables of the `original`, if it reflects.
    defaults: OnceCell<Option<Tables>>,
}

impl<'v, 'r> Sizes<'v, 'r> {
    pub(super) fn new(values: &'v Values<'r>, original: Module<'v>) -> Self {
        let by_type = IdTable::new(values.context.module);
        Self { values, by_type, original, defaults: OnceCell::new() }
    }

    pub(super) fn of(&self, ty: Id) -> Size {
        self.by_type.get(ty)
    }

    /// Takes every instruction in order, so a type's parts come before it.
    pub(super) fn declare(&mut self, raw: Instruction<'_>) -> Result<()> {
        let Some(id) = raw.result_id().filter(|_| raw.opcode().generates_type()) else {
            return Ok(());
        };
        *self.by_type.get_mut(id) = match raw.opcode() {
            Opcode::TypeArray | Opcode::TypeRuntimeArray => self.array(raw.like())?,
            Opcode::TypeVectorIdEXT => self.long_vector(raw.like())?,
            Opcode::TypeStruct => self.structure(raw.like())?,
            _ => {
                let record = self.values.context.type_record(id);
                let bytes = record.and_then(|record| record.size.ok()).unwrap_or(0);
                let locations = record.map_or(0, |record| record.locations.into());
                Size { bytes, padded_bytes: bytes, locations, cause: None }
            }
        };
        Ok(())
    }

    /// A length is at least 1 (`OpTypeArray`). It comes with its constant, if that is chosen.
    fn length(&self, id: Id, user: Instruction<'_>) -> Result<(u64, Option<Id>)> {
        if let Some(found @ ..1) = self.values.chosen(id) {
            let (found, spec_id) = (found as i64, self.values.spec_id(id));
            return Err(user.error(ErrorKind::SizeTooSmall { id, found, spec_id }));
        }
        let length = self.values.get(id).map_or(1, |length| length.max(1) as u64);
        Ok((length, self.values.chosen(id).map(|_| id)))
    }

    fn long_vector(&self, ty: op::TypeVectorIdEXT<'_>) -> Result<Size> {
        const LOCATION_BYTES: u64 = 16;
        let (count, cause) = self.length(ty.component_count(), ty.raw())?;
        let bytes = self.of(ty.component_type()).bytes.saturating_mul(count);
        Ok(Size { bytes, padded_bytes: bytes, locations: bytes.div_ceil(LOCATION_BYTES), cause })
    }

    /// Takes an `OpTypeRuntimeArray` too.
    fn array(&self, ty: op::TypeArray<'_>) -> Result<Size> {
        let (id, raw, element) = (ty.result_id(), ty.raw(), self.of(ty.element_type()));
        let is_sized = raw.opcode() == Opcode::TypeArray;
        let (length, cause) = if is_sized { self.length(ty.length(), raw)? } else { (1, None) };
        let stride = self.values.context.decorations(id).get(Key::ArrayStride).map(u64::from);
        if let Some(cause) = element.cause
            && stride.is_some_and(|stride| stride < element.bytes)
        {
            let spec_id = self.values.spec_id(cause);
            return Err(raw.error(ErrorKind::ElementsOverlap { id, spec_id }));
        }
        let stride = stride.unwrap_or(0);
        Ok(Size {
            bytes: stride.saturating_mul(length - 1).saturating_add(element.bytes),
            padded_bytes: stride.saturating_mul(length),
            locations: element.locations.saturating_mul(length),
            cause: cause.or(element.cause),
        })
    }

    fn member(&self, ty: Id, decorations: &Decorations) -> Size {
        let (context, size) = (self.values.context, self.of(ty));
        let base = context.type_record(ty).and_then(|record| context.type_record(record.base(ty)));
        let matrix = base.filter(|base| base.is(Opcode::TypeMatrix));
        let matrix_bytes = matrix.and_then(|matrix| matrix.member_size(decorations).ok());
        Size { bytes: size.bytes.saturating_add(matrix_bytes.unwrap_or(0)), ..size }
    }

    fn structure(&self, ty: op::TypeStruct<'_>) -> Result<Size> {
        let (context, id) = (self.values.context, ty.result_id());
        let first = context.type_record(id).and_then(|record| record.member_decorations);
        let (mut whole, mut placed) = (Size::default(), Vec::new());
        for (member, member_type) in (0..).zip(ty.member_types()) {
            let decorations = context.member_decorations(first, member);
            let size = self.member(*member_type, decorations);
            whole.locations = whole.locations.saturating_add(size.locations);
            whole.cause = whole.cause.or(size.cause);
            if let Some(offset) = decorations.get(Key::Offset).map(u64::from) {
                whole.bytes = whole.bytes.max(offset.saturating_add(size.bytes));
                whole.padded_bytes =
                    whole.padded_bytes.max(offset.saturating_add(size.padded_bytes));
                placed.push((offset, member, *member_type, size));
            }
        }
        placed.sort_unstable_by_key(|(offset, member, ..)| (*offset, *member));
        for (&(offset, member, member_type, size), (next, ..)) in
            placed.iter().zip(placed.iter().skip(1))
        {
            let (Some(cause), room) = (size.cause, next - offset) else { continue };
            // Scalar layout may put a member in an array's last padding, and no other layout may.
            // If the compiler did so, that is the layout in use.
            if room < size.bytes
                || (room < size.padded_bytes && !self.has_default_size(member_type))
            {
                let spec_id = self.values.spec_id(cause);
                return Err(ty.raw().error(ErrorKind::MembersOverlap { id, member, spec_id }));
            }
        }
        Ok(whole)
    }

    fn has_default_size(&self, ty: Id) -> bool {
        let defaults = self.defaults.get_or_init(|| {
            let mut tables = Tables::default();
            scan(self.original, &Specialization::new(), bodies::never, &mut tables)
                .ok()
                .map(|()| tables)
        });
        let size = |context: Context<'_>| context.type_record(ty)?.size.ok();
        defaults.as_ref().is_some_and(|tables| {
            size(Context { module: self.original, tables }) == size(self.values.context)
        })
    }
}
