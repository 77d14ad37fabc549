//! Says what bytes are, once they have failed to open as SPIR-V.

use core::fmt;

use super::header::{HEADER_WORDS, MAGIC};
use crate::error::{Error, ErrorKind};

/// A format that is often handed to a loader by mistake.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum FileFormat {
    /// GLSL source.
    Glsl,
    /// HLSL or Slang source.
    Hlsl,
    /// WGSL source.
    Wgsl,
    /// SPIR-V assembly.
    Assembly,
    /// A module's words as hexadecimal text, such as a C array.
    HexText,
    /// A Git LFS pointer in place of the file.
    GitLfsPointer,
    /// Any other text.
    Text,
    /// A DirectX container, with DXBC or DXIL.
    DirectX,
    /// LLVM bitcode.
    LlvmBitcode,
    /// A Metal library.
    MetalLibrary,
    /// A gzip, Zstandard, LZ4, xz or zip file.
    Compressed,
    /// SMOL-V.
    SmolV,
}

impl fmt::Display for FileFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Glsl => "GLSL source; compile it first",
            Self::Hlsl => "HLSL source; compile it first",
            Self::Wgsl => "WGSL source; compile it first",
            Self::Assembly => "SPIR-V assembly; assemble it with spirv-as",
            Self::HexText => "a module written as hex text or a C array",
            Self::GitLfsPointer => "a Git LFS pointer; run git lfs pull",
            Self::Text => "source code or other text",
            Self::DirectX => "a DirectX shader (DXBC or DXIL)",
            Self::LlvmBitcode => "LLVM bitcode",
            Self::MetalLibrary => "a Metal library",
            Self::Compressed => "a compressed file; decompress it first",
            Self::SmolV => "SMOL-V; decode it first",
        })
    }
}

const SIGNATURES: &[(&[u8], FileFormat)] = &[
    (b"DXBC", FileFormat::DirectX),
    (b"BC\xC0\xDE", FileFormat::LlvmBitcode),
    (b"MTLB", FileFormat::MetalLibrary),
    (b"\x1F\x8B", FileFormat::Compressed),
    (b"\x28\xB5\x2F\xFD", FileFormat::Compressed),
    (b"\x04\x22\x4D\x18", FileFormat::Compressed),
    (b"\xFD7zXZ", FileFormat::Compressed),
    (b"PK\x03\x04", FileFormat::Compressed),
    (b"LOMS", FileFormat::SmolV),
    (b"version https://git-lfs", FileFormat::GitLfsPointer),
    // UTF-16 byte order marks, as Windows shells write when redirecting.
    (b"\xFF\xFE", FileFormat::Text),
    (b"\xFE\xFF", FileFormat::Text),
];

/// The first that occurs in a text decides.
const TELLTALES: &[(&[u8], FileFormat)] = &[
    (b"OpCapability ", FileFormat::Assembly),
    (b"; SPIR-V", FileFormat::Assembly),
    (b"0x07230203", FileFormat::HexText),
    (b"0x03, 0x02, 0x23, 0x07", FileFormat::HexText),
    (b"#version", FileFormat::Glsl),
    (b"SV_", FileFormat::Hlsl),
    (b"[numthreads", FileFormat::Hlsl),
    (b"@compute", FileFormat::Wgsl),
    (b"@vertex", FileFormat::Wgsl),
    (b"@fragment", FileFormat::Wgsl),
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
    if gained_returns(bytes) {
        return Some(Error::new(ErrorKind::TextModeCopy, error.offset()));
    }
    // The numbers of an undamaged module are seldom all valid UTF-8.
    let text = core::str::from_utf8(bytes).ok()?;
    let first_changed = text.find(|c: char| !c.is_ascii())?;
    // Reading as UTF-8 replaces high bytes by U+FFFD. Reading as Latin-1 widens them.
    let was_recoded = text.contains(char::REPLACEMENT_CHARACTER)
        || (text.chars().all(|c| u8::try_from(c).is_ok())
            && is_well_framed(bytes, text.chars().map(|c| c as u8)));
    was_recoded.then(|| Error::new(ErrorKind::SavedAsUtf8, first_changed / 4))
}

fn format(bytes: &[u8]) -> Option<FileFormat> {
    if let Some((_, format)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Some(*format);
    }
    let sample = bytes.get(..SAMPLE_BYTES).unwrap_or(bytes);
    let is_text = sample.iter().any(u8::is_ascii_alphanumeric)
        && sample.iter().all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace());
    let occurs = |needle: &[u8]| sample.windows(needle.len()).any(|window| window == needle);
    let telltale = TELLTALES.iter().find(|(needle, _)| occurs(needle));
    is_text.then(|| telltale.map_or(FileFormat::Text, |(_, format)| *format))
}

/// Whether turning each CRLF back into LF gives a well-framed module.
fn gained_returns(bytes: &[u8]) -> bool {
    let followers = bytes.iter().skip(1).chain(&[0]);
    let restored =
        bytes.iter().zip(followers).filter(|pair| pair != &(&b'\r', &b'\n')).map(|pair| *pair.0);
    is_well_framed(bytes, restored)
}

/// Whether `restored`, which is `bytes` with some damage undone, is shorter and well framed.
fn is_well_framed(bytes: &[u8], mut restored: impl Iterator<Item = u8>) -> bool {
    let swap = bytes.starts_with(&MAGIC.to_be_bytes());
    let (mut words, mut owed) = (0, HEADER_WORDS);
    while let Some(a) = restored.next() {
        let (Some(b), Some(c), Some(d)) = (restored.next(), restored.next(), restored.next())
        else {
            return false;
        };
        if owed == 0 {
            owed = usize::from(u16::from_le_bytes(if swap { [b, a] } else { [c, d] }));
        }
        let Some(left) = owed.checked_sub(1) else { return false };
        (words, owed) = (words + 1, left);
    }
    owed == 0 && words * 4 < bytes.len()
}
