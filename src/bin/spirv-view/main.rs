//! The `spirv-view` program.

#![forbid(unsafe_code)]

mod batch;
mod commands;
mod entry_choice;
mod failure;
mod input;
mod lists;
mod output;
mod spec_values;
mod table;
mod text;

use std::process::ExitCode;

use clap::Parser;

/// Validate, inspect and edit SPIR-V modules.
#[derive(Parser)]
#[command(name = "spirv-view", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

const AFTER_HELP: &str = "\
A file named - is standard input.
The exit status is 0 on success, 1 on bad input and 2 on bad usage.
For examples: spirv-view COMMAND --help";

fn main() -> ExitCode {
    let arguments = lists::with_flags_repeated(std::env::args_os());
    match Cli::parse_from(arguments).command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
