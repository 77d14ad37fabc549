use spirv_view::edit::{EditError, Rewriter};
use spirv_view::module::SectionKind;
use spirv_view::{ErrorKind, Id, Instruction, Limit, Opcode};

use super::{UNKNOWN, opcodes, open, operands};
use crate::support::builder::{Builder, string};
use crate::support::fixtures;

/// Three unknown instructions, whose operands are 1, 2 and 3.
fn numbered() -> Builder {
    let mut module = Builder::default();
    for number in 1..=3 {
        module.emit(UNKNOWN, &[number]);
    }
    module
}

fn nth(module: &Builder, position: usize) -> Instruction<'_> {
    module.module().instructions().nth(position).unwrap()
}

#[test]
fn changing_nothing_returns_the_same_words() {
    let mut odd = numbered();
    odd.emit(Opcode::TypeVoid, &[500]);
    odd.emit(Opcode::Decorate, &[]);
    odd.words[3..5].copy_from_slice(&[0, 9]);
    for words in fixtures::all().into_iter().map(|(_, words)| words).chain([odd.words]) {
        assert_eq!(Rewriter::new(open(&words)).finish().unwrap(), words);
    }
}

#[test]
fn changes_take_their_places_whatever_order_they_are_made_in() {
    let module = numbered();
    let (first, second, third) = (nth(&module, 0), nth(&module, 1), nth(&module, 2));
    let mut rewriter = Rewriter::new(module.module());
    rewriter.insert_after(third, UNKNOWN).word(31);
    rewriter.remove(third);
    rewriter.remove(third);
    rewriter.replace(second, UNKNOWN).word(20);
    rewriter.insert_before(second, UNKNOWN).word(19);
    rewriter.replace(second, UNKNOWN).word(21);
    rewriter.remove(second);
    rewriter.insert_after(first, UNKNOWN).word(11);
    rewriter.insert_after(first, UNKNOWN).word(12);
    rewriter.insert_before(first, UNKNOWN).word(0);
    let words = rewriter.finish().unwrap();
    assert_eq!(operands(&words, UNKNOWN).concat(), [0, 1, 11, 12, 19, 20, 21, 31]);
}

#[test]
fn appending_finds_sections_that_are_present_or_missing() {
    let mut module = Builder::default();
    module.emit(Opcode::Capability, &[1]);
    module.define(Opcode::TypeVoid, &[]);
    let mut rewriter = Rewriter::new(module.module());
    rewriter.append(SectionKind::Declarations, Opcode::TypeBool).id(Id(2));
    rewriter.append(SectionKind::Annotations, Opcode::Decorate).id(Id(2)).word(0);
    rewriter.append(SectionKind::Debug, Opcode::Name).id(Id(2)).string("b");
    rewriter.append(SectionKind::Capabilities, Opcode::Capability).word(2);
    let words = rewriter.finish().unwrap();
    assert_eq!(
        opcodes(&words),
        [
            Opcode::Capability,
            Opcode::Capability,
            Opcode::Name,
            Opcode::Decorate,
            Opcode::TypeVoid,
            Opcode::TypeBool
        ]
    );
    assert_eq!(open(&words).header().bound(), 3, "the bound covers the new result");
}

#[test]
fn strings_are_terminated_and_padded() {
    for text in ["", "a", "abc", "abcd", "abcde", "größe"] {
        let module = Builder::default();
        let mut rewriter = Rewriter::new(module.module());
        rewriter.append(SectionKind::Debug, UNKNOWN).string(text).ids(&[Id(8), Id(9)]);
        let words = rewriter.finish().unwrap();
        assert_eq!(operands(&words, UNKNOWN), [[string(text), vec![8, 9]].concat()]);
    }
}

#[test]
fn fresh_ids_pass_a_bound_that_is_too_low() {
    let mut module = Builder::default();
    module.emit(Opcode::TypeVoid, &[40]);
    let mut rewriter = Rewriter::new(module.module());
    assert_eq!([rewriter.fresh_id(), rewriter.fresh_id()], [Ok(Id(41)), Ok(Id(42))]);
    assert_eq!(open(&rewriter.finish().unwrap()).header().bound(), 43);
}

#[test]
fn ids_do_not_overflow() {
    let mut module = Builder::default();
    module.words[3] = u32::MAX - 1;
    let mut rewriter = Rewriter::new(module.module());
    assert_eq!(rewriter.fresh_id(), Ok(Id(u32::MAX - 1)));
    assert_eq!(rewriter.fresh_id(), Err(EditError::IdOverflow));
    rewriter.append(SectionKind::Declarations, Opcode::TypeVoid).id(Id(u32::MAX));
    assert_eq!(rewriter.finish(), Err(EditError::IdOverflow));
}

#[test]
fn an_instruction_must_fit_its_word_count() {
    let module = numbered();
    let with_operands = |count| {
        let mut rewriter = Rewriter::new(module.module());
        rewriter.replace(nth(&module, 1), UNKNOWN).words(&vec![0; count]);
        rewriter.finish()
    };
    assert_eq!(operands(&with_operands(0xFFFE).unwrap(), UNKNOWN)[1].len(), 0xFFFE);
    let Err(EditError::Module(error)) = with_operands(0xFFFF) else { panic!("accepted") };
    assert!(matches!(
        error.kind(),
        ErrorKind::LimitExceeded { limit: Limit::InstructionWords, .. }
    ));
    assert_eq!(error.offset(), 7);
}

#[test]
fn a_nul_in_a_string_is_refused() {
    let module = Builder::default();
    let mut rewriter = Rewriter::new(module.module());
    rewriter.append(SectionKind::Debug, Opcode::ModuleProcessed).string("a\0b");
    assert_matches!(
        rewriter.finish(),
        Err(EditError::NulInString { opcode: Opcode::ModuleProcessed, .. })
    );
}

#[test]
fn another_modules_instruction_is_refused() {
    let (module, other) = (numbered(), numbered());
    let mut rewriter = Rewriter::new(module.module());
    rewriter.remove(nth(&other, 1));
    assert!(matches!(rewriter.finish(), Err(EditError::ForeignInstruction { offset: 7, .. })));
}
