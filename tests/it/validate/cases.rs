//! Runs `cases.txt`, which has a valid and an invalid module on each line.

use spirv_view::validate::Environment;

use super::{build, verdict};
use crate::edit::tools;
use crate::support::assembly::Assembly;

struct Case {
    line: &'static str,
    /// The kind of the error, or `Warning`.
    kind: &'static str,
    environment: Environment,
    good: Assembly,
    bad: Assembly,
}

/// Takes one side of each `{good|bad}`.
fn choose(text: &str, side: usize) -> String {
    let pieces = text.split(['{', '}']).enumerate();
    pieces
        .map(
            |(place, piece)| {
                if place % 2 == 0 { piece } else { piece.split('|').nth(side).unwrap() }
            },
        )
        .collect()
}

fn cases() -> Vec<Case> {
    let (mut cases, mut shared) = (Vec::new(), "");
    for line in include_str!("cases.txt").lines().filter(|line| !line.is_empty()) {
        if line.starts_with('#') {
            shared = "";
        } else if let Some(declarations) = line.strip_prefix("with ") {
            shared = declarations;
        } else {
            let parts = Vec::from_iter(line.split("::"));
            let [heading, declarations, body, ref after @ ..] = parts[..] else { panic!("{line}") };
            let heading = Vec::from_iter(heading.split_whitespace());
            let environment = heading.get(2).unwrap_or(&"vulkan1.1").parse().unwrap();
            let [good, bad] = [0, 1].map(|side| {
                let stage = choose(heading.get(1).unwrap_or(&"GLCompute"), side);
                let declarations = choose(&format!("{shared}; {declarations}"), side);
                let mut assembly = build(&stage, environment, &declarations, &choose(body, side));
                assembly.append(&choose(&after.concat(), side));
                assembly
            });
            cases.push(Case { line, kind: heading[0], environment, good, bad });
        }
    }
    cases
}

#[test]
fn each_valid_module_passes_and_its_twin_breaks_a_rule_of_its_family() {
    let mut faults = Vec::new();
    for Case { line, kind, environment, good, bad } in cases() {
        let [good, bad] = [good, bad].map(|assembly| verdict(&assembly, environment));
        let found = match &bad {
            Ok(warnings) if warnings.is_empty() => "Valid".to_owned(),
            Ok(_) => "Warning".to_owned(),
            Err(error) => format!("{:?}", error.kind()),
        };
        if good != Ok(Vec::new()) || found != kind {
            faults.push(format!("{line}\n  {good:?}\n  {found}: {bad:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs spirv-val"]
fn spirv_val_has_the_same_verdicts() {
    let mut faults = Vec::new();
    for Case { line, kind, environment, good, bad } in cases() {
        let [good, bad] = [good, bad].map(|assembly| {
            tools::run("spirv-val", &["--target-env", environment.name(), "-"], &assembly.words)
        });
        if good.is_err() || bad.is_ok() != (kind == "Warning") {
            faults.push(format!("{line}\n  {good:?}\n  {bad:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
