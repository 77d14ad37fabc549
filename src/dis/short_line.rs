//! The commonest line, with almost no branches: a few numbered ids and integers, in no colour.

use alloc::vec::Vec;

use super::layout::Shape;
use super::text::Digits;
use crate::Instruction;

/// The indent, the longest name in a [`Shape`], and ten bytes for each operand fit in a line.
const MAX_WORDS: usize = 9;
const LINE_BYTES: usize = 128;
/// Past the line there is room for the widest write, and for text that turns out not to be needed.
const WINDOW_BYTES: usize = LINE_BYTES + 32;

type Window = [u8; WINDOW_BYTES];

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
    window: &mut Window,
    instruction: Instruction<'_>,
    shape: &Shape,
    indent: usize,
) -> Option<usize> {
    let (words, result_word) = (instruction.words(), instruction.opcode().result_word());
    let (has_result, has_type) = (result_word != 0, result_word == 2);

    // Writing a result and a type that may not exist is faster than guessing whether they do.
    let result = Digits::of(words.get(result_word)? * u32::from(has_result))?;
    let padding = indent.saturating_sub("% = ".len() + result.len);
    let at = if has_result { padding } else { LINE_BYTES };
    put(window, at, b"%")?;
    put(window, at + 1, &result.text.to_le_bytes())?;
    put(window, at + 1 + result.len, b" = ")?;
    let mut at = if has_result { at + "% = ".len() + result.len } else { indent };
    put(window, at, &shape.name)?;
    at += usize::from(shape.name_len);

    let result_type = words.get(usize::from(has_type))? * u32::from(has_type);
    at += put_operand(window, at, result_type, true)? * usize::from(has_type);
    for position in result_word + 1..words.len() {
        at += put_operand(window, at, *words.get(position)?, position <= shape.ids.into())?;
    }
    Some(at)
}

/// Gives the operand's length.
#[inline(always)]
fn put_operand(window: &mut Window, at: usize, word: u32, is_id: bool) -> Option<usize> {
    let (digits, lead) = (Digits::of(word)?, 1 + usize::from(is_id));
    put(window, at, b" %")?;
    put(window, at + lead, &digits.text.to_le_bytes())?;
    Some(lead + digits.len)
}

#[inline(always)]
fn put<const N: usize>(window: &mut Window, at: usize, bytes: &[u8; N]) -> Option<()> {
    *window.get_mut(at..)?.first_chunk_mut()? = *bytes;
    Some(())
}
