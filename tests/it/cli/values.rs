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
