//! What `check` reports, and where.

use spirv_view::ErrorKind::{self, *};
use spirv_view::enums::Capability;
use spirv_view::{CheckReport, Id, IdIndex, Module, Op, Opcode, check};

use crate::support::builder::{Builder, string};
use crate::support::fixtures;

const INT: u32 = 1;
const LONG: u32 = 2;
const VOID: u32 = 3;
const VALUE: u32 = 4;
const GLSL: u32 = 5;
/// Where the instruction after `prelude` starts.
const AT: usize = 29;

fn prelude() -> Builder {
    let mut builder = Builder::default();
    builder.emit(Opcode::Capability, &[Capability::Linkage.0]);
    builder.emit(Opcode::MemoryModel, &[0, 1]);
    builder.define(Opcode::TypeInt, &[32, 0]);
    builder.define(Opcode::TypeInt, &[64, 0]);
    builder.define(Opcode::TypeVoid, &[]);
    builder.value(Opcode::Undef, LONG, &[]);
    builder.define(Opcode::ExtInstImport, &string("GLSL.std.450"));
    builder.words[3] = 20;
    builder
}

fn checked(opcode: Opcode, operands: &[u32]) -> spirv_view::Result<CheckReport> {
    let mut builder = prelude();
    builder.emit(opcode, operands);
    check(builder.module())
}

fn only_warning(opcode: Opcode, operands: &[u32]) -> ErrorKind {
    let report = checked(opcode, operands).unwrap();
    let [warning] = report.warnings() else { panic!("{report:?}") };
    assert_eq!(warning.offset(), AT);
    warning.kind()
}

#[test]
fn fixtures_pass_without_warnings() {
    for (path, words) in fixtures::all() {
        let report = check(Module::new(&words).unwrap());
        assert_eq!(report.unwrap().warnings(), [], "{}", path.display());
    }
}

#[test]
fn operands_must_be_as_many_as_the_grammar_says() {
    assert_error!(checked(Opcode::Store, &[1]), AT, MissingOperand { name: "object", .. });
    assert_error!(checked(Opcode::Store, &[1, 1, 2]), AT, MissingOperand { name: "aligned", .. });
    let binding = checked(Opcode::Decorate, &[1, 33]);
    assert_error!(binding, AT, MissingOperand { name: "binding_point", .. });
    assert_error!(checked(Opcode::Phi, &[INT, 9, 1]), AT, MissingOperand { name: "incoming", .. });
    assert_error!(checked(Opcode::ExtInst, &[INT, 9, GLSL, 1]), AT, MissingOperand { .. });
    assert_error!(checked(Opcode::SpecConstantOp, &[INT, 9, 128, 1]), AT, MissingOperand { .. });
    assert_error!(checked(Opcode::Return, &[1, 1]), AT, SurplusWords { words: 2, .. });
    assert_error!(checked(Opcode::Decorate, &[1, 33, 0, 0]), AT, SurplusWords { words: 1, .. });
    assert_error!(checked(Opcode::Name, &[1, 0x4141_4141]), AT, UnterminatedString);
}

#[test]
fn a_message_names_the_offset_the_instruction_and_the_cause() {
    let message = checked(Opcode::Store, &[1]).unwrap_err().to_string();
    assert_eq!(message, "word 29 (OpStore): the instruction ends too soon: its object is missing");
}

#[test]
fn literals_must_have_their_types_width() {
    let short = checked(Opcode::Constant, &[LONG, 9, 1]);
    assert_error!(short, AT, LiteralWidth { width: 64, words: 1, .. });
    let long = checked(Opcode::SpecConstant, &[INT, 9, 1, 1]);
    assert_error!(long, AT, LiteralWidth { width: 32, words: 2, .. });
    let case = checked(Opcode::Switch, &[VALUE, 9, 1, 9]);
    assert_error!(case, AT, LiteralWidth { width: 64, words: 1, .. });
    assert!(checked(Opcode::Switch, &[VALUE, VOID, 100, 100, VOID]).is_ok());
}

#[test]
fn ids_must_be_in_range_defined_once_and_of_the_right_sort() {
    assert_error!(checked(Opcode::Branch, &[0]), AT, IdOutOfRange { id: Id(0), bound: 20, .. });
    assert_error!(checked(Opcode::Label, &[20]), AT, IdOutOfRange { id: Id(20), bound: 20, .. });
    assert_error!(checked(Opcode::TypeBool, &[VOID]), AT, DuplicateId { id: Id(VOID), .. });
    assert_error!(checked(Opcode::Constant, &[VOID, 9, 1]), AT, WrongId { id: Id(VOID), .. });
    assert_error!(checked(Opcode::ExtInst, &[INT, 9, INT, 1, 1]), AT, WrongId { id: Id(INT), .. });
    // A value has a number type, but is not one.
    assert_error!(checked(Opcode::Constant, &[VALUE, 9, 1, 1]), AT, WrongId { id: Id(VALUE), .. });
    assert_error!(checked(Opcode::Switch, &[INT, 9]), AT, WrongId { id: Id(INT), .. });
}

#[test]
fn a_function_must_end() {
    let result = checked(Opcode::Function, &[VOID, 9, 0, 1]);
    assert_error!(result, AT, UnterminatedFunction { id: Id(9), .. });
}

#[test]
fn a_second_header_that_happens_to_tile_is_found() {
    assert_error!(checked(Opcode(0x0203), &[0; 0x0722]), AT, Concatenated);
}

#[test]
fn the_version_words_low_byte_is_reserved() {
    let mut builder = prelude();
    builder.words[1] |= 1;
    assert_error!(check(builder.module()), 1, BadVersion { found: 0x0001_0301, .. });
}

#[test]
fn unknown_values_are_warnings() {
    let unknown = |opcode, operands: &[u32]| match only_warning(opcode, operands) {
        Unknown { what, value, .. } => (what, value),
        other => panic!("{other:?}"),
    };
    assert_eq!(unknown(Opcode(60_000), &[0, 0]), ("opcode", 60_000));
    assert_eq!(unknown(Opcode::Capability, &[99_999]), ("Capability", 99_999));
    assert_eq!(unknown(Opcode::Decorate, &[1, 99_999, 0, 77]), ("Decoration", 99_999));
    assert_eq!(unknown(Opcode::Store, &[1, 1, 1 << 30 | 2, 4, 77]), ("MemoryAccess", 1 << 30));
    assert_eq!(unknown(Opcode::ExtInst, &[INT, 9, GLSL, 999, 0]), ("extended instruction", 999));
    let nested = unknown(Opcode::SpecConstantOp, &[INT, 9, 0x1_0080, 0]);
    assert_eq!(nested, ("specialization operation", 0x1_0080));

    let import = |name| [vec![9], string(name)].concat();
    let set = only_warning(Opcode::ExtInstImport, &import("Next.std"));
    assert!(matches!(set, UnknownSet { id: Id(9), .. }));
    assert_eq!(checked(Opcode::ExtInstImport, &import("NonSemantic.Next")).unwrap().warnings(), []);
}

#[test]
fn next_years_module_reads_around_what_is_new() {
    let mut builder = prelude();
    (builder.words[1], builder.words[4]) = (0x0001_6300, 1);
    let unknown = builder.emit(Opcode(60_000), &[9, 48]);
    builder.emit(Opcode::Constant, &[9, 10, 1, 2, 3]);
    let pointer = builder.emit(Opcode::TypePointer, &[11, 77_777, 9]);
    builder.emit(Opcode::Variable, &[11, 12, 7]);

    let report = check(builder.module()).unwrap();
    let offsets: Vec<usize> = report.warnings().iter().map(|warning| warning.offset()).collect();
    assert_eq!(offsets, [1, 4, unknown, pointer]);
    assert_eq!(builder.module().header().version().to_string(), "1.99");

    let index = IdIndex::new(builder.module());
    assert_eq!(index.get(Id(9)), None);
    assert_eq!(index.get(Id(12)).unwrap().opcode(), Opcode::Variable);
    let Op::TypePointer(pointer) = index.get(Id(11)).unwrap().view() else { panic!() };
    assert_eq!((pointer.storage_class().0, pointer.pointee_type()), (77_777, Id(9)));
}
