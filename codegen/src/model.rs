//! The grammar in the shape that the emitters need.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};

use crate::overrides::ExtendedSet;

pub struct Grammar {
    pub version: (u8, u8),
    pub core: Set,
    pub extended: Vec<(&'static ExtendedSet, Set)>,
}

impl Grammar {
    pub fn sets(&self) -> impl Iterator<Item = &Set> {
        std::iter::once(&self.core).chain(self.extended.iter().map(|(_, set)| set))
    }
}

/// The core instructions or an extended set.
pub struct Set {
    /// `core`, or the Rust module of an extended set.
    pub name: String,
    pub instructions: Vec<Item>,
    pub kinds: Vec<Kind>,
}

impl Set {
    pub fn is_mask(&self, kind: &str) -> bool {
        self.kinds.iter().any(|known| known.name == kind && known.category == Category::Mask)
    }
}

pub const CORE: &str = "core";

pub struct Kind {
    pub name: String,
    pub category: Category,
    pub enumerants: Vec<Item>,
}

impl Kind {
    pub fn has_parameters(&self) -> bool {
        self.enumerants.iter().any(|item| !item.fields.is_empty())
    }

    pub fn is_enum(&self) -> bool {
        matches!(self.category, Category::Value | Category::Mask)
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Category {
    Id,
    Literal,
    Value,
    Mask,
}

impl Category {
    /// Its variant of the library's `OperandCategory`.
    pub fn rust_name(self) -> &'static str {
        match self {
            Self::Id => "Id",
            Self::Literal => "Literal",
            Self::Value => "Enumerant",
            Self::Mask => "Mask",
        }
    }
}

/// An instruction or an enumerant.
#[derive(Clone)]
pub struct Item {
    /// Rust names. The first also names the view and the enum variant.
    pub names: Vec<String>,
    pub number: u32,
    pub fields: Vec<Field>,
    /// The name as the specification spells it.
    pub spelling: String,
    pub aliases: Vec<String>,
    pub class: String,
    pub operands: Vec<Operand>,
    pub capabilities: Vec<String>,
    pub extensions: Vec<String>,
    pub version: Option<(u8, u8)>,
    pub last_version: Option<(u8, u8)>,
    pub provisional: bool,
}

impl Item {
    pub fn name(&self) -> &str {
        &self.names[0]
    }

    /// The grammar's name for the operand that a field reads.
    pub fn label(&self, field: &Field) -> &str {
        &self.operands[field.index].label
    }
}

#[derive(Clone)]
pub struct Operand {
    /// One kind, or the two halves of a pair. Kinds local to a set read `SET.KIND`.
    pub kinds: Vec<String>,
    pub quantifier: Quantifier,
    /// The grammar's name for it, fit for documentation.
    pub label: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Quantifier {
    One,
    Optional,
    Repeated,
}

impl Quantifier {
    fn suffix(self) -> &'static str {
        match self {
            Self::One => "",
            Self::Optional => "?",
            Self::Repeated => "*",
        }
    }
}

/// An accessor of a view or a mask, or a field of a decoded variant.
#[derive(Clone)]
pub struct Field {
    pub name: String,
    /// The position among the item's operands.
    pub index: usize,
    pub ty: Type,
}

/// Everything that decides a field's Rust type.
#[derive(Clone, PartialEq)]
pub struct Type {
    /// Several make a tuple.
    pub parts: Vec<Part>,
    pub quantifier: Quantifier,
    /// The accessor returns a `Result`.
    pub fallible: bool,
}

#[derive(Clone, PartialEq)]
pub enum Part {
    Id,
    Integer,
    Float,
    String,
    /// Words whose meaning depends on other instructions.
    Words,
    Opcode,
    Enum(String),
    WithParameters(String),
}

impl Part {
    pub fn is_one_word(&self) -> bool {
        !matches!(self, Self::String | Self::Words | Self::WithParameters(_))
    }
}

/// The spelling in `api.lock`, such as `id?`, `id,u32*` or `MemoryAccess+?!`.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |part: &Part| match part {
            Part::Enum(kind) => kind.clone(),
            Part::WithParameters(kind) => format!("{kind}+"),
            Part::Id => "id".to_owned(),
            Part::Integer => "u32".to_owned(),
            Part::Float => "f32".to_owned(),
            Part::String => "string".to_owned(),
            Part::Words => "words".to_owned(),
            Part::Opcode => "opcode".to_owned(),
        };
        let parts: Vec<String> = self.parts.iter().map(spell).collect();
        let fallible = if self.fallible { "!" } else { "" };
        write!(f, "{}{}{fallible}", parts.join(","), self.quantifier.suffix())
    }
}

impl FromStr for Quantifier {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text {
            "" => Self::One,
            "?" => Self::Optional,
            "*" => Self::Repeated,
            _ => bail!("no rule for the quantifier {text:?}"),
        })
    }
}
