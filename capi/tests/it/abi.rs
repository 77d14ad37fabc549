//! Holds the Rust source to `abi.txt`. `../c/abi.c` holds the header to the same record.

use std::collections::BTreeSet;
use std::fs;

use crate::package;
use crate::source::{Exports, c_type};

fn header() -> String {
    fs::read_to_string(package("include/spirv_view.h")).unwrap()
}

fn without_comments(text: &str) -> String {
    text.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code)).collect()
}

fn exports() -> Exports {
    let mut exports = Exports::default();
    exports.read(&package("src"));
    exports
}

/// The comment before a struct in the header, and its fields.
fn definition<'h>(header: &'h str, name: &str) -> (&'h str, &'h str) {
    let (before, after) = header.split_once(&format!("struct {name} {{")).expect(name);
    (before.rsplit("\n\n").next().unwrap(), after.split("\n}").next().unwrap())
}

fn current_lines() -> BTreeSet<String> {
    let (exports, header, mut lines) = (exports(), header(), BTreeSet::new());
    for (name, fields) in &exports.structs {
        let [(wide, wide_size, _), (narrow, narrow_size, _)] =
            [8, 4].map(|it| exports.lay_out(name, it));
        for (((field, ty), wide), narrow) in fields.iter().zip(wide).zip(narrow) {
            lines.insert(format!("FIELD({name}, {wide:3}, {narrow:3}, {field}, {})", c_type(ty)));
        }
        if definition(&header, name).0.contains("Frozen") {
            lines.insert(format!("FROZEN({name}, {wide_size}, {narrow_size}, {})", fields.len()));
        }
    }
    let constants = exports.constants.iter().filter(|(name, _)| *name != "SPVV_VERSION");
    lines.extend(constants.map(|(name, value)| format!("CONSTANT({name}, {value})")));
    lines.extend(exports.functions.iter().map(|(name, ty)| format!("FUNCTION({name}, {ty})")));
    lines.extend(exports.aliases.iter().map(|(name, ty)| format!("TYPEDEF({name}, {ty})")));
    lines
}

#[test]
fn the_source_has_all_that_is_recorded_and_nothing_else() {
    let (path, current) = (package("abi.txt"), current_lines());
    let mut record: BTreeSet<_> =
        fs::read_to_string(&path).unwrap().lines().map(Into::into).collect();
    if std::env::var_os("UPDATE_ABI").is_some() {
        record.extend(current.iter().cloned());
        fs::write(&path, record.iter().flat_map(|line| [line, "\n"]).collect::<String>()).unwrap();
    }
    let removed: Vec<_> = record.difference(&current).collect();
    assert!(removed.is_empty(), "removed or changed, which breaks programs: {removed:#?}");
    let added: Vec<_> = current.difference(&record).collect();
    assert!(added.is_empty(), "if these are meant to last, run with UPDATE_ABI=1: {added:#?}");
}

#[test]
fn the_header_declares_nothing_that_the_source_lacks() {
    let (exports, code) = (exports(), without_comments(&header()));
    let words = code.split(|it: char| !it.is_alphanumeric() && it != '_');
    let declared: BTreeSet<_> = words.filter(|it| it.to_lowercase().starts_with("spvv_")).collect();
    let Exports { structs, functions, constants, aliases, .. } = &exports;
    let names =
        structs.keys().chain(functions.keys()).chain(constants.keys()).chain(aliases.keys());
    assert_eq!(
        declared,
        names.map(String::as_str).chain(["SPVV_SPIRV_VIEW_H", "SPVV_NO_COPY"]).collect()
    );
    for (name, fields) in structs {
        assert_eq!(definition(&code, name).1.matches(';').count(), fields.len(), "{name}");
    }
}

#[test]
fn a_struct_cannot_be_copied_if_it_has_private_fields() {
    let (exports, code) = (exports(), without_comments(&header()));
    for name in exports.structs.keys() {
        let is_marked = definition(&code, name).1.contains(&format!("SPVV_NO_COPY({name})"));
        assert_eq!(is_marked, exports.with_private_fields.contains(name), "{name}");
    }
}

#[test]
fn the_header_and_the_library_have_the_version_of_the_package() {
    let parts = env!("CARGO_PKG_VERSION").split('.').map(|part| part.parse::<u32>().unwrap());
    let version = parts.fold(0, |number, part| number * 1000 + part);
    assert_eq!(spirv_view_capi::spvv_version(), version);
    assert!(header().contains(&format!("#define SPVV_VERSION {version}u\n")));
}
