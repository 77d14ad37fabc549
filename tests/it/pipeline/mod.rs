//! Pipeline layouts, vertex input, specialization data and stage matching.

#[cfg(feature = "ash-0-38")]
mod ash_0_38;
mod cache_keys;
#[cfg(feature = "ash-0-38")]
mod conversions;
mod layout;
mod matching;
mod specialization;
mod vertex;

use spirv_view::enums::ExecutionModel;
use spirv_view::pipeline::Declaration;
use spirv_view::reflect::{EntryPoint, Reflection};

use crate::support::assembly::Assembly;

/// The name, type and stage of a variable that an error is about.
fn about(variable: &Declaration) -> (&str, &str, ExecutionModel) {
    (variable.name().unwrap(), variable.type_name(), variable.stage())
}

/// Runs `job` on the entry points of all these modules.
fn with_stages<T>(modules: &[Assembly], job: impl FnOnce(Vec<EntryPoint<'_>>) -> T) -> T {
    let reflections: Vec<_> = modules.iter().map(Assembly::reflect).collect();
    job(reflections.iter().flat_map(Reflection::entry_points).collect())
}
