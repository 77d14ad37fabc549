//! The extended instruction sets.

use heck::ToUpperCamelCase;

use super::rust;
use super::views::{EXTENDED_PREFIX, extended_view};
use super::{enums, opcodes};
use crate::model::{Grammar, Set};

pub fn variant(set: &Set) -> String {
    set.name.to_upper_camel_case()
}

pub fn sets(grammar: &Grammar) -> String {
    let sets = || grammar.extended.iter().map(|(rule, set)| (rule, &set.name, variant(set)));
    let title =
        |import: &str| format!("`{import}{}`", if import.ends_with('.') { "*" } else { "" });
    let mut out = String::new();
    for (rule, module, _) in sets() {
        put!(out, "/// Views of the instructions of {}.\npub mod {module};", title(rule.import));
    }

    put!(out, "\n/// An extended instruction set that this grammar knows.");
    put!(out, "#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)] #[non_exhaustive]");
    put!(out, "pub enum ExtInstSet {{");
    for (rule, _, variant) in sets() {
        put!(out, "/// {}\n{variant},", title(rule.import));
    }
    put!(out, "}}\n\nimpl ExtInstSet {{");
    let all: Vec<String> = sets().map(|(.., variant)| format!("Self::{variant}")).collect();
    put!(out, "/// Every set that the grammar knows.");
    put!(out, "pub const ALL: &'static [Self] = &[{}];\n", all.join(", "));
    put!(out, "/// Every set with its import name. A name that ends in a dot is a prefix.");
    put!(out, "pub(crate) const IMPORTS: &[(Self, &str)] = &[");
    for (rule, _, variant) in sets() {
        put!(out, "(Self::{variant}, {:?}),", rule.import);
    }
    put!(
        out,
        "];\n\npub(crate) const fn entries(self) -> crate::grammar::span::Span {{ match self {{"
    );
    for (_, module, variant) in sets() {
        put!(out, "Self::{variant} => tables::{},", module.to_uppercase());
    }
    put!(out, "}} }} }}\n");

    put!(out, "/// An extended instruction as its typed view, by set.");
    put!(out, "#[derive(Clone, Copy, Debug)] #[non_exhaustive] pub enum ExtOp<'a> {{");
    for (rule, module, variant) in sets() {
        put!(out, "/// {}\n{variant}({module}::Op<'a>),", title(rule.import));
    }
    put!(out, "/// An instruction of a set that this grammar lacks. A later release may know it.");
    put!(out, "Unknown(ExtInstruction<'a>), }}\n\nimpl<'a> ExtOp<'a> {{");
    put!(out, "#[inline] pub(crate) fn wrap(set: ExtInstSet, raw: ExtInstruction<'a>) -> Self {{");
    put!(out, "match set {{");
    for (_, module, variant) in sets() {
        put!(out, "ExtInstSet::{variant} => Self::{variant}({module}::Op::wrap(raw)),");
    }
    out + "} } }\n"
}

pub fn set(grammar: &Grammar, set: &Set) -> String {
    let mut out = String::new();
    if !set.kinds.is_empty() {
        put!(out, "/// The enumerants and masks of this set.\npub mod enums {{");
        put!(out, "use crate::generated::prelude::*;\n\n{} }}\n", enums::kinds(grammar, set));
    }
    put!(out, "/// An instruction of this set as its typed view.");
    opcodes::variants(&mut out, &set.instructions, "");
    put!(out, "impl<'a> Op<'a> {{");
    put!(out, "#[inline] pub(crate) fn wrap(extended: ExtInstruction<'a>) -> Self {{");
    put!(out, "let raw = extended.raw(); let (min_words, op) = match extended.number() {{");
    for item in &set.instructions {
        let words = EXTENDED_PREFIX + rust::required_words(item);
        put!(out, "{} => ({words}, Self::{1}({1}(raw))),", item.number, item.name());
    }
    put!(out, "_ => (0, Self::Unknown(raw)), }};");
    put!(out, "if raw.words().len() < min_words {{ Self::Malformed(raw) }} else {{ op }} }} }}\n");
    for item in &set.instructions {
        extended_view(&mut out, item);
    }
    out
}
