//! Works out how far each type reaches, and finds what has grown over its neighbour.
//!
//! Offsets and strides are literals, so a new length moves nothing (specification, section 2.18.1).

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cell::OnceCell;

use super::Values;
use crate::enums::Decoration;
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
    /// The size of its widest number.
    alignment: u64,
    pub(super) locations: u64,
    /// A chosen constant that is a length in it.
    pub(super) cause: Option<Id>,
}

pub(super) struct Sizes<'v, 'r> {
    values: &'v Values<'r>,
    /// No type is measured until one may depend on a chosen constant. In most modules none does.
    pub(super) has_started: bool,
    /// For each type, one more than its place among the sizes.
    rows: IdTable<u32>,
    sizes: Vec<Size>,
    /// The types whose lengths or shapes may depend on a chosen constant.
    shaped: IdTable<bool>,
    /// The constants that give an array its stride, or a member its offset (`SPV_EXT_descriptor_heap`).
    placing: BTreeMap<(Id, Option<u32>), Id>,
    original: Module<'v>,
    /// The tables of the `original`, if it reflects.
    defaults: OnceCell<Option<Tables>>,
}

/// Such a type may be compared with a chosen constant, even if its own lengths are plain.
fn has_shape_of_ids(opcode: Opcode) -> bool {
    use Opcode as O;
    matches!(opcode, O::TypeCooperativeMatrixKHR | O::TypeCooperativeMatrixNV | O::TypeVectorIdEXT)
}

impl<'v, 'r> Sizes<'v, 'r> {
    pub(super) fn new(values: &'v Values<'r>, original: Module<'v>) -> Self {
        let (rows, sizes, shaped, placing, defaults) = Default::default();
        Self { values, has_started: false, rows, sizes, shaped, placing, original, defaults }
    }

    pub(super) fn of(&self, ty: Id) -> Size {
        self.sizes.get((self.rows.get(ty) as usize).wrapping_sub(1)).copied().unwrap_or_default()
    }

    #[inline]
    pub(super) fn is_shaped(&self, ty: Id) -> bool {
        self.shaped.get(ty)
    }

    /// Takes instructions in order, so a type's parts come before it.
    pub(super) fn declare(&mut self, raw: Instruction<'_>) -> Result<()> {
        match (raw.opcode(), raw.one(2), raw.one(3)) {
            (Opcode::DecorateId, Decoration::ArrayStrideIdEXT, _) => {
                self.placing.insert((raw.id(1), None), raw.id(3));
            }
            (Opcode::MemberDecorateIdEXT, _, Decoration::OffsetIdEXT) => {
                self.placing.insert((raw.id(1), Some(raw.one(2))), raw.id(4));
            }
            _ => {}
        }
        let may_depend = has_shape_of_ids(raw.opcode())
            || !self.placing.is_empty()
            || (raw.opcode() == Opcode::TypeArray && self.values.is_specializable(raw.id(3)));
        if may_depend && !core::mem::replace(&mut self.has_started, true) {
            let module = self.values.context.module;
            (self.rows, self.shaped) = (IdTable::new(module), IdTable::new(module));
            let earlier = module.instructions().take_while(|other| other.offset() < raw.offset());
            earlier
                .filter(|other| !other.is_malformed())
                .try_for_each(|other| self.measure(other))?;
        }
        if self.has_started { self.measure(raw) } else { Ok(()) }
    }

    fn measure(&mut self, raw: Instruction<'_>) -> Result<()> {
        let Some(id) = raw.result_id().filter(|_| raw.opcode().generates_type()) else {
            return Ok(());
        };
        let size = match raw.opcode() {
            Opcode::TypeArray | Opcode::TypeRuntimeArray => self.array(raw.like())?,
            Opcode::TypeVectorIdEXT => self.long_vector(raw.like())?,
            Opcode::TypeStruct => self.structure(raw.like())?,
            _ => {
                let record = self.values.context.type_record(id);
                let bytes = record.and_then(|record| record.size.ok()).unwrap_or(0);
                let locations = record.map_or(0, |record| record.locations.into());
                let alignment = match raw.opcode() {
                    Opcode::TypeVector | Opcode::TypeMatrix => self.of(raw.id(2)).alignment,
                    _ => bytes,
                };
                Size { bytes, padded_bytes: bytes, alignment, locations, cause: None }
            }
        };
        self.sizes.push(size);
        *self.rows.get_mut(id) = self.sizes.len() as u32;
        *self.shaped.get_mut(id) = size.cause.is_some() || has_shape_of_ids(raw.opcode());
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
        let (alignment, locations) =
            (self.of(ty.component_type()).alignment, bytes.div_ceil(LOCATION_BYTES));
        Ok(Size { bytes, padded_bytes: bytes, alignment, locations, cause })
    }

    /// A stride or an offset that is a constant with a final value. It comes with that, if it is chosen.
    fn placement(
        &self,
        ty: Instruction<'_>,
        member: Option<u32>,
        part: Size,
    ) -> Result<Option<(u64, Option<Id>)>> {
        let Some(&id) = self.placing.get(&(ty.id(1), member)) else { return Ok(None) };
        let is_aligned = |bytes| bytes >= 0 && bytes % i128::from(part.alignment.max(1)) == 0;
        self.values.require(
            id,
            is_aligned,
            ty,
            "an offset or a stride that keeps numbers aligned",
        )?;
        Ok(self.values.get(id).map(|bytes| (bytes as u64, self.values.chosen(id).map(|_| id))))
    }

    /// Takes an `OpTypeRuntimeArray` too.
    fn array(&self, ty: op::TypeArray<'_>) -> Result<Size> {
        let (id, raw, element) = (ty.result_id(), ty.raw(), self.of(ty.element_type()));
        let is_sized = raw.opcode() == Opcode::TypeArray;
        let (length, cause) = if is_sized { self.length(ty.length(), raw)? } else { (1, None) };
        let (placed, placer) = self.placement(raw, None, element)?.unzip();
        let stride =
            self.values.context.decorations(id).get(Key::ArrayStride).map(u64::from).or(placed);
        if let Some(cause) = element.cause.or(placer.flatten())
            && stride.is_some_and(|stride| stride < element.bytes)
        {
            let spec_id = self.values.spec_id(cause);
            return Err(raw.error(ErrorKind::ElementsOverlap { id, spec_id }));
        }
        let stride = stride.unwrap_or(0);
        Ok(Size {
            bytes: stride.saturating_mul(length - 1).saturating_add(element.bytes),
            padded_bytes: stride.saturating_mul(length),
            alignment: element.alignment,
            locations: element.locations.saturating_mul(length),
            cause: cause.or(element.cause).or(placer.flatten()),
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
            let (offset, placer) = self.placement(ty.raw(), Some(member), size)?.unzip();
            whole.alignment = whole.alignment.max(size.alignment);
            whole.cause = whole.cause.or(size.cause).or(placer.flatten());
            if let Some(offset) = decorations.get(Key::Offset).map(u64::from).or(offset) {
                whole.bytes = whole.bytes.max(offset.saturating_add(size.bytes));
                whole.padded_bytes =
                    whole.padded_bytes.max(offset.saturating_add(size.padded_bytes));
                placed.push((offset, member, *member_type, size, placer.flatten()));
            }
        }
        placed.sort_unstable_by_key(|(offset, member, ..)| (*offset, *member));
        for (&(offset, member, member_type, size, placer), &(next, .., next_placer)) in
            placed.iter().zip(placed.iter().skip(1))
        {
            let (Some(cause), room) = (size.cause.or(placer).or(next_placer), next - offset) else {
                continue;
            };
            // Scalar layout may put a member in an array's last padding, and no other layout may.
            // If the compiler did so, that is the layout in use.
            if room < size.bytes
                || (room < size.padded_bytes
                    && size.cause.is_some()
                    && !self.has_default_size(member_type))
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
