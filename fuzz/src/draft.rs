//! A module as a list of instructions, which stays well framed however they change.

use spirv_view::enums::{ExecutionModel, StorageClass};
use spirv_view::grammar::{OperandCategory, OperandKind};
use spirv_view::module::SectionKind;
use spirv_view::{IdIndex, Module, Opcode, Words};

use crate::Choices;

const BOUND_WORD: usize = 3;

/// One instruction.
#[derive(Clone)]
pub(crate) struct Line {
    pub(crate) section: SectionKind,
    pub(crate) opcode: Opcode,
    pub(crate) operands: Vec<(OperandKind, u32)>,
}

impl Line {
    pub(crate) fn result(&self) -> Option<u32> {
        let mut operands = self.operands.iter().take(2);
        operands.find(|(kind, _)| *kind == OperandKind::IdResult).map(|(_, id)| *id)
    }

    pub(crate) fn ids(&mut self) -> impl Iterator<Item = &mut (OperandKind, u32)> {
        self.operands.iter_mut().filter(|(kind, _)| kind.category() == OperandCategory::Id)
    }
}

#[derive(Clone)]
pub(crate) struct Draft {
    pub(crate) header: [u32; 5],
    pub(crate) lines: Vec<Line>,
}

impl Draft {
    fn parse(bytes: &[u8]) -> Option<Self> {
        Some(Self::of(Words::from_bytes(bytes).ok()?.module()))
    }

    fn of(module: Module<'_>) -> Self {
        let (index, mut lines) = (IdIndex::new(module), Vec::new());
        for section in module.sections() {
            for raw in section.instructions() {
                let mut operands: Vec<_> =
                    raw.words()[1..].iter().map(|word| (OperandKind::Opaque, *word)).collect();
                for operand in index.operands(raw).flatten() {
                    let words = &mut operands[operand.position() - 1..][..operand.words().len()];
                    words.iter_mut().for_each(|(kind, _)| *kind = operand.kind());
                }
                lines.push(Line { section: section.kind(), opcode: raw.opcode(), operands });
            }
        }
        Self { header: *module.words().first_chunk().unwrap(), lines }
    }

    pub(crate) fn fresh_id(&mut self) -> u32 {
        let id = self.header[BOUND_WORD];
        self.header[BOUND_WORD] = id.wrapping_add(1);
        id
    }

    /// Adds all of another module under new ids, which brings several stages together.
    fn link(&mut self, mut other: Self) {
        let shift = self.header[BOUND_WORD];
        self.header[BOUND_WORD] = shift.wrapping_add(other.header[BOUND_WORD]);
        for (_, id) in other.lines.iter_mut().flat_map(Line::ids) {
            *id = id.wrapping_add(shift);
        }
        self.lines.append(&mut other.lines);
        self.lines.sort_by_key(|line| line.section);
    }

    /// Adds a later stage whose inputs are this one's outputs, so that matching gets past the first.
    pub(crate) fn link_mirror(&mut self, stage: ExecutionModel) {
        let (input, output) = (StorageClass::Input.0, StorageClass::Output.0);
        let mut mirror = self.clone();
        for (kind, word) in mirror.lines.iter_mut().flat_map(|line| &mut line.operands) {
            match *kind {
                OperandKind::ExecutionModel => *word = stage.0,
                OperandKind::StorageClass if [input, output].contains(word) => {
                    *word ^= input ^ output;
                }
                _ => {}
            }
        }
        self.link(mirror);
    }

    /// Writes the instructions that fit, and returns the length in bytes.
    fn write(&self, out: &mut [u8]) -> usize {
        let mut words = self.header.to_vec();
        for Line { opcode, operands, .. } in &self.lines {
            if (words.len() + 1 + operands.len()) * 4 <= out.len() {
                words.push((operands.len() as u32 + 1) << 16 | u32::from(opcode.0));
                words.extend(operands.iter().map(|(_, word)| word));
            }
        }
        let bytes: &[u8] = bytemuck::cast_slice(&words);
        let size = bytes.len().min(out.len());
        out[..size].copy_from_slice(&bytes[..size]);
        size
    }
}

/// Changes a few instructions. Now and then it changes bytes instead, to break the framing.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut choices = Choices::new(seed);
    let Some(mut draft) = Draft::parse(&data[..size]).filter(|_| !choices.one_in(12)) else {
        return libfuzzer_sys::fuzzer_mutate(data, size, max_size);
    };
    for _ in 0..=choices.below(3) {
        draft.mutate(&mut choices);
    }
    draft.write(&mut data[..max_size])
}

/// Links two modules, or splices a run of the second's instructions into the first.
pub fn cross_over(first: &[u8], second: &[u8], out: &mut [u8], seed: u32) -> usize {
    let mut choices = Choices::new(seed);
    let Some((mut draft, other)) = Draft::parse(first).zip(Draft::parse(second)) else { return 0 };
    if choices.one_in(4) {
        draft.link(other);
    } else {
        let run = other.lines.iter().skip(choices.below(other.lines.len()));
        for line in run.take(1 + choices.below(6)) {
            draft.append(line.clone());
        }
    }
    draft.write(out)
}
