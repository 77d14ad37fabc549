//! The five words that start a module (specification, section 2.3).

use core::fmt;

use super::generator::Generator;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::limits::Limit;

pub(crate) const MAGIC: u32 = 0x0723_0203;
pub(crate) const HEADER_WORDS: usize = 5;
pub(crate) const VERSION_WORD: usize = 1;
pub(crate) const BOUND_WORD: usize = 3;
pub(crate) const SCHEMA_WORD: usize = 4;

/// The header of a module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Header([u32; HEADER_WORDS]);

impl Header {
    /// Checks the header, and returns the words after it.
    #[inline]
    pub(crate) fn skip(words: &[u32]) -> Result<&[u32]> {
        match words.split_first_chunk::<HEADER_WORDS>() {
            Some(([MAGIC, version, ..], body))
                if version >> 16 == 1 && words.len() as u64 <= Limit::ModuleWords.maximum(0) =>
            {
                Ok(body)
            }
            _ => Err(fault(words)),
        }
    }

    #[inline]
    pub(crate) fn of(words: &[u32]) -> Self {
        Self(words.first_chunk().copied().unwrap_or_default())
    }

    /// The SPIR-V version.
    pub const fn version(self) -> Version {
        let [_, minor, major, _] = self.0[VERSION_WORD].to_le_bytes();
        Version { major, minor }
    }

    /// The tool that made the module.
    pub const fn generator(self) -> Generator {
        Generator(self.0[2])
    }

    /// The number that every id is claimed to be below. Do not size memory by it.
    pub const fn bound(self) -> u32 {
        self.0[BOUND_WORD]
    }

    /// The reserved last word, which should be 0.
    pub const fn schema(self) -> u32 {
        self.0[SCHEMA_WORD]
    }
}

impl fmt::Debug for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Header")
            .field("version", &self.version())
            .field("generator", &self.generator())
            .field("bound", &self.bound())
            .field("schema", &self.schema())
            .finish()
    }
}

#[cold]
fn fault(words: &[u32]) -> Error {
    let kind = match *words {
        [] => ErrorKind::Empty,
        [found, ..] if found == MAGIC.swap_bytes() => ErrorKind::ByteSwapped,
        [found, ..] if found != MAGIC => ErrorKind::BadMagic { found },
        _ if words.len() < HEADER_WORDS => ErrorKind::TruncatedHeader { bytes: words.len() * 4 },
        [_, found, ..] if found >> 16 != 1 => {
            return Error::new(ErrorKind::BadVersion { found }, VERSION_WORD);
        }
        _ => ErrorKind::limit(Limit::ModuleWords, 0),
    };
    Error::new(kind, 0)
}

/// A SPIR-V version, such as 1.6. Versions compare in order of age.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Version {
    major: u8,
    minor: u8,
}

impl Version {
    /// The version `major.minor`.
    pub const fn new(major: u8, minor: u8) -> Self {
        Self { major, minor }
    }

    /// The number before the dot.
    pub const fn major(self) -> u8 {
        self.major
    }

    /// The number after the dot.
    pub const fn minor(self) -> u8 {
        self.minor
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}
