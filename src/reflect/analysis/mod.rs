//! Results that take a pass of their own, so that only a caller who asks pays for them.

mod dataflow;
pub(crate) mod expansion;
pub(crate) mod source;
mod usage;

pub use source::Source;
pub use usage::Usage;
