//! A scalar apart from any SPIR-V type.

use core::fmt;
use core::str::FromStr;

/// The value of a scalar, apart from its type.
///
/// It converts from Rust's scalars, and parses from `true`, `-3`, `0xFF`, `2.5`, `inf` and so on, in
/// either case and with a shading language's suffix, as in `2u` or `1.0f`. `bits:0x3FC00000`
/// parses as [`Bits`](Self::Bits).
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub enum Value {
    /// A Boolean.
    Bool(bool),
    /// An integer, signed or not.
    Int(i128),
    /// A float.
    Float(f64),
    /// The bits that a type stores, as [`f32::to_bits`] gives them. They must fit its width.
    Bits(u64),
    /// The same from one of Vulkan's map entries, which only a type of just its size takes.
    Bytes {
        /// The bytes as a number, or 0 if they are more than 8.
        bits: u64,
        /// How many there are. A Boolean has 4.
        size: u32,
    },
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
#[error("expected true, false, an integer, a float, or bits such as bits:0x3F800000")]
#[non_exhaustive]
pub struct ParseValueError;

/// What C, GLSL and HLSL put after a literal, in either case. The constant's type decides instead.
const INTEGER_SUFFIXES: &[&str] = &["", "u", "l", "ul", "lu", "ll", "ull", "llu", "s", "us"];
const FLOAT_SUFFIXES: &[&str] = &["", "f", "h", "l", "hf", "lf"];

impl FromStr for Value {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, ParseValueError> {
        let boolean = [("true", true), ("false", false)]
            .into_iter()
            .find_map(|(name, value)| text.eq_ignore_ascii_case(name).then_some(Self::Bool(value)));
        boolean
            .or_else(|| bits(text))
            .or_else(|| without_suffix(text, INTEGER_SUFFIXES).find_map(integer))
            .or_else(|| without_suffix(text, FLOAT_SUFFIXES).find_map(float))
            .ok_or(ParseValueError)
    }
}

/// `text` without each of the `suffixes` that it ends in.
fn without_suffix<'t>(text: &'t str, suffixes: &[&str]) -> impl Iterator<Item = &'t str> {
    suffixes.iter().filter_map(move |suffix| {
        let (start, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
        end.eq_ignore_ascii_case(suffix).then_some(start)
    })
}

fn bits(text: &str) -> Option<Value> {
    let (_, number) = text.split_once(':').filter(|(key, _)| key.eq_ignore_ascii_case("bits"))?;
    let bits = without_suffix(number.trim(), INTEGER_SUFFIXES).find_map(integer)?.to_int()?;
    bits.try_into().ok().map(Value::Bits)
}

fn integer(text: &str) -> Option<Value> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let int = match unsigned.strip_prefix("0x").or_else(|| unsigned.strip_prefix("0X")) {
        Some(digits) if digits.starts_with('+') => return None,
        Some(digits) => {
            let magnitude = i128::from(u64::from_str_radix(digits, 16).ok()?);
            if text.starts_with('-') { -magnitude } else { magnitude }
        }
        None => text.parse().ok()?,
    };
    // Only a float can keep the sign of zero. An integer type takes it too.
    Some(if int == 0 && text.starts_with('-') { Value::Float(-0.0) } else { Value::Int(int) })
}

fn float(text: &str) -> Option<Value> {
    let float: f64 = text.parse().ok()?;
    // Digits that overflow to infinity are not a way to write it.
    let is_intended = float.is_finite() || !text.contains(|c: char| c.is_ascii_digit());
    is_intended.then_some(Value::Float(float))
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(boolean) => fmt::Display::fmt(boolean, f),
            Self::Int(int) => fmt::Display::fmt(int, f),
            Self::Float(float) => fmt::Debug::fmt(float, f),
            Self::Bits(bits) => write!(f, "bits:{bits:#x}"),
            Self::Bytes { bits, size: size @ ..=8 } => write!(f, "{bits:#x} in {size} byte(s)"),
            Self::Bytes { size, .. } => write!(f, "a value of {size} bytes"),
        }
    }
}
