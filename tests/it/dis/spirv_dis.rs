//! Comparisons with `spirv-dis`.

use std::io::Write;
use std::process::{Command, Stdio};

use spirv_view::dis::{self, Options};
use spirv_view::{Module, Opcode};

use super::{assemble, blocks, clashing_names, comments, unknown};
use crate::support::builder::{Builder, string};
use crate::support::fixtures;

const LINE_FLAGS: [&str; 5] = ["--raw-id", "--no-header", "--no-indent", "--offsets", "--color"];
const STRUCTURE_FLAGS: [&str; 4] =
    ["--comment", "--nested-indent", "--reorder-blocks", "--handle-unknown-opcodes"];

fn subsets<'f>(flags: &[&'f str]) -> Vec<Vec<&'f str>> {
    let subset = |set: usize| {
        (0..flags.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| flags[bit]).collect()
    };
    (0..1usize << flags.len()).map(subset).collect()
}

fn options(flags: &[&str]) -> Options {
    let has = |flag| flags.contains(&flag);
    Options::new()
        .raw_ids(has("--raw-id"))
        .header(!has("--no-header"))
        .indent(!has("--no-indent"))
        .offsets(has("--offsets"))
        .color(has("--color"))
        .comments(has("--comment"))
        .nested_indent(has("--nested-indent"))
        .reorder_blocks(has("--reorder-blocks"))
        .handle_unknown_opcodes(has("--handle-unknown-opcodes"))
}

fn assert_matches_spirv_dis(label: &str, words: &[u32], flags: &[&str]) {
    let mut command = Command::new("spirv-dis");
    command.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().expect("spirv-dis is on PATH");
    let bytes: Vec<_> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    child.stdin.take().unwrap().write_all(&bytes).unwrap();
    let expected = child.wait_with_output().unwrap();
    assert!(expected.status.success(), "spirv-dis refuses {label}");

    let mut text = Vec::new();
    dis::append(Module::new(words).unwrap(), options(flags), &mut text);
    let lines = |text: &[u8]| -> Vec<String> {
        text.split(|byte| *byte == b'\n').map(|line| line.escape_ascii().to_string()).collect()
    };
    if text != expected.stdout {
        let difference =
            lines(&text).into_iter().zip(lines(&expected.stdout)).find(|(a, b)| a != b);
        panic!("{label} {flags:?}: ours and theirs are {difference:?}");
    }
}

#[test]
#[ignore = "needs spirv-dis 2026.4"]
fn fixtures_match_spirv_dis_under_every_flag() {
    let mut names = clashing_names();
    names.emit(Opcode::Extension, &string("SPV_\x1b[1m\n\x1b"));
    names.emit(Opcode::FunctionEnd, &[]);
    let mut sets = [subsets(&LINE_FLAGS), subsets(&STRUCTURE_FLAGS)].concat();
    sets.push([&LINE_FLAGS[..], &STRUCTURE_FLAGS].concat());
    for (path, words) in fixtures::all().into_iter().chain([("names".into(), names.words)]) {
        for flags in &sets {
            assert_matches_spirv_dis(&path.to_string_lossy(), &words, flags);
        }
    }
}

#[test]
#[ignore = "needs spirv-dis 2026.4"]
fn odd_modules_match_spirv_dis_under_all_flags_mixed() {
    let sources = [blocks::LOOP, blocks::SWITCH, blocks::LINES, comments::SECTIONS];
    for flags in subsets(&[&LINE_FLAGS[..], &STRUCTURE_FLAGS].concat()) {
        let unknown = flags.contains(&"--handle-unknown-opcodes").then_some(unknown::NEWER);
        for source in sources.into_iter().chain(unknown) {
            assert_matches_spirv_dis(source, &assemble(source).words, &flags);
        }
    }
}

/// Every value of each narrow format, and a spread of singles and doubles.
fn many_floats() -> Builder {
    use spirv_view::enums::FPEncoding as E;
    let mut builder = Builder::default();
    let encodings = [
        (16, None),
        (16, Some(E::BFloat16KHR)),
        (8, Some(E::Float8E4M3EXT)),
        (8, Some(E::Float8E5M2EXT)),
        (8, Some(E::Float8UnsignedE8M0EXT)),
        (8, Some(E::MXInt8EXT)),
        (6, Some(E::Float6E2M3EXT)),
        (6, Some(E::Float6E3M2EXT)),
        (4, Some(E::Float4E2M1EXT)),
    ];
    for (width, encoding) in encodings {
        let operands: Vec<_> = [width].into_iter().chain(encoding.map(|known| known.0)).collect();
        let ty = builder.define(Opcode::TypeFloat, &operands);
        for bits in (0..1 << width).chain([u32::MAX]) {
            builder.value(Opcode::Constant, ty, &[bits]);
        }
    }
    let [single, double] = [32, 64].map(|width| builder.define(Opcode::TypeFloat, &[width]));
    for step in 0..50_000u64 {
        let bits = step.wrapping_mul(0x9E37_79B9_7F4A_7C15) & u64::MAX << (step % 56);
        let round = format!("{}e{}", step % 101, (step % 71) as i32 - 35).parse::<f64>().unwrap();
        builder.value(Opcode::Constant, single, &[(bits >> 32) as u32]);
        builder.value(Opcode::Constant, single, &[(round as f32).to_bits()]);
        for bits in [bits, round.to_bits()] {
            builder.value(Opcode::Constant, double, &[bits as u32, (bits >> 32) as u32]);
        }
    }
    builder
}

#[test]
#[ignore = "needs spirv-dis 2026.4"]
fn floats_match_spirv_dis() {
    assert_matches_spirv_dis("floats", &many_floats().words, &[]);
}
