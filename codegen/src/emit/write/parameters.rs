//! The enumerants, masks and nested operations that carry their parameters to a writer.

use anyhow::{Result, ensure};

use super::arguments::{self, SPEC_OPERATION, carrier};
use crate::emit::parameters::spec_operations;
use crate::model::{Category, Field, Item, Kind, Set};

pub fn kinds(core: &Set) -> Result<String> {
    let mut out = String::new();
    for kind in core.kinds.iter().filter(|kind| kind.has_parameters()) {
        let name = carrier(&kind.name);
        let mut opcodes = core.instructions.iter().flat_map(|item| &item.names);
        ensure!(opcodes.all(|opcode| *opcode != name), "the name {name} is taken");
        if kind.category == Category::Mask { mask(&mut out, kind) } else { value(&mut out, kind) }
    }
    put!(out, "/// The operation inside an `OpSpecConstantOp`, with its operands.");
    declare(&mut out, SPEC_OPERATION, "Enumerant", &spec_operations(core)?, value_arguments);
    Ok(out)
}

fn value(out: &mut String, kind: &Kind) {
    let (name, new) = (&kind.name, carrier(&kind.name));
    put!(out, "/// A [`{name}`](enums::{name}) with its parameters.");
    declare(out, name, "Enumerant", &kind.enumerants, value_arguments);
    put!(out, "impl From<WithParameters<'_, enums::{name}>> for {new} {{");
    put!(out, "#[inline] fn from(read: WithParameters<'_, enums::{name}>) -> Self {{");
    put!(out, "Self(Enumerant::copy(read)) }} }}\n");
}

fn mask(out: &mut String, kind: &Kind) {
    let (name, new) = (&kind.name, carrier(&kind.name));
    put!(
        out,
        "/// Bits of [`{name}`](enums::{name}) with their parameters. Join them with `|`, in any order."
    );
    declare(out, name, "Mask", &kind.enumerants, mask_arguments);
    put!(out, "/// A bit that both sides have gets the parameters of the right one.");
    put!(out, "impl core::ops::BitOr for {new} {{ type Output = Self;\n");
    put!(
        out,
        "#[inline] fn bitor(self, other: Self) -> Self {{ Self(self.0.union(other.0)) }} }}\n"
    );
    put!(out, "/// Fails if a bit is unknown, or lacks a parameter.");
    put!(out, "impl TryFrom<WithParameters<'_, enums::{name}>> for {new} {{ type Error = Error;\n");
    put!(out, "#[inline] fn try_from(read: WithParameters<'_, enums::{name}>) -> Result<Self> {{");
    put!(out, "Mask::copy(read).map(Self) }} }}\n");
}

/// A constructor's parameters, and what it passes on.
type Arguments = fn(&[Field]) -> (String, Vec<String>);

fn value_arguments(fields: &[Field]) -> (String, Vec<String>) {
    let passed = fields.iter().map(arguments::encodable);
    (arguments::parameters(fields), passed.collect())
}

/// A bit's one field has all its parameters, which the constructor takes one by one.
fn mask_arguments(fields: &[Field]) -> (String, Vec<String>) {
    let (mut parameters, mut passed) = (String::new(), Vec::new());
    for field in fields {
        for (part, ordinal) in field.ty.parts.iter().zip(["first", "second"]) {
            let name = if field.ty.parts.len() == 1 { &field.name } else { ordinal };
            parameters += &format!("{name}: {}, ", arguments::part(part));
            passed.extend(arguments::word(name, part));
        }
    }
    (parameters, passed)
}

fn declare(out: &mut String, kind: &str, inner: &str, items: &[Item], arguments: Arguments) {
    let new = carrier(kind);
    put!(out, "#[derive(Clone, Debug)] #[must_use] pub struct {new}({inner});\n\nimpl {new} {{");
    for (item, name) in items.iter().flat_map(|item| item.names.iter().map(move |it| (item, it))) {
        let (number, (parameters, passed)) = (item.number, arguments(&item.fields));
        put!(out, "/// `{}`.", item.spelling);
        if passed.is_empty() {
            put!(out, "pub const {name}: Self = Self({inner}::bare({number}));");
        } else {
            put!(out, "#[inline] pub fn {name}({parameters}) -> Self {{");
            put!(out, "Self({inner}::new({number}, &[{}])) }}", passed.join(", "));
        }
    }
    put!(out, "}}\n\nimpl Encode for {new} {{");
    put!(out, "#[inline] fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {{");
    put!(out, "self.0.encode(words) }} }}\n");
}
