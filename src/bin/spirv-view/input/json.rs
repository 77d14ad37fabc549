//! Reads the text of a JSON file, as people save it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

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
    if super::has_magic_number(&bytes) {
        return Err("this is a SPIR-V module, where JSON is expected".into());
    }
    // It follows a byte order mark, if there is one.
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
    if has_bad_bytes || text.contains('\0') {
        return Err("the file is neither UTF-8, nor UTF-16 with a byte order mark".into());
    }
    Ok(text.into_owned())
}

/// The parser's message about `text`. At a comment, that alone would not say what is wrong.
pub fn explain(error: &serde_json::Error, text: &str) -> String {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let found = line.as_bytes().get(error.column().saturating_sub(1));
    let is_comment = error.is_syntax() && matches!(found, Some(b'/' | b'#'));
    let hint = if is_comment { "; JSON has no comments" } else { "" };
    format!("{:.300}{hint}", error.to_string())
}
