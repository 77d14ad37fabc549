//! Reads what C passes in.

use alloc::format;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char, c_void};
use core::slice;

use spirv_view::Words;
use spirv_view::reflect::EntryPoint;

use crate::error::{Failure, Result};
use crate::spvv_entry_point;

/// No release's options will be this long, so a greater `struct_size` was never set.
const MAX_OPTIONS_BYTES: usize = 4096;

pub(crate) fn required<'a, T>(pointer: Option<&'a T>, name: &str) -> Result<&'a T> {
    pointer.ok_or_else(|| Failure::argument(name, "is null"))
}

/// # Safety
///
/// `items` is null, or points to `count` values that stay unchanged for `'a`.
pub(crate) unsafe fn array<'a, T>(items: *const T, count: u32, name: &str) -> Result<&'a [T]> {
    // SAFETY: the caller promises the same.
    unsafe { long_array(items, count as usize, name) }
}

/// # Safety
///
/// As [`array`].
pub(crate) unsafe fn bytes<'a>(code: *const c_void, size: usize) -> Result<&'a [u8]> {
    // SAFETY: the caller promises the same.
    unsafe { long_array(code.cast(), size, "code") }
}

/// The code in words, which are copied only if it is misaligned or byte-swapped.
///
/// # Safety
///
/// As [`array`].
pub(crate) unsafe fn words<'a>(code: *const c_void, size: usize) -> Result<Words<'a>> {
    // SAFETY: the caller promises the same.
    Ok(Words::from_bytes(unsafe { bytes(code, size) }?)?)
}

/// # Safety
///
/// As [`array`].
pub(crate) unsafe fn long_array<'a, T>(
    items: *const T,
    count: usize,
    name: &str,
) -> Result<&'a [T]> {
    if count == 0 {
        Ok(&[])
    } else if items.is_null() {
        Err(Failure::argument(name, "is null"))
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(Failure::argument(name, "cannot be as long as its size says"))
    } else {
        // SAFETY: it is neither null nor too long, and the caller promises the rest.
        Ok(unsafe { slice::from_raw_parts(items, count) })
    }
}

/// # Safety
///
/// As [`array`], and each pointer is null or is to a record that lives for `'a`.
pub(crate) unsafe fn list<'a, R>(
    list: *const *const R,
    count: u32,
    name: &str,
) -> Result<Vec<&'a R>> {
    // SAFETY: an `Option<&R>` is laid out as a pointer that may be null.
    let records = unsafe { array(list.cast::<Option<&R>>(), count, name) }?;
    let null_at = |at: usize| Failure::argument(name, &format!("holds a null at {at}"));
    records.iter().enumerate().map(|(at, record)| record.ok_or_else(|| null_at(at))).collect()
}

/// # Safety
///
/// As [`list`].
pub(crate) unsafe fn entry_points<'a>(
    entry_points: *const *const spvv_entry_point,
    count: u32,
) -> Result<Vec<EntryPoint<'a>>> {
    // SAFETY: the caller promises the same.
    let records = unsafe { list(entry_points, count, "entry_points") }?;
    Ok(records.iter().map(|record| record.view).collect())
}

/// # Safety
///
/// `text` is null, or ends in a nul and stays unchanged for `'a`.
pub(crate) unsafe fn text<'a>(text: *const c_char, name: &str) -> Result<&'a str> {
    if text.is_null() {
        return Err(Failure::argument(name, "is null"));
    }
    // SAFETY: it is not null, and the caller promises the rest.
    unsafe { CStr::from_ptr(text) }.to_str().map_err(|_| Failure::argument(name, "is not UTF-8"))
}

/// Refuses bits that only a later release could know.
pub(crate) fn flags(flags: u32, known: u32) -> Result<impl Fn(u32) -> bool> {
    if flags & !known != 0 {
        return Err(Failure::argument("flags", "has an unknown bit"));
    }
    Ok(move |flag| flags & flag != 0)
}

/// Reads options by the header's rule. No options struct has grown yet. When one does, this must
/// also take each of its earlier sizes, and leave the missing fields zero.
///
/// # Safety
///
/// `T` starts with `struct_size`. `options` is null, or points to a `T` and to that many bytes.
pub(crate) unsafe fn options<T: Copy + Default + PartialEq>(options: *const T) -> Result<T> {
    if options.is_null() {
        return Ok(T::default());
    }
    // SAFETY: `struct_size` comes first.
    let size = unsafe { options.cast::<u32>().read() } as usize;
    if size != 0 && !(size_of::<T>()..=MAX_OPTIONS_BYTES).contains(&size) {
        return Err(Failure::argument("struct_size", "is not the size of the options"));
    }
    // SAFETY: the caller promises a `T`, and then the rest of `size` bytes.
    let (known, tail) = unsafe {
        let tail = size.saturating_sub(size_of::<T>());
        (options.read(), slice::from_raw_parts(options.add(1).cast::<u8>(), tail))
    };
    if size == 0 && known != T::default() {
        Err(Failure::argument("struct_size", "is 0, but other options are set"))
    } else if tail.iter().any(|byte| *byte != 0) {
        Err(Failure::argument("options", "sets a field that this library is too old to know"))
    } else {
        Ok(known)
    }
}
