//! Moving single variables and sets, parting clashes, and removing HLSL's decorations.

use spirv_view::edit::{self, EditError, Rebinding};
use spirv_view::pipeline::PipelineLayout;
use spirv_view::reflect::{Reflection, Slot};
use spirv_view::{Id, Opcode};

use super::{open, operands, sample};
use crate::support::assembly::declaring;

const CLASH: &str = r#"
    %frame = Global Uniform %Cell @Slot 0 0; %albedo = Global UniformConstant %texture @Slot 0 0
    %nearest = Global UniformConstant %sampler @Slot 0 0; %other = Global UniformConstant %image @Slot 1 0
    Name %Cell "Frame""#;

/// Each binding's name and slot, in the order of their ids.
fn slots(words: &[u32]) -> String {
    let reflection = Reflection::from_words(words).unwrap();
    let mut bindings: Vec<_> = reflection.bindings().collect();
    bindings.sort_by_key(|binding| binding.id());
    let shown = bindings.iter().map(|it| format!("{}={}", it.display_name().unwrap(), it.slot()));
    shown.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_variable_outranks_its_slot_which_outranks_its_set() {
    let shader = declaring(CLASH);
    let moves = Rebinding::new()
        .named("Frame", Slot::new(5, 5))
        .variable(shader.id("albedo"), Slot::new(6, 6))
        .slot(Slot::new(0, 0), Slot::new(7, 7))
        .set(0, 1)
        .set(1, 0);
    assert_eq!(
        slots(&moves.apply(shader.module()).unwrap()),
        "frame=5.5 albedo=6.6 nearest=7.7 other=0.0"
    );
}

#[test]
fn a_move_may_be_repeated_but_not_contradicted() {
    let (shader, to) = (declaring(CLASH), Slot::new(2, 2));
    let once = Rebinding::new().named("frame", to).set(1, 3);
    let twice = once.clone().variable(shader.id("frame"), to).set(1, 3);
    assert_eq!(twice.apply(shader.module()), once.apply(shader.module()));
    for moves in [once.clone().named("Frame", Slot::new(2, 3)), once.set(1, 4)] {
        assert_matches!(moves.apply(shader.module()), Err(EditError::MovedTwice { .. }));
    }
    let shifted: Vec<_> = shader
        .reflect()
        .bindings()
        .map(|it| (it.slot(), Slot::new(it.slot().set + 1, 0)))
        .collect();
    assert_eq!(
        slots(&edit::rebind(shader.module(), &shifted).unwrap()),
        "frame=1.0 albedo=1.0 nearest=1.0 other=2.0"
    );
}

#[test]
fn a_move_about_nothing_lists_what_there_is() {
    let (shader, to) = (declaring(CLASH), Slot::new(2, 2));
    let error = |moves: Rebinding| moves.apply(shader.module()).unwrap_err();
    assert_matches!(error(Rebinding::new().named("fram", to)), EditError::NoSuchName { available, .. } if available == ["frame", "albedo", "nearest", "other"]);
    assert_matches!(error(Rebinding::new().variable(Id(1), to)), EditError::NoSuchVariable { available, .. } if available.len() == 4);
    assert_matches!(error(Rebinding::new().set(2, 0)), EditError::NoSuchSet { available, .. } if available == [0, 1]);
}

#[test]
fn a_shared_name_means_all_at_one_slot_or_is_ambiguous() {
    let twins = |binding| {
        declaring(&format!(
            r#"%a = Global Uniform %Cell @Slot 0 0; %b = Global Uniform %Cell @Slot 0 {binding}; Name %Cell "Cell""#
        ))
    };
    let moves = Rebinding::new().named("Cell", Slot::new(1, 1));
    assert_eq!(slots(&moves.apply(twins(0).module()).unwrap()), "a=1.1 b=1.1");
    assert_matches!(moves.apply(twins(1).module()), Err(EditError::AmbiguousName { ids, .. }) if ids.len() == 2);
}

#[test]
fn one_variable_leaves_a_group_that_gives_a_slot() {
    let shader = declaring(
        "%group = DecorationGroup @Slot 0 0; %a = Global Uniform %Cell
         %b = Global UniformConstant %sampler; GroupDecorate %group %a %b",
    );
    let moved =
        edit::rebind_with(&shader.reflect(), |it| Slot::new(0, it.block().map_or(4, |_| 0)));
    assert_eq!(slots(&moved.unwrap()), "a=0.0 b=0.4");
}

#[test]
fn registers_that_clash_are_parted_and_a_combined_pair_is_not() {
    let words = sample("registers");
    let before = Reflection::from_words(&words).unwrap();
    assert!(PipelineLayout::new(before.entry_points()).is_err());
    let parted = edit::separate(&before).unwrap();
    assert_eq!(
        slots(&parted),
        "log_of_colors=0.0 Frame=0.1 palette=0.3 albedo=0.2 nearest=0.4 smooth=0.2"
    );
    let after = Reflection::from_words(&parted).unwrap();
    PipelineLayout::new(after.entry_points()).unwrap();
    assert_eq!(edit::separate(&after).unwrap(), parted);
}

#[test]
fn aliases_stay_together() {
    let shader = declaring(&format!(
        "{CLASH}; %alias = Global UniformConstant %texture @Slot 0 0; %view = Global UniformConstant %image @Slot 1 0"
    ));
    let parted = edit::separate(&shader.reflect()).unwrap();
    assert_eq!(slots(&parted), "frame=0.0 albedo=0.1 nearest=0.2 other=1.0 alias=0.1 view=1.0");
}

#[test]
fn reflection_decorations_go_with_their_extensions() {
    for name in ["registers", "slang_stages"] {
        let before = sample(name);
        let has_google = |words: &[u32]| {
            Reflection::from_words(words)
                .unwrap()
                .extensions()
                .any(|it| it.starts_with("SPV_GOOGLE"))
        };
        let after = edit::strip_reflection(open(&before)).unwrap();
        assert!(has_google(&before) && !has_google(&after));
        assert!(
            [Opcode::DecorateString, Opcode::DecorateId]
                .iter()
                .all(|it| operands(&after, *it).is_empty())
        );
        assert_eq!(slots(&after), slots(&before));
    }
}

#[test]
fn an_extension_stays_for_another_string_decoration() {
    let shader = declaring(
        r#"Extension "SPV_GOOGLE_decorate_string"; Extension "SPV_GOOGLE_user_type"
           DecorateString %0 UserTypeGOOGLE "type"; DecorateString %1 99999 "unknown""#,
    );
    let words = edit::strip_reflection(shader.module()).unwrap();
    assert_eq!(
        operands(&words, Opcode::Extension),
        [crate::support::builder::string("SPV_GOOGLE_decorate_string")]
    );
    assert_eq!(operands(&words, Opcode::DecorateString).len(), 1);
}
