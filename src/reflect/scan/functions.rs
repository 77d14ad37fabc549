//! Notes the resources that each function mentions, and the functions that it calls.

use super::{Builder, annotations};

use crate::module::Instructions;
use crate::operand::OperandValue;
use crate::reflect::tables::Table;
use crate::reflect::tables::call_graph::Reference;
use crate::words::framing::{opcode_number, word_count};
use crate::{ErrorKind, Id, Instruction, Opcode, Result, Version, op};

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

/// How to skim an instruction: look at two of its words, if its length is in the expected range.
///
/// Probing each common instruction alike is faster than telling the opcodes apart.
#[derive(Clone, Copy)]
struct Probe {
    shortest: u8,
    /// How many words more it may have.
    slack: u8,
    words: [Word; 2],
}

/// A place in an instruction. As an enum, it indexes a window of eight words without a check.
#[derive(Clone, Copy)]
enum Word {
    W1 = 1,
    W2,
    W3,
    W4,
    W5,
    W6,
}

impl Probe {
    /// No length is in range, so the instruction gets a closer look.
    const NEVER: Self = Self { shortest: 0, slack: 0, words: [Word::W1; 2] };

    const fn of(opcode: Opcode) -> Self {
        const fn within(opcode: Opcode, first: Opcode, last: Opcode) -> bool {
            first.0 <= opcode.0 && opcode.0 <= last.0
        }
        // Where an instruction takes no pointer, its first operand is an id of some other kind.
        const NO_POINTER: [Word; 2] = [Word::W1; 2];
        let (words, slack) = match opcode {
            Opcode::Load
            | Opcode::AccessChain
            | Opcode::InBoundsAccessChain
            | Opcode::CopyObject => ([Word::W3; 2], u8::MAX),
            Opcode::Store => ([Word::W1, Word::W2], u8::MAX),
            Opcode::Select => ([Word::W4, Word::W5], u8::MAX),
            // Up to two operands, which may be literals or lie past the end, so a hit is only a hint.
            Opcode::ExtInst => ([Word::W5, Word::W6], 2),
            // One more word would be an initializer.
            Opcode::Variable => (NO_POINTER, 0),
            Opcode::CompositeExtract
            | Opcode::VectorShuffle
            | Opcode::CompositeConstruct
            | Opcode::FunctionParameter
            | Opcode::Line
            | Opcode::Undef => (NO_POINTER, u8::MAX),
            // Sampling, conversion between numbers, arithmetic and control flow take no pointers.
            _ if within(opcode, Opcode::SampledImage, Opcode::QuantizeToF16)
                || within(opcode, Opcode::SNegate, Opcode::FwidthCoarse)
                || within(opcode, Opcode::LoopMerge, Opcode::Switch) =>
            {
                (NO_POINTER, u8::MAX)
            }
            _ => return Self::NEVER,
        };
        match opcode.min_words() {
            0 => Self::NEVER,
            shortest => Self { shortest: shortest as u8, slack, words },
        }
    }
}

#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static PROBES: [Probe; 256] = {
    let mut table = [Probe::NEVER; 256];
    let mut opcode = 0;
    while opcode < table.len() {
        table[opcode] = Probe::of(Opcode(opcode as u16));
        opcode += 1;
    }
    table
};

/// Says by an id's low byte whether it may be a resource's. It needs no bounds check.
pub(super) struct ResourceFilter([bool; 256]);

impl ResourceFilter {
    pub(super) const EMPTY: Self = Self([false; 256]);

    #[allow(clippy::indexing_slicing, reason = "a byte is below 256")]
    pub(super) fn insert(&mut self, id: Id) {
        self.0[usize::from(id.0 as u8)] = true;
    }

    #[inline(always)]
    #[allow(clippy::indexing_slicing, reason = "a byte is below 256")]
    fn may_have(&self, id: u32) -> bool {
        self.0[usize::from(id as u8)]
    }
}

/// A run of skimmed instructions: how many words remain at each, and whether each hit.
struct Run {
    remaining: [u32; 64],
    /// The first instruction has the highest bit.
    hits: u64,
}

#[inline(always)]
fn probed(window: &[u32; 8], probe: &Probe) -> [u32; 2] {
    let word = |word: Word| window.get(word as usize).copied().unwrap_or(0);
    [word(probe.words[0]), word(probe.words[1])]
}

/// Passes over common instructions, as many as a run holds. Returns the words after them.
#[inline(always)]
fn skim<'a>(filter: &ResourceFilter, mut words: &'a [u32], run: &mut Run) -> &'a [u32] {
    let mut hits = 0u64;
    let mut count = 0;
    for remaining in &mut run.remaining {
        let Some(window @ [first, ..]) = words.first_chunk::<8>() else { break };
        let (length, Some(probe)) =
            (word_count(first), PROBES.get(usize::from(opcode_number(first))))
        else {
            break;
        };
        let fits = length.wrapping_sub(probe.shortest.into()) <= probe.slack.into();
        let Some(rest) = words.get(length..).filter(|_| fits) else { break };
        // A branch on a hit would mispredict, and late, at the end of a chain of loads.
        let [first, second] = probed(window, probe);
        hits = hits * 2 + u64::from(filter.may_have(first) | filter.may_have(second));
        (*remaining, words, count) = (words.len() as u32, rest, count + 1);
    }
    run.hits = hits.checked_shl(u64::BITS - count).unwrap_or(0);
    words
}

impl<'a> Builder<'a, '_> {
    /// Reads a function's body, and returns the offset after it.
    #[inline(never)]
    pub(super) fn function(&mut self, words: &'a [u32], offset: usize) -> Result<usize> {
        let (first, module) = (Instruction::new(words, offset), self.module);
        let id = first.id(2);
        let notes = self.define(id, first)?.link.index_in(Table::Notes).unwrap_or(0);
        self.link(id, Table::Functions, self.tables.calls.functions.len());
        let from = |remaining: usize| module.instructions_from(module.words().len() - remaining);
        let mut body = module.instructions_from(offset + words.len());
        let mut run = Run { remaining: [0; 64], hits: 0 };
        loop {
            body = from(skim(&self.resources, body.words(), &mut run).len());
            while let Some(remaining) = run.remaining.get(run.hits.leading_zeros() as usize) {
                run.hits ^= 1 << run.hits.ilog2();
                self.hit(from(*remaining as usize))?;
            }
            let Some(raw) = body.next().filter(|raw| raw.opcode() != Opcode::Function) else {
                return Err(first.error(ErrorKind::UnterminatedFunction { id }));
            };
            match raw.opcode() {
                Opcode::Return => {}
                Opcode::FunctionEnd => break,
                _ => self.closer_look(raw.words(), raw.offset())?,
            }
        }
        self.tables.calls.end_function(notes as u32);
        Ok(body.offset())
    }

    /// Looks at the first of `instructions`, whose probe may have met a resource.
    #[inline(always)]
    fn hit(&mut self, mut instructions: Instructions<'a>) -> Result<()> {
        let (Some(window), Some(raw)) = (instructions.words().first_chunk(), instructions.next())
        else {
            return Ok(());
        };
        match PROBES.get(usize::from(raw.opcode().0)) {
            Some(probe) if raw.opcode() != Opcode::ExtInst => {
                let [first, second] = probed(window, probe);
                self.mention(Id(first));
                if second != first {
                    self.mention(Id(second));
                }
                Ok(())
            }
            _ => self.closer_look(raw.words(), raw.offset()),
        }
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

    /// Takes the instruction's fields apart, so that the caller can keep it in registers.
    #[inline(never)]
    fn closer_look(&mut self, words: &'a [u32], offset: usize) -> Result<()> {
        let instruction = Instruction::new(words, offset);
        let opcode = instruction.opcode();
        if instruction.is_malformed() {
            return Err(instruction.malformed());
        }
        if let Some(call) = instruction.cast::<op::FunctionCall>() {
            self.tables.calls.references.push(Reference::Call(call.function(), offset as u32));
            call.arguments().iter().for_each(|argument| self.mention(*argument));
            return Ok(());
        }
        if annotations::reads(opcode) {
            return self.late_annotation(instruction);
        }
        let candidates: &[Id] =
            instruction.repeated(if opcode.is_extended_instruction() { 5 } else { 1 });
        if !may_call(opcode) && !candidates.iter().any(|word| self.resources.may_have(word.0)) {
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
                // The literals of a switch are opaque too, but nothing in it is a pointer.
                _ if opcode == Opcode::Switch => {}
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
