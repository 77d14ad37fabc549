//! One entry of a file's "capabilities": extensions, features and properties that go together.

use std::collections::BTreeSet;

use serde_json::Value;
use spirv_view::needs::{Amount, Device, UnknownName, ValueKind};

use super::{Object, Parsed};

pub const TOO_MUCH: &str = "it describes too many extensions, features and properties";

/// No name of Vulkan's is longer (`VK_MAX_EXTENSION_NAME_SIZE`).
const MAX_NAME_BYTES: usize = 256;

/// The keys that the schema of Vulkan Profiles gives a capability.
const SECTIONS: [&str; 6] =
    ["extensions", "features", "properties", "formats", "queueFamiliesProperties", "videoProfiles"];

/// Exports list these if any one of their bits is set.
const WIDE_STAGES: [&str; 2] = ["VK_SHADER_STAGE_ALL", "VK_SHADER_STAGE_ALL_GRAPHICS"];

/// A member comes with its struct and its name.
pub enum Fact<'a> {
    Extension(&'a str),
    Member(&'a str, &'a str, Amount),
    Flag(&'a str, &'a str, &'a str),
}

impl Fact<'_> {
    pub fn add_to(&self, device: &mut Device) {
        match *self {
            Self::Extension(name) => device.add_extension(name),
            Self::Member(structure, name, value) => device.add_property(structure, name, value),
            Self::Flag(structure, name, flag) => device.add_flag(structure, name, flag),
        };
    }
}

/// Reads the capabilities of one profile.
pub struct Reader {
    /// How many more values it may read.
    pub allowance: usize,
    /// These may be newer than the registry, so they are no error.
    pub unknown_names: BTreeSet<UnknownName>,
    pub warnings: BTreeSet<String>,
}

impl Reader {
    /// The facts of the capability with this name.
    pub fn facts<'a>(&mut self, all: &'a Object, name: &str) -> Parsed<Vec<Fact<'a>>> {
        let capability = all.get(name).and_then(Value::as_object);
        let capability = capability.ok_or_else(|| format!("it has no capability `{name:.64}`"))?;
        self.spend(capability.len())?;
        for key in capability.keys().filter(|key| !SECTIONS.contains(&key.as_str())) {
            self.warnings
                .insert(format!("capability `{name:.64}` has the unknown key \"{key:.64}\""));
        }
        self.capability(capability).map_err(|cause| format!("in capability `{name:.64}`: {cause}"))
    }

    fn capability<'a>(&mut self, capability: &'a Object) -> Parsed<Vec<Fact<'a>>> {
        let mut facts = Vec::new();
        for (name, version) in self.entries("extensions", capability.get("extensions"))? {
            match if version.is_null() { Some(0) } else { boolean(version).or(integer(version)) } {
                Some(0) => {}
                Some(1..) => facts.push(Fact::Extension(name)),
                _ => return Err(format!("the version of {name} cannot be {}", shown(version))),
            }
        }
        for section in ["features", "properties"] {
            for (structure, members) in self.entries(section, capability.get(section))? {
                self.members(structure, members, &mut facts)?;
            }
        }
        Ok(facts)
    }

    /// Those of the object called `key`, which may be absent.
    fn entries<'a>(
        &mut self,
        key: &str,
        value: Option<&'a Value>,
    ) -> Parsed<Vec<(&'a str, &'a Value)>> {
        let Some(value) = value else { return Ok(Vec::new()) };
        let object = value.as_object().ok_or_else(|| format!("\"{key}\" is not an object"))?;
        if let Some(name) = object.keys().find(|name| name.len() > MAX_NAME_BYTES) {
            return Err(format!("the name {name:.64}... is too long"));
        }
        self.spend(object.values().map(|value| 1 + value.as_array().map_or(0, Vec::len)).sum())?;
        Ok(object.iter().map(|(name, value)| (name.as_str(), value)).collect())
    }

    fn spend(&mut self, values: usize) -> Parsed<()> {
        self.allowance = self.allowance.checked_sub(values).ok_or(TOO_MUCH)?;
        Ok(())
    }

    /// The core's limits and features may be nested, as they are in C. serde_json bounds the depth.
    fn members<'a>(
        &mut self,
        structure: &'a str,
        members: &'a Value,
        facts: &mut Vec<Fact<'a>>,
    ) -> Parsed<()> {
        for (name, value) in self.entries(structure, Some(members))? {
            let is_nested = matches!(name, "features" | "properties" | "limits");
            match ValueKind::of(structure, name) {
                _ if matches!(name, "sType" | "pNext") => {}
                Ok(_) if is_nested && value.is_object() => self.members(structure, value, facts)?,
                Ok(kind) => {
                    let found = member(structure, name, kind, value).filter(|_| !is_nested);
                    facts.extend(found.ok_or_else(|| {
                        format!("{name} of {structure} cannot be {}", shown(value))
                    })?);
                }
                Err(unknown) => self.unknown_names.extend([unknown]),
            }
        }
        Ok(())
    }
}

/// `None` if the value has the wrong shape.
fn member<'a>(
    structure: &'a str,
    name: &'a str,
    kind: ValueKind,
    value: &'a Value,
) -> Option<Vec<Fact<'a>>> {
    let is_flag = |text: &str| text.starts_with("VK_") && text.len() <= MAX_NAME_BYTES;
    let flag = |value: &'a Value| value.as_str().map(str::trim).filter(|text| is_flag(text));
    let amount = match (kind, value) {
        (ValueKind::Boolean, _) => {
            Amount::Number(boolean(value).or(integer(value)).filter(|bit| matches!(bit, 0 | 1))?)
        }
        (ValueKind::Size, _) => Amount::Size(axes(value.as_array()?)?.try_into().ok()?),
        (ValueKind::Extent, _) => {
            let [width, height] = axes([value.get("width")?, value.get("height")?])?[..] else {
                return None;
            };
            Amount::Size([width, height, 1])
        }
        (ValueKind::Mask, Value::Array(list)) => {
            let mut flags = list.iter().map(flag).collect::<Option<Vec<_>>>()?;
            if flags.iter().any(|flag| !WIDE_STAGES.contains(flag)) {
                flags.retain(|flag| !WIDE_STAGES.contains(flag));
            }
            let flags = flags.into_iter().map(|flag| Fact::Flag(structure, name, flag));
            // An empty list still states the mask.
            return Some(flags.chain([Fact::Member(structure, name, Amount::Number(0))]).collect());
        }
        (ValueKind::Mask | ValueKind::Enumerant, _) if flag(value).is_some() => {
            return Some(vec![Fact::Flag(structure, name, flag(value)?)]);
        }
        (ValueKind::Number | ValueKind::Mask, _) => Amount::Number(integer(value)?),
        (ValueKind::Enumerant, _) => {
            Amount::Number(integer(value).filter(|raw| (0..32).contains(raw))?)
        }
        _ => return Some(Vec::new()),
    };
    Some(vec![Fact::Member(structure, name, amount)])
}

fn boolean(value: &Value) -> Option<i64> {
    match value.as_str().map(str::trim) {
        Some("VK_TRUE" | "true") => Some(1),
        Some("VK_FALSE" | "false") => Some(0),
        _ => value.as_bool().map(i64::from),
    }
}

/// Tools write whole numbers as floats too, and those of 64 bits as strings.
fn integer(value: &Value) -> Option<i64> {
    let whole = |float: f64| (float.fract() == 0.0).then_some(float as i64);
    match value {
        Value::Number(number) => number.as_i64().or_else(|| whole(number.as_f64()?)),
        Value::String(text) => match text.trim().strip_prefix("0x") {
            Some(digits) => whole(u64::from_str_radix(digits, 16).ok()? as f64),
            None => whole(text.trim().parse().ok()?),
        },
        _ => None,
    }
}

fn axes<'a>(values: impl IntoIterator<Item = &'a Value>) -> Option<Vec<u32>> {
    values.into_iter().map(|axis| integer(axis)?.try_into().ok()).collect()
}

fn shown(value: &Value) -> String {
    format!("{:.64}", value.to_string())
}
