//! `spirv-view dis`.

use std::path::PathBuf;

use spirv_view::dis::{self, Options};
use spirv_view::grammar::{SDK_VERSION, SPIRV_VERSION};

use crate::failure::Result;
use crate::{input, output};

/// Disassemble a module, to the same text as spirv-dis
#[derive(clap::Args)]
#[command(
    args_override_self = true,
    after_help = "\
A word that has no known meaning is printed as !123.

Examples:
  spirv-view dis shader.spv
  spirv-view dis --comment --nested-indent --reorder-blocks shader.spv
  spirv-view dis --raw-id --no-header shader.spv -o shader.spvasm"
)]
pub struct Dis {
    /// The module, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Write to this file, without colour
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,

    /// Show ids as numbers, not names
    #[arg(long)]
    raw_id: bool,

    /// Leave out the comments that show the header
    #[arg(long)]
    no_header: bool,

    /// Do not line up the opcodes
    #[arg(long)]
    no_indent: bool,

    /// Show each instruction's offset in bytes
    #[arg(long)]
    offsets: bool,

    /// Colour standard output even if it is not a terminal, or NO_COLOR is set
    #[arg(long)]
    color: bool,

    /// Never colour the output
    #[arg(long)]
    no_color: bool,

    /// Head the sections and functions, and show each result's decorations
    #[arg(long)]
    comment: bool,

    /// Indent blocks by their depth in control flow
    #[arg(long)]
    nested_indent: bool,

    /// Put blocks in the order of control flow
    #[arg(long)]
    reorder_blocks: bool,

    /// Show an instruction with an unknown opcode or value as OpUnknown
    #[arg(long)]
    handle_unknown_opcodes: bool,

    #[command(flatten)]
    format: input::Format,

    /// Print the versions of this program and of the SPIR-V that it knows
    #[arg(long)]
    version: bool,
}

impl Dis {
    pub fn run(self) -> Result {
        if self.version {
            return print_version();
        }
        let to_terminal = output::is_terminal(&self.output);
        let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let wants_color = self.color || (to_terminal && !declined);
        let options = Options::new()
            .raw_ids(self.raw_id)
            .header(!self.no_header)
            .indent(!self.no_indent)
            .offsets(self.offsets)
            .comments(self.comment)
            .nested_indent(self.nested_indent)
            .reorder_blocks(self.reorder_blocks)
            .handle_unknown_opcodes(self.handle_unknown_opcodes)
            .color(wants_color && !self.no_color && input::is_standard(&self.output))
            .escape_controls(to_terminal);
        self.format.with_module(&self.file, |module| {
            output::to_path(&self.output, |out| {
                Ok(dis::stream(module, options, |chunk| out.write_all(chunk))?)
            })
        })
    }
}

fn print_version() -> Result {
    output::to_stdout(|out| {
        writeln!(out, "spirv-view {}", env!("CARGO_PKG_VERSION"))?;
        Ok(writeln!(out, "Target: SPIR-V {SPIRV_VERSION}, grammar of Vulkan SDK {SDK_VERSION}")?)
    })
}
