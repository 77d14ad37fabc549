//! Typed access to what follows an enumerant, a mask or the opcode in `OpSpecConstantOp`.

use anyhow::{Context, Result, ensure};

use super::rust;
use crate::model::{Category, Item, Kind, Set};
use crate::overrides::SPEC_CONSTANT_OPERATIONS;

pub fn kinds(core: &Set) -> Result<String> {
    let mut out = String::new();
    for kind in core.kinds.iter().filter(|kind| kind.has_parameters()) {
        if kind.category == Category::Mask {
            mask(&mut out, kind);
        } else {
            value(&mut out, kind)?;
        }
    }
    Ok(out)
}

fn mask(out: &mut String, kind: &Kind) {
    let name = &kind.name;
    let with_at_least = |count: usize| -> u32 {
        let bits = kind.enumerants.iter().filter(|bit| bit.operands.len() >= count);
        bits.fold(0, |mask, bit| mask | bit.number)
    };
    let [known, first, second] = [0, 1, 2].map(with_at_least);
    put!(
        out,
        "impl MaskWithParameters for enums::{name} {{ const LAYOUT: MaskLayout = MaskLayout {{"
    );
    put!(out, "known: {known:#x}, first: {first:#x}, second: {second:#x} }}; }}\n");
    put!(out, "impl WithParameters<'_, enums::{name}> {{");
    for bit in &kind.enumerants {
        for field in &bit.fields {
            let body = format!("mask_parameters(self, {:#x})", bit.number);
            put!(out, "/// What follows the `{}` bit, if it is set.", bit.spelling);
            put!(out, "{}", rust::errors("If it is missing, or a lower bit is unknown."));
            put!(out, "#[inline] pub fn {}(self)", field.name);
            put!(out, "-> {} {{ {body} }}\n", rust::return_type(&field.ty));
        }
    }
    put!(out, "}}\n");
}

fn value(out: &mut String, kind: &Kind) -> Result<()> {
    let name = &kind.name;
    let clash = kind.enumerants.iter().any(|item| item.name() == "Unknown");
    ensure!(!clash, "{name}::Unknown would have two meanings");
    put!(out, "/// A [`{name}`](enums::{name}) with its parameters as named fields.");
    decoded_enum(out, &format!("Decoded{name}"), &kind.enumerants);
    put!(out, "impl<'a> WithParameters<'a, enums::{name}> {{");
    put!(out, "/// Reads the parameters.");
    put!(out, "{}", rust::errors("If one is missing, or a string does not end."));
    put!(out, "#[inline] pub fn decode(self) -> Result<Decoded{name}<'a>> {{");
    put!(out, "Decoded{name}::read(self.value().0, self.cursor()) }} }}\n");
    Ok(())
}

/// The operations of `OpSpecConstantOp`, without their result type and id.
pub fn spec_operations(core: &Set) -> Result<Vec<Item>> {
    let operation = |name: &str| {
        let item = core.instructions.iter().find(|item| item.name() == name);
        let mut item = item.with_context(|| format!("no opcode {name}"))?.clone();
        item.fields.retain(|field| !matches!(field.name.as_str(), "result_type" | "result_id"));
        Ok(item)
    };
    SPEC_CONSTANT_OPERATIONS.split_whitespace().map(operation).collect()
}

pub fn spec_operation(core: &Set) -> Result<String> {
    let mut out = "/// The operation inside an `OpSpecConstantOp`, with its operands.\n".to_owned();
    decoded_enum(&mut out, "SpecOperation", &spec_operations(core)?);
    Ok(out)
}

fn decoded_enum(out: &mut String, name: &str, items: &[Item]) {
    put!(out, "///\n/// Any variant may gain fields, so end each pattern with `{{ .. }}`.");
    put!(out, "#[derive(Clone, Copy, PartialEq, Debug)] #[non_exhaustive] pub enum {name}<'a> {{");
    for item in items {
        put!(out, "/// `{}`", item.spelling);
        put!(out, "#[non_exhaustive] {} {{", item.name());
        for field in &item.fields {
            put!(out, "/// *{}*", item.label(field));
            put!(out, "{}: {},", field.name, rust::value_type(&field.ty));
        }
        put!(out, "}},");
    }
    put!(out, "/// A value that this grammar lacks. A later release may give it a variant.");
    put!(out, "#[non_exhaustive] Unknown {{\n/// The words after it.\nwords: &'a [u32], }}, }}\n");

    put!(out, "impl<'a> {name}<'a> {{ #[inline]");
    put!(out, "pub(crate) fn read(value: u32, mut words: Cursor<'a>) -> Result<Self> {{");
    put!(out, "Ok(match value {{");
    for item in items {
        put!(out, "{} => Self::{} {{", item.number, item.name());
        for field in &item.fields {
            put!(out, "{}: words.read()?,", field.name);
        }
        put!(out, "}},");
    }
    put!(out, "_ => Self::Unknown {{ words: words.read()? }}, }}) }} }}\n");
}
