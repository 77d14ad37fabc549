//! Vectors and matrices as the caller's own types, and more derives.

use spirv_view::structs::{Definitions, Language};

use super::toolchain::{NATIVE, c_and_cpp, rust_program, save};
use super::{awkward, buffer, fields, labelled};
use crate::support::assembly::{Assembly, declaring};

/// Types that are aligned as a maths library's are.
const MATHS: &str = "
    macro_rules! maths { ($($name:ident $alignment:literal $numbers:ty;)*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        #[repr(C, align($alignment))]
        pub struct $name(pub $numbers);
    )*}}
    maths! { V2 8 [f32; 2]; V3 4 [f32; 3]; V4 16 [f32; 4]; M3 4 [f32; 9]; M4 16 [f32; 16]; }";

fn mapping(language: Language, types: &[(&str, &str)]) -> Definitions {
    let map = |all: Definitions, (from, to): &(&str, &str)| all.map_type(from, to).unwrap();
    types.iter().fold(Definitions::new(language), map)
}

fn matrices() -> Assembly {
    buffer(
        "%M = TypeMatrix %vec3 3; %S = TypeStruct %M %M %M @0:Offset 0 @0:MatrixStride 16 \
            @1:Offset 48 @1:MatrixStride 16 @1:RowMajor @2:Offset 96 @2:MatrixStride 12",
    )
}

/// The buffer may be rounded up to its vector's alignment, and the push constants may not.
fn unaligned_ends() -> Assembly {
    declaring(
        "%M = TypeMatrix %vec4 4; %Inner = TypeStruct %vec4 @0:Offset 0; Name %Inner \"Inner\"
        %P = TypeStruct %M %Inner %f32 @0:Offset 0 @0:MatrixStride 16 @1:Offset 64 @2:Offset 80
        %U = TypeStruct %vec4 %vec3 @0:Offset 0 @1:Offset 16
        %Push = Global PushConstant %P; %Uniform = Global Uniform %U @Slot 0 0",
    )
}

#[test]
fn a_matrix_is_mapped_by_its_order_and_its_stride() {
    let mapped =
        |types: &[_]| fields(&labelled(mapping(Language::Rust, types), &[("s", &matrices())]), "S");
    assert_eq!(
        mapped(&[("mat3", "Any"), ("vec3", "V")]),
        "member0: Any, member1: [[f32; 4]; 3], member2: Any, _pad0: [u8; 12],"
    );
    assert_eq!(
        mapped(&[("mat3x3<f32>", "Any"), ("mat3:16", "Wide"), ("mat3x3 : row_major", "Rows")]),
        "member0: Wide, member1: Rows, member2: Any, _pad0: [u8; 12],"
    );
}

#[test]
fn each_number_type_has_a_spelling() {
    let shader = buffer(
        "%f16 = TypeFloat 16; %a = TypeVector %u32 2; %b = TypeVector %i32 2; %c = TypeVector %f64 2
        %d = TypeVector %f16 4; %S = TypeStruct %c %a %b %d %vec2 @0:Offset 0 @1:Offset 16 \
            @2:Offset 24 @3:Offset 32 @4:Offset 40",
    );
    let types = [("dvec2", "D"), ("uvec2", "U"), ("vec2<i32>", "I"), ("f16vec4", "H")];
    let text = labelled(mapping(Language::C, &types), &[("s", &shader)]);
    assert_eq!(fields(&text, "S"), "D member0; U member1; I member2; H member3; float member4[2];");
}

#[test]
fn a_mistyped_option_is_an_error() {
    let new = || mapping(Language::Rust, &[("vec3", "V")]);
    let unknown =
        ["", "float3", "vec", "vec1", "bvec2", "vec3:16", "mat4:rows", "ivec2<f32>", "maté"];
    let mut errors = unknown.map(|from| new().map_type(from, "T")).to_vec();
    errors.extend(["", "A\nB"].map(|to| new().map_type("vec2", to)));
    errors.extend([new().map_type("vec3<f32>", "W"), new().derive(""), new().derive("A, B")]);
    for (number, outcome) in errors.into_iter().enumerate() {
        assert_eq!(outcome.unwrap_err().code(), 954, "{number}");
    }
}

#[test]
fn aligned_types_fit_every_layout() {
    let types = [
        ("vec2", "crate::V2"),
        ("vec3", "crate::V3"),
        ("vec4", "crate::V4"),
        ("mat4", "crate::M4"),
    ];
    let definitions = mapping(Language::Rust, &types).derive("PartialEq").unwrap();
    let shaders = [
        ("ends", &unaligned_ends()),
        ("direct3d", &awkward::direct3d()),
        ("overlapping", &awkward::overlapping()),
        ("padded", &awkward::padded_arrays()),
        ("scalar", &awkward::scalar_layout()),
    ];
    let program = "const _: () = assert!(size_of::<Push>() == 84 && size_of::<Uniform>() == 32);
        pub fn is_new(matrix: M4, vector: V4) -> bool {
            Push::new(matrix, Inner::new(vector), 1.0) == Push::default()
        }";
    let text = labelled(definitions, &shaders);
    assert_eq!(rust_program("aligned", &text, &format!("{MATHS}{program}")), None);
}

#[test]
fn a_type_that_does_not_fit_fails_an_assertion() {
    let listed =
        buffer("%all = TypeRuntimeArray %vec4 @ArrayStride 16; %S = TypeStruct %all @0:Offset 0");
    for (shader, from, to) in
        [(matrices(), "mat3", "crate::M3"), (listed, "vec4", "[crate::V4; 2]")]
    {
        let text = labelled(mapping(Language::Rust, &[(from, to)]), &[("s", &shader)]);
        let complaint = rust_program("misfit", &text, MATHS).unwrap();
        assert!(complaint.contains("assertion failed"), "{complaint}");
    }
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn aligned_types_fit_in_c_and_others_fail_an_assertion() {
    let maths = "#include <stdalign.h>
        typedef struct { alignas(16) float all[4]; } V4; typedef struct { V4 columns[4]; } M4;\n";
    let header = |types: &[_]| {
        maths.to_owned() + &labelled(mapping(Language::C, types), &[("s", &unaligned_ends())])
    };
    let texts = [header(&[("vec4", "V4"), ("mat4", "M4")]), header(&[("vec3", "V4")])];
    let paths = save("aligned_c", "h", &texts);
    assert_eq!(c_and_cpp(NATIVE, &paths[..1], &[]), [None, None]);
    for complaint in c_and_cpp(NATIVE, &paths[1..], &[]) {
        assert!(complaint.unwrap().contains("static assertion failed"));
    }
}
