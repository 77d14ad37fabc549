//! Tables of records, and the numbers by which one record refers to another.
//!
//! Each table has a row type of its own, so a record cannot refer to the wrong one. Only in a list
//! is a row a bare word, and the field that holds the list says which table it is from.

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::num::NonZeroU32;
use core::ops::{Deref, DerefMut};

/// The number of a record in its [`Table`]. Rows count from 1, so an `Option` of one is a word too.
pub(crate) trait Row: Copy {
    fn from_number(number: NonZeroU32) -> Self;

    /// The row as a word of a list.
    fn to_word(self) -> u32;

    #[inline]
    fn from_word(word: u32) -> Option<Self> {
        NonZeroU32::new(word).map(Self::from_number)
    }

    /// The row that is `count` after this one.
    #[inline]
    fn plus(self, count: u32) -> Option<Self> {
        Self::from_word(self.to_word().wrapping_add(count))
    }
}

/// Declares a [`Row`] type of each name.
macro_rules! row_types {
    ($($name:ident)*) => {$(
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
        pub(crate) struct $name(core::num::NonZeroU32);

        impl $crate::base::rows::Row for $name {
            #[inline]
            fn from_number(number: core::num::NonZeroU32) -> Self {
                Self(number)
            }

            #[inline]
            fn to_word(self) -> u32 {
                self.0.get()
            }
        }
    )*};
}

pub(crate) use row_types;

/// Records of one kind, in the order that they were added.
#[derive(Clone, Debug)]
pub(crate) struct Table<R, T> {
    records: Vec<T>,
    row: PhantomData<R>,
}

impl<R, T> Default for Table<R, T> {
    #[inline]
    fn default() -> Self {
        Self { records: Vec::new(), row: PhantomData }
    }
}

impl<R: Row, T> Table<R, T> {
    /// Where a row is among the records. `None` is past any end, so one check serves for both.
    #[inline]
    fn place(row: Option<R>) -> usize {
        if let Some(row) = row { row.to_word() as usize - 1 } else { usize::MAX }
    }

    #[inline]
    pub(crate) fn get(&self, row: impl Into<Option<R>>) -> Option<&T> {
        self.records.get(Self::place(row.into()))
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, row: impl Into<Option<R>>) -> Option<&mut T> {
        self.records.get_mut(Self::place(row.into()))
    }

    /// The row of the next record. The limits on a module's length and on steps keep it in 32 bits.
    #[inline]
    pub(crate) fn next_row(&self) -> R {
        match NonZeroU32::new(self.records.len() as u32 + 1) {
            Some(number) => R::from_number(number),
            None => R::from_number(NonZeroU32::MAX),
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, record: T) -> R {
        let row = self.next_row();
        self.records.push(record);
        row
    }

    /// The rows from `first` on, as words for a list.
    #[inline]
    pub(crate) fn row_words_from(&self, first: R) -> core::ops::Range<u32> {
        first.to_word()..self.next_row().to_word()
    }

    /// Every row, as words for a list.
    #[inline]
    pub(crate) fn row_words(&self) -> core::ops::Range<u32> {
        self.row_words_from(R::from_number(NonZeroU32::MIN))
    }

    /// Every row, in order.
    #[inline]
    pub(crate) fn rows(&self) -> impl Iterator<Item = R> + use<R, T> {
        self.row_words().filter_map(R::from_word)
    }
}

impl<R, T> Deref for Table<R, T> {
    type Target = Vec<T>;

    #[inline]
    fn deref(&self) -> &Vec<T> {
        &self.records
    }
}

impl<R, T> DerefMut for Table<R, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.records
    }
}
