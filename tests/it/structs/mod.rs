//! Rust and C bindings, through the library.

mod awkward;
mod compilers;
mod header;
mod layouts;
mod limits;
mod mapping;
mod names;
mod sharing;
mod stale;
mod tables;
mod toolchain;
mod windows;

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

/// The text for these shaders, each with its label.
#[track_caller]
fn labelled(mut definitions: Definitions, shaders: &[(&str, &Assembly)]) -> String {
    shaders.iter().for_each(|(label, shader)| definitions.add(label, &shader.reflect()).unwrap());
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
    let lines = rest.lines().map(str::trim).take_while(|line| !line.starts_with('}'));
    let code = lines.map(|line| line.split("//").next().unwrap().trim().trim_start_matches("pub "));
    code.filter(|code| !code.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The names of the structs that are defined with a layout. In C, these are their tags.
fn struct_names(source: &str) -> Vec<&str> {
    let heads = source.split("#[repr(C").skip(1).chain(source.split("\ntypedef").skip(1));
    let names = heads.filter_map(|head| head.split_once(" struct ")?.1.split_once(' '));
    names.filter(|(_, rest)| rest.starts_with('{')).map(|(name, _)| name).collect()
}
