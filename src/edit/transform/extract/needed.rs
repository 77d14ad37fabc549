//! Finds the ids that a module's entry points do not need.
//!
//! Whatever an entry point reaches is needed: a function's whole body, an instruction's operands, and
//! the ids in their decorations. Debug information points the other way, from a description to what
//! it describes. So it stays unless it describes something that goes.

use alloc::vec::Vec;

use crate::edit::mentions::{continues_previous, described_by, each_possible_id};
use crate::edit::sweep::with_owners;
use crate::ext::{ExtInstruction, ExtOp, shader_debug_info};
use crate::index::table::IdTable;
use crate::{Annotations, Id, IdIndex, Instruction, Module, Opcode, Result, op};

/// The module-scope ids that can go. `pinned` stays even if nothing uses it.
pub(super) fn unneeded_ids(module: Module<'_>, pinned: Option<Id>) -> Result<IdTable<bool>> {
    let (index, annotations) = (IdIndex::new(module), Annotations::new(module)?);
    let mut search = Search {
        index: &index,
        annotations: &annotations,
        owners: IdTable::new(module),
        needed: IdTable::new(module),
        pending: Vec::new(),
    };
    let mut globals = Vec::new();
    for (raw, owner) in with_owners(module) {
        if owner.is_none() || owner == raw.result_id() {
            globals.push(raw);
        } else if let Some(id) = raw.result_id() {
            *search.owners.get_mut(id) = owner;
        }
    }
    pinned.into_iter().for_each(|id| search.need(id));
    globals.iter().filter(|raw| is_root(**raw)).for_each(|raw| search.need_operands(*raw));
    search.spread();
    search.descriptions(&globals).into_iter().for_each(|id| search.need(id));
    search.spread();

    let mut unneeded = IdTable::new(module);
    for id in globals.iter().filter_map(|raw| raw.result_id()) {
        *unneeded.get_mut(id) = !search.needed.get(id);
    }
    Ok(unneeded)
}

/// Whether an instruction stays whatever else does. That includes every unknown one.
fn is_root(raw: Instruction<'_>) -> bool {
    match raw.opcode() {
        // Kernels find their argument types in strings that nothing refers to.
        Opcode::String | Opcode::DecorationGroup => true,
        Opcode::GroupDecorate | Opcode::GroupMemberDecorate => false,
        opcode => {
            raw.result_id().is_none() && described_by(raw).is_none() && !continues_previous(opcode)
        }
    }
}

struct Search<'s, 'a> {
    index: &'s IdIndex<'a>,
    annotations: &'s Annotations<'a>,
    /// The function that defines each local id. Only a faulty module mentions one outside of that.
    owners: IdTable<Option<Id>>,
    needed: IdTable<bool>,
    /// Needed ids whose own operands are yet to follow.
    pending: Vec<Id>,
}

impl<'a> Search<'_, 'a> {
    fn need(&mut self, id: Id) {
        if !core::mem::replace(self.needed.get_mut(id), true) {
            self.pending.push(id);
        }
    }

    fn need_operands(&mut self, raw: Instruction<'a>) {
        each_possible_id(self.index, raw, |id| self.need(id));
    }

    fn spread(&mut self) {
        let (index, annotations) = (self.index, self.annotations);
        while let Some(id) = self.pending.pop() {
            self.owners.get(id).into_iter().for_each(|owner| self.need(owner));
            annotations.own_instructions(id).for_each(|raw| self.need_operands(raw));
            let Some(definition) = index.get(id) else { continue };
            self.need_operands(definition);
            let belongs = |next: &Instruction<'_>| match definition.opcode() {
                Opcode::Function | Opcode::GraphARM => !matches!(
                    next.opcode(),
                    Opcode::FunctionEnd | Opcode::GraphEndARM | Opcode::Function | Opcode::GraphARM
                ),
                _ => continues_previous(next.opcode()),
            };
            let rest = index.module().instructions_from(definition.offset()).skip(1);
            rest.take_while(belongs).for_each(|raw| self.need_operands(raw));
        }
    }

    /// The debug and non-semantic instructions that describe nothing which goes.
    fn descriptions(&self, globals: &[Instruction<'a>]) -> Vec<Id> {
        let unneeded = || {
            globals
                .iter()
                .filter_map(|raw| Some((*raw, raw.result_id().filter(|id| !self.needed.get(*id))?)))
        };
        let mut goes = IdTable::<bool>::new(self.index.module());
        unneeded().for_each(|(raw, id)| *goes.get_mut(id) = self.is_described(raw));
        let mut kept = Vec::new();
        for (raw, id) in unneeded() {
            let import = ExtInstruction::new(raw).and_then(|call| self.index.import(call));
            if import.is_some_and(op::ExtInstImport::is_debug_or_non_semantic) {
                let mut is_orphan = false;
                each_possible_id(self.index, raw, |operand| is_orphan |= goes.get(operand));
                *goes.get_mut(id) = is_orphan;
                kept.extend((!is_orphan).then_some(id));
            }
        }
        kept
    }

    /// Whether it is a subject of debug information, rather than a means, as a constant is.
    fn is_described(&self, raw: Instruction<'a>) -> bool {
        match raw.opcode() {
            Opcode::Variable | Opcode::UntypedVariableKHR | Opcode::Function | Opcode::GraphARM => {
                true
            }
            // In this set it is the function's body that names its description.
            opcode if opcode.is_extended_instruction() => matches!(
                self.index.ext_op(raw),
                Some(ExtOp::ShaderDebugInfo(shader_debug_info::Op::DebugFunction(_)))
            ),
            opcode => opcode.is_spec_constant(),
        }
    }
}
