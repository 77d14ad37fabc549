//! Headers, framing, bytes, and files that are not SPIR-V.

use proptest::prelude::*;
use spirv_view::ErrorKind::*;
use spirv_view::{FileFormat, Module, Opcode, Reader, Version, Words, include_spirv};

use super::{only, seeded};
use crate::support::builder::{Builder, MAGIC};
use crate::support::fixtures;

fn with_body(body: &[u32]) -> Vec<u32> {
    [&Builder::default().words, body].concat()
}

fn bytes(words: &[u32], order: fn(u32) -> [u8; 4]) -> Vec<u8> {
    words.iter().copied().flat_map(order).collect()
}

/// Calls `read` with a copy of `bytes` that starts `skew` bytes after a word boundary.
fn placed<T>(bytes: &[u8], skew: usize, read: impl FnOnce(&[u8]) -> T) -> T {
    let mut storage = vec![0u32; bytes.len() / 4 + 2];
    let place = &mut bytemuck::cast_slice_mut(&mut storage)[skew..][..bytes.len()];
    place.copy_from_slice(bytes);
    read(place)
}

#[test]
fn the_header_gives_each_field() {
    let words = [MAGIC, 0x0001_0500, 8 << 16 | 11, 42, 3];
    let header = Module::new(&words).unwrap().header();
    assert_eq!((header.version(), header.bound(), header.schema()), (Version::new(1, 5), 42, 3));
    assert_eq!((header.generator().id(), header.generator().version()), (8, 11));
    assert_eq!(header.generator().name(), Some("Khronos Glslang Reference Front End"));
    assert_eq!(Reader::new(&words).unwrap().header(), header);
    assert!(Version::new(1, 9) < Version::new(1, 10));

    let unknown = Module::new(&[MAGIC, 0x0001_0000, 999 << 16, 1, 0]).unwrap().header().generator();
    assert_eq!((unknown.name(), unknown.to_string().as_str()), (None, "Unknown(999)"));
}

#[test]
fn a_bad_header_is_named() {
    assert_error!(Module::new(&[]), 0, Empty);
    assert_error!(Module::new(&[7; 5]), 0, BadMagic { found: 7, .. });
    assert_error!(Module::new(&[MAGIC.swap_bytes(); 5]), 0, ByteSwapped);
    assert_error!(Module::new(&[MAGIC, 0x0001_0000]), 0, TruncatedHeader { bytes: 8, .. });
    assert_error!(Module::new(&[MAGIC, 0x2_0000, 0, 1, 0]), 1, BadVersion { found: 0x2_0000, .. });
    assert_error!(Reader::new(&[MAGIC, 0, 0, 1, 0]), 1, BadVersion { found: 0, .. });
}

#[test]
fn bad_framing_is_named_at_its_instruction() {
    let open = |rest: &[u32]| Module::new(&with_body(&[&[0x2_0011, 1], rest].concat())).map(drop);
    assert_error!(open(&[61, 1]), 7, ZeroWordCount { opcode: 61, .. });
    assert_error!(open(&[0, 0, 0]), 7, ZeroPadding { words: 3, .. });
    assert_error!(open(&[0x4_003D, 1]), 7, Truncated { claimed: 4, remaining: 2, .. });
    assert_error!(open(&with_body(&[0x2_0011, 1])), 7, Concatenated);
    // The second magic number passes for an instruction here, and the walk fails later.
    assert_error!(open(&with_body(&[0x2_0011, 1].repeat(1000))[..1830]), 7, Concatenated);
}

#[test]
fn bytes_are_borrowed_only_when_aligned_and_native() {
    let words = only(Opcode::Capability, &[1]).words;
    let native = bytes(&words, u32::to_ne_bytes);
    placed(&native, 0, |bytes| {
        assert_eq!(Module::from_bytes(bytes).unwrap().words().as_ptr().cast(), bytes.as_ptr());
        assert_eq!(Words::from_bytes(bytes).unwrap().as_ref().as_ptr().cast(), bytes.as_ptr());
        assert_eq!(Words::from_bytes(bytes).unwrap().into_owned().module().words(), words);
        assert_error!(Module::from_bytes(&bytes[..0]), 0, Empty);
        assert_error!(Module::from_bytes(&bytes[..19]), 0, TruncatedHeader { bytes: 19, .. });
        assert_error!(Module::from_bytes(&bytes[..27]), 6, PartialWord { bytes: 27, .. });
    });
    placed(&native, 1, |bytes| assert_error!(Module::from_bytes(bytes), 0, Misaligned));
    let swapped = bytes(&words, |word| word.swap_bytes().to_ne_bytes());
    placed(&swapped, 0, |bytes| assert_error!(Module::from_bytes(bytes), 0, ByteSwapped));
}

#[test]
fn callers_storage_must_hold_every_word() {
    let words = only(Opcode::Capability, &[1]).words;
    let bytes = bytes(&words, u32::to_be_bytes);
    assert_eq!(Module::copy_from_bytes(&bytes, &mut [9; 7]).unwrap().words(), words);
    assert_eq!(Module::copy_from_bytes(&bytes, &mut [9; 20]).unwrap().words(), words);
    let result = Module::copy_from_bytes(&bytes, &mut [9; 6]).map(drop);
    assert_error!(result, 0, StorageTooSmall { needed: 7, available: 6, .. });
}

#[test]
fn an_embedded_file_has_the_words_of_the_file() {
    static EMBEDDED: &[u32] = include_spirv!("../../fixtures/vulkan/lit_vertex.spv");
    assert_eq!(EMBEDDED, fixtures::words("vulkan/lit_vertex"));
}

#[test]
fn other_formats_are_recognised() {
    let cases: &[(&[u8], FileFormat)] = &[
        (b"// A light\n#version 450\nvoid main() {}\n", FileFormat::Glsl),
        (b"float4 main() : SV_Target { return 0; }", FileFormat::Hlsl),
        (b"@compute @workgroup_size(1) fn main() {}", FileFormat::Wgsl),
        (b"OpCapability Shader\nOpSource GLSL 450 \"#version 450\"", FileFormat::Assembly),
        (b"{0x07230203,0x00010000,0x0008000b}", FileFormat::HexText),
        (b"version https://git-lfs.github.com/spec/v1\n", FileFormat::GitLfsPointer),
        (b"hi", FileFormat::Text),
        (b"DXBC\0\x01\x02\x03", FileFormat::DirectX),
        (b"BC\xC0\xDE\x35\x14\0\0", FileFormat::LlvmBitcode),
        (b"MTLB\x01\x80\x02\0", FileFormat::MetalLibrary),
        (b"\x1F\x8B\x08\0\0\0\0\0", FileFormat::Compressed),
        (b"\x28\xB5\x2F\xFD\0\0\0\0", FileFormat::Compressed),
        (b"LOMS\0\0\x01\0", FileFormat::SmolV),
    ];
    for (bytes, expected) in cases {
        let kind = Words::from_bytes(bytes).unwrap_err().kind();
        assert!(matches!(kind, OtherFormat { format, .. } if format == *expected), "{kind:?}");
    }
    assert_error!(Words::from_bytes(&[1; 24]), 0, BadMagic { found: 0x0101_0101, .. });
}

#[test]
fn a_text_mode_copy_is_recognised() {
    let words = fixtures::words("vulkan/lit_fragment");
    for order in [u32::to_le_bytes, u32::to_be_bytes] {
        let bytes = bytes(&words, order);
        let lines: Vec<&[u8]> = bytes.split(|byte| *byte == b'\n').collect();
        assert_eq!(Words::from_bytes(&lines.join(&b"\r\n"[..])).unwrap_err().kind(), TextModeCopy);
    }
}

/// Instructions whose operands often look like the first word of another.
fn misleading_body() -> impl Strategy<Value = Vec<u32>> {
    let operand = prop_oneof![(1..5u32).prop_map(|count| count << 16 | 61), 0..9u32];
    let instruction =
        (0..700u32, prop::collection::vec(operand, 0..12)).prop_map(|(opcode, operands)| {
            [vec![(operands.len() as u32 + 1) << 16 | opcode], operands].concat()
        });
    prop::collection::vec(instruction, 0..40).prop_map(|instructions| instructions.concat())
}

/// Where each instruction starts, or where the first bad one does.
fn hop(words: &[u32]) -> Result<Vec<usize>, usize> {
    let (mut at, mut starts) = (5, Vec::new());
    while at < words.len() {
        let count = words[at] as usize >> 16;
        if count == 0 || at + count > words.len() {
            return Err(at);
        }
        starts.push(at);
        at += count;
    }
    Ok(starts)
}

fn assert_walks_agree(words: &[u32]) {
    let opened = Module::new(words).map(|module| module.instructions().collect::<Vec<_>>());
    let mut reader = Reader::new(words).unwrap();
    assert_eq!(reader.by_ref().collect::<Result<Vec<_>, _>>(), opened);
    assert!(reader.next().is_none());
    let offsets = opened.map(|all| all.iter().map(|raw| raw.offset()).collect());
    assert_eq!(offsets.map_err(|error| error.offset()), hop(words));
}

#[test]
fn every_cut_and_every_damaged_count_of_a_shader_opens_as_it_walks() {
    let words = fixtures::words("vulkan/lit_vertex");
    for at in 5..words.len() {
        assert_walks_agree(&words[..at]);
        for count in [0, 1, 2, 3, 0xFFFF] {
            let mut damaged = words.clone();
            damaged[at] = count << 16 | words[at] & 0xFFFF;
            assert_walks_agree(&damaged);
        }
    }
}

#[test]
fn instructions_inside_an_operand_list_are_not_instructions() {
    let builder = only(Opcode::TypeStruct, &[0x1_0000; 4000]);
    assert_eq!(builder.module().instructions().count(), 1);
    assert_error!(Module::new(&builder.words[..3000]), 5, Truncated { claimed: 4001, .. });
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn misleading_bodies_open_as_they_walk(
        body in misleading_body(),
        at: prop::sample::Index,
        count in 0..14u32,
    ) {
        assert_walks_agree(&with_body(&body));
        let mut damaged = [body, vec![0x1_0000]].concat();
        *at.get_mut(&mut damaged) = count << 16 | 5;
        assert_walks_agree(&with_body(&damaged));
    }

    #[test]
    fn byte_order_and_alignment_change_nothing(body in misleading_body(), cut in 0..2usize) {
        let words = with_body(&body[..body.len().saturating_sub(cut)]);
        let expected = Module::new(&words).map(|module| module.words().to_vec());
        for order in [u32::to_le_bytes, u32::to_be_bytes] {
            for skew in 0..4 {
                placed(&bytes(&words, order), skew, |bytes| {
                    assert_eq!(Words::from_bytes(bytes).map(Words::into_vec), expected);
                    let mut storage = vec![0; words.len()];
                    let copied = Module::copy_from_bytes(bytes, &mut storage);
                    assert_eq!(copied.map(|module| module.words().to_vec()), expected);
                });
            }
        }
    }
}
