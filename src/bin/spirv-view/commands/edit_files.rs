//! The input and output that the editing commands share.

use std::path::{Path, PathBuf};

use spirv_view::Module;

use crate::failure::{Failure, Result};
use crate::{input, output};

#[derive(clap::Args)]
pub struct EditFiles {
    /// The module to read
    pub file: PathBuf,
    /// Where to write the result: any file, even the input, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    #[command(flatten)]
    pub format: input::Format,
}

impl EditFiles {
    /// Writes nothing unless the whole edit succeeds.
    pub fn run(&self, edit: impl FnOnce(Module<'_>) -> Result<Vec<u32>>) -> Result {
        refuse_terminal(&self.output)?;
        output::module_to_path(&self.output, &self.format.with_module(&self.file, edit)?)
    }
}

pub fn refuse_terminal(output: &Path) -> Result {
    match output::is_terminal(output) {
        true => Err(Failure::Usage("a module is binary: give -o a file or a pipe".into())),
        false => Ok(()),
    }
}
