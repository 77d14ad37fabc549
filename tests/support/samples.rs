//! Instructions built from the grammar's metadata alone.

use spirv_view::Opcode;
use spirv_view::ext::ExtInstSet;
use spirv_view::grammar::{self, Entry, OperandCategory, OperandKind, Quantifier};

use super::builder::{Builder, string};

/// An operand as it was built: its name, kind and words.
pub type Built = (&'static str, OperandKind, Vec<u32>);

/// The id of the import in a sample's module.
const IMPORT: u32 = 1;
/// The id of a 32-bit integer there, for a switch to select on.
const SELECTOR: u32 = 3;

/// One instruction, and the operands that it was given.
#[derive(Clone, Debug)]
pub struct Sample {
    pub opcode: Opcode,
    pub set: Option<ExtInstSet>,
    pub operands: Vec<Built>,
}

impl Sample {
    pub fn words(&self) -> Vec<u32> {
        self.operands.iter().flat_map(|(.., words)| words.clone()).collect()
    }

    /// A module that ends with this opcode and `words`, after what they may depend on.
    pub fn module_with(&self, words: &[u32]) -> Builder {
        let name = self.set.map_or("Unknown.set", ExtInstSet::import_name);
        let version = if name.ends_with('.') { "100" } else { "" };
        let mut builder = Builder::default();
        builder.define(Opcode::ExtInstImport, &string(format!("{name}{version}")));
        let int = builder.define(Opcode::TypeInt, &[32, 0]);
        builder.value(Opcode::Undef, int, &[]);
        builder.emit(self.opcode, words);
        builder
    }

    pub fn module(&self) -> Builder {
        self.module_with(&self.words())
    }
}

/// The choices that the grammar leaves open.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// How many optional or repeated operands each list gets.
    pub extras: usize,
    /// The value for every operand of one kind.
    pub fixed: Option<(OperandKind, u32)>,
    /// Decides everything else.
    pub seed: u32,
}

/// More than any list has optional operands.
pub const ALL_EXTRAS: usize = 16;

impl Recipe {
    pub fn new(extras: usize) -> Self {
        Self { extras, fixed: None, seed: 1 }
    }

    pub fn fixing(kind: OperandKind, value: u32) -> Self {
        Self { fixed: Some((kind, value)), ..Self::new(ALL_EXTRAS) }
    }

    pub fn core(mut self, entry: &Entry) -> Sample {
        let (opcode, mut operands) = (Opcode(entry.number() as u16), Vec::new());
        if opcode.is_extended_instruction() {
            let set = ExtInstSet::GlslStd450;
            return Sample { opcode, ..self.extended(set, &set.instructions()[0]) };
        }
        self.list(entry, 0, &mut operands);
        if opcode == Opcode::Switch {
            operands[0].2 = vec![SELECTOR];
        }
        Sample { opcode, set: None, operands }
    }

    pub fn extended(mut self, set: ExtInstSet, entry: &Entry) -> Sample {
        let mut operands = vec![
            ("result_type", OperandKind::IdResultType, vec![self.word()]),
            ("result_id", OperandKind::IdResult, vec![self.word()]),
            ("set", OperandKind::IdRef, vec![IMPORT]),
            ("instruction", OperandKind::LiteralExtInstInteger, vec![entry.number()]),
        ];
        self.list(entry, 0, &mut operands);
        Sample { opcode: Opcode::ExtInst, set: Some(set), operands }
    }

    /// A word unlike its neighbours, which is none of the module's own ids.
    fn word(&mut self) -> u32 {
        self.seed = self.seed.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        (self.seed >> 9) + 16
    }

    fn list(&mut self, entry: &Entry, skipped: usize, out: &mut Vec<Built>) {
        let mut extras = self.extras;
        let specs = entry.operands().skip(skipped);
        let (repeated, single): (Vec<_>, Vec<_>) =
            specs.partition(|spec| spec.quantifier() == Quantifier::Repeated);
        for spec in single {
            if spec.quantifier() == Quantifier::Optional {
                let Some(left) = extras.checked_sub(1) else { return };
                extras = left;
            }
            self.operand(spec.name(), spec.kind(), out);
        }
        for spec in std::iter::repeat_n(repeated, extras.min(3)).flatten() {
            self.operand(spec.name(), spec.kind(), out);
        }
    }

    fn operand(&mut self, name: &'static str, kind: OperandKind, out: &mut Vec<Built>) {
        let (random, known) = (self.word(), kind.enumerants());
        let value = match (self.fixed, kind.category()) {
            (Some((fixed, value)), _) if fixed == kind => value,
            (_, OperandCategory::Enumerant) => known[random as usize % known.len()].number(),
            (_, OperandCategory::Mask) => known.iter().fold(0, |a, b| a | b.number()) & random,
            _ if kind == OperandKind::LiteralSpecConstantOpInteger => Opcode::IAdd.0.into(),
            _ => random,
        };
        if kind == OperandKind::LiteralString {
            return out.push((name, kind, string(&"a_long_string"[..random as usize % 14])));
        }
        out.push((name, kind, vec![value]));
        if kind == OperandKind::LiteralSpecConstantOpInteger {
            let nested = Opcode(value as u16);
            let results = [nested.has_result_type(), nested.has_result_id()].map(usize::from);
            self.list(nested.entry().unwrap(), results[0] + results[1], out);
        }
        for entry in known {
            let chosen = match kind.category() {
                OperandCategory::Mask => value & entry.number() != 0,
                _ => value == entry.number(),
            };
            if chosen {
                self.list(entry, 0, out);
            }
        }
    }
}

/// Every core and extended instruction.
pub fn every_instruction(recipe: &Recipe) -> Vec<Sample> {
    let core = grammar::instructions().iter().map(|entry| recipe.clone().core(entry));
    let extended = ExtInstSet::ALL.iter().flat_map(|set| {
        set.instructions().iter().map(|entry| recipe.clone().extended(*set, entry))
    });
    core.chain(extended).collect()
}

/// Each kind of enumerant or mask that has parameters, with the first instruction to take it.
pub fn kinds_with_parameters() -> Vec<(OperandKind, &'static Entry)> {
    let mut found: Vec<(OperandKind, &Entry)> = Vec::new();
    for entry in grammar::instructions() {
        for kind in entry.operands().map(|spec| spec.kind()) {
            let has_parameters = kind.enumerants().iter().any(|e| e.operands().next().is_some());
            if has_parameters && found.iter().all(|(known, _)| *known != kind) {
                found.push((kind, entry));
            }
        }
    }
    found
}

/// An instruction for each enumerant and mask bit of those kinds.
pub fn every_enumerant() -> Vec<Sample> {
    let samples = |(kind, host): (OperandKind, &'static Entry)| {
        kind.enumerants().iter().map(move |entry| Recipe::fixing(kind, entry.number()).core(host))
    };
    kinds_with_parameters().into_iter().flat_map(samples).collect()
}

/// An `OpSpecConstantOp` around each opcode that has a value, allowed there or not.
pub fn every_nested_operation() -> Vec<Sample> {
    let nestable = |entry: &&Entry| {
        let opcode = Opcode(entry.number() as u16);
        opcode.has_result_type()
            && opcode != Opcode::SpecConstantOp
            && !opcode.is_extended_instruction()
    };
    let sample = |entry: &Entry| {
        Recipe::fixing(OperandKind::LiteralSpecConstantOpInteger, entry.number())
            .core(Opcode::SpecConstantOp.entry().unwrap())
    };
    grammar::instructions().iter().filter(nestable).map(sample).collect()
}
