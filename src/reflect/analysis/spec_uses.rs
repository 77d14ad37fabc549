//! Which specialization constants each entry point depends on.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::ext::{ExtInstSet, ExtInstruction};
use crate::flow::ownership::{described_by, with_owners};
use crate::index::table::IdTable;
use crate::reflect::tables::{Context, Key};
use crate::reflect::views::EntryPoint;
use crate::{Id, IdIndex, Opcode, op};

/// Whether a set is debug information. `DebugPrintf` is not, since it prints its operands.
fn describes(import: op::ExtInstImport<'_>) -> bool {
    use ExtInstSet::{DebugInfo, OpenclDebugInfo, ShaderDebugInfo};
    matches!(import.set(), Some(ShaderDebugInfo | OpenclDebugInfo | DebugInfo))
}

impl EntryPoint<'_> {
    /// The `SpecId`s that it depends on, ascending: those in its code and the functions that it calls,
    /// in its modes, and in the types of the variables that it lists or uses.
    ///
    /// Values for other ids change nothing in it, so a cache of variants can leave those out of its key.
    /// This takes a pass over the module.
    pub fn used_spec_ids(self) -> Vec<u32> {
        SpecUses::new(self.context).of(self).0
    }
}

/// What each id uses, of the functions and of the declarations that a specialization constant bears on.
pub(crate) struct SpecUses<'r> {
    context: Context<'r>,
    /// Each user with what it uses, in order.
    edges: Vec<(Id, Id)>,
    has_constant: bool,
}

impl<'r> SpecUses<'r> {
    pub(crate) fn new(context: Context<'r>) -> Self {
        let (module, mut edges) = (context.module, Vec::new());
        let (index, mut matters) = (IdIndex::new(module), IdTable::new(module));
        let mut has_constant = false;
        // These may be used before they are defined.
        for raw in module.instructions() {
            has_constant |= raw.opcode().is_spec_constant();
            let id = match raw.opcode() {
                Opcode::TypeForwardPointer | Opcode::DecorateId | Opcode::MemberDecorateIdEXT => {
                    raw.id(1)
                }
                opcode if opcode == Opcode::Function || opcode.is_spec_constant() => raw.id(2),
                _ => continue,
            };
            *matters.get_mut(id) = true;
        }
        for (raw, owner) in with_owners(module).take_while(|_| has_constant) {
            let is_mode = matches!(raw.opcode(), Opcode::ExecutionMode | Opcode::ExecutionModeId);
            let subject = described_by(raw).or(is_mode.then(|| raw.id(1)));
            let Some(user) = owner.or(raw.result_id()).or(subject) else { continue };
            let import = ExtInstruction::new(raw).and_then(|call| index.import(call));
            let is_debug = raw.opcode().is_debug() || import.is_some_and(describes);
            if is_debug || !raw.repeated::<Id>(1).iter().any(|id| matters.get(*id)) {
                continue;
            }
            let count = edges.len();
            let used = index.id_operands(raw).map(|operand| operand.id);
            edges.extend(used.filter(|id| matters.get(*id)).map(|id| (user, id)));
            *matters.get_mut(user) |= edges.len() > count;
        }
        edges.sort_unstable();
        edges.dedup();
        Self { context, edges, has_constant }
    }

    /// The `SpecId`s in ascending order, and how many steps it took to find them.
    pub(crate) fn of(&self, entry: EntryPoint<'_>) -> (Vec<u32>, usize) {
        if !self.has_constant {
            return (Vec::new(), 0);
        }
        let declaration = self.context.module.instruction_at(entry.offset() as u32);
        let listed = declaration.and_then(|raw| raw.cast::<op::EntryPoint>()?.interface().ok());
        let mut pending = Vec::from(listed.unwrap_or_default());
        pending.push(entry.function());
        // The built-in sizes every workgroup, whether or not the code reads it.
        pending
            .extend(self.context.tables.workgroup_size.filter(|_| entry.record.has_workgroups()));
        let (mut seen, mut found, mut steps) = (BTreeSet::new(), Vec::new(), 0);
        while let Some(id) = pending.pop() {
            steps += 1;
            if seen.insert(id) {
                found.extend(self.context.decorations(id).get(Key::SpecId));
                let uses = self.edges.iter().skip(self.edges.partition_point(|edge| edge.0 < id));
                pending.extend(uses.take_while(|edge| edge.0 == id).map(|edge| edge.1));
            }
        }
        found.sort_unstable();
        found.dedup();
        (found, steps)
    }
}
