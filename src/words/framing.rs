//! Splits words into instructions by their word counts alone (specification, section 2.3).

use super::header::{HEADER_WORDS, Header, MAGIC};
use crate::base::error::{Error, ErrorKind, Result};

/// The word count in an instruction's first word.
#[inline]
pub(crate) fn word_count(first: &u32) -> usize {
    // A walk waits for this load at each step. Loading half the word saves it a shift.
    let [first, second]: &[u16; 2] = bytemuck::cast_ref(first);
    usize::from(*if cfg!(target_endian = "little") { second } else { first })
}

/// The opcode in an instruction's first word.
#[inline]
pub(crate) fn opcode_number(first: &u32) -> u16 {
    *first as u16
}

/// The first word of an instruction of `count` words, which must fit in 16 bits.
#[cfg(feature = "alloc")]
pub(crate) fn first_word(opcode: u16, count: usize) -> u32 {
    (count as u32) << 16 | u32::from(opcode)
}

/// Splits off the first instruction. Gives `None` at the end, and at bad framing.
#[inline]
pub(crate) fn split_first(words: &[u32]) -> Option<(&[u32], &[u32])> {
    let [first, ..] = words else { return None };
    match word_count(first) {
        0 => None,
        count => words.split_at_checked(count),
    }
}

/// Returns the words from the first badly framed instruction on. They are empty if there is none.
#[inline(never)]
fn walk<'w>(mut words: &'w [u32], look: &mut impl FnMut(&u32)) -> &'w [u32] {
    while let Some(([first, ..], rest)) = split_first(words) {
        look(first);
        words = rest;
    }
    words
}

/// Checks the header, and that the instructions tile the rest.
pub(crate) fn check(words: &[u32]) -> Result<()> {
    let body = Header::skip(words)?;
    let ignore = &mut |_: &u32| ();
    if streams_tile(after_text(body), ignore) {
        return Ok(());
    }
    match walk(body, ignore).len() {
        0 => Ok(()),
        remaining => Err(fault(words, remaining)),
    }
}

/// Hops over the start of a long module, where embedded source would take whole parts.
#[inline]
fn after_text(mut body: &[u32]) -> &[u32] {
    const SHORT_WORDS: usize = 4096;
    // The opcodes from `OpSourceContinued` to `OpCapability`, but for names and lines, and then
    // `OpExecutionModeId`. Any other choice would only be slower.
    while body.len() > SHORT_WORDS
        && let Some(([first, ..], rest)) = split_first(body)
        && matches!(opcode_number(first), 2..=4 | 7 | 10..=17 | 331)
    {
        body = rest;
    }
    body
}

/// A set of instructions to look out for: for each opcode, those up to some length.
///
/// An unknown opcode past the end of the table shares a place with another, and so may match by chance.
#[cfg(feature = "alloc")]
pub(crate) struct OpcodeSet(pub(crate) [u16; Self::PLACES]);

#[cfg(feature = "alloc")]
impl OpcodeSet {
    pub(crate) const PLACES: usize = 8192;
    /// As the length for an opcode, it matches each of its instructions.
    pub(crate) const ANY: u16 = u16::MAX;

    #[inline]
    pub(crate) fn has_instruction(&self, words: &[u32]) -> bool {
        words.first().is_some_and(|first| self.has(first))
    }

    /// Whether the instruction that starts with this word matches.
    #[inline]
    pub(crate) fn has(&self, first: &u32) -> bool {
        let longest = self.0.get(usize::from(opcode_number(first)) % Self::PLACES);
        longest.is_some_and(|longest| word_count(first) <= usize::from(*longest))
    }
}

/// Whether `body` tiles, and has none of the `watched` instructions.
#[cfg(feature = "alloc")]
#[inline(never)]
pub(crate) fn tiles_without(body: &[u32], watched: &OpcodeSet) -> bool {
    // Up to here, one walk is over before four have found their starts and ends.
    const FEW_WORDS: usize = 256;
    let mut has_any = false;
    if body.len() > FEW_WORDS && streams_tile(body, &mut |first| has_any |= watched.has(first)) {
        return !has_any;
    }
    has_any = false;
    walk(body, &mut |first| has_any |= watched.has(first)).is_empty() && !has_any
}

/// Walks four parts of `body` at once, so that their loads overlap. `look` sees each first word.
///
/// The parts start at guessed boundaries. If each part tiles exactly, every guess was a true
/// boundary and the whole body tiles. `false` proves nothing, and leaves it to the plain walk.
///
/// In a body of 400 words, the search for boundaries starts at 100, 200 and 300, and might find
/// 102, 200 and 303. The walks are then 0..102, 102..200, 200..303 and 303..400. Had word 102 been a
/// literal that only looks like an instruction, the first walk would have stepped over it.
#[inline]
fn streams_tile(body: &[u32], look: &mut impl FnMut(&u32)) -> bool {
    let quarter = body.len() / 4;
    let [mut b, mut c, mut d] = [1, 2, 3].map(|part| likely_boundary(body, part * quarter));
    let mut a = 0;
    // Each part is a prefix of the body, so that all four share one base register.
    let [up_to_b, up_to_c, up_to_d] = [b, c, d].map(|end| body.get(..end).unwrap_or_default());
    while let Some(w) = up_to_b.get(a)
        && let Some(x) = up_to_c.get(b)
        && let Some(y) = up_to_d.get(c)
        && let Some(z) = body.get(d)
        // A count of zero only stalls its part, so one part's progress is enough to end the loop.
        && word_count(w) != 0
    {
        [w, x, y, z].into_iter().for_each(&mut *look);
        (a, b, c, d) = (a + word_count(w), b + word_count(x), c + word_count(y), d + word_count(z));
    }
    let ends = [(up_to_b, a), (up_to_c, b), (up_to_d, c), (body, d)];
    ends.into_iter()
        .all(|(part, at)| part.get(at..).is_some_and(|rest| walk(rest, look).is_empty()))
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
#[inline(always)] // A caller's loop then sees that this is an error, and keeps its state in registers.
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

#[cfg(test)]
mod tests {
    #[cfg(feature = "alloc")]
    #[test]
    fn a_watched_instruction_or_a_bad_count_is_found_anywhere_in_a_short_or_a_long_body() {
        use super::{OpcodeSet, first_word, tiles_without};

        let mut watched = OpcodeSet([0; OpcodeSet::PLACES]);
        watched.0[71] = OpcodeSet::ANY;
        for instructions in [1, 5, 128, 129, 300] {
            let body = [first_word(61, 2), 9].repeat(instructions);
            assert!(tiles_without(&body, &watched));
            for at in (0..body.len()).step_by(2) {
                for first in [first_word(71, 2), first_word(61, 0)] {
                    let mut body = body.clone();
                    body[at] = first;
                    assert!(!tiles_without(&body, &watched), "word {at} of {}", body.len());
                }
            }
        }
    }
}
