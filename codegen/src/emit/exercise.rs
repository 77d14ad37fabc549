//! The routine that calls every accessor, for the tests and the fuzzer.
//!
//! It hands each value to a `Recorder`, which `tests/support/accessors.rs` defines.

use anyhow::Result;

use super::rust;
use super::{extended, parameters};
use crate::model::{Category, Grammar, Item, Kind};

const PREAMBLE: &str = "
use spirv_view::enums::WithParameters;
use spirv_view::ext::ExtOp;
use spirv_view::op::SpecOperation;
use spirv_view::{Op, enums, ext};

use super::{Record, Recorder};
";

pub fn every_accessor(grammar: &Grammar) -> Result<String> {
    let mut out = format!("{PREAMBLE}\n");
    let core = &grammar.core;
    put!(out, "/// Returns whether `op` is a view, rather than unknown or malformed.");
    put!(out, "pub fn core(op: Op<'_>, out: &mut Recorder) -> bool {{ match op {{");
    arms(&mut out, "Op", &core.instructions, "");
    put!(out, "_ => return false, }} true }}\n");

    put!(out, "/// Returns whether `op` is a view, rather than unknown or malformed.");
    put!(out, "pub fn extended(op: ExtOp<'_>, out: &mut Recorder) -> bool {{ match op {{");
    for (_, set) in &grammar.extended {
        put!(out, "ExtOp::{}(op) => match op {{", extended::variant(set));
        let results = "out.results(v.result_type(), v.result_id());";
        arms(&mut out, &format!("ext::{}::Op", set.name), &set.instructions, results);
        put!(out, "_ => return false, }},");
    }
    put!(out, "_ => return false, }} true }}\n");

    decoded(&mut out, "SpecOperation", &parameters::spec_operations(core)?);
    for set in grammar.sets() {
        for kind in set.kinds.iter().filter(|kind| kind.is_enum()) {
            let path = rust::kind_path(&rust::qualified(&set.name, &kind.name));
            put!(out, "impl Record for {path} {{ fn record(self, out: &mut Recorder) {{");
            put!(out, "out.enumerant(Self::KIND, self.0); }} }}\n");
            if kind.has_parameters() {
                with_parameters(&mut out, kind);
            }
        }
    }
    Ok(out)
}

fn arms(out: &mut String, path: &str, items: &[Item], first: &str) {
    for item in items {
        put!(out, "{path}::{}(v) => {{ out.view(v.raw(), &v); {first}", item.name());
        for field in &item.fields {
            put!(out, "out.field({0:?}, v.{0}());", field.name);
        }
        put!(out, "}}");
    }
}

fn with_parameters(out: &mut String, kind: &Kind) {
    let name = &kind.name;
    put!(out, "impl Record for WithParameters<'_, enums::{name}> {{");
    put!(out, "fn record(self, out: &mut Recorder) {{ self.value().record(out);");
    if kind.category == Category::Mask {
        for field in kind.enumerants.iter().flat_map(|bit| &bit.fields) {
            put!(out, "out.field({0:?}, self.{0}());", field.name);
        }
        put!(out, "}} }}\n");
    } else {
        put!(out, "self.decode().record(out); }} }}\n");
        decoded(out, &format!("enums::Decoded{name}"), &kind.enumerants);
    }
}

fn decoded(out: &mut String, path: &str, items: &[Item]) {
    put!(out, "impl Record for {path}<'_> {{ fn record(self, out: &mut Recorder) {{ match self {{");
    for item in items {
        let names: Vec<&str> = item.fields.iter().map(|field| field.name.as_str()).collect();
        let pattern: String = names.iter().map(|name| format!("{name}, ")).collect();
        put!(out, "Self::{} {{ {pattern} .. }} => {{", item.name());
        for name in names {
            put!(out, "out.field({name:?}, {name});");
        }
        put!(out, "}}");
    }
    put!(out, "_ => out.stop(), }} }} }}\n");
}
