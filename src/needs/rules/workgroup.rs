//! The limits on a workgroup's size and memory, and on other memory without a layout.

use alloc::vec::Vec;

use super::{Rules, Stage};
use crate::enums::{Capability, ExecutionModel, Scope, StorageClass};
use crate::needs::Amount;
use crate::needs::condition::Test;
use crate::needs::limit_table::{self as limits, KnownLimit};
use crate::reflect::{EntryPoint, OtherVariable};
use crate::types::Types;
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
        let payload = self.payload_size(entry)?;
        // Where these lie is worked out below. This finds the one at fault.
        self.sizes(entry, StorageClass::Workgroup)?;
        let overflow = || Error::new(ErrorKind::Overflow { id: entry.function() }, entry.offset());
        let shared = entry.workgroup_memory_size().ok_or_else(overflow)?;
        if entry.stage() == ExecutionModel::GLCompute && shared > 0 {
            self.reserved_memory(entry, shared);
        }
        let mut reach = |limit: Option<&'static KnownLimit>, bytes: u64, what: &str| {
            if let Some(limit) = limit {
                self.needs.count(limit, bytes, format_args!("the {what} of {}", Stage(entry)));
            }
        };
        reach(Some(of_shared), shared, "workgroup memory");
        reach(of_payload, payload, "payload");
        reach(of_both, shared.saturating_add(payload), "payload and workgroup memory");
        Ok(())
    }

    /// 10168, 13562.
    fn reserved_memory(&mut self, entry: EntryPoint<'_>, shared: u64) {
        let has_matrices = self.seen.matrix_scopes.contains(&Scope::Workgroup);
        for (applies, reserve) in [
            (has_matrices, &limits::MATRIX_RESERVE),
            (self.seen.has_split_barrier, &limits::BARRIER_RESERVE),
        ] {
            if applies {
                self.needs.condition(
                    Test::SharedMemory(shared, reserve),
                    format_args!(
                        "{shared} bytes of maxComputeSharedMemorySize beyond {}",
                        reserve.name
                    ),
                    format_args!("the workgroup memory of {}", Stage(entry)),
                );
            }
        }
    }

    /// Vulkan, "Limits", on `maxRayHitAttributeSize`.
    pub(super) fn hit_attributes(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        // The extension that came before has no such limit.
        if self.declares(Capability::RayTracingKHR) {
            use StorageClass as Class;
            for class in
                [Class::HitAttributeKHR, Class::HitObjectAttributeEXT, Class::HitObjectAttributeNV]
            {
                let size = self.sizes(entry, class)?.into_iter().max().unwrap_or(0);
                self.needs.count(
                    &limits::HIT_ATTRIBUTE_SIZE,
                    size,
                    format_args!("the hit attributes of {}", Stage(entry)),
                );
            }
        }
        Ok(())
    }

    pub(super) fn payload_size(&mut self, entry: EntryPoint<'_>) -> Result<u64> {
        let sizes = self.sizes(entry, StorageClass::TaskPayloadWorkgroupEXT)?;
        Ok(sizes.into_iter().fold(0, u64::saturating_add))
    }

    /// The size of each variable that the entry point uses in a storage class.
    pub(super) fn sizes(&mut self, entry: EntryPoint<'_>, class: StorageClass) -> Result<Vec<u64>> {
        let variables =
            entry.other_variables().filter(|variable| variable.storage_class() == class);
        variables.map(|variable| self.size(variable, entry)).collect()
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
