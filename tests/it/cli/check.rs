use serde_json::json;

use spirv_view::Opcode;

use super::{Sandbox, bytes, from_the_future, small};
use crate::support::builder::{Builder, string};

const UNKNOWN: &str = "word 5 (OpCapability): unknown Capability 99999 (0x1869f)";

#[test]
fn a_good_module_passes_in_silence() {
    let run = Sandbox::new().run_with_input(&["check", "--strict", "-"], &from_the_future(0));
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, "", ""));
}

#[test]
fn a_malformed_instruction_fails() {
    let module = [small(), bytes(&[0x1_0011])].concat();
    let run = Sandbox::new().run_with_input(&["check", "-"], &module);
    assert!(run.code == 1 && run.stderr.contains("word 10 (OpCapability)"), "{run:?}");
}

#[test]
fn unknown_values_warn_unless_strict() {
    let sandbox = Sandbox::new();
    sandbox.write("a.spv", from_the_future(1));
    let run = sandbox.run(&["check", "a.spv"]);
    assert_eq!((run.code, run.stderr), (0, format!("warning: a.spv: {UNKNOWN}\n")));
    let run = sandbox.run(&["check", "--strict", "a.spv"]);
    assert_eq!((run.code, run.stderr), (1, format!("error: a.spv: {UNKNOWN}\n")));
    assert_eq!(sandbox.run(&["check", "--json", "a.spv"]).json(), json!({"warnings": [UNKNOWN]}));
}

#[test]
fn a_flood_of_warnings_is_counted() {
    let run = Sandbox::new().run_with_input(&["check", "-"], &from_the_future(1000));
    assert_eq!(run.stderr.lines().count(), 21);
    assert!(run.stderr.ends_with("warning: <stdin>: 980 more not shown\n"));
}

#[test]
fn a_half_written_file_fails_the_check_and_is_a_warning_elsewhere() {
    let sandbox = Sandbox::new();
    sandbox.write("cut.spv", small());
    let run = sandbox.run(&["check", "cut.spv"]);
    assert!(run.code == 1 && run.stderr.contains("may be truncated"), "{run:?}");
    for command in ["reflect", "layout"] {
        let [lenient, strict] = [&[command, "cut.spv"][..], &[command, "--strict", "cut.spv"]]
            .map(|arguments| sandbox.run(arguments));
        assert!(
            lenient.code == 0 && lenient.stderr.starts_with("warning: cut.spv: "),
            "{lenient:?}"
        );
        assert!(lenient.stderr.contains("entry point"), "{lenient:?}");
        assert!(strict.code == 1 && strict.stderr.starts_with("error: cut.spv: "), "{strict:?}");
        assert_eq!(strict.stdout, "");
    }
}

#[test]
fn the_entry_point_of_a_graph_counts() {
    let mut builder = Builder::default();
    let graph = builder.id();
    builder.emit(Opcode::GraphEntryPointARM, &[vec![graph], string("main")].concat());
    for command in ["reflect", "layout"] {
        let run =
            Sandbox::new().run_with_input(&[command, "--strict", "-"], &bytes(&builder.words));
        assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    }
}
