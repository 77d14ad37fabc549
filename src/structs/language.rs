//! The languages that structs are written in.

/// The language of [`Definitions`](super::Definitions).
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Language {
    /// Rust of any edition, for a module's file or for `include!`. It needs only `core`.
    Rust,
    /// A header that is valid C11 and C++17.
    C,
}
