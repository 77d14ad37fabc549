//! Splits words into instructions by their word counts alone (specification, section 2.3).

use super::header::{HEADER_WORDS, Header, MAGIC};
use crate::base::error::{Error, ErrorKind, Result};

/// The word count in an instruction's first word.
#[inline(always)]
pub(crate) fn word_count(first: &u32) -> usize {
    // A walk is bound by this load's latency. Loading half the word saves the shift.
    let halves: &[u16; 2] = bytemuck::cast_ref(first);
    let [a, b] = halves;
    usize::from(*if cfg!(target_endian = "little") { b } else { a })
}

/// The opcode in an instruction's first word, loaded apart for the same reason.
#[inline(always)]
pub(crate) fn opcode_number(first: &u32) -> u16 {
    let [a, b]: &[u16; 2] = bytemuck::cast_ref(first);
    *if cfg!(target_endian = "little") { a } else { b }
}

/// The first word of an instruction of `count` words, which must fit in 16 bits.
#[cfg(feature = "alloc")]
pub(crate) fn first_word(opcode: u16, count: usize) -> u32 {
    (count as u32) << 16 | u32::from(opcode)
}

/// Splits off the first instruction. Gives `None` at the end, and at bad framing.
#[inline(always)]
pub(crate) fn split_first(words: &[u32]) -> Option<(&[u32], &[u32])> {
    match word_count(words.first()?) {
        0 => None,
        count => words.split_at_checked(count),
    }
}

/// Returns the words from the first badly framed instruction on. They are empty if there is none.
#[inline(never)]
fn walk(mut words: &[u32]) -> &[u32] {
    while let Some((_, rest)) = split_first(words) {
        words = rest;
    }
    words
}

/// Checks the header, and that the instructions tile the rest.
pub(crate) fn check(words: &[u32]) -> Result<()> {
    let body = Header::skip(words)?;
    if streams_tile(body) {
        return Ok(());
    }
    match walk(body).len() {
        0 => Ok(()),
        remaining => Err(fault(words, remaining)),
    }
}

/// Walks four parts of `body` at once, so that their loads overlap.
///
/// The parts start at guessed boundaries. If each part tiles exactly, every guess was a true
/// boundary and the whole body tiles. `false` proves nothing, and leaves it to the plain walk.
///
/// In a body of 400 words, the search for boundaries starts at 100, 200 and 300, and might find
/// 102, 200 and 303. The walks are then 0..102, 102..200, 200..303 and 303..400. Had word 102 been a
/// literal that only looks like an instruction, the first walk would have stepped over it.
#[inline]
fn streams_tile(body: &[u32]) -> bool {
    let quarter = body.len() / 4;
    let [mut b, mut c, mut d] = [1, 2, 3].map(|part| likely_boundary(body, part * quarter));
    let mut a = 0;
    // Each part is a prefix of the body, so that all four share one base register.
    let [up_to_b, up_to_c, up_to_d] = [b, c, d].map(|end| body.get(..end).unwrap_or_default());
    while let Some(w) = up_to_b.get(a).map(word_count)
        && let Some(x) = up_to_c.get(b).map(word_count)
        && let Some(y) = up_to_d.get(c).map(word_count)
        && let Some(z) = body.get(d).map(word_count)
        // A count of zero only stalls its part, so one part's progress is enough to end the loop.
        && w != 0
    {
        (a, b, c, d) = (a + w, b + x, c + y, d + z);
    }
    let ends = [(up_to_b, a), (up_to_c, b), (up_to_d, c), (body, d)];
    ends.into_iter().all(|(part, at)| part.get(at..).is_some_and(|rest| walk(rest).is_empty()))
}

/// The first place from `start` on whose word is very likely an instruction's first, or the end.
#[inline]
fn likely_boundary(words: &[u32], mut start: usize) -> usize {
    // A likely word has a count of 1 to 8 and an opcode below 512. Ids and most literals would
    // have a count of 0, and text 0 or at least 0x20.
    const COUNT_MINUS_ONE: u32 = 0b111 << 16;
    const OPCODE: u32 = 0x1FF;
    let is_likely = |word: &u32| word.wrapping_sub(1 << 16) & !(COUNT_MINUS_ONE | OPCODE) == 0;
    while words.get(start).is_some_and(|word| !is_likely(word)) {
        start += 1;
    }
    start
}

/// Explains why the last `remaining` words of a module do not start with an instruction.
// Inlined, so that a caller's loop sees that this is an error and keeps none of it.
#[inline(always)]
pub(crate) fn fault(words: &[u32], remaining: usize) -> Error {
    let (remaining, is_padding) = locate_fault(words, remaining);
    let offset = words.len().saturating_sub(remaining);
    let first = words.get(offset).unwrap_or(&0);
    let kind = match word_count(first) {
        _ if *first == MAGIC => ErrorKind::Concatenated,
        0 if is_padding => ErrorKind::ZeroPadding { words: remaining },
        0 => ErrorKind::ZeroWordCount { opcode: *first as u16 },
        claimed => ErrorKind::Truncated { claimed, remaining },
    };
    Error::new(kind, offset)
}

/// How many words remain at the true fault, and whether they are all zero.
#[cold]
fn locate_fault(words: &[u32], remaining: usize) -> (usize, bool) {
    // Read as an instruction, a second header swallows 1,827 words and fails somewhere else.
    let mut rest = words.get(HEADER_WORDS..).unwrap_or_default();
    while rest.len() > remaining && rest.first() != Some(&MAGIC) {
        rest = split_first(rest).map_or(&[], |(_, rest)| rest);
    }
    (rest.len(), rest.iter().all(|word| *word == 0))
}
