//! Sorts pairs of a key and a value, to find what a module has twice.
//!
//! Every rule that sorts pairs uses this one, since each kind of sort adds about 10 KB to a program.

use core::cmp::Ordering;

use super::Checker;
use super::site::{Check, Site};
use crate::validate::error::Cited;

/// Orders the values of two equal keys by what they lead to, such as a name.
pub type TieBreak<'t> = &'t dyn Fn(u32, u32) -> Ordering;

/// For keys that say everything.
pub const KEYS_ONLY: TieBreak<'_> = &|_, _| Ordering::Equal;

/// By key, then by `tie_break`, and then by value.
#[inline(never)]
pub fn sort(pairs: &mut [(u32, u32)], tie_break: TieBreak<'_>) {
    pairs.sort_unstable_by(|&(key, value), &(other_key, other)| {
        key.cmp(&other_key).then_with(|| tie_break(value, other).then(value.cmp(&other)))
    });
}

impl Checker<'_> {
    /// The values of two pairs that neither their keys nor `tie_break` tell apart, the lower first.
    pub fn repeat(
        &self,
        pairs: impl Iterator<Item = (u32, u32)>,
        tie_break: TieBreak<'_>,
    ) -> Option<(u32, u32)> {
        let mut sorted = self.own.pairs.borrow_mut();
        sorted.clear();
        sorted.extend(pairs);
        sort(&mut sorted, tie_break);
        let neighbours = sorted.iter().zip(sorted.iter().skip(1));
        let mut ties = neighbours.filter(|(one, next)| one.0 == next.0);
        ties.find(|(one, next)| tie_break(one.1, next.1).is_eq()).map(|(one, next)| (one.1, next.1))
    }

    /// The greater value of two whose keys are equal.
    pub fn repeated_key(&self, pairs: impl Iterator<Item = (u32, u32)>) -> Option<u32> {
        self.repeat(pairs, KEYS_ONLY).map(|(_, later)| later)
    }

    /// Takes the group and the offset of instructions that have a name at `position`, and gives the
    /// later of two that share both group and name.
    pub fn repeated_name(
        &self,
        named: impl Iterator<Item = (u16, u32)>,
        position: usize,
    ) -> Option<u32> {
        let name = |offset| self.site_at(offset).text(position);
        // With the length in the key, a long name is not read again for each short one.
        let key = |group, offset| u32::from(group) << 16 | (name(offset).len() / 4) as u32;
        let pairs = named.map(|(group, offset)| (key(group, offset), offset));
        self.repeat(pairs, &|one, other| name(one).cmp(&name(other))).map(|(_, later)| later)
    }
}

impl Site<'_> {
    /// Takes keys, each with its position, and fails at a later one of two that are equal.
    pub fn expect_distinct(
        &self,
        keys: impl Iterator<Item = (u32, u32)>,
        source: Cited,
        expected: &'static str,
    ) -> Check {
        let repeated = self.repeated_key(keys);
        self.cite(repeated.is_none(), repeated.unwrap_or(0) as usize, source, expected)
    }
}
