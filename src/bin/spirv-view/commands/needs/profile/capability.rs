//! One entry of a file's "capabilities": extensions, features and properties that go together.

use serde_json::Value;
use spirv_view::needs::{Amount, Device};

use super::{Object, Parsed};

pub const TOO_MUCH: &str = "it describes too many extensions, features and properties";

/// No name of Vulkan's is longer (`VK_MAX_EXTENSION_NAME_SIZE`), and a struct's is kept many times.
const MAX_NAME_BYTES: usize = 256;

/// A member comes with its struct and its name.
pub enum Fact<'a> {
    Extension(&'a str),
    Feature(&'a str, &'a str, bool),
    Property(&'a str, &'a str, Amount),
    Flag(&'a str, &'a str, &'a str),
}

impl Fact<'_> {
    pub fn add_to(&self, device: &mut Device) {
        match *self {
            Self::Extension(name) => device.add_extension(name),
            Self::Feature(structure, name, value) => device.add_feature(structure, name, value),
            Self::Property(structure, name, value) => device.add_property(structure, name, value),
            Self::Flag(structure, name, flag) => device.add_flag(structure, name, flag),
        };
    }
}

/// Reads the capability with this name, and takes what that costs from the `allowance`.
pub fn facts<'a>(all: &'a Object, name: &str, allowance: &mut usize) -> Parsed<Vec<Fact<'a>>> {
    let capability = all.get(name).and_then(Value::as_object);
    let capability = capability.ok_or_else(|| format!("it has no capability `{name:.64}`"))?;
    let mut reader = Reader { facts: Vec::new(), allowance };
    reader
        .capability(capability)
        .map_err(|cause| format!("in capability `{name:.64}`: {cause}"))?;
    Ok(reader.facts)
}

struct Reader<'a, 'b> {
    facts: Vec<Fact<'a>>,
    allowance: &'b mut usize,
}

type Leaf<'a, 'b> = fn(&mut Reader<'a, 'b>, &'a str, &'a str, &'a Value) -> Option<()>;

impl<'a, 'b> Reader<'a, 'b> {
    fn capability(&mut self, capability: &'a Object) -> Parsed<()> {
        for (name, _) in self.entries("extensions", capability.get("extensions"))? {
            self.facts.push(Fact::Extension(name));
        }
        for (key, leaf) in [("features", Self::feature as Leaf), ("properties", Self::property)] {
            for (structure, members) in self.entries(key, capability.get(key))? {
                self.members(structure, members, leaf)?;
            }
        }
        Ok(())
    }

    /// Those of the object called `key`, which may be absent.
    fn entries(
        &mut self,
        key: &str,
        value: Option<&'a Value>,
    ) -> Parsed<Vec<(&'a str, &'a Value)>> {
        let Some(value) = value else { return Ok(Vec::new()) };
        let object = value.as_object().ok_or_else(|| format!("\"{key}\" is not an object"))?;
        if let Some(name) = object.keys().find(|name| name.len() > MAX_NAME_BYTES) {
            return Err(format!("the name {name:.64}... is too long"));
        }
        let cost = object.values().map(|it| 1 + it.as_array().map_or(0, Vec::len)).sum();
        *self.allowance = self.allowance.checked_sub(cost).ok_or(TOO_MUCH)?;
        Ok(object.iter().map(|(name, value)| (name.as_str(), value)).collect())
    }

    /// The core's limits and features may be nested, as they are in C. serde_json bounds the depth.
    fn members(
        &mut self,
        structure: &'a str,
        members: &'a Value,
        leaf: Leaf<'a, 'b>,
    ) -> Parsed<()> {
        for (name, value) in self.entries(structure, Some(members))? {
            if value.is_object() && matches!(name, "features" | "properties" | "limits") {
                self.members(structure, value, leaf)?;
            } else if leaf(self, structure, name, value).is_none() {
                return Err(format!("{name} of {structure} cannot be {:.64}", value.to_string()));
            }
        }
        Ok(())
    }

    fn feature(&mut self, structure: &'a str, name: &'a str, value: &'a Value) -> Option<()> {
        if !matches!(name, "sType" | "pNext") {
            let value = integer(value).filter(|value| matches!(value, 0 | 1))?;
            self.facts.push(Fact::Feature(structure, name, value == 1));
        }
        Some(())
    }

    /// A device has many properties that no shader needs, of any type. So a value is refused only if
    /// passing over it could change the answer.
    fn property(&mut self, structure: &'a str, name: &'a str, value: &'a Value) -> Option<()> {
        let amount = match value {
            _ if name.starts_with("max") && name.ends_with("WorkGroupSize") => size(value)?,
            Value::Array(flags) if flags.iter().all(Value::is_string) => {
                let flags = flags.iter().filter_map(Value::as_str);
                self.facts.extend(flags.map(|flag| Fact::Flag(structure, name, flag)));
                // An empty list still states the mask.
                Amount::Number(0)
            }
            Value::String(flag) if flag.starts_with("VK_") && integer(value).is_none() => {
                self.facts.push(Fact::Flag(structure, name, flag));
                return Some(());
            }
            Value::String(_) | Value::Null if integer(value).is_none() => {
                let may_matter = ["max", "min", "shader", "subgroup", "supported"];
                let is_text =
                    name.ends_with("UUID") || !may_matter.iter().any(|it| name.starts_with(it));
                return is_text.then_some(());
            }
            _ => match integer(value) {
                Some(number) => Amount::Number(number),
                None => return Some(()),
            },
        };
        self.facts.push(Fact::Property(structure, name, amount));
        Some(())
    }
}

/// Tools write whole numbers as floats too, and those of 64 bits as strings.
fn integer(value: &Value) -> Option<i64> {
    let whole = |float: f64| (float.fract() == 0.0).then_some(float as i64);
    match value {
        Value::Bool(boolean) => Some((*boolean).into()),
        Value::Number(number) => number.as_i64().or_else(|| whole(number.as_f64()?)),
        Value::String(text) => match text.trim() {
            "VK_TRUE" | "true" => Some(1),
            "VK_FALSE" | "false" => Some(0),
            text => match text.strip_prefix("0x") {
                Some(digits) => {
                    u64::from_str_radix(digits, 16).ok().and_then(|it| whole(it as f64))
                }
                None => whole(text.parse().ok()?),
            },
        },
        _ => None,
    }
}

fn size(value: &Value) -> Option<Amount> {
    let axes = value.as_array()?.iter().map(|axis| integer(axis)?.try_into().ok());
    Some(Amount::Size(axes.collect::<Option<Vec<u32>>>()?.try_into().ok()?))
}
