//! What code may do to memory.

use core::fmt;

use crate::base::bit_set::bit_set_operators;

/// What may happen to the memory behind a variable. It prints as `read+write`, or `none`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Access(u8);

impl Access {
    /// No access. Asking for a size is none.
    pub const NONE: Self = Self(0);
    /// Reading or sampling.
    pub const READ: Self = Self(1);
    /// Writing.
    pub const WRITE: Self = Self(2);
    /// An atomic change. It always comes with [`WRITE`](Self::WRITE).
    pub const ATOMIC: Self = Self(4);
    pub(crate) const ATOMIC_WRITE: Self = Self(Self::ATOMIC.0 | Self::WRITE.0);
    pub(crate) const ALL: Self = Self(7);

    /// Whether the memory may be read.
    pub const fn reads(self) -> bool {
        self.0 & Self::READ.0 != 0
    }

    /// Whether the memory may be changed, atomically or not.
    pub const fn writes(self) -> bool {
        self.0 & Self::WRITE.0 != 0
    }

    /// Whether the memory may be changed atomically.
    pub const fn is_atomic(self) -> bool {
        self.0 & Self::ATOMIC.0 != 0
    }
}

bit_set_operators!(Access);

impl fmt::Display for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts =
            [(self.reads(), "read"), (self.writes(), "write"), (self.is_atomic(), "atomic")];
        let mut names = parts.into_iter().filter_map(|(present, name)| present.then_some(name));
        f.write_str(names.next().unwrap_or("none"))?;
        names.try_for_each(|name| write!(f, "+{name}"))
    }
}

impl fmt::Debug for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
