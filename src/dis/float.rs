//! Floats as `spirv-dis` writes them: C's `%g` where that is exact enough, or else hexadecimal.

use alloc::vec::Vec;

use super::text::Text;
use crate::number::float::{Family, FloatFormat};

const SINGLE: FloatFormat =
    FloatFormat { exponent_bits: 8, fraction_bits: 23, family: Family::Ieee };

/// Ignores bits above the format's own.
pub(super) fn write(out: &mut Vec<u8>, format: FloatFormat, bits: u64) {
    if format.family == Family::Fixed {
        let bits = (format.decode(bits) as f32).to_bits();
        return Parts::of(SINGLE, bits.into()).write_hexadecimal(out);
    }
    let parts = Parts::of(format, bits);
    let is_normal = (1..(1 << format.exponent_bits) - 1).contains(&parts.exponent);
    match format.fraction_bits {
        23 if is_normal || parts.is_zero() => parts.write_decimal(out, 9),
        52 if is_normal || parts.is_zero() => parts.write_decimal(out, 17),
        _ => parts.write_hexadecimal(out),
    }
}

#[derive(Clone, Copy)]
struct Parts {
    format: FloatFormat,
    negative: bool,
    /// With its bias.
    exponent: i32,
    fraction: u64,
}

impl Parts {
    fn of(format: FloatFormat, bits: u64) -> Self {
        Self {
            format,
            negative: format.family != Family::Scale && bits & format.sign_bit() != 0,
            exponent: ((bits & (format.sign_bit() - 1)) >> format.fraction_bits) as i32,
            fraction: bits & ((1 << format.fraction_bits) - 1),
        }
    }

    fn lacks_leading_one(self) -> bool {
        self.exponent == 0 && self.format.family != Family::Scale
    }

    fn is_zero(self) -> bool {
        self.lacks_leading_one() && self.fraction == 0
    }

    /// Denormals are normalized. Infinities and NaNs are read as if they were finite.
    fn write_hexadecimal(self, out: &mut Vec<u8>) {
        out.put_first(b"-", self.negative.into());
        if self.is_zero() {
            return out.put("0x0p+0");
        }
        let mut exponent = self.exponent - self.format.bias();
        // The digits after the point, from the top bit down.
        let mut fraction = self.fraction.checked_shl(64 - self.format.fraction_bits).unwrap_or(0);
        if self.lacks_leading_one() {
            exponent -= fraction.leading_zeros() as i32;
            fraction <<= fraction.leading_zeros() + 1;
        }
        out.put("0x1");
        if fraction != 0 {
            let digits = 16 - fraction.trailing_zeros() / 4;
            out.push(b'.');
            out.put_hex(fraction >> (64 - digits * 4), digits);
        }
        out.put(if exponent < 0 { "p" } else { "p+" });
        out.put_signed(exponent);
    }

    /// Writes zero or a normal number as `%.{precision}g` does.
    fn write_decimal(self, out: &mut Vec<u8>, precision: i32) {
        out.put_first(b"-", self.negative.into());
        if self.is_zero() {
            return out.push(b'0');
        }
        let (mut digits, exponent) =
            self.round_in_integers(precision).unwrap_or_else(|| self.round_by_fmt(precision));
        let mut len = precision;
        for (zeros, power) in [(8, 100_000_000), (8, 100_000_000), (4, 10_000), (2, 100), (1, 10)] {
            if digits % power == 0 {
                (digits, len) = (digits / power, len - zeros);
            }
        }
        let is_scientific = exponent < -4 || exponent >= precision;
        let before_point = if is_scientific { 1 } else { exponent + 1 };
        if before_point <= 0 {
            out.put_first(b"0.000", (2 - before_point) as usize);
        }
        let start = out.len();
        out.put_unsigned(digits);
        if before_point >= len {
            out.put_first(&[b'0'; 16], (before_point - len) as usize);
        } else if before_point > 0 {
            out.insert(start + before_point as usize, b'.');
        }
        if is_scientific {
            out.put(if exponent < 0 { "e-" } else { "e+" });
            out.put_first(b"0", usize::from(exponent.abs() < 10));
            out.put_unsigned(exponent.unsigned_abs());
        }
    }

    /// The first `precision` digits and the first one's power of ten, if 128 bits are enough.
    fn round_in_integers(self, precision: i32) -> Option<(u64, i32)> {
        // The multiplier is log10(2). The guess is right, or one too low.
        let guess = ((self.exponent - self.format.bias()) * 78_913) >> 18;
        [guess, guess + 1].into_iter().find_map(|exponent| {
            let digits = self.times_power_of_ten(precision - 1 - exponent);
            let fits = digits.is_none_or(|digits| digits < 10u64.pow(precision as u32));
            fits.then_some(digits.map(|digits| (digits, exponent)))
        })?
    }

    /// Rounds to nearest, ties to even.
    fn times_power_of_ten(self, power: i32) -> Option<u64> {
        let significand = u128::from(self.fraction | 1 << self.format.fraction_bits);
        let twos = self.exponent - self.format.bias() - self.format.fraction_bits as i32 + power;
        let factor = |base: u128, power: i32| base.checked_pow(power.max(0) as u32);
        let shift = |power: i32| 1u128.checked_shl(power.max(0) as u32);
        let above = significand.checked_mul(factor(5, power)?)?.checked_mul(shift(twos)?)?;
        let below = factor(5, -power)?.checked_mul(shift(-twos)?)?;
        let whole = if power >= 0 { above >> below.trailing_zeros() } else { above / below };
        let left = above - whole * below;
        let rounds_up = left > below - left || (left == below - left && whole % 2 == 1);
        u64::try_from(whole + u128::from(rounds_up)).ok()
    }

    #[cold]
    fn round_by_fmt(self, precision: i32) -> (u64, i32) {
        let bits = (self.exponent as u64) << self.format.fraction_bits | self.fraction;
        let text = alloc::format!("{:.*e}", precision as usize - 1, self.format.decode(bits));
        let (digits, exponent) = text.split_once('e').unwrap_or_default();
        let digits = digits.chars().filter_map(|digit| digit.to_digit(10));
        (digits.fold(0, |sum, digit| sum * 10 + u64::from(digit)), exponent.parse().unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_rounding_agree() {
        let double = FloatFormat { exponent_bits: 11, fraction_bits: 52, family: Family::Ieee };
        let mut compared = 0;
        for (format, precision) in [(SINGLE, 9), (double, 17)] {
            for step in 0..50_000u64 {
                // Short fractions make ties.
                let bits = step.wrapping_mul(0x9E37_79B9_7F4A_7C15) & u64::MAX << (step % 20);
                let parts = Parts::of(format, bits);
                let is_normal = (1..(1 << format.exponent_bits) - 1).contains(&parts.exponent);
                if let (true, Some(rounded)) = (is_normal, parts.round_in_integers(precision)) {
                    assert_eq!(rounded, parts.round_by_fmt(precision), "{bits:#x}");
                    compared += 1;
                }
            }
        }
        assert!(compared > 40_000);
    }
}
