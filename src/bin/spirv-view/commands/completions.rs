//! `spirv-view completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::failure::Result;
use crate::{Cli, output};

/// Print a script that completes commands and options in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(spirv-view completions bash)
  spirv-view completions fish > ~/.config/fish/completions/spirv-view.fish")]
pub struct Completions {
    /// The shell to write the script for
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result {
        // The generator panics if a write fails, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "spirv-view", &mut script);
        output::to_stdout(|out| Ok(out.write_all(&script)?))
    }
}
