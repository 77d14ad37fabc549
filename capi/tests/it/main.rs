//! The tests of the C API that are written in Rust. Those in `../c` run under CTest.

mod abi;
mod guide;
mod json;
mod source;

#[allow(dead_code, reason = "only the search for files is needed")]
#[path = "../../../tests/support/fixtures.rs"]
mod fixtures;

use std::path::{Path, PathBuf};

fn package(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
