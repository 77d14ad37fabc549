//! Look-ups, and what compilers record beside the bindings.

use spirv_view::enums::SourceLanguage;
use spirv_view::reflect::{Slot, Specialization, Workspace};

use super::{fixture, text};
use crate::support::assembly::{declaring, entry};

#[test]
fn bindings_are_found_by_slot_variable_and_block() {
    let reflection = fixture("lit_fragment");
    assert_eq!(text(reflection.binding_at(Slot::new(1, 0)).unwrap().name()), "albedo");
    assert_eq!(reflection.binding_named("scene").unwrap().slot(), Slot::new(0, 1));
    assert_eq!(reflection.binding_named("Scene").unwrap().slot(), Slot::new(0, 1));
    assert!(reflection.binding_at(Slot::new(1, 1)).is_none());
    assert!(reflection.binding_named("").is_none());
}

#[test]
fn a_variable_name_outranks_a_block_name() {
    let module = declaring(
        "Name %Cell \"b\"; %a = Global Uniform %Cell @Slot 0 0; %b = Global Uniform %Cell @Slot 0 1",
    );
    assert_eq!(module.reflect().binding_named("b").unwrap().id(), module.id("b"));
}

#[test]
fn a_resource_without_a_whole_slot_is_reported() {
    let module = declaring("%v = Global Uniform %Cell @Binding 0");
    assert_eq!(module.reflect().bindings().len(), 0);
    assert!(module.reflect().unbound_variables().eq([module.id("v")]));
}

#[test]
fn hlsl_semantics_counters_and_user_types() {
    let reflection = fixture("hlsl_resources");
    let main = entry(&reflection);
    let semantics = main.inputs().chain(main.outputs()).map(|it| text(it.semantic()));
    assert_eq!(semantics.collect::<Vec<_>>(), ["TEXCOORD0", "OBJECT_ID", "SV_TARGET0"]);
    let counter = |name| reflection.binding_named(name).unwrap().counter_buffer();
    assert_eq!(text(counter("hits").unwrap().name()), "hits@count");
    assert!(counter("shifts").is_none());

    let module = declaring(
        "%v = Global Uniform %Cell @Slot 0 0; DecorateString %v UserTypeGOOGLE \"cbuffer\"",
    );
    assert_eq!(text(module.reflect().bindings().next().unwrap().user_type()), "cbuffer");
}

#[test]
fn descriptor_heaps() {
    assert!(fixture("descriptor_heap").uses_descriptor_heaps());
    assert!(!fixture("interpolation").uses_descriptor_heaps());
}

#[test]
fn source_text_is_joined() {
    let module =
        declaring("%file = String \"a.hlsl\"; Source HLSL 600 %file \"ab\"; SourceContinued \"c\"");
    let reflection = module.reflect();
    let [source] = &reflection.sources().unwrap()[..] else { panic!() };
    assert_eq!((source.language(), source.version()), (Some(SourceLanguage::HLSL), Some(600)));
    assert_eq!((text(source.file()), source.text()), ("a.hlsl".into(), Some("abc".into())));
}

#[test]
fn source_text_comes_from_debug_information_too() {
    let reflection = fixture("debug_info");
    let [source] = &reflection.sources().unwrap()[..] else { panic!() };
    assert_eq!(source.language(), Some(SourceLanguage::GLSL));
    assert_eq!(text(source.file()), "debug_info.comp");
    assert!(source.text().unwrap().contains("return value * 2;"));
}

#[test]
fn decorations_may_come_late() {
    let mut module = declaring("%v = Global Uniform %Cell @DescriptorSet 2");
    let late = module.encode(None, "Decorate %v Binding 5");
    let at = module.offset("main");
    module.words.splice(at..at, late);
    assert_eq!(module.reflect().binding_named("v").unwrap().slot(), Slot::new(2, 5));
}

#[test]
fn a_workspace_keeps_nothing_from_a_failure() {
    let (mut workspace, values) = (Workspace::new(), Specialization::new());
    let bad = declaring("%a = Global Uniform %Cell @Slot 0 0; %b = Global Uniform %no @Slot 0 1");
    workspace.reflect(bad.module(), &values).unwrap_err();
    let good = fixture("lit_fragment");
    let again = workspace.reflect(good.module(), &values).unwrap();
    assert_eq!(format!("{again:?}"), format!("{good:?}"));
}

#[test]
fn few_and_many_bindings_are_in_the_same_order() {
    for count in 0..40 {
        let declare =
            |at| format!("%v{at} = Global Uniform %Cell @Slot {} {};", at * 7 % 3, at * 5 % 4);
        let module = declaring(&(0..count).map(declare).collect::<String>());
        let order: Vec<_> = module.reflect().bindings().map(|it| (it.slot(), it.id())).collect();
        assert!(order.len() == count && order.is_sorted_by(|a, b| a < b), "{order:?}");
    }
}
