//! What shaders need from a device, and whether a device has it.

mod declared;
mod devices;
#[cfg(feature = "ash-0-38")]
mod layer;
mod limits;
mod proportion;
mod usage;

use std::path::{Path, PathBuf};

use spirv_view::needs::{Alternative, Amount, Needs, VulkanVersion};
use spirv_view::reflect::Reflection;

use crate::support::fixtures;

const fn vulkan(minor: u32) -> VulkanVersion {
    VulkanVersion::new(1, minor)
}

/// The folder with a shader for each rule. `tests/fixtures/build.sh` builds them.
fn shaders() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/needs/shaders")
}

pub fn rule_shader(name: &str) -> Vec<u32> {
    fixtures::read(&shaders().join(name).with_extension("spv"))
}

#[track_caller]
fn needs_of(words: &[u32]) -> Needs {
    Needs::of_module(&Reflection::from_words(words).unwrap()).unwrap()
}

/// For each requirement that has any, the different features and properties that would meet it.
fn members(needs: &Needs) -> Vec<String> {
    let member = |way: &Alternative| way.feature().map(|it| it.name()).or(way.property());
    let each = needs.requirements().iter().map(|requirement| {
        let mut names = Vec::from_iter(requirement.any_of().iter().filter_map(member));
        names.dedup();
        names.join("|")
    });
    let mut all = Vec::from_iter(each.filter(|names| !names.is_empty()));
    all.sort();
    all
}

fn limit(needs: &Needs, name: &str) -> Option<Amount> {
    needs.limits().iter().find(|bound| bound.name() == name).map(|bound| bound.amount())
}
