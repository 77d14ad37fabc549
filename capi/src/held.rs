//! A copy of a module, together with something that borrows it.

use alloc::vec::Vec;
use core::slice;

use spirv_view::{Module, Words};

use crate::error::Result;

/// `T` has a `'static` lifetime in place of that of the words, so nothing of it may be kept elsewhere.
pub(crate) struct Held<T> {
    /// It comes first, so that it is dropped first.
    pub(crate) user: T,
    _words: Vec<u32>,
}

impl<T> Held<T> {
    /// # Safety
    ///
    /// Nothing that has the module's lifetime outlasts the result.
    pub(crate) unsafe fn new(
        words: Words<'_>,
        make: impl FnOnce(Module<'static>) -> Result<T>,
    ) -> Result<Self> {
        let words = words.into_vec();
        // SAFETY: moving a `Vec` does not move its elements, and the caller promises the rest.
        let lasting = unsafe { slice::from_raw_parts(words.as_ptr(), words.len()) };
        Ok(Self { user: make(Module::new(lasting)?)?, _words: words })
    }
}
