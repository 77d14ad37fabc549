//! What a command has to say about one file.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use serde::Serialize;

use crate::failure::{Result, tell};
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

    /// Writes a JSON object: indented on a terminal, and after its `path` if it is one of several.
    pub fn json(&mut self, object: &impl Serialize) -> Result {
        let Some(path) = self.path else {
            return output::write_json(self.out, object);
        };
        let object = serde_json::to_string(object)?;
        let members = object.strip_prefix('{').unwrap_or(&object);
        let comma = if members == "}" { "" } else { "," };
        let path = serde_json::to_string(&path.to_string_lossy())?;
        Ok(writeln!(self.out, "{{\"path\":{path}{comma}{members}")?)
    }

    /// Adds a warning for standard error.
    pub fn warn(&mut self, warning: impl Display) {
        self.warnings.count += 1;
        if self.warnings.shown.len() < SHOWN_WARNINGS {
            self.warnings.shown.push(warning.to_string());
        }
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
