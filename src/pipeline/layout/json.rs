//! The JSON of `spirv-view layout --json`, both ways. `docs/layouts.md` describes every key.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error as _;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::binding::Samplers;
use super::{BindingFlags, LayoutBinding, PipelineLayout, PushConstantRange, SetLayout};
use crate::base::json::{Text, object};
use crate::base::message::Quoted;
use crate::enums::ExecutionModel;
use crate::pipeline::Stages;
use crate::reflect::{DescriptorType, Slot};

const VK_SHADER_STAGE_ALL_GRAPHICS: u32 = 0x1F;

impl Serialize for PipelineLayout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer;
            "sets": self.sets(),
            "push_constant_ranges": self.push_constant_ranges(),
        )
    }
}

impl Serialize for SetLayout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer; "set": self.set(), "bindings": self.bindings())
    }
}

impl Serialize for LayoutBinding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Without a count, it goes without saying.
        let is_counted_array = self.is_runtime_array && self.count.is_some();
        let (has_types, has_flags) = (!self.mutable_types.is_empty(), !self.flags.is_empty());
        let has_samplers = !self.samplers.numbers.is_empty();
        let extras = [is_counted_array, has_types, has_flags, has_samplers].map(usize::from);
        let mut map = serializer.serialize_map(Some(4 + extras.iter().sum::<usize>()))?;
        map.serialize_entry("binding", &self.slot.binding)?;
        map.serialize_entry("descriptor_type", &self.descriptor_type)?;
        map.serialize_entry("count", &self.count)?;
        map.serialize_entry("stages", &self.stages)?;
        if is_counted_array {
            map.serialize_entry("runtime_array", &true)?;
        }
        if has_types {
            map.serialize_entry("mutable_types", &self.mutable_types)?;
        }
        if has_flags {
            map.serialize_entry("flags", &self.flags)?;
        }
        if has_samplers {
            map.serialize_entry("immutable_samplers", &self.samplers.numbers)?;
        }
        map.end()
    }
}

impl Serialize for PushConstantRange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer; "offset": self.offset(), "size": self.size(), "stages": self.stages())
    }
}

impl Serialize for Stages {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::ALL => serializer.collect_seq([Text(self)]),
            _ => serializer.collect_seq(self.iter().map(Text)),
        }
    }
}

impl Serialize for BindingFlags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}

// A misspelled key would leave its default in force, so each of these refuses unknown ones.
#[derive(Deserialize)]
#[serde(expecting = "a pipeline layout", deny_unknown_fields)]
struct StoredLayout {
    sets: Vec<SetLayout>,
    #[serde(default)]
    push_constant_ranges: Vec<PushConstantRange>,
}

#[derive(Deserialize)]
#[serde(expecting = "a set", deny_unknown_fields)]
struct StoredSet {
    set: u32,
    bindings: Vec<StoredBinding>,
}

#[derive(Deserialize)]
#[serde(expecting = "a binding", deny_unknown_fields)]
struct StoredBinding {
    binding: u32,
    descriptor_type: DescriptorType,
    // Naming the function makes the key required. Left out, it might mean 1 or any.
    #[serde(deserialize_with = "Option::deserialize")]
    count: Option<u32>,
    stages: Stages,
    #[serde(default)]
    runtime_array: bool,
    #[serde(default)]
    mutable_types: Vec<DescriptorType>,
    #[serde(default)]
    flags: BindingFlags,
    #[serde(default)]
    immutable_samplers: Vec<u64>,
    name: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "a push constant range", deny_unknown_fields)]
struct StoredRange {
    offset: u32,
    size: u32,
    stages: Stages,
}

impl<'de> Deserialize<'de> for PipelineLayout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredLayout::deserialize(deserializer)?;
        Self::from_parts(stored.sets, stored.push_constant_ranges).map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for SetLayout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredSet { set, bindings } = StoredSet::deserialize(deserializer)?;
        let bindings = bindings.into_iter().map(|stored| {
            let plain = LayoutBinding::new(
                Slot::new(set, stored.binding),
                DescriptorType::Mutable,
                0,
                stored.stages,
            );
            LayoutBinding {
                descriptor_type: stored.descriptor_type,
                count: stored.count,
                is_runtime_array: stored.runtime_array || stored.count.is_none(),
                flags: stored.flags,
                samplers: Samplers::stored(stored.immutable_samplers),
                name: stored.name,
                ..plain.with_mutable_types(stored.mutable_types)
            }
        });
        Self::new(set, bindings).map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for PushConstantRange {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRange { offset, size, stages } = StoredRange::deserialize(deserializer)?;
        Ok(Self::new(offset, size, stages))
    }
}

impl<'de> Deserialize<'de> for DescriptorType {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        named(
            &String::deserialize(deserializer)?,
            "descriptor type, such as UNIFORM_BUFFER",
            Self::from_name,
        )
    }
}

impl<'de> Deserialize<'de> for Stages {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<String>::deserialize(deserializer)?.iter().try_fold(Self::default(), |all, name| {
            Ok(all | named(name, "stage, such as Vertex, GLCompute or All", stages_named)?)
        })
    }
}

impl<'de> Deserialize<'de> for BindingFlags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<String>::deserialize(deserializer)?.iter().try_fold(Self::NONE, |all, name| {
            Ok(all | named(name, "binding flag, such as PARTIALLY_BOUND", Self::from_name)?)
        })
    }
}

fn named<T, E: serde::de::Error>(
    name: &str,
    what: &str,
    find: fn(&str) -> Option<T>,
) -> Result<T, E> {
    find(name).ok_or_else(|| E::custom(format_args!("`{}` is no {what}", Quoted(name))))
}

/// Takes SPIR-V's names and Vulkan's. A stage's earlier names are found too, so what was stored
/// outlives a renaming.
fn stages_named(name: &str) -> Option<Stages> {
    let typed = name.trim().to_ascii_uppercase();
    let bare = typed.trim_start_matches("VK_SHADER_STAGE_").replace("_BIT", "").replace('_', "");
    let is_it = |known: &str| known.eq_ignore_ascii_case(&bare);
    let in_any_case = || Stages::ALL.iter().find(|stage| stage.name().is_some_and(is_it));
    match bare.as_str() {
        "ALL" => Some(Stages::ALL),
        "ALLGRAPHICS" => Stages::from_raw(VK_SHADER_STAGE_ALL_GRAPHICS),
        "COMPUTE" => Some(Stages::COMPUTE),
        "RAYGENKHR" => Stages::of(ExecutionModel::RayGenerationKHR),
        _ => Stages::of(ExecutionModel::from_name(name).or_else(in_any_case)?),
    }
}
