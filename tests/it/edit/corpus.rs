//! Every edit on every fixture, on linked pairs of them, and on every module under the paths in
//! `$SPIRV_CORPUS`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use spirv_view::edit::{self, EditError, Rewriter};
use spirv_view::enums::Decoration;
use spirv_view::number::NumberKind;
use spirv_view::op::{self, SpecOperation};
use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::{Annotations, Id, IdIndex, Module, Words};

use super::trials::{Trial, trials};
use super::{freeze, implied, open, tools};
use crate::support::{fixtures, validity};

const EDITS: [&str; 9] = [
    "rebind",
    "separate",
    "specialize",
    "freeze",
    "relocate",
    "outputs",
    "strip",
    "reflection",
    "extract",
];

fn paths() -> Vec<PathBuf> {
    let own = [fixtures::root(), tools::samples()].map(|folder| fixtures::modules_under(&folder));
    [fixtures::corpus(), own.concat()].concat()
}

#[derive(Default)]
struct Tally {
    counts: BTreeMap<&'static str, usize>,
    faults: Vec<String>,
}

impl Tally {
    fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    /// Judges the edits that `is_wanted` takes, if the module is valid.
    fn judge(&mut self, name: &str, module: Module<'_>, is_wanted: fn(&str) -> bool) {
        assert_eq!(Rewriter::new(module).finish().unwrap(), module.words());
        let Some(environment) = tools::environment_of(module.words()) else {
            return self.count("invalid modules");
        };
        if let Err(error) = Reflection::new(module) {
            println!("{name} does not reflect at its defaults: {error}");
            return self.count("valid modules that do not reflect");
        }
        self.count("valid modules");
        for trial in trials(module).into_iter().filter(|trial| is_wanted(trial.name)) {
            self.count(trial.name);
            let (edit, about) = (trial.name, trial.about.clone());
            self.faults.extend(
                fault(trial, environment).err().map(|it| format!("{name}: {edit} {about}: {it}")),
            );
        }
    }

    fn finish(self, expected: &[&str]) {
        println!("{:#?}", self.counts);
        assert!(
            self.faults.is_empty(),
            "{} faults:\n{}",
            self.faults.len(),
            self.faults.join("\n")
        );
        assert!(expected.iter().all(|what| self.counts.contains_key(what)));
    }
}

fn fault(trial: Trial, environment: &str) -> Result<(), Box<dyn std::error::Error>> {
    let words = trial.result?;
    tools::validate(&words, environment)?;
    let (mut found, mut expected) =
        (implied::reflection(open(&words), &Specialization::new())?, trial.implied);
    (trial.settle)(&mut found);
    (trial.settle)(&mut expected);
    let differing = expected.as_object().unwrap().iter().find(|(key, value)| found[key] != **value);
    differing.map_or(Ok(()), |(key, value)| {
        Err(format!("`{key}` is {}, not {value}", found[key]).into())
    })
}

#[test]
fn every_edit_of_a_valid_module_passes_our_validator() {
    let mut edits = BTreeSet::new();
    for path in paths() {
        let bytes = std::fs::read(&path).unwrap();
        let Ok(words) = Words::from_bytes(&bytes) else { continue };
        let module = words.module();
        let Some(options) =
            validity::options_of(module).filter(|_| Reflection::new(module).is_ok())
        else {
            continue;
        };
        for Trial { name, about, result, .. } in trials(module) {
            let verdict = spirv_view::validate::validate(open(&result.unwrap()), options);
            assert!(verdict.is_ok(), "{path:?}: {name} {about}: {verdict:?}");
            edits.insert(name);
        }
    }
    assert_eq!(edits, BTreeSet::from(EDITS));
}

#[test]
#[ignore = "needs spirv-val"]
fn valid_modules_stay_valid_and_change_only_as_asked() {
    let mut tally = Tally::default();
    for path in paths() {
        match Words::from_bytes(&std::fs::read(&path).unwrap()) {
            Ok(words) => tally.judge(&path.to_string_lossy(), words.module(), |_| true),
            Err(_) => tally.count("files that do not open"),
        }
    }
    tally.finish(&EDITS);
}

#[test]
#[ignore = "needs spirv-link and spirv-val"]
fn each_entry_point_of_linked_modules_is_extracted() {
    let (paths, mut tally) = (paths(), Tally::default());
    // Neighbours tend to be stages of one pipeline, and a module from far away has other needs.
    for (at, path) in paths.iter().enumerate().step_by(2) {
        for distance in [1, paths.len() / 3] {
            let other = &paths[(at + distance) % paths.len()];
            match tools::link(&[path, other]) {
                Ok(words) => tally.judge(&format!("{path:?} + {other:?}"), open(&words), |edit| {
                    matches!(edit, "extract" | "outputs" | "separate")
                }),
                Err(_) => tally.count("pairs that do not link"),
            }
        }
    }
    tally.finish(&["extract"]);
}

/// The defaults, and then each integer in turn at 0, at 1 and at a large value.
fn edge_values(module: Module<'_>) -> Vec<Specialization> {
    const LARGE: u64 = 100_000;
    let (index, annotations) = (IdIndex::new(module), Annotations::new(module).unwrap());
    let integers = module.instructions().filter_map(|raw| {
        let id = raw.cast::<op::SpecConstant>()?.result_id();
        let width = index.number_type(id).filter(|ty| !ty.is_float())?.width();
        let spec_id = annotations.decoration(id, Decoration::SpecId)?.value()?;
        Some([0, 1, LARGE.min(u64::MAX >> (65 - width))].map(|value| (spec_id, value)))
    });
    let chosen =
        integers.flatten().map(|(spec_id, value)| Specialization::new().with(spec_id, value));
    [Specialization::new()].into_iter().chain(chosen).collect()
}

#[test]
#[ignore = "needs spirv-val"]
fn freezing_at_edge_values_gives_a_valid_module_or_a_refusal() {
    let mut tally = Tally::default();
    for path in paths() {
        let bytes = std::fs::read(&path).unwrap();
        let Ok(words) = Words::from_bytes(&bytes) else { continue };
        let module = words.module();
        let has_constants = module.instructions().any(|raw| raw.opcode().is_spec_constant());
        let Some(environment) =
            has_constants.then(|| tools::environment_of(module.words())).flatten()
        else {
            continue;
        };
        tally.count("modules");
        for values in edge_values(module) {
            for frozen in [edit::freeze(module, &values), edit::freeze_all(module, &values)] {
                let verdict = match &frozen {
                    Ok(words) => tools::validate(words, environment).map(|()| "valid results"),
                    Err(error) if error.code() == 405 => Ok("refusals of a size without a value"),
                    Err(_) if freeze::refused_the_values(&frozen) => Ok("refusals"),
                    Err(error) => Err(error.to_string()),
                };
                match verdict {
                    Ok(outcome) => tally.count(outcome),
                    Err(fault) => tally.faults.push(format!("{path:?}: {values:?}: {fault}")),
                }
            }
        }
    }
    tally.finish(&["valid results", "refusals"]);
}

/// spirv-opt reads a narrow operand by its type, where the specification has the opcode say that it is
/// signed. The fixture `spec_constant_ops` has the right values.
fn is_misread(module: Module<'_>, id: Id) -> bool {
    let index = IdIndex::new(module);
    let operation =
        index.get(id).and_then(|raw| raw.cast::<op::SpecConstantOp>()?.operation().ok());
    let (Some(SpecOperation::SDiv { operand_1: signed, .. })
    | Some(SpecOperation::SConvert { signed_value: signed, .. })) = operation
    else {
        return false;
    };
    index.number_type(signed).is_some_and(|ty| ty.kind() == NumberKind::Unsigned && ty.width() < 32)
}

#[test]
#[ignore = "needs spirv-opt"]
fn frozen_values_are_those_of_spirv_opt() -> Result<(), EditError> {
    let mut tally = Tally::default();
    for path in paths() {
        let bytes = std::fs::read(&path).unwrap();
        let Ok(words) = Words::from_bytes(&bytes) else { continue };
        let module = words.module();
        let ids: Vec<_> = module
            .instructions()
            .filter(|raw| raw.opcode().is_spec_constant())
            .filter_map(|raw| raw.result_id())
            .collect();
        if ids.is_empty() || Reflection::new(module).is_err() {
            continue;
        }
        let ours = edit::freeze_all(module, &Specialization::new());
        if freeze::refused_the_values(&ours) {
            tally.count("modules whose defaults cannot be frozen");
            continue;
        }
        let ours = ours?;
        let index = IdIndex::new(open(&ours));
        let Ok(theirs) = freeze::by_spirv_opt(module, &ids) else {
            tally.count("modules that spirv-opt refuses");
            continue;
        };
        for (id, theirs) in theirs {
            let found = freeze::shown(&index, id);
            match theirs.contains("OpSpec") || theirs.contains("OpUndef") {
                true if found.contains("OpSpec") => tally.count("values that neither folds"),
                true => tally.count("values that only we fold"),
                false if found == theirs => tally.count("equal values"),
                false if is_misread(module, id) => tally.count("values that spirv-opt misreads"),
                false => tally.faults.push(format!("{path:?}: {id} is {found}, not {theirs}")),
            }
        }
    }
    tally.finish(&["equal values"]);
    Ok(())
}
