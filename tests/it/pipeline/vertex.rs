//! Vertex attributes.

use spirv_view::enums::ExecutionModel;
use spirv_view::pipeline::{PipelineError, VertexLayout};

use super::about;
use crate::reflect::fixture;
use crate::support::assembly::{entry, shader};

fn of(inputs: &str) -> Result<VertexLayout, PipelineError> {
    VertexLayout::new(entry(&shader("Vertex", inputs, "").reflect()))
}

/// Each attribute's location, format and offset.
fn lines(layout: &VertexLayout) -> Vec<String> {
    let attributes = layout.attributes().iter();
    attributes.map(|it| format!("{} {} {}", it.location(), it.format(), it.offset())).collect()
}

#[test]
fn matrices_arrays_components_and_every_width() {
    let layout = VertexLayout::new(entry(&fixture("vertex_formats"))).unwrap();
    let expected = [
        "0 R16G16B16A16_SFLOAT 0",
        "1 R16G16_SINT 8",
        "2 R16_UINT 12",
        "3 R64G64B64_SFLOAT 16",
        "5 R64G64_SINT 40",
        "6 R64_UINT 56",
        "7 R32G32B32_SFLOAT 64",
        "8 R32G32B32_SFLOAT 76",
        "9 R32G32B32_SFLOAT 88",
        "10 R32G32B32_SFLOAT 100",
        "11 R32G32B32A32_SINT 112",
        "12 R32G32B32A32_SINT 128",
        "13 R32G32_SFLOAT 144",
        "14 R32G32_SFLOAT 152",
        "15 R32G32B32A32_SFLOAT 160",
    ];
    assert_eq!((lines(&layout), layout.stride()), (expected.map(String::from).to_vec(), 176));
}

#[test]
fn wide_columns_take_two_locations_each() {
    let inputs = "%V = TypeVector %f64 3; %M = TypeMatrix %V 2; %m = Global Input %M @Location 1
        %last = Global Input %f32 @Location 5";
    let layout = of(inputs).unwrap();
    assert_eq!(
        lines(&layout),
        ["1 R64G64B64_SFLOAT 0", "3 R64G64B64_SFLOAT 24", "5 R32_SFLOAT 48"]
    );
    assert_eq!(layout.stride(), 56);
}

#[test]
fn structs_are_taken_apart() {
    let inputs = "%S = TypeStruct %u32 %vec2; %A = TypeArray %S %2
        %a = Global Input %A @Location 0; %s = Global Input %S @Location 8";
    let expected = [
        "0 R32_UINT 0",
        "1 R32G32_SFLOAT 4",
        "2 R32_UINT 12",
        "3 R32G32_SFLOAT 16",
        "8 R32_UINT 24",
        "9 R32G32_SFLOAT 28",
    ];
    assert_eq!(lines(&of(inputs).unwrap()), expected);
}

#[test]
fn a_format_covers_the_components_before_an_input() {
    let from_two =
        |ty| lines(&of(&format!("%v = Global Input {ty} @Location 0 @Component 2")).unwrap());
    assert_eq!(from_two("%f32"), ["0 R32G32B32_SFLOAT 0"]);
    assert_eq!(from_two("%f64"), ["0 R64G64_SFLOAT 0"]);
}

#[test]
fn no_inputs_give_no_attributes() {
    let layout = of("%v = Global Input %u32 @BuiltIn VertexIndex").unwrap();
    assert_eq!((layout.attributes().len(), layout.stride()), (0, 0));
}

#[test]
fn what_has_no_attribute_is_refused() {
    assert_matches!(
        of("%v = Global Input %bool @Location 2"),
        Err(PipelineError::NoVertexFormat { location: 2, input, .. })
            if about(&input) == ("v", "bool", ExecutionModel::Vertex)
    );
    let mixed =
        "%a = Global Input %f32 @Location 0; %b = Global Input %u32 @Location 0 @Component 1";
    assert!(matches!(of(mixed), Err(PipelineError::NoVertexFormat { location: 0, .. })));
    assert_matches!(
        of("%v = Global Input %f32"),
        Err(PipelineError::MissingLocation { variable, .. }) if variable.name() == Some("v")
    );
    let fragment = VertexLayout::new(entry(&fixture("lit_fragment")));
    assert_matches!(
        fragment,
        Err(PipelineError::UnsuitableStage { stage: ExecutionModel::Fragment, .. })
    );
}

#[test]
fn a_double_in_the_second_location_of_a_long_vector_joins_its_attribute() {
    let inputs = "%V = TypeVector %f64 3; %a = Global Input %V @Location 0
        %b = Global Input %f64 @Location 1 @Component 2; %c = Global Input %f32 @Location 2";
    assert_eq!(lines(&of(inputs).unwrap()), ["0 R64G64B64A64_SFLOAT 0", "2 R32_SFLOAT 32"]);
    let mixed = inputs.replace("%b = Global Input %f64", "%b = Global Input %f32");
    assert_matches!(of(&mixed), Err(PipelineError::NoVertexFormat { location: 1, .. }));
}

#[test]
fn integers_of_either_sign_share_a_location() {
    let inputs =
        "%a = Global Input %i32 @Location 0; %b = Global Input %u32 @Location 0 @Component 1";
    assert_eq!(lines(&of(inputs).unwrap()), ["0 R32G32_SINT 0"]);
}
