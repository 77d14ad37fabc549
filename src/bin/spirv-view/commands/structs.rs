//! `spirv-view structs`.

use std::path::PathBuf;

use spirv_view::structs::{Definitions, Language};

use super::missing_entry_point;
use crate::failure::{Failure, Result, tell_warnings};
use crate::input::{self, Format, files};
use crate::output;
use crate::spec_values::{SeenConstants, SpecArguments};

/// Write Rust or C definitions of the shaders' blocks, with padding and checked offsets
#[derive(clap::Args)]
#[command(after_help = "\
A struct that several modules share is written once.

Examples:
  spirv-view structs --lang rust --pod mesh.vert.spv mesh.frag.spv -o src/blocks.rs
  spirv-view structs --lang c --spec 0=16 shaders/ -o blocks.h")]
pub struct Structs {
    /// The language to write
    #[arg(long, ignore_case = true)]
    lang: Lang,
    /// In Rust, derive bytemuck's Pod and Zeroable
    #[arg(long)]
    pod: bool,
    #[command(flatten)]
    spec: SpecArguments,
    /// Write to this file
    #[arg(short, long, value_name = "OUT", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    #[command(flatten)]
    format: Format,
    /// Modules, folders to search for *.spv and *.spirv, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Lang {
    Rust,
    C,
}

impl Structs {
    /// Writes nothing unless every module can be read.
    pub fn run(self) -> Result {
        input::refuse_repeated_stdin(&self.paths)?;
        let language = match self.lang {
            Lang::Rust => Language::Rust,
            Lang::C if self.pod => return Err(Failure::Usage("--pod needs --lang rust".into())),
            Lang::C => Language::C,
        };
        let spec = self.spec.collect()?;
        let mut definitions = Definitions::new(language).derive_pod(self.pod);
        let mut spec_ids = SeenConstants::default();
        for file in files::expand(&self.paths) {
            let name = input::name(&file.path);
            // Without its folder, so that the output does not depend on where the shaders are.
            let label = file.path.file_name().unwrap_or_default().to_string_lossy();
            let added = file.read(self.format).and_then(|bytes| {
                bytes.with_module(|module| {
                    let reflection = spec.reflect(module, |all| tell_warnings(&name, all))?;
                    tell_warnings(&name, missing_entry_point(&reflection))?;
                    spec_ids.note(&reflection, &spec);
                    definitions.add(&label, &reflection).map_err(Failure::input)
                })
            });
            added.map_err(|failure| failure.in_file(&name))?;
        }
        spec_ids.refuse_unused(&spec)?;
        output::to_path(&self.output, |out| Ok(write!(out, "{definitions}")?))
    }
}
