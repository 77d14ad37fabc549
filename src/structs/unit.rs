//! What one shader adds to the source: a module in Rust, or the names with its prefix in C.
//!
//! All its names come from one scope, which no other shader has a part in.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::Language;
use super::comments::quoted;
use super::constants::{Constant, Constants};
use super::definition::{Base, DataField, Definition, FieldType, Lines, StructId};
use super::interface::{Facts, Interface, Row};
use super::reserved::NameKind;
use super::scope::{Scope, Wish};
use super::shape::Literal;

pub(super) struct Unit<'s> {
    pub(super) name: &'s str,
    /// Its name for each of its structs.
    pub(super) structs: Vec<(String, StructId)>,
    pub(super) tables: Vec<Table>,
    pub(super) spec_struct: Option<SpecStruct<'s>>,
    /// Sentences about what it leaves out.
    pub(super) remarks: &'s [String],
    /// It holds the names of the structs, so that a writer can add others.
    pub(super) scope: Scope,
}

/// Rows of one kind, each with its final name.
pub(super) struct Table {
    pub(super) kind: TableKind,
    /// Where a shader has several vertex stages, the name of the one that the inputs belong to.
    pub(super) owner: Option<String>,
    pub(super) rows: Vec<Row>,
}

#[derive(Clone, Copy)]
pub(super) enum TableKind {
    Bindings,
    EntryPoints,
    VertexInputs,
    SpecEntries,
}

/// The struct that holds a value for each specialization constant.
pub(super) struct SpecStruct<'s> {
    pub(super) name: String,
    pub(super) definition: Definition,
    /// One for each field of data.
    constants: Vec<&'s Constant>,
}

impl SpecStruct<'_> {
    /// The two sets of values to write, each with its name and what it means.
    pub(super) fn values(&self) -> [(&'static str, &'static str, Vec<Literal>); 2] {
        let all = |bits: fn(&Constant) -> u64| {
            self.constants
                .iter()
                .map(|constant| constant.primitive.literal(bits(constant)))
                .collect()
        };
        let assumed = "The values that the lengths and the workgroup sizes here assume.";
        [
            (
                "DEFAULT",
                "The values that the shader gives its constants.",
                all(|constant| constant.default_bits),
            ),
            ("ASSUMED", assumed, all(|constant| constant.assumed_bits)),
        ]
    }
}

impl<'s> Unit<'s> {
    pub(super) fn new(
        name: &'s str,
        structs: Vec<(String, StructId)>,
        mut scope: Scope,
        interface: &Interface,
        constants: &'s Constants,
    ) -> Self {
        let language = scope.language;
        let table = |kind, owner, rows: &[Row]| Table { kind, owner, rows: named(rows, language) };
        let entry_points = table(TableKind::EntryPoints, None, &interface.entry_points);
        let mut vertex_inputs = Vec::new();
        for (place, rows) in &interface.vertex_inputs {
            let entry = entry_points.rows.get(*place).filter(|_| interface.vertex_inputs.len() > 1);
            let owner = entry.map(|entry| entry.name.clone());
            vertex_inputs
                .extend(rows.as_ref().map(|rows| table(TableKind::VertexInputs, owner, rows)));
        }
        let mut tables = vec![table(TableKind::Bindings, None, &interface.bindings), entry_points];
        tables.append(&mut vertex_inputs);

        let spec_struct = (!constants.by_id.is_empty()).then(|| {
            let (definition, rows) = define_constants(constants, language);
            tables.push(table(TableKind::SpecEntries, None, &rows));
            let constants = constants.by_id.values().collect();
            SpecStruct { name: scope.make_up("SpecConstants"), definition, constants }
        });
        Self { name, structs, tables, spec_struct, remarks: &constants.left_out, scope }
    }
}

/// A copy of the rows, with names that are valid and distinct.
fn named(rows: &[Row], language: Language) -> Vec<Row> {
    let names = row_names(&mut Scope::new(language, NameKind::Row), rows);
    let rename = |(row, name): (&Row, String)| {
        let mut comments = row.comments.clone();
        if name != row.name {
            comments.push(format!("It is the shader's {}.", quoted(row.name.bytes())));
        }
        Row { name, comments, ..row.clone() }
    };
    rows.iter().zip(names).map(rename).collect()
}

fn row_names(scope: &mut Scope, rows: &[Row]) -> Vec<String> {
    let wishes =
        rows.iter().map(|row| Wish { name: &row.name, is_own: true, qualifier: &row.qualifier });
    scope.grant(&wishes.collect::<Vec<_>>()).0
}

/// A struct with the constants in the order of their ids, and a map entry for each.
fn define_constants(constants: &Constants, language: Language) -> (Definition, Vec<Row>) {
    let (mut rows, mut end, mut alignment) = (Vec::new(), 0u64, 1);
    for (&spec_id, constant) in &constants.by_id {
        let size = constant.primitive.size();
        let offset = end.next_multiple_of(size);
        (end, alignment) = (offset + size, alignment.max(size));
        rows.push(Row {
            name: constant.name.clone().unwrap_or_else(|| format!("constant_{spec_id}")),
            qualifier: spec_id.to_string(),
            comments: vec![constant.comment.clone()],
            facts: Facts::SpecEntry { spec_id, offset, size },
        });
    }

    let mut scope = Scope::new(language, NameKind::Field);
    let names = row_names(&mut scope, &rows);
    let mut lines = Lines::new(scope, language);
    let fields = constants.by_id.values().zip(&rows).zip(names);
    for (number, ((constant, row), name)) in fields.enumerate() {
        let Facts::SpecEntry { offset, size, .. } = row.facts else { continue };
        let ty = FieldType { base: Base::Primitive(constant.primitive), lengths: Vec::new() };
        let comment = format!("At {offset}. {}", constant.comment);
        lines.add_field(DataField { number, name, ty, comment, offset, size });
    }
    let size = end.next_multiple_of(alignment);
    let definition = Definition {
        declared_name: String::new(),
        summary: "The data of a `VkSpecializationInfo`. A Boolean is 0 or 1.".into(),
        lines: lines.finish(size),
        size,
        packing: None,
    };
    (definition, rows)
}
