//! A Rust reflection that stays at one address, since every view points into it.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ptr::NonNull;
use core::slice;

use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::{Module, Reader, Words};

use crate::error::Result;

pub(super) struct Opened {
    /// Not a `Box`, which would claim the only access to it whenever it moved.
    reflection: NonNull<Reflection<'static>>,
    /// The words, unless they are the caller's.
    _copy: Vec<u32>,
}

impl Opened {
    /// # Safety
    ///
    /// Unless `is_copied`, the `bytes` outlast the result.
    pub(super) unsafe fn new(
        bytes: &[u8],
        is_copied: bool,
        values: &Specialization,
    ) -> Result<Self> {
        let in_place = bytemuck::try_cast_slice(bytes).ok();
        let in_place = in_place.filter(|words| !is_copied && Reader::new(words).is_ok());
        let copy =
            if in_place.is_some() { Vec::new() } else { Words::from_bytes(bytes)?.into_vec() };
        let words = in_place.unwrap_or(&copy);
        // SAFETY: the caller's words outlast the reflection, and so does a copy, which is dropped
        // after it. Moving a `Vec` does not move its elements.
        let words = unsafe { slice::from_raw_parts(words.as_ptr(), words.len()) };

        let reflected = match values.iter().len() {
            0 => Reflection::from_words(words),
            _ => Module::new(words).and_then(|module| Reflection::specialized(module, values)),
        };
        match reflected {
            Ok(made) => {
                Ok(Self { reflection: NonNull::from(Box::leak(Box::new(made))), _copy: copy })
            }
            // From bytes, the library can often tell how a file was damaged.
            Err(error) => Err(Words::from_bytes(bytes).err().unwrap_or(error).into()),
        }
    }

    /// # Safety
    ///
    /// Neither the result nor a view of it is used after `self` is dropped.
    pub(super) unsafe fn reflection(&self) -> &'static Reflection<'static> {
        // SAFETY: it is valid and unchanged until `self` is dropped.
        unsafe { self.reflection.as_ref() }
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        // SAFETY: it came from a `Box`, and no view of it is used from here on.
        drop(unsafe { Box::from_raw(self.reflection.as_ptr()) });
    }
}
