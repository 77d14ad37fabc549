//! Loads, stores and copies, which may move a handle as well as data.
//!
//! Code that is not yet legalized keeps handles in variables, alone or in structs. Their pairs and
//! depth comparisons are found all the same.

use super::super::effects::{ANYTHING, QUERY, READ, WRITE};
use super::super::graph::{Selection, Step};
use super::Reader;
use crate::enums::StorageClass;
use crate::types::Types;
use crate::{Id, IdIndex, Instruction, Opcode, op};

/// Stands for all memory that a handle was stored to, other than a variable that was named directly.
const MEMORY: Id = Id(0);

impl<'r> Reader<'r> {
    pub(super) fn load(&mut self, load: op::Load<'r>) {
        let (pointer, ty) = (load.pointer(), load.result_type());
        // Numbers lead nowhere, so what is done with them need not be read.
        if !self.has_untyped_pointers && self.inert.has(ty) {
            self.inert.add(load.result_id());
            return self.touch(pointer, READ);
        }
        if self.holds_handles(ty) {
            self.graph.nodes.get_mut(load.result_id()).ty = ty;
        }
        self.read(load.result_id(), pointer, ty);
    }

    pub(super) fn store(&mut self, store: op::Store<'r>) {
        let (pointer, object) = (store.pointer(), store.object());
        let part = self.is_untyped(pointer).then(|| Selection::all_of(self.type_of_any(object)));
        self.graph.touch(self.function, pointer, part, WRITE);
        // A pointer or handle that is stored can be used for anything.
        self.touch(object, ANYTHING);
        if self.holds_handles(self.graph.nodes.get(object).ty) {
            self.graph.derive(self.function, self.place(pointer), object, Step::Moves);
        }
    }

    /// Takes an `OpCopyMemorySized` too, whose bytes need not end where a type does.
    pub(super) fn copy(&mut self, copy: op::CopyMemory<'r>) {
        let (target, source) = (copy.target(), copy.source());
        let pointees = [source, target].map(|id| self.pointee_of_type(self.type_of_any(id)));
        let ty = pointees.into_iter().find(|ty| *ty != Id(0)).unwrap_or(Id(0));
        let is_sized = copy.raw().opcode() == Opcode::CopyMemorySized;
        let part = if is_sized { Selection::BEYOND } else { Selection::all_of(ty) };
        self.graph.touch(self.function, target, Some(part), WRITE);
        if is_sized {
            self.graph.touch(self.function, source, Some(part), READ);
        }
        self.read(self.place(target), source, ty);
        if self.holds_handles(ty) {
            self.touch(self.place(target), ANYTHING);
        }
    }

    /// Reads a `ty` from behind `pointer`. Any handles in it go to `value`.
    fn read(&mut self, value: Id, pointer: Id, ty: Id) {
        use StorageClass as Class;
        let declaration = self.context.definition(self.type_of(pointer));
        let untyped = declaration.and_then(Instruction::cast::<op::TypeUntypedPointerKHR>);
        if untyped.is_some_and(|pointer| pointer.storage_class() == Class::UniformConstant) {
            self.ask(pointer, ty);
        }
        let (function, part) = (self.function, untyped.map(|_| Selection::all_of(ty)));
        if !self.holds_handles(ty) {
            return self.graph.touch(function, pointer, part, READ);
        }
        let typed = declaration.and_then(Instruction::cast::<op::TypePointer>);
        let storage = typed
            .map(op::TypePointer::storage_class)
            .or(untyped.map(|pointer| pointer.storage_class()));
        // What happens to the image behind a bindless handle does not happen to the block that has it.
        if !matches!(storage, Some(Class::Uniform | Class::StorageBuffer | Class::PushConstant)) {
            self.graph.derive(function, value, pointer, Step::Same);
        }
        if let Some(Class::UniformConstant | Class::TileAttachmentQCOM) = storage {
            // A handle refers to a resource, and reads none of it.
            self.touch(pointer, if self.is_handle(ty) { QUERY } else { READ });
        } else {
            self.graph.derive(function, value, MEMORY, Step::Moves);
            self.graph.touch(function, pointer, part, READ);
        }
    }

    /// What stands for the memory behind a pointer.
    fn place(&self, pointer: Id) -> Id {
        if self.type_of(pointer) == Id(0) { pointer } else { MEMORY }
    }

    fn is_untyped(&self, pointer: Id) -> bool {
        self.has_untyped_pointers
            && self
                .context
                .definition_as::<op::TypeUntypedPointerKHR>(self.type_of(pointer))
                .is_some()
    }

    /// Unlike `type_of`, this knows plain values and local variables too, at the price of an index.
    fn type_of_any(&self, id: Id) -> Id {
        let index = self.index.get_or_init(|| IdIndex::new(self.context.module));
        index.get(id).and_then(Instruction::result_type).unwrap_or(Id(0))
    }

    /// A struct's members are declared before it.
    pub(super) fn note_handles(&mut self, ty: op::TypeStruct<'_>) {
        if ty.member_types().iter().any(|member| self.holds_handles(*member)) {
            self.graph.nodes.get_mut(ty.result_id()).has_handle_member = true;
        }
    }

    fn holds_handles(&self, ty: Id) -> bool {
        match self.context.type_record(ty) {
            Some(record) if record.base_opcode == Opcode::TypeStruct => {
                self.graph.nodes.get(record.base(ty)).has_handle_member
            }
            record => record.is_some_and(|record| declares_handle(record.base_opcode)),
        }
    }

    fn is_handle(&self, ty: Id) -> bool {
        self.context.type_record(ty).is_some_and(|record| declares_handle(record.base_opcode))
    }
}

/// Whether loading such a type gives a reference to a resource rather than its contents.
fn declares_handle(opcode: Opcode) -> bool {
    matches!(
        opcode,
        Opcode::TypeImage
            | Opcode::TypeSampler
            | Opcode::TypeSampledImage
            | Opcode::TypeAccelerationStructureKHR
            | Opcode::TypeTensorARM
    )
}
