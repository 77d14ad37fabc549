//! Typed access to what follows an enumerant, a mask or the opcode in `OpSpecConstantOp`.

use anyhow::{Context, Result, ensure};

use super::rust::{self, deprecation, live};
use crate::model::{Category, Item, Kind, Part, Quantifier, Set, Type};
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
        let bits = live(&kind.enumerants).filter(|bit| bit.operands().len() >= count);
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
            let body = if field.retired {
                "Ok(None)".to_owned()
            } else {
                format!("mask_parameters(self, {:#x})", bit.number)
            };
            put!(out, "/// What follows the `{}` bit, if it is set.", rust::spelling(bit));
            put!(out, "{}", rust::errors("If it is missing, or a lower bit is unknown."));
            put!(out, "{} #[inline] pub fn {}(self)", deprecation(field.retired), field.name);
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
        let is_operand = |name: &String| !matches!(name.as_str(), "result_type" | "result_id");
        item.fields.retain(|field| is_operand(&field.name));
        item.constructors.iter_mut().for_each(|names| names.retain(is_operand));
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
        put!(out, "/// `{}`", rust::spelling(item));
        put!(out, "{} #[non_exhaustive] {} {{", deprecation(item.is_retired()), item.name());
        for field in &item.fields {
            match item.operands().get(field.index).filter(|_| !field.retired) {
                Some(operand) => put!(out, "/// *{}*", operand.label),
                None => put!(out, "/// A parameter of an earlier grammar.\n{}", rust::DEPRECATED),
            }
            put!(out, "{}: {},", field.name, rust::value_type(&field.ty));
        }
        put!(out, "}},");
    }
    put!(out, "/// A value that this grammar lacks. A later release may give it a variant.");
    put!(out, "#[non_exhaustive] Unknown {{\n/// The words after it.\nwords: &'a [u32], }}, }}\n");

    put!(out, "impl<'a> {name}<'a> {{ #[inline]");
    put!(out, "pub(crate) fn read(value: u32, mut words: Cursor<'a>) -> Result<Self> {{");
    put!(out, "Ok(match value {{");
    for item in live(items) {
        put!(out, "{} => Self::{} {{", item.number, item.name());
        for field in &item.fields {
            let value = if field.retired { empty(&field.ty) } else { "words.read()?".to_owned() };
            put!(out, "{}: {value},", field.name);
        }
        put!(out, "}},");
    }
    put!(out, "_ => Self::Unknown {{ words: words.read()? }}, }}) }} }}\n");
}

fn empty(ty: &Type) -> String {
    match (ty.quantifier, &ty.parts[..]) {
        (Quantifier::One, [part @ (Part::Id | Part::Enum(_))]) => {
            format!("{}(0)", rust::part(part))
        }
        _ => "Default::default()".to_owned(),
    }
}
