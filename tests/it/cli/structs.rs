//! `spirv-view structs`.

use std::fs;

use super::{Sandbox, bytes};
use crate::support::fixtures;

/// A folder `lit` with two stages that share the block `Camera`.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("lit/a.spv", bytes(&fixtures::words("vulkan/lit_fragment")));
    sandbox.write("lit/b.spv", bytes(&fixtures::words("vulkan/lit_vertex")));
    sandbox
}

#[test]
fn a_folder_gives_one_file_in_either_language() {
    let sandbox = sandbox();
    for (language, keyword) in [("rust", "pub"), ("c", "typedef")] {
        let run = sandbox.run(&["structs", "--lang", language, "lit"]);
        assert_eq!((run.code, run.stderr.as_str()), (0, ""));
        assert_eq!(run.stdout.matches(&format!("{keyword} struct Camera {{")).count(), 1);
        assert!(run.stdout.contains("struct Scene {") && !run.stdout.contains("bytemuck"));

        let saved = sandbox.run(&["structs", "--lang", language, "-o", "out", "lit/a.spv", "lit"]);
        assert_eq!((saved.code, saved.stdout.as_str()), (0, ""));
        assert_eq!(fs::read_to_string(sandbox.path("out")).unwrap(), run.stdout);
    }
    let run = sandbox.run(&["structs", "--lang", "rust", "--pod", "lit"]);
    assert!(run.stdout.contains("bytemuck::Pod, bytemuck::Zeroable"));
}

#[test]
fn standard_input_and_hexadecimal_give_the_same_text() {
    let (sandbox, words) = (sandbox(), fixtures::words("vulkan/lit_fragment"));
    sandbox
        .write("stdin.spv", bytes(&words))
        .write("stdin", words.iter().map(|word| format!("{word:#010x},")).collect::<String>());
    let expected = sandbox.run(&["structs", "--lang", "c", "stdin.spv"]).stdout;
    let piped = sandbox.run_with_input(&["structs", "--lang", "c", "-"], &bytes(&words));
    assert_eq!(piped.stdout, expected);
    assert_eq!(sandbox.run(&["structs", "--lang", "C", "--hex", "stdin"]).stdout, expected);
}

#[test]
fn lengths_follow_the_constants() {
    let sandbox = sandbox();
    let run = sandbox.run(&["structs", "--lang", "rust", "--spec", "0=16", "lit"]);
    assert!(run.stdout.contains("pub lights: [Light; 16],"), "{run:?}");
    let run = sandbox.run(&["structs", "--lang", "rust", "--spec", "99=16", "lit"]);
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.contains("no shader has specialization constant 99"), "{run:?}");
}

#[test]
fn a_file_is_named_after_its_path_below_the_argument() {
    let sandbox = sandbox();
    sandbox.write("lit/water/sea.frag.spv", bytes(&fixtures::words("vulkan/matrix_layouts")));
    let modules = |paths: &[&str]| {
        let text = sandbox.run(&[&["structs", "--lang", "rust"], paths].concat()).stdout;
        let names = text.lines().filter_map(|line| line.strip_prefix("pub mod "));
        names.collect::<String>().replace('{', "")
    };
    for folder in ["lit", "lit/", "./lit/.", "lit/water/.."] {
        assert_eq!(modules(&[folder]), "a b water_sea_frag ", "{folder}");
    }
    assert_eq!(modules(&["lit/water/sea.frag.spv", "lit/b.spv"]), "b sea_frag ");
}

#[test]
fn two_shaders_of_one_name_are_refused() {
    let sandbox = sandbox();
    sandbox.write("other/a.spv", bytes(&fixtures::words("vulkan/matrix_layouts")));
    let run = sandbox.run(&["structs", "--lang", "rust", "lit/a.spv", "other/a.spv"]);
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
    assert!(
        run.stderr.contains("other/a.spv: its bindings need the name a, as those of lit/a.spv")
    );
}

#[test]
fn types_derives_and_plain_names_are_options() {
    let options =
        ["--type", " vec3 = m::V<f32, 3>", "--derive", "PartialEq, Debug,", "--no-plain-names"];
    let run = sandbox().run(&[&["structs", "--lang", "rust", "lit"], &options[..]].concat());
    assert!(run.stdout.contains("pub eye: m::V<f32, 3>,"), "{run:?}");
    assert!(run.stdout.contains("#[derive(Clone, Copy, Debug, PartialEq)]"));
    assert!(!run.stdout.contains("pub use self::"));
}

#[test]
fn a_bad_file_leaves_the_output_as_it_was() {
    let sandbox = sandbox();
    sandbox.write("lit/c.spv", "#version 450\n").write("out.h", "old");
    let run = sandbox.run(&["structs", "--lang", "c", "lit", "-o", "out.h"]);
    assert_eq!((run.code, run.stderr.lines().count()), (1, 1));
    assert!(run.stderr.contains("c.spv: word 0"), "{run:?}");
    assert_eq!(fs::read_to_string(sandbox.path("out.h")).unwrap(), "old");
}

#[test]
fn bad_usage_exits_with_2() {
    let mistakes: [&[&str]; 11] = [
        &["structs", "lit"],
        &["structs", "--lang", "c"],
        &["structs", "--lang", "cobol", "lit"],
        &["structs", "--lang", "c", "--pod", "lit"],
        &["structs", "--lang", "c", "-", "-"],
        &["structs", "--lang", "c", "--derive", "Hash", "lit"],
        &["structs", "--lang", "rust", "--derive", "Eq)] struct", "lit"],
        &["structs", "--lang", "rust", "--type", "vec3", "lit"],
        &["structs", "--lang", "rust", "--type", "vector=V", "lit"],
        &["structs", "--lang", "rust", "--type", "vec3=A,vec4=B", "lit"],
        &["structs", "--lang", "rust", "--type", "vec3=A", "--type", "vec3<f32>=B", "lit"],
    ];
    for arguments in mistakes {
        assert_eq!(sandbox().run(arguments).code, 2, "{arguments:?}");
    }
}
