//! The methods that every generated newtype has.

macro_rules! enumerant_kind {
    ($name:ident, $kind:literal) => {
        impl $name {
            /// This kind in the grammar, which lists its values and their requirements.
            pub const KIND: OperandKind = OperandKind($kind);

            /// The grammar's name for exactly this value.
            #[inline]
            pub fn name(self) -> Option<&'static str> {
                Self::KIND.enumerant(self.0).map(crate::grammar::Entry::name)
            }

            /// The value with this name or alias.
            #[inline]
            pub fn from_name(name: &str) -> Option<Self> {
                Self::KIND.enumerant_named(name).map(|entry| Self(entry.number()))
            }
        }

        impl crate::instruction::field::Word for $name {
            #[inline]
            fn from_word(word: u32) -> Self {
                Self(word)
            }

            #[inline]
            fn to_word(self) -> u32 {
                self.0
            }
        }

        impl fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                Self::KIND.write_value(self.0, f)
            }
        }

        impl fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                Self::KIND.write_value(self.0, f)
            }
        }
    };
}

macro_rules! mask_kind {
    ($name:ident, $kind:literal) => {
        enumerant_kind!($name, $kind);

        impl $name {
            /// Whether every bit of `other` is set.
            #[inline]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether no bit is set.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }
        }

        crate::base::bit_set::bit_set_operators!($name);
    };
}

pub(crate) use {enumerant_kind, mask_kind};
