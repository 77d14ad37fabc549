//! The routine that writes any instruction back from its accessors, for the tests and the fuzzer.
//!
//! It hands each pair of writers to `both`, which `tests/support/writers.rs` defines.

use anyhow::Result;
use heck::ToSnakeCase;

use super::arguments::{self, SPEC_OPERATION, carrier};
use crate::emit::{extended, parameters};
use crate::model::{Category, Field, Grammar, Item, Kind, Part, Quantifier};
use crate::overrides::ExtendedSet;

const PREAMBLE: &str = "
use spirv_view::enums::WithParameters;
use spirv_view::ext::{ExtInstruction, ExtOp};
use spirv_view::op::SpecOperation;
use spirv_view::{Op, Opcode, enums, ext, write};

use super::{Outcome, Written, both, run, unknown};
";

pub fn every_writer(grammar: &Grammar) -> Result<String> {
    let mut out = format!("{PREAMBLE}\n");
    let core = &grammar.core;
    put!(out, "pub fn core(op: Op<'_>) -> Outcome<Written> {{ match op {{");
    arms(&mut out, "Op", "write", &core.instructions, None);
    put!(out, "_ => unknown(), }} }}\n");

    put!(out, "pub fn extended(op: ExtOp<'_>, call: ExtInstruction<'_>) -> Outcome<Written> {{");
    put!(out, "let forward = call.raw().opcode() == Opcode::ExtInstWithForwardRefsKHR;");
    put!(out, "let set = call.import(); match op {{");
    for (rule, set) in &grammar.extended {
        put!(out, "ExtOp::{}(op) => match op {{", extended::variant(set));
        let (views, writers) =
            (format!("ext::{}::Op", set.name), format!("write::ext::{}", set.name));
        arms(&mut out, &views, &writers, &set.instructions, Some(rule));
        put!(out, "_ => unknown(), }},");
    }
    put!(out, "_ => unknown(), }} }}\n");

    let operations = parameters::spec_operations(core)?;
    put!(out, "fn spec_operation(read: SpecOperation<'_>) -> Outcome<write::NewSpecOperation> {{");
    variants(&mut out, "read", SPEC_OPERATION, SPEC_OPERATION, &operations, "unknown()?");
    for kind in core.kinds.iter().filter(|kind| kind.has_parameters()) {
        let (name, function) = (&kind.name, kind.name.to_snake_case());
        put!(out, "fn {function}(read: WithParameters<'_, enums::{name}>)");
        put!(out, "-> Outcome<write::{}> {{", carrier(name));
        if kind.category == Category::Mask {
            bits(&mut out, kind);
        } else {
            let decoded = format!("enums::Decoded{name}");
            variants(&mut out, "read.decode()?", &decoded, name, &kind.enumerants, "read.into()");
        }
    }
    Ok(out)
}

/// Each arm is a closure, since one function with them all would be slow to compile.
fn arms(out: &mut String, views: &str, writers: &str, items: &[Item], set: Option<&ExtendedSet>) {
    let first = if set.is_some() { "v.result_type(), v.result_id(), set, " } else { "" };
    for item in items {
        let taken = arguments::constructor_fields(item);
        let setter = |field: &Field| match (field.ty.quantifier, &field.ty.parts[..]) {
            (Quantifier::Optional, [Part::String]) => format!(
                "; let w = match v.{0}()? {{ Some(text) => w.with_{0}(text), None => w }}",
                field.name
            ),
            _ => format!(".with_{}({})", field.name, argument(field)),
        };
        let given: Vec<String> = taken.iter().map(argument).collect();
        let mut others: String = item.fields[taken.len()..].iter().map(setter).collect();
        let mut all: String = item.fields.iter().map(setter).collect();
        if set.is_some_and(ExtendedSet::is_non_semantic) {
            others += ".with_forward_refs(forward)";
        }
        if set.is_some() {
            all += ".with_result_type(v.result_type()).with_result_id(v.result_id()).with_set(set)";
        }
        let name = item.name();
        put!(out, "{views}::{name}(v) => run(&|| {{");
        put!(out, "let w = {writers}::{name}::new({first}{}){others};", given.join(", "));
        put!(out, "let (new, w) = (w, {writers}::{name}::from(v)); let w = w{all};");
        put!(out, "both(&new, &w) }}),");
    }
}

/// What an accessor of the view `v` returns, as a writer takes it.
fn argument(field: &Field) -> String {
    let read = format!("v.{}(){}", field.name, if field.ty.fallible { "?" } else { "" });
    match (field.ty.quantifier, &field.ty.parts[..]) {
        (Quantifier::Repeated, [_, _]) => format!("&{read}.collect::<Vec<_>>()"),
        (_, [Part::Opcode]) => "spec_operation(v.operation()?)?".to_owned(),
        (Quantifier::One, [Part::WithParameters(kind)]) => {
            format!("{}({read})?", kind.to_snake_case())
        }
        (_, [Part::WithParameters(kind)]) => {
            format!("{read}.map({}).transpose()?", kind.to_snake_case())
        }
        _ => read,
    }
}

/// A call of an enumerant's constructor, or its constant.
fn construct(kind: &str, item: &Item, given: &[&str]) -> String {
    let name = format!("write::{}::{}", carrier(kind), item.name());
    if given.is_empty() { name } else { format!("{name}({})", given.join(", ")) }
}

fn variants(out: &mut String, read: &str, decoded: &str, kind: &str, items: &[Item], other: &str) {
    put!(out, "Ok(match {read} {{");
    for item in items {
        let names: Vec<&str> = item.fields.iter().map(|field| field.name.as_str()).collect();
        let pattern: String = names.iter().map(|name| format!("{name}, ")).collect();
        let new = construct(kind, item, &names);
        put!(out, "{decoded}::{} {{ {pattern} .. }} => {new},", item.name());
    }
    put!(out, "_ => {other}, }}) }}\n");
}

/// The highest bit goes first, so that the writer has to put them in order.
fn bits(out: &mut String, kind: &Kind) {
    let (name, new) = (&kind.name, carrier(&kind.name));
    put!(out, "let (copy, mut bits) = (write::{new}::try_from(read)?, Vec::new());");
    for bit in kind.enumerants.iter().rev() {
        let field = bit.fields.first();
        let names = &["a", "b"][..field.map_or(0, |field| field.ty.parts.len())];
        let test = match (field, names) {
            (Some(field), [_]) => format!("let Some(a) = read.{}()?", field.name),
            (Some(field), _) => format!("let Some((a, b)) = read.{}()?", field.name),
            _ => format!("read.value().contains(enums::{name}::{})", bit.name()),
        };
        put!(out, "if {test} {{ bits.push({}); }}", construct(name, bit, names));
    }
    put!(out, "super::joined(bits, copy) }}\n");
}
