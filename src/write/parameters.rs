//! An enumerant or a mask together with its parameters, as the generated `New` types hold them.

use alloc::vec::Vec;

use super::operands::Encode;
use crate::enums::WithParameters;
use crate::enums::parameters::MaskWithParameters;
use crate::grammar::kind::single_bits;
use crate::instruction::field::Word;
use crate::{ErrorKind, Result};

#[derive(Clone, Debug)]
pub(super) struct Enumerant {
    value: u32,
    parameters: Vec<u32>,
    fault: Option<ErrorKind>,
}

impl Enumerant {
    pub(super) const fn bare(value: u32) -> Self {
        Self { value, parameters: Vec::new(), fault: None }
    }

    pub(super) fn new(value: u32, given: &[&dyn Encode]) -> Self {
        let mut parameters = Vec::new();
        let fault = given.iter().find_map(|parameter| parameter.encode(&mut parameters).err());
        Self { value, parameters, fault }
    }

    /// An enumerant with parameters is the last operand, so all the words after it are its own.
    pub(super) fn copy<K: Word>(read: WithParameters<'_, K>) -> Self {
        Self::new(read.value().to_word(), &[&read.trailing_words()])
    }

    pub(super) fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        words.push(self.value);
        words.extend_from_slice(&self.parameters);
        self.fault.map_or(Ok(()), Err)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Mask {
    bits: u32,
    /// Each word with the bit that takes it, lowest bit first (specification, "Image Operands").
    parameters: Vec<(u32, u32)>,
}

impl Mask {
    pub(super) const fn bare(bits: u32) -> Self {
        Self { bits, parameters: Vec::new() }
    }

    pub(super) fn new(bit: u32, words: &[u32]) -> Self {
        Self { bits: bit, parameters: words.iter().map(|word| (bit, *word)).collect() }
    }

    pub(super) fn copy<K: MaskWithParameters>(read: WithParameters<'_, K>) -> Result<Self> {
        let (bits, mut rest) = (read.value().to_word(), read.cursor());
        let mut mask = Self::bare(0);
        for bit in single_bits(bits) {
            let after = K::LAYOUT.skip(bit, rest)?;
            let own = rest.words.get(..rest.words.len() - after.words.len());
            (mask, rest) = (mask.union(Self::new(bit, own.unwrap_or_default())), after);
        }
        Ok(mask)
    }

    /// Where both have a bit, it gets the parameters of `later`.
    pub(super) fn union(mut self, later: Self) -> Self {
        self.parameters.retain(|(bit, _)| later.bits & bit == 0);
        for (bit, word) in later.parameters {
            let at = self.parameters.partition_point(|(earlier, _)| *earlier <= bit);
            self.parameters.insert(at, (bit, word));
        }
        Self { bits: self.bits | later.bits, ..self }
    }

    pub(super) fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        words.push(self.bits);
        words.extend(self.parameters.iter().map(|(_, word)| word));
        Ok(())
    }
}
