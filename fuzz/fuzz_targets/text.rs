//! Parses what people type or save as text: values, modules in hexadecimal, and pipeline layouts.
//!
//! These must hold:
//!
//! - A value that parses prints as text that parses the same.
//! - Words that are written in hexadecimal, among any comments, read back, as does a layout in
//!   JSON.

#![no_main]

#[path = "../../src/bin/spirv-view/input/hex.rs"]
mod hex;

use serde_json::json;
use spirv_view::Words;
use spirv_view::number::Value;
use spirv_view::pipeline::PipelineLayout;
use spirv_view_fuzz::ok;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    // As text, NaN equals itself.
    if let Some(printed) = ok(text.parse::<Value>()).map(|value| value.to_string()) {
        assert_eq!(printed.parse::<Value>().unwrap().to_string(), printed);
    }
    for start in ["", "0x07230203,", "int a[] = { 0x03, 0x02, 0x23, 0x07,", "03022307"] {
        let saved = [start.as_bytes(), bytes].concat();
        if hex::starts_a_module(&saved) {
            assert!(hex::decode(&saved).ok().is_none_or(|module| module.len() <= 4 * saved.len()));
        }
    }
    check_round_trip(bytes, &text);
    check_layout(&text);
    check_layout(&layout_with(bytes));
}

fn check_layout(text: &str) {
    let Ok(layout) = serde_json::from_str::<PipelineLayout>(text) else { return };
    let written = serde_json::to_string(&layout).unwrap();
    assert_eq!(serde_json::from_str::<PipelineLayout>(&written).unwrap(), layout);
    assert!(layout.merge(&layout).unwrap().sets().len() <= layout.sets().len());
    ok(layout.pool_sizes(3));
}

/// A layout whose values the bytes choose, since random text is hardly ever JSON.
fn layout_with(bytes: &[u8]) -> String {
    const NUMBERS: [u32; 8] = [0, 1, 2, 4, 6, 4095, u32::MAX - 3, u32::MAX];
    const TYPES: [&str; 4] =
        ["SAMPLER", "UNIFORM_BUFFER_DYNAMIC", "INLINE_UNIFORM_BLOCK", "MUTABLE_EXT"];
    const STAGES: [&[&str]; 5] =
        [&[], &["All"], &["MeshNV"], &["MeshEXT"], &["Vertex", "Fragment"]];
    const FLAGS: [&[&str]; 3] = [&[], &["UPDATE_AFTER_BIND"], &["VARIABLE_DESCRIPTOR_COUNT"]];
    fn pick<T: Copy>(items: &[T], byte: u8) -> T {
        items[usize::from(byte) % items.len()]
    }
    let (mut bindings, mut ranges) = (Vec::new(), Vec::new());
    for &[kind, at, size, stages, flags, lists] in bytes.as_chunks().0.iter().take(8) {
        let (at, size, stages) = (pick(&NUMBERS, at), pick(&NUMBERS, size), pick(&STAGES, stages));
        if kind >= 192 {
            ranges.push(json!({"offset": at, "size": size, "stages": stages}));
            continue;
        }
        bindings.push(json!({
            "binding": at, "descriptor_type": pick(&TYPES, kind), "stages": stages,
            "count": (kind < 160).then_some(size), "flags": pick(&FLAGS, flags),
            "mutable_types": TYPES[..usize::from(lists % 3)],
            "immutable_samplers": NUMBERS[..usize::from(lists / 100)],
        }));
    }
    let set = pick(&NUMBERS, bytes.len() as u8);
    json!({"sets": [{"set": set, "bindings": bindings}], "push_constant_ranges": ranges})
        .to_string()
}

/// Any words come back, whatever the comments among them say.
fn check_round_trip(bytes: &[u8], comment: &str) {
    let body = bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word));
    let words: Vec<u32> = [0x0723_0203, 0x1_0000, 0, 1, 0].into_iter().chain(body).collect();
    let (line, block) = (comment.replace(['\n', '\r'], " "), comment.replace('/', " "));
    let list: String = words.iter().map(|word| format!("{word:#x}, ")).collect();
    let saved = format!("// {line}\nconst uint32_t code[] = {{ /* {block} */ {list} }};\n");
    let binary: Vec<u8> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
    let decoded = hex::decode(saved.as_bytes()).unwrap();
    assert!(hex::starts_a_module(saved.as_bytes()) && decoded == binary);
    assert!(Words::from_bytes(&decoded).ok().is_none_or(|opened| opened.as_ref() == words));
}
