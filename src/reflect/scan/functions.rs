//! Notes the resources that each function mentions, and the functions that it calls.
//!
//! An entry point *statically uses* every variable that an instruction in its call tree mentions
//! (Vulkan, "Static Use").

use super::skim::{self, Run};
use super::{Scanner, annotations};
use crate::ext::ExtInstruction;
use crate::flow::call_graph::{Reference, may_call};
use crate::module::Instructions;
use crate::operand::IdOperand;
use crate::reflect::tables::Role;
use crate::{ErrorKind, Id, Instruction, Opcode, Result, op};

impl<'a> Scanner<'a, '_> {
    /// Reads the body of the function that starts with `first`, and returns the offset after it.
    #[inline(never)]
    pub(super) fn function(&mut self, first: Instruction<'a>) -> Result<usize> {
        let module = self.module;
        let id = first.like::<op::Function>().result_id();
        let last_note = self.define(id, first)?.role.last_note();
        self.assign(id, Role::Function(self.tables.calls.functions.next_row()));
        let from = |remaining: usize| module.instructions_from(module.words().len() - remaining);
        let mut body = module.instructions_from(first.offset() + first.words().len());
        let mut run = Run::EMPTY;
        loop {
            body = from(run.skim(&self.resources, body.words()));
            while let Some(remaining) = run.next_hit() {
                self.hit(from(remaining))?;
            }
            let Some(raw) = body.next().filter(|raw| raw.opcode() != Opcode::Function) else {
                return Err(first.error(ErrorKind::UnterminatedFunction { id }));
            };
            match raw.opcode() {
                Opcode::Return => {}
                Opcode::FunctionEnd => break,
                _ => self.closer_look(raw)?,
            }
        }
        self.tables.calls.end_function(last_note);
        Ok(body.offset())
    }

    /// Looks at the first of `instructions`, whose probe may have met a resource.
    #[inline]
    fn hit(&mut self, mut instructions: Instructions<'a>) -> Result<()> {
        if let Some([first, second]) = skim::probed_ids(instructions.words()) {
            self.mention(first);
            if second != first {
                self.mention(second);
            }
            return Ok(());
        }
        instructions.next().map_or(Ok(()), |raw| self.closer_look(raw))
    }

    #[inline]
    fn is_resource(&self, id: Id) -> bool {
        matches!(self.tables.ids.get(id).role, Role::Resource(_))
    }

    #[inline]
    fn mention(&mut self, id: Id) {
        if self.is_resource(id) {
            self.tables.calls.references.push(Reference::Use(id));
        }
    }

    /// The general path, for an instruction that the skim cannot settle.
    #[inline(never)]
    fn closer_look(&mut self, raw: Instruction<'a>) -> Result<()> {
        let (opcode, at) = (raw.opcode(), raw.offset() as u32);
        if raw.is_malformed() {
            return Err(raw.malformed());
        }
        if let Some(call) = raw.cast::<op::FunctionCall>() {
            self.tables.calls.references.push(Reference::Call(call.function(), at));
            call.arguments().iter().for_each(|argument| self.mention(*argument));
            return Ok(());
        }
        if annotations::reads(opcode) {
            return self.late_annotation(raw);
        }
        let extended = ExtInstruction::new(raw);
        let operands = extended.map_or(raw.repeated(1), ExtInstruction::operand_words);
        let is_resource =
            |word: &u32| self.resources.may_have(*word) && self.is_resource(Id(*word));
        if !may_call(opcode) && !operands.iter().any(is_resource) {
            return Ok(());
        }
        // A word may equal a resource's id and yet be a literal, which only the grammar can tell.
        let operands = raw.operands().with_import(self.context().import(raw));
        for IdOperand { id, is_certain, .. } in operands.id_operands() {
            if is_certain && may_call(opcode) && !self.is_resource(id) {
                self.tables.calls.references.push(Reference::MaybeCall(id, at));
            // An unknown word may be an id. A binding too many is harmless, and one too few is not.
            } else if is_certain || !self.has_complete_interfaces() {
                self.mention(id);
            }
        }
        Ok(())
    }
}
