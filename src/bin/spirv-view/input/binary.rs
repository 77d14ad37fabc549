//! Reads a binary module, following its word counts so as to stop where it cannot go on.

use super::Input;
use crate::failure::{Failure, Result};

const MAGIC: u32 = 0x0723_0203;
const HEADER_BYTES: usize = 20;
/// How much is read at a time.
const CHUNK_BYTES: u64 = 256 << 10;
/// How much is read after a fault. Telling that a tool took the file for text takes all of it.
const DIAGNOSIS_BYTES: u64 = 16 << 20;

type ReadWord = fn([u8; 4]) -> u32;

/// How to read the words of a module that starts with `bytes`, if one does.
pub fn byte_order(bytes: &[u8]) -> Option<ReadWord> {
    let first = *bytes.first_chunk()?;
    [u32::from_le_bytes, u32::from_be_bytes].into_iter().find(|read| read(first) == MAGIC)
}

pub(super) fn read(mut input: Input<'_>, read_word: ReadWord) -> Result<Vec<u8>> {
    let mut next = HEADER_BYTES;
    while !input.ended {
        let first = input.bytes.get(next..).and_then(<[u8]>::first_chunk);
        match first.map(|first| read_word(*first) >> 16) {
            None => input.read(CHUNK_BYTES)?,
            Some(0) => return finish_at_fault(input, next),
            Some(words) => next += 4 * words as usize,
        }
    }
    Ok(input.bytes)
}

/// An instruction at the byte `fault` has no length, so nothing after it can mend the module.
fn finish_at_fault(mut input: Input<'_>, fault: usize) -> Result<Vec<u8>> {
    input.read(CHUNK_BYTES)?;
    // The library would count the zeros, of which there may be no end.
    if !input.ended && input.bytes[fault..].iter().all(|byte| *byte == 0) {
        return Err(Failure::input(format_args!(
            "word {}: zero padding starts where an instruction should; the rest was not read",
            fault / 4
        )));
    }
    input.read(DIAGNOSIS_BYTES)?;
    Ok(input.bytes)
}
