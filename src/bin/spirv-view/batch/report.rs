//! What a command has to say about one file.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use crate::failure::{Failure, Result, tell};
use crate::text::counted;
use crate::{input, output};

/// Further warnings about the same file are only counted.
const SHOWN_WARNINGS: usize = 20;

/// Where a command puts its result for one file.
pub struct Report<'a> {
    pub(super) out: &'a mut dyn Write,
    /// The file's path, if it is one of several.
    pub(super) path: Option<&'a Path>,
    pub(super) warnings: &'a mut Warnings,
}

impl Report<'_> {
    /// The place for plain text.
    pub fn text(&mut self) -> &mut dyn Write {
        self.out
    }

    /// Writes a JSON object that has some key: indented on a terminal, and after its `path` if it is
    /// one of several.
    pub fn json(&mut self, object: &impl Serialize) -> Result {
        let Some(path) = self.path else {
            return output::write_json(self.out, object);
        };
        let start = format!("{{\"path\":{},", serde_json::to_string(&path.to_string_lossy())?);
        serde_json::to_writer(Opening { out: self.out, start: Some(start) }, object)?;
        Ok(writeln!(self.out)?)
    }

    /// Adds warnings for standard error or, if the command is `strict`, fails with the first.
    pub fn warn_or_fail(
        &mut self,
        strict: bool,
        warnings: impl IntoIterator<Item = impl Display>,
    ) -> Result {
        let mut warnings = warnings.into_iter();
        while let Some(warning) = warnings.next() {
            if strict {
                return Err(match warnings.count() {
                    0 => Failure::input(warning),
                    more => Failure::input(format_args!(
                        "{warning}, and {}",
                        counted(more, "other warning")
                    )),
                });
            }
            self.warnings.count += 1;
            if self.warnings.shown.len() < SHOWN_WARNINGS {
                self.warnings.shown.push(warning.to_string());
            }
        }
        Ok(())
    }
}

/// Writes `start` in place of an object's opening brace. An object that fails first leaves nothing.
struct Opening<'a> {
    out: &'a mut dyn Write,
    start: Option<String>,
}

impl Write for Opening<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.start.take() {
            Some(start) => self.out.write_all(start.as_bytes()).map(|()| 1),
            None => self.out.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[derive(Default)]
pub(super) struct Warnings {
    shown: Vec<String>,
    pub(super) count: usize,
}

impl Warnings {
    pub(super) fn tell(&self, path: &Path) {
        let name = input::name(path);
        self.shown.iter().for_each(|warning| tell(format_args!("warning: {name}: {warning}")));
        if let hidden @ 1.. = self.count - self.shown.len() {
            tell(format_args!("warning: {name}: {hidden} more not shown"));
        }
    }
}
