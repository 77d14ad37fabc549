//! How the code reaches into descriptor heaps (`SPV_EXT_descriptor_heap`).

use super::super::graph::Step;
use super::super::origins::Question;
use super::Reader;
use crate::enums::Decoration;
use crate::eval::Constants;
use crate::reflect::tables::Key;
use crate::reflect::views::{Type, TypeKind};
use crate::{Id, Instruction, op};

impl<'r> Reader<'r> {
    pub(super) fn heap_buffer(&mut self, buffer: op::BufferPointerEXT<'r>) {
        let Some(TypeKind::Pointer(pointer)) =
            Type::if_sound(self.context, buffer.result_type()).map(Type::kind)
        else {
            return self.derive(buffer.raw(), buffer.buffer(), Step::Moves);
        };
        let typed = self.context.definition_as::<op::TypePointer>(buffer.result_type());
        let block = typed.map(op::TypePointer::pointee_type);
        let descriptor_type =
            self.context.buffer_type(block.unwrap_or(Id(0)), pointer.storage_class());
        if block.is_some() {
            let question = Question::buffer(self.function, buffer.buffer(), descriptor_type, block);
            self.graph.questions.push(question);
        }
        let step = if block.is_some() { Step::Moves } else { Step::OpensBuffer(descriptor_type) };
        self.derive(buffer.raw(), buffer.buffer(), step);
    }

    /// Takes any `OpDecorateId`.
    pub(super) fn note_stride_id(&mut self, raw: Instruction<'_>) {
        if raw.one::<u32>(2) == Decoration::ArrayStrideIdEXT.0 {
            self.stride_ids.insert(raw.id(1), raw.id(3));
        }
    }

    /// Notes the stride of the first array that the chain indexes.
    pub(super) fn note_stride(&mut self, chain: op::UntypedAccessChainKHR<'_>) {
        let mut ty = chain.base_type();
        for index in chain.indexes() {
            if self.context.type_record(ty).is_some_and(|record| record.array_depth > 0) {
                self.graph.strides.insert(chain.result_id(), self.stride(ty));
                return;
            }
            ty = self.selected_type(ty, core::slice::from_ref(index));
        }
    }

    pub(super) fn note_pointer_stride(&mut self, chain: op::UntypedPtrAccessChainKHR<'_>) {
        self.graph.strides.insert(chain.result_id(), self.stride(self.type_of(chain.base())));
    }

    /// A stride that is computed from `OpConstantSizeOfEXT` has no value here.
    fn stride(&self, ty: Id) -> Option<u32> {
        let by_id = || self.context.constant(*self.stride_ids.get(&ty)?).to_u64()?.try_into().ok();
        self.context.decorations(ty).get(Key::ArrayStride).or_else(by_id)
    }
}
