//! `spirv-view strip`.

use std::path::PathBuf;

use spirv_view::Module;
use spirv_view::edit::{self, StripOptions};

use super::edit_files::EditFiles;
use super::edit_folder;
use crate::failure::Result;
use crate::input::{Format, files};

/// Remove debug information, and what only it needed
#[derive(clap::Args)]
#[command(after_help = "\
The kernel_arg_type strings stay, since OpenCL reflection reads them.

Examples:
  spirv-view strip shader.spv -o small.spv
  spirv-view strip shader.spv --keep-names -o shader.spv
  spirv-view strip --reflection shaders/ -o release/")]
pub struct Strip {
    /// Keep the names of variables, types, members and functions
    #[arg(long)]
    keep_names: bool,
    /// Also remove the NonSemantic sets that are not for debugging, such as clspv's argument data
    #[arg(long)]
    non_semantic: bool,
    /// Also remove HLSL semantics, user types and counter buffers, with their SPV_GOOGLE extensions
    #[arg(long)]
    reflection: bool,
    /// Where to write: any file, even the input, or - for standard output; for many modules, a folder
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    format: Format,
    /// Modules, folders to search for *.spv and *.spirv, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl Strip {
    pub fn run(self) -> Result {
        let options = StripOptions::new()
            .keep_names(self.keep_names)
            .non_semantic(self.non_semantic)
            .reflection(self.reflection);
        let strip = |module: Module<'_>| Ok(edit::strip(module, options)?);
        match &self.paths[..] {
            [file] if !files::is_folder(file) && !edit_folder::is_meant(&self.output) => {
                EditFiles { file: file.clone(), output: self.output, format: self.format }
                    .run(strip)
            }
            paths => edit_folder::run(paths, &self.output, self.format, &strip),
        }
    }
}
