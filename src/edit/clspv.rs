//! Finds where NonSemantic.ClspvReflection repeats the name of an entry point.

use alloc::vec::Vec;

use crate::ext::clspv_reflection::{Kernel, Op};
use crate::ext::{ExtInstSet, ExtInstruction, ExtOp};
use crate::index::table::IdTable;
use crate::op;
use crate::reflect::EntryPoint;

/// The `Kernel` records of an entry point's function: those with its name, then the others.
pub(super) fn kernels(entry: EntryPoint<'_>) -> (Vec<Kernel<'_>>, Vec<Kernel<'_>>) {
    let module = entry.module();
    let (mut is_import, mut is_name) = (IdTable::new(module), IdTable::new(module));
    let mut kernels = Vec::new();
    for raw in module.instructions() {
        if let Some(import) = raw.cast::<op::ExtInstImport>() {
            *is_import.get_mut(import.result_id()) =
                import.set() == Some(ExtInstSet::ClspvReflection);
        } else if let Some(string) = raw.cast::<op::String>() {
            *is_name.get_mut(string.result_id()) = string.string() == Ok(entry.name());
        } else if let Some(call) = ExtInstruction::new(raw)
            && is_import.get(call.import())
            && let ExtOp::ClspvReflection(Op::Kernel(kernel)) =
                call.view(ExtInstSet::ClspvReflection)
            && kernel.kernel() == entry.function()
        {
            kernels.push(kernel);
        }
    }
    kernels.into_iter().partition(|kernel| is_name.get(kernel.name()))
}
