//! Gives out identifiers that are valid, and distinct within a scope.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Language;
use super::reserved::{NameKind, is_identifier, is_reserved};

/// The name that something would like to have.
pub(super) struct Wish<'w> {
    pub(super) name: &'w str,
    /// Whether that is the shader's, and does not stand in for a missing one.
    pub(super) is_own: bool,
    /// What tells it from others that would like the same.
    pub(super) qualifier: &'w str,
}

/// The names of one shader's items, of one struct's fields or of one table's rows.
///
/// Offer each of the shader's names to [`keep`](Self::keep) first, so that no made-up name takes one.
#[derive(Clone)]
pub(super) struct Scope {
    pub(super) language: Language,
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

    /// Takes a name for each wish, and also gives those that several wanted.
    ///
    /// None of them gets such a name. Otherwise it could pass to another when the shader is edited,
    /// and a program that uses it would still compile.
    pub(super) fn grant(&mut self, wishes: &[Wish<'_>]) -> (Vec<String>, BTreeSet<String>) {
        let mut counts = BTreeMap::<&str, usize>::new();
        wishes.iter().for_each(|wish| *counts.entry(wish.name).or_default() += 1);
        let is_contested = |wish: &Wish<'_>| counts.get(wish.name) > Some(&1);
        let contested = wishes.iter().filter(|wish| is_contested(wish));
        let contested = contested.map(|wish| self.valid(wish.name)).collect();

        let keep = |wish: &Wish<'_>| {
            if wish.is_own && !is_contested(wish) { self.keep(wish.name) } else { None }
        };
        let kept: Vec<_> = wishes.iter().map(keep).collect();
        let complete = |(wish, kept): (&Wish<'_>, Option<String>)| match kept {
            Some(name) => name,
            None if is_contested(wish) => {
                self.make_up(&format!("{}_{}", wish.name, wish.qualifier))
            }
            None => self.make_up(wish.name),
        };
        (wishes.iter().zip(kept).map(complete).collect(), contested)
    }

    /// A name that is like `text`, whether or not it is free.
    pub(super) fn valid(&self, text: &str) -> String {
        if self.allows(text) { text.into() } else { self.allowed(stem_of(text)) }
    }

    /// Takes a name that is like `text`.
    pub(super) fn make_up(&mut self, text: &str) -> String {
        let stem = self.valid(text);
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
        is_identifier(name) && !is_reserved(self.language, self.kind, name)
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
