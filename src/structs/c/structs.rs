//! Writes a struct as C, with its assertions.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Formatter, Write};

use crate::structs::catalog::{Remarks, SharedStruct};
use crate::structs::definition::{Base, DataField, Definition, FieldType, Line, StructId};
use crate::structs::reserved::MACRO_PREFIX;
use crate::structs::shape::Primitive;

/// `tags` are those of the structs before it.
///
/// Each struct has a guard of its own, from its tag and its text. So a program can include several
/// headers that share a struct, and gets an error if they disagree on it.
pub(super) fn write_struct(
    f: &mut Formatter<'_>,
    tag: &str,
    definition: &Definition,
    remarks: &Remarks,
    tags: &[String],
) -> fmt::Result {
    writeln!(f, "\n// {}", definition.summary)?;
    remarks.uses.iter().try_for_each(|sentence| writeln!(f, "// {sentence}"))?;
    for field in definition.data_fields() {
        for sentence in remarks.about(field.number) {
            writeln!(f, "// `{}`: {sentence}", field.name)?;
        }
    }
    let text = text_of(tag, definition, tags)?;
    let guard = format!("{MACRO_PREFIX}{tag}_{:016X}", fnv_1a(&text));
    writeln!(f, "#ifndef {guard}\n#define {guard}\n{text}#endif")
}

/// A tag for a struct without a plain name, which follows from its definition.
pub(super) fn digest(shared: &SharedStruct<'_>, tags: &[String]) -> Result<String, fmt::Error> {
    let Definition { declared_name, summary, .. } = &shared.definition;
    let text = text_of("", &shared.definition, tags)? + declared_name + summary;
    Ok(format!("{}_x{:016x}", shared.name.trim_end_matches('_'), fnv_1a(&text)))
}

fn text_of(owner: &str, definition: &Definition, tags: &[String]) -> Result<String, fmt::Error> {
    let Definition { ref lines, size, packing, .. } = *definition;
    let mut out = String::new();
    if let Some(alignment) = packing {
        writeln!(out, "#pragma pack(push, {alignment})")?;
    }
    writeln!(out, "typedef struct {owner} {{")?;
    for line in lines {
        match line {
            Line::Field(DataField { name, ty, comment, .. }) => {
                writeln!(out, "    {}; // {comment}", declaration(name, ty, tags))?;
            }
            Line::Padding { name, ty } => writeln!(out, "    {};", declaration(name, ty, tags))?,
            Line::Overlaid { name, overlay } => {
                writeln!(
                    out,
                    "    // `{name}` overlaps another: see `{}`.",
                    tag_of(*overlay, tags)
                )?;
            }
            Line::Note(note) => writeln!(out, "    // {note}")?,
        }
    }
    if size == 0 {
        writeln!(out, "    uint8_t _empty; // The shader's struct has no bytes, which C forbids.")?;
    }
    writeln!(out, "}} {owner};")?;
    if packing.is_some() {
        writeln!(out, "#pragma pack(pop)")?;
    }

    writeln!(out, "SPIRV_VIEW_ASSERT(sizeof({owner}) == {});", size.max(1))?;
    for DataField { name, offset, size, .. } in definition.data_fields() {
        writeln!(out, "SPIRV_VIEW_ASSERT_FIELD({owner}, {name}, {offset}, {size});")?;
    }
    Ok(out)
}

fn tag_of(id: StructId, tags: &[String]) -> &str {
    tags.get(id.0).map_or("", String::as_str)
}

fn declaration(name: &str, ty: &FieldType, tags: &[String]) -> String {
    let base = match &ty.base {
        // In C++, a field that is named like a struct hides the bare name of that struct.
        Base::Struct(id) => format!("struct {}", tag_of(*id, tags)),
        Base::Mapped { name, .. } => name.clone(),
        Base::Primitive(Primitive::Unsigned { bytes }) => format!("uint{}_t", bytes * 8),
        Base::Primitive(Primitive::Signed { bytes }) => format!("int{}_t", bytes * 8),
        Base::Primitive(Primitive::Float { bytes: 4 }) => "float".into(),
        Base::Primitive(Primitive::Float { .. }) => "double".into(),
    };
    let lengths: String = ty.lengths.iter().map(|length| format!("[{length}]")).collect();
    format!("{base} {name}{lengths}")
}

/// The 64-bit Fowler-Noll-Vo hash, which is the same on every machine.
fn fnv_1a(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01B3);
    text.bytes().fold(0xCBF2_9CE4_8422_2325, step)
}
