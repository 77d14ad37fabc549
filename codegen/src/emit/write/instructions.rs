//! One writer for each instruction.

use super::arguments::{self, Constructor};
use crate::emit::rust::{self, deprecation};
use crate::emit::views::{EXTENDED_PREFIX, position};
use crate::model::{Field, Item, Part, Quantifier, Set};
use crate::overrides::ExtendedSet;

/// What an extended instruction's caller gives before its own operands.
const EXTENDED_IDS: [&str; 3] = ["result_type", "result_id", "set"];

pub fn writer(out: &mut String, core: &Set, set: Option<&ExtendedSet>, item: &Item) {
    let name = item.name();
    let view =
        set.map_or(format!("op::{name}"), |set| format!("crate::ext::{}::{name}", set.module));
    put!(out, "/// Writes `{}`.{}", rust::spelling(item), rust::requirements(item));
    put!(out, "{} #[derive(Clone, Debug)] #[must_use]", deprecation(item.is_retired()));
    put!(out, "pub struct {name}(Draft);\n");
    for alias in &item.names[1..] {
        put!(out, "/// Another name for [`{name}`].\npub type {alias} = {name};\n");
    }
    put!(out, "impl {name} {{ const SHAPE: &Shape = &{};\n", shape(core, set.is_some(), item));
    for constructor in arguments::constructors(item) {
        new(out, set.is_some(), item, &constructor);
    }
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
    // An item that is retired has the fields of every earlier grammar, the latest first.
    let at = |index| item.fields.iter().find(|field| position(item, field) == Some(index));
    let fields: Vec<&Field> = (0..).map_while(at).collect();
    let plain = fields.iter().take_while(|field| arguments::plain_word(field).is_some()).count();
    let start = match is_extended {
        true => format!("Shape::extended({plain})"),
        false => format!("Shape::core(Opcode::{}, {plain})", item.name()),
    };
    let others: Vec<String> = fields[plain..].iter().map(|it| operand(core, item, it)).collect();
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
    let quantifier =
        item.operands().get(field.index).map_or(field.ty.quantifier, |it| it.quantifier);
    let presence = if quantifier == Quantifier::One { "required" } else { "optional" };
    format!("{presence}({:?}, Extent::{extent})", field.name)
}

/// The place of a field among all the instruction's operands.
fn place(is_extended: bool, item: &Item, field: &Field) -> Option<usize> {
    Some(position(item, field)? + if is_extended { EXTENDED_PREFIX - 1 } else { 0 })
}

fn new(out: &mut String, is_extended: bool, item: &Item, constructor: &Constructor<'_>) {
    let (mut parameters, mut first, mut rest) = (String::new(), Vec::new(), String::new());
    if is_extended {
        parameters.extend(EXTENDED_IDS.map(|name| format!("{name}: Id, ")));
        first.extend(EXTENDED_IDS.map(|name| format!("{name}.0")));
        first.push(item.number.to_string());
    }
    for field in &constructor.fields {
        match arguments::plain_word(field) {
            Some(word) if place(is_extended, item, field) == Some(first.len()) => first.push(word),
            _ => rest += &format!(".with_{0}({0})", field.name),
        }
    }
    parameters += &arguments::parameters(&constructor.fields);
    put!(out, "/// The instruction with these operands.");
    put!(
        out,
        "{} #[inline] pub fn new{}({parameters})",
        constructor.deprecation,
        constructor.suffix
    );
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
        match item.operands().get(field.index).filter(|_| !field.retired) {
            Some(operand) => put!(out, "/// Sets *{}*.", operand.label),
            None => put!(out, "/// Sets an operand of an earlier grammar.\n{}", rust::DEPRECATED),
        }
        let body = match (place(is_extended, item, field), arguments::plain_word(field)) {
            (None, _) => format!("let _ = {}; self", field.name),
            (Some(place), Some(word)) => format!("Self(self.0.with_word({place}, {word}))"),
            (Some(place), _) => {
                format!("Self(self.0.with({place}, {}))", arguments::encodable(field))
            }
        };
        let parameter = arguments::parameter(field);
        put!(out, "#[inline] pub fn with_{}(self, {parameter}) -> Self {{ {body} }}\n", field.name);
    }
}
