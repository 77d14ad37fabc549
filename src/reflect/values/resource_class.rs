//! HLSL's classes of resource.

use core::fmt;

/// The kind of view that Direct3D binds a resource by. It prints as `CBV`, `SRV`, `UAV` or `sampler`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum ResourceClass {
    /// A constant buffer, in a `b` register.
    Cbv,
    /// A resource that is only read, in a `t` register.
    Srv,
    /// A resource that can be written, in a `u` register.
    Uav,
    /// A sampler, in an `s` register.
    Sampler,
}

impl fmt::Display for ResourceClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cbv => "CBV",
            Self::Srv => "SRV",
            Self::Uav => "UAV",
            Self::Sampler => "sampler",
        })
    }
}
