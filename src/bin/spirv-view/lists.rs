//! Lets every flag that takes several values take them in the same ways:
//!
//! ```text
//! --set 0=16 --set 1=true     --set 0=16 1=true     --set=0=16,1=true     --set 0 = 16
//! ```
//!
//! clap would take a file that follows for one more value. So each value gets a flag of its own
//! before clap sees them.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::{Path, is_separator};

use spirv_view::number::Value;

use crate::input::files::has_module_extension;

/// Each such flag, and how to tell one more of its values from a file.
const FLAGS: [(&str, IsValue); 10] = [
    ("--count", is_assignment),
    ("--dynamic", is_slot),
    ("--flags", is_assignment),
    ("--input", is_assignment_by_name),
    ("--map", is_assignment_by_name),
    ("--move-set", is_assignment),
    ("--output", is_assignment_by_name),
    ("--set", is_assignment_by_name),
    ("--spec", is_assignment_by_name),
    ("--type", is_assignment),
];

type IsValue = fn(&str) -> bool;
type Arguments = VecDeque<OsString>;

pub fn with_flags_repeated(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let (mut arguments, mut repeated) = (Arguments::from_iter(arguments), Vec::new());
    // In every other command, `--output` names a file.
    let relocates = arguments.get(1).is_some_and(|command| command == "relocate");
    let flags = FLAGS.into_iter().filter(|(flag, _)| relocates || *flag != "--output");
    while let Some(argument) = arguments.pop_front() {
        if argument == "--" {
            repeated.push(argument);
            break;
        }
        let text = argument.to_str().unwrap_or_default();
        let (name, attached) = text.split_once('=').map_or((text, None), |(a, b)| (a, Some(b)));
        let Some((flag, is_value)) = flags.clone().find(|(flag, _)| *flag == name) else {
            repeated.push(argument);
            continue;
        };
        let first = attached.map(str::to_owned);
        let mut next = first.or_else(|| take(&mut arguments, |text| !text.starts_with('-')));
        if next.is_none() {
            repeated.push(flag.into());
        }
        while let Some(start) = next {
            let list = join_at_equals_signs(start, &mut arguments);
            repeated.extend(
                split(&list, is_value).into_iter().map(|value| format!("{flag}={value}").into()),
            );
            next = take_further_value(&mut arguments, is_value);
        }
    }
    repeated.extend(arguments);
    repeated
}

/// Takes the next argument, if it is text that passes the `test`.
fn take(arguments: &mut Arguments, test: impl Fn(&str) -> bool) -> Option<String> {
    arguments.front()?.to_str().filter(|text| test(text))?;
    arguments.pop_front()?.into_string().ok()
}

fn take_further_value(arguments: &mut Arguments, is_value: IsValue) -> Option<String> {
    // An id, a slot or a name may be followed by its `=`.
    let sign = arguments.get(1).and_then(|next| next.to_str()).filter(|next| next.starts_with('='));
    let sign = sign.unwrap_or_default().to_owned();
    take(arguments, |text| {
        let first = text.split(',').next().unwrap_or(text);
        let may_be_one = is_value(first) || is_target(first) || is_value(&format!("{first}{sign}"));
        // Unless it is a number with its value, a file's name means that file.
        may_be_one && (is_assignment(first) || !Path::new(text).exists())
    })
}

/// Puts together what the shell split at spaces round `=`.
fn join_at_equals_signs(mut value: String, arguments: &mut Arguments) -> String {
    let continues = |value: &str, next: &str| match value.rsplit(',').next().and_then(sides) {
        None => next.starts_with('='),
        // A negative number, but not the next flag.
        Some((_, "")) => !next.starts_with('-') || next.parse::<Value>().is_ok(),
        Some(_) => false,
    };
    while let Some(more) = take(arguments, |next| continues(&value, next)) {
        value += &more;
    }
    value
}

/// The values between commas. If some piece is none, as in `0=1,5`, the whole is one bad value.
fn split(list: &str, is_value: IsValue) -> Vec<&str> {
    let values: Vec<&str> =
        list.trim_end().trim_end_matches(',').split(',').map(str::trim).collect();
    if values.iter().copied().all(is_value) { values } else { vec![list] }
}

/// Whether it is an id or a slot.
fn is_target(text: &str) -> bool {
    text.trim().split('.').all(|number| number.parse::<u32>().is_ok())
}

fn is_slot(text: &str) -> bool {
    is_target(text) && text.contains('.')
}

fn is_assignment(text: &str) -> bool {
    text.split_once('=').is_some_and(|(target, _)| is_target(target))
}

/// A name may be nearly anything, so this rules out what looks like a flag or a module's path.
fn is_assignment_by_name(text: &str) -> bool {
    let is_path = text.contains(is_separator) || has_module_extension(Path::new(text));
    is_assignment(text) || (!is_path && sides(text).is_some_and(|(left, _)| name(left).is_some()))
}

/// The left side of an assignment as a name, unless it looks like a mistyped number.
pub fn name(text: &str) -> Option<String> {
    text.starts_with(|c: char| !c.is_ascii_digit() && !"+-.".contains(c)).then(|| text.to_owned())
}

/// The two sides of an assignment, without the spaces round them.
pub fn sides(text: &str) -> Option<(&str, &str)> {
    text.split_once('=').map(|(left, right)| (left.trim(), right.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An underscore stands for a space inside an argument.
    fn repeated(line: &str) -> OsString {
        let arguments = line.split(' ').map(|argument| argument.replace('_', " ").into());
        with_flags_repeated(arguments).join(" ".as_ref())
    }

    #[test]
    fn every_way_to_give_values_gives_the_same() {
        for values in [
            " 0=1 --set 2=-3",
            " 0=1 2=-3",
            "=0=1 2=-3",
            " 0=1,2=-3",
            " 0=1,_2=-3",
            " 0=1, 2=-3",
            " 0 = 1 2 = -3",
            " 0= 1 2 =-3",
        ] {
            assert_eq!(repeated(&format!("--set{values} a.spv")), "--set=0=1 --set=2=-3 a.spv");
        }
        for values in [" 0.0 1.2", "=0.0 1.2", " 0.0,1.2"] {
            let expected = "--dynamic=0.0 --dynamic=1.2 a.spv";
            assert_eq!(repeated(&format!("--dynamic{values} a.spv")), expected);
        }
    }

    #[test]
    fn names_are_given_in_the_same_ways() {
        for values in [" a=1 %7=2", " a=1,%7=2", " a = 1 %7 = 2", " a= 1 %7 =2"] {
            assert_eq!(repeated(&format!("--map{values} a.spv")), "--map=a=1 --map=%7=2 a.spv");
        }
        assert_eq!(repeated("x relocate --output a=1 2=3"), "x relocate --output=a=1 --output=2=3");
        assert_eq!(repeated("x strip --output a=1 2=3"), "x strip --output a=1 2=3");
        assert_eq!(repeated("--spec a=1 size=2/x --set=b=2"), "--spec=a=1 size=2/x --set=b=2");
    }

    #[test]
    fn a_file_ends_the_values() {
        assert_eq!(repeated("--map 0.0=1.0 a.spv 3=4"), "--map=0.0=1.0 a.spv 3=4");
        assert_eq!(repeated("--set 0=1 ./4=5 -o x"), "--set=0=1 ./4=5 -o x");
        assert_eq!(repeated("--spec 0=1 size=2.spv"), "--spec=0=1 size=2.spv");
        assert_eq!(repeated("--spec 0=1 =x.spv"), "--spec=0=1 =x.spv");
        assert_eq!(repeated("--spec 0=1 -- --spec 1=2 3=4"), "--spec=0=1 -- --spec 1=2 3=4");
    }

    #[test]
    fn what_is_no_list_is_left_for_its_message() {
        assert_eq!(repeated("--set 0=1,5 a.spv"), "--set=0=1,5 a.spv");
        assert_eq!(repeated("a.spv --set --json"), "a.spv --set --json");
        assert_eq!(repeated("--set 0= -o x"), "--set=0= -o x");
    }
}
