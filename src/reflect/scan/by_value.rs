//! Lays out the structs that kernels take by value.
//!
//! A kernel's types have no offsets or strides. Those that OpenCL C gives them are stored as if they
//! were decorations, so that such an argument reads like any other block.

use alloc::vec::Vec;

use super::{Scanner, types};
use crate::index::table::IdTable;
use crate::reflect::tables::{Decorations, Extent, Key, Packer, Packing, TypeRecord, declared_id};
use crate::types::Types;
use crate::{Id, Instruction, Opcode, op};

impl Scanner<'_, '_> {
    pub(super) fn lay_out_arguments(&mut self) {
        let values = self.tables.kernel_args.iter().filter_map(|arg| arg.value_type);
        let is_needed = self.aggregates_in(values.collect());
        let mut packer = Packer::new(Packing::OpenCl);
        // Parts are declared before the types that hold them.
        for raw in self.module.instructions().take_while(|raw| raw.opcode() != Opcode::Function) {
            let record = match raw.opcode() {
                Opcode::TypeStruct | Opcode::TypeArray if !is_needed.get(declared_id(raw)) => None,
                Opcode::TypeStruct => self.give_offsets(raw.like(), &mut packer),
                Opcode::TypeArray => self.give_stride(raw.like(), &mut packer),
                _ => None,
            };
            if let Some(record) = record {
                let row = self.tables.ids.get(declared_id(raw)).role.ty();
                self.tables.types.get_mut(row).into_iter().for_each(|place| *place = record);
            }
        }
    }

    /// Marks these types and all their parts, as far as they are structs or arrays.
    fn aggregates_in(&self, mut pending: Vec<Id>) -> IdTable<bool> {
        let mut marks = IdTable::<bool>::default();
        while let Some(id) = pending.pop() {
            let is_sound =
                self.context().type_record(id).is_some_and(|record| record.fault().is_none());
            let raw = self.context().definition(id).filter(|_| is_sound && !marks.get(id));
            if let Some(ty) = raw.and_then(Instruction::cast::<op::TypeStruct>) {
                pending.extend(ty.member_types());
            } else if let Some(ty) = raw.and_then(Instruction::cast::<op::TypeArray>) {
                pending.push(ty.element_type());
            } else {
                continue;
            }
            *marks.get_mut(id) = true;
        }
        marks
    }

    fn give_offsets(&mut self, ty: op::TypeStruct<'_>, packer: &mut Packer) -> Option<TypeRecord> {
        let context = self.context();
        let record = context.type_record(ty.result_id())?;
        if record.member_keys.has(Key::Offset) {
            return None;
        }
        let (mut members, mut so_far) = (Vec::<Decorations>::new(), Extent::EMPTY);
        for (index, member) in (0..).zip(ty.member_types()) {
            let offset = packer.place(context, ty, *member, &mut so_far)?;
            let mut decorations = *context.member_decorations(record.member_decorations, index);
            decorations.set(Key::Offset, offset.try_into().ok()?);
            members.push(decorations);
        }
        let first = Some(self.tables.decorations.next_row());
        self.tables.decorations.append(&mut members);
        self.update(ty.result_id(), |decorations| decorations.set(Key::OpenClLayout, 0));
        types::structure(self.context(), ty, first).ok()
    }

    fn give_stride(&mut self, ty: op::TypeArray<'_>, packer: &mut Packer) -> Option<TypeRecord> {
        let stride = packer.extent(self.context(), ty.element_type())?.stride()?.try_into().ok()?;
        self.update(ty.result_id(), |own| own.set_if_absent(Key::ArrayStride, stride));
        types::array(self.context(), ty, self.context().decorations(ty.result_id())).ok()
    }
}
