//! Results that take a pass of their own, so that only a caller who asks pays for them.

mod expansion;
pub(crate) mod source;
pub(crate) mod spec_uses;
pub(crate) mod specialized;
mod usage;

pub(crate) use expansion::Meter;
pub use source::Source;
pub(crate) use usage::Facts;
pub use usage::{EntryUsage, HeapUse, SamplerPair, Usage, VariableUse};
