//! `check_struct!`.

use spirv_view::check_struct;
use spirv_view::reflect::{Block, FieldMismatch, Reflection};

use super::fixture;
use crate::support::assembly::declaring;

fn block<'r>(reflection: &'r Reflection<'_>, name: &str) -> Block<'r> {
    reflection.binding_named(name).unwrap().block().unwrap()
}

fn message(outcome: Result<(), FieldMismatch>) -> String {
    outcome.map_or_else(|mismatch| mismatch.to_string(), |()| "ok".into())
}

/// Declares a struct, checks all its fields, and gives the message or `ok`.
macro_rules! outcome {
    ($block:expr, { $($field:ident: $ty:ty),* }) => {{
        #[repr(C)]
        struct Host { $($field: $ty),* }
        message(check_struct!($block, Host { $($field),* }))
    }};
}

/// The same for a block whose only member has the type `%T`, and what is stated about its field.
macro_rules! only {
    ($declarations:expr, $decorations:expr, $ty:ty $(, $($stated:tt)*)?) => {{
        #[repr(C)]
        struct Host { a: $ty }
        let shader = declaring(&format!(
            "{}; %S = TypeStruct %T @0:Offset 0 {}; %v = Global StorageBuffer %S @Slot 0 0",
            $declarations, $decorations
        ));
        message(check_struct!(block(&shader.reflect(), "v"), Host { a $($($stated)*)? }))
    }};
}

/// A type whose numbers the macro cannot see.
#[repr(C)]
struct Opaque<T>(T);

#[test]
fn the_first_member_that_differs_is_named() {
    let reflection = fixture("lit_fragment");
    let light = block(&reflection, "scene").locate("lights[0]").unwrap().ty().block().unwrap();
    assert_eq!(outcome!(light, { position: [f32; 3], radius: f32, color: [f32; 4] }), "ok");
    assert_eq!(
        outcome!(light, { radius: f32, position: [f32; 3], color: [f32; 4] }),
        "member position is at offset 0, but its field is at 4"
    );
    assert_eq!(
        outcome!(light, { position: [f32; 4], radius: f32, color: [f32; 4] }),
        "member position has 12 bytes, but its field has 16"
    );
    assert_eq!(
        outcome!(light, { position: [f32; 3], radius: u32, color: [f32; 3] }),
        "member radius takes f32, but its field holds u32"
    );
    assert_eq!(
        outcome!(light, { position: [f32; 3], radius: f32, colour: [f32; 4] }),
        "member color, at offset 16, has no field"
    );
    assert_eq!(
        outcome!(light, { position: [f32; 3], radius: f32, color: [f32; 4], _pad: u32, cone: f32 }),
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
    assert_eq!(outcome!(v, { a: Row, b: [f32; 4], c: [f32; 3] }), "ok");
    assert_eq!(outcome!(v, { a: Row, b: [f32; 4], c: [f32; 4], d: [[f32; 4]; 0] }), "ok");
    assert_eq!(outcome!(v, { a: [f32; 2] }), "member 0 has 32 bytes, but its field has 8");
    assert_eq!(
        outcome!(v, { a: Row, b: [f32; 4], c: [f32; 4], d: [[f32; 3]; 0] }),
        "member 3 has a stride of 16, but its field has 12"
    );

    #[repr(C)]
    struct Trimmed<Head> {
        head: Head,
        last: f32,
    }
    #[repr(C)]
    struct Packed<Head>(Trimmed<Head>, f32);
    type Head = [[f32; 4]; 1];
    check_struct!(direct3d, Packed<Head> { 0: Trimmed<Head> { head, last }, 1 }).unwrap();
    type Flat = [f32; 4];
    let flat_head = check_struct!(direct3d, Packed<Flat> { 0: Trimmed<Flat> { head, last }, 1 });
    assert_eq!(flat_head.unwrap_err().code(), 904);
    let flat = outcome!(direct3d, { a: [f32; 5], b: f32 });
    assert_eq!(flat, "member 0 has a stride of 16, but its field has 4");
    let too_short = outcome!(direct3d, { a: [f32; 4], _pad: f32, b: f32 });
    assert_eq!(too_short, "member 0 has 20 bytes, but its field has 16");
}

#[test]
fn an_array_needs_its_stride_and_its_lengths() {
    let floats = "%4 = Constant %u32 4; %T = TypeArray %f32 %4 @ArrayStride 16";
    assert_eq!(only!(floats, "", [f32; 16]), "member 0 has a stride of 16, but its field has 4");
    assert_eq!(only!(floats, "", [[f32; 4]; 4]), "ok");
    assert_eq!(only!(floats, "", [[u32; 4]; 4]), "member 0 takes f32, but its field holds u32");
    #[repr(C)]
    struct Padded {
        value: f32,
        _pad: [u8; 12],
    }
    #[repr(C)]
    struct Late {
        _pad: [u8; 12],
        value: f32,
    }
    assert_eq!(only!(floats, "", [Padded; 4], : Padded { value, _pad }), "ok");
    let late = only!(floats, "", [Late; 4], : Late { value });
    assert_eq!(late, "member 0 is f32[4], but its field is [a struct; 4]");

    let grid = "%row = TypeArray %f32 %3 @ArrayStride 4; %T = TypeArray %row %2 @ArrayStride 12";
    assert_eq!(only!(grid, "", [[f32; 3]; 2]), "ok");
    assert_eq!(only!(grid, "", [[f32; 2]; 3]), "member 0 has a stride of 12, but its field has 8");
}

#[test]
fn a_matrix_needs_its_shape_and_its_order() {
    let (wide, tight) = ("%T = TypeMatrix %vec2 4", "@0:MatrixStride 8");
    assert_eq!(only!(wide, tight, [[f32; 2]; 4]), "ok");
    assert_eq!(only!(wide, "@0:MatrixStride 16", [[f32; 4]; 4]), "ok");
    let turned = only!(wide, tight, [[f32; 4]; 2]);
    assert_eq!(turned, "member 0 is mat4x2<f32>, but its field is [[f32; 4]; 2]");
    assert_eq!(only!(wide, tight, [f32; 8]), "member 0 is mat4x2<f32>, but its field is [f32; 8]");
    assert_eq!(only!(wide, tight, [f32; 8], : [[f32; 2]; 4]), "ok");

    let by_rows = "@0:MatrixStride 16 @0:RowMajor";
    assert_eq!(only!(wide, by_rows, [[f32; 4]; 2], in row_major), "ok");
    let (square, by_columns) = ("%T = TypeMatrix %vec4 4", "@0:MatrixStride 16");
    let unstated = "member 0 is row-major: if its field holds rows, write `field in row_major`";
    assert_eq!(only!(square, by_rows, [[f32; 4]; 4]), unstated);
    assert_eq!(only!(square, by_rows, [f32; 16], in column_major), unstated);
    assert_eq!(only!(square, by_columns, [f32; 16]), "ok");
    let misstated = only!(square, by_columns, [[f32; 4]; 4], in row_major);
    assert_eq!(misstated, "member 0 is not row-major, but its field was said to be");

    let listed = "%M = TypeMatrix %vec4 4; %T = TypeRuntimeArray %M @ArrayStride 64";
    assert_eq!(only!(listed, by_rows, [[[f32; 4]; 4]; 0]), unstated);
    assert_eq!(only!(listed, by_rows, [Opaque<[f32; 16]>; 0], in row_major: [[f32; 16]; 0]), "ok");
    let padded = only!("%T = TypeMatrix %vec3 3", by_columns, [f32; 12]);
    assert_eq!(padded, "member 0 is mat3x3<f32>, but its field is [f32; 12]");
}

#[test]
fn what_cannot_be_seen_must_be_stated() {
    let vector = "%T = TypeVector %i32 3";
    assert!(only!(vector, "", Opaque<[i32; 3]>).starts_with("member 0 was not checked"));
    assert_eq!(only!(vector, "", Opaque<[i32; 3]>, : [i32; 3]), "ok");
    let other_size = only!(vector, "", Opaque<[i32; 4]>, : [i32; 3]);
    assert_eq!(other_size, "member 0 has 12 bytes, but its field has 16");
    let misstated = only!(vector, "", [f32; 3], : [i32; 3]);
    assert_eq!(misstated, "member 0 takes i32, but its field holds f32");

    // The stated type must fit the field's elements, though a runtime array has no bytes.
    let listed = "%T = TypeRuntimeArray %vec4 @ArrayStride 16";
    assert_eq!(only!(listed, "", [Opaque<[f32; 4]>; 0], : [[f32; 4]; 0]), "ok");
    let short = only!(listed, "", [Opaque<[f32; 3]>; 0], : [[f32; 4]; 0]);
    assert_eq!(short, "member 0 has a stride of 16, but its field has 12");
}

#[test]
fn nested_structs_are_compared_field_by_field() {
    #[repr(C)]
    struct Light {
        position: [f32; 3],
        radius: f32,
        color: [f32; 4],
    }
    #[repr(C)]
    struct Swapped {
        color: [f32; 4],
        position: [f32; 3],
        radius: f32,
    }
    #[repr(C)]
    struct Scene<T> {
        ambient: [f32; 4],
        lights: [T; 4],
    }
    let reflection = fixture("lit_fragment");
    let scene = block(&reflection, "scene");
    check_struct!(scene, Scene<Light> { ambient, lights: Light { position, radius, color } })
        .unwrap();
    let swapped = check_struct!(scene, Scene<Swapped> { ambient, lights: Swapped { position, radius, color } });
    assert_eq!(message(swapped), "member lights.position is at offset 0, but its field is at 16");
    let partial = check_struct!(scene, Scene<Light> { ambient, lights: Light { position, color } });
    assert_eq!(message(partial), "member lights.radius, at offset 12, has no field");
    assert_eq!(check_struct!(scene, Scene<Swapped> { ambient, lights }).unwrap_err().code(), 909);
}

#[test]
fn a_struct_may_be_flat_only_if_that_hides_nothing() {
    let dense = "%I = TypeStruct %vec2 %f32 @0:Offset 0 @1:Offset 8; %T = TypeStruct %I %f32 @0:Offset 0 @1:Offset 12";
    assert_eq!(only!(dense, "", [f32; 4]), "ok");
    assert_eq!(only!(dense, "", [u32; 4]), "member 0 takes f32, but its field holds u32");
    let hiding = [
        "%T = TypeStruct %vec3 %u32 @0:Offset 0 @1:Offset 12",
        "%T = TypeStruct %f32 %vec2 @0:Offset 0 @1:Offset 8",
        "%M = TypeMatrix %vec2 2; %T = TypeStruct %M @0:Offset 0 @0:RowMajor @0:MatrixStride 8",
    ];
    for declarations in hiding {
        assert_ne!(only!(declarations, "", [f32; 4]), "ok", "{declarations}");
    }
}

#[test]
fn slangs_wrappers_need_no_struct() {
    let wrapped = "%A = TypeArray %vec4 %2 @ArrayStride 16; %T = TypeStruct %A @0:Offset 0";
    assert_eq!(only!(wrapped, "", [[f32; 4]; 2]), "ok");
    assert_eq!(only!(wrapped, "", [f32; 8]), "member 0 has a stride of 16, but its field has 4");
}

#[test]
fn padding_does_not_stand_for_a_member_without_a_name() {
    let shader = declaring(
        "%S = TypeStruct %f32 %f32 @0:Offset 0 @1:Offset 4; %v = Global Uniform %S @Slot 0 0",
    );
    let outcome = outcome!(block(&shader.reflect(), "v"), { a: f32, _pad: f32 });
    assert_eq!(outcome, "member 1, at offset 4, has no field");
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
