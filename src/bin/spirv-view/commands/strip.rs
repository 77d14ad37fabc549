//! `spirv-view strip`.

use spirv_view::edit::{self, StripOptions};

use super::edit_files::EditFiles;
use crate::failure::Result;

/// Remove debug and non-semantic instructions, and what only they needed
#[derive(clap::Args)]
#[command(after_help = "\
The kernel_arg_type strings stay, since OpenCL reflection reads them.

Examples:
  spirv-view strip shader.spv -o small.spv
  spirv-view strip shader.spv --keep-names -o shader.spv")]
pub struct Strip {
    /// Keep the names of variables, types, members and functions
    #[arg(long)]
    keep_names: bool,
    #[command(flatten)]
    files: EditFiles,
}

impl Strip {
    pub fn run(self) -> Result {
        let options = StripOptions::new().keep_names(self.keep_names);
        self.files.run(|module| edit::strip(module, options))
    }
}
