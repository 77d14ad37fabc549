//! Atomics on floats and on 64-bit integers: a feature for each place, width and operation.

use super::Rules;
use crate::enums::{Capability, StorageClass};
use crate::generated::vulkan::{self as table, Route};
use crate::needs::registry;
use crate::reflect::TypeKind;
use crate::{Instruction, Opcode, op};

#[derive(Clone, Copy)]
enum Place {
    Buffer,
    Shared,
    Image,
}

impl Rules<'_, '_> {
    pub(super) fn atomic(&mut self, raw: Instruction<'_>) -> Option<()> {
        let opcode = Some(raw.opcode()).filter(|opcode| opcode.is_atomic())?;
        let (pointer, value) = match raw.cast::<op::AtomicStore>() {
            Some(store) => (store.pointer(), store.value()),
            // Each of the others has its pointer after its result.
            None => (raw.id(3), raw.result_id()?),
        };
        let (class, ty) = (self.storage_class_of(pointer)?, self.type_of(value)?);
        let place = match class {
            StorageClass::StorageBuffer
            | StorageClass::Uniform
            | StorageClass::PhysicalStorageBuffer => Place::Buffer,
            StorageClass::Workgroup | StorageClass::TaskPayloadWorkgroupEXT => Place::Shared,
            StorageClass::Image => Place::Image,
            _ => return None,
        };
        let number = ty.number_type()?;
        let routes = match (number.is_float(), number.width(), place) {
            // 09581.
            (true, 16, _) if matches!(ty.kind(), TypeKind::Vector { .. }) => {
                registry::capability(Capability::AtomicFloat16VectorNV)
            }
            (true, width, _) => float_routes(place, width, opcode),
            // 06278, 06279, 06288.
            (false, 64, Place::Buffer) => table::SHADER_BUFFER_INT64_ATOMICS,
            (false, 64, Place::Shared) => table::SHADER_SHARED_INT64_ATOMICS,
            (false, 64, Place::Image) => table::SHADER_IMAGE_INT64_ATOMICS,
            _ => return None,
        };
        self.needs.require(routes, format_args!("{opcode} on {number} in {class}"));
        Some(())
    }
}

/// 06284 to 06286 and 06335 to 06339, with what each feature's own description allows.
fn float_routes(place: Place, width: u32, opcode: Opcode) -> &'static [Route] {
    use table::*;
    let [load_or_store, add, min_or_max] = match (place, width) {
        (Place::Buffer, 16) => [
            SHADER_BUFFER_FLOAT16_ATOMICS,
            SHADER_BUFFER_FLOAT16_ATOMIC_ADD,
            SHADER_BUFFER_FLOAT16_ATOMIC_MIN_MAX,
        ],
        (Place::Buffer, 32) => [
            SHADER_BUFFER_FLOAT32_ATOMICS,
            SHADER_BUFFER_FLOAT32_ATOMIC_ADD,
            SHADER_BUFFER_FLOAT32_ATOMIC_MIN_MAX,
        ],
        (Place::Buffer, 64) => [
            SHADER_BUFFER_FLOAT64_ATOMICS,
            SHADER_BUFFER_FLOAT64_ATOMIC_ADD,
            SHADER_BUFFER_FLOAT64_ATOMIC_MIN_MAX,
        ],
        (Place::Shared, 16) => [
            SHADER_SHARED_FLOAT16_ATOMICS,
            SHADER_SHARED_FLOAT16_ATOMIC_ADD,
            SHADER_SHARED_FLOAT16_ATOMIC_MIN_MAX,
        ],
        (Place::Shared, 32) => [
            SHADER_SHARED_FLOAT32_ATOMICS,
            SHADER_SHARED_FLOAT32_ATOMIC_ADD,
            SHADER_SHARED_FLOAT32_ATOMIC_MIN_MAX,
        ],
        (Place::Shared, 64) => [
            SHADER_SHARED_FLOAT64_ATOMICS,
            SHADER_SHARED_FLOAT64_ATOMIC_ADD,
            SHADER_SHARED_FLOAT64_ATOMIC_MIN_MAX,
        ],
        (Place::Image, 32) => [
            SHADER_IMAGE_FLOAT32_ATOMICS,
            SHADER_IMAGE_FLOAT32_ATOMIC_ADD,
            SHADER_IMAGE_FLOAT32_ATOMIC_MIN_MAX,
        ],
        _ => return &[],
    };
    match opcode {
        Opcode::AtomicFAddEXT => add,
        Opcode::AtomicFMinEXT | Opcode::AtomicFMaxEXT => min_or_max,
        _ => load_or_store,
    }
}
