//! No slip in naming an output destroys a shader, or shows one to more people.

use std::fs;

use super::{Sandbox, bytes};
use crate::support::fixtures;

fn module(name: &str) -> Vec<u8> {
    bytes(&fixtures::words(&format!("vulkan/{name}")))
}

fn sandbox() -> Sandbox {
    let words = fixtures::words("vulkan/lit_vertex");
    let list: String = words.iter().map(|word| format!("{word:#010x},")).collect();
    let sandbox = Sandbox::new();
    sandbox
        .write("a.spv", module("lit_vertex"))
        .write("b.spv", module("lit_fragment"))
        .write("code.h", format!("const uint32_t code[] = {{{list}}};"))
        .write("hex/code.spv", list)
        .write("a.vert", "#version 450\nvoid main() {}")
        .write("long.vert", "// A long licence.\n".repeat(500) + "#version 450\nvoid main() {}")
        .write("f/a.spv", module("lit_fragment"))
        .write("f/f/a.spv", module("geometry"));
    sandbox
}

#[test]
fn an_output_that_would_destroy_a_shader_is_bad_usage() {
    for (line, victim) in [
        ("structs --lang c -o a.spv b.spv", "a.spv"),
        ("structs --lang c a.spv -o ./a.spv", "a.spv"),
        ("dis a.spv -o a.spv", "a.spv"),
        ("dis --hex code.h -o code.h", "code.h"),
        ("strip --hex code.h -o code.h", "code.h"),
        ("strip --hex hex -o hex", "hex/code.spv"),
        ("extract a.spv -o a.vert", "a.vert"),
        ("extract a.spv -o long.vert", "long.vert"),
        ("relocate a.spv --next b.spv -o b.spv", "b.spv"),
        ("strip f -o .", "f/a.spv"),
        ("strip f -o f/f", "f/f/a.spv"),
    ] {
        let sandbox = sandbox();
        let contents = || [victim, "a.spv"].map(|name| fs::read(sandbox.path(name)).unwrap());
        let before = contents();
        let run = sandbox.run(&line.split(' ').collect::<Vec<_>>());
        assert!(run.code == 2 && run.stderr.contains("would replace"), "{line}: {run:?}");
        assert!(contents() == before, "{line}");
    }
}

#[test]
fn an_edit_in_place_and_a_second_run_are_no_slips() {
    let sandbox = sandbox();
    for line in ["strip a.spv -o a.spv", "dis b.spv -o b.txt", "structs --lang c b.spv -o b.h"] {
        for _ in 0..2 {
            assert_eq!(sandbox.run(&line.split(' ').collect::<Vec<_>>()).code, 0, "{line}");
        }
    }
}

#[test]
fn a_folder_that_takes_no_file_is_named() {
    let run = sandbox().run(&["strip", "a.spv", "-o", "absent/a.spv"]);
    assert!(run.code == 1 && run.stderr.contains("in the folder absent"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_owner_and_mode_but_is_not_setuid() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let sandbox = sandbox();
    let path = sandbox.path("a.spv");
    // Only root can give the file away. Anyone else tests with their own ids.
    let _ = chown(&path, Some(1234), Some(4321));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o4640)).unwrap();
    let before = fs::metadata(&path).unwrap();
    assert_eq!(sandbox.run(&["strip", "a.spv", "-o", "a.spv"]).code, 0);
    let after = fs::metadata(&path).unwrap();
    assert!(after.len() < before.len());
    assert_eq!(
        (after.uid(), after.gid(), after.mode() & 0o7777),
        (before.uid(), before.gid(), 0o640)
    );
}
