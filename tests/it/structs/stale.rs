//! A program on the bindings compiles for as long as it agrees with its shader, and no longer.

use spirv_view::structs::{Definitions, Language};

use super::labelled;
use super::toolchain::rust_program;
use crate::support::assembly::{Assembly, declaring};

const PROGRAM: &str = "
    pub const UNIFORMS: sky::UBO = sky::UBO::new(0.5, [1.0, 2.0], sky::Sun::new(1.0));
    pub fn slot() -> u32 {
        let sky::Bindings { ubo } = sky::BINDINGS;
        ubo.binding
    }";

/// A shader whose `UBO` and whose `Sun` have these members, as types with their offsets.
fn shader(ubo: &[(&str, u32)], sun: &[(&str, u32)], more: &str) -> Assembly {
    let declare = |name: &str, members: &[(&str, u32)]| {
        let types: String = members.iter().map(|(ty, _)| format!(" %{ty}")).collect();
        let decorate = |(number, (_, offset))| format!(" @{number}:Offset {offset}");
        let offsets: String = members.iter().copied().enumerate().map(decorate).collect();
        format!("%{name} = TypeStruct{types}{offsets}; Name %{name} \"{name}\"")
    };
    let (sun, ubo) = (declare("Sun", sun), declare("UBO", ubo));
    declaring(&format!("{sun}; {ubo}; %ubo = Global Uniform %UBO @Slot 0 0; {more}"))
}

const UBO: [(&str, u32); 3] = [("f32", 0), ("vec2", 8), ("Sun", 16)];
const SUN: [(&str, u32); 1] = [("f32", 0)];

fn complaints(folder: &str, shaders: &[(&str, &Assembly)], program: &str) -> Option<String> {
    rust_program(folder, &labelled(Definitions::new(Language::Rust), shaders), program)
}

#[test]
fn a_program_still_compiles_after_unrelated_shaders_are_added() {
    let (sky, other) =
        (shader(&UBO, &SUN, ""), shader(&[("u32", 0), ("Sun", 4)], &[("i32", 0)], ""));
    assert_eq!(complaints("unrelated", &[("sky.spv", &sky)], PROGRAM), None);
    // They sort before and after it, and have other structs of the same names, or the very same.
    let all = [("air.spv", &sky), ("sea.spv", &other), ("sky.spv", &sky), ("sun.spv", &other)];
    assert_eq!(complaints("unrelated", &all, PROGRAM), None);
}

#[test]
fn a_plain_name_stops_compiling_rather_than_change_its_meaning() {
    let (sky, sea) = (shader(&UBO, &SUN, ""), shader(&UBO[..2], &SUN, ""));
    let program = "pub fn zeros() -> UBO { UBO { member0: 1.0, ..Default::default() } }";
    assert_eq!(complaints("plain", &[("sky", &sky)], program), None);
    let complaint = complaints("plain", &[("sea", &sea), ("sky", &sky)], program).unwrap();
    assert!(complaint.contains("cannot find type `UBO`"), "{complaint}");
}

#[test]
fn a_program_stops_compiling_once_its_shader_changes() {
    let [float, vector, sun] = UBO;
    let (count, ty, field) = ("E0061", "E0308", "E0027");
    let changes = [
        // The first takes the place of padding, so that no offset and no size changes.
        (shader(&[float, ("f32", 4), vector, sun], &SUN, ""), count),
        (shader(&[float, vector, sun, ("f32", 32)], &SUN, ""), count),
        (shader(&UBO, &[float, ("f32", 4)], ""), count),
        (shader(&[vector, sun], &SUN, ""), count),
        (shader(&[("u32", 0), vector, sun], &SUN, ""), ty),
        (shader(&[float, ("vec3", 4), sun], &SUN, ""), ty),
        (shader(&UBO, &[("i32", 0)], ""), ty),
        (shader(&UBO, &SUN, "%new = Global UniformConstant %sampler @Slot 0 1"), field),
    ];
    for (number, (changed, code)) in changes.iter().enumerate() {
        let complaint = complaints("changed", &[("sky.spv", changed)], PROGRAM);
        assert!(
            complaint.as_ref().is_some_and(|text| text.contains(code)),
            "{number}: {complaint:?}"
        );
    }
}

#[test]
fn new_takes_the_members_as_they_are_declared() {
    let reversed = shader(&[("u32", 16), ("f32", 0)], &SUN, "");
    let program = "pub const U: UBO = UBO::new(7, 0.5);
        const _: () = assert!(U.member0 == 7 && U.member1 == 0.5 && U._pad0[11] == 0);";
    assert_eq!(complaints("declared", &[("sky", &reversed)], program), None);
}
