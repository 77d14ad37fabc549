//! The disassembler's listing.

mod blocks;
mod comments;
mod proportion;
mod spirv_dis;
mod unknown;

use std::collections::BTreeSet;

use spirv_view::dis::{self, Options};
use spirv_view::{Module, Opcode};

use crate::support::assembly::Assembly;
use crate::support::builder::{Builder, string};
use crate::support::fixtures;
use crate::support::hang::{MANY, must_finish};

const BARE: Options = Options::new().header(false).indent(false);
const STRUCTURED: Options =
    BARE.comments(true).nested_indent(true).reorder_blocks(true).handle_unknown_opcodes(true);

fn listing(builder: &Builder, options: Options) -> String {
    let mut text = Vec::new();
    dis::append(builder.module(), options, &mut text);
    String::from_utf8(text).unwrap()
}

/// A module of exactly these instructions, whose ids are numbered as they first appear, a result last.
fn assemble(source: &str) -> Builder {
    let (mut assembly, mut builder) = (Assembly::default(), Builder::default());
    for line in source.split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty()) {
        builder.words.extend(match line.strip_prefix('%').and_then(|it| it.split_once(" = ")) {
            Some((result, operation)) => assembly.encode(Some(result), operation),
            None => assembly.encode(None, line),
        });
    }
    builder.words[3] = builder.words.len() as u32;
    builder
}

fn last_line(builder: &Builder, options: Options) -> String {
    listing(builder, options).lines().last().unwrap().to_owned()
}

fn name(builder: &mut Builder, id: u32, text: impl AsRef<[u8]>) {
    builder.emit(Opcode::Name, &[vec![id], string(text)].concat());
}

/// The text of a constant whose type has this opcode and these operands.
fn constant(ty: Opcode, operands: &[u32], value: &[u32]) -> String {
    let mut builder = Builder::default();
    let ty = builder.define(ty, operands);
    builder.value(Opcode::Constant, ty, value);
    last_line(&builder, BARE.raw_ids(true)).replace("%2 = OpConstant %1 ", "")
}

#[test]
fn lists_header_names_and_operands() {
    let mut builder = Builder::default();
    builder.emit(Opcode::Decorate, &[5, 11, 26]);
    let int = builder.define(Opcode::TypeInt, &[32, 1]);
    let length = builder.value(Opcode::Constant, int, &[-3i32 as u32]);
    let array = builder.define(Opcode::TypeArray, &[int, length]);
    let pointer = builder.define(Opcode::TypePointer, &[1, array]);
    let variable = builder.value(Opcode::Variable, pointer, &[1]);
    builder.value(Opcode::Load, array, &[variable, 3, 16]);
    builder.value(Opcode::SpecConstantOp, int, &[128, length, length]);
    let expected = "\
; SPIR-V
; Version: 1.3
; Generator: Khronos; 0
; Bound: 8
; Schema: 0
               OpDecorate %gl_WorkGroupID BuiltIn WorkgroupId
        %int = OpTypeInt 32 1
     %int_n3 = OpConstant %int -3
%_arr_int_int_n3 = OpTypeArray %int %int_n3
%_ptr_Input__arr_int_int_n3 = OpTypePointer Input %_arr_int_int_n3
%gl_WorkGroupID = OpVariable %_ptr_Input__arr_int_int_n3 Input
          %6 = OpLoad %_arr_int_int_n3 %gl_WorkGroupID Volatile|Aligned 16
          %7 = OpSpecConstantOp %int IAdd %int_n3 %int_n3
";
    assert_eq!(listing(&builder, Options::new()), expected);
}

#[test]
fn colours_and_offsets_line_up() {
    let mut builder = Builder::default();
    builder.define(Opcode::TypeFloat, &[32]);
    let code = "\x1b[34m%float\x1b[0m = OpTypeFloat \x1b[31m32\x1b[0m\x1b[0m";
    let expected = format!("{code}{:29}; \x1b[1;30m0x00000014\x1b[0m\n", "");
    assert_eq!(listing(&builder, BARE.color(true).offsets(true)), expected);

    builder.emit(Opcode::Extension, &string("x".repeat(60)));
    builder.emit(Opcode::Nop, &[]);
    let text = listing(&builder, BARE.offsets(true));
    let columns: Vec<_> = text.lines().map(|line| line.find(';').unwrap()).collect();
    assert_eq!(columns, [52, 76, 76]);
}

#[test]
fn floats_are_written_as_c_writes_them() {
    let singles = [
        (-0.0, "-0"),
        (0.1, "0.100000001"),
        (1.5, "1.5"),
        (100.0, "100"),
        (0.000_976_562_5, "0.0009765625"),
        (0.0001, "9.99999975e-05"),
        (1e9, "1e+09"),
        (f32::MAX, "3.40282347e+38"),
        (f32::MIN_POSITIVE, "1.17549435e-38"),
        (f32::from_bits(1), "0x1p-149"),
        (f32::NEG_INFINITY, "-0x1p+128"),
        (f32::from_bits(0x7FC0_0000), "0x1.8p+128"),
    ];
    for (value, text) in singles {
        assert_eq!(constant(Opcode::TypeFloat, &[32], &[value.to_bits()]), text);
    }
    for (value, text) in
        [(0.1f64, "0.10000000000000001"), (1e16, "10000000000000000"), (1e100, "1e+100")]
    {
        let words = [value.to_bits() as u32, (value.to_bits() >> 32) as u32];
        assert_eq!(constant(Opcode::TypeFloat, &[64], &words), text);
    }
    assert_eq!(constant(Opcode::TypeFloat, &[16], &[0xBE00]), "-0x1.8p+0");
}

#[test]
fn numbers_without_a_reading_are_raw_words() {
    assert_eq!(constant(Opcode::TypeInt, &[64, 1], &[0, 1 << 31]), "-9223372036854775808");
    assert_eq!(constant(Opcode::TypeInt, &[96, 0], &[1, 2, 3]), "!1 !2 !3");
    assert_eq!(constant(Opcode::TypeInt, &[64, 0], &[1]), "!1");
    assert_eq!(constant(Opcode::TypeFloat, &[24], &[7]), "!7");
    assert_eq!(constant(Opcode::TypeBool, &[], &[7]), "!7");
}

#[test]
fn goes_on_after_what_it_cannot_read() {
    let mut builder = Builder::default();
    builder.emit(Opcode(0xFFF0), &[1, 2]);
    builder.emit(Opcode::Capability, &[99_999]);
    builder.emit(Opcode::Decorate, &[1, 99_999, 5]);
    builder.emit(Opcode::Store, &[1, 2, 1 << 31 | 2, 4]);
    builder.emit(Opcode::TypeInt, &[1, 32]);
    builder.emit(Opcode::Extension, &[0x6161_6161]);
    builder.emit(Opcode::Return, &[9]);
    let expected = "\
!0x0003fff0 !1 !2
OpCapability !99999
OpDecorate %1 !99999 !5
OpStore %1 %2 !2147483650 4
!0x00030015 !1 !32
!0x0002000a !1633771873
OpReturn !9
";
    assert_eq!(listing(&builder, BARE), expected);
}

#[test]
fn unknown_extended_instructions_take_ids_only_if_non_semantic() {
    for (set, ending) in [("NonSemantic.New", "900 %7"), ("GLSL.std.450", "!900 !7")] {
        let mut builder = Builder::default();
        let set = builder.define(Opcode::ExtInstImport, &string(set));
        builder.value(Opcode::ExtInst, 9, &[set, 900, 7]);
        assert_eq!(last_line(&builder, BARE), format!("%2 = OpExtInst %9 %1 {ending}"));
    }
}

fn clashing_names() -> Builder {
    let mut builder = Builder::default();
    for text in ["a", "a_0", "a", "a.1", "", "7"] {
        let id = builder.id();
        name(&mut builder, id, text);
    }
    builder.define(Opcode::Label, &[]);
    let label = builder.define(Opcode::Label, &[]);
    for text in [label.to_string(), "x".repeat(257), "x".repeat(256)] {
        let id = builder.id();
        name(&mut builder, id, text);
    }
    builder
}

#[test]
fn names_are_unique_and_bounded() {
    let text = listing(&clashing_names(), BARE);
    let names: Vec<_> = text.split_whitespace().filter_map(|word| word.strip_prefix('%')).collect();
    let longest = "x".repeat(256);
    assert_eq!(names, ["a", "a_0", "a_1", "a_1_0", "_", "7", "7_0", "8", "8_0", "10", &longest]);
}

#[test]
fn many_clashes_among_huge_ids_stay_distinct() {
    let mut builder = Builder::default();
    (0..MANY).for_each(|n| name(&mut builder, u32::MAX - n, "a"));
    let text = must_finish(move || listing(&builder, BARE));
    assert_eq!(text.lines().collect::<BTreeSet<_>>().len(), MANY as usize);
    assert!(text.ends_with(&format!("OpName %a_{} \"a\"\n", MANY - 2)));
}

#[test]
fn raw_ids_of_any_length_and_number_are_written_whole() {
    for (id, count) in
        [1, 99_999_999, 100_000_000].into_iter().flat_map(|id| (0..9).map(move |n| (id, n)))
    {
        let mut builder = Builder::default();
        builder.emit(Opcode::InBoundsPtrAccessChain, &vec![id; 4 + count]);
        let (result, operands) = (format!("%{id}"), format!(" %{id}").repeat(3 + count));
        let expected = format!("{result:>12} = OpInBoundsPtrAccessChain{operands}");
        assert_eq!(last_line(&builder, Options::new().raw_ids(true)), expected);
    }
}

#[test]
fn controls_are_escaped_only_on_request() {
    let mut builder = Builder::default();
    builder.emit(Opcode::Extension, &string(b"\"\\\x1b\t\xC2\x9B\xFF\xC3\xA9"));
    let mut text = Vec::new();
    dis::append(builder.module(), BARE, &mut text);
    assert_eq!(text, b"OpExtension \"\\\"\\\\\x1b\t\xC2\x9B\xFF\xC3\xA9\"\n");
    let escaped = "OpExtension \"\\\"\\\\\\x1b\t\\xc2\\x9b\\xffé\"\n";
    assert_eq!(listing(&builder, BARE.escape_controls(true)), escaped);
}

#[test]
fn streaming_gives_the_same_text_and_stops_at_an_error() {
    let words = fixtures::words("vulkan/lit_fragment");
    let words = [&words[..5], &words[5..].repeat(50)].concat();
    for options in [Options::new().offsets(true), STRUCTURED] {
        assert_streams(Module::new(&words).unwrap(), options);
    }
}

fn assert_streams(module: Module<'_>, options: Options) {
    let (mut whole, mut chunks) = (Vec::new(), Vec::new());
    dis::append(module, options, &mut whole);
    let keep = |chunk: &[u8]| {
        chunks.push(chunk.to_vec());
        Ok::<(), ()>(())
    };
    dis::stream(module, options, keep).unwrap();
    assert!(chunks.len() > 1 && chunks.concat() == whole);
    assert!(chunks.iter().all(|chunk| chunk.len() < 80_000 && chunk.ends_with(b"\n")));
    assert_eq!(dis::stream(module, options, |chunk| Err(chunk.len())), Err(chunks[0].len()));
}
