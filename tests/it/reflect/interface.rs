//! Inputs, outputs, built-ins and execution modes.

use spirv_view::enums::{ExecutionMode, ExecutionModel};
use spirv_view::reflect::{InterfaceVariable, Interpolation, Sampling};

use super::{fixture, text};
use crate::support::assembly::{declaring, entry, shader};

/// Each name, with its location and how many it takes.
fn places<'r>(variables: impl Iterator<Item = InterfaceVariable<'r>>) -> String {
    let place = |it: InterfaceVariable<'_>| {
        let location = it.location().map_or("none".to_owned(), |location| location.to_string());
        format!("{} {location}+{}", text(it.name()), it.location_count())
    };
    variables.map(place).collect::<Vec<_>>().join(", ")
}

#[test]
fn entry_points_are_found_by_name_and_by_stage() {
    let module =
        declaring("EntryPoint Fragment %main \"shade\"; EntryPoint Vertex %main \"shade\"");
    let reflection = module.reflect();
    assert_eq!(reflection.entry_point_named("shade").unwrap().stage(), ExecutionModel::Fragment);
    assert_eq!(reflection.entry_point_for(ExecutionModel::GLCompute).unwrap().name(), "main");
    assert!(reflection.entry_point_named("mai").is_none());
    assert!(reflection.entry_point_for(ExecutionModel::Geometry).is_none());
}

#[test]
fn matrices_arrays_and_wide_vectors_take_several_locations() {
    let reflection = fixture("vertex_formats");
    let expected = "halves 0+1, shorts 1+1, index 2+1, doubles 3+2, longs 5+1, handle 6+1, \
        transform 7+4, joints 11+2, warp 13+2, low 15+1, high 15+1";
    assert_eq!(places(entry(&reflection).inputs()), expected);
    assert_eq!(places(entry(&reflection).outputs()), "ids 0+1, wide 1+8");
}

#[test]
fn the_array_of_vertices_takes_no_locations() {
    let control = fixture("tessellation_control");
    assert_eq!(places(entry(&control).inputs()), "normal 0+1");
    assert_eq!(places(entry(&control).outputs()), "plane 7+1, corners none+2");
    assert_eq!(places(entry(&fixture("geometry")).inputs()), "width 0+1");
    assert_eq!(places(entry(&fixture("mesh")).outputs()), "uv 0+1, material 1+1");
    let patch = "%T = TypeArray %f32 %3; %v = Global Input %T @Location 0 @Patch";
    let evaluation = shader("TessellationEvaluation", patch, "");
    assert_eq!(places(entry(&evaluation.reflect()).inputs()), "v 0+3");
}

#[test]
fn members_have_their_own_location_or_follow_the_last() {
    let control = fixture("tessellation_control");
    let corners = entry(&control).outputs().last().unwrap();
    assert_eq!(places(corners.members()), "normal 4+1, uv 2+1");
    assert_eq!(corners.members().last().unwrap().component(), 2);

    let block = "%M = TypeMatrix %vec2 3; %B = TypeStruct %M %f32 %f32 %f32 @2:Location 9
        %v = Global Output %B @Location 1";
    let module = shader("Vertex", block, "");
    let reflection = module.reflect();
    let members = entry(&reflection).outputs().next().unwrap().members();
    assert_eq!(places(members), "- 1+3, - 4+1, - 9+1, - 10+1");
}

#[test]
fn interpolation_sampling_and_blend_index() {
    use {Interpolation::*, Sampling::*};
    let reflection = fixture("interpolation");
    let found: Vec<_> =
        entry(&reflection).inputs().map(|it| (it.interpolation(), it.sampling())).collect();
    let expected = [
        (Smooth, Center),
        (Flat, Center),
        (NoPerspective, Center),
        (Smooth, Centroid),
        (Smooth, Sample),
        (Smooth, Center),
    ];
    assert_eq!(found, expected);
    assert!(entry(&reflection).outputs().map(|output| output.index()).eq([0, 1]));

    let evaluation = fixture("tessellation_evaluation");
    let members = entry(&evaluation).outputs().next().unwrap().members();
    assert!(members.map(|member| member.interpolation()).eq([Smooth, Flat]));
    assert!(entry(&evaluation).inputs().map(|input| input.is_patch()).eq([true, false]));
    assert!(entry(&fixture("mesh")).outputs().map(|it| it.is_per_primitive()).eq([false, true]));
}

#[test]
fn a_boolean_has_no_format() {
    let module = shader("Fragment", "%v = Global Input %bool @Location 0", "");
    assert_eq!(entry(&module.reflect()).inputs().next().unwrap().format(), None);
}

#[test]
fn built_ins_in_use_are_told_from_those_declared() {
    let reflection = fixture("tessellation_evaluation");
    let (usage, main) = (reflection.usage().unwrap(), entry(&reflection));
    let mut found: Vec<_> = main
        .built_ins()
        .map(|it| {
            format!("{} {} {}", it.storage_class(), it.kind(), usage.built_in_access(main, it))
        })
        .collect();
    assert_eq!(found.len(), 9);
    found.retain(|line| !line.ends_with("none"));
    found.sort();
    assert_eq!(found, ["Input Position read", "Input TessCoord read", "Output Position write"]);
}

#[test]
fn modes_give_their_values() {
    let reflection = fixture("mesh");
    let value = |kind| entry(&reflection).mode(kind).map(|mode| mode.value());
    assert_eq!(value(ExecutionMode::OutputVertices), Some(Some(48)));
    assert_eq!(value(ExecutionMode::OutputPrimitivesEXT), Some(Some(16)));
    assert_eq!(value(ExecutionMode::OutputTrianglesEXT), Some(None));
    assert_eq!(value(ExecutionMode::Invocations), None);

    let by_id = fixture("local_size_id");
    let size = entry(&by_id).mode(ExecutionMode::LocalSizeId).unwrap();
    assert!(size.values().eq([16, 4, 2].map(Some)));
}

#[test]
fn transform_feedback_needs_the_mode_and_an_offset() {
    let outputs = "%a = Global Output %vec2 @Location 0 @XfbBuffer 1 @XfbStride 40 @Offset 8 @Stream 2
        %b = Global Output %f32 @Location 1 @XfbBuffer 1 @XfbStride 40
        %S = TypeStruct %f32 %f64; %c = Global Output %S @Location 2 @XfbBuffer 1 @XfbStride 40 @Offset 16";
    let places = |mode: &str| {
        let module = shader("Geometry", &format!("{mode}; {outputs}"), "");
        let reflection = module.reflect();
        let all = entry(&reflection).outputs().flat_map(|it| [it].into_iter().chain(it.members()));
        all.map(|it| it.xfb().map(|xfb| (xfb.buffer(), xfb.offset(), xfb.stream())))
            .collect::<Vec<_>>()
    };
    let expected = [Some((1, 8, 2)), None, Some((1, 16, 0)), Some((1, 16, 0)), Some((1, 24, 0))];
    assert_eq!(places("ExecutionMode %main Xfb"), expected);
    assert_eq!(places(""), [None; 5]);
}

#[test]
fn a_built_in_has_its_type_and_its_place_in_transform_feedback() {
    let module = shader(
        "Vertex",
        "ExecutionMode %main Xfb; %Clip = TypeArray %f32 %3
        %B = TypeStruct %vec4 %Clip @Block @0:BuiltIn Position @1:BuiltIn ClipDistance @0:Offset 4
        %v = Global Output %B @XfbBuffer 0 @XfbStride 20",
        "",
    );
    let reflection = module.reflect();
    let found: Vec<_> = entry(&reflection)
        .built_ins()
        .map(|it| (it.ty().unwrap().unwrap().to_string(), it.xfb().map(|xfb| xfb.offset())))
        .collect();
    assert_eq!(found, [("vec4<f32>".to_owned(), Some(4)), ("f32[3]".to_owned(), None)]);
}
