//! The input and output that the editing commands share.

use std::path::PathBuf;

use spirv_view::Module;
use spirv_view::edit::EditError;

use crate::failure::{Failure, Result, tell};
use crate::{input, output};

#[derive(clap::Args)]
pub struct EditFiles {
    /// The module to read
    file: PathBuf,
    /// Where to write the result: any file, even the input, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    format: input::Format,
}

impl EditFiles {
    pub fn warn(&self, warning: &str) {
        tell(format_args!("warning: {}: {warning}", input::name(&self.file)));
    }

    /// Writes nothing unless the whole edit succeeds.
    pub fn run(
        &self,
        edit: impl FnOnce(Module<'_>) -> spirv_view::Result<Vec<u32>, EditError>,
    ) -> Result {
        if output::is_terminal(&self.output) {
            return Err(Failure::Usage("a module is binary: give -o a file or a pipe".into()));
        }
        let words = self.format.with_module(&self.file, |module| {
            edit(module).map_err(|error| match error {
                EditError::SlotMappedTwice { .. } => Failure::Usage(error.to_string()),
                _ => Failure::input(error),
            })
        })?;
        output::to_path(&self.output, |out| Ok(out.write_all(bytemuck::cast_slice(&words))?))
    }
}
