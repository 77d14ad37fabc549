//! The needs of the memory scopes of atomics and barriers.
//!
//! A load or a store has a scope only in Vulkan's memory model, and there capabilities say it all.

use super::Rules;
use crate::enums::Scope;
use crate::generated::vulkan as table;
use crate::{Instruction, Opcode};

impl Rules<'_, '_> {
    pub(super) fn memory_scope(&mut self, raw: Instruction<'_>) -> Option<()> {
        let opcode = raw.opcode();
        let word = match opcode {
            Opcode::MemoryBarrier => 1,
            Opcode::ControlBarrier | Opcode::AtomicStore | Opcode::AtomicFlagClear => 2,
            Opcode::ControlBarrierArriveEXT | Opcode::ControlBarrierWaitEXT => {
                self.seen.has_split_barrier = true;
                2
            }
            // Each of the others has its result, then its pointer, and then its scope.
            _ if opcode.is_atomic() => 4,
            _ => return None,
        };
        match Scope(self.constant(raw.id(word))?.try_into().ok()?) {
            // 06265. Another shader may be the one that asks for the memory model.
            Scope::Device if !core::mem::replace(&mut self.seen.has_device_scope, true) => {
                let routes = table::VULKAN_MEMORY_MODEL_DEVICE_SCOPE;
                self.needs.alongside(
                    "vulkanMemoryModel",
                    routes,
                    format_args!("{opcode} with the scope Device"),
                );
            }
            // 06266.
            Scope::QueueFamily => {
                self.needs.require(
                    table::VULKAN_MEMORY_MODEL,
                    format_args!("{opcode} with the scope QueueFamily"),
                );
            }
            _ => {}
        }
        Some(())
    }
}
