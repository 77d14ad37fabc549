//! Reads a module from a file or from standard input.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use spirv_view::{ErrorKind, Module, Words};

use crate::failure::{Failure, Result};

/// Enough to say what a file is, if it is not SPIR-V.
const SAMPLE_BYTES: u64 = 8192;

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call the input at `path`.
pub fn name(path: &Path) -> Cow<'_, str> {
    if is_standard(path) { "<stdin>".into() } else { path.to_string_lossy() }
}

/// Runs `job` on the module at `path`. A failure that is the input's fault gains the file's name.
pub fn with_module<T>(path: &Path, job: impl FnOnce(Module<'_>) -> Result<T>) -> Result<T> {
    with_unnamed_module(path, job).map_err(|failure| failure.in_file(name(path)))
}

/// Like [`with_module`], for a caller that names the file itself.
pub fn with_unnamed_module<T>(path: &Path, job: impl FnOnce(Module<'_>) -> Result<T>) -> Result<T> {
    job(Words::from_bytes(&bytes(path)?)?.module())
}

/// The module at `path`, for a caller that holds several at once.
pub fn words(path: &Path) -> Result<Words<'static>> {
    let words = bytes(path).and_then(|bytes| Ok(Words::from_bytes(&bytes)?.into_owned()));
    words.map_err(|failure| failure.in_file(name(path)))
}

pub fn refuse_repeated_stdin(paths: &[PathBuf]) -> Result {
    match paths.iter().filter(|path| is_standard(path)).count() {
        0 | 1 => Ok(()),
        _ => Err(Failure::Usage("standard input (-) can be read only once".into())),
    }
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    let bytes = if is_standard(path) { read(io::stdin()) } else { File::open(path).and_then(read) };
    bytes.map_err(Failure::input)
}

/// Stops after a sample of anything but SPIR-V, which may be huge or endless.
fn read(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(SAMPLE_BYTES as usize);
    let sampled = source.by_ref().take(SAMPLE_BYTES).read_to_end(&mut bytes)?;
    let is_foreign = |error: spirv_view::Error| {
        matches!(error.kind(), ErrorKind::BadMagic { .. } | ErrorKind::OtherFormat { .. })
    };
    if sampled as u64 == SAMPLE_BYTES && !Module::from_bytes(&bytes).is_err_and(is_foreign) {
        source.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
