//! Reads and fills the structs of ash 0.38, whose members safe code can reach only by name.

use anyhow::{Result, ensure};

use crate::vulkan::table::{Fact, Field};

const PRELUDE: &str = "\
// Generated from the Khronos Vulkan registry (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use ash::vk::{self, Bool32};

/// One of ash's structs of features. No other crate can name this trait.
pub trait Features {
    /// Its name in the registry.
    const NAME: &'static str;

    /// Its features, in the order of the registry.
    fn values(&self) -> impl IntoIterator<Item = Bool32>;
}
";

pub fn file(facts: &[Fact], list: &str) -> Result<String> {
    let mut out = PRELUDE.to_owned();
    for (name, members) in crate::vulkan::ash::parse(list) {
        let in_registry = format!("Vk{name}");
        // Vulkan SC's structs and withdrawn ones are not among the facts.
        let Some(fields) = fields_of(facts, &in_registry) else { continue };
        ensure!(members.len() <= fields.len(), "{in_registry} has lost a member");
        match name {
            "PhysicalDeviceLimits" => limits(&mut out, &members, fields),
            _ if fields.iter().any(|field| field.shape != "Bool") => {}
            "PhysicalDeviceFeatures" => {
                reader(&mut out, name, &in_registry, &members);
                core_writer(&mut out, &members);
            }
            _ => reader(&mut out, &format!("{name}<'_>"), &in_registry, &members),
        }
    }
    Ok(out)
}

fn fields_of<'f>(facts: &'f [Fact], wanted: &str) -> Option<&'f [Field]> {
    facts.iter().find_map(|fact| match fact {
        Fact::Structure { name, fields, .. } if name == wanted => Some(&fields[..]),
        Fact::Alias { name, target, .. } if name == wanted => fields_of(facts, target),
        _ => None,
    })
}

fn reader(out: &mut String, ty: &str, name: &str, members: &[&str]) {
    put!(out, "\nimpl Features for vk::{ty} {{ const NAME: &'static str = {name:?};");
    let values = members.join(", self.");
    put!(out, "fn values(&self) -> impl IntoIterator<Item = Bool32> {{ [self.{values}] }} }}");
}

fn core_writer(out: &mut String, members: &[&str]) {
    put!(out, "\n/// The features of Vulkan 1.0, each with the `value` for its position.");
    put!(out, "pub(crate) fn core_features(value: impl Fn(usize) -> Bool32)");
    put!(out, "-> vk::PhysicalDeviceFeatures {{ vk::PhysicalDeviceFeatures {{");
    members.iter().enumerate().for_each(|(at, member)| put!(out, "{member}: value({at}),"));
    put!(out, "}} }}");
}

fn limits(out: &mut String, members: &[&str], fields: &[Field]) {
    for (function, comment, ty, length, conversion) in [
        ("limits", "a 32-bit integer", "i64", 1, ".into()"),
        ("sizes", "a size in x, y and z", "[u32; 3]", 3, ""),
    ] {
        let is_it = |field: &Field| field.length == length && field.shape.ends_with("32");
        let rows = Vec::from_iter(fields.iter().zip(members).filter(|(field, _)| is_it(field)));
        put!(out, "\n/// Each limit that is {comment}, by its name in the registry.");
        put!(out, "pub(crate) fn {function}(limits: &vk::PhysicalDeviceLimits)");
        put!(out, "-> [(&'static str, {ty}); {}] {{ [", rows.len());
        for (field, member) in rows {
            put!(out, "({:?}, limits.{member}{conversion}),", field.name);
        }
        put!(out, "] }}");
    }
}
