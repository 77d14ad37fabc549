//! What the caller chose: the language, the derives, and the types for vectors and matrices.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;

use super::reserved::is_identifier;
use super::{Language, StructsError};

/// The number types by the letters that GLSL puts before `vec` and `mat`.
const GLSL_PREFIXES: [(&str, &str); 4] = [("", "f32"), ("d", "f64"), ("i", "i32"), ("u", "u32")];
const NUMBERS: [&str; 11] =
    ["f16", "f32", "f64", "i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64"];

#[derive(Clone, Debug)]
pub(super) struct Options {
    pub(super) language: Language,
    pub(super) derives_pod: bool,
    pub(super) derives: BTreeSet<String>,
    pub(super) has_plain_names: bool,
    mappings: BTreeMap<MappedType, String>,
}

/// The vectors or matrices that one mapping is for.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
struct MappedType {
    /// As reflection prints it.
    ty: String,
    is_row_major: bool,
    stride: Option<u64>,
}

impl Options {
    pub(super) fn new(language: Language) -> Self {
        Self {
            language,
            derives_pod: false,
            derives: BTreeSet::new(),
            has_plain_names: true,
            mappings: BTreeMap::new(),
        }
    }

    pub(super) fn add_derive(&mut self, path: &str) -> Result<(), StructsError> {
        let path = path.trim();
        if !path.strip_prefix("::").unwrap_or(path).split("::").all(is_identifier) {
            return Err(invalid(path, "is not the path of a trait, such as serde::Serialize"));
        }
        self.derives.insert(path.into());
        Ok(())
    }

    pub(super) fn add_mapping(&mut self, from: &str, to: &str) -> Result<(), StructsError> {
        let unknown = "is not a vector or a matrix, such as vec3, uvec2, mat4:row_major or mat3:16";
        let key = MappedType::parse(from).ok_or_else(|| invalid(from, unknown))?;
        let to = to.trim();
        if to.is_empty() || to.contains(char::is_control) {
            return Err(invalid(to, "is not the name of a type"));
        }
        if self.mappings.entry(key).or_insert_with(|| to.into()) != to {
            return Err(invalid(from, "is mapped to two types"));
        }
        Ok(())
    }

    pub(super) fn has_mappings(&self) -> bool {
        !self.mappings.is_empty()
    }

    /// The caller's type for a vector or a matrix. One for its very stride comes first.
    pub(super) fn mapping(&self, ty: String, is_row_major: bool, stride: u64) -> Option<&str> {
        let exact = MappedType { ty, is_row_major, stride: Some(stride) };
        let found = self.mappings.get(&exact);
        found
            .or_else(|| self.mappings.get(&MappedType { stride: None, ..exact }))
            .map(String::as_str)
    }
}

fn invalid(text: &str, reason: &'static str) -> StructsError {
    StructsError::InvalidOption { text: text.into(), reason }
}

impl MappedType {
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(':').map(str::trim);
        let mut parsed =
            Self { ty: as_reflected(parts.next()?)?, is_row_major: false, stride: None };
        for part in parts {
            match part {
                _ if !parsed.ty.starts_with("mat") => return None,
                "row_major" | "column_major" => parsed.is_row_major = part == "row_major",
                _ => parsed.stride = Some(part.parse().ok()?),
            }
        }
        Some(parsed)
    }
}

/// Turns `uvec2` into `vec2<u32>`, and `mat4` or `mat4<f32>` into `mat4x4<f32>`.
fn as_reflected(text: &str) -> Option<String> {
    let (prefix, rest) = text.split_at(text.find("vec").or_else(|| text.find("mat"))?);
    let (shape, number) = match rest.split_once('<') {
        Some((shape, number)) if prefix.is_empty() => (shape, number.strip_suffix('>')?),
        Some(_) => return None,
        None => {
            let known = GLSL_PREFIXES.iter().find(|(letter, _)| *letter == prefix);
            (rest, known.map_or(prefix, |(_, number)| number))
        }
    };
    let count = |digits: &str| digits.parse::<u32>().ok().filter(|count| *count >= 2);
    let shape = match shape.split_at_checked(3)? {
        ("vec", components) => format!("vec{}", count(components)?),
        (_, size) => {
            let (columns, rows) = size.split_once('x').unwrap_or((size, size));
            format!("mat{}x{}", count(columns)?, count(rows)?)
        }
    };
    NUMBERS.contains(&number).then(|| format!("{shape}<{number}>"))
}
