//! Writes definitions as a header that is both C11 and C++17.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Formatter, Write};

use super::definition::{Base, Definition, FieldType, Line};
use super::reserved::MACRO_PREFIX;
use super::shape::Primitive;

const PREAMBLE: &str = "
#include <stddef.h>
#include <stdint.h>

#ifndef SPIRV_VIEW_ASSERT
#ifdef __cplusplus
#define SPIRV_VIEW_ASSERT(condition) static_assert(condition, #condition)
#else
#define SPIRV_VIEW_ASSERT(condition) _Static_assert(condition, #condition)
#endif
#define SPIRV_VIEW_ASSERT_FIELD(type, field, offset, size) \\
    SPIRV_VIEW_ASSERT(offsetof(type, field) == offset && sizeof(((type *)0)->field) == size)
#endif
";

/// Each struct has a guard of its own, from its name and its text. So a program can include several
/// headers that share a struct, and gets an error if they disagree on it.
pub(super) fn write<'n>(
    f: &mut Formatter<'_>,
    definitions: impl Iterator<Item = Definition<'n>>,
) -> fmt::Result {
    f.write_str(PREAMBLE)?;
    let mut text = String::new();
    for definition in definitions {
        text.clear();
        write_struct(&mut text, &definition)?;
        writeln!(f)?;
        definition.comments.iter().try_for_each(|comment| writeln!(f, "// {comment}"))?;
        let guard = format!("{MACRO_PREFIX}{}_{:016X}", definition.name, fnv_1a(&text));
        writeln!(f, "#ifndef {guard}\n#define {guard}\n{text}#endif")?;
    }
    Ok(())
}

fn write_struct(out: &mut String, definition: &Definition<'_>) -> fmt::Result {
    let Definition { name: owner, ref lines, size, packing, .. } = *definition;
    if let Some(alignment) = packing {
        writeln!(out, "#pragma pack(push, {alignment})")?;
    }
    writeln!(out, "typedef struct {owner} {{")?;
    for line in lines {
        match line {
            Line::Field { name, ty, comment, .. } => {
                write_field(out, name, ty)?;
                writeln!(out, " // {comment}")?;
            }
            Line::Padding { name, ty } => {
                write_field(out, name, ty)?;
                writeln!(out)?;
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
    for line in lines {
        if let Line::Field { name, offset, size, .. } = line {
            writeln!(out, "SPIRV_VIEW_ASSERT_FIELD({owner}, {name}, {offset}, {size});")?;
        }
    }
    Ok(())
}

fn write_field(out: &mut String, name: &str, ty: &FieldType<'_>) -> fmt::Result {
    out.push_str("    ");
    match ty.base {
        // In C++, a field that is named like a struct hides the bare name of that struct.
        Base::Struct(name) => write!(out, "struct {name}")?,
        Base::Primitive(Primitive::Unsigned { bytes }) => write!(out, "uint{}_t", bytes * 8)?,
        Base::Primitive(Primitive::Signed { bytes }) => write!(out, "int{}_t", bytes * 8)?,
        Base::Primitive(Primitive::Float { bytes: 4 }) => out.push_str("float"),
        Base::Primitive(Primitive::Float { .. }) => out.push_str("double"),
    }
    write!(out, " {name}")?;
    ty.lengths.iter().try_for_each(|length| write!(out, "[{length}]"))?;
    out.write_str(";")
}

/// The 64-bit Fowler-Noll-Vo hash, which is the same on every machine.
fn fnv_1a(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01B3);
    text.bytes().fold(0xCBF2_9CE4_8422_2325, step)
}
