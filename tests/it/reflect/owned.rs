//! A reflection that is kept, and a usage that meets another reflection's views.

use std::sync::Arc;

use spirv_view::Words;
use spirv_view::reflect::{Binding, OwnedReflection, Reflection, Specialization};

use super::fixture;
use crate::support::assembly::{declaring, entry, shader};
use crate::support::fixtures;

fn owned(name: &str) -> OwnedReflection {
    OwnedReflection::new(Words::from_vec(fixtures::words(name)).unwrap()).unwrap()
}

fn accesses(reflection: &Reflection<'_>) -> Vec<String> {
    let usage = reflection.usage().unwrap();
    usage.entry_points().flat_map(|it| it.bindings()).map(|used| format!("{used:?}")).collect()
}

#[test]
fn it_outlives_its_input_and_crosses_threads() {
    fn scene(shader: &OwnedReflection) -> Binding<'_> {
        shader.binding_named("scene").unwrap()
    }
    let shader = Arc::new(owned("vulkan/lit_fragment").clone());
    let size = std::thread::spawn(move || scene(&shader).block().unwrap().size());
    let borrowed = fixture("lit_fragment");
    let expected = borrowed.binding_named("scene").unwrap().block().unwrap().size();
    assert_eq!(size.join().unwrap(), expected);
}

#[test]
fn every_route_gives_what_a_borrowed_reflection_gives() {
    for (path, words) in fixtures::all() {
        let borrowed = Reflection::from_words(&words).unwrap();
        let new = OwnedReflection::new(Words::from(borrowed.module())).unwrap();
        let kept = new.clone().with_usage().unwrap();
        let copied = OwnedReflection::from(kept.as_reflection());
        for owned in [new, kept, copied, borrowed.clone().into()] {
            assert_eq!(owned.module().words(), words, "{path:?}");
            assert_eq!(format!("{:?}", owned.as_reflection()), format!("{borrowed:?}"), "{path:?}");
            assert_eq!(accesses(&owned.as_reflection()), accesses(&borrowed), "{path:?}");
        }
    }
}

#[test]
fn it_takes_specialization_and_reports_errors() {
    let words = Words::from_vec(fixtures::words("vulkan/lit_fragment")).unwrap();
    let lit = OwnedReflection::specialized(words, &Specialization::new().with(0, 16)).unwrap();
    assert_eq!(lit.binding_named("scene").unwrap().block().unwrap().size(), 528);

    let faulty = declaring("%v = Global Uniform %missing @Slot 0 0");
    assert_eq!(OwnedReflection::new(Words::from(faulty.module())).unwrap_err(), faulty.error());
}

#[test]
fn a_usage_does_not_take_another_modules_id_for_its_own() {
    // The two modules give the same ids to different slots.
    let module = |first: u32, second: u32, body| {
        let buffers = format!(
            "%a = Global StorageBuffer %Cell @Slot 0 {first}
            %b = Global StorageBuffer %Cell @Slot 0 {second}"
        );
        shader("GLCompute", &buffers, body)
    };
    let (one, other) = (module(0, 1, "CopyMemory %a %b"), module(1, 0, "%x = Load %Cell %a"));
    let (one, other) = (one.reflect(), other.reflect());
    let (usage, strangers_a) = (one.usage().unwrap(), other.binding_named("a").unwrap());
    assert_eq!(strangers_a.id(), one.binding_named("a").unwrap().id());

    assert_eq!(usage.access(entry(&one), strangers_a).to_string(), "read");
    assert_eq!(usage.access(entry(&other), strangers_a).to_string(), "read");
    assert_eq!(usage.access(entry(&other), other.binding_named("b").unwrap()).to_string(), "none");
    assert!(usage.entry_point(entry(&other)).is_none());
}
