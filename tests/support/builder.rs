//! Builds small modules, valid or not, one instruction at a time.

use spirv_view::{Module, Opcode};

pub const MAGIC: u32 = 0x0723_0203;

/// A literal string as words, terminator included.
pub fn string(text: impl AsRef<[u8]>) -> Vec<u32> {
    let mut bytes = text.as_ref().to_vec();
    bytes.resize(bytes.len() / 4 * 4 + 4, 0);
    bytes.as_chunks().0.iter().map(|chunk| u32::from_le_bytes(*chunk)).collect()
}

/// A module being written. Instructions stay in the order that they are added.
#[derive(Clone, Debug)]
pub struct Builder {
    pub words: Vec<u32>,
}

impl Default for Builder {
    /// A SPIR-V 1.3 header.
    fn default() -> Self {
        Self { words: vec![MAGIC, 0x0001_0300, 0, 1, 0] }
    }
}

impl Builder {
    /// Takes a fresh id.
    pub fn id(&mut self) -> u32 {
        self.words[3] += 1;
        self.words[3] - 1
    }

    /// Adds an instruction, and returns its word offset.
    pub fn emit(&mut self, opcode: Opcode, operands: &[u32]) -> usize {
        let offset = self.words.len();
        self.words.push((operands.len() as u32 + 1) << 16 | u32::from(opcode.0));
        self.words.extend(operands);
        offset
    }

    /// Adds an instruction that has a result id but no result type, and returns the id.
    pub fn define(&mut self, opcode: Opcode, operands: &[u32]) -> u32 {
        let id = self.id();
        self.emit(opcode, &[&[id], operands].concat());
        id
    }

    /// Adds an instruction that has a result type and a result id, and returns the id.
    pub fn value(&mut self, opcode: Opcode, ty: u32, operands: &[u32]) -> u32 {
        let id = self.id();
        self.emit(opcode, &[&[ty, id], operands].concat());
        id
    }

    pub fn module(&self) -> Module<'_> {
        Module::new(&self.words).unwrap()
    }
}
