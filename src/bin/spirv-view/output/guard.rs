//! Refuses an output that would destroy a shader, as a slip on the command line can ask for.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use spirv_view::{ErrorKind, FileFormat, Module};

use crate::failure::{Failure, Result};
use crate::input::{CHUNK_BYTES, has_magic_number, hex, is_standard};

/// What a command writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Text,
    Module,
}

/// Fails if the file at `path` holds a shader in another form than that of the `content`.
///
/// It judges by what is in the file, since in `structs -o *.spv` the victim is not even an input.
pub fn refuse_loss(path: &Path, content: Content) -> Result {
    let Some(start) = start_of(path) else { return Ok(()) };
    let holds = match content {
        Content::Text if has_magic_number(&start) => "a SPIR-V module",
        Content::Module if has_magic_number(&start) => return Ok(()),
        _ if hex::starts_a_module(&start) => "a module in hexadecimal",
        Content::Module if is_source(&start) => "the source of a shader",
        _ => return Ok(()),
    };
    let new = if content == Content::Text { "text" } else { "a binary module" };
    Err(Failure::Usage(format!(
        "{} holds {holds}, which {new} would replace; give -o another name",
        path.display()
    )))
}

/// Only a regular file is opened, since reading a pipe would block or take its data.
fn start_of(path: &Path) -> Option<Vec<u8>> {
    if is_standard(path) || !path.is_file() {
        return None;
    }
    let mut start = Vec::new();
    File::open(path).ok()?.take(CHUNK_BYTES).read_to_end(&mut start).ok()?;
    Some(start)
}

fn is_source(bytes: &[u8]) -> bool {
    use FileFormat::{Assembly, Glsl, Hlsl, Wgsl};
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // The library judges by the first 4 KiB, and a licence or helper functions may fill those.
    let starts = text.char_indices().step_by(512).map(|(at, _)| &text.as_bytes()[at..]);
    starts.filter_map(|rest| Module::from_bytes(rest).err()).any(|error| {
        matches!(error.kind(), ErrorKind::OtherFormat { format: Assembly | Glsl | Hlsl | Wgsl, .. })
    })
}

/// A path that is the same for every way to name one file, if that exists.
pub fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
