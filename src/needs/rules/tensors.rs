//! The needs of tensors in a shader (`SPV_ARM_tensors`).

use super::Rules;
use crate::generated::vulkan as table;
use crate::needs::limit_table::{TENSOR_ACCESS_LENGTH, TENSOR_ACCESS_SIZE};
use crate::reflect::TypeKind;
use crate::{Instruction, Op};

impl Rules<'_, '_> {
    pub(super) fn tensor(&mut self, raw: Instruction<'_>) -> Option<()> {
        let opcode = raw.opcode();
        let elements = match raw.view() {
            // 09901.
            Op::TypeTensorARM(_) => {
                self.limit_stages(table::SHADER_TENSOR_SUPPORTED_STAGES, opcode);
                return Some(());
            }
            Op::TensorReadARM(read) => self.type_of(read.result_id())?,
            Op::TensorWriteARM(write) => self.type_of(write.object())?,
            _ => return None,
        };
        // 09903.
        let length = match elements.kind() {
            TypeKind::Array { length, .. } => length?,
            _ => 0,
        };
        self.needs.count(&TENSOR_ACCESS_LENGTH, length, opcode);
        // 09904. A Boolean element is a byte.
        let each = elements.number_type().map_or(1, |number| number.width().div_ceil(8));
        self.needs.count(&TENSOR_ACCESS_SIZE, length.max(1).saturating_mul(each.into()), opcode);
        Some(())
    }
}
