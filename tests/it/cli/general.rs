//! What all commands have in common.

use super::{Sandbox, from_the_future, small};

const READERS: [&str; 3] = ["check", "dis", "stats"];

#[test]
fn bad_usage_exits_with_2() {
    let mistakes: [&[&str]; 6] = [
        &[],
        &["frobnicate"],
        &["check"],
        &["check", "--frobnicate", "a.spv"],
        &["check", "-", "-"],
        &["dis", "a.spv", "b.spv"],
    ];
    for arguments in mistakes {
        let run = Sandbox::new().run(arguments);
        assert!(run.code == 2 && !run.stderr.is_empty(), "{arguments:?}: {run:?}");
    }
}

#[test]
fn bad_input_gets_one_line_with_the_name_and_the_cause() {
    let sandbox = Sandbox::new();
    let saved_as_text = [small(), vec![0xFD, 0, 1, 0]].concat();
    sandbox.write("glsl.spv", "#version 450\n".repeat(9000)).write("cut.spv", &small()[..36]);
    sandbox.write("text.spv", String::from_utf8_lossy(&saved_as_text).as_bytes());
    sandbox.write("wide.spv", String::from_iter(saved_as_text.into_iter().map(char::from)));
    let causes = [
        ("wide", "saved as UTF-8"),
        ("glsl", "GLSL"),
        ("cut", "word 7: truncated"),
        ("text", "word 11: damaged"),
    ];
    for command in READERS {
        for (name, cause) in causes.into_iter().chain([("absent", "os error")]) {
            let run = sandbox.run(&[command, &format!("{name}.spv")]);
            assert_eq!((run.code, run.stdout.as_str(), run.stderr.lines().count()), (1, "", 1));
            assert!(run.stderr.starts_with(&format!("error: {name}.spv: ")), "{run:?}");
            assert!(run.stderr.contains(cause), "{run:?}");
        }
    }
}

#[test]
fn file_names_are_escaped() {
    let run = Sandbox::new().run(&["check", "a\x1b[2J\n.spv"]);
    assert!(run.stderr.starts_with("error: a\\u{1b}[2J\\n.spv: "), "{run:?}");
}

#[test]
fn a_dash_is_standard_input() {
    let sandbox = Sandbox::new();
    sandbox.write("a.spv", from_the_future(0));
    for command in READERS {
        let piped = sandbox.run_with_input(&[command, "-"], &from_the_future(0));
        assert_eq!((piped.code, piped.stdout), (0, sandbox.run(&[command, "a.spv"]).stdout));
        assert!(sandbox.run(&[command, "-"]).stderr.starts_with("error: <stdin>: "));
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    let sandbox = Sandbox::new();
    sandbox.write("a.spv", from_the_future(10));
    let commands: [&[&str]; 4] = [
        &["dis", "a.spv"],
        &["stats", "--json", "a.spv"],
        &["stats", "."],
        &["completions", "zsh"],
    ];
    for arguments in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(arguments).stdout(writer).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !stderr.contains("error"), "{arguments:?}: {stderr}");
    }
}

#[test]
fn every_command_has_an_example() {
    let help = Sandbox::new().run(&["--help"]).stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<_> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(READERS.iter().all(|reader| commands.contains(reader)));
    for command in commands.into_iter().filter(|command| *command != "help") {
        let help = Sandbox::new().run(&[command, "--help"]).stdout;
        let (_, examples) = help.split_once("Example").expect(command);
        assert!(examples.contains(&format!("spirv-view {command} ")), "{help}");
    }
}

/// Scripts rely on each of these, so the list may only grow.
#[test]
fn commands_have_these_flags() {
    for (command, expected) in [
        ("reflect", "--spec --entry --strict --json --hex"),
        (
            "layout",
            "--json --fit --entry --spec --strict --hex --declared --all-stages --single-range \
             --mutable --fixed --count --dynamic --type --flags --ignore-absent-slots",
        ),
        ("compare", "--json --spec --entry --hex"),
        ("needs", "--vulkan --profile --spec --entry --strict --json --hex"),
        ("structs", "--lang --pod --derive --type --no-plain-names --spec -o --output --hex"),
        ("check", "--strict --json --hex"),
        (
            "dis",
            "-o --output --raw-id --no-header --no-indent --offsets --color --no-color \
             --comment --nested-indent --reorder-blocks --handle-unknown-opcodes --hex --version",
        ),
        ("stats", "--json --hex"),
        ("rebind", "--map --move-set --separate -o --output --hex"),
        (
            "specialize",
            "--set --freeze --prune --keep-bindings --ignore-absent-ids -o --output --hex",
        ),
        ("relocate", "--input --output --next --next-entry --entry -o --hex"),
        ("extract", "--entry --rename --prune --keep-bindings -o --output --hex"),
        (
            "convert",
            "--split-samplers --push-constants --to-push-constants --webgpu --keep-push-constants \
             --json -o --output --hex",
        ),
        ("strip", "--keep-names --non-semantic --reflection -o --output --hex"),
        ("completions", ""),
    ] {
        let help = Sandbox::new().run(&[command, "-h"]).stdout;
        let options = help.lines().skip_while(|line| *line != "Options:");
        let flags = options.flat_map(|line| {
            let words = line.split([' ', ',']).filter(|word| !word.is_empty());
            words.take_while(|word| word.starts_with('-'))
        });
        let flags: Vec<_> = flags.filter(|flag| !["-h", "--help"].contains(flag)).collect();
        assert_eq!(flags.join(" "), expected, "{command}");
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(Sandbox::new().run(&["completions", shell]).stdout.contains("raw-id"), "{shell}");
    }
}
