//! `spirv-view specialize`.

use spirv_view::edit;

use super::edit_files::EditFiles;
use crate::failure::Result;
use crate::spec_values::{self, Assignment, SpecValues};

/// Change the default values of specialization constants
#[derive(clap::Args)]
#[command(
    override_usage = "spirv-view specialize <FILE> --set <ID=VALUE>... -o <OUT>",
    after_help = "\
Examples:
  spirv-view specialize shader.spv --set 0=16 -o wide.spv
  spirv-view specialize shader.spv --set 1=true 2=-0.5 3=0xFF -o shader.spv"
)]
pub struct Specialize {
    /// Give the constants with this SpecId a new default: true, false, an integer or a float
    #[arg(long = "set", value_name = "ID=VALUE", value_parser = spec_values::parse)]
    #[arg(required = true)]
    assignments: Vec<Assignment>,
    #[command(flatten)]
    files: EditFiles,
}

impl Specialize {
    pub fn run(self) -> Result {
        let spec = SpecValues::new(&self.assignments)?;
        self.files.run(|module| {
            spec.warnings(module).iter().for_each(|warning| self.files.warn(warning));
            edit::specialize(module, &spec.values)
        })
    }
}
