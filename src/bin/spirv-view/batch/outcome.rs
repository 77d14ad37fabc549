//! One file's report, waiting for its turn in memory proportional to the file.

use std::io::{self, Write};
use std::path::Path;

use super::Job;
use super::report::{Report, Warnings};
use crate::failure::{Failure, Result};
use crate::input::files::File;
use crate::input::{Bytes, Format};

/// A report may wait if it has at most this many bytes, and two more for each of the module's.
const WAITING_BYTES: usize = 64 << 10;

pub(super) struct Outcome<'a> {
    pub(super) path: &'a Path,
    pub(super) output: Result<Output>,
    pub(super) warnings: Warnings,
}

pub(super) enum Output {
    Ready(Vec<u8>),
    /// A kilobyte of nested structs prints as tens of megabytes. So the module waits instead, and the
    /// job runs again in its turn, straight to the output.
    TooLong(Bytes),
}

impl<'a> Outcome<'a> {
    pub(super) fn of(file: &'a File, format: Format, job: Job<'_>) -> Self {
        let (path, mut warnings) = (file.path.as_path(), Warnings::default());
        let output = file.read(format).and_then(|bytes| {
            let room = bytes.len().saturating_mul(2).saturating_add(WAITING_BYTES);
            let mut buffer = Buffer { text: Vec::new(), room };
            let mut report = Report { out: &mut buffer, path: Some(path), warnings: &mut warnings };
            match bytes.with_module(|module| job(module, &mut report)) {
                Ok(()) => Ok(Output::Ready(buffer.text)),
                Err(Failure::Output(_)) => Ok(Output::TooLong(bytes)),
                Err(failure) => Err(failure),
            }
        });
        Self { path, output, warnings }
    }
}

struct Buffer {
    text: Vec<u8>,
    room: usize,
}

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.room = self.room.checked_sub(bytes.len()).ok_or(io::ErrorKind::StorageFull)?;
        self.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
