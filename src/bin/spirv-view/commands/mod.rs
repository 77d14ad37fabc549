//! The commands, one to a file.

mod check;
mod completions;
mod dis;
mod edit_files;
mod layout;
mod rebind;
mod reflect;
mod specialize;
mod stats;
mod strip;

use crate::failure::Result;

const NO_ENTRY_POINT: &str = "the module has no entry point; it may be a library, or truncated";

#[derive(clap::Subcommand)]
pub enum Command {
    Reflect(reflect::Reflect),
    Layout(layout::Layout),
    Check(check::Check),
    Dis(dis::Dis),
    Stats(stats::Stats),
    Rebind(rebind::Rebind),
    Specialize(specialize::Specialize),
    Strip(strip::Strip),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Self::Reflect(command) => command.run(),
            Self::Layout(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Dis(command) => command.run(),
            Self::Stats(command) => command.run(),
            Self::Rebind(command) => command.run(),
            Self::Specialize(command) => command.run(),
            Self::Strip(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
