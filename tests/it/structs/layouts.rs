//! What each layout becomes.

use spirv_view::reflect::Reflection;
use spirv_view::structs::{Definitions, Language, StructsError};

use super::{awkward, buffer, c, fields, rust, source, struct_names};
use crate::reflect::fixture;
use crate::support::assembly::{declaring, shader};
use crate::support::fixtures;

#[test]
fn padded_elements_are_wrapped_and_members_go_by_offset() {
    let shader = awkward::padded_arrays();
    let text = rust(&shader);
    assert_eq!(fields(&text, "Padded16_f32"), "value: f32, _pad0: [u8; 12],");
    assert_eq!(fields(&text, "Padded64_f32_3"), "value: [Padded16_f32; 3], _pad0: [u8; 16],");
    assert_eq!(
        fields(&text, "S"),
        "member1: u32, _pad0: [u8; 12], member0: [Padded64_f32_3; 2], _pad1: [[[u8; 32]; 32]; 4], \
         _pad2: [[u8; 32]; 30], member2: [Padded16_vec3_f32; 0],"
    );
    let last = "uint8_t _pad1[5056]; struct Padded16_vec3_f32 member2[1];";
    assert!(fields(&c(&shader), "S").ends_with(last));
}

#[test]
fn a_matrix_is_its_stored_vectors() {
    let text = source(Language::Rust, &[fixture("matrix_layouts")]);
    assert_eq!(
        fields(&text, "Padded"),
        "columns: [[f32; 4]; 2], rows: [[f32; 4]; 3], row_array: [[[f32; 4]; 2]; 3], \
         column_grid: [[[[f32; 4]; 3]; 2]; 2], bone: Bone,"
    );
    assert!(text.contains("At 0: `mat2x3<f32>`, as columns."));
    assert!(text.contains("At 32: `mat2x3<f32>`, as rows."));
}

#[test]
fn padding_that_holds_the_next_member_is_left_out() {
    let text = rust(&awkward::direct3d());
    assert_eq!(
        fields(&text, "S"),
        "member0: Trimmed_vec3_f32_3, member1: f32, member2: Trimmed_mat2x3_f32, member3: f32, \
         _pad0: [u8; 4], member4: Trimmed_T_2, member5: f32, _pad1: [u8; 4], member6: [f32; 1], \
         member7: f32, _pad2: [u8; 8],"
    );
    assert_eq!(fields(&text, "Trimmed_mat2x3_f32"), "head: [[f32; 4]; 2], last: [f32; 2],");
    assert_eq!(fields(&text, "Trimmed_T_2"), "head: [T; 1], last: Trimmed_T,");
    assert_eq!(fields(&text, "T"), "member0: [f32; 2], _pad0: [u8; 8],");
    assert_eq!(fields(&text, "Trimmed_T"), "member0: [f32; 2],");
}

#[test]
fn a_struct_is_packed_only_if_its_size_or_an_offset_needs_it() {
    let text = rust(&awkward::scalar_layout());
    let expected = "member0: T, member1: [[f32; 3]; 2], member2: [[f32; 3]; 3],";
    assert_eq!(fields(&text, "S"), expected);
    assert_eq!(text.matches("packed(").count(), 1);
    assert!(text.contains("packed(4)") && text.contains("size_of::<T>() == 12"));
}

#[test]
fn push_constants_end_where_their_range_does() {
    let text = source(Language::C, &[fixture("buffer_references")]);
    assert!(text.contains("sizeof(Push) == 28"));
    // Any other struct is rounded up, as a compiler would.
    assert!(text.contains("sizeof(Leaf) == 16"));
}

#[test]
fn an_addressed_struct_has_the_size_of_its_stride() {
    let text = rust(&declaring(
        "%T = TypeStruct %vec3 @0:Offset 0; Name %T \"T\"
        %address = TypePointer PhysicalStorageBuffer %T @ArrayStride 32",
    ));
    assert_eq!(fields(&text, "T"), "member0: [f32; 3], _pad0: [u8; 20],");
}

#[test]
fn a_larger_stride_wraps_the_struct() {
    let text = rust(&awkward::two_strides());
    assert_eq!(fields(&text, "S"), "member0: [Padded32_T; 2], member1: [T; 2],");
    assert_eq!(fields(&text, "Padded32_T"), "value: T, _pad0: [u8; 16],");
}

#[test]
fn an_overlapping_member_gets_a_struct_of_its_own() {
    let text = c(&awkward::overlapping());
    assert_eq!(
        fields(&text, "S"),
        "float member0[4]; uint8_t _pad0[16]; uint8_t member3[20]; uint8_t _pad1[1]; double member4;"
    );
    assert_eq!(fields(&text, "S_flags"), "uint8_t _pad0[4]; uint32_t flags;");
    assert_eq!(fields(&text, "S_member2"), "uint8_t _pad0[12]; float member2[2];");
    assert!(text.contains("`flags` overlaps another: see `S_flags`."));
    assert!(text.contains("`vec4<f32>[2]`, as bytes where its elements overlap."));
}

#[test]
fn numbers_that_the_host_lacks_are_bits_or_bytes() {
    let text = rust(&awkward::numbers());
    assert_eq!(
        fields(&text, "S"),
        "member0: u8, member1: u8, member2: i16, member3: [u16; 2], member4: i64, member5: f64, \
         member6: u64, member7: u16, member8: [u8; 3], _pad0: [u8; 3],"
    );
    for comment in ["`f8e4m3`, as bits", "`vec2<f16>`, as bits", "`i24`, as bytes", "`u8`."] {
        assert!(text.contains(comment), "{comment}");
    }
}

#[test]
fn an_empty_member_is_a_field_in_rust_and_a_comment_in_c() {
    let shader = awkward::empty_structs();
    let expected = "member1: E, member0: u32, member2: [E; 3], member3: u32, member4: E,";
    assert_eq!(fields(&rust(&shader), "S"), expected);
    let text = c(&shader);
    assert_eq!(fields(&text, "S"), "uint32_t member0; uint32_t member3;");
    assert_eq!(fields(&text, "E"), "uint8_t _empty;");
    assert_eq!(text.matches("takes no bytes here").count(), 3);
}

#[test]
fn every_kind_of_block_is_written() {
    let shader = declaring(
        "%A = TypeStruct %u32 @0:Offset 0; %record = Global ShaderRecordBufferKHR %A
        %B = TypeStruct %f32 @0:Offset 0; %unbound = Global Uniform %B
        %C = TypeStruct %i32 @0:Offset 0 @Block; %shared = Global Workgroup %C
        %D = TypeStruct %f64 @0:Offset 0; %pair = TypeArray %D %2 @ArrayStride 8
        %address = TypePointer PhysicalStorageBuffer %pair
        %E = TypeStruct %vec2; %payload = Global RayPayloadKHR %E",
    );
    let expected = ["record", "unbound", "shared", "Addressed_with_a_stride_of_8"];
    assert_eq!(struct_names(&rust(&shader)), expected);
}

#[test]
fn a_struct_behind_an_untyped_address_or_in_a_heap_is_written() {
    let shader = shader(
        "GLCompute",
        "%A = TypeStruct %u32 @0:Offset 0; Name %A \"Addressed\"
        %H = TypeStruct %f32 @0:Offset 0; Name %H \"InHeap\"
        %address = TypeUntypedPointerKHR PhysicalStorageBuffer; %null = Undef %address
        %in_heap = TypeUntypedPointerKHR UniformConstant
        %heap = UntypedVariableKHR %in_heap UniformConstant @BuiltIn ResourceHeapEXT",
        "%a = UntypedAccessChainKHR %address %A %null %0
        %h = UntypedAccessChainKHR %in_heap %H %heap; %value = Load %H %h",
    );
    assert_eq!(struct_names(&rust(&shader)), ["Addressed", "InHeap"]);
}

#[test]
fn a_kernels_struct_has_the_size_that_it_is_passed_with() {
    let mut checked = 0;
    for (_, words) in fixtures::all() {
        let reflection = [Reflection::from_words(&words).unwrap()];
        let text = source(Language::C, &reflection);
        let kernels = reflection[0].entry_points().filter_map(|entry| entry.kernel());
        for argument in kernels.flat_map(|it| it.args()).filter(|it| it.block().is_some()) {
            let (_, definition) = text.split_once("// Kernel argument").unwrap();
            assert!(definition.contains(&format!(") == {});", argument.size().unwrap())));
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_struct_without_a_layout_is_an_error() {
    let shaders = [
        declaring("%S = TypeStruct %u32 %u32; %v = Global ShaderRecordBufferKHR %S"),
        declaring("%S = TypeStruct %bool; %address = TypePointer PhysicalStorageBuffer %S"),
        buffer("%rest = TypeRuntimeArray %u32; %S = TypeStruct %rest @0:Offset 0"),
        buffer(
            "%mat = TypeMatrix %vec2 2; %pair = TypeArray %mat %2 @ArrayStride 16
            %S = TypeStruct %pair @0:Offset 0",
        ),
    ];
    for shader in shaders {
        let error = Definitions::new(Language::C).add("", &shader.reflect()).unwrap_err();
        assert_eq!(error.code(), 951);
        assert_matches!(error, StructsError::NoLayout { id, .. } if id == shader.id("S"));
    }
}
