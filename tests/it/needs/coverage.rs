//! Every rule of Vulkan's on shaders and layouts is covered, or is left out for a reason.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const RECORDED: &str = include_str!("../../../codegen/vuids.txt");
const COVERAGE: &str = include_str!("coverage.txt");

/// A family and a number.
type Vuid<'t> = (&'t str, &'t str);

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The heading that each VUID is under.
fn sorted(text: &str) -> BTreeMap<Vuid<'_>, &str> {
    let (mut heading, mut all) = ("", BTreeMap::new());
    for line in lines(text) {
        if let Some(text) = line.strip_prefix('[') {
            heading = text.trim_end_matches(']');
            continue;
        }
        let (family, numbers) = line.split_once(' ').unwrap();
        for number in numbers.split(' ') {
            assert_eq!(all.insert((family, number), heading), None, "{number} is listed twice");
        }
    }
    all
}

/// The numbers of five digits in the source, with those between `A to B`.
fn cited(folder: &Path, numbers: &mut BTreeSet<u32>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            cited(&path, numbers);
            continue;
        }
        let text = fs::read_to_string(path).unwrap();
        let comments = text.lines().filter_map(|line| Some(line.split_once("//")?.1));
        let words = comments.flat_map(|comment| comment.split(|c: char| !c.is_alphanumeric()));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let number = |word: &str| word.parse::<u32>().ok().filter(|_| word.len() == 5);
        numbers.extend(words.iter().copied().filter_map(number));
        for range in words.windows(3).filter(|range| range[1] == "to") {
            if let (Some(first), Some(last)) = (number(range[0]), number(range[2])) {
                numbers.extend(first..=last);
            }
        }
    }
}

#[test]
fn each_vuid_is_covered_or_has_a_reason() {
    let recorded = BTreeSet::from_iter(sorted(RECORDED).into_keys());
    let coverage = sorted(COVERAGE);
    let has_verdict = |heading: &str| {
        heading
            .split_once(": ")
            .is_some_and(|(verdict, _)| matches!(verdict, "covered" | "left out"))
    };
    let accounted = coverage.iter().filter(|(_, heading)| has_verdict(heading));
    let accounted = BTreeSet::from_iter(accounted.map(|(vuid, _)| *vuid));
    assert!(recorded.len() > 400);
    assert_eq!(Vec::from_iter(recorded.symmetric_difference(&accounted)), [&("", ""); 0]);
}

#[test]
fn the_source_cites_each_vuid_that_is_covered() {
    let mut numbers = BTreeSet::new();
    cited(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/needs"), &mut numbers);
    let mut missing = sorted(COVERAGE);
    missing.retain(|(_, number), heading| {
        heading.starts_with("covered") && !numbers.contains(&number.parse().unwrap())
    });
    assert_eq!(Vec::from_iter(missing.into_keys()), []);
}
