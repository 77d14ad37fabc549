//! An open newtype for each kind of enumerant or mask.

use super::rust;
use super::rust::kind_number;
use crate::model::{Category, Grammar, Part, Quantifier, Set};

pub fn kinds(grammar: &Grammar, set: &Set) -> String {
    let mut out = String::new();
    for kind in set.kinds.iter().filter(|kind| kind.is_enum()) {
        let name = &kind.name;
        let path = rust::qualified(&set.name, name);
        let is_mask = kind.category == Category::Mask;
        if is_mask {
            put!(out, "/// The `{name}` mask. Unknown bits are kept.");
        } else {
            put!(out, "/// A `{name}` enumerant. Unknown values are kept.");
        }
        let cast =
            if is_repeated(grammar, &path) { ", bytemuck::Pod, bytemuck::Zeroable" } else { "" };
        put!(out, "#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash{cast})]");
        put!(out, "#[repr(transparent)] pub struct {name}(pub u32);\n");
        let methods = if is_mask { "mask_kind" } else { "enumerant_kind" };
        put!(out, "{methods}!({name}, {});\n\nimpl {name} {{", kind_number(grammar, &path));
        rust::constants(&mut out, &kind.enumerants, |number| {
            if is_mask { format!("{number:#x}") } else { number.to_string() }
        });
        put!(out, "}}\n");
    }
    out
}

/// Whether some accessor returns a slice of this kind.
fn is_repeated(grammar: &Grammar, path: &str) -> bool {
    let enumerants = grammar.sets().flat_map(|set| &set.kinds).flat_map(|kind| &kind.enumerants);
    let items = grammar.sets().flat_map(|set| &set.instructions).chain(enumerants);
    items.flat_map(|item| &item.fields).any(|field| {
        field.ty.quantifier == Quantifier::Repeated
            && field.ty.parts == [Part::Enum(path.to_owned())]
    })
}
