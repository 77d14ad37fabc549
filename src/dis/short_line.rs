//! The commonest line, with almost no branches: a few numbered ids and integers, in no colour.

use alloc::vec::Vec;

use super::shape::Shape;
use super::text::Digits;
use crate::Instruction;

/// The indent, the longest name in a [`Shape`], and ten bytes for each operand fit in a line.
const MAX_WORDS: usize = 9;
const LINE_BYTES: usize = 128;
/// Past the line there is room for the widest write, and for text that turns out not to be needed.
const WINDOW_BYTES: usize = LINE_BYTES + 32;

/// Gives `None`, having written nothing, if the instruction or one of its numbers is too long.
#[inline(always)]
pub(super) fn write(
    out: &mut Vec<u8>,
    instruction: Instruction<'_>,
    shape: &Shape,
    indent: usize,
) -> Option<()> {
    if instruction.words().len() > MAX_WORDS {
        return None;
    }
    let start = out.len();
    out.extend_from_slice(&[b' '; WINDOW_BYTES]);
    let len = fill(out.last_chunk_mut()?, instruction, shape, indent);
    out.truncate(start + len.unwrap_or(0));
    len.map(drop)
}

/// Writes the line over spaces, and gives its length.
#[inline(always)]
fn fill(
    window: &mut [u8; WINDOW_BYTES],
    instruction: Instruction<'_>,
    shape: &Shape,
    indent: usize,
) -> Option<usize> {
    let mut put = |at: usize, bytes: &[u8]| {
        let at = at.min(LINE_BYTES);
        window.get_mut(at..at + bytes.len()).map(|place| place.copy_from_slice(bytes))
    };
    let (words, result_word) = (instruction.words(), instruction.opcode().result_word());
    let (has_result, has_type) = (result_word != 0, result_word == 2);

    // Writing a result and a type that may not exist is faster than guessing whether they do.
    let result = Digits::of(words.get(result_word)? * u32::from(has_result))?;
    let padding = indent.saturating_sub("% = ".len() + result.len);
    let at = if has_result { padding } else { LINE_BYTES };
    put(at, b"%")?;
    put(at + 1, &result.text.to_le_bytes())?;
    put(at + 1 + result.len, b" = ")?;
    let mut at = if has_result { at + "% = ".len() + result.len } else { indent };
    put(at, &shape.name)?;
    at += usize::from(shape.name_len);

    let mut operand = |at: usize, word: u32, is_id: bool| {
        let (digits, lead) = (Digits::of(word)?, 1 + usize::from(is_id));
        put(at, b" %")?;
        put(at + lead, &digits.text.to_le_bytes())?;
        Some(lead + digits.len)
    };
    let result_type = words.get(usize::from(has_type))? * u32::from(has_type);
    at += operand(at, result_type, true)? * usize::from(has_type);
    for position in result_word + 1..words.len() {
        at += operand(at, *words.get(position)?, position <= shape.ids.into())?;
    }
    Some(at)
}
