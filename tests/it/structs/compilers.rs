//! Compiles what is written, which also evaluates its assertions.

use std::fs;

use spirv_view::Words;
use spirv_view::reflect::Reflection;
use spirv_view::structs::{Definitions, Language};

use super::header::Header;
use super::toolchain::{NATIVE, WINDOWS, c_and_cpp, rustc, save};
use super::{awkward, source};
use crate::support::fixtures;

/// The structs of `examples/host_structs.rs`, which derive `Pod` over thousands of bytes of padding.
mod echo {
    include!("../../../examples/generated/echo.rs");
}

fn own_modules() -> Vec<Vec<u32>> {
    let fixtures = fixtures::all().into_iter().map(|(_, words)| words);
    fixtures.chain(awkward::all().into_iter().map(|shader| shader.words)).collect()
}

/// Also those under the paths in `$SPIRV_CORPUS` that reflect.
fn all_modules() -> Vec<Vec<u32>> {
    let paths = fixtures::corpus().into_iter();
    let read = |path| Some(Words::from_bytes(&fs::read(path).unwrap()).ok()?.into_vec());
    let outside = paths.filter_map(read).filter(|words| Reflection::from_words(words).is_ok());
    outside.chain(own_modules()).collect()
}

/// Each distinct text that one module gives, and then the text of all together.
fn sources(language: Language, modules: &[Vec<u32>]) -> Vec<String> {
    let reflections: Vec<_> =
        modules.iter().map(|words| Reflection::from_words(words).unwrap()).collect();
    let mut texts: Vec<_> = reflections.chunks(1).map(|one| source(language, one)).collect();
    texts.sort();
    texts.dedup();
    texts.push(source(language, &reflections));
    texts
}

/// Compiles each text in a private module of one crate.
fn include_all(folder: &str, modules: &[Vec<u32>]) {
    let paths = save(folder, "rs", &sources(Language::Rust, modules));
    let module = |number| format!("mod m{number} {{ include!(\"{number}.rs\"); }}\n");
    let root = paths[0].with_file_name("root.rs");
    let modules: String = (0..paths.len()).map(module).collect();
    fs::write(&root, format!("#![no_std]\n#![forbid(unsafe_code)]\n{modules}")).unwrap();
    assert_eq!(rustc(&root, "2024"), None);
}

#[test]
fn rust_compiles_when_it_is_included() {
    include_all("included", &own_modules());
}

#[test]
fn rust_compiles_as_a_crate_until_a_field_moves() {
    let text = source(Language::Rust, &[awkward::hostile_names().reflect()]);
    let moved = text.replacen("    pub value: f32,", "    pub first: u32,\n    pub value: f32,", 1);
    let paths = save("crate", "rs", &[text, moved]);
    assert_eq!(rustc(&paths[0], "2015"), None);
    assert!(rustc(&paths[1], "2015").unwrap().contains("assertion failed"));
}

#[test]
fn headers_hold_each_number_where_the_shader_has_it() {
    let check = |words: &Vec<u32>| {
        let reflection = [Reflection::from_words(words).unwrap()];
        Header::parse(&source(Language::C, &reflection)).check(&reflection[0])
    };
    assert!(all_modules().iter().map(check).sum::<usize>() > 500);
}

#[test]
#[ignore = "is slow on a large corpus"]
fn rust_compiles_for_the_corpus() {
    include_all("corpus_rust", &all_modules());
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn c_compiles_for_the_corpus() {
    let paths = save("corpus_c", "h", &sources(Language::C, &all_modules()));
    for batch in paths.chunks(200) {
        assert_eq!(c_and_cpp(NATIVE, batch, &[]), [None, None]);
    }
}

#[test]
#[ignore = "needs MinGW"]
fn c_compiles_for_the_corpus_after_windows_h() {
    let all_together = sources(Language::C, &all_modules()).pop().unwrap();
    let paths = save("corpus_windows", "h", &[all_together]);
    assert_eq!(c_and_cpp(WINDOWS, &paths, &["-include", "windows.h"]), [None, None]);
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn c_compiles_after_standard_headers_and_twice_until_a_field_moves() {
    let text = source(Language::C, &[awkward::hostile_names().reflect()]);
    let moved = text.replacen("    float value;", "    float first, value;", 1);
    let paths = save("headers", "h", &[text.repeat(2), moved]);
    let headers = ["assert.h", "errno.h", "float.h", "limits.h", "stdbool.h", "stdint.h"];
    let flags = headers.map(|header| ["-include", header]);
    assert_eq!(c_and_cpp(NATIVE, &paths[..1], flags.as_flattened()), [None, None]);
    for complaint in c_and_cpp(NATIVE, &paths[1..], &[]) {
        assert!(complaint.unwrap().contains("static assertion failed"));
    }
}

#[test]
fn the_structs_of_the_example_are_current_and_pod() {
    let words = spirv_view::include_spirv!("../../../examples/shaders/echo.spv");
    let mut definitions = Definitions::new(Language::Rust).derive_pod(true);
    definitions.add("echo.spv", &Reflection::from_words(words).unwrap()).unwrap();
    let committed = include_str!("../../../examples/generated/echo.rs");
    assert!(definitions.to_string() == committed, "see examples/host_structs.rs");

    let scene = echo::Scene { frame: -2, ..Default::default() };
    assert_eq!(bytemuck::bytes_of(&scene), [&[0; 5004][..], &(-2i32).to_ne_bytes()].concat());
}
