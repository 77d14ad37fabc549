//! Calls each function of the C API as its header allows, and reads all that comes back.
//!
//! These must hold:
//!
//! - Under AddressSanitizer, every pointer of every record can be followed, and nothing leaks.
//! - A call gives an object or an error, never both.
//! - Reflection and validation fail as they do in Rust.
//! - A layout's own arrays make the same layout again.

#![no_main]

mod edits;
mod loading;
mod pipelines;
mod records;

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ptr::null;

use spirv_view::Words;
use spirv_view::reflect::Reflection;
use spirv_view_capi::*;
use spirv_view_fuzz::{Choices, check_line, target};

target!(bytes: check);

fn check(bytes: &[u8]) {
    let words = Words::from_bytes(bytes);
    let mut choices = match &words {
        Ok(words) => Choices::of(words.module()),
        Err(_) => Choices::new(bytes.len() as u32),
    };
    // It is as long as the code, so the sanitizer sees a read past the end.
    let shift = if choices.one_in(4) { choices.below(4) } else { 0 };
    let moved = [&[0; 3][..shift], bytes].concat();
    let code = &moved[shift..];
    let values: Vec<_> = (0..choices.below(6) / 4).map(|_| value(&mut choices)).collect();
    let options = spvv_reflect_options {
        struct_size: size_of::<spvv_reflect_options>() as u32,
        flags: choices.below(2) as u32,
        value_count: values.len() as u32,
        values: values.as_ptr(),
    };
    unsafe {
        walk(code);
        edits::of_code(code, &mut choices);
        loading::of_code(code, &mut choices);
        let start = code.as_ptr().cast();
        let outcome = create(|it, error| spvv_reflect(start, code.len(), &options, it, error));
        if options.flags == SPVV_COPY {
            drop(moved);
        }
        let expected =
            words.and_then(|words| Ok(Reflection::new(words.module())?.bindings().len()));
        match (&outcome, expected) {
            _ if !values.is_empty() => {}
            (Ok(found), Ok(bindings)) => assert_eq!(found.binding_count as usize, bindings),
            (Err(found), Err(error)) => assert_eq!(*found, (error.code(), error.offset() as u32)),
            (found, expected) => panic!("{:?}, but {expected:?} in Rust", found.as_ref().err()),
        }
        if let Ok(reflection) = outcome {
            let _ = status(|error| spvv_check_specialization(Some(&reflection), error));
            records::read(&reflection, &mut choices);
            pipelines::build(&reflection, &mut choices);
            edits::of_reflection(&reflection, &mut choices);
            loading::changes(&reflection, &mut choices);
        }
    }
}

fn value(choices: &mut Choices) -> spvv_value {
    let spec_id = choices.below(6) as u32;
    let (data, mut converted) = ([choices.edge(), choices.edge()], MaybeUninit::uninit());
    let entry = spvv_vk_specialization_entry {
        constant_id: spec_id,
        offset: choices.edge(),
        size: choices.edge() as usize,
    };
    let info = spvv_vk_specialization_info {
        map_entry_count: 1,
        map_entries: &entry,
        data_size: size_of_val(&data),
        data: data.as_ptr().cast(),
    };
    if choices.one_in(3)
        && status(|error| unsafe {
            spvv_values_from_vk(Some(&info), converted.as_mut_ptr(), error)
        })
        .is_ok()
    {
        return unsafe { converted.assume_init() };
    }
    let kind = if choices.one_in(8) { SPVV_VALUE_BITS } else { choices.below(6) as u32 };
    spvv_value {
        spec_id,
        kind,
        integer: (choices.edge() as i32).into(),
        real: choices.edge().into(),
    }
}

unsafe fn walk(code: &[u8]) {
    let mut cursor = MaybeUninit::uninit();
    unsafe {
        let (start, size) = (code.as_ptr().cast(), code.len());
        let outcome = status(|error| spvv_cursor_init(start, size, Some(&mut cursor), error));
        let (mut cursor, mut words) = (cursor.assume_init(), 5);
        while spvv_cursor_next(Some(&mut cursor)) {
            words += array(cursor.word_count, cursor.words).len();
        }
        assert_eq!(words, if outcome.is_ok() { size / 4 } else { 5 });
    }
}

/// The kind and the word offset of an error.
type Outcome<T> = Result<T, (u32, u32)>;

fn status(call: impl FnOnce(Out<'_, spvv_error>) -> spvv_result) -> Outcome<()> {
    let mut error = MaybeUninit::uninit();
    let result = call(Some(&mut error));
    let error = unsafe { error.assume_init() };
    assert_eq!(result, error.code);
    if result == SPVV_OK {
        return Ok(());
    }
    check_line(
        CStr::from_bytes_until_nul(bytemuck::cast_slice(&error.message)).unwrap().to_str().unwrap(),
    );
    assert_ne!(result, SPVV_OTHER, "kind {} has no code of its own", error.kind);
    Err((error.kind, error.word_offset))
}

/// Dropping the box does what the object's `_destroy` does.
fn create<T>(
    call: impl FnOnce(Out<'_, Owned<T>>, Out<'_, spvv_error>) -> spvv_result,
) -> Outcome<Box<T>> {
    let mut object = MaybeUninit::uninit();
    let outcome = status(|error| call(Some(&mut object), error));
    let object = unsafe { object.assume_init() };
    assert_eq!(object.is_some(), outcome.is_ok());
    outcome.map(|()| object.unwrap())
}

unsafe fn array<'a, T>(count: u32, items: *const T) -> &'a [T] {
    let items =
        if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(items, count as usize) } };
    std::hint::black_box(
        items.last().map(|last| unsafe { std::ptr::from_ref(last).cast::<u8>().read() }),
    );
    items
}

unsafe fn list<'a, R>(count: u32, records: *const *const R) -> Vec<&'a R> {
    unsafe { array(count, records).iter().map(|record| record.as_ref().expect("a null")).collect() }
}

unsafe fn texts<const N: usize>(texts: [*const c_char; N]) {
    for text in texts {
        assert_ne!(text, null());
        std::hint::black_box(unsafe { CStr::from_ptr(text) });
    }
}
