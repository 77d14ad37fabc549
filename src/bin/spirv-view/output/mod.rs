//! Writes to standard output, or replaces a file all at once.

#[cfg(unix)]
mod access;
mod guard;
mod replace;

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Result};
use crate::input::is_standard;
use crate::text::printable_json;
pub use guard::{Content, real_path, refuse_loss};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Runs `job` on buffered standard output.
pub fn to_stdout(job: impl FnOnce(&mut dyn Write) -> Result) -> Result {
    buffered(io::stdout().lock(), job)
}

/// Writes a JSON value to `stdout`: indented for a terminal, and on one line for a program.
pub fn write_json(stdout: &mut dyn Write, value: &impl serde::Serialize) -> Result {
    if io::stdout().is_terminal() {
        serde_json::to_writer_pretty(Printable(&mut *stdout), value)?;
    } else {
        serde_json::to_writer(&mut *stdout, value)?;
    }
    Ok(writeln!(stdout)?)
}

/// Escapes the characters that JSON allows and a terminal would obey.
struct Printable<'a>(&'a mut dyn Write);

impl Write for Printable<'_> {
    /// serde_json never splits a character between two writes.
    fn write(&mut self, json: &[u8]) -> io::Result<usize> {
        self.0.write_all(printable_json(&String::from_utf8_lossy(json)).as_bytes())?;
        Ok(json.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Whether output to `path` is standard output, and that is a terminal.
pub fn is_terminal(path: &Path) -> bool {
    is_stdout(path) && io::stdout().is_terminal()
}

pub fn is_stdout(path: &Path) -> bool {
    is_standard(path) || descriptor(path) == Some(1)
}

/// Runs `job`, which writes text, on the output at `path`. It never replaces a module.
pub fn to_path(path: &Path, job: impl FnOnce(&mut dyn Write) -> Result) -> Result {
    write(path, Content::Text, job)
}

/// Writes a module to the output at `path`. It never replaces the text that a module is made from.
pub fn module_to_path(path: &Path, words: &[u32]) -> Result {
    write(path, Content::Module, |out| Ok(out.write_all(bytemuck::cast_slice(words))?))
}

/// The path `-` is standard output.
///
/// A file is written under a temporary name and then renamed, so it is never seen half written and
/// is untouched after a failure. It keeps its permissions, and a symbolic link to it stays a link.
fn write(path: &Path, content: Content, job: impl FnOnce(&mut dyn Write) -> Result) -> Result {
    if is_stdout(path) {
        return to_stdout(job);
    }
    to_file(path, content, job).map_err(|failure| match failure {
        Failure::Output(error) => naming(path, error),
        other => other,
    })
}

/// The failure to write `path`.
pub fn naming(path: &Path, error: io::Error) -> Failure {
    io::Error::new(error.kind(), format!("{}: {error}", path.display())).into()
}

fn to_file(path: &Path, content: Content, job: impl FnOnce(&mut dyn Write) -> Result) -> Result {
    // Whoever opened a descriptor keeps writing to it, so its file must be neither replaced nor
    // opened a second time, at a position of its own.
    #[cfg(unix)]
    if let Some(number) = descriptor(path) {
        let stream = filedescriptor::FileDescriptor::dup(&number).map_err(io::Error::other)?;
        return buffered(stream, job);
    }
    let existing = match fs::metadata(path) {
        Ok(existing) if existing.is_file() => Some(existing),
        // Nor must a device or a pipe.
        Ok(_) => return buffered(File::options().write(true).open(path)?, job),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    refuse_loss(path, content)?;
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        let kind = io::ErrorKind::PermissionDenied;
        return Err(io::Error::new(kind, "the file is read-only").into());
    }
    replace::replace(&links(path).last().unwrap_or_default(), existing.is_some(), job)
}

/// `path`, and each path that it leads to through symbolic links. The last need not exist.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS + 1)
}

/// The open file descriptor that `path` names, as `/dev/stdout` and `/dev/fd/3` do.
fn descriptor(path: &Path) -> Option<i32> {
    links(path).find_map(|link| {
        let number = link.file_name()?.to_str()?.parse().ok()?;
        let folder = link.parent()?.canonicalize().ok()?;
        (folder == Path::new("/dev/fd").canonicalize().ok()?).then_some(number)
    })
}

fn buffered(sink: impl Write, job: impl FnOnce(&mut dyn Write) -> Result) -> Result {
    let mut sink = BufWriter::new(sink);
    job(&mut sink)?;
    Ok(sink.flush()?)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn json_for_a_terminal_has_no_control_characters() {
        let mut text = Vec::new();
        serde_json::to_writer_pretty(Printable(&mut text), &json!(["é\u{9b}\x1b"])).unwrap();
        assert_eq!(String::from_utf8(text).unwrap(), "[\n  \"é\\u009b\\u001b\"\n]");
    }
}
