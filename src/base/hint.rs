//! What fast paths share.

/// Lays the code that calls this out of the common path's way.
#[cold]
#[inline]
pub(crate) const fn unlikely() {}

/// The result of a fast path if it has one, and else the `general` path's. A fuzzer compares the two.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn or_general<T: PartialEq, E>(
    fast: Option<T>,
    general: impl FnOnce() -> Result<T, E>,
) -> Result<T, E> {
    match fast {
        #[cfg(fuzzing)]
        Some(fast) => {
            assert!(general().is_ok_and(|it| it == fast), "the general path disagrees");
            Ok(fast)
        }
        #[cfg(not(fuzzing))]
        Some(fast) => Ok(fast),
        None => general(),
    }
}
