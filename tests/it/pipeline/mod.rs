//! Pipeline layouts, vertex input, specialization data and stage matching.

#[cfg(feature = "ash-0-38")]
mod ash_0_38;
mod layout;
mod matching;
mod specialization;
mod vertex;

use spirv_view::reflect::{EntryPoint, Reflection};

use crate::support::assembly::Assembly;

/// Runs `job` on the entry points of all these modules.
fn with_stages<T>(modules: &[Assembly], job: impl FnOnce(Vec<EntryPoint<'_>>) -> T) -> T {
    let reflections: Vec<_> = modules.iter().map(Assembly::reflect).collect();
    job(reflections.iter().flat_map(Reflection::entry_points).collect())
}
