//! Formats the generated files, then writes them or compares them with the committed ones.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// File contents by path from the project's root.
pub type Files = BTreeMap<String, String>;

/// Everything in these folders is generated.
const OWNED_FOLDERS: [&str; 3] = ["src/generated", "src/write/generated", "tests/generated"];

pub fn format(mut files: Files) -> Result<Files> {
    for (path, text) in files.iter_mut().filter(|(path, _)| path.ends_with(".rs")) {
        *text = rustfmt(text).with_context(|| format!("formatting {path}"))?;
    }
    Ok(files)
}

fn rustfmt(text: &str) -> Result<String> {
    let mut child = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .current_dir(crate::project_root())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("rustfmt is not installed")?;
    // rustfmt reads all its input before it writes, so this cannot block.
    child.stdin.take().context("no pipe to rustfmt")?.write_all(text.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "rustfmt failed");
    Ok(String::from_utf8(output.stdout)?)
}

pub fn write(root: &Path, files: &Files) -> Result<()> {
    for path in strays(root, files)? {
        fs::remove_file(path)?;
    }
    for (path, text) in outdated(root, files) {
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(path, text)?;
    }
    Ok(())
}

pub fn check(root: &Path, files: &Files) -> Result<()> {
    let mut differing = strays(root, files)?;
    differing.extend(outdated(root, files).map(|(path, _)| path));
    ensure!(differing.is_empty(), "run `cargo run -p codegen`; these differ: {differing:#?}");
    Ok(())
}

fn outdated<'a>(root: &Path, files: &'a Files) -> impl Iterator<Item = (PathBuf, &'a String)> {
    let files = files.iter().map(|(path, text)| (root.join(path), text));
    files.filter(|(path, text)| fs::read_to_string(path).ok().as_ref() != Some(text))
}

/// Files in the generated folders that the generator did not make.
fn strays(root: &Path, files: &Files) -> Result<Vec<PathBuf>> {
    let mut pending = OWNED_FOLDERS.map(|folder| root.join(folder)).to_vec();
    let mut strays = Vec::new();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            for entry in fs::read_dir(path)? {
                pending.push(entry?.path());
            }
        } else if path.exists() && !files.keys().any(|known| root.join(known) == path) {
            strays.push(path);
        }
    }
    Ok(strays)
}
