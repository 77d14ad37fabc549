//! A shader's tables and constants as macros, which C takes wherever it needs a constant.
//!
//! The shader's name for a row comes last, as in `sky_BINDING_ubo`, which keeps the macros of
//! `sky` apart from those of `sky_frag`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::structs::definition::Line;
use crate::structs::interface::{Facts, Span};
use crate::structs::shape::Literal;
use crate::structs::unit::{SpecStruct, Unit};

pub(super) struct Macro {
    pub(super) comments: Vec<String>,
    pub(super) name: String,
    pub(super) value: String,
}

/// The macros, still without the shader's prefix.
pub(super) fn of(unit: &Unit<'_>) -> Vec<Macro> {
    let (mut macros, mut map_entries) = (Vec::new(), Vec::new());
    for table in &unit.tables {
        let owner = table.owner.as_ref().map(|owner| format!("{owner}_")).unwrap_or_default();
        for row in &table.rows {
            let mut comments = row.comments.clone();
            for (key, value) in values(&row.facts) {
                let name = format!("{key}_{owner}{}", row.name);
                macros.push(Macro { comments: core::mem::take(&mut comments), name, value });
            }
            if let Facts::SpecEntry { spec_id, offset, size } = row.facts {
                map_entries.push(format!("{{{spec_id}u, {offset}u, {size}u}}"));
            }
        }
    }
    if let Some(spec) = &unit.spec_struct {
        let mut add = |comment: &str, name: &str, items: Vec<String>| {
            let (name, value) = (format!("SPEC_{name}"), format!("{{{}}}", items.join(", ")));
            macros.push(Macro { comments: vec![comment.into()], name, value });
        };
        add("Initializes an array of `VkSpecializationMapEntry`.", "ENTRIES", map_entries);
        for (name, meaning, values) in spec.values() {
            add(meaning, name, initializers(spec, &values));
        }
    }
    macros
}

fn values(facts: &Facts) -> Vec<(&'static str, String)> {
    let unsigned = |number: &u32| format!("{number}u");
    match facts {
        Facts::Binding { slot, descriptor_type, count, stages } => vec![
            ("SET", unsigned(&slot.set)),
            ("BINDING", unsigned(&slot.binding)),
            ("DESCRIPTOR_TYPE", descriptor_type.to_raw().to_string()),
            ("COUNT", unsigned(&count.unwrap_or(0))),
            ("STAGES", format!("{stages:#X}u")),
        ],
        Facts::EntryPoint { name, stage, workgroup_size, pushed } => {
            let mut all = vec![("ENTRY_POINT", string(name)), ("STAGE", format!("{stage:#X}u"))];
            let axes = ["WORKGROUP_X", "WORKGROUP_Y", "WORKGROUP_Z"];
            all.extend(axes.into_iter().zip(workgroup_size.iter().flatten().map(unsigned)));
            if let Some(Span { offset, size }) = pushed {
                all.extend([("PUSH_OFFSET", unsigned(offset)), ("PUSH_SIZE", unsigned(size))]);
            }
            all
        }
        Facts::VertexInput { location, format } => {
            vec![("LOCATION", unsigned(location)), ("FORMAT", format.to_raw().to_string())]
        }
        Facts::SpecEntry { spec_id, .. } => vec![("SPEC_ID", unsigned(spec_id))],
    }
}

/// An initializer for each field, since C++17 has no designators.
fn initializers(spec: &SpecStruct<'_>, values: &[Literal]) -> Vec<String> {
    let initializer = |line: &Line| match line {
        Line::Field(field) => values.get(field.number).copied().map(literal),
        Line::Padding { .. } => Some("{0}".into()),
        Line::Overlaid { .. } | Line::Note(_) => None,
    };
    spec.definition.lines.iter().filter_map(initializer).collect()
}

/// C has no literal for an infinity or a NaN, so those take `<math.h>`.
fn literal(value: Literal) -> String {
    let beyond = |number: f64| match number {
        f64::INFINITY => "INFINITY".into(),
        f64::NEG_INFINITY => "-INFINITY".into(),
        _ => "NAN".into(),
    };
    match value {
        Literal::Unsigned(number) => format!("{number}u"),
        // A literal has no sign, and no signed type holds this one's magnitude.
        Literal::Signed(i64::MIN) => "INT64_MIN".into(),
        Literal::Signed(number) => number.to_string(),
        Literal::Single(number) if number.is_finite() => format!("{number:?}f"),
        Literal::Double(number) if number.is_finite() => format!("{number:?}"),
        Literal::Single(number) => beyond(number.into()),
        Literal::Double(number) => beyond(number),
    }
}

/// Three octal digits end an escape whatever follows, unlike hexadecimal ones (C11, section 6.4.4.4).
fn string(bytes: &[u8]) -> String {
    let escape = |byte: &u8| match byte {
        b'_' | b'.' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(*byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", bytes.iter().map(escape).collect::<String>())
}
