//! Says what bytes are, once they have failed to open as SPIR-V.

use super::header::{HEADER_WORDS, MAGIC};
use crate::base::error::{Error, ErrorKind};
use crate::base::file_format::FileFormat::{self, *};

type Mark = (&'static [u8], FileFormat);

/// How a file starts.
const SIGNATURES: &[Mark] = &[
    (b"DXBC", DirectX),
    (b"BC\xC0\xDE", LlvmBitcode),
    (b"MTLB", MetalLibrary),
    (b"\x1F\x8B", Compressed),         // gzip
    (b"\x28\xB5\x2F\xFD", Compressed), // Zstandard
    (b"\x04\x22\x4D\x18", Compressed), // LZ4
    (b"\xFD7zXZ", Compressed),         // xz
    (b"PK\x03\x04", Compressed),       // zip
    (b"LOMS", SmolV),
    (b"version https://git-lfs", GitLfsPointer),
    // The byte order marks of UTF-16, which Windows shells write.
    (b"\xFF\xFE", Text),
    (b"\xFE\xFF", Text),
];

/// What a text holds somewhere. The first match decides.
const TELLTALES: &[Mark] = &[
    (b"OpCapability ", Assembly),
    (b"; SPIR-V", Assembly),
    (b"0x07230203", HexText),
    (b"0x03, 0x02, 0x23, 0x07", HexText),
    (b"#version", Glsl),
    (b"SV_", Hlsl),
    (b"[numthreads", Hlsl),
    (b"@compute", Wgsl),
    (b"@vertex", Wgsl),
    (b"@fragment", Wgsl),
];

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
fn first_mark(marks: &[Mark], bytes: &[u8], test: fn(&[u8], &[u8]) -> bool) -> Option<FileFormat> {
    marks.iter().find(|(mark, _)| test(bytes, mark)).map(|(_, format)| *format)
}

fn format(bytes: &[u8]) -> Option<FileFormat> {
    let sample = bytes.get(..SAMPLE_BYTES).unwrap_or(bytes);
    first_mark(SIGNATURES, sample, <[u8]>::starts_with).or_else(|| {
        let is_text = sample.iter().any(u8::is_ascii_alphanumeric)
            && sample.iter().all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace());
        is_text.then(|| first_mark(TELLTALES, sample, contains).unwrap_or(FileFormat::Text))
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
