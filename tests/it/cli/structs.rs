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
        assert_eq!(run.stdout.matches(&format!("{keyword} struct Camera")).count(), 1);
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
    sandbox.write("a.hex", words.iter().map(|word| format!("{word:#010x},")).collect::<String>());
    let expected = sandbox.run(&["structs", "--lang", "c", "lit/a.spv"]).stdout;
    let piped = sandbox.run_with_input(&["structs", "--lang", "c", "-"], &bytes(&words));
    assert_eq!(piped.stdout, expected);
    assert_eq!(sandbox.run(&["structs", "--lang", "C", "--hex", "a.hex"]).stdout, expected);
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
    let mistakes: [&[&str]; 5] = [
        &["structs", "lit"],
        &["structs", "--lang", "c"],
        &["structs", "--lang", "cobol", "lit"],
        &["structs", "--lang", "c", "--pod", "lit"],
        &["structs", "--lang", "c", "-", "-"],
    ];
    for arguments in mistakes {
        assert_eq!(sandbox().run(arguments).code, 2, "{arguments:?}");
    }
}
