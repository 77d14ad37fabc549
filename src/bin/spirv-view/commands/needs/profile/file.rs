//! Finds a profile's file, and reads it as people save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde_json::Value;

use super::Parsed;

/// `vulkaninfo` writes about a megabyte. An endless file is refused.
const MAX_BYTES: u64 = 16 << 20;

/// Takes `FILE[:NAME]` apart. Both may have colons, so the longest start that is a file wins.
pub fn split(argument: &Path) -> (&Path, Option<&str>) {
    let Some(text) = argument.to_str().filter(|_| !argument.exists()) else {
        return (argument, None);
    };
    let mut splits =
        text.rmatch_indices(':').map(|(at, _)| (Path::new(&text[..at]), &text[at + 1..]));
    let existing = splits.clone().find(|(path, _)| path.exists() && !path.is_dir());
    // There is no such file. For the message, `C:\a.json` and `C:a.json` have no name.
    let guess = || splits.next().filter(|(_, name)| !name.contains(['/', '\\', '.']));
    existing.or_else(guess).map_or((argument, None), |(path, name)| (path, Some(name)))
}

pub fn read(path: &Path) -> Parsed<Value> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(format!("a file of profiles has at most {} MiB", MAX_BYTES >> 20));
    }
    // A byte order mark outranks this guess. JSON starts with an ASCII character.
    let encoding = match bytes[..] {
        [] => return Err(
            "the file is empty; `vulkaninfo --json` writes to a file of its own, or to that of -o"
                .into(),
        ),
        [0, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ => UTF_8,
    };
    let (text, ..) = encoding.decode(&bytes);
    serde_json::from_str(&text).map_err(|error| format!("this is not JSON: {error}"))
}
