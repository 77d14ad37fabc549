//! How a caller gives each type of operand.

use crate::emit::rust;
use crate::model::{Field, Item, Part, Quantifier, Type};

/// The type that holds an enumerant or mask of this kind with its parameters.
pub fn carrier(kind: &str) -> String {
    format!("New{kind}")
}

pub const SPEC_OPERATION: &str = "SpecOperation";

pub fn part(part: &Part) -> String {
    match part {
        Part::String => "impl Text".to_owned(),
        Part::Words => "&[u32]".to_owned(),
        Part::Opcode => carrier(SPEC_OPERATION),
        Part::WithParameters(kind) => carrier(kind),
        plain => rust::part(plain),
    }
}

/// Whether the argument is anything that converts to an `Option`. A string cannot be, since `None`
/// would have no type.
fn converts(ty: &Type) -> bool {
    ty.quantifier == Quantifier::Optional && ty.parts != [Part::String]
}

/// The field as a function's parameter.
pub fn parameter(field: &Field) -> String {
    let parts: Vec<String> = field.ty.parts.iter().map(part).collect();
    let one = if let [one] = &parts[..] { one.clone() } else { format!("({})", parts.join(", ")) };
    let ty = match field.ty.quantifier {
        Quantifier::Repeated => format!("&[{one}]"),
        _ if converts(&field.ty) => format!("impl Into<Option<{one}>>"),
        _ => one,
    };
    format!("{}: {ty}", field.name)
}

pub fn parameters(fields: &[Field]) -> String {
    fields.iter().map(parameter).collect::<Vec<_>>().join(", ")
}

/// That parameter as a `&dyn Encode`.
pub fn encodable(field: &Field) -> String {
    format!("&{}{}", field.name, if converts(&field.ty) { ".into()" } else { "" })
}

/// A value of one word as a `u32`.
pub fn word(name: &str, part: &Part) -> Option<String> {
    match part {
        Part::Integer => Some(name.to_owned()),
        Part::Id | Part::Enum(_) => Some(format!("{name}.0")),
        Part::Float => Some(format!("{name}.to_bits()")),
        _ => None,
    }
}

/// The field's parameter as a `u32`, if it is always one word.
pub fn plain_word(field: &Field) -> Option<String> {
    match (field.ty.quantifier, &field.ty.parts[..]) {
        (Quantifier::One, [part]) => word(&field.name, part),
        _ => None,
    }
}

/// The fields that an instruction's constructor takes: all up to the first optional one.
pub fn constructor_fields(item: &Item) -> &[Field] {
    let required =
        item.fields.iter().take_while(|field| field.ty.quantifier != Quantifier::Optional);
    &item.fields[..required.count()]
}
