//! Values of specialization constants, as people type them.

use serde_json::json;

use super::{Run, Sandbox, bytes};
use crate::support::assembly::declaring;

fn run(arguments: &[&str]) -> Run {
    let module = declaring(
        "%b = SpecConstantFalse %bool @SpecId 0; %i = SpecConstant %i32 9 @SpecId 1
        %u = SpecConstant %u32 9 @SpecId 2; %f = SpecConstant %f32 0 @SpecId 3",
    );
    Sandbox::new().write("a.spv", bytes(&module.words)).run(&[arguments, &["a.spv"]].concat())
}

#[test]
fn each_spelling_gives_its_value() {
    for (id, text, expected) in [
        (0, "TRUE", json!(true)),
        (0, "1", json!(true)),
        (0, "0", json!(false)),
        (1, "-0x10", json!(-16)),
        (1, "-0", json!(0)),
        (2, "2u", json!(2)),
        (2, "0x1FU", json!(31)),
        (3, "1.0f", json!(1.0)),
        (3, "-0", json!(-0.0)),
        (3, "bits:0x3FC00000", json!(1.5)),
        (1, "BITS:0xFFFFFFFF", json!(-1)),
    ] {
        let spaced = format!("{id} = {text}");
        for words in [vec![&*spaced], spaced.split(' ').collect()] {
            let run = run(&[&["reflect", "--json", "--spec"], &words[..]].concat());
            let value = run.json()["spec_constants"][id]["value"].to_string();
            assert_eq!((value, run.stderr.as_str()), (expected.to_string(), ""), "{spaced}");
        }
    }
}

const COMMANDS: [&[&str]; 3] =
    [&["reflect", "--spec"], &["layout", "--spec"], &["specialize", "-o", "out", "--set"]];

#[test]
fn hexadecimal_for_a_float_warns() {
    for command in COMMANDS {
        let run = run(&[command, &["2=0x4000", "3=0x4000"]].concat());
        assert_eq!((run.code, run.stderr.lines().count()), (0, 1), "{run:?}");
        assert!(run.stderr.starts_with("warning: a.spv: specialization constant 3 is a float"));
        assert!(run.stderr.contains("16384, not as bits"));
    }
}

#[test]
fn a_misfit_names_the_type() {
    for command in COMMANDS {
        for (value, ty) in [("0=2", "bool"), ("1=0.5", "i32"), ("2=-1", "u32"), ("3=true", "f32")] {
            let run = run(&[command, &[value]].concat());
            assert!(run.code == 1 && run.stderr.contains(ty), "{run:?}");
        }
    }
}

#[test]
fn an_absent_constant_is_passed_over_on_request() {
    for value in ["9=1", "absent=1"] {
        let command = ["specialize", "-o", "out", "--set", "1=2", value];
        assert_eq!(run(&command).code, 1);
        let lenient = run(&[&command[..], &["--ignore-absent-ids"]].concat());
        assert_eq!((lenient.code, lenient.stderr.as_str()), (0, ""));
    }
}

#[test]
fn values_that_make_a_module_invalid_warn_until_they_are_frozen() {
    let module = declaring(
        "%n = SpecConstant %u32 2 @SpecId 0; %A = TypeArray %f32 %n @ArrayStride 4
        %S = TypeStruct %A %f32 @Block @0:Offset 0 @1:Offset 8; %v = Global StorageBuffer %S @Slot 0 0",
    );
    let sandbox = Sandbox::new();
    sandbox.write("a.spv", bytes(&module.words));
    let run = |line: &str| sandbox.run(&line.split(' ').collect::<Vec<_>>());
    for command in ["reflect --spec", "layout --spec", "needs --spec", "specialize -o out --set"] {
        assert!(!run(&format!("{command} 0=2 a.spv")).stderr.contains("overlap"));
        let warned = run(&format!("{command} 0=3 a.spv"));
        assert!(warned.code == 0 && warned.stderr.starts_with("warning: a.spv: "), "{warned:?}");
        assert!(warned.stderr.contains("overlaps the next"), "{warned:?}");
    }
    for command in
        ["reflect --strict --spec", "layout --strict --spec", "specialize --freeze -o - --set"]
    {
        let refused = run(&format!("{command} 0=3 a.spv"));
        assert!(refused.code == 1 && refused.stdout.is_empty(), "{refused:?}");
    }
}
