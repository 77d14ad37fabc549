//! Notes the resources that each function mentions, and the functions that it calls.

use super::{Builder, annotations};
use crate::module::Instructions;
use crate::operand::OperandValue;
use crate::reflect::calls::Reference;
use crate::reflect::tables::Table;
use crate::{ErrorKind, Id, Instruction, Opcode, Result, Version};

/// From this version on, an entry point lists every global variable that it uses.
const COMPLETE_INTERFACES: Version = Version::new(1, 4);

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

/// The two words of an instruction that can hold a variable's id. 0 stands for none.
#[derive(Clone, Copy)]
struct PointerWords([u8; 2]);

/// The common opcodes, whose operands need no closer look. Reading two words of each without a
/// branch is faster than telling the opcodes apart.
const fn pointer_words(opcode: Opcode) -> Option<PointerWords> {
    const fn within(opcode: Opcode, first: Opcode, last: Opcode) -> bool {
        first.0 <= opcode.0 && opcode.0 <= last.0
    }
    Some(PointerWords(match opcode {
        Opcode::Load | Opcode::AccessChain | Opcode::InBoundsAccessChain | Opcode::CopyObject => {
            [3, 0]
        }
        Opcode::Store => [1, 2],
        Opcode::Variable => [4, 0],
        Opcode::Select => [4, 5],
        Opcode::CompositeExtract | Opcode::VectorShuffle | Opcode::CompositeConstruct => [0, 0],
        Opcode::FunctionParameter | Opcode::Line | Opcode::NoLine | Opcode::Undef => [0, 0],
        // Sampling, conversion between numbers, arithmetic and control flow take no pointers.
        _ if within(opcode, Opcode::SampledImage, Opcode::QuantizeToF16)
            || within(opcode, Opcode::SNegate, Opcode::FwidthCoarse)
            || within(opcode, Opcode::LoopMerge, Opcode::Return) =>
        {
            [0, 0]
        }
        _ => return None,
    }))
}

#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static POINTER_WORDS: [Option<PointerWords>; 320] = {
    let mut table = [None; 320];
    let mut opcode = 0;
    while opcode < table.len() {
        table[opcode] = pointer_words(Opcode(opcode as u16));
        opcode += 1;
    }
    table
};

impl<'a> Builder<'a, '_> {
    /// Reads a function's body, and returns the instructions after it.
    pub(super) fn function(
        &mut self,
        first: Instruction<'a>,
        mut body: Instructions<'a>,
    ) -> Result<Instructions<'a>> {
        let id = first.id(2);
        let notes = self.define(id, first)?.link.index_in(Table::Notes).unwrap_or(0);
        self.link(id, Table::Functions, self.tables.calls.functions.len());
        while let Some(instruction) = body.next() {
            if instruction.is_malformed() {
                return Err(instruction.malformed());
            }
            if let Some(Some(PointerWords(words))) =
                POINTER_WORDS.get(usize::from(instruction.opcode().0))
            {
                for word in words {
                    let operand = Id(instruction.one::<u32>(usize::from(*word))
                        & u32::from(*word != 0).wrapping_neg());
                    self.mention(operand);
                }
                continue;
            }
            match instruction.opcode() {
                Opcode::FunctionEnd => {
                    self.tables.calls.end_function(notes as u32);
                    return Ok(body);
                }
                Opcode::Function => break,
                Opcode::FunctionCall => {
                    self.tables
                        .calls
                        .references
                        .push(Reference::Call(instruction.id(3), instruction.offset() as u32));
                    instruction.repeated(4).iter().for_each(|argument| self.mention(*argument));
                }
                _ => self.uncommon(instruction)?,
            }
        }
        Err(first.error(ErrorKind::UnterminatedFunction { id }))
    }

    #[inline(always)]
    fn is_resource(&self, id: Id) -> bool {
        self.tables.ids.get(id).link.index_in(Table::Resources).is_some()
    }

    #[inline(always)]
    fn mention(&mut self, id: Id) {
        if self.is_resource(id) {
            self.tables.calls.references.push(Reference::Use(id.0));
        }
    }

    fn uncommon(&mut self, instruction: Instruction<'a>) -> Result<()> {
        let opcode = instruction.opcode();
        if annotations::reads(opcode) {
            return self.late_annotation(instruction);
        }
        let candidates: &[Id] =
            instruction.repeated(if opcode.is_extended_instruction() { 5 } else { 1 });
        if !may_call(opcode) && !candidates.iter().any(|word| self.is_resource(*word)) {
            return Ok(());
        }
        // A word equals a resource's id, but it may be a literal.
        let import = self.context().import(instruction);
        for operand in instruction.operands().with_import(import) {
            let operand = operand?;
            match operand.value() {
                OperandValue::Id(id) if may_call(opcode) && !self.is_resource(id) => {
                    self.tables
                        .calls
                        .references
                        .push(Reference::MaybeCall(id, instruction.offset() as u32));
                }
                OperandValue::Id(id) => self.mention(id),
                // An unknown word may be an id. A binding too many is harmless, and one too few is not.
                OperandValue::Opaque(word)
                    if self.module.header().version() < COMPLETE_INTERFACES =>
                {
                    self.mention(Id(word))
                }
                _ => {}
            }
        }
        Ok(())
    }
}
