//! The index of names and decorations.

use spirv_view::enums::{DecodedDecoration, Decoration};
use spirv_view::reflect::Reflection;
use spirv_view::{Annotations, ErrorKind, Id, Module, Opcode};

use crate::support::annotations::{check_against_a_search, check_against_reflection};
use crate::support::builder::{Builder, string};
use crate::support::fixtures;

fn check(module: Module<'_>) -> Annotations<'_> {
    let annotations = Annotations::new(module).unwrap();
    check_against_a_search(module, &annotations);
    check_against_reflection(&Reflection::new(module).unwrap(), &annotations);
    annotations
}

#[test]
fn it_agrees_with_a_search_and_with_reflection_on_every_fixture() {
    for (_, words) in fixtures::all() {
        check(Module::new(&words).unwrap());
    }
}

#[test]
fn an_own_decoration_outranks_groups_and_the_first_group_the_others() {
    let mut builder = Builder::default();
    let [early, late, int, block] = [(); 4].map(|()| builder.id());
    let offset = Decoration::Offset.0;
    // The group with the higher id is applied first.
    builder.emit(Opcode::Decorate, &[late, offset, 8]);
    builder.emit(Opcode::Decorate, &[early, offset, 16]);
    builder.emit(Opcode::MemberDecorate, &[block, 0, offset, 4]);
    builder.emit(Opcode::MemberDecorate, &[block, 0, offset, 0]);
    [early, late].iter().for_each(|group| _ = builder.emit(Opcode::DecorationGroup, &[*group]));
    builder.emit(Opcode::GroupMemberDecorate, &[late, block, 0, block, 1, block, 1]);
    builder.emit(Opcode::GroupMemberDecorate, &[early, block, 1, block, 2]);
    builder.emit(Opcode::TypeInt, &[int, 32, 0]);
    builder.emit(Opcode::TypeStruct, &[block, int, int, int]);

    let annotations = check(builder.module());
    let found = [0, 1, 2].map(|member| {
        let found = annotations.member_decoration(Id(block), member, Decoration::Offset).unwrap();
        (found.value().unwrap(), found.group().map(u32::from))
    });
    assert_eq!(found, [(0, None), (8, Some(late)), (16, Some(early))]);
    assert_eq!(annotations.member_decorations(Id(block), 1).count(), 2);
    assert_eq!(annotations.decorations(Id(block)).count(), 0);
}

#[test]
fn names_strings_and_unknown_decorations_are_found_for_any_id() {
    let (mut builder, id) = (Builder::default(), u32::MAX);
    builder.emit(Opcode::Name, &[vec![id], string("old")].concat());
    builder.emit(Opcode::Name, &[vec![id], string("new")].concat());
    builder.emit(Opcode::Name, &[vec![7], string("")].concat());
    builder.emit(Opcode::MemberName, &[vec![id, u32::MAX], string("last")].concat());
    builder.emit(Opcode::Decorate, &[id, 99_999, 5]);
    let semantic = [vec![id, Decoration::UserSemantic.0], string("COLOR")].concat();
    builder.emit(Opcode::DecorateString, &semantic);

    let annotations = Annotations::new(builder.module()).unwrap();
    assert_eq!(annotations.name(Id(id)).unwrap(), "new");
    assert_eq!(annotations.member_name(Id(id), u32::MAX).unwrap(), "last");
    assert_eq!([annotations.name(Id(7)), annotations.member_name(Id(id), 0)], [None; 2]);
    let [semantic, unknown] = annotations.decorations(Id(id)).collect::<Vec<_>>()[..] else {
        panic!("expected two decorations");
    };
    let decoded = semantic.declaration().decode().unwrap();
    assert!(
        matches!(decoded, DecodedDecoration::UserSemantic { semantic, .. } if semantic == "COLOR")
    );
    assert_eq!((unknown.kind(), unknown.value()), (Decoration(99_999), Some(5)));
}

#[test]
fn a_malformed_annotation_is_an_error_at_its_offset() {
    let cause = |opcode, operands: &[u32]| {
        let mut builder = Builder::default();
        builder.emit(Opcode::Nop, &[]);
        let offset = builder.emit(opcode, operands);
        let error = Annotations::new(builder.module()).unwrap_err();
        assert_eq!(error.offset(), offset);
        error.kind()
    };
    assert_eq!(cause(Opcode::Name, &[1, u32::MAX]), ErrorKind::UnterminatedString);
    assert_eq!(cause(Opcode::MemberName, &[1, 0, u32::MAX]), ErrorKind::UnterminatedString);
    for (opcode, operands) in [
        (Opcode::Name, &[1][..]),
        (Opcode::Decorate, &[1]),
        (Opcode::MemberDecorateString, &[1, 0]),
        (Opcode::GroupDecorate, &[]),
        (Opcode::GroupMemberDecorate, &[1, 2]),
    ] {
        assert!(matches!(cause(opcode, operands), ErrorKind::MissingOperand { .. }), "{opcode}");
    }
}
