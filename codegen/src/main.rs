//! Writes every `generated/` folder, and `codegen/api.lock`, from the Khronos grammar.
//!
//! The stages are `load`, `normalise` and `emit`. `vulkan` adds the table of what a
//! shader needs from a device.

mod emit;
mod load;
mod lock;
mod model;
mod names;
mod normalise;
mod output;
mod overrides;
#[cfg(test)]
mod tests;
mod vulkan;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;

use crate::load::Sources;
use crate::output::Files;

const PINNED_SDK: &str = "1.4.363";
const LOCK_PATH: &str = "codegen/api.lock";

#[derive(Parser)]
#[command(about = "Rewrites spirv-view's generated code from the Khronos grammar")]
struct Arguments {
    /// A SPIRV-Headers checkout, or the folder of its grammar files [default: the pinned grammar]
    grammar: Option<PathBuf>,
    /// The SDK version to record for that folder
    #[arg(long, requires = "grammar")]
    sdk: Option<String>,
    /// A vk.xml to record in codegen/vulkan.txt [default: what is recorded there]
    #[arg(long, value_name = "VK_XML")]
    registry: Option<PathBuf>,
    /// A checkout of Vulkan-Docs, whose VUIDs to record in codegen/vuids.txt
    #[arg(long, value_name = "FOLDER")]
    specification: Option<PathBuf>,
    /// The definitions.rs of ash 0.38, to record in codegen/ash_0_38.txt
    #[arg(long, value_name = "FILE")]
    ash: Option<PathBuf>,
    /// Write nothing, and fail if any committed file differs
    #[arg(long)]
    check: bool,
}

fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn pinned_sources() -> Result<Sources> {
    Sources::read(Path::new(rspirv2_grammar::PATH_GRAMMAR_FOLDER))
}

/// Returns every generated file, unformatted, with the lock among them.
fn generate(sources: &Sources, sdk: &str) -> Result<Files> {
    let grammar = normalise::grammar(sources)?;
    let mut files = emit::files(&grammar, sdk)?;
    files.insert(LOCK_PATH.to_owned(), lock::render(&grammar));
    Ok(files)
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let root = project_root();
    let pinned = pinned_sources()?;
    let sources = match &arguments.grammar {
        Some(folder) => Sources::read(folder)?,
        None => pinned.clone(),
    };
    let sdk = match &arguments.sdk {
        Some(version) => version,
        None if sources == pinned => PINNED_SDK,
        None => "unreleased",
    };
    let mut files = generate(&sources, sdk)?;
    let read = |path: &Path| fs::read_to_string(path).with_context(|| path.display().to_string());
    let table = match &arguments.registry {
        Some(path) => vulkan::record(&read(path)?)?,
        None => read(&root.join(vulkan::TABLE_PATH))?,
    };
    let ash_structs = match &arguments.ash {
        Some(path) => vulkan::ash::record(&read(path)?),
        None => read(&root.join(vulkan::ash::PATH))?,
    };
    files.extend(vulkan::files(&normalise::grammar(&sources)?, table, ash_structs)?);
    if let Some(folder) = &arguments.specification {
        files.insert(vulkan::vuids::PATH.to_owned(), vulkan::vuids::record(folder)?);
    }
    let files = output::format(files)?;
    if arguments.check { output::check(&root, &files) } else { output::write(&root, &files) }
}
