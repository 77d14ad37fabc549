//! What fast paths share.

/// Lays the code that calls this out of the common path's way.
#[cold]
#[inline]
pub(crate) const fn unlikely() {}

/// The result of a fast path if it has one, and else the `general` path's.
///
/// In the library's own tests and in the fuzz targets, it runs both and compares them.
#[inline]
pub(crate) fn or_general<T: PartialEq, E>(
    fast: Option<T>,
    general: impl FnOnce() -> Result<T, E>,
) -> Result<T, E> {
    let Some(fast) = fast else { return general() };
    if cfg!(any(test, fuzzing)) {
        assert!(general().is_ok_and(|general| general == fast), "the general path disagrees");
    }
    Ok(fast)
}

/// A fixture, and then copies with each word in turn a little higher, a little lower and zero.
#[cfg(all(test, feature = "alloc"))]
pub(crate) fn damaged_copies(fixture: &[u32]) -> impl Iterator<Item = alloc::vec::Vec<u32>> {
    let changes = fixture.iter().enumerate().skip(5).flat_map(|(at, word)| {
        [word.wrapping_add(1), word.wrapping_sub(1), 0].map(|new| (at, new))
    });
    let copies = changes.map(|(at, new)| [&fixture[..at], &[new], &fixture[at + 1..]].concat());
    [fixture.to_vec()].into_iter().chain(copies)
}
