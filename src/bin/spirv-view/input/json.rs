//! Reads the text of a JSON file, as people save it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// `vulkaninfo` writes about a megabyte. An endless file is refused.
const MAX_BYTES: u64 = 16 << 20;

/// The error is the cause, without the file's name.
pub fn read_text(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    let outcome = if super::is_standard(path) {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    outcome.map_err(|error| error.to_string())?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(format!("a JSON file may have at most {} MiB", MAX_BYTES >> 20));
    }
    // A byte order mark outranks this guess. JSON starts with an ASCII character.
    let encoding = match bytes[..] {
        [0x03, 0x02, 0x23, 0x07, ..] | [0x07, 0x23, 0x02, 0x03, ..] => {
            return Err("this is a SPIR-V module, where JSON is expected".into());
        }
        [0, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ => UTF_8,
    };
    Ok(encoding.decode(&bytes).0.into_owned())
}

/// The parser's message about `text`. At a comment, that alone would not say what is wrong.
pub fn explain(error: &serde_json::Error, text: &str) -> String {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let found = line.as_bytes().get(error.column().saturating_sub(1));
    let is_comment = error.is_syntax() && matches!(found, Some(b'/' | b'#'));
    let hint = if is_comment { "; JSON has no comments" } else { "" };
    format!("{:.300}{hint}", error.to_string())
}
