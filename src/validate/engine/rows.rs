//! A table whose look-ups cannot fail, so that rules can chain them.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut, Range};

/// Records that are numbered from 1. Any other row reads as the default.
#[derive(Default)]
pub struct Rows<T> {
    /// The first stands for row 0, so that a look-up need not subtract.
    records: Vec<T>,
    absent: T,
    /// What is written to a row that does not exist.
    discarded: T,
}

impl<T: Default> Rows<T> {
    /// It must be called before any row is added.
    pub fn clear(&mut self) {
        self.reset(1);
    }

    /// Leaves the default in each row below `end`.
    pub fn reset(&mut self, end: u32) {
        self.records.clear();
        self.records.resize_with(end as usize, T::default);
    }

    #[inline]
    pub fn add(&mut self, record: T) -> u32 {
        self.records.push(record);
        self.next_row() - 1
    }

    #[inline]
    pub fn next_row(&self) -> u32 {
        self.records.len() as u32
    }

    pub fn rows(&self) -> Range<u32> {
        1..self.next_row()
    }

    pub fn iter(&self) -> core::slice::Iter<'_, T> {
        self.records.get(1..).unwrap_or_default().iter()
    }

    /// Row 0, or one that `add` gave. With no other case, the compiler can merge equal look-ups.
    #[inline]
    #[allow(clippy::indexing_slicing, reason = "the row exists")]
    pub(super) fn existing(&self, row: u32) -> &T {
        &self.records[row as usize]
    }
}

impl<T> Index<u32> for Rows<T> {
    type Output = T;

    #[inline]
    fn index(&self, row: u32) -> &T {
        self.records.get(row as usize).unwrap_or(&self.absent)
    }
}

impl<T> IndexMut<u32> for Rows<T> {
    #[inline]
    fn index_mut(&mut self, row: u32) -> &mut T {
        self.records.get_mut(row as usize).filter(|_| row != 0).unwrap_or(&mut self.discarded)
    }
}
