//! `strip` with many files and an output folder.

use super::stripped;
use crate::cli::{Sandbox, bytes};
use crate::support::fixtures;

fn sandbox() -> (Sandbox, Vec<u32>) {
    let (sandbox, words) = (Sandbox::new(), fixtures::words("vulkan/lit_vertex"));
    std::fs::create_dir_all(sandbox.path("in/deep")).unwrap();
    for name in ["one.spv", "in/one.spv", "in/deep/two.spv"] {
        sandbox.write(name, bytes(&words));
    }
    (sandbox, stripped(&words, false))
}

fn listing(sandbox: &Sandbox, folder: &str, expected: &[u32]) -> Vec<String> {
    let paths = fixtures::modules_under(&sandbox.path(folder));
    let done = paths.iter().filter(|path| fixtures::read(path) == expected);
    done.map(|path| {
        path.strip_prefix(sandbox.path(folder)).unwrap().to_str().unwrap().replace('\\', "/")
    })
    .collect()
}

#[test]
fn a_folder_keeps_its_shape_and_a_file_its_name() {
    for (arguments, folder, expected) in [
        ("in -o out", "out", "deep/two.spv one.spv"),
        ("one.spv in/deep/two.spv ./one.spv -o new/out", "new/out", "one.spv two.spv"),
        ("one.spv -o out/", "out", "one.spv"),
        ("one.spv -o in/deep", "in", "deep/one.spv"),
        ("in/ -o in", "in", "deep/two.spv one.spv"),
        ("in -o in/out", "in", "out/deep/two.spv out/one.spv"),
    ] {
        let (sandbox, words) = sandbox();
        for _ in 0..2 {
            let run = sandbox.run(&format!("strip {arguments}").split(' ').collect::<Vec<_>>());
            assert!(
                run.code == 0 && run.stderr.ends_with("written, 0 failed\n"),
                "{arguments}: {run:?}"
            );
            assert_eq!(listing(&sandbox, folder, &words).join(" "), expected, "{arguments}");
        }
    }
}

#[test]
fn a_bad_module_does_not_stop_the_rest() {
    let (sandbox, words) = sandbox();
    let run = sandbox.write("in/bad.spv", "text").run(&["strip", "in", "-o", "out"]);
    assert!(run.code == 1 && run.stderr.contains("bad.spv: word 0"), "{run:?}");
    assert!(run.stderr.ends_with("3 files: 2 written, 1 failed\n"), "{run:?}");
    assert_eq!(listing(&sandbox, "out", &words), ["deep/two.spv", "one.spv"]);
}

#[test]
fn nothing_is_written_if_the_results_have_no_places_of_their_own() {
    for (arguments, cause) in [
        ("one.spv in -o out", "would both be written to"),
        ("in - -o out", "standard input"),
        ("in -o one.spv", "need a folder"),
        ("in -o -", "need a folder"),
    ] {
        let (sandbox, words) = sandbox();
        let run = sandbox.run(&format!("strip {arguments}").split(' ').collect::<Vec<_>>());
        assert!(run.code == 2 && run.stderr.contains(cause), "{arguments}: {run:?}");
        assert_eq!(listing(&sandbox, ".", &words), [""; 0]);
    }
}
