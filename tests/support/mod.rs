//! Helpers that the tests share.

#![allow(dead_code, reason = "each test binary uses a different part")]

pub mod accessors;
#[cfg(feature = "alloc")]
pub mod annotations;
#[cfg(feature = "alloc")]
pub mod assembly;
pub mod builder;
#[cfg(feature = "alloc")]
pub mod edits;
pub mod fixtures;
pub mod flow;
pub mod hang;
pub mod samples;
pub mod shapes;
#[cfg(feature = "alloc")]
pub mod sparse;
#[cfg(feature = "validate")]
pub mod validity;
