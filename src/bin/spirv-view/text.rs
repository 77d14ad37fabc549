//! Text for people to read.

use std::borrow::Cow;
use std::fmt::Display;

/// Escapes what could move the cursor, restyle the terminal or reorder the line.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control(c) { escaped.extend(c.escape_default()) } else { escaped.push(c) }
    }
    Cow::Owned(escaped)
}

/// Escapes the control characters that JSON lets a string hold as they are.
pub fn printable_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if c > ' ' && is_control(c) {
            escaped += &format!("\\u{:04x}", u32::from(c))
        } else {
            escaped.push(c)
        }
    }
    escaped
}

/// As many of the items as keep a message to one short line.
pub fn short_list(items: impl IntoIterator<Item: Display, IntoIter: ExactSizeIterator>) -> String {
    const LISTED: usize = 12;
    let items = items.into_iter();
    match items.len() {
        0 => "none".to_owned(),
        1..=LISTED => joined(items),
        count => format!("{} and {} more", joined(items.take(LISTED)), count - LISTED),
    }
}

/// A cell for a value that may be absent.
pub fn or_dash(value: Option<impl Display>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}

/// The items, separated by commas.
pub fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Includes the line and paragraph separators, and the controls of text direction.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
