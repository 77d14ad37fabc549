use spirv_view::edit::{EditError, rebind, rebind_in_place};
use spirv_view::enums::Decoration;
use spirv_view::reflect::Slot;
use spirv_view::{ErrorKind, Id, Limit, Opcode};

use super::{UNKNOWN, decorate, maps, opcodes, operands};
use crate::support::builder::{Builder, MAGIC, string};
use crate::support::hang::{MANY, must_finish};

const SET: u32 = Decoration::DescriptorSet.0;
const BINDING: u32 = Decoration::Binding.0;

/// Defines the variables `%1` to `%count`. Edits do not mind that annotations come after them.
fn variables(count: u32) -> Builder {
    let mut module = Builder::default();
    for _ in 0..count {
        module.value(Opcode::Variable, 0, &[0]);
    }
    module
}

fn bound_at(slots: &[(u32, u32)]) -> Builder {
    let mut module = variables(slots.len() as u32);
    for (id, (set, binding)) in (1..).zip(slots) {
        decorate(&mut module, id, Decoration::DescriptorSet, &[*set]);
        decorate(&mut module, id, Decoration::Binding, &[*binding]);
    }
    module.emit(UNKNOWN, &[1, BINDING, 0]);
    module
}

/// Variables whose bindings count from 0, in a group that has set 3 and `others`.
fn grouped(count: u32, others: &[&[u32]]) -> Builder {
    let mut module = variables(count);
    let group = module.id();
    for decoration in [&[SET, 3][..]].iter().chain(others) {
        module.emit(Opcode::Decorate, &[&[group], *decoration].concat());
    }
    module.emit(Opcode::DecorationGroup, &[group]);
    // One instruction has room for only so many targets.
    for targets in Vec::from_iter(1..=count).chunks(60_000) {
        module.emit(Opcode::GroupDecorate, &[&[group], targets].concat());
    }
    (1..=count).for_each(|id| decorate(&mut module, id, Decoration::Binding, &[id - 1]));
    module
}

/// Every decoration that reaches `id`, sorted.
fn decorations(words: &[u32], id: u32) -> Vec<&[u32]> {
    let groups = operands(words, Opcode::GroupDecorate);
    let groups = groups.iter().filter(|apply| apply[1..].contains(&id)).map(|apply| apply[0]);
    let sources: Vec<u32> = groups.chain([id]).collect();
    let all = [Opcode::Decorate, Opcode::DecorateString].map(|opcode| operands(words, opcode));
    let reaching = all.concat().into_iter().filter(|decorate| sources.contains(&decorate[0]));
    let mut found: Vec<_> = reaching.map(|decorate| &decorate[1..]).collect();
    found.sort();
    found
}

/// The error of an edit in place, which must leave the words alone.
fn refusal(module: &Builder, text: &str) -> EditError {
    let mut words = module.words.clone();
    let error = rebind_in_place(&mut words, &maps(text)).unwrap_err();
    assert_eq!(words, module.words);
    error
}

#[test]
fn maps_apply_together() {
    let mut module = bound_at(&[(0, 0), (0, 1), (1, 0), (2, 2)]);
    rebind_in_place(&mut module.words, &maps("0.1=0.0 0.0=0.1 1.0=2.2 2.2=7.8")).unwrap();
    assert_eq!(module.words, bound_at(&[(0, 1), (0, 0), (2, 2), (7, 8)]).words);
}

#[test]
fn aliases_all_move() {
    let module = bound_at(&[(0, 1), (0, 2), (0, 1)]);
    let words = rebind(module.module(), &maps("0.1=4.5")).unwrap();
    assert_eq!(words, bound_at(&[(4, 5), (0, 2), (4, 5)]).words);
}

#[test]
fn moving_nowhere_changes_nothing() {
    let module = grouped(2, &[&[Decoration::Coherent.0]]);
    for text in ["", "3.0=3.0"] {
        assert_eq!(rebind(module.module(), &maps(text)).unwrap(), module.words);
    }
}

#[test]
fn a_group_is_flattened_with_all_its_decorations() {
    let coherent = [Decoration::Coherent.0];
    let user_type = [vec![Decoration::UserTypeGOOGLE.0], string("buffer")].concat();
    let mut module = grouped(3, &[&coherent]);
    module.emit(Opcode::DecorateString, &[&[4], &user_type[..]].concat());
    let words = rebind(module.module(), &maps("3.0=5.9 3.2=6.2")).unwrap();
    assert_eq!(decorations(&words, 1), [&coherent[..], &[BINDING, 9], &[SET, 5], &user_type]);
    assert_eq!(decorations(&words, 2), decorations(&module.words, 2));
    assert_eq!(decorations(&words, 3), [&coherent[..], &[BINDING, 2], &[SET, 6], &user_type]);
    assert!(operands(&words, Opcode::DecorationGroup).is_empty());
    assert_eq!(words[3], module.words[3]);
}

#[test]
fn a_variable_keeps_the_part_of_its_slot_that_does_not_change() {
    let mut module = variables(2);
    let group = module.define(Opcode::DecorationGroup, &[]);
    decorate(&mut module, group, Decoration::DescriptorSet, &[3]);
    module.emit(Opcode::GroupDecorate, &[group, 1, 2]);
    let both = module.define(Opcode::DecorationGroup, &[]);
    decorate(&mut module, both, Decoration::Binding, &[0]);
    decorate(&mut module, both, Decoration::DescriptorSet, &[3]);
    module.emit(Opcode::GroupDecorate, &[both, 1, 1]);
    module.emit(Opcode::GroupMemberDecorate, &[both, 9, 0]);
    decorate(&mut module, 2, Decoration::Binding, &[1]);
    let words = rebind(module.module(), &maps("3.0=4.0")).unwrap();
    assert_eq!(decorations(&words, 1), [[BINDING, 0], [SET, 4]]);
    assert_eq!(decorations(&words, 2), decorations(&module.words, 2));
}

#[test]
fn a_group_changes_in_place_when_its_targets_agree() {
    let mut module = grouped(2, &[]);
    let before = opcodes(&module.words);
    rebind_in_place(&mut module.words, &maps("3.0=3.5")).unwrap();
    rebind_in_place(&mut module.words, &maps("3.5=1.5 3.1=1.1")).unwrap();
    assert_eq!(decorations(&module.words, 1), [[BINDING, 5], [SET, 1]]);
    assert_eq!(decorations(&module.words, 2), [[BINDING, 1], [SET, 1]]);
    assert_eq!(opcodes(&module.words), before);
}

#[test]
fn flattening_a_large_group_stays_linear_or_is_refused() {
    let move_apart = |count: u32, shared: Vec<Vec<u32>>| {
        let module = grouped(count, &Vec::from_iter(shared.iter().map(Vec::as_slice)));
        let apart: Vec<_> = (0..count).map(|at| (Slot::new(3, at), Slot::new(at, 0))).collect();
        must_finish(move || rebind(module.module(), &apart))
    };
    let words = move_apart(MANY / 2, vec![vec![Decoration::Coherent.0]; 100]).unwrap();
    assert_eq!(decorations(&words, MANY / 2).len(), 3);

    let distinct = (0..5000).map(|value| vec![Decoration::Alignment.0, value]).collect();
    let error = move_apart(5000, distinct).unwrap_err();
    let EditError::Module(error) = error else { panic!("{error}") };
    assert_matches!(error.kind(), ErrorKind::LimitExceeded { limit: Limit::FlattenedWords, .. });
}

#[test]
fn leaving_a_group_is_refused_in_place() {
    let error = refusal(&grouped(2, &[]), "3.0=0.0");
    assert!(matches!(error, EditError::LengthWouldChange { from, to, .. } if to != from));
}

#[test]
fn a_slot_mapped_to_two_others_is_refused() {
    let error = refusal(&bound_at(&[(0, 0), (0, 1)]), "0.1=1.0 0.0=1.1 0.1=1.2");
    assert_matches!(error, EditError::SlotMappedTwice { slot, .. } if slot == Slot::new(0, 1));
}

#[test]
fn a_missing_slot_lists_those_there_are() {
    let missing = |slots: &[(u32, u32)]| match refusal(&bound_at(slots), "0.0=1.1 9.9=0.0") {
        EditError::NoSuchSlot { slot, available, .. } => (slot, available),
        other => panic!("{other:?}"),
    };
    let at = Slot::new;
    assert_eq!(missing(&[]), (at(0, 0), vec![]));
    assert_eq!(missing(&[(1, 0), (0, 0), (1, 0)]), (at(9, 9), vec![at(0, 0), at(1, 0)]));
    let many: Vec<_> = (0..1000).map(|binding| (0, binding)).collect();
    assert_eq!(missing(&many).1.len(), 1000);
}

#[test]
fn the_message_for_a_missing_slot_names_it_and_stays_short() {
    let message = |count| {
        let slots: Vec<_> = (0..count).map(|binding| (0, binding)).collect();
        refusal(&bound_at(&slots), "9.9=0.0").to_string()
    };
    assert_eq!(message(0), "nothing is bound at 9.9; the module has none");
    assert!(message(1000).ends_with("0.10, 0.11 and 988 more"));
}

#[test]
fn half_a_slot_is_no_slot() {
    let mut module = variables(1);
    decorate(&mut module, 1, Decoration::Binding, &[0]);
    let error = refusal(&module, "0.0=0.1");
    assert_matches!(error, EditError::NoSuchSlot { available, .. } if available.is_empty());
}

#[test]
fn malformed_and_conflicting_decorations_are_refused() {
    let cause = |parameters: &[u32]| {
        let mut module = bound_at(&[(0, 0)]);
        decorate(&mut module, 1, Decoration::Binding, parameters);
        let EditError::Module(error) = refusal(&module, "0.0=0.1") else { panic!("wrong kind") };
        error.kind()
    };
    assert_matches!(cause(&[]), ErrorKind::MissingOperand { .. });
    assert_matches!(
        cause(&[7]),
        ErrorKind::ConflictingDecoration { id: Id(1), decoration: "Binding", .. }
    );
    assert_matches!(
        rebind_in_place(&mut [MAGIC, 2, 3], &[]),
        Err(EditError::Module(error)) if matches!(error.kind(), ErrorKind::TruncatedHeader { .. })
    );
}
