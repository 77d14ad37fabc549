//! `Block::leaves`.

use spirv_view::reflect::{Block, Reflection};

use super::fixture;
use crate::support::assembly::declaring;
use crate::support::fixtures;
use crate::support::hang::must_finish;

fn listed(block: Block<'_>, count: usize) -> Vec<String> {
    let leaves = block.leaves().take(count);
    leaves.map(|leaf| format!("{} {} {}", leaf.path(), leaf.offset(), leaf.ty())).collect()
}

fn of_buffer(declarations: &str, count: usize) -> Vec<String> {
    let shader = declaring(&format!("{declarations}; %v = Global StorageBuffer %S @Slot 0 0"));
    let reflection = shader.reflect();
    let block = reflection.binding_named("v").unwrap().block().unwrap();
    assert_found_by_their_paths(block);
    listed(block, count)
}

fn assert_found_by_their_paths(block: Block<'_>) {
    for leaf in block.leaves().take(100) {
        let found = block.locate(leaf.path()).unwrap();
        assert_eq!((found.range(), found.ty().id()), (leaf.placement().range(), leaf.ty().id()));
    }
}

#[test]
fn arrays_are_taken_apart_and_a_runtime_array_gives_its_first_element() {
    let reflection = fixture("buffer_references");
    let forest = reflection.binding_named("forest").unwrap().block().unwrap();
    assert_eq!(listed(forest, 9), ["count 0 u32", "roots[0] 8 *Branch"]);

    let reflection = fixture("matrix_layouts");
    let padded = reflection.binding_named("padded").unwrap().block().unwrap();
    let last =
        ["column_grid[1][1] 320 mat3x2<f32>", "bone.pose 368 mat4x3<f32>", "bone.weight 416 f32"];
    assert_eq!(listed(padded, 99)[8..], last);
}

#[test]
fn each_path_leads_to_its_leaf() {
    for (_, words) in fixtures::all() {
        let reflection = Reflection::from_words(&words).unwrap();
        reflection.bindings().filter_map(|it| it.block()).for_each(assert_found_by_their_paths);
    }
}

#[test]
fn a_member_goes_by_number_if_its_name_would_lead_elsewhere() {
    let leaves = of_buffer(
        "%S = TypeStruct %u32 %u32 %u32 %u32 %u32 @0:Offset 0 @1:Offset 4 @2:Offset 8 @3:Offset 12 \
            @4:Offset 16
        MemberName %S 0 \"a\"; MemberName %S 1 \"a\"; MemberName %S 2 \"b.c\"; MemberName %S 4 \"3\"",
        9,
    );
    assert_eq!(leaves, ["a 0 u32", "1 4 u32", "2 8 u32", "03 12 u32", "3 16 u32"]);
}

#[test]
fn billions_of_leaves_are_found_one_at_a_time_even_if_they_are_empty() {
    let level = |n| format!("%T{n} = TypeStruct %T{0} %T{0} @0:Offset 0 @1:Offset 0\n", n - 1);
    let levels: String = (1..255).map(level).collect();
    let text = format!(
        "%T0 = TypeStruct; Name %T0 \"Empty\"; {levels}%many = Constant %u32 4000000000
        %all = TypeArray %T254 %many @ArrayStride 4; %S = TypeStruct %all"
    );
    let leaves = must_finish(move || of_buffer(&text, 2));
    assert_eq!(leaves[1], format!("0[0]{}.1 0 Empty", ".0".repeat(253)));
}
