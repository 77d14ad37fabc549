//! `spirv-view specialize`.

use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::{Module, edit};

use super::edit_files::EditFiles;
use super::pruning::Pruning;
use crate::failure::{Result, tell_warnings};
use crate::input;
use crate::spec_values::{self, Assignment, SpecValues};

/// Change the default values of specialization constants, or make them plain constants
#[derive(clap::Args)]
#[command(
    mut_arg("prune", |prune| prune.requires("freeze")),
    override_usage = "spirv-view specialize <FILE> [--set <ID=VALUE>...] [--freeze [--prune]] -o <OUT>",
    after_help = "\
Examples:
  spirv-view specialize shader.spv --set 0=16 -o wide.spv
  spirv-view specialize shader.spv --set 1=true bias=-0.5 3=0xFF -o shader.spv
  spirv-view specialize shader.spv --set samples=4 --freeze -o fixed.spv
  spirv-view specialize uber.spv --set lights=0 shadows=false --freeze --prune -o unlit.spv"
)]
pub struct Specialize {
    /// Give the constants with this SpecId or name a new default: true, false, an integer, a float or bits:0x…
    #[arg(long = "set", value_name = "ID=VALUE", value_parser = spec_values::parse)]
    #[arg(required_unless_present = "freeze")]
    assignments: Vec<Assignment>,
    /// Make the constants of --set plain ones, or else all, and fold what depends on no others
    #[arg(long)]
    freeze: bool,
    #[command(flatten)]
    pruning: Pruning,
    /// Pass over an id or a name that the module lacks, as Vulkan does
    #[arg(long)]
    ignore_absent_ids: bool,
    #[command(flatten)]
    files: EditFiles,
}

impl Specialize {
    pub fn run(self) -> Result {
        let spec = SpecValues::new(&self.assignments)?;
        let edit = match (self.freeze, self.assignments.is_empty()) {
            (false, _) => edit::specialize,
            (true, false) => edit::freeze,
            (true, true) => edit::freeze_all,
        };
        self.files.run(|module| {
            let resolved = spec.resolve(module)?;
            if !self.ignore_absent_ids {
                resolved.refuse_unknown_names(module)?;
            }
            let name = input::name(&self.files.file);
            tell_warnings(&name, resolved.warnings(module))?;
            let values = resolved.values.ignore_absent_ids(self.ignore_absent_ids);
            if let Some(options) = self.pruning.options() {
                let pruner = edit::Pruner::new(module, options)?;
                return Ok(match self.assignments.is_empty() {
                    true => pruner.variant(&values),
                    false => pruner.partial_variant(&values),
                }?);
            }
            let words = edit(module, &values)?;
            // A pipeline can still choose values that fit, so this is no error.
            tell_warnings(&name, fault_of_defaults(module, &values))?;
            Ok(words)
        })
    }
}

fn fault_of_defaults(module: Module<'_>, values: &Specialization) -> Option<String> {
    match Reflection::specialized(module, values) {
        Ok(reflection) => spec_values::fault(&reflection),
        // If the module did not reflect before either, the values are not to blame.
        Err(cause) => Reflection::new(module).ok().map(|_| spec_values::invalid_values(cause)),
    }
}
