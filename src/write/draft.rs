//! What every writer holds: an instruction's operands, any of which can be replaced.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use super::operands::Encode;
use super::shape::Shape;
use crate::words::framing::first_word;
use crate::{Error, ErrorKind, Instruction, Limit, Opcode, Result};

/// The box makes each of the thousands of generated methods a move of one pointer.
#[derive(Clone)]
pub struct Draft(Box<Parts>);

#[derive(Clone)]
struct Parts {
    shape: Shape,
    /// The operands, and then any surplus words of the instruction that this is a copy of.
    words: Vec<u32>,
    /// The words of each operand whose place is known. An absent one has none.
    lengths: Vec<usize>,
    /// The first mistake. Holding it until the end lets calls chain.
    fault: Option<ErrorKind>,
}

impl Draft {
    /// Starts with the operands that are one word each.
    pub(super) fn new(shape: &Shape, first: &[u32]) -> Self {
        let lengths = shape.operands().enumerate().map(|(at, _)| usize::from(at < first.len()));
        let (words, lengths) = (first.to_vec(), lengths.collect());
        Self(Box::new(Parts { shape: *shape, words, lengths, fault: None }))
    }

    pub(super) fn copy(shape: &Shape, raw: Instruction<'_>) -> Self {
        let words: &[u32] = raw.repeated(1);
        let (mut rest, mut lengths, count) = (words, Vec::new(), shape.operands().count());
        for operand in shape.operands() {
            let is_last = lengths.len() + 1 == count;
            let length = operand.extent.measure(rest).or(is_last.then_some(rest.len()));
            let Some(length) = length else { break };
            lengths.push(length);
            rest = rest.get(length..).unwrap_or_default();
        }
        // An extended instruction has either of two opcodes.
        let mut shape = *shape;
        shape.opcode = raw.opcode();
        Self(Box::new(Parts { shape, words: words.to_vec(), lengths, fault: None }))
    }

    pub(super) fn with_word(self, position: usize, word: u32) -> Self {
        self.with(position, &word)
    }

    pub(super) fn with(mut self, position: usize, operand: &dyn Encode) -> Self {
        let replaced = self.0.replace(position, operand);
        self.0.fault = self.0.fault.or(replaced.err());
        self
    }

    pub(super) fn with_forward_refs(mut self, has_any: bool) -> Self {
        self.0.shape.opcode =
            if has_any { Opcode::ExtInstWithForwardRefsKHR } else { Opcode::ExtInst };
        self
    }

    pub(crate) fn opcode(&self) -> Opcode {
        self.0.shape.opcode
    }

    /// The words after the first.
    pub(crate) fn operands(&self) -> Result<&[u32], ErrorKind> {
        let Parts { shape, words, lengths, fault } = &*self.0;
        fault.map_or(Ok(()), Err)?;
        let mut left = words.len();
        for (operand, length) in shape.operands().zip(lengths) {
            // What follows an absent operand would be read as that operand.
            if *length == 0 && (operand.is_required || left > 0) {
                return Err(ErrorKind::MissingOperand { name: operand.name });
            }
            left -= length;
        }
        let fits = (words.len() as u64) < Limit::InstructionWords.maximum(0);
        if fits { Ok(words) } else { Err(ErrorKind::limit(Limit::InstructionWords, 0)) }
    }

    pub(super) fn append_to(&self, words: &mut Vec<u32>) -> Result<()> {
        let operands = self.operands().map_err(|kind| Error::new(kind, words.len()))?;
        words.push(first_word(self.opcode().0, 1 + operands.len()));
        words.extend_from_slice(operands);
        Ok(())
    }
}

impl Parts {
    fn replace(&mut self, position: usize, operand: &dyn Encode) -> Result<(), ErrorKind> {
        let start: usize = self.lengths.iter().take(position).sum();
        let length = self.lengths.get_mut(position).ok_or(ErrorKind::OpaqueOperands)?;
        let later = self.words.split_off(start + *length);
        self.words.truncate(start);
        let encoded = operand.encode(&mut self.words);
        *length = self.words.len() - start;
        self.words.extend(later);
        encoded
    }
}

impl fmt::Debug for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.words.fmt(f)
    }
}
