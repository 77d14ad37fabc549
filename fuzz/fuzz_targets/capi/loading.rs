//! The calls that a loader makes on code, which must answer as they do in Rust.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr::{self, null};

use spirv_view::Words;
use spirv_view::validate::{Environment, Options, Validator};
use spirv_view_capi::*;
use spirv_view_fuzz::Choices;

use crate::edits::edit;
use crate::{array, create, list, status, texts, value};

pub unsafe fn of_code(code: &[u8], choices: &mut Choices) {
    let (start, size) = (code.as_ptr().cast(), code.len());
    unsafe {
        match choices.below(5) {
            0 => validate(code, choices),
            1 => {
                let flags = choices.below(1100) as u32;
                if let Ok(it) =
                    create(|out, error| spvv_disassemble(start, size, flags, out, error))
                {
                    assert_eq!(CStr::from_ptr(it.text).count_bytes(), it.size);
                }
            }
            2 => {
                let flags = choices.below(2) as u32;
                edit(|out, error| spvv_prune(start, size, flags, out, error));
                let pruner =
                    create(|out, error| spvv_pruner_create(start, size, flags, out, error));
                let (pruner, value) = (pruner.as_deref().ok(), value(choices));
                let [count, flags] = [2, 4].map(|limit| choices.below(limit) as u32);
                edit(|out, error| spvv_pruner_variant(pruner, &value, count, flags, out, error));
            }
            3 => convert(code, choices),
            _ => patch(code, choices),
        }
    }
}

unsafe fn validate(code: &[u8], choices: &mut Choices) {
    let (start, size) = (code.as_ptr().cast(), code.len());
    let setting = spvv_validate_setting {
        kind: choices.below(2) as u32 * 255 + choices.below(10) as u32,
        value: choices.edge(),
        alignment: choices.edge(),
    };
    let plain = spvv_validate_options {
        struct_size: size_of::<spvv_validate_options>() as u32,
        environment: c"vulkan1.3".as_ptr(),
        ..Default::default()
    };
    let flags = choices.below(2100) as u32;
    let other = spvv_validate_options { flags, setting_count: 1, settings: &setting, ..plain };
    let mut in_rust = Validator::new(Options::new(Environment::Vulkan1_3));
    let is_valid = Words::from_bytes(code).is_ok_and(|it| in_rust.validate(it.module()).is_ok());
    unsafe {
        assert_eq!(status(|error| spvv_validate(start, size, &plain, error)).is_ok(), is_valid);
        let Ok(mut it) = create(|out, error| spvv_validator_create(&other, out, error)) else {
            return;
        };
        _ = status(|error| spvv_validator_run(Some(&mut it), start, size, error));
        for index in 0..=it.warning_count {
            let is_one = spvv_validator_warning(Some(&it), index, Some(&mut MaybeUninit::uninit()));
            assert_eq!(is_one, index < it.warning_count);
        }
    }
}

unsafe fn convert(code: &[u8], choices: &mut Choices) {
    let stages = [(); 2].map(|()| spvv_module { code: code.as_ptr().cast(), size: code.len() });
    let [count, flags, push_constants, set, binding] =
        [3, 4, 5, 2, 4].map(|n| choices.below(n) as u32);
    let struct_size = size_of::<spvv_convert_options>() as u32;
    let options = spvv_convert_options { struct_size, flags, push_constants, set, binding };
    unsafe {
        let Ok(it) =
            create(|out, error| spvv_convert(stages.as_ptr(), count, &options, out, error))
        else {
            return;
        };
        assert_eq!(it.module_count, count);
        for module in array(count, it.modules) {
            Words::from_bytes(array(module.size as u32, module.code.cast())).unwrap();
        }
        list(it.sampler_count, it.samplers).iter().for_each(|sampler| texts([sampler.name]));
        it.block.as_ref().inspect(|block| texts([block.name]));
        array(it.frozen_spec_id_count, it.frozen_spec_ids);
    }
}

unsafe fn patch(code: &[u8], choices: &mut Choices) {
    let (start, size) = (code.as_ptr().cast(), code.len());
    unsafe {
        let Ok(mut editor) = create(|out, error| spvv_editor_create(start, size, out, error))
        else {
            return;
        };
        let words = array(editor.word_count as u32, editor.words).to_vec();
        let module = spirv_view::Module::new(&words).unwrap();
        let offsets: Vec<_> = module.instructions().map(|it| it.offset() as u32).collect();
        for _ in 0..choices.below(5) {
            let known = choices.pick(&offsets).copied().filter(|_| !choices.one_in(8));
            let offset = known.unwrap_or_else(|| choices.edge());
            let [id, number, place, count] = [60, 80, 4, 4].map(|n| choices.below(n) as u32);
            let operands = [choices.edge(), id, choices.edge()];
            let (it, values) = (Some(&mut *editor), operands.as_ptr());
            match choices.below(10) {
                0 => _ = spvv_editor_new_id(it),
                1 => spvv_editor_insert(it, place, offset, number, values, count),
                2 => spvv_editor_remove(it, offset),
                3 => spvv_editor_remove_id(it, id),
                4 => _ = spvv_editor_declare(it, number, values, count),
                5 => spvv_editor_add_to_interface(it, number, id),
                6 => spvv_editor_add_capability(it, number),
                7 => spvv_editor_add_extension(it, [c"SPV_x".as_ptr(), null()][count as usize / 3]),
                8 => spvv_editor_add_mode(it, id, number, values, count),
                _ => spvv_editor_add_decoration(it, id, choices.edge(), number, values, count),
            }
        }
        edit(|out, error| spvv_editor_finish(Some(&editor), out, error));
    }
}

/// Compares a module with itself, and with a form of it that has lost names or bindings.
pub unsafe fn changes(before: &spvv_reflection, choices: &mut Choices) {
    let (start, size) = (before.words.cast(), 4 * before.word_count);
    let compare = |after: Option<&_>| {
        create(|out, error| spvv_changes_create(Some(before), after, out, error))
    };
    if let Ok(none) = compare(Some(before)) {
        assert_eq!(none.change_count, 0);
    }
    unsafe {
        let Ok(code) = create(|out, error| match choices.one_in(2) {
            true => spvv_prune(start, size, 0, out, error),
            false => spvv_strip(start, size, 0, out, error),
        }) else {
            return;
        };
        let after =
            create(|out, error| spvv_reflect(code.words.cast(), code.size, null(), out, error));
        let Ok(changes) = compare(after.as_deref().ok()) else { return };
        for it in list(changes.change_count, changes.changes) {
            texts([it.entry_point, it.subject, it.aspect, it.name, it.place]);
            texts([it.old_text, it.new_text, it.message]);
            assert_eq!(it.remedies & !changes.remedies, 0);
        }
    }
}

/// Checks needs against a device that has the core features, or none.
pub unsafe fn device(needs: &spvv_needs, choices: &mut Choices) {
    /// `VkPhysicalDeviceProperties2` and `VkPhysicalDeviceFeatures2` both start like this.
    #[repr(C)]
    struct Head(u32, *mut Head, [u32; 55]);
    unsafe extern "C" fn fill(word: *mut std::ffi::c_void, head: *mut std::ffi::c_void) {
        unsafe { (*head.cast::<Head>()).2 = [*word.cast(); 55] }
    }
    unsafe extern "C" fn version(word: *mut std::ffi::c_void, head: *mut std::ffi::c_void) {
        unsafe { (*head.cast::<Head>()).2[0] = 1 << 22 | (*word.cast::<u32>() * 3) << 12 }
    }
    let mut word = choices.below(2) as u32;
    let (user, instance) =
        (ptr::from_mut(&mut word).cast(), (1 << 22 | choices.below(5) << 12) as u32);
    let mut listed = spvv_vk_extension { name: [0; 256], spec_version: 1 };
    let name = b"VK_KHR_8bit_storage";
    listed.name[..name.len()].copy_from_slice(bytemuck::cast_slice(name));
    let needs = &ptr::from_ref(needs);
    unsafe {
        let device = create(|out, error| {
            spvv_device_create(instance, &listed, 1, Some(version), Some(fill), user, out, error)
        });
        let device = device.as_deref().ok();
        let setup = create(|out, error| spvv_setup_create(needs, 1, device, null(), out, error));
        if let Ok(it) = create(|out, error| spvv_lacks_create(needs, 1, device, null(), out, error))
        {
            list(it.lack_count, it.lacks).iter().for_each(|lack| texts([lack.message]));
            assert_eq!(it.lack_count == 0, setup.is_ok());
        }
        let Ok(setup) = setup else { return };
        array(setup.extension_count, setup.extensions).iter().for_each(|name| texts([*name]));
        array(setup.feature_count, setup.features).iter().for_each(|name| texts([*name]));
        list(setup.note_count, setup.notes).iter().for_each(|note| texts([note.message]));
        let made = create(|out, error| spvv_device_created_with(device, Some(&setup), out, error));
        let made = made.as_deref().ok();
        create(|out, error| spvv_setup_create(needs, 1, made, null(), out, error)).unwrap();
    }
}
