//! The other side of the row `reflect/c`: the work of `results::read_all`, through the C API.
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
        eprintln!("The row reflect/c needs the path of libspirv_view.so in SPIRV_VIEW_LIBRARY.");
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
    let (reflect, destroy) = (*FUNCTIONS)?;
    let (code, size) = (shader.words.as_ptr().cast(), size_of_val(shader.words));
    let (mut reflection, mut error) = (ptr::null_mut(), std::mem::MaybeUninit::uninit());
    // SAFETY: this uses the API as its header says.
    unsafe {
        reflect(code, size, ptr::null(), &mut reflection, error.as_mut_ptr());
        let digest = read_all(reflection.as_ref()?);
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
            digest += length(entry.name) + sum([entry.execution_model]) + sum(entry.workgroup_size);
            let bindings = list(entry.binding_count, entry.bindings).iter().map(|it| it.id);
            let pushes =
                list(entry.push_constant_count, entry.push_constants).iter().map(|it| it.id);
            digest += bindings.chain(pushes).map(u64::from).sum::<u64>();
            let inputs = list(entry.input_count, entry.inputs).iter();
            for it in inputs.chain(list(entry.output_count, entry.outputs)) {
                digest +=
                    sum([it.id, it.location, it.component, it.format as u32]) + length(it.name);
            }
        }
    }
    digest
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
