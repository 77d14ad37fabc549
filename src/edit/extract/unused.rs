//! Finds the ids that a module's entry points do not need.
//!
//! Whatever an entry point reaches is needed. Debug information points the other way, from a
//! description to what it describes. So it stays unless it describes something that goes.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::ext::{ExtInstruction, ExtOp, shader_debug_info};
use crate::flow::liveness::Liveness;
use crate::flow::ownership::{continues_previous, described_by, starts_body, with_owners};
use crate::index::table::IdTable;
use crate::{Id, IdIndex, Instruction, Module, Opcode, op};

/// The ids that can go. `pinned` stays even if nothing uses it. The `stale` descriptions go even if
/// what they describe stays.
pub(super) fn unused_ids(
    module: Module<'_>,
    pinned: Option<Id>,
    stale: &BTreeSet<Id>,
) -> IdTable<bool> {
    let index = IdIndex::new(module);
    let (mut defined, mut owners, mut globals) =
        (IdTable::new(module), IdTable::new(module), Vec::new());
    for (raw, owner) in with_owners(module) {
        // The result of an unknown instruction shows only as the target of a name or a decoration.
        raw.result_id()
            .or(described_by(raw))
            .into_iter()
            .for_each(|id| *defined.get_mut(id) = true);
        if owner.is_none() || owner == raw.result_id() {
            globals.push(raw);
        } else if let Some(id) = raw.result_id() {
            *owners.get_mut(id) = owner;
        }
    }
    let decorations = globals.iter().copied().filter(|raw| raw.opcode().is_decoration());
    let mut liveness = Liveness::new(&index, decorations, defined).with_owners(owners);
    pinned.into_iter().for_each(|id| liveness.add_root(id));
    globals.iter().filter(|raw| is_root(**raw)).for_each(|raw| liveness.add_root_instruction(*raw));
    liveness.propagate();

    globals.retain(|raw| {
        raw.result_id().is_some_and(|id| liveness.is_unreached(id) && !stale.contains(&id))
    });
    descriptions_to_keep(&index, &globals, &|id| stale.contains(&id))
        .into_iter()
        .for_each(|id| liveness.add_root(id));
    liveness.propagate();
    liveness.into_unreached()
}

/// Whether an instruction stays whatever else does. That includes every unknown one.
pub(in crate::edit) fn is_root(raw: Instruction<'_>) -> bool {
    match raw.opcode() {
        // Kernels find their argument types in strings that nothing refers to.
        Opcode::String | Opcode::DecorationGroup => true,
        opcode if opcode.applies_group() || continues_previous(opcode) => false,
        _ => raw.result_id().is_none() && described_by(raw).is_none(),
    }
}

/// Among the `unused` definitions, the debug and non-semantic ones that describe nothing which goes.
/// `also_goes` knows of the subjects that are not among those.
pub(in crate::edit) fn descriptions_to_keep<'a>(
    index: &IdIndex<'a>,
    unused: &[Instruction<'a>],
    also_goes: &dyn Fn(Id) -> bool,
) -> Vec<Id> {
    let unused = || unused.iter().filter_map(|raw| Some((*raw, raw.result_id()?)));
    let mut goes = IdTable::<bool>::new(index.module());
    unused().for_each(|(raw, id)| *goes.get_mut(id) = is_described(index, raw));
    let mut kept = Vec::new();
    for (raw, id) in unused() {
        let import = ExtInstruction::new(raw).and_then(|call| index.import(call));
        if import.is_some_and(op::ExtInstImport::is_debug_or_non_semantic) {
            let is_orphan = goes.get(id)
                || index
                    .id_operands(raw)
                    .any(|operand| goes.get(operand.id) || also_goes(operand.id));
            *goes.get_mut(id) = is_orphan;
            kept.extend((!is_orphan).then_some(id));
        }
    }
    kept
}

/// Whether it is a subject of debug information, rather than a means, as a constant is.
fn is_described<'a>(index: &IdIndex<'a>, raw: Instruction<'a>) -> bool {
    match raw.opcode() {
        Opcode::Variable | Opcode::UntypedVariableKHR => true,
        // In this set it is the function's body that names its description.
        opcode if opcode.is_extended_instruction() => matches!(
            index.ext_op(raw),
            Some(ExtOp::ShaderDebugInfo(shader_debug_info::Op::DebugFunction(_)))
        ),
        opcode => starts_body(opcode) || opcode.is_spec_constant(),
    }
}
