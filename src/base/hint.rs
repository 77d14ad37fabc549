//! Hints to the optimizer.

/// Lays the code that calls this out of the common path's way.
#[cold]
#[inline]
pub(crate) const fn unlikely() {}
