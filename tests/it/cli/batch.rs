//! Many files and folders at once.

use std::path::Path;

use serde_json::json;

use super::{Sandbox, bytes, from_the_future, small};
use crate::support::assembly::declaring;
use crate::support::fixtures;

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.spv", "")
        .write("b.spv", from_the_future(0))
        .write("c.spv", from_the_future(1));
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

#[test]
fn a_folder_search_takes_either_extension_and_skips_attribute_files() {
    let (sandbox, vertex) = (Sandbox::new(), bytes(&fixtures::words("vulkan/lit_vertex")));
    sandbox.write("in/a.SPIRV", &vertex).write("in/._a.SPIRV", "attributes");
    sandbox.write("in/sub/b.Spv", bytes(&fixtures::words("vulkan/lit_fragment")));
    assert_eq!(sandbox.run(&["stats", "--json", "in"]).json_lines().len(), 2);
    let [folder, files] = [&["layout", "in"][..], &["layout", "in/a.SPIRV", "in/sub/b.Spv"]]
        .map(|arguments| sandbox.run(arguments));
    assert_eq!((folder.code, folder.stdout), (0, files.stdout));
}

#[test]
fn a_long_report_keeps_its_place_and_its_warnings() {
    let level = |last: u32| {
        format!("%S{} = TypeStruct %S{last} %S{last} @0:Offset 0 @1:Offset 0;", last + 1)
    };
    let levels: String = (0..11).map(level).collect();
    let long = declaring(&format!(
        "%S0 = TypeStruct %u32 @0:Offset 0; {levels} %v = Global Uniform %S11 @Slot 0 0
        %unbound = Global Uniform %Cell"
    ));
    let sandbox = Sandbox::new();
    sandbox.write("short", bytes(&declaring("").words)).write("long", bytes(&long.words));
    let [short, long] = ["short", "long"].map(|name| sandbox.run(&["reflect", name]).stdout);
    assert!(long.len() > 200_000);
    let run = sandbox.run_with_input(
        &["reflect", "short", "-", "short"],
        &std::fs::read(sandbox.path("long")).unwrap(),
    );
    assert!(
        run.stdout
            == format!("==> short <==\n{short}\n==> <stdin> <==\n{long}\n==> short <==\n{short}")
    );
    assert_eq!(run.stderr.matches("warning: ").count(), 1, "{}", run.stderr);

    let mut line = sandbox.run(&["reflect", "--json", "short", "long"]).json_lines().remove(1);
    assert_eq!(line.as_object_mut().unwrap().shift_remove("path").unwrap(), "long");
    assert!(line == sandbox.run(&["reflect", "--json", "long"]).json());
}
