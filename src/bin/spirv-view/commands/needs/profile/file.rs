//! Finds a profile's file, and reads it.

use std::path::Path;

use serde_json::Value;

use super::Parsed;
use crate::input::json;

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
    let text = json::read_text(path)?;
    if text.trim().is_empty() {
        let hint = "`vulkaninfo --json` writes to a file of its own, or to that of -o";
        return Err(format!("the file is empty; {hint}"));
    }
    serde_json::from_str(&text)
        .map_err(|error| format!("this is not JSON: {}", json::explain(&error, &text)))
}
