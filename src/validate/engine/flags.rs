//! Sets of bits, which the validator's tables are full of.

/// Declares a set, with a constant for each name. The first name is the lowest bit.
macro_rules! flags {
    ($(#[$meta:meta])* $name:ident($integer:ty): $($(#[$doc:meta])* $flag:ident)*) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
        pub struct $name(pub $integer);

        #[allow(dead_code, reason = "not every set needs every method")]
        const _: () = {
            #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "only counted")]
            enum Bit { $($flag),* }

            impl $name {
                pub const NONE: Self = Self(0);
                $($(#[$doc])* pub const $flag: Self = Self(1 << Bit::$flag as u32);)*

                #[inline]
                pub const fn is_empty(self) -> bool {
                    self.0 == 0
                }

                #[inline]
                pub const fn contains(self, all: Self) -> bool {
                    self.0 & all.0 == all.0
                }

                #[inline]
                pub const fn intersects(self, any: Self) -> bool {
                    self.0 & any.0 != 0
                }

                #[inline]
                pub const fn without(self, others: Self) -> Self {
                    Self(self.0 & !others.0)
                }

                /// These bits if the condition holds, and else none.
                #[inline]
                pub const fn when(self, condition: bool) -> Self {
                    if condition { self } else { Self::NONE }
                }
            }
        };

        crate::base::bit_set::bit_set_operators!($name);
    };
}

/// The union of a set's constants, where `|` cannot be used because it is not `const`.
macro_rules! union {
    ($name:ident: $($flag:ident)+) => {
        $name($($name::$flag.0)|+)
    };
}

/// Whether a value is one of these constants of its type.
macro_rules! among {
    ($value:expr, $kind:ident: $($name:ident)+) => {
        matches!($value, $($kind::$name)|+)
    };
}

pub(crate) use {among, flags, union};

/// A set of the numbers that the grammar gives to opcodes, or to capabilities.
pub struct NumberSet([u64; Self::END / 64]);

impl NumberSet {
    /// A test holds the grammar's numbers below this.
    pub const END: usize = 8192;

    #[inline]
    pub fn contains(&self, number: u32) -> bool {
        self.0.get(number as usize / 64).is_some_and(|bits| bits >> (number % 64) & 1 != 0)
    }

    /// Tells whether the number is new.
    #[inline]
    pub fn insert(&mut self, number: u32) -> bool {
        let is_new = !self.contains(number);
        if is_new && let Some(bits) = self.0.get_mut(number as usize / 64) {
            *bits |= 1 << (number % 64);
        }
        is_new
    }
}

impl Default for NumberSet {
    fn default() -> Self {
        Self([0; Self::END / 64])
    }
}
