//! Where a descriptor is bound.

use core::fmt;
use core::str::FromStr;

/// A descriptor set and a binding in it. It prints as, and parses from, `SET.BINDING`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Slot {
    /// The descriptor set.
    pub set: u32,
    /// The binding number.
    pub binding: u32,
}

impl Slot {
    /// The slot `set.binding`.
    pub const fn new(set: u32, binding: u32) -> Self {
        Self { set, binding }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.set, self.binding)
    }
}

/// Text that is not a [`Slot`].
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("expected SET.BINDING, such as 0.3")]
#[non_exhaustive]
pub struct ParseSlotError;

impl FromStr for Slot {
    type Err = ParseSlotError;

    fn from_str(text: &str) -> Result<Self, ParseSlotError> {
        let (set, binding) = text.split_once('.').ok_or(ParseSlotError)?;
        let number = |text: &str| text.parse().map_err(|_| ParseSlotError);
        Ok(Self::new(number(set)?, number(binding)?))
    }
}
