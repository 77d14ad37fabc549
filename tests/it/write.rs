//! The typed writers.

#[path = "../support/writers.rs"]
mod writers;

use spirv_view::enums::{ImageOperands, MemoryAccess, SourceLanguage};
use spirv_view::write::{self, NewDecoration, NewImageOperands, NewMemoryAccess, Writer};
use spirv_view::{ErrorKind, Id, IdIndex, Instruction, Limit, Module, Opcode, View, Words, op};

use crate::support::builder::{Builder, string};
use crate::support::fixtures;
use crate::support::samples::{self, ALL_EXTRAS, Recipe};
use writers::Written;

/// Returns how many writers gave the instruction back: the core's, and its extended set's.
fn write_back<'a>(index: &IdIndex<'a>, raw: Instruction<'a>) -> usize {
    let expected = |listed: usize, opcode: Opcode| {
        let mut new = raw.words()[..listed].to_vec();
        new[0] = (listed as u32) << 16 | u32::from(opcode.0);
        Written { new, copied: raw.words().to_vec() }
    };
    assert_eq!(writers::core(raw).unwrap(), expected(raw.words().len(), raw.opcode()), "{raw:?}");
    let Some(written) = writers::extended(index, raw) else { return 1 };
    // glslang gives `DebugEntryPoint` an operand that the grammar lacks, which only a copy can keep.
    let unlisted = index.operands(raw).filter(|operand| operand.unwrap().name().is_none()).count();
    // Only a non-semantic set may refer forwards.
    let import: op::ExtInstImport = index.get(Id(raw.words()[3])).unwrap().cast().unwrap();
    let opcode = if import.is_non_semantic() { raw.opcode() } else { Opcode::ExtInst };
    assert_eq!(written.unwrap(), expected(raw.words().len() - unlisted, opcode), "{raw:?}");
    2
}

fn write_back_last(module: &Builder) -> usize {
    write_back(&IdIndex::new(module.module()), module.module().instructions().last().unwrap())
}

fn words(writer: impl Writer) -> Result<Vec<u32>, ErrorKind> {
    let mut words = vec![7];
    match writer.append_to(&mut words) {
        Ok(()) => Ok(words.split_off(2)),
        Err(error) => {
            assert_eq!((&words[..], error.offset()), (&[7][..], 1));
            Err(error.kind())
        }
    }
}

fn view<'a, T: View<'a>>(module: &'a mut Builder, operands: &[u32]) -> T {
    module.emit(T::OPCODE, operands);
    module.module().instructions().last().unwrap().cast().unwrap()
}

#[test]
fn every_instruction_is_written_as_the_grammar_has_it() {
    for extras in [0, 1, 2, ALL_EXTRAS] {
        let all = samples::every_instruction(&Recipe::new(extras));
        assert!(all.len() > spirv_view::grammar::instructions().len());
        for sample in all {
            assert_eq!(write_back_last(&sample.module()), 1 + usize::from(sample.set.is_some()));
        }
    }
}

#[test]
fn every_enumerant_and_nested_operation_carries_its_parameters() {
    let is_allowed = |sample: &samples::Sample| {
        let module = sample.module();
        let last: op::SpecConstantOp =
            module.module().instructions().last().unwrap().cast().unwrap();
        !matches!(last.operation(), Ok(op::SpecOperation::Unknown { .. }))
    };
    let nested: Vec<_> = samples::every_nested_operation().into_iter().filter(is_allowed).collect();
    assert!(nested.len() > 60);
    for sample in samples::every_enumerant().iter().chain(&nested) {
        assert_eq!(write_back_last(&sample.module()), 1);
    }
}

fn write_back_all(module: Module<'_>) -> usize {
    let index = IdIndex::new(module);
    module.instructions().map(|raw| write_back(&index, raw)).sum()
}

#[test]
fn every_instruction_of_the_fixtures_is_written_back() {
    let count: usize =
        fixtures::all().iter().map(|(_, words)| write_back_all(Module::new(words).unwrap())).sum();
    assert!(count > 1000);
}

#[test]
#[ignore = "needs the modules in $SPIRV_SHARED"]
fn every_instruction_of_outside_modules_is_written_back() {
    let shared = std::path::PathBuf::from(std::env::var_os("SPIRV_SHARED").unwrap());
    let paths = ["reflect", "large"].map(|folder| fixtures::modules_under(&shared.join(folder)));
    let written =
        |path| write_back_all(Words::from_bytes(&std::fs::read(path).unwrap()).unwrap().module());
    let count: usize = paths.iter().flatten().map(written).sum();
    println!("{count} instructions of {} modules", paths.concat().len());
    assert!(count > 100_000);
}

#[test]
fn one_operand_changes_whatever_its_length() {
    let mut module = Builder::default();
    let entry: op::EntryPoint =
        view(&mut module, &[&[0, 4][..], &string("main"), &[8, 9]].concat());
    let renamed = write::EntryPoint::from(entry).with_name("a_longer_name");
    assert_eq!(words(renamed).unwrap(), [&[0, 4][..], &string("a_longer_name"), &[8, 9]].concat());

    let aligned = MemoryAccess::Aligned.0;
    let copy: op::CopyMemory = view(&mut module, &[1, 2, aligned, 16, aligned, 4]);
    let changed = write::CopyMemory::from(copy).with_memory_access(NewMemoryAccess::None);
    assert_eq!(words(changed.clone()).unwrap(), [1, 2, 0, aligned, 4]);
    assert_eq!(words(changed.with_source_memory_access(None)).unwrap(), [1, 2, 0]);
}

#[test]
fn a_copy_keeps_what_the_grammar_does_not_know() {
    let mut module = Builder::default();
    let add: op::IAdd = view(&mut module, &[1, 2, 3, 4, 99]);
    assert_eq!(words(write::IAdd::from(add).with_operand_2(Id(5))).unwrap(), [1, 2, 3, 5, 99]);

    let decorate: op::Decorate = view(&mut module, &[1, 99_999, 7, 8]);
    assert_eq!(
        words(write::Decorate::new(Id(2), decorate.decoration().into())).unwrap(),
        [2, 99_999, 7, 8]
    );

    // An unknown bit may have parameters, which hides where the second mask starts.
    let copy: op::CopyMemory = view(&mut module, &[1, 2, 1 << 30, 5, 0]);
    let writer = write::CopyMemory::from(copy);
    assert_eq!(words(writer.clone().with_source(Id(3))).unwrap(), [1, 3, 1 << 30, 5, 0]);
    assert_eq!(words(writer.with_source_memory_access(None)), Err(ErrorKind::OpaqueOperands));
    assert!(NewMemoryAccess::try_from(copy.memory_access().unwrap()).is_err());
}

#[test]
fn parameters_follow_the_order_of_their_bits() {
    let operands = NewImageOperands::MinLod(Id(30))
        | NewImageOperands::Grad(Id(20), Id(21))
        | NewImageOperands::MinLod(Id(31));
    let sample = write::ImageSampleExplicitLod::new(Id(1), Id(2), Id(3), Id(4), operands);
    let bits = (ImageOperands::Grad | ImageOperands::MinLod).0;
    assert_eq!(words(sample).unwrap(), [1, 2, 3, 4, bits, 20, 21, 31]);
}

#[test]
fn what_cannot_be_read_back_is_refused() {
    let source = write::Source::new(SourceLanguage::GLSL, 450).with_source("text");
    assert_matches!(words(source.clone()), Err(ErrorKind::MissingOperand { name: "file", .. }));
    assert!(words(source.with_file(Id(1))).is_ok());
    assert_matches!(
        words(write::Constant::new(Id(1), Id(2), &[])),
        Err(ErrorKind::MissingOperand { name: "value_words", .. })
    );
    assert_eq!(words(write::Name::new(Id(1), "a\0b")), Err(ErrorKind::NulInString));
    assert_eq!(
        words(write::Decorate::new(Id(1), NewDecoration::UserSemantic("\0"))),
        Err(ErrorKind::NulInString)
    );

    let members = vec![Id(2); 0xFFFE];
    assert_matches!(
        words(write::TypeStruct::new(Id(1), &members)),
        Err(ErrorKind::LimitExceeded { limit: Limit::InstructionWords, .. })
    );
    let mut longest = Vec::new();
    write::TypeStruct::new(Id(1), &members[1..]).append_to(&mut longest).unwrap();
    assert_eq!(longest[0], 0xFFFF << 16 | u32::from(Opcode::TypeStruct.0));
}
