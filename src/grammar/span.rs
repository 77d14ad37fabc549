//! How the generated tables refer to names and to lists, without pointers.

use crate::generated::tables::NAMES;

/// Some rows of a table, one after another.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    start: u16,
    length: u16,
}

pub(crate) const fn span(start: u16, length: u16) -> Span {
    Span { start, length }
}

impl Span {
    #[inline]
    pub(crate) fn of<T>(self, table: &[T]) -> &[T] {
        let start = usize::from(self.start);
        table.get(start..start + usize::from(self.length)).unwrap_or_default()
    }
}

/// A part of the string that has all names. Its length is in the low byte, and its start above that.
#[derive(Clone, Copy)]
pub(crate) struct Name(u32);

pub(crate) const fn name(start: u32, length: u8) -> Name {
    Name(start << 8 | length as u32)
}

impl Name {
    #[inline]
    pub(crate) fn text(self) -> &'static str {
        let (start, length) = ((self.0 >> 8) as usize, (self.0 & 0xFF) as usize);
        NAMES.get(start..start + length).unwrap_or_default()
    }
}
