//! The integration tests, as one binary.

#![cfg(feature = "alloc")]

#[path = "../support/mod.rs"]
mod support;

#[cfg(feature = "cli")]
mod cli;
mod dis;
mod edit;
mod error_codes;
mod layers;
mod pipeline;
mod reading;
mod reflect;
mod regressions;
