//! Splits words into instructions by their word counts alone.

use super::header::{HEADER_WORDS, Header, MAGIC};
use crate::error::{Error, ErrorKind, Result};

/// The word count in an instruction's first word.
#[inline(always)]
pub(crate) fn word_count(first: &u32) -> usize {
    // A walk is bound by this load's latency. Loading half the word saves the shift.
    let halves: &[u16; 2] = bytemuck::cast_ref(first);
    let [a, b] = halves;
    usize::from(*if cfg!(target_endian = "little") { b } else { a })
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
#[inline]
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
#[inline]
fn streams_tile(body: &[u32]) -> bool {
    let (front, back) = halve(body);
    let ((mut a, mut b), (mut c, mut d)) = (halve(front), halve(back));
    while let (Some(w), Some(x), Some(y), Some(z)) =
        (split_first(a), split_first(b), split_first(c), split_first(d))
    {
        (a, b, c, d) = (w.1, x.1, y.1, z.1);
    }
    pair_tiles(a, b) && pair_tiles(c, d)
}

#[inline]
fn pair_tiles(mut a: &[u32], mut b: &[u32]) -> bool {
    while let (Some(x), Some(y)) = (split_first(a), split_first(b)) {
        (a, b) = (x.1, y.1);
    }
    walk(a).is_empty() && walk(b).is_empty()
}

/// Splits near the middle, before a word that is very likely an instruction's first.
#[inline]
fn halve(words: &[u32]) -> (&[u32], &[u32]) {
    // Ids and most literals have a high half of 0, and text has 0 or at least 0x20.
    let likely_first = |word: &u32| (1..=8).contains(&(word >> 16)) && word & 0xFE00 == 0;
    let middle = words.len() / 2;
    let skipped = words.iter().skip(middle).take_while(|word| !likely_first(word)).count();
    words.split_at_checked(middle + skipped).unwrap_or((words, &[]))
}

/// Explains why the last `remaining` words of a module do not start with an instruction.
#[cold]
pub(crate) fn fault(words: &[u32], remaining: usize) -> Error {
    // Read as an instruction, a second header swallows 1,827 words and fails somewhere else.
    let mut rest = words.get(HEADER_WORDS..).unwrap_or_default();
    while rest.len() > remaining && rest.first() != Some(&MAGIC) {
        rest = split_first(rest).map_or(&[], |(_, rest)| rest);
    }
    let first = rest.first().unwrap_or(&0);
    let kind = match word_count(first) {
        _ if *first == MAGIC => ErrorKind::Concatenated,
        0 if rest.iter().all(|word| *word == 0) => ErrorKind::ZeroPadding { words: rest.len() },
        0 => ErrorKind::ZeroWordCount { opcode: *first as u16 },
        claimed => ErrorKind::Truncated { claimed, remaining: rest.len() },
    };
    Error::new(kind, words.len() - rest.len())
}
