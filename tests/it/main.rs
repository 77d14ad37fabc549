//! The integration tests, as one binary.

#![cfg(feature = "alloc")]

/// Asserts that a value fits a pattern, and shows the value if it does not.
macro_rules! assert_matches {
    ($value:expr, $pattern:pat $(if $guard:expr)? $(,)?) => {
        match $value {
            $pattern $(if $guard)? => {}
            other => panic!("{other:?} is not {}", stringify!($pattern $(if $guard)?)),
        }
    };
}

#[path = "../support/mod.rs"]
mod support;

mod allocations;
#[cfg(feature = "cli")]
mod cli;
mod dis;
mod edit;
mod error_codes;
mod fast_paths;
mod flow;
mod layers;
#[cfg(feature = "needs")]
mod needs;
mod pipeline;
mod reading;
mod reflect;
mod regressions;
#[cfg(feature = "structs")]
mod structs;
#[cfg(feature = "validate")]
mod validate;
#[cfg(feature = "write")]
mod write;
