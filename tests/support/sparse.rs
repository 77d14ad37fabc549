//! Gives a module's ids high numbers, as `spirv-remap` does.

use spirv_view::{IdIndex, Module};

/// Adds `shift` to every id. `None` if the bound would overflow.
pub fn with_ids_from(module: Module<'_>, shift: u32) -> Option<Vec<u32>> {
    let (index, mut words) = (IdIndex::new(module), module.words().to_vec());
    words[3] = words[3].checked_add(shift)?;
    for raw in module.instructions() {
        let result = raw.result_id().map(|_| 1 + usize::from(raw.opcode().has_result_type()));
        for position in index.id_operands(raw).map(|operand| operand.position).chain(result) {
            words[raw.offset() + position] = raw.words()[position].checked_add(shift)?;
        }
    }
    Some(words)
}
