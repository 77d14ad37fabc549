//! Runs of a table, so that a record can hold a list without an allocation of its own.

use core::ops::Range;

/// A range of a table.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(crate) struct List {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl List {
    pub(crate) const EMPTY: Self = Self { start: 0, end: 0 };

    #[inline]
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline]
    pub(crate) fn of<T>(self, table: &[T]) -> &[T] {
        table.get(self.range()).unwrap_or_default()
    }

    /// Shortens the list to the words that are `kept`, which has a flag for each.
    pub(crate) fn retain(&mut self, lists: &mut [u32], kept: &[bool]) {
        let places = self.range().zip(kept).filter(|(_, is_kept)| **is_kept);
        self.end = self.start;
        for (at, _) in places {
            lists.swap(self.end as usize, at);
            self.end += 1;
        }
    }
}
