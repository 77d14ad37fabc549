//! The editing commands.

use spirv_view::edit::{self, Rebinding, Relocation};
use spirv_view::reflect::{Reflection, Slot, Specialization};

use super::{maps, open, sample, stripped};
use crate::cli::{Run, Sandbox, bytes};
use crate::support::fixtures;

const GROUPS: &str = "vulkan/decoration_groups";

/// A sandbox that holds a fixture as `in.spv`.
struct Folder(Sandbox);

impl Folder {
    fn with(fixture: &str) -> Self {
        Self::of(&fixtures::words(fixture))
    }

    fn of(words: &[u32]) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("in.spv", bytes(words));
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
        ("specialize in.spv --set 1.5=1 -o in.spv", 2, "such as 0=16"),
        (
            "specialize in.spv --set twelve=1 -o in.spv",
            1,
            "no specialization constant is named `twelve`",
        ),
        ("specialize in.spv -o in.spv", 2, "--set"),
        ("rebind in.spv --map %999=0.0 -o in.spv", 1, "%999 is not a variable"),
        (
            "rebind in.spv --move-set 0=1 -o in.spv",
            1,
            "nothing is bound in set 0; the module has 3",
        ),
        ("rebind in.spv --move-set 3=1 3=2 -o in.spv", 2, "more than once"),
        ("relocate in.spv --output out.spv --input 0=1", 2, "follows -o"),
        ("relocate in.spv --input 99=1 -o in.spv", 1, "no input starts at location 99"),
        ("relocate in.spv --next in.spv -o in.spv", 1, "does not take its inputs from"),
        ("extract in.spv --entry absent -o in.spv", 1, "there is no entry point `absent`"),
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
    for command in ["rebind", "specialize", "relocate", "extract", "strip"] {
        let help = Folder::with(GROUPS).run(&format!("{command} --help")).stdout;
        let example = format!("Examples:\n  spirv-view {command} ");
        assert!(help.contains(&example));
    }
}

#[test]
fn rebind_takes_names_ids_and_sets_and_says_what_it_parts() {
    let words = sample("registers");
    let reflection = Reflection::from_words(&words).unwrap();
    let palette = reflection.binding_named("palette").unwrap().id();
    let moves = Rebinding::new()
        .named("Frame", Slot::new(0, 1))
        .variable(palette, Slot::new(0, 2))
        .set(0, 3);
    let folder = Folder::of(&words);
    for map in [format!("Frame=0.1 {palette}=0.2"), "Frame = 0.1,%palette=0.2".to_owned()] {
        let run = folder.run(&format!("rebind --map {map} --move-set 0=3 in.spv -o out.spv"));
        assert_eq!(folder.words("out.spv"), moves.apply(open(&words)).unwrap());
        // The other variables still clash, now in their new set.
        assert!(run.code == 0 && run.stderr.starts_with("warning: in.spv: "), "{run:?}");
        assert!(run.stderr.contains("now at 3.0") && run.stderr.lines().count() == 1, "{run:?}");
    }
    let run = folder.run("rebind in.spv --separate -o out.spv");
    assert_eq!(folder.words("out.spv"), edit::separate(&reflection).unwrap());
    assert!(
        run.stderr.contains(&format!("moved {palette} (palette) from 0.0 to 0.3\n")),
        "{run:?}"
    );
    assert_eq!(run.stderr.lines().count(), 3);
}

#[test]
fn constants_are_frozen_and_reflected_by_name() {
    let (words, steps) = (sample("slang_stages"), Specialization::new().with(0, 9));
    let folder = Folder::of(&words);
    let some = folder.written("specialize in.spv --set STEPS=9 --freeze", "out.spv");
    assert_eq!(some, edit::freeze(open(&words), &steps).unwrap());
    let all = folder.written("specialize in.spv --freeze", "out.spv");
    assert_eq!(all, edit::freeze_all(open(&words), &Specialization::new()).unwrap());

    assert_eq!(
        folder.run("reflect --json --spec STEPS=9 in.spv").json()["spec_constants"][0]["value"],
        9
    );
    for (arguments, status, message) in [
        (
            "reflect --spec steps=9 in.spv",
            0,
            "warning: in.spv: there is no specialization constant `steps`",
        ),
        ("layout --spec steps=9 in.spv", 1, "no shader has specialization constant `steps`"),
        ("needs --spec STEPS=9 0=8 in.spv", 1, "more than once"),
        ("structs --lang c --spec STEPS=9 in.spv out.spv", 0, ""),
    ] {
        let run = folder.run(arguments);
        assert!(run.code == status && run.stderr.contains(message), "{arguments}: {run:?}");
    }
}

#[test]
fn relocate_moves_and_then_removes() {
    let words = sample("blocks");
    let folder = Folder::of(&words);
    let moves = Relocation::new().input(0, 9).output_named("color", 0).output(0, 1);
    let expected = moves.apply(&Reflection::from_words(&words).unwrap()).unwrap();
    assert_eq!(
        folder.written("relocate --input 0=9 --output color=0 0=1 in.spv", "out.spv"),
        expected
    );

    folder.0.write("next.spv", bytes(&sample("blocks_next")));
    let run = folder.run("relocate in.spv --output color=0 0=1 --next next.spv -o out.spv");
    let removed: Vec<_> = run.stderr.lines().map(|line| line.split_once('(').unwrap().1).collect();
    assert_eq!(removed, ["color)", "whole)", "weights)"]);
}

#[test]
fn a_file_of_several_stages_needs_a_choice() {
    let words = sample("slang_stages");
    let folder = Folder::of(&words);
    for (arguments, cause) in [
        (
            "extract in.spv",
            "choose one entry point with --entry; there are place:Vertex, shade:Fragment",
        ),
        ("relocate in.spv --entry place --next in.spv", "with --next-entry"),
        ("relocate in.spv --next in.spv --next-entry shade", "with --entry"),
    ] {
        let run = folder.run(&format!("{arguments} -o out.spv"));
        assert!(run.code == 1 && run.stderr.contains(cause), "{arguments}: {run:?}");
    }
    let run = folder
        .run("relocate in.spv --entry place --next in.spv --next-entry shade:frag -o out.spv");
    assert!(run.code == 0 && run.stderr.contains(".fog)"), "{run:?}");

    let place =
        edit::extract(Reflection::from_words(&words).unwrap().entry_point_named("place").unwrap());
    assert_eq!(folder.written("extract in.spv --entry place:vert", "one.spv"), place.unwrap());
    let renamed = folder.written("extract one.spv --rename main", "one.spv");
    assert!(Reflection::from_words(&renamed).unwrap().entry_point_named("main").is_some());
}

#[test]
fn strip_also_removes_reflection_decorations() {
    let words = sample("registers");
    let expected = stripped(&edit::strip_reflection(open(&words)).unwrap(), true);
    assert_eq!(
        Folder::of(&words).written("strip in.spv --reflection --keep-names", "out.spv"),
        expected
    );
}

#[test]
fn specialize_and_extract_prune_on_request() {
    let folder = Folder::of(&sample("uber"));
    let bindings = |arguments| {
        Reflection::from_words(&folder.written(arguments, "out.spv")).unwrap().bindings().len()
    };
    assert_eq!(bindings("specialize in.spv --set LIGHTS=0 --freeze --prune"), 2);
    assert_eq!(bindings("specialize in.spv --set LIGHTS=0 --freeze --prune --keep-bindings"), 4);
    folder.written("specialize in.spv --set SHADOWS=false --freeze", "frozen.spv");
    assert_eq!((bindings("extract frozen.spv"), bindings("extract frozen.spv --prune")), (4, 3));
    for flags in ["--set 0=1 --prune", "--freeze --keep-bindings"] {
        assert_eq!(folder.run(&format!("specialize in.spv {flags} -o out.spv")).code, 2);
    }
}
