//! The floating-point formats of SPIR-V, to and from `f64`.

use super::{NumberKind, NumberType};
use crate::enums::FPEncoding;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct FloatFormat {
    pub(crate) exponent_bits: u32,
    pub(crate) fraction_bits: u32,
    pub(crate) family: Family,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    /// The greatest exponent means infinity or NaN.
    Ieee,
    /// Only the greatest magnitude is NaN, and there is no infinity.
    NanOnly,
    Finite,
    /// An exponent alone, without sign or zero. The greatest is NaN.
    Scale,
    /// A two's complement count of 64ths.
    Fixed,
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

impl FloatFormat {
    pub(crate) fn of(ty: NumberType) -> Option<Self> {
        use NumberKind::{EncodedFloat, Float};
        let (exponent_bits, fraction_bits, family) = match (ty.kind(), ty.width()) {
            (Float, 16) => (5, 10, Family::Ieee),
            (Float, 32) => (8, 23, Family::Ieee),
            (Float, 64) => (11, 52, Family::Ieee),
            (EncodedFloat(FPEncoding::BFloat16KHR), 16) => (8, 7, Family::Ieee),
            (EncodedFloat(FPEncoding::Float8E5M2EXT), 8) => (5, 2, Family::Ieee),
            (EncodedFloat(FPEncoding::Float8E4M3EXT), 8) => (4, 3, Family::NanOnly),
            (EncodedFloat(FPEncoding::Float6E2M3EXT), 6) => (2, 3, Family::Finite),
            (EncodedFloat(FPEncoding::Float6E3M2EXT), 6) => (3, 2, Family::Finite),
            (EncodedFloat(FPEncoding::Float4E2M1EXT), 4) => (2, 1, Family::Finite),
            (EncodedFloat(FPEncoding::Float8UnsignedE8M0EXT), 8) => (8, 0, Family::Scale),
            (EncodedFloat(FPEncoding::MXInt8EXT), 8) => (1, 6, Family::Fixed),
            _ => return None,
        };
        Some(Self { exponent_bits, fraction_bits, family })
    }

    pub(crate) fn bias(self) -> i32 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    pub(crate) fn sign_bit(self) -> u64 {
        1 << (self.exponent_bits + self.fraction_bits)
    }

    /// The bits of the greatest finite value.
    fn greatest(self) -> u64 {
        match self.family {
            Family::Ieee => self.sign_bit() - (1 << self.fraction_bits) - 1,
            Family::NanOnly | Family::Scale => self.sign_bit() - 2,
            Family::Finite | Family::Fixed => self.sign_bit() - 1,
        }
    }

    /// The value of unsigned bits in a format narrower than `f64`, as if all were finite.
    fn magnitude(self, bits: u64) -> f64 {
        let (exponent, one) = ((bits >> self.fraction_bits) as i32, 1 << self.fraction_bits);
        let (digits, exponent) = match exponent {
            0 if self.family != Family::Scale => (bits, 1),
            _ => (one | (bits & (one - 1)), exponent),
        };
        digits as f64 * power_of_two(exponent - self.bias() - self.fraction_bits as i32)
    }

    pub(crate) fn decode(self, bits: u64) -> f64 {
        let unsigned = bits & (self.sign_bit() - 1);
        let magnitude = match (self.fraction_bits, self.family) {
            (52, _) => return f64::from_bits(bits),
            (_, Family::Fixed) => return f64::from(bits as i8) / 64.0,
            _ if unsigned <= self.greatest() => self.magnitude(unsigned),
            (_, Family::Ieee) if unsigned == self.greatest() + 1 => f64::INFINITY,
            _ => f64::NAN,
        };
        if bits & self.sign_bit() == 0 { magnitude } else { -magnitude }
    }

    /// Rounds to nearest, ties to even. Gives `None` if the format has no such value.
    pub(crate) fn encode(self, value: f64) -> Option<u64> {
        let sign = if value.is_sign_negative() { self.sign_bit() } else { 0 };
        match self.family {
            _ if self.fraction_bits == 52 => Some(value.to_bits()),
            Family::Finite | Family::Fixed if value.is_nan() => None,
            Family::Ieee if value.is_nan() => {
                Some(self.greatest() + 1 + (1 << (self.fraction_bits - 1)))
            }
            _ if value.is_nan() => Some(self.greatest() + 1),
            Family::Ieee if value.is_infinite() => Some(sign | (self.greatest() + 1)),
            Family::Scale if value <= 0.0 => None,
            Family::Fixed => {
                let steps = Self::nearest(value.abs() * 64.0, 128, |steps| steps as f64)? as i64;
                let steps = i8::try_from(if sign == 0 { steps } else { -steps }).ok()?;
                Some(u64::from(steps as u8))
            }
            _ => Some(
                sign | Self::nearest(value.abs(), self.greatest(), |bits| self.magnitude(bits))?,
            ),
        }
    }

    /// The code up to `greatest` whose value, which rises with the code, is nearest to `target`.
    fn nearest(target: f64, greatest: u64, value: impl Fn(u64) -> f64) -> Option<u64> {
        let (mut below, mut above) = (0, greatest + 1);
        while above - below > 1 {
            let middle = below.midpoint(above);
            if value(middle) <= target { below = middle } else { above = middle }
        }
        let halfway = value(below).midpoint(value(above));
        let code =
            if target < halfway || (target == halfway && below % 2 == 0) { below } else { above };
        (code <= greatest).then_some(code)
    }
}
