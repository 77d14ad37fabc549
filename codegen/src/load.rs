//! The Khronos JSON files, as written. An unexpected key is an error.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

pub const CORE_FILE: &str = "spirv.core.grammar.json";

/// The grammar files of one folder, by file name.
#[derive(Clone, PartialEq)]
pub struct Sources(pub BTreeMap<String, Value>);

impl Sources {
    pub fn read(folder: &Path) -> Result<Self> {
        let nested = folder.join("include/spirv/unified1");
        let folder = if nested.is_dir() { &nested } else { folder };
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.ends_with(".grammar.json") {
                let json = serde_json::from_slice(&fs::read(entry.path())?);
                files.insert(name.clone(), json.context(name)?);
            }
        }
        Ok(Self(files))
    }

    pub fn file(&self, name: &str) -> Result<File> {
        let json = self.0.get(name).with_context(|| format!("{name} is missing"))?;
        File::deserialize(json).with_context(|| name.to_owned())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub instructions: Vec<Item>,
    #[serde(default)]
    pub operand_kinds: Vec<Kind>,
    pub major_version: Option<u8>,
    pub minor_version: Option<u8>,
    #[serde(rename = "copyright")]
    _copyright: Option<IgnoredAny>,
    #[serde(rename = "magic_number")]
    _magic_number: Option<IgnoredAny>,
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
    #[serde(rename = "revision")]
    _revision: Option<IgnoredAny>,
    #[serde(rename = "instruction_printing_class")]
    _printing_classes: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    pub kind: String,
    pub category: String,
    #[serde(default)]
    pub enumerants: Vec<Item>,
    #[serde(default)]
    pub bases: Vec<String>,
    #[serde(rename = "doc")]
    _doc: Option<IgnoredAny>,
}

/// An instruction or an enumerant. They differ only in what their keys are called.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    #[serde(rename = "opname", alias = "enumerant")]
    pub name: String,
    #[serde(rename = "opcode", alias = "value")]
    pub number: Number,
    #[serde(default, alias = "parameters")]
    pub operands: Vec<Operand>,
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    pub class: String,
    #[serde(default)]
    pub capabilities: Vec<String>,
    /// One instruction of OpenCL.DebugInfo.100 spells its capability this way.
    pub capability: Option<String>,
    #[serde(default)]
    pub extensions: Vec<String>,
    pub version: Option<String>,
    #[serde(rename = "lastVersion")]
    pub last_version: Option<String>,
    #[serde(default)]
    pub provisional: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Number {
    Plain(u32),
    Text(String),
}

impl Number {
    pub fn value(&self) -> Result<u32> {
        Ok(match self {
            Self::Plain(number) => *number,
            Self::Text(text) => match text.strip_prefix("0x") {
                Some(digits) => u32::from_str_radix(digits, 16)?,
                None => text.parse()?,
            },
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Operand {
    pub kind: String,
    pub name: Option<String>,
    #[serde(default)]
    pub quantifier: String,
}
