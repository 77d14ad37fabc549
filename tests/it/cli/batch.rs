//! Many files and folders at once.

use std::path::Path;

use serde_json::json;

use super::{Sandbox, from_the_future, small};

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let sandbox = Sandbox::new();
    sandbox.write("a.spv", "").write("b.spv", small()).write("c.spv", from_the_future(1));
    let run = sandbox.run(&["check", "--json", "c.spv", "a.spv", "b.spv"]);
    let lines = run.json_lines();
    assert_eq!((run.code, &lines[0]["path"]), (1, &json!("c.spv")));
    assert_eq!(lines[1], json!({"path": "a.spv", "error": "word 0: the input is empty"}));
    assert_eq!(lines[2], json!({"path": "b.spv", "warnings": []}));
    assert!(run.stderr.ends_with("3 files: 1 ok, 1 with warnings, 1 failed\n"), "{run:?}");
}

#[test]
fn folders_are_searched_in_sorted_order() {
    let sandbox = Sandbox::new();
    let names: Vec<_> = (0..600).map(|n| format!("in/{}/{n:03}.spv", n / 100)).collect();
    for name in names.iter().rev() {
        sandbox.write(name, small());
    }
    sandbox.write("in/notes.txt", "not a module");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", sandbox.path("in/0/loop.spv")).unwrap();
    let run = sandbox.run(&["stats", "--json", "in"]);
    let lines = run.json_lines();
    let paths = lines.iter().map(|line| Path::new(line["path"].as_str().unwrap()));
    assert!(run.code == 0 && paths.eq(names.iter().map(Path::new)), "{}", run.stderr);
}

#[test]
fn a_folder_of_one_file_still_gives_paths() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.spv", small());
    let path = Path::new("in").join("a.spv").display().to_string();
    assert_eq!(sandbox.run(&["stats", "--json", "in"]).json_lines()[0]["path"], path);
    assert!(sandbox.run(&["stats", "in"]).stdout.starts_with(&format!("==> {path} <==\nVersion")));
}

#[test]
fn a_folder_without_modules_is_an_error() {
    let run = Sandbox::new().run(&["check", "."]);
    assert_eq!((run.code, run.stderr.as_str()), (1, "error: .: the folder has no .spv files\n"));
}
