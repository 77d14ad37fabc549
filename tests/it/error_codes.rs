//! Error codes are permanent, and `docs/errors.md` is their record.

use std::collections::BTreeSet;

use spirv_view::Module;
use spirv_view::edit::{self, EditError};
use spirv_view::pipeline::{PipelineError, VertexLayout};
use spirv_view::reflect::Slot;

use crate::support::assembly::{declaring, entry};

/// The arms of each `code` function, as `(type::variant, code)`.
fn in_the_source() -> Vec<(String, u32)> {
    let files = [
        ("ErrorKind", include_str!("../../src/base/error.rs")),
        ("PathError", include_str!("../../src/reflect/views/types/path.rs")),
        ("EditError", include_str!("../../src/rewrite/error.rs")),
        ("PipelineError", include_str!("../../src/pipeline/error.rs")),
        ("Lack", include_str!("../../src/needs/lacking.rs")),
        ("FieldMismatch", include_str!("../../src/reflect/views/types/fields/mismatch.rs")),
        ("StructsError", include_str!("../../src/structs/error.rs")),
        ("ValidationErrorKind", include_str!("../../src/validate/error.rs")),
    ];
    let arm = |ty: &str, line: &str| {
        let (pattern, code) = line.trim().strip_prefix("Self::")?.split_once(" => ")?;
        let variant = pattern.trim_end_matches(" { .. }");
        Some((format!("{ty}::{variant}"), code.strip_suffix(',')?.parse().ok()?))
    };
    files.iter().flat_map(|(ty, text)| text.lines().filter_map(|line| arm(ty, line))).collect()
}

fn in_the_manual() -> Vec<(String, u32)> {
    let (mut ty, mut rows) = ("", Vec::new());
    for line in include_str!("../../docs/errors.md").lines() {
        match line.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect::<Vec<_>>()[..] {
            ["", "Code", heading, ..] => ty = heading,
            ["", code, variant, ..] => {
                rows.extend(code.parse().map(|code| (format!("{ty}::{variant}"), code)))
            }
            _ => {}
        }
    }
    rows
}

#[test]
fn each_kind_has_its_own_code_which_is_in_the_manual() {
    let codes = in_the_source();
    assert_eq!(codes, in_the_manual());
    assert_eq!(codes.iter().map(|(_, code)| code).collect::<BTreeSet<_>>().len(), codes.len());
    assert!(codes.len() > 60);
}

#[test]
fn an_error_gives_the_code_of_its_kind_also_through_a_wrapper() {
    let empty = Module::new(&[]).unwrap_err();
    assert_eq!([empty.code(), empty.kind().code()], [101; 2]);
    assert_eq!([EditError::from(empty).code(), PipelineError::from(empty).code()], [101; 2]);

    let shader = declaring("%cell = Global Uniform %Cell @Slot 0 0");
    let reflection = shader.reflect();
    let block = reflection.binding_named("cell").unwrap().block().unwrap();
    let absent = Slot::new(7, 7);
    assert_eq!(block.locate("absent").unwrap_err().code(), 502);
    assert_eq!(edit::rebind(shader.module(), &[(absent, absent)]).unwrap_err().code(), 601);
    assert_eq!(VertexLayout::new(entry(&reflection)).unwrap_err().code(), 702);
}
