//! The `spirv-view` program, run as a user runs it.

mod batch;
mod check;
mod compare;
mod dis;
mod general;
mod input;
mod layout;
mod memory;
mod needs;
mod output;
mod reflect;
mod replacing;
mod stats;
mod structs;
mod validate;
mod values;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use spirv_view::Opcode;
use spirv_view::enums::Capability;
use tempfile::TempDir;

use crate::support::builder::Builder;

/// What a run printed, and its exit status.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// An empty folder for the program to work in.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spirv-view"));
        command.args(arguments).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_input(arguments, &[])
    }

    pub fn run_with_input(&self, arguments: &[&str], input: &[u8]) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let code = output.status.code().unwrap();
        Run { code, stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

pub fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// `OpCapability Shader` and a 32-bit float type.
fn small() -> Vec<u8> {
    let mut builder = Builder::default();
    builder.emit(Opcode::Capability, &[1]);
    builder.define(Opcode::TypeFloat, &[32]);
    bytes(&builder.words)
}

/// An empty library with `count` unknown capabilities.
fn from_the_future(count: usize) -> Vec<u8> {
    let mut builder = Builder::default();
    for _ in 0..count {
        builder.emit(Opcode::Capability, &[99_999]);
    }
    builder.emit(Opcode::Capability, &[Capability::Linkage.0]);
    builder.emit(Opcode::MemoryModel, &[0, 1]);
    bytes(&builder.words)
}
