//! `check_struct!`.

use spirv_view::check_struct;
use spirv_view::reflect::{Block, Reflection};

use super::fixture;
use crate::support::assembly::declaring;

fn block<'r>(reflection: &'r Reflection<'_>, name: &str) -> Block<'r> {
    reflection.binding_named(name).unwrap().block().unwrap()
}

/// Declares a struct, checks all its fields, and gives the message or `ok`.
macro_rules! outcome {
    ($block:expr, { $($field:ident: $ty:ty),* }) => {{
        #[repr(C)]
        struct Host { $($field: $ty),* }
        check_struct!($block, Host { $($field),* }).map_or_else(|it| it.to_string(), |()| "ok".into())
    }};
}

#[repr(C)]
struct Vector([f32; 3]);

#[test]
fn the_first_member_that_differs_is_named() {
    let reflection = fixture("lit_fragment");
    let light = block(&reflection, "scene").locate("lights[0]").unwrap().ty().block().unwrap();
    assert_eq!(outcome!(light, { position: Vector, radius: f32, color: [f32; 4] }), "ok");
    assert_eq!(
        outcome!(light, { radius: f32, position: Vector, color: [f32; 4] }),
        "member position is at offset 0, but its field is at 4"
    );
    assert_eq!(
        outcome!(light, { position: [f32; 4], radius: f32, color: [f32; 4] }),
        "member position has 12 bytes, but its field has 16"
    );
    assert_eq!(
        outcome!(light, { position: Vector, radius: u32, color: Vector }),
        "member radius takes f32, but its field holds u32"
    );
    assert_eq!(
        outcome!(light, { position: Vector, radius: f32, colour: [f32; 4] }),
        "member color, at offset 16, has no field"
    );
    assert_eq!(
        outcome!(light, { position: Vector, radius: f32, color: [f32; 4], _pad: u32, cone: f32 }),
        "the block has no member for the field cone"
    );
}

#[test]
fn strides_and_padding_count() {
    let shader = declaring(
        "%row = TypeArray %f32 %2 @ArrayStride 16; %rest = TypeRuntimeArray %vec3 @ArrayStride 16
        %T = TypeStruct %vec3 @0:Offset 0
        %S = TypeStruct %row %vec3 %T %rest @0:Offset 0 @1:Offset 32 @2:Offset 48 @3:Offset 64
        %D = TypeStruct %row %f32 @0:Offset 0 @1:Offset 20
        %v = Global StorageBuffer %S @Slot 0 0; %direct3d = Global Uniform %D @Slot 0 1",
    );
    let reflection = shader.reflect();
    let (v, direct3d) = (block(&reflection, "v"), block(&reflection, "direct3d"));
    type Row = [[f32; 4]; 2];
    assert_eq!(outcome!(v, { a: Row, b: [f32; 4], c: Vector }), "ok");
    assert_eq!(outcome!(v, { a: Row, b: [f32; 4], c: [f32; 4], d: [[f32; 4]; 0] }), "ok");
    assert_eq!(outcome!(v, { a: [f32; 2] }), "member 0 has 32 bytes, but its field has 8");
    assert_eq!(
        outcome!(v, { a: Row, b: [f32; 4], c: [f32; 4], d: [Vector; 0] }),
        "member 3 has a stride of 16, but its field has 12"
    );
    assert_eq!(outcome!(direct3d, { a: [f32; 5], b: f32 }), "ok");
    let too_short = outcome!(direct3d, { a: [f32; 4], _pad: f32, b: f32 });
    assert_eq!(too_short, "member 0 has 20 bytes, but its field has 16");
}

#[test]
fn names_may_differ_in_style_or_be_given() {
    #[repr(C, packed)]
    struct Packed<T> {
        view_scale: u64,
        r#type: T,
        other: f32,
    }
    #[repr(C)]
    struct Tuple(u64, u32, f32);

    let shader = declaring(
        "%S = TypeStruct %u64 %u32 %f32 @0:Offset 0 @1:Offset 8 @2:Offset 12
        MemberName %S 0 \"viewScale\"; MemberName %S 1 \"type\"; MemberName %S 2 \"g_fog\"
        %v = Global Uniform %S @Slot 0 0",
    );
    let reflection = shader.reflect();
    let v = block(&reflection, "v");
    check_struct!(v, Packed<u32> { r#type, view_scale, other as "g_fog" }).unwrap();
    check_struct!(v, Tuple { 0 as "viewScale", 1 as "type", 2 as "g_fog" }).unwrap();
    let error = check_struct!(v, Packed<i32> { view_scale, r#type, other }).unwrap_err();
    assert_eq!(error.code(), 905);
}
