//! Notes the resources that each function mentions, and the functions that it calls.
//!
//! An entry point *statically uses* every variable that an instruction in its call tree mentions
//! (Vulkan, "Static Use").

use super::skim::{self, Run};
use super::{Scanner, annotations};
use crate::enums::MemoryAccess;
use crate::ext::ExtInstruction;
use crate::grammar::id_words::{IdWords, WordKind, bits_with_parameters};
use crate::module::Instructions;
use crate::reflect::tables::{InstructionAt, Reference, Role};
use crate::{ErrorKind, Id, Instruction, Opcode, Result, op};

/// Whether an operand other than `OpFunctionCall`'s may be a function that gets called.
const fn may_call(opcode: Opcode) -> bool {
    matches!(
        opcode,
        Opcode::EnqueueKernel
            | Opcode::CooperativeMatrixReduceEXT
            | Opcode::CooperativeMatrixPerElementOpEXT
            | Opcode::CooperativeMatrixLoadTensorNV
            | Opcode::TaskSequenceCreateALTERA
    )
}

impl<'a> Scanner<'a, '_> {
    /// Reads the body of the `OpFunction` in `words`, and returns the offset after it.
    #[inline(never)]
    pub(super) fn function(&mut self, words: &'a [u32], offset: usize) -> Result<usize> {
        let (first, module) = (Instruction::new(words, offset), self.module);
        let id = first.like::<op::Function>().result_id();
        let last_note = self.define(id, first)?.role.last_note();
        self.assign(id, Role::Function(self.tables.calls.functions.next_row()));
        let from = |remaining: usize| module.instructions_from(module.words().len() - remaining);
        let mut body = module.instructions_from(offset + words.len());
        let mut run = Run::EMPTY;
        loop {
            body = from(run.skim(&self.resources, body.words()));
            while let Some(remaining) = run.next_hit() {
                self.hit(from(remaining))?;
            }
            let Some(raw) = body.next().filter(|raw| raw.opcode() != Opcode::Function) else {
                return Err(first.reflection_error(ErrorKind::UnterminatedFunction { id }));
            };
            match raw.opcode() {
                Opcode::Return => {}
                Opcode::FunctionEnd => break,
                _ => self.closer_look(raw.words(), raw.offset())?,
            }
        }
        self.tables.calls.end_function(last_note);
        Ok(body.offset())
    }

    /// Looks at the first of `instructions`, whose probe may have met a resource.
    #[inline(always)]
    fn hit(&mut self, mut instructions: Instructions<'a>) -> Result<()> {
        if let Some([first, second]) = skim::probed_ids(instructions.words()) {
            self.mention(first);
            if second != first {
                self.mention(second);
            }
            return Ok(());
        }
        instructions.next().map_or(Ok(()), |raw| self.closer_look(raw.words(), raw.offset()))
    }

    #[inline(always)]
    fn is_resource(&self, id: Id) -> bool {
        matches!(self.tables.ids.get(id).role, Role::Resource(_))
    }

    #[inline(always)]
    fn mention(&mut self, id: Id) {
        if self.is_resource(id) {
            self.tables.calls.references.push(Reference::Use(id));
        }
    }

    /// The general path, for an instruction that the skim cannot settle.
    #[inline(never)]
    fn closer_look(&mut self, words: &'a [u32], offset: usize) -> Result<()> {
        let raw = Instruction::new(words, offset);
        let (opcode, at) = (raw.opcode(), InstructionAt::of(raw));
        if raw.is_malformed() {
            return Err(raw.too_short());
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
        let words = match extended {
            Some(extended) => IdWords::extended(self.context().import(raw), extended.number()),
            None => IdWords::of(opcode),
        };
        for (index, id) in operands.iter().copied().map(Id).enumerate() {
            match words.word(index) {
                WordKind::Id if may_call(opcode) && !self.is_resource(id) => {
                    self.tables.calls.references.push(Reference::MaybeCall(id, at));
                }
                WordKind::Id => self.mention(id),
                // An unknown word may be an id. A binding too many is harmless, and one too few is not.
                WordKind::Unknown if !self.has_complete_interfaces() => self.mention(id),
                _ => {}
            }
        }
        let decoders = raw.cast().map(tensor_addressing_ids).unwrap_or_default();
        self.tables
            .calls
            .references
            .extend(decoders.iter().map(|id| Reference::MaybeCall(*id, at)));
        Ok(())
    }
}

/// The parameters of a load's last mask, which may name functions that decode its elements.
fn tensor_addressing_ids(load: op::CooperativeMatrixLoadTensorNV<'_>) -> &[Id] {
    const MEMORY_ACCESS: usize = Opcode::CooperativeMatrixLoadTensorNV.min_words() - 2;
    // Each of these bits has one parameter.
    const WITH_PARAMETER: u32 = bits_with_parameters(MemoryAccess::KIND);
    let parameters = (load.raw().one::<u32>(MEMORY_ACCESS) & WITH_PARAMETER).count_ones() as usize;
    load.raw().repeated(MEMORY_ACCESS + parameters + 2)
}
