use serde_json::json;

use super::{Run, Sandbox, bytes};
use crate::support::assembly::shader;

/// Runs the command where `old` and `new` have one texture, at different slots.
fn compare(arguments: &[&str]) -> Run {
    let sandbox = Sandbox::new();
    for (name, binding) in [("old", 0), ("new", 1)] {
        let texture = format!("%v = Global UniformConstant %texture @Slot 0 {binding}");
        sandbox.write(name, bytes(&shader("Fragment", &texture, "%x = Load %texture %v").words));
    }
    sandbox.write("empty", "").run(&[&["compare"], arguments].concat())
}

#[test]
fn prints_a_table_and_what_to_redo() {
    let run = compare(&["old", "new"]);
    let row = run.stdout.lines().find(|line| line.starts_with("binding")).unwrap();
    let cells: Vec<_> = row.split_whitespace().collect();
    assert_eq!(cells, ["binding", "0.1", "v", "place", "0.0", "0.1", "descriptors"]);
    assert!(run.code == 0 && run.stdout.ends_with("\nRedo: pipeline, layout, descriptors\n"));
    assert_eq!(compare(&["old", "old"]).stdout, "No change\n");
}

#[test]
fn json_has_these_keys() {
    let report = compare(&["--json", "old", "new"]).json();
    let moved = json!({
        "subject": "binding", "name": "v", "place": "0.1", "entry_point": null, "stage": null,
        "aspect": "place", "old": "0.0", "new": "0.1",
        "old_slot": { "set": 0, "binding": 0 }, "new_slot": { "set": 0, "binding": 1 },
        "remedies": ["pipeline", "descriptors"],
    });
    assert_eq!(report["changes"][2], moved);
    assert_eq!(report["remedies"], json!(["pipeline", "layout", "descriptors"]));
}

#[test]
fn bad_input_is_named() {
    for (arguments, code, message) in [
        (&["old", "empty"][..], 1, "empty: word 0"),
        (&["--entry", "other", "old", "new"], 1, "there are main:Fragment"),
        (&["--spec", "3=1", "old", "new"], 1, "specialization constant 3"),
        (&["-", "-"], 2, "standard input"),
    ] {
        let run = compare(arguments);
        assert!(run.code == code && run.stderr.contains(message), "{run:?}");
    }
}
