//! SPIRV-Tools, which judge what the edits write.

#![allow(dead_code, reason = "each feature uses a part")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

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

/// The folder of the modules that only the tests of edits use.
pub fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/edit/shaders")
}

/// Runs a tool with `words` as its input. Gives the words that it prints, or else its complaint.
pub fn run(tool: &str, arguments: &[&str], words: &[u32]) -> Result<Vec<u32>, String> {
    let mut command = Command::new(tool);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child =
        command.spawn().unwrap_or_else(|error| panic!("{tool} must be on PATH: {error}"));
    child.stdin.take().unwrap().write_all(bytemuck::cast_slice(words)).unwrap();
    let output = child.wait_with_output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(output.stdout.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect())
}

pub fn validate(words: &[u32], environment: &str) -> Result<(), String> {
    run("spirv-val", &["--scalar-block-layout", "--target-env", environment, "-"], words).map(drop)
}

/// The strictest environment in which a module is valid.
pub fn environment_of(words: &[u32]) -> Option<&'static str> {
    ENVIRONMENTS.into_iter().find(|environment| validate(words, environment).is_ok())
}

/// One module with the entry points of all these, in the latest version among them.
pub fn link(paths: &[&Path]) -> Result<Vec<u32>, String> {
    let files = paths.iter().map(|path| path.to_str().unwrap());
    run("spirv-link", &files.chain(["--use-highest-version", "-o", "-"]).collect::<Vec<_>>(), &[])
}
