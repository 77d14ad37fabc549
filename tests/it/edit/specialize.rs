use spirv_view::edit::{EditError, specialize, specialize_in_place};
use spirv_view::enums::Decoration;
use spirv_view::number::Value;
use spirv_view::reflect::Specialization;
use spirv_view::{ErrorKind, Opcode};

use super::{decorate, opcodes, operands};
use crate::support::builder::Builder;

/// Adds a zero of a type such as `i16`, or a false `bool`, and returns its id.
fn add_constant(module: &mut Builder, ty: &str) -> u32 {
    let width: u32 = ty[1..].parse().unwrap_or(0);
    let (opcode, ty) = match &ty[..1] {
        "b" => (Opcode::SpecConstantFalse, module.define(Opcode::TypeBool, &[])),
        "f" => (Opcode::SpecConstant, module.define(Opcode::TypeFloat, &[width])),
        sign => {
            (Opcode::SpecConstant, module.define(Opcode::TypeInt, &[width, (sign == "i").into()]))
        }
    };
    module.value(opcode, ty, &vec![0; width.div_ceil(32) as usize])
}

fn constants(declared: &[(u32, &str)]) -> Builder {
    let mut module = Builder::default();
    for (spec_id, ty) in declared {
        let id = add_constant(&mut module, ty);
        decorate(&mut module, id, Decoration::SpecId, &[*spec_id]);
    }
    module
}

fn literals(words: &[u32]) -> Vec<&[u32]> {
    operands(words, Opcode::SpecConstant).iter().map(|constant| &constant[2..]).collect()
}

fn one(spec_id: u32, value: impl Into<Value>) -> Specialization {
    Specialization::new().with(spec_id, value)
}

/// The error of an edit in place, which must leave the words alone.
fn refusal(module: &Builder, values: &Specialization) -> EditError {
    let mut words = module.words.clone();
    let error = specialize_in_place(&mut words, values).unwrap_err();
    assert_eq!(words, module.words);
    error
}

#[test]
fn numbers_are_encoded_at_their_width() {
    let cases: &[(&str, Value, &[u32])] = &[
        ("i8", (-128).into(), &[0xFFFF_FF80]),
        ("i8", 127.into(), &[0x7F]),
        ("u8", 255.into(), &[0xFF]),
        ("i16", (-2).into(), &[0xFFFF_FFFE]),
        ("u16", 0x8000.into(), &[0x8000]),
        ("i32", i32::MIN.into(), &[0x8000_0000]),
        ("u32", u32::MAX.into(), &[u32::MAX]),
        ("i64", (-2).into(), &[0xFFFF_FFFE, u32::MAX]),
        ("u64", 0x8000_0001_0000_0002_u64.into(), &[2, 0x8000_0001]),
        ("f16", (-1.5).into(), &[0xBE00]),
        ("f32", 2.into(), &[0x4000_0000]),
        ("f64", 0.1.into(), &[0x9999_999A, 0x3FB9_9999]),
    ];
    for (ty, value, literal) in cases {
        let mut module = constants(&[(0, "u32"), (7, ty)]);
        specialize_in_place(&mut module.words, &one(7, *value)).unwrap();
        assert_eq!(literals(&module.words), [&[0], *literal], "{value} as {ty}");
    }
}

#[test]
fn constant_data_that_redefines_a_constant_is_refused_in_place_too() {
    let mut module = constants(&[(1, "u32")]);
    let constant = operands(&module.words, Opcode::SpecConstant)[0].to_vec();
    module.emit(Opcode::SpecConstantDataKHR, &constant);
    let expected = specialize(module.module(), &one(1, 2)).unwrap_err();
    assert_eq!(refusal(&module, &one(1, 2)).to_string(), expected.to_string());
}

#[test]
fn booleans_change_both_ways() {
    let module = constants(&[(3, "bool")]);
    let mut words = specialize(module.module(), &one(3, true)).unwrap();
    assert_eq!(opcodes(&words), [Opcode::TypeBool, Opcode::SpecConstantTrue, Opcode::Decorate]);
    specialize_in_place(&mut words, &one(3, false)).unwrap();
    assert_eq!(words, module.words);
}

#[test]
fn every_constant_with_the_id_changes_directly_or_through_a_group() {
    let mut module = constants(&[(5, "i16")]);
    let group = module.define(Opcode::DecorationGroup, &[]);
    decorate(&mut module, group, Decoration::SpecId, &[5]);
    let [wide, float, _without_id] = ["u64", "f32", "u32"].map(|ty| add_constant(&mut module, ty));
    module.emit(Opcode::GroupDecorate, &[group, wide, float]);
    let words = specialize(module.module(), &one(5, 1)).unwrap();
    assert_eq!(literals(&words), [&[1][..], &[1, 0], &[0x3F80_0000], &[0]]);
}

#[test]
fn a_value_that_does_not_fit_is_refused_by_its_type() {
    let cases: &[(&str, Value)] = &[
        ("i8", 128.into()),
        ("i16", (-32769).into()),
        ("u8", 256.into()),
        ("u32", (-1).into()),
        ("i64", u64::MAX.into()),
        ("i32", 1.5.into()),
        ("u32", true.into()),
        ("f16", 1e5.into()),
        ("f32", 16_777_217.into()),
    ];
    let error = |ty, value| refusal(&constants(&[(0, "u32"), (1, ty)]), &one(0, 9).with(1, value));
    for &(declared, given) in cases.iter().chain(&[("bool", 7.into())]) {
        assert_eq!(misfit(error(declared, given)), (1, declared));
    }
}

#[test]
fn a_shared_value_must_fit_every_constant() {
    let error = refusal(&constants(&[(0, "u32"), (0, "u8")]), &one(0, 300));
    assert_eq!(misfit(error), (0, "u8"));
}

/// The id and the type of the constant that a value does not fit.
fn misfit(error: EditError) -> (u32, &'static str) {
    let EditError::Module(error) = error else { panic!("{error}") };
    let ErrorKind::ValueDoesNotFit { spec_id, type_name, .. } = error.kind() else {
        panic!("{error}")
    };
    (spec_id, type_name)
}

#[test]
fn a_missing_id_lists_those_there_are() {
    let module = constants(&[(9, "u32"), (2, "bool"), (9, "u8")]);
    assert_matches!(
        refusal(&module, &one(2, true).with(4, 0)),
        EditError::NoSuchSpecId { spec_id: 4, available, .. } if available == [2, 9]
    );
}

#[test]
fn a_malformed_constant_is_refused() {
    let cause = |ty, literal: &[u32]| {
        let mut module = constants(&[(1, "u64"), (2, "bool")]);
        let id = module.value(Opcode::SpecConstant, ty, literal);
        decorate(&mut module, id, Decoration::SpecId, &[0]);
        let EditError::Module(error) = refusal(&module, &one(0, 1)) else { panic!("wrong kind") };
        error.kind()
    };
    assert!(matches!(cause(1, &[0]), ErrorKind::LiteralWidth { .. }));
    assert!(matches!(cause(3, &[0]), ErrorKind::WrongId { .. }));
    assert!(matches!(cause(99, &[0]), ErrorKind::UndefinedId { .. }));
}
