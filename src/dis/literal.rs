//! Literal numbers and strings.

use alloc::vec::Vec;

use super::float;
use super::text::Text;
use crate::Str;
use crate::number::float::FloatFormat;
use crate::number::{NumberKind, NumberType};

/// Writes a number of type `ty`. If its words have no reading, writes nothing and gives `None`.
///
/// An integer is read from its whole words, even if its type is narrower.
pub(super) fn write_number(out: &mut Vec<u8>, ty: NumberType, words: &[u32]) -> Option<()> {
    let (bits, signed) = match (words, ty.word_count()) {
        ([low], 1) => (u64::from(*low), i64::from(*low as i32)),
        ([low, high], 2) => {
            let bits = u64::from(*high) << 32 | u64::from(*low);
            (bits, bits as i64)
        }
        _ => return None,
    };
    match ty.kind() {
        NumberKind::Unsigned => out.put_unsigned(bits),
        NumberKind::Signed => out.put_signed(signed),
        _ => float::write(out, float_format(ty)?, bits),
    }
    Some(())
}

/// Like `spirv-dis`, takes any two words for a double, and trusts an encoding over a width.
fn float_format(ty: NumberType) -> Option<FloatFormat> {
    let format = |kind, width| FloatFormat::of(NumberType::new(kind, width));
    match ty.kind() {
        _ if ty.word_count() == 2 => format(NumberKind::Float, 64),
        NumberKind::Float => FloatFormat::of(ty),
        encoded => [16, 8, 6, 4].into_iter().find_map(|width| format(encoded, width)),
    }
}

/// Writes what goes between a string's quotes.
pub(super) fn write_string(out: &mut Vec<u8>, string: Str<'_>, escape_controls: bool) {
    let bytes = string.to_bytes();
    if !escape_controls {
        return write_quoting(out, &bytes);
    }
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            let write = if is_control(c) { write_escaped } else { write_quoting };
            write(out, c.encode_utf8(&mut [0; 4]).as_bytes());
        }
        write_escaped(out, chunk.invalid());
    }
}

/// Includes the controls of text direction. Tabs and line feeds lay out embedded source.
fn is_control(c: char) -> bool {
    (c.is_control() && !matches!(c, '\t' | '\n'))
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn write_quoting(out: &mut Vec<u8>, bytes: &[u8]) {
    let is_special = |byte: &u8| matches!(byte, b'"' | b'\\');
    // Most blocks need no escape, and a test that never stops early is vectorized.
    for block in bytes.chunks(64) {
        if !block.iter().fold(false, |found, byte| found | is_special(byte)) {
            out.extend_from_slice(block);
            continue;
        }
        for byte in block {
            out.put_first(b"\\", is_special(byte).into());
            out.push(*byte);
        }
    }
}

fn write_escaped(out: &mut Vec<u8>, bytes: &[u8]) {
    for byte in bytes {
        out.put("\\x");
        out.put_hex((*byte).into(), 2);
    }
}
