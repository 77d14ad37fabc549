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

    pub fn sets_mut(&mut self) -> impl Iterator<Item = &mut Set> {
        std::iter::once(&mut self.core).chain(self.extended.iter_mut().map(|(_, set)| set))
    }
}

/// The core instructions or an extended set.
#[derive(Default)]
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

/// An instruction or an enumerant.
#[derive(Clone, Default)]
pub struct Item {
    /// Rust names. The first also names the view and the enum variant.
    pub names: Vec<String>,
    pub number: u32,
    pub fields: Vec<Field>,
    /// The fields that each constructor of its writer takes, oldest first.
    pub constructors: Vec<Vec<String>>,
    /// `None` if the item was published once and has since left the grammar.
    pub facts: Option<Facts>,
}

impl Item {
    pub fn name(&self) -> &str {
        &self.names[0]
    }

    pub fn operands(&self) -> &[Operand] {
        self.facts.as_ref().map_or(&[], |facts| &facts.operands)
    }

    pub fn is_retired(&self) -> bool {
        self.facts.is_none()
    }

    /// The fields that today's grammar has, in operand order.
    pub fn live_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| !field.retired)
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// Whether a constructor that takes these fields makes what today's grammar allows.
    pub fn is_made_by(&self, names: &[String]) -> bool {
        let is_required = |field: &&Field| {
            self.operands().get(field.index).is_some_and(|it| it.quantifier == Quantifier::One)
        };
        names.iter().all(|name| self.field(name).is_some_and(|field| !field.retired))
            && self.live_fields().filter(is_required).all(|field| names.contains(&field.name))
    }
}

/// What an item is, which decides what its constructor takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Its writer has setters, so the constructor stops at the first optional operand.
    Instruction,
    Enumerant,
}

impl Role {
    pub fn constructor<'a>(self, fields: impl IntoIterator<Item = &'a Field>) -> Vec<String> {
        let is_taken =
            |field: &&Field| self == Self::Enumerant || field.ty.quantifier != Quantifier::Optional;
        fields.into_iter().take_while(is_taken).map(|field| field.name.clone()).collect()
    }
}

/// What today's grammar says of an item.
#[derive(Clone)]
pub struct Facts {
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
    pub retired: bool,
}

/// Everything that decides a field's Rust type. It never changes once published.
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

const PLAIN_PARTS: [(&str, Part); 6] = [
    ("id", Part::Id),
    ("u32", Part::Integer),
    ("f32", Part::Float),
    ("string", Part::String),
    ("words", Part::Words),
    ("opcode", Part::Opcode),
];

/// The spelling in `api.lock`, such as `id?`, `id,u32*` or `MemoryAccess+?!`.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |part: &Part| match part {
            Part::Enum(kind) => kind.clone(),
            Part::WithParameters(kind) => format!("{kind}+"),
            plain => PLAIN_PARTS.iter().filter(|(_, part)| part == plain).map(|p| p.0).collect(),
        };
        let parts: Vec<String> = self.parts.iter().map(spell).collect();
        let fallible = if self.fallible { "!" } else { "" };
        write!(f, "{}{}{fallible}", parts.join(","), self.quantifier.suffix())
    }
}

impl FromStr for Type {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let quantified = text.trim_end_matches('!');
        let bare = quantified.trim_end_matches(['?', '*']);
        let part = |name: &str| match PLAIN_PARTS.iter().find(|(plain, _)| *plain == name) {
            Some((_, part)) => part.clone(),
            None => match name.strip_suffix('+') {
                Some(kind) => Part::WithParameters(kind.to_owned()),
                None => Part::Enum(name.to_owned()),
            },
        };
        Ok(Self {
            parts: bare.split(',').map(part).collect(),
            quantifier: quantified[bare.len()..].parse()?,
            fallible: quantified.len() < text.len(),
        })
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
