//! One accessor struct for each instruction.

use super::rust;
use crate::model::{Field, Item, Part, Quantifier};

/// Words before a core instruction's first operand.
const CORE_PREFIX: usize = 1;
/// Words before an extended instruction's first operand.
pub const EXTENDED_PREFIX: usize = 5;

pub fn core_view(out: &mut String, item: &Item) {
    let name = item.name();
    declare(out, item, "opcode");
    put!(out, "impl<'a> {name}<'a> {{");
    accessors(out, item, CORE_PREFIX);
    put!(out, "}}\n");
    let words = CORE_PREFIX + rust::required_words(item);
    put!(out, "impl<'a> View<'a> for {name}<'a> {{");
    put!(out, "const OPCODE: Opcode = Opcode::{name}; }}\n");
    put!(out, "impl<'a> sealed::Wrap<'a> for {name}<'a> {{ const MIN_WORDS: usize = {words};");
    put!(out, "#[inline] fn wrap(raw: sealed::Checked<'a>) -> Self {{ Self(raw.0) }} }}\n");
}

pub fn extended_view(out: &mut String, item: &Item) {
    declare(out, item, "instruction");
    put!(out, "impl<'a> {}<'a> {{", item.name());
    put!(out, "/// The instruction's number in its set.");
    put!(out, "pub const NUMBER: u32 = {};\n", item.number);
    put!(out, "/// The *Result Type* operand.");
    put!(out, "#[inline] pub fn result_type(self) -> Id {{ self.0.id(1) }}\n");
    put!(out, "/// The *Result Id* operand.");
    put!(out, "#[inline] pub fn result_id(self) -> Id {{ self.0.id(2) }}\n");
    accessors(out, item, EXTENDED_PREFIX);
    put!(out, "}}\n");
}

fn declare(out: &mut String, item: &Item, number_name: &str) {
    let (name, spelling) = (item.name(), &item.spelling);
    put!(out, "/// `{spelling}`, {number_name} {}.{}", item.number, rust::requirements(item));
    put!(out, "#[derive(Clone, Copy)]");
    put!(out, "pub struct {name}<'a>(pub(crate) Instruction<'a>);\n");
    for alias in &item.names[1..] {
        put!(out, "/// Another name for [`{name}`].\npub type {alias}<'a> = {name}<'a>;\n");
    }
    put!(out, "impl fmt::Debug for {name}<'_> {{");
    put!(out, "#[inline] fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {{");
    put!(out, "debug_view(self.0, f) }} }}\n");
}

fn accessors(out: &mut String, item: &Item, prefix: usize) {
    for field in &item.fields {
        let is_repeated = item.operands[field.index].quantifier == Quantifier::Repeated;
        put!(out, "/// The *{}* operand{}.", item.label(field), if is_repeated { "s" } else { "" });
        if field.ty.fallible {
            let when = "If it is missing or cut short, or an earlier operand's length is unknown.";
            put!(out, "{}", rust::errors(when));
        }
        let (ty, body) = (rust::return_type(&field.ty), body(item, field, prefix));
        put!(out, "#[inline] pub fn {}(self) -> {ty} {{ {body} }}\n", field.name);
    }
    put!(out, "/// The instruction behind this view.");
    put!(out, "#[inline] pub fn raw(self) -> Instruction<'a> {{ self.0 }}");
}

fn body(item: &Item, field: &Field, prefix: usize) -> String {
    let word = prefix + field.index;
    if field.ty.fallible {
        let skipped: Vec<&Field> = item.fields[..field.index]
            .iter()
            .skip_while(|earlier| earlier.ty.parts.iter().all(Part::is_one_word))
            .collect();
        let mut body = format!("self.0.cursor({})", word - skipped.len());
        for earlier in skipped {
            body += &format!(".skip::<{}>()?", rust::value_type(&earlier.ty));
        }
        return body + ".read()";
    }
    let reader = match (field.ty.quantifier, &field.ty.parts[..]) {
        (Quantifier::One, [Part::Id]) => "id",
        (Quantifier::One, [Part::Words]) | (Quantifier::Repeated, [_]) => "repeated",
        (Quantifier::One, [Part::WithParameters(_)]) => "with_parameters",
        (Quantifier::One, _) => "one",
        (Quantifier::Optional, [Part::WithParameters(_)]) => "optional_with_parameters",
        (Quantifier::Optional, _) => "optional",
        (Quantifier::Repeated, _) => "pairs",
    };
    format!("self.0.{reader}({word})")
}
