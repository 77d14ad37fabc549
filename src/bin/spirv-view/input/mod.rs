//! Reads a module from a file or from standard input.

pub mod files;
pub mod hex;
pub mod json;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use spirv_view::{Module, Words};

use crate::failure::{Failure, Result};

/// How much is read at a time. The first part must show that the input is a module, so that an endless
/// input of any other kind is refused. It is longer than the longest instruction.
pub const CHUNK_BYTES: u64 = 1 << 20;
/// More than the library takes, so that it refuses an endless module.
const MAX_BYTES: u64 = (4 << 30) + 4;
const MAGIC: u32 = 0x0723_0203;

/// Whether `bytes` start as a binary module does, in either byte order.
pub fn has_magic_number(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC.to_le_bytes()) || bytes.starts_with(&MAGIC.to_be_bytes())
}

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call the input at `path`.
pub fn name(path: &Path) -> Cow<'_, str> {
    if is_standard(path) { "<stdin>".into() } else { path.to_string_lossy() }
}

pub fn refuse_repeated_stdin<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Result {
    match paths.into_iter().filter(|path| is_standard(path)).count() {
        0 | 1 => Ok(()),
        _ => Err(Failure::Usage("standard input (-) can be read only once".into())),
    }
}

/// How modules are saved. Every command that reads one has these arguments.
#[derive(Clone, Copy, clap::Args)]
pub struct Format {
    /// Also read modules saved as hexadecimal text: a C array, or a stream of words or bytes
    #[arg(long)]
    pub hex: bool,
}

impl Format {
    /// Runs `job` on the module at `path`. A failure that is the input's fault gains the file's name.
    pub fn with_module<T>(
        self,
        path: &Path,
        job: impl FnOnce(Module<'_>) -> Result<T>,
    ) -> Result<T> {
        let result = self.read(path).and_then(|bytes| bytes.with_module(job));
        result.map_err(|failure| failure.in_file(name(path)))
    }

    pub fn read(self, path: &Path) -> Result<Bytes> {
        if is_standard(path) {
            return self.read_from(&mut io::stdin());
        }
        self.read_from(&mut File::open(path).map_err(Failure::input)?)
    }

    fn read_from(self, source: &mut dyn Read) -> Result<Bytes> {
        // Most shaders fit, and are then read at once.
        let mut bytes = Vec::with_capacity(64 << 10);
        let mut has_more = read_chunk(source, &mut bytes)?;
        let is_binary = has_magic_number(&bytes);
        match (!is_binary && hex::starts_a_module(&bytes), self.hex) {
            _ if is_binary => {}
            (true, true) => {}
            (true, false) => {
                return Err(Failure::input(
                    "word 0: not a SPIR-V binary: this looks like a module written as hex text or a C \
                     array; read it with --hex",
                ));
            }
            (false, true) => return Err(refusal(&bytes, ", and has no module in hexadecimal")),
            (false, false) => return Err(refusal(&bytes, "")),
        }
        while has_more && (bytes.len() as u64) < MAX_BYTES {
            let start = bytes.len();
            has_more = read_chunk(source, &mut bytes)?;
            // Neither a module nor a text has so many in a row, and there may be no end to them.
            if has_more && bytes[start..].iter().all(|byte| *byte == 0) {
                return Err(match is_binary {
                    true => refusal(&bytes, "; the rest was not read"),
                    false => {
                        Failure::input(format_args!("byte {start}: the text runs into zero bytes"))
                    }
                });
            }
        }
        if is_binary {
            Ok(Bytes(bytes))
        } else {
            hex::decode(&bytes).map(Bytes).map_err(Failure::Input)
        }
    }
}

/// Returns whether the source may have more.
fn read_chunk(source: &mut dyn Read, bytes: &mut Vec<u8>) -> Result<bool> {
    let read = source.take(CHUNK_BYTES).read_to_end(bytes).map_err(Failure::input)?;
    Ok(read as u64 == CHUNK_BYTES)
}

/// What the library says is wrong with `bytes`, and then a `remark`.
fn refusal(bytes: &[u8], remark: &str) -> Failure {
    let cause = Words::from_bytes(bytes).err().map(|error| error.to_string());
    Failure::input(format_args!("{}{remark}", cause.unwrap_or_default()))
}

/// The bytes of a module, which has not been opened yet.
pub struct Bytes(Vec<u8>);

impl Bytes {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn words(&self) -> Result<Words<'_>> {
        Ok(Words::from_bytes(&self.0)?)
    }

    pub fn with_module<T>(&self, job: impl FnOnce(Module<'_>) -> Result<T>) -> Result<T> {
        job(self.words()?.module())
    }
}
