//! Reflection, through the library.

mod access;
mod constants;
mod coverage;
mod errors;
mod fields;
mod interface;
mod invariance;
#[cfg(feature = "serde")]
mod json;
mod kernels;
mod layout_rules;
mod leaves;
mod limits;
mod owned;
mod paths;
mod resources;
mod specialized;
mod types;
mod usage;
mod variables;
mod write;

use spirv_view::reflect::Reflection;
use spirv_view::{Module, Str};

use crate::support::fixtures;

/// The reflection of a fixture in `vulkan/`.
pub fn fixture(name: &str) -> Reflection<'static> {
    Reflection::new(Module::new(fixtures::words(&format!("vulkan/{name}")).leak()).unwrap())
        .unwrap()
}

fn text(name: Option<Str<'_>>) -> String {
    name.map_or_else(|| "-".to_owned(), |name| name.to_string())
}
