//! What shaders need from a device, and whether a device has it.

mod coverage;
mod declared;
mod devices;
mod extensions;
#[cfg(feature = "ash-0-38")]
mod layer;
mod layouts;
mod limits;
mod proportion;
mod setups;
mod stages;
mod usage;

use std::path::{Path, PathBuf};

use spirv_view::needs::{Alternative, Amount, Device, Needs, NoteKind, Setup, VulkanVersion};
use spirv_view::reflect::Reflection;

use crate::support::assembly::declaring;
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

/// The needs of a shader of SPIR-V 1.0 that does nothing.
fn declaring_1_0(declarations: &str) -> Needs {
    let mut shader = declaring(declarations);
    shader.words[1] = 0x1_0000;
    needs_of(&shader.words)
}

/// The extensions and then the features to enable.
#[track_caller]
fn enabled(needs: &Needs, device: &Device) -> Vec<String> {
    let setup = needs.check(device).unwrap();
    let features =
        setup.features().iter().map(|feature| format!("{}.{feature}", feature.structure()));
    setup.extensions().iter().map(ToString::to_string).chain(features).collect()
}

fn notes(setup: &Setup, kind: NoteKind) -> Vec<String> {
    setup.notes().iter().filter(|note| note.kind() == kind).map(ToString::to_string).collect()
}

#[track_caller]
fn assert_numbers(needs: &Needs, expected: &[(&str, i64)]) {
    for (name, number) in expected {
        assert_eq!(limit(needs, name), Some(Amount::Number(*number)), "{name}");
    }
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
