//! A scalar apart from any SPIR-V type.

use core::fmt;
use core::str::FromStr;

/// The value of a scalar, apart from its type.
///
/// It converts from Rust's scalars, and parses from `true`, `-3`, `0xFF`, `2.5`, `inf` and so on.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub enum Value {
    /// A Boolean.
    Bool(bool),
    /// An integer, signed or not.
    Int(i128),
    /// A float.
    Float(f64),
}

impl Value {
    pub(crate) fn to_int(self) -> Option<i128> {
        if let Self::Int(int) = self { Some(int) } else { None }
    }
}

macro_rules! convert {
    ($variant:ident: $($scalar:ty)*) => {$(
        impl From<$scalar> for Value {
            fn from(scalar: $scalar) -> Self {
                Self::$variant(scalar.into())
            }
        }
    )*};
}

convert!(Bool: bool);
convert!(Int: u8 u16 u32 u64 i8 i16 i32 i64);
convert!(Float: f32 f64);

/// Text that is not a [`Value`].
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("expected true, false, an integer or a float")]
#[non_exhaustive]
pub struct ParseValueError;

impl FromStr for Value {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, ParseValueError> {
        if let Some(digits) = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")) {
            let unsigned =
                u64::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'));
            return unsigned.map(Self::from).ok_or(ParseValueError);
        }
        // Digits that overflow to infinity are not a way to write it.
        let intended =
            |float: &f64| float.is_finite() || !text.contains(|c: char| c.is_ascii_digit());
        (text.parse().ok().map(Self::Bool))
            .or_else(|| text.parse().ok().map(Self::Int))
            .or_else(|| text.parse().ok().filter(intended).map(Self::Float))
            .ok_or(ParseValueError)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(boolean) => fmt::Display::fmt(boolean, f),
            Self::Int(int) => fmt::Display::fmt(int, f),
            Self::Float(float) => fmt::Debug::fmt(float, f),
        }
    }
}
