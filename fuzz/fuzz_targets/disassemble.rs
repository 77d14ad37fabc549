//! Disassembles with any options.
//!
//! These must hold:
//!
//! - With any options, there is one line for each instruction, and at most 2 KiB for each word.
//! - Reordering only moves lines, and nesting only adds space.
//! - Streaming gives the same text.
//! - Escaped text has no stray control character.

#![no_main]

use spirv_view::Module;
use spirv_view::dis::{self, Options};
use spirv_view_fuzz::{Choices, target};

target!(module: check);

/// A word is at most an id with the longest name, or a mask with every bit, on a padded line.
const MAX_BYTES_PER_WORD: usize = 1024;
/// The deepest indentation, or a decoration repeated in a comment.
const MAX_STRUCTURE_BYTES_PER_WORD: usize = 1024;

fn check(module: Module<'_>) {
    let mut choices = Choices::of(module);
    let flags = [(); 10].map(|()| choices.one_in(2));
    for [lines @ .., comments, nested, reorder, unknown] in [flags, flags.map(|flag| !flag)] {
        let plain = check_lines(module, lines);
        check_structure(module, plain, [comments, nested, reorder, unknown]);
        check_same_instructions(module, plain.handle_unknown_opcodes(unknown));
    }
}

fn check_lines(
    module: Module<'_>,
    [raw_ids, header, indent, offsets, color, escape]: [bool; 6],
) -> Options {
    let options = Options::new().raw_ids(raw_ids).header(header).indent(indent);
    let options = options.offsets(offsets).color(color).escape_controls(escape);
    let text = streamed_listing(module, options);
    assert!(text.len() <= MAX_BYTES_PER_WORD * module.words().len());
    assert_eq!(lines(&text).len(), module.instructions().count() + if header { 5 } else { 0 });
    if escape {
        assert_escaped(&text, color);
    }
    options
}

fn check_structure(
    module: Module<'_>,
    plain: Options,
    [comments, nested, reorder, unknown]: [bool; 4],
) {
    let options = plain.comments(comments).nested_indent(nested).reorder_blocks(reorder);
    let options = options.handle_unknown_opcodes(unknown);
    let text = streamed_listing(module, options);
    assert!(
        text.len() <= (MAX_BYTES_PER_WORD + MAX_STRUCTURE_BYTES_PER_WORD) * module.words().len()
    );
    let is_instruction = |line: &&[u8]| !matches!(line.trim_ascii_start(), [] | [b';', ..]);
    assert_eq!(
        lines(&text).into_iter().filter(is_instruction).count(),
        module.instructions().count()
    );
    if options == options.escape_controls(true) {
        assert_escaped(&text, options == options.color(true));
    }
}

/// Reordering only moves lines, nesting only adds space, and comments only add to a line's end.
fn check_same_instructions(module: Module<'_>, options: Options) {
    let options = options.header(false).offsets(false);
    let plain = listing(module, options);

    let reordered = listing(module, options.reorder_blocks(true));
    let (mut before, mut after) = (lines(&plain), lines(&reordered));
    before.sort_unstable();
    after.sort_unstable();
    assert_eq!(before, after);

    let nested = listing(module, options.nested_indent(true));
    let is_ink = |byte: &&u8| !byte.is_ascii_whitespace();
    assert!(nested.iter().filter(is_ink).eq(plain.iter().filter(is_ink)));

    let commented = listing(module, options.comments(true));
    let mut commented = lines(&commented).into_iter();
    assert!(lines(&plain).iter().all(|line| commented.any(|longer| longer.starts_with(line))));
}

fn listing(module: Module<'_>, options: Options) -> Vec<u8> {
    let mut text = Vec::new();
    dis::append(module, options, &mut text);
    text
}

fn streamed_listing(module: Module<'_>, options: Options) -> Vec<u8> {
    let text = listing(module, options);
    let mut rest = &text[..];
    let streamed = dis::stream(module, options, |chunk| {
        rest = rest.strip_prefix(chunk).filter(|_| chunk.ends_with(b"\n")).ok_or(())?;
        Ok::<(), ()>(())
    });
    assert!(streamed.is_ok() && rest.is_empty(), "streaming gives other text");
    text
}

fn assert_escaped(text: &[u8], color: bool) {
    let is_allowed = |c: char| matches!(c, '\t' | '\n') || (color && c == '\x1b');
    assert!(str::from_utf8(text).unwrap().chars().all(|c| !c.is_control() || is_allowed(c)));
}

/// Splits at the line feeds outside strings, so that a string that breaks out of its quotes shows.
fn lines(text: &[u8]) -> Vec<&[u8]> {
    let (mut bytes, mut in_string) = (text.iter().enumerate(), false);
    let (mut lines, mut start) = (Vec::new(), 0);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => in_string = !in_string,
            b'\n' if !in_string => {
                lines.push(&text[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    lines
}
