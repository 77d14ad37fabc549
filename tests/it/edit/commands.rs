//! The editing commands.

use spirv_view::edit;
use spirv_view::reflect::Specialization;

use super::{maps, open, stripped};
use crate::cli::{Run, Sandbox, bytes};
use crate::support::fixtures;

const GROUPS: &str = "vulkan/decoration_groups";

/// A sandbox that holds a fixture as `in.spv`.
struct Folder(Sandbox);

impl Folder {
    fn with(fixture: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("in.spv", bytes(&fixtures::words(fixture)));
        Self(sandbox)
    }

    fn run(&self, arguments: &str) -> Run {
        self.0.run(&arguments.split(' ').collect::<Vec<_>>())
    }

    /// What a quiet success writes to `output`.
    fn written(&self, arguments: &str, output: &str) -> Vec<u32> {
        let run = self.run(&format!("{arguments} -o {output}"));
        assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, "", ""));
        self.words(output)
    }

    fn words(&self, name: &str) -> Vec<u32> {
        fixtures::read(&self.0.path(name))
    }
}

#[test]
fn rebind_takes_repeated_flags_and_several_values() {
    let expected = edit::rebind(open(&fixtures::words(GROUPS)), &maps("3.2=0.0 3.7=3.2")).unwrap();
    for flags in ["--map 3.2=0.0 --map 3.7=3.2", "--map 3.2=0.0 3.7=3.2"] {
        let words = Folder::with(GROUPS).written(&format!("rebind in.spv {flags}"), "out.spv");
        assert_eq!(words, expected);
    }
}

#[test]
fn specialize_takes_repeated_flags_and_several_values() {
    let fixture = "vulkan/spec_constant_types";
    let values = Specialization::new().with(0, true).with(7, -5).with(10, 2.5);
    let expected = edit::specialize(open(&fixtures::words(fixture)), &values).unwrap();
    for flags in ["--set 0=true --set 7=-5 --set 10=2.5", "--set 0=true 7=-5 10=2.5"] {
        let words = Folder::with(fixture).written(&format!("specialize in.spv {flags}"), "out.spv");
        assert_eq!(words, expected);
    }
}

#[test]
fn strip_can_replace_its_input() {
    let (folder, before) = (Folder::with(GROUPS), fixtures::words(GROUPS));
    assert_eq!(folder.written("strip in.spv --keep-names", "in.spv"), stripped(&before, true));
    assert_eq!(folder.written("strip in.spv", "in.spv"), stripped(&before, false));
}

#[test]
fn a_dash_is_standard_input_or_output() {
    let input = std::fs::File::open(fixtures::path(GROUPS)).unwrap();
    let run = Sandbox::new().command(&["strip", "-", "-o", "-"]).stdin(input).output().unwrap();
    let expected = stripped(&fixtures::words(GROUPS), false);
    assert_eq!(run.stdout, bytemuck::cast_slice::<u32, u8>(&expected));
}

#[test]
fn a_failure_says_why_and_loses_nothing() {
    let cases = [
        ("rebind in.spv --map 3.2=0.0 1.1=0.1 -o in.spv", 1, "the module has 3.2, 3.7"),
        ("rebind in.spv --map 3.2=0.0 3.2=0.1 -o in.spv", 2, "more than once"),
        ("rebind in.spv --map 3.2 -o in.spv", 2, "such as 0.1=2.0"),
        ("rebind in.spv -o in.spv", 2, "--map"),
        ("specialize in.spv --set 1=1 -o new.spv", 1, "the module has 12"),
        ("specialize in.spv --set 12=-1 -o in.spv", 1, "u32"),
        ("specialize in.spv --set 12=1 --set 12=1 -o in.spv", 2, "more than once"),
        ("specialize in.spv --set 12=yes -o in.spv", 2, "expected true, false"),
        ("specialize in.spv --set twelve=1 -o in.spv", 2, "such as 0=16"),
        ("strip absent.spv -o in.spv", 1, "absent.spv"),
        ("strip in.spv -o absent/out.spv", 1, "cannot write"),
        ("strip in.spv", 2, "--output"),
    ];
    let folder = Folder::with(GROUPS);
    for (arguments, status, cause) in cases {
        let run = folder.run(arguments);
        assert!(run.code == status && run.stderr.contains(cause), "{arguments}: {run:?}");
        assert_eq!(folder.words("in.spv"), fixtures::words(GROUPS));
        assert_eq!(std::fs::read_dir(folder.0.path(".")).unwrap().count(), 1);
    }
}

#[test]
fn help_has_an_example() {
    for command in ["rebind", "specialize", "strip"] {
        let help = Folder::with(GROUPS).run(&format!("{command} --help")).stdout;
        let example = format!("Examples:\n  spirv-view {command} ");
        assert!(help.contains(&example));
    }
}
