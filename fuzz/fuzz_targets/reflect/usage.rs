//! What the code does: each list is in order and in range, and every way of asking agrees.

use std::sync::LazyLock;

use spirv_view::include_spirv;
use spirv_view::reflect::{Access, EntryUsage, Reflection, Type, TypeKind, Usage, VariableUse};
use spirv_view_fuzz::{Choices, show};

/// A module whose ids and slots overlap the input's, and mean other things.
static STRANGER: LazyLock<Reflection<'static>> = LazyLock::new(|| {
    let words = include_spirv!("../../../tests/fixtures/vulkan/buffer_access.spv");
    Reflection::from_words(words).unwrap()
});

pub fn check<'r>(reflection: &'r Reflection<'r>, usage: &Usage<'r>, choices: &mut Choices) {
    assert_eq!(usage.entry_points().len(), reflection.entry_points().len());
    for (entry, listed) in reflection.entry_points().zip(usage.entry_points()) {
        assert_eq!(listed.entry_point().function(), entry.function());
        let found = usage.entry_point(entry).unwrap();
        check_bindings(found);
        check_interface(found);
        for binding in reflection.bindings() {
            let used = listed.bindings().find(|used| used.variable().id() == binding.id());
            let expected = used.map_or(Access::NONE, VariableUse::access);
            assert_eq!(usage.access(entry, binding), expected);
        }
        for (built_in, used) in entry.built_ins().zip(listed.built_ins()) {
            assert_eq!(usage.built_in_access(entry, built_in), used.access());
        }
    }
    if let Some(chosen) = usage.entry_points().nth(choices.below(usage.entry_points().len())) {
        check_with_stranger(usage, chosen, choices);
    }
}

fn check_bindings(entry: EntryUsage<'_>) {
    for used in entry.bindings() {
        let binding = used.variable();
        check_members(used, binding.ty());
        assert!(binding.descriptor_type().is_writable() || !used.access().writes());
        show((used, used.is_depth_compared()));
        if let Some(mut indices) = used.indices() {
            assert!(matches!(binding.ty().kind(), TypeKind::Array { .. }));
            assert!(indices.clone().is_sorted_by(|a, b| a < b));
            assert!(indices.all(|index| binding.count().is_none_or(|count| index < count)));
        }
    }
    let pairs = entry.sampler_pairs().map(|pair| [pair.image().id(), pair.sampler().id()]);
    assert!(pairs.clone().is_sorted_by(|a, b| a < b));
    for id in pairs.flatten() {
        assert!(entry.entry_point().bindings().any(|binding| binding.id() == id));
    }
    for used in entry.heap_uses() {
        show((used, used.image(), used.block().map(crate::rules::check)));
    }
}

fn check_interface(entry: EntryUsage<'_>) {
    for used in entry.push_constants() {
        check_members(used, used.variable().ty());
        assert!(!used.access().writes());
    }
    for used in entry.inputs() {
        check_members(used, used.variable().ty());
        assert!(!used.access().writes());
    }
    entry.outputs().for_each(|used| check_members(used, used.variable().ty()));
}

fn check_members<T: Copy>(used: VariableUse<'_, T>, ty: Type<'_>) {
    let count = ty.base().members().len() as u32;
    let touched: Vec<u32> = used.members().collect();
    assert!(touched.is_sorted_by(|a, b| a < b));
    assert!(touched.last().is_none_or(|last| *last < count));
    for member in (0..=count).chain([u32::MAX]) {
        let access = used.member_access(member);
        assert_eq!(access | used.access(), used.access());
        assert!(access == Access::NONE || touched.contains(&member));
    }
}

/// Mixing two reflections gives the true answer, and never that of an equal id.
fn check_with_stranger(usage: &Usage<'_>, entry: EntryUsage<'_>, choices: &mut Choices) {
    let (strange, own) = (STRANGER.usage().unwrap(), entry.entry_point());
    assert!(strange.entry_point(own).is_none());
    if let Some(used) = entry.bindings().nth(choices.below(entry.bindings().len())) {
        assert_eq!(strange.access(own, used.variable()), used.access());
    }
    if let Some(used) = entry.built_ins().nth(choices.below(entry.built_ins().count())) {
        assert_eq!(strange.built_in_access(own, used.variable()), used.access());
    }
    // The input can be the stranger itself, whose bindings then stand for more than their slots.
    for binding in STRANGER.bindings().filter(|_| own.module() != STRANGER.module()) {
        let at_slot = entry.bindings().filter(|used| used.variable().slot() == binding.slot());
        let expected = at_slot.fold(Access::NONE, |access, used| access | used.access());
        assert_eq!(usage.access(own, binding), expected);
    }
}
