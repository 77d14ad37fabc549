//! Repeatable choices, for mutations and for the arguments that a caller would give.

use spirv_view::Module;
use spirv_view::number::Value;

/// The header's generator word. Nothing depends on it, so it is free to seed a target's choices.
pub(crate) const SEED_WORD: usize = 2;

/// A stream of pseudo-random choices.
pub struct Choices(u64);

impl Choices {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    /// The choices that belong to an input, so that a finding is one ordinary `.spv` file.
    pub fn of(module: Module<'_>) -> Self {
        Self::new(module.words()[SEED_WORD])
    }

    pub fn word(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(0x9E37_79B9_7F4A_7C15);
        (self.0 >> 32) as u32
    }

    /// A number below `limit`, or 0 if there is none.
    pub fn below(&mut self, limit: usize) -> usize {
        self.word() as usize % limit.max(1)
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// A small number, or one beside a power of two or its negation.
    pub fn edge(&mut self) -> u32 {
        let near_power = (1u32 << self.below(32)).wrapping_add(self.below(3) as u32) - 1;
        match self.below(8) {
            0..4 => self.below(5) as u32,
            4 => 8 << self.below(4),
            5 => near_power.wrapping_neg(),
            _ => near_power,
        }
    }

    /// A value for a specialization constant.
    pub fn value(&mut self, is_bool: bool) -> Value {
        let wide = u64::from(self.edge()) << 32 | u64::from(self.edge());
        match self.below(12) {
            0 => Value::Float(f64::from_bits(wide)),
            4 if self.one_in(2) => Value::Bits(self.edge().into()),
            4 => Value::Bytes { bits: self.edge().into(), size: 1 << self.below(4) },
            _ if is_bool => Value::Bool(self.one_in(2)),
            1 => Value::Int(wide.into()),
            2 => Value::Int((wide as i64).into()),
            3 => Value::Int((self.edge() as i32).into()),
            _ => Value::Int(self.edge().into()),
        }
    }
}
