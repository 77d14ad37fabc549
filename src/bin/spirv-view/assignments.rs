//! Lets one flag take several assignments, as in `--set 0=16 1=true FILE`.
//!
//! clap would take the file for one more value, so the flag is repeated before clap sees it.

use std::ffi::OsString;

const FLAGS: [&str; 4] = ["--count", "--map", "--set", "--spec"];

/// Puts its flag before each further assignment.
pub fn with_flags_repeated(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut repeated: Vec<OsString> = Vec::new();
    for argument in arguments {
        if let [.., flag, _value] = &repeated[..]
            && FLAGS.iter().any(|known| flag == known)
            && argument.to_str().is_some_and(is_assignment)
        {
            repeated.push(flag.clone());
        }
        repeated.push(argument);
    }
    repeated
}

/// Whether it is an id or a slot, then `=`, then anything.
fn is_assignment(text: &str) -> bool {
    let is_target = |target: &str| target.split('.').all(|number| number.parse::<u32>().is_ok());
    text.split_once('=').is_some_and(|(target, _)| is_target(target))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repeated(line: &str) -> OsString {
        with_flags_repeated(line.split(' ').map(OsString::from)).join(" ".as_ref())
    }

    #[test]
    fn a_file_ends_the_assignments() {
        assert_eq!(
            repeated("--map 0.0=1.0 0.1=2.0 a.spv 3=4"),
            "--map 0.0=1.0 --map 0.1=2.0 a.spv 3=4"
        );
        assert_eq!(
            repeated("--set 0=1 1=2 2=3 ./4=5 -o x"),
            "--set 0=1 --set 1=2 --set 2=3 ./4=5 -o x"
        );
        assert_eq!(repeated("--spec 0=1 size=2.spv"), "--spec 0=1 size=2.spv");
    }
}
