//! Reads a module from a file or from standard input.

pub mod binary;
pub mod files;
pub mod hex;
pub mod json;

use std::borrow::Cow;
use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use spirv_view::{ErrorKind, FileFormat, Module, Words};

use crate::failure::{Failure, Result};

/// A file up to this long is read at once, which is faster than looking at each part as it comes.
const WHOLE_FILE_BYTES: u64 = 16 << 20;
/// Enough to say what a file is, if it is not SPIR-V.
const SAMPLE_BYTES: u64 = 8192;
/// A module in hexadecimal must start within this much text, so that an endless input is refused.
pub const PREAMBLE_BYTES: u64 = 1 << 20;
/// More than the library takes, so that it refuses an endless input.
const MAX_BYTES: u64 = (4 << 30) + 4;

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
            return self.read_from(&mut io::stdin(), None);
        }
        let mut file = File::open(path).map_err(Failure::input)?;
        let length = file.metadata().ok().filter(Metadata::is_file).map(|it| it.len());
        self.read_from(&mut file, length.filter(|length| *length <= WHOLE_FILE_BYTES))
    }

    /// Stops early in anything but SPIR-V, which may be huge or endless.
    fn read_from(self, source: &mut dyn Read, length: Option<u64>) -> Result<Bytes> {
        // One byte more shows that the file has ended.
        let first = length.map_or(SAMPLE_BYTES, |length| SAMPLE_BYTES.max(length + 1));
        let mut input = Input { source, bytes: Vec::with_capacity(first as usize), ended: false };
        input.read(first)?;
        if let Some(first_word) = binary::byte_order(&input.bytes) {
            return binary::read(input, first_word).map(Bytes);
        }
        if self.hex {
            return read_hex(input).map(Bytes);
        }
        if Module::from_bytes(&input.bytes).is_err_and(is_text) {
            input.read(PREAMBLE_BYTES)?;
            if hex::starts_a_module(&input.bytes) {
                return Err(Failure::input(
                    "word 0: not a SPIR-V binary: this looks like a module written as hex text or \
                     a C array; read it with --hex",
                ));
            }
        }
        Ok(Bytes(input.bytes))
    }
}

fn read_hex(mut input: Input<'_>) -> Result<Vec<u8>> {
    input.read(PREAMBLE_BYTES)?;
    if !hex::starts_a_module(&input.bytes) {
        // The library says what else it may be.
        let cause = Words::from_bytes(&input.bytes).err();
        let cause = cause.map(|error| error.to_string()).unwrap_or_default();
        return Err(Failure::input(format_args!("{cause}, and has no module in hexadecimal")));
    }
    let mut searched = 0;
    while let Some(fresh) = input.bytes.get(searched..).filter(|fresh| !fresh.is_empty()) {
        // No text has this many in a row, even as UTF-16, and there may be no end to them.
        if let Some(at) = fresh.windows(4).position(|bytes| bytes == [0; 4]) {
            let at = searched + at;
            return Err(Failure::input(format_args!("byte {at}: the text runs into zero bytes")));
        }
        searched = input.bytes.len();
        input.read(PREAMBLE_BYTES)?;
    }
    hex::decode(&input.bytes).map_err(Failure::Input)
}

fn is_text(error: spirv_view::Error) -> bool {
    use FileFormat::{Assembly, Glsl, HexText, Hlsl, Text, Wgsl};
    // A header may quote its shader's source in a comment.
    matches!(
        error.kind(),
        ErrorKind::OtherFormat { format: Text | HexText | Glsl | Hlsl | Wgsl | Assembly, .. }
    )
}

/// A file's contents, or as much of them as shows what is wrong.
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

/// A source, and what has been read from it.
struct Input<'a> {
    source: &'a mut dyn Read,
    bytes: Vec<u8>,
    ended: bool,
}

impl Input<'_> {
    /// Reads `count` more bytes, or as many as are left.
    fn read(&mut self, count: u64) -> Result {
        // A terminal would wait for a second end of file.
        if !self.ended {
            let count = count.min(MAX_BYTES - self.bytes.len() as u64);
            let read =
                self.source.take(count).read_to_end(&mut self.bytes).map_err(Failure::input)?;
            self.ended = (read as u64) < count || count == 0;
        }
        Ok(())
    }
}
