//! The recorded facts, and their text: one to a line.

use anyhow::{Context, Result, bail};

const HEADING: &str = "\
# Facts from Vulkan's registry. Do not edit.
# Record them again with `cargo run -p codegen -- --registry PATH/vk.xml`.
";

#[derive(Clone, PartialEq, Debug)]
pub enum Fact {
    Registry {
        version: String,
    },
    /// One way to meet what a capability, a SPIR-V extension or a usage rule needs.
    Route {
        subject: Subject,
        name: String,
        route: Route,
    },
    /// A struct of features or of properties, with its `sType`.
    Structure {
        name: String,
        has_features: bool,
        structure_type: u32,
        providers: Vec<String>,
        fields: Vec<Field>,
    },
    /// Another name of a struct, and the versions and extensions that use that name.
    Alias {
        name: String,
        target: String,
        providers: Vec<String>,
    },
    /// An extension of Vulkan, with the version that took it into the core.
    Extension {
        name: String,
        is_of_device: bool,
        core_since: Option<String>,
    },
    /// A named value of a mask.
    Flag {
        name: String,
        bits: u32,
    },
    /// One way to enable `extension`: from this version on, and with these others.
    Dependency {
        extension: String,
        version: String,
        others: Vec<String>,
    },
    /// Every device with all the `given` versions, extensions and features supports the feature.
    Promise {
        structure: String,
        feature: String,
        given: Vec<String>,
    },
}

/// A member of a struct. It is an array if its `length` is not 1.
#[derive(Clone, PartialEq, Debug)]
pub struct Field {
    pub name: String,
    /// A variant of the generated `Shape`.
    pub shape: String,
    pub length: u32,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Subject {
    Capability,
    Extension,
    Rule,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Route {
    /// A core version such as `1.2`, or an extension.
    pub provider: String,
    pub member: Member,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Member {
    None,
    Feature { structure: String, name: String, index: u32 },
    Property { structure: String, name: String, value: String },
}

const SUBJECTS: [(Subject, &str); 3] = [
    (Subject::Capability, "capability"),
    (Subject::Extension, "extension"),
    (Subject::Rule, "rule"),
];

pub fn render(facts: &[Fact]) -> String {
    facts.iter().fold(HEADING.to_owned(), |text, fact| text + &line(fact) + "\n")
}

fn line(fact: &Fact) -> String {
    match fact {
        Fact::Registry { version } => format!("registry {version}"),
        Fact::Route { subject, name, route } => {
            let member = match &route.member {
                Member::None => String::new(),
                Member::Feature { structure, name, index } => {
                    format!(" feature {structure} {name} {index}")
                }
                Member::Property { structure, name, value } => {
                    format!(" property {structure} {name} {value}")
                }
            };
            format!("{} {name} {}{member}", SUBJECTS[*subject as usize].1, route.provider)
        }
        Fact::Structure { name, has_features, structure_type, providers, fields } => {
            let kind = if *has_features { "features" } else { "properties" };
            let start = format!("{kind} {name} {structure_type} by={}", providers.join(","));
            fields.iter().fold(start, |line, Field { name, shape, length }| match length {
                1 => format!("{line} {name}:{shape}"),
                _ => format!("{line} {name}:{shape}:{length}"),
            })
        }
        Fact::Alias { name, target, providers } => {
            format!("alias {name} {target} by={}", providers.join(","))
        }
        Fact::Extension { name, is_of_device, core_since } => {
            let kind = if *is_of_device { "device" } else { "instance" };
            core_since.iter().fold(format!("{kind} {name}"), |line, version| line + " " + version)
        }
        Fact::Flag { name, bits } => format!("flag {name} {bits}"),
        Fact::Dependency { extension, version, others } => {
            others.iter().fold(format!("depends {extension} {version}"), |line, it| line + " " + it)
        }
        Fact::Promise { structure, feature, given } => {
            format!("promised {structure} {feature} {}", given.join(" "))
        }
    }
}

pub fn parse(text: &str) -> Result<Vec<Fact>> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| fact(line).with_context(|| format!("in the line `{line}`"))).collect()
}

fn fact(line: &str) -> Result<Fact> {
    Ok(match line.split(' ').collect::<Vec<_>>()[..] {
        ["registry", version] => Fact::Registry { version: version.into() },
        [kind @ ("features" | "properties"), name, structure_type, providers, ref fields @ ..] => {
            Fact::Structure {
                name: name.into(),
                has_features: kind == "features",
                structure_type: structure_type.parse()?,
                providers: provider_list(providers)?,
                fields: fields.iter().copied().map(field).collect::<Result<_>>()?,
            }
        }
        ["alias", name, target, providers] => Fact::Alias {
            name: name.into(),
            target: target.into(),
            providers: provider_list(providers)?,
        },
        [kind @ ("device" | "instance"), name, ref version @ ..] => Fact::Extension {
            name: name.into(),
            is_of_device: kind == "device",
            core_since: version.first().map(|version| (*version).into()),
        },
        ["flag", name, bits] => Fact::Flag { name: name.into(), bits: bits.parse()? },
        ["depends", extension, version, ref others @ ..] => Fact::Dependency {
            extension: extension.into(),
            version: version.into(),
            others: others.iter().map(|other| (*other).into()).collect(),
        },
        ["promised", structure, feature, ref given @ ..] => Fact::Promise {
            structure: structure.into(),
            feature: feature.into(),
            given: given.iter().map(|part| (*part).into()).collect(),
        },
        [subject, name, provider, ref rest @ ..] => {
            let subject = SUBJECTS.iter().find(|it| it.1 == subject).context("unknown fact")?.0;
            let route = Route { provider: provider.into(), member: member(rest)? };
            Fact::Route { subject, name: name.into(), route }
        }
        _ => bail!("unknown fact"),
    })
}

fn provider_list(word: &str) -> Result<Vec<String>> {
    let list = word.strip_prefix("by=").context("no list of providers")?;
    Ok(list.split_terminator(',').map(Into::into).collect())
}

fn field(word: &str) -> Result<Field> {
    let (name, ty) = word.split_once(':').context("a member has no shape")?;
    let (shape, length) = ty.split_once(':').unwrap_or((ty, "1"));
    Ok(Field { name: name.into(), shape: shape.into(), length: length.parse()? })
}

fn member(words: &[&str]) -> Result<Member> {
    Ok(match *words {
        [] => Member::None,
        ["feature", structure, name, index] => Member::Feature {
            structure: structure.into(),
            name: name.into(),
            index: index.parse()?,
        },
        ["property", structure, name, value] => {
            Member::Property { structure: structure.into(), name: name.into(), value: value.into() }
        }
        _ => bail!("neither a feature nor a property"),
    })
}
