//! Each edit gives a module that opens, or an error.

use std::mem::MaybeUninit;
use std::ptr::null;

use spirv_view::Module;
use spirv_view_capi::*;
use spirv_view_fuzz::Choices;

use crate::{array, create, list, status, value};

pub fn edit(call: impl FnOnce(Out<'_, Owned<spvv_code>>, Out<'_, spvv_error>) -> spvv_result) {
    if let Ok(code) = create(call) {
        Module::new(unsafe { array(code.word_count as u32, code.words) }).unwrap();
    }
}

pub unsafe fn of_code(code: &[u8], choices: &mut Choices) {
    let (start, size, flags) = (code.as_ptr().cast(), code.len(), choices.below(9) as u32);
    let [set, binding, to_set, to_binding] = [(); 4].map(|()| choices.edge());
    let name = if choices.one_in(4) { c"scene".as_ptr() } else { null() };
    let id = if choices.one_in(4) { choices.edge() } else { 0 };
    let moved = spvv_move { set, binding, to_set, to_binding, id, name };
    edit(|out, error| unsafe {
        match choices.below(4) {
            0 => spvv_rebind(start, size, &moved, 1, out, error),
            1 => spvv_specialize(start, size, &value(choices), flags & 1, flags, out, error),
            2 => spvv_strip(start, size, flags, out, error),
            _ => spvv_strip_reflection(start, size, out, error),
        }
    });
}

pub unsafe fn of_reflection(reflection: &spvv_reflection, choices: &mut Choices) {
    unsafe {
        let (all, entries) =
            (Some(reflection), list(reflection.entry_point_count, reflection.entry_points));
        let [entry, next] = [(); 2].map(|()| choices.pick(&entries).copied());
        let [side, location, to_location] = [(); 3].map(|()| choices.edge());
        let name = if choices.one_in(2) { c"color".as_ptr() } else { null() };
        let moved = spvv_relocation { side, location, to_location, name };
        edit(|out, error| match choices.below(5) {
            0 => spvv_separate(all, out, error),
            1 => spvv_relocate(all, entry.filter(|_| side == 0), &moved, 1, out, error),
            2 => spvv_remove_unread_outputs(entry, next, out, error),
            3 => spvv_extract(entry, out, error),
            _ => spvv_rename_entry_point(entry, name, out, error),
        });

        let bindings = list(reflection.binding_count, reflection.bindings);
        let Some(binding) = choices.pick(&bindings).copied() else { return };
        let [mut set, mut number] = [MaybeUninit::uninit(); 2];
        let found = status(|error| {
            spvv_binding_word_offsets(all, Some(binding), Some(&mut set), Some(&mut number), error)
        });
        if found.is_ok() {
            let words = array(reflection.word_count as u32, reflection.words);
            let slot = [set, number].map(|offset| words[offset.assume_init() as usize]);
            assert_eq!(slot, [binding.set, binding.binding]);
        }
    }
}
