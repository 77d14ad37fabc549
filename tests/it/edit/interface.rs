//! Moving inputs and outputs, and removing the outputs that the next stage does not take.

use spirv_view::Opcode;
use spirv_view::edit::{self, EditError, Relocation};
use spirv_view::enums::ExecutionModel;
use spirv_view::pipeline::{MatchRules, check_stages};
use spirv_view::reflect::{InterfaceVariable, Reflection};

use super::{operands, sample};
use crate::support::assembly::{declaring, entry, shader};

/// Each variable's name and location. A block without one shows those of its members.
fn shown<'r>(variables: impl Iterator<Item = InterfaceVariable<'r>>) -> String {
    let show = |it: InterfaceVariable<'_>| match it.location() {
        Some(location) => format!("{}={location}", it.name().unwrap_or_default()),
        None => shown(it.members()),
    };
    let mut all: Vec<_> = variables.map(show).collect();
    all.sort();
    all.join(" ")
}

fn relocated(words: &[u32], moves: Relocation) -> Result<[String; 2], EditError> {
    let words = moves.apply(&Reflection::from_words(words).unwrap())?;
    let reflection = Reflection::from_words(&words).unwrap();
    Ok([shown(entry(&reflection).inputs()), shown(entry(&reflection).outputs())])
}

#[test]
fn moves_apply_together_by_location_or_by_name() {
    let moves = Relocation::new().input(0, 3).input(3, 0).input_named("rotation", 8);
    let moves = moves.output_named("Whole", 20).output_named("placed", 10).output(7, 2);
    let [inputs, outputs] = relocated(&sample("blocks"), moves).unwrap();
    assert_eq!(inputs, "detail=0 position=3 rotation=8 uv=0");
    assert_eq!(outputs, "color=1 far=12 near=10 read_back=0 weights=2 whole=20");
}

#[test]
fn a_member_with_its_own_location_moves_alone() {
    let [_, outputs] = relocated(&sample("blocks"), Relocation::new().output(6, 5)).unwrap();
    assert_eq!(outputs, "color=1 far=5 near=4 read_back=0 weights=7 whole=2");
}

#[test]
fn a_move_that_would_overlap_or_finds_nothing_is_refused() {
    let error = |moves| relocated(&sample("blocks"), moves).unwrap_err();
    assert_matches!(
        error(Relocation::new().input(0, 2)),
        EditError::LocationTaken { location: 2, .. }
    );
    assert_matches!(
        error(Relocation::new().output(7, 5)),
        EditError::LocationTaken { location: 6, .. }
    );
    assert_matches!(error(Relocation::new().input(2, 9)), EditError::NoSuchLocation { available, .. } if available == [0, 1, 3]);
    assert_matches!(
        error(Relocation::new().input_named("color", 9)),
        EditError::NoSuchName { what: "input", .. }
    );
    assert_matches!(
        error(Relocation::new().input(0, 8).input_named("position", 9)),
        EditError::MovedTwice { .. }
    );
    assert_eq!(error(Relocation::new().output_named("placed", u32::MAX)).code(), 116);
}

#[test]
fn components_blend_sources_and_the_end_of_a_wide_vector_leave_room() {
    let stage = shader(
        "Fragment",
        "%dvec3 = TypeVector %f64 3; %wide = Global Input %dvec3 @Location 0
         %tail = Global Input %vec2 @Location 5 @Component 2; %color = Global Output %vec4 @Location 0
         %blend = Global Output %vec4 @Location 1 @Index 1",
        "",
    );
    let moved = relocated(&stage.words, Relocation::new().input(5, 1).output(1, 0)).unwrap();
    assert_eq!(moved, ["tail=1 wide=0", "blend=0 color=0"]);
    assert_matches!(
        relocated(&stage.words, Relocation::new().input(5, 0)),
        Err(EditError::LocationTaken { .. })
    );
}

#[test]
fn a_variable_leaves_a_group_but_a_block_cannot_leave_its_type() {
    let stage = shader(
        "Vertex",
        "%group = DecorationGroup @Location 0 @Component 1; %a = Global Input %f32; %b = Global Output %f32
         GroupDecorate %group %a %b; %Block = TypeStruct %f32 @Block @0:Location 3
         %in = Global Input %Block; %out = Global Output %Block",
        "",
    );
    let words = Relocation::new().output(0, 1).apply(&stage.reflect()).unwrap();
    let reflection = Reflection::from_words(&words).unwrap();
    let moved = entry(&reflection).outputs().find(|it| it.id() == stage.id("b")).unwrap();
    assert_eq!((moved.location(), moved.component()), (Some(1), 1));
    assert_eq!(shown(entry(&reflection).inputs()), "=3 a=0");

    assert_matches!(relocated(&stage.words, Relocation::new().output(3, 4)), Err(EditError::SharedLocations { id, .. }) if id == stage.id("in"));
    assert_eq!(
        relocated(&stage.words, Relocation::new().output(3, 4).input(3, 4)).unwrap(),
        ["=4 a=0", "=4 b=0"]
    );
}

#[test]
fn only_the_entry_points_that_are_kept_move() {
    let words = sample("naga_stages");
    let mut reflection = Reflection::from_words(&words).unwrap();
    let first_inputs = |reflection: &Reflection<'_>| {
        let moved = Relocation::new().input(0, 5).apply(reflection).unwrap();
        let after = Reflection::from_words(&moved).unwrap();
        ["place", "shade"].map(|name| shown(after.entry_point_named(name).unwrap().inputs()))
    };
    assert_eq!(first_inputs(&reflection), ["position=5 uv=1", "uv=5"]);
    reflection.retain_entry_points(|entry| entry.stage() == ExecutionModel::Fragment);
    assert_eq!(first_inputs(&reflection), ["position=0 uv=1", "uv=5"]);
}

#[test]
fn outputs_without_an_input_go_and_the_stages_still_fit() {
    let [vertex, fragment] = ["blocks", "blocks_next"].map(sample);
    let [producer, consumer] =
        [&vertex, &fragment].map(|words| Reflection::from_words(words).unwrap());
    let words = edit::remove_unread_outputs(entry(&producer), entry(&consumer)).unwrap();
    let after = Reflection::from_words(&words).unwrap();
    assert_eq!(shown(entry(&after).outputs()), "color=1 far=6 near=4");
    check_stages([entry(&after), entry(&consumer)], MatchRules::Exact).unwrap();
    for code in [Opcode::Load, Opcode::Store] {
        assert_eq!(operands(&words, code), operands(&vertex, code));
    }
    assert_matches!(
        edit::remove_unread_outputs(entry(&consumer), entry(&producer)),
        Err(EditError::NotNextStage { .. })
    );
}

#[test]
fn an_output_that_matters_otherwise_stays() {
    let next = shader("Fragment", "", "");
    let remaining = |stage, declarations: &str, body| {
        let producer = shader(
            stage,
            &format!("%free = Global Output %vec4 @Location 9; {declarations}"),
            body,
        );
        let words = edit::remove_unread_outputs(entry(&producer.reflect()), entry(&next.reflect()));
        shown(entry(&Reflection::from_words(&words.unwrap()).unwrap()).outputs())
    };
    let out = "%out = Global Output %f32 @Location 0";
    assert_eq!(remaining("Vertex", out, "%value = Load %f32 %out"), "");
    for (stage, declarations, body) in [
        ("TessellationControl", out, "%value = Load %f32 %out"),
        ("Vertex", out, "%chosen = Select %out_ptr %true %out %out"),
        ("Vertex", out, "60000 %out"),
        ("Vertex", &format!(r#"{out}; EntryPoint Vertex %main "other" %out"#), ""),
        (
            "Vertex",
            &format!("{out} @XfbBuffer 0 @XfbStride 4 @Offset 0; ExecutionMode %main Xfb"),
            "",
        ),
        ("Vertex", "%half = TypeFloat 16; %out = Global Output %half @Location 0", ""),
        (
            "Vertex",
            "%B = TypeStruct %f32 @Block; %in = Global Input %B @Location 0; %out = Global Output %B @Location 0",
            "",
        ),
    ] {
        assert_eq!(remaining(stage, declarations, body), "out=0", "{declarations}; {body}");
    }
    assert!(
        edit::remove_unread_outputs(entry(&declaring("").reflect()), entry(&next.reflect()))
            .is_err()
    );
}
