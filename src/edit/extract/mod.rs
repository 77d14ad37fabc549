//! Keeps one entry point of a module.

pub(super) mod capabilities;
mod signs;
pub(super) mod unused;
mod uses;

use alloc::vec::Vec;

use crate::edit::{EditError, Rewriter, clspv};
use crate::flow::ownership::continues_previous;
use crate::reflect::EntryPoint;
use crate::rewrite::sweep::sweep;
use crate::{Instruction, Module, Opcode, op};

/// Writes a module that has only this entry point, and the functions, variables, types and constants
/// that it needs.
///
/// Every variable that it lists stays, so its reflection is the same. So do names, and the debug
/// information of what stays. A capability or extension goes only if nothing left can need it: a
/// vertex shader from a file with ray tracing stages then loads on a device without them.
///
/// ```
/// use spirv_view::edit;
/// use spirv_view::enums::ExecutionModel;
/// use spirv_view::reflect::Reflection;
///
/// # let all = Reflection::from_words(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/ray_stages.spv")))?;
/// let words = edit::extract(all.entry_point_for(ExecutionModel::MissKHR).unwrap())?;
/// assert_eq!(Reflection::from_words(&words)?.entry_points().len(), 1);
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// None so far: a malformed instruction is treated like an unknown one.
pub fn extract(entry: EntryPoint<'_>) -> Result<Vec<u32>, EditError> {
    let module = entry.module();
    let mut rewriter = Rewriter::new(module);
    // Another entry point may start at a function that stays.
    for raw in module.instructions() {
        let is_foreign = match raw.opcode() {
            Opcode::EntryPoint => raw.offset() != entry.offset(),
            Opcode::ConditionalEntryPointINTEL | Opcode::GraphEntryPointARM => true,
            Opcode::ExecutionMode | Opcode::ExecutionModeId => {
                raw.like::<op::ExecutionMode>().entry_point() != entry.function()
            }
            _ => false,
        };
        if is_foreign {
            rewriter.remove(raw);
        }
    }
    let alone = rewriter.finish()?;

    let module = Module::new(&alone)?;
    // This built-in sizes every workgroup, whether or not the code reads it.
    let workgroup_size =
        entry.context.tables.workgroup_size.filter(|_| entry.record.has_workgroups());
    let (_, of_other_entries) = clspv::kernels(entry);
    let stale = of_other_entries.iter().map(|kernel| kernel.result_id()).collect();
    let unused = unused::unused_ids(module, workgroup_size, &stale);
    // In a faulty module a continuation may follow no definition, and so not go with one.
    let is_stray = |raw: Instruction<'_>| {
        continues_previous(raw.opcode()) && raw.repeated(1).iter().any(|id| unused.get(*id))
    };
    capabilities::drop_unneeded(sweep(module, &unused, is_stray))
}
