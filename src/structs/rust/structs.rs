//! Writes a struct as Rust, with its constructor and its assertions.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::Name;
use crate::structs::Language;
use crate::structs::catalog::Remarks;
use crate::structs::definition::{Base, DataField, Definition, FieldType, Line, StructId};
use crate::structs::options::Options;
use crate::structs::reserved::NameKind;
use crate::structs::scope::Scope;
use crate::structs::shape::{Literal, Primitive};
use crate::structs::unit::SpecStruct;

pub(super) struct StructWriter<'w> {
    pub(super) options: &'w Options,
    /// What this module calls its structs.
    pub(super) names: BTreeMap<StructId, &'w str>,
    /// And the module of shared types.
    pub(super) vulkan: &'w str,
}

impl StructWriter<'_> {
    pub(super) fn write(
        &self,
        out: &mut String,
        name: &str,
        definition: &Definition,
        remarks: &Remarks,
    ) -> fmt::Result {
        self.write_declaration(out, Name(name), definition, remarks)?;
        self.write_assertions(out, Name(name), definition)?;
        self.write_constructor(out, Name(name), definition)
    }

    fn write_declaration(
        &self,
        out: &mut String,
        name: Name<'_>,
        definition: &Definition,
        remarks: &Remarks,
    ) -> fmt::Result {
        writeln!(out, "\n/// {}", definition.summary)?;
        remarks.uses.iter().try_for_each(|sentence| writeln!(out, "/// {sentence}"))?;
        match definition.packing {
            Some(alignment) => writeln!(out, "#[repr(C, packed({alignment}))]")?,
            None => writeln!(out, "#[repr(C)]")?,
        }
        writeln!(out, "#[derive({})]\npub struct {name} {{", self.derives().join(", "))?;
        let may_hold_aligned = definition.packing.is_some() && self.options.has_mappings();
        for line in &definition.lines {
            match line {
                Line::Field(DataField { number, name, ty, comment, .. }) => {
                    let mut comments = [comment].into_iter().chain(remarks.about(*number));
                    comments.try_for_each(|comment| writeln!(out, "    /// {comment}"))?;
                    let mut text = self.type_text(ty);
                    if may_hold_aligned && !matches!(ty.base, Base::Primitive(_)) {
                        text = format!("<{text} as {}::Same>::Type", self.vulkan);
                    }
                    writeln!(out, "    pub {}: {text},", Name(name))?;
                }
                Line::Padding { name, ty } => {
                    writeln!(out, "    /// Padding.\n    pub {name}: {},", self.type_text(ty))?;
                }
                Line::Overlaid { name, overlay } => {
                    writeln!(
                        out,
                        "    // `{name}` overlaps another: see `{}`.",
                        self.name(*overlay)
                    )?;
                }
                Line::Note(note) => writeln!(out, "    // {note}")?,
            }
        }
        writeln!(out, "}}")
    }

    fn derives(&self) -> Vec<&str> {
        let mut all = Vec::from(["Clone", "Copy", "Debug"]);
        if self.options.derives_pod {
            all.extend(["bytemuck::Pod", "bytemuck::Zeroable"]);
        }
        for path in &self.options.derives {
            // `Default` is written out, since it cannot be derived for long arrays.
            if path != "Default" && !all.contains(&path.as_str()) {
                all.push(path);
            }
        }
        all
    }

    fn write_assertions(
        &self,
        out: &mut String,
        owner: Name<'_>,
        definition: &Definition,
    ) -> fmt::Result {
        writeln!(out, "\nconst _: () = {{")?;
        writeln!(out, "    assert!(core::mem::size_of::<{owner}>() == {});", definition.size)?;
        for DataField { name, ty, offset, size, .. } in definition.data_fields() {
            let (name, text) = (Name(name), self.type_text(ty));
            writeln!(out, "    assert!(core::mem::offset_of!({owner}, {name}) == {offset});")?;
            writeln!(out, "    assert!(core::mem::size_of::<{text}>() == {size});")?;
            // A runtime array has no bytes, which leaves its elements unchecked.
            if let Base::Mapped { name: mapped, size: expected } = &ty.base
                && *size == 0
            {
                writeln!(out, "    assert!(core::mem::size_of::<{mapped}>() == {expected});")?;
            }
        }
        writeln!(out, "}};")
    }

    fn write_constructor(
        &self,
        out: &mut String,
        owner: Name<'_>,
        definition: &Definition,
    ) -> fmt::Result {
        let parameters = parameters(definition);
        writeln!(out, "\nimpl {owner} {{\n    /// Takes each member, and zeroes any padding.")?;
        writeln!(out, "    #[inline]\n    pub const fn new(")?;
        for (field, parameter) in parameters.values() {
            writeln!(out, "        {}: {},", Name(parameter), self.type_text(&field.ty))?;
        }
        writeln!(out, "    ) -> Self {{\n        Self {{")?;
        write_fields(out, "            ", definition, |field| {
            let parameter = parameters.get(&field.number).map_or("", |(_, parameter)| parameter);
            Name(parameter).to_string()
        })?;
        writeln!(out, "        }}\n    }}\n}}")
    }

    pub(super) fn write_zero_default(
        &self,
        out: &mut String,
        owner: &str,
        definition: &Definition,
    ) -> fmt::Result {
        let zero = |field: &DataField| {
            let element = match field.ty.base {
                Base::Primitive(Primitive::Float { .. }) => "0.0",
                Base::Primitive(_) => "0",
                // A maths library's matrix may have no default, or the identity.
                Base::Mapped { .. } if self.options.derives_pod => "bytemuck::Zeroable::zeroed()",
                _ => "core::default::Default::default()",
            };
            in_arrays(element, &field.ty)
        };
        let mut value = String::from("Self {\n");
        write_fields(&mut value, "            ", definition, zero)?;
        write_default(out, owner, &(value + "        }"))
    }

    /// Writes the values of the specialization constants.
    pub(super) fn write_values(&self, out: &mut String, spec: &SpecStruct<'_>) -> fmt::Result {
        writeln!(out, "\nimpl {} {{", Name(&spec.name))?;
        for (name, meaning, values) in spec.values() {
            writeln!(out, "    /// {meaning}\n    pub const {name}: Self = Self {{")?;
            let value = |field: &DataField| values.get(field.number).copied().map(literal);
            write_fields(out, "        ", &spec.definition, |field| {
                value(field).unwrap_or_default()
            })?;
            writeln!(out, "    }};")?;
        }
        writeln!(out, "}}")?;
        write_default(out, &spec.name, "Self::ASSUMED")
    }

    fn name(&self, id: StructId) -> &str {
        self.names.get(&id).copied().unwrap_or_default()
    }

    fn type_text(&self, ty: &FieldType) -> String {
        let base = match &ty.base {
            Base::Struct(id) => Name(self.name(*id)).to_string(),
            Base::Mapped { name, .. } => name.clone(),
            Base::Primitive(Primitive::Unsigned { bytes }) => format!("u{}", bytes * 8),
            Base::Primitive(Primitive::Signed { bytes }) => format!("i{}", bytes * 8),
            Base::Primitive(Primitive::Float { bytes }) => format!("f{}", bytes * 8),
        };
        in_arrays(&base, ty)
    }
}

/// Each field of data with its parameter's name, in the order of declaration.
///
/// A parameter is a pattern, so one named like `None` or like a constant would mean that instead.
/// All of those start with a capital.
fn parameters(definition: &Definition) -> BTreeMap<usize, (&DataField, String)> {
    let mut scope = Scope::new(Language::Rust, NameKind::Field);
    let keep = |field: &DataField| {
        if field.name.starts_with(char::is_uppercase) { None } else { scope.keep(&field.name) }
    };
    let kept: Vec<_> = definition.data_fields().map(keep).collect();
    let mut parameters = BTreeMap::new();
    for (field, kept) in definition.data_fields().zip(kept) {
        let name = kept.unwrap_or_else(|| scope.make_up(&field.name.to_ascii_lowercase()));
        parameters.insert(field.number, (field, name));
    }
    parameters
}

/// Writes the inside of a struct expression, with zeros for the padding.
fn write_fields(
    out: &mut String,
    indent: &str,
    definition: &Definition,
    value_of: impl Fn(&DataField) -> String,
) -> fmt::Result {
    for line in &definition.lines {
        let (name, value) = match line {
            Line::Field(field) => (Name(&field.name).to_string(), value_of(field)),
            Line::Padding { name, ty } => (name.clone(), in_arrays("0", ty)),
            Line::Overlaid { .. } | Line::Note(_) => continue,
        };
        if name == value {
            writeln!(out, "{indent}{name},")?;
        } else {
            writeln!(out, "{indent}{name}: {value},")?;
        }
    }
    Ok(())
}

fn write_default(out: &mut String, owner: &str, value: &str) -> fmt::Result {
    writeln!(out, "\nimpl core::default::Default for {} {{", Name(owner))?;
    writeln!(out, "    #[inline]\n    fn default() -> Self {{\n        {value}\n    }}\n}}")
}

/// A type or a value, inside the array levels of `ty`.
fn in_arrays(inner: &str, ty: &FieldType) -> String {
    let ends: String = ty.lengths.iter().rev().map(|length| format!("; {length}]")).collect();
    format!("{}{inner}{ends}", "[".repeat(ty.lengths.len()))
}

fn literal(value: Literal) -> String {
    match value {
        Literal::Unsigned(number) => number.to_string(),
        Literal::Signed(number) => number.to_string(),
        Literal::Single(number) if number.is_finite() => format!("{number:?}"),
        Literal::Double(number) if number.is_finite() => format!("{number:?}"),
        Literal::Single(number) => format!("f32::from_bits({:#X})", number.to_bits()),
        Literal::Double(number) => format!("f64::from_bits({:#X})", number.to_bits()),
    }
}
