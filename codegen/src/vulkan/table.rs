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
    /// A struct of features, with its `sType` and its number of features.
    Structure {
        name: String,
        structure_type: u32,
        count: u32,
    },
    /// Another name of a struct.
    Alias {
        name: String,
        target: String,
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
    /// Every device with this version or extension supports the feature.
    Promise {
        provider: String,
        structure: String,
        feature: String,
    },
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
        Fact::Structure { name, structure_type, count } => {
            format!("struct {name} {structure_type} {count}")
        }
        Fact::Alias { name, target } => format!("alias {name} {target}"),
        Fact::Flag { name, bits } => format!("flag {name} {bits}"),
        Fact::Dependency { extension, version, others } => {
            others.iter().fold(format!("depends {extension} {version}"), |line, it| line + " " + it)
        }
        Fact::Promise { provider, structure, feature } => {
            format!("promises {provider} {structure} {feature}")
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
        ["struct", name, structure_type, count] => Fact::Structure {
            name: name.into(),
            structure_type: structure_type.parse()?,
            count: count.parse()?,
        },
        ["alias", name, target] => Fact::Alias { name: name.into(), target: target.into() },
        ["flag", name, bits] => Fact::Flag { name: name.into(), bits: bits.parse()? },
        ["depends", extension, version, ref others @ ..] => Fact::Dependency {
            extension: extension.into(),
            version: version.into(),
            others: others.iter().map(|other| (*other).into()).collect(),
        },
        ["promises", provider, structure, feature] => Fact::Promise {
            provider: provider.into(),
            structure: structure.into(),
            feature: feature.into(),
        },
        [subject, name, provider, ref rest @ ..] => {
            let subject = SUBJECTS.iter().find(|it| it.1 == subject).context("unknown fact")?.0;
            let route = Route { provider: provider.into(), member: member(rest)? };
            Fact::Route { subject, name: name.into(), route }
        }
        _ => bail!("unknown fact"),
    })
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
