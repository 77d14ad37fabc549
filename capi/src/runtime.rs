//! What a library without `std` must supply: memory, and an end to a panic.

use core::ffi::c_void;

use crate::error::{Failure, Out, report};
use crate::{SPVV_INVALID_ARGUMENT, spvv_error, spvv_result};

pub type spvv_allocate_fn = unsafe extern "C" fn(*mut c_void, usize, usize) -> *mut c_void;
pub type spvv_free_fn = unsafe extern "C" fn(*mut c_void, *mut c_void, usize, usize);

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_set_allocator(
    allocate: Option<spvv_allocate_fn>,
    release: Option<spvv_free_fn>,
    user: *mut c_void,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    // No failure here may allocate, or the caller could not try again.
    let outcome = match allocate.zip(release) {
        Some((allocate, release)) => supplied::set_allocator(allocate, release, user),
        None => Err(Failure::new(SPVV_INVALID_ARGUMENT, "`allocate` or `release` is null")),
    };
    report(error, outcome)
}

// A build that unwinds has `std`, as one of the whole workspace with all its features does.
#[cfg(not(all(feature = "runtime", panic = "abort")))]
mod supplied {
    use super::*;
    use crate::SPVV_OTHER;
    use crate::error::Result;

    pub(super) fn set_allocator(_: spvv_allocate_fn, _: spvv_free_fn, _: *mut c_void) -> Result {
        Err(Failure::new(SPVV_OTHER, "the library uses the allocator of the Rust code around it"))
    }
}

#[cfg(all(feature = "runtime", panic = "abort"))]
mod supplied {
    use core::alloc::{GlobalAlloc, Layout};

    use libc_alloc::LibcAlloc;
    use spin::Once;

    use super::*;
    use crate::SPVV_CONFLICT;
    use crate::error::Result;

    struct Custom {
        allocate: spvv_allocate_fn,
        release: spvv_free_fn,
        user: *mut c_void,
    }

    // SAFETY: the header lets any thread call the two functions with `user`.
    unsafe impl Send for Custom {}
    // SAFETY: as for `Send`.
    unsafe impl Sync for Custom {}

    /// Settled by the first call of `spvv_set_allocator` or the first allocation.
    static CHOICE: Once<Option<Custom>> = Once::new();

    pub(super) fn set_allocator(
        allocate: spvv_allocate_fn,
        release: spvv_free_fn,
        user: *mut c_void,
    ) -> Result {
        let mut custom = Some(Custom { allocate, release, user });
        CHOICE.call_once(|| custom.take());
        let too_late = "an allocator must be set once, before the first allocation";
        custom.map_or(Ok(()), |_| Err(Failure::new(SPVV_CONFLICT, too_late)))
    }

    struct Chosen;

    #[global_allocator]
    static ALLOCATOR: Chosen = Chosen;

    // SAFETY: the choice never changes, so memory goes back to the allocator that gave it. The header
    // asks of a custom one what `GlobalAlloc` does. Neither is inlined, as there are many callers.
    unsafe impl GlobalAlloc for Chosen {
        #[inline(never)]
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            // SAFETY: our caller promises a size that is not zero.
            unsafe {
                match CHOICE.call_once(|| None) {
                    Some(hooks) => {
                        (hooks.allocate)(hooks.user, layout.size(), layout.align()).cast()
                    }
                    None => LibcAlloc.alloc(layout),
                }
            }
        }

        #[inline(never)]
        unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
            // SAFETY: our caller promises memory that `alloc` gave for this layout.
            unsafe {
                match CHOICE.call_once(|| None) {
                    Some(hooks) => {
                        (hooks.release)(hooks.user, memory.cast(), layout.size(), layout.align())
                    }
                    None => LibcAlloc.dealloc(memory, layout),
                }
            }
        }
    }

    // SAFETY: this is the C library's `abort`, which any code may call.
    unsafe extern "C" {
        safe fn abort() -> !;
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        abort()
    }

    /// The precompiled `core` and `alloc` name it, though nothing unwinds. On ELF, CMake makes it
    /// local, so that it cannot clash with the real one in another Rust library.
    #[cfg(not(target_env = "msvc"))]
    #[unsafe(no_mangle)]
    extern "C" fn rust_eh_personality() {
        abort()
    }
}
