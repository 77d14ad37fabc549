//! The other side of the rows `reflect/c` and `records/c`: what `results.rs` reads, through the C API.
//!
//! It loads the shared library that `$SPIRV_VIEW_LIBRARY` names, so it measures what CMake builds.

use std::ffi::{CStr, c_char, c_void};
use std::hint::black_box;
use std::sync::LazyLock;
use std::{ptr, slice};

use libloading::Library;
use spirv_view_capi::*;

use super::corpus::Shader;
use super::sum;

type Reflect = unsafe extern "C" fn(
    *const c_void,
    usize,
    *const spvv_reflect_options,
    *mut *mut spvv_reflection,
    *mut spvv_error,
) -> spvv_result;
type Destroy = unsafe extern "C" fn(*mut spvv_reflection);

static FUNCTIONS: LazyLock<Option<(Reflect, Destroy)>> = LazyLock::new(|| {
    let Some(path) = std::env::var_os("SPIRV_VIEW_LIBRARY") else {
        eprintln!("The rows of C need the path of libspirv_view.so in SPIRV_VIEW_LIBRARY.");
        return None;
    };
    // SAFETY: it is our library, these are the header's signatures, and it is never unloaded.
    unsafe {
        let library = Box::leak(Box::new(Library::new(path).unwrap()));
        let reflect = *library.get(b"spvv_reflect").unwrap();
        Some((reflect, *library.get(b"spvv_reflection_destroy").unwrap()))
    }
});

pub fn is_loaded(_: &Shader) -> bool {
    FUNCTIONS.is_some()
}

pub fn reflect(shader: &Shader) -> Option<u64> {
    reading(shader, &[read_all])
}

pub fn records(shader: &Shader) -> Option<u64> {
    reading(shader, &[read_all, read_details])
}

fn reading(shader: &Shader, readers: &[unsafe fn(&spvv_reflection) -> u64]) -> Option<u64> {
    let (reflect, destroy) = (*FUNCTIONS)?;
    let (code, size) = (shader.words.as_ptr().cast(), size_of_val(shader.words));
    let (mut reflection, mut error) = (ptr::null_mut(), std::mem::MaybeUninit::uninit());
    // SAFETY: this uses the API as its header says.
    unsafe {
        reflect(code, size, ptr::null(), &mut reflection, error.as_mut_ptr());
        let records = reflection.as_ref()?;
        let digest = readers.iter().map(|read| read(records)).sum();
        destroy(reflection);
        Some(digest)
    }
}

/// # Safety
///
/// Here and below, the arguments are from a reflection that is not destroyed yet.
unsafe fn read_all(it: &spvv_reflection) -> u64 {
    let mut digest = 0;
    // SAFETY: each pointer is null or is to one of its records.
    unsafe {
        for binding in list(it.binding_count, it.bindings) {
            let ty = binding.descriptor_type as u32;
            digest += sum([binding.id, binding.set, binding.binding, ty, binding.count]);
            digest += length(binding.name) + length(binding.type_name);
            digest += binding.block.as_ref().map_or(0, |block| block.size + shape(block.r#type));
            digest += binding.image.as_ref().map_or(0, |image| {
                sum([
                    image.dim,
                    image.format,
                    image.is_arrayed.into(),
                    image.is_multisampled.into(),
                ])
            });
            digest += u64::from(binding.input_attachment_index);
        }
        for push in list(it.push_constant_count, it.push_constants) {
            digest += sum([push.id, push.offset, push.size]) + length(push.name);
            digest += shape((*push.block).r#type);
        }
        for constant in list(it.spec_constant_count, it.spec_constants) {
            black_box((constant.scalar, constant.default_value));
            digest += sum([constant.id, constant.spec_id]) + length(constant.name);
        }
        for entry in list(it.entry_point_count, it.entry_points) {
            digest += length(entry.name) + sum([entry.stage]) + sum(entry.workgroup_size);
            let bindings = list(entry.binding_count, entry.bindings).iter().map(|it| it.id);
            let pushes =
                list(entry.push_constant_count, entry.push_constants).iter().map(|it| it.id);
            digest += bindings.chain(pushes).map(u64::from).sum::<u64>();
            let inputs = list(entry.input_count, entry.inputs).iter();
            for it in inputs.chain(list(entry.output_count, entry.outputs)) {
                digest +=
                    sum([it.id, it.location, it.component, it.vk_format as u32]) + length(it.name);
            }
        }
    }
    digest
}

unsafe fn read_details(it: &spvv_reflection) -> u64 {
    let numbers = |count, all: *const u32| {
        // SAFETY: as in `read_all`.
        (0..count as usize).map(|at| u64::from(unsafe { *all.add(at) })).sum::<u64>()
    };
    // SAFETY: as in `read_all`.
    unsafe {
        let outline = |ty: *const spvv_type| {
            ty.as_ref().map_or(0, |ty| ty.length + sum([ty.kind, ty.rows, (*ty.base).scalar.width]))
        };
        let mut digest = numbers(it.capability_count, it.capabilities);
        digest += list(it.extension_count, it.extensions).iter().map(|it| length(*it)).sum::<u64>();
        for it in list(it.binding_count, it.bindings) {
            black_box((it.declared_access, it.resource_class, it.counter_buffer.get()));
            digest += length(it.user_type);
        }
        for it in list(it.other_variable_count, it.other_variables) {
            digest += length(it.name) + outline(it.r#type);
        }
        for entry in list(it.entry_point_count, it.entry_points) {
            let inputs = list(entry.input_count, entry.inputs).iter();
            for it in inputs.chain(list(entry.output_count, entry.outputs)) {
                black_box((it.interpolation, it.sampling, it.is_patch, it.is_per_primitive));
                digest +=
                    sum([it.location_count, it.index]) + length(it.semantic) + outline(it.r#type);
            }
            for it in list(entry.built_in_count, entry.built_ins) {
                digest += sum([it.kind]) + length(it.name) + outline(it.r#type);
            }
            let modes = list(entry.mode_count, entry.modes).iter();
            digest += modes.map(|it| numbers(it.value_count, it.values)).sum::<u64>();
        }
        digest
    }
}

unsafe fn shape(ty: *const spvv_type) -> u64 {
    // SAFETY: as in `read_all`.
    unsafe {
        let Some(ty) = ty.as_ref() else { return 0 };
        let own = ty.length + sum([ty.scalar.width, ty.rows, ty.columns, ty.stride]);
        let members = list(ty.member_count, ty.members).iter().map(|it| {
            let place = sum([it.offset, it.matrix_stride, it.is_row_major.into()]);
            place + it.size + length(it.name) + shape(it.r#type)
        });
        let name = if ty.kind == SPVV_TYPE_STRUCT { length(ty.name) } else { 0 };
        own + name + members.sum::<u64>() + shape(ty.element)
    }
}

unsafe fn list<'a, R>(count: u32, records: *const *const R) -> &'a [&'a R] {
    // SAFETY: a list has `count` pointers, and none is null.
    if count == 0 { &[] } else { unsafe { slice::from_raw_parts(records.cast(), count as usize) } }
}

unsafe fn length(name: *const c_char) -> u64 {
    // SAFETY: a name is never null, and ends in a nul.
    unsafe { CStr::from_ptr(name) }.count_bytes() as u64
}
