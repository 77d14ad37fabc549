//! Paths through Slang's wrappers, paths with spaces, and what a wrong name reports.

use spirv_view::reflect::{Block, PathError, Reflection, TypeKind};
use spirv_view::{Id, Opcode};

use super::fixture;
use crate::support::assembly::declaring;
use crate::support::builder::{Builder, string};

fn block<'r>(reflection: &'r Reflection<'_>, name: &str) -> Block<'r> {
    reflection.binding_named(name).unwrap().block().unwrap()
}

/// The offset and the type.
#[track_caller]
fn place(block: Block<'_>, path: &str) -> String {
    let found = block.locate(path).unwrap();
    format!("{} {}", found.offset(), found.ty())
}

/// Runs `test` on a struct of `count` integers, whose first members have these `names`.
fn with_members(count: u32, names: &[&str], test: impl FnOnce(Block<'_>)) {
    const OFFSET: u32 = 35;
    let mut builder = Builder::default();
    let id = builder.id();
    for (member, name) in (0..).zip(names) {
        builder.emit(Opcode::MemberName, &[vec![id, member], string(name)].concat());
    }
    for member in 0..count {
        builder.emit(Opcode::MemberDecorate, &[id, member, OFFSET, member * 4]);
    }
    let int = builder.define(Opcode::TypeInt, &[32, 0]);
    builder.emit(Opcode::TypeStruct, &[vec![id], vec![int; count as usize]].concat());
    test(Reflection::new(builder.module()).unwrap().ty(Id(id)).unwrap().block().unwrap());
}

#[test]
fn an_index_steps_through_a_wrapper() {
    let reflection = fixture("slang_wrappers");
    let stage = block(&reflection, "stage");
    assert_eq!(place(stage, "lamps[2].color"), "96 vec4<f32>");
    assert_eq!(place(stage, "grid[1][2]"), "192 f32");
    assert_matches!(
        stage.locate("lamps[3].color"),
        Err(PathError::OutOfRange { path, length: 3, .. }) if path == "lamps[3]"
    );

    let reflection = fixture("slang_uniforms");
    assert_eq!(place(block(&reflection, "globalParams"), "bands[1]"), "32 vec4<f32>");
    let parameters = reflection.push_constants().next().unwrap().block();
    assert_eq!(place(parameters, "shifts[1][1]"), "20 f32");
}

#[test]
fn a_wrapper_and_its_member_can_still_be_named() {
    let reflection = fixture("slang_wrappers");
    let stage = block(&reflection, "stage");
    assert_eq!(place(stage, "lamps"), "16 _Array_std140_Lamp3");
    assert_eq!(place(stage, "lamps.data[2].color"), "96 vec4<f32>");
    assert_eq!(place(stage, "grid.0[1].data[2]"), "192 f32");
}

#[test]
fn a_structured_buffer_starts_with_an_index() {
    let reflection = fixture("slang_wrappers");
    let sparks = block(&reflection, "sparks");
    assert_eq!(place(sparks, "[3].mass"), "108 f32");
    assert_eq!(place(sparks, " [3].trail[1]"), "120 vec2<f32>");
    assert_eq!(place(block(&reflection, "poses"), "[3][1][2]"), "228 f32");
    for path in ["", " ", ".[3]", "[3].trail.[1]", "[3]mass", "[]"] {
        assert_matches!(sparks.locate(path), Err(PathError::Syntax { .. }));
    }
}

#[test]
fn a_matrix_takes_slangs_row_and_then_its_column() {
    let reflection = fixture("slang_wrappers");
    let stage = block(&reflection, "stage");
    assert_eq!(place(stage, "joints[1][2][3]"), "328 f32");
    assert_eq!(place(stage, "by_column[1][2]"), "372 f32");
    assert_eq!(place(stage, "by_row[1][2]"), "424 f32");
    assert_matches!(stage.locate("joints[1][2]"), Err(PathError::Scattered { .. }));
}

#[test]
fn a_matrix_that_became_an_array_is_indexed_as_it_is_stored() {
    let reflection = fixture("slang_pointers");
    let roots = reflection.push_constants().next().unwrap().block();
    assert_eq!(place(roots, "rows"), "8 **f32");
    assert_matches!(roots.locate("bodies[1]"), Err(PathError::NotIndexable { .. }));

    let TypeKind::Pointer(bodies) = roots.locate("bodies").unwrap().ty().kind() else { panic!() };
    let body = bodies.pointee().unwrap().unwrap().block().unwrap();
    assert_eq!(place(body, "radii[1]"), "16 f32");
    // The source reads `[1][2]` of each, and these are the compiler's access chains.
    assert_eq!(place(body, "by_column[2][1]"), "40 f32");
    assert_eq!(place(body, "by_row[1][2]"), "64 f32");
}

#[test]
fn only_a_lone_array_or_matrix_makes_a_wrapper() {
    let module = declaring(
        "%mat = TypeMatrix %vec2 2; %list = TypeArray %u32 %2 @ArrayStride 4
        %Inner = TypeStruct %mat @0:Offset 16 @0:MatrixStride 8 @0:ColMajor
        %Outer = TypeStruct %Inner @0:Offset 32
        %Vector = TypeStruct %vec2 @0:Offset 0
        %Pair = TypeStruct %list %u32 @0:Offset 0 @1:Offset 8
        %All = TypeStruct %Outer %Vector %Pair @Block @0:Offset 64 @1:Offset 0 @2:Offset 16
        %all = Global Uniform %All @Slot 0 0",
    );
    let reflection = module.reflect();
    let all = block(&reflection, "all");
    assert_eq!(place(all, "0[1]"), "120 vec2<f32>");
    for path in ["1[0]", "2[0]"] {
        assert_matches!(all.locate(path), Err(PathError::NotIndexable { .. }));
    }
}

#[test]
fn spaces_may_surround_an_index_or_a_dot() {
    let reflection = fixture("slang_wrappers");
    let stage = block(&reflection, "stage");
    for path in [" lamps [ 2 ] . color [1] ", "lamps[2]\t.color[ 1]\n", " 1 [2]. 2 [1]"] {
        assert_eq!(place(stage, path), "100 f32");
    }
    for path in ["grid[1 2]", "lamps[2] color", "lamps. .data", "grid[ ]"] {
        assert_matches!(stage.locate(path), Err(PathError::Syntax { .. }));
    }
    with_members(3, &["a", " a", " "], |block| {
        let offsets = ["a ", " a", " "].map(|path| block.locate(path).unwrap().offset());
        assert_eq!(offsets, [0, 4, 8]);
    });
}

#[test]
fn a_wrong_name_lists_the_members_that_exist() {
    let reflection = fixture("slang_wrappers");
    let message = |path| block(&reflection, "stage").locate(path).unwrap_err().to_string();
    assert_eq!(
        message("lamps[2].colour[1]"),
        "\"lamps[2].colour\": there is no such member; available: position, reach, color"
    );
    assert!(message("ambient.x").contains("available: none (a vector takes an index"));

    with_members(4, &["two\nlines", "", &"long".repeat(60_000)], |block| {
        let error = block.locate("absent").unwrap_err();
        assert!(error.to_string().ends_with("available: two\\nlines, 1, 2, 3"), "{error}");
        assert_matches!(
            error,
            PathError::NoSuchMember { available, .. } if available == ["two\nlines", "1", "2", "3"]
        );
    });
}

#[test]
fn the_list_of_members_is_bounded() {
    with_members(65_000, &[&"long".repeat(60)], |block| {
        let error = block.locate("absent").unwrap_err();
        let message = error.to_string();
        assert!(message.ends_with("10, 11 and 64988 more") && message.len() < 200, "{message}");
        assert_matches!(
            error,
            PathError::NoSuchMember { available, member_count: 65_000, .. } if available.len() == 256
        );
    });
}
