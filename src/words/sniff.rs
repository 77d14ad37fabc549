//! Says what bytes are, once they have failed to open as SPIR-V.

use super::header::{HEADER_WORDS, MAGIC};
use crate::base::error::{Error, ErrorKind};
use crate::base::file_format::FileFormat::{self, *};

/// Formats with a line of marks for each, in which a bar separates alternatives.
// One string takes far less room in a program than a table of many.
struct Marks {
    formats: &'static [FileFormat],
    lines: &'static [u8],
}

/// How a file starts. The last are UTF-16 byte order marks, as Windows shells write.
const SIGNATURES: Marks = Marks {
    formats: &[DirectX, LlvmBitcode, MetalLibrary, Compressed, SmolV, GitLfsPointer, Text],
    lines: b"DXBC\n\
        BC\xC0\xDE\n\
        MTLB\n\
        \x1F\x8B|\x28\xB5\x2F\xFD|\x04\x22\x4D\x18|\xFD7zXZ|PK\x03\x04\n\
        LOMS\n\
        version https://git-lfs\n\
        \xFF\xFE|\xFE\xFF\n",
};

/// What a text holds somewhere. The first format with a match decides.
const TELLTALES: Marks = Marks {
    formats: &[Assembly, HexText, Glsl, Hlsl, Wgsl],
    lines: b"OpCapability |; SPIR-V\n\
        0x07230203|0x03, 0x02, 0x23, 0x07\n\
        #version\n\
        SV_|[numthreads\n\
        @compute|@vertex|@fragment\n",
};

const SAMPLE_BYTES: usize = 4096;

/// Replaces the error from opening `bytes` by its likely cause, if one shows.
#[cold]
pub(crate) fn explain(bytes: &[u8], error: Error) -> Error {
    let cause = match error.kind() {
        ErrorKind::BadMagic { .. } | ErrorKind::TruncatedHeader { .. } => {
            format(bytes).map(|format| ErrorKind::OtherFormat { format })
        }
        ErrorKind::PartialWord { .. }
        | ErrorKind::Truncated { .. }
        | ErrorKind::ZeroWordCount { .. }
        | ErrorKind::ZeroPadding { .. }
        | ErrorKind::BadVersion { .. } => return damage(bytes, error).unwrap_or(error),
        _ => None,
    };
    cause.map_or(error, |kind| Error::new(kind, error.offset()))
}

/// Finds the marks of a tool that took the module for text.
fn damage(bytes: &[u8], error: Error) -> Option<Error> {
    let without_returns = |rest: &[u8]| match *rest {
        [b'\r', b'\n', ..] => Some((b'\n', 2)),
        _ => Some((*rest.first()?, 1)),
    };
    if undoing_frames_it(bytes, without_returns) {
        return Some(Error::new(ErrorKind::TextModeCopy, error.offset()));
    }
    // Reading as Latin-1 widens each high byte to two. Reading as UTF-8 replaces them by U+FFFD.
    let narrowed = |rest: &[u8]| match *rest {
        [lead @ (0xC2 | 0xC3), trail @ 0x80..=0xBF, ..] => Some((lead << 6 | trail & 0x3F, 2)),
        _ => Some((*rest.first().filter(|byte| byte.is_ascii())?, 1)),
    };
    // The numbers of an undamaged module are seldom all valid UTF-8.
    let was_recoded = undoing_frames_it(bytes, narrowed)
        || (contains(bytes, "\u{FFFD}".as_bytes()) && core::str::from_utf8(bytes).is_ok());
    was_recoded.then(|| Error::new(ErrorKind::SavedAsUtf8, error.offset()))
}

#[inline(never)]
fn contains(bytes: &[u8], needle: &[u8]) -> bool {
    bytes.windows(needle.len()).any(|window| window == needle)
}

/// The format of the first of the `marks` that passes the `test`.
#[inline(never)]
fn first_mark(marks: &Marks, bytes: &[u8], test: fn(&[u8], &[u8]) -> bool) -> Option<FileFormat> {
    let mut line = 0;
    for piece in marks.lines.split_inclusive(|byte| matches!(byte, b'|' | b'\n')) {
        let (separator, mark) = piece.split_last()?;
        if test(bytes, mark) {
            return marks.formats.get(line).copied();
        }
        line += usize::from(*separator == b'\n');
    }
    None
}

fn format(bytes: &[u8]) -> Option<FileFormat> {
    let sample = bytes.get(..SAMPLE_BYTES).unwrap_or(bytes);
    first_mark(&SIGNATURES, sample, <[u8]>::starts_with).or_else(|| {
        let is_text = sample.iter().any(u8::is_ascii_alphanumeric)
            && sample.iter().all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace());
        is_text.then(|| first_mark(&TELLTALES, sample, contains).unwrap_or(FileFormat::Text))
    })
}

/// Gives the original byte at the start of damaged ones, and how many it became.
type Undo = fn(&[u8]) -> Option<(u8, usize)>;

/// Whether undoing some damage makes `bytes` shorter and well framed.
// Every program that opens bytes links this file, so it is written to be small.
#[inline(never)]
fn undoing_frames_it(bytes: &[u8], undo: Undo) -> bool {
    let swap = bytes.starts_with(&MAGIC.to_be_bytes());
    let (mut rest, mut word, mut restored, mut next_instruction) =
        (bytes, 0u32, 0, HEADER_WORDS * 4);
    while let Some((byte, length)) = undo(rest) {
        rest = rest.get(length..).unwrap_or_default();
        (word, restored) = (word << 8 | u32::from(byte), restored + 1);
        if restored == next_instruction.saturating_add(4) {
            let count = if swap { word } else { word.swap_bytes() } >> 16;
            next_instruction = next_instruction.saturating_add(4 * count as usize);
        }
    }
    rest.is_empty() && restored == next_instruction && restored < bytes.len()
}
