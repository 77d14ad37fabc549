//! Every accessor, against the generic iterator and the words as built.

use proptest::prelude::*;
use spirv_view::grammar::{self, OperandCategory};
use spirv_view::op::{self, SpecOperation};
use spirv_view::{IdIndex, Module, Opcode};

use super::{last, seeded};
use crate::support::accessors::{Recorder, Viewed, check_accessors};
use crate::support::fixtures;
use crate::support::samples::{self, ALL_EXTRAS, Built, Recipe, Sample};

fn reads_as_built(sample: &Sample) -> Viewed {
    let builder = sample.module();
    let (index, instruction) = (IdIndex::new(builder.module()), last(&builder));
    let operands = index.operands(instruction).map(Result::unwrap);
    let read: Vec<Built> =
        operands.map(|o| (o.name().unwrap(), o.kind(), o.words().to_vec())).collect();
    assert_eq!(read, sample.operands, "{}", sample.opcode);
    check_accessors(&index, instruction, &mut Recorder::default())
}

fn agrees_on(sample: &Sample, words: &[u32]) {
    let builder = sample.module_with(words);
    check_accessors(&IdIndex::new(builder.module()), last(&builder), &mut Recorder::default());
}

#[test]
fn every_instruction_has_a_view_that_reads_as_built() {
    for extras in [0, 1, 2, 3, ALL_EXTRAS] {
        let samples = samples::every_instruction(&Recipe::new(extras));
        let viewed: Vec<Viewed> = samples.iter().map(reads_as_built).collect();
        let (core, extended) = viewed.split_at(grammar::instructions().len());
        assert!(!core.contains(&Viewed::Nothing));
        assert!(extended.iter().all(|viewed| *viewed == Viewed::Extended));
        // The grammar files hold 546, of which Shader.DebugInfo's 44 occur in two versions.
        assert_eq!((core.len(), extended.len()), (877, 546 - 44));
    }
}

#[test]
fn every_enumerant_reads_its_parameters() {
    let samples = samples::every_enumerant();
    assert!(samples.iter().all(|sample| reads_as_built(sample) == Viewed::Core));
    assert_eq!((samples::kinds_with_parameters().len(), samples.len()), (7, 310));
}

#[test]
fn every_combination_of_mask_parameters_reads_in_order() {
    let mut combinations = 0;
    for (kind, host) in samples::kinds_with_parameters() {
        if kind.category() != OperandCategory::Mask {
            continue;
        }
        let bits = kind.enumerants().iter().filter(|bit| bit.operands().next().is_some());
        let all = bits.fold(0, |all, bit| all | bit.number());
        for subset in std::iter::successors(Some(all), |bits| Some(bits.checked_sub(1)? & all)) {
            reads_as_built(&Recipe::fixing(kind, subset).core(host));
            combinations += 1;
        }
    }
    assert_eq!(combinations, [11, 16, 5, 3, 3].map(|bits| 1 << bits).iter().sum::<i32>());
}

#[test]
fn every_nested_operation_reads_as_built() {
    let mut typed = 0;
    for sample in samples::every_nested_operation() {
        reads_as_built(&sample);
        let builder = sample.module();
        let operation = last(&builder).cast::<op::SpecConstantOp>().unwrap().operation().unwrap();
        if !matches!(operation, SpecOperation::Unknown { .. }) {
            let nested = Opcode(sample.words()[2] as u16).name().unwrap();
            assert_eq!(format!("Op{operation:?}").split(' ').next(), Some(nested));
            typed += 1;
        }
    }
    assert_eq!(typed, 65);
}

#[test]
fn both_ways_agree_on_every_shorter_or_longer_instruction() {
    let instructions = samples::every_instruction(&Recipe::new(ALL_EXTRAS));
    let all = [instructions, samples::every_enumerant(), samples::every_nested_operation()];
    for sample in all.iter().flatten() {
        let words = [sample.words(), vec![0x4142_4344, 7]].concat();
        (0..=words.len()).for_each(|length| agrees_on(sample, &words[..length]));
    }
}

#[test]
fn both_ways_agree_on_unknown_values_anywhere() {
    for sample in samples::every_instruction(&Recipe::new(ALL_EXTRAS)) {
        for (at, bit) in (0..sample.words().len()).flat_map(|at| [(at, 1 << 15), (at, 1 << 31)]) {
            let mut words = sample.words();
            words[at] ^= bit;
            agrees_on(&sample, &words);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..seeded() })]

    #[test]
    fn built_instructions_read_back_as_built(
        entry in prop::sample::select(grammar::instructions().iter().collect::<Vec<_>>()),
        extras in 0..5usize,
        seed: u32,
    ) {
        reads_as_built(&Recipe { extras, fixed: None, seed }.core(entry));
    }

    #[test]
    fn both_ways_agree_on_arbitrary_words(
        opcode in prop_oneof![0..400u16, 4400..6600u16],
        words in prop::collection::vec(prop_oneof![0..4u32, 0..300u32, any::<u32>()], 0..12),
    ) {
        agrees_on(&Sample { opcode: Opcode(opcode), set: None, operands: Vec::new() }, &words);
    }
}

#[test]
fn both_ways_agree_on_the_fixtures() {
    let mut recorder = Recorder::default();
    for (_, words) in fixtures::all() {
        let module = Module::new(&words).unwrap();
        let index = IdIndex::new(module);
        for instruction in module.instructions() {
            assert_ne!(check_accessors(&index, instruction, &mut recorder), Viewed::Nothing);
        }
    }
}
