//! What a library without `std` must supply: memory, and an end to a panic.

use core::ffi::{c_char, c_void};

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

pub type spvv_fatal_fn = unsafe extern "C" fn(*mut c_void, *const c_char);

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_set_fatal_handler(
    handler: Option<spvv_fatal_fn>,
    user: *mut c_void,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    let handler = handler.ok_or(Failure::new(SPVV_INVALID_ARGUMENT, "`handler` is null"));
    report(error, handler.and_then(|handler| supplied::set_fatal_handler(handler, user)))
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

    pub(super) fn set_fatal_handler(_: spvv_fatal_fn, _: *mut c_void) -> Result {
        Err(Failure::new(SPVV_OTHER, "the library panics as the Rust code around it does"))
    }
}

#[cfg(all(feature = "runtime", panic = "abort"))]
mod supplied {
    use core::alloc::{GlobalAlloc, Layout};
    use core::fmt::Write;

    use arrayvec::ArrayString;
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

    struct FatalHandler(spvv_fatal_fn, *mut c_void);

    // SAFETY: the header lets any thread call it with `user`.
    unsafe impl Send for FatalHandler {}
    // SAFETY: as for `Send`.
    unsafe impl Sync for FatalHandler {}

    static FATAL_HANDLER: Once<FatalHandler> = Once::new();

    pub(super) fn set_fatal_handler(handler: spvv_fatal_fn, user: *mut c_void) -> Result {
        let mut outcome = Err(Failure::new(SPVV_CONFLICT, "a fatal handler is set already"));
        FATAL_HANDLER.call_once(|| {
            outcome = Ok(());
            FatalHandler(handler, user)
        });
        outcome
    }

    // SAFETY: these are the C library's, and any code may call `abort`.
    unsafe extern "C" {
        safe fn abort() -> !;
        fn perror(message: *const c_char);
    }

    /// A failed allocation ends here too, so the message is written without one.
    #[panic_handler]
    fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
        let mut message = ArrayString::<255>::new();
        // A message that does not fit is cut, and still says more than none.
        let _ = write!(message, "spirv-view: {}", info.message());
        let _ = info.location().map(|place| write!(message, " ({place})"));
        let mut text = [0u8; 256];
        text.iter_mut().zip(message.bytes()).for_each(|(slot, byte)| *slot = byte);
        // SAFETY: the text ends in a nul, and the header asks for a handler that takes one.
        unsafe {
            match FATAL_HANDLER.get() {
                Some(FatalHandler(handler, user)) => handler(*user, text.as_ptr().cast()),
                None => perror(text.as_ptr().cast()),
            }
        }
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
