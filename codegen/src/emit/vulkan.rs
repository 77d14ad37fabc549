//! The table of what a device needs for each capability, SPIR-V extension and usage rule.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use heck::ToShoutySnakeCase;

use crate::model::Grammar;
use crate::vulkan::table::{Fact, Field, Member, Route, Subject};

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

/// A struct of features or of properties, under one of its names.
pub(crate) struct Structure {
    pub(crate) name: &'static str,
    /// The name that the others are aliases of.
    pub(crate) defined_as: &'static str,
    pub(crate) has_features: bool,
    pub(crate) structure_type: i32,
    /// What has the struct under this name.
    pub(crate) providers: &'static [Provider],
    /// The members after `sType` and `pNext`.
    pub(crate) fields: &'static [Field],
}

impl PartialEq for Structure {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Structure {}

impl core::hash::Hash for Structure {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl core::fmt::Debug for Structure {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(self.name)
    }
}

/// A member's name, its type, and its length if it is an array or else 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field(pub(crate) &'static str, pub(crate) Shape, pub(crate) u16);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Shape {
    Bool,
    U32,
    I32,
    U64,
    I64,
    Usize,
    Float,
    Byte,
    /// A width and a height.
    Extent,
    /// A mask whose bits are among the `FLAGS`.
    Mask,
    /// An enum whose values are among the `FLAGS`, each as the bit at that position.
    Choice,
    /// Any other enum or mask of 32 bits.
    Word,
    /// Anything else, whose size is not recorded.
    Opaque,
}

/// An extension of Vulkan: its name, whether it is a device's, and the version that has it anyway.
pub(crate) struct KnownExtension(pub(crate) &'static str, pub(crate) bool, pub(crate) Option<(u8, u8)>);

/// The struct and name of a feature, and the providers and other features that together promise it.
pub(crate) struct Promise(
    pub(crate) (&'static str, &'static str),
    pub(crate) &'static [Provider],
    pub(crate) &'static [(&'static str, &'static str)],
);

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
    let [mut structs, mut known, mut dependencies] = [const { BTreeMap::<&str, String>::new() }; 3];
    let [mut flags, mut promises] = [const { String::new() }; 2];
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
            Fact::Structure { name, providers, .. } | Fact::Alias { name, providers, .. } => {
                let (own, providers) = (static_name(name), provider_list(providers));
                put!(out, "static {own}: Structure = Structure {{ name: {name:?},");
                put!(out, "providers: {providers}, {} }};", definition(fact));
                structs.insert(name, format!("&{own},"));
            }
            Fact::Extension { name, is_of_device, core_since } => {
                let since = core_since.as_ref().map(|version| version.replace('.', ", "));
                let since = since.map_or("None".to_owned(), |pair| format!("Some(({pair}))"));
                known.insert(name, format!("KnownExtension({name:?}, {is_of_device}, {since}),"));
            }
            Fact::Flag { name, bits } => {
                put!(out, "pub(crate) const {name}: Flag = Flag({name:?}, {bits:#x});");
                put!(flags, "{name},");
            }
            Fact::Dependency { extension, version, others } => {
                let (rows, version) = (dependencies.entry(extension), version.replace('.', ", "));
                *rows.or_default() += &format!("({extension:?}, ({version}), &{others:?}),");
            }
            Fact::Promise { structure, feature, given } => {
                let providers = provider_list(given.iter().filter(|part| !part.contains("::")));
                let others = Vec::from_iter(given.iter().filter_map(|part| part.split_once("::")));
                put!(promises, "Promise(({structure:?}, {feature:?}), {providers}, &{others:?}),");
            }
        }
    }
    for (name, routes) in rules {
        let name = name.to_shouty_snake_case();
        put!(out, "pub(crate) static {name}: &[Route] = &[{}];", routes.join(", "));
    }
    let by_name = |rows: BTreeMap<&str, String>| rows.into_values().collect::<String>();
    for (comment, name, row, rows) in [
        ("By number, ascending.", "CAPABILITIES", "(u32, &[Route])", keyed(capabilities)),
        ("The extensions of SPIR-V.", "EXTENSIONS", "(&str, &[Route])", keyed(extensions)),
        ("By name, ascending.", "STRUCTS", "&Structure", by_name(structs)),
        ("By name, ascending.", "VULKAN_EXTENSIONS", "KnownExtension", by_name(known)),
        ("The values of each `Mask` and `Choice`.", "FLAGS", "Flag", flags),
        (
            "By extension, a least version and other extensions that let it be enabled.",
            "DEPENDENCIES",
            "(&str, (u8, u8), &[&str])",
            by_name(dependencies),
        ),
        ("The features that a device need not state.", "PROMISES", "Promise", promises),
    ] {
        put!(out, "\n/// {comment}\npub(crate) static {name}: &[{row}] = &[{rows}];");
    }
    put!(out, "\n/// The structs of properties that some route tests.");
    put!(out, "#[cfg(feature = \"ash-0-38\")]");
    put!(out, "pub(crate) static TESTED_STRUCTS: &[&str] = &{:?};", tested_structs(facts));
    Ok(out)
}

/// The fields of a `Structure` that all its names share.
fn definition(fact: &Fact) -> String {
    match fact {
        Fact::Structure { name, has_features, structure_type, fields, .. } => {
            let field = |Field { name, shape, length }: &Field| {
                format!("Field({name:?}, Shape::{shape}, {length}),")
            };
            format!(
                "defined_as: {name:?}, has_features: {has_features}, \
                 structure_type: {structure_type}, fields: &[{}]",
                fields.iter().map(field).collect::<String>()
            )
        }
        Fact::Alias { target, .. } => format!("..{}", static_name(target)),
        _ => String::new(),
    }
}

fn tested_structs(facts: &[Fact]) -> Vec<&String> {
    let tested = facts.iter().filter_map(|fact| match fact {
        Fact::Route { route: Route { member: Member::Property { structure, .. }, .. }, .. } => {
            Some(structure)
        }
        _ => None,
    });
    BTreeSet::from_iter(tested).into_iter().collect()
}

fn number(grammar: &Grammar, name: &str) -> Result<u32> {
    let kinds = grammar.core.kinds.iter().filter(|kind| kind.name == "Capability");
    let found = kinds
        .flat_map(|kind| &kind.enumerants)
        .find(|item| item.spelling == name || item.aliases.iter().any(|alias| alias == name));
    Ok(found.with_context(|| format!("the grammar has no capability {name}"))?.number)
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

fn provider_list<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let providers = Vec::from_iter(names.into_iter().map(|name| provider(name)));
    format!("&[{}]", providers.join(", "))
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
