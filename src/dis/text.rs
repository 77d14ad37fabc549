//! Appends text to a buffer, without the cost of `core::fmt`.

use alloc::vec::Vec;

const HEX_DIGITS: &[u8; 16] = b"0123456789abcdef";
const EIGHT_DIGITS: u32 = 100_000_000;

/// The decimal digits of a number below [`EIGHT_DIGITS`], first digit in the low byte.
#[derive(Clone, Copy)]
pub(super) struct Digits {
    text: u64,
    pub(super) len: usize,
}

impl Digits {
    const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

    /// Has no branch on the length, which a processor could not predict.
    #[inline]
    pub(super) fn of(number: u32) -> Option<Self> {
        let digits = (number < EIGHT_DIGITS).then(|| Self::spread(number))?;
        let zeros = (digits | 1 << 56).trailing_zeros() / 8;
        Some(Self { text: (digits | Self::ZEROS) >> (zeros * 8), len: 8 - zeros as usize })
    }

    /// Puts a digit in each byte, by dividing all lanes at once: by 10,000, by 100, then by 10.
    #[inline]
    const fn spread(number: u32) -> u64 {
        let fours = (number / 10_000) as u64 | ((number % 10_000) as u64) << 32;
        let hundreds = ((fours * 10_486) >> 20) & 0x0000_007F_0000_007F;
        let twos = hundreds | (fours - hundreds * 100) << 16;
        let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
        tens | (twos - tens * 10) << 8
    }
}

pub(super) trait Text {
    fn put(&mut self, text: &str);
    /// Appends the first `len` bytes. Copying all and dropping the rest avoids a call to `memcpy`.
    fn put_first<const N: usize>(&mut self, bytes: &[u8; N], len: usize);
    /// Appends a prefix of up to 8 bytes and the digits, with one check of the capacity.
    fn put_after<const N: usize>(&mut self, prefix: [u8; N], digits: Digits);
    fn put_spaces(&mut self, count: usize);
    fn put_unsigned(&mut self, number: impl Into<u64>);
    fn put_signed(&mut self, number: impl Into<i64>);
    /// Appends the low `digits` hexadecimal digits.
    fn put_hex(&mut self, number: u64, digits: u32);
}

impl Text for Vec<u8> {
    #[inline]
    fn put(&mut self, text: &str) {
        self.extend_from_slice(text.as_bytes());
    }

    #[inline]
    fn put_first<const N: usize>(&mut self, bytes: &[u8; N], len: usize) {
        let end = self.len() + len;
        self.extend_from_slice(bytes);
        self.truncate(end);
    }

    #[inline]
    fn put_after<const N: usize>(&mut self, prefix: [u8; N], digits: Digits) {
        let text = prefix
            .iter()
            .rfold(u128::from(digits.text), |text, byte| text << 8 | u128::from(*byte));
        self.put_first(&text.to_le_bytes(), N + digits.len);
    }

    #[inline]
    fn put_spaces(&mut self, count: usize) {
        match count {
            ..=16 => self.put_first(&[b' '; 16], count),
            _ => self.resize(self.len() + count, b' '),
        }
    }

    #[inline]
    fn put_unsigned(&mut self, number: impl Into<u64>) {
        let number = number.into();
        match u32::try_from(number).ok().and_then(Digits::of) {
            Some(digits) => self.put_first(&digits.text.to_le_bytes(), digits.len),
            None => put_long(self, number),
        }
    }

    fn put_signed(&mut self, number: impl Into<i64>) {
        let number = number.into();
        self.put_first(b"-", usize::from(number < 0));
        self.put_unsigned(number.unsigned_abs());
    }

    fn put_hex(&mut self, number: u64, digits: u32) {
        let nibbles = (0..digits).rev().map(|place| (number >> (place * 4)) as usize & 0xF);
        self.extend(nibbles.map(|nibble| HEX_DIGITS.get(nibble).copied().unwrap_or(b'0')));
    }
}

#[inline(never)]
fn put_long(out: &mut Vec<u8>, number: u64) {
    let low = (number % u64::from(EIGHT_DIGITS)) as u32;
    out.put_unsigned(number / u64::from(EIGHT_DIGITS));
    out.extend_from_slice(&(Digits::spread(low) | Digits::ZEROS).to_le_bytes());
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn decimals_agree_with_display() {
        let around_powers = (0..20).flat_map(|n| [10u64.pow(n) - 1, 10u64.pow(n)]);
        // Every value of each four-digit lane.
        let lanes = (0..10_000).flat_map(|n| [n, n * 101, n * 10_001]);
        for number in around_powers.chain(lanes).chain([u64::MAX]) {
            let mut out = Vec::new();
            out.put_unsigned(number);
            assert_eq!(out, number.to_string().as_bytes());
        }
    }
}
