//! Gives out identifiers that are valid, and distinct within a scope.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;

use super::Language;
use super::reserved::{NameKind, is_reserved};

/// The names of all structs, or of one struct's fields.
///
/// Offer each of the shader's names to [`keep`](Self::keep) first, so that no made-up name takes one.
pub(super) struct Scope {
    language: Language,
    kind: NameKind,
    taken: BTreeSet<String>,
    /// The last number that each stem got. Counting from 2 every time would be quadratic.
    numbers: BTreeMap<String, u64>,
}

impl Scope {
    pub(super) fn new(language: Language, kind: NameKind) -> Self {
        Self { language, kind, taken: BTreeSet::new(), numbers: BTreeMap::new() }
    }

    /// Takes this very name, if it is valid and free.
    pub(super) fn keep(&mut self, name: &str) -> Option<String> {
        (self.allows(name) && self.taken.insert(name.into())).then(|| name.into())
    }

    /// Takes a name that is like `text`.
    pub(super) fn make_up(&mut self, text: &str) -> String {
        let stem = if self.allows(text) { text.into() } else { self.allowed(stem_of(text)) };
        if self.taken.insert(stem.clone()) {
            return stem;
        }
        // Names that differ only in their underscores would try the same numbered ones.
        let key = stem_of(&stem);
        let mut number = self.numbers.get(&key).copied().unwrap_or(1);
        loop {
            number += 1;
            let name = self.allowed(format!("{}_{number}", stem.trim_end_matches('_')));
            if self.taken.insert(name.clone()) {
                self.numbers.insert(key, number);
                return name;
            }
        }
    }

    fn allows(&self, name: &str) -> bool {
        let is_identifier = name.starts_with(|c: char| !c.is_ascii_digit())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        is_identifier && !is_reserved(self.language, self.kind, name)
    }

    /// A suffix frees a reserved word, and a prefix frees a name that is reserved by its start.
    fn allowed(&self, name: String) -> String {
        if self.allows(&name) {
            return name;
        }
        let suffixed = format!("{name}_");
        if self.allows(&suffixed) { suffixed } else { format!("x{name}") }
    }
}

/// The words of a text, joined by single underscores. A character beyond ASCII is its code point,
/// since compilers disagree on which of those an identifier may have.
pub(super) fn stem_of(text: &str) -> String {
    let mut stem = String::new();
    let is_separator = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric();
    for word in text.split(is_separator).filter(|word| !word.is_empty()) {
        stem += if stem.is_empty() { "" } else { "_" };
        for c in word.chars() {
            if c.is_ascii() { stem.push(c) } else { stem += &format!("u{:04X}", u32::from(c)) }
        }
    }
    if stem.is_empty() { "unnamed".into() } else { stem }
}
