//! Every edit on every fixture, and on every module under the paths in `$SPIRV_CORPUS`.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use spirv_view::edit::{self, Rewriter};
use spirv_view::reflect::{Reflection, Slot, Specialization};
use spirv_view::{Module, Words};

use super::{implied, open, stripped};
use crate::support::{edits, fixtures};

/// Strictest first. The last accepts any client's module.
const ENVIRONMENTS: [&str; 8] = [
    "vulkan1.0",
    "vulkan1.1",
    "vulkan1.2",
    "vulkan1.3",
    "vulkan1.4",
    "opencl1.2",
    "opencl2.2",
    "spv1.6",
];

static DEFAULTS: Specialization = Specialization::new();

#[derive(Debug)]
enum Edit {
    Rebind(Vec<(Slot, Slot)>),
    Specialize(Specialization),
    Strip { keep_names: bool },
}

impl Edit {
    fn all(module: Module<'_>) -> Vec<Self> {
        let mut all = vec![Self::Strip { keep_names: false }, Self::Strip { keep_names: true }];
        let slots = edits::slots(module).into_iter();
        if slots.len() > 0 {
            let every_other = slots.clone().step_by(2).map(edits::moved);
            let rotated = slots.clone().zip(slots.cycle().skip(1));
            all.extend([every_other.collect(), rotated.collect()].map(Self::Rebind));
        }
        for (number, boolean) in [(3, true), (8, false)] {
            let values = edits::every_constant(module, number, boolean);
            all.extend(values.map(|values| Self::Specialize(those_that_reflect(module, &values))));
        }
        all
    }

    fn name(&self) -> &'static str {
        match self {
            Self::Rebind(_) => "rebind",
            Self::Specialize(_) => "specialize",
            Self::Strip { .. } => "strip",
        }
    }

    fn apply(&self, module: Module<'_>) -> Vec<u32> {
        match self {
            Self::Rebind(maps) => edit::rebind(module, maps).unwrap(),
            Self::Specialize(values) => edit::specialize(module, values).unwrap(),
            Self::Strip { keep_names } => stripped(module.words(), *keep_names),
        }
    }

    /// The reflection that the result must have, worked out from the original's.
    fn implied_reflection(
        &self,
        original: Module<'_>,
    ) -> Result<serde_json::Value, Box<dyn Error>> {
        let values = if let Self::Specialize(values) = self { values } else { &DEFAULTS };
        let mut json = implied::reflection(original, values)?;
        match self {
            Self::Rebind(maps) => implied::by_rebinding(&mut json, maps),
            Self::Specialize(_) => implied::by_specializing(&mut json),
            Self::Strip { keep_names } => implied::by_stripping(&mut json, *keep_names),
        }
        Ok(json)
    }
}

/// Arbitrary values can make an array's length negative, which would leave no reflection to compare.
fn those_that_reflect(module: Module<'_>, values: &Specialization) -> Specialization {
    let mut kept = Specialization::new();
    for (spec_id, value) in values.iter() {
        let more = kept.clone().with(spec_id, value);
        match Reflection::specialized(module, &more) {
            Ok(_) => kept = more,
            Err(error) => println!("constant {spec_id} keeps its default, not {value}: {error}"),
        }
    }
    assert_ne!(kept, DEFAULTS, "the module reflects with none of {values:?}");
    kept
}

fn validate(words: &[u32], environment: &str) -> Result<(), String> {
    let mut validator = Command::new("spirv-val")
        .args(["--scalar-block-layout", "--target-env", environment, "-"])
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("spirv-val must be on PATH");
    validator.stdin.take().unwrap().write_all(bytemuck::cast_slice(words)).unwrap();
    let output = validator.wait_with_output().unwrap();
    output.status.success().then_some(()).ok_or(String::from_utf8_lossy(&output.stderr).into())
}

fn paths() -> Vec<PathBuf> {
    [fixtures::corpus(), fixtures::modules_under(&fixtures::root())].concat()
}

#[test]
#[ignore = "needs spirv-val"]
fn valid_modules_stay_valid_and_change_only_as_asked() {
    let mut counts = BTreeMap::<&str, usize>::new();
    let mut count = |what| *counts.entry(what).or_default() += 1;
    let mut faults = Vec::new();
    for path in paths() {
        let bytes = std::fs::read(&path).unwrap();
        let Ok(words) = Words::from_bytes(&bytes) else {
            count("files that do not open");
            continue;
        };
        let module = words.module();
        assert_eq!(Rewriter::new(module).finish().unwrap(), module.words());
        let accepts = |environment: &&str| validate(module.words(), environment).is_ok();
        let Some(environment) = ENVIRONMENTS.into_iter().find(accepts) else {
            count("invalid modules");
            continue;
        };
        count("valid modules");
        for edit in Edit::all(module) {
            count(edit.name());
            let edited = edit.apply(module);
            if let Err(fault) = validate(&edited, environment) {
                faults.push(format!("{}: {edit:?}: {fault}", path.display()));
            }
            let fault = match (
                edit.implied_reflection(module),
                implied::reflection(open(&edited), &DEFAULTS),
            ) {
                (Ok(expected), Ok(found)) if found == expected => continue,
                (Ok(_), Ok(_)) => "the reflection differs".to_owned(),
                (Err(error), _) => format!("the original does not reflect: {error}"),
                (_, Err(error)) => format!("the result does not reflect: {error}"),
            };
            faults.push(format!("{}: {edit:?}: {fault}", path.display()));
        }
    }
    println!("{counts:#?}");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(["rebind", "specialize", "strip"].iter().all(|edit| counts.contains_key(edit)));
}
