//! One writer for each instruction.

use super::arguments;
use crate::emit::rust;
use crate::emit::views::EXTENDED_PREFIX;
use crate::model::{Field, Item, Part, Quantifier, Set};
use crate::overrides::ExtendedSet;

/// What an extended instruction's caller gives before its own operands.
const EXTENDED_IDS: [&str; 3] = ["result_type", "result_id", "set"];

pub fn writer(out: &mut String, core: &Set, set: Option<&ExtendedSet>, item: &Item) {
    let name = item.name();
    let view =
        set.map_or(format!("op::{name}"), |set| format!("crate::ext::{}::{name}", set.module));
    put!(out, "/// Writes `{}`.{}", item.spelling, rust::requirements(item));
    put!(out, "#[derive(Clone, Debug)] #[must_use]");
    put!(out, "pub struct {name}(Draft);\n");
    for alias in &item.names[1..] {
        put!(out, "/// Another name for [`{name}`].\npub type {alias} = {name};\n");
    }
    put!(out, "impl {name} {{ const SHAPE: &Shape = &{};\n", shape(core, set.is_some(), item));
    new(out, set.is_some(), item);
    setters(out, set.is_some(), item);
    if set.is_some_and(ExtendedSet::is_non_semantic) {
        put!(
            out,
            "/// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids."
        );
        put!(out, "#[inline] pub fn with_forward_refs(self, has_any: bool) -> Self {{");
        put!(out, "Self(self.0.with_forward_refs(has_any)) }}");
    }
    put!(out, "}}\n\nimpl From<{view}<'_>> for {name} {{");
    put!(out, "#[inline] fn from(view: {view}<'_>) -> Self {{");
    put!(out, "Self(Draft::copy(Self::SHAPE, view.0)) }} }}\n");
    put!(out, "impl Writer for {name} {{ #[inline] fn draft(&self) -> &Draft {{ &self.0 }} }}\n");
}

fn shape(core: &Set, is_extended: bool, item: &Item) -> String {
    let fields = &item.fields;
    let plain = fields.iter().take_while(|field| arguments::plain_word(field).is_some()).count();
    let start = match is_extended {
        true => format!("Shape::extended({plain})"),
        false => format!("Shape::core(Opcode::{}, {plain})", item.name()),
    };
    let others: Vec<String> =
        fields[plain..].iter().map(|field| operand(core, item, field)).collect();
    if others.is_empty() { start } else { format!("{start}.then(&[{}])", others.join(", ")) }
}

fn operand(core: &Set, item: &Item, field: &Field) -> String {
    let extent = match (field.ty.quantifier, &field.ty.parts[0]) {
        (Quantifier::Repeated, _) => "Rest".to_owned(),
        (_, Part::String) => "Text".to_owned(),
        (_, Part::WithParameters(kind)) if core.is_mask(kind) => {
            format!("Mask({}::LAYOUT)", rust::kind_path(kind))
        }
        (_, Part::WithParameters(_) | Part::Words | Part::Opcode) => "Rest".to_owned(),
        _ => "Word".to_owned(),
    };
    // The cases of a switch are one field, but the grammar lets there be none.
    let quantifier = item.operands[field.index].quantifier;
    let presence = if quantifier == Quantifier::One { "required" } else { "optional" };
    format!("{presence}({:?}, Extent::{extent})", field.name)
}

/// The place of a field among all the instruction's operands.
fn place(is_extended: bool, field: &Field) -> usize {
    field.index + if is_extended { EXTENDED_PREFIX - 1 } else { 0 }
}

fn new(out: &mut String, is_extended: bool, item: &Item) {
    let fields = arguments::constructor_fields(item);
    let (mut parameters, mut first, mut rest) = (String::new(), Vec::new(), String::new());
    if is_extended {
        parameters.extend(EXTENDED_IDS.map(|name| format!("{name}: Id, ")));
        first.extend(EXTENDED_IDS.map(|name| format!("{name}.0")));
        first.push(item.number.to_string());
    }
    for field in fields {
        match arguments::plain_word(field) {
            Some(word) if place(is_extended, field) == first.len() => first.push(word),
            _ => rest += &format!(".with_{0}({0})", field.name),
        }
    }
    parameters += &arguments::parameters(fields);
    put!(out, "/// The instruction with these operands.");
    put!(out, "#[inline] pub fn new({parameters})");
    put!(out, "-> Self {{ Self(Draft::new(Self::SHAPE, &[{}])){rest} }}\n", first.join(", "));
}

fn setters(out: &mut String, is_extended: bool, item: &Item) {
    for (place, name) in EXTENDED_IDS.iter().enumerate().filter(|_| is_extended) {
        put!(
            out,
            "/// Sets the `{name}`.\n#[inline] pub fn with_{name}(self, {name}: Id) -> Self {{"
        );
        put!(out, "Self(self.0.with_word({place}, {name}.0)) }}\n");
    }
    for field in &item.fields {
        put!(out, "/// Sets *{}*.", item.label(field));
        let place = place(is_extended, field);
        let body = match arguments::plain_word(field) {
            Some(word) => format!("Self(self.0.with_word({place}, {word}))"),
            None => format!("Self(self.0.with({place}, {}))", arguments::encodable(field)),
        };
        let parameter = arguments::parameter(field);
        put!(out, "#[inline] pub fn with_{}(self, {parameter}) -> Self {{ {body} }}\n", field.name);
    }
}
