//! Writes definitions as Rust.
//!
//! There are no inner attributes, which `include!` refuses, and no imports. Paths start with `core`
//! and not with `::core`, which the edition of 2015, `rustc`'s default, does not find.

use core::fmt::{self, Display, Formatter};

use super::definition::{Base, Definition, FieldType, Line};
use super::reserved::is_rust_keyword;
use super::shape::Primitive;

pub(super) fn write<'n>(
    f: &mut Formatter<'_>,
    definitions: impl Iterator<Item = Definition<'n>>,
    derives_pod: bool,
) -> fmt::Result {
    for definition in definitions {
        write_struct(f, &definition, derives_pod)?;
        write_default(f, &definition)?;
        write_assertions(f, &definition)?;
    }
    Ok(())
}

fn write_struct(
    f: &mut Formatter<'_>,
    definition: &Definition<'_>,
    derives_pod: bool,
) -> fmt::Result {
    writeln!(f)?;
    definition.comments.iter().try_for_each(|comment| writeln!(f, "/// {comment}"))?;
    match definition.packing {
        Some(alignment) => writeln!(f, "#[repr(C, packed({alignment}))]")?,
        None => writeln!(f, "#[repr(C)]")?,
    }
    let pod = if derives_pod { ", bytemuck::Pod, bytemuck::Zeroable" } else { "" };
    writeln!(f, "#[derive(Clone, Copy, Debug{pod})]")?;
    writeln!(f, "#[allow(dead_code, non_camel_case_types, non_snake_case, clippy::all)]")?;
    writeln!(f, "pub struct {} {{", Name(definition.name))?;
    for line in &definition.lines {
        match line {
            Line::Field { name, ty, comment, .. } => {
                writeln!(f, "    /// {comment}\n    pub {}: {},", Name(name), Type(ty))?;
            }
            Line::Padding { name, ty } => {
                writeln!(f, "    /// Padding.\n    pub {name}: {},", Type(ty))?;
            }
            Line::Note(note) => writeln!(f, "    // {note}")?,
        }
    }
    writeln!(f, "}}")
}

/// It cannot be derived for an array of more than 32 elements.
fn write_default(f: &mut Formatter<'_>, definition: &Definition<'_>) -> fmt::Result {
    writeln!(f, "\n#[allow(clippy::all)]")?;
    writeln!(f, "impl core::default::Default for {} {{", Name(definition.name))?;
    writeln!(f, "    #[inline]\n    fn default() -> Self {{\n        Self {{")?;
    for line in &definition.lines {
        if let Line::Field { name, ty, .. } | Line::Padding { name, ty } = line {
            write!(f, "            {}: ", Name(name))?;
            match ty.base {
                Base::Primitive(Primitive::Float { .. }) => write_arrays(f, ty, "0.0")?,
                Base::Primitive(_) => write_arrays(f, ty, "0")?,
                Base::Struct(_) => write_arrays(f, ty, "core::default::Default::default()")?,
            }
            writeln!(f, ",")?;
        }
    }
    writeln!(f, "        }}\n    }}\n}}")
}

fn write_assertions(f: &mut Formatter<'_>, definition: &Definition<'_>) -> fmt::Result {
    let owner = Name(definition.name);
    writeln!(f, "\nconst _: () = {{")?;
    writeln!(f, "    assert!(core::mem::size_of::<{owner}>() == {});", definition.size)?;
    for line in &definition.lines {
        if let Line::Field { name, ty, offset, size, .. } = line {
            let (name, ty) = (Name(name), Type(ty));
            writeln!(f, "    assert!(core::mem::offset_of!({owner}, {name}) == {offset});")?;
            writeln!(f, "    assert!(core::mem::size_of::<{ty}>() == {size});")?;
        }
    }
    writeln!(f, "}};")
}

/// Writes a type or a value, inside the array levels of `ty`.
fn write_arrays(f: &mut Formatter<'_>, ty: &FieldType<'_>, inner: impl Display) -> fmt::Result {
    ty.lengths.iter().try_for_each(|_| f.write_str("["))?;
    write!(f, "{inner}")?;
    ty.lengths.iter().rev().try_for_each(|length| write!(f, "; {length}]"))
}

struct Name<'a>(&'a str);

impl Display for Name<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if is_rust_keyword(self.0) { "r#" } else { "" }, self.0)
    }
}

struct Type<'a>(&'a FieldType<'a>);

impl Display for Type<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let primitive = match self.0.base {
            Base::Struct(name) => return write_arrays(f, self.0, Name(name)),
            Base::Primitive(primitive) => primitive,
        };
        let letter = match primitive {
            Primitive::Unsigned { .. } => 'u',
            Primitive::Signed { .. } => 'i',
            Primitive::Float { .. } => 'f',
        };
        write_arrays(f, self.0, format_args!("{letter}{}", primitive.size() * 8))
    }
}
