//! Layouts and the rest of a pipeline. A layout's own arrays make the same layout again.

use std::ptr::{self, null};

use spirv_view_capi::*;
use spirv_view_fuzz::Choices;

use crate::{array, create, list, status, texts, value};

pub unsafe fn build(reflection: &spvv_reflection, choices: &mut Choices) {
    let (entries, count) = (reflection.entry_points, reflection.entry_point_count);
    unsafe {
        _ = status(|error| spvv_check_stages(entries, count, choices.below(3) as u32, error));
        needs(reflection, choices);
        let first = list(count, entries).first().copied();
        if let Ok(it) = create(|out, error| spvv_vertex_layout_create(first, out, error)) {
            array(it.attribute_count, it.vk_attributes);
            array(it.attribute_count, it.variables);
        }
        let (all, value) = (&ptr::from_ref(reflection), &value(choices));
        if let Ok(it) =
            create(|out, error| spvv_specialization_data_create(all, 1, value, 1, out, error))
        {
            array(it.vk_info.map_entry_count, it.vk_info.map_entries);
            array(it.vk_info.data_size as u32, it.vk_info.data.cast::<u8>());
        }
        let Some(first) = layout(reflection, null(), choices) else { return };
        let (own, second) = (Some(&*first), layout(reflection, &*first, choices));
        _ = create(|out, error| spvv_layout_merge(own, second.as_deref(), out, error));
        if let Ok(it) = create(|out, error| {
            spvv_pool_sizes_create(own, choices.edge(), choices.edge(), out, error)
        }) {
            array(it.pool_size_count, it.vk_pool_sizes);
        }
        let again = from_parts(&first, first.set_count);
        assert_eq!(spvv_layout_compatible_sets(own, Some(&again)), first.set_count);
        let part = from_parts(&first, first.set_count / 2);
        let fits = status(|error| spvv_layout_check(Some(&part), entries, count, error)).is_ok();
        if let Ok(it) =
            create(|out, error| spvv_misfits_create(Some(&part), entries, count, out, error))
        {
            assert_eq!(it.misfit_count == 0, fits);
            list(it.misfit_count, it.misfits).iter().for_each(|it| texts([it.name, it.message]));
        }
    }
}

unsafe fn layout(
    reflection: &spvv_reflection,
    fixed: *const spvv_layout,
    choices: &mut Choices,
) -> Option<Box<spvv_layout>> {
    let mut slots = Vec::new();
    for it in unsafe { list(reflection.binding_count, reflection.bindings) } {
        let (kind, value) = (choices.below(6) as u32, choices.edge().into());
        let slot = spvv_slot_option { set: it.set, binding: it.binding, kind, value };
        slots.extend(choices.one_in(6).then_some(slot));
    }
    let options = spvv_layout_options {
        struct_size: size_of::<spvv_layout_options>() as u32,
        flags: choices.below(33) as u32,
        runtime_array_count: choices.edge(),
        slot_option_count: slots.len() as u32,
        slot_options: slots.as_ptr(),
        fixed,
    };
    let (entries, count) = (reflection.entry_points, reflection.entry_point_count);
    create(|out, error| unsafe { spvv_layout_create(entries, count, &options, out, error) }).ok()
}

unsafe fn from_parts(layout: &spvv_layout, count: u32) -> Box<spvv_layout> {
    unsafe {
        let describe = |it: &spvv_set_layout| {
            list(it.binding_count, it.bindings).iter().for_each(|binding| texts([binding.name]));
            spvv_set_description {
                set: it.set,
                binding_count: it.binding_count,
                vk_bindings: it.vk_bindings,
                vk_binding_flags: it.vk_binding_flags,
                vk_mutable_types: it.vk_mutable_types,
            }
        };
        let sets: Vec<_> = list(count, layout.sets).into_iter().map(describe).collect();
        create(|out, error| spvv_needs_of_layout(Some(layout), 0, out, error)).unwrap();
        let (ranges, range_count) =
            (layout.vk_push_constant_ranges, layout.push_constant_range_count);
        create(|out, error| {
            spvv_layout_from_parts(sets.as_ptr(), count, ranges, range_count, out, error)
        })
        .unwrap()
    }
}

unsafe fn needs(reflection: &spvv_reflection, choices: &mut Choices) {
    let (entries, count) = (reflection.entry_points, reflection.entry_point_count);
    let version = (choices.below(2) << 22 | choices.below(5) << 12) as u32;
    unsafe {
        let Ok(needs) = create(|out, error| spvv_needs_create(entries, count, version, out, error))
        else {
            return;
        };
        crate::loading::device(&needs, choices);
        for requirement in list(needs.requirement_count, needs.requirements) {
            for it in list(requirement.any_of_count, requirement.any_of) {
                texts([
                    requirement.cause,
                    requirement.message,
                    it.extension,
                    it.structure,
                    it.feature,
                    it.property,
                    it.value,
                ]);
                array(it.dependency_count, it.dependencies).iter().for_each(|name| texts([*name]));
            }
        }
        for it in list(needs.limit_count, needs.limits) {
            texts([it.name, it.structure, it.cause, it.wider_limit]);
            assert!(matches!(array(it.amount_count, it.amounts).len(), 1 | 3));
        }
        for condition in list(needs.condition_count, needs.conditions) {
            texts([condition.cause, condition.rule, condition.if_enabled]);
            list(condition.any_of_count, condition.any_of)
                .iter()
                .for_each(|way| texts([way.feature]));
        }
        array(needs.enable_if_listed_count, needs.enable_if_listed)
            .iter()
            .for_each(|name| texts([*name]));
        list(needs.format_feature_count, needs.format_features)
            .iter()
            .for_each(|it| texts([it.name]));
        array(needs.not_in_registry_count, needs.not_in_registry)
            .iter()
            .for_each(|it| texts([*it]));
    }
}
