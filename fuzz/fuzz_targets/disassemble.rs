//! Disassembly ends, with a line for each instruction and output bounded by the input.

#![no_main]

use spirv_view::{Module, dis};
use spirv_view_fuzz::{Choices, target};

target!(module: check);

/// A word is at most an id with the longest name, or a mask with every bit, on a padded line.
const MAX_BYTES_PER_WORD: usize = 1024;

fn check(module: Module<'_>) {
    let mut choices = Choices::of(module);
    let flags = [(); 6].map(|()| choices.one_in(2));
    check_with(module, flags);
    check_with(module, flags.map(|flag| !flag));
}

fn check_with(module: Module<'_>, [raw_ids, header, indent, offsets, color, escape]: [bool; 6]) {
    let options = dis::Options::new().raw_ids(raw_ids).header(header).indent(indent);
    let options = options.offsets(offsets).color(color).escape_controls(escape);
    let mut text = Vec::new();
    dis::append(module, options, &mut text);
    assert!(text.len() <= MAX_BYTES_PER_WORD * module.words().len());

    let mut rest = &text[..];
    let streamed = dis::stream(module, options, |chunk| {
        rest = rest.strip_prefix(chunk).filter(|_| chunk.ends_with(b"\n")).ok_or(())?;
        Ok::<(), ()>(())
    });
    assert!(streamed.is_ok() && rest.is_empty(), "streaming gives other text");

    assert_eq!(lines(&text), module.instructions().count() + if header { 5 } else { 0 });
    if escape {
        let is_allowed = |c: char| matches!(c, '\t' | '\n') || (color && c == '\x1b');
        assert!(str::from_utf8(&text).unwrap().chars().all(|c| !c.is_control() || is_allowed(c)));
    }
}

/// Counts the line feeds outside strings, so that a string that breaks out of its quotes shows.
fn lines(text: &[u8]) -> usize {
    let (mut bytes, mut in_string, mut lines) = (text.iter(), false, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => in_string = !in_string,
            b'\n' if !in_string => lines += 1,
            _ => {}
        }
    }
    lines
}
