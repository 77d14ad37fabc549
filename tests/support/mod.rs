//! Helpers that the tests share.

#![allow(dead_code, reason = "each test binary uses a different part")]

pub mod accessors;
pub mod builder;
pub mod fixtures;
pub mod samples;
