//! `Placement::write`.

use spirv_view::reflect::{HostValue, PathError, Reflection};

use super::fixture;
use crate::support::assembly::declaring;

const UNTOUCHED: u8 = 0xEE;

/// The bytes of a buffer after the write. A write that fails must change nothing.
fn write(
    reflection: &Reflection<'_>,
    (binding, path): (&str, &str),
    length: usize,
    value: &(impl HostValue + ?Sized),
) -> Result<Vec<u8>, PathError> {
    let block = reflection.binding_named(binding).unwrap().block().unwrap();
    let mut buffer = vec![UNTOUCHED; length];
    let result = block.locate(path).unwrap().write(&mut buffer, value);
    assert!(result.is_ok() || buffer.iter().all(|byte| *byte == UNTOUCHED));
    result.map(|()| buffer)
}

/// Each float that was written, after its offset.
fn floats(buffer: Result<Vec<u8>, PathError>) -> Vec<(usize, f32)> {
    let buffer = buffer.unwrap();
    let words = (0..).step_by(4).zip(buffer.as_chunks().0);
    let written = words.filter(|(_, word)| **word != [UNTOUCHED; 4]);
    written.map(|(offset, word)| (offset, f32::from_ne_bytes(*word))).collect()
}

#[test]
fn a_matrix_is_given_by_columns_however_it_is_stored() {
    let (shader, value) = (fixture("matrix_layouts"), [[1f32, 2.0, 3.0], [4.0, 5.0, 6.0]]);
    let by_columns = [(0, 1.0), (4, 2.0), (8, 3.0), (16, 4.0), (20, 5.0), (24, 6.0)];
    assert_eq!(floats(write(&shader, ("padded", "columns"), 420, &value)), by_columns);
    let by_rows = [(32, 1.0), (36, 4.0), (48, 2.0), (52, 5.0), (64, 3.0), (68, 6.0)];
    assert_eq!(floats(write(&shader, ("padded", "rows"), 420, &value)), by_rows);
    assert_eq!(floats(write(&shader, ("padded", "rows[1][2]"), 420, &7f32)), [(68, 7.0)]);
}

#[test]
fn a_matrix_may_be_flat() {
    let (shader, columns) = (fixture("matrix_layouts"), [[1f32, 2.0, 3.0], [4.0, 5.0, 6.0]]);
    for path in ["columns", "rows"] {
        let write = |value: &[f32]| write(&shader, ("padded", path), 420, value);
        assert_eq!(
            write(columns.as_flattened()),
            self::write(&shader, ("padded", path), 420, &columns)
        );
        for length in [0, 2, 5, 8] {
            assert_eq!(write(&[0.0; 8][..length]).unwrap_err().code(), 506);
        }
    }
    let (tail, flat) = (("tight", "tail"), [[1f32, 2.0, 3.0, 4.0, 5.0, 6.0]; 2]);
    let nested = [[[1f32, 2.0], [3.0, 4.0], [5.0, 6.0]]; 2];
    assert_eq!(
        floats(write(&shader, tail, 188, &flat)),
        floats(write(&shader, tail, 188, &nested))
    );
    assert_eq!(write(&shader, tail, 187, &flat).unwrap_err().code(), 507);
}

#[test]
fn only_a_matrix_may_be_flat_also_as_slang_stores_it() {
    let shader = declaring(
        "%pair = TypeArray %vec2 %2 @ArrayStride 16; %M = TypeStruct %pair @0:Offset 0
        Name %M \"_MatrixStorage_float2x2_ColMajorstd140\"
        %S = TypeStruct %M %pair @0:Offset 0 @1:Offset 32; %v = Global Uniform %S @Slot 0 0",
    );
    let (shader, flat) = (shader.reflect(), [1f32, 2.0, 3.0, 4.0]);
    let expected = [(0, 1.0), (4, 2.0), (16, 3.0), (20, 4.0)];
    assert_eq!(floats(write(&shader, ("v", "0"), 64, &flat)), expected);
    assert_eq!(write(&shader, ("v", "1"), 64, &flat).unwrap_err().code(), 506);
}

#[test]
fn a_runtime_array_takes_what_the_buffer_has_room_for() {
    let (shader, tail) = (fixture("matrix_layouts"), ("tight", "tail"));
    let matrices = [[[0f32; 2]; 3], [[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]];
    let second = [(160, 1.0), (164, 3.0), (168, 5.0), (176, 2.0), (180, 4.0), (184, 6.0)];
    assert_eq!(floats(write(&shader, tail, 188, &matrices[..]))[6..], second);
    let error = write(&shader, tail, 187, &matrices[..]).unwrap_err();
    assert_matches!(error, PathError::BufferTooShort { needed: 188, found: 187, .. });
    assert_eq!(floats(write(&shader, tail, 0, &matrices[..0])), []);

    let far = write(&shader, ("tight", "tail[4000000000000]"), 188, &matrices[0]);
    assert_eq!(far.unwrap_err().code(), 507);
}

#[test]
fn another_type_or_length_is_an_error() {
    let shader = fixture("matrix_layouts");
    let errors = [
        write(&shader, ("padded", "columns"), 420, &[[0f32; 2]; 3]),
        write(&shader, ("padded", "columns"), 420, &[0f32; 2]),
        write(&shader, ("padded", "columns"), 420, &[[0f64; 3]; 2]),
        write(&shader, ("padded", "row_array"), 420, &[[[0f32; 2]; 4]; 2][..]),
        write(&shader, ("padded", "bone"), 420, &0f32),
        write(&shader, ("padded", "bone.weight"), 420, &0u32),
        write(&shader, ("padded", "bone.weight"), 420, &[0f32]),
        write(&shader, ("tight", "tail"), 420, &[0f32; 0][..]),
    ]
    .map(Result::unwrap_err);
    assert_eq!(errors.each_ref().map(PathError::code), [506; 8]);
    let expected = "a value of [[f32; 2]; 3] cannot be written to the shader's mat2x3<f32>";
    assert_eq!(errors[0].to_string(), expected);
}

#[test]
fn halves_and_pointers_take_their_bits_and_a_wrapped_array_its_elements() {
    let shader = declaring(
        "%f16 = TypeFloat 16; %address = TypePointer PhysicalStorageBuffer %f32
        %row = TypeArray %f32 %2 @ArrayStride 16; %Wrapper = TypeStruct %row @0:Offset 4
        %S = TypeStruct %address %f16 %Wrapper @0:Offset 0 @1:Offset 8 @2:Offset 12
        %v = Global Uniform %S @Slot 0 0",
    );
    let shader = shader.reflect();
    assert_eq!(write(&shader, ("v", "0"), 8, &0x1234u64).unwrap(), 0x1234u64.to_ne_bytes());
    assert_eq!(write(&shader, ("v", "1"), 10, &0x3C00u16).unwrap()[8..], 0x3C00u16.to_ne_bytes());
    assert_eq!(write(&shader, ("v", "1"), 48, &1f32).unwrap_err().code(), 506);
    assert_eq!(floats(write(&shader, ("v", "2"), 48, &[1f32, 2.0])), [(16, 1.0), (32, 2.0)]);
}
