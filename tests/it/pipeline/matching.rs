//! Whether one stage's outputs fit the next one's inputs.

use spirv_view::enums::{BuiltIn, ExecutionModel};
use spirv_view::pipeline::{MatchRules, PipelineError, check_stages};
use spirv_view::{ErrorKind, Limit};

use super::{about, with_stages};
use crate::reflect::fixture;
use crate::support::assembly::{Assembly, entry, shader};

const VERTEX: ExecutionModel = ExecutionModel::Vertex;
const GEOMETRY: ExecutionModel = ExecutionModel::Geometry;
const FRAGMENT: ExecutionModel = ExecutionModel::Fragment;

const TYPES: &str = "%pair = TypeArray %vec2 %2; %triple = TypeArray %vec2 %3
    %mat2 = TypeMatrix %vec2 2; %S = TypeStruct %f32 %vec2; %R = TypeStruct %f32 %vec3
    %Ss = TypeArray %S %2; %Rs = TypeArray %R %2
    %Few = TypeStruct %vec4 @0:BuiltIn Position
    %More = TypeStruct %vec4 %f32 @0:BuiltIn Position @1:BuiltIn PointSize
    %Fews = TypeArray %Few %3";

fn stage(stage: &str, variables: &str) -> Assembly {
    let modes = match stage {
        "TessellationControl" => {
            "ExecutionMode %main OutputVertices 3; ExecutionMode %main Triangles"
        }
        _ => "",
    };
    shader(stage, &format!("{TYPES}; {modes}; {variables}"), "")
}

type Verdict = Result<(), PipelineError>;

fn verdict(modules: &[Assembly], rules: MatchRules) -> Verdict {
    with_stages(modules, |stages| check_stages(stages, rules))
}

/// Each side is a stage, then the type and decorations of its variable.
fn between(producer: (&str, &str), consumer: (&str, &str), rules: MatchRules) -> Verdict {
    let producer = stage(producer.0, &format!("%out = Global Output {}", producer.1));
    verdict(&[stage(consumer.0, &format!("%in = Global Input {}", consumer.1)), producer], rules)
}

fn passing(output: &str, input: &str) -> Verdict {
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
    assert_eq!(passing("%Ss @Location 1", "%Ss @Location 1 @Flat"), Ok(()));
    let modules = [stage("Vertex", "%out = Global Output %f32 @Location 0"), stage("Fragment", "")];
    assert_eq!(verdict(&modules, MatchRules::Exact), Ok(()));
}

#[test]
fn a_struct_with_fewer_members_does_not_fit() {
    let producer = stage("Vertex", "%out = Global Output %S @Location 0");
    let consumer =
        stage("Fragment", "%Short = TypeStruct %f32; %in = Global Input %Short @Location 0");
    assert_matches!(
        verdict(&[producer, consumer], MatchRules::Maintenance4),
        Err(PipelineError::TypeMismatch { location: 0, output, input, .. })
            if (output.name(), input.name()) == (Some("out"), Some("in"))
    );
}

#[test]
fn a_missing_output() {
    for (output, input) in [("0", "1"), ("1", "1 @Component 2")] {
        assert_matches!(
            passing(&format!("%f32 @Location {output}"), &format!("%f32 @Location {input}")),
            Err(PipelineError::MissingOutput { location: 1, producer: VERTEX, input, .. })
                if about(&input) == ("in", "f32", FRAGMENT)
        );
    }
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
        assert_matches!(
            passing(&format!("{output} @Location 4"), &format!("{input} @Location 4")),
            Err(PipelineError::TypeMismatch { location: 4, output, input, .. })
                if about(&output) == ("out", written, VERTEX)
                    && about(&input) == ("in", read, FRAGMENT)
        );
    }
    let member = passing("%S @Location 4", "%R @Location 4");
    assert_matches!(member, Err(PipelineError::TypeMismatch { location: 5, .. }));
    let element = passing("%Ss @Location 4", "%Rs @Location 4");
    assert_matches!(element, Err(PipelineError::TypeMismatch { location: 4, .. }));
}

#[test]
fn maintenance4_allows_only_a_longer_output_vector() {
    let relaxed = |output: &str, input: &str| {
        let [output, input] = [output, input].map(|ty| format!("{ty} @Location 0"));
        between(("Vertex", &output), ("Fragment", &input), MatchRules::Maintenance4)
    };
    assert_eq!(relaxed("%vec4", "%vec2"), Ok(()));
    for (output, input) in [("%vec2", "%vec4"), ("%vec2", "%f32"), ("%triple", "%pair")] {
        assert_matches!(relaxed(output, input), Err(PipelineError::TypeMismatch { .. }));
    }
}

#[test]
fn an_input_inside_an_output() {
    assert_matches!(
        passing("%pair @Location 0", "%vec2 @Location 1"),
        Err(PipelineError::PlacementMismatch { location: 1, output, input, .. })
            if about(&output) == ("out", "vec2<f32>[2]", VERTEX)
                && about(&input) == ("in", "vec2<f32>", FRAGMENT)
    );
    let component = passing("%vec4 @Location 0", "%f32 @Location 0 @Component 3");
    assert_matches!(component, Err(PipelineError::PlacementMismatch { location: 0, .. }));
}

#[test]
fn the_array_of_vertices_is_not_compared() {
    let fits = |producer, consumer| between(producer, consumer, MatchRules::Exact).unwrap();
    let (one, many) = ("%vec2 @Location 0", "%triple @Location 0");
    fits(("Vertex", one), ("Geometry", many));
    fits(("Vertex", one), ("TessellationControl", many));
    fits(("TessellationControl", "%pair @Location 0"), ("TessellationEvaluation", many));
    fits(("MeshEXT", many), ("Fragment", one));
    fits(("Vertex", one), ("Fragment", "%triple @Location 0 @PerVertexKHR"));
    let both = between(("Vertex", many), ("Geometry", many), MatchRules::Exact);
    assert_matches!(both, Err(PipelineError::TypeMismatch { location: 0, .. }));
}

#[test]
fn patch_and_per_primitive_must_agree() {
    let control = ("TessellationControl", "%vec2 @Location 0 @Patch");
    let evaluation = ("TessellationEvaluation", "%triple @Location 0");
    assert_matches!(
        between(control, evaluation, MatchRules::Exact),
        Err(PipelineError::DecorationMismatch { location: 0, decoration: "Patch", output, input, .. })
            if about(&output) == ("out", "vec2<f32>", ExecutionModel::TessellationControl)
                && about(&input) == ("in", "vec2<f32>", ExecutionModel::TessellationEvaluation)
    );
    let mesh = ("MeshEXT", "%triple @Location 0 @PerPrimitiveEXT");
    let found = between(mesh, ("Fragment", "%vec2 @Location 0"), MatchRules::Exact);
    assert_matches!(
        found,
        Err(PipelineError::DecorationMismatch { decoration: "PerPrimitiveEXT", .. })
    );
}

#[test]
fn blocks_of_built_ins_must_agree() {
    let from = |block| between(("Vertex", block), ("Geometry", "%Fews"), MatchRules::Exact);
    assert_eq!(from("%Few"), Ok(()));
    assert_matches!(
        from("%More"),
        Err(PipelineError::BuiltInMismatch { producer: VERTEX, consumer: GEOMETRY, .. })
    );
}

#[test]
fn only_adjacent_stages_meet() {
    let modules = [
        stage("Vertex", "%out = Global Output %f32 @Location 0"),
        stage("Fragment", "%in = Global Input %f32 @Location 0"),
        stage("Geometry", ""),
    ];
    assert_eq!(verdict(&modules[..2], MatchRules::Exact), Ok(()));
    assert_matches!(
        verdict(&modules, MatchRules::Exact),
        Err(PipelineError::MissingOutput { producer: GEOMETRY, .. })
    );
}

#[test]
fn a_graphics_stage_may_appear_only_once() {
    let twice = |name| verdict(&[stage(name, ""), stage(name, "")], MatchRules::Exact);
    assert_matches!(twice("Vertex"), Err(PipelineError::DuplicateStage { stage: VERTEX, .. }));
    assert_eq!(twice("MissKHR"), Ok(()));
}

#[test]
fn locations_must_exist_and_be_within_the_limit() {
    assert_matches!(
        passing("%f32", "%f32 @Location 0"),
        Err(PipelineError::MissingLocation { variable, .. })
            if about(&variable) == ("out", "f32", VERTEX)
    );
    assert_eq!(passing("%pair @Location 65534", "%pair @Location 65534"), Ok(()));
    let beyond = passing("%pair @Location 65535", "%pair @Location 65535");
    let Err(PipelineError::Module { error, .. }) = beyond else { panic!("{beyond:?}") };
    assert_matches!(error.kind(), ErrorKind::LimitExceeded { limit: Limit::Locations, .. });
}

#[test]
fn a_message_names_the_location_and_both_variables() {
    let message = passing("%u32 @Location 4", "%i32 @Location 4").unwrap_err().to_string();
    for part in ["location 4", "`out` (u32 in Vertex)", "`in` (i32 in Fragment)"] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn a_message_escapes_control_characters() {
    let found = passing("%f32 @Location 0", "%f32 @Location 1; Name %in \"a\x1b[2J\"");
    let message = found.unwrap_err().to_string();
    assert!(message.contains(r"`a\u{1b}[2J`"), "{message:?}");
}

#[test]
fn patches_have_locations_of_their_own() {
    let side = |name, class, patch| {
        let per_vertex = format!("%each = Global {class} %triple @Location 0");
        stage(name, &format!("{per_vertex}; %all = Global {class} {patch} @Location 0 @Patch"))
    };
    let with = |patch| {
        let producer = side("TessellationControl", "Output", "%vec4");
        verdict(&[producer, side("TessellationEvaluation", "Input", patch)], MatchRules::Exact)
    };
    assert_eq!(with("%vec4"), Ok(()));
    assert_matches!(
        with("%f32"),
        Err(PipelineError::TypeMismatch { output, .. }) if output.name() == Some("all")
    );
}

#[test]
fn what_a_geometry_stage_passes_through_is_an_output() {
    let with = |decoration| {
        let geometry =
            stage("Geometry", &format!("%in = Global Input %triple @Location 0 {decoration}"));
        let fragment = stage("Fragment", "%in = Global Input %vec2 @Location 0");
        verdict(&[geometry, fragment], MatchRules::Exact)
    };
    assert_eq!(with("@PassthroughNV"), Ok(()));
    assert_matches!(with(""), Err(PipelineError::MissingOutput { producer: GEOMETRY, .. }));
}

#[test]
fn arrays_of_distances_must_be_equally_long_before_rasterization() {
    for built_in in ["ClipDistance", "CullDistance"] {
        let with = |consumer, length| {
            let block = |length| {
                format!("%D = TypeArray %f32 {length}; %B = TypeStruct %D @0:BuiltIn {built_in}")
            };
            let producer = stage("Vertex", &format!("{}; %out = Global Output %B", block("%2")));
            let input = format!("{}; %Bs = TypeArray %B %3; %in = Global Input %Bs", block(length));
            verdict(&[producer, stage(consumer, &input)], MatchRules::Exact)
        };
        assert_eq!([with("Geometry", "%2"), with("Fragment", "%1")], [Ok(()), Ok(())]);
        let message = with("Geometry", "%1").unwrap_err().to_string();
        assert!(message.starts_with(&format!("{built_in}: the types differ")), "{message}");
    }
}

#[test]
fn a_built_in_input_needs_an_output_in_a_block_or_not() {
    let geometry = || stage("Geometry", "%in = Global Input %Fews");
    let after = |outputs| verdict(&[stage("Vertex", outputs), geometry()], MatchRules::Exact);
    assert_eq!(after("%out = Global Output %vec4 @BuiltIn Position"), Ok(()));
    for outputs in ["", "%out = Global Output %f32 @BuiltIn PointSize"] {
        assert_matches!(
            after(outputs),
            Err(PipelineError::MissingBuiltIn {
                built_in: BuiltIn::Position,
                producer: VERTEX,
                ..
            })
        );
    }
    let invocation = stage("Geometry", "%in = Global Input %u32 @BuiltIn InvocationId");
    assert_eq!(verdict(&[stage("Vertex", ""), invocation], MatchRules::Exact), Ok(()));
}

#[test]
fn a_geometry_or_mesh_stage_writes_the_primitive_id_that_a_fragment_reads() {
    let (read, write) = ("%x = Load %u32 %id", "Store %id %1");
    let with = |producer, writing, reading| {
        let modules = [
            shader(producer, "%id = Global Output %u32 @BuiltIn PrimitiveId", writing),
            shader("Fragment", "%id = Global Input %u32 @BuiltIn PrimitiveId", reading),
        ];
        verdict(&modules, MatchRules::Exact).map_err(|error| error.code())
    };
    for producer in ["Geometry", "MeshEXT", "MeshNV"] {
        assert_eq!([with(producer, write, read), with(producer, "", "")], [Ok(()), Ok(())]);
        assert_eq!(with(producer, "", read), Err(727));
    }
    assert_eq!(with("Vertex", "", read), Ok(()));
}

/// Each stage is its name, and then its execution modes after commas.
fn with_modes(stages: &[&str]) -> Result<(), String> {
    let module = |text: &&str| {
        let (name, modes) = text.split_once(", ").unwrap_or((text, ""));
        let modes = modes.split(", ").filter(|mode| !mode.is_empty());
        shader(
            name,
            &modes.map(|mode| format!("ExecutionMode %main {mode};")).collect::<String>(),
            "",
        )
    };
    let modules: Vec<_> = stages.iter().map(module).collect();
    verdict(&modules, MatchRules::Exact).map_err(|error| error.to_string())
}

#[test]
fn execution_modes_must_agree() {
    let (control, triangles) =
        ("TessellationControl, OutputVertices 3", "TessellationEvaluation, Triangles");
    for stages in [
        &["Vertex", control, triangles, "Geometry, Triangles, Xfb", "Fragment"][..],
        &[
            "TessellationControl, OutputVertices 2, Isolines",
            "TessellationEvaluation",
            "Geometry, InputLines",
        ],
        &["TessellationControl, OutputVertices 3, PointMode", triangles, "Geometry, InputPoints"],
        &["TessellationEvaluation, Quads", "Geometry, Triangles"],
        &["Vertex, Xfb", "Fragment"],
        &["TaskEXT", "MeshEXT"],
    ] {
        assert_eq!(with_modes(stages), Ok(()), "{stages:?}");
    }
    for (stages, cause) in [
        (&["TessellationEvaluation, Isolines", "Geometry, Triangles"][..], "Isolines"),
        (&[control, triangles, "Geometry, InputPoints"], "InputPoints"),
        (&[control, triangles, "Geometry, InputTrianglesAdjacency"], "Adjacency"),
        (&[control, "TessellationEvaluation"], "have none of"),
        (&["TessellationControl, OutputVertices 3, Quads", triangles], "differ in Triangles"),
        (&["TessellationControl", triangles], "lack OutputVertices"),
        (
            &[control, "TessellationEvaluation, Triangles, OutputVertices 4"],
            "differ in OutputVertices",
        ),
        (&["Vertex", triangles], "need a TessellationControl"),
        (&[control, "Fragment"], "need a TessellationEvaluation"),
        (&["Vertex, Xfb", "Geometry"], "Xfb"),
        (&["TaskNV", "MeshEXT"], "different extensions"),
    ] {
        assert!(with_modes(stages).is_err_and(|message| message.contains(cause)), "{stages:?}");
    }
}

#[test]
fn a_mesh_stage_has_a_draw_index_only_without_a_task_stage() {
    let modules =
        [stage("MeshEXT", "%in = Global Input %u32 @BuiltIn DrawIndex"), stage("TaskEXT", "")];
    assert_eq!(verdict(&modules[..1], MatchRules::Exact), Ok(()));
    assert_eq!(verdict(&modules, MatchRules::Exact).unwrap_err().code(), 730);
}

#[test]
fn semantics_may_differ_but_not_swap() {
    let side = |name, class, semantics: [&str; 2]| {
        let variable = |(at, semantic)| {
            format!(
                "%v{at} = Global {class} %vec4 @Location {at}; DecorateString %v{at} UserSemantic \"{semantic}\";"
            )
        };
        stage(name, &semantics.into_iter().enumerate().map(variable).collect::<String>())
    };
    let reading = |semantics| {
        let modules =
            [side("Vertex", "Output", ["NORMAL", "COLOR0"]), side("Fragment", "Input", semantics)];
        verdict(&modules, MatchRules::Exact)
    };
    assert_eq!([reading(["normal0", "COLOR"]), reading(["TEXCOORD0", "COLOR1"])], [Ok(()), Ok(())]);
    assert_matches!(
        reading(["Color", "NORMAL"]),
        Err(PipelineError::SemanticMismatch { location: 0, written_at: 1, found: Some(found), .. })
            if found == "NORMAL"
    );
}
