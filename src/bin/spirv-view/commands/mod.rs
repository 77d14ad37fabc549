//! The commands, one to a file.

mod check;
mod completions;
mod dis;
mod stats;

use crate::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Check),
    Dis(dis::Dis),
    Stats(stats::Stats),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Self::Check(command) => command.run(),
            Self::Dis(command) => command.run(),
            Self::Stats(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
