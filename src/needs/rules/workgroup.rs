//! The limits on a workgroup's size and memory.

use super::{Rules, Stage};
use crate::enums::{ExecutionModel, StorageClass};
use crate::needs::Amount;
use crate::needs::limit_table::{self as limits, KnownLimit};
use crate::reflect::{EntryPoint, OtherVariable};
use crate::{Error, ErrorKind, Result};

impl Rules<'_, '_> {
    pub(super) fn workgroup(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        let (size, invocations) = match entry.stage() {
            // 06429 to 06432.
            ExecutionModel::GLCompute => (&limits::COMPUTE_SIZE, &limits::COMPUTE_INVOCATIONS),
            // 07291 to 07298.
            ExecutionModel::TaskEXT => (&limits::TASK_SIZE, &limits::TASK_INVOCATIONS),
            ExecutionModel::MeshEXT => (&limits::MESH_SIZE, &limits::MESH_INVOCATIONS),
            ExecutionModel::TaskNV => (&limits::TASK_SIZE_NV, &limits::TASK_INVOCATIONS_NV),
            ExecutionModel::MeshNV => (&limits::MESH_SIZE_NV, &limits::MESH_INVOCATIONS_NV),
            _ => return Ok(()),
        };
        if let Some(extent) = entry.workgroup_size() {
            let product = extent.into_iter().map(u64::from).fold(1, u64::saturating_mul);
            for (limit, amount) in
                [(size, extent.into()), (invocations, Amount::saturating(product))]
            {
                self.needs.reach(
                    limit,
                    amount,
                    format_args!("the workgroup size of {}", Stage(entry)),
                );
            }
        }
        self.workgroup_memory(entry)
    }

    fn workgroup_memory(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        let (of_shared, of_payload, of_both) = match entry.stage() {
            // 06530.
            ExecutionModel::GLCompute => (&limits::COMPUTE_SHARED_MEMORY, None, None),
            // 08758 to 08760.
            ExecutionModel::TaskEXT => (
                &limits::TASK_SHARED_MEMORY,
                Some(&limits::TASK_PAYLOAD_SIZE),
                Some(&limits::TASK_PAYLOAD_AND_SHARED_MEMORY),
            ),
            // 08754, 08755.
            ExecutionModel::MeshEXT => {
                (&limits::MESH_SHARED_MEMORY, None, Some(&limits::MESH_PAYLOAD_AND_SHARED_MEMORY))
            }
            _ => return Ok(()),
        };
        let mut payload = 0u64;
        for variable in entry.other_variables() {
            match variable.storage_class() {
                // Where these lie is worked out below. This finds the one at fault.
                StorageClass::Workgroup => drop(self.size(variable, entry)?),
                StorageClass::TaskPayloadWorkgroupEXT => {
                    payload = payload.saturating_add(self.size(variable, entry)?);
                }
                _ => {}
            }
        }
        let overflow = || Error::new(ErrorKind::Overflow { id: entry.function() }, entry.offset());
        let shared = entry.workgroup_memory_size().ok_or_else(overflow)?;
        let mut reach = |limit: Option<&'static KnownLimit>, bytes: u64, what: &str| {
            if let Some(limit) = limit.filter(|_| bytes > 0) {
                self.needs.reach(
                    limit,
                    Amount::saturating(bytes),
                    format_args!("the {what} of {}", Stage(entry)),
                );
            }
        };
        reach(Some(of_shared), shared, "workgroup memory");
        reach(of_payload, payload, "payload");
        reach(of_both, shared.saturating_add(payload), "payload and workgroup memory");
        Ok(())
    }

    fn size(&mut self, variable: OtherVariable<'_>, entry: EntryPoint<'_>) -> Result<u64> {
        if let Some(ty) = variable.ty()? {
            self.pay_for_walk(ty, entry.offset())?;
        }
        let id = variable.id();
        let no_size = ErrorKind::WrongId { id, expected: "a variable with a size in bytes" };
        variable.size().ok_or_else(|| self.reflection.context().error_at(id, no_size))
    }
}
