//! Rust spellings that several emitters share.

use heck::ToSnakeCase;

use crate::model::{CORE, Grammar, Item, Kind, Part, Quantifier, Set, Type};

/// Kinds that the library adds for words that the grammar does not describe.
pub const OWN_KINDS: [&str; 2] = ["Opaque", "Surplus"];

/// The section of a doc comment that says when a function fails.
pub fn errors(when: &str) -> String {
    format!("///\n/// # Errors\n///\n/// {when}")
}

/// The private file that an item goes in. Only that follows its printing class, so a reclassified
/// opcode breaks nothing.
pub fn subject(item: &Item) -> String {
    match item.class.as_str() {
        "@exclude" | "" => "other".to_owned(),
        class => class.to_snake_case(),
    }
}

/// Sentences about what a module needs before it may use the item.
pub fn requirements(item: &Item) -> String {
    let any_of = |names: &[String]| format!("`{}`", names.join("` or `"));
    let mut text = String::new();
    if let Some((major, minor)) = item.version.filter(|version| *version > (1, 0)) {
        text += &format!(" Since SPIR-V {major}.{minor}.");
    }
    if !item.capabilities.is_empty() {
        text += &format!(" Capability: {}.", any_of(&item.capabilities));
    }
    if !item.extensions.is_empty() {
        text += &format!(" Extension: {}.", any_of(&item.extensions));
    }
    if item.provisional {
        text += " Provisional.";
    }
    text
}

/// The path of a kind's type from the crate's root. Kinds local to a set read `SET.KIND`.
pub fn kind_path(kind: &str) -> String {
    match kind.split_once('.') {
        Some((set, name)) => format!("ext::{set}::enums::{name}"),
        None => format!("enums::{kind}"),
    }
}

/// How operands name a kind that `set` defines.
pub fn qualified(set: &str, kind: &str) -> String {
    if set == CORE { kind.to_owned() } else { format!("{set}.{kind}") }
}

pub fn part(part: &Part) -> String {
    match part {
        Part::Id => "Id".to_owned(),
        Part::Integer => "u32".to_owned(),
        Part::Float => "f32".to_owned(),
        Part::String => "Str<'a>".to_owned(),
        Part::Words => "&'a [u32]".to_owned(),
        Part::Opcode => "Opcode".to_owned(),
        Part::Enum(kind) => format!("crate::{}", kind_path(kind)),
        Part::WithParameters(kind) => format!("WithParameters<'a, {}>", kind_path(kind)),
    }
}

/// The type without its `Result`.
pub fn value_type(ty: &Type) -> String {
    let parts: Vec<String> = ty.parts.iter().map(part).collect();
    let parts = parts.join(", ");
    match (ty.quantifier, ty.parts.len()) {
        (Quantifier::One, _) => parts,
        (Quantifier::Optional, 1) => format!("Option<{parts}>"),
        (Quantifier::Optional, _) => format!("Option<({parts})>"),
        (Quantifier::Repeated, 1) => format!("&'a [{parts}]"),
        (Quantifier::Repeated, _) => format!("Pairs<'a, {parts}>"),
    }
}

pub fn return_type(ty: &Type) -> String {
    let value = value_type(ty);
    if ty.fallible { format!("Result<{value}>") } else { value }
}

/// The fewest words that the item's operands can take.
pub fn required_words(item: &Item) -> usize {
    item.operands.iter().filter(|operand| operand.quantifier == Quantifier::One).count()
}

/// One documented constant of a newtype for each name of each item.
pub fn constants(out: &mut String, items: &[Item], literal: impl Fn(u32) -> String) {
    for item in items {
        for name in &item.names {
            put!(out, "/// `{}`.{}", item.spelling, requirements(item));
            put!(out, "pub const {name}: Self = Self({});", literal(item.number));
        }
    }
}

pub fn all_kinds(grammar: &Grammar) -> impl Iterator<Item = (&Set, &Kind)> {
    grammar.sets().flat_map(|set| set.kinds.iter().map(move |kind| (set, kind)))
}

pub fn kind_number(grammar: &Grammar, path: &str) -> usize {
    let earlier =
        all_kinds(grammar).take_while(|(set, kind)| qualified(&set.name, &kind.name) != path);
    OWN_KINDS.len() + earlier.count()
}

/// Returns the position of `row`, which is added if it is new.
pub fn intern<T: PartialEq>(rows: &mut Vec<T>, row: T) -> usize {
    rows.iter().position(|known| *known == row).unwrap_or_else(|| {
        rows.push(row);
        rows.len() - 1
    })
}

pub fn table(out: &mut String, name: &str, ty: &str, rows: &[String]) {
    put!(out, "#[rustfmt::skip]\npub(crate) static {name}: [{ty}; {}] = [", rows.len());
    for row in rows {
        put!(out, "    {row},");
    }
    put!(out, "];\n");
}

/// A table with a number for each index up to the greatest that is `known`. The others get `absent`.
pub fn sparse_table(out: &mut String, name: &str, ty: &str, absent: usize, known: &[(u32, usize)]) {
    let length = known.iter().map(|(index, _)| *index as usize + 1).max().unwrap_or(0);
    let mut cells = vec![absent.to_string(); length];
    for (index, value) in known {
        cells[*index as usize] = value.to_string();
    }
    put!(out, "#[rustfmt::skip]\npub(crate) static {name}: [{ty}; {length}] = [");
    for row in cells.chunks(32) {
        put!(out, "    {},", row.join(", "));
    }
    put!(out, "];\n");
}
