//! The address spaces of OpenCL C.

use core::fmt;

/// The address space of a kernel's argument. It prints as OpenCL C's keyword.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum AddressQualifier {
    /// A pointer to global memory, an image or a pipe.
    Global,
    /// A pointer to local memory.
    Local,
    /// A pointer to constant memory.
    Constant,
    /// Anything passed by value, samplers included.
    Private,
}

impl fmt::Display for AddressQualifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Global => "global",
            Self::Local => "local",
            Self::Constant => "constant",
            Self::Private => "private",
        })
    }
}
