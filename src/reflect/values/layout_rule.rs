//! The rules that a block's offsets and strides may follow.

use core::fmt;

/// A rule of Vulkan's "Offset and Stride Assignment". It prints as `std140`.
///
/// Of these four, each allows all that the one before it does, and more.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum LayoutRule {
    /// Extended alignment: arrays and structs are aligned to 16 bytes.
    Std140,
    /// Base alignment: a vector of three components is aligned as one of four.
    Std430,
    /// As `Std430`, but a vector may start at any component if it crosses no multiple of 16 bytes.
    Relaxed,
    /// Scalar alignment: everything is aligned as its largest number is.
    Scalar,
}

impl fmt::Display for LayoutRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Std140 => "std140",
            Self::Std430 => "std430",
            Self::Relaxed => "relaxed",
            Self::Scalar => "scalar",
        })
    }
}
