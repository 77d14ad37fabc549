//! Whether one stage's outputs fit the next one's inputs.

use spirv_view::Limit;
use spirv_view::pipeline::{MatchRules, check_stages};

use super::with_stages;
use crate::reflect::fixture;
use crate::support::assembly::{Assembly, entry, shader};

const TYPES: &str = "%pair = TypeArray %vec2 %2; %triple = TypeArray %vec2 %3
    %mat2 = TypeMatrix %vec2 2; %S = TypeStruct %f32 %vec2; %R = TypeStruct %f32 %vec3
    %Ss = TypeArray %S %2; %Rs = TypeArray %R %2
    %Few = TypeStruct %vec4 @0:BuiltIn Position
    %More = TypeStruct %vec4 %f32 @0:BuiltIn Position @1:BuiltIn PointSize
    %Fews = TypeArray %Few %3";

fn stage(stage: &str, variables: &str) -> Assembly {
    shader(stage, &format!("{TYPES}; {variables}"), "")
}

/// `fits`, or the message.
fn verdict(modules: &[Assembly], rules: MatchRules) -> String {
    let result = with_stages(modules, |stages| check_stages(stages, rules));
    result.map_or_else(|error| error.to_string(), |()| "fits".to_owned())
}

/// Each side is a stage, then the type and decorations of its variable.
fn between(producer: (&str, &str), consumer: (&str, &str), rules: MatchRules) -> String {
    let producer = stage(producer.0, &format!("%out = Global Output {}", producer.1));
    verdict(&[stage(consumer.0, &format!("%in = Global Input {}", consumer.1)), producer], rules)
}

fn passing(output: &str, input: &str) -> String {
    between(("Vertex", output), ("Fragment", input), MatchRules::Exact)
}

#[test]
fn compiled_stages_fit() {
    for names in
        [["lit_fragment", "lit_vertex"], ["tessellation_control", "tessellation_evaluation"]]
    {
        check_stages(names.map(fixture).iter().map(entry), MatchRules::Exact).unwrap();
    }
}

#[test]
fn interpolation_and_unread_outputs_do_not_matter() {
    assert_eq!(passing("%Ss @Location 1", "%Ss @Location 1 @Flat"), "fits");
    let modules = [stage("Vertex", "%out = Global Output %f32 @Location 0"), stage("Fragment", "")];
    assert_eq!(verdict(&modules, MatchRules::Exact), "fits");
}

#[test]
fn a_struct_with_fewer_members_does_not_fit() {
    let producer = stage("Vertex", "%out = Global Output %S @Location 0");
    let consumer =
        stage("Fragment", "%Short = TypeStruct %f32; %in = Global Input %Short @Location 0");
    let message = verdict(&[producer, consumer], MatchRules::Maintenance4);
    assert!(message.starts_with("location 0: the types differ between `out`"), "{message}");
}

#[test]
fn a_missing_output() {
    let expected = "location 1: the Vertex stage has no output for `in` (f32 in Fragment)";
    assert_eq!(passing("%f32 @Location 0", "%f32 @Location 1"), expected);
    assert_eq!(passing("%f32 @Location 1", "%f32 @Location 1 @Component 2"), expected);
}

#[test]
fn different_types() {
    let cases = [
        ("%u32", "u32", "%i32", "i32"),
        ("%f64", "f64", "%f32", "f32"),
        ("%vec2", "vec2<f32>", "%vec3", "vec3<f32>"),
        ("%vec3", "vec3<f32>", "%vec2", "vec2<f32>"),
        ("%triple", "vec2<f32>[3]", "%pair", "vec2<f32>[2]"),
        ("%mat2", "mat2x2<f32>", "%pair", "vec2<f32>[2]"),
    ];
    for (output, written, input, read) in cases {
        let expected = format!(
            "location 4: the types differ between \
            `out` ({written} in Vertex) and `in` ({read} in Fragment)"
        );
        let found = passing(&format!("{output} @Location 4"), &format!("{input} @Location 4"));
        assert_eq!(found, expected);
    }
    assert!(passing("%S @Location 4", "%R @Location 4").starts_with("location 5: the types"));
    assert!(passing("%Ss @Location 4", "%Rs @Location 4").starts_with("location 4: the types"));
}

#[test]
fn maintenance4_allows_only_a_longer_output_vector() {
    let fits = |output: &str, input: &str| {
        let [output, input] = [output, input].map(|ty| format!("{ty} @Location 0"));
        between(("Vertex", &output), ("Fragment", &input), MatchRules::Maintenance4) == "fits"
    };
    assert!(fits("%vec4", "%vec2"));
    assert!(!fits("%vec2", "%vec4") && !fits("%vec2", "%f32") && !fits("%triple", "%pair"));
}

#[test]
fn an_input_inside_an_output() {
    let expected = "location 1: `out` (vec2<f32>[2] in Vertex) and `in` (vec2<f32> in Fragment) \
        start at different locations or components";
    assert_eq!(passing("%pair @Location 0", "%vec2 @Location 1"), expected);
    assert!(passing("%vec4 @Location 0", "%f32 @Location 0 @Component 3").contains("start at"));
}

#[test]
fn the_array_of_vertices_is_not_compared() {
    let fits = |producer, consumer| between(producer, consumer, MatchRules::Exact) == "fits";
    let (one, many) = ("%vec2 @Location 0", "%triple @Location 0");
    assert!(fits(("Vertex", one), ("Geometry", many)));
    assert!(fits(("Vertex", one), ("TessellationControl", many)));
    assert!(fits(("TessellationControl", "%pair @Location 0"), ("TessellationEvaluation", many)));
    assert!(fits(("MeshEXT", many), ("Fragment", one)));
    assert!(fits(("Vertex", one), ("Fragment", "%triple @Location 0 @PerVertexKHR")));
    assert!(!fits(("Vertex", many), ("Geometry", many)));
}

#[test]
fn patch_and_per_primitive_must_agree() {
    let control = ("TessellationControl", "%vec2 @Location 0 @Patch");
    let evaluation = ("TessellationEvaluation", "%triple @Location 0");
    let expected = "location 0: only one of `out` (vec2<f32> in TessellationControl) \
        and `in` (vec2<f32> in TessellationEvaluation) is Patch";
    assert_eq!(between(control, evaluation, MatchRules::Exact), expected);
    let mesh = ("MeshEXT", "%triple @Location 0 @PerPrimitiveEXT");
    let found = between(mesh, ("Fragment", "%vec2 @Location 0"), MatchRules::Exact);
    assert!(found.ends_with("is PerPrimitiveEXT"), "{found}");
}

#[test]
fn blocks_of_built_ins_must_agree() {
    let from = |block| between(("Vertex", block), ("Geometry", "%Fews"), MatchRules::Exact);
    assert_eq!(from("%Few"), "fits");
    assert_eq!(
        from("%More"),
        "the Vertex and Geometry stages declare different blocks of built-ins"
    );
}

#[test]
fn only_adjacent_stages_meet() {
    let modules = [
        stage("Vertex", "%out = Global Output %f32 @Location 0"),
        stage("Fragment", "%in = Global Input %f32 @Location 0"),
        stage("Geometry", ""),
    ];
    assert_eq!(verdict(&modules[..2], MatchRules::Exact), "fits");
    assert!(verdict(&modules, MatchRules::Exact).contains("the Geometry stage has no output"));
}

#[test]
fn a_graphics_stage_may_appear_only_once() {
    let twice = |name| verdict(&[stage(name, ""), stage(name, "")], MatchRules::Exact);
    assert_eq!(twice("Vertex"), "a pipeline cannot have two entry points of the stage Vertex");
    assert_eq!(twice("MissKHR"), "fits");
}

#[test]
fn locations_must_exist_and_be_within_the_limit() {
    assert_eq!(passing("%f32", "%f32 @Location 0"), "`out` (f32 in Vertex) has no location");
    assert_eq!(passing("%pair @Location 65534", "%pair @Location 65534"), "fits");
    let beyond = passing("%pair @Location 65535", "%pair @Location 65535");
    assert!(beyond.contains(&Limit::Locations.to_string()), "{beyond}");
}

#[test]
fn a_message_escapes_control_characters() {
    let found = passing("%f32 @Location 0", "%f32 @Location 1; Name %in \"a\x1b[2J\"");
    assert!(found.contains(r"`a\u{1b}[2J`"), "{found:?}");
}
