//! Numbers at the width of their SPIR-V type.

pub(crate) mod float;
mod value;

use core::fmt;

use crate::enums::FPEncoding;
use crate::{Instruction, op};
use float::FloatFormat;
pub use value::{ParseValueError, Value};

/// How a number's bits are read.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum NumberKind {
    /// An integer with a signedness of 0. In kernels, every integer is.
    Unsigned,
    /// A two's complement integer.
    Signed,
    /// An IEEE 754 binary float.
    Float,
    /// A float in another encoding, such as `BFloat16KHR`.
    EncodedFloat(FPEncoding),
}

/// An integer or floating-point type. It prints as `u8`, `i32`, `f16`, `bf16` or `f8e4m3`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct NumberType {
    kind: NumberKind,
    width: u32,
}

impl NumberType {
    /// The type of this kind and width in bits.
    pub const fn new(kind: NumberKind, width: u32) -> Self {
        Self { kind, width }
    }

    /// The type that an `OpTypeInt` or `OpTypeFloat` declares.
    #[inline]
    pub fn declared_by(instruction: Instruction<'_>) -> Option<Self> {
        if let Some(int) = instruction.cast::<op::TypeInt>() {
            let kind =
                if int.signedness() == 0 { NumberKind::Unsigned } else { NumberKind::Signed };
            return Some(Self::new(kind, int.width()));
        }
        let float = instruction.cast::<op::TypeFloat>()?;
        let kind =
            float.floating_point_encoding().map_or(NumberKind::Float, NumberKind::EncodedFloat);
        Some(Self::new(kind, float.width()))
    }

    /// How the bits are read.
    pub const fn kind(self) -> NumberKind {
        self.kind
    }

    /// The width in bits.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// Whether this is a floating-point type, in any encoding.
    pub const fn is_float(self) -> bool {
        matches!(self.kind, NumberKind::Float | NumberKind::EncodedFloat(_))
    }

    /// How many words a literal of this type takes.
    pub const fn word_count(self) -> usize {
        self.width.div_ceil(32) as usize
    }

    /// Whether a [`Number`] can hold this type.
    pub(crate) const fn is_readable(self) -> bool {
        matches!(self.width, 1..=64)
    }
}

impl fmt::Display for NumberType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (prefix, suffix) = match self.kind {
            NumberKind::Unsigned => ("u", ""),
            NumberKind::Signed => ("i", ""),
            NumberKind::Float => ("f", ""),
            NumberKind::EncodedFloat(FPEncoding::BFloat16KHR) => ("bf", ""),
            NumberKind::EncodedFloat(FPEncoding::Float8E4M3EXT) => ("f", "e4m3"),
            NumberKind::EncodedFloat(FPEncoding::Float8E5M2EXT) => ("f", "e5m2"),
            NumberKind::EncodedFloat(FPEncoding::Float6E2M3EXT) => ("f", "e2m3"),
            NumberKind::EncodedFloat(FPEncoding::Float6E3M2EXT) => ("f", "e3m2"),
            NumberKind::EncodedFloat(FPEncoding::Float4E2M1EXT) => ("f", "e2m1"),
            NumberKind::EncodedFloat(FPEncoding::Float8UnsignedE8M0EXT) => ("f", "e8m0"),
            NumberKind::EncodedFloat(FPEncoding::MXInt8EXT) => ("mxint", ""),
            NumberKind::EncodedFloat(FPEncoding(unknown)) => {
                return write!(f, "f{}_encoding{unknown}", self.width);
            }
        };
        write!(f, "{prefix}{}{suffix}", self.width)
    }
}

/// A number of up to 64 bits, with its type.
///
/// ```
/// use spirv_view::number::{Number, NumberKind, NumberType, Value};
///
/// let half = NumberType::new(NumberKind::Float, 16);
/// assert_eq!(Number::from_words(half, &[0x3E00]).unwrap().to_f64(), Some(1.5));
///
/// let byte = NumberType::new(NumberKind::Signed, 8);
/// assert_eq!(Number::from_value(byte, Value::from(-1)).unwrap().bits(), 0xFF);
/// assert_eq!(Number::from_value(byte, Value::from(128)), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Number {
    ty: NumberType,
    bits: u64,
}

impl Number {
    /// Keeps the low bits that the type has room for.
    #[inline]
    pub(crate) fn wrapping(ty: NumberType, bits: u64) -> Self {
        let mask = u64::MAX.checked_shr(64u32.saturating_sub(ty.width)).unwrap_or(0);
        Self { ty, bits: bits & mask }
    }

    /// Reads a literal, low word first. Gives `None` unless it has the type's length.
    #[inline]
    pub fn from_words(ty: NumberType, words: &[u32]) -> Option<Self> {
        match (words, ty.word_count()) {
            ([low], 1) => Some(Self::wrapping(ty, u64::from(*low))),
            ([low, high], 2) => Some(Self::wrapping(ty, u64::from(*high) << 32 | u64::from(*low))),
            _ => None,
        }
    }

    /// Converts a value that fits the type.
    ///
    /// An integer type takes only integers in its range, and the negative zero that `-0` parses as. A
    /// floating-point type takes integers that it holds exactly,
    /// and rounds floats to nearest unless they overflow. Any type takes bits that fit its width.
    pub fn from_value(ty: NumberType, value: Value) -> Option<Self> {
        let bits = match value {
            Value::Int(int) if !ty.is_float() => int as u64,
            Value::Float(zero) if !ty.is_float() && zero.to_bits() == (-0f64).to_bits() => 0,
            Value::Int(int) => FloatFormat::of(ty)?.encode(int as f64)?,
            Value::Float(float) => FloatFormat::of(ty)?.encode(float)?,
            Value::Bool(_) => return None,
            Value::Bytes { size, .. } if size != ty.width.div_ceil(8) => return None,
            Value::Bits(bits) | Value::Bytes { bits, .. } => {
                let number = Self::wrapping(ty, bits);
                return (number.bits == bits && ty.is_readable()).then_some(number);
            }
        };
        let number = Self::wrapping(ty, bits);
        let exact = match (value, number.value()?) {
            (Value::Int(wanted), Value::Int(got)) => wanted == got,
            // The cast saturates, so it would pass 2^127 for `i128::MAX`.
            (Value::Int(wanted), Value::Float(got)) => {
                wanted == got as i128 && got == wanted as f64 && wanted != i128::MAX
            }
            _ => true,
        };
        (exact && ty.is_readable()).then_some(number)
    }

    /// The type.
    pub const fn ty(self) -> NumberType {
        self.ty
    }

    /// The bits, with zeros above the type's width.
    pub const fn bits(self) -> u64 {
        self.bits
    }

    /// The bits, with the highest copied above the type's width.
    #[inline]
    pub(crate) fn sign_extended(self) -> i64 {
        let unused = 64u32.saturating_sub(self.ty.width).min(63);
        ((self.bits << unused) as i64) >> unused
    }

    /// The value. Only a float in an unknown format has none.
    #[inline]
    pub fn value(self) -> Option<Value> {
        match self.ty.kind {
            NumberKind::Unsigned => Some(Value::Int(self.bits.into())),
            NumberKind::Signed => Some(Value::Int(self.sign_extended().into())),
            _ => self.to_f64().map(Value::Float),
        }
    }

    /// The value of an integer that is not negative.
    pub fn to_u64(self) -> Option<u64> {
        self.value()?.to_int()?.try_into().ok()
    }

    /// The value of an integer that fits.
    pub fn to_i64(self) -> Option<i64> {
        self.value()?.to_int()?.try_into().ok()
    }

    /// The exact value of a float.
    pub fn to_f64(self) -> Option<f64> {
        FloatFormat::of(self.ty).map(|format| format.decode(self.bits))
    }
}

/// Prints the value, or the bits of a float in an unknown format.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.value() {
            // The shortest digits that identify a float depend on its width.
            Some(Value::Float(float)) if self.ty.width <= 32 => fmt::Debug::fmt(&(float as f32), f),
            Some(value) => fmt::Display::fmt(&value, f),
            None => write!(f, "{:#x}", self.bits),
        }
    }
}
