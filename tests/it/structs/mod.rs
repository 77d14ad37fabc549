//! Rust and C definitions of blocks, through the library.

mod awkward;
mod compilers;
mod header;
mod layouts;
mod limits;
mod names;
mod sharing;

use spirv_view::reflect::Reflection;
use spirv_view::structs::{Definitions, Language};

use crate::support::assembly::{Assembly, declaring};
use header::Header;

/// A shader whose buffer `v` has the type `%S`, named `S`.
fn buffer(declarations: &str) -> Assembly {
    declaring(&format!("{declarations}; Name %S \"S\"; %v = Global StorageBuffer %S @Slot 0 0"))
}

#[track_caller]
fn source(language: Language, reflections: &[Reflection<'_>]) -> String {
    let mut definitions = Definitions::new(language);
    for (number, reflection) in reflections.iter().enumerate() {
        definitions.add(&format!("{number}.spv"), reflection).unwrap();
    }
    definitions.to_string()
}

#[track_caller]
fn rust(shader: &Assembly) -> String {
    source(Language::Rust, &[shader.reflect()])
}

/// The header, once the shader's numbers were found in it.
#[track_caller]
fn c(shader: &Assembly) -> String {
    let text = source(Language::C, &[shader.reflect()]);
    Header::parse(&text).check(&shader.reflect());
    text
}

/// The fields of a struct in either language, on one line and without comments.
#[track_caller]
fn fields(source: &str, name: &str) -> String {
    let Some((_, rest)) = source.split_once(&format!(" struct {name} {{\n")) else {
        panic!("there is no {name} in {source}");
    };
    let lines = rest.lines().take_while(|line| !line.starts_with('}'));
    let code = lines.map(|line| line.split("//").next().unwrap().trim().trim_start_matches("pub "));
    code.filter(|code| !code.is_empty()).collect::<Vec<_>>().join(" ")
}

fn struct_names(source: &str) -> Vec<&str> {
    let heads = source.lines().filter_map(|line| line.strip_suffix(" {"));
    heads.filter_map(|head| Some(head.split_once(" struct ")?.1)).collect()
}
