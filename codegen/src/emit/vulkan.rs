//! The table of what a device needs for each capability, SPIR-V extension and usage rule.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use heck::ToShoutySnakeCase;

use crate::model::Grammar;
use crate::vulkan::table::{Fact, Member, Route, Subject};

/// Capabilities that the registry names, but that Khronos never gave a number.
const UNNUMBERED: [&str; 1] = ["ClusterCullingShadingHUAWEI"];

const PRELUDE: &str = r#"// Generated from the Khronos Vulkan registry (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

/// One way to meet a need: a provider, with a member of a struct if the provider is not enough.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Route(pub(crate) Provider, pub(crate) Member);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Provider {
    /// A major and a minor version.
    Core(u8, u8),
    Extension(&'static str),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Member {
    Nothing,
    /// A struct, and the name and position of one of its features.
    Feature(&'static Structure, &'static str, u8),
    /// A struct, one of its members, and the bits that it must have.
    Property(&'static str, &'static str, Flag),
}

/// A struct of features: its name, its `sType` and how many it has.
#[derive(PartialEq, Eq, Hash, Debug)]
pub(crate) struct Structure(pub(crate) &'static str, pub(crate) i32, pub(crate) u8);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Flag(pub(crate) &'static str, pub(crate) u32);

use Member::{Feature, Nothing, Property};
use Provider::{Core, Extension};

const VK_TRUE: Flag = Flag("VK_TRUE", 1);
"#;

pub fn file(grammar: &Grammar, facts: &[Fact]) -> Result<String> {
    let mut out = PRELUDE.to_owned();
    // A capability's aliases share its number, which unites their rows.
    let mut capabilities = BTreeMap::<u32, Vec<String>>::new();
    let mut extensions = BTreeMap::<&str, Vec<String>>::new();
    let mut rules = BTreeMap::<&str, Vec<String>>::new();
    let [mut aliases, mut flags, mut dependencies, mut promises] = [const { String::new() }; 4];
    for fact in facts {
        match fact {
            Fact::Registry { version } => {
                put!(out, "pub(crate) const VERSION: &str = {version:?};")
            }
            Fact::Route { subject, name, route: row } => match subject {
                Subject::Capability if UNNUMBERED.contains(&name.as_str()) => continue,
                Subject::Capability => capabilities.entry(number(grammar, name)?).or_default(),
                Subject::Extension => extensions.entry(name).or_default(),
                Subject::Rule => rules.entry(name).or_default(),
            }
            .push(route(row)),
            Fact::Structure { name, structure_type, count } if is_used(facts, name) => put!(
                out,
                "static {}: Structure = Structure({name:?}, {structure_type}, {count});",
                static_name(name)
            ),
            Fact::Structure { .. } => {}
            Fact::Alias { name, target } => put!(aliases, "({name:?}, {target:?}),"),
            Fact::Flag { name, bits } => {
                put!(out, "const {name}: Flag = Flag({name:?}, {bits:#x});");
                put!(flags, "{name},");
            }
            Fact::Dependency { extension, version, others } => {
                let version = version.replace('.', ", ");
                put!(dependencies, "({extension:?}, ({version}), &{others:?}),");
            }
            Fact::Promise { provider: name, structure, feature } => {
                put!(promises, "({}, {structure:?}, {feature:?}),", provider(name));
            }
        }
    }
    for (name, routes) in rules {
        let name = name.to_shouty_snake_case();
        put!(out, "pub(crate) static {name}: &[Route] = &[{}];", routes.join(", "));
    }
    for (comment, name, row, rows) in [
        ("By number, ascending.", "CAPABILITIES", "(u32, &[Route])", keyed(capabilities)),
        ("The extensions of SPIR-V.", "EXTENSIONS", "(&str, &[Route])", keyed(extensions)),
        ("Another name of a struct, and its own.", "ALIASES", "(&str, &str)", aliases),
        ("The bits of shader stages and of subgroup operations.", "FLAGS", "Flag", flags),
        (
            "An extension, with a least version and other extensions that let it be enabled.",
            "DEPENDENCIES",
            "(&str, (u8, u8), &[&str])",
            dependencies,
        ),
        (
            "A provider, and the struct and name of a feature that always comes with it.",
            "PROMISES",
            "(Provider, &str, &str)",
            promises,
        ),
    ] {
        put!(out, "\n/// {comment}\npub(crate) static {name}: &[{row}] = &[{rows}];");
    }
    Ok(out)
}

fn number(grammar: &Grammar, name: &str) -> Result<u32> {
    let kinds = grammar.core.kinds.iter().filter(|kind| kind.name == "Capability");
    let found = kinds.flat_map(|kind| &kind.enumerants).find(|item| {
        item.facts
            .as_ref()
            .is_some_and(|it| it.spelling == name || it.aliases.iter().any(|it| it == name))
    });
    Ok(found.with_context(|| format!("the grammar has no capability {name}"))?.number)
}

/// Whether a route that is emitted names this struct.
fn is_used(facts: &[Fact], wanted: &str) -> bool {
    facts.iter().any(|fact| match fact {
        Fact::Route {
            name,
            route: Route { member: Member::Feature { structure, .. }, .. },
            ..
        } => structure == wanted && !UNNUMBERED.contains(&name.as_str()),
        _ => false,
    })
}

fn keyed(rows: BTreeMap<impl std::fmt::Debug, Vec<String>>) -> String {
    rows.iter().map(|(key, routes)| format!("({key:?}, &[{}]),\n", routes.join(", "))).collect()
}

fn static_name(structure: &str) -> String {
    structure.replace("VkPhysicalDevice", "Device").to_shouty_snake_case()
}

fn provider(name: &str) -> String {
    match name.split_once('.') {
        Some((major, minor)) => format!("Core({major}, {minor})"),
        None => format!("Extension({name:?})"),
    }
}

fn route(route: &Route) -> String {
    let member = match &route.member {
        Member::None => "Nothing".to_owned(),
        Member::Feature { structure, name, index } => {
            format!("Feature(&{}, {name:?}, {index})", static_name(structure))
        }
        Member::Property { structure, name, value } => {
            format!("Property({structure:?}, {name:?}, {value})")
        }
    };
    format!("Route({}, {member})", provider(&route.provider))
}
