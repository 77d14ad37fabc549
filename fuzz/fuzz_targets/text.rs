//! What people type or save as text: values, and modules in hexadecimal.

#![no_main]

#[path = "../../src/bin/spirv-view/input/hex.rs"]
mod hex;

use spirv_view::Words;
use spirv_view::number::Value;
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
