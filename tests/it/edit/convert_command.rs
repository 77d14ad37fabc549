//! `spirv-view convert`.

use serde_json::{Value, json};

use super::convert::bindings;
use super::sample;
use crate::cli::{Sandbox, bytes};
use crate::support::fixtures;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.spv", bytes(&sample("passed_samplers")));
    sandbox.write("b.spv", bytes(&sample("odd_layouts")));
    sandbox.write("rays.spv", bytes(&fixtures::words("vulkan/ray_stages")));
    sandbox
}

#[test]
fn each_new_slot_is_printed_on_a_line_or_as_json() {
    let sandbox = sandbox();
    let run = sandbox.run(&["convert", "--webgpu", "a.spv", "b.spv", "-o", "out"]);
    let lines = Vec::from_iter(run.stderr.lines());
    assert_eq!((run.code, lines.len()), (0, 5), "{run:?}");
    assert_eq!(lines[0], "albedo: the image at 0.0 now has its sampler at 0.6");
    assert_eq!(lines[2], "shadow: the image at 1.0 now has its comparison sampler at 1.1");
    assert_eq!(lines[4], "pushed: the push constants are now a STORAGE_BUFFER of 16 bytes at 0.8");
    assert_eq!(
        bindings(&fixtures::read(&sandbox.path("out/b.spv")))[6],
        "0.8 STORAGE_BUFFER pushed 1"
    );

    let run =
        sandbox.run(&["convert", "--json", "--push-constants", "2.1", "b.spv", "-o", "b.spv"]);
    let block = json!({ "name": "pushed", "slot": { "set": 2, "binding": 1 }, "descriptor_type": "STORAGE_BUFFER", "size": 16 });
    let expected = json!({ "samplers": [], "block": block, "frozen_spec_ids": [] });
    assert_eq!((serde_json::from_str::<Value>(&run.stdout).unwrap(), &*run.stderr), (expected, ""));
}

#[test]
fn nothing_is_written_unless_every_stage_converts() {
    let sandbox = sandbox();
    let run = sandbox.run(&["convert", "--webgpu", "a.spv", "rays.spv", "-o", "out"]);
    assert!(run.code == 1 && run.stderr.starts_with("error: rays.spv: word "), "{run:?}");
    assert!(!sandbox.path("out").exists());
}

#[test]
fn arguments_that_make_no_sense_are_refused() {
    for arguments in [
        "a.spv -o out.spv",
        "--webgpu --json a.spv -o -",
        "--webgpu a.spv b.spv -o a.spv",
        "--push-constants 1.0 --to-push-constants 0.1 a.spv -o out.spv",
        "--split-samplers --keep-push-constants a.spv -o out.spv",
    ] {
        let run = sandbox().run(&Vec::from_iter(format!("convert {arguments}").split(' ')));
        assert_eq!(run.code, 2, "{arguments}: {run:?}");
    }
}
