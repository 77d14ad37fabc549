//! The limits on the payloads of an execution graph (`SPV_AMDX_shader_enqueue`).

use super::{Rules, Stage};
use crate::enums::{Capability, ExecutionModel, StorageClass};
use crate::generated::vulkan as table;
use crate::needs::limit_table::{OUTPUT_NODES, PAYLOAD_COUNT, PAYLOAD_SIZE};
use crate::reflect::EntryPoint;
use crate::types::Types;
use crate::{Id, Instruction, Result, op};

impl Rules<'_, '_> {
    pub(super) fn node_payload(&mut self, raw: Instruction<'_>) -> Result<()> {
        let Some(allocate) = raw.cast::<op::AllocateNodePayloadsAMDX>() else { return Ok(()) };
        let context = self.reflection.context();
        let expected = "a pointer to an array of payloads";
        let payload = self.payload_type(allocate.result_type());
        let payload =
            payload.ok_or_else(|| context.wrong_id(allocate.result_type(), expected, raw))?;
        context.sound_type(payload, raw)?;
        let explicit = self.reflection.ty(payload).and_then(|ty| ty.size());
        let size = explicit.unwrap_or(self.types.get(payload).bytes);
        let (count, bytes) = &mut self.seen.allocations;
        (*count, *bytes) = (*count + 1, size.saturating_add(*bytes));
        let payloads = self.constant(allocate.payload_count()).unwrap_or(0);
        self.needs.count(&PAYLOAD_COUNT, payloads, raw.opcode());
        Ok(())
    }

    fn payload_type(&self, pointer: Id) -> Option<Id> {
        let (_, array) = self.index().typed_pointer(pointer)?;
        Some(self.index().get(array)?.cast::<op::TypeNodePayloadArrayAMDX>()?.payload_type())
    }

    /// 09193 to 09197.
    pub(super) fn node_payload_totals(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        if !self.declares(Capability::ShaderEnqueueAMDX) {
            return Ok(());
        }
        let (stage, (allocations, allocated)) = (Stage(entry), self.seen.allocations);
        let inputs = self.sizes(entry, StorageClass::NodePayloadAMDX)?;
        let bytes = inputs.into_iter().fold(allocated, u64::saturating_add);
        for (limit, count) in
            [(&PAYLOAD_SIZE, bytes), (&PAYLOAD_COUNT, allocations), (&OUTPUT_NODES, allocations)]
        {
            self.needs.count(limit, count, format_args!("the node payloads of {stage}"));
        }
        // `VkGraphicsPipelineCreateInfo` 10187.
        if entry.stage() == ExecutionModel::MeshEXT {
            self.needs.require(table::SHADER_MESH_ENQUEUE, format_args!("enqueuing in {stage}"));
        }
        Ok(())
    }
}
