//! Modules as people save them, and input that does not end.

use std::io::Write;

use super::{Run, Sandbox, bytes};
use crate::support::fixtures;

fn shader() -> Vec<u32> {
    fixtures::words("vulkan/lit_vertex")
}

fn listed<T>(numbers: &[T], per_line: usize, format: impl Fn(&T) -> String) -> String {
    numbers
        .chunks(per_line)
        .map(|line| line.iter().map(&format).collect::<String>() + "\n")
        .collect()
}

fn array() -> String {
    let words = listed(&shader(), 8, |word| format!("0x{word:08x},"));
    format!("\t// 1116.6.0\n\t #pragma once\nconst uint32_t code[] = {{\n{words}}};\n")
}

fn dis_hex(contents: impl AsRef<[u8]>) -> Run {
    Sandbox::new().write("in.h", contents).run(&["dis", "--hex", "in.h"])
}

#[test]
fn hexadecimal_text_reads_as_the_binary_does() {
    let (words, little) = (shader(), bytes(&shader()));
    let big: Vec<u8> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
    let xxd = listed(&little, 12, |byte| format!(" 0x{byte:02x},"));
    let texts = [
        array(),
        array().replace('\n', "\r\n"),
        format!("#ifndef GUARD\n#include <stdint.h>\n{}\n#endif\n", array()),
        format!("#if 1\n{}\n#endif\n", listed(&words, 8, |word| format!("0x{word:08x},"))),
        "// A long licence.\n".repeat(1000) + &array(),
        format!("\u{FEFF}/* Not this: {{ 0x07230203 }} */ int sizes[2] = {{ 1, 2 }};\n{}", array()),
        format!("unsigned char code[] = {{\n{xxd}}};\nunsigned int code_len = {};\n", little.len()),
        format!("{{{}}}", listed(&words, 4, |word| format!("0X{word:X}u, "))),
        format!("const CODE: [u32; 9] = [{}];", listed(&words, 4, |word| format!("{word:#x}, "))),
        format!("// glslang -x\n{}", listed(&words, 8, |word| format!("0x{word:08x},"))),
        listed(&words, 1, |word| format!("{word:08X}")),
        listed(&little, 16, |byte| format!("{byte:02x} ")),
        listed(&little, 30, |byte| format!("{byte:02x}")),
        listed(&big, 16, |byte| format!("x{byte:x},")),
    ];
    let utf16 = format!("\u{FEFF}{}", array()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = Sandbox::new().run_with_input(&["dis", "-"], &little).stdout;
    for contents in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let start = String::from_utf8_lossy(&contents[..80]).into_owned();
        let run = dis_hex(&contents);
        assert!(run.stdout == expected, "{start}: {}", run.stderr);
        let refusal = Sandbox::new().write("in.h", contents).run(&["dis", "in.h"]);
        assert!(refusal.code == 1 && refusal.stderr.contains("--hex"), "{start}: {refusal:?}");
    }
    assert_eq!(dis_hex(little).stdout, expected);
}

#[test]
fn every_command_that_reads_a_module_takes_hexadecimal() {
    let sandbox = Sandbox::new();
    let words = fixtures::words("vulkan/lit_fragment");
    sandbox
        .write("in.spv", bytes(&words))
        .write("in.h", listed(&words, 8, |it| format!("{it:#x} ")));
    for command in [
        "check --json",
        "reflect --json",
        "layout",
        "stats",
        "strip -o -",
        "rebind -o - --map 0.0=0.7",
        "specialize -o - --set 0=2",
    ] {
        let run =
            |rest: &str| sandbox.run(&format!("{command} {rest}").split(' ').collect::<Vec<_>>());
        let (binary, text) = (run("in.spv"), run("--hex in.h"));
        assert!(text.code == 0 && text.stdout == binary.stdout, "{command}: {}", text.stderr);
    }
}

#[test]
fn faulty_hexadecimal_names_the_line_and_the_cause() {
    for (text, cause) in [
        (array().replace("};", ""), "line 3: truncated: the array does not end"),
        (array().repeat(2), "each start a module"),
        ("0x07230203,\n0x00010000,\n0xOOPS".into(), "line 3, word 2: `0xOOPS` is not"),
        ("0x07230203,\r0x00010000,\r0xOOPS".into(), "line 3, "),
        ("0x07230203, 65536".into(), "`65536` is not a hexadecimal word"),
        ("03 02 23 07 100".into(), "`100` is not a hexadecimal byte"),
        ("{ 0x07230203,\n#if 0\n0x1,\n#endif\n}".into(), "line 2: `#if` is inside"),
        ("{ 0x07230203,\n\n# include <rest>\n}".into(), "line 3: `#include` is inside"),
        ("#ifdef A\n0x07230203\n#else\n0x07230203\n#endif".into(), "line 3: `#else` is inside"),
        ("int a[] = {\n119734787u, 65536 };".into(), "line 2, word 0: the numbers are decimal"),
        ("char a[] = {\n\n3, 2, 35, 7 };".into(), "line 3, word 0: the numbers are decimal"),
        ("0x07230203, 0x00010000".into(), "truncated"),
        ("#version 450\nvoid main() {}".into(), "GLSL"),
    ] {
        let run = dis_hex(text);
        assert!(run.code == 1 && run.stderr.contains(cause), "{cause}: {run:?}");
    }
}

/// Feeds the program `start` and then `filler` for as long as it reads. Returns how much it took.
fn endless(arguments: &[&str], start: &[u8], filler: u8) -> (usize, String) {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(arguments).spawn().unwrap();
    let (mut input, chunk) = (child.stdin.take().unwrap(), [filler; 1 << 16]);
    input.write_all(start).unwrap();
    let chunks = (0..1 << 12).take_while(|_| input.write_all(&chunk).is_ok()).count();
    drop(input);
    (chunks * chunk.len(), String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap())
}

#[test]
fn endless_zeros_are_refused_quickly() {
    let words = shader();
    for to_bytes in [u32::to_le_bytes, u32::to_be_bytes] {
        let start: Vec<u8> = words.iter().copied().flat_map(to_bytes).collect();
        let (taken, message) = endless(&["check", "-"], &start, 0);
        assert!(taken < 3 << 20, "{taken}");
        assert!(message.contains(&format!("word {}: ", words.len())), "{message}");
        assert!(message.contains("zero padding"), "{message}");
    }
}

#[test]
fn endless_text_is_refused() {
    let (taken, message) = endless(&["check", "--hex", "-"], b"", b'{');
    assert!(taken < 3 << 20 && message.contains("no module in hexadecimal"), "{taken} {message}");
    let (taken, message) = endless(&["check", "--hex", "-"], array().as_bytes(), 0);
    assert!(taken < 3 << 20 && message.contains("runs into zero bytes"), "{taken} {message}");
}
